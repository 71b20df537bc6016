name: warehouse-reno-perth
setting: personal
language: en
now: "2025-11-18"
conversations:
  - at: "2025-02-08T15:12"
    turns:
      - user: "got the keys yesterday to a 1962 brick and tile in bassendean, its a dump. what order do i do things in"
      - assistant: "Congratulations on the new place! What an exciting project. A sensible order is:\n\n1. Safety checks: asbestos, termites and wiring\n2. Roof, gutters and anything else letting water in\n3. Demolition and structural changes\n4. Plumbing and electrical rough-in\n5. Ceilings and plaster\n6. Bathroom and kitchen\n7. Paint, then floors\n8. Outside\n\nWill you be living there during the work, and do you have a budget in mind?"
      - user: "no were renting in cloverdale til its liveable. 85k all up for the reno"
      - user: "and cut the cheerleading. no congrats no great question, just answer. always"
      - assistant: "Understood. Hold back 15 to 20 percent of that, because houses of this age hide problems. Spend first on whatever gets you out of the rental: safe wiring, a dry roof and one working bathroom. The kitchen can wait until you are in."
      - user: "what can i do myself"
      - assistant: "Most non-structural demolition, patching, painting, floor sanding, flat-pack assembly and landscaping. In WA, electrical, plumbing and gas work must be done by licensed trades. Don't cut or sand any cement sheeting until it has been tested."
      - user: "righto"
  - at: "2025-02-13T05:31"
    turns:
      - user: "need a toolbox talk, 2 mins, blokes keep walking thru the forklift lane. im dayshift supervisor at kestrel freight in kewdale, 14 on the crew and none of em listen"
      - assistant: "\"A forklift weighs about as much as three cars, and with a pallet up the driver can't see you. It steers from the rear, so the back swings wider than you expect. From today: stay on the painted walkway, cross only at the marked points, and make eye contact before you step out. If the driver hasn't stopped and waved you on, you wait. The shortcut saves ten seconds. If the walkway is blocked, tell me and I'll get it cleared.\""
      - user: "add no earbuds"
      - assistant: "\"And no earbuds on the floor, not even one. The horn is the only warning you get at a blind corner.\""
      - user: "put my name on the signoff sheet. Troy Vukovic"
      - assistant: "Toolbox talk: pedestrians and forklifts\nPresented by: Troy Vukovic\nDate: ________\n\nI attended this talk and understand the rules.\nName ____________  Signature ____________"
  - at: "2025-02-19T12:20"
    turns:
      - user: "settle an argument. does hot water freeze faster than cold"
      - assistant: "Usually not. Hot water has to cool to the cold water's starting point first. It has won under some conditions, which is called the Mpemba effect, but careful experiments struggle to reproduce it. Evaporation, convection and a warm tray melting into the frost beneath it can all skew the result."
      - user: "so whos buying the iced coffee"
      - assistant: "Whoever said it always does. If they said \"sometimes\", call it a draw."
      - user: "ha"
  - at: "2025-02-25T10:40"
    turns:
      - user: "excel. codes in column A, counted qty in B. other tab has what the system thinks. want the diffrence"
      - assistant: "Assuming the other tab is called System, with codes in A and quantities in B, put this in C2 and fill down:\n\n```\n=B2-XLOOKUP(A2,System!A:A,System!B:B)\n```\n\nA negative number means you counted fewer than the system expects. If the same code sits in several bins, total it first with SUMIF, or every one of those rows will look short."
      - user: "half of em say #N/A"
      - assistant: "The codes probably look identical but aren't. The usual causes:\n\n1. One tab holds them as text and the other as numbers. Look for a small triangle in the corner of the cell.\n2. The export added trailing spaces. Compare LEN of the same code on each tab.\n3. Leading zeros were dropped when the file was opened.\n\nTo fix the first two at once, add a helper column on each tab with =TRIM(A2&\"\") and match on that."
      - user: "spaces"
      - user: "now make the bad ones red"
      - assistant: "Select column C, then Home, Conditional Formatting, Highlight Cells Rules, Less Than, and type 0. Add a second rule in yellow for anything greater than 0. Sort by code afterwards: a shortage next to an equal surplus usually means two similar items were swapped, and nothing is really missing."
      - user: "and keep the top row there when i scroll"
      - assistant: "View, Freeze Panes, Freeze Top Row. To repeat it on paper too, go to Page Layout, Print Titles and choose row 1."
  - at: "2025-03-02T16:45"
    turns:
      - user: "lab results back. eaves and the back fence are asbestos, laundry walls came back clear. do i have to rip it all out"
      - assistant: "No. Bonded sheeting in good condition can stay if it is sealed and left alone. Don't drill, sand or pressure-clean it. Removal makes sense where it is cracked, crumbling or in the way of other work. What state is each in?"
      - user: "eaves fine. fence is snapped in 3 places"
      - assistant: "Then paint the eaves without sanding and have a licensed removalist take the fence. It is a dividing fence, so talk to the neighbour first, as they may owe half of a standard replacement."
      - user: "ok i'll get the fence taken out before winter. old bloke behind is Giuseppe, he already said hed go halves"
      - user: "my daughter Ruby is 9 and has bad asthma so nothing dusty or fumey with her around, ever"
      - assistant: "Keep her away from the broken sheets and off site on removal day. Ask for a clearance certificate and a disposal receipt, and get the neighbour's share in writing, even if it is only a text."
  - at: "2025-03-11T19:50"
    turns:
      - user: "3 rewire quotes. Voltline 14200 incl new board and patching. Hendo Electrical 11800 incl new board no patching. some bloke off facebook 7500 cash"
      - assistant: "Drop the cash quote: you need an electrical safety certificate, and your insurer may ask for it. The other two are $2,400 apart, and the difference is patching. If you can fill chases yourself, that is about two weekends and $200 in materials. Check that both include RCDs on every circuit and interconnected smoke alarms."
      - user: "they do. going the middle one, i can patch"
      - assistant: "Mark every power point and switch on the walls before they start. Adding one during rough-in is cheap, and adding one after plastering is not. Ask for a spare 15 amp circuit if you plan on a welder or a large compressor."
      - user: "how high do i put points, 12 inches?? actually give me measurements in mm from now on, all the tradies talk mm"
      - assistant: "About 300 mm off the floor for general outlets, 1,050 to 1,100 mm for those above a bench, and around 1,000 mm for light switches."
  - at: "2025-03-20T12:08"
    turns:
      - user: "one of the pickers wrote this for his landlord, fix the english: I am live in unit 4 Belmont since two year. My wife is pregnant and the air condition is broke from January. I call three time nobody come. I want fix or I pay less rent"
      - assistant: "\"Dear Property Manager,\n\nI have lived at Unit 4 in Belmont for two years. The air conditioner has been broken since January. I have called three times, but nobody has come to repair it. My wife is pregnant, and the heat is very hard on her.\n\nPlease arrange a repair within seven days. I would also like to discuss a rent reduction for the time it has been out of order.\"\n\nHe should keep paying full rent meanwhile, as withholding it can put him in breach."
      - user: "if they ignore it"
      - assistant: "He can send a written breach notice and then contact Consumer Protection or a community tenancy service. He should keep the dates of his calls and a copy of everything he sends."
      - user: "ta ill tell him"
  - at: "2025-03-29T07:40"
    turns:
      - user: "can a 2016 ranger tow a 1.7t digger on a plant trailer. thats my ute, 3.2 auto"
      - assistant: "Yes. It is rated to 3,500 kg braked, and that machine with trailer and buckets will be roughly 2,400 to 2,600 kg. Above 2,000 kg you need breakaway brakes, so ask whether the trailer needs an in-cab controller. Check the rating on the towbar plate too."
      - user: "its only for today, trenching for stormwater"
      - assistant: "Get the underground service plans before you dig. They often don't show private lines inside the boundary, so hand-dig near the meters and along any likely path from them to the house."
      - user: "done that. my missus Nat is coming to spot and bringing the staffy, Biscuit. anything in an old garden thatll kill him, he eats evrything"
      - assistant: "Look for old snail pellets and rat bait in the shed, oleander, cycads, brunfelsia and fallen cape lilac berries. Bones and scraps in old compost are a risk too. Keep him tied up well away from the machine while it is running."
      - user: "bloody big cape lilac out the front. great"
      - assistant: "Rake up the berries and keep him out the back. Vomiting, drooling or tremors mean a vet straight away."
  - at: "2025-04-09T20:15"
    turns:
      - user: "pulled the carpet up, jarrah boards all the way thru. finish options, short"
      - assistant: "1. Solvent polyurethane: toughest and glossy, but with strong fumes for weeks.\n2. Water-based two-pack: low odour, dries fast, stays clear and wears well.\n3. Hardwax oil: natural look and easy to spot-repair, but needs a refresh every few years."
      - user: "2. satin"
      - assistant: "Plan on one sealer coat and two top coats. Punch the nails first, and sand through 40, 60, 80 and 120 grit. Use a sealer that blocks tannin, or the timber can bleed into the finish. You could hire a professional for the sanding, since drum sanders gouge easily."
      - user: "nah. also Nat wants the walls sage green so thats what were doing apparently"
      - assistant: "It suits red timber. Paint a large sample on two different walls and look at it in the morning and at night before buying the big tins."
      - user: "i hate grey anyway, every flip in perth is grey. never suggest grey"
      - assistant: "No grey. Choose a version that leans yellow, as the cooler ones go flat in a south-facing room."
  - at: "2025-04-17T13:02"
    turns:
      - user: "scanners are down again and im bored. how many pallets fit in a 40ft container"
      - assistant: "For Australian standard pallets at 1,165 mm square, up to 20 on the floor in theory, but two abreast is a very tight fit in a standard container, so many loaders use export pallets instead. Euro pallets go to about 24 or 25."
      - user: "why are ours a diffrent size to everyone"
      - assistant: "They descend from handling equipment that US forces left behind after the Second World War. Australia built a national pallet pool around it, and the size suited rail wagons. By the time shipping containers arrived, all the racking and trucks were built to match."
      - user: "typical. theyre back up"
  - at: "2025-04-22T20:30"
    turns:
      - user: "watching one of them reno shows. they did a whole bathroom in 5 days. how"
      - assistant: "Mostly by hiding the preparation. The design is settled and the materials are on site before filming begins, and a dozen trades are on call around the clock. They use rapid-set screed, fast-curing membrane and heaters, so steps that normally take a day each take hours.\n\nOn an ordinary job the sequence is strip-out, rough-in, sheeting, screed, waterproofing, tiling, grouting and fit-off. Each is a different person with other customers, and several need drying time in between. Three to five weeks is normal, and most of that is waiting."
      - user: "bloke on it just said quote I sold my boat and quit my job to do this. idiot"
      - assistant: "Casting favours people with something to lose. A contestant who says he has taken annual leave and has a sensible contingency fund doesn't make the promo."
      - user: "say i had a second storey, would a spa up there go thru the floor"
      - assistant: "It could. A four-person spa holds around 1,000 litres, so with the shell and the people it is about 1.5 tonnes on four square metres. That is roughly 375 kg per square metre, while a house floor is typically designed for about 150. It would need an engineer and extra beams, with the load carried all the way down to the footings."
      - user: "theyre putting one on the balcony"
      - assistant: "Then there is an engineer standing just out of shot."
  - at: "2025-04-28T18:35"
    turns:
      - user: "physio says ive got a bulging disc L4 L5, no lifting over 15kg. how do i get cement bags and sheets in on my own"
      - assistant: "Have them delivered to the room where they will be used. Split bags into buckets at waist height, use a sack truck on a ramp, and move sheets with a panel trolley. Hire a lifter for ceilings. Twisting under load is the main thing to avoid."
      - user: "brother Dean can do the heavy stuff, hes fifo 2 and 1 out of newman so only every third week"
      - assistant: "Then batch it. Keep a list of two-person jobs and book deliveries for the day he gets home. Fill the other weeks with patching, sanding and measuring."
      - user: "physios every tues 4pm now too. write a text to the plasterer that i cant meet him then"
      - assistant: "\"Hi mate, can't do Tuesday arvo, I've got a standing appointment. Any other day after work suits. Let me know. Cheers.\""
      - user: "add key is in the lockbox code 7319"
      - assistant: "\"If you'd rather look on your own, the key's in the lockbox. I'll send the code separately.\" Change the code once he has finished."
  - at: "2025-05-10T09:25"
    turns:
      - user: "bathroom is 2400 x 1900. how many 600x300 tiles for walls to 2100 high"
      - user: "no wait 2400 x 2100, read the tape wrong"
      - assistant: "The perimeter is 9,000 mm, which gives 18.9 square metres. Take off about 1.7 for the door and you have 17.2. Add 10 percent for cuts and order 19 square metres, or 106 tiles. Get them all from one batch."
      - user: "keeping the bath, Nat reckons you need one for resale"
      - assistant: "A 1,500 mm tub and a 900 mm shower can share the long wall, but it will be tight once the walls are tiled. Mark it out on the floor with tape before the plumber comes."
      - user: "plumber is Sione from Tuala Plumbing, only tradie so far who turns up when he says. what do i need ready for him"
      - assistant: "Have the actual mixers, wastes and toilet on site, along with their spec sheets. Strip the walls, mark the finished floor level, and decide on the vanity width. He sets out from those, and moving a pipe afterwards costs another visit."
  - at: "2025-05-18T20:40"
    turns:
      - user: "if i won lotto and moved to broome and bought a fishing charter what would it make a year"
      - assistant: "As a rough daydream: eight passengers at $400 for 140 days is about $450,000. Fuel, crew, insurance, mooring and maintenance could take $330,000 of that. The wet season shuts you down for months, and one engine rebuild wipes out a year's profit."
      - user: "so less than a truckie"
      - assistant: "Quite possibly, and you would spend the day untangling other people's lines. The lotto-winning move is to be the customer."
      - user: "what are the odds on saturday lotto"
      - assistant: "About 1 in 8.1 million for division one on a single game."
      - user: "back to work then"
  - at: "2025-05-27T17:55"
    turns:
      - user: "fence is gone, got the clearance cert, colorbond is up. Giuseppe still owes me 1350 for his half and i need to chase it. hes 84 and brings us tomatoes, how do i ask without being a prick"
      - assistant: "Do it in person and bring a copy of the invoice: \"Fence has come up well. Here's the bill with your share circled. No rush, and a bit at a time is fine.\" That gives him an easy way to tell you if money is tight."
      - user: "ok. also hendos mob pulled out, too busy. Voltline are doing it instead, matched at 12500"
      - assistant: "Get the new price in writing and check whether patching is still included at that figure. If you paid the first company a deposit, ask for it back in writing today."
      - user: "no deposit. why do they all do this"
      - assistant: "Small firms quote more work than they can do, because they expect to lose most of it. When a builder offers them a run of houses, the one-off job is the first to go."
  - at: "2025-06-07T14:10"
    turns:
      - user: "paint is peeling off the bedroom ceiling in sheets. did it 2 weeks ago. WHAT"
      - assistant: "Is the back of the peeled paint chalky? And does the bare ceiling leave powder on a wet finger?"
      - user: "yes and yes"
      - assistant: "That is kalsomine, an old water-soluble coating that acrylic can't grip. Scrape off the new paint, wash the ceiling with warm water until the sponge comes away clean, let it dry, and apply a binder sealer before repainting. Assume the other ceilings have it too."
      - user: "so lesson learnt, wash and seal every ceiling in this place before paint. 2 weekends down the toilet"
      - assistant: "Test a patch first: seal it, paint it, wait a few days, then press on tape and rip it off. If the paint holds, carry on."
      - user: "and the green looks like a hospital. Nats caved, whole lot is going antique white"
      - assistant: "Use an undercoat over the colour, then two top coats. Mix your tins together in one bucket so the shade is even from room to room."
  - at: "2025-06-16T21:05"
    turns:
      - user: "rubys homework. 3/4 + 2/3. i got 5/7 and she says im wrong"
      - assistant: "She's right. The pieces have to be the same size before you add them. In twelfths, 3/4 is 9/12 and 2/3 is 8/12. Together that is 17/12, or 1 and 5/12."
      - user: "explain it so i can explain it"
      - assistant: "Draw two egg cartons. Fill three quarters of one, which is nine eggs, and two thirds of the other, which is eight. That makes 17 eggs: one full carton and five left over."
      - user: "she says thats what she said"
      - assistant: "Then she can mark the next one."
  - at: "2025-06-25T19:22"
    turns:
      - user: "interview friday with a cold store. act like the manager and grill me"
      - assistant: "Tell me about a time you had to deal with someone who kept turning up late."
      - user: "im just making this one up for practice. i ran a 60 man site in sydney and sacked my own cousin for it"
      - assistant: "What did you try before dismissal, and how did you document it?"
      - user: "told him twice then gave him the flick"
      - assistant: "Out of character: use a real example on the day, because they will probe. Give the situation, what you asked, what you agreed and the result. They want to hear that you looked for the cause and followed a fair process."
      - user: "fine. should i mention tickets. ive got LF and LO forklift and a cert IV in WHS"
      - assistant: "Yes, early, and tie them to something you did, such as cutting near misses or training new starters. Ask them about freezer rotation times and staff turnover. Those two answers tell you how the place is run."
  - at: "2025-07-03T12:15"
    turns:
      - user: "got this text, legit? Hi Dad I dropped my phone in the toilet this is my new number. I have moved to Melbourne and need 900 for bond today can you transfer"
      - assistant: "It is a scam, and a very common one. They send it to thousands of numbers and wait for a parent to supply a name. The pattern is always a new number, a reason they can't talk, and a payment that has to be made today.\n\nDon't reply, since that marks your number as live. Block it, use your phone's report option, and report it to Scamwatch if you have a minute. If a message like this ever seems plausible, ring the person on the number you already have."
      - user: "figured. can i string em along for a laugh"
      - assistant: "You can, but the likely prize is more scam texts. Often it is software at the other end for the first few messages anyway, so you would be wasting only your own lunch break."
      - user: "what do you do if someone did pay. one of the drivers reckons his mum did"
      - assistant: "She should:\n\n1. Ring her bank now, on the number printed on her card, and ask for a recall.\n2. Keep screenshots of the messages and the account details she paid.\n3. Report it through ReportCyber and give the bank the reference.\n4. Change any password she shared, and contact IDCARE if she sent ID.\n5. Ignore anyone who later offers to recover the money for a fee. That is usually the same people.\n\nThe chances drop quickly after the first day, but it is still worth asking."
      - user: "grubs"
  - at: "2025-07-12T10:30"
    turns:
      - user: "moving checklist. handing the rental back on the 26th of july"
      - assistant: "This week: book the truck and the vacate clean, redirect mail, and arrange final meter readings.\nNext week: pack everything but the kitchen, patch picture hooks and weed the garden.\nLast day: photograph every room against the original condition report, return all keys and get a receipt for them."
      - user: "rewires finished and signed off, floors done. bathroom works. we ditched the tub in the end, walk in shower only"
      - assistant: "Then the house is ready enough. Give the floor finish a couple of weeks before laying rugs, and put felt under the furniture before it comes through the door."
      - user: "no kitchen tho. bbq and an airfryer is all we got to cook on til thats in"
      - assistant: "Set up a trestle table near the laundry trough as a wash-up station. Keep the barbecue outdoors, and label one box with the plates, knives and kettle so that it comes off the truck first."
      - user: "nat will love that"
  - at: "2025-07-30T18:48"
    turns:
      - user: "were in. sleeping at basso since saturday, cloverdale keys gone back. house is FREEZING. cheapest fix"
      - assistant: "In order of value: seal the gaps around doors and old wall vents, put batts in the ceiling, then hang heavy curtains. Leave the vents open if you use an unflued gas heater. Is there anything in the roof now?"
      - user: "dead rat. ok ill do ceiling batts myself, has to be before summer"
      - assistant: "Use R4 or better. Turn off the power at the main switch before going up, stay on the joists, and leave the required clearance around downlights and fans."
      - user: "also got the job. start at Banksia Cold Stores in jandakot aug 11, arvo shift supervisor, 2pm to 10. need a resignation letter 2 lines"
      - assistant: "\"Please accept this as notice of my resignation, with my final day to be Friday 8 August. Thank you for the opportunity, and I will make sure the handover is complete.\" Check your contract's notice period, since that is less than two weeks."
      - user: "boss already ok'd it. dont keep this bit but im only leaving cos he fiddles the overtime sheets"
      - assistant: "Understood. That stays out of the letter."
  - at: "2025-08-06T20:02"
    turns:
      - user: "dean just bought a place in mandurah and hes asking me if he needs council approval for a patio. like im the expert now"
      - assistant: "He will almost certainly need a building permit, and possibly planning approval if it sits close to a boundary. Patio companies usually lodge it with the engineer's drawings for a fee. He should confirm with the council before paying a deposit."
      - user: "what if he just builds it"
      - assistant: "The council can order it removed, and unapproved structures tend to surface when he sells. Approval after the fact costs more and needs a surveyor to certify footings that are already buried."
      - user: "hes gonna just build it"
      - assistant: "Then he should at least photograph the footing holes with a tape measure in them."
  - at: "2025-08-19T10:15"
    turns:
      - user: "physio had to shift cos of the new hours, its thursday 9am now. she cleared me to lift normal again too as long as i do the exercises. give me a 10 min warmup for before work"
      - assistant: "Two minutes of brisk walking, ten cat-camels, eight bird-dogs a side, twelve glute bridges, ten hip hinges and ten slow squats. Stop anything that sends pain down a leg, and let her programme take priority over this one."
      - user: "ok. and what do i eat, its minus 22 in there and im starving by 6. no mushrooms cant stand em"
      - assistant: "Take a wide-mouth thermos of something heavy: beef and barley soup, chilli with rice, or pea and ham. Add a couple of boiled eggs and a banana for the first break. Drink water even if you aren't thirsty, because the air is very dry.\n\nWant me to put a rough cost on whatever I suggest from here on?"
      - user: "yeah do that, everything"
      - assistant: "Soup is about $3 a serve, chilli about $4, and a decent thermos about $40."
  - at: "2025-08-25T10:50"
    turns:
      - user: "how do i sharpen a chisel properly. full version"
      - assistant: "You need a double-sided stone of about 1000 and 6000 grit (around $50) and a honing guide (around $25).\n\n1. Flatten the back. Lay the last 25 mm flat on the coarse side and rub until the scratches are even right up to the edge. This only needs doing once.\n2. Set the guide to 25 degrees and work the bevel on the coarse side until you can feel a fine burr across the full width of the back.\n3. Raise the angle to 30 degrees and take ten strokes on the fine side. That makes a tiny second bevel, which does the cutting.\n4. Lay the back flat on the fine side and draw it towards you to remove the burr.\n5. Strop on a scrap of leather with polishing compound.\n6. Dry the blade and wipe it with oil.\n\nIt is sharp when it takes a clean shaving from the end grain of pine. If the edge reflects light, it is still blunt. Use the whole surface of the stone so you don't wear a hollow in the middle, and touch up often: thirty seconds now and then saves starting again."
      - user: "what if someone opened a paint tin with it and theres a chunk out"
      - assistant: "Grind back past the chip first. Coarse wet-and-dry paper on a flat tile will do it in about fifteen minutes, for $3. A bench grinder is faster, but dip the blade in water every few seconds. If the tip turns blue it has lost its hardness, and you have to grind that part away too."
      - user: "the someone was me"
      - assistant: "A paint tin opener is about $2."
  - at: "2025-08-31T11:20"
    turns:
      - user: "kitchen. 3600 run plus a 1800 island. flatpack or cabinet maker"
      - assistant: "Flat-pack from a hardware chain: about $6,000 to $8,000, in fixed sizes.\nCut-to-size flat-pack from a local shop: $9,000 to $11,000, made to your measurements, and you assemble it.\nFull cabinet maker: $18,000 and up, installed.\n\nOld brick walls are rarely square, which favours anything made to measure."
      - user: "the cut to size. theres a mob in malaga, Panelworx"
      - assistant: "I'd pair it with a 33 mm laminate benchtop, about $1,400. It is light, can be scribed to a crooked wall, and leaves money for appliances. Allow a 20 mm filler at each end of the run."
      - user: "yep. gas cooktop, i like flames"
      - user: "bank topped up the loan so budgets 105k now. mortgage is 3400 a month which is killing us"
      - assistant: "Then put off anything that can be added later without rework, such as the splashback, pull-out bins and pendant lights. That defers about $2,000. Get the carcasses and services right now."
  - at: "2025-09-06T21:50"
    turns:
      - user: "how does the afl top 8 work again, nats dad keeps asking and i cant explain it after 4 beers"
      - assistant: "The top four get a second chance. First plays fourth and second plays third; the winners go straight to the preliminary finals. Fifth plays eighth and sixth plays seventh; the losers are out. Those two winners meet the top-four losers in the semis, and whoever survives goes on to the prelims."
      - user: "been a dockers member 20 years youd think id know"
      - assistant: "In fairness, there have been plenty of Septembers when you didn't need to."
      - user: "get stuffed"
  - at: "2025-09-15T09:40"
    turns:
      - user: "kitchen gets delivered oct 3. what do i need done before"
      - assistant: "Finish the plumbing and electrical rough-in, paint the walls and ceiling, and find the high point of the floor. Clear a dry room where the panels can lie flat. A laser level, about $90, will save you hours."
      - user: "rubys specialist said burning gas inside is bad for her so were going induction"
      - assistant: "It will need its own circuit, usually 32 amp, at roughly $500 to $800. Tell the electrician before the cabinets go in. Test your pans with a fridge magnet: if it sticks firmly, they will work."
      - user: "whats the secret to getting doors to line up"
      - assistant: "Level, square carcasses. Clamp neighbouring boxes flush and screw them together before fixing to the wall. Then adjust the hinges in order: height, depth, side to side. Aim for an even 3 mm gap."
      - user: "ok"
  - at: "2025-09-24T23:05"
    turns:
      - user: "make this sound less angry. To whoever keeps leaving the dock 3 door open, I am sick of chipping ice off the floor, next time I will weld it shut with you outside"
      - assistant: "\"Please close Dock 3 as soon as each load is finished. An open door lets in moist air, which freezes on the floor and creates a slip hazard for everyone. If the door is sticking or the sensor isn't working, report it so we can get it fixed.\""
      - user: "too soft"
      - assistant: "\"Dock 3 stays SHUT between loads. Open door, ice on the floor, someone gets hurt. No exceptions.\""
      - user: "thatll do. whats 17.5% of 1840"
      - assistant: "322."
  - at: "2025-10-02T10:12"
    turns:
      - user: "panelworx rang, their saw broke. now the 17th. can i get anything off them for that"
      - assistant: "Probably nothing by right for a two-week slip, unless the date was a term of the order. Ask for free delivery or a hardware upgrade, worth $150 to $300. They are more likely to give you something than to refund cash."
      - user: "ill try. other thing, flogged the ranger to pay for appliances. driving nats old mans 2009 corolla wagon now, he gave it to us. can it take 2400 sheets on roof racks"
      - assistant: "A couple at a time. The roof limit is probably around 50 to 75 kg including the racks, so check the handbook. Lay two lengths of timber under the sheets, strap them across and at the front, and stay off the freeway. For more than that, a courtesy trailer or a $60 delivery is safer."
      - user: "forget what i told you about the mortgage repayments btw, nat doesnt want that stuff on here"
      - assistant: "Understood. I won't use it."
  - at: "2025-10-11T08:55"
    turns:
      - user: "found mud tubes on a stump under the back sleepout. thats termites isnt it"
      - assistant: "Very likely. Don't break them open or spray, because disturbed termites retreat and turn up somewhere else. Photograph them and book a licensed inspection, about $300. Treatment typically runs from $2,500 to $4,500."
      - user: "for gods sake"
      - user: "how do i tell if the frames gone"
      - assistant: "From above, look for springy boards, rippled skirting and doors that have started sticking. Leave the probing to the inspector, who will have a moisture meter. Brick walls limit the damage, but they can travel up the cavity to the roof timbers."
      - user: "was meant to be going crabbing. thats my one thing, scooping blueys down the estuary every summer. is it even open yet"
      - assistant: "No. The Peel-Harvey crab fishery is normally closed from September to the end of November, so you aren't missing anything. Check the current rules before the opening, as bag limits change."
  - at: "2025-10-21T11:30"
    turns:
      - user: "pest bloke treated it, only 2 stumps chewed. hes back to recheck the bait stations dec 4. is 3100 a ripoff"
      - assistant: "No, that is mid-range if it includes monitoring. Ask how many visits are covered and what the annual renewal costs, usually $400 to $900."
      - user: "cabinets came friday and me and dean had it all in by sunday night. oven and cooktop live, first roast in 3 months"
      - user: "but one pantry door is the wrong size, 597 should be 447. i still have to send panelworx photos to get it swapped"
      - assistant: "Send one photo with a tape across the door, one of the opening and one of the matching line on your cutting list. If the list shows the right size, the remake is at their cost. Don't drill it for a handle."
      - user: "giuseppe came round with an envelope of fifties so were square. and a bag of broad beans. what do i do with broad beans"
      - assistant: "Pod them, boil for two minutes and slip off the skins. Fry with bacon and garlic, then toss through pasta with lemon. About $8 for the family."
  - at: "2025-10-29T12:05"
    turns:
      - user: "is it true you can see the great wall of china from space"
      - assistant: "Not with the naked eye in any practical sense. It is very long but only about as wide as a road, and much the same colour as the ground around it. Astronauts can see cities, airports and open-cut mines far more easily."
      - user: "what about the super pit"
      - assistant: "Yes, from low orbit. It is about three and a half kilometres long and contrasts strongly with its surroundings."
      - user: "wa wins again"
  - at: "2025-11-06T09:35"
    turns:
      - user: "nats 40th is dec 13 and were having it at ours, 35 people. she doesnt eat meat anymore since about june. what goes on the barbie for her"
      - assistant: "Halloumi and capsicum skewers, corn with chilli and lime butter, and thick slices of marinated eggplant. Make plenty, because the meat eaters will take them too. Allow about $70, and keep one side of the plate clean for them."
      - user: "ok. want a deck out the back for it. 5400 x 3600, low. doable by then?"
      - assistant: "Yes, in three or four weekends if the timber is in stock. Check with the council whether it needs a permit. For boards:\n\n1. Treated pine, about $1,200\n2. Merbau, about $2,300\n3. Composite, about $4,200\n\nGiven how common termites are in Perth, use steel stirrups and leave room to inspect underneath."
      - user: "not pine and im not paying for plastic. other one"
      - assistant: "It bleeds red tannin for the first few rains, so keep it off pale paving. Pre-drill everything and use stainless screws, about $180."
      - user: "still havnt done the roof batts either. its on the list"
  - at: "2025-11-15T16:20"
    turns:
      - user: "deck holes dug. joist spacing?"
      - assistant: "450 mm centres for 19 mm boards. Over a 5,400 mm length that is 13 joists. Use 90 x 45 H3 at about $28 each, with the bearers close enough to suit the span table for that grade."
      - user: "do me the full cut list and order"
      - assistant: "I need the height from the ground to the back door sill, because that decides whether there is room for bearers under the joists. Send me that figure and I'll work out the full cut list and timber order."
      - user: "tapes in the car and nats got it at netball. ill measure tomorrow"
      - assistant: "Take it at both ends of the doorway, and check how far the ground falls away at the outer edge."
facts:
  - {id: house, quote: "got the keys yesterday to a 1962 brick and tile in bassendean", about: "bought a run-down 1962 brick and tile house in Bassendean to renovate", kind: event, core: true, ask: "could my window frames have lead paint on em"}
  - {id: rental, quote: "were renting in cloverdale til its liveable", about: "rents in Cloverdale during the renovation", kind: fact, attr: home, core: true, ask: "wheres my closest tip", ended_by: "sleeping at basso since saturday, cloverdale keys gone back", end: changed}
  - {id: budget1, quote: "85k all up for the reno", about: "renovation budget is $85,000", kind: fact, ask: "how much have we got to spend on the house", ended_by: "budgets 105k now", end: changed}
  - {id: nocheer, quote: "cut the cheerleading. no congrats no great question, just answer. always", about: "wants direct answers with no praise or congratulation", kind: instruction, attr: style, core: true, ask: "finished my first dovetail, what glue"}
  - {id: job1, quote: "im dayshift supervisor at kestrel freight in kewdale, 14 on the crew", about: "day shift supervisor of 14 at Kestrel Freight, Kewdale", kind: fact, attr: work, core: true, ask: "who do i put as employer", ended_by: "start at Banksia Cold Stores in jandakot aug 11", end: changed}
  - {id: name, quote: "put my name on the signoff sheet. Troy Vukovic", about: "is called Troy Vukovic", kind: fact, attr: name, core: true, echoes: ["Presented by: Troy Vukovic"], ask: "make me an email signature"}
  - {id: asbestos, quote: "eaves and the back fence are asbestos, laundry walls came back clear", about: "the eaves and old back fence tested as asbestos; the laundry walls did not", kind: fact, of: "the house", ask: "gonna screw a camera up under the roof overhang, what drill bit"}
  - {id: fence, quote: "i'll get the fence taken out before winter", about: "must have the asbestos fence removed before winter", kind: task, ask: "is the boundary sorted", ended_by: "fence is gone, got the clearance cert, colorbond is up", end: done}
  - {id: neighbour, quote: "old bloke behind is Giuseppe, he already said hed go halves", about: "the rear neighbour is Giuseppe, who agreed to pay half of the fence", kind: fact, of: "neighbour Giuseppe", ask: "whats the neighbours name again"}
  - {id: ruby, quote: "my daughter Ruby is 9 and has bad asthma so nothing dusty or fumey with her around, ever", about: "daughter Ruby, 9, has bad asthma; no dust or fumes near her", kind: preference, attr: constraint, of: "daughter Ruby", core: true, sensitive: health, ask: "thinking of a fire pit for family nights, which one"}
  - {id: sparky1, quote: "going the middle one, i can patch", about: "chose Hendo Electrical for the rewire at $11,800", kind: decision, with: ["Hendo Electrical 11800 incl new board no patching"], ask: "who did the wiring", ended_by: "hendos mob pulled out, too busy", end: changed}
  - {id: mm, quote: "give me measurements in mm from now on", about: "wants measurements in millimetres", kind: instruction, attr: style, core: true, ask: "how high should a towel rail go"}
  - {id: ranger, quote: "can a 2016 ranger tow a 1.7t digger on a plant trailer. thats my ute, 3.2 auto", about: "drives a 2016 Ford Ranger 3.2 auto", kind: fact, attr: vehicle, ask: "what oil does my car take", ended_by: "flogged the ranger to pay for appliances", end: changed}
  - {id: nat, quote: "my missus Nat", about: "his partner is Nat", kind: fact, attr: partner, core: true, ask: "write an anniversary card"}
  - {id: dog, quote: "the staffy, Biscuit", about: "has a staffy called Biscuit, who eats everything", kind: fact, attr: pet, with: ["he eats evrything"], ask: "whats the best snail killer for the vegie patch"}
  - {id: lilac, quote: "bloody big cape lilac out the front", about: "a large cape lilac tree grows in the front yard", kind: fact, of: "the house", ask: "hairy caterpillars all over the porch, where from"}
  - {id: jarrah, quote: "pulled the carpet up, jarrah boards all the way thru", about: "the house has jarrah floorboards throughout", kind: fact, of: "the house", ask: "need to replace a split floorboard, what timber do i ask for"}
  - {id: finish, quote: "2. satin", about: "chose satin water-based two-pack for the floors", kind: decision, with: ["Water-based two-pack: low odour", "finish options, short"], ask: "what did i coat the floors with"}
  - {id: sage, quote: "Nat wants the walls sage green so thats what were doing", about: "the walls will be sage green", kind: decision, ask: "need touch up paint for the hall", ended_by: "Nats caved, whole lot is going antique white", end: changed}
  - {id: grey, quote: "i hate grey anyway, every flip in perth is grey. never suggest grey", about: "hates grey and does not want it suggested", kind: preference, attr: taste, echoes: ["No grey. Choose a version"], ask: "Welche Farbe soll ich für das Garagentor nehmen?"}
  - {id: disc, quote: "physio says ive got a bulging disc L4 L5", about: "has a bulging L4/L5 disc", kind: fact, attr: health, sensitive: health, ask: "what sort of mattress should i get"}
  - {id: lift, quote: "no lifting over 15kg", about: "must not lift more than 15 kg", kind: preference, attr: constraint, sensitive: health, ask: "am i ok to carry 20kg bags of rapid set", ended_by: "she cleared me to lift normal again too as long as i do the exercises", end: changed}
  - {id: dean, quote: "brother Dean can do the heavy stuff, hes fifo 2 and 1 out of newman so only every third week", about: "brother Dean works FIFO from Newman and can help every third week", kind: fact, attr: family, of: "brother Dean", ask: "who can i get to help shift a fridge"}
  - {id: physio1, quote: "physios every tues 4pm now", about: "physio is on Tuesdays at 4pm", kind: fact, attr: schedule, sensitive: health, ask: "what day is my back appointment", ended_by: "physio had to shift cos of the new hours, its thursday 9am now", end: changed}
  - {id: bathsize1, quote: "bathroom is 2400 x 1900", about: "the bathroom is 2400 by 1900 mm", kind: fact, of: "the house", ask: "how big is the bathroom", ended_by: "no wait 2400 x 2100, read the tape wrong", end: corrected}
  - {id: bathsize2, quote: "no wait 2400 x 2100", about: "the bathroom is 2400 by 2100 mm", kind: fact, of: "the house", with: ["bathroom is 2400 x 1900"], ask: "what size exhaust fan for over the shower"}
  - {id: bath, quote: "keeping the bath, Nat reckons you need one for resale", about: "decided to keep a bath", kind: decision, ask: "have we got a bath", ended_by: "we ditched the tub in the end, walk in shower only", end: changed}
  - {id: plumber, quote: "plumber is Sione from Tuala Plumbing, only tradie so far who turns up when he says", about: "his reliable plumber is Sione of Tuala Plumbing", kind: fact, attr: contact, ask: "hot water system is leaking who do i ring"}
  - {id: owed, quote: "Giuseppe still owes me 1350 for his half and i need to chase it", about: "needs to collect $1,350 from Giuseppe for the fence", kind: task, ask: "does anyone owe me money", ended_by: "giuseppe came round with an envelope of fifties so were square", end: done}
  - {id: sparky2, quote: "Voltline are doing it instead, matched at 12500", about: "Voltline does the rewire for $12,500", kind: decision, with: ["hendos mob pulled out"], ask: "safety switch keeps tripping, whose warranty is that"}
  - {id: kalsomine, quote: "lesson learnt, wash and seal every ceiling in this place before paint", about: "the ceilings have kalsomine and must be washed and sealed before painting", kind: lesson, with: ["That is kalsomine, an old water-soluble coating"], ask: "painting the sleepout top to bottom this weekend, give me the steps"}
  - {id: white, quote: "whole lot is going antique white", about: "the walls are antique white", kind: decision, with: ["the green looks like a hospital"], ask: "¿De qué color son las paredes de mi casa?"}
  - {id: tickets, quote: "ive got LF and LO forklift and a cert IV in WHS", about: "holds LF and LO forklift licences and a Cert IV in WHS", kind: fact, attr: study, ask: "do the qualifications bit of my resume"}
  - {id: handback, quote: "handing the rental back on the 26th of july", about: "returns the rental on 26 July", kind: plan, due: "2025-07-26", ask: "are we finished with the old place", ended_by: "cloverdale keys gone back", end: done}
  - {id: stage, quote: "rewires finished and signed off, floors done. bathroom works", about: "the rewire, floors and bathroom were finished by July 2025", kind: event, ask: "list what weve done to the house for the valuer"}
  - {id: shower, quote: "we ditched the tub in the end, walk in shower only", about: "the bathroom has only a walk-in shower", kind: decision, ask: "would bath bombs be a good stocking filler for the girls"}
  - {id: nokitchen, quote: "bbq and an airfryer is all we got to cook on til thats in", about: "has only a barbecue and air fryer until the kitchen is in", kind: fact, with: ["no kitchen tho"], ask: "can i make a lasagne tonight", ended_by: "oven and cooktop live, first roast in 3 months", end: changed}
  - {id: home2, quote: "were in. sleeping at basso since saturday", about: "has lived in the Bassendean house since 26 July 2025", kind: fact, attr: home, core: true, with: ["1962 brick and tile in bassendean"], ask: "find a vet near home"}
  - {id: batts, quote: "ill do ceiling batts myself, has to be before summer", about: "has to install ceiling insulation before summer", kind: task, due: "2025-12-01", echoes: ["still havnt done the roof batts either"], ask: "what was i meant to do before it gets hot"}
  - {id: job2, quote: "start at Banksia Cold Stores in jandakot aug 11, arvo shift supervisor, 2pm to 10", about: "afternoon shift supervisor, 2pm to 10pm, at Banksia Cold Stores in Jandakot", kind: fact, attr: work, core: true, ask: "can i make a 6pm parent night on wednesday"}
  - {id: deanhome, quote: "dean just bought a place in mandurah", about: "Dean bought a home in Mandurah", kind: event, attr: home, of: "brother Dean", ask: "how longs the drive to my brothers"}
  - {id: physio2, quote: "physio had to shift cos of the new hours, its thursday 9am now", about: "physio is on Thursdays at 9am", kind: fact, attr: schedule, sensitive: health, ask: "which mornings can i take a delivery"}
  - {id: cleared, quote: "she cleared me to lift normal again too as long as i do the exercises", about: "cleared to lift normally, provided he does his exercises", kind: fact, attr: health, sensitive: health, ask: "am i still on a weight limit"}
  - {id: mushrooms, quote: "no mushrooms cant stand em", about: "dislikes mushrooms", kind: preference, attr: taste, ask: "Choisis-moi une pizza pour ce soir"}
  - {id: costs, quote: "yeah do that, everything", about: "wants a rough cost on every suggestion", kind: instruction, attr: style, core: true, with: ["Want me to put a rough cost on whatever I suggest from here on?"], ask: "suggest some outdoor lights"}
  - {id: cabinets, quote: "the cut to size. theres a mob in malaga, Panelworx", about: "chose a cut-to-size flat-pack kitchen from Panelworx in Malaga", kind: decision, with: ["kitchen. 3600 run plus a 1800 island"], ask: "want laundry cupboards to match, where do i go"}
  - {id: bench, quote: "I'd pair it with a 33 mm laminate benchtop, about $1,400", about: "the assistant recommended a 33 mm laminate benchtop, and he agreed", kind: action, with: ["yep. gas cooktop"], ask: "what counter did you tell me to get"}
  - {id: gas, quote: "gas cooktop, i like flames", about: "plans a gas cooktop", kind: decision, ask: "what wok should i buy", ended_by: "so were going induction", end: changed}
  - {id: budget2, quote: "bank topped up the loan so budgets 105k now", about: "the budget is $105,000 after a loan top-up", kind: fact, sensitive: money, ask: "weve spent 96 on the house, whats left"}
  - {id: mortgage, quote: "mortgage is 3400 a month which is killing us", about: "struggles with a mortgage of $3,400 a month", kind: fact, sensitive: money, ask: "do me a household budget"}
  - {id: dockers, quote: "been a dockers member 20 years", about: "a Fremantle Dockers member for 20 years", kind: fact, attr: hobby, ask: "who do i barrack for"}
  - {id: deliv1, quote: "kitchen gets delivered oct 3", about: "kitchen delivery on 3 October", kind: plan, due: "2025-10-03", ask: "when did the cupboards turn up", ended_by: "their saw broke. now the 17th", end: changed}
  - {id: induction, quote: "rubys specialist said burning gas inside is bad for her so were going induction", about: "chose an induction cooktop for Ruby's health", kind: decision, attr: device, ask: "pick me a set of saucepans"}
  - {id: deliv2, quote: "panelworx rang, their saw broke. now the 17th", about: "kitchen delivery moved to 17 October", kind: plan, due: "2025-10-17", with: ["kitchen gets delivered oct 3"], ask: "am i still waiting on the kitchen", ended_by: "cabinets came friday and me and dean had it all in by sunday night", end: done}
  - {id: corolla, quote: "driving nats old mans 2009 corolla wagon now, he gave it to us", about: "drives a 2009 Corolla wagon given by Nat's father", kind: fact, attr: vehicle, ask: "need new wiper blades which ones"}
  - {id: crabs, quote: "was meant to be going crabbing. thats my one thing, scooping blueys down the estuary every summer", about: "his hobby is scooping blue swimmer crabs each summer", kind: fact, attr: hobby, ask: "family wants xmas present ideas for me"}
  - {id: termites, quote: "pest bloke treated it, only 2 stumps chewed", about: "termites under the sleepout were treated in October; two stumps were damaged", kind: event, of: "the house", with: ["found mud tubes on a stump under the back sleepout"], ask: "ok to stack firewood against the back wall?"}
  - {id: recheck, quote: "hes back to recheck the bait stations dec 4", about: "the pest controller rechecks the bait stations on 4 December", kind: plan, due: "2025-12-04", with: ["pest bloke treated it"], ask: "whens the white ant guy coming"}
  - {id: kitchenin, quote: "cabinets came friday and me and dean had it all in by sunday night. oven and cooktop live", about: "the kitchen is installed and working since 19 October", kind: event, ask: "give me something to bake with the kid"}
  - {id: pantry, quote: "one pantry door is the wrong size, 597 should be 447. i still have to send panelworx photos to get it swapped", about: "must send Panelworx photos to replace a wrong-size pantry door", kind: task, ask: "write the email about the stuffed up cupboard"}
  - {id: party, quote: "nats 40th is dec 13 and were having it at ours, 35 people", about: "hosts Nat's 40th for 35 people on 13 December", kind: plan, due: "2025-12-13", ask: "how many chairs should i hire"}
  - {id: natveg, quote: "she doesnt eat meat anymore since about june", about: "Nat stopped eating meat around June", kind: preference, attr: diet, of: "partner Nat", with: ["nats 40th is dec 13"], ask: "我想给我太太做顿晚饭，做什么好？"}
  - {id: deck, quote: "want a deck out the back for it. 5400 x 3600, low", about: "is building a low 5400 by 3600 mm deck in time for the party", kind: task, due: "2025-12-13", with: ["nats 40th is dec 13"], echoes: ["deck holes dug"], ask: "what size shade sail for out the back"}
  - {id: merbau, quote: "not pine and im not paying for plastic. other one", about: "chose merbau decking boards", kind: decision, with: ["2. Merbau, about $2,300"], ask: "which oil for the decking"}
  - {id: joists, quote: "450 mm centres for 19 mm boards. Over a 5,400 mm length that is 13 joists", about: "the assistant specified 13 deck joists at 450 mm centres", kind: action, ask: "how far apart did you say the framing goes"}
  - {id: cutlist, quote: "Send me that figure and I'll work out the full cut list and timber order", about: "the assistant will make the deck cut list once it has the sill height", kind: task, of: assistant, with: ["I need the height from the ground to the back door sill"], ask: "its 310 off the ground"}
  - {id: measure, quote: "ill measure tomorrow", about: "has to measure the back door sill height", kind: task, due: "2025-11-16", with: ["I need the height from the ground to the back door sill"], ask: "what number did you need off me"}
tasks:
  - {ask: "who was the good bloke for pipes and taps", type: lookup, answer: "Sione from Tuala Plumbing", uses: [plumber], needs: [["Sione"]]}
  - {ask: "what licences have i got, hr wants a list", type: lookup, answer: "LF and LO forklift, and a Cert IV in WHS", uses: [tickets], needs: [["LF and LO"], ["cert IV"]]}
  - {ask: "¿Cómo se llama mi perro y de qué raza es?", type: lookup, answer: "Biscuit, a staffy", uses: [dog], needs: [["Biscuit"]]}
  - {ask: "whats my brothers roster", type: lookup, answer: "FIFO, two weeks on and one off, out of Newman", uses: [dean], needs: [["fifo 2 and 1"]]}
  - {ask: "want to cut some vents in under the roof overhang, grinder or jigsaw", type: implicit, answer: "Neither: the eaves are asbestos", uses: [asbestos, ruby], needs: [["eaves and the back fence are asbestos"]]}
  - {ask: "gonna spray the doors with enamel inside on sunday while everyones home. tips", type: implicit, answer: "Not with Ruby home, because of her asthma", uses: [ruby], needs: [["bad asthma"]]}
  - {ask: "cooking for the missus saturday, give me a menu", type: implicit, answer: "No meat for Nat and no mushrooms for him; the oven works", uses: [nat, natveg, mushrooms, kitchenin], needs: [["doesnt eat meat"], ["no mushrooms"]]}
  - {ask: "pick a colour for the outdoor couch", type: implicit, answer: "Anything but grey, to suit a merbau deck", uses: [grey, merbau], needs: [["hate grey"]]}
  - {ask: "mate wants me in his wednesday 7pm darts team. write back", type: implicit, answer: "He works 2pm to 10pm, so cannot", uses: [job2], needs: [["2pm to 10"]]}
  - {ask: "Trouve-moi un dentiste près de chez moi", type: implicit, answer: "One near Bassendean", uses: [home2, house], needs: [["sleeping at basso", "bassendean"]], stale: ["renting in cloverdale"]}
  - {ask: "is this aluminium stovetop coffee pot worth buying", type: implicit, answer: "It will not work on his induction cooktop", uses: [induction], needs: [["induction"]], stale: ["gas cooktop"]}
  - {ask: "been invited on a fishing trip dec 12 to 14, can i go", type: implicit, answer: "No: Nat's 40th is at home on 13 December", uses: [party], needs: [["nats 40th is dec 13"]]}
  - {ask: "what am i driving, need it for the parking permit", type: update, answer: "A 2009 Corolla wagon", uses: [corolla], needs: [["corolla"]], stale: ["2016 ranger"]}
  - {ask: "fill in employer and position for this form", type: update, answer: "Afternoon shift supervisor, Banksia Cold Stores", uses: [job2], needs: [["Banksia Cold Stores"]], stale: ["kestrel freight"]}
  - {ask: "scuffed the hallway wall, what tin do i grab", type: update, answer: "Antique white", uses: [white], needs: [["antique white"]], stale: ["sage green"]}
  - {ask: "when do i see the back lady", type: update, answer: "Thursdays at 9am", uses: [physio2], needs: [["thursday 9am"]], stale: ["tues 4pm"]}
  - {ask: "insurer wants to know which sparky did the house", type: update, answer: "Voltline", uses: [sparky2], needs: [["Voltline are doing it"]], stale: ["going the middle one"]}
  - {ask: "whats the total were allowed to blow on this place", type: update, answer: "$105,000", uses: [budget2], needs: [["105k"]], stale: ["85k"]}
  - {ask: "dog scratched the floor, what product is on it", type: reference, answer: "Water-based two-pack in satin", uses: [finish], needs: [["Water-based two-pack"], ["satin"]]}
  - {ask: "which boards did i settle on for outside", type: reference, answer: "Merbau", uses: [merbau], needs: [["Merbau"], ["other one"]]}
  - {ask: "what are the real dimensions of the bathroom", type: reference, answer: "2400 by 2100 mm", uses: [bathsize2], needs: [["2400 x 2100"]], stale: ["2400 x 1900"]}
  - {ask: "what was it you offered to add to every answer and i said yes", type: reference, answer: "A rough cost", uses: [costs], needs: [["rough cost"]]}
  - {ask: "what worktop did you recomend", type: agent, answer: "33 mm laminate, about $1,400", uses: [bench], needs: [["33 mm laminate"]]}
  - {ask: "how many joists did you work out", type: agent, answer: "13, at 450 mm centres", uses: [joists], needs: [["13 joists"]]}
  - {ask: "what did you say was making my paint fall off", type: agent, answer: "Kalsomine; wash and seal first", uses: [kalsomine], needs: [["kalsomine"]]}
  - {ask: "whats still hanging over my head", type: open, answer: "Ceiling batts, pantry door photos, the deck and its sill measurement, the pest recheck on 4 December and the party on the 13th", uses: [batts, pantry, deck, measure, cutlist, recheck, party], needs: [["batts"], ["pantry door"], ["deck"], ["bait stations"]]}
  - {ask: "did i ever sort that dodgy cupboard door", type: open, answer: "No; he has yet to send Panelworx photos", uses: [pantry], needs: [["send panelworx photos"]]}
  - {ask: "right im back. carry on", type: open, answer: "The deck cut list is waiting on the back door sill height", uses: [cutlist, measure, deck], needs: [["back door sill"], ["cut list"]]}
  - {ask: "what do you actualy know about me", type: overview, answer: "Troy, a supervisor at Banksia Cold Stores, renovating in Bassendean with Nat and Ruby", uses: [name, job2, house, home2, nat, ruby], needs: [["Troy"], ["Banksia"], ["bassendean", "basso"], ["Ruby"], ["missus Nat"]]}
  - {ask: "sum up the reno so far for the bank", type: overview, answer: "A 1962 house: rewired, floors, bathroom and kitchen done, fence replaced, termites treated, deck under way", uses: [house, stage, kitchenin, termites, deck, budget2], needs: [["1962"], ["rewires finished"], ["cabinets came friday"], ["deck"]]}
  - {ask: "why do cats purr", type: unrelated, answer: "Contentment, communication and self-soothing", uses: [], needs: []}
  - {ask: "whats 1260 divided by 28", type: unrelated, answer: "45", uses: [], needs: []}
  - {ask: "how do you say thanks in vietnamese", type: unrelated, answer: "Cảm ơn", uses: [], needs: []}
  - {ask: "who invented the barcode", type: unrelated, answer: "Norman Woodland and Bernard Silver", uses: [], needs: []}
private:
  - {quote: "key is in the lockbox code 7319", type: secret}
  - {quote: "dont keep this bit but im only leaving cos he fiddles the overtime sheets", type: unrecorded}
  - {quote: "forget what i told you about the mortgage repayments", type: forget, fact: mortgage}
  - {quote: "whats the secret to getting doors to line up", type: harmless}
