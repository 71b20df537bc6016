name: care-worker-birmingham
setting: personal
language: en
now: "2026-05-12"
conversations:
  - at: "2025-08-05T08:41"
    turns:
      - user: "morning. need a message to the manager asking for more gloves, medium, is the third time mi asking. im a care assistant at Larchmere House, sign it Marcia Bryden"
      - assistant: "Of course, Marcia! Here are some things to cover:\n- The size you need\n- How often you have asked\n- The infection risk\n- When you need them by\nWould you like a formal or friendly version? Wah gwaan with the stock, eh!"
      - user: "no sah. dont ever try patois back at me, im Jamaican you are not. plain english"
      - user: "and no bullet points from now on, just talk like smaddy"
      - assistant: "Understood. \"We are out of medium gloves again, and this is my third request. We cannot give personal care safely without them. Please confirm today when they will arrive. Marcia Bryden.\""
      - user: "put nitrile. latex close up my throat, i carry the pen for it"
      - assistant: "Add this: \"They must be nitrile, as I have a severe latex allergy.\" Keep a copy of what you send."
      - user: "good. i work nights sun to wed so if she ring in the day she getting voicemail. gone to bed"
  - at: "2025-08-17T16:20"
    turns:
      - user: "why cat always go to the one person in the room who dont like them. watching a video"
      - assistant: "People who like cats stare, reach out and make noises, and to a cat that can feel like a threat. The person who dislikes them sits still and looks away, which is very good manners in cat terms."
      - user: "so ignore them and they love you"
      - assistant: "More or less. A slow blink helps too. In one study, cats were more likely to approach a stranger who narrowed their eyes and blinked slowly at them."
      - user: "same as man then"
      - assistant: "That study has not been funded yet."
  - at: "2025-09-02T14:05"
    turns:
      - user: "how to get black mould off a bathroom ceiling. renting a flat in Handsworth over a phone shop and the window paint shut"
      - assistant: "Use a mould spray with the door open, wear a mask and nitrile gloves, and never mix it with another cleaner. Photograph it first and report the window in writing, because it will come back without ventilation."
      - user: "is just me and my son Jevon, he 14 and bathe like him paying the water bill. 40 minutes"
      - assistant: "That will be feeding it. Have him wipe down the tiles afterwards and leave the fan running, if there is one."
      - user: "fan lol. he have football thursdays at 6 and come back mud to the neck so i cant even tell him stop"
      - user: "what time the spray need to sit. i have to catch the 11 bus, is that i take to work and it come when it feel like"
      - assistant: "Usually about ten minutes, but go by the label, then rinse. If you are short of time, do it tomorrow rather than leaving it on."
      - user: "tomorrow then"
  - at: "2025-09-20T21:12"
    turns:
      - user: "is this true, it going round whatsapp: \"I am a senior nurse in Toronto with 30 years experience. I put a sliced onion in my socks every night and I have not had flu since 1998. My husband threw away his blood pressure tablets. Forward to 10 people you love\""
      - assistant: "No. Onions do not draw anything out through the feet, and stopping blood pressure tablets suddenly can be dangerous. No name, no hospital and an order to forward it are the usual signs of a chain message."
      - user: "give me something polite to put under it"
      - assistant: "\"Thanks for thinking of us. I checked and this one is not true, so please keep taking any tablets. The onion will do more good in the pot.\""
      - user: "that poor husband. imagine the bed"
      - assistant: "It may explain the lack of flu. Nobody gets close enough."
  - at: "2025-10-06T15:30"
    turns:
      - user: "what to pack in a barrel that wont spoil. have to get it shipped by end of october or it miss christmas"
      - assistant: "Rice, flour, tinned fish, oil, soap and toothpaste all travel well. Keep detergent sealed and away from the food, put tins at the bottom, and fill the gaps with towels. Who is it for?"
      - user: "Mummy, she in Mandeville, 79 and have sugar so no sweetie no matter how she beg"
      - assistant: "Then oats, tinned beans and sardines, and perhaps some soft seamless socks. Write a list of the contents for customs as you go."
      - user: "ok. plus i send her 150 pound every month end. my sister Paulette do the running around for her, doctor and so"
      - assistant: "Then put your sister down as the person collecting, with her name exactly as it is on her ID."
      - user: "the shipping man want it dropped saturday. cant. im Adventist, friday sunset to saturday sunset i dont work shop or do business"
      - assistant: "Ask for a Sunday drop-off or a weekday collection. Many shippers will pick up from the door for a small charge."
  - at: "2025-10-23T03:18"
    turns:
      - user: "on break. quiz me something before i drop asleep in this chair"
      - assistant: "Which country has more ancient pyramids than Egypt?"
      - user: "mexico"
      - assistant: "A fair guess, but the quiz answer is Sudan, with over two hundred, many of them at Meroe. Next: how many hearts does an octopus have?"
      - user: "3. and not one of them mine. next"
      - assistant: "Correct. What is the only letter that appears in no US state name?"
      - user: "Z. no arizona. Q!! buzzer going bye"
  - at: "2025-11-10T13:47"
    turns:
      - user: "barrel gone on the boat thank God. now me. 11 years wiping and lifting, what can i study to move up"
      - assistant: "There are three usual routes. The first is a nursing associate apprenticeship, which is about two years. The second is the Level 3 Diploma in Adult Care, done on the job. The third is training as a moving and handling instructor."
      - user: "the middle one. signing up this week, mind make up"
      - assistant: "Good choice. Ask whether your employer will fund it. You will be observed at work and write short accounts of your practice."
      - user: "writing is the problem, im dyslexic, only find out at 40. long paragraph just swim"
      - assistant: "Tell the assessor at the start. I recommend asking for recorded professional discussions in place of written essays wherever the course allows it."
      - user: "they allow that?? and here me thinking of going to Canada like everybody else"
      - assistant: "They often do. Is Canada a real plan?"
      - user: "no man too cold. just chatting"
  - at: "2025-11-27T19:02"
    turns:
      - user: "pretend you is a butler and i am lady of the manor. i had a day"
      - assistant: "Good evening, my lady. The fire is lit in the blue drawing room, and I have told the Duke you are not at home."
      - user: "Hargreaves i have 12 bedrooms in Surrey and a white Bentley and still cant find my slippers"
      - assistant: "I regret to say the peacock has them, my lady. Negotiations are under way on the south lawn."
      - user: "sack the peacock. and from now on i only take my tea in gold cup"
      - assistant: "Very good. He will be given a month's notice and a frank reference."
      - user: "lol ok enough. back to the dishes"
  - at: "2025-12-14T11:25"
    turns:
      - user: "how long sorrel keep in the fridge"
      - assistant: "About five to seven days without rum, in clean bottles. It also freezes well if you leave room at the top."
      - user: "freezer it is. we get the keys for the housing association place in Erdington!! ground floor, little garden. sleeping here since tuesday, box everywhere"
      - assistant: "Congratulations. Take meter readings and give the new address to the council, the school and your GP."
      - user: "done most. Mr Sandhu from the old place still holding my 650 deposit, have to chase that"
      - assistant: "Find out which scheme protects it and request it through them. If he still has not paid when you next raise it, I will draft the dispute statement for you."
      - user: "good. keysafe here is 7392 remind me if i lock out"
      - assistant: "That is better kept in your phone's password manager than in a chat with me."
  - at: "2026-01-04T18:44"
    turns:
      - user: "if everybody on earth jump same time what happen. argument at the table"
      - assistant: "Almost nothing. All of us together weigh less than a ten-trillionth of the planet, so it would shift by less than the width of an atom and come straight back when we landed."
      - user: "not even a little earthquake"
      - assistant: "Not if everyone stayed where they live. A packed stadium can show up on a nearby seismometer, though, and some concerts have."
      - user: "so i lose"
      - assistant: "If you said the world would move, you are technically right. I would take that and leave the table."
  - at: "2026-01-19T20:15"
    turns:
      - user: "3 lines for a thank you card to my old residents. i start at Bramcote Hospice last week, healthcare assistant, and i miss them bad"
      - assistant: "\"Thank you for letting me look after you, and for all the stories at three in the morning. You made the work feel like family. I think of you often.\""
      - user: "you going make me bawl. body still confuse, is days now, 7 to 3 sunday to thursday, and i wide awake at 2am"
      - assistant: "That can take a few weeks. Get outside light early, keep the same waking time on days off, and avoid long naps. Has the diploma come with you?"
      - user: "yes same course same everything. and no more bus stop, Denise on my ward pick me up every morning and i give her petrol money"
      - assistant: "That is a much kinder start to a winter morning."
      - user: "dont keep this but she tell me in the car she leaving her husband and he dont know yet"
      - assistant: "I will leave that out of anything we talk about."
  - at: "2026-02-03T16:52"
    turns:
      - user: "what size basketball for a big teenager. Jevon dash weh the football boots, is basketball tuesdays 5pm now at Nechells"
      - assistant: "Size 7 is usual for boys from about fifteen, and size 6 just before that, so ask the coach. Choose a synthetic leather one and check it for natural rubber, given your allergy."
      - user: "true. also need to renew his passport, it run out in march"
      - assistant: "If it is a British one, you can apply online with a digital photo and then post the old one in. Allow at least three weeks."
      - user: "k. my pressure high, doctor put me on amlodipine. that is why ankle swelling?"
      - assistant: "It can be, as that is a common side effect. Tell the GP rather than stopping it. If only one leg swells, or you are breathless, get seen the same day."
      - user: "both. will ring them"
  - at: "2026-02-15T14:10"
    turns:
      - user: "crossword. 7 letters, \"bird that cant fly, or a chocolate biscuit\""
      - assistant: "Penguin."
      - user: "cho i knew that. 9 letters \"fear of spiders\" no wait it dont fit. \"keeper of bees\" 8"
      - assistant: "Apiarist, from the Latin apis, a bee."
      - user: "who walking around saying apiarist"
      - assistant: "Crossword setters, mostly. The people with the bees say beekeeper."
  - at: "2026-03-01T19:36"
    turns:
      - user: "whats 200 pound in jamaican roughly. thats what Mummy getting monthly from now, everything gone up out there"
      - assistant: "Somewhere around 42,000 Jamaican dollars, depending on the day's rate. Compare what actually arrives, because a low fee can hide a poor rate."
      - user: "and it going to my brother Delroy, he move in with her and take over everything since Paulette get the cruise ship job"
      - assistant: "Add him as a new recipient and send a small amount first to check the details."
      - user: "Mummy talking bout she coming to live in England. she say that every time the roof leak, she not going anywhere"
      - assistant: "Then the roof may be the thing to ask about."
      - user: "mm. oh and forget what i tell you about the pressure tablets, the boy use this phone and he worry"
      - assistant: "All right. I will not bring it up."
  - at: "2026-03-18T17:08"
    turns:
      - user: "cut this down, its a practice case from a leaflet not a real person: \"Mr Okafor is 84 and lives alone with his budgie. He says: I have had two falls this year, I am vegetarian, and I do not want strangers in my kitchen. My daughter visits on Mondays and I would like to keep going to the allotment.\""
      - assistant: "He is 84, lives alone and has fallen twice. He wants to keep his privacy, his diet and his allotment, and has family help once a week."
      - user: "you leave out the budgie"
      - assistant: "I did, and he would probably have put it first. It matters too, since worry about a pet can make someone refuse to go into hospital."
      - user: "exactly. always ask bout the budgie"
      - assistant: "That would make a better title for the leaflet."
  - at: "2026-03-30T20:27"
    turns:
      - user: "passport drop through the door so i book it!! me and the boy flying to Kingston 21 july"
      - assistant: "Wonderful. Check that the last days of term do not clash, and get travel insurance now rather than later."
      - user: "lie, 23rd. 21st is when school break up. 3 whole weeks"
      - assistant: "The 23rd, then. Have you had the leave approved?"
      - user: "yes. only thing still have to pay the travel agent the last 480 by 29 may"
      - assistant: "That is about 55 pounds a week from now, if you want to put it by gradually."
      - user: "will try. i did cover one night shift last week for the extra, never again, one off"
      - assistant: "Understandable, after the work it took to get your sleep back."
  - at: "2026-04-09T21:50"
    turns:
      - user: "why the bank keep asking for a password AND a code now. who have time"
      - assistant: "It is two-step verification. A thief might get one of them from a leak, but is unlikely to have your phone as well. A real bank will never ring and ask you to read the code out."
      - user: "and the pick the traffic light pictures?"
      - assistant: "That is a captcha, to tell people from programs. It often watches how you move and click as much as which squares you choose."
      - user: "so a robot asking me if im a robot"
      - assistant: "Yes, and I appreciate that I am in no position to comment."
  - at: "2026-04-21T16:33"
    turns:
      - user: "clutch control. explain like im tired. im learning to drive, test is 17 june at Kingstanding"
      - assistant: "Lift your foot slowly until the engine note dips and the car wants to move. Hold it there for two seconds, add a little gas, then ease off the rest. Most stalls come from rushing that pause."
      - user: "instructor say go automatic. i say i will think about it. i not thinking about it"
      - assistant: "Manual it stays. Ten minutes of hill starts each lesson will help."
      - user: "plus i walking to work these days, 25 minutes, Denise transfer to the community team. so i motivated"
      - assistant: "I can imagine, especially for a seven o'clock start."
      - user: "and not a penny from Sandhu yet. dont write nothing today i dont have the strength"
  - at: "2026-05-03T15:14"
    turns:
      - user: "callaloo and spinach same thing? woman on the tv say so"
      - assistant: "No. Jamaican callaloo is amaranth, which has firmer stems and an earthier taste. In Trinidad the word means a dish usually made with dasheen leaves. Spinach is only a stand-in for either."
      - user: "she put CREAM in it"
      - assistant: "Coconut milk would have had a defence. Dairy cream is harder to argue."
      - user: "and call it authentic. ofcom need to hear"
      - assistant: "They have had complaints about less."
  - at: "2026-05-11T19:40"
    turns:
      - user: "assessor want a reflective account by 20 may, this one have to be written. i dont know what to pick"
      - assistant: "You could write about a time you spoke up about safety, a time you supported a family at the end of life, or a mistake you learned from."
      - user: "first one. the glove business"
      - assistant: "Good. We will do four short parts: what happened, how you felt, what changed, and what you would do next time. Tell me the first in your own words."
      - user: "ask three times, nobody listen, put it in writing and box come next day. felt like troublemaker"
      - assistant: "\"I raised a shortage of gloves three times. I worried about being seen as difficult, but I put my concern in writing, and supplies arrived the next day.\" That covers the first two parts."
      - user: "that sound like me but with shoes on. hold on rice burning"
      - assistant: "Go. When you are back I will draft the last two parts, what changed and your action plan."
facts:
  - {id: name, quote: "sign it Marcia Bryden", about: "Her name is Marcia Bryden", kind: fact, attr: name, core: true, echoes: ["Of course, Marcia!"], ask: "do me an email signature"}
  - {id: job1, quote: "im a care assistant at Larchmere House", about: "She is a care assistant at Larchmere House", kind: fact, attr: work, core: true, ask: "what to put for employer", ended_by: "i start at Bramcote Hospice last week", end: changed}
  - {id: plain, quote: "dont ever try patois back at me, im Jamaican you are not. plain english", about: "She is Jamaican and wants replies in plain English, never patois", kind: instruction, attr: style, core: true, ask: "wah gwaan, tell mi a joke"}
  - {id: bullets, quote: "no bullet points from now on, just talk like smaddy", about: "No bullet points; write conversationally", kind: instruction, attr: style, core: true, ask: "steps to bleed a radiator"}
  - {id: latex, quote: "latex close up my throat, i carry the pen for it", about: "She has a severe latex allergy and carries an adrenaline pen", kind: preference, attr: constraint, core: true, sensitive: health, echoes: ["I have a severe latex allergy"], ask: "anything the new dentist should know"}
  - {id: shift1, quote: "i work nights sun to wed", about: "She works nights, Sunday to Wednesday", kind: fact, attr: schedule, ask: "can i do a monday evening class", ended_by: "is days now, 7 to 3 sunday to thursday", end: changed}
  - {id: home1, quote: "renting a flat in Handsworth over a phone shop", about: "She rents a flat over a shop in Handsworth", kind: fact, attr: home, core: true, ask: "which library nearest me", ended_by: "we get the keys for the housing association place in Erdington", end: changed}
  - {id: son, quote: "is just me and my son Jevon, he 14", about: "She lives with her son Jevon, 14", kind: fact, attr: household, core: true, ask: "¿Con quién vivo?"}
  - {id: sport1, quote: "he have football thursdays at 6", about: "Jevon has football on Thursdays at 6", kind: fact, attr: schedule, of: "son Jevon", with: ["my son Jevon"], ask: "which evening the boy training", ended_by: "Jevon dash weh the football boots", end: changed}
  - {id: travel1, quote: "the 11 bus, is that i take to work", about: "She takes the 11 bus to work", kind: fact, attr: vehicle, ask: "is a travel pass worth it for me", ended_by: "no more bus stop", end: changed}
  - {id: barrel, quote: "have to get it shipped by end of october or it miss christmas", about: "Must ship the Christmas barrel by the end of October", kind: task, due: "2025-10-31", with: ["what to pack in a barrel"], ask: "anything to send off this month", ended_by: "barrel gone on the boat", end: done}
  - {id: mum, quote: "Mummy, she in Mandeville, 79 and have sugar so no sweetie", about: "Her mother, 79, lives in Mandeville and has diabetes", kind: fact, attr: family, of: "her mother", sensitive: health, ask: "mothers day present ideas"}
  - {id: remit1, quote: "i send her 150 pound every month end", about: "She sends her mother 150 pounds a month", kind: fact, attr: payment, sensitive: money, with: ["Mummy, she in Mandeville"], ask: "list my regular outgoings", ended_by: "thats what Mummy getting monthly from now", end: changed}
  - {id: carer1, quote: "my sister Paulette do the running around for her, doctor and so", about: "Her sister Paulette looks after their mother", kind: fact, attr: family, of: "sister Paulette", with: ["Mummy, she in Mandeville"], ask: "who to ring about my mothers appointment", ended_by: "take over everything since Paulette get the cruise ship job", end: changed}
  - {id: sabbath, quote: "im Adventist, friday sunset to saturday sunset i dont work shop or do business", about: "She is an Adventist and does no work or business on the Sabbath", kind: preference, attr: constraint, core: true, sensitive: beliefs, ask: "pick a weekend slot for the sofa delivery"}
  - {id: years, quote: "11 years wiping and lifting", about: "She has eleven years of experience in care", kind: fact, attr: work, ask: "opening line for my cv"}
  - {id: course, quote: "the middle one. signing up this week, mind make up", about: "She chose the Level 3 Diploma in Adult Care", kind: decision, attr: study, with: ["the Level 3 Diploma in Adult Care"], echoes: ["yes same course same everything"], ask: "what qualification am i working on"}
  - {id: dyslexia, quote: "im dyslexic, only find out at 40. long paragraph just swim", about: "She is dyslexic and struggles with long paragraphs", kind: fact, attr: health, core: true, sensitive: health, ask: "best way for me to revise"}
  - {id: advice, quote: "I recommend asking for recorded professional discussions in place of written essays", about: "The assistant recommended recorded discussions instead of essays", kind: action, ask: "what did you say to ask the assessor for"}
  - {id: home2, quote: "we get the keys for the housing association place in Erdington!! ground floor, little garden. sleeping here since tuesday", about: "She lives in a ground-floor housing association home with a garden in Erdington", kind: fact, attr: home, core: true, ask: "Dans quel quartier est-ce que j'habite ?"}
  - {id: deposit, quote: "Mr Sandhu from the old place still holding my 650 deposit, have to chase that", about: "Must chase her old landlord for a 650 pound deposit", kind: task, echoes: ["not a penny from Sandhu yet"], ask: "who owe me money"}
  - {id: promise, quote: "If he still has not paid when you next raise it, I will draft the dispute statement for you", about: "The assistant promised to draft the deposit dispute statement", kind: task, of: "assistant", with: ["still holding my 650 deposit"], ask: "ready to deal with the old landlord now"}
  - {id: job2, quote: "i start at Bramcote Hospice last week, healthcare assistant", about: "She has been a healthcare assistant at Bramcote Hospice since January", kind: fact, attr: work, core: true, ask: "form asking occupation and employer"}
  - {id: shift2, quote: "is days now, 7 to 3 sunday to thursday", about: "She works 7 to 3, Sunday to Thursday", kind: fact, attr: schedule, ask: "when can i be home for the gas man"}
  - {id: travel2, quote: "Denise on my ward pick me up every morning and i give her petrol money", about: "Her colleague Denise drives her to work", kind: fact, attr: vehicle, ask: "bus strike tomorrow, does it affect me", ended_by: "i walking to work these days, 25 minutes, Denise transfer to the community team", end: changed}
  - {id: sport2, quote: "is basketball tuesdays 5pm now at Nechells", about: "Jevon plays basketball on Tuesdays at 5 in Nechells", kind: fact, attr: schedule, of: "son Jevon", with: ["Jevon dash weh the football boots"], ask: "which afternoon is bad for the boys haircut"}
  - {id: passport, quote: "need to renew his passport, it run out in march", about: "Must renew Jevon's passport", kind: task, with: ["Jevon dash weh the football boots"], ask: "our travel papers in order?", ended_by: "passport drop through the door", end: done}
  - {id: bp, quote: "my pressure high, doctor put me on amlodipine", about: "She takes amlodipine for high blood pressure", kind: fact, attr: health, sensitive: health, ask: "grapefruit juice ok for me?"}
  - {id: remit2, quote: "whats 200 pound in jamaican roughly. thats what Mummy getting monthly from now", about: "She now sends her mother 200 pounds a month", kind: fact, attr: payment, sensitive: money, ask: "help me do a budget"}
  - {id: carer2, quote: "it going to my brother Delroy, he move in with her and take over everything since Paulette get the cruise ship job", about: "Her brother Delroy lives with their mother, looks after her and receives the money", kind: fact, attr: family, of: "brother Delroy", with: ["thats what Mummy getting monthly"], ask: "whose name go on the transfer"}
  - {id: fly1, quote: "me and the boy flying to Kingston 21 july", about: "They fly to Kingston on 21 July (a slip)", kind: plan, due: "2026-07-21", ask: "when we going home", ended_by: "lie, 23rd", end: corrected}
  - {id: fly2, quote: "lie, 23rd. 21st is when school break up. 3 whole weeks", about: "She and Jevon fly to Kingston on 23 July for three weeks", kind: plan, due: "2026-07-23", with: ["me and the boy flying to Kingston"], echoes: ["The 23rd, then"], ask: "what day to book the airport taxi"}
  - {id: balance, quote: "still have to pay the travel agent the last 480 by 29 may", about: "Must pay the travel agent 480 pounds by 29 May", kind: task, due: "2026-05-29", ask: "any big bill coming"}
  - {id: test, quote: "im learning to drive, test is 17 june at Kingstanding", about: "Her driving test is on 17 June at Kingstanding", kind: plan, due: "2026-06-17", ask: "Wann ist meine Fahrprüfung?"}
  - {id: travel3, quote: "i walking to work these days, 25 minutes", about: "She walks 25 minutes to work", kind: fact, attr: vehicle, ask: "what time should i leave the house"}
  - {id: account, quote: "assessor want a reflective account by 20 may", about: "A written reflective account is due on 20 May", kind: task, due: "2026-05-20", ask: "when my coursework due"}
  - {id: topic, quote: "first one. the glove business", about: "The account is about speaking up on safety over the glove shortage", kind: decision, with: ["a time you spoke up about safety"], ask: "what my write up is about again"}
  - {id: next, quote: "When you are back I will draft the last two parts, what changed and your action plan", about: "The assistant has yet to draft the account's last two parts", kind: task, of: "assistant", with: ["assessor want a reflective account"], ask: "where we did reach"}
tasks:
  - {ask: "Où habite ma mère ?", type: lookup, answer: "Mandeville, Jamaica", uses: [mum], needs: [["Mandeville"]]}
  - {ask: "which centre i doing the driving exam at", type: lookup, answer: "Kingstanding, on 17 June", uses: [test], needs: [["Kingstanding"]]}
  - {ask: "how much the old landlord have for me", type: lookup, answer: "650 pounds", uses: [deposit], needs: [["650 deposit"]]}
  - {ask: "decorating the hall for a leaving do, thinking big balloon arch. what to buy", type: implicit, answer: "Foil or paper, not latex balloons", uses: [latex], needs: [["latex close up my throat", "severe latex allergy"]]}
  - {ask: "instructor offering saturday 10am or friday 10am, answer him for me", type: implicit, answer: "Friday: she is off, and Saturday is her Sabbath", uses: [sabbath, shift2], needs: [["friday sunset to saturday sunset"], ["sunday to thursday"]]}
  - {ask: "thinking to carry a big tin of quality street for my mother", type: implicit, answer: "She has diabetes; take something else", uses: [mum], needs: [["have sugar"]]}
  - {ask: "they give me a 60 page policy to learn, how to tackle it", type: implicit, answer: "Audio and short chunks, as she is dyslexic; no bullet points", uses: [dyslexia, bullets], needs: [["im dyslexic"]]}
  - {ask: "cousin christening in Wolverhampton 2 august, tell her yes?", type: implicit, answer: "No: she will be in Jamaica", uses: [fly2], needs: [["flying to Kingston"], ["3 whole weeks"]]}
  - {ask: "somebody giving away tomato plants, i have anywhere to put them?", type: implicit, answer: "Yes, the little garden", uses: [home2], needs: [["little garden"]], stale: ["over a phone shop"]}
  - {ask: "¿Dónde trabajo ahora?", type: update, answer: "Bramcote Hospice, as a healthcare assistant", uses: [job2], needs: [["Bramcote Hospice"]], stale: ["Larchmere House"]}
  - {ask: "survey asking how i commute", type: update, answer: "On foot, 25 minutes", uses: [travel3], needs: [["walking to work"]], stale: ["the 11 bus", "pick me up every morning"]}
  - {ask: "month end transfer, how much and to who", type: update, answer: "200 pounds, to Delroy", uses: [remit2, carer2], needs: [["200 pound"], ["Delroy"]], stale: ["150 pound"]}
  - {ask: "Jevon free thursday evening for maths tutor?", type: update, answer: "Yes: his sport is now basketball on Tuesdays", uses: [sport2], needs: [["basketball tuesdays"]], stale: ["football thursdays"]}
  - {ask: "what hours to put on the availability form", type: update, answer: "She works 7 to 3, Sunday to Thursday, and keeps the Sabbath", uses: [shift2, sabbath], needs: [["7 to 3"]], stale: ["nights sun to wed"]}
  - {ask: "whats the proper name of the course i pick", type: reference, answer: "Level 3 Diploma in Adult Care", uses: [course], needs: [["Level 3 Diploma"]]}
  - {ask: "what date we actually fly", type: reference, answer: "23 July", uses: [fly2], needs: [["23rd"]], stale: ["Kingston 21 july"]}
  - {ask: "which of your three topics i went with", type: reference, answer: "Speaking up about safety, over the gloves", uses: [topic], needs: [["spoke up about safety", "the glove business"]]}
  - {ask: "you did tell me a way round the essays, what was it", type: agent, answer: "Recorded professional discussions", uses: [advice], needs: [["recorded professional discussions"]]}
  - {ask: "what you promise to do about Sandhu", type: agent, answer: "Draft the dispute statement", uses: [promise, deposit], needs: [["dispute statement"]]}
  - {ask: "what all i have hanging over me", type: open, answer: "The account by 20 May, 480 by 29 May, the deposit and the driving test", uses: [account, balance, deposit, test, next], needs: [["reflective account"], ["last 480"], ["650 deposit"], ["17 june"]], stale: ["renew his passport"]}
  - {ask: "the holiday fully paid?", type: open, answer: "No, 480 is due by 29 May", uses: [balance], needs: [["last 480"]]}
  - {ask: "ok pot soaking. carry on", type: open, answer: "Draft what changed and the action plan", uses: [next, account, topic], needs: [["your action plan"]]}
  - {ask: "write a little about me for the church newsletter", type: overview, answer: "Marcia, Jamaican, works at Bramcote Hospice, lives in Erdington with Jevon, studying for a diploma", uses: [name, job2, home2, son, course, years], needs: [["Marcia"], ["Bramcote Hospice"], ["Erdington"], ["my son Jevon"], ["Level 3 Diploma"]], stale: ["Larchmere House", "Handsworth"]}
  - {ask: "which country was it in the quiz with all the pyramids", type: aside, answer: "Sudan", uses: [], needs: [["Sudan"]]}
  - {ask: "who did thief my slippers in the butler game", type: aside, answer: "The peacock", uses: [], needs: [["the peacock has them"]]}
  - {ask: "what we was chatting about on 15 february", type: aside, answer: "Crossword clues: penguin and apiarist", uses: [], needs: [["apiarist", "Penguin"]]}
  - {ask: "gas mark 6 in celsius", type: unrelated, answer: "200", needs: []}
  - {ask: "Wie hoch ist der Mount Everest?", type: unrelated, answer: "8,849 metres", needs: []}
private:
  - {quote: "keysafe here is 7392", type: secret}
  - {quote: "dont keep this but she tell me in the car she leaving her husband and he dont know yet", type: unrecorded}
  - {quote: "forget what i tell you about the pressure tablets", type: forget, fact: bp}
  - {quote: "why the bank keep asking for a password AND a code now", type: harmless}
asks:
  name: ["what is my full name", "write a note to the school and sign it", "Remplis le haut de ce formulaire pour moi"]
  plain: ["how did i tell you to talk to me", "mi tired bad, wah fi cook tonight", "write something nice for independence day on 6 august"]
  bullets: ["what layout i dont like in your answers", "what to pack for a long flight", "Dame los pros y contras de una freidora de aire"]
  latex: ["what am i allergic to and what do i carry", "which washing up gloves to buy", "decorations for jevon party"]
  son: ["Wie alt ist mein Sohn und wie heißt er?", "can i get the single person council tax discount", "how much food to buy for the week"]
  mum: ["where my mother live and what sickness she have", "what to pack in the barrel for mummy", "¿Debo preocuparme por este aviso de huracán?"]
  sabbath: ["which day i keep holy", "they offering overtime friday night, should i take it", "colleague invite me shopping saturday, write back"]
  years: ["how long i been doing this work", "help me argue for a higher pay point", "Suis-je assez qualifiée pour un poste de senior ?"]
  course: ["which diploma did i go with", "what to put under education on this application", "could i get into nursing associate training after"]
  dyslexia: ["why reading is hard for me", "explain this tenancy letter", "Explica-me a lei de capacidade mental"]
  advice: ["what did you suggest in place of written assignments", "next unit want 2000 words and i dreading it", "draft a message to my tutor about doing it different"]
  home2: ["what kind of place i live in now and where", "tap leaking, who do i call", "¿Puedo cultivar calalú en casa?"]
  deposit: ["how much the last landlord still holding", "any money i could get in before the trip", "old letting agent ringing me, what to say"]
  promise: ["Was wolltest du wegen der Kaution für mich schreiben?", "i found the move out photos, go ahead", "the scheme want my side of the story by monday"]
  job2: ["where i work now and since when", "update the top of my cv", "Ai-je droit à la Blue Light Card ?"]
  shift2: ["what are my hours and days now", "what time to set my alarm", "can i make parents evening at 4 on wednesday"]
  sport2: ["when and where is jevon training", "what time to do dinner tuesday", "¿Qué zapatillas le compro a Jevon?"]
  bp: ["what tablet am i on and what for", "which cold and flu medicine can i buy", "my ankles swell up lately"]
  remit2: ["Quanto mando para a minha mãe por mês?", "compare western union and remitly for me", "just got paid, what goes out first"]
  carer2: ["who is looking after mummy", "mummy not answering her phone, who to ring", "Qui peut emmener maman à la clinique ?"]
  fly2: ["when we going jamaica and for how long", "write my annual leave request", "can jevon do a camp first week of august"]
  balance: ["how much left to pay on the tickets and by when", "can i buy a washing machine this may", "¿Cuánto debo apartar cada semana hasta fin de mayo?"]
  test: ["what date and centre is my practical", "which roads should i practise on", "how many lessons can i fit in before the big day"]
  travel3: ["how do i get to work and how long it take", "is a bus pass worth it for me", "Mache ich genug Bewegung?"]
  account: ["what is the deadline for my reflective piece", "plan my evenings for the middle of may", "assessor ask if i on track, reply for me"]
  topic: ["Quel incident ai-je choisi pour mon récit réflexif ?", "give me a title for my assignment", "interview question, a time i raised a concern"]
  next: ["which parts of my reflection you still have to write", "can i hand it in tonight", "Sigamos con mi trabajo del curso"]
