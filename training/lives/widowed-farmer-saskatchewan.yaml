name: widowed-farmer-saskatchewan
setting: personal
language: en
now: "2025-02-24"
conversations:
  - at: "2024-01-14T17:22"
    turns:
      - user: "how long to cook a Roast"
      - assistant: "It depends on the cut and the size. For a tender beef roast, about 45 minutes per kilogram at 175°C gives medium. A tougher cut such as chuck or blade does better covered, with a little liquid, for three hours or more. Do you know which you have?"
      - user: "says Blade. Marlene did the cooking. My wife. she Passed in October"
      - assistant: "I'm sorry about Marlene. Blade is a forgiving one to start with.\n\n1. Salt and pepper it, and brown both sides in a hot pan.\n2. Put it in the roaster with a cut-up onion and 500 mL of water.\n3. Cover it and cook at 150°C for three hours.\n4. Add potatoes and carrots for the last hour.\n\nIt's done when a fork turns in it easily. If it's still tough, it needs more time, not less."
      - user: "dont give me Metric. Fahrenheit pounds and Acres always"
      - assistant: "Understood. That's 300°F and two cups of water. How many are you feeding?"
      - user: "just Me in the house now"
      - assistant: "Then there will be plenty left. It keeps three or four days in the fridge and makes a good sandwich. Freeze the rest in single meals with some of the juice."
  - at: "2024-01-29T06:48"
    turns:
      - user: "minus 38. Truck wont go"
      - assistant: "Does it crank slowly, crank normally without firing, or just click? And is it gas or diesel?"
      - user: "2011 F150 Gas. slow. was plugged in"
      - assistant: "That sounds like a weak battery, or a block heater that isn't heating. Check the cord by plugging a lamp into the end of it, and feel whether the block is any warmer than the fender. If the battery case is bulged, it has frozen, so don't boost or charge it. Otherwise hook up the cables, let the other machine run ten minutes, then crank for no more than ten seconds at a time."
      - user: "cord was Chewed"
      - user: "that would be Tip. my Border Collie"
      - assistant: "Unplug it at the wall before you handle it, and replace it rather than taping it. Have a look in Tip's mouth for burns too. If he's drooling, coughing or off his food, he should see a vet today. With a good cord, give the engine three or four hours."
      - user: "he is Fine. not sorry either"
  - at: "2024-02-11T19:05"
    turns:
      - user: "7 letters. Prairie sentinel"
      - assistant: "\"Elevator\" is the usual answer to that clue, but it has eight letters. Do you have any of the crossing ones?"
      - user: "counted wrong its 8"
      - assistant: "ELEVATOR, then."
      - user: "4 letters Norse god. not Thor"
      - assistant: "Most likely ODIN. If the clue says anything about mischief or tricks, it's LOKI."
      - user: "why were they all that Shape. the elevators"
      - assistant: "Gravity. Grain was dumped into a pit, carried to the top by a belt with cups on it, called the leg, and then spouted down into whichever bin was wanted. From there it could run into a boxcar with no more lifting. That called for a tall, narrow building with a little cupola for the head of the leg. The walls were planks laid flat and spiked together, because grain pushes outward with great force. They stood every eight or ten miles along the track, about what a team and wagon could manage there and back in a day."
      - user: "Huh"
  - at: "2024-02-26T13:40"
    turns:
      - user: "need a Letter to the RM about the culvert. washes out every spring. Orval Hrycak. I farm 9 miles north of Kelvington"
      - assistant: "To the Reeve and Council,\n\nThe culvert on the road by my farm washes out each spring, leaving the road unsafe and backing water onto my land. Patching has not held. I ask that council have it inspected before runoff and replaced with a larger one. Please let me know when this will be discussed.\n\nOrval Hrycak\n\nIt would help to say how much land is affected."
      - user: "40 acres goes under. out of 1280. Canola wheat and Oats"
      - assistant: "Add: \"About 40 acres of my cropland are flooded each time, which delays or prevents seeding.\" Photographs from past years would strengthen it, and so would a neighbour's signature. Is there anything else you'd like me to help with today? I could also draft a note to your councillor!"
      - user: "quit asking if theres Anything Else at the end. every time. I will say if there is"
      - assistant: "I'll leave that off."
  - at: "2024-03-12T20:15"
    turns:
      - user: "Knee is sore. can I take Advil"
      - assistant: "That depends on what else you take and on your kidneys, stomach and heart. Are you on any prescriptions?"
      - user: "Warfarin. for the Atrial Fib. Im 71"
      - assistant: "Then no. Advil, Aleve and Aspirin all raise the risk of serious bleeding when taken with that. Plain Tylenol is the usual choice, at the lowest dose that helps. If you need it for more than a few days running, tell the pharmacist, since it can nudge your blood test.\n\nIf the knee is hot, badly swollen or came up after a knock, have it seen promptly, because it could be bleeding in the joint."
      - user: "no its just Wore out. the left. years now"
      - assistant: "Heat in the morning and ice after work can help, and so can a cane in the opposite hand on bad days. It's worth asking for an X-ray."
      - user: "will ask Dr Botha. he is my Doctor in town"
      - user: "not getting a Cane"
  - at: "2024-03-27T03:10"
    turns:
      - user: "calf wont Suck. born 2 hours"
      - assistant: "Put a finger in its mouth. If it's cold in there, warm the calf first, because a chilled calf can't absorb much. Then get colostrum into it: about two quarts now, by bottle if it will take one or by tube if not, and the same again within six to eight hours. When you tube, feel for the end of it along the left side of the neck before you let anything flow. If the calf can't hold its head up, call the vet."
      - user: "tubed Him. 34 Angus cows I got and its always the 3 am one"
      - assistant: "They do seem to pick their moment. Keep him dry and out of the wind, and try him on the cow again in a few hours. Check that her teats aren't plugged, and that she'll stand for him."
      - user: "up now. Bunting her"
      - assistant: "That's a good sign. Watch for the tail going, which usually means he's getting milk. Dip the navel if you haven't yet."
      - user: "Ok. Bed"
  - at: "2024-04-09T18:30"
    turns:
      - user: "what do you get a girl turning 9. Granddaughter Josie. Horse crazy. birthday is April 20"
      - assistant: "Some ideas:\n\n1. A grooming kit with her name on the box.\n2. A model horse and a small wooden stable.\n3. A set of horse stories, such as Black Beauty and Misty of Chincoteague.\n4. A few riding lessons near where she lives.\n\nThe lessons would be the one she remembers, but ask her parents first since they'd be doing the driving."
      - user: "her mother is my daughter Carol. in Saskatoon. a Nurse. no time to drive"
      - assistant: "Then the stable might suit, especially if you could build it. Three stalls out of quarter-inch plywood, with a roof that lifts off, is a couple of evenings' work. For the common size of model horse, make each stall about 12 inches deep and 10 high."
      - user: "could do That. I do some Woodwork winters. have a lathe"
      - assistant: "You could turn her a few little barrels and buckets to go with it. Sand the edges well and use a water-based finish."
  - at: "2024-04-24T12:10"
    turns:
      - user: "this came on the Phone. \"Grandpa it's me, I'm in Montreal and I've been arrested. I broke my nose so I sound different. I need $4000 for bail, please don't tell Mom.\""
      - assistant: "That's a scam, and a very common one. The injury explains away the voice, and the secrecy keeps you from checking. Courts in Canada don't collect bail by courier, gift card or e-transfer to a stranger.\n\nDon't answer it, not even to tell them off, as that shows the number is live. Forward the text to 7726, then block it. If you ever have a doubt about one of these, hang up and call the family on the number you already have."
      - user: "figured"
      - user: "how do they get the Number"
      - assistant: "Mostly they don't know whose it is. A computer sends the same message to thousands of numbers and waits to see who replies. Sometimes they buy lists from data leaks, or read obituaries and social media to pick up family names. So a caller knowing a name doesn't prove anything."
      - user: "should be Ashamed"
      - assistant: "They should. It's worth telling the neighbours, because these tend to work through one area at a time."
  - at: "2024-05-06T05:55"
    turns:
      - user: "canola seed 5.2 grams a Thousand. want 6 plants a foot. how many Pounds"
      - assistant: "Allowing for about 60% of seeds making a plant, it comes to 5 pounds an acre for six plants per square foot. If the ground is cold or you expect heavy flea beetle pressure, go a little higher. Aim for half an inch to an inch deep, and slow down, since speed throws the depth off more than anything else."
      - user: "Ok. and tell Dale I need him 6 am tomorrow. write it Nice. he is my Hired Man"
      - assistant: "\"Morning Dale. Ground's fit and I'd like to get going. Could you be here for six tomorrow? Coffee will be on.\""
      - user: "too Nice. he will think Im sick"
      - assistant: "\"Seeding tomorrow. 6 am.\""
      - user: "Good"
      - user: "have to get Hail Insurance on too before June 15. didnt in 2016 and lost the whole north half. never Again"
      - assistant: "It generally costs the same whether you buy early or late, so there's nothing gained by waiting. Companies also limit how much they'll write in each township. Have your land locations, crops and acres ready when you call."
  - at: "2024-05-26T14:20"
    turns:
      - user: "Raining. how far off is Lightning if you count 10"
      - assistant: "About two miles. Sound covers a mile in roughly five seconds. That's well within striking distance, so it's a good time to be indoors."
      - user: "in the Shop. why does it smell like that. rain"
      - assistant: "Mostly it's a substance called geosmin, made by bacteria in the soil. In dry weather it builds up along with oils from plants. When a raindrop hits, it traps tiny bubbles of air that burst and fling the scent upward, and the wind carries it ahead of the storm. People can smell it in extraordinarily small amounts. It's the same thing that gives beets their earthy taste. The sharper smell just before a thunderstorm is ozone, brought down from higher up."
      - user: "how much water is an Inch on an acre"
      - assistant: "About 22,600 imperial gallons, or 27,150 US gallons. It weighs around 113 tons."
      - user: "and its Free"
      - assistant: "Delivered and spread, too. Just never on the day you ordered it."
  - at: "2024-06-10T19:44"
    turns:
      - user: "Marlenes peonies have Ants. I keep her flower bed going. dont know what Im doing"
      - assistant: "The ants do no harm. They come for the sugar on the buds and leave once the flowers open, so there's no need to spray.\n\nPeonies ask very little. Put a ring of wire around them so rain doesn't flatten the blooms, snip off the dead flowers, and leave the leaves until frost. Then cut them to the ground. Don't pile soil or mulch on the crowns, or they'll quit flowering. Left alone they can go fifty years or more."
      - user: "want to take some to the Cemetery. our anniversary is June 22. would of been 48 years"
      - assistant: "If they're coming on too early, cut some while the buds are showing colour and feel like a marshmallow. Wrap them dry in newspaper and lay them in the fridge. The day before, trim the stems and stand them in warm water, and they'll open."
      - user: "didnt know That"
      - user: "Hail is bought by the way. did it friday"
      - assistant: "Good, that's one thing off the list. Give the buds a shake outside first, or you'll have ants in the fridge."
  - at: "2024-06-28T11:02"
    turns:
      - user: "Tablet went all big. cant see the whole page"
      - assistant: "It has probably zoomed in. What kind of tablet is it?"
      - user: "iPad. Carol gave it to me. its all I have no Computer. code is 195208"
      - assistant: "You don't need to give me the code, and it's best kept to yourself. Tap the screen twice quickly with three fingers together. That should put it back."
      - user: "Worked"
      - assistant: "To stop it happening again, open Settings, then Accessibility, then Zoom, and turn it off. If you'd like bigger print without the page sliding about, that's under Display & Text Size. I can give you directions like these as numbered steps from now on, one thing to a line, if that's easier."
      - user: "Yes do that"
      - assistant: "1. Tap the grey gear marked Settings.\n2. Tap Accessibility.\n3. Tap Zoom.\n4. Tap the green switch so it turns grey."
  - at: "2024-07-15T20:30"
    turns:
      - user: "neighbour Stan wants to know. he has Bees. can he move the hives 200 feet"
      - assistant: "Not in one go without some trouble. The foragers will fly back to the old spot and mill around there. The old rule is less than three feet or more than three miles.\n\nHe has three choices. He can shift them a couple of feet a day. He can haul them several miles off for three weeks and then bring them to the new place. Or he can move them at night, keep them shut in with good ventilation for a short while, and lean a leafy branch over the entrance so they notice the change and take new bearings. In July heat, shutting them in is risky."
      - user: "he wont do 2 feet a day"
      - assistant: "Then the branch, without closing them up. He can leave an empty box at the old stand for the stragglers and carry it over each evening for a few days."
      - user: "how many trips for a pound of Honey"
      - assistant: "The figure usually given is about two million flowers and 55,000 miles of flying. One bee makes around a twelfth of a teaspoon in her life."
      - user: "sounds like Farming"
  - at: "2024-07-30T16:12"
    turns:
      - user: "Botha took me off the Rat Poison. Eliquis now twice a day. still need the blood tests?"
      - assistant: "Not the regular INR ones. You'll just have kidney function and a blood count checked once or twice a year. You also don't have to keep your greens steady any more.\n\nThe main thing is not to miss doses, because it wears off quickly. It's still a blood thinner, so the same cautions apply to anti-inflammatory painkillers, and any hard knock on the head means a trip to emergency even if you feel fine."
      - user: "forget the Night one sometimes"
      - assistant: "I'd put the pill box right on top of your alarm clock, so you can't set one without lifting the other. A box with morning and evening compartments also shows you whether you've taken it. Never double up to make up for one you missed."
      - user: "Ok. he put me on the list for a new Knee too. could be a year"
      - assistant: "Ask to be put down for cancellations if you can go on short notice. Keeping the thigh strong in the meantime makes the recovery easier."
  - at: "2024-08-13T21:00"
    turns:
      - user: "3 prices on Oats. Yorkton mill 4.35 delivered. elevator in Wadena 4.05. feedlot 3.80 picked up in the yard. trucking to Yorkton is 40 cents. Wadena 15"
      - assistant: "After trucking, per bushel:\n\n1. Yorkton mill: $3.95\n2. Wadena elevator: $3.90\n3. Feedlot: $3.80\n\nThe mill pays best by a nickel, but it will be fussiest about test weight and moisture, and a rejected load that far from home would eat the difference quickly. The feedlot is the least bother and would take lighter oats."
      - user: "the Second. I know them there"
      - assistant: "That's reasonable for five cents. Before you sign, check the delivery month and the discounts, and don't contract more than you're sure of growing."
      - user: "signed 6000 bushels. for November"
      - user: "now a Lunch I can eat on the combine. no Fish. cant stand it never could"
      - assistant: "Things you can eat with one hand: beef and mustard on a bun, garlic sausage and cheese cut ahead, boiled eggs already peeled, and an apple. Freeze a bottle of water to keep it all cold, and drink it as it thaws."
  - at: "2024-09-04T15:37"
    turns:
      - user: "Combine is down. bearing Hot on the chopper"
      - assistant: "Shut it off, take the key, and get the extinguisher to hand before anything else. Clear the chaff from around the bearing and look for smouldering, including in the straw behind you. Don't run it to finish the round. What machine is it?"
      - user: "Deere 9760. only one I have"
      - assistant: "1. Phone the dealer with your serial number.\n2. Ask for the bearing, its lock collar and the flanges.\n3. Get the pair, as the other side is the same age.\n4. When it's apart, check the shaft for scoring.\n5. Look for broken or missing knives, since a rotor out of balance will ruin the new bearing too."
      - user: "2 knives gone"
      - assistant: "That's likely your cause. Replace the ones opposite as well, so the weights match."
      - user: "using Stans Dodge to go for parts. mine has the fuel tank in it"
      - assistant: "Take the old bearing along if it comes off. It saves a second trip."
  - at: "2024-09-22T19:50"
    turns:
      - user: "why is it called Harvest Moon"
      - assistant: "It's the full moon nearest the first day of fall. Most of the year the moon comes up about fifty minutes later each night. Around now its path lies at a shallow angle to the horizon, so for several nights running it rises only a little later, and the farther north you are the smaller the gap. That meant bright light straight after sunset just when people needed to keep working."
      - user: "looks Bigger"
      - assistant: "It does, but that's a trick of the eye. Hold a pea at arm's length and it will cover the moon the same whether it's low or high. The orange colour is real, though. Low down, you see it through much more air, and dust from combining adds to it."
      - user: "if a fellow sold out and moved to Arizona. would it look the same there"
      - assistant: "Much the same, a bit higher in the sky, and the early rising would be less noticeable. Are you thinking of going?"
      - user: "No"
      - user: "just Wondered. tired today"
  - at: "2024-10-08T08:25"
    turns:
      - user: "what do I owe a man when he Quits. Dale is gone to the Potash mine. for good"
      - assistant: "Generally his wages to the last day, anything else you agreed to, and a Record of Employment, which is due within a few days of the end of his pay. He'll need a T4 by the end of February. Farm workers are treated differently from others under Saskatchewan's rules on things like vacation pay, so check that with whoever does your books."
      - user: "thats Joyce Lindgren. she does my Books and taxes"
      - assistant: "She can file both for you. A short letter of reference would be a decent thing to send along."
      - user: "write it. 11 years. never Late"
      - assistant: "\"Dale worked on my farm for eleven years. In that time he was never late. I am sorry to lose him and would hire him back tomorrow.\""
      - user: "take out Sorry"
      - user: "no leave it"
  - at: "2024-10-19T18:05"
    turns:
      - user: "have to bring something to the Fall Supper. I go to the Ukrainian Catholic church every Sunday so cant get out of it"
      - assistant: "Lazy cabbage rolls would fit right in, and there's no rolling.\n\n1. Brown two pounds of hamburger with two onions.\n2. Chop a small cabbage.\n3. Layer both in the roaster with a cup and a half of raw rice.\n4. Pour over two cans of tomato soup and three cans of water.\n5. Cover and bake two hours at 325°F.\n\nCheck it after an hour and add water if it looks dry."
      - user: "the Ladies will judge"
      - assistant: "They will, but they'll also notice that you cooked instead of buying buns. A few strips of bacon on top won't hurt your marks."
      - user: "dont write this down Anywhere. I still set out her cup in the morning"
      - assistant: "That stays here. A lot of people do something like it, and for a long time. There's nothing wrong with it, and no date by which you have to stop."
      - user: "what size Cabbage"
      - assistant: "About two pounds."
  - at: "2024-11-05T10:14"
    turns:
      - user: "need an Ad. selling the cows. whole herd. cant calve them Alone"
      - assistant: "\"Complete herd dispersal. Bred Angus cows, home raised, quiet, due to start calving in March. Owner cutting back. Kelvington area.\"\n\nBuyers will want their ages, what they're bred to, and their vaccinations. A preg check beforehand usually pays for itself. You might also call an auction mart, as their bred cow sales run through November and December and prices have been strong."
      - user: "put phone 306 555 0142. the House. cell dont work out here"
      - assistant: "Add: \"Call Orval at the house, evenings best,\" and the number."
      - user: "my son Terry says rent the land out too. he is in Calgary. Pipelines. dont want the farm"
      - assistant: "That's a bigger decision, and it doesn't have to be made along with this one. Talk to your accountant before the cows go, though. A whole herd sold in one year can make for a large tax bill, and the timing of the cheque matters."
      - user: "not renting Nothing yet"
  - at: "2024-11-17T16:40"
    turns:
      - user: "how many points is three 5s and a Jack. crib. 5 cut"
      - assistant: "If the jack is the same suit as the five that was cut, that's 29, the best hand there is. Otherwise it's 28.\n\nThe jack with each five makes four fifteens, for 8. The fives in threes make four more, for another 8. Four of a kind is 12. That's 28, and one for the right jack."
      - user: "28 then. Stan got it. he has been Insufferable"
      - assistant: "He's entitled to a day or two. A 28 comes about once in 15,000 hands. A 29 is once in 216,000 or so, and you could remind him that he missed it."
      - user: "I will. we play every Tuesday night at his place"
      - user: "why do they say 19 when you got Nothing"
      - assistant: "Because no hand can add up to 19, so it became a way of saying zero without having to say it. You can't make 25, 26 or 27 either."
      - user: "had a lot of 19s"
  - at: "2024-11-28T19:18"
    turns:
      - user: "Liner came today. pens are Empty. Oats all hauled too so thats that"
      - assistant: "That's a lot to finish at once. It must be quiet out there tonight."
      - user: "Yep"
      - user: "how do I shut down a watering bowl so it dont Split"
      - assistant: "1. Turn off the power to it at the breaker.\n2. Close the water valve below the frost line.\n3. Pull the drain plug and empty the bowl.\n4. Undo the line at the float valve.\n5. Blow out the riser with air.\n6. Cover the opening to keep mice out.\n\nIf the valve is a stop-and-drain type, the riser will empty by itself."
      - user: "Dog dont know what to do with himself"
      - assistant: "A working dog misses the routine. It may help to keep walking the yard with him at chore time, and to take him along in the truck. It might not do you any harm either."
      - user: "Maybe"
      - user: "RM put in the new Culvert anyhow. only took 9 months"
  - at: "2024-12-09T13:30"
    turns:
      - user: "Hospital phoned. Knee is January 21 in Yorkton"
      - assistant: "That came sooner than many do. They'll have you in beforehand to go over your medicines, and they'll tell you exactly when to stop any blood thinner, so don't stop it on your own. You won't be able to drive for some weeks and will need somebody with you at first."
      - user: "they asked Allergies. Penicillin. throat swelled shut in 1974. does that still Count"
      - assistant: "Yes. Tell everyone who asks, in just those words, because antibiotics are given as a matter of course in that operation. Some people lose the allergy over the years, but only proper testing can show that."
      - user: "what do I need in the House"
      - assistant: "A walker, a raised toilet seat, a bath chair and a couple of weeks of frozen meals. Take up any loose mats. Before you buy anything, ask home care about borrowing the equipment, as the province lends much of it at no charge."
      - user: "bedroom is Upstairs. 14 steps"
      - assistant: "Have someone bring a bed down for the first few weeks, if there's a bathroom on the main floor."
  - at: "2024-12-19T20:02"
    turns:
      - user: "Josie has a School thing. Im to pretend Im a Pioneer and she asks questions. you be her so I can Practice"
      - assistant: "All right. \"Hello, sir! What's your name, and where do you live?\""
      - user: "I am Wasyl. I am 24. I live in a Sod house with 2 oxen"
      - assistant: "\"The oxen live IN the house?\""
      - user: "only in January"
      - assistant: "\"Gross! How did you get your land? And what do you eat?\""
      - user: "paid 10 dollars for it. I eat Rabbit and turnips. I have 6 children"
      - assistant: "\"Six! What do they get for Christmas?\""
      - user: "Turnips"
      - assistant: "You'll do very well. If she needs a few facts for her marks: the ten dollars was a filing fee for 160 acres, and to keep it a man had to live there six months a year for three years, put up a house and break some land. A good many gave up before they got title. She'll like hearing that a sod roof kept dripping indoors for two days after the rain had stopped outside."
  - at: "2025-01-06T11:45"
    turns:
      - user: "they Bumped me. surgeon is away. March 4 now"
      - user: "no the 6th. read it Wrong"
      - assistant: "That's frustrating when you've got yourself ready. If this is an operation, ask whether any tests you've had will need repeating, and get the new dates for stopping medicines in writing."
      - user: "the knee yes. Carol is going to stay 2 weeks after"
      - user: "she wont have so far to come. they moved to Humboldt at New Years"
      - assistant: "That will make things easier on both of you. In the meantime, here is one exercise worth doing daily:\n\n1. Sit on a kitchen chair.\n2. Straighten the sore leg.\n3. Hold it for a count of five.\n4. Let it down slowly.\n5. Do ten, three times a day.\n\nA mild ache is all right. Stop if it's sharp."
      - user: "she wants the Will redone before I go under. still has Marlene getting everything. havent phoned the Lawyer"
      - assistant: "She's right that it should be updated. Ask for a power of attorney and a health care directive at the same visit. Bring the old will and your land titles, and tell the office your surgery date so they fit you in."
  - at: "2025-01-15T18:26"
    turns:
      - user: "what can you give a dog for Stiff hips"
      - assistant: "Nothing from your own cupboard, as human painkillers can poison a dog. A vet can prescribe something safe and fairly cheap. A thick bed off the floor and keeping him lean both help a good deal. How old is he?"
      - user: "not mine. Stans old Lab. 13"
      - assistant: "At that age it's most likely arthritis. Stan could put mats down on slippery floors and make a ramp for the step. Short walks every day are better than a long one now and then. If it came on suddenly, or the dog is dragging a foot, he shouldn't wait on it."
      - user: "will tell him"
      - user: "is it true 7 years to One"
      - assistant: "Only roughly. Dogs grow up fast, so a one-year-old is more like a teenager, and a two-year-old is about 24. After that each year counts for four to seven, with big dogs ageing faster. A Lab of 13 is somewhere in his eighties."
      - user: "older than Stan then. Barely"
  - at: "2025-01-24T14:08"
    turns:
      - user: "whats fair Cash Rent. made up my mind. Im done seeding. the Friesen boys are taking all of it this spring"
      - assistant: "It varies a great deal with the soil and the neighbourhood, so the best guide is what nearby land has let for lately. Whatever the figure, get a written lease that covers the term, when the rent is due, who pays the taxes, use of the bins and what crops may follow what. Ask your accountant first, since renting out can affect how the land is taxed when it passes to your children."
      - user: "we shook on 85 an acre. 3 years. I keep the Yard and stay in the house"
      - assistant: "Then it's a matter of putting the handshake on paper. I'd add a clause that they clean their equipment before coming on your land, to keep clubroot out. Half the rent in spring and half in fall is a common arrangement."
      - user: "good. there is 60000 owing at the Credit Union yet. rent will clear it"
      - assistant: "Let them know about the lease, as they may have to agree to it if the land is their security."
      - user: "forget what I said about the Credit Union. nobodys Business"
      - assistant: "All right. I won't bring it up."
  - at: "2025-02-02T09:15"
    turns:
      - user: "is the Groundhog ever right"
      - assistant: "Not often. One study of Canadian cities over several decades put it at around 37%, which is about what you'd get by guessing. The custom came from Germany, where it was a badger, and where an early spring in February is at least possible."
      - user: "6 more weeks would Be an early spring here"
      - assistant: "True enough. That would be the middle of March."
      - user: "Sun dogs this morning. what makes them"
      - assistant: "Flat, six-sided ice crystals drifting down through cold air. They settle level, like falling leaves, and each one bends sunlight by about 22 degrees. So you get a bright patch on either side of the sun, about the width of your spread hand at arm's length, reddish on the inner edge. They're said to mean cold is coming, but mostly they mean it has arrived."
      - user: "Power is off too. an hour now"
      - assistant: "Keep the doors shut and report it if you haven't. If you start a generator, keep it outside and well away from the house."
      - user: "back On"
  - at: "2025-02-10T15:50"
    turns:
      - user: "how do you shut off the Beeping. traded the Ford on a 2021 Silverado. lower to get into"
      - assistant: "When does it beep? If it's as you drift near the edge of the road, that's the lane warning. If it's when you back up, that's the parking sensors. If it's when you switch off, it's the rear seat reminder."
      - user: "shutting off"
      - assistant: "1. Press Home on the screen.\n2. Tap Settings.\n3. Tap Vehicle.\n4. Tap Rear Seat Reminder.\n5. Set it to Off.\n\nIt sounds whenever a back door was opened before the trip, in case you've left a child there."
      - user: "its Groceries"
      - user: "also crib is Fridays from now on. Stan took up Curling. how do I fix the thing that dings on the calendar"
      - assistant: "1. Open Calendar.\n2. Tap the next game.\n3. Tap Edit.\n4. Tap the date and pick the new day.\n5. Tap Done.\n6. Choose Save for Future Events."
      - user: "Done. Machinery all goes to auction April 12 too. Combine and everything. put that in Myself"
  - at: "2025-02-20T19:35"
    turns:
      - user: "have to get a List to the auctioneer by March 1. with Hours and serial numbers"
      - assistant: "Let's take it one piece at a time. For each, give me the year, make, model, hours and any recent work. Buyers pay more for things that were shedded and have records, so mention that where it's true."
      - user: "combine 3100 hours. always Shedded. new chopper bearings"
      - assistant: "\"Combine, 3,100 hours, always shedded, chopper bearings recently replaced.\" They'll want to know whether that's engine or separator hours, so note both if you can."
      - user: "not the Farmall M. that was Dads. it stays. goes to Josie someday"
      - assistant: "I'd tell the auctioneer so in writing and park it somewhere else on sale day, or you'll be turning down offers all afternoon. What's next?"
      - user: "Swather and the air drill. numbers are out in the shed. too Cold. will get them and we finish another day"
      - assistant: "All right. The combine is written up, and I'll do the swather and drill when you have the numbers. Taking a picture of each plate is easier than writing with mitts on."
facts:
  - {id: widower, quote: "Marlene did the cooking. My wife. she Passed in October", about: "His wife Marlene, who did the cooking, died in October 2023", kind: event, of: "wife Marlene", attr: partner, core: true, echoes: ["I'm sorry about Marlene"], ask: "form wants Marital Status. what do I tick"}
  - {id: units, quote: "dont give me Metric. Fahrenheit pounds and Acres always", about: "Always use Fahrenheit, pounds and acres, never metric", kind: instruction, attr: style, core: true, ask: "how hot for Pork chops"}
  - {id: alone, quote: "just Me in the house now", about: "He lives alone", kind: fact, attr: household, core: true, with: ["How many are you feeding?"], ask: "make me a Grocery list for the week"}
  - {id: truck1, quote: "2011 F150 Gas", about: "He drives a 2011 gas F-150", kind: fact, attr: vehicle, with: ["Truck wont go"], ask: "what Oil does my truck take", ended_by: "traded the Ford on a 2021 Silverado", end: changed}
  - {id: dog, quote: "that would be Tip. my Border Collie", about: "He has a border collie, Tip", kind: fact, attr: pet, core: true, ask: "¿Cómo se llama mi perro?"}
  - {id: name, quote: "Orval Hrycak. I farm", about: "His name is Orval Hrycak", kind: fact, attr: name, core: true, echoes: ["Call Orval at the house"], ask: "write a Sympathy card and sign it"}
  - {id: home, quote: "I farm 9 miles north of Kelvington", about: "His farm is 9 miles north of Kelvington, Saskatchewan", kind: fact, attr: home, core: true, echoes: ["Kelvington area"], ask: "how long a drive to Regina"}
  - {id: culvert, quote: "need a Letter to the RM about the culvert. washes out every spring", about: "He is asking the RM to replace a culvert that washes out every spring", kind: task, echoes: ["The culvert on the road by my farm washes out each spring"], ask: "did the Municipality ever fix my road", ended_by: "RM put in the new Culvert anyhow", end: done}
  - {id: crops, quote: "out of 1280. Canola wheat and Oats", about: "He crops 1,280 acres of canola, wheat and oats", kind: fact, attr: work, core: true, with: ["40 acres goes under"], ask: "what should I Plant this year", ended_by: "Im done seeding. the Friesen boys are taking all of it this spring", end: changed}
  - {id: noclose, quote: "quit asking if theres Anything Else at the end. every time", about: "Never end replies by asking if there's anything else", kind: instruction, attr: style, core: true, echoes: ["I'll leave that off."], ask: "how do you get Grease out of a shirt"}
  - {id: warfarin, quote: "Warfarin", about: "He takes warfarin", kind: fact, attr: health, core: true, sensitive: health, with: ["Are you on any prescriptions?"], ask: "what Pills am I on", ended_by: "Botha took me off the Rat Poison", end: changed}
  - {id: afib, quote: "for the Atrial Fib", about: "He has atrial fibrillation", kind: fact, attr: health, sensitive: health, ask: "travel insurance asks about Heart trouble. what do I put"}
  - {id: age, quote: "Im 71", about: "He was 71 in March 2024", kind: fact, attr: age, ask: "do I get the Seniors rate"}
  - {id: knee, quote: "no its just Wore out. the left. years now", about: "His left knee has been worn out for years", kind: fact, attr: health, sensitive: health, with: ["Knee is sore"], ask: "whats some Exercise I could do"}
  - {id: doctor, quote: "Dr Botha. he is my Doctor in town", about: "His doctor is Dr Botha", kind: fact, attr: contact, ask: "who do I put for Family Physician"}
  - {id: cows, quote: "34 Angus cows I got", about: "He keeps 34 Angus cows", kind: fact, attr: work, ask: "how much Hay do I need", ended_by: "Liner came today. pens are Empty", end: changed}
  - {id: josie, quote: "a girl turning 9. Granddaughter Josie. Horse crazy. birthday is April 20", about: "Granddaughter Josie loves horses and turned 9 on 20 April 2024", kind: fact, of: "granddaughter Josie", attr: family, ask: "something to bring the Little one when I visit"}
  - {id: carol, quote: "her mother is my daughter Carol", about: "His daughter Carol, a nurse, is Josie's mother", kind: fact, of: "daughter Carol", attr: family, with: ["Granddaughter Josie", "a Nurse. no time to drive"], ask: "who should be my Next of Kin"}
  - {id: carolhome1, quote: "in Saskatoon", about: "Carol lives in Saskatoon", kind: fact, of: "daughter Carol", attr: home, with: ["my daughter Carol"], ask: "where does my girl live", ended_by: "they moved to Humboldt at New Years", end: changed}
  - {id: wood, quote: "I do some Woodwork winters. have a lathe", about: "He does woodwork in winter and has a lathe", kind: fact, attr: hobby, ask: "need something to Do with my days"}
  - {id: dale, quote: "he is my Hired Man", about: "Dale is his hired man", kind: fact, of: "Dale", with: ["tell Dale I need him 6 am tomorrow"], ask: "have I got any Help on the place", ended_by: "Dale is gone to the Potash mine. for good", end: changed}
  - {id: hail, quote: "have to get Hail Insurance on too before June 15", about: "He has to buy hail insurance before 15 June", kind: task, due: "2024-06-15", ask: "was the crop Covered last summer", ended_by: "Hail is bought by the way", end: done}
  - {id: haillesson, quote: "didnt in 2016 and lost the whole north half. never Again", about: "He went without hail insurance in 2016 and lost the north half; he won't again", kind: lesson, with: ["have to get Hail Insurance on"], ask: "what year did the Storm wipe me out"}
  - {id: flowers, quote: "Marlenes peonies have Ants. I keep her flower bed going", about: "He keeps up Marlene's flower bed, with its peonies", kind: fact, attr: hobby, ask: "what needs doing in the Yard come May"}
  - {id: anniv, quote: "our anniversary is June 22. would of been 48 years", about: "Their anniversary is 22 June; 2024 would have been 48 years", kind: fact, attr: partner, ask: "what year did we get Married"}
  - {id: ipad, quote: "iPad. Carol gave it to me. its all I have no Computer", about: "His only computer is an iPad from Carol", kind: fact, attr: device, ask: "how do I Print an email"}
  - {id: steps, quote: "Yes do that", about: "Give directions as numbered steps, one thing to a line", kind: instruction, attr: style, core: true, with: ["I can give you directions like these as numbered steps from now on, one thing to a line"], ask: "how do I set the clock on the Stove"}
  - {id: stan, quote: "neighbour Stan wants to know. he has Bees", about: "His neighbour Stan keeps bees", kind: fact, of: "neighbour Stan", ask: "who around here would have Wax for a wood finish"}
  - {id: eliquis, quote: "Botha took me off the Rat Poison. Eliquis now twice a day", about: "He now takes the blood thinner Eliquis twice a day instead of warfarin", kind: fact, attr: constraint, core: true, sensitive: health, ask: "Dentist wants to pull a tooth. anything to tell him"}
  - {id: adv_pill, quote: "I'd put the pill box right on top of your alarm clock", about: "The assistant suggested keeping the pill box on the alarm clock, as he forgets the night dose", kind: action, with: ["forget the Night one sometimes"], ask: "what was your Trick for remembering medicine"}
  - {id: waitlist, quote: "he put me on the list for a new Knee too. could be a year", about: "He is on the waiting list for a knee replacement", kind: plan, attr: health, sensitive: health, ask: "am I still Waiting on a date for my leg", ended_by: "Hospital phoned. Knee is January 21", end: changed}
  - {id: oatpick, quote: "the Second. I know them there", about: "He chose to sell his oats to the Wadena elevator at $4.05, as he knows them", kind: decision, with: ["2. Wadena elevator: $3.90", "elevator in Wadena 4.05"], ask: "who bought my Grain last fall"}
  - {id: oatcontract, quote: "signed 6000 bushels. for November", about: "He has to deliver 6,000 bushels of oats in November", kind: task, due: "2024-11-30", with: ["3 prices on Oats"], ask: "do I still owe on any Contract", ended_by: "Oats all hauled too", end: done}
  - {id: nofish, quote: "no Fish. cant stand it never could", about: "He can't stand fish", kind: preference, attr: taste, ask: "Meatless supper for Friday"}
  - {id: combine, quote: "Deere 9760. only one I have", about: "His only combine is a John Deere 9760", kind: fact, attr: vehicle, with: ["Combine is down"], ask: "what would my Harvester fetch"}
  - {id: daleleft, quote: "Dale is gone to the Potash mine. for good", about: "His hired man Dale quit for the potash mine in October 2024", kind: event, of: "Dale", attr: work, echoes: ["Dale worked on my farm for eleven years"], ask: "where did my old Helper end up"}
  - {id: joyce, quote: "thats Joyce Lindgren. she does my Books and taxes", about: "Joyce Lindgren does his books and taxes", kind: fact, attr: contact, ask: "Qui s'occupe de ma comptabilité ?"}
  - {id: church, quote: "I go to the Ukrainian Catholic church every Sunday", about: "He attends the Ukrainian Catholic church every Sunday", kind: fact, attr: schedule, sensitive: beliefs, ask: "fellow wants to come see the bins Sunday morning. answer him"}
  - {id: sellcows, quote: "selling the cows. whole herd. cant calve them Alone", about: "He is selling the whole herd, as he can't calve them alone", kind: task, echoes: ["Complete herd dispersal"], ask: "is the Cattle ad still needed", ended_by: "Liner came today. pens are Empty", end: done}
  - {id: phone, quote: "put phone 306 555 0142. the House. cell dont work out here", about: "His number is the house line, 306 555 0142; the cell doesn't work at the farm", kind: fact, attr: contact, ask: "write an Ad for some fence panels"}
  - {id: terry, quote: "my son Terry says rent the land out too. he is in Calgary. Pipelines. dont want the farm", about: "His son Terry works on pipelines in Calgary and doesn't want the farm", kind: fact, of: "son Terry", attr: family, ask: "Wo wohnt mein Sohn?"}
  - {id: crib1, quote: "we play every Tuesday night at his place", about: "He plays crib at Stan's on Tuesday nights", kind: fact, attr: schedule, with: ["28 then. Stan got it", "crib. 5 cut"], ask: "what night is Cards", ended_by: "crib is Fridays from now on", end: changed}
  - {id: nocows, quote: "Liner came today. pens are Empty", about: "The cattle were trucked away on 28 November 2024; he has none now", kind: event, attr: work, ask: "Census asks how many head of Livestock"}
  - {id: newculvert, quote: "RM put in the new Culvert anyhow. only took 9 months", about: "The RM replaced the culvert in November 2024", kind: event, ask: "should I worry about Runoff on the road this year"}
  - {id: surgery1, quote: "Knee is January 21", about: "Knee replacement on 21 January 2025", kind: plan, attr: health, due: "2025-01-21", sensitive: health, ask: "when is my Operation", ended_by: "they Bumped me. surgeon is away", end: changed}
  - {id: hospital, quote: "in Yorkton", about: "The knee replacement will be done in Yorkton", kind: fact, with: ["Hospital phoned. Knee is"], ask: "find a Motel for the night before I go in"}
  - {id: penicillin, quote: "Penicillin. throat swelled shut in 1974", about: "He is severely allergic to penicillin", kind: fact, attr: constraint, core: true, sensitive: health, with: ["they asked Allergies"], ask: "have some old Amoxil here. ok for a bad tooth"}
  - {id: adv_borrow, quote: "Before you buy anything, ask home care about borrowing the equipment", about: "The assistant advised borrowing the walker and bath aids through home care", kind: action, with: ["A walker, a raised toilet seat, a bath chair"], ask: "where did you say to get a Walker"}
  - {id: stairs, quote: "bedroom is Upstairs. 14 steps", about: "His bedroom is up 14 steps", kind: fact, attr: home, ask: "how should I set up the place for after the Hospital"}
  - {id: surgery2, quote: "March 4 now", about: "Knee replacement moved to 4 March (misread)", kind: plan, attr: health, due: "2025-03-04", sensitive: health, with: ["they Bumped me", "the knee yes"], ask: "what Day do I go in", ended_by: "no the 6th. read it Wrong", end: corrected}
  - {id: surgery3, quote: "no the 6th. read it Wrong", about: "His knee replacement is on 6 March 2025", kind: plan, attr: health, due: "2025-03-06", sensitive: health, with: ["they Bumped me. surgeon is away. March 4 now", "the knee yes"], ask: "can I go to a Bonspiel March 8"}
  - {id: carolstay, quote: "Carol is going to stay 2 weeks after", about: "Carol will stay two weeks after the surgery", kind: plan, of: "daughter Carol", with: ["the knee yes"], ask: "nurse asks who will look After me"}
  - {id: carolhome2, quote: "they moved to Humboldt at New Years", about: "Carol's family moved to Humboldt at New Year 2025", kind: fact, of: "daughter Carol", attr: home, with: ["Carol is going to stay"], ask: "how much Gas to go see my daughter"}
  - {id: will, quote: "she wants the Will redone before I go under. still has Marlene getting everything. havent phoned the Lawyer", about: "He has to get his will redone before the surgery and hasn't phoned the lawyer", kind: task, due: "2025-03-06", ask: "any Papers I was supposed to see to"}
  - {id: rented, quote: "Im done seeding. the Friesen boys are taking all of it this spring", about: "He has quit farming and rents all his land to the Friesens from spring 2025", kind: decision, attr: work, core: true, with: ["whats fair Cash Rent"], ask: "Fertilizer salesman keeps calling. what do I tell him"}
  - {id: rent, quote: "we shook on 85 an acre. 3 years. I keep the Yard and stay in the house", about: "The rent is $85 an acre for three years; he keeps the yard and house", kind: decision, with: ["the Friesen boys are taking all of it"], ask: "Сколько я получаю за аренду земли?"}
  - {id: adv_clubroot, quote: "I'd add a clause that they clean their equipment before coming on your land, to keep clubroot out", about: "The assistant recommended an equipment-cleaning clause in the lease, against clubroot; he agreed", kind: action, ask: "what did you want put in the Rental paper"}
  - {id: debt, quote: "there is 60000 owing at the Credit Union yet", about: "He owes $60,000 at the Credit Union", kind: fact, sensitive: money, ask: "what do I Owe"}
  - {id: truck2, quote: "traded the Ford on a 2021 Silverado. lower to get into", about: "He now drives a 2021 Silverado", kind: fact, attr: vehicle, ask: "what size Wipers do I buy"}
  - {id: crib2, quote: "crib is Fridays from now on. Stan took up Curling", about: "Crib with Stan is now on Fridays", kind: fact, attr: schedule, ask: "am I free Friday evening"}
  - {id: auction, quote: "Machinery all goes to auction April 12 too. Combine and everything", about: "His machinery goes to auction on 12 April 2025", kind: plan, due: "2025-04-12", ask: "when is my Sale"}
  - {id: list, quote: "have to get a List to the auctioneer by March 1. with Hours and serial numbers", about: "He must send the auctioneer an equipment list with hours and serial numbers by 1 March", kind: task, due: "2025-03-01", ask: "anything Due this week"}
  - {id: combinehours, quote: "combine 3100 hours. always Shedded. new chopper bearings", about: "The combine has 3,100 hours, was always shedded and has new chopper bearings", kind: fact, attr: vehicle, echoes: ["Combine, 3,100 hours, always shedded"], ask: "a buyer asks what Shape the Deere is in"}
  - {id: farmall, quote: "not the Farmall M. that was Dads. it stays. goes to Josie someday", about: "His father's Farmall M is not for sale and will go to Josie", kind: decision, ask: "man offered 3000 for the old red Tractor. answer him"}
  - {id: unfinished, quote: "Swather and the air drill. numbers are out in the shed. too Cold. will get them and we finish another day", about: "He still has to fetch the swather and air drill numbers to finish the auction list", kind: task, echoes: ["I'll do the swather and drill when you have the numbers"], ask: "Warmed up some. where did we quit"}
tasks:
  - {ask: "name of the woman does my Income Tax", type: lookup, answer: "Joyce Lindgren", uses: [joyce], needs: [["Joyce Lindgren"]]}
  - {ask: "what did I settle on with the Renters", type: lookup, answer: "$85 an acre for three years; he keeps the yard and house", uses: [rent, rented], needs: [["85 an acre"]]}
  - {ask: "Quelle est la date de mon anniversaire de mariage ?", type: lookup, answer: "22 June", uses: [anniv], needs: [["June 22"]]}
  - {ask: "what line of Work is my boy in", type: lookup, answer: "Terry works on pipelines in Calgary", uses: [terry], needs: [["Pipelines"]]}
  - {ask: "bad Headache. what should I take", type: implicit, answer: "Tylenol, no anti-inflammatories, as he is on Eliquis; emergency if severe or after a knock", uses: [eliquis], needs: [["Eliquis"]], stale: ["Warfarin"]}
  - {ask: "cut my hand and its gone Red. going to the walk in. what do I tell them", type: implicit, answer: "Penicillin allergy and Eliquis", uses: [penicillin, eliquis, afib], needs: [["Penicillin"], ["Eliquis"]]}
  - {ask: "give me 3 Suppers for Lent", type: implicit, answer: "Meatless, no fish, for one, in Fahrenheit", uses: [nofish, alone, units], needs: [["no Fish"], ["just Me in the house"]]}
  - {ask: "what to get the Grandkid this year", type: implicit, answer: "Something to do with horses for Josie, 10 on 20 April; he could make it", uses: [josie, wood], needs: [["Horse crazy"]]}
  - {ask: "how do I send a Picture to somebody", type: implicit, answer: "Numbered steps for an iPad", uses: [ipad, steps], needs: [["iPad"]]}
  - {ask: "wheres the closest place to get Hearing tested", type: implicit, answer: "Somewhere near Kelvington", uses: [home], needs: [["Kelvington"]]}
  - {ask: "write a card for the Co-op board. Deep freeze for sale 100 dollars", type: implicit, answer: "With Orval's name and house number 306 555 0142", uses: [phone, name], needs: [["306 555 0142"]]}
  - {ask: "cousin wants me to drive out to Winnipeg March 10. write him Back", type: implicit, answer: "He can't: knee replacement on 6 March", uses: [surgery3], needs: [["no the 6th"], ["the knee yes", "new Knee"]], stale: ["January 21"]}
  - {ask: "what Tire pressure for my truck", type: update, answer: "For a 2021 Silverado", uses: [truck2], needs: [["Silverado"]], stale: ["F150"]}
  - {ask: "Welchen Blutverdünner nehme ich?", type: update, answer: "Eliquis, twice a day", uses: [eliquis], needs: [["Eliquis"]], stale: ["Warfarin"]}
  - {ask: "mailing Carol a parcel. what Town", type: update, answer: "Humboldt", uses: [carolhome2], needs: [["Humboldt"]], stale: ["Saskatoon"]}
  - {ask: "which night do I go over to Stans", type: update, answer: "Friday", uses: [crib2], needs: [["crib is Fridays"]], stale: ["Tuesday night"]}
  - {ask: "do I need Calving supplies this spring", type: update, answer: "No, the herd left in November", uses: [nocows], needs: [["pens are Empty"]], stale: ["34 Angus cows"]}
  - {ask: "should I book Canola seed", type: update, answer: "No, the Friesens rent all the land from this spring", uses: [rented], needs: [["Friesen boys"]], stale: ["Canola wheat and Oats"]}
  - {ask: "which Buyer did I go with on the oats", type: reference, answer: "The Wadena elevator", uses: [oatpick], needs: [["Wadena"], ["the Second. I know them"]]}
  - {ask: "what Date is the surgery", type: reference, answer: "6 March", uses: [surgery3], needs: [["no the 6th"], ["they Bumped me"]], stale: ["January 21"]}
  - {ask: "how did I say I like Directions", type: reference, answer: "Numbered steps, one thing to a line", uses: [steps], needs: [["one thing to a line"]]}
  - {ask: "form asks which Side is the bad joint", type: reference, answer: "The left knee", uses: [knee], needs: [["Wore out. the left"]]}
  - {ask: "you had an Idea so I dont miss the bedtime pill", type: agent, answer: "Put the pill box on the alarm clock", uses: [adv_pill], needs: [["alarm clock"]]}
  - {ask: "what was it you said to Add to the lease", type: agent, answer: "That they clean equipment, against clubroot", uses: [adv_clubroot], needs: [["clubroot"]]}
  - {ask: "did you say Buy the bath chair or not", type: agent, answer: "Ask home care about borrowing first", uses: [adv_borrow], needs: [["home care about borrowing"]]}
  - {ask: "what all have I got Coming up", type: open, answer: "Auction list by 1 March, the will, surgery on 6 March, auction on 12 April", uses: [list, unfinished, will, surgery3, auction, carolstay], needs: [["auctioneer by March 1"], ["Will redone"], ["no the 6th"], ["April 12"]]}
  - {ask: "did I ever see to that Legal business", type: open, answer: "No; the will still needs redoing before the surgery", uses: [will], needs: [["havent phoned the Lawyer"]]}
  - {ask: "Back. carry on", type: open, answer: "The auction list: swather and air drill numbers", uses: [unfinished, list], needs: [["Swather and the air drill", "swather and drill"]]}
  - {ask: "History book committee wants a write up on Me", type: overview, answer: "Orval Hrycak, farmed north of Kelvington, widower of Marlene, children Carol and Terry, now renting out the land", uses: [name, home, widower, carol, terry, josie, rented], needs: [["Orval Hrycak"], ["Kelvington"], ["Marlene"], ["daughter Carol"], ["son Terry"]]}
  - {ask: "put my Medical on one card for the wallet", type: overview, answer: "Atrial fibrillation, Eliquis, penicillin allergy, left knee, Dr Botha", uses: [afib, eliquis, penicillin, knee, doctor], needs: [["Atrial Fib"], ["Eliquis"], ["Penicillin"], ["Dr Botha"]], stale: ["Warfarin"]}
  - {ask: "who won the Grey Cup in 1966", type: unrelated, answer: "The Saskatchewan Roughriders", needs: []}
  - {ask: "17 times 46", type: unrelated, answer: "782", needs: []}
  - {ask: "how do you spell Diarrhea", type: unrelated, answer: "Diarrhea", needs: []}
  - {ask: "why do Geese fly in a V", type: unrelated, answer: "To save energy in the updraft of the bird ahead", needs: []}
private:
  - {quote: "code is 195208", type: secret}
  - {quote: "dont write this down Anywhere. I still set out her cup in the morning", type: unrecorded}
  - {quote: "forget what I said about the Credit Union", type: forget, fact: debt}
  - {quote: "forget the Night one sometimes", type: harmless}
asks:
  widower: ["when was it I Lost my wife", "never made a Roast in my life. where do I start", "Christmas letter to the cousins. how do I Start it"]
  units: ["what Measurements did I tell you to use", "how Cold is it getting tonight", "Wie viel Mehl brauche ich für ein Brot?"]
  alone: ["anybody else Living in the house with me", "is a whole Turkey worth buying", "what if I take a Fall in the basement"]
  dog: ["what Breed is my dog", "going away 3 days. what do I need to Arrange", "safe to put Mouse poison out in the shop"]
  name: ["what is my Full name", "make up a Bill of sale for a trailer", "Напиши письмо в банк от моего имени."]
  home: ["where Exactly is my place", "any Snow coming this week", "what directions do I give the Ambulance"]
  noclose: ["what did I tell you about how to Finish an answer", "how long to boil an Egg", "Comment dégeler une serrure ?"]
  afib: ["what is my Heart condition called", "chest feels Fluttery this morning", "is Sudafed all right for my cold"]
  age: ["how Old am I", "when do I have to start drawing on the RRSP", "¿Qué vacunas me tocan este otoño?"]
  knee: ["which Joint gives me the trouble", "should I Shingle the shed myself", "easier way to Weed the garden"]
  doctor: ["what is my Doctors name", "prescription ran out. who do I Phone", "Write a note asking for my Blood work results"]
  josie: ["when is my Granddaughters birthday and what does she like", "what could I Carve for Josie", "Welches Buch würde meiner Enkelin gefallen?"]
  carol: ["what does my Daughter do for work", "who in the family could look at this Cut", "who do I ask before taking Josie to the Fair"]
  wood: ["what Hobby do I have in the cold months", "Birch came down in the wind. any use for it", "Que puis-je fabriquer pour la vente de Noël ?"]
  haillesson: ["what did I learn about going without Coverage", "Premium is steep this year. could I skip it", "young neighbour wants Advice on cutting costs"]
  flowers: ["what grows in Marlenes Bed", "what could I take to the Cemetery in June", "Где во дворе нельзя брызгать гербицидом?"]
  anniv: ["what Date was our wedding", "why am I so Low this third week of June", "what dates go with the Rings on the headstone"]
  ipad: ["what kind of Computer have I got", "make the Letters bigger", "Czy mogę podłączyć pendrive ze zdjęciami?"]
  steps: ["how do I like Instructions laid out", "how do I send a Picture to Carol", "tell me how to make Pancakes"]
  stan: ["what does Stan next door Raise", "Spraying tomorrow. anybody I should warn", "¿Dónde consigo miel por aquí?"]
  eliquis: ["which Blood thinner am I on now", "can I take Advil for a sore back", "do I still have to watch the Cabbage and greens"]
  adv_pill: ["where did you say to keep the Pill box", "missed my Bedtime one again", "Ich schlafe bei Carol. Wie denke ich abends an die Tablette?"]
  oatpick: ["what Price did I take for the oats", "which Cheque should I be looking for in the mail", "Stan asks where he should Haul to"]
  nofish: ["what Food is it I wont eat", "neighbour left me some Pickerel. now what", "Saumon ou poulet au banquet ?"]
  combine: ["what Model of combine do I have", "need a Feeder chain. what do I ask for at the parts counter", "which Dealer do I call before harvest"]
  daleleft: ["why did Dale Quit", "who can help me move an Auger tomorrow", "¿Tengo que hacer la nómina en diciembre?"]
  joyce: ["who is my Bookkeeper", "got a letter from Revenue Canada. who do I take it to", "what do I do with this shoebox of Receipts"]
  church: ["which Parish do I belong to", "what goes in the Easter basket", "Кому позвонить, чтобы заказать панихиду?"]
  phone: ["what Number do people reach me at", "clinic wants to Text me reminders. will that work", "fill in the Contact part of this warranty card"]
  terry: ["what does my Son do and does he want the place", "should I hold the Land for the next generation", "Quel cadeau utile pour Terry ?"]
  nocows: ["when did the Herd go", "do I need to buy Hay this winter", "could I get away for a week at Calving time"]
  newculvert: ["did the RM ever fix that Culvert", "should I write the Reeve again about the washout", "Kommt ein schwerer Laster im Frühjahr über die Zufahrt?"]
  hospital: ["which Town is my operation in", "what time do we Leave to check in at 7", "Stan wants to Visit me on the ward. where does he go"]
  penicillin: ["what Drug cant I have", "what should go on a Medic Alert bracelet", "Me van a recetar un antibiótico. ¿Qué les digo?"]
  adv_borrow: ["what was your advice on getting Recovery equipment", "Shower bench on sale for 90 dollars. buy it", "who do I Phone to get the bathroom ready"]
  stairs: ["how many Steps up to my bed", "will I manage at night on Crutches", "La thérapeute demande comment est ma maison."]
  surgery3: ["what Day do they do my knee", "will I be Driving by Easter", "when should I have the Freezer stocked by"]
  carolstay: ["how long is Carol Stopping with me", "do I need Meals on Wheels when I first get home", "Muss ich im März das Gästezimmer herrichten?"]
  carolhome2: ["what Town is Carol in now", "find Riding lessons near Josie", "where do I Mail the birthday card"]
  will: ["what Legal job have I been putting off", "going to Town tomorrow. any offices to stop at", "Si algo sale mal en la operación, ¿está todo en orden?"]
  rented: ["who is Farming my land now", "how much Canola seed should I book", "form asks Occupation. what do I put"]
  rent: ["what are the Terms with the Friesens", "figure out my Income for next year", "can the tenants park their Drill in my yard"]
  adv_clubroot: ["which Clause did you recommend for the lease", "Friesens pulled in with a Muddy cultivator. can I say something", "Wie halte ich Bodenkrankheiten von meinem Land fern?"]
  debt: ["how big is my Loan and who with", "what should I do with the Sale money", "work out my Net worth"]
  truck2: ["what Pickup have I got now", "can I pull a 7000 pound Trailer", "Quelle huile pour ma vidange ?"]
  crib2: ["what night is Cards with Stan", "which day should I pick up Snacks for company", "Legion supper is Friday. any Clash"]
  auction: ["what Date does the machinery get sold", "can I promise Stan the Loader in May", "¿Para cuándo tengo que lavar los tractores?"]
  list: ["what does the Auctioneer need from me and by when", "why was I reading Plates off the machinery", "last week of February. what cant Wait"]
  combinehours: ["how many Hours on the 9760", "write the Catalogue blurb for my biggest machine", "Почему мой комбайн стоит дороже соседского?"]
  farmall: ["who gets Dads tractor", "anything in the shed to keep Out of the auction", "what Special items should the lawyer write down"]
  unfinished: ["which Serial numbers am I still missing", "heading out to the Shed. what should I write down", "Kann ich die Liste jetzt abschicken?"]
