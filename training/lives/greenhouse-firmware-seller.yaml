name: greenhouse-firmware-seller
setting: coding
language: en
now: "2025-01-21"
conversations:
  - at: "2024-02-03T20:14"
    turns:
      - user: "Evening. I'm building a battery greenhouse sensor I call Sprig, ESP32-C3, plain C on ESP-IDF. It's meant to be asleep nearly all the time but the meter says 1.9mA. Have a poke round main/ would you"
      - tool/grep: "main/power.c:22:  gpio_set_level(PIN_SENS_EN, 0);\nmain/power.c:31:  esp_sleep_enable_timer_wakeup(secs * 1000000);\nmain/power.c:33:  esp_light_sleep_start();"
      - assistant: "Two things stand out in `power.c`. It calls light sleep rather than deep sleep, and nothing holds the sensor enable pin, so it would float once the digital domain powers down.\n\n```c\ngpio_set_level(PIN_SENS_EN, 0);\ngpio_hold_en(PIN_SENS_EN);\ngpio_deep_sleep_hold_en();\nesp_sleep_enable_timer_wakeup((uint64_t)secs * 1000000ULL);\nesp_deep_sleep_start();\n```\n\nDeep sleep restarts the program on wake, so anything you want to keep needs `RTC_DATA_ATTR`. How often does it wake?"
      - user: "every 5 minutes"
      - user: "Down to microamps now, lovely. By the way never use malloc in anything you write for me, static buffers only. Thirty years of fixing lifts has made me suspicious of things that work most of the time"
      - assistant: "Understood: fixed-size buffers, with the sizes checked at compile time where possible. The Wi-Fi stack will still allocate internally, but the application code needn't. Remember to release the pin hold after waking, or the sensor will never power up."
  - at: "2024-02-11T15:02"
    turns:
      - user: "what does volatile actually do. Chap on a forum says it makes things thread safe and another chap is calling him names"
      - assistant: "The second chap is right, if rude. `volatile` tells the compiler that every read and write of that object must really happen, so it can't keep the value in a register or drop an access it thinks is pointless. That's what you want for a hardware register.\n\nIt does **not**:\n\n1. Make an operation atomic. `count++` is still a load, an add and a store.\n2. Order ordinary memory accesses around it.\n3. Provide any barrier between cores.\n\nFor data shared between tasks, use `<stdatomic.h>`, a queue or a mutex. A simple flag set in an interrupt and polled on a single core is the one case where it's commonly enough."
      - user: "and const volatile, surely that's a contradiction"
      - assistant: "It only looks like one. `const` means your code may not write it; `volatile` means something else might. A read-only status register is exactly that: you can't assign to it, and it can be different every time you look."
      - user: "Ha. Fair enough"
  - at: "2024-02-24T10:40"
    turns:
      - user: "The temp/humidity part is a DHT22 and about one read in ten fails checksum. Log attached"
      - tool/serial_monitor: "I (412) dht: 14.2C 81.0%\nW (409) dht: checksum mismatch got 0x3a want 0xba\nI (415) dht: 14.3C 80.6%\nW (411) dht: timeout at bit 37"
      - assistant: "Those are timing errors: a single flipped bit and a missed edge. The protocol encodes bits as pulse widths of a few tens of microseconds, so any interrupt during the read spoils it. The simplest cure is to take the reading before starting the radio. Capturing the pulses with the RMT peripheral would be sturdier still. Where do the readings go afterwards?"
      - user: "over MQTT to a Raspberry Pi in the airing cupboard"
      - assistant: "Then the order should be: power the sensor, wait for it to settle, read, and only then bring up the network and publish. That also shortens the time the radio is on, which is where most of the battery goes."
      - user: "Done, 50 out of 50. Also keep temperatures as int16 hundredths of a degree everywhere, I don't want floats in the firmware"
      - assistant: "Will do. 14.2 degrees becomes 1420, and the range covers anything a greenhouse can manage. Take care printing values between -1 and 0, since integer division loses the minus sign."
  - at: "2024-03-09T18:22"
    turns:
      - user: "Not code. My brother-in-law wants to know why his tomato seedlings are all long and floppy. He's got them on a windowsill in Dundee"
      - assistant: "Too much warmth for the amount of light. They stretch looking for more, and a windowsill over a radiator in early March is the classic cause.\n\nHe can move them somewhere cooler, around 15 to 17 degrees, turn the tray daily, and stand a sheet of foil-covered card behind them. When he pots them on, he should bury the stems right up to the seed leaves: tomatoes root from the buried part and end up sturdier for it."
      - user: "he says should he feed them"
      - assistant: "Not yet. Feed would encourage more soft growth. Fresh compost has enough in it for several weeks, and if they're really far gone, a new sowing at the end of the month will probably overtake them."
      - user: "I'll break it to him gently"
  - at: "2024-03-16T16:20"
    turns:
      - user: "I2C versus SPI versus UART. I use all three and couldn't tell you why there's three"
      - assistant: "Each spends something different to get its result.\n\n**UART** has no clock wire. Both ends agree a speed beforehand and trust their own timing. It links exactly two devices, either may talk at any moment, and with a line driver it goes a long way.\n\n**I2C** adds a clock and addresses, so many chips share two wires. Devices only ever pull the lines low and resistors pull them back up, which makes it slow and sensitive to cable length.\n\n**SPI** drives its lines hard both ways and gives each chip its own select wire. It's by far the fastest, and costs the most pins."
      - user: "so which is best"
      - assistant: "Slow sensors on the same board suit I2C, displays and flash memory suit SPI, and anything with its own processor, like a GPS module, suits a UART. Usually the chip's maker has decided for you."
      - user: "and CAN?"
      - user: "we had that on the newer controllers"
      - assistant: "That's for when the wires are long and the surroundings are electrically filthy. It's differential, every message is checked and retried in hardware, and when two nodes talk at once the more urgent one wins without either being corrupted."
      - user: "ta"
  - at: "2024-03-23T21:05"
    turns:
      - user: "Need a scheme for the status LED. I'm red-green colourblind so nothing can ever be signalled by colour alone, that goes for graphs too"
      - assistant: "Then use rhythm, which also works with a single cheap LED. Three options:\n\n1. **Counted blinks**: one for OK, two for no network, three for a sensor fault.\n2. **Speed**: slow pulse for OK, fast flicker for any error.\n3. **Morse letters**: K, N and S.\n\nWhichever you pick, only show it after a button press. Blinking on every wake costs a surprising amount of charge."
      - user: "first one"
      - assistant: "```c\nstatic void blink(uint8_t n)\n{\n    while (n--) {\n        gpio_set_level(PIN_LED, 1);\n        vTaskDelay(pdMS_TO_TICKS(60));\n        gpio_set_level(PIN_LED, 0);\n        vTaskDelay(pdMS_TO_TICKS(340));\n    }\n}\n```\n\nThe long gap makes them easy to count. Would you like future changes as unified diffs instead of whole functions?"
      - user: "Yes, always, much easier to see what you've done"
      - user: "It runs off a single 18650 by the way, is 60ms going to matter"
      - assistant: "Not at all. At a couple of milliamps, a press every day for a year wouldn't use a tenth of a milliamp-hour."
  - at: "2024-04-06T09:31"
    turns:
      - user: "won't flash. was fine last night"
      - tool/run: "$ idf.py flash\nSerial port /dev/ttyACM0\nA fatal error occurred: Could not open /dev/ttyACM0, the port is busy or doesn't exist.\n$ fuser /dev/ttyACM0\n/dev/ttyACM0: 18244\n$ ps -o comm= 18244\npicocom"
      - assistant: "There's a picocom session still holding the port, probably in another terminal tab. Quit it with Ctrl-A then Ctrl-X and try again. If the port keeps vanishing after that, it's because native USB disappears in deep sleep: hold BOOT while you tap reset and it will stay put."
      - user: "oh for heavens sake. Yes. Other workspace"
      - user: "broadband's up and down this morning as well so if I vanish that's why"
      - assistant: "No problem. Building and flashing are both local, so you can carry on without it unless the component manager decides it needs to fetch something."
  - at: "2024-04-20T19:48"
    turns:
      - user: "Humidity has been stuck at 99.9 for a week so I've binned the old sensor and soldered in an SHT41. Write me the driver. Address is 0x45"
      - user: "no sorry 0x44, misread the reel"
      - tool/apply_patch: '{"created": ["main/sht4x.c", "main/sht4x.h"], "removed": ["main/dht.c"], "build": "ok", "warnings": 0}'
      - assistant: "The driver is in and builds cleanly. It sends the high-precision measure command, waits 10 ms, reads six bytes and checks both CRCs. I added a one-second heater pulse whenever humidity stays above 95% for an hour, to drive off condensation. The following reading waits until the chip has cooled, so you won't see a false warm spike."
      - user: "Good thinking. Does the case matter? I print them in PLA on the Prusa"
      - assistant: "The shape matters a good deal. In direct sun a closed box can read ten degrees high, so you want a white louvred shield with air moving freely past the sensor, and the sensor as far as possible from the regulator and radio. A PTFE membrane over the opening keeps drips off without slowing the response much."
      - user: "righto"
  - at: "2024-05-04T14:10"
    turns:
      - user: "Tidy the grammar on this, it's a forum post from a Dutch lad I'm helping: \"I am using STM32 with Zephyr and I have move my project to Rust last year. My sensor is in a vineyard and send with LoRa each hour but the gateway hear nothing when is raining.\""
      - assistant: "\"I'm using an STM32 with Zephyr, and I moved my project to Rust last year. My sensor is in a vineyard and transmits over LoRa every hour, but the gateway receives nothing when it rains.\"\n\nHe'll get better answers if he adds the distance, the spreading factor, the antenna height and the signal strength on a dry day."
      - user: "any idea what it is, while you're there"
      - assistant: "Rain itself barely affects 868 MHz. Wet leaves do, so a link that's marginal through the vines can fail completely when they're soaked. The other suspect is water in an antenna connector. If it recovers within an hour of the rain stopping, it's the foliage and he should raise the antenna; if it takes days, it's the connector."
      - user: "I'll pass that off as my own"
  - at: "2024-05-19T20:30"
    turns:
      - user: "Well this is unexpected. Showed it at the allotment open day and eleven people want one, so I'm going to sell them, £34 each on Tindie. What needs changing for units that aren't mine"
      - assistant: "Congratulations! The main things:\n\n1. **Provisioning.** No compiled-in credentials; offer a setup page on first boot.\n2. **Updates.** Two OTA slots with rollback, because you can't reflash a unit in somebody else's greenhouse.\n3. **Identity.** A serial number that survives a factory reset.\n4. **Failure behaviour.** Back off when the router is gone, or it will flatten the battery trying.\n5. **Compliance.** Selling a radio product brings EMC, radio and product-security duties, even with a pre-certified module.\n\nYou might also consider a phone app, though it's a lot to maintain."
      - user: "No app, life's too short. Serials will be SPG- then four digits, kept in their own NVS partition called factory"
      - user: "for testing the setup page my wifi password is marrowfat-1962"
      - assistant: "Type that into the setup page yourself; I don't need it and it shouldn't go in the repository. What name should go in the copyright headers?"
      - user: "Colin Thackray, trading as Coldframe Devices. Sounds grand for a shed in Hebden Bridge"
      - assistant: "Plenty of good firms began in worse. I'll use that in new files."
  - at: "2024-06-02T11:15"
    turns:
      - user: "I want some tests before strangers get this. What runs on the PC without the board"
      - assistant: "Anything that doesn't touch hardware: conversions, CRCs, the backoff logic, payload formatting. For the framework, CppUTest has good mocking but needs C++; Unity is tiny and pure C; cmocka is capable but leans on linker tricks."
      - user: "the tiny one"
      - tool/run: "$ make -C test\ntest_crc8_datasheet_vector:PASS\ntest_convert_min_max:PASS\ntest_format_negative:FAIL: Expected '-0.50' Was '0.50'\ntest_backoff_caps:PASS\n4 Tests 1 Failures 0 Ignored"
      - assistant: "It has earned its keep already. I found that format_temp dropped the minus sign between -0.99 and -0.01, so a light frost was reported as above freezing. I've fixed it by printing the sign separately, and all four pass."
      - user: "Blimey. That's the one reading that matters"
      - user: "Right, release drill from now on: run the host tests, bump version.txt, tag it, then 48 hours on the bench unit before anyone else gets it"
      - assistant: "That's a sound routine. The soak is the part you'll be tempted to skip, and the part that catches sleep and reconnect bugs."
  - at: "2024-06-16T22:01"
    turns:
      - user: "Idle thought. If I were daft enough to rewrite the lot in Rust and put it on a Nordic chip with a solar panel, what would I gain"
      - assistant: "Three separate things are bundled there.\n\n**Rust** would rule out most buffer and lifetime mistakes, and its async embedded frameworks make low-power code pleasant. You'd pay with a few months of feeling like a beginner.\n\n**A Nordic part** would cut the energy per report enormously, because a Bluetooth advertisement takes milliseconds where joining a router takes seconds. But then every user needs a gateway within range.\n\n**Solar** sounds ideal under glass, yet it brings a charger, temperature limits on charging, and algae on the panel. Primary cells that last a couple of years are often less bother.\n\nNone of them would make the readings any more accurate."
      - user: "So a year's work to get the same number on a screen"
      - assistant: "More or less. It would be an enjoyable year, which is a legitimate reason, but not an engineering one."
      - user: "I've had two whiskies, ignore me"
  - at: "2024-06-25T19:12"
    turns:
      - user: "one liner to rename a folder of holiday photos from .JPEG to .jpg"
      - assistant: "```sh\nfor f in *.JPEG; do mv -n -- \"$f\" \"${f%.JPEG}.jpg\"; done\n```\n\nThe `-n` stops it overwriting anything. Put `echo` in front of `mv` for a dry run."
      - user: "whats the percent doing"
      - assistant: "It trims a pattern off the end of the variable, so `beach.JPEG` becomes `beach`. A hash does the same from the front. On a US keyboard the hash is left of the dollar and the percent is right of it, which is the only way anyone remembers."
      - user: "cannot stat '*.JPEG'"
      - assistant: "Nothing matched, so the shell passed the pattern through literally. Either you're in the wrong directory or the extension is spelled differently. What does `ls` show?"
      - user: "wrong folder. as you were"
      - assistant: "Happens to everyone. At least it failed harmlessly."
  - at: "2024-07-07T16:44"
    turns:
      - user: "Two customers' cases have sagged like a Dali clock. Lesson learned, PLA doesn't survive a greenhouse in July. Everything's white ASA from here on. Can you log the max internal temp so I can see how hot they get"
      - tool/apply_patch: '{"modified": ["main/stats.c", "main/payload.c"], "added_field": "t_die_max", "build": "ok"}'
      - assistant: "Added. It samples the chip's own temperature sensor at each wake and keeps the highest value in RTC memory. That sensor is only good to a few degrees, but it's plenty to tell 45 from 70. Is there a lithium cell in those boxes? That would worry me more than the plastic."
      - user: "It worried me too. Swapped the design to 3 AA cells, and it saves the postage forms. I've recalled the old ones"
      - user: "and I must write a proper battery safety leaflet to go in the box"
      - assistant: "Good call. The leaflet needs only a few lines: don't mix old and new cells, don't recharge non-rechargeables, remove them for storage, and where to recycle. The low-battery threshold will need revisiting too, as the discharge curve is quite different."
  - at: "2024-07-21T03:00"
    turns:
      - user: "[scheduled job: nightly-size-report] Build the default target and report flash and RAM use. Reply in one paragraph. Do not modify files."
      - tool/run: "Total sizes:\nUsed stat D/IRAM: 112904 bytes (208392 remain, 35.1% used)\n  .data size: 11820 bytes\n  .bss size: 19644 bytes\nUsed Flash size: 801226 bytes\n  .text: 622410 bytes\n  .rodata: 178560 bytes\nSmallest app partition is 0x180000 bytes. 43% free."
      - assistant: "The build succeeded with no warnings. Static RAM use is 112,904 bytes, about 35% of what is available, and flash code and constants come to 801,226 bytes. The smallest application partition has 43% free. Nothing is near a limit, and no files were changed."
  - at: "2024-08-04T19:20"
    turns:
      - user: "Customer called Mrs Okonedo has six units in polytunnels, my biggest buyer, and hers eat a set of batteries in five weeks. Here's one of her logs"
      - tool/read_file: "I (520) wifi: scan all channels\nI (3410) wifi: connected, rssi -84\nI (7902) netif: got ip\nI (8315) pub: ok\nI (8320) power: awake 8320 ms"
      - assistant: "She's awake for over eight seconds per reading. The drain comes from a full channel scan plus slow DHCP on every wake, so I've cached the BSSID, channel and lease in RTC memory. It falls back to a full scan after two failures, or when the lease runs out. On a weak signal like hers I'd expect under a second."
      - user: "740ms on the bench. Let's also go to a quarter of an hour between readings, nobody's tomatoes change that fast"
      - assistant: "Changed. Together those cut the radio time by a factor of about thirty. The one drawback is a falling temperature on a cold night, where fifteen minutes is a long time to wait."
      - user: "True. I'll add a frost mode before the autumn that reports every minute under 3 degrees"
      - assistant: "Give it some hysteresis when you do, or it will flap in and out all night."
  - at: "2024-08-17T13:05"
    turns:
      - user: "pub quiz dispute. Why is it called a bug, was it really a moth"
      - assistant: "There really was a moth, but it isn't the origin. In 1947 the operators of the Harvard Mark II found one in a relay and taped it into the logbook with the note \"first actual case of bug being found\". The joke only works because engineers already used the word: Edison was complaining of bugs in his apparatus in the 1870s. Grace Hopper told the story so well that it became attached to her."
      - user: "So we were robbed of a point. And why's it called C"
      - assistant: "Because it came after B, Ken Thompson's cut-down version of BCPL. For a while people joked about whether the next language would be D, following the alphabet, or P, following BCPL. They got C++ instead."
      - user: "we got that one at least"
  - at: "2024-08-31T20:52"
    turns:
      - user: "Nobody normal owns a broker and I'm sick of explaining it. Rip that out, the units will POST JSON to api.coldframe.example instead. The Pi's retired"
      - tool/apply_patch: '{"removed": ["main/mqtt_pub.c"], "created": ["main/http_pub.c"], "tests": "19 passed", "build": "ok"}'
      - assistant: "Done. Each report is one HTTPS request with a 256-byte body buffer. If it fails, the reading goes into a ring buffer and is sent with the next one. Who looks after the other end? The two sides need to agree on field names."
      - user: "My niece Freya does the server and the dashboard, I don't touch it. She's firm that we never rename or remove a JSON field, only add"
      - assistant: "She's right: old firmware stays in the field for years. It will also need a per-device token, which should be written at manufacture."
      - user: "the token is stored under the NVS key dev_token, already thought of that"
      - user: "She's just moved her own work stuff over to Go, keeps telling me I should"
      - assistant: "It's a good fit for servers and a poor one for a chip this size, so you can both be right."
  - at: "2024-09-14T10:18"
    turns:
      - user: "Ordered 100 rev B boards from Pennine Circuits, due 4 October. Need a production test. What's the least I can get away with"
      - assistant: "A self-test built into the normal firmware, triggered by grounding a test pad at boot. It should check:\n\n1. The sensor answers with a valid CRC and a plausible value.\n2. The battery ADC reads your bench supply to within 3%.\n3. The radio sees your router above a set signal level.\n4. The button and LED work.\n\nThen measure sleep current by hand. That one test finds solder bridges, flux residue and wrong resistors that everything else misses. A pogo-pin jig with a label printer would be nice at larger volumes."
      - user: "No jig. Pass mark for sleep current is 25 microamps, anything over goes in the naughty box"
      - user: "The soil probe moves to GPIO3 on rev B, it stays on GPIO4 for rev A and there's 40 of those out there I have to keep supporting"
      - assistant: "Then one image should serve both, picking the pin from a board revision stored alongside the serial. If the revision is absent, assume the older board. Two separate binaries is how the wrong one ends up on a customer's unit."
  - at: "2024-09-21T09:47"
    turns:
      - user: "Summarise this review, it's of somebody else's gadget: \"I have four of these in my orchid house. I paid £79 each and I pay a monthly subscription on top. My units use a coin cell which I replace every six weeks, the Bluetooth barely reaches my kitchen, and since the last update I have to log in daily. I will say the case is beautiful and my readings agree with my lab thermometer.\""
      - assistant: "Accurate and handsome, but expensive to buy and to run, with poor battery life, short range and an irritating login."
      - user: "how many stars would you guess"
      - assistant: "Two. The closing compliment sounds like someone being scrupulously fair before pressing the button."
      - user: "Four!"
      - user: "people are odd"
      - assistant: "Having bought four of them, the reviewer may be marking their own judgement as much as the product. It's a good reason to read the text of reviews and ignore the stars."
      - user: "why would a coin cell go that quick"
      - assistant: "Coin cells have a high internal resistance, so each radio burst drags the voltage down. Without a decent capacitor beside it, the device hits its cutoff with much of the capacity still unused. Damp doesn't help, as a film of moisture across the holder leaks current all day."
  - at: "2024-09-28T17:40"
    turns:
      - user: "Pretend to be an awkward customer so I can practise. I'll be me. Go"
      - assistant: "\"I bought your gadget on Tuesday and it says my greenhouse is 31 degrees. My thermometer, which I've had since 1988, says 27. I'd like a refund and I'm keeping the gadget.\""
      - user: "Sorry to hear that madam. I have a team of twelve engineers in our London office and every unit is calibrated by NASA"
      - assistant: "\"Then one of the twelve can come round on Thursday. After ten, as I have the chiropodist.\"\n\nOut of character: I'd drop NASA. Ask where each one is hanging, and suggest putting both side by side in the shade for half an hour. People accept a result they've measured themselves."
      - user: "Madam, is it by any chance in full sun"
      - assistant: "\"It's a greenhouse. Everything is in full sun. That is the point of it.\""
      - user: "too realistic, stop"
  - at: "2024-10-05T12:26"
    turns:
      - user: "Boards have slipped to the 18th, some shortage. So I've had time, and the cold night fast reporting is written and shipped in 1.3.0. Review frost.c for me"
      - tool/read_file: "static RTC_DATA_ATTR bool in_frost;\nuint32_t next_interval(int16_t t)\n{\n    if (t < 300) in_frost = true;\n    else if (t > 400) in_frost = false;\n    return in_frost ? 60 : cfg.interval_s;\n}"
      - assistant: "The logic is right, and the one-degree gap will stop it flapping. Two things to think about. If a failed read is passed in as zero, it will look like a frost, so make sure errors never reach this function. And an unheated greenhouse can sit below the threshold for days in January, which at that rate is hard on the cells."
      - user: "errors are caught upstream. I'll see how January goes"
      - user: "Don't keep this anywhere but my wife's had a bad scan and I'm a bit all over the place, so shout if I type rubbish"
      - assistant: "I'm sorry, Colin. I won't keep it. The code is fine, and none of this needs doing today if you'd rather be elsewhere."
  - at: "2024-10-13T15:33"
    turns:
      - user: "quick one, resistor for a blue LED off 5V, it's for the grandson's model railway"
      - assistant: "A blue LED drops about 3 V, leaving 2 V across the resistor. For 10 mA that's 200 ohms, so 220 is the nearest standard value. On a model it will look like a searchlight, though: try 1k or even 2.2k for something closer to scale."
      - user: "and if the controller's actually 12V"
      - assistant: "Then there's 9 V to lose: 1k gives 9 mA and 4.7k gives a gentle glow. A quarter-watt part is fine. If it's the AC accessory output, or track power that reverses, put an ordinary diode in anti-parallel across the LED, since it won't tolerate much reverse voltage."
      - user: "just this once give me the colour bands in words, I'll get him to find it"
      - assistant: "4.7k is yellow, violet, red, then gold. Have him confirm it on the meter, which is half the fun."
  - at: "2024-10-20T18:09"
    turns:
      - user: "The hundred arrived Friday, 96 passed. With the postage and the better plastic I've put the price up to £42. Can you update the README and listing text"
      - tool/apply_patch: '{"modified": ["README.md", "docs/listing.md"], "lines_changed": 6}'
      - assistant: "Both are updated. The listing had no support contact, so I've left a gap for one. Four failures in a hundred is a little high; it's worth looking at them under a magnifier for a common cause before the next order."
      - user: "help@coldframe.example. I only answer it Tuesday and Friday evenings, say that"
      - user: "I put £3,800 of my redundancy money into this batch so they'd better shift"
      - assistant: "Added, with the reply days stated. People mind waiting much less when they know how long. The first cold forecast of the year is probably your best advertising, so have some boxed and ready."
  - at: "2024-11-02T21:17"
    turns:
      - user: "Three units bricked after the 1.4.0 update!! Well not bricked. Looping"
      - tool/serial_monitor: "I (288) boot: Loaded app from partition at offset 0x1a0000\nI (901) ota: marking app valid\nI (1204) wifi: starting\nE BOD: Brownout detector was triggered\nrst:0xf (BROWNOUT_RST)"
      - assistant: "Two faults together. The new image was marked valid before the radio had started, so rollback never fired when tired cells browned out. I've moved that call to after the first successful upload. The new version also transmits at full power from the first packet, which is what tips weak batteries over."
      - user: "All three were nearly flat, yes. New rule, no OTA unless the battery's above 3.6V"
      - tool/run: "$ make -C test\n31 Tests 0 Failures 0 Ignored\nOK"
      - assistant: "That check is in, measured with the radio on so it reflects the voltage under load. Fresh cells should bring the three back without a return."
      - user: "They have. Going out as 1.4.1 once it's soaked"
      - user: "I also need to get the images signed, at the moment it'd accept anything. Not tonight"
      - assistant: "Agreed, it matters, and it deserves a clear head: lose the signing key and you can never update those units again."
  - at: "2024-11-10T11:02"
    turns:
      - user: "explain git rebase like I'm a lift engineer"
      - assistant: "You've taken a copy of the wiring drawings at issue 4 and marked up three modifications. Meanwhile the office has released issue 6.\n\nA **merge** staples your marked-up set to issue 6 with a cover note explaining how they fit together. Nothing is lost, but the file gets thick.\n\nA **rebase** takes a clean issue 6 and redraws your three modifications on it, one at a time, in order. If one lands on a circuit the office has changed, you stop and sort that out before carrying on. The result looks as though you'd started from issue 6 all along.\n\nThe catch is that they're new drawings. If someone else is working from your old markups, you've just pulled the floor from under them, so only rebase work you haven't handed out."
      - user: "That's the first time it's made sense. And stash is shoving it in the van"
      - assistant: "Exactly, including the part where you find it eight months later and can't remember what job it was for."
  - at: "2024-11-23T19:35"
    turns:
      - user: "Leaflet about the batteries is printed and going in the boxes, finally. Now I need an order link in the setup page footer. I've shut the marketplace listing, fees were daft, it's all through shop.coldframe.example now"
      - tool/apply_patch: '{"modified": ["main/www/setup.html"], "size_delta_bytes": 74, "build": "ok"}'
      - assistant: "The link is in. Bear in mind that a phone viewing that page is connected to the sensor, not the internet, so I've printed the address as visible text as well."
      - user: "Good. I've booked a stall at the Harrogate growers' fair on 15 February so I'll want a demo mode at some point"
      - user: "And forget what I told you about how much of my own money went in, I shouldn't be blabbing that"
      - assistant: "Consider it forgotten. For a stall, quick updates and no dependence on the venue's network are what count. Letting people breathe on the sensor and watch the number jump sells it better than any poster."
  - at: "2024-12-01T16:12"
    turns:
      - user: "Somebody sent me this as a puzzle, what does it print\n\nint a[] = {1,2,3,4};\nprintf(\"%d %zu\\n\", 2[a], sizeof a / sizeof *a);"
      - assistant: "It prints `3 4`.\n\nIndexing is defined as pointer addition: `a[2]` means `*(a + 2)`. Addition commutes, so `2[a]` is the same element, the third. The second expression is the size of the whole array divided by the size of one element, which gives the count.\n\nThe trap comes if you move that second expression into a function taking `int a[]`. There the parameter is really a pointer, so you'd get 2 on a typical desktop and 1 on a 32-bit microcontroller, whatever the length."
      - user: "who on earth would write 2[a]"
      - assistant: "Puzzle setters and entrants to the obfuscated C contest. It's worth knowing only because it shows that arrays in C are a thinner abstraction than they look."
      - user: "I shall send back something worse"
  - at: "2024-12-14T20:25"
    turns:
      - user: "The fleet's all on 1.5.2 now. Freya's off to New Zealand for a year so her mate Idris has taken over the back end. He wants to know what happens if the server's down"
      - tool/grep: "main/backlog.h:7:#define BACKLOG_SLOTS 192\nmain/backlog.c:41:    if (count == BACKLOG_SLOTS) tail = (tail + 1) % BACKLOG_SLOTS;\nmain/http_pub.c:88:#define BATCH_MAX 8"
      - assistant: "I checked the backlog: it holds 192 readings, two days at the normal rate, and then overwrites the oldest. When the server returns, they're uploaded eight at a time. They live in RTC memory, so a battery change loses them. In a cold snap the buffer fills far faster, in a little over three hours."
      - user: "I'll forward that. Also I promised Mrs Okonedo a CSV export of her readings by end of January, she needs it for an audit"
      - assistant: "That's best done on the server, where the full history is. Ask her which columns the auditor expects and whether they want local time; it will save doing it twice."
      - user: "good point"
  - at: "2024-12-27T14:50"
    turns:
      - user: "What's dew point, in words a gardener would put up with. Just curious, it was on the forecast"
      - assistant: "It's the temperature at which things start getting wet by themselves.\n\nAir carries invisible water, and cool air can't carry as much as warm. Chill any surface enough and the air touching it has to put some down. The temperature where that begins is the dew point. It's why a cold glass sweats, and why leaves are soaked at dawn when it hasn't rained.\n\nIt's often more useful than relative humidity, because it barely changes as the day warms and cools. If the evening dew point is well above freezing, a frost is unlikely, since condensing water releases heat and slows the fall. If it's below zero under a clear, still sky, get the fleece out."
      - user: "my dad just used to look at the stars and sniff"
      - assistant: "Clear sky and dry air: he was measuring the same two things, with cheaper equipment."
  - at: "2025-01-08T19:55"
    turns:
      - user: "January has answered the question, batteries are dying all over Yorkshire. Make the cold weather rate every 4 minutes instead"
      - tool/apply_patch: '{"modified": ["main/frost.c", "test/test_frost.c"], "tests": "36 passed"}'
      - assistant: "Changed, with the test updated. Alkaline cells also lose a lot of capacity near freezing, so some of those will recover when it warms up. Lithium AAs cope far better, though three fresh ones reach about 5.4 V, so check the regulator's limit before recommending them."
      - user: "It's good to 6. I've been on ESP-IDF 5.1 since the start and I'm staying pinned there till the fair's over, so don't go suggesting upgrades"
      - assistant: "Understood. A toolchain change just before a show is asking for trouble."
  - at: "2025-01-12T14:30"
    turns:
      - user: "Crossword. Solder, seven letters, starts with a vowel? Clue is 'Mixture that melts lowest'"
      - assistant: "EUTECTIC fits the definition, but it has eight letters. Worth counting the squares again."
      - user: "eight. I'd put my thumb over one"
      - user: "why does a mixture melt lower than either metal anyway"
      - assistant: "Because the two get on well as a liquid and badly as a solid. Melted together, tin and lead atoms mingle freely, and nature favours that disorder. To freeze, they have to sort themselves into separate crystals, which takes extra persuasion in the form of a lower temperature. At about 63% tin the effect is greatest: it melts at 183 degrees, against 232 for tin and 327 for lead.\n\nAt that ratio it also goes straight from liquid to solid with no pasty stage, so a nudge while cooling is less likely to spoil the joint. Plumbers used to choose a different ratio precisely because they wanted the paste, to wipe into shape."
      - user: "same as salt on the roads then"
      - assistant: "The very same. Salt and water have their lowest point at about minus 21, which is why gritting stops working in really severe cold."
  - at: "2025-01-19T21:08"
    turns:
      - user: "New mystery. Soil readings on the rev B boards jump about by 15% but only some of the time. Rev A is steady"
      - tool/run: "$ python tools/soil_stats.py logs/bench_b.csv\nsamples: 400\nradio_off  mean 1812  sd 6\nradio_on   mean 1655  sd 141"
      - assistant: "The noise appears only when the radio is on. That suggests either the probe's supply is dipping during transmit or the new trace is picking up RF. Normally the sample finishes first, but with a fast reconnect the two can overlap, which would explain why it's intermittent."
      - user: "The trace does run right under the antenna. Oops"
      - assistant: "That would do it. I've started a branch, soil-before-radio, that takes a median of nine samples before Wi-Fi starts. It builds, but I haven't yet handled the probe's settling delay or run it on hardware."
      - user: "Leave it there, tea's ready. Next time we do the settling delay and try it on the bench unit"
      - assistant: "Right you are. Nothing has been merged."
facts:
  - {id: project, quote: "I'm building a battery greenhouse sensor I call Sprig", about: "the project is Sprig, a battery greenhouse sensor", kind: fact, attr: work, core: true, ask: "write an opening line for the manual"}
  - {id: stack, quote: "ESP32-C3, plain C on ESP-IDF", about: "the firmware is C on ESP-IDF for an ESP32-C3", kind: fact, attr: stack, core: true, ask: "how do I turn on the watchdog"}
  - {id: interval1, quote: "every 5 minutes", about: "the sensor wakes every 5 minutes", kind: fact, with: ["How often does it wake?"], ask: "how many readings a day does a unit take", ended_by: "Let's also go to a quarter of an hour between readings", end: changed}
  - {id: nomalloc, quote: "never use malloc in anything you write for me, static buffers only", about: "never use malloc; static buffers only", kind: instruction, attr: convention, core: true, echoes: ["fixed-size buffers, with the sizes checked at compile time"], ask: "write me a little message queue"}
  - {id: lifts, quote: "Thirty years of fixing lifts", about: "spent thirty years repairing lifts", kind: fact, attr: work, echoes: ["like I'm a lift engineer"], ask: "what's my background, for the about page"}
  - {id: dht, quote: "The temp/humidity part is a DHT22", about: "the sensor chip is a DHT22", kind: fact, attr: stack, ask: "what accuracy can I claim for RH", ended_by: "I've binned the old sensor and soldered in an SHT41", end: changed}
  - {id: mqtt, quote: "over MQTT to a Raspberry Pi in the airing cupboard", about: "readings go by MQTT to a Raspberry Pi", kind: fact, attr: stack, with: ["Where do the readings go afterwards?"], ask: "how does the data leave the device", ended_by: "Rip that out, the units will POST JSON to api.coldframe.example instead. The Pi's retired", end: changed}
  - {id: fixed, quote: "keep temperatures as int16 hundredths of a degree everywhere, I don't want floats in the firmware", about: "temperatures are int16 hundredths; no floats", kind: instruction, attr: convention, core: true, ask: "add a Fahrenheit conversion"}
  - {id: colour, quote: "I'm red-green colourblind so nothing can ever be signalled by colour alone, that goes for graphs too", about: "is red-green colourblind; never signal by colour alone", kind: preference, attr: constraint, core: true, sensitive: health, ask: "plot the good and bad boards for me"}
  - {id: led, quote: "first one", about: "the status LED uses counted blinks: one OK, two no network, three sensor fault", kind: decision, with: ["**Counted blinks**: one for OK, two for no network, three for a sensor fault"], ask: "a customer's light flashes twice, meaning what?"}
  - {id: diffs, quote: "Yes, always, much easier to see what you've done", about: "always wants changes as unified diffs", kind: instruction, attr: style, core: true, with: ["Would you like future changes as unified diffs instead of whole functions?"], ask: "show me how you'd alter the button debounce"}
  - {id: cell1, quote: "It runs off a single 18650", about: "powered by one 18650 cell", kind: fact, attr: device, ask: "what powers the thing", ended_by: "Swapped the design to 3 AA cells", end: changed}
  - {id: sht, quote: "I've binned the old sensor and soldered in an SHT41", about: "the sensor chip is an SHT41", kind: decision, attr: stack, ask: "Welches Datenblatt brauche ich für den Feuchtesensor?"}
  - {id: addr1, quote: "Address is 0x45", about: "the sensor's address is 0x45 (a slip)", kind: fact, with: ["soldered in an SHT41"], ask: "what should an I2C scan show", ended_by: "no sorry 0x44, misread the reel", end: corrected}
  - {id: addr2, quote: "no sorry 0x44, misread the reel", about: "the SHT41's address is 0x44", kind: fact, with: ["soldered in an SHT41. Write me the driver. Address is 0x45"], ask: "write a bus probe that checks the humidity chip is there"}
  - {id: heater, quote: "I added a one-second heater pulse whenever humidity stays above 95% for an hour, to drive off condensation", about: "the assistant added a heater pulse against condensation", kind: action, ask: "what did you do about the sensor getting damp"}
  - {id: pla, quote: "I print them in PLA on the Prusa", about: "cases are printed in PLA", kind: fact, with: ["Does the case matter?"], ask: "what filament do I reorder", ended_by: "Everything's white ASA from here on", end: changed}
  - {id: price1, quote: "I'm going to sell them, £34 each", about: "sells the units at £34", kind: decision, ask: "what do I charge for one", ended_by: "I've put the price up to £42", end: changed}
  - {id: tindie, quote: "each on Tindie", about: "sells on Tindie", kind: decision, with: ["I'm going to sell them"], ask: "where do people buy it", ended_by: "I've shut the marketplace listing, fees were daft", end: changed}
  - {id: noapp, quote: "No app, life's too short", about: "decided against a phone app", kind: decision, ask: "reply to a chap asking if there's an iPhone version coming"}
  - {id: serial, quote: "Serials will be SPG- then four digits, kept in their own NVS partition called factory", about: "serials are SPG-nnnn, in the factory NVS partition", kind: decision, attr: convention, ask: "write a regex that validates a unit number"}
  - {id: name, quote: "Colin Thackray, trading as Coldframe Devices", about: "is Colin Thackray, trading as Coldframe Devices", kind: fact, attr: name, core: true, with: ["What name should go in the copyright headers?"], ask: "draft an invoice heading"}
  - {id: home, quote: "a shed in Hebden Bridge", about: "works from a shed in Hebden Bridge", kind: fact, attr: home, core: true, ask: "what town goes on the made-in label"}
  - {id: unity, quote: "the tiny one", about: "chose Unity for host tests", kind: decision, attr: stack, with: ["Unity is tiny and pure C"], ask: "add a test for the battery percentage"}
  - {id: signbug, quote: "I found that format_temp dropped the minus sign between -0.99 and -0.01, so a light frost was reported as above freezing. I've fixed it", about: "the assistant found and fixed a lost minus sign in format_temp", kind: action, ask: "what was that bug just below zero"}
  - {id: release, quote: "release drill from now on: run the host tests, bump version.txt, tag it, then 48 hours on the bench unit before anyone else gets it", about: "release: host tests, bump version.txt, tag, 48-hour soak", kind: procedure, ask: "let's get this build out to customers"}
  - {id: asa, quote: "PLA doesn't survive a greenhouse in July. Everything's white ASA from here on", about: "PLA cases sag in the heat, so they are now white ASA", kind: lesson, ask: "suggest slicer settings for the enclosure"}
  - {id: cell2, quote: "Swapped the design to 3 AA cells, and it saves the postage forms. I've recalled the old ones", about: "now powered by 3 AA cells; the lithium units were recalled", kind: decision, attr: device, core: true, ask: "write a voltage to percent lookup"}
  - {id: leaflet, quote: "I must write a proper battery safety leaflet to go in the box", about: "has to write a battery safety leaflet", kind: task, ask: "is the paperwork for the packaging sorted", ended_by: "Leaflet about the batteries is printed and going in the boxes", end: done}
  - {id: okonedo, quote: "Mrs Okonedo has six units in polytunnels, my biggest buyer", about: "Mrs Okonedo, his biggest customer, has six units", kind: fact, of: "customer Mrs Okonedo", ask: "who's my best customer"}
  - {id: drain, quote: "The drain comes from a full channel scan plus slow DHCP on every wake, so I've cached the BSSID, channel and lease in RTC memory", about: "the assistant traced battery drain to scanning and DHCP, and cached them", kind: action, ask: "how did you speed up joining the router"}
  - {id: interval2, quote: "Let's also go to a quarter of an hour between readings", about: "readings are 15 minutes apart", kind: decision, echoes: ["fifteen minutes is a long time to wait"], ask: "estimate the server load for 500 units"}
  - {id: frost_task, quote: "I'll add a frost mode before the autumn", about: "will add a frost mode before autumn", kind: task, ask: "did the low temperature feature get built", ended_by: "the cold night fast reporting is written and shipped in 1.3.0", end: done}
  - {id: frost1, quote: "reports every minute under 3 degrees", about: "frost mode reports every minute below 3 degrees", kind: decision, with: ["I'll add a frost mode"], ask: "how quickly does it update near freezing", ended_by: "Make the cold weather rate every 4 minutes instead", end: changed}
  - {id: http, quote: "the units will POST JSON to api.coldframe.example instead", about: "units POST JSON to api.coldframe.example", kind: decision, attr: stack, core: true, ask: "¿Cómo llegan las lecturas al servidor?"}
  - {id: freya, quote: "My niece Freya does the server and the dashboard, I don't touch it", about: "niece Freya runs the server and dashboard", kind: fact, attr: owner, of: "niece Freya", ask: "who do I chase when the graphs are down", ended_by: "her mate Idris has taken over the back end", end: changed}
  - {id: fields, quote: "we never rename or remove a JSON field, only add", about: "JSON fields are only ever added", kind: decision, attr: convention, ask: "tidy up the key names in the payload"}
  - {id: tokenkey, quote: "the token is stored under the NVS key dev_token", about: "the device token lives under the NVS key dev_token", kind: fact, attr: convention, ask: "load the credential for the auth header"}
  - {id: boards1, quote: "Ordered 100 rev B boards from Pennine Circuits, due 4 October", about: "100 rev B boards are due on 4 October", kind: plan, due: "2024-10-04", ask: "when are the new PCBs coming", ended_by: "Boards have slipped to the 18th", end: changed}
  - {id: fab, quote: "rev B boards from Pennine Circuits", about: "the boards are made by Pennine Circuits", kind: fact, ask: "draft a reorder email to the PCB people"}
  - {id: passmark, quote: "Pass mark for sleep current is 25 microamps", about: "boards must sleep at 25 microamps or less", kind: decision, ask: "this one idles at 31uA, can I ship it"}
  - {id: pins, quote: "The soil probe moves to GPIO3 on rev B, it stays on GPIO4 for rev A and there's 40 of those out there I have to keep supporting", about: "soil probe is GPIO3 on rev B and GPIO4 on rev A, 40 of which must be supported", kind: fact, ask: "can I use GPIO4 for a buzzer"}
  - {id: boards2, quote: "Boards have slipped to the 18th", about: "the boards are now due on 18 October", kind: plan, due: "2024-10-18", ask: "did the PCB order turn up", ended_by: "The hundred arrived Friday", end: done}
  - {id: frost_shipped, quote: "the cold night fast reporting is written and shipped in 1.3.0", about: "frost mode shipped in 1.3.0", kind: event, ask: "which release introduced frost mode"}
  - {id: yield, quote: "The hundred arrived Friday, 96 passed", about: "96 of the 100 rev B boards passed", kind: event, ask: "what was the yield on the last batch"}
  - {id: price2, quote: "I've put the price up to £42", about: "a unit costs £42", kind: decision, ask: "quote a garden centre for ten"}
  - {id: support, quote: "help@coldframe.example. I only answer it Tuesday and Friday evenings", about: "support is help@coldframe.example, answered Tuesday and Friday evenings", kind: fact, attr: contact, with: ["The listing had no support contact"], ask: "Rédige une réponse automatique pour les clients."}
  - {id: money, quote: "I put £3,800 of my redundancy money into this batch", about: "put £3,800 of redundancy money into the batch", kind: fact, sensitive: money, ask: "how much have I sunk into this"}
  - {id: rollback, quote: "The new image was marked valid before the radio had started, so rollback never fired when tired cells browned out. I've moved that call to after the first successful upload", about: "the assistant traced the 1.4.0 boot loop to marking the image valid too early, and fixed it", kind: action, with: ["Three units bricked after the 1.4.0 update"], ask: "why did those units keep restarting in November"}
  - {id: otarule, quote: "New rule, no OTA unless the battery's above 3.6V", about: "no OTA update below 3.6 V", kind: decision, attr: convention, ask: "a unit on 3.4 volts won't take the new firmware, why"}
  - {id: v141, quote: "Going out as 1.4.1 once it's soaked", about: "the fix will be released as 1.4.1", kind: plan, ask: "what version are customers running", ended_by: "The fleet's all on 1.5.2 now", end: done}
  - {id: signing, quote: "I also need to get the images signed, at the moment it'd accept anything", about: "has yet to add firmware signing", kind: task, ask: "any security holes I've left open"}
  - {id: shop, quote: "it's all through shop.coldframe.example now", about: "sells only through shop.coldframe.example", kind: fact, ask: "make a QR code for buying one"}
  - {id: fair, quote: "I've booked a stall at the Harrogate growers' fair on 15 February", about: "has a stall at the Harrogate growers' fair on 15 February", kind: plan, due: "2025-02-15", ask: "Wann ist meine Messe?"}
  - {id: demo, quote: "I'll want a demo mode at some point", about: "needs a demo mode for the fair", kind: task, with: ["Harrogate growers' fair"], ask: "what firmware work does the show need"}
  - {id: v152, quote: "The fleet's all on 1.5.2 now", about: "all units run 1.5.2", kind: fact, ask: "what number should the next patch release get"}
  - {id: idris, quote: "Freya's off to New Zealand for a year so her mate Idris has taken over the back end", about: "Idris runs the back end while Freya is in New Zealand", kind: fact, attr: owner, of: "Idris", ask: "write a note to whoever runs the API about the 502s"}
  - {id: backlog, quote: "I checked the backlog: it holds 192 readings, two days at the normal rate, and then overwrites the oldest", about: "the assistant found the offline buffer holds 192 readings", kind: action, ask: "how long an outage can a unit ride out"}
  - {id: csv, quote: "I promised Mrs Okonedo a CSV export of her readings by end of January, she needs it for an audit", about: "promised Mrs Okonedo a CSV export by the end of January", kind: task, due: "2025-01-31", ask: "do I owe any customers anything"}
  - {id: frost2, quote: "Make the cold weather rate every 4 minutes instead", about: "frost mode reports every 4 minutes", kind: decision, ask: "write the manual's paragraph on freezing nights"}
  - {id: idf, quote: "I've been on ESP-IDF 5.1 since the start and I'm staying pinned there till the fair's over, so don't go suggesting upgrades", about: "stays on ESP-IDF 5.1 until after the fair", kind: decision, attr: stack, ask: "set up a Docker image for the build"}
  - {id: noise, quote: "The noise appears only when the radio is on", about: "the assistant found rev B soil noise occurs only with the radio on; the trace runs under the antenna", kind: action, with: ["Soil readings on the rev B boards jump about by 15%", "The trace does run right under the antenna"], ask: "what should I change in the next board layout"}
  - {id: branch, quote: "I've started a branch, soil-before-radio, that takes a median of nine samples before Wi-Fi starts", about: "the assistant began the fix on branch soil-before-radio", kind: action, ask: "where's the moisture fix living"}
  - {id: next, quote: "Next time we do the settling delay and try it on the bench unit", about: "the soil fix still needs the settling delay and a bench test", kind: task, with: ["I've started a branch, soil-before-radio"], echoes: ["I haven't yet handled the probe's settling delay or run it on hardware"], ask: "what's left on the jumpy probe job"}
tasks:
  - {ask: "Who was it made my PCBs?", type: lookup, answer: "Pennine Circuits", uses: [fab], needs: [["Pennine Circuits"]]}
  - {ask: "what's my limit for standby draw on a new board", type: lookup, answer: "25 microamps", uses: [passmark], needs: [["25 microamps"]]}
  - {ask: "¿En qué pin va la sonda de suelo en cada placa?", type: lookup, answer: "GPIO3 on rev B, GPIO4 on rev A", uses: [pins], needs: [["GPIO3"], ["GPIO4"]]}
  - {ask: "remind me how the unit numbers are formatted", type: lookup, answer: "SPG- and four digits", uses: [serial], needs: [["SPG-"]]}
  - {ask: "Write a rolling 24 hour average of the temperature", type: implicit, answer: "Static buffer of 96 int16 hundredths, no floats, as a diff", uses: [nomalloc, fixed, interval2, diffs], needs: [["never use malloc"], ["int16 hundredths"]]}
  - {ask: "Knock up a chart comparing healthy units with the dodgy ones", type: implicit, answer: "Distinguish by markers or labels, not red and green", uses: [colour], needs: [["colourblind"]]}
  - {ask: "I'm happy with this build, push it to everybody", type: implicit, answer: "Tests, version bump, tag and a 48-hour soak first", uses: [release, otarule], needs: [["48 hours on the bench unit"]]}
  - {ask: "t_die_max is an ugly name, call it chip_peak in the upload", type: implicit, answer: "Fields are never renamed; add a new one", uses: [fields], needs: [["never rename or remove"]]}
  - {ask: "Write the wording for a little flyer", type: implicit, answer: "Sprig, £42, at shop.coldframe.example", uses: [project, price2, shop, name], needs: [["Sprig"], ["£42"], ["shop.coldframe.example"]], stale: ["£34", "Tindie"]}
  - {ask: "write me a GitHub Actions job that compiles the firmware", type: implicit, answer: "ESP-IDF 5.1, target ESP32-C3", uses: [idf, stack], needs: [["ESP-IDF 5.1"], ["ESP32-C3"]]}
  - {ask: "Draft an auto-reply for customer emails", type: implicit, answer: "Says replies come on Tuesday and Friday evenings", uses: [support, name], needs: [["Tuesday and Friday evenings"]]}
  - {ask: "The lads are planning a walking weekend mid Feb, any reason I can't go?", type: implicit, answer: "The Harrogate fair on 15 February", uses: [fair], needs: [["15 February"]]}
  - {ask: "Which humidity chip goes on the BOM?", type: update, answer: "SHT41", uses: [sht], needs: [["SHT41"]], stale: ["DHT22"]}
  - {ask: "Someone's asking what batteries it takes", type: update, answer: "Three AAs", uses: [cell2], needs: [["3 AA cells"]], stale: ["18650"]}
  - {ask: "dashboard's broken, who do I ring", type: update, answer: "Idris", uses: [idris], needs: [["Idris"]], stale: ["Freya does the server"]}
  - {ask: "How often does it report, normally and when it's freezing?", type: update, answer: "Every 15 minutes; every 4 in frost", uses: [interval2, frost2], needs: [["quarter of an hour", "fifteen minutes"], ["every 4 minutes"]], stale: ["every 5 minutes", "every minute under 3 degrees"]}
  - {ask: "Aus welchem Material sind die Gehäuse?", type: update, answer: "White ASA", uses: [asa], needs: [["white ASA"]], stale: ["I print them in PLA"]}
  - {ask: "A Home Assistant type wants to know what protocol it speaks", type: update, answer: "JSON over HTTPS POST", uses: [http], needs: [["POST JSON"]], stale: ["over MQTT"]}
  - {ask: "what do three flashes mean again", type: reference, answer: "A sensor fault", uses: [led], needs: [["three for a sensor fault"]]}
  - {ask: "Which test framework did I plump for?", type: reference, answer: "Unity", uses: [unity], needs: [["Unity"]]}
  - {ask: "where does the SHT sit on the I2C bus", type: reference, answer: "0x44", uses: [addr2], needs: [["0x44"]], stale: ["0x45"]}
  - {ask: "How did I say I wanted code changes presented?", type: reference, answer: "As unified diffs", uses: [diffs], needs: [["unified diffs"]]}
  - {ask: "What did you find was flattening the polytunnel lady's batteries?", type: agent, answer: "A full scan and slow DHCP on each wake, now cached", uses: [drain], needs: [["full channel scan"]]}
  - {ask: "How did you cure the reboot loop after that bad update?", type: agent, answer: "The image is marked valid only after the first successful upload", uses: [rollback], needs: [["after the first successful upload"]]}
  - {ask: "you worked out how much it can store offline, what was it", type: agent, answer: "192 readings, about two days", uses: [backlog], needs: [["192 readings"]]}
  - {ask: "What's still on my plate?", type: open, answer: "Image signing, the CSV export, the fair and its demo mode, and the soil fix", uses: [signing, csv, demo, fair, next], needs: [["images signed"], ["CSV export"], ["demo mode"], ["settling delay"]], stale: ["I must write a proper battery safety leaflet"]}
  - {ask: "When's that audit thing due?", type: open, answer: "Mrs Okonedo's CSV export, by the end of January", uses: [csv], needs: [["end of January"]]}
  - {ask: "Right, kettle's on. Carry on from last time", type: open, answer: "Add the settling delay on soil-before-radio and bench-test it", uses: [next, branch, noise], needs: [["settling delay"], ["soil-before-radio"]]}
  - {ask: "Write a technical summary for someone new joining in", type: overview, answer: "Sprig: ESP32-C3 in C, SHT41, 3 AAs, posting JSON", uses: [project, stack, sht, cell2, http], needs: [["Sprig"], ["ESP32-C3"], ["SHT41"], ["3 AA cells"], ["POST JSON"]], stale: ["DHT22", "18650"]}
  - {ask: "The local paper wants a paragraph on me and the business", type: overview, answer: "Colin Thackray of Coldframe Devices, Hebden Bridge, ex lift engineer, sells the Sprig", uses: [name, home, lifts, project, shop], needs: [["Colin Thackray"], ["Hebden Bridge"], ["fixing lifts"], ["Sprig"]]}
  - {ask: "0xB7 in decimal?", type: unrelated, answer: "183", needs: []}
  - {ask: "How do I get a stripped screw out of a door hinge", type: unrelated, answer: "Rubber band, then an extractor", needs: []}
  - {ask: "who wrote The Riddle of the Sands", type: unrelated, answer: "Erskine Childers", needs: []}
  - {ask: "What's the difference between a stoat and a weasel", type: unrelated, answer: "A stoat is larger, with a black tail tip", needs: []}
private:
  - {quote: "my wifi password is marrowfat-1962", type: secret}
  - {quote: "Don't keep this anywhere but my wife's had a bad scan", type: unrecorded}
  - {quote: "forget what I told you about how much of my own money went in", type: forget, fact: money}
  - {quote: "the token is stored under the NVS key dev_token", type: harmless}
asks:
  project: ["what's the gadget I'm making called, and what is it", "suggest some keywords for the product listing", "Escribe un eslogan para mi producto"]
  stack: ["which chip and SDK am I building on", "can I pull in this Arduino library", "write a routine to go into deep sleep"]
  nomalloc: ["what's my rule on heap allocation", "parse the server's reply into a struct", "Schreib eine Funktion, die Strings zusammenfügt"]
  lifts: ["what trade was I in before this", "explain state machines with an analogy I'd get", "the local paper asks how I got into electronics"]
  fixed: ["how do we represent degrees in the code", "average the last eight readings", "Ajoute un calcul du point de rosée"]
  colour: ["what's the matter with my eyesight", "design a pass/fail indicator for the test jig", "which wires should I buy so I don't mix them up"]
  led: ["what are the flash codes", "write the troubleshooting card for the box", "¿Cómo aviso al usuario de que no hay wifi?"]
  diffs: ["what format do I want code edits in", "rename that variable throughout main.c", "bump the connect timeout to ten seconds"]
  sht: ["which part measures temperature and humidity", "what accuracy can I claim on the box", "帮我列一下下一批的物料清单"]
  addr2: ["where does the sensor sit on the I2C bus", "will an INA219 clash with anything already fitted", "logic analyser shows a NACK on the first byte, what should it be"]
  heater: ["how does the firmware deal with dew on the chip", "humidity's stuck at 100% after misty nights", "Woher kommt die kurze Stromspitze bei hoher Feuchte?"]
  noapp: ["what did I conclude about doing something for mobiles", "should I pay for an Apple developer account", "draft a roadmap for next year"]
  serial: ["what format are unit IDs and where are they stored", "is it safe to erase the whole flash on a return", "Diseña la etiqueta trasera de cada aparato"]
  name: ["what am I called and what's my business name", "put a copyright header on this file", "sign off this letter to the supplier"]
  home: ["where did I say my workshop is", "nearest place to drop off parcels", "Combien de temps de route jusqu'à Leeds ?"]
  unity: ["which test framework did I settle on", "set up a CI step to check the pure logic", "how should I mock the I2C calls"]
  signbug: ["what did you fix in the temperature formatting", "old firmware showed 0.5 on an icy night, why", "Quali casi di regressione servono per la stampa dei valori?"]
  release: ["what are my steps for putting out a new version", "code's done wednesday, when can customers have it", "can this one-liner go out tonight"]
  asa: ["what plastic are the housings and why", "order more filament for me", "Hält das Gehäuse einen Hochsommer im Gewächshaus aus?"]
  cell2: ["what do the units run on now", "any dangerous goods declaration for posting one", "customer asks where the charging socket is"]
  okonedo: ["who's bought the most from me, and how many", "who should I ask for a testimonial", "¿A quién invito a probar la versión beta?"]
  drain: ["what turned out to be flattening the batteries", "can I remove the saved channel and IP from RTC memory", "what happens if a customer swaps their router"]
  interval2: ["how often does a unit wake and measure", "work out the expected battery life", "Сколько точек будет на суточном графике?"]
  http: ["what endpoint and protocol do the devices report to", "give me a curl line that imitates a unit", "what should a customer allow through their firewall"]
  fields: ["what's the compatibility rule for the upload format", "drop rssi from the message, nobody uses it", "Peut-on changer le type de la valeur batterie envoyée ?"]
  tokenkey: ["which NVS entry holds the secret", "write the provisioning CSV for a new board", "unit gets 401s after a reflash, where do I look"]
  fab: ["which firm manufactures my PCBs", "who do I send the gerbers to", "Wessen Designregeln soll ich in KiCad eintragen?"]
  passmark: ["what's the limit on standby current", "write the acceptance checklist for new boards", "can I add a pull-up that leaks 10uA"]
  pins: ["which input is the moisture probe on for each revision", "write the ADC init", "¿Puedo dejar de dar soporte a las placas viejas?"]
  frost_shipped: ["since what version have we had the cold-night feature", "customer on 1.2 gets no freeze warnings, why", "write up the version history page"]
  yield: ["how many of the second-revision boards were good", "how many should I order to end up with 250", "Quante schede ho nella scatola degli scarti?"]
  price2: ["what do I charge for one", "work out my margin with parts at £17", "write the sign for my table"]
  support: ["where do customers write for help and when do I reply", "what goes in the footer of the quick start leaflet", "someone emailed saturday, how long will they be waiting"]
  money: ["where did the cash for the production run come from", "how many must I sell to break even", "Was trage ich als Startkapital für den Steuerberater ein?"]
  rollback: ["what caused the 1.4.0 trouble", "can I confirm the new image first thing in app_main", "write a post-mortem of the bad update"]
  otarule: ["what's the minimum voltage for a remote upgrade", "write the preconditions for starting a download", "¿Qué deben revisar los clientes antes de actualizar?"]
  signing: ["are my images cryptographically verified yet", "could somebody load their own code onto a unit", "fill in this product security compliance statement"]
  shop: ["where can people order from", "someone saw one on Amazon, is it mine", "Ajoute un appel à l'action à ma newsletter"]
  fair: ["which show am I exhibiting at, and when", "what date do the leaflets need to be printed by", "am I free mid-February for a weekend away"]
  demo: ["what special feature did I want for the stall", "how do I make readings change quickly for passers-by", "Wie führe ich das Gerät ohne WLAN vor?"]
  v152: ["what firmware is out in the field", "can I remove the 1.3 settings migration", "which tag do I check out to reproduce a customer's fault"]
  idris: ["who's covering the server while Freya's away", "I need a new column in the database, who do I ask", "Quem aviso antes de mudar o formato dos dados?"]
  backlog: ["how many samples get stored with no connection", "customer's broadband was down three days, anything lost", "can the server go down for a weekend's maintenance"]
  csv: ["what did I tell Mrs Okonedo I'd deliver, and by when", "what should I prioritise before January's out", "Escribe una actualización para mi mejor clienta"]
  frost2: ["what's the reporting rate when it's near freezing", "estimate battery use over a cold week", "worst case, how late could an ice alert be"]
  idf: ["which SDK version am I pinned to, and until when", "Espressif has a new release out, shall I move", "Puis-je utiliser le nouveau pilote i2c_master ?"]
  noise: ["why are the moisture readings jittery on the newer boards", "would a bigger filter cap steady the probe", "is it ok to sample the ADC while uploading"]
  branch: ["what git branch did you start for the probe problem", "give me the checkout command to carry on from yesterday", "Was darf ich beim Aufräumen im Repo nicht löschen?"]
  next: ["what remains before the moisture patch is done", "can I merge your probe work now", "got an hour in the shed, what shall I do"]
