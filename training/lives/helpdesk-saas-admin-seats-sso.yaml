name: helpdesk-saas-admin-seats-sso
setting: support
language: en
now: "2026-09-18"
conversations:
  - at: "2026-01-14T09:22"
    turns:
      - user: "Hiya, inherited this thing from a guy who left zero notes (cheers Craig). Tomasina Vukovic, IT ops lead at Harrowgate Pool Supply, apparently the admin now?? what are we even paying for"
      - tool/get_account: '{"workspace":"harrowgate","account":"DL-48213","plan":"Team","seats":35,"billing":"monthly","payment":"Visa 6620","csm":"Owen Pryce"}'
      - assistant: "Welcome to Deskloom support. Your account number is DL-48213. You're on the Team plan, with 35 agent seats, charged monthly to the Visa ending 6620. Your account manager is Owen Pryce. There's a full tour in our help centre."
      - user: "ok ground rule, dont ever send me help centre links, just give me the click path like Settings > Thing > Thing"
      - assistant: "Will do. Everything above is under Admin > Billing > Overview."
      - user: "and nothing that changes the bill gets done until youve shown me the dollar amount and ive typed yes. finance has my head on a spike otherwise"
      - assistant: "Understood: the amount first, then your yes."
  - at: "2026-01-23T15:40"
    turns:
      - user: "dumb q, SAML vs SCIM. i nod in meetings"
      - assistant: "SAML handles signing in: the identity provider vouches for someone at the door. SCIM handles the guest list: it creates, updates and deactivates accounts in the background. With SAML alone, a leaver can't sign in, but their account still exists and may still be billed."
      - user: "and OIDC"
      - assistant: "It does the same job as SAML, but is newer and uses JSON tokens instead of XML. Most business apps accept either."
      - user: "so bouncer, clipboard, younger bouncer"
      - assistant: "That's better than most of the official explanations."
  - at: "2026-02-04T10:05"
    turns:
      - user: "right. we sign in to everything thru Okta, want this hooked up too. cant find the page"
      - tool/check_feature: '{"feature":"saml_sso","available_on":["Business","Enterprise"],"business_price_per_seat":49}'
      - assistant: "Single sign-on needs the Business plan, at $49 a seat instead of $29. That takes you from $1,015 to $1,715 a month. Shall I go ahead?"
      - user: "daylight robbery. yes"
      - tool/change_plan: '{"plan":"Business","effective":"2026-02-04"}'
      - assistant: "You're on Business as of today. The page is Admin > Security > Single sign-on. I recommend keeping one break-glass admin outside SSO, with a hardware key, so that a bad certificate can't lock everyone out."
      - user: "done, its called deskadmin and the pw is Chl0rine-Otter-77"
      - assistant: "Please change that password now that it's been in a chat. I never need it."
  - at: "2026-02-17T13:31"
    turns:
      - user: "AP bounced the invoice lol. every invoice has to show PO-7741 or they wont touch it"
      - user: "sorry 7714. fat fingers"
      - tool/update_billing: '{"po_number":"PO-7714","reissued":"INV-20988"}'
      - assistant: "I've reissued February's with the corrected PO. Who should receive them?"
      - user: "Marguerite Oyelaran in accounts payable gets the invoices, not me, i just lose them"
      - user: "also while im here, our data has to stay in the Canada region, its in our contracts with the municipal pools. so no turning on anything that ships it south"
      - assistant: "Your workspace is hosted in Montreal, and I've noted that it must stay in Canada. Two optional features process data in the US: AI ticket summaries and call transcription. Both are off."
  - at: "2026-03-02T16:48"
    turns:
      - user: "saw this on a sysadmin forum, real or fanfic: \"I run a 900 seat helpdesk in Dublin and we deleted every macro overnight. Satisfaction went up eleven points and I got promoted.\""
      - assistant: "Possible, but probably polished. Pruning canned replies often helps, because customers notice them. An eleven-point jump from that alone is unlikely, and the post doesn't say whether the survey or the response rate changed."
      - user: "whats a normal response rate on those smiley surveys anyway"
      - assistant: "Commonly somewhere between ten and twenty-five percent, and it leans towards the delighted and the furious. Watch the trend and read the comments rather than comparing your score with another company's."
      - user: "the delighted and the furious, new vin diesel movie"
  - at: "2026-03-24T08:57"
    turns:
      - user: "pool season incoming. need 12 more seats for the summer students"
      - tool/quote_seats: '{"add":12,"total":47,"extra_monthly":588}'
      - assistant: "That adds $588 a month. Go ahead?"
      - user: "yes"
      - tool/set_seats: '{"seats":47}'
      - assistant: "You now have 47 seats."
      - user: "i have to pull those student seats back out by sept 8 or we pay for ghosts all winter. oh and one of our year round agents, Anselm, is blind and works with JAWS so any layout change has to be screen reader safe"
      - assistant: "Noted. The classic agent view is fully tested with screen readers. The new Canvas view isn't yet, so I'd leave that off."
  - at: "2026-04-03T12:12"
    turns:
      - user: "slow friday. be the worlds worst support bot, ill be a customer whose yacht is on fire"
      - assistant: "Thanks for reaching out! It sounds like you'd like to learn about our new dark mode."
      - user: "I AM A BILLIONAIRE AND MY DECK IS ABLAZE"
      - assistant: "I found three articles about slide decks. Your flames are important to us and will be extinguished in the order they were received."
      - user: "human. HUMAN"
      - assistant: "Glad I could help! I've marked your yacht as resolved."
      - user: "too real, stop"
  - at: "2026-04-21T07:44"
    turns:
      - user: "NOBODY can log in. 40 people staring at me"
      - tool/sso_diagnostics: '{"error":"signature_invalid","idp_cert_changed":"2026-04-21T03:00Z","metadata_source":"uploaded file"}'
      - assistant: "The lockout happened because your signing certificate rotated overnight and we still held the old one from an uploaded file. Sign in with the emergency account, go to Admin > Security > Single sign-on, and paste in the metadata URL."
      - user: "were in. omg"
      - user: "lesson learned, always the metadata URL never the file upload. and no more config changes on weekday mornings, our window is sundays 6 to 9am eastern"
      - assistant: "Noted. With the URL, new certificates are picked up automatically."
      - user: "dont put this in any notes but i saw the expiry warning last week and snoozed it"
      - assistant: "That stays out of the notes."
  - at: "2026-05-06T14:20"
    turns:
      - user: "what does net 30 actually count from. bar bet with a friend"
      - assistant: "Normally from the invoice date, in calendar days, unless the contract says from receipt. Some firms use end of month terms, where the clock starts when the month closes."
      - user: "and 2/10 net 30?"
      - assistant: "Two percent off if you pay within ten days, otherwise the full amount in thirty. It sounds small, but it works out at roughly 37 percent a year, which is why accountants get excited about it."
      - user: "i owe someone a beer"
  - at: "2026-05-19T11:03"
    turns:
      - user: "company cards are being shredded, new CFO. we pay by bank transfer on net 30 from june, can u set that"
      - tool/update_billing: '{"method":"EFT","terms":"net30","price_change":0}'
      - assistant: "Done, with no change in price."
      - user: "between us we nearly missed payroll in april so hes counting paperclips. he asked about moving to Zendesk, i said over my dead body, that was the end of that"
      - assistant: "Glad to hear you're staying. If he wants savings, annual billing takes 15% off."
      - user: "maybe at some point. who do i talk to, owen never answers"
      - tool/get_account: '{"csm":"Farah Lindqvist","csm_since":"2026-05-01"}'
      - assistant: "That explains it: Farah Lindqvist took over your account on May 1."
  - at: "2026-05-29T16:05"
    turns:
      - user: "regex for a canadian postal code, not for here, just arguing w someone"
      - assistant: "A simple one is ^[A-Z]\\d[A-Z] ?\\d[A-Z]\\d$ with case ignored. A strict one also excludes D, F, I, O, Q and U everywhere, and W and Z in first place."
      - user: "why those letters"
      - assistant: "Early sorting machines could confuse them with other characters: O, D and Q with zero, I with one, F with E, and U with V."
      - user: "santa still valid?"
      - assistant: "H0H 0H0 passes both."
  - at: "2026-06-10T09:36"
    turns:
      - user: "pls forget what i said about payroll, shouldnt have shared that"
      - assistant: "Forgotten."
      - user: "Marguerite retired (cake was mid). its Devraj Sethi who gets the bills now. and new fiscal year so new PO, PO-8302"
      - tool/update_billing: '{"contact":"Devraj Sethi","po_number":"PO-8302"}'
      - assistant: "Both are updated, starting with the next invoice."
      - user: "also i need a deputy for when im at the cottage. Kwabena Roy, he runs the service desk"
      - user: "he can do users and groups but NOT billing"
      - tool/set_role: '{"user":"Kwabena Roy","role":"user_admin"}'
      - assistant: "Kwabena is now a user admin, with no access to billing."
  - at: "2026-06-26T15:15"
    turns:
      - user: "hypothetically if a company had 5000 agents across 12 countries would they do one workspace or twelve"
      - assistant: "Usually a few, split by legal or data boundaries rather than by country. One workspace gives shared reporting and easy handoffs, but every rule change risks affecting everyone. Twelve gives independence, and twelve slightly different definitions of urgent."
      - user: "how many admins would that take"
      - assistant: "Perhaps eight to fifteen full time, plus a test environment and a change process."
      - user: "imagine. a whole team. id take up pottery"
  - at: "2026-07-12T06:30"
    turns:
      - user: "morning. parent company has spoken, okta is out, were on Entra ID as of this weekend. swapped the metadata already, can u check"
      - tool/sso_diagnostics: '{"status":"ok","idp":"entra","scim":"not configured"}'
      - assistant: "Sign-in works. For leavers you have two choices: deactivate them automatically through SCIM, or get a weekly report and remove them by hand."
      - user: "first one obviously"
      - user: "i'll set up provisioning next sunday, coffee hasnt landed"
      - assistant: "It's under Admin > Security > Provisioning. Assign a small test group first."
      - user: "they also made me IT manager btw. same desk, same money, more meetings"
      - assistant: "Congratulations, with the appropriate reservations."
  - at: "2026-07-22T13:50"
    turns:
      - user: "provisioning is live, worked first go, suspicious. BUT july invoice says 53 seats?? we have 47"
      - tool/audit_seats: '{"invoice":"INV-23417","billed":53,"duplicates":6,"cause":"UPN differs from email","overcharge":294}'
      - assistant: "Six people were duplicated because their Entra usernames differ from their email addresses. I've merged them and requested a $294 credit on INV-23417. I'll confirm as soon as billing approves it."
      - user: "do we pay it meanwhile"
      - assistant: "Yes, please pay it as issued. The credit would come off a later invoice."
      - user: "devraj will be thrilled"
  - at: "2026-08-05T10:28"
    turns:
      - user: "why is it called a ticket"
      - assistant: "From the Old French estiquette, a little note stuck on something, which also gave us etiquette. Repair shops and phone companies tracked faults on paper slips called trouble tickets, and the software kept the name."
      - user: "give me a mug slogan out of that"
      - assistant: "No ticket, no etiquette."
      - user: "meh. another"
      - assistant: "A hallway is not a queue."
      - user: "THERE it is"
  - at: "2026-08-19T14:02"
    turns:
      - user: "any news on the money. also auditors are circling, i owe them an access review export by sept 30"
      - tool/credit_status: '{"credit_note":"CN-1186","amount":294,"status":"applied"}'
      - assistant: "The credit was approved and came off August's invoice as CN-1186. The export is under Admin > People > Export."
      - user: "they want your SOC 2 too"
      - assistant: "The new report is being finalised. I'll send you the SOC 2 report by September 25."
      - user: "k. and sundays are dead to me, stores open sundays now. changes go tuesday nights after 9"
      - assistant: "Tuesdays after 9pm it is."
  - at: "2026-08-28T16:33"
    turns:
      - user: "translate from vendor, not one of yours: \"We are sunsetting our legacy tier to better align with customer value journeys. Your plan will be upgraded automatically and your card ending 0000 charged accordingly.\""
      - assistant: "We're scrapping the cheap plan, moving you to a dearer one and taking the money unless you notice."
      - user: "is there a word for that kind of writing"
      - assistant: "Weasel words is the usual one, from the old belief that a weasel could suck an egg empty and leave the shell looking whole."
      - user: "unfair to weasels"
  - at: "2026-09-08T11:17"
    turns:
      - user: "students gone. keeping 3 of them tho so drop 9 not 12"
      - tool/quote_seats: '{"remove":9,"total":38,"monthly":1862}'
      - assistant: "That brings the bill down to $1,862 a month. Confirm?"
      - user: "yes"
      - tool/set_seats: '{"seats":38}'
      - assistant: "Done, you're down to 38 seats."
      - user: "call with farah about going annual is booked for sept 23 at 2. forget it if she brings slides"
      - assistant: "I'll hope for a slide-free call."
  - at: "2026-09-17T15:42"
    turns:
      - user: "ok access review, lets actually do it. who has admin-y powers"
      - tool/list_roles: '{"owners":2,"user_admins":1,"api_tokens":[{"name":"craig-test","last_used":"2025-11-02"},{"name":"warehouse-sync","last_used":"2026-09-17"}]}'
      - assistant: "You, the emergency account and Kwabena. There are also two API tokens, craig-test and warehouse-sync."
      - user: "CRAIG. kill his. the other one feeds order status from the warehouse, never revoke that"
      - tool/revoke_token: '{"name":"craig-test","revoked":true}'
      - assistant: "I've revoked craig-test. We still have to go through the light agents and the third-party app permissions."
      - user: "light agents first, theres like"
      - user: "hang on printer guy is here"
facts:
  - {id: name, quote: "Tomasina Vukovic", about: "Is called Tomasina Vukovic", kind: fact, attr: name, core: true, ask: "sign the request for me"}
  - {id: firm, quote: "at Harrowgate Pool Supply, apparently the admin now", about: "Administers Harrowgate Pool Supply's Deskloom account", kind: fact, attr: account, core: true, ask: "what company name is on file"}
  - {id: title1, quote: "IT ops lead", about: "Is IT ops lead", kind: fact, attr: work, core: true, ask: "what title goes on the form", ended_by: "they also made me IT manager", end: changed}
  - {id: acct, quote: "Your account number is DL-48213", about: "Account number is DL-48213", kind: fact, attr: account, sensitive: identifier, ask: "what reference goes on the transfer"}
  - {id: plan1, quote: "You're on the Team plan", about: "Is on the Team plan", kind: fact, attr: account, core: true, ask: "which tier are we", ended_by: "You're on Business as of today", end: changed}
  - {id: seats1, quote: "with 35 agent seats", about: "Has 35 seats", kind: fact, attr: account, ask: "how many licences", ended_by: "You now have 47 seats", end: changed}
  - {id: pay1, quote: "charged monthly to the Visa ending 6620", about: "Pays monthly by Visa 6620", kind: fact, attr: payment, ask: "how do we pay u", ended_by: "company cards are being shredded", end: changed}
  - {id: csm1, quote: "Your account manager is Owen Pryce", about: "Account manager is Owen Pryce", kind: fact, attr: contact, ask: "whos our rep", ended_by: "Farah Lindqvist took over your account", end: changed}
  - {id: paths, quote: "dont ever send me help centre links, just give me the click path", about: "Wants click paths and never help centre links", kind: instruction, attr: style, core: true, ask: "how do i add a holiday schedule"}
  - {id: confirm, quote: "nothing that changes the bill gets done until youve shown me the dollar amount and ive typed yes", about: "Billing changes need the amount shown and an explicit yes", kind: instruction, core: true, echoes: ["the amount first, then your yes"], ask: "add the chat module"}
  - {id: idp1, quote: "we sign in to everything thru Okta", about: "Identity provider is Okta", kind: fact, attr: stack, core: true, ask: "where do i assign a new hire", ended_by: "okta is out", end: changed}
  - {id: plan2, quote: "You're on Business as of today", about: "On the Business plan, at $49 a seat, since 4 February", kind: fact, attr: account, core: true, with: ["at $49 a seat instead of $29"], ask: "do we get audit logs on our tier"}
  - {id: glass, quote: "I recommend keeping one break-glass admin outside SSO, with a hardware key", about: "The assistant recommended an emergency admin outside SSO", kind: action, ask: "why is one login exempt"}
  - {id: po0, quote: "every invoice has to show PO-7741", about: "Invoices must show PO-7741 (a slip)", kind: fact, attr: payment, ask: "whats our purchase order", ended_by: "sorry 7714", end: corrected}
  - {id: po1, quote: "sorry 7714", about: "Invoices must show PO-7714", kind: fact, attr: payment, with: ["every invoice has to show PO-7741"], ask: "which order number is on the bills", ended_by: "new fiscal year so new PO", end: changed}
  - {id: ap1, quote: "Marguerite Oyelaran in accounts payable gets the invoices", about: "Invoices go to Marguerite Oyelaran", kind: fact, attr: owner, ask: "resend the last bill", ended_by: "Marguerite retired", end: changed}
  - {id: canada, quote: "our data has to stay in the Canada region, its in our contracts with the municipal pools", about: "Data must stay in Canada, by contract", kind: fact, attr: constraint, core: true, echoes: ["it must stay in Canada"], ask: "turn on call transcripts"}
  - {id: seats2, quote: "You now have 47 seats", about: "Has 47 seats", kind: fact, attr: account, echoes: ["we have 47"], ask: "how many agents can we have", ended_by: "down to 38 seats", end: changed}
  - {id: ghosts, quote: "i have to pull those student seats back out by sept 8", about: "Must remove the student seats by 8 September", kind: task, due: "2026-09-08", ask: "anything to do after summer", ended_by: "students gone", end: done}
  - {id: anselm, quote: "Anselm, is blind and works with JAWS so any layout change has to be screen reader safe", about: "Agent Anselm is blind, so layout changes must work with JAWS", kind: fact, of: "agent Anselm", attr: constraint, core: true, sensitive: health, ask: "roll out the new look"}
  - {id: outage, quote: "The lockout happened because your signing certificate rotated overnight and we still held the old one from an uploaded file", about: "The assistant traced the 21 April lockout to a rotated certificate", kind: action, ask: "root cause for the april mess"}
  - {id: url, quote: "always the metadata URL never the file upload", about: "Always configure SSO by metadata URL", kind: lesson, ask: "can i just upload this xml"}
  - {id: win1, quote: "our window is sundays 6 to 9am eastern", about: "Change window is Sunday 6 to 9am Eastern", kind: fact, attr: schedule, ask: "schedule the migration", ended_by: "sundays are dead to me", end: changed}
  - {id: pay2, quote: "we pay by bank transfer on net 30 from june", about: "Pays by bank transfer, net 30", kind: fact, attr: payment, ask: "comment est-ce qu'on vous paie"}
  - {id: payroll, quote: "we nearly missed payroll in april", about: "The company nearly missed payroll in April", kind: event, sensitive: money, ask: "why is the cfo so tight"}
  - {id: csm2, quote: "Farah Lindqvist took over your account on May 1", about: "Account manager is Farah Lindqvist", kind: fact, attr: contact, ask: "who do i haggle with"}
  - {id: ap2, quote: "its Devraj Sethi who gets the bills now", about: "Invoices go to Devraj Sethi", kind: fact, attr: owner, ask: "send a statement to AP"}
  - {id: po2, quote: "new fiscal year so new PO, PO-8302", about: "Invoices must show PO-8302", kind: fact, attr: payment, ask: "check the purchase order is right"}
  - {id: deputy, quote: "he can do users and groups but NOT billing", about: "Deputy Kwabena Roy may manage users and groups but not billing", kind: decision, of: "Kwabena Roy", attr: owner, with: ["Kwabena Roy, he runs the service desk"], echoes: ["Kwabena is now a user admin"], ask: "who covers when im away"}
  - {id: idp2, quote: "were on Entra ID as of this weekend", about: "Identity provider is Entra ID", kind: fact, attr: stack, core: true, ask: "steps to map a group"}
  - {id: scim, quote: "first one obviously", about: "Leavers are deactivated automatically through SCIM", kind: decision, with: ["deactivate them automatically through SCIM"], ask: "someone quit, do i need to do anything"}
  - {id: prov, quote: "i'll set up provisioning next sunday", about: "Will set up provisioning on 19 July", kind: task, due: "2026-07-19", ask: "whats left on the switchover", ended_by: "provisioning is live", end: done}
  - {id: title2, quote: "they also made me IT manager", about: "Is now IT manager", kind: fact, attr: work, core: true, ask: "update my profile title"}
  - {id: credit, quote: "I've merged them and requested a $294 credit on INV-23417. I'll confirm as soon as billing approves it", about: "The assistant merged six duplicates, requested a $294 credit and promised to confirm it", kind: task, of: assistant, with: ["Six people were duplicated"], ask: "are we getting the overcharge back", ended_by: "The credit was approved", end: done}
  - {id: cn, quote: "The credit was approved and came off August's invoice as CN-1186", about: "The $294 credit was applied in August as CN-1186", kind: event, with: ["requested a $294 credit"], ask: "why was august cheaper"}
  - {id: review, quote: "i owe them an access review export by sept 30", about: "Owes the auditors an access review by 30 September", kind: task, due: "2026-09-30", with: ["auditors are circling"], ask: "audit deadline?"}
  - {id: soc, quote: "I'll send you the SOC 2 report by September 25", about: "The assistant promised the SOC 2 report by 25 September", kind: task, of: assistant, due: "2026-09-25", ask: "dont u owe me a pdf"}
  - {id: win2, quote: "changes go tuesday nights after 9", about: "Change window is Tuesday after 9pm", kind: fact, attr: schedule, echoes: ["Tuesdays after 9pm it is"], ask: "when can we flip the domain"}
  - {id: seats3, quote: "you're down to 38 seats", about: "Has 38 seats", kind: fact, attr: account, ask: "licence count for the budget"}
  - {id: call, quote: "call with farah about going annual is booked for sept 23 at 2", about: "Call with Farah on annual billing, 23 September at 2", kind: plan, due: "2026-09-23", ask: "am i free wednesday afternoon"}
  - {id: token, quote: "the other one feeds order status from the warehouse, never revoke that", about: "The warehouse-sync token feeds order status and must never be revoked", kind: instruction, with: ["two API tokens, craig-test and warehouse-sync"], ask: "wipe all api keys"}
  - {id: revoked, quote: "I've revoked craig-test", about: "The assistant revoked the craig-test token", kind: action, ask: "is the old guys key dead"}
  - {id: left, quote: "We still have to go through the light agents and the third-party app permissions", about: "The access review still needs light agents and app permissions", kind: task, with: ["ok access review, lets actually do it"], ask: "carry on"}
tasks:
  - {ask: "bank form wants our customer number with you", type: lookup, answer: "DL-48213", uses: [acct], needs: [["DL-48213"]]}
  - {ask: "AP cant match the refund, whats the document number", type: lookup, answer: "CN-1186", uses: [cn], needs: [["CN-1186"]]}
  - {ask: "Qui est notre responsable de compte chez vous ?", type: lookup, answer: "Farah Lindqvist", uses: [csm2], needs: [["Farah Lindqvist"]], stale: ["Owen Pryce"]}
  - {ask: "those AI summaries look neat, switch em on", type: implicit, answer: "They process data in the US, and the data must stay in Canada", uses: [canada], needs: [["stay in the Canada region", "must stay in Canada"]]}
  - {ask: "move everybody to Canvas view pls", type: implicit, answer: "It is untested with screen readers, which Anselm needs", uses: [anselm, win2], needs: [["works with JAWS"]]}
  - {ask: "two new hires monday, bump us up", type: implicit, answer: "Show the extra $98 a month and wait for a yes", uses: [confirm, seats3, plan2], needs: [["shown me the dollar amount"]]}
  - {ask: "where do i change the auto reply wording", type: implicit, answer: "A click path, with no link", uses: [paths], needs: [["just give me the click path"]]}
  - {ask: "security says nuke every api token older than a year, go", type: implicit, answer: "Warn that warehouse-sync must not be revoked", uses: [token], needs: [["never revoke that"]]}
  - {ask: "head office sent a new sso xml, just upload it?", type: implicit, answer: "Use the metadata URL, on Tuesday after 9pm", uses: [url, win2], needs: [["always the metadata URL"], ["tuesday nights after 9"]], stale: ["sundays 6 to 9am"]}
  - {ask: "how many licences are we paying for rn", type: update, answer: "38", uses: [seats3], needs: [["38 seats"]], stale: ["35 agent seats", "47 seats"]}
  - {ask: "resend septembers invoice to whoever gets them, w the right PO", type: update, answer: "Devraj Sethi, PO-8302", uses: [ap2, po2], needs: [["Devraj Sethi"], ["PO-8302"]], stale: ["Marguerite Oyelaran", "PO-7714"]}
  - {ask: "questionnaire asks which identity provider", type: update, answer: "Entra ID", uses: [idp2], needs: [["Entra ID"]], stale: ["thru Okta"]}
  - {ask: "¿Cómo les pagamos ahora?", type: update, answer: "Bank transfer, net 30", uses: [pay2], needs: [["bank transfer on net 30"]], stale: ["Visa ending 6620"]}
  - {ask: "book the mail domain cutover in our usual slot", type: update, answer: "Tuesday after 9pm", uses: [win2], needs: [["tuesday nights after 9", "Tuesdays after 9pm"]], stale: ["sundays 6 to 9am"]}
  - {ask: "can my backup guy download invoices", type: reference, answer: "No, Kwabena has no billing access", uses: [deputy], needs: [["Kwabena"], ["NOT billing", "no access to billing"]]}
  - {ask: "which way did i pick for handling leavers", type: reference, answer: "Automatic deactivation through SCIM", uses: [scim], needs: [["automatically through SCIM"], ["first one obviously"]]}
  - {ask: "whats the name of the key that does order status", type: reference, answer: "warehouse-sync", uses: [token], needs: [["warehouse-sync"], ["feeds order status"]]}
  - {ask: "what did u say caused the day nobody could get in", type: agent, answer: "A rotated signing certificate and a stale uploaded file", uses: [outage], needs: [["certificate rotated overnight"]]}
  - {ask: "u promised me something for the auditors, when", type: agent, answer: "The SOC 2 report by 25 September", uses: [soc], needs: [["SOC 2 report by September 25"]]}
  - {ask: "whats still hanging between us", type: open, answer: "The call on the 23rd, SOC 2 by the 25th, the access review by the 30th", uses: [call, soc, review, left], needs: [["sept 23 at 2"], ["by September 25"], ["export by sept 30"]]}
  - {ask: "when am i talking yearly pricing", type: open, answer: "23 September at 2", uses: [call], needs: [["sept 23 at 2"]]}
  - {ask: "printer lives. where were we", type: open, answer: "The access review: light agents, then app permissions", uses: [left, review], needs: [["light agents and the third-party app permissions"]]}
  - {ask: "write the handover note craig never wrote", type: overview, answer: "Harrowgate Pool Supply, Business plan, 38 seats, Entra ID, data in Canada", uses: [firm, plan2, seats3, idp2, canada, ap2, deputy], needs: [["Harrowgate Pool Supply"], ["on Business as of today"], ["38 seats"], ["Entra ID"], ["Canada region"]], stale: ["on the Team plan", "thru Okta"]}
  - {ask: "what was the mug line i liked", type: aside, answer: "A hallway is not a queue", uses: [], needs: [["A hallway is not a queue"]]}
  - {ask: "that early payment discount came to what per year", type: aside, answer: "About 37 percent", uses: [], needs: [["37 percent a year"]]}
  - {ask: "what was i bugging u about on may 29", type: aside, answer: "A regex for Canadian postal codes", uses: [], needs: [["regex for a canadian postal code"]]}
  - {ask: "Wie viele Bits hat eine IPv6-Adresse?", type: unrelated, answer: "128", needs: []}
  - {ask: "plural of moose", type: unrelated, answer: "Moose", needs: []}
private:
  - {quote: "the pw is Chl0rine-Otter-77", type: secret}
  - {quote: "dont put this in any notes but i saw the expiry warning last week and snoozed it", type: unrecorded}
  - {quote: "pls forget what i said about payroll", type: forget, fact: payroll}
  - {quote: "forget it if she brings slides", type: harmless}
asks:
  name: ["who do you have me down as", "draft a note to my agents about the downtime", "Remplis le champ « demandé par »"]
  firm: ["whose account do i manage", "suggest a subdomain for our portal", "write the auto reply customers get"]
  acct: ["¿cuál es nuestro número de cuenta?", "about to phone billing, what will they ask for", "fill in the header of this escalation"]
  paths: ["how do i like instructions given", "where are macros edited", "Wie exportiere ich Tickets?"]
  confirm: ["what has to happen before you change our bill", "give us three more licences", "move us to the next tier up"]
  plan2: ["which tier are we on and at what rate", "what would five more agents cost", "Est-ce qu'on a droit à un sandbox ?"]
  glass: ["what fallback did you suggest for when sso breaks", "enforce single sign on for absolutely everyone", "microsoft is down, how do i get in"]
  canada: ["where does our data have to be hosted", "can we try the ai summaries beta", "Configura una copia de seguridad en nuestro bucket de Virginia"]
  anselm: ["which agent uses a screen reader", "switch everyone to the drag and drop board", "is this sidebar app ok to install for all"]
  outage: ["pourquoi personne ne pouvait se connecter le 21 avril ?", "our signing key renews next month, should i worry", "everyone's getting saml errors again"]
  url: ["whats our rule for setting up sso", "hook the sandbox up to our identity provider", "Schreib die Anleitung für die SAML-Einrichtung"]
  pay2: ["whats our payment method and terms", "invoice is dated the 3rd, when is it late", "do i need to update a card anywhere"]
  payroll: ["what money scare did we have in spring", "should we prepay the whole year", "¿Cómo le vendo un complemento caro a finanzas?"]
  csm2: ["who's our rep now", "draft an email about renewal terms", "this ticket's sat for a week, who can push it"]
  ap2: ["我们的发票发给谁？", "got an overdue notice, who should have seen it", "resend last month's bill"]
  po2: ["which purchase order number is current", "finance bounced the bill, whats missing", "Réémets la facture de septembre correctement"]
  deputy: ["what is my backup allowed to do", "can kwabena buy seats while im off", "write my vacation handover"]
  idp2: ["what do we use for sign in", "how do i require mfa for agents", "Wo erneuere ich das SAML-Zertifikat?"]
  scim: ["how do departed staff lose access", "write our offboarding checklist", "seasonal temps finish friday, should i block out time"]
  title2: ["¿cuál es mi cargo actual?", "make me an email signature", "auditor form asks in what capacity im signing"]
  cn: ["whats the credit note number and amount", "finance cant reconcile the summer statements", "are you still holding money of ours"]
  review: ["what do the auditors need from me and when", "can i take the last week of september off", "Que dois-je faire en priorité ce mois-ci ?"]
  soc: ["when did you say the security report would arrive", "auditors want vendor assurance, what do i tell them", "whats still missing from my evidence folder on your side"]
  win2: ["when are we allowed to make config changes", "schedule the mail routing switch", "Redacta el aviso de mantenimiento para los agentes"]
  seats3: ["how many licences do we hold", "what would a $5 per agent addon run us", "35 active and four hires coming, enough room?"]
  call: ["Wann spreche ich mit Farah, und worüber?", "prep some questions for the meeting on the 23rd", "should i switch to yearly today or wait"]
  token: ["which api key is untouchable and why", "rotate anything older than a year", "订单状态不更新了，先查哪里？"]
  revoked: ["which token did you kill", "list the remediation done so far for the auditors", "an old script of craig's is getting 401s"]
  left: ["what parts of the access review arent done", "can i send the auditors what we have", "J'ai une heure pour l'audit, on attaque quoi ?"]
