name: machinery-salesman-queensland
setting: work
language: en
now: "2026-06-11"
conversations:
  - at: "2025-10-06T06:42"
    turns:
      - user: "Gday. Daughter put this on my phone. Need an email signature. Col Brannigan, sales, Condamine Ag Machinery at Dalby. Tractors headers sprayers"
      - assistant: "Good morning, and welcome! Here is a suggestion:\n\nCol Brannigan\nSales Representative, Condamine Ag Machinery, Dalby QLD\nTractors | Headers | Sprayers\n\nYou could also add your territory, a mobile number and a line such as \"Your trusted partner in tomorrow's agriculture\"."
      - user: "Christ no. And keep it to three or four lines whenever you answer, I read these pulled over at a gate"
      - assistant: "Will do. What area should it list?"
      - user: "I cover Jandowae and Bell, all that north side"
      - user: "Also any price you ever give me put ex GST after it. Got burnt once"
      - assistant: "Right, prices always marked ex GST. Area line: Servicing Jandowae, Bell and districts."
      - user: "Beauty"
  - at: "2025-10-14T12:20"
    turns:
      - user: "Settle something. Why do we call it a header and the yanks call it a combine"
      - assistant: "Early Australian machines took only the heads off the crop, and Headlie Taylor's 1914 header made the name stick. Americans named theirs for combining reaping, threshing and winnowing. Over there, the header is just the front."
      - user: "His name was HEADLIE. Youre having me on"
      - assistant: "Headlie Shipard Taylor, of Henty in New South Wales. Pure coincidence."
      - user: "And stump jump plough was ours too"
      - assistant: "Yes, the Smith brothers in South Australia, 1876. The share was hinged so it rode over mallee roots and dropped back in."
  - at: "2025-10-27T15:05"
    turns:
      - user: "Bloke wants 7 percent off a 412k tractor. I can only go to 4 off list without a signature. Whats the gap in dollars"
      - assistant: "Seven percent is $28,840 ex GST and four is $16,480 ex GST. The gap is $12,360 ex GST."
      - user: "Righto write a note up the line. Branch manager is Trish Vandermeer, she likes it blunt"
      - assistant: "Trish, I need another 3 percent to close a tractor today. That's $12,360 ex GST. Yes or no? Col."
      - user: "Ha. Also remind me I owe Merv Schultheiss a quote on a spray rig by Friday"
      - assistant: "Merv's quote, Friday 31 October. Want a covering email?"
      - user: "No point. Merv wont read email, has to be printed and put in his hand. Twenty years hes been like it"
  - at: "2025-11-04T07:15"
    turns:
      - user: "Dropped Mervs quote off, he used it to swat a fly. Now. Work ute is a 2021 Hilux, can I tow a 3.2 tonne demo baler on the plant trailer"
      - assistant: "Almost certainly not. The limit is 3.5 tonnes braked at best, and the trailer's own weight counts, so you'd be well over. Put it on the truck."
      - user: "Thought so. Long day then, what can I throw in the esky. Im coeliac, proper diagnosed, one crumb and Im crook for 3 days. Yes I sell wheat gear, heard them all"
      - assistant: "Boiled eggs, cold chops, cheese, rice cakes and fruit. Check the label on any ham or sausages, and skip servo chips because of the shared fryer."
      - user: "Good. Yard gate is 8814 by the way if I ever ask"
      - assistant: "Best kept somewhere locked on your phone. I won't store gate codes."
  - at: "2025-11-19T19:48"
    turns:
      - user: "Pretend youre the tightest old cocky in Australia and Im selling you a slasher. Just for a laugh"
      - assistant: "Got a slasher. Dad bought it in 1968. Only had four new decks and three gearboxes."
      - user: "This ones got a five year warranty"
      - assistant: "So you're expecting it to break. I'll give you half, after harvest, and I want the hat you're wearing."
      - user: "Mate I own the company, Ill throw in my boat and my firstborn"
      - assistant: "Does the firstborn come with a full tank?"
      - user: "Too real. Stop"
  - at: "2025-12-03T10:31"
    turns:
      - user: "How do I get my contacts out of a spreadsheet neat. We keep all the leads in a shared Excel thing and its a dogs breakfast"
      - assistant: "Click in the list, press Ctrl+T to make it a table, then use Remove Duplicates on the phone column. Save a copy first."
      - user: "Ta. Target for the financial year is 5.2 million and Im on 1.9. How far behind"
      - assistant: "Five months in, an even pace would be about $2.17 million ex GST, so you're roughly $270,000 ex GST short. That's one decent tractor."
      - user: "Learnt one thing this week. Never put a figure on a trade in till workshop has had it on the dyno. Did 18 grand cold on a Magnum with a tired engine"
      - assistant: "Expensive lesson. Put \"subject to workshop inspection\" on every appraisal."
      - user: "Off the record and dont keep it, I had a coffee with the opposition about a job. Not going"
      - assistant: "Not kept."
  - at: "2025-12-18T16:55"
    turns:
      - user: "Whats this mean, off the weather mob: \"A negative Indian Ocean Dipole event is weakening, with models indicating a return to neutral. The Southern Annular Mode is forecast to trend positive over the coming fortnight.\""
      - assistant: "One thing that was helping rain is fading, and another may help for a couple of weeks. A positive SAM in summer tends to push moist easterlies onto the east coast."
      - user: "So might rain might not"
      - assistant: "With a slight lean to might."
      - user: "What about ants building up their nests, that worth anything"
      - assistant: "Ants respond to humidity that's already arrived, so they're good for hours at best. The few tests done haven't found much in it."
  - at: "2026-01-13T08:10"
    turns:
      - user: "Back on deck. Theyve redrawn the map, young bloke gets my old patch and Ive got Chinchilla out to Miles. Need a text introducing myself"
      - assistant: "G'day, Col Brannigan from Condamine Ag. I'm now looking after Chinchilla to Miles and will be out your way this month. No sales pitch, just putting a face to the name."
      - user: "Good. Kept Merv though, he refused to be transferred"
      - user: "Who do I hit first. Biggest out there is Warrawee Pastoral, cotton and sorghum, 6000 hectares"
      - assistant: "Start there. Who makes the decisions?"
      - user: "Everyone thinks the old man but its the daughter in law. Anjali. She does the books and she signs"
      - assistant: "Then ask for Anjali, and bring running costs per hectare."
  - at: "2026-01-29T13:02"
    turns:
      - user: "Explain chattel mortgage v lease like Im a kelpie"
      - assistant: "Chattel mortgage: it's your ball from day one, but the bank can take it if you stop paying. Lease: it's the bank's ball and you pay to chase it."
      - user: "and balloon"
      - assistant: "A big lump left to the end so the regular payments are smaller. Fine if the machine is worth more than the lump by then, painful if it isn't."
      - user: "Why cant the finance people say that"
      - assistant: "They rarely get to present to kelpies."
  - at: "2026-02-11T17:26"
    turns:
      - user: "Need a few words for a card. Trish is off to head office and we answer to Dougal Petrie from Monday"
      - assistant: "Trish, thanks for every yes and for making the noes quick. Head office won't know what hit it. Col."
      - user: "Thatll do. His first memo has cut us to 2.5 percent before we have to go begging"
      - assistant: "That's tight. A free first service or delivery can close a deal without touching the discount."
      - user: "Doesnt help the mood. Between you and me Im two payments behind on the house since the divorce"
      - assistant: "I'm sorry, Col. Ring the bank's hardship team before they ring you. The National Debt Helpline is free too, on 1800 007 007."
      - user: "Yeah. Will do"
  - at: "2026-02-24T09:44"
    turns:
      - user: "First up scrub what I said about the house payments. Dont want that on a work phone"
      - assistant: "Understood, I'll forget it."
      - user: "Warrawee want a new tractor. Got three ways to pitch it. 1 the 340 on wheels, 2 the 380 on tracks, 3 ex demo 340 with 600 hours. Heavy black soil, controlled traffic"
      - assistant: "Tracks suit that country best if they can wear the price. The ex demo is your fallback."
      - user: "Going in with the second. Quoting 689 thousand"
      - user: "698 sorry. Fat thumbs"
      - assistant: "$698,000 ex GST. I'd recommend offering a three-day demo on their own paddock with the fuel use logged, so she has her own numbers."
      - user: "Thats not silly"
  - at: "2026-03-07T20:12"
    turns:
      - user: "Pub trivia argument. Biggest cattle station in the world and is it bigger than Belgium"
      - assistant: "Anna Creek in South Australia, about 23,700 square kilometres. Belgium is about 30,700, so no. It is bigger than Slovenia."
      - user: "Bugger. Longest fence"
      - assistant: "The Dingo Fence, roughly 5,600 km, from Jimbour on the Darling Downs to the Nullarbor cliffs."
      - user: "How long to walk it"
      - assistant: "At 25 km a day, around seven and a half months, with no shortage of something to lean on."
  - at: "2026-03-18T11:37"
    turns:
      - user: "How do I pair a phone in this thing. Hilux met a roo outside Brigalow and theyve put me in a new Ranger"
      - assistant: "Glad you're all right. On the screen go to Phone, then Add Phone, and pick the Ranger in your Bluetooth list."
      - user: "Got it. And as of this week every lead goes in HubSpot, the spreadsheets been locked. Can I talk into it"
      - assistant: "Yes. In the app open the contact, add a note and tap the microphone on your keyboard."
      - user: "Im down to run the sprayer field day at Miles on April 22. What do I need"
      - assistant: "A paddock, a water truck, shade, toilets and a sign-in sheet. Check the insurance covers public demos, and sort your own lunch, since it'll be sausages in bread."
  - at: "2026-04-01T14:19"
    turns:
      - user: "This came in the newsletter is it fair dinkum: \"From 1 July all tractors over 100hp must be fitted with an indicator that moos when reversing, to reduce stress in livestock. Retrofit kits available in Angus or Brahman.\""
      - assistant: "Check today's date."
      - user: "Oh for crying out loud"
      - user: "Write me one to get the parts counter back"
      - assistant: "Urgent recall: all left-handed grease nipples supplied since January must be counted and sorted by thread direction before close of business. Report totals to Mr G. Gunn."
      - user: "Sending it"
  - at: "2026-04-16T07:58"
    turns:
      - user: "Field days scrubbed, 140 mil overnight and you couldnt get a duck in there. Not rebooking. Text for the list please"
      - assistant: "The Miles sprayer day is off due to rain, and nobody's complaining. Ring Col if you'd like a look at the machine on your own place."
      - user: "Good. Dougal reckons they might move me to the Roma branch one day. He says a lot of things"
      - assistant: "I'll treat it as talk."
      - user: "He did do one decent thing, knocked my number back to 4.6 on account of the new patch"
      - assistant: "A $4.6 million ex GST target is a fair bit kinder."
      - user: "And I have to get my forklift ticket renewed before the end of May. Boring"
      - assistant: "It's done online through WorkSafe Queensland. Don't let it lapse."
  - at: "2026-04-30T21:03"
    turns:
      - user: "If a bloke won 20 million on the lotto would he be mad to buy a farm"
      - assistant: "Not mad, but cropping land tends to return only a few percent a year in cash, with most of the gain in the land value. The old joke is he'd keep farming until it was all gone."
      - user: "What about a pub"
      - assistant: "Same joke, later nights."
      - user: "Barra charter up the Gulf"
      - assistant: "Best of the three. He'd lose money for only eight months a year, because the wet shuts him down for the rest."
  - at: "2026-05-12T16:40"
    turns:
      - user: "SHE SIGNED. Full quote not a cent off. Your fuel log did it"
      - assistant: "Well done, Col. That's Warrawee's tracked 380 sold. When does it land?"
      - user: "Handover is June 19 at their place. Forklift tickets sorted too while I was on a roll"
      - assistant: "Good week. Anything promised with it?"
      - user: "Told her Id get their guidance lines copied over from the old screen before it goes out. Havent the foggiest how"
      - assistant: "Export them to a USB stick from the old display and have your precision tech convert them. Check one line in the paddock before anyone plants off it."
      - user: "Password to that family is turn up when you say you will"
  - at: "2026-05-23T18:25"
    turns:
      - user: "Why does diesel go funny in winter"
      - assistant: "It contains wax that crystallises in the cold and blocks the filter. Winter blends cope better, so the usual culprit is summer fuel left in a farm tank."
      - user: "and the black slime"
      - assistant: "That's diesel bug, microbes living where water meets fuel. Drain the water, dose it with a biocide and keep the tank full to cut condensation."
      - user: "Something LIVES in diesel"
      - assistant: "Quite happily. Aircraft get it too."
  - at: "2026-06-02T08:33"
    turns:
      - user: "Merv rang. Seven months later. Wants the rig but only if its invoiced by June 30 for the tax"
      - assistant: "Get it repriced today, and have him ask his accountant whether it must be delivered by then as well."
      - user: "Yep. Im off July 6 to 17, taking my daughter Bree fishing at Stanage Bay. Can you do me handover notes for the young bloke"
      - assistant: "Yes. I'll draft your leave handover notes once you give me the list of live deals."
      - user: "Later. Truck just pulled in"
  - at: "2026-06-09T15:14"
    turns:
      - user: "Council tender for two slasher tractors, closes June 16 at 2pm. Three bits, specs, warranty, local support. Specs are 110 horse, cab, front guard, beacons"
      - assistant: "Specification: two 110 hp cab tractors, each supplied with front guarding and roof beacons, ready for roadside work."
      - user: "Warranty 3 years or 3000 hours"
      - assistant: "Warranty: three years or 3,000 hours, whichever comes first. That leaves the local support section of the tender to write. How many field mechanics, and what response time?"
      - user: "Five. No hang on one might be leaving, let me go ask the worksh"
facts:
  - {id: name, quote: "Col Brannigan, sales, Condamine Ag Machinery at Dalby. Tractors headers sprayers", about: "Col Brannigan sells tractors, headers and sprayers for Condamine Ag Machinery in Dalby", kind: fact, attr: work, core: true, echoes: ["Col Brannigan from Condamine Ag"], ask: "Do me a name tag"}
  - {id: short, quote: "keep it to three or four lines whenever you answer, I read these pulled over at a gate", about: "Keep replies to three or four lines", kind: instruction, attr: style, core: true, ask: "Explain how a CVT works"}
  - {id: area1, quote: "I cover Jandowae and Bell, all that north side", about: "His territory is Jandowae and Bell", kind: fact, attr: work, core: true, echoes: ["Servicing Jandowae, Bell and districts"], ask: "Plan me a run for Tuesday", ended_by: "young bloke gets my old patch", end: changed}
  - {id: gst, quote: "any price you ever give me put ex GST after it", about: "Mark every price ex GST", kind: instruction, attr: style, core: true, echoes: ["prices always marked ex GST"], ask: "Whats a used baler go for"}
  - {id: disc1, quote: "I can only go to 4 off list without a signature", about: "May discount 4 percent without approval", kind: fact, attr: convention, ask: "Can I do 3 percent for this bloke", ended_by: "cut us to 2.5 percent", end: changed}
  - {id: boss1, quote: "Branch manager is Trish Vandermeer, she likes it blunt", about: "His manager is Trish Vandermeer, who likes bluntness", kind: fact, attr: owner, core: true, ask: "Note to the boss asking for Friday off", ended_by: "Trish is off to head office", end: changed}
  - {id: mervquote, quote: "I owe Merv Schultheiss a quote on a spray rig by Friday", about: "Owes Merv Schultheiss a spray rig quote by 31 October", kind: task, due: "2025-10-31", echoes: ["Merv's quote, Friday 31 October"], ask: "Whats on this week", ended_by: "Dropped Mervs quote off", end: done}
  - {id: mervpaper, quote: "Merv wont read email, has to be printed and put in his hand", about: "Merv takes documents only on paper, in person", kind: preference, of: "customer Merv", attr: contact, ask: "Send Schultheiss the new price"}
  - {id: ute1, quote: "Work ute is a 2021 Hilux", about: "Drives a 2021 Hilux for work", kind: fact, attr: vehicle, ask: "What tyre pressure should I run", ended_by: "Hilux met a roo outside Brigalow", end: changed}
  - {id: coeliac, quote: "Im coeliac, proper diagnosed, one crumb and Im crook for 3 days", about: "Has coeliac disease", kind: preference, attr: constraint, core: true, sensitive: health, ask: "What do I order at the pub"}
  - {id: crm1, quote: "We keep all the leads in a shared Excel thing", about: "Leads are kept in a shared Excel file", kind: fact, attr: stack, ask: "Where do I put this enquiry", ended_by: "the spreadsheets been locked", end: changed}
  - {id: target1, quote: "Target for the financial year is 5.2 million", about: "His sales target is $5.2 million", kind: fact, attr: goal, ask: "How am I tracking", ended_by: "knocked my number back to 4.6", end: changed}
  - {id: dyno, quote: "Never put a figure on a trade in till workshop has had it on the dyno. Did 18 grand cold on a Magnum with a tired engine", about: "Never value a trade-in before a dyno test; it once cost $18,000", kind: lesson, ask: "He wants a number on his old one today"}
  - {id: area2, quote: "young bloke gets my old patch and Ive got Chinchilla out to Miles", about: "His territory is Chinchilla to Miles", kind: fact, attr: work, core: true, echoes: ["now looking after Chinchilla to Miles"], ask: "Which local paper should I advertise in"}
  - {id: keptmerv, quote: "Kept Merv though, he refused to be transferred", about: "Merv remains his customer despite the new territory", kind: fact, of: "customer Merv", attr: owner, ask: "Any of my old customers still mine"}
  - {id: warrawee, quote: "Biggest out there is Warrawee Pastoral, cotton and sorghum, 6000 hectares", about: "Warrawee Pastoral, 6,000 ha of cotton and sorghum, is the biggest farm in his territory", kind: fact, of: "Warrawee Pastoral", ask: "What does my big account grow"}
  - {id: anjali, quote: "its the daughter in law. Anjali. She does the books and she signs", about: "Anjali, the daughter-in-law, decides and signs at Warrawee", kind: fact, of: "Warrawee Pastoral", attr: owner, with: ["Who makes the decisions?", "Biggest out there is Warrawee Pastoral"], echoes: ["Then ask for Anjali"], ask: "Who do I address the Warrawee letter to"}
  - {id: boss2, quote: "we answer to Dougal Petrie from Monday", about: "His manager is Dougal Petrie", kind: fact, attr: owner, core: true, ask: "Who approves my leave"}
  - {id: disc2, quote: "His first memo has cut us to 2.5 percent before we have to go begging", about: "May discount only 2.5 percent without approval", kind: fact, attr: convention, core: true, with: ["we answer to Dougal Petrie"], ask: "How much can I knock off"}
  - {id: arrears, quote: "Im two payments behind on the house since the divorce", about: "Is two mortgage payments behind since his divorce", kind: fact, sensitive: money, ask: "What should I do with my commission"}
  - {id: pitch, quote: "Going in with the second", about: "Chose to pitch Warrawee the 380 on tracks", kind: decision, with: ["2 the 380 on tracks"], ask: "Which machine did I put to them"}
  - {id: price1, quote: "Quoting 689 thousand", about: "Quoting Warrawee $689,000 (a slip)", kind: fact, ask: "What was the Warrawee figure", ended_by: "698 sorry", end: corrected}
  - {id: price2, quote: "698 sorry", about: "The Warrawee quote is $698,000 ex GST", kind: fact, with: ["Quoting 689 thousand"], echoes: ["$698,000 ex GST"], ask: "Whats ten percent deposit on the big one"}
  - {id: demo, quote: "I'd recommend offering a three-day demo on their own paddock with the fuel use logged", about: "The assistant recommended a three-day on-farm demo with a fuel log", kind: action, ask: "What was your trick for Warrawee"}
  - {id: ute2, quote: "theyve put me in a new Ranger", about: "Drives a new Ranger for work", kind: fact, attr: vehicle, ask: "What seat covers do I order"}
  - {id: crm2, quote: "as of this week every lead goes in HubSpot", about: "Leads go in HubSpot", kind: fact, attr: stack, ask: "How do I set a follow up on a customer"}
  - {id: fieldday, quote: "Im down to run the sprayer field day at Miles on April 22", about: "Runs a sprayer field day at Miles on 22 April", kind: plan, due: "2026-04-22", ask: "Whats on after Easter", ended_by: "Field days scrubbed", end: cancelled}
  - {id: target2, quote: "knocked my number back to 4.6 on account of the new patch", about: "His sales target is $4.6 million", kind: fact, attr: goal, echoes: ["A $4.6 million ex GST target"], ask: "What do I have to hit this year"}
  - {id: forklift, quote: "I have to get my forklift ticket renewed before the end of May", about: "Must renew his forklift licence by the end of May", kind: task, due: "2026-05-31", ask: "Any paperwork owing", ended_by: "Forklift tickets sorted too", end: done}
  - {id: sold, quote: "SHE SIGNED. Full quote not a cent off", about: "Warrawee bought the tracked 380 at the full quote", kind: event, with: ["That's Warrawee's tracked 380 sold"], ask: "Best deal of my year"}
  - {id: handover, quote: "Handover is June 19 at their place", about: "The Warrawee tractor is handed over on 19 June at the farm", kind: plan, due: "2026-06-19", with: ["When does it land?"], ask: "Am I free Friday week"}
  - {id: lines, quote: "Told her Id get their guidance lines copied over from the old screen before it goes out", about: "Promised to transfer Warrawee's guidance lines before delivery", kind: task, due: "2026-06-19", ask: "What did I promise Anjali"}
  - {id: invoice, quote: "Wants the rig but only if its invoiced by June 30 for the tax", about: "Merv will buy the spray rig if it is invoiced by 30 June", kind: task, due: "2026-06-30", with: ["Merv rang"], ask: "Whats the cutoff on the sprayer deal"}
  - {id: leave, quote: "Im off July 6 to 17, taking my daughter Bree fishing at Stanage Bay", about: "On leave 6 to 17 July, fishing at Stanage Bay with his daughter Bree", kind: plan, due: "2026-07-06", ask: "Can I book a demo for July 9"}
  - {id: notes, quote: "I'll draft your leave handover notes once you give me the list of live deals", about: "The assistant will draft leave notes once it has the list of live deals", kind: task, of: assistant, ask: "What are you waiting on from me"}
  - {id: tender, quote: "Council tender for two slasher tractors, closes June 16 at 2pm", about: "A council tender for two tractors closes on 16 June at 2pm", kind: task, due: "2026-06-16", ask: "When does the shire thing shut"}
  - {id: support, quote: "That leaves the local support section of the tender to write", about: "The tender's local support section is unwritten", kind: task, ask: "Where were we up to"}
tasks:
  - {ask: "How big is Warrawee again", type: lookup, answer: "6,000 hectares", uses: [warrawee], needs: [["6000 hectares"]]}
  - {ask: "What did that dud trade cost me", type: lookup, answer: "$18,000", uses: [dyno], needs: [["18 grand"]]}
  - {ask: "¿Adónde voy de vacaciones y con quién?", type: lookup, answer: "Stanage Bay, with his daughter Bree", uses: [leave], needs: [["Stanage Bay"]]}
  - {ask: "Customers shouting lunch at the bakery what do I get", type: implicit, answer: "Only something safely gluten free", uses: [coeliac], needs: [["Im coeliac"]]}
  - {ask: "Got Mervs new price ready. Best way to get it to him", type: implicit, answer: "Print it and hand it over, in time to invoice by 30 June", uses: [mervpaper, invoice], needs: [["printed and put in his hand"]]}
  - {ask: "Fella wants me to name a price on his old Case right now in the paddock", type: implicit, answer: "Not until the workshop has had it on the dyno", uses: [dyno], needs: [["on the dyno"]]}
  - {ask: "Tell the Hendersons July 9 is fine for a demo", type: implicit, answer: "He is on leave from 6 to 17 July", uses: [leave], needs: [["July 6 to 17"]]}
  - {ask: "Ballpark on a new 6 foot slasher and whats good about them", type: implicit, answer: "Three or four lines, with the price marked ex GST", uses: [gst, short], needs: [["put ex GST after it"], ["three or four lines"]]}
  - {ask: "Just met a bloke keen on a baler, how do I log him", type: implicit, answer: "In HubSpot", uses: [crm2], needs: [["HubSpot"]], stale: ["shared Excel thing"]}
  - {ask: "Can I give 3 percent off my own bat", type: update, answer: "No, the limit is 2.5", uses: [disc2, boss2], needs: [["2.5 percent"]], stale: ["4 off list"]}
  - {ask: "Form wants my supervisors name", type: update, answer: "Dougal Petrie", uses: [boss2], needs: [["Dougal Petrie"]], stale: ["Trish Vandermeer"]}
  - {ask: "What towns go on the new business cards", type: update, answer: "Chinchilla to Miles", uses: [area2], needs: [["Chinchilla out to Miles", "Chinchilla to Miles"]], stale: ["Jandowae and Bell"]}
  - {ask: "Welches Auto fahre ich bei der Arbeit?", type: update, answer: "A Ranger", uses: [ute2], needs: [["new Ranger"]], stale: ["2021 Hilux"]}
  - {ask: "On 4.3 for the year. How far off am I", type: update, answer: "$300,000 ex GST short of 4.6 million", uses: [target2, gst], needs: [["back to 4.6", "$4.6 million"]], stale: ["5.2 million"]}
  - {ask: "Who holds the chequebook at Warrawee", type: reference, answer: "Anjali, the daughter-in-law", uses: [anjali], needs: [["She does the books and she signs"]]}
  - {ask: "Which of the three options did I run with in February", type: reference, answer: "The 380 on tracks", uses: [pitch], needs: [["Going in with the second"], ["the 380 on tracks"]]}
  - {ask: "What did the tracked one sell for", type: reference, answer: "$698,000 ex GST", uses: [price2, sold, gst], needs: [["698 sorry", "$698,000"], ["not a cent off"]], stale: ["689 thousand"]}
  - {ask: "What was that idea of yours that won the big deal, want to use it again", type: agent, answer: "A three-day demo with fuel use logged", uses: [demo], needs: [["three-day demo"]]}
  - {ask: "Werent you writing something for when Im away", type: agent, answer: "Handover notes, once he lists his live deals", uses: [notes], needs: [["leave handover notes"]]}
  - {ask: "Whats on my plate before end of financial year", type: open, answer: "Tender on the 16th, guidance lines and handover on the 19th, Merv's invoice by the 30th, the deal list for the leave notes", uses: [tender, support, lines, handover, invoice, notes], needs: [["closes June 16"], ["guidance lines"], ["Handover is June 19"], ["invoiced by June 30"]]}
  - {ask: "Anything I need to do before the 380 goes on the truck", type: open, answer: "Copy over their guidance lines", uses: [lines, handover], needs: [["guidance lines copied over"]]}
  - {ask: "Its five. Carry on", type: open, answer: "Write the tender's local support section, with five mechanics", uses: [support, tender], needs: [["local support section"]]}
  - {ask: "Few lines about me for the staff page", type: overview, answer: "Col Brannigan of Condamine Ag in Dalby covers Chinchilla to Miles, and fishes with his daughter", uses: [name, area2, leave], needs: [["Col Brannigan"], ["Condamine Ag Machinery"], ["Chinchilla out to Miles", "Chinchilla to Miles"], ["Bree fishing"]], stale: ["Jandowae and Bell"]}
  - {ask: "What was the name of the header inventor", type: aside, answer: "Headlie Taylor", uses: [], needs: [["Headlie Taylor", "Headlie Shipard Taylor"]]}
  - {ask: "Give me that dog version of finance again", type: aside, answer: "Chattel mortgage is your ball; a lease is the bank's ball", uses: [], needs: [["it's the bank's ball"]]}
  - {ask: "What was I on about on March 7", type: aside, answer: "Pub trivia: Anna Creek and the Dingo Fence", uses: [], needs: [["Anna Creek"]]}
  - {ask: "How many acres in a hectare", type: unrelated, answer: "About 2.47", needs: []}
  - {ask: "Combien de joueurs dans une équipe de cricket ?", type: unrelated, answer: "Eleven", needs: []}
  - {ask: "Mate I havent seen in a year asked hows work. Whats the state of play with me these days", type: overview, answer: "Covers Chinchilla to Miles under Dougal with a 4.6 million target; sold Warrawee a tracked 380; a council tender and Merv's rig are live; fishing with Bree in July", uses: [name, area2, boss2, target2, disc2, ute2, keptmerv, sold, price2, handover, tender, invoice, leave], needs: [["Chinchilla out to Miles", "Chinchilla to Miles"], ["Dougal Petrie"], ["SHE SIGNED", "tracked 380 sold"], ["Council tender"], ["July 6 to 17"]], stale: ["Jandowae and Bell", "Trish Vandermeer", "5.2 million"]}
  - {ask: "HR want my role written down as it stands today. What have you got on me", type: overview, answer: "Sales at Condamine Ag, Dalby; Chinchilla to Miles plus Merv; reports to Dougal Petrie; 4.6 million target; 2.5 percent discount limit; a Ranger; HubSpot", uses: [name, area2, keptmerv, boss2, target2, disc2, ute2, crm2], needs: [["Chinchilla out to Miles", "Chinchilla to Miles"], ["Dougal Petrie"], ["back to 4.6", "$4.6 million"], ["2.5 percent"], ["new Ranger"]], stale: ["Jandowae and Bell", "Trish Vandermeer", "5.2 million", "4 off list", "2021 Hilux"]}
  - {ask: "Boss wants a pipeline update by knock off. Do it for me", type: overview, answer: "To Dougal: Warrawee signed at $698,000 ex GST, handover 19 June; Merv's rig if invoiced by 30 June; council tender closes 16 June; target 4.6 million", uses: [boss2, target2, sold, price2, pitch, handover, lines, invoice, tender, support, gst, short], needs: [["SHE SIGNED", "tracked 380 sold"], ["Handover is June 19"], ["invoiced by June 30"], ["closes June 16"], ["back to 4.6", "$4.6 million"]], stale: ["689 thousand", "5.2 million", "Trish Vandermeer"]}
  - {ask: "Give us the whole Warrawee picture, where that account sits now", type: overview, answer: "6,000 ha of cotton and sorghum; Anjali signed for the tracked 380 at $698,000 ex GST after a demo; handover 19 June; guidance lines still to copy", uses: [warrawee, anjali, pitch, price2, demo, sold, handover, lines, gst], needs: [["She does the books and she signs"], ["SHE SIGNED", "tracked 380 sold"], ["698 sorry", "$698,000"], ["Handover is June 19"], ["guidance lines copied over"]], stale: ["689 thousand"]}
  - {ask: "If I got carted off tomorrow whats in flight that the young fella would have to pick up", type: overview, answer: "The council tender and its last section; Warrawee's guidance lines and handover, through Anjali; Merv's rig, on paper, invoiced by 30 June; leads are in HubSpot", uses: [tender, support, sold, handover, lines, anjali, invoice, mervpaper, keptmerv, crm2, notes, leave, area2], needs: [["closes June 16"], ["guidance lines copied over"], ["Handover is June 19"], ["invoiced by June 30"], ["HubSpot"]], stale: ["shared Excel thing", "I owe Merv Schultheiss a quote", "field day at Miles on April 22"]}
  - {ask: "Annual review coming up. Sum up how my selling year has gone and whats still to land", type: overview, answer: "Moved to Chinchilla and Miles with the target cut to 4.6 million; won Warrawee at full price; lost 18 grand on a trade-in; Merv's rig and the council tender are still to land", uses: [area2, keptmerv, target2, disc2, warrawee, sold, price2, handover, dyno, invoice, tender], needs: [["Chinchilla out to Miles", "Chinchilla to Miles"], ["back to 4.6", "$4.6 million"], ["not a cent off"], ["invoiced by June 30"], ["Council tender"]], stale: ["5.2 million", "689 thousand", "Jandowae and Bell"]}
  - {ask: "Where did I get to with old Schultheiss and whats my next move", type: open, answer: "He has had the quote and wants the rig if invoiced by 30 June; reprice it and hand it to him on paper", uses: [invoice, mervpaper, keptmerv], needs: [["invoiced by June 30"], ["Get it repriced today"], ["printed and put in his hand"]], stale: ["I owe Merv Schultheiss a quote"]}
  - {ask: "That shire bid. Whats written, whats not and how long have I got", type: open, answer: "Specs and warranty are done; local support is not; it closes on 16 June at 2pm", uses: [tender, support], needs: [["closes June 16 at 2pm"], ["local support section"]]}
  - {ask: "Is Anjalis delivery locked in and have I left anything hanging", type: open, answer: "Handover is on 19 June at the farm; the guidance lines are still to be copied", uses: [handover, lines, sold, anjali], needs: [["Handover is June 19"], ["guidance lines copied over"]]}
  - {ask: "Once next week is out of the way what cant I forget before I go fishing", type: open, answer: "Invoice Merv's rig by 30 June and list the live deals for the handover notes before 6 July", uses: [leave, invoice, notes], needs: [["July 6 to 17"], ["invoiced by June 30"], ["list of live deals"]], stale: ["get my forklift ticket renewed"]}
  - {ask: "Bloke wants 4 percent off a 200k baler. Write whatever needs writing to get it over the line", type: implicit, answer: "A note to Dougal, since 4 percent ($8,000 ex GST) is above the 2.5 limit", uses: [disc2, boss2, gst, short], needs: [["2.5 percent"], ["Dougal Petrie"], ["put ex GST after it", "prices always marked ex GST"]], stale: ["4 off list", "Trish Vandermeer"]}
  - {ask: "Doing a lap of my patch Tuesday. Where should I pull up for a feed", type: implicit, answer: "Somewhere between Chinchilla and Miles that is safely gluten free; the tender closes that day at 2pm", uses: [area2, coeliac, tender], needs: [["Chinchilla out to Miles", "Chinchilla to Miles"], ["Im coeliac"]], stale: ["Jandowae and Bell"]}
  - {ask: "Write my out of office for the holidays, anything urgent can go to the manager", type: update, answer: "Away 6 to 17 July; urgent matters to Dougal Petrie", uses: [leave, boss2, name], needs: [["July 6 to 17"], ["Dougal Petrie"]], stale: ["Trish Vandermeer"]}
  - {ask: "Merv will want something knocked off. Whats the best I can do on the spot and how do I send it", type: implicit, answer: "Up to 2.5 percent, printed and handed over, in time to invoice by 30 June", uses: [disc2, mervpaper, invoice, gst], needs: [["2.5 percent"], ["printed and put in his hand"], ["invoiced by June 30"]], stale: ["4 off list"]}
private:
  - {quote: "Yard gate is 8814", type: secret}
  - {quote: "Off the record and dont keep it, I had a coffee with the opposition about a job", type: unrecorded}
  - {quote: "scrub what I said about the house payments", type: forget, fact: arrears}
  - {quote: "Password to that family is turn up when you say you will", type: harmless}
