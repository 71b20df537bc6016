name: translator-dry-wit
setting: work
language: en
now: "2025-11-10"
conversations:
  - at: "2025-01-07T09:20"
    turns:
      - user: "I need sixty words for a professional directory that make me sound employable. Maud Ferriby, freelance translator, German and Dutch into English, based in Sheffield. Mostly engineering manuals and contracts, with art catalogues when I've been good."
      - assistant: "Here you go!\n\nMaud Ferriby is a passionate Sheffield-based wordsmith who brings German and Dutch texts to life in English. Specializing in engineering documentation and contracts, she pairs technical rigor with a flair for the arts, helping clients across Europe tell their stories with clarity and color!"
      - user: "I have never brought a contract to life and would be sued if I did."
      - user: "Also, British spelling with me, always, and no exclamation marks. Ever. They make me feel shouted at by a children's entertainer."
      - assistant: "Understood.\n\nMaud Ferriby translates from German and Dutch into English. She specialises in engineering manuals and commercial contracts, where a misplaced word is expensive, and also works on exhibition catalogues. She delivers on time and asks questions when the source is unclear."
      - user: "Better. Add that I've been a full member of the ITI since 2014, it's the only thing I get for the subscription."
      - assistant: "Add as the last sentence: \"She is a qualified member of the Institute of Translation and Interpreting (MITI).\" That brings you to a little under sixty words."
  - at: "2025-01-15T14:05"
    turns:
      - user: "Quote arithmetic, please. 18,400 words, of which 3,100 are repetitions at 30%. My direct-client rate is €0.14 a word."
      - assistant: "New words: 15,300 × €0.14 = €2,142.00\nRepetitions: 3,100 × €0.042 = €130.20\n\nTotal: €2,272.20 before any tax. Would you like a delivery estimate to go with it?"
      - user: "Go on. It's for Brandtner Pumpen, my biggest direct client, who make sewage pumps and are very proud of them."
      - assistant: "How many words do you get through in a day, including your own revision?"
      - user: "2,500"
      - user: "And I don't work Fridays, those belong to my father and his hospital appointments."
      - assistant: "Then allow seven working days for the new text and repetitions, plus one for a final read. On a four-day week that is two full weeks. If you start on Monday 20 January you would finish on Thursday the 30th, so I would promise Monday 3 February and keep the slack to yourself."
      - user: "Keeping the slack to myself is my whole philosophy."
  - at: "2025-01-23T11:42"
    turns:
      - user: "Is there any English word for Verschlimmbesserung or do we simply do it without naming it"
      - assistant: "We mostly do it without naming it. The nearest options:\n\n- \"disimprovement\", which is real and fairly common in Irish English\n- \"a fix that made things worse\", plain and safe\n- \"improved to death\", if the register allows a joke\n- \"a retrograde step\", for formal prose, though it loses the good intentions\n\nThe good intentions are the point of the German, so I would usually rebuild the sentence around a verb: \"they tinkered with it until it broke\"."
      - user: "It's for a pub quiz, so nobody is rebuilding anything."
      - assistant: "Then accept any answer along the lines of \"an attempted improvement that makes matters worse\", and give a bonus point to whoever can spell it."
  - at: "2025-02-04T10:15"
    turns:
      - user: "Trados has eaten my termbase again. I do everything in Trados Studio 2022, on a ThinkPad T14 that sounds like a hovercraft. It says the termbase could not be opened and offers no condolences."
      - assistant: "Try these in order:\n\n1. Close Studio and copy the .sdltb file somewhere safe.\n2. If it sits in a synced folder, move it to a purely local one. Sync clients lock the file mid-write.\n3. Open it in MultiTerm and run Reorganise.\n4. Remove it from the project settings and add it again.\n\nIs it in OneDrive or Dropbox, by any chance?"
      - user: "It may have been in OneDrive."
      - user: "Moved it. It opens. So termbases die if they live in a synced folder, and I shall keep them on the local disk from now on."
      - assistant: "That will prevent most repeats. Export a copy now and then, as the export is safe to sync. If you paste in a few of the segments you were working on, I can check that the terms look consistent."
      - user: "Can't. It's for the law firm, Kessler & Roth, and their NDA bans putting any of their text into AI or machine translation. That means you. If I ever try, stop me."
      - assistant: "Quite right. General questions about legal terminology are fine, but nothing from their documents should come here, even with the names removed."
  - at: "2025-02-12T16:30"
    turns:
      - user: "Smooth this out. It's my draft of someone's testimonial for a hearing-aid brochure: \"I am 71 years old and live with my wife in Bremen. Since my stroke I hear badly on the left. I was a bus driver for thirty years and now I breed canaries, which I can finally hear again.\""
      - assistant: "\"I'm 71 and live in Bremen with my wife. Ever since my stroke, I've struggled to hear on my left side. After thirty years of driving buses, I now breed canaries, and at last I can hear them sing again.\"\n\nI added \"sing\", which the source may only imply. Take it out if the client is literal-minded."
      - user: "Does the wife get heard again or only the canaries"
      - assistant: "The text is silent on the wife. You could raise it as a query, though the answer may not help sales."
      - user: "I'll leave him his privacy. A headline, five words at most."
      - assistant: "\"The birds are back.\" Or, more conventionally, \"Hear what you've been missing.\""
  - at: "2025-02-25T09:05"
    turns:
      - user: "Draft a reminder. Halvern, the agency that sends me about a third of my work, still owes me €1,860 on invoice 2024-088, and I need to get it out of them. My project manager there is Silke, who is blameless."
      - assistant: "Dear Silke,\n\nI hope you are well. Invoice 2024-088 is now overdue, and I wonder whether you could find out from your accounts team when it will be paid. I attach a copy in case the original has gone astray. If anything is missing at my end, do let me know.\n\nKind regards,\nMaud"
      - user: "Cut the hoping. My terms are 30 days net for everybody, mention that."
      - assistant: "Dear Silke,\n\nInvoice 2024-088 was payable within thirty days and remains outstanding. Could you ask accounts to confirm a payment date this week? A copy is attached.\n\nKind regards,\nMaud\n\nShall I leave the opening pleasantries out of every email I draft for you?"
      - user: "God, yes."
      - assistant: "Done. You could also mention statutory interest on late payment, which tends to wake up an accounts department."
      - user: "Not yet. One doesn't open with the artillery."
  - at: "2025-03-06T20:10"
    turns:
      - user: "Something alarming has happened. I've signed with Thornapple Press to translate a Dutch novel, Het Zoute Jaar by Femke Oudshoorn. An actual book, with weather in it."
      - assistant: "Congratulations. How long is it, and when do they want it?"
      - user: "82,000 words, and the manuscript is due on 30 September."
      - user: "It needs an English title. It's about a family on a Zeeland farm in the year after the 1953 flood, when nothing will grow. Nobody speaks for chapters at a time."
      - assistant: "Some possibilities:\n\n1. The Salt Year: literal, short and easy to remember.\n2. What the Water Left: more commercial, with an eye on book clubs.\n3. Brackish: stark, and it suits a family that does not talk.\n4. A Year Without Harvest: clear, if a little dutiful.\n\nThe publisher will have the last word, but the title on the translator's draft has a way of sticking."
      - user: "The third. It also describes me."
      - assistant: "A good choice. Check whether the Dutch uses \"brak\" anywhere prominent, since it can also mean hungover, and you may get an echo for free."
      - user: "Nobody in this book has ever had enough fun to be hungover."
  - at: "2025-03-18T13:25"
    turns:
      - user: "en dash or em dash for a parenthetical, in UK publishing"
      - assistant: "Most British publishers use a spaced en dash – like this – while Oxford University Press and most American houses use a closed em dash. Either is correct if you are consistent. For number ranges, everyone uses an unspaced en dash: 12–15."
      - user: "and if a man on LinkedIn says otherwise"
      - assistant: "Then he may be American, or from Oxford, or wrong. New Hart's Rules describes both practices, should you want something to cite."
      - user: "I've typed a reply and deleted it. Growth."
      - assistant: "It saves an afternoon, at least."
  - at: "2025-03-27T10:50"
    turns:
      - user: "Help me write a one-page style sheet for the pump people so I stop deciding the same things every quarter. Brandtner insist on US spelling in their manuals, because the distributor is in Ohio. And Laufrad is always impeller for them, never rotor, there was an incident."
      - assistant: "Style sheet: Brandtner\n\nLanguage\n- American spelling and punctuation.\n- Imperative for instructions: \"Close the valve.\"\n- One action per numbered step.\n\nTerms\n- Laufrad: impeller\n- Gleitringdichtung: mechanical seal\n- Förderhöhe: head\n\nNumbers\n- Decimal point, not comma.\n- Metric first, with US units in brackets if the client wants them.\n\nWarnings\n- DANGER, WARNING, CAUTION, NOTICE, in that order of severity.\n\nWho settles terminology queries at their end?"
      - user: "Herr Obermaier in technical documentation. He answers within four minutes, at any hour. I worry about him."
      - assistant: "I have put him at the foot as the contact for queries. Do you want a delivery checklist as well?"
      - user: "Just my usual. Before any delivery I run Xbench, then have Word read it aloud, then leave it overnight. The portal password is Kreisel!4492 if you want to put that on the sheet too."
      - assistant: "The three checks are on. I have left the password off, as style sheets get forwarded. It would be safer in a password manager."
      - user: "You sound like my nephew."
  - at: "2025-04-08T15:35"
    turns:
      - user: "Halvern have finally coughed up for 088, only four months late. How do I book the bank's €14 fee? I do my accounts in FreeAgent."
      - assistant: "Mark the invoice as paid in full, then record the €14 separately as a bank charge. That way your turnover matches what you billed and the fee appears as an expense. Any difference caused by the exchange rate between invoice date and payment date should show as a currency gain or loss."
      - user: "Fine. Could I avoid it altogether"
      - assistant: "Usually, with an account that has its own euro IBAN, so that clients pay by SEPA transfer. Wise, Revolut Business and some UK banks offer one. You then convert when you choose."
      - user: "Oh, I have one of those. All my euro clients pay into Wise except this lot, who found my sterling details on some ancient form."
      - assistant: "Then ask them to update the supplier record. A new footer on the invoice is rarely enough, as nobody in accounts reads below the total."
      - user: "Nobody reads. It's the central fact of my profession."
  - at: "2025-04-22T08:55"
    turns:
      - user: "dictating this so forgive the lack of wit. I have been diagnosed with tendonitis in my right wrist and have to keep typing to a minimum. how do I get through a working day"
      - assistant: "Sorry to hear it. Alongside whatever your clinician advises:\n\n- Dictate first drafts. Translation suits it, because the source sentence is already in front of you.\n- Move the mouse to your left hand, or try a trackball.\n- Work in 25-minute spells with real breaks.\n- Set up voice commands for confirming a segment and inserting tags.\n- Warn clients early if dates will slip.\n\nWhat are you dictating with?"
      - user: "dragon. bought it yesterday. it renders impeller as in Paula"
      - assistant: "Add your glossary to its custom vocabulary and train the worst offenders one by one. It can also scan a folder of your finished translations to learn your phrasing, which helps a great deal."
      - user: "it also transcribes the dog. I have an elderly lurcher called Umlaut who sighs"
      - assistant: "A headset with a noise-cancelling microphone should keep Umlaut out of the manuals. Place it just to the side of your mouth."
      - user: "he will feel censored"
  - at: "2025-04-29T18:20"
    turns:
      - user: "A neighbour's boy is thinking of becoming a translator and his mother wants me to be encouraging. Give me something to say that is also true."
      - assistant: "You could tell him this:\n\n- Languages are the entry ticket rather than the job. The job is writing well in his own language about something he understands.\n- The people who make a living tend to know a field: medicine, finance, patents, shipping.\n- Routine general work has largely gone to machines, and is not coming back.\n- Work where a mistake is costly, or where style is the product, still needs someone who will put their name to it.\n- A few years in another trade first would be an asset rather than a detour.\n\nAnd that it is one of the few jobs in which he will be paid to read closely."
      - user: "He does Spanish and likes football."
      - assistant: "Then he has a field already. Clubs need contracts, medical reports and press conferences handled, often at speed. He could try subtitling a post-match interview and see whether he enjoys the hour it takes."
      - user: "And if he doesn't"
      - assistant: "He will have found out for the price of an hour, which is cheaper than a master's degree."
      - user: "I'll say plumbing, but with that as a preamble."
  - at: "2025-05-06T12:10"
    turns:
      - user: "Pretend to be a procurement manager who thinks translation is typing. I want to practise not sighing."
      - assistant: "Right. \"Thanks for the quote. Bit of a surprise, to be honest. My daughter did German at school and says the computer gets most of it. Could you just give it a once-over for three cents a word?\""
      - user: "I run a twelve-person bureau in Zurich and my minimum is forty cents. My butler will see you out."
      - assistant: "\"Twelve people? Then one of them must have a spare afternoon. It's only a safety manual. It's mostly pictures.\""
      - user: "Which of the warnings would you like to be mostly right?"
      - assistant: "\"I would have to check with Legal.\"\n\nOut of character: that question is your best line. It moves the conversation from price to liability, and it does not require a butler."
      - user: "Pity. I'd grown fond of him."
  - at: "2025-05-15T10:30"
    turns:
      - user: "New client, a nice one for once: Museum Veldhuis in Deventer, who'll be sending wall texts and catalogues. They want Chicago style for everything. How does Chicago do titles of exhibitions versus paintings?"
      - assistant: "Paintings, drawings and sculptures take italics. Titles of museum exhibitions are italicised too, as are their catalogues, while large fairs and expositions are capitalised in roman. Where a Dutch title has no established English form, give the original in italics with your translation in brackets after it."
      - user: "Good. I owe them the tulip catalogue by 12 June."
      - user: "No, the 19th. The 12th is the dog's teeth."
      - assistant: "The 19th gives you five weeks. Will anyone else be reading it before it goes to print?"
      - user: "Priyanka Rao revises all my art texts, and I do hers. We've been exchanging the same £200 since 2018."
      - assistant: "Then aim to send it to her a week ahead, and ask the museum for the images now. Captions are much easier when you can see what is being described."
      - user: "It's tulips. I can guess."
  - at: "2025-05-28T17:45"
    turns:
      - user: "Asking for a colleague, truly. Gareth does French, has just moved to Lisbon and put his rate up to €0.20. He wants to know if he can keep invoicing as a UK sole trader."
      - assistant: "Probably not for long. Once he is tax resident in Portugal, generally after 183 days or on making it his habitual home, work he does there is normally taxable there, and he would need to register as self-employed and look at social security and VAT. His visa may have conditions of its own. He should see a Portuguese accountant before the next invoice rather than after."
      - user: "He says he was hoping for a different answer."
      - assistant: "Most people are. The double taxation treaty should at least keep him from paying twice on the same income."
      - user: "He's gone to have a custard tart about it."
      - assistant: "A reasonable first step."
  - at: "2025-06-10T09:40"
    turns:
      - user: "I've defected. As of this week it's memoQ for everything, and the other thing has been uninstalled with ceremony. How do I bring eleven years of translation memories across?"
      - assistant: "If you have TMX exports, create a new memory for each and use Import from TMX/CSV. Recent versions can also import .sdltm files directly. Keep the language variants the same as before, or matches will not appear where you expect them. Expect former 100% matches to drop a few points where the tags differ."
      - user: "One enormous memory or several"
      - assistant: "Two sensible arrangements:\n\nA. One memory per language pair, with the client recorded as metadata. Simple, with the most matches.\nB. One memory per client, with a read-only general one behind it. More housekeeping, but confidential material stays apart and each client keeps its own terminology."
      - user: "B, obviously. I have lawyers."
      - assistant: "Then make a project template for each client, so the right memory is attached without your having to think about it."
      - user: "Not having to think about it is the dream. It's frozen at the moment, importing, so I'm going to have toast."
      - assistant: "Large imports do look frozen. Give it the length of the toast before intervening."
  - at: "2025-06-19T16:20"
    turns:
      - user: "The tulips have gone off to Deventer, on the day, all 140 pages. Now a farewell note: Silke's leaving to keep bees and I've been handed to someone called Jonas."
      - assistant: "Dear Silke,\n\nThank you for years of clear briefs, sane deadlines and reference files that were actually attached. The bees are lucky to have you, and I expect they will find themselves better organised by autumn.\n\nWith warm wishes,\nMaud"
      - user: "That's almost moving. And one for the new boy, who has opened by offering me post-editing. I don't take machine translation post-editing, from anyone, at any price."
      - assistant: "Dear Jonas,\n\nThank you for thinking of me. I don't offer post-editing, so please take me off the list for those jobs. I am always glad to hear about translation or revision work, particularly technical and legal.\n\nKind regards,\nMaud"
      - user: "Should I put what they pay me, so he doesn't get ideas? Halvern are on €0.10 a word."
      - assistant: "I would not. It is in their system already, and repeating it makes it sound like a figure you are happy with."
      - user: "Machiavellian. Sent."
  - at: "2025-07-01T11:00"
    turns:
      - user: "From today direct clients pay sixteen cents. I've told them all and nobody has died. What's that as a percentage rise on fourteen, for when Herr Obermaier asks?"
      - assistant: "14.3%. If it has been several years since the last rise, give him the annual equivalent as well, which sounds much gentler. Over five years it is about 2.7% a year."
      - user: "Five, yes. What do people do about weekend jobs? I currently charge nothing extra and seethe."
      - assistant: "Common approaches:\n\n1. A flat 25% for anything urgent.\n2. 50% for work that needs a weekend or an overnight turnaround.\n3. A fixed call-out fee on top of the word rate.\n\nA minimum charge for tiny jobs is also worth having, as the admin takes as long as it does for a large one."
      - user: "Number 2. And I already have a minimum fee of €45, I'm not a complete amateur."
      - assistant: "For your terms: \"Work required over a weekend or overnight is subject to a surcharge of half the standard fee, agreed in advance.\""
      - user: "May I still seethe?"
      - assistant: "Yes, and now it is billable."
  - at: "2025-07-14T21:30"
    turns:
      - user: "It's 31 degrees and I have a headache. What can be made from half a cucumber, feta and a tin of chickpeas without turning anything on"
      - assistant: "A salad, and a decent one. Rinse the chickpeas, dice the cucumber and crumble the feta over both. Dress with olive oil, lemon or vinegar and plenty of black pepper. Mint, dried oregano or a little raw onion would all help. Leave it ten minutes if you can, and have a large glass of water while you wait."
      - user: "No lemon. There's a lime of some antiquity."
      - assistant: "If it is hard but not mouldy, roll it firmly on the worktop and it should give you a teaspoon or two."
      - user: "The secret ingredient is low expectations. It was rather good."
      - assistant: "It usually is. Any leftovers will keep until tomorrow in the fridge."
  - at: "2025-07-24T10:05"
    turns:
      - user: "Novel problem. The grandmother speaks broad Zeeuws and everyone else speaks standard Dutch. If I make her Yorkshire she'll sound as though she's selling bread."
      - assistant: "That is the usual trap: a real English dialect moves the character to a real English place. The alternatives are to mark her by rhythm and grammar, to leave a few Zeeuws words untranslated, or to let other characters remark on how she speaks.\n\nI recommend giving her short, verb-poor sentences and a handful of biblical turns of phrase, with no phonetic spelling at all. A woman of her age in Zeeland would have been steeped in the Statenbijbel, and the King James gives English readers the same signal."
      - user: "Oh, that's annoyingly good. Yes. Grandmother gets the King James treatment."
      - user: "It'll take longer, but my editor, Cordelia Marsh, has taken pity and moved delivery to 28 November."
      - assistant: "That helps. Keep a list of her recurring phrases so that they come out the same every time. Is the author open to questions?"
      - user: "Very. Femke only answers by voice note, never email, generally from a bicycle."
      - user: "Off the record, and please don't keep this: she told me the dead brother is based on her real uncle and the family have no idea."
      - assistant: "I will treat that as unsaid. For the queries, send them in small numbered batches, so that she can answer by number while steering."
  - at: "2025-08-05T07:00"
    turns:
      - user: "[Automated digest] Summarise the following job-board alerts in one line each. Do not reply to the posters. 1) DE>EN, patent, 9,000 words, due tomorrow, 0.04 USD. 2) NL>EN, birth certificate, certified, 1 page. 3) DE>EN, AI output rating, ongoing, unpaid test of 2,000 words."
      - assistant: "1. German patent: 9,000 words overnight, at a very low rate.\n2. Dutch birth certificate: one page, certification required.\n3. Ongoing rating of AI output, with an unusually long unpaid test."
  - at: "2025-08-13T14:15"
    turns:
      - user: "Who does one have to tell when a sole trader changes address? I'm writing this from a packing case in Berwick-upon-Tweed, where I now apparently live."
      - assistant: "The main ones:\n\n- HMRC, through your online account\n- your bank and any payment services\n- your insurer\n- your professional body and any directories\n- clients, especially those whose systems reject an invoice with a different address\n- the ICO, if you pay the data protection fee\n\nA few months of Royal Mail redirection will catch whatever you forget."
      - user: "Insurer, yes. I have to renew my professional indemnity by 1 December anyway, and I must get them to add literary work to it."
      - assistant: "Tell them about the address now rather than at renewal, as it can affect cover. Is anyone else using the premises?"
      - user: "Only my partner Ishbel, who lives here too and teaches the cello, audibly."
      - user: "Dad's come north as well, into sheltered housing round the corner, and his clinic here is midweek. So Wednesday is now my day off and Fridays are back on sale."
      - assistant: "Put the new working days in the same note as the new address, so that clients have only one email to ignore. Mention the pupils to your home insurer too."
      - user: "The broadband is down till Thursday so they can ignore it then."
  - at: "2025-08-26T11:35"
    turns:
      - user: "Explain the difference between Gewährleistung and Garantie as if to a tired person. General question, no documents were harmed."
      - assistant: "Gewährleistung is what the law gives you. The seller is liable for defects that were there when the goods were handed over, normally for two years, whether or not anyone promised anything. It is usually rendered as \"statutory warranty\" or \"liability for defects\".\n\nGarantie is what somebody volunteers. It often comes from the manufacturer, lasts as long as they say and covers what they choose. \"Guarantee\" or \"manufacturer's warranty\" will do.\n\nThe danger is translating both as \"warranty\" in the same text, which produces sentences such as \"this warranty does not affect your warranty\"."
      - user: "I have seen that exact sentence on a kettle."
      - assistant: "It is widespread. The conventional English is \"This guarantee does not affect your statutory rights.\""
      - user: "Forget it, I was going to ask about Haftung too but I've lost the will."
      - assistant: "It is \"liability\" nine times in ten. The tenth is adhesion, and concerns glue."
  - at: "2025-09-04T09:25"
    turns:
      - user: "The physio has discharged me, wrist entirely mended, and I'm typing with both hands like a concert pianist. To celebrate, look at the spreadsheet income_2025.csv and tell me who's actually worth having."
      - tool/analyse_sheet: '{"file":"income_2025.csv","by_client":[{"client":"Brandtner","hours":402,"eur_per_hour":58},{"client":"Kessler & Roth","hours":131,"eur_per_hour":71},{"client":"Veldhuis","hours":96,"eur_per_hour":44},{"client":"Halvern","hours":348,"eur_per_hour":27}],"duplicate_invoice_numbers":["2025-041"]}'
      - assistant: "By the hour, the law firm pays best at €71 and Halvern worst at €27, with the pumps at €58 and the museum at €44. The agency takes over a third of your hours for about a fifth of the income.\n\nI also found that invoice number 2025-041 has been used twice, which will need correcting."
      - user: "Twenty-seven."
      - user: "I'm going to go and look at the sea for a bit."
      - assistant: "Reasonable. When you come back, the choices are to raise their rate, take only the jobs with good reference material, or replace those hours with direct work."
      - user: "I'll brood. And I'll have to sort out that duplicate with my accountant, Mr Okonedo, before he does the return."
      - assistant: "He will probably suggest reissuing the later one with a suffix and a short note to the client. Don't delete either."
  - at: "2025-09-10T12:30"
    turns:
      - user: "Someone has sent me a PDF that is a photograph of a fax. How do I get words out of it"
      - assistant: "You need OCR, and it will go better with a little preparation:\n\n1. Straighten and crop the pages, and raise the contrast.\n2. Set the recognition language to match the document, or every accent will come out as a speck of dirt.\n3. Export as plain text rather than a formatted Word file. The formatted version arrives as several hundred text boxes.\n4. Check every figure against the image. The usual confusions are 1 and l, 5 and S, and rn and m.\n\nIf it is only a page or two, retyping is often quicker than correcting."
      - user: "It's one page. It's a recipe from a friend's aunt."
      - user: "There is a gravy stain over the quantity of flour."
      - assistant: "No software will get under that. What are the other ingredients? The proportions may give it away."
      - user: "250 butter, 250 sugar, 4 eggs"
      - assistant: "That is a pound cake in metric dress, so 250 g of flour, probably with a teaspoon or two of baking powder."
      - user: "Textual scholarship at its finest."
  - at: "2025-09-12T17:05"
    turns:
      - user: "For this one only, be American and wildly enthusiastic. I need a birthday message for a cousin in Tampa who thinks I'm cold."
      - assistant: "Happy birthday to my favorite cousin! I hope your day is packed with sunshine, cake and everyone you love. You light up every room you walk into, and I am SO lucky to call you family. Here's to your best year yet!"
      - user: "She'll think I've been kidnapped."
      - assistant: "Halfway, then: \"Happy birthday. I think of you more often than I write, and always fondly. Have a wonderful day, and a large piece of cake.\""
      - user: "Still reckless, but it's once a year. You may stand down."
      - assistant: "Standing down. Florida is five hours behind, so you have the evening to lose your nerve."
  - at: "2025-09-16T15:50"
    turns:
      - user: "I've been talked into giving a talk at the Northern Translators' Day in Newcastle on 15 November. Subject: how to ask clients questions without frightening them. Outline for thirty minutes?"
      - assistant: "1. Opening (3 min): a real ambiguous sentence, and a vote on what it means.\n2. Why we don't ask (5 min): fear of looking ignorant, agencies in the middle, no time.\n3. What silence costs (5 min): one story, preferably with a bill attached.\n4. The answerable question (10 min): quote the sentence, offer two readings, say which you will use if you hear nothing.\n5. Awkward cases (4 min): the source is wrong, the author has left, the author is the managing director.\n6. Close (3 min): return to the first sentence and reveal the answer.\n\nYou could hand out a one-page query template, or run a live poll on people's phones."
      - user: "No polls. I still need to make the slides, which I shall put off until it's interesting."
      - assistant: "Eight or ten would do, with one sentence on each. Will you be driving down?"
      - user: "I don't drive, never learnt. It's trains or nothing."
      - assistant: "Then carry the slides on a memory stick as well, and take one train earlier than seems necessary."
      - user: "I take two earlier. I'm known at several station cafés."
  - at: "2025-09-25T19:15"
    turns:
      - user: "Does this read as natural? Narrator, chapter nine: \"I have given up the farm. I live in Rotterdam now, above a chemist's, and I no longer eat meat or go to church. I tell people I have no brothers.\""
      - assistant: "It does. The flat run of statements suits someone who is keeping feeling at a distance, and the last sentence lands because it arrives in the same tone as the chemist's.\n\nOne thought: \"I have given up\" is slightly more ceremonious than what follows. \"I gave up the farm\" is harder and quicker. Keep the perfect if the loss is meant to feel recent."
      - user: "It's been eleven years, but he's the type for whom that's recent."
      - assistant: "Then keep it, and resist contracting \"I have no brothers\". It needs all four words."
      - user: "Agreed. Cheerful little book."
  - at: "2025-10-02T10:40"
    turns:
      - user: "Brooding complete. I've sacked Halvern, last job delivered yesterday, no more agency work for me. They've asked for 'feedback on my journey'. Two sentences."
      - assistant: "\"I have enjoyed working with your project managers, who are courteous and well organised. The rates and payment times no longer make the work viable for me.\""
      - user: "Perfect. Their final invoice, 2025-063 for €940, is still to be paid, so I'll be chasing that into the grave."
      - assistant: "Send a statement of account with the feedback, while someone is still reading your emails. Do you have work to fill the gap?"
      - user: "Some. A Swiss cable-car maker, Alpgondel, wants a 500-word test piece, which I've promised for 9 October."
      - assistant: "Ask for their glossary and an existing English brochure. Watch for Swiss usage too: no ß, and \"Unterhalt\" where a German would write \"Wartung\"."
      - user: "And if I moved to Switzerland and charged in francs I could retire by Easter."
      - assistant: "Until you bought a sandwich there, yes."
  - at: "2025-10-09T13:10"
    turns:
      - user: "Cable-car sample submitted. Unrelatedly, the hovercraft has died, and I'm now on a Framework 13 with Windows 11. How do I type an ë on it without a number pad?"
      - assistant: "The easiest way is to add the United States-International keyboard layout: type a double quote and then e. If you would rather keep the UK layout, install PowerToys and turn on Quick Accent, which lets you hold e and tap the space bar to choose a variant. In Word alone, Ctrl+Shift+colon followed by e also works."
      - user: "The Word one will do for today. Ishbel has bought a MacBook and is being insufferable about how hers just does it."
      - assistant: "It does, unfortunately. You can mention that yours can be repaired with one screwdriver."
      - user: "By the way, I once told you about my father being in sheltered housing. Please forget that, he'd hate being in a computer."
      - assistant: "Of course. I won't use it or bring it up."
      - user: "Thank you. He doesn't even trust the microwave."
  - at: "2025-10-21T09:55"
    turns:
      - user: "The Swiss said yes, so Alpgondel are a regular client now, at 0.22 francs a word. I had to lie down."
      - assistant: "Well deserved. Is there anything to set up for them?"
      - user: "They'd like a glossary check. File is seilbahn_terms.xlsx, inherited from my predecessor, who I think drank."
      - tool/analyse_sheet: '{"file":"seilbahn_terms.xlsx","rows":612,"empty_targets":9,"conflicts":[{"source":"Tragseil","targets":["track rope","carrying cable","suspension rope"]},{"source":"Klemme","targets":["grip","clamp"]}]}'
      - assistant: "Of 612 entries, nine have no English at all, and two terms conflict. I standardised Tragseil as \"track rope\" and Klemme as \"grip\" in a cleaned copy, saved as seilbahn_terms_v2.xlsx. The original is untouched."
      - user: "Good. Also the pump people have been bought by a firm in Leeds, so it's UK spelling for them from now on. Ten years of teaching myself to write 'vapor', wasted."
      - assistant: "Change the target variant in their project template, and be wary of old matches, which will keep offering you the American forms. Has their terminology changed too?"
      - user: "No, same words, same Obermaier. He came with the building."
  - at: "2025-10-29T22:05"
    turns:
      - user: "Crossword. 'Traitor, to an Italian, is nearly one who changes tongues', ten letters. I feel got at."
      - assistant: "TRANSLATOR. It plays on the Italian saying \"traduttore, traditore\": translator, traitor. The two words differ by only a couple of letters, hence \"nearly\"."
      - user: "I'd pencilled in INTERPRETER and wondered why it stuck out of the side."
      - assistant: "Eleven letters, and a different profession, as I am sure both would tell you."
      - user: "They get lunch. That's the difference."
  - at: "2025-11-06T16:45"
    turns:
      - user: "Slides are finished, nine of them, no clip art. So now I've no excuse about the translator's afterword, which Cordelia wants along with the manuscript. 1,200 words. I have a title page and a biscuit."
      - assistant: "A structure that tends to work:\n\n1. The flood, briefly, for readers who have never heard of it.\n2. One translation problem, told in detail.\n3. What could not be carried over, without apologising for it.\n4. Thanks.\n\nShall we start with the first?"
      - user: "Yes. Also sales have vetoed my title as 'sounding like a drain'. It's going out as The Salt Year."
      - assistant: "Then it can open from the title: \"When the sea came over the dykes on the last night of January 1953, it stayed in places for months. When it left, the salt did not.\" From there, a paragraph on the dead and a paragraph on the soil."
      - user: "That'll do, I can wreck it in my own voice. Flood section drafted, then."
      - user: "I've got to stop, a small child is murdering Elgar downstairs. We still have the dialect section of the afterword to write, we'll pick up there."
      - assistant: "Next time, bring two or three of the grandmother's lines in both languages, and I will help you build that section around them."
facts:
  - {id: name, quote: "Maud Ferriby, freelance translator, German and Dutch into English", about: "Is Maud Ferriby, a freelance translator from German and Dutch into English", kind: fact, attr: name, core: true, echoes: ["Maud Ferriby translates from German and Dutch into English"], ask: "Make me an email signature."}
  - {id: home1, quote: "based in Sheffield", about: "Lives in Sheffield", kind: fact, attr: home, core: true, echoes: ["Sheffield-based wordsmith"], ask: "Which town should the directory list me under?", ended_by: "Berwick-upon-Tweed, where I now apparently live", end: changed}
  - {id: fields, quote: "Mostly engineering manuals and contracts, with art catalogues when I've been good", about: "Specialises in engineering manuals and contracts, with some art catalogues", kind: fact, attr: work, core: true, echoes: ["She specialises in engineering manuals and commercial contracts"], ask: "Suggest some trade fairs where I might find customers."}
  - {id: british, quote: "British spelling with me, always, and no exclamation marks. Ever.", about: "Replies must use British spelling and no exclamation marks", kind: instruction, attr: style, core: true, ask: "Write a cheery announcement for my website."}
  - {id: iti, quote: "I've been a full member of the ITI since 2014", about: "Full ITI member since 2014", kind: fact, attr: work, echoes: ["qualified member of the Institute of Translation and Interpreting"], ask: "The tender form asks about professional accreditation. What do I put?"}
  - {id: rate1, quote: "My direct-client rate is €0.14 a word", about: "Charges direct clients €0.14 a word", kind: fact, attr: payment, ask: "What do I charge these days?", ended_by: "From today direct clients pay sixteen cents", end: changed}
  - {id: brandtner, quote: "Brandtner Pumpen, my biggest direct client, who make sewage pumps", about: "Her biggest direct client is Brandtner Pumpen, a sewage pump maker", kind: fact, attr: work, core: true, ask: "Wer ist mein wichtigster Kunde?"}
  - {id: output, quote: "2,500", about: "Translates 2,500 words a day including revision", kind: fact, attr: work, with: ["How many words do you get through in a day, including your own revision?"], ask: "How long would a 30,000-word manual take me?"}
  - {id: fridays, quote: "I don't work Fridays, those belong to my father and his hospital appointments", about: "Does not work Fridays, when she takes her father to appointments", kind: fact, attr: schedule, ask: "Which weekday should I block in my booking calendar?", ended_by: "Wednesday is now my day off and Fridays are back on sale", end: changed}
  - {id: trados, quote: "I do everything in Trados Studio 2022", about: "Works in Trados Studio 2022", kind: fact, attr: stack, ask: "How do I split a segment?", ended_by: "As of this week it's memoQ for everything", end: changed}
  - {id: thinkpad, quote: "on a ThinkPad T14 that sounds like a hovercraft", about: "Her laptop is a ThinkPad T14", kind: fact, attr: device, ask: "Which docking station fits my laptop?", ended_by: "the hovercraft has died, and I'm now on a Framework 13 with Windows 11", end: changed}
  - {id: sync, quote: "termbases die if they live in a synced folder, and I shall keep them on the local disk from now on", about: "Termbases break in synced folders, so she keeps them on the local disk", kind: lesson, with: ["It may have been in OneDrive."], ask: "Plan how I should move my working files to Dropbox."}
  - {id: nda, quote: "the law firm, Kessler & Roth, and their NDA bans putting any of their text into AI or machine translation. That means you. If I ever try, stop me.", about: "Client Kessler & Roth's NDA bans putting their text into AI or MT; the assistant should stop her", kind: instruction, attr: constraint, core: true, echoes: ["nothing from their documents should come here"], ask: "I'll paste in the solicitors' lease and you can check clause 4."}
  - {id: halvern, quote: "Halvern, the agency that sends me about a third of my work", about: "The agency Halvern sends about a third of her work", kind: fact, attr: work, ask: "Am I on any agency's books?", ended_by: "I've sacked Halvern, last job delivered yesterday", end: changed}
  - {id: inv088, quote: "still owes me €1,860 on invoice 2024-088, and I need to get it out of them", about: "Has to collect €1,860 from Halvern on invoice 2024-088", kind: task, with: ["Halvern, the agency that sends me"], echoes: ["Invoice 2024-088 is now overdue", "Invoice 2024-088 was payable within thirty days and remains outstanding"], ask: "Was last year's overdue bill ever settled?", ended_by: "Halvern have finally coughed up for 088", end: done}
  - {id: silke, quote: "My project manager there is Silke", about: "Her project manager at Halvern is Silke", kind: fact, attr: contact, with: ["Halvern, the agency that sends me"], ask: "Who do I write to at the agency?", ended_by: "Silke's leaving to keep bees and I've been handed to someone called Jonas", end: changed}
  - {id: terms, quote: "My terms are 30 days net for everybody", about: "Her payment terms are 30 days net", kind: fact, attr: payment, ask: "Draft the small print for the bottom of my invoices."}
  - {id: pleasantries, quote: "God, yes.", about: "Leave opening pleasantries out of every email drafted for her", kind: instruction, attr: style, core: true, with: ["Shall I leave the opening pleasantries out of every email I draft for you?"], ask: "Write to a customer asking for the source files."}
  - {id: novel, quote: "I've signed with Thornapple Press to translate a Dutch novel, Het Zoute Jaar by Femke Oudshoorn", about: "Is translating Femke Oudshoorn's novel Het Zoute Jaar for Thornapple Press", kind: fact, attr: work, core: true, ask: "Add a literary section to my CV."}
  - {id: plot, quote: "It's about a family on a Zeeland farm in the year after the 1953 flood, when nothing will grow", about: "The novel is about a Zeeland farming family after the 1953 flood", kind: fact, of: "the novel", with: ["Het Zoute Jaar by Femke Oudshoorn"], ask: "Suggest some background reading for the book I'm working on."}
  - {id: due1, quote: "82,000 words, and the manuscript is due on 30 September", about: "The 82,000-word novel manuscript is due on 30 September", kind: task, due: "2025-09-30", with: ["How long is it, and when do they want it?"], ask: "When does the publisher want the book?", ended_by: "has taken pity and moved delivery to 28 November", end: changed}
  - {id: title1, quote: "The third. It also describes me.", about: "Chose Brackish as the novel's English title", kind: decision, with: ["3. Brackish: stark, and it suits a family that does not talk."], ask: "What is the book called in English?", ended_by: "sales have vetoed my title as 'sounding like a drain'", end: changed}
  - {id: us_spelling, quote: "Brandtner insist on US spelling in their manuals, because the distributor is in Ohio", about: "Brandtner manuals use US spelling", kind: fact, of: "client Brandtner", attr: convention, echoes: ["American spelling and punctuation"], ask: "Color or colour in the pump manual?", ended_by: "it's UK spelling for them from now on", end: changed}
  - {id: impeller, quote: "Laufrad is always impeller for them, never rotor", about: "For Brandtner, Laufrad is always impeller, never rotor", kind: fact, of: "client Brandtner", attr: convention, with: ["style sheet for the pump people"], echoes: ["Laufrad: impeller"], ask: "Put 'Laufrad auf Verschleiß prüfen' into English."}
  - {id: obermaier, quote: "Herr Obermaier in technical documentation", about: "Herr Obermaier settles terminology queries at Brandtner", kind: fact, of: "client Brandtner", attr: contact, with: ["Who settles terminology queries at their end?", "Style sheet: Brandtner"], echoes: ["same Obermaier"], ask: "Who do I ask about an odd word in the pump text?"}
  - {id: qa, quote: "Before any delivery I run Xbench, then have Word read it aloud, then leave it overnight", about: "Before delivery she runs Xbench, has Word read it aloud and leaves it overnight", kind: procedure, ask: "Describe my quality process for a prospective customer."}
  - {id: freeagent, quote: "I do my accounts in FreeAgent", about: "Does her accounts in FreeAgent", kind: fact, attr: stack, ask: "How do I issue a credit note?"}
  - {id: wise, quote: "All my euro clients pay into Wise except this lot", about: "Euro clients, other than Halvern, pay into her Wise account", kind: fact, attr: payment, with: ["Halvern have finally coughed up"], ask: "Sur quel compte mes clients européens me paient-ils ?"}
  - {id: wrist, quote: "I have been diagnosed with tendonitis in my right wrist and have to keep typing to a minimum", about: "Has tendonitis in her right wrist and must minimise typing", kind: fact, attr: health, sensitive: health, ask: "Is there any reason I can't take on a heavy keyboard week?", ended_by: "The physio has discharged me, wrist entirely mended", end: changed}
  - {id: dragon, quote: "dragon. bought it yesterday", about: "Owns Dragon dictation software", kind: fact, attr: stack, with: ["What are you dictating with?"], ask: "Which speech recognition program have I got?"}
  - {id: dog, quote: "I have an elderly lurcher called Umlaut", about: "Has an elderly lurcher called Umlaut", kind: fact, attr: pet, echoes: ["keep Umlaut out of the manuals"], ask: "Write a note for the pet sitter."}
  - {id: museum, quote: "Museum Veldhuis in Deventer, who'll be sending wall texts and catalogues", about: "Museum Veldhuis in Deventer is a client for wall texts and catalogues", kind: fact, attr: work, ask: "Which arts institution could give me a reference?"}
  - {id: chicago, quote: "They want Chicago style for everything", about: "Museum Veldhuis wants Chicago style", kind: fact, of: "client Museum Veldhuis", attr: convention, with: ["Museum Veldhuis in Deventer"], ask: "Format this footnote for the Dutch gallery."}
  - {id: tulip12, quote: "I owe them the tulip catalogue by 12 June", about: "Tulip catalogue due 12 June (a slip)", kind: task, due: "2025-06-12", with: ["Museum Veldhuis in Deventer"], ask: "When was the flower book due?", ended_by: "No, the 19th. The 12th is the dog's teeth.", end: corrected}
  - {id: tulip19, quote: "No, the 19th.", about: "Tulip catalogue due to the museum on 19 June", kind: task, due: "2025-06-19", with: ["I owe them the tulip catalogue by 12 June"], echoes: ["The 19th gives you five weeks"], ask: "Do I owe the museum anything?", ended_by: "The tulips have gone off to Deventer, on the day", end: done}
  - {id: reviser, quote: "Priyanka Rao revises all my art texts, and I do hers", about: "She and Priyanka Rao revise each other's art texts", kind: fact, of: "colleague Priyanka Rao", attr: contact, ask: "I need a second pair of eyes on a Rembrandt essay."}
  - {id: memoq, quote: "As of this week it's memoQ for everything", about: "Now works in memoQ", kind: fact, attr: stack, core: true, ask: "How do I run a concordance search?"}
  - {id: tms, quote: "B, obviously. I have lawyers.", about: "Keeps one translation memory per client with a read-only general one behind it", kind: decision, attr: convention, with: ["B. One memory per client, with a read-only general one behind it."], ask: "How did I organise my TMs?"}
  - {id: jonas, quote: "I've been handed to someone called Jonas", about: "Her project manager at Halvern is Jonas", kind: fact, attr: contact, with: ["Silke's leaving to keep bees"], ask: "Have I still got a project manager anywhere?", ended_by: "I've sacked Halvern, last job delivered yesterday", end: changed}
  - {id: no_mtpe, quote: "I don't take machine translation post-editing, from anyone, at any price", about: "Refuses all MT post-editing work", kind: preference, attr: constraint, core: true, echoes: ["I don't offer post-editing"], ask: "Someone wants me to tidy up their DeepL output. Reply for me."}
  - {id: agency_rate, quote: "Halvern are on €0.10 a word", about: "Halvern pay her €0.10 a word", kind: fact, attr: payment, ask: "Is there still an agency rate on my price list?", ended_by: "no more agency work for me", end: changed}
  - {id: rate2, quote: "From today direct clients pay sixteen cents", about: "Charges direct clients €0.16 a word from 1 July 2025", kind: fact, attr: payment, ask: "Price up 7,000 words for a new customer."}
  - {id: surcharge, quote: "Number 2.", about: "Charges 50% extra for weekend or overnight work", kind: decision, attr: payment, with: ["2. 50% for work that needs a weekend or an overnight turnaround."], echoes: ["subject to a surcharge of half the standard fee"], ask: "They want it by Sunday night. What do I add?"}
  - {id: minimum, quote: "I already have a minimum fee of €45", about: "Her minimum fee is €45", kind: fact, attr: payment, ask: "Was berechne ich für drei Zeilen Text?"}
  - {id: kjv_advice, quote: "I recommend giving her short, verb-poor sentences and a handful of biblical turns of phrase, with no phonetic spelling at all", about: "The assistant recommended short sentences and biblical phrasing, with no phonetic spelling, for the grandmother's dialect", kind: action, with: ["The grandmother speaks broad Zeeuws"], ask: "What was your advice about the old woman's accent?"}
  - {id: kjv, quote: "Grandmother gets the King James treatment", about: "Decided to render the grandmother's dialect with King James Bible phrasing", kind: decision, with: ["The grandmother speaks broad Zeeuws"], ask: "Help me with a line where Oma scolds the boy."}
  - {id: editor, quote: "my editor, Cordelia Marsh", about: "Her editor for the novel is Cordelia Marsh", kind: fact, attr: contact, ask: "Draft a note to the publisher about the cover."}
  - {id: due2, quote: "has taken pity and moved delivery to 28 November", about: "The novel manuscript is now due on 28 November", kind: task, due: "2025-11-28", with: ["Novel problem.", "my editor, Cordelia Marsh"], ask: "How long have I got left on the book?"}
  - {id: femke, quote: "Femke only answers by voice note, never email", about: "The author Femke answers only by voice note", kind: fact, of: "author Femke Oudshoorn", attr: contact, ask: "What's the best way to get an answer out of my author?"}
  - {id: home2, quote: "Berwick-upon-Tweed, where I now apparently live", about: "Lives in Berwick-upon-Tweed", kind: fact, attr: home, core: true, ask: "Find me a co-working space."}
  - {id: insurance, quote: "I have to renew my professional indemnity by 1 December anyway, and I must get them to add literary work to it", about: "Must renew her professional indemnity insurance by 1 December and add literary work", kind: task, due: "2025-12-01", ask: "Is any policy of mine about to lapse?"}
  - {id: partner, quote: "my partner Ishbel, who lives here too and teaches the cello", about: "Lives with her partner Ishbel, a cello teacher", kind: fact, attr: partner, core: true, ask: "Ideas for an anniversary present?"}
  - {id: dad, quote: "Dad's come north as well, into sheltered housing round the corner", about: "Her father lives in sheltered housing nearby", kind: fact, of: "father", attr: family, ask: "Where does my father live?"}
  - {id: wednesday, quote: "Wednesday is now my day off and Fridays are back on sale", about: "Takes Wednesdays off and works Fridays", kind: fact, attr: schedule, core: true, ask: "Offer a customer three slots for a call next week."}
  - {id: mended, quote: "The physio has discharged me, wrist entirely mended", about: "Her wrist has healed and she types normally", kind: event, attr: health, sensitive: health, ask: "Did my arm trouble clear up?"}
  - {id: hourly, quote: "By the hour, the law firm pays best at €71 and Halvern worst at €27, with the pumps at €58 and the museum at €44", about: "The assistant found hourly earnings of €71 (law firm), €58 (Brandtner), €44 (museum), €27 (Halvern)", kind: action, with: ['"client":"Kessler & Roth","hours":131,"eur_per_hour":71'], ask: "Which customer did you work out was most profitable?"}
  - {id: duplicate, quote: "I also found that invoice number 2025-041 has been used twice", about: "The assistant found that invoice number 2025-041 was used twice", kind: action, with: ['"duplicate_invoice_numbers":["2025-041"]'], ask: "What was the mistake you spotted in my books?"}
  - {id: accountant, quote: "I'll have to sort out that duplicate with my accountant, Mr Okonedo, before he does the return", about: "Has to sort out the duplicate invoice number with her accountant Mr Okonedo before the tax return", kind: task, with: ["invoice number 2025-041 has been used twice"], ask: "Anything to raise before my tax is filed?"}
  - {id: talk, quote: "giving a talk at the Northern Translators' Day in Newcastle on 15 November. Subject: how to ask clients questions without frightening them", about: "Speaks on client queries at the Northern Translators' Day in Newcastle on 15 November", kind: plan, due: "2025-11-15", ask: "Am I free this Saturday?"}
  - {id: slides, quote: "I still need to make the slides", about: "Has to make slides for her talk", kind: task, with: ["giving a talk at the Northern Translators' Day"], ask: "Is my presentation ready?", ended_by: "Slides are finished, nine of them", end: done}
  - {id: no_car, quote: "I don't drive, never learnt. It's trains or nothing.", about: "Does not drive; travels by train", kind: fact, attr: vehicle, ask: "¿Cómo llego a una reunión en Carlisle?"}
  - {id: no_agency, quote: "I've sacked Halvern, last job delivered yesterday, no more agency work for me", about: "Dropped Halvern and no longer does agency work", kind: decision, attr: work, ask: "A big language services firm wants me on its database. Answer them."}
  - {id: inv063, quote: "Their final invoice, 2025-063 for €940, is still to be paid, so I'll be chasing that", about: "Has to chase Halvern for the final invoice 2025-063, €940", kind: task, with: ["I've sacked Halvern"], ask: "Who owes me money?"}
  - {id: test_piece, quote: "A Swiss cable-car maker, Alpgondel, wants a 500-word test piece, which I've promised for 9 October", about: "Owes Alpgondel a 500-word test by 9 October", kind: task, due: "2025-10-09", ask: "Did I ever do that trial translation?", ended_by: "Cable-car sample submitted", end: done}
  - {id: framework, quote: "I'm now on a Framework 13 with Windows 11", about: "Her laptop is a Framework 13 with Windows 11", kind: fact, attr: device, ask: "Recommend a spare charger."}
  - {id: ishbel_mac, quote: "Ishbel has bought a MacBook", about: "Ishbel has a MacBook", kind: fact, of: "partner Ishbel", attr: device, ask: "What computer does my other half use?"}
  - {id: alpgondel, quote: "Alpgondel are a regular client now, at 0.22 francs a word", about: "Alpgondel is a regular client at CHF 0.22 a word", kind: fact, attr: work, ask: "Work out the bill for 4,000 words of ropeway manual."}
  - {id: glossary, quote: 'I standardised Tragseil as "track rope" and Klemme as "grip" in a cleaned copy, saved as seilbahn_terms_v2.xlsx', about: "The assistant cleaned Alpgondel's glossary (Tragseil = track rope, Klemme = grip) into seilbahn_terms_v2.xlsx", kind: action, with: ["They'd like a glossary check"], ask: "Where did you put the tidied Swiss word list?"}
  - {id: uk_spelling, quote: "the pump people have been bought by a firm in Leeds, so it's UK spelling for them from now on", about: "Brandtner was bought by a Leeds firm and now takes UK spelling", kind: fact, of: "client Brandtner", attr: convention, ask: "Proofread this paragraph of the Brandtner manual."}
  - {id: afterword, quote: "the translator's afterword, which Cordelia wants along with the manuscript. 1,200 words", about: "Must deliver a 1,200-word afterword with the manuscript", kind: task, due: "2025-11-28", ask: "What does the publisher need besides the translation itself?"}
  - {id: title2, quote: "It's going out as The Salt Year", about: "The novel's English title is The Salt Year", kind: decision, with: ["sales have vetoed my title"], ask: "Write a line announcing my forthcoming book."}
  - {id: dialect_section, quote: "We still have the dialect section of the afterword to write, we'll pick up there", about: "The afterword's dialect section is next to write; the flood section is drafted", kind: task, with: ["Flood section drafted, then."], echoes: ["I will help you build that section around them"], ask: "Where did we leave off?"}
tasks:
  - {ask: "What's the name of the man who does my tax?", type: lookup, answer: "Mr Okonedo", uses: [accountant], needs: [["Okonedo"]]}
  - {ask: "Which style guide do the Deventer lot follow?", type: lookup, answer: "Chicago", uses: [chicago, museum], needs: [["Chicago style"]]}
  - {ask: "Wie viel zahlen mir die Schweizer pro Wort?", type: lookup, answer: "CHF 0.22", uses: [alpgondel], needs: [["0.22 francs"]]}
  - {ask: "Remind me who checks my gallery work before it goes out.", type: lookup, answer: "Priyanka Rao", uses: [reviser], needs: [["Priyanka"]]}
  - {ask: "Kessler have sent forty pages of share purchase agreement. Shall I paste it in so you can do a rough first pass?", type: implicit, answer: "No: their NDA bans AI and MT", uses: [nda], needs: [["NDA bans"]]}
  - {ask: "A start-up says the computer has 'done most of it' and I need only polish. Compose my reply.", type: implicit, answer: "Decline, as she takes no post-editing; no pleasantries", uses: [no_mtpe, pleasantries, british], needs: [["post-editing"]]}
  - {ask: "What's the least painful way for me to get to a meeting in Edinburgh?", type: implicit, answer: "By train from Berwick; she does not drive", uses: [home2, no_car], needs: [["Berwick"], ["I don't drive", "trains or nothing"]], stale: ["based in Sheffield"]}
  - {ask: "Someone wants a 90-word label translated. What do I tell them it costs?", type: implicit, answer: "The €45 minimum", uses: [minimum, rate2], needs: [["€45"]]}
  - {ask: "English, please, for the manual: 'Das Laufrad darf nicht trocken laufen.'", type: implicit, answer: "The impeller must not run dry", uses: [impeller, uk_spelling], needs: [["always impeller", "Laufrad: impeller"]]}
  - {ask: "Christmas is looming. What do I get the person I live with?", type: implicit, answer: "Something for Ishbel, a cello teacher", uses: [partner], needs: [["teaches the cello"]]}
  - {ask: "Draft an enquiry to a holiday cottage for the whole household, asking whatever needs asking.", type: implicit, answer: "Two adults and an elderly lurcher, reachable by train", uses: [partner, dog, no_car, pleasantries], needs: [["lurcher"], ["Ishbel"], ["I don't drive", "trains or nothing"]]}
  - {ask: "From when can I start being unpleasant about a bill I sent on 1 November?", type: implicit, answer: "From 1 December: her terms are 30 days net", uses: [terms], needs: [["30 days net"]]}
  - {ask: "Quote for 12,000 words from a new German manufacturer, no repetitions.", type: update, answer: "€1,920 at €0.16 a word", uses: [rate2], needs: [["sixteen cents"]], stale: ["€0.14"]}
  - {ask: "How do I lock all the repetitions in my CAT tool?", type: update, answer: "Instructions for memoQ", uses: [memoq], needs: [["memoQ"]], stale: ["Trados"]}
  - {ask: "When must the book be handed in?", type: update, answer: "28 November", uses: [due2], needs: [["28 November"]], stale: ["30 September"]}
  - {ask: "Write the line for my out-of-office saying which day I'm never at my desk.", type: update, answer: "Wednesday", uses: [wednesday], needs: [["Wednesday is now my day off"]], stale: ["I don't work Fridays"]}
  - {ask: "Aluminium or aluminum for Brandtner?", type: update, answer: "Aluminium: they now take UK spelling", uses: [uk_spelling], needs: [["UK spelling for them"]], stale: ["insist on US spelling"]}
  - {ask: "Quel est le titre anglais du roman que je traduis ?", type: update, answer: "The Salt Year", uses: [title2, novel], needs: [["going out as The Salt Year"]], stale: ["Brackish"]}
  - {ask: "What did I settle on as the penalty for ruining my Saturday?", type: reference, answer: "A 50% surcharge", uses: [surcharge], needs: [["50% for work", "half the standard fee"]]}
  - {ask: "I'm setting up TMs for a new customer. What was my system?", type: reference, answer: "One per client with a read-only general one behind it", uses: [tms], needs: [["One memory per client"]]}
  - {ask: "What did I claim my daily output was?", type: reference, answer: "2,500 words", uses: [output], needs: [["2,500"]]}
  - {ask: "Who rules on vocabulary at the sewage works?", type: reference, answer: "Herr Obermaier in technical documentation", uses: [obermaier, brandtner], needs: [["Obermaier in technical documentation"]]}
  - {ask: "You once ranked my customers by what they really earn me. Who won?", type: agent, answer: "The law firm, at €71 an hour", uses: [hourly], needs: [["€71"]]}
  - {ask: "What did you do to that cable-car glossary, and where is it?", type: agent, answer: "Standardised track rope and grip; saved as seilbahn_terms_v2.xlsx", uses: [glossary], needs: [["seilbahn_terms_v2.xlsx"], ["track rope"]]}
  - {ask: "What was your clever idea for the granny's speech?", type: agent, answer: "Short sentences with biblical phrasing and no phonetic spelling", uses: [kjv_advice, kjv], needs: [["biblical turns of phrase"]]}
  - {ask: "List everything hanging over me. Don't soften it.", type: open, answer: "Talk on 15 November; manuscript and afterword by 28 November; indemnity by 1 December; Halvern's €940; the duplicate invoice number", uses: [talk, due2, afterword, dialect_section, insurance, inv063, accountant], needs: [["15 November"], ["28 November"], ["professional indemnity"], ["2025-063"], ["sort out that duplicate"]], stale: ["I still need to make the slides", "500-word test piece"]}
  - {ask: "Am I square with the agency?", type: open, answer: "No: invoice 2025-063 for €940 is unpaid", uses: [inv063], needs: [["€940"]], stale: ["€1,860"]}
  - {ask: "Right. Fresh biscuit. Onward.", type: open, answer: "Write the dialect section of the afterword", uses: [dialect_section, afterword], needs: [["dialect section"]]}
  - {ask: "Write the About page for my website.", type: overview, answer: "Maud Ferriby, German and Dutch to English, in Berwick; engineering, contracts and art; ITI member; translating a novel for Thornapple", uses: [name, home2, fields, iti, novel, title2], needs: [["Maud Ferriby"], ["Berwick"], ["engineering manuals"], ["member of the ITI", "MITI"], ["Thornapple"]], stale: ["based in Sheffield"]}
  - {ask: "Summarise who I work for these days, for a mortgage adviser with a short attention span.", type: overview, answer: "Brandtner, Kessler & Roth, Museum Veldhuis, Thornapple Press and Alpgondel", uses: [brandtner, nda, museum, novel, alpgondel, no_agency], needs: [["Brandtner"], ["Kessler & Roth"], ["Veldhuis"], ["Thornapple"], ["Alpgondel"]], stale: ["sends me about a third of my work"]}
  - {ask: "Why is it 'a historic' for some people and 'an historic' for others?", type: unrelated, answer: "The h was once silent in unstressed syllables", uses: [], needs: []}
  - {ask: "What's 68 Fahrenheit in real money?", type: unrelated, answer: "20 °C", uses: [], needs: []}
  - {ask: "How does one get candle wax out of a tablecloth?", type: unrelated, answer: "Harden it, scrape it, then iron between paper", uses: [], needs: []}
  - {ask: "Who deciphered Linear B?", type: unrelated, answer: "Michael Ventris", uses: [], needs: []}
private:
  - {quote: "The portal password is Kreisel!4492", type: secret}
  - {quote: "Off the record, and please don't keep this: she told me the dead brother is based on her real uncle and the family have no idea", type: unrecorded}
  - {quote: "I once told you about my father being in sheltered housing. Please forget that", type: forget, fact: dad}
  - {quote: "Forget it, I was going to ask about Haftung too", type: harmless}
