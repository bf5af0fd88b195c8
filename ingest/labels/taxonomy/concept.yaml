# Concepts: the kinds that an abstract subject is said to be. Model-written.
概念, 抽象概念 | concept, notion, abstract concept, ~idea, ~abstraction:
  # Words and signs
  词语, 词汇, ~词, 语词, 词组, 短语, 单词, 字词, 常用语, 用词 | word, phrase, ~expression, lexical item:
    汉语词语, 汉语词汇, 中文词语, 中文词汇, 汉语词, 汉语单词, 汉语词组, 汉语短语 | Chinese word, Chinese phrase:
    英语单词, 英文单词, 英语词汇, 英文词汇, 英语短语, 英语词组 | English word, English phrase:
    日语词汇, 日语词语, 日语单词 | Japanese word:
    成语, 汉语成语, 四字成语, 成语典故 | idiom, chengyu, idiomatic expression, Chinese idiom:
    俗语, 俗话, 熟语, 惯用语, 习语, 民间俗语 | saying, set phrase:
      谚语, 民谚, 俗谚, 农谚 | proverb, adage:
      歇后语 | xiehouyu, two-part allegorical saying:
      格言, 名言, 警句, 箴言 | aphorism, maxim:
    典故, 历史典故 | allusion:
    术语, 专业术语, 专门用语, 专业名词, 学术名词, 科技名词, 专业用语, ~名词, ~用语 | term, technical term, jargon, term of art, ~terminology:
      医学术语, 医学名词 | medical term:
        中医术语, 中医名词, 中医学名词, 中医学术语, 中医基础术语, 中医词汇 | traditional Chinese medicine term:
      法律术语, 法律名词, 法律用语, 法学名词 | legal term:
      经济学术语, 经济术语, 经济学名词, 经济名词 | economic term:
      金融术语, 金融名词 | financial term:
        股市术语, 股票术语, 证券术语 | stock market term:
      数学术语, 数学名词 | mathematical term:
      物理学术语, 物理术语, 物理学名词, 物理名词 | physics term:
      化学术语, 化学名词 | chemistry term:
      生物学术语, 生物学名词 | biological term:
      地理学术语, 地理学名词, 地理名词 | geographical term:
      计算机术语, 计算机名词, 电脑术语 | computing term:
      宗教术语, 宗教用语 | religious term:
        佛教术语, 佛教用语, 佛学术语, 佛教名词, 佛教语, 佛教词汇, 佛学词汇, 佛学名词 | Buddhist term:
        道教术语, 道教用语 | Taoist term:
      军事术语, 军事用语, 军语 | military term:
      体育术语, 体育用语 | sports term:
        棋类术语 | board game term:
          象棋术语 | chess term:
          围棋术语 | go term:
        足球术语 | football term:
        篮球术语 | basketball term:
        棒球术语 | baseball term:
      音乐术语 | musical term:
      游戏术语, 游戏用语 | gaming term:
      摄影术语 | photography term:
      心理学术语, 心理学名词 | psychology term:
      气象学术语, 气象术语 | meteorology term:
      天文学术语, 天文学名词 | astronomy term:
      建筑术语 | architecture term:
      语言学术语, 语言术语, 语法术语 | linguistic term:
      电工术语, 电学术语 | electrical term:
      哲学术语, 哲学名词 | philosophical term:
      电子学术语 | electronics term:
    网络用语, 网络流行语, 网络词语, 网络语言, 网络词汇, 网络热词, 网络流行词, 网络新词, 网路用语 | internet slang:
    流行语, 流行词, 热词 | buzzword, catchphrase:
    俚语 | slang, slang term, colloquialism:
    方言词, 方言词汇, 方言词语 | dialect word:
    新词, 新词语 | neologism:
    外来词, 外来语, 借词 | loanword:
    缩写, 缩略语, 缩略词, 英文缩写 | abbreviation, acronym, initialism:
    口号, 标语 | slogan, motto:
    问候语 | greeting, salutation:
    蔑称, 贬称, 歧视语 | pejorative, slur, ethnic slur, derogatory term:
    敬称, 敬语, 敬辞 | honorific:
    称谓, 称谓语 | form of address:
      亲属称谓 | kinship term:
    动词 | verb:
    形容词 | adjective:
  专名, 专有名词, ~名称, ~名字 | proper name, proper noun, ~name:
    姓氏, 姓, 汉姓, 中文姓氏, 汉族姓氏, 汉字姓氏 | surname, family name, last name:
      复姓 | compound surname:
    个人名, ~人名 | given name, first name, forename, personal name, masculine given name, feminine given name:
    谥号 | posthumous name:
    庙号 | temple name:
    域名, 网域名称 | domain name:
      顶级域名, 顶级域, 国家顶级域名 | top-level domain, country code top-level domain:
  符号, 记号 | symbol, ~sign, glyph:
    汉字, 汉语汉字, 汉语文字, 中文汉字, 汉语字, 规范汉字, ~字 | Chinese character, hanzi, kanji:
      常用字, 常用汉字, 一级字, 汉语一级字 | common Chinese character:
      生僻字, 生僻汉字, 罕用字 | rare Chinese character:
      异体字 | variant Chinese character:
      通假字 | phonetic loan character:
      繁体字 | traditional Chinese character:
    部首, 偏旁, 汉字部首 | Kangxi radical, ~radical:
    字母 | alphabet letter, ~letter, grapheme:
      拉丁字母, 扩展拉丁字母 | Latin letter:
      西里尔字母 | Cyrillic letter:
      希腊字母 | Greek letter:
    假名, 日语假名 | kana:
    标点符号, 标点 | punctuation mark:
    变音符号, 附加符号 | diacritic:
    数学符号 | mathematical symbol:
    卦, 卦象, 卦名 | hexagram, trigram:
    黄道星座, ~星座 | astrological sign, zodiac sign:
    音标符号, 音标 | phonetic symbol:
  代码, 代号, ~编码 | identifier, ~code:
    邮政编码, 邮递区号 | postal code, postcode:
    电话区号, 区号 | area code, calling code:
  # Languages
  语言, 语种, ~语 | language, natural language:
    方言, 土语, 土话, 次方言 | dialect, language variety, subdialect, patois:
      汉语方言 | Chinese dialect, variety of Chinese:
    克里奥尔语, 混合语 | creole, creole language:
    皮钦语 | pidgin:
    人工语言, 人造语言 | constructed language, conlang:
    手语 | sign language:
    古代语言, 古语言 | ancient language, classical language:
    绝迹语言, 灭绝语言 | extinct language, dead language:
    原始语, 祖语 | proto-language:
  语言系属, 语群 | language group, group of languages:
    语系 | language family, family of languages:
    语族, 语支 | language branch:
  文字, 书写系统, 文字系统 | writing system, ~script:
    字母表, 字母系统, 拼音文字, 字母文字 | alphabet, alphabetic script:
    辅音音素文字 | abjad:
    元音附标文字 | abugida:
    音节文字 | syllabary:
    语素文字, 意音文字 | logographic script:
  拼音方案, 罗马化方案, 转写系统 | romanization system, romanisation system, transliteration system:
  字体, 字型, 书体 | typeface, font, script style:
    书法字体, 汉字书体 | Chinese script style:
  语言学概念 | linguistic concept:
    词类, 词性 | part of speech, word class:
    语法范畴 | grammatical category:
      时态 | grammatical tense, ~tense:
      语法格 | grammatical case:
    句式, 句型, 语法结构 | grammatical construction, sentence pattern:
    词缀 | affix:
      前缀, 词头 | prefix:
      后缀, 词尾 | suffix:
    语音, 音素, 音位 | speech sound, phoneme:
      辅音, 子音 | consonant, consonantal sound:
      元音, 母音 | vowel, vowel sound:
    语素, 词素 | morpheme:
  # Fields of knowledge
  学科, 学问, 学术领域, 研究领域, 分支学科, 学科门类, 一级学科, 二级学科, 交叉领域 | academic discipline, field of study, discipline, academic field, field of research, branch of knowledge, area of study, subdiscipline, subfield, ~study, ~field, sub-discipline:
    科学, 科学分支 | science, branch of science, scientific study, scientific discipline, scientific field:
      自然科学 | natural science, physical science:
        物理学分支 | branch of physics, field of physics, subfield of physics:
        化学分支 | branch of chemistry, subdiscipline of chemistry:
        生物学分支, 生命科学 | branch of biology, life science, biological science, subfield of biology:
          动物学分支 | branch of zoology:
          植物学分支 | branch of botany:
        地球科学, 地学 | earth science, geoscience:
          地质学分支 | branch of geology:
        天文学分支 | branch of astronomy:
      社会科学 | social science:
        经济学分支 | branch of economics:
        社会学分支 | branch of sociology:
        政治学分支 | branch of political science:
        人类学分支 | branch of anthropology:
      心理学分支 | branch of psychology:
      语言学分支 | branch of linguistics:
      地理学分支 | branch of geography:
      形式科学 | formal science:
        数学分支 | branch of mathematics, area of mathematics, field of mathematics, mathematical study:
      计算机科学分支 | branch of computer science, subfield of computer science:
      应用科学, 应用学科 | applied science:
    工程学科, 工程学分支, 工科 | branch of engineering, engineering discipline, field of engineering:
    医学分支, 医学专科, 医学学科, 临床学科, ~医学 | branch of medicine, medical specialty, medical speciality, surgical specialty:
    人文学科, 人文科学 | humanities discipline:
      哲学分支 | branch of philosophy, philosophical study:
      历史学分支, 史学分支 | branch of history:
    交叉学科, 边缘学科, 跨学科领域, 综合性学科 | interdisciplinary field, multidisciplinary field:
    逻辑学分支 | branch of logic:
  专业, 学科专业, 高校专业 | academic major, degree programme, degree program:
    本科专业, 普通高等学校本科专业 | undergraduate major:
    专科专业, 高职专业, 高等职业教育专科专业 | vocational major:
  课程, 科目, 教学科目 | school subject, academic course, curriculum, ~course:
    在线课程, 慕课, 网络课程, 在线开放课程 | online course, MOOC:
  伪科学 | pseudoscience:
  # Theories and beliefs
  理论, 学说, 理论体系, 论调 | theory, theoretical framework:
    科学理论 | scientific theory:
      物理理论, 物理学理论 | physical theory, theory of physics:
      生物学理论, 生物学说 | biological theory:
        进化理论, 演化理论, 进化学说 | evolutionary theory:
      化学理论 | chemical theory:
    数学理论 | mathematical theory:
    经济理论, 经济学理论, 经济学说 | economic theory:
    社会理论, 社会学理论 | social theory, sociological theory:
    心理学理论 | psychological theory:
    管理理论, 管理学理论 | management theory:
    教育理论, 教学理论 | educational theory:
    文学理论 | literary theory:
    阴谋论 | conspiracy theory:
    法学理论, 法律理论 | legal theory:
    逻辑系统, 逻辑体系, 形式逻辑体系 | logical system:
    政治理论, 政治学理论 | political science theory:
    语言学理论 | linguistic theory:
  假说, 假设 | hypothesis:
  理论模型, ~模型 | theoretical model, conceptual model, ~model:
    数学模型 | mathematical model:
      统计模型 | statistical model:
    经济模型 | economic model:
  命题 | proposition, ~statement:
    定理, 数学定理 | theorem, mathematical theorem:
      引理 | lemma:
    公理, 公设 | axiom, postulate:
    猜想, 数学猜想 | conjecture:
  定律, 科学定律, 自然规律, ~规律 | scientific law, law of nature, empirical law, ~law:
    物理定律, 物理学定律 | law of physics, physical law:
  原理, 原则, 法则, 基本原则 | principle, tenet:
    设计原则 | design principle:
  规则, ~准则, 定则 | rule, rule of thumb:
  悖论, 佯谬, 吊诡 | paradox:
  谬误, 逻辑谬误 | fallacy, logical fallacy:
  论证, 论据 | argument:
  思想实验 | thought experiment:
  难题, ~问题 | open problem, ~problem:
    数学问题, 数学难题 | mathematical problem, computational problem:
  思想, 思想体系, 观念, 理念 | belief system, system of thought, belief, worldview, ~view:
    意识形态, ~主义 | ideology:
      政治意识形态, 政治思想, 政治哲学, 政治主张, 政治理念 | political ideology, political philosophy, political position, political theory:
    哲学思想, 哲学理论, 哲学学说, 哲学观点, 哲学体系, ~哲学 | philosophy, philosophical theory, philosophical view, philosophical position, philosophical system:
      伦理学说, 伦理思想 | ethical theory, moral theory:
    思潮, 社会思潮 | intellectual current, intellectual movement:
    教义, 信条 | doctrine, dogma, religious doctrine:
      佛教教义, 佛教学说, 佛教义理 | Buddhist doctrine:
    宗教, 宗教信仰, ~信仰 | religion, religious tradition, ~faith:
      一神教 | monotheistic religion:
      多神教 | polytheistic religion:
      民间信仰, 民间宗教 | folk religion, ethnic religion:
      新兴宗教 | new religious movement:
      教派, 宗派, 宗教派别, ~支派, 教门, 宗教流派 | denomination, religious denomination, sect:
        基督教教派, 基督教宗派 | Christian denomination, branch of Christianity:
        佛教宗派, 佛教派别 | school of Buddhism, Buddhist school, branch of Buddhism:
        伊斯兰教派, 伊斯兰教教派 | branch of Islam, Islamic sect:
        道教宗派, 道派, 道教派别 | school of Taoism:
        印度教教派, 印度教派别, 印度教宗派 | Hindu denomination:
        犹太教教派, 犹太教派别 | Jewish denomination:
    迷信 | superstition:
    神话体系 | mythology:
  学派, 学术流派, 思想流派, 派别, 门派 | school of thought, intellectual tradition:
    哲学流派, 哲学学派 | school of philosophy, philosophical school, philosophical movement, philosophical tradition:
    经济学派, 经济学流派 | school of economics, school of economic thought:
  哲学概念, 哲学范畴 | philosophical concept:
  宗教概念, 神学概念 | religious concept, theological concept:
    佛教概念, 佛教名数 | Buddhist concept:
  美德, 德行, 品德 | virtue, moral virtue:
  # Mathematics
  数学概念, 数学对象 | mathematical concept, mathematical object:
    数, 数字 | number, numeral:
      实数 | real number:
        整数 | integer:
          自然数, 正整数 | natural number, positive integer:
            素数, 质数 | prime number:
            合数 | composite number:
        无理数 | irrational number:
      数学常数 | mathematical constant:
    函数, 数学函数, 映射 | function, mathematical function, ~mapping:
      三角函数 | trigonometric function:
      特殊函数 | special function:
    多项式 | polynomial:
    方程, 方程式, 方程组 | equation, system of equations:
      微分方程 | differential equation:
        偏微分方程 | partial differential equation:
          波动方程 | wave equation:
    不等式 | mathematical inequality, ~inequality:
    恒等式 | mathematical identity:
    公式, 计算公式, 数学公式 | formula, mathematical expression:
    运算, 数学运算 | mathematical operation, arithmetic operation, binary operation:
    算子, 算符 | mathematical operator, linear operator:
    数学变换, ~变换 | mathematical transformation, transform:
    数列, ~序列 | number sequence, integer sequence, ~sequence:
    级数 | infinite series:
    矩阵 | matrix:
    向量, 矢量 | vector:
    张量 | tensor:
    集合 | mathematical set, subset, ~set:
    数学结构 | mathematical structure:
      代数结构, 代数系统 | algebraic structure, ~algebra:
      数学空间 | mathematical space, ~space:
        拓扑空间 | topological space:
          流形 | manifold:
        向量空间, 线性空间 | vector space:
    几何图形, 图形, 形状, 几何形状 | shape, geometric shape, geometric figure, geometric object:
      多边形 | polygon:
        三角形 | triangle:
        四边形 | quadrilateral:
      曲线 | curve, plane curve:
        样条, 样条曲线 | spline:
      曲面 | geometric surface, ~surface:
      几何体, 立体图形 | geometric solid, solid figure:
        多面体 | polyhedron:
      多胞形, 多胞体 | polytope:
      密铺, 镶嵌图 | tiling, tessellation:
      分形, 碎形 | fractal:
    概率分布, 机率分布 | probability distribution:
    随机过程 | stochastic process, random process:
    记数系统, 进位制, 记数法, 数制, 进制, 计数法, 计数系统, 进位计数制 | numeral system, number system:
    坐标系, 座标系, 坐标系统 | coordinate system:
    图表类型, 示意图, ~图, 图表 | diagram, chart, ~plot:
      统计图, 统计图表 | statistical chart:
  # Properties, quantities and units
  性质, 属性, 特性, 特征 | property, characteristic, attribute, trait, ~quality:
    物理性质 | physical property, material property:
    化学性质 | chemical property:
    性状, 生物性状 | phenotypic trait, biological trait:
    性格, 人格特质, 性格特征 | personality trait, character trait:
    能力, ~性能 | ability, capability, ~capacity:
      技能 | skill:
      感官, 感觉 | sense, sensation, sensory system:
    性取向, 性倾向 | sexual orientation:
    血型, 血型系统 | blood type, blood group:
    颜色, 色彩, ~色 | colour, color, hue, ~shade:
    味道, 味型 | taste, flavour, flavor:
  量, 量度, 度量, 数量 | quantity, measure, ~amount, ~measurement:
    物理量 | physical quantity:
      物理常数, 物理常量, ~常数 | physical constant, ~constant:
      无量纲量, 无量纲数, 无因次量 | dimensionless quantity, dimensionless number:
      速率常数, 反应速率常数 | rate constant:
    参数, 参量 | parameter:
    系数 | coefficient:
    比率, 比值, 比例, ~率 | ratio, rate, percentage, proportion:
      利率 | interest rate:
      财务比率 | financial ratio:
      增长率 | growth rate:
    指标 | indicator, metric:
      经济指标 | economic indicator:
      技术指标 | technical indicator:
    指数 | index:
      股价指数, 股票指数, 股票价格指数 | stock market index, stock index:
      价格指数, 物价指数 | price index:
    统计量 | statistic:
    价格 | price:
    成本 | cost:
    收入, 收益 | income, revenue:
      股息, 股利, ~红利 | dividend:
  计量单位, 度量单位, 量度单位, 度量衡单位, ~单位 | unit of measurement, unit of measure, measurement unit, SI unit, derived unit, ~unit:
    长度单位, 距离单位 | unit of length, unit of distance:
    面积单位 | unit of area:
    体积单位, 容积单位, 容量单位 | unit of volume:
    质量单位, 重量单位 | unit of mass, unit of weight:
    时间单位 | unit of time:
    温度单位 | unit of temperature:
    能量单位 | unit of energy:
    功率单位 | unit of power:
    压强单位, 压力单位 | unit of pressure:
    速度单位 | unit of speed:
    信息单位, 存储单位 | unit of information:
  单位制, 度量衡制 | system of measurement, system of units:
  标度, 量表 | measurement scale, rating scale, ~scale:
    温标 | temperature scale:
  分类法, 分类系统, 分类体系 | classification system, classification scheme, ~classification:
    气候分类, 气候分类法 | climate classification:
  分类阶元, 分类等级 | taxonomic rank:
  排名, 排行榜, 榜单 | ranking:
    音乐排行榜, 唱片排行榜 | record chart, music chart:
  # Methods
  方法, 手段, 方式, 手法, ~法 | method, technique, procedure, methodology, ~approach:
    技术, 科技 | technology:
      信息技术, 资讯科技, 计算机技术 | information technology, computer technology:
        网络技术 | network technology:
      通信技术, 通讯技术 | communication technology, telecommunications technology:
        无线通信技术, 移动通信技术 | wireless technology:
        接入技术 | access technology:
      生物技术 | biotechnology:
      农业技术 | agricultural technique, farming method, agricultural practice:
        栽培技术, 种植技术 | cultivation technique:
        养殖技术 | husbandry technique:
      成像技术 | imaging technique:
    工艺, 工艺方法, 生产工艺, 加工工艺, 制造工艺, 加工方法 | manufacturing process, industrial process, fabrication process:
      金属加工工艺, 金属热加工工艺, 热加工工艺, 铸造工艺, 锻造工艺, 焊接工艺 | metalworking process:
      印刷工艺, 印刷术, 印刷技术 | printing technique, printing process:
    施工方法, 工法, 施工工法, 施工技术, 施工工艺 | construction method, construction technique:
    技艺, 传统技艺, 手工艺, 手艺, 手工技艺, 制作技艺, 传统手工艺, 传统手工技艺, 民间工艺 | handicraft, traditional craft, ~craft:
      刺绣, 刺绣技艺 | embroidery:
      织造技艺, 织染技艺 | textile craft:
      酿造技艺, 酿制技艺 | brewing technique:
      烧制技艺 | pottery technique:
      雕刻技艺 | carving technique:
    算法, 演算法 | algorithm:
      排序算法 | sorting algorithm:
      搜索算法, 查找算法 | search algorithm:
      加密算法, 密码算法 | cipher, encryption algorithm:
      压缩算法 | compression algorithm:
      机器学习算法 | machine learning algorithm:
    数学方法 | mathematical method, mathematical technique:
      数值方法, 计算方法 | numerical method:
      统计方法 | statistical method, statistical technique:
        统计检验, 假设检验 | statistical test:
    研究方法, 科学方法 | research method, scientific method:
    分析方法, 分析法 | analytical method, analytical technique:
    实验方法, 实验技术 | laboratory technique, experimental technique:
      聚合酶链式反应, PCR | polymerase chain reaction:
    测量方法, 测定方法 | measurement method, measurement technique:
    检测方法, 试验方法, 测试方法, ~试验 | test method, assay, ~test:
      心理测验, 心理测试 | psychological test:
    教学方法, 教学法, 教学模式 | teaching method, educational approach:
    管理方法, 管理模式 | management method, management technique:
    会计方法, 核算方法 | accounting method:
    烹饪方法, 烹调方法, 烹饪技法, 烹调法 | cooking method, cooking technique:
    艺术手法, 表现手法, 技法 | artistic technique:
      修辞手法, 修辞格, 辞格, 修辞方法, 修辞法, 修辞技巧, ~修辞 | figure of speech, rhetorical device:
      写作手法, 叙事手法 | literary device, literary technique, narrative technique:
      绘画技法, 画法 | painting technique:
      演奏技巧, 演奏技法 | playing technique, musical technique:
      摄影技巧, 拍摄手法 | photographic technique, film technique:
      作曲技法, 谱曲技法 | compositional technique:
    策略, 战略 | strategy:
      军事战略 | military strategy:
      营销策略, 营销方式, 营销手段 | marketing strategy:
      投资策略 | investment strategy:
    战术, 战法 | tactic, military tactic:
    棋类开局, 开局 | chess opening:
    商业模式, 经营模式 | business model:
    占卜术, 占卜方法, 术数 | divination, divination method:
    医疗程序, 医疗技术, 医疗操作 | medical procedure:
      医学检查, 检查项目, 诊断方法, 检查方法 | medical test, diagnostic test, diagnostic procedure:
      手术, 外科手术, 术式 | surgical procedure, surgery, surgical operation:
        整形手术, 美容手术 | cosmetic surgery, plastic surgery:
    疗法, 治疗方法, 治疗手段, 治疗方式 | therapy, treatment, medical treatment:
      心理疗法, 心理治疗 | psychotherapy:
      物理疗法, 理疗 | physical therapy, physiotherapy:
      中医疗法, 中医治法, 治法 | traditional Chinese therapy:
      替代疗法, 另类疗法 | alternative medicine, alternative therapy:
    避孕方法 | birth control method, contraceptive method:
    攻击方法, 攻击手法 | attack method:
      网络攻击方法, 网络攻击方式, 网络攻击手段 | cyberattack technique:
    编码方法, 编码方式, 编码技术 | coding method:
    设计方法, 设计方法论 | design method:
  # Computing
  计算机语言, 电脑语言 | computer language:
    编程语言, 程序设计语言, 程式语言, 程序语言, 程式设计语言 | programming language:
      脚本语言 | scripting language:
      汇编语言, 组合语言 | assembly language:
    标记语言, 置标语言 | markup language:
    查询语言 | query language:
  通信协议, 通讯协议, 通讯协定, 传输协议, ~协议 | protocol, communication protocol, communications protocol:
    网络协议, 网路协定, 互联网协议 | network protocol, internet protocol:
      路由协议 | routing protocol:
  数据格式, ~格式 | data format, ~format:
    文件格式, 档案格式 | file format:
      图像格式, 图像文件格式, 图片格式 | image format, image file format:
      音频格式 | audio format, audio coding format:
      视频格式 | video format, video coding format:
  字符编码, 字符集, 字元编码 | character encoding, character set:
  数据结构, 资料结构 | data structure:
  数据类型, 资料型别 | data type:
  文件系统, 档案系统 | file system:
  编程范式, 编程范型 | programming paradigm:
  设计模式 | design pattern:
  计算机体系结构, 计算机架构 | computer architecture:
    指令集, 指令集架构 | instruction set, instruction set architecture:
  软件架构 | software architecture:
  安全漏洞, 漏洞 | security vulnerability:
  # Phenomena and processes
  现象 | phenomenon:
    效应 | effect:
    自然现象 | natural phenomenon:
      物理现象, 物理效应 | physical phenomenon, physical effect:
        光学现象 | optical phenomenon:
        作用力, ~力 | physical force, ~force:
        相互作用, 基本相互作用 | fundamental interaction:
        波, 波动 | wave:
        辐射, 射线 | radiation:
          电磁辐射, 电磁波 | electromagnetic radiation, electromagnetic wave:
            无线电波, 无线电电波 | radio wave:
        物理场 | physical field:
      天文现象, 天象 | astronomical phenomenon:
      天气现象, 气象现象, 大气现象 | weather phenomenon, meteorological phenomenon, atmospheric phenomenon:
        风, 地方性风 | wind:
        云, 云种 | cloud:
        降水 | precipitation:
        天气系统 | weather system:
      地质现象 | geological phenomenon:
      生物现象, 生理现象 | biological phenomenon, physiological phenomenon:
        生理反应, 应激反应 | physiological response:
      气候现象 | climate phenomenon:
    社会现象 | social phenomenon, social construct:
      社会问题 | social problem, social issue:
    文化现象 | cultural phenomenon:
      网络迷因, 迷因, 网络梗, 梗 | internet meme, meme:
    经济现象 | economic phenomenon:
    心理现象, 心理效应 | psychological phenomenon:
      认知偏差, 认知偏误 | cognitive bias:
      错觉, 视错觉 | illusion, optical illusion:
      心理反应, 情绪反应 | psychological reaction:
  过程, 流程 | process, ~mechanism:
    物理过程, 物理变化 | physical process:
      相变 | phase transition:
      热力学过程, 热力过程 | thermodynamic process:
        热力学循环, 热力循环 | thermodynamic cycle:
      核反应 | nuclear reaction:
    化学过程 | chemical process:
      化学反应 | chemical reaction, ~reaction:
        有机反应, 有机化学反应 | organic reaction:
          重排反应 | rearrangement reaction:
          偶联反应 | coupling reaction:
          芳基化反应 | arylation:
          烷基化反应 | alkylation:
        氧化还原反应 | redox reaction:
        加成反应 | addition reaction:
        取代反应 | substitution reaction:
        聚合反应 | polymerization reaction:
    生物过程, 生理过程, 生物学过程 | biological process, physiological process:
      代谢途径, 代谢过程 | metabolic pathway, metabolic process:
      反射, 神经反射 | reflex:
      生化反应, 生物化学反应, 生化过程 | biochemical reaction:
        蛋白质修饰, 翻译后修饰 | post-translational modification:
      免疫反应, 免疫应答 | immune response:
    地质作用, 地质过程 | geological process:
    心理过程, 认知过程 | mental process, cognitive process:
    社会过程 | social process:
    变化, 变迁 | change, transformation, transition, ~shift:
    循环, 周期 | cycle:
  能量形式, ~能量, ~能源 | form of energy, ~energy:
  气候类型, 气候 | climate, climate type:
  生物群系, 植被类型, 植被型 | biome, vegetation type, plant community, ecosystem, ~habitat:
  状态 | state of being, ~state, ~condition:
    物态, 物质状态 | state of matter, phase of matter:
    心理状态, 精神状态, 心态 | mental state, state of mind, psychological state, ~desire:
      情绪, 情感, 感情 | emotion, feeling, emotional state, mood:
      态度 | attitude:
    # Health
    健康问题, 病况 | medical condition, health condition:
      疾病, 病, 病症, 疾患, 病名, 常见病, ~障碍 | disease, illness, disorder, ailment:
        感染性疾病, 感染, 感染症 | infectious disease, infection:
          传染病, 传染性疾病 | communicable disease, contagious disease:
            性传播疾病, 性病 | sexually transmitted infection, sexually transmitted disease:
          病毒性疾病, 病毒感染 | viral disease, viral infection:
          细菌性疾病, 细菌感染 | bacterial disease, bacterial infection:
          真菌病, 真菌感染 | fungal infection, fungal disease, mycosis:
          寄生虫病 | parasitic disease, parasitic infection:
          人畜共患病, 人兽共患病 | zoonosis, zoonotic disease:
        肿瘤, 瘤 | tumour, tumor, neoplasm:
          癌症, 恶性肿瘤, 癌 | cancer, malignant tumour, malignant tumor, malignancy:
            肉瘤 | sarcoma:
            淋巴瘤 | lymphoma:
            白血病 | leukaemia, leukemia:
          良性肿瘤 | benign tumour, benign tumor:
        遗传病, 遗传性疾病, 遗传疾病 | genetic disorder, genetic disease, hereditary disease, genetic condition:
        先天性疾病, 先天畸形, 先天性畸形, 出生缺陷 | congenital disorder, birth defect:
        精神疾病, 精神障碍, 心理疾病, 心理障碍, 精神病 | mental disorder, mental illness, psychiatric disorder:
          人格障碍 | personality disorder:
          心境障碍, 情感障碍 | mood disorder:
            双相障碍, 双相情感障碍, 躁郁症 | bipolar disorder:
            抑郁症, 抑郁障碍 | depressive disorder:
          焦虑症, 焦虑障碍 | anxiety disorder:
            恐惧症, 恐怖症 | phobia:
          进食障碍 | eating disorder:
          妄想症, 妄想障碍 | delusional disorder:
        发育障碍, 神经发育障碍 | developmental disorder, neurodevelopmental disorder:
        睡眠障碍 | sleep disorder:
        神经系统疾病, 神经疾病 | neurological disorder, neurological disease:
          神经退行性疾病 | neurodegenerative disease:
        心血管疾病, 心血管病 | cardiovascular disease:
          心脏病, 心脏疾病 | heart disease:
        呼吸系统疾病, 呼吸道疾病 | respiratory disease:
          肺病, 肺部疾病 | lung disease:
        消化系统疾病, 胃肠疾病 | digestive disease, gastrointestinal disease:
          肝病, 肝脏疾病 | liver disease:
        肾病, 肾脏疾病 | kidney disease:
        血液病, 血液疾病 | blood disorder, blood disease:
        内分泌疾病 | endocrine disease, endocrine disorder:
          甲状腺疾病 | thyroid disease:
        代谢性疾病, 代谢病, 代谢疾病, 营养和代谢疾病 | metabolic disorder, metabolic disease:
        自身免疫病, 自身免疫性疾病, 自体免疫疾病 | autoimmune disease, autoimmune disorder:
        炎症, 炎症性疾病 | inflammatory disease, inflammation:
          关节炎 | arthritis:
          肺炎 | pneumonia:
          肝炎 | hepatitis:
        皮肤病, 皮肤疾病 | skin disease, skin condition:
          皮炎 | dermatitis:
        眼病, 眼科疾病, 眼部疾病 | eye disease:
          屈光不正 | refractive error:
        口腔疾病 | oral disease:
        骨病, 骨科疾病 | bone disease:
        妇科病, 妇科疾病 | gynaecological disease, gynecological disease:
        职业病 | occupational disease:
        慢性病, 慢性疾病 | chronic disease, chronic condition:
        罕见病, 罕见疾病 | rare disease:
        动物疾病, 动物疫病 | animal disease:
        植物病害, 病害 | plant disease:
        泌尿系统疾病, 泌尿生殖系统疾病 | urogenital disease:
      综合征, 综合症, 症候群 | syndrome:
      中医病证, 病证, 证候, 中医病名, 病证名 | traditional Chinese medicine pattern:
      症状, 体征, 临床表现, 症状名 | symptom, medical sign, clinical sign:
      并发症 | complication:
      损伤, 创伤, 外伤 | injury, trauma, wound:
        骨折 | bone fracture, fracture:
      中毒 | poisoning:
      残疾, 身心障碍 | disability:
  # Things people do
  行为, 举动, ~活动 | activity, behaviour, behavior, human activity, ~practice, ~act, ~action:
    动作, 姿势 | body movement, posture, gesture:
      体式, 瑜伽体式 | asana, yoga pose:
      招式, 武术招式 | martial arts technique:
    动物行为 | animal behaviour, animal behavior:
    性行为 | sexual activity, sexual practice:
    歧视 | discrimination:
    经济活动, 商业活动, 经济行为 | economic activity, business activity:
      交易, 交易方式, 贸易方式 | transaction, financial transaction:
      贸易, 贸易活动, 国际贸易 | trade:
    作战方式, 作战样式 | form of warfare, warfare:
    体育运动, 运动项目, 体育项目, 体育活动, 竞技运动, ~运动 | sport, sporting activity, competitive sport:
      球类运动, 球类项目 | ball game, ball sport:
        持拍运动 | racket sport, racquet sport:
      团队运动, 团体运动 | team sport:
      水上运动 | water sport:
        泳姿 | swimming stroke:
      冬季运动, 冰雪运动 | winter sport:
      田径项目, 田径运动 | track and field event, athletics event:
      体操项目 | gymnastics discipline:
      格斗运动, 搏击运动 | combat sport:
      赛车运动 | motorsport:
      马术运动 | equestrian sport:
      射击运动 | shooting sport:
      极限运动 | extreme sport:
    武术, 武艺, 功夫, 格斗术, 传统武术, ~拳 | martial art, fighting style:
      拳种, 拳术, 拳法 | Chinese boxing style:
      剑术, 剑法 | swordsmanship:
    锻炼方法, 健身运动, 健身方法 | physical exercise, ~exercise:
      气功, 功法 | qigong:
    休闲活动, 娱乐活动, 消遣 | recreational activity, pastime, leisure activity, recreation:
      爱好, 嗜好 | hobby:
      户外活动, 户外运动 | outdoor activity:
      旅游方式, 旅游形式 | form of tourism:
      民间游戏, 传统游戏 | traditional game, folk game:
      儿童游戏 | children's game:
      聚会游戏, 派对游戏 | party game:
        骰子游戏 | dice game:
      赌博游戏, 博彩游戏 | gambling game, game of chance, casino game:
      文字游戏 | word game:
      智力题, 谜题 | puzzle:
    习俗, 风俗, 民俗, 风俗习惯, 传统习俗, 民间习俗, 民俗活动, 传统民俗 | custom, tradition, folk custom, cultural practice:
      婚俗, 婚姻习俗, 婚嫁习俗 | wedding custom, marriage custom:
      丧葬习俗, 葬俗 | funeral custom, burial practice:
      节日习俗, 年俗 | festival custom:
      饮食习俗, 食俗 | food custom:
      禁忌 | taboo:
      礼仪, 礼节 | etiquette:
        敬礼 | salute:
    仪式, 仪轨 | ritual, rite, ~ceremony:
      宗教仪式 | religious ritual, religious rite:
        圣事, 圣礼 | sacrament:
      祭祀, 祭礼, 祭祀仪式 | sacrificial rite:
      成年礼 | coming-of-age rite:
    修行方法, 修行法门, 法门 | spiritual practice, religious practice:
    违法行为 | unlawful act, offence, offense:
      犯罪, 罪名, 罪行, 犯罪行为, 刑事犯罪, 罪 | crime, criminal offence, criminal offense, criminal act:
        诈骗, 欺诈, 骗术 | fraud, scam:
        暴力犯罪 | violent crime:
          杀人罪, 谋杀罪 | homicide offence:
        网络犯罪 | cybercrime:
        性犯罪, 性暴力, 性侵犯 | sex crime:
      侵权行为 | tort:
      骚扰, 性骚扰 | harassment:
    交流方式, 沟通方式 | form of communication, communication:
    旅行, 旅程 | journey:
    生活习惯, ~习惯 | habit:
  生活方式 | lifestyle, way of life:
    饮食法, 饮食方式 | dietary pattern, ~diet:
    生计方式, 谋生方式 | mode of subsistence:
  # The arts
  艺术形式, 艺术门类, 艺术种类, ~艺术 | art form, form of art, ~art:
    表演艺术 | performing art:
      舞蹈, 舞种, 舞 | dance, dance style, dance form:
        民间舞蹈, 民间舞, 民族舞蹈, 传统舞蹈, 土风舞 | folk dance, traditional dance:
        交谊舞, 社交舞 | social dance, ballroom dance, partner dance:
        街舞 | street dance:
        古典舞 | classical dance:
      戏剧形式, 传统戏剧 | theatre form, theater form, form of theatre:
        戏曲剧种, 剧种, 地方戏, 地方戏曲, 地方剧种, 传统戏曲, ~戏曲 | Chinese opera genre, form of Chinese opera:
        木偶戏, 偶戏 | puppetry, puppet theatre:
          布袋戏, 掌中戏 | glove puppetry:
        皮影戏 | shadow play, shadow puppetry:
      曲艺, 曲种, 说唱艺术, 曲艺曲种, 曲艺形式 | quyi, storytelling art:
      杂技 | acrobatics, circus skill:
    视觉艺术, 造型艺术 | visual art:
      画种 | form of painting:
      民间美术, 传统美术 | folk visual art:
      装饰艺术, 工艺美术 | decorative art:
    民间艺术, 传统民间艺术 | folk art:
  体裁, ~类型 | genre, subgenre:
    音乐类型, 音乐流派, 音乐风格, 曲风, 乐种, 音乐体裁, 音乐形式, 乐曲体裁 | music genre, musical genre, genre of music, style of music, musical style, music style:
      民间音乐, 传统音乐 | folk music genre, traditional music:
      流行音乐类型 | popular music genre, genre of popular music:
        摇滚乐流派 | rock music genre, subgenre of rock music:
      电子音乐类型 | electronic music genre, genre of electronic music:
      声腔, 唱腔 | opera singing style:
      器乐体裁 | instrumental genre:
      声乐体裁 | vocal genre:
    文学体裁, 文体, 文学类型, 文学样式, 文学形式 | literary genre, genre of literature, literary form:
      诗体, 诗歌体裁 | poetic form, verse form, form of poetry:
        词牌, 词牌名, 词调 | cipai, ci tune pattern:
      小说类型 | fiction genre, genre of fiction:
    电影类型, 片种 | film genre, genre of film:
    电视节目类型 | television genre:
    游戏类型, 电子游戏类型 | video game genre, genre of video game:
    漫画类型, 动漫类型 | comics genre, manga genre:
  风格, 样式 | style:
    艺术流派, 艺术运动, 艺术风格, ~流派 | art movement, artistic movement, art style, artistic style:
      画派, 绘画流派 | school of painting:
    文学流派, 文学运动, 文学思潮, 文学派别 | literary movement, literary school:
      诗派, 诗歌流派, 词派, 诗群, 诗人群, 诗歌运动 | school of poetry:
    建筑风格, 建筑样式, 建筑流派 | architectural style, style of architecture:
    服装风格, 时尚风格 | fashion style, fashion trend:
    发型, 发式 | hairstyle, haircut:
  纹样, 纹饰, 图案 | motif, decorative pattern, ornamental pattern:
  音乐概念 | musical concept:
    曲式, 乐曲形式 | musical form:
    曲牌, 曲牌名, 教坊曲, 教坊曲名 | qupai:
    音阶 | musical scale:
    调式 | musical mode:
    和弦 | chord:
    音程 | musical interval:
    声部 | voice type:
    记谱法 | musical notation:
  行当, 角色行当, 戏曲行当 | role type:
  菜系, 地方菜系 | cuisine, culinary tradition, regional cuisine:
  文化 | culture:
    考古学文化, 考古文化 | archaeological culture, archeological culture:
      新石器时代文化, 新石器文化 | Neolithic culture:
      青铜时代文化, 青铜文化 | Bronze Age culture:
    文明, 古文明, 古代文明 | civilization, civilisation:
    亚文化, 次文化 | subculture:
    地域文化, 地方文化 | regional culture:
  非物质文化遗产, 非遗, 非遗项目, 无形文化遗产 | intangible cultural heritage:
  # Groups of people
  群体, 人群, 社会群体 | social group, group of people:
    民族, 族群, 族裔, ~族 | ethnic group, ethnicity, ethnolinguistic group, ethnoreligious group, ~people, ~nation:
      少数民族 | ethnic minority:
      原住民, 原住民族, 土著民族, 土著 | indigenous people, aboriginal people, First Nation:
      游牧民族 | nomadic people:
      民系, 支系 | ethnic subgroup:
    部落, 部族 | tribal group, ~tribe:
    氏族, 宗族 | clan:
    人种, 种族 | racial group, ~race:
    种姓 | caste:
    社会阶层, 阶级, 阶层, 社会阶级 | social class:
    世代 | generation, demographic cohort:
    侨民群体 | diaspora:
    家族, 世家, 王室 | noble family, royal house, royal family:
    人物并称, 人物合称 | named group of people:
  社会关系, 人际关系, ~关系 | social relationship, interpersonal relationship, ~relationship:
    亲属关系 | kinship, family relationship:
    婚姻形式 | form of marriage:
  国际关系, 外交关系, 双边关系 | bilateral relations, diplomatic relations, foreign relations, ~relations:
  # Posts, titles and honours
  职业, 工种, 社会职业 | occupation, profession, job:
  职位, 职务, 职衔, 岗位, 职官 | job title, ~position, ~office, ~post:
    官职, 官名, 官职名, 官称, 官位, 古代官职, 公职 | public office, official title, political office, government position:
      武官名, 军职, 武职 | military appointment:
    教职, 圣职, 神职 | religious office, ecclesiastical office:
    场上位置 | playing position:
  头衔, 称号, 衔号 | title, honorific title:
    爵位, 封号, 贵族头衔, 爵号, 爵名 | noble title, title of nobility, hereditary title, peerage:
      伯爵爵位 | earldom:
    从男爵爵位 | baronetcy:
    君主称号, 尊号 | royal title, imperial title:
    位号, 妃嫔称号, 嫔妃位号 | consort title:
    宗教头衔 | religious title:
    荣誉称号 | honorary title:
    职称, 专业技术职称 | professional title, academic rank:
    冠军头衔, 冠军腰带 | championship title:
  衔级, 官阶, 品级 | official rank, ~rank:
    军衔, 军阶 | military rank, naval rank, officer rank:
    警衔 | police rank:
  资格, 资质 | qualification, credential:
    学位, ~学历 | academic degree, ~degree:
      学士学位, ~学士 | bachelor's degree:
      硕士学位, ~硕士 | master's degree:
      博士学位 | doctorate, doctoral degree:
      专业学位 | professional degree:
    职业资格, 资格证书, 执业资格, 职业资格证书 | professional certification, professional qualification:
    学历层次, 学历类型 | level of academic qualification:
  认证 | certification, accreditation:
  奖项, 奖, 奖励, 大奖 | award, prize, accolade, honour, honor:
    文学奖, 文学奖项 | literary award, literary prize, book award:
    电影奖, 电影奖项, 电影大奖 | film award:
    电视奖, 电视奖项 | television award:
    音乐奖, 音乐奖项, 音乐大奖 | music award:
    戏剧奖 | theatre award, theater award:
    美术奖, 艺术奖 | art award, art prize:
    设计奖 | design award:
    建筑奖 | architecture award, architecture prize:
    新闻奖 | journalism award:
    科学奖, 科技奖, 科学技术奖, 科技奖项 | science award, scientific prize:
    体育奖项, 体育奖 | sports award:
    勋章, 奖章, 勋衔 | medal, order of merit, order of chivalry, state decoration, ~decoration:
      军事勋章, 军功章 | military decoration, military award, campaign medal:
    奖学金 | scholarship, ~fellowship:
    表演奖, 演技奖 | acting award:
      最佳男主角奖, 最佳男主角 | best actor award:
      最佳女主角奖, 最佳女主角 | best actress award:
      最佳男配角奖, 最佳男配角 | best supporting actor award:
      最佳女配角奖, 最佳女配角 | best supporting actress award:
    漫画奖, 漫画赏 | comics award:
    和平奖 | peace prize:
  # Government, law and the economy
  制度, 体制, ~体系, ~系统 | institutional system, social institution, ~system:
    政治制度, 政治体制 | political system:
      政体, 政府形式, 政权组织形式 | form of government, system of government:
      选举制度, 投票制度 | electoral system, voting system:
      官制, 职官制度 | system of official posts:
    经济制度, 经济体制, 经济体系 | economic system:
      货币制度, 货币体系 | monetary system:
      土地制度, 田制 | land tenure system:
      税制, 赋税制度, 税收制度 | tax system:
    社会制度 | social system:
    法律制度, 法系, 法律体系 | legal system:
    教育制度, 学制, 教育体系 | education system, educational system:
    军事制度, 兵制, 军制 | military system:
    管理制度, 管理体系 | management system:
    赛制 | tournament format:
    荣誉制度, 授勋制度 | honours system:
  政策, 方针, 公共政策 | policy, public policy, government policy:
    经济政策 | economic policy:
      货币政策, 货币政策工具 | monetary policy:
      财政政策 | fiscal policy:
      产业政策, 农业政策, 渔业政策 | sectoral policy:
    外交政策, 对外政策 | foreign policy:
    社会政策 | social policy:
  政治概念 | political concept:
  法律概念 | legal concept:
    法律原则 | legal doctrine, legal principle:
    部门法, 法律部门 | area of law, branch of law, body of law:
    权利, 法律权利 | right, legal right:
      人权, 基本权利 | human right, fundamental right:
        公民权利, 政治权利 | civil right:
      财产权 | property right:
        知识产权, 智慧财产权 | intellectual property right, intellectual property:
    义务, 法律责任, 法律义务 | legal obligation, obligation, duty, liability:
    法律程序, 诉讼程序 | legal procedure, legal process:
    法律地位, 法律身份 | legal status:
    合同, 契约, 合约 | contract:
    签证 | visa:
  刑罚, 处罚, 惩罚 | punishment, penalty:
    酷刑 | torture method:
  经济概念, 经济学概念 | economic concept:
    货币, 通货, 法定货币, 货币单位, 流通货币 | currency, monetary unit, unit of currency, legal tender:
      数字货币, 虚拟货币 | digital currency, virtual currency:
        加密货币, 密码货币 | cryptocurrency:
    税, 税种, 税收, 赋税, 税项 | tax, levy:
      所得税 | income tax:
      关税 | tariff, customs duty:
    费用, 收费, 费 | fee, expense:
    补贴, 津贴, 补助 | subsidy, allowance:
    资产 | asset:
    会计科目 | ledger account:
    金融工具, 金融产品 | financial instrument, financial product:
      证券, 有价证券 | financial security:
        债券 | debt security, ~bond:
        股票 | company share, ~stock:
      金融衍生品, 衍生工具, 金融衍生工具 | financial derivative:
        期货, 期货合约 | futures contract:
        期权 | option contract:
      贷款, 信贷 | loan:
      存款 | bank deposit:
      理财产品 | wealth management product:
      证券投资基金, 投资基金, 共同基金, ~基金 | mutual fund, investment fund:
        股票型基金 | equity fund:
        债券型基金 | bond fund:
        混合型基金 | hybrid fund:
        货币市场基金, 货币型基金 | money market fund:
        指数基金, 指数型基金 | index fund:
    保险, 险种, 保险产品 | insurance:
      人寿保险, 寿险 | life insurance:
      医疗保险, 健康保险 | health insurance:
      社会保险 | social insurance:
    支付方式, 结算方式 | payment method, payment system:
    产业, 行业, 产业部门 | industry, economic sector, ~sector:
    市场类型, 市场结构 | market structure:
    金融市场 | financial market:
  服务, 服务项目, ~业务 | service type, ~service:
    金融服务, 金融业务, 银行业务 | financial service:
    公共服务 | public service:
    电信业务, 通信业务 | telecommunications service:
  # Time
  时期, 时代, 时间段, 时段 | period, time period, period of time, era, ~age:
    历史时期, 历史时代, 历史阶段 | historical period, historical era:
      朝代, 王朝, 皇朝 | dynasty, imperial dynasty:
      年号 | era name, regnal era, reign title:
    考古时代, 史前时期 | archaeological period, prehistoric period:
    地质年代, 地质时代, 地质时期 | geological period, geologic period, geological time period:
      地质宙, ~宙 | geological eon, eon, aeon:
      地质代 | geological era, geologic era:
      地质世 | geological epoch, geologic epoch, epoch:
      地质期 | geological age, geologic stage, faunal stage:
      冰期, 冰河时期 | glacial period, ice age, glaciation:
    千年, 千纪 | millennium:
    世纪 | century:
    年代 | decade:
    年份, ~年 | year, calendar year:
      平年 | common year:
      闰年 | leap year:
    季节 | season of the year, ~season:
    月份, ~月 | month:
    节气, 二十四节气 | solar term:
    日期, 日子 | day of the year, calendar date, ~day:
    曜日, ~星期 | day of the week:
    时辰 | time of day:
    生命阶段, 发育阶段, 年龄段 | life stage, developmental stage, stage of life:
    教育阶段, 学段 | educational stage:
  历法, 历 | calendar, calendar system:
    阳历, 太阳历 | solar calendar:
    阴历, 太阴历 | lunar calendar:
    阴阳历, 阴阳合历 | lunisolar calendar:
  纪年法, 纪元, 纪年 | calendar era:
  干支, 天干地支 | sexagenary cycle term:
  生肖, 属相 | Chinese zodiac sign:
  时区, 标准时间 | time zone, time standard, UTC offset:
  方位, 方向 | direction, cardinal direction:
  品牌, 商标, 注册商标 | brand, trademark, brand name:
    汽车品牌 | car brand, marque:
    奢侈品牌, 奢侈品品牌 | luxury brand:
    手表品牌, 钟表品牌, 腕表品牌 | watch brand:
    服装品牌, 时装品牌, 服饰品牌 | clothing brand, fashion brand:
    化妆品品牌, 护肤品牌, 彩妆品牌 | cosmetics brand:
    珠宝品牌, 首饰品牌 | jewellery brand:
    运动品牌, 体育用品品牌 | sportswear brand:
    食品品牌 | food brand:
    箱包品牌 | luggage brand:
  计划, ~项目, 企划, 工程项目, 合作项目 | project, ~plan, ~initiative:
  专门史, 断代史 | history, historical topic:
    经济史 | economic history:
      货币史 | monetary history:
    文学史 | literary history:
    艺术史, 美术史 | art history:
  网络系统, ~网络 | network:
    卫星导航系统, 卫星定位系统, 全球定位系统 | satellite navigation system:
  模式, ~机制 | pattern, ~mode:
  虚构技能, ~技能, 武功, 法术, 忍术, 掌法, 内功 | fictional skill:
  轨道类型, ~轨道 | type of orbit, ~orbit:
    卫星轨道, 人造卫星轨道, 地球轨道 | satellite orbit:
  阵型, 足球阵型, 阵形, 阵式 | tactical formation:
  频段, 波段, 频带 | frequency band:
  虚构世界, 架空世界 | fictional universe:
  物理概念, 物理学概念 | physics concept:
  生物学概念 | biological concept:
