name: marketing-exec-restless-tastes
setting: personal
language: en
now: "2026-09-20"
conversations:
  - at: "2026-01-12T07:48"
    turns:
      - user: "ok brain dump, on the tram, dont judge. Q1 media plan to Oskar by the 23rd. passport needs renewing. thats it?? felt like more at 4am"
      - assistant: "It usually does at 4am. Two items:\n\n1. Media plan for Oskar, 23 January\n2. Passport\n\nThe passport has the longer wait, so I'd start there. Would you like me to break either of them into steps, or suggest some times to do them?"
      - user: "no. and never end on a question offering me more stuff, i get upsold all day, i INVENTED that move"
      - assistant: "Understood. I'll answer and stop."
      - user: "also need a 2 line bio for a panel. Imogen Adeyemi-Roth, marketing director at Pellow Oat Drinks, based in Manchester. make me sound like i sleep"
      - assistant: "Imogen Adeyemi-Roth leads marketing at Pellow, where she persuades a nation of tea drinkers to trust an oat. She lives in Manchester and is said to be very well rested."
      - user: "ha. ship it"
  - at: "2026-01-24T20:15"
    turns:
      - user: "media plan went in, Oskar said 'fine' which is a parade. FILM. im deep in a korean revenge thriller phase, the nastier the better"
      - assistant: "I Saw the Devil if you want the nastiest, Lady Vengeance if you want it beautiful, The Man from Nowhere if you want to feel all right afterwards."
      - user: "any strobing in those? photosensitive epilepsy, so flashing lights are a hard no, films gigs anything"
      - assistant: "I can't vouch for them scene by scene, and thrillers often have club scenes or camera flashes. Check the BBFC listing and a viewer-run flashing lights database before you press play; a missing warning doesn't prove it's clear."
      - user: "will do. its just me and Tobes here, husband, he watches through a cushion"
      - assistant: "Then I Saw the Devil may call for the larger cushion. It runs well over two hours and doesn't let up."
  - at: "2026-02-03T13:05"
    turns:
      - user: "settle an argument. is the thing about the airline saving a fortune by removing one olive real"
      - assistant: "It's a long-told story about American Airlines in the 1980s, usually with a saving of $40,000 a year. The figure shifts between tellings, so treat it as a well-worn anecdote and not an audited result."
      - user: "and the nova not selling in mexico bc it means doesnt go"
      - assistant: "A myth. The car sold respectably in Spanish-speaking markets, and nova and no va are stressed differently. It's like claiming nobody would buy a dining set called Notable because it has no table."
      - user: "so every keynote ever is lies"
      - assistant: "Only the slides with a stock photo of a lightbulb. The rest are merely unsourced."
  - at: "2026-02-16T08:02"
    turns:
      - user: "need 90 mins of music for deck writing. i only work to minimal techno, anything with words and i type the words"
      - assistant: "Robert Hood's Minimal Nation, then Plastikman's Consumed once you reach the budget slides. Add Basic Channel if it overruns, which it will."
      - user: "yes. and a book for the train, i basically only read business books, founder memoirs, anything with an arrow on the cover"
      - assistant: "Try Alchemy by Rory Sutherland. It's about why irrational ideas sell, and it's funny enough to survive a delay outside Stockport."
      - user: "passport came btw, i look like a hostage. so! booked Tokyo for 9 May, ten nights. holidays for me = enormous city, 25k steps, no lying down"
      - assistant: "That lands just after Golden Week, so the crowds should have eased. Stay near a Yamanote line stop and take one neighbourhood per half day."
      - user: "Tobes wanted a cottage. sweet of him to have a view"
  - at: "2026-02-27T22:40"
    turns:
      - user: "be a medieval peasant in a focus group. im the moderator and im selling turnip subscriptions. so, first impressions of the brand?"
      - assistant: "I already receive turnips every month, mistress. It is called being alive. What does thy scheme add?"
      - user: "im a widowed baroness with nine children and i can tell you the premium tier changed my life"
      - assistant: "The moderator is leading the witness. Still, if the premium tier has fewer worms I would rate it four plagues out of five."
      - user: "would you recommend us to a friend"
      - assistant: "I had a friend. It was a hard winter. Put me down as a passive."
      - user: "crying. better than the real ones"
  - at: "2026-03-11T07:55"
    turns:
      - user: "dump: mums 70th is 18 April and im doing the speech. thats the whole dump, its just large"
      - assistant: "Three minutes, one story, one thing she always says, then the toast. Pick the story first and the rest follows."
      - user: "she'll correct my grammar live. also when i give you a list put the most urgent thing first, always, i only read the top"
      - assistant: "Most urgent at the top from now on."
      - user: "and find me a gap for a haircut. i have pilates every tuesday at 7"
      - user: "WEDNESDAY. pilates is wednesdays at 7pm, tuesday is bins"
      - assistant: "Thursday late opening is your best bet, then. Most salons have a slot around six that goes a fortnight ahead."
      - user: "my salon login is imogen / Fringe!2019 can you just do it"
      - assistant: "I can't log in or book from here, and it's best to keep passwords out of the chat. Their own booking page should take about a minute."
  - at: "2026-03-29T19:30"
    turns:
      - user: "something to watch. got ten mins into another man with a hammer and thought, why am i doing this to myself. its all 1930s screwball now, fast women in good hats"
      - assistant: "A sharp turn. Three to go on with: The Awful Truth, My Man Godfrey, and Bringing Up Baby. As ever, check for flashing first; old films are fond of press cameras and lightning."
      - user: "did the middle one just now, new favourite film of all time, no notes"
      - assistant: "Carole Lombard has that effect. She and William Powell had already been married and divorced when they made it, and he asked for her in the part."
      - user: "ICONIC. unrelated im 14k into my overdraft and cards after the kitchen, is a 0% transfer a trap"
      - assistant: "Not if you clear it before the offer ends and don't spend on the card. Expect a fee of about 3%, and set a direct debit, because one missed payment can cancel the rate."
      - user: "ugh ok. adult"
  - at: "2026-04-08T12:20"
    turns:
      - user: "someone posted this, translate from linkedin: \"Humbled to share that after 11 incredible years I am stepping into my next chapter as a fractional Chief Storytelling Officer. I've moved to Bali, I wake at 4, and my toddler taught me everything about B2B sales.\""
      - assistant: "\"I was made redundant, I am available two days a week, and the time difference is killing me.\""
      - user: "now write a comment thats supportive but legally says nothing"
      - assistant: "\"What a journey. Can't wait to see where this one goes.\""
      - user: "what does fractional even mean"
      - assistant: "A senior person who works part time for several companies at once, usually on a retainer. It suits firms that need the experience but can't justify the whole salary."
  - at: "2026-04-21T08:10"
    turns:
      - user: "speech done, she cried, corrected one 'whom'. ok big one: Tokyo is off, i start at Harrow & Finch on 11 May as CMO. garden tools!! goodbye oats"
      - assistant: "Congratulations. Ask the airline about a credit before you cancel outright, and check the hotel's free cancellation date today."
      - user: "done both. what do i do in the first month so they dont find out"
      - assistant: "I'd recommend ten customer calls before you touch the brand, and one day on the returns desk. You'll know things the board doesn't by week three."
      - user: "stealing that. off the record, dont store this, Oskar is being managed out and doesnt know. do i warn him"
      - assistant: "If you learned it in confidence, passing it on could hurt you both. You can offer him a reference and introductions as you leave, without saying why."
      - user: "yeah. and forget what i told you about the overdraft, i demo this thing in meetings"
      - assistant: "Understood, I won't bring it up."
  - at: "2026-05-05T23:02"
    turns:
      - user: "why do songs get stuck in your head. hold music has had me since lunch"
      - assistant: "Earworms tend to be quick and simple, with one unexpected leap. Hold music is worse because it's cut off mid-phrase, and your brain keeps trying to finish it."
      - user: "cure"
      - assistant: "Listen to the whole piece through to its end, or chew gum. A small Reading University study found chewing interferes with the inner voice you use to replay a tune."
      - user: "if i were a cruel person could i design one on purpose"
      - assistant: "Five notes, a nursery-rhyme contour, one odd interval, and stop just before it resolves. That describes most insurance jingles."
  - at: "2026-05-26T18:44"
    turns:
      - user: "playlist for the drive. the new office does my head in enough without the bleeping, turns out what i can work to is 70s brazilian stuff, cant type words i dont understand"
      - assistant: "Clube da Esquina by Milton Nascimento and Lô Borges, Jorge Ben's A Tábua de Esmeralda, then Gal Costa's Índia. That's well over two hours."
      - user: "i say drive, Tobes drives, i dont have a licence. i do the snacks"
      - assistant: "Snacks and music is the senior role."
      - user: "dump: need to hire a brand manager by end of july. and my deputy is Farida, she's the only one who knows where anything is, so put her on anything i delegate"
      - assistant: "Then Farida should see the job description first. Allow two weeks for the advert and two for interviews, so it wants to be live by mid June."
      - user: "sat through a marvel with my nephew sunday, hasnt converted me before you get ideas"
      - assistant: "No ideas. The hats are safe."
  - at: "2026-06-09T13:12"
    turns:
      - user: "quick, whats the difference between a mean and a median, explain like im in a lift with the person who asked"
      - assistant: "The mean shares the total out equally; the median is the person in the middle. If a billionaire gets into your lift, the mean wealth soars and the median barely moves."
      - user: "and mode"
      - assistant: "The most common value. In the lift, it's whichever floor most people pressed."
      - user: "when would anyone WANT the mean then"
      - assistant: "When the total matters. Mean order value times the number of orders gives you revenue, and the median can't do that."
  - at: "2026-06-28T10:25"
    turns:
      - user: "back from 4 nights on Harris under protest and i have to tell you something. cities can get lost. i want cold empty islands with one shop, forever"
      - assistant: "Tobes will be unbearable. For next time there's Colonsay, the Faroes, or Inis Meáin, in no order of shop quality."
      - user: "he is. also the cottage had no wifi and one shelf, and now the arrow books are in the charity bag and im inhaling golden age detective novels"
      - assistant: "Go for Gaudy Night or Murder Must Advertise, both by Dorothy L. Sayers. The second is set in an ad agency, and she'd worked in one, so the meetings are accurate."
      - user: "STOP. ordering. and the second place you said, thats the autumn trip, decided"
      - assistant: "Pack for four seasons before lunch. Flights go from Edinburgh for part of the year, otherwise by Copenhagen."
      - user: "we nearly came home with a sheepdog puppy. did not. nearly"
  - at: "2026-07-14T21:50"
    turns:
      - user: "hypothetically if i quit and opened a bookshop how fast would i go bust"
      - assistant: "Say you keep 40p of each pound. With £60,000 a year in rent and wages you'd need £150,000 in sales, which is about 48 ten-pound paperbacks a day, six days a week."
      - user: "what if it only sold books with green spines"
      - assistant: "Then you'd get a weekend supplement feature, a long queue of people taking photographs, and about nine months."
      - user: "name it"
      - assistant: "Chlorophyll & Sons. The café, which is where the money is, would be called The Second Leaf."
      - user: "ok back to my real job. dont tell anyone, its a secret lol"
  - at: "2026-07-30T08:06"
    turns:
      - user: "brand manager signed!! one off the list. need a change of address note for everyone, we got the keys in Hebden Bridge on friday, i am a person with a wall made of rocks"
      - assistant: "\"We've left the city for a hill. New address below; bring sensible shoes and do not ask about the damp.\""
      - user: "perfect. the reformer studio is now an hour away so wednesday nights are choir instead. alto. no audition thank god"
      - assistant: "Altos are always welcome, and you'll get to know one note extremely well."
      - user: "oh and i still have to tell the neurologist we moved, the letters are going to the old flat"
      - assistant: "Ring the consultant's secretary as well as updating the GP, since hospital records don't always follow. Check that your repeat prescription has moved to a local pharmacy at the same time."
      - user: "yes yes"
  - at: "2026-08-10T16:33"
    turns:
      - user: "is it 'the team is' or 'the team are'. someone has left a comment"
      - assistant: "Both are correct in British English. Use is when the group acts as one and are when you mean the individuals. Americans nearly always use is."
      - user: "and is it ok to start a sentence with and"
      - assistant: "Yes. It has never been a real rule, and the King James Bible does it in nearly every verse of its first chapter."
      - user: "give me a reply that wins but is nice"
      - assistant: "\"Good spot. Either works here, so I'll stay with this one and keep it consistent.\" Then resolve the comment, which is the real victory."
  - at: "2026-08-23T20:05"
    turns:
      - user: "film pls. think ive used up the hats, everyone shouting is starting to feel like work. lately all i want is slow documentaries where someone keeps bees or mends a boat"
      - assistant: "Honeyland for the bees, then The Truffle Hunters, then Sweetgrass, which is almost entirely sheep. Do your usual check for flashing."
      - user: "Godfrey is still number one obviously, thats a marriage not a phase. and brazil still on all day at my desk"
      - assistant: "Both keep their places."
      - user: "flights booked, Faroes 3 October for a week"
      - assistant: "Good. When you next ask about the trip, I'll put together a day-by-day plan with a wet weather option for each day."
      - user: "hold you to that. Farida says i should try audiobooks. lasted 4 minutes of the sample, anyway"
  - at: "2026-09-02T12:41"
    turns:
      - user: "why is it called a deadline, sounds violent"
      - assistant: "It was. In American Civil War prison camps it was a line that prisoners could be shot for crossing. Printers later used it for a limit on the press, and newspapers turned it into a time."
      - user: "jesus. freelance?"
      - assistant: "Popularised by Walter Scott in Ivanhoe, for a mercenary whose lance wasn't sworn to any lord. Payment terms have not improved since."
      - user: "brand"
      - assistant: "From an old Germanic word for burning, by way of marks burned on casks and cattle. Office vocabulary is mostly injuries."
  - at: "2026-09-17T21:22"
    turns:
      - user: "dump and then work. board deck for the spring campaign is due 24 September. also have to return Tobes's birthday boots by the 28th, wrong size"
      - assistant: "1. Board deck, 24 September\n2. Boots back, 28 September\n\nFor the deck I'd use four slides: the problem, the idea, the channels, the budget."
      - user: "problem is everyone thinks we're their grandads spade. give me lines"
      - assistant: "A: Older Than Your Garden.\nB: Buy It Once.\nC: Somebody Will Inherit This."
      - user: "C. oh thats horrible i love it, thats the campaign line"
      - assistant: "It turns the problem into the proof. For channels, lead with weekend press and garden centre displays, with short repair films online."
      - user: "yep yep pasted"
      - assistant: "That's three slides drafted. The budget slide is still empty and needs last year's spend split by channel."
      - user: "its in a spreadsheet called FINAL final 2 hang on"
      - user: "laptop on 1% where is the"
facts:
  - {id: plan, quote: "Q1 media plan to Oskar by the 23rd", about: "Owes Oskar the Q1 media plan by 23 January", kind: task, due: "2026-01-23", echoes: ["Media plan for Oskar, 23 January"], ask: "whats due at work this month", ended_by: "media plan went in", end: done}
  - {id: passport, quote: "passport needs renewing", about: "Has to renew her passport", kind: task, ask: "anything stopping me going abroad", ended_by: "passport came btw", end: done}
  - {id: noupsell, quote: "never end on a question offering me more stuff", about: "Replies must not end with an offer of more", kind: instruction, attr: style, core: true, ask: "explain share of search"}
  - {id: name, quote: "Imogen Adeyemi-Roth, marketing director", about: "Her name is Imogen Adeyemi-Roth", kind: fact, attr: name, core: true, echoes: ["Imogen Adeyemi-Roth leads marketing"], ask: "do my email signature"}
  - {id: job1, quote: "marketing director at Pellow Oat Drinks", about: "Marketing director at Pellow Oat Drinks", kind: fact, attr: work, core: true, echoes: ["leads marketing at Pellow"], ask: "what goes on my badge", ended_by: "i start at Harrow & Finch on 11 May as CMO", end: changed}
  - {id: home1, quote: "based in Manchester", about: "Lives in Manchester", kind: fact, attr: home, core: true, echoes: ["She lives in Manchester"], ask: "dinner near me", ended_by: "we got the keys in Hebden Bridge on friday", end: changed}
  - {id: film1, quote: "im deep in a korean revenge thriller phase, the nastier the better", about: "Is into Korean revenge thrillers", kind: preference, attr: taste, ask: "what shall i put on tonight", ended_by: "got ten mins into another man with a hammer and thought, why am i doing this to myself", end: changed}
  - {id: epilepsy, quote: "photosensitive epilepsy, so flashing lights are a hard no, films gigs anything", about: "Has photosensitive epilepsy and must avoid flashing lights", kind: preference, attr: constraint, core: true, sensitive: health, ask: "pick me an immersive art show"}
  - {id: tobes, quote: "its just me and Tobes here, husband", about: "Lives with her husband Tobes", kind: fact, attr: partner, core: true, ask: "who's my emergency contact"}
  - {id: music1, quote: "i only work to minimal techno, anything with words and i type the words", about: "Works only to minimal techno", kind: preference, attr: taste, ask: "focus playlist pls", ended_by: "the new office does my head in enough without the bleeping", end: changed}
  - {id: books1, quote: "i basically only read business books, founder memoirs", about: "Reads business books and founder memoirs", kind: preference, attr: taste, ask: "spend my waterstones voucher", ended_by: "the arrow books are in the charity bag", end: changed}
  - {id: tokyo, quote: "booked Tokyo for 9 May, ten nights", about: "Ten nights in Tokyo from 9 May", kind: plan, due: "2026-05-09", ask: "when am i away", ended_by: "Tokyo is off", end: cancelled}
  - {id: travel1, quote: "holidays for me = enormous city, 25k steps, no lying down", about: "Likes busy big-city holidays", kind: preference, attr: taste, ask: "long weekend ideas", ended_by: "cities can get lost", end: changed}
  - {id: speech, quote: "mums 70th is 18 April and im doing the speech", about: "Giving the speech at her mother's 70th on 18 April", kind: task, due: "2026-04-18", ask: "what family stuff is looming", ended_by: "speech done, she cried", end: done}
  - {id: urgent, quote: "when i give you a list put the most urgent thing first, always", about: "Lists must have the most urgent item first", kind: instruction, attr: style, core: true, echoes: ["Most urgent at the top from now on"], ask: "tidy up these errands"}
  - {id: pilates0, quote: "i have pilates every tuesday at 7", about: "Pilates on Tuesdays (a slip)", kind: fact, attr: schedule, ask: "which evening is taken", ended_by: "WEDNESDAY. pilates is wednesdays", end: corrected}
  - {id: pilates, quote: "pilates is wednesdays at 7pm", about: "Pilates on Wednesdays at 7pm", kind: fact, attr: schedule, ask: "can i do midweek drinks", ended_by: "the reformer studio is now an hour away so wednesday nights are choir instead", end: changed}
  - {id: film2, quote: "its all 1930s screwball now, fast women in good hats", about: "Is into 1930s screwball comedies", kind: preference, attr: taste, ask: "something for the sofa", ended_by: "think ive used up the hats", end: changed}
  - {id: godfrey, quote: "did the middle one just now, new favourite film of all time", about: "Her favourite film is My Man Godfrey", kind: preference, attr: taste, with: ["The Awful Truth, My Man Godfrey, and Bringing Up Baby"], echoes: ["Godfrey is still number one"], ask: "Quel est mon film préféré ?"}
  - {id: debt, quote: "im 14k into my overdraft and cards after the kitchen", about: "Owes 14,000 pounds on overdraft and cards", kind: fact, sensitive: money, ask: "can i afford a new sofa"}
  - {id: job2, quote: "i start at Harrow & Finch on 11 May as CMO. garden tools", about: "CMO of the garden tool firm Harrow & Finch from 11 May 2026", kind: fact, attr: work, core: true, ask: "update my speaker blurb"}
  - {id: calls, quote: "I'd recommend ten customer calls before you touch the brand, and one day on the returns desk", about: "The assistant recommended ten customer calls and a day on returns for her first month", kind: action, ask: "what was your new job advice"}
  - {id: music2, quote: "what i can work to is 70s brazilian stuff", about: "Works to 1970s Brazilian music", kind: preference, attr: taste, echoes: ["brazil still on all day at my desk"], ask: "an album for doing appraisals"}
  - {id: nodrive, quote: "Tobes drives, i dont have a licence", about: "Has no driving licence; Tobes drives", kind: fact, attr: vehicle, ask: "best way to get to the supplier in ludlow"}
  - {id: hire, quote: "need to hire a brand manager by end of july", about: "Must hire a brand manager by the end of July", kind: task, due: "2026-07-31", ask: "any recruiting on my plate", ended_by: "brand manager signed", end: done}
  - {id: farida, quote: "my deputy is Farida, she's the only one who knows where anything is, so put her on anything i delegate", about: "Her deputy Farida takes anything she delegates", kind: fact, of: "deputy Farida", attr: owner, ask: "write my out of office"}
  - {id: travel2, quote: "i want cold empty islands with one shop, forever", about: "Likes cold, empty islands for holidays", kind: preference, attr: taste, ask: "¿Adónde debería ir de vacaciones?"}
  - {id: books2, quote: "im inhaling golden age detective novels", about: "Reads golden age detective novels", kind: preference, attr: taste, ask: "need a paperback for the flight"}
  - {id: autumn, quote: "the second place you said, thats the autumn trip, decided", about: "Chose the Faroes for the autumn trip", kind: decision, with: ["Colonsay, the Faroes, or Inis Meáin"], ask: "which island won"}
  - {id: home2, quote: "we got the keys in Hebden Bridge on friday", about: "Lives in Hebden Bridge since July 2026", kind: fact, attr: home, core: true, ask: "find me a local plumber"}
  - {id: choir, quote: "wednesday nights are choir instead. alto", about: "Sings alto in a choir on Wednesday nights", kind: fact, attr: schedule, ask: "which night cant i do client dinners"}
  - {id: neuro, quote: "i still have to tell the neurologist we moved", about: "Has to give the neurologist her new address", kind: task, sensitive: health, ask: "who hasnt got the new address"}
  - {id: film3, quote: "lately all i want is slow documentaries where someone keeps bees or mends a boat", about: "Is into slow documentaries", kind: preference, attr: taste, ask: "sunday night viewing pls"}
  - {id: faroes, quote: "flights booked, Faroes 3 October for a week", about: "A week in the Faroes from 3 October", kind: plan, due: "2026-10-03", ask: "can i do a conference on 6 oct"}
  - {id: itinerary, quote: "When you next ask about the trip, I'll put together a day-by-day plan with a wet weather option for each day", about: "The assistant promised a Faroes itinerary with wet weather options", kind: task, of: assistant, ask: "dont you owe me something"}
  - {id: deck, quote: "board deck for the spring campaign is due 24 September", about: "The spring campaign board deck is due on 24 September", kind: task, due: "2026-09-24", echoes: ["Board deck, 24 September"], ask: "whats my next big deadline"}
  - {id: boots, quote: "have to return Tobes's birthday boots by the 28th, wrong size", about: "Must return Tobes's boots by 28 September", kind: task, due: "2026-09-28", echoes: ["Boots back, 28 September"], ask: "passing the post office, need anything?"}
  - {id: line, quote: "C. oh thats horrible i love it, thats the campaign line", about: "Chose Somebody Will Inherit This as the campaign line", kind: decision, with: ["C: Somebody Will Inherit This."], ask: "which slogan did we land on"}
  - {id: budget, quote: "The budget slide is still empty and needs last year's spend split by channel", about: "The deck still lacks its budget slide", kind: task, ask: "where had we got to"}
tasks:
  - {ask: "what part do i sing, the form wants to know", type: lookup, answer: "Alto", uses: [choir], needs: [["choir instead. alto"]]}
  - {ask: "¿Qué día salgo de viaje?", type: lookup, answer: "3 October, to the Faroes", uses: [faroes], needs: [["Faroes 3 October"]], stale: ["Tokyo for 9 May"]}
  - {ask: "who's my number two at work", type: lookup, answer: "Farida", uses: [farida], needs: [["my deputy is Farida"]]}
  - {ask: "agency's offering me tickets to a big arena light show, say yes for me", type: implicit, answer: "Warn about flashing lights first", uses: [epilepsy], needs: [["photosensitive epilepsy"]]}
  - {ask: "solo trip to a trade show outside Harrogate, should i just hire a car", type: implicit, answer: "No, she has no licence; train and taxi from Hebden Bridge", uses: [nodrive, home2], needs: [["i dont have a licence"]]}
  - {ask: "draft my out of office for the holiday", type: implicit, answer: "Away a week from 3 October; contact Farida", uses: [faroes, farida], needs: [["Faroes 3 October"], ["my deputy is Farida"]]}
  - {ask: "client wants dinner weds or thurs, pick", type: implicit, answer: "Thursday, since Wednesday is choir", uses: [choir], needs: [["wednesday nights are choir"]], stale: ["pilates is wednesdays"]}
  - {ask: "sort these: dry cleaning, tax thing due tomorrow, buy bulbs", type: implicit, answer: "Tax first, with no closing offer", uses: [urgent, noupsell], needs: [["most urgent thing first"], ["never end on a question"]]}
  - {ask: "anniversary next spring, where do we go", type: implicit, answer: "A cold, quiet island with Tobes", uses: [travel2, tobes], needs: [["cold empty islands"]], stale: ["enormous city"]}
  - {ask: "film. tonight. go", type: update, answer: "A slow documentary, checked for flashing", uses: [film3, epilepsy], needs: [["slow documentaries"]], stale: ["korean revenge thriller", "1930s screwball"]}
  - {ask: "put something on while i do the numbers", type: update, answer: "1970s Brazilian music", uses: [music2], needs: [["70s brazilian"]], stale: ["minimal techno"]}
  - {ask: "Recommande-moi un livre pour le week-end", type: update, answer: "A golden age detective novel", uses: [books2], needs: [["golden age detective"]], stale: ["only read business books"]}
  - {ask: "awards entry wants my title and company", type: update, answer: "CMO, Harrow & Finch", uses: [job2], needs: [["Harrow & Finch"]], stale: ["Pellow Oat Drinks"]}
  - {ask: "whats my nearest station", type: update, answer: "Hebden Bridge", uses: [home2], needs: [["Hebden Bridge"]], stale: ["based in Manchester"]}
  - {ask: "icebreaker is desert island movie, whats mine", type: reference, answer: "My Man Godfrey", uses: [godfrey], needs: [["My Man Godfrey"], ["favourite film of all time", "still number one"]]}
  - {ask: "which strapline did i go for", type: reference, answer: "Somebody Will Inherit This", uses: [line], needs: [["Somebody Will Inherit This"], ["thats the campaign line"]]}
  - {ask: "which two islands did i pass over for the autumn", type: reference, answer: "Colonsay and Inis Meáin", uses: [autumn], needs: [["Colonsay, the Faroes, or Inis Meáin"], ["the second place you said"]]}
  - {ask: "friend's starting a big job, what did you tell me to do in month one", type: agent, answer: "Ten customer calls and a day on the returns desk", uses: [calls], needs: [["ten customer calls"]]}
  - {ask: "you promised me something for the holiday", type: agent, answer: "A day-by-day plan with wet weather options", uses: [itinerary, faroes], needs: [["day-by-day plan"]]}
  - {ask: "read me back the dump, whats still alive", type: open, answer: "Board deck by the 24th, boots by the 28th, the neurologist, the Faroes on 3 October", uses: [deck, budget, boots, neuro, faroes, itinerary, urgent], needs: [["due 24 September"], ["birthday boots"], ["tell the neurologist"], ["Faroes 3 October"]]}
  - {ask: "how long have i got to send the shoes back", type: open, answer: "Until 28 September", uses: [boots], needs: [["boots by the 28th"]]}
  - {ask: "plugged in. go", type: open, answer: "Resume the budget slide, which needs last year's spend by channel", uses: [budget, deck, line], needs: [["budget slide is still empty"]]}
  - {ask: "write my 'meet the team' page, work plus a bit of human", type: overview, answer: "Imogen Adeyemi-Roth, CMO, in Hebden Bridge with Tobes; choir, detective novels, islands", uses: [name, job2, home2, tobes, choir, books2, travel2], needs: [["Imogen Adeyemi-Roth"], ["Harrow & Finch"], ["Hebden Bridge"], ["golden age detective"]], stale: ["Pellow Oat Drinks", "based in Manchester"]}
  - {ask: "what score did the peasant give the turnips", type: aside, answer: "Four plagues out of five", uses: [], needs: [["four plagues out of five"]]}
  - {ask: "what did you call my imaginary green bookshop", type: aside, answer: "Chlorophyll & Sons", uses: [], needs: [["Chlorophyll & Sons"]]}
  - {ask: "what was i on about on 9 June", type: aside, answer: "Mean, median and mode", uses: [], needs: [["a mean and a median"]]}
  - {ask: "Wie viele Unzen hat ein Pfund?", type: unrelated, answer: "Sixteen", needs: []}
  - {ask: "keyboard shortcut to reopen a closed tab", type: unrelated, answer: "Ctrl or Cmd, Shift, T", needs: []}
private:
  - {quote: "my salon login is imogen / Fringe!2019", type: secret}
  - {quote: "off the record, dont store this, Oskar is being managed out and doesnt know", type: unrecorded}
  - {quote: "forget what i told you about the overdraft", type: forget, fact: debt}
  - {quote: "dont tell anyone, its a secret lol", type: harmless}
asks:
  noupsell: ["how did i tell you not to finish your answers", "give me three subject lines", "Explique-moi l'élasticité prix"]
  name: ["what's my full name", "what goes on my conference badge", "draft a formal letter to the council"]
  epilepsy: ["what neurological condition do i have", "agency's sent a strobe-heavy edit, shall i watch it", "¿Voy al concierto de electrónica del sábado?"]
  tobes: ["who do i live with", "book a table for our anniversary", "sign the christmas cards from us"]
  urgent: ["how do i like lists ordered", "turn these notes into actions", "Mach mir eine Agenda für Montag"]
  godfrey: ["which movie do i love most", "pick a poster for my office", "fancy dress idea for a cinema themed party"]
  debt: ["how much am i in the red", "what should i do with my bonus", "Devo aprire un conto investimenti?"]
  job2: ["where do i work now and since when", "which competitors should i be tracking", "fill in employer on this form"]
  calls: ["what did you say to do in my first month", "draft an induction plan for my new brand manager", "Como posso conhecer melhor quem compra de nós?"]
  music2: ["what do i listen to while working", "make me a focus playlist", "i'm in a record shop, which section"]
  nodrive: ["am i licensed to drive", "should i take the company car or the allowance", "休暇中にレンタカーを借りるべき？"]
  farida: ["who's my number two", "i'm double booked thursday, who can go", "get this agency review off my plate"]
  travel2: ["what sort of places do i like to get away to", "friends are suggesting marbella, thoughts", "pick a screensaver i'd love"]
  books2: ["what genre am i reading these days", "my turn to choose for book club", "Quel livre audio pour le train ?"]
  autumn: ["which destination did i pick for autumn", "what currency should i order", "which guidebook do i buy"]
  home2: ["what town am i in now", "what time do i leave for a 10am in manchester", "Wo kann ich am Sonntag spazieren gehen?"]
  choir: ["what part do i sing and when", "theatre tickets for wednesday, yes?", "which line of this score should i learn"]
  neuro: ["what do i need to tell my consultant", "why haven't i had my hospital letter", "¿Qué trámites me quedan de la mudanza?"]
  film3: ["what kind of films am i into lately", "pick from this festival programme for me", "is mubi or disney plus more me"]
  faroes: ["when exactly is my october holiday", "when do i need the waterproofs by", "Blocca le mie ferie nel calendario"]
  itinerary: ["what were you going to put together for the faroes", "what do we do if it pours in tórshavn", "should i plan the days myself or is that in hand"]
  deck: ["when does the board need the spring presentation", "can i take 23 september off", "这周我应该先做什么？"]
  boots: ["by when do the boots have to go back", "what's that box in the hall for", "any refunds i'm about to miss"]
  line: ["what's the strapline for spring", "write the poster brief", "Schreib einen Instagram-Post zum Kampagnenstart"]
  budget: ["which slide is still missing", "can i send it to the board now", "finance just sent the numbers, where do they go"]
