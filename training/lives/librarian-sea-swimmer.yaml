name: librarian-sea-swimmer
setting: personal
language: en
now: "2026-11-19"
conversations:
  - at: "2026-01-11T17:42"
    turns:
      - user: "how does one cook for ONE. every recipe serves 4. divorce came through in november after 24 yrs and i am still buying the big potatoes"
      - assistant: "Cook one base and use it three ways, and buy loose veg so that nothing dies in the drawer. What do you like?"
      - user: "chops. sausages. i'm a meat and two veg woman, it's not sophisticated"
      - assistant: "Then Monday is a pork chop with twice the mash you need, Tuesday is the spare mash fried with cabbage and two sausages, and Wednesday is a thigh of chicken with a walnut and parsley sauce. Freeze the rest of each pack singly. You've got this!"
      - user: "NO walnuts or pecans, throat closes, i carry two adrenaline pens"
      - user: "and never cheerlead at me. no you've got this, no journeys, no exclamation marks. i get enough of it from posters"
      - assistant: "Understood. Lemon and parsley on the chicken, and no encouragement."
      - user: "bliss"
  - at: "2026-01-23T12:20"
    turns:
      - user: "reader at the desk wants a book. blue cover, read it in about 1975, children run away and live in a museum, there's a statue. go"
      - assistant: "Probably From the Mixed-Up Files of Mrs. Basil E. Frankweiler, by E. L. Konigsburg. A brother and sister hide in the Metropolitan Museum and try to find out whether Michelangelo carved an angel."
      - user: "she says did they wash in a fountain"
      - assistant: "They did, and they collected the coins from the bottom to pay for food."
      - user: "THAT'S it. she now says it may have been red"
      - assistant: "There have been enough editions for her to be right both times."
  - at: "2026-02-04T20:05"
    turns:
      - user: "need 40 words for the council staff newsletter, meet the team, kill me. Hilary Stobbart, branch librarian at Filey library, likes: being left alone"
      - assistant: "\"Hilary Stobbart runs the Filey branch, where she can usually find your book from the colour of its cover. She believes that a library is the last place where nobody asks you to buy anything, and intends to keep it so.\""
      - user: "they want home life. it's me and Pym in a rented flat over the chemist on Belle Vue Street, hardly Hello magazine"
      - assistant: "Is Pym a person?"
      - user: "he thinks so. tabby, 13, one ear"
      - assistant: "Add: \"She lives in town with a senior colleague, who is a cat.\""
      - user: "ha. my daughter Tess will frame that, she's a midwife in Dundee and thinks i have no jokes left"
      - assistant: "That brings it to 53 words. Drop the last six of the second sentence if the editor counts."
  - at: "2026-03-08T10:31"
    turns:
      - user: "cant feel thumbs. is it normal to get COLDER after you get out"
      - assistant: "Out of cold water, yes. It's called afterdrop: your core goes on cooling for up to half an hour. Get dry, put on layers and a hat, and have a warm drink. If you become confused or drowsy, ring 999. What did you get out of?"
      - user: "the north sea. have joined the Brigg Bobbers, we go in sundays at 8 off Coble Landing. four minutes. i screamed throughout and i am going back"
      - assistant: "Four minutes is plenty in March. Always go in with others, walk in slowly, and let your breathing settle before you swim."
      - user: "oh Oona wouldn't let me do otherwise"
      - assistant: "Who is Oona?"
      - user: "she runs it. retired coastguard, 71, voice like a foghorn. lent me a wetsuit which i'm wearing till i toughen up"
      - assistant: "Add neoprene gloves and socks for the thumbs. Mention it to your GP too, if you have any heart or blood pressure trouble."
  - at: "2026-03-19T22:14"
    turns:
      - user: "be Melvil Dewey. i am the disciplinary panel. explain the 200s"
      - assistant: "Madam, I gave religion one hundred numbers, and a mere ninety or so went to my own. All the other faiths of the earth have the 290s, where I am told they are very snug."
      - user: "and the spelling"
      - assistant: "Simpl, eficient, and ahed of its tym. I shortend my own name and saved two leters a signatur."
      - user: "i am the Lord Chief Cataloguer and i sentence you to shelve large print westerns for eternity"
      - assistant: "By author, or by hat?"
      - user: "take him down"
  - at: "2026-04-12T18:50"
    turns:
      - user: "what do you do with tofu so it isn't a flannel. read a book about pigs over easter (636.4, do not) and have been vegan for nine days"
      - assistant: "Press it for twenty minutes, tear it rather than cut it, toss it in cornflour and salt, and fry it hard. Sauce goes on last. Check the labels on vegan pâtés and roasts, since many contain walnuts."
      - user: "good catch. no oven by the way, the flat only has two rings and a microwave"
      - assistant: "A frying pan is all it needs. You'll also want a B12 supplement."
      - user: "also how far is it to cycle to Bempton, never learnt to drive, Graham always did it, so it's the bike or the train"
      - assistant: "Roughly ten miles, with some hills. The Hull line stops at Bempton, and the cliffs are a walk of about half an hour from the station."
      - user: "train then. puffins can wait for me"
  - at: "2026-04-29T13:08"
    turns:
      - user: "translate from management: \"Going forward we will be reimagining our physical estate as a constellation of community touchpoints, empowering residents to self-serve across an enhanced unstaffed offer.\" it's from some other county, doing the rounds"
      - assistant: "\"We are cutting staffed hours. You can let yourself in with a card.\""
      - user: "constellation"
      - assistant: "A small number of lights, a very long way apart."
      - user: "do it as a haiku"
      - assistant: "Spring consultation.\nThe door knows your card number.\nNobody knows you."
      - user: "oof"
  - at: "2026-05-17T19:26"
    turns:
      - user: "who do i have to tell about a name. i'm Hilary Quennell again, as issued, he can have his back"
      - assistant: "Employer, bank, HMRC, GP, pension, the electoral roll and the Passport Office. Most accept your birth and marriage certificates with the final order."
      - user: "did all those bar one actually. still have to send off the passport form, the photo makes me look embalmed"
      - assistant: "That one may also need a signed statement that you use the name for all purposes."
      - user: "fine. other thing. i've entered the Bay Mile on 15 August"
      - user: "no 22nd, the 15th is the book sale"
      - assistant: "The 22nd, then. That gives you fourteen weeks. I suggest one pool session a week, adding 100 metres each time, and keeping the sea for practising your sighting."
      - user: "breaststroke only, i will not put my face in, it's where i keep my glasses"
      - assistant: "Breaststroke makes sighting easy. Allow about fifty minutes for the distance."
  - at: "2026-06-02T21:40"
    turns:
      - user: "why is the sea warmer in october than june, makes no sense"
      - assistant: "Water takes far more energy to heat than land does, so it trails the seasons by about two months. Around Britain it peaks in late August or September and is coldest in February or March. The name for this is seasonal lag."
      - user: "and is there a word for the smell"
      - assistant: "Much of the seaside smell is dimethyl sulphide, released when bacteria break down a compound made by plankton. The Victorians thought it was ozone and travelled miles to inhale it."
      - user: "so, plankton breath"
      - assistant: "More or less. Some seabirds follow it to find food."
  - at: "2026-06-21T11:15"
    turns:
      - user: "gave Oona her wetsuit back, just a cossie and a bobble hat from here on. what stops the straps rubbing"
      - assistant: "A smear of anti-chafe balm under the straps before you go in, and a fresh-water rinse afterwards."
      - user: "ok. birthday present for Tess, she's 27. options, under £40"
      - assistant: "1. Good compression socks for long shifts\n2. A year's membership of the botanic garden\n3. A sunrise alarm clock"
      - user: "ordered the second. ate a bacon crisp at the bus stop yesterday and felt like Judas but apparently they're vegan??"
      - assistant: "Many are. The flavour is usually yeast extract and smoke."
      - user: "don't keep this but i cried in the stack on friday because Graham's engaged. anyway"
      - assistant: "I won't. That's a hard thing to hear, whatever you think of him."
      - user: "yes well"
  - at: "2026-07-14T16:02"
    turns:
      - user: "six riddles for under 8s, animals, quick, they're circling"
      - assistant: "I carry my house but never pack (snail). I have eight arms and no sleeves (octopus). I sleep upside down (bat). I wear pyjamas all day (zebra). I walk sideways to every party (crab). I'm a pincushion with a nose (hedgehog)."
      - user: "one says a crab can go forwards"
      - assistant: "The child is right. Spider crabs and soldier crabs can."
      - user: "he's going to be unbearable"
      - assistant: "Put him in charge of checking the other five."
  - at: "2026-08-23T09:47"
    turns:
      - user: "DID THE MILE. 54 minutes, last but two, beaten by a man dressed as a lobster"
      - assistant: "Fifty-four minutes, from four in March. How do you feel?"
      - user: "like wet string. but then i've felt like that since june. bloods came back and i'm anaemic, on ferrous fumarate till christmas. can i have it with tea"
      - assistant: "No, tea blocks a good deal of the iron. I'd take the tablet with orange juice and leave two hours before any tea. Do ask the GP how hard you should be swimming meanwhile."
      - user: "two HOURS"
      - user: "Oona says eat a kipper. i said i have principles. she said they're grey, your principles, look at your face"
      - assistant: "It can be done on lentils, tofu and fortified cereal, with some planning. It's your choice either way."
      - user: "hm"
  - at: "2026-09-09T19:33"
    turns:
      - user: "how long do you fry a mackerel. don't say anything. fish is back in, and eggs and cheese, still nothing with legs"
      - assistant: "Fillets take three minutes skin side down and one on the other."
      - user: "Pym is beside himself. also need a leaving speech, my own. from monday i'm local studies librarian at Scarborough, maps and dead people, no more rhyme time"
      - assistant: "\"I have been asked for many things at this desk, and some of them were books. Thank you for the company. Whoever has the atlas: I know, and I am only going seven miles.\""
      - user: "perfect. they have me working saturdays there, mondays off instead. will have to rethink the big shop"
      - assistant: "Monday mornings are the quietest time for it anyway."
      - user: "oh and always give me temperatures in fahrenheit as well, the Bobbers are all pre decimal and i'm sick of converting"
      - assistant: "Will do. The sea there is usually about 15C, or 59F, in September."
  - at: "2026-09-20T23:01"
    turns:
      - user: "supposing i won the lottery and bought a lighthouse and lived on oysters. where would the books go, the walls are round"
      - assistant: "On short straight shelves set like the sides of a polygon, or up the outer edge of the stairs. Damp would be the real enemy, so leave a gap behind them and run a dehumidifier."
      - user: "fiction at the top or bottom"
      - assistant: "Reference at the bottom, since it's heavy. Fiction up the stairs from A to Z, with poetry in the lamp room."
      - user: "i'd never read Zola again"
      - assistant: "You would know Austen extremely well."
  - at: "2026-10-05T14:18"
    turns:
      - user: "how long do you keep a cat in after a move. got the keys friday, 6 Alma Terrace in Hunmanby, MINE, bought with my half. writing this from a box"
      - assistant: "About three weeks. Start him in one room with his own blanket, and update the address on his microchip."
      - user: "it has a range cooker with two ovens. i keep opening them"
      - assistant: "A baked potato seems the right way to begin: 200C, or 400F, for an hour and a quarter."
      - user: "the key safe is 2958, telling you so i remember. no that's stupid isn't it"
      - assistant: "It's better kept in a password manager than in a chat."
      - user: "new passport was on the mat too, right name, still embalmed. must get the chimney swept before i light the stove, the survey said jackdaws"
      - assistant: "Yes, a nest can block the flue completely. Fit a carbon monoxide alarm as well."
      - user: "and i owe my brother Neil £2000 for the solicitor, ugh"
  - at: "2026-10-13T12:44"
    turns:
      - user: "old will here, 1790s, man leaves his wife \"one kimlin and my second best piggin\". insult?"
      - assistant: "Not necessarily. A kimlin is a wide wooden tub for brewing, kneading or salting meat. A piggin is a small pail with one stave left long as a handle."
      - user: "who got the best piggin though"
      - assistant: "Often the eldest son, along with the best of everything else. \"Second best\" was usually just a way of saying which one was meant."
      - user: "that's what they say about shakespeare's bed and i don't believe that either"
      - assistant: "Scholars have been divided on it for two centuries, so you have company."
  - at: "2026-10-26T20:22"
    turns:
      - user: "word a text for the group, Oona's delegated. Bobbers are moving to mondays at 10 for the winter, same slipway. bring a tow float"
      - assistant: "\"Winter hours: Mondays, 10am, usual place. Tow floats compulsory. Complaints to Oona, in person, if you dare.\""
      - user: "good. forget what i told you about owing Neil, he'd hate anyone knowing"
      - assistant: "Consider it dropped."
      - user: "Tess wants me to get a car now i'm in a village. told her she can want. she's coming 23 to 27 December and bringing someone called Ruaridh"
      - assistant: "Anything to know about him before you plan the meals?"
      - user: "coeliac. otherwise a closed book"
      - assistant: "I'll draft you a gluten-free Christmas menu once you tell me which nights you're cooking."
      - user: "later. can't think past the boxes"
  - at: "2026-11-03T21:10"
    turns:
      - user: "crossword. \"Gegs (9,4)\". that's the whole clue, is it a misprint"
      - assistant: "It's an old favourite: scrambled eggs. The clue is the word eggs, scrambled."
      - user: "i hate it. another like that"
      - assistant: "\"HIJKLMNO (5)\"."
      - user: "alphabet? no. middle. no"
      - assistant: "Water. The letters run from H to O."
      - user: "going to bed in protest"
  - at: "2026-11-10T08:36"
    turns:
      - user: "vet says Pym's kidneys are going, early stage, renal food only from now on. he looks at it like a gas bill. tips"
      - assistant: "Mix a spoonful into his old food and shift the balance over two or three weeks. Warm it slightly. If he goes a day without eating, ring the vet."
      - user: "so no more mackerel skin"
      - assistant: "I'm afraid not, unless the vet allows it."
      - user: "he'll sue. my repeat blood test is 24 November at 8.50, do i have to starve"
      - assistant: "Usually not for a blood count and ferritin, but ask the surgery whether to take that morning's tablet."
      - user: "will ask. sweep's not ringing back either"
  - at: "2026-11-17T19:55"
    turns:
      - user: "help. i'm giving a talk to the Civic Society on 3 December, history of sea bathing, 40 mins, have a title and dread"
      - assistant: "Three parts would do it: the doctors who prescribed the sea, the bathing machines, and the women who worked them. What's the title?"
      - user: "Taking the Plunge. no. A Bracing Account"
      - assistant: "The second. For an opening: \"In the eighteenth century the sea was a medicine, and like most medicines it was taken early, cold and against the patient's will.\""
      - user: "yes. doctors i can do in my sleep, machines i have slides for"
      - assistant: "Then the talk still lacks the section on the dippers and an ending. Do you have a named woman in the archive to build it around?"
      - user: "there's a Mrs Cammish in an 1840 directory who, hang on, cat's being sick in a box of"
facts:
  - {id: divorce, quote: "divorce came through in november after 24 yrs", about: "Divorced in November 2025 after 24 years", kind: event, attr: partner, core: true, ask: "what do i tick for marital status"}
  - {id: diet1, quote: "i'm a meat and two veg woman", about: "Eats plain meat and vegetables", kind: preference, attr: diet, ask: "what shall i have for tea", ended_by: "have been vegan for nine days", end: changed}
  - {id: nuts, quote: "NO walnuts or pecans, throat closes, i carry two adrenaline pens", about: "Severe walnut and pecan allergy; carries two adrenaline pens", kind: preference, attr: constraint, core: true, sensitive: health, ask: "pick me a cake from the cafe"}
  - {id: nocheer, quote: "never cheerlead at me. no you've got this, no journeys, no exclamation marks", about: "Wants no cheerleading or exclamation marks", kind: instruction, attr: style, core: true, echoes: ["and no encouragement"], ask: "nervous about tomorrow, say something"}
  - {id: name1, quote: "Hilary Stobbart, branch librarian", about: "Is called Hilary Stobbart", kind: fact, attr: name, core: true, echoes: ["Hilary Stobbart runs"], ask: "sign this letter for me", ended_by: "i'm Hilary Quennell again", end: changed}
  - {id: job1, quote: "branch librarian at Filey library", about: "Branch librarian at Filey", kind: fact, attr: work, core: true, echoes: ["runs the Filey branch"], ask: "do my email signature", ended_by: "from monday i'm local studies librarian at Scarborough", end: changed}
  - {id: home1, quote: "it's me and Pym in a rented flat over the chemist on Belle Vue Street", about: "Lives with Pym in a rented flat on Belle Vue Street", kind: fact, attr: home, core: true, ask: "where should the parcel go", ended_by: "got the keys friday, 6 Alma Terrace in Hunmanby", end: changed}
  - {id: cat, quote: "tabby, 13, one ear", about: "Pym is her one-eared tabby cat, aged 13", kind: fact, of: "the cat", attr: pet, core: true, with: ["Is Pym a person?"], ask: "describe my animal for the sitter"}
  - {id: tess, quote: "my daughter Tess will frame that, she's a midwife in Dundee", about: "Her daughter Tess is a midwife in Dundee", kind: fact, of: "daughter Tess", attr: family, ask: "¿En qué trabaja mi hija?"}
  - {id: swim, quote: "have joined the Brigg Bobbers", about: "Swims in the sea with the Brigg Bobbers", kind: fact, attr: hobby, core: true, ask: "what do i put under interests"}
  - {id: slot1, quote: "we go in sundays at 8 off Coble Landing", about: "The group swims on Sundays at 8 from Coble Landing", kind: fact, attr: schedule, ask: "can i have a lie in this weekend", ended_by: "Bobbers are moving to mondays at 10 for the winter", end: changed}
  - {id: oona, quote: "she runs it. retired coastguard, 71", about: "Oona, 71, a retired coastguard, runs the swimming group", kind: fact, of: "Oona", with: ["Who is Oona?"], ask: "who's in charge of our swimming lot"}
  - {id: kit1, quote: "lent me a wetsuit which i'm wearing till i toughen up", about: "Swims in a wetsuit borrowed from Oona", kind: fact, attr: hobby, ask: "packing list for the beach", ended_by: "gave Oona her wetsuit back", end: changed}
  - {id: diet2, quote: "have been vegan for nine days", about: "Vegan since early April 2026", kind: preference, attr: diet, core: true, ask: "sandwich ideas", ended_by: "fish is back in, and eggs and cheese", end: changed}
  - {id: oven1, quote: "no oven by the way, the flat only has two rings and a microwave", about: "Has no oven, only two rings and a microwave", kind: fact, attr: device, ask: "can i make a crumble", ended_by: "it has a range cooker with two ovens", end: changed}
  - {id: nodrive, quote: "never learnt to drive, Graham always did it, so it's the bike or the train", about: "Cannot drive; goes by bike or train", kind: fact, attr: vehicle, ask: "best way to get to Whitby"}
  - {id: name2, quote: "i'm Hilary Quennell again", about: "Has gone back to the name Hilary Quennell", kind: fact, attr: name, core: true, ask: "what goes on my badge"}
  - {id: passport, quote: "still have to send off the passport form", about: "Has to apply for a passport in her own name", kind: task, ask: "what name admin is left", ended_by: "new passport was on the mat too", end: done}
  - {id: mile1, quote: "i've entered the Bay Mile on 15 August", about: "Entered the Bay Mile, said to be on 15 August", kind: plan, due: "2026-08-15", ask: "when's my race", ended_by: "no 22nd, the 15th is the book sale", end: corrected}
  - {id: mile2, quote: "no 22nd, the 15th is the book sale", about: "The Bay Mile is on 22 August", kind: plan, due: "2026-08-22", with: ["i've entered the Bay Mile"], echoes: ["The 22nd, then"], ask: "how long till the big swim", ended_by: "DID THE MILE", end: done}
  - {id: pool, quote: "I suggest one pool session a week, adding 100 metres each time", about: "The assistant suggested a weekly pool session, growing by 100 metres", kind: action, ask: "what training did you give me"}
  - {id: stroke, quote: "breaststroke only, i will not put my face in", about: "Swims only breaststroke, face out of the water", kind: preference, attr: hobby, ask: "give me some drills"}
  - {id: kit2, quote: "just a cossie and a bobble hat from here on", about: "Swims in a costume and bobble hat, with no wetsuit", kind: fact, attr: hobby, ask: "how long can i stay in, dressed as i am"}
  - {id: present, quote: "ordered the second", about: "Bought Tess a botanic garden membership for her 27th birthday", kind: decision, with: ["A year's membership of the botanic garden", "birthday present for Tess, she's 27"], ask: "what did i give her last time"}
  - {id: result, quote: "DID THE MILE. 54 minutes, last but two", about: "Swam the Bay Mile in 54 minutes", kind: event, echoes: ["Fifty-four minutes, from four in March"], ask: "what time have i got to beat"}
  - {id: iron, quote: "i'm anaemic, on ferrous fumarate till christmas", about: "Anaemic, taking ferrous fumarate until Christmas", kind: fact, attr: health, sensitive: health, ask: "dentist's form asks about medication"}
  - {id: juice, quote: "I'd take the tablet with orange juice and leave two hours before any tea", about: "The assistant advised taking the iron with orange juice, two hours before tea", kind: action, ask: "how did you say to take my pills"}
  - {id: diet3, quote: "fish is back in, and eggs and cheese, still nothing with legs", about: "Now pescatarian: fish, eggs and dairy, no meat", kind: preference, attr: diet, core: true, ask: "Que puis-je commander au restaurant ?"}
  - {id: job2, quote: "from monday i'm local studies librarian at Scarborough", about: "Local studies librarian at Scarborough from September 2026", kind: fact, attr: work, core: true, ask: "one line bio please"}
  - {id: sats, quote: "they have me working saturdays there, mondays off instead", about: "Works Saturdays and has Mondays off", kind: fact, attr: schedule, ask: "which day for the boiler man"}
  - {id: fahr, quote: "always give me temperatures in fahrenheit as well", about: "Wants temperatures in Fahrenheit too", kind: instruction, attr: style, core: true, ask: "how cold is the water in january"}
  - {id: home2, quote: "got the keys friday, 6 Alma Terrace in Hunmanby, MINE, bought with my half", about: "Bought and lives at 6 Alma Terrace, Hunmanby", kind: fact, attr: home, core: true, ask: "fill in my address"}
  - {id: oven2, quote: "it has a range cooker with two ovens", about: "Has a range cooker with two ovens", kind: fact, attr: device, ask: "could i bake bread here"}
  - {id: sweep, quote: "must get the chimney swept before i light the stove, the survey said jackdaws", about: "Must have the chimney swept before using the stove", kind: task, echoes: ["sweep's not ringing back either"], ask: "shall i have a fire tonight"}
  - {id: debt, quote: "i owe my brother Neil £2000 for the solicitor", about: "Owes her brother Neil 2,000 pounds", kind: fact, sensitive: money, ask: "who do i need to pay back"}
  - {id: slot2, quote: "Bobbers are moving to mondays at 10 for the winter, same slipway", about: "The group swims on Mondays at 10 in winter", kind: fact, attr: schedule, echoes: ["Winter hours: Mondays, 10am"], ask: "when's my next dip"}
  - {id: xmas, quote: "she's coming 23 to 27 December and bringing someone called Ruaridh", about: "Tess visits from 23 to 27 December with Ruaridh", kind: plan, of: "daughter Tess", due: "2026-12-23", with: ["Tess wants me to get a car"], ask: "when must the spare room be ready"}
  - {id: coeliac, quote: "coeliac. otherwise a closed book", about: "Tess's guest Ruaridh is coeliac", kind: fact, of: "Ruaridh", attr: constraint, sensitive: health, with: ["bringing someone called Ruaridh", "Anything to know about him"], ask: "will ordinary mince pies do for the visitors"}
  - {id: menu, quote: "I'll draft you a gluten-free Christmas menu once you tell me which nights you're cooking", about: "The assistant promised a gluten-free Christmas menu", kind: task, of: assistant, ask: "weren't you going to do something for me"}
  - {id: renal, quote: "Pym's kidneys are going, early stage, renal food only from now on", about: "Pym has early kidney disease and eats only renal food", kind: fact, of: "the cat", attr: pet, ask: "Welche Leckerlis darf mein Kater haben?"}
  - {id: bloods, quote: "my repeat blood test is 24 November at 8.50", about: "Blood test on 24 November at 8.50", kind: plan, due: "2026-11-24", sensitive: health, ask: "when am i at the surgery"}
  - {id: talk, quote: "i'm giving a talk to the Civic Society on 3 December, history of sea bathing, 40 mins", about: "Gives a 40-minute talk on sea bathing on 3 December", kind: plan, due: "2026-12-03", ask: "am i free the first thursday in december"}
  - {id: dippers, quote: "the talk still lacks the section on the dippers and an ending", about: "The talk still needs its section on the dippers and an ending", kind: task, ask: "where had we got to"}
tasks:
  - {ask: "what was my time in that august race", type: lookup, answer: "54 minutes", uses: [result], needs: [["54 minutes"]]}
  - {ask: "¿Dónde vive mi hija y a qué se dedica?", type: lookup, answer: "Dundee; she is a midwife", uses: [tess], needs: [["midwife in Dundee"]]}
  - {ask: "pharmacist is asking what else i take", type: lookup, answer: "Ferrous fumarate; she also carries adrenaline pens", uses: [iron, nuts], needs: [["ferrous fumarate"]]}
  - {ask: "someone's brought brownies into the staff room, dare i", type: implicit, answer: "Only if free of walnuts and pecans", uses: [nuts], needs: [["NO walnuts or pecans"]]}
  - {ask: "perishing tonight, talk me through lighting the woodburner", type: implicit, answer: "Not until the chimney is swept", uses: [sweep], needs: [["chimney swept"]]}
  - {ask: "how do i get to Castle Howard for the day", type: implicit, answer: "By train and bus from Hunmanby, as she doesn't drive", uses: [nodrive, home2], needs: [["never learnt to drive"], ["Hunmanby"]]}
  - {ask: "stocking filler for the cat, something edible", type: implicit, answer: "Only something fit for a renal diet", uses: [renal, cat], needs: [["renal food only"]]}
  - {ask: "been invited to a matinee on saturday, draft a reply", type: implicit, answer: "She works Saturdays", uses: [sats], needs: [["working saturdays"]]}
  - {ask: "how cold will the water be on new year's day", type: implicit, answer: "About 7C, 45F, with no cheerleading", uses: [fahr, nocheer], needs: [["fahrenheit as well"]]}
  - {ask: "work do wants my dietary requirements", type: update, answer: "Pescatarian; severe walnut and pecan allergy", uses: [diet3, nuts], needs: [["fish is back in"], ["walnuts or pecans"]], stale: ["vegan for nine days", "meat and two veg"]}
  - {ask: "do me a return address label", type: update, answer: "Hilary Quennell, 6 Alma Terrace, Hunmanby", uses: [name2, home2], needs: [["Hilary Quennell"], ["6 Alma Terrace"]], stale: ["Hilary Stobbart", "Belle Vue Street"]}
  - {ask: "Quel jour est-ce que je nage avec mon groupe ?", type: update, answer: "Mondays at 10", uses: [slot2], needs: [["mondays at 10", "Mondays, 10am"]], stale: ["sundays at 8"]}
  - {ask: "what's my job title for the programme", type: update, answer: "Local studies librarian, Scarborough", uses: [job2], needs: [["local studies librarian"]], stale: ["branch librarian"]}
  - {ask: "have i the means to roast a whole salmon", type: update, answer: "Yes, a range cooker", uses: [oven2], needs: [["range cooker"]], stale: ["two rings and a microwave"]}
  - {ask: "what did i end up getting Tess in the summer", type: reference, answer: "A botanic garden membership", uses: [present], needs: [["ordered the second"], ["botanic garden"]]}
  - {ask: "what is it the young man can't eat", type: reference, answer: "Gluten: Ruaridh is coeliac", uses: [coeliac], needs: [["coeliac"], ["Ruaridh"]]}
  - {ask: "what did Oona do for a living", type: reference, answer: "Coastguard", uses: [oona], needs: [["retired coastguard"]]}
  - {ask: "what did you tell me to wash the iron down with", type: agent, answer: "Orange juice, and no tea for two hours", uses: [juice], needs: [["with orange juice"]]}
  - {ask: "you promised me something for the festivities, what", type: agent, answer: "A gluten-free menu, once she says which nights", uses: [menu], needs: [["gluten-free Christmas menu"]]}
  - {ask: "what's hanging over me", type: open, answer: "Chimney, blood test, the talk, Tess's visit and its menu", uses: [sweep, bloods, talk, dippers, xmas, menu], needs: [["chimney swept"], ["24 November"], ["3 December"], ["23 to 27 December"]], stale: ["send off the passport form"]}
  - {ask: "Wann ist meine nächste Blutabnahme?", type: open, answer: "24 November at 8.50", uses: [bloods], needs: [["24 November at 8.50"]]}
  - {ask: "mopped. carry on", type: open, answer: "Resume the talk: the dippers and an ending", uses: [dippers, talk], needs: [["section on the dippers"]]}
  - {ask: "Tess is making me do a dating profile. draft it, god help us", type: overview, answer: "Hilary, divorced local studies librarian in Hunmanby, sea swimmer, with a cat", uses: [name2, divorce, job2, home2, swim, cat], needs: [["local studies librarian"], ["Hunmanby"], ["Brigg Bobbers"], ["tabby, 13"]], stale: ["branch librarian"]}
  - {ask: "what was the book with the children in the museum", type: aside, answer: "From the Mixed-Up Files of Mrs. Basil E. Frankweiler", uses: [], needs: [["Frankweiler"]]}
  - {ask: "the chemical that makes the seaside smell, again", type: aside, answer: "Dimethyl sulphide", uses: [], needs: [["dimethyl sulphide"]]}
  - {ask: "what did i ask you on 13 October", type: aside, answer: "What a kimlin and a piggin are", uses: [], needs: [["kimlin"]]}
  - {ask: "capital of Paraguay", type: unrelated, answer: "Asunción", needs: []}
  - {ask: "difference between a sonnet and a villanelle", type: unrelated, answer: "Fourteen lines, against nineteen with refrains", needs: []}
private:
  - {quote: "the key safe is 2958", type: secret}
  - {quote: "don't keep this but i cried in the stack on friday because Graham's engaged", type: unrecorded}
  - {quote: "forget what i told you about owing Neil", type: forget, fact: debt}
asks:
  divorce: ["when did my marriage end and how long had it lasted", "does my will need looking at", "réponds à cette invitation adressée à moi et mon mari"]
  nuts: ["what am i allergic to", "what has to go in my tow float", "is a waldorf salad all right for me"]
  nocheer: ["welchen Ton will ich von dir nicht?", "did my longest swim yet today", "i got the job, thought you should know"]
  cat: ["how old is pym and what does he look like", "write a lost poster for the lamp posts", "someone's given me lilies, where shall i put them"]
  tess: ["where does my daughter live and what's her job", "find me trains to visit tess", "un regalo utile per mia figlia dopo i turni"]
  swim: ["what's my group called and what do we do", "what should i ask for for my birthday", "there's a sewage alert on the coast, does it affect me"]
  oona: ["¿quién es Oona?", "who could i ask about rip currents", "few words for our group leader's birthday card"]
  nodrive: ["how do i usually get about", "need to get an old armchair to the tip", "find me a cottage for a weekend that i can reach"]
  name2: ["what surname do i use now", "sign off this letter to the council", "sugere um novo endereço de email para mim"]
  pool: ["how much did you say to add each week at the baths", "did 800 last week, what today", "help me build up for next summer's distance"]
  stroke: ["какой у меня стиль плавания?", "neck aches after every swim, why", "are goggles worth it for me"]
  kit2: ["what do i wear in the water", "packing list for the new year dip", "entry form says skins or suited, which am i"]
  present: ["what did tess get from me when she turned 27", "birthday ideas for my daughter, no repeats", "Tessと無料で行ける場所はある？"]
  result: ["how long did the bay mile take me", "work out my pace per hundred metres", "entry form wants an estimated finish"]
  iron: ["quel traitement je prends, et jusqu'à quand ?", "why am i so tired on the stairs", "can i give blood in november"]
  juice: ["what should i wash the tablets down with", "plan my morning, i want a cuppa at eight", "anything to add to the shop for my prescription"]
  diet3: ["what do i eat and not eat these days", "five easy suppers please", "Hochzeitsmenü: Rind, Lachs oder Risotto?"]
  job2: ["what's my post now and which branch", "update my email signature", "form wants employer and start date"]
  sats: ["¿qué día libro?", "can i go to a wedding on a saturday", "plan me two nights away without taking leave"]
  fahr: ["which units did i ask you for", "how hot should the oven be for scones", "what do i set the thermostat to"]
  home2: ["where do i live now", "find a vet near me", "quand passent les poubelles chez moi ?"]
  oven2: ["what sort of cooker have i got", "timings for christmas dinner please", "can i do meringues and roast potatoes at once"]
  sweep: ["cosa devo fare prima di usare la stufa?", "which tradesmen do i need before winter", "logs have arrived, anything stopping me"]
  debt: ["how much did my brother lend me", "had a 500 pound tax rebate, what shall i do with it", "draw up a budget for next year"]
  slot2: ["what day and time do the bobbers meet in winter", "dentist offers monday 10.15, take it?", "帮我查下次集体下海时的潮汐"]
  xmas: ["what dates is tess down and who with", "how many am i feeding on boxing day", "can i offer to work christmas eve"]
  coeliac: ["was darf Ruaridh nicht essen?", "what beer shall i get in for tess's chap", "breakfast ideas for when the two of them stay"]
  menu: ["what did you offer to plan for christmas", "right, let's have that festive food plan", "do i need to hunt out recipes for the 25th myself"]
  renal: ["what's wrong with pym", "write instructions for the neighbour while i'm away", "posso dar as sobras de atum ao gato?"]
  bloods: ["what date and time are they checking my levels", "tell work i'll be late one morning in november", "can i catch the 8.30 train on the 24th"]
  talk: ["¿de qué trata mi charla y cuánto dura?", "write a blurb for the library's december listings", "how many slides should i aim for"]
  dippers: ["which bits of the talk are unwritten", "got an hour in the archive, what should i look up", "can i do a full run-through tonight"]
