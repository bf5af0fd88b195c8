# Objects: products, devices, vehicles, weapons, food, drugs, substances and body parts. Model-written.
物品, ~物体, ~物件, ~用品 | object, physical object, ~item:
  产品, 商品, ~制品 | product, consumer product:
    特产, 地理标志产品, 土特产 | local specialty:
  # Devices
  设备, 装置, 器械, 器材, ~装备 | device, equipment, apparatus:
    电子设备, 电子产品, 数码产品, 电子装置, 科技产品 | electronic device, consumer electronics:
      计算机, 电脑, 电子计算机 | computer:
        个人电脑, 个人计算机, 微型计算机 | personal computer, microcomputer:
          笔记本电脑, 笔记型电脑, 手提电脑, ~笔记本 | laptop, laptop computer, notebook computer:
          台式电脑, 台式机, 桌上型电脑 | desktop computer:
        平板电脑 | tablet computer, ~tablet:
        服务器, 伺服器 | server computer, ~server:
        超级计算机, 超级电脑 | supercomputer:
      手机, 移动电话, 行动电话, 手提电话 | mobile phone, cell phone, cellphone, ~phone:
        智能手机, 智慧型手机 | smartphone:
      游戏机, 游戏主机, 电子游戏机 | video game console, game console, ~console:
        掌上游戏机, 掌机 | handheld game console:
        家用游戏机, 家用游戏主机 | home video game console:
      电视机, ~液晶电视, ~电视 | television set:
      显示器, 显示屏 | display device, computer monitor, ~monitor, ~display:
      收音机 | radio receiver:
      媒体播放器, ~播放器 | portable media player:
      智能手表 | smartwatch:
      计算器 | calculator:
      网络设备 | networking device, networking hardware:
        路由器 | router:
        交换机 | network switch:
        网桥, 桥接器 | network bridge:
        调制解调器, 数据机 | modem:
        集线器 | network hub:
        网关, 闸道器 | network gateway:
      雷达 | radar:
      导航仪, 车载导航, 导航设备 | navigation device:
    计算机硬件, 硬件, 电脑硬件, 硬体 | computer hardware, hardware:
      主板, 主机板 | motherboard:
      显卡, 显示卡 | graphics card, video card:
      内存, 内存条, 记忆体 | computer memory:
      键盘 | computer keyboard, ~keyboard:
      鼠标, 滑鼠 | computer mouse, ~mouse:
      机箱 | computer case:
      处理器插座, CPU插座, 处理器插槽 | CPU socket:
      网卡, 网络适配器 | network card:
      声卡, 音效卡 | sound card:
    存储设备, 存储器, 存储介质 | storage device, storage medium:
      硬盘, 硬碟 | hard disk drive, hard drive:
      闪存盘, U盘, 随身碟 | USB flash drive:
      光盘, 光碟 | optical disc:
    打印机, 印表机 | computer printer, ~printer:
    扫描仪 | scanner:
    复印机, 影印机 | photocopier:
    投影机, 投影仪 | projector:
    电话机, 电话 | telephone:
    天线 | antenna:
    音频设备, 音响设备, 音响 | audio equipment:
      耳机 | headphones, earphones:
      扬声器, 音箱 | loudspeaker:
      麦克风, 话筒, 传声器 | microphone:
    相机, 照相机 | camera:
      数码相机, 数位相机 | digital camera:
      单反相机, 单镜反光相机 | single-lens reflex camera:
    摄像机, 摄影机, 摄像头 | video camera:
    电子元件, 电子元器件, 元器件, 电子器件, 电子组件 | electronic component, electrical component:
      半导体器件 | semiconductor device:
        芯片, 集成电路, 晶片 | integrated circuit, microchip, ~chip:
          处理器, 微处理器, 中央处理器, CPU | microprocessor, processor, central processing unit:
          微控制器, 单片机 | microcontroller:
        晶体管, 电晶体 | transistor:
        二极管, 二极体 | diode:
      电容器 | capacitor:
      电阻器 | resistor:
    电路 | electronic circuit, electrical circuit:
    放大器 | amplifier:
    传感器, 感测器 | sensor:
    控制器 | control device, ~controller:
    电气设备, 电器, 电力设备 | electrical device, electrical equipment:
      变压器 | transformer:
      开关 | electrical switch, ~switch:
      继电器 | electrical relay, ~relay:
      断路器 | circuit breaker:
      电源 | power supply:
      电池 | electric battery, battery:
      充电器 | battery charger:
    家用电器, 家电 | home appliance, household appliance, appliance:
      冰箱, 电冰箱 | refrigerator:
      洗衣机 | washing machine:
      空调, 空调器, 冷气机 | air conditioner:
      热水器 | water heater:
      微波炉 | microwave oven:
      吸尘器 | vacuum cleaner:
    灯具, 灯, 照明设备 | lamp, light fixture, electric light, light bulb:
    炉, 炉具 | furnace, ~stove, ~oven:
    锅炉 | boiler:
    换热器, 热交换器 | heat exchanger:
    过滤器 | filter device, ~filter:
    核反应堆, 反应堆 | nuclear reactor:
    激光器 | laser:
    粒子加速器 | particle accelerator:
    机器, 机械, 机械设备, 机械装置 | machine, machinery, mechanical device:
      发动机, 引擎 | engine:
        内燃机 | internal combustion engine:
          柴油机, 柴油发动机 | diesel engine:
          汽油机, 汽油发动机 | petrol engine:
        航空发动机 | aircraft engine, aero engine:
        火箭发动机 | rocket engine:
        蒸汽机 | steam engine:
      电动机, 电机, 马达 | electric motor, motor:
      发电机 | electric generator, ~generator:
      涡轮机 | turbine:
      泵 | pump:
      压缩机 | compressor:
      风机, 风扇 | mechanical fan, ~fan:
      机床 | machine tool:
      破碎机, 粉碎机 | crusher:
      包装机 | packaging machine:
      干燥机, 烘干机 | dryer:
      输送机 | conveyor:
      起重机, 吊车 | lifting crane, ~crane:
      挖掘机 | excavator:
      电梯, 升降机 | elevator:
      农业机械, 农机 | agricultural machine, farm machinery:
      机器人 | robot:
      赌博机, 老虎机, 角子机 | gambling machine, slot machine:
    仪器, 仪表, 科学仪器 | scientific instrument, ~instrument:
      测量仪器, 测量仪, 测试仪, 检测仪, 测定仪 | measuring instrument, measuring device:
        温度计 | thermometer:
        流量计 | flow meter:
        分析仪 | analyzer, analyser:
        衡器, 秤 | weighing scale:
        试验机 | testing machine:
      光学仪器 | optical instrument:
        显微镜 | microscope:
      望远镜 | telescope:
      指南针, 罗盘 | compass:
    透镜, ~镜头 | lens:
      相机镜头, 摄影镜头 | camera lens, photographic lens:
    钟表, 计时器 | timepiece:
      时钟 | clock:
      手表, 腕表 | watch, wristwatch:
    医疗器械, 医疗设备, 医疗器材 | medical device, medical equipment:
      假体, 人工假体, 假肢, 义肢 | prosthesis:
    体育器材, 运动器材, 体育用品 | sports equipment:
    通信设备, 通讯设备 | communication equipment:
    导航系统, 无线电导航系统 | navigation system:
    火控系统, 射控系统 | fire-control system:
    声呐, 声纳 | sonar:
    街机, 大型电玩 | arcade machine:
  零件, 零部件, 机械零件, ~部件, ~配件 | machine element, mechanical component, machine part, component:
    阀门, 阀 | valve:
    轴承 | bearing:
    齿轮 | gear:
    变速器, 变速箱 | gearbox:
    弹簧 | mechanical spring, ~spring:
    紧固件 | fastener:
    车轮, 轮子 | wheel:
    轮胎 | tire, tyre:
  电缆, 线缆 | cable, electrical cable:
  管材, 管子 | pipe, ~tube:
  # Tools and household things
  工具, 用具, 器具 | tool, implement, utensil:
    手工具, 手动工具 | hand tool:
    电动工具 | power tool:
    刀具, ~刀 | knife, cutting tool:
    农具 | farm tool, agricultural tool:
    厨具, 炊具 | kitchen utensil, cookware, cooking utensil:
    餐具 | tableware, eating utensil:
    文具 | stationery:
      笔 | writing implement, writing instrument, ~pen:
      砚, 砚台 | inkstone:
  容器, 器皿 | container, ~vessel:
    瓶, 瓶子 | bottle:
    壶 | kettle, ~pot:
      茶壶 | teapot:
    碗 | bowl:
    杯子 | drinking cup, ~cup:
    罐 | jar:
    箱子, 盒子 | box:
    包袋, 袋子 | bag:
  家具 | furniture, ~cushion:
    椅子, 椅 | seating furniture, ~chair:
    桌子, 桌 | desk, ~table:
    床 | bed:
  玩具 | toy:
    玩偶, 娃娃 | doll:
  镜子 | mirror:
    铜镜 | bronze mirror:
  锁具, 锁 | door lock, ~lock:
  绳索, 绳 | rope:
  化妆品 | cosmetic, cosmetics:
    香水 | perfume:
    护肤品 | skin care product:
      面膜 | facial mask:
  # Artefacts
  文物, 藏品 | artifact, artefact, cultural relic:
  工艺品, 手工艺品, 手工艺术品, 民间工艺品 | handicraft item, ~handicraft:
    刺绣品, ~刺绣 | embroidered piece:
  青铜器, 铜器 | bronze ware, bronzeware, ritual bronze:
    鼎 | bronze cauldron:
  陶瓷器, 陶瓷 | ceramic ware, ~ceramic:
    瓷器, 瓷 | porcelain:
    陶器 | pottery, earthenware:
  玉器 | jade ware, jade carving:
  漆器 | lacquerware:
  石器 | stone tool:
  印章, 玺 | stamp seal, ~seal:
  钱币 | piece of money:
    硬币, 铸币 | coin:
    纸币, 钞票 | banknote:
    纪念币 | commemorative coin:
  邮票, 纪念邮票, 特种邮票 | postage stamp, stamp:
    小型张, 小全张 | souvenir sheet:
  旗帜, 旗子 | flag:
    国旗 | national flag:
  卡片, ~卡 | card:
    银行卡 | bank card, payment card:
      信用卡 | credit card:
    智能卡, IC卡, 一卡通, 市民卡 | smart card:
    交通卡, 公交卡, 乘车卡 | transit card:
  # Musical instruments
  乐器 | musical instrument, ~instrument:
    弦乐器, 弦鸣乐器 | string instrument, stringed instrument:
      拨弦乐器, 弹拨乐器 | plucked string instrument:
        吉他 | guitar:
      拉弦乐器, 弓弦乐器 | bowed string instrument:
    管乐器, 吹奏乐器, 吹管乐器 | wind instrument:
      木管乐器 | woodwind instrument:
        笛, 笛子 | flute:
      铜管乐器 | brass instrument:
    打击乐器, 敲击乐器 | percussion instrument:
      鼓 | drum:
    键盘乐器 | keyboard instrument:
      钢琴 | piano:
    电子乐器 | electronic musical instrument:
      合成器 | synthesizer, synthesiser:
  # Things worn
  服饰 | apparel, attire:
    服装, 衣服, 衣物 | clothing, garment:
      外套, 大衣 | coat, ~jacket:
      衬衫 | shirt:
      裤子, 裤, 三角裤 | trousers, pants:
        短裤, 超短裤, 热裤 | shorts:
        牛仔裤 | jeans:
        长裤 | long trousers:
      裙子, 裙 | skirt, ~dress:
        连衣裙 | one-piece dress:
      袍, 长袍 | robe:
      内衣 | undergarment, underwear:
        内裤 | underpants, panties:
        胸罩, 文胸 | bra:
      制服 | uniform:
      传统服装, 民族服装 | traditional costume, folk costume:
      泳装, 泳衣 | swimsuit:
      礼服 | formal wear:
    鞋, 鞋子, 鞋类 | footwear, shoe:
    帽子, 帽 | hat, ~headgear:
    首饰, 珠宝, 饰品 | jewellery, jewelry:
    袜子, 袜 | sock:
    头巾, 面纱, 包头巾 | headscarf, veil:
    围巾, 披肩 | scarf, shawl:
    手套 | glove:
  眼镜 | eyeglasses, glasses:
  面具 | mask:
  盔甲, 铠甲, 甲胄 | armour, armor, body armor:
  头盔 | helmet:
  盾牌, 盾 | shield:
  # Vehicles
  交通工具, 载具, 运输工具 | vehicle:
    车辆, ~车 | land vehicle:
      机动车, 机动车辆 | motor vehicle:
        汽车, 车款, 车系, 商用车 | automobile, car, motor car, car model:
          轿车 | sedan, saloon car:
          跑车 | sports car:
            超级跑车 | supercar:
          运动型多用途车, SUV, 运动型多用途汽车, 休旅车 | sport utility vehicle, crossover SUV:
          多用途汽车, MPV | minivan, multi-purpose vehicle:
          电动汽车 | electric car:
          概念车 | concept car:
          赛车车型, ~赛车 | racing car, race car, Formula One car:
        卡车, 货车, 载货汽车 | truck, lorry:
          皮卡 | pickup truck:
        巴士, 客车, 公共汽车 | bus:
        越野车 | off-road vehicle:
        摩托车, 电单车 | motorcycle, motorbike:
        拖拉机 | tractor:
        装甲车辆, 装甲车, 装甲战斗车辆 | armoured vehicle, armored vehicle, armoured fighting vehicle, armored fighting vehicle:
          坦克, ~战车 | tank:
            主战坦克, 主力战车 | main battle tank:
            轻型坦克, 轻战车, 轻型战车 | light tank:
            中型坦克, 中战车, 中型战车 | medium tank:
            重型坦克, 重战车, 重型战车 | heavy tank:
          步兵战车 | infantry fighting vehicle:
          装甲运兵车, 装甲输送车 | armoured personnel carrier, armored personnel carrier:
          坦克歼击车, 自行反坦克炮, 驱逐战车 | tank destroyer:
      自行车, 单车, 脚踏车 | bicycle:
      马车 | carriage, horse-drawn vehicle:
      铁路车辆, 轨道车辆 | rail vehicle, rolling stock:
        机车, 铁路机车 | locomotive:
          蒸汽机车 | steam locomotive:
          柴油机车, 内燃机车 | diesel locomotive, diesel-electric locomotive:
          电力机车 | electric locomotive:
        列车, 火车 | train:
          动车组 | multiple unit:
            电力动车组, 电联车, 电动列车 | electric multiple unit:
            柴油动车组, 柴联车 | diesel multiple unit:
        铁路客车 | passenger railcar, railway coach:
          卧铺车, 卧铺车厢, 卧车车厢 | sleeping car:
        有轨电车 | tram, streetcar:
        铁路货车 | freight car:
      雪橇 | sled, sledge:
    船舶, 船, 船只 | watercraft, ship, ~vessel:
      军舰, 舰艇, 战舰, 舰, 舰船 | naval ship, warship, naval vessel:
        航空母舰, 航母 | aircraft carrier:
          护航航空母舰 | escort carrier:
        战列舰 | battleship:
        战列巡洋舰 | battlecruiser:
        巡洋舰 | cruiser:
          轻巡洋舰, 轻型巡洋舰 | light cruiser:
          重巡洋舰, 重型巡洋舰 | heavy cruiser:
        驱逐舰 | destroyer:
          导弹驱逐舰, 飞弹驱逐舰 | guided-missile destroyer:
        护航驱逐舰 | destroyer escort:
        护卫舰, 巡防舰 | frigate:
          导弹护卫舰 | guided-missile frigate:
        轻型护卫舰 | corvette:
        炮舰, 炮艇 | gunboat:
        鱼雷艇 | torpedo boat:
        扫雷舰, 扫雷艇 | minesweeper:
        登陆舰 | landing ship:
        两栖攻击舰 | amphibious assault ship:
        补给舰 | replenishment ship:
        铁甲舰 | ironclad:
        风帆战列舰 | ship of the line:
        反潜舰, 猎潜艇 | anti-submarine ship:
      潜艇, 潜水艇, 潜舰 | submarine, U-boat:
        核潜艇, 核动力潜艇 | nuclear submarine, nuclear-powered submarine:
      巡逻舰, 巡逻艇, 巡逻船 | patrol vessel, patrol boat:
      客船, 客轮 | passenger ship:
        邮轮, 游轮 | cruise ship:
        远洋客轮, 远洋班轮 | ocean liner:
      渡轮, 渡船 | ferry:
      货船, 货轮 | cargo ship, freighter:
        油轮 | oil tanker, tanker:
        集装箱船, 货柜船 | container ship:
      帆船 | sailing ship, sailing vessel, sailboat:
        纵帆船 | schooner:
      蒸汽船, 汽船 | steamship, steamboat, steamer:
      游艇 | yacht:
      渔船 | fishing vessel, fishing boat:
      拖船 | tugboat:
      破冰船 | icebreaker:
      科考船, 调查船 | research vessel:
      小船, 艇, 舟 | boat:
    航空器, ~飞行器 | aircraft:
      飞机, 固定翼飞机 | airplane, aeroplane, fixed-wing aircraft:
        客机, 民航客机 | airliner, passenger aircraft:
          宽体客机 | wide-body airliner:
          窄体客机 | narrow-body airliner:
          支线客机 | regional airliner:
        公务机 | business jet:
        运输机 | transport aircraft, cargo aircraft:
        教练机 | trainer aircraft:
        双翼机 | biplane:
        单翼机 | monoplane:
        水上飞机 | seaplane:
      军用航空器, 军用飞机, 军机 | military aircraft:
        战斗机, 歼击机, 战机 | fighter aircraft, jet fighter, ~fighter:
          多用途战斗机 | multirole fighter:
          截击机, 拦截机 | interceptor aircraft:
          战斗轰炸机, 歼击轰炸机 | fighter-bomber:
        轰炸机 | bomber, bomber aircraft:
          战略轰炸机 | strategic bomber:
        攻击机, 强击机 | attack aircraft:
        侦察机 | reconnaissance aircraft:
        预警机 | early warning aircraft:
        舰载机 | carrier-based aircraft:
        空中加油机 | tanker aircraft:
        反潜机, 反潜巡逻机 | anti-submarine aircraft:
      直升机, 直升飞机 | helicopter:
        武装直升机, 攻击直升机 | attack helicopter:
      无人机, 无人驾驶飞机 | unmanned aerial vehicle, drone:
      滑翔机 | glider, sailplane:
      飞艇 | airship:
    航天器, 太空飞行器, 太空船, 宇宙飞船, 飞船 | spacecraft, spaceship:
      人造卫星, 人造地球卫星, ~卫星, 系列卫星 | artificial satellite, ~satellite:
        通信卫星, 通讯卫星 | communications satellite:
        气象卫星 | weather satellite:
        遥感卫星, 地球观测卫星 | Earth observation satellite:
        导航卫星 | navigation satellite:
        侦察卫星, 间谍卫星 | reconnaissance satellite:
      空间探测器, 太空探测器, ~探测器 | space probe, ~probe:
      空间站, 太空站 | space station:
      航天飞机, 太空梭 | space shuttle:
  火箭 | rocket:
    运载火箭 | launch vehicle, carrier rocket:
  # Weapons
  武器, 兵器, 武器系统, 武器装备, 军事装备, 武具 | weapon, weapon system:
    枪械, 枪, 枪支, ~火器 | firearm, gun:
      手枪 | pistol, handgun:
        半自动手枪 | semi-automatic pistol:
        左轮手枪, 转轮手枪 | revolver:
      步枪 | rifle:
        突击步枪 | assault rifle:
        狙击步枪, 狙击枪 | sniper rifle:
        卡宾枪 | carbine:
        半自动步枪 | semi-automatic rifle:
        精确射手步枪 | designated marksman rifle:
      冲锋枪 | submachine gun:
      机枪, 机关枪 | machine gun:
        轻机枪 | light machine gun:
        重机枪 | heavy machine gun:
        通用机枪 | general-purpose machine gun:
      霰弹枪, 散弹枪 | shotgun:
    火炮, 炮, 大炮 | artillery piece, artillery, cannon:
      榴弹炮 | howitzer:
      迫击炮 | infantry mortar, ~mortar:
      高射炮, 防空炮 | anti-aircraft gun:
      反坦克炮, 反坦克火炮 | anti-tank gun:
      舰炮 | naval gun:
      自行火炮, 自走炮 | self-propelled gun:
        突击炮 | assault gun:
      加农炮 | field cannon:
      火箭炮, 多管火箭炮 | rocket artillery:
      电磁炮, 轨道炮 | railgun:
      机炮, 机关炮 | autocannon:
      无后坐力炮, 无后座力炮 | recoilless gun:
    火箭发射器 | rocket launcher:
    榴弹发射器 | grenade launcher:
    导弹, 飞弹 | missile, guided missile:
      弹道导弹, 弹道飞弹 | ballistic missile:
        洲际弹道导弹, 洲际导弹 | intercontinental ballistic missile:
      巡航导弹, 巡弋飞弹 | cruise missile:
      防空导弹, 地对空导弹, 地空导弹 | surface-to-air missile:
      空对空导弹, 空空导弹 | air-to-air missile:
      反舰导弹, 反舰飞弹 | anti-ship missile:
      反坦克导弹 | anti-tank missile:
      空地导弹, 空对地导弹, 空对地飞弹, 空对面导弹 | air-to-surface missile:
      反辐射导弹 | anti-radiation missile:
    炸弹 | bomb:
    手榴弹 | grenade, hand grenade:
    鱼雷 | torpedo:
    地雷 | land mine:
    核武器 | nuclear weapon:
    冷兵器 | cold weapon:
      剑, ~刀 | sword:
      匕首 | dagger:
      长柄武器 | polearm:
        矛 | spear:
      弓 | archery bow, ~bow:
      暗器, 手里剑, 飞刀 | throwing weapon:
      弩 | crossbow:
  弹药 | ammunition:
    子弹, 枪弹 | firearm cartridge, ~cartridge, ~bullet:
    炮弹 | artillery shell:
  # Food and drink
  食物, 食品, 美食, 快餐 | food, foodstuff, food product:
    菜肴, 菜品, 菜, 菜式, 名菜, 菜色, ~料理, ~菜谱 | dish:
      家常菜 | home-style dish:
      凉菜, 冷菜, 凉拌菜 | cold dish:
      素菜, 斋菜, 素食菜肴 | vegetarian dish:
      汤, 汤品, 汤菜, 汤羹, 羹 | soup:
      炖菜 | stew:
      沙拉, 沙律, 色拉 | salad:
      火锅 | hot pot:
      咖喱 | curry:
      药膳 | medicinal dish:
      粥, 粥品 | porridge, congee:
      米饭料理, 饭 | rice dish:
        炒饭 | fried rice:
        寿司 | sushi:
      川菜菜品, ~川菜 | Sichuan dish:
      粤菜菜品, ~粤菜 | Cantonese dish:
      鲁菜菜品, ~鲁菜 | Shandong dish:
      湘菜菜品, ~湘菜 | Hunan dish:
    小吃, 风味小吃 | snack, snack food, ~street food:
    零食, 休闲食品 | packaged snack:
      蜜饯, 果脯, 凉果 | candied fruit:
    主食 | staple food:
    面食 | flour-based food:
      面包 | bread:
      包子 | steamed stuffed bun:
      馒头 | steamed bun:
      意大利面, 意面 | pasta:
      比萨, 披萨 | pizza:
    面条, ~面 | noodle, noodle dish:
      拉面 | ramen:
    饺子, 水饺 | dumpling:
    饼 | flatbread, ~pancake:
    三明治, 三文治 | sandwich:
      汉堡包 | hamburger:
    糕点, 点心, 糕 | pastry:
      蛋糕 | cake:
      饼干, 曲奇 | biscuit, cookie:
      月饼 | mooncake:
      馅饼 | pie:
      酥点, 酥饼, ~酥 | flaky pastry:
    甜点, 甜品, 甜食 | dessert:
      冰淇淋, 冰激凌, 雪糕 | ice cream:
      布丁 | pudding:
    糖果 | confectionery, candy, confection:
      巧克力 | chocolate:
    肉类, 肉, 肉制品 | meat, meat product:
      香肠 | sausage:
      火腿 | ham:
    海鲜, 水产品 | seafood:
    乳制品, 奶制品 | dairy product:
      奶酪, 干酪, 芝士, 起司 | cheese:
      酸奶 | yogurt, yoghurt:
      奶粉 | powdered milk:
    豆制品 | soy product:
      豆腐 | tofu:
    腌菜, 泡菜, 咸菜 | pickle:
    水果 | edible fruit, ~fruit:
    蔬菜 | vegetable:
    坚果 | edible nut, ~nut:
    谷物, 粮食 | cereal, grain:
      大米 | rice:
    食材 | food ingredient, ~ingredient:
      调味品, 调味料, 调料 | condiment, seasoning:
        酱, 酱料, 酱汁 | sauce:
          辣椒酱, 辣酱 | chili sauce, hot sauce:
          果酱 | fruit jam:
        香辛料, 香料 | spice:
        醋 | vinegar:
        调味油, 辣椒油, 花椒油 | seasoning oil:
        酱油 | soy sauce:
      食用油 | cooking oil, edible oil:
      面粉 | flour:
    蜂蜜 | honey:
    罐头, 罐头食品 | canned food:
  饮料, 饮品 | drink, beverage:
    酒, 酒类, 酒精饮料 | alcoholic drink, alcoholic beverage:
      葡萄酒 | wine:
        红葡萄酒, 红酒 | red wine:
        白葡萄酒 | white wine:
      啤酒 | beer:
      黄酒, 米酒 | rice wine:
      蒸馏酒, 烈酒 | liquor, distilled beverage, ~spirit:
        白酒 | baijiu:
        威士忌 | whisky, whiskey:
      利口酒 | liqueur:
      鸡尾酒 | cocktail:
      药酒 | medicinal liquor:
    茶, 茶叶, 名茶, 茶品 | tea:
      绿茶 | green tea:
      红茶 | black tea:
      乌龙茶 | oolong:
      普洱茶 | pu-erh tea:
    花草茶, 凉茶 | herbal tea:
    奶茶 | milk tea:
    咖啡 | coffee, coffee drink:
    果汁 | juice:
    软饮料, 汽水 | soft drink:
    牛奶 | milk:
  农产品 | agricultural product:
  保健品, 保健食品, 膳食补充剂 | dietary supplement:
  饲料 | animal feed, fodder:
  香烟, 卷烟 | cigarette:
  # Substances
  物质 | substance:
    药物, 药品, 药, 药剂, 西药 | drug, medication, pharmaceutical drug, ~medicine:
      中药 | traditional Chinese drug, Chinese herbal medicine:
        中药材, 药材, 中草药, 草药, 中药名, 中药材名, 干燥根茎, 干燥成熟果实, 干燥成熟种子, 干燥根, 干燥全草 | crude drug, ~medicinal herb:
        中成药 | Chinese patent medicine:
        方剂, 中药方剂, 中医方剂, 药方, 中医方剂学, 方剂名 | herbal formula:
      处方药 | prescription drug:
      非处方药 | over-the-counter drug:
      片剂 | pharmaceutical tablet, ~tablet:
      胶囊, 胶囊剂 | pharmaceutical capsule, ~capsule:
      注射液, 注射剂 | injectable drug, ~injection:
      口服液 | oral solution:
      颗粒剂, ~颗粒 | medicinal granule:
      软膏, 乳膏 | ointment:
      滴眼液, 眼药水 | eye drops:
      抗生素, 抗菌药 | antibiotic:
      抗病毒药, 抗病毒药物 | antiviral drug, antiviral:
      抗肿瘤药, 抗癌药, 抗癌药物 | anticancer drug, chemotherapy drug:
      镇痛药, 止痛药 | analgesic, painkiller:
      抗炎药, 消炎药 | anti-inflammatory drug:
        非甾体抗炎药, 非类固醇消炎药 | nonsteroidal anti-inflammatory drug, NSAID:
      麻醉药, 麻醉剂 | anesthetic, anaesthetic:
      降压药, 抗高血压药 | antihypertensive:
      精神药物, 精神活性物质, 精神科药物 | psychoactive drug:
        抗抑郁药 | antidepressant:
        抗精神病药 | antipsychotic:
        兴奋剂 | stimulant:
        致幻剂 | hallucinogen:
      疫苗 | vaccine:
      兽药 | veterinary drug:
      阿片类药物 | opioid, opiate:
      降糖药, 降血糖药, 抗糖尿病药 | antidiabetic drug:
      镇静催眠药, 安眠药, 催眠药, 镇静药 | hypnotic, sedative:
      抗帕金森病药, 抗震颤麻痹药 | antiparkinson drug:
      抗癫痫药, 抗惊厥药 | anticonvulsant:
      抗组胺药, 抗过敏药 | antihistamine:
      利尿药, 利尿剂 | diuretic:
      抗凝药, 抗凝血药 | anticoagulant:
      降脂药, 调血脂药 | lipid-lowering drug:
      激素类药, 激素类药物, 皮质激素类药 | hormonal drug:
      抗真菌药 | antifungal drug:
    化学物质, 化学品 | chemical substance, chemical:
      化学元素, ~元素 | chemical element, ~element:
        金属元素 | metallic element:
          碱金属 | alkali metal:
          过渡金属 | transition metal:
          稀土元素 | rare-earth element:
          锕系元素 | actinide:
          镧系元素, 镧系金属 | lanthanide:
          碱土金属 | alkaline earth metal:
        非金属元素 | nonmetal:
          稀有气体, 惰性气体 | noble gas:
          卤素 | halogen:
        放射性元素, 人造放射性元素 | radioactive element:
        类金属, 准金属 | metalloid:
        人造元素, 人工合成元素 | synthetic element:
      同位素, 核素 | isotope, nuclide:
      化合物 | chemical compound, compound:
        无机化合物, 无机物 | inorganic compound, inorganic chemical compound:
        氧化物 | oxide:
        氢氧化物 | hydroxide:
        硫化物 | sulfide, sulphide:
        卤化物 | halide:
          氯化物 | chloride:
          氟化物 | fluoride:
          碘化物 | iodide:
          溴化物 | bromide:
        酸 | acid:
        碱 | alkali, ~base:
        盐类, ~盐 | chemical salt, ~salt:
          铵盐 | ammonium salt:
          硫酸盐 | sulfate:
          硝酸盐 | nitrate:
          碳酸盐 | carbonate:
          磷酸盐 | phosphate:
        配合物, 络合物 | coordination complex, coordination compound:
        有机化合物, 有机物 | organic compound, organic chemical compound:
          烃, 碳氢化合物 | hydrocarbon:
            烷烃 | alkane:
            烯烃 | alkene:
          醇 | alcohol:
            糖醇 | sugar alcohol:
          酚 | phenol:
            多酚, 多酚化合物 | polyphenol:
          醛 | aldehyde:
          酮 | ketone:
          醚 | ether:
          酯 | ester:
          胺 | amine:
          羧酸 | carboxylic acid:
            脂肪酸 | fatty acid:
              不饱和脂肪酸 | unsaturated fatty acid:
          氨基酸, 胺基酸 | amino acid:
          生物碱 | alkaloid:
          杂环化合物 | heterocyclic compound:
          类固醇, 甾体 | steroid:
          糖类, 碳水化合物 | carbohydrate:
            糖 | sugar:
            多糖 | polysaccharide:
          脂质, 脂类 | lipid:
          维生素, 维他命 | vitamin:
          肽, 多肽 | peptide:
          蛋白质, 蛋白 | protein:
            酶, 酵素, 还原酶, 脱氢酶, 氧化酶, 水解酶, 转移酶, 合成酶 | enzyme:
              激酶 | kinase:
              蛋白酶 | protease:
              氧化还原酶 | oxidoreductase:
              连接酶 | ligase:
              异构酶 | isomerase:
              裂合酶, 裂解酶 | lyase:
              聚合酶 | polymerase:
            受体 | receptor:
            抗体 | antibody:
              单克隆抗体, 单抗 | monoclonal antibody:
            转录因子 | transcription factor:
            细胞因子 | cytokine:
            糖蛋白 | glycoprotein:
            膜蛋白 | membrane protein:
          核酸 | nucleic acid:
          核苷酸 | nucleotide:
          黄酮类化合物, 类黄酮, 生物类黄酮, 黄酮 | flavonoid:
          萜类化合物, 萜类, 萜烯 | terpenoid:
          糖苷, 苷, 皂苷 | glycoside:
          有机硫化合物 | organosulfur compound:
            硫醇 | thiol:
          有机磷化合物 | organophosphorus compound:
          有机金属化合物, 金属有机化合物 | organometallic compound:
          芳香化合物, 芳香族化合物 | aromatic compound:
          酰胺 | amide:
        氢化物 | hydride:
        氮化物 | nitride:
      聚合物, 高分子化合物, 高分子 | polymer:
      激素, 荷尔蒙 | hormone:
      神经递质 | neurotransmitter:
      试剂, 化学试剂 | reagent:
      催化剂 | catalyst:
      溶剂 | solvent:
      表面活性剂 | surfactant:
      抗氧化剂 | antioxidant:
    添加剂 | additive:
      食品添加剂 | food additive:
        甜味剂, 代糖 | sweetener:
    农药 | pesticide:
      杀虫剂 | insecticide:
      除草剂 | herbicide:
      杀菌剂 | fungicide:
    肥料, ~化肥 | fertilizer, fertiliser:
    毒物, 毒素 | poison, toxin:
    营养素 | nutrient:
    清洁剂, 洗涤剂 | detergent, cleaning agent:
    炸药 | explosive:
    燃料 | fuel:
      化石燃料 | fossil fuel:
        石油, 原油 | petroleum, crude oil:
        煤炭, 煤 | coal:
    油 | oil:
      精油 | essential oil:
    润滑剂, 润滑油 | lubricant:
    染料 | dye:
    颜料, 色素 | pigment:
    提取物 | extract:
    气体 | gas:
    液体 | liquid:
    混合物 | mixture:
      溶液, 水溶液 | chemical solution, aqueous solution, ~solution:
    晶体 | crystal:
    矿物, 矿物质 | mineral:
      硅酸盐矿物 | silicate mineral:
      氧化物矿物 | oxide mineral:
      硫化物矿物 | sulfide mineral:
      碳酸盐矿物 | carbonate mineral:
      硫酸盐矿物 | sulfate mineral:
      磷酸盐矿物 | phosphate mineral:
    矿石 | ore:
    宝石 | gemstone:
      钻石 | diamond:
      玉石, 玉 | jade:
    岩石 | rock type, ~rock, ~stone:
      火成岩, 岩浆岩 | igneous rock:
      沉积岩 | sedimentary rock:
      变质岩 | metamorphic rock:
    陨石 | meteorite:
    化石 | fossil:
    土壤 | soil:
    材料, ~原料 | material:
      金属, 金属材料 | metal:
        合金 | alloy:
          钢, 钢材 | steel:
            不锈钢 | stainless steel:
      建筑材料, 建材 | building material, construction material:
        混凝土 | concrete:
        水泥 | cement:
        砖 | brick:
      木材 | timber, wood, lumber:
      玻璃 | glass:
      塑料, 塑胶 | plastic:
      橡胶 | rubber:
      树脂 | resin:
      纤维 | fiber, fibre:
      纺织品, 织物, 面料, 布料 | textile, fabric, cloth:
        丝绸, 丝织品 | silk:
      皮革 | leather:
      纸, 纸张 | paper:
      涂料, 油漆 | paint, coating:
      胶粘剂, 黏合剂, 粘合剂 | adhesive, glue:
      复合材料 | composite material:
      半导体, 半导体材料 | semiconductor:
    消毒剂, 消毒液 | disinfectant:
    固体 | solid:
    抗原 | antigen:
  # Particles
  粒子 | particle:
    亚原子粒子, 次原子粒子 | subatomic particle:
      基本粒子 | elementary particle:
        夸克 | quark:
        轻子 | lepton:
      强子 | hadron:
    原子 | atom:
    离子 | ion:
    分子 | molecule:
  # Parts of living things
  解剖结构, 身体部位, 人体部位, ~结构, ~构造, 组织构造 | anatomical structure, body part, ~structure, ~layer, ~membrane, ~appendage:
    器官, 脏器 | organ:
      腺体, 腺, 分泌腺 | gland:
        内分泌腺 | endocrine gland:
        外分泌腺 | exocrine gland:
      感觉器官 | sense organ, sensory organ:
      植物器官 | plant organ:
    器官系统 | organ system:
    生物组织, ~组织 | biological tissue, tissue:
      结缔组织 | connective tissue:
      神经组织, 白质, 灰质 | nervous tissue:
      上皮组织 | epithelium:
    骨, 骨骼, 骨头 | bone:
      椎骨, 尾椎, 颈椎, 胸椎, 腰椎 | vertebra:
    肌肉, 肌 | muscle:
    关节 | joint:
    韧带 | ligament:
    神经 | nerve:
      脑神经 | cranial nerve:
    血管 | blood vessel:
      动脉 | artery:
      静脉 | vein:
    脑区 | brain region:
    牙齿 | tooth:
    肢体 | limb:
    穴位, 腧穴, 经穴, 穴 | acupuncture point, acupoint:
    感受器 | sensory receptor:
    心腔, 心室, 心房 | heart chamber:
    瓣膜, 心脏瓣膜 | heart valve:
  体液 | body fluid, bodily fluid:
  细胞 | cell:
    神经元, 神经细胞 | neuron, nerve cell:
    血细胞 | blood cell:
      白细胞, 白血球 | white blood cell, leukocyte:
    干细胞 | stem cell:
  细胞器 | organelle:
  染色体 | chromosome:
  基因 | gene:
  证件, 身份证件 | identity document:
    护照 | passport:
    身份证 | identity card:
    通行证 | travel permit:
    驾驶证, 驾照 | driving licence:
  虚构物品, 道具, 游戏道具, 法宝, 宝物, 神器 | fictional item:
    虚构机甲, 机动战士, ~机甲, ~机体 | mecha, mobile suit:
  祭祀用品, 祭品, 祭奠物品 | ritual offering:
