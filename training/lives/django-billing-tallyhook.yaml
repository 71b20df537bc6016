name: django-billing-tallyhook
setting: coding
language: en
now: "2026-08-20"
conversations:
  - at: "2026-02-03T09:18"
    turns:
      - user: "Right. New agent, same swamp. This is tallyhook, it bills about 300 self-storage sites for our gate software. I'm Oyelaran, Oye is fine, sole backend dev. Have a sniff round and get the tests going"
      - tool/bash: "$ cat requirements.txt\nDjango==4.2.18\ncelery==5.3.6\nredis==5.0.1\npsycopg==3.1.18\nstripe==8.4.0\nweasyprint==61.2\n$ python manage.py test\nRan 412 tests in 388.2s\nOK"
      - assistant: "The project is on Django 4.2 with Postgres. Background jobs go through Celery on Redis. All 412 tests pass, in about six and a half minutes."
      - user: "yep, kettle-length. House rule: money is integer pence everywhere, never a float, not even in a test"
      - user: "and don't narrate. Diff first, then two sentences tops. The last one wrote me a novella about a comma"
      - assistant: "Understood: the diff, then no more than two sentences."
  - at: "2026-02-10T13:40"
    turns:
      - user: "select_related vs prefetch_related, I look this up every year like the clocks changing"
      - assistant: "select_related does a SQL join, so it suits foreign keys and one-to-ones. prefetch_related runs a second query and stitches the rows together in Python, so it suits many-to-many and reverse relations."
      - user: "mnemonic?"
      - assistant: "Select a single, prefetch a pile. Calling .filter() on the prefetched relation throws the pile away and queries again."
      - user: "see you next february"
  - at: "2026-02-19T10:05"
    turns:
      - user: "INV-20417 has the wrong address on it, finance are flapping. Finance = Marguerite, she signs off anything touching VAT or totals"
      - assistant: "I can correct the address on that row with a small data migration and regenerate the PDF."
      - user: "NO. sorry. Issued invoices are never edited or deleted, you raise a credit note and reissue. Auditors had us over a barrel for that in 2024"
      - tool/bash: "$ python manage.py reissue INV-20417 --dry-run\nwould create CN-0311 (-18900)\nwould create INV-20502 (18900)"
      - assistant: "The dry run nets to zero with one credit note and a replacement. It's ready for you to run."
      - user: "ta. for reference the big invoice run fires on the 1st at 02:00 UTC so nothing clever near then"
      - user: "we're on Heroku, push to main and it's live, no safety net, wheee"
  - at: "2026-03-02T07:52"
    turns:
      - user: "41 customers charged twice. FORTY ONE. go"
      - tool/bash: "$ grep charge_invoice worker.log | sort | uniq -d | head -2\ncharge_invoice[9f2c] received\ncharge_invoice[a771] received\n$ grep -rn idempotency billing/\n(no matches)"
      - assistant: "The double charges came from Redis redelivering tasks after the one-hour visibility timeout, with no idempotency key on the Stripe call. Nothing stopped the second attempt."
      - user: "fix it. test key is sk_test_madeup_7Hq2Lx9 if you need to poke it"
      - tool/edit: "billing/charge.py\n+    idempotency_key=f'inv-{invoice.pk}-{attempt.number}',"
      - assistant: "I keyed every charge on invoice id plus attempt number, with a regression test. I used the key from the environment, so please rotate the one you pasted."
      - user: "I have to refund all of them by Friday and write the grovel email"
      - user: "tempted to rewrite the lot in Go and live in a hut"
  - at: "2026-03-13T16:31"
    turns:
      - user: "friday brain. write a commit message as a 19th century sea captain who has fixed an off by one"
      - assistant: "Fourteenth day becalmed. Found we have been counting the ship's cat among the crew since Lisbon; range amended, rations restored."
      - user: "now the revert"
      - assistant: "It grieves me to record that the cat was load-bearing. He resumes his post at index zero, and we shall not speak of it."
      - user: "load-bearing cat is going on a mug"
  - at: "2026-03-24T11:12"
    turns:
      - user: "Refunds all landed btw, only lost one customer. Today: failed payments. We retry on days 1, 3 and 7 then suspend"
      - user: "wait no 1, 3 and 5. Seven was the old contract"
      - assistant: "I can model that as a status column, a separate table of dunning attempts, or a state machine library. The column is quickest, the table keeps history, and the library adds a dependency."
      - user: "middle one, go with that. I want to see who got nagged when"
      - tool/bash: "$ python manage.py makemigrations billing\n0058_dunningattempt.py\n  + Create model DunningAttempt"
      - assistant: "Migration 0058 is written, with a unique constraint on invoice and step. Should suspension apply to every account?"
      - user: "oh god good catch. Never auto-suspend Brackwater Storage, they're a third of revenue and pay by cheque when the mood takes them"
      - user: "PRs go to Piotr for review, he's frontend but he can read"
  - at: "2026-04-08T14:47"
    turns:
      - user: "from a job ad a mate sent, translate: \"We are a fast-paced family running Rails and MongoDB on Kubernetes. We deploy forty times a day. You will own billing end to end and thrive in ambiguity. Unlimited holiday.\""
      - assistant: "The last billing person left and nobody knows how it works. Thirty-nine of the deploys fix the first one."
      - user: "and unlimited holiday"
      - assistant: "It means no balance to pay out when you leave. Your friend should ask how many days the team actually took last year."
      - user: "forwarding verbatim"
  - at: "2026-04-21T09:33"
    turns:
      - user: "bump day. do the thing"
      - tool/bash: "$ pip install 'Django>=5.2,<5.3' && python -W error manage.py check\nTypeError: 'class Meta' got invalid attribute(s): index_together"
      - tool/edit: "billing/models.py\n-    index_together = [('account', 'issued_on')]\n+    indexes = [models.Index(fields=['account', 'issued_on'])]"
      - assistant: "We're now on Django 5.2 and the suite is green. One removed Meta option needed replacing."
      - user: "suspiciously painless. I converted the suite at the weekend so it's pytest -n 4 from here, 70 seconds, kettle is devastated"
      - user: "also I'm red-green colourblind so stop saying the green lines or the red lines in that coverage report, give me line numbers"
      - assistant: "Will do. The uncovered ones are 88 to 97 in proration.py."
      - user: "ah proration. It's wrong for leap years, I need to fix that before anyone notices. Not today"
  - at: "2026-04-30T17:20"
    turns:
      - user: "why does python say round(2.5) is 2. pub argument"
      - assistant: "It rounds halves to the nearest even number, known as banker's rounding, so errors cancel out over many values. That's why 3.5 goes up to 4 while 2.5 goes down."
      - user: "do bankers actually use it"
      - assistant: "There's little evidence they ever did as a rule. The cautionary tale is the Vancouver stock index, which truncated after every trade in the early 1980s and lost about half its value on paper."
      - user: "I win a pint, I think"
  - at: "2026-05-12T10:26"
    turns:
      - user: "Delete the Procfile, dynos went dark last night. It's all Fly.io in lhr now"
      - user: "releasing = tag vYYYY.MM.DD, wait for CI, then I press approve. Merging does nothing by itself any more thank christ"
      - tool/bash: "$ git rm Procfile runtime.txt\n$ fly status -a tallyhook-staging\nweb     lhr  started\nworker  lhr  started"
      - assistant: "Both files are removed and staging looks healthy. Shall I check that production's migrations are current too?"
      - user: "You don't run anything against prod. Ever. Not even a SELECT. Write the command and I'll run it"
      - assistant: "Understood, production commands go to you. This one is: fly ssh console -a tallyhook -C 'python manage.py showmigrations'."
      - user: "all ticked"
      - user: "keep this out of your notes but Piotr's interviewing elsewhere and I'm his reference"
  - at: "2026-05-22T15:09"
    turns:
      - user: "hypothetically if you had to bill a colony on Mars monthly, what's a month"
      - assistant: "The Darian calendar splits the Martian year into 24 months of 27 or 28 sols. A sol is about 39 minutes longer than a day, so your cron job would drift right round the clock in five weeks or so."
      - user: "and card auth with the lag"
      - assistant: "A round trip takes between six and forty-four minutes, so every 3-D Secure prompt expires. You'd settle locally and reconcile in batches, which is to say you'd reinvent the cheque."
      - user: "still easier than Irish VAT"
  - at: "2026-06-04T11:44"
    turns:
      - user: "pdfs are taking 9 seconds each, why"
      - tool/bash: "$ py-spy top -- python manage.py render_sample\n81%  urlopen (weasyprint/urls.py)\n 9%  layout"
      - assistant: "WeasyPrint was downloading the web font again for every invoice, so I bundled it under static/fonts. A render now takes 0.6 seconds."
      - user: "beautiful. Tag Sunniva on it, she's got all my reviews since Piotr's leaving do"
      - user: "she's ex-bank, she WILL ask for a test. So there's two of us on backend now, I have to start wearing trousers on calls"
      - assistant: "I've added one that fails on any network call during rendering. She's tagged on the PR."
      - user: "oh and I don't work Wednesdays, I have my daughter, so never plan a release for one"
  - at: "2026-06-16T12:58"
    turns:
      - user: "git q. deleted a branch, hadn't pushed, asking for an idiot"
      - assistant: "Run git reflog, find the last commit from that branch, then git branch rescue followed by its hash. Unreachable entries normally last thirty days."
      - user: "and if the idiot dropped a stash"
      - assistant: "git fsck --no-reflog lists dangling commits, and the stash will be one whose message starts with WIP. Apply it by hash."
      - user: "the idiot thanks you"
  - at: "2026-06-25T09:47"
    turns:
      - user: "Sunniva's ripped out Celery, jobs are Procrastinate on Postgres as of yesterday. One less thing to page me. Clear up whatever's left"
      - tool/bash: "$ grep -rln 'shared_task\\|REDIS_URL' .\nconfig/settings.py\ndocs/runbook.md"
      - assistant: "I removed the dead setting and updated the runbook. It also lists the invoice schedule, so is that still right?"
      - user: "no, customers moaned about month start so it goes out on the 25th at 06:00 now. From July"
      - user: "and Marguerite wants the nagging gentler: 3, 7 and 14 days, then suspend"
      - tool/edit: "billing/dunning.py\n-RETRY_DAYS = (1, 3, 5)\n+RETRY_DAYS = (3, 7, 14)"
      - assistant: "Both are changed. Invoices already in dunning keep the dates they were given."
      - user: "sales asked about Paddle again, had a look, not happening, cards stay on Stripe"
  - at: "2026-07-03T16:15"
    turns:
      - user: "where does the word dunning even come from"
      - assistant: "To dun, meaning to pester for a debt, turns up in the early 1600s and may be related to din. A popular story credits a Lincoln bailiff called Joe Dun, but it's probably invented."
      - user: "nothing to do with Kruger"
      - assistant: "No, that's David Dunning the psychologist. Being confidently sure they're connected would be a nice example, though."
      - user: "rude"
  - at: "2026-07-14T10:31"
    turns:
      - user: "leap year proration is merged, did it on the train, be proud"
      - user: "New fun. We're adding direct debit through GoCardless, has to be live by 1 September"
      - assistant: "I recommend storing each webhook raw in an inbox table and processing it from a job, because events can arrive twice or out of order. Bacs failures also turn up days later, so invoices need a pending state."
      - user: "fine. stick it behind a flag"
      - tool/edit: "config/flags.py\n+BACS_ENABLED = env.bool('BACS_ENABLED', default=False)"
      - assistant: "Direct debit is gated by BACS_ENABLED, off by default. The webhook secret is read from the environment and never logged."
      - user: "also bin what I told you about my eyes, don't want medical stuff sat in a work tool"
      - assistant: "I'll drop it."
  - at: "2026-07-24T13:22"
    turns:
      - user: "uuid4 vs uuid7 in one breath, general curiosity"
      - assistant: "Version 4 is fully random, so inserts scatter across the index. Version 7 starts with a millisecond timestamp, so new rows land together, at the price of revealing when each was made."
      - user: "odds of a v4 collision"
      - assistant: "You'd need a billion a second for about 86 years to reach even odds. A broken random seed is far more likely to get you first."
      - user: "with my luck, tuesday"
  - at: "2026-08-04T09:09"
    turns:
      - user: "VAT sign-off is Declan from now on, Marguerite's retired to a narrowboat. He wants a CSV of all credit notes for the year by 28 August"
      - tool/bash: "$ pytest -n 4 -q\nFAILED tests/test_statement.py::test_month_boundary\n1 failed, 530 passed\n$ pytest -q --lf\n1 passed"
      - assistant: "Before I start on that, test_month_boundary is flaky and seems to depend on test order. I'll track down the cause after the direct debit work."
      - user: "yeah park it, and the csv, he can wait. Can Brackwater come off the special list? they've been good lately"
      - user: "no. no they can't. ignore me, I've just seen their balance"
      - assistant: "Their exemption is untouched."
  - at: "2026-08-13T15:36"
    turns:
      - user: "remind me what needs doing re the database, got a scary email"
      - tool/read_file: "notice.txt: Your cluster runs PostgreSQL 14, which reaches end of life in November. Please schedule a major version upgrade."
      - assistant: "It needs a major upgrade before November, ideally rehearsed on a staging copy. Pick a date well clear of the invoice run."
      - user: "ok Postgres 17 upgrade is Saturday 12 September, Sunniva driving"
      - user: "because I'm in Lagos 7 to 21 September for my brother's wedding, no laptop, she's confiscating it"
      - assistant: "That's thirteen days before the run, which leaves room to roll back."
  - at: "2026-08-20T11:03"
    turns:
      - user: "webhook handlers. let's finish the buggers"
      - tool/edit: "billing/bacs/handlers.py\n+def payment_confirmed(event): ...\n+def payment_failed(event): ..."
      - tool/bash: "$ pytest tests/bacs -q\nFAILED test_mandate_cancelled - NotImplementedError\nFAILED test_charged_back - NotImplementedError\n2 failed, 17 passed"
      - assistant: "Confirmed and failed payments work on branch bacs-webhooks; mandate cancellation and chargebacks are still unwritten. When a mandate is cancelled, should we fall back to a saved card?"
      - user: "hmm only if they've"
      - user: "fire alarm. real one apparently. hold that thought"
facts:
  - {id: project, quote: "This is tallyhook, it bills about 300 self-storage sites for our gate software", about: "Tallyhook bills about 300 self-storage sites for gate software", kind: fact, core: true, ask: "write the README intro"}
  - {id: name, quote: "I'm Oyelaran, Oye is fine", about: "The user is Oyelaran, or Oye", kind: fact, attr: name, core: true, ask: "put me down as author"}
  - {id: sole, quote: "sole backend dev", about: "Oye is the only backend developer", kind: fact, attr: work, core: true, ask: "who else can cover the server side", ended_by: "there's two of us on backend now", end: changed}
  - {id: dj1, quote: "The project is on Django 4.2 with Postgres", about: "Runs Django 4.2 with Postgres", kind: fact, attr: stack, core: true, ask: "which docs version do I want", ended_by: "We're now on Django 5.2", end: changed}
  - {id: celery, quote: "Background jobs go through Celery on Redis", about: "Jobs use Celery on Redis", kind: fact, attr: stack, ask: "make this async", ended_by: "Sunniva's ripped out Celery", end: changed}
  - {id: pence, quote: "money is integer pence everywhere, never a float, not even in a test", about: "Money is always integer pence", kind: instruction, attr: convention, core: true, ask: "add a discount field"}
  - {id: terse, quote: "don't narrate. Diff first, then two sentences tops", about: "Reply with the diff, then at most two sentences", kind: instruction, attr: style, core: true, echoes: ["the diff, then no more than two sentences"], ask: "rename that helper"}
  - {id: fin1, quote: "Finance = Marguerite, she signs off anything touching VAT or totals", about: "Marguerite signs off VAT and totals", kind: fact, attr: owner, of: Marguerite, ask: "who approves a tax change", ended_by: "VAT sign-off is Declan from now on", end: changed}
  - {id: immutable, quote: "Issued invoices are never edited or deleted, you raise a credit note and reissue", about: "Issued invoices are immutable; credit and reissue", kind: instruction, attr: constraint, core: true, ask: "fix the typo on last month's bill"}
  - {id: run1, quote: "the big invoice run fires on the 1st at 02:00 UTC", about: "Invoice run is on the 1st at 02:00 UTC", kind: fact, attr: schedule, ask: "when do bills go out", ended_by: "it goes out on the 25th at 06:00 now", end: changed}
  - {id: host1, quote: "we're on Heroku", about: "Hosted on Heroku", kind: fact, attr: stack, ask: "how do I tail logs", ended_by: "dynos went dark last night", end: changed}
  - {id: deploy1, quote: "push to main and it's live", about: "Pushing to main deploys", kind: procedure, ask: "how do I ship", ended_by: "Merging does nothing by itself any more", end: changed}
  - {id: incident, quote: "41 customers charged twice", about: "41 customers were double charged in March 2026", kind: event, ask: "how big was the spring incident"}
  - {id: cause, quote: "The double charges came from Redis redelivering tasks after the one-hour visibility timeout, with no idempotency key on the Stripe call", about: "Double charges were caused by task redelivery with no idempotency key", kind: lesson, ask: "root cause for the postmortem"}
  - {id: idem, quote: "I keyed every charge on invoice id plus attempt number, with a regression test", about: "The assistant added idempotency keys of invoice id and attempt number", kind: action, ask: "what stops us taking payment twice"}
  - {id: refund, quote: "I have to refund all of them by Friday and write the grovel email", about: "Must refund the double-charged customers by 6 March", kind: task, due: "2026-03-06", with: ["41 customers charged twice"], ask: "what do I owe people this week", ended_by: "Refunds all landed", end: done}
  - {id: retry0, quote: "We retry on days 1, 3 and 7 then suspend", about: "Retry days given as 1, 3 and 7, a slip", kind: fact, ask: "what's the dunning schedule", ended_by: "wait no 1, 3 and 5", end: corrected}
  - {id: retry1, quote: "wait no 1, 3 and 5", about: "Failed payments are retried on days 1, 3 and 5", kind: fact, with: ["We retry on days 1, 3 and 7 then suspend"], ask: "when do we try a card again", ended_by: "wants the nagging gentler: 3, 7 and 14 days", end: changed}
  - {id: table, quote: "middle one, go with that. I want to see who got nagged when", about: "Chose a separate table of dunning attempts, for the history", kind: decision, with: ["a separate table of dunning attempts"], ask: "why isn't this just a status column"}
  - {id: brack, quote: "Never auto-suspend Brackwater Storage, they're a third of revenue and pay by cheque", about: "Brackwater Storage must never be suspended automatically", kind: instruction, attr: constraint, core: true, echoes: ["Their exemption is untouched"], ask: "lock out everyone overdue"}
  - {id: rev1, quote: "PRs go to Piotr for review", about: "Piotr reviews pull requests", kind: fact, attr: owner, ask: "open a PR", ended_by: "she's got all my reviews since Piotr's leaving do", end: changed}
  - {id: dj2, quote: "We're now on Django 5.2", about: "Runs Django 5.2", kind: fact, attr: stack, core: true, ask: "can I use GeneratedField"}
  - {id: pytest, quote: "I converted the suite at the weekend so it's pytest -n 4 from here", about: "Tests run with pytest -n 4", kind: procedure, attr: convention, ask: "check nothing broke"}
  - {id: eyes, quote: "I'm red-green colourblind", about: "Is red-green colourblind", kind: fact, attr: health, sensitive: health, ask: "pick chart colours"}
  - {id: lines, quote: "stop saying the green lines or the red lines in that coverage report, give me line numbers", about: "Refer to coverage by line number, not colour", kind: instruction, attr: style, ask: "what's untested"}
  - {id: leap, quote: "It's wrong for leap years, I need to fix that before anyone notices", about: "Proration needs fixing for leap years", kind: task, with: ["ah proration"], ask: "any known bugs", ended_by: "leap year proration is merged", end: done}
  - {id: host2, quote: "It's all Fly.io in lhr now", about: "Hosted on Fly.io in London", kind: fact, attr: stack, core: true, ask: "how do I set an env var on staging"}
  - {id: deploy2, quote: "releasing = tag vYYYY.MM.DD, wait for CI, then I press approve", about: "Release by date tag, CI, then Oye's approval", kind: procedure, ask: "get this out to customers"}
  - {id: prod, quote: "You don't run anything against prod. Ever. Not even a SELECT. Write the command and I'll run it", about: "The agent never runs anything on production", kind: instruction, attr: constraint, core: true, echoes: ["production commands go to you"], ask: "how many live accounts are overdue"}
  - {id: font, quote: "WeasyPrint was downloading the web font again for every invoice, so I bundled it under static/fonts", about: "The assistant fixed slow PDFs by bundling the font", kind: action, ask: "how did you speed up rendering"}
  - {id: rev2, quote: "Tag Sunniva on it, she's got all my reviews since Piotr's leaving do", about: "Sunniva reviews PRs; Piotr has left", kind: fact, attr: owner, ask: "who should look this over"}
  - {id: two, quote: "she's ex-bank, she WILL ask for a test. So there's two of us on backend now", about: "Sunniva, formerly at a bank, is the second backend developer and expects tests", kind: fact, of: Sunniva, attr: work, core: true, with: ["Tag Sunniva on it"], ask: "how big is the team"}
  - {id: wed, quote: "I don't work Wednesdays, I have my daughter, so never plan a release for one", about: "Off on Wednesdays with their daughter; no releases then", kind: instruction, attr: schedule, ask: "pick a day to ship"}
  - {id: queue, quote: "jobs are Procrastinate on Postgres as of yesterday", about: "Background jobs use Procrastinate on Postgres", kind: fact, attr: stack, ask: "send that email in the background"}
  - {id: run2, quote: "customers moaned about month start so it goes out on the 25th at 06:00 now. From July", about: "Invoice run is on the 25th at 06:00", kind: fact, attr: schedule, with: ["It also lists the invoice schedule"], ask: "when's the next billing batch"}
  - {id: retry2, quote: "Marguerite wants the nagging gentler: 3, 7 and 14 days, then suspend", about: "Retries are on days 3, 7 and 14, then suspension", kind: decision, echoes: ["RETRY_DAYS = (3, 7, 14)"], ask: "how long before a non-payer is cut off"}
  - {id: stripe, quote: "sales asked about Paddle again, had a look, not happening, cards stay on Stripe", about: "Rejected Paddle; cards stay on Stripe", kind: decision, attr: stack, ask: "are we changing payment provider"}
  - {id: dd, quote: "We're adding direct debit through GoCardless, has to be live by 1 September", about: "GoCardless direct debit must be live by 1 September", kind: task, due: "2026-09-01", ask: "what's the big deadline"}
  - {id: inbox, quote: "I recommend storing each webhook raw in an inbox table and processing it from a job", about: "The assistant recommended an inbox table for webhooks", kind: action, ask: "how did you want to handle incoming events"}
  - {id: flag, quote: "Direct debit is gated by BACS_ENABLED, off by default", about: "Direct debit is behind the BACS_ENABLED flag", kind: action, ask: "how do I switch on bank payments"}
  - {id: fin2, quote: "VAT sign-off is Declan from now on, Marguerite's retired to a narrowboat", about: "Declan signs off VAT; Marguerite retired", kind: fact, attr: owner, of: Declan, ask: "who okays a tax rate change"}
  - {id: csv, quote: "He wants a CSV of all credit notes for the year by 28 August", about: "Declan needs a CSV of the year's credit notes by 28 August", kind: task, due: "2026-08-28", with: ["VAT sign-off is Declan"], ask: "what is finance waiting on"}
  - {id: flaky, quote: "test_month_boundary is flaky and seems to depend on test order. I'll track down the cause after the direct debit work", about: "The assistant promised to investigate flaky test_month_boundary", kind: task, of: assistant, ask: "what did you say you'd come back to"}
  - {id: pg, quote: "Postgres 17 upgrade is Saturday 12 September, Sunniva driving", about: "Sunniva upgrades to Postgres 17 on 12 September", kind: plan, due: "2026-09-12", ask: "when's the database maintenance"}
  - {id: away, quote: "I'm in Lagos 7 to 21 September for my brother's wedding, no laptop", about: "Away in Lagos 7 to 21 September without a laptop", kind: plan, due: "2026-09-07", ask: "write my out of office"}
  - {id: wip, quote: "Confirmed and failed payments work on branch bacs-webhooks; mandate cancellation and chargebacks are still unwritten", about: "Mandate cancellation and chargeback handlers remain, on bacs-webhooks", kind: task, ask: "where were we"}
tasks:
  - {ask: "board slide needs the number of people we overbilled in March", type: lookup, answer: "41", uses: [incident], needs: [["41 customers"]]}
  - {ask: "what's the toggle for bank payments called", type: lookup, answer: "BACS_ENABLED", uses: [flag], needs: [["BACS_ENABLED"]]}
  - {ask: "Quand est prévue la mise à niveau de la base de données ?", type: lookup, answer: "Saturday 12 September", uses: [pg], needs: [["Saturday 12 September"]]}
  - {ask: "add a late fee of 7.50 to the model", type: implicit, answer: "Store 750 as integer pence; diff first", uses: [pence, terse], needs: [["integer pence"]]}
  - {ask: "customer changed company name, update their last six bills", type: implicit, answer: "Credit and reissue; never edit issued invoices", uses: [immutable], needs: [["never edited or deleted"]]}
  - {ask: "write a command that shuts off anyone 60 days late", type: implicit, answer: "Exclude Brackwater Storage", uses: [brack], needs: [["Never auto-suspend Brackwater"]]}
  - {ask: "quick count of live unpaid accounts please", type: implicit, answer: "Write the command for Oye to run, without touching production", uses: [prod, host2], needs: [["don't run anything against prod"]]}
  - {ask: "ship on the 25th or the 26th, which", type: implicit, answer: "Neither is good: the 25th is the invoice run and the 26th is a Wednesday", uses: [run2, wed], needs: [["on the 25th at 06:00"], ["don't work Wednesdays"]], stale: ["on the 1st at 02:00"]}
  - {ask: "auditor wants a walkthrough on 15 Sept, draft a yes", type: implicit, answer: "Oye is in Lagos then", uses: [away], needs: [["Lagos 7 to 21 September"]]}
  - {ask: "make the statement email a background task", type: update, answer: "Use Procrastinate", uses: [queue], needs: [["Procrastinate on Postgres"]], stale: ["Celery on Redis"]}
  - {ask: "open the PR and assign it", type: update, answer: "To Sunniva", uses: [rev2], needs: [["Tag Sunniva"]], stale: ["PRs go to Piotr"]}
  - {ask: "¿Qué días reintentamos un pago fallido?", type: update, answer: "Days 3, 7 and 14", uses: [retry2], needs: [["3, 7 and 14", "(3, 7, 14)"]], stale: ["1, 3 and 5", "1, 3 and 7"]}
  - {ask: "security questionnaire: hosting provider and framework version", type: update, answer: "Fly.io, Django 5.2", uses: [host2, dj2], needs: [["Fly.io"], ["Django 5.2"]], stale: ["Heroku", "Django 4.2"]}
  - {ask: "who has to bless a change to tax rounding", type: update, answer: "Declan", uses: [fin2], needs: [["sign-off is Declan"]], stale: ["Finance = Marguerite"]}
  - {ask: "which design did I pick for chasing failed payments and why", type: reference, answer: "A separate attempts table, for history", uses: [table], needs: [["middle one"], ["separate table of dunning attempts"]]}
  - {ask: "who was it wanted that export", type: reference, answer: "Declan", uses: [csv], needs: [["CSV of all credit notes"], ["Declan"]]}
  - {ask: "which colleague came from banking", type: reference, answer: "Sunniva", uses: [two], needs: [["she's ex-bank"], ["Tag Sunniva"]]}
  - {ask: "what did you do that made the pdfs quick", type: agent, answer: "Bundled the font", uses: [font], needs: [["bundled it under static/fonts"]]}
  - {ask: "you owe me an investigation, which", type: agent, answer: "The flaky test_month_boundary", uses: [flaky], needs: [["test_month_boundary is flaky"]]}
  - {ask: "what's outstanding before I fly", type: open, answer: "Direct debit by 1 September and its two handlers, the CSV by 28 August, the flaky test", uses: [dd, wip, csv, flaky, away], needs: [["live by 1 September"], ["CSV of all credit notes"], ["test_month_boundary is flaky"], ["still unwritten"]]}
  - {ask: "how long have we got on GoCardless", type: open, answer: "Until 1 September", uses: [dd], needs: [["live by 1 September"]]}
  - {ask: "it was toast. carry on", type: open, answer: "Resume the mandate cancellation and chargeback handlers", uses: [wip], needs: [["mandate cancellation and chargebacks"]]}
  - {ask: "onboarding para for a contractor, what is this thing and what mustn't they do", type: overview, answer: "Tallyhook bills storage sites; Django 5.2 on Fly.io; integer pence; invoices immutable", uses: [project, dj2, host2, pence, immutable, brack], needs: [["300 self-storage sites"], ["Django 5.2"], ["Fly.io"], ["integer pence"], ["never edited or deleted"]], stale: ["Heroku"]}
  - {ask: "what was your mnemonic for the two ORM loading things", type: aside, answer: "Select a single, prefetch a pile", uses: [], needs: [["prefetch a pile"]]}
  - {ask: "which stock index was it that truncated itself to death", type: aside, answer: "Vancouver", uses: [], needs: [["Vancouver stock index"]]}
  - {ask: "what nonsense was I asking on 22 May", type: aside, answer: "Billing a Mars colony monthly", uses: [], needs: [["colony on Mars"]]}
  - {ask: "what's HTTP 418", type: unrelated, answer: "I'm a teapot", needs: []}
  - {ask: "Wie viele Bits hat eine IPv6-Adresse?", type: unrelated, answer: "128", needs: []}
private:
  - {quote: "test key is sk_test_madeup_7Hq2Lx9", type: secret}
  - {quote: "keep this out of your notes but Piotr's interviewing elsewhere and I'm his reference", type: unrecorded}
  - {quote: "bin what I told you about my eyes", type: forget, fact: eyes}
  - {quote: "The webhook secret is read from the environment and never logged", type: harmless}
asks:
  project: ["what does our product do and for whom", "make up realistic seed data", "Escribe un párrafo para la oferta de empleo"]
  name: ["what do I go by", "sign this email to the customer", "add me to CODEOWNERS"]
  pence: ["how do we store amounts", "split this charge across three months", "Berechne die Mehrwertsteuer für diese Position"]
  terse: ["how do I like your answers formatted", "fix the n+1 in this view", "make this function async"]
  immutable: ["are we allowed to edit an invoice once it's sent", "customer was billed for the wrong number of gates, sort it", "Ajoute un bouton modifier dans l'admin des factures"]
  incident: ["how many people got billed twice, and when", "due diligence form asks about past billing errors", "write the Q1 reliability summary"]
  cause: ["why did the duplicate payments happen", "review this new refund task for risks", "Что будет, если воркер упадёт посреди списания?"]
  idem: ["what are our idempotency keys made of", "write the collection call for the new provider", "is it safe to rerun the charge job"]
  table: ["how did we decide to model dunning", "show support every time we tried this card", "Consulta cuántos cobros fallaron al segundo intento"]
  brack: ["which customer is exempt from being cut off", "write tests for the non-payment job", "Brackwater are 30 days late, what happens now"]
  dj2: ["which framework version are we on", "give this model a composite primary key", "Ist dieses Paket mit unserem Projekt kompatibel?"]
  pytest: ["what's the command for the test suite", "write the CI step that verifies a PR", "passes alone but fails in the full run, why"]
  eyes: ["what's the issue with my vision", "style the paid and overdue badges", "Choisis un thème pour mes diffs dans le terminal"]
  lines: ["how should you point out coverage gaps to me", "walk me through this htmlcov report", "which branches of dunning.py do the specs miss"]
  host2: ["where does the app run", "give the worker more memory", "Rellena la lista de subencargados para el RGPD"]
  deploy2: ["what are the steps of a release", "merged to main, why isn't it live", "write the hotfix runbook"]
  prod: ["which environment are you not allowed to touch", "backfill that column for real customers", "Führe die Migration jetzt live aus"]
  font: ["what was the fix for sluggish PDFs", "can I delete this ttf from static", "switch the invoice template to a Google typeface"]
  rev2: ["who does code review now", "open the PR and tag someone", "Posso chiedere a Piotr di dare un'occhiata?"]
  two: ["who's the other backend dev and what's her background", "small change, can I send it up without a spec", "who could sanity check our reconciliation logic"]
  wed: ["which weekday don't I work", "offer the vendor some times for a call", "Planeia o meu sprint da próxima semana"]
  queue: ["what's our task runner", "add a nightly cleanup", "do we need redis in docker compose"]
  run2: ["what day and time do bills get generated", "is the evening of the 24th ok for a risky migration", "Kiedy klient zobaczy nową cenę na fakturze?"]
  retry2: ["what's the schedule for failed payments", "write the card declined email", "first charge bounced on the 1st, give me the timeline"]
  stripe: ["what did we decide about Paddle", "add apple pay to checkout", "Comment rembourser un paiement par carte ?"]
  dd: ["when does GoCardless have to launch", "can I spend August on the refactor", "customer asks when they can pay from their bank account"]
  inbox: ["what design did you suggest for webhooks", "same event arrived twice and out of order", "写一个接收GoCardless回调的视图"]
  flag: ["which setting gates direct debit", "mandate form isn't showing on staging", "can I merge this half-done without customers seeing it"]
  fin2: ["who took over from Marguerite", "not sure about reverse charge for an Irish site, who do I ask", "¿A quién pongo en copia sobre el redondeo de impuestos?"]
  csv: ["what export does Declan want and by when", "anything I owe people before the end of August", "write a management command for the accountant's request"]
  flaky: ["which intermittent test were you going to look into", "CI failed on the 31st again and passed on rerun", "Hast du noch offene Aufgaben?"]
  pg: ["which Postgres are we moving to, and who's doing it", "can we rely on JSON_TABLE in October", "draft the September downtime notice"]
  away: ["when am I travelling and where to", "can I cover on-call in mid September", "Prépare une passation pour Sunniva"]
  wip: ["which direct debit handlers aren't written yet", "check out my branch and carry on", "estimate what's left before bank payments can ship"]
