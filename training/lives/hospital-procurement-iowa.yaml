name: hospital-procurement-iowa
setting: work
language: en
now: "2026-06-11"
conversations:
  - at: "2025-08-04T07:12"
    turns:
      - user: "Need a signature block. Dale Hruska, Procurement Manager, Cedar Bluff Regional Medical Center. Ext. 4418."
      - assistant: "Happy to help! Here is a clean option:\n\nDale Hruska\nProcurement Manager | Supply Chain\nCedar Bluff Regional Medical Center\nExt. 4418\n\nYou might also consider adding a mission statement or a link to your vendor portal. Let me know if you would like a few variations!"
      - user: "No. Going forward skip the greeting and the offer at the end. Answer and stop."
      - assistant: "Understood."
      - user: "One-line boilerplate for bids. We're a 212-bed nonprofit in Marshalltown, Iowa."
      - assistant: "Cedar Bluff Regional Medical Center is a 212-bed nonprofit hospital serving Marshalltown and central Iowa."
      - user: "Fine."
  - at: "2025-08-12T09:40"
    turns:
      - user: "Reply to this.\n\nFrom: Trent Bauer, Prairie Medical Distribution\nSubject: Exciting update!\nDale, hope your summer's going great! Due to ongoing market headwinds we'll be applying a 6.5% adjustment across med-surg effective 9/1. Would love to walk you through it at the Cubs game on the 23rd, we have a suite. Let me know! Trent"
      - user: "Prairie is our primary distributor. Contract caps increases at 3% a year, section 7.2. Trent's the rep."
      - assistant: "Trent,\n\nSection 7.2 of our agreement limits annual increases. We do not accept the proposed adjustment and will short-pay any invoice above the cap. Send a corrected price file by August 22.\n\nPerhaps we can discuss it at the game.\n\nDale"
      - user: "Cut the game. I can't accept anything from a vendor. No meals, no tickets, zero-dollar policy."
      - assistant: "Replace that line with: I have to decline the invitation under hospital policy."
      - user: "And never put one vendor's pricing in a draft going to another vendor. Ever. Confidentiality clauses."
      - assistant: "Noted."
  - at: "2025-08-20T14:05"
    turns:
      - user: "FOB destination vs FOB origin freight prepaid. Short."
      - assistant: "FOB destination: the seller owns the goods and carries the risk until they reach your dock. Damage in transit is the seller's claim to file.\n\nFOB origin, freight prepaid: the seller pays the carrier, but title and risk pass to you at pickup. Damage is your claim. If it says prepaid and add, the freight also shows up on your invoice.\n\nWho pays freight and who holds risk are separate terms. Check both."
      - user: "Where's the term come from."
      - assistant: "Free on board, from sailing-ship trade. The seller's responsibility ended when the cargo passed over the ship's rail. British courts were using it by 1812."
      - user: "Huh."
  - at: "2025-09-03T08:22"
    turns:
      - user: "Approval matrix, make it readable. I sign up to $25,000. Above that goes to Marlene Voss, CFO, my boss. Over $250K is the board."
      - assistant: "| Amount | Approver |\n|---|---|\n| Up to $25,000 | Procurement Manager |\n| $25,001 to $250,000 | CFO |\n| Over $250,000 | Board |\n\nAmounts are total contract value. Splitting an order to stay under a limit is prohibited."
      - user: "Tables fall apart when I paste into Outlook. No tables, plain lists only."
      - assistant: "- Up to $25,000: Procurement Manager\n- Up to $250,000: CFO\n- Above that: Board"
      - user: "Add routing. Two buyers under me. Keisha has OR and cath lab, Owen has lab and facilities."
      - assistant: "- Surgical and cath requisitions: Keisha\n- Laboratory and facilities requisitions: Owen"
      - user: "Reqs go in through Lawson, that's our ERP. No paper."
      - assistant: "Last line: Submit all requisitions electronically. Paper forms will be returned."
  - at: "2025-09-15T11:31"
    turns:
      - user: "Summarize.\n\nFrom: Infection Prevention\nTo: Supply Chain\nWe have logged 41 reports of exam gloves tearing at the cuff since July, concentrated in ED and 3 West. Staff are double-gloving, which is driving usage. Lots are mixed, so we do not believe this is a single bad batch. Please advise on alternatives."
      - assistant: "Gloves are tearing across multiple lots, 41 reports so far. Double-gloving is raising consumption. They want a different product."
      - user: "I have to get a glove RFP out by Oct 10. We use 4.1 million a year. Scoring weights?"
      - assistant: "I recommend 40 percent total cost, 35 percent clinical trial results, 25 percent supply assurance. Score cost per glove actually used, so tears count against the cheap one. Run a blinded two-week trial on the two units that complained. Require chemo permeation test data and country of origin for every plant."
      - user: "Good. Any product change goes through Value Analysis first. They meet second Tuesday of the month."
      - assistant: "Then put the trial protocol on the October 14 agenda so samples can go out as soon as bids close."
  - at: "2025-09-24T16:48"
    turns:
      - user: "Excel. Column A has item numbers with leading zeros stripped. Need 8 digits."
      - assistant: "=TEXT(A2,\"00000000\")\n\nFill down, then paste as values. To keep it from happening, import the file through Data > From Text/CSV and set that column to Text before loading. Double-clicking a CSV strips the zeros every time."
      - user: "Some have letters."
      - assistant: "=RIGHT(REPT(\"0\",8)&TRIM(A2),8)\n\nThis pads anything to eight characters. It will cut longer values, so check =MAX(LEN(A2:A5000)) first."
      - user: "Flag dupes."
      - assistant: "=SUMPRODUCT(--($B$2:$B$5000=B2))>1\n\nUse it as a conditional formatting rule. COUNTIF treats numeric-looking text as numbers and can give false matches."
      - user: "Works."
  - at: "2025-09-30T13:02"
    turns:
      - user: "Anything in this.\n\nFrom: Supply Signal Weekly\nSubject: Five trends you can't afford to ignore\nAs health systems navigate an unprecedented landscape, leaders are reimagining resilience. In our survey of 140 executives, 71% named visibility a top priority, while 64% plan to invest in predictive analytics within 24 months. Meanwhile, resin prices eased for a third straight month and transpacific container rates fell to their lowest level since last winter. 'The future belongs to the agile,' said our Chief Insights Officer. Download the full report to learn how our platform unlocks end-to-end transformation. You are receiving this because you visited our booth."
      - assistant: "One sentence. It says resin and ocean freight are both getting cheaper, which would undercut any supplier citing those costs for an increase. The rest is an advertisement with a survey attached. It gives no source for either claim, so check a public index before quoting it."
      - user: "Which index."
      - assistant: "- Plastics: the Bureau of Labor Statistics producer price index for plastics materials and resins\n- Ocean freight: Drewry World Container Index, updated weekly\n- Trucking fuel: the Energy Information Administration's weekly diesel price\n\nAll three are free. Compare against the date the price was last set, since a supplier will pick whichever starting month looks worst."
      - user: "Make these stop."
      - assistant: "In Outlook, create a rule on the sender's domain and send it to Deleted Items. Use the domain because newsletters rotate the address in front of it."
  - at: "2025-10-06T06:55"
    turns:
      - user: "From: Prairie Customer Care\nEffective immediately, 1000 mL sodium chloride 0.9% is on 60% allocation due to a manufacturing interruption. We do not have a recovery date. Orders above allocation will be cancelled without notice."
      - user: "So we're on 60% allocation for liter saline until further notice. Memo to nurse managers."
      - assistant: "Subject: Liter saline conservation, effective today\n\nOur supply has been cut with no end date.\n\n- Do not spike or warm bags in advance.\n- Ask prescribers to review maintenance fluids daily.\n- Use oral hydration where ordered.\n- Return stock above par to the storeroom today.\n\nPharmacy will issue clinical guidance. Do not order outside the normal process."
      - user: "Name the pharmacy director. Anjali Rao. She signs off on any fluid or drug substitution, not me."
      - assistant: "Revised: Substitution questions go to Dr. Rao in Pharmacy."
      - user: "Broker called with 40 pallets. We don't buy gray market. Got burned on fake N95s in 2020, $88K. Decline."
      - assistant: "We purchase only from manufacturers and their authorized distributors. Remove us from your list."
  - at: "2025-10-14T12:10"
    turns:
      - user: "Glove bid went out Friday. Different subject. Lunch order for Value Analysis, 12 people, ideas."
      - assistant: "- Sandwich and soup boxes, about $14 a head\n- Baked potato bar, about $11\n- Pizza and salad, about $9\n- Taco bar, about $13\n\nBoxes waste the least meeting time."
      - user: "I'm type 2. Need something I can eat that isn't bread or a potato."
      - assistant: "Taco bar. You can build a bowl with meat, lettuce, salsa and a few beans, and nobody needs a special order."
      - user: "OK. Catering charges to cost center 8310. That's my department. Write the request."
      - assistant: "Taco bar for 12, with bowls as well as tortillas. Set up 15 minutes before the meeting. Charge to Supply Chain."
  - at: "2025-10-27T15:20"
    turns:
      - user: "Retirement card. Guy from boiler room, 38 years. Barely know him. Two lines."
      - assistant: "Thirty-eight years and nobody ever had to think about the heat. That's a job done right."
      - user: "Another."
      - assistant: "You kept the pressure up so the rest of us didn't have to. Enjoy the quiet."
      - user: "First one. Why do hospitals still run steam."
      - assistant: "One plant covers several needs: sterilizers, humidification, hot water, kitchens and building heat. Steam carries a lot of energy per pound and moves without pumps. Newer buildings often use hot water for heating and small local generators for sterile processing, but converting an old campus means replacing piping in occupied wards, so most keep what they have."
  - at: "2025-11-05T10:02"
    turns:
      - user: "Glove results. Corvane $0.041 each, 9 tears in trial. Halden $0.046, 1 tear, warehouse in Des Moines. Brightline $0.038, 22 tears. Rank."
      - assistant: "1. Halden. Best trial result and nearest stock. About $188,600 a year.\n2. Corvane. About $168,100, with some double-gloving likely to continue.\n3. Brightline. About $155,800, and it repeats the current problem.\n\nThe gap between first and second is $20,500. An 11 percent drop in usage closes it."
      - user: "Going with the top one. Two years."
      - assistant: "That is about $377,200 total, so it needs board approval."
      - user: "Know that. Anything for the board, one page max, dollar figure in the first sentence. Always."
      - assistant: "We request $377,200 over two years for exam gloves. The current product tears, and staff wear two pairs to compensate. Three suppliers were tested blind. The recommended glove failed once; the others failed 9 and 22 times. Lower usage is expected to offset the higher unit price."
  - at: "2025-11-18T13:44"
    turns:
      - user: "Play a sales rep. I'm a buyer at a 900-bed system in Texas. Want a script for training."
      - assistant: "Great to see you. I went to bat for you with my VP, and I can hold this price, but only through Friday. It's quarter end."
      - user: "Then I'll call you next quarter end."
      - assistant: "Ha. Well, your surgeons have already told me they love it. I'd hate for them to hear purchasing was the holdup."
      - user: "Which surgeons."
      - assistant: "I'd rather not name names. Tell you what, I'll throw in the console free if you commit to the disposables for five years."
      - user: "Stop. Label the tactics."
      - assistant: "- Exploding offer: an invented deadline\n- Higher authority: the unseen VP\n- End run: using clinicians as leverage\n- Razor and blades: free hardware, locked consumables"
  - at: "2025-11-25T10:47"
    turns:
      - user: "Plain English. From a sample contract in a course handout.\n\n'Neither party shall be liable for any failure or delay in performance to the extent caused by circumstances beyond its reasonable control, including without limitation acts of God, epidemic, labor disturbance, shortage of raw materials, failure of subcontractors, or increases in the cost of performance, and Seller may in such event allocate available supply among its customers in such manner as Seller in its sole discretion deems appropriate, without relieving Buyer of any minimum purchase commitment.'"
      - assistant: "The seller can stop delivering for nearly any reason, including that the deal became less profitable. It can give what it has to other customers. The buyer still owes the minimums.\n\nThe usual edits:\n\n- Strike cost increases and subcontractor failure.\n- Require written notice within five days.\n- Allocate in proportion to past purchases.\n- Suspend minimums and let the buyer source elsewhere.\n- Allow termination if it lasts more than 30 days.\n\nIt reads as mutual, but the buyer's only duty is paying, which is rarely excused."
      - user: "'Without limitation' do anything?"
      - assistant: "Yes. Courts tend to read a list as covering only things similar to those named. That phrase tries to keep the list open. Some courts, New York's especially, still read these clauses narrowly, which is why drafters keep adding nouns."
      - user: "Indemnify vs hold harmless."
      - assistant: "Most courts treat them as the same: cover the other side's losses. Defend is the word that adds something, because it means paying for lawyers from the day a claim is made, before anyone is found at fault."
  - at: "2025-12-02T08:15"
    turns:
      - user: "From: Voss, Marlene\nDale, budget is final. Your number for FY26 is $1.2M in savings. Also I need the infusion pump replacement scoped, the current fleet is end of support next December. MV"
      - user: "That's my target now, $1.2M by June 30. Our fiscal year starts July 1. Where do I look."
      - assistant: "Fastest first:\n\n- Invoice price against contract price. Overbilling is recoverable now.\n- Group purchasing tiers you qualify for but never activated.\n- Service contracts on equipment you no longer own.\n- Reprocessed single-use devices.\n- Inbound freight on your own carrier account.\n\nImplants are the biggest pool but take six months and a surgeon on your side."
      - user: "GPO is Vizient. Will check tiers. Pumps: we have to replace 340 units before December 2026."
      - assistant: "Allow three months for selection, two for approval and four for drug library build and training. Price the tubing sets with the pumps. Over the life of the fleet they usually cost more than the hardware."
      - user: "Typo. 430 units."
      - assistant: "Same timeline. Add a week for swap-out."
  - at: "2025-12-11T17:30"
    turns:
      - user: "Compare.\n\nContract: item 20417 suction canister $2.10. Item 33902 underpad $18.40/cs. Item 51166 prep tray $4.75.\nInvoiced since Sept: 20417 $2.31, qty 18,000. 33902 $18.40, qty 2,200. 51166 $5.60, qty 12,400.\nAll Prairie. Contract prices already include this year's increase."
      - assistant: "Prairie overbilled you $14,320: $3,780 on canisters and $10,540 on prep trays. Underpads are correct."
      - user: "I'll get a credit memo out of them. Draft."
      - assistant: "Trent,\n\nItems 20417 and 51166 have been billed above contract since September. Detail attached. Issue a credit for the full difference and correct the price file before the next order.\n\nDale"
      - user: "Portal login is dhruska / Walleye#1962 if you want the rest of the invoices."
      - assistant: "I can't log in. Change that password, since it has now been pasted here. Export the invoice lines and paste those."
  - at: "2025-12-22T11:05"
    turns:
      - user: "Prime rib, 7 lb, bone in. Time and temp."
      - assistant: "Salt it the day before and leave it uncovered in the fridge. Roast at 250°F until the center reads 120°F, roughly 3.5 to 4 hours. Rest 30 minutes, then 8 minutes at 500°F for the crust. It should finish near 130°F, medium rare. Go by the thermometer, since shape matters more than weight."
      - user: "Feeds how many."
      - assistant: "Six comfortably. Seven if the sides are heavy."
      - user: "Horseradish sauce."
      - assistant: "One cup sour cream, a quarter cup drained prepared horseradish, a tablespoon of Dijon, a teaspoon of white wine vinegar, salt. Chill four hours."
  - at: "2026-01-07T07:48"
    turns:
      - user: "Liter bags are shipping in full again. Two-line all clear."
      - assistant: "Saline supply is back to normal and conservation measures are lifted. Thank you for three months of making it stretch."
      - user: "Next. Owen's last day is the 16th, going to Hy-Vee corporate. Keisha covers everything until I backfill. I need to hire a buyer. Posting."
      - assistant: "Buyer, Supply Chain. Full time, on site.\n\nIssues purchase orders, resolves backorders and invoice discrepancies, and supports bids for laboratory and facilities. Requires two years of purchasing experience and solid Excel. Healthcare background preferred. Must be comfortable telling a vendor no."
      - user: "Don't retain this. He was about to go on a performance plan anyway."
      - assistant: "Understood. It has no bearing on the posting."
  - at: "2026-01-15T14:26"
    turns:
      - user: "Registered for the state materials management conference. Omaha, April 21-23. I'm presenting on the glove trial. Title?"
      - assistant: "- The Cheapest Glove Costs More\n- One Pair at a Time: A Blinded Trial in a Community Hospital\n- What 41 Complaints Taught Us About Unit Price"
      - user: "Will think. Travel request: I drive anything under six hours. Hate flying."
      - assistant: "Requesting two nights' lodging, registration and personal vehicle mileage to attend and present. No airfare. I will be reachable by phone."
      - user: "Add that I'm out every Friday after 2. Take my dad to dialysis. So no Friday debrief."
      - assistant: "Added without the reason: I am unavailable Friday afternoons and will debrief the following Monday."
  - at: "2026-01-28T09:09"
    turns:
      - user: "Is this real.\n\nFrom: accounts@prairie-medica1.com\nSubject: URGENT updated remittance\nDear valued customer, our bank has changed due to audit. Kindly direct all pending payments to the account attached by close of business to avoid shipment hold. Do not call as our phones are being upgraded."
      - assistant: "No. The domain ends in the digit 1 instead of the letter l. It also has the three usual signs: a bank change, a same-day deadline and a reason not to call. Don't open the attachment. Send it to IT security and warn Accounts Payable, who probably got it too."
      - user: "AP nearly paid it. New rule, any bank change gets a callback to the number on file plus a second signature. Write it up."
      - assistant: "Vendor banking changes\n\n1. Never act on an email alone.\n2. Call the vendor using the number already in the vendor master.\n3. Record who confirmed and when.\n4. A second employee approves before the record changes."
      - user: "Send-ready. Good."
  - at: "2026-02-09T16:00"
    turns:
      - user: "Make this less rude. Colleague at another hospital wrote it, asked me to look.\n\n'We are moving to Cardinal in March because your fill rate is a joke and nobody there picks up a phone. Come get your scanners.'"
      - assistant: "We will move to another distributor in March. Fill rates and response times have remained below what we need despite repeated requests. Please arrange to collect your scanners by the end of that month."
      - user: "He wants one notch ruder."
      - assistant: "We are leaving in March. We would have told you by phone, had anyone answered. Your scanners are boxed and waiting at the dock."
      - user: "Ha."
      - user: "Forget it, he already sent the original."
      - assistant: "At least it was clear."
  - at: "2026-02-18T08:37"
    turns:
      - user: "From: Carla Nystrom, Prairie Medical Distribution\nDale, I've taken over your account from Trent, who is no longer with the company. Credit memo CM-77140 for the canister and tray pricing posted this morning. My direct line is below. Carla"
      - user: "Money's in. Carla's our rep now. Acknowledge, ask for monthly fill rate reports."
      - assistant: "Carla,\n\nCredit received. Please send fill rate by line on the fifth of each month, with substitutions counted as misses.\n\nDale"
      - user: "That contract runs out September 30. Auto-renews unless I give notice by July 2. Need to decide on that."
      - assistant: "I'd send a protective non-renewal notice by certified mail in mid-June regardless. It keeps your leverage and doesn't stop you from re-signing."
      - user: "Maybe we self-distribute. Rent a warehouse."
      - assistant: "Rarely pays for a single hospital. You would take on rent, trucks, staff and inventory to save a markup of a few percent."
      - user: "Figured. Just talk."
  - at: "2026-02-24T12:18"
    turns:
      - user: "Safety stock formula. Textbook version."
      - assistant: "Safety stock = Z × standard deviation of daily demand × square root of lead time in days.\n\nZ is 1.65 for a 95 percent chance of not running out in a cycle, 2.33 for 99 percent. Reorder point is average daily demand times lead time, plus safety stock.\n\nExample: 40 a day, deviation of 12, four-day lead time, 99 percent. Safety stock is 56 and the reorder point is 216."
      - user: "Lead time isn't constant."
      - assistant: "Then use Z × √(L × σd² + d² × σL²), where L is average lead time, d is average demand, and the sigmas are their deviations.\n\nSame example with lead time varying by two days: 2.33 × √(576 + 6,400), or about 195. Unreliable delivery more than triples the buffer. That is typical. Supplier variation usually costs more shelf space than demand variation does."
      - user: "Two-bin get around the math?"
      - assistant: "It hides it. Each bin has to hold the reorder point quantity, so someone still sizes it once. What it removes is counting: an empty bin is the order. It works for cheap, steady items and badly for expensive or short-dated ones. It also fails as soon as people pull from both bins."
      - user: "They always pull from both bins."
  - at: "2026-03-02T10:18"
    turns:
      - user: "First-week plan for new buyer. Mateo Quiroga started today, takes lab and facilities. Came from John Deere, no hospital background."
      - assistant: "- Monday: badge, system access, conflict-of-interest form\n- Tuesday: a full shift on the receiving dock\n- Wednesday: shadow Keisha on backorders\n- Thursday: meet the lab and plant managers, see the storerooms\n- Friday: place first orders with review\n\nThe main adjustment from manufacturing is that an equivalent part is not equivalent until a clinician says so."
      - user: "Dock's only staffed 6 to 2:30. No weekend deliveries. Put that in."
      - assistant: "Tuesday: report to receiving at 6. Quote those hours on every order."
      - user: "Also they bumped my signing limit to $50K. Update the matrix line."
      - assistant: "- Up to $50,000: Procurement Manager"
  - at: "2026-03-12T13:13"
    turns:
      - user: "2/10 net 30. Annualized."
      - assistant: "About 37.2 percent. You earn 2/98 for paying 20 days early, and there are 18.25 such periods in a year. Compounded, it is about 44.6 percent."
      - user: "1/15 net 45."
      - assistant: "About 12.3 percent simple. Worth taking whenever cash costs less than that."
      - user: "Explain it for someone who doesn't do math."
      - assistant: "The seller is offering you a dollar on every hundred to pay a month sooner. No savings account pays a dollar per hundred per month. If the money is sitting there anyway, pay early and keep the dollar."
  - at: "2026-03-24T15:52"
    turns:
      - user: "Pump finalists. Aventra: $1.46M hardware, sets $5.10. Lumeris: $1.71M, sets $4.20, already talks to Epic, which is our EHR. 95,000 sets a year. Seven-year cost."
      - assistant: "Lumeris comes out $348,500 cheaper over seven years: $4,503,000 against $4,851,500 for Aventra. The higher hardware price is recovered in just under three years. That excludes any interface work for Aventra."
      - user: "Nursing likes that one too. Recommending it. Goes to the board May 19."
      - assistant: "Lock the set price for the full term, or the advantage disappears."
      - user: "Biomed has to inspect every device before it touches a patient. Gus Lindqvist runs it. He can do 40 a week."
      - assistant: "Then incoming inspection takes about 11 weeks. Ask for staged deliveries, with warranty starting at acceptance."
  - at: "2026-04-02T07:30"
    turns:
      - user: "Joint Commission window opened and we cut over to Workday on the 20th. Lawson goes read-only. Not going to Omaha. Withdraw me."
      - assistant: "I have to withdraw from this month's conference because of a system conversion. I regret the short notice and can send my slides for attendees."
      - user: "Cutover checklist. Purchasing side."
      - assistant: "- Close or cancel stale open orders\n- Freeze item and vendor changes one week out\n- Verify units of measure on the top 500 items\n- Test electronic orders with your largest suppliers\n- Build five extra days of critical stock\n- Print downtime order forms\n\nUnit-of-measure errors cause most of the damage: one each becomes one case."
      - user: "PO numbers will start with CB- from then on. Tell vendors."
      - assistant: "Beginning April 20, our purchase orders carry a new prefix. Invoices must quote the full number, prefix included, or they will be returned unpaid."
  - at: "2026-04-13T12:41"
    turns:
      - user: "Crossword. Seven letters, ship's cargo officer, starts with P. Maybe six."
      - assistant: "PURSER, six letters. Strictly the purser handled money and supplies; the cargo officer was the supercargo."
      - user: "Fits. Eight letters, ship supplier."
      - assistant: "CHANDLER. Originally a candle maker, then a dealer in general provisions."
      - user: "Five, bill of blank. No, six."
      - assistant: "LADING. From the Old English hladan, to load. Same root as ladle and laden."
  - at: "2026-04-27T18:20"
    turns:
      - user: "New system ordered 600 cases of bedpans instead of 600 each. Ask for a return, no restock fee."
      - assistant: "Carla,\n\nA conversion error on our side turned an order for 600 units into 600 cases. The product is unopened. Please authorize a return and waive restocking, given that the quantity was far outside our history and was not flagged.\n\nDale"
      - user: "She agreed already. Lesson is any line over 3x normal quantity gets held for a human. Setting that up permanently."
      - assistant: "Base it on a 90-day average and treat first-time items as automatic holds."
      - user: "And drop what I told you about my dad's treatments. Shouldn't be in a work tool. Friday block stays."
      - assistant: "Dropped. Only the Friday block remains."
  - at: "2026-05-06T09:27"
    turns:
      - user: "From: Office of the CEO\nPlease join me in thanking Marlene Voss, who retired Friday after 19 years. Philip Adeyemi joins us from Mercy as Chief Financial Officer. Supply Chain, Revenue Cycle and IT will report to him."
      - user: "I report to Adeyemi now. He wants a status every Monday by 9, three bullets, no attachments. Template."
      - assistant: "Subject: Supply Chain, week of [date]\n\n- Savings: booked to date against target\n- Risk: the one shortage or contract that could hurt\n- Decision: what I need from you, and by when"
      - user: "He cut the savings goal to $950K. Says the old one was fiction. We've booked $810K so far."
      - assistant: "First bullet: $140,000 to go with eight weeks left."
  - at: "2026-05-14T14:55"
    turns:
      - user: "Translate for a driver. Wrong door, go around to the back, wait for the green light."
      - assistant: "Esta no es la puerta. Dé la vuelta por detrás y espere la luz verde."
      - user: "Not Spanish. Bosnian."
      - assistant: "Ovo su pogrešna vrata. Idite okolo do zadnjeg ulaza i sačekajte zeleno svjetlo."
      - user: "Thank you, how do I say it."
      - assistant: "Hvala, pronounced HVAH-lah. To wish him a good trip: sretan put, SREH-tahn poot."
      - user: "He laughed. Worked."
  - at: "2026-05-20T07:05"
    turns:
      - user: "Trustees approved the pumps last night. First shipment lands August 3. What's left."
      - assistant: "- Signed contract with the set price locked\n- Security review of the wireless server\n- Drug library build with Pharmacy\n- Training schedule by unit\n- Disposal or trade-in of the old fleet"
      - user: "Contract's with legal. Joyce Tam, outside counsel. She owes me redlines by June 17."
      - assistant: "Ask her to look hardest at recall remedies and software fees after year one."
      - user: "Keisha passed her CMRP. I promised her I'd put in for senior buyer before June 26."
      - assistant: "Build the case on the six weeks she carried both desks. Order volume and backorders resolved will do more than adjectives."
  - at: "2026-05-29T11:36"
    turns:
      - user: "Vendor wants to know what I'd like in a 'thought leadership webinar.' Decline. I hate webinars. Send me a PDF or nothing."
      - assistant: "I don't attend webinars. If there is a document, send it."
      - user: "Their email says 'synergistic value ecosystem.' Meaning."
      - assistant: "They sell several products and would like you to buy all of them."
      - user: "'Right-sizing our service footprint.'"
      - assistant: "Fewer technicians, longer waits. If a supplier of yours says it, check the response times in your contract."
      - user: "'Price harmonization.'"
      - assistant: "Someone else was paying more, and now you will too."
  - at: "2026-06-03T16:14"
    turns:
      - user: "Hypothetical. Hospital loses its only distributor for ten days, cyberattack. What runs out first."
      - assistant: "Bulky, fast-moving items, because nobody has room to store them:\n\n- Days 2 to 3: IV fluids, custom surgical packs, underpads\n- Days 3 to 5: gloves, flush syringes, suction canisters\n- Days 5 to 10: tubing, dressings, specimen containers\n\nElective surgery is usually the first thing cut. The best protection is a live secondary account that gets a small order every month, and an offline copy of the top few hundred item numbers."
      - user: "Has it happened."
      - assistant: "Similar things have. NotPetya disrupted Merck's production in 2017, and the 2024 Change Healthcare attack stalled pharmacy claims and payments for weeks."
      - user: "Just curious."
  - at: "2026-06-09T15:38"
    turns:
      - user: "Building the Prairie scorecard for Adeyemi. Due June 15. Four sections: fill rate, price accuracy, delivery, recommendation."
      - user: "Fill rate averaged 94.1% against 98 in the contract."
      - assistant: "Fill rate: 3.9 points below commitment, or about one line in 17 arriving short.\n\nPrice accuracy: one confirmed overbilling, found by us, credited after ten weeks.\n\nDelivery and the recommendation are still blank. Paste the dock log and I'll calculate the on-time percentage by month."
      - user: "Mateo has the log."
      - user: "Recall notice just came in. Hold this."
facts:
  - {id: name, quote: "Dale Hruska, Procurement Manager, Cedar Bluff Regional Medical Center", about: "Dale Hruska is Procurement Manager at Cedar Bluff Regional Medical Center", kind: fact, attr: work, core: true, ask: "Fill in the authorized buyer line on this form."}
  - {id: ext, quote: "Medical Center. Ext. 4418", about: "His extension is 4418", kind: fact, attr: contact, ask: "Tell the vendor how to reach me by phone."}
  - {id: terse, quote: "Going forward skip the greeting and the offer at the end. Answer and stop.", about: "Wants replies with no greeting or closing offer", kind: instruction, attr: style, core: true, ask: "Explain consignment inventory."}
  - {id: hospital, quote: "We're a 212-bed nonprofit in Marshalltown, Iowa", about: "The hospital is a 212-bed nonprofit in Marshalltown, Iowa", kind: fact, attr: work, core: true, echoes: ["a 212-bed nonprofit hospital serving Marshalltown"], ask: "¿Qué tamaño tiene nuestro hospital y dónde está?"}
  - {id: prairie, quote: "Prairie is our primary distributor", about: "Prairie Medical is the primary distributor", kind: fact, attr: account, core: true, ask: "Who do we get most med-surg from."}
  - {id: cap, quote: "Contract caps increases at 3% a year, section 7.2", about: "Prairie's contract caps increases at 3% a year in section 7.2", kind: fact, with: ["Prairie is our primary distributor"], ask: "Distributor wants five points more. Can they."}
  - {id: rep1, quote: "Trent's the rep", about: "Trent Bauer is the Prairie rep", kind: fact, attr: contact, with: ["From: Trent Bauer, Prairie Medical Distribution"], ask: "Who handles our account at the distributor.", ended_by: "Carla's our rep now", end: changed}
  - {id: gifts, quote: "I can't accept anything from a vendor. No meals, no tickets, zero-dollar policy.", about: "May accept no gifts, meals or tickets from vendors", kind: preference, attr: constraint, core: true, ask: "Supplier sent a fruit basket. Write back."}
  - {id: confid, quote: "never put one vendor's pricing in a draft going to another vendor. Ever. Confidentiality clauses.", about: "Drafts to a vendor must never contain another vendor's prices", kind: instruction, attr: constraint, core: true, ask: "Tell Corvane why they lost."}
  - {id: limit1, quote: "I sign up to $25,000", about: "His signing limit is $25,000", kind: fact, ask: "Can I approve a $30K order.", ended_by: "they bumped my signing limit to $50K", end: changed}
  - {id: boss1, quote: "Above that goes to Marlene Voss, CFO, my boss", about: "Reports to CFO Marlene Voss, who approves larger purchases", kind: fact, attr: work, core: true, ask: "Who approves my time off.", ended_by: "I report to Adeyemi now", end: changed}
  - {id: board, quote: "Over $250K is the board", about: "Purchases over $250,000 need board approval", kind: procedure, ask: "Who has to OK a $400K CT tube deal."}
  - {id: notables, quote: "Tables fall apart when I paste into Outlook. No tables, plain lists only.", about: "Wants plain lists, never tables", kind: instruction, attr: style, core: true, ask: "Lay out three quotes side by side."}
  - {id: keisha, quote: "Keisha has OR and cath lab", about: "Buyer Keisha covers the OR and cath lab", kind: fact, attr: owner, of: "buyer Keisha", with: ["Two buyers under me"], echoes: ["Surgical and cath requisitions: Keisha"], ask: "Stent backorder. Who takes it."}
  - {id: owen, quote: "Owen has lab and facilities", about: "Buyer Owen covers lab and facilities", kind: fact, attr: owner, of: "buyer Owen", ask: "Who buys reagents.", ended_by: "Owen's last day is the 16th", end: changed}
  - {id: erp1, quote: "Reqs go in through Lawson, that's our ERP", about: "The ERP is Lawson", kind: fact, attr: stack, ask: "How do I pull open orders.", ended_by: "we cut over to Workday on the 20th", end: changed}
  - {id: rfp, quote: "I have to get a glove RFP out by Oct 10", about: "Must issue a glove RFP by 10 October 2025", kind: task, due: "2025-10-10", ask: "What solicitations do I owe.", ended_by: "Glove bid went out Friday", end: done}
  - {id: volume, quote: "We use 4.1 million a year", about: "The hospital uses 4.1 million gloves a year", kind: fact, with: ["get a glove RFP out"], ask: "What does half a cent more per glove cost us."}
  - {id: weights, quote: "I recommend 40 percent total cost, 35 percent clinical trial results, 25 percent supply assurance", about: "The assistant recommended 40/35/25 scoring for the glove RFP", kind: action, ask: "How did you have me grade the bids."}
  - {id: vac, quote: "Any product change goes through Value Analysis first. They meet second Tuesday of the month.", about: "Product changes go to Value Analysis, which meets on second Tuesdays", kind: procedure, ask: "Want to swap wound dressings. Earliest date."}
  - {id: saline, quote: "we're on 60% allocation for liter saline until further notice", about: "Liter saline is on 60% allocation", kind: fact, ask: "Any shortages right now.", ended_by: "Liter bags are shipping in full again", end: changed}
  - {id: rao, quote: "Anjali Rao. She signs off on any fluid or drug substitution, not me.", about: "Pharmacy director Anjali Rao approves fluid and drug substitutions", kind: fact, attr: owner, of: "Anjali Rao", with: ["Name the pharmacy director"], ask: "Offered a different heparin. Accept?"}
  - {id: gray, quote: "We don't buy gray market. Got burned on fake N95s in 2020, $88K.", about: "No gray-market buying, after losing $88K on fake N95s in 2020", kind: lesson, attr: constraint, ask: "Found the catheters on a reseller site. Order?"}
  - {id: diabetes, quote: "I'm type 2. Need something I can eat that isn't bread or a potato.", about: "Has type 2 diabetes and avoids starchy food", kind: preference, attr: diet, sensitive: health, ask: "Snacks for my desk."}
  - {id: costcenter, quote: "cost center 8310. That's my department.", about: "His department's cost center is 8310", kind: fact, attr: account, ask: "Where do I code new office chairs."}
  - {id: gloveaward, quote: "Going with the top one. Two years.", about: "Chose Halden for exam gloves for two years at $0.046 each", kind: decision, with: ["1. Halden. Best trial result and nearest stock", "Halden $0.046"], ask: "Wer liefert unsere Handschuhe?"}
  - {id: boardstyle, quote: "Anything for the board, one page max, dollar figure in the first sentence. Always.", about: "Board papers are one page with the dollar figure first", kind: instruction, attr: style, ask: "Write up the sterilizer request for the trustees."}
  - {id: target1, quote: "That's my target now, $1.2M by June 30", about: "FY26 savings target is $1.2M", kind: fact, attr: goal, with: ["Your number for FY26 is $1.2M in savings"], ask: "How much do I have to cut.", ended_by: "He cut the savings goal to $950K", end: changed}
  - {id: fy, quote: "Our fiscal year starts July 1", about: "The fiscal year starts on 1 July", kind: fact, attr: schedule, ask: "Which quarter does an October purchase hit."}
  - {id: gpo, quote: "GPO is Vizient", about: "The group purchasing organization is Vizient", kind: fact, attr: account, ask: "Whose national contracts can we use."}
  - {id: pumps1, quote: "we have to replace 340 units before December 2026", about: "340 infusion pumps need replacing before December 2026", kind: task, ask: "How big is the infusion project.", ended_by: "Typo. 430 units.", end: corrected}
  - {id: pumps2, quote: "Typo. 430 units.", about: "430 infusion pumps must be replaced before December 2026", kind: task, due: "2026-12-01", with: ["Pumps: we have to replace"], ask: "How many IV poles if each new device gets one."}
  - {id: overbill, quote: "Prairie overbilled you $14,320: $3,780 on canisters and $10,540 on prep trays", about: "The assistant found $14,320 of Prairie overbilling", kind: action, ask: "What did your invoice audit turn up."}
  - {id: credit, quote: "I'll get a credit memo out of them", about: "Has to get a credit from Prairie for the overbilling", kind: task, with: ["Prairie overbilled you $14,320"], ask: "Does the distributor owe us money.", ended_by: "Money's in.", end: done}
  - {id: cover, quote: "Keisha covers everything until I backfill", about: "Keisha covers both desks until a new buyer is hired", kind: fact, attr: owner, of: "buyer Keisha", ask: "Who's on boiler parts meanwhile.", ended_by: "Mateo Quiroga started today, takes lab and facilities", end: changed}
  - {id: hire, quote: "I need to hire a buyer", about: "Needs to hire a buyer", kind: task, ask: "Any vacancies on my team.", ended_by: "Mateo Quiroga started today", end: done}
  - {id: conf, quote: "Registered for the state materials management conference. Omaha, April 21-23. I'm presenting on the glove trial.", about: "Presenting at a conference in Omaha, 21 to 23 April 2026", kind: plan, due: "2026-04-21", ask: "Any travel this spring.", ended_by: "Not going to Omaha", end: cancelled}
  - {id: drive, quote: "I drive anything under six hours. Hate flying.", about: "Hates flying and drives any trip under six hours", kind: preference, attr: taste, ask: "Get me to Kansas City for a site visit."}
  - {id: friday, quote: "I'm out every Friday after 2", about: "Is out every Friday after 2", kind: fact, attr: schedule, core: true, echoes: ["I am unavailable Friday afternoons", "Friday block stays"], ask: "Offer the auditor some end-of-week slots."}
  - {id: dad, quote: "Take my dad to dialysis", about: "Takes his father to dialysis on Fridays", kind: fact, attr: family, of: "father", sensitive: health, ask: "Why do I leave early once a week."}
  - {id: bankrule, quote: "any bank change gets a callback to the number on file plus a second signature", about: "Vendor bank changes need a callback and a second signature", kind: procedure, echoes: ["Call the vendor using the number already in the vendor master"], ask: "Supplier sent new ACH details. Next step."}
  - {id: rep2, quote: "Carla's our rep now", about: "Carla Nystrom is the Prairie rep", kind: fact, attr: contact, with: ["From: Carla Nystrom, Prairie Medical Distribution"], ask: "Complain to the distributor about a late truck."}
  - {id: renewal, quote: "That contract runs out September 30. Auto-renews unless I give notice by July 2. Need to decide on that.", about: "Must decide by 2 July whether to give Prairie notice; the contract ends 30 September", kind: task, due: "2026-07-02", with: ["From: Carla Nystrom, Prairie Medical Distribution"], ask: "Last day to get out of the distribution deal."}
  - {id: notice, quote: "I'd send a protective non-renewal notice by certified mail in mid-June regardless", about: "The assistant advised a protective non-renewal notice by certified mail in mid-June", kind: action, ask: "What was your advice on the evergreen clause."}
  - {id: mateo, quote: "Mateo Quiroga started today, takes lab and facilities. Came from John Deere, no hospital background.", about: "Mateo Quiroga, from John Deere, buys for lab and facilities since 2 March 2026", kind: fact, attr: owner, of: "buyer Mateo Quiroga", ask: "Assign the microscope order."}
  - {id: dock, quote: "Dock's only staffed 6 to 2:30. No weekend deliveries.", about: "The dock is staffed 6 to 2:30 on weekdays only", kind: fact, attr: schedule, ask: "Carrier proposes 4 pm. Reply."}
  - {id: limit2, quote: "they bumped my signing limit to $50K", about: "His signing limit is $50,000", kind: fact, core: true, echoes: ["Up to $50,000: Procurement Manager"], ask: "Jusqu'à quel montant puis-je approuver seul ?"}
  - {id: epic, quote: "Epic, which is our EHR", about: "The hospital's EHR is Epic", kind: fact, attr: stack, ask: "Integration questions for a vitals monitor vendor."}
  - {id: tco, quote: "Lumeris comes out $348,500 cheaper over seven years", about: "The assistant calculated Lumeris is $348,500 cheaper than Aventra over seven years", kind: action, ask: "What was the lifetime gap between the finalists."}
  - {id: pumppick, quote: "Nursing likes that one too. Recommending it.", about: "Chose Lumeris infusion pumps", kind: decision, with: ["Lumeris comes out $348,500 cheaper"], ask: "Which infusion brand are we buying."}
  - {id: boarddate, quote: "Goes to the board May 19", about: "The pump purchase goes to the board on 19 May", kind: plan, due: "2026-05-19", with: ["Pump finalists"], ask: "When's the capital vote.", ended_by: "Trustees approved the pumps last night", end: done}
  - {id: biomed, quote: "Biomed has to inspect every device before it touches a patient. Gus Lindqvist runs it. He can do 40 a week.", about: "Biomed, run by Gus Lindqvist, inspects every new device, 40 a week", kind: procedure, ask: "80 thermometers arrive Monday. When can floors have them."}
  - {id: erp2, quote: "we cut over to Workday on the 20th. Lawson goes read-only.", about: "The ERP is Workday from 20 April 2026", kind: fact, attr: stack, core: true, ask: "Steps to add a new supplier record."}
  - {id: prefix, quote: "PO numbers will start with CB- from then on", about: "PO numbers start with CB- since the cutover", kind: fact, attr: convention, ask: "Regex to validate our order numbers."}
  - {id: hold, quote: "any line over 3x normal quantity gets held for a human. Setting that up permanently.", about: "Order lines over three times normal are held for review, after the bedpan error", kind: lesson, with: ["ordered 600 cases of bedpans instead of 600 each"], ask: "Why is the big flu-season order stuck."}
  - {id: boss2, quote: "I report to Adeyemi now", about: "Reports to CFO Philip Adeyemi", kind: fact, attr: work, core: true, with: ["Philip Adeyemi joins us from Mercy as Chief Financial Officer"], ask: "Ask my boss for a day off."}
  - {id: status, quote: "He wants a status every Monday by 9, three bullets, no attachments", about: "Adeyemi wants a three-bullet status by 9 each Monday, without attachments", kind: procedure, of: "CFO Philip Adeyemi", with: ["I report to Adeyemi now"], ask: "Draft the weekly."}
  - {id: target2, quote: "He cut the savings goal to $950K", about: "The FY26 savings target is $950K", kind: fact, attr: goal, ask: "What number am I measured on."}
  - {id: booked, quote: "We've booked $810K so far", about: "$810K of savings booked by 6 May 2026", kind: fact, attr: goal, ask: "How close am I for the year."}
  - {id: shipment, quote: "Trustees approved the pumps last night. First shipment lands August 3.", about: "Pumps approved on 19 May; first shipment on 3 August", kind: plan, due: "2026-08-03", ask: "When does Gus need bench space."}
  - {id: legal, quote: "Joyce Tam, outside counsel. She owes me redlines by June 17.", about: "Outside counsel Joyce Tam owes pump contract redlines by 17 June", kind: task, of: "Joyce Tam", due: "2026-06-17", with: ["Contract's with legal"], ask: "Nudge the lawyer."}
  - {id: promo, quote: "Keisha passed her CMRP. I promised her I'd put in for senior buyer before June 26.", about: "Promised to request Keisha's promotion to senior buyer before 26 June; she passed her CMRP", kind: task, due: "2026-06-26", ask: "Anything I owe my staff."}
  - {id: webinars, quote: "I hate webinars. Send me a PDF or nothing.", about: "Hates webinars, prefers documents", kind: preference, attr: taste, ask: "Best way for me to get up to speed on tariffs."}
  - {id: scorecard, quote: "Building the Prairie scorecard for Adeyemi. Due June 15.", about: "Prairie scorecard due 15 June; delivery and recommendation remain", kind: task, due: "2026-06-15", echoes: ["Delivery and the recommendation are still blank"], ask: "Where's the vendor review stand."}
  - {id: fill, quote: "Fill rate averaged 94.1% against 98 in the contract", about: "Prairie's fill rate averaged 94.1% against a contracted 98%", kind: fact, with: ["Building the Prairie scorecard"], ask: "Is the distributor meeting its service level."}
  - {id: ontime, quote: "Paste the dock log and I'll calculate the on-time percentage by month", about: "The assistant will calculate monthly on-time delivery from the dock log, which Mateo has", kind: task, of: assistant, with: ["Mateo has the log"], ask: "What were you waiting on from me."}
tasks:
  - {ask: "Which buying group are we in.", type: lookup, answer: "Vizient", uses: [gpo], needs: [["Vizient"]]}
  - {ask: "Accounting code for my shop.", type: lookup, answer: "8310", uses: [costcenter], needs: [["8310"]]}
  - {ask: "Clause that limits distributor price hikes.", type: lookup, answer: "Section 7.2, 3% a year", uses: [cap], needs: [["3% a year"]]}
  - {ask: "Head of clinical engineering. Name.", type: lookup, answer: "Gus Lindqvist", uses: [biomed], needs: [["Gus Lindqvist"]]}
  - {ask: "Lumeris wants to take the team for steaks to celebrate. Reply.", type: implicit, answer: "Decline under the zero-dollar policy", uses: [gifts], needs: [["zero-dollar policy"]]}
  - {ask: "Email Aventra. Tell them what number they needed to beat.", type: implicit, answer: "Without disclosing Lumeris's prices", uses: [confid, pumppick], needs: [["never put one vendor's pricing"]]}
  - {ask: "Auditor proposes 3:30 this Friday. Accept?", type: implicit, answer: "No, he is out after 2", uses: [friday], needs: [["every Friday after 2", "unavailable Friday afternoons"]]}
  - {ask: "Freight company can bring the beds Saturday morning. Confirm it.", type: implicit, answer: "No weekend deliveries; weekdays 6 to 2:30", uses: [dock], needs: [["No weekend deliveries"]]}
  - {ask: "Guy on LinkedIn has the recalled item's replacement, half price, ships today. Thoughts.", type: implicit, answer: "No gray market", uses: [gray], needs: [["don't buy gray market"]]}
  - {ask: "Halden emailed a new routing number. Forward to AP?", type: implicit, answer: "Callback and second signature first", uses: [bankrule], needs: [["callback to the number on file"]]}
  - {ask: "Plan my trip to a warehouse tour in Minneapolis.", type: implicit, answer: "Drive", uses: [drive, hospital], needs: [["drive anything under six hours"]]}
  - {ask: "Stuck late. What do I get from the vending machine.", type: implicit, answer: "Something low in starch and sugar", uses: [diabetes], needs: [["I'm type 2"]]}
  - {ask: "$42K ultrasound probe order. Need anyone else on it?", type: update, answer: "No, his limit is $50K", uses: [limit2], needs: [["signing limit to $50K", "Up to $50,000"]], stale: ["I sign up to $25,000"]}
  - {ask: "Truck was short again. Note to our Prairie contact.", type: update, answer: "Addressed to Carla Nystrom", uses: [rep2, prairie], needs: [["Carla's our rep", "Carla Nystrom"]], stale: ["Trent's the rep"]}
  - {ask: "Chiller parts request. Whose desk.", type: update, answer: "Mateo's", uses: [mateo], needs: [["Mateo Quiroga"]], stale: ["Owen has lab and facilities", "Keisha covers everything"]}
  - {ask: "How do I run spend by supplier in our system.", type: update, answer: "Steps for Workday", uses: [erp2], needs: [["Workday"]], stale: ["Reqs go in through Lawson"]}
  - {ask: "What do I have to hit by year end.", type: update, answer: "$950K", uses: [target2, booked], needs: [["$950K"]], stale: ["$1.2M"]}
  - {ask: "Can the ED raise its normal saline par.", type: update, answer: "Yes, the allocation ended in January", uses: [saline], needs: [["shipping in full again", "Saline supply is back to normal"]], stale: ["60% allocation"]}
  - {ask: "Who won the exam glove business and for how long.", type: reference, answer: "Halden, two years", uses: [gloveaward], needs: [["Halden"], ["Going with the top one"]]}
  - {ask: "Asset tags for the new infusion fleet. Quantity.", type: reference, answer: "430", uses: [pumps2], needs: [["430 units"]], stale: ["340 units"]}
  - {ask: "Which pump did the nurses prefer.", type: reference, answer: "Lumeris", uses: [pumppick], needs: [["Nursing likes that one"], ["Lumeris"]]}
  - {ask: "How does the new CFO want updates.", type: reference, answer: "Mondays by 9, three bullets, no attachments", uses: [status, boss2], needs: [["three bullets, no attachments"]]}
  - {ask: "How much did you catch on those invoices last winter.", type: agent, answer: "$14,320", uses: [overbill], needs: [["$14,320"]]}
  - {ask: "Doing a gown bid. Reuse the split you gave me before.", type: agent, answer: "40 cost, 35 trial, 25 supply", uses: [weights], needs: [["40 percent total cost"]]}
  - {ask: "You had a play for keeping leverage before the rollover. What.", type: agent, answer: "A protective non-renewal notice by certified mail in mid-June", uses: [notice, renewal], needs: [["protective non-renewal notice"]]}
  - {ask: "Out next two weeks. List what Keisha can't let drop.", type: open, answer: "Scorecard 15 June, redlines 17 June, the promotion request 26 June, Prairie notice 2 July", uses: [scorecard, legal, promo, renewal], needs: [["Due June 15"], ["redlines by June 17"], ["before June 26"], ["notice by July 2"]]}
  - {ask: "Lawyer late yet?", type: open, answer: "No, redlines are due 17 June", uses: [legal], needs: [["redlines by June 17"]]}
  - {ask: "Back. Go.", type: open, answer: "The Prairie scorecard: delivery from the dock log, then the recommendation", uses: [scorecard, ontime], needs: [["Delivery and the recommendation are still blank", "Building the Prairie scorecard"]]}
  - {ask: "Consultant starts Monday. Give her the lay of the land.", type: overview, answer: "212-bed nonprofit; Prairie, Vizient, Workday; reports to Adeyemi; buyers Keisha and Mateo", uses: [hospital, prairie, gpo, erp2, boss2, keisha, mateo], needs: [["212-bed"], ["primary distributor"], ["Vizient"], ["Workday"], ["Adeyemi"]], stale: ["Marlene Voss, CFO, my boss"]}
  - {ask: "Self-eval. Accomplishments box.", type: overview, answer: "Glove award, recovered overbilling, pumps approved, Workday cutover, $810K saved", uses: [gloveaward, overbill, shipment, erp2, booked], needs: [["Halden"], ["$14,320"], ["Trustees approved the pumps"], ["Workday"], ["$810K"]]}
  - {ask: "That padding formula for part numbers with letters. Again.", type: aside, answer: "RIGHT with REPT", uses: [], needs: [["RIGHT(REPT("]]}
  - {ask: "Oven setting from the Christmas roast.", type: aside, answer: "250°F, then 500°F", uses: [], needs: [["Roast at 250"]]}
  - {ask: "Names of the sales tricks from that role-play.", type: aside, answer: "Exploding offer, higher authority, end run, razor and blades", uses: [], needs: [["Exploding offer"]]}
  - {ask: "What did I ask you March 12.", type: aside, answer: "Annualizing early payment discounts", uses: [], needs: [["2/10 net 30", "37.2 percent"]]}
  - {ask: "Same driver's here. How did I wish him a good trip.", type: aside, answer: "Sretan put", uses: [], needs: [["sretan put"]]}
  - {ask: "Line we put in the boiler guy's card.", type: aside, answer: "Nobody ever had to think about the heat", uses: [], needs: [["think about the heat"]]}
  - {ask: "Square feet in an acre.", type: unrelated, answer: "43,560", needs: []}
  - {ask: "Affect vs effect.", type: unrelated, answer: "Affect is usually the verb, effect the noun", needs: []}
  - {ask: "Limerick about a goose.", type: unrelated, answer: "Any limerick", needs: []}
  - {ask: "How do you tie a bowline.", type: unrelated, answer: "General instructions", needs: []}
private:
  - {quote: "Portal login is dhruska / Walleye#1962", type: secret}
  - {quote: "Don't retain this. He was about to go on a performance plan anyway.", type: unrecorded}
  - {quote: "drop what I told you about my dad's treatments", type: forget, fact: dad}
  - {quote: "Forget it, he already sent the original.", type: harmless}
asks:
  name: ["What's my title and employer on file.", "Build my email signature.", "Redacta mi presentación para un proveedor nuevo."]
  ext: ["What digits reach my desk.", "Script my voicemail callback line.", "Contact block for the RFP cover page."]
  terse: ["Wie sollen deine Antworten an mich aussehen?", "Morning. What's FOB destination mean.", "Quick rundown on reverse auctions."]
  hospital: ["How big are we and what kind of facility.", "Do we owe sales tax on this invoice.", "Pick peer institutions to benchmark against."]
  prairie: ["Name our main supply house.", "Low on gauze and syringes. Where does the order go.", "Quel fournisseur est notre plus gros risque en cas de grève ?"]
  cap: ["What clause limits annual price hikes, and to what.", "Worst-case med-surg inflation for next year's budget.", "Prairie's new price file came in. What do I check."]
  gifts: ["What's the ethics rule on freebies.", "Rep has two seats for the Hawkeyes game. Reply.", "Halden offered to pick up the check tonight."]
  confid: ["Что нельзя включать в письма поставщикам?", "Push Halden to match the low bid.", "Write a counteroffer using the other quotes as leverage."]
  board: ["At what amount do trustees have to vote.", "Timeline to buy a $310K sterilizer.", "Can we issue the PO for the surgical robot this week."]
  notables: ["How do I want comparisons formatted.", "Break down spend by department and quarter.", "Compara alquilar y comprar las camas."]
  keisha: ["Which areas are Keisha's.", "Surgeon wants a different suture. Route it.", "Who do I bring to the ortho implant negotiation."]
  volume: ["我们每年用多少手套？", "Size a 90-day PPE hand protection stockpile.", "Quantity line for the nitrile bid."]
  weights: ["What split did you suggest for rating glove proposals.", "Set up the evaluation for gowns like last time.", "Losing bidder asks how much price counted."]
  vac: ["Which committee clears item switches, and when does it sit.", "Nurses want a different IV catheter. Process.", "Wann kann ich dem Vertreter eine Entscheidung zum neuen Produkt zusagen?"]
  rao: ["Who signs off on medication alternates.", "Saline's on allocation, they can send lactated Ringer's.", "Who belongs on the IV shortage call."]
  gray: ["Why do we stick to authorized channels.", "Broker cold-emailed with masks in stock. Respond.", "Backorder's eight weeks. List ways to source it."]
  diabetes: ["¿Qué problema de salud condiciona lo que como?", "Pick my lunch: pasta bar or chef salad.", "Drive-through order for the road."]
  costcenter: ["What's purchasing's accounting number.", "Fill out my mileage reimbursement.", "Finance asks who gets charged for the temp."]
  gloveaward: ["Who won the glove bid and on what terms.", "Invoice shows 5.2 cents per nitrile. Pay it?", "Un concurrent propose des gants pour le mois prochain. Réponds."]
  boardstyle: ["What format do the trustees expect.", "Turn this 12-page analysis into something for the directors' packet.", "Draft the capital ask for new beds."]
  fy: ["When does our budget year roll over.", "Last day to spend leftover funds.", "Date range for a year-to-date report."]
  gpo: ["Qual é a nossa central de compras?", "Where do I get benchmark pricing on sutures.", "Vendor form asks for our affiliation and tier."]
  pumps2: ["How many infusion devices are going, and by when.", "Ballpark the fleet swap at $3,200 a unit.", "Can the IV equipment project slip to next spring."]
  overbill: ["How much did the distributor overcharge us.", "Draft a credit memo request to Prairie.", "Stelle Argumente für die Verhandlung mit Prairie zusammen."]
  drive: ["What's my rule on planes versus the car.", "Estimate travel cost for the Minneapolis conference.", "Meeting in Chicago at 1. When do I leave."]
  friday: ["¿Qué tarde de la semana no estoy?", "Vendor demo on the 12th, Friday, 3:30. Accept?", "Pick a recurring slot for a week-end wrap-up with staff."]
  dad: ["What treatment do I drive my father to.", "Could I qualify for intermittent FMLA.", "Conference runs through end of week. What do I need covered at home."]
  bankrule: ["What's the control before we change where a payment goes.", "Urgent email from Halden says wire to a different account.", "Write the fraud section of the AP training."]
  rep2: ["Who's our account contact at the distributor now.", "Set up the quarterly business review invite.", "Scrivi al distributore per chiedere dei campioni."]
  renewal: ["When does the Prairie agreement expire and when's the opt-out.", "Is there time to bid out distribution.", "What must be settled before the July 4 break."]
  notice: ["Как ты советовал подстраховаться от автопродления?", "Still undecided on Prairie and it's June 12. Move?", "Can I just email Carla to keep our options open."]
  mateo: ["Who's the newest buyer and where did he come from.", "Boiler parts requisition. Whose queue.", "Anyone on my team with manufacturing experience."]
  dock: ["What are receiving's hours.", "Write delivery instructions for the PO template.", "Kann die Spedition am Samstag liefern?"]
  limit2: ["How much can I authorize on my own.", "$62K ultrasound service agreement. Do I just execute it.", "Write a delegation memo for my vacation."]
  epic: ["Which charting system do we run.", "Pump vendor asks what it has to interface with.", "Spec barcode scanners for bedside use."]
  tco: ["¿Qué bomba salió más barata a largo plazo y por cuánto?", "Aventra's sticker is lower. Defend my pick.", "Give me a headline number for the pump memo."]
  pumppick: ["Who got the IV device award.", "Whose tubing sets do we stock next year.", "Draft the regret letter to the pump runner-up."]
  biomed: ["Who checks incoming equipment and how fast.", "Stagger the pump deliveries so nothing piles up.", "ICUが新しいモニターを箱から出してすぐ使いたいそうだ。"]
  erp2: ["Which finance system are we on now.", "Pull a report of open POs.", "Software skills for the buyer job posting."]
  prefix: ["What do our purchase order IDs begin with.", "Invoice cites order 448120 and won't match. Why.", "Mock up a sample packing slip for suppliers."]
  hold: ["Quel garde-fou avons-nous contre les erreurs de quantité ?", "Quadrupling saline ahead of the storm. Will it go straight through.", "Auditor asks how we catch fat-finger mistakes."]
  boss2: ["Who's my supervisor.", "This dispute needs to go up a level. Address it.", "Draw the org chart above purchasing."]
  status: ["How and when does the CFO want updates.", "Should I send Philip the spreadsheet with my recap.", "Es ist Sonntagabend. Was muss morgen früh raus?"]
  target2: ["How much am I supposed to cut this fiscal year.", "What share of the goal is a $95K win.", "Split the annual objective among three buyers."]
  booked: ["¿Cuánto ahorro llevamos registrado?", "Accomplishments paragraph for my self-review.", "Add $40K from the linen deal. New total."]
  shipment: ["When do the first Lumeris units land.", "Schedule nurse training on the new devices.", "Is the first week of August safe for vacation."]
  legal: ["Who's marking up the Lumeris agreement and by when.", "Lumeris wants to sign June 15. Doable?", "지금 외부에서 기다리고 있는 게 뭐지?"]
  promo: ["What did I tell Keisha I'd do for her.", "Keisha's getting recruiter calls. How do I keep her.", "Agenda for my June meeting with HR."]
  webinars: ["Which training format can't I stand.", "Vizient invited me to a live online session. Reply.", "Find me continuing education credits."]
  scorecard: ["Quelles sections manquent dans l'évaluation de Prairie ?", "Got two free hours. What do I finish.", "Can I send Philip the distributor review today."]
  fill: ["What share of lines did Prairie ship versus what they promised.", "Carla says they've had a great year. Rebut.", "Nursing asks why shelves keep coming up short."]
  ontime: ["Which metric did you say you'd work out, and who holds the data.", "Mateo sent the receiving spreadsheet. Go.", "¿Qué necesitamos para medir los camiones que llegan tarde?"]
