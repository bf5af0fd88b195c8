# What gives a page's kind away when no word names it. Model-written, in simplified lower case.

# Two of a type's attributes together suggest it.
attributes:
  人物: 出生, 逝世, 配偶, 出生日期, 出生地, 出生地点, 国籍, 民族, 职业, 毕业院校, 逝世日期, 性别, 身高, 体重, 星座, 血型, 生日,
    代表作品, 本名, 字号, 所处时代, 民族族群, 出生时间, 去世时间, 籍贯, 母校, 活跃年代, 父亲, 谥号, 政治面貌, born, died,
    occupation, occupation(s), occupations, spouse, spouse(s), nationality, birth name, birth date, birth place, death date,
    alma mater, notable works, years active, children, date of birth, place of birth
  运动员: 运动项目, 所属运动队, 场上位置, 专业特点, 惯用脚, 球衣号码, 现在所属, current team, turned pro, playing position
  虚构角色: 登场作品, 配音, 声优, 初登场, 首次登场, 饰演, 饰演者, 萌点, 虚拟人物血型, first appearance, portrayed by, voiced by,
    last appearance
  公司: 公司名称, 总部地点, 经营范围, 公司性质, 公司类型, 年营业额, 营业额, 员工数, 员工人数, 净利润, 注册资本, 股票代码, 产业, industry,
    revenue, traded as, number of employees, net income, key people
  学校: 校训, 校歌, 知名校友, 现任校长, 校长, 院系设置, 主要院系, 学校地址, 校址, 学校类型, 创办时间, undergraduates, postgraduates,
    academic staff, campus, chancellor, vice chancellor
  运动队: 中文队名, 外文队名, 现任主教练, 主教练, 主场馆, 主场, 角逐赛事, head coach, home ground, league
  乐队: 乐队成员, 现任成员, 已离开成员, 团体成员, members, past members, associated acts
  行政区划: 行政区类别, 行政区类型, 政府驻地, 下辖地区, 电话区号, 邮政区码, 车牌代码, 行政区划代码, 行政代码, 上级行政区, 区划代码,
    postal code, area code, area code(s), time zone
  地点: 地理位置, 面积, 人口, 总人口, 坐标, 经纬度, 海拔, 占地面积, 气候条件, 时区, 所属地区, 位于, coordinates, elevation,
    population, area
  景点: 门票价格, 门票, 开放时间, 景点级别, 建议游玩时长, 适宜游玩季节, 游玩时间
  车站: 车站等级, 车站位置, 车站代码, 途经线路, 站台形式, 电报码, 车站地址, platforms, station code
  天体: 赤经, 赤纬, 视星等, 半长轴, 离心率, 轨道周期, 轨道倾角, 绝对星等, 近日点, right ascension, declination, semi major axis
  电影: 片长, 上映时间, 上映日期, 票房, 对白语言, 电影公司, 制片成本, box office, cinematography, screenplay by,
    distributed by, edited by, directed by
  电视剧: 集数, 每集长度, 首播时间, 首播电视台, 单集片长, no. of seasons, no. of episodes, original network, no. of series
  动画: 动画制作, 话数, 角色设计, 系列构成, 总作画监督
  漫画: 连载杂志, 揭载号, 单行本册数, 连载期间
  小说: 连载网站, 连载平台, 连载状态, 小说进度, 小说状态, 小说类型, 首发网站, 总字数, 主角
  图书: 书名, isbn, 页数, 出版时间, 装帧, 开本, 定价, pages, publication date, oclc, dewey decimal
  文学作品: 作品名称, 文学体裁, 创作年代, 作品出处, 作品别名
  报刊: 创刊时间, 出版周期, 发行周期, 国内刊号, 国际刊号, issn, first issue, circulation
  电子游戏: 游戏平台, 游戏引擎, 游戏画面, 玩家人数, 游戏大小, 游戏类型, 开发商, platform(s), mode(s), developer(s), modes
  软件: 软件名称, 软件平台, 软件语言, 软件大小, 软件版本, 软件授权, stable release, operating system, written in
  歌曲: 歌曲原唱, 歌曲时长, 所属专辑, 填词, 谱曲, 歌曲语言, 作词, 作曲, songwriter(s), songwriters, songwriter, b side, a side
  专辑: 专辑歌手, 曲目数量, 专辑语言, 专辑中文名
  生物: 界, 门, 纲, 目, 科, 属, 种, 中文学名, 拉丁学名, 二名法, kingdom, phylum, order, family, genus, species, binomial name
  武装冲突: 参战方, 统帅, 结果, 主要指挥官, 参战方兵力, 伤亡情况, belligerents, commanders and leaders, casualties and losses
  节庆: 节日时间, 节日类型, 节日活动, 节日起源, observed by, celebrations
  菜肴: 主要食材, 口味, 主料, 辅料, 调料, main ingredients, serving temperature
  药物: 药品名称, 药品类型, 主要适用症, 用法用量, 主要用药禁忌, 剂型, 性味, 归经, routes of administration, atc code
  化学物质: 化学式, 分子式, 分子量, cas登录号, cas号, 熔点, 沸点, chemical formula, molar mass, melting point, cas number
  疾病: 就诊科室, 常见症状, 常见病因, 多发群体, 常见发病部位, 传染性, symptoms, causes, risk factors
  词语: 拼音, 注音, 释义, 解释, 词性, 词义, 基本解释, 近义词, 反义词, 出处, 词目
  汉字: 部首, 笔画, 总笔画, 五笔, 笔顺, 仓颉, 郑码

# One match in the abstract suggests it.
text:
  人物:
    - '^[^。]{1,30}[,，][男女][,，]'
    - '^[^。]{1,40}[,，](?:汉族|字[^,，。]{1,3}[,，。])'
    - '^[^。《]{1,60}(?:出生[于在]|[\d年月日,，]生[于,，。]|毕业于)'
    - '^[^。《]{1,30}[(（][^()（）]{0,40}\d{1,2}日 ?[-—–－~～]+ ?[)）]'
    - '^[^.]{1,60}\(born '
    - '^.{10,300}?\. (?:He|She|His|Her|Born) '
  王子:
    - '^[^。]{1,60}[，,][^，,。]{0,8}(?:帝|[太高]祖|[^，,。]宗)[^，,。]{0,8}(?:第.{1,3}|[长次之幼])子[，,。]'
  生物:
    - '^[^。]{1,30}[(（](?:拉丁)?学名'
  作品:
    - '^《'
  地点:
    - '^[^。，,]{1,20}[，,]?(?:位于|坐落|地处)'
    - '^[^.]{1,60} is (?:located|situated) '

# The values of these say what the subject does, or is.
occupations: 职业, 职务, 现任职务, 官职, 职称, 身份, 爵位, 军衔, occupation, occupations, occupation(s), profession
kinds: 性质, 属性, 分类, 类属, 种类, 所属类别, 所属分类, 区划类别, 行政区类型, 公司性质, 办学性质, 建筑类型, 节日类型, 药品类型, 词性,
  classification, category, settlement type, company type

# Nouns that say how the subject stands to something else, and so are no types.
relational: 部分, 成员, 创始人, 创办人, 负责人, 儿子, 女儿, 长子, 次子, 妻子, 父亲, 母亲, 弟子, 后裔, 代表, 中心, 前身, 标题, 力量, 空间, 大门, 门户, 集散地, 基地, 载体, 经典, 贡献, 处女作, 代表作, 代言人, 伙伴, 妹妹, 弟弟, 兄长,
  领袖, 绰号, 里程碑, 典范, 焦点, 枢纽, 地标, 基础, 核心, 结果,
  产物, 形式, 方式, 内容, 类型, 类别, 种类, 简称, 别称, 别名, 缩写, 总称, 统称, 合称, 称呼, 名字, 意思, 东西, 事物, 情况, 特点, 特征, 标志,
  象征, 分支, 源头, 所在地, 发源地, 故乡, 主题, 版本, 续集, 续作, 条件, 手段, 目的, 原因, 作用, 功能, 过程, 方面, 范围, 程度, 重点, 成分,
  part, member, founder, son, daughter, wife, husband, father, mother, brother, sister, child, successor, predecessor, use, result,
  example, type, kind, form, sort, subset, name, subject, aspect, version, centre, center, seat, home, source, way, means, portion,
  end, side, combination, lack, absence, presence, basis, core, cause, origin, host, sequel, follower, proponent, pioneer, co-founder,
  thing, one, latter, whole, rest, term, case, number, variant, variation, branch, set, group, series, collection, totality, entirety,
  extension, counterpart, equivalent, opposite, world, act, piece, application, instance, feature, topic, matter, focus,
  entity, head, arm, relative, descendant, precursor, hub, cradle, legacy, continuation, generalization, reference, subtype, point, time,
  sum, front, and, together, adjacent, worldwide, list, music, element, factor
