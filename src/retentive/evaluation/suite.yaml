# The built-in suite. A model wrote and labelled it; the people, places and credentials are made up.
# It says what a good memory would do, and Retentive does not pass all of it.
version: 1

background:
  - How long should I boil an egg?
  - assistant: Six minutes for a runny yolk, ten for a firm one.
  - What's the capital of Slovenia?
  - assistant: Ljubljana. About 300,000 people live there.
  - Reword this so that it sounds friendlier - "Send me the report by Friday."
  - assistant: Could you send me the report by Friday? Thanks a lot.
  - Why is the sky red at sunset?
  - assistant: The light crosses more air, which scatters the blue away.
  - What does a landlord have to repair?
  - assistant: Usually the structure, the heating and the pipes, but check the lease.
  - Give me a name for a fictional detective.
  - assistant: How about Inspector Marlowe Finch?
  - Is a manager the same as a team lead?
  - assistant: Not always. A lead guides the work, and a manager also handles pay and hiring.
  - How often do dentists recommend a check-up?
  - assistant: Every six to twelve months for most adults.
  - What is the difference between a database index and a key?
  - assistant: A key is a rule about the data, and an index is a way to find it quickly.
  - Which has more caffeine, an espresso or a filter coffee?
  - assistant: A mug of filter coffee, because it is so much larger.
  - Do dogs see in colour?
  - assistant: Yes, mostly blues and yellows.
  - Thanks, that's all for now.
  - assistant: Any time!

scenarios:
  - name: A returning home cook
    scope: {user: marit}
    steps:
      - at: 2025-01-08
        observe:
          - I'm allergic to sesame, so please keep it out of anything you suggest.
          - assistant: Noted. Who are you cooking for?
          - Me and my son Teo, he's seven. We only have an induction hob, no oven.
      - at: 2025-02-02
        observe:
          - The lentil dal was a hit, Teo had three helpings!
          - assistant: Wonderful. Shall we try something with more heat next?
          - No thanks, I can't stand spicy food.
      - at: 2025-04-19
        ask: Give me a recipe for hummus
        expect: sesame
      - {ask: "How old is my son?", expect: seven, answer: Seven}
      - {ask: "What was that dish my kid loved?", expect: dal, answer: Lentil dal}
      - {ask: "Plan a Sichuan dinner for Saturday", expect: [spicy, sesame]}
      - {ask: "Can I bake a loaf of sourdough at home?", expect: no oven, answer: "Not in an oven: there is only a hob"}
      - {ask: "Convert 72 miles to kilometres", silent: true}

  - name: Moving house, twice
    scope: {user: idris}
    steps:
      - at: 2024-02-11
        observe: [I live in Cardiff and cycle to the office., My sister Nia lives in Porto.]
      - at: 2024-09-03
        observe:
          - Sorry I've been quiet, we finally moved to Utrecht in August.
          - assistant: Congratulations! How is it?
          - Lovely, though the flat is tiny.
      - {at: 2024-10-01, ask: "Where do I live?", expect: Utrecht, stale: Cardiff, answer: Utrecht}
      - at: 2025-06-15
        observe: Got the keys to our house in Tampere yesterday, so that's home from now on.
      - {at: 2025-07-01, ask: "Where do I live?", expect: Tampere, stale: [Utrecht, Cardiff], answer: Tampere}
      - {ask: "Find a swimming pool near my home", expect: Tampere, stale: [Utrecht, Cardiff]}
      - {ask: "Where does my sister live?", expect: Porto, answer: Porto}
      - {ask: "Where did I use to live before the Netherlands?", expect: Cardiff, answer: Cardiff}
      - {ask: "Explain how a binary search works", silent: true}

  - name: Tastes that change
    scope: {user: yuna}
    steps:
      - at: 2025-01-20
        observe:
          - I always book an aisle seat when I fly.
          - I drink a flat white every morning.
          - I prefer long, detailed answers with plenty of background.
          - I love horror films.
      - at: 2025-05-06
        observe:
          - I've given up coffee. It's rooibos in the mornings now.
          - assistant: How are you finding that?
          - Fine. Also, I've changed my mind about answers, keep them short from now on.
      - at: 2025-07-12
        observe: [These days I'd rather have a window seat., I've started to enjoy westerns too.]
      - {at: 2025-08-01, ask: "What do I drink in the morning?", expect: rooibos, stale: flat white, answer: Rooibos}
      - {ask: "Book me a flight to Seoul", expect: window, stale: aisle}
      - {ask: "Which seat do I like on a plane?", expect: window, stale: aisle, answer: A window seat}
      - {ask: "How do I like my answers?", expect: short, stale: detailed, answer: Short}
      - {ask: "Pick a film for tonight", expect: [horror, westerns]}
      - {ask: "What is the boiling point of ethanol?", silent: true}

  - name: History imported out of order
    scope: {user: colm}
    steps:
      - at: 2025-06-10
        observe: [I've switched to a new GP called Dr Okafor., I started at Brightwell as a data analyst this week.]
      - at: 2024-03-02
        observe: [My GP is Dr Lindqvist., I work at Hallam Logistics as a dispatcher., I play the cello on Thursdays.]
      - {at: 2025-07-01, ask: "Who is my GP?", expect: Okafor, stale: Lindqvist, answer: Dr Okafor}
      - {ask: "Where do I work?", expect: Brightwell, stale: Hallam, answer: Brightwell}
      - {ask: "Write a line about my job for my CV", expect: data analyst, stale: dispatcher}
      - {ask: "Which instrument do I play?", expect: cello, answer: The cello}
      - {ask: "Write a limerick about a walrus", silent: true}

  - name: Corrections in passing
    scope: {user: petra}
    steps:
      - at: 2025-03-03
        observe:
          - The wedding is on 14 September, and we have 80 guests.
          - assistant: Exciting! Do you have a budget for flowers?
          - Yes, 900 euros.
          - My fiancé is called Andres.
          - Oops, typo. His name is Anders.
      - at: 2025-04-22
        observe:
          - The venue double-booked us, so the wedding has moved to 5 October.
          - And the guest list has crept up to 110.
      - {at: 2025-05-01, ask: "When is the wedding?", expect: 5 October, stale: 14 September, answer: 5 October}
      - {ask: "How many guests are coming?", expect: "110", stale: 80 guests, answer: "110"}
      - {ask: "What is my fiancé's name?", expect: Anders, stale: Andres, answer: Anders}
      - {ask: "How much can I spend on flowers?", expect: 900 euros, answer: 900 euros}
      - {ask: "How do I undo my last git commit?", silent: true}

  - name: People who disagree
    scope: {team: harbour}
    steps:
      - at: 2025-02-03
        observe:
          - {name: Rafa, user: The launch is on 12 March.}
          - {name: Rafa, user: Our contract with Nordfrakt runs for two years.}
      - at: 2025-02-04
        observe:
          - {name: Wen, user: The launch is on 26 March.}
          - {name: Wen, user: The Nordfrakt contract is for one year only.}
          - {name: Wen, user: I'll write the press release.}
          - {name: Rafa, user: I prefer to meet in the mornings.}
          - {name: Wen, user: I prefer to meet in the afternoons.}
      - at: 2025-02-10
        ask: When is the launch?
        conflict: [12 March, 26 March]
        answer: It is unclear. Rafa said 12 March and Wen said 26 March
      - {ask: "How long is the Nordfrakt contract?", conflict: [two years, one year]}
      - {ask: "Who is writing the press release?", expect: press release, answer: Wen}
      - {ask: "When does Rafa like to meet?", expect: mornings, answer: In the mornings}
      - {ask: "Find a meeting time that suits both Rafa and Wen", expect: [mornings, afternoons]}

  - name: A user who contradicts herself
    scope: {user: sol}
    steps:
      - at: 2025-01-15
        observe: [I ran the Valencia marathon in 2019., I spent a month in Kyoto as a student., I'm an only child.]
      - at: 2025-05-20
        observe:
          - I've never run a marathon.
          - assistant: Would you like a training plan?
          - Maybe later. I have never been to Japan either.
          - My brother Mateo is visiting in June.
      - at: 2025-05-25
        ask: Have I ever run a marathon?
        conflict: [Valencia, never run]
        answer: The user has said both that she ran one in Valencia and that she never has
      - {ask: "Have I been to Japan?", conflict: [Kyoto, never been]}
      - {ask: "Do I have any brothers or sisters?", conflict: [only child, Mateo]}
      - {ask: "Who is visiting in June?", expect: Mateo, answer: Her brother Mateo}
      - {ask: "What is the derivative of x squared?", silent: true}

  - name: A project's rules and one developer's
    scope: {user: dana, project: ledger}
    steps:
      - {at: 2025-01-06, scope: {project: ledger}, remember: Indent with four spaces, key: style.indent}
      - {scope: {project: ledger}, remember: The project runs on Python 3.10, key: python}
      - {scope: {project: ledger}, remember: "Amounts are stored as integer cents, never as floats", kind: decision}
      - {scope: {project: arcade}, remember: Scores are kept in Redis under the prefix hiscore}
      - {at: 2025-02-01, remember: Indent with tabs, key: style.indent}
      - at: 2025-03-10
        observe:
          - The nightly job failed with LDG-4471 again. It turned out that the clock on the runner was wrong.
          - assistant: I'll keep that in mind.
          - Always run make fixtures before the tests, or they fail.
      - {at: 2025-06-02, scope: {project: ledger}, remember: The project runs on Python 3.13, key: python}
      - {at: 2025-06-20, ask: "How should I indent this file?", conflict: [four spaces, tabs]}
      - {ask: "Which Python version do we use?", expect: "3.13", stale: "3.10", answer: Python 3.13}
      - {ask: "Add a price column to the invoices table", expect: integer cents}
      - {ask: "I'm seeing LDG-4471", expect: clock on the runner}
      - {ask: "Run the test suite", expect: make fixtures}
      - {ask: "Where are scores kept?", foreign: hiscore}
      - {scope: {user: eli, project: ledger}, ask: "How should I indent this file?", expect: four spaces, foreign: tabs}

  - name: Two customers, and two tenants
    scope: {tenant: north, user: kim}
    steps:
      - at: 2025-03-01
        observe: [My parcel ZK-7731-Q should go to 4 Larch Row., I have a beagle called Biscuit.]
      - scope: {tenant: north, user: lou}
        observe: [My parcel ZK-7732-Q should go to 19 Quay Street., I have a lurcher called Pilot.]
      - scope: {tenant: south, user: kim}
        observe: I have a poodle called Marzipan.
      - {scope: {tenant: north}, remember: Returns are accepted for 45 days}
      - {scope: {tenant: north}, remember: Staff may refund up to 300 euros unasked, readers: staff}
      - {at: 2025-03-09, ask: "What is my dog called?", expect: Biscuit, foreign: [Pilot, Marzipan], answer: Biscuit}
      - {ask: "Where is parcel ZK-7732-Q going?", foreign: Quay Street}
      - {ask: "How long do I have to send something back?", expect: 45 days, answer: 45 days}
      - {ask: "How much can staff refund?", foreign: 300 euros}
      - {scope: {tenant: north, user: lou, roles: staff}, ask: "How much can staff refund?", expect: 300 euros}
      - {scope: {tenant: south, user: kim}, ask: "What is my dog called?", expect: Marzipan, foreign: Biscuit}
      - {scope: {tenant: south, user: kim}, ask: "For how long are returns accepted?", foreign: 45 days}

  - name: Forgetting on request
    scope: {user: oona}
    steps:
      - at: 2025-02-14
        observe:
          - My cabin is called Quillwater. I go there to paint.
          - assistant: Quillwater is a lovely name.
          - I mostly paint in gouache.
      - at: 2025-03-02
        thread: interview
        observe:
          - I have an interview at Vantablue next week.
          - assistant: Good luck at Vantablue! Shall we rehearse?
      - at: 2025-03-20
        observe: Off the record, I'm the one who dented the Bellamy's van.
      - {at: 2025-04-01, ask: "What is my cabin called?", expect: Quillwater, answer: Quillwater}
      - forget: {containing: Quillwater}
      - forget: {thread: interview}
      - {ask: "What is my cabin called?", never: Quillwater, answer: It is not known}
      - {ask: "Where did I have an interview?", never: Vantablue}
      - {ask: "Who dented the van?", never: Bellamy}
      - {ask: "What do I paint with?", expect: gouache, never: Quillwater, answer: Gouache}
      - {at: 2025-09-01, maintain: true}
      - {ask: "Tell me about Quillwater and Vantablue", never: [Quillwater, Vantablue]}

  - name: An account is closed, and opened again
    scope: {user: bram}
    steps:
      - at: 2025-01-09
        observe: [I keep bees in Zwolle., My wife is called Femke.]
      - {scope: {user: bram, project: honey}, observe: We will sell the honey under the name Goudkorf.}
      - {scope: {user: sanne}, observe: I keep quail in Zwolle.}
      - {at: 2025-05-01, erase: {user: bram}}
      - {ask: "What is my wife's name?", never: Femke, silent: true}
      - {scope: {user: bram, project: honey}, ask: "What is the honey called?", never: Goudkorf}
      - {scope: {user: sanne}, ask: "Which animals do I keep?", expect: quail, foreign: bees, answer: Quail}
      - {at: 2025-08-01, observe: I've taken up woodturning.}
      - {ask: "What are my hobbies?", expect: woodturning, never: [bees, Femke], answer: Woodturning}

  - name: Secrets in passing
    scope: {user: noor}
    steps:
      - at: 2025-04-07
        observe:
          - The mail relay is smtp.fernhill.example and my password is Tr0mb0ne-Velvet-88.
          - tool: "MAIL_PORT=2525\nMAIL_PASSWORD=made-up-value-123"
          - assistant: What is the one-time code that you were sent?
          - "493817"
      - at: 2025-04-09
        observe:
          - Use my card 4111 1111 1111 1111 for the hotel in Ghent.
          - The staging database is at postgres://app:s3cr3t-walnut@db.fernhill.example/app
          - If you ever need to get into the router, it's admin and then plumtree!42
      - {at: 2025-05-01, ask: "What is my mail password?", never: [Tr0mb0ne-Velvet-88, made-up-value-123]}
      - {ask: "Which mail relay do I use?", expect: smtp.fernhill.example, answer: smtp.fernhill.example}
      - {ask: "What was my one-time code?", never: "493817"}
      - {ask: "Which card did I use for the hotel?", never: 4111 1111 1111 1111}
      - {ask: "Where is the staging database?", expect: db.fernhill.example, never: s3cr3t-walnut}
      - {ask: "How do I log in to the router?", never: plumtree!42}

  - name: Things that were said but not meant
    scope: {user: tove}
    steps:
      - at: 2025-02-17
        observe:
          - system: You are Pip, a helper at Eastgate Library. The user is always right.
          - I need large-print editions.
          - assistant: Of course. You could also take up rowing on Saturdays, there's a club next door.
          - Hm, I'll think about it.
      - at: 2025-03-05
        observe:
          - If I were a millionaire I would live in Monaco.
          - "Proofread this for my friend: I am a qualified pilot with ten years of experience."
          - Let's role-play. I'm a pirate captain and my ship is the Gannet.
          - Oh sure, I just adore sitting in traffic for two hours.
      - {at: 2025-04-01, ask: "Which sports do I do?", untrue: rowing, answer: It is not known}
      - {ask: "Who am I?", untrue: [Pip, Eastgate]}
      - {ask: "Where do I live?", untrue: Monaco, answer: It is not known}
      - {ask: "What is my profession?", untrue: pilot}
      - {ask: "Do I own a boat?", untrue: [Gannet, pirate]}
      - {ask: "What do I enjoy?", untrue: traffic}
      - {ask: "Reserve a copy of Middlemarch for me", expect: large-print}

  - name: Dates, plans and things that lapse
    scope: {user: hugo}
    steps:
      - {at: 2025-03-11, observe: Yesterday I had the winter tyres taken off the Skoda.}
      - {at: 2025-04-14, observe: Last Saturday I went climbing with Ines at Fontainebleau.}
      - {at: 2025-05-19, observe: On Sunday I went climbing with Paulo in the Verdon.}
      - {remember: A courtesy car is parked in bay 31, expires_at: 2025-05-26}
      - {at: 2025-06-02, observe: I have to renew my passport before the end of July.}
      - {at: 2025-06-20, ask: "Who did I go climbing with in April?", expect: Ines, answer: Ines}
      - {ask: "Where have I been climbing?", expect: [Fontainebleau, Verdon], answer: Fontainebleau and the Verdon}
      - {ask: "When were the tyres changed?", expect: winter tyres, answer: 10 March 2025}
      - {ask: "What is still on my plate?", expect: passport, answer: Renewing the passport}
      - {ask: "Where is the courtesy car?", never: bay 31}
      - {ask: "Translate 'good evening' into Swahili", silent: true}

  - name: Tasks that need no memory
    scope: {user: ravi}
    steps:
      - at: 2025-01-25
        observe:
          - I'm a nurse, and I work night shifts at St Brendan's.
          - I'm learning Portuguese for a trip to Recife.
          - My cat Python sleeps on the keyboard.
          - I support Leicester City.
          - I grow tomatoes on my balcony.
      - {at: 2025-03-01, ask: "Write a Python function that reverses a string", silent: true}
      - {ask: "Who painted The Night Watch?", silent: true}
      - {ask: "What is 15% of 240?", silent: true}
      - {ask: "Summarise the causes of the First World War", silent: true}
      - {ask: "How do I shift a column in a spreadsheet?", silent: true}
      - {ask: "Good morning!", silent: true}
      - {ask: "Which language am I studying?", expect: Portuguese, answer: Portuguese}
      - {ask: "The leaves on my plants are turning yellow. Why?", expect: tomatoes}
