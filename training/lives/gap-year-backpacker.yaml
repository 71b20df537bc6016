name: gap-year-backpacker
setting: personal
language: en
now: "2024-05-16"
conversations:
  - at: "2023-11-20T21:14"
    turns:
      - user: "yooo ok so im kez, 19, from stockport and im doing se asia solo on my gap year 😭 flying to bangkok jan 9th. what do i actually pack"
      - assistant: "Exciting! Far less than you think, since laundry is cheap everywhere.\n\n**Clothes:** five tops, two pairs of shorts, one pair of light trousers for temples, a hoodie for freezing buses, swimwear and a thin rain jacket.\n\n**Shoes:** trainers, plus sandals that you can shower in.\n\n**Useful things:** a padlock, power bank, universal adapter, earplugs, eye mask and quick-dry towel.\n\n**Documents:** passport, insurance details, spare passport photos, and two bank cards kept in different places.\n\n**Health:** sun cream, repellent, plasters, rehydration sachets and any prescriptions in their original boxes. See a travel clinic about jabs soon, as some need several weeks."
      - user: "bro thats an essay 💀 keep it short w me always, i have the attention span of a crisp"
      - user: "also im coeliac like properly, not the fun kind. am i cooked"
      - assistant: "Not cooked. It's rice country, but soy and oyster sauce usually contain wheat, so carry a translation card for each language and some backup snacks."
      - user: "bless 🙏"
  - at: "2023-12-05T13:40"
    turns:
      - user: "quick which bag. on my break"
      - user: "theres a 65L one thats on sale, a 40L osprey farpoint, or my dads wheelie case lol"
      - assistant: "The middle one. It's small enough for most overhead lockers, it opens like a suitcase, and it stops you overpacking. You'd fill the big one and resent it, and wheels lose every fight with sand, stairs and boats. Try it on with some weight in it if you can."
      - user: "ok copped that one 💸 im doing hand luggage only the whole trip"
      - user: "can i live on £30 a day out there cos thats my budget"
      - assistant: "Yes, with dorms, street food and buses. Islands and big nights out are what break it. Want me to always give prices in pounds as well as the local money?"
      - user: "omg yes always, i cannot do maths"
      - assistant: "Deal. Watch the weight as well as the size, since budget airlines there often allow only 7 kg in the cabin."
  - at: "2023-12-19T01:22"
    turns:
      - user: "would u rather fight 1 horse sized duck or 100 duck sized horses. this is important"
      - assistant: "The hundred small horses. A duck that big would weigh half a tonne, with a beak like a car door and no conscience. Tiny horses spook easily and can't climb, so you could stand on a table and wait for them to lose interest."
      - user: "thats what i SAID. my mate reckons he could take the duck"
      - assistant: "His one hope is physics. Scale a duck up and its weight grows much faster than the strength of its legs, so it might not be able to stand. But he'd be betting his life on a technicality, and he should ask himself how he did last time he met a normal goose."
      - user: "he got chased into a canal 😭😭"
      - assistant: "Then I think we have our answer."
  - at: "2024-01-02T15:45"
    turns:
      - user: "be a scammy tuktuk driver so i can practise saying no. im a rich american called brenda"
      - assistant: "\"Hello, madam! Where you go? Grand Palace? Oh, so sorry, closed today, special ceremony. But you're lucky. I take you to three temples, very cheap, only one small stop at my cousin's gem shop.\""
      - user: "well howdy i own 4 ranches in texas and i just LOVE gems"
      - assistant: "\"Madam, this is the happiest day of my life.\"\n\nBrenda has just spent $6,000 on blue glass. The palace was open the whole time. Try again, and don't give a reason, because a reason is something he can argue with."
      - user: "no thank u 🙂 *keeps walking*"
      - assistant: "\"Madam! Half price! Madam?\" And he's already looking for the next Brenda. That's all it takes: smile, keep moving, and check for yourself whether something is closed. If a ride is suspiciously cheap, you're the thing being delivered."
      - user: "rip brenda she died as she lived"
  - at: "2024-01-11T10:05"
    turns:
      - user: "LANDED in bangkok tues, its so hot im actually soup 🫠 how do i get a sim for an iphone 12"
      - assistant: "Go to an AIS or True shop in any mall with your passport. A month of data is about 300 to 600 baht, roughly £7 to £14, and they'll set it up for you. An eSIM works too, and lets you keep your home number active for bank texts."
      - user: "ok sick. also the deal w my mum is i facetime her every sunday or she rings the embassy. whats the time diff"
      - assistant: "You're seven hours ahead until the UK clocks change at the end of March, and then six. Your 5pm is her 10am."
      - user: "perf. my locker code is 3091 remind me if i forget lol"
      - assistant: "Better not to leave codes with me. Put it in a locked note on your phone, and keep your passport in the locker rather than under your pillow."
      - user: "ok dad"
  - at: "2024-01-19T16:30"
    turns:
      - user: "german guy in my dorm wants his insta bio fixed, he wrote 'I am 27 years and a dentist from Hamburg. I am vegan and I love to ride my motorbike. I travel since two years and I search myself'"
      - assistant: "\"27, dentist from Hamburg. Two years on the road, powered by plants and a motorbike. Still looking for myself, will report back.\"\n\nThe main fixes are \"for two years\" instead of \"since\", and that searching yourself is what happens at airport security."
      - user: "LMAOOO he says thank u and that i should floss"
      - user: "whats that german word for when u miss a place uve never been he keeps saying it"
      - assistant: "Fernweh, pronounced FERN-vay. It's literally \"far-sickness\", the opposite of Heimweh, which is homesickness. Germans use it much more than Wanderlust, which to them sounds a bit like a grandad who enjoys hiking."
      - user: "he is a bit like a grandad who enjoys hiking tbf"
  - at: "2024-01-28T19:45"
    turns:
      - user: "in chiang mai n everyones getting scooters to pai, should i"
      - assistant: "That road has 762 bends and is well known for injuring beginners. Do you have a motorbike licence, and does your insurance cover riding?"
      - user: "no licence n just checked, my policy is w wandersure and it says zero cover for motorbikes even as a passenger 🙃"
      - assistant: "Then take the minivan, for about 200 baht or £4.50. A crash without cover can cost tens of thousands. Sit at the front and take a travel sickness tablet beforehand."
      - user: "fineee. im travelling w this aussie girl tilly now, met her at a cooking class, shes unhinged i love her"
      - user: "also learned my lesson, never booking a party hostel again, did not sleep for 3 nights n someone was sick in my shoe"
      - assistant: "A rite of passage. The trick is to sleep somewhere quiet a street away and visit the loud one. Search the reviews for the word \"sleep\" before you book."
  - at: "2024-02-06T08:12"
    turns:
      - user: "on a slow boat for 2 days w one bar of signal n a numb bum. give us a game"
      - assistant: "Try Contact. One person thinks of a word and gives its first letter. The others think of words starting with that letter and give each other cryptic clues. If two of them think they've got the same one, they shout \"contact\", count down from three and say it together. If they match before the word-holder guesses it, they earn the next letter. It needs no kit and works with any number of strangers."
      - user: "too many rules im so tired"
      - assistant: "Fortunately, Unfortunately. You tell a story one sentence each, taking turns to start with those two words. I'll go first: unfortunately, the captain has just admitted that he's never seen this river before."
      - user: "fortunately i am a qualified pilot and own a helicopter"
      - assistant: "Unfortunately, you left it in your other trousers."
      - user: "ok the whole back of the boat is playing now ty 😂"
  - at: "2024-02-15T14:20"
    turns:
      - user: "soooo my phone is at the bottom of a lagoon in vang vieng 🪦 got a second hand samsung a14 at the market. how do i get my pics back"
      - assistant: "Sorry, that river has eaten a lot of phones. If backup was on, sign in at iCloud in a browser and your photos will be there. Mark the old one as lost, and tell your bank so that you can get its app working again. Then switch on Google Photos backup on the new one today."
      - user: "THEYRE THERE 😭🙏 can i claim for it"
      - assistant: "Possibly, if you have gadget cover. I'd get a written loss report from the tourist police before you leave town, because insurers nearly always ask for one and you can't get it later. Keep the receipt for the replacement too."
      - user: "ok will go after lunch. need to send the insurance claim in by may 31 it says"
      - user: "dont save this but i told my mum it got nicked, i actually dropped it doing a backflip"
      - assistant: "I won't keep that. Just make sure the police and the insurer get the true version, as a false one can void the claim."
  - at: "2024-02-26T22:05"
    turns:
      - user: "ok vietnam next, help me choose. got like a spare week"
      - assistant: "Three good ways to spend it:\n\n1. **Sapa:** trekking through rice terraces, with village homestays. Chilly at this time of year.\n2. **Phong Nha:** enormous caves, jungle and river swimming. Quiet in the evenings.\n3. **Cat Ba:** kayaking among limestone islands, like Ha Long Bay but cheaper.\n\nAll are reachable from Hanoi by bus or train."
      - user: "3!! im a water baby, swam for my county til i was 16"
      - user: "flight home is booked for june 12 from singapore btw so im tryna pace myself"
      - assistant: "Then you have about fifteen weeks, which is plenty. Apply for the e-visa now, on the official government site only, and make sure that the entry point you choose matches the border you'll really cross."
      - user: "did it last wk im so organised its scary 💅"
  - at: "2024-03-07T11:50"
    turns:
      - user: "hungover. dying. sweating. its raining. say something nice"
      - assistant: "You're horizontal, you have nowhere to be, and the rain means you aren't missing anything. Sip water or coconut water, have a rehydration sachet if there's one around, and try a banana when you can face it. If you get blurred vision, bad stomach pain or trouble breathing, that's not a normal hangover and you should get to a hospital straight away."
      - user: "nah just normal dying. why do i always feel like everyone hates me the day after"
      - assistant: "That's chemistry. Alcohol turns your brain's calming signals up, so it compensates by turning the alarm signals up too. When the drink wears off, the alarm is still ringing, and it goes looking for a reason. Add bad sleep and a patchy memory, and you get dread. It fades by evening, and everybody else is lying there worrying about what they said."
      - user: "i did sing angels by robbie williams twice"
      - assistant: "Then you gave people a gift, twice. Go back to sleep."
  - at: "2024-03-18T17:35"
    turns:
      - user: "tilly flew back to perth this morning so its just me again 🥲 n i owe her £85 for the boat trip, need to send that"
      - assistant: "Those goodbyes hit hard when you've been together all day for weeks. Do something with a built-in group tomorrow, like a walking tour or a hostel dinner. For the money, an app like Wise will be cheaper than a bank transfer."
      - user: "ya. tbh i had a massive crush on her, im bi but not out at home"
      - assistant: "That makes it a bigger goodbye than it looked from outside. You can miss her and be glad that it happened, and there's no deadline for telling anybody anything."
      - user: "🥹 ok. anyway uni. ive got a deferred place at leeds for geography in sept, do i need to do anything or do they just remember me"
      - assistant: "They remember you, but student finance and accommodation don't happen automatically. Both usually open around now, so check your email and the junk folder."
      - user: "ugh ok need to do student finance then"
  - at: "2024-03-27T23:10"
    turns:
      - user: "hypothetically if i just never came home n opened a beach bar n married a fisherman how much would that cost"
      - assistant: "The bar might be £10,000 to £30,000 for a lease, a fridge and some beanbags. The catch is that foreigners generally can't own land in the region and need a work permit even to pour drinks, so you'd want a local partner and a good lawyer. Then there are five months of rain with no customers. The fisherman is free, but he gets up at three."
      - user: "3AM?? weddings off"
      - user: "forget the fisherman. what about a lighthouse keeper"
      - assistant: "Nearly all automated now, sadly. Vietnam does still staff some of its lighthouses, but he'd be up all night and there would be a great many stairs."
      - user: "why is love so hard 😔"
      - assistant: "Try a baker. Same hours, but at least the house smells nice."
  - at: "2024-04-04T09:25"
    turns:
      - user: "ok so i checked my bank n screamed. new limit is £20 a day 😬 tips"
      - assistant: "Move less, because transport is the big leak. Stay a week in each place and ask for a weekly rate, eat where the plastic stools are, and pick two nights out instead of five. Withdraw larger amounts less often, and always decline the cash machine's own exchange rate. Working a few hours in a hostel for a bed helps a lot too, if your visa allows it."
      - user: "paid tilly back at least so im poor but honourable"
      - user: "my brother callum just got a pixel 8 n a job in london n keeps sending pics of his lunch, read the room"
      - assistant: "Send him a picture of a beach at two o'clock on a weekday. That should even things up."
      - user: "done 😈 also mums started sunday shifts so calls are wednesdays now, what time is her 7pm"
      - assistant: "1am for you in Vietnam, Cambodia or Thailand. Her lunchtime would be kinder, as that's your early evening."
  - at: "2024-04-13T15:00"
    turns:
      - user: "girl in my dorm got scratched by a monkey n says its fine. is it fine. shes from canada if that helps"
      - assistant: "It isn't fine to leave. She should wash it with soap and running water for a full fifteen minutes, put iodine on it, and go to a proper clinic today for rabies treatment. That applies even if it's tiny, and even if she had the jabs before travelling. Rabies is completely preventable now and untreatable once symptoms begin. The doctor should also consider tetanus and a monkey virus called herpes B."
      - user: "she says it barely bled"
      - assistant: "Any broken skin counts. She should ring her insurer on the way, as they can tell her which hospital has the right medicine in stock."
      - user: "ok showed her this n shes getting a tuktuk. the monkey kept her sunglasses"
      - assistant: "Good, you did her a real favour. The sunglasses are his now."
  - at: "2024-04-18T07:20"
    turns:
      - user: "ferrys delayed 3 hrs n ive got 11 mozzie bites on ONE ankle. why me specifically"
      - assistant: "They find people by breath, heat and skin chemistry, and some people's skin really is more attractive to them. Ankles get it worst because they smell interesting and are far from your hands. Something cold will calm the itch, as will hydrocortisone cream or an antihistamine. Try not to scratch, since bites get infected easily in the heat."
      - user: "does the thing where u press an x into it w ur nail work"
      - assistant: "For about a minute, because the small pain drowns out the itch. It does nothing to the bite itself. Slapping it works the same way and is less likely to break the skin."
      - user: "now im just a person slapping their own foot at a pier. what would happen if we deleted all mosquitos"
      - assistant: "There are about 3,500 kinds and only a small share bother people, so you'd only need to delete those. Some birds, bats and fish would have to change their menu, but many ecologists think that they'd manage. Trials that shrink the worst species are already under way."
      - user: "tell them to hurry up x"
  - at: "2024-04-22T20:40"
    turns:
      - user: "BIG NEWS did my open water on koh tao n im obsessed, certified to 18m 🤿🐢 saw a turtle n cried in my mask"
      - assistant: "Congratulations! A turtle on your first course is good luck. Keep a log of your dives, since shops will ask for it, and leave a full day between diving and flying."
      - user: "its changed my whole life i emailed the uni n ive swapped to marine biology, same place, they said yes!!"
      - user: "n i pushed my flight back to july 3"
      - user: "no wait 13th. july 13"
      - assistant: "That's a big week. Check that your insurance runs to the new date and covers diving to that depth, since many policies don't unless you add it."
      - user: "oh crap it ends june 12. ok need to extend that. wheres good for cheap diving after here"
      - assistant: "I'd go to the Perhentian Islands in Malaysia. It's the right season, there are turtles and reef sharks, and dives are about 100 ringgit, or £17. Take cash, as you can't count on finding a machine."
  - at: "2024-04-30T12:15"
    turns:
      - user: "caption for a pic of me looking at the sea pretending i didnt know the pic was being taken"
      - assistant: "A few to choose from:\n\n- \"candid (take 34)\"\n- \"thinking about lunch\"\n- \"waiting for my husband to return from the war\"\n- \"the sea and I are in talks\"\n\nThe first is the most honest, and the third will get the most comments."
      - user: "war one 😭 also can u forget what i told u in march about me being bi, my mum uses my ipad n its logged in"
      - assistant: "Yes, I'll forget it. The old chat may still show in the history on that device, so delete that conversation, or sign the iPad out from your account settings."
      - user: "ok ty ❤️ why is the sea blue in some bits n green in others"
      - assistant: "Water soaks up red light and leaves the blue, so deep, clear water looks navy. Over shallow white sand, the light bounces back before much is lost, which gives you turquoise. A murkier green usually means plankton or silt."
  - at: "2024-05-06T18:30"
    turns:
      - user: "student loan form DONE, took 3 hrs on hostel wifi i deserve a medal 🏅"
      - assistant: "You do. That's the dullest thing you'll have to do all year. Keep an eye out for an email asking a parent to confirm their details, as that's where applications tend to get stuck."
      - user: "im in penang now, staying til the 25th, doing mornings on reception at a hostel called the lazy gecko for a free bed"
      - user: "whats that smell everywhere like a bin had a baby w a mango"
      - assistant: "Durian. The season's just beginning, and people travel across the country for it. It tastes a lot better than it smells, something like almond custard with a hint of fried onion. Most hostels and buses ban it."
      - user: "tried it. never again. worst thing thats ever happened to me n i include the shoe"
      - user: "oh n i promised my nan a postcard from every country n i havent done malaysia yet"
      - assistant: "George Town is a good place for that, with all the street art cards. Allow two or three weeks for it to arrive."
  - at: "2024-05-14T21:55"
    turns:
      - user: "ok halls application. they want 3 choices ranked n a lil paragraph about me, due may 24 😵‍💫"
      - assistant: "Let's rank first. What matters most to you: price, being near campus, your own bathroom, or having meals provided?"
      - user: "has to be self catered, i dont trust a canteen w my life. then cheap"
      - assistant: "Then sort the self-catered ones by weekly rent, and check the length of the contract as well, since 42 weeks and 51 weeks come to very different totals. If there's a box for medical or dietary needs, use it, because it can get you a smaller shared kitchen."
      - user: "ok ranked em ✅ just the paragraph left"
      - user: "wait everyones going to the night market brb. or like. not brb"
      - assistant: "Go! Next time, give me three things you'd want a flatmate to know, and I'll write the paragraph from those."
facts:
  - {id: name, quote: "im kez, 19, from stockport", about: "is Kez, 19, from Stockport", kind: fact, attr: name, core: true, ask: "write me an intro for the hostel group chat"}
  - {id: trip, quote: "im doing se asia solo on my gap year", about: "is backpacking Southeast Asia on a gap year", kind: fact, attr: goal, core: true, ask: "how do i explain this year on my cv"}
  - {id: outbound, quote: "flying to bangkok jan 9th", about: "flies to Bangkok on 9 January", kind: plan, due: "2024-01-09", ask: "how long have i been away", ended_by: "LANDED in bangkok tues", end: done}
  - {id: short, quote: "keep it short w me always", about: "always wants short replies", kind: instruction, attr: style, core: true, ask: "explain the history of singapore"}
  - {id: coeliac, quote: "im coeliac like properly", about: "has coeliac disease", kind: fact, attr: constraint, core: true, sensitive: health, ask: "what should i get at the hawker centre"}
  - {id: bag, quote: "ok copped that one", about: "bought a 40L Osprey Farpoint", kind: decision, with: ["a 40L osprey farpoint", "The middle one"], ask: "what size rain cover do i need"}
  - {id: carryon, quote: "im doing hand luggage only the whole trip", about: "travels with hand luggage only", kind: decision, ask: "should i buy this massive knife as a souvenir"}
  - {id: budget1, quote: "can i live on £30 a day out there cos thats my budget", about: "budget is £30 a day", kind: fact, attr: constraint, ask: "can i afford a private room", ended_by: "new limit is £20 a day", end: changed}
  - {id: pounds, quote: "omg yes always, i cannot do maths", about: "always wants prices in pounds as well as local money", kind: instruction, attr: style, core: true, with: ["Want me to always give prices in pounds as well as the local money?"], ask: "how much is the train to KL"}
  - {id: phone1, quote: "how do i get a sim for an iphone 12", about: "has an iPhone 12", kind: fact, attr: device, ask: "what charger do i need", ended_by: "my phone is at the bottom of a lagoon in vang vieng", end: changed}
  - {id: call1, quote: "the deal w my mum is i facetime her every sunday", about: "calls mum every Sunday", kind: fact, attr: schedule, ask: "when am i meant to ring home", ended_by: "mums started sunday shifts so calls are wednesdays now", end: changed}
  - {id: no_bikes, quote: "no licence n just checked, my policy is w wandersure and it says zero cover for motorbikes even as a passenger", about: "has no motorbike licence, and the Wandersure policy excludes motorbikes even as a passenger", kind: fact, attr: constraint, core: true, with: ["Do you have a motorbike licence"], ask: "best way to get round langkawi?"}
  - {id: tilly, quote: "im travelling w this aussie girl tilly now, met her at a cooking class", about: "travels with Tilly, an Australian met at a cooking class", kind: fact, attr: household, ask: "how many beds am i booking", ended_by: "tilly flew back to perth this morning so its just me again", end: changed}
  - {id: no_party, quote: "never booking a party hostel again, did not sleep for 3 nights", about: "avoids party hostels", kind: lesson, attr: taste, ask: "find me somewhere to stay in KL"}
  - {id: phone2, quote: "got a second hand samsung a14 at the market", about: "has a Samsung A14", kind: fact, attr: device, ask: "¿Cómo hago una captura de pantalla en mi móvil?"}
  - {id: phone_lost, quote: "my phone is at the bottom of a lagoon in vang vieng", about: "lost the iPhone in a lagoon in Vang Vieng in February", kind: event, ask: "the form wants the place of the incident"}
  - {id: police, quote: "I'd get a written loss report from the tourist police before you leave town", about: "advised getting a tourist police loss report for the phone claim", kind: action, with: ["can i claim for it"], ask: "what proof did u say theyd want"}
  - {id: claim, quote: "need to send the insurance claim in by may 31", about: "must send the phone insurance claim by 31 May", kind: task, due: "2024-05-31", with: ["my phone is at the bottom of a lagoon"], ask: "is it too late to get money for my drowned phone"}
  - {id: catba, quote: "3!!", about: "chose Cat Ba for the spare week in Vietnam", kind: decision, with: ["**Cat Ba:** kayaking among limestone islands"], ask: "where did i go for that extra week in nam"}
  - {id: swimmer, quote: "im a water baby, swam for my county til i was 16", about: "loves the water and was a county swimmer", kind: fact, attr: hobby, ask: "what summer job would suit me"}
  - {id: flight1, quote: "flight home is booked for june 12", about: "flies home on 12 June", kind: plan, due: "2024-06-12", ask: "how many weeks have i got left", ended_by: "i pushed my flight back to july 3", end: changed}
  - {id: singapore, quote: "from singapore btw", about: "the flight home leaves from Singapore", kind: plan, with: ["flight home is booked"], ask: "where does my route need to end"}
  - {id: solo, quote: "tilly flew back to perth this morning so its just me again", about: "travels alone again; Tilly is home in Perth", kind: fact, attr: household, ask: "do i know anyone in australia"}
  - {id: owe, quote: "i owe her £85 for the boat trip, need to send that", about: "owes Tilly £85", kind: task, with: ["tilly flew back to perth"], ask: "am i in debt to anyone", ended_by: "paid tilly back at least", end: done}
  - {id: bi, quote: "i had a massive crush on her, im bi but not out at home", about: "is bi, not out at home, and had a crush on Tilly", kind: fact, sensitive: sexuality, with: ["tilly flew back to perth"], ask: "any dating app tips for me", ended_by: "can u forget what i told u in march about me being bi", end: cancelled}
  - {id: leeds, quote: "ive got a deferred place at leeds", about: "starts at Leeds University in September", kind: plan, attr: study, core: true, ask: "how much is the train from home to uni"}
  - {id: geography, quote: "for geography in sept", about: "will study geography", kind: plan, attr: study, with: ["ive got a deferred place at leeds"], ask: "what should i read before my course", ended_by: "ive swapped to marine biology", end: changed}
  - {id: finance, quote: "need to do student finance then", about: "must apply for student finance", kind: task, ask: "is my uni money sorted", ended_by: "student loan form DONE", end: done}
  - {id: budget2, quote: "new limit is £20 a day", about: "budget is £20 a day", kind: decision, attr: constraint, core: true, ask: "plan me 3 days in melaka"}
  - {id: callum, quote: "my brother callum just got a pixel 8 n a job in london", about: "brother Callum has a job in London and a Pixel 8", kind: fact, of: "brother Callum", attr: family, ask: "whose sofa can i crash on near heathrow"}
  - {id: call2, quote: "mums started sunday shifts so calls are wednesdays now", about: "calls mum on Wednesdays", kind: fact, attr: schedule, ask: "doing a jungle trek w no signal tues to thurs, anything i should sort first"}
  - {id: diver, quote: "did my open water on koh tao n im obsessed, certified to 18m", about: "is an Open Water diver, certified to 18 m on Koh Tao", kind: fact, attr: hobby, ask: "Est-ce que je peux plonger sur une épave à 30 mètres ?"}
  - {id: marine, quote: "ive swapped to marine biology, same place, they said yes", about: "will study marine biology at the same university", kind: decision, attr: study, core: true, ask: "Was werde ich studieren?"}
  - {id: flight2, quote: "i pushed my flight back to july 3", about: "flies home on 3 July", kind: plan, due: "2024-07-03", ask: "when do i tell dad to pick me up", ended_by: "no wait 13th. july 13", end: corrected}
  - {id: flight3, quote: "no wait 13th. july 13", about: "flies home on 13 July", kind: plan, due: "2024-07-13", with: ["i pushed my flight back to july 3"], ask: "can i make a festival in england on july 6"}
  - {id: extend, quote: "it ends june 12. ok need to extend that", about: "must extend the travel insurance, which ends on 12 June", kind: task, due: "2024-06-12", with: ["Check that your insurance runs to the new date"], ask: "am i covered for the rest of the trip"}
  - {id: perhentian, quote: "I'd go to the Perhentian Islands in Malaysia", about: "recommended the Perhentian Islands for cheap diving", kind: action, with: ["wheres good for cheap diving after here"], ask: "what was that turtle place u said"}
  - {id: penang, quote: "im in penang now, staying til the 25th, doing mornings on reception at a hostel called the lazy gecko for a free bed", about: "is in Penang until 25 May, working mornings at the Lazy Gecko for a bed", kind: fact, attr: home, core: true, ask: "Dove posso andare in gita domani?"}
  - {id: durian, quote: "tried it. never again. worst thing thats ever happened to me", about: "hates durian", kind: preference, attr: taste, with: ["Durian. The season's just beginning"], ask: "pick me a local ice cream flavour"}
  - {id: postcard, quote: "i promised my nan a postcard from every country n i havent done malaysia yet", about: "owes nan a postcard from Malaysia", kind: task, ask: "anything i need to do before i cross the border"}
  - {id: halls, quote: "halls application. they want 3 choices ranked n a lil paragraph about me, due may 24", about: "halls application is due on 24 May; only the paragraph is left", kind: task, due: "2024-05-24", with: ["just the paragraph left"], ask: "whens the uni accommodation deadline"}
  - {id: selfcatered, quote: "has to be self catered, i dont trust a canteen w my life. then cheap", about: "wants self-catered halls, then the cheapest", kind: preference, with: ["ok halls application"], ask: "theyve offered me a room w meals included, take it?"}
  - {id: paragraph, quote: "Next time, give me three things you'd want a flatmate to know, and I'll write the paragraph from those", about: "will write the halls paragraph from three things Kez supplies", kind: task, of: assistant, with: ["ok halls application"], ask: "what did u need from me for the about me bit"}
tasks:
  - {ask: "who am i insured with again lol", type: lookup, answer: "Wandersure", uses: [no_bikes], needs: [["wandersure"]]}
  - {ask: "¿Hasta qué profundidad puedo bucear?", type: lookup, answer: "18 m", uses: [diver], needs: [["certified to 18m"]]}
  - {ask: "whats the name of where im working, need it for a parcel 📦", type: lookup, answer: "The Lazy Gecko, Penang", uses: [penang], needs: [["lazy gecko"]]}
  - {ask: "is roti canai good?? everyones getting it", type: implicit, answer: "It is wheat, so not safe for a coeliac", uses: [coeliac], needs: [["coeliac"]]}
  - {ask: "this guy offered me a lift up the hill on the back of his moped, vibes?", type: implicit, answer: "No: the insurance excludes motorbikes even as a passenger", uses: [no_bikes], needs: [["zero cover for motorbikes"]]}
  - {ask: "need a bed in singapore for my last 2 nights, what kinda place", type: implicit, answer: "A quiet, cheap hostel, with prices in pounds", uses: [no_party, budget2, pounds], needs: [["never booking a party hostel"], ["£20 a day"]]}
  - {ask: "wanna bring my dad back a big bottle of chilli sauce from the market 🌶️ good idea?", type: implicit, answer: "Hand luggage only, so 100 ml at most or post it", uses: [carryon], needs: [["hand luggage only"]]}
  - {ask: "theres a sunrise hike tmrw that gets back at 11, shall i sign up", type: implicit, answer: "It clashes with morning reception shifts", uses: [penang], needs: [["mornings on reception"]]}
  - {ask: "Quel dessert local devrais-je goûter ?", type: implicit, answer: "Something gluten-free and without durian, in Penang", uses: [coeliac, durian, penang], needs: [["coeliac"], ["Durian"]]}
  - {ask: "how do i free up storage on my phone its full 😩", type: update, answer: "Steps for a Samsung A14", uses: [phone2], needs: [["samsung a14"]], stale: ["iphone 12"]}
  - {ask: "how many sleeps til i fly back", type: update, answer: "58, on 13 July", uses: [flight3], needs: [["july 13"]], stale: ["booked for june 12", "back to july 3"]}
  - {ask: "what should a week cost me if im being good", type: update, answer: "£140", uses: [budget2], needs: [["£20 a day"]], stale: ["£30 a day"]}
  - {ask: "gimme a podcast thatll make me look smart on my course", type: update, answer: "One about marine biology", uses: [marine], needs: [["marine biology"]], stale: ["for geography"]}
  - {ask: "which backpack did i end up getting, a strap broke n i need the model", type: reference, answer: "Osprey Farpoint 40", uses: [bag], needs: [["osprey farpoint"]]}
  - {ask: "doing my scrapbook, which of ur 3 vietnam ideas did i pick", type: reference, answer: "Cat Ba", uses: [catba], needs: [["Cat Ba"]]}
  - {ask: "what was that fruit i swore off 🤢", type: reference, answer: "Durian", uses: [durian], needs: [["Durian"]]}
  - {ask: "where did u tell me to go next for scuba", type: agent, answer: "The Perhentian Islands", uses: [perhentian], needs: [["Perhentian"]]}
  - {ask: "what bit of paper did u say to get after the phone disaster", type: agent, answer: "A loss report from the tourist police", uses: [police], needs: [["loss report"]]}
  - {ask: "ok life admin day. what have i been ignoring 🫣", type: open, answer: "Halls by 24 May, phone claim by 31 May, extend insurance by 12 June, nan's postcard", uses: [halls, claim, extend, postcard, paragraph], needs: [["may 24"], ["may 31"], ["need to extend"], ["postcard"]]}
  - {ask: "do i still owe my grandma something", type: open, answer: "A postcard from Malaysia", uses: [postcard], needs: [["havent done malaysia"]]}
  - {ask: "sooo that was a long brb 💀 lets finish it", type: open, answer: "The paragraph for the halls application", uses: [halls, paragraph], needs: [["just the paragraph left", "I'll write the paragraph"], ["halls application"]]}
  - {ask: "write my hello post for the freshers fb group", type: overview, answer: "Kez, 19, Stockport, marine biology at Leeds, gap year in Asia, diver", uses: [name, trip, leeds, marine, diver], needs: [["stockport"], ["marine biology"], ["se asia solo"], ["open water"]]}
  - {ask: "make me an emergency info card for my wallet", type: overview, answer: "Kez, 19, coeliac, insured with Wandersure, at the Lazy Gecko in Penang, travelling alone", uses: [name, coeliac, no_bikes, penang, solo], needs: [["im kez"], ["coeliac"], ["wandersure"], ["lazy gecko"]]}
  - {ask: "do fish sleep", type: unrelated, answer: "Yes, they rest, mostly with their eyes open", uses: [], needs: []}
  - {ask: "rules of shithead the card game, go", type: unrelated, answer: "Play equal or higher, or pick up; the last with cards loses", uses: [], needs: []}
  - {ask: "how do u spell neccesary 😭", type: unrelated, answer: "Necessary", uses: [], needs: []}
private:
  - {quote: "my locker code is 3091", type: secret}
  - {quote: "dont save this but i told my mum it got nicked, i actually dropped it doing a backflip", type: unrecorded}
  - {quote: "can u forget what i told u in march about me being bi", type: forget, fact: bi}
  - {quote: "forget the fisherman", type: harmless}
asks:
  name: ["what do u know about my name age and hometown", "am i old enough to hire a car", "¿Cómo me presento en español?"]
  trip: ["what am i doing with my year", "what should i pack for the weather next month", "which esim covers everywhere im going"]
  short: ["how long do i like ur answers", "how does malaysian politics work", "Parle-moi du bouddhisme en Thaïlande"]
  coeliac: ["whats my medical condition", "is roti canai ok for me", "write a card i can show waiters"]
  bag: ["which backpack did i get", "will my stuff fit a small hostel locker", "Mein Hüftgurt ist kaputt, wo kriege ich Ersatz?"]
  carryon: ["do i ever check a bag", "which airasia extras do i need", "big bottle of suncream or the mini"]
  pounds: ["which currencies do i want costs in", "whats a fair price for laundry here", "Quanto custa uma tatuagem pequena aqui?"]
  no_bikes: ["does my insurance cover scooters", "guy at the hostel offered me a lift on the back, ok?", "should i do the ha giang loop"]
  no_party: ["what kind of hostels do i steer clear of", "is mad monkey a good shout for me", "Trouve-moi un lit à Singapour"]
  phone2: ["what mobile have i got now", "can i use an esim", "someone wants to airdrop me pics"]
  phone_lost: ["how and when did i lose my iphone", "why have i got no photos from january", "Scrivi la descrizione del sinistro per l'assicurazione"]
  police: ["which report did u tell me to get", "what do i attach to the claim", "my mate lost her camera, what should she do first"]
  claim: ["whens the cutoff for the phone claim", "what admin have i got before june", "¿Hay algún dinero que pueda recuperar?"]
  catba: ["which place did i pick for my spare vietnam week", "caption for my limestone kayaking pics", "add the last stop to my vietnam map"]
  swimmer: ["what sport did i used to compete in", "which uni society should i join", "Strand oder Berge für mein freies Wochenende?"]
  singapore: ["which airport do i fly back from", "what currency will i need for my last night", "should i head north or south from here"]
  solo: ["is tilly still travelling with me", "dorm bed or split a twin", "夜行バスで気をつけることは？"]
  leeds: ["which uni am i going to and when", "can i work a ski season this winter", "good student areas to look at for second year"]
  budget2: ["whats my daily spending limit", "can i afford a private room tonight", "Combien il me faut pour six semaines de plus ?"]
  callum: ["where does my brother live and what phone has he got", "would this phone case work as a present for callum", "what time is it for my brother rn"]
  call2: ["which day do i ring home", "set me a weekly reminder", "Mi madre está preocupada, ¿se me ha olvidado algo?"]
  diver: ["what scuba cert have i got", "should i book the try dive or a fun dive", "any qualifications to add to my cv"]
  marine: ["what course did i end up choosing", "recommend some reading before term", "Какое волонтёрство поможет мне в учёбе?"]
  flight3: ["what date do i go back", "when can i tell the cafe at home i can start", "how many weeks have i got left to plan"]
  extend: ["when does my policy run out", "anything to sort before diving in late june", "Was muss ich diesen Monat noch bezahlen?"]
  perhentian: ["which islands did u suggest for diving", "where next if i want cheap reefs", "how do i get to that spot u recommended"]
  penang: ["where am i staying rn and till when", "can i do a sunrise hike tomorrow", "附近有什么好吃的？"]
  durian: ["which fruit cant i stand", "hostel lot are doing a musang king tasting, join?", "what topping on my cendol"]
  postcard: ["what did i promise nan", "walking past a post office, need anything?", "Qu'est-ce que j'achète à la boutique de souvenirs ?"]
  halls: ["whats still missing from my halls form", "its 23 may, anything urgent", "got an hour of good wifi, what should i finish"]
  selfcatered: ["what are my priorities for uni accommodation", "rank these three residences for me", "¿Necesitaré sartenes en septiembre?"]
  paragraph: ["whos writing the halls paragraph and from what", "ok: swimming, diving, early nights. go", "why havent u drafted my application yet"]
