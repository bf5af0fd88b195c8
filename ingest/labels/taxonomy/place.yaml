# Places: anything with a position on a map or in the sky. Model-written.
地点, 地方, 场所, ~地名 | place, ~location, ~site:
  # States and their divisions
  国家 | country, ~state, ~nation, ~polity:
    主权国家, 独立国家 | sovereign state, sovereign country, independent country:
    岛国, 岛屿国家, 群岛国家 | island country, island nation, archipelagic country, archipelagic state:
    内陆国家, 内陆国 | landlocked country:
    共和国, 共和制国家 | republic:
    联邦国家, 联邦制国家, ~联邦 | federal state, ~federation:
    王国 | kingdom:
    帝国 | empire:
    公国, 侯国, 亲王国 | principality, duchy:
    汗国 | khanate:
    苏丹国 | sultanate:
    城邦, 城市国家 | city-state:
    古国, 历史国家, 古代国家, 古代政权, 古王国, 历史政权, ~政权 | historical country, former country, ancient state, historical state:
    诸侯国, 封国, 藩属国 | vassal state:
    割据政权, 割据势力 | breakaway state:
    傀儡政权, 傀儡国, 傀儡国家 | puppet state:
    伯国, 伯爵领 | countship:
    酋长国 | emirate:
    哈里发国 | caliphate:
    十字军国家 | crusader state:
  属地, 领地, 海外领地, 海外领土 | dependent territory, overseas territory, ~territory, ~dependency:
    殖民地 | colony, crown colony:
    保护国, 保护地 | protectorate:
  行政区划, 行政区, 行政区域, 行政单位, 政区, 行政区划单位, 省级行政区, 行政州, ~厅, ~卫, ~藩, 藩领 | administrative division, administrative unit, administrative region, administrative area, ~subdivision, ~woreda:
    省, 省份, 行省 | province:
    州, 邦, 联邦州 | federated state, constituent state, U.S. state, ~state, ~canton:
    自治区 | autonomous region, autonomous community:
    联邦主体 | federal subject:
    联邦区, 联邦直辖区 | federal district, federal territory:
    特别行政区 | special administrative region:
    地级行政区, ~府, ~盟 | prefecture, prefecture-level division:
      自治州 | autonomous prefecture:
      专区, 行政督察区 | Chinese special district:
    县, 县份, 辖县 | county:
      自治县 | autonomous county:
      旧县, 旧县名, 古县, 古县名 | former county:
      省直管县 | province-administered county:
    郡 | commandery:
      古郡, 古郡名 | former commandery:
    旗, 自治旗, 旧旗名, 左翼后旗, 左翼前旗, 右翼后旗, 右翼前旗, 左旗, 右旗 | autonomous banner, ~banner:
    区 | district, raion:
      市辖区 | urban district, city district, borough:
    乡镇, 乡级行政区 | township-level division:
      乡 | township, rural township, civil township, rural district:
        民族乡 | ethnic township:
      苏木行政区, ~苏木 | sumu:
      街道, ~街道办事处 | subdistrict:
    市镇, 自治市, 基层政权, 自治市镇 | municipality, commune, comune, gmina:
    民政教区, ~教区, ~堂区 | civil parish, ~parish:
    卫所, 千户所, 守御千户所 | Ming garrison district:
    藩镇, 方镇 | fanzhen:
    旧行政区划, 古代行政区划, 历史行政区划, 旧政区 | former administrative division:
    自治共和国 | autonomous republic:
    令制国, 律令国 | ritsuryo province:
    都护府, 都督府 | protectorate general:
    直隶州, 散州, 羁縻州 | imperial Chinese department:
    行署区 | administrative office district:
  选区, 选举区 | electoral district, constituency, electoral division, congressional district, ~ward:
  # Settlements
  聚居地, 聚落, 居民点, 定居点 | settlement, human settlement, populated place, locality:
    城市, 市, 都市, ~城 | city, metropolis:
      首府城市, 行政中心 | capital, capital city:
        首都, 国都, 都城 | national capital:
        省会, 省会城市, 首府 | provincial capital, state capital, regional capital:
        县城, 县治 | county seat:
      直辖市 | direct-administered municipality:
      地级市 | prefecture-level city:
      县级市 | county-level city:
      港口城市, 港市 | port city:
      古城, 城池 | ancient city, walled city:
      县辖市 | county-administered city:
      卫星城, 卫星城市, 卫星都市 | satellite city:
      工业城市 | industrial city:
      旅游城市 | tourist city:
      历史文化名城 | historic city:
    镇, 城镇, 小镇, 建制镇, 集镇, 町, 辖镇 | town, market town, urban-type settlement:
      古镇 | ancient town:
    村, 村庄, 村落, 村子, 乡村, 村寨, ~屯, ~寨, ~庄 | village, rural locality, rural settlement:
      行政村, 建制村, 嘎查 | administrative village:
      自然村, 自然屯, 自然村落 | natural village, hamlet:
      古村落, 古村, 传统村落 | historic village:
      渔村 | fishing village:
    社区, 街区, 邻里 | neighborhood, neighbourhood, ~community, ~quarter:
    非建制地区, 非建制社区 | unincorporated community, unincorporated area:
    人口普查指定地区, 普查规定居民点 | census-designated place:
    郊区, 市郊 | suburb:
    贫民窟, 棚户区 | slum, shanty town:
    难民营 | refugee camp:
    唐人街, 华埠 | Chinatown:
    住宅区, 小区, 住宅小区, 居住区, 楼盘, 屋苑, 屋邨, 住宅项目, 私人屋苑, 公共屋邨 | residential area, housing estate, residential complex, housing development:
      居屋屋苑, 居屋 | Home Ownership Scheme court:
    鬼镇, 鬼城 | ghost town:
  # Areas
  地区, 区域, 地域, 地带, 地理区域 | region, geographical region, geographic region, ~area, ~zone:
    历史地区 | historical region:
    都市区, 都会区, 都市圈, 城市群 | metropolitan area, urban area, conurbation:
    开发区, 经济开发区, 经济技术开发区, 高新区, 新区, 高新技术产业开发区, 高新技术开发区 | development zone:
    经济特区 | special economic zone:
    自由贸易区, 自贸区, 保税区 | free trade zone:
    产业园, 产业园区, 工业园, 工业园区, 工业区, 科技园, ~园区 | industrial park, business park, science park, industrial estate:
    商业区, 商圈 | business district, commercial district:
      金融区, 中央商务区, 商务区 | financial district, central business district:
      购物区 | shopping district:
    历史街区, 历史文化街区 | historic district:
    保护区 | protected area, conservation area:
      自然保护区 | nature reserve, wildlife refuge, wildlife sanctuary, nature preserve:
    葡萄酒产区 | wine region:
    生态区 | ecoregion:
    灌区 | irrigation district:
    物流园区, 物流园 | logistics park:
    原住民保留地, 印第安保留地 | Indian reservation, Indian reserve:
    次区域 | subregion:
  景点, 旅游景点, 名胜, 旅游胜地 | tourist attraction, visitor attraction:
    景区, 风景区, 旅游区, 旅游景区, 风景名胜区 | scenic area, scenic spot:
    度假区, 度假村, 旅游度假区 | resort, holiday resort:
    风景线, 观光带, 风光带 | scenic corridor:
    地标, 旅游地标 | landmark:
  公园 | park:
    国家公园, 国立公园 | national park:
    州立公园 | state park, provincial park:
    城市公园 | urban park, city park:
    森林公园 | forest park:
    湿地公园 | wetland park:
    地质公园 | geopark:
    郊野公园 | country park:
    游乐园, 游乐场, 乐园 | amusement park:
      主题公园, 主题乐园 | theme park:
      水上乐园 | water park:
    海洋公园, 海上公园 | marine park:
  园林, 庭园, ~花园, ~园 | garden:
    植物园 | botanical garden, botanic garden, arboretum:
    古典园林 | classical garden:
    私家园林 | private garden:
    皇家园林 | imperial garden:
  动物园, 野生动物园 | zoo, zoological garden, safari park:
  广场 | public square, plaza, town square, city square, ~square:
  遗址, 遗迹, 古迹, 旧址 | historic site, ruin, heritage site:
    考古遗址, 古遗址, 文化遗址 | archaeological site:
      城址, 古城遗址, 故城 | ruined city:
      窑址, 窑遗址 | kiln site:
    古战场, 战场 | battlefield:
    革命遗址, 革命旧址 | revolutionary site:
  世界遗产, 世界文化遗产 | World Heritage Site:
  文物保护单位 | protected cultural site:
    全国重点文物保护单位, 国家重点文物保护单位 | national protected heritage site:
    省级文物保护单位 | provincial protected heritage site:
  墓地, 公墓, 墓园, 陵园, 坟场, 墓群, 墓葬群 | cemetery, burial ground, graveyard, necropolis:
    烈士陵园 | war cemetery, military cemetery:
  农场, 农庄, 种植园 | farm, plantation:
  牧场 | ranch:
  果园, 采摘园 | orchard:
  葡萄园 | vineyard:
  营地, 露营地 | campsite, campground:
  矿山, 矿场, 矿区, 矿井 | mine:
    煤矿 | coal mine:
    金矿 | gold mine:
  采石场 | quarry:
  油气田 | oil and gas field:
    油田 | oil field, oilfield:
    气田 | gas field:
  # Buildings and other structures
  建筑, 建筑物, 构筑物, 建筑群 | building, edifice, building complex, ~structure:
    历史建筑, 古建筑 | historic building, listed building:
    大楼, 大厦, 高层建筑, ~楼, 楼宇, 高楼 | high-rise building, high-rise, tower block:
      摩天大楼, 摩天楼, 超高层建筑 | skyscraper:
      商住楼, 商住楼宇, 商住大厦 | mixed-use building:
    办公楼, 写字楼, 办公大楼, 商业大厦, 商业大楼, 商厦 | office building, office tower:
    住宅, 房屋, 民居, 宅第, 住宅建筑 | house, residence, dwelling, residential building, ~home:
      故居, 旧宅, 旧居 | former residence, historic house, historic home:
      别墅 | villa:
      庄园, 府邸, 公馆, 府第, 宅邸 | mansion, manor house, country house:
      公寓, 公寓楼 | apartment building:
      官邸 | official residence:
      四合院 | courtyard house:
      土楼 | tulou:
    宫殿, 皇宫, 王宫, 行宫, ~宫 | palace, royal palace:
    政府建筑, 政府大楼 | government building:
      市政厅 | town hall, city hall:
      法院大楼 | courthouse:
      议会大厦, 国会大厦 | parliament building, capitol:
      衙署, 衙门, 县衙 | yamen:
      市政大厦, 市政大楼 | municipal services building:
    宗教建筑, 宗教场所, 宗教活动场所 | religious building, place of worship:
      寺庙, 寺, 寺院, 庙宇, 庙, 神庙 | temple:
        佛教寺庙, 佛寺, 佛教寺院, 禅寺, 禅院, 古刹, 庵 | Buddhist temple, Buddhist monastery:
          藏传佛教寺院, 藏传佛教寺庙, 喇嘛庙, 喇嘛寺, ~召 | Tibetan Buddhist monastery:
          尼姑庵, 尼姑寺, 尼寺, 尼庵 | Buddhist nunnery:
        道观, 道教宫观, 宫观, 道教庙宇, ~观 | Taoist temple:
        文庙, 孔庙 | Confucian temple:
        印度教寺庙, 印度教神庙 | Hindu temple:
        妈祖庙, 天后宫, 天后庙 | Mazu temple:
        关帝庙, 关公庙 | Guandi temple:
        城隍庙 | city god temple:
      清真寺 | mosque:
      教堂, 礼拜堂, 基督教堂 | church, church building:
        主教座堂, 大教堂, 座堂 | cathedral:
        天主教堂, 天主堂, 天主教教堂 | Catholic church building, ~Catholic church, ~Roman Catholic church:
        堂区教堂, 教区教堂 | parish church:
        宗座圣殿, ~圣殿 | basilica:
        小教堂, 小堂 | chapel:
      修道院, 修院 | monastery, abbey, priory, convent:
      犹太会堂, 犹太教堂 | synagogue:
      神社, 神宫 | Shinto shrine:
      祠堂, 祠, 宗祠, 家庙, 家族祠堂, 祠堂建筑, 大宗祠, 家祠 | ancestral hall, ancestral shrine, ~shrine:
      石窟, 石窟寺 | cave temple, ~grotto:
    防御工事, 防御建筑 | fortification:
      城堡, 古堡, ~堡 | castle, château:
      要塞, 堡垒, 城塞 | fort, fortress, citadel, hillfort:
      炮台 | artillery battery, gun battery:
      烽火台, 烽燧 | beacon tower:
      碉堡, 地堡 | bunker, blockhouse:
      城墙 | city wall, defensive wall:
      关隘, 关城, 雄关, ~关卡, ~关 | fortified pass:
      城寨, 营寨, 堡寨, 屯堡, 军堡 | fortified settlement:
    城门, 城楼 | city gate, ~gate:
    塔, 塔楼 | tower:
      佛塔, 宝塔, 舍利塔, 古塔 | pagoda, stupa:
      灯塔 | lighthouse:
      电视塔, 广播电视塔 | television tower, telecommunications tower:
      钟楼, 钟塔 | bell tower, clock tower:
      观光塔, 瞭望塔 | observation tower, watchtower:
      水塔 | water tower:
    亭, 亭子, 楼阁, 阁 | pavilion:
    牌坊, 牌楼 | paifang, memorial archway:
    纪念建筑, 纪念性建筑 | monument, memorial:
      纪念碑 | memorial stele, cenotaph:
      凯旋门 | triumphal arch:
    墓葬, 墓, 坟墓, 古墓, 古墓葬 | tomb, grave, burial mound:
      陵墓, 陵, 陵寝 | mausoleum:
    金字塔 | Egyptian pyramid, ~pyramid:
    桥梁, 桥, 大桥 | bridge:
      拱桥, 石拱桥 | arch bridge:
      悬索桥, 吊桥 | suspension bridge:
      斜拉桥 | cable-stayed bridge:
      桁架桥 | truss bridge:
      铁路桥, 铁路桥梁 | railway bridge, railroad bridge:
      公路桥, 公路桥梁 | road bridge, highway bridge:
      人行桥, 人行天桥 | footbridge, pedestrian bridge:
      高架桥 | viaduct:
      廊桥, 风雨桥 | covered bridge:
      木桥 | wooden bridge:
      石桥 | stone bridge:
    隧道 | tunnel:
      铁路隧道 | railway tunnel:
      公路隧道 | road tunnel:
    水坝, 大坝, 坝 | dam:
    堤坝, 堤防, 海堤, 堤 | levee, dike, seawall:
    水闸, 船闸 | sluice, canal lock:
    渡槽, 输水道 | aqueduct:
    磨坊 | gristmill, watermill, ~mill:
    喷泉 | fountain:
    水井, 古井, 井 | water well:
    教学楼 | academic building, school building:
    礼堂, 会堂 | assembly hall, auditorium:
    会馆 | guild hall, guildhall:
    戏台, 戏楼 | opera stage:
    房间 | room:
      厢房, 耳房 | side room:
    地标建筑, 标志性建筑 | landmark building:
    祭坛, 祭台 | altar:
    会所 | clubhouse:
    阶梯, 台阶, 石阶 | stairway:
  # Facilities, which may be a building, a part of one or open ground
  设施 | facility:
    文化设施, 文化场馆 | cultural facility, cultural venue:
      博物馆, 博物院 | museum:
        美术馆, 艺术馆, 艺术博物馆, 画廊 | art museum, art gallery, ~gallery:
        历史博物馆 | history museum:
        自然博物馆, 自然历史博物馆 | natural history museum:
        科技馆, 科学馆, 科学博物馆 | science museum:
        纪念馆 | memorial museum, memorial hall:
        标本馆 | specimen museum:
        军事博物馆 | military museum:
        民俗博物馆 | folk museum:
        地质博物馆 | geological museum:
        铁路博物馆, 铁道博物馆 | railway museum:
        航空博物馆 | aviation museum:
        综合博物馆, 综合性博物馆 | general museum:
        遗址博物馆 | site museum:
      图书馆 | library:
        公共图书馆 | public library:
        国家图书馆 | national library:
        大学图书馆, 高校图书馆 | academic library, university library:
      档案馆 | archives, ~archive:
      剧院, 剧场, 大剧院, 戏院 | theatre building, theater building, playhouse, ~theatre, ~theater:
        歌剧院 | opera house:
      音乐厅 | concert hall, music venue:
      电影院, 影院, 影城 | movie theater, movie theatre, ~cinema:
      文化中心, 文化馆, 艺术中心, 文化宫 | cultural center, cultural centre, arts centre, arts center:
      展览馆, 展馆, 陈列馆 | exhibition hall:
      天文馆 | planetarium:
      演出场馆, 演艺中心, 表演场地, 演出场所, 表演艺术中心 | performing arts centre:
    水族馆, 海洋馆 | public aquarium, ~aquarium:
    会展中心, 会议中心, 展览中心 | convention center, convention centre, exhibition centre:
    体育场馆, 体育设施, 体育中心, 运动场馆, 场馆 | sports venue, sports facility, sports complex:
      体育场, 运动场, 球场 | stadium, multi-purpose stadium, sports ground:
        足球场 | football stadium, football ground, soccer stadium:
        棒球场 | ballpark, baseball stadium, baseball park:
        板球场 | cricket ground:
      体育馆 | arena, indoor arena, gymnasium:
      游泳馆, 游泳池 | swimming pool, aquatics centre:
      高尔夫球场 | golf course:
      赛车场, 赛道 | racing circuit, race track, motor racing circuit:
      赛马场, 马场 | racecourse:
      滑雪场 | ski resort, ski area:
      篮球场, 篮球馆 | basketball arena:
      网球场, 网球中心 | tennis venue:
      滑冰场, 溜冰场, 滑冰馆 | ice rink:
    商业设施, 商业场所 | commercial premises:
      购物中心, 商场, 购物广场, 商业综合体, 卖场 | shopping mall, shopping center, shopping centre, mall:
      集市, 批发市场, 农贸市场, 街市, ~市场 | marketplace, bazaar, ~market:
        夜市 | night market:
      商店, 店铺, ~店 | shop, ~store:
        书店 | bookshop, bookstore:
      酒店, 宾馆, 旅馆, 大酒店, 旅店, ~饭店 | hotel:
        商务酒店, 商务型酒店 | business hotel:
        度假酒店 | resort hotel:
        经济型酒店, 快捷酒店 | budget hotel:
      客栈, 民宿, 旅舍, 招待所 | inn, guesthouse, hostel:
      餐厅, 餐馆, 饭馆, 酒楼, 菜馆, ~饭店, 饭庄, 酒家, 食府, 食肆 | restaurant, eatery:
        火锅店 | hot pot restaurant:
        茶餐厅, 冰室 | cha chaan teng:
        西餐厅, 西餐馆 | Western restaurant:
      咖啡馆, 咖啡厅, 咖啡店 | café, cafe, coffeehouse:
      茶馆, 茶楼 | teahouse:
      酒吧, 酒馆 | pub, public house, tavern, ~bar:
      夜总会, 夜店 | nightclub:
      赌场 | casino:
      农家乐 | farm stay:
      健身房, 健身中心 | fitness center, fitness centre, gym:
      浴场, 公共浴室, 澡堂 | bathhouse, public bath:
      地下街, 地下商街, 地下商场 | underground mall:
    交通设施 | transport facility:
      车站, 站, 站点, 客运站 | station, ~stop:
        铁路车站, 火车站, 铁路站, 铁道车站, 五等站, 特等站, 会让站, 乘降所, 越行站 | railway station, train station, railroad station, rail station, railway halt:
          高铁站, 高速铁路车站 | high-speed railway station:
          通勤铁路车站 | commuter rail station:
          货运站, 编组站 | freight station, marshalling yard:
          四等站 | fourth-class station:
          三等站 | third-class station:
          二等站 | second-class station:
          一等站 | first-class station:
        地铁站, 地铁车站, 捷运站, 捷运车站, 轨道交通车站, 地铁换乘站, 轨道交通站 | metro station, subway station, rapid transit station, underground station:
        轻轨站, 轻轨车站, 电车站 | light rail station, tram stop:
        汽车站, 公交站, 巴士站, 巴士总站, 汽车客运站 | bus station, bus stop, bus terminal:
        地下车站, 地下站 | underground railway station:
        高架车站, 高架站 | elevated station:
        换乘站, 转乘站 | interchange station:
      机场, 飞机场, 航空港, 飞行场, 空港 | airport, airfield, aerodrome, airstrip:
        国际机场 | international airport:
        支线机场 | regional airport, domestic airport:
        军用机场, 空军基地 | air base, airbase, military airfield, air force base:
        民用机场, 民航机场 | civil airport:
      航站楼, 客运大楼 | airport terminal:
      港口, 港, 海港, 港区 | port, seaport, harbor, harbour:
        渔港 | fishing port:
      码头, 渡口 | pier, wharf, dock, ferry terminal:
      口岸, 边境口岸 | border crossing, port of entry:
      立交桥, 交流道, 互通立交 | road interchange, ~interchange, ~junction:
      服务区, 停车区, 高速公路服务区, 休息区, 休息站, 服务站 | rest area, service area, rest stop:
      收费站 | toll station, toll plaza:
      停车场 | car park, parking lot:
      车辆段, 车厂, 车辆基地 | rail depot, ~depot:
      交通枢纽 | transport hub:
      铁路道口, 平交道, 平交道口 | level crossing:
    发电站, 发电厂, 电站, 电厂 | power station, power plant, generating station:
      水电站, 水力发电站, 水电厂 | hydroelectric power station, hydroelectric power plant:
      核电站, 核电厂, 核能发电厂 | nuclear power plant, nuclear power station:
      火电厂, 火力发电厂 | thermal power station, coal-fired power station:
      风电场, 风力发电场 | wind farm:
      光伏电站, 太阳能电站 | solar power station, solar farm:
    变电站, 变电所 | electrical substation:
    泵站 | pumping station:
    气象站 | weather station:
    数据中心 | data center, data centre:
    垃圾填埋场, 堆填区 | landfill:
    影视基地, 影视城 | studio backlot:
    水利工程, 水利枢纽, 水利设施 | water project, waterworks:
    厂房, ~工厂, ~厂, 糖厂, 钢铁厂, 造船厂, 化工厂, 酒厂 | factory building, industrial building:
    仓库, 粮仓 | warehouse, granary:
    军事基地, 军事设施, 军营 | military base, military installation, barracks:
      海军基地, 军港 | naval base:
      陆军基地 | army base:
      靶场, 武器试验场 | firing range:
    监狱, 看守所 | prison, jail, correctional facility:
    集中营 | concentration camp, extermination camp:
    天文台, 观象台 | observatory, astronomical observatory:
    科考站, 考察站 | research station:
    航天发射场, 发射场, 卫星发射中心 | spaceport, launch site:
    校园, 校区 | campus:
    瓷窑, 窑口 | porcelain kiln:
  # Ways and lines
  交通线路, 线路, 路线 | transport route, ~route, ~line:
    道路, 路, 马路, 乡道, 主干道, 干道, 快速路, 主干线, 干线道路 | road, roadway, arterial road:
      公路, 干线公路 | highway:
        高速公路, 高速, 高速道路, 自动车道 | expressway, motorway, freeway, controlled-access highway, Interstate Highway:
        国道 | national highway, national road:
        省道, 州道 | state highway, provincial highway, state route:
        县道 | county road:
      街, 大街, 大道, ~街道 | street, avenue, boulevard, thoroughfare:
        步行街 | pedestrian street:
        商业街, 商店街 | shopping street:
      胡同, 巷, 小巷, 弄堂 | alley, lane, hutong:
      环路, 环城路 | ring road, beltway:
    轨道交通线路, 轨道线路, 轨道交通路线, ~号线, 城市轨道交通线路, 城市轨道交通路线, 快速轨道交通, ~轨道交通 | rail transport line:
      铁路, 铁路线, 铁路线路, 铁道, 铁路路线, 铁路通道, 铁路干线, 干线铁路 | railway line, rail line, railroad line, railway, railroad:
        高速铁路, 高铁, 客运专线 | high-speed railway, high-speed rail line:
        城际铁路 | intercity railway:
        铁路支线, 支线铁路 | branch line:
        复线铁路, 双线铁路 | double-track railway:
        窄轨铁路 | narrow-gauge railway:
          米轨铁路 | metre-gauge railway:
        市域铁路, 市郊铁路, 通勤铁路, 市域快线 | commuter railway:
        货运铁路, 重载铁路 | freight railway:
      地铁线路, 地铁线, 捷运路线, ~地铁, 地铁路线, 捷运线, ~号线 | metro line, subway line, rapid transit line:
      轻轨线路, 有轨电车线路, ~轻轨, 轻轨路线, 轻轨运输路线, 轻轨线 | light rail line, tram line, tramway:
      单轨铁路, 单轨线路 | monorail:
    公交线路, 公交路线, 巴士路线, 公交车线路, 巴士线, ~公交, ~公交车, 公交线, 公共汽车线路, 公车路线, 巴士线路, 小巴路线, 专线小巴路线, 公共交通线路 | bus route, bus line, bus service:
    航线, 航道 | shipping route, sea route, air route:
    步道, 小径, 远足径, 绿道 | trail, hiking trail, footpath:
    商路, 贸易路线, 古道 | trade route:
    索道, 缆车线路 | aerial tramway, cableway:
    列车车次, 车次, 特快列车, 直达特快列车, 快速列车 | train service:
  轨道交通系统, 地铁系统, 捷运系统, 城市轨道交通系统 | rapid transit system, metro system, light rail system:
  边界, 国界, 边境 | border, international border, ~boundary:
  纬线, 纬度圈 | circle of latitude:
  经线, 子午线 | line of longitude, ~meridian:
  # Land
  地貌, 地形 | landform, geographical feature:
    大陆, 大洲, ~洲 | continent, landmass, supercontinent:
    次大陆 | subcontinent:
    山, 山峰, 峰, 高山, 山岳, ~岭, 名山 | mountain, peak, mountain peak, ~summit, ~mount:
      雪山 | snow mountain:
    火山 | volcano:
      活火山 | active volcano:
      死火山 | extinct volcano:
      层状火山, 复式火山 | stratovolcano:
      盾状火山 | shield volcano:
    山脉, 山系, 山地 | mountain range, mountain system, massif, ~range:
    丘陵, 山丘, 小山 | hill:
    山脊, 山岭 | ridge:
    山口, 垭口, 隘口 | mountain pass, ~pass:
    冰原岛峰 | nunatak:
    悬崖, 崖, 海崖 | cliff, escarpment:
    岩石地貌, 奇石景观, ~岩, ~岩石, 巨石, 岩柱 | rock formation, outcrop, rock outcrop:
      天然拱, 天生桥, 海蚀拱, 天然拱门 | natural arch:
      海蚀柱 | sea stack:
    高原, 台地, 高地 | plateau, highland:
    平原, 低地 | plain, lowland:
    盆地 | basin:
    山谷, 谷地, 河谷, ~谷 | valley:
      峡谷, 峡, 大峡谷 | canyon, gorge:
      裂谷 | rift valley:
    沙漠, 荒漠, 戈壁 | desert:
    绿洲 | oasis:
    沙丘 | dune:
    洞穴, 山洞, 岩洞, 洞 | cave, cavern, cave system:
      溶洞 | karst cave, limestone cave:
    岛屿, 岛, 海岛, 小岛, 屿 | island, isle, islet:
      火山岛 | volcanic island:
      无人岛 | uninhabited island:
      人工岛 | artificial island:
    群岛, 列岛, 诸岛 | archipelago, island group, island chain:
    礁, 礁石, 暗礁, 岛礁 | reef:
      珊瑚礁 | coral reef:
      环礁 | atoll:
    沙洲, 浅滩, 暗沙 | shoal, sandbank:
    半岛 | peninsula:
    海岬, 岬角, 岬 | headland, cape, promontory:
    地峡 | isthmus:
    海岸, 海岸线 | coast, coastline:
    海滩, 沙滩, 泳滩, 海水浴场 | beach:
    三角洲 | river delta, ~delta:
    冰川, 冰河 | glacier:
    冰盖, 冰帽, 冰穹, 穹丘, ~穹 | ice sheet, ice cap:
    冰架 | ice shelf:
    海沟 | oceanic trench, ~trench:
    海山, 海底山 | seamount:
    撞击坑, 陨石坑, 环形山, 陨击坑 | impact crater, crater:
      月球撞击坑, 月球环形山, 月坑 | lunar crater, lunar impact crater:
    火山口, 破火山口 | volcanic crater, caldera:
    火山群, 火山区, 火山带 | volcanic field, volcanic group:
  构造板块, ~板块 | tectonic plate:
  断层, 断裂带 | geological fault, fault zone, ~fault:
  地层, 岩层 | geological formation, geologic formation:
  森林, 林区, 林地 | forest, woodland:
    雨林, 热带雨林 | rainforest:
  草原, 草地 | grassland, steppe, prairie:
  湿地 | wetland:
    沼泽 | swamp, marsh, bog:
      盐沼 | salt marsh:
  流域 | drainage basin, river basin, watershed:
  # Water
  水体, 水域 | body of water, water body:
    水道 | watercourse, waterway:
      河流, 河, 江, 河川, ~水系 | river:
        支流 | tributary:
        内流河, 内陆河 | endorheic river:
      溪流, 溪, 小溪 | stream, creek, brook:
      运河 | canal, ship canal:
      水渠, 渠, 灌渠 | irrigation canal:
        明渠 | nullah:
    湖泊, 湖 | lake, loch:
      淡水湖 | freshwater lake:
      咸水湖, 盐湖 | salt lake, saline lake:
      火山湖, 火山口湖 | crater lake:
      冰川湖 | glacial lake:
      人工湖 | artificial lake:
    水库, ~水塘 | reservoir:
      大型水库 | large reservoir:
      中型水库 | medium reservoir:
      小型水库 | small reservoir:
    池塘, 潭, 池 | pond:
    潟湖 | lagoon:
    大洋, 海洋, ~洋 | ocean:
    海, 海域 | sea:
      边缘海, 陆缘海 | marginal sea:
      内海 | inland sea:
    海湾, 湾 | bay, gulf, inlet, cove:
      峡湾 | fjord:
    海峡 | strait, ~channel:
    河口, 入海口 | estuary:
    瀑布 | waterfall:
    泉, 泉水 | natural spring, ~spring:
      温泉 | hot spring:
        间歇泉 | geyser:
  洋流, 海流 | ocean current:
  # The sky
  天体 | celestial body, astronomical object, celestial object:
    恒星, ~星, 增星 | star:
      变星 | variable star:
      巨星 | giant star:
        红巨星 | red giant:
      超巨星 | supergiant, supergiant star:
      主序星 | main-sequence star:
        红矮星 | red dwarf:
      白矮星 | white dwarf:
      中子星 | neutron star:
        脉冲星 | pulsar:
    褐矮星, 棕矮星 | brown dwarf:
    恒星系统, 聚星 | star system, multiple star system:
      双星, 联星, 双星系统, 联星系统, 双恒星系统 | binary star, binary star system, double star:
      三合星, 三星系统 | triple star:
    行星系, 行星系统 | planetary system:
    行星 | planet:
      系外行星, 太阳系外行星 | exoplanet, extrasolar planet:
      类地行星 | terrestrial planet:
      气态巨行星, 类木行星 | gas giant:
    矮行星 | dwarf planet:
    天然卫星, ~卫星 | natural satellite, moon, ~satellite:
    小行星 | asteroid, minor planet:
      主带小行星, 小行星带小行星, 主小行星带小行星, 小行星带天体, 主带天体 | main-belt asteroid:
      近地小行星 | near-Earth asteroid:
        阿莫尔型小行星, 阿莫尔小行星 | Amor asteroid:
        阿波罗型小行星, 阿波罗小行星 | Apollo asteroid:
        阿登型小行星 | Aten asteroid:
      特洛伊小行星 | Jupiter trojan, trojan asteroid:
      火星轨道穿越小行星 | Mars-crossing asteroid:
    海王星外天体, 外海王星天体, 柯伊伯带天体 | trans-Neptunian object, Kuiper belt object:
    彗星 | comet:
      周期彗星 | periodic comet:
    星系, 河外星系 | galaxy:
      螺旋星系, 旋涡星系, 漩涡星系 | spiral galaxy:
        棒旋星系 | barred spiral galaxy:
      椭圆星系 | elliptical galaxy:
      透镜状星系, 透镜星系 | lenticular galaxy:
      不规则星系 | irregular galaxy:
      矮星系 | dwarf galaxy:
    星系团, 星系群 | galaxy cluster, galaxy group:
    星团 | star cluster:
      球状星团 | globular cluster:
      疏散星团 | open cluster:
    星云 | nebula:
      行星状星云 | planetary nebula:
    超新星遗迹 | supernova remnant:
    黑洞 | black hole:
    类星体 | quasar:
  星座 | constellation:
  星官, 星宿, 星群 | asterism:
  古地名, 古代地名, 旧地名 | historical place name:
  虚构地点, 虚构地名, 虚构场所 | fictional location:
