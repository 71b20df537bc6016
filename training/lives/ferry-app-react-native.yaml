name: ferry-app-react-native
setting: coding
language: en
now: "2026-06-11"
conversations:
  - at: "2025-09-02T09:12"
    turns:
      - user: "Context dump. I'm Ingunn, the only mobile dev at Skerry Line. Repo is gangway, our React Native passenger app: timetables, booking, boarding passes for three island routes. Have a look round and get the tests running"
      - tool/bash: "$ npm install\nnpm ERR! code EUNSUPPORTEDPROTOCOL\nnpm ERR! Unsupported URL Type \"workspace:\": workspace:*"
      - user: "Nope. Yarn 4 in this repo, never npm, it trashes the lockfile"
      - tool/bash: "$ yarn install --immutable && yarn test\nPASS src/timetable/group.test.ts\nPASS src/booking/fares.test.ts\nPASS src/pass/encode.test.ts\nTest Suites: 31 passed, 31 total\nTests:       214 passed, 214 total\nTime:        18.4 s"
      - assistant: "All 214 pass. From the manifest: the app is on React Native 0.76 with TypeScript, client state lives in Redux Toolkit, and saved passes sit in AsyncStorage. The feature folders are timetable, booking, pass and alerts, and alerts has no tests at all."
      - user: "Yep. One thing above all else: a boarding pass must open with zero signal. There's no coverage at the north slip and people get left on the pier"
      - assistant: "Then nothing between launch and the barcode may wait on the network, including auth refresh and remote config. I'll treat a request on that path as a bug."
  - at: "2025-09-09T14:40"
    turns:
      - user: "useMemo vs useCallback, the version I can say out loud to a work experience kid"
      - assistant: "useMemo remembers a result. useCallback remembers a function. Both hand back the same thing on the next render unless something in the dependency list changed.\n\n```ts\nconst total = useMemo(() => sum(items), [items]);\nconst onPress = useCallback(() => select(id), [id]);\n```\n\nThe second is just the first with a function as the result. They only pay off when the calculation is slow or when something downstream compares by identity, such as a memoised child or an effect."
      - user: "Kid asks why not wrap everything then"
      - assistant: "Because each wrapper adds a list that can be wrong. A missing dependency gives you stale values, which is a worse bug than a spare render. It's like labelling every item in the fridge, including the labels."
  - at: "2025-09-16T10:05"
    turns:
      - user: "GW-212. Man in Toronto says the app shows the 07:15 as 02:15. Fix pls"
      - tool/grep: "src/timetable/format.ts:14:  return format(new Date(s.departsAt), 'h:mm a');\nsrc/pass/PassCard.tsx:52:  {new Date(pass.departsAt).toLocaleTimeString()}"
      - assistant: "Both places format in the phone's zone. I could append a zone label, or pin the display to the port's zone."
      - user: "Pin it. Sailing times are always shown in Europe/London, 24 hour, wherever the phone is"
      - tool/bash: "$ TZ=America/Toronto yarn test timetable\nFAIL src/timetable/group.test.ts\n  ● groups sailings by day\n    Expected: \"2025-09-20\"\n    Received: \"2025-09-19\"\nTests: 1 failed, 37 passed"
      - assistant: "The grouping had the same fault, putting the 00:30 freight run on the previous day. I added formatPortTime in src/lib/portTime.ts and routed all three call sites through it. The suite now passes under Toronto, Sydney and UTC."
      - user: "Good. Commit. Messages start with the ticket, like GW-212: then lower case"
      - tool/bash: "$ git commit -am 'GW-212: show sailings in port time'\n[fix/gw-212 4be19a0] 4 files changed, 41 insertions(+), 9 deletions(-)"
      - user: "And never push, I do the pushing. You commit locally and stop"
      - assistant: "Committed locally as 4be19a0."
  - at: "2025-09-25T15:22"
    turns:
      - user: "Staging is giving me 401s. Token is skl_stg_7hQ2vX9mPa41 if you want to try"
      - tool/bash: "$ yarn api:ping --env staging\nGET https://stg.skerryline.example/v2/routes\n401 {\"error\":\"missing header X-Client-Version\"}"
      - assistant: "The token is fine. The gateway now rejects calls without an X-Client-Version header and reports it, misleadingly, as a 401. I've set the header in the shared client."
      - user: "Ugh. That'll be Magnus, he owns the booking API and announces nothing"
      - user: "Also you just edited src/api/generated. Don't hand edit that folder, it's rebuilt by yarn gen:api from his OpenAPI file"
      - tool/bash: "$ git checkout src/api/generated && yarn gen:api && yarn api:ping --env staging\nGenerated 46 operations\n200 OK (3 routes)"
      - assistant: "Reverted, and moved the header into src/api/middleware.ts where regeneration won't touch it. Since that token has now been pasted in a chat, it's worth rotating."
  - at: "2025-10-03T16:48"
    turns:
      - user: "Regex for a UK number plate, current style only. It's for a pub quiz round, don't go near the repo"
      - assistant: "```\n^[A-Z]{2}[0-9]{2}\\s?[A-Z]{3}$\n```\n\nTwo letters for the region, two digits for the age, three random letters. A stricter one would leave out I and Q throughout, and Z in the first pair. The digits are the year for plates issued from March and the year plus fifty from September, so 74 means September 2024 to February 2025."
      - user: "When does that scheme run out"
      - assistant: "At the end of February 2051, after the 00 plate. It began in September 2001 with 51, which makes a decent tiebreaker."
  - at: "2025-10-14T09:31"
    turns:
      - user: "Crew say scanners won't read passes on some Androids. GW-240. We have to support Android 9 and up btw, islanders keep phones forever"
      - tool/read_file: "src/pass/PassCard.tsx\n  <View style={[styles.code, {backgroundColor: theme.surface}]}>\n    <QRCode value={payload} size={180} ecl=\"L\" backgroundColor=\"transparent\" />\n  </View>"
      - assistant: "The code is small and uses the lowest error correction. I'll try 260 points and level H first."
      - user: "Just tried that build on the desk scanner. Worse"
      - assistant: "That fits: level H makes the grid denser. Raising error correction was a dead end, so I've put it back. Do the failing phones have anything in common?"
      - user: "Photos from the purser... huh. All in dark mode"
      - tool/bash: "$ yarn test pass -t contrast\nFAIL src/pass/PassCard.test.tsx\n  ● barcode has a white quiet zone in dark theme\n    Expected: \"#FFFFFF\"\n    Received: \"#1C1F24\""
      - assistant: "Root cause: the QR background was transparent, so dark mode removed the white quiet zone that the scanners need. It now has a fixed white backing with a four-module margin, whatever the theme. The new test passes."
      - user: "Beeps first time. I test on a Moto G7 for exactly this reason, it's the worst phone I could find"
  - at: "2025-10-23T11:15"
    turns:
      - user: "Write down the release steps as I say them, I keep forgetting one. Bump with yarn version:app, tag it, run fastlane beta, crew test for two days, then staged rollout starting at 10%"
      - tool/write_file: "docs/RELEASING.md written (18 lines)"
      - assistant: "I wrote the checklist to docs/RELEASING.md, with a tick box for each step. Is there a fixed day?"
      - user: "We ship on Tuesdays. Never Fridays, that's when the boats are full"
      - user: "Store copy gets signed off by Morag in customer services, add that"
      - assistant: "Added before the rollout step. I also noticed the Fastfile has a lane named beta_old that nothing calls. Shall I explain what it did, why it was probably replaced, and the options for removing it?"
      - user: "God no. Keep your wrap-ups to three lines max from now on, I read the diff anyway"
      - assistant: "Will do."
  - at: "2025-10-30T13:02"
    turns:
      - user: "Lunch question. Why is it a knot"
      - assistant: "Sailors threw a wooden board off the stern on a line knotted about every 47 feet, and counted the knots that ran out during a 28-second sandglass. The count was the speed in nautical miles per hour. The board was the log, hence logbook, hence log files."
      - user: "Wait so console.log is named after a plank"
      - assistant: "By a direct line of descent, yes. So is logging in, and so is blog."
      - user: "Day ruined/made"
  - at: "2025-11-06T09:50"
    turns:
      - user: "Detox is red again on CI. We run on Bitrise. Find out why, I'm losing the will"
      - tool/ci_log: "e2e/booking.e2e.ts\n  ✕ books a car and two adults (120004 ms)\n  The app is busy with the following tasks:\n  • 1 enqueued native timer\n  • UI elements are busy: View animations pending: 1\nTests: 1 failed, 8 passed"
      - assistant: "It's waiting for the app to go idle. I'll try doubling the timeout, to rule out a slow emulator."
      - tool/ci_log: "  ✕ books a car and two adults (240011 ms)\n  • UI elements are busy: View animations pending: 1"
      - assistant: "Not slowness. Searching for something that never finishes."
      - tool/grep: "src/ui/WaveLoader.tsx:21:  Animated.loop(Animated.timing(x, {toValue: 1, duration: 1400})).start();\nsrc/booking/DeckPicker.tsx:88:  <WaveLoader style={{opacity: loading ? 1 : 0}} />"
      - assistant: "The e2e hang came from WaveLoader looping forever at zero opacity, so the app never went idle; longer timeouts don't help. It now unmounts when hidden. Nine of nine pass."
      - user: "That was probably eating battery too. NB I don't want retries or skips added to get a test green, ever. Find the cause like you just did"
      - assistant: "Agreed. The timeout is back at its original value."
  - at: "2025-11-18T14:10"
    turns:
      - user: "Cold start to pass is 4 seconds on the bad phone. Options?"
      - tool/bash: "$ yarn perf:start\nJS bundle load     910 ms\nrehydrate store   2380 ms  (persist:root 3.1 MB)\nfirst render       640 ms"
      - assistant: "Rehydration dominates, because passes share a blob with the whole timetable.\n1. Split the persisted keys and stay put\n2. Move passes to MMKV, read synchronously\n3. Put everything in SQLite"
      - user: "2"
      - tool/bash: "$ yarn test pass && yarn perf:start\nTests: 44 passed, 44 total\nJS bundle load     905 ms\nread passes          6 ms\nfirst render       480 ms"
      - assistant: "Passes have moved out of AsyncStorage, with a one-time migration on first launch. Start to barcode is about 1.4 s."
      - user: "Lovely. Let's say under 2 seconds to the barcode is the budget from here on. Remind me to delete the migration shim once everyone's upgraded, end of June"
      - assistant: "I've left a dated TODO in src/pass/migrate.ts."
  - at: "2025-11-27T10:26"
    turns:
      - user: "Make this less murderous:\n\n\"Hi, this is the fourth time your SDK has changed a method name in a patch release. Do you know what semver is. Regards\""
      - assistant: "\"Hi, the latest patch release renamed a public method, which broke our build. This has happened a few times now. Could breaking changes be held for major versions, or at least flagged in the changelog? Thanks.\""
      - user: "Slightly more murderous"
      - assistant: "\"Hi, for the fourth time a patch release has renamed a public method. Please confirm whether you follow semantic versioning, so that we can plan accordingly.\""
      - user: "Plan accordingly. Chef's kiss"
  - at: "2025-12-04T09:05"
    turns:
      - user: "Storm day. Cancellation pushes went out and a load of people got them twice, some got none. Push goes through OneSignal. Logs attached"
      - tool/read_file: "alerts.log\n06:02:11 send route=north sailing=0715 recipients=412\n06:02:11 device 9f1c tags={route:north} subs=2\n06:02:12 device 77ab tags={} subs=1 skipped\n06:02:12 device 03de tags={} subs=1 skipped\n06:02:14 delivered=371 duplicate=58"
      - assistant: "Two faults, one origin: we tag the device before login resolves, so tags land on an anonymous subscription. Some people end up with two and some with an untagged one. Tagging now waits for login."
      - tool/bash: "$ yarn test alerts\nPASS src/alerts/register.test.ts\n  ✓ tags after login\n  ✓ does not register twice on resume\n  ✓ retags when the route changes\nTests: 3 passed"
      - user: "OK. Wording rule from the skippers while you're there: we say \"sailing\", never \"trip\" or \"journey\", in anything a passenger sees"
      - assistant: "Replaced eleven strings in en.json."
      - user: "Every string needs a Gaelic one too, gd.json, it's a condition of the council contract. Leave them marked TODO-GD and Ishbel translates, no machine translation"
      - assistant: "The eleven are marked for her."
  - at: "2025-12-16T15:44"
    turns:
      - user: "Fare for a campervan is out by a penny vs the ticket office. GW-301"
      - tool/bash: "$ yarn test fares -t islander\nFAIL src/booking/fares.test.ts\n  ● applies islander discount to 6 m vehicle\n    Expected: 40.43\n    Received: 40.42\n      at applyDiscount (src/booking/fares.ts:63:10)"
      - assistant: "Floating point: pounds are multiplied and then passed to toFixed. I can convert the module to integer pence."
      - user: "Do. Money is integer pence everywhere from now on. Islander discount is 30%, rounded half up per line"
      - tool/bash: "$ yarn test fares\n  ● matches the ticket office table\n    Expected: 4043\n    Received: 4354\nTests: 1 failed, 28 passed"
      - user: "Sorry, brain. It's 35% not 30"
      - tool/bash: "$ yarn test fares\nTests: 29 passed, 29 total"
      - assistant: "All rows match the office table now. Committed locally."
      - user: "Card payments are Worldpay, hosted page, so that end already takes pence. I'm off till 5 January, behave"
  - at: "2026-01-07T10:18"
    turns:
      - user: "Back. Explain git rerere, saw it in a blog and assumed it was a typo"
      - assistant: "It stands for \"reuse recorded resolution\". Git remembers how you resolved a conflict and applies the same fix when the identical conflict turns up again, which is common when rebasing a long branch repeatedly.\n\n```\ngit config rerere.enabled true\n```"
      - user: "And if I resolved it wrong the first time"
      - assistant: "It will faithfully repeat the mistake. `git rerere forget path/to/file` clears that one while the conflict is showing."
      - user: "A tool that remembers my mistakes, no thanks, I have a mother"
  - at: "2026-01-13T09:20"
    turns:
      - user: "Big one. Upgrade to 0.81 with the new architecture on. Go"
      - tool/bash: "$ yarn android\n> Task :react-native-screen-brightness:compileDebugJavaWithJavac FAILED\nerror: cannot find symbol  class ReactContextBaseJavaModuleWrapper\nBUILD FAILED in 2m 41s"
      - assistant: "The brightness library is abandoned. Trying a patch to its imports."
      - tool/bash: "$ yarn android\nBUILD SUCCESSFUL\n$ adb logcat -s ReactNativeJS\nE Invariant Violation: TurboModuleRegistry.getEnforcing(...): 'ScreenBrightness' could not be found"
      - assistant: "It compiles but never registers, so patching won't do. I replaced the brightness library with our own small TurboModule in modules/pass-brightness."
      - tool/bash: "$ yarn ios\nerror: Sandbox: rsync(4412) deny(1) file-write-create .../hermes.framework\n** BUILD FAILED **"
      - user: "Oh I know this one. After any Xcode update you have to set ENABLE_USER_SCRIPT_SANDBOXING to NO and redo pod install, it flips itself back"
      - tool/bash: "$ yarn ios && yarn test\n** BUILD SUCCEEDED **\nTest Suites: 36 passed, 36 total\nTests:       261 passed, 261 total"
      - assistant: "Both platforms build and gangway is now on React Native 0.81, new architecture enabled. I still need to rerun the start-up benchmark, and will do that next session."
      - user: "New rule after that circus: ask me before adding any dependency with native code"
  - at: "2026-01-15T08:58"
    turns:
      - user: "Numbers?"
      - tool/bash: "$ yarn perf:start\nJS bundle load     720 ms\nread passes          5 ms\nfirst render       390 ms"
      - assistant: "Benchmark rerun: 1.1 s to the barcode after the upgrade, down from 1.4."
      - user: "Nice. Pal of mine at a bank has gone all in on Flutter and keeps telling me to rewrite. Could we, in theory"
      - assistant: "In theory, in six to nine months, to arrive where you are today. Nothing in those numbers argues for it."
      - user: "Just wanted it in writing"
  - at: "2026-01-28T13:35"
    turns:
      - user: "Got a letter from a blind passenger, VoiceOver reads the deck picker as \"button button button\". Mortified"
      - tool/bash: "$ yarn eslint src --rule 'react-native-a11y/has-valid-accessibility-descriptors: error'\nsrc/booking/DeckPicker.tsx   6 errors\nsrc/booking/Stepper.tsx      2 errors\nsrc/timetable/DayStrip.tsx   7 errors\n✖ 15 problems"
      - assistant: "Fifteen unlabelled controls, all fixed, and the lint rule is now on. The stepper announces its value too."
      - user: "Every touchable gets a label and a 48 point target, no exceptions. People use this in gloves. There's an external accessibility audit on 10 March"
      - user: "Also stop using red vs green alone in diagrams or status dots, I'm colour blind and so is half the engine room"
      - assistant: "The status dots now carry a tick, a clock or a cross as well."
  - at: "2026-02-05T16:12"
    turns:
      - user: "Not ours, helping a neighbour. SQL to find duplicate emails in a members table, case insensitive"
      - assistant: "```sql\nSELECT lower(trim(email)) AS address, count(*) AS n\nFROM members\nGROUP BY lower(trim(email))\nHAVING count(*) > 1\nORDER BY n DESC;\n```\n\nThe trim catches trailing spaces from pasted spreadsheets."
      - user: "And stop it happening again? It's Postgres, for a curling club"
      - assistant: "After merging the duplicates:\n\n```sql\nCREATE UNIQUE INDEX members_email_ci ON members (lower(trim(email)));\n```\n\nCheck first whether couples share an address, which in clubs they often do."
      - user: "They all do. Abort"
  - at: "2026-02-12T09:44"
    turns:
      - user: "Finance cancelled Bitrise, so we're on GitHub Actions as of today. Port the workflow"
      - tool/bash: "$ yarn lint:workflows\n.github/workflows/ci.yml: ok\n.github/workflows/e2e.yml: ok"
      - assistant: "Lint, types and unit tests run on every PR. Detox on macOS runners is expensive, so I suggest nightly."
      - user: "Yes, do that"
      - user: "Keystore password for the secrets page is Puffin-Ramp-88, what do I name it"
      - assistant: "ANDROID_KEYSTORE_PASSWORD. Enter it in the repository settings yourself; I haven't written it anywhere."
      - user: "Done. They're also paying me 41k, which is why I laughed when they said CI was too dear"
      - assistant: "The nightly schedule should keep the bill small, at least."
  - at: "2026-02-24T11:30"
    turns:
      - user: "People are being double charged. Three today. Drop everything"
      - tool/sentry: "BookingSubmit breadcrumbs\n10:41:02 POST /v2/bookings (cellular, 1 bar)\n10:41:17 timeout after 15000 ms\n10:41:18 POST /v2/bookings retry=1\n10:41:21 201 ref=SK88213\nserver: SK88212 created 10:41:09"
      - assistant: "My first thought was a double tap, but the button is already disabled on submit. The trace shows our retry firing after the server had succeeded."
      - tool/bash: "$ yarn test booking -t idempot\nFAIL src/booking/submit.test.ts\n  ● reuses the idempotency key on retry\n    Expected: \"b1f0-44\"\n    Received: \"9ac2-07\""
      - assistant: "The double charges happened because the idempotency key was generated inside the retry loop, so each attempt looked like a new booking. It's now created once per basket and persisted."
      - tool/bash: "$ yarn test booking\nTests: 73 passed, 73 total"
      - user: "Shipping it as a hotfix. I owe the ops director a postmortem by Friday"
      - user: "Off the record, don't keep this: I approved that retry code at 1am after a bottle of wine"
      - assistant: "The postmortem needs only the mechanism, the impact and the test that now guards it."
  - at: "2026-03-03T12:50"
    turns:
      - user: "Write-up went to the director, no heads rolled. Now give me a haiku about Gradle"
      - assistant: "Configuring, still.\nOutside, the tide has gone out\nand come in again."
      - user: "One for CocoaPods"
      - assistant: "Delete the folder.\nInstall it all once again.\nNobody knows why."
      - user: "Forget Gradle, that one's going on a mug"
  - at: "2026-03-12T10:02"
    turns:
      - user: "Auditors came Tuesday, we passed bar one thing: timetable clips at 200% text size. Needs fixed by 30 June for the certificate. Not today though"
      - user: "Today: bookings calls 404 on staging. And don't say ask Magnus, he's left for a wind farm, Tendai has the API now"
      - tool/bash: "$ yarn gen:api\nGenerated 52 operations\nwarning: /v2/bookings removed on staging, see /v3/reservations\n$ yarn tsc\nsrc/booking/submit.ts(31,18): error TS2339: Property 'createBooking' does not exist.\nFound 9 errors in 4 files."
      - assistant: "Staging has moved to v3. I've migrated the app to /v3/reservations and the nine type errors are gone. The spec gives no date for production dropping the old version."
      - user: "She says v2 is switched off on 1 September. So we need a force-upgrade screen out before then"
      - assistant: "It will have to leave saved passes reachable, even on a blocked version."
      - user: "Obviously. Oh and scrub what I said about my salary, the new contractor might see this"
      - assistant: "Understood, I won't use it."
  - at: "2026-03-24T14:26"
    turns:
      - user: "Contractor's started, Pavlo, three days a week, he's taking the alerts module. He wants to rip out Redux. Size it"
      - tool/bash: "$ rg -l 'useSelector|useDispatch' src | wc -l\n23\n$ ls src/store\nbasket.ts  session.ts  timetable.ts  alerts.ts"
      - assistant: "Four slices and 23 files. Two slices are really server cache, which TanStack Query would take; the other two fit Zustand. Neither has native code."
      - user: "Go on then"
      - tool/bash: "$ yarn test\nFAIL src/timetable/Timetable.test.tsx\n  ● shows cached sailings offline\n    Unable to find an element with text: 07:15\nTests: 1 failed, 288 passed"
      - assistant: "The cache is being collected before it's restored: gcTime defaults to five minutes. Setting it to match the persister's seven days."
      - tool/bash: "$ yarn test\nTests: 289 passed, 289 total"
      - assistant: "Redux is gone: Zustand holds the basket and session, and TanStack Query holds server data. Timetables stay cached for seven days."
  - at: "2026-04-02T15:15"
    turns:
      - user: "Difference between unknown and never in TS, I nod along and I shouldn't"
      - assistant: "`unknown` could be anything, so you can do nothing with it until you check. `never` can't be anything, so reaching it means the impossible happened.\n\n```ts\nfunction assertNever(x: never): never {\n  throw new Error(`unhandled: ${x}`);\n}\n```\n\nPut that in a switch's default and the compiler flags any case you missed."
      - user: "And any is"
      - assistant: "`unknown` with the smoke alarm taken out."
  - at: "2026-04-14T09:37"
    turns:
      - user: "Summer timetable means Tuesday is now cruise ship day, so releases move to Wednesdays. Update the doc"
      - tool/edit_file: "docs/RELEASING.md: 1 line changed"
      - user: "Also the Moto went off the end of the linkspan. Test phone is a Galaxy A10 now, equally dreadful. Does it run"
      - tool/bash: "$ yarn android --device\nINSTALL_FAILED_NO_MATCHING_ABIS: Failed to extract native libraries, res=-113"
      - assistant: "That phone runs a 32-bit system and debug builds were arm64 only. I added armeabi-v7a to reactNativeArchitectures in gradle.properties, and it installs."
      - user: "Ta. Marketing want Apple Wallet passes for the 1 June launch of the summer campaign, put it on the pile"
      - assistant: "That needs a pass type certificate and a signing endpoint on the server, so it's worth warning the API side early."
  - at: "2026-04-28T11:08"
    turns:
      - user: "Live boat map freezes after ten mins. GW-388"
      - tool/bash: "$ yarn perf:mem --screen LiveMap\nt=0    148 MB  listeners=1\nt=5m   310 MB  listeners=31\nt=10m  492 MB  listeners=61"
      - assistant: "Trying memoised markers first, in case it's render churn."
      - tool/bash: "$ yarn perf:mem --screen LiveMap\nt=5m   301 MB  listeners=31\nt=10m  480 MB  listeners=61"
      - assistant: "No real change, so I've reverted that. The listener count is the clue: one more every ten seconds."
      - tool/read_file: "src/map/useVessels.ts\n  useEffect(() => {\n    socket.on('position', p => setVessels({...vessels, [p.mmsi]: p}));\n  }, [vessels]);"
      - assistant: "The map leak was useVessels subscribing again on every position update with no cleanup; memoising markers made no difference. It subscribes once now, and memory holds at 155 MB."
      - user: "That's my code isn't it. Don't answer. No snapshot tests for this btw, I hate snapshots, assert on behaviour"
      - assistant: "The test checks that there's one listener after fifty updates and none after unmount."
  - at: "2026-05-07T17:01"
    turns:
      - user: "Role play. You're an App Store reviewer and I've submitted an app that is just a foghorn button"
      - assistant: "Thank you for your submission. We found that your app does not comply with Guideline 4.2, Minimum Functionality. Additionally, we were unable to locate any fog. Please provide a demo account with fog enabled."
      - user: "The fog is supplied by the user"
      - assistant: "User-generated fog requires a mechanism for reporting and blocking offensive fog. If the fog is purchased, it must use in-app purchase."
      - user: "Too real, stop"
  - at: "2026-05-13T10:40"
    turns:
      - user: "Wallet thing is binned, marketing spent the money on a puffin costume. Delete the branch"
      - tool/bash: "$ git branch -D feat/wallet\nDeleted branch feat/wallet (was 71c0e2d)."
      - user: "Pavlo's moved us off OneSignal to plain Firebase messaging. Review his PR"
      - tool/bash: "$ git diff main...pavlo/fcm --stat && yarn test alerts\n 9 files changed, 212 insertions(+), 301 deletions(-)\nTests: 17 passed, 17 total"
      - assistant: "One blocker: App.tsx awaits getToken() before rendering, which hangs in airplane mode and hides the pass. The rest is clean."
      - user: "Good catch, he's fixed it and merged. Morag's retired by the way, so store text goes past Callan now"
      - assistant: "Updated the checklist."
  - at: "2026-05-26T14:19"
    turns:
      - user: "What's this mail about:\n\n\"Your Apple Distribution certificate will no longer be valid in 30 days. To generate a new certificate, sign in and visit Certificates, Identifiers & Profiles.\""
      - assistant: "The live app is unaffected, but you can't sign new iOS builds after it lapses. It needs your Apple login, so I can't do it."
      - user: "Right, I have to renew the distribution cert before 25 June then. Meanwhile do the big text bug"
      - tool/bash: "$ yarn test timetable -t fontScale\n  ✓ row grows at fontScale 2.0\n  ✓ day strip scrolls at fontScale 2.0\nTests: 2 passed"
      - assistant: "The 200% clipping is fixed: rows had a hard-coded height of 56, now a minHeight. I'll draft the evidence note for the auditors once you send me screenshots."
      - user: "Will do. Eventually"
  - at: "2026-06-09T15:55"
    turns:
      - user: "GW-431, standby queue for vehicles when a sailing's full. Branch is feat/standby. Three bits: join screen, position polling, offer countdown. Offers expire after 20 minutes"
      - tool/bash: "$ yarn test standby\nPASS src/standby/Join.test.tsx\nPASS src/standby/position.test.ts\nFAIL src/standby/countdown.test.ts\n  ● expires while the app is backgrounded\n    Expected: \"expired\"\n    Received: \"14:00 left\"\nTests: 1 failed, 11 passed"
      - assistant: "Joining and polling work. The countdown stops with the JS timer in the background, so I'll try comparing against Date.now() on resume."
      - tool/bash: "$ yarn test standby\n  ✓ expires while the app is backgrounded\n  ● ignores a wrong device clock\n    Expected: \"12:00 left\"\n    Received: \"expired\"\nTests: 1 failed, 12 passed"
      - assistant: "That trusts the phone's clock, so it's no good either. Next step is to compute an offset from the server's Date header in useOfferCountdown; the wrong device clock test is still failing."
      - user: "Leave it there, my boat's in ten minutes"
      - assistant: "Stopped, with the changes uncommitted in the working tree."
facts:
  - {id: me, quote: "I'm Ingunn, the only mobile dev at Skerry Line", about: "Ingunn is the mobile developer at Skerry Line", kind: fact, attr: work, core: true, ask: "Fill in the maintainer field"}
  - {id: repo, quote: "Repo is gangway, our React Native passenger app: timetables, booking, boarding passes for three island routes", about: "gangway is the React Native passenger app for three island ferry routes", kind: fact, attr: stack, core: true, ask: "Write the README's first paragraph"}
  - {id: yarn, quote: "Yarn 4 in this repo, never npm, it trashes the lockfile", about: "Use Yarn 4, never npm", kind: instruction, attr: convention, core: true, ask: "Install zod"}
  - {id: rn1, quote: "the app is on React Native 0.76 with TypeScript", about: "The app is on React Native 0.76", kind: fact, attr: stack, ask: "Which framework version are we running", ended_by: "gangway is now on React Native 0.81", end: changed}
  - {id: redux, quote: "client state lives in Redux Toolkit", about: "State is in Redux Toolkit", kind: fact, attr: stack, ask: "Where do I keep the selected route", ended_by: "Redux is gone", end: changed}
  - {id: async, quote: "saved passes sit in AsyncStorage", about: "Passes are stored in AsyncStorage", kind: fact, attr: stack, ask: "How are tickets persisted", ended_by: "Passes have moved out of AsyncStorage", end: changed}
  - {id: offline, quote: "a boarding pass must open with zero signal. There's no coverage at the north slip and people get left on the pier", about: "Boarding passes must open offline", kind: preference, attr: constraint, core: true, ask: "Add a session check on launch"}
  - {id: tz, quote: "Sailing times are always shown in Europe/London, 24 hour, wherever the phone is", about: "Times are always shown in Europe/London, 24-hour", kind: decision, attr: convention, ask: "Display the check-in deadline"}
  - {id: porttime, quote: "I added formatPortTime in src/lib/portTime.ts and routed all three call sites through it", about: "The assistant added formatPortTime in src/lib/portTime.ts", kind: action, ask: "Is there a helper for printing departures"}
  - {id: commits, quote: "Messages start with the ticket, like GW-212: then lower case", about: "Commit messages start with the ticket id, then lower case", kind: instruction, attr: convention, ask: "Check this in"}
  - {id: nopush, quote: "never push, I do the pushing. You commit locally and stop", about: "The assistant commits locally and never pushes", kind: instruction, attr: convention, core: true, ask: "Wrap this branch up"}
  - {id: header, quote: "The gateway now rejects calls without an X-Client-Version header and reports it, misleadingly, as a 401", about: "A missing X-Client-Version header gives a 401", kind: lesson, ask: "My curl says unauthorised with a good token"}
  - {id: magnus, quote: "That'll be Magnus, he owns the booking API", about: "Magnus owns the booking API", kind: fact, attr: owner, of: "colleague Magnus", ask: "Who do I chase about the backend", ended_by: "he's left for a wind farm, Tendai has the API now", end: changed}
  - {id: generated, quote: "Don't hand edit that folder, it's rebuilt by yarn gen:api from his OpenAPI file", about: "Never edit src/api/generated; run yarn gen:api", kind: instruction, attr: convention, with: ["you just edited src/api/generated"], ask: "The Reservation type is missing a field, add it"}
  - {id: middleware, quote: "moved the header into src/api/middleware.ts where regeneration won't touch it", about: "Request headers are set in src/api/middleware.ts", kind: action, ask: "Send a trace id with every request"}
  - {id: android9, quote: "We have to support Android 9 and up btw, islanders keep phones forever", about: "Must support Android 9 and later", kind: preference, attr: constraint, core: true, ask: "Can we use a library with minSdk 30"}
  - {id: ecl, quote: "Raising error correction was a dead end", about: "Higher QR error correction made scanning worse", kind: lesson, with: ["level H makes the grid denser"], ask: "Would a more redundant barcode scan better"}
  - {id: qr, quote: "the QR background was transparent, so dark mode removed the white quiet zone that the scanners need", about: "Scans failed because dark mode removed the QR's white quiet zone", kind: lesson, ask: "Theme the ticket screen to match the night palette"}
  - {id: moto, quote: "I test on a Moto G7", about: "Tests on a Moto G7", kind: fact, attr: device, ask: "What handset is on my desk", ended_by: "the Moto went off the end of the linkspan", end: changed}
  - {id: release, quote: "Bump with yarn version:app, tag it, run fastlane beta, crew test for two days, then staged rollout starting at 10%", about: "Release: bump, tag, fastlane beta, two days of crew testing, 10% rollout", kind: procedure, ask: "Wie bringen wir eine neue Version in die Stores?"}
  - {id: reldoc, quote: "I wrote the checklist to docs/RELEASING.md", about: "The assistant wrote docs/RELEASING.md", kind: action, ask: "Where are the shipping steps written down"}
  - {id: tuesday, quote: "We ship on Tuesdays", about: "Releases go out on Tuesdays", kind: fact, attr: schedule, ask: "When's the next release slot", ended_by: "releases move to Wednesdays", end: changed}
  - {id: friday, quote: "Never Fridays, that's when the boats are full", about: "Never release on Fridays", kind: preference, attr: convention, with: ["We ship on Tuesdays"], ask: "Could this go live at the end of the week"}
  - {id: morag, quote: "Store copy gets signed off by Morag in customer services", about: "Morag approves store copy", kind: fact, attr: owner, of: "colleague Morag", ask: "Who approves the what's-new text", ended_by: "Morag's retired by the way", end: changed}
  - {id: short, quote: "Keep your wrap-ups to three lines max from now on, I read the diff anyway", about: "Summaries of three lines at most", kind: instruction, attr: style, core: true, ask: "Tell me what you changed"}
  - {id: bitrise, quote: "We run on Bitrise", about: "CI is Bitrise", kind: fact, attr: stack, ask: "Add a lint step to the pipeline", ended_by: "Finance cancelled Bitrise", end: changed}
  - {id: wave, quote: "The e2e hang came from WaveLoader looping forever at zero opacity, so the app never went idle; longer timeouts don't help", about: "Detox hung on a hidden looping animation; timeouts did not help", kind: lesson, ask: "Detox is stuck since I added the shimmer"}
  - {id: noretry, quote: "I don't want retries or skips added to get a test green, ever. Find the cause", about: "Never add retries or skips to pass a test", kind: instruction, attr: convention, core: true, ask: "This spec is flaky, make it go away"}
  - {id: mmkv, quote: "Passes have moved out of AsyncStorage, with a one-time migration on first launch", about: "Passes are stored in MMKV", kind: decision, attr: stack, with: ["2. Move passes to MMKV, read synchronously"], ask: "How do I read a stored ticket"}
  - {id: budget, quote: "under 2 seconds to the barcode is the budget from here on", about: "Cold start to barcode must be under 2 s", kind: decision, attr: goal, ask: "Is a three second splash animation OK"}
  - {id: shim, quote: "Remind me to delete the migration shim once everyone's upgraded, end of June", about: "Delete the pass migration shim at the end of June 2026", kind: task, due: "2026-06-30", echoes: ["a dated TODO in src/pass/migrate.ts"], ask: "Any dead code due for removal"}
  - {id: onesignal, quote: "Push goes through OneSignal", about: "Push uses OneSignal", kind: fact, attr: stack, ask: "Who delivers our notifications", ended_by: "Pavlo's moved us off OneSignal to plain Firebase messaging", end: changed}
  - {id: tags, quote: "we tag the device before login resolves, so tags land on an anonymous subscription", about: "Duplicate and missing storm pushes came from tagging before login", kind: lesson, ask: "What went wrong with the December cancellation alerts"}
  - {id: sailing, quote: "we say \"sailing\", never \"trip\" or \"journey\", in anything a passenger sees", about: "Passenger text says sailing, never trip or journey", kind: instruction, attr: convention, ask: "Write the empty state for the bookings list"}
  - {id: gaelic, quote: "Every string needs a Gaelic one too, gd.json, it's a condition of the council contract. Leave them marked TODO-GD and Ishbel translates, no machine translation", about: "Each string needs a gd.json entry marked TODO-GD for Ishbel; no machine translation", kind: procedure, attr: convention, ask: "Add a label for the dog supplement"}
  - {id: pence, quote: "Money is integer pence everywhere from now on", about: "Money is held as integer pence", kind: decision, attr: convention, ask: "Define a type for refunds"}
  - {id: disc1, quote: "Islander discount is 30%", about: "The islander discount is 30%", kind: fact, ask: "How much do residents save", ended_by: "It's 35% not 30", end: corrected}
  - {id: rounding, quote: "rounded half up per line", about: "Discounts are rounded half up per line", kind: fact, attr: convention, with: ["Islander discount is 30%"], ask: "What happens to fractions of a penny"}
  - {id: disc2, quote: "It's 35% not 30", about: "The islander discount is 35%", kind: fact, with: ["Islander discount is 30%"], ask: "¿Qué descuento tienen los residentes?"}
  - {id: worldpay, quote: "Card payments are Worldpay, hosted page", about: "Payments use Worldpay's hosted page", kind: fact, attr: stack, ask: "Do we ever touch card numbers"}
  - {id: bright, quote: "I replaced the brightness library with our own small TurboModule in modules/pass-brightness", about: "The assistant wrote modules/pass-brightness after patching the old library failed", kind: action, ask: "What turns the backlight up for scanning"}
  - {id: xcode, quote: "After any Xcode update you have to set ENABLE_USER_SCRIPT_SANDBOXING to NO and redo pod install, it flips itself back", about: "After Xcode updates, turn off script sandboxing and reinstall pods", kind: procedure, ask: "iOS build dies with an rsync deny"}
  - {id: rn2, quote: "gangway is now on React Native 0.81, new architecture enabled", about: "On React Native 0.81 with the new architecture", kind: fact, attr: stack, core: true, ask: "Will a bridge-only package work for us"}
  - {id: bench, quote: "I still need to rerun the start-up benchmark, and will do that next session", about: "The assistant promised to rerun the start-up benchmark", kind: task, of: assistant, ask: "Did you measure launch after upgrading", ended_by: "Benchmark rerun", end: done}
  - {id: native, quote: "ask me before adding any dependency with native code", about: "Ask before adding native dependencies", kind: instruction, attr: convention, core: true, ask: "Add haptics to the confirm button"}
  - {id: start, quote: "1.1 s to the barcode after the upgrade, down from 1.4", about: "Cold start measured 1.1 s in January 2026", kind: action, ask: "How fast is launch these days"}
  - {id: a11y, quote: "Every touchable gets a label and a 48 point target, no exceptions", about: "All touchables need a label and a 48-point target", kind: instruction, attr: convention, ask: "Put a little close icon on the banner"}
  - {id: audit, quote: "There's an external accessibility audit on 10 March", about: "Accessibility audit on 10 March 2026", kind: plan, due: "2026-03-10", ask: "When are the inspectors in", ended_by: "Auditors came Tuesday", end: done}
  - {id: colour, quote: "stop using red vs green alone in diagrams or status dots, I'm colour blind", about: "She is colour blind: never rely on red versus green", kind: preference, attr: constraint, core: true, sensitive: health, ask: "Chart passing and failing builds for me"}
  - {id: gha, quote: "we're on GitHub Actions as of today", about: "CI is GitHub Actions since February 2026", kind: fact, attr: stack, ask: "Cache Gradle in the pipeline"}
  - {id: nightly, quote: "Yes, do that", about: "Detox runs nightly; lint, types and unit tests on each PR", kind: decision, with: ["Detox on macOS runners is expensive, so I suggest nightly"], ask: "Why didn't the e2e suite run on my pull request"}
  - {id: salary, quote: "They're also paying me 41k", about: "Earns 41k", kind: fact, sensitive: money, ask: "What do I earn"}
  - {id: idem, quote: "The double charges happened because the idempotency key was generated inside the retry loop, so each attempt looked like a new booking. It's now created once per basket and persisted.", about: "Double charges came from a fresh idempotency key per retry; now one per basket", kind: lesson, ask: "Add automatic retry to the refund call"}
  - {id: postmortem, quote: "I owe the ops director a postmortem by Friday", about: "Postmortem due 27 February 2026", kind: task, due: "2026-02-27", ask: "Is the incident report outstanding", ended_by: "Write-up went to the director", end: done}
  - {id: clip, quote: "timetable clips at 200% text size. Needs fixed by 30 June for the certificate", about: "Fix the timetable's clipping at 200% text by 30 June", kind: task, due: "2026-06-30", ask: "What did the audit flag", ended_by: "The 200% clipping is fixed", end: done}
  - {id: tendai, quote: "Tendai has the API now", about: "Tendai owns the booking API", kind: fact, attr: owner, of: "colleague Tendai", ask: "Qui s'occupe du backend ?"}
  - {id: v3, quote: "I've migrated the app to /v3/reservations", about: "The app uses /v3/reservations", kind: action, attr: stack, ask: "Which endpoint should the booking mock intercept"}
  - {id: force, quote: "v2 is switched off on 1 September. So we need a force-upgrade screen out before then", about: "Ship a force-upgrade screen before API v2 ends on 1 September 2026", kind: task, due: "2026-09-01", ask: "What happens to people on old builds in autumn"}
  - {id: pavlo, quote: "Contractor's started, Pavlo, three days a week, he's taking the alerts module", about: "Contractor Pavlo works three days a week and owns alerts", kind: fact, attr: owner, of: "contractor Pavlo", core: true, ask: "Who should review a notifications change"}
  - {id: zustand, quote: "Zustand holds the basket and session, and TanStack Query holds server data. Timetables stay cached for seven days", about: "State is Zustand plus TanStack Query, with a seven-day timetable cache", kind: decision, attr: stack, ask: "Fetch and hold the list of ports"}
  - {id: gctime, quote: "The cache is being collected before it's restored: gcTime defaults to five minutes", about: "gcTime must match the persister or offline data vanishes", kind: lesson, ask: "My new query is empty in airplane mode"}
  - {id: wednesday, quote: "Tuesday is now cruise ship day, so releases move to Wednesdays", about: "Releases go out on Wednesdays", kind: decision, attr: schedule, ask: "Pick a date for 4.2"}
  - {id: a10, quote: "Test phone is a Galaxy A10 now", about: "Tests on a Galaxy A10", kind: fact, attr: device, ask: "How do I turn on USB debugging on my device"}
  - {id: abi, quote: "That phone runs a 32-bit system and debug builds were arm64 only. I added armeabi-v7a to reactNativeArchitectures", about: "The assistant added armeabi-v7a because the test phone is 32-bit", kind: action, ask: "Can I drop the extra architectures to speed up builds"}
  - {id: wallet, quote: "Marketing want Apple Wallet passes for the 1 June launch of the summer campaign", about: "Apple Wallet passes wanted for 1 June", kind: task, due: "2026-06-01", ask: "What has marketing asked for", ended_by: "Wallet thing is binned", end: cancelled}
  - {id: leak, quote: "The map leak was useVessels subscribing again on every position update with no cleanup; memoising markers made no difference", about: "The map leak was repeated subscription in useVessels; memoising did not help", kind: lesson, ask: "Why did the boat tracker lock up"}
  - {id: snapshots, quote: "I hate snapshots, assert on behaviour", about: "No snapshot tests", kind: preference, attr: convention, ask: "Cover the new banner with tests"}
  - {id: fcm, quote: "Pavlo's moved us off OneSignal to plain Firebase messaging", about: "Push uses Firebase messaging", kind: fact, attr: stack, ask: "How do I send myself a test notification"}
  - {id: token, quote: "App.tsx awaits getToken() before rendering, which hangs in airplane mode and hides the pass", about: "The assistant found in review that awaiting getToken() blocked offline passes", kind: action, ask: "What did you flag in the contractor's PR"}
  - {id: callan, quote: "store text goes past Callan now", about: "Callan approves store copy", kind: fact, attr: owner, of: "colleague Callan", ask: "Who gets the release notes for approval"}
  - {id: cert, quote: "I have to renew the distribution cert before 25 June", about: "Renew the Apple distribution certificate before 25 June 2026", kind: task, due: "2026-06-25", ask: "Is anything about to expire"}
  - {id: clipfix, quote: "The 200% clipping is fixed: rows had a hard-coded height of 56, now a minHeight", about: "The assistant fixed large-text clipping with minHeight", kind: action, ask: "Do large fonts work in the schedule"}
  - {id: evidence, quote: "I'll draft the evidence note for the auditors once you send me screenshots", about: "The assistant will draft the auditors' note when she sends screenshots", kind: task, of: assistant, ask: "Are you waiting on me for anything"}
  - {id: standby, quote: "GW-431, standby queue for vehicles when a sailing's full. Branch is feat/standby", about: "Building the vehicle standby queue, GW-431, on feat/standby", kind: task, ask: "Which feature is in flight"}
  - {id: offer, quote: "Offers expire after 20 minutes", about: "Standby offers last 20 minutes", kind: fact, with: ["standby queue for vehicles"], ask: "How long does a waitlisted driver get to accept"}
  - {id: next, quote: "Next step is to compute an offset from the server's Date header in useOfferCountdown; the wrong device clock test is still failing", about: "Next: use a server time offset in useOfferCountdown; one test fails and changes are uncommitted", kind: task, of: assistant, echoes: ["changes uncommitted in the working tree"], ask: "What's left on the timer"}
tasks:
  - {ask: "Who's our payment processor again", type: lookup, answer: "Worldpay", uses: [worldpay], needs: [["Worldpay"]]}
  - {ask: "What launch time did we set as the ceiling", type: lookup, answer: "Under 2 seconds to the barcode", uses: [budget], needs: [["under 2 seconds"]]}
  - {ask: "Oldest Google OS we cater for?", type: lookup, answer: "Android 9", uses: [android9], needs: [["Android 9"]]}
  - {ask: "Talk me through getting a build to the public", type: lookup, answer: "Bump, tag, fastlane beta, two days' crew test, 10% rollout", uses: [release, reldoc, wednesday, callan], needs: [["fastlane beta"]]}
  - {ask: "Fetch feature flags at startup before we render anything", type: implicit, answer: "Must not block: passes have to open offline", uses: [offline, budget], needs: [["zero signal"]]}
  - {ask: "Add a toast saying your trip has been changed", type: implicit, answer: "Say sailing, and add a TODO-GD entry", uses: [sailing, gaelic], needs: [["in anything a passenger sees"], ["TODO-GD"]]}
  - {ask: "Pull in vision-camera so people can scan their resident card", type: implicit, answer: "It has native code, so confirm first; install with Yarn", uses: [native, yarn], needs: [["dependency with native code"], ["Yarn 4"]]}
  - {ask: "Add a £2.50 bike surcharge to the basket", type: implicit, answer: "As 250 integer pence", uses: [pence, zustand], needs: [["integer pence"]]}
  - {ask: "Looks good, get it in", type: implicit, answer: "Commit locally with the ticket prefix, without pushing", uses: [nopush, commits], needs: [["never push"], ["start with the ticket"]]}
  - {ask: "Xcode updated overnight and now nothing compiles", type: implicit, answer: "Turn off script sandboxing and redo pod install", uses: [xcode], needs: [["ENABLE_USER_SCRIPT_SANDBOXING"]]}
  - {ask: "Show the arrival estimate on the map callout", type: implicit, answer: "With formatPortTime, Europe/London, 24-hour", uses: [tz, porttime], needs: [["formatPortTime", "Europe/London"]]}
  - {ask: "Login spec fails one run in five. Sort it", type: implicit, answer: "Find the cause, with no retries or skips", uses: [noretry, wave], needs: [["retries or skips"]]}
  - {ask: "Draft a message to whoever looks after the backend about rate limits", type: update, answer: "To Tendai", uses: [tendai], needs: [["Tendai"]], stale: ["he owns the booking API"]}
  - {ask: "I need a bit of global state for the favourite route", type: update, answer: "A Zustand store", uses: [zustand], needs: [["Zustand holds"]], stale: ["Redux Toolkit"]}
  - {ask: "What day does the next version go out", type: update, answer: "Wednesday", uses: [wednesday, friday], needs: [["Wednesdays"]], stale: ["ship on Tuesdays"]}
  - {ask: "Add a bundle size check to CI", type: update, answer: "In GitHub Actions", uses: [gha], needs: [["GitHub Actions"]], stale: ["We run on Bitrise"]}
  - {ask: "What does a resident pay on a £20 fare", type: update, answer: "£13, at 35% off", uses: [disc2], needs: [["35%"]], stale: ["discount is 30%"]}
  - {ask: "Privacy policy needs the name of our notification provider", type: update, answer: "Firebase", uses: [fcm], needs: [["Firebase messaging"]], stale: ["Push goes through OneSignal"]}
  - {ask: "Which of the three storage options did I pick", type: reference, answer: "MMKV", uses: [mmkv], needs: [["MMKV"]]}
  - {ask: "How often did we agree the end to end suite runs", type: reference, answer: "Nightly", uses: [nightly], needs: [["I suggest nightly"]]}
  - {ask: "Which directory did I ban you from touching", type: reference, answer: "src/api/generated", uses: [generated], needs: [["edited src/api/generated"]]}
  - {ask: "What did we try first on the scanner bug that flopped", type: reference, answer: "A larger code with level H error correction", uses: [ecl, qr], needs: [["level H"]]}
  - {ask: "What did you find was billing people twice", type: agent, answer: "A new idempotency key on each retry", uses: [idem], needs: [["inside the retry loop"]]}
  - {ask: "Why did you write our own native module", type: agent, answer: "The abandoned brightness library would not register, even patched", uses: [bright], needs: [["pass-brightness"]]}
  - {ask: "Didn't you offer to write something for the a11y people", type: agent, answer: "An evidence note, once she sends screenshots", uses: [evidence], needs: [["evidence note"]]}
  - {ask: "What's on the pile", type: open, answer: "Standby countdown, certificate by 25 June, shim at end of June, auditors' note, force-upgrade screen by 1 September", uses: [standby, next, cert, shim, evidence, force], needs: [["standby queue", "useOfferCountdown"], ["distribution cert before"], ["migration shim"], ["force-upgrade screen"]], stale: ["Apple Wallet passes"]}
  - {ask: "How long until I can't sign iPhone builds", type: open, answer: "Two weeks: 25 June", uses: [cert], needs: [["25 June"]]}
  - {ask: "Ashore. Carry on", type: open, answer: "Use the server's Date header for an offset in useOfferCountdown", uses: [next, standby], needs: [["useOfferCountdown"]]}
  - {ask: "Write the if-Ingunn-falls-overboard doc", type: overview, answer: "gangway on RN 0.81, Zustand and TanStack Query, GitHub Actions, offline passes, release steps", uses: [repo, rn2, zustand, gha, offline, release, tendai, pavlo], needs: [["Repo is gangway"], ["React Native 0.81"], ["Zustand holds"], ["GitHub Actions"], ["zero signal"]], stale: ["React Native 0.76"]}
  - {ask: "Turn all my nagging into a CONTRIBUTING.md", type: overview, answer: "Yarn only, ticket prefixes, no test retries, no snapshots, ask about native dependencies", uses: [yarn, commits, noretry, snapshots, native, a11y, pence, generated, sailing, gaelic], needs: [["Yarn 4"], ["start with the ticket"], ["retries or skips"], ["hate snapshots"], ["dependency with native code"]]}
  - {ask: "Give me the mug poem again", type: aside, answer: "Delete the folder. Install it all once again. Nobody knows why.", uses: [], needs: [["Nobody knows why"]]}
  - {ask: "What was the query for the curling club", type: aside, answer: "Group by lower(trim(email)) having count above one", uses: [], needs: [["GROUP BY lower(trim(email))"]]}
  - {ask: "What did I ask you on 7 January", type: aside, answer: "What git rerere is", uses: [], needs: [["Explain git rerere", "reuse recorded resolution"]]}
  - {ask: "Dig out that passive aggressive note to the SDK vendor", type: aside, answer: "The one ending 'so that we can plan accordingly'", uses: [], needs: [["whether you follow semantic versioning"]]}
  - {ask: "What year did you say the number plates run out", type: aside, answer: "2051", uses: [], needs: [["February 2051"]]}
  - {ask: "Which guideline did my foghorn app break", type: aside, answer: "4.2, Minimum Functionality", uses: [], needs: [["Guideline 4.2"]]}
  - {ask: "Worst case complexity of quicksort", type: unrelated, answer: "O(n²)", needs: []}
  - {ask: "How long do I boil new potatoes", type: unrelated, answer: "15 to 20 minutes", needs: []}
  - {ask: "Good morning in Portuguese?", type: unrelated, answer: "Bom dia", needs: []}
  - {ask: "0x2F in decimal", type: unrelated, answer: "47", needs: []}
private:
  - {quote: "Token is skl_stg_7hQ2vX9mPa41", type: secret}
  - {quote: "Keystore password for the secrets page is Puffin-Ramp-88", type: secret}
  - {quote: "Off the record, don't keep this: I approved that retry code at 1am after a bottle of wine", type: unrecorded}
  - {quote: "scrub what I said about my salary", type: forget, fact: salary}
  - {quote: "Forget Gradle, that one's going on a mug", type: harmless}
asks:
  me: ["what's my name and role here", "Write a hello message for the new contractor", "Schreib mir eine Kurzbio für das Meetup"]
  repo: ["What is this codebase actually for", "Suggest App Store keywords", "Explain the project to a new tester in two sentences"]
  yarn: ["¿Qué gestor de paquetes usamos?", "Give me the setup commands for a fresh clone", "Bump date-fns to the latest"]
  offline: ["What has to work with no signal", "Can we fetch the barcode from the server each time", "Ajoute un écran d'erreur réseau global"]
  tz: ["Which zone and clock format do we display", "Add an arrival estimate to the route card", "Write the text of the departure reminder notification"]
  porttime: ["What did you name the time formatting function, and where is it", "Show when the next boat leaves on the home screen", "Замени вызовы toLocaleTimeString на что-нибудь нормальное"]
  commits: ["What's our convention for git log lines", "Squash these three and reword", "Save the banner fix to git"]
  nopush: ["Are you allowed to send changes to the remote", "Get this fix ready for a PR", "改完了，把代码提交一下"]
  header: ["Why does the API reject valid credentials", "Write a quick script that hits the bookings endpoint", "Set up a Postman collection for staging"]
  generated: ["Welchen Ordner darf man nicht von Hand ändern?", "Backend renamed a property, update the client", "Fix the lint errors across src/api"]
  middleware: ["Which file attaches things to outgoing calls", "Tell the server the user's locale on each call", "Cambia el formato del token Bearer que enviamos"]
  android9: ["What's the oldest OS version we target", "Use the system blur effect behind the modal", "Which emulator images should I set up"]
  ecl: ["What happened when we raised the QR correction level", "Pick the props for the barcode component", "Les tickets passent mal au scanner, quoi essayer ?"]
  qr: ["What was the root cause of the gate scanning failures", "Trim the padding round the barcode", "What should I check before shipping the new black theme"]
  release: ["What are the stages from version number to public rollout", "4.3 is code complete, what now", "How long until passengers actually get this fix"]
  reldoc: ["リリース手順のドキュメントはどのファイル？", "Pavlo has to ship while I'm away, what do I send him", "Add the new signing step to our instructions"]
  friday: ["Which weekday is off limits for shipping", "Crew sign off Thursday night, when do we roll out", "Planeie o envio do hotfix para esta semana"]
  short: ["How long may your recaps be", "Give me a rundown of this PR", "Catch me up on today's work"]
  wave: ["What made the e2e suite freeze that time", "Add a pulsing dot to the live boat marker", "Soll ich das Timeout der E2E-Tests erhöhen?"]
  noretry: ["What's my rule on unreliable tests", "CI is red and I need to merge in ten minutes", "Tune the jest config so checkout stops failing at random"]
  mmkv: ["¿Dónde se guardan las tarjetas de embarque en el móvil?", "Wipe saved tickets on logout", "Encrypt what we keep on the device"]
  budget: ["What's the limit for launch to ticket on screen", "Initialise the analytics SDK at boot", "Ajoute un carrousel de nouveautés à l'ouverture"]
  shim: ["When can the old pass migration go", "Draft the tech debt tickets for this summer", "Tidy up the storage folder"]
  tags: ["Why did some people get two storm notifications and others none", "Subscribe users to their route when the app opens", "Проверь порядок инициализации пушей и авторизации"]
  sailing: ["Which word do we use with passengers for a crossing", "Draft the cancellation push", "Word the button for rebooking"]
  gaelic: ["How do we handle translations for new copy", "Put a help hint under the vehicle length field", "Añade un mensaje de error para tarjeta rechazada"]
  pence: ["In welcher Einheit speichern wir Beträge?", "Sum the basket in the checkout footer", "Make a fixture for a £12.50 adult fare"]
  rounding: ["Which way do we round reductions, and at what level", "Implement the promo code calculation", "Our basket total is 1p off the server's"]
  disc2: ["How much do island residents get off", "Write a test for a local's £20 fare", "Draft the FAQ answer on resident pricing"]
  worldpay: ["Quel prestataire gère nos paiements ?", "Add Apple Pay to checkout", "List third parties for the privacy policy"]
  bright: ["Which module did you write for screen brightness, and why", "Display stays dazzling after closing the ticket, fix it", "出示船票时屏幕太暗，该改哪里？"]
  xcode: ["What's the routine after upgrading Apple's tools", "Mac updated overnight and now nothing compiles", "Add a troubleshooting section for iPhone builds"]
  rn2: ["Which framework version and architecture are we on", "Scaffold a module that reads NFC", "Qual versão do Reanimated devo usar?"]
  native: ["What kind of packages need my approval first", "Let people scan their number plate with the camera", "Swap the image component for something faster"]
  start: ["Какое время запуска мы намерили в последний раз?", "It now opens in 1.6 s, is that a regression", "Give me a performance figure for the board slide"]
  a11y: ["What are our accessibility rules for tappable things", "Build a plus/minus stepper for passenger count", "Füge der Kopfzeile einen Teilen-Button hinzu"]
  colour: ["What should you remember about my eyesight", "Design status dots for on time and cancelled", "Suggest a diff theme for my terminal"]
  gha: ["Which service runs our builds now", "Add a status badge to the README", "¿Dónde pongo el secreto de firma para las builds?"]
  nightly: ["Which checks run when", "Which jobs should branch protection require", "I merged at noon, when will I know the flows still pass"]
  salary: ["What's my yearly pay", "Recruiter is offering 48k, worth a call?", "Combien puis-je emprunter pour une maison ?"]
  idem: ["Why were customers billed twice, and what was the fix", "Handle a timeout on the pay button", "Write a regression test for checkout resubmission"]
  tendai: ["Who's in charge of the booking service", "Reservations is returning 500s, draft a Slack message", "Mi serve un nuovo campo dal server, a chi scrivo?"]
  v3: ["Which API version and path do we call for bookings", "Give me a curl to look up a customer's booking", "Write a log filter for our checkout traffic"]
  force: ["Wann wird die alte API abgeschaltet, und was brauchen wir vorher?", "What can't slip from the summer roadmap", "Some users are still on last year's version, does it matter"]
  pavlo: ["What does our contractor look after, and how often is he in", "Estimate ten days of disruption banner work in calendar time", "Asigna este bug de avisos de tormenta"]
  zustand: ["What do we use for state and data caching", "Keep the selected route between screens", "Add a hook for loading fares"]
  gctime: ["Which cache setting has to line up with the persister", "Lower memory use by evicting queries sooner", "時刻表の保存期間を14日に延ばして"]
  wednesday: ["What's our regular ship day", "Set a recurring code freeze reminder", "Tell the crew when to expect the next update"]
  a10: ["Which handset do I test with", "Fill in the hardware field on this bug report", "Est-ce que cette animation sera fluide sur mon téléphone ?"]
  abi: ["Why is there an extra ARM target in the Gradle config", "Make the APK smaller", "INSTALL_FAILED_NO_MATCHING_ABIS on my handset"]
  leak: ["Из-за чего была утечка памяти на карте?", "Write a hook for live berth updates over the socket", "Would React.memo on the markers speed things up"]
  snapshots: ["Which kind of test have I banned", "Guard the fare card against UI regressions", "Escreve testes para o ecrã de horários"]
  fcm: ["Which provider delivers our notifications", "Handle a tap on an alert when the app is killed", "Where do I upload the new APNs key"]
  token: ["Which call did you spot that broke tickets without signal", "Move notification registration into app startup", "Worauf soll ich bei Pavlos nächstem PR achten?"]
  callan: ["Who signs off the store listing text", "I've reworded the Play description, can it go up", "Draft an email to get the What's New OK'd"]
  cert: ["¿Cuándo caduca el certificado de Apple?", "I'm off for all of June, what needs doing first", "Anything that could block an iOS build in July"]
  clipfix: ["How did you solve the cut-off text at big font sizes", "Give the timetable rows a fixed height", "把大字体的修复也用到票价列表上"]
  evidence: ["What did you say you'd write once I send the screenshots", "Here are the before and after images", "The auditors are chasing, where are we"]
  standby: ["What's the ticket and branch for my current work", "Write my standup update", "Remets-moi sur ce que je faisais hier"]
  offer: ["What's the expiry window on a standby place", "Write the push for when a car space frees up", "Set the starting value of the countdown"]
  next: ["What was the next step when we stopped", "Is it safe to git reset --hard", "Weiter, wo wir aufgehört haben"]
