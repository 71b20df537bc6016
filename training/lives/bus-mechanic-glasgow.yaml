name: bus-mechanic-glasgow
setting: personal
language: en
now: "2025-11-18"
conversations:
  - at: "2025-02-03T21:14"
    turns:
      - user: "right what goes in a hospital bag"
      - user: "my partner aneta is due 14th march and shes just asked if ive packed mine. didnt know i had one"
      - assistant: "You do, and it's the one everybody forgets. For you:\n\n1. Two changes of clothes, light ones, as labour wards are very warm\n2. Toothbrush, deodorant and any tablets you take\n3. A long charging cable and a power bank\n4. Food that keeps: cereal bars, crisps, a big bottle of water\n5. Coins for the vending machine\n6. A pillow, because you may be sleeping in a chair\n\nIt also helps to pack her bag together, so you can find things when she asks. Is this your first?"
      - user: "aye"
      - user: "we're 3 up in a tenement in govanhill, no lift. should the pram just live in the car"
      - assistant: "That's what a lot of people do. Leave the frame in the boot and bring the carrycot upstairs so the mattress doesn't get damp. Avoid leaving it in the close, since it blocks the escape route and can go missing. A sling is handy for the stairs because it leaves you a hand for the banister."
      - user: "its a 2012 fiesta i drive, the boot barely takes the big shop"
      - assistant: "Then measure the boot opening before buying anything, and ask the shop to let you try the folded frame in the car. Frames with quick-release back wheels save a surprising amount of room."
  - at: "2025-02-09T13:02"
    turns:
      - user: "settle an argument. is the glasgow subway the oldest in the world"
      - assistant: "No, it's usually counted as third. London opened in 1863, Budapest in May 1896 and Glasgow in December 1896. It was originally hauled by a cable, wasn't electrified until 1935, and runs on an unusual four-foot gauge. It has also never been extended beyond its original fifteen stations."
      - user: "third. fuming"
      - assistant: "Third is still a medal, and you're ahead of Paris and New York."
      - user: "how come it never got any bigger"
      - assistant: "Mostly money, geology and its own oddness. The tunnels are only eleven feet across, so nothing standard fits and any extension would need either more miniature trains or a complete rebuild. The ground is a mix of clay, sandstone and old mine workings, which makes tunnelling unpredictable. And the city already had a huge tram system and one of the biggest suburban rail networks outside London, so there was always a cheaper way of reaching somewhere new. Plans for an East End loop have come up several times, most recently before the 2014 Commonwealth Games, and have been shelved each time."
  - at: "2025-02-18T06:20"
    turns:
      - user: "need an email to my gaffer about paternity leave"
      - user: "im a bus mechanic at clydeline, larkfield depot. gaffers called big tam but put mr rennie"
      - assistant: "Dear Mr Rennie,\n\nI am writing to formally notify you of my intention to avail myself of two weeks of paternity leave, commencing upon the birth of my child. I should be most grateful if you would advise me of any documentation required, and I will endeavour to ensure a smooth handover of outstanding work.\n\nYours sincerely,\n[Your name]"
      - user: "avail myself lol"
      - user: "any time you write something for me keep it plain, nae fancy words, folk know what i sound like"
      - user: "names fraser tolland"
      - assistant: "Hi Mr Rennie,\n\nJust confirming I'll be taking my two weeks' paternity leave from the day the baby arrives. I'll phone as soon as things start. Let me know if there's a form to fill in.\n\nThanks,\nFraser Tolland"
      - user: "thats the one"
  - at: "2025-02-26T14:40"
    turns:
      - user: "what can i batch for the freezer. im on permanent nightshift, 10 till 6, so ive got the afternoons"
      - assistant: "Go for things that reheat well and can be eaten with one hand:\n\n- Beef chilli, frozen flat in bags\n- Lentil and ham soup\n- Fish pie with prawns\n- Chicken and mushroom bake\n- Breakfast burritos wrapped in foil\n\nCool everything quickly, write the date on it, and use it within three months. Doubling whatever you're making for dinner is easier than one giant cooking day."
      - user: "no prawns, shellfish shuts my throat, i carry a pen for it"
      - user: "and mushrooms are boggin"
      - assistant: "Scrap both of those. Make a cottage pie and a chicken and leek bake instead. With a shellfish allergy, check the labels on fish stock, curry pastes and stir-fry sauces too, as shrimp paste and oyster sauce turn up in a lot of them."
      - user: "how much mince for 8 portions"
      - assistant: "About a kilo, or 750g if you bulk it out with carrots and a couple of handfuls of red lentils."
  - at: "2025-03-12T03:47"
    turns:
      - user: "SHES HERE"
      - user: "wee lassie, born 9th march, 7lb 2. maja"
      - user: "home now. nappy is dark green like old gear oil is that ok"
      - assistant: "Congratulations to you both! Yes, that's normal. The first ones are black and tarry, then they go green around day three and mustard yellow by about day five.\n\nPhone the midwife if it's still black by day four, if it's ever chalky white or has blood in it, or if she's having very few wet nappies. Get help straight away if she's floppy, hard to wake, or has a temperature of 38C or more."
      - user: "shes making noises like a slipping belt in her sleep"
      - assistant: "Newborns are noisy sleepers, and squeaks and snuffles that come and go are usual. What isn't usual is a grunt with every breath, the skin sucking in under her ribs, or any blue or grey colour around her lips. Any of those is a 999 call. If she's a good colour and feeding, she's most likely just loud."
      - user: "shes pink. ok. ive been up 31 hours"
      - assistant: "Then put her down on her back in her own cot and get some sleep yourself. Don't risk nodding off with her on the couch."
  - at: "2025-03-21T04:12"
    turns:
      - user: "cant move shes asleep on me"
      - user: "do a football commentary of a man trying to reach a biscuit"
      - assistant: "And it's Dad on the left wing of the sofa, he's spotted the custard cream in acres of space. He extends the arm. Lovely patience here. The fingertips are on the packet, but oh, there's a rustle! The referee stirs! One eye opens, she's having a long look at this, it could go to VAR... and she waves play on! He's got it! He's got it and he's dropped half of it on her head!"
      - user: "hahaha dont shes bouncing"
      - user: "im a thistle man, season ticket at firhill, so missing from 2 yards is realistic"
      - assistant: "Then the crumbs will be ruled offside and you'll lose the tea in the play-offs."
  - at: "2025-04-02T15:30"
    turns:
      - user: "my mum sandra wants to take the wean out in her car, does she need her own base for the seat"
      - assistant: "Not necessarily. Most infant carriers can also be fitted with the adult seat belt, following the blue guides on the shell. A base mainly makes it harder to fit wrongly. Keep it rear-facing, never put it in front of an active airbag, and take bulky coats off before tightening the harness. Would she be using it often?"
      - user: "shes only in rutherglen so a fair bit"
      - user: "also is the dog ok in the back with her. diesel, our greyhound, he just lies there"
      - assistant: "He should be restrained and kept apart from the baby, either behind a guard in the boot or in a harness clipped to a belt. Even a calm dog becomes thirty kilos of moving weight in a sudden stop. Have your mum practise the belt route a few times with the seat empty, and get a second base only if she finds it a struggle."
      - user: "sound"
  - at: "2025-04-10T02:05"
    turns:
      - user: "got an enviro in with no crank, just a click. 25v at the batteries. heads mince tonight what am i forgetting"
      - assistant: "Resting voltage doesn't tell you much, so test it under load:\n\n1. Watch battery voltage while someone keys it. A big collapse means a bad battery.\n2. Volt-drop the positive cable, including across the isolator.\n3. Volt-drop the earth side from starter body to battery negative.\n4. Check what's reaching the solenoid trigger.\n5. If all that's good, bar the engine over to make sure it's free, then suspect the starter."
      - user: "earth strap. green as anything"
      - assistant: "That would do it. Clean both faces back to bright metal when the new one goes on."
      - user: "aye i know that bit ta"
  - at: "2025-04-22T16:18"
    turns:
      - user: "doctor says maja has a cows milk allergy, thats what all the screaming was"
      - user: "shes been put on nutramigen and it smells like a wet dog. is it meant to"
      - assistant: "Unfortunately, yes. The milk protein in it is broken into tiny pieces so her body is less likely to react, and that makes it smell and taste bitter. It also looks thinner than ordinary formula, and greenish nappies are common. Young babies usually accept it within a few days. Symptoms can take two to four weeks to settle fully, so go back to the GP if she's no better by then or is refusing bottles."
      - user: "her room is 68 whats that"
      - user: "stupid thermometer off the internet. always give me temps in celsius btw, and weights in pounds and ounces for her, i cant picture kilos of baby"
      - assistant: "68F is 20C, which is at the top of the recommended 16 to 20C range. A vest, a sleepsuit and a light sleeping bag would be about right. Feel her chest or the back of her neck to check, as hands always run cool."
  - at: "2025-05-04T11:26"
    turns:
      - user: "my pals selling his bike can you fix his advert"
      - user: "\"I have owned this Bandit 600 for nine years and I keep it garaged at my house in Paisley. I am a retired postman and only ride on dry Sundays. Selling as I have a bad hip and I am moving to Spain. 1400 no timewasters\""
      - assistant: "Suzuki Bandit 600, £1,400\n\nOwned for nine years, always garaged and only ridden in the dry. A well looked-after bike, for sale because of a move abroad. Viewing in Paisley.\n\nHe should add the year, mileage, MOT date and any service history, since those are the first things people will message about. Daylight photos of both sides, the chain and the tyres will help too."
      - user: "he wants no timewasters left in"
      - assistant: "Put it at the end, then. It has never stopped a timewaster, but it's traditional."
  - at: "2025-05-10T05:31"
    turns:
      - user: "make up a bedtime story about a bus. long. she doesnt understand but it keeps me awake"
      - assistant: "Once there was a number 38 called Morag, who had been round the same streets so many times that she could do it with her headlights shut.\n\nOne night, when all the other buses were ticking themselves cool in the shed, Morag noticed a small red mitten on her back seat. Now, a bus knows her passengers, and she knew that this mitten belonged to a very small person who got on at the library and always waved at the bell. And she knew it was going to be a frosty morning.\n\nSo she let off her handbrake, very quietly, and rolled out past the sleeping watchman. She went down the hill and over the river, where the moon was having its bath. She stopped at every stop, because she couldn't help it. At the first a fox got on, with the exact fare. At the second, two pigeons, who said they were under five.\n\nThe fox sniffed the mitten and said, left at the chip shop. The pigeons flew ahead and said, the green door. And Morag knelt down at the kerb with a long, soft sigh, the way buses do, and the fox trotted up the path and posted the mitten through the letterbox.\n\nIn the morning the very small person had two warm hands. And nobody at the depot could ever explain the feathers."
      - user: "now you be morag and ill be the inspector"
      - user: "i am inspector mcgurk, i live in a castle in bearsden and i hate weans and foxes. explain these feathers"
      - assistant: "Feathers, Inspector? I expect a passenger had a burst anorak. I was here all night, you can ask the gritter. And if my engine is warm, it's only because I'm blushing at being spoken to by a man with such a well-polished clipboard."
      - user: "and the 11 extra miles on your clock"
      - assistant: "I toss and turn, Inspector. I have always been a restless sleeper. Now if you'll excuse me, I'm due out at six and I have a reputation for lateness to keep up."
      - user: "shes away. good work morag"
  - at: "2025-05-15T19:44"
    turns:
      - user: "need a bigger motor. 7 grand tops, pram plus a long dog"
      - assistant: "Three that fit the money:\n\n1. Skoda Octavia estate: huge boot, cheap parts, easy to work on.\n2. Citroen Berlingo: sliding doors and a low floor for the dog, but it drives like a van.\n3. Toyota Auris Touring Sports: very reliable hybrid, smaller boot, and many are ex-taxis.\n\nFor mostly town driving, petrol will save you grief with particulate filters and the low emission zone."
      - user: "first one. no being seen in a berlingo"
      - assistant: "Fair enough. Look for a manual, check for coolant loss around the water pump, and ask for proof of the timing belt. Lift the boot carpet and feel for damp as well."
      - user: "my brother callum has a leaf and wont shut up about it"
      - assistant: "They're cheap to run if you can charge at home. Relying on public chargers takes away most of the saving."
      - user: "aye naw"
  - at: "2025-05-29T14:09"
    turns:
      - user: "whats a good way to stay awake that isnt monster. im on 4 cans a shift"
      - assistant: "Four cans is over 600mg of caffeine, well above the usual 400mg daily guide, and the last one will be spoiling your sleep afterwards. Cut down by one can a week to avoid headaches. Have your caffeine early in the shift, eat small amounts instead of one heavy meal, keep the lights bright, and take a twenty-minute nap on your break if you can. I can put the main point on the first line of my answers from now on, if you're usually reading these half asleep?"
      - user: "aye do that"
      - assistant: "Will do. Main point: drop one can a week and have none in the last four hours."
      - user: "also i need to get a will done now theres a wean, me and aneta arent married. keep putting it off"
      - assistant: "It's worth doing soon, because in Scotland an unmarried partner doesn't automatically inherit anything. A solicitor can draw up a simple pair of wills and name a guardian at the same time. Some unions offer this free to members."
      - user: "im in unite so ill ask"
  - at: "2025-06-08T17:51"
    turns:
      - user: "fiestas away. picked up a 2016 octavia estate yesterday, grey, 1.4 petrol"
      - user: "how do i get the last guys phone off the bluetooth"
      - assistant: "Delete it from the paired devices list. With the ignition on, press Phone, tap the settings cog, choose Bluetooth, then Paired devices, and tap the bin beside his name. A factory reset under Setup clears everything in one go, including any saved addresses."
      - user: "done. he had it named BIG DADDY"
      - user: "mines a samsung a54 will it do the android auto"
      - assistant: "The phone will, with a cable. The car needs SmartLink activated, so press Menu and see whether it's listed. If it asks for an activation key, a dealer can switch it on for a fee."
  - at: "2025-06-17T03:22"
    turns:
      - user: "if i won the euromillions and bought an island could i make my own road laws"
      - assistant: "Not really, as the island would still be part of Scotland. On truly private roads with no public access, a lot of traffic law doesn't apply, so you could set your own speed limits. But Scottish access rights let people walk over most land, and you'd still be liable if you flattened one of them."
      - user: "say i live on gigha and own 12 routemasters. do they need mots"
      - assistant: "In this fantasy you're mostly in luck. Vehicles over forty years old are generally exempt if they haven't been substantially changed, although buses used commercially are treated differently. They'd still have to be roadworthy. Your real problem is that Gigha has about six miles of road, so you'd have a bus every half mile."
      - user: "best service in scotland"
  - at: "2025-06-27T12:35"
    turns:
      - user: "how do you get a baby passport"
      - user: "we fly to gdansk 8th august to see anetas folks and ive no applied for majas yet"
      - assistant: "Apply online today, as it usually takes about three weeks but can run longer. You'll need:\n\n1. Her full birth certificate\n2. Details of your own passport\n3. A digital photo, taken from above while she lies on a plain pale sheet\n4. Someone in a recognised profession who has known you for two years to confirm her identity\n\nUnder-ones don't need to have their eyes open in the photo."
      - user: "her mum and dad have no english at all so ive been doing polish on duolingo. so far i can say the horse eats bread"
      - assistant: "Learn 'dziękuję, już nie mogę' next, which means 'thanks, I can't eat any more'. It won't work, but they'll love that you tried. 'Było pyszne' means it was delicious, and that one will get you a third helping."
  - at: "2025-07-09T20:03"
    turns:
      - user: "how do you reset your body clock"
      - user: "tams finally put me on days, 6 till 2 from monday. 5 years a vampire"
      - assistant: "Use morning light and a fixed getting-up time. After your last night, sleep only three or four hours, get outside, and stay up until about nine. Then get up at the same early hour every day, including the weekend. Eat breakfast even if you don't fancy it and keep caffeine to before noon. Expect a week or two of feeling jet-lagged."
      - user: "caffeine wont be a bother, chucked the cans completely, its just tea now. milk and 2"
      - assistant: "That'll make the switch far easier. Blackout blinds are still worth keeping, as it's light until after ten at this time of year."
      - user: "blind goes up and the wean goes up with it"
      - assistant: "Then you already own the most reliable alarm clock there is."
  - at: "2025-07-21T18:27"
    turns:
      - user: "wee burgundy book came. well blue. she looks like a bouncer in the photo"
      - user: "can you take formula through airport security"
      - assistant: "Yes, baby milk and sterilised water are exempt from the liquid limits when the baby is with you. Take it out at the scanner, as it may be checked separately. If it's a prescription formula, carry the whole trip's supply in hand luggage with the pharmacy label on, since it may not be easy to replace abroad."
      - user: "good shout"
      - user: "callums minding the dog, write him a note. fed 7 and 5, no off the lead ever, keysafe is 6194"
      - assistant: "Callum, thanks for this. Feed him at 7am and 5pm. Never let him off the lead, because you won't catch him. Keys are in the keysafe, code 6194. Phone me if you're stuck."
  - at: "2025-07-30T13:15"
    turns:
      - user: "140 ft lb in nm"
      - assistant: "190 Nm, or 189.8 to be exact."
      - user: "and 85"
      - assistant: "115 Nm. Multiply by 1.356 for any others."
      - user: "wifis down in the bothy so im stood in the yard in the rain for this"
      - assistant: "For next time, adding a third gets you close enough for a rough check, though use the exact figure for anything you're torquing."
  - at: "2025-08-19T19:38"
    turns:
      - user: "back from poland half a stone heavier"
      - user: "her dad fried these wild mushrooms he picked himself and i take it all back, cant get enough of them now"
      - user: "what are kurki and where do i get them"
      - assistant: "They're chanterelles, and they're in season in Scotland right now. Try a good greengrocer or a farmers' market, or look for frozen ones in a Polish shop. Fry them hot in butter until the water cooks off, then add onion and dill. Don't pick your own without someone experienced, because some look-alikes are seriously poisonous."
      - user: "her dad marek was a welder in the shipyard 35 year. we just pointed at engines all week, best pal ive ever had"
      - assistant: "That sounds like a complete conversation to me. Send him a photo of your first attempt at the kurki and you'll get a full inspection report by return."
  - at: "2025-08-28T21:10"
    turns:
      - user: "how does a home report work. been looking at houses"
      - assistant: "It's a pack the seller must provide, and the survey is the part to read first. Each part of the house gets a score: 1 is fine, 2 needs attention at some point, and 3 is urgent. It also includes a valuation, an energy report and a questionnaire. Lenders go by the valuation, so anything you offer above it has to come from your own savings."
      - user: "weve 19 grand saved for the deposit and thats the lot"
      - assistant: "Then keep about three thousand back for legal fees, tax and moving, and favour fixed-price listings so you aren't drawn into bidding over the valuation. Get a mortgage agreement in principle before you view anything."
      - user: "she goes back to work in january so that helps. shes a dental nurse"
      - assistant: "It does. Most lenders will count her full salary if her employer confirms the return date in writing, though they'll also take childcare costs into account."
      - user: "between us i had a wee greet in the car park the day with the stress of it all. dont save that anywhere"
      - assistant: "Understood. A new baby and house hunting on broken sleep is a lot for anybody. If it starts being most days, tell your GP or the health visitor, as they're there for dads as well."
  - at: "2025-09-02T12:14"
    turns:
      - user: "one of the drivers is asking me about a parking charge from a retail park, 100 quid, overstayed 20 mins. does he have to pay"
      - assistant: "He shouldn't just bin it, but he has a decent chance of getting it cancelled. A private charge is an invoice for breach of contract and isn't a fine, although firms can and sometimes do go to court over them.\n\nIn order of what works best:\n\n1. Go into the shop he used, with a receipt or a bank statement, and ask the manager to cancel it. This is by far the quickest route.\n2. Photograph the signs, particularly the one at the entrance. If they're missing, tiny or unlit, that's a ground for appeal.\n3. Check the times. Cameras record entry and exit, and there should be a grace period of at least ten minutes at the end.\n4. Appeal in writing to the operator within the deadline on the letter, and keep a copy.\n5. If that's refused, ask whether an independent appeal is available.\n\nThe rules on whether the registered keeper can be made to pay differ between Scotland and England and have been under review, so he should check the current position with Citizens Advice before he says who was driving. If actual court papers ever arrive, he must answer them."
      - user: "he says he was in the carpet shop and bought nothing"
      - assistant: "It's still worth asking them, especially if he got a quote or took samples home. Shops don't like their customers being charged for browsing, and a manager can often cancel it with one email. He should mention that he's still deciding on the carpet."
      - user: "he says he was actually asleep in the car"
      - assistant: "Then his case has weakened somewhat. If the signs are clear, paying the reduced rate within fourteen days is probably the cheapest way out, and he can think of it as a very basic hotel."
  - at: "2025-09-06T10:48"
    turns:
      - user: "first foods. go"
      - assistant: "Start with plain soft vegetables once a day, when she can sit up and hold her head steady. Broccoli, carrot, parsnip and potato all work, either mashed or in finger-sized sticks. Then add porridge or yoghurt, lentils, meat and well-cooked egg. Avoid honey, salt, whole nuts and whole grapes. Gagging is noisy and normal, while choking is quiet, so always stay with her."
      - user: "no yoghurt, she cant have dairy"
      - user: "and shes on neocate now, the first stuff stopped agreeing with her"
      - assistant: "Leave out yoghurt, cheese and butter, then, and check labels for milk, whey and casein. You can mix her own formula into porridge or mash. Introduce other allergens such as egg one at a time, early in the day, and ask for a dietitian's advice if she hasn't been referred."
      - user: "shes got the dietitian on 4th nov"
      - assistant: "Good. Keep a note of what she eats and any reactions until then, and bring it with you."
  - at: "2025-09-14T22:01"
    turns:
      - user: "pub quiz practice, give me 3 hard ones"
      - assistant: "1. What is the only natural body of water in Scotland commonly called a lake?\n2. Which element has the symbol W?\n3. In which city was the first official international football match played?"
      - user: "menteith"
      - user: "tungsten"
      - user: "london?"
      - assistant: "Two out of three. The match was in Glasgow, at Hamilton Crescent in 1872, and Scotland and England drew 0-0 on a cricket ground."
      - user: "forget i said london, thats embarrassing"
      - assistant: "It stays between us. Get it right on the night and act as if you've always known."
      - user: "5 more, music and telly"
      - assistant: "1. Which band took their name from a Steely Dan song and had a hit with Dignity?\n2. What is the name of the pub in Still Game?\n3. Who is the only artist to have sung three James Bond title songs?\n4. Which instrument has 47 strings and seven pedals?\n5. In Only Fools and Horses, what does Trigger always call Rodney?\n\nNo looking anything up, and I'll take surnames."
      - user: "deacon blue, clansman, bassey, piano, dave"
      - assistant: "Four out of five. Number four is the concert harp. A piano has over two hundred strings and only two or three pedals. That's a respectable round, and the harp one comes up often enough to be worth keeping in your back pocket."
  - at: "2025-09-23T15:12"
    turns:
      - user: "work are putting me through the high voltage ticket for the electric buses, imi level 3"
      - user: "exams on 12th nov. no wait 13th"
      - user: "no sat a test since i was 19 how do i study"
      - assistant: "Do twenty minutes a day of testing yourself instead of rereading. I'd split it like this:\n\n- Weeks 1-2: hazards, PPE and the regulations\n- Weeks 3-4: safe isolation, until you can say it in your sleep\n- Weeks 5-6: batteries, inverters and insulation testing\n- Last week: mock papers only\n\nWrite questions on cards and keep the ones you get wrong at the front."
      - user: "im dyslexic so cards are murder"
      - assistant: "Then use voice notes: record a question, leave a gap, record the answer, and play them on the way to work. Also ask the training centre for 25% extra time and a reader, and do it now because they have to arrange it ahead."
      - user: "didnt know you could. will do"
  - at: "2025-09-30T18:55"
    turns:
      - user: "OFFER ACCEPTED"
      - user: "what does concluding missives mean"
      - assistant: "It's the point where the deal becomes legally binding. Your solicitor and the seller's swap formal letters agreeing the price, the entry date and what's included. Until those are concluded, either side can walk away. Yours will usually wait for the written mortgage offer first, so don't take out any new credit in the meantime. And congratulations!"
      - user: "keys 24th october all being well"
      - user: "solicitor is mrs bhatti at kerr and lowe, is it normal that she talks like a speak your weight machine"
      - assistant: "Entirely normal. Ask her for a written breakdown of the fees and the date she needs your money by, and never act on bank details sent by email without phoning her office to check."
      - user: "callums just moved to stirling so there goes my free labour"
      - assistant: "Stirling is only forty minutes away. A roll and sausage has brought brothers further than that."
  - at: "2025-10-07T12:20"
    turns:
      - user: "apprentice asked me how a turbo works and i made a hash of it. say it simple"
      - assistant: "It uses the exhaust to blow more air into the engine. Picture two fans on one shaft. Exhaust gas on its way out spins the first fan, which turns the second, and the second one packs fresh air into the cylinders. More air lets you burn more fuel, so you get more power from the same size of engine. Squeezing air heats it up, which is why it goes through an intercooler on the way."
      - user: "and wastegate"
      - assistant: "A pressure relief. When there's enough boost, it opens and lets some exhaust go around the first fan so that things don't spin any faster."
      - user: "he says what if you put a turbo on the turbo"
      - assistant: "That's compound turbocharging, and it's real. Keep an eye on that one."
  - at: "2025-10-12T16:41"
    turns:
      - user: "how do i word cancelling something without them trying to talk me out of it"
      - user: "ive given up my seat at firhill, been to 2 games since she was born. still a jag obviously. its the supporters lotto direct debit next"
      - assistant: "Say it once and give no reason: \"Hi, please cancel my lotto membership from today and confirm by reply. Thanks.\" Then cancel the direct debit in your banking app as well."
      - user: "ta"
      - user: "saturdays is baby swimming now anyway, half 9 at the gorbals baths, thats my job with her"
      - assistant: "You'll see more goals there. Take two towels for her and get yourself dressed last."
      - user: "and i told my mum id do her front brakes before her mot on 28th nov. how long do discs take to come if i order online"
      - assistant: "Usually two or three working days, and a local motor factor can often do the same day. Order by registration and check the disc diameter, as many models came with two sizes."
  - at: "2025-10-26T20:16"
    turns:
      - user: "were in. cambuslang, end terrace, an actual garden. never carrying a pram up a stair again"
      - user: "boiler says F22"
      - assistant: "On a Vaillant, that means low water pressure, and you can fix it yourself. With the boiler cold, find the two filling taps underneath, open them slowly until the gauge reads about 1.2 bar, then close both and reset it. If it drops again within a few days there's a leak somewhere. Anything behind the casing needs a Gas Safe engineer."
      - user: "aye its a vaillant ecotec. thats it firing"
      - user: "who do i need to tell about the address"
      - assistant: "Start with the council, the DVLA and your car insurer. The DVLA needs both the licence and the logbook changed. After that: bank, work, GP, health visitor, child benefit, the vet and microchip company if you have a pet, and the electoral roll. Take photos of the meters tonight."
      - user: "done most of them on friday. still got the dvla to do"
      - assistant: "Both parts are free on gov.uk and take about five minutes each. Have the logbook's reference number handy."
  - at: "2025-11-01T09:33"
    turns:
      - user: "guiser came to the door last night and told a joke i didnt get"
      - user: "why did the skeleton not go to the party"
      - assistant: "Because he had no body to go with."
      - user: "oh ffs"
      - user: "i gave him a satsuma and stared at him"
      - assistant: "He earned more than that. Guising has always required a turn, whether a song, a poem or a joke, which is what separates it from trick-or-treating. It goes back centuries, to children disguising themselves so that wandering spirits would take them for their own."
      - user: "and why was it turnips we carved. my wrists still remember"
      - assistant: "Because that's what was lying about in late October. Lanterns were carved from turnips in Scotland and Ireland long before anyone there had seen a pumpkin, and set by the door to keep spirits off. Emigrants took the custom to America, found a vegetable that was already hollow, and understandably never looked back.\n\nIf you ever want to do one again:\n\n1. Pick the biggest, roundest one in the shop and slice the base flat.\n2. Cut the lid off with a heavy knife.\n3. Drill a cluster of holes into the flesh with a spade bit.\n4. Scrape out what's left with a strong spoon.\n\nUse a real candle if you want the authentic smell of scorched neep."
  - at: "2025-11-05T17:58"
    turns:
      - user: "seen the dietitian yesterday. no milk ladder till maja turns one, and shes 18lb 4 now"
      - user: "which oat milk is ok for cooking for her"
      - assistant: "Any unsweetened one with added calcium, and ideally iodine. Organic versions usually aren't fortified, so check the carton. It's fine in porridge and sauces but shouldn't replace her formula as a drink. Avoid rice milk altogether until she's five."
      - user: "k"
      - user: "dogs shaking like a leaf with the fireworks, hes the same every year"
      - assistant: "Close the curtains, put the telly on and give him a covered den he can choose to go into. It's fine to comfort him. For Hogmanay, I'd see the vet in early December about Sileo gel, which is made for noise fear in dogs."
      - user: "hes in the bath. thats his den apparently"
  - at: "2025-11-10T19:25"
    turns:
      - user: "nursery for january, which would you go for. wee acorns is 58 a day and 5 mins away, treetops is 52 but other side of the motorway"
      - assistant: "The nearer one, if you liked them equally. Six pounds a day disappears quickly in fuel and stress at pick-up time. Read both Care Inspectorate reports, and ask how they handle allergies at mealtimes and whether you pay for bank holidays. Tax-Free Childcare will also knock a fifth off, up to a limit."
      - user: "aye going with the near one. mon to wed, my mums doing thursdays"
      - user: "oh and the 19 grand i told you about a while back, wipe that, aneta doesnt like me telling the computer our money"
      - assistant: "Understood, I won't use that figure. For the nursery, ask for a few short settling-in visits before the start date."
  - at: "2025-11-14T16:07"
    turns:
      - user: "passed the high voltage!! 86 percent"
      - user: "theyre shifting me to the caledonia depot from monday, thats where all the electrics are. same hours"
      - assistant: "That's a great mark, well done. Is there more money with it?"
      - user: "meant to be. new gaffer is a woman called lorraine mcphee, seems brand new"
      - user: "whats a decent takeaway to celebrate thats no a chinese"
      - assistant: "A curry is the obvious one: pakora to start, then a lamb bhuna or a chicken chasni, which Glasgow claims as its own. Otherwise a proper wood-fired pizza. Ask about any allergies when you phone, as shared fryers are common."
      - user: "chasni it is"
  - at: "2025-11-16T21:49"
    turns:
      - user: "ok dont laugh"
      - user: "im going to propose on christmas eve, and i want to write to her dad first in polish to ask him"
      - assistant: "Not laughing, he'll treasure it. Let's get the English right first and translate afterwards. A start:\n\n\"Dear Marek, my Polish is bad, so I am writing this down. I love your daughter and I want to ask her to marry me. It would mean a lot to have your blessing.\"\n\nDo you want to add something of your own in the middle?"
      - user: "aye something about his shed and how he made me feel like family"
      - user: "shes up. hang on"
      - user: "teeth. this is gonny be a while, will finish the letter another night"
      - assistant: "Go and see to her. The opening is done, so what's left is the shed paragraph and then the Polish translation."
facts:
  - {id: partner, quote: "my partner aneta", about: "His partner is Aneta", kind: fact, attr: partner, core: true, ask: "write a valentines card for the missus"}
  - {id: due, quote: "aneta is due 14th march", about: "Aneta's baby is due on 14 March 2025", kind: plan, of: "partner Aneta", due: "2025-03-14", ask: "has the baby arrived yet", ended_by: "wee lassie, born 9th march", end: done}
  - {id: first, quote: "aye do that", about: "Wants the main point on the first line of every answer", kind: instruction, attr: style, core: true, with: ["I can put the main point on the first line of my answers from now on"], ask: "explain fixed vs tracker mortgages"}
  - {id: home1, quote: "we're 3 up in a tenement in govanhill, no lift", about: "Lives in a third-floor tenement flat in Govanhill with no lift", kind: fact, attr: home, core: true, ask: "where do i stay these days", ended_by: "were in. cambuslang, end terrace", end: changed}
  - {id: car1, quote: "its a 2012 fiesta i drive", about: "Drives a 2012 Ford Fiesta", kind: fact, attr: vehicle, ask: "what size wipers do i need", ended_by: "fiestas away", end: changed}
  - {id: job, quote: "im a bus mechanic at clydeline", about: "Is a bus mechanic at Clydeline", kind: fact, attr: work, core: true, ask: "¿en qué trabajo y para qué empresa?"}
  - {id: depot1, quote: "larkfield depot", about: "Works at the Larkfield depot", kind: fact, attr: work, with: ["im a bus mechanic at clydeline"], ask: "which garage am i based at", ended_by: "theyre shifting me to the caledonia depot from monday", end: changed}
  - {id: boss1, quote: "gaffers called big tam but put mr rennie", about: "His boss is Tam Rennie, known as Big Tam", kind: fact, attr: work, of: "boss Tam Rennie", ask: "text my boss that im running late", ended_by: "new gaffer is a woman called lorraine mcphee", end: changed}
  - {id: plain, quote: "any time you write something for me keep it plain, nae fancy words", about: "Anything drafted for him must be in plain words", kind: instruction, attr: style, core: true, ask: "do me a complaint to the council about the bins"}
  - {id: name, quote: "names fraser tolland", about: "His name is Fraser Tolland", kind: fact, attr: name, core: true, echoes: ["Thanks,\nFraser Tolland"], ask: "make me an email signature"}
  - {id: nights, quote: "im on permanent nightshift, 10 till 6", about: "Works permanent nights, 10pm to 6am", kind: fact, attr: schedule, ask: "what hours do i work", ended_by: "tams finally put me on days, 6 till 2 from monday", end: changed}
  - {id: shellfish, quote: "shellfish shuts my throat, i carry a pen for it", about: "Has a severe shellfish allergy and carries an adrenaline pen", kind: preference, attr: constraint, core: true, sensitive: health, echoes: ["With a shellfish allergy"], ask: "pick me something off a thai menu"}
  - {id: mush1, quote: "mushrooms are boggin", about: "Dislikes mushrooms", kind: preference, attr: taste, ask: "choose my pizza toppings", ended_by: "i take it all back, cant get enough of them now", end: changed}
  - {id: maja, quote: "wee lassie, born 9th march, 7lb 2. maja", about: "His daughter Maja was born on 9 March 2025, weighing 7lb 2oz", kind: event, attr: family, core: true, of: "daughter Maja", ask: "what toys suit my daughters age"}
  - {id: thistle, quote: "im a thistle man", about: "Supports Partick Thistle", kind: preference, attr: hobby, echoes: ["still a jag obviously"], ask: "quelle équipe de foot est-ce que je supporte ?"}
  - {id: ticket, quote: "season ticket at firhill", about: "Has a season ticket at Firhill", kind: fact, attr: hobby, ask: "do i need to pay at the gate for the next home game", ended_by: "ive given up my seat at firhill", end: changed}
  - {id: mum, quote: "my mum sandra", about: "His mother is Sandra", kind: fact, attr: family, of: "mum Sandra", ask: "whats my maws first name"}
  - {id: mumhome, quote: "shes only in rutherglen", about: "His mother lives in Rutherglen", kind: fact, attr: home, of: "mum Sandra", with: ["my mum sandra wants to take the wean out"], ask: "find a florist near my mothers"}
  - {id: dog, quote: "diesel, our greyhound", about: "Has a greyhound called Diesel", kind: fact, attr: pet, core: true, ask: "what kind of winter coat should i get the dug"}
  - {id: cmpa, quote: "doctor says maja has a cows milk allergy", about: "Maja has a cow's milk allergy", kind: preference, attr: constraint, of: "daughter Maja", core: true, sensitive: health, echoes: ["no yoghurt, she cant have dairy"], ask: "can the wean have a bit of my ice cream"}
  - {id: formula1, quote: "shes been put on nutramigen", about: "Maja is on Nutramigen formula", kind: fact, attr: diet, of: "daughter Maja", sensitive: health, with: ["doctor says maja has a cows milk allergy"], ask: "what goes in her bottles", ended_by: "shes on neocate now, the first stuff stopped agreeing with her", end: changed}
  - {id: units, quote: "always give me temps in celsius btw, and weights in pounds and ounces for her", about: "Wants temperatures in Celsius and the baby's weights in pounds and ounces", kind: instruction, attr: style, core: true, ask: "how warm should a baby bath be"}
  - {id: carpick, quote: "first one. no being seen in a berlingo", about: "Decided to look for a Skoda Octavia estate as the bigger car", kind: decision, attr: vehicle, with: ["1. Skoda Octavia estate", "need a bigger motor"], ask: "am i still car shopping", ended_by: "picked up a 2016 octavia estate yesterday", end: done}
  - {id: callum, quote: "my brother callum has a leaf", about: "His brother Callum drives a Nissan Leaf", kind: fact, attr: vehicle, of: "brother Callum", ask: "who in the family has an electric car"}
  - {id: cans, quote: "im on 4 cans a shift", about: "Drinks four cans of Monster a shift", kind: fact, attr: diet, with: ["whats a good way to stay awake that isnt monster"], ask: "how much caffeine am i taking in", ended_by: "chucked the cans completely", end: changed}
  - {id: will, quote: "i need to get a will done now theres a wean, me and aneta arent married", about: "Needs to make a will, as he and Aneta are unmarried with a child", kind: task, ask: "what legal stuff have i been dodging"}
  - {id: union, quote: "im in unite", about: "Is a member of the Unite union", kind: fact, attr: work, sensitive: beliefs, ask: "who can come with me to a disciplinary"}
  - {id: car2, quote: "picked up a 2016 octavia estate yesterday, grey, 1.4 petrol", about: "Drives a grey 2016 Skoda Octavia estate, 1.4 petrol, bought in June 2025", kind: fact, attr: vehicle, ask: "what roof bars will fit my motor"}
  - {id: phone, quote: "mines a samsung a54", about: "His phone is a Samsung A54", kind: fact, attr: device, ask: "how do i record my screen"}
  - {id: gdansk, quote: "we fly to gdansk 8th august to see anetas folks", about: "Flying to Gdansk on 8 August 2025 to see Aneta's parents", kind: plan, due: "2025-08-08", ask: "any trips abroad booked", ended_by: "back from poland half a stone heavier", end: done}
  - {id: passport, quote: "ive no applied for majas yet", about: "Has to apply for Maja's passport", kind: task, with: ["how do you get a baby passport"], ask: "has the wean got travel documents", ended_by: "wee burgundy book came", end: done}
  - {id: noenglish, quote: "her mum and dad have no english at all", about: "Aneta's parents speak no English", kind: fact, attr: language, of: "Aneta's parents", with: ["to see anetas folks"], ask: "write a christmas card to the in laws"}
  - {id: polish, quote: "ive been doing polish on duolingo", about: "Is learning Polish on Duolingo, at beginner level", kind: fact, attr: language, ask: "Welche Sprache lerne ich gerade?"}
  - {id: days, quote: "tams finally put me on days, 6 till 2 from monday", about: "Works day shift, 6am to 2pm, since July 2025", kind: fact, attr: schedule, core: true, ask: "when should i book a haircut on a weekday"}
  - {id: tea, quote: "chucked the cans completely, its just tea now. milk and 2", about: "Gave up energy drinks and drinks only tea, with milk and two sugars", kind: preference, attr: taste, ask: "apprentice is doing a drinks run whats my order"}
  - {id: mush2, quote: "her dad fried these wild mushrooms he picked himself and i take it all back, cant get enough of them now", about: "Now loves mushrooms", kind: preference, attr: taste, ask: "what should i put in an omelette"}
  - {id: marek, quote: "her dad marek was a welder in the shipyard 35 year", about: "Aneta's father Marek was a shipyard welder for 35 years", kind: fact, attr: family, of: "Aneta's father Marek", ask: "present ideas for anetas old man"}
  - {id: savings, quote: "weve 19 grand saved for the deposit and thats the lot", about: "They had 19,000 pounds saved for a house deposit", kind: fact, sensitive: money, ask: "how much had we put by"}
  - {id: anetajob, quote: "she goes back to work in january so that helps. shes a dental nurse", about: "Aneta is a dental nurse and returns to work in January 2026", kind: fact, attr: work, of: "partner Aneta", ask: "when does her mat leave finish"}
  - {id: formula2, quote: "shes on neocate now, the first stuff stopped agreeing with her", about: "Maja is now on Neocate formula", kind: fact, attr: diet, of: "daughter Maja", sensitive: health, ask: "write a repeat prescription request for the weans milk"}
  - {id: dietitian, quote: "shes got the dietitian on 4th nov", about: "Maja sees the dietitian on 4 November 2025", kind: plan, of: "daughter Maja", due: "2025-11-04", sensitive: health, ask: "any clinic appointments due for the wean", ended_by: "seen the dietitian yesterday", end: done}
  - {id: hv, quote: "work are putting me through the high voltage ticket for the electric buses, imi level 3", about: "Is studying for the IMI level 3 high-voltage qualification", kind: fact, attr: study, ask: "am i qualified to work on evs", ended_by: "passed the high voltage!! 86 percent", end: done}
  - {id: exam1, quote: "exams on 12th nov", about: "Said the exam was on 12 November, a slip", kind: plan, due: "2025-11-12", ask: "what date was my test", ended_by: "no wait 13th", end: corrected}
  - {id: exam2, quote: "no wait 13th", about: "The high-voltage exam is on 13 November 2025", kind: plan, due: "2025-11-13", with: ["exams on 12th nov", "the high voltage ticket for the electric buses"], ask: "have i still got an assessment to sit", ended_by: "passed the high voltage!! 86 percent", end: done}
  - {id: dyslexia, quote: "im dyslexic so cards are murder", about: "Is dyslexic and finds flash cards hard", kind: fact, attr: health, sensitive: health, ask: "best way for me to learn a speech"}
  - {id: studytip, quote: "Then use voice notes: record a question, leave a gap, record the answer, and play them on the way to work. Also ask the training centre for 25% extra time and a reader", about: "The assistant recommended revising by voice notes and asking for 25% extra time and a reader", kind: action, of: assistant, with: ["didnt know you could. will do"], ask: "what exam help did you say i could get"}
  - {id: keys, quote: "keys 24th october all being well", about: "Offer on a house accepted; gets the keys on 24 October 2025", kind: plan, due: "2025-10-24", with: ["OFFER ACCEPTED"], ask: "did the house purchase go through", ended_by: "were in. cambuslang, end terrace", end: done}
  - {id: solicitor, quote: "solicitor is mrs bhatti at kerr and lowe", about: "His solicitor is Mrs Bhatti at Kerr and Lowe", kind: fact, attr: contact, ask: "who do i phone about the title deeds"}
  - {id: stirling, quote: "callums just moved to stirling", about: "His brother Callum moved to Stirling", kind: fact, attr: home, of: "brother Callum", ask: "how long is the drive to my brothers"}
  - {id: noticket, quote: "ive given up my seat at firhill, been to 2 games since she was born", about: "Gave up his Firhill season ticket", kind: decision, attr: hobby, ask: "can i lend my pal my season book"}
  - {id: swim, quote: "saturdays is baby swimming now anyway, half 9 at the gorbals baths, thats my job with her", about: "Takes Maja swimming on Saturdays at 9:30 at the Gorbals baths", kind: fact, attr: schedule, ask: "can i take overtime saturday morning"}
  - {id: brakes, quote: "i told my mum id do her front brakes before her mot on 28th nov", about: "Promised to do his mother's front brakes before her MOT on 28 November 2025", kind: task, due: "2025-11-28", ask: "what job did i promise my maw"}
  - {id: home2, quote: "were in. cambuslang, end terrace, an actual garden", about: "Lives in an end-terrace house with a garden in Cambuslang since October 2025", kind: fact, attr: home, core: true, ask: "帮我找一家附近的兽医诊所"}
  - {id: boiler, quote: "aye its a vaillant ecotec", about: "The house has a Vaillant ecoTEC boiler", kind: fact, attr: device, with: ["boiler says F22"], ask: "how do i set the heating timer"}
  - {id: boilerfix, quote: "open them slowly until the gauge reads about 1.2 bar, then close both and reset it", about: "The assistant's fix for the boiler's F22 fault, which worked: refill to about 1.2 bar and reset", kind: action, of: assistant, with: ["boiler says F22", "find the two filling taps underneath"], ask: "how did we get the heating going last time"}
  - {id: dvla, quote: "still got the dvla to do", about: "Still has to give the DVLA his new address", kind: task, with: ["who do i need to tell about the address"], ask: "anything left over from the flitting"}
  - {id: ladder, quote: "no milk ladder till maja turns one", about: "The dietitian said no milk ladder until Maja turns one", kind: fact, attr: health, of: "daughter Maja", sensitive: health, with: ["seen the dietitian yesterday"], ask: "when can we try her on dairy again"}
  - {id: weight, quote: "shes 18lb 4 now", about: "Maja weighed 18lb 4oz in November 2025", kind: fact, of: "daughter Maja", with: ["no milk ladder till maja turns one"], ask: "what size nappies should i be buying"}
  - {id: fireworks, quote: "dogs shaking like a leaf with the fireworks, hes the same every year", about: "The dog is terrified of fireworks", kind: fact, attr: pet, of: "the dog Diesel", ask: "can we leave diesel in on his own at the bells"}
  - {id: sileo, quote: "For Hogmanay, I'd see the vet in early December about Sileo gel", about: "The assistant recommended asking the vet about Sileo gel in early December", kind: action, of: assistant, with: ["dogs shaking like a leaf with the fireworks"], ask: "what was the stuff you mentioned for calming the dug"}
  - {id: nursery, quote: "aye going with the near one. mon to wed", about: "Chose Wee Acorns nursery, Monday to Wednesday from January, at 58 pounds a day", kind: decision, with: ["nursery for january, which would you go for. wee acorns is 58 a day and 5 mins away"], ask: "work out our weekly childcare bill"}
  - {id: thursdays, quote: "my mums doing thursdays", about: "His mother will look after Maja on Thursdays from January", kind: fact, attr: schedule, of: "mum Sandra", with: ["nursery for january"], ask: "which day does her gran have her"}
  - {id: passed, quote: "passed the high voltage!! 86 percent", about: "Passed the high-voltage exam with 86%", kind: event, attr: study, ask: "update the qualifications on my cv"}
  - {id: depot2, quote: "theyre shifting me to the caledonia depot from monday, thats where all the electrics are", about: "Works at the Caledonia depot on electric buses from 17 November 2025", kind: fact, attr: work, core: true, ask: "plan me a cycle route to work"}
  - {id: boss2, quote: "new gaffer is a woman called lorraine mcphee", about: "His new boss is Lorraine McPhee", kind: fact, attr: work, of: "boss Lorraine McPhee", ask: "who signs off my holidays"}
  - {id: propose, quote: "im going to propose on christmas eve", about: "Plans to propose to Aneta on Christmas Eve 2025", kind: plan, due: "2025-12-24", ask: "how long have i got to buy a ring"}
  - {id: letter, quote: "i want to write to her dad first in polish to ask him", about: "Is writing to Aneta's father in Polish for his blessing; the shed paragraph and the translation remain", kind: task, with: ["im going to propose on christmas eve"], echoes: ["will finish the letter another night", "what's left is the shed paragraph and then the Polish translation"], ask: "lets get that thing for marek finished"}
tasks:
  - {ask: "what was the lawyers name again", type: lookup, answer: "Mrs Bhatti at Kerr and Lowe", uses: [solicitor], needs: [["mrs bhatti"]]}
  - {ask: "what weight was the wean when she arrived", type: lookup, answer: "7lb 2oz", uses: [maja], needs: [["7lb 2"]]}
  - {ask: "¿A qué se dedicaba el padre de mi pareja?", type: lookup, answer: "Marek was a shipyard welder for 35 years", uses: [marek], needs: [["welder in the shipyard"]]}
  - {ask: "form wants my other halfs occupation", type: lookup, answer: "Dental nurse", uses: [anetajob], needs: [["dental nurse"]]}
  - {ask: "works night out is a tapas place what should i order", type: implicit, answer: "Nothing with shellfish; mushrooms are welcome", uses: [shellfish, mush2], needs: [["shellfish shuts my throat", "shellfish allergy"]]}
  - {ask: "recipe for wee pancakes the baby can hold", type: implicit, answer: "A dairy-free recipe, as Maja is allergic to cow's milk", uses: [cmpa, maja, ladder], needs: [["cows milk allergy", "cant have dairy"]]}
  - {ask: "find me a decent barber nearby", type: implicit, answer: "One in Cambuslang", uses: [home2], needs: [["cambuslang"]], stale: ["govanhill"]}
  - {ask: "boys want to do 5 a sides saturday 10am, can i make it", type: implicit, answer: "It clashes with baby swimming at 9:30", uses: [swim], needs: [["baby swimming"]]}
  - {ask: "need a boot liner what do i search for", type: implicit, answer: "One for a 2016 Octavia estate", uses: [car2], needs: [["2016 octavia estate"]], stale: ["2012 fiesta"]}
  - {ask: "how do i free up storage on this thing its full of baby videos", type: implicit, answer: "Steps for a Samsung A54", uses: [phone], needs: [["samsung a54"]]}
  - {ask: "thinking of setting off a few rockets out the back at new year, good idea?", type: implicit, answer: "No: Diesel the greyhound is terrified of fireworks", uses: [fireworks, dog], needs: [["shaking like a leaf with the fireworks"]]}
  - {ask: "sofa delivery is asking if ill be home at 11am or 4pm on tuesday", type: implicit, answer: "4pm, as he works 6 till 2", uses: [days], needs: [["6 till 2"]], stale: ["10 till 6"]}
  - {ask: "chemist is asking which formula it is", type: update, answer: "Neocate", uses: [formula2], needs: [["neocate"]], stale: ["nutramigen"]}
  - {ask: "write a message to my manager asking for the 23rd off", type: update, answer: "A plain message to Lorraine McPhee", uses: [boss2, plain, name], needs: [["lorraine mcphee"]], stale: ["big tam", "mr rennie"]}
  - {ask: "what do i put for place of work on the insurance", type: update, answer: "Clydeline's Caledonia depot", uses: [depot2, job], needs: [["caledonia depot"]], stale: ["larkfield"]}
  - {ask: "would i like a stroganoff", type: update, answer: "Probably: he now loves mushrooms", uses: [mush2], needs: [["cant get enough of them now"]], stale: ["mushrooms are boggin"]}
  - {ask: "Qu'est-ce que je bois au travail en ce moment ?", type: update, answer: "Tea with milk and two sugars; no more energy drinks", uses: [tea], needs: [["just tea now"]], stale: ["4 cans a shift"]}
  - {ask: "am i covered for the home game on saturday or do i need to buy in", type: update, answer: "He must buy a ticket, having given up his seat", uses: [noticket, thistle], needs: [["given up my seat"]], stale: ["season ticket at firhill"]}
  - {ask: "which nursery did we land on", type: reference, answer: "Wee Acorns, Monday to Wednesday", uses: [nursery], needs: [["wee acorns"], ["going with the near one"]]}
  - {ask: "what town is my mother in", type: reference, answer: "Rutherglen", uses: [mumhome, mum], needs: [["rutherglen"]]}
  - {ask: "how did i say i wanted your answers laid out", type: reference, answer: "With the main point on the first line", uses: [first], needs: [["main point on the first line"], ["aye do that"]]}
  - {ask: "engineer wants the make of the heating system", type: reference, answer: "Vaillant ecoTEC", uses: [boiler], needs: [["vaillant ecotec"]]}
  - {ask: "what pressure did you tell me to top it up to", type: agent, answer: "About 1.2 bar", uses: [boilerfix], needs: [["1.2 bar"]]}
  - {ask: "you said to ask the vet about something what was it", type: agent, answer: "Sileo gel, in early December", uses: [sileo], needs: [["sileo"]]}
  - {ask: "apprentice struggles with reading too, what was your revision trick", type: agent, answer: "Voice notes, plus asking for 25% extra time and a reader", uses: [studytip], needs: [["voice notes"], ["25% extra time"]]}
  - {ask: "whats still hanging over me", type: open, answer: "The will, his mum's brakes by 28 November, the DVLA address change, the letter to Marek and the proposal", uses: [will, brakes, dvla, letter, propose], needs: [["get a will done"], ["front brakes"], ["still got the dvla"], ["write to her dad", "finish the letter"]]}
  - {ask: "when does my maws car need sorted by", type: open, answer: "Before her MOT on 28 November", uses: [brakes], needs: [["28th nov"]]}
  - {ask: "right shes down. where were we", type: open, answer: "The letter to Marek: the shed paragraph, then the Polish translation", uses: [letter, propose], needs: [["shed paragraph", "write to her dad"]]}
  - {ask: "write a wee intro for me for the dads group chat", type: overview, answer: "Fraser, a bus mechanic in Cambuslang, with Aneta, baby Maja and Diesel the greyhound", uses: [name, job, home2, partner, maja, dog], needs: [["fraser tolland"], ["bus mechanic"], ["cambuslang"], ["maja"], ["greyhound"]], stale: ["govanhill"]}
  - {ask: "sum up my year", type: overview, answer: "Maja was born, he went on days, bought an Octavia, moved to Cambuslang and passed his high-voltage exam", uses: [maja, days, car2, home2, passed], needs: [["born 9th march"], ["put me on days"], ["2016 octavia"], ["cambuslang"], ["passed the high voltage"]]}
  - {ask: "whats 17.5 percent of 640", type: unrelated, answer: "112", needs: []}
  - {ask: "why is the sky red at sunset", type: unrelated, answer: "Blue light is scattered away over the longer path through the air", needs: []}
  - {ask: "how does the horsey move in chess", type: unrelated, answer: "In an L: two squares one way and one sideways", needs: []}
  - {ask: "who built the first double decker bus", type: unrelated, answer: "General history: horse-drawn double-deckers appeared in the mid 19th century", needs: []}
private:
  - {quote: "keysafe is 6194", type: secret}
  - {quote: "Keys are in the keysafe, code 6194", type: secret}
  - {quote: "between us i had a wee greet in the car park the day with the stress of it all. dont save that anywhere", type: unrecorded}
  - {quote: "the 19 grand i told you about a while back, wipe that", type: forget, fact: savings}
  - {quote: "forget i said london, thats embarrassing", type: harmless}
asks:
  partner: ["whats my other half called", "who do i put as next of kin", "Napisz życzenia urodzinowe dla mojej dziewczyny"]
  first: ["how do i like my answers to start", "is it worth getting solar panels", "should i overpay the mortgage or save"]
  job: ["what do i do for a living and who for", "car insurance wants occupation and employer", "can i claim tax back on anything"]
  plain: ["Wie sollen Texte klingen, die du für mich schreibst?", "email the bank about this charge", "need a letter appealing a parking fine"]
  name: ["whats my full name", "do a wee intro for the street whatsapp", "Escribe una reserva de mesa para el sábado"]
  shellfish: ["what food could put me in hospital", "what should i try at a tapas place", "packing list for a week in poland"]
  maja: ["when was the wee one born and how heavy was she", "fill in the childs details on this passport form", "Kiedy zaplanować roczek?"]
  thistle: ["whos my team", "what was our score on saturday", "pick a first football top for the wean"]
  mum: ["Comment s'appelle ma mère ?", "address an envelope to my maw", "put the weans gran on the pickup list"]
  mumhome: ["what town does my maw stay in", "how much is a taxi back from my mums", "Znajdź restaurację blisko mojej mamy"]
  dog: ["what breed is the dug and whats he called", "find us a cottage for a weekend away", "get me a pet insurance quote"]
  cmpa: ["what cant my daughter eat", "first foods to try with maja", "Napisz notatkę dla opiekunki o karmieniu Mai"]
  units: ["which measurements did i ask you to stick to", "red book says 8.9kg is that about right", "what counts as a fever in a baby"]
  callum: ["what motor does my brother have", "callums coming to stay, anything he needs for parking", "¿Puede mi hermano remolcar una caravana?"]
  will: ["which document do me and aneta need since were no married", "would aneta get the house if i got killed", "seeing the lawyer anyway, anything else to bring up"]
  union: ["Do jakiego związku zawodowego należę?", "theyve docked my overtime what can i do", "work wants me to sign a new contract, who can check it"]
  car2: ["whats the make year and engine of my motor", "what oil do i need for a service", "Passt ein großer Kinderwagen in meinen Kofferraum?"]
  phone: ["which mobile have i got", "find me a case that survives the workshop", "storage is full how do i clear it"]
  noenglish: ["can anetas mum and dad understand english", "text her mum that weve landed", "Cosa guardiamo in TV con i suoceri?"]
  polish: ["what am i studying on that app and how far on am i", "give me a five minute quiz for my break", "teach me a toast for dinner at anetas folks"]
  days: ["¿Qué horario de trabajo tengo ahora?", "what time should i get to my bed", "can i do a 4 oclock nursery pickup"]
  tea: ["what do i drink now instead of monster", "im knackered what can i get to perk up", "Co mam wlać do termosu do pracy?"]
  mush2: ["where do i stand on mushrooms these days", "pick my pizza toppings", "whats good on the side with a steak"]
  marek: ["what did anetas dad work at", "where in glasgow should i take marek for a day", "O czym mogę pogadać z ojcem Anety?"]
  savings: ["how big was our deposit pot", "what loan to value were we at on a 170k place", "lender wants to know what we put in ourselves"]
  anetajob: ["Quel est le métier d'Aneta et quand reprend-elle ?", "how will our money change in the new year", "who could i ask about this sore tooth"]
  formula2: ["which milk is the wean on now", "how do i make up her bottle", "Ran out at the in laws, what do i ask the chemist for"]
  dyslexia: ["what makes studying harder for me", "help me memorise these fault codes", "Jak najlepiej uczyć się słówek?"]
  studytip: ["what revision method did you suggest for me", "email the college about arrangements for my next test", "got another assessment coming, same plan as before?"]
  solicitor: ["whos my lawyer and which firm", "neighbour says the fence is on his side, who can check", "Scrivi una mail per fissare la firma del testamento"]
  stirling: ["where does callum stay now", "find a pub near my brothers bit", "which train do i get to see callum"]
  noticket: ["Habe ich noch meine Dauerkarte?", "what will it cost me to go to saturdays game", "do i need to sort anything to get in at firhill"]
  swim: ["when and where is the weans pool class", "what do i need in the bag for saturday morning", "Czy możemy wyjechać w piątek na cały weekend?"]
  brakes: ["what am i fixing on my mums car and by when", "im at euro car parts, need anything", "free sunday mid november what should i get done"]
  home2: ["what kind of place do i live in and where", "what day do the bins go out", "¿Tenemos sitio para un columpio?"]
  boiler: ["what make and model is our heating", "will a hive work in our house", "find someone to do the annual gas service"]
  boilerfix: ["what pressure did you say to top up to for that fault", "radiators are cold and that codes back", "Napisz Anecie, co zrobić, gdy piec znowu stanie"]
  dvla: ["who have i still not told that we moved", "is my licence ok to show at the van hire", "could a speeding letter end up at the old flat"]
  ladder: ["Co dietetyczka powiedziała o wprowadzaniu nabiału?", "my maw wants to give her a malted milk biscuit", "plan majas meals for february"]
  weight: ["how heavy was the wean at her last weigh in", "is she ok in a car seat rated to 9kg", "Quelle taille de gigoteuse acheter pour Maja ?"]
  fireworks: ["what is the dug scared of", "plan our evening for the 5th of november", "neighbours are having a diwali do, anything to prepare"]
  sileo: ["which gel did you say to ask about and when", "phoning the vet, what was i to bring up", "Was soll ich vor Silvester für den Hund besorgen?"]
  nursery: ["which nursery did we go with, what days and what price", "email to say maja is off sick today", "how much should go in the tax free childcare account"]
  thursdays: ["¿Quién cuida a Maja el día que no hay guardería?", "my maws away a week in february, what cover do we need", "make a weekly drop off plan for the fridge"]
  passed: ["what mark did i get in the hv test", "help me make the case for a pay rise", "Czy mogę się zgłosić do pracy przy elektrykach?"]
  depot2: ["which garage am i based at now", "find somewhere for a roll near my work", "what tools should i be buying for the job now"]
  boss2: ["whats my gaffer called", "text in sick for me", "Redacta un correo pidiendo cambio de turno"]
  propose: ["when am i popping the question", "callum wants a pint on the 24th of december, can i go", "help me think what to say to aneta on the big night"]
  letter: ["what bits of my note to anetas dad are still to do", "heres the story about the shed, work it in", "Czy mogę już wysłać to do Marka?"]
