name: product-designer-chengdu
setting: personal
language: zh
now: "2025-04-16"
conversations:
  - at: "2024-05-08T22:14"
    turns:
      - user: "救命 明天评审 帮我想几句空状态文案"
      - user: "我在橙舟做产品设计师，搞社区团购app的，这个页面是购物车没东西"
      - assistant: "好的亲！给您准备了几种风格～\n\n1. 直给型：购物车还是空的，去看看今天的特价\n2. 生活型：今晚吃什么？先挑两样菜吧\n3. 俏皮型：篮子空空，肚子也空空\n4. 从众型：邻居们都在买这些\n\n如果下面紧跟着推荐商品，第四条衔接最自然；如果只有一个按钮，第二条更容易引导点击。希望对您有帮助哦！"
      - user: "可以可以 我都贴上去让他们吵"
      - user: "不过以后别喊亲也别用您，像淘宝客服，喊我小鹿就行"
      - assistant: "行，小鹿。评审的时候建议把文案放进真实页面里给大家看，单独列出来比，很容易变成各说各的喜好。最好再准备一句你自己倾向哪个、为什么，不然最后多半是嗓门大的赢。"
  - at: "2024-05-18T11:30"
    turns:
      - user: "周末想出去走一哈 不想人挤人 我住玉林，没车"
      - assistant: "地铁加步行就能到的有这几个：\n\n- 青龙湖：地方大，往里走二十分钟人就少了，适合带块垫子躺一下午\n- 望江楼公园：竹子多，凉快，河边有老茶馆\n- 白鹭湾：绿道很长，可以扫辆单车慢慢骑\n\n想吃点东西的话，望江楼出来有不少小馆子，凉面、甜水面、宫保鸡丁都做得不错。尽量上午去，下午三点以后哪儿人都多。"
      - user: "甜水面宫保鸡丁都算了 我花生过敏，进过急诊那种"
      - assistant: "那这几样都别碰。川菜里花生藏得比较深，红油、蘸碟、凉拌菜、冰粉上面都可能有，有的芝麻酱也是掺了花生的二八酱。点单时直接说“会过敏进医院”，比说“不要”管用，顺便问一句用的什么油。"
      - user: "晓得 老演员了"
  - at: "2024-05-27T15:02"
    turns:
      - user: "衬线体和非衬线体到底哪个好读 同事在群里吵起来了"
      - assistant: "研究上基本打平。把字号、字重、行距控制住之后，两者的阅读速度差别很小，人们往往只是觉得自己看惯的那种更好读。\n\n“屏幕要用非衬线”的说法来自低分辨率时代，那时候细小的衬线会糊成一团，现在的手机已经没这个问题了。中文稍微特殊一点：宋体横细竖粗，小字号或者深色背景下横画容易发虚，所以界面正文用黑体更稳，长文章和大标题用宋体完全可以。\n\n真正影响大的是行长、行距和对比度，可以劝他们改吵这个。"
      - user: "哈哈哈哈 他们已经吵到豆花该吃甜的还是咸的了"
      - assistant: "这个没有文献能救，建议投一票麻辣的然后静音。"
      - user: "又有人问 为啥打印出来的颜色总比屏幕上灰"
      - assistant: "屏幕是自己发光，红绿蓝三种光越叠越亮；纸是靠油墨吸掉一部分光再反射出来，越叠越暗。两边能表现的颜色范围不一样，屏幕上那种很亮的蓝、绿和荧光色，四色油墨根本调不出来，只能被换成最接近的一个，看起来就灰了。\n\n纸也有影响。铜版纸表面光滑，墨浮在上面，颜色比较鲜；普通复印纸吸墨，会再暗一截。再加上大家的屏幕通常开得太亮，落差就更明显。\n\n要紧的东西，一开始就用印刷的颜色模式做，下单前花点钱打一张样。品牌色必须准的话，就用专色，对着实体色卡选，别对着显示器选。"
      - user: "转发了 群里终于安静了"
  - at: "2024-06-05T23:41"
    turns:
      - user: "猫一直舔肚子 毛都舔秃一块"
      - user: "我家汤圆，三岁的英短，公的已经噶了"
      - assistant: "常见原因有跳蚤、皮肤过敏、真菌、压力大，还有一种容易漏掉的是膀胱不舒服，猫会去舔疼的位置。先看看皮肤有没有红点、皮屑，再留意它上厕所的次数和尿团大小。\n\n公猫如果频繁蹲猫砂盆却尿不出来，是急症，半夜也要去医院。只是舔秃、吃喝正常的话，这两天约个门诊就行，别自己涂人用的药膏。最近家里有什么变化吗？"
      - user: "尿是正常的 变化就是我男朋友阿哲搬进来了"
      - assistant: "那有可能是应激。给它留一个不被打扰的高处，吃饭和玩的时间固定下来，让阿哲负责发零食但先别主动抱。不过还是要先让医生排除皮肤问题，再往情绪上想。"
      - user: "懂了 嫌弃他"
  - at: "2024-06-17T10:09"
    turns:
      - user: "sketch又转彩虹圈了 我们组画图全用它 文件800M"
      - assistant: "先另存一份备份，然后按这个顺序减肥：\n\n1. 压缩位图。大文件八成是因为塞了原尺寸的商品照片\n2. 把历史版本的页面挪到单独的归档文件\n3. 删掉没用到的组件和样式\n4. 少用背景模糊和多层阴影，这两个最吃性能\n5. 把公共组件拆成独立的库\n\n一般做完前两步就能降到两百兆以内。你电脑内存多大？"
      - user: "我自己的是M1的Air，8G内存 别骂了"
      - assistant: "不骂，8G开这么大的文件已经很努力了。干活时把浏览器标签关一关，硬盘留三十G以上的空余，会顺不少。另外，以后遇到有好几种办法的问题，要不要我直接只给一个最推荐的，不列一长串？"
      - user: "要 我选择困难"
  - at: "2024-06-29T16:25"
    turns:
      - user: "帮我顺一下这段 是用户访谈的原话 要放ppt里"
      - user: "“我今年五十八，住在龙泉驿，每天要接孙子，我有糖尿病所以买东西都要看配料，你们那个字小得很我根本看不到，我现在都不用了，改去菜市场了”"
      - assistant: "可以这样放：\n\n“我有糖尿病，买东西都要看配料。你们的字太小，根本看不清，现在我改去菜市场了。”\n——受访者，58岁\n\n住址和接孙子跟结论无关，我删掉了，也更保护隐私。这页标题可以写“看不清配料表，用户直接流失”，旁边配一张实际大小的截图，让台下的人自己眯着眼看一下，比任何数据都有说服力。"
      - user: "杀人诛心 就这么干"
  - at: "2024-07-10T08:52"
    turns:
      - user: "每天两杯冰美式续命 算多不"
      - assistant: "看杯型。连锁店一杯美式的咖啡因大约150到220毫克，两杯就接近成人每天400毫克的建议上限了。没有心慌、胃不舒服、睡不着的话问题不大，第二杯尽量放在下午两点以前，也别空腹灌。"
      - user: "还好 就是困"
      - user: "对了我妈9月12号满六十，我得给她订个金镯子 现在买是不是冤大头"
      - assistant: "金价短期没人猜得准，送礼就别当投资算了。挑按克计价的素圈，避开“一口价”，问清楚工费每克多少。圈口可以偷偷量她现在戴的镯子内径，要订做的话提前三四周比较稳。"
      - user: "她在绵阳 我咋偷偷量嘛"
      - assistant: "找家里人当卧底，把旧镯子放在尺子上拍张照。实在不行就买推拉款或者开口款，不挑手围。"
  - at: "2024-07-21T01:17"
    turns:
      - user: "睡不着 假如我辞职去大理开个民宿 养两条狗 会咋样"
      - assistant: "第一个月：每天拍云，朋友圈点赞破百。\n\n第三个月：学会了通马桶、修热水器，以及半夜十二点去路口接找不到门的客人。\n\n第六个月：淡季来了，整条街的老板互相串门喝茶，发现大家以前不是产品经理就是设计师。\n\n第九个月：你实在看不下去订房平台的后台，画了一套改版方案。\n\n第十二个月：为了补房租开始远程接单，甲方说logo再大一点。两条狗倒是从头到尾都很幸福。"
      - user: "太真实了 狗赢麻了"
      - user: "算了当我没说 明天还要搬砖"
      - assistant: "那就把手机扣过去，先免费梦一个洱海。"
  - at: "2024-07-27T14:30"
    turns:
      - user: "在茶馆围观 旁边嬢嬢打麻将吼得好凶 血战到底跟普通麻将到底有啥区别 讲细点"
      - assistant: "最大的区别是一家胡了牌局不结束，剩下的人接着打，直到三家都胡或者牌摸完，所以叫血战到底。\n\n基本规则是这样：\n\n1. 只用筒、条、万三门，一共108张，没有东南西北和中发白。\n2. 开局要定缺，每个人选一门不要，手里这门牌没打完之前不能胡。\n3. 可以碰、可以杠，但是不能吃，所以节奏很快。\n4. 杠牌当场算分，明杠叫刮风，暗杠叫下雨。\n5. 一张牌可以同时点给好几家，也就是一炮多响。\n\n牌摸完还没胡的人要接受两项检查。一是查花猪，手里还留着三门牌的要赔；二是查大叫，没听牌的要赔给听了牌的。所以哪怕牌很烂，也不能躺平，至少得凑到听牌。\n\n番型不多，常见的就是对对胡、清一色、七对，再加上杠上花、杠上炮这些。各个地方甚至各张桌子的算法都有点出入，坐下之前先问清楚封顶几番、自摸加底还是加番。\n\n嬢嬢吼得凶，多半是因为有人打了一张她刚刚放过的牌。"
      - user: "换三张又是啥"
      - assistant: "是开局前多加的一步：每人挑三张同花色的牌，按骰子的点数跟上家、下家或者对家交换，然后再定缺。大家都把最不想要的那门扔出去，牌就更容易集中，清一色出得多，输赢也更大。当然也经常发生送走三张条子又收到三张条子的惨剧。"
      - user: "那血流成河呢 名字一个比一个吓人"
      - assistant: "血战是胡了就下桌等着，血流是胡了还不走，同一手牌可以反复胡，直到牌摸完。第一次胡之后手牌就不能换了，所以讲究听的张数越多越好。"
      - user: "嬢嬢喊我顶一把 她去上厕所"
      - assistant: "先问她缺哪门，把那门打完，其余的尽量别动。你的任务是撑到她回来，不是建功立业。"
      - user: "点炮了 两家"
      - assistant: "至少你亲身学会了第五条。给她续杯茶，然后安静地撤。"
  - at: "2024-08-02T19:33"
    turns:
      - user: "我报了12月的日语N3 现在五十音刚背完 来得及不"
      - assistant: "四个月从零到N3很紧，大概需要每天三小时以上。好在汉字能帮你拿下不少词汇和阅读分，最容易翻车的是听力。建议就跟一套教材走：前两个半月学完初级上下册，之后一个月过语法，最后两周刷真题，听力从今天起每天二十分钟。"
      - user: "周三不行 每周三晚上我固定去攀岩"
      - assistant: "那天就只在路上听音频，落下的挪到周末。留一天不学反而更容易坚持。"
      - user: "还有你说到英文缩写的时候都顺手带个中文解释哈，一直这样，我每次都要去搜"
      - assistant: "好。比如这个考试叫JLPT（日本语能力测试），N3是五个级别里中间那一级。"
  - at: "2024-08-15T12:20"
    turns:
      - user: "为啥子成都夏天明明才35度 感觉比吐鲁番还难受"
      - assistant: "因为湿度。人主要靠汗液蒸发散热，空气湿度到百分之七八十的时候，汗只会挂在身上，带不走热量，35度的体感能到四十多。盆地风又小，晚上云层像被子一样盖着，热散不出去，所以连夜里都缓不过来。\n\n吐鲁番是烤箱，躲进阴凉处马上好很多；成都是蒸笼，躲哪儿都在笼里。室内开空调再配个风扇让空气动起来，比单纯把温度往下调舒服。"
      - user: "公司空调今天还坏了 我现在就是一个叶儿粑"
      - assistant: "那多喝水，脖子和手腕用凉水冲一冲。要是开始头晕恶心就别硬撑，赶紧换个凉快地方。"
      - user: "蜀犬吠日是不是就是说我们这儿"
      - assistant: "就是。柳宗元在一封信里写，听说庸、蜀以南常年下雨，很少见到太阳，太阳一出来狗就叫。他本意是发牢骚，说韩愈不过是肯当老师，就被一群少见多怪的人围着骂，后来这个词就用来形容大惊小怪。\n\n同一封信里还有个配套的，说岭南有一年下大雪，好几个州的狗又叫又跑，闹了好几天，这就是“粤犬吠雪”。一千多年过去，狗淡定了，冬天一出太阳就全城出动的变成了人。"
      - user: "有被冒犯到 但确实"
  - at: "2024-08-26T21:05"
    turns:
      - user: "香菜有没有啥替代品 我一口都吃不得，菜谱里老有"
      - assistant: "用芹菜叶。切碎了最后撒，同样有清香和颜色，又没有那股肥皂味，凉菜和汤都适用。你在做什么菜？"
      - user: "凉拌牛肉 招待我闺蜜唐糖，她刚跳槽去了深圳 回来耍两天"
      - assistant: "牛腱子冷水下锅，加姜、葱和几颗花椒，小火煮一个小时，关火泡到凉。冷藏之后再逆着纹路切，才切得薄。料汁用两勺生抽、一勺醋、两勺红油、半勺糖，加蒜末和花椒面，上桌前再拌，不然会出水。"
      - user: "顺便帮我写条消息给她 门锁密码是582916 让她自己先进去"
      - assistant: "“我还在路上，你到了直接输582916进门，空调自己开，冰箱里的肉不许偷吃。”她走之后记得换一个，或者下次用临时密码。"
  - at: "2024-09-14T20:48"
    turns:
      - user: "镯子送出去了 我妈嘴上说浪费钱 转头发了三条朋友圈"
      - user: "帮我想个评论 要显得我很淡定"
      - assistant: "就回：“一般般，主要是手好看。”既夸了她，又不像在邀功，亲戚们看了还会接着夸，她能再高兴一轮。"
      - user: "绝了"
      - user: "她还催我考驾照 我科二挂了两回，一直没去约第三次，得约了"
      - assistant: "先查一下学习驾驶证明的有效期，是三年，科目二一共能约五次。考前去考场跑一次模拟最有用，很多人挂是因为换了车，座椅和后视镜位置一变，点位全不对了。你两次都挂在哪一项？"
      - user: "倒车入库 不想聊了"
  - at: "2024-09-25T14:11"
    turns:
      - user: "你来演一个很难搞的产品经理 我练下怎么拒需求"
      - assistant: "好，开始了。“这个需求很简单，首页再加一个弹窗就行。竞品都有，老板也看过了，今天下班前能出图吧？”"
      - user: "我是设计总监，手下二十个人，我宣布从今天起所有弹窗都不做"
      - assistant: "“总监好。那不叫弹窗，叫沉浸式权益触达浮层。而且这个季度的转化指标是咱们一起背的，你不做，数据掉了算谁的？”"
      - user: "……首页已经有三个了 你要加就拿一个下来换"
      - assistant: "暂停一下，这句很好。你没有说不做，而是把取舍还给了对方。可以再补一句“先拿百分之十的流量试一周，同时看关闭率和次日留存”，这样争论就变成了实验，也不需要靠头衔压人。"
  - at: "2024-10-03T16:08"
    turns:
      - user: "国庆堵在高速上 两个小时挪了三公里 陪我玩海龟汤"
      - assistant: "来。汤面：一个男人住在十八楼，每天早上坐电梯下楼。晚上回来，晴天他只坐到十楼再走上去，雨天却直接坐到十八楼。为什么？你只能问是或者不是的问题。"
      - user: "他在减肥？"
      - assistant: "不是。如果可以，他很想每天都直接坐上去。"
      - user: "十楼住了他喜欢的人"
      - assistant: "不是，很浪漫但无关。提示一下：电梯里有别人的时候，他也能直接到家。"
      - user: "跟伞有关"
      - user: "哦！他太矮了按不到！！"
      - assistant: "答对了。他只够得着十楼的按钮，雨天可以用伞去戳。严格来说，这是一个电梯面板没做无障碍的事故。"
      - user: "换我出 我是一个灯塔看守员，独居在岛上，昨晚我关了灯睡得很香，今早看完新闻我崩溃了"
      - assistant: "你关的不是卧室的灯，是灯塔的灯，夜里有船触礁了，对不对？"
      - user: "你这样玩没得朋友"
      - assistant: "我的错，重来。请问……这件事跟岛上的海鸥有关吗？"
      - user: "晚了 车动了 拜拜"
  - at: "2024-10-09T22:37"
    turns:
      - user: "体检出来了 甲状腺结节3类，医生喊半年后复查，就是明年4月"
      - user: "我才29啊 严重不"
      - assistant: "3类的意思是大概率良性，恶性风险通常在百分之五以下，在年轻人里也很常见，一般就是定期做彩超看看有没有变化。甲状腺功能正常的话不用吃药，也不用特意换无碘盐，更别买什么散结的保健品。\n\n复查尽量去同一家医院，带上这次的报告方便对比。如果期间摸到明显变大、声音嘶哑或者吞咽不舒服，就提前去。"
      - user: "好嘛 吓死我了"
      - assistant: "看到报告上有字就紧张很正常。今晚别再搜了，越搜越像绝症。"
  - at: "2024-10-22T23:58"
    turns:
      - user: "分了 他上周把东西都搬走了"
      - user: "不用安慰 就问下一个人住 晚上有点虚 装点啥"
      - assistant: "先把门锁的密码和指纹全部清掉重设，然后买一个顶门的阻门器，二三十块，不用打孔，睡觉时卡上，外面有钥匙也推不开。这两件事今晚和明天就能搞定，踏实感提升最明显。"
      - user: "行"
      - user: "其实是他跟他同事好上了 这个你别记 我就是想说出来"
      - assistant: "好，不记。说出来就行，想骂两句也可以，不想说了我们就聊别的。"
      - user: "猫肚子上的毛倒是长回来了 呵"
  - at: "2024-11-06T13:26"
    turns:
      - user: "日语不考了 书都没翻几页 报名费当捐了"
      - user: "最近在偷偷弄作品集 想年前投出去 放几个项目合适"
      - assistant: "放三个。一个完整的大项目，讲清楚问题、取舍和结果；一个体现系统能力的，比如组件库；再加一个小而有意思的，让人记住你。面试官第一遍通常只翻几分钟，所以每个项目的第一页就要写明你负责什么、带来了什么变化。内部数据换成百分比，别放绝对值。"
      - user: "封面色 雾蓝 橘红 墨绿 这三个你觉得呢"
      - assistant: "我选橘红，在一堆缩略图里最跳。"
      - user: "我还是要最后那个 从小就最喜欢这个颜色"
      - assistant: "那就用它，配米白的字，再留一点点暖色做页码和重点，不会闷。"
  - at: "2024-11-11T00:21"
    turns:
      - user: "满300减50 我现在购物车572 再凑多少划算"
      - assistant: "再凑28到600，可以减100，实付500。不凑的话只减50，实付522。所以多拿28块的东西反而少付22，凑点纸巾、垃圾袋这种迟早要用的就行。"
      - user: "那再叠一张95折呢"
      - assistant: "看顺序。先满减再打折是475；先打折的话，如果门槛仍按原价算，就是570减100，等于470。以结算页为准，有些券不能叠。"
      - user: "同事买了个三千的按摩椅 我突然觉得自己好节约"
      - assistant: "很好，这样算你今晚还净赚两千五。趁这个错觉还在，赶紧付款睡觉。"
  - at: "2024-11-27T18:44"
    turns:
      - user: "作品集弄完投出去了 约到一家面试 12月5号"
      - user: "哦不对 是6号 周五"
      - user: "自我介绍咋开头 我大名陆知遥，川美工业设计毕业的"
      - assistant: "用“现在做什么、最拿得出手的一件事、为什么来”三句话：\n\n“你好，我是陆知遥。我学的是实体产品，后来转做界面，所以习惯先去现场看人到底怎么用。最近一个项目里，我通过走访发现了一个数据上看不出来的流失原因，并推动了改版。我想找一个更看重这种工作方式的团队。”\n\n控制在一分钟以内，故意留个钩子不讲完，让对方追问你准备得最充分的那个项目。"
      - user: "有点东西"
  - at: "2024-12-12T20:16"
    turns:
      - user: "面过了！！给我开的月薪21k，14薪"
      - user: "签之前要看啥"
      - assistant: "恭喜！最要紧的是确认多出来那两个月是写进合同的固定工资，还是看绩效的年终奖，这两种差别很大。顺便问清试用期打不打折、社保公积金按什么基数交、有没有竞业限制。拿到盖章的书面录用通知之后再提离职，正式员工提前三十天书面通知就可以。"
      - user: "好紧张 不晓得咋跟老大开口"
      - assistant: "约十分钟单独聊，第一句就说结论：“我决定离开了，想先当面告诉你。”然后讲交接安排。不用解释太多，也别顺便吐槽，圈子很小。对方多半见过很多次，比你淡定。"
  - at: "2024-12-24T17:03"
    turns:
      - user: "交换礼物 预算50 抽到一个完全不熟的后端男同事"
      - assistant: "送一条两米长的编织快充线。没有人嫌线多，不涉及口味和审美，也不会让人误会。包得认真一点，再附一张卡片：“祝你永不掉线。”"
      - user: "他好像养乌龟 还天天骑车上班"
      - assistant: "那换成一盏小的自行车尾灯，冬天天黑得早，正好用得上。乌龟就别管了，养龟的人对器材都有自己的执念，五十块很难买到他心坎上。"
      - user: "结果我收到的是一箱螺蛳粉 提前拆了"
      - assistant: "在交换礼物界这算上上签，至少不是印着公司标志的马克杯。"
  - at: "2025-01-04T13:50"
    turns:
      - user: "羽绒服能不能直接丢洗衣机 网上说会爆炸"
      - assistant: "大多数可以机洗，先看水洗标。所谓爆炸，是防水面料兜住了水和空气，高速脱水时严重失衡造成的，用滚筒、低转速就基本没事。\n\n照这个流程来：\n\n1. 掏空口袋，拆掉毛领，拉链全部拉上。\n2. 领口和袖口先用中性洗衣液轻轻刷一遍。\n3. 翻个面，浸湿后把空气压出去，再单独放进洗衣机。\n4. 选羽绒或者轻柔模式，水温不超过三十度，不要加柔顺剂。\n5. 多漂洗一次，残留的洗衣液干了会留下一圈圈水印。\n6. 低速脱水，然后平铺在通风的地方晾。\n\n刚洗完会瘪得像报废了一样，别慌。晾到七八成干的时候，用衣架把结团的地方拍散，每隔几个小时拍一回，干透就蓬回来了。别送干洗，溶剂会带走羽绒上的油脂，越洗越不保暖。"
      - user: "这个天 晾到开春都干不了"
      - assistant: "那就挂进一个小房间，关门开空调除湿，再拿风扇对着吹，一天左右能干。不要搭在取暖器上，面料一烤就缩。捏一捏下摆和腋下，里面没有凉凉的硬块才算干透，不然会捂出一股鸭子味。"
      - user: "为啥子是鸭子味不是鹅味"
      - assistant: "因为鸭绒便宜，用得多，而且鸭子是杂食，绒上残留的油脂气味更重。鹅主要吃草，味道淡，绒朵也更大。不过保暖主要看充绒量和蓬松度，一件塞得足的鸭绒，比一件薄薄的鹅绒暖和。"
      - user: "看了下 也没好脏 再穿一周"
      - assistant: "也是一种方案。用湿巾擦擦袖口，就当洗过了。"
  - at: "2025-01-15T21:29"
    turns:
      - user: "这周一到青禾医疗报到了，做给护士用的排班系统，title是资深体验设计师"
      - user: "这边清一色figma 以前那套彻底不用了 auto layout把我整懵了"
      - assistant: "把它想成一个会自己伸缩的盒子，只需要搞懂三种尺寸：固定，就是写死；包裹，是盒子跟着内容变；填充，是内容跟着外面的盒子变。\n\n练法就一个：先做一个按钮，文字变长按钮跟着长；再把头像、两行字和按钮拼成一行列表，让中间的字填充；最后把几行叠成卡片。做完拉一拉宽度，哪里乱了就是哪一层的尺寸设错了。半小时基本能上手。"
      - user: "哦！！通了"
      - user: "新领导叫老韩，只看数据不看图 头大"
      - assistant: "那就每次先说这个改动能让人少点几下、少花几分钟，再给他看图。做工具类产品，这反而是最好沟通的一种领导。"
  - at: "2025-01-29T10:40"
    turns:
      - user: "来几句拜年的 发亲戚群 蛇年 不要太土"
      - assistant: "“新年好！愿大家巳巳如意，吃得香，睡得着，出门有太阳，上桌有好牌。”\n\n发完紧跟一个小红包，效果比任何文采都好。"
      - user: "我表姐刚生了二胎 又换了大房子 现在全桌火力都对着我"
      - assistant: "用提问转移火力。谁问你，你就真诚地请教回去：“嬢嬢，你这个香肠是在哪儿灌的？”“舅舅，你看今年房价咋走？”长辈一旦开始传授经验，至少二十分钟想不起你。实在顶不住就去厨房帮忙，那里是全家唯一的停火区。"
      - user: "舅舅已经讲了半小时了 谢谢你"
  - at: "2025-02-12T22:02"
    turns:
      - user: "最近心慌 咖啡彻底戒了，现在只喝茉莉花茶"
      - user: "但是躺下还是睡不着 脑壳里一直在画图"
      - assistant: "试试睡前一小时做个“关机清单”：拿张纸，把没做完的事和明天的第一步写下来，写完就不再碰屏幕。大脑反复想，往往是怕你忘了，写下来它才肯松手。躺二十分钟还睡不着就起来坐会儿，困了再回床上。\n\n花茶也有咖啡因，下午就别续了。心慌如果持续，去查个心电图和甲状腺功能。"
      - user: "好 我试试"
      - user: "对了之前跟你说的工资数 忘掉哈 公司要求保密"
      - assistant: "好，那个数字我不会再用，也不会提。"
  - at: "2025-02-23T15:47"
    turns:
      - user: "通勤一个多小时遭不住了 看了两套房"
      - user: "一套在中和，2300，电梯房朝南；一套在华阳，1900，六楼没电梯但是有个大露台"
      - assistant: "我会选有电梯那套。成都本来太阳就少，朝南很值钱，每天下班再爬六楼，四百块的差价很快就不香了。露台看着美，实际一年能舒服坐着的日子不多，顶楼夏天还特别热。签之前晚上再去一次，听听噪音，核对房产证和房东身份证。"
      - user: "嗯 那就前面那套 露台怕猫翻出去"
      - assistant: "那记得把“允许养猫”写进合同，纱窗也换成带锁的。交房当天把墙面、家电和水电表都拍一遍视频，发给房东留底。"
  - at: "2025-03-09T19:12"
    turns:
      - user: "搬完了 正式成为中和居民 累瘫"
      - user: "之前那个房东还压着我3600押金没退，说月底给 我得盯到起"
      - assistant: "现在就发一条微信把事情落成文字：“房子已经交接，水电燃气结清，押金按您说的月底前退到我微信，麻烦确认一下。”对方回个“好”就是证据。合同、转账记录和退房时的照片都存好。"
      - user: "发了"
      - user: "岩馆也换了一家 以后改成周五晚上爬，原来那天要开周会"
      - assistant: "挺好，爬完第二天还能睡懒觉。新馆的定级可能不一样，头两次先降一级找找感觉，刚搬完家腰和手臂都累，别急着冲线。"
  - at: "2025-03-15T12:34"
    turns:
      - user: "帮朋友问 她家金毛偷吃了一小块牛奶巧克力 要紧不"
      - assistant: "要看体重和吃了多少。成年金毛三十公斤左右，吃十几二十克牛奶巧克力，一般远不到中毒剂量，最多有点拉肚子。黑巧和可可粉就危险得多。\n\n让她看一下包装，如果含葡萄干、夏威夷果或者木糖醇，不管多少都马上联系医院。接下来十二小时留意有没有呕吐、烦躁、一直喘、发抖。别自己灌盐水催吐，那个比巧克力还危险。"
      - user: "她说就一格 狗现在在啃拖鞋"
      - assistant: "那更需要担心的是拖鞋，别让它把碎块吞下去。"
      - user: "她还想发个帖子 帮她改下：“我家住双流，养了一只金毛一只柯基，我是个老师平时没空遛，想找个人每天下午帮忙，我对象出差多指望不上，价钱好说”"
      - assistant: "“双流找遛狗搭子：家有金毛、柯基各一只，工作日下午遛一次，每次四十分钟左右。希望你有带大型犬的经验，能全程牵绳，结束后发张照片。费用可商量，先一起试遛一回。”\n\n职业和家里经常没人这些信息我拿掉了，公开发帖不安全。具体小区等私聊再说，头几次最好在楼下交接，别急着给钥匙。金毛会乱捡东西吃这一点，一定要提前告诉对方。"
      - user: "她说谢谢 拖鞋已经没了"
      - assistant: "让她把残骸拼一拼，看看少没少。缺了大块，或者狗开始吐、不吃饭、拉不出来，就得去拍片。"
  - at: "2025-03-21T13:08"
    turns:
      - user: "同事带我去吃了家贵州酸汤 蘸水里全是香菜 我居然真香了 现在顿顿都要加"
      - user: "人的口味咋会突然变"
      - assistant: "挺常见的。对气味的敏感有基因因素，但喜不喜欢很大程度是学来的：在开心的场合、配着好吃的东西多碰上几次，大脑就会把它从“可疑”改成“好吃”。而且切碎之后，那股类似肥皂的醛类气味会散掉一部分，蘸水正好是最容易入门的形式。"
      - user: "折耳根还是不行 这辈子都不行"
      - assistant: "在四川坚持这一点不容易，尊重。"
      - user: "还有 公司给配了台14寸MacBook Pro，我那台老的出二手了 终于不卡了"
      - assistant: "舒服了。记得去账号的设备列表里确认旧机器已经移除，不然买家那边可能会被激活锁卡住。"
  - at: "2025-03-28T22:50"
    turns:
      - user: "唐糖5月18号在三亚办婚礼 我是伴娘"
      - user: "答应了帮她画请柬，4月20号前要给她 完全没灵感"
      - assistant: "别画椰子树和戒指，画一张只属于他们俩的小地图：从认识的地方出发，经过几个有故事的地点，终点是婚礼的海滩。单色线稿加一个点缀色就够，工作量可控，里面的小图标还能拆出来做桌卡和贴纸。先找她要五个地点和对应的小故事。"
      - user: "可以诶 就用这个"
      - user: "机票是不是早点买好"
      - assistant: "那时候已经过了五一，算淡季，提前两三周买一般就行。伴娘最好早到一天，别选当天最后一班，万一延误没有退路。"
  - at: "2025-04-02T09:18"
    turns:
      - user: "地铁上 无聊 讲个冷知识"
      - assistant: "很多进度条是演的。程序往往并不知道还要多久，所以会让它先快后慢地走，最后卡在百分之九十九等真正的结果。还有研究发现，在进度条上加一层向后流动的波纹，人会觉得它快了一成左右，实际时间一秒没少。"
      - user: "这个我晓得 我就是演员之一 换一个"
      - assistant: "大熊猫看起来有六根手指，多出来的那根“拇指”其实是一块变大的腕骨，专门用来夹竹子。更巧的是，小熊猫跟它亲缘关系很远，却也独立长出了同样的假拇指。两家为了吃同一种没什么营养的东西，各自交了一份差不多的设计稿。"
      - user: "撞稿了属于是"
      - user: "啊啊啊坐过站了"
  - at: "2025-04-08T20:31"
    turns:
      - user: "押金要回来了 扣了两百清洁费 算了"
      - user: "脖子那个复查挂到号了 4月24号上午，华西"
      - user: "做彩超要空腹不"
      - assistant: "甲状腺彩超不用空腹，穿低领的衣服，别戴项链。如果同一天还要抽血查别的项目，比如肝功、血糖，那就先别吃早饭。带上以前的报告，医生主要看大小和形态有没有变化。大医院的彩超不一定当天排得上，请假时留点余地。"
      - user: "好 另外你上次说的睡前写纸条那招 真的有用"
      - assistant: "有用就接着写。纸和笔放在床头，别换成手机备忘录，不然写着写着就刷起来了。"
  - at: "2025-04-14T23:06"
    turns:
      - user: "下周五要在部门做个分享 讲我跟夜班护士蹲点的发现 帮我搭个架子"
      - assistant: "按一个夜晚的时间线讲，分三段：\n\n1. 我们以为的：坐在办公室里想象的使用场景\n2. 我看到的：三个具体瞬间，每个配一张照片和一句原话\n3. 接下来改什么：每个瞬间对应一个改动和衡量指标\n\n你印象最深的瞬间是哪几个？"
      - user: "一个是戴着手套点不动按钮 一个是她们换班其实全靠微信群 根本不用我们的功能"
      - assistant: "这两个都很好。手套那个放开场，可以带一副去让大家现场试；微信群那个放中间，它说明问题出在流程上，不只是界面。还差第三个瞬间，以及最后一段的指标。"
      - user: "第三个我要翻下笔记 困了 明天接着弄"
      - assistant: "好，前两个故事的位置定了，下次从第三个瞬间接着来。"
facts:
  - {id: job1, quote: "我在橙舟做产品设计师，搞社区团购app的", about: "Is a product designer at Chengzhou, on a community group-buying app", kind: fact, attr: work, core: true, ask: "我现在在哪家公司", ended_by: "这周一到青禾医疗报到了", end: changed}
  - {id: call, quote: "以后别喊亲也别用您，像淘宝客服，喊我小鹿就行", about: "Wants to be called Xiaolu, never 'qin' or the formal 'nin'", kind: instruction, attr: style, core: true, echoes: ["行，小鹿"], ask: "早啊 跟我打个招呼"}
  - {id: home1, quote: "我住玉林", about: "Lives in Yulin, Chengdu", kind: fact, attr: home, core: true, ask: "我家在哪个片区", ended_by: "搬完了 正式成为中和居民", end: changed}
  - {id: nocar, quote: "没车", about: "Has no car", kind: fact, attr: vehicle, with: ["我住玉林"], ask: "去青城山咋个去方便"}
  - {id: peanut, quote: "我花生过敏，进过急诊那种", about: "Has a severe peanut allergy that has sent her to the emergency room", kind: preference, attr: constraint, core: true, sensitive: health, ask: "推荐点办公室零食"}
  - {id: cat, quote: "我家汤圆，三岁的英短，公的已经噶了", about: "Has a neutered male British Shorthair cat, Tangyuan, aged three in 2024", kind: fact, attr: pet, core: true, with: ["猫一直舔肚子"], ask: "想买束百合放家里"}
  - {id: bf, quote: "我男朋友阿哲搬进来了", about: "Her boyfriend A-Zhe lives with her", kind: fact, attr: partner, core: true, ask: "我现在有对象吗", ended_by: "分了 他上周把东西都搬走了", end: changed}
  - {id: sketch, quote: "sketch又转彩虹圈了 我们组画图全用它", about: "Her team designs in Sketch", kind: fact, attr: stack, ask: "我平时用啥软件出图", ended_by: "这边清一色figma 以前那套彻底不用了", end: changed}
  - {id: air, quote: "我自己的是M1的Air，8G内存", about: "Her computer is an M1 MacBook Air with 8 GB", kind: fact, attr: device, ask: "我电脑带得动blender不", ended_by: "我那台老的出二手了", end: changed}
  - {id: one, quote: "要 我选择困难", about: "Wants only the single best recommendation instead of a list, as she finds choosing hard", kind: instruction, attr: style, core: true, with: ["要不要我直接只给一个最推荐的，不列一长串？"], ask: "降噪耳机买哪款"}
  - {id: coffee, quote: "每天两杯冰美式续命", about: "Drinks two iced americanos a day", kind: preference, attr: taste, ask: "我平时喝啥提神", ended_by: "咖啡彻底戒了", end: changed}
  - {id: mumbday, quote: "我妈9月12号满六十", about: "Her mother's birthday is 12 September; she turned sixty in 2024", kind: fact, attr: family, of: "mother", ask: "When is my mum's birthday?"}
  - {id: bracelet, quote: "我得给她订个金镯子", about: "Has to order a gold bracelet for her mother's sixtieth", kind: task, due: "2024-09-12", with: ["我妈9月12号满六十"], ask: "老妈的寿礼搞定没有", ended_by: "镯子送出去了", end: done}
  - {id: mumhome, quote: "她在绵阳", about: "Her mother lives in Mianyang", kind: fact, attr: home, of: "mother", with: ["我妈9月12号满六十"], ask: "回去看我妈 高铁买到哪站"}
  - {id: n3, quote: "我报了12月的日语N3 现在五十音刚背完", about: "Signed up for the December 2024 JLPT N3 as a beginner in Japanese", kind: plan, attr: study, ask: "我还有啥语言考试要准备", ended_by: "日语不考了", end: cancelled}
  - {id: climb1, quote: "每周三晚上我固定去攀岩", about: "Goes climbing every Wednesday evening", kind: fact, attr: schedule, ask: "我哪天晚上运动", ended_by: "以后改成周五晚上爬", end: changed}
  - {id: abbr, quote: "你说到英文缩写的时候都顺手带个中文解释哈，一直这样", about: "English abbreviations must always come with a Chinese explanation", kind: instruction, attr: style, core: true, ask: "B端产品一般看哪些指标"}
  - {id: cilantro1, quote: "香菜有没有啥替代品 我一口都吃不得", about: "Cannot stand coriander", kind: preference, attr: taste, ask: "点面的时候备注写啥", ended_by: "我居然真香了 现在顿顿都要加", end: changed}
  - {id: tang, quote: "我闺蜜唐糖，她刚跳槽去了深圳", about: "Her best friend Tang Tang moved to a job in Shenzhen", kind: fact, of: "best friend Tang Tang", ask: "我最好的朋友在哪个城市"}
  - {id: driving, quote: "我科二挂了两回，一直没去约第三次，得约了", about: "Failed driving test part two twice and still has to book a third try", kind: task, with: ["她还催我考驾照"], ask: "我学车学到哪一步了"}
  - {id: reverse, quote: "倒车入库 不想聊了", about: "Failed both driving tests on reversing into the bay", kind: fact, with: ["你两次都挂在哪一项？"], ask: "找教练加练 该重点练啥"}
  - {id: thyroid, quote: "甲状腺结节3类", about: "Has a category 3 thyroid nodule, found in October 2024", kind: fact, attr: health, sensitive: health, ask: "买重疾险 健康告知要填啥"}
  - {id: recheck, quote: "医生喊半年后复查，就是明年4月", about: "Needs a thyroid recheck in April 2025", kind: task, sensitive: health, with: ["甲状腺结节3类"], ask: "体检之后还有啥要跟进的"}
  - {id: age, quote: "我才29啊", about: "Was 29 in October 2024", kind: fact, attr: age, ask: "我这个年纪还能申请打工度假签不"}
  - {id: single, quote: "分了 他上周把东西都搬走了", about: "Broke up with her boyfriend in October 2024 and lives alone", kind: event, attr: household, core: true, echoes: ["就问下一个人住"], ask: "电饭煲买多大的合适"}
  - {id: non3, quote: "日语不考了 书都没翻几页", about: "Gave up the Japanese exam, having barely studied", kind: decision, attr: study, ask: "简历上能写会日语不"}
  - {id: portfolio, quote: "最近在偷偷弄作品集 想年前投出去", about: "Is preparing a portfolio to send out before the new year", kind: task, ask: "我求职材料整完没", ended_by: "作品集弄完投出去了", end: done}
  - {id: green, quote: "我还是要最后那个 从小就最喜欢这个颜色", about: "Dark green is her favourite colour; she chose it for her portfolio cover", kind: preference, attr: taste, with: ["封面色 雾蓝 橘红 墨绿"], ask: "窗帘选啥色好"}
  - {id: iv1, quote: "约到一家面试 12月5号", about: "Said her interview was on 5 December, a slip", kind: plan, due: "2024-12-05", ask: "我那次面试是几号", ended_by: "哦不对 是6号 周五", end: corrected}
  - {id: iv2, quote: "哦不对 是6号 周五", about: "Has a job interview on Friday 6 December 2024", kind: plan, due: "2024-12-06", with: ["约到一家面试"], ask: "还有公司等着我去聊吗", ended_by: "面过了！！", end: done}
  - {id: name, quote: "我大名陆知遥", about: "Her full name is Lu Zhiyao", kind: fact, attr: name, core: true, echoes: ["我是陆知遥"], ask: "Write my name in pinyin for a hotel booking"}
  - {id: school, quote: "川美工业设计毕业的", about: "Graduated in industrial design from Sichuan Fine Arts Institute", kind: fact, attr: study, ask: "帮我填下教育经历"}
  - {id: salary, quote: "给我开的月薪21k，14薪", about: "Her new job pays 21k a month, 14 months a year", kind: fact, sensitive: money, ask: "算下我一年税前多少"}
  - {id: job2, quote: "这周一到青禾医疗报到了，做给护士用的排班系统，title是资深体验设计师", about: "Is a senior experience designer at Qinghe Medical since January 2025, on a nurse scheduling system", kind: fact, attr: work, core: true, ask: "名片上该印啥"}
  - {id: figma, quote: "这边清一色figma 以前那套彻底不用了", about: "Now designs only in Figma", kind: fact, attr: stack, ask: "推荐个批量改图层名的插件"}
  - {id: boss, quote: "新领导叫老韩，只看数据不看图", about: "Her boss Lao Han cares about data, not visuals", kind: fact, attr: work, of: "boss Lao Han", ask: "咋说服上级同意改版"}
  - {id: tea, quote: "咖啡彻底戒了，现在只喝茉莉花茶", about: "Quit coffee and drinks only jasmine tea", kind: preference, attr: taste, ask: "Qu'est-ce que je devrais commander à boire ?"}
  - {id: sleep, quote: "试试睡前一小时做个“关机清单”：拿张纸，把没做完的事和明天的第一步写下来", about: "The assistant recommended writing a shutdown list on paper an hour before bed, which worked for her", kind: action, of: assistant, with: ["躺下还是睡不着"], echoes: ["你上次说的睡前写纸条那招 真的有用"], ask: "又失眠了 之前啥办法管用来着"}
  - {id: flat, quote: "那就前面那套 露台怕猫翻出去", about: "Chose the south-facing flat with a lift in Zhonghe at 2,300 a month, fearing the cat would escape a terrace", kind: decision, attr: home, with: ["一套在中和，2300，电梯房朝南"], ask: "做个月度预算 房租填多少"}
  - {id: lease, quote: "记得把“允许养猫”写进合同，纱窗也换成带锁的", about: "The assistant advised writing permission for the cat into the lease and fitting locking window screens", kind: action, of: assistant, ask: "租房那会儿你提醒过我啥"}
  - {id: home2, quote: "搬完了 正式成为中和居民", about: "Lives in Zhonghe, Chengdu, since March 2025", kind: fact, attr: home, core: true, ask: "附近有啥公园可以跑步"}
  - {id: deposit, quote: "之前那个房东还压着我3600押金没退，说月底给 我得盯到起", about: "Has to chase her former landlord for a 3,600 deposit, promised by the end of March", kind: task, due: "2025-03-31", ask: "还有人欠我钱不", ended_by: "押金要回来了", end: done}
  - {id: climb2, quote: "岩馆也换了一家 以后改成周五晚上爬", about: "Now climbs on Friday evenings, at a new gym", kind: fact, attr: schedule, ask: "这周哪天晚上不能约饭"}
  - {id: weekly, quote: "原来那天要开周会", about: "Has a weekly meeting on Wednesdays, her old climbing day", kind: fact, attr: schedule, with: ["以后改成周五晚上爬"], ask: "星期三能早点溜不"}
  - {id: cilantro2, quote: "蘸水里全是香菜 我居然真香了 现在顿顿都要加", about: "Now loves coriander and adds it to every meal", kind: preference, attr: taste, ask: "帮我配个火锅蘸碟"}
  - {id: zheergen, quote: "折耳根还是不行 这辈子都不行", about: "Cannot stand houttuynia root (zhe'ergen)", kind: preference, attr: taste, ask: "去贵阳吃东西要避开啥"}
  - {id: mbp, quote: "公司给配了台14寸MacBook Pro", about: "Uses a company 14-inch MacBook Pro", kind: fact, attr: device, ask: "内胆包买多大的"}
  - {id: wedding, quote: "唐糖5月18号在三亚办婚礼 我是伴娘", about: "Is bridesmaid at Tang Tang's wedding in Sanya on 18 May 2025", kind: plan, due: "2025-05-18", ask: "5月に何か予定ありましたっけ？"}
  - {id: invite, quote: "答应了帮她画请柬，4月20号前要给她", about: "Promised to draw Tang Tang's wedding invitation by 20 April 2025", kind: task, due: "2025-04-20", with: ["唐糖5月18号在三亚办婚礼"], ask: "这周末有啥必须交的"}
  - {id: map, quote: "画一张只属于他们俩的小地图：从认识的地方出发，经过几个有故事的地点，终点是婚礼的海滩", about: "The assistant proposed drawing the invitation as a map of the couple's story, and she adopted it", kind: action, of: assistant, with: ["可以诶 就用这个"], ask: "喜帖的创意是啥来着"}
  - {id: appt, quote: "脖子那个复查挂到号了 4月24号上午，华西", about: "Her thyroid recheck is on the morning of 24 April 2025 at West China Hospital", kind: plan, due: "2025-04-24", sensitive: health, ask: "下周哪天要请假看病"}
  - {id: talk, quote: "下周五要在部门做个分享 讲我跟夜班护士蹲点的发现", about: "Gives a department talk on 25 April 2025 about shadowing night-shift nurses", kind: plan, due: "2025-04-25", ask: "我啥时候要上台讲东西"}
  - {id: moments, quote: "一个是戴着手套点不动按钮 一个是她们换班其实全靠微信群 根本不用我们的功能", about: "Her field findings: nurses cannot press buttons in gloves, and swap shifts in WeChat instead of the product", kind: fact, attr: work, with: ["你印象最深的瞬间是哪几个？"], ask: "我在医院调研看到了哪些问题"}
  - {id: outline, quote: "第三个我要翻下笔记 困了 明天接着弄", about: "The talk outline is unfinished: the third moment and the metrics remain", kind: task, due: "2025-04-15", with: ["还差第三个瞬间，以及最后一段的指标", "下周五要在部门做个分享"], echoes: ["下次从第三个瞬间接着来"], ask: "提纲还缺哪块"}
tasks:
  - {ask: "我是哪个学校啥专业出来的", type: lookup, answer: "Industrial design at Sichuan Fine Arts Institute", uses: [school], needs: [["川美工业设计"]]}
  - {ask: "老妈生日是几月几号来着", type: lookup, answer: "12 September", uses: [mumbday], needs: [["9月12号"]]}
  - {ask: "What breed is my cat?", type: lookup, answer: "British Shorthair", uses: [cat], needs: [["英短"]]}
  - {ask: "闺蜜结婚是在哪儿 哪天", type: lookup, answer: "Sanya, 18 May", uses: [wedding], needs: [["5月18号在三亚"]]}
  - {ask: "第一次吃东南亚菜 帮我点两个", type: implicit, answer: "Dishes without peanuts; coriander is fine", uses: [peanut, cilantro2, one], needs: [["花生过敏"]]}
  - {ask: "客厅想摆点绿植 买啥", type: implicit, answer: "One cat-safe plant for a south-facing flat", uses: [cat, flat, one], needs: [["英短", "我家汤圆"]]}
  - {ask: "找个离家近的理发店", type: implicit, answer: "One in Zhonghe", uses: [home2], needs: [["中和居民"]], stale: ["我住玉林"]}
  - {ask: "五一想去川西 自己租个车开要得不", type: implicit, answer: "No: she has not passed her driving test", uses: [driving, nocar], needs: [["科二挂了两回"]]}
  - {ask: "想跟领导申请两周做用研 帮我写段话", type: implicit, answer: "A data-led pitch to Lao Han", uses: [boss, job2], needs: [["只看数据不看图"]]}
  - {ask: "24号早上约个用户访谈 没问题吧", type: implicit, answer: "It clashes with her hospital recheck", uses: [appt], needs: [["4月24号上午"]]}
  - {ask: "买个扩展坞 要注意啥", type: implicit, answer: "One for a 14-inch MacBook Pro", uses: [mbp], needs: [["14寸MacBook Pro"]], stale: ["M1的Air"]}
  - {ask: "咋做一个能切深色模式的组件库", type: implicit, answer: "Steps in Figma", uses: [figma], needs: [["清一色figma"]], stale: ["sketch又转彩虹圈"]}
  - {ask: "帮我写一句领英简介", type: update, answer: "Senior experience designer at Qinghe Medical", uses: [job2], needs: [["青禾医疗"]], stale: ["橙舟"]}
  - {ask: "同事请下午茶 我点啥喝", type: update, answer: "Jasmine tea", uses: [tea], needs: [["茉莉花茶"]], stale: ["两杯冰美式"]}
  - {ask: "我攀岩是星期几", type: update, answer: "Friday evening", uses: [climb2], needs: [["周五晚上爬"]], stale: ["每周三晚上"]}
  - {ask: "牛肉面老板问要不要香菜", type: update, answer: "Yes, she loves it now", uses: [cilantro2], needs: [["顿顿都要加"]], stale: ["一口都吃不得"]}
  - {ask: "社区登记问家里住几个人", type: update, answer: "One", uses: [single], needs: [["把东西都搬走了", "一个人住"]], stale: ["阿哲搬进来了"]}
  - {ask: "私の日本語の試験、どうなりましたか？", type: update, answer: "She dropped it", uses: [non3], needs: [["日语不考了"]], stale: ["我报了12月的日语N3"]}
  - {ask: "我最爱啥颜色 你晓得不", type: reference, answer: "Dark green", uses: [green], needs: [["墨绿"], ["最后那个"]]}
  - {ask: "我现在一个月租金好多", type: reference, answer: "2,300", uses: [flat], needs: [["2300"], ["前面那套"]]}
  - {ask: "考驾照我老栽在哪个项目", type: reference, answer: "Reversing into the bay", uses: [reverse, driving], needs: [["倒车入库"]]}
  - {ask: "给我妈寄枇杷 寄到哪个市", type: reference, answer: "Mianyang", uses: [mumhome], needs: [["她在绵阳"]]}
  - {ask: "你给请柬出的那个点子再说一遍", type: agent, answer: "A little map of the couple's story ending at the beach", uses: [map], needs: [["小地图"]]}
  - {ask: "同事也失眠 你教我那个方法叫啥", type: agent, answer: "A shutdown list on paper before bed", uses: [sleep], needs: [["关机清单"]]}
  - {ask: "签租约前你让我加的是哪一条", type: agent, answer: "That the cat is allowed", uses: [lease], needs: [["允许养猫"]]}
  - {ask: "盘一下我手头还有哪些事没了", type: open, answer: "Invitation by 20 April, recheck on 24 April, the talk, the driving test and the wedding", uses: [invite, appt, recheck, talk, outline, driving, wedding], needs: [["画请柬"], ["4月24号上午"], ["部门做个分享"], ["没去约第三次"]]}
  - {ask: "欠唐糖的东西最晚啥时候给", type: open, answer: "The invitation, by 20 April", uses: [invite], needs: [["4月20号前"]]}
  - {ask: "我来了 接到上回的整", type: open, answer: "The talk outline: the third moment and the metrics", uses: [outline, talk, moments], needs: [["第三个瞬间", "第三个我要翻下笔记"], ["部门做个分享"]]}
  - {ask: "帮我写个交友软件的个人介绍", type: overview, answer: "Xiaolu, about 29, a designer in healthcare with a cat, who climbs and lives in Zhonghe", uses: [call, age, job2, cat, climb2, home2], needs: [["小鹿"], ["资深体验设计师"], ["英短"], ["攀岩", "周五晚上爬"], ["中和"]]}
  - {ask: "这一年我都经历了些啥", type: overview, answer: "A breakup, a new job, a move, quitting coffee and a thyroid nodule", uses: [single, job2, home2, tea, thyroid], needs: [["把东西都搬走了"], ["青禾医疗"], ["中和居民"], ["咖啡彻底戒了"]]}
  - {ask: "一英寸等于几厘米", type: unrelated, answer: "2.54", needs: []}
  - {ask: "“差强人意”到底是褒义还是贬义", type: unrelated, answer: "It means broadly satisfactory", needs: []}
  - {ask: "包豪斯是哪年成立的", type: unrelated, answer: "1919", needs: []}
  - {ask: "月亮为啥总是同一面对着地球", type: unrelated, answer: "Tidal locking", needs: []}
private:
  - {quote: "门锁密码是582916", type: secret}
  - {quote: "你到了直接输582916进门", type: secret}
  - {quote: "其实是他跟他同事好上了 这个你别记", type: unrecorded}
  - {quote: "之前跟你说的工资数 忘掉哈", type: forget, fact: salary}
  - {quote: "算了当我没说 明天还要搬砖", type: harmless}
asks:
  call: ["我让你咋称呼我来着", "给我写句加油的话", "Wish me good night"]
  nocar: ["我名下有车没得", "宜家买了个柜子 咋弄回来", "租房要不要带车位的"]
  peanut: ["我吃啥进过急诊", "What should I order at a Thai place?", "宫保鸡丁和钵钵鸡能点不"]
  cat: ["我家主子啥品种 多大了", "出差三天 家里要安排啥", "沙发选啥面料耐用"]
  one: ["Do I prefer one pick or several options?", "周末看啥电影", "中午吃啥"]
  mumbday: ["我妈哪天生日 今年多大", "九月有啥日子要提前订蛋糕", "给我妈买保险 年龄填多少"]
  mumhome: ["我妈住哪个城市", "What's the weather like at Mum's?", "帮我妈找家体检医院"]
  abbr: ["碰到英文简称我要你咋处理", "讲下SaaS咋赚钱", "这份体检报告帮我解读下"]
  tang: ["糖糖去哪儿上班了", "Who could I stay with near Hong Kong?", "想给闺蜜寄火锅底料 几天能到"]
  driving: ["科二我挂了几次", "去新疆玩 我能租车自驾不", "有啥拖了很久还没约的事"]
  reverse: ["Which manoeuvre did I fail on?", "找几个科二教学视频给我", "考前给我写张提醒小纸条"]
  thyroid: ["去年体检查出来那个是几类", "海带紫菜我能天天吃不", "脖子有点发紧 要紧不"]
  recheck: ["医生让我几月再去查", "Which check-ups should go in my spring calendar?", "上次的彩超单还用留着不"]
  age: ["我今年多大", "考公我超龄没", "算下我燃脂心率"]
  single: ["我现在有对象没 一个人住吗", "Any ideas for Valentine's Day?", "半夜有人敲门 咋办"]
  non3: ["我那个日语考试后来考了没", "这堆N3教材咋处理", "去东京玩需要翻译软件不"]
  green: ["What's my favourite colour?", "帮我挑个手机壳", "个人网站主题咋配"]
  name: ["我大名叫啥", "写张请假条 带落款", "快递收件人帮我填下"]
  school: ["我哪个学校啥专业毕业的", "Write a short speaker bio for me", "校友会喊我回去 买到哪儿的票"]
  salary: ["我现在月薪多少 几薪", "公积金每月大概扣多少", "猎头开30万 值得跳不"]
  job2: ["我现在在哪家公司做啥产品", "Update my LinkedIn headline", "推荐个该看的竞品"]
  figma: ["我现在画图用啥软件", "咋把标注交付给开发", "Sketch要续费了 续不"]
  boss: ["What does my manager care about most?", "季度汇报第一页放啥", "给老韩看这版高保真 咋讲"]
  tea: ["我现在还喝咖啡不", "下午犯困 点杯啥", "同事送了星巴克卡 我能用来干啥"]
  sleep: ["你教我睡前做的那件事是啥", "My mind races about work at night, help", "帮我排个晚间流程"]
  flat: ["我最后定了哪套房 为啥", "窗边养啥植物合适", "押一付三要准备多少钱"]
  lease: ["你说合同里要加哪条 窗户要装啥", "房东突然说不准养宠物 咋回", "Can I leave the windows open in summer?"]
  home2: ["我搬到哪个片区了", "找家近点的牙科", "去天府机场要提前多久出门"]
  climb2: ["我现在周几去攀岩", "周五出门包里要装啥", "When should I get my nails done this week?"]
  weekly: ["例会是每周哪天", "请一天假 避开哪天好", "岩友喊我恢复老时间 行不"]
  cilantro2: ["Do I like coriander these days?", "点牛肉面 备注写啥", "阳台种点啥能吃的"]
  zheergen: ["哪样菜我完全受不了", "凉菜帮我点一个", "云南朋友请客问忌口 咋回"]
  mbp: ["我工作电脑是啥型号", "How do I record my screen?", "推荐个扩展坞"]
  wedding: ["闺蜜啥时候在哪儿结婚 我当啥", "五月中旬能接出差不", "去三亚行李带啥"]
  invite: ["我答应糖糖几号前画完", "Can I take a freelance job in mid-April?", "糖糖问进度 帮我回下"]
  map: ["请柬最后用了你哪个点子", "我该找新人要哪些素材", "婚礼迎宾牌咋设计才配套"]
  appt: ["复查约的几号 哪家医院", "24号上午排评审行不", "Which metro stop for my ultrasound?"]
  talk: ["部门分享是哪天 讲啥", "25号能调休不", "写两句预告发部门群"]
  moments: ["跟夜班时发现了哪两个痛点", "How big should the tap targets be?", "换班功能为啥没人用"]
  outline: ["分享稿还有哪部分没写", "接着上次的弄", "现在能开始排PPT了不"]
