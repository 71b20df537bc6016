name: gym-owner-payments-support
setting: support
language: en
now: "2026-06-11"
conversations:
  - at: "2025-08-04T13:12"
    turns:
      - user: "Just signed up. Need to get 140 members off a spreadsheet and into this thing before my 4:30 class. Go."
      - assistant: "Welcome to Tallybell! We're absolutely thrilled to be part of your fitness journey! To get started, could you tell me your name and the name of your business?"
      - user: "Denise Kowalczyk. I own Rust Belt Barbell in Toledo, Ohio. And cut the cheerleading. Answer first, no pep talk, every time. I'm reading this between sets."
      - tool/get_account: '{"account":"TB-48213","plan":"Starter","monthly_usd":79,"member_cap":150,"status":"active"}'
      - assistant: "Members > Import > upload a CSV with name, email, phone and membership type. Your account number is TB-48213. You're on Starter at $79 a month, capped at 150 members. Cards can't be imported from a spreadsheet, so each member gets a link to add their own."
      - user: "They'll love that. Where does the money land"
      - assistant: "Wherever you link under Settings > Payouts. You can choose daily or weekly."
      - user: "Done. Payouts go to Huntington checking ending 2207, weekly on Fridays."
      - assistant: "It shows as verified. The first one can take up to seven days."
  - at: "2025-08-11T10:40"
    turns:
      - user: "Setting up prices. Unlimited is $129 a month and everybody gets billed on the 1st. How do I handle somebody joining on the 19th"
      - assistant: "Turn on Prorate first payment in the membership's settings. They pay for the remaining days at signup and the full amount from the next cycle."
      - user: "Ok. Cops, firefighters and nurses get 15% off, always have. Code or separate membership?"
      - assistant: "Use a staff-applied discount. A code gets passed around, and a separate membership means two prices to maintain. It's under Billing > Discounts > Staff only."
      - user: "Add Marcus Bell, he's my head coach. Schedule and check-ins only. Nobody but me issues refunds or sees the money, ever."
      - tool/add_staff: '{"name":"Marcus Bell","role":"coach","refunds":false,"financials":false,"invite":"sent"}'
      - assistant: "Invite sent, with the Coach role. He has 72 hours to accept it."
      - user: "He'll take 71"
  - at: "2025-08-20T14:05"
    turns:
      - user: "Dumb question. What does ACH actually stand for"
      - assistant: "Automated Clearing House. It's the US network that moves money directly between bank accounts, in batches rather than one at a time. It dates from the early 1970s, when banks were worried about drowning in paper checks. It's cheaper than cards but slower, and a payment can bounce a few days after it looks fine."
      - user: "And a wire is different how"
      - assistant: "A wire goes individually, arrives the same day and is essentially final once sent. Banks typically charge $15 to $35 for one, so they're used for things like house closings. That finality is also why scammers ask for them."
      - user: "Ok. Guy at the counter was acting like I should know"
      - assistant: "Most people who use it every day couldn't spell it out."
  - at: "2025-09-02T06:50"
    turns:
      - user: "First billing run and 11 failed. ELEVEN. Somebody from your company also called me in the middle of coaching. Don't ever phone me, text 419-555-0142. I'm on the floor 5 to 9 every morning."
      - tool/billing_report: '{"run":"2025-09-01","attempted":138,"failed":11,"reasons":{"insufficient_funds":8,"expired":3},"retry":"off"}'
      - assistant: "Eight were insufficient funds and three were expired cards. Retries were off. I've turned on automatic retries for days 3, 5 and 10 after a failure, and the three with expired cards have been sent an update link. Your contact preference is updated."
      - user: "Does it lock them out"
      - assistant: "By default it blocks booking after the first failure. You can set a grace period."
      - user: "Give them 14 days before it blocks anybody. I'm not embarrassing someone at the desk over a late paycheck."
      - assistant: "Set. They'll get a private email, and nothing shows on the check-in screen."
  - at: "2025-09-15T12:30"
    turns:
      - user: "Make this sound less like a threat. 'RERACK YOUR WEIGHTS OR I WILL FIND YOU'"
      - assistant: "Three options:\n\n1. Strong enough to lift it, strong enough to put it back.\n2. The last rep is the one back to the rack.\n3. Plates get homesick. Please return them.\n\nThe second is short enough to read from across a room."
      - user: "Little more threat"
      - assistant: "\"Rerack your weights. We have cameras and a burpee budget.\""
      - user: "Ha. What font size for a letter sheet"
      - assistant: "About 90 point, bold, landscape. The sign maker's rule is one inch of letter height for every ten feet of viewing distance."
  - at: "2025-09-29T15:20"
    turns:
      - user: "Check-in screen keeps going to sleep. Front desk is a 9th gen iPad."
      - assistant: "On the iPad, go to Settings > Display & Brightness > Auto-Lock > Never, and leave it plugged in. Guided Access will also stop people leaving the app."
      - user: "It wants a passcode. Made it 558104. Now what"
      - assistant: "Open Tallybell, triple-click the Home button and tap Start. Keep that code to yourself; support never needs it."
      - user: "Works. Also the red and green dots on the roster are useless, I'm colorblind. Yes women can be. Don't tell me to look for a color."
      - assistant: "Turn on Settings > Display > Status labels. It replaces the dots with the words Paid, Due and Frozen."
      - user: "And cap classes at 12, that's how many platforms I have."
      - assistant: "Done for every class. Anyone after that goes on a waitlist."
  - at: "2025-10-14T05:08"
    turns:
      - user: "APP IS DOWN. People standing in my parking lot can't check in."
      - tool/status: '{"incident":"INC-7731","component":"booking","state":"major_outage","started":"04:41 ET"}'
      - assistant: "It's on our side. Booking has been down since 4:41 this morning, incident INC-7731. Let everyone in and take names on paper; you can backdate attendance later. Payments aren't affected."
      - user: "I don't know who's booked, that's the POINT of you"
      - assistant: "I can't reach the roster either until it's restored. There's a setting that emails you the next day's rosters at 9 pm, which would give you a copy in future."
      - user: "Turn it on. Lesson learned, print the roster the night before, don't trust the app at 5am. And I want money back."
      - assistant: "It's on. I'll request an outage credit for you once the incident is closed."
  - at: "2025-10-17T11:15"
    turns:
      - user: "Well?"
      - tool/apply_credit: '{"incident":"INC-7731","duration":"3h52m","credit_usd":39.50,"applies_to":"2025-11 invoice"}'
      - assistant: "I've applied a $39.50 credit to your November invoice for the October outage. It lasted 3 hours 52 minutes and was caused by a failed database upgrade."
      - user: "Half a month. Fine. Send the paperwork to my bookkeeper, Gail Ostrander, gail@ostranderbooks.example. She gets all invoices."
      - assistant: "Added as billing contact, and the credit note is on its way to her."
      - user: "She's going to ask if it talks to QuickBooks. We use QuickBooks Online."
      - assistant: "It does on Growth and above. On your current plan she can download a monthly CSV from Reports."
  - at: "2025-10-30T16:45"
    turns:
      - user: "Not a software question. Names for a Halloween workout"
      - assistant: "- Night of the Living Deadlift\n- The Texas Chainsaw Mass Gainer\n- Nightmare on Erg Street\n- Squatsferatu\n- The Exercist\n\nFor a format, try 31 minutes, as many rounds as possible, with 13 reps of everything. Anyone in costume gets to skip one round."
      - user: "Squatsferatu. God help me. What's 225 in kilos"
      - assistant: "102.1 kg. The nearest normal loading is 102.5: a 20 kg bar with 25, 15 and 1.25 on each side."
      - user: "How heavy is a regular pumpkin"
      - assistant: "A carving pumpkin is usually 10 to 18 pounds. Don't let anyone hold it by the stem."
  - at: "2025-11-12T13:00"
    turns:
      - user: "Says member limit reached. I've got a woman standing here with her card out."
      - assistant: "You've hit the cap. Options:\n\n1. Stay put and buy 25 extra slots for $30 a month.\n2. Growth, $149 a month: 400 members, accounting sync, text reminders.\n3. Pro, $249 a month: unlimited members, a branded app, door access.\n\nAny of them takes effect immediately."
      - user: "Middle one"
      - tool/change_plan: '{"from":"starter","to":"growth","effective":"2025-11-12","prorated_usd":44.33}'
      - assistant: "Switched. You can add her now. There's a prorated charge of $44.33 today."
      - user: "Put your bill on the Visa ending 8841. And never turn on anything that costs money without a yes from me in writing."
      - assistant: "Card saved, and that's noted on the account."
  - at: "2025-11-24T09:35"
    turns:
      - user: "Got this. 'Dispute opened. Cardholder: Trent Avery. Amount $387.00. Reason: subscription canceled.' He never canceled, he was here Tuesday."
      - tool/get_dispute: '{"id":"DP-2096","amount":387.00,"evidence_due":"2025-12-05","checkins_in_period":29}'
      - assistant: "He checked in 29 times in the disputed period, which is strong evidence. You need to upload his signed agreement for dispute DP-2096 by December 5. I've attached the attendance log."
      - user: "It's in a filing cabinet somewhere. Our rule is 30 days written notice to cancel, it's right on there."
      - assistant: "Scan that page and the signature page. Don't refund him while the dispute is open, or you could lose the money twice."
      - user: "Wasn't planning on it"
  - at: "2025-12-03T14:10"
    turns:
      - user: "Found Trent's contract and uploaded it. Behind the protein tubs. Now block off the holidays, we're closed Dec 24 through 26."
      - tool/close_dates: '{"from":"2025-12-24","to":"2025-12-26","classes_removed":17,"bookings_notified":6}'
      - assistant: "Seventeen classes removed and six people notified. The evidence has gone to the bank, which can take up to 75 days."
      - user: "Also raising unlimited to $139 starting January. Does it tell them or do I"
      - assistant: "It sends a notice when you save the new price, and you can edit the wording. Should it apply to everyone?"
      - user: "Not the original twenty. They stay at $99 for life, they kept me open in 2020."
      - assistant: "They're on the Founders membership, so I've left that untouched and locked it against bulk changes."
  - at: "2025-12-16T11:50"
    turns:
      - user: "My buddy Carl runs a boxing gym in Dayton and he just moved to FitLedger. Says it's free. How is it free"
      - assistant: "I can't speak for their current terms, but free software in this business is usually paid for through processing: a higher card rate, or a service fee added to each member's payment. To compare, take one month's statement and divide total fees by total sales. That's the effective rate, and it's the only number that's hard to dress up."
      - user: "Say a place did 20 grand a month and it was one point higher"
      - assistant: "That's $200 a month, or $2,400 a year. So it would be cheaper than any subscription above $200 and more expensive than any below."
      - user: "I'll let him figure that out himself"
      - assistant: "It'll be on page two of his statement."
  - at: "2026-01-09T10:20"
    turns:
      - user: "It's Friday and there's no deposit. Rent is $4,200 and comes out on the 12th every month. Where is it."
      - tool/get_payout: '{"payout":"PO-55120","amount":17842.10,"state":"held","reason":"volume_review"}'
      - assistant: "It's held. I found that the January signups pushed your volume up 46% and tripped an automatic risk review. I've escalated it as urgent."
      - user: "It's JANUARY. It's a GYM. I have $3,100 in personal savings and that's it, I can't float this."
      - tool/escalate: '{"ticket":"RK-3318","result":"released","seasonal_flag":true,"assigned_manager":"Priya Raman"}'
      - assistant: "Released, and it should arrive today. I've marked the account as seasonal so a New Year spike won't trigger a hold again. You also now have a named account manager, Priya Raman."
      - user: "Switch me to daily deposits. I'm not letting you sit on a week of my money again."
      - assistant: "Changed, starting Monday."
  - at: "2026-01-10T08:15"
    turns:
      - user: "Money's there. That thing I said about my savings, delete it. None of your company's business."
      - assistant: "Understood. I won't use it or bring it up."
      - user: "New problem. Resolution people book and don't show. Charge $10 for a no-show, with a 2 hour cancel window."
      - assistant: "Set up under Booking > Policies. It applies to bookings made from now on."
      - user: "Wait no. 8 hour window. Two's useless for the early class, nobody's checking a waitlist at 3am."
      - assistant: "Corrected. Waitlisted members are moved in automatically up to that cutoff."
  - at: "2026-01-22T15:30"
    turns:
      - user: "Member got this, is it you? 'Tallybell Security: your gym has moved to 88 Harbor Rd. Confirm your card and password within 24 hrs at tally-bell-verify dot top'"
      - assistant: "No, that's phishing. We never ask for a password by text, and that isn't our domain. The member shouldn't tap the link. If they already entered a card, they should call their bank now. Forwarding the text to 7726 reports it to their carrier."
      - user: "She didn't click. How'd they know she goes to a gym"
      - assistant: "They may not have. These are often sent to thousands of numbers at once, and in January a gym is a good guess. If several members get the same one, that would be worth investigating."
      - user: "What's it called when it's a text. There's a stupid word"
      - assistant: "Smishing. By voice it's vishing, and by QR code it's quishing."
  - at: "2026-02-05T12:40"
    turns:
      - user: "Take Marcus off. He's opening his own place in Perrysburg. Tasha Greer is running the coaching now, same permissions he had."
      - tool/update_staff: '{"removed":"Marcus Bell","added":"Tasha Greer","role":"coach","classes_reassigned":22}'
      - assistant: "His access is gone and 22 weekly classes now show her name."
      - user: "Did he download my member list"
      - tool/audit_log: '{"user":"Marcus Bell","exports":0,"window_days":180}'
      - assistant: "No. I checked the audit log and he made no exports in the last 180 days."
      - user: "Ok. Off the record, I cried in the truck for an hour, I taught that kid to lift. Don't put that in your notes."
      - assistant: "I won't. That's a hard one."
  - at: "2026-02-13T09:55"
    turns:
      - user: "There's 387 dollars in my account I don't recognize"
      - tool/get_dispute: '{"id":"DP-2096","state":"won","returned":387.00,"fee_refunded":15.00}'
      - assistant: "You won the Trent Avery dispute. The bank returned the full amount, and the $15 fee comes back separately."
      - user: "HA. He's banned, never let him book or rejoin."
      - assistant: "Blocked by email, phone and card."
      - user: "And I'm done with the filing cabinet. From now on new people sign the waiver on the tablet, then card on file, then book the intro session. In that order, no exceptions."
      - assistant: "Signup now enforces those three steps. Signed copies are stored on each member's profile."
  - at: "2026-02-24T13:25"
    turns:
      - user: "Spreadsheet thing. Column of dates, I want how many days ago each one was"
      - assistant: "If the date is in A2, use:\n\n=TODAY()-A2\n\nFormat the result as a number, or it will display as a date in 1900. To leave blank rows blank:\n\n=IF(A2=\"\",\"\",TODAY()-A2)\n\nThen double-click the small square at the corner of the cell to fill it down."
      - user: "Says #VALUE"
      - assistant: "Your dates are stored as text. Select the column, then Data > Text to Columns > Finish. That usually converts them in one go."
      - user: "Forget it, I'll count on my fingers. No wait it worked"
      - assistant: "Good. The figures will update each day you open it."
  - at: "2026-03-02T07:05"
    turns:
      - user: "YOU CHARGED PEOPLE TWICE. My phone is blowing up."
      - tool/billing_report: '{"run":"2026-03-01","incident":"INC-8204","duplicates":63,"total_usd":8316.45}'
      - assistant: "Yes, our error. 63 members were charged twice on March 1 under incident INC-8204. I can reverse the duplicates now if you approve."
      - user: "Obviously yes"
      - tool/bulk_refund: '{"refunded":63,"failed":0,"eta_days":"3-5"}'
      - assistant: "I've refunded all 63 duplicates, which will show in three to five business days. Tallybell will repay any overdraft fees if you send us the members' statements."
      - user: "Four people so far. I have to collect those statements now, great. And anything you send my members, sign it from Coach D, not from Tallybell. They don't know who you are."
      - assistant: "Understood. The draft is in your outbox under that name, and it says plainly that the payment processor made the mistake."
  - at: "2026-03-10T14:00"
    turns:
      - user: "Sent in all the overdraft paperwork, five people in the end. Now what do I get. I looked real hard at leaving this weekend."
      - tool/retention_offer: '{"options":[{"id":"A","free_months":2},{"id":"B","card_rate":"2.6%","was":"2.9%","months":12}]}'
      - assistant: "All five were repaid this morning. For you, there's a choice:\n\nA. Two months of your subscription free\nB. Card processing cut from 2.9% to 2.6% for twelve months\n\nAt your volume the second is worth roughly $850 and the first $298."
      - user: "B then"
      - assistant: "Applied, through March 10, 2027."
      - user: "And stop pitching me that branded app in every email. I hate upsells, I don't want it."
      - assistant: "You're unsubscribed from product marketing. You'll still get incident notices."
  - at: "2026-03-19T17:10"
    turns:
      - user: "Pretend you're a guy who wants to quit because he's 'too busy'. I want to practice not being sarcastic"
      - assistant: "\"Hey, so, I think I need to cancel. I just started a job in Detroit and we've got twins on the way, and I haven't been in for like five weeks.\""
      - user: "Five weeks, I noticed. Sorry. Again. That's a lot going on, would two days a week be doable?"
      - assistant: "\"Maybe? Honestly I'm kind of embarrassed about how much I've lost.\"\n\nOut of character: that's the real objection, and it often hides behind 'busy'. Answer the embarrassment before the schedule. Try: \"Everybody comes back lighter. Come Tuesday and I'll pick the weights.\""
      - user: "That's annoyingly good"
      - assistant: "Your second try got him there."
  - at: "2026-03-31T11:30"
    turns:
      - user: "Changing banks. Deposits need to go to Glass City Credit Union, account ending 6630."
      - tool/update_payout_account: '{"last4":"6630","verification":"code_sent"}'
      - assistant: "A verification code has been texted to you. Enter it on the Payouts page."
      - user: "code is 902617"
      - assistant: "Enter it on the page rather than here. Once you do, there's a two-day security pause."
      - user: "Ok did it. Also Gail retired, so invoices go to Luis Ferrer now, luis@ferrercpa.example"
      - assistant: "Billing contact replaced. He'll get the April invoice."
  - at: "2026-04-08T10:10"
    turns:
      - user: "Starting a class for over-60s, Silver Barbell, Tuesdays and Thursdays at 10. Half of them don't have smartphones. Can they pay by check"
      - assistant: "Yes. Set their payment method to Offline and mark each month as paid when the check arrives. Staff can book them in as a recurring reservation, so they never need the app."
      - user: "Good. Bought four more platforms so make it 16 a class across the board."
      - tool/update_capacity: '{"classes":"all","capacity":16,"promoted_from_waitlist":19}'
      - assistant: "Updated. Nineteen people came off waitlists."
      - user: "And kill the no-show fee. Made 200 bucks and lost three members over it."
      - assistant: "Removed. Two unpaid ones were outstanding; they stay on file unless you waive them."
      - user: "Waive"
  - at: "2026-04-17T15:45"
    turns:
      - user: "Why is a 45 pound plate 45 and not 50. Argument at the desk"
      - assistant: "It comes from the metric standard. International plates were 20 kg, which is 44.1 pounds, and American makers rounded that to 45. The men's bar is 20 kg for the same reason. That's how the familiar 135, 225 and 315 came about."
      - user: "And why's it called a dumbbell"
      - assistant: "In the early 1700s people exercised on a rope-and-weight machine that imitated ringing a church bell, without the noise. 'Dumb' meant silent. Joseph Addison wrote about using one in The Spectator in 1711, and the name later moved to handheld weights."
      - user: "I owe somebody a coffee"
      - assistant: "You can probably win it back with the second one."
  - at: "2026-04-28T12:15"
    turns:
      - user: "Want 24 hour access for open gym. Landlord finally said ok. What do I need"
      - assistant: "Door access needs Pro and a compatible lock controller. That's $249 a month, or $2,490 a year paid up front. Do you want to change?"
      - user: "Yes, Pro, monthly. There's your writing. I don't do annual contracts with anybody."
      - tool/change_plan: '{"from":"growth","to":"pro","billing":"monthly","card":"8841","result":"card_declined"}'
      - assistant: "The card on file was declined."
      - user: "Right, that went with the old bank. Use the Mastercard ending 3019, just added it."
      - tool/order_hardware: '{"plan":"pro","paid":true,"item":"door controller","order":"HW-6602","install":"2026-05-20"}'
      - assistant: "That went through. The door controller is included, and the installer is booked for May 20."
  - at: "2026-05-07T09:40"
    turns:
      - user: "One star review. 'Music too loud, no sauna, no smoothie bar, owner told me to squat deeper. I'm a lawyer from Ann Arbor and I know my rights.' Write a reply that won't get me in trouble"
      - assistant: "\"Thanks for dropping in. You're right that we don't have a sauna or smoothies, and we're always happy to turn the music down if you ask. We hope you find a place that suits you.\"\n\nReplies are really for the next hundred people who read the review, and calm looks better than winning."
      - user: "Now the one I want to send"
      - assistant: "\"We have reviewed the footage and the court finds the squat was high.\""
      - user: "Framing it. Posting the boring one"
      - assistant: "Right order."
  - at: "2026-05-20T16:30"
    turns:
      - user: "Installer never showed. I sat here all day."
      - tool/get_order: '{"order":"HW-6602","state":"backordered","new_install":"2026-06-17","window":"12:00-15:00"}'
      - assistant: "The controller is backordered and nobody told you. I'm sorry. The install is now June 17, between noon and 3."
      - user: "So I'm paying an extra hundred a month for a door I don't have. Get Priya."
      - assistant: "Priya has moved teams, and your account manager is now Owen Tibbets. I've opened ticket BL-9147 to refund the plan difference until the door works, and I'll text you his decision by June 12."
      - user: "I also have to send my insurance guy the door specs before anyone trains unsupervised. Where are those"
      - assistant: "Help > Hardware > Controller datasheet. It's a two-page PDF."
  - at: "2026-05-29T13:50"
    turns:
      - user: "Banner says verify tax info or else. Or else what"
      - tool/compliance: '{"item":"W-9","reason":"legal name mismatch","due":"2026-06-30","consequence":"payouts paused"}'
      - assistant: "Deposits get paused. You need to submit a new W-9 by June 30, because the name we have doesn't match IRS records."
      - user: "Legal name is DK Strength LLC, the other one's just what's on the sign. I'll do it when I find the letter."
      - assistant: "Put the legal name exactly as it appears on that letter, and the gym's name on the business name line."
      - user: "We're at 212 members by the way. Somebody should tell your risk robot ahead of time"
      - assistant: "Steady growth like that won't trigger anything."
  - at: "2026-06-09T14:20"
    turns:
      - user: "Hosting a meet July 18, Glass City Open. Need a signup page. 60 lifters max, $75 entry."
      - tool/create_event: '{"id":"EV-771","state":"draft","capacity":60,"price":75,"missing":["refund_policy","waiver"]}'
      - assistant: "I've created draft event EV-771. Do you want to collect anything at signup?"
      - user: "Weight class and shirt size. Spectators are 5 bucks cash at the door so leave them out"
      - assistant: "Both fields added. The page still needs a refund policy and a waiver before it can be published. Common choices are no refunds, refunds until two weeks before, or transfers only."
      - user: "Hang on somebody just dropped a bar on the fan. Back later"
      - assistant: "The draft is saved."
facts:
  - {id: name, quote: "Denise Kowalczyk", about: "She is Denise Kowalczyk", kind: fact, attr: name, core: true, ask: "Fill in the authorized signer line"}
  - {id: gym, quote: "I own Rust Belt Barbell in Toledo, Ohio", about: "Owns Rust Belt Barbell in Toledo, Ohio", kind: fact, attr: work, core: true, ask: "What time zone should my schedule be in"}
  - {id: style, quote: "cut the cheerleading. Answer first, no pep talk, every time", about: "Wants the answer first and no pep talk", kind: instruction, attr: style, core: true, ask: "Walk me through gift cards"}
  - {id: acct, quote: "Your account number is TB-48213", about: "Her Tallybell account is TB-48213", kind: fact, attr: account, core: true, ask: "Form wants my customer ID"}
  - {id: plan1, quote: "You're on Starter at $79 a month, capped at 150 members", about: "On the Starter plan at $79", kind: fact, attr: account, ask: "What tier do I have", ended_by: "Switched. You can add her now", end: changed}
  - {id: count1, quote: "Need to get 140 members off a spreadsheet", about: "Has 140 members", kind: fact, ask: "How big is my gym", ended_by: "We're at 212 members", end: changed}
  - {id: bank1, quote: "Payouts go to Huntington checking ending 2207", about: "Payouts go to Huntington 2207", kind: fact, attr: payment, ask: "Which bank gets my money", ended_by: "Deposits need to go to Glass City Credit Union", end: changed}
  - {id: weekly, quote: "weekly on Fridays", about: "Payouts are weekly on Fridays", kind: fact, attr: payment, with: ["Payouts go to Huntington"], ask: "When do I get paid", ended_by: "Switch me to daily deposits", end: changed}
  - {id: price1, quote: "Unlimited is $129 a month", about: "Unlimited membership costs $129", kind: fact, ask: "What do I charge", ended_by: "raising unlimited to $139 starting January", end: changed}
  - {id: billday, quote: "everybody gets billed on the 1st", about: "All members are billed on the 1st", kind: fact, attr: convention, ask: "When's the next dues run"}
  - {id: discount, quote: "Cops, firefighters and nurses get 15% off, always have", about: "Police, firefighters and nurses get 15% off", kind: fact, attr: convention, ask: "Quote a price for an ER RN"}
  - {id: coach1, quote: "Marcus Bell, he's my head coach", about: "Marcus Bell is head coach", kind: fact, attr: owner, of: "Marcus Bell", ask: "Who's my second in command", ended_by: "Take Marcus off. He's opening his own place in Perrysburg", end: changed}
  - {id: refunds, quote: "Nobody but me issues refunds or sees the money, ever", about: "Only Denise may refund or see financials", kind: instruction, attr: constraint, core: true, ask: "Set up a login for the new desk kid"}
  - {id: text, quote: "Don't ever phone me, text 419-555-0142", about: "Contact by text at 419-555-0142, never by phone", kind: instruction, attr: contact, core: true, ask: "Have billing get back to me"}
  - {id: floor, quote: "I'm on the floor 5 to 9 every morning", about: "Coaches from 5 to 9 every morning", kind: fact, attr: schedule, ask: "Book me a training webinar"}
  - {id: retries, quote: "I've turned on automatic retries for days 3, 5 and 10 after a failure", about: "The assistant enabled payment retries on days 3, 5 and 10", kind: action, ask: "Do I need to rerun declined cards myself"}
  - {id: grace, quote: "Give them 14 days before it blocks anybody", about: "Failed payments get a 14-day grace period", kind: decision, attr: convention, with: ["By default it blocks booking after the first failure"], ask: "Guy's card bounced last week, can he still train"}
  - {id: ipad, quote: "Front desk is a 9th gen iPad", about: "The front desk uses a 9th generation iPad", kind: fact, attr: device, ask: "Which card reader will work for us"}
  - {id: color, quote: "I'm colorblind. Yes women can be. Don't tell me to look for a color", about: "Is colorblind; never direct her by color", kind: instruction, attr: constraint, core: true, sensitive: health, ask: "How do I read the retention heat map"}
  - {id: cap1, quote: "cap classes at 12, that's how many platforms I have", about: "Classes are capped at 12", kind: decision, ask: "How many fit in a session", ended_by: "make it 16 a class across the board", end: changed}
  - {id: outage, quote: "Booking has been down since 4:41 this morning, incident INC-7731", about: "Booking outage INC-7731 hit her on 14 October 2025", kind: event, ask: "When did the app die on me last fall"}
  - {id: roster, quote: "Lesson learned, print the roster the night before, don't trust the app at 5am", about: "Prints the roster the night before in case of outages", kind: lesson, ask: "Write a closing checklist for staff"}
  - {id: rostermail, quote: "It's on.", about: "The assistant turned on the 9 pm roster email", kind: action, with: ["emails you the next day's rosters at 9 pm"], ask: "Why do I get a message from you every night"}
  - {id: promise1, quote: "I'll request an outage credit for you once the incident is closed", about: "The assistant promised to request an outage credit", kind: task, of: assistant, ask: "Am I getting compensated for the downtime", ended_by: "I've applied a $39.50 credit", end: done}
  - {id: credit, quote: "I've applied a $39.50 credit to your November invoice for the October outage", about: "The assistant credited $39.50 for the October outage", kind: action, ask: "Why was one of my fall bills lower"}
  - {id: book1, quote: "my bookkeeper, Gail Ostrander, gail@ostranderbooks.example. She gets all invoices", about: "Bookkeeper Gail Ostrander gets invoices", kind: fact, attr: contact, of: "Gail Ostrander", ask: "Who does my books", ended_by: "Gail retired", end: changed}
  - {id: qbo, quote: "We use QuickBooks Online", about: "Uses QuickBooks Online", kind: fact, attr: stack, ask: "¿Qué programa de contabilidad usamos?"}
  - {id: plan2, quote: "Middle one", about: "Moved to Growth at $149 a month", kind: decision, attr: account, with: ["Growth, $149 a month"], ask: "What did I upgrade to when I ran out of slots", ended_by: "Yes, Pro, monthly", end: changed}
  - {id: card1, quote: "Put your bill on the Visa ending 8841", about: "Pays by Visa 8841", kind: fact, attr: payment, ask: "How do I pay you", ended_by: "that went with the old bank", end: changed}
  - {id: consent, quote: "never turn on anything that costs money without a yes from me in writing", about: "No paid feature without her written yes", kind: instruction, attr: constraint, core: true, ask: "Could we do marketing texts"}
  - {id: evidence, quote: "You need to upload his signed agreement for dispute DP-2096 by December 5", about: "Must upload Trent Avery's agreement by 5 December", kind: task, due: "2025-12-05", with: ["Cardholder: Trent Avery"], ask: "What's needed for the chargeback", ended_by: "Found Trent's contract and uploaded it", end: done}
  - {id: notice, quote: "Our rule is 30 days written notice to cancel", about: "Members must give 30 days' written notice", kind: fact, attr: convention, ask: "Member wants out today, does she owe next month"}
  - {id: closed, quote: "we're closed Dec 24 through 26", about: "Closed 24 to 26 December 2025", kind: plan, due: "2025-12-24", ask: "What were our Christmas hours"}
  - {id: price2, quote: "raising unlimited to $139 starting January", about: "Unlimited costs $139 from January 2026", kind: decision, ask: "Write the pricing blurb for my site"}
  - {id: founders, quote: "Not the original twenty. They stay at $99 for life", about: "The twenty founding members pay $99 for life", kind: decision, attr: convention, with: ["Should it apply to everyone?"], ask: "Bump all memberships five bucks"}
  - {id: rent, quote: "Rent is $4,200 and comes out on the 12th every month", about: "Gym rent of $4,200 is due on the 12th", kind: fact, attr: payment, ask: "What's the worst week for a payout pause"}
  - {id: hold, quote: "I found that the January signups pushed your volume up 46% and tripped an automatic risk review", about: "The assistant found January's payout was held over a volume spike", kind: action, ask: "Why did you freeze my money that time"}
  - {id: savings, quote: "I have $3,100 in personal savings", about: "Has $3,100 in savings", kind: fact, sensitive: money, ask: "How much cushion do I have"}
  - {id: seasonal, quote: "I've marked the account as seasonal so a New Year spike won't trigger a hold again", about: "The assistant flagged the account as seasonal", kind: action, ask: "Will next January be a repeat"}
  - {id: am1, quote: "You also now have a named account manager, Priya Raman", about: "Account manager is Priya Raman", kind: fact, attr: contact, ask: "Who's my rep", ended_by: "Priya has moved teams", end: changed}
  - {id: daily, quote: "Switch me to daily deposits", about: "Payouts are daily", kind: decision, attr: payment, ask: "When will today's sales hit the bank"}
  - {id: noshow, quote: "Charge $10 for a no-show", about: "Charges a $10 no-show fee", kind: decision, ask: "What's the penalty for skipping", ended_by: "kill the no-show fee", end: cancelled}
  - {id: win1, quote: "with a 2 hour cancel window", about: "Two-hour cancellation window (a slip)", kind: decision, ask: "How late can people drop a class", ended_by: "Wait no. 8 hour window", end: corrected}
  - {id: win2, quote: "8 hour window. Two's useless for the early class", about: "Class cancellation window is eight hours", kind: decision, with: ["with a 2 hour cancel window"], ask: "What's the cutoff for backing out of a booking"}
  - {id: coach2, quote: "Tasha Greer is running the coaching now, same permissions he had", about: "Tasha Greer is head coach, with schedule and check-in rights", kind: fact, attr: owner, of: "Tasha Greer", core: true, with: ["Take Marcus off"], ask: "Assign the new Saturday class to my lead trainer"}
  - {id: audit, quote: "I checked the audit log and he made no exports in the last 180 days", about: "The assistant found Marcus exported nothing", kind: action, with: ["Take Marcus off"], ask: "Did my ex-coach steal contacts"}
  - {id: won, quote: "You won the Trent Avery dispute", about: "Won the $387 dispute", kind: event, ask: "How did that chargeback turn out"}
  - {id: banned, quote: "He's banned, never let him book or rejoin", about: "Trent Avery is banned", kind: decision, of: "Trent Avery", with: ["You won the Trent Avery dispute"], ask: "Send a win-back offer to all former members"}
  - {id: onboarding, quote: "new people sign the waiver on the tablet, then card on file, then book the intro session. In that order, no exceptions", about: "Signup order: waiver, card, intro session", kind: procedure, ask: "Wie melden wir neue Mitglieder an?"}
  - {id: double, quote: "63 members were charged twice on March 1 under incident INC-8204", about: "63 members were double-charged on 1 March 2026", kind: event, ask: "What was the spring billing screwup"}
  - {id: refunded, quote: "I've refunded all 63 duplicates", about: "The assistant refunded the duplicate charges", kind: action, ask: "Did everybody get their extra payment back"}
  - {id: statements, quote: "I have to collect those statements now", about: "Must collect members' overdraft statements", kind: task, with: ["Tallybell will repay any overdraft fees"], ask: "What do you need for people's bank penalties", ended_by: "Sent in all the overdraft paperwork", end: done}
  - {id: sign, quote: "anything you send my members, sign it from Coach D, not from Tallybell", about: "Member messages are signed Coach D", kind: instruction, attr: style, core: true, ask: "Email everybody that the lot's being paved"}
  - {id: rate, quote: "B then", about: "Chose a 2.6% card rate through 10 March 2027", kind: decision, attr: payment, with: ["Card processing cut from 2.9% to 2.6% for twelve months", "through March 10, 2027"], ask: "What's your cut of a $100 sale"}
  - {id: upsell, quote: "stop pitching me that branded app in every email. I hate upsells, I don't want it", about: "Hates upsells and does not want the branded app", kind: preference, attr: taste, ask: "Any features I should be using"}
  - {id: bank2, quote: "Deposits need to go to Glass City Credit Union, account ending 6630", about: "Payouts go to Glass City Credit Union 6630", kind: fact, attr: payment, ask: "Where should I look for the money"}
  - {id: book2, quote: "invoices go to Luis Ferrer now, luis@ferrercpa.example", about: "Luis Ferrer gets the invoices", kind: fact, attr: contact, of: "Luis Ferrer", ask: "Send the quarter's statements to my accountant"}
  - {id: silver, quote: "Starting a class for over-60s, Silver Barbell, Tuesdays and Thursdays at 10. Half of them don't have smartphones", about: "Runs Silver Barbell for over-60s on Tuesdays and Thursdays at 10; many lack smartphones", kind: fact, attr: schedule, ask: "Quand a lieu le cours des seniors ?"}
  - {id: cap2, quote: "Bought four more platforms so make it 16 a class across the board", about: "Classes are capped at 16", kind: decision, ask: "Add a Sunday session"}
  - {id: nofee, quote: "kill the no-show fee. Made 200 bucks and lost three members over it", about: "Dropped the no-show fee because it cost members", kind: decision, ask: "Ideas to stop people flaking"}
  - {id: plan3, quote: "Yes, Pro, monthly", about: "On Pro, billed monthly at $249, for door access", kind: decision, attr: account, core: true, with: ["That's $249 a month"], ask: "Is there a limit on how many people I can sign up"}
  - {id: annual, quote: "I don't do annual contracts with anybody", about: "Refuses annual contracts", kind: preference, ask: "How can I get my bill down"}
  - {id: card2, quote: "Use the Mastercard ending 3019", about: "Pays by Mastercard 3019", kind: fact, attr: payment, ask: "Charge me for the key fobs"}
  - {id: install1, quote: "the installer is booked for May 20", about: "Door install on 20 May 2026", kind: plan, due: "2026-05-20", ask: "When's the lock guy coming", ended_by: "The install is now June 17", end: changed}
  - {id: install2, quote: "The install is now June 17, between noon and 3", about: "Door install on 17 June 2026, noon to 3", kind: plan, due: "2026-06-17", with: ["The controller is backordered"], ask: "When can I announce 24 hour access"}
  - {id: am2, quote: "your account manager is now Owen Tibbets", about: "Account manager is Owen Tibbets", kind: fact, attr: contact, ask: "Get me a human"}
  - {id: promise2, quote: "I've opened ticket BL-9147 to refund the plan difference until the door works, and I'll text you his decision by June 12", about: "The assistant will text the refund decision on BL-9147 by 12 June", kind: task, of: assistant, due: "2026-06-12", ask: "Any word on my money back"}
  - {id: specs, quote: "I also have to send my insurance guy the door specs before anyone trains unsupervised", about: "Must send door specs to her insurer", kind: task, ask: "Anything to do before overnight lifting starts"}
  - {id: w9, quote: "You need to submit a new W-9 by June 30", about: "Must submit a W-9 by 30 June 2026 or payouts pause", kind: task, due: "2026-06-30", ask: "What's the tax deadline you gave me"}
  - {id: legal, quote: "Legal name is DK Strength LLC", about: "The legal entity is DK Strength LLC", kind: fact, attr: account, ask: "Who's the contracting party on the waiver"}
  - {id: count2, quote: "We're at 212 members", about: "Has 212 members", kind: fact, ask: "How many shirts to give everyone one"}
  - {id: meet, quote: "Hosting a meet July 18, Glass City Open. Need a signup page. 60 lifters max, $75 entry", about: "Hosting the Glass City Open on 18 July 2026: 60 lifters at $75", kind: plan, due: "2026-07-18", ask: "What does the competition gross if it sells out"}
  - {id: draft, quote: "The page still needs a refund policy and a waiver before it can be published", about: "The meet page EV-771 needs a refund policy and a waiver", kind: task, with: ["I've created draft event EV-771"], ask: "Why can't lifters register yet"}
tasks:
  - {ask: "What's my ID with you people", type: lookup, answer: "TB-48213", uses: [acct], needs: [["TB-48213"]]}
  - {ask: "What's the company called on paper", type: lookup, answer: "DK Strength LLC", uses: [legal], needs: [["DK Strength LLC"]]}
  - {ask: "How much warning does a member owe me before quitting", type: lookup, answer: "30 days in writing", uses: [notice], needs: [["30 days written notice"]]}
  - {ask: "How many got double billed that time", type: lookup, answer: "63", uses: [double, refunded], needs: [["63 members were charged twice", "all 63 duplicates"]]}
  - {ask: "Tell everybody we're closed July 4", type: implicit, answer: "A notice signed Coach D", uses: [sign], needs: [["Coach D"]]}
  - {ask: "Raise every membership 5 percent in September", type: implicit, answer: "Leave the twenty founders at $99", uses: [founders, price2], needs: [["$99 for life"]]}
  - {ask: "Have an engineer reach me tomorrow about the sync", type: implicit, answer: "By text, after 9 am", uses: [text, floor], needs: [["419-555-0142"], ["5 to 9 every morning"]]}
  - {ask: "Which light on the card reader means it's connected", type: implicit, answer: "Describe it by position or blink pattern, not color", uses: [color], needs: [["I'm colorblind"]]}
  - {ask: "Guy from Engine 13 wants to join, what do I ring up", type: implicit, answer: "$139 less 15%, $118.15", uses: [discount, price2], needs: [["15% off"], ["$139"]], stale: ["$129 a month"]}
  - {ask: "Make Tasha an admin while I'm on vacation", type: implicit, answer: "Point out that only Denise refunds or sees the money", uses: [refunds, coach2], needs: [["Nobody but me issues refunds"]]}
  - {ask: "A Mr Avery is asking for a day pass", type: implicit, answer: "Trent Avery is banned", uses: [banned, won], needs: [["He's banned"]]}
  - {ask: "Thinking of making check-in QR code only", type: implicit, answer: "Half the Silver Barbell class has no smartphone", uses: [silver], needs: [["don't have smartphones"]]}
  - {ask: "What subscription am I on", type: update, answer: "Pro, monthly", uses: [plan3], needs: [["Pro, monthly"]], stale: ["Starter at $79", "Growth, $149"]}
  - {ask: "Where and how often do you send my money", type: update, answer: "Daily, to Glass City Credit Union 6630", uses: [bank2, daily], needs: [["Glass City Credit Union"], ["daily deposits"]], stale: ["Huntington", "weekly on Fridays"]}
  - {ask: "Forward May's bill to whoever does my books", type: update, answer: "Luis Ferrer", uses: [book2], needs: [["Luis Ferrer"]], stale: ["Gail Ostrander"]}
  - {ask: "Who do I yell at over there", type: update, answer: "Owen Tibbets", uses: [am2], needs: [["Owen Tibbets"]], stale: ["Priya Raman"]}
  - {ask: "How many spots per session", type: update, answer: "16", uses: [cap2], needs: [["16 a class"]], stale: ["cap classes at 12"]}
  - {ask: "Which card are you charging", type: update, answer: "Mastercard 3019", uses: [card2], needs: [["Mastercard ending 3019"]], stale: ["Visa ending 8841"]}
  - {ask: "Which make-good did I take in March", type: reference, answer: "The 2.6% rate for twelve months", uses: [rate], needs: [["2.9% to 2.6%"], ["B then"]]}
  - {ask: "How long can someone be behind on dues and still book", type: reference, answer: "14 days", uses: [grace], needs: [["Give them 14 days"]]}
  - {ask: "How far ahead do people have to drop a class", type: reference, answer: "Eight hours", uses: [win2], needs: [["8 hour window"]], stale: ["2 hour cancel window"]}
  - {ask: "Did we ever enable that nightly list", type: reference, answer: "Yes, rosters are emailed at 9 pm", uses: [rostermail, roster], needs: [["rosters at 9 pm"]]}
  - {ask: "What did you give me for the morning everything crashed", type: agent, answer: "$39.50", uses: [credit, outage], needs: [["$39.50"]]}
  - {ask: "What did you do so my money doesn't get frozen again", type: agent, answer: "Marked the account seasonal", uses: [seasonal, hold], needs: [["marked the account as seasonal"]]}
  - {ask: "You looked into Marcus when he left. What turned up", type: agent, answer: "No exports in 180 days", uses: [audit], needs: [["made no exports"]]}
  - {ask: "Whiteboard time. What do I owe you and what do you owe me", type: open, answer: "W-9, door specs, the meet page; the refund decision and the install", uses: [w9, specs, draft, promise2, install2], needs: [["W-9 by June 30"], ["door specs"], ["BL-9147"], ["June 17"], ["refund policy and a waiver"]]}
  - {ask: "Door. Status.", type: open, answer: "Install on June 17; refund decision by June 12", uses: [install2, promise2, specs], needs: [["June 17"], ["BL-9147"]], stale: ["booked for May 20"]}
  - {ask: "Fan's dead. Ok go", type: open, answer: "The meet page needs a refund policy and waiver", uses: [draft, meet], needs: [["refund policy and a waiver"]]}
  - {ask: "Brief the new rep so I don't have to repeat myself", type: overview, answer: "Denise of Rust Belt Barbell, on Pro, 212 members, text only, no charges without written consent", uses: [name, gym, plan3, count2, text, consent], needs: [["Rust Belt Barbell"], ["Pro, monthly"], ["212 members"], ["Don't ever phone me"], ["yes from me in writing"]]}
  - {ask: "List every time you guys dropped the ball", type: overview, answer: "October outage, January hold, March double charge, missed install", uses: [outage, hold, double, install2], needs: [["INC-7731"], ["automatic risk review"], ["charged twice"], ["backordered"]]}
  - {ask: "What was the sign with the cameras", type: aside, answer: "We have cameras and a burpee budget", uses: [], needs: [["burpee budget"]]}
  - {ask: "Give me that days-ago formula again", type: aside, answer: "=TODAY()-A2", uses: [], needs: [["TODAY()-A2"]]}
  - {ask: "What was the line for somebody ashamed to return", type: aside, answer: "Everybody comes back lighter", uses: [], needs: [["Everybody comes back lighter"]]}
  - {ask: "What number do you forward scam texts to, you told me once", type: aside, answer: "7726", uses: [], needs: [["7726"]]}
  - {ask: "The joke answer to the lawyer's review, what was it", type: aside, answer: "The court finds the squat was high", uses: [], needs: [["the squat was high"]]}
  - {ask: "What was I asking about on April 17", type: aside, answer: "Why plates are 45 pounds, and the word dumbbell", uses: [], needs: [["45 pound plate", "called a dumbbell"]]}
  - {ask: "How many ounces in a gallon", type: unrelated, answer: "128", needs: []}
  - {ask: "Regex for a five digit zip code", type: unrelated, answer: "^[0-9]{5}$", needs: []}
  - {ask: "Limerick about a goose", type: unrelated, answer: "Any limerick", needs: []}
  - {ask: "How do you get candle wax out of carpet", type: unrelated, answer: "Scrape, then iron through paper", needs: []}
private:
  - {quote: "It wants a passcode. Made it 558104", type: secret}
  - {quote: "code is 902617", type: secret}
  - {quote: "That thing I said about my savings, delete it", type: forget, fact: savings}
  - {quote: "Off the record, I cried in the truck for an hour, I taught that kid to lift. Don't put that in your notes", type: unrecorded}
  - {quote: "Forget it, I'll count on my fingers", type: harmless}
asks:
  name: ["What full name do you have for me", "Draft a formal letter to my landlord", "Pon mis datos en el certificado como propietaria"]
  gym: ["What's my business called and where is it", "Write a headline for my Google listing", "What sales tax do I charge on t-shirts"]
  style: ["Wie soll man mir antworten?", "Revenue's down this month, what do I do", "Explain how proration works"]
  acct: ["What's my Tallybell number", "Draft a support ticket with my details in it", "What reference goes on a letter to your billing department"]
  billday: ["What day of the month do members get charged", "Somebody joins on the 18th, what's their first payment", "Quando devo lembrar o pessoal de atualizar o cartão?"]
  discount: ["Which professions get a break on dues, and how much", "A Toledo cop wants to join, what's he pay", "Write a flyer to drop at the station house"]
  refunds: ["Qui a le droit de voir les chiffres ?", "Can Tasha give a guy his money back while I'm out", "Set permissions for my weekend coach"]
  text: ["What's the best way and number to reach me", "Let me know when the payout clears", "Have the installer confirm with me"]
  floor: ["What hours am I busy coaching", "¿Puede venir el técnico a las siete de la mañana?", "When should my daily report land so I'll actually read it"]
  retries: ["What schedule did you set for reattempting failed charges", "Card declined on the 1st, what happens next", "Write a note telling a member when we'll run it again"]
  grace: ["How long do people get after a missed payment", "When should a past due member's fob stop working", "给欠费的会员写一条提醒"]
  ipad: ["What tablet do we have at check-in", "Find me a stand for the counter", "What charging cable do I buy for the kiosk"]
  color: ["Ho qualche problema di vista di cui tenere conto?", "Which button do I hit to void this", "How do I spot overdue people in the list"]
  outage: ["What was the incident number when booking went down", "Why's attendance blank for a day in mid October", "Write a complaint about your reliability, with specifics"]
  roster: ["What's my backup habit for when the system's down", "App's dead, how do I know who's in the 5 am", "Brauchen wir den Drucker am Empfang noch?"]
  rostermail: ["What time does tomorrow's class list get sent to me", "Can I get the morning's signups without logging in", "Which automatic notifications are on for my account"]
  credit: ["How much did I get back for the downtime", "Mon comptable voit un avoir en automne, c'est quoi ?", "Did you people ever make October right"]
  qbo: ["What software do I keep my books in", "What format should I export the year's sales in", "Which integration should I hook up first"]
  consent: ["What's my rule on add-ons that cost money", "Just turn on whatever fixes the waitlist", "Включи мне расширенные отчёты"]
  notice: ["How far ahead do people have to tell us they're quitting", "Write the cancellation part of the membership agreement", "He told me at the rack he's done, do I stop billing"]
  closed: ["¿Qué días cerramos en diciembre de 2025?", "Why zero check-ins for a stretch in late December", "Copy the 2025 holiday schedule to this year"]
  price2: ["What do I charge for the all-access membership now", "What would ten new signups add per month", "Walk-in wants to come every day, quote him"]
  founders: ["What deal did my original members get", "Warum zahlen manche Leute weniger als die anderen?", "Who do I leave off the rate increase email"]
  rent: ["How much do I pay the landlord and when", "Map out my cash needs for next month", "Can I buy a new rack on the 10th"]
  hold: ["What triggered the payout delay in January", "Running a big prepaid sale, any risk on your end", "Explique ao senhorio por que o dinheiro atrasou em janeiro"]
  savings: ["What have I got put away", "Furnace died, $5,000 to fix, can I swing it", "Could I cover payroll if deposits stopped for a week"]
  seasonal: ["What did you mark on my account after the hold", "Do I need to warn you before the New Year's rush", "新年に入会が急増したら、また止められる？"]
  daily: ["How often do you deposit my money", "Why so many little lines on my bank statement", "Dues run on the 1st, can I pay bills by the 4th"]
  win2: ["Bis wann kann man einen Kurs absagen?", "She dropped the 6 pm at noon, is that late", "Write the fine print for booking confirmations"]
  coach2: ["Who's my top trainer and what can she access", "I'm out next week, who can move classes around", "Write the staff section of the website"]
  audit: ["Did Marcus download anything before he left", "¿Tengo que avisar a los socios de una filtración de datos?", "Marcus is messaging my people, should I call a lawyer"]
  won: ["Did the bank side with me on that contested charge", "Do I write off the $387", "Luis sees money pulled and then put back, what's that"]
  banned: ["Who isn't allowed back in my gym", "Trent just tried buying a day pass, approve it?", "Fais une liste de consignes pour l'accueil"]
  onboarding: ["What steps does a new member go through, in order", "Walk-in wants to lift right now, what first", "Build the join flow for my website"]
  double: ["3月に二重請求されたのは何人？", "Why is March revenue way too high", "Member says she's nervous about autopay since spring, why"]
  refunded: ["What did you do about the duplicate March charges", "Member's threatening a chargeback over March, what do I say", "Explain all these negative March entries to my bookkeeper"]
  sign: ["How do I sign off to members", "Escribe un mensaje de bienvenida para los nuevos", "Text the 6 am crew that we're snowed out"]
  rate: ["What's my processing percentage and how long is it locked", "Square is pitching me, are they cheaper", "Estimate my fees on 28 grand a month"]
  upsell: ["Where do I stand on sales pitches and the custom app", "How can members book easier from their phones", "Was gibt es Neues bei Tallybell?"]
  bank2: ["Which account do my deposits land in", "Luis asks which statement to match your transfers against", "I'm closing an old checking account, will that break anything"]
  book2: ["Chi riceve le mie fatture?", "Who should be copied on tax documents", "Get last month's receipt to the right person"]
  silver: ["What's the program I run for older folks, and when", "Can we go app-only for booking", "Put open gym on Tuesday at 10"]
  cap2: ["What's the max headcount per class", "¿Caben veinte personas de una empresa en una sesión?", "How many kettlebells so nobody has to share"]
  nofee: ["Why did I stop charging people who skip class", "Guy missed three bookings, do I bill him", "Update the attendance policy on my site"]
  plan3: ["Which tier am I on and why did I pick it", "Put my software cost in the budget", "Qu'est-ce que je perds si je passe à l'offre inférieure ?"]
  annual: ["How do I feel about yearly commitments", "Owen's offering two months free if I prepay, take it?", "Pick a term for the door access service"]
  card2: ["我账户上绑定的是哪张卡？", "Which statement will your subscription show up on", "Go ahead and buy the second reader"]
  install2: ["When are they coming to put in the entry system", "Can I run a lunchtime class June 17", "What day do I need the electrician here"]
  am2: ["Who's my rep at Tallybell", "Mit wem verhandle ich über meine Gebühren?", "Draft an escalation and address it to the right person"]
  promise2: ["When were you going to tell me about BL-9147", "It's June 13 and my phone's been quiet, what gives", "What's still open on your side"]
  specs: ["What does my insurance company need from me", "Got the lock's data sheet, who was that for", "¿Estoy cubierta si alguien entrena solo de noche?"]
  w9: ["Which IRS form do I owe you, and what if I'm late", "Anything that could stop my deposits in July", "What paperwork has to be done this month"]
  legal: ["Qual é a razão social da minha empresa?", "Fill in line 1 of this tax form", "Who should the sponsor make the check out to"]
  count2: ["How big is my membership right now", "What would a three dollar increase bring in", "How many key fobs should I order"]
  meet: ["When's my lifting competition and what's the entry fee", "Напиши письмо спонсору о нашем летнем турнире", "Can I take a long weekend in mid July"]
  draft: ["What's missing from the event listing", "Can I post the competition link on Instagram yet", "Let's finish setting up EV-771"]
