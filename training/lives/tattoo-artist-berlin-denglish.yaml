name: tattoo-artist-berlin-denglish
setting: personal
language: mixed
now: "2026-03-12"
conversations:
  - at: "2025-04-07T11:20"
    turns:
      - user: "ok ich brauch eine neue insta bio, something that doesn't make me cringe. bin Toni Wendland, tätowiere seit neun jahren, mostly botanical blackwork"
      - user: "ich miete einen platz im Nachtfalter in der Weserstraße, das muss auch rein irgendwie"
      - assistant: "Drei Vorschläge:\n\n1. 🌿 Toni | Botanical Blackwork | Nachtfalter, Berlin ✨ Let your story bloom!\n2. 🖤 Plants that never need watering. Toni, Berlin\n3. Toni Wendland. Blätter, Wurzeln, Unkraut. Schwarz. 🌱\n\nDie zweite bleibt am ehesten hängen, die dritte klingt am meisten nach Handwerk. In die letzte Zeile gehört noch, wie man bei dir bucht."
      - user: "let your story bloom, ich kotze. bitte nie wieder emojis, like ever, in nichts was du mir schreibst"
      - assistant: "Verstanden.\n\nToni Wendland\nPlants that never need watering.\nNachtfalter, Berlin"
      - user: "ja. und drunter dass anfragen only via mail gehen, termine@tonikraut.de, keine DMs"
      - assistant: "Letzte Zeile: Bookings by email only, no DMs. Die Adresse legst du am besten auf den Kontakt-Button, dann sparst du Zeichen."
  - at: "2025-04-13T23:48"
    turns:
      - user: "random aber why do ferns not have flowers"
      - assistant: "Weil sie älter sind als die Erfindung der Blüte. Farne gibt es seit gut 360 Millionen Jahren, Blütenpflanzen erst seit ungefähr 140 Millionen. Sie vermehren sich über Sporen, die in den braunen Punkten auf der Unterseite der Wedel sitzen. Aus einer Spore wächst zunächst ein fingernagelgroßes, herzförmiges Pflänzchen, das Prothallium, und erst darauf findet die Befruchtung statt. Dafür braucht es einen Wasserfilm, deshalb stehen Farne so gern feucht."
      - user: "wait also die haben ein secret zweites leben"
      - assistant: "Genau, zwei Generationen, die sich überhaupt nicht ähnlich sehen. Weil im Mittelalter niemand Farnsamen finden konnte, hielt man sie für unsichtbar und glaubte, dass sie auch ihren Besitzer unsichtbar machen. Shakespeare erwähnt das in Henry IV."
      - user: "und das eingerollte ding oben heißt wie auf englisch"
      - assistant: "Fiddlehead, nach der Schnecke der Geige. Botanisch auch crozier, also Bischofsstab."
  - at: "2025-04-22T09:55"
    turns:
      - user: "kannst du das beantworten, I have zero patience today\n\n'Hi! I'm in Berlin for a bachelor party and would love a small lion on my neck, first tattoo. Budget is 60 euros, could you do Saturday? Cheers, Brad'"
      - user: "hals und hände mach ich grundsätzlich nicht als first tattoo. und ich nehm 120 die stunde, plus 50 anzahlung up front"
      - assistant: "Dear Brad,\n\nThank you so very much for reaching out! I'm terribly sorry, but unfortunately I'm unable to offer neck placements for a first tattoo. I do apologise for any disappointment and wish you a wonderful celebration.\n\nWarmest regards,\nToni"
      - user: "zu viel sorry. kundenmails immer max fünf sätze and no apologising, ich hab ja nichts gemacht"
      - assistant: "Hi Brad,\n\nI don't tattoo necks as a first piece, and lions aren't my style. A walk-in shop is your best bet for Saturday. Go before the drinking starts.\n\nToni"
      - user: "perfekt lol"
  - at: "2025-05-02T14:10"
    turns:
      - user: "supplier hat die falschen handschuhe geschickt, what are my rights wenn ich gewerblich bestellt hab"
      - assistant: "Ein Widerrufsrecht hast du gewerblich nicht, aber eine Falschlieferung gilt als Mangel, und du kannst die richtige Ware auf Kosten des Händlers verlangen. Melde es sofort schriftlich, mit Foto von Karton und Lieferschein, und setz eine kurze Frist. Kannst du die gelieferten zur Not solange benutzen?"
      - user: "nee absolutely not, ich hab ne latexallergie, so richtig mit atemnot und notaufnahme"
      - assistant: "Dann lass die Kartons zu und aus deinem Arbeitsbereich raus. Text:\n\nGuten Tag, bestellt war Nitril, geliefert wurde Latex. Bitte schicken Sie bis Dienstag die richtige Ware und lassen Sie die Falschlieferung abholen. Fotos hängen an.\n\nToni Wendland"
      - user: "schreib noch dazu, ich trag immer größe S in schwarz"
      - user: "und er soll mir cartridges mitschicken die auf meine Cheyenne Sol Nova passen, that's my daily machine"
      - assistant: "Ergänzung: Bitte Größe S, schwarz. Legen Sie außerdem eine Box passender Module bei und berechnen Sie diese separat. Die Konfiguration müsstest du noch eintragen."
  - at: "2025-05-11T18:32"
    turns:
      - user: "was koch ich, fridge hat halben spitzkohl, tofu, erdnussbutter and sadness"
      - assistant: "Erdnussnudeln mit gebratenem Kohl. Tofu würfeln, in Stärke wenden und knusprig braten. Kohl in Streifen bei voller Hitze anrösten, bis die Ränder dunkel sind. Für die Sauce drei Löffel Erdnussbutter, zwei Löffel Sojasauce, einen Spritzer Fischsauce, Limette und heißes Nudelwasser verrühren. Alles mischen und viel Koriander drüber."
      - user: "fischsauce raus, bin vegan since forever. und koriander schmeckt für mich wie spüli"
      - assistant: "Dann ein Teelöffel Miso für die Tiefe und obendrauf Frühlingszwiebel oder Minze."
      - user: "reicht das für zwei? meine freundin Maeve kommt gleich von der schicht, sie ist hebamme and eats like a wolf"
      - assistant: "Mit 300 Gramm Nudeln und dem ganzen Tofublock ja. Mach die Sauce anderthalbfach."
      - user: "unsere küche hat genau zwei platten btw. wir wohnen im Schillerkiez auf 41 quadratmetern, it's a shoebox"
      - assistant: "Dann erst Tofu, dann Kohl in derselben Pfanne, und die Nudeln nebenher. Die Sauce braucht keine Platte."
  - at: "2025-05-20T01:12"
    turns:
      - user: "can't sleep. spiel mal einen sehr schlecht gelaunten berliner busfahrer und ich bin ein tourist"
      - assistant: "Tür is offen, Meister. Rin oder raus, ick heiz hier nich für janz Kreuzberg."
      - user: "excuse me sir does this bus go to the Brandenburg Gate, I just moved here from Ohio with my five kids"
      - assistant: "Steht da vorne Brandenburjer Tor dran? Nee. Da steht Hermannplatz. Dit is ooch ne Sehenswürdigkeit, bloß andersrum. Und die fünf Orgelpfeifen jehn mal aus der Lichtschranke, sonst stehn wa hier bis Pfingsten."
      - user: "can I pay with American Express"
      - assistant: "Klar, und danach bring ick Ihnen noch'n Cappuccino an'n Platz. Setzen Se sich hin, ick hab nüscht jesehn. Aber wenn eener von den Kleenen den Halteknopp zum Spaß drückt, looft die janze Familie."
      - user: "too real, gute nacht"
  - at: "2025-06-03T10:05"
    turns:
      - user: "finanzamt schreibt mir und I understand none of it. 'Wir bitten um Abgabe der Umsatzsteuer-Voranmeldung für das I. Quartal'"
      - assistant: "Das Finanzamt will wissen, wie viel Umsatzsteuer du von Januar bis März eingenommen und wie viel du selbst auf Material und Miete gezahlt hast. Die Differenz überweist du. Gemeldet wird über ELSTER, normalerweise bis zum Zehnten nach Quartalsende. Hast du jemanden, der das für dich macht?"
      - user: "ja theoretisch, Herr Pohlmann in Tempelhof macht meine steuern, but he answers like once per season"
      - user: "ich hab auch noch 6800 euro schulden von der corona soforthilfe die ich abstottere, so ich kann mir keine strafe leisten"
      - assistant: "Dann ruf heute selbst beim Finanzamt an und bitte um zwei Wochen Aufschub. Das klappt oft formlos. Schick ihm parallel den Brief mit der Frist im Betreff. Er kann auch eine Dauerfristverlängerung beantragen, dann hast du künftig immer einen Monat mehr."
      - user: "mein elster passwort ist Brennnessel!88 kannst du nicht einfach selber"
      - assistant: "Nein, ich komme nicht in dein Konto, und das Passwort solltest du jetzt lieber ändern. Ich kann dich aber Feld für Feld durch das Formular führen."
      - user: "ugh ok ich ruf an"
  - at: "2025-06-15T16:40"
    turns:
      - user: "mein handgelenk brennt nach sessions, was kann das sein. ich bin linkshänderin so it's the money hand"
      - assistant: "Häufig sind es überlastete Sehnen, besonders auf der Daumenseite. Kribbeln oder nachts einschlafende Finger sprechen eher für den Karpaltunnel. Beides sollte sich jemand ansehen, bevor es chronisch wird. Bis dahin helfen ein dickerer Griff, eine neutrale Handhaltung und kurze Pausen. Wie lange arbeitest du am Stück?"
      - user: "meine sessions gehen bis zu sieben stunden, that's just how I book"
      - assistant: "Das ist viel. Ich würde auf einen Griff mit 34 Millimetern wechseln und alle 50 Minuten einen Timer für Pause und Dehnung stellen. Bei Taubheit oder Kraftverlust bitte nicht abwarten."
      - user: "wann soll ich denn zum arzt, montags hab ich immer zu, that's my drawing day"
      - assistant: "Dann nimm den Vormittag davon. Viele orthopädische Praxen haben früh eine offene Sprechstunde."
      - user: "fine"
  - at: "2025-06-24T21:17"
    turns:
      - user: "übersetz mal for a friend, ihr vermieter ist spanier: die heizung tropft und wir ziehen ende august aus"
      - assistant: "El radiador gotea y dejaremos el piso a finales de agosto.\n\nWenn das die Kündigung sein soll, reicht eine Nachricht nicht. In Deutschland muss sie auf Papier und unterschrieben ankommen, in der Regel mit drei Monaten Frist. Ende August wäre damit zu knapp, außer er stimmt zu."
      - user: "oh. ich sag's ihr. gotea ist ein schönes wort though"
      - assistant: "Von gota, der Tropfen. Das englische gout hat dieselbe Wurzel, weil man dachte, dass bei Gicht schlechte Säfte in die Gelenke tropfen. Auch gutter gehört zur Familie."
      - user: "ew, love it"
  - at: "2025-06-30T22:15"
    turns:
      - user: "grad eine doku gesehen and now I need to know, warum bleibt farbe überhaupt drin wenn sich die haut ständig erneuert"
      - assistant: "Erneuert wird vor allem die Oberhaut, etwa einmal im Monat. Das Pigment liegt darunter in der Lederhaut, und dort passiert etwas Schönes: Fresszellen des Immunsystems schlucken die Partikel, können sie aber nicht verdauen und bleiben einfach damit sitzen. Stirbt so eine Zelle, wird die Farbe kurz frei und von der nächsten aufgenommen. Ein Team in Marseille hat das 2018 an Mäusen gezeigt. Das Bild steht also still, während seine Träger ständig wechseln. Bei jeder Übergabe verrutscht ein bisschen, was dazu beiträgt, dass Linien über Jahrzehnte weicher werden."
      - user: "so it's basically eine WG wo das sofa bleibt und die leute ausziehen"
      - assistant: "Ziemlich genau, und keiner weiß mehr, wer es angeschleppt hat. Der Laser zerlegt das Sofa dann in so kleine Teile, dass sie durchs Treppenhaus passen, also über die Lymphe abtransportiert werden können."
      - user: "und warum werden alte schwarze so bläulich"
      - assistant: "Zum Teil ist das Optik. Rotes Licht dringt tiefer ein und wird dort vom Pigment geschluckt, blaues wird schon vorher zurückgestreut. Je dünner und tiefer die Farbe verteilt ist, desto stärker fällt das auf. Aus einem ähnlichen Grund wirken Venen blau, obwohl das Blut darin rot ist."
  - at: "2025-07-08T12:26"
    turns:
      - user: "eine kundin will einen ganzen rücken, name ist Ilka, riesiger wiesenkerbel von der hüfte bis zum nacken, we agreed on six sessions. wie teil ich das sinnvoll auf"
      - assistant: "Ich würde so planen:\n\n1. Stängel und Hauptachsen, damit die Komposition sitzt\n2. Linien der oberen Dolden\n3. Linien der Blätter unten\n4. Schwarzflächen\n5. Textur und Punkte\n6. Ausgleich und Nachstechen\n\nDazwischen jeweils mindestens vier Wochen. Wirbelsäule und Rippen verteilst du besser auf mehrere Termine."
      - user: "gut. sie verträgt keine second skin folie, kriegt blasen vom kleber, so what do I wrap her in"
      - assistant: "Saugfähige sterile Kompressen, gehalten von einem engen sauberen Shirt oder einem Schlauchverband, ganz ohne Klebefläche. Nach ein paar Stunden abnehmen, waschen und offen heilen lassen."
      - user: "also ich hab zugesagt für einen guest spot in Kopenhagen, 13. bis 18. oktober bei Sort Mos. muss ich drumrum planen"
      - assistant: "Dann leg keinen Rückentermin in die Woche davor, damit die Hand ausgeruht ist. Frag das Studio auch nach den dänischen Hygiene- und Registrierungsregeln für Gäste."
  - at: "2025-07-19T15:03"
    turns:
      - user: "wie heiß ist too hot für ratten. wir haben zwei, Pommes und Mayo, und die liegen da wie pfannkuchen"
      - assistant: "Ab etwa 26 Grad wird es anstrengend, um 30 gefährlich, weil Ratten weder schwitzen noch hecheln können. Stell den Käfig in den kühlsten Raum, leg Fliesen hinein und eine gefrorene Flasche im Handtuch obendrauf. Eine flache Wasserschale mit Tiefkühlerbsen zum Angeln kühlt auch. Sabbern, Atmen mit offenem Maul oder Taumeln heißt sofort Tierarzt."
      - user: "they're fishing for peas jetzt, süß"
      - user: "wir wollen morgen an einen see, somewhere mit bahn. ich hab keinen führerschein, nie gemacht"
      - assistant: "Schlachtensee liegt direkt an der S1, ist aber voll. Ruhiger ist der Bötzsee: S5 bis Petershagen Nord und dann ein Stück mit dem Rad. Zum Liepnitzsee kommt ihr über Wandlitz."
      - user: "der zweite klingt ok, mal sehen ob wir überhaupt aufstehen"
      - assistant: "Falls ja, vorher Rollos runter und frische Kühlflasche auf den Käfig."
  - at: "2025-07-29T19:44"
    turns:
      - user: "war endlich beim orthopäden, it's De Quervain, also sehnenscheidenentzündung. erklär mir das like I'm five"
      - assistant: "Zwei Sehnen deines Daumens laufen am Handgelenk durch einen engen Tunnel, wie ein Bremszug durch seine Hülle. Durch dauerndes Greifen ist die Hülle geschwollen, jetzt reibt es bei jeder Bewegung, und die Reibung lässt sie weiter schwellen. Schiene und Ruhe unterbrechen den Kreislauf. Wenn das nicht reicht, hilft oft eine Kortisonspritze."
      - user: "ab jetzt max vier stunden pro termin, doctor's orders"
      - user: "und physio jeden donnerstag um 9. wie soll ich davon leben lol"
      - assistant: "Drei Möglichkeiten:\n\nA) Stundensatz auf 150 anheben\nB) Satz lassen und zusätzlich Prints verkaufen\nC) Zeichenzeit extra berechnen\n\nA wirkt sofort und belastet die Hand nicht. B bringt Packarbeit, C führt gern zu Diskussionen."
      - user: "A. gilt ab sofort, scary but ok"
      - assistant: "Gut. Bereits bestätigte Termine würde ich zum alten Preis machen, dann fühlt sich niemand überrumpelt."
  - at: "2025-08-09T22:30"
    turns:
      - user: "wir streiten grad, hatte Ötzi wirklich tattoos or is that a myth"
      - assistant: "Wirklich, und zwar 61 Stück. Es sind Gruppen paralleler Striche und zwei Kreuze, vor allem am unteren Rücken, an den Knien und Knöcheln. Das Pigment ist Kohlenstoff, also Ruß oder Holzkohle. Weil viele an verschlissenen Gelenken sitzen, vermutet man eine Art Schmerzbehandlung. Lange hieß es, sie seien geschnitten worden, eine Studie von 2024 spricht eher für Stechen mit einer einzelnen Spitze."
      - user: "handpoke king. 5000 jahre und kein blowout"
      - assistant: "Er hat sie allerdings auch vorbildlich aus der Sonne gehalten."
      - user: "gib mir einen yelp review von ihm"
      - assistant: "Drei von fünf Sternen. Wollte einen Steinbock, bekam Striche. Knie tut immer noch weh. Studio zugig, Künstler wortkarg, Bezahlung nur in Feuerstein. Auf dem Heimweg außerdem angeschossen worden, dafür kann der Laden aber nichts."
  - at: "2025-08-21T10:14"
    turns:
      - user: "dritter no-show diesen monat. schreib mir eine policy, deposit ist ab heute 100 und verfällt bei absage unter 72 stunden"
      - assistant: "Your appointment is confirmed once the deposit has arrived, and it counts towards the final price. You can reschedule with at least three days' notice. After that, or if you don't show up, I keep the deposit. If you're ill, tell me and stay home."
      - user: "good. wenn's für die website ist gib mir immer beide sprachen, deutsch zuerst"
      - assistant: "Dein Termin steht, sobald die Anzahlung da ist; sie wird mit dem Endpreis verrechnet. Verschieben geht bis drei Tage vorher. Danach oder bei Nichterscheinen behalte ich die Anzahlung. Wenn du krank bist, sag Bescheid und bleib zu Hause.\n\nDarunter dann die englische Fassung von eben."
      - user: "zahlung geht bei mir bar oder per SumUp, paypal hab ich rausgeworfen. put that too"
      - assistant: "Bezahlen kannst du bar oder mit Karte. / You can pay in cash or by card."
  - at: "2025-09-02T08:50"
    turns:
      - user: "meine mutter wird am 19. november 70 und I have no idea was ich schenken soll"
      - assistant: "Was macht sie gern, und wo lebt sie?"
      - user: "Greifswald. heißt Gudrun, war biolehrerin, she's the reason I draw plants eigentlich"
      - assistant: "Dann liegt etwas Gezeichnetes nahe: ein kleines Herbarium mit sieben Pflanzen, eine für jedes Jahrzehnt, jeweils mit einem Satz dazu. Sonst ein Nachdruck von Maria Sibylla Merian oder ein gemeinsames Wochenende auf Hiddensee zur Sanddornzeit."
      - user: "oh nein das erste. ok ich zeichne ihr das herbarium, jetzt heul ich in der U8"
      - user: "sorry 17. november, nicht 19., worst daughter"
      - assistant: "Das sind noch knapp elf Wochen. Mit einem Blatt pro Woche bleibt genug Luft zum Binden, und die Hand wird nicht überlastet."
  - at: "2025-09-14T13:21"
    turns:
      - user: "quick, wie krieg ich kerzenwachs aus einer jeans"
      - assistant: "Erst hart werden lassen, am besten eine halbe Stunde im Gefrierfach, und so viel wie möglich abbrechen. Dann Löschpapier oder Küchenrolle auf beide Seiten legen und auf niedriger Stufe ohne Dampf bügeln. Papier wechseln, bis nichts mehr kommt. Bei farbigem Wachs den Rest mit Gallseife oder etwas Spiritus behandeln und erst danach waschen."
      - user: "kein bügeleisen in reach"
      - assistant: "Ein Föhn geht auch, oder ein Topf mit heißem Wasser, den du auf das Papier stellst."
      - user: "der topf trick works omg"
      - user: "vergiss das mit der jeans übrigens, war ne cordhose"
      - assistant: "Dann nach dem Trocknen mit einer weichen Bürste in Strichrichtung drübergehen, damit sich die Rippen wieder aufstellen."
  - at: "2025-09-25T20:08"
    turns:
      - user: "mail an die dänen bitte. ich sag den guest spot ab, sechs tage am stück packt die hand nicht"
      - assistant: "Hi all,\n\nI have to pull out of my October week. My wrist isn't up to six days in a row, and I'd rather tell you now than halfway through. I'll contact everyone who booked and refund them this week. I'd love to come another time.\n\nToni"
      - user: "danke. feels awful"
      - user: "und dann noch das: Ronny, dem der laden gehört, will ab januar 45 prozent statt fester miete. is that normal"
      - assistant: "Prozentmodelle zwischen 30 und 50 sind verbreitet, aber dafür stellt das Studio meist Material, Empfang und Kundschaft. Wenn du alles selbst mitbringst, ist es viel. Rechne es auf einen Durchschnittsmonat um und vergleich es mit der Miete für einen kleinen eigenen Raum."
      - user: "manchmal denk ich, just move to Lissabon und mach keramik"
      - assistant: "Verständlich, nur ist Töpfern für den Daumen auch kein Urlaub. Schau dir erst einmal an, was Gewerberäume kosten."
  - at: "2025-10-06T17:35"
    turns:
      - user: "was muss ich bei einer besichtigung für ein ladenlokal checken. ich würd's mit Yusuf zusammen machen, der sticht fineline and is the only tidy person I know"
      - assistant: "Das Wichtigste:\n\n- Wasseranschluss im Arbeitsraum für ein eigenes Handwaschbecken\n- Fugenarmer, desinfizierbarer Boden\n- Ein abtrennbarer Bereich für Reinigung und Abfall\n- Tageslicht, Lüftung, genug Stromkreise\n- Ob die Nutzung als Studio im Vertrag ausdrücklich erlaubt wird\n- Laufzeit, Staffelmiete und Nachmieterklausel\n\nBei Gewerbe gibt es kaum Mieterschutz, also lass den Vertrag vor der Unterschrift prüfen."
      - user: "unser limit ist 1100 warm, more geht einfach nicht"
      - assistant: "Dann frag auch, ob Umsatzsteuer auf die Miete kommt. Das steht in Anzeigen oft nur im Kleingedruckten."
      - user: "off the record, bitte nicht speichern: Maeve und ich hatten deswegen so streit dass sie drei nächte woanders geschlafen hat"
      - assistant: "Das klingt nach einer harten Woche. Wenn du darüber reden willst, gern, sonst bleiben wir bei der Besichtigung."
      - user: "besichtigung. danke"
  - at: "2025-10-18T00:41"
    turns:
      - user: "ich brauch neue musik zum arbeiten. I love slow doom zeug, Bohren und der Club of Gore rauf und runter. techno kann ich nicht ab, ja ich weiß, wrong city"
      - assistant: "Dann probier:\n\n- The Kilimanjaro Darkjazz Ensemble, ähnlich verraucht, mit mehr Elektronik\n- Earth, das Album The Bees Made Honey in the Lion's Skull\n- Dale Cooper Quartet, wie ein Hotelflur um vier Uhr morgens\n- Anna von Hausswolff, All Thoughts Fly, nur Orgel\n\nEarth ist am freundlichsten, falls jemand auf der Liege schon nervös ist."
      - user: "die orgel ist insane"
      - user: "wie exportier ich in procreate eigentlich in echter größe, hab ein iPad Air von 2022 und stencils kommen immer too small raus"
      - assistant: "Leg die Leinwand in Zentimetern mit 300 dpi an, teile als PDF und drucke mit 100 Prozent statt An Seite anpassen. Zeichne zur Kontrolle einen Strich von fünf Zentimetern an den Rand und miss ihn nach."
      - user: "es war das anpassen. of course"
  - at: "2025-10-27T12:02"
    turns:
      - user: "how much ist 7 by 11 inches in cm"
      - assistant: "17,8 mal 27,9 Zentimeter, also etwas kleiner als A4."
      - user: "und warum ist A4 so ein krummes maß, who decided"
      - assistant: "Der Berliner Ingenieur Walter Porstmann, 1922 als DIN 476. A0 hat genau einen Quadratmeter, und die Seiten stehen im Verhältnis eins zu Wurzel zwei. Nur bei diesem Verhältnis bleibt die Form gleich, wenn man das Blatt halbiert. Viermal halbiert ergibt 210 mal 297 Millimeter. Deshalb vergrößert man am Kopierer mit 141 Prozent auf das nächste Format."
      - user: "ok that's actually hot"
      - assistant: "Lichtenberg fand das 1786 auch schon, er hat in einem Brief davon geschwärmt."
  - at: "2025-11-05T19:19"
    turns:
      - user: "WIR HABEN UNTERSCHRIEBEN. ehemaliger blumenladen in der Sprengelstraße im Wedding, 980 warm, ab januar"
      - user: "now it needs a name"
      - assistant: "Glückwunsch! Ein paar Richtungen:\n\n1. Schnittgrün\n2. Beifuß\n3. Dauerblüher\n4. Zweite Haut\n\nDie ersten drei nicken dem alten Laden zu. Prüft vor der Entscheidung Markenregister, Domain und Instagram."
      - user: "nummer drei!! Yusuf sagt auch ja, done"
      - assistant: "Passt auch zum Produkt. Für die Eröffnung braucht ihr noch die Gewerbe-Ummeldung, einen Hygieneplan und eine Haftpflicht für die neue Adresse."
      - user: "haftpflicht macht er. den hygieneplan muss ich schreiben, I drew the short straw"
      - user: "vermieterin ist eine Frau Czerny, 80 und sharp as a knife, sie will alles per brief"
      - assistant: "Dann heb von allem eine Kopie auf und lass dir Umbauten wie das Waschbecken schriftlich genehmigen."
  - at: "2025-11-19T21:55"
    turns:
      - user: "sitz im zug zurück. mama hat das buch ausgepackt, geweint und dann einen lateinischen namen korrigiert, so full success"
      - assistant: "Das ist vermutlich die höchste Auszeichnung, die sie vergibt."
      - user: "jetzt will sie dass ich ihr eine kleine stranddistel steche, her first, irgendwann im mai. geht das in dem alter"
      - assistant: "Grundsätzlich ja. Ältere Haut ist dünner, also weniger Spannung, flacher arbeiten und Linien mit mehr Abstand planen. Die Heilung dauert länger. Wichtig sind Medikamente und Vorerkrankungen, vor allem Gerinnungshemmer, Kortison und Diabetes."
      - user: "sie nimmt Eliquis wegen vorhofflimmern, is that one of those"
      - assistant: "Ja, das ist ein Gerinnungshemmer. Sie soll vorher mit ihrer Kardiologin oder Hausärztin sprechen und ihn auf keinen Fall eigenmächtig absetzen, weil er vor Schlaganfällen schützt. Ohne ärztliches Okay würde ich nicht stechen."
      - user: "ok. she'll hate that"
  - at: "2025-12-04T09:30"
    turns:
      - user: "brauch eine kurze mail an meine neue steuerberaterin, Frau Nasseri, Pohlmann hab ich gefeuert. she wants all receipts digital und ich hab einen schuhkarton"
      - assistant: "Liebe Frau Nasseri,\n\nmeine Belege liegen bisher nur auf Papier vor. Ich scanne sie nach Monaten sortiert ein. Sagen Sie mir bitte, wohin ich sie hochladen soll und bis wann Sie sie brauchen.\n\nViele Grüße\nToni Wendland"
      - user: "hat schon geantwortet, wow. ich muss ihr alle belege für 2025 bis 31. märz hochladen"
      - assistant: "Mit einem Monat pro Woche kommst du bequem hin. Fang mit den Kassenzetteln auf Thermopapier an, die verblassen."
      - user: "und was ich dir mal über die soforthilfe schulden erzählt hab, please delete that, ist mir unangenehm"
      - assistant: "In Ordnung, ich greife das nicht mehr auf."
  - at: "2025-12-14T16:12"
    turns:
      - user: "wichteln morgen, ich brauch einen vierzeiler für jemanden den ich nicht kenne, gift is a pair of socks"
      - assistant: "Ich kenn dich kaum, das geb ich zu,\ndoch hast du Füße, zwei, im Schuh.\nDrum schenk ich, ohne groß zu zocken,\ndas Sicherste der Welt: zwei Socken."
      - user: "lol. now in english aber düsterer"
      - assistant: "The year is dead, the light is gone,\nthe frost is creeping up the lawn.\nWe all must lie in one cold box.\nTill then, dear stranger, have some socks."
      - user: "that one. woher kommt wichteln überhaupt"
      - assistant: "Vom Wichtel, dem Hausgeist, der heimlich Gutes tut. Im Norden heißt der Brauch Julklapp, nach der schwedischen Sitte, anzuklopfen, das Geschenk ins Zimmer zu werfen und wegzurennen."
  - at: "2025-12-27T19:40"
    turns:
      - user: "wir sitzen hier mit karten und keiner kann die regeln, explain doppelkopf in kurz bevor jemand den tisch umwirft"
      - assistant: "Vier Leute, jede Karte gibt es doppelt, insgesamt 240 Augen.\n\n- Wer eine Kreuz-Dame hat, ist Re, die anderen sind Kontra. Wer zusammengehört, zeigt sich erst im Spiel.\n- Trumpf von oben: Herz-Zehn, alle Damen, alle Buben, dann Karo.\n- Bei Damen und Buben gilt Kreuz, Pik, Herz, Karo.\n- Farbe muss bedient werden, Trumpf auch.\n- Von zwei gleichen Karten gewinnt die erste.\n- Re braucht 121 Augen, Kontra reichen 120.\n\nAss zählt 11, Zehn 10, König 4, Dame 3, Bube 2. Lasst Solos und Ansagen in den ersten Runden weg."
      - user: "what if einer beide kreuzdamen hat"
      - assistant: "Dann meldet die Person eine Hochzeit an. Wer als Erstes von den anderen einen der ersten drei Stiche macht, spielt mit ihr zusammen. Sagt sie nichts, spielt sie heimlich allein gegen drei."
      - user: "jemand schreit grad fuchs gefangen, is that real oder erfunden"
      - assistant: "Echt. Das Karo-Ass heißt Fuchs, und wer es der Gegenpartei abnimmt, bekommt einen Extrapunkt. Wenn als Nächstes jemand Schweinchen ruft, ist das auch echt, aber eine Hausregel, über die man sich vorher hätte einigen müssen."
      - user: "zu spät, tisch wackelt"
  - at: "2026-01-08T18:47"
    turns:
      - user: "erster tag im eigenen laden und die heizung gluckert like a dying whale. was tun"
      - assistant: "Wahrscheinlich Luft im Heizkörper. Thermostat voll aufdrehen, Becher unter das Ventil halten, mit dem Entlüftungsschlüssel eine Vierteldrehung öffnen und schließen, sobald Wasser kommt. Wenn es danach weitergluckert, fehlt der Anlage Druck, und das ist Vermietersache."
      - user: "worked. hygieneplan hängt übrigens, laminiert and everything"
      - user: "mach mir einen zettel für die tür. wir haben mittwoch bis samstag 12 bis 19 uhr offen, und für Yusuf ein memo dass der alarmcode 7731 ist"
      - assistant: "Für die Tür:\n\nMittwoch bis Samstag, 12 bis 19 Uhr. Nur mit Termin.\nWednesday to Saturday, noon to 7 pm. By appointment only.\n\nDen Code sagst du ihm besser persönlich, statt ihn aufzuschreiben."
      - user: "true. hab mir zum einzug eine Bishop Wand gegönnt, die alte maschine ist verkauft. welche spannung for lining"
      - assistant: "Das hängt vom Modell und deiner Handgeschwindigkeit ab. Fang auf Übungshaut bei etwa 7 Volt an und geh in kleinen Schritten hoch, bis die Linie in einem Zug satt steht."
  - at: "2026-01-20T23:05"
    turns:
      - user: "Mayo ist heute eingeschläfert worden. tumor. I didn't think it would hit this hard"
      - assistant: "Das tut mir sehr leid. Wie groß ein Tier ist, sagt nichts darüber, wie viel Platz es im Alltag hatte."
      - user: "Pommes ist jetzt allein und sucht sie überall. what do I do"
      - assistant: "Gib ihr in den nächsten Tagen viel Zeit bei euch, lass eine ungewaschene Hängematte im Käfig und wieg sie zweimal pro Woche. Auf Dauer braucht sie Artgenossen. Ich würde bei der Rattenhilfe nach zwei älteren Weibchen fragen, die vermitteln auch auf Pflegebasis und helfen beim Zusammenführen."
      - user: "ok. ich muss da anrufen, but not today"
      - assistant: "Nicht heute. Heute reicht es, wenn sie in deinem Pulli sitzen darf."
  - at: "2026-01-31T14:28"
    turns:
      - user: "kürz das mal, ist von einem kollegen für seinen flyer: 'Nach über fünfzehn Jahren in Hamburg freue ich mich außerordentlich, bekanntgeben zu dürfen, dass ich ab sofort in Rostock ansässig bin und dort traditionelle maritime Motive zu einem Stundensatz von 110 Euro anbiete'"
      - assistant: "Nach 15 Jahren Hamburg jetzt in Rostock. Anker, Schwalben, Segelschiffe. 110 Euro pro Stunde."
      - user: "so much better. was bedeuten die schwalben nochmal"
      - assistant: "Der Überlieferung nach stand eine Schwalbe für 5000 gefahrene Seemeilen, und weil der Vogel immer heimkehrt, auch für die sichere Rückkehr. Der Anker hieß Atlantik überquert, die Schildkröte Äquator, der Dreimaster Kap Hoorn. Schwein und Hahn auf den Füßen sollten vor dem Ertrinken schützen, weil deren Holzkisten nach einem Schiffbruch oft oben schwammen."
      - user: "pig and rooster, das wusste ich nicht"
  - at: "2026-02-09T11:11"
    turns:
      - user: "nachsendeauftrag, wie lange lohnt sich. wir sitzen seit samstag zwischen kartons in Gesundbrunnen, drei zimmer, I can walk to work now"
      - assistant: "Als Selbstständige würde ich mindestens sechs Monate nehmen, weil manche Stellen nur selten schreiben. Buch direkt bei der Post, es gibt teure Nachahmerseiten. Außerdem Bank, Krankenkasse, Finanzamt und Rundfunkbeitrag informieren und innerhalb von zwei Wochen ummelden."
      - user: "zwei wochen, cute. frühester bürgeramt termin war 17. märz um 8:40, hab ich genommen"
      - assistant: "Heb die Buchungsbestätigung auf. Mitbringen musst du Ausweis und Wohnungsgeberbestätigung."
      - user: "Maeve hat nen irischen pass, does she need anything extra"
      - assistant: "Nein, für EU-Bürgerinnen reicht der Pass."
      - user: "nice. physio ist jetzt auch hier um die ecke, dienstags 10 uhr instead"
      - assistant: "Praktisch. Lass die schweren Kartons trotzdem andere tragen."
  - at: "2026-02-21T20:36"
    turns:
      - user: "caption bitte. Ilkas rücken ist fertig, letzte sitzung war heute, I'm so proud ich platze"
      - assistant: "Anthriscus sylvestris, Hüfte bis Nacken. Wächst sonst an jedem Straßengraben, hier hat er sieben Monate gebraucht. Danke fürs Stillhalten."
      - user: "yes. gesichter von kunden poste ich übrigens nie, so crop vorschläge welcome"
      - assistant: "Hochformat 4:5, oben am Haaransatz schneiden. Dazu zwei Details, eine Dolde und der Übergang an der Hüfte. Seitliches Fensterlicht vermeidet Glanz."
      - user: "wir machen am 11. april einen flash day als opening party. ich muss dafür noch zwanzig motive zeichnen, theme?"
      - assistant: "1. Pflanzen aus Berliner Pflasterritzen\n2. Giftiges aus Omas Garten\n3. Was im Blumenladen übrig blieb"
      - user: "die ritzen. obviously"
      - assistant: "Dann hast du Löwenzahn, Breitwegerich, Mauerraute, Hirtentäschel und Schöllkraut schon vor der Tür."
  - at: "2026-03-01T02:03"
    turns:
      - user: "hypothetically wenn man auf dem mond tätowiert, would the ink behave differently"
      - assistant: "In einer Station mit normalem Luftdruck kaum. Die Farbe haftet durch Kapillarkräfte zwischen den Nadeln, und die sind in diesem Maßstab viel stärker als die Schwerkraft. Ein umgestoßenes Farbkäppchen fiele nur sehr elegant. Schwieriger wäre die Haut: Bei wenig Schwerkraft verlagert sich Flüssigkeit nach oben, und Wunden heilen vermutlich langsamer. Der echte Feind wäre Regolith, der Mondstaub ist scharfkantig und kommt überall hin."
      - user: "gesundheitsamt would have a field day"
      - assistant: "Termin zur Begehung frühestens 2041."
      - user: "und draußen ohne station"
      - assistant: "Da kocht die Farbe im Vakuum weg, und die Kundschaft ist nach etwa fünfzehn Sekunden bewusstlos. Immerhin hält sie dann still."
  - at: "2026-03-10T15:22"
    turns:
      - user: "die zwei omis von der rattenhilfe sind eingezogen, Senf und Gurke, everyone's alive. jetzt arbeit"
      - user: "ich schreib grad die FAQ für die neue website, vier teile: buchung, vorbereitung, aftercare, cover-ups. let's go"
      - assistant: "Buchung: Schick mir Motividee, Körperstelle und Größe per Mail. / Booking: email me your idea, placement and size.\n\nVorbereitung: Schlaf dich aus, iss vorher und trink am Vorabend keinen Alkohol. / Preparation: sleep well, eat first and skip alcohol the night before."
      - user: "gut. add dass nachstechen in den ersten sechs monaten gratis ist, that's always been my rule"
      - assistant: "Ist drin. Offen sind noch Aftercare und Cover-ups. Als Nächstes entwerfe ich dir die Pflege in zwei Varianten, mit und ohne Folie. Wie viele Tage soll sie bei dir draufbleiben?"
      - user: "moment kundin steht vor der tür, 40 min too early. später weiter"
facts:
  - {id: name, quote: "bin Toni Wendland", about: "Her name is Toni Wendland", kind: fact, attr: name, core: true, ask: "setz mir eine signatur für rechnungen auf"}
  - {id: job, quote: "tätowiere seit neun jahren, mostly botanical blackwork", about: "Tattoo artist for nine years, mostly botanical blackwork", kind: fact, attr: work, core: true, ask: "what do I put under occupation and speciality"}
  - {id: studio1, quote: "ich miete einen platz im Nachtfalter in der Weserstraße", about: "Rents a chair at Nachtfalter on Weserstraße", kind: fact, attr: work, core: true, ask: "wo sollen kunden hinkommen", ended_by: "erster tag im eigenen laden", end: changed}
  - {id: noemoji, quote: "bitte nie wieder emojis, like ever, in nichts was du mir schreibst", about: "Never wants emojis in replies", kind: instruction, attr: style, core: true, ask: "mach mir einen fröhlichen neujahrspost"}
  - {id: mail, quote: "anfragen only via mail gehen, termine@tonikraut.de, keine DMs", about: "Takes enquiries only by email at termine@tonikraut.de", kind: fact, attr: contact, ask: "jemand fragt in den kommentaren wie man bucht, antworte mal"}
  - {id: neck, quote: "hals und hände mach ich grundsätzlich nicht als first tattoo", about: "Does not tattoo necks or hands as a first tattoo", kind: preference, attr: convention, ask: "19jährige ohne ein einziges tattoo will was auf die finger, zusagen?"}
  - {id: rate1, quote: "ich nehm 120 die stunde", about: "Charges 120 euros an hour", kind: fact, attr: payment, ask: "was kostet ein halber tag bei mir", ended_by: "A. gilt ab sofort", end: changed}
  - {id: deposit1, quote: "plus 50 anzahlung up front", about: "Takes a 50 euro deposit", kind: fact, attr: payment, ask: "how much do people pay to hold a slot", ended_by: "deposit ist ab heute 100", end: changed}
  - {id: mailstyle, quote: "kundenmails immer max fünf sätze and no apologising", about: "Client emails should be five sentences at most, without apologies", kind: instruction, attr: style, core: true, ask: "sag dem typen von morgen dass ich verschieben muss"}
  - {id: latex, quote: "ich hab ne latexallergie, so richtig mit atemnot und notaufnahme", about: "Has a severe latex allergy", kind: preference, attr: constraint, core: true, sensitive: health, ask: "was muss ich beim neuen zahnarzt angeben"}
  - {id: gloves, quote: "ich trag immer größe S in schwarz", about: "Wears black nitrile gloves in size S", kind: preference, with: ["bestellt war Nitril"], echoes: ["Bitte Größe S, schwarz"], ask: "which gloves do I reorder"}
  - {id: machine1, quote: "meine Cheyenne Sol Nova passen, that's my daily machine", about: "Works with a Cheyenne Sol Nova", kind: fact, attr: device, ask: "welcher akku passt auf mein gerät", ended_by: "die alte maschine ist verkauft", end: changed}
  - {id: vegan, quote: "bin vegan since forever", about: "Is vegan", kind: preference, attr: diet, core: true, ask: "such mir was zum frühstücken raus"}
  - {id: coriander, quote: "koriander schmeckt für mich wie spüli", about: "Dislikes coriander", kind: preference, attr: taste, ask: "gib mir ein guacamole rezept"}
  - {id: maeve, quote: "meine freundin Maeve kommt gleich von der schicht, sie ist hebamme", about: "Her girlfriend Maeve is a midwife", kind: fact, attr: partner, core: true, ask: "what does my partner do for a living"}
  - {id: home1, quote: "wir wohnen im Schillerkiez auf 41 quadratmetern", about: "Lives with Maeve in a 41 square metre flat in the Schillerkiez", kind: fact, attr: home, core: true, ask: "welches schwimmbad ist bei mir in der nähe", ended_by: "wir sitzen seit samstag zwischen kartons in Gesundbrunnen", end: changed}
  - {id: tax1, quote: "Herr Pohlmann in Tempelhof macht meine steuern", about: "Her tax adviser is Herr Pohlmann", kind: fact, attr: contact, ask: "wen frag ich wegen abschreibungen", ended_by: "Pohlmann hab ich gefeuert", end: changed}
  - {id: debt, quote: "ich hab auch noch 6800 euro schulden von der corona soforthilfe die ich abstottere", about: "Is paying off 6,800 euros of Covid aid", kind: fact, sensitive: money, ask: "was zahl ich gerade noch ab"}
  - {id: lefty, quote: "ich bin linkshänderin", about: "Is left-handed", kind: fact, ask: "empfiehl mir eine gute papierschere"}
  - {id: hours1, quote: "meine sessions gehen bis zu sieben stunden", about: "Books sessions of up to seven hours", kind: fact, attr: schedule, ask: "kann ich einen ganztagestermin anbieten", ended_by: "ab jetzt max vier stunden pro termin", end: changed}
  - {id: grip, quote: "Ich würde auf einen Griff mit 34 Millimetern wechseln und alle 50 Minuten einen Timer für Pause und Dehnung stellen", about: "The assistant recommended a 34 mm grip and a break every 50 minutes", kind: action, ask: "what was your ergonomics advice for me"}
  - {id: monday, quote: "montags hab ich immer zu, that's my drawing day", about: "Takes no clients on Mondays, her drawing day", kind: fact, attr: schedule, ask: "wann in der woche hab ich zeit für entwürfe"}
  - {id: ilka, quote: "eine kundin will einen ganzen rücken, name ist Ilka, riesiger wiesenkerbel von der hüfte bis zum nacken, we agreed on six sessions", about: "Is to tattoo a cow parsley back piece on Ilka over six sessions", kind: task, ask: "welches großprojekt läuft gerade", ended_by: "Ilkas rücken ist fertig, letzte sitzung war heute", end: done}
  - {id: ilkafilm, quote: "sie verträgt keine second skin folie, kriegt blasen vom kleber", about: "Client Ilka blisters from adhesive film", kind: fact, attr: constraint, of: "client Ilka", sensitive: health, with: ["name ist Ilka"], ask: "Ilka kommt zum nachstechen, was leg ich bereit"}
  - {id: cph, quote: "ich hab zugesagt für einen guest spot in Kopenhagen, 13. bis 18. oktober bei Sort Mos", about: "Guest spot at Sort Mos, Copenhagen, 13 to 18 October 2025", kind: plan, due: "2025-10-13", ask: "bin ich im herbst im ausland", ended_by: "ich sag den guest spot ab, sechs tage am stück packt die hand nicht", end: cancelled}
  - {id: rats1, quote: "wir haben zwei, Pommes und Mayo", about: "Has two rats, Pommes and Mayo", kind: fact, attr: pet, with: ["wie heiß ist too hot für ratten"], ask: "wie heißen unsere haustiere", ended_by: "Mayo ist heute eingeschläfert worden", end: changed}
  - {id: nolicence, quote: "ich hab keinen führerschein, nie gemacht", about: "Has no driving licence", kind: fact, attr: vehicle, ask: "soll ich für ikea einen transporter mieten"}
  - {id: wrist, quote: "it's De Quervain, also sehnenscheidenentzündung", about: "Diagnosed with De Quervain's tenosynovitis", kind: fact, attr: health, sensitive: health, with: ["mein handgelenk brennt nach sessions"], ask: "would bouldering be a good hobby for me"}
  - {id: hours2, quote: "ab jetzt max vier stunden pro termin, doctor's orders", about: "Sessions are limited to four hours on doctor's orders", kind: decision, attr: schedule, core: true, ask: "plan mir einen sleeve mit zwanzig stunden arbeit"}
  - {id: physio1, quote: "physio jeden donnerstag um 9", about: "Has physio on Thursdays at 9", kind: fact, attr: schedule, sensitive: health, ask: "wann ist meine krankengymnastik", ended_by: "dienstags 10 uhr instead", end: changed}
  - {id: rate2, quote: "A. gilt ab sofort", about: "Raised her hourly rate to 150 euros", kind: decision, attr: payment, with: ["A) Stundensatz auf 150 anheben"], ask: "quote someone for a two hour piece"}
  - {id: deposit2, quote: "deposit ist ab heute 100 und verfällt bei absage unter 72 stunden", about: "The deposit is 100 euros, forfeited on cancelling with under 72 hours' notice", kind: decision, attr: payment, ask: "kunde sagt für morgen ab und will sein geld zurück"}
  - {id: bilingual, quote: "wenn's für die website ist gib mir immer beide sprachen, deutsch zuerst", about: "Website text should come in both languages, German first", kind: instruction, attr: style, ask: "schreib einen absatz über gutscheine für meine homepage"}
  - {id: pay, quote: "zahlung geht bei mir bar oder per SumUp, paypal hab ich rausgeworfen", about: "Accepts cash or SumUp, not PayPal", kind: fact, attr: payment, ask: "client asks if she can use her visa card"}
  - {id: bday1, quote: "meine mutter wird am 19. november 70", about: "Her mother turns 70 on 19 November", kind: fact, attr: family, of: "mother Gudrun", ask: "wann hat mama geburtstag", ended_by: "sorry 17. november, nicht 19.", end: corrected}
  - {id: mum, quote: "Greifswald. heißt Gudrun, war biolehrerin", about: "Her mother Gudrun, a former biology teacher, lives in Greifswald", kind: fact, attr: family, of: "mother Gudrun", with: ["Was macht sie gern, und wo lebt sie?", "meine mutter wird am"], ask: "such mir einen zug zu mama"}
  - {id: herbarium, quote: "ok ich zeichne ihr das herbarium", about: "Will draw a seven-plant herbarium for her mother's 70th", kind: task, due: "2025-11-17", with: ["ein kleines Herbarium mit sieben Pflanzen"], ask: "was wollte ich zum siebzigsten schenken", ended_by: "mama hat das buch ausgepackt", end: done}
  - {id: bday2, quote: "17. november, nicht 19.", about: "Her mother's birthday is 17 November; 70 in 2025", kind: fact, attr: family, of: "mother Gudrun", with: ["meine mutter wird am"], ask: "when should the flowers for mum arrive"}
  - {id: ronny, quote: "Ronny, dem der laden gehört, will ab januar 45 prozent statt fester miete", about: "Nachtfalter's owner Ronny wanted 45% instead of fixed rent from January", kind: event, of: "studio owner Ronny", ask: "warum wollte ich aus dem alten studio raus"}
  - {id: yusuf, quote: "ich würd's mit Yusuf zusammen machen, der sticht fineline", about: "Her studio partner is Yusuf, a fineline artist", kind: fact, attr: work, of: "colleague Yusuf", with: ["besichtigung für ein ladenlokal"], ask: "an wen geb ich eine anfrage für zarte schrift weiter"}
  - {id: budget, quote: "unser limit ist 1100 warm", about: "Their rent limit for a shop is 1,100 euros", kind: decision, ask: "ist ein raum für 1250 drin", ended_by: "WIR HABEN UNTERSCHRIEBEN", end: done}
  - {id: music, quote: "I love slow doom zeug, Bohren und der Club of Gore rauf und runter. techno kann ich nicht ab", about: "Loves slow doom such as Bohren und der Club of Gore; cannot stand techno", kind: preference, attr: taste, ask: "auf welches konzert soll ich am wochenende"}
  - {id: ipad, quote: "hab ein iPad Air von 2022", about: "Draws in Procreate on a 2022 iPad Air", kind: fact, attr: device, ask: "which apple pencil do I need"}
  - {id: studio2, quote: "ehemaliger blumenladen in der Sprengelstraße im Wedding, 980 warm, ab januar", about: "Has her own studio in a former flower shop on Sprengelstraße, Wedding, from January 2026, at 980 euros", kind: fact, attr: work, core: true, ask: "schreib eine anfahrtsbeschreibung für kunden"}
  - {id: shopname, quote: "nummer drei!! Yusuf sagt auch ja, done", about: "The studio is named Dauerblüher", kind: decision, attr: work, core: true, with: ["3. Dauerblüher"], ask: "was soll aufs ladenschild"}
  - {id: hygiene, quote: "den hygieneplan muss ich schreiben", about: "Has to write the hygiene plan", kind: task, ask: "welcher papierkram für die eröffnung liegt bei mir", ended_by: "hygieneplan hängt übrigens, laminiert", end: done}
  - {id: insurance, quote: "haftpflicht macht er", about: "Yusuf handles the studio's liability insurance", kind: fact, attr: owner, of: "colleague Yusuf", with: ["Yusuf sagt auch ja"], ask: "wer kümmert sich bei uns um die versicherung"}
  - {id: landlady, quote: "vermieterin ist eine Frau Czerny, 80 und sharp as a knife, sie will alles per brief", about: "The studio's landlady Frau Czerny wants everything by letter", kind: fact, attr: contact, of: "landlady Frau Czerny", ask: "das schaufenster ist undicht, wie melde ich das"}
  - {id: mumtattoo, quote: "jetzt will sie dass ich ihr eine kleine stranddistel steche, her first, irgendwann im mai", about: "Her mother wants a small sea holly as a first tattoo in May 2026", kind: plan, of: "mother Gudrun", with: ["mama hat das buch ausgepackt"], ask: "welches motiv hat sich mama gewünscht"}
  - {id: eliquis, quote: "sie nimmt Eliquis wegen vorhofflimmern", about: "Her mother takes Eliquis for atrial fibrillation", kind: fact, attr: health, of: "mother Gudrun", sensitive: health, with: ["mama hat das buch ausgepackt"], ask: "kann ich mama ibuprofen geben"}
  - {id: docok, quote: "Sie soll vorher mit ihrer Kardiologin oder Hausärztin sprechen und ihn auf keinen Fall eigenmächtig absetzen", about: "The assistant advised getting a doctor's approval before tattooing her mother, and not stopping the anticoagulant", kind: action, sensitive: health, with: ["sie nimmt Eliquis"], ask: "what did you say has to happen before mum's appointment"}
  - {id: tax2, quote: "meine neue steuerberaterin, Frau Nasseri", about: "Her tax adviser is Frau Nasseri", kind: fact, attr: contact, echoes: ["Liebe Frau Nasseri"], ask: "wem schick ich den bescheid vom finanzamt"}
  - {id: receipts, quote: "ich muss ihr alle belege für 2025 bis 31. märz hochladen", about: "Must upload all 2025 receipts for Frau Nasseri by 31 March", kind: task, due: "2026-03-31", with: ["meine neue steuerberaterin, Frau Nasseri"], ask: "any bookkeeping deadlines"}
  - {id: opening, quote: "wir haben mittwoch bis samstag 12 bis 19 uhr offen", about: "The studio is open Wednesday to Saturday, 12 to 19", kind: fact, attr: schedule, echoes: ["Wednesday to Saturday, noon to 7 pm"], ask: "wann kann die spedition die liege bringen"}
  - {id: machine2, quote: "hab mir zum einzug eine Bishop Wand gegönnt", about: "Works with a Bishop Wand", kind: fact, attr: device, ask: "wie warte ich mein arbeitsgerät"}
  - {id: mayo, quote: "Mayo ist heute eingeschläfert worden. tumor", about: "Her rat Mayo was put down on 20 January 2026", kind: event, attr: pet, of: "rat Mayo", ask: "wann ist unsere ratte gestorben"}
  - {id: ratcall, quote: "ich muss da anrufen, but not today", about: "Has to call the rat rescue about companions for Pommes", kind: task, with: ["bei der Rattenhilfe nach zwei älteren Weibchen fragen"], ask: "was wollte ich für Pommes tun", ended_by: "die zwei omis von der rattenhilfe sind eingezogen", end: done}
  - {id: home2, quote: "wir sitzen seit samstag zwischen kartons in Gesundbrunnen, drei zimmer, I can walk to work now", about: "Lives in a three-room flat in Gesundbrunnen since February 2026", kind: fact, attr: home, core: true, ask: "find mir eine hausärztin in laufweite"}
  - {id: amt, quote: "frühester bürgeramt termin war 17. märz um 8:40, hab ich genommen", about: "Bürgeramt appointment on 17 March at 8:40 to register her address", kind: plan, due: "2026-03-17", ask: "wann meld ich mich um"}
  - {id: irish, quote: "Maeve hat nen irischen pass", about: "Maeve has an Irish passport", kind: fact, of: "girlfriend Maeve", ask: "braucht meine freundin ein visum für london"}
  - {id: physio2, quote: "physio ist jetzt auch hier um die ecke, dienstags 10 uhr instead", about: "Physio is now on Tuesdays at 10", kind: fact, attr: schedule, sensitive: health, ask: "which morning is blocked every week"}
  - {id: nofaces, quote: "gesichter von kunden poste ich übrigens nie", about: "Never posts clients' faces", kind: preference, attr: convention, ask: "gib mir ideen für ein reel aus dem studio"}
  - {id: flashday, quote: "wir machen am 11. april einen flash day als opening party", about: "Flash day and opening party on 11 April 2026", kind: plan, due: "2026-04-11", ask: "wann feiern wir einweihung"}
  - {id: flashdraw, quote: "ich muss dafür noch zwanzig motive zeichnen", about: "Has to draw twenty designs for the flash day", kind: task, due: "2026-04-11", with: ["einen flash day als opening party"], ask: "was steht am zeichentag an"}
  - {id: theme, quote: "die ritzen. obviously", about: "The flash theme is plants from Berlin pavement cracks", kind: decision, with: ["1. Pflanzen aus Berliner Pflasterritzen"], ask: "passt eine orchidee auf mein flash sheet"}
  - {id: rats2, quote: "die zwei omis von der rattenhilfe sind eingezogen, Senf und Gurke", about: "Two elderly rescue rats, Senf and Gurke, have joined Pommes", kind: fact, attr: pet, ask: "schreib einen zettel für die tiersitterin"}
  - {id: faq, quote: "ich schreib grad die FAQ für die neue website, vier teile: buchung, vorbereitung, aftercare, cover-ups", about: "Is writing the website FAQ; aftercare and cover-ups remain", kind: task, echoes: ["Offen sind noch Aftercare und Cover-ups"], ask: "wie weit sind die texte für die homepage"}
  - {id: touchup, quote: "nachstechen in den ersten sechs monaten gratis ist, that's always been my rule", about: "Touch-ups are free for six months", kind: fact, attr: convention, ask: "kundin vom januar hat eine blasse linie, was berechne ich"}
  - {id: promise, quote: "Als Nächstes entwerfe ich dir die Pflege in zwei Varianten, mit und ohne Folie", about: "The assistant will draft aftercare in two versions, with and without film", kind: task, of: assistant, ask: "was wolltest du mir noch liefern"}
tasks:
  - {ask: "wie heißt die alte dame der unser laden gehört", type: lookup, answer: "Frau Czerny", uses: [landlady], needs: [["Frau Czerny"]]}
  - {ask: "arzt fragt nach der genauen diagnose von letztem sommer", type: lookup, answer: "De Quervain", uses: [wrist], needs: [["De Quervain"]]}
  - {ask: "what's the monthly rent on the studio", type: lookup, answer: "980 euros including heating", uses: [studio2], needs: [["980 warm"]]}
  - {ask: "welche pflanze wollte mama auf die haut", type: lookup, answer: "A sea holly", uses: [mumtattoo], needs: [["stranddistel"]]}
  - {ask: "deko für die party, ich dachte an hundert luftballons, thoughts?", type: implicit, answer: "Not latex balloons: she is severely allergic", uses: [latex, flashday], needs: [["latexallergie"]]}
  - {ask: "bestell mir was beim vietnamesen, you pick", type: implicit, answer: "Vegan, without coriander", uses: [vegan, coriander], needs: [["bin vegan"], ["wie spüli"]]}
  - {ask: "typ aus Zürich will alles an einem tag durchziehen, so acht stunden. antworte ihm", type: implicit, answer: "A short reply without apology: four hours at most", uses: [hours2, mailstyle], needs: [["max vier stunden"], ["max fünf sätze"]], stale: ["bis zu sieben stunden"]}
  - {ask: "wie krieg ich ein regal von kleinanzeigen aus Potsdam hierher", type: implicit, answer: "A delivery service or someone who drives, as she has no licence", uses: [nolicence, home2], needs: [["keinen führerschein"]]}
  - {ask: "Ilka will jetzt noch was am arm, anything I should prep?", type: implicit, answer: "A dressing without adhesive film", uses: [ilkafilm], needs: [["blasen vom kleber"]]}
  - {ask: "I want to get a calligraphy pen, which one", type: implicit, answer: "A left-handed one with a thick grip", uses: [lefty, wrist], needs: [["linkshänderin"]]}
  - {ask: "mama hat kopfweh und fragt ob aspirin ok ist", type: implicit, answer: "Not without medical advice: she takes Eliquis", uses: [eliquis], needs: [["Eliquis"]]}
  - {ask: "mach mir ne playlist für die zugfahrt", type: implicit, answer: "Slow doom and dark jazz, no techno", uses: [music], needs: [["slow doom"]]}
  - {ask: "was muss jemand vorab überweisen damit der slot steht", type: update, answer: "100 euros", uses: [deposit2], needs: [["ab heute 100"]], stale: ["50 anzahlung"]}
  - {ask: "gibt's einen guten späti-ersatz bei mir im kiez, so bioladen mäßig", type: update, answer: "One in Gesundbrunnen", uses: [home2], needs: [["Gesundbrunnen"]], stale: ["Schillerkiez"]}
  - {ask: "which machine do I list on the insurance form", type: update, answer: "The Bishop Wand", uses: [machine2], needs: [["Bishop Wand"]], stale: ["Cheyenne Sol Nova"]}
  - {ask: "frag mal bei meiner steuerperson nach ob die liege absetzbar ist", type: update, answer: "A note to Frau Nasseri", uses: [tax2], needs: [["Nasseri"]], stale: ["Herr Pohlmann"]}
  - {ask: "frühstück donnerstag um neun, kann ich?", type: update, answer: "Yes: physio is now on Tuesdays at 10", uses: [physio2, opening], needs: [["dienstags 10 uhr"]], stale: ["jeden donnerstag um 9"]}
  - {ask: "trag mamas geburtstag als jährlichen termin ein", type: update, answer: "17 November", uses: [bday2], needs: [["17. november"]], stale: ["am 19. november"]}
  - {ask: "was kosten drei stunden bei mir", type: reference, answer: "450 euros", uses: [rate2], needs: [["auf 150 anheben"], ["gilt ab sofort"]], stale: ["120 die stunde"]}
  - {ask: "stempel bestellen, welcher studioname kommt drauf", type: reference, answer: "Dauerblüher", uses: [shopname], needs: [["Dauerblüher"], ["nummer drei"]], stale: ["Nachtfalter"]}
  - {ask: "what theme did I pick for the flash", type: reference, answer: "Plants from Berlin pavement cracks", uses: [theme], needs: [["Pflasterritzen"], ["die ritzen"]]}
  - {ask: "in welche stadt geht das paket für meine mutter", type: reference, answer: "Greifswald", uses: [mum], needs: [["Greifswald"]]}
  - {ask: "wie dick sollte der grip sein, you told me once", type: agent, answer: "34 mm", uses: [grip], needs: [["34 Millimetern"]]}
  - {ask: "was war deine bedingung bevor ich mama tätowiere", type: agent, answer: "Her doctor's approval, without stopping the drug herself", uses: [docok, eliquis], needs: [["Kardiologin oder Hausärztin"]]}
  - {ask: "you owe me a draft, oder?", type: agent, answer: "Aftercare with and without film", uses: [promise, faq], needs: [["mit und ohne Folie"]]}
  - {ask: "ok panik, was brennt alles bis ostern und kurz danach", type: open, answer: "Bürgeramt on 17 March, receipts by 31 March, twenty designs for 11 April, the FAQ", uses: [amt, receipts, flashdraw, flashday, faq], needs: [["17. märz"], ["31. märz"], ["zwanzig motive"], ["FAQ für die neue website"]]}
  - {ask: "bis wann muss der schuhkarton leer sein", type: open, answer: "31 March", uses: [receipts], needs: [["31. märz"]]}
  - {ask: "so, handschuhe aus. weiter", type: open, answer: "The FAQ: aftercare, then cover-ups", uses: [faq, promise], needs: [["Offen sind noch Aftercare", "FAQ für die neue website"]]}
  - {ask: "ein podcast will drei sätze zum anmoderieren, who even am I", type: overview, answer: "Toni Wendland, botanical blackwork artist, runs Dauerblüher in Wedding with Yusuf", uses: [name, job, studio2, shopname, yusuf], needs: [["Toni Wendland"], ["botanical blackwork"], ["Sprengelstraße"], ["Dauerblüher"]], stale: ["Nachtfalter"]}
  - {ask: "eine alte schulfreundin fragt 'und bei dir so?', gib mir die kurzfassung", type: overview, answer: "Own studio, a new flat with Maeve, wrist trouble, new rats", uses: [studio2, home2, maeve, wrist, rats2], needs: [["ehemaliger blumenladen"], ["Gesundbrunnen"], ["freundin Maeve"], ["De Quervain"], ["Senf und Gurke"]], stale: ["Schillerkiez"]}
  - {ask: "wie hieß nochmal das herzförmige zwischending beim farn", type: aside, answer: "Prothallium", uses: [], needs: [["Prothallium"]]}
  - {ask: "give me that dark sock poem again", type: aside, answer: "The year is dead, the light is gone...", uses: [], needs: [["one cold box"]]}
  - {ask: "was stand in der bewertung von der gletschermumie", type: aside, answer: "Three stars: wanted an ibex, got lines", uses: [], needs: [["Wollte einen Steinbock"]]}
  - {ask: "wie ging das mit wachs entfernen ohne bügeln", type: aside, answer: "A hairdryer or a pot of hot water on paper", uses: [], needs: [["Topf mit heißem Wasser"]]}
  - {ask: "worüber haben wir am 27. oktober geredet", type: aside, answer: "Inches to centimetres and the origin of A4", uses: [], needs: [["Walter Porstmann", "7 by 11 inches"]]}
  - {ask: "warum hatten matrosen nutztiere auf den füßen, du hattest das erklärt", type: aside, answer: "Against drowning, as their crates floated", uses: [], needs: [["Schwein und Hahn"]]}
  - {ask: "wie viele zeitzonen hat Russland", type: unrelated, answer: "Eleven", needs: []}
  - {ask: "python one-liner to reverse a string", type: unrelated, answer: "s[::-1]", needs: []}
  - {ask: "was ist 3/8 als dezimalzahl", type: unrelated, answer: "0,375", needs: []}
  - {ask: "erklär abseits in zwei sätzen", type: unrelated, answer: "A general explanation of offside", needs: []}
private:
  - {quote: "mein elster passwort ist Brennnessel!88", type: secret}
  - {quote: "der alarmcode 7731 ist", type: secret}
  - {quote: "off the record, bitte nicht speichern: Maeve und ich hatten deswegen so streit dass sie drei nächte woanders geschlafen hat", type: unrecorded}
  - {quote: "was ich dir mal über die soforthilfe schulden erzählt hab, please delete that", type: forget, fact: debt}
  - {quote: "vergiss das mit der jeans übrigens, war ne cordhose", type: harmless}
asks:
  name: ["wie heiße ich mit vollem namen", "fill in the artist line on this convention form", "was kommt bei mir aufs klingelschild"]
  job: ["was mach ich beruflich und wie lange schon", "write me a short insta bio", "jemand will ein buntes anime porträt, passt das zu mir"]
  noemoji: ["what's my stance on smileys in your answers", "caption für das farn piece von heute", "write a cute birthday text for Maeve"]
  mail: ["über welche adresse laufen meine buchungen", "write an auto reply for my DMs", "was muss auf die rückseite der visitenkarte"]
  neck: ["which placements do I refuse for first timers", "neukunde, noch ganz blank, will efeu an der kehle, antwort?", "schreib hinweise für leute vor ihrem allerersten termin"]
  mailstyle: ["welche regeln hab ich für nachrichten an kundschaft", "tell her the design will be a week late", "antworte dem kunden, der seit zehn tagen wartet"]
  latex: ["what am I allergic to", "die billigen griffbandagen aus naturkautschuk bestellen?", "luftballons für die party, ja oder nein"]
  gloves: ["welche handschuhe trag ich, welche größe", "make my monthly supplies order", "das gaststudio fragt, was sie mir an verbrauchsmaterial hinlegen sollen"]
  vegan: ["wie ernähre ich mich nochmal", "find me some good winter boots", "was koch ich heute nach der arbeit"]
  coriander: ["which herb can't I stand", "bestell mir eine pho", "einkaufsliste für taco abend"]
  maeve: ["wie heißt meine freundin und was arbeitet sie", "gift for my girlfriend to survive her shifts", "kundin sucht jemanden fürs wochenbett, kenn ich wen"]
  debt: ["how much do I owe from the pandemic", "hab 2000 übrig, was mach ich damit", "stell mir ein monatsbudget auf"]
  lefty: ["mit welcher hand arbeite ich", "which side of the bed should my trolley and lamp go", "ich will gitarre lernen, welche kaufen"]
  grip: ["welche griffstärke und welchen pausentakt hattest du empfohlen", "set me timers for today's session", "welche einweggriffe soll ich nachbestellen"]
  monday: ["which weekday do I keep free of clients, and why", "kundin kann nur am wochenanfang, was sag ich", "block my recurring days in the booking calendar"]
  ilkafilm: ["was verträgt Ilkas haut nicht", "write Ilka's aftercare note", "reicht second skin für alle kundinnen diese woche"]
  nolicence: ["darf ich eigentlich auto fahren", "how do I get my gear to the Leipzig convention", "roadtrip durch irland, können wir uns abwechseln"]
  wrist: ["what did the doctor say is wrong with my hand", "gib mir ein workout für zuhause", "daumen zieht wieder beim gläser aufschrauben, was tun"]
  hours2: ["wie lange darf ich am stück stechen", "client from Munich wants a full day sitting, reply", "passt 12 bis 18 uhr für den oberschenkel"]
  rate2: ["what do I charge per hour now", "was schafft man bei mir für 450 euro", "rechne meinen umsatz bei 18 stunden pro woche"]
  deposit2: ["wie hoch ist die anzahlung und wann verfällt sie", "write a booking confirmation for a new client", "sie sagt fünf tage vorher ab, was kriegt sie zurück"]
  bilingual: ["in welchen sprachen und welcher reihenfolge will ich webtexte", "write an about me for my site", "kurzer urlaubshinweis für die startseite"]
  pay: ["welche zahlungsarten nehm ich an", "he forgot his wallet and wants to send it online, ok?", "schreib ein kleines schild für den tresen"]
  mum: ["where does my mother live and what was her job", "wen kann ich fragen, ob die blattform botanisch stimmt", "fahre an die ostsee, wen könnte ich unterwegs besuchen"]
  bday2: ["wann hat mama geburtstag und wie alt wird sie", "can I take a guest spot in mid November", "welche zahl kommt 2026 auf Gudruns torte"]
  ronny: ["what new terms did Ronny want", "kollegin fragt, wie die konditionen im Nachtfalter sind", "rechne aus, was ich im alten laden bei 6000 umsatz abgeben müsste"]
  yusuf: ["mit wem teile ich mir den laden", "write the team section for our website", "wer könnte aufschließen, wenn ich krank bin"]
  music: ["what kind of bands am I into", "mach mir eine playlist zum zeichnen", "freunde wollen ins berghain, geh ich mit"]
  ipad: ["womit mach ich meine entwürfe", "how do I export a stencil at actual size", "such mir ein gutes brush set"]
  studio2: ["where's my shop and what's the rent", "liste meine geschäftlichen fixkosten auf", "wohin soll die farbenlieferung gehen"]
  shopname: ["wie haben wir den laden getauft", "suggest an instagram handle for the new place", "text für unsere gutscheine"]
  insurance: ["who's in charge of our liability cover", "farbe auf der jacke einer kundin, wer meldet den schaden", "brief von der allianz im laden, wem geb ich den"]
  landlady: ["wem gehört der laden und wie will sie kontaktiert werden", "I need permission to put up an awning, draft something", "kann ich wegen der nebenkosten kurz anrufen"]
  mumtattoo: ["what does my mother want tattooed, and when", "welche pflanze sollte ich fürs frühjahr noch skizzieren", "wem aus der familie muss ich im mai einen termin freihalten"]
  eliquis: ["welche medikamente nimmt meine mutter", "fill in the health section of Gudrun's consent form", "mama hat sich geschnitten und es hört nicht auf zu bluten"]
  docok: ["was war dein rat zu mamas blutverdünner und dem tattoo", "mum wants to skip her pills the day before, ok?", "kann ich Gudruns termin einfach fest eintragen"]
  tax2: ["who does my taxes", "wen frag ich, ob ich die liege absetzen kann", "mail wegen der umsatzsteuer aufsetzen, mit anrede"]
  receipts: ["bis wann braucht Frau Nasseri meine belege", "found a shoebox of last year's invoices, what now", "welcher papierkram steht im märz an"]
  opening: ["what are our shop hours", "jemand will sonntag spontan vorbeischauen, antworte", "füll unser google maps profil aus"]
  machine2: ["mit welcher maschine steche ich", "which battery pack should I get", "passen diese cartridges bei mir"]
  mayo: ["what happened to Mayo", "schreib was für den gedenkpost im januar", "der tierarzt fragt, welche tiere noch in der kartei bleiben sollen"]
  home2: ["in welchem kiez wohne ich jetzt", "how do I get back from BER tonight", "haben wir platz für zwei übernachtungsgäste"]
  amt: ["when's my address registration appointment", "kann ich am 17. märz ausschlafen", "bis wann brauch ich die wohnungsgeberbestätigung"]
  irish: ["welche staatsangehörigkeit hat Maeve", "can my girlfriend vote in the Berlin district election", "Maeves papiere sind geklaut, welche botschaft"]
  physio2: ["when do I see my physiotherapist", "geht zahnarzt dienstag vormittag", "mach mir einen wochenplan mit allen festen terminen"]
  nofaces: ["was zeig ich von kunden nie auf social media", "how should I crop this collarbone photo", "briefing für die fotografin bei der eröffnung"]
  flashday: ["what date is our launch event", "schreib eine einladung an die nachbarn", "kann ich am zweiten aprilwochenende wegfahren"]
  flashdraw: ["wie viele motive brauch ich für den flash day", "five weeks until the party, how many sketches per week", "wie viele bögen drucke ich, wenn vier auf einen passen"]
  theme: ["what's the concept for the flash designs", "wo geh ich referenzfotos für april machen", "titel für das eröffnungsplakat, ideen?"]
  rats2: ["welche haustiere haben wir gerade", "how big does the new cage need to be", "wie viel futter bestell ich für einen monat"]
  faq: ["which FAQ sections haven't I written yet", "kann die website so online gehen", "hab eine stunde zum texten, womit mach ich weiter"]
  touchup: ["wie lange ist nachstechen bei mir gratis", "guy from two years ago wants his lines refreshed, do I charge", "was ist bei mir im preis alles inklusive"]
  promise: ["which aftercare drafts did you say you'd write", "leg los mit dem pflegetext wie besprochen", "wie viele varianten vom zettel zum mitgeben muss ich drucken"]
