# Characters: fictional and mythical beings, gods included. Model-written.
虚构角色, 虚构人物, 虚拟人物, 虚拟角色, 角色, 登场人物, 登场角色, 架空人物, ~人物 | character, fictional character, fictional being:
  # By medium
  文学角色, 文学人物, 文学形象 | literary character:
    小说角色, 小说人物 | novel character:
      武侠小说人物, 武侠人物 | wuxia character:
      网络小说角色, 网络小说人物 | web novel character:
      轻小说角色 | light novel character:
    童话人物, 童话角色 | fairy tale character:
  影视角色, 影视人物 | screen character:
    电影角色, 电影人物 | film character, movie character:
    电视角色 | television character, TV character:
      电视剧角色, 电视剧人物, 剧中人物 | television series character:
        肥皂剧角色 | soap opera character:
    特摄角色 | tokusatsu character:
    布袋戏角色, 布袋戏人物 | glove puppetry character:
  动漫角色, 动漫人物, 动漫形象, 动画形象 | anime or manga character:
    动画角色, 动画人物, 卡通人物, 卡通角色, 卡通形象 | animated character, cartoon character, anime character:
    漫画角色, 漫画人物 | comics character, comic book character, manga character:
  游戏角色, 游戏人物, 电子游戏角色, ~干员, ~从者, ~式神 | video game character, game character:
    玩家角色, 可操作角色, ~英雄 | player character, playable character:
    非玩家角色, NPC | non-player character:
    游戏头目, 游戏BOSS | video game boss, ~boss:
  戏剧角色, 戏剧人物, 戏曲人物 | stage character, theatrical character:
  # By role and nature
  主角, 主人公 | protagonist, main character, title character:
    男主角, 男主人公, 男主 | male protagonist:
    女主角, 女主人公, 女主 | female protagonist, ~heroine:
  配角 | supporting character, minor character:
  反派, 反派角色, 反面人物, 反派人物 | villain, antagonist:
    超级反派, 超级恶棍 | supervillain:
  反英雄 | antihero:
  超级英雄 | superhero, superheroine:
  定型角色 | stock character:
  虚构侦探 | fictional detective, ~detective:
  虚构机器人, ~机器人 | fictional robot, ~robot:
  虚构外星人, ~外星人, ~宇宙人 | fictional alien, ~alien:
  虚构生物 | fictional creature, fictional species, fictional race:
    宝可梦, 神奇宝贝, 宠物小精灵 | Pokémon species, ~Pokémon:
    数码兽, ~数码宝贝 | Digimon species:
  怪物, 怪兽, 海怪 | monster, kaiju:
  吉祥物 | mascot:
  虚拟偶像 | virtual idol:
    虚拟歌手, 虚拟歌姬 | virtual singer:
  拟人形象, 拟人化形象 | personification:
  # Myth, religion and folklore
  神话人物, 神话角色, 传说人物 | mythological figure, mythical figure, legendary figure, mythological character, folklore figure:
    神, 神祇, 神灵, 神明, 神仙, 天神 | deity, god, divinity:
      女神 | goddess:
      创世神, 造物神 | creator deity, creator god:
      太阳神 | solar deity, sun god:
      月神 | lunar deity, moon god:
      战神 | war deity, war god:
      水神 | water deity, water god:
        海神 | sea deity, sea god:
        河神 | river deity, river god:
      守护神 | tutelary deity, patron deity:
      护法神 | dharmapala:
    半神 | demigod:
    仙人, ~仙 | Taoist immortal, ~immortal:
    神话英雄 | mythological hero, legendary hero, culture hero, ~hero:
    宁芙, 仙女 | nymph:
    罗汉, 阿罗汉 | arhat:
  佛, 佛陀, 如来 | buddha:
  菩萨 | bodhisattva:
  天使 | angel:
    大天使, 天使长 | archangel:
  传说生物, 神话生物 | legendary creature, mythical creature, mythological creature, mythical being, supernatural being:
    神兽, 瑞兽, 异兽 | mythical beast:
    龙 | dragon:
    妖怪, 妖精, 精怪 | yōkai, yokai, yaoguai:
    恶魔, 魔鬼 | demon, devil:
    鬼, 鬼魂, 幽灵, 邪灵, 恶灵, 怨灵 | ghost, ~spirit:
    精灵 | fairy, elf:
    巨人 | giant:
    吸血鬼 | vampire:
