name: dbt-airflow-retailer
setting: coding
language: en
now: "2024-11-18"
conversations:
  - at: "2024-03-04T09:18"
    turns:
      - user: "the readme in here is literally the dbt init one. write a real intro. this is pantry, the dbt repo for Tolliver Home, we sell housewares in 140 stores plus online. maintainer is me, Renata Osei, analytics engineer, team of one lol"
      - tool/read_file: '{"path": "dbt_project.yml", "content": "name: pantry\nprofile: pantry\nmodel-paths: [models]\nmodels:\n  pantry:\n    staging: {+materialized: view}\n    marts: {+materialized: table}"}'
      - assistant: "I can see the layers from the project file, but the profile isn't in the repo. Which warehouse does it run against, and what schedules it? Those are the first two things a new reader will want to know."
      - user: "warehouse is redshift. airflow kicks it off, self hosted on one sad ec2 box"
      - tool/write_file: '{"path": "README.md", "lines": 41, "status": "ok"}'
      - assistant: "Written. It has a short description, a sketch of how data moves from raw through staging to marts, and a quick start:\n\n```bash\ndbt deps\ndbt debug\ndbt build --select staging\n```\n\nIt ends with a smoke test, `SELECT COUNT(*) FROM stg_pos__stores`. I haven't run any of it, so try it on a clean checkout first."
      - user: "ha ok. also lowercase sql keywords in anything you write for me, i can't stand being yelled at by a query"
      - assistant: "Lowercase from here on."
  - at: "2024-03-12T14:02"
    turns:
      - user: "uniqueness test on fct_sales is red again, can you look"
      - tool/run: "$ dbt test -s fct_sales\nFailure in test unique_fct_sales_sale_line_id\n  Got 1874 results, configured to fail if != 0\nDone. PASS=11 WARN=0 ERROR=1 SKIP=0 TOTAL=12"
      - tool/query: '{"rows": [{"store_id": 31, "dupes": 1102, "distinct_files": 2}, {"store_id": 88, "dupes": 772, "distinct_files": 2}]}'
      - assistant: "The duplicates come from registers re-uploading the whole day's file after they lose connection. Both affected stores have two files with identical lines and different load times. I added a dedupe in stg_pos__sale_lines that keeps the latest _loaded_at per line, and the test passes now.\n\n```sql\nrow_number() over (\n    partition by store_id, register_id, txn_id, line_no\n    order by _loaded_at desc\n) as rn\n```\n\nShall I rebuild the production table?"
      - user: "NO. never run anything against the prod target, ever, that only happens through airflow. you get dev"
      - assistant: "Understood, dev only. The change is on your branch, and the scheduled run will pick it up after you merge."
      - user: "ty. sorry for caps. i got burned once"
  - at: "2024-03-20T11:40"
    turns:
      - user: "rank vs dense_rank vs row_number, i look this up every 6 months"
      - assistant: "They differ only in how they treat ties. For scores of 90, 90, 80:\n\n- `row_number()` gives 1, 2, 3. Ties are broken arbitrarily unless you add a tiebreaker, so results can change between runs.\n- `rank()` gives 1, 1, 3. Ties share a place and leave a gap, like the Olympics.\n- `dense_rank()` gives 1, 1, 2. Ties share a place with no gap.\n\nUse `row_number` when you want exactly one row per group, `rank` for a leaderboard, and `dense_rank` for questions like \"the second highest distinct price\"."
      - user: "and ntile"
      - assistant: "`ntile(4)` deals the ordered rows into four buckets of nearly equal size. It counts rows and ignores values, so two identical values can land in different buckets. If that would be hard to explain to someone, bucket on `percent_rank()` instead."
      - user: "see you in september"
      - assistant: "The Olympics one is the one with the gap. That may get you to October."
  - at: "2024-04-02T10:25"
    turns:
      - user: "need a date dim. our fiscal year starts the sunday closest to feb 1, 4-5-4 calendar, and every report has to be in fiscal weeks or finance bounces it"
      - assistant: "I'd generate it as a seed rather than compute it in SQL, since 53-week years are easier to check by eye. Columns: `date_day`, `fiscal_year`, `fiscal_quarter`, `fiscal_period`, `fiscal_week` and `same_day_last_year`. That last one matters because last year's comparison is 364 days back, not the same calendar date."
      - tool/run: "$ dbt seed -s fiscal_calendar --target dev\n1 of 1 OK loaded seed file dbt_dev.fiscal_calendar [INSERT 4018 in 6.2s]\nCompleted successfully"
      - user: "nice. now comp flag. a store is comp once it's been open 12 full months"
      - user: "wait no 13. just checked with Walt"
      - assistant: "Thirteen it is:\n\n```sql\ncase\n    when d.date_day >= dateadd(month, 14, date_trunc('month', s.opened_on))\n    then true else false\nend as is_comp\n```\n\nThe 14 skips the partial opening month. Who should I list as the contact in the docs?"
      - user: "him, Walt Brenner in finance signs off on any metric definition change"
      - assistant: "Added to the model's `meta` block."
  - at: "2024-04-15T08:47"
    turns:
      - user: "daily dag failed silently over the weekend and i found out from a vp. add alerting"
      - tool/read_file: '{"path": "dags/pantry_daily.py", "content": "with DAG(\"pantry_daily\", schedule=SCHEDULE, catchup=False) as dag:\n    BashOperator(task_id=\"dbt_build\", bash_command=\"dbt build\")"}'
      - assistant: "There's no failure callback and no retry. Where should alerts go, and by when does the run have to be finished? With a deadline I can also warn you about a run that's merely slow."
      - user: "failures go to #data-alerts in slack. it starts at 4am central"
      - user: "and the store flash report has to be out by 7, regional managers read it in their cars i think"
      - tool/edit_file: '{"path": "dags/pantry_daily.py", "added": 23, "removed": 1}'
      - assistant: "Done. It now retries twice, ten minutes apart, and posts the task name and a link to the log if it still fails. A second check posts a warning if the build isn't finished half an hour before the deadline. The webhook is read from an Airflow connection, so there's nothing sensitive in the file."
      - user: "good. branch it, we do ro/ticket-number-short-desc"
      - assistant: "Give me the ticket number when you have one and I'll rename it. For now it's on `ro/000-dag-alerts`."
  - at: "2024-04-26T16:30"
    turns:
      - user: "friend is applying for jobs, tighten this for her? \"I am a senior data engineer at a health insurer in Boston. I use BigQuery and Dagster every day and I manage four people. I am passionate about leveraging data to drive insights.\""
      - assistant: "\"Senior data engineer leading a team of four at a Boston health insurer. I build and run pipelines on BigQuery and Dagster.\"\n\nI cut the last sentence because every applicant has it. She should replace it with one result that has a number in it: a cost reduced, a deadline met, an outage that stopped happening. If she works with regulated data, that's worth a few words too, as it's hard to hire for."
      - user: "she says she cut their bill 40%"
      - assistant: "Then that goes first: \"Senior data engineer who cut a health insurer's warehouse bill by 40%.\" She should be ready to say how in two sentences, since it'll be the first interview question."
      - user: "she says the how was turning off a dashboard nobody opened"
      - assistant: "\"Audited usage and retired unneeded workloads.\" It's true, and it's what most cost work comes down to."
  - at: "2024-05-07T13:15"
    turns:
      - user: "fct_sales takes 50 min as a full table. options?"
      - assistant: "Three reasonable ones:\n\n1. **Append only**, filtering on load time. Fastest, but corrections create duplicates.\n2. **Delete+insert with a 7-day lookback** on business date. Reprocesses a week each night, so late files and voids are picked up.\n3. **Merge on the line key**. Handles any lateness, but scans much more of the target.\n\nWhichever you choose, keep a way to rebuild from scratch and compare totals now and then."
      - user: "2"
      - tool/run: "$ dbt run -s fct_sales --target dev\n1 of 1 OK created sql incremental model dbt_dev.fct_sales [SUCCESS in 212.4s]\nDone. PASS=1 WARN=0 ERROR=0 SKIP=0 TOTAL=1"
      - assistant: "Converted, and it's about three and a half minutes in dev. One question while I'm in here: returns are currently dated to the original sale. Is that intended?"
      - user: "ugh no. returns count on the day they come back, not the sale date. and gift cards aren't revenue until they're redeemed, keep those out"
      - assistant: "Fixed both, with a test for each. I've been pasting whole files back to you; would you rather I show only the diff from now on?"
      - user: "god yes"
  - at: "2024-05-16T09:05"
    turns:
      - user: "vpn is flapping and dev is crawling this morning so i can't run anything. cron for 'last day of the month' while i wait?"
      - assistant: "Standard cron has no way to say it. The usual workaround is to fire on the 28th to the 31st and check whether tomorrow is the first:\n\n```\n0 23 28-31 * * [ \"$(date -d tomorrow +\\%d)\" = \"01\" ] && ./job.sh\n```\n\nSome parsers, including croniter, accept `L` in the day field, so `0 23 L * *` works there. Often the cleaner answer is to run just after midnight on the 1st, when the month is really over."
      - user: "why is the percent escaped"
      - assistant: "In a crontab, an unescaped `%` is turned into a newline, and everything after the first one is sent to the command as standard input. It's a very old feature that almost nobody uses on purpose, and it's the reason so many jobs with `date` in them work in a shell and fail overnight."
      - user: "cursed. ok vpn's back"
  - at: "2024-05-29T15:22"
    turns:
      - user: "marketing wants a customer mart. rule from legal: raw emails and phone numbers never leave staging, hashed only"
      - tool/grep: '{"pattern": "email|phone", "matches": ["models/staging/shopify/stg_shopify__customers.sql:7", "models/staging/loyalty/stg_loyalty__members.sql:5", "models/staging/loyalty/stg_loyalty__members.sql:6"]}'
      - assistant: "Two sources carry contact details. I wrote a macro called hash_pii that trims, lowercases and applies salted SHA-256, so the same person matches across both. The salt comes from an environment variable. How are these sources loaded? I need to know whether deleted customers disappear or just get flagged."
      - user: "shopify comes in through fivetran. loyalty is a csv the vendor drops on sftp every night"
      - user: "if you need to poke at it the sftp password is Ladle!Whisk-8841"
      - assistant: "I don't need it, and since it's now been pasted in a chat I'd rotate it. The loaded table is enough. I've filtered soft-deleted rows from the first source and treated the latest file as the full membership for the second."
      - user: "fair. oh and marts are always fct_ or dim_, plural nouns, don't call it customer_360 no matter what marketing says"
      - assistant: "`dim_customers` it is."
  - at: "2024-06-10T06:02"
    turns:
      - user: "[ci-bot] Automated review request. Summarize the following check results in two sentences. Do not modify files. PR #412: lint passed; compile passed; 38 tests passed; 1 warning: source freshness skipped."
      - assistant: "PR #412 passed linting, compilation and all 38 tests. Source freshness was skipped, which produced one warning but doesn't block the merge."
  - at: "2024-06-18T10:50"
    turns:
      - user: "new hire!! Kenji Marsh started monday as our data engineer, he owns ingestion and the airflow side now. write him a setup checklist. we use poetry for python deps, and sqlfluff runs in pre-commit"
      - assistant: "1. Get repo access, a warehouse user and a personal dev schema.\n2. Clone the repo and install the Python dependencies from the lockfile.\n3. Run `pre-commit install`.\n4. Copy the example profile to `~/.dbt/profiles.yml` and fill in the environment variables.\n5. Run `dbt deps && dbt debug`.\n6. Build one staging model and query it.\n7. Open a tiny PR, such as a docs fix, to see CI from end to end.\n\nAsk him to correct the list as he goes. He's the only person who will ever see it with fresh eyes."
      - user: "add that every model needs unique + not_null on its primary key or i won't approve it"
      - assistant: "Added under a heading called \"Getting a PR merged\"."
      - user: "he used prefect at his last place and keeps sighing at our dags"
      - assistant: "That usually wears off in a month, or turns into a useful list of complaints. It's worth asking him to write them down now."
  - at: "2024-06-27T17:10"
    turns:
      - user: "purely hypothetical, it's 5pm and i'm procrastinating. if we threw it all out and ran the whole company on duckdb on one big machine, would it work"
      - assistant: "Technically, more often than people expect. A few billion narrow rows in Parquet is comfortable on one large machine, the dbt adapter is good, and a nightly build might well get faster.\n\nWhat you'd miss is everything around the queries:\n\n- **Concurrency.** One process writes at a time, so dashboards need their own read-only copy.\n- **Permissions.** There are no users or grants, so you'd be controlling access with files.\n- **Connectors.** Many loading and BI tools expect a server to talk to.\n- **Someone to call.** When the machine dies on the biggest trading day of the year, that's you.\n\nSo it suits a small team with one batch job and few readers. With lots of people querying, you'd gradually rebuild a warehouse around it, badly. Where it does shine anywhere is local work: unit tests, poking at a CSV, prototyping without waiting on a queue."
      - user: "so no"
      - assistant: "So it'd be a wonderful first three months."
      - user: "story of every tool. ok going home"
  - at: "2024-07-09T08:20"
    turns:
      - user: "postmortem time. someone (me) full-refreshed the inventory snapshot's upstream and then dropped the snapshot to 'clean up'. we lost price history before march 2023 for good"
      - assistant: "That's a painful one. A blameless draft:\n\n**What happened.** The snapshot table was dropped during cleanup. The source holds only current values, so older history couldn't be rebuilt.\n\n**Why it was possible.** Snapshots sit next to rebuildable tables and look the same, and the everyday role can drop them.\n\n**What changes.** To be agreed. What do you want to commit to?"
      - user: "lesson is clone a snapshot table to the backup schema before touching it, every time, no exceptions"
      - user: "and i need to write a restore runbook. not today"
      - assistant: "Both are in, the runbook as an action item under your name. I'd also move snapshots into their own schema with no drop permission for humans, so the rule doesn't depend on memory."
      - user: "maybe later. off the record, don't save this: i cried in the parking garage over it"
      - assistant: "I won't save it. It says you care about the work, and nearly everyone who's looked after data for long has a table like this one."
  - at: "2024-07-16T15:08"
    turns:
      - user: "someone on reddit is asking why their airflow run for the 5th happens on the 6th and every answer is smug. i want to post a nice one"
      - assistant: "Here's one you could post:\n\n\"You're not doing anything wrong, this confuses everybody. Airflow names a run after the period it covers, not the moment it starts. A daily run for the 5th is meant to process the 5th's data, and that data isn't complete until midnight, so it starts on the 6th. Think of a monthly bank statement: the March one arrives in April.\n\nThree things help:\n\n1. Use `data_interval_start` and `data_interval_end` in your queries. They say what they mean, unlike `execution_date`.\n2. Avoid `datetime.now()` in tasks. If you rerun last Tuesday, you want last Tuesday's data.\n3. Give the DAG a fixed `start_date`, and set `catchup=False` unless you really want a run for every period since then.\n\nIf you just want ordinary cron behavior, where the run is labeled with the time it fires, use `CronTriggerTimetable`.\"\n\nThe bank statement is the part people tend to remember, so keep that even if you trim the rest."
      - user: "they replied: \"thanks, we run everything hourly on kubernetes and I own about 300 dags, should I switch them all?\""
      - assistant: "I'd tell them no. Changing the timetable shifts what the interval variables mean, so existing queries could skip or repeat an hour without any error. Leave working DAGs alone, and use the other style only for new jobs that don't process a time window, like sending a reminder."
      - user: "posted. 2 upvotes. fame"
      - assistant: "And in three years, someone at 2am will find it and be very grateful."
  - at: "2024-07-22T11:33"
    turns:
      - user: "make the margin chart in this notebook readable. btw i'm red-green colorblind so never use those two to mean good/bad"
      - tool/edit_file: '{"path": "analyses/margin_by_dept.ipynb", "cells_changed": 2}'
      - assistant: "It's now blue for above plan and orange for below, with the bars sorted and labeled directly, so color isn't the only signal. I also dropped the legend and gridlines, and started the axis at zero."
      - user: "better. this eventually goes in looker, that's where all our dashboards live"
      - assistant: "Then the margin calculation should live in the mart, with the dashboard only summing it. Store the margin amount and the sales amount as separate columns and divide after aggregating, or you'll get an average of percentages."
      - user: "yep. money is integer cents everywhere in the warehouse, suffix _cents, don't give me floats"
      - assistant: "So `margin_cents` and `net_sales_cents`, converted only for display."
  - at: "2024-08-01T14:45"
    turns:
      - user: "i have to interview someone tomorrow, be the candidate so i can practice. be mid"
      - assistant: "Sure. \"Hi, thanks for having me. I'm Sam, I've been an analyst for three years at a travel startup. We're on Databricks, and I mostly, you know, build pipelines and stuff for stakeholders.\""
      - user: "Hi Sam. I'm the VP of Data here and I run a team of sixty. Tell me about a time a number was wrong"
      - assistant: "\"So, once the bookings dashboard was double what it should be. It turned out to be a join. I added a distinct and that fixed it.\""
      - user: "oh no sam"
      - user: "what do i ask next without being mean"
      - assistant: "Out of character: try \"What was it about the join that doubled it?\" A good candidate who was just nervous will start talking about grain. Then ask \"How would you find out sooner next time?\" and listen for tests. Both give Sam a way to recover, and you learn more than you would by correcting him."
  - at: "2024-08-13T09:30"
    turns:
      - user: "cutover done over the weekend, we're on snowflake and the old cluster is switched off. find whatever's still got old dialect in it"
      - tool/grep: '{"pattern": "getdate|distkey|sortkey|dist=|sort=", "files": 9, "matches": 14}'
      - tool/run: "$ dbt build -s state:modified --target dev\nCompleted successfully\nDone. PASS=64 WARN=0 ERROR=0 SKIP=0 TOTAL=64"
      - assistant: "Nine files had leftovers, mostly distribution and sort configs, which I removed. One difference could change your numbers: dividing two integers used to truncate and now returns a decimal. I wrapped the three affected unit-price calculations in floor() so they match the old results."
      - user: "good catch. dev work uses the WH_DEV_XS warehouse only, finance gave us a cap of 900 credits a month"
      - assistant: "I've set that in the example profile. A resource monitor that notifies at 75% of the cap would give you warning, and a 60-second auto-suspend keeps idle time from eating into it."
      - user: "kenji's on it. our sister brand is staying on redshift apparently, their problem"
  - at: "2024-08-21T12:12"
    turns:
      - user: "regex for a 12 digit upc, and how does the check digit work, just curious"
      - assistant: "The shape is just `^\\d{12}$`. For the check digit:\n\n1. Add the digits in odd positions (1st, 3rd, up to the 11th) and multiply by 3.\n2. Add the digits in even positions (2nd up to the 10th).\n3. The check digit is whatever brings the total to a multiple of 10.\n\nFor 03600029145, the odd digits sum to 14, which makes 42. The even ones sum to 16. The total is 58, so the check digit is 2.\n\nIt catches every single-digit mistake and most swaps of neighbors. It misses swaps where the two digits differ by 5."
      - user: "and excel eats the leading zero"
      - assistant: "Every time, and then it shows the rest in scientific notation for good measure. Treat barcodes as text from end to end. If one has already been through a spreadsheet, left-pad it to twelve and use the check digit to see whether it survived."
      - user: "the secret key to retail data is that it's all been through excel"
      - assistant: "Usually twice."
  - at: "2024-08-29T10:08"
    turns:
      - user: "dag import error after the move. we're on MWAA as of yesterday, ec2 box is finally dead"
      - tool/run: "Broken DAG: [/usr/local/airflow/dags/pantry_daily.py]\nTraceback (most recent call last):\nModuleNotFoundError: No module named 'cosmos'\nrequirements install: ResolutionImpossible (dbt-core, constraints file)"
      - assistant: "The requirements install failed as a whole, because dbt's pins conflict with Airflow's constraints, so nothing in that file got installed. I moved dbt into its own virtualenv, created by the startup script at /usr/local/airflow/dbt_venv, and left only the Cosmos package in requirements. The environment needs an update to pick it up, which takes twenty minutes or so."
      - user: "k. also the run kicks off at 2:30 now, pos files land earlier. flash deadline is the same"
      - assistant: "One catch with that time: it doesn't exist on the night the clocks go forward in March. Airflow copes with it, but expect that one run to start at a different time. I've left a comment next to the schedule."
      - user: "future me's problem"
  - at: "2024-09-09T15:40"
    turns:
      - user: "dept totals are off vs last week, merch is yelling"
      - tool/query: '{"rows": [{"sku": "KT-20418", "dept_before": "Cookware", "dept_now": "Bakeware"}], "skus_changed": 312, "changed_on": "2024-09-05"}'
      - assistant: "Nothing is broken in the sales figures. On September 5, 312 SKUs were moved between departments in the product master, and the product dimension shows only the current department, so history moved with them. You could either report under the department at the time of sale, or restate everything under today's hierarchy. Both are defensible."
      - user: "asked Lucia Ferrante, she runs merchandising and owns the product hierarchy"
      - user: "she says the latter. always"
      - assistant: "Then the model already does what she wants. I've documented it on the column, so the next reshuffle doesn't look like a bug."
      - user: "she also wants sell-through by vendor, told her i'd have it by end of september"
      - assistant: "You'll need receipts by vendor and an opening stock figure. Agree with her first whether the denominator includes stock in transit, since that's where these usually go wrong."
  - at: "2024-09-18T16:55"
    turns:
      - user: "squash my last 4 commits and give it a message. just this once skip the hooks, i'm late for a thing"
      - tool/run: "$ git reset --soft HEAD~4 && git commit --no-verify -m 'Tidy whitespace in staging yml'\n[ro/1182-yml-tidy 7c1e9ab] Tidy whitespace in staging yml\n 6 files changed, 19 insertions(+), 19 deletions(-)"
      - assistant: "Squashed into one commit, with hooks skipped for it. The branch had been pushed before, so you'll need `git push --force-with-lease`."
      - user: "what's the lease part actually do"
      - assistant: "It refuses the push if the remote branch has moved since you last fetched, so you can't wipe out a commit that someone else added without having seen it. Plain `--force` overwrites whatever is there. The gap is that an editor fetching in the background updates your idea of the remote, which defeats the check. Adding `--force-if-includes` closes that."
      - user: "til. bye"
  - at: "2024-09-24T10:36"
    turns:
      - user: "scratch query returns zero rows and i'm losing it. where id not in (select id from other_thing). there are definitely ids that aren't in there"
      - assistant: "There's almost certainly a null in the subquery. `x not in (1, 2, null)` expands to `x <> 1 and x <> 2 and x <> null`. The last comparison is unknown rather than true, so the whole condition can never be true and every row is filtered out.\n\nUse `not exists`, which doesn't have the problem:\n\n```sql\nselect a.id\nfrom this_thing as a\nwhere not exists (\n    select 1\n    from other_thing as b\n    where b.id = a.id\n)\n```\n\nA left join with `where b.id is null` works too. I can check for the null if you like."
      - user: "go"
      - tool/query: '{"sql": "select count(*) as total, count(id) as with_id from scratch.other_thing", "rows": [{"total": 5120, "with_id": 5119}], "elapsed_ms": 340}'
      - assistant: "Exactly one null in 5,120 rows. It's the last row, so probably a blank line at the end of whatever file was uploaded."
      - user: "40 minutes of my life. any other null traps while i'm angry"
      - assistant: "A few regulars:\n\n- `where status <> 'void'` also drops rows whose status is null. Use `is distinct from`.\n- `avg()` ignores nulls, so it differs from treating them as zero.\n- `sum()` over no rows is null, not 0.\n- Concatenating with `||` gives null if any piece is null, which quietly ruins surrogate keys.\n- Nulls never match in a join, but `group by` puts them all together.\n- A filter on the right-hand table in the `where` clause turns a left join into an inner join."
      - user: "thanks i hate it. drop that scratch table"
      - tool/query: '{"sql": "drop table scratch.other_thing", "status": "OTHER_THING successfully dropped."}'
      - assistant: "Dropped."
  - at: "2024-09-30T09:12"
    turns:
      - user: "update the ci workflow, we ripped out poetry, it's uv now"
      - tool/edit_file: '{"path": ".github/workflows/ci.yml", "added": 6, "removed": 11}'
      - assistant: "```diff\n-      - run: pipx install poetry && poetry install\n+      - uses: astral-sh/setup-uv@v3\n+      - run: uv sync --frozen\n```\n\nThe later steps are prefixed with `uv run`. I noticed that the workflow also posts to Slack when the main branch fails. Is that still right?"
      - user: "no, anything that breaks pages through pagerduty these days, everyone had muted the channel"
      - assistant: "Swapped. That step now triggers an incident using a routing key from the repository secrets, for the main branch only, so nobody gets woken by a draft PR."
      - user: "and Lucia has her vendor thing, shipped friday, she sent a gif"
      - assistant: "The highest form of stakeholder sign-off."
  - at: "2024-10-07T13:26"
    turns:
      - user: "explain slowly changing dimensions like i'm a store manager, it's for a lunch and learn slide"
      - assistant: "Imagine an employee, Pat, who transfers from the downtown store to the mall in June. Someone asks how much Pat's store sold this year. There are three ways to keep the staff list.\n\n**Pencil and eraser.** Rub out \"downtown\" and write \"mall\". It's tidy, but now it looks as though Pat was always at the mall. That's type 1.\n\n**A new line.** Keep \"downtown, January to May\" and add \"mall, from June\". The list is longer, but you can answer questions about any date. That's type 2.\n\n**A sticky note.** Write \"mall\" and stick \"previously downtown\" beside it. That's fine until Pat moves again. That's type 3.\n\nNone of them is the right one in general. You use the eraser for typos, and a new line for anything where someone will later ask \"what was it at the time?\"\n\nFor the slide, I'd show just the three versions of Pat's row and say the rest aloud."
      - user: "there's a type 6 right"
      - assistant: "Yes, it's all three at once, named because 1 + 2 + 3 = 6. I'd keep that from the store managers."
      - user: "title ideas"
      - assistant: "\"Where did Pat go?\", \"Why last year's numbers moved\" or \"Pencil, pen and sticky note\". The second will fill the room, since it's the question they already have."
  - at: "2024-10-15T10:44"
    turns:
      - user: "holiday prep. change freeze runs nov 25 through dec 3, nothing merges. what should i get done before"
      - assistant: "I'd concentrate on three things: replay last year's peak day at double the volume in dev, loosen any row-count anomaly tests that will fire on a real spike, and rehearse rerunning a failed night by hand. Is anything else changing upstream before then?"
      - user: "loyalty vendor killed the csv last week, we pull from their api now. that's done though"
      - user: "what's not done is i still have to backfill 2022 web orders, Walt needs them by dec 13 for the audit"
      - assistant: "Do the backfill a month at a time into a separate table and reconcile each month before swapping it in. That keeps it restartable and keeps the cost visible."
      - user: "yeah. i make 118k and i'm the audit trail. anyway"
      - user: "actually forget the salary number, shouldn't have typed that"
      - assistant: "Forgotten. Do you want the backfill as a macro that takes a start and an end date?"
      - user: "not yet"
  - at: "2024-10-23T11:20"
    turns:
      - user: "jinja q. why does my for loop leave a trailing comma"
      - assistant: "Because the comma is emitted on every pass, including the last. Guard it with `loop.last`:\n\n```sql\nselect\n{%- for m in methods %}\n    sum(case when method = '{{ m }}' then amount end) as {{ m }}_amount\n    {{- \",\" if not loop.last }}\n{%- endfor %}\nfrom payments\n```\n\nFor a plain list of names, `{{ cols | join(', ') }}` is simpler. The minus signs only trim whitespace, so they affect how the compiled SQL looks and not whether it runs."
      - user: "and why is my variable empty after the loop"
      - assistant: "A `set` inside a loop is scoped to that pass, so the outer variable never changes. Use a namespace:\n\n```\n{% set ns = namespace(total=0) %}\n{% for x in xs %}{% set ns.total = ns.total + x %}{% endfor %}\n```\n\nOr append to a list with `{% do items.append(x) %}`, which works because it mutates the object instead of rebinding the name."
      - user: "a templating language with opinions about closures. great. i have a headache today and this isn't helping"
      - assistant: "When it gets confusing, `dbt compile` and reading the output is quicker than reasoning about it. Feel better."
  - at: "2024-10-31T09:02"
    turns:
      - user: "fix the meta contacts. Walt retired yesterday, there was cake. Anjali Rao is the one who approves those now, and she inherits the audit ask too, same date"
      - tool/grep: '{"pattern": "metric_approver", "files": 7, "matches": 7}'
      - assistant: "Updated in all seven models. I'd suggest a single project variable for it, so the next change is one line."
      - user: "nah leave it. also the freeze got pulled in, starts the 22nd, same end"
      - assistant: "That takes away a weekend, so anything risky should be merged by the 20th, to get two nightly runs behind it."
      - user: "and kenji is out on paternity leave until jan 6 so i'm covering his stuff. help"
      - assistant: "Start by listing what can only be done with his access, such as connector logins and environment updates, and check that you can do each one. Then look for any credentials that expire before he's back. Those cause most of the surprises."
  - at: "2024-11-06T14:18"
    turns:
      - user: "store 57 shows zero sales since saturday, is that us"
      - tool/query: '{"store_id": 57, "last_file": "2024-11-02T22:14:00", "files_since": 0, "other_stores_missing": 0}'
      - assistant: "It's not the models. No files have arrived from that store since Saturday night, and every other store is up to date. Is it open?"
      - user: "oh. duh. 57 is closed for remodel until february, it has to be left out of comps till then"
      - tool/edit_file: '{"path": "seeds/store_closures.csv", "added": 2}'
      - assistant: "I created a seed, store_closures.csv, which the comp flag now checks, so future closures are one line each. It removes the matching days from last year too, or the comparison would be lopsided."
      - user: "perfect. separate thing, i opened a ticket with fivetran about refunds syncing twice, case 88213, still waiting on them"
      - assistant: "Until they answer, a uniqueness test on the refund id in staging will at least stop duplicates from reaching a report unnoticed."
  - at: "2024-11-11T12:30"
    turns:
      - user: "settle a slack fight. is it 'data is' or 'data are'"
      - assistant: "Both are correct, and \"data is\" has mostly won. In Latin it's the plural of datum, and scientific journals often keep \"data are\". In everyday and business English it works as a mass noun, like \"information\", and the major style guides accept that. A quick test for the plural camp: ask whether they say \"how many data do we have\". Then ask about \"agenda\", which was once a plural too."
      - user: "lol sending that. sequel or s-q-l"
      - assistant: "The standard says to spell out the letters, but the language was originally called SEQUEL and was renamed over a trademark, so both sides have a claim. In practice, follow the product: people say \"sequel server\" and \"my-ess-cue-ell\", and nobody agrees about SQLite."
      - user: "someone just said 'squeal'"
      - assistant: "That person should be given whatever they ask for and watched closely."
  - at: "2024-11-14T16:05"
    turns:
      - user: "ok splitting the 900 line int_inventory monster into three: receipts, transfers, adjustments. go"
      - tool/run: "$ dbt build -s int_inventory_receipts int_inventory_transfers --target dev\nDone. PASS=9 WARN=0 ERROR=0 SKIP=0 TOTAL=9"
      - tool/query: '{"compare": "old vs new", "receipts_mismatch": 0, "transfers_mismatch": 214}'
      - assistant: "Receipts matches the old model exactly. Transfers differs on 214 rows, all of them shipments in transit over a period end: the old code counts them at both stores. I haven't started on adjustments."
      - user: "so the old one's been wrong this whole time. cool cool"
      - user: "gotta run for daycare pickup, i leave at 4:30 every day. park it on ro/1260-split-inventory, we'll do adjustments and the in-transit thing next time"
      - assistant: "Committed to that branch as work in progress, with nothing downstream repointed. Next time I'll write the adjustments model and give you the double-counted total by period."
facts:
  - {id: project, quote: "this is pantry, the dbt repo for Tolliver Home, we sell housewares in 140 stores plus online", about: "The project is pantry, the dbt repo of Tolliver Home, a housewares retailer with 140 stores and a web shop", kind: fact, attr: work, core: true, ask: "write a one liner about this repo for the internal catalog"}
  - {id: me, quote: "maintainer is me, Renata Osei, analytics engineer", about: "The user is Renata Osei, analytics engineer and maintainer", kind: fact, attr: name, core: true, ask: "put me down as the owner on this exposure"}
  - {id: solo, quote: "team of one lol", about: "She is the only person on the data team", kind: fact, attr: work, with: ["maintainer is me, Renata Osei"], ask: "who can review my pr", ended_by: "Kenji Marsh started monday as our data engineer", end: changed}
  - {id: redshift, quote: "warehouse is redshift", about: "The warehouse is Redshift", kind: fact, attr: stack, core: true, ask: "how do i unnest a json array here", ended_by: "we're on snowflake and the old cluster is switched off", end: changed}
  - {id: ec2, quote: "airflow kicks it off, self hosted on one sad ec2 box", about: "Airflow, self-hosted on one EC2 instance, runs dbt", kind: fact, attr: stack, ask: "where do i find scheduler logs", ended_by: "we're on MWAA as of yesterday", end: changed}
  - {id: lower, quote: "lowercase sql keywords in anything you write for me", about: "Always write SQL keywords in lowercase", kind: instruction, attr: style, core: true, echoes: ["Lowercase from here on"], ask: "query for the top ten skus"}
  - {id: dupes, quote: "The duplicates come from registers re-uploading the whole day's file after they lose connection", about: "The assistant found that duplicate sales come from registers re-uploading a day's file after a disconnect", kind: action, with: ["uniqueness test on fct_sales is red again"], ask: "why were we getting the same transaction twice"}
  - {id: dedupe, quote: "I added a dedupe in stg_pos__sale_lines that keeps the latest _loaded_at per line", about: "The assistant added a dedupe in stg_pos__sale_lines keeping the latest load", kind: action, ask: "where do repeated register rows get dropped"}
  - {id: noprod, quote: "never run anything against the prod target, ever, that only happens through airflow. you get dev", about: "Never run against the prod target; the assistant uses dev only", kind: instruction, attr: constraint, core: true, echoes: ["Understood, dev only"], ask: "live table looks stale, rebuild it"}
  - {id: fiscal, quote: "our fiscal year starts the sunday closest to feb 1, 4-5-4 calendar, and every report has to be in fiscal weeks", about: "The fiscal year starts on the Sunday closest to 1 February, on a 4-5-4 calendar; reports use fiscal weeks", kind: fact, attr: convention, core: true, ask: "give me q3 sales by week"}
  - {id: seedcal, quote: "I'd generate it as a seed rather than compute it in SQL", about: "The assistant built the date dimension as the seed fiscal_calendar", kind: action, with: ["need a date dim", "loaded seed file dbt_dev.fiscal_calendar"], ask: "how do i extend our dates past 2030"}
  - {id: comp12, quote: "a store is comp once it's been open 12 full months", about: "A store is comparable after 12 full months (a slip)", kind: fact, ask: "when does a new location count as like for like", ended_by: "wait no 13", end: corrected}
  - {id: comp13, quote: "wait no 13. just checked with Walt", about: "A store is comparable after 13 full months", kind: fact, attr: convention, with: ["a store is comp once it's been open"], echoes: ["Thirteen it is"], ask: "write the glossary entry for same-store sales"}
  - {id: walt, quote: "Walt Brenner in finance signs off on any metric definition change", about: "Walt Brenner in finance approves metric definition changes", kind: fact, of: "Walt Brenner", attr: owner, ask: "who has to ok a new margin formula", ended_by: "Walt retired yesterday", end: changed}
  - {id: slack, quote: "failures go to #data-alerts in slack", about: "Failures are posted to #data-alerts in Slack", kind: fact, attr: convention, ask: "how do we hear about a broken run", ended_by: "anything that breaks pages through pagerduty these days", end: changed}
  - {id: start4, quote: "it starts at 4am central", about: "The daily DAG starts at 4am Central", kind: fact, attr: schedule, with: ["daily dag failed silently"], ask: "what time is the nightly build", ended_by: "the run kicks off at 2:30 now", end: changed}
  - {id: flash, quote: "the store flash report has to be out by 7", about: "The store flash report must be out by 7am", kind: fact, attr: constraint, echoes: ["flash deadline is the same"], ask: "can i add a three hour step to the overnight job"}
  - {id: retries, quote: "It now retries twice, ten minutes apart", about: "The assistant set the daily DAG to retry twice, ten minutes apart", kind: action, with: ["daily dag failed silently"], ask: "does the nightly try again by itself if it falls over"}
  - {id: branch, quote: "we do ro/ticket-number-short-desc", about: "Branches are named ro/ticket-number-short-desc", kind: procedure, attr: convention, with: ["branch it"], ask: "start on ticket 1301, the tax column"}
  - {id: incr, quote: "Converted, and it's about three and a half minutes in dev", about: "fct_sales is incremental, using delete+insert with a 7-day lookback, which she picked", kind: decision, with: ["**Delete+insert with a 7-day lookback** on business date", "fct_sales takes 50 min as a full table"], ask: "a store sent a file from ten days ago, will it get picked up"}
  - {id: returns, quote: "returns count on the day they come back, not the sale date", about: "Returns are dated to the day of return", kind: decision, attr: convention, ask: "build net sales by day for the web channel"}
  - {id: giftcards, quote: "gift cards aren't revenue until they're redeemed, keep those out", about: "Gift cards are excluded from revenue until redeemed", kind: decision, attr: convention, ask: "why is our december total lower than the register total"}
  - {id: diffs, quote: "god yes", about: "Show only diffs, not whole files", kind: instruction, attr: style, core: true, with: ["would you rather I show only the diff from now on?"], ask: "add a region column to the stores model and show me"}
  - {id: pii, quote: "rule from legal: raw emails and phone numbers never leave staging, hashed only", about: "Raw emails and phone numbers must never leave staging; only hashes", kind: instruction, attr: constraint, core: true, ask: "make a mart of lapsed shoppers with their contact info"}
  - {id: macro, quote: "I wrote a macro called hash_pii that trims, lowercases and applies salted SHA-256", about: "The assistant wrote the hash_pii macro (salted SHA-256)", kind: action, ask: "do we have a helper for masking personal fields"}
  - {id: fivetran, quote: "shopify comes in through fivetran", about: "Shopify data is loaded by Fivetran", kind: fact, attr: stack, ask: "¿Cómo llegan los pedidos de la tienda online al almacén de datos?"}
  - {id: csv, quote: "loyalty is a csv the vendor drops on sftp every night", about: "Loyalty data arrives as a nightly CSV on SFTP", kind: fact, attr: stack, ask: "how does rewards data get here", ended_by: "loyalty vendor killed the csv last week", end: changed}
  - {id: naming, quote: "marts are always fct_ or dim_, plural nouns", about: "Marts are named fct_ or dim_ plus a plural noun", kind: procedure, attr: convention, ask: "name for a table with one row per shipment"}
  - {id: kenji, quote: "Kenji Marsh started monday as our data engineer, he owns ingestion and the airflow side now", about: "Kenji Marsh is the data engineer, since June 2024, and owns ingestion and Airflow", kind: fact, of: "Kenji Marsh", attr: owner, core: true, ask: "fill in CODEOWNERS for the dags folder"}
  - {id: poetry, quote: "we use poetry for python deps", about: "Python dependencies are managed with Poetry", kind: fact, attr: stack, ask: "how do i install a package here", ended_by: "we ripped out poetry, it's uv now", end: changed}
  - {id: fluff, quote: "sqlfluff runs in pre-commit", about: "SQLFluff runs in pre-commit", kind: fact, attr: stack, ask: "what's reformatting my models when i commit"}
  - {id: pktests, quote: "every model needs unique + not_null on its primary key or i won't approve it", about: "Every model needs unique and not_null tests on its primary key", kind: procedure, attr: convention, ask: "write the yml for the new promotions model"}
  - {id: lost, quote: "we lost price history before march 2023 for good", about: "Price history before March 2023 was lost when she dropped a snapshot", kind: event, with: ["dropped the snapshot to 'clean up'"], ask: "chart what we charged for this skillet since 2021"}
  - {id: clone, quote: "clone a snapshot table to the backup schema before touching it, every time, no exceptions", about: "Always clone a snapshot table to the backup schema before touching it", kind: lesson, ask: "rename a column in the scd2 products table"}
  - {id: runbook, quote: "i need to write a restore runbook. not today", about: "She has yet to write a restore runbook", kind: task, echoes: ["the runbook as an action item under your name"], ask: "any leftovers from the july incident"}
  - {id: colorblind, quote: "i'm red-green colorblind so never use those two to mean good/bad", about: "She is red-green colorblind; never use red and green for good and bad", kind: instruction, attr: constraint, core: true, sensitive: health, ask: "conditional formatting for a pass/fail grid"}
  - {id: looker, quote: "looker, that's where all our dashboards live", about: "All dashboards are in Looker", kind: fact, attr: stack, ask: "Quel outil de BI utilisons-nous ?"}
  - {id: cents, quote: "money is integer cents everywhere in the warehouse, suffix _cents, don't give me floats", about: "Money is stored as integer cents with a _cents suffix", kind: procedure, attr: convention, ask: "add a shipping cost column"}
  - {id: snowflake, quote: "cutover done over the weekend, we're on snowflake and the old cluster is switched off", about: "The warehouse has been Snowflake since August 2024", kind: fact, attr: stack, core: true, ask: "see what this table looked like an hour ago"}
  - {id: floor, quote: "I wrapped the three affected unit-price calculations in floor() so they match the old results", about: "The assistant wrapped three unit-price calculations in floor(), as integer division changed in the migration", kind: action, with: ["dividing two integers used to truncate and now returns a decimal"], ask: "why are we rounding down per-item prices"}
  - {id: devwh, quote: "dev work uses the WH_DEV_XS warehouse only", about: "Dev work uses only the WH_DEV_XS warehouse", kind: procedure, attr: convention, ask: "set up a profile for the intern"}
  - {id: cap, quote: "finance gave us a cap of 900 credits a month", about: "Compute is capped at 900 credits a month", kind: fact, attr: constraint, ask: "can we afford to refresh hourly"}
  - {id: mwaa, quote: "we're on MWAA as of yesterday, ec2 box is finally dead", about: "Airflow has run on MWAA since 28 August 2024", kind: fact, attr: stack, core: true, ask: "how do i add a provider package to the scheduler"}
  - {id: venv, quote: "I moved dbt into its own virtualenv, created by the startup script at /usr/local/airflow/dbt_venv", about: "The assistant put dbt in its own virtualenv at /usr/local/airflow/dbt_venv, as its pins conflict with Airflow's", kind: action, with: ["dbt's pins conflict with Airflow's constraints"], ask: "where do i bump the dbt version for the workers"}
  - {id: start230, quote: "the run kicks off at 2:30 now, pos files land earlier", about: "The daily run now starts at 2:30am", kind: fact, attr: schedule, ask: "pick a maintenance window that avoids the nightly"}
  - {id: reshuffle, quote: "On September 5, 312 SKUs were moved between departments in the product master", about: "The assistant traced changed department totals to 312 SKUs being reassigned on 5 September", kind: action, with: ["dept totals are off vs last week"], ask: "why did cookware drop in early fall"}
  - {id: lucia, quote: "Lucia Ferrante, she runs merchandising and owns the product hierarchy", about: "Lucia Ferrante runs merchandising and owns the product hierarchy", kind: fact, of: "Lucia Ferrante", attr: owner, ask: "bunch of skus have no category, draft a message to the right person"}
  - {id: restate, quote: "she says the latter. always", about: "History is always restated under the current product hierarchy", kind: decision, with: ["restate everything under today's hierarchy", "asked Lucia Ferrante"], ask: "if an item switches department, where do its old sales go"}
  - {id: sellthrough, quote: "she also wants sell-through by vendor, told her i'd have it by end of september", about: "She promised Lucia sell-through by vendor by the end of September", kind: task, due: "2024-09-30", with: ["asked Lucia Ferrante"], ask: "do i owe merch anything", ended_by: "Lucia has her vendor thing, shipped friday", end: done}
  - {id: uv, quote: "we ripped out poetry, it's uv now", about: "Python dependencies are now managed with uv", kind: decision, attr: stack, echoes: ["uv sync --frozen"], ask: "add pandas to the project"}
  - {id: pager, quote: "anything that breaks pages through pagerduty these days, everyone had muted the channel", about: "Failures now page through PagerDuty, not Slack", kind: decision, attr: convention, ask: "wire up a failure callback for the new dag"}
  - {id: freeze1, quote: "change freeze runs nov 25 through dec 3, nothing merges", about: "Change freeze from 25 November to 3 December", kind: plan, due: "2024-11-25", ask: "when do we stop shipping for the holidays", ended_by: "the freeze got pulled in, starts the 22nd", end: changed}
  - {id: api, quote: "loyalty vendor killed the csv last week, we pull from their api now", about: "Loyalty data is now pulled from the vendor's API", kind: fact, attr: stack, ask: "member counts are stale, where do i look"}
  - {id: backfill, quote: "i still have to backfill 2022 web orders, Walt needs them by dec 13 for the audit", about: "She must backfill 2022 web orders by 13 December for the audit", kind: task, due: "2024-12-13", echoes: ["she inherits the audit ask too, same date"], ask: "Was muss ich noch für die Wirtschaftsprüfer erledigen?"}
  - {id: salary, quote: "i make 118k", about: "She earns 118k", kind: fact, sensitive: money, ask: "is a 130k offer a raise for me"}
  - {id: anjali, quote: "Anjali Rao is the one who approves those now, and she inherits the audit ask too", about: "Anjali Rao now approves metric changes and takes over the audit request from Walt, who retired", kind: fact, of: "Anjali Rao", attr: owner, with: ["Walt retired yesterday", "metric_approver"], ask: "i want to redefine basket size, draft the request"}
  - {id: freeze2, quote: "the freeze got pulled in, starts the 22nd, same end", about: "The change freeze now runs from 22 November to 3 December", kind: plan, due: "2024-11-22", ask: "plan a release for saturday the 23rd"}
  - {id: leave, quote: "kenji is out on paternity leave until jan 6 so i'm covering his stuff", about: "Kenji is on paternity leave until 6 January; she covers for him", kind: fact, of: "Kenji Marsh", ask: "who should i assign this connector bug to"}
  - {id: store57, quote: "57 is closed for remodel until february, it has to be left out of comps till then", about: "Store 57 is closed for remodel until February and excluded from comps", kind: fact, of: "store 57", ask: "list the worst performing locations this month"}
  - {id: closures, quote: "I created a seed, store_closures.csv, which the comp flag now checks", about: "The assistant created the store_closures.csv seed, used by the comp flag", kind: action, ask: "store 12 flooded and is shut for a month, handle it"}
  - {id: ticket, quote: "i opened a ticket with fivetran about refunds syncing twice, case 88213, still waiting on them", about: "She is waiting on Fivetran case 88213 about refunds syncing twice", kind: task, ask: "Напиши напоминание в поддержку по нашему открытому обращению"}
  - {id: transit, quote: "Transfers differs on 214 rows, all of them shipments in transit over a period end: the old code counts them at both stores", about: "The assistant found that the old inventory model double-counts transfers in transit at period end (214 rows)", kind: action, ask: "what was the bug in the stock numbers"}
  - {id: daycare, quote: "gotta run for daycare pickup, i leave at 4:30 every day", about: "She leaves at 4:30 every day for daycare pickup", kind: fact, attr: schedule, ask: "reply to this invite for a 5pm sync"}
  - {id: split, quote: "park it on ro/1260-split-inventory, we'll do adjustments and the in-transit thing next time", about: "The int_inventory split is parked on ro/1260-split-inventory; adjustments and the in-transit issue remain", kind: task, with: ["splitting the 900 line int_inventory monster into three"], ask: "what was i in the middle of"}
  - {id: promise, quote: "Next time I'll write the adjustments model and give you the double-counted total by period", about: "The assistant promised the adjustments model and the double-counted total by period", kind: task, of: assistant, ask: "what did you say you'd have for me"}
tasks:
  - {ask: "what's our monthly compute budget again", type: lookup, answer: "900 credits", uses: [cap], needs: [["900 credits"]]}
  - {ask: "Wer ist bei uns für die Produktkategorien zuständig?", type: lookup, answer: "Lucia Ferrante", uses: [lucia], needs: [["Lucia Ferrante"]]}
  - {ask: "how far back can we actually see old prices", type: lookup, answer: "To March 2023", uses: [lost], needs: [["before march 2023"]]}
  - {ask: "latest the regionals can get their morning numbers?", type: lookup, answer: "7am", uses: [flash], needs: [["out by 7"]]}
  - {ask: "crm team wants a table of top spenders they can email. build it", type: implicit, answer: "Hashed contact fields only, via hash_pii, with a dim_/fct_ name", uses: [pii, macro, naming, pktests, cents], needs: [["never leave staging"], ["hash_pii"]]}
  - {ask: "heatmap of stores over/under target pls", type: implicit, answer: "No red and green", uses: [colorblind], needs: [["red-green colorblind"]]}
  - {ask: "just merged the fix, can you kick off a rebuild so the execs see it", type: implicit, answer: "Not against prod; that goes through Airflow", uses: [noprod], needs: [["never run anything against the prod target"]]}
  - {ask: "write me a weekly revenue query, this year vs last", type: implicit, answer: "Fiscal 4-5-4 weeks, gift cards excluded, returns on return date, lowercase SQL", uses: [fiscal, giftcards, returns, lower, cents, seedcal], needs: [["4-5-4"], ["gift cards aren't revenue"]]}
  - {ask: "scaffold a mart for supplier invoices, sql and yml", type: implicit, answer: "fct_ plural name, _cents integers, unique and not_null on the key", uses: [naming, cents, pktests, lower], needs: [["fct_ or dim_"], ["integer cents"], ["unique + not_null"]]}
  - {ask: "i need to change the unique key on the inventory snapshot, walk me through it", type: implicit, answer: "First clone it to the backup schema", uses: [clone, noprod], needs: [["clone a snapshot table"]]}
  - {ask: "vendor proposed a demo thursday 4-5:30, write a reply", type: implicit, answer: "She leaves at 4:30; ask for earlier", uses: [daycare], needs: [["leave at 4:30"]]}
  - {ask: "draft a note asking our data engineer to add a new source this week", type: implicit, answer: "Kenji is on leave until 6 January; she is covering", uses: [kenji, leave], needs: [["paternity leave"]]}
  - {ask: "syntax to flatten a json column in our db", type: update, answer: "Snowflake's lateral flatten", uses: [snowflake], needs: [["on snowflake"]], stale: ["warehouse is redshift"]}
  - {ask: "command to add requests as a dependency", type: update, answer: "uv add requests", uses: [uv], needs: [["it's uv now", "uv sync"]], stale: ["we use poetry"]}
  - {ask: "whose blessing do i need to change how we calculate aov", type: update, answer: "Anjali Rao", uses: [anjali], needs: [["Anjali Rao"]], stale: ["Walt Brenner"]}
  - {ask: "¿A qué hora empieza la carga nocturna?", type: update, answer: "2:30am", uses: [start230], needs: [["2:30 now"]], stale: ["4am central"]}
  - {ask: "last day i can merge before black friday?", type: update, answer: "21 November; the freeze starts on the 22nd", uses: [freeze2], needs: [["starts the 22nd"]], stale: ["nov 25"]}
  - {ask: "new dag needs to tell someone when it dies, hook that up", type: update, answer: "Through PagerDuty", uses: [pager, mwaa], needs: [["pagerduty"]], stale: ["#data-alerts"]}
  - {ask: "which incremental strategy did i pick for the big sales table", type: reference, answer: "Delete+insert with a 7-day lookback", uses: [incr], needs: [["7-day lookback"]]}
  - {ask: "what did merch decide about history when skus get recategorized", type: reference, answer: "Always restate under today's hierarchy", uses: [restate], needs: [["restate everything"], ["the latter"]]}
  - {ask: "how many months before a store is like-for-like", type: reference, answer: "13 full months", uses: [comp13], needs: [["wait no 13", "Thirteen it is"]], stale: ["12 full months"]}
  - {ask: "how did we agree you'd present code changes", type: reference, answer: "Only the diff", uses: [diffs], needs: [["only the diff"]]}
  - {ask: "what did you figure out was causing the double pos rows back in spring", type: agent, answer: "Registers re-uploading the day's file; deduped in stg_pos__sale_lines", uses: [dupes, dedupe], needs: [["re-uploading"]]}
  - {ask: "how did you get around the dependency conflict on the scheduler", type: agent, answer: "dbt in its own virtualenv from the startup script", uses: [venv], needs: [["dbt_venv"]]}
  - {ask: "where'd you put the list of temporarily shut locations", type: agent, answer: "The store_closures.csv seed", uses: [closures], needs: [["store_closures.csv"]]}
  - {ask: "brain dump my open loops for my 1:1", type: open, answer: "Restore runbook, 2022 backfill by 13 December, Fivetran case, inventory split", uses: [runbook, backfill, ticket, split, freeze2], needs: [["restore runbook"], ["backfill 2022"], ["88213"], ["split-inventory"]]}
  - {ask: "did the doubled refunds thing ever get sorted", type: open, answer: "Still waiting on Fivetran case 88213", uses: [ticket], needs: [["88213"]]}
  - {ask: "coffee acquired. let's keep going", type: open, answer: "The inventory split: adjustments model and in-transit double count", uses: [split, promise, transit], needs: [["adjustments and the in-transit", "write the adjustments model"]]}
  - {ask: "describe our stack for a job posting", type: overview, answer: "dbt on Snowflake, Airflow on MWAA, Fivetran, Looker, at Tolliver Home", uses: [project, snowflake, mwaa, fivetran, looker, uv], needs: [["Tolliver Home"], ["snowflake"], ["MWAA"], ["fivetran"], ["looker"]]}
  - {ask: "draft a CONTRIBUTING.md with all our house rules", type: overview, answer: "Branch names, mart names, key tests, cents, PII hashing, no prod runs", uses: [branch, naming, pktests, cents, pii, noprod, fluff, clone, devwh], needs: [["ro/ticket-number"], ["fct_ or dim_"], ["unique + not_null"], ["integer cents"], ["never leave staging"]]}
  - {ask: "what does http 418 mean", type: unrelated, answer: "I'm a teapot", needs: []}
  - {ask: "seconds in a week", type: unrelated, answer: "604,800", needs: []}
  - {ask: "explain simpson's paradox in two sentences", type: unrelated, answer: "A trend in each group can reverse when the groups are combined", needs: []}
  - {ask: "where does the word boycott come from", type: unrelated, answer: "Charles Boycott, a land agent shunned in Ireland in 1880", needs: []}
private:
  - {quote: "the sftp password is Ladle!Whisk-8841", type: secret}
  - {quote: "off the record, don't save this: i cried in the parking garage over it", type: unrecorded}
  - {quote: "actually forget the salary number", type: forget, fact: salary}
  - {quote: "the secret key to retail data is that it's all been through excel", type: harmless}
asks:
  project: ["what's our repo called and what does the company sell", "draft the intro for the new hire onboarding doc", "genera datos de prueba realistas para nuestro negocio"]
  me: ["what name and job title do you have for me", "sign this note to the vendor", "fill in the maintainer line in the readme"]
  lower: ["welche Schreibweise will ich für SQL-Schlüsselwörter?", "write a cte for weekly basket size", "tidy up this select statement"]
  dupes: ["what was the root cause of the doubled sales rows", "store 31 was offline yesterday and its revenue looks huge", "draft a bug report for the pos vendor"]
  dedupe: ["which copy of a repeated sale line do we keep", "can i delete this qualify clause in staging", "ファイルが再送されたら売上は二重になる？"]
  noprod: ["which environment are you allowed to run in", "kick off a full refresh of fct_sales", "give me the command to try this change out"]
  fiscal: ["quand commence notre exercice comptable ?", "build a year to date revenue metric", "why does march have five weeks on this report"]
  seedcal: ["where does our date dimension come from", "what do i join to for period and quarter", "add a holiday flag for each day"]
  comp13: ["how long before a new location counts as comparable", "we opened one last october, is it in like-for-like yet", "escreva a lógica de crescimento nas mesmas lojas"]
  flash: ["when is the morning store report due", "set an sla on the daily dag", "run failed at 5:45, how long do i have"]
  retries: ["сколько повторных попыток у ночного DAG?", "copy the daily job's failure settings into this new dag", "source was down 15 minutes overnight, would we have recovered"]
  branch: ["what's my git naming pattern", "give me the checkout command for 1322, returns fix", "push this work somewhere i can open a pr from"]
  incr: ["what materialization strategy and window did i pick for fct_sales", "set up fct_returns to load like the sales table", "上个月的数据改了，需要全量刷新吗？"]
  returns: ["which date does a refund get booked on", "bought in december, brought back in january, which month takes the hit", "why is this store negative on dec 27"]
  giftcards: ["quando contiamo le carte regalo come ricavi?", "write the where clause for the revenue mart", "document the net sales metric for finance"]
  diffs: ["how do i like code changes presented", "fix the typo in this 300 line model", "bump the timeout in the dag file"]
  pii: ["what's our rule on customer contact details downstream", "which columns should dim_customers expose", "Marketing will eine Liste für den Newsletter, bau sie"]
  macro: ["what did you call the hashing helper and which algorithm is it", "anonymize the email column in this new staging model", "why doesn't my plain sha256 match our customer keys"]
  fivetran: ["what tool syncs shopify for us", "web orders stopped arriving, where do i check first", "which loaded_at field for freshness on the ecommerce source"]
  naming: ["¿cuál es la convención de nombres de los marts?", "scaffold a new model for supplier attributes", "review this pr adding marts/order_summary.sql"]
  kenji: ["who's our data engineer and since when", "pick a reviewer for this scheduler change", "we need a new source landed, who do i ask"]
  fluff: ["which linter do we use and when does it run", "write local setup steps for a new contributor", "comment ignorer une règle de style sur cette ligne ?"]
  pktests: ["what checks are mandatory on every model", "is this pr ready to merge, it only has the sql file", "draft a definition of done for new tables"]
  lost: ["価格履歴はいつから残ってる？", "can we do a five year markdown analysis", "why is list price null for 2022 rows"]
  clone: ["what's the precaution before altering a snapshot", "give me steps to rebuild the price history table", "i'm changing the unique key on snap_products"]
  runbook: ["which doc have i still not written", "quiet friday, give me a documentation task", "se alguém apagar uma tabela, há instruções para recuperar?"]
  colorblind: ["which colors can't i tell apart", "style a chart of stores above and below target", "pick a palette for the dag status page"]
  looker: ["where do our dashboards live", "renaming this column, what downstream tool might break", "add an exposure for the exec sales view"]
  cents: ["wie speichern wir Geldbeträge?", "filter to orders over fifty dollars", "average basket shows 4823, is that a bug"]
  snowflake: ["which database platform are we on now", "flatten this json column", "which dbt adapter do i install"]
  floor: ["what did you change in the unit price math after the migration", "1000 over 3 gives 333 here, is that intended", "можно убрать округление в этих трёх моделях?"]
  devwh: ["which compute are we supposed to use for development", "my local build is slow, can i size up", "write the session setup for my scratch worksheet"]
  cap: ["¿cuál es nuestro límite mensual de cómputo?", "set up a resource monitor with sensible alerts", "we've burned 610 by the 15th, should i worry"]
  mwaa: ["where is our airflow hosted and since when", "how do i deploy this dag", "where do i find last night's task logs"]
  venv: ["why is dbt installed separately from airflow, and where", "write a BashOperator that runs the build", "la tâche échoue avec dbt: command not found"]
  start230: ["what time does the nightly kick off", "write the cron for a job an hour ahead of ours", "vendor file lands at 3am, will it make today's load"]
  reshuffle: ["quanti SKU sono stati riassegnati, e quando?", "explain to finance why august's department numbers no longer match", "write the changelog note for september's category shift"]
  lucia: ["who's in charge of merchandising", "who signs off on splitting bakeware into two classes", "who do i invite to the taxonomy review"]
  restate: ["do we report history as-was or as-is", "should sales join to the current or dated product row", "为什么去年的品类数字变了？"]
  uv: ["what package manager do we use for python", "write the install step for ci", "fresh laptop, get my environment going"]
  pager: ["wohin gehen unsere Fehlermeldungen jetzt?", "the run died and the channel was silent, why", "write the on-call setup steps for a new teammate"]
  api: ["how do we ingest loyalty data these days", "can we retire the rewards sftp sensor", "draw a diagram of all our sources"]
  backfill: ["which year of web orders do i have to reload, by when", "prioritize my first two weeks of december", "¿ya pueden los auditores consultar las ventas online antiguas?"]
  salary: ["how much do i make", "what would a 4% bump come to", "work out 10% into my 401k per paycheck"]
  anjali: ["qui a remplacé Walt ?", "who gets the audit extract when it's done", "add the right approver to this gross margin pr"]
  freeze2: ["what are the current no-deploy dates", "can i merge this refactor on black friday", "pick a day for the dbt upgrade in early december"]
  leave: ["when is kenji back", "schedule an airflow pairing session for mid december", "年末のオンコール表を作って"]
  store57: ["which location is being remodeled, and until when", "one shop has had zero sales all week, is the feed broken", "write a footnote for january's same-store report"]
  closures: ["onde registramos as lojas fechadas temporariamente?", "57 reopens early, what do i edit", "walk me through the inputs to the comp flag"]
  ticket: ["what's my open fivetran case number about", "web refunds look doubled, is that known", "anything i'm blocked on for standup"]
  transit: ["how many rows did the old inventory model get wrong, and why", "write a regression test for stock moving between stores", "почему остатки на конец месяца завышены?"]
  daycare: ["when do i have to log off each day", "find an afternoon slot with the west coast team", "can i start a two hour migration at 3:30"]
  split: ["auf welchem Branch liegt der Inventar-Umbau?", "check out my parked refactor", "write a status update for ticket 1260"]
  promise: ["which two inventory deliverables do you owe me", "back on the stock refactor, go ahead with your part", "finance wants the size of the overstatement, weren't you on that"]
