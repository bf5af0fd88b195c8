# Works: things written, composed, filmed, drawn or programmed. Model-written.
作品, 创作作品 | work, creative work:
  # Film and television
  影视作品, 影视剧 | screen work, audiovisual work:
    电影, 影片, 电影作品, ~片 | film, movie, motion picture:
      剧情片, 剧情电影 | drama film, drama movie:
      故事片, 长片, 剧情长片 | feature film, feature-length film:
      喜剧片, 喜剧电影 | comedy film, comedy movie:
        爱情喜剧片, 爱情喜剧电影, 浪漫喜剧片, 浪漫喜剧电影 | romantic comedy film, romantic comedy movie:
        黑色喜剧片, 黑色喜剧电影 | black comedy film, dark comedy film, black comedy movie, dark comedy movie:
        动作喜剧片, 动作喜剧电影 | action comedy film, action comedy movie:
        喜剧剧情片, 喜剧剧情电影 | comedy-drama film, comedy-drama movie:
      爱情片, 爱情电影, 浪漫片, 浪漫电影 | romance film, romantic film, romantic drama film, romance movie, romantic movie, romantic drama movie:
      动作片, 动作电影 | action film, action movie:
        武打片, 武打电影, 功夫片, 功夫电影 | martial arts film, kung fu film, martial arts movie, kung fu movie:
        枪战片, 枪战电影 | gunfight film, gunfight movie:
      武侠片, 武侠电影 | wuxia film, wuxia movie:
      科幻片, 科幻电影 | science fiction film, sci-fi film, science fiction movie, sci-fi movie:
      奇幻片, 奇幻电影, 魔幻片, 魔幻电影 | fantasy film, fantasy movie:
      恐怖片, 恐怖电影 | horror film, horror movie:
        砍杀片, 砍杀电影 | slasher film, slasher movie:
        丧尸片, 丧尸电影, 僵尸片, 僵尸电影 | zombie film, zombie movie:
        鬼片, 灵异片, 灵异电影 | supernatural horror film, ghost film, supernatural horror movie:
      惊悚片, 惊悚电影 | thriller film, thriller movie:
        心理惊悚片, 心理惊悚电影 | psychological thriller film, psychological thriller movie:
      悬疑片, 悬疑电影, 推理片, 推理电影 | mystery film, suspense film, mystery movie, suspense movie:
      犯罪片, 犯罪电影 | crime film, crime drama film, crime movie, crime drama movie:
        警匪片, 警匪电影 | police film, police movie:
        黑帮片, 黑帮电影 | gangster film, gangster movie:
      黑色电影, 黑色片 | film noir, neo-noir film:
      冒险片, 冒险电影 | adventure film, adventure movie:
      战争片, 战争电影 | war film, war movie:
      历史片, 历史电影 | historical film, historical drama film, historical movie, historical drama movie:
      古装片, 古装电影 | period film, costume film, period movie, costume movie:
      史诗片, 史诗电影 | epic film, epic movie:
      传记片, 传记电影 | biographical film, biopic, biographical movie, biographical drama film:
      西部片, 西部电影 | Western film, Western movie:
      歌舞片, 歌舞电影, 音乐片, 音乐电影 | musical film, musical movie:
      戏曲片, 戏曲电影 | Chinese opera film, Chinese opera movie:
      灾难片, 灾难电影 | disaster film, disaster movie:
      间谍片, 间谍电影, 谍战片, 谍战电影 | spy film, spy movie:
      超级英雄片, 超级英雄电影 | superhero film, superhero movie:
      怪兽片, 怪兽电影 | monster film, monster movie:
      家庭片, 家庭电影 | family film, family movie:
      儿童片, 儿童电影 | children's film, children's movie:
      青春片, 青春电影 | coming-of-age film, teen film, coming-of-age movie, teen movie:
      体育片, 体育电影, 运动片, 运动电影 | sports film, sports drama film, sports movie, sports drama movie:
      公路片, 公路电影 | road film, road movie:
      文艺片, 文艺电影, 艺术片, 艺术电影 | art film, art movie:
      实验片, 实验电影 | experimental film, experimental movie:
      独立片, 独立电影 | independent film, independent movie:
      情色片, 情色电影 | erotic film, erotic movie:
      色情片, 色情电影, 成人片, 成人电影 | pornographic film, pornographic movie:
      无声电影, 默片, 无声片 | silent film, silent movie:
      黑白片, 黑白电影 | black-and-white film, black-and-white movie:
      真人电影, 真人版电影 | live-action film, live-action movie:
      动画电影, 动画长片, 动画影片, 剧场版动画, ~剧场版 | animated film, animated movie, anime film, animated feature film:
      短片, 电影短片, 微电影 | short film, short movie, short subject:
        动画短片, 动画电影短片 | animated short film, animated short:
      电视电影 | television film, TV movie, television movie, made-for-television film:
      网络电影, 网络大电影 | web film, web movie:
      纪录电影 | documentary feature film, documentary feature:
      贺岁片, 贺岁电影 | New Year film:
      同性恋电影, 同志电影, 同志片 | LGBT film:
    系列电影, 电影系列 | film series, film franchise:
    纪录片, 记录片, 专题片 | documentary, documentary film, documentary movie:
      电视纪录片, 系列纪录片 | documentary series, television documentary, docuseries:
    电视剧, 电视连续剧, 连续剧, 剧集, 电视剧集, 影集, 电视系列剧, ~剧, 系列剧, 自制剧, 季播剧, 栏目剧, ~日剧, ~韩剧, ~美剧, ~英剧, ~港剧, ~台剧, ~泰剧, 水木剧, 月火剧, 周末剧, 台庆剧 | television series, TV series, television drama, drama series, television drama series, TV drama, television serial, ~series, ~serial:
      喜剧剧集, 喜剧电视剧 | comedy television series, comedy TV series, comedy series:
        情景喜剧, 处境喜剧, 情境喜剧 | sitcom, situation comedy, television sitcom:
      爱情剧, 爱情电视剧, 言情剧, 情感剧 | romance television series, romance TV series, romance series:
      偶像剧, 偶像电视剧 | idol television series, idol TV series, idol series:
      青春剧, 青春电视剧, 校园剧 | teen television series, teen TV series, teen series:
      都市剧, 都市电视剧, 时装剧 | urban television series, urban TV series, urban series:
      家庭剧, 家庭电视剧, 家庭伦理剧 | family television series, family TV series, family series:
      古装剧, 古装电视剧, 时代剧 | costume television series, costume TV series, costume series:
        宫廷剧, 清宫剧, 宫斗剧 | palace drama:
      历史剧, 历史电视剧 | historical television series, historical TV series, historical series:
        大河剧 | taiga drama:
      年代剧, 年代电视剧 | period television series, period TV series, period series:
      武侠剧, 武侠电视剧 | wuxia television series, wuxia TV series, wuxia series:
      奇幻剧, 奇幻电视剧, 玄幻剧 | fantasy television series, fantasy TV series, fantasy series:
        仙侠剧, 仙侠电视剧 | xianxia television series, xianxia TV series, xianxia series:
        神话剧, 神话电视剧 | mythological television series, mythological TV series, mythological series:
      科幻剧, 科幻电视剧 | science fiction television series, science fiction TV series, science fiction series:
      悬疑剧, 悬疑电视剧, 推理剧 | mystery television series, mystery TV series, mystery series:
      惊悚剧, 惊悚电视剧 | thriller television series, thriller TV series, thriller series:
      恐怖剧, 恐怖电视剧 | horror television series, horror TV series, horror series:
      犯罪剧, 犯罪电视剧, 罪案剧 | crime television series, crime TV series, crime series:
        刑侦剧, 警匪剧, 刑侦电视剧, 涉案剧 | police procedural, police drama:
      动作剧, 动作电视剧 | action television series, action TV series, action series:
      谍战剧, 谍战电视剧 | spy television series, spy TV series, spy series:
      战争剧, 战争电视剧, 抗战剧 | war television series, war TV series, war series:
      军旅剧, 军旅电视剧 | military television series, military TV series, military series:
      农村剧, 农村电视剧 | rural television series, rural TV series, rural series:
      医疗剧, 医疗电视剧 | medical drama:
      律政剧, 律政电视剧 | legal drama:
      肥皂剧 | soap opera, telenovela:
      迷你剧, 迷你剧集 | miniseries, television miniseries, limited series:
      单元剧 | anthology series:
      网络剧, 网剧, 网络剧集 | web series, web drama, streaming television series:
      短剧, 微短剧, 网络短剧 | short drama, microdrama:
      特摄剧, 特摄片, 特摄电视剧 | tokusatsu series:
      音乐电视剧 | musical television series:
      日日剧, 日日连续剧 | daily drama:
      晨间剧, 晨间连续剧 | morning drama:
      励志剧, 励志电视剧 | inspirational series:
      商战剧, 商战电视剧 | business drama:
      冒险剧, 冒险电视剧 | adventure series:
      职场剧, 职场电视剧 | workplace drama:
    动画, 动画片, 动画作品, 卡通片, ~动漫 | animated work, anime, cartoon, ~animation:
      电视动画, 动画剧集, 动画系列片, 电视动画片, TV动画 | animated series, animated television series, anime series, anime television series:
      网络动画 | original net animation, animated web series:
      原创动画录影带, OVA | original video animation:
      木偶动画, 木偶片 | puppet animation:
      奇幻动画, 奇幻动画片 | fantasy animation:
      科幻动画, 科幻动画片 | science fiction animation:
      机器人动画, 机战动画 | mecha anime:
      搞笑动画, 喜剧动画 | comedy animation:
    单集, 电视剧单集 | television episode, episode:
    剧集季度, ~季 | television season, ~season:
    音乐录影带, 音乐录像, 音乐视频, MV | music video:
    宣传片, 广告片 | promotional film, television commercial:
    视频, 短视频, 网络视频 | online video, ~video:
      预告片 | film trailer:
  节目, 栏目 | broadcast programme, broadcast program, ~programme, ~program, ~show:
    电视节目, 电视栏目 | television program, television programme, television show, TV show, TV program, tv programme:
      电视特别节目, 特别节目 | television special:
    综艺节目, 综艺, 娱乐节目 | variety show, entertainment show:
    真人秀, 真人秀节目, 实境节目 | reality show, reality television series, reality television show, reality series:
    选秀节目, 演艺选拔节目, 选拔节目, 歌唱选秀节目 | talent show:
    游戏节目, 益智节目 | game show, quiz show:
    谈话节目, 访谈节目, 脱口秀节目, 清谈节目 | talk show:
    新闻节目, 新闻栏目, 资讯节目 | news program, news programme, newscast:
    音乐节目 | music show:
    儿童节目, 少儿节目 | children's programme, children's television series:
    美食节目, 烹饪节目 | cooking show:
    广播节目, 电台节目 | radio program, radio programme, radio show:
    播客 | podcast:
  # Literature
  文学作品, 文学著作, 名著 | literary work, work of literature:
    小说, 小说作品 | novel, work of fiction, ~fiction:
      长篇小说 | full-length novel:
      中篇小说 | novella, novelette:
      短篇小说 | short story:
        微型小说, 小小说, 微小说 | flash fiction:
      网络小说, 网文, 网络连载小说, 网络文学作品 | web novel, online novel, web fiction:
      轻小说 | light novel, light novel series:
      章回小说, 章回体小说 | chaptered novel:
      言情小说, 言情类小说, 爱情小说, 爱情类小说 | romance novel:
        古代言情小说, 古代言情类小说, 古言小说, 古言类小说 | historical romance novel:
        现代言情小说, 现代言情类小说, 都市言情小说, 都市言情类小说 | contemporary romance novel:
        耽美小说, 耽美类小说, 纯爱小说, 纯爱类小说 | boys' love novel:
      武侠小说, 武侠类小说 | wuxia novel, martial arts novel:
      奇幻小说, 奇幻类小说, 魔幻小说, 魔幻类小说 | fantasy novel:
        玄幻小说, 玄幻类小说 | xuanhuan novel:
          东方玄幻小说, 东方玄幻类小说 | eastern fantasy novel:
          异世大陆小说, 异世大陆类小说, 异界小说, 异界类小说 | otherworld fantasy novel:
        仙侠小说, 仙侠类小说, 修真小说, 修真类小说, 修仙小说, 修仙类小说 | xianxia novel, cultivation novel:
      科幻小说, 科幻类小说, 科学幻想小说, 科学幻想类小说 | science fiction novel, sci-fi novel:
      末世小说, 末世类小说 | post-apocalyptic novel:
      反乌托邦小说, 反乌托邦类小说 | dystopian novel:
      穿越小说, 穿越类小说 | time travel novel:
      重生小说, 重生类小说 | rebirth novel:
      都市小说, 都市类小说 | urban novel:
        都市异能小说, 都市异能类小说, 异术超能小说, 异术超能类小说 | urban superpower novel:
      青春小说, 青春类小说, 校园小说, 校园类小说, 青春校园小说, 青春校园类小说 | young adult novel, campus novel:
      历史小说, 历史类小说 | historical novel:
      架空小说, 架空类小说, 架空历史小说, 架空历史类小说 | alternate history novel:
      军事小说, 军事类小说, 战争小说, 战争类小说 | war novel, military novel:
      悬疑小说, 悬疑类小说 | mystery novel, suspense novel:
        推理小说, 推理类小说, 侦探小说, 侦探类小说 | detective novel:
      犯罪小说, 犯罪类小说 | crime novel:
      惊悚小说, 惊悚类小说 | thriller novel:
      间谍小说, 间谍类小说, 谍战小说, 谍战类小说 | spy novel:
      恐怖小说, 恐怖类小说 | horror novel:
        哥特小说, 哥特类小说 | Gothic novel:
      灵异小说, 灵异类小说 | supernatural novel:
      冒险小说, 冒险类小说, 探险小说, 探险类小说 | adventure novel:
      游戏小说, 游戏类小说, 网游小说, 网游类小说 | gaming novel:
      竞技小说, 竞技类小说, 体育小说, 体育类小说 | sports novel:
      官场小说, 官场类小说, 政治小说, 政治类小说 | political novel:
      职场小说, 职场类小说 | workplace novel:
      讽刺小说, 讽刺类小说 | satirical novel:
      幽默小说, 幽默类小说 | comic novel:
      哲理小说, 哲理类小说 | philosophical novel:
      自传体小说, 自传体类小说 | autobiographical novel:
      书信体小说, 书信体类小说 | epistolary novel:
      儿童小说, 儿童类小说 | children's novel:
      成长小说 | bildungsroman, coming-of-age novel:
      同人小说, 同人文, 同人类小说 | fan fiction:
      公案小说 | gong'an fiction:
      笔记小说, 笔记小说集, 志怪小说 | biji fiction:
      神魔小说, 神怪小说 | gods and demons fiction:
      古典小说 | classical novel:
      话本小说, 话本 | huaben:
    系列小说, 小说系列 | novel series:
    诗歌, 诗, 诗作, 诗篇, 诗词, 诗歌作品 | poem, ~poetry:
      古体诗, 古诗, 五言古诗, 七言古诗 | ancient-style poem:
      乐府诗, 乐府 | yuefu poem:
      律诗 | regulated verse poem:
        五言律诗, 五律 | five-character regulated verse:
        七言律诗, 七律 | seven-character regulated verse:
      绝句 | jueju, quatrain:
        五言绝句, 五绝 | five-character quatrain:
        七言绝句, 七绝 | seven-character quatrain:
      词作, 宋词, ~词 | ci poem:
      散曲, 元曲, 小令 | sanqu poem:
      现代诗, 新诗, 现代诗歌 | modern poem:
      散文诗 | prose poem:
      抒情诗 | lyric poem, ode:
      十四行诗 | sonnet:
      叙事诗 | narrative poem:
        史诗 | epic poem, epic:
      组诗 | poem cycle:
    辞赋, 赋 | fu rhapsody:
    散文, 随笔, 杂文, 散文作品 | essay:
    文言文, 古文 | classical Chinese prose:
    故事 | story, tale:
      童话, 童话故事 | fairy tale:
      寓言, 寓言故事 | fable, parable:
      民间故事 | folk tale, folktale:
      传说, 民间传说 | legend:
      神话故事, ~神话 | myth:
      萨迦 | saga:
    报告文学, 纪实文学 | reportage:
    剧本, 电影剧本 | screenplay, ~script:
    对联, 楹联 | antithetical couplet:
    童谣 | nursery rhyme:
    儿童文学作品 | children's literary work:
  # Publications
  出版物, 读物 | publication:
    图书, 书籍, 书, 著作, 书本, 论著 | book, ~volume:
      专著, 学术著作, 学术专著 | monograph, treatise, scholarly book:
      非虚构图书, 非虚构作品 | non-fiction book, nonfiction book:
      教材, 教科书, 课本, 教学用书, ~教程 | textbook, coursebook:
      教辅, 教辅书, 辅导书, 辅导用书, 考试用书 | study guide:
        习题集, 练习册, 试题集 | workbook:
      工具书, 参考书 | reference book, reference work:
        词典, 辞典, 字典, 辞书 | dictionary, lexicon:
        百科全书, 类书 | encyclopedia, encyclopaedia:
        手册 | handbook, manual:
        年鉴 | yearbook, almanac:
        地图集, 地图册 | atlas:
        图鉴, 图谱 | illustrated guide, field guide:
        旅游指南, 旅行指南 | guidebook, travel guide:
      史书, 历史著作, 史籍, 史学著作 | history book, historical work:
        编年史, 编年体史书 | chronicle, annals:
      地方志, 方志, 县志, 志书 | gazetteer, local history:
      族谱, 家谱, 宗谱 | genealogy book:
      传记, 人物传记 | biography:
        自传 | autobiography:
      回忆录 | memoir:
      游记 | travel book, travelogue:
      哲学著作 | philosophical work, philosophical treatise:
      医书, 医学著作, 中医著作 | medical book, medical text:
      兵书, 军事著作 | military treatise:
      科普读物, 科普图书, 科普书 | popular science book:
      励志书, 励志图书 | self-help book:
      食谱书, 烹饪书, ~菜谱, ~食谱 | cookbook:
      童书, 儿童读物, 儿童图书, 少儿读物 | children's book:
      绘本, 图画书 | picture book:
      画册, 画集, 图册 | art book:
      摄影集, 写真集 | photo book, photobook:
      字帖 | calligraphy copybook:
      文集, 作品集, 选集, 全集 | anthology, collected works, ~collection:
        诗集, 诗歌集, 词集, 诗选, 诗选辑, 诗歌总集, 诗歌选集 | poetry collection, poetry anthology:
        小说集, 短篇小说集, 故事集 | short story collection:
        散文集, 随笔集, 杂文集 | essay collection:
        论文集 | conference proceedings, edited volume:
      古籍, 典籍, 古书 | ancient book, classic text:
      宗教经典, 经书, 经文, 宗教典籍 | religious text, scripture, sacred text:
        佛经, 佛教经典, 佛典 | sutra, Buddhist text:
        道经, 道教经典 | Taoist text:
        福音书 | canonical gospel, ~gospel:
      电子书 | e-book, ebook:
      有声书, 有声读物 | audiobook:
      目录学著作, 书目 | bibliography:
      乐谱集, 琴谱, 曲谱, 琴谱书 | music score book:
      童话集 | fairy tale collection:
      棋谱 | game record collection:
      计算机图书, 计算机书籍, 编程书籍 | computer book:
    丛书, 系列图书, 套书, 书系 | book series:
    报刊, 定期出版物, 连续出版物 | periodical, serial publication:
      期刊, 刊物, 定期刊物 | periodical journal:
        杂志 | magazine:
          文学杂志, 文学期刊, 文学刊物 | literary magazine, literary journal:
          时尚杂志, 时装杂志 | fashion magazine:
          漫画杂志 | manga magazine, comics magazine:
          新闻杂志 | news magazine:
        学术期刊, 学术刊物, 学报, 学术性期刊, 学术杂志 | academic journal, journal, scholarly journal, peer-reviewed journal:
          科学期刊, 科技期刊 | scientific journal:
          医学期刊, 医学杂志 | medical journal:
      报纸, 报章, ~报 | newspaper:
        日报 | daily newspaper:
        晚报 | evening newspaper:
        周报 | weekly newspaper:
        小报 | tabloid, tabloid newspaper:
        机关报, 党报 | official newspaper:
      周刊 | weekly magazine, weekly periodical:
      月刊 | monthly magazine, monthly periodical:
      双月刊 | bimonthly periodical:
      季刊 | quarterly periodical:
    小册子 | pamphlet, booklet:
    乐谱 | sheet music:
  漫画, 漫画作品 | comic, comics, comic book, comic book series, comic series, manhua, manhwa:
    日本漫画, 日式漫画 | manga, manga series:
    少年漫画 | shōnen manga, shonen manga:
    少女漫画 | shōjo manga, shojo manga:
    青年漫画 | seinen manga:
    女性漫画 | josei manga:
    恋爱漫画, 爱情漫画 | romance comic, romance manga:
    耽美漫画, BL漫画 | boys' love manga, yaoi manga:
    搞笑漫画, 喜剧漫画 | comedy manga, humor comic:
    奇幻漫画, 玄幻漫画 | fantasy comic, fantasy manga:
    科幻漫画 | science fiction comic, science fiction manga:
    冒险漫画 | adventure comic, adventure manga:
    悬疑漫画, 推理漫画 | mystery comic, mystery manga:
    恐怖漫画 | horror comic, horror manga:
    运动漫画, 体育漫画 | sports manga:
    超级英雄漫画 | superhero comic:
    四格漫画 | four-panel comic, yonkoma, comic strip:
    网络漫画, 条漫 | webcomic, webtoon:
    图像小说 | graphic novel:
    连环画, 小人书 | lianhuanhua:
    热血漫画 | shonen action manga:
    格斗漫画 | martial arts manga:
  # Documents
  文献, 文件, 文书, 文档 | document, ~text:
    法律文件, 法律文书 | legal document, legal instrument:
      法律法规, 法规, 法律, 法令, ~法 | legislation, statute, ~law, ~act:
        宪法 | constitution:
        宪法修正案, 修正案 | constitutional amendment:
        法典 | legal code, law code, code of law:
        议会法案, 法案 | act of parliament, act of Congress, federal law, ~bill:
        条例, 行政法规, 管理条例 | ordinance, ~regulation:
          地方性法规 | local ordinance:
        规章, 管理办法, 实施办法, 暂行办法, 实施细则, 管理规定, ~办法, ~规定 | administrative rule:
        行政命令, 政令 | executive order, decree:
      条约, 国际条约, 协定, ~协议 | treaty, international agreement, pact, ~agreement, ~accord:
        和约, 和平条约 | peace treaty:
        公约, 国际公约 | international convention, multilateral treaty, ~convention:
        贸易协定, 自由贸易协定 | trade agreement, free trade agreement:
      宪章, 章程 | charter:
      司法解释 | judicial interpretation:
      软件许可证, 许可协议 | software license, software licence:
    公文, 政府文件, 官方文件, 政策文件, 规范性文件 | official document, policy document:
      通知, 公告, 通告 | official notice:
      指导意见, 实施意见, ~意见 | official guideline:
      规划纲要, 发展规划, 实施方案, 行动计划, ~规划, ~方案 | development plan, action plan:
      应急预案 | emergency plan:
      决议, 决议案 | Security Council resolution, ~resolution:
      白皮书 | white paper:
      诏书, 敕令, 诏令, ~诏, 圣旨, 谕旨, 上谕, 诏令文书 | edict:
      奏疏, 奏折 | memorial to the throne:
      通谕, 教宗诏书 | encyclical, papal bull:
    宣言, 声明 | declaration, manifesto, proclamation:
    技术标准, 技术规范, 规程, ~标准, ~规范 | technical standard, specification, ~standard:
      国家标准 | national standard:
      行业标准 | industry standard:
      地方标准 | local standard:
      国际标准 | international standard:
    报告, 研究报告, 调查报告 | report:
    论文, 学术论文 | academic paper, research paper, ~paper:
      学位论文, 硕士论文, 博士论文 | dissertation, thesis:
    文章 | written article, ~article:
    书信, 信件, 公开信 | epistle, open letter, ~letter:
    日记 | diary:
    演讲, 演说, 演讲稿, 讲话, 辩护词, 演说词, 演讲词 | public speech, oration, ~speech:
    手稿, 抄本, 写本 | manuscript, codex:
    铭文, 碑文, 墓志, 墓志铭 | inscription, epitaph:
    专利, 发明专利 | patent:
    列表, 名录, 一览表 | list, catalogue:
      角色列表, 登场人物列表 | list of characters:
  地图 | map:
  # Music
  音乐作品, 乐曲, 曲目, 曲子 | musical work, musical composition, piece of music, ~composition:
    歌曲, 歌, 歌曲作品, 主打歌, 主打曲, 推广曲, 宣传曲, 歌谣 | song, ~track:
      单曲 | single, debut single:
      流行歌曲, 流行曲 | pop song:
      摇滚歌曲 | rock song:
      说唱歌曲, 嘻哈歌曲 | hip hop song, rap song:
      乡村歌曲 | country song:
      民歌, 民谣歌曲, 山歌 | folk song:
      情歌, 抒情歌曲 | love song, ~ballad:
      儿歌, 儿童歌曲 | children's song:
      主题曲, 主题歌 | theme song:
        片头曲 | opening theme:
        片尾曲 | ending theme:
      插曲 | insert song:
      角色歌 | character song:
      国歌 | national anthem:
      校歌 | school song:
      军歌, 军旅歌曲, 行军歌曲, 军队歌曲 | military song:
      圣歌, 赞美诗, 圣诗 | hymn:
      艺术歌曲 | art song, lied:
      市歌, 会歌, 队歌 | official song, anthem:
      广告歌曲, 广告歌, 广告曲 | advertising song:
    器乐曲, 纯音乐, 独奏曲, 古曲, 名曲, 舞曲, 套曲 | instrumental piece, ~instrumental:
      钢琴曲 | piano piece, piano composition:
      古琴曲, 琴曲 | guqin piece:
      协奏曲 | concerto:
        钢琴协奏曲 | piano concerto:
        小提琴协奏曲 | violin concerto:
      奏鸣曲 | sonata:
        钢琴奏鸣曲 | piano sonata:
      弦乐四重奏 | string quartet:
      管弦乐曲, 管弦乐作品 | orchestral work:
        交响诗 | symphonic poem, tone poem:
        序曲 | overture:
    交响曲 | symphony:
    组曲 | musical suite, ~suite:
    进行曲 | military march, ~march:
    合唱曲, 合唱作品 | choral work:
      清唱剧 | oratorio:
      弥撒曲, 安魂曲 | mass setting, requiem:
    康塔塔 | cantata:
  专辑, 音乐专辑, 唱片, 大碟 | album, music album, ~record, ~LP:
    录音室专辑 | studio album:
    现场专辑, 演唱会专辑 | live album:
    精选辑, 精选专辑, 精选集, 合辑 | compilation album, greatest hits album:
    迷你专辑, EP, 细碟, EP专辑 | extended play, mini album:
    原声带, 原声专辑, 原声大碟, 电影原声带 | soundtrack album, soundtrack:
    翻唱专辑 | cover album:
    混音专辑 | remix album:
    概念专辑 | concept album:
    混音带 | mixtape:
    流行专辑, 流行音乐专辑 | pop album:
    摇滚专辑 | rock album:
    爵士专辑 | jazz album:
  # The stage
  舞台作品, 剧目 | stage work, theatrical work:
    戏剧作品, 话剧, 舞台剧, 剧作, ~戏剧 | play, stage play, ~drama:
      悲剧 | tragedy:
      喜剧作品, ~喜剧 | comic play, ~comedy:
      独幕剧 | one-act play:
      儿童剧 | children's play:
    戏曲剧目, 传统剧目, 戏曲作品 | Chinese opera play:
      京剧剧目, 京剧传统剧目 | Peking opera play:
      杂剧, 元杂剧 | zaju play:
    歌剧 | opera:
      轻歌剧 | operetta:
    音乐剧, 歌舞剧 | musical, stage musical:
    舞剧 | dance drama:
      芭蕾舞剧 | ballet work, ~ballet:
    舞蹈作品 | dance work:
    小品, 喜剧小品 | comedy sketch, skit:
    相声作品, 相声段子 | crosstalk routine:
  广播剧 | radio drama, audio drama, radio play:
  # Art
  艺术品, 艺术作品, 美术作品 | artwork, work of art:
    绘画作品, 画作, 画, 名画, ~绘画, ~图 | painting:
      油画, 油画作品, 布面油画 | oil painting, oil-on-canvas painting:
      中国画, 国画, 水墨画, 国画作品 | Chinese painting, ink painting:
      水彩画 | watercolor, watercolour:
      壁画, 湿壁画 | mural, fresco:
      肖像画, 画像 | portrait, portrait painting:
        自画像 | self-portrait:
      风景画, 山水画 | landscape painting:
      花鸟画 | bird-and-flower painting:
      静物画 | still life:
      祭坛画 | altarpiece:
    素描 | drawing:
    版画, 木刻版画 | art print, woodblock print, woodcut, engraving, ~print:
    书法作品, 法帖, 碑帖 | calligraphic work:
    雕塑, 雕塑作品, 雕刻作品 | sculpture:
      雕像, 塑像, 铜像, 造像 | statue:
        佛像 | Buddha statue:
      浮雕 | bas-relief, ~relief:
    石刻, 碑刻, 摩崖石刻 | stone carving, rock carving:
      石碑, 碑, 古碑, 方碑 | stele:
    岩画 | rock art, petroglyph:
    装置作品, 装置艺术作品 | art installation:
    摄影作品, 照片 | photograph:
    海报 | poster:
  # Games
  游戏, 游戏作品 | game:
    电子游戏, 视频游戏, 电玩游戏, 电玩 | video game, videogame, electronic game:
      电脑游戏, PC游戏 | computer game, PC game:
      手机游戏, 手游, 移动游戏 | mobile game, mobile video game:
      主机游戏, 电视游戏 | console game:
      街机游戏 | arcade game, arcade video game:
      单机游戏 | single-player game:
      网络游戏, 网游, 在线游戏, 线上游戏 | online game, online video game:
        网页游戏, 页游 | browser game, web game:
        大型多人在线角色扮演游戏, 大型多人线上角色扮演游戏 | massively multiplayer online role-playing game, MMORPG:
        多人在线战术竞技游戏, MOBA游戏 | multiplayer online battle arena game, MOBA:
      小游戏, Flash游戏, Flash小游戏 | minigame, Flash game:
      独立游戏, 独立类游戏 | indie game, indie video game:
      休闲游戏, 休闲类游戏 | casual game, casual video game:
      动作游戏, 动作类游戏 | action game, action video game:
        动作冒险游戏, 动作冒险类游戏 | action-adventure game, action-adventure video game:
        平台游戏, 平台类游戏, 平台跳跃游戏, 平台跳跃类游戏 | platform game, platform video game:
        格斗游戏, 格斗类游戏 | fighting game, fighting video game:
        清版动作游戏, 清版动作类游戏, 横版过关游戏, 横版过关类游戏 | beat 'em up game, beat 'em up video game:
        跑酷游戏, 跑酷类游戏 | endless runner game, endless runner video game:
        潜行游戏, 潜行类游戏 | stealth game, stealth video game:
      射击游戏, 射击类游戏 | shooter game, shooter video game, shooting game, ~shooter:
        第一人称射击游戏, FPS游戏 | first-person shooter, first-person shooter game, first-person shooter video game:
        第三人称射击游戏 | third-person shooter, third-person shooter game, third-person shooter video game:
        飞行射击游戏, 弹幕射击游戏 | shoot 'em up, scrolling shooter:
      冒险游戏, 冒险类游戏 | adventure game, adventure video game:
        文字冒险游戏 | text adventure game, interactive fiction:
        视觉小说 | visual novel:
        密室逃脱游戏, 密室逃脱类游戏 | escape room game, escape room video game:
      角色扮演游戏, 角色扮演类游戏, RPG游戏, RPG | role-playing video game, role-playing game:
        动作角色扮演游戏, 动作角色扮演类游戏 | action role-playing game, action role-playing video game:
        战略角色扮演游戏, 战略角色扮演类游戏, 策略角色扮演游戏, 策略角色扮演类游戏, SRPG, 战略RPG | tactical role-playing game, tactical role-playing video game:
        Roguelike游戏 | roguelike:
      策略游戏, 策略类游戏, 战略游戏, 战略类游戏 | strategy game, strategy video game:
        即时战略游戏, 即时战略类游戏 | real-time strategy game, real-time strategy video game:
        回合制策略游戏, 回合制策略类游戏 | turn-based strategy game, turn-based strategy video game:
        塔防游戏, 塔防类游戏 | tower defense game, tower defense video game:
      模拟游戏, 模拟类游戏 | simulation game, simulation video game:
        模拟经营游戏, 模拟经营类游戏, 经营游戏, 经营类游戏 | business simulation game, management game, business simulation video game, management video game:
          城市建设游戏, 城市建造游戏 | city-building game:
        养成游戏, 养成类游戏 | life simulation game, life simulation video game:
        飞行模拟游戏, 飞行模拟类游戏 | flight simulation game, flight simulation video game:
      恋爱游戏, 恋爱模拟游戏, 恋爱冒险游戏 | dating sim, romance game:
        乙女游戏 | otome game:
      成人游戏, 十八禁游戏 | adult video game, eroge:
      益智游戏, 益智类游戏, 解谜游戏, 解谜类游戏 | puzzle game, puzzle video game:
        消除游戏, 消除类游戏, 三消游戏, 三消类游戏 | tile-matching game, tile-matching video game:
      体育游戏, 体育类游戏, 运动游戏, 运动类游戏 | sports game, sports video game:
      竞速游戏, 竞速类游戏, 赛车游戏, 赛车类游戏, RAC | racing game, racing video game:
      音乐游戏, 音乐类游戏, 节奏游戏, 节奏类游戏 | rhythm game, music game, rhythm video game, music video game:
      恐怖游戏, 恐怖类游戏 | horror game, horror video game:
        生存恐怖游戏, 生存恐怖类游戏 | survival horror game, survival horror video game:
      生存游戏, 生存类游戏 | survival game, survival video game:
      沙盒游戏, 沙盒类游戏 | sandbox game, sandbox video game:
      换装游戏, 换装类游戏, 装扮游戏, 装扮类游戏 | dress-up game, dress-up video game:
      游戏模组, 资料片 | expansion pack, game mod, downloadable content:
      开放世界游戏 | open world game:
    桌上游戏, 桌游, 桌面游戏 | tabletop game:
      棋盘游戏, 图版游戏, 版图游戏, 棋类游戏, 棋类, 棋 | board game, strategy board game:
      桌上角色扮演游戏 | tabletop role-playing game:
    卡牌游戏, 纸牌游戏, 卡片游戏, 卡牌类游戏, 扑克游戏, 牌类游戏 | card game:
      集换式卡牌游戏, 交换卡片游戏 | collectible card game, trading card game:
  游戏系列, 电子游戏系列, 系列游戏 | video game series, video game franchise:
  跨媒体作品, 跨媒体制作, 媒体系列 | media franchise, ~franchise:
  # Software and the web
  软件, 计算机软件, 电脑软件, 软体, 计算机程序, ~程序, 中间件, ~引擎 | software, computer program, software package, ~program, computer application:
    操作系统, 作业系统 | operating system:
      Linux发行版 | Linux distribution:
      移动操作系统, 手机操作系统 | mobile operating system:
    应用软件, 应用程序, 应用程式, ~应用 | application software, software application, ~application:
      手机应用, 手机软件, 移动应用, 手机应用程序, 手机APP, APP | mobile app, mobile application:
      浏览器, 网页浏览器 | web browser, browser:
      办公软件 | office software, office suite:
        文字处理软件 | word processor:
      文本编辑器, 编辑器 | text editor:
      播放器软件, ~媒体播放器, ~播放器 | media player:
      图像处理软件, 绘图软件 | graphics software, graphics editor:
      即时通讯软件, 聊天软件, 通讯软件 | instant messaging client, messaging app:
      社交软件, 社交应用 | social app:
      教育软件, 学习软件 | educational software:
      管理软件, 企业软件 | business software, enterprise software:
      三维建模软件, 三维动画软件 | 3D graphics software:
    工具软件, 实用程序 | utility software, software tool:
    安全软件 | security software:
      杀毒软件, 防毒软件 | antivirus software:
    输入法软件, ~输入法, 输入法工具 | input method editor:
    驱动程序 | device driver:
    插件, 扩展程序 | plug-in, plugin, browser extension:
    开发工具 | programming tool, development tool:
      编译器 | compiler:
      集成开发环境 | integrated development environment:
      版本控制系统 | version control system:
    软件库, 函数库, 程序库 | software library, JavaScript library, ~library:
    软件框架, 开发框架 | software framework, web framework, ~framework:
    游戏引擎 | game engine:
    数据库管理系统 | database management system:
      关系型数据库管理系统, 关系型数据库, 关系数据库 | relational database management system:
    内容管理系统 | content management system:
    开源软件, 自由软件 | open-source software, free software, free and open-source software:
    聊天机器人 | chatbot:
    恶意软件, 恶意程序, ~病毒, 后门程序 | malware:
      计算机病毒, 电脑病毒 | computer virus:
      蠕虫病毒, 计算机蠕虫 | computer worm:
      木马程序, 木马病毒 | Trojan horse program:
    软件开发工具包, 开发工具包, SDK | software development kit:
    视频编辑软件, 剪辑软件, 后期合成软件 | video editing software:
    统计软件, 统计程序, 统计分析软件 | statistical software:
    数学软件, 数值计算软件 | mathematical software:
  网站, 网络平台, 在线平台, ~网, ~平台 | website, web site, online platform, online service:
    门户网站, ~门户 | web portal:
    搜索引擎, 搜索产品, 搜索网站 | search engine:
    新闻网站, 资讯网站 | news website, online newspaper:
    社交网站, 社交网络服务, 社交平台 | social networking service, social networking site, social media platform:
    视频网站, 视频分享网站, 视频平台 | video sharing website, video platform:
    流媒体平台, 串流平台 | streaming service:
    购物网站, 电子商务网站, 电商平台, 网上商城 | e-commerce website, online marketplace, online store:
    文学网站, 小说网站 | online literature website:
    招聘网站 | job site:
    政府网站 | government website:
    网络论坛, 网络社区, 贴吧, ~论坛 | Internet forum, online community, ~forum:
    博客, 部落格, 网志 | blog:
    网络百科全书, 在线百科全书 | online encyclopedia, wiki:
    在线数据库 | online database:
    问答网站, 问答平台, 问答社区, 问答分享平台 | question and answer website:
