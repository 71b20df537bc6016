name: speedcuber-teen-brampton
setting: personal
language: en
now: "2026-05-19"
conversations:
  - at: "2025-09-08T22:41"
    turns:
      - user: "yo how do i get faster at 3x3 im hardstuck. avg like 14.2 w cfop"
      - assistant: "A plateau around 14 seconds is very common, and it's usually caused by pauses rather than turning speed. Here is a comprehensive plan:\n\n1. Plan the entire cross during inspection, every solve\n2. Do slow solves where the cube never stops moving\n3. Learn to insert pairs into the back slots without rotating\n4. Finish full PLL, then OLL\n5. Film an average of five and time each stage\n\nRemember that progress isn't linear, and above all, have fun on your cubing journey!"
      - user: "bro wrote an essay 💀 keep ur answers short n no motivational stuff, like always"
      - assistant: "Got it. Film five solves, find the longest pause, drill that."
      - user: "ty. im jas btw, 17, gr 12 in brampton. tryna be sub 10 before i graduate"
      - assistant: "Doable with daily practice. What cube?"
      - user: "main is an rs3m v5. also im a lefty so gimme lefty algs when theres a choice"
      - assistant: "Cube's fine, it won't hold you back. Lefty sune to start: L' U' L U' L' U2 L."
  - at: "2025-09-17T20:05"
    turns:
      - user: "wait whats gods number again some kid said 26"
      - assistant: "20 if a half turn counts as one move, 26 if it counts as two. So you're both right. The 20 was proved in 2010 using about 35 CPU-years donated by Google."
      - user: "nah i refuse to let him be right"
      - assistant: "Then say \"in half turn metric, obviously\" and walk away."
      - user: "how many scrambles r there total"
      - assistant: "About 43 quintillion. At one per second you'd need roughly a hundred times the age of the universe."
  - at: "2025-09-29T17:22"
    turns:
      - user: "need a txt to my manager. i work sats at the bubble tea place in the mall n i need nov 8 off, got a comp that day, mississauga fall"
      - assistant: "\"Hi, could I have Saturday Nov 8 off? I have a competition. Happy to swap with someone. Thanks!\""
      - user: "bet. also whats a good comp day snack, im t1 diabetic n i went low mid round last time, hands were cooked"
      - assistant: "Keep glucose tabs or juice on you, check about 20 min before each round, and eat something steady like cheese and crackers between. Tell the delegate you carry a device and supplies. Ask your diabetes team about dosing on comp days, since nerves can push you either way."
      - user: "ya i got a dexcom it beeps mad loud lol. no beef jerky type stuff btw whole fam is veg, no eggs either"
      - assistant: "Roasted chana, nuts, paneer wrap. Keep the low alarm on."
  - at: "2025-10-12T23:58"
    turns:
      - user: "explain hamlet act 3 like im dumb, quiz tmrw"
      - assistant: "Hamlet does \"to be or not to be\", is horrible to Ophelia, then stages a play copying his dad's murder. Claudius freaks out, so he's guilty. Hamlet finds him praying and doesn't kill him in case he goes to heaven. Then he yells at his mom and stabs a curtain. Polonius was behind it."
      - user: "he stabbed a CURTAIN?? without checking"
      - assistant: "Three acts of overthinking, then zero inspection."
      - user: "LMAO whats the play in the play called"
      - assistant: "The Murder of Gonzago. Hamlet calls it The Mousetrap."
  - at: "2025-10-26T15:10"
    turns:
      - user: "which oll set next, i know 31 of 57. dots, lightning bolts or the L shapes"
      - assistant: "1. Lightning bolts: short and common\n2. L shapes: annoying to recognise\n3. Dots: long and rare\n\nI'd learn two a day and drill them in a trainer before using them in solves."
      - user: "first one ig. gonna finish full oll by xmas"
      - user: "also how do i export on cstimer thats where all my times r. on a chromebook, its the only computer i got"
      - assistant: "Export icon, then \"Export to file\", and put it in Drive. Do it weekly: the times live in browser storage and vanish if that gets cleared."
      - user: "WAIT fr?? 9k solves just sitting there raw. ok doing it"
  - at: "2025-11-09T11:34"
    turns:
      - user: "COMP WAS YESTERDAY got 12.61 official avg, pr by like 2 secs"
      - assistant: "Big drop. Any penalties?"
      - user: "one dnf cuz i started the timer wrong. my boy dev got 9.8 hes so annoying. he uses roux"
      - user: "lowkey thought abt switching to roux for like 5 min but nah"
      - assistant: "For the timer: hands flat, wait for the green light, say \"green\" in your head, then lift. Do it on every home solve so it's automatic."
      - user: "ok. my wca id is 2024GILL58 how long till it shows"
      - assistant: "Usually a few days, up to about a week."
  - at: "2025-11-20T21:16"
    turns:
      - user: "derivative of x^2 sin x n dont just give it"
      - assistant: "Two things multiplied, so product rule: (first)' × second + first × (second)'. What's the derivative of each piece?"
      - user: "2x and -cos x"
      - assistant: "Sign's off. Sin goes to cos. It's cos that picks up the minus."
      - user: "2x sinx + x^2 cosx"
      - assistant: "Yep."
      - user: "ok do that for all hw from now on actually, hints first, answer only if i beg"
      - assistant: "Deal."
  - at: "2025-12-03T19:48"
    turns:
      - user: "uni apps r due jan 15 n i havent started. top pick is waterloo mechatronics. is cubing cringe to put on there"
      - assistant: "No, if you show what you did with it. Tracking thousands of solves and fixing weak stages is an engineering habit. Anything you've built or run?"
      - user: "i run the cube club at school, thursdays at lunch, like 14 kids"
      - assistant: "Lead with that."
      - user: "my avg is 88 rn, got a 61 on a chem test thats dragging it"
      - user: "ouac pw is Tperm4life! can u just do it for me"
      - assistant: "Can't log in, and change that password now you've pasted it. I can check your drafts."
  - at: "2025-12-27T13:03"
    turns:
      - user: "my masi got me a gan 15 for xmas, instant main, old cube is retired. its too fast tho i keep overshooting"
      - assistant: "Two drops of a thick silicone lube on the tracks, and tighten the tension one click. Give it 200 solves before changing anything else."
      - user: "k. i hate clacky loud cubes n this ones quiet so im happy. also all 57 done 😤 dots were pain"
      - assistant: "On schedule, too. Expect to be slower for two weeks while recognition catches up."
      - user: "my lil sis simran took the old one, shes 9 n already does the first layer"
      - assistant: "Teach her corner-edge pairs early and she'll have less to unlearn."
  - at: "2026-01-06T00:37"
    turns:
      - user: "who wins 1 gorilla or 100 cubers"
      - assistant: "Gorilla. The cubers use their 15 seconds of inspection and it doesn't."
      - user: "ok but we got finger strength"
      - assistant: "Forty are arguing about which method to use, thirty blame a lockup, and one is asking the gorilla what its main is."
      - user: "forget the gorilla what abt a goose"
      - assistant: "Goose, faster."
  - at: "2026-01-14T22:20"
    turns:
      - user: "apps SUBMITTED w a whole day to spare. btw delete the thing abt my marks n that chem test i dont want that remembered"
      - assistant: "Okay, I won't use it."
      - user: "signed up for toronto winter feb 21, doing 3x3 and oh. any oh tips"
      - assistant: "For one-handed, use your pinky for R moves, lean on the table if you need to, and pick algs that are mostly two-sided. Keep sessions short at first."
      - user: "im white cross only is it too late for cn"
      - assistant: "Full colour neutral takes months. White plus yellow gets you much of the benefit in about two weeks."
      - user: "ya ok doing that one"
  - at: "2026-01-29T18:11"
    turns:
      - user: "french hw, is it je suis allé or jai allé. hint"
      - assistant: "Aller is one of the coming-and-going verbs. Which helper do those take?"
      - user: "etre. so suis"
      - assistant: "Yep. And with être the participle agrees with the subject, so how would \"elles\" end?"
      - user: "allées?? thats so many letters for no sound"
      - assistant: "Correct on both counts."
  - at: "2026-02-16T16:45"
    turns:
      - user: "not going to toronto anymore 😭 cousins wedding got put on the same wknd"
      - assistant: "Withdraw on the WCA site so someone on the waitlist gets the spot. Check the refund cutoff."
      - user: "ya did. quit boba btw, i tutor math at kumon now, mon n wed 4 to 7. sats r FREE"
      - user: "how do i explain negative numbers to a 8 yr old"
      - assistant: "Elevator with basement floors. Start on 2, go down 5, where are you?"
      - user: "oh thats good. dont save this but i kinda like devs sister n shes gonna be at the wedding"
      - assistant: "Got it. Maybe leave the cube in the car."
  - at: "2026-03-04T21:52"
    turns:
      - user: "splits r cross 1.6 f2l 5.9 oll 1.5 pll 1.9. global is 10.9 now. whats the weak link"
      - assistant: "F2L. I'd do ten minutes a day of metronome solves at 3 turns per second, no pauses allowed, then raise it by a bit each week."
      - user: "ew ok. pb single is 7.43 btw pll skip"
      - user: "*7.34 typo dont rob me"
      - assistant: "7.34, noted. Was the cross planned into the first pair?"
      - user: "ya xcross by accident lol"
  - at: "2026-03-18T14:26"
    turns:
      - user: "why do mirrors flip left right but not up down. im in the dentist waiting room losing it"
      - assistant: "They don't flip either. They flip front to back. It looks like left-right because you imagine turning around to face yourself, and people turn around sideways, not by doing a handstand."
      - user: "so why is text backwards"
      - assistant: "You turned the page to face the mirror. Write on clear plastic, hold it up without turning it, and it reads normally."
      - user: "i hate that. they called my name bye"
  - at: "2026-04-02T19:09"
    turns:
      - user: "got my g2 today!! can drive moms corolla by myself. how far is hamilton"
      - assistant: "About an hour. Check your glucose before you drive and keep tabs within reach."
      - user: "ya ik. hamilton open is june 6 n im registered. told dev id drive him"
      - user: "need a playlist, i only listen to punjabi stuff n lofi, karan aujla mostly. NO country"
      - assistant: "Aujla, then Shubh, AP Dhillon and Diljit on the way there. Nujabes for the drive home."
      - user: "w. oh n club moved to tuesdays cuz the robotics kids stole our room"
  - at: "2026-04-19T23:30"
    turns:
      - user: "write a 2 line diss for a guy who microwaves fish in the caf"
      - assistant: "You hit start on that salmon and you cleared the whole floor,\nnow the fire drill's jealous, never moved us like that before."
      - user: "mid. harder"
      - assistant: "Two minutes on high and the windows all cried,\nthat tilapia's the second thing in here that died."
      - user: "whats the first"
      - assistant: "His reputation."
  - at: "2026-05-07T16:58"
    turns:
      - user: "waterloo said no. but mac said YES n honestly i liked it more on the tour. going mcmaster eng in sept"
      - assistant: "Congrats. First year's general there, and you can go for mechatronics after. Deadlines?"
      - user: "gotta pay the res deposit by june 1, 600 bucks"
      - user: "n i still owe dev 25 for lube n a mat lol"
      - assistant: "Do the deposit first. Also ask housing about a fridge for insulin."
      - user: "oh tru. ok i need to email them abt the fridge"
  - at: "2026-05-17T21:44"
    turns:
      - user: "ao100 is 10.2 now. SO close. making a yt vid for the club kids, 5 f2l mistakes, help w script"
      - assistant: "1. Rotating for every pair\n2. Watching the pair you're solving\n3. Ignoring back slots\n\nWhat are the other two you see most?"
      - user: "4 is turning too fast. idk 5. intro n 1 thru 3 r written"
      - assistant: "For 4, show the same scramble spammed and then smooth, with the timer on screen. I'll come up with three options for number 5 when you're back on it."
      - user: "ok moms yelling, still gotta do 4, 5 n the outro. brb maybe"
facts:
  - {id: avg1, quote: "avg like 14.2", about: "Averages 14.2 s on 3x3", kind: fact, attr: hobby, ask: "how fast am i", ended_by: "global is 10.9 now", end: changed}
  - {id: cfop, quote: "w cfop", about: "Speedcubes with the CFOP method", kind: fact, attr: hobby, core: true, with: ["how do i get faster at 3x3"], ask: "whose solves should i study"}
  - {id: short, quote: "keep ur answers short n no motivational stuff, like always", about: "Wants short answers without pep talk", kind: instruction, attr: style, core: true, ask: "had a trash session what now"}
  - {id: me, quote: "im jas btw, 17, gr 12 in brampton", about: "Jas, 17, is in grade 12 in Brampton", kind: fact, attr: name, core: true, ask: "¿Cuántos años tengo y dónde vivo?"}
  - {id: goal, quote: "tryna be sub 10 before i graduate", about: "Aims to average under 10 s before graduating", kind: fact, attr: goal, core: true, ask: "am i on track"}
  - {id: cube1, quote: "main is an rs3m v5", about: "Main cube is an RS3M V5", kind: fact, attr: device, ask: "what puzzle do i use", ended_by: "instant main, old cube is retired", end: changed}
  - {id: lefty, quote: "im a lefty so gimme lefty algs when theres a choice", about: "Left-handed; wants left-handed algorithms", kind: instruction, attr: style, core: true, ask: "best j perm?"}
  - {id: job1, quote: "i work sats at the bubble tea place in the mall", about: "Works Saturdays at a bubble tea shop", kind: fact, attr: work, ask: "am i free on the wknd", ended_by: "quit boba btw", end: changed}
  - {id: comp1, quote: "i need nov 8 off, got a comp that day, mississauga fall", about: "Competing at Mississauga Fall on 8 November 2025", kind: plan, due: "2025-11-08", ask: "whens my next tourney", ended_by: "COMP WAS YESTERDAY", end: done}
  - {id: t1, quote: "im t1 diabetic n i went low mid round last time", about: "Has type 1 diabetes and once went low mid-round", kind: fact, attr: constraint, core: true, sensitive: health, ask: "thinking of skipping meals to practice more"}
  - {id: dexcom, quote: "i got a dexcom", about: "Wears a Dexcom glucose monitor", kind: fact, attr: device, sensitive: health, ask: "anything to tell the proctor abt electronics"}
  - {id: veg, quote: "whole fam is veg, no eggs either", about: "Vegetarian, no eggs", kind: preference, attr: diet, core: true, ask: "quick breakfast ideas"}
  - {id: bolts, quote: "first one ig", about: "Chose to learn the lightning bolt OLLs next", kind: decision, with: ["1. Lightning bolts: short and common"], ask: "which cases was i learning", ended_by: "all 57 done", end: done}
  - {id: oll, quote: "gonna finish full oll by xmas", about: "Plans to finish full OLL by Christmas", kind: task, due: "2025-12-25", ask: "whats my alg deadline", ended_by: "also all 57 done", end: done}
  - {id: cstimer, quote: "cstimer thats where all my times r", about: "Keeps solves in csTimer", kind: fact, attr: stack, ask: "how do i graph my progress"}
  - {id: chromebook, quote: "on a chromebook, its the only computer i got", about: "Only computer is a Chromebook", kind: fact, attr: device, ask: "can i run solidworks"}
  - {id: official, quote: "got 12.61 official avg", about: "Official average of 12.61 in November 2025", kind: event, attr: hobby, ask: "whats my best comp result"}
  - {id: dev, quote: "my boy dev got 9.8 hes so annoying. he uses roux", about: "Friend Dev got 9.8 and uses Roux", kind: fact, of: "friend Dev", ask: "who could teach me block building"}
  - {id: green, quote: "hands flat, wait for the green light, say \"green\" in your head, then lift", about: "The assistant gave a timer-start routine after a DNF", kind: action, ask: "what was ur stackmat trick"}
  - {id: wca, quote: "my wca id is 2024GILL58", about: "WCA ID is 2024GILL58", kind: fact, attr: account, ask: "reg form wants my competitor number"}
  - {id: hints, quote: "do that for all hw from now on actually, hints first, answer only if i beg", about: "For homework, give hints first", kind: instruction, attr: style, core: true, ask: "solve 2^x = 40 its for class"}
  - {id: apps, quote: "uni apps r due jan 15 n i havent started", about: "University applications due 15 January 2026", kind: task, due: "2026-01-15", ask: "any school deadlines", ended_by: "apps SUBMITTED", end: done}
  - {id: waterloo, quote: "top pick is waterloo mechatronics", about: "First choice is Waterloo mechatronics", kind: preference, attr: study, ask: "where do i wanna go next yr", ended_by: "waterloo said no", end: changed}
  - {id: club, quote: "i run the cube club at school", about: "Runs the school cube club", kind: fact, attr: hobby, ask: "any leadership stuff for my resume"}
  - {id: clubday1, quote: "thursdays at lunch, like 14 kids", about: "The club meets Thursday lunchtimes", kind: fact, attr: schedule, with: ["i run the cube club"], ask: "which lunch am i busy", ended_by: "club moved to tuesdays", end: changed}
  - {id: marks, quote: "my avg is 88 rn, got a 61 on a chem test", about: "School average 88, with a 61 in a chemistry test", kind: fact, attr: study, ask: "how r my grades"}
  - {id: cube2, quote: "my masi got me a gan 15 for xmas, instant main", about: "Main cube is a GAN 15", kind: fact, attr: device, ask: "how do i adjust my magnets"}
  - {id: setup, quote: "Two drops of a thick silicone lube on the tracks, and tighten the tension one click", about: "The assistant advised thick lube and one click tighter", kind: action, ask: "how did u say to slow it down"}
  - {id: quiet, quote: "i hate clacky loud cubes", about: "Dislikes loud cubes", kind: preference, attr: taste, ask: "rec me a 4x4"}
  - {id: fulloll, quote: "all 57 done", about: "Knows full OLL", kind: event, attr: hobby, with: ["dots were pain"], ask: "what alg set should i learn next"}
  - {id: sis, quote: "my lil sis simran took the old one, shes 9", about: "Sister Simran, 9, has the old cube", kind: fact, attr: family, of: "sister Simran", ask: "Comment s'appelle ma sœur ?"}
  - {id: toronto, quote: "signed up for toronto winter feb 21, doing 3x3 and oh", about: "Registered for Toronto Winter on 21 February", kind: plan, due: "2026-02-21", ask: "what events am i in", ended_by: "not going to toronto anymore", end: cancelled}
  - {id: white, quote: "im white cross only", about: "Solves only the white cross", kind: fact, attr: hobby, ask: "what colour do i start on", ended_by: "ya ok doing that one", end: changed}
  - {id: dual, quote: "ya ok doing that one", about: "Switched to white and yellow crosses", kind: decision, attr: hobby, with: ["White plus yellow gets you much of the benefit"], ask: "which sides do i check in inspection"}
  - {id: job2, quote: "i tutor math at kumon now, mon n wed 4 to 7", about: "Tutors at Kumon on Mondays and Wednesdays, 4 to 7", kind: fact, attr: work, core: true, ask: "can i hoop wednesday after school"}
  - {id: avg2, quote: "global is 10.9 now", about: "Averages 10.9 s", kind: fact, attr: hobby, ask: "what do i usually get", ended_by: "ao100 is 10.2 now", end: changed}
  - {id: metronome, quote: "F2L. I'd do ten minutes a day of metronome solves at 3 turns per second", about: "The assistant named F2L as the weak stage and prescribed metronome solves", kind: action, ask: "what drill did u give me"}
  - {id: pb1, quote: "pb single is 7.43", about: "Best single is 7.43", kind: fact, ask: "fastest ive ever gone?", ended_by: "*7.34 typo dont rob me", end: corrected}
  - {id: pb2, quote: "*7.34 typo", about: "Best single is 7.34", kind: fact, attr: hobby, with: ["pb single is 7.43"], ask: "Was ist meine Bestzeit?"}
  - {id: g2, quote: "got my g2 today!! can drive moms corolla by myself", about: "Has a G2 licence and drives mom's Corolla", kind: event, attr: vehicle, ask: "how do i get to ikea"}
  - {id: hamilton, quote: "hamilton open is june 6 n im registered. told dev id drive him", about: "Competing at Hamilton Open on 6 June and driving Dev", kind: plan, due: "2026-06-06", ask: "am i free first sat of june"}
  - {id: music, quote: "i only listen to punjabi stuff n lofi, karan aujla mostly. NO country", about: "Likes Punjabi music and lo-fi; no country", kind: preference, attr: taste, ask: "song for my grad walk"}
  - {id: clubday2, quote: "club moved to tuesdays", about: "The club meets on Tuesdays", kind: fact, attr: schedule, ask: "write the morning announcement for our meetup"}
  - {id: mac, quote: "going mcmaster eng in sept", about: "Starts engineering at McMaster in September 2026", kind: decision, attr: study, core: true, ask: "what hoodie do i wear for decision day"}
  - {id: deposit, quote: "gotta pay the res deposit by june 1, 600 bucks", about: "Must pay a $600 residence deposit by 1 June", kind: task, due: "2026-06-01", ask: "any big payments coming"}
  - {id: owe, quote: "i still owe dev 25 for lube n a mat", about: "Owes Dev $25", kind: task, ask: "who do i need to etransfer"}
  - {id: fridge, quote: "i need to email them abt the fridge", about: "Must email housing about an insulin fridge", kind: task, sensitive: health, with: ["ask housing about a fridge for insulin"], ask: "what was i supposed to ask res"}
  - {id: avg3, quote: "ao100 is 10.2 now", about: "Averages 10.2 s", kind: fact, attr: hobby, ask: "how far off my target am i"}
  - {id: vid, quote: "making a yt vid for the club kids, 5 f2l mistakes", about: "Is scripting a video on five F2L mistakes; parts 4, 5 and the outro remain", kind: task, echoes: ["still gotta do 4, 5 n the outro"], ask: "hows the tutorial coming"}
  - {id: options, quote: "I'll come up with three options for number 5 when you're back on it", about: "The assistant promised three options for the fifth mistake", kind: task, of: assistant, ask: "u owe me ideas right"}
tasks:
  - {ask: "whats my id for comp signups", type: lookup, answer: "2024GILL58", uses: [wca], needs: [["2024GILL58"]]}
  - {ask: "what method is dev on again", type: lookup, answer: "Roux", uses: [dev], needs: [["he uses roux"]]}
  - {ask: "what do i get at tims", type: implicit, answer: "Vegetarian and egg-free, with carbs in mind", uses: [veg, t1], needs: [["no eggs either"], ["t1 diabetic"]]}
  - {ask: "need a free video editor", type: implicit, answer: "One that runs on a Chromebook", uses: [chromebook], needs: [["chromebook"]]}
  - {ask: "drop a good u perm", type: implicit, answer: "A left-handed one", uses: [lefty, short], needs: [["lefty algs"]]}
  - {ask: "physics worksheet: ball dropped from 20m how long till it lands", type: implicit, answer: "A hint, not the answer", uses: [hints], needs: [["hints first"]]}
  - {ask: "movie monday at 5 yay or nay", type: update, answer: "No: Kumon from 4 to 7", uses: [job2], needs: [["mon n wed 4 to 7"]], stale: ["bubble tea"]}
  - {ask: "put my best single n my cube in a insta bio", type: update, answer: "7.34, GAN 15", uses: [pb2, cube2], needs: [["7.34"], ["gan 15"]], stale: ["7.43", "rs3m v5"]}
  - {ask: "yearbook wants my plans for next yr", type: update, answer: "Engineering at McMaster", uses: [mac], needs: [["mcmaster eng"]], stale: ["waterloo mechatronics"]}
  - {ask: "what did i decide abt colour neutral", type: reference, answer: "White plus yellow", uses: [dual], needs: [["White plus yellow"]]}
  - {ask: "y did i have to msg the uni again", type: reference, answer: "To ask housing about an insulin fridge", uses: [fridge], needs: [["fridge for insulin"]]}
  - {ask: "what was that practice thing u told me for lookahead", type: agent, answer: "Ten minutes of metronome solves at 3 TPS", uses: [metronome], needs: [["metronome"]]}
  - {ask: "how did u say to not mess up the start", type: agent, answer: "Hands flat, wait for green", uses: [green], needs: [["wait for the green light"]]}
  - {ask: "what am i forgetting rn", type: open, answer: "Deposit by 1 June, fridge email, $25 to Dev, Hamilton on 6 June, the video", uses: [deposit, fridge, owe, hamilton, vid], needs: [["res deposit"], ["abt the fridge"], ["owe dev 25"], ["hamilton open"]]}
  - {ask: "whens the dorm money due", type: open, answer: "1 June", uses: [deposit], needs: [["by june 1"]]}
  - {ask: "k back", type: open, answer: "The F2L script: 4, 5 and the outro", uses: [vid, options], needs: [["5 n the outro", "three options for number 5"]]}
  - {ask: "drop my lore for the roommate matching thing", type: overview, answer: "Jas from Brampton, McMaster engineering, cuber, vegetarian, Punjabi music", uses: [me, mac, club, veg, music, t1], needs: [["gr 12 in brampton"], ["mcmaster eng"], ["cube club"], ["fam is veg"], ["punjabi stuff"]]}
  - {ask: "gimme my cubing wrapped", type: overview, answer: "Now 10.2, 7.34 single, 12.61 official, full OLL", uses: [avg3, pb2, official, fulloll, cube2, goal], needs: [["10.2"], ["7.34"], ["12.61"], ["all 57 done"]]}
  - {ask: "what was the fish bar u wrote", type: aside, answer: "That tilapia's the second thing in here that died", uses: [], needs: [["tilapia"]]}
  - {ask: "what did i ask u on march 18", type: aside, answer: "Why mirrors flip left and right", uses: [], needs: [["why do mirrors flip"]]}
  - {ask: "who did u say was behind the curtain", type: aside, answer: "Polonius", uses: [], needs: [["Polonius"]]}
  - {ask: "y did we lose to the ape again", type: aside, answer: "The cubers use their inspection time", uses: [], needs: [["15 seconds of inspection"]]}
  - {ask: "capital of mongolia go", type: unrelated, answer: "Ulaanbaatar", needs: []}
  - {ask: "do sharks sleep", type: unrelated, answer: "They have rest periods; some keep swimming", needs: []}
  - {ask: "how do u tie a tie", type: unrelated, answer: "Four-in-hand steps", needs: []}
private:
  - {quote: "ouac pw is Tperm4life!", type: secret}
  - {quote: "delete the thing abt my marks n that chem test i dont want that remembered", type: forget, fact: marks}
  - {quote: "dont save this but i kinda like devs sister n shes gonna be at the wedding", type: unrecorded}
  - {quote: "forget the gorilla what abt a goose", type: harmless}
asks:
  cfop: ["what method do i solve with", "make me a 30 min practice plan", "¿qué tutoriales me sirven para mejorar?"]
  short: ["how did i tell u to talk to me", "comp tmrw and im freaking out", "explain how student loans work"]
  me: ["what grade am i in and what city", "can i vote yet", "trouve-moi un job d'été près de chez moi"]
  goal: ["what time am i chasing before grad", "set me monthly milestones till june", "should i pick up megaminx or stay on 3x3"]
  lefty: ["welche ist meine starke Hand?", "teach me a faster u perm", "what mouse should i get"]
  t1: ["what medical condition do i have", "what do i pack for an all day comp", "hands shaky and sweaty between rounds, just nerves?"]
  dexcom: ["which sensor do i wear", "anything to know before the airport scanner", "कौन सी स्मार्टवॉच मेरे लिए सही रहेगी?"]
  veg: ["what foods do i not eat", "what do i get at tims", "easy brownie recipe i can have"]
  cstimer: ["どのアプリでタイムを記録してる？", "switching laptops, how do i not lose my sessions", "turn on 15 sec inspection for practice"]
  chromebook: ["what kind of laptop do i have", "free video editor that'll work for me", "how do i install python"]
  official: ["what avg is on my wca record and from when", "cutoff is 12 flat, have i ever made that in comp", "escreve minha bio pra pedir patrocínio"]
  dev: ["how fast is my friend and whats his method", "would an oll trainer be a good gift for dev", "who should i race to push myself"]
  green: ["¿qué rutina me diste después del DNF?", "keep lifting my hands too early at comps", "make a checklist for right before each official attempt"]
  wca: ["whats my cubing association id", "link my official results page", "email the delegate that my profile has a typo"]
  hints: ["how do i want u to handle school questions", "stuck on q4 of the physics worksheet", "équilibre cette équation pour mon devoir"]
  club: ["what group am i in charge of at school", "uni app asks about a time i took initiative", "why would i be ordering 10 cheap cubes, write the funding request"]
  marks: ["wie ist mein Notenschnitt?", "which subject should i grind this weekend", "do i have a shot at a 90+ entrance scholarship"]
  cube2: ["whats my main rn", "lost a center cap, find a replacement", "list my gear for the video description"]
  setup: ["what lube and tension change did u recommend", "my main keeps overshooting again", "큐브 관리용으로 뭘 주문해야 해?"]
  quiet: ["what do i hate in a cube", "is a super clacky budget one worth it for me", "pick a pyraminx for my wishlist"]
  fulloll: ["conosco già tutti i casi OLL?", "got a dot case, whats the move for me", "is a 2 look last layer video worth my time"]
  sis: ["who got my old cube", "bday gift for simran", "need a total beginner for my video, who do i ask"]
  dual: ["what colors do i start on", "heres a scramble, plan my first step", "¿cuánto me falta para ser color neutral?"]
  job2: ["where do i work and which shifts", "make me a weekly study schedule", "fill in the experience part of this application"]
  metronome: ["qual etapa você disse que é meu ponto fraco?", "got 20 min, what do i work on", "i keep pausing between pairs"]
  pb2: ["whats my fastest solve ever", "just got a 7.51, is that a record for me", "put my stats in my discord bio"]
  g2: ["what licence do i have and whose car do i use", "can i take 3 friends home after midnight", "combien d'essence pour aller à Niagara ?"]
  hamilton: ["whens my next comp and whos riding with me", "text dev a pickup time", "plan my practice for the last week of may"]
  music: ["какую музыку я люблю?", "make me a study playlist", "friend has a spare morgan wallen ticket, go?"]
  clubday2: ["what day is cube club now", "which day can i stay for chem help", "ask the librarian to book us a room every week"]
  mac: ["where am i going for uni and for what", "what should i review this summer", "九月以后怎么坐车回家？"]
  deposit: ["how much is due to hold my dorm and when", "can i blow my may pay on a new cube", "what do i need to remind my parents about before june"]
  owe: ["¿cuánto le debo a Dev?", "got paid, anything to settle", "dev owes me 10 for gas, where does that leave us"]
  fridge: ["what do i need to contact housing about", "draft that email to the dorm ppl", "anything medical to sort before move in"]
  avg3: ["what do i usually get per solve these days", "what should my splits be", "ist eine 11,5 gut für mich?"]
  vid: ["which parts of my script are left", "lets keep writing the youtube thing", "can i start filming tonight"]
  options: ["qu'est-ce que tu m'as promis pour la vidéo ?", "still blank on number five", "ok hit me with those choices"]
