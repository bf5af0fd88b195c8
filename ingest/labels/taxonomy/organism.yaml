# Organisms: species and higher taxa, breeds and cultivars. Model-written.
生物, 生物体 | organism, life form, living thing:
  # Ranks
  分类单元, 分类群, 生物分类单元 | taxon, taxonomic group:
    物种, ~种, 生物物种, 特有种, 特有物种 | species:
      濒危物种, 濒危种 | endangered species:
      入侵物种, 入侵种 | invasive species:
    亚种 | subspecies:
    变种 | botanical variety, ~variety:
    属 | genus:
      单型属, 单种属 | monotypic genus, monospecific genus:
    亚属 | subgenus:
    生物族, ~族 | taxonomic tribe, ~tribe:
    亚科 | subfamily:
    生物科, ~科, 植物科名, 动物科名 | taxonomic family, ~family:
    总科, 超科 | superfamily:
    亚目 | suborder:
    下目 | infraorder:
    生物目, ~目 | taxonomic order, ~order:
    总目 | superorder:
    亚纲 | taxonomic subclass, ~subclass:
    生物纲, ~纲 | taxonomic class, ~class:
    亚门 | subphylum:
    生物门, ~门 | phylum, ~division:
    生物界, ~界 | taxonomic kingdom, ~kingdom:
    演化支, 进化支, 分支群 | clade:
    总纲 | superclass:
  品种 | breed:
    栽培品种, 园艺品种 | cultivar, cultivated variety, ~variety:
      水稻品种, 杂交水稻, 杂交稻 | rice variety, rice cultivar:
      小麦品种 | wheat variety, wheat cultivar:
      玉米品种, 玉米杂交种 | maize variety, corn variety:
      葡萄品种 | grape variety, wine grape:
      月季品种, 玫瑰品种 | rose cultivar:
      苹果品种 | apple cultivar:
      大豆品种 | soybean cultivar:
  杂交种 | hybrid species, ~hybrid:
  古生物 | prehistoric organism:
  寄生生物, 寄生虫 | parasite:
  浮游生物 | plankton:
  病原体 | pathogen, infectious agent:
    病原菌, 致病菌 | pathogenic microbe:
  # Animals
  动物 | animal, metazoan:
    家畜, 牲畜 | livestock:
    害虫 | pest:
    脊椎动物 | vertebrate:
      哺乳动物, 哺乳类, 哺乳类动物, 兽类 | mammal, camelid, suid:
        灵长类, 灵长类动物, 灵长目动物 | primate:
          猴, 猴子 | monkey:
          猿, 类人猿 | ape:
            长臂猿 | gibbon:
          狐猴 | lemur:
          古人类, 猿人, 直立人 | archaic human:
        食肉目动物, 食肉类 | carnivoran:
          猫科动物 | felid, feline:
            猫, 家猫, 猫种 | cat, domestic cat, cat breed, breed of cat:
            虎, 老虎 | tiger:
            豹 | leopard:
          犬科动物 | canid, canine:
            犬, 狗, 犬种, 家犬 | dog, dog breed, breed of dog:
              猎犬 | hunting dog, hound:
              牧羊犬 | sheepdog:
            狼 | wolf:
            狐, 狐狸 | fox:
          熊科动物, 熊 | bear:
            大熊猫, 熊猫 | giant panda, panda:
          小熊猫 | red panda:
          鼬科动物 | mustelid:
          鳍足类, 鳍脚类 | pinniped:
            海豹 | earless seal, ~seal:
            海狮 | sea lion:
        啮齿动物, 啮齿类, 啮齿类动物, 啮齿目动物, ~鼠 | rodent:
          鼠科动物, 老鼠 | murid, ~rat, ~mouse:
          松鼠, 松鼠科动物 | squirrel:
          仓鼠 | hamster:
        兔, 兔子, 兔科动物 | leporid, ~rabbit, ~hare:
        蝙蝠, 蝠, 翼手目动物 | bat:
        鼩鼱 | shrew:
        有蹄类, 有蹄类动物 | ungulate, hoofed mammal:
          马, 马种 | horse, horse breed, breed of horse:
            竞赛马, 竞赛马匹, ~赛马 | racehorse, race horse:
          牛科动物 | bovid:
            牛 | bovine, cattle, cattle breed:
            绵羊, ~羊 | sheep, sheep breed:
            山羊 | goat:
            羚羊 | antelope:
          鹿, 鹿科动物 | deer:
          猪 | pig, swine:
          犀牛 | rhinoceros:
          河马 | hippopotamus:
          斑马 | zebra:
        大象, ~象 | elephant:
        鲸类, 鲸目动物 | cetacean:
          鲸, 鲸鱼 | whale:
          海豚 | dolphin:
        有袋类, 有袋动物 | marsupial:
          袋鼠 | kangaroo:
      鸟类, 鸟, 禽类, 鸟类动物 | bird:
        雀形目鸟类 | passerine, passerine bird, perching bird:
          鸣禽 | songbird:
          莺 | warbler:
          鹟 | flycatcher:
          鸫 | thrush:
          燕子 | swallow:
          鸦科鸟类 | corvid:
          雀类, ~雀 | finch:
          鹛类, 鹛 | babbler:
          鹡鸰科鸟类, 鹡鸰, 鹨 | wagtail, pipit:
          鹎 | bulbul:
          鹀 | bunting:
        猛禽 | bird of prey, raptor:
          鹰, ~雕 | hawk, ~eagle:
          隼 | falcon:
          猫头鹰, 鸮 | owl:
        水鸟, 水禽 | water bird, waterbird:
          鸭, 鸭子 | duck:
          雁, 鹅 | goose:
          海鸟 | seabird:
            企鹅 | penguin:
            鸥 | gull:
            海燕 | storm petrel:
            信天翁 | albatross:
            鹱 | shearwater:
          涉禽 | wading bird, wader:
        雉科鸟类 | phasianid:
          鸡, 鸡种 | chicken, chicken breed:
        鹦鹉 | parrot:
        鸠鸽, 鸽, 鸠, 鸽子 | pigeon, dove:
        蜂鸟 | hummingbird:
        啄木鸟 | woodpecker:
        翠鸟 | kingfisher:
        家禽 | poultry:
      爬行动物, 爬行类, 爬虫类, 爬行类动物 | reptile:
        蛇, 蛇类 | snake:
          毒蛇 | venomous snake:
          游蛇, 游蛇科动物 | colubrid:
        蜥蜴, 蜥 | lizard:
          壁虎, 守宫 | gecko:
          石龙子 | skink:
        龟鳖类, 龟, 龟类 | turtle:
          陆龟 | tortoise:
        鳄, 鳄鱼 | crocodilian, crocodile:
        恐龙, 蜥臀目动物, 鸟臀目动物 | dinosaur:
          兽脚类恐龙, 兽脚亚目恐龙 | theropod, theropod dinosaur:
          蜥脚类恐龙, 蜥脚下目恐龙 | sauropod, sauropod dinosaur:
          鸟脚类恐龙, 鸟脚亚目恐龙 | ornithopod:
            鸭嘴龙类, 鸭嘴龙科, 鸭嘴龙超科 | hadrosaur:
          角龙类, 角龙科 | ceratopsian:
          植食性恐龙, 草食性恐龙, 食草恐龙 | herbivorous dinosaur:
          肉食性恐龙, 食肉恐龙 | carnivorous dinosaur:
          剑龙类, 剑龙类恐龙, 剑龙科恐龙 | stegosaur:
          甲龙类, 甲龙类恐龙 | ankylosaur:
        翼龙 | pterosaur:
      两栖动物, 两栖类, 两栖类动物 | amphibian:
        蛙, 蛙类, 青蛙 | frog:
          蟾蜍, 蟾 | toad:
        蝾螈, 螈 | salamander:
          鲵, 小鲵, 大鲵 | Asiatic salamander:
        蚓螈, 鱼螈 | caecilian:
      鱼类, 鱼 | fish:
        淡水鱼, 淡水鱼类 | freshwater fish:
        海水鱼, 海鱼, 海洋鱼类 | marine fish, saltwater fish:
          深海鱼, 深海鱼类 | deep-sea fish:
        观赏鱼 | aquarium fish, ornamental fish:
        辐鳍鱼, 辐鳍鱼类, 条鳍鱼 | ray-finned fish:
          鲤科鱼类, 鲤科鱼, 鲃, 鲌, 鮈, 鲮 | cyprinid, cyprinid fish:
          鲇鱼, 鲶鱼, 鲇, 鲶, 鲇形目鱼类, 鲶形目鱼类 | catfish:
          慈鲷, 丽鱼 | cichlid:
          虾虎鱼, 鰕虎鱼 | goby:
          鳗, 鳗鱼 | eel:
          鳅 | loach:
          海马 | seahorse:
          鲀, 河鲀 | pufferfish:
          比目鱼, 鲽, 鲆, 鳎 | flatfish:
          鲉 | scorpionfish:
          石斑鱼 | grouper:
          鲱形目鱼类, 鲱, 鲱鱼, 鳀 | herring, anchovy:
          鲈形目鱼类, 鲈, 鲈鱼 | perciform fish, perch:
          蝴蝶鱼, 蝶鱼, 蝴蝶鱼科鱼类 | butterflyfish:
          鲷, 鲷鱼 | sea bream:
          飞鱼, 飞鱼科鱼类 | flying fish:
          鲑科鱼类, 鲑, 鲑鱼, 鳟, 鳟鱼 | salmon, trout:
          银鱼, 银鱼科鱼类 | icefish:
        软骨鱼, 软骨鱼类 | cartilaginous fish:
          鲨鱼, 鲨 | shark:
          鳐, 鳐鱼, 魟 | stingray, batoid:
        脂鲤 | characin:
        鳉, 鳉鱼 | killifish:
        鳕, 鳕鱼 | cod:
        鳚 | blenny:
        鲹 | jack fish:
        鲟, 鲟鱼 | sturgeon:
        带鱼 | cutlassfish:
        热带鱼, 热带鱼类 | tropical fish:
        底栖鱼类, 底栖性鱼类 | demersal fish:
        食用鱼 | food fish:
    无脊椎动物 | invertebrate:
      节肢动物 | arthropod:
        昆虫 | insect:
          鳞翅目昆虫 | lepidopteran:
            蛾, 蛾类, 飞蛾 | moth:
              夜蛾 | noctuid moth, owlet moth:
              尺蛾 | geometer moth:
              天蛾 | hawk moth, sphinx moth:
            蝴蝶, 蝶, 蝶类 | butterfly:
              凤蝶 | swallowtail butterfly:
              蛱蝶 | brush-footed butterfly:
              弄蝶 | skipper butterfly:
              灰蝶 | lycaenid:
              粉蝶 | pierid:
          甲虫, 鞘翅目昆虫 | beetle:
            天牛 | longhorn beetle, longhorned beetle:
            步甲, 步行虫 | ground beetle:
            象甲, 象鼻虫 | weevil:
            叶甲, 金花虫 | leaf beetle:
            金龟子 | scarab beetle:
            锹甲, 锹形虫 | stag beetle:
            瓢虫 | ladybird, ladybug:
          双翅目昆虫 | fly, dipteran:
            蚊, 蚊子 | mosquito:
            虻 | horsefly:
            蝇, 苍蝇, 蝇类 | muscoid fly:
          膜翅目昆虫 | hymenopteran:
            蚂蚁, 蚁 | ant:
            蜜蜂, ~蜂 | bee:
            胡蜂, 黄蜂 | wasp:
          半翅目昆虫 | hemipteran, true bug:
            蝉 | cicada:
            蚜虫, 蚜 | aphid:
            蝽, 椿象 | stink bug:
            叶蝉 | leafhopper:
          蝗虫, 蝗, 蚱蜢 | grasshopper:
          蟋蟀 | true cricket, ~cricket:
          蜻蜓 | dragonfly:
          豆娘 | damselfly:
          螳螂 | mantis, praying mantis:
          蟑螂, 蜚蠊 | cockroach:
          白蚁 | termite:
          跳蚤, 蚤 | flea:
          螽斯 | katydid:
        蛛形纲动物, 蛛形动物 | arachnid:
          蜘蛛, 蛛 | spider:
            跳蛛 | jumping spider:
            蟹蛛 | crab spider:
            狼蛛 | wolf spider:
            园蛛 | orb-weaver spider:
          蝎子, 蝎 | scorpion:
          螨, 螨虫 | mite:
          蜱 | tick:
        甲壳动物, 甲壳类, 甲壳类动物 | crustacean:
          蟹, 螃蟹 | crab:
          虾 | shrimp, prawn:
          龙虾 | lobster:
          枝角类, 水蚤, 溞, 裸腹蚤 | water flea:
          桡足类 | copepod:
          寄居蟹 | hermit crab:
        多足类 | myriapod:
          蜈蚣 | centipede:
          马陆 | millipede:
        三叶虫 | trilobite:
      软体动物, ~贝类 | mollusc, mollusk:
        腹足类, 腹足纲动物 | gastropod, gastropod mollusc, gastropod mollusk:
          螺, 螺类 | snail:
            海螺 | sea snail:
            蜗牛 | land snail:
            淡水螺 | freshwater snail:
          海蛞蝓 | sea slug:
        双壳类, 双壳纲动物 | bivalve, bivalve mollusc, bivalve mollusk:
          蛤 | clam:
          蚌, 河蚌 | freshwater mussel:
          牡蛎 | oyster:
          贻贝, 贻贝科动物 | mussel:
          扇贝 | scallop:
          蚶 | ark clam:
        头足类, 头足纲动物 | cephalopod:
          章鱼 | octopus:
          鱿鱼 | squid:
          菊石 | ammonite:
        石鳖 | chiton:
      刺胞动物, 腔肠动物 | cnidarian:
        珊瑚 | coral:
        水母 | jellyfish:
        海葵 | sea anemone:
        水螅 | hydroid:
      棘皮动物 | echinoderm:
        海星 | starfish, sea star:
        海参 | sea cucumber:
        海胆 | sea urchin:
      海绵动物, 多孔动物 | sea sponge, ~sponge:
      蠕虫 | worm:
        环节动物 | annelid:
          蚯蚓, 蚓 | earthworm:
          水蛭, 蛭 | leech:
        线虫 | nematode, roundworm:
        扁形动物 | flatworm:
          吸虫 | trematode:
          绦虫 | tapeworm:
    黏孢子虫, 粘孢子虫, 碘泡虫 | myxosporean:
  # Plants
  植物 | plant:
    # By habit
    草本植物, 草本 | herbaceous plant, herb:
      多年生草本植物, 多年生草本, 宿根草本, 多年生草本花卉, 多年生丛生草本, 多年生宿根草本, 多年生草本宿根植物 | perennial herb, herbaceous perennial, perennial herbaceous plant, herbaceous perennial plant:
      一年生草本植物, 一年生草本 | annual herb, annual herbaceous plant:
      二年生草本植物, 二年生草本 | biennial herb:
    木本植物 | woody plant:
      乔木, 树, 树木, 树种, 乔木植物 | tree:
        常绿乔木, 常绿树 | evergreen tree:
        落叶乔木, 落叶树 | deciduous tree:
        果树 | fruit tree:
      灌木, 灌木植物 | shrub, bush:
        常绿灌木 | evergreen shrub:
        落叶灌木 | deciduous shrub:
        藤状灌木, 攀援灌木 | climbing shrub:
    亚灌木, 半灌木 | subshrub:
    藤本植物, 藤本, 攀援植物, 攀缘植物 | vine, climbing plant:
      木质藤本 | liana, woody vine:
      草质藤本 | herbaceous vine:
    多年生植物 | perennial plant, perennial:
    一年生植物 | annual plant:
    多肉植物, 肉质植物 | succulent, succulent plant:
    水生植物, 水草 | aquatic plant:
    附生植物 | epiphyte:
    食虫植物, 食肉植物 | carnivorous plant:
      猪笼草 | nepenthes:
    # By use
    作物, 农作物 | crop, crop plant:
    观赏植物, 花卉 | ornamental plant:
    药用植物 | medicinal plant:
    杂草 | weed:
    # By descent
    苔藓植物, 苔藓 | bryophyte:
      藓类, 藓 | moss:
      苔类 | liverwort:
    维管植物, 维管束植物 | vascular plant:
      蕨类植物, 蕨类, 蕨 | fern, pteridophyte:
        鳞毛蕨科植物 | Dryopteridaceae:
      裸子植物 | gymnosperm:
        针叶树, 松柏类植物 | conifer, coniferous tree:
          松科植物 | pine family plant:
            松树 | pine:
          柏科植物 | cypress family plant:
        苏铁 | cycad:
      被子植物, 开花植物, 有花植物 | flowering plant, angiosperm:
        单子叶植物 | monocot, monocotyledon:
          兰科植物, 兰花 | orchid:
          禾本科植物, 禾草 | grass:
            竹, 竹子, 竹类, 竹类植物 | bamboo:
          莎草科植物 | sedge:
            薹草, 苔草 | carex:
          百合科植物 | lily family plant:
          棕榈科植物, 棕榈 | palm, palm tree:
          天南星科植物 | aroid:
          凤梨科植物 | bromeliad:
          姜科植物 | ginger family plant:
          鸢尾科植物 | iris family plant:
          石蒜科植物 | amaryllis family plant:
          竹芋科植物 | Marantaceae:
          菝葜科植物, 菝葜 | Smilacaceae:
        双子叶植物 | dicot, dicotyledon:
          菊科植物 | daisy family plant:
          豆科植物 | legume, leguminous plant:
          蔷薇科植物 | rose family plant:
            蔷薇, 玫瑰 | rose:
          唇形科植物 | mint family plant:
          毛茛科植物 | buttercup family plant:
          茜草科植物 | madder family plant:
          杜鹃花科植物 | heath family plant:
            杜鹃花 | rhododendron:
          十字花科植物 | crucifer:
          伞形科植物 | umbellifer:
          大戟科植物 | spurge family plant:
          玄参科植物 | figwort family plant:
          樟科植物 | laurel family plant:
          山茶科植物 | tea family plant:
          仙人掌科植物, 仙人掌 | cactus:
          景天科植物 | stonecrop family plant:
          茄科植物 | nightshade:
          葫芦科植物 | cucurbit:
          芸香科植物 | rue family plant:
          壳斗科植物 | beech family plant:
            栎, 橡树, 栎树 | oak:
          杨柳科植物 | willow family plant:
            杨树 | poplar:
            柳树 | willow:
          桑科植物 | mulberry family plant:
          木兰科植物 | magnolia family plant:
          报春花科植物 | primrose family plant:
          龙胆科植物 | gentian family plant:
          虎耳草科植物 | saxifrage family plant:
          苦苣苔科植物 | gesneriad:
          石竹科植物 | pink family plant:
          蓼科植物 | knotweed family plant:
          锦葵科植物 | mallow family plant:
          夹竹桃科植物 | dogbane family plant:
          桃金娘科植物 | myrtle family plant:
            桉树 | eucalypt, eucalyptus:
          荨麻科植物 | nettle family plant:
          罂粟科植物 | poppy family plant:
          忍冬科植物 | honeysuckle family plant:
          小檗科植物 | barberry family plant:
          爵床科植物 | Acanthaceae:
          旋花科植物 | Convolvulaceae:
          木犀科植物, 木樨科植物 | Oleaceae:
          胡颓子科植物 | Elaeagnaceae:
          椴树科植物 | Tiliaceae:
          紫茉莉科植物 | Nyctaginaceae:
          马鞭草科植物 | Verbenaceae:
          紫草科植物 | Boraginaceae:
          桔梗科植物 | Campanulaceae:
          五加科植物 | Araliaceae:
          葡萄科植物 | Vitaceae plant:
          藜科植物 | Chenopodiaceae plant:
          槭树科植物 | Aceraceae:
          紫金牛科植物 | Myrsinaceae:
    牧草, 饲用植物 | forage plant:
    有毒植物 | poisonous plant:
  # Fungi, algae and microbes
  真菌, 菌物, ~菌类 | fungus:
    蘑菇, 菇, 蕈类, 蕈 | mushroom:
      鹅膏菌, 鹅膏 | amanita:
      毒蘑菇, 毒菌, 毒蕈 | poisonous mushroom:
    食用菌 | edible fungus:
    霉菌 | mould, mold:
    酵母菌, 酵母 | yeast:
    地衣 | lichen:
    伞菌 | agaric:
    牛肝菌 | bolete:
  藻类, 藻 | alga:
    海藻 | seaweed:
    绿藻 | green alga:
    红藻 | red alga:
    褐藻 | brown alga:
    硅藻 | diatom:
  原生生物 | protist:
    原生动物, 原虫 | protozoan, protozoon:
      放射虫 | radiolarian:
      有孔虫 | foraminifera:
  微生物 | microorganism, microbe:
    原核生物 | prokaryote:
      细菌 | bacterium:
        杆菌 | bacillus, rod-shaped bacterium:
        球菌 | coccus:
        放线菌 | actinomycete:
        蓝细菌, 蓝藻, 蓝绿藻 | cyanobacterium, blue-green alga:
      古菌, 古细菌 | archaeon:
    病毒 | virus:
      噬菌体 | bacteriophage, phage:
      冠状病毒 | coronavirus:
      流感病毒 | influenza virus:
      逆转录病毒, 反转录病毒 | retrovirus:
      RNA病毒 | RNA virus:
      DNA病毒 | DNA virus:
