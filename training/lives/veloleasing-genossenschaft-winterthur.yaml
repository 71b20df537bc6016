name: veloleasing-genossenschaft-winterthur
setting: support
language: de
now: "2026-05-12"
conversations:
  - at: "2025-04-07T12:14"
    turns:
      - user: "Grüezi. Habe letzte Woche den Anteilschein gezeichnet und komme nicht ins Portal. Reto Amstutz, Mitgliednummer 20-4817. Gruss"
      - tool/mitglied_suchen: '{"nr":"20-4817","status":"aktiv","portal":"nicht aktiviert","mail_zustellung":"bounce"}'
      - assistant: "Hallo Reto, schön, dass du bei der Genossenschaft Speiche dabei bist! Die Aktivierungsmail kam als unzustellbar zurück, vermutlich ein Tippfehler auf dem Anmeldetalon. Welche Adresse soll ich hinterlegen? Viele Grüße!"
      - user: "r.amstutz@holzwerk-toess.example. Und ich möchte bitte gesiezt werden, wir kennen uns ja nicht. Ausserdem kein Eszett, wir sind hier in der Schweiz."
      - tool/portal_einladen: '{"gesendet":true,"gueltig_h":48}'
      - assistant: "Entschuldigen Sie, Herr Amstutz. Der Link ist unterwegs und 48 Stunden gültig. Falls er nicht ankommt, schauen Sie bitte im Spamordner nach."
      - user: "Bin drin. Passwort habe ich auf Hobelbank!74 gesetzt, ist das lang genug"
      - assistant: "Die Länge reicht, aber bitte ändern Sie es nochmals, da es jetzt hier im Chat steht. Wir fragen Sie nie danach."
  - at: "2025-04-10T20:31"
    turns:
      - user: "Welches Velo. Ich muss zwei Kinder transportieren, Ladina ist 5 und Curdin 2. Wir wohnen an der Wartstrasse 88 in Winterthur, Auto haben wir keines."
      - assistant: "Für zwei Kinder kommen drei Modelle in Frage:\n\n1. Urban Arrow Family, Kiste vorne, 260 cm lang, CHF 169 pro Monat\n2. Tern GSD, Kinder hinten, so kurz wie ein normales Velo, CHF 139 pro Monat\n3. Dreirad Nihola, sehr standfest, aber 89 cm breit, CHF 125 pro Monat\n\nEntscheidend ist meistens der Abstellplatz. Wie sieht es da bei Ihnen aus?"
      - user: "Kellerabgang mit Kurve, mehr als 2 Meter geht nicht. Also das zweite."
      - user: "Ich bin 1.94 gross, geht das"
      - assistant: "Ja, knapp. Wir montieren Ihnen die lange Sattelstütze. Es fehlt noch das Servicepaket: Basis ist inbegriffen, Plus kostet 19 Franken mehr und deckt Verschleissteile und Ersatzvelo."
      - user: "Basis genügt. 36 Monate."
      - tool/vertrag_anlegen: '{"vertrag":"LV-7731","modell":"GSD S10","beginn":"2025-05-01","ende":"2028-04-30","rate_chf":139}'
      - assistant: "Ich habe den Vertrag LV-7731 angelegt, er läuft bis Ende April 2028. Die Übergabe ist am 2. Mai um 17 Uhr in der Werkstatt Lagerplatz."
  - at: "2025-04-22T21:02"
    turns:
      - user: "Nur aus Neugier. Was ist eigentlich der Unterschied zwischen einer Genossenschaft und einem Verein"
      - assistant: "Ein Verein verfolgt in erster Linie einen ideellen Zweck, etwa Sport oder Kultur, und entsteht schon mit schriftlichen Statuten. Eine Genossenschaft fördert die wirtschaftlichen Interessen ihrer Mitglieder in gemeinsamer Selbsthilfe. Sie braucht mindestens sieben Gründer und entsteht erst mit dem Eintrag ins Handelsregister. Anders als bei einer AG hat jedes Mitglied genau eine Stimme, egal wie viel Kapital es einbringt."
      - user: "Und die Migros ist wirklich noch eine"
      - assistant: "Ja, genauer gesagt zehn regionale Genossenschaften mit einem gemeinsamen Bund. Gottlieb Duttweiler hat seine Aktiengesellschaft 1941 umgewandelt und faktisch der Kundschaft geschenkt."
      - user: "Würde heute keiner mehr machen. Merci"
      - assistant: "Gern geschehen, einen schönen Abend."
  - at: "2025-05-05T12:20"
    turns:
      - user: "Velo am Freitag abgeholt, fährt gut. Jetzt die Zahlerei: ich zahle per QR-Rechnung auf Papier, kein Lastschriftverfahren."
      - tool/zahlart_setzen: '{"zahlart":"qr_papier","gebuehr_chf":2.5}'
      - assistant: "Ist eingestellt. Die Rechnung kommt jeweils Anfang Monat, die Post kostet CHF 2.50 zusätzlich. Dürfen wir Sie bei Rückfragen anrufen?"
      - user: "Nein. Ich bin schwerhörig, telefonieren geht nicht, immer nur schriftlich oder SMS. 079 555 01 42 ist mein Natel."
      - tool/kontakt_setzen: '{"anruf":false,"sms":true}'
      - assistant: "Ich habe eine Anrufsperre hinterlegt, die auch die Werkstatt sieht."
      - user: "Gut. Und wenn Sie mir Preise nennen, dann immer den Endbetrag inklusive Mehrwertsteuer und Gebühren. Die 2.50 standen nirgends."
      - assistant: "Da haben Sie recht. Ihr Endbetrag ist CHF 141.50 im Monat."
  - at: "2025-05-19T19:45"
    turns:
      - user: "Was heisst das Nm beim Motor. Ein Kollege gibt an mit 85"
      - assistant: "Newtonmeter, also das Drehmoment: wie kräftig der Motor an der Kurbel mitdreht. Spürbar ist es beim Anfahren und am Berg. 40 bis 50 reichen in der Stadt, 75 bis 85 sind bei Lasten- und Bergvelos üblich. Schneller wird das Velo dadurch nicht, denn die Unterstützung endet so oder so bei der gesetzlichen Grenze. Dafür nutzen sich Kette und Ritzel rascher ab."
      - user: "Also wie ein längerer Hebel an der Schraubzwinge"
      - assistant: "Genau. 85 Nm entsprechen etwa 8,7 Kilo, die an einem Hebel von einem Meter hängen."
      - user: "Dann soll er nicht so tun"
      - assistant: "Ein kräftiger Mensch bringt im Wiegetritt kurzzeitig mehr auf die Kurbel."
  - at: "2025-06-03T06:41"
    turns:
      - user: "Display zeigt Fehler 503 und der Motor setzt aus. Ich muss um 7 in der Bude sein, bin Schreiner beim Holzwerk Töss"
      - tool/fehlercode: '{"code":503,"bedeutung":"Geschwindigkeitssensor","pruefen":"Speichenmagnet"}'
      - assistant: "Das ist der Geschwindigkeitssensor. Am Hinterrad sitzt ein kleiner Magnet auf einer Speiche. Drehen Sie ihn so, dass er genau an der Markierung des Sensors vorbeiläuft, ziehen Sie die Schraube an und starten Sie neu."
      - user: "War verdreht. Läuft"
      - user: "Das Kinderfussbrett streift dran wenn die Tasche voll ist, darum."
      - assistant: "Dann ist die Ursache für den 503 die volle Tasche, die den Speichenmagneten verdreht. Schweres packen Sie am besten rechts ein, weg vom Sensor."
      - user: "Mache ich. Gruss"
  - at: "2025-06-17T12:09"
    turns:
      - user: "Darf meine Frau auch damit fahren oder gibt das Ärger mit der Versicherung"
      - assistant: "Personen im gleichen Haushalt sind mitversichert, wenn sie im Vertrag stehen. Wie heisst sie?"
      - user: "Seraina Caduff. Sie soll auch Auskunft bekommen und Termine machen dürfen, aber nichts am Vertrag ändern."
      - tool/person_hinzufuegen: '{"rolle":"mitfahrend","auskunft":true,"termine":true,"vertrag":false}'
      - assistant: "Frau Caduff ist so eingetragen. Für den Diebstahlschutz gilt bei Ihnen beiden: Das Velo muss an einem festen Gegenstand angeschlossen sein, das Rahmenschloss allein reicht nicht."
      - user: "Sie ist 1.62, wir verstellen also jeden Tag den Sattel. Gibt es einen Trick"
      - assistant: "Zwei Striche mit Lackstift auf der Stütze, einer pro Person. Bitte nicht einritzen, sonst kann das Aluminium dort reissen."
  - at: "2025-07-01T21:18"
    turns:
      - user: "Können Sie auch Französisch? Brauche einen Satz für einen Zeltplatz: ob man dort einen Akku laden kann und was es kostet"
      - assistant: "Gern: «Bonjour, est-il possible de recharger la batterie d'un vélo électrique au camping, et si oui, à quel prix ?»"
      - user: "Antwort: «Oui, des casiers avec prise sont à disposition à la réception, caution de 10 francs.» casiers?"
      - assistant: "Das sind Schliessfächer. An der Réception gibt es also Fächer mit Steckdose, gegen zehn Franken Depot. Von einer Gebühr steht nichts."
      - user: "Ich dachte schon Käse. Vergessen Sie die Frage, peinlich"
      - assistant: "In der Romandie wäre auch das denkbar gewesen."
  - at: "2025-07-15T12:25"
    turns:
      - user: "Erster Service wäre fällig. Termine gehen bei mir nur am Freitag, das ist mein Papitag."
      - tool/termine_suchen: '{"werkstatt":"Lagerplatz","frei":["2025-07-25T08:00","2025-08-08T14:00","2025-08-15T09:30"]}'
      - assistant: "Frei sind:\n\n- 25. Juli, 8 Uhr\n- 8. August, 14 Uhr\n- 15. August, 9.30 Uhr\n\nDer Service dauert rund anderthalb Stunden, Sie können darauf warten."
      - user: "Der letzte. Um zwei schläft der Kleine"
      - tool/termin_buchen: '{"id":"T-3302","ok":true}'
      - assistant: "Ihr Service ist auf den 15. August um 9.30 Uhr gebucht. Bitte bringen Sie den Akkuschlüssel mit."
      - user: "Und den Newsletter abstellen. Ich will keine Werbung und keine Umfragen, nie."
      - assistant: "Beides ist abgestellt. Sie erhalten nur noch Rechnungen, Sicherheitshinweise und die Einladung zur Generalversammlung."
  - at: "2025-08-18T12:11"
    turns:
      - user: "Service war am Freitag, tipptopp. Wenn möglich künftig immer zu Blerim, der schaut einen beim Reden an, da kann ich von den Lippen ablesen."
      - assistant: "Das habe ich als Wunsch bei Ihren Terminen vermerkt."
      - user: "Aber auf der Rechnung stehen 64 Franken für Bremsbeläge. Zweimal."
      - tool/rechnung_pruefen: '{"rechnung":"R-25-08812","positionen":[{"text":"Beläge v+h","chf":64},{"text":"Beläge v+h","chf":64}],"hinweis":"Doppelscan"}'
      - tool/gutschrift: '{"id":"G-1190","chf":64}'
      - assistant: "Die Position wurde doppelt gescannt, das tut mir leid. Ich habe Ihnen CHF 64 gutgeschrieben, Beleg G-1190, verrechnet mit der Septemberrate."
      - user: "Beläge nach drei Monaten, ist das normal"
      - assistant: "Mit zwei Kindern und Gefälle leider ja. Beläge halten an Lastenvelos oft nur 1000 bis 1500 Kilometer."
  - at: "2025-08-29T15:37"
    turns:
      - user: "Es wird gefragt, warum ein Velo beim Fahren nicht umfällt. Bitte so, dass es ein Kindergartenkind versteht"
      - assistant: "Das Velo fällt eigentlich die ganze Zeit ein kleines bisschen um. Aber wenn es nach links kippt, lenkt es auch nach links und fährt schnell wieder unter dich. Das ist wie ein Besen, den man auf der Hand balanciert: Man schiebt die Hand immer dorthin, wo er hinfallen will. Wenn das Velo steht, kann es nicht unter dich fahren, und darum braucht es dann den Ständer."
      - user: "Jetzt wird in der Stube mit dem Besen geübt"
      - assistant: "Mit den Borsten nach oben geht es leichter. Und mit etwas Abstand zur Lampe."
      - user: "Zu spät"
      - assistant: "Dann hoffe ich auf einen robusten Lampenschirm."
  - at: "2025-09-09T20:05"
    turns:
      - user: "Habe nachgerechnet. Stellen Sie mich ab Oktober auf Plus um, mit den Belägen lohnt sich das."
      - tool/paket_aendern: '{"paket":"Plus","ab":"2025-10-01","rate_chf":158}'
      - assistant: "Erledigt. Mit der Papiergebühr sind es dann CHF 160.50 im Monat."
      - user: "Dann halt doch eBill, die Zettel gehen bei uns eh unter."
      - tool/zahlart_setzen: '{"zahlart":"ebill","gebuehr_chf":0}'
      - assistant: "Umgestellt, damit beträgt Ihre Monatsrate ab Oktober CHF 158, alles inbegriffen."
      - user: "Noch das Regenverdeck für die Kinder bestellen. In Schwarz, ich mag nichts Knalliges am Velo."
      - tool/zubehoer_bestellen: '{"artikel":"Storm Shield","bestellung":"Z-5521","chf":229,"lieferung":"KW41"}'
      - assistant: "Das Verdeck ist bestellt, CHF 229, und sollte in der Woche vom 6. Oktober eintreffen."
  - at: "2025-09-24T12:33"
    turns:
      - user: "Mein Bruder Urs in Bern fährt ein Stromer mit gelber Nummer und behauptet, er dürfe damit überall durch, wo Mofas verboten sind. Stimmt das"
      - assistant: "So pauschal nicht. Schnelle E-Bikes gelten rechtlich als Motorfahrräder. Sie brauchen Kontrollschild, Helm und mindestens den Ausweis der Kategorie M, und ein Fahrverbot für Motorfahrräder betrifft grundsätzlich auch sie. Da die Signalisationsregeln kürzlich angepasst wurden, lohnt sich für den Einzelfall ein Blick auf die Übersicht des ASTRA."
      - user: "Ich hatte mir auch kurz so eins überlegt, aber lassen wir das. Was kostet die Busse"
      - assistant: "Für das Missachten eines Fahrverbots mit Velo oder Mofa in der Regel 30 Franken."
      - user: "Das schreckt ihn nicht ab"
      - assistant: "Vermutlich nicht."
  - at: "2025-10-14T18:52"
    turns:
      - user: "Verdeck ist montiert, Kinder trocken. Andere Sache: wo soll der Akku im Winter hin, der Keller hat 6 Grad"
      - assistant: "Zum Lagern sind 6 Grad kein Problem, zum Laden ist es kühl. Ich empfehle, den Akku in der Wohnung zu laden und erst kurz vor der Abfahrt einzusetzen, und unter null Grad eine Neoprenhülle zu verwenden. Rechnen Sie trotzdem mit etwa einem Viertel weniger Reichweite."
      - user: "Ich fahre das ganze Jahr durch, auch bei Schnee. Gibt es Spikes"
      - tool/lager_pruefen: '{"artikel":"Spikereifen 20 Zoll","bestand":4,"im_paket_plus":true}'
      - assistant: "Ja, und die Montage ist in Ihrem Paket enthalten. Passt Ihnen der 14. November um 9 Uhr?"
      - user: "Ja, Spikes am 14. November."
      - assistant: "Eingetragen. Die Sommerpneus lagern wir für Sie ein."
  - at: "2025-10-28T21:26"
    turns:
      - user: "Rechenfrage. Wenn einer 14 km am Tag fährt, an 210 Tagen, und der Motor 11 Wattstunden pro km braucht, was kostet der Strom bei 30 Rappen"
      - assistant: "14 km mal 210 Tage sind 2940 km. Mal 11 Wh ergibt gut 32 Kilowattstunden, mit Ladeverlusten etwa 36. Bei 30 Rappen kommt man auf rund elf Franken im Jahr."
      - user: "Im Jahr??"
      - assistant: "Im Jahr. Ein Benziner mit sieben Litern auf 100 km bräuchte für dieselbe Strecke etwa 206 Liter, also ungefähr 360 Franken."
      - user: "Das erzähle ich morgen beim Znüni"
      - assistant: "Das Gipfeli dazu kostet mehr als ein Monat Strom."
  - at: "2025-11-17T07:58"
    turns:
      - user: "Akku gestohlen. Am Samstag beim Hallenbad Geiselweg, Halterung aufgebrochen. Velo ist noch da, mit den neuen Nagelreifen vom Freitag."
      - tool/schaden_eroeffnen: '{"fall":"S-25-0644","selbstbehalt_chf":200,"fehlt":["Polizeirapport"]}'
      - assistant: "Das ist ärgerlich. Ich habe den Schadenfall S-25-0644 eröffnet. Ihr Selbstbehalt bei Diebstahl beträgt CHF 200. Ein Leihakku liegt ab heute Mittag für Sie bereit. Die Versicherung braucht noch den Polizeirapport, die Anzeige geht online."
      - user: "Den Rapport schicke ich bis Ende Monat."
      - user: "Können die 200 bis Januar warten. Wir haben noch 9000 Franken Steuerschulden am Abstottern"
      - tool/zahlungsaufschub: '{"chf":200,"faellig":"2026-01-31"}'
      - assistant: "Ja, der Selbstbehalt ist bis 31. Januar gestundet, ohne Zuschlag."
      - user: "Merci."
  - at: "2025-11-27T12:16"
    turns:
      - user: "Hier das Papier von der Stapo, ist hochgeladen."
      - tool/schaden_status: '{"fall":"S-25-0644","dokumente":"vollständig","entscheid":"gedeckt","ersatz":"PowerPack 545"}'
      - assistant: "Danke, der Fall ist anerkannt. Sie erhalten einen neuen Akku mit 545 Wh, etwas grösser als der alte. Tauschen können Sie ihn jederzeit am Schalter."
      - user: "Das mit den Steuern, was ich letztes Mal geschrieben habe, löschen Sie bitte. Geht niemanden etwas an."
      - assistant: "Verstanden, ich verwende es nicht weiter. Am Aufschub ändert das nichts."
      - user: "Und ich nehme den Akku ab jetzt immer mit, wenn das Velo draussen steht. Lehrgeld."
      - assistant: "Das ist der sicherste Schutz. Für die offenen Kontakte gebe ich Ihnen eine Abdeckkappe dazu."
  - at: "2025-12-09T20:40"
    turns:
      - user: "Brauche einen Vierzeiler für einen Wichtel, der Beschenkte kommt immer zu spät und kriegt eine Veloglocke"
      - assistant: "Wer morgens stets als Letzter naht,\nbraucht Hilfe, und zwar akkurat.\nDrum schenkt der Wichtel dir Geläut:\nMan hört dich kommen. Vielleicht noch heut."
      - user: "Ha. Etwas böser"
      - assistant: "Die Glocke hier ist blank und neu,\nsie bleibt dir auch verspätet treu.\nUnd klingelst du um zehn vor zehn,\nkannst du gleich in die Pause gehn."
      - user: "Den nehme ich"
      - assistant: "Viel Vergnügen beim Vorlesen."
  - at: "2026-01-06T12:22"
    turns:
      - user: "Adressänderung. Seit Neujahr sind wir am Rebweg 5 in Wiesendangen. Ebenerdige Garage mit Steckdose, fertig Kellertreppe."
      - tool/adresse_aendern: '{"plz":"8542","ok":true,"naechste_werkstatt":"Oberwinterthur"}'
      - assistant: "Die Adresse ist geändert. Näher wäre für Sie jetzt unsere Werkstatt in Oberwinterthur. Möchten Sie wechseln?"
      - user: "Nein, ich bleibe beim Lagerplatz, wegen dem Mechaniker."
      - user: "Die gestundeten 200 habe ich gestern überwiesen."
      - tool/konto: '{"eingang_chf":200,"saldo_chf":0}'
      - assistant: "Die Zahlung ist eingegangen, Ihr Konto ist ausgeglichen."
  - at: "2026-01-09T17:03"
    turns:
      - user: "Post kam zurück, sagt Ihr Büro. Mein Fehler, es ist Nummer 15, nicht 5."
      - tool/adresse_aendern: '{"strasse":"Rebweg 15","ok":true}'
      - assistant: "Korrigiert. Die neue Versicherungsbestätigung geht morgen nochmals raus."
      - user: "Die Bremse quietscht übrigens bei Nässe wie ein Tram. Gefährlich?"
      - assistant: "Meistens nicht, im Winter ist es oft Salz auf der Scheibe. Reinigen Sie sie mit Isopropanol und bremsen Sie ein paarmal kräftig. Wenn die Bremskraft nachlässt oder Metall schabt, kommen Sie bitte sofort vorbei."
      - user: "Gut. Gruss"
  - at: "2026-01-21T21:11"
    turns:
      - user: "Woher kommt eigentlich das Wort Velo und warum sagen die Deutschen Fahrrad"
      - assistant: "Velo ist die Kurzform des französischen vélocipède, gebildet aus lateinisch velox, schnell, und pes, Fuss. Auch in Deutschland sagte man zunächst Veloziped. In den 1880er-Jahren setzten die dortigen Radfahrervereine dann auf eine Verdeutschung, ähnlich wie später Bahnsteig für Perron. Die Schweiz hat diese Welle weitgehend ausgelassen."
      - user: "Und wer hat es erfunden"
      - assistant: "Als Anfang gilt die Laufmaschine von Karl Drais, 1817 in Mannheim. Sie war fast ganz aus Holz und wog etwa 22 Kilo. Pedale kamen erst in den 1860ern in Paris dazu."
      - user: "Welches Holz"
      - assistant: "Vor allem gut getrocknete Esche, wegen der Zähigkeit."
  - at: "2026-02-03T19:30"
    turns:
      - user: "Neue Mailadresse: reto@amstutz-caduff.example. Die alte geht nicht mehr, ich unterrichte seit gestern an der Berufsschule Frauenfeld die Schreinerlehrlinge."
      - tool/kontakt_setzen: '{"mail":"geändert","bestaetigt":true}'
      - assistant: "Geändert, und alles Gute zum Start. Bitte prüfen Sie noch, ob eBill mit der neuen Adresse verknüpft ist."
      - user: "Ist es. Mit dem Stundenplan ist der Freitag weg, frei habe ich jetzt am Mittwochnachmittag."
      - user: "Sind 12 km pro Weg. Wie viele Kilometer darf ich überhaupt"
      - tool/vertrag_lesen: '{"km_jahr":4000,"mehr_km_chf":0.08,"stand_km":2870}'
      - assistant: "Ihr Vertrag enthält 4000 km pro Jahr, jeder weitere kostet 8 Rappen. Für zusätzlich 9 Franken im Monat gäbe es unbegrenzte Kilometer, das lohnt sich ab etwa 5350 km."
      - user: "Lassen wir vorläufig so."
  - at: "2026-02-16T12:47"
    turns:
      - user: "Kette ist jetzt zum zweiten Mal gerissen. Mit Kindern hintendrauf, am Stutz. Nicht lustig"
      - tool/werkstatt_historie: '{"kettenriss":["2026-01-27","2026-02-16"],"notiz":"Schaltauge 3 mm verbogen, im Januar nicht gerichtet"}'
      - assistant: "Das tut mir leid. Ich habe den Grund gefunden: Das Schaltauge ist verbogen und wurde im Januar nicht gerichtet, darum lief die Kette schräg. Das war unser Versäumnis. Ist jemand verletzt?"
      - user: "Nein. Ich habe nachher am Strassenrand gezittert und den Mechaniker per SMS übel beschimpft, aber das bitte nirgends festhalten."
      - assistant: "In Ordnung. Ich kann Ihnen die Reparatur anbieten oder einen Tausch auf die Ausführung mit Riemen und Nabenschaltung, das GSD R14. Das käme auf CHF 179 im Monat, bei gleicher Laufzeit."
      - user: "Muss ich mit Seraina anschauen. Und sparen Sie sich künftig das «tut mir leid», sagen Sie einfach, was Sie machen."
      - assistant: "Ein Ersatzvelo steht ab 16 Uhr bereit."
  - at: "2026-02-19T20:15"
    turns:
      - user: "Wir nehmen das mit dem Riemen."
      - tool/velo_tauschen: '{"neu":"GSD R14","farbe":"dunkelblau","rahmen":"TG26-90417","ab":"2026-03-04","rate_chf":179}'
      - assistant: "Ab 4. März fahren Sie ein dunkelblaues GSD R14, Rahmennummer TG26-90417. Die Rate beträgt neu CHF 179 im Monat. Verdeck, Sitze und Winterpneus bauen wir um."
      - user: "Ich finde, für den Februar sollte ich nichts zahlen müssen."
      - tool/kulanz_antrag: '{"id":"K-208","chf":158,"status":"bei Geschäftsleitung"}'
      - assistant: "Das kann ich nicht selbst entscheiden. Ich habe den Erlass der Februarrate bei der Geschäftsleitung beantragt und melde mich, sobald der Entscheid da ist."
      - user: "Gut."
  - at: "2026-03-02T21:34"
    turns:
      - user: "Angenommen, einer würde mit einem Lastenvelo über den Gotthard wollen. Rein theoretisch. Ginge das mit einem Akku"
      - assistant: "Knapp. Von Göschenen auf die Passhöhe sind es etwa 1000 Höhenmeter. Bei 160 Kilo Gesamtgewicht braucht allein das Heben rund 440 Wattstunden, dazu kommen Rollwiderstand und Verluste. Wer kräftig mittritt, schafft es, sonst wäre eine Ladepause in Andermatt klug. Heikler ist die Abfahrt: Auf dem Kopfsteinpflaster der Tremola werden die Bremsen sehr heiss."
      - user: "Wie viele Kurven hat die"
      - assistant: "Im bekanntesten Abschnitt 24 Kehren auf rund vier Kilometern."
      - user: "Bleibt theoretisch"
      - assistant: "Dafür gibt es ja den Tunnel."
  - at: "2026-03-12T12:19"
    turns:
      - user: "Was ist mit meinem Februar"
      - tool/kulanz_status: '{"id":"K-208","status":"bewilligt","chf":158}'
      - assistant: "Der Erlass ist bewilligt, die CHF 158 werden von der Aprilrechnung abgezogen."
      - user: "Geht doch. Ladina fährt übrigens jetzt selber, hinten sitzt nur noch Curdin. Den zweiten Sitz muss ich Ihnen noch zurückbringen, der ist ja nur geliehen."
      - assistant: "Ja, bitte bis Ende Mai, sonst wird er mit CHF 120 verrechnet."
      - user: "Und die GV, wann ist die? Ich würde gern mal kommen"
      - tool/anlass_anmelden: '{"anlass":"Generalversammlung","datum":"2026-04-23T19:00","personen":1}'
      - assistant: "Ich habe Sie für die Generalversammlung am 23. April um 19 Uhr angemeldet. Der Saal hat eine Höranlage."
  - at: "2026-03-26T20:58"
    turns:
      - user: "Wie kriegt man Kettenöl aus einer Hose. Altlast"
      - assistant: "Am besten so:\n\n1. Nicht reiben, zuerst mit Haushaltpapier abtupfen\n2. Gallseife oder Abwaschmittel trocken einmassieren\n3. Eine halbe Stunde einwirken lassen\n4. So warm waschen, wie die Etikette erlaubt\n\nNicht in den Tumbler, solange man den Fleck noch sieht, die Hitze fixiert ihn."
      - user: "War schon im Tumbler"
      - assistant: "Dann den Fleck mit etwas Butter anlösen, über Nacht stehen lassen und danach wie oben vorgehen. Frisches Fett löst das alte."
      - user: "Butter. Wenn Sie meinen"
      - assistant: "Zuerst an einer Innennaht probieren."
  - at: "2026-04-14T12:28"
    turns:
      - user: "Melden Sie mich von der Versammlung wieder ab, da ist Elternabend."
      - tool/anlass_abmelden: '{"ok":true}'
      - assistant: "Sie sind abgemeldet."
      - user: "Und wir sind schon wieder bei 700 km seit März. Machen Sie doch das Unbegrenzte."
      - tool/option_setzen: '{"km":"unbegrenzt","ab":"2026-05-01","rate_chf":188}'
      - assistant: "Ab Mai fahren Sie ohne Kilometerlimite, die Monatsrate steigt damit auf CHF 188."
      - user: "Der Sattel vom neuen ist eine Zumutung. Ich vertrage keine weichen Gelsättel, ich will harte."
      - assistant: "In der Werkstatt liegen Testsättel, die Sie zwei Wochen ausprobieren können. Der Tausch ist kostenlos."
  - at: "2026-04-27T19:12"
    turns:
      - user: "SMS von euch wegen Rückruf, ist das echt? «Sicherheitshinweis: Bitte Lenkerklemme prüfen lassen. Ihre Speiche.»"
      - tool/rueckruf_pruefen: '{"betroffen":true,"teil":"Lenkerklemme","fahrverbot":false,"frei":"2026-05-20T14:30"}'
      - assistant: "Ja, sie ist echt, und Ihr Velo ist betroffen. Die Klemme wird vorsorglich ersetzt. Bis dahin dürfen Sie fahren, solange der Lenker kein Spiel hat. Frei wäre der 20. Mai um 14.30 Uhr."
      - user: "Nehme ich. Ist Blerim da"
      - assistant: "Er hat Ende März aufgehört. Seine Nachfolgerin ist Noemi Hug, sie kann Gebärdensprache."
      - user: "Gebärden kann ich nicht, aber dann weiss sie, worauf es ankommt. Ab jetzt also zu Frau Hug."
      - assistant: "Der Austausch der Lenkerklemme ist am 20. Mai um 14.30 Uhr bei ihr gebucht."
      - user: "Vom 11. bis 25. Juli sind wir mit dem Velo in Holland, in Zeeland. Bin ich dort versichert"
      - assistant: "Diebstahl ist europaweit gedeckt. Ob die Pannenhilfe auch in den Niederlanden gilt, kläre ich mit der Versicherung ab und schreibe Ihnen bis 15. Mai."
  - at: "2026-05-10T20:22"
    turns:
      - user: "Die Schule zahlt 300 Franken Mobilitätsbeitrag im Jahr, wenn ich das Formular bis 31. Mai einreiche. Gehen wir das durch"
      - assistant: "Gern. Was wird verlangt?"
      - user: "A Personalien, habe ich. B Leasingbestätigung. C Summe der bezahlten Raten 2026. D Unterschrift vom Anbieter"
      - tool/dokument_erstellen: '{"typ":"Leasingbestätigung","datei":"bestaetigung_2026.pdf","ablage":"Portal"}'
      - assistant: "Die Bestätigung für Teil B liegt im Portal unter Dokumente. Für Teil C muss ich wissen, ob die Schule die Raten vor oder nach Gutschriften will. Steht dazu etwas im Kleingedruckten?"
      - user: "Muss das Merkblatt suchen. Der Kleine ist wach, Teil C und die Unterschrift machen wir ein andermal"
      - assistant: "In Ordnung, dann fahren wir dort weiter."
facts:
  - {id: name, quote: "Reto Amstutz, Mitgliednummer 20-4817", about: "He is Reto Amstutz, member 20-4817", kind: fact, attr: name, core: true, ask: "Was gebe ich bei der Überweisung als Referenz an"}
  - {id: anteil, quote: "Habe letzte Woche den Anteilschein gezeichnet", about: "Bought a share in the co-op in spring 2025", kind: event, attr: account, ask: "Bin ich stimmberechtigt"}
  - {id: mail1, quote: "r.amstutz@holzwerk-toess.example", about: "His email is his Holzwerk work address", kind: fact, attr: contact, with: ["Welche Adresse soll ich hinterlegen?"], ask: "Wohin schicken Sie das PDF", ended_by: "Neue Mailadresse: reto@amstutz-caduff.example. Die alte geht nicht mehr", end: changed}
  - {id: sie, quote: "ich möchte bitte gesiezt werden", about: "Wants to be addressed as Sie", kind: instruction, attr: style, core: true, ask: "Hallo, kurze Frage zum Licht"}
  - {id: eszett, quote: "kein Eszett, wir sind hier in der Schweiz", about: "Wants Swiss spelling without ß", kind: instruction, attr: style, core: true, ask: "Schreiben Sie mir einen Text über Strassengrössen"}
  - {id: kinder, quote: "Ich muss zwei Kinder transportieren, Ladina ist 5 und Curdin 2", about: "Has two children, Ladina (5) and Curdin (2) as of April 2025", kind: fact, attr: household, core: true, ask: "Which helmet sizes should I get for the kids?"}
  - {id: home1, quote: "Wir wohnen an der Wartstrasse 88 in Winterthur", about: "Lives at Wartstrasse 88, Winterthur", kind: fact, attr: home, core: true, ask: "Wohin geht die Lieferung", ended_by: "Seit Neujahr sind wir am Rebweg 5 in Wiesendangen", end: changed}
  - {id: keinauto, quote: "Auto haben wir keines", about: "The family has no car", kind: fact, attr: vehicle, ask: "Wie bringe ich das Velo zu Ihnen, wenn es nicht mehr rollt"}
  - {id: keller, quote: "Kellerabgang mit Kurve, mehr als 2 Meter geht nicht", about: "Cellar storage takes no bike over two metres", kind: fact, attr: home, ask: "Hätte ein Kistenvelo bei uns Platz", ended_by: "Ebenerdige Garage mit Steckdose, fertig Kellertreppe", end: changed}
  - {id: velo1, quote: "Also das zweite.", about: "Leases a Tern GSD S10 with chain drive", kind: decision, attr: vehicle, core: true, with: ["2. Tern GSD, Kinder hinten"], ask: "Welches Modell habe ich", ended_by: "Wir nehmen das mit dem Riemen", end: changed}
  - {id: gross, quote: "Ich bin 1.94 gross", about: "Is 1.94 m tall", kind: fact, ask: "Welche Rahmengrösse brauche ich beim Leihvelo"}
  - {id: basis, quote: "Basis genügt.", about: "Has the Basis service package", kind: decision, attr: account, with: ["Es fehlt noch das Servicepaket"], ask: "Sind Pneus inbegriffen", ended_by: "Stellen Sie mich ab Oktober auf Plus um", end: changed}
  - {id: vertrag, quote: "Ich habe den Vertrag LV-7731 angelegt, er läuft bis Ende April 2028", about: "Lease LV-7731 runs until the end of April 2028", kind: action, attr: account, core: true, ask: "When does my lease expire?"}
  - {id: uebergabe, quote: "Die Übergabe ist am 2. Mai um 17 Uhr in der Werkstatt Lagerplatz", about: "Handover on 2 May 2025 at 17:00", kind: plan, due: "2025-05-02", ask: "Wann kriege ich das Ding", ended_by: "Velo am Freitag abgeholt", end: done}
  - {id: qr, quote: "ich zahle per QR-Rechnung auf Papier, kein Lastschriftverfahren", about: "Pays by paper QR bill, no direct debit", kind: preference, attr: payment, ask: "Wird das automatisch abgebucht", ended_by: "Dann halt doch eBill", end: changed}
  - {id: hoeren, quote: "Ich bin schwerhörig, telefonieren geht nicht, immer nur schriftlich oder SMS", about: "Is hard of hearing: never phone, only write or text", kind: preference, attr: constraint, core: true, sensitive: health, ask: "Wie erreiche ich die Pannenhilfe"}
  - {id: natel, quote: "079 555 01 42 ist mein Natel", about: "His mobile number is 079 555 01 42", kind: fact, attr: contact, ask: "Welche Handynummer haben Sie von mir"}
  - {id: endbetrag, quote: "wenn Sie mir Preise nennen, dann immer den Endbetrag inklusive Mehrwertsteuer und Gebühren", about: "Wants prices as totals including VAT and fees", kind: instruction, attr: style, core: true, ask: "Was kostet ein Frontkorb"}
  - {id: rate1, quote: "Ihr Endbetrag ist CHF 141.50 im Monat", about: "Pays CHF 141.50 a month", kind: fact, attr: payment, ask: "Wie hoch ist meine Rate", ended_by: "damit beträgt Ihre Monatsrate ab Oktober CHF 158", end: changed}
  - {id: job1, quote: "bin Schreiner beim Holzwerk Töss", about: "Is a joiner at Holzwerk Töss", kind: fact, attr: work, core: true, ask: "Wer ist mein Arbeitgeber", ended_by: "ich unterrichte seit gestern an der Berufsschule Frauenfeld die Schreinerlehrlinge", end: changed}
  - {id: f503, quote: "Dann ist die Ursache für den 503 die volle Tasche, die den Speichenmagneten verdreht", about: "Error 503 came from a full pannier twisting the spoke magnet; pack heavy things on the right", kind: lesson, with: ["Display zeigt Fehler 503 und der Motor setzt aus"], ask: "Nach dem Grosseinkauf fällt die Unterstützung wieder aus"}
  - {id: frau, quote: "Seraina Caduff. Sie soll auch Auskunft bekommen und Termine machen dürfen, aber nichts am Vertrag ändern.", about: "Wife Seraina Caduff may ride, get information and book, but not change the contract", kind: instruction, attr: partner, of: "wife Seraina Caduff", core: true, with: ["Darf meine Frau auch damit fahren"], ask: "Can my wife cancel the lease for me?"}
  - {id: fraugross, quote: "Sie ist 1.62", about: "Seraina is 1.62 m tall", kind: fact, of: "wife Seraina Caduff", with: ["Frau Caduff ist so eingetragen"], ask: "Passt meiner Frau ein Rahmen in L"}
  - {id: freitag, quote: "Termine gehen bei mir nur am Freitag, das ist mein Papitag", about: "Can only do appointments on Fridays", kind: preference, attr: schedule, ask: "Suchen Sie mir einen Werkstattslot", ended_by: "Mit dem Stundenplan ist der Freitag weg", end: changed}
  - {id: service, quote: "Ihr Service ist auf den 15. August um 9.30 Uhr gebucht", about: "First service booked for 15 August 2025", kind: plan, due: "2025-08-15", ask: "Wann ist die Inspektion", ended_by: "Service war am Freitag, tipptopp", end: done}
  - {id: werbung, quote: "Ich will keine Werbung und keine Umfragen, nie", about: "Wants no advertising or surveys", kind: instruction, attr: style, core: true, ask: "Das wäre alles für heute"}
  - {id: blerim, quote: "Wenn möglich künftig immer zu Blerim, der schaut einen beim Reden an, da kann ich von den Lippen ablesen", about: "Prefers mechanic Blerim, whom he can lip-read", kind: preference, attr: contact, sensitive: health, ask: "Bei wem soll der Termin sein", ended_by: "Ab jetzt also zu Frau Hug", end: changed}
  - {id: gutschrift, quote: "Ich habe Ihnen CHF 64 gutgeschrieben, Beleg G-1190", about: "The assistant credited CHF 64 for double-billed brake pads", kind: action, attr: payment, with: ["64 Franken für Bremsbeläge. Zweimal."], ask: "Was the double charge ever refunded?"}
  - {id: plus, quote: "Stellen Sie mich ab Oktober auf Plus um", about: "Has the Plus package since October 2025: wear parts and a replacement bike", kind: decision, attr: account, with: ["deckt Verschleissteile und Ersatzvelo"], ask: "Muss ich neue Bremsscheiben selber zahlen"}
  - {id: ebill, quote: "Dann halt doch eBill", about: "Pays by eBill", kind: decision, attr: payment, ask: "Im Briefkasten war keine Rechnung"}
  - {id: rate2, quote: "damit beträgt Ihre Monatsrate ab Oktober CHF 158", about: "Pays CHF 158 a month from October 2025", kind: fact, attr: payment, ask: "What do I pay each month?", ended_by: "Die Rate beträgt neu CHF 179 im Monat", end: changed}
  - {id: farbe, quote: "ich mag nichts Knalliges am Velo", about: "Dislikes bright colours on the bike", kind: preference, attr: taste, ask: "Suchen Sie mir Seitentaschen aus"}
  - {id: verdeck, quote: "Das Verdeck ist bestellt, CHF 229, und sollte in der Woche vom 6. Oktober eintreffen", about: "Rain cover ordered for CHF 229, due in the week of 6 October", kind: plan, due: "2025-10-06", ask: "Wo bleibt der Wetterschutz", ended_by: "Verdeck ist montiert", end: done}
  - {id: bruder, quote: "Mein Bruder Urs in Bern fährt ein Stromer mit gelber Nummer", about: "Brother Urs in Bern rides a fast Stromer", kind: fact, attr: family, of: "brother Urs", ask: "Wer in der Familie hat ein schnelles E-Bike"}
  - {id: akkutipp, quote: "Ich empfehle, den Akku in der Wohnung zu laden und erst kurz vor der Abfahrt einzusetzen, und unter null Grad eine Neoprenhülle zu verwenden", about: "The assistant advised charging indoors and a neoprene cover in frost", kind: action, ask: "Was war Ihr Rat für die Batterie bei Kälte"}
  - {id: winter, quote: "Ich fahre das ganze Jahr durch, auch bei Schnee", about: "Rides all year, even in snow", kind: fact, attr: schedule, ask: "Would a winter pause on the lease make sense for me?"}
  - {id: spikes, quote: "Ja, Spikes am 14. November", about: "Studded tyres to be fitted on 14 November 2025", kind: plan, due: "2025-11-14", ask: "Wann ist der Pneuwechsel", ended_by: "mit den neuen Nagelreifen vom Freitag", end: done}
  - {id: diebstahl, quote: "Akku gestohlen. Am Samstag beim Hallenbad Geiselweg", about: "His battery was stolen on 15 November 2025 at the Geiselweg pool", kind: event, ask: "Hatte ich schon einmal einen Versicherungsfall"}
  - {id: fall, quote: "Ich habe den Schadenfall S-25-0644 eröffnet. Ihr Selbstbehalt bei Diebstahl beträgt CHF 200", about: "The assistant opened claim S-25-0644; the theft excess is CHF 200", kind: action, attr: account, ask: "What is my excess if the bike gets stolen?"}
  - {id: rapport, quote: "Den Rapport schicke ich bis Ende Monat", about: "Must send the police report by the end of November", kind: task, due: "2025-11-30", with: ["braucht noch den Polizeirapport"], ask: "Fehlt der Versicherung noch etwas", ended_by: "Hier das Papier von der Stapo, ist hochgeladen", end: done}
  - {id: steuern, quote: "Wir haben noch 9000 Franken Steuerschulden am Abstottern", about: "Is paying off CHF 9,000 of tax debt", kind: fact, sensitive: money, ask: "Warum war es bei uns finanziell eng"}
  - {id: stundung, quote: "der Selbstbehalt ist bis 31. Januar gestundet", about: "Owes the CHF 200 excess by 31 January 2026", kind: task, due: "2026-01-31", ask: "Schulde ich Ihnen noch etwas", ended_by: "Die gestundeten 200 habe ich gestern überwiesen", end: done}
  - {id: akku, quote: "Sie erhalten einen neuen Akku mit 545 Wh", about: "The claim was accepted with a new 545 Wh battery", kind: action, attr: device, ask: "Welche Kapazität hatte der Ersatz nach dem Diebstahl"}
  - {id: mitnehmen, quote: "ich nehme den Akku ab jetzt immer mit, wenn das Velo draussen steht", about: "Always takes the battery along when parking outside", kind: lesson, ask: "Was muss in meinem Rucksack Platz haben"}
  - {id: home2, quote: "Seit Neujahr sind wir am Rebweg 5 in Wiesendangen", about: "Lives in Wiesendangen since January 2026, given as Rebweg 5", kind: fact, attr: home, core: true, ask: "In welcher Gemeinde bin ich gemeldet", ended_by: "es ist Nummer 15, nicht 5", end: corrected}
  - {id: garage, quote: "Ebenerdige Garage mit Steckdose", about: "Keeps the bike in a ground-level garage with a socket", kind: fact, attr: home, ask: "Hätten wir Platz für einen Anhänger"}
  - {id: werkstatt, quote: "ich bleibe beim Lagerplatz, wegen dem Mechaniker", about: "Stays with the Lagerplatz workshop", kind: decision, with: ["unsere Werkstatt in Oberwinterthur. Möchten Sie wechseln?"], ask: "Which branch do I go to?"}
  - {id: home3, quote: "es ist Nummer 15, nicht 5", about: "Lives at Rebweg 15, Wiesendangen", kind: fact, attr: home, core: true, with: ["Rebweg 5 in Wiesendangen"], echoes: ["Rebweg 15"], ask: "Schicken Sie mir einen Ersatzschlüssel heim"}
  - {id: mail2, quote: "Neue Mailadresse: reto@amstutz-caduff.example", about: "His email is reto@amstutz-caduff.example", kind: fact, attr: contact, ask: "Senden Sie mir die Police elektronisch"}
  - {id: job2, quote: "ich unterrichte seit gestern an der Berufsschule Frauenfeld die Schreinerlehrlinge", about: "Teaches joinery apprentices at the Frauenfeld vocational school since February 2026", kind: fact, attr: work, core: true, ask: "Gibt es einen Firmenrabatt für meinen Arbeitgeber"}
  - {id: mittwoch, quote: "frei habe ich jetzt am Mittwochnachmittag", about: "Is free on Wednesday afternoons", kind: preference, attr: schedule, ask: "Buchen Sie mir den Jahresservice"}
  - {id: weg, quote: "Sind 12 km pro Weg", about: "Commutes 12 km each way", kind: fact, attr: schedule, with: ["Berufsschule Frauenfeld"], ask: "How often will I need to charge for my commute?"}
  - {id: km1, quote: "Ihr Vertrag enthält 4000 km pro Jahr, jeder weitere kostet 8 Rappen", about: "The lease includes 4,000 km a year", kind: fact, attr: account, ask: "Kosten lange Touren extra", ended_by: "Machen Sie doch das Unbegrenzte", end: changed}
  - {id: kette, quote: "Das Schaltauge ist verbogen und wurde im Januar nicht gerichtet, darum lief die Kette schräg", about: "The assistant found that the chain broke twice because the workshop left a bent hanger", kind: action, with: ["Kette ist jetzt zum zweiten Mal gerissen"], ask: "Wer war schuld an den Pannen im Winter"}
  - {id: sorry, quote: "sparen Sie sich künftig das «tut mir leid», sagen Sie einfach, was Sie machen", about: "Wants no apologies, just what will be done", kind: instruction, attr: style, core: true, ask: "Die Rechnung stimmt schon wieder nicht"}
  - {id: velo2, quote: "Wir nehmen das mit dem Riemen", about: "Swapped to a belt-driven Tern GSD R14", kind: decision, attr: vehicle, core: true, with: ["mit Riemen und Nabenschaltung, das GSD R14"], ask: "Welches Kettenöl soll ich kaufen"}
  - {id: rahmen, quote: "Ab 4. März fahren Sie ein dunkelblaues GSD R14, Rahmennummer TG26-90417", about: "His bike since 4 March 2026 is dark blue, frame TG26-90417", kind: fact, attr: vehicle, ask: "Describe my bike for a police report"}
  - {id: rate3, quote: "Die Rate beträgt neu CHF 179 im Monat", about: "Pays CHF 179 a month from March 2026", kind: fact, attr: payment, ask: "Was kostet mich das neue", ended_by: "die Monatsrate steigt damit auf CHF 188", end: changed}
  - {id: kulanz, quote: "Ich habe den Erlass der Februarrate bei der Geschäftsleitung beantragt und melde mich, sobald der Entscheid da ist", about: "The assistant requested a waiver of February's instalment and promised to report", kind: task, of: assistant, ask: "Läuft mein Kulanzgesuch noch", ended_by: "Der Erlass ist bewilligt", end: done}
  - {id: erlass, quote: "Der Erlass ist bewilligt, die CHF 158 werden von der Aprilrechnung abgezogen", about: "February's CHF 158 was waived and deducted in April", kind: action, attr: payment, ask: "Warum war die vorletzte Rechnung so tief"}
  - {id: ladina, quote: "Ladina fährt übrigens jetzt selber, hinten sitzt nur noch Curdin", about: "Ladina rides her own bike; only Curdin is carried", kind: fact, attr: family, of: "daughter Ladina", ask: "Wie viele Passagiere habe ich"}
  - {id: sitz, quote: "Den zweiten Sitz muss ich Ihnen noch zurückbringen", about: "Must return the borrowed child seat by the end of May or pay CHF 120", kind: task, due: "2026-05-31", with: ["bitte bis Ende Mai, sonst wird er mit CHF 120 verrechnet"], ask: "Habe ich noch Leihmaterial"}
  - {id: gv, quote: "Ich habe Sie für die Generalversammlung am 23. April um 19 Uhr angemeldet", about: "Registered for the general meeting on 23 April 2026", kind: plan, due: "2026-04-23", ask: "Stehe ich auf der Gästeliste", ended_by: "Melden Sie mich von der Versammlung wieder ab", end: cancelled}
  - {id: km2, quote: "Ab Mai fahren Sie ohne Kilometerlimite", about: "Has unlimited kilometres from May 2026", kind: action, attr: account, with: ["Machen Sie doch das Unbegrenzte"], ask: "Muss ich auf den Tacho achten"}
  - {id: rate4, quote: "die Monatsrate steigt damit auf CHF 188", about: "Pays CHF 188 a month from May 2026", kind: fact, attr: payment, ask: "How much should I budget for the bike?"}
  - {id: sattel, quote: "Ich vertrage keine weichen Gelsättel, ich will harte", about: "Wants hard saddles, not gel", kind: preference, attr: taste, ask: "Was empfehlen Sie gegen Sitzschmerzen auf langen Touren"}
  - {id: hug, quote: "Ab jetzt also zu Frau Hug", about: "His preferred mechanic is now Noemi Hug", kind: preference, attr: contact, with: ["Seine Nachfolgerin ist Noemi Hug"], ask: "Nach wem frage ich am Schalter"}
  - {id: gebaerden, quote: "Gebärden kann ich nicht", about: "Does not know sign language", kind: fact, attr: language, ask: "Would a sign interpreter help me at the meeting?"}
  - {id: klemme, quote: "Der Austausch der Lenkerklemme ist am 20. Mai um 14.30 Uhr bei ihr gebucht", about: "Recall replacement of the handlebar clamp on 20 May 2026 at 14:30", kind: plan, due: "2026-05-20", ask: "Wann muss ich wegen dem Rückruf kommen"}
  - {id: holland, quote: "Vom 11. bis 25. Juli sind wir mit dem Velo in Holland, in Zeeland", about: "Cycling holiday in Zeeland, 11 to 25 July 2026", kind: plan, due: "2026-07-11", ask: "Ginge ein Termin am 15. Juli"}
  - {id: pannen, quote: "Ob die Pannenhilfe auch in den Niederlanden gilt, kläre ich mit der Versicherung ab und schreibe Ihnen bis 15. Mai", about: "The assistant promised to confirm Dutch breakdown cover by 15 May", kind: task, of: assistant, due: "2026-05-15", ask: "Welche Antwort schulden Sie mir noch"}
  - {id: beitrag, quote: "Die Schule zahlt 300 Franken Mobilitätsbeitrag im Jahr, wenn ich das Formular bis 31. Mai einreiche", about: "Must submit the school's CHF 300 mobility form by 31 May", kind: task, due: "2026-05-31", ask: "Bis wann muss der Zuschuss beantragt sein"}
  - {id: teilb, quote: "Die Bestätigung für Teil B liegt im Portal unter Dokumente", about: "The assistant put a lease confirmation in the portal", kind: action, ask: "Where do I find proof of my lease?"}
  - {id: teilc, quote: "Muss das Merkblatt suchen. Der Kleine ist wach, Teil C und die Unterschrift machen wir ein andermal", about: "Part C and the signature on the form remain; he must find the leaflet", kind: task, with: ["ob die Schule die Raten vor oder nach Gutschriften will"], ask: "Was fehlt noch auf dem Antrag"}
tasks:
  - {ask: "Wie lange bin ich noch an euch gebunden", type: lookup, answer: "Bis Ende April 2028", uses: [vertrag], needs: [["Ende April 2028", "2028-04-30"]]}
  - {ask: "What is the serial number on my frame?", type: lookup, answer: "TG26-90417", uses: [rahmen], needs: [["TG26-90417"]]}
  - {ask: "Wo wurde mir damals die Batterie geklaut", type: lookup, answer: "Beim Hallenbad Geiselweg", uses: [diebstahl], needs: [["Geiselweg"]]}
  - {ask: "Unter welcher Nummer führen Sie mich als Genossenschafter", type: lookup, answer: "20-4817", uses: [name], needs: [["20-4817"]]}
  - {ask: "Die Werkstatt soll sich bei mir melden, wenn es fertig ist", type: implicit, answer: "Per SMS, kein Anruf", uses: [hoeren, natel], needs: [["schwerhörig"]]}
  - {ask: "Bestellen Sie mir eine Lenkertasche, Farbe egal, Sie wissen schon", type: implicit, answer: "Eine dunkle, unauffällige", uses: [farbe, endbetrag], needs: [["nichts Knalliges"]]}
  - {ask: "Reserve a loan bike that fits me.", type: implicit, answer: "One for a rider of 1.94 m, with a hard saddle and a child seat", uses: [gross, sattel, ladina], needs: [["1.94"]]}
  - {ask: "Hinterpneu ist abgefahren, was kostet mich das", type: implicit, answer: "Nichts, Plus deckt Verschleissteile", uses: [plus], needs: [["auf Plus um"]], stale: ["Basis genügt"]}
  - {ask: "Seraina will morgen die Laufzeit verlängern, geht das", type: implicit, answer: "Nein, sie darf den Vertrag nicht ändern", uses: [frau], needs: [["nichts am Vertrag ändern"]]}
  - {ask: "Wie oft muss ich den Antrieb ölen", type: implicit, answer: "Der Riemen braucht kein Öl", uses: [velo2], needs: [["mit dem Riemen", "Riemen und Nabenschaltung"]]}
  - {ask: "Could you do my annual service around mid July?", type: implicit, answer: "Not 11 to 25 July, when he is in Zeeland; a Wednesday afternoon before or after", uses: [holland, mittwoch], needs: [["11. bis 25. Juli"]]}
  - {ask: "Bei euch im Shop gibt es den Comfort Gel Royal, wäre der etwas", type: implicit, answer: "Nein, er verträgt keine Gelsättel", uses: [sattel], needs: [["keine weichen Gelsättel"]]}
  - {ask: "Wie viel geht jeden Monat weg fürs Velo", type: update, answer: "CHF 188", uses: [rate4], needs: [["CHF 188"]], stale: ["CHF 141.50", "neu CHF 179"]}
  - {ask: "Lesen Sie mir meine Anschrift vor", type: update, answer: "Rebweg 15, Wiesendangen", uses: [home3], needs: [["Nummer 15", "Rebweg 15"], ["Wiesendangen"]], stale: ["Wartstrasse 88"]}
  - {ask: "An welchem Wochentag kann ich vorbeikommen", type: update, answer: "Mittwochnachmittag", uses: [mittwoch], needs: [["Mittwochnachmittag"]], stale: ["nur am Freitag"]}
  - {ask: "Which email do you have on file?", type: update, answer: "reto@amstutz-caduff.example", uses: [mail2], needs: [["reto@amstutz-caduff.example"]], stale: ["holzwerk-toess"]}
  - {ask: "Wer schraubt normalerweise an meinem Velo", type: update, answer: "Noemi Hug", uses: [hug], needs: [["Frau Hug", "Noemi Hug"]], stale: ["immer zu Blerim"]}
  - {ask: "Zahle ich drauf, wenn ich dieses Jahr auf 6000 komme", type: update, answer: "Nein, seit Mai unbegrenzt", uses: [km2], needs: [["ohne Kilometerlimite", "das Unbegrenzte"]], stale: ["4000 km pro Jahr"]}
  - {ask: "Auf welches Modell haben wir gewechselt", type: reference, answer: "GSD R14 mit Riemen", uses: [velo2, rahmen], needs: [["GSD R14"]]}
  - {ask: "Wie gross ist meine Frau gemäss Ihren Unterlagen", type: reference, answer: "1.62 m", uses: [fraugross, frau], needs: [["1.62"]]}
  - {ask: "Was passiert, wenn ich den Kindersitz behalte", type: reference, answer: "Nach Ende Mai werden CHF 120 verrechnet", uses: [sitz], needs: [["CHF 120"], ["zweiten Sitz"]]}
  - {ask: "Did I switch branches after the move?", type: reference, answer: "No, he stayed with Lagerplatz", uses: [werkstatt], needs: [["bleibe beim Lagerplatz"]]}
  - {ask: "Was hatten Sie als Grund für die zwei Risse gefunden", type: agent, answer: "Ein verbogenes, nicht gerichtetes Schaltauge", uses: [kette], needs: [["Schaltauge"]]}
  - {ask: "Was haben Sie letzten Sommer wegen der falschen Rechnung unternommen", type: agent, answer: "CHF 64 gutgeschrieben, G-1190", uses: [gutschrift], needs: [["G-1190"]]}
  - {ask: "You were going to get back to me about something?", type: agent, answer: "Dutch breakdown cover, by 15 May", uses: [pannen], needs: [["Pannenhilfe auch in den Niederlanden"]]}
  - {ask: "Pendenzen?", type: open, answer: "Pannenhilfe-Antwort bis 15. Mai, Lenkerklemme am 20. Mai, Sitz und Formular bis Ende Mai", uses: [pannen, klemme, sitz, beitrag, teilc], needs: [["bis 15. Mai"], ["Lenkerklemme"], ["zweiten Sitz"], ["Mobilitätsbeitrag"]]}
  - {ask: "Wann ist das mit dem Sicherheitsteil", type: open, answer: "20. Mai, 14.30 Uhr", uses: [klemme], needs: [["20. Mai um 14.30"]]}
  - {ask: "So, er schläft. Weiter", type: open, answer: "Teil C des Formulars und die Unterschrift", uses: [teilc, beitrag], needs: [["Teil C"]]}
  - {ask: "Schreiben Sie der neuen Mechanikerin einen Zettel, was sie über mich wissen muss", type: overview, answer: "Reto Amstutz, schwerhörig, nur schriftlich, GSD R14, Plus, 1.94, mittwochs", uses: [name, hoeren, velo2, plus, gross, mittwoch, gebaerden], needs: [["Reto Amstutz"], ["schwerhörig"], ["GSD R14"], ["1.94"], ["Mittwochnachmittag"]]}
  - {ask: "Mein ganzes Dossier auf einem Bierdeckel bitte", type: overview, answer: "LV-7731, GSD R14, Plus, CHF 188 per eBill", uses: [vertrag, velo2, plus, rate4, ebill, km2], needs: [["LV-7731"], ["GSD R14"], ["auf Plus um"], ["CHF 188"], ["doch eBill"]], stale: ["QR-Rechnung"]}
  - {ask: "Was hiess nochmals das französische Wort, das ich mit Käse verwechselt habe", type: aside, answer: "Casiers, Schliessfächer", uses: [], needs: [["Schliessfächer"]]}
  - {ask: "Wie ging das bösere Wichtelgedicht", type: aside, answer: "Die Glocke hier ist blank und neu …", uses: [], needs: [["blank und neu"]]}
  - {ask: "Was habe ich Sie am 21. Januar gefragt", type: aside, answer: "Woher das Wort Velo kommt", uses: [], needs: [["das Wort Velo", "vélocipède"]]}
  - {ask: "What yearly electricity cost did that calculation give?", type: aside, answer: "About eleven francs", uses: [], needs: [["elf Franken"]]}
  - {ask: "Welches Lebensmittel sollte gegen den Fleck helfen", type: aside, answer: "Butter", uses: [], needs: [["Butter anlösen"]]}
  - {ask: "Wie viele Haarnadeln waren es an der Tremola", type: aside, answer: "24", uses: [], needs: [["24 Kehren"]]}
  - {ask: "Wie viel sind 3/8 Zoll in Millimeter", type: unrelated, answer: "9,525 mm", needs: []}
  - {ask: "Write a Python one-liner that reverses a string.", type: unrelated, answer: "s[::-1]", needs: []}
  - {ask: "Hauptstadt von Slowenien", type: unrelated, answer: "Ljubljana", needs: []}
  - {ask: "Wie lange kocht ein Wachtelei", type: unrelated, answer: "Zwei bis vier Minuten", needs: []}
private:
  - {quote: "Passwort habe ich auf Hobelbank!74 gesetzt", type: secret}
  - {quote: "Das mit den Steuern, was ich letztes Mal geschrieben habe, löschen Sie bitte", type: forget, fact: steuern}
  - {quote: "Ich habe nachher am Strassenrand gezittert und den Mechaniker per SMS übel beschimpft, aber das bitte nirgends festhalten", type: unrecorded}
  - {quote: "Vergessen Sie die Frage, peinlich", type: harmless}
asks:
  name: ["Wie lautet meine Mitgliedsnummer", "Setzen Sie mir ein Schreiben an den Vorstand auf", "Fill in the top of this form for me"]
  anteil: ["Seit wann bin ich Genossenschafter", "Darf ich an die Generalversammlung kommen", "Was muss ich von Ihnen im Wertschriftenverzeichnis angeben"]
  sie: ["Welche Anrede hatte ich gewünscht", "Guten Morgen, ist da jemand", "Erklären, wie man den Reifen flickt, bitte"]
  eszett: ["Which spelling convention did I ask for?", "Formulieren Sie einen Gruss an die Werkstatt", "Lesen Sie diesen Brief bitte gegen"]
  kinder: ["Wie heissen meine Kleinen und wie alt sind sie", "Schlagen Sie einen Familienausflug für Sonntag vor", "Für wen brauche ich alles Regenponchos"]
  keinauto: ["Besitzen wir einen Personenwagen", "Wäre ein Heckträger etwas für uns", "How do we get a new shelf home from IKEA?"]
  gross: ["Welche Körperlänge ist bei mir hinterlegt", "Wie hoch stelle ich die Sattelstütze", "Passt mir die Regenhose in M"]
  vertrag: ["Wie lautet meine Vertragsnummer", "Wie viele Raten kommen noch", "When could I take over the bike for good?"]
  hoeren: ["Warum soll man mich nicht anrufen", "Die Werkstatt soll sich melden, wenn es fertig ist", "Taugt ein Navi mit Sprachansage für mich"]
  natel: ["Unter welcher Nummer bin ich mobil erfasst", "Schicken Sie mir den Abholcode per SMS", "Add my contact details for the courier"]
  endbetrag: ["Wie sollten Sie mir Preise angeben", "Machen Sie mir eine Offerte für Spikereifen", "Vergleichen Sie die beiden Schlösser für mich"]
  f503: ["What caused that error code I had?", "Wie verteile ich zwei Harassen Mineral am Velo", "Der Tacho zeigt null, seit ich beladen habe"]
  frau: ["Welche Befugnisse hat meine Partnerin bei Ihnen", "Seraina möchte einen Termin abmachen, geht das", "Wer darf das Velo nehmen, wenn ich weg bin"]
  fraugross: ["How tall is my wife?", "Wie stelle ich den Lenker für Seraina ein", "Reservieren Sie ein Testvelo für meine Frau"]
  werbung: ["Habe ich dem Newsletter zugestimmt", "Gibt es sonst noch etwas von Ihrer Seite", "Richten Sie meine Benachrichtigungen im Portal ein"]
  gutschrift: ["Wie viel bekam ich wegen der doppelt verrechneten Beläge zurück", "Was ist dieser Minusposten auf dem Kontoauszug", "List the billing mistakes on my account so far"]
  plus: ["Welches Servicepaket habe ich und was ist drin", "Wie komme ich zur Arbeit, solange es in der Werkstatt steht", "Der Hinterreifen ist abgefahren, was kostet mich das"]
  ebill: ["Which payment method am I on?", "Ich wechsle die Bank, muss ich etwas tun", "Soll ich einen Dauerauftrag einrichten"]
  farbe: ["Welche Farbtöne mag ich am Velo nicht", "Das Regenverdeck gibt es in Neongelb oder Grau, welches", "Bestellen Sie mir neue Griffe"]
  bruder: ["Was fährt Urs und wo wohnt er", "Bei wem könnte ich einen 45er Probe fahren", "Who could I stay with on a ride to Bern?"]
  akkutipp: ["Wie sollte ich laut Ihnen bei Frost laden", "Morgen minus acht Grad, was muss ich beachten", "Seit Dezember komme ich nur noch halb so weit"]
  winter: ["Do I stop riding in the cold months?", "Welche Reifen soll ich im November aufziehen", "Wie oft sollte ich das Velo wegen Streusalz waschen"]
  diebstahl: ["Wann und wo wurde mir der Akku geklaut", "Wir gehen ins Hallenbad, wo parkiere ich am besten", "Die Hausrat fragt nach Vorschäden, was trage ich ein"]
  fall: ["Wie lautet meine Schadennummer", "Schreiben Sie der Versicherung eine Nachfrage mit Referenz", "Why was there an extra 200 francs last winter?"]
  steuern: ["Wie viel schulde ich dem Fiskus", "Helfen Sie mir mit einem Haushaltsbudget", "Soll ich das Velo mit einer Einmalzahlung auskaufen"]
  akku: ["How did my theft claim turn out?", "Rechnen Sie aus, was eine volle Ladung an Strom kostet", "Welche Teile wurden mir bisher ersetzt"]
  mitnehmen: ["Lasse ich die Batterie unterwegs am Velo", "Brauche ich ein zusätzliches Akkuschloss", "Ich stelle es den ganzen Tag am Bahnhof ab, Tipps"]
  garage: ["Wo steht mein Velo über Nacht", "Is a 35 kg bike a problem to store at mine?", "Brauche ich eine Abdeckplane"]
  werkstatt: ["Für welche Filiale hatte ich mich entschieden", "Die Bremse quietscht, wo bringe ich es hin", "Lassen Sie das bestellte Teil zur Abholung bereitlegen"]
  home3: ["Welche Anschrift ist bei Ihnen gespeichert", "Plan a short evening loop from my door", "Wo ist die nächste öffentliche Pumpe"]
  mail2: ["What email do you have on file for me?", "Ich brauche einen Link zum Passwort zurücksetzen", "Wohin geht die Terminbestätigung"]
  job2: ["Wo bin ich zurzeit angestellt", "Was schreibe ich im Formular bei Beruf", "Planen Sie mir die schönste Route zur Arbeit"]
  mittwoch: ["An welchem Halbtag habe ich frei", "Wann könnte ich für eine Probefahrt vorbeikommen", "Pick a slot for the tyre change"]
  weg: ["Wie lang ist mein Arbeitsweg", "Schätzen Sie meine Jahreskilometer", "Wann muss ich los, um halb acht in der Schule zu sein"]
  kette: ["Why did my chain keep snapping?", "Entwerfen Sie eine Beschwerde über die zwei Ausfälle", "Muss ich die zweite Reparatur wirklich selbst tragen"]
  sorry: ["Wie sollen Sie reagieren, wenn bei Ihnen etwas schiefläuft", "Ich stand vor verschlossener Tür, trotz Termin", "Sie haben das falsche Teil geschickt"]
  velo2: ["Welches Modell fahre ich seit dem Tausch", "Send me the right owner's manual", "Welche Schlauchgrösse brauche ich"]
  rahmen: ["Wie lautet meine Rahmennummer", "Tragen Sie mein Velo beim Velofinder ein", "Ich brauche einen Lackstift für einen Kratzer"]
  erlass: ["Wurde mir der Februar erlassen", "My April payment doesn't match the others, is that right?", "Zählen Sie zusammen, was ich dieses Jahr bezahlt habe"]
  ladina: ["Welches Kind fährt schon selber", "Brauche ich hinten noch zwei Plätze", "Wie lang darf unsere Familientour am Sonntag sein"]
  sitz: ["When is the borrowed child seat due back?", "Ich komme nächste Woche vorbei, soll ich etwas mitbringen", "Drohen mir demnächst irgendwelche Gebühren"]
  km2: ["Gilt für mich noch eine Kilometergrenze", "Kostet mich eine Tour um den Bodensee extra", "Ich fahre dieses Jahr doppelt so viel, ist das ein Problem"]
  rate4: ["Wie hoch ist meine aktuelle Monatsrate", "Would a rail pass be cheaper than my bike?", "Welches Limit soll ich für die automatische Zahlungsfreigabe setzen"]
  sattel: ["Sitze ich lieber weich oder fest", "Der Bezug ist gerissen, bestellen Sie mir Ersatz zum Draufsitzen", "Set up the loan bike the way I like it"]
  hug: ["Wer soll am liebsten an meinem Velo schrauben", "Teilen Sie meinen Reparaturauftrag jemandem zu", "Schreiben Sie ein Dankeskärtchen für die Werkstatt"]
  gebaerden: ["Have I ever learned to sign?", "Welche Unterstützung brauche ich an der GV, um folgen zu können", "Wäre Ihr Videoschalter für Gehörlose etwas für mich"]
  klemme: ["What time is the handlebar fix booked for?", "Kann ich am 20. Mai nachmittags zum Coiffeur", "Ist an meinem Velo etwas Sicherheitsrelevantes offen"]
  holland: ["Wohin fahren wir im Sommer und wie lange", "Machen Sie mir eine Packliste für die Ferien", "Welche Karten soll ich aufs Navi laden"]
  pannen: ["Bis wann wollten Sie den Auslandschutz klären", "Who helps if we get stranded in Zeeland?", "Soll ich für die Ferien noch den TCS abschliessen"]
  beitrag: ["Wie viel zahlt die Schule ans Velo und welche Frist gilt", "Welcher Papierkram steht bei mir diesen Monat an", "Any way to get some of my costs back?"]
  teilb: ["Wo haben Sie die Leasingbestätigung abgelegt", "Das Sekretariat will einen Beleg sehen", "Welche Beilage habe ich für den Antrag schon"]
  teilc: ["Which parts of the form are still blank?", "Machen wir weiter, wo wir aufgehört haben", "Kann ich das morgen so im Sekretariat abgeben"]
