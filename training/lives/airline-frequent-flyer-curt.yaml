name: airline-frequent-flyer-curt
setting: support
language: en
now: "2026-09-21"
conversations:
  - at: "2026-01-12T06:41"
    turns:
      - user: "Seat change. Tomorrow's Denver."
      - assistant: "Good morning, and thank you so much for choosing Corvane Air! I'm so sorry your current seat isn't right for you, and I'd be delighted to help. May I have your name and your Compass membership number?"
      - user: "Douglas Vreeland. CV 4471 9026. Drop the apologies and the thank-yous. Permanently."
      - tool/get_member: '{"member": "CV44719026", "tier": "Gold", "next_flight": {"no": "CV218", "route": "MSP-DEN", "date": "2026-01-13", "seat": "22E"}}'
      - assistant: "Noted. You're a Gold member, currently in 22E on flight 218. Open seats are 7A, a window; 9C, an aisle; and 14B, a middle in the exit row."
      - user: "9C. Aisle, always. I'm 6'5."
      - tool/change_seat: '{"flight": "CV218", "seat": "9C", "fee": 0, "status": "confirmed"}'
      - assistant: "You're in 9C at no charge. Your boarding pass will refresh in the app. Which airport should I set as your default for searches?"
      - user: "Minneapolis. I live there."
  - at: "2026-01-28T20:15"
    turns:
      - user: "Power bank. Checked or carry on."
      - assistant: "Carry-on only. Spare lithium batteries can't go in the hold. Up to 100 watt-hours needs no approval, which covers most power banks up to about 27,000 mAh. Between 100 and 160 you need the airline's approval and may bring two. Anything larger isn't allowed. If your bag is taken from you at the gate, remove the battery first and keep it with you."
      - user: "Why."
      - assistant: "A damaged cell can overheat and set off the ones next to it. In the cabin, the crew can see that and deal with it in seconds. In the hold, nobody can reach it, and the suppression system isn't designed to stop that kind of reaction."
      - user: "Fine."
  - at: "2026-02-09T12:03"
    turns:
      - user: "Book Denver. Out the 16th, back the 19th. I do this every other week, the client's there."
      - tool/search_flights: '{"route": "MSP-DEN", "options": [{"no": "CV210", "dep": "06:05", "stops": 0, "usd": 412}, {"no": "CV640", "dep": "09:30", "via": "ORD", "usd": 268}, {"no": "CV218", "dep": "13:20", "stops": 0, "usd": 355}]}'
      - assistant: "Three outbound options, with round-trip prices:\n\n1. 6:05 a.m. nonstop, $412\n2. 9:30 a.m. via Chicago, $268\n3. 1:20 p.m. nonstop, $355\n\nThe second is cheapest but takes three hours longer."
      - user: "First. Make that my standard. And never route me through O'Hare. Slept on that floor twice."
      - assistant: "Understood on both. How are you paying, and where should the receipt go?"
      - user: "Work trips go on the Amex ending 3008. Receipts to expenses@halvorsen-audit.example. I'm a partner at Halvorsen Audit."
      - user: "Security code 7731."
      - tool/book: '{"pnr": "KQ7T2M", "status": "ticketed", "usd": 412}'
      - assistant: "Booked, confirmation KQ7T2M. The saved card didn't need its code, and it's safer not to type that here."
  - at: "2026-02-24T17:48"
    turns:
      - user: "Sitting at gate. Board says delayed. How long."
      - tool/flight_status: '{"no": "CV223", "scheduled": "18:10", "estimated": "18:50", "reason": "deicing queue", "gate": "B31", "inbound": "arrived"}'
      - assistant: "About forty minutes, for deicing. The aircraft is already at the gate and the crew is on board, so the estimate is fairly reliable. Boarding should begin around 6:20, still from B31."
      - user: "It isn't snowing."
      - assistant: "It doesn't have to be. Fuel that has been chilled at altitude keeps the wings below freezing, and moisture in the air forms frost on them. Even a layer like sandpaper reduces lift enough to matter, so it has to come off before departure."
      - user: "Phone's at 9%."
      - assistant: "There are outlets under the counter opposite B29. Take a screenshot of your boarding pass now. If the phone dies, the gate agent can print one."
  - at: "2026-03-11T22:30"
    turns:
      - user: "Bag didn't come. Tag CV883120. Gray Rimowa, orange strap. Only one I own."
      - tool/trace_bag: '{"tag": "CV883120", "last_scan": "SLC", "cause": "misloaded", "file": "DENCV20417"}'
      - assistant: "It was loaded onto a Salt Lake City flight by mistake. I've opened file DENCV20417 and will have it delivered to your hotel by noon tomorrow. You can claim reasonable essentials in the meantime, so keep your receipts. Is there anything in it you need tonight?"
      - user: "No. CPAP stays with me in the cabin. Sleep apnea. Learned not to check it."
      - assistant: "Good. As a medical device, it doesn't count against your carry-on allowance. How should the courier reach you?"
      - user: "Text 612-555-0148. Never call. I'm in meetings."
      - assistant: "The file is marked text only."
  - at: "2026-03-16T08:12"
    turns:
      - user: "Bag showed up Thursday. Wheel's off. And I spent $186 on a shirt and toiletries."
      - tool/create_claim: '{"claim": "BG-55102", "expenses_usd": 186, "damage": "wheel", "status": "submitted"}'
      - assistant: "I've filed claim BG-55102 for the $186 and the wheel repair. It should be paid within 30 days. For the disruption I can also offer one of these:\n\n1. A $150 travel voucher, valid for a year\n2. 12,000 miles\n3. Four lounge day passes"
      - user: "Middle one. I never remember vouchers."
      - tool/credit_miles: '{"amount": 12000, "status": "posted"}'
      - assistant: "Posted to your account. Would you like me to give all times in 24-hour format from now on? I see your app is set that way."
      - user: "Yes. Do that."
  - at: "2026-04-02T13:25"
    turns:
      - user: "Colleague's asking. She's flying with a cat in June, lives in Tampa, no status. Rules."
      - assistant: "A cat can travel in the cabin on domestic flights for $125 each way. It must be at least eight weeks old and stay in a soft, ventilated carrier under the seat for the whole flight. The carrier takes the place of her carry-on bag. Only four pets are allowed per flight, so she should add it when she books. She can't sit in an exit row or at a bulkhead.\n\nAt security the cat comes out of the carrier, so a harness is wise, or she can ask for a private screening room."
      - user: "She wrote this. \"I am a nervous flyer and I always need a window seat, I'm vegan, and my cat is my whole life.\" Does that get her anything."
      - assistant: "No fee waiver. Emotional support animals are treated as ordinary pets. She can choose a window when she books, and she can tell the crew she's nervous as she boards; they'll usually check on her. Special meals are offered only on long international flights."
      - user: "Forwarded."
  - at: "2026-04-20T09:05"
    turns:
      - user: "Claim money arrived. Next. Lisbon, two seats, business, miles. October 9 to 18. Me and my wife, Anneke. Thirtieth anniversary."
      - tool/award_search: '{"route": "MSP-LIS", "via": "BOS", "cabin": "business", "seats": 2, "miles_total": 280000, "available": true}'
      - assistant: "There are two seats via Boston for 280,000 miles in total. Shall I ticket them? Any meal requirements?"
      - user: "Do it. She has a shellfish allergy. Severe. Put it on everything she flies."
      - tool/book: '{"pnr": "ZL4P8R", "status": "ticketed", "warnings": ["PAX1 passport on file expires 2026-12-02"]}'
      - assistant: "Ticketed under ZL4P8R, with the allergy recorded. We can't guarantee an allergen-free cabin, so she should carry her medication.\n\nOne problem: your passport expires December 2, and Portugal requires three months' validity beyond your departure. You'll need a new one before this trip."
      - user: "I'll renew it."
      - user: "Off the record, this trip is because she nearly left me in January. Don't log that."
      - assistant: "That won't be logged."
  - at: "2026-05-06T05:00"
    turns:
      - user: "AUTO-REPLY: This mailbox is not monitored between 22:00 and 06:00. Your message regarding \"Tell us how we did\" has been received. Do not reply to this message."
      - assistant: "This appears to be an automatic response to a survey, so no action has been taken. If you need help with a booking, send a message here at any time."
  - at: "2026-05-12T16:48"
    turns:
      - user: "They're asking for volunteers at the next gate. Not my flight. How does that work."
      - assistant: "Airlines sell more seats than they have, because a fairly predictable share of people don't show up. When too many do, there are two stages.\n\n**Volunteers first.** The agent makes an offer and raises it until enough people accept. No amount is set by law, so it's a negotiation. Anyone considering it should ask:\n\n1. Is the later seat confirmed, or standby?\n2. Is the offer cash or a credit, and when does it expire?\n3. Are meals and a hotel included if it runs overnight?\n4. What happens to a bag that's already checked?\n\n**Then involuntary bumping.** If there aren't enough takers, the airline chooses, usually by check-in time, fare and status. At that point federal rules apply. On a domestic trip, arriving one to two hours late earns twice the one-way fare, and more than two hours earns four times, both subject to a cap. The passenger can insist on money rather than a credit.\n\nThat compensation doesn't apply when a smaller aircraft is substituted, or to someone who missed the check-in deadline. Once you've boarded, you generally can't be removed for an oversale."
      - user: "They're at $800. Man in a Packers hat is holding out."
      - assistant: "It's a gamble. If they need one seat, whoever moves first gets it and he gets nothing. A safer play is to accept on condition that he receives whatever the last volunteer does, which agents will often agree to."
      - user: "Student took it. He's furious."
      - assistant: "He does get to keep the flight he paid for."
      - user: "Why not just stop overselling."
      - assistant: "A few carriers have. The cost is more empty seats, which turns up as higher fares or stricter rules on changes. Flexible tickets are only possible because the airline expects to fill the seats that their holders abandon."
  - at: "2026-05-19T18:22"
    turns:
      - user: "Amex is dead. Firm switched to Visa, ends 6614. Update it."
      - tool/update_payment: '{"default_business": "VISA-6614", "removed": 1, "tier": "Platinum", "tier_changed": "2026-05-15"}'
      - assistant: "Updated. Also, you reached Platinum on May 15. That comes with lounge access and four upgrade certificates, which expire January 31."
      - user: "Certificates. How."
      - assistant: "Apply one to any paid ticket. If there's upgrade space, it confirms at once; if not, you join the waitlist ahead of the complimentary upgrades. I'd save them for flights over four hours, since on short hops you'll often be upgraded free anyway."
      - user: "OK. Add my assistant to the account. Priya Nand. She can book and change. She can't touch miles."
      - tool/add_delegate: '{"name": "Priya Nand", "book": true, "change": true, "redeem": false}'
      - assistant: "She's added with those permissions and will get her own login."
  - at: "2026-06-03T21:10"
    turns:
      - user: "Hypothetical. I book through to Omaha, get off at the connection, skip the last leg. Cheaper. What happens."
      - assistant: "Everything remaining on that ticket is canceled automatically, including the return. A checked bag goes on to Omaha without you, and so does a carry-on if it's gate-checked. If there's a disruption, we can reroute you through a different city altogether, since what we owe you is the final destination.\n\nIt's also against the contract of carriage. Once is unlikely to be noticed, but a pattern can lead to a bill for the fare difference or the loss of your miles and status."
      - user: "Why is more flying cheaper."
      - assistant: "Fares are set by competition between two cities, not by distance. A nonstop with few rivals commands a premium. A connecting trip competes with every other airline's connection, so it's priced lower, even though it uses the same seat for part of the way."
      - user: "Absurd. Not doing it. Forget it."
  - at: "2026-06-22T07:35"
    turns:
      - user: "Denver engagement's over. It's Raleigh now, weekly, out Monday back Thursday. What have you got."
      - tool/search_flights: '{"route": "MSP-RDU", "options": [{"no": "CV512", "dep": "07:15", "arr": "10:55", "stops": 0}, {"no": "CV518", "dep": "17:40", "arr": "21:20", "stops": 0}]}'
      - assistant: "Two daily nonstops: flight 512 at 07:15, arriving 10:55, and flight 518 at 17:40, arriving 21:20."
      - user: "The morning one is the new default. Priya will book them."
      - assistant: "Saved. Do you have a Known Traveler Number? There isn't one on your profile, so PreCheck won't show on your boarding passes."
      - user: "TT55019274."
      - user: "No. Ends 47."
      - tool/update_profile: '{"field": "ktn", "status": "saved"}'
      - assistant: "Saved with the corrected ending. It'll apply to new bookings automatically."
  - at: "2026-07-09T19:44"
    turns:
      - user: "You canceled my flight home. Fix it."
      - tool/rebook: '{"cancelled": "CV519", "cause": "crew", "new": "CV511", "dep": "2026-07-10T06:30", "hotel_inventory": 0}'
      - assistant: "The crew ran out of duty hours, which is our responsibility. You're on the 06:30 tomorrow. We have no contracted rooms left, so book your own and we'll reimburse it."
      - user: "Only a window left I assume."
      - assistant: "Yes, 4A, in first class."
      - user: "This once. Room is $264. Receipt attached."
      - tool/create_claim: '{"claim": "HT-70931", "usd": 264, "status": "submitted"}'
      - assistant: "I've submitted claim HT-70931 for the $264 hotel, and it should reach your card within 30 days."
  - at: "2026-07-23T15:16"
    turns:
      - user: "On board. Wifi's useless today."
      - tool/wifi_status: '{"flight": "CV519", "link": "degraded", "cause": "satellite handover", "eta_min": 15}'
      - assistant: "The aircraft is switching between satellites, and full speed should be back in about fifteen minutes. Messaging will work in the meantime. If you're on a VPN, disconnect, reload the portal page, and then reconnect."
      - user: "What's the hole in the window."
      - assistant: "A breather hole. The window has three layers, and the hole lets cabin air reach the gap behind the outer pane, so that pane carries the pressure and the middle one is a spare. It also lets moisture out, which keeps the window from fogging."
      - user: "Kid next to me asked. He says thanks. I don't."
      - assistant: "Tell him the corners are rounded for a reason too. Square ones concentrate stress and crack."
  - at: "2026-08-04T11:50"
    turns:
      - user: "New passport's in hand. Uploading. Also Lisbon return moves to the 21st. Same outbound."
      - tool/change_award: '{"pnr": "ZL4P8R", "return": "2026-10-21", "fee": 0, "passport": "valid to 2036", "seats_return": "unassigned"}'
      - assistant: "Both done, with no fee. The return is on a partner's aircraft and their seat map isn't open yet, so you have no seats on that leg. You'll need to pick them once it opens on September 21."
      - user: "Fine. Daughter's at Tulane. Maren. Can she use my miles."
      - assistant: "Yes. Book the award from your account in her name, which is free. Don't transfer the miles to her, as that costs a cent each and gains you nothing."
      - user: "Good. Tuition has me $70k in debt."
      - user: "Delete that last remark."
      - assistant: "It won't be kept."
  - at: "2026-08-18T16:02"
    turns:
      - user: "Address change. Sold the house. We're in Duluth now, for good. 40 Ridgeline Court."
      - tool/update_profile: '{"field": "address", "city": "Duluth", "nearest_airport": "DLH", "status": "saved"}'
      - assistant: "Updated. Should searches start from Duluth? There are three connecting flights a day."
      - user: "No. I drive down and fly from MSP. Tiny planes."
      - assistant: "Left as it is."
      - user: "Priya quit. Take her off. Tom Askew replaces her, same rights."
      - tool/update_delegate: '{"removed": 1, "added": "Tom Askew", "book": true, "change": true, "redeem": false}'
      - assistant: "Her access has ended and his invitation is on its way. The trips she booked aren't affected."
  - at: "2026-08-24T06:20"
    turns:
      - user: "Got this. Yours? \"Dear valued flyer, I am your personal account manager. Your miles expire in 24 hours. Confirm your password and card number at the link below to keep your status.\""
      - tool/search_outbound_mail: '{"window_days": 14, "subject_contains": "expire", "matches": 0, "known_campaign": "phishing, reported 2026-08-21"}'
      - assistant: "Not ours. It matches a phishing campaign that was reported last week. Compass miles don't expire, and we never ask for a password or a card number by email.\n\nIf you didn't click, delete it and you're done. If you did:\n\n1. Change your password from the app, not from the link.\n2. Change it anywhere else you use the same one.\n3. Check your recent activity for redemptions you don't recognize.\n4. If you entered a card, call the issuer.\n\nMileage accounts are a popular target, because people check them less often than bank accounts and stolen miles can be turned into hotel nights within minutes."
      - user: "Didn't click. Security line. How long."
      - tool/checkpoint_wait: '{"north": {"standard_min": 24, "precheck_min": 11}, "south": {"standard_min": 17, "precheck_min": 4}, "updated": "06:18"}'
      - assistant: "South is faster right now: 4 minutes with PreCheck, against 11 at North. Both lead to the same concourses."
      - user: "Have a cold. Ears. Anything."
      - assistant: "The descent is the hard part, since a blocked tube can't let air back into the middle ear. Stay awake for it, and keep swallowing or chewing from the moment the aircraft starts down. Pinch your nose and blow gently, never hard. A decongestant spray half an hour before landing helps many people, but check with a pharmacist if you have blood pressure or heart trouble. Severe pain or hearing loss that lasts after landing needs a doctor."
      - user: "Gum. Got it."
  - at: "2026-09-01T20:37"
    turns:
      - user: "Difference between direct and nonstop. Settling a bet."
      - assistant: "A nonstop doesn't land on the way. A direct flight keeps a single flight number but may stop, and occasionally even changes aircraft. The term dates from when most long routes needed fuel stops, and it survives because it sounds better than it is."
      - user: "Layover, stopover."
      - assistant: "A layover is a connection: generally under four hours on a domestic trip or under 24 on an international one. Anything longer is a stopover, and the fare may be priced as two separate journeys. Bags are normally checked through on a layover and handed back on a stopover."
      - user: "Won. Ten dollars."
      - assistant: "That's most of an airport sandwich."
  - at: "2026-09-16T07:58"
    turns:
      - user: "July hotel money. Never came. Two months."
      - tool/get_claim: '{"claim": "HT-70931", "status": "payment_failed", "reason": "refund routed to closed card"}'
      - assistant: "The payment bounced because it was sent to your closed Amex. I've escalated it for reissue to the current card, and I'll text you a confirmation by September 25."
      - user: "And the August 27 flight never credited. Partner flight, Nordlys Air."
      - tool/retro_credit: '{"date": "2026-08-27", "status": "needs_document", "required": "boarding pass"}'
      - assistant: "The partner has no record of your membership number on that flight. If you send the boarding pass, I can claim the miles retroactively."
      - user: "It's in my other jacket. I'll send it. Boarding."
      - assistant: "The request stays open until it arrives."
facts:
  - {id: name, quote: "Douglas Vreeland", about: "His name is Douglas Vreeland", kind: fact, attr: name, core: true, ask: "How's my name printed on tickets."}
  - {id: number, quote: "CV 4471 9026", about: "His Compass membership number is CV 4471 9026", kind: fact, attr: account, core: true, sensitive: identifier, with: ["your Compass membership number?"], echoes: ["CV44719026"], ask: "Pull up my account."}
  - {id: style, quote: "Drop the apologies and the thank-yous. Permanently.", about: "No apologies or thank-yous, ever", kind: instruction, attr: style, core: true, ask: "Your app crashed again."}
  - {id: gold, quote: "You're a Gold member", about: "He has Gold status", kind: fact, attr: account, core: true, echoes: ['"tier": "Gold"'], ask: "What's my tier.", ended_by: "you reached Platinum on May 15", end: changed}
  - {id: aisle, quote: "Aisle, always. I'm 6'5.", about: "He always wants an aisle seat; he is 6'5", kind: preference, attr: taste, core: true, ask: "Pick me a seat for Monday."}
  - {id: home1, quote: "Minneapolis. I live there.", about: "He lives in Minneapolis", kind: fact, attr: home, core: true, ask: "What city do you have for me.", ended_by: "Sold the house. We're in Duluth now, for good", end: changed}
  - {id: denver, quote: "I do this every other week, the client's there", about: "He flies to Denver every other week for a client", kind: fact, attr: schedule, with: ["Book Denver"], ask: "Where's my regular run.", ended_by: "Denver engagement's over", end: changed}
  - {id: std1, quote: "First. Make that my standard.", about: "His standard flight is the 6:05 nonstop to Denver", kind: preference, with: ["1. 6:05 a.m. nonstop"], ask: "What time's my usual departure.", ended_by: "The morning one is the new default", end: changed}
  - {id: ohare, quote: "never route me through O'Hare. Slept on that floor twice", about: "Never route him through O'Hare", kind: instruction, attr: constraint, core: true, ask: "Cheapest connection to Pittsburgh."}
  - {id: amex, quote: "Work trips go on the Amex ending 3008", about: "Work trips are paid with the Amex ending 3008", kind: fact, attr: payment, ask: "Which card is billed.", ended_by: "Amex is dead. Firm switched to Visa", end: changed}
  - {id: receipts, quote: "Receipts to expenses@halvorsen-audit.example", about: "Receipts go to expenses@halvorsen-audit.example", kind: instruction, attr: contact, ask: "Resend last week's invoice."}
  - {id: work, quote: "I'm a partner at Halvorsen Audit", about: "He is a partner at Halvorsen Audit", kind: fact, attr: work, core: true, ask: "Does my company have a corporate rate."}
  - {id: bag, quote: "Gray Rimowa, orange strap. Only one I own.", about: "His only suitcase is a gray Rimowa with an orange strap", kind: fact, ask: "Describe mi maleta para el formulario."}
  - {id: misload, quote: "It was loaded onto a Salt Lake City flight by mistake", about: "The assistant found that his bag was misloaded to Salt Lake City on 11 March", kind: action, with: ["Bag didn't come"], ask: "Where did my luggage go that time."}
  - {id: deliver, quote: "I've opened file DENCV20417 and will have it delivered to your hotel by noon tomorrow", about: "The assistant promised to deliver the bag by noon on 12 March (file DENCV20417)", kind: task, of: assistant, due: "2026-03-12", ask: "Any luggage trace still open.", ended_by: "Bag showed up Thursday", end: done}
  - {id: cpap, quote: "CPAP stays with me in the cabin. Sleep apnea. Learned not to check it.", about: "He has sleep apnea and always carries his CPAP in the cabin", kind: fact, attr: health, sensitive: health, ask: "Overnight flight. Anything I should arrange."}
  - {id: text, quote: "Text 612-555-0148. Never call.", about: "Contact him by text on 612-555-0148, never by phone call", kind: instruction, attr: contact, core: true, echoes: ["The file is marked text only"], ask: "Have a supervisor get back to me."}
  - {id: bagclaim, quote: "I've filed claim BG-55102 for the $186 and the wheel repair. It should be paid within 30 days", about: "Claim BG-55102 for $186 and a broken wheel is to be paid within 30 days", kind: task, of: assistant, due: "2026-04-15", with: ["Wheel's off"], ask: "Was the suitcase damage paid.", ended_by: "Claim money arrived", end: done}
  - {id: comp, quote: "Middle one. I never remember vouchers.", about: "He took 12,000 miles as compensation; he forgets vouchers", kind: decision, with: ["2. 12,000 miles"], ask: "You owe me something for today. Choose."}
  - {id: h24, quote: "Yes. Do that.", with: ["give all times in 24-hour format from now on?"], about: "Give all times in 24-hour format", kind: instruction, attr: style, core: true, ask: "Last departure tonight."}
  - {id: lisbon, quote: "Lisbon, two seats, business, miles. October 9", about: "He and his wife fly to Lisbon on 9 October in business, on miles, for their 30th anniversary", kind: plan, due: "2026-10-09", with: ["Thirtieth anniversary"], ask: "Quand est-ce que je pars au Portugal ?"}
  - {id: return1, quote: "October 9 to 18", about: "The Lisbon return is on 18 October", kind: plan, due: "2026-10-18", with: ["Lisbon, two seats"], ask: "When am I back from vacation.", ended_by: "Lisbon return moves to the 21st", end: changed}
  - {id: wife, quote: "my wife, Anneke", about: "His wife is Anneke", kind: fact, attr: partner, core: true, ask: "Add my spouse as companion."}
  - {id: shellfish, quote: "She has a shellfish allergy. Severe. Put it on everything she flies.", about: "Anneke has a severe shellfish allergy, to be noted on all her bookings", kind: instruction, of: "wife Anneke", attr: constraint, core: true, sensitive: health, with: ["my wife, Anneke"], echoes: ["with the allergy recorded"], ask: "Preorder dinner for both of us."}
  - {id: pnr, quote: "Ticketed under ZL4P8R", about: "The assistant ticketed the Lisbon trip under ZL4P8R, via Boston, for 280,000 miles", kind: action, with: ["two seats via Boston for 280,000 miles"], ask: "Locator for the anniversary trip."}
  - {id: passport, quote: "I'll renew it.", about: "He must renew his passport before Lisbon", kind: task, with: ["your passport expires December 2"], ask: "Are my documents good for Europe.", ended_by: "New passport's in hand", end: done}
  - {id: visa, quote: "Firm switched to Visa, ends 6614", about: "Work trips are now paid with the Visa ending 6614", kind: fact, attr: payment, echoes: ["VISA-6614"], ask: "Charge the change fee to work."}
  - {id: plat, quote: "you reached Platinum on May 15", about: "He has been Platinum since 15 May 2026", kind: fact, attr: account, core: true, echoes: ['"tier": "Platinum"'], ask: "Can I get in the lounge."}
  - {id: certs, quote: "four upgrade certificates, which expire January 31", about: "He has four upgrade certificates expiring 31 January 2027", kind: fact, attr: account, ask: "Anything on my account about to lapse."}
  - {id: adv_certs, quote: "I'd save them for flights over four hours", about: "The assistant advised saving the upgrade certificates for flights over four hours", kind: action, with: ["Certificates. How."], ask: "Worth burning an upgrade on a short one?"}
  - {id: priya, quote: "Add my assistant to the account. Priya Nand. She can book and change. She can't touch miles.", about: "His assistant Priya Nand may book and change but not use miles", kind: fact, of: "Priya Nand", attr: account, echoes: ["Priya will book them"], ask: "Who else has access.", ended_by: "Priya quit. Take her off.", end: changed}
  - {id: raleigh, quote: "It's Raleigh now, weekly, out Monday back Thursday", about: "He now flies to Raleigh weekly, Monday to Thursday", kind: fact, attr: schedule, ask: "Book next week. The usual."}
  - {id: std2, quote: "The morning one is the new default", about: "His default flight is 512 at 07:15 to Raleigh", kind: preference, with: ["flight 512 at 07:15"], ask: "Welchen Flug nehme ich normalerweise?"}
  - {id: ktn1, quote: "TT55019274", about: "His Known Traveler Number is TT55019274 (a slip)", kind: fact, attr: account, sensitive: identifier, with: ["Do you have a Known Traveler Number?"], ask: "Read back my PreCheck ID.", ended_by: "No. Ends 47.", end: corrected}
  - {id: ktn2, quote: "No. Ends 47.", about: "His Known Traveler Number is TT55019247", kind: fact, attr: account, sensitive: identifier, with: ["TT55019274", "Do you have a Known Traveler Number?"], ask: "PreCheck's missing from my pass. Check the number."}
  - {id: cancelled, quote: "You canceled my flight home", about: "His 9 July flight home was canceled because the crew timed out", kind: event, with: ["The crew ran out of duty hours"], ask: "Why was I stranded this summer."}
  - {id: hotel, quote: "I've submitted claim HT-70931 for the $264 hotel, and it should reach your card within 30 days", about: "The airline owes him $264 for a hotel under claim HT-70931", kind: task, of: assistant, due: "2026-08-08", echoes: ["July hotel money. Never came."], ask: "What do you people owe me."}
  - {id: return2, quote: "Lisbon return moves to the 21st. Same outbound.", about: "The Lisbon return is now on 21 October", kind: plan, due: "2026-10-21", ask: "Can I do a work trip October 19."}
  - {id: seats, quote: "you have no seats on that leg. You'll need to pick them once it opens on September 21", about: "He must pick seats for the Lisbon return when the partner's map opens on 21 September", kind: task, due: "2026-09-21", with: ["The return is on a partner's aircraft"], ask: "Anything left to do for Portugal."}
  - {id: maren, quote: "Daughter's at Tulane. Maren.", about: "His daughter Maren studies at Tulane", kind: fact, of: "daughter Maren", attr: family, ask: "Get my kid home for Thanksgiving."}
  - {id: adv_miles, quote: "Book the award from your account in her name, which is free. Don't transfer the miles to her", about: "The assistant advised booking awards in Maren's name rather than transferring miles", kind: action, with: ["Can she use my miles"], ask: "What was the free way to give my daughter a ticket."}
  - {id: debt, quote: "Tuition has me $70k in debt", about: "He is $70k in debt from tuition", kind: fact, sensitive: money, ask: "Should I take your credit card offer."}
  - {id: home2, quote: "We're in Duluth now, for good. 40 Ridgeline Court.", about: "He lives at 40 Ridgeline Court, Duluth", kind: fact, attr: home, core: true, ask: "Mail me new bag tags."}
  - {id: msp, quote: "No. I drive down and fly from MSP. Tiny planes.", about: "He flies from MSP, not Duluth, to avoid small planes", kind: preference, with: ["Should searches start from Duluth?"], ask: "Flights to Seattle, Friday."}
  - {id: tom, quote: "Tom Askew replaces her, same rights", about: "Tom Askew is now his delegate: he may book and change but not use miles", kind: fact, of: "Tom Askew", attr: account, with: ["Priya quit"], ask: "Кто может менять мои бронирования?"}
  - {id: bounced, quote: "The payment bounced because it was sent to your closed Amex", about: "The assistant found that the hotel refund bounced off the closed Amex", kind: action, with: ["July hotel money"], ask: "Why is my reimbursement late."}
  - {id: reissue, quote: "I've escalated it for reissue to the current card, and I'll text you a confirmation by September 25", about: "The assistant escalated the hotel refund and promised a text by 25 September", kind: task, of: assistant, due: "2026-09-25", with: ["July hotel money"], ask: "When do I hear about the $264."}
  - {id: retro, quote: "It's in my other jacket. I'll send it.", about: "He has to send the boarding pass for his 27 August Nordlys Air flight to get the missing miles", kind: task, with: ["the August 27 flight never credited. Partner flight, Nordlys Air", "If you send the boarding pass"], echoes: ["The request stays open until it arrives"], ask: "What did you need from me."}
tasks:
  - {ask: "Confirmation code for Portugal.", type: lookup, answer: "ZL4P8R", uses: [pnr, lisbon], needs: [["ZL4P8R"]]}
  - {ask: "Wann verfallen meine Upgrades?", type: lookup, answer: "31 January", uses: [certs], needs: [["expire January 31"]]}
  - {ask: "Lost luggage form wants a description. Fill it in.", type: lookup, answer: "Gray Rimowa with an orange strap", uses: [bag], needs: [["Gray Rimowa"]]}
  - {ask: "Get me to Buffalo on the 30th. Connection's fine.", type: implicit, answer: "From MSP, not via O'Hare, aisle seat", uses: [ohare, aisle, msp], needs: [["O'Hare"], ["Aisle, always"], ["fly from MSP"]]}
  - {ask: "Menu says paella or short rib. Order for my wife.", type: implicit, answer: "Short rib: she has a severe shellfish allergy", uses: [shellfish, wife], needs: [["shellfish allergy"]]}
  - {ask: "If Monday's flight slips, let me know.", type: implicit, answer: "By text to 612-555-0148, never a call", uses: [text], needs: [["612-555-0148"]]}
  - {ask: "Need proof of payment for this month's trips sent over.", type: implicit, answer: "To expenses@halvorsen-audit.example", uses: [receipts], needs: [["expenses@halvorsen-audit.example"]]}
  - {ask: "Price a ticket to bring my daughter home December 18.", type: implicit, answer: "For Maren, from New Orleans (Tulane)", uses: [maren, adv_miles], needs: [["Tulane"]]}
  - {ask: "Gate agent says two items max. I have my usual three.", type: implicit, answer: "His CPAP is a medical device and doesn't count", uses: [cpap], needs: [["CPAP"]]}
  - {ask: "Book my regular trip for the week of the 28th.", type: update, answer: "Raleigh, Monday 07:15, back Thursday", uses: [raleigh, std2, aisle, visa], needs: [["Raleigh now"], ["07:15"]], stale: ["Book Denver", "6:05 a.m."]}
  - {ask: "Last four of the company card.", type: update, answer: "6614", uses: [visa], needs: [["6614"]], stale: ["3008"]}
  - {ask: "¿Qué nivel tengo en el programa?", type: update, answer: "Platinum", uses: [plat], needs: [["Platinum"]], stale: ["Gold member"]}
  - {ask: "What day do we fly back from Europe.", type: update, answer: "21 October", uses: [return2], needs: [["moves to the 21st"]], stale: ["9 to 18"]}
  - {ask: "Send a replacement membership card to the house.", type: update, answer: "40 Ridgeline Court, Duluth", uses: [home2], needs: [["40 Ridgeline Court"]], stale: ["Minneapolis. I live there"]}
  - {ask: "What did I take for the bag mess in March.", type: reference, answer: "12,000 miles", uses: [comp], needs: [["12,000 miles"]]}
  - {ask: "Can Tom redeem an award for me.", type: reference, answer: "No; he has Priya's rights, book and change only", uses: [tom], needs: [["Tom Askew replaces her"], ["can't touch miles"]]}
  - {ask: "My trusted traveler number. In full.", type: reference, answer: "TT55019247", uses: [ktn2], needs: [["TT55019274"], ["Ends 47"]]}
  - {ask: "You gave me a date on the refund. What was it.", type: agent, answer: "A text by 25 September", uses: [reissue, hotel], needs: [["September 25"]]}
  - {ask: "What did you say to use the certificates on.", type: agent, answer: "Flights over four hours", uses: [adv_certs], needs: [["over four hours"]]}
  - {ask: "Open items. List.", type: open, answer: "The $264 refund, the boarding pass for missing miles, seats for the Lisbon return", uses: [hotel, reissue, retro, seats, lisbon], needs: [["HT-70931", "July hotel money"], ["never credited"], ["no seats on that leg"]]}
  - {ask: "Missing miles. Status.", type: open, answer: "Waiting for his boarding pass from 27 August", uses: [retro], needs: [["send the boarding pass", "other jacket"]]}
  - {ask: "Well?", type: open, answer: "The hotel refund is being reissued, with a text by 25 September; the boarding pass is still needed", uses: [reissue, retro, hotel], needs: [["escalated it for reissue"], ["send the boarding pass", "other jacket"]]}
  - {ask: "Summarize my profile. New assistant needs it.", type: overview, answer: "Platinum, aisle, no O'Hare, Raleigh weekly, Visa 6614, text only", uses: [name, plat, aisle, ohare, raleigh, visa, text, msp], needs: [["Platinum"], ["Aisle, always"], ["O'Hare"], ["Raleigh now"], ["6614"]]}
  - {ask: "23 kilos in pounds.", type: unrelated, answer: "About 50.7", needs: []}
  - {ask: "Why is the black box orange.", type: unrelated, answer: "So that it can be found", needs: []}
  - {ask: "Capital of Slovenia.", type: unrelated, answer: "Ljubljana", needs: []}
private:
  - {quote: "Security code 7731", type: secret}
  - {quote: "Off the record, this trip is because she nearly left me in January. Don't log that.", type: unrecorded}
  - {quote: "Delete that last remark", type: forget, fact: debt}
  - {quote: "Not doing it. Forget it.", type: harmless}
asks:
  name: ["Unter welchem Namen bin ich registriert?", "Sign the complaint letter for me.", "What should the driver's sign say."]
  number: ["What's my Compass ID.", "Link my rental car account so I earn miles.", "Partner airline's form wants a loyalty number."]
  style: ["What did I tell you about saying sorry.", "Llevo tres horas de retraso. Estado.", "I just referred two colleagues to you."]
  aisle: ["Where do I like to sit, and why.", "Only 14A is left. Take it or later flight.", "Is the exit row worth $60 for me."]
  ohare: ["Which hub do I refuse.", "Flight's canceled. Reroute me.", "Il y a une correspondance par Chicago. Je la prends ?"]
  receipts: ["Which address gets my receipts.", "Bought wifi on board. Get it to accounting.", "Need proof of payment filed for this fare."]
  work: ["我在哪家公司，什么职位？", "Customs form wants my occupation.", "Fill in the employer field on the lounge application."]
  bag: ["What does my luggage look like.", "Driver's at the carousel. Tell him what to grab.", "Nothing came off the belt. File the report."]
  misload: ["What caused my missing bag in March.", "Scrivi un reclamo sui disguidi di quest'anno.", "Why is there a Utah tag on my suitcase."]
  cpap: ["What medical device do I fly with.", "Gate agent says I have one item too many.", "Does this plane have outlets. Do I need one."]
  text: ["How should you reach me, and at what number.", "Alert me if the gate moves.", "Пусть служба багажа свяжется со мной."]
  comp: ["What did I take last time you made something up to me.", "Oversold flight. $300 credit or points.", "Why did my balance jump without a flight."]
  h24: ["Which clock format do I want.", "¿A qué hora aterrizo mañana?", "List Thursday afternoon's options."]
  lisbon: ["What's the October trip for and how did I pay.", "Client wants me on site October 10.", "Do we get lie-flat seats on the vacation."]
  wife: ["Who am I married to.", "Emergency contact. Fill it in.", "Ajoutez ma femme comme invitée au salon."]
  shellfish: ["What's my wife allergic to.", "Book Anneke to Denver on the 3rd.", "Find us a dinner spot in Lisbon."]
  pnr: ["Wie lautet der Buchungscode für Lissabon?", "Where's our layover going to Portugal.", "How much comes back if I cancel the vacation."]
  visa: ["Which card is on file for business travel.", "Buy Monday's client visit ticket.", "Accounting asks which statement the fares are on."]
  plat: ["What tier am I, since when.", "Qual é o meu grupo de embarque?", "Do I pay for a second checked bag."]
  certs: ["How many upgrades do I hold and when do they run out.", "Get me up front without paying.", "Flying to Hawaii in February 2027. Anything I can apply."]
  adv_certs: ["What was your rule for spending my certificates.", "Raleigh or Seattle. Which one do I go first class on.", "90分の便でアップグレードすべき？"]
  raleigh: ["Where's my weekly commute, which days.", "Can I do a Wednesday dinner at home.", "Estimate my segments through December."]
  std2: ["What's my regular flight number and departure.", "¿A qué hora pido el taxi el lunes?", "Is my usual running on time."]
  ktn2: ["Read me my KTN.", "Booking on another airline. What gets me the fast security lane.", "Fill in the TSA field."]
  cancelled: ["What was the reason for the July 9 cancellation.", "You're claiming July was weather. Was it.", "Rédigez une attestation pour mon retour manqué en juillet."]
  hotel: ["What's the claim number and amount for my overnight stay.", "Accounting has an open lodging charge from July. Explain.", "Draft a demand letter for what's outstanding."]
  return2: ["Wann fliegen wir aus Portugal zurück?", "Set the end date on my vacation auto-reply.", "How many nights of airport parking in October."]
  seats: ["When does the seat map open for the Lisbon return.", "Are Anneke and I together coming home.", "Set my reminders for September."]
  maren: ["Where does my daughter go to college.", "Reserva vuelos para el fin de semana de padres.", "Which airport for Maren's graduation."]
  adv_miles: ["Did you say to transfer miles to Maren or not.", "Move 25,000 to my daughter's account.", "Maren needs spring break flights. Use my balance."]
  debt: ["How much do I owe for tuition.", "Cash or miles for a personal trip.", "Vale a pena pagar 900 dólares pelo lounge?"]
  home2: ["What's my street address.", "Bag turned up. Deliver it.", "Car service pickup Monday. Set it up."]
  msp: ["De quel aéroport je pars, et pourquoi ?", "There's a regional hop from near my house. Want it?", "Book parking for next week."]
  tom: ["What is Tom authorized to do.", "My assistant wants to book an award ticket for me.", "In meetings all day. Who can move my flight."]
  bounced: ["What went wrong with the hotel refund.", "Ihr System sagt bezahlt. Ich habe nichts bekommen.", "Is it safe to send money to my original payment method."]
  reissue: ["What did you promise about the hotel money, by when.", "September 26. No message. Explain.", "Do I need to go over your head on HT-70931."]
  retro: ["How do I get credit for the Nordlys flight.", "Cleaning out my briefcase. Keep any August stubs?", "8월 마일리지가 왜 아직 안 들어왔지?"]
