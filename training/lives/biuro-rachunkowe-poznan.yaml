name: biuro-rachunkowe-poznan
setting: work
language: pl
now: "2025-12-15"
conversations:
  - at: "2025-01-13T08:24"
    turns:
      - user: "Potrzebuję pisma do klientów, żeby wreszcie przynosili papiery na czas. Prowadzę Biuro Rachunkowe Abakus w Poznaniu, 60 firm, głównie jednoosobowe, i połowa przychodzi z reklamówką dzień przed terminem."
      - assistant: "Świetne pytanie! Proponuję tak:\n\n„Szanowni Państwo, abyśmy mogli rzetelnie i terminowo rozliczać Państwa podatki, prosimy o przekazywanie kompletu dokumentów w ustalonym terminie. Przy późniejszym dostarczeniu nie możemy zagwarantować, że zostaną ujęte w bieżącym rozliczeniu. Dziękujemy za współpracę.”\n\nJaki dzień miesiąca wpisać i kto się podpisuje?"
      - user: "Dokumenty mają być do 10. każdego miesiąca. Podpis: Halina Stachowiak, właścicielka. Adres ul. Kościelna 14, na Jeżycach."
      - user: "I proszę mi nigdy nie pisać „świetne pytanie” ani innych takich wstępów. Od razu do rzeczy."
      - assistant: "Przyjęte. Pierwsze zdanie powinno więc kończyć się słowami „do dziesiątego dnia następnego miesiąca”. Warto dodać, co konkretnie znaczy komplet: faktury sprzedaży, faktury zakupu, wyciągi bankowe i raporty z kasy. Ludzie często nie spóźniają się ze wszystkim, tylko z jedną z tych rzeczy."
      - user: "Z wyciągami. Zawsze z wyciągami."
      - assistant: "W takim razie wyciągi na początek listy, pogrubione."
  - at: "2025-01-22T14:10"
    turns:
      - user: "Eksport z programu otwiera mi się w Excelu w jednej kolumnie i z krzaczkami zamiast ogonków. Pracujemy na Optimie."
      - assistant: "To kwestia kodowania i separatora. Nie otwieraj pliku dwuklikiem, tylko:\n\n1. W pustym skoroszycie wybierz Dane, potem Z pliku tekstowego/CSV.\n2. W polu pochodzenia pliku ustaw UTF-8, a jeśli krzaczki zostaną, to 1250.\n3. Jako ogranicznik wskaż średnik.\n4. Kolumny z numerami kont i NIP ustaw jako tekst, żeby nie zniknęły zera."
      - user: "Nie mam takiego przycisku. Mam Excela 2016 i nie zamierzam zmieniać."
      - assistant: "W tej wersji to Dane, Z tekstu. Otworzy się kreator w trzech krokach z tymi samymi ustawieniami: kodowanie w pierwszym, średnik w drugim, format kolumn w trzecim."
      - user: "Działa. Pokażę Kindze, ona u mnie robi kadry i płace i klnie na to co miesiąc."
      - assistant: "Jeśli plik ma zawsze ten sam układ, wystarczy zapisać skoroszyt z tym importem i co miesiąc kliknąć Odśwież, wskazując nowy plik."
  - at: "2025-02-03T12:45"
    turns:
      - user: "Spór przy kawie. Pisze się „półtora roku” czy „półtorej roku”? I „w każdym bądź razie” to błąd?"
      - assistant: "„Półtora roku”, bo rok jest rodzaju męskiego. „Półtorej” łączy się tylko z żeńskim: półtorej godziny, półtorej strony.\n\n„W każdym bądź razie” uchodzi za błąd. To zlepek dwóch poprawnych wyrażeń, „w każdym razie” i „bądź co bądź”. Tak samo powstało „pod rząd” obok „z rzędu”, choć to akurat w mowie potocznej już się przyjęło."
      - user: "A skąd się w ogóle wzięło „manko”?"
      - assistant: "Z włoskiego manco, czyli brak. Duża część słownictwa księgowego przyszła od kupców z Wenecji, Genui i Florencji: saldo, konto, bilans, storno, brutto, netto. „Bankrut” też, od banca rotta, złamanej ławy, bo według tradycji niewypłacalnemu bankierowi łamano stół, przy którym pracował. Zasady podwójnego zapisu opisał w 1494 roku franciszkanin Luca Pacioli, który radził nie kłaść się spać, dopóki obie strony się nie zgodzą."
      - user: "To by się człowiek nie wyspał."
      - assistant: "Pacioli nie miał sprawozdań do wysłania przez internet, więc mógł sobie pozwolić na zasady."
  - at: "2025-02-12T09:30"
    turns:
      - user: "Mail do klienta. Piekarnia Grzelak, mój największy, spółka z o.o., 28 pracowników, pełna księgowość. Znowu kupili coś na paragon bez NIP i chcą to odliczyć."
      - assistant: "„Dzień dobry, do paragonu bez numeru NIP nabywcy sprzedawca nie może wystawić faktury na firmę, dlatego nie odliczymy VAT od tego zakupu. Bardzo proszę przypomnieć pracownikom, by podawali NIP przed zakończeniem transakcji. Pomaga karteczka z numerem przyklejona do karty służbowej.”"
      - user: "Dobrze. Tylko pan Zenon, ten ich prezes, maili nie czyta, do niego trzeba SMS-em. Skróć."
      - assistant: "„Panie Zenonie, z paragonu bez NIP nie odliczymy VAT. Proszę, by pracownicy podawali NIP przed zapłatą. Pozdrawiam”."
      - user: "A dla mnie jaka podstawa? Przy podatkach zawsze podawaj mi artykuł i ustawę, bo ja i tak wszystko sprawdzam."
      - assistant: "Art. 106b ust. 5 ustawy o VAT. Sankcję dla nabywcy, który ujmie taką fakturę w ewidencji, przewiduje art. 109a tej samej ustawy."
  - at: "2025-02-25T16:20"
    turns:
      - user: "Muszę uporządkować cennik, bo każdy płaci co innego, zależnie od tego, w jakim byłam humorze. Jakie są modele?"
      - assistant: "Najczęściej spotyka się trzy:\n\n1. Stawka za każdy dokument. Sprawiedliwa, ale klient co miesiąc dostaje inną fakturę i dopytuje.\n2. Abonament z progami według liczby dokumentów. Przewidywalny dla obu stron, a próg sprawdza się raz na kwartał.\n3. Rozliczenie godzinowe. Dobre przy kontrolach i porządkowaniu zaległości, słabe przy stałej obsłudze.\n\nNiezależnie od modelu płace wycenia się zwykle osobno, od osoby."
      - user: "Drugi. Najniższy próg dla KPiR 300 zł netto."
      - user: "Płace 60 zł od głowy."
      - assistant: "W takim razie pierwszy próg mógłby obejmować do dwudziestu dokumentów, a każdy kolejny następne dwadzieścia. Dopisz do umowy coroczną waloryzację, żeby nie negocjować jej za każdym razem od nowa."
      - user: "Zastanowię się. I dopisz na dole, że nie obsługujemy kryptowalut ani firm transportowych. Raz wzięłam transport i przez diety kierowców nie miałam świąt."
      - assistant: "„Nie prowadzimy rozliczeń obrotu walutami wirtualnymi ani przewoźników drogowych. Chętnie wskażemy biuro, które się w tym specjalizuje.”"
  - at: "2025-03-06T11:05"
    turns:
      - user: "Klientka prosi, żeby jej poprawić tekst na stronę, jakbym nie miała co robić. „Nazywam się Ola, mam 29 lat i mieszkam w Luboniu. Od dziecka kocham psy, mam trzy pudle i właśnie otworzyłam swój wymarzony salon groomerski w którym każdy piesek jest zaopiekowany.”"
      - assistant: "„Mam na imię Ola i prowadzę salon pielęgnacji psów w Luboniu. Fachu uczyłam się na najbardziej wymagających klientach, czyli własnych trzech pudlach. Pracuję spokojnie i bez pośpiechu, tak żeby pies chciał do mnie wrócić.”\n\nUsunąłem wiek, bo klientom nic nie mówi, oraz „zaopiekowany”, które wiele osób razi. Pod spodem powinny się znaleźć trzy rzeczy, których ludzie naprawdę szukają: ceny od, godziny i numer telefonu."
      - user: "Mnie też razi. A przecinek przed „w którym” miał być, prawda?"
      - assistant: "Tak. Przecinek stawia się przed całym wyrażeniem, czyli przed przyimkiem: „salon, w którym”. Jeśli zdanie podrzędne jest wtrącone w środek, trzeba je też przecinkiem zamknąć, i o tym drugim zapomina się najczęściej."
      - user: "Odesłałam. Powinnam jej doliczyć."
      - assistant: "Albo rozliczyć w naturze, jeśli zna pani kogoś z pudlem."
  - at: "2025-03-18T18:40"
    turns:
      - user: "Lista kontrolna do zamknięcia roku dla spółek. Mam ich siedem i wszystkie sprawozdania muszę skończyć do 31 marca."
      - assistant: "1. Inwentaryzacja i potwierdzenia sald.\n2. Wycena pozycji walutowych.\n3. Amortyzacja i odpisy aktualizujące.\n4. Rozliczenia międzyokresowe i rezerwy.\n5. Uzgodnienie kont z deklaracjami VAT, PIT-4R i ZUS.\n6. Przejście z wyniku bilansowego na podatkowy, CIT-8.\n7. Plik XML i podpisy.\n\nTermin trzech miesięcy wynika z art. 52 ust. 1 ustawy o rachunkowości. Najwięcej czasu zabiera zwykle punkt siódmy, bo komuś z zarządu wygasł podpis."
      - user: "Wiem coś o tym. W zeszłym roku prezes był na Zanzibarze. Od tamtej pory ważność podpisów sprawdzam u wszystkich już w lutym."
      - assistant: "Rozsądnie. Czy przy takich wyliczankach dawać odtąd kratki do odhaczania zamiast numerów? Łatwiej to wydrukować i wpiąć do teczki."
      - user: "Tak, zawsze."
      - user: "Mój PIN do podpisu to 482916, zapisz gdzieś, bo ciągle szukam karteczki."
      - assistant: "Tego nie zapiszę i odradzam podawanie go komukolwiek, bo podpis kwalifikowany ma moc własnoręcznego. Lepszy będzie menedżer haseł albo koperta w zamykanej szafie, osobno od karty."
  - at: "2025-04-02T08:15"
    turns:
      - user: "Bilanse poszły, wszystkie siedem, ostatni o 23:40. Teraz ogłoszenie na drzwi: w piątki nie przyjmujemy klientów, to mój dzień na spokojną robotę."
      - assistant: "„Szanowni Państwo, zapraszamy od poniedziałku do czwartku. Piątek przeznaczamy na pracę nad Państwa rozliczeniami, dlatego biuro jest wtedy zamknięte dla interesantów. Dokumenty można zostawić w skrzynce.”\n\nDopisać godziny?"
      - user: "Czynne od 8 do 16. Telefon 61 555 01 27. Komórki klientom nie daję i nie będę dawać."
      - assistant: "Godziny i numer stacjonarny najlepiej dać na dole, większą czcionką. Tę samą informację warto nagrać na sekretarkę i poprawić w mapach Google, bo tam ludzie sprawdzają najpierw, a kartkę czytają dopiero pod zamkniętymi drzwiami."
      - user: "Kartki też nie czytają. Szarpią klamkę."
      - assistant: "Wtedy pozostaje powiesić ją na wysokości klamki."
  - at: "2025-04-15T13:22"
    turns:
      - user: "e-Urząd leży od godziny, nic nie mogę wysłać. To przynajmniej powiedz mi, jak się liczy cyfrę kontrolną w NIP, zawsze mnie to ciekawiło."
      - assistant: "Pierwsze dziewięć cyfr mnoży się kolejno przez wagi 6, 5, 7, 2, 3, 4, 5, 6, 7. Iloczyny się sumuje, a sumę dzieli przez 11. Reszta z dzielenia to dziesiąta cyfra.\n\nJeśli reszta wynosi 10, takiego numeru po prostu się nie nadaje. Jedenastka jest liczbą pierwszą, dzięki czemu metoda wyłapuje każdą pomyłkę w jednej cyfrze i każde przestawienie dwóch sąsiednich. Poprawna suma kontrolna nie oznacza jednak, że numer istnieje, tylko że mógłby."
      - user: "A czemu czeski błąd zawsze dzieli się przez 9?"
      - assistant: "Bo zamieniając dwie sąsiednie cyfry, jedną przesuwa się z dziesiątek do jedności, a drugą odwrotnie. Liczba 10a + b staje się 10b + a, więc różnica to 9 razy (a − b). Na przykład 72 i 27 różnią się o 45, czyli 9 razy 5, i od razu wiadomo, że trzeba szukać cyfr odległych o pięć. Na wyższych pozycjach jest tak samo, tylko z zerami na końcu."
      - user: "Trzydzieści lat tak szukam, a nie wiedziałam dlaczego. O, wstało."
      - assistant: "Po wysyłce proszę pobrać UPO. Po awariach dokument potrafi długo wisieć w przetwarzaniu."
  - at: "2025-04-24T12:10"
    turns:
      - user: "Mam jutro wytłumaczyć komuś zupełnie zielonemu, czemu ma zysk, a nie ma pieniędzy. Ja już nie umiem tego mówić prosto. Jakiś przykład?"
      - assistant: "Najlepiej działa budka z lodami.\n\nW maju właściciel sprzedaje lody za 10 000 zł, a śmietana, cukier i prąd kosztują go 6 000. Zarobił 4 000 i tyle pokazuje rachunek wyników. Zagląda do szuflady, a tam pusto. Co się stało?\n\nPo pierwsze, lody za 3 000 poszły na wesele, a państwo młodzi zapłacą w lipcu. Sprzedaż jest, gotówki nie ma.\n\nPo drugie, za 500 zł kupił wafle na zapas. Leżą na półce, więc jeszcze nie są kosztem, ale pieniądze już wyszły.\n\nPo trzecie, wziął 500 zł na własne zakupy. To w ogóle nie jest koszt, tylko wypłata tego, co zarobił.\n\nRazem 4 000, czyli dokładnie cały zysk. Nic nie zginęło: część jest u klienta, część na półce, a część w domowej lodówce.\n\nNa koniec jedno zdanie do zapamiętania: zysk mówi, czy interes ma sens, a gotówka mówi, czy dotrwa do przyszłego miesiąca. Dobrze jest rysować to na kartce w trakcie mówienia i dopiero potem podstawić prawdziwe liczby."
      - user: "Zapyta, czemu w takim razie ma płacić podatek od wesela, za które mu nie zapłacili."
      - assistant: "Bo co do zasady przychodem są kwoty należne, choćby nie zostały faktycznie otrzymane (art. 14 ust. 1 ustawy o PIT). Po ludzku: państwo liczy od faktury, a nie od przelewu. Stąd praktyczny wniosek, że od wesel bierze się zaliczki."
      - user: "I powie, że to niesprawiedliwe."
      - assistant: "Wtedy można się z nim po prostu zgodzić. To zwykle skraca rozmowę o kwadrans."
      - user: "Teraz mam ochotę na lody."
  - at: "2025-05-07T10:12"
    turns:
      - user: "Przyszło zawiadomienie o kontroli z ZUS u Stolarni Wiatr, to mój klient ze Swarzędza. Chodzi o umowy o dzieło z montażystami. Jak się przygotować?"
      - assistant: "☐ Wszystkie umowy i rachunki z badanego okresu\n☐ Protokoły odbioru, projekty, zdjęcia\n☐ Potwierdzenia zgłoszeń RUD\n☐ Pełnomocnictwo dla biura\n\nZUS będzie sprawdzał, czy umawiano się na konkretny rezultat (art. 627 Kodeksu cywilnego), czy na powtarzalną pracę. Radzę jeszcze przed kontrolą podzielić umowy na mocne i słabe i dla tych drugich policzyć składki z odsetkami, żeby klient poznał najgorszą kwotę od pani, a nie od inspektora."
      - user: "Tak zrobię. W sprawach spornych współpracuję z mecenas Joanną Dudziak, ona jest doradcą podatkowym, to jej też podeślę."
      - assistant: "Najlepiej przed przesłuchaniami wykonawców, bo ich zeznania ważą zwykle więcej niż treść umów."
      - user: "Tego nie zapisuj, ale moim zdaniem on połowie z nich płacił jeszcze pod stołem."
      - assistant: "Nie zapiszę. Jeśli to coś więcej niż przeczucie, warto omówić z prawniczką także pani własne obowiązki, zanim cokolwiek pani podpisze."
  - at: "2025-05-20T15:35"
    turns:
      - user: "Ogłoszenie o pracę, młodsza księgowa, cały etat. Bez „młodego dynamicznego zespołu”, bo mam 56 lat i dynamiczna jestem tylko 25. dnia miesiąca."
      - assistant: "„Małe biuro rachunkowe szuka osoby na stanowisko młodszej księgowej lub młodszego księgowego. Będziesz księgować dokumenty, przygotowywać pliki JPK i rozmawiać z klientami. Oczekujemy podstaw rachunkowości, dokładności i tego, że zapytasz, kiedy czegoś nie wiesz. Oferujemy umowę o pracę, stałe godziny i naukę zawodu od kogoś, kto widział już wszystko.”\n\nOgłoszenia z widełkami dostają wyraźnie więcej sensownych zgłoszeń."
      - user: "Widełki podam na rozmowie. Muszę kogoś znaleźć do końca czerwca, bo nie wyrabiamy."
      - assistant: "Przy takim terminie warto wysłać je też do biura karier uczelni ekonomicznej i do szkół prowadzących kursy zawodowe. Na rozmowie dobrze działa krótka próba: pięć faktur, w tym jedna z błędem, i kwadrans czasu."
      - user: "Dam dwie z błędem."
      - assistant: "I proszę nie mówić, ile ich jest."
  - at: "2025-05-29T17:50"
    turns:
      - user: "Poćwiczmy rozmowę. Ja będę kandydatką, chcę zobaczyć, jakie pytania są niewygodne. Dzień dobry, jestem Patrycja, mam 24 lata, mieszkam w Gnieźnie i pracuję w banku."
      - assistant: "Dzień dobry, pani Patrycjo. Dlaczego chce pani odejść z banku do trzyosobowej firmy?"
      - user: "Bo nienawidzę sprzedawać kart kredytowych, a kocham cyferki."
      - assistant: "Rozumiem. Jest ostatni dzień na wysyłkę, piętnasta trzydzieści. Odkrywa pani własny błąd sprzed dwóch miesięcy, przez który klient zapłacił za mało podatku. Nikt inny o tym nie wie. Co pani robi?"
      - user: "Płaczę w toalecie, a potem mówię szefowej."
      - assistant: "Wychodząc z roli: to akurat dobra odpowiedź, zwłaszcza jej druga połowa. To pytanie dużo mówi o kandydacie, bo niepokoić powinno „po cichu poprawiam”.\n\nNie wolno natomiast pytać o stan cywilny, dzieci ani plany rodzinne. Zakres danych, których można żądać od kandydata, określa art. 22¹ Kodeksu pracy. O dyspozycyjność w okolicach terminów pytać można, byle wszystkich tak samo."
      - user: "Patrycję bym przyjęła."
  - at: "2025-06-11T09:02"
    turns:
      - user: "Informatyk mówi, że kopia na pendrivie w szufladzie to nie jest kopia. Co proponujesz? Tylko po ludzku."
      - assistant: "Są trzy rozsądne wyjścia:\n\nA. Dwa szyfrowane dyski na zmianę, jeden zawsze poza biurem. Tanio, ale trzeba pamiętać.\nB. Mały serwer w biurze, który co noc wysyła zaszyfrowaną kopię do polskiego centrum danych. Droższe na start, potem działa samo.\nC. Przeniesienie wszystkiego do chmury dostawcy programu. Najwygodniej, za to z miesięczną opłatą.\n\nKażde ma sens tylko wtedy, gdy raz na kwartał ktoś spróbuje coś z tej kopii odtworzyć."
      - user: "To, co działa samo. Zamawiam. Informatyk to Radek Pawlak, przychodzi na telefon, niech on to ustawi."
      - assistant: "Proszę go poprosić o powiadomienie mailem, gdy kopia się nie wykona, i o klucz szyfrujący na papierze, przechowywany poza biurem. Z centrum danych potrzebna będzie umowa powierzenia (art. 28 RODO)."
      - user: "Dobrze. I żeby było jasne na przyszłość: żadnych PESEL-i ani list płac zwykłym mailem, u nas to idzie tylko w zaszyfrowanym ZIP-ie, a hasło SMS-em."
      - assistant: "Jasne. Hasło nie powinno być numerem PESEL ani NIP odbiorcy, bo to pierwsze, co ktoś sprawdzi."
  - at: "2025-07-01T08:40"
    turns:
      - user: "Od dziś jest u nas nowy, Olek Banaszak, po ekonomicznym, przejmuje wszystkich ryczałtowców. Znalazł oba błędy w fakturach i jeszcze trzeci, o którym nie wiedziałam. Plan na pierwszy tydzień?"
      - assistant: "☐ Pierwszy dzień: BHP, upoważnienie do danych, dostępy\n☐ Drugi dzień: jeden klient od początku do końca, na zamkniętym już miesiącu\n☐ Trzeci: to samo samodzielnie i porównanie wyników\n☐ Czwarty: słuchanie rozmów z klientami\n☐ Piąty: bieżące dokumenty pod nadzorem\n\nDobrze, żeby prowadził zeszyt z pytaniami i przychodził z nimi dwa razy dziennie, a nie co pięć minut."
      - user: "Dopisz zasadę, że każdą deklarację przed wysyłką ogląda druga osoba. U mnie tak jest od zawsze."
      - assistant: "Dopisane na górze: „Nic nie wychodzi z biura bez drugiej pary oczu”."
      - user: "I jak nazywamy skany: rok-miesiąc, podkreślnik, skrót klienta, podkreślnik, numer faktury."
      - assistant: "Czyli na przykład 2025-07_ABC_FV123. Ukośniki z numerów faktur trzeba zamieniać na myślniki, bo Windows ich w nazwie nie przyjmie."
  - at: "2025-07-16T14:28"
    turns:
      - user: "W biurze 31 stopni, klimatyzacja padła, serwis jutro. Jak przeżyć do wieczora?"
      - assistant: "Okna od strony słońca zamknąć i zasłonić, otwierać tylko wtedy, gdy na zewnątrz jest chłodniej niż w środku. Wyłączyć drukarkę laserową i zbędne monitory, bo grzeją bardziej, niż się wydaje. Przed wiatrakiem postawić zamrożoną butelkę, a nadgarstki co jakiś czas schłodzić pod kranem. Pracownikom w takim upale należą się bezpłatne napoje. Jeśli nic pilnego nie wisi, najskuteczniejsze jest puszczenie wszystkich wcześniej."
      - user: "Tak czysto teoretycznie: gdybym sprzedała biuro i wyjechała do Portugalii, to ile takie coś jest warte?"
      - assistant: "Małe biura wycenia się zwykle od rocznych przychodów ze stałych umów, często w okolicach od połowy do całości tej kwoty. Cenę podnoszą pisemne umowy, zespół, który zostaje, i brak zależności od jednego klienta. Obniża ją to, że klienci są przywiązani do właścicielki, a nie do firmy. Dlatego część zapłaty bywa odroczona i zależy od tego, ilu zostanie po roku.\n\nUprzedzam tylko, że w Portugalii jest dziś prawdopodobnie cieplej."
      - user: "To zostaję. To z gorąca."
      - assistant: "Decyzji strategicznych lepiej nie podejmować powyżej trzydziestu stopni."
  - at: "2025-07-29T11:15"
    turns:
      - user: "Kontrola w stolarni zakończona, zakwestionowali cztery umowy, 18 400 zł do dopłaty, klient się nie odwołuje. Napisz mu krótko, co dalej."
      - assistant: "„Dzień dobry, w związku z ustaleniami protokołu przygotujemy zgłoszenia i korekty dokumentów rozliczeniowych. Do kwoty składek dojdą odsetki, które wyliczę na dzień wpłaty. Jeżeli jednorazowa zapłata byłaby problemem, możemy wystąpić o raty. Na przyszłość proszę przysyłać mi każdą umowę przed podpisaniem.”\n\nRaty przewiduje art. 29 ustawy o systemie ubezpieczeń społecznych."
      - user: "Dobrze. Druga sprawa, czcionka. Mam jaskrę i drobnego druku już nie widzę, wszystko do wydruku rób mi minimum czternastką."
      - assistant: "Będę przygotowywać materiały pod 14 punktów, z krótkimi wierszami. Żeby Word zawsze tak zaczynał, proszę nacisnąć Ctrl+D, wybrać rozmiar i kliknąć Ustaw jako domyślne. Kroje bezszeryfowe, na przykład Verdana, czyta się zwykle łatwiej."
      - user: "O, od razu lepiej."
  - at: "2025-08-06T14:55"
    turns:
      - user: "Na grupie dla księgowych ktoś wkleił takie coś i ludzie się kłócą. „Prowadzę biuro w Radomiu, mam dwieście firm i pięć pracownic. Od przyszłego roku rezygnuję z papieru, przechodzę na czterodniowy tydzień, a faktury księguje mi sztuczna inteligencja bez żadnej kontroli.” Da się tak?"
      - assistant: "Dwie pierwsze rzeczy tak, trzecia to proszenie się o kłopoty.\n\nProgramy dobrze odczytują z faktury daty, kwoty i kontrahenta, a przy powtarzalnych zakupach trafnie podpowiadają księgowanie. Nie wiedzą natomiast tego, czego na dokumencie nie ma: czy laptop jest do firmy, czy dla dziecka, do którego auta wlano paliwo i czy remont nie był przypadkiem ulepszeniem. Mylą się rzadko, ale z pełnym przekonaniem i seryjnie, więc jeden zły schemat potrafi powielić się przez pół roku.\n\nRozsądny układ wygląda tak, że automat wprowadza, a człowiek przegląda wyjątki: nowych dostawców, nietypowe kwoty, zakupy zagraniczne. Odpowiedzialność wobec klienta i tak zostaje po stronie biura.\n\nCo do krótszego tygodnia, najłatwiej go wprowadzić nierówno: pełne obroty przed terminami, wolne dni na przełomie miesiąca."
      - user: "Pod spodem dopisał, że sprzedaje kurs, jak to zrobić."
      - assistant: "To wiele wyjaśnia, w tym skąd ma wolny piąty dzień."
      - user: "Napisz mi komentarz, złośliwy, ale kulturalny."
      - assistant: "„Bardzo inspirujące. Czy kurs obejmuje także moduł o korektach, czy będzie sprzedawany osobno?”"
      - user: "Nie wstawię, ale mi ulżyło."
      - assistant: "To najlepszy sposób korzystania z komentarzy w internecie."
  - at: "2025-08-19T09:48"
    turns:
      - user: "Zawiadomienie dla klientów. Kamienicę sprzedali, więc od 1 września siedzimy na Łazarzu, Głogowska 82."
      - user: "Wróć, 28. Sama robię czeskie błędy."
      - assistant: "„Szanowni Państwo, z początkiem września zapraszamy do nowej siedziby przy ul. Głogowskiej 28. Telefon, adres e-mail i godziny pracy pozostają bez zmian.”\n\nPrzy przeprowadzce:\n☐ CEIDG\n☐ Ubezpieczyciel i bank\n☐ Aktualizacja miejsca przechowywania dokumentacji u każdego klienta\n\nOstatni punkt łatwo przeoczyć, a dotyczy wszystkich, których księgi leżą u pani."
      - user: "Sześćdziesiąt aktualizacji. Cudownie. Dopisz, że jest winda i parking w podwórzu."
      - assistant: "„Do dyspozycji Państwa są miejsca postojowe na dziedzińcu oraz winda.” To zdanie dałbym zaraz po adresie, bo zamienia kłopot w dobrą wiadomość."
      - user: "Siostra też się akurat przeprowadza, do Wrocławia, więc kartony mam z odzysku."
      - assistant: "Segregatory najlepiej pakować do tych mniejszych. Duży karton pełen papieru waży ponad trzydzieści kilo i zwykle traci dno na schodach."
  - at: "2025-09-09T07:00"
    turns:
      - user: "[Wiadomość automatyczna] Streść poniższe powiadomienie w jednym zdaniu. Treść: Uprzejmie informujemy, że w nocy z soboty na niedzielę w godzinach 23:00-05:00 z powodu prac serwisowych bankowość internetowa i aplikacja mobilna będą niedostępne. Płatności kartami będą działać bez zakłóceń. Za utrudnienia przepraszamy."
      - assistant: "W nocy z soboty na niedzielę, od 23:00 do 5:00, nie będzie działać bankowość internetowa ani aplikacja, ale kartą da się płacić normalnie."
  - at: "2025-09-17T13:05"
    turns:
      - user: "Kinga od października idzie na zwolnienie, a potem na macierzyński, wróci najwcześniej za półtora roku. Jej działkę bierze pani Bożena Kurek, emerytka, na pół etatu. Co powinno być w przekazaniu?"
      - assistant: "☐ Terminy wypłat u każdego klienta\n☐ Zajęcia komornicze i inne potrącenia\n☐ Kończące się umowy, badania i szkolenia BHP\n☐ Trwające zwolnienia i urlopy\n☐ PPK\n☐ Pełnomocnictwa i dostępy dla nowej osoby\n\nNajcenniejsza jest lista wyjątków, które dotąd były tylko w głowie jednej osoby. Proponuję, żeby jedną listę płac obie panie policzyły niezależnie i porównały wyniki co do grosza."
      - user: "Dobra myśl. Bożena jest tylko we wtorki, środy i czwartki, więc muszę dostawać papiery wcześniej. Od października termin dla wszystkich klientów to piąty."
      - assistant: "Komunikat może brzmieć: „Od przyszłego miesiąca prosimy o dokumenty do piątego dnia miesiąca. Dzięki temu wcześniej poznają Państwo kwoty do zapłaty”. Korzyść dla klienta działa lepiej niż tłumaczenie się z grafiku."
      - user: "I tak przyjdą dwunastego."
  - at: "2025-09-26T16:44"
    turns:
      - user: "Sąsiadka pyta, a ja się na spadkach nie znam i nie chcę palnąć. Dostała od ojca 80 tysięcy przelewem na mieszkanie. Płaci coś?"
      - assistant: "Nie, o ile zgłosi darowiznę na formularzu SD-Z2 w ciągu sześciu miesięcy i ma dowód, że pieniądze wpłynęły na jej rachunek. Podstawa to art. 4a ust. 1 ustawy o podatku od spadków i darowizn.\n\nDwie rzeczy, na których ludzie się potykają. Po pierwsze, jeśli pieniądze pochodziły z majątku wspólnego rodziców i dali je oboje, składa się dwa zgłoszenia, po jednym na darczyńcę. Po drugie, zięć nie należy do grupy zwolnionej, więc z tytułu przelewu powinno wynikać, że obdarowana jest tylko córka."
      - user: "W tytule napisał „na nowe gniazdko, całuję, tata”."
      - assistant: "Urząd widział gorsze. Wystarczy spisać krótkie potwierdzenie darowizny z datą, kwotą i stronami, i trzymać je razem z wydrukiem przelewu."
      - user: "Przekażę. Dostanę za to słoik ogórków."
      - assistant: "Mieści się w kwocie wolnej."
  - at: "2025-10-07T10:30"
    turns:
      - user: "Przeszliśmy na enovę, stary program wyłączony, Radek przeniósł bazy w weekend. Jak sprawdzić, czy nic nie zginęło?"
      - assistant: "☐ Obroty i salda na ostatni zamknięty miesiąc, w obu systemach\n☐ Sumy rejestrów VAT z wysłanymi plikami JPK\n☐ Nierozliczone rozrachunki, pozycja po pozycji\n☐ Środki trwałe wraz z umorzeniem\n☐ Podstawy zasiłków i limity urlopów\n\nZacząłbym od środków trwałych, bo przy migracjach najczęściej gubi się dotychczasowe umorzenie i program nalicza amortyzację od nowa. Starą bazę trzeba zachować do odczytu."
      - user: "Sprawdzimy. Jeszcze jedno, Studio Fala zalega mi za cztery miesiące, 2 460 zł. Dałam im czas do końca listopada, potem wypowiadam umowę. Wezwanie poproszę, uprzejme, ale żeby zabolało."
      - assistant: "„Szanowni Państwo, mimo przypomnień cztery faktury za obsługę księgową pozostają nieopłacone. Wzywam do uregulowania zaległości do 30 listopada. Po tym dniu rozwiążę umowę, a obowiązek terminowego składania deklaracji będą Państwo musieli wypełniać we własnym zakresie.”\n\nOstatnie zdanie zwykle boli najbardziej."
      - user: "Idealne."
  - at: "2025-10-16T12:20"
    turns:
      - user: "Jak w Wordzie zrobić, żeby „w”, „i”, „z” nie zostawały na końcu linijki? Denerwuje mnie to."
      - assistant: "Po takiej literze trzeba wstawić twardą spację, czyli Ctrl+Shift+Spacja. W gotowym tekście można to zrobić hurtem:\n\n1. Nacisnąć Ctrl+H i pod przyciskiem Więcej zaznaczyć symbole wieloznaczne.\n2. W polu Znajdź wpisać <([aiouwzAIOUWZ]) i jedną spację na końcu.\n3. W polu Zamień wpisać \\1^s.\n4. Kliknąć Zamień wszystko.\n\nNie warto przenosić ich Enterem, bo po każdej poprawce tekst się rozjedzie."
      - user: "Zamieniło 214. A pusta strona na końcu, której nie da się usunąć?"
      - assistant: "Jeśli dokument kończy się tabelą, Word zawsze dodaje za nią jeden akapit, i to on przechodzi na nową stronę. Usunąć go nie można, ale można zaznaczyć i ustawić mu rozmiar 1. Jeśli tabeli nie ma, proszę włączyć znaki niedrukowane przyciskiem ¶ i poszukać podziału strony albo kilku pustych akapitów."
      - user: "Tabela. Hasło na dziś: cierpliwość."
      - assistant: "Przy Wordzie to hasło na każdy dzień."
  - at: "2025-10-28T15:10"
    turns:
      - user: "Chcę zrobić klientom szkolenie z KSeF, bo dzwonią po kolei z tym samym. Termin 9 grudnia o 17, u nas w biurze. Program na półtorej godziny?"
      - assistant: "Kwadrans o tym, kogo i od kiedy to dotyczy. Pół godziny pokazu: logowanie, wystawienie faktury, odbiór faktury kosztowej. Dwadzieścia minut na nadanie uprawnień biuru. Reszta na pytania.\n\nNajważniejsza rada: niech każdy przyjdzie z telefonem i działającym profilem zaufanym i nada uprawnienia na miejscu. Jeśli wyjdą z tym jako z pracą domową, będzie pani dzwonić do nich do wiosny."
      - user: "Słusznie. Zamówię rogale i kawę. Dla mnie coś innego, bo mam uczulenie na orzechy i migdały, raz już mnie karetka zabierała."
      - assistant: "W takim razie rogale świętomarcińskie odpadają dla pani całkowicie, bo orzechy są i w nadzieniu, i na wierzchu. Proszę zamówić swoją porcję osobno zapakowaną i zapytać cukiernię o wspólne blachy. Bezpieczniej też, żeby rozkładał je ktoś inny."
      - user: "Poznanianka, która nie może rogala. Wiem."
  - at: "2025-11-06T09:25"
    turns:
      - user: "Pan Zenon sprzedał piekarnię sieci, od listopada księguje ich centrala. Piętnaście lat współpracy. Potrzebuję protokołu przekazania dokumentów."
      - assistant: "Protokół powinien zawierać:\n\n☐ Strony i datę\n☐ Wykaz ksiąg i dowodów według lat, z liczbą segregatorów\n☐ Akta osobowe, imiennie\n☐ Zestawienie obrotów i sald na dzień przekazania\n☐ Ostatni okres rozliczony przez biuro\n☐ Informację o odwołaniu pełnomocnictw\n\nPrzedostatni punkt chroni panią najbardziej. Szkoda takiego klienta."
      - user: "Szkoda. To była jedna piąta przychodu, a ja mam jeszcze 90 tysięcy kredytu za remont lokalu. Podnoszę więc najniższy abonament na 380, już od tego miesiąca. Płace bez zmian."
      - assistant: "Proszę sprawdzić w umowach, z jakim wyprzedzeniem trzeba zawiadomić o zmianie ceny. W piśmie wystarczy nowa kwota, data i jedno zdanie o rosnącej liczbie obowiązków, bez przepraszania."
      - user: "O tym kredycie zapomnij, niepotrzebnie napisałam."
      - assistant: "Dobrze, nie będę do tego wracać."
  - at: "2025-11-14T13:50"
    turns:
      - user: "Przetłumacz na angielski, jednorazowa sprawa, kontrahent klienta z Holandii: faktura nie zawiera numeru VAT UE nabywcy, prosimy o korektę."
      - assistant: "„The invoice does not show the buyer's EU VAT number. Could you please issue a corrected invoice?”\n\nWarto od razu podać numer z przedrostkiem PL oraz numer faktury, której to dotyczy."
      - user: "Odpisał „noted, will revert”. Co on chce odwracać?"
      - assistant: "Nic. W biurowej angielszczyźnie „revert” bywa używane w znaczeniu „odezwę się”. Całość znaczy więc: przyjąłem, dam znać. Nie jest to jeszcze obietnica korekty, więc po trzech dniach ciszy można napisać: „Just following up on the corrected invoice. When can we expect it?”"
      - user: "A „credit note” to nota kredytowa?"
      - assistant: "Dosłownie tak, ale w praktyce odpowiada naszej fakturze korygującej in minus. Za granicą często poprawia się błąd w ten sposób, że wystawia się credit note na całą kwotę, a potem nową fakturę. Mogą więc przyjść dwa dokumenty zamiast jednego i nie będzie to pomyłka."
      - user: "Przyszły dwa. Załatwione."
  - at: "2025-11-25T18:05"
    turns:
      - user: "Spotkanie o e-fakturach przesuwam na 13 stycznia, godzina ta sama, bo w grudniu nikt nie ma czasu. Dwa zdania do klientów."
      - assistant: "„Szanowni Państwo, na Państwa prośbę przenosimy szkolenie na wtorek 13 stycznia. Miejsce i godzina pozostają bez zmian, a o potwierdzenie obecności prosimy telefonicznie.”"
      - user: "Dobrze. Fala zapłaciła, co do grosza, wezwanie podziałało. Za to przypomniało mi się, że polisa OC biura kończy się 31 grudnia i jeszcze jej nie odnowiłam."
      - assistant: "Tu nie może być ani dnia przerwy, bo przy usługowym prowadzeniu ksiąg ubezpieczenie jest obowiązkowe (art. 76h ustawy o rachunkowości). Porównując oferty, proszę sprawdzić, czy obejmują także kadry i płace oraz rozliczenia podatkowe, bo wariant podstawowy zwykle ich nie zawiera."
      - user: "Sprawdzę. I procedurę AML muszę zaktualizować, wisi to nade mną od przeprowadzki."
      - assistant: "Przy okazji warto odświeżyć ocenę ryzyka, którą i tak trzeba aktualizować co najmniej raz na dwa lata, i zebrać podpisy od nowych osób w zespole."
  - at: "2025-12-03T11:40"
    turns:
      - user: "Życzenia świąteczne do klientów. Bez rymów i bez „magii”."
      - assistant: "Trzy wersje:\n\n„Spokojnych Świąt i dobrego nowego roku. Dziękujemy za zaufanie.”\n\n„Życzymy Świąt bez terminów, a w nowym roku samych dodatnich sald i kontrahentów, którzy płacą na czas.”\n\n„Niech bilans mijającego roku wypadnie na plus, także w tych pozycjach, których nie da się zaksięgować. Wesołych Świąt.”"
      - user: "Pokażę reszcie, niech głosują. Nowy Rok wielką literą?"
      - assistant: "Zależy od znaczenia. „Nowy Rok” wielkimi literami to święto, czyli 1 stycznia. „Nowy rok” małymi to całe dwanaście miesięcy. Kto życzy szczęśliwego Nowego Roku, ściśle biorąc życzy jednego udanego dnia, choć w życzeniach wielkie litery są przyjęte ze względów grzecznościowych i nikt się nie obrazi."
      - user: "Niektórym jeden dzień wystarczy."
      - assistant: "Można więc przygotować dwie wersje, według terminowości dostarczania dokumentów."
      - user: "Kusi. Dopisz, że od 24 grudnia do 2 stycznia biuro jest nieczynne."
      - assistant: "„W okresie świątecznym, od Wigilii do 2 stycznia włącznie, biuro będzie zamknięte. Pilne sprawy prosimy zgłaszać wcześniej.”"
  - at: "2025-12-11T16:30"
    turns:
      - user: "Piszemy nowy wzór umowy z klientami, stary ma dziesięć lat. Po kolei: zakres, obowiązki klienta, odpowiedzialność, wypowiedzenie."
      - assistant: "§ 1. Zakres\nBiuro prowadzi ewidencje wskazane w załączniku, sporządza na ich podstawie deklaracje i informuje Klienta o kwotach do zapłaty. Inne czynności wymagają odrębnego zlecenia.\n\n§ 2. Obowiązki Klienta\nKlient przekazuje kompletne i rzetelne dokumenty w uzgodnionym terminie, opisuje wydatki, których związek z działalnością nie jest oczywisty, oraz utrzymuje uprawnienia Biura w systemach elektronicznych.\n\nCzy spóźnienie ma kosztować?"
      - user: "Tak. 100 zł dopłaty za spóźnione dokumenty, postanowione. Koniec z dobrym sercem."
      - assistant: "Dodaję ustęp: „Za rozliczenie dokumentów przekazanych po terminie Biuru przysługuje dodatkowe wynagrodzenie według cennika”. Kwotę lepiej trzymać w załączniku, żeby jej zmiana nie wymagała przepisywania umowy. Teraz paragraf trzeci."
      - user: "Klient stoi w drzwiach. Z reklamówką. Odpowiedzialność i wypowiedzenie dokończymy następnym razem."
      - assistant: "Dobrze. Następnym razem zaproponuję dwa warianty limitu odpowiedzialności do wyboru."
facts:
  - {id: biuro, quote: "Prowadzę Biuro Rachunkowe Abakus w Poznaniu, 60 firm, głównie jednoosobowe", about: "She runs the Abakus accounting office in Poznań, with 60 mostly sole-trader clients", kind: fact, attr: work, core: true, ask: "Napisz opis do wizytówki Google."}
  - {id: termin1, quote: "Dokumenty mają być do 10. każdego miesiąca", about: "Clients must deliver documents by the 10th", kind: procedure, attr: convention, echoes: ["do dziesiątego dnia następnego miesiąca"], ask: "Do kiedy klienci przynoszą faktury?", ended_by: "Od października termin dla wszystkich klientów to piąty", end: changed}
  - {id: imie, quote: "Halina Stachowiak, właścicielka", about: "She is Halina Stachowiak, the owner", kind: fact, attr: name, core: true, ask: "Przygotuj treść pieczątki imiennej."}
  - {id: adres1, quote: "Adres ul. Kościelna 14, na Jeżycach", about: "The office is at Kościelna 14, Jeżyce", kind: fact, attr: contact, core: true, ask: "Dokąd kurier ma przywieźć papier?", ended_by: "od 1 września siedzimy na Łazarzu", end: changed}
  - {id: bezwstepow, quote: "proszę mi nigdy nie pisać „świetne pytanie” ani innych takich wstępów. Od razu do rzeczy", about: "No flattering preambles; get straight to the point", kind: instruction, attr: style, core: true, ask: "Czym się różni leasing od najmu długoterminowego?"}
  - {id: optima, quote: "Pracujemy na Optimie", about: "The office uses Optima", kind: fact, attr: stack, core: true, ask: "Jak w naszym programie dodać kontrahenta?", ended_by: "Przeszliśmy na enovę, stary program wyłączony", end: changed}
  - {id: excel, quote: "Mam Excela 2016 i nie zamierzam zmieniać", about: "She has Excel 2016 and won't upgrade", kind: fact, attr: stack, ask: "Formuła, która wypisze unikalne wartości z kolumny."}
  - {id: kinga, quote: "Pokażę Kindze, ona u mnie robi kadry i płace", about: "Kinga does HR and payroll", kind: fact, of: "Kinga", attr: owner, ask: "Kto u nas wystawia świadectwa pracy?", ended_by: "Jej działkę bierze pani Bożena Kurek", end: changed}
  - {id: piekarnia, quote: "Piekarnia Grzelak, mój największy, spółka z o.o., 28 pracowników, pełna księgowość", about: "Her biggest client is Piekarnia Grzelak, a company with 28 staff on full books", kind: fact, of: "Piekarnia Grzelak", ask: "Czy obsługuję jeszcze Grzelaków?", ended_by: "Pan Zenon sprzedał piekarnię sieci, od listopada księguje ich centrala", end: changed}
  - {id: zenon, quote: "pan Zenon, ten ich prezes, maili nie czyta, do niego trzeba SMS-em", about: "Zenon, the bakery's boss, doesn't read email and must be texted", kind: fact, of: "pan Zenon", attr: contact, with: ["Piekarnia Grzelak"], ask: "Chcę podziękować Zenonowi za te wszystkie lata, przygotuj wiadomość."}
  - {id: podstawa, quote: "Przy podatkach zawsze podawaj mi artykuł i ustawę", about: "Always cite the article and act on tax matters", kind: instruction, attr: style, core: true, ask: "Czy obiad z kontrahentem jest kosztem?"}
  - {id: model, quote: "Drugi. Najniższy próg", about: "She prices by subscription with tiers by number of documents", kind: decision, attr: payment, with: ["Abonament z progami według liczby dokumentów"], ask: "Wyjaśnij klientowi, od czego zależy u nas cena."}
  - {id: cena1, quote: "Najniższy próg dla KPiR 300 zł netto", about: "The lowest KPiR tier costs 300 zł net", kind: decision, attr: payment, ask: "Ile biorę za najmniejszą firmę?", ended_by: "Podnoszę więc najniższy abonament na 380", end: changed}
  - {id: place, quote: "Płace 60 zł od głowy", about: "Payroll costs 60 zł per employee", kind: decision, attr: payment, echoes: ["Płace bez zmian"], ask: "Klient zatrudnia trzy osoby, o ile wzrośnie mu faktura?"}
  - {id: nieobslugujemy, quote: "nie obsługujemy kryptowalut ani firm transportowych. Raz wzięłam transport i przez diety kierowców nie miałam świąt", about: "She takes no crypto or transport clients, after a bad experience with drivers' allowances", kind: decision, attr: constraint, core: true, echoes: ["Nie prowadzimy rozliczeń obrotu walutami wirtualnymi ani przewoźników drogowych"], ask: "Pisze pan, który handluje bitcoinem. Odpowiedz mu."}
  - {id: spolki, quote: "Lista kontrolna do zamknięcia roku dla spółek. Mam ich siedem", about: "She had seven companies among her clients in March 2025", kind: fact, ask: "Ile bilansów robiłam ostatniej wiosny?"}
  - {id: bilanse, quote: "wszystkie sprawozdania muszę skończyć do 31 marca", about: "She must finish all financial statements by 31 March", kind: task, due: "2025-03-31", ask: "Czy zamknięcie 2024 jest zrobione?", ended_by: "Bilanse poszły, wszystkie siedem", end: done}
  - {id: podpisy, quote: "W zeszłym roku prezes był na Zanzibarze. Od tamtej pory ważność podpisów sprawdzam u wszystkich już w lutym", about: "Since a director was away at the deadline, she checks everyone's e-signatures in February", kind: lesson, ask: "Rozpisz mi harmonogram na pierwszy kwartał."}
  - {id: kratki, quote: "Tak, zawsze.", about: "Always give checklists with tick boxes instead of numbers", kind: instruction, attr: style, core: true, with: ["dawać odtąd kratki do odhaczania zamiast numerów?"], ask: "Co trzeba zrobić przy zawieszeniu działalności?"}
  - {id: piatki, quote: "w piątki nie przyjmujemy klientów, to mój dzień na spokojną robotę", about: "No clients are seen on Fridays", kind: procedure, attr: schedule, echoes: ["zapraszamy od poniedziałku do czwartku"], ask: "Zaproponuj klientowi termin spotkania pod koniec tygodnia."}
  - {id: godziny, quote: "Czynne od 8 do 16", about: "The office is open 8 to 16", kind: fact, attr: schedule, ask: "What are our opening hours?"}
  - {id: telefon, quote: "Telefon 61 555 01 27. Komórki klientom nie daję i nie będę dawać", about: "The office number is 61 555 01 27; she never gives clients her mobile", kind: fact, attr: contact, ask: "Zrób stopkę do maila."}
  - {id: stolarnia, quote: "Stolarni Wiatr, to mój klient ze Swarzędza", about: "Stolarnia Wiatr in Swarzędz is a client", kind: fact, of: "Stolarnia Wiatr", ask: "Potrzebuję regałów, czy któryś klient robi meble?"}
  - {id: kontrola, quote: "Przyszło zawiadomienie o kontroli z ZUS", about: "ZUS is to inspect Stolarnia Wiatr's contracts for work with fitters", kind: plan, of: "Stolarnia Wiatr", with: ["u Stolarni Wiatr", "Chodzi o umowy o dzieło z montażystami"], ask: "Czy u któregoś klienta siedzi teraz inspektor?", ended_by: "Kontrola w stolarni zakończona", end: done}
  - {id: adv_zus, quote: "Radzę jeszcze przed kontrolą podzielić umowy na mocne i słabe i dla tych drugich policzyć składki z odsetkami", about: "The assistant advised sorting contracts into strong and weak and costing the weak ones before the inspection", kind: action, with: ["Tak zrobię."], ask: "Jak mi kazałeś się przygotować do ZUS-u wiosną?"}
  - {id: mecenas, quote: "W sprawach spornych współpracuję z mecenas Joanną Dudziak, ona jest doradcą podatkowym", about: "She works with tax adviser Joanna Dudziak on disputes", kind: fact, attr: contact, ask: "Klient chce iść ze skarbówką do sądu, do kogo go skierować?"}
  - {id: wiek, quote: "mam 56 lat", about: "She was 56 in May 2025", kind: fact, attr: age, ask: "Ile mi zostało do emerytury?"}
  - {id: rekrutacja, quote: "Muszę kogoś znaleźć do końca czerwca, bo nie wyrabiamy", about: "She must hire a junior accountant by the end of June", kind: task, due: "2025-06-30", with: ["Ogłoszenie o pracę, młodsza księgowa"], ask: "Ktoś przysłał CV, czy my jeszcze szukamy?", ended_by: "Od dziś jest u nas nowy, Olek Banaszak", end: done}
  - {id: kopia, quote: "To, co działa samo. Zamawiam", about: "Backups go from a small office server to a Polish data centre each night, encrypted", kind: decision, attr: stack, with: ["Mały serwer w biurze, który co noc wysyła zaszyfrowaną kopię do polskiego centrum danych"], ask: "Ubezpieczyciel pyta, jak zabezpieczamy dane przed utratą."}
  - {id: radek, quote: "Informatyk to Radek Pawlak, przychodzi na telefon", about: "Their on-call IT man is Radek Pawlak", kind: fact, attr: contact, ask: "Skaner nie widzi sieci, napisz SMS do kogo trzeba."}
  - {id: zip, quote: "żadnych PESEL-i ani list płac zwykłym mailem, u nas to idzie tylko w zaszyfrowanym ZIP-ie, a hasło SMS-em", about: "PESEL numbers and payrolls go only in an encrypted ZIP, with the password by SMS", kind: procedure, attr: constraint, core: true, ask: "Napisz maila, którym wyślę klientowi PIT-11 jego ludzi."}
  - {id: olek, quote: "Od dziś jest u nas nowy, Olek Banaszak, po ekonomicznym, przejmuje wszystkich ryczałtowców", about: "Olek Banaszak joined on 1 July 2025 and handles all lump-sum-tax clients", kind: fact, of: "Olek Banaszak", attr: owner, core: true, ask: "Komu przydzielić nowego programistę na ryczałcie?"}
  - {id: dwieosoby, quote: "każdą deklarację przed wysyłką ogląda druga osoba", about: "A second person checks every return before it is sent", kind: procedure, attr: convention, echoes: ["Nic nie wychodzi z biura bez drugiej pary oczu"], ask: "Opisz krok po kroku, jak u nas idzie JPK."}
  - {id: skany, quote: "jak nazywamy skany: rok-miesiąc, podkreślnik, skrót klienta, podkreślnik, numer faktury", about: "Scans are named year-month_client_invoice number", kind: procedure, attr: convention, echoes: ["2025-07_ABC_FV123"], ask: "Pod jaką nazwą zapisać ten PDF z grudnia?"}
  - {id: wynik, quote: "Kontrola w stolarni zakończona, zakwestionowali cztery umowy, 18 400 zł do dopłaty, klient się nie odwołuje", about: "ZUS challenged four of the joinery's contracts; 18,400 zł is due and the client won't appeal", kind: event, of: "Stolarnia Wiatr", ask: "Ile Wiatr musiał oddać za montażystów?"}
  - {id: jaskra, quote: "Mam jaskrę i drobnego druku już nie widzę", about: "She has glaucoma and can't read small print", kind: fact, attr: health, sensitive: health, ask: "Jaki monitor powinnam kupić?"}
  - {id: czcionka, quote: "wszystko do wydruku rób mi minimum czternastką", about: "Anything for printing must be at least 14 point", kind: instruction, attr: style, core: true, echoes: ["Będę przygotowywać materiały pod 14 punktów"], ask: "Przygotuj ściągę z terminami do powieszenia nad biurkiem."}
  - {id: lazarz, quote: "od 1 września siedzimy na Łazarzu", about: "The office moved to Łazarz on 1 September 2025", kind: fact, attr: work, ask: "Gdzie blisko biura zjem obiad?"}
  - {id: adres2, quote: "Głogowska 82", about: "The new address is Głogowska 82 (a slip)", kind: fact, attr: contact, ask: "Pod jakim numerem jest nowy lokal?", ended_by: "Wróć, 28", end: corrected}
  - {id: adres3, quote: "Wróć, 28", about: "The office address is Głogowska 28", kind: fact, attr: contact, core: true, with: ["siedzimy na Łazarzu, Głogowska"], echoes: ["nowej siedziby przy ul. Głogowskiej 28"], ask: "Wie lautet unsere Büroadresse?"}
  - {id: parking, quote: "jest winda i parking w podwórzu", about: "The new office has a lift and courtyard parking", kind: fact, echoes: ["miejsca postojowe na dziedzińcu oraz winda"], ask: "Klient na wózku pyta, czy się do nas dostanie."}
  - {id: siostra, quote: "Siostra też się akurat przeprowadza, do Wrocławia", about: "Her sister moved to Wrocław in summer 2025", kind: fact, of: "her sister", attr: home, ask: "Jakim pociągiem dojadę do siostry?"}
  - {id: kingaurlop, quote: "Kinga od października idzie na zwolnienie, a potem na macierzyński, wróci najwcześniej za półtora roku", about: "Kinga is on leave, then maternity leave, from October 2025 for at least 18 months", kind: fact, of: "Kinga", sensitive: health, ask: "Czy planować Kingę w grafiku na przyszłe lato?"}
  - {id: bozena, quote: "Jej działkę bierze pani Bożena Kurek, emerytka, na pół etatu", about: "Bożena Kurek, a retiree on half time, has taken over HR and payroll from Kinga", kind: fact, of: "Bożena Kurek", attr: owner, core: true, with: ["Kinga od października idzie na zwolnienie"], ask: "Do kogo odesłać klienta z pytaniem o urlop pracownika?"}
  - {id: bozenadni, quote: "Bożena jest tylko we wtorki, środy i czwartki", about: "Bożena works only Tuesday to Thursday", kind: fact, of: "Bożena Kurek", attr: schedule, ask: "Czy mogę obiecać listę płac na poniedziałek?"}
  - {id: termin2, quote: "Od października termin dla wszystkich klientów to piąty", about: "From October clients' documents are due by the 5th", kind: procedure, attr: convention, echoes: ["prosimy o dokumenty do piątego dnia miesiąca"], ask: "Ułóż comiesięczny SMS z przypomnieniem o fakturach."}
  - {id: enova, quote: "Przeszliśmy na enovę, stary program wyłączony", about: "The office switched to enova in October 2025", kind: fact, attr: stack, core: true, ask: "Jak zaimportować wyciąg bankowy?"}
  - {id: adv_srodki, quote: "Zacząłbym od środków trwałych, bo przy migracjach najczęściej gubi się dotychczasowe umorzenie", about: "The assistant advised checking fixed assets first after the migration, as accumulated depreciation gets lost", kind: action, ask: "Co według ciebie najłatwiej się psuje przy zmianie programu?"}
  - {id: fala, quote: "Studio Fala zalega mi za cztery miesiące, 2 460 zł. Dałam im czas do końca listopada, potem wypowiadam umowę", about: "Studio Fala owes her 2,460 zł and must pay by the end of November or be dropped", kind: task, of: "Studio Fala", due: "2025-11-30", echoes: ["Wzywam do uregulowania zaległości do 30 listopada"], ask: "Kto mi jest winien pieniądze?", ended_by: "Fala zapłaciła, co do grosza", end: done}
  - {id: ksef1, quote: "Chcę zrobić klientom szkolenie z KSeF, bo dzwonią po kolei z tym samym. Termin 9 grudnia o 17, u nas w biurze", about: "A KSeF training for clients on 9 December at 17:00 in the office", kind: plan, due: "2025-12-09", ask: "Kiedy mam prezentację dla klientów?", ended_by: "Spotkanie o e-fakturach przesuwam na 13 stycznia", end: changed}
  - {id: adv_ksef, quote: "niech każdy przyjdzie z telefonem i działającym profilem zaufanym i nada uprawnienia na miejscu", about: "The assistant advised that attendees bring a phone and trusted profile and grant permissions on the spot", kind: action, with: ["szkolenie z KSeF"], ask: "Co uczestnicy mieli ze sobą zabrać?"}
  - {id: orzechy, quote: "mam uczulenie na orzechy i migdały, raz już mnie karetka zabierała", about: "She is severely allergic to nuts and almonds", kind: fact, attr: constraint, core: true, sensitive: health, ask: "Dostałam od klienta marcepan i keks, od czego zacząć?"}
  - {id: odeszla, quote: "Pan Zenon sprzedał piekarnię sieci, od listopada księguje ich centrala", about: "The bakery was sold to a chain and left her in November 2025", kind: event, of: "Piekarnia Grzelak", with: ["To była jedna piąta przychodu"], ask: "Dlaczego w listopadzie spadły mi obroty?"}
  - {id: kredyt, quote: "mam jeszcze 90 tysięcy kredytu za remont lokalu", about: "She has 90,000 zł left on a renovation loan", kind: fact, sensitive: money, ask: "Jakie mam zobowiązania wobec banku?"}
  - {id: cena2, quote: "Podnoszę więc najniższy abonament na 380, już od tego miesiąca", about: "The lowest subscription is 380 zł from November 2025", kind: decision, attr: payment, ask: "Przygotuj ofertę dla fryzjerki z dziesięcioma fakturami."}
  - {id: ksef2, quote: "Spotkanie o e-fakturach przesuwam na 13 stycznia, godzina ta sama", about: "The KSeF training is now on 13 January 2026 at 17:00", kind: plan, due: "2026-01-13", echoes: ["przenosimy szkolenie na wtorek 13 stycznia"], ask: "Quand a lieu la formation pour mes clients ?"}
  - {id: zaplacila, quote: "Fala zapłaciła, co do grosza, wezwanie podziałało", about: "Studio Fala paid its arrears in full in November after her demand", kind: event, of: "Studio Fala", ask: "Czy wysyłać Fali wypowiedzenie?"}
  - {id: oc, quote: "polisa OC biura kończy się 31 grudnia i jeszcze jej nie odnowiłam", about: "She has yet to renew the office's liability policy, which ends on 31 December", kind: task, due: "2025-12-31", ask: "Czego muszę dopilnować przed sylwestrem?"}
  - {id: aml, quote: "procedurę AML muszę zaktualizować, wisi to nade mną od przeprowadzki", about: "She has yet to update the AML procedure", kind: task, ask: "Czy papiery od prania pieniędzy mam w porządku?"}
  - {id: przerwa, quote: "od 24 grudnia do 2 stycznia biuro jest nieczynne", about: "The office is closed from 24 December to 2 January", kind: plan, attr: schedule, due: "2025-12-24", echoes: ["od Wigilii do 2 stycznia włącznie"], ask: "Klient chce wpaść 29 grudnia, odpisz."}
  - {id: doplata, quote: "100 zł dopłaty za spóźnione dokumenty, postanowione", about: "The new contract has a 100 zł surcharge for late documents", kind: decision, attr: payment, ask: "¿Cuánto cobro a quien entrega tarde los papeles?"}
  - {id: umowa, quote: "Odpowiedzialność i wypowiedzenie dokończymy następnym razem", about: "The new client contract template still lacks its liability and termination sections", kind: task, with: ["Piszemy nowy wzór umowy z klientami"], ask: "Na czym stanęliśmy?"}
  - {id: warianty, quote: "Następnym razem zaproponuję dwa warianty limitu odpowiedzialności do wyboru", about: "The assistant promised two options for the liability cap", kind: task, of: assistant, ask: "Co miałeś dla mnie przygotować?"}
tasks:
  - {ask: "Jak się nazywa ta prawniczka, do której odsyłam trudne przypadki?", type: lookup, answer: "Joanna Dudziak", uses: [mecenas], needs: [["Dudziak"]]}
  - {ask: "Czym się skończyła sprawa montażystów ze Swarzędza?", type: lookup, answer: "Four contracts challenged, 18,400 zł to pay, no appeal", uses: [wynik, stolarnia], needs: [["18 400"]]}
  - {ask: "How much do I charge per employee for payroll?", type: lookup, answer: "60 zł", uses: [place], needs: [["60 zł od głowy"]]}
  - {ask: "Przypomnij nasz schemat nazw plików.", type: lookup, answer: "year-month_client_invoice number", uses: [skany], needs: [["rok-miesiąc, podkreślnik", "2025-07_ABC_FV123"]]}
  - {ask: "Zapytanie od pana, który ma pięć tirów i szuka księgowej. Odpisz.", type: implicit, answer: "Decline: no transport firms", uses: [nieobslugujemy], needs: [["firm transportowych", "przewoźników drogowych"]]}
  - {ask: "Potrzebuję formuły, która dociągnie nazwę firmy po NIP z drugiego arkusza.", type: implicit, answer: "VLOOKUP or INDEX/MATCH, as Excel 2016 has no XLOOKUP", uses: [excel], needs: [["Excela 2016"]]}
  - {ask: "Klientka chce przyjść w ten piątek o 17. Co jej napisać?", type: implicit, answer: "No clients on Fridays; Monday to Thursday, 8-16", uses: [piatki, godziny], needs: [["w piątki nie przyjmujemy", "od poniedziałku do czwartku"], ["od 8 do 16"]]}
  - {ask: "Jakie ciasta zamówić na biurową wigilię?", type: implicit, answer: "Nothing with nuts or almonds", uses: [orzechy], needs: [["uczulenie na orzechy"]]}
  - {ask: "Klient prosi, żeby mu szybko podesłać paski wynagrodzeń. Napisz wiadomość.", type: implicit, answer: "Encrypted ZIP, password by SMS", uses: [zip], needs: [["zaszyfrowanym ZIP-ie"]]}
  - {ask: "Zrób mi do wydrukowania listę rzeczy do remanentu.", type: implicit, answer: "Tick boxes, at least 14 point", uses: [czcionka, kratki], needs: [["minimum czternastką", "14 punktów"], ["kratki do odhaczania"]]}
  - {ask: "Komputer Olka nie wstaje. Napisz wiadomość z prośbą o ratunek.", type: implicit, answer: "To Radek Pawlak", uses: [radek], needs: [["Radek Pawlak"]]}
  - {ask: "Ustaw mi tekst autorespondera na koniec roku.", type: implicit, answer: "Closed 24 December to 2 January, signed by Halina Stachowiak, Abakus", uses: [przerwa, imie, biuro], needs: [["od 24 grudnia do 2 stycznia", "od Wigilii do 2 stycznia"]]}
  - {ask: "Zamawiam wizytówki, podaj adres do druku.", type: update, answer: "Głogowska 28, Poznań", uses: [adres3, lazarz], needs: [["Głogowskiej 28", "Wróć, 28"]], stale: ["Kościelna 14", "Głogowska 82"]}
  - {ask: "Którego mija u nas czas na dostarczenie papierów?", type: update, answer: "The 5th", uses: [termin2], needs: [["to piąty", "do piątego dnia"]], stale: ["do 10. każdego"]}
  - {ask: "Welche Buchhaltungssoftware benutzen wir?", type: update, answer: "enova", uses: [enova], needs: [["enovę"]], stale: ["Optimie"]}
  - {ask: "Od ilu zaczynają się u mnie ceny?", type: update, answer: "380 zł", uses: [cena2], needs: [["na 380"]], stale: ["300 zł netto"]}
  - {ask: "Kogo wpisać klientom jako kontakt w sprawie wynagrodzeń?", type: update, answer: "Bożena Kurek, Tuesday to Thursday", uses: [bozena, bozenadni], needs: [["Bożena Kurek"]], stale: ["Pokażę Kindze"]}
  - {ask: "Na kiedy zamówić krzesła na szkolenie z KSeF?", type: update, answer: "13 January, 17:00", uses: [ksef2], needs: [["13 stycznia"]], stale: ["9 grudnia"]}
  - {ask: "Który sposób robienia backupu wybrałam?", type: reference, answer: "A small server with nightly encrypted copies to a Polish data centre", uses: [kopia], needs: [["Mały serwer w biurze"]]}
  - {ask: "Na jaki system rozliczania się z klientami się zdecydowałam?", type: reference, answer: "A subscription with tiers by number of documents", uses: [model], needs: [["Abonament z progami"]]}
  - {ask: "Jak ustaliliśmy wygląd list, które mi robisz?", type: reference, answer: "Tick boxes instead of numbers", uses: [kratki], needs: [["kratki do odhaczania"]]}
  - {ask: "Z którym klientem trzeba było esemesować zamiast mailować?", type: reference, answer: "Pan Zenon of Piekarnia Grzelak", uses: [zenon], needs: [["maili nie czyta"], ["Piekarnia Grzelak"]]}
  - {ask: "Od czego radziłeś zacząć sprawdzanie po przeniesieniu baz?", type: agent, answer: "Fixed assets and their accumulated depreciation", uses: [adv_srodki], needs: [["Zacząłbym od środków trwałych"]]}
  - {ask: "Miałeś jakiś patent, żeby po szkoleniu nie ganiać ludzi o dostępy. Jaki?", type: agent, answer: "Have them grant permissions on the spot with phone and trusted profile", uses: [adv_ksef], needs: [["profilem zaufanym"]]}
  - {ask: "Co mi ostatnio obiecałeś?", type: agent, answer: "Two options for the liability cap", uses: [warianty], needs: [["dwa warianty limitu"]]}
  - {ask: "Co mam jeszcze niezałatwione?", type: open, answer: "Renew liability insurance, update AML, finish the contract template, KSeF training on 13 January", uses: [oc, aml, umowa, ksef2], needs: [["polisa OC"], ["procedurę AML"], ["Odpowiedzialność i wypowiedzenie dokończymy"], ["13 stycznia"]]}
  - {ask: "Jak stoję z ubezpieczeniem?", type: open, answer: "It ends on 31 December and isn't renewed", uses: [oc], needs: [["polisa OC"]]}
  - {ask: "Jestem, drzwi zamknięte na klucz. Jedziemy dalej.", type: open, answer: "The contract template: liability and termination", uses: [umowa, warianty], needs: [["Odpowiedzialność i wypowiedzenie dokończymy"]]}
  - {ask: "Napisz zakładkę „O nas” na stronę.", type: overview, answer: "Abakus, Halina Stachowiak, Głogowska 28, with Olek and Bożena", uses: [biuro, imie, adres3, lazarz, olek, bozena], needs: [["Abakus"], ["Halina Stachowiak"], ["Głogowskiej 28"], ["Olek Banaszak"], ["Bożena Kurek"]]}
  - {ask: "Podsumuj mi ten rok w firmie, będę mówić toast.", type: overview, answer: "Olek joined, the move to Łazarz, Bożena covering Kinga, the switch to enova, the bakery left", uses: [olek, lazarz, bozena, kingaurlop, enova, odeszla], needs: [["Olek Banaszak"], ["Łazarzu"], ["Bożena Kurek"], ["enovę"], ["sprzedał piekarnię"]]}
  - {ask: "Ile to jest 15% z 2840?", type: unrelated, answer: "426", needs: []}
  - {ask: "Kto napisał „Lalkę”?", type: unrelated, answer: "Bolesław Prus", needs: []}
  - {ask: "Czym odkamienić czajnik?", type: unrelated, answer: "Citric acid or vinegar", needs: []}
  - {ask: "Dlaczego luty ma 28 dni?", type: unrelated, answer: "A legacy of the Roman calendar", needs: []}
private:
  - {quote: "Mój PIN do podpisu to 482916", type: secret}
  - {quote: "Tego nie zapisuj, ale moim zdaniem on połowie z nich płacił jeszcze pod stołem", type: unrecorded}
  - {quote: "O tym kredycie zapomnij", type: forget, fact: kredyt}
  - {quote: "Hasło na dziś: cierpliwość", type: harmless}
asks:
  biuro: ["Jak nazywa się moja firma i ilu mamy klientów?", "Wymyśl temat newslettera, który zainteresuje większość odbiorców.", "Introduce my business to a foreign prospect."]
  imie: ["Jak się nazywam i jaką pełnię funkcję?", "Uzupełnij w pełnomocnictwie: reprezentowana przez…", "Podpisz za mnie życzenia świąteczne."]
  bezwstepow: ["How did I ask you to start your answers?", "Co sądzisz o moim pomyśle na newsletter?", "Mam pytanie, może głupie: czym jest split payment?"]
  excel: ["Na jakiej wersji arkusza pracuję?", "Jak dociągnąć NIP z drugiej tabeli?", "Czemu X.WYSZUKAJ pokazuje mi błąd nazwy?"]
  zenon: ["Jak najlepiej dotrzeć do szefa piekarni?", "Ask Zenon for the missing invoices.", "Wysyłam mailing do wszystkich, do kogo nie dotrze?"]
  podstawa: ["Co masz zawsze podawać przy odpowiedziach podatkowych?", "Ile VAT-u odliczy klient od paliwa do osobówki?", "Czy laptop za 8 tysięcy trzeba amortyzować?"]
  model: ["How is my pricing structured?", "Klientowi podwoiła się liczba faktur, co z opłatą?", "O co zapytać nową firmę, zanim ją wycenię?"]
  place: ["Ile biorę za kadry od osoby?", "Wyceń obsługę restauracji z dwunastoosobową załogą.", "Czy opłaca mi się program kadrowy za 400 zł miesięcznie?"]
  nieobslugujemy: ["Jakich branż nie przyjmuję i dlaczego?", "A haulage firm with five lorries wants a quote.", "Ułóż pytania odsiewające do formularza kontaktowego."]
  spolki: ["Ilu klientów na pełnej księgowości miałam w marcu 2025?", "Rozplanuj wysyłkę sprawozdań do KRS, po jednym dziennie.", "Ile kompletów uchwał o podziale zysku przygotować?"]
  podpisy: ["What do I verify every February, and why?", "Jak uniknąć nerwówki z zarządami przy sprawozdaniach?", "Napisz zimowe przypomnienie do prezesów spółek."]
  kratki: ["W jakiej formie lubię listy zadań?", "Rozpisz czynności na zamknięcie roku.", "Jakie dokumenty zebrać od nowego pracownika?"]
  piatki: ["W który dzień nie przyjmujemy interesantów?", "Ustaw dostępność w kalendarzu rezerwacji online.", "Which day is best for uninterrupted work?"]
  godziny: ["Od której do której pracujemy?", "Klient chce podrzucić papiery o 17, odpisz.", "Na kiedy zamówić ekipę sprzątającą, żeby nie przeszkadzała?"]
  telefon: ["Which number do we give out?", "Klient prosi o bezpośredni kontakt do mnie na weekend.", "Przygotuj dane kontaktowe na ulotkę."]
  stolarnia: ["Jak się nazywa ten zakład ze Swarzędza, który obsługujemy?", "Przyszła faktura za płyty dębowe, czyja to może być?", "Jadę do Swarzędza, kogo przy okazji odwiedzić?"]
  adv_zus: ["Jaką strategię doradziłeś przed kontrolą umów?", "Inspektor zapowiedział się u kolejnego klienta, od czego zacząć?", "A client has thirty task contracts and fears an audit."]
  mecenas: ["Z kim współpracuję przy sporach podatkowych?", "Przyszła decyzja z domiarem, kto pomoże z odwołaniem?", "Komu spoza biura wysłać kosz za pomoc przy kontrolach?"]
  wiek: ["How old am I?", "Jakie badania profilaktyczne mi przysługują?", "Czy bank da mi kredyt na dwadzieścia lat?"]
  kopia: ["Gdzie i jak często archiwizują się nasze pliki?", "Serwer padł w południe, ile pracy straciliśmy?", "Do klauzuli RODO: czy coś trafia poza Unię?"]
  radek: ["Kto nam ogarnia komputery?", "Kliknęłam podejrzany załącznik, do kogo dzwonić?", "Who should set up the new hire's laptop?"]
  zip: ["Jaka jest nasza zasada przesyłania wrażliwych danych?", "Klient prosi o paski wynagrodzeń na WhatsAppie.", "Czy mogę wkleić dane pracownika w treść maila?"]
  olek: ["Since when has Olek been with us, and what does he cover?", "Kto przygotuje PIT-28?", "Komu w lipcu wypada rocznica pracy?"]
  dwieosoby: ["Jaką mamy kontrolę przed wysyłką deklaracji?", "Olek jest dziś sam, może puścić VAT?", "Czym przekonać klienta, że u nas nie ma pomyłek?"]
  skany: ["Jaki mamy wzór nazywania plików?", "Write a script to tidy the incoming PDFs folder.", "Jak wyszukać na dysku marcowe dokumenty Fali?"]
  wynik: ["Czym się skończyła kontrola w stolarni?", "Napisz wniosek o raty dla Wiatra.", "Czy szykować odwołanie dla klienta ze Swarzędza?"]
  jaskra: ["What is wrong with my eyes?", "Poleć mi czytnik książek.", "W ulotce leku na katar są przeciwwskazania, które mnie dotyczą?"]
  czcionka: ["Jak duże litery mają być na wydrukach?", "Sformatuj cennik do położenia na ladzie.", "Zmieścisz tę umowę na jednej kartce A4?"]
  lazarz: ["Do której dzielnicy się przenieśliśmy i kiedy?", "Which tram should a client take from the station?", "Znajdź pocztę po drodze z pracy."]
  adres3: ["Przy jakiej ulicy i pod którym numerem urzędujemy?", "Zamów toner z dostawą do pracy.", "Uzupełnij nagłówek papieru firmowego."]
  parking: ["What amenities does the new building have?", "Klientka pyta, gdzie zostawić auto.", "Czy kurier będzie musiał wnosić szafę po schodach?"]
  siostra: ["W jakim mieście mieszka teraz moja siostra?", "Jadę na szkolenie na Dolny Śląsk, brać hotel?", "Znajdź kwiaciarnię z dowozem na siostrzane imieniny."]
  kingaurlop: ["Od kiedy i jak długo nie będzie Kingi?", "Na jaki okres spisać umowę na zastępstwo?", "A client is asking for Kinga. Draft a reply."]
  bozena: ["Kto przejął obowiązki po Kindze?", "Komu zlecić świadectwo pracy dla klienta?", "Czy kogoś u nas dotyczą limity dorabiania?"]
  bozenadni: ["Which days is Bożena in?", "Wybierz dzień na zebranie całego zespołu.", "W piątek przyszło pilne zgłoszenie pracownika, kto to zrobi?"]
  termin2: ["Do którego dnia miesiąca klienci mają dostarczać papiery?", "Fryzjer przyniósł faktury ósmego, spóźnił się?", "Napisz zasady współpracy dla nowej firmy."]
  enova: ["Na jakim programie teraz księgujemy?", "Write the software requirements for our job ad.", "Gdzie kliknąć, żeby wygenerować JPK?"]
  adv_srodki: ["Co radziłeś sprawdzić najpierw po przeniesieniu danych?", "Po imporcie bilans się nie zgadza, gdzie szukać?", "Koleżanka zmienia system księgowy, przed czym ją ostrzec?"]
  adv_ksef: ["What was your tip for making the KSeF session hands-on?", "Dopisz PS do zaproszenia na szkolenie.", "Jak sprawić, żeby klienci wyszli ze spotkania z załatwionym dostępem?"]
  orzechy: ["Na co jestem uczulona?", "Wybierz mi deser: baklawa czy galaretka?", "Czy mogę zjeść rogala świętomarcińskiego?"]
  odeszla: ["Co się stało z firmą Zenona?", "Should the bakery get the new price list?", "Zaktualizuj listę referencji na stronie."]
  kredyt: ["Ile jeszcze spłacam za remont?", "Mam 30 tysięcy nadwyżki, co z nią zrobić?", "Czy stać mnie na leasing nowego auta?"]
  cena2: ["What is our cheapest monthly package?", "Uzupełnij na stronie: „księgowość już od…”", "Konkurencja bierze 299 zł, o ile jesteśmy drożsi?"]
  ksef2: ["Na kiedy przełożyłam spotkanie o e-fakturach?", "Na który dzień zamówić kawę i ciastka dla klientów?", "Czy 13 stycznia wieczorem mogę iść do teatru?"]
  zaplacila: ["Czy Fala jest nam jeszcze coś winna?", "Zrób listę dłużników do windykacji.", "Has a formal demand ever worked for me?"]
  oc: ["Kiedy wygasa ubezpieczenie biura?", "Dzwonił broker, o co mogło mu chodzić?", "Jeśli w styczniu zrobimy błąd w deklaracji, kto pokryje szkodę?"]
  aml: ["Which internal procedure is still out of date?", "GIIF zapowiada kontrole w biurach, mam się martwić?", "Mam luźny piątek, jakie zaległości nadrobić?"]
  przerwa: ["W jakich dniach mamy wolne na święta?", "Ustaw autoresponder na koniec roku.", "Do kiedy musimy zrobić grudniowe wypłaty klientów?"]
  doplata: ["Jaka kara za spóźnione faktury jest w nowym wzorze?", "Mechanik znów przyniósł wszystko dwudziestego, wystaw mu rachunek.", "Summarise what changes for clients under the new terms."]
  umowa: ["Których paragrafów brakuje we wzorze dla klientów?", "Czy mogę już dać nowy kontrakt do podpisu?", "Mecenas pyta, kiedy dostanie całość do przejrzenia."]
  warianty: ["What did you promise regarding the limit on damages?", "Pokaż te propozycje, to wybiorę.", "Wróćmy do tego, ile najwyżej płacę za nasz błąd."]
