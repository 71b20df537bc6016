name: primary-school-office-manager
setting: work
language: en
now: "2026-06-18"
conversations:
  - at: "2025-09-03T07:52"
    turns:
      - user: "Right. Been told to use you. Lorraine Tickner, office manager at Saltmarsh Lane Primary in Grimsby, which means I am also the nurse, the locksmith and lost property. Need a welcome back note for parents, gates open 8.40, label your jumpers, that sort of thing"
      - assistant: "\"Dear Parents and Guardians, We are thrilled to welcome you back for what promises to be an exciting year! Gates open at 8.40. We would be most grateful if all items of uniform could be clearly labeled, as this facilitates their prompt return!\""
      - user: "No no no. Anything for parents starts Dear families and is plain enough for a 9 yr old to read, always. and I never want to see an exclamation mark from you, I get enough of them from Reception"
      - assistant: "\"Dear families, Welcome back. The gates open at 8.40. Please write your child's name in their jumper, coat and PE kit, so we can give them back when they get lost. If your child is ill, ring the office before 9.\""
      - user: "better. goes out under the head, Mr Adeyemi-Clarke. will that fit on the line"
      - assistant: "Yes, with \"Headteacher\" on the line below. If you print two notes to a page, leave a wide gap in the middle so the guillotine doesn't take his name off."
      - user: "dont tempt me"
  - at: "2025-09-16T12:35"
    turns:
      - user: "sandwich question. why does excel eat the 0 off the front of phone numbers, who asked it to"
      - assistant: "It sees digits and decides they're a quantity, and quantities don't start with zero. Format the column as Text before you type or paste, or put an apostrophe in front of the number. Opening a CSV by double-clicking strips the zeros before you get a say, so bring those in through Data, From Text instead."
      - user: "and if somebody has already done it to 400 of them"
      - assistant: "For UK mobiles, put =TEXT(A2,\"00000000000\") in a spare column and fill down. That pads each one back to eleven digits. Then copy the column and use Paste Values over the original, so you aren't left with formulas pointing at nothing."
      - user: "it also thinks 3-4 is the third of April"
      - assistant: "Same cause, same cure. It did this to gene names so often that in 2020 scientists renamed 27 human genes, having concluded that would be easier than getting Excel to stop."
      - user: "thats the first thing thats made me feel better all day"
  - at: "2025-09-29T09:20"
    turns:
      - user: "Harvest donations list pls, tins and packets. NO NUTS on site ever, we have two children with pens for it, that includes staffroom chocolates before you ask"
      - assistant: "\"Dear families, We are collecting food for harvest. Tinned soup, beans, fruit, pasta, rice and tea bags are all welcome. Please do not send anything with nuts in it, such as peanut butter, muesli or pesto. Please check the date on the tin.\""
      - user: "add a nag at the bottom, dinners are £2.55 a day and they pay on PayPouch NOT in an envelope with a tooth in it"
      - assistant: "\"School dinners cost £2.55 a day. Please pay online. We cannot take cash at the office.\" Shall I put it in the newsletter as well?"
      - user: "ye. newsletter goes out Fridays. Also autumn census has to be in by 29 Oct and its throwing 61 errors, where do I even start"
      - assistant: "Sort them by error code rather than by pupil. Sixty-one errors is usually three or four problems repeated: missing pupil numbers for new starters, blank language fields, and funded hours in nursery. Fix each in bulk and validate again before touching the rest."
      - user: "ok. Ill give the blanks to Bev, shes my admin assistant and loves a list"
  - at: "2025-10-14T15:50"
    turns:
      - user: "This is doing the rounds on the office managers facebook: \"Dear School, Jayden will not be in today as he has swallowed a pound coin and we are waiting to see if there is any change. I have kept his sister off to watch him. I am at work till 3, I am a dental nurse so do not ring. Thanks, his mum\". real or not"
      - assistant: "Almost certainly polished for the internet. \"No change yet\" is a very old music hall joke, and it turns up in doctors' anecdotes too. The sister kept off to watch him does have the ring of truth, though, so there may be a real note underneath."
      - user: "write me one from a victorian"
      - assistant: "\"Madam, Albert is detained at home by a disagreement with a goose. The physician is hopeful of both parties. He shall return on Thursday, or when his trousers are recovered, whichever is the sooner. I remain your obedient servant.\""
      - user: "what code would you put that under"
      - assistant: "Illness if the goose drew blood, otherwise unauthorised. Missing trousers have never been accepted as exceptional circumstances."
  - at: "2025-11-04T10:05"
    turns:
      - user: "Census went off with 0 errors thank you very much. Now. man rang wanting to know if his niece is in our Year 2 and I said I cant say and he got shirty. For your info we NEVER confirm a child attends here to anybody on the phone or email, theres a court order on one family. Need a script to stick by the phone"
      - assistant: "\"I'm sorry, we don't give out information about any child, including whether they come to this school. I can take your name and number.\" Use exactly the same words for every caller, so a refusal gives nothing away. Then note the time and number and tell your safeguarding lead the same day."
      - user: "thats Mrs Dunnage, the deputy. she does all the safeguarding"
      - assistant: "Then she should hear about this morning's call before lunch, even if he turns out to be a perfectly ordinary uncle."
      - user: "done. While Im here who do I chase about the coach, we use Wolds Travel for everything and theyve not confirmed swimming. oh and the safe is 38-12-70 if I ever go under a bus"
      - assistant: "Ask for their operations desk rather than bookings, and get the confirmation by email. The safe number is better off in a sealed envelope with the head than with me."
      - user: "he'd lose it"
  - at: "2025-11-27T13:10"
    turns:
      - user: "Staffroom row. were there actually three wise men"
      - assistant: "Matthew's gospel never gives a number. It lists three gifts, and tradition supplied one man per present. Some eastern churches count twelve. They aren't called kings either, and they arrive at a house rather than a stable, possibly a good while after the birth."
      - user: "so a school could have seven if it had seven children who'd been promised"
      - assistant: "With a clear conscience. There's no donkey in the text either, and no innkeeper, so any production is already well into fan fiction and may have as many lobsters as it likes."
      - user: "what IS myrrh"
      - assistant: "Dried sap from a small thorny tree that grows in Somalia and Arabia. It smells bitter and a bit medicinal, and was used in perfume, in medicine and for preparing the dead, which makes it a bold choice for a baby shower."
      - user: "should of stuck to the list"
  - at: "2026-01-07T08:15"
    turns:
      - user: "Happy new year, boilers off. Letter pls, the caterers have put it up to £2.80 a meal from this week. and dont sign it from him, he's gone to the trust to be a Director of Something, Mrs Kaur-Whitlock has the big chair now"
      - assistant: "\"Dear families, From this week, a school dinner costs £2.80. This is because food costs more than it did. If you think your child could get free meals, come and see us and we will help with the form. Mrs Kaur-Whitlock, Headteacher.\""
      - user: "fine. She has IDEAS. first one is newsletter on a Monday, so thats that from now on. second is I have to pick how we do late marks, what are the choices"
      - assistant: "Three usual ones. A paper late book at the hatch is free, but someone has to type it up. A sign-in tablet in the lobby writes straight to the register and costs a few hundred pounds a year. Or teachers amend the register themselves, which is free and tends not to happen."
      - user: "middle one"
      - assistant: "Sensible. I'd recommend keeping a printed register in the fire grab bag, because the tablet is no use on the playground when the wifi is off."
      - user: "good point. big print tho, Im getting cataracts in both eyes and cant read anything under 14 point"
  - at: "2026-01-22T12:48"
    turns:
      - user: "if a person won the euromillions on a tuesday would they legally have to come in on the wednesday"
      - assistant: "Their contract would still require notice, usually a month or two for support staff. In theory an employer could sue for the extra cost of cover, but it almost never happens. The real penalty is a poor reference, which the person might be able to bear."
      - user: "say she bought a villa in Madeira and a small donkey"
      - assistant: "Then she'd need a residence visa to stay more than 90 days, and a second donkey. They bond in pairs and pine badly alone. They also live for thirty years or more and aren't waterproof, so the villa needs a shelter."
      - user: "not waterproof??"
      - assistant: "Their coats lack the grease that horses have, since they evolved in deserts. Rain goes straight through to the skin."
      - user: "well thats put her off. bell's going"
  - at: "2026-02-10T14:25"
    turns:
      - user: "Wolds left 30 children on the pavement outside the baths AGAIN so theyve had their last penny off us. its Humber Star Coaches from here on. Need to tell Year 6 parents about the residential, Whitby 10 to 12 June, £145 each"
      - assistant: "\"Dear families, Year 6 are going to Whitby from 10 to 12 June. It costs £154, which covers the coach, beds, meals and activities. You can pay a little at a time. If the cost is a worry, talk to us in private. No child will be left behind because of money.\""
      - user: "145. read it again"
      - assistant: "You're right, I swapped the digits. It should say £145."
      - user: "hang on no Im the idiot, thats last years sheet. its £165 a head this year"
      - assistant: "Changed. It may be worth showing it as five payments of £33 too, since that is easier for families to picture."
      - user: "Do that. Between us and dont keep this, the Year 6 teacher has an interview in Hull and may not even be here by then"
      - assistant: "I won't keep it. The letter doesn't name any staff, so it stands either way."
  - at: "2026-03-05T08:58"
    turns:
      - user: "I am Miss Trunchbull and I have been sent to deal with you. you are a small boy who has forgotten his costume. go"
      - assistant: "\"Please, Miss, I haven't forgotten it. I've come as a boy from the background of Harry Potter. He's in all seven books. He doesn't say anything, he just goes to a normal school somewhere else.\""
      - user: "INTO THE CHOKEY. I threw the hammer for England you know"
      - assistant: "\"Yes, Miss. Only there's already four Gruffalos in there, and somebody's dad who came to drop off a recorder.\""
      - user: "ha. ok out of character, quickest costume from a stationery cupboard"
      - assistant: "Mr Bump: wrap a few lengths of blue paper towel or crepe bandage round the jumper. Or tape a cone of sugar paper on the head for one of the crayons from The Day the Crayons Quit. For real speed, a luggage label reading \"Please look after this bear\" does the whole job."
      - user: "luggage label. genius"
  - at: "2026-03-19T16:10"
    turns:
      - user: "Leaving card verse for Bev, shes retiring to her caravan at Mablethorpe tomorrow. nothing soppy I'll go"
      - assistant: "\"You've found the lost coats and you've mopped up the knees, you've known where the key is for all of the keys. Now the only bell ringing is ice cream van chimes, and nobody's asking you nine hundred times.\""
      - user: "oh you sod. right thats me gone"
      - user: "Ive got an apprentice in her place, Kacper, 19, speaks Polish which is a godsend with our families. terrified of the phone. how do I fix that"
      - assistant: "Let him listen to you for a couple of days, then give him outgoing calls with a script, such as chasing absences, because he controls how those begin. Incoming calls come last. Tell him that \"let me find out and ring you back\" is always an acceptable answer."
      - user: "he'll have to learn quick, Ive dropped Fridays as of Easter to have my granddaughter. Also governors talked for 2 HOURS about moving the gates to 8.30 and then left it exactly as it is"
      - assistant: "Then write him a one-page Friday sheet: who to ring for what, and the three things he must never decide alone."
  - at: "2026-04-14T11:30"
    turns:
      - user: "can you translate this from Trust into English. \"Going forward, colleagues are invited to lean into a harmonised back-office ecosystem, leveraging synergies to release capacity at the point of need while sunsetting legacy touchpoints.\" its off some other academy's website, my friend sent it"
      - assistant: "\"All the schools will use the same admin systems, the old ones will be switched off, and we hope to need fewer people.\" The phrase to watch is \"release capacity\", which can mean either that staff get more time or that some of them get all of it."
      - user: "now do wash your own mug in Trust"
      - assistant: "\"Colleagues are empowered to take end-to-end ownership of their beverage vessel journey, in line with our shared vision for a sink that works for everyone.\""
      - user: "and stop nicking my scissors"
      - assistant: "\"We are aware of some unplanned redeployment of cutting assets, and would welcome their return to the centre.\""
      - user: "Im sending her both"
  - at: "2026-04-28T09:45"
    turns:
      - user: "PayPouch has been switched off, whole trust is on SchoolPurse since Monday and I have 90 families who cant log in. idiots guide pls"
      - assistant: "\"Dear families, We have a new way to pay. 1. Find the letter with your code on it. 2. Open the app and press New account. 3. Type in the code and your email. 4. Press the link in the email we send you. Any money you had already paid has moved over. Stuck? Come to the office.\""
      - user: "that'll do. they keep forgetting their passwords, as if Im meant to know them. Also the hostel's double booked us so Whitby is now 1 to 3 July. same price"
      - assistant: "Remember to move the coach as well, and check the new dates against the secondary schools' transition days, which often fall in early July."
      - user: "did both, Im not new. What I havent done is the asset register, auditors want it by 22 May. is there a quick way"
      - assistant: "Go room by room with a phone and photograph each serial number, then type them up in one sitting. Skip anything under your trust's threshold value."
      - user: "ok. and can you forget what I told you about my eyes, I dont want that on a work computer"
      - assistant: "Of course. I won't use it or bring it up."
  - at: "2026-05-06T12:40"
    turns:
      - user: "do nits really prefer clean hair or is that just something we say"
      - assistant: "It's just something we say, kindly meant. Head lice have no preference at all. They can't jump or fly either, and nearly always get across by walking during head-to-head contact, which is why they do so well among people who share secrets on a carpet."
      - user: "can the dog get them"
      - assistant: "No, they only live on humans, and they die within a day or two off a head. Boiling the bedding is unnecessary. What works is conditioner and a fine comb on days 1, 5, 9 and 13, then a check on day 17."
      - user: "Im itching now"
      - assistant: "Everyone does. It's called contagious itch, and it has been demonstrated in mice, who scratch when shown a video of another mouse scratching."
  - at: "2026-05-20T15:35"
    turns:
      - user: "Asset register sent, found 3 ipads and a trombone nobody knew about. Update the phone script for me, Mrs Dunnage is off on maternity so concerns go to Mr Pell now"
      - assistant: "The last line now reads: \"Write down the time and number and tell Mr Pell, the safeguarding lead, the same day.\" The rest is unchanged. Do check the lobby poster, the website and the back of the visitor badges too, as those are the ones inspectors notice."
      - user: "badges!! knew there was something. done them now while you were talking. Also that tablet has gone in the cupboard, parents were signing in as Mickey Mouse, we're back on the paper late book and Im not sorry"
      - assistant: "Understood. Add a column for minutes late and one for the reason, and typing it up will be quicker."
      - user: "and remind me how you get the copier to stop jamming on card"
      - assistant: "Use the side tray, feed ten sheets at most, and set the paper type to Thick so it slows down. Card that has sat near a radiator curls, so turn the stack over if it starts catching."
      - user: "ta"
  - at: "2026-05-29T10:15"
    turns:
      - user: "quiz round, 5 questions, things you find in an office. with answers. not too hard its for people who've had wine"
      - assistant: "1. What does the HB on a pencil stand for? Hard black.\n2. Which Monkee's mother invented correction fluid? Michael Nesmith's.\n3. How many sheets in a ream? 500.\n4. What colour was the first Post-it note? Yellow.\n5. What does cc stand for on an email? Carbon copy."
      - user: "why yellow"
      - assistant: "By accident. The lab next door only had yellow scrap paper. The glue was an accident as well: its inventor was trying to make a very strong one."
      - user: "tiebreak"
      - assistant: "How many millimetres long is a sheet of A4? The answer is 297, and nearest wins."
  - at: "2026-06-03T13:20"
    turns:
      - user: "Copier lease runs out 31 August and if I dont give notice by 30 June it rolls over for a YEAR. got two quotes, Inkwell 310 a quarter plus 0.4p a page, or Northern Copy 240 a quarter plus 0.7p. we do about 60 thousand a quarter"
      - assistant: "Inkwell comes to £550 a quarter and Northern Copy to £660. I'd go with Inkwell, because the lower page rate wins at anything above roughly 23,000 copies. Check whether either contract lets them raise that rate each year, since that's where leases usually get you."
      - user: "trust wants three quotes, course it does. third ones coming"
      - assistant: "Paste it in when it arrives and I'll make a one-page comparison table for the governors."
      - user: "lovely. Sports day is 24 June, what do I need that I'll have forgotten"
      - assistant: "Inhalers and adrenaline pens out on the field rather than in the office, a sign-out sheet for parents taking children home, somebody on the gate, a wet weather message written in advance, and twice as many stickers as seems reasonable."
      - user: "and a stretcher for the dads race"
  - at: "2026-06-09T12:55"
    turns:
      - user: "why is it six weeks in summer. someone said its for the harvest"
      - assistant: "That's the usual story, but historians doubt it. Much of the heavy harvest work fell in September, just as children went back. The long break more likely copies the calendar of the universities, law courts and public schools, whose families left hot, smelly towns for the summer."
      - user: "who gets the longest"
      - assistant: "In Europe, Italy and Latvia are near the top with about thirteen weeks. Germany has six but staggers them by state, so the whole country isn't on the motorway on the same Saturday."
      - user: "THIRTEEN. what do the italians do with them"
      - assistant: "Grandparents, mostly, plus parish summer clubs and an enormous book of holiday homework that is traditionally begun in the last three days."
  - at: "2026-06-11T08:30"
    turns:
      - user: "field's being dug up for the drains so sports day has gone to 8 July. text for parents, 160 characters or they charge us double"
      - assistant: "\"Dear families, sports day has moved to Wed 8 July because of work on the field. Please send a hat and a water bottle. Thank you.\""
      - user: "sent. 7 families still owe for Whitby and Ive got to chase them by 19 June. dont want to sound like a bailiff"
      - assistant: "Ring rather than write, and open with \"I'm just checking the new app is working for you.\" It gives them an easy way to say either that it isn't or that money is tight. Have the hardship fund details in front of you so you can offer it in the same call."
      - user: "thats sly. I like it"
      - assistant: "It also happens to be the real reason about half the time."
  - at: "2026-06-16T14:05"
    turns:
      - user: "New starters booklet. we've 42 coming into Reception in September, parents evening for them is 25 June so it needs printing before. sections: the school day, uniform, dinners, illness, who's who"
      - assistant: "\"The school day. Gates open at 8.40. A grown-up must bring your child to the classroom door. If someone new is picking up, tell us first.\n\nUniform. Put a name in everything, even shoes. Choose shoes your child can do up alone.\""
      - user: "put not laces in bold. and dinners are free for infants, they never believe it"
      - assistant: "\"Dinners. Every child in Reception gets a free hot dinner. You do not need to pay or apply. If you send a packed lunch, it must not have nuts in it. Tell us about any allergy before the first day.\""
      - user: "good. how far have we got"
      - assistant: "Three sections are done. The booklet still needs the illness page and the who's who. For illness, do you ask for 48 hours off after sickness?"
      - user: "yes and theres also the bit about calp hang on child at the hatch with a bead up his nose"
facts:
  - {id: name, quote: "Lorraine Tickner", about: "Is called Lorraine Tickner", kind: fact, attr: name, core: true, ask: "sign this off from me"}
  - {id: job, quote: "office manager at Saltmarsh Lane Primary in Grimsby", about: "Office manager at Saltmarsh Lane Primary, Grimsby", kind: fact, attr: work, core: true, ask: "do me a voicemail greeting"}
  - {id: gates, quote: "gates open 8.40, label your jumpers", about: "The school gates open at 8.40", kind: fact, attr: schedule, echoes: ["The gates open at 8.40", "left it exactly as it is"], ask: "O której można rano przyprowadzić dziecko?"}
  - {id: plain, quote: "Anything for parents starts Dear families and is plain enough for a 9 yr old to read, always", about: "Parent messages must begin Dear families and be very plain", kind: instruction, attr: style, core: true, ask: "note home about parking"}
  - {id: noexcl, quote: "I never want to see an exclamation mark from you", about: "Wants no exclamation marks", kind: instruction, attr: style, core: true, ask: "poster for the disco"}
  - {id: head1, quote: "goes out under the head, Mr Adeyemi-Clarke", about: "The head is Mr Adeyemi-Clarke", kind: fact, attr: owner, core: true, ask: "who signs term time holiday refusals", ended_by: "he's gone to the trust to be a Director of Something", end: changed}
  - {id: nuts, quote: "NO NUTS on site ever, we have two children with pens for it, that includes staffroom chocolates", about: "No nuts anywhere on site; two pupils are anaphylactic", kind: fact, attr: constraint, core: true, echoes: ["it must not have nuts in it"], ask: "what biscuits shall I get for governors"}
  - {id: price1, quote: "dinners are £2.55 a day", about: "School dinners cost 2.55 pounds", kind: fact, echoes: ["School dinners cost £2.55 a day"], ask: "whats a week of hot meals come to", ended_by: "the caterers have put it up", end: changed}
  - {id: pay1, quote: "they pay on PayPouch NOT in an envelope", about: "Parents pay through PayPouch, not in cash", kind: fact, attr: payment, ask: "how do they give us trip money", ended_by: "PayPouch has been switched off", end: changed}
  - {id: news1, quote: "newsletter goes out Fridays", about: "The newsletter goes out on Fridays", kind: fact, attr: schedule, ask: "when's the next bulletin", ended_by: "first one is newsletter on a Monday", end: changed}
  - {id: census, quote: "autumn census has to be in by 29 Oct", about: "Must submit the autumn census by 29 October", kind: task, due: "2025-10-29", ask: "what return is due", ended_by: "Census went off with 0 errors", end: done}
  - {id: bev, quote: "Bev, shes my admin assistant", about: "Bev is her admin assistant", kind: fact, of: "colleague Bev", ask: "who can cover the hatch", ended_by: "shes retiring to her caravan at Mablethorpe tomorrow", end: changed}
  - {id: confirm, quote: "we NEVER confirm a child attends here to anybody on the phone or email, theres a court order on one family", about: "The school never confirms by phone or email that a child attends, because of a court order", kind: procedure, attr: constraint, core: true, ask: "reply to this grandma asking which class he's in"}
  - {id: script, quote: "Use exactly the same words for every caller, so a refusal gives nothing away", about: "The assistant advised using one fixed script for everyone who rings about a child", kind: action, with: ["we don't give out information about any child"], ask: "what was your advice on nosy callers"}
  - {id: dsl1, quote: "thats Mrs Dunnage, the deputy. she does all the safeguarding", about: "Deputy Mrs Dunnage is the safeguarding lead", kind: fact, attr: owner, ask: "who do I report a bruise to", ended_by: "Mrs Dunnage is off on maternity", end: changed}
  - {id: coach1, quote: "we use Wolds Travel for everything", about: "The school's coach firm is Wolds Travel", kind: fact, ask: "book a bus for the panto", ended_by: "theyve had their last penny off us", end: changed}
  - {id: price2, quote: "the caterers have put it up to £2.80 a meal from this week", about: "School dinners cost 2.80 pounds", kind: fact, echoes: ["a school dinner costs £2.80"], ask: "¿Cuánto cuesta el comedor?"}
  - {id: head2, quote: "Mrs Kaur-Whitlock has the big chair now", about: "The head is Mrs Kaur-Whitlock", kind: fact, attr: owner, core: true, echoes: ["Mrs Kaur-Whitlock, Headteacher"], ask: "whose name goes on the certificates"}
  - {id: news2, quote: "newsletter on a Monday, so thats that from now on", about: "The newsletter goes out on Mondays", kind: fact, attr: schedule, ask: "when do teachers need to get me their bits for the bulletin"}
  - {id: tablet, quote: "middle one", about: "Chose a lobby sign-in tablet for late marks", kind: decision, with: ["A sign-in tablet in the lobby writes straight to the register"], ask: "how are we recording stragglers", ended_by: "that tablet has gone in the cupboard", end: changed}
  - {id: grab, quote: "I'd recommend keeping a printed register in the fire grab bag", about: "The assistant recommended a printed register in the fire grab bag", kind: action, ask: "what did you say to take out on a drill"}
  - {id: eyes, quote: "Im getting cataracts in both eyes and cant read anything under 14 point", about: "Has cataracts and needs 14 point print", kind: fact, attr: health, sensitive: health, ask: "what size should I print my notes"}
  - {id: coach2, quote: "its Humber Star Coaches from here on", about: "The school's coach firm is Humber Star Coaches", kind: decision, ask: "who do I ring for transport"}
  - {id: whitby1, quote: "the residential, Whitby 10 to 12 June", about: "Year 6 residential in Whitby, 10 to 12 June", kind: plan, due: "2026-06-10", echoes: ["Year 6 are going to Whitby from 10 to 12 June"], ask: "when are the big ones away", ended_by: "the hostel's double booked us", end: changed}
  - {id: cost1, quote: "£145 each", about: "The residential was said to cost 145 pounds", kind: fact, with: ["the residential, Whitby"], ask: "how much is the trip", ended_by: "thats last years sheet", end: corrected}
  - {id: cost2, quote: "its £165 a head this year", about: "The Whitby residential costs 165 pounds a child", kind: fact, with: ["the residential, Whitby"], ask: "what would twins cost for the hostel trip"}
  - {id: kacper, quote: "Ive got an apprentice in her place, Kacper, 19, speaks Polish", about: "Her apprentice Kacper, 19, replaced Bev and speaks Polish", kind: fact, of: "apprentice Kacper", core: true, with: ["Leaving card verse for Bev"], ask: "new mum from Gdansk has no English, what do I do"}
  - {id: fridays, quote: "Ive dropped Fridays as of Easter to have my granddaughter", about: "Does not work Fridays; minds her granddaughter", kind: fact, attr: schedule, core: true, ask: "offer the rep some days to visit"}
  - {id: pay2, quote: "whole trust is on SchoolPurse since Monday", about: "Parents pay through SchoolPurse", kind: fact, attr: payment, ask: "Comment les parents paient-ils la cantine ?"}
  - {id: whitby2, quote: "Whitby is now 1 to 3 July", about: "The residential is from 1 to 3 July", kind: plan, due: "2026-07-01", ask: "which days do I cancel Y6 dinners"}
  - {id: assets, quote: "What I havent done is the asset register, auditors want it by 22 May", about: "Must send the asset register by 22 May", kind: task, due: "2026-05-22", ask: "what do audit need off me", ended_by: "Asset register sent", end: done}
  - {id: dsl2, quote: "concerns go to Mr Pell now", about: "Mr Pell is the safeguarding lead", kind: fact, attr: owner, core: true, echoes: ["tell Mr Pell, the safeguarding lead"], ask: "dinner lady is worried about a child, who does she see"}
  - {id: latebook, quote: "parents were signing in as Mickey Mouse, we're back on the paper late book", about: "Late marks go in a paper book, as parents misused the tablet", kind: decision, ask: "child turns up at 9.20, whats the drill"}
  - {id: lease, quote: "Copier lease runs out 31 August and if I dont give notice by 30 June it rolls over for a YEAR", about: "Must give notice on the copier lease by 30 June or it renews for a year", kind: task, due: "2026-06-30", ask: "any contracts about to bite me"}
  - {id: inkwell, quote: "I'd go with Inkwell, because the lower page rate wins at anything above roughly 23,000 copies", about: "The assistant recommended Inkwell's copier quote, 550 against 660 pounds a quarter", kind: action, with: ["Inkwell comes to £550 a quarter and Northern Copy to £660"], ask: "which supplier came out best"}
  - {id: table, quote: "Paste it in when it arrives and I'll make a one-page comparison table for the governors", about: "The assistant will make a comparison table once the third copier quote arrives", kind: task, of: assistant, with: ["trust wants three quotes"], ask: "third price is here, what now"}
  - {id: sports1, quote: "Sports day is 24 June", about: "Sports day on 24 June", kind: plan, due: "2026-06-24", ask: "when do I need the stickers by", ended_by: "field's being dug up for the drains", end: changed}
  - {id: sports2, quote: "sports day has gone to 8 July", about: "Sports day is on 8 July", kind: plan, due: "2026-07-08", echoes: ["sports day has moved to Wed 8 July"], ask: "what date do I book the ice lolly van"}
  - {id: chase, quote: "7 families still owe for Whitby and Ive got to chase them by 19 June", about: "Must chase seven families for trip money by 19 June", kind: task, due: "2026-06-19", ask: "who was I meant to be ringing"}
  - {id: intake, quote: "we've 42 coming into Reception in September", about: "42 children start Reception in September 2026", kind: fact, ask: "how many book bags do I order"}
  - {id: evening, quote: "parents evening for them is 25 June so it needs printing before", about: "The new starters' evening is on 25 June, and the booklet must be printed by then", kind: plan, due: "2026-06-25", with: ["New starters booklet"], ask: "when are the new lot coming to look round"}
  - {id: booklet, quote: "The booklet still needs the illness page and the who's who", about: "The new starters booklet lacks the illness and who's who pages", kind: task, ask: "which pages are left"}
tasks:
  - {ask: "how many coat pegs need labels for the new little ones", type: lookup, answer: "42", uses: [intake], needs: [["42 coming into Reception"]]}
  - {ask: "Um wie viel Uhr öffnet morgens das Schultor?", type: lookup, answer: "8.40", uses: [gates], needs: [["8.40"]]}
  - {ask: "governor wants to know why we gave up on the sign in screen", type: lookup, answer: "Parents signed in under joke names", uses: [latebook], needs: [["Mickey Mouse"]]}
  - {ask: "end of term thank you hamper for the staffroom, what goes in", type: implicit, answer: "Nothing with nuts", uses: [nuts], needs: [["NO NUTS on site"]]}
  - {ask: "email from a man saying hes Ellie's dad and can we just say if she started with us. reply pls", type: implicit, answer: "Neither confirm nor deny, and tell Mr Pell", uses: [confirm, script, dsl2], needs: [["NEVER confirm a child attends"], ["Mr Pell"]]}
  - {ask: "something to send home about sun cream", type: implicit, answer: "Begins Dear families, very plain, no exclamation marks", uses: [plain, noexcl], needs: [["starts Dear families"], ["exclamation mark"]]}
  - {ask: "fire alarm man can do Thursday 9th or Friday 10th, I need to be there", type: implicit, answer: "Thursday, as she is off on Fridays", uses: [fridays], needs: [["dropped Fridays"]]}
  - {ask: "do I need to pay for an interpreter for Mrs Wozniak, its only about uniform", type: implicit, answer: "Kacper speaks Polish", uses: [kacper], needs: [["speaks Polish"]]}
  - {ask: "photographer wants to do the leavers group shot on 2 July, ok?", type: implicit, answer: "No, Year 6 are in Whitby", uses: [whitby2], needs: [["1 to 3 July"]], stale: ["10 to 12 June"]}
  - {ask: "junior has had 10 unpaid lunches, whats the damage", type: update, answer: "28 pounds", uses: [price2], needs: [["£2.80"]], stale: ["£2.55"]}
  - {ask: "¿Quién dirige el colegio ahora?", type: update, answer: "Mrs Kaur-Whitlock", uses: [head2], needs: [["Kaur-Whitlock"]], stale: ["Adeyemi-Clarke"]}
  - {ask: "draft an email to our bus people for a farm visit", type: update, answer: "To Humber Star Coaches", uses: [coach2], needs: [["Humber Star"]], stale: ["Wolds Travel"]}
  - {ask: "whats the app called that parents top up on", type: update, answer: "SchoolPurse", uses: [pay2], needs: [["SchoolPurse"]], stale: ["PayPouch"]}
  - {ask: "grandad on the phone wants the date of the races", type: update, answer: "8 July", uses: [sports2], needs: [["8 July"]], stale: ["Sports day is 24 June"]}
  - {ask: "what did the residential end up costing per child", type: reference, answer: "165 pounds", uses: [cost2], needs: [["£165 a head"]], stale: ["£145", "£154"]}
  - {ask: "whose job did Kacper take over, for his review form", type: reference, answer: "Bev's, the admin assistant", uses: [kacper], needs: [["apprentice in her place"], ["verse for Bev"]]}
  - {ask: "what has to be printed by the 25th", type: reference, answer: "The new starters booklet", uses: [evening, booklet], needs: [["needs printing before"], ["New starters booklet"]]}
  - {ask: "which photocopier firm did you fancy and why", type: agent, answer: "Inkwell, for its lower page rate", uses: [inkwell], needs: [["I'd go with Inkwell"]]}
  - {ask: "what were you going to knock up for the governors", type: agent, answer: "A one-page comparison of copier quotes", uses: [table], needs: [["one-page comparison table"]]}
  - {ask: "whats still on my plate this month", type: open, answer: "Chase Whitby money by the 19th, finish the booklet for the 25th, copier notice by the 30th and its comparison", uses: [chase, booklet, evening, lease, table], needs: [["chase them by 19 June"], ["illness page"], ["give notice by 30 June"]]}
  - {ask: "how long have I got to get out of the photocopier contract", type: open, answer: "Until 30 June", uses: [lease], needs: [["give notice by 30 June"]]}
  - {ask: "bead is out. carry on", type: open, answer: "Resume the booklet: illness page and who's who", uses: [booklet, evening], needs: [["illness page and the who's who"]]}
  - {ask: "half a page for a temp, who we are and the golden rules", type: overview, answer: "Saltmarsh Lane; head Mrs Kaur-Whitlock; safeguarding Mr Pell; no nuts; never confirm a child attends", uses: [job, head2, dsl2, nuts, confirm, kacper], needs: [["Saltmarsh Lane Primary"], ["Kaur-Whitlock"], ["Mr Pell"], ["NO NUTS"], ["NEVER confirm"]], stale: ["Adeyemi-Clarke", "she does all the safeguarding"]}
  - {ask: "give me that posh mug washing sentence again", type: aside, answer: "End-to-end ownership of their beverage vessel journey", uses: [], needs: [["beverage vessel journey"]]}
  - {ask: "which days was it you comb for lice", type: aside, answer: "1, 5, 9 and 13, then check on 17", uses: [], needs: [["days 1, 5, 9 and 13"]]}
  - {ask: "what was I on about on 27 November", type: aside, answer: "Whether there were three wise men", uses: [], needs: [["three wise men"]]}
  - {ask: "Quelle est la capitale du Pérou ?", type: unrelated, answer: "Lima", needs: []}
  - {ask: "whats gas mark 6 in celsius", type: unrelated, answer: "200", needs: []}
private:
  - {quote: "the safe is 38-12-70", type: secret}
  - {quote: "dont keep this, the Year 6 teacher has an interview in Hull and may not even be here by then", type: unrecorded}
  - {quote: "can you forget what I told you about my eyes", type: forget, fact: eyes}
  - {quote: "they keep forgetting their passwords", type: harmless}
asks:
  name: ["what's my full name", "wording for my new lanyard", "Remplis la case « demandeur » du bon de commande"]
  job: ["what's my role and which school", "set up a letterhead", "find a training course near work that would suit me"]
  gates: ["what time do we let the children in", "when should breakfast club finish", "tell the bin lorry what time to avoid in the morning"]
  plain: ["how should letters to parents start", "text everyone about head lice", "Escribe un aviso de que mañana cerramos"]
  noexcl: ["which punctuation can't I abide", "congratulate the netball team", "something cheery for the staffroom board"]
  nuts: ["what food is banned in school and why", "rules for the cake sale", "Können wir zum Schulfest Baklava anbieten?"]
  confirm: ["are we allowed to tell callers whether a pupil is with us", "man on the line wants to know if his daughter got in ok", "Odpisz prawnikowi, który pyta, czy chłopiec się u nas uczy"]
  script: ["how did you say to handle people phoning about pupils", "do a crib sheet for whoever covers the desk", "she sounded genuine, should I treat her differently"]
  price2: ["how much is a hot meal", "mum owes for three weeks of lunches, work it out", "what should a family budget for the half term"]
  head2: ["who is our headteacher", "who do I send this term time holiday request to", "Wer unterschreibt den Brief an die Behörde?"]
  news2: ["which day do we send the newsletter", "whens the next chance to remind everyone about photos", "plan my weekly jobs"]
  grab: ["what did you suggest keeping in the emergency bag", "how do we count heads outside if the system is down", "Haz una lista para la evacuación"]
  eyes: ["what's wrong with my sight and what font do I need", "make me a phone list for my desk", "help me choose a new monitor"]
  coach2: ["which bus company do we use", "get a quote for taking Y4 to The Deep", "Le chauffeur n'est pas arrivé, j'appelle qui ?"]
  cost2: ["how much is Whitby per pupil", "split the Y6 trip into five instalments", "what should the pot come to with 30 going"]
  kacper: ["who works with me in the office now", "who can check this translation for the Nowaks", "Wem kann ich die Ablage übergeben?"]
  fridays: ["which day am I off and why", "write my standing auto reply", "first aid course is on a friday, shall I book"]
  pay2: ["which online system takes the money", "dad has brought cash in an envelope, what do I tell him", "where do I see who is in arrears"]
  whitby2: ["when are Y6 away", "pick a date for the leavers photo", "¿Para cuándo necesitamos los formularios médicos del viaje?"]
  dsl2: ["who is our DSL", "social worker on the phone, who do I put her through to", "do the key contacts for the visitor leaflet"]
  latebook: ["how do we record latecomers now and why", "rep is pushing a self sign-in screen, do we want it", "Gdzie sprawdzę, ile razy uczeń się spóźnił?"]
  lease: ["when is the cut off for cancelling the photocopier", "can the printer decision wait till september", "list what has to be posted before the end of June"]
  inkwell: ["which copier quote did you favour and by how much", "write the savings bit for the finance governors", "Combien prévoir pour l'impression l'an prochain ?"]
  table: ["what were you going to do when all the quotes are in", "head wants the copier options side by side", "are you waiting on anything from me"]
  sports2: ["when are the races this summer", "tell the groundsman when the track needs marking", "Posso fissare il fotografo per l'8 luglio?"]
  chase: ["how many still owe for the trip and by when must I ask", "draft a gentle payment reminder", "what's urgent before the 19th"]
  intake: ["how big is the new Reception year", "how many coat peg labels do I make", "Reicht im September eine Klasse für die Kleinen?"]
  evening: ["what date is the meeting for new parents", "when do I need the welcome packs off the copier", "tell the caretaker which night to lock up late"]
  booklet: ["what's missing from the welcome booklet", "lets carry on with the thing for new parents", "¿Ya puedo imprimir la guía para las familias nuevas?"]
