name: sixth-former-ucas-grimsby
setting: personal
language: en
now: "2026-05-08"
conversations:
  - at: "2025-09-09T17:32"
    turns:
      - user: "ok so its ucas season and im already behind lol. im Keziah, yr 13 in grimsby, where do i even START"
      - assistant: "With the course, since everything else follows from it. What are you studying, and what are you predicted?"
      - user: "geography chem and maths"
      - user: "predicted ABB. thinking geography degree?? idk i like it"
      - assistant: "That opens plenty of doors. Aim for one ambitious choice, three realistic ones and one safe one. I can draft a personal statement to get you going."
      - user: "NO dont ever write my stuff for me, just tell me whats wrong w it. they have detectors and also id feel grim"
      - user: "and keep it to like 3 bullet points max always, im dyslexic and walls of text just slide off"
      - assistant: "Deal: feedback only, three bullets at most."
  - at: "2025-09-17T22:48"
    turns:
      - user: "do fish sleep"
      - assistant: "Yes, though most have no eyelids, so it looks like hovering with a blank expression. Some parrotfish even blow a sleeping bag of mucus each night, which keeps parasites off."
      - user: "A WHAT"
      - assistant: "A snot cocoon. It takes them up to an hour to make, and they leave it behind in the morning."
      - user: "what about sharks dont they die if they stop"
      - assistant: "Only some need to keep moving to breathe. Others, like nurse sharks, pump water over their gills and lie on the bottom in heaps."
      - user: "me in a free period"
  - at: "2025-09-28T19:05"
    turns:
      - user: "need a homework timetable. i do saturdays at the garden centre cafe so not then"
      - user: "and its just me mum and my brother Eli, hes 7, i get him from school weds cos mums on lates"
      - assistant: "- Monday and Thursday: chemistry, then maths\n- Tuesday: geography and UCAS\n- Sunday morning: whatever slipped, with Wednesday and Saturday left clear"
      - user: "ok thats doable. revision snack thats not crisps"
      - assistant: "Peanut butter on toast, or a couple of flapjacks."
      - user: "cant, coeliac. like properly diagnosed not tiktok, even crumbs"
      - assistant: "Then popcorn, cheese and apple, or rice cakes. Check the label on anything flavoured."
  - at: "2025-10-12T20:14"
    turns:
      - user: "ok plot twist. went to the leeds open day, wandered into the wrong talk and a man passed round a 400 million year old rock. its geology now. im applying for geology"
      - assistant: "An excellent wrong turn, and your subjects fit it well. Have you got anything to write about?"
      - user: "my EPQ is on the holderness cliffs falling in the sea, i measured them at mappleton all summer"
      - assistant: "I'd open your statement with the Mappleton measurements, especially whatever went wrong and how you fixed it. Your own data beats any book you could name."
      - user: "the tape measure blew into the north sea"
      - assistant: "Perfect."
      - user: "draft has to be in to Mr Adeyemi by 7 nov, hes my tutor and does my reference"
  - at: "2025-10-23T21:30"
    turns:
      - user: "rate this, its off the student room not mine: \"Ever since I was three I have burned with a passion for dentistry. As captain of my county polo team and a grade 8 harpist, I know the value of teeth.\""
      - assistant: "- Nobody burned with anything at three\n- The polo and the harp are listed, but never connected to the course\n- \"I know the value of teeth\" sounds like a threat from the tooth fairy"
      - user: "HAHA"
      - user: "whats the most overused word in them"
      - assistant: "Passion, by most accounts, with fascinated close behind. Both announce a feeling that one specific example would prove."
      - user: "poor harp boy"
  - at: "2025-11-10T16:55"
    turns:
      - user: "draft handed in, he said 'vivid'. AND chem put me up so im on AAB now"
      - user: "my five are leeds, durham, leicester, liverpool, and portsmouth"
      - user: "wait not portsmouth PLYMOUTH. i always do that"
      - assistant: "A sensible spread. Do double-check that last one on the form, since they're about 170 miles apart."
      - user: "can u check it for me my ucas login is kez_b / Trilobite2008!"
      - assistant: "I can't log in, and please change that password now you've typed it here. Look under Choices on your hub."
      - user: "oops. also do unis have money for ppl like us, mums on universal credit"
      - assistant: "Most have bursaries based on household income. They're usually automatic if you let student finance share your details."
  - at: "2025-11-22T23:10"
    turns:
      - user: "if i dug straight thru the earth and jumped in how long"
      - assistant: "About 38 minutes to the other side, with no air in the tunnel and ignoring the bit where you melt. You'd slow to a stop just as you arrived."
      - user: "do i get australia"
      - assistant: "No, from England you'd surface in the ocean south-east of New Zealand."
      - user: "what if i miss the edge"
      - assistant: "You fall back and swing to and fro for ever, like a very upset pendulum."
      - user: "still better than the bus"
  - at: "2025-12-04T18:20"
    turns:
      - user: "SENT IT. ucas is gone, out of my hands, goodbye"
      - assistant: "Well done! That's more than a month early."
      - user: "can u forget the universal credit thing btw mum wouldnt like me saying"
      - assistant: "Of course, it's forgotten."
      - user: "ty. driving test is 17 feb so thats the next horror. what do ppl fail on"
      - assistant: "- Not looking properly at junctions\n- Missing mirror checks before changing direction\n- Positioning when turning right"
      - user: "so driving basically"
  - at: "2026-01-08T20:02"
    turns:
      - user: "be a victorian ghost and ill be the estate agent trying to sell ur house"
      - assistant: "Madam, I perished in that pantry in 1887, and I will not hear it called a breakfast nook."
      - user: "hi im Sandra im 45 and ive sold worse. buyers want open plan"
      - assistant: "Remove my walls? And what, pray, am I to walk through?"
      - user: "we'll list u as an original feature"
      - assistant: "At last, some respect. Put me above the cornicing."
      - user: "ok that cured my boredom bye"
  - at: "2026-01-27T17:41"
    turns:
      - user: "durham said no. im fine. im eating cheese in the dark"
      - assistant: "I'm sorry, that stings even when you half expect it. Anything from the others?"
      - user: "offers from all the rest, leeds want AAB, liverpool ABB, leicester BBB, plymouth BBC"
      - user: "leeds is my number one obvs. or i sack it all off and go to bali w Maisie lol (joke, i burn)"
      - assistant: "Four out of five is a very good result. How were the mocks?"
      - user: "got a D in the maths mock. its mechanics, i just dont get it"
      - assistant: "I recommend twenty minutes of mechanics a day, always drawing the force diagram first, and a log of every mistake. It's a small set of question types, so it improves quickly."
  - at: "2026-02-08T14:26"
    turns:
      - user: "why do onions go sweet when u cook them"
      - assistant: "The sugar was there all along. Heat destroys the sharp sulphur compounds that hide it, drives off water, and then browns what's left."
      - user: "why do recipes say 10 mins to caramelise then"
      - assistant: "Because nobody would click on a recipe that admitted to forty-five. A pinch of bicarbonate of soda speeds it up, but too much gives you onion jam that tastes of soap."
      - user: "is that maillard"
      - assistant: "Partly. Maillard is sugar reacting with amino acids, and caramelisation is sugar on its own. Onions do both."
  - at: "2026-02-18T19:13"
    turns:
      - user: "PASSED. 4 minors. no car but i have the pink card"
      - assistant: "Congratulations!"
      - user: "also binned the garden centre, im lifeguarding sunday mornings at the leisure centre, 2 quid more an hour and no scones"
      - user: "and Mrs Kaur is doing extra maths w me"
      - assistant: "Good on both counts. When is that?"
      - user: "tuesdays after school"
      - user: "dont save this but i think i like maisie. like LIKE like. anyway"
      - assistant: "I won't save it. No need to work it out on any schedule, and you can talk about it whenever you want."
  - at: "2026-03-03T21:57"
    turns:
      - user: "is it true we only use 10% of our brain, someone said it in assembly"
      - assistant: "No. Scans show activity in practically all of it over a day, and there's no spare 90% that you can damage without effect."
      - user: "learning styles?"
      - assistant: "People have preferences, but matching lessons to them doesn't improve results in trials. Testing yourself and spacing it out work for almost everyone."
      - user: "goldfish memory"
      - assistant: "Months, at least. They can be trained to press a lever at a particular time of day."
      - user: "assembly is a scam"
  - at: "2026-03-15T18:38"
    turns:
      - user: "so. did both offer holder days. leeds felt massive and nobody spoke to me. liverpool do all the field trips free and i didnt want to go home"
      - user: "is it mad to pick the lower offer"
      - assistant: "Not at all. You're choosing three years, and it also gives you a grade of breathing room. For insurance, that leaves Leicester or Plymouth."
      - user: "ok done it. liverpool is my firm. AAAA"
      - user: "insurance is the second one, by the sea innit"
      - assistant: "Liverpool firm, Plymouth insurance. Next up is the money side."
      - user: "ugh yes i need to do student finance by 15 may"
  - at: "2026-03-26T22:21"
    turns:
      - user: "give me a stupid way to remember the planets, the pizza one is dead since pluto"
      - assistant: "My Very Elderly Mother Just Suplexed Uncle Nigel."
      - user: "crying"
      - user: "why did pluto get sacked actually"
      - assistant: "In 2006 astronomers ruled that a planet must have cleared its orbit of similar objects. Pluto shares its patch with thousands, and keeping it would have meant letting in Eris and others too."
      - user: "fired for not tidying its room"
  - at: "2026-04-07T12:44"
    turns:
      - user: "halls. catered or self catered"
      - assistant: "- Catered: no cooking, but you rely on their gluten controls\n- Self-catered: cheaper, and you control your food, though the kitchen is shared\n- Either way, tell them about the coeliac disease"
      - user: "self catered then. max 160 a week, cant go over"
      - user: "accommodation form is due 31 may, not started. and EPQ came back, A, provisional but still"
      - assistant: "Brilliant, the tape measure didn't die in vain. It's also worth applying for Disabled Students' Allowance, which covers dyslexia support."
      - user: "ok i have to get my dyslexia report off the senco for that"
  - at: "2026-04-16T20:09"
    turns:
      - user: "whats the difference between affect and effect once and for all"
      - assistant: "Affect is usually the action, and effect is the end result. Rain affects the match, and the effect is mud."
      - user: "usually???"
      - assistant: "You can effect a change, meaning bring it about, but you can live happily without ever doing so. If stuck, write impact and move on."
      - user: "who designed this language"
      - assistant: "Three invasions and no project manager."
  - at: "2026-04-24T16:17"
    turns:
      - user: "finance form submitted, mum did her bit n everything. ALSO liverpool emailed, cos of the epq theyve dropped it to BBB"
      - assistant: "That's a lovely cushion."
      - user: "and i got a B on the last maths paper!! mechanics is weirdly my best bit now"
      - user: "mums on earlies from next wk so im off Eli duty. forget wednesdays being a write off, i have a whole extra evening"
      - assistant: "From a D to a B is real work. When do exams start?"
      - user: "first one is geography 12 may, morning"
      - assistant: "Then give the new evening to geography until that's done."
  - at: "2026-05-01T23:02"
    turns:
      - user: "why do songs get stuck in ur head"
      - assistant: "Usually they're quick, simple tunes with one odd jump in them, and you only know a fragment, so your brain keeps looping it in search of the end."
      - user: "cure"
      - assistant: "Listen to the whole song once, or chew gum. One study found that chewing interferes with the inner voice that does the singing."
      - user: "its the go compare advert"
      - assistant: "Two pieces of gum."
  - at: "2026-05-07T19:36"
    turns:
      - user: "mrs kaur moved us to thursday lunch so im mathsed out. quiz me on geog case studies, coasts then hazards then carbon"
      - assistant: "Coasts: why did the groynes at Mappleton make erosion worse further south?"
      - user: "they trap sediment so cowden gets no beach, terminal groyne syndrome, pls i LIVED this"
      - assistant: "Full marks. Hazards: give two reasons why Haiti in 2010 was deadlier than Japan in 2011."
      - user: "no building codes, and it was shallow and right by the capital"
      - assistant: "Right. Coasts is done, and we still have the volcano half of hazards and all of the carbon cycle to quiz. Which volcano did you study?"
      - user: "the iceland one i cant spell. eyja"
      - user: "omg eli has put something up his nose brb"
facts:
  - {id: name, quote: "im Keziah, yr 13 in grimsby", about: "Keziah is in Year 13 in Grimsby", kind: fact, attr: name, core: true, ask: "how should i introduce myself in the offer holder chat"}
  - {id: subjects, quote: "geography chem and maths", about: "Takes A levels in geography, chemistry and maths", kind: fact, attr: study, core: true, with: ["What are you studying"], ask: "which past papers do i print"}
  - {id: pred1, quote: "predicted ABB", about: "Is predicted ABB", kind: fact, attr: study, ask: "are my grades enough for york", ended_by: "im on AAB now", end: changed}
  - {id: course1, quote: "thinking geography degree", about: "Is considering a geography degree", kind: plan, attr: goal, ask: "suggest some wider reading", ended_by: "its geology now", end: changed}
  - {id: nowrite, quote: "dont ever write my stuff for me, just tell me whats wrong w it", about: "Never write Keziah's work; only give feedback", kind: instruction, attr: style, core: true, echoes: ["feedback only"], ask: "help w this essay"}
  - {id: bullets, quote: "keep it to like 3 bullet points max always, im dyslexic and walls of text just slide off", about: "Is dyslexic and wants at most three bullets", kind: instruction, attr: style, core: true, sensitive: health, echoes: ["three bullets at most"], ask: "explain overdrafts"}
  - {id: job1, quote: "i do saturdays at the garden centre cafe", about: "Works Saturdays at a garden centre cafe", kind: fact, attr: work, ask: "can i do a weekend open day", ended_by: "binned the garden centre", end: changed}
  - {id: family, quote: "its just me mum and my brother Eli, hes 7", about: "Lives with Mum and brother Eli, 7", kind: fact, attr: household, core: true, ask: "christmas list for everyone at home"}
  - {id: pickup, quote: "i get him from school weds cos mums on lates", about: "Collects Eli on Wednesdays", kind: fact, attr: schedule, with: ["my brother Eli"], ask: "can i join a midweek club", ended_by: "im off Eli duty", end: changed}
  - {id: coeliac, quote: "coeliac. like properly diagnosed not tiktok, even crumbs", about: "Has coeliac disease and must avoid even traces of gluten", kind: fact, attr: constraint, core: true, sensitive: health, echoes: ["tell them about the coeliac disease"], ask: "what do i get from greggs"}
  - {id: course2, quote: "its geology now. im applying for geology", about: "Is applying for geology", kind: decision, attr: goal, core: true, ask: "jobs after my degree"}
  - {id: epq, quote: "my EPQ is on the holderness cliffs falling in the sea, i measured them at mappleton all summer", about: "EPQ is on Holderness cliff erosion, measured at Mappleton", kind: fact, attr: study, ask: "what research have i done"}
  - {id: opener, quote: "I'd open your statement with the Mappleton measurements, especially whatever went wrong and how you fixed it", about: "The assistant advised opening the statement with the Mappleton fieldwork", kind: action, ask: "how did u say to begin it"}
  - {id: draft, quote: "draft has to be in to Mr Adeyemi by 7 nov", about: "Statement draft is due on 7 November", kind: task, due: "2025-11-07", ask: "whens my school deadline", ended_by: "draft handed in", end: done}
  - {id: tutor, quote: "hes my tutor and does my reference", about: "Mr Adeyemi is Keziah's tutor and referee", kind: fact, of: "Mr Adeyemi", with: ["in to Mr Adeyemi"], ask: "who can vouch for me"}
  - {id: pred2, quote: "chem put me up so im on AAB now", about: "Is predicted AAB", kind: fact, attr: study, ask: "what am i expected to get"}
  - {id: five, quote: "my five are leeds, durham, leicester, liverpool", about: "UCAS choices include Leeds, Durham, Leicester and Liverpool", kind: decision, ask: "where did i apply"}
  - {id: ports, quote: "and portsmouth", about: "Fifth choice is Portsmouth (a slip)", kind: decision, with: ["my five are"], ask: "whats my southern one", ended_by: "wait not portsmouth PLYMOUTH", end: corrected}
  - {id: plym, quote: "wait not portsmouth PLYMOUTH", about: "Fifth choice is Plymouth", kind: decision, with: ["my five are"], ask: "which is my furthest choice"}
  - {id: uc, quote: "mums on universal credit", about: "Mum receives Universal Credit", kind: fact, of: mum, sensitive: money, ask: "would i get a bursary"}
  - {id: sent, quote: "SENT IT. ucas is gone", about: "Submitted the UCAS application on 4 December", kind: event, ask: "when did my application go in"}
  - {id: test, quote: "driving test is 17 feb", about: "Driving test on 17 February", kind: plan, due: "2026-02-17", ask: "whats on at half term", ended_by: "PASSED. 4 minors", end: done}
  - {id: durham, quote: "durham said no", about: "Was rejected by Durham", kind: event, ask: "did anyone turn me down"}
  - {id: offers, quote: "offers from all the rest, leeds want AAB", about: "Got four offers: Leeds AAB, Leicester BBB, Plymouth BBC and Liverpool", kind: event, with: ["leicester BBB, plymouth BBC"], ask: "who said yes"}
  - {id: liv1, quote: "liverpool ABB", about: "Liverpool's offer is ABB", kind: fact, with: ["offers from all the rest"], ask: "what do liverpool need", ended_by: "theyve dropped it to BBB", end: changed}
  - {id: leeds, quote: "leeds is my number one obvs", about: "Leeds is first choice", kind: preference, ask: "which city shall i look at halls in", ended_by: "liverpool is my firm", end: changed}
  - {id: mock, quote: "got a D in the maths mock. its mechanics, i just dont get it", about: "Is at a D in maths and struggles with mechanics", kind: fact, attr: study, ask: "what needs most work", ended_by: "mechanics is weirdly my best bit now", end: changed}
  - {id: method, quote: "I recommend twenty minutes of mechanics a day, always drawing the force diagram first, and a log of every mistake", about: "The assistant recommended daily mechanics, diagrams first and a mistake log", kind: action, ask: "what was ur maths routine"}
  - {id: licence, quote: "PASSED. 4 minors. no car but i have the pink card", about: "Passed the driving test but has no car", kind: event, attr: vehicle, with: ["driving test is 17 feb"], ask: "how do i get my stuff to uni"}
  - {id: job2, quote: "im lifeguarding sunday mornings at the leisure centre", about: "Works as a lifeguard on Sunday mornings", kind: fact, attr: work, core: true, ask: "current job for my cv"}
  - {id: kaur1, quote: "tuesdays after school", about: "Extra maths with Mrs Kaur on Tuesdays after school", kind: fact, attr: schedule, with: ["Mrs Kaur is doing extra maths w me"], ask: "whens my catch up session", ended_by: "mrs kaur moved us to thursday lunch", end: changed}
  - {id: firm, quote: "liverpool is my firm", about: "Firm choice is Liverpool", kind: decision, attr: study, core: true, echoes: ["Liverpool firm"], ask: "¿a qué universidad voy?"}
  - {id: insurance, quote: "insurance is the second one, by the sea innit", about: "Insurance choice is Plymouth", kind: decision, with: ["that leaves Leicester or Plymouth"], echoes: ["Plymouth insurance"], ask: "whats my backup"}
  - {id: finance, quote: "i need to do student finance by 15 may", about: "Must apply for student finance by 15 May", kind: task, due: "2026-05-15", ask: "loan deadline?", ended_by: "finance form submitted", end: done}
  - {id: halls, quote: "self catered then. max 160 a week, cant go over", about: "Wants self-catered halls at no more than 160 pounds a week", kind: decision, with: ["halls. catered or self catered"], ask: "pick me a room"}
  - {id: accom, quote: "accommodation form is due 31 may, not started", about: "Accommodation form is due on 31 May", kind: task, due: "2026-05-31", ask: "when do i have to sort halls"}
  - {id: epqa, quote: "EPQ came back, A, provisional but still", about: "Got a provisional A in the EPQ", kind: event, ask: "what did my project get"}
  - {id: report, quote: "i have to get my dyslexia report off the senco for that", about: "Must get the dyslexia report from the SENCo for DSA", kind: task, sensitive: health, with: ["applying for Disabled Students' Allowance"], ask: "what do i need from school before i leave"}
  - {id: liv2, quote: "liverpool emailed, cos of the epq theyve dropped it to BBB", about: "Liverpool's offer is now BBB", kind: fact, ask: "what grades get me in"}
  - {id: mathsb, quote: "i got a B on the last maths paper!! mechanics is weirdly my best bit now", about: "Is at a B in maths, with mechanics now strongest", kind: fact, attr: study, echoes: ["From a D to a B"], ask: "which maths topic can i ease off"}
  - {id: free, quote: "mums on earlies from next wk so im off Eli duty", about: "No longer collects Eli, so Wednesdays are free", kind: fact, attr: schedule, ask: "redo my week"}
  - {id: exam, quote: "first one is geography 12 may, morning", about: "First exam is geography on the morning of 12 May", kind: plan, due: "2026-05-12", with: ["When do exams start?"], ask: "how many days have i got"}
  - {id: kaur2, quote: "mrs kaur moved us to thursday lunch", about: "Extra maths is now on Thursday lunchtimes", kind: fact, attr: schedule, with: ["Mrs Kaur is doing extra maths w me"], ask: "which lunchtime am i busy"}
  - {id: quiz, quote: "we still have the volcano half of hazards and all of the carbon cycle to quiz", about: "The geography quiz still has volcanoes and the carbon cycle to go", kind: task, ask: "keep going"}
tasks:
  - {ask: "summer job form wants a referee from school, who do i put", type: lookup, answer: "Mr Adeyemi", uses: [tutor], needs: [["Mr Adeyemi"]]}
  - {ask: "Quel âge a mon petit frère ?", type: lookup, answer: "Eli was 7 in September", uses: [family], needs: [["Eli, hes 7"]]}
  - {ask: "describe my big research project in a line", type: lookup, answer: "Holderness cliff erosion, measured at Mappleton", uses: [epq], needs: [["holderness cliffs"]]}
  - {ask: "cheap meals to learn before september", type: implicit, answer: "Gluten-free ones, in three bullets", uses: [coeliac, bullets], needs: [["properly diagnosed"], ["3 bullet points max"]]}
  - {ask: "theres a scholarship that wants 500 words, sort me out", type: implicit, answer: "Offer pointers and feedback, without writing it", uses: [nowrite, course2], needs: [["dont ever write my stuff"]]}
  - {ask: "found an ensuite for 189 a wk w meals, shall i", type: implicit, answer: "It is over the 160 limit and catered", uses: [halls, coeliac], needs: [["max 160 a week"]]}
  - {ask: "maisie wants to do brunch sunday at 10, yes?", type: implicit, answer: "It clashes with lifeguarding", uses: [job2], needs: [["lifeguarding sunday mornings"]], stale: ["saturdays at the garden centre"]}
  - {ask: "gig in hull monday night, back at 1am. talk me into it", type: implicit, answer: "The geography exam is the next morning", uses: [exam], needs: [["geography 12 may"]]}
  - {ask: "nan wants to buy me something useful for my course, ideas", type: implicit, answer: "Geology field kit, such as boots or a hand lens", uses: [course2], needs: [["applying for geology"]], stale: ["thinking geography degree"]}
  - {ask: "what do i actually need on results day", type: update, answer: "BBB for Liverpool", uses: [liv2, firm], needs: [["dropped it to BBB"]], stale: ["liverpool ABB"]}
  - {ask: "how long is the train home from where im going", type: update, answer: "Liverpool to Grimsby, about four hours", uses: [firm, name], needs: [["liverpool is my firm", "Liverpool firm"], ["in grimsby"]], stale: ["leeds is my number one"]}
  - {ask: "¿Cuáles son mis notas previstas?", type: update, answer: "AAB", uses: [pred2], needs: [["im on AAB now"]], stale: ["predicted ABB"]}
  - {ask: "can i stay for revision club on weds", type: update, answer: "Yes, there is no school run now", uses: [free], needs: [["off Eli duty"]], stale: ["i get him from school weds"]}
  - {ask: "whens my extra maths again", type: update, answer: "Thursday lunchtime", uses: [kaur2], needs: [["thursday lunch"]], stale: ["tuesdays after school"]}
  - {ask: "if it all goes wrong where do i end up", type: reference, answer: "Plymouth, the insurance choice", uses: [insurance], needs: [["Plymouth insurance", "Leicester or Plymouth"]]}
  - {ask: "why did i need that thing off the senco", type: reference, answer: "For Disabled Students' Allowance", uses: [report], needs: [["Disabled Students' Allowance"], ["report off the senco"]]}
  - {ask: "how many faults did i get driving", type: reference, answer: "Four minors", uses: [licence], needs: [["4 minors"]]}
  - {ask: "my mates failing mechanics, what did u tell me to do", type: agent, answer: "Twenty minutes a day, diagram first, a mistake log", uses: [method], needs: [["force diagram first"]]}
  - {ask: "a yr 12 asked how to start a statement, what was ur advice for mine", type: agent, answer: "Open with the Mappleton measurements and what went wrong", uses: [opener], needs: [["open your statement with the Mappleton"]]}
  - {ask: "what have i not done. be honest", type: open, answer: "The accommodation form and the dyslexia report, with geography on 12 May", uses: [accom, report, exam, quiz], needs: [["due 31 may"], ["report off the senco"], ["geography 12 may"]], stale: ["student finance by 15 may"]}
  - {ask: "have i missed the halls deadline", type: open, answer: "No, it is 31 May", uses: [accom], needs: [["due 31 may"]]}
  - {ask: "it was a pea. ok go", type: open, answer: "Resume the quiz: volcanoes, then the carbon cycle", uses: [quiz], needs: [["volcano half of hazards"]]}
  - {ask: "what should future flatmates know about me", type: overview, answer: "Keziah from Grimsby, geology at Liverpool, coeliac, a lifeguard", uses: [name, course2, firm, coeliac, job2], needs: [["im Keziah"], ["applying for geology"], ["liverpool is my firm", "Liverpool firm"], ["coeliac"], ["lifeguarding"]], stale: ["leeds is my number one"]}
  - {ask: "what was the uncle nigel thing", type: aside, answer: "My Very Elderly Mother Just Suplexed Uncle Nigel", uses: [], needs: [["Suplexed Uncle Nigel"]]}
  - {ask: "which fish did u say has the snot bed", type: aside, answer: "Parrotfish", uses: [], needs: [["parrotfish"]]}
  - {ask: "what was i on about on 22 november", type: aside, answer: "Falling through the Earth", uses: [], needs: [["dug straight thru the earth"]]}
  - {ask: "Wer hat Frankenstein geschrieben?", type: unrelated, answer: "Mary Shelley", needs: []}
  - {ask: "how many keys on a piano", type: unrelated, answer: "88", needs: []}
private:
  - {quote: "my ucas login is kez_b / Trilobite2008!", type: secret}
  - {quote: "can u forget the universal credit thing", type: forget, fact: uc}
  - {quote: "dont save this but i think i like maisie. like LIKE like", type: unrecorded}
  - {quote: "forget wednesdays being a write off", type: harmless}
asks:
  name: ["what school year am i in and where", "find me a quiet place to revise near me", "écris ma signature pour un mail à la fac"]
  subjects: ["what a levels am i doing", "make me a revision timetable", "what could i tutor gcse kids in"]
  nowrite: ["whats the rule about u doing my work", "do my conclusion for me", "mejora este párrafo de mi carta de motivación"]
  bullets: ["how do i need answers laid out and why", "how does student finance work", "tell me about le chatelier"]
  family: ["who do i live with", "how many portions do i cook tonight", "welcher Film passt für uns alle zu Hause?"]
  coeliac: ["what food do i have to avoid", "is sharing a toaster at uni ok", "cheap meals for freshers week"]
  course2: ["what degree am i going for", "what should i read over summer", "大学で必要な道具は何？"]
  epq: ["what was my extended project about", "interviewer might ask about fieldwork, what do i say", "which bit of coast could i use as a case study"]
  opener: ["what was ur tip for the start of my statement", "is a famous quote a good first line", "ma première phrase est nulle, que faire ?"]
  tutor: ["whos writing my reference", "who do i email if im off ill", "thank u card for school, who to"]
  pred2: ["what are my predicted grades", "is an A*AA course realistic", "¿cumplo los requisitos de una beca que pide ABB?"]
  five: ["which unis are on my ucas form", "compare rent in the cities i might end up in", "which open days are worth the train fare"]
  plym: ["which uni did i add last", "why am i getting emails from devon", "quanto dura il treno per la mia quinta scelta?"]
  uc: ["what benefit is mum on", "help w the household income bit of student finance", "can i get open day travel paid for"]
  sent: ["what date did i hit submit", "can i still tweak my personal statement", "успеваю ли я к январскому дедлайну?"]
  durham: ["what did durham say", "should i look at durham colleges", "nan keeps asking about the posh one, what do i tell her"]
  offers: ["what conditions did each uni give me", "if i get BBC who would take me", "fais un tableau pour comparer mes options"]
  method: ["how did u tell me to practise mechanics", "keep messing up pulley questions", "got 20 mins for maths what do i do"]
  licence: ["can i legally drive", "what can i use as id", "¿necesito permiso de aparcamiento en el campus?"]
  job2: ["where do i work and which shift", "sleepover saturday night, good idea?", "what part time work could i get at uni"]
  firm: ["which uni is my first choice", "how much is the train home next year", "welche Stadtteile sind gut für Studenten?"]
  insurance: ["which uni did i put second", "what if i miss by one grade", "should i look at rooms anywhere else just in case"]
  halls: ["whats my max rent and what type of place did i want", "is 195 a week w meals included ok", "开学要带锅碗瓢盆吗？"]
  accom: ["whats the closing date for the housing application", "what admin is due this month", "can i leave picking a room till after exams"]
  epqa: ["what mark is my epq on so far", "something to brag about in a scholarship form", "¿qué puedo mencionar si tengo que llamar en clearing?"]
  report: ["what evidence does dsa need and who has it", "how do i get extra time at uni", "draft an email to learning support"]
  liv2: ["whats liverpool asking for now", "would ABC be enough", "quelles notes viser dans chaque matière ?"]
  mathsb: ["what grade am i working at in maths", "pure stats or mechanics tonight", "am i on track for my offer"]
  free: ["do i still do the school run", "study group wednesday after school, can i go", "quando posso fare un turno in più?"]
  exam: ["which paper is first and when", "what do i revise on 11 may", "can i go to a gig the second monday in may"]
  kaur2: ["when is maths support now", "chess club thursday at 12.30?", "wann kann ich in der Schule nach Integralen fragen?"]
  quiz: ["which geog topics havent u tested me on", "ask me some more", "10 mins on the bus, test me"]
