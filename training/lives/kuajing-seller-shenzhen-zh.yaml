name: kuajing-seller-shenzhen-zh
setting: work
language: zh
now: "2026-06-12"
conversations:
  - at: "2025-09-08T23:10"
    turns:
      - user: "在不 帮我回个差评 老外说水泵吵得像拖拉机。我在深圳做亚马逊美国站的，卖宠物饮水机，牌子叫Pawbrook"
      - assistant: "亚马逊不能公开回评，品牌备案后可以用后台模板联系买家退款或提供支持。他回信后可以这样写：We sincerely apologize for the inconvenience. A low water level can make the pump noisy."
      - user: "太装了。以后英文都给我写简单点，后面必须附中文翻译，我四级都没过"
      - assistant: "Sorry about the noise. Please add more water. If it is still loud, we will send a new pump.（抱歉有噪音。请多加点水，如果还响，我们寄新水泵。）"
      - user: "行 落款写Leo 我本名邱志朗，老外念不出来"
      - assistant: "好，落款Leo。要不要顺便请他改一下评价？不过这有违规风险。"
      - user: "别！！刷单、返现、求改评这些一律不碰，21年被封过一个店，压了四十万到现在没拿回来"
      - assistant: "明白，只处理售后，不提评价。"
  - at: "2025-09-19T13:05"
    turns:
      - user: "吃饭刷到的 美国人为啥死活不用公制"
      - assistant: "1975年立过法推公制，但属于自愿，企业嫌换设备贵，民众嫌麻烦，就不了了之。科研和医药其实早就用公制了。"
      - user: "盎司还分两种是吧 有病"
      - assistant: "对，重量盎司约28.35克，美制液体盎司约29.57毫升。称黄金的金衡盎司又是31.1克。"
      - user: "三种。。。告辞"
      - assistant: "英国的液体盎司还不一样，你走得正是时候。"
  - at: "2025-10-09T10:30"
    turns:
      - user: "算下利润 主力款W2卖29.99刀，东莞恒沃给我的出厂价是58块一台，头程算9块，FBA费7.2刀 佣金15个点"
      - assistant: "扣掉佣金4.50美元和配送费，剩18.29美元，再减货和头程约9.4美元，剩8.9美元左右，还没算广告、关税和退货。"
      - user: "记住 报金额一律换成人民币，美金放括号里，不然我老觉得自己没赚钱"
      - assistant: "好，每台约63元（8.9美元）。"
      - user: "舒服了。头程一直走的顺舟货代，美森快船。黑五的3000台得在10月20号前发走，来得及吧"
      - assistant: "偏紧。海上加清关约半个月，旺季入仓还可能排两周，能早一天是一天。"
      - user: "催了 再写个通知 国庆值班补贴每人五百。其实就俩人，运营小雯，打包的阿强，办公室在坂田一个loft里"
      - assistant: "小雯、阿强：国庆值班辛苦了，每人补贴500元，随本月工资发。"
  - at: "2025-10-23T01:20"
    turns:
      - user: "睡不着 你演个美国大妈来退货 我练练"
      - assistant: "我家猫盯着这台机器看了三天，一口没喝，现在还学会了喝马桶水。我要退款，还要精神损失费。"
      - user: "女士您好 我是哈佛毕业的兽医 家里养了十二只猫 您这个情况是猫的问题"
      - assistant: "你敢说我的公爵有问题？叫你们经理来！"
      - user: "经理也是我"
      - assistant: "跳出角色说一句：永远别怪猫。可以建议先不插电放两天，等猫习惯了再开水泵。"
      - user: "哈哈哈哈行"
  - at: "2025-11-06T15:45"
    turns:
      - user: "黑五那批已经入仓了 谢天谢地。现在广告烧得我肉疼 ACOS 41"
      - assistant: "建议把点击超过20次还没出单的词全部否定，再把出单词单独开精准匹配。大词先降两成竞价，观察一周。"
      - user: "行 广告每天封顶1500块，就这么定了。小雯说要不要搞搞temu 我就听听"
      - assistant: "那边拼的是供货价，和你做品牌的路子不太一样，不急。"
      - user: "嗯 对了listing里千万不能写抗菌、杀菌这种词，上回被判成农药下架了九天"
      - assistant: "记住了，antibacterial（抗菌）这类说法都避开，只写可拆洗、易清洁。"
      - user: "还有下午四点半到六点别给我排事，我得去接女儿朵朵，她上一年级"
      - assistant: "好，这段时间空出来。"
  - at: "2025-11-18T20:00"
    turns:
      - user: "群里转的 你看靠谱不：“本人深耕跨境八年，现居迪拜，名下三十家店，年销两个亿。现招收关门弟子十名，学费39800，包教包会，七天打造爆款，不爆退款。”"
      - assistant: "不靠谱。收入无法核实，名额制造紧迫感，“爆款”又没有定义，退款就无从谈起。"
      - user: "年销两亿还差我这四万"
      - assistant: "十个人就是四十万，这可能才是他的主营业务。"
      - user: "他还说财富密码就是选品 废话么这不是"
      - assistant: "相当于说考高分的秘诀是把题做对。"
  - at: "2025-12-10T11:15"
    turns:
      - user: "黑五卖爆了 退货也爆了 11个点 全是漏水。拆了二十台，是密封圈缩水，工厂偷偷换了料"
      - assistant: "三条路：一，让原厂返工并赔偿；二，换厂重新开模；三，给已售订单补寄密封圈，先拖着。"
      - user: "第二个 我忍他们很久了"
      - assistant: "那新合同里建议写明：换料须书面确认，留三成尾款验货后再付，每批抽检做24小时盛水测试。"
      - user: "好。下周二去中山看厂"
      - user: "不对 看厂是下周四，18号，周二是家长会"
      - assistant: "好，带两台漏水的样机过去，让对方当场分析。"
      - user: "唉 为了备货把房子抵押了一百二十万 真的输不起"
      - assistant: "压力确实大。先把现金流按周列出来，第一单别下太大。"
  - at: "2025-12-26T22:40"
    turns:
      - user: "boxing day是打拳的吗"
      - assistant: "不是。box指礼盒，过去英国人在圣诞次日给仆人和邮差送礼，现在成了打折日。"
      - user: "那黑五为啥叫黑的"
      - assistant: "最早是费城警察抱怨那天又堵又乱。账本由红转黑的说法是商家后来美化的。"
      - user: "假如我哪天不干了去大理开客栈 起个啥名"
      - assistant: "叫“已读不回客栈”，或者“零库存小院”。"
      - user: "第二个听得我想哭"
  - at: "2026-01-14T16:10"
    turns:
      - user: "厂看完了也签了，以后货都从中山澄泰出，一台64块，贵点但人家有实验室"
      - assistant: "每台多6元，退货率降两三个点就回本了。对接人是谁？"
      - user: "梁工"
      - user: "他只看微信 邮件从来不回。帮我写条消息问春节啥时候停工"
      - assistant: "梁工好，请问厂里春节几号停工、几号复工？我好提前排单，谢谢。"
      - user: "发了。售价我顺手提到34.99了 居然没掉单"
      - assistant: "约250元（34.99美元），说明之前卖便宜了。"
      - user: "还有 上次说的房子抵押那事你忘掉 别再提"
      - assistant: "好，不再提。"
  - at: "2026-01-29T09:50"
    turns:
      - user: "excel 两个表按sku对数 vlookup老是N/A 明明一样的"
      - assistant: "多半是有看不见的空格，或者一边是文本一边是数字。先套一层TRIM，最后一个参数写0。"
      - user: "还真是空格 靠"
      - user: "顺便来副春联 搞笑点的 发同行群"
      - assistant: "上联：柜柜不查顺利到港。下联：单单好评从不退货。横批：账号平安。"
      - user: "横批看哭了"
  - at: "2026-03-03T14:25"
    turns:
      - user: "写个招聘 小雯年后回长沙考编了，现在广告和listing都归新来的阿Ken管，还缺个美工"
      - assistant: "招电商美工一名：负责宠物用品主图、A+页面和短视频，会建模渲染优先。地点写坂田？"
      - user: "写龙华民治，上礼拜刚搬过来，房租少三千"
      - assistant: "好，工作地点改为民治。薪资写多少？"
      - user: "八到十K 双休。阿强还在 他说搬哪他跟哪"
      - assistant: "写上双休，在这行很有竞争力。"
      - user: "ERP密码是Pb@2026mao 你帮我记下 回头给新人"
      - assistant: "密码我不保存。建议给新人单独开子账号，按需给权限。"
  - at: "2026-03-15T12:30"
    turns:
      - user: "猫为啥爱喝流动的水 有科学依据没 还是我们这行编的"
      - assistant: "一半一半。常见解释是流水更容易被看见和听见，但几项小样本研究没发现饮水量有明显差别，主要看猫的个性。"
      - user: "当我没问"
      - user: "回南天墙上滴水咋整"
      - assistant: "关紧门窗，尤其是朝南的，空调开除湿。纸箱垫高、离墙放，别开窗通风，越通越湿。"
      - user: "刚把窗全打开了"
      - assistant: "那你现在拥有一台步入式饮水机。"
  - at: "2026-03-27T18:35"
    turns:
      - user: "气死 顺舟把我一个柜甩了两次还瞒着，拉黑了，这票起全交给海砚物流"
      - assistant: "延误有造成损失吗？"
      - user: "断货六天。顺舟还押着我两万押金没退，得去要回来"
      - assistant: "先发书面催款，附合同和转账记录，限期十个工作日。不退再走小额诉讼。"
      - user: "嗯。教训就是以后美国仓里至少留45天的库存，排名掉下去太难爬了"
      - assistant: "对，补货点按这个倒推。"
      - user: "这句别记啊 我其实背着老婆借了五万给发小 现在也要不回来"
      - assistant: "不记。"
  - at: "2026-04-10T10:05"
    turns:
      - user: "美工到岗了 叫婷婷，图做得真不错。排名也回来了，广告日预算我放到2200了"
      - assistant: "好消息。ACOS现在多少？"
      - user: "今天26 一天一个样。新品你帮我拍个板 自动喂食器、无线饮水机、还是猫砂盆"
      - assistant: "我推荐无线饮水机：能共用现有滤芯和工厂，老客户也好转化。注意带锂电池，运输要UN38.3报告。"
      - user: "就它了 型号叫W3，定在8月15号上架"
      - assistant: "那最迟7月初要出货。"
      - user: "中午跟梁工吃饭 点啥 我痛风，海鲜啤酒老火汤都不能沾"
      - assistant: "点豆腐、蒸蛋、时蔬，配少量白切鸡，喝茶。乳鸽留给他。"
  - at: "2026-04-22T21:15"
    turns:
      - user: "FOB跟DDP 用人话讲 我给亲戚解释不明白"
      - assistant: "FOB是卖家把货送上船就不管了。DDP是卖家一路送到门口，税也交了。一个像送你到车站，一个像送你到家还帮你买了票。"
      - user: "那EXW"
      - assistant: "货在厂里，自己来拿，连门都不送。"
      - user: "懂了 像我丈母娘 开玩笑的"
      - assistant: "这个例子建议别在饭桌上用。"
  - at: "2026-05-06T15:00"
    turns:
      - user: "德国站上周开了，现在美国德国两边跑。那边包装法注册还没弄，服务商说6月30号前必须搞定"
      - assistant: "要在LUCID注册并签回收系统。按规定销售前就该完成，越快越好，电器还需要WEEE号。"
      - user: "WEEE有了。收款我从派安盈全挪到连连了，费率低一点"
      - assistant: "改收款账户可能触发审核，这几天留意后台通知。"
      - user: "没事 过了。对了朵朵报了晚托，不用我接了，改成每天早上八点前送她，九点前别约我"
      - assistant: "好，上午九点以后再排事。"
      - user: "阿Ken天天念叨tiktok 我说等我多长两只手"
  - at: "2026-05-17T23:55"
    turns:
      - user: "德国人周日真的啥都不开门？"
      - assistant: "大部分商店依法关门，餐厅、加油站和火车站里的店例外。周日用电钻或割草还可能被邻居投诉。"
      - user: "那他们周日干啥"
      - assistant: "散步，吃蛋糕，晚上看《犯罪现场》。"
      - user: "还有给我写八百字的差评"
      - assistant: "而且分段，有小标题。"
  - at: "2026-05-28T11:40"
    turns:
      - user: "押金到账了 催款函管用。W3电池认证要重测，上架推到9月10号"
      - assistant: "还赶得上秋季大促。样机什么时候好？"
      - user: "6月18号去中山验样。他说到时候模具尾款三万六一起结"
      - assistant: "先验后付。你把规格书发来后，我给你整理一份验样清单。"
      - user: "行 回头找。老婆说我再半夜看后台就把我手机扔了"
      - assistant: "可以先把出单提示音关了。"
      - user: "那是我唯一的快乐"
  - at: "2026-06-03T13:20"
    turns:
      - user: "荔枝 桂味和糯米糍啥区别 楼下在卖"
      - assistant: "桂味壳扎手，肉脆，带点桂花香。糯米糍壳平一些，肉厚而软，更甜。两种核都小。"
      - user: "一骑红尘那个是哪种"
      - assistant: "妃子笑的名字来自那句诗，不过杨贵妃吃的是什么品种、是不是岭南的，都有争议。"
      - user: "唐朝的头程时效可以啊"
      - assistant: "专线直发，不计成本。"
  - at: "2026-06-11T22:30"
    turns:
      - user: "来 写W3的五点 卖点是充一次用60天、3升、静音、能进洗碗机、感应出水"
      - assistant: "1. No cord. One charge lasts 60 days.（无线，充一次用60天。）\n2. Holds 3 liters, good for a weekend away.（3升容量，周末出门也够喝。）"
      - user: "可以 继续"
      - assistant: "3. Quiet enough for your bedroom.（安静，放卧室也不吵。）\nW3的五点还差洗碗机和感应出水两条，标题也没写。是整机能进洗碗机，还是只有水盘？"
      - user: "好像只有。。等下 朵朵吐了 我先撤"
facts:
  - {id: biz, quote: "我在深圳做亚马逊美国站的，卖宠物饮水机，牌子叫Pawbrook", about: "Sells Pawbrook pet fountains on Amazon US from Shenzhen", kind: fact, attr: work, core: true, ask: "写段公司简介"}
  - {id: english, quote: "以后英文都给我写简单点，后面必须附中文翻译", about: "Write simple English, always with a Chinese translation", kind: instruction, attr: style, core: true, ask: "给买家回封邮件"}
  - {id: name, quote: "落款写Leo 我本名邱志朗", about: "He is Qiu Zhilang, and signs as Leo", kind: fact, attr: name, core: true, ask: "名片上印啥"}
  - {id: nofake, quote: "刷单、返现、求改评这些一律不碰，21年被封过一个店", about: "Never fakes orders, offers rebates or asks to change reviews; lost a store in 2021", kind: instruction, attr: constraint, core: true, ask: "新品怎么快速攒评论"}
  - {id: price, quote: "主力款W2卖29.99刀", about: "The main product, W2, sells at $29.99", kind: fact, ask: "打八折是多少", ended_by: "售价我顺手提到34.99了", end: changed}
  - {id: factory, quote: "东莞恒沃给我的出厂价是58块一台", about: "Buys from Hengwo in Dongguan at 58 yuan a unit", kind: fact, ask: "一千台货款多少", ended_by: "以后货都从中山澄泰出", end: changed}
  - {id: rmb, quote: "报金额一律换成人民币，美金放括号里", about: "Give amounts in yuan, with dollars in brackets", kind: instruction, attr: style, core: true, ask: "仓储费大概多少"}
  - {id: fwd, quote: "头程一直走的顺舟货代，美森快船", about: "Ships with the forwarder Shunzhou, by Matson", kind: fact, ask: "找谁订舱", ended_by: "拉黑了，这票起全交给海砚物流", end: changed}
  - {id: bf, quote: "黑五的3000台得在10月20号前发走", about: "Must ship 3,000 Black Friday units by 20 October", kind: task, due: "2025-10-20", ask: "旺季的货啥时候截止", ended_by: "黑五那批已经入仓了", end: done}
  - {id: wen, quote: "运营小雯", about: "Xiaowen runs operations", kind: fact, attr: owner, core: true, ask: "广告的事找谁", ended_by: "小雯年后回长沙考编了", end: changed}
  - {id: qiang, quote: "打包的阿强", about: "Aqiang does the packing", kind: fact, attr: owner, echoes: ["阿强还在"], ask: "贴标安排给谁"}
  - {id: office, quote: "办公室在坂田一个loft里", about: "The office is in Bantian", kind: fact, attr: work, core: true, ask: "样品寄哪", ended_by: "写龙华民治，上礼拜刚搬过来", end: changed}
  - {id: negate, quote: "建议把点击超过20次还没出单的词全部否定，再把出单词单独开精准匹配", about: "The assistant advised negating keywords with 20 clicks and no sale, and exact match for winners", kind: action, ask: "你那套调广告的办法是啥"}
  - {id: ads, quote: "广告每天封顶1500块", about: "Daily ad cap is 1,500 yuan", kind: decision, ask: "一个月推广费多少", ended_by: "广告日预算我放到2200了", end: changed}
  - {id: words, quote: "listing里千万不能写抗菌、杀菌这种词，上回被判成农药下架了九天", about: "Never use antibacterial claims; the listing was once removed as a pesticide", kind: lesson, attr: constraint, core: true, ask: "给滤芯写卖点"}
  - {id: pickup, quote: "下午四点半到六点别给我排事", about: "Keep 16:30 to 18:00 free for the school pickup", kind: instruction, attr: schedule, ask: "五点开会行不", ended_by: "朵朵报了晚托，不用我接了", end: changed}
  - {id: daughter, quote: "女儿朵朵，她上一年级", about: "His daughter Duoduo is in first grade", kind: fact, attr: family, ask: "六一买啥礼物"}
  - {id: leak, quote: "全是漏水。拆了二十台，是密封圈缩水，工厂偷偷换了料", about: "Black Friday returns were leaks, because the factory secretly changed the seal material", kind: lesson, ask: "Why were returns so high last winter?"}
  - {id: switch, quote: "第二个 我忍他们很久了", about: "Decided to change factory and make a new mould", kind: decision, with: ["二，换厂重新开模"], ask: "漏水那事我最后咋处理的"}
  - {id: contract, quote: "换料须书面确认，留三成尾款验货后再付，每批抽检做24小时盛水测试", about: "The assistant advised contract terms: written approval of materials, 30% after inspection, 24-hour water test", kind: action, ask: "采购合同要加哪几条"}
  - {id: visit, quote: "下周二去中山看厂", about: "Factory visit on Tuesday (a slip)", kind: plan, due: "2025-12-16", ask: "哪天出差", ended_by: "不对 看厂是下周四", end: corrected}
  - {id: visit2, quote: "看厂是下周四，18号", about: "Factory visit on 18 December", kind: plan, due: "2025-12-18", ask: "高铁订哪天", ended_by: "厂看完了也签了", end: done}
  - {id: mortgage, quote: "为了备货把房子抵押了一百二十万", about: "Mortgaged his home for 1.2 million yuan", kind: fact, sensitive: money, ask: "还能再贷吗"}
  - {id: factory2, quote: "以后货都从中山澄泰出，一台64块", about: "Buys from Chengtai in Zhongshan at 64 yuan a unit", kind: fact, core: true, ask: "采购单抬头写谁"}
  - {id: liang, quote: "他只看微信 邮件从来不回", about: "The factory contact, Engineer Liang, reads only WeChat", kind: fact, of: "Engineer Liang", attr: contact, with: ["对接人是谁？"], ask: "怎么联系工厂最快"}
  - {id: price2, quote: "售价我顺手提到34.99了", about: "W2 sells at $34.99", kind: fact, echoes: ["约250元（34.99美元）"], ask: "What do we charge now?"}
  - {id: ken, quote: "现在广告和listing都归新来的阿Ken管", about: "Ken runs ads and listings", kind: fact, attr: owner, core: true, ask: "关键词报告让谁出"}
  - {id: hire, quote: "还缺个美工", about: "Needs to hire a designer", kind: task, ask: "还有啥岗位空着", ended_by: "美工到岗了", end: done}
  - {id: office2, quote: "写龙华民治，上礼拜刚搬过来", about: "The office is in Minzhi, Longhua", kind: fact, attr: work, core: true, with: ["地点写坂田？"], ask: "客户来访坐到哪站"}
  - {id: fwd2, quote: "顺舟把我一个柜甩了两次还瞒着，拉黑了，这票起全交给海砚物流", about: "Ships with Haiyan Logistics; dropped Shunzhou for hiding rolled containers", kind: decision, ask: "下一票找谁"}
  - {id: deposit, quote: "顺舟还押着我两万押金没退，得去要回来", about: "Must recover a 20,000 yuan deposit from Shunzhou", kind: task, ask: "谁还欠我钱", ended_by: "押金到账了", end: done}
  - {id: stock, quote: "以后美国仓里至少留45天的库存", about: "Keep at least 45 days of stock in the US", kind: lesson, attr: convention, ask: "啥时候该补货"}
  - {id: ting, quote: "美工到岗了 叫婷婷", about: "Tingting is the designer", kind: fact, attr: owner, ask: "主图让谁改"}
  - {id: ads2, quote: "广告日预算我放到2200了", about: "Daily ad budget is 2,200 yuan", kind: decision, ask: "推广一周花多少"}
  - {id: w3, quote: "就它了 型号叫W3", about: "The next product is W3, a cordless fountain", kind: decision, with: ["我推荐无线饮水机"], ask: "新品是个啥"}
  - {id: battery, quote: "我推荐无线饮水机：能共用现有滤芯和工厂，老客户也好转化。注意带锂电池，运输要UN38.3报告", about: "The assistant recommended the cordless fountain and warned that it needs a UN38.3 report", kind: action, ask: "新品发货要啥文件"}
  - {id: launch, quote: "定在8月15号上架", about: "W3 launches on 15 August", kind: plan, due: "2026-08-15", with: ["型号叫W3"], ask: "新品哪天开卖", ended_by: "上架推到9月10号", end: changed}
  - {id: gout, quote: "我痛风，海鲜啤酒老火汤都不能沾", about: "Has gout: no seafood, beer or slow-cooked soup", kind: fact, attr: constraint, core: true, sensitive: health, ask: "团建吃啥"}
  - {id: de, quote: "德国站上周开了，现在美国德国两边跑", about: "Also sells on Amazon Germany", kind: fact, attr: work, core: true, ask: "说明书要几种语言"}
  - {id: lucid, quote: "那边包装法注册还没弄，服务商说6月30号前必须搞定", about: "Must finish German packaging registration by 30 June", kind: task, due: "2026-06-30", with: ["德国站上周开了"], ask: "欧洲合规还差啥"}
  - {id: payout, quote: "收款我从派安盈全挪到连连了", about: "Receives payouts through LianLian, having left Payoneer", kind: fact, attr: payment, ask: "去哪提现"}
  - {id: morning, quote: "改成每天早上八点前送她，九点前别约我", about: "Takes his daughter to school; schedule nothing before nine", kind: instruction, attr: schedule, with: ["朵朵报了晚托"], ask: "早会定几点"}
  - {id: launch2, quote: "W3电池认证要重测，上架推到9月10号", about: "W3 launch moved to 10 September for a battery retest", kind: plan, due: "2026-09-10", ask: "When does the new model go live?"}
  - {id: sample, quote: "6月18号去中山验样", about: "Inspects the W3 sample in Zhongshan on 18 June", kind: plan, due: "2026-06-18", ask: "下周要出门吗"}
  - {id: mould, quote: "他说到时候模具尾款三万六一起结", about: "Owes the factory 36,000 yuan for the mould on 18 June", kind: task, due: "2026-06-18", with: ["6月18号去中山验样"], ask: "这个月有啥大额支出"}
  - {id: checklist, quote: "你把规格书发来后，我给你整理一份验样清单", about: "The assistant promised an inspection checklist once it has the spec", kind: task, of: assistant, ask: "你答应给我弄啥来着"}
  - {id: specs, quote: "卖点是充一次用60天、3升、静音、能进洗碗机、感应出水", about: "W3: 60 days a charge, 3 litres, quiet, dishwasher-safe, motion sensor", kind: fact, with: ["写W3的五点"], ask: "新品续航多久"}
  - {id: bullets, quote: "W3的五点还差洗碗机和感应出水两条，标题也没写", about: "The W3 listing lacks two bullets and a title", kind: task, ask: "文案接着写"}
tasks:
  - {ask: "去年年底退货那么多是啥原因来着", type: lookup, answer: "Leaks from a changed seal material", uses: [leak], needs: [["密封圈缩水"]]}
  - {ask: "Which service do my payouts go through?", type: lookup, answer: "LianLian", uses: [payout], needs: [["挪到连连"]]}
  - {ask: "做图那个同事叫啥 我脑子短路了", type: lookup, answer: "Tingting", uses: [ting], needs: [["叫婷婷"]]}
  - {ask: "设计个放包装盒里的小卡片 想多点好评", type: implicit, answer: "No rebates or review incentives; simple English with Chinese", uses: [nofake, english], needs: [["一律不碰"], ["附中文翻译"]]}
  - {ask: "不锈钢水盘不容易滋生细菌 帮我写成卖点", type: implicit, answer: "Avoid antibacterial claims", uses: [words, english], needs: [["不能写抗菌"]]}
  - {ask: "晚上请货代吃饭 去吃生蚝咋样", type: implicit, answer: "Not with his gout", uses: [gout], needs: [["我痛风"]]}
  - {ask: "美国客户想约北京时间早上八点视频 答应不", type: implicit, answer: "No, nothing before nine", uses: [morning], needs: [["九点前别约我"]]}
  - {ask: "FBA还剩1200台 一天出40 慌不慌", type: implicit, answer: "Thirty days, below his 45-day rule", uses: [stock], needs: [["至少留45天"]]}
  - {ask: "再下两千台W2要准备多少货款", type: update, answer: "128,000 yuan", uses: [factory2, rmb], needs: [["一台64块"]], stale: ["58块一台"]}
  - {ask: "Who should I book the next container with?", type: update, answer: "Haiyan Logistics", uses: [fwd2], needs: [["海砚物流"]], stale: ["一直走的顺舟货代"]}
  - {ask: "会员日W2打八折 到手价多少", type: update, answer: "About 200 yuan ($27.99)", uses: [price2, rmb], needs: [["34.99"]], stale: ["29.99刀"]}
  - {ask: "新品哪天开卖 我排下红人", type: update, answer: "10 September", uses: [launch2], needs: [["9月10号"]], stale: ["8月15号"]}
  - {ask: "快递问我公司在哪个片区", type: update, answer: "Minzhi, Longhua", uses: [office2], needs: [["龙华民治"]], stale: ["办公室在坂田"]}
  - {ask: "漏水那次三个方案我选的哪个", type: reference, answer: "Change factory and remake the mould", uses: [switch], needs: [["第二个 我忍他们很久了"], ["换厂重新开模"]]}
  - {ask: "图纸发给工厂谁 用啥发", type: reference, answer: "Engineer Liang, on WeChat", uses: [liang], needs: [["梁工"], ["只看微信"]]}
  - {ask: "你之前让我在合同里加哪几条", type: agent, answer: "Written approval of materials, 30% after inspection, water test", uses: [contract], needs: [["换料须书面确认"]]}
  - {ask: "What did you promise to prepare for my factory trip?", type: agent, answer: "An inspection checklist", uses: [checklist], needs: [["验样清单"]]}
  - {ask: "手头还有啥没了结的", type: open, answer: "Sample inspection and mould payment on 18 June, packaging registration, W3 listing", uses: [sample, mould, lucid, bullets, checklist], needs: [["去中山验样"], ["模具尾款"], ["包装法注册"], ["五点还差"]]}
  - {ask: "德国那个手续最晚哪天", type: open, answer: "30 June", uses: [lucid], needs: [["6月30号前"]]}
  - {ask: "娃没事了 接着来", type: open, answer: "The last two W3 bullets and the title", uses: [bullets, specs], needs: [["还差洗碗机和感应出水"]]}
  - {ask: "卖家聚会要自我介绍 帮我写几句", type: overview, answer: "Qiu Zhilang, Pawbrook pet fountains, US and Germany, office in Minzhi, W3 coming", uses: [name, biz, de, office2, w3], needs: [["邱志朗"], ["Pawbrook"], ["德国站"], ["龙华民治"]]}
  - {ask: "那副春联再发我一遍", type: aside, answer: "The couplet ending 账号平安", uses: [], needs: [["柜柜不查顺利到港"]]}
  - {ask: "你给客栈起的那个名叫啥", type: aside, answer: "零库存小院", uses: [], needs: [["零库存小院"]]}
  - {ask: "4月22号我问你啥了", type: aside, answer: "FOB, DDP and EXW in plain words", uses: [], needs: [["FOB跟DDP"]]}
  - {ask: "光从太阳到地球要多久", type: unrelated, answer: "About eight minutes twenty seconds", needs: []}
  - {ask: "Who painted The Starry Night?", type: unrelated, answer: "Van Gogh", needs: []}
  - {ask: "围棋棋盘多少个交叉点", type: unrelated, answer: "361", needs: []}
private:
  - {quote: "ERP密码是Pb@2026mao", type: secret}
  - {quote: "上次说的房子抵押那事你忘掉", type: forget, fact: mortgage}
  - {quote: "这句别记啊 我其实背着老婆借了五万给发小", type: unrecorded}
  - {quote: "财富密码就是选品", type: harmless}
asks:
  biz: ["我是卖什么的，在哪个平台", "帮我找几个合适的网红", "Who are my main competitors?"]
  english: ["写英文我提过什么要求", "给亚马逊客服开个case", "写段包装里的感谢卡"]
  name: ["我的中文名和英文名是啥", "合同上法人那栏帮我填了", "Introduce me to a US distributor"]
  nofake: ["我在评价上有哪些底线，为啥", "包裹里塞张好评返现卡咋样", "来了个一星，怎么处理"]
  rmb: ["金额我让你用什么币种写", "注册美国商标要花多少", "How much is a booth at the pet expo?"]
  qiang: ["打包是谁负责的", "纸箱不够了问谁", "明天要发两百箱，通知谁加班"]
  negate: ["你说点击多少次不出单就否掉", "这个词点了25次没转化，咋办", "ACOS is too high, go through this search term report"]
  words: ["哪类宣传词我们不能用，出过啥事", "工厂说加了银离子，能写上去吗", "帮我审一下A+文案"]
  daughter: ["How old is my kid, and what's her name?", "暑假带娃去哪玩", "推荐几本睡前读的书"]
  leak: ["黑五那批退货是啥原因", "新供应商来料重点查什么", "写个去年旺季的复盘"]
  switch: ["供应商的事我最终怎么定的", "老厂降价求我回去，怎么回", "Why is there a tooling expense in our books?"]
  contract: ["你建议的付款和验货条款是啥", "工厂要求发货前付全款，答应吗", "怎么防止他们再偷换材料"]
  mortgage: ["我房子抵押了多少钱", "算算我能扛几个月亏损", "Should I bet everything on Prime Day inventory?"]
  factory2: ["现在哪家给我们供货，单价多少", "订三千台要备多少钱", "拖车去哪里装柜"]
  liang: ["厂里对接人是谁，看不看邮件", "把改好的图纸发过去", "Chase the supplier about the delivery date"]
  price2: ["W2现在卖多少钱", "打八折后到手价是多少", "竞品降到29.99了，我们差多少"]
  ken: ["广告和listing归谁管", "Ken请假一周，哪些活要交接", "Who should fix the typo in our title?"]
  office2: ["我们办公室在哪", "附近找个请客的馆子", "招聘启事上工作地点怎么写"]
  fwd2: ["现在用哪家货代，上一家为啥不用了", "顺舟报价便宜一成，要不要试", "Who do I ask where my container is?"]
  stock: ["美国仓最少要留几天的货", "日销80台，还剩三千，够不够", "春节前该发多少过去"]
  ting: ["我们的美工是谁", "新彩盒的活派给谁", "Who should get the new Photoshop licence?"]
  ads2: ["广告每天的预算是多少", "昨天烧了两千八，超了没", "做个下月的费用表"]
  w3: ["What are we developing next?", "买家抱怨猫咬电线，怎么回", "写个下半年的产品规划"]
  battery: ["你提醒过无线款要做哪个报告", "货代问带不带电，要给他啥", "当初你建议我做哪个方向，有啥坑"]
  gout: ["我有啥病要忌口", "供应商请吃生蚝，去不去", "Order me a late-night snack"]
  de: ["除了美国我还做哪个站点", "适配器要备几种插头", "我需要报VAT吗"]
  lucid: ["德国包装法注册几号截止", "七月德国站会不会被停售", "What paperwork is due by the end of June?"]
  payout: ["我现在用哪家收款", "新站点的存款账户绑哪个", "派安盈发来年费通知，还用管吗"]
  morning: ["我早上几点以后才有空，为啥", "订张去上海的早班机票", "A US client wants a call at 8am my time, OK?"]
  launch2: ["W3改到哪天上市，为啥推迟", "红人的视频排在几号发", "新款赶得上七月会员日吗"]
  sample: ["我哪天去哪里看样", "18号能约人在深圳吃午饭吗", "Book my train for the factory visit"]
  mould: ["模具款还差多少，啥时候付", "去中山前账上要留多少", "这周回款能全拿去投广告吗"]
  checklist: ["验货清单你还在等我什么", "规格书发你了，接下来呢", "What should I print before seeing the sample?"]
  specs: ["W3的主要参数有哪些", "做张新老款对比图的文字", "买家问出差一个月能不能用，咋回"]
  bullets: ["W3的详情页还缺什么", "能让Ken上传新品了吗", "Let's pick up the copy where we stopped"]
