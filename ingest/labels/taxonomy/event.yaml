# Events: things that happen at a time, once or in a series. Model-written.
事件 | event, ~incident, ~occurrence:
  历史事件, 事变 | historical event:
  # Conflict and violence
  冲突, 冲突事件 | conflict:
    武装冲突, 军事冲突 | armed conflict, military conflict:
      战争 | war:
        内战 | civil war:
        世界大战 | world war, global conflict:
        独立战争 | war of independence:
        宗教战争 | religious war, crusade:
      战役, 战斗, 会战, 之战, 战事, 之役 | battle, military engagement, skirmish:
        海战 | naval battle, naval engagement:
        空战 | air battle:
        围城战, 攻城战, 围攻 | siege:
        保卫战 | defensive battle:
      起义, 叛乱, 起事, 民变, 之乱, 武装起义 | rebellion, uprising, revolt, insurrection, insurgency:
        农民起义 | peasant revolt, peasant rebellion:
        兵变, 哗变 | mutiny:
    骚乱, 暴动, 暴乱 | riot, civil unrest:
    争端, 纠纷, 争议 | dispute, controversy:
      领土争端, 边界争端 | territorial dispute, border dispute:
      贸易战, 贸易争端 | trade war:
  军事行动, 作战行动 | military operation, military campaign, ~operation, ~campaign:
    入侵, 侵略 | invasion:
    攻势 | military offensive, offensive:
    空袭, 轰炸 | air raid, airstrike, bombing raid:
    军事演习, 军演, 演习 | military exercise:
  袭击, 袭击事件 | attack:
    恐怖袭击, 恐怖袭击事件, 恐怖事件 | terrorist attack:
    爆炸案, 炸弹袭击, 炸弹案 | bombing, bomb attack, suicide bombing:
    枪击案, 枪击事件 | mass shooting, ~shooting:
  屠杀, 大屠杀, 惨案 | massacre, mass killing:
  种族灭绝 | genocide:
  案件, 案 | legal case, ~case:
    刑事案件, 刑案, 罪案 | criminal case:
      谋杀案, 杀人案, 命案, 凶杀案 | murder case, ~murder:
        刺杀事件, 暗杀事件, 遇刺案 | assassination:
      绑架案, 劫持事件 | kidnapping, hijacking, hostage crisis:
      抢劫案, 劫案 | heist, ~robbery:
    诉讼案, 诉讼案件, 判例 | court case, lawsuit, Supreme Court case, ~trial:
  丑闻 | scandal:
  # Politics and society
  政治事件 | political event:
    政变, 军事政变 | coup, coup d'état, military coup:
    选举, 大选 | election:
      总统选举, 总统大选 | presidential election:
      议会选举, 国会选举, 立法会选举, 立法委员选举 | parliamentary election, legislative election, general election, federal election:
      地方选举, 市长选举, 州长选举 | local election, municipal election, mayoral election, gubernatorial election:
      补选 | by-election, special election:
      初选 | primary election:
    公民投票, 公投, 全民公决 | referendum, plebiscite:
    政治清洗, 大清洗 | purge:
    党争, 政治斗争, 权力斗争, 政争 | power struggle:
  革命 | revolution:
  改革, 变法, 新政 | reform:
  危机 | crisis:
    经济危机, 经济衰退, 大萧条 | economic crisis, recession, economic depression:
      金融危机, 股灾 | financial crisis, stock market crash:
    政治危机, 宪政危机 | political crisis, constitutional crisis:
    外交危机, 外交事件 | diplomatic crisis, diplomatic incident:
  社会运动, ~运动 | social movement, ~movement:
    政治运动 | political movement, political campaign:
      独立运动 | independence movement:
    学生运动, 学运, 学潮 | student movement:
    工人运动, 劳工运动 | labor movement, labour movement:
    宗教运动 | religious movement:
  文化运动, 思想运动 | cultural movement, ~intellectual movement:
  抗议, 示威, 抗议活动, 示威游行 | protest, ~demonstration:
  罢工 | labor strike, general strike, ~strike:
  迁徙事件, 大迁徙, 移民潮 | mass migration:
  # Disasters and nature
  灾难, 灾害 | disaster, catastrophe:
    自然灾害, 天灾 | natural disaster:
      地震, 大地震 | earthquake:
      海啸 | tsunami:
      洪灾, 洪水, 水灾 | flood:
      旱灾, 干旱 | drought:
      山体滑坡, 滑坡, 泥石流, 山崩, 山泥倾泻, 土石流 | landslide, mudslide:
      雪崩 | avalanche:
      地质灾害 | geological hazard:
    饥荒 | famine:
    火灾, 大火, 火灾事故 | conflagration, ~fire:
      山火, 森林火灾, 野火 | wildfire, forest fire, bushfire:
    疫情, 瘟疫 | epidemic, disease outbreak, outbreak:
      大流行 | pandemic:
  事故, 意外, 安全事故 | accident:
    交通事故 | transport accident:
      空难, 航空事故, 坠机事故, 班机空难, 班机事故 | aviation accident, plane crash, air crash:
      海难, 沉船事故 | maritime disaster, shipwreck:
      铁路事故, 列车事故 | rail accident, train crash, derailment:
      车祸, 道路交通事故 | road accident, traffic collision, car crash:
    矿难, 煤矿事故 | mining accident, mining disaster:
    核事故 | nuclear accident, nuclear disaster:
    爆炸事故 | accidental explosion, ~explosion:
    漏油事故 | oil spill:
    坍塌事故, 倒塌事故, 垮塌事故 | structural collapse:
    踩踏事故, 踩踏事件 | crowd crush, stampede:
  天气事件 | weather event:
    风暴 | storm:
      热带气旋 | tropical cyclone, ~cyclone:
        台风, 超强台风, 强台风, 超级台风 | typhoon, super typhoon:
        飓风 | hurricane:
        热带风暴, 强热带风暴 | tropical storm:
        热带低气压, 热带低压 | tropical depression:
      龙卷风 | tornado:
      暴风雪, 雪灾 | blizzard, winter storm:
    热浪 | heat wave:
    台风季, 飓风季, 气旋季 | cyclone season, hurricane season, typhoon season:
  火山爆发, 火山喷发 | volcanic eruption, eruption:
  灭绝事件, 大灭绝 | extinction event, mass extinction:
  天文事件, ~天象 | astronomical event:
    日食, 日全食, 日环食, 日偏食 | solar eclipse:
    月食, 月全食, 月偏食 | lunar eclipse:
    流星雨 | meteor shower:
  # Organized occasions
  活动 | organized event, ~activity:
    比赛, 赛事, 竞赛, 大赛, ~赛 | competition, contest, tournament:
      体育赛事, 体育比赛, 运动赛事, 体育竞赛 | sports competition, sporting event, sports event:
        运动会, 综合运动会, 综合性运动会 | multi-sport event:
          奥运会, 奥林匹克运动会 | Olympic Games, Olympics:
            夏季奥运会, 夏季奥林匹克运动会 | Summer Olympics, Summer Olympic Games:
            冬季奥运会, 冬奥会, 冬季奥林匹克运动会 | Winter Olympics, Winter Olympic Games:
          残奥会, 残疾人奥林匹克运动会 | Paralympic Games, Paralympics:
          亚运会, 亚洲运动会 | Asian Games:
        锦标赛 | championship:
          世界锦标赛, 世锦赛 | world championship:
        杯赛 | cup competition, knockout competition, ~cup:
          世界杯 | World Cup:
            世界杯足球赛, 足球世界杯 | FIFA World Cup:
        联赛, 体育联赛, 职业联赛 | sports league, ~league:
          足球联赛 | football league, soccer league, association football league:
            足球甲级联赛 | first division football league:
            足球乙级联赛 | second division football league:
          篮球联赛 | basketball league:
          棒球联赛 | baseball league:
        赛季, 球季 | sports season, ~season:
        公开赛 | open tournament:
        资格赛, 预选赛, 外围赛 | qualifying tournament, ~qualification:
        季后赛 | playoffs, playoff:
        决赛, 总决赛 | championship game, ~final:
        足球赛事, 足球比赛, 足球赛, 国际足联世界杯, 足球锦标赛, 足球杯赛 | football competition, football tournament, football match, soccer tournament:
        篮球赛事, 篮球比赛, 篮球赛 | basketball tournament, basketball competition:
        网球赛事, 网球比赛, 网球赛, 网球锦标赛, 网球大师赛, 网球巡回赛 | tennis tournament:
          网球公开赛 | tennis open:
          网球大满贯赛事, 网球大满贯 | Grand Slam tennis tournament:
        羽毛球赛事, 羽毛球比赛, 羽毛球首要超级赛, 羽毛球锦标赛, 羽毛球大奖赛, 羽毛球团体锦标赛, 羽毛球公开锦标赛, 羽毛球大师赛, 羽毛球黄金大奖赛 | badminton tournament:
          羽毛球公开赛 | badminton open:
          羽毛球超级赛 | badminton super series:
        高尔夫球赛, 高尔夫赛事 | golf tournament:
        马拉松赛, 马拉松赛事, ~马拉松 | marathon race, ~marathon:
        自行车赛, 自行车比赛, 自行车赛事 | cycling race, bicycle race, cycle race:
        汽车赛, 赛车比赛, ~大奖赛 | motor race, Grand Prix, ~rally:
        赛马赛事 | horse race:
        格斗赛事 | combat sports event, mixed martial arts event, boxing match:
        大师赛 | masters tournament:
        邀请赛 | invitational tournament:
        乒乓球赛事, 乒乓球比赛 | table tennis tournament:
        排球赛事, 排球比赛 | volleyball tournament:
        斯诺克赛事, 斯诺克比赛 | snooker tournament:
        田径赛事, 田径比赛 | athletics competition:
        游泳赛事, 游泳比赛, 游泳锦标赛 | swimming competition:
        体操比赛 | gymnastics competition:
      棋赛, 棋战 | board game tournament, chess tournament:
        围棋比赛, 围棋赛事, 围棋锦标赛, 围棋赛 | Go tournament:
      电竞赛事, 电子竞技比赛 | esports tournament:
      歌唱比赛, 歌唱大赛, 音乐比赛 | music competition, song contest, singing competition:
        歌唱选秀, 歌唱选秀比赛 | singing talent contest:
      选美比赛, 选美 | beauty pageant, beauty contest:
      学科竞赛 | academic competition:
      选秀比赛, 选秀活动, 选秀赛 | talent contest:
    会议, 大会 | conference, meeting, ~congress, ~convention:
      峰会, 首脑会议, 高峰会 | summit meeting, summit conference, ~summit:
      学术会议, 研讨会, 学术研讨会 | academic conference, symposium:
      高峰论坛, ~论坛 | conference forum, ~forum:
      年会 | annual meeting:
      代表大会, 党代会, 全国代表大会 | party congress, national congress:
      全体会议, 全会 | plenary session:
      大公会议 | ecumenical council:
      和谈, 和会 | peace conference, peace talks:
    展览, 展览会, 展会, ~展 | exhibition:
      博览会 | exposition, expo:
        世界博览会, 世博会 | world's fair:
        园艺博览会, 园博会, 花卉博览会 | horticultural exposition:
      交易会, 商展 | trade fair, trade show:
      艺术展, 画展, 双年展 | art exhibition, biennale:
      车展, 汽车展览, 汽车展, 汽车展览会, 汽车博览会 | auto show, motor show:
      航展, 航空展 | air show:
      书展 | book fair:
    节庆, 节, 节庆活动 | festival:
      节日, 假日, 节假日 | holiday, public holiday:
        传统节日, 民俗节日 | traditional festival:
        宗教节日 | religious festival, religious holiday, feast day:
        国庆节, 国庆日 | national day:
        独立日, 独立纪念日 | independence day:
      电影节, 影展 | film festival:
      音乐节 | music festival:
      艺术节 | arts festival:
      文化节, 旅游节 | cultural festival:
      庙会 | temple fair:
      狂欢节, 嘉年华 | carnival:
    纪念日, 国际日, 主题日 | commemorative day, observance, awareness day:
    典礼, ~仪式, 庆典 | ceremony:
      颁奖典礼, 颁奖礼, 颁奖盛典 | award ceremony, awards ceremony:
      开幕式, 开幕典礼 | opening ceremony:
      就职典礼, 加冕礼 | inauguration, coronation:
      阅兵式, 阅兵 | military parade:
    演出, 演出活动 | live performance, ~performance:
      演唱会, 音乐会 | concert:
      巡回演唱会, 巡演, 巡回演出 | concert tour, ~tour:
      晚会, 文艺晚会, 联欢晚会 | gala:
    公益活动, 慈善活动 | charity event:
    评选活动, 评选 | public poll:
    选秀大会 | sports draft, ~draft:
    考试 | examination, exam:
      标准化考试, 标准化测试 | standardized test:
      入学考试, 招生考试 | entrance examination:
      资格考试, 职业资格考试 | qualification examination:
  探险, 远征, 考察活动 | expedition, voyage:
  航天任务, 太空任务 | space mission, spaceflight mission, ~mission:
  核试验 | nuclear test:
  人口普查 | census:
  实验, 科学实验 | experiment:
