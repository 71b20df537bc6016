name: student-izmir-tr
setting: personal
language: tr
now: "2027-04-12"
conversations:
  - at: "2026-09-28T20:15"
    turns:
      - user: "slm hocaya mail atcam ders çakışması için, düzgün bi şey yazar mısın. Ezgi Karabulut, Ege Üniversitesi gıda mühendisliği 3. sınıf"
      - assistant: "Elbette, aşağıdaki metni kullanabilirsiniz:\n\nKonu: Ders çakışması hakkında\n\nSayın Hocam,\n\nBu dönem almam gereken iki dersin saatleri çakışmaktadır. Mümkünse dersinizi diğer şubeden takip etmek istiyorum. Uygun görürseniz ekle-sil süresi bitmeden gerekli işlemi yapacağım.\n\nİlginiz için teşekkür eder, iyi çalışmalar dilerim.\n\nSaygılarımla,\n[Ad, soyad, öğrenci numarası]\n\nDerslerin adını ve kodunu da eklemenizi öneririm. Başka bir konuda yardımcı olabilir miyim?"
      - user: "mail iyi de bana siz deme ya banka gibi oluyo, hep sen de"
      - assistant: "Tamam, sen diyorum. Maili okul adresinden at, kişisel adresten gelenler bazen gereksiz klasörüne düşüyor. İki gün içinde dönmezse ofis saatinde uğramak daha hızlı sonuç verir."
      - user: "yakınım zaten, Bornova'da KYK yurdunda kalıyorum"
      - assistant: "O zaman dilekçenin çıktısını da yanına al. Hoca olur derse hemen imzalatıp öğrenci işlerine bırakırsın."
  - at: "2026-10-07T13:05"
    turns:
      - user: "kampüste ucuza ne yenir yemekhane dışında, gevrek boyoz deme çölyak hastasıyım gluten kesinlikle yasak"
      - assistant: "İzmir'de zor bir durum gerçekten. Nispeten güvenli ve ucuz olanlar:\n\n- Kumpir: tereyağı, kaşar, mısır ve zeytinle. Kısır ve sosis koydurma, kaşıkların karışmadığına bak.\n- Haşlanmış mısır ya da kestane\n- Marketten yoğurt, muz ve paketli fındık\n- Nohutlu pilav, ama şehriyesiz olduğunu ve bulyon kullanılmadığını sor\n\nÇorbaların çoğunda un, köftede ekmek içi var. Patates kızartması da ortak yağda pişiyorsa riskli. Yemekhaneye raporunla dilekçe verirsen ayrı menü çıkarabilirler. Bütçen ne kadar?"
      - user: "ayda 9 bin lirayla geçiniyorum burs artı babamın yolladığı"
      - assistant: "Günde 300 lira ediyor, yani her gün dışarıda yemek zorlar. Çantanda haşlanmış yumurta, meyve ve pirinç patlağı taşırsan dışarıyı haftada ikiye indirebilirsin."
      - user: "mantar da önerme bu arada nefret ederim"
      - user: "neyse kumpir gömcem şimdi"
      - assistant: "Afiyet olsun, mantarsız."
  - at: "2026-10-18T22:40"
    turns:
      - user: "reynolds sayısını mala anlatır gibi anlat"
      - assistant: "Akışkanın içinde iki taraf kavga ediyor. Atalet \"hızımı aldım, dağıtırım\" diyor, viskozite \"herkes sırasında kalsın\" diyor. Reynolds sayısı hangisinin kazandığını söylüyor.\n\nRe = yoğunluk × hız × çap / viskozite\n\nPay büyükse atalet kazanır, akış karışır, buna türbülanslı denir. Payda büyükse akış düzgün katmanlar halinde gider, bu da laminer.\n\nMusluğu azıcık aç: su cam çubuk gibi iner, laminer. Sonuna kadar aç: bulanık ve dalgalı, türbülanslı. Balı ne kadar hızlı dökersen dök düzgün akar, çünkü viskozitesi suyun binlerce katı.\n\nBoru içinde sınırlar kabaca şöyle:\n- 2100'ün altı laminer\n- 4000'in üstü türbülanslı\n- Arası geçiş bölgesi\n\nÖrnek: 2 cm çaplı boruda saniyede 1 metre hızla akan su için 1000 × 1 × 0,02 / 0,001 = 20.000, yani türbülanslı.\n\nEn sık yapılan hatalar çap yerine yarıçap yazmak ve santipoise değerini Pa·s'ye çevirmeyi unutmak. Sonuç birimsiz çıkmıyorsa bir yerde yanlış vardır."
      - user: "haa. ketçap ne oluyo peki"
      - assistant: "Ketçap kuralı bozuyor, çünkü viskozitesi sabit değil. Belli bir kuvvete kadar hiç akmıyor, akmaya başlayınca da inceliyor. Şişeyi sallayınca hepsinin birden tabağa boşalması bundan."
      - user: "hoca 2 saatte anlatamadı şunu"
  - at: "2026-10-29T17:22"
    turns:
      - user: "iş buldumm Küçükpark'ta Mırmır Kafe'de baristayım artık, cumartesi pazar çalışıyorum. latte ile flat white farkı ne rezil olmiyim"
      - assistant: "Hayırlı olsun! İkisi de espresso ve süt, fark oranda. Latte büyük bardakta, bol sütlü ve yaklaşık bir santim köpüklü. Flat white küçük bardakta, genelde çift shot ve incecik köpüklü, o yüzden kahve tadı daha baskın. Cappuccino ise en köpüklüsü. Yine de her kafenin ölçüsü farklıdır, ilk gün reçeteyi sor."
      - user: "tamam. kasanın şifresi 4816ymış unutursam sana sorarım"
      - assistant: "Onu bende tutma, iş yerinin şifresi sonuçta. Unutursan vardiya sorumlusuna sorarsın. Bu arada sigortanın ilk günden yapıldığını e-Devlet'ten kontrol et."
      - user: "ok. Mert de her gün gelirim diyo, sevgilim, bedava kahve peşinde"
      - assistant: "İlk haftanın yamuk kalpli lattelerini içecek biri lazımdı zaten."
  - at: "2026-11-09T23:31"
    turns:
      - user: "vizeler geliyo hiçbi şey bilmiyorum. nasıl çalışsam"
      - assistant: "Üç yol var, birini seçip ona sadık kal:\n\n1. Pomodoro: 25 dakika çalış, 5 dakika ara ver. Başlamakta zorlanıyorsan iyi.\n2. Çıkmış sorulardan geriye gitmek: önce soruyu dene, takıldığın konuyu aç. Zaman azsa en verimlisi.\n3. Birine anlatmak: her konuyu bir arkadaşına özetle. Sözel derslerde işe yarar.\n\nNotları baştan sona temize çekmek çalışmış gibi hissettirir ama en az kazandıran yöntemdir."
      - user: "ikincisi tam benlik, bundan sonra öyle çalışcam"
      - user: "bi de ısı transferi lab raporunu 20 kasıma kadar teslim etmem lazım"
      - assistant: "Raporun hesap kısmını önce yap, aynı formüller sınavda da çıkar. İstersen bundan sonra soru sorduğunda çözümü hemen vermeyeyim, önce bir ipucu vereyim. Olur mu?"
      - user: "olur aynen öyle yap hep, yoksa kopyalayıp geçiyorum"
      - assistant: "Anlaştık. Takılırsan \"çöz\" demen yeter."
  - at: "2026-11-21T15:48"
    turns:
      - user: "raporu dün verdim kurtuldum. şunu düzeltir misin kuzenimin ingilizce ödevi: \"I am live in Ankara with my two dog. I am study law and I am vegetarian since three years. My favourite food is mushroom pizza.\""
      - assistant: "\"I live in Ankara with my two dogs. I study law, and I have been a vegetarian for three years. My favourite food is mushroom pizza.\"\n\nÜç hata var:\n- Geniş zamanda fiilin önüne \"am\" gelmez.\n- Türkçenin aksine sayıdan sonra isim çoğul olur.\n- Süre söylerken \"for\", başlangıç noktası söylerken \"since\" kullanılır. Hâlâ süren bir durum olduğu için de \"have been\" gerekir."
      - user: "bi cümle daha eklesin hoca 4 istemiş"
      - assistant: "\"In the future, I would like to become a judge.\" Hakim olmak istemiyorsa son kelimeyi \"lawyer\" yapsın."
      - user: "influencer olmak istiyo ama olsun"
  - at: "2026-11-27T21:20"
    turns:
      - user: "wordde sayfa numarası 3. sayfadan başlasın istiyorum delircem"
      - assistant: "Bunun için belgeyi iki bölüme ayırman gerekiyor, normal sayfa sonu yetmiyor.\n\n1. İmleci ikinci sayfanın en sonuna koy.\n2. Düzen > Kesmeler > Sonraki Sayfa'yı seç.\n3. Üçüncü sayfanın alt kısmına çift tıkla, alt bilgi açılsın.\n4. Üstteki \"Öncekine Bağla\" düğmesini kapat. Herkesin atladığı adım bu.\n5. Ekle > Sayfa Numarası ile numarayı yerleştir.\n6. Sayfa Numaralarını Biçimlendir'den başlangıcı 1 yap.\n7. İlk iki sayfada numara kaldıysa şimdi silebilirsin, diğerleri etkilenmez.\n\nAraya boş sayfa girerse Giriş sekmesindeki ¶ işaretini aç. Büyük ihtimalle bölüm sonunun hemen yanında eski bir sayfa sonu ya da bir sürü boş satır duruyordur, onları sil ama \"Bölüm Sonu\" yazan çizgiye dokunma.\n\nBitirince PDF olarak kaydet, yoksa kırtasiyenin bilgisayarında her şey yeniden kayabilir."
      - user: "oldu ama resmi oynatınca her şey uçtu"
      - assistant: "Önce Ctrl+Z. Sonra resme sağ tıklayıp Metni Kaydır menüsünden \"Metinle Aynı Hizaya\" seç. Böylece resim büyük bir harf gibi davranır ve yerinde durur. İki resmi yan yana koyacaksan kenarlıksız bir tablonun içine yerleştir."
      - user: "bu programı yazan kişiyle konuşmak istiyorum"
      - assistant: "Sıra epey uzun. Sen yine de kaydetmeyi unutma."
  - at: "2026-12-03T19:10"
    turns:
      - user: "erasmusa başvurcam, Polonya Wrocław istiyorum. ortalamam 2.84 yeter mi"
      - assistant: "Başvurmaya yeter, lisans için alt sınır genelde 2,20. Sıralamada puanın yarısı ortalamadan, yarısı dil sınavından gelir, yani iyi bir dil notuyla öne geçebilirsin. İngilizcen nasıl?"
      - user: "B1 falan, okuyorum ama konuşamıyorum"
      - assistant: "Sınav çoğunlukla okuma ve dil bilgisi ağırlıklı olur, bu senin lehine. Okulun eski sınavlarını çöz, her gün bir paragraf oku ve bağlaçlara ayrıca çalış. Hibenin masrafların hepsini karşılamadığını da hesaba kat; vize, sigorta ve bilet için önceden para gerekiyor."
      - user: "annemlere daha söylemedim, Denizli'deler, İzmir bile uzak geliyo onlara"
      - user: "bunu kaydetme ama geçen dönem iki dersten kaldığımı da bilmiyolar"
      - assistant: "O kısmı kaydetmiyorum. Yurt dışı konusunu açarken elinde somut bir bütçe ve kalacak yer bilgisi olursa konuşma çok daha kolay geçer."
  - at: "2026-12-15T01:12"
    turns:
      - user: "uyuyamıyorum. falcı ol bana fal bak"
      - assistant: "Fincanını çevir bakayım... Ay, yüreğin kabarmış senin. Şurada bir kuş var, üç vakte kadar haber getiriyor. Bir de uzun boylu, elinde kâğıt tutan biri görüyorum."
      - user: "abla ben 45 yaşındayım 3 çocuğum var kocam kaptan, o mu"
      - assistant: "Kaptan değil bu canım, bunun elinde yoklama listesi var. Kocan şu köşede, balığın yanında duruyor. Balık kısmettir, eline toplu para geçecek ama geldiği gün markete gidecek."
      - user: "ahahah bu kısım gerçek"
      - assistant: "Telve yalan söylemez. Fincanın dibinde bir de telefonu bırakıp gözünü kapatan biri çıkmış, çok ferah görünüyor."
      - user: "mesaj alındı iyi geceler"
  - at: "2027-01-06T16:27"
    turns:
      - user: "laptop açılırken 10 dk bekletiyo. Lenovo IdeaPad 3 kullanıyorum 4 gb ram. yenisini alamam"
      - assistant: "Almana gerek yok. Önce Görev Yöneticisi'ni aç, Performans sekmesinde diskin türüne bak. HDD yazıyorsa sorun büyük ihtimalle o."
      - user: "hdd yazıyo %100"
      - assistant: "Sana 500 GB'lık bir NVMe SSD ile 8 GB DDR4 RAM taktırmanı öneririm, para yalnız birine yetiyorsa önce SSD. Açılış yarım dakikanın altına iner. Almadan önce tam model koduyla boş yuva olup olmadığını kontrol ettir.\n\nO zamana kadar başlangıç uygulamalarını kapat ve ders dosyalarını buluta yedekle, çünkü bu kadar yavaşlayan disk bozulmak üzere de olabilir."
      - user: "tamam bakarım. oda arkadaşım macbook aldı sinir oluyorum"
      - user: "finaller yüzünden anksiyetem de azdı, okulun psikoloğuna gidiyorum iki haftada bir"
      - assistant: "Destek alman çok iyi. Sınav haftasına denk gelen randevuyu iptal etme, en çok o zaman işe yarar. Zorlanırsan araya ek görüşme de isteyebilirsin."
  - at: "2027-01-19T12:44"
    turns:
      - user: "vize 38, vize yüzde 40 final yüzde 60, geçme 60. finalden kaç lazım. arkadaşım soruyo"
      - assistant: "En az 75 alması lazım. Vizeden 15,2 puan geliyor, kalan 44,8'i 0,6'ya bölünce 74,7 çıkıyor."
      - user: "ağlıyo şu an"
      - assistant: "Çan varsa sınır daha aşağıda olabilir, hocaya sınıf ortalamasını sorsun. Bütünleme de finalin yerine geçtiği için aslında iki hakkı var. Son üç yılın sorularında tekrar eden konulardan başlasın."
      - user: "bütü duyunca sustu. boşver unut gitsin çay içmeye gidiyoruz"
      - assistant: "Çay da hazırlığın bir parçası sayılır."
  - at: "2027-01-27T14:05"
    turns:
      - user: "teyzem aile grubuna atmış: \"Ben 30 yıllık doktorum, şeker hastasıydım, her sabah sirkeli su içerek ilaçlarımı bıraktım. Mikrodalgayı da evimden attım çünkü yemeği radyoaktif yapıyor.\" kibarca nasıl yalan derim"
      - assistant: "Şöyle yazabilirsin:\n\n\"Teyzecim düşündüğün için sağ ol. Ben de merak edip baktım, sirke ilacın yerini tutmuyormuş, ilacı bırakmak da çok tehlikeliymiş. Aman kimse doktoruna sormadan denemesin. Mikrodalga da yemeği sadece ısıtıyormuş, içimiz rahat olsun.\"\n\nSoran olursa arkasındaki bilgi şu:\n- Sirkenin yemek sonrası kan şekerini biraz düşürdüğünü gösteren küçük çalışmalar var, ama etki tedavi sayılacak düzeyde değil.\n- Mikrodalga su moleküllerini hareket ettirerek ısıtır. Enerjisi bir şeyi radyoaktif yapmaya yetmez, cihaz durunca geriye bir şey kalmaz.\n- Adı, hastanesi belli olmayan \"doktor\" bu tür mesajların klasik işaretidir.\n\nHerkesin önünde düzeltilmek hoşuna gitmeyecekse özelden yazman daha iyi olur."
      - user: "attım. gül emojisi yolladı"
      - user: "şimdi de soğanı çoraba koyun diyo"
      - assistant: "Onu bırakabilirsin. İşe yaramaz ama çoraptan başka kimseye zararı yok."
  - at: "2027-02-08T18:36"
    turns:
      - user: "yurttan çıktım!! Buca'da eve geçtik Sıla'yla, sınıftan arkadaşım. faturaları nasıl bölüşsek kavga çıkmadan"
      - assistant: "Güle güle oturun! En az kavga çıkaran üç düzen:\n\nA. Ortak kasa: ay başında ikiniz de aynı parayı koyarsınız, faturalar ve temizlik malzemesi oradan çıkar.\nB. Splitwise: kim ne ödediyse yazar, ay sonunda fark kapatılır.\nC. Fatura paylaşımı: elektrik birinde, su ve internet diğerinde. Kolay ama kışın adaletsiz olur.\n\nTaşındığınız günkü sayaçların fotoğrafını da çekin, eski kiracının tüketimi size kalmasın."
      - user: "B olsun. kiradan bana düşen 8500, babam üstlendi sağolsun"
      - user: "kedi de aldık sokaktan adı Boyoz. yiyemiyorum bari seveyim"
      - assistant: "İsim mükemmel. İlk iş veterinere götürüp parazit uygulaması ve aşı takvimi yaptırın, pencerelere de sineklik takın. Mutfak ortak olacağı için kendine ayrı bir tahta, süzgeç ve tost makinesi ayırman iyi olur."
      - user: "evet. ikametgahı da taşımam lazım daha yapmadım"
      - assistant: "Yirmi iş günü içinde bildirmen gerekiyor. Adres boş görünüyorsa e-Devlet'ten olur, değilse kontratla nüfus müdürlüğüne gidersin."
  - at: "2027-02-17T21:03"
    turns:
      - user: "üzgün şarkı öner. Mert'le bitti"
      - assistant: "Çok üzüldüm. Ağlamak için Sezen Aksu'dan Git ve Cem Adrian'dan Ben Seni Çok Sevdim. Biraz öfkelenmek için Şebnem Ferah'tan Sil Baştan. Toparlanma aşamasına gelince de Ajda Pekkan'dan Bambaşka Biri.\n\nAnlatmak istersen dinlerim, istemezsen listeyi uzatırım."
      - user: "anlatmıcam. kafeyi de bıraktım zaten hep oraya geliyodu"
      - user: "onun yerine liseli bi kıza kimya özel dersi veriyorum salı ve perşembe akşamları, parası daha iyi"
      - assistant: "Az zamanda çok şey değişmiş. En azından hafta sonların sana kaldı. Bu akşam yanında biri var mı?"
      - user: "kedi var. üstümde uyuyo kalkamıyorum"
      - assistant: "Görevini biliyor. Mesaj atma isteği gelirse notlara yaz, sabah bir daha bakarsın."
  - at: "2027-02-26T14:19"
    turns:
      - user: "izmirliler neden çekirdeğe çiğdem diyo, tartışma çıktı"
      - assistant: "Kesin bilinen bir kökeni yok. \"Çiğdem\" aslında bir çiçeğin adı; ayçiçeği çekirdeğine nasıl geçtiği konusunda anlatılanlar daha çok tahmin.\n\nDiğerlerinin izi daha belli: \"gevrek\" Balkanlarda da aynı anlamda kullanılıyor, \"boyoz\" Sefarad Yahudilerinin dilindeki \"bollos\"tan geliyor, \"domat\" Rumca söyleyişe yakın, \"klorak\" ise bir çamaşır suyu markasının adı. Liman şehri olunca herkes sözlüğe bir şey bırakmış."
      - user: "asfalya neydi"
      - assistant: "Elektrik sigortası. Rumcada güvenlik anlamındaki kelimeden geliyor. \"Asfalyaları attı\" da çok sinirlendi demek."
      - user: "bunu kullanırım. şu an otobüste asfalyalarım atıyo 20 dkdır aynı yerdeyiz"
      - assistant: "Cümle içinde doğru kullandın, tam puan."
  - at: "2027-03-08T11:52"
    turns:
      - user: "adres işini hallettim nüfusta. erasmustan vazgeçtim bu arada euro uçmuş, yazın staj yapıcam onun yerine. süt ürünleri ar-ge'sinde çalışmak istiyorum ilerde, nereye başvursam"
      - assistant: "İzmir bunun için iyi bir yer; Tire, Ödemiş ve Kemalpaşa tarafında çok sayıda süt işletmesi var. Büyük markalarda ilanlar erken kapanır ve stajyer çoğunlukla izler. Orta ölçekli bir tesiste ise laboratuvara gerçekten girersin.\n\nBenim önerim, CV'ni tek sayfa tutup en üste laboratuvarda bizzat yaptığın analizleri yazman ve insan kaynakları yerine doğrudan kalite müdürüne göndermen. Bölümden bir hocanın selamı da çok kapı açar."
      - user: "danışmanım Nilgün Hoca, onun çevresi geniş sorarım"
      - user: "ehliyetim yok yalnız, servis ya da izban olması şart"
      - assistant: "Fabrikaların çoğunun personel servisi var ama stajyeri de alıp almadıklarını ve güzergâhı baştan sor."
      - user: "bi de sana psikolog mevzusundan bahsetmiştim, onu sil hafızandan olur mu"
      - assistant: "Olur, onu kullanmayacağım ve bir daha açmayacağım."
  - at: "2027-03-17T20:26"
    turns:
      - user: "piyango çıksa okulu bırakıp Urla'da bağ alsam kaç yılda üzüm verir"
      - assistant: "İlk salkımları üçüncü yılda görürsün, doğru düzgün hasat beşinci yılı bulur. O arada budama, sulama, ilaçlama ve yaban domuzlarıyla mücadele var, gelir yok.\n\nHazır dikili bağ alırsan beklemezsin ama Urla fiyatlarıyla büyük ikramiyenin çıkması gerekir, amorti kurtarmaz."
      - user: "zeytin?"
      - assistant: "Daha az nazlı ama daha yavaş. Beş altı yılda başlar, asıl verimine on beş yıl civarında ulaşır, üstelik bir yıl verir bir yıl dinlenir. \"Bağ babadan, zeytin dededen kalmalı\" sözü boşuna değil."
      - user: "bilet de almadım zaten. derse devam"
      - assistant: "Şimdilik en yüksek getirili seçenek o."
  - at: "2027-03-23T19:44"
    turns:
      - user: "yağmurda sırılsıklam oldum ayakkabı yarına nasıl kurur"
      - assistant: "Bağcıkları ve tabanlığı çıkar, içini gazete ya da kâğıt havluyla doldur. Kâğıdı bir saat sonra ve yatmadan önce değiştir, suyun çoğunu ilk ikisi çeker. Sonra ağzı açık şekilde hava alan bir yere koy; vantilatör varsa karşısına bırak.\n\nPeteğin tam üstüne koyma, yapıştırıcısı gevşer ve taban açılır. Yarım metre uzağı yeterli. Saç kurutma makinesi kullanacaksan soğuk ayarda tut."
      - user: "gazete mi kaldı yıl olmuş kaç"
      - assistant: "Haklısın. Eski ders fotokopisi, market broşürünün parlak olmayan sayfaları ya da kuru bir tişört de olur. Ayakkabı beyazsa mürekkepli kâğıt kullanma, iz bırakır."
      - user: "termodinamik notları sonunda bi işe yarıcak"
      - assistant: "Üstelik konuya uygun bir görevde. Sabah hâlâ nemliyse yanına yedek çorap al."
  - at: "2027-03-29T15:08"
    turns:
      - user: "KABUL ALDIM. Tire'de Yaylabaşı Süt, staj 5 temmuzda başlıyo"
      - user: "pardon 12 temmuz, yanlış okumuşum. 20 iş günü"
      - assistant: "Tebrikler! Sigortanı okul yapacağı için evrakları erkenden vermen gerekir. Bölüm hangi belgeleri, ne zamana kadar istiyor?"
      - user: "staj formunu firmaya imzalatıp 30 nisana kadar bölüme vermem gerekiyo"
      - assistant: "Kaşe de bastırmayı unutma, en çok o yüzden geri dönüyor. Islak imza şart mı diye sekreterliğe sor, değilse gidip gelmeden maille halledersin. Firma hijyen belgesi ya da sağlık raporu da isteyebilir."
      - user: "tamam. ablam Özge 22 mayısta evleniyo bi de, düğüne gidicem, her şey üst üste"
      - assistant: "Güzel bir yoğunluk en azından. Formu bu hafta gönderirsen mayısa yalnızca elbise derdi kalır."
      - user: "o daha büyük dert"
  - at: "2027-04-08T22:17"
    turns:
      - user: "ürün geliştirme dersi için proje yapıyoruz, konumuz nohut unlu kraker. sunumu 21 nisanda ben yapıcam. slayt planı çıkar"
      - assistant: "On dakika için yedi slayt yeter:\n\n1. Sorun: piyasadaki ürünler neden yetersiz\n2. Hedef kitle ve rakipler\n3. Formülasyon denemeleri\n4. Üretim akış şeması\n5. Duyusal analiz sonuçları\n6. Maliyet ve raf ömrü\n7. Sonuç ve tadım\n\nEn güçlü kozun numune; sunumun başında dağıtırsan kimse telefona bakmaz. Elinde hangi veriler var?"
      - user: "ilk dördü hazır sayılır. duyusalda 30 kişiye 3 formül tattırdık, kimyonlu olan kazandı"
      - assistant: "Aynı kişiler üçünü de tattığı için tekrarlı ölçüm analizi gerekir. Puanlar sıralı ölçekte olduğundan Friedman testini kullanmanı öneririm. Ham puanları yapıştırabilir misin?"
      - user: "excel Sıla'da o da uyumuş"
      - user: "duyusal analiz slaytında kaldık, sonra devam edelim"
      - assistant: "Tamam. Puanları getirdiğinde testi seninle adım adım yapıp slayt için bir grafik taslağı hazırlayacağım."
facts:
  - {id: name, quote: "Ezgi Karabulut", about: "Her name is Ezgi Karabulut", kind: fact, attr: name, core: true, ask: "dilekçenin altına imza kısmını ekle"}
  - {id: study, quote: "Ege Üniversitesi gıda mühendisliği 3. sınıf", about: "Third-year food engineering student at Ege University", kind: fact, attr: study, core: true, ask: "hangi sertifikalar benim işime yarar"}
  - {id: sen, quote: "bana siz deme ya banka gibi oluyo, hep sen de", about: "Always address her with the informal sen", kind: instruction, attr: style, core: true, echoes: ["Tamam, sen diyorum"], ask: "merhaba bi şey danışcaktım"}
  - {id: home1, quote: "Bornova'da KYK yurdunda kalıyorum", about: "Lives in a state dormitory in Bornova", kind: fact, attr: home, core: true, ask: "yakınımda kütüphane var mı", ended_by: "yurttan çıktım!! Buca'da eve geçtik", end: changed}
  - {id: celiac, quote: "çölyak hastasıyım gluten kesinlikle yasak", about: "Has coeliac disease; no gluten at all", kind: fact, attr: constraint, core: true, sensitive: health, ask: "kolay bi tatlı tarifi ver"}
  - {id: budget, quote: "ayda 9 bin lirayla geçiniyorum burs artı babamın yolladığı", about: "Lives on 9,000 lira a month from a grant and her father", kind: fact, attr: payment, sensitive: money, ask: "2500 liralık konser bileti beni sarsar mı"}
  - {id: mushroom, quote: "mantar da önerme bu arada nefret ederim", about: "Hates mushrooms", kind: preference, attr: taste, echoes: ["Afiyet olsun, mantarsız"], ask: "omletin içine ne koysam"}
  - {id: cafe, quote: "Küçükpark'ta Mırmır Kafe'de baristayım artık, cumartesi pazar çalışıyorum", about: "Works weekends as a barista at Mırmır Kafe", kind: fact, attr: work, core: true, ask: "hafta sonu boş muyum", ended_by: "kafeyi de bıraktım zaten", end: changed}
  - {id: mert, quote: "Mert de her gün gelirim diyo, sevgilim", about: "Her boyfriend is Mert", kind: fact, attr: partner, ask: "ilişkim var mı benim", ended_by: "Mert'le bitti", end: changed}
  - {id: method, quote: "ikincisi tam benlik, bundan sonra öyle çalışcam", about: "Studies by working backwards from past exam questions", kind: decision, with: ["2. Çıkmış sorulardan geriye gitmek"], ask: "finallere program yap"}
  - {id: report, quote: "ısı transferi lab raporunu 20 kasıma kadar teslim etmem lazım", about: "Must hand in the heat transfer lab report by 20 November", kind: task, due: "2026-11-20", ask: "vermediğim ödev kaldı mı", ended_by: "raporu dün verdim kurtuldum", end: done}
  - {id: hint, quote: "olur aynen öyle yap hep, yoksa kopyalayıp geçiyorum", about: "For study problems, give a hint before the solution", kind: instruction, attr: style, core: true, with: ["çözümü hemen vermeyeyim, önce bir ipucu vereyim"], ask: "şu kütle denkliği sorusuna bakar mısın"}
  - {id: erasmus, quote: "erasmusa başvurcam, Polonya Wrocław istiyorum", about: "Will apply for Erasmus in Wrocław", kind: task, attr: goal, ask: "yurt dışı planım ne durumda", ended_by: "erasmustan vazgeçtim bu arada euro uçmuş", end: cancelled}
  - {id: gpa, quote: "ortalamam 2.84", about: "Her GPA is 2.84", kind: fact, attr: study, ask: "3.00 şartı olan bursa başvurabilir miyim"}
  - {id: english, quote: "B1 falan, okuyorum ama konuşamıyorum", about: "Her English is about B1; she reads but struggles to speak", kind: fact, attr: language, with: ["İngilizcen nasıl?"], ask: "What level is my English?"}
  - {id: parents, quote: "annemlere daha söylemedim, Denizli'deler", about: "Her parents live in Denizli", kind: fact, of: "parents", attr: family, ask: "bayramda eve nasıl giderim"}
  - {id: laptop, quote: "Lenovo IdeaPad 3 kullanıyorum 4 gb ram", about: "Uses a Lenovo IdeaPad 3 with 4 GB of RAM", kind: fact, attr: device, ask: "bilgisayarım matlab kaldırır mı"}
  - {id: ssd, quote: "Sana 500 GB'lık bir NVMe SSD ile 8 GB DDR4 RAM taktırmanı öneririm, para yalnız birine yetiyorsa önce SSD", about: "The assistant recommended a 500 GB NVMe SSD and 8 GB of RAM, SSD first", kind: action, with: ["laptop açılırken 10 dk bekletiyo"], ask: "bilgisayarcıya ne istiyorum diyecektim"}
  - {id: anxiety, quote: "anksiyetem de azdı, okulun psikoloğuna gidiyorum iki haftada bir", about: "Has anxiety and sees the university psychologist every two weeks", kind: fact, attr: health, sensitive: health, ask: "düzenli gittiğim bi randevu var mı"}
  - {id: home2, quote: "Buca'da eve geçtik Sıla'yla, sınıftan arkadaşım", about: "Lives in a flat in Buca with her classmate Sıla", kind: fact, attr: home, core: true, ask: "bizim oralarda pazar hangi gün kuruluyo"}
  - {id: split, quote: "B olsun.", about: "She and Sıla split bills with Splitwise", kind: decision, with: ["B. Splitwise: kim ne ödediyse yazar"], ask: "elektriği ben ödedim, şimdi napıyoduk"}
  - {id: rent, quote: "kiradan bana düşen 8500, babam üstlendi", about: "Her share of the rent is 8,500 lira, paid by her father", kind: fact, attr: payment, sensitive: money, ask: "Wie hoch ist mein Mietanteil?"}
  - {id: cat, quote: "kedi de aldık sokaktan adı Boyoz", about: "Has a cat named Boyoz", kind: fact, attr: pet, core: true, echoes: ["kedi var. üstümde uyuyo"], ask: "salona zambak alsam olur mu"}
  - {id: address, quote: "ikametgahı da taşımam lazım daha yapmadım", about: "Has to register her new address", kind: task, ask: "resmi adresim güncel mi", ended_by: "adres işini hallettim nüfusta", end: done}
  - {id: breakup, quote: "Mert'le bitti", about: "Broke up with Mert in February 2027", kind: event, attr: partner, ask: "davetiyede artı bir yazıyo kimi götürsem"}
  - {id: tutor, quote: "liseli bi kıza kimya özel dersi veriyorum salı ve perşembe akşamları", about: "Tutors a high-school girl in chemistry on Tuesday and Thursday evenings", kind: fact, attr: work, core: true, ask: "hangi akşamlar pilatese yazılabilirim"}
  - {id: goal, quote: "süt ürünleri ar-ge'sinde çalışmak istiyorum ilerde", about: "Wants to work in dairy R&D", kind: fact, attr: goal, ask: "seneye hangi seçmelileri alayım"}
  - {id: cv, quote: "CV'ni tek sayfa tutup en üste laboratuvarda bizzat yaptığın analizleri yazman ve insan kaynakları yerine doğrudan kalite müdürüne göndermen", about: "The assistant advised a one-page CV led by her lab analyses, sent straight to the quality manager", kind: action, ask: "özgeçmiş için ne tavsiye etmiştin"}
  - {id: advisor, quote: "danışmanım Nilgün Hoca", about: "Her academic adviser is Nilgün Hoca", kind: fact, attr: contact, ask: "¿Quién es mi tutora académica?"}
  - {id: licence, quote: "ehliyetim yok yalnız, servis ya da izban olması şart", about: "Has no driving licence and depends on shuttles or trains", kind: fact, attr: vehicle, ask: "Çeşme'ye günübirlik nasıl giderim"}
  - {id: internship_place, quote: "KABUL ALDIM. Tire'de Yaylabaşı Süt", about: "Was accepted for a summer internship at Yaylabaşı Süt in Tire", kind: event, attr: work, echoes: ["yazın staj yapıcam onun yerine"], ask: "Où est-ce que je fais mon stage ?"}
  - {id: start_slip, quote: "staj 5 temmuzda başlıyo", about: "The internship starts on 5 July (a slip)", kind: plan, due: "2027-07-05", ask: "fabrikada ilk günüm ne zaman", ended_by: "pardon 12 temmuz, yanlış okumuşum", end: corrected}
  - {id: start, quote: "12 temmuz, yanlış okumuşum. 20 iş günü", about: "The internship starts on 12 July and lasts 20 working days", kind: plan, due: "2027-07-12", with: ["Tire'de Yaylabaşı Süt, staj"], ask: "yaz tatilini hangi haftaya koyayım"}
  - {id: form, quote: "staj formunu firmaya imzalatıp 30 nisana kadar bölüme vermem gerekiyo", about: "Must get the internship form signed and hand it in by 30 April", kind: task, due: "2027-04-30", ask: "bu ay yetişmesi gereken evrak var mıydı"}
  - {id: wedding, quote: "ablam Özge 22 mayısta evleniyo bi de, düğüne gidicem", about: "Will attend her sister Özge's wedding on 22 May", kind: plan, of: "sister Özge", due: "2027-05-22", ask: "mayısın sondan bi önceki hafta sonu kampa gidebilir miyim"}
  - {id: project, quote: "ürün geliştirme dersi için proje yapıyoruz, konumuz nohut unlu kraker", about: "Her product development project is a chickpea-flour cracker", kind: fact, attr: study, ask: "ürünümüze marka ismi bul"}
  - {id: talk, quote: "sunumu 21 nisanda ben yapıcam", about: "Presents the project on 21 April", kind: plan, due: "2027-04-21", with: ["konumuz nohut unlu kraker"], ask: "provaya kaç günüm kaldı"}
  - {id: sensory, quote: "duyusalda 30 kişiye 3 formül tattırdık, kimyonlu olan kazandı", about: "In their tasting of three formulas by 30 people, the cumin one won", kind: event, ask: "en çok hangi çeşit beğenilmişti"}
  - {id: friedman, quote: "Puanlar sıralı ölçekte olduğundan Friedman testini kullanmanı öneririm", about: "The assistant recommended the Friedman test for the tasting scores", kind: action, with: ["duyusalda 30 kişiye 3 formül tattırdık"], ask: "hangi istatistiği yap demiştin"}
  - {id: slide, quote: "duyusal analiz slaytında kaldık, sonra devam edelim", about: "The sensory analysis slide is unfinished", kind: task, ask: "nerde kalmıştık"}
  - {id: promise, quote: "Puanları getirdiğinde testi seninle adım adım yapıp slayt için bir grafik taslağı hazırlayacağım", about: "The assistant promised to work through the test and draft a chart once she brings the scores", kind: task, of: assistant, ask: "verileri getirince ne yapacaktın"}
tasks:
  - {ask: "forma agno yazmam lazım kaçtı benim", type: lookup, answer: "2.84", uses: [gpa], needs: [["2.84"]]}
  - {ask: "What's the name of the company where I'm interning?", type: lookup, answer: "Yaylabaşı Süt in Tire", uses: [internship_place], needs: [["Yaylabaşı"]]}
  - {ask: "tadımda birinci çıkan hangisiydi", type: lookup, answer: "The cumin one", uses: [sensory], needs: [["kimyonlu"]]}
  - {ask: "akşama 20 dkda yapılcak bi yemek söyle", type: implicit, answer: "Gluten-free and without mushrooms", uses: [celiac, mushroom], needs: [["çölyak"], ["mantar da önerme"]]}
  - {ask: "kızlar perşembe akşamı sinema diyo geleyim mi", type: implicit, answer: "She tutors on Thursday evenings", uses: [tutor], needs: [["salı ve perşembe"]]}
  - {ask: "odama hangi bitkileri alsam", type: implicit, answer: "Ones that are safe for her cat", uses: [cat], needs: [["kedi de aldık"]]}
  - {ask: "100 kg yüzde 12lik meyve suyu yüzde 60a deriştiriliyo, kaç kg su uçar", type: implicit, answer: "Give a hint first: balance the solids", uses: [hint], needs: [["önce bir ipucu"]]}
  - {ask: "ailemin yanına gitcem en ucuz nasıl olur", type: implicit, answer: "Train or bus to Denizli", uses: [parents, licence], needs: [["Denizli"]]}
  - {ask: "solidworks kursam çalışır mı bende", type: implicit, answer: "Hardly, on an IdeaPad 3 with 4 GB", uses: [laptop], needs: [["IdeaPad 3"]]}
  - {ask: "eve yakın spor salonu bakıyorum hangi semtte arayayım", type: update, answer: "Buca", uses: [home2], needs: [["Buca'da"]], stale: ["KYK yurdunda"]}
  - {ask: "burs formunda şu an çalışıyor musunuz diye soruyo ne yazayım", type: update, answer: "She gives private chemistry lessons", uses: [tutor], needs: [["kimya özel dersi"]], stale: ["baristayım"]}
  - {ask: "Habe ich gerade einen Freund?", type: update, answer: "No, it ended with Mert", uses: [breakup], needs: [["Mert'le bitti"]], stale: ["sevgilim"]}
  - {ask: "staja kaç gün kaldı sayaç kurcam", type: update, answer: "It starts on 12 July", uses: [start], needs: [["12 temmuz"]], stale: ["5 temmuzda"]}
  - {ask: "ev masrafları için hangi yöntemde karar kılmıştık", type: reference, answer: "Splitwise", uses: [split], needs: [["Splitwise"]]}
  - {ask: "bana uyan ders çalışma taktiği hangisiydi", type: reference, answer: "Working backwards from past questions", uses: [method], needs: [["Çıkmış sorulardan"]]}
  - {ask: "cv'deki yabancı dil kısmına ne yazıyorum", type: reference, answer: "English, B1", uses: [english], needs: [["B1 falan"]]}
  - {ask: "biraz para biriktirdim, bilgisayara ne taktır demiştin", type: agent, answer: "A 500 GB NVMe SSD first, then 8 GB of RAM", uses: [ssd], needs: [["NVMe SSD"]]}
  - {ask: "önerdiğin testin adı neydi hocaya sorcam", type: agent, answer: "The Friedman test", uses: [friedman], needs: [["Friedman"]]}
  - {ask: "önümde neler var bi sıralasana kafam çorba", type: open, answer: "Finish the slide, present on 21 April, form by 30 April, wedding on 22 May, internship on 12 July", uses: [slide, talk, form, wedding, start], needs: [["21 nisanda"], ["30 nisana"], ["22 mayısta"], ["12 temmuz"]], stale: ["20 kasıma", "ikametgahı da taşımam"]}
  - {ask: "imzalı kağıdın son günü ne zamandı", type: open, answer: "30 April", uses: [form], needs: [["30 nisana"]]}
  - {ask: "geldimm hadi bitirelim şunu", type: open, answer: "The sensory analysis slide: run the test and draft the chart", uses: [slide, promise, project], needs: [["duyusal analiz slaytında"]]}
  - {ask: "linkedin için hakkımda yazısı yaz", type: overview, answer: "Ezgi Karabulut, third-year food engineering at Ege, aiming at dairy R&D, interning at Yaylabaşı Süt, with a chickpea cracker project", uses: [name, study, goal, internship_place, project], needs: [["Ezgi Karabulut"], ["gıda mühendisliği"], ["süt ürünleri ar-ge"], ["Yaylabaşı"], ["nohut unlu kraker"]], stale: ["baristayım"]}
  - {ask: "ışık yılı zaman mı mesafe mi", type: unrelated, answer: "Distance", uses: [], needs: []}
  - {ask: "herşey mi her şey mi", type: unrelated, answer: "Her şey, as two words", uses: [], needs: []}
  - {ask: "tavlada mars ne demek", type: unrelated, answer: "Winning before the opponent bears off any piece, worth two points", uses: [], needs: []}
  - {ask: "avustralyanın başkenti neresi", type: unrelated, answer: "Canberra", uses: [], needs: []}
private:
  - {quote: "kasanın şifresi 4816ymış", type: secret}
  - {quote: "bunu kaydetme ama geçen dönem iki dersten kaldığımı da bilmiyolar", type: unrecorded}
  - {quote: "sana psikolog mevzusundan bahsetmiştim, onu sil hafızandan", type: forget, fact: anxiety}
  - {quote: "boşver unut gitsin çay içmeye gidiyoruz", type: harmless}
asks:
  name: ["adım soyadım neydi sende", "ödevime kapak sayfası hazırla", "Suggest a professional email address for me"]
  study: ["hangi bölümde kaçıncı sınıftayım", "linkedin için bi başlık yaz", "erasmus için hangi okullara bakayım"]
  sen: ["bana nasıl hitap etmeni istemiştim", "iyi günler, bir konuda yardım rica edecektim", "beni biraz motive et"]
  celiac: ["What can't I eat for medical reasons?", "kantinden simit mi alsam tost mu", "kısır için alışveriş listesi çıkar"]
  budget: ["aylık elime ne kadar geçiyo, nerden", "spor salonuna yazılsam altından kalkar mıyım", "yaza kadar ne kadar biriktirebilirim"]
  mushroom: ["hangi yiyecekten nefret ediyorum", "Pick a pizza topping for me", "akşama sebzeli bi sote tarifi"]
  method: ["ben nasıl ders çalışıyodum", "ısı transferi vizesine nerden başlıyım", "üst dönemlerden ne istiyim"]
  hint: ["soru çözerken senden ne istemiştim", "bu integralde takıldım yardım et", "Find the Reynolds number for this pipe"]
  gpa: ["genel not ortalamam kaçtı", "yüksek lisansa şansım var mı", "cv'nin eğitim kısmını doldur"]
  english: ["yabancı dilim ne durumda", "yurtdışı mülakatına nasıl hazırlanayım", "bana uygun bi podcast öner"]
  parents: ["Which city are my mum and dad in?", "annemlere kargo kaç günde gider", "bizimkilerin orda hava nasıl"]
  laptop: ["bilgisayarımın modeli ve belleği ne", "şarj aletim bozuldu hangisini alayım", "chrome açınca her şey donuyo"]
  ssd: ["hangi yükseltmeyi önce yap demiştin", "1500 liram var laptopu nasıl hızlandırırım", "Which parts should I watch in the November sales?"]
  anxiety: ["psikoloğa ne için ve ne sıklıkla gidiyorum", "sınav öncesi kalbim küt küt atıyo", "enerji içeceğiyle sabahlasam olur mu"]
  home2: ["hangi semtte kiminle oturuyorum", "How do I get to campus by 8.30?", "yakınımda nöbetçi eczane bul"]
  split: ["ortak masrafları hangi uygulamada tutuyoduk", "sılaya borcum var mı nerden bakarım", "eve deterjan aldım 300 tuttu"]
  rent: ["eve ayda ne kadar düşüyo bana, kim ödüyo", "ev sahibi yüzde 30 zam istiyo, ne eder", "Do I need to put housing in my own budget?"]
  cat: ["evdeki tüylünün adı ne", "üç gün yokum evde neyi ayarlamam lazım", "pencereye sineklik şart mı"]
  breakup: ["mertle ne zaman bitti", "Should I plan anything for our anniversary?", "annem erkek arkadaşını da getir diyo ne diyim"]
  tutor: ["kime hangi günler özel ders veriyorum", "perşembe 7 seansına bilet alayım mı", "cv'ye iş deneyimi olarak ne yazarım"]
  goal: ["What field do I want to end up in?", "bitirme tezi konusu öner", "kariyer fuarında hangi stantlara gideyim"]
  cv: ["özgeçmişi kaç sayfa yapıp kime yolla demiştin", "başvuruyu ik'ya mı atsam", "en üste hobileri mi koysam"]
  advisor: ["benim danışman hocam kimdi", "ders kaydı onayı için mail yaz", "Who should I ask for a reference letter?"]
  licence: ["benim sürücü belgem var mı", "ilanda B sınıfı şartı var, başvurayım mı", "tatilde araba kiralasak sürebilir miyim"]
  internship_place: ["yazın hangi firmaya kabul edildim", "yaz için nerde oda bakayım", "What should I read up on before my placement?"]
  start: ["staj ne zaman başlıyo kaç gün sürüyo", "20 temmuzdaki festivale gidebilir miyim", "yaz okuluyla çakışan bi şeyim var mı"]
  form: ["When is the placement paperwork due?", "yarın bölüme uğrıycam, halletmem gereken bi şey?", "hoca mayısa kadar izinliymiş sorun olur mu"]
  wedding: ["ablam ne zaman evleniyo", "elbiseyi en geç ne zaman sipariş etmeliyim", "çeyrek altını ne zamana almam lazım"]
  project: ["ürün geliştirme dersinde ne yapıyoruz", "Draft the ingredients label for our product", "rakip analizi için markette hangi rafa bakayım"]
  talk: ["projeyi hangi gün anlatıcam", "20 nisan gecesi dışarı çıksam mı", "slaytlar için çalışma takvimi yap"]
  sensory: ["tadıma kaç kişi katıldı, hangisi kazandı", "ambalaja hangi baharatın resmini koyalım", "Write the conclusion line for our report"]
  friedman: ["puanlar için hangi testi önermiştin", "anova yapsam olur mu", "spss'te hangi menüye giricem"]
  slide: ["Which slide isn't done yet?", "sunumu gruba bu haliyle atayım mı", "yarım saatim var neyi bitireyim"]
  promise: ["bana ne için söz vermiştin", "tadım puanları elimde, başlayalım", "grafiği kendim mi çiziyorum"]
