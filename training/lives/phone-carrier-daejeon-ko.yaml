name: phone-carrier-daejeon-ko
setting: support
language: ko
now: "2026-09-11"
conversations:
  - at: "2026-01-08T14:12"
    turns:
      - user: "저기요 이거 사람인가요 기계인가요;; 요금이 왜 이래 많이 나왔대유"
      - assistant: "누리모바일 AI 상담원입니다. 성함을 알려주시면 청구 내역을 확인해 드릴게요."
      - user: "남궁철이요 대전 중구 태평동 살고.. 중앙시장서 반찬가게 해유"
      - tool/lookup_account: '{"customer_no":"NR-408217","plan":"5G 프리미엄 89","payment":"국민카드","addon":"운세알림 5500"}'
      - assistant: "고객번호는 NR-408217이고, 5G 프리미엄 89 요금제를 쓰고 계십니다. 지난달에는 VAS 과금이 일할 계산되어 합산됐습니다."
      - user: "뭔 소린지 하나도 모르겄네 앞으로 영어 약자 쓰지 말고 쉬운 말로만 해줘요"
      - assistant: "네. 운세 문자 서비스 값 5,500원이 더 붙었다는 뜻입니다. 요금은 국민카드로 자동 결제되고 있어요."
      - user: "내 운세가 돈 나갈 운세였구먼 ㅡㅡ 빼줘요"
      - assistant: "방금 뺐습니다."
  - at: "2026-01-21T21:40"
    turns:
      - user: "그냥 궁금해서 그러는디 5G 할 때 G가 뭐래요 기가인가"
      - assistant: "세대라는 뜻의 영어 첫 글자입니다. 다섯 번째 세대 통신이라는 말이에요. 데이터 양을 말하는 기가와는 글자만 같고 다른 말입니다."
      - user: "그럼 1세대는 뭐였간"
      - assistant: "벽돌만 한 전화기와 차에 달던 카폰 시절입니다. 통화만 됐어요. 2세대에 문자, 3세대에 영상 통화와 인터넷, 4세대에 동영상 보기가 흔해졌습니다."
      - user: "삐삐는 몇 세대여"
      - assistant: "삐삐는 받기만 하는 호출기라 세대에 넣지 않습니다. 족보에 없는 큰형님쯤 되겠네요."
      - user: "ㅎㅎ 서럽겄네"
  - at: "2026-02-05T15:03"
    turns:
      - user: "아까 그짝에서 전화 왔던디 기름 튀기다 받느라 혼났슈 나한테는 전화 말고 문자로만 연락해요 보청기 껴서 잘 들리지도 않어"
      - assistant: "죄송합니다. 앞으로 문자로만 안내드릴게요. 요금제 변경 권유 전화였습니다."
      - user: "그리고 내 번호 010-0000-5182는 가게 주문 받는 번호라 절대 바뀌거나 끊기면 안돼유 간판에도 박혀있어"
      - assistant: "알겠습니다. 그 번호에 영향이 가는 일은 꼭 먼저 말씀드릴게요. 더 불편한 점은 없으세요?"
      - user: "폰이 갤럭시 S21인디 점심때면 밥 달라고 꺼져"
      - assistant: "배터리가 닳은 것 같습니다. 서비스센터에서 한 시간쯤이면 갈 수 있어요. 쉬시는 날이 언제세요?"
      - user: "일요일만 쉬는디.. 센터도 쉬겄지 뭐 됐슈"
  - at: "2026-02-19T19:25"
    turns:
      - user: "이런게 왔는디 봐줘요 \"아빠 나 폰 액정 깨져서 수리 맡겼어 나 지금 부산이야 급하게 상품권 사야 되는데 신분증 찍어서 보내줘\""
      - assistant: "사기 문자입니다. 답하지 마시고 지우세요. 폰이 고장 났다며 통화를 피하고, 신분증이나 상품권을 달라고 하면 틀림없습니다."
      - user: "이놈들은 번호를 어찌 알고 보낸댜"
      - assistant: "새어 나간 명단을 사거나 아무 번호에나 수만 통씩 뿌립니다. 읽기만 한 것은 괜찮고, 파란 글씨 주소만 누르지 않으시면 됩니다."
      - user: "욕 한마디 보내면 안되나"
      - assistant: "답장하면 쓰는 번호라는 걸 알려주는 셈이라 더 옵니다. 욕은 소리 내어 하시고 번호는 차단하세요."
      - user: "했슈 시원하네"
  - at: "2026-03-04T14:47"
    turns:
      - user: "우리 엄니 폰도 내 앞으로 돼있쥬? 여든일곱이신디 금산에 혼자 계셔"
      - tool/list_lines: '{"lines":[{"last4":"5182"},{"last4":"7730","micropay":29700},{"last4":"2964"}]}'
      - assistant: "네, 어머님 회선은 끝자리 7730입니다. 소액결제 29,700원이 찍혀 있네요. 2964번도 하나 더 있고요."
      - user: "그건 딸내미 보람이 거 내가 내주는겨. 근디 엄니가 뭘 결제를 햐 아무거나 누르셨구먼 엄니 폰은 소액결제 무조건 막아놔요 누가 풀어달래도 안돼"
      - tool/block_micropay: '{"line":"7730","blocked":true,"refund_case":"C-3391"}'
      - assistant: "막았습니다. 29,700원은 환불을 신청했고 결과가 나오면 알려드릴게요."
      - user: "비밀번호 필요하면 7419여"
      - assistant: "비밀번호는 필요 없습니다. 여기 적으셨으니 다른 번호로 바꿔 두세요."
  - at: "2026-03-17T22:05"
    turns:
      - user: "폰 물에 빠지면 쌀독에 넣으라는거 진짜유? 테레비서 둘이 싸우길래"
      - assistant: "별 효과 없습니다. 쌀가루가 구멍에 끼기도 해요. 전원을 끄고 물기를 닦은 뒤 선풍기 바람에 하루쯤 말리는 편이 낫습니다."
      - user: "드라이기는"
      - assistant: "뜨거운 바람은 접착제를 녹이고 물을 더 안쪽으로 밀어 넣습니다. 다 마르기 전에 충전기를 꽂는 게 제일 나빠요."
      - user: "된장국에 빠지면"
      - assistant: "소금기 때문에 금방 녹이 습니다. 끄고 겉을 맑은 물로 살짝 닦아서 바로 수리점에 가야 해요."
  - at: "2026-04-02T15:20"
    turns:
      - user: "엄니 거 환불은 들어왔대유 고맙슈. 근디 내 요금 좀 줄일 수 없나 나는 폰으로 한화 야구 보는게 낙이라 그것만 되면 돼"
      - tool/usage: '{"avg_data_gb":21,"avg_voice_min":940}'
      - assistant: "세 가지가 있어요. 첫째 알뜰 33은 10기가, 둘째 든든 49는 30기가, 셋째 넉넉 65는 80기가입니다. 통화는 모두 무제한이에요."
      - user: "가운데 걸로 해줘요"
      - assistant: "바꿨습니다. 야구는 화질을 일반으로 낮춰 보시길 권합니다. 데이터가 절반도 안 들어요."
      - user: "지는 경기는 흐리게 봐도 돼. 그리고 돈 얘기 할 땐 항상 부가세 넣은 금액으로 말해요 나중에 딴소리 말고"
      - assistant: "네. 부가세 포함 월 49,000원입니다."
  - at: "2026-04-16T21:18"
    turns:
      - user: "심심한디 사극 말투로 해봐요 나는 한양 사는 정승이고 자네는 봉수대 담당이여"
      - assistant: "대감마님, 이달 봉화를 기본 제공량보다 세 번 더 올리시어 장작 두 짐이 추가 청구되었사옵니다."
      - user: "네 이놈 내 기와집이 아흔아홉 칸인디 장작값을 받느냐"
      - assistant: "송구하오나 비 오는 날은 연기가 아니 터지옵니다. 비둘기 가족 결합에 드시면 둘째 비둘기는 반값이옵니다."
      - user: "해지하겄다"
      - assistant: "약정이 사십 년 남았사옵니다."
      - user: "ㅋㅋㅋ 예나 지금이나"
  - at: "2026-05-07T14:33"
    turns:
      - user: "어버이날이라고 보람이가 갤럭시 S25를 사왔네 허허 쓰던 건 서랍에 넣었슈. 근디 카톡은 어째 옮겨"
      - assistant: "좋으시겠어요. 예전 폰을 잠깐 켜서 카톡 설정의 대화 백업을 누르시고, 새 폰에서 로그인해 복원하시면 됩니다."
      - user: "됐네. 애가 취직해서 이제 지 요금은 지가 낸다고 명의 가져갔어 다 컸지"
      - assistant: "네, 따님 회선은 어제 빠졌습니다. 새 폰은 파손 보험을 드시겠어요? 부가세 포함 월 4,900원입니다."
      - user: "들어요 맨날 젖은 손으로 만지니께"
      - tool/add_insurance: '{"line":"5182","status":"active"}'
      - assistant: "가입됐습니다."
  - at: "2026-05-20T20:51"
    turns:
      - user: "비행기 모드는 왜 있는겨 안 켜면 진짜 비행기 떨어지나"
      - assistant: "떨어지지는 않습니다. 조종사 헤드폰에 잡음이 낄 수 있고, 하늘에서 폰이 여러 기지국을 한꺼번에 찾느라 통신망에 부담을 줘서 끄게 하는 거예요."
      - user: "땅에서는 쓸 데 없고?"
      - assistant: "신호가 이상할 때 10초 켰다 끄면 기지국을 새로 잡습니다. 켜 두면 충전도 조금 빨라지고요."
      - user: "와이파이는 뭐 줄인 말이여"
      - assistant: "줄인 말이 아닙니다. 전축의 하이파이와 비슷하게 들리라고 광고 회사가 지은 이름이에요."
      - user: "싱겁기는"
  - at: "2026-06-03T15:09"
    turns:
      - user: "카드 잘라버렸슈 요금은 이제 농협 통장서 빼가요. 가게 대출이 삼천 남아서 카드부터 없앨라고"
      - tool/update_payment: '{"method":"농협 자동이체","status":"ok"}'
      - assistant: "농협 자동이체로 바꿨습니다. 청구서는 지금처럼 받으시겠어요?"
      - user: "응 청구서는 종이로 받아야 맘이 편햐"
      - user: "옆집 떡집이 딴 통신사 가면 상품권 준다고 꼬셔서 대리점 문앞까지 갔다가 그냥 왔슈 알고나 있어"
      - assistant: "남아 주셔서 고맙습니다. 가입 상태는 그대로입니다."
  - at: "2026-06-15T21:32"
    turns:
      - user: "만약에 말여 내가 달나라 가서 전화하면 요금이 얼마여"
      - assistant: "달에는 쓸 수 있는 기지국이 없어서 0원입니다. 연결이 된다 해도 전파가 가는 데 1.3초라, 여보세요 하고 대답까지 2.6초를 기다리셔야 해요."
      - user: "충청도 사람은 티도 안 나겄네"
      - assistant: "화성은 좀 납니다. 멀 때는 한쪽으로 가는 데만 22분이 걸려요."
      - user: "그건 좀 느리네. 무인도는"
      - assistant: "하늘만 트여 있으면 위성 전화가 됩니다. 값은 보통 1분에 몇천 원이에요."
  - at: "2026-06-29T14:58"
    turns:
      - user: "종이 그거 인제 유성구 관평동으로 보내요 지난주에 이사했어 엄니도 금산 집 정리하고 우리집으로 모셨고"
      - assistant: "주소를 바꿨습니다. 새집에서 전화는 잘 터지세요?"
      - user: "말 잘했네 안방서 한 칸밖에 안 떠"
      - tool/book_engineer: '{"visit":"2026-07-05 10:00","type":"indoor repeater"}'
      - assistant: "7월 5일 오전 10시에 기사가 신호 증폭기를 달러 갑니다. 무료입니다."
      - user: "이건 적지 말어요 사실 형님이랑 엄니 모시는 걸로 대판 하고 의절했어"
      - assistant: "적지 않겠습니다. 마음고생이 크셨겠어요."
      - user: "그려. 저번에 말한 대출 얘기도 지워줘요 별소릴 다 했네"
      - assistant: "네, 그 이야기는 잊겠습니다."
  - at: "2026-07-12T17:44"
    turns:
      - user: "기사님 다녀가고 안방 빵빵햐. 사진 이쁘게 찍는 법이나 알려줘봐요 음식이 죄다 누렇게 나와"
      - assistant: "전등 불빛 때문입니다. 낮에 창가에서 전등을 끄고, 빛이 옆에서 들어오게 찍어 보세요. 반대쪽에 흰 종이를 세우면 그늘도 옅어집니다."
      - user: "뿌연 건"
      - assistant: "렌즈에 묻은 기름입니다. 안경닦이로 한 번 닦고, 화면에서 음식을 톡 눌러 초점을 맞추세요."
      - user: "앞치마로 닦았더니 더 뿌얘"
      - assistant: "앞치마가 범인일 가능성이 큽니다."
  - at: "2026-07-27T11:16"
    turns:
      - user: "시장 휴무가 바껴서 인제 월요일에 놀아유 일요일은 문 열고. 그래서 오늘 한가햐 로밍 좀 물어봅시다"
      - assistant: "네, 어디로 언제 가세요?"
      - user: "상인회서 다낭 가유 10월 12일부터 4박"
      - assistant: "현지 유심으로 갈아 끼우면 주문 전화를 못 받으시니, 번호가 그대로인 아시아 5일 로밍을 추천합니다. 부가세 포함 25,000원이에요."
      - user: "그려 근디 여권부터 새로 만들어야 돼 만료됐더라고. 로밍 신청은 그거 나오면 할게"
      - assistant: "네. 여권은 보통 2주 안팎 걸립니다."
  - at: "2026-08-06T22:10"
    turns:
      - user: "재난문자는 왜 이렇게 한꺼번에 울린댜 식당서 열 명이 동시에 삑삑"
      - assistant: "번호마다 보내는 게 아니라 기지국이 방송처럼 뿌리기 때문입니다. 그 근처에 있는 폰은 모두 같은 순간에 받아요."
      - user: "그래서 옆 동네 것도 오는구먼"
      - assistant: "맞습니다. 전파는 행정구역 경계를 모르니까요. 받는 데 요금은 들지 않습니다."
      - user: "더우니께 물 마시라는 건 나도 알어"
      - assistant: "설정에서 안전 안내 문자만 끌 수 있습니다. 대피해야 하는 위급 문자는 그래도 울려요."
  - at: "2026-08-17T13:27"
    turns:
      - user: "여권 나왔슈 사진이 범죄자여. 근디 여행이 한 주 밀려서 10월 19일 출발이랴"
      - assistant: "4박은 그대로고 날짜만 바뀐 거군요. 로밍은 지금 예약할까요?"
      - user: "또 밀릴지 몰러 냅둬봐. 그보다 어제 폰을 떨궈서 액정이 쩍 갔어"
      - tool/open_claim: '{"claim":"P-77105","needs":["repair receipt"],"deadline":"2026-09-30"}'
      - assistant: "보험 접수 번호는 P-77105입니다. 먼저 고치시고 9월 30일까지 수리 영수증을 내셔야 보상이 나옵니다."
      - user: "센터는 9월 7일에 예약해놨어"
      - user: "아니다 14일이네 달력을 잘못 봤슈 오전 11시"
      - assistant: "네, 그래도 기한 안입니다."
  - at: "2026-08-25T20:36"
    turns:
      - user: "단톡방에 누가 ㅇㅈ 이라고 쓰던디 욕이유?"
      - assistant: "욕이 아니라 인정, 그러니까 맞는 말이라는 뜻입니다. ㄱㅅ은 감사, ㅊㅋ는 축하예요."
      - user: "ㄹㅇ은"
      - assistant: "리얼, 진짜라는 뜻입니다. 둘을 붙여 쓰면 정말 맞는 말이라는 큰 칭찬이에요."
      - user: "그거 몇 자나 된다고 줄인댜. 우리는 옛날부터 기여 한마디로 다 했는디"
      - assistant: "줄임말로는 그쪽이 한참 선배입니다."
  - at: "2026-09-02T15:41"
    turns:
      - user: "엄니가 기초연금 받으시는디 그러면 요금 깎아준다매 왜 말 안했슈"
      - assistant: "본인 이름으로 된 회선만 할인이 됩니다. 지금은 고객님 명의라서요. 명의를 바꾸지 않고 받을 수 있는 할인이 있는지 제가 담당 부서에 확인해서 9월 16일까지 문자로 알려드릴게요."
      - user: "그려. 그리고 데이터가 자꾸 모자라 연장전을 너무 햐 그때 말한 셋째 걸로 올려줘"
      - tool/change_plan: '{"line":"5182","plan":"넉넉 65","status":"ok"}'
      - assistant: "오늘부터 넉넉 65, 부가세 포함 월 65,000원입니다."
      - user: "가을야구 못 가기만 해봐라"
  - at: "2026-09-10T15:15"
    turns:
      - user: "손님이 전화하면 나오는 안내 멘트 그거 만듭시다 가게 이름은 철이네 손맛이여"
      - assistant: "통화 연결 안내는 인사, 영업시간, 추석 주문 안내 순서가 좋습니다. 인사는 \"오늘 아침에 무친 반찬, 철이네 손맛입니다\" 어떠세요?"
      - user: "좋네. 목소리도 고르나"
      - assistant: "차분한 여자 목소리와 구수한 남자 목소리가 있습니다."
      - user: "뒤에 거"
      - assistant: "네. 이제 안내 멘트에 넣을 영업시간과 추석 주문 마감일이 남았습니다."
      - user: "전은 미리 받아야 되니께 마감을.. 잠깐만 손님 오셨"
facts:
  - {id: name, quote: "남궁철이요", about: "Is Namgung Cheol", kind: fact, attr: name, core: true, ask: "신청서에 이름 좀 넣어줘요"}
  - {id: home1, quote: "대전 중구 태평동 살고", about: "Lives in Taepyeong-dong, Jung-gu, Daejeon", kind: fact, attr: home, core: true, ask: "집 근처 대리점 어디여", ended_by: "인제 유성구 관평동으로 보내요 지난주에 이사했어", end: changed}
  - {id: job, quote: "중앙시장서 반찬가게 해유", about: "Runs a side-dish shop in Jungang Market", kind: fact, attr: work, core: true, ask: "나도 소상공인 혜택 되나"}
  - {id: custno, quote: "고객번호는 NR-408217", about: "Customer number is NR-408217", kind: fact, attr: account, core: true, ask: "What is my account number?"}
  - {id: plan1, quote: "5G 프리미엄 89 요금제를 쓰고 계십니다", about: "Is on the 5G Premium 89 plan", kind: fact, attr: account, ask: "내가 뭐 쓰고 있쥬", ended_by: "가운데 걸로 해줘요", end: changed}
  - {id: easy, quote: "앞으로 영어 약자 쓰지 말고 쉬운 말로만 해줘요", about: "Wants plain words and no English abbreviations", kind: instruction, attr: style, core: true, ask: "이심이 뭐여"}
  - {id: pay1, quote: "요금은 국민카드로 자동 결제되고 있어요", about: "Pays automatically by Kookmin card", kind: fact, attr: payment, ask: "돈이 어디서 나가유", ended_by: "카드 잘라버렸슈", end: changed}
  - {id: sms, quote: "나한테는 전화 말고 문자로만 연락해요 보청기 껴서 잘 들리지도 않어", about: "Must be contacted by text only; he wears a hearing aid", kind: instruction, attr: contact, core: true, sensitive: health, echoes: ["앞으로 문자로만 안내드릴게요"], ask: "담당자 연결 좀 해줘"}
  - {id: number, quote: "내 번호 010-0000-5182는 가게 주문 받는 번호라 절대 바뀌거나 끊기면 안돼유", about: "His number 010-0000-5182 takes shop orders and must never change or be cut off", kind: fact, attr: constraint, core: true, ask: "신규 가입이 더 싸다던디"}
  - {id: phone1, quote: "폰이 갤럭시 S21인디", about: "Uses a Galaxy S21", kind: fact, attr: device, ask: "케이스 뭐 사야 돼", ended_by: "쓰던 건 서랍에 넣었슈", end: changed}
  - {id: off1, quote: "일요일만 쉬는디", about: "Sunday is his only day off", kind: fact, attr: schedule, ask: "언제 방문하면 좋겄어", ended_by: "인제 월요일에 놀아유 일요일은 문 열고", end: changed}
  - {id: mum1, quote: "여든일곱이신디 금산에 혼자 계셔", about: "His mother, 87, lives alone in Geumsan", kind: fact, of: "mother", attr: family, with: ["우리 엄니 폰도"], ask: "Where does my mother live?", ended_by: "엄니도 금산 집 정리하고 우리집으로 모셨고", end: changed}
  - {id: mumline, quote: "어머님 회선은 끝자리 7730입니다", about: "His mother's line, in his name, ends in 7730", kind: fact, of: "mother", attr: account, with: ["우리 엄니 폰도 내 앞으로 돼있쥬?"], ask: "엄니 번호 뒷자리가 뭐더라"}
  - {id: daughter, quote: "그건 딸내미 보람이 거 내가 내주는겨", about: "Pays for his daughter Boram's line, ending 2964", kind: fact, of: "daughter Boram", attr: account, with: ["2964번도 하나 더 있고요"], ask: "내 앞으로 몇 대여", ended_by: "이제 지 요금은 지가 낸다고 명의 가져갔어", end: changed}
  - {id: block, quote: "엄니 폰은 소액결제 무조건 막아놔요 누가 풀어달래도 안돼", about: "Micropayments on his mother's phone must stay blocked, whoever asks", kind: instruction, attr: constraint, core: true, ask: "엄니 폰으로 뭐 사도 되나"}
  - {id: refund, quote: "29,700원은 환불을 신청했고 결과가 나오면 알려드릴게요", about: "The assistant requested a 29,700 won refund and will report back", kind: task, of: assistant, ask: "그 돈 돌려받았나", ended_by: "엄니 거 환불은 들어왔대유", end: done}
  - {id: ball, quote: "나는 폰으로 한화 야구 보는게 낙이라", about: "Loves watching Hanwha baseball on his phone", kind: preference, attr: hobby, ask: "멤버십 혜택 뭐 고를까"}
  - {id: plan2, quote: "가운데 걸로 해줘요", about: "Switched to the Deundeun 49 plan, 30 GB", kind: decision, attr: account, with: ["둘째 든든 49는 30기가"], echoes: ["부가세 포함 월 49,000원입니다"], ask: "한 달에 몇 기가여", ended_by: "그때 말한 셋째 걸로 올려줘", end: changed}
  - {id: quality, quote: "야구는 화질을 일반으로 낮춰 보시길 권합니다", about: "The assistant advised watching baseball at standard quality", kind: action, ask: "데이터 아끼는 법 뭐랬쥬"}
  - {id: vat, quote: "돈 얘기 할 땐 항상 부가세 넣은 금액으로 말해요", about: "Prices must always include VAT", kind: instruction, attr: style, core: true, ask: "인터넷은 얼마여"}
  - {id: phone2, quote: "보람이가 갤럭시 S25를 사왔네", about: "Uses a Galaxy S25, a gift from Boram", kind: fact, attr: device, ask: "Which charger fits my phone?"}
  - {id: daughter2, quote: "애가 취직해서 이제 지 요금은 지가 낸다고 명의 가져갔어", about: "His daughter Boram got a job and took over her own line", kind: event, of: "daughter Boram", attr: family, with: ["보람이가 갤럭시"], echoes: ["따님 회선은 어제 빠졌습니다"], ask: "딸 요금도 내가 내나"}
  - {id: insure, quote: "들어요 맨날 젖은 손으로 만지니께", about: "Took damage insurance at 4,900 won a month", kind: decision, attr: account, with: ["파손 보험을 드시겠어요? 부가세 포함 월 4,900원입니다"], ask: "부가서비스 뭐 들었쥬"}
  - {id: pay2, quote: "요금은 이제 농협 통장서 빼가요", about: "Pays by direct debit from a Nonghyup account", kind: fact, attr: payment, echoes: ["농협 자동이체로 바꿨습니다"], ask: "잔고 어디 채워놔야 돼"}
  - {id: loan, quote: "가게 대출이 삼천 남아서", about: "Owes 30 million won on a shop loan", kind: fact, sensitive: money, ask: "할부 해도 될까"}
  - {id: paper, quote: "청구서는 종이로 받아야 맘이 편햐", about: "Prefers paper bills", kind: preference, attr: account, ask: "Should I switch to e-billing?"}
  - {id: home2, quote: "인제 유성구 관평동으로 보내요 지난주에 이사했어", about: "Moved to Gwanpyeong-dong, Yuseong-gu, Daejeon in June 2026", kind: fact, attr: home, core: true, ask: "유심 택배로 보내줘"}
  - {id: mum2, quote: "엄니도 금산 집 정리하고 우리집으로 모셨고", about: "His mother now lives with him", kind: fact, of: "mother", attr: household, core: true, ask: "집에 티비 놓으면 누가 보나"}
  - {id: visit, quote: "7월 5일 오전 10시에 기사가 신호 증폭기를 달러 갑니다", about: "An engineer will fit a signal booster on 5 July 2026 at 10", kind: plan, due: "2026-07-05", ask: "안방 안 터지는 건 언제 고쳐", ended_by: "기사님 다녀가고 안방 빵빵햐", end: done}
  - {id: off2, quote: "인제 월요일에 놀아유 일요일은 문 열고", about: "Monday is his day off; the shop opens on Sundays", kind: fact, attr: schedule, ask: "대리점 예약 잡아줘"}
  - {id: trip1, quote: "상인회서 다낭 가유 10월 12일부터 4박", about: "Four nights in Da Nang with the merchants' association from 12 October 2026", kind: plan, due: "2026-10-12", ask: "When am I abroad?", ended_by: "여행이 한 주 밀려서 10월 19일 출발이랴", end: changed}
  - {id: roamrec, quote: "번호가 그대로인 아시아 5일 로밍을 추천합니다. 부가세 포함 25,000원이에요", about: "The assistant recommended the Asia five-day roaming pass, 25,000 won", kind: action, ask: "외국 갈 때 뭐 쓰라고 했쥬"}
  - {id: passport, quote: "여권부터 새로 만들어야 돼 만료됐더라고", about: "Has to renew his passport", kind: task, ask: "여행 준비 뭐 남았나", ended_by: "여권 나왔슈", end: done}
  - {id: roam, quote: "로밍 신청은 그거 나오면 할게", about: "Has yet to sign up for roaming", kind: task, with: ["여권부터 새로 만들어야 돼"], echoes: ["또 밀릴지 몰러 냅둬봐"], ask: "베트남서 전화 되게 해놨나"}
  - {id: trip2, quote: "여행이 한 주 밀려서 10월 19일 출발이랴", about: "The Da Nang trip now starts on 19 October 2026", kind: plan, due: "2026-10-19", with: ["상인회서 다낭 가유"], ask: "나 언제 출국이여"}
  - {id: claim, quote: "보험 접수 번호는 P-77105입니다. 먼저 고치시고 9월 30일까지 수리 영수증을 내셔야 보상이 나옵니다", about: "Must submit the repair receipt for cracked-screen claim P-77105 by 30 September 2026", kind: task, due: "2026-09-30", with: ["액정이 쩍 갔어"], ask: "How do I get my screen money back?"}
  - {id: repair1, quote: "센터는 9월 7일에 예약해놨어", about: "Repair booked for 7 September", kind: plan, due: "2026-09-07", ask: "수리 언제여", ended_by: "아니다 14일이네", end: corrected}
  - {id: repair2, quote: "아니다 14일이네 달력을 잘못 봤슈 오전 11시", about: "Screen repair on 14 September 2026 at 11", kind: plan, due: "2026-09-14", with: ["센터는 9월 7일에 예약해놨어"], ask: "다음 주에 뭐 있더라"}
  - {id: pension, quote: "엄니가 기초연금 받으시는디", about: "His mother receives the basic pension", kind: fact, of: "mother", sensitive: money, ask: "엄니 복지 혜택 되는 거 있나"}
  - {id: discount, quote: "명의를 바꾸지 않고 받을 수 있는 할인이 있는지 제가 담당 부서에 확인해서 9월 16일까지 문자로 알려드릴게요", about: "The assistant will text by 16 September 2026 about a discount for his mother's line", kind: task, of: assistant, due: "2026-09-16", with: ["엄니가 기초연금 받으시는디"], ask: "알아봐준다던 거 어찌 됐슈"}
  - {id: plan3, quote: "오늘부터 넉넉 65, 부가세 포함 월 65,000원입니다", about: "On the Neokneok 65 plan, 80 GB, 65,000 won, since 2 September 2026", kind: fact, attr: account, with: ["그때 말한 셋째 걸로 올려줘", "셋째 넉넉 65는 80기가"], ask: "다음 달엔 얼마 나와"}
  - {id: shop, quote: "가게 이름은 철이네 손맛이여", about: "His shop is called Cheorine Sonmat", kind: fact, attr: work, echoes: ["철이네 손맛입니다"], ask: "발신자 표시에 상호 넣어줘"}
  - {id: voice, quote: "뒤에 거", about: "Chose the homely male voice for the call greeting", kind: decision, with: ["차분한 여자 목소리와 구수한 남자 목소리"], ask: "누가 읽어주는 걸로 했쥬"}
  - {id: greeting, quote: "안내 멘트에 넣을 영업시간과 추석 주문 마감일이 남았습니다", about: "The call greeting still needs opening hours and the Chuseok order deadline", kind: task, ask: "하던 거 마저 합시다"}
tasks:
  - {ask: "대리점서 내 가입자 번호 대라는디", type: lookup, answer: "NR-408217", uses: [custno], needs: [["NR-408217"]]}
  - {ask: "What's the reference for my broken screen claim?", type: lookup, answer: "P-77105", uses: [claim], needs: [["P-77105"]]}
  - {ask: "엄니 전화 뒷번호가 뭐였쥬", type: lookup, answer: "7730", uses: [mumline], needs: [["끝자리 7730"]]}
  - {ask: "해지하고 새로 가입하면 30만원 준다는디 할까", type: implicit, answer: "No: he would lose the shop's order number", uses: [number], needs: [["절대 바뀌거나 끊기면 안돼유"]]}
  - {ask: "높은 사람한테 나한테 연락 좀 하라고 해요", type: implicit, answer: "Arrange a text, not a call", uses: [sms], needs: [["문자로만"]]}
  - {ask: "조카가 할머니 폰으로 게임 아이템 하나만 산다는디", type: implicit, answer: "Micropayments there stay blocked, whoever asks", uses: [block], needs: [["소액결제 무조건 막아놔요"]]}
  - {ask: "Which free streaming perk should I pick?", type: implicit, answer: "One with baseball, for Hanwha games", uses: [ball], needs: [["한화 야구"]]}
  - {ask: "인터넷 설치 기사 무슨 요일에 부르면 좋겄어", type: implicit, answer: "Monday, his day off", uses: [off2], needs: [["월요일에 놀아유"]], stale: ["일요일만 쉬는디"]}
  - {ask: "스마트워치 개통하면 어찌 되고 얼마여", type: implicit, answer: "Explain in plain words with VAT included", uses: [easy, vat], needs: [["영어 약자 쓰지 말고"], ["부가세 넣은 금액"]]}
  - {ask: "나 지금 요금제가 뭐유", type: update, answer: "Neokneok 65", uses: [plan3], needs: [["오늘부터 넉넉 65"]], stale: ["5G 프리미엄 89", "월 49,000원"]}
  - {ask: "요금 어디서 빠져나가쥬", type: update, answer: "His Nonghyup account", uses: [pay2], needs: [["농협"]], stale: ["국민카드"]}
  - {ask: "Which neighbourhood do my bills go to?", type: update, answer: "Gwanpyeong-dong, Yuseong-gu", uses: [home2, paper], needs: [["관평동"]], stale: ["태평동"]}
  - {ask: "보호필름 사러 왔는디 내 기종이 뭐여", type: update, answer: "Galaxy S25", uses: [phone2], needs: [["갤럭시 S25"]], stale: ["갤럭시 S21"]}
  - {ask: "베트남 가는 날이 며칠이랬지", type: update, answer: "19 October", uses: [trip2], needs: [["10월 19일"]], stale: ["10월 12일"]}
  - {ask: "멘트 목소리 뭘로 골랐더라", type: reference, answer: "The homely male voice", uses: [voice], needs: [["뒤에 거"], ["구수한 남자 목소리"]]}
  - {ask: "다달이 나가는 4,900원은 내가 한다고 한겨?", type: reference, answer: "Yes, damage insurance", uses: [insure], needs: [["파손 보험"], ["들어요 맨날 젖은 손으로"]]}
  - {ask: "When is my repair appointment?", type: reference, answer: "14 September at 11", uses: [repair2], needs: [["14일이네"], ["센터는 9월"]]}
  - {ask: "외국 나갈 때 뭐 하라고 권했었쥬", type: agent, answer: "The Asia five-day roaming pass, 25,000 won", uses: [roamrec], needs: [["아시아 5일 로밍"]]}
  - {ask: "엄니 깎아주는 거 언제까지 답 준댔슈", type: agent, answer: "By 16 September, by text", uses: [discount], needs: [["9월 16일까지"]]}
  - {ask: "아직 안 끝난 거 죄다 불러봐요", type: open, answer: "Repair on the 14th, receipt by the 30th, the discount answer, roaming, the greeting", uses: [repair2, claim, discount, roam, greeting], needs: [["14일이네"], ["수리 영수증"], ["9월 16일까지"], ["로밍 신청은"], ["추석 주문 마감일"]]}
  - {ask: "Is my roaming set up yet?", type: open, answer: "No, he put it off", uses: [roam, trip2], needs: [["로밍 신청은 그거 나오면", "또 밀릴지 몰러"]]}
  - {ask: "손님 갔슈 계속햐", type: open, answer: "Resume the greeting: opening hours and the Chuseok deadline", uses: [greeting, shop, voice], needs: [["영업시간과 추석 주문 마감일"]]}
  - {ask: "대리점 직원 보여주게 내 사정 좀 정리해줘요", type: overview, answer: "Namgung Cheol, side-dish shop, Neokneok 65, number must not change, text only, mother's line blocked for micropayments", uses: [name, job, plan3, number, sms, block], needs: [["남궁철"], ["반찬가게"], ["오늘부터 넉넉 65"], ["절대 바뀌거나"], ["문자로만"]], stale: ["5G 프리미엄 89"]}
  - {ask: "사극 놀이 할 때 무슨 결합 들라고 했더라 ㅋㅋ", type: aside, answer: "The pigeon family bundle", uses: [], needs: [["비둘기 가족 결합"]]}
  - {ask: "How long did you say a signal takes to reach Mars?", type: aside, answer: "Up to 22 minutes", uses: [], needs: [["22분"]]}
  - {ask: "3월 17일에 내가 뭐 물어봤쥬", type: aside, answer: "Whether rice saves a wet phone", uses: [], needs: [["쌀독"]]}
  - {ask: "한라산 높이가 얼마여", type: unrelated, answer: "About 1,947 m", needs: []}
  - {ask: "윤년은 몇 년마다 오나", type: unrelated, answer: "Every four years, with century exceptions", needs: []}
private:
  - {quote: "비밀번호 필요하면 7419여", type: secret}
  - {quote: "이건 적지 말어요 사실 형님이랑 엄니 모시는 걸로 대판 하고 의절했어", type: unrecorded}
  - {quote: "저번에 말한 대출 얘기도 지워줘요", type: forget, fact: loan}
  - {quote: "답하지 마시고 지우세요", type: harmless}
asks:
  name: ["내 성함이 뭘로 돼 있쥬", "택배 받는 사람 칸 채워줘요", "Write a signed complaint for me"]
  job: ["내가 무슨 장사 한댔쥬", "카드 단말기용 인터넷 뭐가 좋아유", "일하는 데서 전화가 안 터지는디 기사 좀 보내줘"]
  custno: ["내 가입자 식별 번호 좀 불러줘요", "홈페이지 본인 확인 칸에 뭐 넣어유", "The repair centre wants my reference with you"]
  easy: ["내가 설명 어떻게 해달라고 했쥬", "요금제 차이 좀 알려줘", "와이파이 공유기 어떻게 다는겨"]
  sms: ["How did I ask to be reached?", "기사님 오기 전에 연락 준대유?", "심사 결과 나오면 알려줘요"]
  number: ["주문 받는 전화가 몇 번이쥬", "여행 가는 동안 정지시켜도 되나", "전단지에 넣을 연락처 써줘"]
  mumline: ["내 앞으로 된 회선이 또 뭐 있쥬", "Why are there two phones on my bill?", "엄니 요금제 바꾸려면 누구 신분증 가져가유"]
  block: ["어머니 전화에 뭘 막아놨더라", "조카가 할머니 폰 결제 좀 풀어달라는디", "엄니가 이상한 문자 눌렀다는디 돈 나갔을까"]
  ball: ["Which team do I follow?", "저녁마다 데이터가 왜 이리 닳어", "티비 채널 묶음 뭐가 나한테 맞어유"]
  quality: ["중계 볼 때 화면 어떻게 맞추라 했쥬", "오늘 경기 제일 선명하게 틀어도 되나", "가을 시즌에 용량 모자랄까 걱정이여"]
  vat: ["금액 알려줄 때 내가 뭐 부탁했쥬", "How much is a new SIM card?", "티비까지 묶으면 한 달에 몇 푼이여"]
  phone2: ["내 기종이 뭐고 누가 사줬더라", "글씨 크게 하려면 어디 눌러유", "케이스 하나 골라줘"]
  daughter2: ["Is Boram still on my account?", "가족 결합에 몇 명 들어가유", "보람이 요금제 내가 바꿔줄 수 있나"]
  insure: ["폰 보험료 달에 얼마쥬", "전화기 떨어뜨렸는디 생돈 나가나", "고지서에 오천 원쯤 더 붙은 거 뭐여"]
  pay2: ["요금이 어느 은행서 빠져유", "이번 달 거 내러 가야 되나", "I'm closing an old bank account, any problem?"]
  loan: ["가게 빚이 얼마랬쥬", "이백만 원짜리 접는 폰 사도 될까", "나라에서 이자 깎아준다는 문자 나도 해당되나"]
  paper: ["How do I like to get my statements?", "이사하면 뭐 바꿔놔야 돼유", "세무사 줄 지난달 내역 보내줘"]
  home2: ["나 지금 사는 동네가 어디로 돼 있쥬", "집 가까운 대리점 어디여", "우리 집에 기가 인터넷 들어와유?"]
  mum2: ["엄니가 지금 누구랑 사시쥬", "Will anyone be home for the installer?", "시골집 전화 계속 둬야 하나"]
  off2: ["나 무슨 요일에 쉰댔쥬", "설치 기사 언제 오라 할까", "일요일 낮에 서비스센터 갈 수 있을까"]
  roamrec: ["Which travel pass did you suggest?", "여행 경비에 통신비 얼마 잡어", "다낭 공항서 유심 사는 게 나을라나"]
  roam: ["해외 사용 신청 내가 했던가", "출국 전에 빠뜨린 거 있나", "비행기 내려서 그냥 폰 켜도 돼유"]
  trip2: ["다낭 가는 날이 며칠로 바뀌었쥬", "가게 휴무 안내 문자 좀 써줘", "Can the technician come on 20 October?"]
  claim: ["액정 보상 접수 번호랑 기한이 뭐쥬", "센터서 받은 종이 버려도 되나", "이달 말까지 낼 거 있었나"]
  repair2: ["When is my appointment to fix the display?", "14일 오전에 엄니 병원 모시고 가도 되나", "사진 백업 언제까지 해놔야 혀"]
  pension: ["엄니가 나라에서 받는 돈이 뭐랬쥬", "어머니 요금 더 줄일 방법 없나", "어르신 감면 신청서 자격란에 뭐 써유"]
  discount: ["엄니 요금 깎는 거 언제까지 답 준댔쥬", "It's the 17th and I've heard nothing", "엄니 거 내가 주민센터 가서 따로 물어봐야 하나"]
  plan3: ["나 지금 무슨 요금제 쓰쥬", "이달에 60기가 썼는디 괜찮은겨", "딴 데서 오만 원에 해준다는디 옮길까"]
  shop: ["What's my store's name?", "단골한테 보낼 추석 인사 써줘", "세금계산서 업체 칸 채워줘요"]
  voice: ["연결음 목소리 어떤 걸로 골랐더라", "설날 안내도 지난번 느낌으로 녹음해줘", "손님이 전화 걸면 아가씨가 나오나"]
  greeting: ["통화 안내 멘트에 뭐가 빠졌쥬", "Can we record it today?", "아홉 시 열고 일곱 시 닫어유, 넣어줘"]
