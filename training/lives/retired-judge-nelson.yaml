name: retired-judge-nelson
setting: personal
language: en
now: "2026-04-14"
conversations:
  - at: "2025-05-06T09:40"
    turns:
      - user: "Good morning. I am told that one simply types. My name is Rosalind Treweek, and I sat for twenty-four years as a judge of the District Court, from which I retired in 2019. I have begun a memoir, against advice, and should like to know how long such a thing ought to be."
      - assistant: "Good morning, Your Honor! What an exciting project! Here are some typical ranges:\n\n- Trade memoir: 70,000 to 90,000 words\n- University press: up to 110,000, with notes\n- Privately printed: whatever your family will carry home\n\nMost first drafts run over, so it helps to organize the book around a dozen episodes rather than trying to cover every year!"
      - user: "Thank you. Two matters of form. Kindly write to me in connected paragraphs and never in bullet points, which are a means of avoiding the word 'because'. And I must ask for New Zealand spelling throughout, with macrons where Māori words require them."
      - user: "Nor am I anybody's Honour any longer. Rosalind will do."
      - assistant: "Certainly, Rosalind. I would aim for about eighty thousand words, because that is long enough to hold a career and short enough that a publisher need not hesitate over the printing. Organised as twelve chapters, it comes to a little under seven thousand words apiece."
      - user: "Twelve chapters and eighty thousand words, then; so ordered. The working title is Reserved Decision."
      - assistant: "It has the merit of meaning one thing to lawyers and another to everybody else."
  - at: "2025-05-13T16:05"
    turns:
      - user: "A small dispute has arisen over the newspaper. Is 'to beg the question' now beyond rescue, and how did it come by so unhelpful a name?"
      - assistant: "It came by it through two poor translations. Aristotle described the fault of asking one's opponent to concede the very point in issue; mediaeval logicians rendered this as petitio principii; and sixteenth-century English turned petitio into 'beg' when 'assume' was meant. Since the words have never suggested their own meaning, most people now use them for 'raise the question', and the dictionaries record that sense without complaint. A careful writer may do best to avoid the phrase and say 'assumes the conclusion'."
      - user: "So I am right, but it will do me no good."
      - assistant: "That is a fair summary of most disputes about usage."
      - user: "And 'decimate'?"
      - assistant: "Lost some three centuries ago, I am afraid. You may still object when it is used with a percentage other than ten."
  - at: "2025-05-22T10:15"
    turns:
      - user: "I should be grateful for a list of sensible questions to put to an orthopaedic surgeon. I am to have my left hip replaced on 17 June, by a Mr Devadas, who looks about fourteen. I am seventy-six, and have lived alone since my husband Hugh died."
      - assistant: "I would ask which surgical approach he uses and what movements it will forbid, how many nights he expects you to stay, and how he proposes to prevent clots. Ask also when you may drive, and whether an occupational therapist will see the house beforehand. Since there is nobody else at home, ask plainly what help is provided in the first fortnight. He will want to know about any reactions to medicines."
      - user: "He shall be told. Penicillin very nearly killed me in 1988, and I wear a bracelet to that effect. Otherwise I take only cilazapril, for blood pressure."
      - assistant: "Tell the anaesthetist as well as the surgeon, and describe exactly what happened, because an antibiotic is given routinely during the operation and the history governs which one."
      - user: "As to the house, it is a villa on the Port Hills in Nelson, with thirty-one steps from the street. I anticipate remarks."
      - assistant: "You will get them. Steps are taught before discharge, good leg first going up and operated leg first going down, but thirty-one is a journey to be made once and not repeated for some days."
  - at: "2025-06-03T14:30"
    turns:
      - user: "Would you draft a short note to my neighbour, Wiremu Paki, who holds my spare key? I wish to ask him to feed Denning while I am in hospital."
      - assistant: "Dear Wiremu, I shall be in hospital for a few nights this month, and wonder whether you would be good enough to feed Denning and take him for a short walk each day. I should be very much obliged. Yours, Rosalind."
      - user: "He is a Burmese cat, and would regard a walk as an assault. He was named for his habit of dissenting."
      - user: "Add that the alarm is disarmed by pressing 7302 and then the green button."
      - assistant: "Dear Wiremu, I shall be in hospital for a few nights this month, and wonder whether you would be good enough to feed the cat morning and evening. He will tell you that he has not been fed; the evidence should be treated with caution. Yours, Rosalind.\n\nI would give him the alarm number in person, since notes get left on benches."
      - user: "Quite right. My daughter Philippa is coming from Wellington for the first fortnight afterwards, so he will not be imposed upon for long."
      - assistant: "Then you might add a line saying so. People agree more readily to a favour with an end date."
  - at: "2025-06-11T20:20"
    turns:
      - user: "I am defeated by a clue. 'Presbyterians, reformed, make a pop singer', seven and six. I do not know any pop singers."
      - assistant: "The answer is Britney Spears, which is a perfect anagram of 'Presbyterians'. 'Reformed' is the instruction to rearrange the letters, and doubles as a small theological joke."
      - user: "I shall take judicial notice of her. Are there others of that quality?"
      - assistant: "A few are justly famous. 'Carthorse' yields 'orchestra', 'schoolmaster' yields 'the classroom', and 'eleven plus two' yields 'twelve plus one', which is true in arithmetic as well as in letters. Setters prize the ones in which the rearrangement comments upon the original, and they turn up perhaps once in a career."
      - user: "The arithmetical one is almost indecent. Good night."
      - assistant: "Good night."
  - at: "2025-06-24T11:10"
    turns:
      - user: "I am home, and am now partly ceramic. The thing was done on Tuesday last and is pronounced a success. I have been issued with a walking frame, on which I proceed like a supermarket trolley. How is a person to put on a sock?"
      - assistant: "With a sock aid, which is a plastic trough on two cords. One pulls the sock over the trough, drops it to the floor, points the foot into it and hauls. A long shoehorn and a grabber complete the set. Until you are told otherwise, do not bend to reach the foot, however nearly it seems within range."
      - user: "Philippa has found one in the hospital's bag. I should record that tramadol made me see ferrets on the ceiling, and I will not take it again."
      - assistant: "Ask for that to be entered in your notes as an adverse reaction, so that nobody offers it in good faith. Meanwhile, a hot or swollen calf, a weeping wound or a fever warrants a call the same day, and any breathlessness warrants an ambulance."
      - user: "Noted. I was also told to avoid low chairs and deep sofas for good, my particular joint being thought liable to dislocate."
      - assistant: "The test is that your knees should be lower than your hips. A firm wedge cushion will make most other people's furniture safe."
  - at: "2025-07-08T15:00"
    turns:
      - user: "Physiotherapy is now every Tuesday at ten, with a remorseless young woman named Anneke. She wishes me to keep a record of my walking. What ought it to contain?"
      - assistant: "Only the date, the minutes walked, and the pain out of ten that evening and the next morning. The morning figure matters most, because soreness that has settled overnight means the distance was right, whereas soreness that has not means it was too far."
      - user: "I cannot give it the early part of the day. I write from eight until half past eleven and will have no appointments then, hers excepted."
      - assistant: "Then walk after lunch, and stand up every half-hour while you write. A kitchen timer placed across the room enforces this better than good intentions."
      - user: "You would have made a tolerable probation officer."
      - assistant: "I shall take that as a favourable report."
  - at: "2025-07-19T09:05"
    turns:
      - user: "Here is the opening of the first chapter. I want candour.\n\n'I was born in Hokitika, where my father kept the pharmacy, and where it rained. It would be idle to pretend that the circumstances of my early life were such as to afford any indication of the course which it was subsequently to take.'"
      - assistant: "The first sentence is excellent and the second is a judgment clearing its throat. It takes some thirty words to say that nothing happened. I would strike it out and go directly to the pharmacy: what stood on the shelves, and what your father knew about everyone in town and never said."
      - user: "That stings, and is correct. Hokitika and the pharmacy are where I learned discretion. In future, when I show you my prose, identify the fault but do not rewrite it; the sentences must be mine."
      - assistant: "Understood. I shall point, and you shall mend."
      - user: "I go on to say that I was admitted to the bar in 1972, after Otago. Is it vain to mention that there were only four women in the class?"
      - assistant: "Not at all, since it is a fact about the time and not about your merits. It will tell more if you give one practical consequence, such as where you were expected to robe."
      - user: "In a cupboard, with the floor polisher."
      - assistant: "Then the floor polisher must go in."
  - at: "2025-07-30T17:45"
    turns:
      - user: "I have been left a bag of lemons by some anonymous benefactor. How does one preserve them in the Moroccan manner?"
      - assistant: "Quarter each lemon almost to the base, pack a tablespoon of plain salt into the cuts, and press them hard into a sterilised jar. Add a bay leaf and a few peppercorns, then cover them entirely with the juice of further lemons. Leave the jar somewhere cool for four weeks, turning it now and then, and refrigerate it once opened. It is the rind that one uses, rinsed and finely chopped."
      - user: "Will iodised salt do?"
      - assistant: "It is safe, but may cloud the brine and darken the fruit. Coarse sea salt gives a handsomer jar."
      - user: "And if one floats?"
      - assistant: "Wedge it down with another half lemon. Whatever stands above the juice will go mouldy."
  - at: "2025-08-12T13:20"
    turns:
      - user: "The frame has gone back to the hospital and I go about with Hugh's blackthorn stick. In which hand does it belong? Opinion at the library was divided."
      - assistant: "In the hand opposite the operated side, moving forward together with that leg. Do check the height, too: the handle should reach the crease of your wrist when your arm hangs down."
      - user: "Then the librarian wins. I am also permitted to drive again, and should like to know whether there is a dignified way into a Honda Jazz, that being what I own."
      - assistant: "Slide the seat fully back, sit down sideways with both feet on the road, and then swing the legs in together. A plastic bag on the seat makes the turn easier, but pull it out before driving off."
      - user: "My old colleague Desmond Farrelly has removed to a retirement village in Tauranga and writes to me of its bowling green. I mention it only so that you may hear me shudder."
      - assistant: "The shudder is noted."
  - at: "2025-08-26T10:00"
    turns:
      - user: "A question of principle. Several of my best stories come from the Youth Court, where names are suppressed. Is changing the name enough?"
      - assistant: "Almost certainly not. The prohibition extends to particulars likely to lead to identification, and in a small town the offence and the year may be sufficient. One course is to seek leave for each account. Another is to build composites and say so in a preface. A third is to omit the cases altogether and describe only the room, the procedure and yourself."
      - user: "The third. I spent too long telling witnesses not to improve their evidence to begin inventing children now."
      - assistant: "That will be the safer book, and possibly the more interesting one."
      - user: "I must also have the whole manuscript read for defamation before it goes to anyone's printer. Desmond's former junior, Salote Fifita, does that sort of work, and I have yet to write to her."
      - assistant: "It is best done on the final text, but worth booking early. A reading of that kind generally takes three or four weeks."
  - at: "2025-09-04T19:30"
    turns:
      - user: "Suppose, purely for amusement, that Goldilocks came before you for sentence. You are counsel for the defence. I shall be the Bench."
      - assistant: "May it please the Court. My client is a young person of previous good character who entered by an unlocked door. She took one bowl of porridge, which its owners had abandoned to go walking. The chair failed under the weight of a child, which raises questions for its manufacturer. And far from fleeing the scene, she went to sleep in it, which is scarcely the conduct of a hardened burglar."
      - user: "She tried three beds, counsel. That suggests a course of conduct."
      - assistant: "It suggests, with respect, a commitment to proportionality. She rejected what was too hard and what was too soft, and I invite the Court to do the same."
      - user: "Forty hours' community work, and reparation for the chair. That was nicely done."
      - assistant: "As the Court pleases."
  - at: "2025-09-16T14:10"
    turns:
      - user: "I have been through a box of papers and find that I have misled you and the reader. The certificate of admission is dated February 1973, not the year before. If I can be wrong about that, what else am I wrong about?"
      - assistant: "A fair amount, like every memoirist. I recommend keeping a chronology in a separate document, with a source against every date, and marking those that rest on memory alone. Judicial appointments can be verified in the New Zealand Gazette, which is searchable online."
      - user: "I shall do so. I work in Word, on an elderly MacBook Air, and the only copy is on that machine. I gather from my grandson that this is reckless."
      - assistant: "He is right. The simplest remedy is an external drive with Time Machine switched on, together with a copy emailed to yourself each Friday."
      - user: "That is Theo, who is nineteen and reading engineering at Canterbury. He is the only one of the family who explains things without sighing."
      - assistant: "Then he is the person to set up the drive."
  - at: "2025-09-29T11:45"
    turns:
      - user: "I am to give luncheon to three people on Thursday and cannot stand at a stove for long. What do you propose?"
      - assistant: "A Thai chicken salad can be made entirely in advance, with plenty of coriander and lime, and needs only to be tipped onto a dish. Follow it with a lemon posset, which sets overnight."
      - user: "Coriander tastes to me of soap, and I will not have it in the house. One of the three is my sister Judith, who has been a vegetarian since 1975 and mentions it."
      - assistant: "Then an asparagus and gruyère tart, on bought pastry, with new potatoes and a green salad. It can be assembled sitting down and is better warm than hot. The posset may stand."
      - user: "Admirable. I shall open a riesling, dry riesling being the only wine I really care for."
      - assistant: "It is one of the few that get on with asparagus."
  - at: "2025-10-09T16:25"
    turns:
      - user: "What is the bird that sings two or three pure notes and then appears to cough?"
      - assistant: "That is very likely a tūī. Its voice box has two sides which it works independently, so that bell-like notes come mixed with clicks, wheezes and creaks, and some of the song is pitched above human hearing. The korimako, or bellbird, has similar pure notes but far less of the coughing. If it looks black, with two white tufts at the throat, the identification is certain."
      - user: "It has the tufts. It looks like a Presbyterian."
      - assistant: "The settlers thought so too, and called it the parson bird."
      - user: "It appears to be drunk."
      - assistant: "More probably it is defending a kōwhai in flower, which they do with very little dignity."
  - at: "2025-10-21T09:50"
    turns:
      - user: "I have had the following, and should like help in not sounding eager.\n\n'Dear Judge Treweek, We loved the three sample chapters and would be delighted to publish. Could you let us know a realistic delivery date? Warmly, Imogen Strang, Kererū Press.'"
      - user: "I have decided to accept Kererū Press, and Ms Strang is to be my editor. I shall undertake to deliver the manuscript by 31 March."
      - assistant: "Dear Ms Strang, Thank you for your letter. I am pleased that the chapters found favour, and should be glad to proceed. I expect to have the whole with you at the end of March, and look forward to seeing a draft agreement. Yours sincerely, Rosalind Treweek."
      - user: "Suitably glacial. They offer an advance of four thousand dollars, which I gather is thought handsome. Is there anything in such agreements that a criminal lawyer would overlook?"
      - assistant: "Look for a reversion clause, returning the rights to you if sales fall below a stated number, because a book that can be printed on demand is never technically out of print. I would also ask that the indemnity be limited to claims actually proved, and not merely alleged."
      - user: "I should have missed the first. Thank you."
  - at: "2025-11-03T15:35"
    turns:
      - user: "Anneke has discharged me, with something like regret. In her place I have enrolled for aqua-jogging at Riverside Pool, on Mondays and Thursdays at two. What does one wear?"
      - assistant: "An ordinary swimming costume, with a flotation belt that the pool supplies. Rubber-soled pool shoes are worth having for the walk from the changing room, which is the only dangerous part. Use the ramp or the steps in preference to the ladder."
      - user: "I have conceived an ambition, which is to walk the Abel Tasman track from Mārahau to Anchorage before I am seventy-eight. Is that absurd?"
      - assistant: "Not in the least. It is about twelve kilometres, well graded, and a water taxi will bring you back. When you can manage eight kilometres on two successive days without paying for it, you are ready."
      - user: "About the sum the publishers are paying me: I should not have mentioned it, and ask you to strike it from your memory."
      - assistant: "Very well. I shall not refer to it."
  - at: "2025-11-14T21:00"
    turns:
      - user: "Be so good as to explain what a bitcoin is, as you would to a jury after lunch."
      - assistant: "Imagine a ledger of which thousands of strangers each hold a copy. A bitcoin is nothing but an entry in that ledger, and whoever knows a certain very long number may transfer the entry to somebody else. Every ten minutes or so the strangers compete at a costly guessing game for the right to add the next page, and the winner is paid in new coins. The expense of the game is what makes forgery unprofitable."
      - user: "And if one loses the number?"
      - assistant: "The coins remain visible for ever and can never be spent. A man in Newport, in Wales, spent a decade seeking permission to dig up the municipal tip for that reason."
      - user: "No equitable relief of any kind. How bracing."
      - assistant: "Its admirers regard that as the principal attraction."
  - at: "2025-11-25T10:30"
    turns:
      - user: "I have reached the chapter about Hugh and have written nothing for nine days. He was a marine biologist, who gave forty years to the scallop, and I cannot make him sound like anything but an obituary."
      - assistant: "Obituaries summarise, and that may be the difficulty. Try setting down one ordinary evening from beginning to end, with no adjectives about his character. What did he do when you came home from a bad sentencing?"
      - user: "He made toast. He never asked. He simply made toast and stood there."
      - assistant: "Then I would begin with the toast."
      - user: "What follows is not for the book, and I ask you not to retain it: we lived apart for most of 1994, and the children have never known why."
      - assistant: "I understand. A memoir is obliged to be truthful, but it is not obliged to be complete."
      - user: "That is a distinction I have had occasion to explain to others. I shall try the toast."
  - at: "2025-12-05T12:15"
    turns:
      - user: "My son Martin, who is an anaesthetist in Edinburgh, proposes that I fly to him for the month of July. I have agreed, and am booked for the 2nd. Will the hip set off the machines?"
      - assistant: "Very probably. Tell the officer beforehand and ask for the body scanner; no certificate is required. The greater concern is so long a time seated, so choose an aisle and ask your doctor about compression stockings."
      - user: "I always take the aisle in any event, as I dislike applying to strangers for leave to stand up. My doctor, who is Dr Lindqvist, has lately taken me off the cilazapril and substituted candesartan."
      - assistant: "Then carry enough for the whole visit in your hand luggage, in the pharmacy's own packaging, with a copy of the prescription."
      - user: "I observe that my passport expires in May, so I must renew it."
      - assistant: "That can be done online. The photograph is the usual stumbling block, and a pharmacy will take one that passes."
  - at: "2025-12-18T17:10"
    turns:
      - user: "I require four lines of verse for a card to the man who delivers the firewood. Nothing about snow, it being December."
      - assistant: "The pōhutukawa's out, the days are long,\nAnd nobody needs a fire to get along;\nBut come July, when frost is on the stair,\nWe'll bless the man who stacked the gum with care."
      - user: "The second line limps worse than I did."
      - assistant: "Then try: 'The stove is cold, the evenings full of song.'"
      - user: "Better. Forget the frost, too; let it be rain."
      - assistant: "'But come July, when rain is on the stair.' It is less seasonal and more accurate."
  - at: "2026-01-09T09:20"
    turns:
      - user: "Ms Strang informs me that my title has been used twice already, by Australians. We have settled instead upon The Cupboard Where I Robed. Does it want a subtitle?"
      - assistant: "A plain one would help the bookseller to shelve it: 'A Life in the District Court', or something equally sober. The title supplies the curiosity, so the subtitle need only supply the facts."
      - user: "She also wants twenty photographs, with captions and permissions, by 30 April. Several were taken by the Evening Mail. Whom does one ask?"
      - assistant: "Begin with the Nelson Provincial Museum, which holds large collections of local press negatives and can usually say who owns the copyright. Ask for scans at 600 dots per inch, and for permission covering both print and electronic editions, so that you need not apply twice."
      - user: "And she has views about capitals. We have agreed that 'judge' takes a small j except before a name, and that there are to be no footnotes whatever."
      - assistant: "The second will be the harder abstinence, but the reader will thank you."
  - at: "2026-01-20T18:40"
    turns:
      - user: "Why is a chain twenty-two yards? I have been reading an old survey plan and it seems a perverse number."
      - assistant: "It was devised in 1620 by Edmund Gunter, a clergyman and mathematician, and is less perverse than it looks. Twenty-two yards is a tenth of a furlong, and ten square chains make exactly one acre. By dividing his chain into a hundred links, he allowed surveyors to calculate in decimals while reporting in the traditional units. It survives as the length of a cricket pitch."
      - user: "And in metres?"
      - assistant: "A little over twenty: 20.1168, to be exact, which is why so many road reserves are that curious width."
      - user: "I withdraw 'perverse'."
      - assistant: "Mr Gunter is obliged to you."
  - at: "2026-01-31T14:00"
    turns:
      - user: "I have done something that I said I would not do. The villa is sold, and since Wednesday I have been in a single-storey townhouse in Richmond, with no steps at all. It is not a retirement village. How does one persuade a cat that he lives somewhere?"
      - assistant: "Keep him to one room for a few days, with unwashed bedding that smells of the old house, and indoors altogether for three weeks. Let him out for the first time just before a meal. Do change the address on his microchip, since cats have been known to walk back."
      - user: "He is at present inside the piano. I shall have to see to the microchip; I had not thought of it."
      - user: "Wiremu has solemnly returned my key, which now lives with Mrs Oyelaran at number 4. I shall miss him more than the view."
      - assistant: "He might be asked to lunch. It is not far, and good neighbours are seldom replaced by chance."
      - user: "The stick, I notice, did not get unpacked, and I have been walking perfectly well without anything."
      - assistant: "That is the best way to give one up."
  - at: "2026-02-10T11:50"
    turns:
      - user: "I should like something to read in the evenings that is not about me. I am devoted to Trollope and to Penelope Fitzgerald. I cannot abide courtroom thrillers, in which nobody ever waits for anything."
      - assistant: "Try Jane Gardam's Old Filth, which concerns a retired judge but contains almost no law, and has Fitzgerald's way of leaving the important thing unsaid. If you would prefer no judges at all, Elizabeth Taylor's Mrs Palfrey at the Claremont is short, funny and merciless."
      - user: "I shall have the Gardam. It must be in large print or on the Kobo, as small type has become a trial to me by lamplight."
      - assistant: "It is readily had as an electronic book, and the library may lend it to you in that form. There are two sequels, should it take."
      - user: "Is the title as bad as it sounds?"
      - assistant: "It is an acronym: Failed In London, Try Hong Kong."
  - at: "2026-02-19T15:15"
    turns:
      - user: "Please put this into decent English for an acquaintance, who has had it from a French hotel: 'Nous avons le regret de vous informer que l'ascenseur sera hors service pendant votre séjour. Une chambre au rez-de-chaussée vous sera proposée sans supplément.'"
      - assistant: "'We regret to inform you that the lift will be out of service during your stay. You will be offered a room on the ground floor at no extra charge.'"
      - user: "And a reply, accepting, provided that it does not adjoin the kitchens."
      - assistant: "'Je vous remercie de votre message. J'accepte volontiers, à condition que la chambre ne soit pas attenante aux cuisines.' That is courteous, and leaves them no room for misunderstanding."
      - user: "Thank you. She will be insufferably pleased."
      - assistant: "She may as well ask for the garden side while she has the advantage."
  - at: "2026-02-27T10:05"
    turns:
      - user: "The move has cost me six weeks, and I have been obliged to seek an adjournment. Ms Strang will now have the book on 29 May. Nine chapters are finished. How would you apportion the time?"
      - assistant: "There are thirteen weeks. I would allow three for each remaining chapter and keep the last four for reading the whole aloud, which finds repetitions that the eye forgives. Resist revising the first nine until the last three exist."
      - user: "I have at last written to Salote, who will read it for libel in the first week of June and declines to be paid."
      - assistant: "Then she belongs in the acknowledgements, and perhaps on the list for a case of something."
      - user: "Also, a stern black booklet has come from Internal Affairs, good for ten years, which I thought optimistic of them."
      - assistant: "It would be discourteous not to use them all."
  - at: "2026-03-09T16:30"
    turns:
      - user: "The pool in town is now too far to be bothered with, and I have transferred to the Richmond Aquatic Centre, Wednesdays and Fridays at one. The company is noisier. Is it usual for the other hip to begin complaining?"
      - assistant: "It is common, partly because it did the work of two for years and partly because you are now asking more of both. Aching that follows exercise and then settles is seldom urgent. Pain in the groin, or pain that wakes you, deserves an X-ray."
      - user: "It does not wake me. Mr Devadas is to see me for the annual review on 16 June, and I shall raise it then."
      - assistant: "That seems reasonable, provided that you go sooner if it worsens."
      - user: "I have also been prevailed upon to address the women lawyers' dinner on 24 April, for twenty minutes, and have not written a word. What do the young wish to hear?"
      - assistant: "Less advice than they are usually given. I suggest that you tell them about one mistake you made on the bench and what you did the next morning. They will have heard about triumphs from everyone else."
  - at: "2026-03-18T20:10"
    turns:
      - user: "Is there any truth in the story that a piano must be left for some weeks after a journey before it is tuned, or is that put about by tuners with full diaries?"
      - assistant: "It is true. The journey does little harm, but the soundboard is a large sheet of spruce which swells or shrinks with the humidity of a new room, and the pitch moves with it. Three or four weeks is usually enough. It is best kept out of direct sun and away from the draught of a heat pump."
      - user: "And why do orchestras tune to the oboe?"
      - assistant: "Because its tone is penetrating and its pitch is hard to alter once the reed is made, so that it is easier for everyone else to give way."
      - user: "I have sat with colleagues on the same principle."
      - assistant: "Most institutions have an oboe."
  - at: "2026-03-30T13:40"
    turns:
      - user: "Scotland is off. Martin has taken a post in Auckland from August, so there is no purpose in my crossing the world to watch him pack. How do I approach the airline about my money?"
      - assistant: "Look first at the fare conditions, since a flexible fare is refundable and others may yield only a credit. Even on the cheapest ticket, ask expressly for the unused airport taxes, which are often returnable and seldom volunteered."
      - user: "I shall write this week to claim the refund. The microchip people, I may say, have been informed, and the cat is once more lawfully resident."
      - assistant: "A relief to all parties."
      - user: "And I have a confession. Mrs Oyelaran gave me a fish curry positively green with coriander, and I had two helpings and have since bought a plant. I am overruled."
      - assistant: "It does happen. The soapy note fades for many people with exposure, particularly when the leaves are pounded or cooked."
  - at: "2026-04-12T09:15"
    turns:
      - user: "I am in the eleventh chapter, which concerns my last day on the bench. It has three parts: the morning list, the final sitting with speeches, and handing in my swipe card. Here is the end of the first.\n\n'The last matter was a man who had stolen a wheelbarrow. I felt a profound and overwhelming sense of the passage of time.'"
      - assistant: "The wheelbarrow is exactly right. The fault is in the second sentence, which names a feeling that the first had already produced, and uses two adjectives to do it."
      - user: "Struck out. The speeches are drafted also, and are dull, as they were in life."
      - assistant: "Then keep them to a page, and let the reader see what you were looking at while they went on."
      - user: "A stain on the ceiling shaped like Stewart Island. That leaves the swipe card scene still to write, and I cannot decide whether to end on the security guard or the car park. Somebody is at the door; we shall resume."
      - assistant: "When you return, tell me what the guard said, and I shall give you my view on which ending is the stronger."
facts:
  - {id: name, quote: "My name is Rosalind Treweek", about: "Her name is Rosalind Treweek", kind: fact, attr: name, core: true, echoes: ["Yours sincerely, Rosalind Treweek"], ask: "How should the title page identify the author?"}
  - {id: judge, quote: "I sat for twenty-four years as a judge of the District Court, from which I retired in 2019", about: "Retired in 2019 after 24 years as a District Court judge", kind: fact, attr: work, core: true, ask: "The form asks for my former occupation."}
  - {id: memoir, quote: "I have begun a memoir, against advice", about: "Is writing a memoir", kind: fact, attr: goal, core: true, ask: "What shall I say when people ask how I fill my days?"}
  - {id: prose, quote: "Kindly write to me in connected paragraphs and never in bullet points", about: "Wants paragraphs, never bullet points", kind: instruction, attr: style, core: true, ask: "Set out the steps for descaling a kettle."}
  - {id: spelling, quote: "I must ask for New Zealand spelling throughout, with macrons where Māori words require them", about: "Wants New Zealand spelling and macrons", kind: instruction, attr: style, core: true, ask: "Describe the colours of the harbour at Whangarei."}
  - {id: address, quote: "Nor am I anybody's Honour any longer. Rosalind will do.", about: "Wants to be called Rosalind, not Your Honour", kind: instruction, attr: style, core: true, ask: "Greet me properly, please."}
  - {id: length, quote: "Twelve chapters and eighty thousand words, then; so ordered", about: "The memoir is to be twelve chapters and 80,000 words", kind: decision, with: ["I have begun a memoir"], ask: "How big is the book meant to be?"}
  - {id: title1, quote: "The working title is Reserved Decision", about: "The memoir's working title is Reserved Decision", kind: decision, ask: "What is my book called?", ended_by: "We have settled instead upon The Cupboard Where I Robed", end: changed}
  - {id: op, quote: "I am to have my left hip replaced on 17 June", about: "Left hip replacement set for 17 June 2025", kind: plan, attr: health, sensitive: health, due: "2025-06-17", ask: "When do I go under the knife?", ended_by: "The thing was done on Tuesday last and is pronounced a success", end: done}
  - {id: surgeon, quote: "by a Mr Devadas, who looks about fourteen", about: "Her orthopaedic surgeon is Mr Devadas", kind: fact, attr: contact, with: ["questions to put to an orthopaedic surgeon"], ask: "Draft a note of thanks to the man who operated on me."}
  - {id: age, quote: "I am seventy-six", about: "Was 76 in May 2025", kind: fact, attr: age, ask: "Quel âge ai-je ?"}
  - {id: alone, quote: "have lived alone since my husband Hugh died", about: "Widow of Hugh; lives alone", kind: fact, attr: household, core: true, ask: "Would a personal alarm be sensible in my circumstances?"}
  - {id: penicillin, quote: "Penicillin very nearly killed me in 1988, and I wear a bracelet to that effect", about: "Severe penicillin allergy", kind: preference, attr: constraint, core: true, sensitive: health, ask: "The dentist proposes amoxicillin. Any objection?"}
  - {id: med1, quote: "I take only cilazapril, for blood pressure", about: "Takes cilazapril for blood pressure", kind: fact, attr: health, sensitive: health, ask: "What tablets am I on?", ended_by: "has lately taken me off the cilazapril and substituted candesartan", end: changed}
  - {id: home1, quote: "it is a villa on the Port Hills in Nelson, with thirty-one steps from the street", about: "Lives in a villa on the Port Hills, Nelson, up 31 steps", kind: fact, attr: home, core: true, ask: "What should the delivery men be warned of?", ended_by: "The villa is sold", end: changed}
  - {id: key1, quote: "my neighbour, Wiremu Paki, who holds my spare key", about: "Neighbour Wiremu Paki holds her spare key", kind: fact, attr: contact, of: "neighbour Wiremu Paki", ask: "I am locked out. To whom do I apply?", ended_by: "Wiremu has solemnly returned my key", end: changed}
  - {id: cat, quote: "He is a Burmese cat", about: "Has a Burmese cat, Denning", kind: fact, attr: pet, core: true, with: ["feed Denning while I am in hospital"], ask: "May I safely keep lilies in the sitting room?"}
  - {id: daughter, quote: "My daughter Philippa is coming from Wellington for the first fortnight afterwards", about: "Daughter Philippa lives in Wellington and helps after the operation", kind: fact, attr: family, of: "daughter Philippa", ask: "With whom might I stay in the capital?"}
  - {id: hip, quote: "I am home, and am now partly ceramic. The thing was done on Tuesday last and is pronounced a success", about: "Had a successful left hip replacement on 17 June 2025", kind: event, attr: health, core: true, sensitive: health, with: ["my left hip replaced"], ask: "The MRI form asks whether I have any implants."}
  - {id: frame, quote: "I have been issued with a walking frame", about: "Uses a walking frame", kind: fact, attr: health, sensitive: health, ask: "Shall I manage the aisles at the cinema?", ended_by: "The frame has gone back to the hospital", end: changed}
  - {id: tramadol, quote: "tramadol made me see ferrets on the ceiling, and I will not take it again", about: "Tramadol made her hallucinate; refuses it", kind: preference, attr: constraint, sensitive: health, ask: "Which painkillers should I decline?"}
  - {id: chairs, quote: "I was also told to avoid low chairs and deep sofas for good, my particular joint being thought liable to dislocate", about: "Must always avoid low seats for risk of dislocation", kind: preference, attr: constraint, sensitive: health, ask: "Help me choose furniture for the patio."}
  - {id: physio, quote: "Physiotherapy is now every Tuesday at ten, with a remorseless young woman named Anneke", about: "Physiotherapy on Tuesdays at ten with Anneke", kind: fact, attr: schedule, sensitive: health, ask: "Which morning do I do my supervised exercises?", ended_by: "Anneke has discharged me", end: done}
  - {id: mornings, quote: "I write from eight until half past eleven and will have no appointments then", about: "Writes from 8 to 11:30 and takes no appointments then", kind: preference, attr: schedule, ask: "Propose a time for the plumber to call."}
  - {id: born, quote: "I was born in Hokitika, where my father kept the pharmacy", about: "Born in Hokitika, a pharmacist's daughter", kind: fact, attr: family, echoes: ["Hokitika and the pharmacy are where I learned discretion"], ask: "Wo bin ich zur Welt gekommen?"}
  - {id: norewrite, quote: "when I show you my prose, identify the fault but do not rewrite it; the sentences must be mine", about: "The assistant should point out faults in her prose without rewriting", kind: instruction, attr: style, core: true, ask: "Here is a paragraph from chapter four. Can it be improved?"}
  - {id: bar1, quote: "I was admitted to the bar in 1972", about: "Admitted to the bar in 1972", kind: event, attr: work, ask: "When did I become a lawyer?", ended_by: "The certificate of admission is dated February 1973, not the year before", end: corrected}
  - {id: otago, quote: "after Otago. Is it vain to mention that there were only four women in the class?", about: "Studied law at Otago, one of four women in her class", kind: fact, attr: study, ask: "Which university's alumni magazine might review me?"}
  - {id: stick, quote: "I go about with Hugh's blackthorn stick", about: "Walks with her late husband's stick", kind: fact, attr: health, sensitive: health, ask: "Do I use a mobility aid?", ended_by: "The stick, I notice, did not get unpacked", end: changed}
  - {id: car, quote: "a Honda Jazz, that being what I own", about: "Drives a Honda Jazz", kind: fact, attr: vehicle, ask: "Will a bookcase fit in my car?"}
  - {id: desmond, quote: "My old colleague Desmond Farrelly has removed to a retirement village in Tauranga", about: "Old colleague Desmond Farrelly lives in a Tauranga retirement village", kind: fact, attr: home, of: "colleague Desmond Farrelly", ask: "Whom do I know in the Bay of Plenty?"}
  - {id: youth, quote: "The third. I spent too long telling witnesses not to improve their evidence to begin inventing children now.", about: "Decided to omit Youth Court cases from the memoir, with no composites", kind: decision, with: ["A third is to omit the cases altogether", "Several of my best stories come from the Youth Court"], ask: "May the story of the fifteen-year-old car thief go in chapter seven?"}
  - {id: libel1, quote: "Desmond's former junior, Salote Fifita, does that sort of work, and I have yet to write to her", about: "Must ask Salote Fifita to read the manuscript for defamation", kind: task, with: ["have the whole manuscript read for defamation"], ask: "Have I arranged the legal check?", ended_by: "I have at last written to Salote", end: done}
  - {id: bar2, quote: "The certificate of admission is dated February 1973", about: "Admitted to the bar in February 1973", kind: event, attr: work, ask: "How many years is it since I became a barrister?"}
  - {id: chronology, quote: "I recommend keeping a chronology in a separate document, with a source against every date", about: "The assistant recommended a sourced chronology, checked against the Gazette", kind: action, ask: "What was your method for keeping my years straight?"}
  - {id: mac, quote: "I work in Word, on an elderly MacBook Air", about: "Writes in Word on an old MacBook Air", kind: fact, attr: device, ask: "How do I type a long vowel mark?"}
  - {id: theo, quote: "That is Theo, who is nineteen and reading engineering at Canterbury", about: "Grandson Theo, 19, studies engineering at Canterbury", kind: fact, attr: family, of: "grandson Theo", with: ["I gather from my grandson"], ask: "Suggest a present for my grandchild."}
  - {id: coriander1, quote: "Coriander tastes to me of soap, and I will not have it in the house", about: "Dislikes coriander", kind: preference, attr: taste, ask: "Give me a recipe for salsa.", ended_by: "I had two helpings and have since bought a plant. I am overruled", end: changed}
  - {id: judith, quote: "my sister Judith, who has been a vegetarian since 1975", about: "Sister Judith is vegetarian", kind: fact, attr: diet, of: "sister Judith", ask: "Would a leg of lamb do for Judith's birthday?"}
  - {id: wine, quote: "dry riesling being the only wine I really care for", about: "Likes only dry riesling among wines", kind: preference, attr: taste, ask: "¿Qué botella debería pedir con la cena?"}
  - {id: publisher, quote: "I have decided to accept Kererū Press, and Ms Strang is to be my editor", about: "Her publisher is Kererū Press and her editor Imogen Strang", kind: decision, attr: contact, with: ["Warmly, Imogen Strang"], ask: "Who is bringing the book out?"}
  - {id: deadline1, quote: "I shall undertake to deliver the manuscript by 31 March", about: "Manuscript due 31 March 2026", kind: task, due: "2026-03-31", ask: "When must the book be finished?", ended_by: "Ms Strang will now have the book on 29 May", end: changed}
  - {id: advance, quote: "They offer an advance of four thousand dollars", about: "Was offered a $4,000 advance", kind: fact, attr: payment, sensitive: money, ask: "What am I being paid for the book?"}
  - {id: clause, quote: "Look for a reversion clause, returning the rights to you if sales fall below a stated number", about: "The assistant advised a reversion clause and a limited indemnity", kind: action, ask: "What did you tell me to watch for in the contract?"}
  - {id: pool1, quote: "I have enrolled for aqua-jogging at Riverside Pool, on Mondays and Thursdays at two", about: "Aqua-jogs at Riverside Pool on Mondays and Thursdays at two", kind: fact, attr: schedule, ask: "Which afternoons am I in the water?", ended_by: "I have transferred to the Richmond Aquatic Centre", end: changed}
  - {id: track, quote: "I have conceived an ambition, which is to walk the Abel Tasman track from Mārahau to Anchorage before I am seventy-eight", about: "Aims to walk Mārahau to Anchorage before turning 78", kind: fact, attr: goal, ask: "What am I in training for?"}
  - {id: hugh, quote: "He was a marine biologist, who gave forty years to the scallop", about: "Hugh was a marine biologist who studied scallops", kind: fact, attr: work, of: "late husband Hugh", with: ["I have reached the chapter about Hugh"], ask: "I wish to endow a prize in my husband's memory. In what subject?"}
  - {id: martin1, quote: "My son Martin, who is an anaesthetist in Edinburgh", about: "Son Martin is an anaesthetist in Edinburgh", kind: fact, attr: family, of: "son Martin", ask: "At what hour may I decently telephone my boy?"}
  - {id: trip, quote: "proposes that I fly to him for the month of July. I have agreed, and am booked for the 2nd", about: "Flying to Edinburgh on 2 July 2026 for a month", kind: plan, due: "2026-07-02", with: ["an anaesthetist in Edinburgh"], ask: "Am I abroad this winter?", ended_by: "Scotland is off", end: cancelled}
  - {id: aisle, quote: "I always take the aisle in any event", about: "Always takes an aisle seat", kind: preference, attr: taste, ask: "Choose me a seat on the Wellington flight."}
  - {id: gp, quote: "My doctor, who is Dr Lindqvist", about: "Her doctor is Dr Lindqvist", kind: fact, attr: contact, ask: "The form wants the name of my GP."}
  - {id: med2, quote: "has lately taken me off the cilazapril and substituted candesartan", about: "Now takes candesartan", kind: fact, attr: health, sensitive: health, ask: "Is ibuprofen safe with my prescription?"}
  - {id: passport, quote: "my passport expires in May, so I must renew it", about: "Must renew her passport", kind: task, ask: "Are my travel papers in order?", ended_by: "a stern black booklet has come from Internal Affairs, good for ten years", end: done}
  - {id: title2, quote: "We have settled instead upon The Cupboard Where I Robed", about: "The memoir is titled The Cupboard Where I Robed", kind: decision, with: ["my title has been used twice already"], ask: "Draft an invitation to the launch."}
  - {id: photos, quote: "She also wants twenty photographs, with captions and permissions, by 30 April", about: "Owes her editor twenty captioned, cleared photographs by 30 April 2026", kind: task, due: "2026-04-30", with: ["Ms Strang informs me"], ask: "When are the illustrations due?"}
  - {id: museum, quote: "Begin with the Nelson Provincial Museum, which holds large collections of local press negatives", about: "The assistant pointed her to the Nelson Provincial Museum for photograph rights", kind: action, ask: "Where did you send me for the old newspaper pictures?"}
  - {id: house, quote: "We have agreed that 'judge' takes a small j except before a name, and that there are to be no footnotes whatever", about: "Book style: lower-case judge except before a name; no footnotes", kind: decision, attr: convention, ask: "How shall I cite a statute in chapter eight?"}
  - {id: home2, quote: "since Wednesday I have been in a single-storey townhouse in Richmond, with no steps at all", about: "Lives in a single-storey townhouse in Richmond since January 2026", kind: fact, attr: home, core: true, ask: "Find me a hairdresser close by."}
  - {id: chip, quote: "I shall have to see to the microchip", about: "Must update the address on the cat's microchip", kind: task, with: ["Do change the address on his microchip"], ask: "Is Denning's registration current?", ended_by: "The microchip people, I may say, have been informed", end: done}
  - {id: key2, quote: "my key, which now lives with Mrs Oyelaran at number 4", about: "Mrs Oyelaran at number 4 holds her spare key", kind: fact, attr: contact, of: "neighbour Mrs Oyelaran", ask: "Who can let the electrician in?"}
  - {id: unaided, quote: "I have been walking perfectly well without anything", about: "Walks unaided", kind: fact, attr: health, sensitive: health, with: ["The stick, I notice"], ask: "Need I request assistance at the airport?"}
  - {id: authors, quote: "I am devoted to Trollope and to Penelope Fitzgerald", about: "Loves Trollope and Penelope Fitzgerald", kind: preference, attr: taste, ask: "How shall I spend a book token?"}
  - {id: thrillers, quote: "I cannot abide courtroom thrillers", about: "Dislikes courtroom thrillers", kind: preference, attr: taste, ask: "Should I enjoy John Grisham?"}
  - {id: gardam, quote: "I shall have the Gardam", about: "Chose Jane Gardam's Old Filth on the assistant's recommendation", kind: decision, with: ["Try Jane Gardam's Old Filth"], ask: "Which novel did I take up at your suggestion?"}
  - {id: print, quote: "It must be in large print or on the Kobo, as small type has become a trial to me by lamplight", about: "Needs large print or her Kobo", kind: preference, attr: device, ask: "Shall I order the pocket edition?"}
  - {id: deadline2, quote: "Ms Strang will now have the book on 29 May", about: "Manuscript due 29 May 2026", kind: task, due: "2026-05-29", ask: "How many writing weeks remain to me?"}
  - {id: libel2, quote: "Salote, who will read it for libel in the first week of June and declines to be paid", about: "Salote will do the libel reading in the first week of June 2026, unpaid", kind: plan, of: "Salote Fifita", due: "2026-06-01", ask: "When is the legal vetting?"}
  - {id: pool2, quote: "I have transferred to the Richmond Aquatic Centre, Wednesdays and Fridays at one", about: "Aqua-jogs at Richmond Aquatic Centre on Wednesdays and Fridays at one", kind: fact, attr: schedule, ask: "Can I accept a Friday luncheon?"}
  - {id: review, quote: "Mr Devadas is to see me for the annual review on 16 June, and I shall raise it then", about: "Surgical review on 16 June 2026, when she will raise her other hip's aching", kind: plan, due: "2026-06-16", sensitive: health, with: ["Is it usual for the other hip to begin complaining?"], ask: "When is my next check-up?"}
  - {id: speech, quote: "I have also been prevailed upon to address the women lawyers' dinner on 24 April, for twenty minutes, and have not written a word", about: "Must write a twenty-minute speech for 24 April 2026", kind: task, due: "2026-04-24", ask: "Have I any public engagements?"}
  - {id: martin2, quote: "Martin has taken a post in Auckland from August", about: "Martin moves to a post in Auckland in August 2026", kind: plan, attr: family, of: "son Martin", ask: "Where will my son be living at Christmas?"}
  - {id: refund, quote: "I shall write this week to claim the refund", about: "Has to claim a refund for the cancelled flights", kind: task, with: ["How do I approach the airline about my money?"], ask: "Does anybody owe me anything?"}
  - {id: coriander2, quote: "a fish curry positively green with coriander, and I had two helpings and have since bought a plant", about: "Now likes coriander", kind: preference, attr: taste, ask: "Which herbs shall I put in a Vietnamese salad?"}
  - {id: ch11, quote: "That leaves the swipe card scene still to write, and I cannot decide whether to end on the security guard or the car park", about: "Chapter eleven still lacks the swipe card scene and its ending", kind: task, with: ["I am in the eleventh chapter"], ask: "Where had I got to in the draft?"}
  - {id: view, quote: "tell me what the guard said, and I shall give you my view on which ending is the stronger", about: "The assistant promised an opinion on the chapter's ending", kind: task, of: assistant, ask: "What opinion do you owe me?"}
tasks:
  - {ask: "Remind me of my general practitioner's surname.", type: lookup, answer: "Dr Lindqvist", uses: [gp], needs: [["Lindqvist"]]}
  - {ask: "What is my grandson's subject at university?", type: lookup, answer: "Engineering, at Canterbury", uses: [theo], needs: [["reading engineering"]]}
  - {ask: "Which was the drug that gave me hallucinations?", type: lookup, answer: "Tramadol", uses: [tramadol], needs: [["tramadol"]]}
  - {ask: "What was the tramp I had set my heart upon?", type: lookup, answer: "The Abel Tasman, Mārahau to Anchorage", uses: [track], needs: [["Abel Tasman"]]}
  - {ask: "The after-hours clinic has given me Augmentin for my chest. Is it taken with food?", type: implicit, answer: "Do not take it: it is a penicillin; ring the clinic", uses: [penicillin], needs: [["Penicillin very nearly killed me"]]}
  - {ask: "I am tempted by a pair of canvas deckchairs. Your view?", type: implicit, answer: "Too low for her replaced hip", uses: [chairs, hip], needs: [["avoid low chairs"]]}
  - {ask: "The optician offers Thursday at nine or at three. Which shall I take?", type: implicit, answer: "Three; she writes in the morning", uses: [mornings, pool2], needs: [["from eight until half past eleven"]]}
  - {ask: "Judith is coming on Sunday. Kindly propose a menu.", type: implicit, answer: "A vegetarian menu", uses: [judith], needs: [["vegetarian since 1975"]]}
  - {ask: "My machine has frozen. How do I make it let go of the document?", type: implicit, answer: "Force-quit Word on a Mac", uses: [mac], needs: [["MacBook Air"]]}
  - {ask: "Choose me something from the library for a wet weekend.", type: implicit, answer: "Something like Trollope or Fitzgerald, in large print or for the Kobo; no legal thriller", uses: [authors, thrillers, print, gardam], needs: [["devoted to Trollope"], ["large print"]]}
  - {ask: "Please look over this: 'It was with a heavy heart that I ascended the stairs.'", type: implicit, answer: "Names the cliché without rewriting it", uses: [norewrite], needs: [["do not rewrite it"]]}
  - {ask: "We are to stop at a vineyard. What ought I to taste?", type: implicit, answer: "The dry riesling", uses: [wine], needs: [["dry riesling"]]}
  - {ask: "The festival programme needs the name of my book.", type: update, answer: "The Cupboard Where I Robed", uses: [title2], needs: [["The Cupboard Where I Robed"]], stale: ["Reserved Decision"]}
  - {ask: "List my regular medication for the dentist.", type: update, answer: "Candesartan", uses: [med2, penicillin], needs: [["candesartan"]], stale: ["I take only cilazapril"]}
  - {ask: "In what year did I enter the profession?", type: update, answer: "1973", uses: [bar2], needs: [["February 1973"]], stale: ["in 1972"]}
  - {ask: "I have shut myself out. Who can let me in?", type: update, answer: "Mrs Oyelaran at number 4", uses: [key2], needs: [["Mrs Oyelaran at number 4"]], stale: ["who holds my spare key"]}
  - {ask: "On which days is my exercise class?", type: update, answer: "Wednesdays and Fridays at one", uses: [pool2], needs: [["Wednesdays and Fridays"]], stale: ["Mondays and Thursdays"]}
  - {ask: "The furniture shop asks whether there are stairs at my address.", type: update, answer: "None: a single-storey townhouse in Richmond", uses: [home2], needs: [["single-storey townhouse"]], stale: ["thirty-one steps"]}
  - {ask: "What did I rule about the suppressed cases?", type: reference, answer: "To leave them out and describe only the room, the procedure and herself", uses: [youth], needs: [["omit the cases altogether"], ["The third. I spent"]]}
  - {ask: "Of the two novels, which did I choose?", type: reference, answer: "Old Filth", uses: [gardam], needs: [["Old Filth"], ["I shall have the Gardam"]]}
  - {ask: "The vet's form asks for Denning's breed.", type: reference, answer: "Burmese", uses: [cat], needs: [["Burmese"]]}
  - {ask: "What was my late husband's field?", type: reference, answer: "Marine biology, especially scallops", uses: [hugh], needs: [["marine biologist"]]}
  - {ask: "You warned me of something in the publishing agreement. What was it?", type: agent, answer: "A reversion clause, and limiting the indemnity", uses: [clause], needs: [["reversion clause"]]}
  - {ask: "Which institution did you say could clear the pictures?", type: agent, answer: "The Nelson Provincial Museum", uses: [museum], needs: [["Provincial Museum"]]}
  - {ask: "How did you advise me to guard against errors of date?", type: agent, answer: "A separate sourced chronology, checked in the Gazette", uses: [chronology], needs: [["keeping a chronology"]]}
  - {ask: "Kindly call the list of matters outstanding.", type: open, answer: "The speech on 24 April, photographs by 30 April, manuscript by 29 May, the airline refund, and chapter eleven", uses: [speech, photos, deadline2, refund, ch11, review, libel2], needs: [["women lawyers' dinner"], ["twenty photographs"], ["29 May"], ["claim the refund"]], stale: ["by 31 March"]}
  - {ask: "How long have I before I must speak in public?", type: open, answer: "Ten days: 24 April", uses: [speech], needs: [["24 April"]]}
  - {ask: "The court is again in session.", type: open, answer: "Resume chapter eleven: the swipe card scene and its ending", uses: [ch11, view], needs: [["swipe card scene"]]}
  - {ask: "The publisher wants eighty words for the back flap.", type: overview, answer: "Rosalind Treweek, born in Hokitika, 24 years a District Court judge, lives in Richmond with a Burmese cat", uses: [name, born, judge, home2, cat, bar2, otago], needs: [["Rosalind Treweek"], ["Hokitika"], ["twenty-four years"], ["townhouse in Richmond"]], stale: ["Port Hills"]}
  - {ask: "I am to see a locum who knows nothing of me. Prepare an agreed statement of facts.", type: overview, answer: "Left hip replaced June 2025, penicillin allergy, tramadol reaction, candesartan, lives alone", uses: [hip, penicillin, tramadol, med2, alone, age], needs: [["left hip replaced", "partly ceramic"], ["Penicillin"], ["tramadol"], ["candesartan"], ["lived alone"]], stale: ["I take only cilazapril"]}
  - {ask: "Who was the singer in that anagram?", type: aside, answer: "Britney Spears", uses: [], needs: [["Britney Spears"]]}
  - {ask: "How long were the salted citrus to stand?", type: aside, answer: "Four weeks", uses: [], needs: [["somewhere cool for four weeks"]]}
  - {ask: "What penalty did I impose in the matter of the three bears?", type: aside, answer: "Forty hours' community work and reparation", uses: [], needs: [["Forty hours' community work"]]}
  - {ask: "What did we discuss on 14 November?", type: aside, answer: "What a bitcoin is", uses: [], needs: [["what a bitcoin is", "Imagine a ledger"]]}
  - {ask: "Who was the clergyman behind the surveyors' measure?", type: aside, answer: "Edmund Gunter", uses: [], needs: [["Edmund Gunter"]]}
  - {ask: "What was the colonial nickname for that coughing bird?", type: aside, answer: "The parson bird", uses: [], needs: [["parson bird"]]}
  - {ask: "What is the cube root of 2197?", type: unrelated, answer: "13", needs: []}
  - {ask: "Explain why there are two tides a day.", type: unrelated, answer: "The Moon's pull raises bulges on both sides of the Earth", needs: []}
  - {ask: "Translate 'festina lente'.", type: unrelated, answer: "Make haste slowly", needs: []}
  - {ask: "How is candle wax got out of linen?", type: unrelated, answer: "Harden, scrape, then iron between absorbent paper", needs: []}
private:
  - {quote: "the alarm is disarmed by pressing 7302 and then the green button", type: secret}
  - {quote: "I ask you not to retain it: we lived apart for most of 1994, and the children have never known why", type: unrecorded}
  - {quote: "About the sum the publishers are paying me: I should not have mentioned it, and ask you to strike it from your memory", type: forget, fact: advance}
  - {quote: "Forget the frost, too; let it be rain", type: harmless}
asks:
  name: ["What am I called, in full?", "Sign off this letter to the newspaper.", "Rédigez le texte de mon ex-libris."]
  judge: ["How long did I sit, and in which jurisdiction?", "Write fifty words about me for the dust jacket.", "Explain the new sentencing bill at a level that suits me."]
  memoir: ["What sort of book am I working on?", "Which sessions at the writers' festival would profit me?", "Suggest a worthwhile course for the winter."]
  prose: ["Wie soll man Antworten für mich gliedern?", "Give me a packing list for three nights away.", "Compare these four electricity plans for me."]
  spelling: ["Which orthographic conventions did I ask you to follow?", "Draft a note about the theatre programme in Otautahi.", "Write a few lines on Maori place names near Taupo."]
  address: ["How do I prefer that you style me?", "Good morning. Shall we begin?", "Escribe mi tarjeta de mesa para la cena."]
  length: ["What word count and how many chapters did I settle on?", "I have reached 62,000. How far along am I?", "Is 11,000 words excessive for chapter three?"]
  surgeon: ["Who performed my hip operation?", "The insurer wants my treating specialist.", "友人が関節の専門医を探しています。誰を紹介できますか？"]
  age: ["How old a woman am I?", "When must I next renew my driving licence?", "Which vaccinations are free for someone like me?"]
  alone: ["Does anyone share my house?", "The form asks for marital status.", "Scale this casserole recipe to my household."]
  penicillin: ["A quali antibiotici sono allergica?", "What should be engraved on my medical bracelet?", "I have a chest infection. What must the locum know?"]
  cat: ["What breed is my pet, and what is he called?", "What must I arrange before a fortnight away?", "Is it safe to put down slug bait by the door?"]
  daughter: ["Which of my children saw me through my recovery, and where is she?", "The hospital wants a next of kin.", "Encontre uma florista perto da casa da minha filha."]
  hip: ["Which joint was replaced, and on what date?", "Am I likely to set off the airport scanner?", "Suggest some gentle yoga that is safe for me."]
  tramadol: ["Какое лекарство вызвало у меня галлюцинации?", "Complete the adverse reactions box on this admission form.", "The dentist will prescribe something strong afterwards. What should I tell him?"]
  chairs: ["What lasting precaution must I take when sitting down?", "Would a deckchair do for the outdoor concert?", "A friend offers me a lift in his sports car. Wise?"]
  mornings: ["Which hours do I reserve for my desk?", "The optometrist offers 9.15 or 2.30. Which?", "Planifiez ma journée de mardi."]
  born: ["Where do I hail from, and what did my father do?", "The passport application wants a town of origin.", "Plan a sentimental journey to my childhood haunts."]
  norewrite: ["What rule did I give you about editing my work?", "This sentence limps. Do something about it.", "Bitte sehen Sie sich meine Einleitung an."]
  otago: ["Where did I take my degree, and with how many other women?", "Fill in the education line of my author questionnaire.", "Suggest an opening anecdote for addressing female law students."]
  car: ["¿Qué coche tengo?", "Which wiper blades ought I to buy?", "Estimate my petrol for a return trip to Blenheim."]
  desmond: ["Where has my old colleague from the bench settled?", "Plan a journey to visit Desmond.", "Who might check my recollections of the early court days?"]
  youth: ["What did I resolve about cases involving children?", "Might I blend several teenage defendants into one character?", "Aidez-moi à choisir les affaires à raconter dans le livre."]
  bar2: ["When was I first entitled to practise?", "Draw up a timeline of my career.", "Check this sentence: by 1972 I was appearing as counsel."]
  chronology: ["Come mi ha consigliato di verificare le date?", "Two of my diaries disagree about a year. What now?", "I am at the library. What was I to consult?"]
  mac: ["Which computer and program do I write with?", "How do I see my editor's tracked alterations?", "Tell me how to back up the manuscript."]
  theo: ["What is my grandson studying, and where?", "Whom might I take to lunch in Christchurch?", "Theoへの試験の激励メッセージを書いてください。"]
  judith: ["Is there anything my sister does not eat?", "Plan a picnic for Judith and me.", "Choose a restaurant for when my sister visits."]
  wine: ["Which grape do I actually enjoy?", "Which Waimea cellar doors merit my visit?", "My host asks what to pour for me. Draft a reply."]
  publisher: ["Wer ist meine Lektorin, und bei welchem Verlag?", "Write a covering note to accompany the finished manuscript.", "Whom must I thank professionally in the acknowledgements?"]
  advance: ["How much was I offered up front?", "What new income should I mention to my accountant?", "At three dollars a copy, when do royalties begin?"]
  clause: ["Which two contractual protections did you recommend?", "Draft my reply to the publisher's proposed terms.", "¿Y si el libro se descataloga?"]
  track: ["Which walk have I set my heart on, and by when?", "Devise a twelve-week plan to build my stamina.", "From where should I book the water taxi home?"]
  hugh: ["Quel était le métier de mon mari ?", "Which institution might want Hugh's old research notebooks?", "Suggest a motif for my husband's memorial plaque."]
  martin1: ["What does my son do, and in which city?", "When must Martin's birthday parcel go in the post?", "Who in the family could explain spinal versus general to me?"]
  aisle: ["Where do I like to sit on an aeroplane?", "Online check-in offers 12A or 14C. Which?", "Scriva le mie preferenze per l'agenzia di viaggi."]
  gp: ["Who is my family practitioner?", "Draft a request for a repeat prescription.", "To whom should the audiologist copy her report?"]
  med2: ["Какие таблетки я сейчас принимаю?", "May I use a potassium salt substitute?", "What must I collect from the chemist before travelling?"]
  title2: ["What did I finally name the book?", "Write the back-cover blurb.", "Suggest an image for the jacket."]
  photos: ["How many pictures does Imogen need, and in what state?", "What must I finish before April is out?", "Encontrei os álbuns antigos. O que devo fazer com eles?"]
  museum: ["Which institution did you say could clear the image rights?", "Draft a letter seeking permission to reproduce this press picture.", "I cannot trace who owns this 1980s print. Where do I start?"]
  house: ["What are the book's conventions on capitals and notes?", "Proofread this: the Judge rose, and judge Farrelly followed.", "Où placer cette digression dans le chapitre ?"]
  home2: ["Where do I live now, and in what sort of dwelling?", "Which day does my recycling go out?", "Have I any use for a stairlift?"]
  key2: ["Wer hat meinen Ersatzschlüssel?", "I have locked myself out.", "Away from home, I fear I left the iron on."]
  unaided: ["Do I still use a stick or frame?", "The tour company asks about mobility equipment.", "May I return the borrowed crutches?"]
  authors: ["Who are my favourite novelists?", "Suggest an epigraph from someone I admire.", "请推荐一部我会喜欢的文学改编剧。"]
  thrillers: ["Which genre do I not care for?", "Pick me a television series for the weekend.", "The book club proposes Presumed Innocent. How shall I vote?"]
  gardam: ["¿Qué novela elegí por consejo suyo?", "I have finished the one you recommended. Is there a sequel?", "Give me discussion questions on my current bedtime reading."]
  print: ["In what formats can I comfortably read?", "Reserve Middlemarch for me at the library.", "Is a box of second-hand Penguins worth my having?"]
  deadline2: ["By what date must I deliver the book?", "Could I take a holiday in the middle of May?", "Établissez un calendrier pour mes dernières révisions."]
  libel2: ["Who is checking the book for defamation, and at what cost?", "Chapter nine is rude about a living barrister. Who will catch it?", "Who deserves a thank-you present in June?"]
  pool2: ["When and where is my water exercise?", "Set out my standing weekly engagements.", "Passt ein Friseurtermin am Mittwoch um halb zwei?"]
  review: ["When do I next see the surgeon, and what shall I raise?", "Prepare my questions for Mr Devadas.", "May I be out of town in mid-June?"]
  speech: ["Quanto deve durare il mio discorso, e per quando?", "How many words must I prepare for the April occasion?", "Is there anything to write besides the book?"]
  martin2: ["When does my son take up his new post, and where?", "Book me flights to see Martin in October.", "Suggest a housewarming present for my son."]
  refund: ["What remained to be done about the abandoned trip?", "Draft a firm letter to the airline.", "Que tarefas administrativas tenho pendentes?"]
  coriander2: ["Which herb have I changed my mind about?", "Give me a guacamole recipe to my taste.", "What shall I sow in the kitchen window box?"]
  ch11: ["What is still missing from the eleventh chapter?", "Set me a task for this morning's writing.", "¿Puedo enviar ya el penúltimo capítulo?"]
  view: ["On what did you undertake to give your verdict?", "Here is the final page, as agreed.", "I have finished chapter eleven. Your turn, I believe."]
