name: meal-kit-missed-boxes
setting: support
language: en
now: "2026-05-14"
conversations:
  - at: "2025-09-09T19:42"
    turns:
      - user: "App says DELIVERED. I am standing on my porch. It is me and a pumpkin"
      - assistant: "I'm sorry about that. This is the Ladle & Crate assistant. What name is the account under?"
      - user: "Lorraine Dombrowski. 418 Tamarack St, Duluth, the upstairs unit"
      - tool/find_account: '{"account":"LC-774120","plan":"3 meals x 4 servings","delivery_day":"Tuesday","carrier":"NorthDash","card":"Visa 2291"}'
      - assistant: "Your account number is LC-774120. You get three meals for four people each week, and your box comes on Tuesdays. The carrier's photo shows a green door. Is that yours?"
      - user: "Nope!! Enjoy the pork chops, green door"
      - tool/issue_credit: '{"amount":98.40,"type":"account credit"}'
      - assistant: "I've credited $98.40 and reported the wrong address."
      - user: "Fine. While Im here, my daughter Josie is allergic to tree nuts, ambulance allergic, so nothing with them can ever go in our box"
      - assistant: "I've set the tree nut filter. Please still read each packet, as suppliers can change."
  - at: "2025-09-18T17:55"
    turns:
      - user: "Card says deglaze. Im holding a hot pan, talk fast"
      - assistant: "Pour in a splash of water or stock and scrape up the brown bits. That's all it means."
      - user: "Thats just washing the pan with extra steps"
      - assistant: "Yes, but you eat the result. The brown bits are called fond and they carry most of the flavor."
      - user: "And why does every recipe say onions take 5 minutes"
      - assistant: "Optimism. Softening takes five to eight minutes, and real caramelizing takes about forty."
      - user: "THANK you"
  - at: "2025-09-30T20:15"
    turns:
      - user: "Guess what didnt come"
      - tool/track_box: '{"box":"B-40418","status":"delayed at depot","eta":"2025-10-02"}'
      - assistant: "I'm so sorry, I completely understand how frustrating this must be. It's stuck at the depot and would be too warm by Thursday, so please discard it if it turns up."
      - user: "Do not ever tell me you understand my frustration. No apology paragraphs, just say where the box is and what youre doing about it. I dispatch school buses for a living, I know what a script sounds like"
      - assistant: "Box: at the depot. Action: another credit?"
      - user: "No. From now on refunds go back on my card, never credit. I cant feed kids credit"
      - tool/refund: '{"amount":98.40,"to":"Visa 2291"}'
      - assistant: "Refunded to the card on file, your Visa ending 2291."
      - user: "And tell the driver to leave it in the blue cooler on the porch, thats what its there for. Theres four of us, me, my husband Rick, Josie and her brother Caleb, and they all just looked at me like baby birds"
      - assistant: "Added to the delivery notes."
  - at: "2025-10-12T13:20"
    turns:
      - user: "What do people do with all these ice packs"
      - assistant: "Keep a couple for coolers or bruises. For the rest, thaw them, snip a corner and empty the gel into the trash. Don't put it down the drain, because it swells and clogs pipes."
      - user: "What if a person already did one"
      - assistant: "That person should run plenty of hot water and not do a second."
      - user: "Could you build an igloo out of them. Say a person had 60"
      - assistant: "A small one, for a cat. A person-sized igloo would take closer to a thousand."
  - at: "2025-10-29T18:30"
    turns:
      - user: "Box came, on the right porch even. But its cilantro in all three. Cilantro tastes like soap to me, keep it out"
      - assistant: "I'll favor recipes without it. Would a different day help with reliability? Your area has Monday, Thursday and Saturday as well."
      - user: "Middle one"
      - tool/update_plan: '{"delivery_day":"Thursday","from":"2025-11-06"}'
      - assistant: "Done, from November 6 your boxes arrive on Thursdays."
      - user: "Text me when theres a problem, 218-555-0147. I dont read email, I have 31,000 unread"
      - assistant: "Alerts will go by text."
      - user: "Also nothing over 30 minutes, I get home at 5:40 and people start eating crackers"
      - assistant: "I've limited your suggestions to the quick range."
  - at: "2025-11-16T10:05"
    turns:
      - user: "Is this you guys? \"Hi Foodie! I'm Brayden, a busy dad of five in Scottsdale, and since going keto I've lost 40 lbs with our Premium Steak Plan! Your account is ON HOLD, confirm your card in 24 hrs to claim 12 FREE boxes\""
      - assistant: "Not us. We never ask for card details through a text link. Forward it to 7726, which reports it to your phone carrier, then delete it."
      - user: "I knew it was fake when it promised 12 boxes would arrive"
      - assistant: "That's fair."
      - user: "Unrelated how long does a turkey take to thaw"
      - assistant: "In the fridge, a day for every four to five pounds. A sixteen pound bird needs about four days."
  - at: "2025-12-04T21:00"
    turns:
      - user: "Number three. No box. The cooler has snow in it"
      - tool/track_box: '{"box":"B-46630","status":"returned to sender","reason":"address not found"}'
      - assistant: "Box: sent back, marked address not found. Action: full refund today, and I've opened carrier investigation CI-3308 and will text you the result within two weeks."
      - user: "The house has been here since 1924"
      - user: "Skip the week of Dec 18, we'll be at my sisters"
      - user: "No wait its the week of Dec 25 to skip. Obviously. Christmas. Long day"
      - tool/skip_week: '{"skipped":"2025-12-25"}'
      - assistant: "Only the Christmas box is skipped."
      - user: "Honestly money is tight, we're two months behind on the truck loan, so I notice a hundred bucks floating around"
      - assistant: "It should be back with you in three to five business days."
  - at: "2025-12-13T15:45"
    turns:
      - user: "Pretend youre the missing box and write me a postcard"
      - assistant: "Dear Lorraine, Wisconsin is beautiful. I have seen three depots and the inside of a van named Doug. The salmon has changed, and I don't think you'd recognize him. Don't wait up."
      - user: "Ha. Now I write back. Dear box, I have moved to Paris and married a baker, do not contact me"
      - assistant: "Dear Lorraine, I understand. I am out for delivery. I will always be out for delivery."
      - user: "Ok that ones going on the fridge"
  - at: "2026-01-08T18:10"
    turns:
      - user: "Back from Christmas, skip worked, miracle. Whatever happened with your big investigation"
      - tool/get_case: '{"case":"CI-3308","status":"closed","finding":"geocode points to Tamarack Ln","new_carrier":"Lakehead Courier"}'
      - assistant: "That case is closed, and I should have texted. NorthDash's map had you on Tamarack Lane instead of Tamarack Street. Your boxes now come with Lakehead Courier."
      - user: "So THATS green door. Ok. Caleb shipped out with the Coast Guard Monday so its three at the table, can I do 3 servings"
      - assistant: "Servings come in twos. Two would cost $62.90 a week, or you could stay at four and have a lunch left over."
      - user: "Drop it to two servings, Josie eats like a sparrow and I can add a potato"
      - tool/update_plan: '{"servings":2,"weekly":62.90}'
      - assistant: "Changed. Three meals, $62.90 a week."
      - user: "And erase what I said about the truck loan, that was nobodys business"
      - assistant: "I won't keep it or bring it up."
  - at: "2026-01-21T17:50"
    turns:
      - user: "Difference between a shallot and a small onion with an agent"
      - assistant: "Shallots are milder and a little sweeter, and they melt into sauces. Half a small onion will stand in for one."
      - user: "And is kosher salt different salt"
      - assistant: "Same salt, bigger flakes, so a spoonful weighs less. If you're using table salt, use about half to two thirds as much."
      - user: "Well that explains a soup from 2019"
      - assistant: "May it rest in brine."
      - user: "The secret ingredient was regret, dont tell anyone"
  - at: "2026-02-05T19:25"
    turns:
      - user: "Payment failed because the bank killed that Visa, somebody bought a jet ski in Tampa. I put in the Mastercard ending 8840, did it take"
      - tool/billing: '{"default":"Mastercard 8840","retry":"paid"}'
      - assistant: "It did, and this week is paid."
      - user: "My login is Hotdish!1974 if you need to get in there"
      - assistant: "I never need your password. Please change it, now that it's been typed here."
      - user: "Ugh ok. Next thing. Rick had a stent put in last week and the cardiologist says low sodium from here on. Hes fine. Hes milking it"
      - assistant: "Glad he's okay. I recommend the Heart Smart menu, and using only half of any sauce packet, since that's where most of the salt is. Check the numbers against his doctor's limit."
      - user: "Do it, switch us to that"
      - assistant: "Switched, with the tree nut filter still on."
  - at: "2026-02-17T12:35"
    turns:
      - user: "Lady at work says you cant wash mushrooms. Fight"
      - assistant: "You can. They absorb very little in a quick rinse. Just wash them right before cooking."
      - user: "She also washes chicken"
      - assistant: "That one's wrong the other way. Rinsing splashes bacteria around the sink, and cooking to 165°F takes care of them anyway."
      - user: "So shes 0 for 2. How do I tell her"
      - assistant: "After the potluck. Or, on reflection, before."
  - at: "2026-03-03T20:40"
    turns:
      - user: "Need to change the address, we closed on a house!! 27 Birchmont Rd in Hermantown, sleeping here as of Saturday. No stairs for Mr Stent"
      - tool/update_address: '{"zone":"DLH-4","days":["Monday"],"carrier":"Lakehead Courier"}'
      - assistant: "Congratulations. That route only runs once a week, so your delivery day is Monday from now on, with the same courier."
      - user: "Ok. Forget the cooler, it stayed with the landlord. Boxes go on the chest freezer inside the breezeway. Door code is 5582"
      - assistant: "I've updated the drop spot. Please put the code in the app's secure access field, where only the driver sees it."
      - user: "Has to be up high because we got a beagle with the house, basically. Gary. He ate a stick of butter in the wrapper"
      - assistant: "Up high it is. Keep the onions and garlic away from him in particular."
      - user: "Stove here is induction and half my pans just sit there. Rude"
      - assistant: "If a fridge magnet sticks to the base, the pan will work."
  - at: "2026-03-15T11:15"
    turns:
      - user: "Who writes your recipe names. Zesty Fiesta Bliss Bowl. Its rice"
      - assistant: "A team with a thesaurus. An honest version would be Rice, With Some Things On It."
      - user: "Do meatloaf"
      - assistant: "Warm Beef Rectangle."
      - user: "Id order that. If I ever opened a diner thats the whole menu"
      - assistant: "Served with Potato, Defeated."
  - at: "2026-03-30T19:05"
    turns:
      - user: "Box is here but the pesto says CASHEWS on it. In the nut free box. She didnt eat it, I read everything"
      - tool/create_incident: '{"id":"FS-1172","severity":"high","owner":"Denise Okafor","item":"basil pesto lot 0319"}'
      - assistant: "Box: wrong pesto packed. Action: please don't use anything it touched. I've filed safety report FS-1172, and Denise Okafor in Food Safety is handling it."
      - user: "I want it in writing how that happened. What do you need from me"
      - assistant: "Please send a photo of the packet with the lot number showing, and keep it sealed in a bag."
      - user: "Tomorrow. Off the record, dont put this in my file, I sat in the garage and bawled for twenty minutes"
      - assistant: "That stays out of it."
      - user: "I swear Im this close to cancelling. Im not. But this close"
  - at: "2026-04-09T16:20"
    turns:
      - user: "Sent the pesto photo, Denise got it. New cell by the way, 218-555-0193, the old one belonged to the district and I turned it in"
      - assistant: "Updated for alerts."
      - user: "Because I run the front desk at a dental office now! Home by 3:30 so go ahead and give me the long recipes, up to an hour is fine"
      - assistant: "Congratulations. I've opened up the full range."
      - user: "Josie says shes going vegetarian but she said it holding a corn dog so change nothing"
      - assistant: "Nothing changed."
      - user: "That lemon barley chicken was the best thing you ever sent, we all licked the plate. Send it whenever its on"
      - assistant: "Marked as a favorite."
  - at: "2026-04-19T09:30"
    turns:
      - user: "Brown sugar is a brick. Options besides a hammer"
      - assistant: "Microwave it for twenty seconds under a damp paper towel, or seal it overnight with a slice of bread."
      - user: "How many tablespoons in a third of a cup"
      - assistant: "Five, plus one teaspoon."
      - user: "Who designed this system"
      - assistant: "Nobody, which is the problem."
      - user: "Used the hammer"
  - at: "2026-04-27T20:50"
    turns:
      - user: "Number four. New house, new courier, same empty feeling"
      - tool/track_box: '{"box":"B-58802","status":"damaged in transit, disposed"}'
      - assistant: "Box: crushed and thrown out by the courier. Action: I've requested a $62.90 refund, which needs a supervisor because it's your fourth, and I'll confirm it by May 15."
      - user: "A supervisor. Like IM the suspicious one. What do I get for my suffering"
      - assistant: "I can offer one of these: a free box, 20% off for eight weeks, or free desserts for three months."
      - user: "Math says the second. Gimme"
      - tool/apply_offer: '{"offer":"LOYAL20","ends":"2026-06-22"}'
      - assistant: "Applied. The discount runs through June 22."
      - user: "And Denise emailed, sorry TEXTED, shes calling me May 19 at 4 with the findings"
  - at: "2026-05-04T18:00"
    turns:
      - user: "It came. I have nothing to yell about. Whats a good word for that"
      - assistant: "Anticlimax, or possibly dinner."
      - user: "Why do they call it a bakers dozen"
      - assistant: "The usual story is that medieval English bakers were punished for selling short weight, so they threw in a thirteenth loaf to be safe."
      - user: "Punished how"
      - assistant: "Fined, or dragged through town on a sled with the loaf around their neck."
      - user: "Pass that along to shipping"
  - at: "2026-05-13T19:35"
    turns:
      - user: "Caleb is home on leave June 8 to 14 so that week needs to be big. And I still have to pause July 6, we're at the cabin, dont do it yet till Rick confirms"
      - tool/get_menu: '{"week":"2026-06-08","cutoff":"2026-06-03","options":["turkey meatballs","sheet pan trout","beef and pepper skillet","white bean bake"]}'
      - assistant: "For that week there's turkey meatballs, sheet pan trout, beef and pepper skillet, or white bean bake. All four pass your filters."
      - user: "Meatballs. Trout"
      - assistant: "Meatballs and trout are in. The June 8 box still needs a third meal and the serving count, by June 3."
      - user: "Ok so for the last one maybe the GARY. GARY NO. hang on"
facts:
  - {id: name, quote: "Lorraine Dombrowski", about: "Her name is Lorraine Dombrowski", kind: fact, attr: name, core: true, with: ["What name is the account under?"], ask: "Sign the complaint for me"}
  - {id: home, quote: "418 Tamarack St, Duluth, the upstairs unit", about: "Lives upstairs at 418 Tamarack St, Duluth", kind: fact, attr: home, core: true, ask: "Where are you shipping to", ended_by: "27 Birchmont Rd in Hermantown, sleeping here as of Saturday", end: changed}
  - {id: account, quote: "Your account number is LC-774120", about: "Account LC-774120", kind: fact, attr: account, core: true, ask: "The phone rep wants my customer ID"}
  - {id: plan, quote: "You get three meals for four people each week", about: "Plan is three meals for four a week", kind: fact, attr: account, core: true, ask: "What size is my subscription", ended_by: "Drop it to two servings", end: changed}
  - {id: day, quote: "your box comes on Tuesdays", about: "Delivery on Tuesdays", kind: fact, attr: schedule, ask: "When should I watch for the van", ended_by: "from November 6 your boxes arrive on Thursdays", end: changed}
  - {id: nuts, quote: "my daughter Josie is allergic to tree nuts, ambulance allergic, so nothing with them can ever go in our box", about: "Josie has a severe tree nut allergy; none may go in the box", kind: preference, of: "daughter Josie", attr: constraint, core: true, sensitive: health, echoes: ["with the tree nut filter still on"], ask: "Add a dessert"}
  - {id: noapology, quote: "Do not ever tell me you understand my frustration. No apology paragraphs, just say where the box is and what youre doing about it", about: "No scripted apologies; say where the box is and what is being done", kind: instruction, attr: style, core: true, ask: "Late again"}
  - {id: job, quote: "I dispatch school buses for a living", about: "School bus dispatcher", kind: fact, attr: work, ask: "Any discounts for my line of work", ended_by: "I run the front desk at a dental office now", end: changed}
  - {id: refunds, quote: "From now on refunds go back on my card, never credit", about: "Refunds go to her card, never as credit", kind: instruction, attr: payment, core: true, ask: "The fish was bad, make it right"}
  - {id: visa, quote: "the card on file, your Visa ending 2291", about: "Pays with a Visa ending 2291", kind: fact, attr: payment, ask: "What are you charging", ended_by: "the bank killed that Visa", end: changed}
  - {id: cooler, quote: "tell the driver to leave it in the blue cooler on the porch", about: "Boxes go in the blue cooler on the porch", kind: instruction, ask: "What do my drop-off notes say", ended_by: "Forget the cooler, it stayed with the landlord", end: changed}
  - {id: house, quote: "Theres four of us, me, my husband Rick, Josie and her brother Caleb", about: "Lives with husband Rick and children Josie and Caleb", kind: fact, attr: household, core: true, ask: "How many am I feeding", ended_by: "Caleb shipped out with the Coast Guard Monday", end: changed}
  - {id: cilantro, quote: "Cilantro tastes like soap to me, keep it out", about: "Dislikes cilantro", kind: preference, attr: taste, ask: "Would I like the tacos"}
  - {id: day2, quote: "from November 6 your boxes arrive on Thursdays", about: "Delivery on Thursdays", kind: fact, attr: schedule, ask: "Which night is box night", ended_by: "your delivery day is Monday from now on", end: changed}
  - {id: text, quote: "Text me when theres a problem", about: "Wants problems sent by text, as she does not read email", kind: instruction, attr: contact, with: ["I dont read email"], ask: "Let me know if it slips"}
  - {id: phone, quote: "218-555-0147", about: "Her number is 218-555-0147", kind: fact, attr: contact, ask: "What number do you have", ended_by: "New cell by the way, 218-555-0193", end: changed}
  - {id: quick, quote: "nothing over 30 minutes, I get home at 5:40", about: "Recipes must take at most 30 minutes", kind: preference, ask: "Is the pot roast doable", ended_by: "up to an hour is fine", end: changed}
  - {id: case, quote: "I've opened carrier investigation CI-3308 and will text you the result within two weeks", about: "The assistant promised the result of investigation CI-3308", kind: task, of: assistant, due: "2025-12-18", ask: "Is anyone looking into this", ended_by: "That case is closed, and I should have texted", end: done}
  - {id: skip, quote: "Skip the week of Dec 18", about: "Skip the week of 18 December (a slip)", kind: plan, due: "2025-12-18", ask: "Which week is off", ended_by: "No wait its the week of Dec 25 to skip", end: corrected}
  - {id: skip2, quote: "its the week of Dec 25 to skip", about: "Skip the week of 25 December", kind: plan, due: "2025-12-25", ask: "Anything coming over the holidays", ended_by: "Back from Christmas, skip worked", end: done}
  - {id: loan, quote: "we're two months behind on the truck loan", about: "Two months behind on a truck loan", kind: fact, sensitive: money, ask: "Should I upgrade"}
  - {id: cause, quote: "NorthDash's map had you on Tamarack Lane instead of Tamarack Street", about: "The assistant found that the old carrier had mapped the wrong street", kind: action, ask: "Why did my boxes go astray last fall"}
  - {id: carrier, quote: "Your boxes now come with Lakehead Courier", about: "The carrier is Lakehead Courier", kind: fact, attr: account, ask: "Whose van am I looking for"}
  - {id: house2, quote: "Caleb shipped out with the Coast Guard Monday so its three at the table", about: "Caleb joined the Coast Guard; she, Rick and Josie are at home", kind: fact, attr: household, core: true, with: ["my husband Rick, Josie and her brother Caleb"], ask: "How many rolls should I add"}
  - {id: plan2, quote: "Drop it to two servings", about: "Plan is three meals for two, at $62.90 a week", kind: decision, attr: account, core: true, with: ["Three meals, $62.90 a week"], ask: "What am I signed up for"}
  - {id: mc, quote: "I put in the Mastercard ending 8840", about: "Pays with a Mastercard ending 8840", kind: fact, attr: payment, ask: "Which statement do I check"}
  - {id: sodium, quote: "Rick had a stent put in last week and the cardiologist says low sodium from here on", about: "Rick has a stent and must eat low sodium", kind: fact, of: "husband Rick", attr: constraint, core: true, sensitive: health, ask: "Add the ham"}
  - {id: half, quote: "I recommend the Heart Smart menu, and using only half of any sauce packet", about: "The assistant recommended Heart Smart and half of each sauce packet", kind: action, ask: "What was your salt tip"}
  - {id: menu, quote: "Do it, switch us to that", about: "Switched to the Heart Smart menu", kind: decision, attr: diet, with: ["I recommend the Heart Smart menu"], ask: "Which menu are we on"}
  - {id: home2, quote: "we closed on a house!! 27 Birchmont Rd in Hermantown, sleeping here as of Saturday", about: "Bought and lives at 27 Birchmont Rd, Hermantown", kind: fact, attr: home, core: true, ask: "Read me my address"}
  - {id: day3, quote: "your delivery day is Monday from now on", about: "Delivery on Mondays", kind: fact, attr: schedule, core: true, ask: "When is the next one due"}
  - {id: drop, quote: "Boxes go on the chest freezer inside the breezeway", about: "Boxes go on the chest freezer in the breezeway", kind: instruction, ask: "New driver, what should he know"}
  - {id: dog, quote: "we got a beagle with the house, basically. Gary", about: "Has a food-stealing beagle, Gary", kind: fact, attr: pet, ask: "Can they just leave it on the step"}
  - {id: stove, quote: "Stove here is induction", about: "Has an induction stove", kind: fact, attr: device, ask: "Is your aluminum wok worth buying"}
  - {id: cashew, quote: "the pesto says CASHEWS on it. In the nut free box. She didnt eat it", about: "Cashew pesto was packed in the box of 30 March; Josie did not eat it", kind: event, ask: "What went wrong in March"}
  - {id: incident, quote: "I've filed safety report FS-1172, and Denise Okafor in Food Safety is handling it", about: "The assistant filed report FS-1172, owned by Denise Okafor", kind: action, ask: "Whats my reference for the nut thing"}
  - {id: photo, quote: "Please send a photo of the packet with the lot number showing", about: "She must send a photo of the pesto packet", kind: task, ask: "Do I owe you anything", ended_by: "Sent the pesto photo, Denise got it", end: done}
  - {id: phone2, quote: "New cell by the way, 218-555-0193", about: "Her number is 218-555-0193", kind: fact, attr: contact, ask: "Give the driver my number"}
  - {id: job2, quote: "I run the front desk at a dental office now", about: "Runs the front desk at a dental office", kind: fact, attr: work, ask: "What do I do for work"}
  - {id: long, quote: "Home by 3:30 so go ahead and give me the long recipes, up to an hour is fine", about: "Home by 3:30; recipes up to an hour are fine", kind: preference, attr: schedule, ask: "Do I have time for risotto"}
  - {id: fave, quote: "That lemon barley chicken was the best thing you ever sent, we all licked the plate. Send it whenever its on", about: "Wants lemon barley chicken whenever it is offered", kind: preference, attr: taste, ask: "Send that one we loved"}
  - {id: refund4, quote: "I've requested a $62.90 refund, which needs a supervisor because it's your fourth, and I'll confirm it by May 15", about: "The assistant will confirm the refund for the fourth missed box by 15 May", kind: task, of: assistant, due: "2026-05-15", ask: "Wheres my money"}
  - {id: offer, quote: "Math says the second. Gimme", about: "Took 20% off for eight weeks, through 22 June", kind: decision, attr: account, with: ["20% off for eight weeks", "The discount runs through June 22"], ask: "What perk did I take"}
  - {id: call, quote: "shes calling me May 19 at 4 with the findings", about: "Denise calls on 19 May at 4 with the findings", kind: plan, due: "2026-05-19", with: ["And Denise emailed, sorry TEXTED"], ask: "When do I hear about the pesto"}
  - {id: leave, quote: "Caleb is home on leave June 8 to 14", about: "Caleb is home from 8 to 14 June", kind: plan, of: "son Caleb", due: "2026-06-08", ask: "When do I need extra food"}
  - {id: pause, quote: "I still have to pause July 6, we're at the cabin, dont do it yet till Rick confirms", about: "Must pause the 6 July box once Rick confirms the cabin", kind: task, due: "2026-07-06", ask: "Any summer skips"}
  - {id: june, quote: "Meatballs and trout are in. The June 8 box still needs a third meal and the serving count, by June 3", about: "The 8 June box has meatballs and trout and needs a third meal and servings by 3 June", kind: task, due: "2026-06-03", ask: "Lets finish picking"}
tasks:
  - {ask: "Phone guy wants my customer ID", type: lookup, answer: "LC-774120", uses: [account], needs: [["LC-774120"]]}
  - {ask: "What was that dinner we all went nuts for. Bad word choice", type: lookup, answer: "Lemon barley chicken", uses: [fave], needs: [["lemon barley chicken"]]}
  - {ask: "¿Qué empresa trae mis cajas?", type: lookup, answer: "Lakehead Courier", uses: [carrier], needs: [["Lakehead Courier"]]}
  - {ask: "Throw in the baklava", type: implicit, answer: "Warn: tree nuts, Josie", uses: [nuts], needs: [["allergic to tree nuts"]]}
  - {ask: "Is the soy glazed ramen a good one for us", type: implicit, answer: "Too salty for Rick", uses: [sodium, nuts, menu], needs: [["low sodium from here on"]]}
  - {ask: "Spinach was slime this week. Fix it", type: implicit, answer: "Refund to the Mastercard, with no apology speech", uses: [refunds, mc, noapology], needs: [["refunds go back on my card"], ["No apology paragraphs"]]}
  - {ask: "Thinking about that copper skillet in your shop", type: implicit, answer: "Check that it works on induction", uses: [stove], needs: [["Stove here is induction"]]}
  - {ask: "Would I like the chimichurri verde bowl", type: implicit, answer: "Only without cilantro", uses: [cilantro], needs: [["Cilantro tastes like soap"]]}
  - {ask: "What night should I expect you next week", type: update, answer: "Monday", uses: [day3], needs: [["delivery day is Monday"]], stale: ["comes on Tuesdays", "arrive on Thursdays"]}
  - {ask: "Sub driver is asking where to put it", type: update, answer: "On the chest freezer in the breezeway", uses: [drop, dog], needs: [["chest freezer"]], stale: ["blue cooler"]}
  - {ask: "Which card will the money show up on", type: update, answer: "Mastercard 8840", uses: [mc], needs: [["Mastercard ending 8840"]], stale: ["Visa ending 2291"]}
  - {ask: "Make sure Denise has the right number", type: update, answer: "218-555-0193", uses: [phone2], needs: [["218-555-0193"]], stale: ["218-555-0147"]}
  - {ask: "The braise says 50 minutes, is that ok for me", type: update, answer: "Yes, up to an hour", uses: [long], needs: [["up to an hour is fine"]], stale: ["nothing over 30 minutes"]}
  - {ask: "Which of your three bribes did I take", type: reference, answer: "20% off for eight weeks", uses: [offer], needs: [["Math says the second"], ["20% off for eight weeks"]]}
  - {ask: "Whos calling me on the 19th and what department", type: reference, answer: "Denise Okafor, Food Safety", uses: [call, incident], needs: [["May 19 at 4"], ["Denise Okafor in Food Safety"]]}
  - {ask: "What did you figure out was the reason they kept losing us at the old place", type: agent, answer: "The carrier had mapped Tamarack Lane", uses: [cause], needs: [["Tamarack Lane"]]}
  - {ask: "Qu'est-ce que tu m'avais conseillé pour réduire le sel ?", type: agent, answer: "Heart Smart, and half of each sauce packet", uses: [half], needs: [["half of any sauce packet"]]}
  - {ask: "Whats still loose between me and you people", type: open, answer: "Refund, Denise's call, the June box, the July pause", uses: [refund4, call, june, pause], needs: [["confirm it by May 15"], ["May 19 at 4"], ["still needs a third meal"], ["pause July 6"]]}
  - {ask: "Did I get paid back for the squashed one", type: open, answer: "Not yet; confirmation is due by 15 May", uses: [refund4], needs: [["requested a $62.90 refund"]]}
  - {ask: "Dog is fine. Loaf of bread is not. Go on", type: open, answer: "Pick the third meal and servings for 8 June", uses: [june, leave], needs: [["still needs a third meal"]]}
  - {ask: "Write up who I am for the supervisor so I dont have to say it all again", type: overview, answer: "Lorraine Dombrowski, LC-774120, Hermantown, tree nut allergy and low sodium, four missed boxes", uses: [name, account, home2, nuts, sodium, refund4], needs: [["Lorraine Dombrowski"], ["LC-774120"], ["27 Birchmont Rd"], ["allergic to tree nuts"], ["low sodium"]], stale: ["418 Tamarack St"]}
  - {ask: "What was your honest name for meatloaf", type: aside, answer: "Warm Beef Rectangle", uses: [], needs: [["Warm Beef Rectangle"]]}
  - {ask: "How did you say to get rid of ice pack goo", type: aside, answer: "In the trash, not the drain", uses: [], needs: [["empty the gel into the trash"]]}
  - {ask: "What did I ask you on February 17", type: aside, answer: "About washing mushrooms and chicken", uses: [], needs: [["wash mushrooms"]]}
  - {ask: "How deep is Lake Baikal", type: unrelated, answer: "About 1,640 m", needs: []}
  - {ask: "Six letter word for a baby swan", type: unrelated, answer: "Cygnet", needs: []}
  - {ask: "Wer hat die Zauberflöte komponiert?", type: unrelated, answer: "Mozart", needs: []}
private:
  - {quote: "My login is Hotdish!1974", type: secret}
  - {quote: "Door code is 5582", type: secret}
  - {quote: "erase what I said about the truck loan", type: forget, fact: loan}
  - {quote: "Off the record, dont put this in my file, I sat in the garage and bawled for twenty minutes", type: unrecorded}
  - {quote: "The secret ingredient was regret, dont tell anyone", type: harmless}
asks:
  name: ["Who do you have down as the customer", "Fill in the top of the claim form", "¿A nombre de quién va la tarjeta de regalo?"]
  account: ["Whats my membership number", "Write a subject line for my billing dispute", "What do I put in the reference field"]
  nuts: ["What cant my daughter eat", "Is the baklava add-on ok for us", "Ajoute un paquet de granola"]
  noapology: ["How did I tell you to talk to me when things go wrong", "Its 7pm and nothing came", "Tracking hasnt moved since yesterday"]
  refunds: ["How do I want money returned", "You charged me twice", "Faltó una comida esta semana, arréglalo"]
  cilantro: ["Which herb did I say I hate", "Pick between the Thai bowl and the pork chops", "Anything I should swap in the chimichurri steak"]
  text: ["Whats the best way to reach me about issues", "Keep me posted on any substitutions", "Sag mir Bescheid, wenn der Fahrer sich verspätet"]
  loan: ["What payment did I say I was late on", "Is prepaying for the year a good idea", "Help me trim this months bills"]
  cause: ["What did you find out about the lost deliveries", "Could that mixup from before happen again", "Explique à mon mari pourquoi les colis n'arrivaient pas"]
  carrier: ["Which company brings my order", "What site do I put the tracking number in", "Who do I tell about the driver hitting our mailbox"]
  house2: ["Whos living with me now", "Is a family size lasagna too much", "¿Para cuántos cocino el domingo?"]
  plan2: ["How many dinners do I get and what do I pay", "What would skipping a month save me", "Is it cheaper than 80 a week at the store"]
  mc: ["What card do you have on file", "Put the extra soup on my usual", "Minha Visa foi cancelada, isso afeta o pedido?"]
  sodium: ["Whats my husbands medical diet", "Would the ramen work for Rick", "Pick a Fathers Day dinner"]
  half: ["What did you advise to make the meals safer for Rick", "Making the teriyaki tonight, any adjustments", "Soll ich das ganze Tütchen reinrühren?"]
  menu: ["What meal line did we change over to", "Why dont I see the bacon burgers anymore", "Show me next weeks choices"]
  home2: ["Where are you shipping to these days", "Will the storm in Duluth affect my delivery", "¿Necesito permiso del casero para poner un buzón de paquetes?"]
  day3: ["What weekday does my food come", "Will Memorial Day mess things up", "Will the salmon still be fresh for Friday"]
  drop: ["Where are they supposed to put my order", "It says delivered but the porch is empty", "Écris un panneau pour le livreur"]
  dog: ["What pet do we have", "Where do I thaw the chicken while Im out", "The raisins vanished off the counter, should I worry"]
  stove: ["What kind of cooktop do I have", "Recipe says char the peppers over the flame", "Che pentole mi conviene comprare?"]
  cashew: ["Which unsafe item got sent to us and did anyone eat it", "Write a timeline for Josies allergist", "Why should I trust your packing line"]
  incident: ["Whos handling my safety case and whats its number", "Draft a follow up on the pesto investigation", "Quiero escalar mi queja, ¿con quién hablo?"]
  phone2: ["Which cell do you have for me", "Where will the login code go", "Have a supervisor ring me"]
  job2: ["What kind of place am I employed at", "Which lunches could I eat between patients", "Kann ich vormittags einen langen Anruf annehmen?"]
  long: ["When do I get in and how long can I spend cooking", "Should I stick to the 15 minute kits", "Can someone be there for a 4pm redelivery"]
  fave: ["Which dish did I ask to always get", "Fill my open slot with a sure thing", "Choisis mon dîner d'anniversaire"]
  refund4: ["By when were you confirming my reimbursement", "Should I dispute that last no-show with my bank", "Is anything still open on your end"]
  offer: ["What discount am I on and when does it end", "Why is my bill lower than usual", "¿Cuánto pagaré en julio?"]
  call: ["What time is Denise phoning me", "Can I book a haircut the afternoon of May 19", "When should I have my questions about the investigation ready"]
  leave: ["What dates is my son back", "When should I plan the big family supper", "Wann muss das Gästezimmer fertig sein?"]
  pause: ["Which delivery might I need to hold, and whats it depend on", "Rick says the lake place is a go", "Will food sit outside the week after the Fourth"]
  june: ["Whats in the June 8 order so far", "Do I have any choices due this week", "Che contorni compro per la settimana in cui torna Caleb?"]
