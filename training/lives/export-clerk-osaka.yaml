name: export-clerk-osaka
setting: work
language: ja
now: "2025-11-20"
conversations:
  - at: "2025-04-08T09:25"
    turns:
      - user: "お世話になります。大阪・本町の浪速鋼機という商社で輸出事務をしている森下です。海外のお客さんに担当交代の挨拶メールを出したいです。今月からベトナムとタイの担当になりました。"
      - assistant: "次のような文面はいかがでしょうか。\n\nDear Customer,\nMy name is Morishita, and I will be handling your orders and shipping documents from this month. Please feel free to contact me at any time.\n\n前任の方をCCに入れておくと、なりすましを疑われにくくなります。取扱品目も一言添えますか？"
      - user: "うちは切削工具とベアリングだけなんで、先方も分かってはると思います。それより英語そんな得意ちゃうので、英文には毎回和訳つけてください"
      - assistant: "承知しました。和訳は「森下と申します。今月よりご注文と船積書類を担当いたします。いつでもお気軽にご連絡ください」です。"
  - at: "2025-04-17T12:20"
    turns:
      - user: "昼休みの雑談なんですけど、コンテナってなんで20フィートと40フィートなんですか"
      - assistant: "もともとアメリカのトラック輸送から生まれた仕組みだからです。初期は会社ごとに33フィートや35フィートなどばらばらでしたが、1960年代に国際規格が作られ、10フィート刻みに整理されました。20フィート2本分の場所に40フィート1本がぴったり載るので、船でも港でも積み合わせが楽になります。実は20フィートのほうは、隙間の分だけ少し短く作られています。"
      - user: "へえー。海に落ちたりせえへんのですか"
      - assistant: "落ちます。年によって差がありますが、世界で数百本から数千本ほどです。1992年には、お風呂用のアヒルなどのおもちゃが大量に流出し、その漂着先が海流の研究に役立ちました。"
      - user: "アヒルええ仕事してますね"
  - at: "2025-05-09T15:40"
    turns:
      - user: "ハノイのミンファット社向けのインボイス作ってます。ここは建値がCIFハイフォンで、支払いはL/Cです。保険金額っていくらにしたらいいですか"
      - assistant: "信用状に指定がなければ、CIF価額の110％が基本です。通貨は信用状と同じにし、保険証券の日付が船積日より後にならないようご注意ください。品名は信用状の記載どおりに写すのが安全です。"
      - user: "それ先月やらかしました。品名のハイフン1個抜けただけでディスクレになったんで、L/Cの文言は手打ちせずコピペが鉄則やと学びました"
      - user: "あと船積書類は、送る前に必ず藤原課長のチェックを通す決まりなんです。依頼の一言ください"
      - assistant: "「お忙しいところ恐れ入ります。ハノイ向けの書類一式をご確認いただけますでしょうか」でいかがでしょう。なお、今後の回答は結論を最初の一行に書く形にしましょうか？"
      - user: "それでお願いします、ずっと"
  - at: "2025-05-21T10:05"
    turns:
      - user: "これ訳してください。知らん会社からの売り込みです。I am the sales director of a shipping company in Rotterdam. I have worked in logistics for 20 years and I will visit Japan next month."
      - assistant: "「私はロッテルダムの海運会社の営業部長です。物流業界で20年働いており、来月日本を訪問します」という内容です。面談の申し込みにつなげる、よくある営業メールの書き出しです。"
      - user: "無視でいいですかね"
      - assistant: "お取引がなく関心もなければ、返信しなくても失礼にはあたりません。添付ファイルやリンクは開かないでください。運送会社を装い、請求書や到着案内に見せかけたウイルス付きメールも多く出回っています。差出人のドメインが会社名と微妙に違うものは特に要注意です。"
      - user: "ほな消しときます"
  - at: "2025-06-03T16:15"
    turns:
      - user: "乙仲さんはいつも港南ロジの西田さんにお願いしてるんですが、集荷時間の相談メールを作りたいです。保育園のお迎えがあって16時半退社の時短勤務なので、それまでに終わらせたくて"
      - assistant: "「いつもお世話になっております。弊社の立ち会いの都合上、集荷を15時までにお願いできますでしょうか。難しい場合は、翌日の午前中でも差し支えございません」\n\n個人的な事情は書かず、代案を添えると調整してもらいやすくなります。"
      - user: "助かります。息子の陽太がまだ3歳で、遅れたら泣くんですわ"
      - user: "ついでに、10月5日の通関士試験を受けるんですけど、通勤中にできる勉強あります？"
      - assistant: "過去問の一問一答がおすすめです。まず範囲の狭い通関業法で点を固め、次に関税法へ進みます。申告書と計算問題は机が必要なので、週末に1問ずつ解きましょう。品目分類は、類の番号を語呂合わせで毎日少しずつ覚えると後が楽です。"
  - at: "2025-06-18T11:30"
    turns:
      - user: "社内システム落ちてて今なんもできません。この隙に、エクセルで先頭のゼロが消えるやつの直し方教えてください"
      - assistant: "入力前にセルの表示形式を「文字列」にすれば消えません。\n\n1. 列を選択して Ctrl＋1\n2. 「表示形式」で「文字列」を選ぶ\n3. そのあとで入力、または値を貼り付ける\n\nCSVはダブルクリックで開くと自動で数値になるため、「データ」タブの「テキストまたはCSVから」で取り込んでください。すでに消えた場合は、桁数が分かれば =TEXT(A1,\"000000\") で戻せます。"
      - user: "できました！あ、システム戻った。パスワードなんやったっけ、Naniwa#0812 や"
      - assistant: "復旧してよかったです。パスワードはこちらには書かないでください。念のため変更をおすすめします。"
  - at: "2025-07-02T14:00"
    turns:
      - user: "出荷の進捗、今はエクセルの台帳で管理してるんですけど、ファイル名がぐちゃぐちゃで。付け方の案ください"
      - assistant: "探し方に合わせて選ぶのがよいです。\n\n1. 日付_客先_書類名：時系列で並びます\n2. インボイス番号_書類名：同じ船積みの書類がまとまります\n3. 客先_注文番号_日付：問い合わせに答えやすい形です\n\nどの場合も「最新」「最終」は使わず、版の番号を末尾に付けてください。"
      - user: "2番でいきます"
      - user: "それと新規の引き合いが来たんですが、うちは該非判定書が揃うまで絶対に出荷したらあかんルールなんです。急かされた時の返し方あります？"
      - assistant: "法令上の手続きだと伝えるのが一番です。\n\nWe can ship only after completing the export control check required by Japanese law.\n（日本の法令で定められた輸出管理の確認が終わり次第、出荷できます）\n\n出荷日は約束せず、次に状況を連絡する日だけを伝えましょう。"
  - at: "2025-07-15T17:50"
    turns:
      - user: "もしもの話、宝くじ当たって会社辞めてハワイでたこ焼き屋やるとしたら、ソースって輸出できるんですか"
      - assistant: "できます。ただしアメリカ向けの食品は、製造施設のFDA登録と、到着前の事前通告が必要です。英語の原材料表示とアレルゲン表示も求められます。肉のエキスが入っていると別の規制がかかることがあるので、成分表の確認が先です。もっとも、ハワイには日系スーパーが多く、現地で買うほうが早いと思います。"
      - user: "夢ないなあ笑 タコは？"
      - assistant: "現地でも「タコ」で通じるほど身近な食材で、ポケの定番です。材料より、家賃とビザのほうが難関になりそうです。"
      - user: "まず宝くじ買うとこからですね"
  - at: "2025-07-29T10:45"
    turns:
      - user: "バンコクのサイアムツール社のソムチャイさんが9月10日に来社されます。会食のお店の候補を。ソムチャイさんは牛肉を食べない方です"
      - assistant: "鶏の水炊きか、豆腐と湯葉の会席がよいと思います。天ぷらやお寿司も喜ばれます。だしや小鉢に牛が使われていないか、予約の際に確認してください。正座が苦手な方も多いので、椅子席か掘りごたつの個室が安心です。"
      - user: "私がそばアレルギーで救急車乗ったことあるんで、そば出す店は全部NGです"
      - assistant: "それなら会席は締めやお茶にそばが出ることがあるため、水炊きの専門店をおすすめします。同じ釜や揚げ油を使っていないかも含め、お店に伝えてください。"
      - user: "予算は一人8千円までって経理に言われてます。接待はいつもこの上限です"
      - assistant: "税とサービス料、飲み物込みの金額で相談すると、超過を防げます。"
  - at: "2025-08-07T13:10"
    turns:
      - user: "「ご査収ください」って添付なしでも使えます？後輩に聞かれて答えられんかった"
      - assistant: "使えません。「査収」は、よく調べて受け取るという意味なので、書類や品物を渡すときに限られます。\n\n・添付あり：ご査収ください\n・本文を読んでほしい：ご確認ください\n・目を通すだけでよい：ご一読ください\n・知らせておくだけ：お含みおきください\n\n受け取った側は「査収しました」ではなく、「確かに受領いたしました」や「拝受しました」と返します。"
      - user: "「取り急ぎ」は失礼？あ、やっぱ今の質問は忘れてください、自分で調べさせます"
      - assistant: "承知しました。調べてもらうなら、「まずは」との違いを比べると分かりやすいと思います。"
  - at: "2025-08-26T09:50"
    turns:
      - user: "タイのお客さんの来日、10月22日に延びました。あと西田さんとこ値上げがきつくて、9月から乙仲は泉州海運の岡本さんに切り替えです。今までのお礼メール作ってください"
      - assistant: "「長らく弊社の輸出業務をお支えいただき、誠にありがとうございました。このたび社内の方針により、委託先を見直すこととなりました。急なお願いにも丁寧にご対応いただいたこと、心より感謝しております」\n\n価格のことには触れないほうが、将来また頼みやすくなります。"
      - user: "これは記録せんといてほしいんですけど、ほんまは部長が向こうの社長とゴルフで揉めたんも理由らしいです"
      - assistant: "その件は残しません。文面はこのままで問題ありません。"
      - user: "新しいとこは、ブッキング依頼を出港の10日前までに専用フォームで出さなあかんそうです"
      - assistant: "連休前は締切が早まることが多いので、初回に確認しておくと安心です。"
  - at: "2025-09-09T15:20"
    turns:
      - user: "ハノイから、届いたベアリングが錆びてるってクレームです。20箱"
      - user: "すみません12箱でした。写真見たら内袋に水滴ついてます。船は普通のドライコンテナ"
      - assistant: "原因はコンテナ内の結露の可能性が高いです。昼夜の温度差で内側に水滴がつく現象で、雨季の東南アジア航路によく見られます。対策として、気化性防錆フィルムで包み、乾燥剤を増やすことをおすすめします。外箱に海水の跡がないかも確認し、現品は捨てずに保管してもらってください。"
      - user: "了解です。代品を9月中に送らなあかんのと、保険会社への求償も私がやります"
      - assistant: "保険会社には、まず事故の一報だけ今日中に入れてください。結露は条件によって対象外になることもあります。写真、インボイス、B/L、保険証券を揃えておくと話が早く進みます。"
  - at: "2025-09-19T08:00"
    turns:
      - user: "【自動送信】次の為替データを一行に整形してください。返信は整形結果のみ。USD 147.95 / EUR 174.30 / THB 4.64"
      - assistant: "本日の参考レート：1米ドル＝147.95円、1ユーロ＝174.30円、1バーツ＝4.64円"
  - at: "2025-10-07T12:35"
    turns:
      - user: "日曜の試験、受けてきました。実務が微妙です…。錆びた分の交換品は先週の船で出せたんで、それだけが救い"
      - assistant: "お疲れさまでした。実務は毎年、手応えがなかったという人の多い科目です。しばらくは参考書を閉じて休んでください。"
      - user: "休めたらええんですけど、10月の異動でタイは後輩の中井くんに渡して、代わりにインドネシアを持つことになりまして。ベトナムはそのままです。書類の確認も藤原さんから松井課長に変わりました。インドネシアで気をつけることあります？"
      - assistant: "輸入側の許可を、船積み前に必ず確認することです。品目によっては輸入承認や船積前検査が必要で、到着後では間に合いません。書類同士の数量や重量のわずかな違いにも厳しく、断食明けの大型連休の前後は通関が滞ります。"
      - user: "胃が痛い。実際、胃潰瘍で薬飲んでるんですけどね"
      - assistant: "どうか無理はなさらず、痛みが強いときは早めに主治医に相談してください。"
  - at: "2025-10-16T16:05"
    turns:
      - user: "電話の練習させてください。私はニューヨーク支店の支店長、そちらは怒ってるお客さん役で"
      - assistant: "では始めます。\n\nMy order is two weeks late. What is going on?\n（注文が2週間も遅れています。どうなっているんですか）"
      - user: "I am branch manager. I live in Manhattan. Sorry sorry."
      - assistant: "謝る気持ちは伝わります。ただ、お住まいの情報より、次に何をするかを言いましょう。\n\nI'm sorry for the delay. Let me check and call you back within an hour.\n（遅れて申し訳ありません。確認して1時間以内に折り返します）\n\n聞き取れないときは、Could you send that by email?（メールで送っていただけますか）で切り抜けられます。"
      - user: "最後のやつだけで生きていけそう"
  - at: "2025-10-28T11:15"
    turns:
      - user: "ソムチャイさんの来社、先週無事終わりました。水炊き大好評。で、台帳なんですけど今月からkintoneに移行して、エクセルのは廃止になりました。期限が近い案件に気づける方法あります？"
      - assistant: "リマインダーの条件通知が使えます。アプリの設定から「通知」を開き、日付フィールドの3日前など、タイミングと宛先を指定してください。完了済みを条件で除くと、余計な通知が減ります。"
      - user: "やってみます。ミンファット社も信用できてきたんで、次の注文から決済はT/T前払いになりました。建値は変わらずです"
      - user: "あと前に言うた胃のこと、会社のアカウントなんで忘れてください"
      - assistant: "承知しました。その件は今後使いません。前払いの場合は、着金を確認してから船積みする流れを社内で共有しておきましょう。"
  - at: "2025-11-06T14:30"
    turns:
      - user: "妹が東京のメーカーで輸入の仕事してて、FOBとFCAの違い聞かれたんですけど、うまく説明できなくて"
      - assistant: "違いは、危険が買主に移る場所です。FOBは本船に積み込んだ時点、FCAは指定の場所で運送人に渡した時点です。\n\nコンテナ貨物は船積みの数日前にヤードで手を離れるため、FOBだと、売主は自分で管理できない期間のリスクまで負うことになります。そのためコンテナや航空便ではFCAが推奨されていますが、実務では慣習でFOBが広く使われています。"
      - user: "そのまま転送しときます。姉の威厳保てました"
      - assistant: "何よりです。「地震でヤードの貨物が壊れたら誰の損か」を例にすると、さらに伝わりやすいと思います。"
  - at: "2025-11-12T10:10"
    turns:
      - user: "通関士、あかんかった…。来年もう一回受けます。落ち込む暇もなく、原産地証明の判定依頼を11月28日までに商工会議所へ出さなあかんのです。インドネシア向けのドリル"
      - assistant: "残念でしたね。働きながらの受験、本当にお疲れさまでした。判定依頼では、まずメーカーから材料の一覧と製造工程の資料をもらってください。ここに一番時間がかかります。そのうえで、材料と製品のHSコードを並べた対比表を作ります。"
      - user: "今日頼みます。あと12月26日は有休とってるんで、年末の船積みはその前に片付けたいです"
      - assistant: "年末は船腹も混みますので、12月中旬の本船を目標に、早めに予約しておきましょう。"
  - at: "2025-11-18T15:55"
    turns:
      - user: "錆の保険の件、保険会社から経緯書を出せと言われました。一緒に作ってもらえます？"
      - assistant: "はい。構成は、1. 貨物の概要、2. 発見までの経過、3. 損害の内容と金額、4. 再発防止策、の四つで十分です。まず損害額を教えてください。"
      - user: "38万4千円です。1と2は書けました。あ、もうお迎えの準備せな"
      - assistant: "では次回、経緯書の3と4の文案を私が作成します。現地の検品報告書があれば、お手元にご用意ください。"
      - user: "おおきに、また来ます"
facts:
  - {id: job, quote: "大阪・本町の浪速鋼機という商社で輸出事務をしている森下です", about: "is Morishita, an export clerk at the trading firm Naniwa Koki in Honmachi, Osaka", kind: fact, attr: work, core: true, echoes: ["My name is Morishita"], ask: "メールの署名を作ってください"}
  - {id: vietnam, quote: "今月からベトナム", about: "handles Vietnam", kind: fact, attr: owner, core: true, with: ["の担当になりました"], echoes: ["ベトナムはそのままです"], ask: "私の受け持ちの国の祝日を教えてください"}
  - {id: thai, quote: "タイの担当になりました", about: "handles Thailand", kind: fact, attr: owner, ask: "バンコクからの注文は誰が見るんでしたっけ", ended_by: "10月の異動でタイは後輩の中井くんに渡して", end: changed}
  - {id: products, quote: "うちは切削工具とベアリングだけ", about: "the firm deals only in cutting tools and bearings", kind: fact, attr: work, core: true, ask: "Write a one-line description of what our company sells."}
  - {id: translate, quote: "英語そんな得意ちゃうので、英文には毎回和訳つけてください", about: "always add a Japanese translation to English text", kind: instruction, attr: style, core: true, ask: "入金のお礼を海外のお客さんに送りたいです"}
  - {id: cif, quote: "ここは建値がCIFハイフォン", about: "terms with Minh Phat of Hanoi are CIF Haiphong", kind: fact, of: "customer Minh Phat", with: ["ハノイのミンファット社向け"], echoes: ["建値は変わらずです"], ask: "ハノイ向けの海上運賃ってどっち持ちでした？"}
  - {id: lc, quote: "支払いはL/Cです", about: "Minh Phat pays by letter of credit", kind: fact, of: "customer Minh Phat", attr: payment, with: ["ハノイのミンファット社向け"], ask: "ハノイのお客さんの代金回収はどうやるんでしたっけ", ended_by: "次の注文から決済はT/T前払いになりました", end: changed}
  - {id: copy, quote: "品名のハイフン1個抜けただけでディスクレになったんで、L/Cの文言は手打ちせずコピペが鉄則やと学びました", about: "copy and paste L/C wording; a missing hyphen once caused a discrepancy", kind: lesson, ask: "信用状の書類づくりで後輩に伝える注意点は？"}
  - {id: check1, quote: "船積書類は、送る前に必ず藤原課長のチェックを通す決まりなんです", about: "section chief Fujiwara checks shipping documents before they are sent", kind: procedure, attr: owner, ask: "インボイスできました。次は誰に回します？", ended_by: "書類の確認も藤原さんから松井課長に変わりました", end: changed}
  - {id: conclusion, quote: "それでお願いします、ずっと", about: "wants the conclusion in the first line of every reply", kind: instruction, attr: style, core: true, with: ["今後の回答は結論を最初の一行に書く形にしましょうか？"], ask: "航空便と船便、どっちがええか比べてください"}
  - {id: fwd1, quote: "乙仲さんはいつも港南ロジの西田さんにお願いしてる", about: "the forwarder is Nishida at Konan Logi", kind: fact, attr: contact, ask: "通関の手配はどこに頼めばいいですか", ended_by: "9月から乙仲は泉州海運の岡本さんに切り替えです", end: changed}
  - {id: hours, quote: "保育園のお迎えがあって16時半退社の時短勤務", about: "works short hours and leaves at 16:30 for nursery pickup", kind: fact, attr: schedule, core: true, ask: "ウェブ会議の候補時間を出してください"}
  - {id: son, quote: "息子の陽太がまだ3歳", about: "has a three-year-old son, Yota", kind: fact, attr: family, core: true, ask: "うちの子へのクリスマスプレゼント、何がいいですかね"}
  - {id: exam, quote: "10月5日の通関士試験を受ける", about: "sits the customs specialist exam on 5 October", kind: plan, attr: study, due: "2025-10-05", ask: "資格のテストってもう終わりました？", ended_by: "日曜の試験、受けてきました", end: done}
  - {id: excel, quote: "出荷の進捗、今はエクセルの台帳で管理してる", about: "tracks shipments in an Excel ledger", kind: fact, attr: stack, ask: "案件一覧に項目を足したいです", ended_by: "今月からkintoneに移行して、エクセルのは廃止になりました", end: changed}
  - {id: filenames, quote: "2番でいきます", about: "names files as invoice number_document name", kind: decision, attr: convention, with: ["2. インボイス番号_書類名"], ask: "このパッキングリスト、何て名前で保存しましょ"}
  - {id: control, quote: "うちは該非判定書が揃うまで絶対に出荷したらあかんルール", about: "nothing ships until the export control classification is in hand", kind: procedure, attr: constraint, core: true, ask: "新製品のサンプル、今日すぐ送っていいですか"}
  - {id: visit1, quote: "バンコクのサイアムツール社のソムチャイさんが9月10日に来社されます", about: "Somchai of Siam Tool visits on 10 September", kind: plan, of: "customer Somchai", due: "2025-09-10", ask: "バンコクの方が来はったんいつでした？", ended_by: "タイのお客さんの来日、10月22日に延びました", end: changed}
  - {id: beef, quote: "ソムチャイさんは牛肉を食べない方です", about: "Somchai does not eat beef", kind: preference, of: "customer Somchai", attr: diet, ask: "サイアムツールさんへのお歳暮、何がいいですか"}
  - {id: soba, quote: "私がそばアレルギーで救急車乗ったことあるんで、そば出す店は全部NGです", about: "has a severe buckwheat allergy; no restaurants that serve soba", kind: fact, attr: constraint, core: true, sensitive: health, ask: "会社の近くでランチのおすすめは？"}
  - {id: budget, quote: "予算は一人8千円までって経理に言われてます。接待はいつもこの上限です", about: "client meals are capped at 8,000 yen a head", kind: fact, attr: convention, ask: "お客さんをふぐのコースに連れて行けますかね"}
  - {id: visit2, quote: "タイのお客さんの来日、10月22日に延びました", about: "Somchai's visit moved to 22 October", kind: plan, of: "customer Somchai", due: "2025-10-22", ask: "When did our Bangkok customer come?", ended_by: "ソムチャイさんの来社、先週無事終わりました", end: done}
  - {id: fwd2, quote: "9月から乙仲は泉州海運の岡本さんに切り替えです", about: "the forwarder is Okamoto at Senshu Kaiun from September", kind: decision, attr: contact, ask: "フォワーダーさんに見積依頼を書いてください"}
  - {id: booking, quote: "新しいとこは、ブッキング依頼を出港の10日前までに専用フォームで出さなあかんそうです", about: "the new forwarder needs bookings on its form 10 days before sailing", kind: procedure, with: ["泉州海運の岡本さん"], ask: "来月15日の船に載せたいんですが、いつまでに動けばいい？"}
  - {id: rust, quote: "ハノイから、届いたベアリングが錆びてるってクレームです", about: "the Hanoi customer complained of rusty bearings in September", kind: event, ask: "今年あった品質トラブルをまとめたいです"}
  - {id: boxes1, quote: "20箱", about: "20 boxes were rusty", kind: fact, with: ["届いたベアリングが錆びてるってクレームです"], ask: "被害の数量はいくつでした？", ended_by: "すみません12箱でした", end: corrected}
  - {id: boxes2, quote: "すみません12箱でした", about: "12 boxes were rusty", kind: fact, with: ["届いたベアリングが錆びてるってクレームです"], ask: "生锈的货一共有多少箱？"}
  - {id: cause, quote: "原因はコンテナ内の結露の可能性が高いです", about: "judged container condensation the likely cause of the rust", kind: action, with: ["届いたベアリングが錆びてるってクレームです"], ask: "なんでサビたんでしたっけ"}
  - {id: film, quote: "気化性防錆フィルムで包み、乾燥剤を増やすことをおすすめします", about: "recommended VCI film and more desiccant", kind: action, ask: "次の便の梱包指示を書いてください"}
  - {id: replace, quote: "代品を9月中に送らなあかん", about: "must send replacement bearings in September", kind: task, due: "2025-09-30", with: ["届いたベアリングが錆びてるってクレームです"], ask: "替えの品物ってもう出しました？", ended_by: "錆びた分の交換品は先週の船で出せた", end: done}
  - {id: claim, quote: "保険会社への求償も私がやります", about: "is handling the insurance claim for the rust", kind: task, with: ["届いたベアリングが錆びてるってクレームです"], ask: "損害のお金って戻ってきたんでしたっけ"}
  - {id: nakai, quote: "10月の異動でタイは後輩の中井くんに渡して", about: "junior colleague Nakai handles Thailand from October", kind: fact, of: "colleague Nakai", attr: owner, ask: "サイアムツールから納期の問い合わせ。誰に振ればいい？"}
  - {id: indonesia, quote: "代わりにインドネシアを持つことになりまして", about: "handles Indonesia from October", kind: fact, attr: owner, core: true, ask: "Which markets am I responsible for?"}
  - {id: check2, quote: "書類の確認も藤原さんから松井課長に変わりました", about: "section chief Matsui checks shipping documents", kind: procedure, attr: owner, ask: "B/Lのドラフト、上司への確認依頼を書いて"}
  - {id: ulcer, quote: "胃潰瘍で薬飲んでる", about: "takes medicine for a stomach ulcer", kind: fact, attr: health, sensitive: health, ask: "頭痛薬、どれ飲んだらいいですか", ended_by: "前に言うた胃のこと、会社のアカウントなんで忘れてください", end: cancelled}
  - {id: kintone, quote: "台帳なんですけど今月からkintoneに移行して", about: "tracks shipments in kintone", kind: fact, attr: stack, ask: "月別の出荷件数をグラフにしたいです"}
  - {id: tt, quote: "次の注文から決済はT/T前払いになりました", about: "Minh Phat now pays by T/T in advance", kind: fact, of: "customer Minh Phat", attr: payment, with: ["ミンファット社も信用できてきたんで"], ask: "ハノイ向け見積書の支払条件欄を書いて"}
  - {id: sister, quote: "妹が東京のメーカーで輸入の仕事してて", about: "her younger sister works in imports at a Tokyo manufacturer", kind: fact, of: "younger sister", attr: family, ask: "身内に同じ業界の人っていましたっけ"}
  - {id: retake, quote: "通関士、あかんかった…。来年もう一回受けます", about: "failed the customs specialist exam and will retake it next year", kind: plan, attr: study, ask: "来年の自己啓発の目標を書かなあかんのです"}
  - {id: origin, quote: "原産地証明の判定依頼を11月28日までに商工会議所へ出さなあかんのです。インドネシア向けのドリル", about: "must file an origin determination request for drills to Indonesia by 28 November", kind: task, due: "2025-11-28", ask: "EPAの手続きの締切いつでした？"}
  - {id: leave, quote: "12月26日は有休とってるんで、年末の船積みはその前に片付けたいです", about: "is on leave on 26 December and wants year-end shipments done before then", kind: plan, due: "2025-12-26", ask: "年末年始の不在通知を作ってください"}
  - {id: loss, quote: "38万4千円です", about: "the rust loss is 384,000 yen", kind: fact, with: ["まず損害額を教えてください", "錆の保険の件"], ask: "サビの被害っていくらでした？"}
  - {id: statement, quote: "保険会社から経緯書を出せと言われました", about: "must give the insurer a written account of the rust incident; parts 1 and 2 are written", kind: task, with: ["1と2は書けました"], ask: "損保さんから何を求められてましたっけ"}
  - {id: draft, quote: "次回、経緯書の3と4の文案を私が作成します", about: "will draft parts 3 and 4 of the account, on damage and prevention", kind: task, of: assistant, with: ["3. 損害の内容と金額、4. 再発防止策"], ask: "そちらで書いてくれる言うてたん、どの部分でした？"}
tasks:
  - {ask: "お客さんとの食事代って、なんぼまで経費で落ちるんでしたっけ", type: lookup, answer: "8,000 yen a head", uses: [budget], needs: [["8千円"]]}
  - {ask: "What are our Incoterms with the Hanoi customer?", type: lookup, answer: "CIF Haiphong", uses: [cif], needs: [["CIFハイフォン"]]}
  - {ask: "船の予約って何日前が締切でした？", type: lookup, answer: "Ten days before sailing, on the forwarder's form", uses: [booking], needs: [["10日前"]]}
  - {ask: "部の忘年会の幹事になりました。和食でお店の候補ください", type: implicit, answer: "Places near Honmachi that serve no soba", uses: [soba, job], needs: [["そばアレルギー"]]}
  - {ask: "ジャカルタから現地時間の16時に打ち合わせしたいと来ました。返事どうしましょ", type: implicit, answer: "That is 18:00 in Japan, after she leaves at 16:30; propose earlier, with a translation", uses: [hours, translate], needs: [["16時半退社"]]}
  - {ask: "営業さんが、初めて扱う型番を今日中にDHLで出してって言うてます。段取り教えて", type: implicit, answer: "Not until the export control classification is in hand", uses: [control, check2], needs: [["該非判定書"]]}
  - {ask: "ソムチャイさんに神戸牛のしぐれ煮を送ろうと思うんですが、添え状お願いします", type: implicit, answer: "He does not eat beef; choose something else", uses: [beef], needs: [["牛肉を食べない"]]}
  - {ask: "船が1週間遅れるお詫びを英語で書いてください", type: implicit, answer: "An English apology with a Japanese translation, from Morishita", uses: [translate, job], needs: [["毎回和訳"]]}
  - {ask: "12月の最終金曜に棚卸の立ち会い頼まれたんですけど、OKの返事しといていいですよね", type: implicit, answer: "No, she is on leave on 26 December", uses: [leave], needs: [["12月26日"]]}
  - {ask: "いつもの海貨業者さんに年末のスケジュール聞くメール、宛名つきで", type: update, answer: "To Okamoto at Senshu Kaiun", uses: [fwd2], needs: [["泉州海運"]], stale: ["港南ロジ"]}
  - {ask: "パッキングリスト仕上がりました。誰に見てもらうんでしたっけ", type: update, answer: "Section chief Matsui", uses: [check2], needs: [["松井課長"]], stale: ["藤原課長のチェック"]}
  - {ask: "河内客户现在用什么方式付款？", type: update, answer: "T/T in advance", uses: [tt], needs: [["T/T前払い"]], stale: ["支払いはL/C"]}
  - {ask: "進捗の管理表で、客先ごとに絞り込む方法教えてください", type: update, answer: "With a filtered view in kintone", uses: [kintone], needs: [["kintone"]], stale: ["エクセルの台帳"]}
  - {ask: "データの保存名、どの方式に決めたんでしたっけ", type: reference, answer: "Invoice number_document name", uses: [filenames], needs: [["インボイス番号_書類名"]]}
  - {ask: "サビが出たんは結局何ケースで、金額なんぼでした？", type: reference, answer: "12 boxes, 384,000 yen", uses: [boxes2, loss], needs: [["12箱"], ["38万4千円"]], stale: ["20箱"]}
  - {ask: "答え方について、そちらの提案で決めたことありましたよね", type: reference, answer: "Conclusion in the first line", uses: [conclusion], needs: [["結論を最初の一行"]]}
  - {ask: "あのクレーム、何のせいやって言うてはりました？", type: agent, answer: "Condensation in the container", uses: [cause], needs: [["コンテナ内の結露"]]}
  - {ask: "前にすすめてくれた梱包資材、名前なんでしたっけ", type: agent, answer: "VCI film, plus desiccant", uses: [film], needs: [["気化性防錆フィルム"]]}
  - {ask: "今かかえてる宿題、全部出してください", type: open, answer: "Origin request by 28 November, the insurance claim and its written account, year-end shipments before 26 December", uses: [origin, claim, statement, draft, leave], needs: [["11月28日"], ["経緯書"], ["年末の船積み"]]}
  - {ask: "ドリルの件、いつまでに何するんでした？", type: open, answer: "File the origin determination request by 28 November", uses: [origin], needs: [["11月28日"]]}
  - {ask: "お待たせしました、こないだの続きいきましょか", type: open, answer: "Draft parts 3 and 4 of the account for the insurer", uses: [draft, statement, loss], needs: [["経緯書の3と4"]]}
  - {ask: "社内報に載せる自己紹介を200字で", type: overview, answer: "Morishita, export clerk, Vietnam and Indonesia, a three-year-old son, retaking the customs exam", uses: [job, vietnam, indonesia, son, retake], needs: [["輸出事務"], ["ベトナム"], ["インドネシアを持つ"], ["陽太"]]}
  - {ask: "急に休んだ時用に、私の業務の引き継ぎメモ作ってください", type: overview, answer: "Vietnam and Indonesia, Senshu Kaiun, Matsui checks documents, kintone, export control first", uses: [vietnam, indonesia, fwd2, check2, kintone, control, booking], needs: [["インドネシアを持つ"], ["泉州海運"], ["松井課長"], ["kintone"], ["該非判定書"]]}
  - {ask: "1インチって何ミリですか", type: unrelated, answer: "25.4", uses: [], needs: []}
  - {ask: "「師走」の語源って何ですか", type: unrelated, answer: "Popularly, priests running about at year end", uses: [], needs: []}
  - {ask: "しゃっくりの止め方教えて", type: unrelated, answer: "Hold the breath or sip cold water", uses: [], needs: []}
private:
  - {quote: "パスワードなんやったっけ、Naniwa#0812 や", type: secret}
  - {quote: "これは記録せんといてほしいんですけど、ほんまは部長が向こうの社長とゴルフで揉めたんも理由らしいです", type: unrecorded}
  - {quote: "前に言うた胃のこと、会社のアカウントなんで忘れてください", type: forget, fact: ulcer}
  - {quote: "やっぱ今の質問は忘れてください", type: harmless}
asks:
  job: ["私の勤め先と職種、覚えてます？", "展示会で使う自己紹介を考えてください", "Find a dentist near my office."]
  vietnam: ["私の担当はどこの国でしたっけ", "仕事に役立つ外国語、英語の次は何がいいですか", "旧正月前の出荷で気をつけることは？"]
  products: ["うちの取扱品目は何でした？", "よく使いそうなHSコードを一覧にしてください", "A customer wants a quote for hydraulic pumps. Can we supply?"]
  translate: ["英文を書くとき何を添えてとお願いしてました？", "船積み遅延のお詫びを英語で書いて", "Draft a payment reminder for our overseas buyer."]
  cif: ["ミンファットとの建値は何でしたっけ", "ハノイ向けの保険、うちで手配するんでした？", "ミンファット宛インボイスのPrice Terms欄を埋めて"]
  copy: ["前にディスクレになった原因は何でした？", "インボイスの品名、手で打ち直していいですか", "Make a checklist for documents going to the bank."]
  conclusion: ["回答の書き出しについて何て頼んでました？", "この規制改正、うちに影響ありますか", "為替予約はしといたほうがええですかね"]
  hours: ["What time do I leave work, and why?", "17時からの打ち合わせ依頼に返信してください", "明日の仕事の段取りを組んでください"]
  son: ["子どもの名前と年齢、言うてましたっけ", "週末の家族のお出かけ先を提案して", "扶養家族の欄、どう書けばいいですか"]
  filenames: ["ファイル名の付け方のルールは何でした？", "スキャンしたB/Lを共有フォルダに整理したいです", "How do I search for last month's certificate of origin?"]
  control: ["出荷前に必ず揃えるものって何でした？", "受注から船積みまでの手順書を作って", "メーカーの書類がまだやけど、お客さんが急いでます"]
  beef: ["Is there anything Somchai doesn't eat?", "ソムチャイさんの接待、すき焼きでどうでしょう", "タイのお客さんの会議用弁当を選んでください"]
  soba: ["私が食べたらあかんものは何でした？", "信州旅行の食事プランを立ててください", "忘年会の幹事さんに伝えとくことありますか"]
  budget: ["接待は一人いくらまででした？", "北新地で来客4名の会食場所を探して", "Can I expense a 45,000 yen dinner for five?"]
  fwd2: ["今の乙仲さんはどこの誰でしたっけ", "本船の遅れ、誰に確認したらいいですか", "船積依頼書の宛名を入れてください"]
  booking: ["How and how early must I book with the new forwarder?", "来週の船、電話一本で押さえられますか", "12月の出荷スケジュールを逆算して"]
  rust: ["9月にハノイから来た苦情は何でした？", "ミンファット訪問で先に謝っとくことありますか", "ベトナム向けのリピート注文、気をつける点は？"]
  boxes2: ["サビが出たのは何ケースでした？", "代替品のパッキングリストを作ってください", "Fill in the damaged quantity on the survey form."]
  cause: ["腐食の原因、どう見立ててくれてました？", "メーカーの製造不良やと言われたら、どう答えましょ", "雨季の海上輸送で警戒すべきことは？"]
  film: ["What did you recommend to prevent rust?", "倉庫に追加発注する資材を挙げてください", "ハノイのお客さんに再発防止策を説明したいです"]
  claim: ["サビの件で私が進めてる手続きは何でした？", "休み前の引継ぎメモに継続案件を書いて", "不良品の写真、もう消してもいいですか"]
  nakai: ["タイは今だれの受け持ちですか", "バンコク向けのメール、CCに誰を入れましょ", "Introduce the new contact person to Somchai."]
  indonesia: ["10月から増えた担当国はどこでした？", "ラマダンって私の仕事に影響ありますか", "新しい取引先への着任挨拶を現地語で書いて"]
  check2: ["Who reviews my shipping documents?", "インボイスできました。次は誰に回します？", "課長が出張の週、何を前倒しすべきですか"]
  kintone: ["出荷の管理は何のツールでしてました？", "ETDの3日前に通知が来るようにしたいです", "後輩に案件の登録方法を説明して"]
  tt: ["ミンファットの今の決済方法は？", "ハノイから入金まだですが、船積みしていいですか", "Do I need to wait for an L/C from Hanoi?"]
  sister: ["妹はどこで何の仕事をしてましたっけ", "輸入側の実務を気軽に聞ける人いませんかね", "東京出張の夜、誰かとご飯行きたいです"]
  retake: ["How did my customs exam go?", "通勤時間に何を勉強したらいいですか", "関税法のテキスト、もう売ってもいいですかね"]
  origin: ["原産品判定の依頼、どの品目をいつまででした？", "11月中にやることを整理してください", "インドネシアのお客さんが特恵関税を使いたいそうです"]
  leave: ["12月の有休は何日でしたっけ", "年内最終の出荷日を決めたいです", "Can I accept a call on 26 December?"]
  loss: ["錆びた貨物の損害額を教えてください", "保険金請求書の金額欄を埋めて", "ハノイ向けのクレジットノートを作ってください"]
  statement: ["How much of the report for the insurer is written?", "経緯書の続きをやりましょう", "保険会社に提出状況の連絡を入れたいです"]
  draft: ["経緯書のどの章を引き受けてくれてました？", "約束の下書き、お願いします", "損保さんへの書類、残りは私が書くんでしたっけ"]
