# People: real human beings, by occupation, office, rank or standing. Model-written.
人物, ~人, ~人士 | person, ~man, ~woman, ~figure, ~individual:
  历史人物, 古代人物, 古人 | historical figure, historical person:
  # Politics and government
  政治人物, 政治家, 政界人士, 政坛人物, 政客, 从政者 | politician, political figure, statesman, stateswoman, statesperson:
    政治领袖, 政治领导人, 元首, 领导人 | political leader:
      国家领导人, 党和国家领导人 | national leader, state leader:
      党魁, 党主席, 政党领袖 | party leader, party chairman:
      总书记 | general secretary:
      独裁者 | dictator:
    总统, 大总统, 国家主席 | state president, president of the republic, ~president:
    副总统, 国家副主席 | vice president of the republic, ~vice president:
    政府首脑 | head of government:
      总理, 首相, 国务总理, 内阁总理大臣 | prime minister, premier, ~chancellor:
      首席部长 | chief minister, first minister:
    副总理, 副首相 | deputy prime minister, vice premier:
    议员, 民意代表 | legislator, lawmaker, assemblyman, assemblywoman:
      国会议员 | member of parliament, parliamentarian, congressman, congresswoman, member of Congress:
      参议员, 参议院议员 | senator:
      众议员, 众议院议员, 下议院议员 | member of the House of Representatives, ~representative:
      立法委员, 立委 | member of the Legislative Yuan:
      立法会议员, 立法局议员 | legislative councillor, legislative councilor:
      州议员, 省议员 | state legislator, state representative, provincial legislator:
      地方议员 | councillor, councilor, local councillor:
        市议员 | city councillor, city councilor, councilman, councilwoman, alderman:
        县议员 | county councillor, county councilor:
        区议员 | district councillor, district councilor:
      议长 | speaker of parliament, ~speaker:
  人大代表, 人民代表大会代表 | people's congress deputy, people's congress delegate:
  政协委员 | CPPCC member:
  官员, 官吏, 政府官员, 官僚, ~官, ~主任, ~处长, ~科长, ~司长, ~署长, ~巡视员, ~调研员, ~常委, ~党组成员, ~党委委员, ~主任委员, ~秘书长, 国家干部, ~郎中, ~员外郎, ~主事, ~通判, ~同知, ~巡按, ~太尉, ~大夫, 校尉, 主簿, 司马, 长史, 郎将, ~副主任, 副主任委员, 推官, 县丞, 县尉, 别驾, 给事中, 侍中 | official, government official, public official, bureaucrat, functionary:
    公务员 | civil servant, public servant:
    党政干部, 领导干部, ~干部 | cadre, party official:
      省委书记 | provincial party secretary:
      市委书记 | municipal party secretary:
      县委书记 | county party secretary:
      党委书记, 书记, 党组书记, 纪委书记, 区委书记, 支部书记 | party secretary, party committee secretary:
      党委副书记, 副书记 | deputy party secretary:
    部长, 内阁部长, 阁员 | government minister, cabinet minister, ~minister:
      外交部长, 外长, 外务大臣, 外相 | foreign minister:
      财政部长, 财长 | finance minister:
      国防部长, 防长 | defence minister, defense minister:
    副部长, 次长 | deputy minister, vice minister, undersecretary:
    厅长 | provincial department director:
    局长 | bureau director, bureau chief:
    副局长 | deputy bureau director:
    地方官员, 地方官 | local official:
      州长, ~知事 | state governor, provincial governor, ~governor:
      副州长 | lieutenant governor, vice governor, deputy governor:
      市长 | mayor:
      副市长 | deputy mayor, vice mayor:
      县长 | county mayor, county executive:
      副县长 | deputy county mayor:
      区长 | district mayor:
      镇长, 乡长 | township head:
      巡抚 | grand coordinator, xunfu:
      布政使 | provincial administration commissioner:
      按察使 | provincial surveillance commissioner:
      节度使 | jiedushi:
      刺史 | regional inspector, cishi:
      太守, 郡守 | commandery administrator, commandery governor:
      知府 | prefectural magistrate, ~prefect:
      知州 | subprefectural magistrate:
      知县, 县令 | county magistrate:
      省长 | Chinese provincial governor:
      副省长 | provincial vice governor:
    总督 | governor-general, viceroy, colonial governor:
    殖民地官员 | colonial administrator, colonial official:
    外交官, 外交家, 外交人员 | diplomat, diplomatist:
      大使, 特命全权大使 | ambassador:
      领事, 领事官 | consular officer, ~consul:
      使节, 使臣, 特使 | envoy, emissary:
    大臣, 朝臣, 名臣, 重臣, 廷臣, 贤臣, 功臣, 权臣, 辅政大臣, 军机大臣 | court official, courtier, imperial official:
      宰相, 丞相, 相国, 名相 | grand chancellor, chief councillor, grand vizier:
      大学士, 内阁大学士 | grand secretary:
      尚书 | board president, shangshu:
      侍郎 | board vice president, shilang:
    文官, 文臣 | civil official, scholar-official:
    御史, 监察御史 | imperial censor:
    翰林, 庶吉士, 翰林院编修, 翰林学士 | Hanlin academician:
    史官 | court historian:
    执政官 | Roman consul:
    政协副主席 | CPPCC vice chairperson:
    御史大夫 | censor-in-chief:
    廷尉 | commandant of justice:
    学政, 提督学政 | provincial education commissioner:
    政务官 | administrative officer:
  村干部, 村官 | village cadre:
    村长, 村主任, 村委会主任 | village head, village chief:
    村支书, 村党支部书记 | village party secretary:
  宦官, 太监, 内侍 | eunuch, court eunuch:
  顾问 | adviser, advisor, consultant:
    谋士, 军师, 幕僚 | counsellor to a ruler, ~strategist:
    政治顾问 | political adviser, political advisor, political consultant:
    管理顾问, 管理咨询师 | management consultant:
    理财师, 理财规划师, 理财顾问 | financial adviser, financial advisor, financial planner:
  发言人, 新闻秘书, 新闻发言人 | spokesperson, spokesman, spokeswoman:
  第一夫人 | first lady:
  革命家, 革命者, 革命党人, 革命志士 | revolutionary, revolutionist:
    无产阶级革命家, 共产主义革命家 | communist revolutionary, proletarian revolutionary:
    民主革命家 | democratic revolutionary:
  起义领袖, 起义军领袖, 起义军首领 | rebel leader:
  改革家, 改革者 | reformer:
  活动家, 社会活动家, 社会运动家, 社运人士, 活动人士 | activist, social activist, campaigner:
    政治活动家 | political activist:
    人权活动家, 维权人士, 民权活动家 | human rights activist, civil rights activist, human rights defender:
    女权活动家, 女权运动家 | women's rights activist, suffragist, suffragette:
    环保人士, 环保主义者 | environmentalist, environmental activist, conservationist:
    工运人士, 工会活动家, 工人运动领袖 | trade unionist, labor leader, labour leader, union leader:
    独立运动家 | independence activist:
    废奴主义者 | abolitionist:
  异议人士, 持不同政见者, 异见人士 | dissident:
  女权主义者, 女性主义者 | feminist:
  无政府主义者 | anarchist:
  # Rulers, royalty and nobility
  统治者 | ruler:
    君主, 帝王, 国君, 君王 | monarch, sovereign:
      皇帝 | emperor:
        天皇 | tenno:
        沙皇 | tsar, czar:
        女皇, 女皇帝 | empress regnant, ~empress:
      国王, ~王 | king:
      女王 | queen regnant, ~queen:
      法老 | pharaoh:
      苏丹君主, ~苏丹 | sultan:
      哈里发 | caliph:
      可汗, 大汗, 汗王 | khan, khagan:
      单于 | chanyu:
      沙阿 | shah:
    埃米尔 | emir:
    诸侯, 诸侯王, 藩王 | feudal lord, vassal ruler:
      大名, 藩主, 战国大名 | daimyo, daimyō:
    摄政, 摄政王 | regent:
    幕府将军, 征夷大将军 | shogun, shōgun:
    酋长, 部落首领 | chieftain, tribal chief, tribal leader:
    土司 | tusi:
  王室成员, 皇室成员, 皇族, 王族, 宗室 | royal, member of the royal family, member of the imperial family:
    王子, 皇子 | prince, imperial prince:
    储君, 太子, 皇太子, 王储 | crown prince, ~heir apparent:
    公主, 皇女, 王女, 内亲王 | princess:
    后妃 | royal consort, imperial consort, ~consort:
      皇后 | empress consort, ~empress:
      王后 | queen consort, ~queen:
      妃嫔, 嫔妃, 妃子, 皇妃, 贵妃, 皇贵妃, 昭仪, 婕妤, 贵嫔 | imperial concubine, royal concubine:
        女御 | nyogo:
      王妃 | princess consort:
    太后, 皇太后, 王太后 | empress dowager, queen dowager, queen mother:
    驸马 | imperial son-in-law:
  贵族 | noble, aristocrat, nobleman, noblewoman, ~peer:
    亲王 | prince of the first rank:
    郡王 | commandery prince:
    大公 | grand duke, archduke:
    公爵 | duke:
    公爵夫人, 女公爵 | duchess:
    侯爵 | marquess, marquis:
    伯爵 | earl, ~count:
    伯爵夫人, 女伯爵 | countess:
    子爵 | viscount:
    男爵 | baron:
    选帝侯 | prince-elector:
    公卿, 公家 | court noble, kugyō:
    郡主, 县主 | commandery princess:
    贝勒, 贝子 | beile:
  外戚 | imperial in-law:
  骑士 | knight:
  家臣 | retainer, ~vassal:
  # Imperial examinations
  科举人物 | imperial examination graduate:
    进士, 同进士, 同进士出身, 进士出身 | jinshi:
      状元 | zhuangyuan:
      榜眼 | bangyan:
      探花 | tanhua:
    举人 | juren:
    贡生 | gongsheng:
    秀才, 生员 | xiucai:
  # War and security
  军事人物 | military figure:
    军事家, 军事战略家, 军事理论家 | military strategist, military theorist:
    军阀 | warlord:
    军人 | military person, serviceman, servicewoman, soldier, military personnel:
      军官, 武官, ~师长, ~军长, ~旅长, ~团长, ~营长, ~连长, ~参谋长 | military officer, army officer, ~officer:
        将领, 将军, 武将, 名将, 军事将领, 将官, 统帅, ~都督, 蕃将, 大将军 | general, military leader, military commander, general officer, army general:
          元帅 | marshal, field marshal:
          大将 | senior general:
          上将 | full general, colonel general:
          中将 | lieutenant general:
          少将 | major general:
          准将 | brigadier general, brigadier:
          海军将领 | admiral, naval commander:
            海军上将 | full admiral:
            海军中将 | vice admiral:
            海军少将 | rear admiral:
          总兵 | regional commander, zongbing:
          抗日将领, 抗日名将 | anti-Japanese general:
        校官 | field officer:
          大校 | senior colonel:
          上校 | colonel:
          中校 | lieutenant colonel:
          少校 | army major:
        尉官 | junior officer:
          上尉 | army captain, ~captain:
          中尉 | lieutenant, first lieutenant:
          少尉 | second lieutenant:
        指挥官, 司令, 司令员 | commander, commanding officer:
        政治委员, 政委 | political commissar:
        参谋, 参谋军官 | staff officer:
        海军军官 | naval officer, navy officer:
        空军军官 | air force officer:
        军事教官, ~教官 | military instructor:
      士官, 军士 | non-commissioned officer, sergeant:
      士兵, 战士 | enlisted soldier, private soldier, combatant, marksman:
      军事飞行员, 战斗机飞行员 | military pilot, fighter pilot:
        王牌飞行员 | flying ace, fighter ace:
    武士 | samurai, ~warrior:
    游击队员 | guerrilla, resistance fighter, ~partisan:
    雇佣兵 | mercenary:
    征服者 | conqueror, conquistador:
  退伍军人, 老兵, 退役军人 | veteran, war veteran:
  烈士, 革命烈士, 英烈 | revolutionary martyr, ~martyr:
  间谍, 特工, 情报人员, 特务 | spy, secret agent, intelligence officer:
  警察, 民警, 警官, 警员, 警务人员 | police officer, policeman, policewoman, law enforcement officer, lawman:
  侦探 | detective, private investigator:
  消防员, 消防队员 | firefighter, fireman:
  # Law and crime
  法律工作者, 法律人 | legal professional, jurist:
    律师 | lawyer, attorney, ~advocate:
      大律师, 讼务律师 | barrister:
      事务律师 | solicitor:
    法官 | judge, ~justice, ~magistrate:
      大法官 | supreme court justice, chief justice:
      法院院长, 人民法院院长 | court president:
    检察官, 检控官 | prosecutor, district attorney:
      检察长, 总检察长 | chief prosecutor:
  罪犯, 犯罪分子, 犯人 | criminal, convict, outlaw:
    杀人犯, 凶手 | murderer:
      连环杀手, 连环杀人犯 | serial killer:
    黑帮成员, 黑帮人物, 黑社会成员 | gangster, mobster, crime boss:
    战犯 | war criminal:
    恐怖分子 | terrorist:
    毒贩, 毒枭 | drug trafficker, drug lord:
    诈骗犯, 骗子 | fraudster, con artist, con man:
    土匪, 强盗 | bandit, robber:
  海盗 | pirate, privateer, buccaneer:
  刺客 | assassin:
  # Religion
  宗教人物, 宗教人士, 宗教家 | religious figure:
    宗教领袖, 精神领袖, 教会领袖, 新教领袖, 基督教领袖 | religious leader, spiritual leader:
      宗教创始人, 教祖, 创教者 | religious founder:
    神职人员, 教士 | cleric, clergyman, clergy, churchman:
      教皇, 教宗 | pope:
      对立教皇, 对立教宗 | antipope:
      枢机, 枢机主教, 红衣主教 | Catholic cardinal, ~cardinal:
      高级教士 | prelate:
        主教 | bishop:
          大主教, 总主教 | archbishop:
          宗主教, 牧首 | patriarch:
      神父, 司铎, 神甫 | priest, Catholic priest:
      牧师 | pastor, Christian minister, ~minister:
      祭司 | temple priest, priestess, high priest:
      拉比 | rabbi:
      伊玛目, 阿訇 | imam:
    僧侣 | monk, monastic:
      僧人, 和尚, 高僧, 佛教僧侣, 比丘, 僧, ~法师 | Buddhist monk, bhikkhu:
        禅师, 禅僧 | Zen master, Chan master, Zen monk:
      修士, 修道士 | Christian monk, friar:
    住持, 方丈, 修道院院长 | abbot, abbess:
    修女 | nun, religious sister:
    比丘尼, 尼姑 | Buddhist nun, bhikkhuni:
    喇嘛 | lama:
    活佛, 仁波切 | tulku, living Buddha, rinpoche:
    道士, 道人 | Taoist priest, Daoist priest:
    传教士, 宣教士 | missionary:
    布道家, 传道人 | preacher, evangelist:
    圣人, 圣徒 | saint:
    殉道者 | religious martyr, Christian martyr, ~martyr:
    先知 | prophet:
    使徒 | apostle:
    神秘主义者 | mystic:
    上师, 古鲁 | guru, spiritual teacher:
  术士, 方士 | occultist:
    占星家, 占星师 | astrologer:
    风水师, 堪舆家 | feng shui master, geomancer:
    炼金术士, 炼丹家 | alchemist:
  隐士 | hermit, recluse:
  # Scholars and scientists
  学者, 学术人物 | scholar, academic:
    研究员, 研究人员, 科研人员, 科研工作者 | researcher, research fellow:
      副研究员 | associate researcher:
      研究馆员, 副研究馆员 | research curator:
    院士 | academician:
    博学家, 通才 | polymath:
    科学家 | scientist:
      数学家 | mathematician:
        几何学家 | geometer:
      统计学家 | statistician:
      物理学家 | physicist:
        理论物理学家 | theoretical physicist:
        核物理学家 | nuclear physicist:
        力学家 | mechanician:
      天文学家 | astronomer:
        天体物理学家 | astrophysicist:
      化学家 | chemist:
        有机化学家 | organic chemist:
        物理化学家 | physical chemist:
        生物化学家, 生化学家 | biochemist:
      材料学家, 材料科学家 | materials scientist:
        冶金学家 | metallurgist:
      计算机科学家, 电脑科学家 | computer scientist:
      密码学家 | cryptographer, cryptologist:
      博物学家 | naturalist, natural historian:
      生物学家 | biologist:
        植物学家 | botanist:
        动物学家 | zoologist:
          昆虫学家 | entomologist:
          鸟类学家 | ornithologist:
          鱼类学家 | ichthyologist:
          两栖爬行动物学家 | herpetologist:
        真菌学家 | mycologist:
        微生物学家 | microbiologist:
          细菌学家 | bacteriologist:
          病毒学家 | virologist:
        遗传学家 | geneticist:
        分子生物学家 | molecular biologist:
        生态学家 | ecologist:
        生理学家 | physiologist:
        解剖学家 | anatomist:
      古生物学家 | paleontologist, palaeontologist:
      神经科学家 | neuroscientist:
      医学家, 医学科学家 | medical scientist, medical researcher:
        免疫学家 | immunologist:
        病理学家 | pathologist:
        药理学家, 药学家 | pharmacologist:
        流行病学家 | epidemiologist:
      农学家, 农业科学家 | agronomist, agricultural scientist:
      林学家 | forest scientist:
      地球科学家 | earth scientist, geoscientist:
        地质学家 | geologist:
        矿物学家 | mineralogist:
        地球物理学家 | geophysicist:
          地震学家 | seismologist:
        气象学家 | meteorologist:
        气候学家 | climatologist, climate scientist:
        海洋学家 | oceanographer:
        土壤学家 | soil scientist:
      园艺学家 | horticultural scientist:
      宇宙学家 | cosmologist:
    地理学家 | geographer:
    心理学家 | psychologist:
    社会科学家 | social scientist:
      经济学家, 经济学者 | economist:
      社会学家, 社会学者 | sociologist:
      政治学家, 政治学者 | political scientist:
      人类学家, 人类学者 | anthropologist:
        民族学家 | ethnologist, ethnographer:
      人口学家 | demographer:
    管理学家 | management scholar, management theorist:
    法学家, 法学学者, 法律学者 | legal scholar, ~jurist:
      法理学家, 法哲学家 | legal philosopher:
    教育学家 | education scholar, educational theorist:
    历史学家, 史学家, 历史学者 | historian:
      艺术史学家, 美术史家, 艺术史家 | art historian:
      军事史学家 | military historian:
      编年史家 | chronicler:
      中世纪史学家 | medievalist:
    考古学家 | archaeologist, archeologist:
    金石学家, 古物学家 | antiquarian, antiquary, epigrapher:
    语言学家, 语言学者 | linguist:
      语法学家 | grammarian:
      音韵学家 | phonologist:
    语文学家, 文献学家 | philologist:
    古文字学家 | paleographer, palaeographer:
    辞书学家, 词典编纂家 | lexicographer:
    文学研究者, 文学理论家 | literary scholar, literary theorist:
      红学家 | Redologist:
    古典学家 | classicist, classical scholar:
    东方学家 | orientalist:
    汉学家 | sinologist:
    埃及学家 | Egyptologist:
    民俗学家 | folklorist:
    音乐学家, 音乐理论家 | musicologist, music theorist:
    儒学家, 儒者, 儒家学者 | Confucian scholar:
      理学家 | Neo-Confucian scholar:
      经学家 | scholar of the Confucian classics:
    神学家 | theologian:
    佛学家, 佛教学者 | Buddhist scholar:
    伊斯兰学者 | Islamic scholar, Muslim scholar:
    逻辑学家 | logician:
    理论家 | theoretician:
    符号学家 | semiotician:
    国学家, 国学大师 | guoxue scholar:
  思想家 | thinker, ~theorist:
    哲学家, 哲学学者 | philosopher:
      政治哲学家, 政治思想家 | political philosopher, political theorist:
      伦理学家 | ethicist, moral philosopher:
      美学家 | aesthetician:
    人文主义者 | humanist:
    圣贤, 先贤 | sage:
  知识分子 | intellectual, public intellectual:
  专家 | expert, ~specialist:
    经济师, 高级经济师 | certified economist:
  # Education and culture
  教育工作者, 教育家, 教育人物 | educator, educationist, educationalist, pedagogue:
    教师, 老师, 教员, 特级教师, 高级教师, ~辅导员, 助理讲师, 助教 | teacher, ~instructor:
      大学教师, 高校教师 | university teacher, faculty member:
        教授, 正教授, 大学教授 | professor, full professor, university professor:
          客座教授 | visiting professor:
        副教授 | associate professor:
        助理教授 | assistant professor:
        讲师, 高级讲师 | lecturer:
        研究生导师 | graduate supervisor:
          博士生导师, 博导 | doctoral supervisor, doctoral advisor:
          硕士生导师, 硕导 | master's supervisor:
      中小学教师 | schoolteacher, school teacher, schoolmaster:
        中学教师 | secondary school teacher, high school teacher:
        小学教师 | primary school teacher, elementary school teacher:
      音乐教师, 音乐教育家 | music teacher, music educator:
    校长 | school principal, headmaster, headmistress, head teacher, ~principal:
    大学校长 | university president, vice-chancellor, academic administrator, ~rector:
    培训师 | corporate trainer, ~trainer:
    副校长 | vice principal:
  学生 | student, pupil:
    大学生 | university student, college student:
  图书馆员, 图书管理员 | librarian:
  档案员, 档案管理员 | archivist:
  策展人 | curator:
  收藏家 | collector:
    藏书家 | book collector, bibliophile:
    艺术品收藏家 | art collector:
  鉴定家, 鉴赏家 | connoisseur, appraiser:
  演说家, 演讲家 | orator, public speaker, motivational speaker:
  # Writing and the media
  作家, 文学家, 作者, 写作者, 文人, 女作家, 写手 | writer, author, man of letters:
    小说家, 小说作家, 小说作者 | novelist, fiction writer:
      短篇小说家 | short story writer:
      科幻作家, 科幻小说家 | science fiction writer, science fiction author:
      奇幻作家 | fantasy writer, fantasy author:
      推理作家, 推理小说家, 侦探小说家 | mystery writer, crime writer, crime novelist:
      武侠小说家, 武侠作家 | wuxia novelist:
      言情小说家, 言情作家 | romance novelist:
      轻小说作家 | light novelist:
    网络作家, 网络写手, 网络小说作家, 网络小说作者, 网文作者 | web novelist, online writer:
    诗人, 女诗人 | poet, poetess:
      词人 | ci poet:
      俳人 | haiku poet:
    散文家, 散文作家, 随笔家, 杂文家 | essayist, prose writer:
    剧作家, 戏剧家, 戏曲作家 | playwright, dramatist:
      悲剧作家 | tragedian:
    编剧, 脚本家, 影视编剧 | screenwriter, scriptwriter, television writer:
      动画编剧 | animation screenwriter:
    儿童文学作家, 童书作家, 童话作家 | children's writer, children's author:
    传记作家 | biographer:
    回忆录作家 | memoirist, autobiographer:
    日记作家 | diarist:
    旅行作家, 游记作家 | travel writer:
    科普作家 | science writer:
    专栏作家 | columnist:
    讽刺作家 | satirist:
    同人作家, 同人作者 | doujin author:
  翻译家, 译者, 翻译员, ~翻译 | translator, ~interpreter:
  评论家, 批评家, 评论员, 评论人 | critic, commentator:
    文学评论家, 文学批评家 | literary critic:
    影评人, 电影评论家 | film critic:
    乐评人, 音乐评论家 | music critic:
    艺术评论家, 美术评论家 | art critic:
    时事评论员, 政治评论员, 政论家 | political commentator, pundit:
    美食家, 食评家 | food critic, gastronome:
  媒体人, 传媒人, 媒体工作者 | media professional, media personality:
    记者, 新闻工作者, 新闻记者, 报人 | journalist, reporter, correspondent:
      摄影记者 | photojournalist:
      战地记者 | war correspondent:
      体育记者 | sports journalist, sportswriter:
    主持人, 节目主持人 | presenter, ~host, ~broadcaster:
      电视主持人, 电视节目主持人 | television presenter, television host, TV presenter, TV host, talk show host:
      电台主持人, 电台节目主持人 | radio presenter, radio host, radio personality:
    播音员, 广播员 | announcer:
    新闻主播, ~主播 | news anchor, newsreader, news presenter, newscaster:
    解说员, 体育评论员, 体育解说员 | sports commentator, sportscaster, sports broadcaster:
  编辑, 编辑家 | editor:
    主编, 总编辑 | editor-in-chief, chief editor:
  出版人, 出版家, 出版商 | book publisher, ~publisher:
  网络红人, 网红, 网络名人 | internet celebrity, internet personality, influencer, social media personality:
  自媒体人, 内容创作者 | content creator:
    博主, 部落客 | blogger:
    视频博主, UP主, 视频创作者 | YouTuber, vlogger:
    网络主播, 实况主, 游戏主播 | streamer, live streamer, online streamer:
    播客主 | podcaster:
  # Art and design
  艺术家, 艺术工作者 | artist:
    美术家, 视觉艺术家 | visual artist:
      画家, 画师, 女画家 | painter:
        国画家, 中国画画家, 水墨画家 | ink painter:
        油画家 | oil painter:
        水彩画家 | watercolorist, watercolourist:
        风景画家, 山水画家 | landscape painter:
        肖像画家 | portrait painter, portraitist:
        花鸟画家 | bird-and-flower painter:
        壁画家 | muralist:
        书画家 | painter-calligrapher:
        漆画家 | lacquer painter:
        宫廷画家 | court painter:
      书法家, 书家 | calligrapher:
      篆刻家 | seal carver, seal engraver:
      雕塑家, 雕刻家 | sculptor:
      版画家 | printmaker, engraver, etcher:
      插画家, 插画师, 插图画家 | illustrator:
      漫画家, 漫画作者 | cartoonist, comics artist, manga artist, comic book artist:
      动画师, 动画家, 原画师 | animator:
      陶艺家, 陶瓷艺术家 | ceramicist, ceramist, ceramic artist, potter:
      工艺美术师, 工艺美术家, 工艺美术大师 | decorative artist, craft artist:
    摄影师, 摄影家 | photographer:
    行为艺术家 | performance artist:
    # Music
    音乐家, 音乐人 | musician, ~recording artist:
      歌手, 歌唱家, 女歌手, 男歌手, 歌星, 演唱者, 歌唱艺术家, 独唱演员, 歌唱演员 | singer, vocalist:
        创作歌手, 唱作人, 唱作歌手, 创作型歌手 | singer-songwriter:
        流行歌手, 流行乐歌手 | pop singer:
        摇滚歌手 | rock singer:
        民谣歌手, 民歌手 | folk singer:
        乡村歌手 | country singer, country music singer:
        爵士歌手 | jazz singer:
        歌剧演唱家, 歌剧演员 | opera singer:
        女高音, 女高音歌唱家 | soprano:
        女中音, 女中音歌唱家 | mezzo-soprano:
        男高音, 男高音歌唱家 | tenor:
        男中音, 男中音歌唱家 | baritone:
        网络歌手 | internet singer:
        主唱 | lead singer, lead vocalist, frontman:
      说唱歌手, 饶舌歌手 | rapper, hip hop artist:
      作曲家, 作曲人, 曲作者 | composer:
        配乐家, 电影配乐家 | film composer, film score composer:
      词曲作者, 词曲作家, 词曲创作人 | songwriter:
      编曲家, 编曲人, 编曲师 | arranger:
      指挥家 | conductor, orchestral conductor:
      乐队领队 | bandleader:
      爵士音乐家, 爵士乐手 | jazz musician:
      唱片骑师, DJ | disc jockey, ~DJ:
      演奏家, 乐手, 演奏员 | instrumentalist, multi-instrumentalist:
        钢琴家, 钢琴演奏家, 钢琴师 | pianist:
        小提琴家, 小提琴手, 小提琴演奏家 | violinist, fiddler:
        中提琴家 | violist:
        大提琴家, 大提琴演奏家 | cellist:
        吉他手, 吉他演奏家, 结他手, 主音吉他 | guitarist:
        贝斯手, 贝司手 | bassist, bass player, bass guitarist:
        打击乐手 | percussionist:
          鼓手 | drummer:
        键盘手 | keyboardist, keyboard player:
        管风琴家 | organist:
        萨克斯手, 萨克斯演奏家 | saxophonist:
        小号手 | trumpeter:
        长号手 | trombonist:
        单簧管演奏家 | clarinetist, clarinettist:
        长笛演奏家 | flautist, flutist:
        二胡演奏家 | erhu player:
        琵琶演奏家 | pipa player:
        古筝演奏家 | guzheng player:
        古琴家, 古琴演奏家 | guqin player:
    作词家, 作词人, 填词人, 词作家 | lyricist:
  设计师, 设计家 | designer:
    时装设计师, 服装设计师 | fashion designer, couturier:
    平面设计师 | graphic designer:
    室内设计师 | interior designer:
    工业设计师, 产品设计师 | industrial designer, product designer:
    游戏设计师 | game designer, video game designer:
    珠宝设计师 | jewelry designer, jewellery designer:
    舞台设计师, 舞美设计师 | stage designer, set designer, scenic designer:
    美术指导, 艺术指导 | art director, production designer:
    景观设计师, 园林设计师 | landscape architect, garden designer:
  建筑师, 建筑家, 建筑设计师, 建筑学家 | architect:
  城市规划师 | urban planner, town planner:
  造型师 | stylist:
    化妆师 | make-up artist, makeup artist:
    发型师, 理发师, 美发师 | hairdresser, hairstylist, barber:
  # Stage and screen
  艺人, 演艺人员, 娱乐人物, 表演者, 女艺人, 男艺人, 明星, 女星 | entertainer, performer:
    演员, 女演员, 男演员, 表演艺术家 | actor, actress:
      影视演员 | screen actor, screen actress:
        电影演员, 影星 | film actor, film actress, movie star:
        电视演员, 电视剧演员 | television actor, television actress:
      舞台剧演员, 话剧演员, 舞台演员 | stage actor, stage actress, theatre actor, theater actor:
      音乐剧演员 | musical theatre actor, musical theater actor:
      配音演员, 声优, 配音员, 女声优, 男声优 | voice actor, voice actress, voice artist:
      儿童演员, 童星 | child actor, child actress:
      色情演员, AV女优, 成人片演员, AV女演员, AV男优, 成人电影演员 | pornographic actor, pornographic actress, pornographic film actor, pornographic film actress, adult film actress:
      戏曲演员, 戏曲表演艺术家 | Chinese opera performer, Chinese opera actor:
        京剧演员, 京剧表演艺术家 | Peking opera performer, Peking opera actor:
        粤剧演员, 粤剧文武生, 粤剧名伶, 粤剧花旦, 粤剧表演艺术家 | Cantonese opera performer:
        越剧演员 | Yue opera performer:
        豫剧演员 | Henan opera performer:
        昆曲演员, 昆剧演员 | Kunqu performer:
      歌舞伎演员 | kabuki actor:
      默片演员 | silent film actor:
      性格演员 | character actor:
      动作演员, 动作女演员, 武打演员, 武打明星 | action actor:
    喜剧演员, 谐星, 搞笑艺人, 笑星 | comedian, comedienne:
      脱口秀演员, 单口喜剧演员 | stand-up comedian:
    曲艺演员, 曲艺家 | quyi performer:
      相声演员, 相声表演艺术家 | crosstalk performer, xiangsheng performer:
      评书演员, 说书人 | storyteller:
    舞者, 舞蹈家, 舞蹈演员 | dancer:
      芭蕾舞者, 芭蕾舞演员 | ballet dancer, ballerina:
    偶像, 偶像艺人 | idol, pop idol:
    电视艺人, 综艺艺人 | television personality, TV personality:
    魔术师 | magician, illusionist:
    杂技演员 | acrobat, circus performer:
    特技演员, 替身演员 | stunt performer, stuntman:
    变装皇后 | drag queen, drag performer:
  模特, 模特儿, 女模特, 男模特, 名模 | fashion model, supermodel, ~model:
    写真偶像, 写真女星 | gravure idol, glamour model:
  选美佳丽, 选美冠军 | beauty pageant titleholder, beauty queen:
  电影人, 电影工作者 | filmmaker, film maker:
  导演, 女导演 | stage or screen director, ~director:
    电影导演 | film director, movie director:
    电视导演, 电视剧导演 | television director:
    动画导演, 动画监督 | animation director, anime director:
    纪录片导演 | documentary filmmaker, documentary director:
    戏剧导演, 话剧导演, 舞台剧导演 | theatre director, theater director, stage director:
    特效导演, 特技导演, 特摄导演 | special effects director:
  制作人, 制片人, 监制 | producer:
    电影制片人, 电影监制 | film producer:
    电视制作人 | television producer:
    音乐制作人, 唱片制作人 | record producer, music producer:
    游戏制作人 | game producer, video game producer:
  编舞家, 编舞师, 舞蹈编导 | choreographer:
  武术指导, 动作指导 | action choreographer, stunt coordinator:
  摄影指导, 电影摄影师 | cinematographer, director of photography:
  剪辑师, 剪接师 | film editor:
  录音师, 音响师 | audio engineer, sound engineer, recording engineer:
  经纪人 | talent agent, talent manager, ~agent:
  # Sport
  体育人物, 体坛人物 | sports figure:
    运动员, 体育运动员, 运动选手, 女运动员, ~选手, ~球员, 球星, ~队员, ~前锋, ~后卫 | athlete, sportsperson, sportsman, sportswoman, ~player:
      足球运动员, 足球员, 足球选手, 足球球员, 女足运动员, 足球新星, 足球明星, 足球名将 | footballer, football player, soccer player, association football player, association footballer:
        足球前锋 | football striker, striker:
          足球边锋, ~边锋 | football winger:
        足球中场, ~中场, 中场球员, ~前卫, 后腰, 前腰, 中前卫, 边前卫, 防守中场, 进攻中场, 中场 | midfielder, attacking midfielder, defensive midfielder:
        足球后卫, 清道夫球员, ~中卫 | football defender, ~defender:
          中后卫 | centre-back:
          边后卫, 左后卫, 右后卫 | full-back:
        足球守门员, 守门员, 门将 | goalkeeper:
      美式橄榄球运动员, 美式足球运动员, 美式足球员 | American football player, gridiron football player:
        四分卫 | quarterback, American football quarterback:
        跑卫 | running back:
        外接手 | wide receiver:
        线卫 | linebacker:
      加拿大式橄榄球运动员 | Canadian football player:
      澳式足球运动员 | Australian rules footballer, Australian rules football player:
      盖尔式足球运动员 | Gaelic footballer:
      板棍球运动员 | hurler:
      橄榄球运动员, 榄球运动员 | rugby player, rugby footballer:
        联合式橄榄球运动员 | rugby union player, rugby union footballer:
        联盟式橄榄球运动员 | rugby league player, rugby league footballer:
      篮球运动员, 篮球员, 篮球选手, 篮球球员 | basketball player, basketballer:
        篮球后卫 | basketball guard:
          控球后卫, 组织后卫 | point guard:
          得分后卫 | shooting guard:
        篮球前锋 | basketball forward:
          小前锋 | small forward:
          大前锋 | power forward:
        篮球中锋 | basketball center:
      棒球运动员, 棒球选手, 棒球员, 棒球球员 | baseball player:
        投手, 棒球投手 | baseball pitcher, pitcher:
        捕手 | baseball catcher, catcher:
        内野手 | infielder, shortstop, first baseman, second baseman, third baseman:
        外野手 | outfielder:
      垒球运动员 | softball player:
      板球运动员 | cricketer, cricket player:
      排球运动员, 排球选手, 排球员, 女排运动员 | volleyball player:
        沙滩排球运动员 | beach volleyball player:
        主攻手 | outside hitter:
        二传手 | volleyball setter:
      手球运动员 | handball player, handballer:
      冰球运动员, 冰上曲棍球运动员 | ice hockey player, ~hockey player:
      曲棍球运动员 | field hockey player:
      长曲棍球运动员, 袋棍球运动员 | lacrosse player:
      篮网球运动员 | netball player, netballer:
      水球运动员 | water polo player:
      网球运动员, 网球选手, 网球员 | tennis player:
      乒乓球运动员, 桌球运动员, 乒乓球选手 | table tennis player:
      羽毛球运动员, 羽球运动员, 羽毛球选手, 羽球选手 | badminton player:
      壁球运动员 | squash player:
      高尔夫球运动员, 高尔夫球手, 高尔夫运动员, 高尔夫球选手, 高尔夫球员, 高球选手, 高球手 | golfer, golf player:
      台球运动员, 撞球运动员, 撞球选手 | billiards player, cue sports player:
        斯诺克运动员, 斯诺克球手 | snooker player:
      保龄球运动员 | ten-pin bowler:
      飞镖运动员 | darts player:
      田径运动员, 田径选手 | track and field athlete, athletics competitor:
        赛跑运动员, 跑步运动员 | runner:
          短跑运动员 | sprinter:
          中跑运动员, 中长跑运动员 | middle-distance runner:
          长跑运动员 | long-distance runner, distance runner:
            马拉松运动员 | marathon runner, marathoner:
          跨栏运动员 | hurdler:
        竞走运动员 | racewalker, race walker:
        跳高运动员 | high jumper:
        跳远运动员 | long jumper:
        三级跳远运动员 | triple jumper:
        撑竿跳高运动员, 撑杆跳运动员 | pole vaulter:
        铅球运动员 | shot putter:
        铁饼运动员 | discus thrower:
        标枪运动员 | javelin thrower:
        链球运动员 | hammer thrower:
      游泳运动员, 游泳选手, 泳手 | swimmer:
      花样游泳运动员 | synchronized swimmer, synchronised swimmer, artistic swimmer:
      跳水运动员, 跳水选手 | diver:
      赛艇运动员, 划船运动员 | rower:
      皮划艇运动员, 轻艇运动员 | canoeist, kayaker, canoer:
      帆船运动员 | yachtsman, competitive sailor, ~sailor:
      冲浪运动员 | surfer:
      体操运动员, 体操选手, 体操队运动员, 体操队队员, 体操名将 | gymnast:
        竞技体操运动员 | artistic gymnast:
        艺术体操运动员 | rhythmic gymnast:
        蹦床运动员 | trampolinist, trampoline gymnast:
      举重运动员, 举重选手 | weightlifter:
      健美运动员 | bodybuilder:
      拳击运动员, 拳击手, 拳手 | boxer:
      摔跤运动员, 摔跤手, 角力运动员 | wrestler:
        职业摔角手, 摔角手, 职业摔角选手 | professional wrestler:
        相扑力士, 相扑运动员 | sumo wrestler:
      柔道运动员, 柔道家 | judoka:
      跆拳道运动员 | taekwondo practitioner, taekwondo athlete:
      空手道运动员 | karateka:
      综合格斗运动员, 综合格斗选手 | mixed martial artist:
      踢拳运动员, 自由搏击运动员 | kickboxer:
      武术运动员 | wushu athlete:
      散打运动员 | sanda fighter:
      击剑运动员, 剑击运动员 | fencer:
      射击运动员, 射击选手 | sport shooter, sports shooter:
      射箭运动员 | archer:
      自行车运动员, 自行车手, 单车运动员, 自由车选手 | cyclist, racing cyclist, bicycle racer:
      赛车手, 赛车运动员, ~车手 | racing driver, race car driver, racecar driver, ~driver:
        拉力赛车手 | rally driver:
        一级方程式车手, F1车手, 一级方程式赛车手 | Formula One driver:
      摩托车赛车手, 摩托车手 | motorcycle racer, speedway rider:
      马术运动员 | equestrian:
      骑师 | jockey:
      滑冰运动员 | skater, ice skater:
        花样滑冰运动员, 花式滑冰运动员 | figure skater:
        速度滑冰运动员, 速滑运动员 | speed skater:
        短道速滑运动员 | short track speed skater:
      滑雪运动员 | skier:
        高山滑雪运动员 | alpine skier:
        越野滑雪运动员 | cross-country skier:
        自由式滑雪运动员 | freestyle skier:
        跳台滑雪运动员 | ski jumper:
      单板滑雪运动员 | snowboarder:
      冬季两项运动员 | biathlete:
      雪车运动员 | bobsledder, bobsleigher:
      雪橇运动员 | luger:
      冰壶运动员 | curler:
      滑板运动员 | skateboarder:
      铁人三项运动员 | triathlete:
      现代五项运动员 | modern pentathlete:
      攀岩运动员 | rock climber, sport climber:
      残疾人运动员, 残奥运动员 | para-athlete, Paralympian, Paralympic athlete:
      奥运冠军, 奥运会冠军, 奥运金牌得主 | Olympic champion:
    教练, 教练员 | coach, sports coach:
      主教练, 总教练 | head coach:
      足球教练, 足球教练员, 足球主教练 | football manager, football coach, soccer coach:
      篮球教练, 篮球教练员 | basketball coach:
      棒球教练 | baseball coach, baseball manager:
      美式橄榄球教练 | American football coach:
      排球教练 | volleyball coach:
      健身教练 | fitness trainer, personal trainer:
      练马师 | racehorse trainer, horse trainer:
    裁判, 裁判员, 球证 | referee, umpire:
      足球裁判, 足球裁判员 | football referee, soccer referee:
    体育官员, 体育管理者 | sports administrator, sports executive:
    棋手, 棋士 | board game player:
      围棋棋手, 围棋棋士, 围棋运动员 | Go player:
      国际象棋棋手, 西洋棋棋手 | chess player, chess grandmaster, chess master:
      象棋棋手, 中国象棋棋手 | xiangqi player:
      将棋棋士 | shogi player:
    电竞选手, 电子竞技选手, 电子竞技运动员, 电竞职业选手, 电子竞技职业选手, 职业电竞选手, 职业玩家, 电玩家, 英雄联盟玩家 | esports player, professional gamer:
  扑克玩家, 扑克选手 | poker player:
  武术家, 拳师, 武师 | martial artist:
    太极拳家, 太极拳师, 太极拳名家 | tai chi master:
  登山家, 登山运动员 | mountaineer, mountain climber:
  # Business
  商业人物, 商界人士, 经济人物 | businessperson, businessman, businesswoman:
    企业家, 创业者, 创业家 | entrepreneur:
    实业家, 工业家 | industrialist:
    商人, 商贾, 富商, 巨商 | merchant, trader:
      艺术品商人, 画商 | art dealer:
    大亨, 商业巨头 | business magnate, tycoon, magnate:
    企业高管, 经理人, 职业经理人, 企业管理者, 高管, ~经理, ~总监, ~董事, ~行长, ~厂长 | business executive, corporate executive, ~executive, ~manager:
      董事长, 董事会主席, 董事局主席, 集团主席 | chairman of the board, ~chairman:
      首席执行官, 行政总裁, 执行长 | chief executive officer, CEO:
      总裁 | company president, ~president:
      副总裁 | corporate vice president, ~vice president:
      总经理 | general manager, managing director:
      副总经理 | deputy general manager:
      副董事长, 董事会副主席 | vice chairman:
      首席财务官, 财务总监, CFO | chief financial officer:
      首席技术官, CTO | chief technology officer:
      首席运营官, COO | chief operating officer:
    金融家 | financier:
      银行家, 银行行长 | banker:
    投资者, 投资人, 投资家 | investor:
      风险投资人 | venture capitalist:
    基金经理 | fund manager, hedge fund manager:
    房地产商, 地产商 | real estate developer, property developer:
    富豪, 首富, 亿万富翁 | billionaire:
  会计师, 会计员 | accountant:
  分析师 | analyst:
  慈善家 | philanthropist:
  名媛, 社交名流 | socialite:
  地主 | landowner, landlord:
    种植园主 | plantation owner, planter:
  # Health
  医务人员, 医务工作者, 医护人员 | health professional, medical professional, health worker:
    医生, 医师, 名医 | physician, doctor, medical doctor, medical practitioner:
      主任医师 | chief physician:
      副主任医师 | associate chief physician:
      主治医师 | attending physician:
      外科医生, 外科医师 | surgeon:
        神经外科医生 | neurosurgeon:
      内科医生, 内科医师 | internist:
      儿科医生 | pediatrician, paediatrician:
      妇产科医生 | obstetrician, gynecologist, gynaecologist:
      眼科医生 | ophthalmologist:
      精神科医生, 精神病学家 | psychiatrist:
      神经科医生, 神经病学家 | neurologist:
      心脏科医生, 心脏病学家 | cardiologist:
      中医师, 中医医师, 中医学家, 老中医 | traditional Chinese medicine practitioner:
      军医 | military doctor, army surgeon:
    牙医, 牙科医生, 口腔医师 | dentist:
    护士, 护师, 护理师 | nurse:
    助产士 | midwife:
    药剂师, 药师 | pharmacist, apothecary:
    营养师 | nutritionist, dietitian:
    心理治疗师, 心理咨询师 | psychotherapist:
      精神分析学家, 精神分析师 | psychoanalyst:
  兽医, 兽医师 | veterinarian, veterinary surgeon:
  # Engineering, travel and trades
  工程师 | engineer:
    高级工程师 | senior engineer:
      教授级高级工程师, 教授级高工 | professor-level senior engineer:
    总工程师 | chief engineer:
    土木工程师 | civil engineer:
    机械工程师 | mechanical engineer:
    电气工程师, 电机工程师 | electrical engineer:
    化学工程师 | chemical engineer:
    航空航天工程师, 航空工程师 | aerospace engineer, aeronautical engineer:
    水利工程师, 水利专家 | hydraulic engineer:
    采矿工程师 | mining engineer:
  程序员, 软件工程师, 程序设计师 | programmer, computer programmer, software engineer, ~software developer:
  黑客, 骇客 | hacker:
  发明家, 发明者 | inventor:
  技术员, 技师 | technician:
  测量师, 测绘师 | surveyor:
  制图师, 地图学家 | cartographer, mapmaker:
  探险家, 冒险家 | explorer, adventurer:
  航海家 | navigator, seafarer:
  旅行家 | traveler, traveller:
  航天员, 宇航员, 太空人 | astronaut, cosmonaut, taikonaut:
  飞行员, 飞行家, 机师 | aviator, pilot, aviatrix:
  海员, 水手, 船员 | sailor, mariner, seaman:
    船长 | sea captain, ship captain, ~captain:
  司机, 驾驶员 | chauffeur, ~driver:
    出租车司机, 计程车司机 | taxi driver:
  工匠, 手工艺人, 匠人 | artisan, craftsman, craftswoman:
    木匠, 木工 | carpenter, woodworker:
    铁匠 | blacksmith:
    金匠 | goldsmith:
    银匠 | silversmith:
    钟表匠 | clockmaker, watchmaker:
    裁缝 | tailor, dressmaker:
  非遗传承人, 非物质文化遗产传承人, 代表性传承人 | intangible cultural heritage bearer:
  厨师, 主厨, 烹饪大师 | chef, cook:
  酿酒师 | winemaker, brewer:
  园艺家, 园艺师 | horticulturist, horticulturalist, gardener:
  农民, 农夫, 农场主 | farmer, peasant:
  牧场主 | rancher, pastoralist:
  渔民, 渔夫 | fisherman:
  猎人 | hunter:
  工人 | laborer, labourer, ~worker:
    矿工 | miner, coal miner:
  劳动模范, 劳模 | model worker:
  道德模范 | moral role model:
  社会工作者, 社工 | social worker:
  志愿者, 义工, 志工 | volunteer:
  拓荒者 | settler, frontiersman, ~pioneer:
  奴隶 | slave, enslaved person:
  妓女, 名妓 | courtesan, prostitute:
  百岁老人, 人瑞 | centenarian:
    超级人瑞 | supercentenarian:
  受害者, 遇难者, 被害人 | victim:
  角斗士 | gladiator:
  交易员, 操盘手 | securities trader:
  宗教信徒, 教徒, 信徒 | religious believer:
    基督徒, 基督教徒 | Christian believer:
    佛教徒, 佛教居士 | lay Buddhist:
  参赛者, 参赛选手 | contestant:
  政治犯, 良心犯 | political prisoner:
