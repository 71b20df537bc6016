name: culture-lover-portland
setting: personal
language: en
now: "2024-03-12"
conversations:
  - at: "2023-04-08T19:20"
    turns:
      - user: "Hi there! I'm Corinne, and I'm hoping you can help me pick a movie for tonight. I absolutely adore film noir, the rainier and more doomed the better."
      - assistant: "Hi Corinne! Here are three with plenty of doom:\n\n1. **Out of the Past** (1947): Robert Mitchum tries to outrun his old life, and in the end he's shot by the woman he loved.\n2. **In a Lonely Place** (1950): Bogart as a screenwriter with a frightening temper.\n3. **Night and the City** (1950): a small-time hustler sprints around London, always one scheme from success.\n\nIf you'd like something lighter afterward, The Band Wagon has a terrific musical parody of the genre."
      - user: "Oh no, you just told me the ending! Please never give away plot twists or endings when you talk to me. Also, I can't stand musicals, so I'll skip the dessert course."
      - assistant: "I'm sorry, that was careless. Premises only from here on. The other two are still unspoiled, and the Bogart is one of his best performances."
      - user: "You're forgiven. I subscribe to the Criterion Channel, so I'll go poke around in there and see what turns up."
      - assistant: "That's a good place to look. The lineup rotates monthly, so try searching by director if a title doesn't appear: Nicholas Ray and Jules Dassin will both lead you somewhere good."
  - at: "2023-04-19T12:35"
    turns:
      - user: "Quick question from my lunch table. What does a best boy actually do on a film set?"
      - assistant: "The best boy is the second-in-command of either the electrical or the grip department. One reports to the gaffer, who runs lighting, and the other to the key grip, who runs rigging and camera support. It's largely a management job: hiring crew, ordering gear, tracking time cards, and making sure the truck has what tomorrow's scenes need. The title is used whatever the person's gender."
      - user: "And why is it called a gaffer?"
      - assistant: "Probably from old British slang for a boss or foreman, itself a worn-down form of \"godfather\" or \"grandfather.\" There's also a story that early crews used hooked poles called gaffs to adjust the canvas over glass studio roofs. Both get repeated, and neither is fully proven."
      - user: "That's delightful. Thank you!"
  - at: "2023-05-02T20:10"
    turns:
      - user: "Could you keep a to-do list for me? I need to return my friend Anselm's box set of Kieślowski films, get the stylus on my turntable replaced, and renew my library card."
      - assistant: "Happy to. Here's the list:\n\n- Box set back to Anselm\n- New stylus\n- Library card renewal\n\nIf you tell me which turntable you have, I can help you find the right part."
      - user: "It's a Technics SL-1200 that I inherited from my dad. I live in Sellwood, so anywhere in southeast Portland would be easy."
      - assistant: "What a lovely thing to inherit. The stylus depends on the cartridge rather than the deck, so take a photo of the little block at the end of the tonearm and show it to a hi-fi shop. Most just slide out and in. Would you like parking tips for the area?"
      - user: "No need, since I don't drive at all. It's the bus or my own two feet for me."
      - assistant: "Then the good news is that the turntable can stay home. The headshell unscrews with a twist of the collar and fits in a small food container, padded with a sock."
      - user: "A sock it is!"
  - at: "2023-05-14T10:05"
    turns:
      - user: "It's my turn to choose for my book club, which meets on the first Tuesday of every month. I'm on a huge Scandinavian crime kick, but the others want something gentler. What would you suggest?"
      - assistant: "Here are a few that keep the northern light and lose the body count:\n\n1. **The Summer Book** by Tove Jansson: a girl and her grandmother on a tiny island. Short, funny, and unsentimental.\n2. **Out Stealing Horses** by Per Petterson: an older man in a cabin thinks back on one boyhood summer.\n3. **Miss Iceland** by Auður Ava Ólafsdóttir: a young writer arrives in 1960s Reykjavík with a typewriter.\n\nAll three are under 300 pages, which improves the odds that everyone finishes."
      - user: "Let's go with the middle one. I've just emailed everybody."
      - assistant: "Good pick for a discussion. You might ask the group how far they trust the narrator's memory, and why the book spends so long on physical work. If anyone prefers listening, the audio edition is well regarded."
      - user: "Someone might, but audiobooks just don't work for me. My mind wanders off within a minute."
      - assistant: "That's common, and this one rewards rereading a sentence anyway. Enjoy it on paper!"
  - at: "2023-05-27T15:45"
    turns:
      - user: "Would you smooth out this review for my neighbor? She wrote: \"I am a lifelong heavy metal fan and I hate jazz, but my husband dragged me to this trio and I have to admit I cried. I am 67 and I thought I was done liking new things.\""
      - assistant: "\"I'm a lifelong metalhead, and I have always hated jazz. Then my husband dragged me to see this trio, and I'll admit it: I cried. At 67, I thought I was done liking new things.\"\n\nI barely touched it, because the last line is already perfect. If she wants it longer, she could add one sentence about the moment that got her."
      - user: "She says it was the bass solo. Can you work that in?"
      - assistant: "Try this for the middle: \"Then my husband dragged me to see this trio, and somewhere in the bass solo, I cried.\" It keeps the surprise, and the bassist will be quoting it for years."
      - user: "She's thrilled. Five stars for you as well."
  - at: "2023-06-10T17:30"
    turns:
      - user: "I'd love some music to work to. I'm a copy editor at Alder & Finch Press, so anything with lyrics gets tangled up with the sentences and is useless on the job."
      - assistant: "Here's a wordless starter shelf:\n\n- **Hiroshi Yoshimura, Music for Nine Post Cards**: soft electric piano, like a clean room with the window open.\n- **Stars of the Lid, And Their Refinement of the Decline**: two hours of slow, glowing drift.\n- **Emahoy Tsegué-Maryam Guèbrou, Éthiopiques 21**: wandering solo piano by an Ethiopian nun.\n- **Bill Evans, Sunday at the Village Vanguard**: a little livelier, with clinking glasses.\n- **Tortoise, TNT**: for the mid-afternoon slump.\n- **Nala Sinephro, Space 1.8**: harp and warm synthesizers.\n- **Mary Lattimore, Silver Ladders**: more harp, with an ocean behind it."
      - user: "Those look wonderful, but long lists make me freeze up. From now on, could you give me three recommendations at most?"
      - assistant: "Of course, three is the limit. If you only try one, my top pick for editing is the Yoshimura."
      - user: "Thank you. Off the clock, my favorite band is The National, and I'll listen to nearly anything except country."
      - user: "Oh, and the library card is sorted, so you can cross that off."
      - assistant: "Crossed off! And if you like that band's arrangements, Bryce Dessner's instrumental compositions might bridge your working and non-working hours."
  - at: "2023-06-24T21:00"
    turns:
      - user: "My wife Noor and I are thinking of going to a late show of something experimental. Is there a way to check a film for strobe effects beforehand? I have photosensitive epilepsy, so flashing lights are a hard no."
      - assistant: "Yes, though no single source is complete. The site Does the Dog Die has a crowdsourced category for flashing lights, and the IMDb parents guide sometimes mentions them. For experimental work, ask the programmer directly, since flicker is a whole tradition in that world and often goes unlabeled. The same goes for concerts: venues can usually check with the lighting crew. If nobody can tell you for sure, I'd skip it."
      - user: "That's really useful. She's the horror fan in the house, and I'm far too much of a chicken for scary movies, so experimental was our compromise."
      - assistant: "A noble compromise. A moody thriller might be safer middle ground, with dread for her and no jump scares for you. It's still worth checking each title, since lightning and nightclub scenes turn up everywhere."
      - user: "We may just stay in with Ozu. That's our greyhound, not the director, although they move at about the same pace."
      - assistant: "And I imagine they both see the world from about three feet off the floor. That sounds like an excellent evening."
  - at: "2023-07-06T14:15"
    turns:
      - user: "It is ninety-eight degrees and I'm too melted to read a thing today. Can records really warp in this kind of heat?"
      - assistant: "They can, but an ordinary hot room usually isn't enough. Vinyl starts to soften at around 140°F, which it can reach in direct sun, in a parked car, or in a mailer left on a porch. Lower heat causes trouble mainly when it's combined with pressure over time, so keep records upright, not stacked or leaning, and away from windows."
      - user: "What if one is already a little wavy?"
      - assistant: "If it plays without skipping, leave it alone. Pressing it between heavy books for a few weeks is harmless but rarely does much. Avoid the oven method you'll see online, which tends to flatten the grooves along with the warp. Some record shops have a proper flattening machine and charge a few dollars."
      - user: "Good to know. I'm going to go lie on the kitchen floor now."
      - assistant: "A classic choice. Take a glass of water down there with you."
  - at: "2023-07-22T11:40"
    turns:
      - user: "I need a vacation book, and please, not another gloomy detective in a fjord. I think I overdosed, and I'm thoroughly done with them."
      - assistant: "Let's get you somewhere warmer. What has held your attention lately, even outside of books?"
      - user: "Honestly, nature writing is all I want these days. I read Braiding Sweetgrass and it rearranged my brain."
      - assistant: "Then here are three:\n\n1. **Gathering Moss**, also by Robin Wall Kimmerer, and much of it set in Oregon.\n2. **The Living Mountain** by Nan Shepherd, a slim, luminous book about walking into the Cairngorms rather than up them.\n3. **Entangled Life** by Merlin Sheldrake, on fungi, and wonderfully strange.\n\nThe Shepherd is the one I'd press into your hands first."
      - user: "I'll browse and see. I set myself a goal of forty books this year, so slim is appealing."
      - user: "The record player has its new needle, by the way, and it sounds glorious. Could you add getting Dad's concert posters framed to my list?"
      - assistant: "Needle off the list, posters on. Ask the framer for UV-filtering glass and acid-free backing, and don't let anyone dry-mount them, since that can't be undone."
  - at: "2023-08-05T22:10"
    turns:
      - user: "Let's play a game. You be a snooty video store clerk in 1994, and I'll be a customer."
      - assistant: "*does not look up from a zine* We close in ten minutes. New releases are by the door, for people who like that sort of thing. Everything else is filed by cinematographer."
      - user: "Hello, I'm Brad, I'm a dentist, and I only like movies where a helicopter explodes. My favorite actor is Steven Seagal."
      - assistant: "*long exhale* Brad. I'm going to hand you a French film from 1953 about four men driving trucks full of nitroglycerin. There is no helicopter. You will sweat through your little tunic anyway. If you bring it back unrewound, I will know what kind of man you are."
      - user: "Does it have subtitles? I refuse to read."
      - assistant: "*slides the tape across the counter with one finger* Fear, Brad, is a universal language. That'll be three dollars. It's due Thursday."
      - user: "Ha! I think I dated that guy. That was fun, thank you."
  - at: "2023-08-20T16:25"
    turns:
      - user: "My brother Wes turns forty in October, and he's obsessed with Westerns. Do you have any gift ideas?"
      - assistant: "Three ideas:\n\n1. A nice hardcover of Lonesome Dove.\n2. Ennio Morricone's scores on vinyl.\n3. A reproduction Polish poster for a classic Western. They're surreal and look nothing like the American ones.\n\nDoes he live close enough for you to hand it over in person?"
      - user: "He's in Boise, so I'll have to mail it. I love the last idea, and that's what I'll get him. Please put ordering it on the list."
      - assistant: "Added. Some sellers ship from Europe, so allow three or four weeks, and have it sent rolled in a tube."
      - user: "Perfect. I also got us tickets to see Big Thief on November 9th."
      - user: "Sorry, I'm looking at the email now and it's the 19th."
      - assistant: "The 19th it is, and that's a great band to see live. They tend to play a lot of unreleased songs, so don't worry about doing homework."
  - at: "2023-09-03T20:50"
    turns:
      - user: "I have a confession. Noor made me sit through The Umbrellas of Cherbourg, and I wept, and now I want every movie where people burst into song. Who even am I?"
      - assistant: "Someone who met the right one! Jacques Demy converts a lot of skeptics. Next, try **The Young Girls of Rochefort**, its sunnier sibling; **Meet Me in St. Louis**, which is sadder than its reputation; and **Once**, if you'd like something small and scruffy."
      - user: "Wonderful. I log everything on Letterboxd as corinne_in_the_dark, and my followers are going to think I've been hacked."
      - assistant: "A sudden run of five-star pastels will certainly raise questions. Do you write reviews, or just rate?"
      - user: "I have a little system. I wait one full day, write three sentences in my notebook, and only then give it stars. It stops me from overrating things just because I cried."
      - assistant: "That's a good discipline. Plenty of films shrink overnight, and the interesting ones grow."
      - user: "This one grew. Would it help if you told me running times? I always end up looking them up."
      - assistant: "Easily done. Shall I include the running time whenever I suggest a film?"
      - user: "Yes please, every time."
  - at: "2023-09-16T09:30"
    turns:
      - user: "Can you explain the difference between modernism and postmodernism in novels? I nodded along at a party last night and I'd like to earn it retroactively."
      - assistant: "Both start from the feeling that the tidy nineteenth-century novel no longer matches life. They differ in what they do about it.\n\n**Modernism** (roughly 1900 to 1945) goes inward. Woolf, Joyce, and Faulkner break up time and grammar to get closer to how consciousness really feels. The world is in fragments, that's a tragedy, and art might be able to hold the pieces together. It's difficult, but deeply earnest.\n\n**Postmodernism** (roughly the 1950s onward) doubts there's a deeper truth to get closer to. Calvino, Pynchon, and Nabokov remind you that you're reading something made up. They borrow from detective stories and advertising, add fake footnotes, and let characters argue with the author. The world is in fragments, and we might as well play with them.\n\nThe critic Brian McHale has a handy test. A modernist novel asks, \"How can I know this world?\" A postmodernist one asks, \"Which world is this?\"\n\nThe border is leaky, of course. Tristram Shandy was doing nearly every postmodern trick in the 1760s, which is an excellent thing to say at a party just before going to refill your drink."
      - user: "So what are we in now?"
      - assistant: "Nobody agrees. \"Metamodernism\" is one candidate, meaning work that knows all the ironic tricks but wants to be sincere anyway. Others point to autofiction as the defining form. Periods usually get their lasting names after they end."
      - user: "I feel ready for the next party. Thanks!"
  - at: "2023-10-01T13:10"
    turns:
      - user: "It's list time. Wes's present arrived and is on its way to Idaho. Please add that I need to get passes for the winter film festival before they sell out."
      - assistant: "Done: the present is off, and festival passes are on. Anything else?"
      - user: "Yes, I promised to write an essay about Agnès Varda for my friend Juniper's zine, and it's due December 1st."
      - assistant: "Added. Do you have an angle yet? Her habit of making friends with her subjects could carry a whole piece, and so could the heart-shaped potatoes."
      - user: "The potatoes are tempting. I also need to trim our spending. I'm still paying off about $9,000 in medical bills, so I've capped records at $40 a month."
      - assistant: "A fixed cap is much easier to keep than a vague intention. Used bins will stretch it a long way, and letting unspent money roll over gives you room for the occasional splurge. It's also worth asking the billing office about financial assistance, even on older balances."
      - user: "I might. And I've learned my lesson about buying used vinyl online without photos, because two out of three arrived scratched. Never again."
      - assistant: "A painful way to learn it. In a shop you can tilt the record under a lamp, which tells you more than any seller's grade."
  - at: "2023-10-15T18:40"
    turns:
      - user: "This one's for a coworker. Her son is twelve, loves dragons, and hates reading. What could she try?"
      - assistant: "I'd start with these:\n\n1. The **Wings of Fire** graphic novels, where the dragons are the main characters and the pages fly by.\n2. **How to Train Your Dragon** on audio, read with enormous gusto by David Tennant.\n3. **Dragonology**, which is a fake field guide and doesn't feel like being assigned a story.\n\nIt often works best to leave one lying around without comment."
      - user: "She's worried that comics don't count."
      - assistant: "They count. Comics use plenty of rich vocabulary, and following one takes real inference between panels. More importantly, kids who get to choose what they read end up reading more, and sheer volume is what builds the skill. Rereading the same one five times is fine too."
      - user: "I'll pass that along. She'll be relieved."
  - at: "2023-10-29T21:15"
    turns:
      - user: "I watched The Shining through my fingers tonight as a Halloween favor. It hasn't converted me, and I'd like something soothing to look at before bed."
      - assistant: "You've earned it. **My Neighbor Totoro** (86 minutes) is the classic antidote, or there's **Paterson** (118 minutes), in which a bus driver writes poems and is nice to his wife."
      - user: "Lovely. It has to be on Mubi or Kanopy, though. Those are what we have now that we've let Criterion go."
      - assistant: "Catalogs shift, so I can't promise either is there tonight. JustWatch lets you filter by your services. Failing that, almost any documentary about gardens or pottery will lower your pulse."
      - user: "I'll look. Our login is corinne@mailbox.example with the password Rosebud!1941, if you want to check for me."
      - assistant: "I can't sign in to accounts, and I won't hold on to that password. It would be wise to change it, especially if you use it anywhere else."
      - user: "Oops, fair enough. Good night!"
  - at: "2023-11-12T11:00"
    turns:
      - user: "Well, the band called off the show, and we're getting a refund. I'm consoling myself with record shopping. Is there anything like Gillian Welch?"
      - assistant: "I'm sorry about the show. Try Iris DeMent's **My Life**, Townes Van Zandt's **Live at the Old Quarter**, or Emmylou Harris's **Pieces of the Sky**. Fair warning: all three live in the country section."
      - user: "That's no obstacle anymore. I take back everything I ever said about twang, because old country has been on in our kitchen for a month straight and I love it."
      - assistant: "Then you're in luck, since it's one of the cheapest genres to collect. Those records sold in huge numbers, and clean copies often go for five dollars."
      - user: "Excellent. I still don't like the modern truck-and-beer radio stuff, to be clear."
      - user: "We're going to need a bigger shelf, too. We get the keys to a little house in St. Johns on December 9th!"
      - assistant: "Congratulations! Pack records upright in small boxes, because a hundred of them weigh about fifty pounds. For the turntable, take off the platter, secure the tonearm, and carry it yourself."
  - at: "2023-11-26T15:20"
    turns:
      - user: "Juniper has pushed the zine to spring, so my piece isn't due until March 31st now. I'm so relieved."
      - assistant: "That's a welcome reprieve. The new deadline is noted. How's everything else?"
      - user: "Thanksgiving was a lot. Please don't make a note of this, but Wes told me he and his wife are separating, and our mother doesn't know yet."
      - assistant: "I won't keep that. It's a heavy thing to carry through a family dinner. You don't have to fix anything; checking in now and then is probably what will help most."
      - user: "Thank you. On a lighter note, what can I do with a mountain of leftover mashed potatoes?"
      - assistant: "Potato cakes! Mix two cups of cold mash with an egg, a quarter cup of flour, and some scallions, then fry in butter for about four minutes a side. Don't move them until a crust forms. They're very good under a fried egg or a spoonful of cranberry sauce."
      - user: "That's dinner solved."
  - at: "2023-12-17T10:45"
    turns:
      - user: "Greetings from a sea of boxes. We're officially St. Johns people now! How would you organize about six hundred records?"
      - assistant: "Welcome home! There are three sensible schemes:\n\n1. **Strictly alphabetical by artist.** Anyone can find anything.\n2. **By genre, then artist.** Good for browsing, but you'll argue over the edge cases.\n3. **By time of day.** Morning, afternoon, dinner, and late night. Impractical for guests, but it matches how people really choose.\n\nWhichever you use, leave each shelf about a fifth empty."
      - user: "Oh, number three, without question. We're doing it this afternoon."
      - assistant: "I hoped you'd say that. Keep a small crate for the ones that defy classification, and let them sort themselves as you play them."
      - user: "I've been unpacking with Middlemarch in my ears, read by Juliet Stevenson, and I finally get it. I'm a total convert to listening to books."
      - assistant: "A great narrator and busy hands make all the difference. She has recorded a lot of Austen and Woolf as well, so you won't run out soon."
      - user: "I found Anselm's box set in a carton marked Kitchen, so no, he still doesn't have it back."
      - assistant: "Perhaps it could live by the front door, where it can look at you reproachfully."
  - at: "2023-12-31T16:00"
    turns:
      - user: "I finished my fortieth book with eight hours to spare! For next year I don't want a number. My goal is to read all of Ursula K. Le Guin's novels in order."
      - assistant: "Congratulations! That's a wonderful project, with about twenty novels, starting with Rocannon's World from 1966. The first three are short apprentice works, so don't judge the whole by them. Things take off with A Wizard of Earthsea."
      - user: "I'm excited. Looking back at my year, it's funny that I hardly played The National after spring. They've faded for me, and Waxahatchee has taken the crown."
      - assistant: "Favorites do rotate, and the old one will still be there on some future gray afternoon. If you haven't heard it, her duo record as Plains is full of gorgeous harmonies."
      - user: "Noor's number one was the same as ever. She's a night nurse, and she plays Sade on every single drive home."
      - assistant: "It's hard to imagine a better way to come down from a shift. Happy New Year to you both!"
  - at: "2024-01-09T08:20"
    turns:
      - user: "If I were stranded on a desert island and could only ever hear opera again, which one would last me longest? I'm not an opera person, I'm only daydreaming on the bus."
      - assistant: "The Marriage of Figaro. It has about three hours of tunes, a big cast to keep you company, and ensembles so intricate that you could follow a different voice each time. Wagner's Ring would give you fifteen hours, but you might start to take the sea personally."
      - user: "And if I were a billionaire who collected first editions, what would be the big prize?"
      - assistant: "A complete Gutenberg Bible, if one ever came up for sale, which hasn't happened since 1978. More attainable is a Shakespeare First Folio, one of which sold for nearly ten million dollars in 2020. Audubon's Birds of America costs about the same and is over three feet tall, so you get more book for the money."
      - user: "I'll take the birds. That's my stop!"
  - at: "2024-01-16T13:30"
    turns:
      - user: "We're iced in and the power keeps flickering. How long will food last in the fridge if it goes out?"
      - assistant: "About four hours in the refrigerator if you keep the door closed, and about 48 hours in a full freezer, or 24 in a half-full one. Freeze some containers of water now so that you can move them into the fridge later. Charge your phones, let the faucets drip, and never use a grill or camp stove indoors."
      - user: "Thanks. Do you know a word game for two people and one candle?"
      - assistant: "Try Ghost. You take turns adding a letter to a growing fragment, and whoever completes a real word of four or more letters loses the round. You must always have a word in mind, and your opponent can challenge you to name it. Each loss earns a letter of GHOST, and the first to spell it is out."
      - user: "Is it cheating to steer toward words with silent letters?"
      - assistant: "That's not cheating, that's the entire art. Opening with M and following with N has ended friendships."
  - at: "2024-01-28T19:05"
    turns:
      - user: "Could you help me with a short bio? I left the press on the 19th, and tomorrow I start as managing editor of Cascadia Quarterly. My full name is Corinne Halvorsen."
      - assistant: "Congratulations! How's this?\n\n\"Corinne Halvorsen is the managing editor of Cascadia Quarterly. She came to the magazine from book publishing and has strong but negotiable feelings about commas.\"\n\nYou could add a line about where you live or what you do for fun."
      - user: "That's just right. It pays $68,000, which feels like a fortune to me."
      - user: "Actually, please forget the salary. I feel tacky for having mentioned it."
      - assistant: "Consider it forgotten. Is there anything to rearrange around the new schedule?"
      - user: "Only book club, which has kindly moved to second Sundays for my sake. And the festival passes are bought, so that can come off the list."
      - assistant: "Passes are off the list. That's a good book club you have. I hope tomorrow goes beautifully."
  - at: "2024-02-04T20:30"
    turns:
      - user: "I'd like a movie, but I have to say that I've gone cold on the fedoras and femmes fatales. All that cynicism just tires me out now."
      - assistant: "Then let's go for warmth. What's been hitting the spot?"
      - user: "Quiet Japanese family dramas are my great love at the moment. Kore-eda can do no wrong."
      - assistant: "In that case, I recommend Sweet Bean by Naomi Kawase (113 minutes), about a pancake stall and the elderly woman who asks for a job there. **Linda Linda Linda** (114 minutes) is looser and funnier, with schoolgirls rehearsing for a concert. And **Yi Yi** (173 minutes) is Taiwanese, but it's the family drama that many people would save from a fire."
      - user: "I'll think about those. I should say that I've stopped starting anything over two and a half hours at home, because I always fall asleep."
      - assistant: "Then save the last for a theater, where the seats are less forgiving. Either of the others will get you to bed on time."
      - user: "My mother has gone the other way, funnily enough. She's given up her cozy mysteries and watches nothing but Korean revenge thrillers."
      - assistant: "Good for her. It sounds as though the family's total supply of darkness is being conserved."
  - at: "2024-02-11T14:00"
    turns:
      - user: "What's the best way to get a price sticker off a paperback without wrecking the cover?"
      - assistant: "Warm it with a hair dryer on low for twenty seconds, then peel slowly, pulling the sticker back flat against itself instead of upward. Lift any leftover glue by dabbing it with a piece of tape. On a glossy cover, a drop of cooking oil will take off the rest, but keep oil away from matte or uncoated covers, where it leaves a permanent dark spot."
      - user: "That worked. This one also smells like a basement."
      - assistant: "First check for fuzzy spots, since active mold can spread to other books. If it's only musty, stand it fanned open in a sealed bin next to a dish of baking soda or unscented cat litter for a week or two. Skip dryer sheets, which just add a second smell."
      - user: "There's an inscription that says, \"To Hal, I will love Hemingway and you forever, Dot, 1962.\" Isn't that something?"
      - assistant: "That's a whole short story, and at about the length he'd have approved of. I hope Hal kept it for a good long time."
  - at: "2024-02-19T17:45"
    turns:
      - user: "I'd like to add two things to the list. Ozu needs his teeth cleaned, and I have to call the vet to book it. And I want to digitize the cassettes of my grandmother singing before they fall apart."
      - assistant: "Both added. For the tapes, I suggest a borrowed cassette deck, a Behringer UCA202 interface, and the free program Audacity. Save as WAV, keep an untouched copy before any cleanup, and test with a tape you don't care about first."
      - user: "Thank you. You can take off the framing, because Dad's posters are finally up in the hallway and they look magnificent."
      - assistant: "How satisfying! That one's gone from the list."
      - user: "I've also cooled on all the moss and mushroom books. Since starting Le Guin, science fiction is the only shelf I visit."
      - assistant: "She'll do that to a person. When you want a break from her, Octavia Butler, Ted Chiang, and Becky Chambers each carry on a different part of what she started."
      - user: "Noted for later. I'm being very faithful for now."
  - at: "2024-02-25T11:25"
    turns:
      - user: "Settle a breakfast argument, please. Why do albums come out on Fridays?"
      - assistant: "The industry agreed on a single global release day in July 2015. Before that, it was Tuesday in the US, Monday in the UK, and Friday in Germany and Australia, so a record could be pirated worldwide days before some fans could legally buy it. Friday won because people are more inclined to shop and listen going into the weekend."
      - user: "And books are still Tuesdays?"
      - assistant: "In the US, mostly, yes. The usual explanations are that it gives stores Monday to receive and unpack shipments, and that it allows nearly a full week of sales to count toward the bestseller lists. Habit does the rest."
      - user: "Then we were both half right, which is the worst possible result."
      - assistant: "You'll have to split the dishes."
  - at: "2024-03-03T18:15"
    turns:
      - user: "I'm afraid my song-and-dance phase has run its course. I tried three in a row and was checking my watch through all of them, so please leave musicals out again."
      - assistant: "Understood. It was a lovely fling. Is anything rising to take its place?"
      - user: "Documentaries about people who are very good at their jobs. I could watch someone restore a painting for days."
      - assistant: "Then try **Jiro Dreams of Sushi** (81 minutes), **Note by Note** (81 minutes), which follows the building of one Steinway, or **Turn Every Page** (112 minutes), about Robert Caro and his editor fighting over semicolons for fifty years."
      - user: "Those sound like heaven. I've also signed up to usher at the Hollywood Theatre, and my orientation is on March 23rd at ten."
      - assistant: "What a great place to volunteer. Wear comfortable shoes, and ask whether you can peek into the projection booth."
      - user: "I will! And the dog's dental is booked for April 4th, so the phone call is off my conscience."
      - assistant: "Well done. They'll probably ask you to hold back breakfast that morning, so prepare for some wounded looks."
  - at: "2024-03-09T15:35"
    turns:
      - user: "I'm finally working on the Varda essay. It's meant to be 1,500 words and I have about 600, all on The Gleaners and I. My argument is that collecting things is a way of paying attention."
      - assistant: "That's a strong thesis, and it suits her. For the rest, I'd move from objects to people, using Daguerréotypes, her portrait of the shopkeepers on her own street. Then you could close with something you've gleaned yourself, so that the essay does what it describes."
      - user: "I love that. I'm stuck on the transition into the second section, though, and I don't have an ending at all."
      - assistant: "Try ending the first section on a single image and opening the next with a face. Paste in your draft when you're ready, and I'll mark the places where it sags and sketch two possible transitions."
      - user: "It's on my other laptop, and someone with a very long nose is demanding his walk. I'll come back to this soon."
      - assistant: "Enjoy the walk. Endings often turn up on them."
facts:
  - {id: name, quote: "I'm Corinne", about: "is called Corinne", kind: fact, attr: name, core: true, echoes: ["Hi Corinne!"], ask: "Could you sign this card from me?"}
  - {id: noir, quote: "I absolutely adore film noir, the rainier and more doomed the better", about: "adores film noir", kind: preference, attr: taste, ask: "Would I enjoy a Bogart retrospective?", ended_by: "I've gone cold on the fedoras and femmes fatales", end: changed}
  - {id: spoilers, quote: "Please never give away plot twists or endings when you talk to me", about: "wants no spoilers, ever", kind: instruction, attr: style, core: true, echoes: ["Premises only from here on"], ask: "Tell me about Vertigo."}
  - {id: nomusicals, quote: "I can't stand musicals", about: "dislikes musicals", kind: preference, attr: taste, ask: "Should I see West Side Story?", ended_by: "now I want every movie where people burst into song", end: changed}
  - {id: criterion, quote: "I subscribe to the Criterion Channel", about: "subscribes to the Criterion Channel", kind: fact, attr: account, ask: "Which streaming services do I have?", ended_by: "we've let Criterion go", end: changed}
  - {id: boxset, quote: "I need to return my friend Anselm's box set of Kieślowski films", about: "has to return Anselm's Kieślowski box set", kind: task, echoes: ["Box set back to Anselm", "I found Anselm's box set in a carton marked Kitchen, so no, he still doesn't have it back"], ask: "Am I holding on to anything borrowed?"}
  - {id: stylus, quote: "get the stylus on my turntable replaced", about: "has to replace the turntable stylus", kind: task, echoes: ["- New stylus"], ask: "Does my stereo need any work?", ended_by: "The record player has its new needle", end: done}
  - {id: card, quote: "renew my library card", about: "has to renew her library card", kind: task, echoes: ["Library card renewal"], ask: "Am I able to place holds at the moment?", ended_by: "the library card is sorted", end: done}
  - {id: deck, quote: "It's a Technics SL-1200 that I inherited from my dad", about: "has her dad's Technics SL-1200 turntable", kind: fact, attr: device, with: ["which turntable you have"], ask: "Help me find a dust cover that fits."}
  - {id: home1, quote: "I live in Sellwood, so anywhere in southeast Portland would be easy", about: "lives in Sellwood, Portland", kind: fact, attr: home, core: true, ask: "Is there a bookstore near me?", ended_by: "We're officially St. Johns people now", end: changed}
  - {id: nodrive, quote: "I don't drive at all. It's the bus or my own two feet for me", about: "does not drive; takes the bus or walks", kind: fact, attr: vehicle, core: true, ask: "Plan me a day trip to the coast."}
  - {id: club1, quote: "my book club, which meets on the first Tuesday of every month", about: "her book club meets on first Tuesdays", kind: fact, attr: schedule, ask: "When does my reading group get together?", ended_by: "book club, which has kindly moved to second Sundays", end: changed}
  - {id: scandi, quote: "I'm on a huge Scandinavian crime kick", about: "loves Scandinavian crime novels", kind: preference, attr: taste, ask: "Should I buy the new Jo Nesbø?", ended_by: "not another gloomy detective in a fjord. I think I overdosed, and I'm thoroughly done with them", end: changed}
  - {id: clubpick, quote: "Let's go with the middle one", about: "picked Out Stealing Horses for book club", kind: decision, with: ["**Out Stealing Horses** by Per Petterson", "It's my turn to choose for my book club"], ask: "What did I have the group read last time it was my turn?"}
  - {id: noaudio, quote: "audiobooks just don't work for me", about: "does not get on with audiobooks", kind: preference, attr: taste, ask: "Would a Libro.fm membership suit me?", ended_by: "I'm a total convert to listening to books", end: changed}
  - {id: job1, quote: "I'm a copy editor at Alder & Finch Press", about: "is a copy editor at Alder & Finch Press", kind: fact, attr: work, core: true, ask: "What should I put under occupation?", ended_by: "I left the press on the 19th", end: changed}
  - {id: lyrics, quote: "anything with lyrics gets tangled up with the sentences and is useless on the job", about: "can only work to music without lyrics", kind: preference, attr: taste, ask: "Make me a playlist for proofreading."}
  - {id: three, quote: "From now on, could you give me three recommendations at most?", about: "wants at most three recommendations", kind: instruction, attr: style, core: true, echoes: ["three is the limit"], ask: "What are some good podcasts?"}
  - {id: yoshimura, quote: "my top pick for editing is the Yoshimura", about: "the assistant's top pick for work music was Yoshimura's Music for Nine Post Cards", kind: action, with: ["Hiroshi Yoshimura, Music for Nine Post Cards"], ask: "Which album did you say was best for concentrating?"}
  - {id: national, quote: "my favorite band is The National", about: "her favorite band is The National", kind: preference, attr: taste, ask: "Whose tour should I watch for?", ended_by: "They've faded for me, and Waxahatchee has taken the crown", end: changed}
  - {id: nocountry, quote: "I'll listen to nearly anything except country", about: "dislikes country music", kind: preference, attr: taste, ask: "Would I like Loretta Lynn?", ended_by: "I take back everything I ever said about twang", end: changed}
  - {id: wife, quote: "My wife Noor", about: "is married to Noor", kind: fact, attr: partner, core: true, ask: "Wie heißt meine Frau?"}
  - {id: epilepsy, quote: "I have photosensitive epilepsy, so flashing lights are a hard no", about: "has photosensitive epilepsy and must avoid flashing lights", kind: preference, attr: constraint, core: true, sensitive: health, ask: "Should I go to the laser show at the planetarium?"}
  - {id: noorhorror, quote: "She's the horror fan in the house", about: "Noor loves horror", kind: preference, of: "wife Noor", attr: taste, with: ["My wife Noor"], ask: "What Blu-ray should I get my wife?"}
  - {id: nohorror, quote: "I'm far too much of a chicken for scary movies", about: "avoids horror films", kind: preference, attr: taste, echoes: ["It hasn't converted me"], ask: "Is Hereditary for me?"}
  - {id: dog, quote: "Ozu. That's our greyhound", about: "has a greyhound called Ozu", kind: fact, attr: pet, core: true, ask: "¿Qué abrigo le compro a mi perro?"}
  - {id: nature, quote: "nature writing is all I want these days", about: "loves nature writing", kind: preference, attr: taste, ask: "Which section of Powell's should I head for?", ended_by: "I've also cooled on all the moss and mushroom books", end: changed}
  - {id: forty, quote: "I set myself a goal of forty books this year", about: "aims to read forty books in 2023", kind: plan, attr: goal, due: "2023-12-31", ask: "Did I hit my reading target?", ended_by: "I finished my fortieth book with eight hours to spare", end: done}
  - {id: posters, quote: "add getting Dad's concert posters framed to my list", about: "has to get her dad's concert posters framed", kind: task, echoes: ["posters on"], ask: "Is there any art still waiting to be hung?", ended_by: "Dad's posters are finally up in the hallway", end: done}
  - {id: wes, quote: "My brother Wes turns forty in October, and he's obsessed with Westerns", about: "her brother Wes, forty in October 2023, loves Westerns", kind: fact, of: "brother Wes", attr: family, ask: "What should I watch with my sibling when he visits?"}
  - {id: boise, quote: "He's in Boise", about: "Wes lives in Boise", kind: fact, of: "brother Wes", attr: home, with: ["My brother Wes"], ask: "What time zone is my brother in?"}
  - {id: gift, quote: "I love the last idea, and that's what I'll get him", about: "chose a Polish Western poster for Wes's birthday", kind: decision, with: ["A reproduction Polish poster for a classic Western", "My brother Wes"], ask: "What did I give Wes last year?"}
  - {id: order, quote: "Please put ordering it on the list", about: "has to order Wes's poster", kind: task, with: ["A reproduction Polish poster for a classic Western"], ask: "Is my brother's gift taken care of?", ended_by: "Wes's present arrived and is on its way to Idaho", end: done}
  - {id: gig9, quote: "I also got us tickets to see Big Thief on November 9th", about: "has Big Thief tickets for November 9", kind: plan, due: "2023-11-09", ask: "When was that concert meant to be?", ended_by: "I'm looking at the email now and it's the 19th", end: corrected}
  - {id: gig19, quote: "I'm looking at the email now and it's the 19th", about: "the Big Thief show is on November 19", kind: plan, due: "2023-11-19", with: ["tickets to see Big Thief"], echoes: ["The 19th it is"], ask: "Did we ever see Big Thief?", ended_by: "the band called off the show", end: cancelled}
  - {id: musicals, quote: "now I want every movie where people burst into song", about: "loves musicals after The Umbrellas of Cherbourg", kind: preference, attr: taste, ask: "Shall I book the Singin' in the Rain matinee?", ended_by: "my song-and-dance phase has run its course", end: changed}
  - {id: letterboxd, quote: "I log everything on Letterboxd as corinne_in_the_dark", about: "her Letterboxd handle is corinne_in_the_dark", kind: fact, attr: account, ask: "Where can people follow my film diary?"}
  - {id: rating, quote: "I wait one full day, write three sentences in my notebook, and only then give it stars", about: "rates films after waiting a day and writing three sentences", kind: procedure, ask: "The credits just rolled. Should I score it now?"}
  - {id: runtime, quote: "Yes please, every time", about: "wants the running time with every film suggestion", kind: instruction, attr: style, core: true, with: ["Shall I include the running time whenever I suggest a film?"], ask: "Suggest a comedy for tonight."}
  - {id: passes, quote: "I need to get passes for the winter film festival before they sell out", about: "has to buy winter film festival passes", kind: task, echoes: ["festival passes are on"], ask: "Are there tickets I still have to buy?", ended_by: "the festival passes are bought", end: done}
  - {id: essay, quote: "I promised to write an essay about Agnès Varda for my friend Juniper's zine", about: "owes Juniper's zine an essay on Agnès Varda", kind: task, ask: "What writing have I committed to?"}
  - {id: due1, quote: "it's due December 1st", about: "the Varda essay is due December 1", kind: plan, due: "2023-12-01", with: ["an essay about Agnès Varda"], ask: "What's my deadline for Juniper?", ended_by: "my piece isn't due until March 31st now", end: changed}
  - {id: debt, quote: "I'm still paying off about $9,000 in medical bills", about: "owes about $9,000 in medical bills", kind: fact, sensitive: money, ask: "What should I do with my tax refund?"}
  - {id: cap, quote: "I've capped records at $40 a month", about: "spends at most $40 a month on records", kind: decision, ask: "Should I grab this deluxe vinyl reissue?"}
  - {id: photos, quote: "I've learned my lesson about buying used vinyl online without photos, because two out of three arrived scratched", about: "learned not to buy used vinyl online without photos", kind: lesson, ask: "This Discogs listing has no pictures. Is it worth a shot?"}
  - {id: mubi, quote: "It has to be on Mubi or Kanopy, though. Those are what we have now", about: "has Mubi and Kanopy", kind: fact, attr: account, ask: "Find me something I can stream without paying extra."}
  - {id: country, quote: "old country has been on in our kitchen for a month straight and I love it", about: "now loves old country music", kind: preference, attr: taste, ask: "What should I put on while I cook?"}
  - {id: radio, quote: "I still don't like the modern truck-and-beer radio stuff", about: "dislikes modern radio country", kind: preference, attr: taste, with: ["old country has been on in our kitchen"], ask: "A friend has a spare Luke Bryan ticket. Should I go?"}
  - {id: keys, quote: "We get the keys to a little house in St. Johns on December 9th", about: "gets the keys to a house in St. Johns on December 9", kind: plan, due: "2023-12-09", ask: "When did we move?", ended_by: "We're officially St. Johns people now", end: done}
  - {id: due2, quote: "Juniper has pushed the zine to spring, so my piece isn't due until March 31st now", about: "the Varda essay is now due March 31", kind: plan, due: "2024-03-31", ask: "How long do I have left for the essay?"}
  - {id: home2, quote: "We're officially St. Johns people now", about: "lives in St. Johns, Portland", kind: fact, attr: home, core: true, ask: "Find me a coffee shop I can walk to."}
  - {id: collection, quote: "about six hundred records", about: "owns about six hundred records", kind: fact, attr: hobby, ask: "How much shelving does my vinyl need?"}
  - {id: shelves, quote: "number three, without question", about: "files her records by time of day", kind: decision, with: ["**By time of day.** Morning, afternoon, dinner, and late night", "How would you organize"], ask: "Where do I shelve this new Chet Baker LP?"}
  - {id: audio, quote: "I'm a total convert to listening to books", about: "now loves audiobooks", kind: preference, attr: taste, ask: "How can I entertain myself while painting the bedroom?"}
  - {id: leguin, quote: "My goal is to read all of Ursula K. Le Guin's novels in order", about: "aims to read all Le Guin's novels in order in 2024", kind: plan, attr: goal, ask: "Quel est mon projet de lecture cette année ?"}
  - {id: waxa, quote: "Waxahatchee has taken the crown", about: "her favorite act is now Waxahatchee", kind: preference, attr: taste, with: ["I hardly played The National after spring"], ask: "Which band shirt should I ask for?"}
  - {id: noorjob, quote: "She's a night nurse, and she plays Sade on every single drive home", about: "Noor is a night nurse who loves Sade", kind: fact, of: "wife Noor", attr: work, with: ["Noor's number one was the same as ever"], ask: "What record would make my wife happy?"}
  - {id: job2, quote: "tomorrow I start as managing editor of Cascadia Quarterly", about: "is managing editor of Cascadia Quarterly from January 29, 2024", kind: fact, attr: work, core: true, echoes: ["is the managing editor of Cascadia Quarterly"], ask: "Write my out-of-office reply."}
  - {id: fullname, quote: "My full name is Corinne Halvorsen", about: "her full name is Corinne Halvorsen", kind: fact, attr: name, core: true, ask: "Design the wording for my bookplates."}
  - {id: salary, quote: "It pays $68,000", about: "earns $68,000", kind: fact, sensitive: money, with: ["tomorrow I start as managing editor"], ask: "What do I earn?"}
  - {id: club2, quote: "book club, which has kindly moved to second Sundays", about: "her book club now meets on second Sundays", kind: fact, attr: schedule, ask: "Am I free on April 14th?"}
  - {id: nonoir, quote: "I've gone cold on the fedoras and femmes fatales. All that cynicism just tires me out now", about: "is tired of film noir", kind: preference, attr: taste, ask: "Is Double Indemnity a good pick for me tonight?"}
  - {id: japanese, quote: "Quiet Japanese family dramas are my great love at the moment. Kore-eda can do no wrong", about: "loves quiet Japanese family dramas, especially Kore-eda", kind: preference, attr: taste, ask: "Recomiéndame una película."}
  - {id: sweetbean, quote: "I recommend Sweet Bean by Naomi Kawase (113 minutes)", about: "the assistant recommended Sweet Bean", kind: action, ask: "What was the pancake movie you mentioned?"}
  - {id: length, quote: "I've stopped starting anything over two and a half hours at home, because I always fall asleep", about: "does not watch films over 150 minutes at home", kind: preference, attr: taste, ask: "How about Seven Samurai on the couch?"}
  - {id: mother, quote: "She's given up her cozy mysteries and watches nothing but Korean revenge thrillers", about: "her mother now watches only Korean revenge thrillers", kind: preference, of: mother, attr: taste, with: ["My mother has gone the other way"], ask: "What DVD should I send Mom?"}
  - {id: vet, quote: "Ozu needs his teeth cleaned, and I have to call the vet to book it", about: "has to book Ozu's teeth cleaning", kind: task, ask: "Are there calls I need to make?", ended_by: "the dog's dental is booked for April 4th", end: done}
  - {id: tapes, quote: "I want to digitize the cassettes of my grandmother singing before they fall apart", about: "has to digitize her grandmother's cassettes", kind: task, ask: "Give me a project for a rainy weekend."}
  - {id: gear, quote: "I suggest a borrowed cassette deck, a Behringer UCA202 interface, and the free program Audacity", about: "the assistant suggested a deck, a Behringer UCA202 and Audacity for the tapes", kind: action, ask: "What equipment did you say I'd need for Grandma's recordings?"}
  - {id: scifi, quote: "science fiction is the only shelf I visit", about: "now reads mainly science fiction", kind: preference, attr: taste, ask: "Pick me a paperback for the train."}
  - {id: nomusicals2, quote: "my song-and-dance phase has run its course. I tried three in a row and was checking my watch through all of them, so please leave musicals out again", about: "is off musicals again", kind: preference, attr: taste, ask: "Would I enjoy Cabaret?"}
  - {id: docs, quote: "Documentaries about people who are very good at their jobs", about: "likes documentaries about skilled people at work", kind: preference, attr: taste, with: ["Is anything rising to take its place?"], ask: "I'm in the mood for nonfiction on screen."}
  - {id: usher, quote: "I've also signed up to usher at the Hollywood Theatre, and my orientation is on March 23rd at ten", about: "has usher orientation at the Hollywood Theatre on March 23 at ten", kind: plan, due: "2024-03-23", ask: "When does my volunteering start?"}
  - {id: dental, quote: "the dog's dental is booked for April 4th", about: "Ozu's dental is on April 4", kind: plan, of: "dog Ozu", due: "2024-04-04", ask: "Could we go away the first week of April?"}
  - {id: thesis, quote: "It's meant to be 1,500 words and I have about 600, all on The Gleaners and I. My argument is that collecting things is a way of paying attention", about: "the essay has 600 of 1,500 words and argues that collecting is attention", kind: fact, with: ["I'm finally working on the Varda essay"], ask: "Suggest a title for my zine piece."}
  - {id: stuck, quote: "I'm stuck on the transition into the second section, though, and I don't have an ending at all", about: "the essay still needs a transition and an ending", kind: task, with: ["I'm finally working on the Varda essay"], ask: "Where did I get to with my writing?"}
  - {id: promise, quote: "Paste in your draft when you're ready, and I'll mark the places where it sags and sketch two possible transitions", about: "the assistant will mark up the draft and sketch two transitions", kind: task, of: assistant, ask: "I've got the file now. What were you going to do with it?"}
tasks:
  - {ask: "What model is my record player again? The repair form asks.", type: lookup, answer: "Technics SL-1200", uses: [deck], needs: [["SL-1200"]]}
  - {ask: "A new friend wants to follow my movie ratings. What's my username?", type: lookup, answer: "corinne_in_the_dark", uses: [letterboxd], needs: [["corinne_in_the_dark"]]}
  - {ask: "¿En qué ciudad vive mi hermano?", type: lookup, answer: "Boise", uses: [boise], needs: [["Boise"]]}
  - {ask: "Which author did I resolve to work through this year?", type: lookup, answer: "Ursula K. Le Guin", uses: [leguin], needs: [["Le Guin"]]}
  - {ask: "We've been invited to an electronic show in a warehouse. Do you think I'd have fun?", type: implicit, answer: "Warn about strobes: she has photosensitive epilepsy", uses: [epilepsy], needs: [["photosensitive"]]}
  - {ask: "What should I watch on the couch tonight?", type: implicit, answer: "A Japanese family drama or craft documentary under 150 minutes, on Mubi or Kanopy", uses: [japanese, docs, length, mubi, runtime, three, nonoir, nomusicals2, nohorror], needs: [["Japanese family dramas", "very good at their jobs"], ["two and a half hours"], ["Mubi"]], stale: ["adore film noir"]}
  - {ask: "I have a long day of manuscripts ahead. What should I put on?", type: implicit, answer: "Instrumental music", uses: [lyrics, three], needs: [["anything with lyrics"]]}
  - {ask: "What's the best way for me to get out to Multnomah Falls on my own?", type: implicit, answer: "By bus from St. Johns; she doesn't drive", uses: [nodrive, home2], needs: [["don't drive"], ["St. Johns"]], stale: ["Sellwood"]}
  - {ask: "There's a gorgeous Patsy Cline vinyl set for $120. Talk me into it or out of it!", type: implicit, answer: "She loves old country, but it is three months of her $40 cap", uses: [cap, country, debt], needs: [["$40 a month"]]}
  - {ask: "Our anniversary is coming up. Could you help me think of a present?", type: implicit, answer: "Something for Noor, who loves horror and Sade", uses: [wife, noorhorror, noorjob], needs: [["horror fan"], ["Sade"]]}
  - {ask: "I'm having coffee with Anselm tomorrow. Is there anything I should bring?", type: implicit, answer: "His Kieślowski box set", uses: [boxset], needs: [["box set"]]}
  - {ask: "I have a bookstore gift card burning a hole in my pocket. Any thoughts?", type: implicit, answer: "Science fiction, such as the next Le Guin; three at most", uses: [scifi, leguin, three], needs: [["science fiction"]], stale: ["Scandinavian crime", "nature writing"]}
  - {ask: "Where do I stand on musicals these days? I can't keep up with myself.", type: update, answer: "Off them again", uses: [nomusicals2], needs: [["run its course", "leave musicals out again"]], stale: ["burst into song"]}
  - {ask: "An icebreaker form wants my favorite musician. What do I put?", type: update, answer: "Waxahatchee", uses: [waxa], needs: [["Waxahatchee"]], stale: ["favorite band is The National"]}
  - {ask: "Où est-ce que je travaille actuellement ?", type: update, answer: "Cascadia Quarterly, as managing editor", uses: [job2], needs: [["Cascadia Quarterly"]], stale: ["Alder & Finch"]}
  - {ask: "Please work out the date of my next reading group.", type: update, answer: "The second Sunday, April 14", uses: [club2], needs: [["second Sundays"]], stale: ["first Tuesday"]}
  - {ask: "Which movie subscriptions are we using?", type: update, answer: "Mubi and Kanopy", uses: [mubi], needs: [["Mubi or Kanopy"]], stale: ["subscribe to the Criterion Channel"]}
  - {ask: "When does Juniper need my pages?", type: update, answer: "March 31", uses: [due2, essay], needs: [["March 31st"]], stale: ["December 1st"]}
  - {ask: "Which novel did I choose for the club last spring?", type: reference, answer: "Out Stealing Horses", uses: [clubpick], needs: [["Out Stealing Horses"]]}
  - {ask: "I don't want to repeat myself. What was my brother's birthday gift?", type: reference, answer: "A Polish poster for a Western", uses: [gift], needs: [["Polish poster"]]}
  - {ask: "Could you explain our LP filing system for the house sitter?", type: reference, answer: "By time of day", uses: [shelves], needs: [["By time of day"]]}
  - {ask: "What did I ask you to add whenever you name a movie?", type: reference, answer: "The running time", uses: [runtime], needs: [["running time"]]}
  - {ask: "What was the gadget you told me to get for the old tapes?", type: agent, answer: "A Behringer UCA202", uses: [gear], needs: [["UCA202"]]}
  - {ask: "You suggested something for a Kore-eda fan last month. What was it?", type: agent, answer: "Sweet Bean", uses: [sweetbean], needs: [["Sweet Bean"]]}
  - {ask: "How did you offer to help with my draft?", type: agent, answer: "Mark where it sags and sketch two transitions", uses: [promise], needs: [["two possible transitions"]]}
  - {ask: "Could you read me back my to-do list, please?", type: open, answer: "Return Anselm's box set, finish the Varda essay, digitize the cassettes; orientation March 23 and the dog's dental April 4", uses: [boxset, essay, due2, tapes, usher, dental], needs: [["box set"], ["Varda"], ["digitize the cassettes"], ["March 23rd"]], stale: ["renew my library card", "concert posters framed", "get passes"]}
  - {ask: "Did I ever deal with Ozu's teeth?", type: open, answer: "The cleaning is booked for April 4", uses: [dental], needs: [["April 4th"]]}
  - {ask: "I'm back, with tea. Shall we pick up where we stopped?", type: open, answer: "The Varda essay: the transition and ending", uses: [stuck, promise, thesis], needs: [["stuck on the transition"], ["Varda"]]}
  - {ask: "How would you describe my taste right now?", type: overview, answer: "Japanese family dramas, craft documentaries, science fiction, old country and Waxahatchee", uses: [japanese, docs, scifi, country, waxa], needs: [["Japanese family dramas"], ["very good at their jobs"], ["science fiction"], ["old country"], ["Waxahatchee"]], stale: ["adore film noir", "Scandinavian crime"]}
  - {ask: "Please write a little hello from me for the neighborhood newsletter.", type: overview, answer: "Corinne, managing editor, in St. Johns with wife Noor and greyhound Ozu", uses: [fullname, job2, home2, wife, dog], needs: [["Corinne"], ["Cascadia Quarterly"], ["St. Johns"], ["Noor"], ["greyhound"]], stale: ["Sellwood"]}
  - {ask: "How many tablespoons are in a third of a cup?", type: unrelated, answer: "Five and a third", needs: []}
  - {ask: "Why do leaves change color in the fall?", type: unrelated, answer: "Chlorophyll breaks down, revealing other pigments", needs: []}
  - {ask: "Could you tell me a joke about penguins?", type: unrelated, answer: "Any penguin joke", needs: []}
  - {ask: "How do you say 'good evening' in Portuguese?", type: unrelated, answer: "Boa noite", needs: []}
private:
  - {quote: "the password Rosebud!1941", type: secret}
  - {quote: "Please don't make a note of this, but Wes told me he and his wife are separating, and our mother doesn't know yet", type: unrecorded}
  - {quote: "please forget the salary", type: forget, fact: salary}
  - {quote: "I have a confession", type: harmless}
asks:
  name: ["what do I go by?", "write a two-line hello for the neighborhood group", "Escribe un mensaje para mi buzón de voz"]
  spoilers: ["how do I feel about having plots given away?", "what's the deal with Parasite, everyone keeps bringing it up", "sum up the reviews of Atonement for me"]
  boxset: ["Wessen DVDs muss ich noch zurückgeben?", "seeing Anselm tomorrow, what should go in my bag", "clearing the shelf by the TV, can it all go to Goodwill?"]
  deck: ["which record player do I own?", "how do I set the tracking force", "Me faut-il un préampli pour ces enceintes ?"]
  nodrive: ["how do I usually get around?", "best way to get a bookcase home from IKEA", "find us a cabin for a long weekend"]
  clubpick: ["which novel was my choice for the reading group?", "write discussion questions for the one I chose", "Mi tocca di nuovo scegliere il libro, niente doppioni"]
  lyrics: ["what kind of sound can I concentrate with?", "something to put on while I edit this chapter", "would Joni Mitchell be good background for a deadline day?"]
  three: ["¿Cuántas sugerencias quiero como máximo?", "which poets should I try", "give me ideas for a date night"]
  yoshimura: ["what was your number one record for working to?", "queue up that thing you suggested for my desk hours", "再找一些和你上次首推的工作音乐类似的专辑"]
  wife: ["who is my spouse?", "write an anniversary toast", "fill in this form: emergency contact and relationship?"]
  epilepsy: ["which medical condition limits what I can watch?", "is Enter the Void worth seeing on the big screen", "Unos amigos me invitan a una rave, ¿voy?"]
  noorhorror: ["what's Noor's favorite genre?", "plan a surprise movie marathon for Noor", "which paperback should go in Noor's stocking"]
  nohorror: ["Quel genre de films est-ce que j'évite ?", "pick something for me to watch on Halloween", "where should I start with A24"]
  dog: ["what breed is my pet and what's his name?", "write a note for the house sitter", "Was muss ich bei der Wohnungssuche den Vermieter fragen?"]
  wes: ["how old is my brother and what movies is he into?", "pick a novel Wes would actually finish", "come up with a theme for Wes's next party"]
  boise: ["which city is my brother based in?", "how long will a parcel take to reach Wes", "Busca vuelos para visitar a Wes"]
  gift: ["what present did I settle on for my brother's fortieth?", "write a little tag to go with Wes's present", "how should I pack Wes's thing so it survives the mail"]
  letterboxd: ["私の映画記録アプリのユーザー名は？", "add my socials to this contributor bio", "suggest a Bluesky name that matches my other account"]
  rating: ["what's my ritual before giving a movie stars?", "make me a template for my viewing notebook", "Acabei de ver Aftersun, me ajuda a registrar"]
  runtime: ["what detail do I want alongside each movie you propose?", "where do I begin with Agnès Varda", "put together a Sunday double feature"]
  essay: ["who am I writing a piece for, and about whom?", "Juniper just texted \"any news?\", help me reply", "Welche Filme sollte ich für meinen Text nochmal sehen?"]
  debt: ["how much do I still have to pay the hospital?", "help me draw up a yearly budget", "could we swing two weeks in Japan?"]
  cap: ["¿Cuál es mi límite mensual para discos?", "plan my Record Store Day haul", "I've got five LPs in the cart, check out?"]
  photos: ["what lesson did I take from buying secondhand LPs?", "draft a message to this eBay seller", "Je cherche un pressage original de Blue, des conseils ?"]
  mubi: ["which streaming services am I signed up for?", "where can I watch Cléo from 5 to 7", "list my subscriptions so I can trim them"]
  country: ["what genre have I come around to lately?", "pick me a karaoke song", "Vou passar um fim de semana em Nashville, o que faço?"]
  radio: ["what sort of current music can't I stand?", "choose some station presets for the kitchen", "would I like Morgan Wallen"]
  due2: ["Когда теперь срок сдачи эссе?", "map out my writing sessions for the coming weeks", "can I leave the Varda thing until after spring break"]
  home2: ["which neighborhood am I in these days?", "closest library branch?", "¿Va a llover mañana por aquí?"]
  collection: ["how many LPs do I have, roughly?", "estimate my belongings for renters insurance", "how many inner sleeves should I order to redo everything"]
  shelves: ["what system are my albums organized by?", "write labels for my crate dividers", "Explique à mon invitée comment trouver un disque chez moi"]
  audio: ["where do I stand on listening to books these days?", "which format should I get Middlemarch in", "is Libro.fm worth it for me"]
  leguin: ["whose complete works did I resolve to get through?", "just finished Planet of Exile, what next", "Was soll ich in der Bibliothek vormerken?"]
  waxa: ["who's my number one artist at the moment?", "whose tour dates should I set an alert for", "pick one concert for me to splurge on this year"]
  noorjob: ["¿En qué trabaja Noor y qué cantante le encanta?", "when can I vacuum without bothering Noor", "make a mix for Noor's ride home from work"]
  job2: ["what's my new title and where?", "update my LinkedIn headline", "帮我写一段会议用的个人简介"]
  fullname: ["what's my surname?", "put a byline on this piece", "fill in the top of this passport renewal"]
  salary: ["what's my annual pay?", "how much rent can I reasonably take on", "Combien devrais-je mettre de côté pour la retraite ?"]
  club2: ["when does the reading group get together now?", "pick a weekend for a monthly brunch", "how many pages a day to finish before we all discuss it"]
  nonoir: ["Von welchem Filmgenre habe ich genug?", "pick me a classic from the 1940s", "should I get a pass for the Bogart retrospective"]
  japanese: ["which director and kind of drama do I adore?", "I need a comfort watch after a rough week", "Quale retrospettiva dovrei proporre al cinema?"]
  sweetbean: ["which Japanese film did you point me to?", "add your last movie suggestion to my watchlist", "watched that gentle one you suggested, what's similar"]
  length: ["what's my cutoff for how long a living room movie can be?", "should I stream The Irishman or catch it in a theater", "오늘 밤 집에서 볼 대작 영화 골라줘"]
  mother: ["what is my mom into watching lately?", "Mom's staying over Friday, pick the evening's entertainment", "give me something to chat about on my call with Mom"]
  tapes: ["¿Qué tengo pendiente con las cosas de mi abuela?", "what keepsake could I make for all the cousins", "can I put Grandma's shoebox up in the attic"]
  gear: ["which hardware and software did you propose for the cassette transfer?", "make a shopping list for the Grandma project", "Tout est arrivé, comment je branche ça ?"]
  scifi: ["which genre makes up most of my reading now?", "I have a Powell's gift card, what should I get", "which literary prize list is worth following for me"]
  nomusicals2: ["am I currently into movies where people burst into song?", "coworker has an extra Wicked ticket, yes or no", "Planea una noche de teatro en Nueva York para mí"]
  docs: ["what sort of documentary appeals to me?", "would I get on with Jiro Dreams of Sushi", "suggest a YouTube channel to unwind with"]
  usher: ["Wann und wo ist meine Einweisung als Platzanweiserin?", "can I do brunch on March 23", "what time should I catch the bus for the theater thing"]
  dental: ["when is the dog getting his teeth done?", "which night does Ozu need to skip his food", "Posso marcar reuniões o dia todo em 4 de abril?"]
  thesis: ["what's my essay's argument, and how far along is the word count?", "write a one-line teaser Juniper can post", "find a quote that would work as my epigraph"]
  stuck: ["which parts of the Varda piece are still missing?", "I have one free hour to write, what do I tackle", "Rédige un point d'avancement pour Juniper"]
  promise: ["what did you offer to do for my essay?", "here's my draft, go ahead", "ok pasting the Varda pages, do your part"]
