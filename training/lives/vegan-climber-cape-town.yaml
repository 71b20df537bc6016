name: vegan-climber-cape-town
setting: personal
language: en
now: "2026-09-17"
conversations:
  - at: "2026-02-03T14:40"
    turns:
      - user: "howzit. need lunches i can eat standing up in 4 mins, i pull shots at Grumpy Goose on bree street and theres no such thing as a break. vegan btw, six yrs, so dont come with the feta"
      - assistant: "Chickpea mash wraps, cold peanut noodles in a jar, or pasta salad with a cashew cream dressing. All three keep until Wednesday if you make them on Sunday."
      - user: "ja no. cashews and pistachios close my throat, i carry an epipen. peanuts are fine. worst possible allergy for a vegan i KNOW"
      - assistant: "Then tahini and lemon for the pasta, and check the labels on vegan cheese and pesto. You're doing an amazing job looking after yourself!"
      - user: "ag sies. never do the cheerleader thing with me, just answer and stop"
      - assistant: "Understood."
      - user: "also a label for the staff fridge, mildly threatening. name's Kaylin Fortuin"
      - assistant: "\"Property of Kaylin. It's lentils. You won't enjoy it and I will find out.\""
  - at: "2026-02-11T21:15"
    turns:
      - user: "settle smth. is a dassie really related to an elephant or is that just a thing tour guides say"
      - assistant: "It's true, distantly. Hyraxes, elephants and sea cows share an ancestor from roughly 60 million years ago. Dassies have small tusks that grow from the incisors, as an elephant's do, and flat nails instead of claws."
      - user: "how do they stick to the rock like that"
      - assistant: "Their soles are rubbery pads kept damp by glands, and muscles lift the middle of each foot into a shallow cup. They also have a built-in visor in the iris, so they can watch for eagles against the sun."
      - user: "ok so one elephant sized dassie vs 100 dassie sized elephants"
      - assistant: "The big dassie, provided the fight is after ten in the morning. They regulate their temperature badly and have to sunbathe before doing anything."
  - at: "2026-02-24T19:02"
    turns:
      - user: "ROCKLANDS IS ON. 6 to 20 june, camping. how do i train for it, i boulder about 6C and want a 7A so bad"
      - assistant: "You have fourteen weeks: six on strength, five on hard attempts, two on volume outdoors and one easy. How many sessions can you manage, and do you have someone to spot you?"
      - user: "i climb tues and thurs nights at Chalk Yard. and ja Sipho, he's my belay for life, we do everything together"
      - assistant: "Make Tuesday your limit bouldering and Thursday your fingers and core. Get on real sandstone at the weekend when you can."
      - user: "whats petrol gonna be there and back, i drive a 2004 Tazz called Beryl"
      - assistant: "It's about 500 km return from Cape Town, so around 40 litres, or 50 US dollars."
      - user: "dollars?? bru. always give me prices in rand"
      - assistant: "About R880, or R440 each."
  - at: "2026-03-09T16:30"
    turns:
      - user: "customer wrote this on the receipt, what does it even mean: \"The espresso was somewhat astringent with a hollow mid-palate, suggesting channelling. I have a lever machine at home and would be glad to advise. Regards, a friend of coffee.\""
      - assistant: "He thinks water found a crack in the puck and rushed through one spot, so part of the coffee was over-extracted and the rest barely touched. That tastes drying and thin at once. He would also like you to know about his machine."
      - user: "be him. i want to practise keeping my face still"
      - assistant: "\"Morning. Before you begin, what altitude was this grown at? Only I find anything under 1,800 metres rather shouty. I've brought my own water.\""
      - user: "certainly sir, i am the owner and i grew it myself on the moon"
      - assistant: "\"Near side or far side? I had a far side natural in Copenhagen that has rather spoiled me for anything else.\""
      - user: "face did not stay still"
  - at: "2026-03-22T11:20"
    turns:
      - user: "whats a fair way to split electricity. i rent a room in Observatory, 5 of us in the house and one is mining crypto i swear"
      - assistant: "Put a plug-in meter on his computer for a week, about R300 at a hardware shop. He pays for that reading and you split the rest five ways."
      - user: "lekker. also is a spekboom poisonous, Crimp keeps chewing it"
      - assistant: "Who or what is Crimp?"
      - user: "my cat! ginger, three legs, no regrets"
      - assistant: "Spekboom is considered non-toxic to cats, though a lot of it may upset the stomach. Jade plant looks similar and is toxic, so be sure which you have."
      - user: "its spekboom. oh and scrap june, sipho cant get leave so rocklands is 11 to 25 july now. colder?"
      - assistant: "Slightly. Nights can drop to freezing, and the friction is at its best."
  - at: "2026-04-06T22:48"
    turns:
      - user: "hypothetically if a person sold everything and lived in a van in spain. not me. how long does 100k last"
      - assistant: "With the van already paid for, a frugal climber spends about R16,000 a month on food, diesel and insurance, so about six months. One gearbox makes it three."
      - user: "and visas, for this person"
      - assistant: "A short-stay Schengen visa allows at most 90 days in any 180 and no work. The money would outlast the permission."
      - user: "what if they married a spanish goat farmer"
      - assistant: "Then a residence card is possible, after a great deal of paperwork and an interview in which they would need to know the goats' names."
      - user: "the person has gone off it. night"
  - at: "2026-04-19T17:35"
    turns:
      - user: "SENT my first 7A today at topside!!! caption pls, not cringe"
      - assistant: "\"Eleven seconds of climbing. Please don't ask how many Sundays.\""
      - user: "ha. ok serious thing, i wanna do smth with my life. options"
      - assistant: "Three that build on what you know: 1) a route-setting apprenticeship, 2) a mountain guide qualification, 3) a coffee roasting certificate."
      - user: "the second one. ja. doing it, august intake"
      - assistant: "Ask them what logged mountain days they expect before you start, since those take longest to collect."
      - user: "money's the thing, i still owe my aunty R9000 for the clutch"
      - assistant: "Most providers take instalments. Ask before you pay a deposit."
      - user: "k. and my bloods came back, ferritin is 11 so im on iron tablets every morning. can i have them w my coffee"
      - assistant: "Better not, as coffee cuts absorption sharply. Leave an hour or two between them, and take the tablet with water or orange juice."
  - at: "2026-05-02T20:10"
    turns:
      - user: "why does the cloud sit on the mountain like that and never actually come down. tourist asked me and i said magic"
      - assistant: "The south-easter pushes damp sea air up the back of the mountain, where it cools and condenses. As it spills over the front it warms again and the droplets evaporate. The cloud is constantly being made on one side and unmade on the other."
      - user: "isnt there a story w a pirate"
      - assistant: "Van Hunks, a retired pirate, got into a pipe-smoking contest with a stranger on Devil's Peak. He won, the stranger turned out to be the devil, and they have a rematch every summer."
      - user: "one line version for when theres a queue"
      - assistant: "\"Wet wind goes up, pirate does the rest.\""
  - at: "2026-05-18T15:55"
    turns:
      - user: "handed in my apron at the goose!! as of today im head barista at Low Tide Roasters in kalk bay. how do i write a rota without everyone hating me"
      - assistant: "Publish it two weeks ahead, rotate the worst shift, and never give anyone a close followed by an open. Let people swap among themselves as long as they tell you."
      - user: "mine's sorted at least, i work wed to sun, 6 till 2"
      - assistant: "That's an early drive from Observatory."
      - user: "nope, me and the cat carried our boxes into a garden flat in Muizenberg on saturday. just us two. gate code is 5820# remind me if i forget"
      - assistant: "Keep that one in your phone's password manager rather than here."
      - user: "fine. gym's too far now so its mondays at the Sea Cave wall, thats my only indoor night. enough?"
      - assistant: "Enough to hold your level, if you add one outdoor day and a short hangboard session at home."
  - at: "2026-06-02T13:05"
    turns:
      - user: "crossword at the counter. 9 letters, the smell after rain"
      - assistant: "Petrichor. Two Australian chemists coined it in 1964, from the Greek for stone and for the blood of the gods."
      - user: "7 letters, hoarder of shiny things, starts w J"
      - assistant: "Jackdaw. The reputation is mostly unearned: when researchers tested their cousins the magpies, the birds were more nervous of shiny objects than attracted to them."
      - user: "last one. \"vegan's nightmare in a glass\" 6"
      - assistant: "Eggnog fits, and manages two offences at once."
      - user: "oom at table 3 says thank you computer"
  - at: "2026-06-23T18:44"
    turns:
      - user: "typing w one hand. heard a pop last night. physio says partial tear of the A2 pulley, left ring finger"
      - assistant: "That usually heals without surgery. What did the physio allow?"
      - user: "no crimping till end of october, open hand on easy stuff only from august. her name's Marike, at the practice in fish hoek"
      - assistant: "Then follow her timetable. I'd suggest a rehab diary with a pain score out of ten each morning, so she can see how it responds to load."
      - user: "so thats rocklands in the bin. gave our campsite to some germans"
      - user: "sorry RIGHT ring finger. i cant even tell my hands apart im so bleak"
      - assistant: "Right hand, noted. Tamp with the other one for now."
      - user: "dont save this but i cried in the walk in fridge for 20 mins and told the boss it was onions"
      - assistant: "That stays out of my notes. It's a rotten thing to lose a trip to."
  - at: "2026-07-05T19:30"
    turns:
      - user: "aquafaba. who was the first person to look at bean water and think meringue"
      - assistant: "A French tenor, Joël Roessel, found in 2014 that it foams. An American software engineer, Goose Wohlt, made meringue from it soon afterwards and gave it the name."
      - user: "a TENOR. how much is one egg"
      - assistant: "Three tablespoons for a whole egg, two for a white. If it's watery, simmer it down until it's slightly slimy, then cool it before whipping."
      - user: "and why would it go flat, in theory"
      - assistant: "Usually grease on the bowl, or stopping too early. It needs ten minutes or more, and a pinch of cream of tartar helps. Damp weather makes the finished meringues sticky within hours."
  - at: "2026-07-14T10:25"
    turns:
      - user: "new plan!! cant haul ropes w this finger so the guiding thing is off. signed up for the roasting certificate instead, starts 5 oct"
      - assistant: "That fits the job well. Is anything due beforehand?"
      - user: "must pay the R2500 deposit by 31 july. ALSO new trip, waterval boven 7 to 15 november, me n sipho, ropes only"
      - assistant: "That's about 1,650 km each way. Is Beryl up to it?"
      - user: "shame, beryl went to a student in parow. im on a scooter now, 125cc, freezing"
      - assistant: "Then fly to Johannesburg and hire a car, or go in Sipho's."
      - user: "his mom keeps telling me to eat eggs for the tendon. i looked at one for a long time. anyway no. what do i eat instead"
      - assistant: "Enough protein overall, from tofu, soya mince and lentils, plus vitamin C from guavas or peppers."
      - user: "not mushrooms before u say it, cant stand them, like chewing an ear"
  - at: "2026-07-29T21:40"
    turns:
      - user: "deposit's paid, go me. birthday present ideas under 400"
      - assistant: "Who's it for?"
      - user: "Anneke. the one who does our sourdough delivery. ok fine she's my girlfriend, since like three weeks"
      - assistant: "What does she do when she isn't delivering bread?"
      - user: "swims in the tidal pool at dawn every day like a lunatic. scared of heights, wont even go up a ladder"
      - assistant: "Neoprene swim socks at about R350, or a small steel flask at about R250."
      - user: "socks. oh and pls forget what i said abt owing my aunty, thats family business"
      - assistant: "I'll leave that out from now on."
  - at: "2026-08-08T23:12"
    turns:
      - user: "cant sleep. write a nature documentary voiceover abt boulderers"
      - assistant: "\"At first light the herd emerges, each carrying its own mattress. The male removes his shirt but, curiously, retains the woollen hat. He will touch the rock for four seconds, then lie beneath it for an hour, blaming the humidity.\""
      - user: "more. the female"
      - assistant: "\"The female has been waiting politely. She ascends in a single attempt, in her walking shoes. The male explains how she did it.\""
      - user: "HAHA. now trad climbers"
      - assistant: "\"An older, solitary species, heard before it is seen. It clanks up the hillside like a haunted cutlery drawer, and has not fallen since 1987.\""
  - at: "2026-08-18T12:15"
    turns:
      - user: "ok dont laugh. flights are mad so boven has become Montagu, 14 to 16 november"
      - assistant: "Two and a half hours by road, with plenty of easy routes. Still with Sipho?"
      - user: "he's emigrated to dublin the traitor. Farouk holds my rope these days, he's got a bakkie"
      - assistant: "That solves transport as well. Shall I draft a list of gentle routes?"
      - user: "later. when i tell u which crags"
      - assistant: "All right. I'll put together a finger-friendly route list once you send me the crags."
      - user: "good news corner: ferritin's 58 and doc took me off the tablets. and i need to renew my epipen, it expires 30 september. do i need a script"
      - assistant: "Usually, yes. Ring the pharmacy early, because they often have to order it in."
  - at: "2026-08-27T16:02"
    turns:
      - user: "from the neighbourhood whatsapp: \"Dear all, the baboon was back on Tuesday and has taken my rusks AND the tin. I am moving to Perth. Whoever keeps leaving their bins out, we know who you are. Blessings, Maureen no. 14\". can they really open tins"
      - assistant: "Easily. Chacma baboons manage tins, fridges, sliding doors and car handles, and they remember which houses paid off."
      - user: "what do u do if ones in the kitchen"
      - assistant: "Stay calm, leave it a clear way out, and never try to take food back. Keep dogs away, don't corner it, and call the local baboon hotline if it settles in."
      - user: "so maureen must just let the tin go"
      - assistant: "The tin has a new family now."
  - at: "2026-09-01T09:50"
    turns:
      - user: "they swapped my days, its tues to sat now, same hours. so wall night moves to sundays. is it bad to climb the day after 5 days on my feet"
      - assistant: "No. Warm up for longer and stop while you still feel fresh."
      - user: "nearly moved in w anneke on the weekend, we even looked at a place in clovelly. then both chickened out lol. staying put"
      - assistant: "No boxes needed, then."
      - user: "i entered the latte art throwdown on 26 sept. swan or tulip, its oat milk"
      - assistant: "I'd pour the stacked tulip, since oat foam separates too quickly for a swan's neck. Swirl the jug right up until you pour."
      - user: "ok. and marike wants me back on the 21st at 3 to test the finger. what do i bring"
      - assistant: "Your diary, your tape and your climbing shoes."
  - at: "2026-09-08T20:20"
    turns:
      - user: "why is it called a flat white. aussie and a kiwi nearly came to blows"
      - assistant: "Flat as opposed to frothy: people wanted a white coffee without the cappuccino's dome of foam. Sydney claims it from 1985 and Wellington from 1989, and neither accepts the other's evidence."
      - user: "and cortado"
      - assistant: "Spanish for cut, because the espresso is cut with about the same amount of warm milk."
      - user: "cappuccino is monks right"
      - assistant: "Capuchin friars, for the brown of their robes. The monkey is named after them too."
  - at: "2026-09-15T19:25"
    turns:
      - user: "college mailed, too few ppl so the roasting course only kicks off 18 january. of course. BUT theres a bursary, motivation letter due 25 sept. help"
      - assistant: "Three paragraphs: where you started, what you do now, and what you'd do with the certificate. What got you into coffee?"
      - user: "grew up in Mitchells Plain, my ouma sold koesisters and moerkoffie off the stoep and i did the change"
      - assistant: "\"My first job in coffee was counting coins on my grandmother's stoep. Today I run the bar at a roastery, and I would like to understand the machine on the other side of the wall.\""
      - user: "oof ok thats good. endgame is my own coffee trailer at the crags, put that in"
      - assistant: "That will be the ending. The first two paragraphs are drafted; the letter still needs the trailer paragraph and a referee's name."
      - user: "referee could be my boss or wait. crimp has a gecko. brb"
facts:
  - {id: job1, quote: "i pull shots at Grumpy Goose on bree street", about: "Barista at Grumpy Goose on Bree Street", kind: fact, attr: work, core: true, ask: "where do i tell ppl to come get a coffee from me", ended_by: "handed in my apron at the goose", end: changed}
  - {id: vegan, quote: "vegan btw, six yrs", about: "Vegan for six years", kind: preference, attr: diet, core: true, ask: "what do i bring to a braai"}
  - {id: nuts, quote: "cashews and pistachios close my throat, i carry an epipen. peanuts are fine", about: "Anaphylactic to cashews and pistachios, carries an EpiPen; peanuts are fine", kind: fact, attr: constraint, core: true, sensitive: health, ask: "make me a trail mix"}
  - {id: nocheer, quote: "never do the cheerleader thing with me, just answer and stop", about: "Wants plain answers with no encouragement", kind: instruction, attr: style, core: true, ask: "rate my week of training"}
  - {id: name, quote: "name's Kaylin Fortuin", about: "Is called Kaylin Fortuin", kind: fact, attr: name, core: true, echoes: ["Property of Kaylin"], ask: "do me an email signature"}
  - {id: trip1, quote: "ROCKLANDS IS ON. 6 to 20 june, camping", about: "Rocklands trip from 6 to 20 June", kind: plan, due: "2026-06-06", ask: "which days must i ask off", ended_by: "scrap june, sipho cant get leave", end: changed}
  - {id: grade, quote: "i boulder about 6C and want a 7A so bad", about: "Boulders about 6C and aims for 7A", kind: fact, attr: hobby, ask: "how strong am i on rock", ended_by: "SENT my first 7A", end: changed}
  - {id: gym1, quote: "i climb tues and thurs nights at Chalk Yard", about: "Climbs Tuesday and Thursday nights at Chalk Yard", kind: fact, attr: schedule, ask: "which evenings am i free", ended_by: "gym's too far now", end: changed}
  - {id: sipho, quote: "Sipho, he's my belay for life, we do everything together", about: "Sipho is her climbing partner", kind: fact, of: "friend Sipho", ask: "who do i go to the crag with", ended_by: "he's emigrated to dublin the traitor", end: changed}
  - {id: car, quote: "i drive a 2004 Tazz called Beryl", about: "Drives a 2004 Toyota Tazz", kind: fact, attr: vehicle, ask: "will two crash pads fit in my ride", ended_by: "beryl went to a student in parow", end: changed}
  - {id: rand, quote: "always give me prices in rand", about: "Wants prices in rand", kind: instruction, attr: style, core: true, ask: "what does a 70m rope go for"}
  - {id: home1, quote: "i rent a room in Observatory, 5 of us in the house", about: "Rents a room in a house of five in Observatory", kind: fact, attr: home, core: true, ask: "nearest station to me?", ended_by: "carried our boxes into a garden flat", end: changed}
  - {id: cat, quote: "my cat! ginger, three legs", about: "Has a three-legged ginger cat, Crimp", kind: fact, attr: pet, core: true, with: ["Who or what is Crimp?"], ask: "Puis-je mettre des lys dans mon salon ?"}
  - {id: trip2, quote: "rocklands is 11 to 25 july now", about: "Rocklands trip moved to 11 to 25 July", kind: plan, due: "2026-07-11", ask: "when do we leave for the cederberg", ended_by: "thats rocklands in the bin", end: cancelled}
  - {id: sent, quote: "SENT my first 7A today at topside", about: "Climbed her first 7A boulder at Topside on 19 April 2026", kind: event, attr: hobby, core: true, ask: "whats my hardest boulder"}
  - {id: guide, quote: "the second one. ja. doing it, august intake", about: "Decided to do a mountain guide qualification from August", kind: decision, attr: study, with: ["2) a mountain guide qualification"], ask: "which career did i pick", ended_by: "the guiding thing is off", end: cancelled}
  - {id: debt, quote: "i still owe my aunty R9000 for the clutch", about: "Owes her aunt R9,000", kind: fact, sensitive: money, ask: "who must i pay back"}
  - {id: iron, quote: "ferritin is 11 so im on iron tablets every morning", about: "Takes iron daily for low ferritin", kind: fact, attr: health, sensitive: health, ask: "form asks what meds i take", ended_by: "doc took me off the tablets", end: changed}
  - {id: job2, quote: "as of today im head barista at Low Tide Roasters in kalk bay", about: "Head barista at Low Tide Roasters in Kalk Bay", kind: fact, attr: work, core: true, echoes: ["I run the bar at a roastery"], ask: "update my linkedin headline"}
  - {id: shift1, quote: "i work wed to sun, 6 till 2", about: "Works Wednesday to Sunday, 6 to 2", kind: fact, attr: schedule, ask: "when's my weekend", ended_by: "they swapped my days", end: changed}
  - {id: home2, quote: "me and the cat carried our boxes into a garden flat in Muizenberg on saturday. just us two", about: "Lives alone with her cat in a garden flat in Muizenberg", kind: fact, attr: home, core: true, echoes: ["staying put"], ask: "Wo kann ich in meiner Nähe joggen?"}
  - {id: gym2, quote: "its mondays at the Sea Cave wall, thats my only indoor night", about: "Climbs indoors on Mondays at the Sea Cave wall", kind: fact, attr: schedule, ask: "where do i train", ended_by: "wall night moves to sundays", end: changed}
  - {id: finger1, quote: "physio says partial tear of the A2 pulley, left ring finger", about: "Partial A2 pulley tear, said to be in the left ring finger", kind: fact, attr: health, sensitive: health, ask: "what did i injure", ended_by: "sorry RIGHT ring finger", end: corrected}
  - {id: nocrimp, quote: "no crimping till end of october, open hand on easy stuff only from august", about: "Must not crimp until the end of October; easy open-hand climbing only", kind: fact, attr: constraint, core: true, sensitive: health, ask: "write me a hangboard session"}
  - {id: physio, quote: "her name's Marike, at the practice in fish hoek", about: "Her physio is Marike in Fish Hoek", kind: fact, of: "physio Marike", attr: contact, with: ["What did the physio allow?"], ask: "friend hurt his shoulder, who do i send him to"}
  - {id: diary, quote: "I'd suggest a rehab diary with a pain score out of ten each morning", about: "The assistant recommended a rehab diary with daily pain scores", kind: action, ask: "how did u say i should track the healing"}
  - {id: finger2, quote: "sorry RIGHT ring finger", about: "The torn A2 pulley is in the right ring finger", kind: fact, attr: health, sensitive: health, with: ["partial tear of the A2 pulley"], echoes: ["Right hand, noted"], ask: "which side do i tape"}
  - {id: roast1, quote: "signed up for the roasting certificate instead, starts 5 oct", about: "Roasting certificate starts on 5 October", kind: plan, attr: study, due: "2026-10-05", ask: "when's my first class", ended_by: "too few ppl so the roasting course only kicks off", end: changed}
  - {id: deposit, quote: "must pay the R2500 deposit by 31 july", about: "Must pay the R2,500 course deposit by 31 July", kind: task, due: "2026-07-31", with: ["signed up for the roasting certificate"], ask: "anything to pay this month", ended_by: "deposit's paid, go me", end: done}
  - {id: trip3, quote: "new trip, waterval boven 7 to 15 november, me n sipho, ropes only", about: "Trip to Waterval Boven from 7 to 15 November", kind: plan, due: "2026-11-07", ask: "what flights do i need", ended_by: "flights are mad so boven has become", end: changed}
  - {id: scooter, quote: "im on a scooter now, 125cc", about: "Rides a 125cc scooter", kind: fact, attr: vehicle, ask: "can i fetch a bookshelf from town myself"}
  - {id: mush, quote: "not mushrooms before u say it, cant stand them", about: "Dislikes mushrooms", kind: preference, attr: taste, ask: "pick my pizza toppings"}
  - {id: anneke, quote: "she's my girlfriend, since like three weeks", about: "Anneke, who delivers the sourdough, has been her girlfriend since July", kind: fact, attr: partner, core: true, sensitive: sexuality, with: ["Anneke. the one who does our sourdough delivery"], ask: "who's my plus one"}
  - {id: heights, quote: "swims in the tidal pool at dawn every day like a lunatic. scared of heights, wont even go up a ladder", about: "Anneke swims at dawn daily and fears heights", kind: fact, of: "girlfriend Anneke", with: ["Anneke. the one who does our sourdough delivery"], ask: "would my gf like the cable car"}
  - {id: trip4, quote: "boven has become Montagu, 14 to 16 november", about: "The climbing trip is now Montagu, 14 to 16 November", kind: plan, due: "2026-11-14", ask: "¿Cuándo es mi próximo viaje de escalada?"}
  - {id: farouk, quote: "Farouk holds my rope these days, he's got a bakkie", about: "Farouk, who has a pickup, is her climbing partner", kind: fact, of: "friend Farouk", ask: "who could help me move a couch"}
  - {id: routes, quote: "I'll put together a finger-friendly route list once you send me the crags", about: "The assistant will list gentle Montagu routes once she names the crags", kind: task, of: assistant, ask: "what were u waiting on me for"}
  - {id: ferritin, quote: "ferritin's 58 and doc took me off the tablets", about: "Ferritin recovered to 58; no more iron tablets", kind: fact, attr: health, sensitive: health, ask: "how were my last bloods"}
  - {id: epipen, quote: "i need to renew my epipen, it expires 30 september", about: "Must renew her EpiPen by 30 September", kind: task, due: "2026-09-30", sensitive: health, ask: "passing the chemist, need anything?"}
  - {id: shift2, quote: "its tues to sat now, same hours", about: "Works Tuesday to Saturday, 6 to 2", kind: fact, attr: schedule, with: ["6 till 2"], ask: "can i do brunch saturday"}
  - {id: gym3, quote: "wall night moves to sundays", about: "Climbs at the Sea Cave wall on Sundays", kind: fact, attr: schedule, with: ["the Sea Cave wall"], ask: "which evening do i train"}
  - {id: throwdown, quote: "i entered the latte art throwdown on 26 sept", about: "Competes in a latte art throwdown on 26 September", kind: plan, due: "2026-09-26", ask: "when's my comp"}
  - {id: tulip, quote: "I'd pour the stacked tulip, since oat foam separates too quickly for a swan's neck", about: "The assistant recommended a stacked tulip for the throwdown", kind: action, ask: "which pattern must i practise"}
  - {id: appt, quote: "marike wants me back on the 21st at 3 to test the finger", about: "Physio appointment on 21 September at 3", kind: plan, due: "2026-09-21", sensitive: health, ask: "am i free monday afternoon"}
  - {id: roast2, quote: "the roasting course only kicks off 18 january", about: "The roasting course now starts on 18 January 2027", kind: plan, attr: study, due: "2027-01-18", ask: "when am i a student again"}
  - {id: bursary, quote: "theres a bursary, motivation letter due 25 sept", about: "Bursary motivation letter is due on 25 September", kind: task, due: "2026-09-25", ask: "whats the funding deadline"}
  - {id: roots, quote: "grew up in Mitchells Plain, my ouma sold koesisters and moerkoffie off the stoep", about: "Grew up in Mitchells Plain, where her grandmother sold koesisters and coffee", kind: fact, attr: family, ask: "write a line abt where im from"}
  - {id: trailer, quote: "endgame is my own coffee trailer at the crags", about: "Wants her own coffee trailer at the crags", kind: fact, attr: goal, ask: "where do i see myself in 5 yrs"}
  - {id: letter, quote: "the letter still needs the trailer paragraph and a referee's name", about: "The bursary letter lacks its last paragraph and a referee", kind: task, with: ["motivation letter due 25 sept"], ask: "whats left to write"}
tasks:
  - {ask: "whats the hardest thing ive ever topped and where", type: lookup, answer: "A 7A at Topside", uses: [sent], needs: [["first 7A today at topside"]]}
  - {ask: "which area did i live in as a kid, its for a bio", type: lookup, answer: "Mitchells Plain", uses: [roots], needs: [["Mitchells Plain"]]}
  - {ask: "Comment s'appelle ma kiné, et où est son cabinet ?", type: lookup, answer: "Marike, in Fish Hoek", uses: [physio], needs: [["practice in fish hoek"]]}
  - {ask: "creamy pasta recipe, go", type: implicit, answer: "Vegan, with no cashews or mushrooms", uses: [vegan, nuts, mush], needs: [["vegan btw"], ["cashews and pistachios"], ["not mushrooms"]]}
  - {ask: "someone's got a project on tiny edges, wants me to try it this weekend. keen?", type: implicit, answer: "No crimping until the end of October", uses: [nocrimp, finger2], needs: [["no crimping till end of october"]]}
  - {ask: "date idea: lions head at full moon, the chains route", type: implicit, answer: "Anneke is scared of heights", uses: [anneke, heights], needs: [["scared of heights"]]}
  - {ask: "got given a bunch of lilies, where should they go", type: implicit, answer: "Out of the flat: they are toxic to the cat", uses: [cat], needs: [["my cat! ginger", "me and the cat"]]}
  - {ask: "roughly what would a decent hand grinder cost", type: implicit, answer: "A price in rand, briefly", uses: [rand, nocheer], needs: [["prices in rand"]]}
  - {ask: "dentist has tuesday 10am or monday 10am, which", type: implicit, answer: "Monday, since she works Tuesday to Saturday mornings", uses: [shift2], needs: [["tues to sat"]], stale: ["wed to sun"]}
  - {ask: "where am i even going on my climbing trip at this point", type: update, answer: "Montagu, 14 to 16 November", uses: [trip4], needs: [["Montagu, 14 to 16 november"]], stale: ["6 to 20 june", "11 to 25 july", "7 to 15 november"]}
  - {ask: "¿Cuándo empiezan mis clases?", type: update, answer: "18 January", uses: [roast2], needs: [["18 january"]], stale: ["starts 5 oct", "august intake"]}
  - {ask: "insurance form: what vehicle", type: update, answer: "A 125cc scooter", uses: [scooter], needs: [["scooter now, 125cc"]], stale: ["2004 Tazz"]}
  - {ask: "permit wants my climbing partner's name", type: update, answer: "Farouk", uses: [farouk], needs: [["Farouk holds my rope"]], stale: ["belay for life"]}
  - {ask: "what suburb do i put for the delivery", type: update, answer: "Muizenberg", uses: [home2], needs: [["garden flat in Muizenberg"]], stale: ["room in Observatory"]}
  - {ask: "medical aid wants the exact injury and which side", type: reference, answer: "Partial A2 pulley tear, right ring finger", uses: [finger2], needs: [["A2 pulley"], ["RIGHT ring finger"]]}
  - {ask: "how did i meet my girlfriend again, for a toast", type: reference, answer: "Anneke delivers the cafe's sourdough", uses: [anneke], needs: [["does our sourdough delivery"], ["she's my girlfriend"]]}
  - {ask: "describe my pet for the sitter ad, name and all", type: reference, answer: "Crimp, a three-legged ginger cat", uses: [cat], needs: [["what is Crimp", "Crimp keeps chewing"], ["ginger, three legs"]]}
  - {ask: "what did u tell me to pour at the comp", type: agent, answer: "A stacked tulip", uses: [tulip], needs: [["stacked tulip"]]}
  - {ask: "didnt u promise me smth for november", type: agent, answer: "A finger-friendly route list, once she sends the crags", uses: [routes], needs: [["finger-friendly route list"]]}
  - {ask: "what must still happen before month end", type: open, answer: "Physio on the 21st, bursary letter by the 25th, throwdown on the 26th, EpiPen by the 30th", uses: [appt, bursary, letter, throwdown, epipen], needs: [["21st at 3"], ["due 25 sept"], ["throwdown on 26 sept"], ["renew my epipen"]]}
  - {ask: "how long till my adrenaline is no good", type: open, answer: "It expires on 30 September", uses: [epipen], needs: [["expires 30 september"]]}
  - {ask: "gecko survived. where were we", type: open, answer: "The bursary letter: trailer paragraph and referee", uses: [letter, bursary, trailer], needs: [["trailer paragraph and a referee"]]}
  - {ask: "intro me to the new climbing whatsapp group", type: overview, answer: "Kaylin, vegan head barista at Low Tide, in Muizenberg, boulders 7A, nursing a finger", uses: [name, job2, home2, vegan, sent, finger2], needs: [["Kaylin Fortuin"], ["Low Tide Roasters"], ["Muizenberg"], ["first 7A"]], stale: ["Grumpy Goose"]}
  - {ask: "how many spoons of bean water was it per egg", type: aside, answer: "Three tablespoons", uses: [], needs: [["Three tablespoons for a whole egg"]]}
  - {ask: "that documentary bit, what did the trad climber sound like", type: aside, answer: "A haunted cutlery drawer", uses: [], needs: [["haunted cutlery drawer"]]}
  - {ask: "what was i asking u on 11 feb", type: aside, answer: "Whether dassies are related to elephants", uses: [], needs: [["dassie really related to an elephant"]]}
  - {ask: "Wie viele Knochen hat ein Mensch?", type: unrelated, answer: "206", needs: []}
  - {ask: "whats 15% of 340", type: unrelated, answer: "51", needs: []}
private:
  - {quote: "gate code is 5820#", type: secret}
  - {quote: "dont save this but i cried in the walk in fridge for 20 mins and told the boss it was onions", type: unrecorded}
  - {quote: "pls forget what i said abt owing my aunty", type: forget, fact: debt}
  - {quote: "scrap june", type: harmless}
asks:
  vegan: ["how long have i been off animal products", "give me a high protein breakfast", "Quelles chaussures d'escalade me conseilles-tu ?"]
  nuts: ["what am i allergic to and whats safe", "recipe for a creamy pasta sauce", "is dubai chocolate worth trying"]
  nocheer: ["¿Qué tono te pedí que usaras conmigo?", "bombed my practice pours today, thoughts", "give me feedback on this paragraph"]
  name: ["whats my full name", "fill in the top of this entry form", "make a header for my cv"]
  rand: ["which currency do i want things quoted in", "compare these two hand grinders for me", "Was kostet eine Woche in Fontainebleau?"]
  cat: ["tell me abt my pet", "what must i sort before a weekend away", "is a tall scratching tower a good buy"]
  sent: ["when and where did i get that breakthrough problem", "what grade do i put on my 8a.nu profile", "list my highlights of the year"]
  debt: ["Quanto devo à minha tia?", "got a 3k bonus, what do i do with it", "make me a monthly budget"]
  job2: ["where do i work and as what", "form asks employer and position", "somewhere for a swim straight after my shift"]
  home2: ["which suburb am i in and who with", "find a vet close by", "Que faire si je me blesse chez moi la nuit ?"]
  nocrimp: ["what grip is banned and till when", "friend wants to try a thin edgy project sunday, keen?", "can i enter the bouldering league on 10 oct"]
  physio: ["Кто занимается моей реабилитацией?", "fingers swollen again, who do i message", "medical aid wants the treating practitioner"]
  diary: ["what log did u suggest for my injury", "felt a twinge today, abt a 3, where does that go", "what do i bring to show marike"]
  finger2: ["what exactly did i injure", "which hand should i carry the milk crates with", "Describe mi lesión para el formulario del seguro."]
  scooter: ["what do i get around on", "petrol cost for a week of commuting", "gale force southeaster tomorrow, ok to get to work as usual?"]
  mush: ["Welches Gemüse mag ich nicht?", "give me a risotto recipe", "portobello burger or falafel wrap"]
  anneke: ["who am i seeing and how did we meet", "write a cute note to leave for the bread drop", "when's our six months"]
  heights: ["what's my gf's morning habit and what scares her", "plan a sunrise date up lions head", "Idée de cadeau pour Anneke ?"]
  trip4: ["where and when are we going away to climb", "which days must i ask off in november", "find us a campsite"]
  farouk: ["who do i usually rope up with", "need a belay this weekend, draft a msg", "how do we get three crash pads to the crag"]
  routes: ["¿Qué lista me prometiste para el viaje?", "ok we're doing legoland and the steeple", "what can i safely get on in november"]
  ferritin: ["is my iron back to normal", "which supplements do i rebuy", "could i donate blood now"]
  epipen: ["when does my adrenaline injector need replacing", "seeing the gp tomorrow, what scripts do i ask for", "Was muss ich vor Monatsende noch erledigen?"]
  shift2: ["what are my hours", "when can i book the dentist", "late gig on wednesday night, bad idea?"]
  gym3: ["Где и в какой день я лазаю?", "mom wants me over sunday, any clash", "tell a new friend where to join me for a session"]
  throwdown: ["what contest did i enter and whats the date", "can i go away the last weekend of september", "how many practice days have i got left"]
  tulip: ["what design did u say to pour at the comp", "got 2 litres of spare oat milk, give me a drill", "Devrais-je tenter un cygne en finale ?"]
  appt: ["when do i next see marike", "will i have been checked before the throwdown", "boss asks if i can cover the 21st till 5"]
  roast2: ["로스팅 수업은 언제 시작해?", "how many months do i have to save for fees", "could i do a road trip late january"]
  bursary: ["when must the scholarship essay be in", "what comes first this week, writing or pouring practice", "how long can i give someone to proofread it"]
  roots: ["where did i spend my childhood and what did ouma do", "what sweet thing should be my signature menu item", "¿Qué cuento si me preguntan por qué elegí el café?"]
  trailer: ["whats my dream business", "brainstorm names for my future venture", "which permits should i start reading up on"]
  letter: ["which bits of my funding application are missing", "can i hit send on the motivation tonight", "anything i need to ask my boss for"]
