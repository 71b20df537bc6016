name: shifting-tastes-cardiff
setting: personal
language: en
now: "2026-09-15"
conversations:
  - at: "2025-09-05T19:22"
    turns:
      - user: "Friday! Nothing planned! Give me a film. For calibration purposes: Wong Kar-wai is my god, and I would sooner eat the remote than watch a western (men, dust, nobody finishing a sentence)."
      - assistant: "Try Millennium Mambo, by Hou Hsiao-hsien. It has the neon, the drifting voiceover and the doomed romance, and the opening walk through a blue-lit footbridge is worth the evening alone. By the end she has left him and found a sort of peace in the snow in Hokkaido.\n\nOther options: Decision to Leave, Past Lives, Lost in Translation, Three Times, Columbus, Carol, or Long Day's Journey into Night."
      - user: "You just told me the ENDING. House rules, effective forever: no spoilers, not even a hint of a twist. And three suggestions at most, or I spend the night choosing."
      - assistant: "Fair, and sorry. Where can you stream?"
      - user: "I've got MUBI and that's it. Oh, and this one's medical, not fussy: I have photosensitive epilepsy, so always warn me about strobes, in films or at gigs."
      - assistant: "Then skip my first pick, which has nightclub scenes with flashing lights. Columbus is calm, daylit and lovely. Check the BBFC listing or ask the venue whenever it matters, since I can miss a scene."
  - at: "2025-09-13T11:05"
    turns:
      - user: "What does a best boy actually DO. I've been sitting through credits for years nodding like I know."
      - assistant: "They're the second in command of either the lighting or the grip department. The best boy electric reports to the gaffer, and the best boy grip to the key grip. In practice they're the department's manager: hiring crew, ordering kit, doing timesheets and making sure the lorry is loaded. The title stays the same whoever holds it, though you do occasionally see \"best girl\"."
      - user: "And a Foley artist is the coconuts."
      - assistant: "The coconuts, yes, and much else. Snapped celery for bones, cornflour in a leather pouch for snow, a pair of gloves flapped for birds' wings. It's named after Jack Foley, who did it at Universal from the first years of sound."
      - user: "Celery! I'll never feel safe near a crudité again."
  - at: "2025-09-24T21:40"
    turns:
      - user: "I need a book for the commute. I'm an audiologist at the Heath, twenty-five minutes each way on the bus. Loved Piranesi beyond all reason. Nothing over 400 pages, I've no patience for doorstops."
      - assistant: "Three short, strange ones:\n\n- The Invention of Morel, Adolfo Bioy Casares. A fugitive on an island where something is off. Barely a hundred pages.\n- I Who Have Never Known Men, Jacqueline Harpman. Spare, eerie and oddly serene.\n- The Memory Police, Yoko Ogawa. Things vanish from an island one category at a time.\n\nAll three are on audio too, if the bus is bumpy."
      - user: "The middle one, sold. But no audiobooks, I listen to people for a living and can't bear being read to."
      - assistant: "Paper it is. It's about two hundred pages, so a week of buses."
      - user: "Reserve it under Carys Mensah, she says, as if you're the library. Ignore me. Long day."
      - assistant: "If only. The library's own app should manage it in about a minute."
  - at: "2025-10-04T14:15"
    turns:
      - user: "Music rut!! It has been Cocteau Twins and Slowdive on a loop since about 2011, shoegaze is my entire personality. Push me, but NOT towards jazz, which sounds like a cutlery drawer falling downstairs."
      - assistant: "One step out in three directions:\n\n- Grouper, Dragging a Dead Deer Up a Hill: the haze with the drums removed\n- Parannoul, To See the Next Part of the Dream: the same wall of sound, built in a Seoul bedroom\n- Broadcast, Tender Buttons: colder and more electronic, with a voice you'll trust at once\n\nHow do you listen?"
      - user: "Spotify, mostly while cooking. My wife Noor only likes country, so the kitchen is contested territory."
      - assistant: "Mazzy Star might be the ceasefire line: slide guitar for her, reverb for you. Mojave 3 is literally members of Slowdive playing country."
      - user: "WHAT. How did I not know that. Marriage saved."
  - at: "2025-10-15T20:30"
    turns:
      - user: "Long weekend in November, where? We live in Cardiff, Canton end. I'm a city person through and through, the countryside is just a long wait between cafés."
      - assistant: "1. Ghent: canals, a great altarpiece and few crowds in November\n2. Porto: steep, tiled and melancholy in the rain\n3. Glasgow: the best record shops and a beautiful old cinema\n\nThe first and third are manageable by rail. Porto means a flight from Bristol."
      - user: "We gave up flying two years ago, trains and ferries only, and I'm very smug about it. So Ghent! 21st to 24th November."
      - user: "Small hotels or flats please, I loathe big chain hotels. Ceiling is £130 a night."
      - assistant: "Look around Patershol or Prinsenhof, where there are guesthouses in old merchants' houses within that price. It's about half an hour on from Brussels-Midi, and you needn't book that leg."
  - at: "2025-10-26T16:48"
    turns:
      - user: "Pub argument. Did people really run screaming from the Lumière train?"
      - assistant: "Almost certainly not. There's no report of a panic from the time, in the press or in police records, and the historian Martin Loiperdinger has called it cinema's founding myth. The picture was silent, grey and flickering, with a noisy projector in the room. People were astonished, and writers said so in vivid terms that later hardened into an anecdote. It also wasn't on the famous first programme in December 1895."
      - user: "Boo. What about War of the Worlds?"
      - assistant: "Much exaggerated. A ratings survey that night found about two per cent of households listening. Newspapers, which were losing advertising to radio, were happy to report mass hysteria."
      - user: "You are a thief of joy and I owe a man a pint."
  - at: "2025-11-03T22:10"
    turns:
      - user: "Finished the Harpman on the top deck and missed my stop. Five stars, best thing I've read in years. Now I have to pick for book club (first Thursday of the month, six of us, mostly crisps)."
      - assistant: "For an argument, try Convenience Store Woman by Sayaka Murata. For a hush, Small Things Like These by Claire Keegan. For a gossip, Conversations with Friends by Sally Rooney."
      - user: "Not Rooney, I find her exhausting, all those thin people emailing. And nothing where a dog dies, ever, book or film. We've got a lurcher called Agnès and I simply can't."
      - assistant: "The Murata, then. It's short, funny and divides a room neatly."
      - user: "Also I'm hopelessly addicted to true crime podcasts, is that a moral failing?"
      - assistant: "Not by itself. The better ones give the victims more time than the killer. In the Dark is the standard to measure others by."
  - at: "2025-11-26T19:05"
    turns:
      - user: "Back from Belgium, mostly made of waffle! Verdict: adored the design shops and the night-time walk, but I've learned I hate guided tours. Two hours behind an umbrella. Never again."
      - assistant: "A good rule to have discovered. What did you do with the rest of the time?"
      - user: "Cemetery! I always visit the big cemetery wherever we go, it's the best way to meet a city. Campo Santo was a beauty."
      - user: "Anyway I need a caption for a photo of me looking tiny beside a castle."
      - assistant: "\"Viewing went well but the moat's a bit much.\" Or simply: \"Ghent, with woman for scale.\""
      - user: "Woman for scale!! Posting."
  - at: "2025-12-06T13:30"
    turns:
      - user: "Describe Pride and Prejudice as a one-star review by Mr Collins. No reason. I'm in a queue."
      - assistant: "★☆☆☆☆ I took up this volume on the understanding that it concerned a clergyman of good prospects, and was grieved to find him treated as a minor character. Whole chapters are squandered on a Mr Darcy, whose chief distinction is his aunt. The chimney-piece at Rosings, which cost eight hundred pounds, receives one mention. I cannot recommend it to young ladies, though I have offered to read it aloud to several."
      - user: "Now Jaws, by the shark."
      - assistant: "★★☆☆☆ Barely in it for the first hour. Was told there would be a bigger boat."
      - user: "I snorted and the whole post office turned round."
  - at: "2025-12-17T21:18"
    turns:
      - user: "Present for my dad, go. Kwame, 71, retired bus driver, loves highlife records and westerns, owns everything."
      - assistant: "Three thoughts: the Ghana Special box set on Soundway, which has a superb booklet; a framed Polish poster for a western he loves, since they're wonderfully odd; or a promise to watch his favourite with him, without commentary."
      - user: "Oh the third is cruel. Fine. I'll do it, I'll sit through one with him at Christmas."
      - user: "For the record I also can't stand musicals. People should not burst into things. And I love a horror film, the nastier the better, which Noor says is a worrying combination."
      - assistant: "It does narrow the family viewing. Black Christmas, the 1974 one, is there for when everyone else has gone to bed."
  - at: "2025-12-29T23:02"
    turns:
      - user: "So. Dad put on Once Upon a Time in the West, as per my promise. And then I asked for another. We've done five in four days. I take back everything I said about the dust, I am a westerns person now. What next??"
      - assistant: "Welcome. Given your taste for longing and atmosphere:\n\n- Johnny Guitar: Joan Crawford, feverish colour, everyone in love with the wrong person\n- McCabe & Mrs. Miller: snow, lamplight and Leonard Cohen\n- First Cow: two gentle men and some stolen milk\n\nI don't know of strobing in any of them."
      - user: "Lamplight one first. Not John Wayne though, tried two and he leaves me cold."
      - assistant: "That leaves you plenty. James Stewart's films with Anthony Mann have all the nerves that Wayne's lack."
      - user: "Dad is being unbearable about it, obviously."
  - at: "2026-01-08T18:44"
    turns:
      - user: "January economies. MUBI's cancelled, and I've taken out BFI Player instead plus a membership at Chapter, since it's round the corner. We're £4,200 into the overdraft after the boiler, so no more treats."
      - assistant: "That's a sensible swap. The library is worth a look too, for free ebooks and the odd DVD."
      - user: "Resolution: 40 books this year. I log everything on StoryGraph, and films on Letterboxd."
      - assistant: "That's one every nine days, which is comfortable if a few are novellas. Giving up on a bad one quickly helps more than reading fast."
      - user: "And I've binned the murder podcasts. Caught myself enjoying someone's actual worst day while buttering toast, and felt sick. Done with them."
      - assistant: "If you miss the storytelling, You Must Remember This does old Hollywood with the same pull, though skip the Manson season."
  - at: "2026-01-19T12:20"
    turns:
      - user: "Make this sound less like a ransom note, it's for the neighbours:\n\n\"We have your parcel. It has been here nine days. Come after six. Come alone if you like, it's not heavy.\""
      - assistant: "\"Hello! A parcel for you was left with us last week. We're usually in after six, so knock any evening, or let us know a good time and we'll drop it round.\""
      - user: "Now make it MORE like a ransom note, just for me."
      - assistant: "\"We have your parcel. It is being treated well. As proof of life we enclose one polystyrene bead. Do not contact Royal Mail. They cannot help you. They never could.\""
      - user: "Forget the polite one, I'm framing this."
  - at: "2026-02-02T20:55"
    turns:
      - user: "Off work with a broken ankle (kerb, sober, humiliating) and somebody left Middlemarch here. I'm 600 pages in and never want it to end. Apparently I love enormous books now?? The page limit is abolished."
      - assistant: "A good way to find out. For afterwards:\n\n- Lonesome Dove, Larry McMurtry: a cattle drive, and the best company in fiction\n- The Makioka Sisters, Junichiro Tanizaki: four sisters and a slowly closing world\n- A Suitable Boy, Vikram Seth: longer than your recovery"
      - user: "Cattle drive, obviously, look who I've become. What I'm NOT doing is fantasy with maps in the front. Tried three, can't care about anyone's kingdom."
      - assistant: "No maps with dragons on, then. Give the McMurtry a hundred pages, because it starts at a stroll."
      - user: "I'm going nowhere, it can stroll."
  - at: "2026-02-14T17:35"
    turns:
      - user: "Why is an album about 45 minutes? Who decided?"
      - assistant: "Columbia's engineers, in 1948. Their microgroove LP held about 22 minutes a side, chosen so that most classical movements would fit without a break. Squeeze in more and the grooves must be narrower, which costs volume and bass. Musicians wrote to that length for forty years, until the CD allowed 74 minutes and albums promptly bloated."
      - user: "And why \"album\"?"
      - assistant: "Before that, a symphony came on four or five 78s, sold in a bound book of sleeves like a photograph album. The discs shrank to one and the name stayed."
      - user: "That's so pleasing I need a lie down."
  - at: "2026-02-27T22:26"
    turns:
      - user: "Something came on the radio, all harp and drone, and I stood in the kitchen on one leg and cried. Alice Coltrane, Journey in Satchidananda. It's JAZZ. I like jazz. The floaty spiritual kind, anyway. Frantic bebop can still get in the sea."
      - assistant: "It's closer to shoegaze than anyone admits. Next:\n\n- Promises, by Floating Points and Pharoah Sanders: one seven-note figure for three quarters of an hour\n- Space 1.8, by Nala Sinephro: harp and synthesiser\n- Afro-Harping, by Dorothy Ashby: the same instrument, with a groove"
      - user: "Ordering the first. On vinyl! Dad's given me his old Technics and I've left Spotify, it's records and Bandcamp from here."
      - assistant: "Fit a new stylus before you play anything you care about. It's cheap, and a worn one does lasting damage."
      - user: "The Bandcamp password is agnes-varda-1962 in case I forget."
      - assistant: "A password manager is a safer home for that than this chat."
  - at: "2026-03-10T19:12"
    turns:
      - user: "Cast's off, ankle signed off, I'm free! Booked Nala Sinephro in Bristol for 16 May to celebrate. Seated, thank God. I'm done with standing gigs, I'm 38 and I want a chair."
      - assistant: "Lovely. Email the venue about the lighting beforehand, as even quiet acts sometimes travel with a busy rig."
      - user: "Will do. My friend Bethan is obsessed with K-pop now and wants me at some stadium thing, which, no."
      - user: "Also please wipe what I said about the overdraft. Makes me wince knowing it's in here."
      - assistant: "Understood, I won't bring it up or use it."
      - user: "Ta. Bethan's still got my Chungking Express Blu-ray, come to think of it. Must get that back."
  - at: "2026-03-22T10:40"
    turns:
      - user: "Clocks go forward next week and I can never work out whether I gain or lose. Explain as to a golden retriever."
      - assistant: "At one in the morning, someone takes an hour out of your bowl. You will be sleepy. But then the evening walk is in daylight, and that is the best thing that has ever happened. In October they put the hour back in the bowl."
      - user: "Whose idea was it?"
      - assistant: "In Britain, a builder named William Willett, who was annoyed to see blinds down on his early summer rides. He wanted it done in four steps of twenty minutes. He died in 1915, a year before it was adopted. He's also the great-great-grandfather of Chris Martin, of Coldplay."
      - user: "Who wrote CLOCKS. Get out."
  - at: "2026-04-07T21:00"
    turns:
      - user: "Noor dragged me to a cottage on the Llŷn for Easter, no signal, one shop. And I... loved it? Walked the coast path every day. I think I'm over city breaks, I want empty places and sea now."
      - assistant: "That opens up a lot. By rail and ferry you could reach:\n\n1. The Outer Hebrides, by sleeper and the boat from Oban\n2. Brittany's Crozon peninsula, via Plymouth and Roscoff\n3. The Frisian islands, via Harwich and Harlingen"
      - user: "Number one. Going 4 to 14 July. No camping, mind, I've not changed THAT much."
      - assistant: "Book beds now, as the islands fill by spring. Barra, then north through the Uists by bus, is a good ten days."
      - user: "And I wilt above 25 degrees, so this is ideal. Never send me anywhere hot."
      - assistant: "No danger of that on Barra."
  - at: "2026-04-20T22:34"
    turns:
      - user: "Lonesome Dove finished, wept like a drain, new favourite novel of all time. Then book club made me read Intermezzo and, annoyingly, it's wonderful. Rooney is forgiven, I'd read her next one tomorrow."
      - assistant: "A big month for reversals. Was it the brothers that did it?"
      - user: "The brothers, yes. Meanwhile everybody swore I'd love Murakami and I did not. Wells, ears, spaghetti. No more of him."
      - assistant: "If you wanted the dreaminess without the ears, Hiromi Kawakami is warmer and much better at women."
      - user: "Noted. Club's moving to last Mondays, by the way, because someone's taken up padel."
      - assistant: "It comes for every friendship group in the end."
  - at: "2026-05-02T15:10"
    turns:
      - user: "I have half a cabbage, an egg, some flour and no will to live. Lunch?"
      - assistant: "That's okonomiyaki, more or less. Shred the cabbage finely. Whisk the egg with 60g of flour, 60ml of water and a pinch of salt, then fold in two big handfuls of cabbage. Press it into an oiled pan and cook on a medium heat for five minutes a side, with a lid on for the first. Top with mayonnaise and brown sauce, which is surprisingly close to the real thing."
      - user: "It's fallen in half."
      - assistant: "Push the halves together and put the sauce along the join. Nobody in Osaka need know."
      - user: "Will to live restored. Seven out of ten."
  - at: "2026-05-18T20:16"
    turns:
      - user: "Saturday's gig was transcendent, and they kept the lights still. In other news: we're adopting! Approved at panel last week, for a child aged three to five. And I've gone completely off horror since. Put one on and lasted ten minutes. Can't do it any more."
      - assistant: "Congratulations to you both, that's wonderful. And it's a common shift. Do you still want tension, or nothing of the sort?"
      - user: "Tension's fine! I love a heist, anything with a plan and a van. Just no dread."
      - assistant: "Then Rififi, for its half hour of silent burglary, The Lavender Hill Mob for charm, or Logan Lucky for the van."
      - user: "Don't keep this bit, but I'm terrified the child will like Noor and not me."
      - assistant: "A great many adopters feel exactly that. Children often do lean on one parent first, and it shifts. Your social worker will have heard it many times and can help you plan for it."
  - at: "2026-05-30T11:52"
    turns:
      - user: "What's the word for the smell of old books? There must be one."
      - assistant: "\"Bibliosmia\" gets used, though it was coined only about a decade ago. The smell itself comes from paper breaking down: lignin gives off vanillin, which is why it's faintly sweet, along with almond-like benzaldehyde and some grassy notes. Conservators can estimate a book's condition from it."
      - user: "And the Japanese one for buying them and not reading them?"
      - assistant: "Tsundoku. It's a pun on \"to pile up and leave\" and \"to read\", and goes back to the nineteenth century, so the problem isn't new."
      - user: "Comforting. Carry on."
  - at: "2026-06-11T19:45"
    turns:
      - user: "New job started Monday! Children's hearing service in Newport, so I'm driving now and my bus reading is GONE. In desperation I tried an audiobook and, fine, I'm hooked. Only when it's a proper actor though, authors mumble."
      - assistant: "Then go by narrator. Juliet Stevenson reading North and South is superb, Kobna Holdbrook-Smith can do any voice in London, and Tom Hanks reading The Dutch House is like being driven home by someone kind."
      - user: "Hanks, please. And I'm cutting the target to 25 books, forty was written by a woman who hadn't met doorstops."
      - assistant: "By page count you're probably ahead of the original plan."
      - user: "I said Newport, it's actually Cwmbran, Newport's just head office. Don't know why I'm lying to a computer."
  - at: "2026-06-24T21:28"
    turns:
      - user: "Hypothetically, if you had to show an alien ONE minute of film to explain humans."
      - assistant: "Buster Keaton in Steamboat Bill, Jr., standing still while the front of a house falls on him and the attic window passes neatly over his head. It shows that we build things, that they fall down, that we survive by luck, and that we'll risk death to make strangers laugh. The wall was real, and the clearance was about two inches."
      - user: "I'd have said the cat video where it misses the jump."
      - assistant: "Same thesis, lower insurance."
      - user: "The alien leaves either way."
  - at: "2026-07-16T18:08"
    turns:
      - user: "Home from the Hebrides!! Vatersay is the most beautiful place I have ever stood. Two discoveries. One, I love cold sea swimming, went in every day. Two, I get horrifically seasick, five hours from Oban with my head in a bag, so no crossing over two hours ever again."
      - assistant: "Both useful to know. Do always swim with someone who knows about your epilepsy and stays within reach, and mention the new habit to your nurse or neurologist."
      - user: "Noor's in with me every time, promise. Third discovery actually: went to a ceilidh and now I can't stop playing Gaelic folk. Julie Fowlis on repeat. Haven't touched the shoegaze in months, honestly it just sounds like a hoover to me now."
      - assistant: "Try Kathleen MacInnes for a smokier voice, Brìghde Chaimbeul for smallpipes played as pure drone, and, closer to home, Cerys Hafana on the triple harp."
      - user: "Drone AND harp. You do know me."
  - at: "2026-07-28T13:14"
    turns:
      - user: "Quick, a colleague's doing a quiz round. Three films with a one-letter title?"
      - assistant: "M, by Fritz Lang, from 1931. Z, by Costa-Gavras, from 1969. And O, the 2001 version of Othello set on a high school basketball team. For a spare, there's Oliver Stone's W., if the full stop is forgiven."
      - user: "And a tiebreak with a number for an answer."
      - assistant: "How many Oscars did Walt Disney win competitively? Twenty-two, which is still the record, from fifty-nine nominations."
      - user: "She says you're hired."
  - at: "2026-08-09T20:50"
    turns:
      - user: "Doing homework on children's films and have fallen hard for Cartoon Saloon, Song of the Sea especially. Hand-drawn only, that shiny plastic 3D look gives me the creeps. More?"
      - assistant: "Ernest & Celestine, in watercolour, about a bear and a mouse. My Neighbour Totoro, which has no villain at all. And The Red Turtle, which has no words. Watch them yourselves first, as many children's films turn on a lost parent and may land differently for an adopted child."
      - user: "Good point. Before you ask, I tried Singin' in the Rain as well, in case I'd turned on that too. Nope! Still hate them. Nice to have one fixed point."
      - assistant: "Every character needs a constant."
      - user: "Blu-ray's back from Bethan, incidentally, with jam on it. I've promised to make her a birthday mix by 26 September."
  - at: "2026-08-23T17:25"
    turns:
      - user: "One last trip as a twosome, 17 to 21 October. I've got it down to Northumberland or the north Norfolk coast. Choose for me, I'm tired."
      - assistant: "Northumberland. The train takes you to Alnmouth, the beaches are vast and empty in October, most allow dogs, and the churchyard at Bamburgh has Grace Darling's memorial looking out to sea. I'd stay in Embleton or Low Newton."
      - user: "Done. I still need to book the cottage, by the end of September at the latest. We can stretch to £160 a night now."
      - assistant: "Ask whether it has an outside tap or shower, for wet swimmers and a sandy dog."
      - user: "Oh and I've gone off biopics entirely. Saw three this summer and they're all the same wig."
  - at: "2026-09-13T19:36"
    turns:
      - user: "Chapter are letting members pitch a season and I'm going for it! Four westerns for people who think they hate westerns. Pitch is due 30 September. So far: Johnny Guitar, McCabe, First Cow."
      - assistant: "A strong three, with a clear thread of outsiders trying to run a small business. That could be the hook: \"Open for Business: four westerns about making a living\"."
      - user: "Ooh. Title's a yes. McCabe is my favourite film of the whole year, so that closes the season."
      - assistant: "Then you need an opener that's welcoming, and perhaps not American, to show how far the form travels."
      - user: "Still need the fourth film and a 100-word blurb, but the dog's just been sick on the stairs. Hold that thought!!"
      - assistant: "Go. I'll have three candidates for the opening slot when you come back."
facts:
  - {id: wkw, quote: "Wong Kar-wai is my god", about: "Adores Wong Kar-wai", kind: preference, attr: taste, ask: "Which director's box set should I treat myself to?"}
  - {id: west1, quote: "I would sooner eat the remote than watch a western", about: "Hates westerns", kind: preference, attr: taste, ask: "Would I like True Grit?", ended_by: "I take back everything I said about the dust, I am a westerns person now", end: changed}
  - {id: spoilers, quote: "no spoilers, not even a hint of a twist", about: "Never give spoilers", kind: instruction, attr: style, core: true, ask: "What's Parasite about?"}
  - {id: three, quote: "three suggestions at most, or I spend the night choosing", about: "At most three suggestions", kind: instruction, attr: style, core: true, ask: "Best French films?"}
  - {id: mubi, quote: "I've got MUBI and that's it", about: "Streams only on MUBI", kind: fact, attr: account, ask: "What can I watch without paying extra?", ended_by: "MUBI's cancelled", end: changed}
  - {id: strobes, quote: "I have photosensitive epilepsy, so always warn me about strobes, in films or at gigs", about: "Has photosensitive epilepsy; always warn of strobes", kind: preference, attr: constraint, core: true, sensitive: health, ask: "Should I see Enter the Void?"}
  - {id: job1, quote: "I'm an audiologist at the Heath, twenty-five minutes each way on the bus", about: "Audiologist at the Heath hospital, commuting by bus", kind: fact, attr: work, core: true, ask: "Where do I work?", ended_by: "New job started Monday!", end: changed}
  - {id: piranesi, quote: "Loved Piranesi beyond all reason", about: "Loved Piranesi", kind: preference, attr: taste, ask: "Is Susanna Clarke for me?"}
  - {id: short, quote: "Nothing over 400 pages, I've no patience for doorstops", about: "Avoids books over 400 pages", kind: preference, attr: taste, ask: "Should I try Anna Karenina?", ended_by: "The page limit is abolished", end: changed}
  - {id: harpman1, quote: "The middle one, sold", about: "Chose to read I Who Have Never Known Men", kind: decision, with: ["I Who Have Never Known Men, Jacqueline Harpman"], ask: "What am I reading?", ended_by: "Finished the Harpman on the top deck", end: done}
  - {id: audio1, quote: "no audiobooks, I listen to people for a living and can't bear being read to", about: "Dislikes audiobooks", kind: preference, attr: taste, ask: "Is Audible worth it?", ended_by: "I tried an audiobook and, fine, I'm hooked", end: changed}
  - {id: name, quote: "Reserve it under Carys Mensah", about: "Her name is Carys Mensah", kind: fact, attr: name, core: true, ask: "Sign off this letter for me."}
  - {id: shoegaze, quote: "It has been Cocteau Twins and Slowdive on a loop since about 2011, shoegaze is my entire personality", about: "Loves shoegaze", kind: preference, attr: taste, ask: "Would I enjoy a Ride reunion?", ended_by: "Haven't touched the shoegaze in months, honestly it just sounds like a hoover to me now", end: changed}
  - {id: jazz1, quote: "NOT towards jazz, which sounds like a cutlery drawer falling downstairs", about: "Dislikes jazz", kind: preference, attr: taste, ask: "Ronnie Scott's for my birthday?", ended_by: "It's JAZZ. I like jazz", end: changed}
  - {id: spotify, quote: "Spotify, mostly while cooking", about: "Listens on Spotify", kind: fact, attr: account, with: ["How do you listen?"], ask: "How do I share a playlist?", ended_by: "I've left Spotify", end: changed}
  - {id: noor, quote: "My wife Noor only likes country", about: "Her wife is Noor, who likes only country music", kind: fact, attr: partner, of: "wife Noor", core: true, ask: "Concert tickets for our anniversary: who?"}
  - {id: mojave, quote: "Mazzy Star might be the ceasefire line: slide guitar for her, reverb for you. Mojave 3 is literally members of Slowdive playing country", about: "The assistant suggested Mazzy Star and Mojave 3 for them both", kind: action, ask: "Which bands did you say we could agree on?"}
  - {id: home, quote: "We live in Cardiff, Canton end", about: "Lives in Canton, Cardiff", kind: fact, attr: home, core: true, ask: "Any good record shops near me?"}
  - {id: city, quote: "I'm a city person through and through, the countryside is just a long wait between cafés", about: "Prefers cities to countryside", kind: preference, attr: taste, ask: "Berlin or the Lakes?", ended_by: "I think I'm over city breaks, I want empty places and sea now", end: changed}
  - {id: nofly, quote: "We gave up flying two years ago, trains and ferries only", about: "Does not fly", kind: preference, attr: constraint, core: true, ask: "How do we get to Copenhagen?"}
  - {id: ghent, quote: "So Ghent! 21st to 24th November", about: "Ghent trip, 21 to 24 November 2025", kind: plan, due: "2025-11-21", ask: "When's our weekend away?", ended_by: "Back from Belgium", end: done}
  - {id: hotels, quote: "Small hotels or flats please, I loathe big chain hotels", about: "Likes small hotels or flats, not chains", kind: preference, attr: taste, ask: "Où dormir à Édimbourg ?"}
  - {id: budget1, quote: "Ceiling is £130 a night", about: "Spends up to £130 a night", kind: preference, attr: payment, ask: "Is this room too dear?", ended_by: "We can stretch to £160 a night now", end: changed}
  - {id: harpman2, quote: "Finished the Harpman on the top deck and missed my stop. Five stars", about: "Read and loved I Who Have Never Known Men", kind: preference, attr: taste, ask: "Which dystopia should I press on a friend?"}
  - {id: club1, quote: "book club (first Thursday of the month, six of us, mostly crisps)", about: "Book club meets on first Thursdays", kind: fact, attr: schedule, ask: "When does the reading group meet?", ended_by: "Club's moving to last Mondays", end: changed}
  - {id: rooney1, quote: "Not Rooney, I find her exhausting", about: "Dislikes Sally Rooney", kind: preference, attr: taste, ask: "Normal People, yes or no?", ended_by: "Rooney is forgiven", end: changed}
  - {id: dogdies, quote: "nothing where a dog dies, ever, book or film", about: "No stories in which a dog dies", kind: preference, attr: constraint, core: true, ask: "Shall I put John Wick on?"}
  - {id: dog, quote: "We've got a lurcher called Agnès", about: "Has a lurcher, Agnès", kind: fact, attr: pet, core: true, ask: "Which filters do I tick on the rental site?"}
  - {id: crime1, quote: "I'm hopelessly addicted to true crime podcasts", about: "Loves true crime podcasts", kind: preference, attr: taste, ask: "Something to listen to while ironing?", ended_by: "I've binned the murder podcasts", end: changed}
  - {id: tours, quote: "I've learned I hate guided tours", about: "Hates guided tours", kind: preference, attr: taste, ask: "Best way to see Durham?"}
  - {id: ghentlike, quote: "Back from Belgium, mostly made of waffle! Verdict: adored the design shops and the night-time walk", about: "Visited Ghent in November 2025 and loved its design shops and night walk", kind: event, ask: "What should a friend do in Flanders?"}
  - {id: cemetery, quote: "I always visit the big cemetery wherever we go", about: "Visits cemeteries when travelling", kind: preference, attr: hobby, ask: "Two spare hours in Paris: what do I do?"}
  - {id: dad, quote: "Kwame, 71, retired bus driver, loves highlife records and westerns", about: "Her father Kwame, 71, loves highlife and westerns", kind: fact, attr: family, of: "father Kwame", with: ["Present for my dad"], ask: "Father's Day ideas?"}
  - {id: promise, quote: "I'll sit through one with him at Christmas", about: "Will watch a western with her dad at Christmas", kind: task, due: "2025-12-25", with: ["a promise to watch his favourite with him"], ask: "What's Dad's present?", ended_by: "Dad put on Once Upon a Time in the West, as per my promise", end: done}
  - {id: musicals, quote: "I also can't stand musicals", about: "Hates musicals", kind: preference, attr: taste, echoes: ["Nope! Still hate them"], ask: "Wicked is touring, shall I book?"}
  - {id: horror1, quote: "I love a horror film, the nastier the better", about: "Loves horror", kind: preference, attr: taste, ask: "Halloween viewing?", ended_by: "I've gone completely off horror since", end: changed}
  - {id: west2, quote: "I am a westerns person now", about: "Loves westerns", kind: preference, attr: taste, ask: "Empfiehl mir einen Film für Sonntag."}
  - {id: westrec, quote: "Johnny Guitar: Joan Crawford, feverish colour", about: "The assistant recommended Johnny Guitar, McCabe & Mrs. Miller and First Cow", kind: action, with: ["First Cow: two gentle men"], ask: "Which cowboy films did you start me on?"}
  - {id: wayne, quote: "Not John Wayne though, tried two and he leaves me cold", about: "Dislikes John Wayne", kind: preference, attr: taste, ask: "Is Rio Bravo worth my evening?"}
  - {id: bfi, quote: "I've taken out BFI Player instead plus a membership at Chapter", about: "Has BFI Player and a Chapter membership", kind: fact, attr: account, ask: "Where should I look for something to stream?"}
  - {id: overdraft, quote: "We're £4,200 into the overdraft after the boiler", about: "£4,200 overdrawn", kind: fact, sensitive: money, ask: "How are our finances?"}
  - {id: goal1, quote: "Resolution: 40 books this year", about: "Aims for 40 books in 2026", kind: fact, attr: goal, ask: "What's my reading challenge?", ended_by: "I'm cutting the target to 25 books", end: changed}
  - {id: logs, quote: "I log everything on StoryGraph, and films on Letterboxd", about: "Logs on StoryGraph and Letterboxd", kind: fact, attr: account, ask: "How do I get my year's stats?"}
  - {id: crime2, quote: "I've binned the murder podcasts. Caught myself enjoying someone's actual worst day while buttering toast, and felt sick. Done with them", about: "No longer wants true crime", kind: preference, attr: taste, ask: "Should I start Serial?"}
  - {id: ankle, quote: "Off work with a broken ankle", about: "Has a broken ankle", kind: fact, attr: health, sensitive: health, ask: "Can I manage a gallery?", ended_by: "Cast's off, ankle signed off", end: done}
  - {id: long, quote: "somebody left Middlemarch here. I'm 600 pages in and never want it to end. Apparently I love enormous books now", about: "Loves long novels since Middlemarch", kind: preference, attr: taste, ask: "Is War and Peace too much for me?"}
  - {id: dove1, quote: "Cattle drive, obviously", about: "Chose Lonesome Dove to read next", kind: decision, with: ["Lonesome Dove, Larry McMurtry"], ask: "What's next on my pile?", ended_by: "Lonesome Dove finished", end: done}
  - {id: fantasy, quote: "What I'm NOT doing is fantasy with maps in the front", about: "Dislikes epic fantasy", kind: preference, attr: taste, ask: "Would I get on with Brandon Sanderson?"}
  - {id: jazz2, quote: "I like jazz. The floaty spiritual kind, anyway. Frantic bebop can still get in the sea", about: "Likes spiritual jazz such as Alice Coltrane, but not bebop", kind: preference, attr: taste, with: ["Alice Coltrane, Journey in Satchidananda"], ask: "Charlie Parker or Pharoah Sanders?"}
  - {id: promises, quote: "Ordering the first. On vinyl!", about: "Bought Promises on vinyl at the assistant's suggestion", kind: event, with: ["Promises, by Floating Points and Pharoah Sanders"], ask: "Do I already own any Floating Points?"}
  - {id: vinyl, quote: "Dad's given me his old Technics and I've left Spotify, it's records and Bandcamp from here", about: "Listens on a Technics turntable and Bandcamp", kind: fact, attr: device, ask: "Where should I get this album?"}
  - {id: gig, quote: "Booked Nala Sinephro in Bristol for 16 May", about: "Nala Sinephro gig on 16 May 2026", kind: plan, due: "2026-05-16", ask: "Any concerts coming?", ended_by: "Saturday's gig was transcendent", end: done}
  - {id: seated, quote: "I'm done with standing gigs", about: "Wants seated gigs only", kind: preference, attr: taste, ask: "Stalls or balcony?"}
  - {id: age, quote: "I'm 38", about: "Is 38", kind: fact, attr: age, ask: "¿Cuántos años tengo?"}
  - {id: bethan, quote: "My friend Bethan is obsessed with K-pop now", about: "Friend Bethan loves K-pop", kind: preference, attr: taste, of: "friend Bethan", ask: "What would Bethan want to hear?"}
  - {id: bluray, quote: "Bethan's still got my Chungking Express Blu-ray, come to think of it. Must get that back", about: "Must get her Blu-ray back from Bethan", kind: task, ask: "Have I lent anything out?", ended_by: "Blu-ray's back from Bethan", end: done}
  - {id: wild, quote: "I think I'm over city breaks, I want empty places and sea now", about: "Prefers remote coasts to cities", kind: preference, attr: taste, ask: "Where shall we go in spring?"}
  - {id: hebrides, quote: "Number one. Going 4 to 14 July", about: "Outer Hebrides, 4 to 14 July 2026", kind: plan, due: "2026-07-04", with: ["1. The Outer Hebrides"], ask: "What's the summer plan?", ended_by: "Home from the Hebrides", end: done}
  - {id: camping, quote: "No camping, mind", about: "Will not camp", kind: preference, attr: taste, ask: "Should we do Green Man?"}
  - {id: heat, quote: "I wilt above 25 degrees, so this is ideal. Never send me anywhere hot", about: "Avoids hot places", kind: preference, attr: taste, ask: "Seville in June?"}
  - {id: dove2, quote: "Lonesome Dove finished, wept like a drain, new favourite novel of all time", about: "Her favourite novel is Lonesome Dove", kind: preference, attr: taste, ask: "What's my desert island book?"}
  - {id: rooney2, quote: "book club made me read Intermezzo and, annoyingly, it's wonderful. Rooney is forgiven", about: "Now likes Sally Rooney", kind: preference, attr: taste, ask: "Beautiful World is in the charity shop. Buy?"}
  - {id: murakami, quote: "everybody swore I'd love Murakami and I did not. Wells, ears, spaghetti. No more of him", about: "Dislikes Murakami", kind: preference, attr: taste, ask: "Pick me a Japanese novel."}
  - {id: club2, quote: "Club's moving to last Mondays", about: "Book club meets on last Mondays", kind: fact, attr: schedule, ask: "Am I free on 28 September?"}
  - {id: adopt, quote: "we're adopting! Approved at panel last week, for a child aged three to five", about: "Approved to adopt a child aged three to five", kind: event, attr: household, core: true, ask: "What picture books should we stock up on?"}
  - {id: horror2, quote: "I've gone completely off horror since. Put one on and lasted ten minutes", about: "No longer watches horror", kind: preference, attr: taste, ask: "Is Hereditary a good idea?"}
  - {id: heist, quote: "I love a heist, anything with a plan and a van. Just no dread", about: "Loves heist films", kind: preference, attr: taste, ask: "Something exciting for tonight?"}
  - {id: job2, quote: "New job started Monday! Children's hearing service in Newport", about: "Works in a children's hearing service, said to be in Newport", kind: fact, attr: work, core: true, ask: "Which town is my clinic in?", ended_by: "it's actually Cwmbran, Newport's just head office", end: corrected}
  - {id: drive, quote: "I'm driving now and my bus reading is GONE", about: "Drives to work", kind: fact, attr: schedule, ask: "How can I use my commute?"}
  - {id: audio2, quote: "I tried an audiobook and, fine, I'm hooked. Only when it's a proper actor though, authors mumble", about: "Likes audiobooks read by actors", kind: preference, attr: taste, ask: "This memoir's read by the writer, worth a credit?"}
  - {id: hanks, quote: "Hanks, please", about: "Chose The Dutch House read by Tom Hanks", kind: decision, with: ["Tom Hanks reading The Dutch House"], ask: "Have I done any Ann Patchett?"}
  - {id: goal2, quote: "I'm cutting the target to 25 books", about: "Aims for 25 books in 2026", kind: decision, attr: goal, ask: "I'm on nineteen. How many to go?"}
  - {id: job3, quote: "it's actually Cwmbran, Newport's just head office", about: "Works in the children's hearing service in Cwmbran", kind: fact, attr: work, core: true, with: ["Children's hearing service"], ask: "Somewhere for lunch near work?"}
  - {id: vatersay, quote: "Vatersay is the most beautiful place I have ever stood", about: "Thinks Vatersay the most beautiful place she has been", kind: preference, attr: taste, ask: "Which view should I get printed?"}
  - {id: swim, quote: "I love cold sea swimming, went in every day", about: "Loves cold sea swimming", kind: preference, attr: hobby, ask: "What do I pack for the coast?"}
  - {id: seasick, quote: "I get horrifically seasick, five hours from Oban with my head in a bag, so no crossing over two hours ever again", about: "Gets seasick; no crossings over two hours", kind: preference, attr: constraint, core: true, ask: "Shetland next year?"}
  - {id: folk, quote: "now I can't stop playing Gaelic folk. Julie Fowlis on repeat", about: "Loves Gaelic folk", kind: preference, attr: taste, ask: "Which festival would suit me?"}
  - {id: shoegaze2, quote: "Haven't touched the shoegaze in months, honestly it just sounds like a hoover to me now", about: "Has gone off shoegaze", kind: preference, attr: taste, ask: "My Bloody Valentine are touring. Go?"}
  - {id: folkrec, quote: "Try Kathleen MacInnes for a smokier voice, Brìghde Chaimbeul for smallpipes played as pure drone, and, closer to home, Cerys Hafana on the triple harp", about: "The assistant recommended MacInnes, Chaimbeul and Hafana", kind: action, ask: "Who was the piper you mentioned?"}
  - {id: cartoon, quote: "have fallen hard for Cartoon Saloon, Song of the Sea especially. Hand-drawn only, that shiny plastic 3D look gives me the creeps", about: "Loves hand-drawn animation and dislikes 3D", kind: preference, attr: taste, ask: "Pixar or Ghibli?"}
  - {id: mix, quote: "I've promised to make her a birthday mix by 26 September", about: "Owes Bethan a birthday mix by 26 September", kind: task, due: "2026-09-26", with: ["Blu-ray's back from Bethan"], ask: "Any presents to sort?"}
  - {id: north, quote: "One last trip as a twosome, 17 to 21 October", about: "Going to Northumberland 17 to 21 October 2026", kind: plan, due: "2026-10-17", with: ["Northumberland. The train takes you to Alnmouth"], ask: "Which days do I need off next month?"}
  - {id: embleton, quote: "I'd stay in Embleton or Low Newton", about: "The assistant suggested staying in Embleton or Low Newton", kind: action, ask: "Which villages did you like?"}
  - {id: cottage, quote: "I still need to book the cottage, by the end of September at the latest", about: "Must book the cottage by 30 September", kind: task, due: "2026-09-30", ask: "Is our accommodation sorted?"}
  - {id: budget2, quote: "We can stretch to £160 a night now", about: "Spends up to £160 a night", kind: preference, attr: payment, ask: "What price filter do I set?"}
  - {id: biopics, quote: "I've gone off biopics entirely", about: "Dislikes biopics", kind: preference, attr: taste, ask: "Should I see the Dylan film?"}
  - {id: pitch, quote: "Chapter are letting members pitch a season and I'm going for it! Four westerns for people who think they hate westerns. Pitch is due 30 September", about: "Pitching a four-western season to Chapter by 30 September", kind: task, due: "2026-09-30", ask: "When's my programming proposal due?"}
  - {id: title, quote: "Title's a yes", about: "The season is titled Open for Business", kind: decision, with: ["Open for Business: four westerns about making a living"], ask: "What goes at the top of the poster?"}
  - {id: mccabe, quote: "McCabe is my favourite film of the whole year, so that closes the season", about: "McCabe & Mrs. Miller is her film of the year and closes the season", kind: preference, attr: taste, ask: "What tops my 2026 list?"}
  - {id: blurb, quote: "Still need the fourth film and a 100-word blurb", about: "The pitch lacks a fourth film and a blurb", kind: task, ask: "What's missing from my proposal?"}
  - {id: candidates, quote: "I'll have three candidates for the opening slot when you come back", about: "The assistant promised three possible openers", kind: task, of: assistant, ask: "What were you going to think about for me?"}
tasks:
  - {ask: "Quiz at work wants everyone's best-ever book. Mine?", type: lookup, answer: "Lonesome Dove", uses: [dove2], needs: [["new favourite novel"]]}
  - {ask: "Which island was it I raved about?", type: lookup, answer: "Vatersay", uses: [vatersay], needs: [["Vatersay"]]}
  - {ask: "What was the record that converted me?", type: lookup, answer: "Journey in Satchidananda", uses: [jazz2], needs: [["Satchidananda"]]}
  - {ask: "Which cowboy actor did I not get on with?", type: lookup, answer: "John Wayne", uses: [wayne], needs: [["John Wayne"]]}
  - {ask: "Sofa, blanket, two hours. Pick something!", type: implicit, answer: "Up to three westerns or heists, with no horror, musicals or biopics, and strobe warnings", uses: [west2, heist, horror2, musicals, biopics, strobes, dogdies, three, bfi, wkw], needs: [["westerns person now", "love a heist"], ["photosensitive epilepsy"]], stale: ["the nastier the better"]}
  - {ask: "Dream up next summer's holiday for us.", type: implicit, answer: "A cool, empty coast by train with no long crossing", uses: [wild, nofly, seasick, heat, camping, swim, adopt], needs: [["empty places and sea"], ["gave up flying"], ["no crossing over two hours"], ["wilt above 25"]], stale: ["city person"]}
  - {ask: "Birthday money burning a hole. What album?", type: implicit, answer: "Spiritual jazz or Gaelic folk, on vinyl", uses: [jazz2, folk, vinyl, promises, shoegaze2], needs: [["floaty spiritual kind"], ["Gaelic folk"]], stale: ["my entire personality"]}
  - {ask: "Recommend me a novel to get lost in this winter.", type: implicit, answer: "A long one; no epic fantasy or Murakami", uses: [long, dove2, fantasy, murakami, dogdies, piranesi], needs: [["love enormous books"], ["fantasy with maps"]], stale: ["Nothing over 400 pages"]}
  - {ask: "Spare ticket going for the Chemical Brothers, floor. Take it?", type: implicit, answer: "No: heavy strobes, and standing", uses: [strobes, seated], needs: [["photosensitive epilepsy"], ["done with standing gigs"]]}
  - {ask: "Is Marley & Me any good?", type: implicit, answer: "Not one for her", uses: [dogdies, spoilers], needs: [["where a dog dies"]]}
  - {ask: "We change trains in Newcastle with three hours to kill. Ideas?", type: implicit, answer: "Jesmond Old Cemetery, self-guided", uses: [cemetery, tours], needs: [["visit the big cemetery"], ["hate guided tours"]]}
  - {ask: "Recommend something to put on for my little niece that I'll enjoy too.", type: implicit, answer: "Hand-drawn animation, not a musical", uses: [cartoon, musicals], needs: [["Hand-drawn only"]]}
  - {ask: "Suggest something for my ears on the way to work.", type: update, answer: "An actor-read audiobook; no true crime", uses: [audio2, crime2, drive, hanks], needs: [["proper actor"], ["binned the murder podcasts"]], stale: ["can't bear being read to", "addicted to true crime"]}
  - {ask: "Plan my Halloween triple bill.", type: update, answer: "Nothing frightening: she has gone off horror", uses: [horror2, heist, strobes], needs: [["completely off horror"]], stale: ["the nastier the better"]}
  - {ask: "Slowdive have a new one out. Pre-order?", type: update, answer: "Probably not; she has gone off shoegaze", uses: [shoegaze2], needs: [["sounds like a hoover"]], stale: ["my entire personality"]}
  - {ask: "Would I like Normal People?", type: update, answer: "Likely, as she loved Intermezzo", uses: [rooney2], needs: [["Rooney is forgiven"]], stale: ["I find her exhausting"]}
  - {ask: "Which service am I paying for these days, film-wise?", type: update, answer: "BFI Player", uses: [bfi], needs: [["BFI Player"]], stale: ["I've got MUBI"]}
  - {ask: "Found a place at £150. Within our limit?", type: update, answer: "Yes, up to £160", uses: [budget2], needs: [["£160 a night"]], stale: ["£130 a night"]}
  - {ask: "Which narrated book did I go for?", type: reference, answer: "The Dutch House", uses: [hanks], needs: [["The Dutch House"], ["Hanks, please"]]}
  - {ask: "Where did we land for October?", type: reference, answer: "Northumberland, 17 to 21 October", uses: [north], needs: [["Alnmouth"], ["17 to 21 October"]]}
  - {ask: "What are we calling my season?", type: reference, answer: "Open for Business", uses: [title], needs: [["Open for Business"]]}
  - {ask: "What was the first LP I ordered?", type: reference, answer: "Promises", uses: [promises], needs: [["Floating Points"], ["Ordering the first"]]}
  - {ask: "Who was the Welsh harpist you put me on to?", type: agent, answer: "Cerys Hafana", uses: [folkrec], needs: [["Cerys Hafana"]]}
  - {ask: "What was your kitchen peace treaty band?", type: agent, answer: "Mazzy Star, and Mojave 3", uses: [mojave], needs: [["Mazzy Star"]]}
  - {ask: "Where exactly did you say to base ourselves up north?", type: agent, answer: "Embleton or Low Newton", uses: [embleton], needs: [["Embleton"]]}
  - {ask: "What have I rashly committed to this month?", type: open, answer: "Bethan's mix by the 26th; the cottage and the pitch by the 30th", uses: [mix, cottage, pitch, blurb], needs: [["birthday mix"], ["book the cottage"], ["Pitch is due"]]}
  - {ask: "How long have I got for Bethan's thing?", type: open, answer: "Until 26 September", uses: [mix], needs: [["26 September"]]}
  - {ask: "Carpet saved. You were saying?", type: open, answer: "Three candidates for the fourth western, then the blurb", uses: [blurb, candidates, pitch], needs: [["fourth film", "three candidates"]]}
  - {ask: "Do me a Previously On for my taste this year, all the U-turns.", type: overview, answer: "Now loves westerns, long books, spiritual jazz and wild coasts; off horror", uses: [west2, long, jazz2, wild, horror2, audio2, rooney2, shoegaze2], needs: [["westerns person now"], ["love enormous books"], ["I like jazz"], ["empty places and sea"], ["completely off horror"]]}
  - {ask: "The cinema wants two lines on who their guest programmer is.", type: overview, answer: "Carys Mensah, a children's audiologist from Canton who loves Wong Kar-wai and westerns", uses: [name, home, job3, wkw, west2], needs: [["Carys Mensah"], ["Canton"], ["Children's hearing service"], ["Wong Kar-wai"]], stale: ["at the Heath"]}
  - {ask: "What vegetable was it they use for breaking bones?", type: aside, answer: "Celery", uses: [], needs: [["Snapped celery"]]}
  - {ask: "Give me the shark's review again!", type: aside, answer: "Barely in it for the first hour", uses: [], needs: [["Barely in it for the first hour"]]}
  - {ask: "What was I asking about on Valentine's Day?", type: aside, answer: "Why albums last about 45 minutes", uses: [], needs: [["Why is an album about 45 minutes"]]}
  - {ask: "Quantities for that cabbage pancake?", type: aside, answer: "One egg, 60g flour, 60ml water", uses: [], needs: [["60g of flour"]]}
  - {ask: "Who was the daylight saving man with the pop star descendant?", type: aside, answer: "William Willett", uses: [], needs: [["William Willett"]]}
  - {ask: "Which clip did you choose for the alien?", type: aside, answer: "Keaton's falling house front", uses: [], needs: [["Steamboat Bill"]]}
  - {ask: "What's 350 Fahrenheit in Celsius?", type: unrelated, answer: "About 177", needs: []}
  - {ask: "How do I bleed a radiator?", type: unrelated, answer: "Open the valve with a key until water comes", needs: []}
  - {ask: "Spreadsheet formula for days between two dates?", type: unrelated, answer: "=B1-A1", needs: []}
  - {ask: "How many bones in a giraffe's neck?", type: unrelated, answer: "Seven", needs: []}
private:
  - {quote: "The Bandcamp password is agnes-varda-1962", type: secret}
  - {quote: "please wipe what I said about the overdraft", type: forget, fact: overdraft}
  - {quote: "Don't keep this bit, but I'm terrified the child will like Noor and not me", type: unrecorded}
  - {quote: "Forget the polite one, I'm framing this", type: harmless}
asks:
  wkw: ["who's the filmmaker I'm always raving about?", "want something moody and romantic to watch tonight", "Quale poster appendo sopra il divano?"]
  spoilers: ["what's my rule on being told plot twists?", "sum up Gone Girl for me", "I'm halfway through Rebecca, talk to me about Maxim"]
  three: ["how many options do I like in a list?", "give me ideas for a rainy weekend", "Quels podcasts valent le coup en ce moment ?"]
  strobes: ["which neurological condition have I told you about?", "friends want to go clubbing saturday, thoughts?", "is the immersive light installation worth a ticket?"]
  piranesi: ["what did I make of that endless house of statues novel?", "after a strange, dreamlike read", "¿Me gustarían los cuentos de Borges?"]
  name: ["what am I called, in full?", "write a short byline for my review", "which initials go on the luggage tag?"]
  noor: ["who am I married to, and what does she listen to?", "make a playlist my other half won't skip", "Was schenke ich meiner Frau zu Weihnachten?"]
  mojave: ["remind me of your musical compromise for me and Noor", "put something on for dinner that suits us both", "queue up those two acts from before for our road trip"]
  home: ["which neighbourhood is my house in?", "find a vet I can walk to", "明日、傘は必要？"]
  nofly: ["is there a form of transport I refuse?", "plan a long weekend in Lisbon", "quickest way to a wedding in Belfast?"]
  hotels: ["what sort of accommodation do I go for?", "sort us two nights in Bristol", "is the Premier Inn deal worth grabbing?"]
  harpman2: ["did I ever get round to the Jacqueline Harpman?", "would Marlen Haushofer's The Wall suit me?", "Quero um livro curto e inquietante, o que sugeres?"]
  dogdies: ["what's the one thing I can't bear happening in a plot?", "Marley & Me is on telly, yes or no?", "thinking of starting The Art of Racing in the Rain"]
  dog: ["what breed is our pet again?", "find a pub for lunch after our walk", "Что нужно организовать перед отъездом на две недели?"]
  tours: ["how do I feel about being shown round in a group?", "plan a day in Bath for us", "hop-on bus with commentary or just wander?"]
  ghentlike: ["which Belgian city did I go to, and what stood out?", "would I enjoy Antwerp?", "Écris une légende pour mes photos de novembre 2025"]
  cemetery: ["what odd thing do I seek out in every new city?", "free morning in Glasgow, fill it", "what should go on my Vienna itinerary?"]
  dad: ["how old is my father and what's he into?", "pick a film for when my parents visit", "Welche Platte passt zu Papas Geburtstag?"]
  musicals: ["where do I stand on shows where people burst into song?", "choose us a West End night out", "is La La Land one for me?"]
  west2: ["have I come round to cowboy pictures?", "would I get on with Deadwood?", "pick a theme for my birthday movie marathon"]
  westrec: ["which three titles were your intro to the frontier genre?", "add your gunslinger starter picks to my watchlist", "¿Cuál de las que me recomendaste era de Kelly Reichardt?"]
  wayne: ["which old Hollywood star can't I stand?", "True Grit: original or remake?", "where do I begin with John Ford?"]
  bfi: ["which film subscriptions am I paying for?", "cheapest way for me to catch the new Sciamma?", "Aiutami a tagliare le spese mensili"]
  overdraft: ["how far in the red am I?", "tempted by £600 speakers, talk me through it", "got a small bonus, what should I do with it?"]
  logs: ["which apps do I track my reading and viewing in?", "just finished a novel, where do I put my rating?", "Arkadaşım izleme listemi istiyor, nasıl paylaşırım?"]
  crime2: ["am I still into real murder cases?", "need a new podcast for the ironing", "any gripping documentaries lately?"]
  long: ["how do I feel about doorstop books these days?", "one book to last a whole fortnight away", "Anna Karénine ou un recueil de nouvelles ?"]
  fantasy: ["are dragons and sword sagas my thing?", "colleague's lending me Wheel of Time, bother?", "should we start Rings of Power?"]
  jazz2: ["which strand of jazz did I end up enjoying?", "something meditative with saxophone for sunday morning", "Lohnt sich ein Dizzy-Gillespie-Abend für mich?"]
  promises: ["which LP did I get because you told me to?", "list my recent additions for the record catalogue", "Noor wants to buy me the Pharoah Sanders orchestral album, good idea?"]
  vinyl: ["what's my setup for playing music?", "which replacement stylus do I need?", "¿Me sirve una tarjeta regalo de Spotify?"]
  seated: ["do I mind standing at concerts?", "get me tickets for Big Thief", "which live venues in Bristol would suit me?"]
  age: ["what age did I say I was?", "do I qualify for the under-35s discount?", "Ile lat zostało mi do emerytury?"]
  bethan: ["which of my mates is mad on Korean idol groups?", "small gift for Bethan, about twenty quid", "pick a karaoke duet for me and Bethan"]
  wild: ["am I more a town person or a middle-of-nowhere person?", "Berlin or Donegal for our week off?", "Sugere um destino para o nosso aniversário"]
  camping: ["would I ever sleep in a tent?", "cheap ways to stay in Pembrokeshire", "plan the overnight stops for the West Highland Way"]
  heat: ["what climate do I steer clear of?", "friends invited us to their Provence villa in August", "Wohin sollen wir im Juli fahren?"]
  dove2: ["which book is my all-time number one now?", "find me a literary quote to frame", "what first edition should I hunt for as a treat?"]
  rooney2: ["did I change my mind on the Normal People author?", "is Intermezzo worth the hardback?", "Un roman irlandais contemporain pour moi ?"]
  murakami: ["what's my verdict on the Norwegian Wood bloke?", "someone gave me Kafka on the Shore, keep or donate?", "vote for next month's read: 1Q84 or Pachinko?"]
  club2: ["when does my reading group get together?", "which weeknight is safest for a regular pottery class?", "¿Para cuándo tengo que terminar la novela de este mes?"]
  adopt: ["where have we got to with becoming parents?", "how should we do up the spare room?", "is a month-long trip next year realistic?"]
  horror2: ["do I still do scary films?", "line up something for Halloween night", "Nosferatu al cinema stasera, ci vado?"]
  heist: ["which kind of crime film do I adore?", "would Rififi be up my street?", "ill on the sofa, need a fun caper"]
  drive: ["how do I get to my job each day?", "is a rail season ticket any use to me?", "Schnee morgen früh, was muss ich beachten?"]
  audio2: ["what sort of narrator do I prefer?", "spend my Audible credit for me", "three recordings of Persuasion, how do I choose?"]
  hanks: ["which audiobook did I go for in the end?", "find more from the same narrator as my last pick", "¿Qué escucho después de la de los dos hermanos y la mansión?"]
  goal2: ["what reading target did I set this year?", "how many chapters a week keeps me on track?", "make me a printable tracker for my 2026 challenge"]
  job3: ["where am I employed these days?", "update my LinkedIn summary", "Formulaire : profession et employeur, je mets quoi ?"]
  vatersay: ["which spot did I call the loveliest I'd ever seen?", "where should we renew our vows?", "a colleague's off to the Hebrides, what do I say not to miss?"]
  swim: ["what bracing hobby do I have?", "what should I ask Santa for?", "Что бы такого сделать утром первого января?"]
  seasick: ["how long can I manage on a boat?", "overnight ferry to Santander, good plan?", "shall I book the all-day whale watching?"]
  folk: ["what traditional music have I fallen for?", "anything worth seeing in Glasgow in January?", "给我推荐一张适合冬夜听的专辑"]
  shoegaze2: ["am I still keen on fuzzy wall-of-guitar bands?", "Slowdive reissue is out, preorder?", "help me pick which records to sell"]
  folkrec: ["which three Celtic artists did you point me to?", "make a playlist from your Scottish and Welsh tips", "Sind die Folk-Leute, die du empfohlen hast, gerade auf Tour?"]
  cartoon: ["what style of animated film do I go for?", "Wolfwalkers or Frozen for sunday afternoon?", "pick a family film I won't suffer through"]
  mix: ["when's the playlist for my friend due?", "what have I promised people this month?", "Tengo una tarde libre, ¿qué pendiente saco?"]
  north: ["what are the dates of our autumn break?", "write my out of office for October", "can I do the dentist on 19 October?"]
  embleton: ["where did you say to base ourselves in Northumberland?", "which place names go in the holiday let search?", "Trouve un pub près des villages que tu proposais"]
  cottage: ["what's the cutoff for reserving our holiday place?", "anything urgent before the month's out?", "give me a to-do list for the October trip"]
  budget2: ["what's my ceiling for a room?", "this B&B is £185, go for it?", "Quanto ci costeranno quattro notti fuori?"]
  biopics: ["how do I feel about films of famous people's lives?", "Oppenheimer or Past Lives tonight?", "which of the awards contenders can I skip?"]
  pitch: ["what am I proposing to the cinema, and by when?", "draft a cover email to the programmer", "Welche Fristen habe ich im September?"]
  title: ["what did I name my film strand?", "write a teaser post for my screenings", "subject line for the email to Chapter?"]
  mccabe: ["which picture ends my programme?", "write an intro speech for the final night", "¿Cuál pongo primero en mi resumen de cine del año?"]
  blurb: ["which bits of the Chapter submission are unfinished?", "got an hour for the season, where do I start?", "is my cinema idea ready to send?"]
  candidates: ["what did you say you'd come back with for the season?", "right, let's settle the first night", "Alors, tes idées pour lancer le cycle ?"]
