# Organizations: bodies of people that act as one. Model-written.
组织, 机构, 组织机构, 团体, ~单位, 机关, ~部门, 团队, ~小组 | organization, organisation, ~institution, ~body, ~group:
  # Business
  公司, 企业, 商业机构, 厂商, 老字号, 供应商, 服务提供商, ~品牌 | company, enterprise, firm, corporation, ~business:
    有限公司, 有限责任公司 | limited company, limited liability company:
    股份有限公司, 股份公司, 株式会社 | joint-stock company:
    上市公司, 上市企业 | public company, listed company, publicly traded company:
    民营企业, 私营企业, 私人公司 | private company, privately held company:
    国有企业, 国企, 国营企业, 公营企业 | state-owned enterprise, state-owned company, government-owned corporation:
      中央企业, 央企 | central state-owned enterprise:
    合资企业, 合资公司 | joint venture:
    跨国公司, 跨国企业 | multinational corporation, multinational company, multinational:
    企业集团, 集团公司, 集团, 财团, 财阀 | conglomerate, corporate group, business group, zaibatsu, chaebol:
    控股公司 | holding company:
    子公司 | subsidiary, subsidiary company:
      全资子公司 | wholly owned subsidiary:
    初创公司, 创业公司, 新创公司 | startup, start-up, startup company:
    制造商, 制造企业, 生产商, 生产企业, 生产厂家, 制造公司 | manufacturer, manufacturing company, ~maker:
      汽车制造商, 汽车公司, 车企, ~车厂, 跑车制造商, 轿车制造商, 汽车企业, 汽车厂商 | automaker, car manufacturer, automobile manufacturer, automotive manufacturer, carmaker:
      摩托车制造商 | motorcycle manufacturer:
      飞机制造商, 航空制造商 | aircraft manufacturer, aerospace manufacturer:
      造船公司, 造船企业 | shipbuilding company, ~shipbuilder:
      机械制造商, 机械公司, 设备制造商 | machinery manufacturer, equipment manufacturer:
      电子公司, 电子产品制造商 | electronics company, electronics manufacturer:
      家电制造商, 家电企业 | appliance manufacturer:
      钢铁公司, 钢铁企业, 钢铁联合企业, 钢铁集团 | steel company, steelmaker:
      化工公司, 化工企业, 化学公司 | chemical company:
      制药公司, 制药企业, 药企, 药业公司 | pharmaceutical company, drug company:
      纺织公司, 纺织企业 | textile company:
      家具制造商, 家具公司 | furniture manufacturer, furniture company:
      玩具制造商, 玩具公司 | toy manufacturer, toy company:
      军工企业, 武器制造商 | arms manufacturer, defense contractor, defence contractor:
      酿酒公司, 酒业公司 | alcoholic beverage producer:
        啤酒公司, 啤酒厂 | brewery, brewing company:
        酒庄, 葡萄酒厂 | winery:
      钟表制造商, 制表商, 钟表公司 | watch manufacturer:
      音响制造商, 音响企业 | audio equipment manufacturer:
      汽车零部件制造商, 汽车零部件供应商, 汽车零部件企业 | auto parts manufacturer:
    食品公司, 食品企业 | food company:
    饮料公司 | beverage company, drinks company:
    服装公司, 服饰公司, 服装企业 | clothing company, apparel company, fashion house:
    化妆品公司 | cosmetics company:
    科技公司, 科技企业, 技术公司 | technology company, tech company:
      高新技术企业, 高科技企业, 高科技公司 | high-tech company, high-tech enterprise:
      软件公司, 软件企业, 软件开发商 | software company, software developer:
      互联网公司, 网络公司, 互联网企业, 网络科技公司 | internet company:
      信息技术公司, 信息科技公司 | information technology company, IT company:
      半导体公司, 芯片公司 | semiconductor company, chipmaker:
      生物科技公司, 生物技术公司 | biotechnology company, biotech company:
    游戏公司, 电子游戏公司 | video game company, game company:
      游戏开发商, 游戏工作室, 电子游戏开发商, 游戏制作公司, 游戏开发公司, 游戏软件制作公司, 游戏制作室 | video game developer, game developer, game studio:
      游戏发行商 | video game publisher, game publisher:
    电信公司, 电信运营商, 通信公司, 电讯公司 | telecommunications company, telecom operator, mobile network operator:
    能源公司, 能源企业 | energy company:
      石油公司, 石油企业, 油气公司, 石油天然气公司 | oil company, petroleum company, oil and gas company:
      电力公司, 电力企业 | electric utility, power company:
      燃气公司, 煤气公司, 天然气公司 | gas company:
    矿业公司, 采矿公司 | mining company:
    建筑公司, 建设公司, 建筑企业, 施工企业, 营造公司, 营造业公司 | construction company:
    工程公司 | engineering company, engineering firm:
    房地产公司, 房地产开发商, 地产公司, 房地产企业, 房地产开发公司, 房地产开发企业, 置业公司, 地产发展商 | real estate company, property company:
    物业公司, 物业管理公司 | property management company:
    装饰公司, 装修公司 | interior decoration company:
    设计公司 | design firm, design company:
    建筑师事务所, 建筑设计公司 | architecture firm, architectural firm, architectural practice:
    农业公司, 农业企业 | agricultural company, agribusiness:
    贸易公司, 商贸公司, 商社, 洋行 | trading company:
    零售商, 零售企业, 零售公司 | retailer, retail company:
      连锁店, 连锁商店 | retail chain, chain store:
        连锁超市 | supermarket chain:
        连锁便利店 | convenience store chain:
      百货公司 | department store chain, ~department store:
    电子商务公司, 电商企业 | e-commerce company:
    餐饮公司, 餐饮企业 | catering company, food service company:
      连锁餐厅, 餐饮连锁店 | restaurant chain:
        连锁快餐店 | fast food chain, fast food restaurant chain:
    酒店集团, 连锁酒店 | hotel chain, hotel group:
    旅游公司 | travel company:
      旅行社 | travel agency, tour operator:
    运输公司, 交通公司 | transport company, transportation company:
      航空公司, ~航空 | airline, air carrier:
        廉价航空公司, 低成本航空公司 | low-cost airline, low-cost carrier:
        货运航空公司 | cargo airline:
      铁路公司 | railway company, railroad company, train operating company, ~railroad:
      航运公司, 船公司, 海运公司 | shipping company, shipping line:
      公交公司, 巴士公司, 客运公司 | bus company, bus operator:
      机场公司, 机场集团, 航空港集团 | airport operator:
    物流公司, 物流企业 | logistics company:
      快递公司, 快递企业, 速递公司, ~快递, ~速递 | courier company, delivery company:
    咨询公司, 顾问公司 | consulting firm, consultancy, consulting company:
    会计师事务所 | accounting firm:
    律师事务所, 律所, 律师行 | law firm:
    广告公司 | advertising agency, advertising company:
    传媒公司, 媒体公司, 文化传媒公司, 文化传播公司 | media company, mass media company:
    娱乐公司 | entertainment company:
      经纪公司, 艺人经纪公司, 艺能事务所 | talent agency:
      唱片公司, 唱片厂牌, 音乐厂牌 | record label, record company, ~label:
    制作公司, 影视公司, 影视制作公司 | production company:
      电影公司, 电影制片厂, 电影制作公司, 影业公司 | film studio, film production company, film company:
      动画公司, 动画工作室, 动画制作公司, 动画制作企业, 动漫公司 | animation studio:
    电影发行商, 电影发行公司 | film distributor:
    拍卖行, 拍卖公司 | auction house:
    外资企业, 外商独资企业 | foreign-owned enterprise:
  合作社 | cooperative, co-operative:
  工作室 | studio:
  # Finance
  金融机构 | financial institution:
    银行 | bank:
      中央银行, 央行 | central bank:
      商业银行 | commercial bank, retail bank:
      投资银行 | investment bank:
      开发银行, 政策性银行 | development bank:
    信用社, 信用合作社 | credit union:
    金融公司, 金融服务公司 | financial services company:
    保险公司 | insurance company, insurer:
      财产保险公司, 产险公司, 财险公司 | property insurer:
      人寿保险公司, 寿险公司 | life insurer:
    证券公司, 券商 | securities firm, brokerage firm:
    投资公司 | investment company, investment firm:
      基金公司, 基金管理公司, 资产管理公司 | asset management company, investment management company:
      风险投资公司, 创投公司 | venture capital firm:
      私募股权公司 | private equity firm:
    信托公司 | trust company:
    交易所 | financial exchange, ~exchange:
      证券交易所 | stock exchange:
      期货交易所 | futures exchange:
      商品交易所 | commodity exchange:
  # Media
  媒体机构, 新闻机构, ~媒体 | media organization, media organisation, news organization, media outlet:
    广播机构, 广播公司 | broadcasting organization, broadcasting company, public broadcaster, ~broadcaster:
      电视台 | television station, TV station:
      电视网 | television network, TV network:
      电视频道, ~频道, 卫视, 卫星频道 | television channel, TV channel, ~channel:
      广播电台, 电台, ~广播, 广播频率 | radio station:
        国际广播电台, 对外广播电台 | international broadcaster:
      广播网 | radio network:
    通讯社 | news agency, press agency, wire service:
    报社 | newspaper publisher:
    杂志社 | magazine publisher:
    出版社, 出版公司, 出版机构, 书局 | publisher, publishing house, publishing company, ~press:
      大学出版社 | university press:
  # Education
  教育机构 | educational institution, educational institute:
    学校, 院校, 学堂 | school:
      高等学校, 高校, 高等院校, 大专院校, 高等教育机构, 普通高等学校, 高等学府, ~学院 | higher education institution, institution of higher education, college:
        大学 | university:
          公立大学, 国立大学 | public university, state university, national university:
          私立大学, 民办大学 | private university:
          研究型大学 | research university:
          综合性大学, 综合大学 | comprehensive university:
          理工大学, 科技大学, 工业大学 | technical university, university of technology:
          师范大学 | normal university:
          医科大学 | medical university:
          农业大学 | agricultural university:
          开放大学, 广播电视大学 | open university:
          女子大学 | women's university:
        本科院校, 本科高校, 本科学校 | undergraduate institution:
          独立学院 | independent college:
        高等职业学校, 高职院校, 职业技术学院, 职业学院, 高等职业院校 | higher vocational college, vocational college, technical college:
        高等专科学校, 专科学校, 短期大学 | junior college:
        社区学院 | community college:
        文理学院 | liberal arts college:
        师范学院, 教育学院 | teachers college, college of education:
        理工学院, 工学院 | institute of technology, polytechnic, engineering college, engineering school:
        医学院 | medical school, medical college:
        法学院 | law school:
        商学院, 管理学院 | business school:
        研究生院, 研究生学院 | graduate school:
        大学系统 | university system:
        农林院校, 农林类高校 | agriculture and forestry college:
        财经院校, 财经类高校, 财经大学, 财经学院 | finance and economics college:
        政法院校, 政法类高校, 政法大学, 政法学院 | political science and law college:
        外语院校, 语言类高校, 外国语大学 | foreign studies college:
        民族院校, 民族类高校, 民族大学 | minzu college:
        成人高校, 成人高等学校, 业余大学, 职工大学 | adult education college:
      中学, 中学校 | secondary school:
        高级中学, 高中, 普通高中 | high school, senior high school, upper secondary school:
        初级中学, 初中, 国民中学, 国中 | middle school, junior high school:
        完全中学 | combined junior and senior high school:
        文法学校 | grammar school:
      小学, 国民小学, 国小, 完全小学, 中心小学, 小学校 | primary school, elementary school:
      九年一贯制学校 | nine-year school:
      职业学校, 职校 | vocational school, trade school, technical school:
        中等职业学校, 中专, 中等专业学校, 中职学校, 职业高中, 职业中学 | secondary vocational school, vocational high school:
        技工学校, 技校, 技师学院 | technician school:
      师范学校 | normal school:
      军校, 军事院校, 军事学院, 军官学校, 讲武堂, 陆军学院, 指挥学院, 海军学院, 空军学院, 军事学校, 武备学堂 | military academy, military school:
      警校, 警察学院, 警官学院 | police academy:
      党校 | party school:
      艺术学校, 艺术院校, 艺术学院 | arts school:
        美术学院 | art school, art college, academy of fine arts:
        音乐学院, 音乐学校 | music school, conservatoire, ~conservatory:
        戏剧学院 | drama school:
        电影学院 | film school:
        美术学校 | fine art school:
        舞蹈学校, 舞蹈学院 | dance school:
      体育学校, 体校 | sports school:
      神学院, ~修院 | seminary, theological college:
      公立学校, 公办学校 | public school, state school:
      私立学校, 民办学校 | private school, independent school:
      教会学校 | Christian school, church school:
      国际学校 | international school:
      寄宿学校, 寄宿制学校 | boarding school:
      女子学校, 女校 | girls' school:
      特许学校 | charter school:
      特殊教育学校, 特殊学校 | special school, special education school:
      语言学校 | language school:
      私塾 | private academy:
      高等专门学校 | college of technology:
    幼儿园, 幼稚园 | kindergarten, preschool, nursery school:
    书院 | classical academy, shuyuan:
    院系, 二级学院, 学系, ~学院, ~系, 学部, 理学部, 工学部, 医学部 | academic department, university department, ~faculty:
    培训机构, 培训学校, 培训中心 | training institution, training center, training centre:
      补习班, 补习社 | cram school:
      驾校, 驾驶学校 | driving school:
  学区 | school district:
  # Research
  研究机构, 科研机构, 科研单位, 学术机构 | research institution, research organization, research organisation:
    研究所, 研究院, 科研院所 | research institute, ~institute:
    研究中心 | research center, research centre:
      工程技术研究中心, 工程研究中心 | engineering research center:
    实验室 | laboratory, research laboratory:
      重点实验室 | key laboratory:
    科学院 | academy of sciences, national academy:
    智库, 智囊团 | think tank, policy institute:
  设计院, 设计研究院 | design institute:
  检测机构, 检验机构, 检测中心 | testing organization, testing laboratory:
  # Health and welfare
  医疗机构, 医疗卫生机构, 卫生机构 | medical institution, healthcare provider, health care provider:
    医院 | hospital, medical center, medical centre:
      综合医院, 综合性医院 | general hospital:
      教学医院, 附属医院 | teaching hospital, university hospital:
      公立医院 | public hospital:
      私立医院, 民营医院 | private hospital:
      中医医院, 中医院 | traditional Chinese medicine hospital:
      军医院, 军队医院 | military hospital:
      专科医院 | specialist hospital, specialty hospital:
        儿童医院 | children's hospital:
        妇产医院, 妇产科医院 | maternity hospital:
        精神病院, 精神病医院 | psychiatric hospital, mental hospital:
        口腔医院 | dental hospital:
        眼科医院 | eye hospital:
        肿瘤医院 | cancer hospital:
        整形医院, 整形美容医院 | plastic surgery hospital:
    妇幼保健院 | maternal and child health center:
    卫生院, 社区卫生服务中心 | health center, health centre, community health center:
    诊所, 门诊部 | clinic:
    疗养院 | sanatorium:
  疾病预防控制中心, 疾控中心 | center for disease control:
  福利机构, 福利院 | welfare institution:
    养老院, 敬老院, 安老院 | nursing home, retirement home:
    孤儿院, 儿童福利院 | orphanage:
  # The state
  事业单位 | public institution:
  法定机构, 公营机构 | statutory body, statutory board, public body:
  国家机关, 国家机构 | state organ, government body, governmental body:
    政府, ~政权 | government:
      中央政府, 联邦政府 | central government, national government, federal government:
      地方政府, 人民政府 | local government, local authority:
      临时政府 | provisional government, interim government:
      流亡政府 | government in exile:
    内阁 | government cabinet, ~cabinet:
    政府机构, 政府部门, 行政机关, 政府机关, 行政机构, 工作部门, 职能部门, ~局, 军政机构, 管理局, 直属机构, 派出机构, 所属机关, 直属机关, ~署 | government agency, government department, executive agency, federal agency, ~agency, ~bureau, ~department:
      部委, 国务院组成部门, ~部 | ministry, government ministry:
      监管机构, 监管机关 | regulatory agency, regulator, regulatory body, regulatory authority:
      执法机构, 执法机关 | law enforcement agency:
        警察机关, 公安局, 警察局, 公安机关, 警队 | police force, police department, police service:
        海关 | customs service, customs agency:
      情报机构, 情报机关, 特务机关 | intelligence agency, intelligence service, secret service:
      航天机构, 航天局, 太空总署 | space agency:
      税务局, 税务机关 | tax authority, revenue service:
      教育局 | education bureau:
      财政局 | finance bureau:
      民政局 | civil affairs bureau:
      司法局 | justice bureau:
      气象局 | meteorological agency, weather service:
      管理委员会, 管委会 | administrative committee:
      官署, ~衙门, 都指挥使司, 指挥使司, 布政使司, 宣慰司, 宣抚司 | imperial government office, ~yamen:
      议事协调机构, 领导小组 | leading group:
      监狱管理局 | prison administration:
      建设局 | construction bureau:
      卫生局 | health bureau:
      交通局, 交通运输局 | transport bureau:
    外交机构, 外交代表机构, 驻外机构 | diplomatic mission:
      大使馆 | embassy:
      领事馆, 总领事馆 | consulate, consulate general:
    立法机关, 立法机构, 议会, 国民议会 | legislature, parliament, legislative body, legislative assembly:
      国会 | national legislature, national assembly, ~congress:
      人民代表大会, 人大 | people's congress:
    议院 | legislative chamber:
      上议院, 参议院 | upper house, senate:
      下议院, 众议院 | lower house:
    地方议会 | local council:
      市议会 | city council, municipal council, town council:
    司法机关, 司法机构 | judicial body:
      法院, 法庭, 人民法院, 审判机关 | court, court of law, tribunal:
        最高法院 | supreme court:
        宪法法院 | constitutional court:
        上诉法院 | appellate court, court of appeal, court of appeals:
        地方法院, 基层人民法院 | district court:
        高级人民法院, 高等法院 | high court:
        中级人民法院 | intermediate people's court:
      检察院, 人民检察院, 检察机关, 检察署 | procuratorate, prosecution service:
  消防队, 消防局 | fire department, fire brigade, fire service:
  委员会 | committee, commission, ~council, ~board:
    党委, 党委员会 | party committee:
    纪律检查委员会, 纪委 | discipline inspection commission:
    奥林匹克委员会, 奥委会 | Olympic committee:
  # Armed forces
  军事组织, 武装组织 | military organization, military organisation:
    军队, 武装力量, 武装部队, 正规军 | armed forces, military, military force:
    军种 | military branch, service branch:
      陆军 | army, ground forces:
      海军, 水军, 水师 | navy, naval force:
      空军 | air force:
      海军陆战队 | marine corps:
    军事单位, 部队, 军事编制 | military unit, military formation, ~unit, ~formation:
      集团军群, 方面军 | army group:
      集团军, 野战军 | field army:
      军级部队, 军团, ~军, 步兵军, 装甲军 | army corps, corps, ~legion:
      师级部队, ~师, 师团 | military division, ~division:
        步兵师 | infantry division:
        装甲师, 坦克师 | armored division, armoured division:
        装甲掷弹兵师 | panzergrenadier division:
        骑兵师 | cavalry division:
        空降师, 伞兵师 | airborne division:
      旅级部队, ~旅 | brigade:
      团级部队, ~团 | regiment:
        步兵团 | infantry regiment:
        骑兵团 | cavalry regiment:
      营级部队, ~营 | battalion:
      中队 | squadron:
      航空联队 | air wing, ~wing:
      舰队 | naval fleet, fleet:
      特种部队 | special forces, special forces unit:
      兵团 | army formation:
      纵队 | military column:
    军区, 战区 | military region, military district, theater command:
    司令部, 指挥部 | military command, ~command:
    准军事组织 | paramilitary organization, paramilitary, paramilitary group:
    民兵, 民兵组织 | militia:
    武装团体, 武装派别 | armed group, militant group:
      游击队 | guerrilla group:
      叛军, 反政府武装, 起义军 | rebel group, insurgent group:
  海岸警卫队 | coast guard:
  # Politics and international affairs
  政治组织, 政治团体 | political organization, political organisation, political group:
    政党, 党派, ~党 | political party, ~party:
      共产主义政党, 共产党 | communist party:
    政党联盟, 政治联盟, 选举联盟 | political alliance, electoral alliance, political coalition, ~coalition:
    政治派系, 派系 | political faction, ~faction:
    党的机关, 党务机构 | party organ:
  国际组织, 国际机构 | international organization, international organisation:
    政府间组织, 政府间国际组织 | intergovernmental organization, intergovernmental organisation:
      军事同盟, 军事联盟 | military alliance:
      贸易集团 | trade bloc:
      联合国专门机构 | United Nations specialized agency, specialized agency:
  # Civil society
  非营利组织, 非营利机构, 非牟利机构, 非盈利组织, 非营利性组织 | nonprofit organization, non-profit organization, non-profit organisation, nonprofit, non-profit, not-for-profit organization:
    慈善机构, 慈善组织, 公益组织, 慈善团体 | charity, charitable organization, charitable organisation:
    基金会 | foundation, charitable foundation:
  非政府组织, 民间组织 | non-governmental organization, non-governmental organisation, NGO:
    和平组织 | peace organization:
  倡议团体, 压力团体 | advocacy group, pressure group, advocacy organization:
  环保组织, 环保团体 | environmental organization, environmental organisation:
  人权组织 | human rights organization, human rights organisation:
  志愿者组织, 志愿者协会 | volunteer organization, voluntary organisation:
  青年组织 | youth organization, youth organisation:
    童军组织, 童子军 | Scouting organization, Scout association:
  妇女组织, 妇女联合会, 妇联 | women's organization, women's organisation:
  标准组织, 标准化组织 | standards organization, standards body:
  社会团体, 社团, 协会, 社团组织, 群众团体 | association, membership organization, ~society:
    学会, 学术团体, 研究会, 学术组织 | learned society, scientific society, academic society:
    行业协会, 同业公会, 行业组织 | trade association, industry association:
    专业协会, 专业团体 | professional association, professional body:
    商会 | chamber of commerce:
    行会 | guild:
    工会 | trade union, labor union, labour union, ~union:
    联合会 | federation of associations, ~federation:
    作家协会, 作协 | writers' association:
    文学社, 文学社团, 诗社 | literary society:
    美术家协会, 美协 | artists' association:
    校友会 | alumni association:
    同乡会 | hometown association:
    学生组织, 学生社团, 学生团体 | student organization, student organisation, student society:
      学生会 | students' union, student union, student government:
    兄弟会 | fraternity, fraternal organization:
    社区组织, 居委会, 村委会 | residents' committee:
    高校联盟, 大学联盟, 大学协会 | university association:
  俱乐部 | club:
  秘密结社, 秘密组织, 秘密会社 | secret society:
  犯罪组织, 犯罪集团 | criminal organization, criminal organisation, crime syndicate:
    黑帮, 帮派, 帮会, 黑社会组织 | gang, street gang, crime family:
    贩毒集团 | drug cartel:
  恐怖组织, 极端组织, 恐怖主义组织 | terrorist organization, terrorist organisation, terrorist group:
  # Religion
  宗教组织, 宗教团体 | religious organization, religious organisation:
    教会 | Christian church body, ~church:
    修会, 修道会 | religious order, monastic order, religious congregation:
    骑士团 | military order, order of knights:
    佛教团体, 佛教协会 | Buddhist organization, Buddhist organisation:
    天主教教区, ~教区, 总教区 | Catholic diocese, diocese, archdiocese:
    宗座代牧区, 代牧区 | apostolic vicariate:
    宗座监牧区, 监牧区 | apostolic prefecture:
  # Sport
  体育组织, 体育机构 | sports organization, sports organisation:
    体育协会, 体育联合会, 体育总会 | sports governing body, sports federation, sports association, ~governing body:
      足球协会, 足协, 足球总会 | football association, football federation:
    运动队, 球队, 体育俱乐部, 体育会, ~队, ~代表队 | sports team, sports club, ~team:
      足球队, 足球俱乐部, 足球会, 球会, 足球球队 | football club, football team, soccer club, soccer team, association football club, association football team:
        国家足球队, 足球代表队 | national football team, national soccer team:
        女子足球队, 女子足球俱乐部 | women's football club, women's football team, women's soccer team:
      篮球队, 篮球俱乐部, 篮球球队 | basketball team, basketball club:
      棒球队, 棒球球队, 职棒球队, 职棒大联盟球队, 职业棒球队 | baseball team, baseball club:
      排球队, 排球俱乐部 | volleyball team, volleyball club:
      冰球队, 冰球俱乐部 | ice hockey team, ice hockey club, hockey team:
      美式橄榄球队, 美式足球队 | American football team:
      澳式足球俱乐部 | Australian rules football club:
      橄榄球队, 橄榄球俱乐部 | rugby club, rugby team, rugby union club, rugby union team, rugby league club:
      板球队, 板球俱乐部 | cricket team, cricket club:
      手球队, 手球俱乐部 | handball team, handball club:
      乒乓球队, 乒乓球俱乐部 | table tennis team, table tennis club:
      自行车队 | cycling team:
      赛车队, 车队 | racing team, motor racing team:
      电竞战队, 电子竞技俱乐部, 电子竞技战队, 战队 | esports team, esports organization:
      国家队, 国家代表队 | national team:
    赛马会, 马会 | jockey club:
  # The arts
  艺术团体, 文艺团体 | arts organization, arts organisation, artistic group:
    表演团体, 艺术团, 演出团体, 文工团 | performing group, performing arts company, troupe:
      音乐团体, 音乐组合, 演唱组合, 歌唱组合, ~组合, 音乐团队, 演唱团体, 演唱团, 歌唱团体 | musical group, music group, musical ensemble, ~ensemble, ~group:
        乐队, ~乐团 | band, ~trio, ~quartet:
          摇滚乐队, 摇滚乐团 | rock band, rock group:
            金属乐队, 重金属乐队, 重金属乐团 | metal band, heavy metal band:
            朋克乐队, 朋克乐团 | punk band, punk rock band:
          流行乐队 | pop band, pop group:
          爵士乐队 | jazz band, jazz ensemble:
          军乐队, 军乐团 | military band:
        偶像团体, 偶像组合 | idol group:
        女子组合, 女团, 女子团体, 女子音乐组合 | girl group, girl band:
        男子组合, 男团, 男子团体, 男子音乐组合 | boy band, boy group:
        二人音乐组合, 双人组合 | musical duo, ~duo:
        说唱组合, 嘻哈团体 | hip hop group, rap group:
        管弦乐团, 管弦乐队 | orchestra:
          交响乐团, 爱乐乐团 | symphony orchestra, philharmonic orchestra:
        合唱团, 合唱队 | choir, ~chorus:
      剧团, 话剧团, 剧社 | theatre company, theater company, theatre troupe, theater troupe:
        歌剧团 | opera company:
        戏曲剧团, 戏班 | Chinese opera troupe:
      舞团, 舞蹈团 | dance company, dance troupe:
        芭蕾舞团 | ballet company:
      歌舞团 | song and dance troupe:
      马戏团, 杂技团 | circus, acrobatic troupe:
      喜剧团体, 搞笑组合 | comedy group, comedy troupe, comedy duo:
    画院, 书画院 | painting academy:
    同人社团 | doujin circle:
  虚构组织, 虚构团体 | fictional organization:
    超级英雄团队, 超级英雄组织, 超级英雄团体 | superhero team:
    反派团队, 超级反派团队, 反派组织 | supervillain team:
