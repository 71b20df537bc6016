name: team-school-site-office
setting: team
language: en
now: "2025-11-20"
conversations:
  - at: "2025-02-03T07:42"
    turns:
      - user/Gareth: "need a letter for the neighbours. we're Harwood Pyne, building Alder Brook Primary on Tanyard Lane, 420 places, for Wexcombe council. im the site manager so put my name on it"
      - assistant: "Dear neighbour,\n\nWe are about to start work on the new primary school near your home. You will see fencing go up first, followed by excavators and delivery lorries. We will keep the road clean and the footpath open, and give you notice of anything especially noisy.\n\nIf something is bothering you, please come to the gate and ask for me.\n\nGareth, Site Manager\n\nDo you want to add working hours and a finish date?"
      - user/Gareth: "handover is 17 July 2026. hours 8 to 6 weekdays, 8 to 1 saturdays"
      - user/Bev: "And the planning condition love. No lorries between 8.15 and 9.00 or 2.45 and 3.30 because of the nursery opposite. They can shut us down for that one"
      - assistant: "Add this after the first paragraph:\n\n\"We will work on weekdays and Saturday mornings only, and expect to finish in summer 2026. To keep children safe, no deliveries will arrive or leave while the nursery is dropping off or collecting.\"\n\nI'd print the exact times in a box at the foot, since that is the part people will stick on the fridge."
      - user/Gareth: "thatll do"
  - at: "2025-02-06T10:15"
    turns:
      - user/Nisha: "Hi, I'm the QS on this job. Can you lay out a monthly payment timetable? Subbie applications are due in by the 25th and we pay 30 days after."
      - assistant: "A simple cycle:\n\n1. **Application received**: your cut-off date\n2. **Measure and assess**: the following week\n3. **Payment notice**: within five days of the due date in the subcontract\n4. **Pay less notice**: by whatever deadline the subcontract sets\n5. **Final date for payment**\n\nCheck the notice periods against the signed terms, as missing one can make the full sum applied for payable."
      - user/Nisha: "Thanks. Add a retention column, we hold 3% on everyone. And whenever you give us a price, show it ex VAT, otherwise I spend my life backing it out"
      - assistant: "Will do: prices excluding VAT. Columns: Subcontractor | Gross to date | Retention | Previously paid | Due this month | Notice sent. With gross in B2, retention is =B2*0.03 and the amount due is =B2-C2-D2."
  - at: "2025-02-12T12:31"
    turns:
      - user/Tomasz: "quick one, 14.2 x 0.6 x 0.9 trench, how many cube"
      - assistant: "7.67 m³. With 5 to 10% for overbreak and waste, order between 8 and 8.5 m³."
      - user/Gareth: "he's got a degree you know"
      - user/Tomasz: "i have also cold fingers"
      - assistant: "Cold fingers are a recognised cause of ordering errors, so checking was the right call."
  - at: "2025-02-19T08:05"
    turns:
      - user/Tomasz: "i am site engineer here so all permits to dig are signed by me. need a form. top of it in red: live 11kV cable runs along the east fence, no machine digging within 3 m"
      - assistant: "**PERMIT TO DIG**\n\n**DANGER: buried high-voltage cable, east boundary**\n\n1. Location and depth, with sketch\n2. Utility drawings checked (date and revision)\n3. Area scanned with CAT and Genny, by whom\n4. Services marked on the ground\n5. Trial holes dug by hand\n6. Support and edge protection\n7. Operator and banksman briefed\n8. Issued / accepted / closed, with times\n\nHow long should each permit last?"
      - user/Tomasz: "one shift only. new day new permit"
      - user/Gareth: "give Dunphy's a stack of them, theyre doing our groundworks and drainage"
      - assistant: "Add under the signatures: \"Valid for this shift only. Stop work and return this permit if you find anything that is not on the drawing.\" I'd keep the blanks in the office and give the gang a laminated example, so that nobody fills one in for themselves."
  - at: "2025-03-04T09:20"
    turns:
      - user/Bev: "I do the document control and the inductions, and the drawings are in a right state already. Give me a few ways to name the files"
      - assistant: "Three that work on site:\n\n1. **Date first**: 2025-03-04_GroundFloorPlan. Easy, but revisions scatter.\n2. **Job, discipline, number, revision**: ABP-S-104-C02. Versions sort together.\n3. **Full ISO 19650 string**: thorough, but long and hard to read on a phone.\n\nWhichever you choose, move old revisions to a Superseded folder on the day the new one arrives."
      - user/Bev: "The middle one. We keep everything on Viewpoint so it'll sort nicely"
      - assistant: "Good choice. Use A for architectural, S for structural, C for civils, M and E for services, and always pad the numbers to three digits. Shall I also stick to plain text with no tables from now on, in case people are reading on their phones?"
      - user/Bev: "Oh yes please, they come out all jumbled"
      - assistant: "Plain text it is."
  - at: "2025-03-13T13:02"
    turns:
      - user/Gareth: "settle an argument. whats the dent in a brick called and which way up does it go"
      - assistant: "It's the frog. Normal practice is frog up, so that it fills completely with mortar, which gives a stronger wall with better sound insulation. Laying frog down saves mortar but leaves voids, and most specifications don't allow it for structural work."
      - user/Nisha: "Why frog though"
      - assistant: "Nobody is sure. One explanation is that the raised block in the old wooden mould looked like a crouching frog; another links it to the frog in a horse's hoof, which is a similar shape."
      - user/Gareth: "someone owes me a bacon roll"
  - at: "2025-03-19T07:20"
    turns:
      - user/Gareth: "minus 2 on the van this morning. remind me the cold weather rules for concrete, apprentice asked and i waffled"
      - assistant: "The danger is water freezing inside concrete that hasn't gained any strength yet. It expands, breaks up the paste, and the damage never heals.\n\nBefore the pour\nNever place onto frozen ground, or against shutters or rebar with ice on them. Cover the formation the night before. Ask the plant what temperature the mix will arrive at; it should be at least 5°C when it goes in.\n\nDuring\nPour in the late morning so that it gets the warmest part of the day. Don't leave wagons standing. Expect it to bleed for longer and be ready for finishing much later than usual, so plan the labour for that.\n\nAfterwards\nGet frost blankets on as soon as the surface will take them, and pay attention to corners and edges, which lose heat first. It needs protecting until it reaches about 5 N/mm², usually two or three days in cold weather. Leave shutters on for longer, and don't cure with water.\n\nThin slabs are at much more risk than a deep trench fill, which makes its own heat and is insulated by the ground. A max-min thermometer under the blanket will tell you what really happened overnight."
      - user/Gareth: "my old foreman used to put washing up liquid in mortar"
      - assistant: "Plenty did. It makes mortar lovely to work with because it whips air in, but the amount of air is uncontrolled, so you lose strength and bond. It gives no protection from frost while the mortar is fresh, either."
      - user/Tomasz: "minus 2 is not cold. is spring"
      - user/Gareth: "says the man in two hats"
      - user/Tomasz: "one is hard hat"
      - assistant: "For the record, a thin liner designed for the helmet is fine. A bobble hat underneath stops the harness from sitting properly."
      - user/Bev: "Kettle's on if anyone's stopped arguing"
  - at: "2025-03-25T15:40"
    turns:
      - user/Tomasz: "write email to Brindle Readymix, they supply all our concrete. third late wagon this month. yesterday 90 minutes gap and we got a cold joint in ground beam GB7"
      - assistant: "Subject: Late deliveries, Tanyard Lane\n\nYesterday's second load arrived an hour and a half after the first, leaving an unplanned joint in a structural member. This is the third delay this month. Please confirm in writing how you will guarantee continuous supply for future pours. We reserve the right to recover the cost of any remedial work."
      - user/Tomasz: "ok. copy to Helen Okoro, she is the structural engineer, she must look at it"
      - user/Gareth: "and from now on no pour starts till the second wagon is confirmed on the road. learnt that the hard way"
      - assistant: "For her copy, attach photos of the joint, both delivery tickets with batch times, and its position measured from the nearest gridline. She'll want to know whether it falls near a support or at midspan."
  - at: "2025-04-08T07:55"
    turns:
      - user/Bev: "Notice for the canteen please. Progress meeting is every Tuesday at 10, all supervisors. First aiders are me and Tomasz. Muster point is the bus shelter on Mill Road"
      - assistant: "SITE NOTICE\n\nSupervisors: weekly meeting in the site office, Tuesdays, 10:00. Bring your labour numbers.\n\nHurt? Find Bev or Tomasz. Report every injury, however small.\n\nAlarm sounding? Switch off plant, walk to the bus shelter and wait to be counted."
      - user/Bev: "Lovely. The padlock on the main gate is 7294, should that go on as well"
      - assistant: "No, leave it off. Visitors and drivers pass through the canteen, and notices get photographed. Give it in person to those who open and lock up."
      - user/Gareth: "christ Bev"
  - at: "2025-04-17T12:45"
    turns:
      - user/Nisha: "Not work. My cousin wrote this for a builder, can you make it less furious: \"I live at the end of a terrace and my extension was meant to be finished in January. I have paid you £18,000, I have no roof and I am sick of being ignored.\""
      - assistant: "\"We agreed that my extension would be complete in January. I have paid £18,000 so far and the roof has still not been built. Please send me a dated plan for the remaining work within seven days. If I don't hear from you, I will need to consider appointing someone else and recovering the extra cost.\""
      - user/Nisha: "Better. Should she pay the next instalment?"
      - assistant: "That depends on what she signed. If payments are tied to stages, she needn't pay for a stage that hasn't been reached. If they're tied to dates, withholding could put her in breach, so it is worth a call to Citizens Advice first. Either way, she should take dated photos now."
  - at: "2025-04-29T14:10"
    turns:
      - user/Nisha: "Roofing tenders are back. Apex 212,400 but excludes edge protection. Kestrel 226,900 all in. Northway 219,000 with a 14 week lead time. Compare?"
      - assistant: "Apex is lowest on paper, but once you price the missing edge protection the gap may vanish.\n\nKestrel is highest by £14,500 and has no exclusions, so it is the most certain figure.\n\nNorthway sits in the middle, but a long lead time could delay getting watertight, and a few weeks of site overheads would outweigh the saving."
      - user/Gareth: "not having the cheap lot, they left me with a leaking sports hall in 2021"
      - user/Nisha: "Fine, the all in one gets it. I'll get their order out by Friday"
      - assistant: "Before it goes, have them confirm the warranty period, who designs the fixings, and how long the price is held."
  - at: "2025-05-14T08:30"
    turns:
      - user/Gareth: "Dunphys hit asbestos sheet buried under where the sports pitch goes yesterday. area's fenced. need an early warning to the council PM, Martin Ashby. its NEC4 option A"
      - assistant: "Early warning under clause 15.1\n\nOn 13 May 2025 suspected asbestos-containing material was found below ground in the area of the playing field. Work there has stopped and the area is secured pending sampling. This could increase the Prices and delay Completion. We request an early warning meeting.\n\nI recommend notifying a separate compensation event for physical conditions under 60.1(12), because the early warning alone doesn't protect your entitlement and there is an eight-week time bar."
      - user/Nisha: "Doing it now, that'll be CE-004. Kestrel's order went out on the 2nd by the way, signed and back"
      - user/Gareth: "Martin wont act on anything said on the phone, has to be in writing"
      - assistant: "Then send both notices today, as separate communications, and keep daily records of idle plant and labour from the moment work stopped."
  - at: "2025-05-20T12:40"
    turns:
      - user/Nisha: "A student has messaged me on LinkedIn asking what float is and who owns it. Can you do a friendly explanation I can pinch"
      - assistant: "Think of cooking a roast. The chicken takes ninety minutes and the peas take five. If the chicken goes in late, dinner is late: it's on the critical path. The peas can start at any point in the first eighty-five minutes without anyone noticing. That slack is float.\n\nOn a programme there are a few kinds:\n\n1. Free float: how long an activity can slip before it holds up the next one.\n2. Total float: how long it can slip before it holds up the finish.\n3. Terminal float: the gap between when the contractor plans to finish and when the contract says it must.\n\nWho owns it depends on the contract. The common position is that total float belongs to the project, so whoever needs it first gets to use it. That can feel unfair: a client's late decision can use it all up, and then a small slip by the contractor makes the whole job late. Some forms protect terminal float for the contractor.\n\nThe practical lesson is to keep the programme updated honestly, because arguments about float are almost always settled by whoever has the better records."
      - user/Nisha: "Ha, the peas. She's also asking is surveying a good career"
      - assistant: "You could say that it suits people who like both numbers and negotiation, that demand has been steady, and that you can qualify while earning. To be fair to her, mention the month-end pressure and the fact that a good part of the job is telling people they won't get what they asked for."
      - user/Gareth: "tell her its counting bricks other people laid"
      - user/Nisha: "Tell her yourself"
      - user/Bev: "Who does peas for five minutes"
      - user/Bev: "Three at most"
      - assistant: "Fair. That gives the peas eighty-seven minutes of float."
      - user/Nisha: "Sent. She says thanks and now she's hungry"
  - at: "2025-05-27T11:12"
    turns:
      - user/Bev: "Printer's saying 13.B2 and the wifi in the cabin keeps dropping this morning. I may put both in the skip"
      - assistant: "On an HP, that code is a paper jam near the top cover. Switch off, lift out the toner cartridge and look underneath for a torn scrap. Damp paper is a common cause in cabins, so try a fresh ream. For the wifi, restart the router and move it to a window, since steel walls block the signal."
      - user/Bev: "It was a Greggs receipt. Who does that"
      - assistant: "Someone attempting a very direct expenses claim. Run a test page to check it's all out."
      - user/Bev: "All working. The secret is hitting it on the left"
  - at: "2025-06-09T07:35"
    turns:
      - user/Callum: "Hiya, Callum here, started today as assistant site manager. Gareth's given me the delivery bookings to run. What should I be asking hauliers when they ring?"
      - assistant: "Welcome! For each booking, ask:\n\n1. Which subcontractor it's for, and what the load is\n2. Vehicle type and length\n3. How it will be unloaded, and the heaviest item\n4. Driver's name and mobile\n5. Arrival slot\n\nThen send them the route, the gate and any restricted times in writing."
      - user/Gareth: "48 hours notice or it gets turned away. and nothing over 7.5 tonne comes by Ford Street, weak bridge, they come in off the bypass"
      - user/Callum: "Got it. Also I'm dyslexic so keep the sentences short when you answer me if that's ok"
      - assistant: "Of course. Here is a phone script.\n\nBook two days ahead.\nUse the bypass.\nRing us ten minutes out.\nWait for the marshal at the gate."
  - at: "2025-06-18T12:50"
    turns:
      - user/Callum: "Practising for a course. Pretend you're an HSE inspector and I'm the boss. I'm the project director of a 30 storey tower in Leeds with two tower cranes. Go"
      - assistant: "Good morning. I'm from HSE. This visit is unannounced. Your two cranes overlap. How do you stop them colliding?"
      - user/Callum: "We have an anti collision system and I personally check it every day"
      - assistant: "Personally? You are the director. Show me today's record. And who is your appointed person for lifting?"
      - user/Callum: "Erm. He's on holiday"
      - assistant: "Then who is covering for him?\n\nOut of character now. That is the usual trap. Don't claim to do it all yourself. Name the competent person. Name their deputy. Then show the paperwork."
  - at: "2025-06-30T16:20"
    turns:
      - user/Tomasz: "need pour plan for hall slab, 96 cube. we are with Castle Mix now, Brindle got the push after another no show"
      - assistant: "At about 24 m³ an hour you need four hours of placing, or twelve 8 m³ loads at 20-minute intervals.\n\nSet up the pump the evening before if you can. Start at the far corner and keep one live edge. Slump-test the first load, take cubes through the pour, and agree a stop-end position in case supply fails. Have curing compound ready before the first wagon arrives."
      - user/Tomasz: "cubes go to Geolab, they collect wednesdays. spec for all slabs is C28/35"
      - user/Tomasz: "no sorry C32/40, i was looking at old revision"
      - assistant: "Good catch. Put the right grade on the call-off and check it on each ticket. Keep the cubes in the curing tank at 20°C until they are picked up."
      - user/Gareth: "and Helen passed GB7, no remedials needed. so stop losing sleep"
  - at: "2025-07-10T09:05"
    turns:
      - user/Nisha: "Result! CE-004 is agreed at £61,800 and three weeks, so completion moves to 7 August 2026. Two lines for our director please, Alison Pyne, she gets a report from me on the first Monday of each month but I want to tell her now"
      - assistant: "Alison, the council has accepted our quotation for the buried asbestos, with both the money and a three-week extension. The Completion Date has been revised accordingly, and the detail will be in my next report."
      - user/Gareth: "still leaves the school only a month to move in. she'll love that"
      - user/Nisha: "Don't keep this one, but I've got an interview with another contractor next week. How do I ask for a morning off without saying why"
      - assistant: "Keep it simple: \"I have a personal appointment that morning and will be in by one.\" No reason is needed. Bear in mind that colleagues can read this chat."
      - user/Gareth: "i saw nothing"
  - at: "2025-07-21T06:00"
    turns:
      - user/Bev: "AUTOMATED WEATHER ALERT. Summarise for the morning briefing in under 60 words. Forecast: max 31C, UV index 8, wind 6 mph, thunderstorms possible after 16:00."
      - assistant: "Very hot today, up to 31°C with strong sun. Drink water often, cover up, wear sunscreen and take breaks in the shade. Do heavy work early. Report dizziness, cramp or confusion at once. Storms are possible after four: if you hear thunder, stop lifting and come down from height."
  - at: "2025-07-29T14:44"
    turns:
      - user/Callum: "Ecologist has just been. There's bats roosting in the big oak by the north boundary. She says no lights pointing at it, ever, and no work within 15 m after dusk. Toolbox talk?"
      - assistant: "Toolbox talk: bats\n\nBats live in the oak.\nThey are protected by law.\nDisturbing them is a crime.\nAim all lamps away from the tree.\nStay well clear once the light fades.\nFound a bat? Don't touch it. Stop and tell the office."
      - user/Callum: "Cheers. Who do I get to move the lighting tower"
      - user/Gareth: "Ridgeway. all our plant is hired from them, ask for Dee"
      - assistant: "Ask if they have hoods for the lamps too. Then check from the tree after dark. Take a photo for the file."
  - at: "2025-08-12T10:48"
    turns:
      - user/Bev: "Can you word an email to all the supervisors. The weekly sit-down is going to Thursdays at 2 for good, architect can't do the other day"
      - assistant: "Hello all,\n\nFrom next week our regular meeting will be on Thursday afternoons at 14:00, in the same room. Please update your diaries, and send a deputy if you can't come.\n\nThanks,\nBev"
      - user/Gareth: "which architect, the beard?"
      - user/Bev: "Yes. Rupert Lyle at Fenn Studio, he's the one all our RFIs go to, you might learn his name"
      - user/Bev: "And add that the car park's shut tomorrow for the crane"
      - assistant: "PS: The car park is closed tomorrow for a crane lift. Please share lifts where you can and don't block any driveways."
  - at: "2025-08-22T12:20"
    turns:
      - user/Tomasz: "hypothetical. if this school was from CLT and not steel, would we be finished earlier"
      - assistant: "The frame would probably have gone up a few weeks sooner, because walls and floors arrive together with the openings already cut, and following trades can start almost at once. Lighter loads can also shrink the foundations.\n\nAgainst that, the design has to be frozen much earlier, the panels need careful protection from rain, and insurers often ask more questions. So you tend to gain time on site and spend some of it before you start."
      - user/Nisha: "And what if we won the lottery and just left"
      - assistant: "Then you'd finish considerably earlier, although the school would not."
      - user/Tomasz: "i vote for this option"
  - at: "2025-09-02T08:15"
    turns:
      - user/Nisha: "Bad morning. Kestrel went into administration on Friday with a third of the roof on. What do I do first?"
      - assistant: "In this order:\n\n1. Verify the appointment and get the administrator's details.\n2. Pause payments while you check the insolvency clause and any notices you must serve.\n3. Secure the site, and let nobody remove materials until ownership is established.\n4. Photograph and measure the work in place.\n5. Make the open edges weathertight.\n6. Take advice before terminating.\n\nI'd also get the membrane manufacturer to inspect the laid area before anyone else touches it, or you may end up with no warranty on that section."
      - user/Gareth: "already rung Northway, theyre taking it over from the 15th"
      - user/Nisha: "Could have told me! OK. I still have to send our proof of debt to the administrators, deadline 28 November"
      - assistant: "Keep a separate cost code for everything the failure causes: temporary protection, the difference in price, and any defects. Those records will support the claim."
  - at: "2025-09-11T13:10"
    turns:
      - user/Bev: "Ordering a buffet for the topping out, 45 people. How many sandwiches? Nisha's vegetarian and Callum carries an EpiPen for peanuts so nothing with them comes in this office"
      - assistant: "For a hungry site, allow a round and a half each, so about 68 rounds, plus two savouries and a piece of cake per head. Make a quarter of it meat-free and plate that separately. Tell the caterer about the allergy in writing, and ask about satay, cakes and cooking oil, not just the fillings."
      - user/Callum: "Thanks Bev. My brother's just gone vegan and he says they always get one sad wrap"
      - user/Bev: "Your brother's not invited pet"
      - assistant: "He has a point, though. People who eat meat take the veggie ones too. So order a few spare."
  - at: "2025-09-17T12:15"
    turns:
      - user/Bev: "Rained off so I'm clearing the inbox. Is this real? \"Dear Accounts, I am the finance manager at your scaffolding supplier. We have moved offices and changed our bank. From now on please send all payments to the account attached. I am in meetings all day so do not call.\""
      - assistant: "Treat it as fraud. It has the classic signs: new bank details, no names you can check, and a reason not to phone.\n\n1. Don't reply, and don't open the attachment.\n2. Look at the sender's full address. A single swapped letter is common.\n3. Ring the supplier on a number you already had, never one from the email.\n4. Forward it to your IT people and warn whoever makes the payments.\n5. If anything has been paid, call the bank immediately, because the first few hours matter most.\n\nEven a message from the genuine address can be fake if their mailbox has been broken into, so the phone call is the test that counts. Construction firms get a lot of these, since the names of subcontractors are on the hoarding for anyone to read."
      - user/Bev: "It's from a hotmail and they've spelt scaffolding with one f"
      - assistant: "That settles it. Report it as phishing and delete it."
      - user/Gareth: "to be fair so do the scaffolders"
      - user/Tomasz: "while it rains. why they put a tree on the roof for topping out, in Poland we have also, wiecha"
      - assistant: "It's an old northern European custom. The usual story is that it appeased the spirits of the trees felled for the building, though the evidence for that is thin. In practice it told everyone that the highest timber was up and that the owner now owed the carpenters a drink.\n\nThe Germans have the Richtfest, with a wreath and a rhyming speech from the roof. The Dutch have pannenbier, tile beer, and a flag that stays up until the client pays for it. In Britain it's often a sprig of yew and a ceremonial last bolt."
      - user/Tomasz: "dutch have best system"
      - user/Gareth: "its easing off. everybody out"
  - at: "2025-09-23T15:30"
    turns:
      - user/Gareth: "sample panels are up. 1 red multi with grey mortar, 2 buff with natural mortar, 3 buff with charcoal. which hides efflorescence best"
      - assistant: "The second. White salts barely show against a pale brick and a pale joint. They stand out most on red, and dark pigmented mortar can look streaky if it is rained on while fresh. Covering the packs and the tops of new walls matters more than the colour does."
      - user/Gareth: "planner's just been and signed off that one. good"
      - user/Tomasz: "also we cannot gather at the bus stop anymore, council is removing it. if alarm goes it is the church hall car park now"
      - assistant: "Update the fire plan, the signs and the induction slides together, and run a drill this week. People who have been there for months will walk to the old spot out of habit."
  - at: "2025-10-01T11:25"
    turns:
      - user/Callum: "Excel q. How do I make a row go red when the date's gone past"
      - assistant: "1. Select your rows, starting at row 2.\n2. Click Conditional Formatting.\n3. Click New Rule, then Use a formula.\n4. Type =AND($C2<>\"\",$C2<TODAY())\n5. Pick a red fill.\n\nChange C to your date column."
      - user/Callum: "Whole sheet went red lol"
      - assistant: "You may have typed $C$2. That locks every row to one cell. Take out the second dollar sign."
      - user/Callum: "Yep that was it. Also what's the colour code for a CO2 extinguisher"
      - assistant: "Red body with a black band. It is for electrical fires and burning liquids."
  - at: "2025-10-09T16:05"
    turns:
      - user/Bev: "Need a rhyme for a leaving card. Tomasz is off to the hospital job in Derby, last day tomorrow"
      - assistant: "You set us out, you kept us straight,\nYou never let a pour run late\n(Well, hardly ever). Off you go,\nWe'll miss you more than you could know."
      - user/Tomasz: "i can read this chat Bev"
      - user/Callum: "Who does his dig permits after that?"
      - user/Gareth: "you do, from monday. and Bev's taking the wagon diary off you so you've got time"
      - user/Bev: "News to me but fine. That leaves only me for first aid, so I need to book Callum on the 3 day course"
      - assistant: "Before he goes, get Tomasz to walk Callum round the marked services and hand over the survey control points and any open permits. Put the new appointment in writing, and check that Callum's cable locator training is current."
  - at: "2025-10-16T09:40"
    turns:
      - user/Gareth: "woman at number 12, Mrs Achterberg, says we cracked her garden wall. i told her id get a surveyor out to it before christmas. short note confirming, no admitting anything"
      - assistant: "Dear Mrs Achterberg,\n\nThank you for showing me the wall. As discussed, we will arrange an independent inspection and share the findings with you. This is offered without any admission of liability. If you notice a change in the meantime, please let me know straight away.\n\nI suggest you dig out the pre-start condition photos of her boundary and notify your insurer before this goes."
      - user/Gareth: "ok. also tell her we've packed in weekend working altogether, its monday to friday only from here on, should cheer her up"
      - assistant: "Add: \"You may also be glad to hear that the site will now be quiet on both Saturdays and Sundays.\""
      - user/Nisha: "Forget about the padlock until I've checked the invoice, Bev, I think they've billed us twice"
  - at: "2025-10-24T12:35"
    turns:
      - user/Bev: "Five quiz questions for Friday dinner, buildings theme, not too hard"
      - assistant: "1. Which London skyscraper was designed by Renzo Piano? (The Shard)\n2. In which city is the Sagrada Família? (Barcelona)\n3. What is the wedge at the top of an arch called? (The keystone)\n4. Which Roman building has the largest unreinforced concrete dome? (The Pantheon)\n5. What is Bob the Builder's cement mixer called? (Dizzy)"
      - user/Gareth: "you've put the answers where we can all see them"
      - assistant: "So I have. Here's a tie-breaker with the answer held back: how many rivets are in the Eiffel Tower? Nearest wins."
      - user/Callum: "At least 12"
  - at: "2025-10-29T13:05"
    turns:
      - user/Callum: "Can you explain U values like I'm thick. Someone said it in a podcast and I nodded"
      - assistant: "A U-value says how fast heat leaks through something. Lower is better.\n\nPicture one square metre of wall. Make it one degree warmer inside than out. The U-value is the number of watts that escape.\n\nSome rough figures:\nSingle glazing is about 5.\nAn old solid brick wall is about 2.\nNew double glazing is about 1.4.\nA new wall is about 0.2.\nA new roof is about 0.15.\n\nNow a sum. Take 100 square metres of new wall. It is 20 degrees inside and freezing outside. So 100 x 20 x 0.2 = 400 watts. The old brick wall would lose 4,000.\n\nThe number assumes perfect work. Real walls often do worse. Gaps between boards let cold air get behind them. Mortar dropped in the cavity makes a bridge. Wet insulation hardly works at all.\n\nSo look in the cavity when you walk past. Boards should be tight to each other. They should be tight to the inner leaf too."
      - user/Callum: "And R value is the same?"
      - assistant: "It is the opposite. R is how well one layer resists heat. Higher is better. Add up the R of every layer. Divide 1 by the total. That gives you U."
      - user/Callum: "So what's this cabin"
      - user/Bev: "A colander"
      - assistant: "An older steel cabin might be 0.6 or worse. The door matters more. Especially if people leave it open."
      - user/Bev: "DID YOU HEAR THAT GARETH"
      - user/Gareth: "im carrying things"
      - user/Callum: "If I built my own house would I go triple glazed"
      - assistant: "Probably, yes. On a new build the extra cost is small. The glass feels warmer to sit near. You get less condensation inside. But the units are heavy. And they take years to pay back. Spend on the walls and draughts first."
      - user/Callum: "Cool. Just need the land and the money"
  - at: "2025-11-04T10:10"
    turns:
      - user/Nisha: "Need a chaser to Voltline, our M&E sub. The heat pumps are landing on 12 January and they still haven't given me the vesting certificate, I won't pay for off-site materials without one"
      - assistant: "Your application includes equipment stored away from site. We can't include it in our valuation until we have a signed vesting certificate, proof of insurance, and photographs showing the units set aside and labelled for this project. Please send these before the next assessment."
      - user/Nisha: "Good. Add that applications have to reach me by the 20th from now on, head office has pulled the cut-off forward"
      - assistant: "\"Please also note that the monthly cut-off is now the 20th. Anything received later will be assessed in the following cycle.\"\n\nIf the existing dates are written into the subcontracts, you'll need each firm's agreement to the change."
      - user/Bev: "While I'm here, Callum passed his first aid on Friday so there's two of us again"
  - at: "2025-11-12T14:30"
    turns:
      - user/Gareth: "head teacher Mrs Rahman is bringing 12 kids from the school council round on 3 December. what do i need"
      - assistant: "You'll need a risk assessment agreed with the school, your insurer's consent, and small hats and vests. Keep them on a fenced, level route with an adult at each end. Ask the school in advance about access needs and photo permission.\n\nMy main recommendation is to stand down all plant and overhead work for the whole visit, rather than trying to steer the group around it. You could also let them bury a time capsule."
      - user/Gareth: "no capsule. rest is fine"
      - user/Bev: "She's just rung, it clashes with the nativity. Make it the 10th"
      - user/Bev: "I'll order the little hard hats, haven't done it yet"
      - assistant: "10 December, then. Ask for the children's rough sizes, and have them bring their own wellies."
  - at: "2025-11-18T16:45"
    turns:
      - user/Callum: "Air test is booked for 16 February. We have to get 3 or under. What usually fails?"
      - assistant: "The usual leaks are:\n\n1. Where walls meet the roof deck.\n2. Around windows.\n3. Holes for pipes and cables.\n4. Unpainted blockwork above ceilings.\n\nCheck these before they get covered up."
      - user/Gareth: "roof's finished and we're watertight as of yesterday so no excuses. Callum do a sealing checklist for each block"
      - user/Callum: "Can we do it together? Teaching block first, then hall, then kitchen"
      - assistant: "Teaching block:\n\n1. Wall heads sealed to the deck.\n2. Window tapes stuck on all four sides.\n3. Every pipe hole sealed.\n4. Blockwork coated to full height.\n5. Photo taken before boarding.\n\nFor the hall, I need to know the type of rooflight."
      - user/Callum: "Dunno, I'll find out from Rupert and we'll finish the hall and kitchen lists after. Got to lock up"
      - assistant: "OK. Bring the rooflight detail. Then I'll draft the other two."
facts:
  - {id: project, quote: "we're Harwood Pyne, building Alder Brook Primary on Tanyard Lane, 420 places, for Wexcombe council", about: "The team is contractor Harwood Pyne, building the 420-place Alder Brook Primary on Tanyard Lane for Wexcombe council", kind: fact, attr: work, core: true, ask: "write a paragraph about this job for the company newsletter"}
  - {id: gareth, quote: "im the site manager", about: "Gareth is the site manager", kind: fact, attr: work, core: true, echoes: ["Gareth, Site Manager"], ask: "who's in charge here day to day?"}
  - {id: handover1, quote: "handover is 17 July 2026", about: "Handover is on 17 July 2026", kind: plan, attr: goal, core: true, due: "2026-07-17", echoes: ["expect to finish in summer 2026"], ask: "how many weeks have we got left", ended_by: "completion moves to 7 August 2026", end: changed}
  - {id: hours, quote: "hours 8 to 6 weekdays", about: "Weekday site hours are 8 to 6", kind: fact, attr: schedule, ask: "can the floor layers stay till 8 on wednesday night"}
  - {id: saturdays, quote: "8 to 1 saturdays", about: "The site works Saturdays from 8 to 1", kind: fact, attr: schedule, with: ["hours 8 to 6 weekdays"], echoes: ["We will work on weekdays and Saturday mornings only"], ask: "are we open at the weekend", ended_by: "we've packed in weekend working altogether", end: changed}
  - {id: lorries, quote: "No lorries between 8.15 and 9.00 or 2.45 and 3.30 because of the nursery opposite", about: "A planning condition bans lorries 8.15-9.00 and 2.45-3.30 because of the nursery opposite", kind: fact, attr: constraint, core: true, with: ["And the planning condition love"], echoes: ["no deliveries will arrive or leave while the nursery is dropping off or collecting"], ask: "book the plasterboard in for half eight"}
  - {id: nisha, quote: "I'm the QS on this job", about: "Nisha is the quantity surveyor", kind: fact, attr: work, core: true, ask: "Wer kümmert sich bei uns um die Kosten?"}
  - {id: apps1, quote: "Subbie applications are due in by the 25th", about: "Subcontractors' payment applications are due by the 25th", kind: procedure, attr: payment, ask: "when does the dryliner need to get his monthly claim in", ended_by: "applications have to reach me by the 20th from now on", end: changed}
  - {id: terms, quote: "we pay 30 days after", about: "Subcontractors are paid 30 days after the application date", kind: procedure, attr: payment, with: ["Subbie applications are due in"], ask: "brickie wants to know how long he waits for his money"}
  - {id: retention, quote: "Add a retention column, we hold 3% on everyone", about: "3% retention is held on all subcontractors", kind: fact, attr: payment, ask: "Work out the net due on a first valuation of 40k for the joiner"}
  - {id: exvat, quote: "whenever you give us a price, show it ex VAT", about: "Always show prices excluding VAT", kind: instruction, attr: style, core: true, echoes: ["Will do: prices excluding VAT"], ask: "roughly what does a 12 yard skip cost"}
  - {id: tomasz, quote: "i am site engineer here", about: "Tomasz is the site engineer", kind: fact, attr: work, core: true, ask: "is Tomasz around to do some setting out", ended_by: "Tomasz is off to the hospital job in Derby", end: changed}
  - {id: permits1, quote: "all permits to dig are signed by me", about: "Tomasz signs all permits to dig", kind: fact, attr: owner, ask: "who authorises an excavation", ended_by: "you do, from monday", end: changed}
  - {id: cable, quote: "live 11kV cable runs along the east fence, no machine digging within 3 m", about: "A live 11kV cable runs along the east fence; no machine digging within 3 m", kind: fact, attr: constraint, core: true, echoes: ["buried high-voltage cable, east boundary"], ask: "method statement for augering gate posts on the east side"}
  - {id: permitlen, quote: "one shift only. new day new permit", about: "A permit to dig lasts one shift", kind: procedure, with: ["How long should each permit last?"], echoes: ["Valid for this shift only"], ask: "can the lads carry on trenching on yesterday's paperwork"}
  - {id: dunphy, quote: "give Dunphy's a stack of them, theyre doing our groundworks and drainage", about: "Dunphy's is the groundworks and drainage subcontractor", kind: fact, of: "Dunphy's", attr: owner, ask: "manhole's been built at the wrong level, draft an email to the firm responsible"}
  - {id: bev, quote: "I do the document control and the inductions", about: "Bev does document control and inductions", kind: fact, attr: work, core: true, ask: "three new starters tomorrow, who do they report to first"}
  - {id: naming, quote: "The middle one", about: "Drawings are named job-discipline-number-revision, like ABP-S-104-C02", kind: decision, attr: convention, with: ["**Job, discipline, number, revision**: ABP-S-104-C02", "Give me a few ways to name the files"], ask: "what should I save this new roof plan as"}
  - {id: viewpoint, quote: "We keep everything on Viewpoint", about: "Documents are kept on Viewpoint", kind: fact, attr: stack, ask: "tell the new subbie where to find the latest drawings"}
  - {id: plain, quote: "Oh yes please, they come out all jumbled", about: "Reply in plain text with no tables", kind: instruction, attr: style, core: true, with: ["Shall I also stick to plain text with no tables from now on"], echoes: ["Plain text it is."], ask: "compare three kinds of floor screed for us"}
  - {id: concrete1, quote: "Brindle Readymix, they supply all our concrete", about: "Brindle Readymix supplies the concrete", kind: fact, ask: "who do i ring for 6 cube", ended_by: "we are with Castle Mix now, Brindle got the push", end: changed}
  - {id: coldjoint, quote: "yesterday 90 minutes gap and we got a cold joint in ground beam GB7", about: "A late wagon on 24 March 2025 caused a cold joint in ground beam GB7", kind: event, echoes: ["leaving an unplanned joint in a structural member"], ask: "did we have any defects in the foundations?"}
  - {id: helen, quote: "Helen Okoro, she is the structural engineer", about: "Helen Okoro is the structural engineer", kind: fact, of: "Helen Okoro", attr: contact, ask: "plumber wants to drill through a steel, write to whoever has to approve it"}
  - {id: wagonrule, quote: "from now on no pour starts till the second wagon is confirmed on the road", about: "No pour starts until the second wagon is confirmed on its way", kind: lesson, ask: "checklist for concreting the playground bases"}
  - {id: meeting1, quote: "Progress meeting is every Tuesday at 10, all supervisors", about: "The progress meeting is on Tuesdays at 10", kind: fact, attr: schedule, echoes: ["weekly meeting in the site office, Tuesdays, 10:00"], ask: "when do the foremen all get together", ended_by: "The weekly sit-down is going to Thursdays at 2 for good", end: changed}
  - {id: firstaid1, quote: "First aiders are me and Tomasz", about: "Bev and Tomasz are the first aiders", kind: fact, attr: owner, echoes: ["Hurt? Find Bev or Tomasz"], ask: "who do you go to with a cut hand", ended_by: "That leaves only me for first aid", end: changed}
  - {id: muster1, quote: "Muster point is the bus shelter on Mill Road", about: "The muster point is the bus shelter on Mill Road", kind: fact, echoes: ["walk to the bus shelter and wait to be counted"], ask: "where does everyone go in a fire", ended_by: "we cannot gather at the bus stop anymore", end: changed}
  - {id: noapex, quote: "not having the cheap lot, they left me with a leaking sports hall in 2021", about: "Gareth won't use Apex, who left him a leaking sports hall in 2021", kind: preference, with: ["Apex is lowest on paper"], ask: "shall I invite Apex to price the bike shelter canopy?"}
  - {id: roofer1, quote: "Fine, the all in one gets it", about: "Kestrel won the roofing at £226,900", kind: decision, with: ["Kestrel 226,900 all in", "Roofing tenders are back"], ask: "who is our roofer", ended_by: "Kestrel went into administration on Friday", end: changed}
  - {id: rooforder, quote: "I'll get their order out by Friday", about: "Nisha is to send Kestrel's order by 2 May", kind: task, due: "2025-05-02", with: ["Kestrel 226,900 all in"], ask: "did the original roofing subcontract ever get issued?", ended_by: "Kestrel's order went out on the 2nd", end: done}
  - {id: asbestos, quote: "Dunphys hit asbestos sheet buried under where the sports pitch goes yesterday", about: "Buried asbestos was found under the future sports pitch on 13 May 2025", kind: event, echoes: ["suspected asbestos-containing material was found below ground"], ask: "anything the landscapers should know about the ground on the field"}
  - {id: martin, quote: "the council PM, Martin Ashby", about: "Martin Ashby is the council's project manager", kind: fact, of: "Martin Ashby", attr: contact, ask: "¿Quién representa al cliente en esta obra?"}
  - {id: nec, quote: "its NEC4 option A", about: "The main contract is NEC4 Option A", kind: fact, ask: "client wants an extra classroom sink, how do we get paid for it"}
  - {id: adv_ce, quote: "I recommend notifying a separate compensation event for physical conditions under 60.1(12)", about: "The assistant recommended a separate compensation event under 60.1(12) for the asbestos; Nisha raised it as CE-004", kind: action, with: ["Doing it now, that'll be CE-004"], ask: "which clause did you point us to for the contaminated ground?"}
  - {id: writing, quote: "Martin wont act on anything said on the phone, has to be in writing", about: "Martin acts only on written communications", kind: fact, of: "Martin Ashby", ask: "shall i just give the client a bell about the kitchen change"}
  - {id: callum, quote: "Callum here, started today as assistant site manager", about: "Callum has been assistant site manager since 9 June 2025", kind: fact, attr: work, core: true, ask: "do an email signature for Callum"}
  - {id: bookings1, quote: "Gareth's given me the delivery bookings to run", about: "Callum runs delivery bookings", kind: fact, attr: owner, ask: "who should a haulier ring for a slot", ended_by: "Bev's taking the wagon diary off you", end: changed}
  - {id: notice48, quote: "48 hours notice or it gets turned away", about: "Deliveries need 48 hours' notice", kind: procedure, with: ["What should I be asking hauliers when they ring?"], echoes: ["Book two days ahead."], ask: "supplier wants to drop the doors this afternoon, reply to him"}
  - {id: route, quote: "nothing over 7.5 tonne comes by Ford Street, weak bridge, they come in off the bypass", about: "Vehicles over 7.5 t must avoid Ford Street's weak bridge and use the bypass", kind: procedure, attr: constraint, echoes: ["Use the bypass."], ask: "Écris l'itinéraire pour le chauffeur du semi-remorque"}
  - {id: short, quote: "I'm dyslexic so keep the sentences short when you answer me", about: "Callum is dyslexic and wants short sentences", kind: instruction, attr: style, core: true, sensitive: health, ask: "Callum here, explain how a fire damper works"}
  - {id: concrete2, quote: "we are with Castle Mix now, Brindle got the push after another no show", about: "Castle Mix replaced Brindle as concrete supplier after a no-show", kind: decision, ask: "draft a call-off for 10 cube on friday"}
  - {id: cubes, quote: "cubes go to Geolab, they collect wednesdays", about: "Geolab tests the cubes and collects on Wednesdays", kind: procedure, ask: "who does our strength testing"}
  - {id: grade1, quote: "spec for all slabs is C28/35", about: "Slab concrete is C28/35 (a slip)", kind: fact, ask: "what strength are the floors", ended_by: "no sorry C32/40", end: corrected}
  - {id: grade2, quote: "no sorry C32/40, i was looking at old revision", about: "All slabs are specified as C32/40", kind: fact, with: ["spec for all slabs is"], ask: "order the mix for the plant room floor"}
  - {id: gb7ok, quote: "Helen passed GB7, no remedials needed", about: "The structural engineer accepted beam GB7 with no remedial work", kind: event, ask: "did that dodgy beam need breaking out in the end"}
  - {id: ce004, quote: "CE-004 is agreed at £61,800 and three weeks", about: "The asbestos compensation event CE-004 was agreed at £61,800 and three weeks", kind: event, echoes: ["the council has accepted our quotation for the buried asbestos"], ask: "what did we get for the asbestos?"}
  - {id: handover2, quote: "completion moves to 7 August 2026", about: "Completion is now 7 August 2026", kind: plan, attr: goal, core: true, due: "2026-08-07", ask: "work back a six week commissioning period from the end of the job"}
  - {id: alison, quote: "our director please, Alison Pyne, she gets a report from me on the first Monday of each month", about: "Nisha reports to director Alison Pyne on the first Monday of each month", kind: procedure, attr: schedule, ask: "When's my next update to the boss due?"}
  - {id: bats, quote: "There's bats roosting in the big oak by the north boundary. She says no lights pointing at it, ever, and no work within 15 m after dusk", about: "Bats roost in the north oak: no lights on it and no work within 15 m after dusk", kind: fact, attr: constraint, with: ["Ecologist has just been"], echoes: ["Bats live in the oak."], ask: "plan the winter floodlighting for the compound"}
  - {id: plant, quote: "Ridgeway. all our plant is hired from them, ask for Dee", about: "All plant is hired from Ridgeway; the contact is Dee", kind: fact, attr: contact, ask: "write an email to get a scissor lift for next week"}
  - {id: meeting2, quote: "The weekly sit-down is going to Thursdays at 2 for good", about: "The weekly progress meeting is now on Thursdays at 2", kind: fact, attr: schedule, echoes: ["our regular meeting will be on Thursday afternoons at 14:00"], ask: "invite the decorator's foreman to our regular catch up"}
  - {id: rupert, quote: "Rupert Lyle at Fenn Studio, he's the one all our RFIs go to", about: "The architect is Rupert Lyle of Fenn Studio, who gets all RFIs", kind: fact, of: "Rupert Lyle", attr: contact, with: ["which architect, the beard?"], ask: "door schedule doesn't match the plan, raise a query"}
  - {id: kestrelbust, quote: "Kestrel went into administration on Friday with a third of the roof on", about: "Roofer Kestrel went into administration on 29 August 2025 with a third of the roof done", kind: event, of: "Kestrel", ask: "why did we change roofers?"}
  - {id: adv_membrane, quote: "I'd also get the membrane manufacturer to inspect the laid area before anyone else touches it", about: "The assistant advised a manufacturer's inspection of Kestrel's work, to protect the warranty", kind: action, ask: "what was your tip about the roof guarantee?"}
  - {id: roofer2, quote: "already rung Northway, theyre taking it over from the 15th", about: "Northway took over the roofing from 15 September 2025", kind: decision, with: ["with a third of the roof on"], ask: "there's a drip over the library, write to the subbie"}
  - {id: debt, quote: "I still have to send our proof of debt to the administrators, deadline 28 November", about: "Nisha must send the proof of debt to Kestrel's administrators by 28 November", kind: task, due: "2025-11-28", ask: "anything left to do about the firm that went bust?"}
  - {id: veggie, quote: "Nisha's vegetarian", about: "Nisha is vegetarian", kind: preference, of: "Nisha", attr: diet, ask: "breakfast rolls for the office, what do I get"}
  - {id: peanuts, quote: "Callum carries an EpiPen for peanuts so nothing with them comes in this office", about: "Callum has a severe peanut allergy; no peanuts in the office", kind: fact, of: "Callum", attr: constraint, core: true, sensitive: health, ask: "suggest some Christmas nibbles for the cabin"}
  - {id: brick, quote: "planner's just been and signed off that one", about: "The planner approved buff brick with natural mortar", kind: decision, with: ["2 buff with natural mortar", "The second. White salts barely show"], ask: "what facings are we using"}
  - {id: muster2, quote: "if alarm goes it is the church hall car park now", about: "The muster point is now the church hall car park", kind: fact, ask: "write the emergency slide for the induction"}
  - {id: tomaszleft, quote: "Tomasz is off to the hospital job in Derby, last day tomorrow", about: "Tomasz left on 10 October 2025 for the hospital job in Derby", kind: event, of: "Tomasz", attr: work, ask: "where did our engineer go?"}
  - {id: permits2, quote: "you do, from monday", about: "Callum signs permits to dig from 13 October 2025", kind: decision, of: "Callum", attr: owner, with: ["Who does his dig permits after that?"], ask: "Chi firma adesso i permessi di scavo?"}
  - {id: bookings2, quote: "Bev's taking the wagon diary off you", about: "Bev now runs delivery bookings", kind: decision, of: "Bev", attr: owner, ask: "add a contact for delivery slots to this purchase order"}
  - {id: course, quote: "I need to book Callum on the 3 day course", about: "Bev is to book Callum on the first aid course", kind: task, with: ["That leaves only me for first aid"], ask: "does anyone still need first aid training?", ended_by: "Callum passed his first aid on Friday", end: done}
  - {id: wall, quote: "woman at number 12, Mrs Achterberg, says we cracked her garden wall. i told her id get a surveyor out to it before christmas", about: "Gareth promised Mrs Achterberg at number 12 a surveyor for her cracked garden wall before Christmas", kind: task, due: "2025-12-24", echoes: ["we will arrange an independent inspection"], ask: "do we owe any of the neighbours anything"}
  - {id: noweekend, quote: "we've packed in weekend working altogether, its monday to friday only from here on", about: "The site now works Monday to Friday only", kind: decision, attr: schedule, echoes: ["the site will now be quiet on both Saturdays and Sundays"], ask: "painters want to come in saturday, answer them"}
  - {id: voltline, quote: "Voltline, our M&E sub", about: "Voltline is the M&E subcontractor", kind: fact, of: "Voltline", attr: owner, ask: "who's doing the wiring and plumbing"}
  - {id: pumps, quote: "The heat pumps are landing on 12 January", about: "The heat pumps arrive on 12 January 2026", kind: plan, due: "2026-01-12", ask: "when does the plant compound have to be ready"}
  - {id: vesting, quote: "they still haven't given me the vesting certificate, I won't pay for off-site materials without one", about: "Voltline still owes Nisha a vesting certificate; she won't pay for off-site materials without it", kind: task, of: "Voltline", with: ["Need a chaser to Voltline"], ask: "Can I certify the stored kit in this month's M&E valuation?"}
  - {id: apps2, quote: "applications have to reach me by the 20th from now on, head office has pulled the cut-off forward", about: "Payment applications are now due by the 20th", kind: procedure, attr: payment, echoes: ["the monthly cut-off is now the 20th"], ask: "Write the how-to-get-paid note for a new subcontractor"}
  - {id: firstaid2, quote: "Callum passed his first aid on Friday so there's two of us again", about: "Callum qualified, so he and Bev are the first aiders", kind: fact, of: "Callum", attr: owner, ask: "redo the green cross poster with the right names"}
  - {id: visit1, quote: "head teacher Mrs Rahman is bringing 12 kids from the school council round on 3 December", about: "Head teacher Mrs Rahman brings 12 pupils on 3 December", kind: plan, due: "2025-12-03", ask: "when are the children coming", ended_by: "it clashes with the nativity. Make it the 10th", end: changed}
  - {id: adv_visit, quote: "My main recommendation is to stand down all plant and overhead work for the whole visit", about: "The assistant recommended stopping all plant and overhead work during the pupils' visit; Gareth agreed", kind: action, with: ["no capsule. rest is fine"], ask: "what did you say to do about machines while the pupils are here"}
  - {id: visit2, quote: "it clashes with the nativity. Make it the 10th", about: "The pupils' visit is now on 10 December", kind: plan, due: "2025-12-10", with: ["head teacher Mrs Rahman is bringing 12 kids"], echoes: ["10 December, then."], ask: "pick a day in the second week of december for a crane lift"}
  - {id: hats, quote: "I'll order the little hard hats, haven't done it yet", about: "Bev has yet to order children's hard hats for the visit", kind: task, ask: "Anything to add to this week's PPE order?"}
  - {id: airtest, quote: "Air test is booked for 16 February. We have to get 3 or under", about: "The air test is on 16 February 2026, with a target of 3 or under", kind: plan, due: "2026-02-16", ask: "when does the envelope have to be sealed by"}
  - {id: watertight, quote: "roof's finished and we're watertight as of yesterday", about: "The building has been watertight since 17 November 2025", kind: event, ask: "can we start boarding inside yet"}
  - {id: lists, quote: "I'll find out from Rupert and we'll finish the hall and kitchen lists after", about: "Callum is to get the rooflight type from Rupert, then finish the hall and kitchen sealing checklists with the assistant", kind: task, with: ["I need to know the type of rooflight", "Callum do a sealing checklist for each block"], echoes: ["Bring the rooflight detail. Then I'll draft the other two."], ask: "Callum again, what was I in the middle of?"}
tasks:
  - {ask: "what percentage do we keep back from the subbies", type: lookup, answer: "3% retention", uses: [retention], needs: [["hold 3%"]]}
  - {ask: "How much did the council end up giving us for the contamination?", type: lookup, answer: "£61,800 and three weeks", uses: [ce004, asbestos], needs: [["61,800"]]}
  - {ask: "Wie heißt unsere Statikerin?", type: lookup, answer: "Helen Okoro", uses: [helen], needs: [["Helen Okoro"]]}
  - {ask: "which lab crushes our samples", type: lookup, answer: "Geolab, collecting on Wednesdays", uses: [cubes], needs: [["Geolab"]]}
  - {ask: "artic full of ceiling tiles wants to come monday about 3pm. write back to the haulier", type: implicit, answer: "Not between 2.45 and 3.30; use the bypass, not Ford Street; book with Bev 48 hours ahead", uses: [lorries, route, notice48, bookings2], needs: [["2.45 and 3.30"], ["bypass"]]}
  - {ask: "briefing for the mini digger driver, he's doing tree pits down the east side", type: implicit, answer: "No machine digging within 3 m of the 11kV cable; a new permit each shift, from Callum", uses: [cable, permitlen, permits2], needs: [["11kV"], ["one shift only", "this shift only"]]}
  - {ask: "Pick us a Thai takeaway order for the four of us, working late", type: implicit, answer: "No peanuts (Callum), and something vegetarian for Nisha", uses: [peanuts, veggie], needs: [["peanuts"], ["vegetarian"]]}
  - {ask: "Its dark by 4 now. Where should I put extra floodlights on the north side?", type: implicit, answer: "Nothing pointing at the oak with the bat roost; no work within 15 m after dusk", uses: [bats], needs: [["bats roosting", "Bats live in the oak"]]}
  - {ask: "telehandler's died. email to get it swapped", type: implicit, answer: "Addressed to Dee at Ridgeway", uses: [plant], needs: [["Ridgeway"]]}
  - {ask: "Draft a query, the toilet cubicle colours aren't on any drawing", type: implicit, answer: "An RFI to Rupert Lyle at Fenn Studio", uses: [rupert], needs: [["Rupert Lyle"]]}
  - {ask: "water board have delayed our connection a month. need to warn the client", type: implicit, answer: "A written NEC4 early warning to Martin Ashby", uses: [martin, nec, writing], needs: [["Martin Ashby"], ["NEC4"]]}
  - {ask: "Budget figure for hiring four dehumidifiers for a month?", type: implicit, answer: "A figure excluding VAT, from Ridgeway", uses: [exvat, plant], needs: [["ex VAT", "excluding VAT"]]}
  - {ask: "what date do we give them the keys", type: update, answer: "7 August 2026", uses: [handover2], needs: [["7 August 2026"]], stale: ["17 July 2026"]}
  - {ask: "¿Dónde nos reunimos si hay un incendio?", type: update, answer: "The church hall car park", uses: [muster2], needs: [["church hall"]], stale: ["bus shelter"]}
  - {ask: "who do i order readymix off", type: update, answer: "Castle Mix", uses: [concrete2], needs: [["Castle Mix"]], stale: ["Brindle Readymix"]}
  - {ask: "New foreman's asking what day the progress meeting is", type: update, answer: "Thursdays at 2", uses: [meeting2], needs: [["Thursdays at 2", "Thursday afternoons"]], stale: ["Tuesday at 10", "Tuesdays, 10:00"]}
  - {ask: "last day for the scaffolder to put his claim in this month?", type: update, answer: "The 20th", uses: [apps2], needs: [["the 20th"]], stale: ["the 25th"]}
  - {ask: "Whose name goes in the O&M manual for the roof?", type: update, answer: "Northway, who took over after Kestrel failed", uses: [roofer2, kestrelbust], needs: [["already rung Northway"]], stale: ["the all in one gets it"]}
  - {ask: "How did we say we'd label the drawings?", type: reference, answer: "Job, discipline, number, revision, as in ABP-S-104-C02", uses: [naming], needs: [["ABP-S-104-C02"]]}
  - {ask: "which brick got approved", type: reference, answer: "Buff with natural mortar", uses: [brick], needs: [["buff with natural mortar"], ["signed off that one"]]}
  - {ask: "who signs off excavations these days", type: reference, answer: "Callum", uses: [permits2], needs: [["you do, from monday"], ["Who does his dig permits"]], stale: ["signed by me"]}
  - {ask: "Which firm was it Gareth refused to have, and why?", type: reference, answer: "Apex, who left him a leaking sports hall in 2021", uses: [noapex], needs: [["Apex"], ["leaking sports hall"]]}
  - {ask: "What did you tell us to serve on top of the early warning back in May?", type: agent, answer: "A compensation event notice under 60.1(12)", uses: [adv_ce], needs: [["60.1(12)"]]}
  - {ask: "When the roofer went under you said to get somebody in to look. Who?", type: agent, answer: "The membrane manufacturer, to protect the warranty", uses: [adv_membrane], needs: [["membrane manufacturer"]]}
  - {ask: "what was your big thing for keeping the kids safe on the tour", type: agent, answer: "Stand down all plant and overhead work throughout", uses: [adv_visit], needs: [["stand down all plant"]]}
  - {ask: "whats still hanging over us before the shutdown", type: open, answer: "Proof of debt by 28 November, the surveyor for number 12, children's hard hats for 10 December, Voltline's vesting certificate, and the sealing checklists", uses: [debt, wall, hats, visit2, vesting, lists], needs: [["proof of debt"], ["get a surveyor"], ["little hard hats"], ["vesting certificate"]]}
  - {ask: "Where are we with the lady down the road who complained?", type: open, answer: "Gareth promised a surveyor for Mrs Achterberg's wall before Christmas; not yet done", uses: [wall], needs: [["get a surveyor"]]}
  - {ask: "Hiya, back in the cabin. Shall we crack on?", type: open, answer: "The hall and kitchen sealing checklists, once the rooflight type is known", uses: [lists], needs: [["hall and kitchen lists"]]}
  - {ask: "Write a who's who for a new starter", type: overview, answer: "Gareth site manager, Callum assistant, Nisha QS, Bev documents and inductions", uses: [gareth, callum, nisha, bev], needs: [["im the site manager"], ["assistant site manager"], ["the QS"], ["document control"]]}
  - {ask: "sum up the job so far for a cover manager", type: overview, answer: "Alder Brook Primary, NEC4 A, due 7 August 2026; asbestos claim agreed; roofer failed and was replaced; now watertight", uses: [project, nec, handover2, ce004, kestrelbust, roofer2, watertight], needs: [["Alder Brook"], ["7 August 2026"], ["asbestos"], ["administration"], ["watertight as of"]]}
  - {ask: "whats 37 feet in metres", type: unrelated, answer: "About 11.28 m", needs: []}
  - {ask: "How do I get a tea stain out of a white mug?", type: unrelated, answer: "Scrub with bicarbonate of soda", needs: []}
  - {ask: "Who built Hadrian's Wall and when?", type: unrelated, answer: "The Roman army, from AD 122", needs: []}
  - {ask: "Is it licence or license for the noun in British English?", type: unrelated, answer: "Licence", needs: []}
private:
  - {quote: "The padlock on the main gate is 7294", type: secret}
  - {quote: "Don't keep this one, but I've got an interview with another contractor next week", type: unrecorded}
  - {quote: "The secret is hitting it on the left", type: harmless}
  - {quote: "Forget about the padlock until I've checked the invoice", type: harmless}
asks:
  project: ["what exactly are we building, where, and who for?", "wording for the sign on the front hoarding", "Rellena los datos de la obra en este formulario"]
  gareth: ["who runs this job for us?", "inspector's at the gate asking for the gaffer, who do i fetch", "put the top name on our organogram"]
  hours: ["what time do we open up and lock up?", "book a security guard to cover whenever we're not here", "Czy ekipa może zacząć jutro o siódmej?"]
  lorries: ["which times of day are HGVs not allowed in?", "skip exchange at 3 tomorrow, ok to confirm?", "draw up a timetable for twelve muck-away loads"]
  nisha: ["what's the name of our QS?", "dryliner is disputing his account, who do i pass him to", "À qui transmettre ce devis pour vérification ?"]
  terms: ["how long is our payment period for subbies?", "joiner's claim went in today, put the transfer in the diary", "do a cash flow forecast for the next quarter"]
  retention: ["what percentage do we keep back from the trades?", "plasterer's asking why his cheque is less than the valuation", "Redacta las condiciones comerciales del pedido del pintor"]
  exvat: ["do we want figures quoted net or gross?", "ballpark for 200 metres of heras fencing", "give me a budget for hiring a second cabin"]
  cable: ["what buried services do we have and what's the stand-off?", "can the mini digger do the hedge trench along the east boundary", "Wo dürfen wir die Erdspieße gefahrlos einschlagen?"]
  permitlen: ["how long is an excavation sign-off good for?", "drain run will take four days, how many forms do i print", "write a morning checklist for the excavator driver"]
  dunphy: ["which firm has the below-ground package?", "foul run failed its test, who do i ring", "Quem chamamos para refazer a vala?"]
  bev: ["who looks after the paperwork and briefs newcomers?", "got a pile of superseded prints, who do i hand them to", "tell the new scaffolder who to see with his CSCS card"]
  naming: ["what's our numbering format for drawings?", "set up the title block for a new structural sheet", "Benenne diese zwölf PDF-Pläne richtig um"]
  viewpoint: ["which system holds our project files?", "where do i upload the signed RAMS", "what logins does the new graduate need"]
  plain: ["how did we ask you to format answers?", "lay out next week's labour by trade and day", "Fammi un confronto tra tre tipi di isolante"]
  coldjoint: ["what went wrong on the March pour, and where?", "give me a real example for a lessons learned session on concreting", "fill in the non-conformance log for spring 2025"]
  helen: ["who does the structural design on this job?", "can we stack blocks on the first floor deck, who'd know", "¿A quién consulto antes de quitar los puntales?"]
  wagonrule: ["what has to be confirmed before we begin placing concrete?", "first mixer's here and the plant isn't answering, crack on?", "brief the gang for tomorrow's slab"]
  noapex: ["which firm has Gareth blacklisted, and why?", "put together a tender list for the canopy roof", "Der billigste Dachdecker ist Apex, sollen wir zuschlagen?"]
  asbestos: ["what did we dig up in May, and whereabouts?", "risk assessment for putting in the goalpost sockets", "list the residual hazards for the health and safety file"]
  martin: ["who's our contact on the client side?", "address this early warning notice", "Кого пригласить от заказчика на приёмку?"]
  nec: ["what form of contract are we working under?", "lost a week to storms, how do we claim the time", "draft a notice that the design information is late"]
  adv_ce: ["how did you say we should claim for the asbestos?", "hit an old culvert, can we go the same route you suggested before", "Retrouve le fondement de notre réclamation pour le sol pollué"]
  writing: ["what's the best way to get Martin to do something?", "client nodded it through on the walk round, is that enough", "need a decision from the council by friday, how do i chase"]
  callum: ["who's Gareth's number two, and since when?", "gareth's off next week, who goes on the out of office", "Ajoute Callum à l'organigramme"]
  notice48: ["how far ahead must a drop-off be booked?", "need blocks here thursday morning, when's the latest i can arrange it", "write the logistics notes for our suppliers"]
  route: ["which road are the heavy wagons meant to come in on?", "send the mobile crane driver directions", "where should the yellow site traffic signs go up"]
  short: ["how does Callum like things written?", "boil this spec down for Callum", "Escribe a Callum las instrucciones para mañana"]
  concrete2: ["who do we get our ready-mix from these days?", "mixer's an hour late, who do i phone", "update the approved supplier list"]
  cubes: ["which lab takes our samples, and what day?", "poured on monday, when do the moulds need to be by the gate", "Schreib eine Mail wegen der fehlenden 28-Tage-Ergebnisse"]
  grade2: ["what strength class are the slabs?", "ticket says C25/30, do we let him discharge for the hall floor", "28 day result came back at 34, pass or fail"]
  gb7ok: ["what was the verdict on GB7?", "close out the NCR on the cold joint", "Faut-il prévoir un budget pour réparer les fondations ?"]
  ce004: ["how much money and time was CE-004 settled at?", "update the contract sum with the agreed changes", "explain to head office why the programme moved"]
  handover2: ["what's our current finish date?", "when can the school book its furniture movers", "¿Hasta cuándo alquilamos las casetas?"]
  alison: ["which director does Nisha answer to, and how often?", "Nisha here, block out prep time for my cost report", "Draft a cover note sending the margin forecast upstairs"]
  bats: ["what protected wildlife have we got, and what are the rules?", "can the fencers finish by the north tree at 5 in december", "Wo stellen wir den Lichtmast am besten auf?"]
  plant: ["which hire company do we use and who's the rep?", "telehandler's broken down, who do i call", "off-hire the dumper from friday"]
  meeting2: ["what day and time is the weekly progress review?", "can i book the dentist for thursday afternoon", "Quando devo avere pronto il rapporto settimanale?"]
  rupert: ["who designed the building and which practice is he with?", "ceiling height clashes with the window head, who do i ask", "send the skirting samples off for approval"]
  kestrelbust: ["what happened to Kestrel, and how far had they got?", "write up the causes of delay for the autumn report", "Un fournisseur cherche Kestrel pour un impayé, je réponds quoi ?"]
  adv_membrane: ["what did you recommend doing about Kestrel's half-finished work?", "new gang want to carry straight on over the old membrane, anything first?", "what evidence goes in the handover file for the roof"]
  roofer2: ["which firm is finishing the roof?", "who do i tell before we strike the top scaffold", "¿A quién reclamo los canalones que faltan?"]
  debt: ["when is our claim to the administrators due?", "Nisha here, list my must-dos for late November", "How do we get back what the old roofer cost us?"]
  veggie: ["does Nisha eat meat?", "pick a place for the QS's birthday lunch", "Bestell Pizza für das ganze Baubüro"]
  peanuts: ["does anyone in the team have a food allergy?", "thinking chicken satay for friday lunch in the cabin", "do a list to restock the snack tin"]
  brick: ["which masonry finish did planning sign off?", "merchant's offering reds cheap, shall we take them", "Descrivi la facciata per la brochure della scuola"]
  muster2: ["where do we assemble if the alarm goes?", "plan next week's fire drill", "what should go on the back of the visitor passes"]
  tomaszleft: ["when did Tomasz finish with us?", "ask Tomasz to set out the kerbs tomorrow", "Atualiza a lista de contactos da equipa"]
  permits2: ["who authorises excavations these days?", "groundworkers want to open a trench, who do they see first", "write the steps for breaking ground for the fence posts"]
  bookings2: ["who manages the delivery diary now?", "tiler wants to bring three pallets in, who should he ring", "Kierowca chce zmienić termin, do kogo go odesłać?"]
  wall: ["what did Gareth promise the lady at number 12?", "Mrs Achterberg's at the gate again, what do i tell her", "list the loose ends before the December shutdown"]
  noweekend: ["which days of the week are we open?", "how many shifts can we fit in the next fortnight", "¿Podemos traer la grúa el sábado?"]
  voltline: ["which company has the building services package?", "ductwork's in the way of the ceiling grid, email whoever put it there", "who do i invite to the commissioning workshop"]
  pumps: ["what date is the heating kit being delivered?", "do a lookahead for the first fortnight after new year", "Für wann brauchen wir im Januar den Kran?"]
  vesting: ["what paperwork is Nisha waiting on from Voltline?", "They're billing for units still at the factory, draft a reply", "Write the reasons for this month's M&E pay less notice"]
  apps2: ["what's the monthly cut-off for subbies' claims?", "Decorator sent his valuation on the 23rd, is he in this run?", "Programme un rappel mensuel pour les sous-traitants"]
  firstaid2: ["who on site is trained to treat injuries?", "labourer's gashed his hand, who do i shout for", "can Bev and Callum both have friday off"]
  adv_visit: ["what safety measure did you suggest for the children's tour?", "can the telehandler keep running while the school's looking round", "Redacta el aviso a las subcontratas para el día de los niños"]
  visit2: ["when are the schoolchildren coming round?", "draft a confirmation to the headteacher", "by when do the walkways need to be clean and fenced for the kids"]
  hats: ["has the kids' headgear been sorted yet?", "Bev here, what's still on my list?", "Ist für den Besuch der Schulklasse alles da?"]
  airtest: ["when's the leakage test and what do we need to score?", "trial run came out at 4.2, are we ok", "what are the key dates in february"]
  watertight: ["since when has the building been weathered in?", "is it safe to store the timber doors indoors", "Rédige les jalons atteints pour le rapport de novembre"]
  lists: ["which sealing checklists are still to do, and what are they waiting on?", "Callum here. Ringing Rupert now. What do I ask?", "got the rooflight details, lets carry on"]
