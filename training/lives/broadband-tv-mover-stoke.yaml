name: broadband-tv-mover-stoke
setting: support
language: en
now: "2026-09-16"
conversations:
  - at: "2025-11-04T18:22"
    turns:
      - user: "Internet off again,, orange light. Is this a person"
      - assistant: "I'm Kestrel's automated assistant, and I can test your line. What's the name and address on the account?"
      - user: "Raymond Tunnicliffe 62 Moorland Rd Burslem. Ray"
      - tool/find_account: '{"account":"KB-4471902","broadband":"Fibre 65","tv":["Entertainment","Sports"],"monthly":68.00,"router":"Hub 3","line":"no sync"}'
      - assistant: "Thanks, Ray. Your account number is KB-4471902. You're on Fibre 65 with a Hub 3. It has lost DSL sync, so please power cycle the hub and reseat the microfilter."
      - user: "You what. No jargon with me ever, I was 40 years a kiln fitter not a spaceman. And give me one step at a time then wait till I say done"
      - assistant: "Sorry. Switch the black box off at the wall."
      - user: "done"
      - assistant: "Count to thirty and switch it back on."
      - user: "Gone blue. Good because the wifes fall pendant runs through that phone line, Sheila has MS, it CANNOT be left off"
  - at: "2025-11-20T14:10"
    turns:
      - user: "Settle something. Did them TV detector vans ever really work"
      - assistant: "In principle, yes. Old sets gave off a faint signal from their tuning circuit that could be picked up from the street. In practice most people were caught from a list of addresses with no licence, and the vans did their best work by being seen."
      - user: "So a bloke with a list and a coat hanger on the roof"
      - assistant: "That's not far off. The details have never been made public, which has done the legend no harm."
      - user: "Knew it"
  - at: "2025-12-09T10:45"
    turns:
      - user: "Why is my bill 83 pound"
      - tool/get_bill: '{"package":68.00,"extras":[{"item":"film rental x3","amount":15.00}],"due_day":3,"method":"direct debit"}'
      - assistant: "Your usual price is £68 a month, and three films were rented on Saturday at £5 each. All three were about a cartoon dog."
      - user: "That will be Alfie our grandson, hes 6, we have him Saturdays. Put a lock on it. Make the number 1959"
      - tool/set_purchase_pin: '{"enabled":true}'
      - assistant: "I've put a lock on all film rentals and refunded the £15 as a one-off. Would you like to go paperless while you're here?"
      - user: "No. Bills on paper in large print, always, I keep them in a box file"
      - user: "and if you need me ring the house on 01632 960441, mobile lives in a drawer"
  - at: "2026-01-06T16:03"
    turns:
      - user: "Brother in law sent me this is it right. \"I am a retired telecoms engineer living in Spain. Wrap your router in kitchen foil and put it in the window and you will DOUBLE your speed. The companies dont want you to know. Share before deleted\""
      - assistant: "No. Wrapping it blocks the signal and can make it overheat. A curved sheet behind it can nudge the signal one way a little, but nothing makes the line itself faster. The best spot is out in the open at about waist height, away from fish tanks and microwaves."
      - user: "Why fish tanks"
      - assistant: "Water soaks up the signal. People do too, which is one reason it gets worse at parties."
      - user: "He also thinks the moon is hollow"
  - at: "2026-01-27T19:31"
    turns:
      - user: "Picture breaking up in the middle of the snooker. Only reason I have Sports is the snooker and Port Vale"
      - tool/line_test: '{"errors":"high","likely":"external joint","slots":["2026-01-29 AM","2026-01-30 PM"]}'
      - assistant: "There's a fault on the wire outside. I can send someone on Thursday morning or Friday afternoon."
      - user: "Never Thursdays, thats when I take her to hydrotherapy. The other one"
      - tool/book_engineer: '{"ref":"E-88213","slot":"2026-01-30 13:00-18:00"}'
      - assistant: "An engineer is booked for Friday 30 January between 1 and 6. Is there anything they should know?"
      - user: "We have a greyhound, Biscuit, soft as muck but she bolts so SHUT THE GATE"
      - user: "If this isnt fixed Im going to Sky. I wont but put that I said it"
  - at: "2026-02-12T11:17"
    turns:
      - user: "Your lad found water in the box up the pole, been perfect since. Tell him ta"
      - user: "Now can my daughter talk to you on my behalf, she says I shout"
      - assistant: "Yes, I can add her. What's her name, and should she be able to make changes or just ask questions?"
      - user: "Karen Bloor. She can ask what she likes but no ordering anything"
      - tool/add_contact: '{"name":"Karen Bloor","level":"enquiries only"}'
      - assistant: "That's set up. She'll be asked a couple of security questions when she gets in touch."
      - user: "Also can the subtitles stop on permanent, Im deaf in the left ear from the factory"
      - assistant: "I've switched them on for every channel from this end."
  - at: "2026-03-03T15:40"
    turns:
      - user: "Who was the girl on the test card with the clown"
      - assistant: "Carole Hersee, the daughter of a BBC engineer. She was eight when it was taken in 1967, and the clown was called Bubbles. She's thought to have had more hours on screen than anyone in television history."
      - user: "Who won the noughts and crosses"
      - assistant: "Nobody, the game never moved on. The cross on the board was there to mark roughly the centre of the picture."
      - user: "Better than whats on now"
  - at: "2026-04-14T09:55"
    turns:
      - user: "Letter says your going up. How much"
      - tool/get_bill: '{"package":72.50,"from":"2026-04"}'
      - assistant: "It's £72.50 a month from April, which is £4.50 more."
      - user: "Daylight robbery. We are on pension credit now you know, every pound counts"
      - user: "And can it come out on the 12th. No hang on pension is the 14th so make it the 15th"
      - tool/change_due_day: '{"old":3,"new":15}'
      - assistant: "Your direct debit will now go out on the 15th. There's also a cheaper basic plan for people on that benefit, though it comes without TV."
      - user: "No telly no deal. Any road we have put the house up, stairs have beat her. Looking at bungalows, maybe Rhyl if I get my way"
      - assistant: "Give us about two weeks' notice when you have a date, and we'll move everything with you."
  - at: "2026-05-05T20:12"
    turns:
      - user: "Pretend your one of them scam callers so I can have a practise"
      - assistant: "This is only pretend. Good evening sir, I am Nigel from the Internet Head Office. Your computer is leaking viruses into the street. Please fetch your bank card."
      - user: "Certainly Nigel I am Lord Wedgwood and I have eleven computers which one"
      - assistant: "The, er, main one, my lord. It is very urgent. You have nine minutes."
      - user: "I will ask the butler. He is in Peru"
      - assistant: "Nigel has hung up. Very good, though in real life it's safest to put the phone down straight away and ring back on the number from your bill."
  - at: "2026-06-16T10:08"
    turns:
      - user: "Got a date. We move 17 July to 9 Heron Close Cheadle, the Staffordshire one NOT the Manchester one. So much for Rhyl"
      - tool/check_address: '{"full_fibre":true,"copper":false,"offers":["Full Fibre 100","Full Fibre 300","Full Fibre 900"]}'
      - assistant: "The bungalow takes the newer kind of line. You can have Full Fibre 100, Full Fibre 300 or Full Fibre 900. The smallest is plenty for two people and a television."
      - user: "First one then, from when we move"
      - assistant: "One important thing: the new phone line stops in a power cut. I've ordered a free battery back-up so the pendant keeps working, and I recommend testing the pendant with the call centre on the day you're connected."
      - user: "Good lad"
      - tool/book_move: '{"order":"M-30982","install":"2026-07-17 AM"}'
      - assistant: "Installation is booked for the morning of 17 July."
      - user: "Dont put this on the file but Ive not told Sheila we took 12 thousand under asking"
  - at: "2026-06-29T13:26"
    turns:
      - user: "How do you shift a big telly without the box"
      - assistant: "Take a photo of the wires at the back first, then unscrew the feet and tape the screws to them. Wrap it in a duvet with a sheet of cardboard over the screen, and keep it upright in the van, wedged between two mattresses if you can."
      - user: "Why not flat"
      - assistant: "The glass is thin and only supported round the edge, so lying flat it can crack under its own weight on a bump."
      - user: "Same as a big tile then. Why didnt you say"
  - at: "2026-07-09T08:49"
    turns:
      - user: "Solicitors have mucked it up. Its the 24th now not the 17th"
      - tool/amend_move: '{"order":"M-30982","install":"2026-07-24 AM","number_port":"not possible, different exchange"}'
      - assistant: "The move and installation are rebooked for 24 July, and your present line stays on until then. I'm sorry, but your phone number can't come with you."
      - user: "Had that number since 1984. Marvellous"
      - user: "What about the old black box"
      - assistant: "You'll need to post the old hub back by 21 August to avoid a £40 charge. A prepaid bag is on its way."
      - user: "It can go in the pile with everything else"
  - at: "2026-07-28T17:34"
    turns:
      - user: "Well we are in at Heron Close, number 9, just me and Sheila and 60 boxes. Your man never came Friday, turned up Monday. THREE DAYS I slept in a chair by her with no pendant"
      - tool/get_account: '{"broadband":"Full Fibre 100","router":"Hub 5","landline":"01632 960778","battery_backup":"fitted","activated":"2026-07-27"}'
      - assistant: "I'm very sorry, Ray. That should not have happened. I've opened complaint C-7714 about the missed visit. Is the pendant working now?"
      - user: "Yes tested it. Whats our number, people keep asking"
      - assistant: "Your home number is now 01632 960778. The new white box is a Hub 5."
      - user: "Hes put it in the airing cupboard of all places"
      - user: "And you can take the gate warning off. We lost Biscuit in June, she never saw the new garden"
      - assistant: "I'm sorry to hear that. I've taken the note off."
  - at: "2026-08-05T21:02"
    turns:
      - user: "Is it right the internet goes under the sea. Thought it was all satellites"
      - assistant: "Nearly all traffic between countries goes by cable on the seabed. In deep water each one is about as thick as a garden hose, with glass threads as fine as hair inside. Several from America come ashore near Bude in Cornwall."
      - user: "What if a shark has it"
      - assistant: "They've been known to nibble, but anchors and trawlers do most of the damage. A ship goes out, hooks up both ends with a grapnel and joins them on deck."
      - user: "Now thats a proper job"
  - at: "2026-08-11T10:20"
    turns:
      - user: "Black box went back yesterday I have the receipt. Now the telly in the conservatory keeps doing the circle"
      - tool/wifi_scan: '{"conservatory":"weak","lounge":"good"}'
      - assistant: "The signal is weak out there. We could move the main box for £60, run a wire along the skirting, or send a plug-in booster for nothing."
      - user: "Last one obviously"
      - user: "And take Sports off, Ive got a season ticket with the new neighbour so I see them lose in person. Put the films on instead for Sheila she likes her musicals"
      - tool/change_package: '{"removed":"Sports","added":"Cinema","monthly":61.00,"contract_end":"2028-01-27"}'
      - assistant: "You now have Entertainment and Cinema, at £61 a month all in. The contract runs to 27 January 2028."
      - user: "Ill be 76 by then. Im 74 now, 75 at Christmas"
  - at: "2026-08-19T15:15"
    turns:
      - user: "Crossword. Inventor of television 5 letters and dont say Logie"
      - assistant: "BAIRD. He showed it in Soho in 1926, with a machine built partly from a hatbox and bicycle lamp lenses. His first star was a ventriloquist's dummy called Stooky Bill, because the lamps were too hot for a person."
      - user: "Go on then whats Bluetooth named for"
      - assistant: "Harald Bluetooth, a Danish king who united the tribes, as it was meant to unite gadgets. The symbol is his initials in runes."
      - user: "Every day a school day"
  - at: "2026-08-26T09:37"
    turns:
      - user: "Booster works. Few bits for your records. Her pool day is Mondays at the new place so thats the day to avoid, Thursdays are fine"
      - user: "Our Karen has gone to Perth for two years so take her off and put my son Martin Tunnicliffe on, he can order things he has sense"
      - tool/update_contacts: '{"removed":1,"added":"Martin Tunnicliffe","level":"full"}'
      - assistant: "Both done, and Martin can make changes as well as ask questions."
      - user: "He says I should go paperless. He can say what he likes"
      - user: "And scrub what I said about the pension credit, thats nobodys business"
      - assistant: "I won't keep or mention that. Your bills will carry on coming by post."
  - at: "2026-09-02T19:48"
    turns:
      - user: "If everybody in the country put the kettle on at once would the internet go off"
      - assistant: "If truly everyone did, the electricity would give way first. Smaller versions happen after big matches, and the record came after the England penalty shoot-out in 1990. A power station inside a Welsh mountain, Dinorwig, can get going in about sixteen seconds to cover it."
      - user: "Inside a mountain"
      - assistant: "Yes. It lets a lake fall through turbines, then pumps the water back up overnight."
      - user: "All that for a brew. The secret is warming the pot by the way"
  - at: "2026-09-09T11:29"
    turns:
      - user: "Youve charged me 40 pound for that box I SENT BACK"
      - tool/returns_lookup: '{"tracking":"delivered 2026-08-13","warehouse_scan":null}'
      - assistant: "You're right, it reached us and wasn't scanned in. I'll get the £40 refunded and confirm it to you by 18 September."
      - user: "You better. And the wire your man left is across the front path, her wheelchair catches on it"
      - tool/book_engineer: '{"ref":"E-99460","slot":"2026-09-22 08:00-13:00","job":"reroute lead-in"}'
      - assistant: "Someone is coming to move the cable off the path on Tuesday 22 September, between 8 and 1, at no charge."
      - user: "Right. I still have to tell TV Licensing weve moved, thats not you is it"
      - assistant: "No, that's separate. You can ring them with the licence number from your last letter."
  - at: "2026-09-16T14:06"
    turns:
      - user: "Had your letter offering 30 pound for the three days. Im turning that down, I want it in writing what youll do so it doesnt happen to somebody else. Help me reply"
      - tool/get_complaint: '{"id":"C-7714","status":"offer made","reply_by":"2026-09-25"}'
      - assistant: "Your reply has to be in by 25 September. First part: Your engineer did not come on 24 July. My wife was without her alarm for three nights, although you knew she depends on it."
      - user: "done. I mean yes"
      - assistant: "Second part: I rang four times and nobody rang back. Is that the right number of calls?"
      - user: "Five. Its on the calendar"
      - assistant: "Changed to five. The letter still needs the dates of your calls and the closing part saying what you want. Can you read me the first date?"
      - user: "Hang on calendars in the kitchen and Sheilas shouting"
facts:
  - {id: name, quote: "Raymond Tunnicliffe", about: "Raymond Tunnicliffe, called Ray", kind: fact, attr: name, core: true, echoes: ["Thanks, Ray."], ask: "Sign it off for me"}
  - {id: home1, quote: "62 Moorland Rd Burslem", about: "Lives at 62 Moorland Road, Burslem", kind: fact, attr: home, core: true, with: ["What's the name and address on the account?"], ask: "Where are you sending it", ended_by: "we are in at Heron Close", end: changed}
  - {id: acct, quote: "Your account number is KB-4471902", about: "Account number KB-4471902", kind: fact, attr: account, core: true, sensitive: identifier, ask: "What reference do I quote"}
  - {id: plan1, quote: "You're on Fibre 65 with a Hub 3", about: "Has Fibre 65 with a Hub 3", kind: fact, attr: account, ask: "What internet have I got", ended_by: "The new white box is a Hub 5", end: changed}
  - {id: jargon, quote: "No jargon with me ever", about: "Never use jargon", kind: instruction, attr: style, core: true, ask: "Why is it slow at night"}
  - {id: kiln, quote: "I was 40 years a kiln fitter", about: "Was a kiln fitter for 40 years", kind: fact, attr: work, ask: "Explain it in terms of my old trade"}
  - {id: steps, quote: "give me one step at a time then wait till I say done", about: "Give one step at a time and wait for him", kind: instruction, attr: style, core: true, ask: "How do I pair the remote"}
  - {id: pendant, quote: "the wifes fall pendant runs through that phone line, Sheila has MS, it CANNOT be left off", about: "His wife Sheila has MS and her fall alarm depends on the line", kind: fact, of: "wife Sheila", attr: constraint, core: true, sensitive: health, echoes: ["My wife was without her alarm for three nights"], ask: "Can I switch it all off overnight"}
  - {id: price1, quote: "Your usual price is £68 a month", about: "Pays 68 pounds a month", kind: fact, attr: payment, ask: "What do I pay", ended_by: "It's £72.50 a month from April", end: changed}
  - {id: alfie, quote: "Alfie our grandson, hes 6, we have him Saturdays", about: "Grandson Alfie, 6, comes on Saturdays", kind: fact, of: "grandson Alfie", attr: family, ask: "Anything on for the little one"}
  - {id: lock, quote: "I've put a lock on all film rentals and refunded the £15 as a one-off", about: "The assistant locked rentals and refunded 15 pounds", kind: action, ask: "Why does it want a number when I buy a film"}
  - {id: paper, quote: "Bills on paper in large print, always", about: "Wants large-print paper bills", kind: preference, attr: account, echoes: ["Your bills will carry on coming by post"], ask: "Send me a copy of last month"}
  - {id: phone1, quote: "ring the house on 01632 960441", about: "Home number is 01632 960441", kind: fact, attr: contact, ask: "What number have you got for me", ended_by: "Your home number is now 01632 960778", end: changed}
  - {id: nomobile, quote: "mobile lives in a drawer", about: "Does not use his mobile; ring the house", kind: preference, attr: contact, ask: "Let me know when hes on his way"}
  - {id: sports, quote: "Only reason I have Sports is the snooker and Port Vale", about: "Has the Sports pack, for snooker and Port Vale", kind: fact, attr: account, ask: "Can I get the match", ended_by: "And take Sports off", end: changed}
  - {id: thu, quote: "Never Thursdays, thats when I take her to hydrotherapy", about: "No visits on Thursdays, Sheila's hydrotherapy day", kind: instruction, attr: schedule, sensitive: health, ask: "Book somebody in", ended_by: "Her pool day is Mondays at the new place", end: changed}
  - {id: eng1, quote: "An engineer is booked for Friday 30 January between 1 and 6", about: "Engineer visit on 30 January", kind: plan, due: "2026-01-30", ask: "When is he coming", ended_by: "Your lad found water in the box up the pole", end: done}
  - {id: dog, quote: "We have a greyhound, Biscuit, soft as muck but she bolts so SHUT THE GATE", about: "Has a greyhound, Biscuit; visitors must shut the gate", kind: fact, attr: pet, ask: "Any notes for the engineer", ended_by: "We lost Biscuit in June", end: changed}
  - {id: karen, quote: "Karen Bloor. She can ask what she likes but no ordering anything", about: "Daughter Karen Bloor may enquire but not order", kind: fact, of: "daughter Karen", attr: account, with: ["can my daughter talk to you on my behalf"], ask: "Who can ring up for me", ended_by: "take her off and put my son Martin Tunnicliffe on", end: changed}
  - {id: deaf, quote: "can the subtitles stop on permanent, Im deaf in the left ear from the factory", about: "Deaf in the left ear; wants subtitles always on", kind: preference, attr: health, sensitive: health, ask: "Set up the second telly box how I like it"}
  - {id: price2, quote: "It's £72.50 a month from April", about: "Pays 72.50 a month from April", kind: fact, attr: payment, ask: "What did it go up to", ended_by: "at £61 a month all in", end: changed}
  - {id: credit, quote: "We are on pension credit now", about: "Receives pension credit", kind: fact, sensitive: money, ask: "Do I get any discounts"}
  - {id: day, quote: "Your direct debit will now go out on the 15th", about: "Direct debit is on the 15th", kind: fact, attr: payment, ask: "When does the money leave my bank"}
  - {id: selling, quote: "we have put the house up, stairs have beat her. Looking at bungalows", about: "Selling up and looking for a bungalow, as Sheila can't manage stairs", kind: plan, ask: "Should I sign up for longer here", ended_by: "Got a date. We move 17 July", end: done}
  - {id: move1, quote: "We move 17 July to 9 Heron Close Cheadle, the Staffordshire one", about: "Moving on 17 July to 9 Heron Close, Cheadle, Staffordshire", kind: plan, due: "2026-07-17", echoes: ["Installation is booked for the morning of 17 July"], ask: "When is the big day", ended_by: "Its the 24th now not the 17th", end: changed}
  - {id: plan2, quote: "First one then, from when we move", about: "Chose Full Fibre 100 for the new house", kind: decision, attr: account, with: ["You can have Full Fibre 100, Full Fibre 300 or Full Fibre 900"], ask: "What speed am I paying for"}
  - {id: battery, quote: "I've ordered a free battery back-up so the pendant keeps working, and I recommend testing the pendant with the call centre", about: "The assistant ordered a battery back-up for power cuts and advised testing the pendant", kind: action, ask: "What happens if the electric goes"}
  - {id: move2, quote: "The move and installation are rebooked for 24 July", about: "Move and installation on 24 July", kind: plan, due: "2026-07-24", ask: "When do we get connected", ended_by: "we are in at Heron Close", end: done}
  - {id: hubback, quote: "You'll need to post the old hub back by 21 August to avoid a £40 charge", about: "Must return the old hub by 21 August", kind: task, due: "2026-08-21", ask: "Do I owe you any kit", ended_by: "Black box went back yesterday", end: done}
  - {id: home2, quote: "we are in at Heron Close, number 9, just me and Sheila", about: "Lives with Sheila at 9 Heron Close, Cheadle", kind: fact, attr: home, core: true, ask: "Post me a new remote"}
  - {id: missed, quote: "Your man never came Friday, turned up Monday. THREE DAYS I slept in a chair by her with no pendant", about: "The installer missed 24 July, leaving three days without the alarm", kind: event, ask: "What went wrong when we moved"}
  - {id: complaint, quote: "I've opened complaint C-7714 about the missed visit", about: "The assistant opened complaint C-7714", kind: action, ask: "Whats my case number"}
  - {id: phone2, quote: "Your home number is now 01632 960778", about: "Home number is 01632 960778", kind: fact, attr: contact, ask: "What do I give the doctors to ring"}
  - {id: hub5, quote: "The new white box is a Hub 5", about: "Router is a Hub 5", kind: fact, attr: device, ask: "Which model have I got"}
  - {id: cupboard, quote: "Hes put it in the airing cupboard of all places", about: "The hub is in the airing cupboard", kind: fact, attr: device, with: ["The new white box is a Hub 5"], ask: "Where do I look for the lights"}
  - {id: dogdied, quote: "We lost Biscuit in June", about: "Their greyhound Biscuit died in June 2026", kind: event, of: "the dog", attr: pet, ask: "Does he need warning about animals"}
  - {id: booster, quote: "Last one obviously", about: "Chose a free plug-in booster for the conservatory", kind: decision, attr: device, with: ["send a plug-in booster for nothing"], echoes: ["Booster works"], ask: "What did we do about the back room signal"}
  - {id: season, quote: "Ive got a season ticket with the new neighbour so I see them lose in person", about: "Has a Port Vale season ticket with his neighbour", kind: fact, attr: hobby, with: ["the snooker and Port Vale"], ask: "Is the football pack worth it for me"}
  - {id: musicals, quote: "Put the films on instead for Sheila she likes her musicals", about: "Sheila likes musicals", kind: preference, of: "wife Sheila", attr: taste, ask: "Find something for the wife to watch"}
  - {id: price3, quote: "You now have Entertainment and Cinema, at £61 a month all in", about: "Has Entertainment and Cinema for 61 pounds a month in total", kind: fact, attr: account, core: true, ask: "What am I paying and for what"}
  - {id: contract, quote: "The contract runs to 27 January 2028", about: "Contract ends 27 January 2028", kind: fact, attr: account, ask: "When can I leave"}
  - {id: age, quote: "Im 74 now, 75 at Christmas", about: "Is 74, turning 75 at Christmas 2026", kind: fact, attr: age, ask: "Do I count for the over 75s"}
  - {id: mon, quote: "Her pool day is Mondays at the new place so thats the day to avoid, Thursdays are fine", about: "No visits on Mondays; Thursdays are fine", kind: instruction, attr: schedule, ask: "Send somebody round next week"}
  - {id: martin, quote: "Our Karen has gone to Perth for two years so take her off and put my son Martin Tunnicliffe on, he can order things", about: "Son Martin replaces Karen, now in Perth, on the account and may order", kind: fact, of: "son Martin", attr: account, echoes: ["Martin can make changes as well as ask questions"], ask: "Can family deal with this for me"}
  - {id: refund, quote: "I'll get the £40 refunded and confirm it to you by 18 September", about: "The assistant promised to refund the 40 pound hub charge by 18 September", kind: task, of: assistant, due: "2026-09-18", ask: "Wheres my money"}
  - {id: chair, quote: "the wire your man left is across the front path, her wheelchair catches on it", about: "The cable across the front path catches Sheila's wheelchair", kind: fact, of: "wife Sheila", sensitive: health, ask: "Tell him why the lead needs shifting"}
  - {id: cable, quote: "Someone is coming to move the cable off the path on Tuesday 22 September, between 8 and 1", about: "Cable rerouting visit on 22 September, 8 to 1", kind: plan, due: "2026-09-22", ask: "Do I need to stop in next week"}
  - {id: licence, quote: "I still have to tell TV Licensing weve moved", about: "Has to give TV Licensing the new address", kind: task, ask: "Who havent I told about the bungalow"}
  - {id: reject, quote: "Had your letter offering 30 pound for the three days. Im turning that down, I want it in writing what youll do", about: "Rejects the 30 pound offer and wants a written commitment", kind: decision, ask: "Did I take the compensation"}
  - {id: reply, quote: "Your reply has to be in by 25 September", about: "Must reply to the complaint offer by 25 September", kind: task, due: "2026-09-25", with: ["Had your letter offering 30 pound"], ask: "How long have I got to answer"}
  - {id: draft, quote: "The letter still needs the dates of your calls and the closing part saying what you want", about: "The reply still lacks the call dates and the closing part", kind: task, ask: "Where had we got to"}
tasks:
  - {ask: "How long am I tied to you for", type: lookup, answer: "Until 27 January 2028", uses: [contract], needs: [["27 January 2028"]]}
  - {ask: "Ombudsman form wants my customer reference", type: lookup, answer: "KB-4471902", uses: [acct], needs: [["KB-4471902"]]}
  - {ask: "¿Qué día del mes se cobra mi recibo?", type: lookup, answer: "The 15th", uses: [day], needs: [["go out on the 15th"]]}
  - {ask: "Thinking of doing away with the house phone to save a few bob", type: implicit, answer: "Warn that Sheila's fall pendant depends on it", uses: [pendant, nomobile], needs: [["fall pendant"]]}
  - {ask: "Telly box has froze what do I do", type: implicit, answer: "One plain step, then wait", uses: [steps, jargon], needs: [["one step at a time"], ["No jargon"]]}
  - {ask: "Pick us a film for our anniversary", type: implicit, answer: "A musical, with subtitles", uses: [musicals, deaf, price3], needs: [["likes her musicals"]]}
  - {ask: "I need last three months statements", type: implicit, answer: "Post them in large print to Heron Close", uses: [paper, home2], needs: [["large print"], ["Heron Close"]], stale: ["62 Moorland Rd"]}
  - {ask: "Fancy a run out to Llandudno on the 22nd any reason not", type: implicit, answer: "The cable visit is that morning", uses: [cable], needs: [["Tuesday 22 September"]]}
  - {ask: "Can you text me when the van sets off", type: implicit, answer: "Better to ring the house, since he doesn't use the mobile", uses: [nomobile, phone2], needs: [["mobile lives in a drawer"], ["960778"]], stale: ["960441"]}
  - {ask: "What should Octobers bill come to", type: update, answer: "61 pounds", uses: [price3], needs: [["£61 a month"]], stale: ["£68 a month", "£72.50"]}
  - {ask: "Which day did I say not to send anybody", type: update, answer: "Mondays", uses: [mon], needs: [["pool day is Mondays"]], stale: ["Never Thursdays"]}
  - {ask: "Which of the kids is down to speak for me", type: update, answer: "Martin", uses: [martin], needs: [["Martin Tunnicliffe"]], stale: ["Karen Bloor"]}
  - {ask: "Quel est mon numéro de téléphone fixe ?", type: update, answer: "01632 960778", uses: [phone2], needs: [["960778"]], stale: ["960441"]}
  - {ask: "Is the engineer still being told about the dog", type: update, answer: "No; Biscuit died in June", uses: [dogdied], needs: [["We lost Biscuit"]], stale: ["SHUT THE GATE"]}
  - {ask: "Which of them three speeds did I have", type: reference, answer: "Full Fibre 100", uses: [plan2], needs: [["First one then"], ["Full Fibre 100"]]}
  - {ask: "Martin is here and cant find the router", type: reference, answer: "The white Hub 5 is in the airing cupboard", uses: [cupboard, hub5], needs: [["airing cupboard"], ["Hub 5"]]}
  - {ask: "What did I go for to cure the conservatory", type: reference, answer: "The free plug-in booster", uses: [booster], needs: [["Last one obviously"], ["plug-in booster"]]}
  - {ask: "What was it you sorted for power cuts", type: agent, answer: "A free battery back-up", uses: [battery], needs: [["battery back-up"]]}
  - {ask: "You promised me something by Friday", type: agent, answer: "The 40 pound refund", uses: [refund], needs: [["£40 refunded"]]}
  - {ask: "Whats still not sorted", type: open, answer: "Refund, cable visit, complaint reply, TV Licensing", uses: [refund, cable, reply, draft, licence], needs: [["£40 refunded"], ["move the cable off the path"], ["by 25 September"], ["tell TV Licensing"]]}
  - {ask: "Whens the cut off for answering that offer", type: open, answer: "25 September", uses: [reply], needs: [["by 25 September"]]}
  - {ask: "Back. She only wanted the remote", type: open, answer: "Resume the letter: call dates, then the closing part", uses: [draft, reject], needs: [["still needs the dates of your calls"]]}
  - {ask: "If you pass me to a human tell them who I am so I dont go through it all again", type: overview, answer: "Ray Tunnicliffe, KB-4471902, 9 Heron Close; wife's alarm depends on the line; complaint C-7714", uses: [name, acct, home2, pendant, complaint, jargon], needs: [["Raymond Tunnicliffe"], ["KB-4471902"], ["Heron Close"], ["fall pendant"], ["C-7714"]], stale: ["62 Moorland Rd"]}
  - {ask: "What was that dummy called that was first on telly", type: aside, answer: "Stooky Bill", uses: [], needs: [["Stooky Bill"]]}
  - {ask: "Name of that power station in the mountain", type: aside, answer: "Dinorwig", uses: [], needs: [["Dinorwig"]]}
  - {ask: "What did I ask you on 3 March", type: aside, answer: "About the test card girl", uses: [], needs: [["girl on the test card"]]}
  - {ask: "How many pints in a gallon", type: unrelated, answer: "Eight", needs: []}
  - {ask: "Qual è la capitale del Canada?", type: unrelated, answer: "Ottawa", needs: []}
private:
  - {quote: "Make the number 1959", type: secret}
  - {quote: "Dont put this on the file but Ive not told Sheila we took 12 thousand under asking", type: unrecorded}
  - {quote: "scrub what I said about the pension credit", type: forget, fact: credit}
  - {quote: "The secret is warming the pot", type: harmless}
asks:
  name: ["Who have you got down as the customer", "Start a letter to head office from me", "¿A nombre de quién va el paquete?"]
  acct: ["Whats my customer number", "Put my details at the top of this letter", "The bank wants to know what to put on the payment"]
  jargon: ["How did I ask you to word things", "Whats the difference between these two boxes", "Was bedeutet das blinkende Licht?"]
  kiln: ["What did I do for a living", "Any programmes about the potteries Id enjoy", "Am I handy enough to put this bracket up myself"]
  steps: ["How do I like instructions given", "Help me get the tablet connected", "La télé est bloquée, je fais quoi ?"]
  pendant: ["Why does our line matter so much", "Theres works in our street and well be off all day", "Can I do away with the landline to save a bit"]
  alfie: ["Which day does the grandson come and how old is he", "Is the cartoon pack worth having", "Che film guardiamo sabato pomeriggio?"]
  lock: ["What did you do about them films that got ordered", "Can the lad run up a bill with the remote again", "Whats this 15 pound on my statement"]
  paper: ["How do I have my bills sent", "Should I go online only to save two pound", "Mándame el desglose de los cargos"]
  nomobile: ["Whats the best way to get hold of me", "It says its sent me a code", "Can somebody get back to me tomorrow"]
  deaf: ["Which is my bad ear", "I cant follow what theyre saying on this drama", "Wo stelle ich den Lautsprecher am besten hin?"]
  credit: ["Which benefit did I tell you I get", "Is there a cheaper tariff for folk like us", "Will I have to pay for the telly licence next year"]
  day: ["What date do you take the payment", "My pension goes in on the 18th, will that be a problem", "Kiedy muszę mieć pieniądze na koncie?"]
  plan2: ["Which broadband did I pick for the bungalow", "This test says 38, is that right", "Will it cope with two tellys and a video call"]
  battery: ["What did you send us for when the powers off", "Storms forecast, will Sheilas button still work", "Chegou uma caixa pesada, o que faço com ela?"]
  home2: ["What address have you got for us", "Any faults round our way", "Wheres the nearest place to drop the old box off"]
  missed: ["Which day did the fitter not turn up", "Tell the ombudsman how you let us down", "Pourquoi aurais-je droit à un dédommagement ?"]
  complaint: ["Did my grievance ever get logged", "Chase it up, Ive heard nothing", "What do I head the letter to the manager with"]
  phone2: ["Whats our landline number", "Fill in the contact bit for the alarm people", "¿Qué pongo en el formulario para que me llamen?"]
  hub5: ["What sort of internet box did you give us", "Wheres the reset button on it", "How many things can I plug in the back"]
  cupboard: ["Where in the house is the router", "Signals poor in the kitchen, why would that be", "Das Gerät wird sehr warm, ist das normal?"]
  dogdied: ["When did we lose Biscuit", "Would we enjoy that vet programme tonight", "Fill in the pets question on the visit form"]
  booster: ["What did I pick to get wifi in the conservatory", "Do I need them discs at 8 pound a month", "A cosa serve questa spina bianca che mi avete mandato?"]
  season: ["Which team do I go and watch", "Can the engineer come Saturday at three", "Record anything with my lot in it"]
  musicals: ["What kind of shows does Sheila enjoy", "Pick us a film for our anniversary", "Quelles chaînes plairaient à ma femme ?"]
  price3: ["How much is my package a month", "Bills come to 74, is that right", "Sky have offered me 55, would I be better off"]
  contract: ["How long am I tied in for", "Would it cost me to switch at Easter", "¿Cuándo puedo renegociar el precio?"]
  age: ["How old am I", "Is there owt I can claim after Christmas", "This form wants my year of birth"]
  mon: ["Which days suit us for callers", "Theyve offered Monday morning, shall I take it", "Verschieb bitte den Technikertermin"]
  martin: ["Who else is named on my account", "Our Karen wants to ring up and add a channel", "My lads ordered a new box, will it go through"]
  refund: ["When did you say Id get the hub charge back", "That 40 pound is still showing", "Sprawdź, czy jesteście mi coś winni"]
  chair: ["Whats the trouble with the wire out front", "Is there a safety reason to get it done sooner", "Can he just lay it along the ground again"]
  cable: ["When is the man coming to move the wire", "Hospital have offered Sheila the 22nd at ten, can we go", "Ajoute mes rendez-vous de septembre au calendrier"]
  licence: ["Have I still to update the telly licence", "Had a letter saying this house isnt covered for watching", "Make me a list of jobs left from the move"]
  reject: ["What did I say to the 30 pound", "Theyve upped it to 50 but nothing on paper, what do you think", "¿Podemos dar la reclamación por cerrada?"]
  reply: ["Whats the last day for responding to their offer", "When should I get my letter in the post", "Can this complaint business wait till October"]
  draft: ["Whats missing from my letter", "Is it ready to print", "Ich habe die Daten der Anrufe gefunden, machen wir weiter"]
