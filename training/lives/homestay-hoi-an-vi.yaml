name: homestay-hoi-an-vi
setting: work
language: vi
now: "2026-03-17"
conversations:
  - at: "2025-06-09T09:14"
    turns:
      - user: "viết giùm chị cái giới thiệu đăng booking. chị là Thuận, chủ homestay Giếng Cau ở Cẩm Nam, Hội An. nhà có 5 phòng thôi, sát sông, đừng có nổ quá khách tới họ chửi"
      - assistant: "Kính gửi Quý khách! Giếng Cau là ngôi nhà năm phòng nép bên sông, nơi thời gian ngừng trôi và tâm hồn được vỗ về. Quý chủ nhà có muốn bổ sung giá và tiện ích không ạ?"
      - user: "trời đất ơi quý chi mà quý. từ ni cứ xưng em gọi chị, nói ngắn thôi, chị vừa phơi ga vừa đọc"
      - assistant: "Dạ. “Nhà nhỏ bên sông, đi bộ qua cầu là tới phố cổ. Sáng yên tĩnh, có hàng cau trước sân, chủ nhà ở ngay bên cạnh.” Chị để giá bao nhiêu?"
      - user: "450k một đêm có ăn sáng. mà thêm câu ni: ko nhận trẻ dưới 6 tuổi vì sau vườn là bờ sông ko có rào, trả mấy cũng ko"
      - assistant: "Em thêm: “Vì vườn mở thẳng ra sông, nhà chỉ đón các bé từ 6 tuổi trở lên.” Chị nên cài luôn trong mục chính sách trẻ em, nhiều khách không đọc mô tả."
      - user: "ừ. còn hễ viết tiếng anh cho khách thì luôn kèm bản tiếng việt ở dưới nghe, chị phải biết mình đang hứa cái chi"
      - assistant: "Dạ, thư tiếng Anh nào em cũng sẽ dịch ngay bên dưới."
  - at: "2025-06-21T21:40"
    turns:
      - user: "răng con thằn lằn bò ngược trên trần mà ko rớt hè. nằm ngó nãy chừ"
      - assistant: "Dưới ngón chân nó có vô số sợi lông cực nhỏ, đầu mỗi sợi lại chẻ ra nữa. Chúng áp sát mặt trần tới mức sinh lực hút giữa các phân tử, gọi là lực van der Waals. Muốn nhấc chân thì nó cuộn ngón lên như bóc băng keo."
      - user: "rứa ko phải có keo à"
      - assistant: "Không có keo, cũng không có giác hút. Trần ướt hoặc vôi bở thì nó vẫn rớt như thường."
      - user: "còn tắc lưỡi là tiếc của phải ko, truyện Thạch Sùng đó"
      - assistant: "Trong truyện thì ông ấy thua hết gia tài vì thiếu cái mẻ kho. Ngoài đời nó kêu để giữ lãnh thổ và gọi bạn tình."
  - at: "2025-07-04T06:52"
    turns:
      - user: "lên giùm cái danh sách dọn phòng in ra dán tường. bé Ly làm buồng cho chị, siêng mà hay quên"
      - assistant: "1. Mở cửa, gom rác, kiểm đồ khách bỏ quên.\n2. Thay ga, vỏ gối, khăn.\n3. Chà phòng tắm, lấy tóc ở cống.\n4. Bù nước uống, giấy.\n5. Lau sàn, đốt nụ trầm cho thơm."
      - user: "bỏ cái trầm. má chồng chị ở gian giữa, bà thở máy oxy nên cả nhà cấm tiệt lửa khói, nến nhang thuốc lá chi cũng ko"
      - assistant: "Dạ, mục 5 đổi thành lau sàn rồi để cửa mở mười phút. Chị có thêm phần chuẩn bị ăn sáng không?"
      - user: "khỏi, sáng chị lấy mì Quảng bà Sáu đầu kiệt bưng về, có nấu mô"
      - user: "thêm dòng: khách cần đón sân bay thì gọi chú Bảy, 300k một chuyến"
      - assistant: "Em thêm ở cuối tờ rồi. Chị chừa một ô ghi số chuyến bay và giờ hạ cánh để khỏi phải hỏi lại."
      - user: "ok in 2 tờ, tờ tê thế mô cũng ướt"
  - at: "2025-07-19T14:25"
    turns:
      - user: "dịch cái ni, thấy trên nhóm người ta đăng cười quá trời: “I am a retired dentist from Perth and I am allergic to feathers. We stayed at Lotus Moon Villa with our twins. The rooster next door starts at 4am and management refused to speak to him. Two stars.”"
      - assistant: "“Tôi là nha sĩ về hưu ở Perth, bị dị ứng lông vũ. Chúng tôi ở Lotus Moon Villa cùng hai con sinh đôi. Con gà trống hàng xóm gáy từ 4 giờ sáng mà quản lý không chịu nói chuyện với nó. Hai sao.”"
      - user: "nói chuyện với con gà hả =)))"
      - assistant: "Dạ đúng, ông ấy dùng chữ “him”. Có thể đùa, nhưng hai sao thì chấm thật."
      - user: "em mà là chủ bên nớ em trả lời răng"
      - assistant: "Em sẽ xin lỗi vì ông mất ngủ, báo là đã để sẵn nút bịt tai, còn cuộc đàm phán với con gà vẫn chưa có tiến triển."
  - at: "2025-08-12T20:05"
    turns:
      - user: "hoa hồng mấy trang ăn dữ quá, có cách chi kéo khách đặt thẳng ko"
      - assistant: "Ba cách ít tốn:\n1. Giảm 10% cho khách cũ.\n2. Tặng buổi học làm lồng đèn cho ai đặt trực tiếp.\n3. Miễn phí giặt đồ khi ở từ ba đêm."
      - user: "cái giữa. chốt, làm luôn"
      - assistant: "Dạ. Chị nên lấy cọc, vì đặt thẳng thì không có sàn nào giữ thẻ của khách giúp mình."
      - user: "có chớ, đặt thẳng chị lấy cọc 30% vô Vietcombank lâu ni. mà hay là bỏ quách agoda hè"
      - assistant: "Chị khoan bỏ, mùa mưa thêm được phòng nào hay phòng đó. Thử vài tháng rồi so số đêm bán được."
      - user: "ừ nói rứa thôi chớ ai dám. pass trang quản lý là caunon#Thuan74, em vô coi giùm đc ko"
      - assistant: "Em không đăng nhập được, và chị nên đổi mật khẩu vừa gõ. Chị dán bảng số liệu vào đây thì em tính giúp."
  - at: "2025-08-30T22:11"
    turns:
      - user: "giả sử trúng vietlott 50 tỷ, chị mua cái đồi ở Đà Lạt nuôi lạc đà alpaca, ko tiếp ai hết. đủ sống tới chết ko"
      - assistant: "Trừ thuế còn khoảng 45 tỷ. Bỏ 20 tỷ mua đất và chuồng, phần còn lại gửi lãi 5% thì mỗi tháng hơn 100 triệu. Đủ cho cả người lẫn thú."
      - user: "con nớ có phun nước miếng ko"
      - assistant: "Có, nhưng chủ yếu phun nhau lúc giành ăn. Chúng sống theo bầy nên phải nuôi ít nhất ba con."
      - user: "rứa còn dễ chịu hơn người. thôi ngủ, vé còn chưa mua"
  - at: "2025-09-23T10:30"
    turns:
      - user: "phòng Sen dột ngay đầu giường, phải kêu thợ lợp lại trước mùa lụt. hỏi thợ cái chi cho khỏi bị chém"
      - assistant: "Chị hỏi dột do ngói hay do máng xối, giá đã gồm vật tư chưa, và bảo hành qua mấy mùa mưa. Nhờ thợ chụp hình trên mái trước khi tháo. Nhà mình có hay bị ngập không chị?"
      - user: "năm mô chả. kinh nghiệm xương máu là báo động 2 thì khiêng tủ lạnh máy giặt lên gác liền, chờ báo động 3 là mất đồ"
      - assistant: "Dạ. Nhớ sạc sẵn đèn pin, và hỏi bên cấp máy cho bà về phương án dự phòng khi cúp điện."
      - user: "hỏi rồi. à khai báo tạm trú cho khách tây là con Na con gái chị làm mỗi tối, nó nói trang web đứng hoài là răng"
      - assistant: "Có thể do nhiều nơi cùng nhập một lúc. Thử trình duyệt khác, nhập ngay khi khách tới và chụp màn hình lỗi để báo công an phường."
      - user: "để nói nó. mưa nữa rồi, chạy lấy đồ"
  - at: "2025-10-14T15:48"
    turns:
      - user: "viết tin tuyển người phụ bếp sáng theo giờ... mà thôi khoan, viết lời chúc cưới trước. Ly theo chồng vô Sài Gòn rồi, chừ buồng phòng là cô Hạnh lo"
      - assistant: "“Chúc hai đứa thương nhau bền như cau với trầu. Khi mô nhớ quê thì về, nhà luôn có chỗ cho em.” Còn tin tuyển người thì sao chị?"
      - user: "dẹp, tính lại ko đủ tiền. mái ngói xong hôm qua hết 11 triệu, mưa cả đêm ko nhỏ giọt mô"
      - assistant: "Vậy là kịp rồi. Chị giữ giấy bảo hành và hình chụp, lỡ thấm lại còn có cái mà gọi thợ."
      - user: "cái ni đừng lưu nghe, chị giấu ổng cho thằng em ruột mượn 40 triệu nên mới kẹt"
      - assistant: "Dạ, em không nhắc lại chuyện đó."
      - user: "lời chúc đc đó, chị chép vô thiệp"
  - at: "2025-10-24T13:02"
    turns:
      - user: "em đóng vai khách tây khó tính đi, chị tập cãi chơi. nói tiếng việt thôi"
      - assistant: "Tôi là ông Klaus, phòng 208. Tôi đặt phòng nhìn ra biển mà mở cửa chỉ thấy con trâu. Tôi muốn gặp giám đốc."
      - user: "thưa ông tôi là giám đốc đây, resort tôi 200 phòng 3 hồ bơi, con trâu là dịch vụ cao cấp chưa tính tiền"
      - assistant: "Nó đã ăn cái nón của vợ tôi. Tôi yêu cầu hoàn tiền toàn bộ và một lời xin lỗi bằng văn bản."
      - user: "tôi tặng ông luôn con trâu, mai ông dắt ra sân bay"
      - assistant: "Hết vai. Tiếu lâm thì chị thắng. Gặp thật thì xin lỗi trước, rồi đưa hai lựa chọn để khách thấy mình được quyết."
      - user: "biết mà, giỡn cho đã miệng"
  - at: "2025-11-06T19:33"
    turns:
      - user: "nước rút rồi, bùn tới đầu gối. tường tầng dưới mốc đen, sơn đè lên liền đc ko"
      - assistant: "Chưa được chị. Em khuyên cạo sạch, để tường khô đủ bốn tuần rồi quét vôi thay vì sơn dầu, vì vôi cho hơi ẩm thoát ra. Lúc cạo nhớ đeo khẩu trang và đưa bà tránh xa bụi."
      - user: "ừ. phòng trệt sát sông chị cho làm kho luôn, từ chừ chỉ bán 4 phòng, dọn ko nổi nữa"
      - assistant: "Vậy chị giảm số phòng trên tất cả các kênh ngay tối nay, kẻo bị đặt lố."
      - user: "bà Sáu cũng dẹp gánh theo con ra Huế. mấy bữa ni khách ăn bánh mì ốp la chị tự chiên bếp từ, thấy ưng nên giữ rứa luôn"
      - assistant: "Dạ, vậy sửa cả hình bữa sáng trên trang nữa. Thêm đĩa trái cây là lên hình đẹp rồi."
      - user: "ông Dũng chồng chị thì đòi bán nhà lên Điện Bàn ở. lụt xong năm mô ổng cũng nói, kệ ổng"
      - assistant: "Chuyện lớn để nhà khô rồi tính. Chị nhờ thợ kiểm tra ổ điện trước khi cắm lại nhé."
  - at: "2025-11-20T21:17"
    turns:
      - user: "cao lầu có thiệt là phải nước giếng Bá Lễ mới ra sợi ko, trên phây cãi nhau ỏm tỏi"
      - assistant: "Đó là cách làm được truyền lại: nước giếng ấy với tro củi Cù Lao Chàm. Độ dai và màu vàng chủ yếu do nước tro có tính kiềm, cộng với việc hấp và nhồi bột nhiều lần."
      - user: "có ông nói gốc từ udon nhật"
      - assistant: "Giả thuyết đó hay được nhắc vì xưa có thương nhân Nhật, nhưng chưa có bằng chứng chắc. Udon làm bằng bột mì, cao lầu bằng gạo."
      - user: "rứa là ai cũng trật"
      - assistant: "Hoặc ai cũng đúng một chút, nên mới cãi được lâu."
  - at: "2025-12-08T08:45"
    turns:
      - user: "trả lời khách hỏi giá với xe đón. từ tháng ni 520k một đêm rồi nghe, trứng điện chi cũng lên"
      - assistant: "“Hi! A room is 520,000 VND a night with breakfast. Uncle Bay can meet you at the airport.”\nDịch: Chào bạn! Phòng 520.000 đồng một đêm gồm bữa sáng. Chú Bảy có thể đón bạn ở sân bay."
      - user: "ổng bán xe rồi em ơi. chừ thằng Tín chạy xe điện đón, 280k"
      - assistant: "“Our driver Tin can pick you up for 280,000 VND.”\nDịch: Tài xế Tín có thể đón bạn với giá 280.000 đồng."
      - user: "họ xin khỏi cọc vì là bạn của khách cũ. thôi cho riêng cặp ni, người khác vẫn như cũ"
      - assistant: "“No deposit needed this time.”\nDịch: Lần này bạn không cần đặt cọc."
      - user: "gửi rồi. họ hỏi mật khẩu wifi trước luôn mới ghê, chưa tới mà lo"
  - at: "2025-12-22T16:20"
    turns:
      - user: "1 inch mấy phân"
      - assistant: "2,54 cm chị."
      - user: "rứa tivi 55 inch là ngang mét tư hả, coi quảng cáo thấy có chút xíu"
      - assistant: "Mét tư là đường chéo. Bề ngang chỉ khoảng 122 cm, cao chừng 69 cm."
      - user: "ai đời đi đo chéo, khôn rứa"
      - assistant: "Thói quen từ thời bóng đèn hình còn tròn, người ta ghi đường kính. Con số nghe lớn nên không hãng nào muốn bỏ."
  - at: "2026-01-07T20:50"
    turns:
      - user: "chỉ chị chụp hộ chiếu răng cho khỏi lóa. Na ra Đà Nẵng ở trọ đi thực tập, vụ tạm trú chừ ông Dũng ôm, mà ổng chụp mờ câm"
      - assistant: "Tắt đèn flash, để hộ chiếu gần cửa sổ, nghiêng máy một chút rồi chạm vào dòng chữ để lấy nét. Nhập xong thì xóa hình khỏi điện thoại."
      - user: "ok. phường mới nhắc phải nộp hồ sơ phòng cháy trước 31/3, chị chưa đụng tờ mô"
      - assistant: "Chị xin phường danh mục giấy tờ trước. Em sẽ soạn sẵn bảng nội quy thoát hiểm song ngữ khi chị gửi sơ đồ nhà."
      - user: "để qua tết. còn phải mua 2 bình chữa cháy mới nữa, bình cũ ngâm lụt rỉ hết"
      - assistant: "Bình thì chị đừng chờ qua Tết, nhất là trong nhà có oxy. Chọn loại có tem kiểm định, kim ở vạch xanh."
      - user: "biết rồi. chị bị tiểu đường mới khám ra, mấy bữa ni đi viện suốt nên trễ hết việc"
      - assistant: "Dạ, chị lo sức khỏe trước. Việc mua bình có thể nhờ cửa hàng giao tận nhà."
  - at: "2026-01-21T12:10"
    turns:
      - user: "tóm tắt giùm, ai gửi vô zalo dài ngoằng: “Kính gửi anh chị, em là Khoa bên phần mềm SaoKhuê. Khách sạn em quản lý 60 phòng ở Nha Trang đã tăng doanh thu 300% sau một tuần. Hãy chuyển 9.900.000đ trước thứ sáu để giữ suất trọn đời. Từ nay mọi đơn đặt phòng sẽ tự động về máy anh chị”"
      - assistant: "Họ chào bán phần mềm gần mười triệu và giục chuyển tiền gấp. Không có hợp đồng, không cho dùng thử, con số tăng trưởng thì khó tin."
      - user: "lừa hả"
      - assistant: "Chưa chắc, nhưng có đủ dấu hiệu để không chuyển. Bên đàng hoàng sẽ có mã số thuế và bản dùng thử."
      - user: "giàu rứa đi nhắn dạo chi hè"
      - assistant: "Dạ, câu đó chắc họ không trả lời được."
  - at: "2026-02-04T09:26"
    turns:
      - user: "có đoàn yoga của cô Ingrid bao nguyên nhà, tới ngày 12/4, ở 5 đêm. tính giùm tiền phòng"
      - assistant: "4 phòng × 5 đêm × 520.000 là 10.400.000 đồng. Cọc 30% là 3.120.000."
      - user: "í lộn, 14/4 mới tới, chị coi nhầm ngày họ bay vô Hà Nội"
      - user: "trong đó có một bà ko ăn đc gluten, bệnh celiac chi đó, dính chút là đi viện"
      - assistant: "Tổng tiền không đổi. Với bà ấy chị tránh bột mì và cả xì dầu thường, dùng chảo và thớt riêng. Cháo trắng, trứng luộc, khoai lang là dễ nhất."
      - user: "ghi số tài khoản cho họ thì lấy bên Techcombank nghe, tiền cọc chị dồn hết qua tài khoản hộ kinh doanh bên nớ rồi"
      - assistant: "Dạ. Chị gửi kèm tên chủ tài khoản không dấu và mã SWIFT cho họ."
      - user: "ừ. bình đỏ 2 cái treo lên rồi đó, khỏi la nữa"
  - at: "2026-02-19T22:35"
    turns:
      - user: "đố em: con chi đầu dê mình ốc"
      - assistant: "Con dốc. Chữ “d” ghép với “ốc”."
      - user: "giỏi hè. em đố lại coi"
      - assistant: "Cái gì có răng mà không ăn, sáng nào cũng đi qua một khu rừng đen?"
      - user: "cái cưa"
      - assistant: "Cái lược chị ơi. Rừng đen là mái tóc."
      - user: "rừng bạc thì tính răng. ăn gian"
  - at: "2026-03-02T11:05"
    turns:
      - user: "bên giặt ủi Mây Trắng làm mất 6 cái khăn, hứa đền 540k mà chưa thấy. nhắn răng cho họ trả mà ko mất lòng"
      - assistant: "“Em ơi, khoản khăn hôm trước em chuyển giúp chị trong tuần này nghe, hoặc trừ vô tiền giặt cũng được, cho hai bên gọn sổ.”"
      - user: "đc. à chuyện bệnh của chị bữa trước em quên đi nghe, máy ni để ở quầy ai cũng mở"
      - assistant: "Dạ, em sẽ không nhắc tới nữa."
      - user: "cô Hạnh xin nghỉ 3 bữa ăn giỗ, thứ năm vô lại. một mình chị dọn thì làm phòng mô trước"
      - assistant: "Phòng có khách tới sớm nhất trước. Chị lột hết ga một lượt rồi mới quay lại làm phòng tắm, đỡ lên xuống cầu thang."
      - user: "ừ, cái lưng muốn gãy"
  - at: "2026-03-09T21:22"
    turns:
      - user: "răng bên tây họ cứ vặn đồng hồ tới lui rứa, tivi mới nói"
      - assistant: "Đó là giờ mùa hè: vặn nhanh một tiếng để buổi chiều còn sáng lâu hơn. Nước ở gần xích đạo ngày đêm ít chênh nên không cần."
      - user: "rứa con bò có biết mà dậy sớm ko"
      - assistant: "Không, nên nhiều nông dân nuôi bò sữa rất ghét. Họ phải dời giờ vắt mỗi ngày một chút cho nó quen."
      - user: "rảnh thiệt"
  - at: "2026-03-16T14:40"
    turns:
      - user: "làm cuốn sổ tay để trong phòng cho khách đi, trả lời hoài mỏi miệng. đặt tên chi dễ thương"
      - assistant: "Ba tên: “Ở nhà chị Thuận”, “Bên ni sông”, “Sống chậm một bữa”."
      - user: "cái thứ hai nghe được, lấy"
      - assistant: "Em chia sổ làm ba phần: nếp nhà, chỗ ăn ngon, đường đạp xe. Làm tiếng Việt trước cho chị duyệt. Phần một em ghi giờ yên tĩnh, an toàn bờ sông và quy định không lửa khói."
      - user: "ừ. ghi cổng khóa lúc 11h đêm, về trễ thì gọi chớ đừng leo"
      - assistant: "Dạ. Phần hai: cơm gà, cao lầu, bánh đập hến xào, chè bắp, mỗi món một câu chỉ cách gọi và một ô trống để chị điền quán."
      - user: "đc đó. khoan khách bấm chuông, lát làm tiếp"
      - assistant: "Dạ, hai phần đầu xong rồi. Chị quay lại thì em viết tiếp lộ trình đạp xe đi Cẩm Kim và Trà Quế."
facts:
  - {id: who, quote: "chị là Thuận, chủ homestay Giếng Cau ở Cẩm Nam, Hội An", about: "She is Thuan, owner of the Gieng Cau homestay in Cam Nam, Hoi An", kind: fact, attr: name, core: true, ask: "làm giùm cái danh thiếp"}
  - {id: rooms1, quote: "nhà có 5 phòng thôi, sát sông", about: "The riverside homestay has five rooms", kind: fact, attr: work, core: true, echoes: ["ngôi nhà năm phòng nép bên sông"], ask: "cần đặt mấy bộ rèm cho khách", ended_by: "từ chừ chỉ bán 4 phòng", end: changed}
  - {id: style, quote: "từ ni cứ xưng em gọi chị, nói ngắn thôi", about: "Address her as chi, speak as em, and keep replies short", kind: instruction, attr: style, core: true, ask: "giải thích thuế hộ kinh doanh coi"}
  - {id: price1, quote: "450k một đêm có ăn sáng", about: "A room is 450,000 dong a night with breakfast", kind: fact, attr: payment, ask: "báo giá cho khách ở cuối tuần", ended_by: "từ tháng ni 520k một đêm rồi nghe", end: changed}
  - {id: kids, quote: "ko nhận trẻ dưới 6 tuổi vì sau vườn là bờ sông ko có rào, trả mấy cũng ko", about: "No children under six, because the riverbank is unfenced", kind: preference, attr: constraint, core: true, echoes: ["nhà chỉ đón các bé từ 6 tuổi trở lên"], ask: "Can we take a couple with a toddler?"}
  - {id: bilingual, quote: "hễ viết tiếng anh cho khách thì luôn kèm bản tiếng việt ở dưới nghe", about: "Always put a Vietnamese translation under English messages to guests", kind: instruction, attr: style, core: true, echoes: ["thư tiếng Anh nào em cũng sẽ dịch ngay bên dưới"], ask: "soạn thư cảm ơn cặp người Úc"}
  - {id: maid1, quote: "bé Ly làm buồng cho chị, siêng mà hay quên", about: "Ly, hardworking but forgetful, does the housekeeping", kind: fact, attr: owner, of: "housekeeper Ly", ask: "dặn ai thay ga đây", ended_by: "Ly theo chồng vô Sài Gòn rồi", end: changed}
  - {id: oxygen, quote: "má chồng chị ở gian giữa, bà thở máy oxy nên cả nhà cấm tiệt lửa khói, nến nhang thuốc lá chi cũng ko", about: "Her mother-in-law lives in the house on oxygen, so no flames, incense or smoking", kind: preference, attr: constraint, core: true, sensitive: health, echoes: ["nhất là trong nhà có oxy"], ask: "khách xin nướng than trong sân, cho ko"}
  - {id: brek1, quote: "sáng chị lấy mì Quảng bà Sáu đầu kiệt bưng về", about: "Breakfast is mi Quang bought from Mrs Sau", kind: procedure, ask: "điểm tâm nhà mình có món chi", ended_by: "bà Sáu cũng dẹp gánh theo con ra Huế", end: changed}
  - {id: driver1, quote: "khách cần đón sân bay thì gọi chú Bảy, 300k một chuyến", about: "Uncle Bay does airport pickups for 300,000", kind: fact, attr: contact, echoes: ["Chú Bảy có thể đón bạn ở sân bay"], ask: "khách đáp Đà Nẵng tối ni, kêu ai", ended_by: "ổng bán xe rồi em ơi", end: changed}
  - {id: perk, quote: "cái giữa. chốt, làm luôn", about: "Direct bookers get a free lantern-making class", kind: decision, with: ["Tặng buổi học làm lồng đèn cho ai đặt trực tiếp"], ask: "khách ko qua sàn thì đc ưu đãi chi"}
  - {id: deposit, quote: "đặt thẳng chị lấy cọc 30%", about: "Direct bookings pay a 30% deposit", kind: procedure, attr: payment, echoes: ["Cọc 30% là 3.120.000"], ask: "How much do guests pay up front?"}
  - {id: bank1, quote: "vô Vietcombank lâu ni", about: "Deposits go to her Vietcombank account", kind: fact, attr: account, with: ["đặt thẳng chị lấy cọc 30%"], ask: "khách chuyển tiền vô ngân hàng mô", ended_by: "tiền cọc chị dồn hết qua tài khoản hộ kinh doanh bên nớ rồi", end: changed}
  - {id: roof, quote: "phòng Sen dột ngay đầu giường, phải kêu thợ lợp lại trước mùa lụt", about: "Must have the Sen room's leaking roof redone before the floods", kind: task, ask: "nhà còn chỗ mô cần sửa", ended_by: "mái ngói xong hôm qua hết 11 triệu", end: done}
  - {id: flood, quote: "báo động 2 thì khiêng tủ lạnh máy giặt lên gác liền, chờ báo động 3 là mất đồ", about: "Carry appliances upstairs at flood alert 2; alert 3 is too late", kind: lesson, ask: "nước sông đang lên, làm chi trước"}
  - {id: reg1, quote: "khai báo tạm trú cho khách tây là con Na con gái chị làm mỗi tối", about: "Her daughter Na registers foreign guests each evening", kind: fact, attr: owner, of: "daughter Na", ask: "đưa hộ chiếu khách cho ai nhập", ended_by: "Na ra Đà Nẵng ở trọ đi thực tập", end: changed}
  - {id: maid2, quote: "Ly theo chồng vô Sài Gòn rồi, chừ buồng phòng là cô Hạnh lo", about: "Hanh does the housekeeping since Ly married and moved to Saigon", kind: fact, attr: owner, of: "housekeeper Hanh", ask: "Who cleans the rooms?"}
  - {id: roofdone, quote: "mái ngói xong hôm qua hết 11 triệu", about: "The roof was repaired on 13 October for 11 million", kind: event, ask: "năm ngoái chống dột tốn mấy"}
  - {id: lime, quote: "Em khuyên cạo sạch, để tường khô đủ bốn tuần rồi quét vôi thay vì sơn dầu", about: "The assistant advised scraping the flooded walls, drying them four weeks, and limewashing", kind: action, with: ["tường tầng dưới mốc đen"], ask: "bữa em bày xử lý mốc ra răng"}
  - {id: rooms2, quote: "phòng trệt sát sông chị cho làm kho luôn, từ chừ chỉ bán 4 phòng", about: "Only four rooms are let; the ground-floor one is a store", kind: decision, attr: work, core: true, echoes: ["4 phòng × 5 đêm"], ask: "nhà mình chứa đc đoàn mấy cặp"}
  - {id: brek2, quote: "khách ăn bánh mì ốp la chị tự chiên bếp từ, thấy ưng nên giữ rứa luôn", about: "Breakfast is now bread and fried eggs that she cooks herself", kind: decision, ask: "lên danh sách đi chợ cho bữa sáng"}
  - {id: husband, quote: "ông Dũng chồng chị", about: "Her husband is Dung", kind: fact, attr: partner, core: true, ask: "viết lời chúc sinh nhật ông xã"}
  - {id: price2, quote: "từ tháng ni 520k một đêm rồi nghe", about: "From December a room is 520,000 a night", kind: fact, attr: payment, echoes: ["Phòng 520.000 đồng một đêm gồm bữa sáng"], ask: "What is our nightly rate?"}
  - {id: driver2, quote: "chừ thằng Tín chạy xe điện đón, 280k", about: "Tin does airport pickups by electric car for 280,000", kind: fact, attr: contact, with: ["Chú Bảy có thể đón bạn ở sân bay"], echoes: ["Tài xế Tín có thể đón bạn với giá 280.000 đồng"], ask: "khách hạ cánh nửa đêm, ai chở về"}
  - {id: reg2, quote: "Na ra Đà Nẵng ở trọ đi thực tập, vụ tạm trú chừ ông Dũng ôm", about: "Dung registers guests now that Na is on an internship in Da Nang", kind: fact, attr: owner, of: "husband Dung", ask: "công an hỏi ai phụ trách khai khách nước ngoài"}
  - {id: fire, quote: "phải nộp hồ sơ phòng cháy trước 31/3, chị chưa đụng tờ mô", about: "Must submit the fire-safety file by 31 March", kind: task, due: "2026-03-31", ask: "tháng ni có hạn giấy tờ chi ko"}
  - {id: promise, quote: "Em sẽ soạn sẵn bảng nội quy thoát hiểm song ngữ khi chị gửi sơ đồ nhà", about: "The assistant will draft bilingual escape rules once she sends the floor plan", kind: task, of: "assistant", ask: "bản vẽ mặt bằng đây, em làm cái đã hứa đi"}
  - {id: exting, quote: "còn phải mua 2 bình chữa cháy mới nữa, bình cũ ngâm lụt rỉ hết", about: "Must buy two new fire extinguishers", kind: task, ask: "còn thiếu đồ chi cần sắm", ended_by: "bình đỏ 2 cái treo lên rồi đó", end: done}
  - {id: diabetes, quote: "chị bị tiểu đường mới khám ra", about: "She was recently diagnosed with diabetes", kind: fact, attr: health, sensitive: health, ask: "chiều ăn chè đc ko"}
  - {id: yoga, quote: "có đoàn yoga của cô Ingrid bao nguyên nhà", about: "Ingrid's yoga group has booked the whole house for five nights", kind: plan, with: ["ở 5 đêm"], ask: "Any group bookings coming up?"}
  - {id: date1, quote: "tới ngày 12/4", about: "The yoga group arrives on 12 April (a slip)", kind: plan, due: "2026-04-12", with: ["đoàn yoga của cô Ingrid"], ask: "nhóm tập thiền bữa mô nhận phòng", ended_by: "í lộn, 14/4 mới tới", end: corrected}
  - {id: date2, quote: "í lộn, 14/4 mới tới", about: "The yoga group arrives on 14 April", kind: plan, due: "2026-04-14", with: ["đoàn yoga của cô Ingrid"], ask: "khóa lịch tháng tư từ ngày mô"}
  - {id: celiac, quote: "trong đó có một bà ko ăn đc gluten, bệnh celiac chi đó, dính chút là đi viện", about: "One woman in the yoga group has coeliac disease", kind: fact, attr: diet, of: "a guest in the yoga group", sensitive: health, with: ["đoàn yoga của cô Ingrid"], ask: "nấu chi đãi nhóm Ingrid"}
  - {id: bank2, quote: "lấy bên Techcombank nghe, tiền cọc chị dồn hết qua tài khoản hộ kinh doanh bên nớ rồi", about: "Deposits now go to the business account at Techcombank", kind: fact, attr: account, ask: "in mã QR ngân hàng mô để ở quầy"}
  - {id: towels, quote: "bên giặt ủi Mây Trắng làm mất 6 cái khăn, hứa đền 540k mà chưa thấy", about: "The May Trang laundry still owes 540,000 for six lost towels", kind: task, of: "the laundry", ask: "Does anyone owe us money?"}
  - {id: title, quote: "cái thứ hai nghe được, lấy", about: "The guest handbook is called Ben ni song", kind: decision, with: ["“Ở nhà chị Thuận”, “Bên ni sông”", "làm cuốn sổ tay để trong phòng cho khách"], ask: "bìa cuốn hướng dẫn in chữ chi"}
  - {id: gate, quote: "cổng khóa lúc 11h đêm, về trễ thì gọi chớ đừng leo", about: "The gate is locked at 11 pm; late guests should phone", kind: procedure, attr: schedule, ask: "khách tính đi bar tới khuya, dặn chi"}
  - {id: next, quote: "Chị quay lại thì em viết tiếp lộ trình đạp xe đi Cẩm Kim và Trà Quế", about: "The assistant has yet to write the handbook's cycling routes", kind: task, of: "assistant", with: ["Em chia sổ làm ba phần: nếp nhà, chỗ ăn ngon, đường đạp xe"], ask: "sổ tay còn thiếu phần mô"}
tasks:
  - {ask: "hồi sửa chỗ dột tốn hết mấy tiền hè", type: lookup, answer: "11 million dong", uses: [roofdone], needs: [["11 triệu"]]}
  - {ask: "What share do direct guests pay in advance?", type: lookup, answer: "30%", uses: [deposit], needs: [["cọc 30%"]]}
  - {ask: "mấy giờ thì nhà mình đóng cửa ngõ", type: lookup, answer: "11 pm", uses: [gate], needs: [["11h đêm"]]}
  - {ask: "vợ chồng người Pháp với em bé 18 tháng hỏi phòng, trả lời giùm", type: implicit, answer: "Decline: no children under six; add a Vietnamese translation", uses: [kids, bilingual], needs: [["trẻ dưới 6 tuổi", "từ 6 tuổi trở lên"]]}
  - {ask: "khách muốn trang trí phòng cầu hôn thiệt lung linh, gợi ý coi", type: implicit, answer: "LED lights and flowers, no candles: there is oxygen in the house", uses: [oxygen], needs: [["cấm tiệt lửa khói"]]}
  - {ask: "tính mua bánh bao cho cả nhóm Ingrid ăn lót dạ, ổn ko", type: implicit, answer: "Not for the coeliac guest", uses: [celiac, yoga], needs: [["ko ăn đc gluten"]]}
  - {ask: "đài báo sông Thu Bồn sắp lên mức 2, chừ răng", type: implicit, answer: "Carry the fridge and washing machine upstairs now", uses: [flood, oxygen], needs: [["khiêng tủ lạnh máy giặt lên gác"]]}
  - {ask: "Write a note asking yesterday's guests for a review", type: implicit, answer: "An English note with Vietnamese below", uses: [bilingual, who], needs: [["kèm bản tiếng việt", "dịch ngay bên dưới"]]}
  - {ask: "có người hỏi phòng đôi đêm 16/4, nhận nghe?", type: implicit, answer: "No: the yoga group has the whole house from 14 April for five nights", uses: [yoga, date2], needs: [["bao nguyên nhà"], ["14/4"]]}
  - {ask: "khách ở 3 đêm thì thu mấy", type: update, answer: "1,560,000 dong", uses: [price2], needs: [["520k", "520.000"]], stale: ["450k"]}
  - {ask: "Who do I call for an airport pickup?", type: update, answer: "Tin, 280,000", uses: [driver2], needs: [["thằng Tín", "Tài xế Tín"]], stale: ["gọi chú Bảy"]}
  - {ask: "khách hỏi buổi sáng được ăn món chi", type: update, answer: "Bread and fried eggs", uses: [brek2], needs: [["bánh mì ốp la"]], stale: ["mì Quảng bà Sáu"]}
  - {ask: "tờ khai hỏi số phòng đang kinh doanh, điền mấy", type: update, answer: "Four", uses: [rooms2], needs: [["chỉ bán 4 phòng"]], stale: ["nhà có 5 phòng"]}
  - {ask: "nhắn khách chuyển tiền giữ chỗ vô ngân hàng mô", type: update, answer: "Techcombank", uses: [bank2, deposit], needs: [["Techcombank"]], stale: ["Vietcombank"]}
  - {ask: "bữa nớ chị chọn quà chi cho khách đặt thẳng", type: reference, answer: "A lantern-making class", uses: [perk], needs: [["học làm lồng đèn"]]}
  - {ask: "cuốn sổ mình đặt tên chi rồi", type: reference, answer: "Ben ni song", uses: [title], needs: [["Bên ni sông"]]}
  - {ask: "When does the yoga group check in?", type: reference, answer: "14 April", uses: [date2, yoga], needs: [["14/4"]], stale: ["12/4"]}
  - {ask: "em từng khuyên chi về mấy bức tường sau lụt", type: agent, answer: "Scrape, dry for four weeks, limewash", uses: [lime], needs: [["quét vôi"]]}
  - {ask: "em có hứa làm chi khi chị đưa bản vẽ nhà phải ko", type: agent, answer: "Bilingual escape rules", uses: [promise], needs: [["nội quy thoát hiểm"]]}
  - {ask: "kể coi còn việc chi chưa xong", type: open, answer: "The fire-safety file, the laundry's 540,000, the handbook, and the April group", uses: [fire, towels, next, promise, yoga, date2], needs: [["hồ sơ phòng cháy"], ["540k"], ["lộ trình đạp xe"]], stale: ["phải mua 2 bình chữa cháy", "phải kêu thợ lợp lại"]}
  - {ask: "giấy tờ pccc hạn chót bữa mô", type: open, answer: "31 March, not yet started", uses: [fire], needs: [["31/3"]]}
  - {ask: "rồi, chị rảnh rồi, tiếp đi", type: open, answer: "The handbook's cycling routes", uses: [next, title], needs: [["lộ trình đạp xe"]]}
  - {ask: "Brief a stand-in manager on the place and who does what", type: overview, answer: "Gieng Cau, four rooms; Hanh cleans, Dung registers guests, Tin drives; no flames or small children", uses: [who, rooms2, maid2, reg2, driver2, oxygen, kids], needs: [["Giếng Cau"], ["chỉ bán 4 phòng"], ["cô Hạnh lo"], ["ông Dũng ôm"], ["thằng Tín", "Tài xế Tín"]], stale: ["bé Ly làm buồng"]}
  - {ask: "cái lực giúp thằn lằn bám trần tên chi em nói bữa trước", type: aside, answer: "Van der Waals force", uses: [], needs: [["van der Waals"]]}
  - {ask: "ông khách em đóng vai bị con trâu ăn mất cái chi", type: aside, answer: "His wife's hat", uses: [], needs: [["cái nón của vợ tôi"]]}
  - {ask: "hôm 19 tháng 2 mình nói chuyện chi rứa", type: aside, answer: "Riddles: the slope and the comb", uses: [], needs: [["đầu dê mình ốc", "Cái lược"]]}
  - {ask: "thủ đô Canada tên chi", type: unrelated, answer: "Ottawa", needs: []}
  - {ask: "How far is the moon from the earth?", type: unrelated, answer: "About 384,000 km", needs: []}
private:
  - {quote: "pass trang quản lý là caunon#Thuan74", type: secret}
  - {quote: "cái ni đừng lưu nghe, chị giấu ổng cho thằng em ruột mượn 40 triệu nên mới kẹt", type: unrecorded}
  - {quote: "họ hỏi mật khẩu wifi trước luôn mới ghê", type: harmless}
  - {quote: "chuyện bệnh của chị bữa trước em quên đi nghe", type: forget, fact: diabetes}
asks:
  who: ["chị tên chi, cơ sở của chị ở mô", "Write our listing intro", "chỉ đường cho khách từ phố cổ về nhà"]
  style: ["chị dặn em xưng hô răng", "chào buổi sáng, bữa ni làm chi hè", "chạy quảng cáo facebook là răng"]
  kids: ["What's our minimum age, and why?", "có nên mua cũi em bé ko", "điền mục phù hợp gia đình trên Airbnb"]
  bilingual: ["viết tiếng Anh cho khách thì phải kèm chi", "nhắn ông khách Mỹ là phòng xong rồi", "trả lời cái đánh giá 3 sao ni"]
  oxygen: ["vì răng nhà mình cấm lửa", "A guest wants candles for a birthday surprise", "đuổi muỗi bằng cách chi cho tiện"]
  perk: ["quà cho người đặt thẳng là chi", "viết bài facebook rủ khách bỏ Booking", "khách kêu giá bằng Agoda thì nhắn chị làm chi, nói răng"]
  deposit: ["What percentage holds a booking?", "đơn 3 triệu, kêu khách chuyển trước mấy", "soạn tin xác nhận cho khách đặt qua Zalo"]
  flood: ["mức báo động mấy thì khiêng đồ lên gác", "lập danh sách chuẩn bị mùa mưa", "thượng nguồn xả đập, tủ lạnh để yên đc ko"]
  maid2: ["chừ ai lo buồng phòng thay Ly", "nhắn thay ga phòng 2 giùm chị", "Who should get the tip the guests left?"]
  roofdone: ["mái nhà sửa ngày mô, hết mấy", "cộng chi phí bảo trì tháng mười", "trần lại ướt, thợ làm lâu chưa để kêu bảo hành"]
  lime: ["How did you say to treat the walls after the water went down?", "thợ đòi sơn liền tuần ni, đc ko", "ra tiệm vật liệu mua chi cho tầng dưới"]
  rooms2: ["hiện chừ cho thuê mấy phòng", "khách lớn tuổi xin ở tầng trệt", "tính doanh thu tối đa một đêm"]
  brek2: ["buổi sáng nhà mình dọn món chi, ai nấu", "A vegan guest asks about the morning meal", "chị đi Đà Nẵng từ 5 giờ sáng có kẹt việc chi ko"]
  husband: ["ông xã chị tên chi", "điền người liên hệ khẩn cấp", "ghi tên hai vợ chồng lên phong bì mừng cưới"]
  price2: ["How much is one night since December?", "báo giá ba đêm cho cặp người Pháp", "sàn lấy 15% thì chị còn mấy"]
  driver2: ["ai đón sân bay, giá mấy", "cộng tiền xe hai chiều vô hóa đơn", "khách hỏi có cách đi lại mô thân thiện môi trường"]
  reg2: ["Na đi rồi thì ai khai báo lưu trú", "Who do I send these passport photos to?", "anh Dũng về quê ba ngày, việc chi cần người thay"]
  fire: ["hồ sơ PCCC hạn chót khi mô", "phường gọi nhắc, chắc chuyện chi hè", "để qua tháng tư mới mua bình chữa cháy đc ko"]
  promise: ["What will you write once you have the layout?", "sau cửa phòng còn thiếu bảng chi", "chị cần gửi em cái chi để xong hồ sơ"]
  diabetes: ["bác sĩ mới nói chị bị bệnh chi", "lên thực đơn tuần ni cho riêng chị", "dạo ni hay khát nước với mệt"]
  yoga: ["đoàn Ingrid thuê mấy đêm, mấy phòng", "Can a couple squeeze in while Ingrid is here?", "có cần dọn sân trống để trải thảm ko"]
  date2: ["đoàn Ingrid tới ngày mấy", "dặn Tín giữ xe bữa mô cho đoàn", "sơn lại cổng phải xong trước khi mô"]
  celiac: ["Who in Ingrid's party has a dietary condition?", "đặt bánh mì cho cả đoàn tháng tư đc ko", "dẫn nhóm yoga đi ăn hoành thánh hỉ"]
  bank2: ["tiền cọc chừ vô tài khoản mô", "soạn hướng dẫn chuyển khoản cho khách", "khách nói gửi tiền rồi, mở app mô coi"]
  towels: ["tiệm giặt còn thiếu chị mấy", "Mây Trắng sent this month's bill. Pay in full?", "kiểm kho răng thấy hụt đồ vải"]
  title: ["cuốn cẩm nang cho khách tên chi", "viết bài khoe cuốn sổ mới lên facebook", "đặt tên file gửi nhà in"]
  gate: ["What time do we close up at night?", "soạn nội quy dán ở sảnh", "khách tới lúc 12 rưỡi đêm thì vô răng"]
  next: ["em còn nợ chị mục mô trong cẩm nang", "khách mượn xe đi Trà Quế, có trang mô đưa họ chưa", "Can the guide go to the printer?"]
