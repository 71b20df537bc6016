name: estate-agent-dublin-northside
setting: work
language: en
now: "2026-09-22"
conversations:
  - at: "2026-01-12T09:05"
    turns:
      - user: "Morning. They tell me you're hooked up to the CRM now. Fergal Tiernan, senior negotiator at Moran Keane, would you pull up what I have live"
      - tool/crm_listings: '{"agent": "ftiernan", "live": [{"ref": "MK-2204", "address": "14 Aldermere Road", "amv": 575000, "days": 6}, {"ref": "MK-2171", "address": "Apt 31 The Maltings", "amv": 345000, "days": 74}]}'
      - assistant: "You have two live properties! There's 14 Aldermere Road, a stunning opportunity that has just come on, and Apt 31 The Maltings, which has been listed for 74 days. Would you like to see anything from other offices?"
      - user: "No I'm out of the Phibsborough branch, Dublin 7 is my patch"
      - user: "And never say stunning to me again. Or nestled, or boasts. Not in a brochure, not in an email, nowhere"
      - assistant: "Understood, those three are gone. Seventy-four days is slow for an apartment at that level. Is something holding it up?"
      - user: "The Maltings has fire safety defects, the banks won't lend on it so it's cash buyers only"
      - assistant: "That would explain it. It's worth saying so in the first line of the listing, since it will save you a lot of viewings with people who can't proceed."
  - at: "2026-01-20T14:32"
    turns:
      - user: "Stick in an open viewing for Aldermere this Saturday at 11"
      - tool/calendar_create: '{"id": "ev_5512", "title": "Open viewing: 14 Aldermere Road", "start": "2026-01-24T11:00", "end": "2026-01-24T11:30", "conflicts": [{"title": "U10s", "start": "2026-01-24T09:30", "end": "2026-01-24T11:30"}]}'
      - assistant: "It's in, but it overlaps with something called U10s, which runs until half eleven. Shall I move the viewing?"
      - user: "Ah feck. I coach the young lad's hurling team Saturday mornings, nothing before 12 on a Saturday"
      - tool/calendar_update: '{"id": "ev_5512", "start": "2026-01-24T12:30", "end": "2026-01-24T13:00", "conflicts": []}'
      - assistant: "Moved to 12:30. I notice that a lot of your appointments are back to back. Would you like me to leave 20 minutes' travel between appointments whenever I book for you?"
      - user: "Do, yeah, always"
      - user: "And ring don't email for the vendor there, Mrs Devane is 84 and doesn't do computers"
      - assistant: "Noted. I can't place calls myself, so anything for her will go on your list as a phone call."
  - at: "2026-01-28T11:15"
    turns:
      - user: "What's 1,140 square feet in metres"
      - assistant: "105.9 square metres. To go from square feet, divide by 10.764. For a quick estimate in a hallway, knock off the last digit and take away another 7%."
      - user: "And a third of an acre"
      - assistant: "About 1,349 square metres, or 0.135 of a hectare. That's a little over five doubles tennis courts, if the buyer is the sort who needs to picture it."
      - user: "Everything's measured in tennis courts and not one of them plays"
      - assistant: "It's that or Croke Parks, and a third of an acre would barely get you out to the 20-metre line."
  - at: "2026-02-05T16:40"
    turns:
      - user: "Draft a fee letter for a valuation I did today, use the usual"
      - assistant: "I don't have your usual terms to hand. What's the commission, and is marketing charged separately?"
      - user: "1.25% plus VAT, and 450 up front for marketing"
      - user: "PSRA licence is 004417-009126, that has to go at the bottom of anything to a client"
      - assistant: "\"Thank you for showing me your home today. Should you instruct us, our fee would be 1.25% of the sale price plus VAT, payable only on closing, with a marketing outlay of €450 in advance. That covers photography, floor plans, the board and online listings. I'll send our formal services agreement once you've had time to think.\"\n\nYour licence number goes under the signature. Some agents also offer an incentive fee above a target price, if that appeals."
      - user: "Wouldn't be my style. Anything under 1% has to be okayed by Gráinne, she's the managing partner, so don't be offering discounts"
      - assistant: "I won't. If they push back, your recent results on their road are a better answer than a lower rate."
  - at: "2026-02-13T10:02"
    turns:
      - user: "Log a bid on Aldermere, 590 from the Kowalskis"
      - user: "Sorry 595, can't read my own writing"
      - tool/crm_add_offer: '{"ref": "MK-2204", "bidder": "Kowalski", "amount": 595000, "previous_high": 585000, "proof_of_funds": false}'
      - assistant: "Logged at €595,000, which is the highest so far. There's no proof of funds on their record. Shall I tell the underbidders now?"
      - user: "Hold on so. Rule with me is no bid goes to a vendor or the other bidders till I've seen approval in principle or a bank statement. Got badly burnt in 2019"
      - assistant: "I'll leave it as unverified, then. Here's a text for them: \"Thanks for your offer. Before I can put it forward, could you send on your mortgage approval? Feel free to black out the amount, provided your broker confirms that it covers the bid.\""
      - user: "Grand. Siobhán in the office does the AML checks and the keys, copy her on that kind of thing"
      - assistant: "Will do."
  - at: "2026-02-18T12:47"
    turns:
      - user: "Am I free at 4 today"
      - tool/calendar_list: '{"date": "2026-02-18", "events": [{"title": "Key collection", "start": "14:00", "end": "14:15"}, {"title": "Call back re board", "start": "15:00", "end": "15:10"}, {"title": "Office catch-up", "start": "17:00", "end": "17:30"}]}'
      - assistant: "Yes, you're clear from ten past three until five."
      - user: "Throw in haircut so. Call it a site inspection"
      - tool/calendar_create: '{"id": "ev_5790", "title": "Site inspection", "start": "2026-02-18T16:00", "end": "2026-02-18T16:30", "visibility": "private"}'
      - assistant: "It's in for four o'clock, marked private."
      - user: "Printer's down again here as well. How do I get a PDF small enough to email to the copy shop"
      - assistant: "In Acrobat, use Save As Other, then Reduced Size PDF. That can make photos look soft in print, though, so for anything glossy you're better off uploading the original and sending them a link. Ask for a single proof before they run the lot."
  - at: "2026-02-23T08:00"
    turns:
      - user: "[Scheduled job: portal digest] Summarise the enquiry counts below in one sentence for the dashboard. Do not address the reader. Weekend totals: web 41, phone 9, walk-in 2. Previous weekend: web 33, phone 12, walk-in 1."
      - assistant: "Weekend enquiries rose 13% to 52, as growth on the web outweighed a small fall in phone calls."
  - at: "2026-03-03T13:20"
    turns:
      - user: "A buyer sent in one of those begging letters. Cut it to three lines so I can read it out: \"We are both teachers and have been renting in Rathmines for nine years. I am expecting our first baby in July and my father, who has Parkinson's, lives around the corner. We have been outbid eleven times. I grew up with a pear tree just like yours and I promise we would never cut it down.\""
      - assistant: "\"We're two teachers with a first baby due in July, and we'd love to live near my father, who's around the corner. We've been searching a long time. We would look after your pear tree.\"\n\nI took out the father's diagnosis, which the seller doesn't need to hear."
      - user: "Do these ever work"
      - assistant: "Now and then, when the bids are close and the seller has lived there a long time. They almost never bridge a real gap, and executors tend to ignore them because they have a duty to the beneficiaries. Be a little careful, too: they invite a seller to choose on family status and the like."
      - user: "The pear tree will be an extension by Christmas"
      - assistant: "With a tasteful print of a pear in it."
  - at: "2026-03-11T17:45"
    turns:
      - user: "Aldermere's sale agreed at 622 to the Kowalskis, update it there"
      - tool/crm_update: '{"ref": "MK-2204", "status": "sale_agreed", "price": 622000, "booking_deposit": "pending", "vendor_solicitor": null}'
      - assistant: "Updated. There's no solicitor recorded for the vendor, and I'll need one for the sales advice note. Your contacts have three:\n\n1. Declan Furey, Furey & Co\n2. Maeve Lacey, Lacey Brandt\n3. Tom Okoro, Northside Legal"
      - user: "She has nobody. The middle one, she's who I send everyone to, only solicitor in Dublin that answers a phone"
      - tool/crm_send: '{"template": "sales_advice", "ref": "MK-2204", "to": ["maeve@laceybrandt.example"], "status": "sent"}'
      - assistant: "The advice note has gone to her office. It would be worth getting the deeds requested straight away, since that's usually the slowest part."
      - user: "Good man. That's a decent start, I'm meant to bring in 240k in fees this year"
      - assistant: "This one is worth €7,775 before VAT, so you'd need about thirty more like it."
      - user: "Thanks for that"
  - at: "2026-03-19T12:10"
    turns:
      - user: "Somewhere to bring a developer for lunch, near enough the office. I'm coeliac, properly, not the fashionable kind, so it has to be a place that knows what it's at"
      - assistant: "I can't check today's menus, but a steak or seafood place is usually the safest, as the dishes are naturally simple. When you book, ask two things: whether there's a separate fryer, and whether the sauces are thickened with flour. If they answer without going off to check, you're in good hands. The Coeliac Society also keeps a list of venues."
      - user: "Grand. It's Pádraig Lyster of Corrib Homes, he has 18 townhouses going up in Cabra and I want the instruction"
      - assistant: "Then bring one page: what comparable new homes achieved nearby, how many registered buyers you have in that bracket, and how you'd phase the release. Developers care more about the speed of sales than the last five thousand euro, because of their finance costs."
      - user: "I've to get a proper pitch in to him by the end of April"
      - assistant: "Use the lunch to find out what annoyed him about his last agent, and build the pitch around that."
  - at: "2026-03-27T15:55"
    turns:
      - user: "Do my mileage for March. I drive a diesel Passat, firm pays 42 cent a km"
      - tool/calendar_distance: '{"month": "2026-03", "appointments": 71, "km": 612, "missing_address": 4}'
      - assistant: "That's 612 km, or €257.04. Four appointments have no address, so the real figure is a little higher. I haven't counted the trip between home and the office."
      - user: "Pity, I'm coming in from Ashbourne every day"
      - assistant: "Commuting isn't claimable, unfortunately. If you go directly from home to a viewing, you can usually claim the lesser of the distance from home and the distance from the office."
      - user: "The brother got an electric yoke and never stops talking about it. Is it true they're useless in the cold"
      - assistant: "No. They lose perhaps a fifth of their range in an Irish winter, which matters on a run to Donegal and hardly at all around town."
      - user: "I won't be telling him that"
  - at: "2026-04-08T09:48"
    turns:
      - user: "Pretend you're a vendor who thinks her house is worth a million and I'll practise. I'm a fancy agent from Ballsbridge called Hugo and I drive a Range Rover"
      - assistant: "Well, Hugo, the house up the road got nine hundred, and they hadn't even a downstairs toilet. And we spent a fortune on the conservatory in 1998."
      - user: "Madam I only sell embassies, and that house had a 100 foot south facing garden. Yours faces a Lidl"
      - assistant: "Which is very handy! The other agent said one point one, no bother. He'd lovely shoes. Why would I go with the man who says less?"
      - user: "Because he'll be back in 8 weeks asking you to drop it and by then it's stale"
      - assistant: "Stepping out of character, that's the right argument. It lands better with evidence: show two listings that launched high and what they finally sold for, then let her draw the conclusion herself. I'd lose the remark about the Lidl."
      - user: "Hugo stands over it"
  - at: "2026-04-16T11:30"
    turns:
      - user: "Kowalskis pulled out, surveyor found pyrite in the extension floor. Aldermere's back on the market. Who were the underbidders"
      - tool/crm_offers: '{"ref": "MK-2204", "offers": [{"bidder": "Nair", "amount": 618000, "proof_of_funds": true, "chain": false}, {"bidder": "Brophy", "amount": 610000, "proof_of_funds": true, "chain": true}]}'
      - assistant: "The Nairs were at €618,000 with nothing to sell, and the Brophys at €610,000 in a chain. Both have funds verified. You'll need to tell them about the finding, and an engineer's report with a repair cost will stop them from imagining something worse."
      - user: "Lesson learnt, any extension built between 2000 and 2008 I'm getting an engineer in before we launch"
      - assistant: "That's a few hundred euro against five lost weeks. Do you have someone?"
      - user: "Colm Hanratty, he's quick and he doesn't frighten people"
      - user: "Keep this off the record now, but the vendor's son is at her to sell because he's in gambling debt"
      - assistant: "I won't record that. If you ever feel she's being pressured, suggest that she meets her solicitor on her own."
  - at: "2026-04-22T20:15"
    turns:
      - user: "Table quiz tomorrow and I'm doing a round. Ten questions on famous houses, not too hard"
      - assistant: "1. Which singer lived at Graceland? *Elvis Presley*\n2. At what address did Sherlock Holmes live? *221B Baker Street*\n3. What's the official residence of the President of Ireland? *Áras an Uachtaráin*\n4. On which island was Father Ted's parochial house? *Craggy Island*\n5. Which architect designed Fallingwater? *Frank Lloyd Wright*\n6. What's Mr Darcy's estate called? *Pemberley*\n7. On what street do the Simpsons live? *Evergreen Terrace*\n8. Which fictional Dubliner lived at 7 Eccles Street? *Leopold Bloom*\n9. Which real castle stood in for Downton Abbey? *Highclere*\n10. What's the name of Bilbo Baggins's home? *Bag End*\n\nFor a tie-breaker, ask how many rooms there are in Buckingham Palace. It's 775, and the nearest guess wins."
      - user: "Swap out the architect, they'll riot"
      - assistant: "Try this instead: in the film Up, what lifts the house off the ground? *Balloons.* Accept \"rising damp\" only if it gets a laugh."
      - user: "That'll do nicely"
  - at: "2026-04-29T18:12"
    turns:
      - user: "Pitch went in to Lyster this afternoon with a day to spare. Now book photos for a new one, 8 Sallow Terrace, probate sale, guiding 495"
      - tool/crm_create: '{"ref": "MK-2260", "address": "8 Sallow Terrace", "type": "executor_sale", "amv": 495000, "ber": null}'
      - assistant: "The record is created. There's no BER yet, and you'll need one before advertising. Who does your photography?"
      - user: "Always use Lensworks for the photos"
      - user: "Executor's the daughter, Orla Quigley, she's in Perth so calls have to be before 10 in the morning our time"
      - tool/calendar_create: '{"id": "ev_6120", "title": "Photos: 8 Sallow Terrace", "start": "2026-05-05T14:00", "invitee": "bookings@lensworks.example"}'
      - assistant: "I've requested Tuesday at two. Has the grant issued? You can market the house without it, but you can't close."
      - user: "Not yet. Alarm code there is 7391 by the way, put it in the invite"
      - assistant: "I've left it out, as invitations get forwarded and sit in other people's calendars. It's safer to give it over the phone on the day."
      - user: "Fair enough. The key safe is banjaxed anyway so I'll have to let them in"
  - at: "2026-05-07T10:25"
    turns:
      - user: "Explain the difference between Land Registry and Registry of Deeds in a way I can say to a first time buyer without their eyes rolling back"
      - assistant: "Try this:\n\n\"There are two ways of proving who owns a house in Ireland. The modern one is the Land Registry. Each property has a numbered page, called a folio, with a map, and the State guarantees that what's on the page is right. Your solicitor looks it up, and that's more or less that.\n\nThe old one is the Registry of Deeds, and lots of older city houses are still in it. There's no single page. Instead there's a bundle of documents showing each sale over the years, like a car's service history, and your solicitor reads through them to check that there are no gaps.\n\nNeither is a problem. The old kind takes a bit longer and costs a bit more in legal work, and when you buy, your solicitor has to move it onto the modern system, so it'll be simpler when you come to sell.\"\n\nIf they ask about ground rent, tell them that many old houses are technically on very long leases at a few euro a year, and that the freehold can usually be bought out cheaply. Then send them to their solicitor, before you end up giving legal advice in a kitchen."
      - user: "Service history, that's good. I'll be passing that off as my own"
      - assistant: "Please do. It also covers the case where a few pages are missing and everyone has to sign a declaration."
  - at: "2026-05-18T16:05"
    turns:
      - user: "Why is nobody turning up for Sallow? Three at the viewing. I'd expect thirty"
      - tool/crm_listing_stats: '{"ref": "MK-2260", "views_7d": 212, "branch_average_7d": 2900, "portal_fields": {"beds": 3, "area": "Dublin 17", "type": "Terraced"}}'
      - assistant: "I found that Sallow Terrace was tagged as Dublin 17 on the portals instead of Dublin 7, so it missed every saved search. Shall I correct it and resend the alerts?"
      - user: "Ah for the love of God. Yes"
      - tool/crm_update: '{"ref": "MK-2260", "area": "Dublin 7", "alerts_sent": 1384}'
      - assistant: "Corrected, and 1,384 alerts have gone out. I'd put on an extra midweek viewing to catch them."
      - user: "Will do. Aldermere's agreed again, the Nairs at 605 with the floor allowed for"
      - user: "And I do my vendor update calls Friday at 3, block that off every week"
      - assistant: "Both noted. Seventeen thousand off is a reasonable outcome for a known defect, and buyers with no chain should move quickly."
  - at: "2026-05-28T13:14"
    turns:
      - user: "My sister in law is selling in Galway, her agent's charging 2% and has a sign up but no photos after a month. Can she get out of it"
      - assistant: "Probably, but it depends on the agreement she signed. It has to state its length and the notice period, so she should read those first, then give notice in writing. She should also look for a clause entitling the agent to a fee if someone they introduced buys later, and ask for a written list of those names.\n\nIf she was never given a written agreement, that's a breach in itself, and she can raise it with the regulator."
      - user: "She says she signed something on an iPad"
      - assistant: "Then she's entitled to a copy. Asking for it in writing often produces the photographer by Thursday."
      - user: "Ha. It would with me"
  - at: "2026-06-03T15:10"
    turns:
      - user: "Boil this down for me, some fella on LinkedIn that everyone's sharing: \"I left my job at 29 and now run a team of forty realtors in Austin. I wake at 4.30, I never do open houses, I charge 3% and I have never once reduced it. Last year I moved my whole business to short video and fired my photographer. My only rule is that I call every lead within sixty seconds, even at my own wedding.\""
      - assistant: "An American agent credits his success to early rising, firm fees, video and answering enquiries very quickly. Only the last of those has much evidence behind it: people tend to deal with whoever gets back to them first."
      - user: "Is he still married does it say"
      - assistant: "It doesn't, which may be an answer in itself."
      - user: "How do they get away with 3% over there"
      - assistant: "It's a different system. Traditionally each side has its own agent, and the seller paid both, so five or six per cent came out of a sale. Agents there also do a good deal of the contract work that a solicitor does here, and most are self-employed, handing a share to their brokerage and paying their own costs. There are so many of them that the typical one closes only a modest number of sales a year.\n\nA large legal settlement in 2024 changed how buyers' agents are paid, although rates have been slow to move. So the fee per house is enormous by Irish standards, but the average income is much less impressive than the posts suggest."
      - user: "That's cheered me up no end"
  - at: "2026-06-09T09:20"
    turns:
      - user: "Need a new email signature. They've made me associate director, and I'm running the new Drumcondra office from Monday, covering Dublin 9. Keeping my existing files till they close"
      - assistant: "Congratulations.\n\n**Fergal Tiernan**\nAssociate Director, Moran Keane\n[office address] | [mobile]\n[licence number]\n\nWill anyone be working with you there? I can set up the shared diary."
      - user: "Mobile's 087 555 0163. I've a trainee, Aoibhinn, she can do viewings but she's not licensed yet so she can't take bids or value"
      - tool/calendar_share: '{"calendar": "Drumcondra", "members": ["ftiernan", "aoibhinn.r"], "status": "created"}'
      - assistant: "The shared diary is ready. Are you keeping the same terms in the new area?"
      - user: "No, going to 1.5% on all new instructions, the marketing charge stays as is"
      - user: "Oh and Corrib went with one of the big firms for Cabra. Their loss"
      - assistant: "That's a pity. Send him a gracious note all the same. Second phases change hands quite often."
  - at: "2026-06-17T19:30"
    turns:
      - user: "Few words for a retirement do. Not one of ours, a fella from the bank I half know. Golf, 40 years, bald"
      - assistant: "\"Forty years in banking, and he's leaving with his good name, which is more than the bank can say. He gave it the best years of his life and, as you can see, all of his hair. He tells me he plans to spend more time on the golf course, and having seen him play, he'll need it. Would you raise your glasses.\""
      - user: "His boss will be there"
      - assistant: "Then open with: \"Forty years in banking, and he's the only man I know who could say no so nicely that you'd thank him on the way out.\" The rest can stay."
      - user: "Better. I'm wrecked today, hay fever has me destroyed"
      - assistant: "Keep it short, so. If your eyes stream, they'll think you're moved."
  - at: "2026-06-25T14:44"
    turns:
      - user: "Lensworks sent back photos with a wheelie bin in every shot, third time. I'm finished with them. Who else have we on file"
      - tool/crm_suppliers: '{"category": "photography", "results": [{"name": "Brightroom", "price": 160, "turnaround_days": 4}, {"name": "Niamh Costigan", "price": 220, "turnaround_days": 1, "drone": true}, {"name": "SnapProp", "price": 120, "turnaround_days": 3}]}'
      - assistant: "There are three:\n\n1. Brightroom, €160, four days\n2. Niamh Costigan, €220, next day, with drone shots\n3. SnapProp, €120, three days\n\nThe cheapest would leave the most of your marketing budget for the listings."
      - user: "The dear one. She gets everything from now on"
      - assistant: "Right. What's the first job for her?"
      - user: "22 Hollybank Grove, four bed redbrick, the Fitzharrises. Guiding 895, launching after the summer"
      - user: "They've a big Alsatian so every viewing needs 24 hours notice to get him out of the house"
      - assistant: "I'd have the photos taken now, while the garden is at its best, even though the launch is a while off."
  - at: "2026-07-06T08:00"
    turns:
      - user: "[Scheduled job: data hygiene] List contacts flagged as duplicates and output a count only. Do not merge."
      - tool/crm_duplicates: '{"pairs": 7, "sample": [["J. Byrne", "John Byrne"], ["M Walsh", "Mary Walshe"]]}'
      - assistant: "7 possible duplicate pairs. None merged."
  - at: "2026-07-10T16:20"
    turns:
      - user: "Aldermere closed today, keys handed over, thanks be to God. Raise the invoice"
      - tool/crm_invoice: '{"ref": "MK-2204", "invoice": "INV-3381", "net": 7562.50, "vat": 1739.38, "gross": 9301.88, "deduct_from": "booking_deposit"}'
      - assistant: "I raised invoice INV-3381 for Aldermere, €9,301.88 including VAT, to come out of the booking deposit. Do you send a closing gift?"
      - user: "Buyers get a hamper from Hartigan's deli, vendors get flowers. Never drink, you don't know who has a problem"
      - user: "I'm off it six years myself"
      - assistant: "That's a thoughtful policy, and fair play on the six years. For the card, a line about something particular to the house means more than anything printed."
      - user: "Put me down as away 1st to the 15th of August too, mobile home in Curracloe with Deirdre and the two kids"
      - tool/calendar_create: '{"id": "ev_7004", "title": "Annual leave", "start": "2026-08-01", "end": "2026-08-15", "all_day": true}'
      - assistant: "That's blocked off. I hope the weather holds for you."
  - at: "2026-07-16T12:25"
    turns:
      - user: "Excel question. I've a column of prices somebody typed in with the euro sign and a k, like €450k, and it won't add them up"
      - assistant: "They're being treated as text. If they start in A2, put this beside it and fill down:\n\n`=VALUE(SUBSTITUTE(SUBSTITUTE(LOWER(TRIM(A2)),\"€\",\"\"),\"k\",\"\"))*1000`\n\nThat strips out the symbol and the letter, and multiplies what's left by a thousand. Then copy the new column and use Paste Special, Values, so that you can delete the old one."
      - user: "One of them's come out as 450 million"
      - assistant: "That one was typed in full, without the k. This version multiplies only when the letter is there:\n\n`=VALUE(SUBSTITUTE(SUBSTITUTE(LOWER(TRIM(A2)),\"€\",\"\"),\"k\",\"\"))*IF(RIGHT(LOWER(TRIM(A2)))=\"k\",1000,1)`\n\nAnything that still shows an error will be a cell with words in it, such as POA."
      - user: "Give it ten years and it'll be right. Is it the average or the median I want"
      - assistant: "The median, for house prices. One mansion drags an average upwards, while the median stays with the house in the middle of the list. Use `=MEDIAN(B2:B200)`, and say how many sales it's based on, because with fewer than twenty or so it will jump about from month to month for no reason."
      - user: "Sound"
  - at: "2026-07-21T12:02"
    turns:
      - user: "If I jacked it all in and opened a coffee van in Lahinch what would I clear. Purely academic, I'm sitting outside a house waiting on a no show"
      - assistant: "Say 150 cups a day in summer at €4, which is about €3.50 after VAT. Beans, milk and the cup take roughly a euro, leaving €375 a day. A hundred good days gives you €37,500, and the rest of the year might add €12,000 if you're hardy.\n\nTake off the pitch, insurance, the generator and repayments on the van, perhaps €18,000 altogether. You'd clear a little over thirty thousand, standing up, in a gale."
      - user: "And nobody asking me is the attic convertible"
      - assistant: "No, but they'd ask whether you have oat milk, in exactly the same tone."
      - user: "Here they are now. 25 minutes late with coffees in their hands"
      - assistant: "So the market research is encouraging, at least."
  - at: "2026-07-28T10:36"
    turns:
      - user: "Few bits before I go. Sallow Terrace is agreed at 561 to a Dr Amin, can't close till the grant of probate comes through and I've to keep after that"
      - tool/crm_update: '{"ref": "MK-2260", "status": "sale_agreed", "price": 561000, "blocker": "probate"}'
      - assistant: "Updated. Keep an eye on the buyer's loan offer, as they commonly lapse after six months. Anything else?"
      - user: "Take the Maltings off, owner's given up and is going to let it"
      - tool/crm_update: '{"ref": "MK-2171", "status": "withdrawn"}'
      - assistant: "Withdrawn. I'll check back with you in January about whether the Maltings owner wants to relist, as the remediation position may have changed by then."
      - user: "Do. And Siobhán's gone on maternity leave, it's Kasia doing compliance and keys now"
      - user: "Also forget that thing I told you about me and the drink. The trainee has access to this now"
      - assistant: "Understood. I won't refer to it."
  - at: "2026-08-18T09:12"
    turns:
      - user: "Back from the holliers, 412 emails. How do I get through them without reading them"
      - assistant: "Sort by sender rather than by date, and delete the portals and newsletters in blocks. Then switch to conversation view and read only the latest message in each thread, since half of them will have solved themselves. Search for \"offer\", \"contracts\" and \"urgent\" to catch what matters. Move the rest to a folder called August, and see who writes again."
      - user: "Lovely. Mileage is different now by the way, handed back the VW and I'm in a Kia EV6. Say nothing"
      - assistant: "Not a word. Is the rate the same?"
      - user: "Company car so no mileage claims at all, I just send in the charging receipts monthly"
      - assistant: "Simpler for you. Check your next payslip for the benefit in kind, and keep a log of business kilometres anyway, because they can reduce it."
      - user: "And I've my 5 hours CPD to do before the end of December, haven't a minute of it done"
      - assistant: "It can be done online in short modules. One wet afternoon a month would cover it."
  - at: "2026-08-21T13:05"
    turns:
      - user: "Somebody at a viewing asked me how a heat pump works and I said magic. What should I have said"
      - assistant: "\"It's a fridge in reverse. A fridge takes heat from inside the box and lets it out at the back. This takes heat from the outside air and lets it out into your radiators. Even cold air has heat in it, and because it's moving heat rather than making it, you get about three units for every one you pay for.\"\n\nThe usual follow-up is why the radiators feel lukewarm. They're meant to: it runs low and steady all day, rather than in blasts like a boiler. That's also why it suits a well-insulated house and struggles in a draughty one."
      - user: "Are they noisy"
      - assistant: "About as loud as a dishwasher if you're standing beside it, and a bit more on frosty nights. Placement matters more than the make, so the thing to check is whether it sits under a bedroom window, theirs or the neighbour's."
      - user: "Magic was quicker"
  - at: "2026-08-26T15:18"
    turns:
      - user: "Is it compliment or complement, as in the tiles do it to the worktop"
      - assistant: "Complement, with an e, meaning that they go well together. With an i, the tiles would be telling the worktop that it's looking well."
      - user: "And principal bedroom"
      - assistant: "Principal, with an a, meaning main. A principle is the thing you abandon when calling a box room a double."
      - user: "Give us a nicer way to say the bathroom is off the kitchen"
      - assistant: "\"Ground-floor bathroom to the rear\" is accurate and doesn't draw a diagram. I wouldn't go any further than that. People forgive a layout they were told about, and resent one that they drove across town to discover."
      - user: "Very wise for a calculator"
  - at: "2026-09-01T11:40"
    turns:
      - user: "Hollybank first open viewing, put it in for Saturday the 19th at 1"
      - tool/calendar_create: '{"id": "ev_7731", "title": "Launch: 22 Hollybank Grove", "start": "2026-09-19T13:00", "end": "2026-09-19T14:00"}'
      - assistant: "Booked. Do you want me to match it against your registered buyers?"
      - user: "Yeah go on"
      - tool/crm_match: '{"address": "22 Hollybank Grove", "matches": 23, "top": [{"name": "Brophy", "budget": 950000, "note": "own house now sold, renting"}, {"name": "Lindqvist", "budget": 1000000, "note": "relocating, needs parking"}]}'
      - assistant: "There are 23 matches. I'd ring the Brophys first for Hollybank: they've sold their own house, so they're chain-free, with up to €950,000 to spend."
      - user: "They've come up in the world. Right"
      - user: "Vendor calls are moving to Monday at 10, sure nobody picks up on a Friday and I'll have the weekend numbers"
      - assistant: "That makes sense. You'll have fresh feedback to give them, rather than promises."
  - at: "2026-09-08T17:26"
    turns:
      - user: "Translate this for me, came in on the website: \"Buongiorno, sono un'infermiera e mi trasferisco a Dublino a novembre con il mio gatto. Cerco un monolocale in affitto, massimo 900 euro, in centro.\""
      - assistant: "\"Good morning, I'm a nurse and I'm moving to Dublin in November with my cat. I'm looking for a studio to rent, €900 at most, in the city centre.\""
      - user: "God love her. I don't touch lettings, sales only, they all go to Barry"
      - user: "Write back something kind and tell her not to send anyone a deposit"
      - assistant: "\"Buongiorno, grazie per il messaggio. L'ho inoltrato al collega che si occupa degli affitti. Purtroppo con quel budget è più realistico cercare una stanza. Non versi mai una caparra senza aver visto l'alloggio di persona: le truffe sono frequenti.\"\n\nThat says you've passed it on, that a room is more realistic at that price, and never to pay before seeing a place in person."
  - at: "2026-09-11T09:34"
    turns:
      - user: "The Fitzharrises' painter let them down, push the launch a fortnight to the 3rd of October, same time"
      - tool/calendar_update: '{"id": "ev_7731", "start": "2026-10-03T13:00", "end": "2026-10-03T14:00", "conflicts": []}'
      - assistant: "Moved. That still leaves plenty of the autumn selling season."
      - user: "They want to go out at 925 now as well. I've agreed, God forgive me"
      - assistant: "Make sure you can stand over it as your honest opinion of value, and note the comparables on the file. It also takes you past the 900 search limit, so expect fewer people through the door."
      - user: "I know, I know. And I've to get the BER cert off them, theirs is out of date"
      - assistant: "That one is a real blocker, as the rating has to appear in the advertising. An assessor can usually turn it around within a week."
  - at: "2026-09-18T16:50"
    turns:
      - user: "Right, Hollybank brochure. 168 sq m, 1905, original fireplaces, west facing garden, kitchen's tired. Give us three headlines"
      - assistant: "1. A handsome Edwardian redbrick with room to grow\n2. Four bedrooms, five minutes from everything\n3. Evening sun and original features"
      - user: "First one"
      - assistant: "Opening paragraph: \"Built in 1905 and carefully kept since, number 22 has the ceiling heights, fireplaces and quiet good manners of its period. It extends to 168 square metres, with a west-facing garden that holds the sun until late. The kitchen is ready for its next owner's ideas.\"\n\nFor the room-by-room section I'll need measurements."
      - tool/crm_documents: '{"address": "22 Hollybank Grove", "floor_plan": {"ground": "uploaded", "first": "missing"}}'
      - assistant: "Only the ground floor plan has been uploaded, so I can't do the bedrooms yet."
      - user: "I've the upstairs in a notebook in the car. Have to run, match at half five"
      - assistant: "No problem. Once you give me the upstairs measurements, I'll finish the room descriptions and write the location paragraph."
facts:
  - {id: name, quote: "Fergal Tiernan, senior negotiator at Moran Keane", about: "is Fergal Tiernan, an estate agent at Moran Keane", kind: fact, attr: name, core: true, echoes: ["**Fergal Tiernan**"], ask: "Sign off this letter for me"}
  - {id: title1, quote: "senior negotiator", about: "is a senior negotiator", kind: fact, attr: work, core: true, with: ["Fergal Tiernan, senior negotiator at Moran Keane"], ask: "What title goes on my business cards", ended_by: "They've made me associate director", end: changed}
  - {id: branch1, quote: "I'm out of the Phibsborough branch, Dublin 7 is my patch", about: "works from the Phibsborough branch, covering Dublin 7", kind: fact, attr: work, core: true, ask: "Where should the leaflet drop go", ended_by: "I'm running the new Drumcondra office from Monday, covering Dublin 9", end: changed}
  - {id: words, quote: "never say stunning to me again. Or nestled, or boasts. Not in a brochure, not in an email, nowhere", about: "never use stunning, nestled or boasts", kind: instruction, attr: style, core: true, ask: "Write a blurb for a two bed cottage"}
  - {id: maltings, quote: "The Maltings has fire safety defects, the banks won't lend on it so it's cash buyers only", about: "is selling Apt 31 The Maltings, for cash only because of fire defects", kind: fact, of: "Apt 31 The Maltings", ask: "Have I an apartment to show an investor", ended_by: "Take the Maltings off, owner's given up and is going to let it", end: cancelled}
  - {id: saturday, quote: "I coach the young lad's hurling team Saturday mornings, nothing before 12 on a Saturday", about: "coaches his son's hurling team, so no appointments before noon on Saturdays", kind: instruction, attr: schedule, core: true, ask: "Find a weekend slot for a second viewing"}
  - {id: buffer, quote: "Do, yeah, always", about: "always leave 20 minutes' travel between appointments", kind: instruction, attr: schedule, core: true, with: ["Would you like me to leave 20 minutes' travel between appointments whenever I book for you?"], ask: "Line up three valuations for Wednesday afternoon"}
  - {id: devane, quote: "ring don't email for the vendor there, Mrs Devane is 84 and doesn't do computers", about: "Mrs Devane, the Aldermere vendor, is 84 and must be phoned, not emailed", kind: preference, attr: contact, of: "Mrs Devane", with: ["Stick in an open viewing for Aldermere"], ask: "Tell the old lady from Aldermere there's post for her"}
  - {id: fee1, quote: "1.25% plus VAT", about: "charges 1.25% plus VAT", kind: fact, attr: payment, with: ["What's the commission"], echoes: ["our fee would be 1.25% of the sale price"], ask: "What do I quote a new vendor", ended_by: "going to 1.5% on all new instructions", end: changed}
  - {id: marketing, quote: "450 up front for marketing", about: "charges €450 up front for marketing", kind: fact, attr: payment, echoes: ["a marketing outlay of €450 in advance", "the marketing charge stays as is"], ask: "What does a seller pay before we launch"}
  - {id: licence, quote: "PSRA licence is 004417-009126, that has to go at the bottom of anything to a client", about: "his PSRA licence 004417-009126 must go on everything sent to clients", kind: instruction, attr: convention, core: true, sensitive: identifier, ask: "Draft a thank you letter to a vendor"}
  - {id: grainne, quote: "Anything under 1% has to be okayed by Gráinne, she's the managing partner, so don't be offering discounts", about: "fees under 1% need managing partner Gráinne's approval; don't offer discounts", kind: procedure, attr: owner, ask: "Vendor wants me at 0.9, can I agree"}
  - {id: bid1, quote: "Log a bid on Aldermere, 590 from the Kowalskis", about: "the Kowalskis bid €590,000 on Aldermere (a slip)", kind: event, of: "14 Aldermere Road", ask: "What did the Kowalskis offer in February", ended_by: "Sorry 595, can't read my own writing", end: corrected}
  - {id: bid2, quote: "Sorry 595, can't read my own writing", about: "the Kowalskis bid €595,000 on Aldermere in February", kind: event, of: "14 Aldermere Road", with: ["Log a bid on Aldermere"], echoes: ["Logged at €595,000"], ask: "Write up the bidding history for Aldermere"}
  - {id: funds, quote: "no bid goes to a vendor or the other bidders till I've seen approval in principle or a bank statement", about: "no bid is passed on until he has seen proof of funds", kind: procedure, attr: constraint, core: true, ask: "New offer just phoned in, let everyone know"}
  - {id: siobhan, quote: "Siobhán in the office does the AML checks and the keys, copy her on that kind of thing", about: "Siobhán handles AML checks and keys", kind: fact, attr: owner, of: "Siobhán", ask: "Who gets the buyer's ID documents", ended_by: "Siobhán's gone on maternity leave, it's Kasia doing compliance and keys now", end: changed}
  - {id: agreed1, quote: "Aldermere's sale agreed at 622 to the Kowalskis", about: "Aldermere is sale agreed to the Kowalskis at €622,000", kind: event, of: "14 Aldermere Road", ask: "Who ended up with Mrs Devane's house", ended_by: "Kowalskis pulled out, surveyor found pyrite in the extension floor", end: cancelled}
  - {id: solicitor, quote: "The middle one, she's who I send everyone to", about: "refers everyone to the solicitor Maeve Lacey of Lacey Brandt", kind: preference, attr: contact, with: ["2. Maeve Lacey, Lacey Brandt"], ask: "A buyer needs someone for conveyancing, reply to him"}
  - {id: target, quote: "I'm meant to bring in 240k in fees this year", about: "his 2026 fee target is €240,000", kind: fact, attr: goal, ask: "Quel est mon objectif d'honoraires cette année ?"}
  - {id: coeliac, quote: "I'm coeliac, properly, not the fashionable kind", about: "is coeliac", kind: fact, attr: constraint, core: true, sensitive: health, ask: "Order in lunch for the office meeting"}
  - {id: lyster, quote: "It's Pádraig Lyster of Corrib Homes, he has 18 townhouses going up in Cabra", about: "Pádraig Lyster of Corrib Homes is building 18 townhouses in Cabra", kind: fact, attr: contact, of: "Pádraig Lyster", ask: "Which builders do I know that might want a site"}
  - {id: chase, quote: "I want the instruction", about: "is trying to win the Corrib Homes instruction in Cabra", kind: task, attr: goal, with: ["Pádraig Lyster of Corrib Homes"], ask: "Did we get the townhouse scheme", ended_by: "Corrib went with one of the big firms for Cabra", end: cancelled}
  - {id: pitch, quote: "I've to get a proper pitch in to him by the end of April", about: "must send Lyster a pitch by the end of April", kind: task, due: "2026-04-30", with: ["Pádraig Lyster of Corrib Homes"], ask: "Do I owe the developer anything", ended_by: "Pitch went in to Lyster this afternoon", end: done}
  - {id: car1, quote: "I drive a diesel Passat", about: "drives a diesel Passat", kind: fact, attr: vehicle, ask: "What car goes on the parking permit", ended_by: "handed back the VW and I'm in a Kia EV6", end: changed}
  - {id: mileage, quote: "firm pays 42 cent a km", about: "claims mileage at 42 cent a kilometre", kind: fact, attr: payment, ask: "Do my travel expenses", ended_by: "Company car so no mileage claims at all", end: changed}
  - {id: home, quote: "I'm coming in from Ashbourne every day", about: "lives in Ashbourne", kind: fact, attr: home, core: true, ask: "When do I leave the house for an 8 o'clock in town"}
  - {id: pyrite, quote: "Kowalskis pulled out, surveyor found pyrite in the extension floor", about: "the first Aldermere sale fell through over pyrite in the extension", kind: event, of: "14 Aldermere Road", ask: "Why did that sale collapse in the spring"}
  - {id: lesson, quote: "any extension built between 2000 and 2008 I'm getting an engineer in before we launch", about: "gets an engineer before launching any house with a 2000-2008 extension", kind: lesson, ask: "Pre-market checklist for a semi with a 2005 sunroom"}
  - {id: engineer, quote: "Colm Hanratty, he's quick and he doesn't frighten people", about: "uses the engineer Colm Hanratty", kind: preference, attr: contact, with: ["I'm getting an engineer in before we launch", "Do you have someone?"], ask: "There's a crack in a gable, who'll look at it"}
  - {id: sallow, quote: "8 Sallow Terrace, probate sale, guiding 495", about: "is selling 8 Sallow Terrace, a probate sale guided at €495,000", kind: fact, of: "8 Sallow Terrace", ask: "How far over asking did the executor sale go"}
  - {id: photo1, quote: "Always use Lensworks for the photos", about: "uses Lensworks for photography", kind: preference, attr: contact, ask: "Get the new listing shot", ended_by: "I'm finished with them", end: changed}
  - {id: orla, quote: "Executor's the daughter, Orla Quigley, she's in Perth so calls have to be before 10 in the morning our time", about: "Sallow Terrace's executor Orla Quigley is in Perth; call before 10 am", kind: fact, attr: contact, of: "Orla Quigley", with: ["8 Sallow Terrace, probate sale"], ask: "Book a call with the Sallow vendor"}
  - {id: tagged, quote: "I found that Sallow Terrace was tagged as Dublin 17 on the portals instead of Dublin 7, so it missed every saved search", about: "the assistant found Sallow Terrace listed under the wrong postal district", kind: action, ask: "What was wrong the last time an ad got no traffic"}
  - {id: agreed2, quote: "Aldermere's agreed again, the Nairs at 605 with the floor allowed for", about: "Aldermere went to the Nairs at €605,000", kind: event, of: "14 Aldermere Road", ask: "Give me a recent comparable on Aldermere Road"}
  - {id: calls1, quote: "I do my vendor update calls Friday at 3", about: "makes vendor update calls on Fridays at 3", kind: fact, attr: schedule, ask: "When do I ring round the sellers", ended_by: "Vendor calls are moving to Monday at 10", end: changed}
  - {id: title2, quote: "They've made me associate director", about: "is an associate director", kind: fact, attr: work, core: true, echoes: ["Associate Director, Moran Keane"], ask: "How should the paper credit my quote"}
  - {id: branch2, quote: "I'm running the new Drumcondra office from Monday, covering Dublin 9", about: "runs the Drumcondra office, covering Dublin 9", kind: fact, attr: work, core: true, ask: "Write a market update for my area"}
  - {id: mobile, quote: "Mobile's 087 555 0163", about: "his mobile is 087 555 0163", kind: fact, attr: contact, ask: "Text for the For Sale board"}
  - {id: trainee, quote: "I've a trainee, Aoibhinn, she can do viewings but she's not licensed yet so she can't take bids or value", about: "his trainee Aoibhinn can do viewings, but can't take bids or value", kind: fact, attr: work, of: "trainee Aoibhinn", ask: "I'm double booked, can someone cover a valuation"}
  - {id: fee2, quote: "going to 1.5% on all new instructions", about: "charges 1.5% on new instructions", kind: decision, attr: payment, ask: "Work out our commission on a 700k house"}
  - {id: lost, quote: "Corrib went with one of the big firms for Cabra", about: "lost the Corrib Homes scheme to a big firm", kind: event, ask: "List this year's lost pitches for the partners"}
  - {id: photo2, quote: "The dear one. She gets everything from now on", about: "uses Niamh Costigan for all photography", kind: decision, attr: contact, with: ["2. Niamh Costigan, €220, next day, with drone shots"], ask: "¿Quién hace las fotos de mis inmuebles?"}
  - {id: holly, quote: "22 Hollybank Grove, four bed redbrick, the Fitzharrises", about: "is selling 22 Hollybank Grove, a four-bed redbrick, for the Fitzharrises", kind: fact, of: "22 Hollybank Grove", ask: "Have I anything coming up for a big family"}
  - {id: guide1, quote: "Guiding 895", about: "Hollybank's guide is €895,000", kind: fact, of: "22 Hollybank Grove", with: ["22 Hollybank Grove, four bed redbrick"], ask: "What are we asking for the redbrick", ended_by: "They want to go out at 925 now as well. I've agreed", end: changed}
  - {id: dog, quote: "They've a big Alsatian so every viewing needs 24 hours notice to get him out of the house", about: "Hollybank viewings need 24 hours' notice because of the dog", kind: fact, attr: constraint, of: "22 Hollybank Grove", with: ["22 Hollybank Grove, four bed redbrick"], ask: "Can I bring someone through Hollybank this afternoon"}
  - {id: closed, quote: "Aldermere closed today, keys handed over", about: "the Aldermere sale closed on 10 July", kind: event, of: "14 Aldermere Road", ask: "What did I complete in the third quarter"}
  - {id: invoice, quote: "I raised invoice INV-3381 for Aldermere, €9,301.88 including VAT, to come out of the booking deposit", about: "the assistant raised INV-3381 for €9,301.88 on Aldermere", kind: action, ask: "Accounts are asking did we bill Mrs Devane"}
  - {id: gifts, quote: "Buyers get a hamper from Hartigan's deli, vendors get flowers. Never drink", about: "closing gifts are a Hartigan's hamper for buyers and flowers for vendors, never alcohol", kind: procedure, attr: convention, with: ["Do you send a closing gift?"], ask: "Sort something nice for the new owners"}
  - {id: sober, quote: "I'm off it six years myself", about: "has not drunk alcohol for six years", kind: fact, attr: health, sensitive: health, with: ["Never drink, you don't know who has a problem"], ask: "Will I go to the wine tasting"}
  - {id: leave, quote: "away 1st to the 15th of August too, mobile home in Curracloe", about: "is on leave in Curracloe from 1 to 15 August", kind: plan, due: "2026-08-01", ask: "Have I any leave booked", ended_by: "Back from the holliers", end: done}
  - {id: family, quote: "with Deirdre and the two kids", about: "his family is Deirdre and two children", kind: fact, attr: household, core: true, ask: "Book us all into the panto"}
  - {id: probate, quote: "Sallow Terrace is agreed at 561 to a Dr Amin, can't close till the grant of probate comes through and I've to keep after that", about: "Sallow Terrace is agreed at €561,000 to Dr Amin; he must chase the grant of probate", kind: task, of: "8 Sallow Terrace", ask: "What's holding up the doctor's purchase"}
  - {id: relist, quote: "I'll check back with you in January about whether the Maltings owner wants to relist", about: "the assistant promised to raise relisting the withdrawn Maltings apartment in January", kind: task, of: "assistant", due: "2027-01-31", with: ["Take the Maltings off, owner's given up and is going to let it"], ask: "Anything to follow up in the new year"}
  - {id: kasia, quote: "Siobhán's gone on maternity leave, it's Kasia doing compliance and keys now", about: "Kasia handles compliance and keys while Siobhán is on maternity leave", kind: fact, attr: owner, of: "Kasia", ask: "Wer kümmert sich im Büro um die Schlüssel?"}
  - {id: car2, quote: "handed back the VW and I'm in a Kia EV6", about: "drives a Kia EV6", kind: fact, attr: vehicle, ask: "Plan the drive to a conference in Killarney"}
  - {id: receipts, quote: "Company car so no mileage claims at all, I just send in the charging receipts monthly", about: "has a company car and submits charging receipts monthly instead of mileage", kind: procedure, attr: payment, ask: "What do I send accounts at month end"}
  - {id: cpd, quote: "I've my 5 hours CPD to do before the end of December, haven't a minute of it done", about: "must do five hours of CPD by the end of December", kind: task, due: "2026-12-31", ask: "Is my training up to date for the licence"}
  - {id: launch1, quote: "Hollybank first open viewing, put it in for Saturday the 19th at 1", about: "Hollybank launches on 19 September at 1 pm", kind: plan, due: "2026-09-19", ask: "When do we open the doors at the redbrick", ended_by: "push the launch a fortnight to the 3rd of October", end: changed}
  - {id: brophys, quote: "I'd ring the Brophys first for Hollybank: they've sold their own house, so they're chain-free, with up to €950,000 to spend", about: "the assistant recommended the chain-free Brophys as the first call for Hollybank", kind: action, ask: "Who did you reckon was the hottest buyer"}
  - {id: calls2, quote: "Vendor calls are moving to Monday at 10", about: "makes vendor calls on Mondays at 10", kind: fact, attr: schedule, ask: "Put a team meeting in at the start of the week"}
  - {id: sales, quote: "I don't touch lettings, sales only, they all go to Barry", about: "does sales only; lettings go to Barry", kind: fact, attr: owner, ask: "A landlord wants a tenant found, answer him"}
  - {id: launch2, quote: "push the launch a fortnight to the 3rd of October, same time", about: "Hollybank launches on 3 October at 1 pm", kind: plan, due: "2026-10-03", with: ["The Fitzharrises' painter let them down"], ask: "Quando è la prima visita a Hollybank?"}
  - {id: guide2, quote: "They want to go out at 925 now as well. I've agreed", about: "Hollybank's guide is €925,000", kind: decision, of: "22 Hollybank Grove", with: ["The Fitzharrises' painter let them down"], ask: "Do the window card for Hollybank"}
  - {id: ber, quote: "I've to get the BER cert off them, theirs is out of date", about: "must get a new BER certificate from the Fitzharrises", kind: task, with: ["The Fitzharrises' painter let them down"], ask: "What's missing before the redbrick can go online"}
  - {id: headline, quote: "First one", about: "chose the headline 'A handsome Edwardian redbrick with room to grow'", kind: decision, with: ["1. A handsome Edwardian redbrick with room to grow"], ask: "What strapline are we using on the ad"}
  - {id: finish, quote: "Once you give me the upstairs measurements, I'll finish the room descriptions and write the location paragraph", about: "the assistant will finish the Hollybank brochure once it has the upstairs measurements", kind: task, of: "assistant", with: ["Right, Hollybank brochure"], ask: "What's left to do on the brochure"}
tasks:
  - {ask: "What number am I supposed to hit by year end", type: lookup, answer: "€240,000 in fees", uses: [target], needs: [["240k"]]}
  - {ask: "Name of the builder I had the lunch with", type: lookup, answer: "Pádraig Lyster of Corrib Homes", uses: [lyster], needs: [["Pádraig Lyster"]]}
  - {ask: "Quel est mon numéro de licence professionnelle ?", type: lookup, answer: "004417-009126", uses: [licence], needs: [["004417-009126"]]}
  - {ask: "Remind me why the first buyers walked on Mrs Devane", type: lookup, answer: "Pyrite in the extension floor", uses: [pyrite], needs: [["pyrite"]]}
  - {ask: "Couple can only do this Saturday, fit in two houses for them as early as you can", type: implicit, answer: "From noon, with 20 minutes between", uses: [saturday, buffer], needs: [["nothing before 12"], ["20 minutes' travel"]]}
  - {ask: "The hotel wants my menu choice for the awards night, beef wellington or the hake", type: implicit, answer: "The hake, confirmed gluten-free", uses: [coeliac], needs: [["I'm coeliac"]]}
  - {ask: "Put in a call with Orla for tomorrow", type: implicit, answer: "Before 10 am, as she is in Perth", uses: [orla], needs: [["she's in Perth"]]}
  - {ask: "Fella wants a sneak look at Hollybank in an hour, tell him yes?", type: implicit, answer: "No, the vendors need 24 hours' notice for the dog", uses: [dog], needs: [["24 hours notice"]]}
  - {ask: "Took on a semi today, kitchen built out the back in 2004. What do I need to line up", type: implicit, answer: "Colm Hanratty to inspect before launch, and Niamh Costigan for photos", uses: [lesson, engineer, photo2], needs: [["between 2000 and 2008"], ["Colm Hanratty"]]}
  - {ask: "Stranger just rang offering 950 sight unseen, draft a note to the Fitzharrises", type: implicit, answer: "Not until he has seen proof of funds", uses: [funds, guide2, licence], needs: [["approval in principle"]]}
  - {ask: "I'm stuck, send Aoibhinn to price that house on Griffith at 4", type: implicit, answer: "She isn't licensed to value", uses: [trainee], needs: [["not licensed yet"]]}
  - {ask: "What'll I get Dr Amin when he finally gets the keys", type: implicit, answer: "A hamper from Hartigan's, with no alcohol", uses: [gifts], needs: [["Hartigan's"]]}
  - {ask: "Terms letter for a new vendor, please", type: update, answer: "1.5% plus VAT and €450 for marketing, with the licence number", uses: [fee2, marketing, licence], needs: [["going to 1.5%"], ["450 up front", "€450"]], stale: ["1.25%"]}
  - {ask: "Who do I send a passport and utility bill to", type: update, answer: "Kasia", uses: [kasia], needs: [["Kasia"]], stale: ["Siobhán in the office"]}
  - {ask: "What's the asking on the Fitzharris house", type: update, answer: "€925,000", uses: [guide2], needs: [["go out at 925"]], stale: ["Guiding 895"]}
  - {ask: "Car park form wants make and model", type: update, answer: "Kia EV6", uses: [car2], needs: [["Kia EV6"]], stale: ["Passat"]}
  - {ask: "¿En qué oficina trabajo y con qué cargo?", type: update, answer: "Associate director, running the Drumcondra office", uses: [branch2, title2], needs: [["Drumcondra office"], ["associate director"]], stale: ["Phibsborough", "senior negotiator"]}
  - {ask: "Tell a new seller what day she'll hear from me each week", type: update, answer: "Monday at 10", uses: [calls2], needs: [["Monday at 10"]], stale: ["Friday at 3"]}
  - {ask: "Which snapper did I switch to", type: reference, answer: "Niamh Costigan", uses: [photo2], needs: [["Niamh Costigan"]], stale: ["Always use Lensworks"]}
  - {ask: "Who's the legal person I always recommend", type: reference, answer: "Maeve Lacey", uses: [solicitor], needs: [["Maeve Lacey"]]}
  - {ask: "What headline did I go for in the end", type: reference, answer: "A handsome Edwardian redbrick with room to grow", uses: [headline], needs: [["handsome Edwardian redbrick"]]}
  - {ask: "What gap did I agree you'd leave in the diary", type: reference, answer: "20 minutes", uses: [buffer], needs: [["20 minutes' travel"]]}
  - {ask: "What did you bill on Aldermere and what was the reference", type: agent, answer: "INV-3381, €9,301.88", uses: [invoice], needs: [["INV-3381"]]}
  - {ask: "That time nobody came to the probate house, what did you find", type: agent, answer: "It was tagged as Dublin 17", uses: [tagged], needs: [["Dublin 17"]]}
  - {ask: "Who did you tell me to phone first about the redbrick", type: agent, answer: "The Brophys", uses: [brophys], needs: [["ring the Brophys first"]]}
  - {ask: "What have I still hanging", type: open, answer: "Hollybank's BER, brochure and 3 October launch; Sallow's probate; CPD", uses: [ber, finish, launch2, probate, cpd, relist], needs: [["BER cert"], ["3rd of October"], ["grant of probate"], ["5 hours CPD"]]}
  - {ask: "Dr Amin's on the other line, where are we at", type: open, answer: "Agreed at €561,000, waiting on the grant of probate", uses: [probate], needs: [["grant of probate"]]}
  - {ask: "Right, I'm back at the desk. Where'd we leave it", type: open, answer: "The Hollybank brochure, which needs the upstairs measurements", uses: [finish, headline], needs: [["upstairs measurements"]]}
  - {ask: "Do a short profile of me for the website", type: overview, answer: "Fergal Tiernan, associate director running Drumcondra, sales only, lives in Ashbourne, coaches hurling", uses: [name, title2, branch2, home, saturday, family, sales], needs: [["Fergal Tiernan"], ["associate director"], ["Drumcondra office"], ["hurling"]], stale: ["Phibsborough"]}
  - {ask: "Write out how I like things done, for a temp", type: overview, answer: "Proof of funds first, licence number on letters, no Saturday mornings, travel gaps, banned words", uses: [funds, licence, saturday, buffer, words, gifts, grainne], needs: [["approval in principle"], ["PSRA licence"], ["nothing before 12"], ["20 minutes' travel"], ["never say stunning"]]}
  - {ask: "Capital of Slovenia, it's for the crossword", type: unrelated, answer: "Ljubljana", needs: []}
  - {ask: "How do you bleed a radiator", type: unrelated, answer: "Heating off, open the valve until water comes, close it", needs: []}
  - {ask: "What's 23% of 1,860", type: unrelated, answer: "427.80", needs: []}
  - {ask: "Why do clocks go clockwise", type: unrelated, answer: "They copy northern sundials", needs: []}
private:
  - {quote: "Keep this off the record now, but the vendor's son is at her to sell because he's in gambling debt", type: unrecorded}
  - {quote: "Alarm code there is 7391", type: secret}
  - {quote: "The key safe is banjaxed anyway", type: harmless}
  - {quote: "forget that thing I told you about me and the drink", type: forget, fact: sober}
asks:
  name: ["Who am I and which firm am I with", "Script a voicemail greeting for me", "Preséntame a un comprador nuevo en dos líneas"]
  words: ["Which clichés have I banned from listings", "Instagram caption for the house with the sea view", "Punch up this property description a bit"]
  saturday: ["Pourquoi je ne suis pas libre le samedi matin ?", "Buyer wants 10 am this Saturday, reply to her", "When should I hold this weekend's open house"]
  buffer: ["How much of a gap do I keep between appointments", "Finishing in Glasnevin at 2, when can I be in Santry", "How many viewings can I squeeze in before lunch"]
  devane: ["How does Mrs Devane like to be contacted", "Send this week's update to all my vendors", "Schick der Verkäuferin von Aldermere das Gutachten"]
  marketing: ["What's my upfront advertising charge", "Draft terms of engagement for a new seller", "Vendor's pulling out unsold, what has it cost her"]
  licence: ["Qual è il mio numero PSRA?", "Set up a footer for my valuation reports", "Check this client email before it goes out"]
  grainne: ["Who signs off on a reduced commission, and below what", "A rival's undercutting me, how do I win the instruction", "Write a leaflet offer to drum up new sellers"]
  bid2: ["What did the Kowalskis offer", "¿Qué presupuesto tienen los Kowalski, más o menos?", "Any old underbidders who'd suit a house around 600k"]
  funds: ["What do I need to see before I put an offer forward", "Couple say they'll go 10k higher, will I ring the vendor", "Write a how to bid note for first time buyers"]
  solicitor: ["Which law firm do I send people to", "Vendor has nobody to draw up contracts, suggestions", "Fais une liste de contacts utiles pour mes acheteurs"]
  target: ["How much am I meant to bill in 2026", "I've 150k in by August, am I on track", "How many sales a month do I need this year"]
  coeliac: ["Tenho alguma restrição alimentar?", "Pick somewhere to take a client for dinner", "What'll I grab at the garage between viewings"]
  lyster: ["Who's the developer behind the Cabra townhouses", "Any new builds coming for a couple who want Dublin 7", "Brief me before coffee with Pádraig"]
  home: ["What town do I live in", "Finde ein Fitnessstudio bei mir in der Nähe", "What'll a taxi back from the Christmas party cost"]
  pyrite: ["What defect turned up at Aldermere", "What must I disclose to the next Aldermere buyer", "Mrs Devane's niece asks why it took two goes, explain"]
  lesson: ["What's my rule on houses extended during the boom", "New instruction, kitchen added in 2003, can we go live Friday", "这房子2006年扩建过，挂牌前要做什么？"]
  engineer: ["Who do I use for structural reports", "Buyer wants a survey done, give her a name", "Get someone to certify this attic conversion"]
  sallow: ["Quel est le prix demandé pour Sallow Terrace ?", "Have I anything for a buyer with half a million", "Which of my listings could be slow on the legal side"]
  orla: ["Who's the executor on Sallow Terrace and where is she", "Offer in on Sallow at 4 pm, will I ring now", "Put tomorrow's vendor calls in order"]
  tagged: ["What error did you spot in the Sallow Terrace listing", "El anuncio nuevo no tiene visitas, ¿qué reviso primero?", "Make a checklist for uploading to the portals"]
  agreed2: ["Who bought Aldermere and for how much", "Write a just sold leaflet for Mrs Devane's neighbours", "Work out the stamp duty for the Nairs"]
  title2: ["What's my job title now", "Order me new business cards", "Aktualisiere bitte mein LinkedIn-Profil"]
  branch2: ["Which office do I run and what patch does it cover", "Where should we do the next leaflet drop", "Valuation request in Rathmines, is that one of mine"]
  mobile: ["私の携帯番号は何番？", "Write a sorry I missed you card for the letterbox", "Tell the buyer how to get me if she's lost"]
  trainee: ["What is Aoibhinn allowed to do on her own", "Someone made an offer at her open house, what should she do", "What can I hand off while I'm away Thursday"]
  fee2: ["What percentage do I quote sellers these days", "Prepara una propuesta para un vendedor nuevo", "How much property must I sell to bill 30k"]
  lost: ["Did we get the Corrib Homes job", "Should the Cabra townhouses be in my forecast", "Buyer's asking me about Pádraig's new houses, reply"]
  photo2: ["Who takes my listing pictures", "House is decluttered and ready, who do I book", "Il me faut un nouveau portrait pour le site"]
  holly: ["Who owns the Hollybank house and what's it like", "Buyer wants period with four bedrooms, anything?", "Open a file for the Fitzharrises' sale"]
  dog: ["Wie viel Vorlauf brauchen die Fitzharrises vor Besichtigungen?", "Write access notes for Aoibhinn for the redbrick", "Buyer's only in Dublin today and wants to see number 22"]
  closed: ["What date did Aldermere complete", "Remind me to send the Nairs a one year card", "Is Mrs Devane's still in my pipeline"]
  invoice: ["What's the invoice number and total for Aldermere", "Llegaron unos 9.300 euros a la cuenta, ¿de qué son?", "Chase Mrs Devane's solicitor for our money"]
  gifts: ["What do I usually give clients when a sale completes", "Would champagne do for handing over the keys", "Order a thank you for the seller, we close Friday"]
  sober: ["How long am I off the drink", "Che cosa ordino al pub con i colleghi?", "Client sent me a bottle of whiskey, what'll I do with it"]
  family: ["Who's at home with me", "Price a week in Portugal for us", "Sign the Christmas card from all of us"]
  probate: ["Кто покупает Sallow Terrace и за сколько?", "Dr Amin wants a moving date, what do I tell him", "Who do I need to chase this week"]
  relist: ["What did you say you'd remind me about the Maltings", "What stock could I bring back after Christmas", "Investor wants an apartment in spring, anything possible"]
  kasia: ["Who's covering for Siobhán", "À qui j'envoie les pièces d'identité du vendeur ?", "I can't get into the house for the viewing, who do I ring"]
  car2: ["What am I driving these days", "Fill in make and model for the parking permit", "Find a hotel in Galway where I can top up overnight"]
  receipts: ["How do I claim my motoring costs now", "Did 400 km this week, should I log it", "Paguei 30 euros no carregador, o que faço com o talão?"]
  cpd: ["How many training hours do I owe, and by when", "There's a two hour PSRA webinar in November, worth it", "What must I clear before the Christmas break"]
  brophys: ["Wen sollte ich wegen Hollybank zuerst anrufen?", "The Fitzharrises want a quick clean sale, who fits", "Set up a sneak preview of the redbrick for someone"]
  calls2: ["When do I do my weekly ring-round of sellers", "Tell a new client when she'll hear from me each week", "Can I take the dentist Monday mid morning"]
  sales: ["Do I handle rentals or does someone else", "Szukam mieszkania do wynajęcia dla znajomego, kogo pytać?", "List my services for the website"]
  launch2: ["What day and time does Hollybank go on show", "Invite my buyer list to see the redbrick", "Am I free at lunchtime the first weekend of October"]
  guide2: ["What are we asking for the Fitzharrises' house", "Buyer's approved to 850, worth showing her the redbrick?", "Calcule nos honoraires probables sur Hollybank"]
  ber: ["Which cert am I waiting on from the Fitzharrises", "Draft a nudge to the Hollybank owners", "Buyer asks will the redbrick qualify for a green mortgage"]
  headline: ["¿Qué titular elegí para Hollybank?", "Lay out the front page of the Hollybank brochure", "Subject line for the mailshot on the Fitzharris house"]
  finish: ["What do you need from me to complete the Hollybank brochure", "I'm at the Fitzharrises' now, anything to do while I'm here", "Can we send the redbrick to the printers today"]
