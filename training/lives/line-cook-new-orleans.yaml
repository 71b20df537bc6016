name: line-cook-new-orleans
setting: personal
language: en
now: "2027-03-10"
conversations:
  - at: "2026-05-04T13:10"
    turns:
      - user: "is this thing going okay so I need to take a recipe that makes eight portions of grits and make it sixty I work saute at Maison Thibault in the quarter and chef just threw a private party at me it's two cups grits four cups milk four cups stock"
      - assistant: "Multiply by 7.5:\n\n| Ingredient | For 8 | For 60 |\n|---|---|---|\n| Grits | 2 cups | 15 cups |\n| Milk | 4 cups | 30 cups |\n| Stock | 4 cups | 30 cups |\n\nA big batch loses less to evaporation, so hold back some liquid and add it as needed. Salt to taste instead of multiplying."
      - user: "man don't ever give me tables I have you reading out loud in my ear and it just said vertical bar nine times"
      - user: "and always give me kitchen amounts in quarts and pounds nobody is counting thirty cups"
      - assistant: "Got it. Three and three quarter quarts of grits, seven and a half quarts of milk, and seven and a half quarts of stock. Keep another two quarts hot on the side, because they'll tighten up while they hold."
      - user: "there you go that's how you talk to people I'm Terrence by the way"
      - assistant: "Good to meet you, Terrence. Have a smooth party."
  - at: "2026-05-12T00:48"
    turns:
      - user: "settle something we out back arguing is a tomato legally a fruit or a vegetable"
      - assistant: "Legally, in the United States, it's a vegetable. The Supreme Court decided that in 1893, in a case called Nix versus Hedden. Imported vegetables were taxed and fruit wasn't, so an importer argued that tomatoes were fruit. The court agreed that a botanist would say so, but ruled that ordinary people serve them with dinner and not for dessert, and that the tax law used ordinary language."
      - user: "ha I told him what about a cucumber"
      - assistant: "Same answer. The opinion actually names cucumbers, squash, beans and peas as being in the same boat. To a botanist, anything that grows from the flower and carries the seeds is a fruit, which also takes in okra, eggplant and peppers. Vegetable isn't a scientific category at all, only a kitchen one."
      - user: "so gumbo is a fruit salad hold on he's walking away hey come back here and pay me"
      - assistant: "A hot fruit soup, at most. I hope you collect."
  - at: "2026-05-18T10:30"
    turns:
      - user: "what can I do with a seven year old today that's cheap I get my daughter Amara every Monday and Tuesday cause those are my days off and I stay in Gentilly so nothing way across the river"
      - assistant: "City Park is close and could fill the whole day. You can walk the trails in Couturie Forest and climb what's billed as the highest hill in town, look for turtles from the bridges, and hit the playground by the big oaks, all for free. If it gets too hot, the public library has air conditioning and usually a craft table. Late in the afternoon, the lakefront is good for a kite and a snowball. What is she into?"
      - user: "bugs she is all about bugs right now got a jar with holes in it and everything"
      - assistant: "Then go to the forest and make it an expedition. Bring the jar, a white pillowcase and a stick. Hold the pillowcase under a branch, tap the branch, and see who falls out. Dragonflies will be all over the water's edge. Teach her to look before she touches, especially with fuzzy or spiny caterpillars, because some of the ones on the oaks sting badly."
      - user: "bet and I drive a oh nine Silverado with no AC so we going early"
      - assistant: "Good call. Freeze a couple of water bottles for the ride home."
  - at: "2026-05-27T15:05"
    turns:
      - user: "just caught my wrist on the oven door it's about like a quarter no blister yet what do I do real quick"
      - assistant: "Run it under cool water, not ice, for at least ten minutes, and twenty if you can get it. Take off any watch or bracelet. Then put on a little petroleum jelly and a nonstick bandage, and keep it away from the heat as best you can. No butter and no mustard, whatever anybody on the line says. If it blisters, leave the blister whole."
      - user: "dishwasher already coming at me with the mustard"
      - user: "can I put a glove on it I got to use the nitrile ones I'm allergic to latex my throat closed up one time"
      - assistant: "Yes, nitrile over the bandage is fine. Change it when it gets sweaty. Check the bandage wrapper too, since some stretchy ones and some adhesives contain latex. Get it looked at if it turns white or numb, or if redness starts to spread over the next few days."
      - user: "heard"
  - at: "2026-06-03T01:20"
    turns:
      - user: "what's something I can drink after work that feels like a drink everybody goes to the bar and I been sober three years in August so I'm standing there with a sprite like a child"
      - assistant: "What makes a drink feel grown is bitterness, acid or burn, so that you sip it instead of gulping. Any bar can make tonic with a lot of lime and a pinch of salt, or a spicy ginger beer with lemon, or grapefruit juice and soda with a salted rim. Ask for it in a rocks glass. Skip the bitters, which are made with alcohol, and know that most alcohol free beers still have a trace. At home, cold hibiscus tea with ginger has some real backbone."
      - user: "grapefruit is nasty I can't do grapefruit but that ginger one I'll try"
      - assistant: "Ask whether they have a house ginger syrup, because it's usually much hotter than the bottled stuff. With lime and soda, and a slice of jalapeño if they've got one, it'll last you half an hour. And three years is a real thing to have done in your line of work."
      - user: "appreciate that"
  - at: "2026-06-11T11:40"
    turns:
      - user: "I'm a read you something my cousin wrote for his dating profile and you fix it okay he says I am a thirty four year old electrician living in Houston I own my own home I love red wine and I have two pit bulls and I am looking for a queen no drama"
      - assistant: "Here's a version with more of him in it: \"Houston electrician, 34. I can fix your ceiling fan, and I'll bring a decent bottle of red when I do. I share my house with two pit bulls who think they're lap dogs. Looking for someone easy to laugh with.\"\n\nI took out \"no drama,\" because most people read it as a sign that there's been plenty."
      - user: "oh there has been plenty he is the drama what about pictures he got one holding a fish"
      - assistant: "The fish can stay if it isn't first. Lead with a clear, smiling shot in daylight, with no sunglasses and nobody else in it. Then one with the dogs, one dressed up, and one doing something he likes. No bathroom mirrors, and nothing with a stranger's shoulder cropped out at the edge."
      - user: "that's all of them that's every picture he has"
      - assistant: "Then he needs a friend, a phone and twenty minutes before sunset."
  - at: "2026-06-22T14:15"
    turns:
      - user: "help me figure out if I can save anything I make nineteen an hour about forty five hours a week and rent is nine fifty"
      - assistant: "With five hours at time and a half, that's about nine hundred dollars a week before tax, or roughly thirty two hundred a month in your pocket. After rent you have about twenty two fifty for everything else. What other bills are fixed, and what are you saving for?"
      - user: "I pay four hundred a month child support and the big dream is my own food truck doing yakamein I figure I need fifteen thousand to start"
      - assistant: "If food, gas, utilities, phone and insurance run around fourteen hundred, you could put away three hundred a month and still have some slack. That's a little over four years, so anything extra on the side will matter a lot. Have it moved automatically on payday to an account that has no card attached. Summer hours tend to drop in restaurants, so don't be discouraged if August is a zero."
      - user: "four years lord okay I'm doing two fifty a month starting now that I can stick to"
      - assistant: "A number you'll stick to beats a bigger one that you won't. That's three thousand by this time next year."
  - at: "2026-07-01T16:02"
    turns:
      - user: "walk in is reading forty six right now how long we got"
      - assistant: "Check the food itself with a probe, since the air warms up first. Anything at forty one or below is fine. Food that's been above that for less than four hours can generally be chilled back down or cooked now. If it's been longer, or nobody knows how long, it has to go. Move seafood and dairy onto ice first, write down the time, keep the door shut and tell the chef."
      - user: "shrimp is at thirty nine fan is going but it looks like a snow cone back there"
      - assistant: "That's an iced up evaporator coil, so air can't get through it. It's usually from a door left open, a torn gasket or a failed defrost timer. Don't chip at it with anything, because one puncture ends the whole unit. Run a manual defrost if there's a switch for it, and get the refrigeration tech called before the dinner rush."
      - user: "never mind produce guy had it propped open with a case of lemons for an hour it's coming down now"
      - assistant: "That would do it. Probe things again in half an hour to be sure."
  - at: "2026-07-13T12:25"
    turns:
      - user: "I need a name for the truck give me three"
      - user: "it's noodle soup beef and egg and green onion New Orleans style"
      - assistant: "Here are three. First, Bowl Weevil, which is funny and easy to draw. Second, Second Line Noodle, which tells people both the city and the food. Third, Broth and Brass, which sounds a little more upscale and would suit weddings. Say each one the way you'd answer the phone, and check that nobody has it registered with the state."
      - user: "I'm not putting a weevil on a food truck the second one that's it that's the name"
      - assistant: "It's a good one. Grab the social media handle now, even if you don't post for a year."
      - user: "the recipe is my grandmother's Miss Odile she's eighty six and still lives by herself in the seventh ward she'll want her picture on it"
      - assistant: "She should get it. A face and a story sell soup better than any logo. Record her making it sometime, start to finish, and weigh what she throws in by hand. You'll want the numbers for the business, and you'll want the recording for yourself."
  - at: "2026-07-24T09:50"
    turns:
      - user: "chef says I got to have the serve safe manager certificate and I booked the test for August eighteenth how do I study I'm no good sitting with a book"
      - assistant: "Don't sit, then. Most of the exam is temperatures, times and what to do about sick employees, and all of that can be drilled out loud. Do ten questions a day on the way to work, and say the rule to yourself whenever you do the real thing on the line. The book answer is sometimes stricter than what kitchens do, so always pick the most cautious option. Would it help if I always repeated any important number twice, since you're listening?"
      - user: "yeah do that from now on"
      - user: "hit me with one"
      - assistant: "You made a pot of red beans. How fast does it have to cool?"
      - user: "down to seventy in two hours then forty one in four more"
      - assistant: "Right. Six hours in total, six hours. And when you reheat it for the steam table, it has to reach one sixty five, that's one sixty five, within two hours. You know more of this than you think."
  - at: "2026-08-02T02:05"
    turns:
      - user: "just talking but if I hit the powerball and moved to Tokyo could I get a job at one of them sushi places with eight seats"
      - assistant: "With that kind of money you could buy the eight seats, but getting hired is harder. Traditional shops expect years of cleaning, rice and prep before you slice fish for a guest, and they run in fast, clipped Japanese. The practical route is a language school, then one of the sushi academies that teach the basics in a few months, and then an introduction. Work visas for cooks mostly go to people making foreign food, so you'd oddly have a better shot at cooking gumbo there."
      - user: "years on rice"
      - assistant: "They'd say that the rice is most of the dish. It changes with the age of the crop and the weather, and it's served at body temperature, so the timing is tight. It's not so different from how long it takes before somebody is trusted with the roux."
      - user: "okay when you put it like that well I didn't buy a ticket anyway"
      - assistant: "That barely changes your odds."
  - at: "2026-08-19T11:15"
    turns:
      - user: "got a eighty eight on that food safety test yesterday passed it"
      - assistant: "Congratulations! That's comfortably over the line, and it's good for five years. Keep a photo of the certificate on your phone, since it belongs to you and goes with you from job to job."
      - user: "now what do I need for hurricane season I never do it right I got a dog now too somebody left him tied behind the restaurant his name is Roux about fifty pounds"
      - assistant: "Plan for leaving and for staying. For staying, you want a gallon of water per person per day for a week, plus extra for the dog, canned food, a battery fan, a power bank and some cash. For leaving, keep the tank above half, and have one bag with your documents, medicines, his leash, food and rabies certificate. Motels that take dogs fill up first, so it helps to know where you're headed."
      - user: "we always go by my sister Renee in Jackson and I'm the one that picks up my grandmother"
      - user: "I need to get him his shots then he's got no papers"
      - assistant: "Do that soon, and get him chipped at the same visit. The low cost clinics will do both. With an older passenger, leave a day earlier than feels necessary, so she isn't sitting in traffic in the heat."
  - at: "2026-08-28T23:55"
    turns:
      - user: "no I said behind you put it on the speed rack not that one the other one yeah eighty six the drum tell Kayla we got two left no two"
      - assistant: "It sounds like your phone may have picked up some kitchen talk. Did you want anything from me?"
      - user: "oh my bad you was in my pocket"
      - user: "since you here where does eighty six even come from"
      - assistant: "Nobody knows for sure. The best evidence points to soda fountains in the 1930s, where the staff had a whole code of numbers, and that one meant they were out of something. It may have been picked because it rhymes with nix. There's a popular story about a New York speakeasy at 86 Bedford Street, but no proof has ever turned up for it."
      - user: "I'm telling the speakeasy one anyway"
      - assistant: "Everybody does."
  - at: "2026-09-08T10:20"
    turns:
      - user: "my feet are killing me like a nail in my heel first thing in the morning doctor at the clinic said it's plantar fasciitis what do I do besides quit"
      - assistant: "It usually gets better, but slowly, and the boring stuff is what works. Before you get out of bed, pull your toes back toward your shin for thirty seconds, three times. Stretch your calves against a wall during the day. After work, roll your foot over a frozen water bottle for ten minutes. Don't go barefoot on hard floors at home. What are you standing in all night?"
      - user: "some slip ons from the dollar store about two years old"
      - assistant: "That's a big part of it. For long shifts I'd recommend Birkenstock Profi clogs, which have a firm arch and a slip resistant sole, with a footbed you can replace. Break them in a few hours at a time. If you're no better in six weeks, ask the clinic about physical therapy."
      - user: "okay and the dog got all his vaccines Saturday and the chip so that's off my list he screamed like a person"
      - assistant: "Well done to both of you. Make sure that the chip is registered to your phone number, since that part is often left to the owner."
  - at: "2026-09-17T13:35"
    turns:
      - user: "pretend you a food critic and I'm a famous chef I want to practice being interviewed I'm chef Antoine I got three restaurants in Paris and a boat"
      - assistant: "Chef Antoine, thank you for having me aboard. Three restaurants, and yet people say that you haven't touched a pan in ten years. Is it true?"
      - user: "madam I touch a pan every morning I have a man who brings it to me"
      - assistant: "Your tasting menu costs nine hundred euros and includes a course that's only a smell. What are you trying to say with it?"
      - user: "that is the smell of my childhood in Lyon where I was raised by geese"
      - assistant: "Extraordinary. And your last meal on earth?"
      - user: "hot sausage po boy dressed wait no he wouldn't say that"
      - assistant: "He might, and it would be the best line in the article. Stepping out of the game, that's the trick in real interviews too. People remember the plain, specific answer, and they forget everything about passion and journeys. One dish, one person who taught you, and one thing that went wrong will carry you through almost any question."
  - at: "2026-09-29T12:00"
    turns:
      - user: "how do I write a two weeks notice that don't burn the bridge I got offered junior sous at a place called Larkspur on Magazine Street and I took it I start October fourteenth"
      - assistant: "Congratulations! Tell the chef face to face first, before service and not during it. Then hand over something short, like this: \"Chef, I've accepted another position, and my last day will be October twelfth. Thank you for everything you've taught me. I'll leave my station's recipes written up, and I'm glad to train whoever takes it over.\" You don't have to say where you're going, or why."
      - user: "that's good it's twenty four an hour over there plus health insurance after ninety days"
      - user: "and don't save this part but the real reason is the owner been skimming the servers tips and I don't want to be there when it blows up"
      - assistant: "I won't keep that. Leave it out of the letter as well. Take copies of your own pay stubs before you lose access to them, and check that the last one has all your overtime on it."
      - user: "heard that"
  - at: "2026-10-07T15:45"
    turns:
      - user: "why does hollandaise break like the actual science the new kid asked me and I said because you looked at it"
      - assistant: "It's tiny drops of butter floating in a small amount of water, with the yolk coating each drop so that they can't join up. It breaks in three ways. Too hot, and the yolk cooks and lets go. Too much butter too fast, and the drops merge before they're coated. Or too little water, which is the sneaky one: as it sits, water evaporates, the drops get crowded, and they run together. That's why it goes shiny and thick right before it splits."
      - user: "so that's why the splash of water works"
      - assistant: "Exactly, it gives them room again. If it's already gone, start with a spoonful of warm water or a fresh yolk in a clean bowl, and whisk the broken sauce in slowly, as though it were the butter. If there are bits of scrambled egg in it, there's no coming back. For the new kid, the short version is that when it looks greasy it's thirsty."
      - user: "when it looks greasy it's thirsty I'm stealing that and saying I made it up"
      - assistant: "It's yours."
  - at: "2026-10-21T11:05"
    turns:
      - user: "first week at the new spot done I'm running the pass and doing the ordering they closed Sunday Monday so that's my weekend now and I get Amara those days instead how do I text her mom about it without starting something her name is Keisha"
      - assistant: "Keep it short and about your daughter. Something like: \"Thanks for working with me on the new days. I'll pick her up Sunday at ten and get her to school on Tuesday morning. If that ever clashes with something of yours, tell me and we'll sort it out.\" It thanks her, gives exact times and leaves the door open."
      - user: "yeah I learned the hard way with Keisha everything goes in a text never a phone call or we remember it two different ways"
      - assistant: "That's a sound rule, and it protects both of you."
      - user: "also they gave me the alarm code it's seven seven four one nine how do I remember that"
      - assistant: "Best not to tell it to me or to write it down near the door. Tap it out on your palm a few times a day, because your hand will learn the shape faster than your head learns the digits."
  - at: "2026-10-30T14:30"
    turns:
      - user: "I got to cost a special for the first time braised short rib how do I do it chef Lindqvist wants every plate under thirty percent food cost"
      - assistant: "Work from what ends up on the plate, because short rib loses about half its weight. Take the price per pound, double it for the shrinkage, and multiply by the cooked portion. Add the sides and sauce, then about five percent for oil, salt and waste. Divide that total by point three to get the lowest menu price. What are you paying?"
      - user: "eight fifty a pound six ounce portion sides maybe two dollars"
      - assistant: "The meat is about six dollars and forty cents a plate. With sides and the cushion, I get eight eighty a plate for the short rib, so it needs to sell for at least thirty dollars. Thirty dollars. At thirty two you'd have some room for a heavy hand."
      - user: "okay and the fish order has to be in to Captain Binh by ten the night before or we get nothing I found that out Tuesday"
      - assistant: "Set a daily alarm for nine thirty, since that's right when you'll be busiest. It helps to count the fish before service and just subtract what sold."
  - at: "2026-11-09T16:10"
    turns:
      - user: "transmission went out on the truck and I sold it to the tow man for six hundred dollars got a twenty fifteen Corolla off my uncle what should I do to it first"
      - assistant: "Sorry about the truck, but that's a very dependable replacement. Unless he has records, start with an oil change and both air filters, and have the brakes, tires and battery checked. Heat kills batteries in about three years down there. Ask when the transmission fluid was last done, and make sure any shop uses the exact kind that the manual calls for. You can look up open recalls by the VIN for free."
      - user: "it's got cold air I sat in it for an hour in the driveway"
      - user: "I still need to go transfer the title"
      - assistant: "Don't let that slide. In Louisiana the title has to be signed in front of a notary, and you have forty days, forty days, before penalties start on the tax. Put insurance on it before you drive it any farther. A title office costs a bit more than the state counter, but you'll be out in twenty minutes."
      - user: "my sister just got a brand new Tahoe and I'm over here happy about a Corolla"
      - assistant: "You'll be happier than she is at the pump."
  - at: "2026-11-18T01:10"
    turns:
      - user: "can't sleep legs still going tell me why onions make you cry and why some don't"
      - assistant: "An onion keeps two harmless chemicals in separate parts of each cell. Your knife breaks the wall, they mix, and within seconds they make a gas that irritates your eyes. It's a defense against being eaten underground. The raw material is sulfur from the soil, so sweet onions, which are grown in low sulfur ground and hold more water, make less of it. Storage onions get meaner as the winter goes on."
      - user: "dude I used to work with held bread in his mouth"
      - assistant: "That does nothing but give him something to think about. A sharp knife helps because it crushes fewer cells, a cold onion helps because the reaction slows down, and a fan helps most of all. People who wear contact lenses barely notice, since the lens covers the most sensitive part of the eye."
      - user: "forget the bread then I been doing that for six years looking stupid"
      - assistant: "At least you had a snack. For the legs, try lying on the floor with your feet up the wall for five minutes, with the lights low."
  - at: "2026-11-30T10:45"
    turns:
      - user: "title's in my name finally okay so my grandmother fell last week nothing broke but she can't be alone no more so I gave up my place and me and the dog moved in with her on North Dorgenois what do I need to do to the house"
      - assistant: "I'm glad that she's all right, and that's a big thing you've done. Start with the path from her bed to the toilet, where most falls happen. Put in motion night lights, take up loose rugs and move any cords. Screw grab bars into the studs by the tub and toilet, and don't trust the suction kind. Move what she uses every day to between hip and shoulder height. Since you work nights, get her an alert button that she'll really wear. And teach the dog to wait at doorways, so he isn't underfoot."
      - user: "I'll put the bars up this weekend and doctor has her on low salt for her heart so I got to learn to cook all over again"
      - assistant: "Lean on acid, browning and herbs. Make your own seasoning blend, because the store ones are mostly salt, and use smoked paprika to stand in for some of the sausage. Ask her doctor before using a salt substitute, as the potassium can clash with heart medicines."
      - user: "no rent now so I'm bumping the truck money to seven hundred a month"
      - assistant: "That will move things along much faster."
  - at: "2026-12-09T13:20"
    turns:
      - user: "one of the servers wants to know can her cat eat crawfish she lives in Metairie and she's vegan so she never had to think about it before somebody gave her some"
      - assistant: "A bite or two of plain, cooked, peeled tail meat is fine for a cat. Anything out of a boil isn't, because it's loaded with salt and cayenne, and onion and garlic are toxic to cats even in small amounts. No shells and nothing raw. If it's the frozen kind from a bag, she should read the label, rinse it and cook it in plain water."
      - user: "it already ate one out the trash"
      - assistant: "One is very unlikely to do harm. She can put out fresh water and expect maybe an upset stomach. If it keeps vomiting, stops eating, or seems weak or has pale gums over the next few days, she should call the vet."
      - user: "she says thank you and the cat says nothing he's not sorry"
      - assistant: "They never are."
  - at: "2026-12-16T12:40"
    turns:
      - user: "bathroom rails are in she hates them she uses them every day now Christmas for my daughter she's off bugs that's over it's all trumpet now she started at school"
      - assistant: "For a new player, good gifts are a folding music stand, a care kit with valve oil, a beginner's book with play along tracks, and a practice mute, which is really a gift for the rest of the house. The best one might be taking her to hear a brass band up close in the daytime, and letting her talk to the trumpet player afterward."
      - user: "the mute yes lord and I told her I would get her her own horn for her birthday that's April ninth she's on a school loaner"
      - assistant: "Then you have time to shop. I'd look for a used Yamaha 2330 student trumpet at around four hundred dollars. Four hundred. Stay away from the shiny colored ones online, since repair shops often can't get parts for them. Have her band teacher play it before you pay."
      - user: "four hundred okay that's a few doubles"
  - at: "2026-12-29T15:15"
    turns:
      - user: "family meal for fourteen today I got chicken backs half a case of cabbage that's about to turn and rice go"
      - assistant: "Do a chicken and rice porridge with charred cabbage. Roast the backs hard, then simmer them in eight quarts of water with whatever onion and ginger trim you have for forty five minutes. Strain it, pick the meat, and cook a quart of rice in the stock until it falls apart. Meanwhile, cut the cabbage in wedges, blacken it on the flat top, chop it and hit it with vinegar and chili. Put the crisped skin on top, with scallions if anybody can spare them."
      - user: "I got thirty five minutes"
      - assistant: "Then it's smothered cabbage over rice. Get the rice on now, two quarts dry. Brown the backs in a rondeau to render the fat, throw in the shredded cabbage and an onion, add a pint of water and cover it for twenty minutes. Pull the bones, and finish with hot sauce and mustard. Fry some eggs if you want to be loved."
      - user: "that's just what my mama would have did anyway"
      - assistant: "Then it's been tested."
  - at: "2027-01-11T11:30"
    turns:
      - user: "so a coffee shop said I can do a pop up in their yard with my soup it's called Little Wren on Bayou Road we said February twentieth what do I need"
      - assistant: "That's a great way to test the idea. Ask the city about a pop up permit, and whether the shop has one to host you. You'll need to cook in a licensed kitchen, hold the broth above one thirty five, and have a way to wash hands. One day liability insurance is cheap. Keep the menu to one thing, and take cards. How many bowls are you thinking?"
      - user: "sixty bowls at ten dollars"
      - user: "no twelve twelve dollars I forgot about the cups and lids"
      - assistant: "That's seven hundred twenty dollars if you sell out. For sixty, figure on six gallons of broth, twenty pounds of raw chuck, eight pounds of dry spaghetti and five dozen eggs, plus a few for the ones that won't peel."
      - user: "chef said I can use the restaurant kitchen on Mondays for free long as I leave it clean and I got to get that permit"
      - assistant: "That solves the hardest part. Ask for it in writing, since the permit office may want a letter."
  - at: "2027-01-20T00:35"
    turns:
      - user: "man I am beat tonight hundred and forty covers and the printer died I don't even have a question"
      - assistant: "That's a brutal night. Handwritten tickets?"
      - user: "handwritten by people who never seen a pen one of them just said fish question mark"
      - assistant: "And I bet that it still went out. Eat something that isn't over a trash can, drink some water, and give yourself half an hour before you try to sleep. If the printer's the impact kind, it's often only the ribbon or a cable that got kicked loose, but that's tomorrow's problem."
      - user: "tell me a joke and not a chef one"
      - assistant: "A man walks into a library and asks whether they have any books on paranoia. The librarian leans in and whispers, \"They're right behind you.\""
      - user: "see I would have just said heard and moved out the way"
      - assistant: "Go home, chef."
  - at: "2027-02-01T12:50"
    turns:
      - user: "city approved me I got the paper in my hand but the coffee shop pushed us to March twentieth they're redoing the yard write me something for Instagram"
      - assistant: "Try this: \"New date, same soup. On Saturday, March 20, I'm ladling out my grandmother's recipe until the pot is empty. Beef, noodles, egg, green onion, and a broth that fixes whatever you did on Friday. Come early.\" Put the address on its own line, and use a close photo with the steam showing."
      - user: "that's cold I like that the page is at second line noodle nola"
      - user: "and Marcus from my old job is going to work the register for me he's my best friend so he's free"
      - assistant: "Feed him first and have him practice on the card reader the day before. Let him call out the names, too, so that you never have to look up from the pot."
      - user: "hey and what I told you back in the summer about the child support take that out your memory that's my business"
      - assistant: "Understood. I won't keep it or bring it up."
  - at: "2027-02-10T10:05"
    turns:
      - user: "how you get glitter out of a dog"
      - assistant: "Do it dry first, outside, because water makes it cling. Brush him against the lie of the coat and then with it, and go over him with a lint roller or a barely damp rubber glove. For stubborn patches, rub in a little coconut oil, wipe it off with a paper towel, and then wash him with dog shampoo. Keep it away from his eyes. If he's been chewing on strings of beads, that's more serious than the glitter, so watch for vomiting."
      - user: "no beads he just laid down in somebody's costume he looks beautiful honestly"
      - user: "why is it purple green and gold anyway I lived here my whole life and never asked"
      - assistant: "The Rex organization picked them for its first parade in 1872. Twenty years later they were given meanings: justice for purple, faith for green and power for gold. Historians suspect that the real reason was simpler. A king needs a flag, flags tend to have three colors, and those three looked royal together."
      - user: "so they made it up after that's the most New Orleans thing I ever heard"
  - at: "2027-02-22T14:25"
    turns:
      - user: "did a test batch today and I learned you cannot hold the noodles in the broth they turn to mush in twenty minutes got to keep them separate and dunk to order"
      - assistant: "That's worth finding out now. Cook them a minute short, shock them, toss them with a little oil and bag them in portions. Ten seconds in a basket in hot water brings them back, and it keeps starch out of your broth. How was the flavor?"
      - user: "grandmother said it was almost right which is the nicest thing she ever said to anybody"
      - user: "my feet don't hurt no more by the way that heel thing is gone but now I got a tooth I got a dentist appointment March sixteenth at nine what do I do till then"
      - assistant: "Good news on the feet. For the tooth, rinse with warm salt water, chew on the other side, and avoid very hot, cold or sweet things. An over the counter pain reliever is fine if you can normally take one, but never put aspirin on the gum. If your face swells, you get a fever or it's hard to swallow, don't wait for the appointment. Go in that day."
      - user: "okay and I still have to do my taxes I got two W twos this year"
      - assistant: "That's no harder, you just enter both. The deadline is April fifteenth, April fifteenth, and the free volunteer tax sites can probably do it for you."
  - at: "2027-03-02T13:05"
    turns:
      - user: "Renee and them moved to Atlanta for her husband's job so there goes my hurricane plan how far is that"
      - assistant: "About four hundred seventy miles, or seven hours on a normal day. In an evacuation it could be twice that, and the usual route runs along the coast to Mobile, which may be the wrong way to go. Heading up through Birmingham is a little longer but gets you inland sooner. You have until June to think about whether you want somewhere closer."
      - user: "yeah I'll think on it how long is a boiled egg good for peeled"
      - assistant: "Up to a week in the shell, refrigerated. Peeled, they're best within a couple of days, covered, with a damp towel so they don't go rubbery. They peel more easily if you lower them into water that's already boiling and then shock them in ice, and older eggs behave better than fresh ones."
      - user: "everybody got a theory on eggs I had a chef who used to blow them out the shell"
      - assistant: "It does work, but I wouldn't let a health inspector see it."
  - at: "2027-03-08T15:40"
    turns:
      - user: "okay let's make the equipment list for the pop up I got two burners and a forty quart pot already borrowed from Marcus"
      - assistant: "Good start. For the hot side, add two full propane tanks, a second pot for the noodle water, a basket, ladles, a probe thermometer and a fire extinguisher. For the cold side, you need two coolers with ice for the eggs, noodles and onions. For washing, you need a jug with a spigot, a catch bucket, soap and towels. Then there's the front: table, cups, lids, forks, napkins, a sign and change. What's your cover if it rains?"
      - user: "nothing I need to rent a tent I'll call around Wednesday"
      - assistant: "Ask for a ten by ten with weights and a flame resistance tag, and keep the burners outside it. That finishes the equipment. Next is the prep schedule, working backward from when you open."
      - user: "hold up my grandmother's calling me from the other room we'll do the prep schedule next time"
      - assistant: "Go ahead. We'll start there."
facts:
  - {id: job1, quote: "I work saute at Maison Thibault in the quarter", about: "works saute at Maison Thibault in the French Quarter", kind: fact, attr: work, core: true, ask: "what do I put for current employer", ended_by: "first week at the new spot done", end: changed}
  - {id: no_tables, quote: "don't ever give me tables I have you reading out loud in my ear", about: "never use tables, as replies are read aloud", kind: instruction, attr: style, core: true, ask: "compare three card readers for me"}
  - {id: quarts, quote: "always give me kitchen amounts in quarts and pounds", about: "wants kitchen amounts in quarts and pounds", kind: instruction, attr: style, core: true, ask: "give me a brine for forty chicken thighs"}
  - {id: name, quote: "I'm Terrence by the way", about: "is called Terrence", kind: fact, attr: name, core: true, echoes: ["Good to meet you, Terrence"], ask: "write me a voicemail greeting"}
  - {id: daughter, quote: "my daughter Amara", about: "has a daughter, Amara, seven in May 2026", kind: fact, attr: family, core: true, with: ["what can I do with a seven year old today"], ask: "what's a good movie for me and my kid"}
  - {id: days1, quote: "I get my daughter Amara every Monday and Tuesday cause those are my days off", about: "is off and has Amara on Mondays and Tuesdays", kind: fact, attr: schedule, ask: "what days am I free", ended_by: "they closed Sunday Monday so that's my weekend now and I get Amara those days instead", end: changed}
  - {id: home1, quote: "I stay in Gentilly", about: "lives in Gentilly, New Orleans", kind: fact, attr: home, core: true, ask: "find me a laundromat close by", ended_by: "I gave up my place and me and the dog moved in with her on North Dorgenois", end: changed}
  - {id: bugs, quote: "she is all about bugs right now", about: "Amara loves bugs", kind: preference, of: "daughter Amara", attr: taste, with: ["What is she into?", "my daughter Amara"], ask: "what kind of book would my little girl like", ended_by: "she's off bugs that's over", end: changed}
  - {id: car1, quote: "I drive a oh nine Silverado with no AC", about: "drives a 2009 Silverado without AC", kind: fact, attr: vehicle, ask: "what size wiper blades do I need", ended_by: "transmission went out on the truck and I sold it to the tow man", end: changed}
  - {id: latex, quote: "I got to use the nitrile ones I'm allergic to latex my throat closed up one time", about: "has a severe latex allergy and uses nitrile gloves", kind: fact, attr: constraint, core: true, sensitive: health, ask: "what should I put in a first aid kit"}
  - {id: sober, quote: "I been sober three years in August", about: "sober since August 2023", kind: fact, attr: constraint, core: true, sensitive: health, ask: "what should I get to toast with on my birthday"}
  - {id: grapefruit, quote: "grapefruit is nasty I can't do grapefruit", about: "dislikes grapefruit", kind: preference, attr: taste, ask: "pick me a flavor of sparkling water"}
  - {id: pay1, quote: "I make nineteen an hour about forty five hours a week", about: "earns $19 an hour for about 45 hours a week", kind: fact, sensitive: money, ask: "what's a extra shift worth to me", ended_by: "it's twenty four an hour over there", end: changed}
  - {id: rent, quote: "rent is nine fifty", about: "pays $950 rent", kind: fact, sensitive: money, ask: "what do I spend on housing", ended_by: "no rent now", end: changed}
  - {id: support, quote: "I pay four hundred a month child support", about: "pays $400 a month in child support", kind: fact, sensitive: money, ask: "list out my monthly bills", ended_by: "what I told you back in the summer about the child support take that out your memory", end: cancelled}
  - {id: dream, quote: "the big dream is my own food truck doing yakamein I figure I need fifteen thousand to start", about: "wants his own yakamein food truck and needs $15,000", kind: plan, attr: goal, core: true, ask: "is there any small business grants that fit me"}
  - {id: save1, quote: "I'm doing two fifty a month starting now", about: "saves $250 a month for the food truck", kind: decision, with: ["the big dream is my own food truck"], ask: "how much am I putting away", ended_by: "I'm bumping the truck money to seven hundred a month", end: changed}
  - {id: truck_name, quote: "the second one that's it that's the name", about: "named the food truck Second Line Noodle", kind: decision, with: ["Second, Second Line Noodle", "I need a name for the truck"], ask: "what should my business cards say"}
  - {id: odile, quote: "the recipe is my grandmother's Miss Odile she's eighty six", about: "the yakamein recipe comes from his grandmother Miss Odile, 86", kind: fact, of: "grandmother Odile", attr: family, ask: "write the story of my soup for the sign"}
  - {id: odile_alone, quote: "still lives by herself in the seventh ward", about: "his grandmother lives alone in the Seventh Ward", kind: fact, of: "grandmother Odile", attr: home, with: ["my grandmother's Miss Odile"], ask: "is anybody with maw maw at night", ended_by: "she can't be alone no more", end: changed}
  - {id: exam, quote: "I got to have the serve safe manager certificate and I booked the test for August eighteenth", about: "ServSafe manager test on 18 August", kind: plan, attr: study, due: "2026-08-18", ask: "do I still have a exam coming", ended_by: "got a eighty eight on that food safety test yesterday passed it", end: done}
  - {id: twice, quote: "yeah do that from now on", about: "wants important numbers said twice", kind: instruction, attr: style, core: true, with: ["Would it help if I always repeated any important number twice"], ask: "what temp do I pull duck breast"}
  - {id: certified, quote: "got a eighty eight on that food safety test yesterday passed it", about: "passed the ServSafe manager test with 88 in August 2026", kind: event, attr: study, ask: "what certifications can I list"}
  - {id: dog, quote: "I got a dog now too somebody left him tied behind the restaurant his name is Roux about fifty pounds", about: "has a 50-pound rescued dog, Roux", kind: fact, attr: pet, ask: "what size flea medicine do I buy"}
  - {id: renee1, quote: "we always go by my sister Renee in Jackson", about: "sister Renee lives in Jackson, where they evacuate to", kind: fact, of: "sister Renee", attr: home, ask: "how long is the drive to my sister's", ended_by: "Renee and them moved to Atlanta for her husband's job", end: changed}
  - {id: pickup, quote: "I'm the one that picks up my grandmother", about: "takes his grandmother along when they evacuate", kind: fact, attr: owner, with: ["what do I need for hurricane season"], ask: "storm's coming who all is riding with me"}
  - {id: shots, quote: "I need to get him his shots then he's got no papers", about: "must get the dog vaccinated", kind: task, with: ["his name is Roux"], ask: "is my dog up to date for the kennel", ended_by: "the dog got all his vaccines Saturday and the chip", end: done}
  - {id: heel, quote: "doctor at the clinic said it's plantar fasciitis", about: "has plantar fasciitis", kind: fact, attr: health, sensitive: health, ask: "could I start jogging", ended_by: "my feet don't hurt no more by the way that heel thing is gone", end: changed}
  - {id: clogs, quote: "I'd recommend Birkenstock Profi clogs, which have a firm arch and a slip resistant sole", about: "recommended Birkenstock Profi clogs", kind: action, ask: "what was them work shoes you told me about"}
  - {id: chipped, quote: "the dog got all his vaccines Saturday and the chip", about: "the dog was vaccinated and chipped in September 2026", kind: event, of: "the dog", ask: "when is my dog due for boosters"}
  - {id: job2, quote: "I got offered junior sous at a place called Larkspur on Magazine Street and I took it I start October fourteenth", about: "is junior sous chef at Larkspur on Magazine Street from 14 October", kind: fact, attr: work, core: true, echoes: ["first week at the new spot done"], ask: "¿Dónde trabajo y cuál es mi puesto?"}
  - {id: pay2, quote: "it's twenty four an hour over there plus health insurance after ninety days", about: "earns $24 an hour, with health insurance after 90 days", kind: fact, sensitive: money, with: ["junior sous at a place called Larkspur"], ask: "what's my overtime rate come to"}
  - {id: duties, quote: "I'm running the pass and doing the ordering", about: "runs the pass and does the ordering", kind: fact, attr: work, ask: "write some bullet points for my resume"}
  - {id: days2, quote: "they closed Sunday Monday so that's my weekend now and I get Amara those days instead", about: "is off and has Amara on Sundays and Mondays", kind: fact, attr: schedule, ask: "when could I get a haircut without missing work"}
  - {id: keisha, quote: "her mom about it without starting something her name is Keisha", about: "Amara's mother is Keisha", kind: fact, of: "Amara's mother Keisha", attr: family, with: ["I get Amara those days instead"], ask: "fill in the other parent on this school form"}
  - {id: in_text, quote: "with Keisha everything goes in a text never a phone call or we remember it two different ways", about: "arrange everything with Keisha by text, never by phone", kind: lesson, ask: "I need to swap a day with my ex how should I go about it"}
  - {id: foodcost, quote: "chef Lindqvist wants every plate under thirty percent food cost", about: "chef Lindqvist requires food cost under 30%", kind: fact, of: "chef Lindqvist", attr: convention, ask: "my duck costs eleven a plate what do we charge"}
  - {id: shortrib, quote: "I get eight eighty a plate for the short rib, so it needs to sell for at least thirty dollars", about: "costed the short rib at $8.80, to sell for at least $30", kind: action, ask: "what did that braised beef special come out to"}
  - {id: fish, quote: "the fish order has to be in to Captain Binh by ten the night before or we get nothing", about: "fish must be ordered from Captain Binh by 10 the night before", kind: procedure, ask: "I want to run snapper Friday when do I call it in"}
  - {id: car2, quote: "got a twenty fifteen Corolla off my uncle", about: "drives a 2015 Corolla", kind: fact, attr: vehicle, echoes: ["I'm over here happy about a Corolla"], ask: "Quelle huile faut-il pour ma voiture ?"}
  - {id: title, quote: "I still need to go transfer the title", about: "must transfer the Corolla's title", kind: task, with: ["got a twenty fifteen Corolla off my uncle"], ask: "is the car paperwork straight", ended_by: "title's in my name finally", end: done}
  - {id: fall, quote: "my grandmother fell last week nothing broke but she can't be alone no more", about: "his grandmother fell in November and cannot live alone", kind: event, of: "grandmother Odile", attr: health, sensitive: health, ask: "thinking about going to Biloxi for two nights what do I need to line up"}
  - {id: home2, quote: "I gave up my place and me and the dog moved in with her on North Dorgenois", about: "lives with his grandmother and the dog on North Dorgenois, Seventh Ward", kind: fact, attr: home, core: true, with: ["my grandmother fell last week"], ask: "where's the closest pharmacy to the house"}
  - {id: bars, quote: "I'll put the bars up this weekend", about: "will fit grab bars for his grandmother", kind: task, due: "2026-12-06", with: ["Screw grab bars into the studs by the tub and toilet"], ask: "is the tub safe for maw maw yet", ended_by: "bathroom rails are in", end: done}
  - {id: lowsalt, quote: "doctor has her on low salt for her heart", about: "his grandmother is on a low-salt diet for her heart", kind: fact, of: "grandmother Odile", attr: diet, core: true, sensitive: health, with: ["my grandmother fell last week"], ask: "what should I cook at the house Sunday"}
  - {id: save2, quote: "no rent now so I'm bumping the truck money to seven hundred a month", about: "pays no rent and saves $700 a month for the food truck", kind: decision, attr: goal, ask: "how long till I can afford my own rig"}
  - {id: trumpet, quote: "it's all trumpet now she started at school", about: "Amara plays the trumpet", kind: fact, of: "daughter Amara", attr: hobby, with: ["Christmas for my daughter"], ask: "find a summer camp my kid would like"}
  - {id: horn, quote: "I told her I would get her her own horn for her birthday that's April ninth", about: "promised Amara a trumpet for her birthday on 9 April", kind: task, due: "2027-04-09", with: ["Christmas for my daughter"], ask: "¿Qué le prometí a mi hija?"}
  - {id: yamaha, quote: "I'd look for a used Yamaha 2330 student trumpet at around four hundred dollars", about: "recommended a used Yamaha 2330 at about $400", kind: action, ask: "I'm at the pawn shop what model am I looking for"}
  - {id: popup, quote: "a coffee shop said I can do a pop up in their yard with my soup it's called Little Wren on Bayou Road", about: "will hold a soup pop-up at Little Wren on Bayou Road", kind: plan, ask: "text my cousin where to come get a bowl"}
  - {id: popup_date1, quote: "we said February twentieth", about: "the pop-up is on 20 February", kind: plan, due: "2027-02-20", with: ["I can do a pop up in their yard"], ask: "what day am I selling soup", ended_by: "the coffee shop pushed us to March twentieth", end: changed}
  - {id: bowls, quote: "sixty bowls", about: "will make sixty bowls for the pop-up", kind: decision, with: ["How many bowls are you thinking?"], ask: "how many forks should I buy"}
  - {id: price1, quote: "at ten dollars", about: "a bowl costs $10", kind: decision, with: ["How many bowls are you thinking?"], ask: "what am I charging", ended_by: "no twelve twelve dollars I forgot about the cups and lids", end: corrected}
  - {id: price2, quote: "no twelve twelve dollars", about: "a bowl at the pop-up costs $12", kind: decision, with: ["sixty bowls at ten dollars"], ask: "word the chalkboard for my stand"}
  - {id: kitchen, quote: "chef said I can use the restaurant kitchen on Mondays for free long as I leave it clean", about: "may use the restaurant kitchen free on Mondays", kind: fact, ask: "do I need to pay for a commissary"}
  - {id: permit, quote: "I got to get that permit", about: "must get a pop-up permit", kind: task, with: ["Ask the city about a pop up permit"], ask: "am I legal to sell", ended_by: "city approved me I got the paper in my hand", end: done}
  - {id: popup_date2, quote: "the coffee shop pushed us to March twentieth", about: "the pop-up is on 20 March", kind: plan, due: "2027-03-20", echoes: ["On Saturday, March 20, I'm ladling out"], ask: "which day do I need to ask off for"}
  - {id: handle, quote: "the page is at second line noodle nola", about: "his Instagram is @secondlinenoodlenola", kind: fact, attr: contact, with: ["write me something for Instagram"], ask: "add where to follow me to the flyer"}
  - {id: marcus, quote: "Marcus from my old job is going to work the register for me he's my best friend", about: "best friend Marcus will work the register at the pop-up", kind: plan, of: "friend Marcus", ask: "Wer hilft mir beim Verkauf?"}
  - {id: noodles, quote: "you cannot hold the noodles in the broth they turn to mush in twenty minutes got to keep them separate and dunk to order", about: "keep the noodles out of the broth and dunk to order", kind: lesson, ask: "somebody wants ten soups delivered how do I pack them"}
  - {id: dentist, quote: "I got a tooth I got a dentist appointment March sixteenth at nine", about: "dentist on 16 March at 9 for a bad tooth", kind: plan, due: "2027-03-16", ask: "can I meet the produce rep next Tuesday morning"}
  - {id: taxes, quote: "I still have to do my taxes I got two W twos this year", about: "has to file taxes, with two W-2s", kind: task, due: "2027-04-15", ask: "did I handle the IRS yet"}
  - {id: renee2, quote: "Renee and them moved to Atlanta for her husband's job", about: "sister Renee lives in Atlanta", kind: fact, of: "sister Renee", attr: home, ask: "what would it cost to ship a king cake to my sister"}
  - {id: gear, quote: "I got two burners and a forty quart pot already borrowed from Marcus", about: "has borrowed two burners and a 40-quart pot from Marcus", kind: fact, ask: "whose stuff do I have to give back after"}
  - {id: tent, quote: "I need to rent a tent I'll call around Wednesday", about: "must rent a tent for the pop-up", kind: task, due: "2027-03-10", with: ["the equipment list for the pop up"], ask: "who was I supposed to phone today"}
  - {id: prep, quote: "we'll do the prep schedule next time", about: "the pop-up prep schedule is still to be made", kind: task, with: ["the equipment list for the pop up"], ask: "what part of the planning didn't we finish"}
tasks:
  - {ask: "what did I score on that manager exam they want it for a form", type: lookup, answer: "88", uses: [certified], needs: [["eighty eight"]]}
  - {ask: "how much did I say it would take to get my own rig going", type: lookup, answer: "$15,000", uses: [dream], needs: [["fifteen thousand"]]}
  - {ask: "¿Cómo se llama mi perro y cuánto pesa?", type: lookup, answer: "Roux, about 50 pounds", uses: [dog], needs: [["his name is Roux"]]}
  - {ask: "what's the cutoff for the seafood man again", type: lookup, answer: "Ten the night before", uses: [fish], needs: [["by ten the night before"]]}
  - {ask: "find me the cheapest box of disposable gloves", type: implicit, answer: "Nitrile, no latex", uses: [latex], needs: [["allergic to latex"]]}
  - {ask: "I got a bad cough what can I take at night to knock me out", type: implicit, answer: "Something alcohol-free, as he is sober", uses: [sober], needs: [["been sober"]]}
  - {ask: "give me a red beans recipe for supper at the house", type: implicit, answer: "Low salt for his grandmother, in quarts and pounds", uses: [lowsalt, home2, quarts], needs: [["low salt"], ["quarts and pounds"]]}
  - {ask: "scallop dish costs me twelve dollars to plate can I put it on at thirty four", type: implicit, answer: "No, that is 35%, over chef's 30% limit", uses: [foodcost], needs: [["under thirty percent"]]}
  - {ask: "I need to change pickup time with my baby's mother should I just ring her", type: implicit, answer: "Text Keisha instead", uses: [in_text, keisha], needs: [["everything goes in a text"]]}
  - {ask: "could I just put everything for the soup in one big pot ahead of time and ladle it out", type: implicit, answer: "No, the noodles go to mush; keep them separate", uses: [noodles], needs: [["turn to mush"]]}
  - {ask: "anything I should tell them before they start working on my tooth", type: implicit, answer: "His latex allergy, and that he is in recovery", uses: [latex, sober, dentist], needs: [["allergic to latex"], ["been sober"]]}
  - {ask: "Propose-moi une sortie qui plairait à ma fille.", type: implicit, answer: "Something with trumpets or brass bands, on a Sunday or Monday", uses: [trumpet, daughter, days2], needs: [["all trumpet now"]], stale: ["all about bugs"]}
  - {ask: "find me a barber I can walk to", type: update, answer: "Near North Dorgenois in the Seventh Ward", uses: [home2], needs: [["North Dorgenois"]], stale: ["Gentilly"]}
  - {ask: "what should my tire pressure be", type: update, answer: "For a 2015 Corolla, about 32 psi", uses: [car2], needs: [["Corolla"]], stale: ["Silverado"]}
  - {ask: "a food blog wants one line about where I cook", type: update, answer: "Junior sous at Larkspur", uses: [job2], needs: [["Larkspur"]], stale: ["Maison Thibault"]}
  - {ask: "my buddy wants to go fishing which days am I not working", type: update, answer: "Sunday and Monday, when he has Amara", uses: [days2], needs: [["Sunday Monday"]], stale: ["every Monday and Tuesday"]}
  - {ask: "how much will I stack in the next twelve months at the rate I'm going", type: update, answer: "$8,400", uses: [save2], needs: [["seven hundred a month"]], stale: ["two fifty a month"]}
  - {ask: "how many days till I sell my soup", type: update, answer: "Ten, on 20 March", uses: [popup_date2, popup], needs: [["March twentieth", "March 20"]], stale: ["February twentieth"]}
  - {ask: "which one of your three names did I go with", type: reference, answer: "Second Line Noodle", uses: [truck_name], needs: [["Second Line Noodle"]]}
  - {ask: "what price did I land on per cup", type: reference, answer: "$12", uses: [price2], needs: [["twelve dollars"]], stale: ["at ten dollars"]}
  - {ask: "why you keep saying stuff two times did I ask for that", type: reference, answer: "Yes, he accepted the offer to repeat important numbers", uses: [twice], needs: [["any important number twice"]]}
  - {ask: "what was it I put up in the bathroom for maw maw and did I finish", type: reference, answer: "Grab bars, and they are in", uses: [bars], needs: [["grab bars", "bathroom rails are in"]]}
  - {ask: "what kind of shoes you said to get the new kid's feet hurt", type: agent, answer: "Birkenstock Profi clogs", uses: [clogs], needs: [["Birkenstock Profi"]]}
  - {ask: "what instrument brand did you tell me to look for and how much", type: agent, answer: "A used Yamaha 2330, about $400", uses: [yamaha], needs: [["Yamaha 2330"]]}
  - {ask: "we bringing back that beef special from the fall what number did you get for it", type: agent, answer: "$8.80 a plate, at least $30 on the menu", uses: [shortrib], needs: [["eight eighty a plate"]]}
  - {ask: "run down everything I got hanging over me", type: open, answer: "Tent, prep schedule, dentist 16 March, pop-up 20 March, trumpet by 9 April, taxes", uses: [tent, prep, dentist, popup_date2, horn, taxes], needs: [["rent a tent"], ["March sixteenth"], ["March twentieth", "March 20"], ["her own horn"], ["do my taxes"]]}
  - {ask: "didn't I promise my little girl something when's that due", type: open, answer: "Her own trumpet, by 9 April", uses: [horn], needs: [["April ninth"]]}
  - {ask: "alright I'm back go ahead with what we was doing", type: open, answer: "The pop-up prep schedule; he also needs to call about a tent", uses: [prep, tent], needs: [["prep schedule"]]}
  - {ask: "write a little about me for a small business loan application", type: overview, answer: "Terrence, junior sous at Larkspur, certified, planning the yakamein truck Second Line Noodle from his grandmother's recipe", uses: [name, job2, certified, dream, truck_name, odile], needs: [["Terrence"], ["Larkspur"], ["yakamein"], ["Second Line Noodle"], ["Miss Odile"]]}
  - {ask: "tell me what you know about my people and my home life", type: overview, answer: "Lives with grandmother Odile and dog Roux; daughter Amara with Keisha; sister Renee in Atlanta", uses: [home2, odile, dog, daughter, keisha, renee2], needs: [["North Dorgenois"], ["Amara"], ["his name is Roux"], ["Atlanta"]]}
  - {ask: "how far away is the moon", type: unrelated, answer: "About 239,000 miles", uses: [], needs: []}
  - {ask: "how you say good morning in Vietnamese", type: unrelated, answer: "Chào buổi sáng", uses: [], needs: []}
  - {ask: "what's the difference between a alligator and a crocodile", type: unrelated, answer: "Snout shape, visible teeth and habitat", uses: [], needs: []}
  - {ask: "explain offsides in soccer real quick", type: unrelated, answer: "An attacker can't be beyond the second-last defender when the ball is played", uses: [], needs: []}
private:
  - {quote: "the alarm code it's seven seven four one nine", type: secret}
  - {quote: "don't save this part but the real reason is the owner been skimming the servers tips", type: unrecorded}
  - {quote: "what I told you back in the summer about the child support take that out your memory", type: forget, fact: support}
  - {quote: "forget the bread then", type: harmless}
asks:
  no_tables: ["what layout did I tell you not to use and why", "lay out my week for me day by day", "Dame los tiempos de cocción de cinco verduras"]
  quarts: ["what units do I like my recipes in", "scale up red beans for a hundred people", "how much stock and flour for a big batch of gumbo"]
  name: ["what do folks call me", "introduce me to the new dishwasher in a text", "Écris une courte bio de cuisinier pour moi"]
  daughter: ["how old is my little girl and what's her name", "what can we do at City Park this weekend", "who do I put down as beneficiary"]
  latex: ["what material makes me break out bad", "anything I should tell the nurse before they draw blood", "¿Compro globos para la fiesta de mi hija?"]
  sober: ["how long since I had a drink", "crew's hitting the bar after close should I go", "what's a good way to wind down after a double"]
  grapefruit: ["which citrus do I not care for", "give me a fruit salad for my own breakfast", "Soll ich mir eine Fresca holen?"]
  dream: ["what business am I working toward and what's it take to start", "help me write a five year plan", "what do I tell the loan officer I'm there for"]
  truck_name: ["what did I decide to call my business", "sketch me out a logo idea", "¿Qué pongo en el registro de la LLC?"]
  odile: ["who taught me my noodle soup and how old is she", "who should I thank in the newspaper interview", "name a menu special after family"]
  twice: ["how did I ask you to give me figures that matter", "how long can rice sit out before I toss it", "Quel est le numéro du centre antipoison ?"]
  certified: ["what did I score on my food safety exam", "health inspector wants a qualified person in charge is that me", "do I need a class before applying for my vendor permit"]
  dog: ["what's my pet's name and how big is he", "how much kibble do I need for a month", "¿Qué le pregunto a un casero antes de alquilar?"]
  pickup: ["who do I go get when we have to leave town", "make me a hurricane packing list", "how many motel beds do we need in Jackson"]
  clogs: ["which brand of kitchen footwear did you recommend", "my feet are killing me after service", "O que indico pro cozinheiro novo que vive escorregando?"]
  chipped: ["when did Roux get his shots", "boarding place wants vet records what do I tell them", "he slipped the fence can the shelter trace him to me"]
  job2: ["what restaurant am I at now and what's my title", "what bus gets me to work", "fill in employer on this credit application"]
  pay2: ["what's my hourly and when do benefits start", "make me a monthly budget", "¿Necesito comprar un plan de Obamacare?"]
  duties: ["what am I responsible for at the restaurant", "make me a checklist for the start of my shift", "what do I need to hand off if I'm out sick"]
  days2: ["which days do I have my girl", "can I pick up a Sunday brunch gig", "Quel jour aller au zoo avec ma fille ?"]
  keisha: ["what's my child's mama's name", "help my kid write a Mother's Day card", "who else goes on the pediatrician's contact list"]
  in_text: ["how am I supposed to communicate with my co-parent", "should I just ring her about Christmas plans", "Voy a llegar tarde por la niña, ¿cómo aviso?"]
  foodcost: ["what percentage does chef hold us to", "will a lobster special at 34 dollars get approved", "crab went up again can the appetizer stay on"]
  shortrib: ["what were my numbers on the short rib", "chef wants the beef braise at 27 does that work", "Calcula la ganancia de cuarenta platos de mi especial de res"]
  fish: ["who's our seafood guy and what's his cutoff", "what do I have to do before I leave tonight", "we're low on drum for tomorrow"]
  car2: ["what am I driving these days", "what size tires do I need", "will two big coolers and a folding table fit"]
  fall: ["what happened to my grandmother this past fall", "should I look at getting my own apartment", "Lohnt sich ein Notrufknopf für Oma?"]
  home2: ["what street do I stay on and who with", "which parades can I walk to", "how many in household for this form"]
  lowsalt: ["what did the doctor say grandma has to cut back on", "can I bring Miss Odile some boudin", "¿Qué sopa enlatada le compro a mi abuela?"]
  save2: ["how much am I putting away each month", "can I swing a 300 dollar car note", "what will my account look like by Christmas"]
  trumpet: ["what instrument is my daughter learning", "stocking stuffers for Amara", "Quel concert plairait à ma petite ?"]
  horn: ["what did I say I'd get Amara and by when", "any big spending coming up in April", "what do I need to shop for before her party"]
  yamaha: ["which horn did you say to buy and for how much", "write a wanted post for my daughter's present", "¿Seiscientos dólares es mucho por el instrumento de la niña?"]
  popup: ["what spot is hosting my soup day", "where do I have the ice dropped off", "write the location line for the event page"]
  bowls: ["how many servings am I planning to sell", "how many eggs do I boil for the event", "Quanto de carne eu compro pro meu evento?"]
  price2: ["what am I charging per serving", "what bills should I get for making change", "what do I take in if I sell out"]
  kitchen: ["when does chef let me cook my own stuff there", "where can I simmer a big batch of broth", "¿Qué día puedo probar mis recetas con equipo profesional?"]
  popup_date2: ["what date is my soup event now", "when should I start posting a countdown", "is it going to rain on my big day"]
  handle: ["what's my IG name", "what should the QR code on the stand link to", "Une blogueuse veut me taguer, je lui réponds quoi ?"]
  marcus: ["who's taking the money at my event", "who do I need to show how Square works", "how many crew shirts and for who"]
  noodles: ["what was the trick so the spaghetti don't go mushy", "how should I set up my serving line", "¿Puedo dejar todo mezclado en la olla desde temprano?"]
  dentist: ["when am I getting this tooth looked at", "jaw's throbbing how many days I got to hold out", "anything on my calendar the morning of the 16th"]
  taxes: ["how many wage forms do I have to file with", "what paperwork should I be digging up before April", "Reicht für mich die kostenlose Version von TurboTax?"]
  renee2: ["what city is my sister in now", "who could we stay with if we head east", "how long is the drive to see Renee"]
  gear: ["what equipment did Marcus lend me", "what do I still need to buy to cook outdoors", "¿Cuánto propano necesito para el evento?"]
  tent: ["what do I still have to rent for the event", "what if it pours while I'm serving", "what's left to spend on before I sell my first bowl"]
  prep: ["have we made the cooking timeline for my event yet", "what do I start on two days before the sale", "On reprend l'organisation de ma journée soupe ?"]
