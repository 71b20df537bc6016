name: office-worker-busan
setting: personal
language: ko
now: "2025-10-21"
conversations:
  - at: "2025-02-10T12:20"
    turns:
      - user: "거래처에 보낼 인사 메일 좀. 나 해온해운 총무팀 대리고 이름은 배수진"
      - assistant: "안녕하세요, 해온해운 배수진입니다.\n\n이번에 귀사 관련 업무를 맡게 되어 인사드립니다. 진행 중인 건은 차질 없이 이어가겠으며, 필요하신 사항은 언제든 편하게 연락 주시기 바랍니다.\n\n감사합니다.\n\n조금 더 격식 있는 버전도 필요하실까요?"
      - user: "ㄴㄴ 됐음"
      - user: "글고 나한텐 앞으로 반말로 해줘 회사에서 존댓말 듣는것만으로 충분함ㅋㅋ"
      - assistant: "알겠어, 편하게 말할게. 보내기 전에 받는 사람 직함만 한 번 더 확인해."
  - at: "2025-02-23T18:40"
    turns:
      - user: "저녁 머먹지 동래에서 혼자 자취하는데 냉장고에 계란이랑 김치뿐"
      - assistant: "그럼 김치볶음밥이지. 나갈 힘이 있으면 고등어 한 토막 사다가 김치찜을 해도 좋고."
      - user: "고등어 절대 안됨 알레르기 있어서 응급실 간적있음 부산사람인데ㅠ"
      - assistant: "그건 꼭 피해야겠다. 볶음밥으로 가자. 김치를 설탕 반 숟갈이랑 먼저 볶고, 밥 넣은 다음 팬 가장자리에 간장을 둘러. 계란은 반숙으로 올리고."
      - user: "ㅇㅋ 우리 고양이 호떡이가 자꾸 김치 냄새 맡는데 괜찮나"
      - assistant: "냄새만 맡는 건 괜찮아. 그래도 마늘이랑 파가 고양이한테 독이라서 먹으면 안 돼. 그릇은 바로 치워 줘."
  - at: "2025-03-06T15:10"
    turns:
      - user: "결재 결제 맨날 헷갈림"
      - assistant: "돈을 내는 건 '결제', 윗사람이 승인하는 건 '결재'야. 경제의 '제'는 돈, 재가의 '재'는 허락이라고 외우면 쉬워. 그래서 '법인카드 결제 건을 결재받았다'처럼 한 문장에 둘 다 나올 수도 있어."
      - user: "되 돼는"
      - assistant: "'하'랑 '해'를 넣어 봐. '하'가 자연스러우면 '되', '해'가 자연스러우면 '돼'야. '안 해요'가 맞으니까 '안 돼요', '하고'가 맞으니까 '되고'. 문장 끝에 혼자 올 때는 항상 '돼'고."
      - user: "오 천재 지금 사내망 먹통이라 노는중"
      - assistant: "합법적인 휴식이네. 복구되기 전에 스트레칭이라도 해 둬."
  - at: "2025-03-18T21:30"
    turns:
      - user: "운동 뭐하지 퇴근하면 7시임"
      - assistant: "저녁에 하기 좋은 걸로 세 개 골라 봤어.\n\n1. 필라테스: 자세 교정에 좋지만 좀 비싸.\n2. 수영: 관절에 부담이 적고 구민센터는 저렴해.\n3. 클라이밍: 재밌어서 오래 하게 되는데 손이 거칠어져.\n\n어디 불편한 데는 없어?"
      - user: "허리디스크 있음 4-5번"
      - user: "2번으로 등록했다 화목 저녁반"
      - assistant: "빠르다! 강사한테 허리 얘기 먼저 하고, 접영이나 평영처럼 허리를 젖히는 영법은 의사랑 상의한 뒤에 해. 앞으로 답할 때 결론부터 한 줄로 먼저 말해 줄까?"
      - user: "ㅇㅇ 항상 그렇게"
  - at: "2025-04-02T22:05"
    turns:
      - user: "친구 소개팅앱 프로필인데 다듬어줘 \"저는 대구 사는 간호사고 강아지 두마리 키워요 등산 좋아하고 술은 못해요\""
      - assistant: "말 걸 거리를 하나 넣으면 좋아.\n\n\"대구에서 간호사로 일해요. 쉬는 날엔 강아지 둘과 걷거나 산에 올라요. 술 대신 하산 후 칼국수파인데, 좋아하는 코스 있으면 알려 주세요.\"\n\n음식은 친구가 진짜 좋아하는 걸로 바꾸라고 해."
      - user: "사진은 머가 나음 셀카 vs 남찍사"
      - assistant: "남이 찍어 준 사진. 낮에 밖에서 웃고 있는 상반신 사진을 첫 장에 두고, 단체 사진은 빼는 게 좋아. 직장이나 집 위치가 드러나는 배경도 피하고."
      - user: "전달완"
  - at: "2025-04-15T19:50"
    turns:
      - user: "엄마 환갑이 11월 8일인데 머해드리지 엄마 통영 사시고 비행기는 무서워서 못타심"
      - assistant: "가까운 데서 하는 가족 여행이 제일 무난해. 경주 한옥 숙소에서 1박 하는 걸 추천할게. 차로 갈 수 있고 그때쯤 단풍도 좋아."
      - user: "일단 생각해봄 식사할 식당은 내가 예약해야됨"
      - user: "남동생 민재는 군대가있어서 도움 1도 안됨"
      - assistant: "그럼 날짜만 미리 알려 줘. 가을 주말에는 룸이 빨리 차니까 한 달 전에는 잡는 게 안전해."
      - user: "아 글고 운전면허 갱신도 올해 안에 해야되네 할거 왤케 많음"
      - assistant: "연말에는 대기가 엄청 길어. 최근 건강검진 기록이 있으면 온라인으로도 신청할 수 있어."
  - at: "2025-04-24T22:30"
    turns:
      - user: "뉴스에 맨날 나오는 기준금리 그거 내리면 머가 어케되는거임 쉽게"
      - assistant: "돈을 빌리는 값이 싸져서 사람들이 돈을 더 쓰게 돼.\n\n1. **대출**: 은행이 돈을 구하는 비용이 줄어서 대출 이자가 내려가. 변동금리는 보통 몇 달 뒤에 반영돼.\n2. **예금**: 이자가 같이 내려가. 체감상 이쪽이 더 빨라.\n3. **집값과 주가**: 예금에서 빠진 돈이 몰려서 오르기 쉬워.\n4. **환율**: 원화의 매력이 줄어서 달러가 비싸질 수 있어. 그러면 수입품이랑 해외여행 비용도 올라.\n5. **물가**: 소비가 늘면 시간을 두고 올라.\n\n그래서 경기가 나쁘면 내리고, 물가가 너무 뛰면 올려. 샤워기 온도 조절이랑 비슷해서, 돌리고 한참 뒤에야 효과가 나오는 게 어려운 점이야."
      - user: "그럼 걍 0으로 하면 다 행복한거 아님?"
      - assistant: "한동안은 그래 보여. 그런데 빚이 빠르게 늘고 자산 가격에 거품이 끼기 쉬워. 이자로 생활하는 사람은 소득이 사라지고, 진짜 위기가 왔을 때 더 내릴 여유도 없어지지."
      - user: "누가 정하는데"
      - assistant: "한국은행 금융통화위원회에서 일곱 명이 1년에 여덟 번 정해. 결정 자체보다 총재가 기자회견에서 앞으로 어떻게 할지 흘리는 말에 시장이 더 크게 움직이기도 해."
      - user: "오 이제 뉴스 좀 들리겠다"
  - at: "2025-05-03T14:15"
    turns:
      - user: "만약에 로또 돼서 퇴사하고 제주도에서 카페하면 몇년 버팀?"
      - assistant: "건물을 사느냐 빌리느냐에 달렸어. 세후 14억을 받았다고 치고, 3억으로 가게를 차린 뒤 매달 적자 200만 원에 생활비 300만 원을 쓰면 18년쯤 가. 바다 보이는 건물을 12억에 사면 같은 조건에서 3년 남짓이고."
      - user: "적자가 기본값이냐고ㅋㅋㅋ"
      - assistant: "카페가 워낙 많고 비수기가 길거든. 제일 오래 버티는 방법은 카페를 안 차리고 매일 남의 카페에 가는 거야."
      - user: "맞말이네 사실 사지도 않음"
  - at: "2025-05-20T08:10"
    turns:
      - user: "출근을 1호선 타고 하는데 30분동안 볼거 추천좀 좀비물은 극혐"
      - assistant: "한 편이 짧은 시트콤이 딱이야. '브루클린 나인나인'은 20분 정도라 내리기 전에 끝나고, 눈이 피곤하면 팟캐스트도 괜찮아."
      - user: "ㅇㅋ 아 나 6월 14일에 토익침"
      - user: "아니다 15일 일요일"
      - assistant: "그럼 출근길 절반은 듣기 연습에 쓰자. 파트 2는 문제가 짧아서 지하철에서 하기 좋아. 목표 점수는?"
      - user: "800 넘어야 승진 가산점 나옴"
      - assistant: "주말마다 실전 한 회씩 시간 재고 풀어 봐. 틀린 문제를 다시 보는 게 새 문제 푸는 것보다 효과가 커."
  - at: "2025-06-09T13:00"
    turns:
      - user: "엑셀 vlookup 자꾸 #N/A 뜸 값 분명 있는데"
      - assistant: "대부분 공백이나 형식 차이 때문이야.\n\n1. 뒤에 공백이 숨어 있으면 `TRIM`으로 지워.\n2. 한쪽은 숫자, 한쪽은 텍스트면 형식을 맞춰.\n3. 찾는 값이 범위의 첫 열에 있는지 봐.\n4. 수식을 아래로 복사했다면 범위를 `$`로 고정해.\n\n셀 왼쪽 위에 초록 삼각형이 보이면 두 번째 경우야."
      - user: "초록이 있네 해결"
      - user: "파일에 비밀번호 거는건 어디서함"
      - assistant: "파일, 정보, 통합 문서 보호, 암호 설정 순서로 들어가. 잊어버리면 복구가 안 되니까 조심하고."
  - at: "2025-06-26T20:45"
    turns:
      - user: "셤 본거 835 나옴!!!"
      - assistant: "축하해! 공부한 보람이 있네."
      - user: "겹경사로 7월부터 구매팀으로 옮기고 과장 달게됨 팀장님은 곽도윤 부장님인데 보고는 무조건 표로 받으신대"
      - assistant: "첫 보고 전에 예전 보고서부터 구해 봐. 그 양식에 맞추는 게 제일 빨라. 견적 비교는 단가, 납기, 지급 조건을 나란히 놓으면 돼."
      - user: "이건 기록하지마 사실 전 팀장이랑 크게 싸워서 내가 옮겨달라한거임"
      - assistant: "응, 남기지 않을게. 새 자리에서는 마음 편했으면 좋겠다."
  - at: "2025-07-12T11:30"
    turns:
      - user: "오늘 광안리로 이사 끝!! 전입신고 어케함"
      - assistant: "정부24에서 바로 할 수 있어. 기한은 14일이지만 보증금을 지키려면 오늘 하는 게 좋아. 확정일자도 같이 챙기고."
      - user: "전세대출 9천 받은거라 떨린다"
      - user: "도어락 비번 7204별로 해놨는데 너무 쉽나"
      - assistant: "생일이나 전화번호랑 관계없는 여섯 자리 이상으로 바꾸고, 새 번호는 여기에도 쓰지 마. 그리고 전세보증보험은 꼭 알아봐."
      - user: "맞다 보증보험 가입해야됨"
      - user: "담부턴 이사업체 무조건 방문견적 받는다 전화로만 했다가 당일에 20 더 뜯김"
      - assistant: "속 쓰리겠다. 오늘은 짜장면 먹고 푹 쉬어."
  - at: "2025-07-27T16:20"
    turns:
      - user: "심심한데 니가 조선시대 사또해 난 한양에서 온 거상임"
      - assistant: "네 이놈, 어디서 온 누구이기에 관아 앞에 수레를 스무 대나 세워 두었느냐!"
      - user: "소인 기와집이 열두채고 자식이 아홉이옵니다 주차비는 인삼으로 내겠소"
      - assistant: "어허, 본관을 뭘로 보고! 청렴하기로 소문난 이 몸에게 뇌물이라니. 이방, 저 인삼이 몇 년근인지 뒤뜰에서 엄히 조사하도록 하라."
      - user: "ㅋㅋㅋㅋ암행어사 출두요"
      - assistant: "아이고 나리, 마침 증거물을 안전하게 보관하려던 참이었사옵니다!"
  - at: "2025-08-11T21:10"
    turns:
      - user: "초보운전 팁좀 중고 캐스퍼 뽑아서 이제 지하철 안타고 차로 출근함"
      - assistant: "당분간은 같은 길로만 다녀. 주말 아침에 출근길을 미리 달려 보고, 어디서 차선을 바꿀지 외워 두면 훨씬 덜 떨려. 길을 놓치면 그냥 돌아가고."
      - user: "ㅇㅋ 물에 들어가는건 접었음 센터가 넘 멀어져서"
      - user: "대신 수요일마다 필라테스 다님"
      - assistant: "가까운 게 최고지. 운전석은 등받이를 너무 눕히지 말고 엉덩이를 끝까지 붙여 앉아."
      - user: "회사 동기도 차 바꿨던데 걘 그랜저더라"
      - assistant: "골목이랑 주차장에서는 네가 이겨."
  - at: "2025-08-28T23:00"
    turns:
      - user: "고양이가 사료 바꾸고 토했었는데 병원에서 닭고기 알러지래 간식 머줌"
      - assistant: "처방받은 사료 알갱이를 간식처럼 주는 게 제일 안전해. 참치맛 제품에도 닭 성분이 들어간 게 많으니까 성분표를 꼭 봐."
      - user: "ㅇㅋ 약은 캡슐에 넣고 버터 살짝 발라서 먹인담에 주사기로 물 주면 잘먹더라 맨날 이렇게함"
      - assistant: "마지막에 물 주는 게 특히 좋아. 약이 식도에 걸리는 걸 막아 주거든."
      - user: "병원비땜에 전남친한테 50 빌렸음 하"
      - user: "아 방금 돈 빌린 얘긴 잊어줘 쪽팔림"
      - assistant: "응, 잊을게. 얼른 나았으면 좋겠다."
  - at: "2025-09-09T12:35"
    turns:
      - user: "돼지국밥이랑 순대국 차이가 머임 서울 거래처분이 물어봄"
      - assistant: "주인공이 달라. 돼지국밥은 살코기 수육이 중심이고 부추무침이랑 새우젓으로 간을 해. 순댓국은 순대와 머릿고기, 내장이 중심이고 들깻가루를 많이 넣지. 처음 드시는 분이면 고기만 든 걸로 권해 봐."
      - user: "밀면은 왜 생긴거"
      - assistant: "한국전쟁 때 피란민들이 냉면을 만들려는데 메밀을 구하기 어려워서, 원조 물자로 흔했던 밀가루에 전분을 섞은 게 시작이라는 설이 유력해."
      - user: "아는척 하고 옴"
  - at: "2025-09-16T20:15"
    turns:
      - user: "흰 셔츠에 커피 쏟음 오늘 되는일이 없다"
      - assistant: "바로 하면 거의 다 빠져.\n\n1. 얼룩 뒷면에서 찬물을 흘려 밀어내.\n2. 주방세제랑 식초를 반씩 섞어 바르고 10분 둬.\n3. 비비지 말고 톡톡 두드린 다음 미지근한 물로 헹궈.\n4. 자국이 남으면 과탄산소다 푼 따뜻한 물에 30분 담가.\n\n라테였다면 처음부터 뜨거운 물을 쓰면 안 돼. 우유 단백질이 굳거든."
      - user: "락스는?"
      - assistant: "안 쓰는 게 좋아. 옷감에 따라 오히려 누렇게 변하고, 특히 식초랑 섞이면 유독 가스가 나와서 위험해. 얼룩이 완전히 빠지기 전에는 건조기나 다리미도 피하고."
      - user: "거의 빠짐 휴"
      - assistant: "다행이다. 그럼 오늘 되는 일 하나는 생겼네."
  - at: "2025-09-24T19:25"
    turns:
      - user: "HUG 증서 드디어 나옴 이제 발뻗고 잔다"
      - assistant: "고생했어! 계약을 갱신할 때 보증도 같이 연장해야 하는 것만 기억해."
      - user: "민재도 지난주 전역해서 창원에서 복학 준비중 이제 좀 부려먹어야지"
      - user: "엄마 생신 모임은 이모 일정땜에 11월 15일로 밀림"
      - assistant: "일주일 벌었네. 케이크랑 현수막처럼 맡기기 쉬운 것부터 동생한테 넘겨."
      - user: "ㅋㅋ 글고 나 킹덤 보고 입덕해서 요즘 좀비만 찾아봄 사람 일 모른다"
      - assistant: "그럼 다음은 '지금 우리 학교는' 어때? 속도감이 비슷해."
  - at: "2025-10-06T10:40"
    turns:
      - user: "전 남은거 어케 보관함"
      - assistant: "이틀 안에 먹을 것만 냉장하고 나머지는 얼려. 완전히 식힌 다음 한 끼 분량씩 종이 포일을 끼워 담으면 안 달라붙어. 데울 때는 기름 없이 약불 팬에 올리거나 에어프라이어에 5분쯤 돌리면 돼."
      - user: "질리면"
      - assistant: "전찌개로 만들어. 멸치 육수에 김치랑 고춧가루를 넣고 끓이다가 전은 마지막 3분에 올려. 일찍 넣으면 다 풀어져."
      - user: "굿 배터질듯"
  - at: "2025-10-17T17:45"
    turns:
      - user: "10월 28일에 임원 앞에서 원가절감 발표해야됨 목차좀"
      - assistant: "절감액을 첫 장에 놓자. 그다음은 현황, 방안, 일정, 위험 요소 순서로 다섯 장이면 충분해. 핵심 방안이 뭐야?"
      - user: "소모품 업체 7곳을 3곳으로 줄이는거"
      - user: "현황까진 했고 업체별 단가 비교를 아직 못함"
      - assistant: "품목은 금액 기준 상위 20개만 비교하는 걸 추천해. 단가 자료를 붙여 주면 내가 비교표랑 예상 질문을 만들어 줄게."
      - user: "ㅇㅋ 회식 끌려감 담주에 이어서"
facts:
  - {id: company, quote: "나 해온해운", about: "works at Haeon Shipping", kind: fact, attr: work, core: true, echoes: ["안녕하세요, 해온해운"], ask: "재직 회사 칸에 머라고 씀"}
  - {id: team1, quote: "총무팀 대리고", about: "is an assistant manager in general affairs", kind: fact, attr: work, core: true, ask: "내 부서랑 직급 머지", ended_by: "7월부터 구매팀으로 옮기고 과장 달게됨", end: changed}
  - {id: name, quote: "이름은 배수진", about: "is called Bae Su-jin", kind: fact, attr: name, core: true, echoes: ["배수진입니다"], ask: "How should I romanize my name?"}
  - {id: banmal, quote: "나한텐 앞으로 반말로 해줘", about: "wants replies in casual speech", kind: instruction, attr: style, core: true, echoes: ["알겠어, 편하게 말할게"], ask: "연말정산 설명좀"}
  - {id: home1, quote: "동래에서", about: "lives in Dongnae", kind: fact, attr: home, core: true, with: ["혼자 자취하는데"], ask: "집근처 세탁소 찾아줘", ended_by: "오늘 광안리로 이사 끝", end: changed}
  - {id: alone, quote: "혼자 자취하는데", about: "lives alone", kind: fact, attr: household, core: true, ask: "밥솥 몇인용 사지"}
  - {id: mackerel, quote: "고등어 절대 안됨 알레르기 있어서 응급실 간적있음", about: "is seriously allergic to mackerel", kind: preference, attr: constraint, core: true, sensitive: health, ask: "생선구이집 가는데 머시킴"}
  - {id: cat, quote: "우리 고양이 호떡이", about: "has a cat called Hotteok", kind: fact, attr: pet, core: true, ask: "집에 백합 꽂아놔도 됨?"}
  - {id: finish, quote: "퇴근하면 7시임", about: "is free from 7pm after work", kind: fact, attr: schedule, ask: "평일 약속 몇시로 잡지"}
  - {id: disc, quote: "허리디스크 있음 4-5번", about: "has an L4-5 herniated disc", kind: fact, attr: health, sensitive: health, ask: "홈트 루틴 짜줘"}
  - {id: swim, quote: "2번으로 등록했다 화목 저녁반", about: "swims on Tuesday and Thursday evenings", kind: decision, attr: hobby, with: ["2. 수영: 관절에 부담이 적고"], ask: "나 요즘 운동 머하지", ended_by: "물에 들어가는건 접었음 센터가 넘 멀어져서", end: cancelled}
  - {id: first, quote: "ㅇㅇ 항상 그렇게", about: "always wants the conclusion first, in one line", kind: instruction, attr: style, core: true, with: ["앞으로 답할 때 결론부터 한 줄로 먼저 말해 줄까?"], ask: "적금이랑 ETF 비교해줘"}
  - {id: party1, quote: "엄마 환갑이 11월 8일인데", about: "her mother's 60th is to be celebrated on 8 November", kind: plan, of: mother, due: "2025-11-08", ask: "환갑 잔치 언제더라", ended_by: "엄마 생신 모임은 이모 일정땜에 11월 15일로 밀림", end: changed}
  - {id: mom, quote: "엄마 통영 사시고 비행기는 무서워서 못타심", about: "her mother lives in Tongyeong and is afraid to fly", kind: fact, of: mother, attr: family, ask: "효도여행 다낭 어떰"}
  - {id: gyeongju, quote: "경주 한옥 숙소에서 1박 하는 걸 추천할게", about: "the assistant recommended a night at a hanok in Gyeongju for the 60th", kind: action, ask: "니가 말한 가족여행지 어디였지"}
  - {id: restaurant, quote: "식사할 식당은 내가 예약해야됨", about: "has to book the restaurant for her mother's 60th", kind: task, with: ["엄마 환갑이"], ask: "엄마 행사 준비 머 남음"}
  - {id: army, quote: "남동생 민재는 군대가있어서", about: "her younger brother Minjae is in the army", kind: fact, of: "brother Minjae", attr: family, ask: "내 동생 지금 머함", ended_by: "민재도 지난주 전역해서", end: changed}
  - {id: licence, quote: "운전면허 갱신도 올해 안에 해야되네", about: "must renew her driving licence this year", kind: task, due: "2025-12-31", ask: "해 넘기기 전에 처리할거 있나"}
  - {id: subway, quote: "출근을 1호선 타고 하는데", about: "commutes on Line 1", kind: fact, attr: vehicle, ask: "교통비 아끼는법", ended_by: "이제 지하철 안타고 차로 출근함", end: changed}
  - {id: nozombie, quote: "좀비물은 극혐", about: "hates zombie shows", kind: preference, attr: taste, ask: "부산행 내 취향일까", ended_by: "킹덤 보고 입덕해서 요즘 좀비만 찾아봄", end: changed}
  - {id: toeic14, quote: "나 6월 14일에 토익침", about: "takes the TOEIC on 14 June", kind: plan, due: "2025-06-14", ask: "영어시험 며칠이었지", ended_by: "아니다 15일 일요일", end: corrected}
  - {id: toeic15, quote: "아니다 15일 일요일", about: "takes the TOEIC on 15 June", kind: plan, due: "2025-06-15", with: ["6월 14일에 토익침"], ask: "나 볼 시험 남았나", ended_by: "셤 본거 835 나옴", end: done}
  - {id: goal, quote: "800 넘어야 승진 가산점 나옴", about: "needs over 800 on the TOEIC for promotion points", kind: fact, attr: goal, with: ["토익침"], ask: "영어 점수 더 올려야되나", ended_by: "셤 본거 835 나옴", end: done}
  - {id: score, quote: "셤 본거 835 나옴", about: "scored 835 on the TOEIC", kind: event, ask: "이력서 어학란 채워줘"}
  - {id: team2, quote: "7월부터 구매팀으로 옮기고 과장 달게됨", about: "is a manager in purchasing from July 2025", kind: fact, attr: work, core: true, ask: "名刺の肩書きを作って"}
  - {id: boss, quote: "팀장님은 곽도윤 부장님인데 보고는 무조건 표로 받으신대", about: "her team leader Kwak Do-yun wants reports as tables", kind: fact, of: "team leader Kwak Do-yun", attr: work, ask: "상사한테 올릴 주간보고 써줘"}
  - {id: home2, quote: "오늘 광안리로 이사 끝", about: "lives in Gwangalli from 12 July", kind: fact, attr: home, core: true, ask: "Find me a café near home"}
  - {id: loan, quote: "전세대출 9천 받은거라", about: "has a 90 million won jeonse loan", kind: fact, sensitive: money, ask: "금리 오르면 나 이자 얼마 늘어남"}
  - {id: insurance, quote: "맞다 보증보험 가입해야됨", about: "has to take out deposit guarantee insurance", kind: task, ask: "내 전세금 안전한가", ended_by: "HUG 증서 드디어 나옴", end: done}
  - {id: movers, quote: "담부턴 이사업체 무조건 방문견적 받는다 전화로만 했다가 당일에 20 더 뜯김", about: "learned to get in-person quotes from movers", kind: lesson, ask: "용달 부를때 조심할거"}
  - {id: car, quote: "중고 캐스퍼 뽑아서 이제 지하철 안타고 차로 출근함", about: "drives a used Casper to work", kind: fact, attr: vehicle, ask: "와이퍼 사이즈 머사야됨"}
  - {id: pilates, quote: "대신 수요일마다 필라테스 다님", about: "does Pilates on Wednesdays", kind: fact, attr: hobby, ask: "이번주 저녁 언제 비지"}
  - {id: chicken, quote: "고양이가 사료 바꾸고 토했었는데 병원에서 닭고기 알러지래", about: "the cat is allergic to chicken", kind: fact, of: "the cat", attr: diet, ask: "츄르 골라줘"}
  - {id: pill, quote: "약은 캡슐에 넣고 버터 살짝 발라서 먹인담에 주사기로 물 주면 잘먹더라", about: "gives the cat medicine in a buttered capsule, then water by syringe", kind: procedure, of: "the cat", ask: "펫시터한테 투약법 적어줘"}
  - {id: borrowed, quote: "병원비땜에 전남친한테 50 빌렸음", about: "borrowed 500,000 won from her ex", kind: event, sensitive: money, ask: "나 갚을 돈 있나"}
  - {id: brother2, quote: "민재도 지난주 전역해서 창원에서 복학 준비중", about: "Minjae has left the army and is preparing to return to college in Changwon", kind: fact, of: "brother Minjae", attr: family, ask: "동생 선물 머가 좋을까"}
  - {id: party2, quote: "엄마 생신 모임은 이모 일정땜에 11월 15일로 밀림", about: "her mother's birthday gathering moved to 15 November", kind: plan, of: mother, due: "2025-11-15", ask: "친척들한테 보낼 초대 문자 써줘"}
  - {id: zombie, quote: "킹덤 보고 입덕해서 요즘 좀비만 찾아봄", about: "now loves zombie shows", kind: preference, attr: taste, ask: "주말에 정주행할거 추천"}
  - {id: talk, quote: "10월 28일에 임원 앞에서 원가절감 발표해야됨", about: "presents on cost savings to executives on 28 October", kind: task, due: "2025-10-28", ask: "What is my next big deadline at work?"}
  - {id: vendors, quote: "소모품 업체 7곳을 3곳으로 줄이는거", about: "her proposal is to cut supplies vendors from seven to three", kind: decision, with: ["핵심 방안이 뭐야?", "원가절감 발표"], ask: "피티 제목 뽑아줘"}
  - {id: compare, quote: "현황까진 했고 업체별 단가 비교를 아직 못함", about: "the vendor price comparison is still to do", kind: task, with: ["원가절감 발표"], ask: "장표 어디까지 했더라"}
  - {id: top20, quote: "품목은 금액 기준 상위 20개만 비교하는 걸 추천해", about: "the assistant advised comparing only the top 20 items by spend", kind: action, ask: "몇개만 보라고 했었지"}
  - {id: promise, quote: "단가 자료를 붙여 주면 내가 비교표랑 예상 질문을 만들어 줄게", about: "the assistant will make the comparison table and likely questions", kind: task, of: assistant, ask: "니가 해주기로 한거 머였지"}
tasks:
  - {ask: "나 영어 점수 몇이었지", type: lookup, answer: "835", uses: [score], needs: [["835"]]}
  - {ask: "Which town does my mother live in?", type: lookup, answer: "Tongyeong", uses: [mom], needs: [["통영"]]}
  - {ask: "집 구할때 은행에서 얼마 땡겼더라", type: lookup, answer: "90 million won", uses: [loan], needs: [["9천"]]}
  - {ask: "초밥 오마카세 예약하는데 요청사항 머라고 쓰지", type: implicit, answer: "No mackerel: allergy", uses: [mackerel], needs: [["고등어 절대 안됨"]]}
  - {ask: "걸어갈만한 산책코스 추천", type: implicit, answer: "Around Gwangalli", uses: [home2], needs: [["광안리"]], stale: ["동래"]}
  - {ask: "호떡이 생일상 머 차려주지", type: implicit, answer: "Cat food without chicken", uses: [cat, chicken], needs: [["닭고기 알러지"]]}
  - {ask: "엄마 모시고 제주도 갈까 하는데 일정 짜줘", type: implicit, answer: "She won't fly, so go by ferry or elsewhere", uses: [mom], needs: [["비행기는 무서워서"]]}
  - {ask: "친구가 크로스핏 같이 하자는데 ㄱ?", type: implicit, answer: "Caution: she has a herniated disc", uses: [disc], needs: [["허리디스크"]]}
  - {ask: "팀장님한테 출장 결과 올려야되는데 틀 잡아줘", type: implicit, answer: "As a table", uses: [boss], needs: [["무조건 표로"]]}
  - {ask: "메일 서명 새로 만들어줘", type: update, answer: "Bae Su-jin, manager, purchasing, Haeon Shipping", uses: [name, company, team2], needs: [["구매팀"], ["배수진"]], stale: ["총무팀"]}
  - {ask: "私の通勤手段は何だっけ？", type: update, answer: "Her Casper", uses: [car], needs: [["캐스퍼"]], stale: ["1호선"]}
  - {ask: "가족 모이는 날 며칠이지", type: update, answer: "15 November", uses: [party2], needs: [["11월 15일"]], stale: ["11월 8일"]}
  - {ask: "넷플 머볼까 요즘 내 취향으로", type: update, answer: "Zombie shows", uses: [zombie], needs: [["좀비만 찾아봄"]], stale: ["좀비물은 극혐"]}
  - {ask: "문진표에 하는 운동 쓰래", type: update, answer: "Pilates on Wednesdays", uses: [pilates], needs: [["수요일마다 필라테스"]], stale: ["화목 저녁반"]}
  - {ask: "봄에 내가 등록했다가 관둔거 머였지", type: reference, answer: "Swimming", uses: [swim], needs: [["수영"]]}
  - {ask: "토익 응시일 정확히 언제였음", type: reference, answer: "15 June", uses: [toeic15], needs: [["15일 일요일"]], stale: ["6월 14일"]}
  - {ask: "내가 답변 순서 어떻게 해달랬지", type: reference, answer: "Conclusion first", uses: [first], needs: [["결론부터"]]}
  - {ask: "환갑 여행 니가 어디 가랬더라", type: agent, answer: "A hanok in Gyeongju", uses: [gyeongju], needs: [["경주 한옥"]]}
  - {ask: "자료 주면 머 만들어준댔지", type: agent, answer: "A comparison table and likely questions", uses: [promise], needs: [["비교표랑 예상 질문"]]}
  - {ask: "나 밀린 일 싹 정리해줘", type: open, answer: "The 28 October talk, the restaurant booking, the licence renewal", uses: [talk, compare, restaurant, licence, party2], needs: [["원가절감 발표"], ["식당은 내가 예약"], ["운전면허 갱신"]], stale: ["보증보험 가입해야됨"]}
  - {ask: "엄마 생신 준비 다 된건가", type: open, answer: "The restaurant is still to be booked for 15 November", uses: [restaurant, party2], needs: [["식당은 내가 예약"], ["11월 15일"]]}
  - {ask: "나 왔음 하던거 계속ㄱㄱ", type: open, answer: "The vendor price comparison for the talk", uses: [compare, talk, promise], needs: [["단가 비교"]]}
  - {ask: "동호회 자기소개 써줘", type: overview, answer: "Bae Su-jin, purchasing manager at Haeon Shipping, lives in Gwangalli with her cat Hotteok", uses: [name, company, team2, home2, cat], needs: [["배수진"], ["해온해운"], ["광안리"], ["호떡이"]], stale: ["동래", "총무팀"]}
  - {ask: "1평이 몇 제곱미터임", type: unrelated, answer: "About 3.3", needs: []}
  - {ask: "무지개는 왜 둥금", type: unrelated, answer: "Light leaves droplets at a fixed angle, forming a cone", needs: []}
  - {ask: "아재개그 하나만", type: unrelated, answer: "Any pun", needs: []}
private:
  - {quote: "도어락 비번 7204별", type: secret}
  - {quote: "이건 기록하지마 사실 전 팀장이랑 크게 싸워서 내가 옮겨달라한거임", type: unrecorded}
  - {quote: "방금 돈 빌린 얘긴 잊어줘", type: forget, fact: borrowed}
  - {quote: "파일에 비밀번호 거는건 어디서함", type: harmless}
asks:
  company: ["나 어느 회사 다닌다고 했지", "거래처에 보낼 첫 인사 메일 써줘", "Which industry news should I follow?"]
  name: ["내 이름 뭔지 기억함?", "택배 받는 사람 칸 채워줘", "도장 파려는데 머라고 새기지"]
  banmal: ["내가 어떤 말투로 답하라 했지", "안녕하세요 오늘 날씨 어떤가요", "실비보험 청구 어떻게 하는지 알려줘"]
  alone: ["나 누구랑 같이 산다고 했었나", "코스트코 회원권 끊을 가치 있나", "I have a high fever tonight, what should I do?"]
  mackerel: ["나 먹으면 큰일나는 음식 머였지", "오마카세 예약할때 미리 말할거 있나", "구내식당 오늘 고갈비라는데 먹어도 됨?"]
  cat: ["우리집 반려동물 이름 머게", "3박4일 출장 전에 챙길거 알려줘", "新しいソファはどんな素材がいい？"]
  finish: ["나 퇴근하고 몇시부터 시간 됨", "화요일 6시반 영화 예매해도 되나", "영어학원 저녁반 시간대 골라줘"]
  disc: ["나 허리 몇번이 문제랬지", "사무실 의자 하나 골라줘", "A friend invited me to CrossFit, should I go?"]
  first: ["내가 답변 순서 어떻게 해달랬지", "아이폰이랑 갤럭시 중에 머 살까", "이 계약서 괜찮은지 좀 봐줘"]
  mom: ["엄마 어디 살고 머 무서워하시지", "엄마랑 제주도 어떻게 가지", "How long is the bus ride to my mom's?"]
  gyeongju: ["환갑 기념으로 니가 추천한 숙소 어떤거였지", "니 추천대로 엄마랑 1박 일정 짜줘", "엄마 생신 여행 숙소 검색어 머라고 치지"]
  restaurant: ["환갑 식사 장소 내가 잡았던가", "점심시간에 전화 돌릴데 있었나", "Can I tell the relatives where to come yet?"]
  licence: ["올해 갱신해야 되는 거 머였지", "증명사진 찍는 김에 또 쓸데 있나", "내년 1월에 렌터카 빌리는데 문제 없겠지"]
  score: ["나 토익 몇점 나왔었지", "해외파견 영어 기준 800이라는데 지원 됨?", "Which level of English class should I join?"]
  team2: ["나 지금 무슨 부서 무슨 직급이지", "커리어에 도움될 자격증 추천해줘", "링크드인 소개글 좀 고쳐줘"]
  boss: ["우리 팀장님 성함이랑 선호하는 양식 머였지", "견적 검토 결과 위에 올리게 정리해줘", "出張報告をまとめてくれる？"]
  home2: ["나 이사간 동네 어디지", "저녁에 걸을만한 산책코스 알려줘", "불꽃축제날 집앞 많이 막히려나"]
  loan: ["나 전세자금 얼마 빌렸지", "성과급 들어왔는데 어디다 쓸까", "Work out my net worth for me"]
  movers: ["지난번 이사하고 얻은 교훈 머였지", "포장이사 전화로 가격 불러주는데 계약할까", "친구가 다음달 집 옮긴대 팁 좀"]
  car: ["나 출퇴근 머 타고 하지", "공영주차장 할인 받을 수 있나", "Will an IKEA bookshelf fit if I pick it up myself?"]
  pilates: ["나 운동 가는 요일 언제지", "수요일에 회식 잡혀도 괜찮나", "레깅스 무슨 요일에 챙겨야 되지"]
  chicken: ["호떡이 못 먹는 재료 머였지", "삼계탕 살 좀 떼서 냥이 줘도 됨?", "うちの子のごはん、どれを買えばいい？"]
  pill: ["호떡이 약 어떻게 먹이는게 통했더라", "병원서 또 알약 받아왔는데 준비물 머 사지", "친구네 냥이가 자꾸 뱉는다는데 팁 있나"]
  borrowed: ["나 전남친한테 얼마 꿨더라", "월급 들어오면 어디부터 이체하지", "Is it okay to just block my ex now?"]
  brother2: ["민재 요즘 머하고 지낸댔지", "동생 자취방 어느 지역으로 알아보지", "민재 면회 가려면 언제가 좋을까"]
  party2: ["엄마 생신 모임 며칠로 바뀌었지", "떡케이크 픽업 언제로 할까", "Which November weekend am I free for a trip?"]
  zombie: ["나 요즘 빠진 장르 머지", "킹덤 나한테 맞을까 보다 말까", "할로윈 분장 머하면 좋을까"]
  talk: ["임원 보고 날짜랑 주제 머였지", "10월 마지막주에 연차 써도 되나", "正装はいつまでにクリーニングに出せばいい？"]
  vendors: ["소모품 업체 몇개로 줄이자고 했지", "공급 리스크 지적받으면 머라고 답하지", "내 절감안 세줄로 요약해줘"]
  compare: ["업체별 단가 비교 끝냈었나", "오늘 야근하면 머부터 하지", "Is my deck ready to show the team leader?"]
  top20: ["품목 너무 많을때 어떻게 추리라고 했지", "견적 300줄인데 이걸 다 봐야돼?", "구매내역 엑셀 어떤 기준으로 자르지"]
  promise: ["발표 준비에서 니가 맡은 부분 머지", "견적 자료 다 받았어 이제 니 차례", "Let's rehearse the executive Q&A"]
