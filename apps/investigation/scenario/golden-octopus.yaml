# A built-in scenario. Reading on gives all three solutions away. The format is in docs/scenarios.md.
#
# Each theory's `about` makes four claims, and one clue contradicts each claim. Every such clue is true under
# both of the other theories, so none of them settles the case alone.
title: {ja: おタコさまが消えた, en: The Golden Octopus}
about:
  ja: 台風の迫る小島で、金のタコのご神体が消えた。三つの説のどれが真相かは、遊ぶたびに抽選される。
  en: A small island has lost its golden octopus, and a typhoon is on the way. Which of three theories is true is drawn afresh for each game.
credit:
  ja: 四卓のオリジナルシナリオです。原作のカードや物語は使っていません。
  en: An original scenario written for Yotaku. It uses none of the printed game's cards or story.
languages: [ja, en]
intro:
  ja: 八足島は、人が二百人、猫が三百匹。七月十八日の夜、島の守り神である金のタコの像「おタコさま」が、閉めきったお堂から消えた。捕まったのは、あなたたちが世話になっている民宿のおトラさん。八月三日の寄り合いで真相を言い当て、七日の祭りまでにおタコさまを見つけ出そう。
  en: Yatsuashi Island has two hundred people, three hundred cats and one god, a golden octopus known as Her Ladyship. On the night of 18 July she vanished from her locked hall, and the constable has arrested Tora, your landlady. Name the truth at the island meeting on 3 August, and find Her Ladyship by the festival on the 7th.
scenery: island
luck: [7, 6, 4, 3, 2]
time_out: landfall
all_dead: no_vacancies

truths:
  - id: chief
    name: {ja: 組合長が船で運んだ, en: The chief took her by boat}
    about:
      ja: 漁協の網代組合長のしわざなら、船を寄せられる満潮の夜十時ごろ、自分の鍵で南京錠を開け、六十キロの像をひとりで抱えて、持ち船のあじろ丸で運んだはずだ。
      en: If it was Ajiro, chief of the fishing co-op, he came at about ten at night, when the tide was high enough. He opened the padlock with his key, lifted all sixty kilos by himself, and took her off in his boat, the Ajiro Maru.
  - id: doctor
    name: {ja: 先生が山へ上げた, en: The doctor took her uphill}
    about:
      ja: 灯台に住む気象学者、雲井先生のしわざなら、午前二時の観測を終えてから山を下り、鍵がないので蝶番のねじを外し、像を台車で運び出して、みかん山のモノレールで上げたはずだ。
      en: If it was Dr Kumoi, the meteorologist at the lighthouse, she came down after her 2 a.m. readings. Having no key, she unscrewed the hinges. She wheeled the statue off on a trolley, and sent it up the hill on the orchard monorail.
  - id: walked
    name: {ja: 自分で歩いて出た, en: She walked out by herself}
    about:
      ja: 言い伝えが本当なら、人間はいっさい関わっていない。おタコさまは午前零時、島じゅうの猫が鳴き騒ぐなか、座布団に墨をひと吹きして、床の潮抜き穴から海へ下りたはずだ。
      en: If the legend is true, no human being had a hand in it. At midnight, with every cat on the island yowling, Her Ladyship squirted ink on her cushion and slid down the drain in the floor to the sea.

characters:
  - id: rikiya
    name: {ja: 網代 力也, en: Rikiya Ajiro}
    about: {ja: 組合長の息子。相撲部屋をやめて戻ってから、父とは口をきかず民宿に居候している。, en: "The chief's son. Since he gave up sumo he has lodged at the inn, and he and his father have not spoken."}
    strength: 4
    body: 3
    wits: 2
    heart: 3
  - id: sayori
    name: {ja: 浜木 さより, en: Sayori Hamaki}
    about: {ja: 見習いの海女。去年おぼれかけてから、深いところへ潜れない。, en: "An apprentice diver. She nearly drowned last year, and has kept to the shallows since."}
    strength: 3
    body: 4
    wits: 2
    heart: 3
  - id: toko
    name: {ja: 筆谷 透子, en: Toko Fudetani}
    about: {ja: 締め切りから逃げてきた推理作家。宿代を三か月ためている。, en: "A crime novelist in hiding from a deadline. She owes Tora three months' rent."}
    strength: 2
    body: 3
    wits: 4
    heart: 3
  - id: ginji
    name: {ja: 戸倉 銀次, en: Ginji Tokura}
    about: {ja: 民宿の板前で、元は金庫破り。おトラさんは何も聞かずに雇ってくれた。, en: "The inn's cook, once a safe-breaker. Tora took him on and asked no questions."}
    strength: 3
    body: 3
    wits: 4
    heart: 2
  - id: nodoka
    name: {ja: 真綿 のどか, en: Nodoka Mawata}
    about: {ja: 診療所の看護師。ひと夏だけのつもりで来て、三年目。辞表はいつも鞄にある。, en: "The island's nurse. She came for one summer, three years ago, and carries her resignation in her bag."}
    strength: 2
    body: 3
    wits: 3
    heart: 4
  - id: wataru
    name: {ja: 文野 渉, en: Wataru Fumino}
    about: {ja: 郵便配達員。雲井先生の弟子だったが、予報士試験に三度落ちて顔を出せずにいる。, en: "The postman. He was Dr Kumoi's pupil until he failed the forecasters' exam a third time."}
    strength: 4
    body: 2
    wits: 3
    heart: 3

items:
  - id: smartphone
    name: {ja: スマートフォン, en: Smartphone}
    about: {ja: 電波は気まぐれ。力仕事や磯歩きの前に、仲間を呼ぼう。, en: "The signal comes and goes. Ring a friend before heavy work or slippery rocks."}
    uses: 3
    use: {call: yes}
  - id: handbook
    name: {ja: ハンドブック, en: Handbook}
    about: {ja: 醤油のしみがある。, en: "There is soy sauce on it."}
    opens_rules: yes
  - id: rope
    name: {ja: 海女の命綱, en: Diver's lifeline}
    about: {ja: 六十年、一度も切れていない。嵐の日にものを言う。, en: "It has not parted once in sixty years. You will want it in a storm."}
    story: yes
  - id: replica
    name: {ja: にせのおタコさま, en: Imitation octopus}
    about: {ja: 発泡スチロールに金のスプレー。遠目には本物で、よく浮く。, en: "Polystyrene and gold spray. It convinces from a distance, and it floats."}
    story: yes
  - id: shochu
    name: {ja: 焼酎の一升瓶, en: Bottle of shochu}
    about: {ja: この島では、たいていの口がこれで開く。, en: "It opens most mouths on this island."}
  - id: sardines
    name: {ja: 煮干しの袋, en: Bag of dried sardines}
    about: {ja: 猫の世界の現金。, en: "Cash, to a cat."}
  - id: gaff
    name: {ja: 手かぎ, en: Fish hook on a pole}
    about: {ja: マグロ用。たいていのものは引き寄せられる。, en: "Meant for tuna. Most things come when it pulls."}
    bonus: {strength: 1}
  - id: boots
    name: {ja: 磯足袋, en: Reef boots}
    about: {ja: 左右で色が違うが、滑らない。, en: "They do not match, and they do not slip."}
    bonus: {body: 1}
  - id: loupe
    name: {ja: 虫めがね, en: Magnifying glass}
    about: {ja: 持つだけで、探偵らしい顔になる。, en: "You feel cleverer just holding it."}
    bonus: {wits: 1}
  - id: headband
    name: {ja: 祭りの鉢巻き, en: Festival headband}
    about: {ja: 締めると、声がひと回り大きくなる。, en: "Tie it on, and your voice goes up a size."}
    bonus: {heart: 1}
  - id: mikan
    name: {ja: 冷凍みかん, en: Frozen mandarins}
    about: {ja: 食べてよし、こぶに当ててよし。, en: "Good to eat, and good on a bruise."}
    uses: 2
    use: {heal: 1}
  - id: lunch
    name: {ja: 漁師の弁当, en: Fisherman's lunch}
    about: {ja: 飯より魚のほうが多い。, en: "More fish than rice."}
    uses: 1
    use: {heal: 2}
  - id: cowrie
    name: {ja: 宝貝, en: Lucky cowrie}
    about: {ja: 海女が髪に結んで潜る。, en: "The divers tie them in their hair."}
    uses: 1
    use: {luck: 2}
  - id: crackers
    name: {ja: 爆竹, en: Firecrackers}
    about: {ja: イノシシよけ。少し湿っている。, en: "For scaring boar. Slightly damp."}
    uses: 2
    use: {damage: 1}
  - id: garlic
    name: {ja: にんにくの漬物, en: Pickled garlic}
    about: {ja: 力は出る。人は離れる。, en: "Strength comes. Friends go."}
    uses: 2
    use: {boost: {strength: 2, body: 2}}

enemies:
  - id: tomcat
    name: {ja: ボス猫の町長, en: The Mayor}
    about: {ja: 九キロの茶トラ。選挙で負けたことがない。, en: "Nine kilos of ginger tom. He has never lost an election."}
    hp: 1
    attack: 1
    reward: {gain: sardines}
  - id: kite
    name: {ja: トンビ, en: Black kite}
    about: {ja: 必ずうしろから来る。, en: "It always comes from behind."}
    hp: 1
    dodge: 1
    reward: {luck: 1}
  - id: goat
    name: {ja: ヤギの校長, en: The Headmaster}
    about: {ja: 廃校に残ったヤギ。突進の前に必ず一礼する。, en: "A goat left over from the old school. He bows before he charges."}
    hp: 2
    dodge: -1
    reward: {luck: 1}
  - id: boar
    name: {ja: 泳いできたイノシシ, en: Seagoing boar}
    about: {ja: 本土から四キロ泳いできて、機嫌が悪い。, en: "It has swum four kilometres from the mainland, and is in no mood."}
    hp: 3
    dodge: -1
    reward: {gain: garlic}
  - id: hunter
    name: {ja: 宝探しの男, en: Treasure hunter}
    about: {ja: 金属探知機を振り回す。純金だと信じている。, en: "He swings a metal detector, and believes she is solid gold."}
    hp: 2
    reward: {gain: loupe}
  - id: moray
    name: {ja: ウツボ, en: Moray eel}
    about: {ja: タコの天敵。穴から出ないので、的にはしやすい。, en: "The enemy of every octopus. At least it keeps still."}
    hp: 2
    attack: -1
    reward: {gain: cowrie}
  - id: wind
    name: {ja: 向かい風, en: The headwind}
    about: {ja: 一歩ずつ押し返すしかない。, en: "It has to be shoved back a step at a time."}
    hp: 2
  - id: gusts
    name: {ja: 突風, en: The gusts}
    about: {ja: やんだと思うと、横から来る。, en: "Just when they seem to have stopped, they come from the side."}
    hp: 3
    dodge: 1
  - id: gale
    name: {ja: 暴風, en: The gale}
    about: {ja: 大勢で固まって進むと、帆を張ったようなものだ。, en: "So many of you in a huddle make a fine sail."}
    hp: 4
    dodge: 1
  - id: typhoon
    name: {ja: 台風九号, en: Typhoon No. 9}
    about: {ja: 五人がかりなら相手に不足はない、と思っているらしい。, en: "Five of you, it seems to feel, is a fair fight."}
    hp: 6
    dodge: 1
  - id: old_moray
    name: {ja: 洞の主, en: The Sitting Tenant}
    about: {ja: 電柱ほどのウツボ。生涯最大のタコを、渡す気はない。, en: "A moray like a telegraph pole. It will not give up the biggest octopus of its life."}
    hp: 2
  - id: shutter
    name: {ja: 暴れる鉄扉, en: The iron door}
    about: {ja: 留め金が飛び、風のたびに叩きつけてくる。, en: "Its catch has gone, and it swings with every gust."}
    hp: 2
  - id: breaker
    name: {ja: 大波, en: The great wave}
    about: {ja: 土嚢をひとつ積むたびに、ひとつ持っていく。, en: "For every sandbag you lay, it comes back for one."}
    hp: 2

flags:
  # Against the chief.
  - id: wasp
    name: {ja: ハチの巣, en: A wasp's nest}
    clue: {ja: 事件のあとも、南京錠の鍵穴は、去年の秋にできたドロバチの巣でふさがったままだった。, en: "After the theft, the keyhole of the padlock was still plugged by a mud wasp's nest from last autumn."}
    rules_out: [chief]
  - id: still_there
    name: {ja: 夜十一時半, en: Half past eleven}
    clue: {ja: あの夜の十一時半、お堂の格子の奥には、金色の頭が光っていた。, en: "At half past eleven that night, a golden head was gleaming behind the lattice of the hall."}
    rules_out: [chief]
  - id: propeller
    name: {ja: 外したスクリュー, en: A bent propeller}
    clue: {ja: あじろ丸は、七月十七日から二十日まで、スクリューを外して修理に出していた。, en: "The Ajiro Maru's propeller was away being straightened from 17 to 20 July."}
    rules_out: [chief]
  - id: back
    name: {ja: ぎっくり腰, en: A bad back}
    clue: {ja: 十八日の組合長は、ぎっくり腰を隠していた。湯のみも自分では持ち上げられなかった。, en: "On the 18th the chief was hiding a bad back. He needed help to raise his teacup."}
    rules_out: [chief]
  # Against the doctor.
  - id: paint
    name: {ja: 朱色のペンキ, en: Red paint}
    clue: {ja: お堂の扉のねじは、どれも三年前のペンキに埋まっている。塗りには、ひびひとつない。, en: "Every screw in the hall's door lies under paint three years old, and the paint has not so much as a crack."}
    rules_out: [doctor]
  - id: gone_by_one
    name: {ja: 午前一時, en: One in the morning}
    clue: {ja: あの夜の午前一時、お堂の格子からは、奥の壁がそのまま見通せた。台座には何も載っていなかった。, en: "At one that morning you could see through the lattice to the back wall of the hall. Nothing was on the plinth."}
    rules_out: [doctor]
  - id: vine
    name: {ja: カラスウリのつる, en: A gourd vine}
    clue: {ja: みかん山のモノレールは、梅雨から伸びたつるで車輪をレールに縛られている。つるは一本も切れていない。, en: "A vine has been tying the orchard monorail's wheels to its rail since June. Not a tendril is broken."}
    rules_out: [doctor]
  - id: moss
    name: {ja: 参道の苔, en: The mossy path}
    clue: {ja: お堂への一本道の苔は、乳母車が通っても溝がひと月残る。十九日の朝、溝は一本もなかった。, en: "On the only path to the hall, even a pram leaves ruts in the moss for a month. On the 19th there were none."}
    rules_out: [doctor]
  # Against the legend.
  - id: web
    name: {ja: 古いクモの巣, en: An old cobweb}
    clue: {ja: お堂の床の穴には、春の花粉をかぶったクモの巣が、破れずに張っている。, en: "A cobweb stretches unbroken across the hole in the floor of the hall. It is still yellow with spring pollen."}
    rules_out: [walked]
  - id: cats
    name: {ja: 静かな夜, en: A quiet night}
    clue: {ja: あの夜、十一時から一時まで、島で聞こえたのは波の音だけだった。猫は宴会の残り物で満腹し、寝ていた。, en: "From eleven to one that night, the only sound was the sea. The cats had finished off the party food and were asleep."}
    rules_out: [walked]
  - id: note
    name: {ja: 賽銭箱の一万円, en: Ten thousand yen}
    clue: {ja: 十八日の日暮れに空にした賽銭箱に、夜明けには一万円札が入っていた。包み紙に「しばらくお借りします」。, en: "The offering box was emptied at dusk on the 18th. By dawn it held ten thousand yen, wrapped in a note: “Only borrowing her.”"}
    rules_out: [walked]
  - id: cushion
    name: {ja: 白い座布団, en: A white cushion}
    clue: {ja: 台座に残されていた座布団は、洗ってもいないのに、表も裏も真っ白だった。, en: "The cushion left on the plinth had not been washed, and it was snow white on both sides."}
    rules_out: [walked]
  # True whatever happened: a motive for each theory, a help on the last night, and two dead ends.
  - id: glue
    name: {ja: 八本目の足, en: The eighth arm}
    clue: {ja: おタコさまの足は、一本が接着剤でついている。去年の祭りで神輿が転んだとき、先棒は組合長だった。, en: "One of Her Ladyship's arms is held on with glue. Her float fell over at last year's festival, with the chief at the front."}
  - id: surge
    name: {ja: 誰も逃げない島, en: Nobody ever leaves}
    clue: {ja: 先生は毎年、高潮の避難を訴えている。島の人は「おタコさまのそばがいちばん安全」と、誰も山へ上がらない。, en: "Every year Dr Kumoi begs people to go uphill in a storm. Nobody does. The safest place, they say, is next to Her Ladyship."}
  - id: crack
    name: {ja: 防波堤のひび, en: A crack in the sea wall}
    clue: {ja: 防波堤の根元、三本目の街灯の真下に、大きなひびがある。昔話のおタコさまは、島が危ないときに出歩く。, en: "The sea wall is badly cracked at its foot, under the third lamp. In the old tales, Her Ladyship goes out when the island is in danger."}
  - id: song
    name: {ja: 網引き唄, en: The hauling song}
    clue: {ja: 「七つ数えて、八つで引け」。この海は、大波が七つ続くと、八つ目でひと息つく。, en: "“Count to seven, haul on eight.” In these waters, seven big waves are followed by a lull."}
  - id: gilt
    name: {ja: 金めっき, en: Only gilt}
    clue: {ja: おタコさまは青銅に金めっきで、売っても軽トラ一台にならない。島の大人はみな知っている。, en: "Her Ladyship is gilded bronze, and would not fetch the price of a used van. Every adult on the island knows it."}
  - id: ferry
    name: {ja: 連絡船の荷札, en: The ferry's manifest}
    clue: {ja: 事件のあと、連絡船は二十キロを超える荷をひとつも積み出していない。, en: "Since the theft, nothing over twenty kilos has left on the ferry."}
  - id: kept_secret
    name: {ja: おトラさんとの内緒, en: Tora's secret kept}
  - id: told_secret
    name: {ja: おトラさんの内緒を話した, en: Tora's secret told}
  - id: boarded
    name: {ja: 板を打った家々, en: The houses boarded up}

calendar:
  - date: 7/19
    text: {ja: 快晴、べた凪。島じゅうが二日酔い。, en: "Clear skies, flat calm, and an island-wide hangover."}
  - date: 7/21
    text: {ja: おトラさんが、駐在所の味噌汁に文句をつけた。, en: "Tora has complained about the soup at the police house."}
  - date: 7/23
    text: {ja: 駐在所の台所は、おトラさんの手に落ちた。, en: "The police house kitchen has fallen to Tora."}
  - date: 7/26
    text: {ja: 海が風呂のようにぬるい。漁師たちの口数が減った。, en: "The sea is as warm as a bath. The fishermen have gone quiet."}
  - date: 7/29
    text: {ja: はるか南で台風九号が発生。駐在さんは二キロ太った。, en: "Typhoon No. 9 has formed far to the south. The constable has put on two kilos."}
  - date: 7/30
    text: {ja: おトラさんから伝言。「船なら裏磯、先生なら山、歩いたなら港。目星がついたら下見しときな」, en: "Word from Tora: “Boat means the Back Rocks, doctor means the hill, walking means the harbour. Once you know, go and look.”"}
  - date: 8/2
    text: {ja: 寄り合いは明日の朝。手帳の手がかりを、三つの説と突き合わせておこう。, en: "The meeting is tomorrow morning. Hold the clues in your notebook against the three theories."}
  - date: 8/5
    text: {ja: 予報円の真ん中に、島がある。漁船はみな、陸に上げられた。, en: "On the forecast map, the island is the bull's-eye. Every fishing boat has been hauled out."}
  - date: 8/6
    text: {ja: 三百匹の猫が、一列になって山へ登っていった。, en: "Three hundred cats have gone up the hill in single file."}
  - date: 8/7
    text: {ja: 祭りの日。大潮の満潮と台風が、今夜いっしょに来る。, en: "Festival day. The spring tide and the typhoon are both due tonight."}

home:
  name: {ja: 民宿おトラ, en: Tora's inn}
  about: {ja: 何があっても、風呂は沸くし布団もある。, en: "Whatever else happens, the bath is hot and the beds are aired."}
  picture: inn

areas:
  - id: harbour
    name: {ja: 港, en: Harbour}
    about: {ja: 漁協と防波堤。力仕事が多く、二人で行くとはかどる。, en: "The co-op and the sea wall. The work is heavy here, and goes better with two."}
    picture: harbour
    events:
      - id: watchman
        title: {ja: 製氷所の夜番, en: The ice-house watchman}
        text:
          ja: あの夜しらふだったのは、製氷所の夜番くらいだ。「話してもいいが、手が止まると氷がとける」足もとには、ひとつ四十キロの氷が十二本。
          en: The watchman at the ice house was about the only sober man that night. “I'd tell you, but if I stop, it melts.” There are twelve blocks at his feet, forty kilos each.
        more:
          - when: {after: the_meeting}
            text: {ja: 寄り合いは済んだが、本人は誰にも聞かれなかったのが不満らしい。, en: "The meeting is over, but he is hurt that nobody called him as a witness."}
        choices:
          - label: {ja: 焼酎を渡して、休憩にしてもらう, en: Give up your shochu and call it a tea break}
            only: {carrying: shochu}
            hint: safe
            outcome:
              - drop: shochu
              - &watchman
                when: {truth: chief}
                then:
                  say: {ja: 「十一時から一時まで外で涼んでたが、波の音しかしなかったね。猫も腹いっぱいで寝てたよ」, en: "“I sat outside from eleven to one and heard nothing but the sea. Even the cats were sleeping it off.”"}
                  flag: cats
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「十一時半の見回りで、お堂を照らして拝んだよ。いつもどおり、ぴかっとな」, en: "“On my half-eleven round I shone my torch at the hall and said good night. She shone back, same as ever.”"}
                    flag: still_there
                  otherwise:
                    say: {ja: 「一時の見回りでお堂を照らしたら、奥の壁が見えた。磨きに出したんだと思ったよ」, en: "“On my one o'clock round I shone my torch at the hall and saw the back wall. I thought she'd gone to be polished.”"}
                    flag: gone_by_one
          - label: {ja: 氷を運びながら聞く, en: Shift ice while he talks}
            hint: strength
            outcome:
              when: {together: 2}
              then:
                - say: {ja: 両端を持てば、どうということはない。, en: "With one of you at each end, it is no trouble."}
                - *watchman
              otherwise:
                check: strength
                success: *watchman
                failure:
                  say: {ja: 三本目が足の上に落ちた。冷やすものには困らなかった。, en: "The third block lands on your foot. At least there is something to put on it."}
                  wounds: 1
          - label: {ja: 話はあきらめて、氷室で涼む, en: Forget the questions and lie down in the cold}
            hint: safe
            outcome:
              say: {ja: 冷凍マグロの隣で、この夏いちばんの昼寝をした。, en: "You have the best nap of the summer, next to a tuna."}
              heal: 1
      - id: mechanic
        title: {ja: 何でも直す鉄工所, en: The woman who mends things}
        text:
          ja: 島で動くものは、みなこの鉄工所の世話になる。おかみさんは溶接の面も上げない。「作業日誌ならそこ。読めるもんならね」
          en: Everything on the island that moves comes to this workshop sooner or later. The owner does not raise her welding mask. “Job book's there. If you can read it.”
        more:
          - when: {after: the_meeting}
            text: {ja: 事件は解けたが、港のどこに何があるかも、この日誌に書いてある。, en: "The case is solved, but the book also says where everything in the harbour is kept."}
          - when: {present: wataru}
            text: {ja: 渉は、この字の年賀状を毎年なんとか配達している。, en: "Wataru has to deliver New Year cards in this handwriting."}
        choices:
          - label: {ja: 油まみれの日誌を解読する, en: Decipher the oily pages}
            hint: wits
            outcome:
              when: {present: wataru}
              then: &job_book
                when: {truth: chief}
                then:
                  say: {ja: 「山のモノレール、点検できず。梅雨からのつるが車輪に巻きついたまま。先に草刈りしろ」, en: "“Orchard monorail. Couldn't service. Vine round the wheels since June, all in one piece. Do your weeding.”"}
                  flag: vine
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「十七日、あじろ丸のスクリュー預かり。二十日返却。ぶつけたことは内緒とのこと」, en: "“17th, Ajiro Maru, propeller in. 20th, returned. Customer says he did not hit anything.”"}
                    flag: propeller
                  otherwise:
                    say: {ja: 「駐在の頼みでお堂の扉を見る。ねじは三年前に私が塗ったペンキの下。ひびなし。いい仕事」, en: "“Looked at hall door for constable. Screws still under the paint I gave them three years ago. No cracks. Lovely job.”"}
                    flag: paint
              otherwise:
                check: wits
                success: *job_book
                failure:
                  say: {ja: 一時間かけて読めたのは、「カレー」の三文字だった。, en: "After an hour you have made out one word, and it is “curry”."}
          - label: {ja: 火花を浴びて手伝い、道具を借りる, en: Work among the sparks for the loan of a tool}
            outcome:
              say: {ja: 眉が片方短くなった。「根性あるね。持ってきな」, en: "You end up with one eyebrow shorter than the other. “You'll do. Take that.”"}
              wounds: 1
              gain: gaff
      - id: mayor
        title: {ja: 町長のお通り, en: The Mayor}
        text:
          ja: 網小屋の戸口を、巨大な茶トラがふさいでいる。通称、町長。小屋の中では、口の軽い年寄りたちが網を繕っている。
          en: An enormous ginger tom, known as the Mayor, fills the door of the net shed. Inside, the most talkative old men on the island are mending nets.
        choices:
          - label: {ja: 煮干しを献金する, en: Make a donation of your sardines}
            only: {carrying: sardines}
            hint: safe
            outcome:
              say: {ja: 町長みずから案内してくれた。年寄りたちは、あなたを要人として扱った。, en: "The Mayor shows you in personally, and the old men treat you as a dignitary."}
              drop: sardines
              investigate: 2
          - label: {ja: 政権交代を迫る, en: Challenge him for the office}
            hint: fight
            outcome:
              fight: tomcat
              win:
                say: {ja: 町長は裏金を残して辞任した。年寄りたちは大喜びで、何でも話してくれた。, en: "He resigns, leaving his slush fund behind. The delighted old men tell you all they know."}
                investigate: 1
              flee:
                say: {ja: 町長は再選された。, en: "The Mayor is re-elected."}
          - label: {ja: 戸の外で、漏れてくる唄を聞く, en: Stay outside and listen to them sing}
            hint: safe
            outcome:
              say: {ja: 事件の話は聞こえない。かわりに、同じ唄を四十回聞いた。, en: "You hear nothing about the case, and the same song forty times."}
              flag: song
      - id: purser
        title: {ja: 連絡船の事務長, en: The purser}
        text:
          ja: 連絡船の停泊は十五分。事務長は積み荷の控えを見せてくれるという。売店では、最後の弁当に手が伸びかけている。
          en: The ferry stops for fifteen minutes. The purser will show you the manifest. At the kiosk, somebody is eyeing the last boxed lunch.
        more:
          - when: {after: the_meeting}
            text: {ja: 台風が近い。この夏の船は、これが最後になりそうだ。, en: "With the typhoon so close, this may be the last boat of the summer."}
          - when: {present: nodoka}
            text: {ja: のどかは、本土行きの時刻表を見ないようにしている。そらで言えるからだ。, en: "Nodoka does not look at the mainland timetable. She has it by heart."}
        choices:
          - label: {ja: 控えをめくる, en: Go through the manifest}
            outcome:
              say: {ja: 干物、干物、みかん、干物。夢中になって、汽笛を聞き逃した。帰りは泳ぎだ。, en: "Dried fish, dried fish, mandarins, dried fish. You are so absorbed that you miss the whistle, and have to swim back."}
              wounds: 1
              investigate: 1
              flag: ferry
          - label: {ja: 弁当を確保する, en: Secure the lunch}
            hint: safe
            outcome:
              say: {ja: 船は控えを載せて出ていった。弁当は、ずしりと重い。, en: "The manifest sails away. The lunch has a promising weight to it."}
              gain: lunch
      - id: auction
        title: {ja: 朝の競り, en: The morning auction}
        text:
          ja: 競りの最中に頭をかいたら、サバを三十箱落札してしまった。競り人が手を出している。
          en: You scratch your head during the auction, and find that you have bought thirty boxes of mackerel. The auctioneer is holding out his hand.
        choices:
          - label: {ja: 声を張り上げて、売りさばく, en: Fill your lungs and sell the lot}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 完売。客はみな噂話を置いていき、競り人は一本つけてくれた。, en: "Sold out. Every customer leaves some gossip, and the auctioneer throws in a bottle."}
                investigate: 1
                gain: shochu
              failure:
                say: {ja: 二十九箱残った。猫の大群に踏まれた。, en: "Twenty-nine boxes are left. You are trampled by cats."}
                wounds: 1
          - label: {ja: 財布をはたいて、島じゅうに配る, en: Empty your purse and give the fish away}
            outcome:
              say: {ja: お守りの五円玉まで消えた。かわりに、どの家の戸も開くようになった。, en: "Even your lucky coin goes. But there is not a door on the quay that stays shut to you."}
              luck: -1
              investigate: 1
      - id: sea_wall
        title: {ja: 防波堤の泡, en: Bubbles by the sea wall}
        text:
          ja: 波が引くたび、防波堤の内側に泡が立つ。壁の内側に、だ。海面までは四メートル、はしごは錆びている。
          en: Each time a wave draws back, bubbles rise beside the sea wall. On the inside. It is four metres down, and the ladder is mostly rust.
        choices:
          - label: {ja: 仲間に支えてもらって下りる, en: Go down with a friend holding your belt}
            only: {together: 2}
            hint: safe
            outcome: &the_crack
              say: {ja: 割れ目から、外の海が息をしている。奥は深くて見えない。, en: "The open sea is breathing through a split in the wall. It goes down further than you can see."}
              flag: crack
              investigate: 1
          - label: {ja: はしごを信じる, en: Trust the ladder}
            hint: body
            outcome:
              check: body
              success: *the_crack
              failure:
                say: {ja: はしごはあなたといっしょに下りた。下はフジツボだった。, en: "The ladder comes down with you. There are barnacles."}
                wounds: 2
          - label: {ja: 見なかったことにして、糸を垂れる, en: Leave it and drop a fishing line}
            hint: safe
            outcome:
              say: {ja: 釣れたのは、昼寝だけだった。, en: "All you catch is forty winks."}
              heal: 1
      - id: old_boat
        title: {ja: 陸の伝馬船, en: The beached skiff}
        text:
          ja: ばあさんがひとり、小舟を浜へ引き上げようとしている。舟はびくともしない。漁師たちは競りで出払っている。
          en: An old woman is trying to drag her skiff up the slip. The skiff is winning. All the men are at the auction.
        choices:
          - label: {ja: 力也が、ぶつかり稽古の要領で押す, en: Let Rikiya put his shoulder to it}
            only: {present: rikiya}
            hint: safe
            outcome:
              say: {ja: 舟は一気に上がった。「あんたの取組、父ちゃんは全部録画しとるよ。負けたのもな」力也はしばらく海を見ていた。, en: "It goes up in one shove. “Your father taped all your bouts, you know. The ones you lost, too.” Rikiya looks at the sea for a while."}
              luck: 2
          - label: {ja: 腰を痛める覚悟で引く, en: "Haul, and never mind your back"}
            outcome:
              say: {ja: 舟は上がり、腰は鳴った。ばあさんは、死んだ亭主の足袋をくれた。, en: "Up comes the skiff, and out goes your back. She gives you her late husband's boots."}
              wounds: 1
              gain: boots
          - label: {ja: 人手を呼びに走る, en: Run and fetch help}
            hint: safe
            outcome:
              say: {ja: 手柄はよその若い衆のものになった。走り回ったぶん、港には詳しくなった。, en: "Some other fellow gets the thanks, but you have seen a good deal of the harbour."}
              investigate: 1
      - id: pots
        title: {ja: タコ壺の山, en: A thousand octopus pots}
        text:
          ja: 「木を隠すなら森」と、誰かが言った。岸壁には、タコ壺が千個積んである。どれも像より小さいが、山の真ん中は見えない。
          en: Where would you hide an octopus? A thousand octopus pots are stacked on the quay. Each is too small, but you cannot see into the middle of the heap.
        more:
          - when: {after: the_meeting}
            text: {ja: いないのはもうわかっている。それでも、嵐の前に中は見ておきたい。, en: "You know by now that she is not in there. Something useful might be."}
        choices:
          - label: {ja: 崩さないように、もぐりこむ, en: Crawl in without bringing it down}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 像はなかった。組合長が奥さんから隠した一本ならあった。, en: "No statue. But here is where the chief hides a bottle from his wife."}
                gain: shochu
              failure:
                say: {ja: 千個の壺が崩れる音は、本土まで聞こえたという。, en: "They say it was heard on the mainland."}
                wounds: 1
          - label: {ja: 積み方の乱れを探す, en: Study how they are stacked}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 春から誰も触っていない。港の半分は、もう探さなくていい。, en: "Nobody has touched them since spring. That is half the quay you need not search."}
                investigate: 1
              failure:
                say: {ja: 六百十二個目で、数がわからなくなった。, en: "You lose count at six hundred and twelve."}
      - id: kite
        title: {ja: 空からの泥棒, en: A thief from above}
        text:
          ja: トンビが、聞き込みのメモを挟んだパンごとさらって、街灯の上にとまった。次はあなたの帽子を見ている。
          en: A kite snatches your sandwich, along with the page of notes it was wrapped in, and settles on a lamp post. Now it is looking at your hat.
        choices:
          - label: {ja: 次の急降下を迎え撃つ, en: Be ready for the next dive}
            hint: fight
            outcome:
              fight: kite
              win:
                say: {ja: メモは戻った。港じゅうから拍手が起きた。みな、やられたことがあるのだ。, en: "You get your notes back, to applause from the whole quay. It has happened to them all."}
              flee:
                say: {ja: 帽子も取られた。, en: "It takes the hat."}
          - label: {ja: 恥をしのんで、同じ人に聞き直す, en: Swallow your pride and ask everyone again}
            outcome:
              say: {ja: 「探偵さん、トンビにやられたって？」評判は落ちたが、二度目のほうが話は長かった。, en: "“Robbed by a bird, detective?” Your name suffers, but they all say more the second time."}
              luck: -1
              investigate: 1

  - id: lanes
    name: {ja: 路地, en: The lanes}
    about: {ja: 床屋、診療所、駐在所。秘密の寿命は半日。, en: "The barber's, the clinic, the police house. A secret lasts about half a day here."}
    picture: lanes
    events:
      - id: diary
        title: {ja: 絵日記, en: The holiday diary}
        text:
          ja: 島でただひとりの小学生は、見たものを何でも絵日記に描く。「見せてもいいけど、算数ドリルやって。わいろでもいいよ」
          en: The island's only schoolgirl draws everything she sees in her holiday diary. “You can look if you do my fractions. Or I take bribes.”
        choices:
          - label: {ja: 冷凍みかんを差し出す, en: Hand over your mandarins}
            only: {carrying: mikan}
            hint: safe
            outcome:
              - drop: mikan
              - &diary
                when: {truth: chief}
                then:
                  say: {ja: 「19日。いちばんにおどうへ行った。こけの道は、うば車でもずっと線がのこるのに、きょうはつるつるでした」, en: "“19 July. I was first at the hall. Even prams make lines in the moss for ages but today there were NO lines.”"}
                  flag: moss
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「19日。おどうのあなのクモさんは、ぶじでした。春から同じ、きいろいおうちにすんでいます」, en: "“19 July. The spider in the hall drain is all right. She still has the same yellow web she had in spring.”"}
                    flag: web
                  otherwise:
                    say: {ja: 「18日。くみあい長がこしをいためて、おくさんにお茶をのませてもらっていた。百円くれて、言うなと言った」, en: "“18 July. The chief hurt his back and his wife had to hold his tea. He gave me 100 yen not to tell.”"}
                    flag: back
          - label: {ja: 分数の割り算に挑む, en: Take on the fractions}
            hint: wits
            outcome:
              check: wits
              success: *diary
              failure:
                say: {ja: 「なんでひっくり返すの？」答えられなかった。その顔も絵日記に描かれた。, en: "“But why do you turn it upside down?” You cannot say. Your face goes into the diary."}
                luck: -1
          - label: {ja: 日記はやめて、かくれ道を教わる, en: Ask for her short cuts instead}
            hint: safe
            outcome:
              say: {ja: よその家の風呂場を二つ通り抜けた。たしかに早い。, en: "One of them goes through two bathrooms. It is certainly quicker."}
              investigate: 1
      - id: laundry
        title: {ja: 井戸端, en: Washday}
        text:
          ja: 共同井戸で、三人のおばさんが洗濯をしている。ここの決まりは物々交換だ。噂をひとつもらうには、自分の恥をひとつ出す。
          en: Three women are doing their washing at the well. It is strictly barter here. For one piece of gossip, you pay with one disgrace of your own.
        more:
          - when: {present: toko}
            text: {ja: 「そこの先生の宿代の話なら、もう知ってるよ」, en: "“And we already know about the novelist's rent.”"}
        choices:
          - label: {ja: とっておきの恥を話す, en: Tell them your very worst}
            hint: heart
            outcome:
              check: heart
              success:
                - when: {truth: chief}
                  then:
                    say: {ja: 「駐在がお堂の座布団を洗ってくれって持ってきたけど、突っ返したよ。表も裏も真っ白だもの」, en: "“The constable brought me the cushion from the hall to wash. I sent him away. It's snow white, both sides.”"}
                    flag: cushion
                - when: {truth: doctor}
                  then:
                    say: {ja: 「組合長の十八日の肌着、湿布だらけ。湯のみも持てなかったくせに、宴会じゃ黙って座ってたって」, en: "“The chief's vest from the 18th was all over back plasters. Couldn't lift his own teacup, his wife says.”"}
                    flag: back
                - when: {truth: walked}
                  then:
                    say: {ja: 「うちの亭主、梅雨から草刈りをさぼっててね。モノレールの車輪が、つるでぐるぐる巻きのまんま」, en: "“My husband hasn't weeded since June. That monorail's trussed to its rail like a ham, and not a string cut.”"}
                    flag: vine
              failure:
                say: {ja: 「弱いね」と言われた。それでも夕方には島じゅうが知っていた。, en: "“Is that all?” Nevertheless, the whole island has it by evening."}
                luck: -1
          - label: {ja: 口を閉じて、水くみを手伝う, en: Keep your mouth shut and work the pump}
            hint: safe
            outcome:
              say: {ja: 噂はもらえなかったが、井戸で冷やしていたおやつはもらえた。, en: "You get no gossip, but you do get something from the cool box."}
              gain: mikan
      - id: clinic
        title: {ja: 診療所の待合室, en: The waiting room}
        text:
          ja: 待合室は元気な年寄りで満員だ。医者が来るのは週に一度で、今日がその日。番号札は、あと一枚。
          en: The waiting room is packed with pensioners in excellent health. The doctor comes over once a week, and this is the day. There is one ticket left.
        choices:
          - label: {ja: のどかが白衣を着て、列をさばく, en: Let Nodoka take charge of the queue}
            only: {present: nodoka}
            hint: safe
            outcome:
              say: {ja: 全員の名前も薬も孫の名も、手が覚えていた。「あんたがおらんと困る」と三十回言われ、辞表は鞄の底へ沈んだ。, en: "She knows every name, pill and grandchild. Thirty people say they could not do without her, and the letter sinks a little deeper in her bag."}
              heal: 2
              who: present
              luck: 1
          - label: {ja: 診てもらう, en: See the doctor}
            hint: safe
            outcome:
              say: {ja: 四時間待って、三分で済んだ。よく効いた。, en: "Four hours' wait, three minutes' doctor. It does you good."}
              heal: 2
          - label: {ja: 札を譲って、待合室の話を聞く, en: Give up the ticket and listen to the room}
            outcome:
              say: {ja: 「雲井先生は今年も逃げろ逃げろ言うとる」「おタコさまのそばを離れるほうが危ないわ」全員がうなずいた。, en: "“That Dr Kumoi's on about running for the hills again.” “And leave Her Ladyship? That'd be asking for it.” Everybody nods."}
              flag: surge
      - id: store
        title: {ja: よろず屋のつけ, en: On the slate}
        text:
          ja: よろず屋は何でも売るが、現金を信用しない。「民宿のつけにしとくよ。ひとつだけな。おトラさんは怖いから」
          en: The general store sells everything and distrusts cash. “I'll put it on the inn's slate. One thing only, mind. Tora reads her bills.”
        choices:
          - label: {ja: 聞き込み用に、焼酎を, en: "Shochu, to loosen tongues"}
            outcome:
              say: {ja: 「飲むなよ。使うんだぞ」, en: "“That's for using, not drinking.”"}
              gain: shochu
          - label: {ja: もしものときに、爆竹を, en: "Firecrackers, in case of trouble"}
            outcome:
              say: {ja: 「三本に一本は鳴る」, en: "“One in three goes off.”"}
              gain: crackers
      - id: float
        title: {ja: 神輿の蔵, en: The festival store}
        text:
          ja: 神輿をしまった蔵は、鍵が行方不明だ。屋根近くの小窓が開いている。表では、青年団が祭りの稽古の人数を探している。
          en: Nobody can find the key to the shed where the festival float is kept, but a skylight is open. Outside, the bearers are one short for practice.
        choices:
          - label: {ja: 銀次に、錠前を「見て」もらう, en: Ask Ginji to “have a look” at the lock}
            only: {present: ginji}
            hint: safe
            outcome:
              - say: {ja: 四秒だった。「二十年やってねえのに」銀次は自分の指を、悲しそうに見た。, en: "It takes four seconds. “Twenty years,” says Ginji, looking sadly at his fingers."}
                investigate: 1
              - &dented_float
                say: {ja: 神輿の角がへこみ、床に接着剤の空き箱が六つ。領収書の宛名は組合長で、日付は去年の祭りの翌日だ。, en: "The float has a dent in it, and on the floor are six empty tubes of glue. The receipt is in the chief's name, from the day after last year's festival."}
                flag: glue
          - label: {ja: 小窓から入る, en: Get in by the skylight}
            hint: body
            outcome:
              check: body
              success: *dented_float
              failure:
                say: {ja: 上半身は入った。消防団が来るまで、そのままだった。, en: "Your top half gets in. It stays there until the fire brigade comes."}
                wounds: 1
          - label: {ja: 肩を貸して、稽古に付き合う, en: Lend a shoulder and take the bruises}
            outcome:
              say: {ja: 丸太を担いで島を二周。肩の皮はむけたが、仲間と認められた。, en: "Twice round the island under a log. You lose some skin, and you are one of them."}
              wounds: 1
              gain: headband
      - id: editor
        title: {ja: 背広の男, en: A man in a suit}
        text:
          ja: この暑さに背広の男が、写真を手に一軒ずつ回っている。刑事かと思えば、出版社の人だった。「筆谷という作家を見ませんでしたか」
          en: A man in a dark suit is going from door to door with a photograph. You take him for a detective, but he is a publisher. “Have you seen a writer called Fudetani?”
        choices:
          - label: {ja: 透子が観念して、名乗り出る, en: Let Toko give herself up}
            only: {present: toko}
            outcome:
              say: {ja: 「犯人が決められないの」「では、ありえない人から消しましょう。いつもそうしてきたでしょう」透子の目に、久しぶりに光が入った。, en: "“I can't decide who did it.” “Then cross out who couldn't have. You always used to.” A light comes into Toko's eye."}
              luck: 1
              gain: loupe
          - label: {ja: 手帳を見せてもらうかわりに、宿を教える, en: Trade her address for a look at his notes}
            outcome:
              say: {ja: 編集者の聞き込みは、警察より綿密だった。その晩、民宿の二階から悲鳴が聞こえた。寝覚めが悪い。, en: "His enquiries are far more thorough than the constable's. That night there is a scream from upstairs at the inn. You do not feel good about it."}
              investigate: 2
              luck: -1
          - label: {ja: 「隣の島で見た」と言う, en: Say she is on the next island}
            hint: safe
            outcome:
              say: {ja: 男は礼を言って船に乗った。宿の仲間は売らないものだ。, en: "He thanks you and catches the boat. Lodgers stick together."}
              luck: 1
      - id: runaway_cart
        title: {ja: 坂道の手押し車, en: The runaway barrow}
        text:
          ja: 坂の上で悲鳴。スイカを満載した手押し車が、誰も連れずに下りてくる。路地の幅は、ちょうど手押し車一台ぶん。
          en: A shout from above. A barrow of watermelons is coming down the hill by itself. The lane is exactly one barrow wide.
        choices:
          - label: {ja: 受け止める, en: Stop it}
            hint: strength
            outcome:
              check: strength
              success:
                say: {ja: 一個も割れなかった。持ち主は拝みながら、自分の昼飯をくれた。, en: "Not a melon is lost. The owner presses her own lunch on you."}
                gain: lunch
              failure:
                say: {ja: 港まで同乗した。, en: "You accompany it to the harbour."}
                wounds: 2
          - label: {ja: 手近な家に飛びこむ, en: Dive through the nearest door}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 昼食中の一家は驚きもせず、そうめんと噂話を分けてくれた。, en: "The family at lunch move up, and pass you noodles and the news."}
                investigate: 1
              failure:
                say: {ja: 島でただ一軒、鍵をかける家だった。, en: "It is the one house on the island that locks its door."}
                wounds: 1
      - id: confessions
        title: {ja: 自首の行列, en: A queue to confess}
        text:
          ja: 駐在所の前に、じいさんが五人並んでいる。全員が「わしがやった」と言う。おトラさんの飯が食えると聞いたのだ。駐在さんは泣きそうだ。
          en: Five old men are queuing at the police house, and each says he did it. Word has got round about Tora's cooking. The constable is close to tears.
        more:
          - when: {after: the_meeting}
            text: {ja: おトラさんはもう釈放されたのだが、昼だけは作りに通っている。, en: "Tora has been released, but she still comes in to do the lunches."}
        choices:
          - label: {ja: 五人の嘘を、順に崩す, en: Break their stories one by one}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 「売って大儲けするつもりで」「めっきだぞ、あれ」四人が同時に言った。, en: "“I was going to sell her and get rich.” “She's only gilt,” say the other four."}
                flag: gilt
                investigate: 1
              failure:
                say: {ja: 五人は口裏を合わせ、主犯はあなただということになった。, en: "They confer, and name you as the ringleader."}
                luck: -1
          - label: {ja: 六人目として並ぶ, en: Join the queue}
            hint: safe
            outcome:
              say: {ja: 捜査は一歩も進まなかった。アジの南蛮漬けは絶品だった。, en: "The case does not advance an inch. The pickled mackerel is superb."}
              heal: 1
              who: present
      - id: loudspeaker
        title: {ja: 島内放送, en: The loudspeakers}
        text:
          ja: 役場の放送室が無人で、マイクが入ったままだ。ここで呼びかければ、島じゅうに届く。あとで叱られるのも間違いない。
          en: The announcement room at the village office is empty, and the microphone is on. You could reach the whole island from here. You would certainly hear about it afterwards.
        choices:
          - label: {ja: 目撃者を募る, en: Appeal for witnesses}
            outcome:
              say: {ja: 宇宙人説が四件、始末書が一枚。それでも、お堂について役に立つ話がひとつあった。, en: "You get four sightings of aliens and a written reprimand. One caller, though, knows something about the hall."}
              luck: -1
              investigate: 2
              area: hall
          - label: {ja: 仲間を呼び出して、のど自慢をする, en: Page a friend and sing a duet}
            hint: heart
            outcome:
              - company: one
              - check: heart
                success:
                  say: {ja: 沖の船が、汽笛で拍手をくれた。, en: "The boats out at sea applaud with their horns."}
                  luck: 2
                failure:
                  say: {ja: 魚が逃げた、と漁協から苦情が来た。, en: "The co-op complains that you have scared the fish."}
                  luck: -1

  - id: hall
    name: {ja: タコ堂, en: Octopus Hall}
    about: {ja: 港のはずれの岩に建つ、事件の現場。, en: "The scene of the crime, on a rock at the end of the harbour."}
    picture: hall
    events:
      - id: photographs
        title: {ja: 現場写真, en: The constable's photographs}
        text:
          ja: 駐在さんが十九日の朝に撮った現場写真は、二百枚。ほとんどに親指が写っている。「整理してくれるなら、見てもいいです」
          en: The constable took two hundred photographs on the morning of the 19th, mostly of his thumb. “You may look, if you put them in order.”
        more:
          - when: {after: the_meeting}
            text: {ja: 事件は解けたが、報告書はこれからなのだ。, en: "The case may be solved, but he still has the report to write."}
        choices:
          - label: {ja: 目が痛くなるまで見る, en: Look until your eyes ache}
            hint: wits
            outcome:
              check: wits
              success:
                - when: {truth: chief}
                  then:
                    say: {ja: 一枚だけ、ピントが合っていた。扉の金具だ。ねじの頭は、三年前のペンキにつるりと覆われている。, en: "One is in focus. It shows the door's fittings, with three-year-old paint lying smooth over every screw."}
                    flag: paint
                - when: {truth: doctor}
                  then:
                    say: {ja: 二枚だけ、ピントが合っていた。台座に残った座布団の、表と裏だ。どちらも、まぶしいほど白い。, en: "Two are in focus. They show the cushion on the plinth, front and back, both dazzlingly white."}
                    flag: cushion
                - when: {truth: walked}
                  then:
                    say: {ja: 一枚だけ、背景にピントが合っていた。陸に上がったあじろ丸に、貼り紙。「スクリュー修理中、十七日から二十日」, en: "One has the background in focus. There is the Ajiro Maru on the slip, with a notice: “Propeller away, 17th to 20th.”"}
                    flag: propeller
              failure:
                say: {ja: 駐在さんの指紋には詳しくなった。, en: "You become an authority on the constable's thumb."}
          - label: {ja: 写真より、捜査道具を借りる, en: Borrow his magnifying glass instead}
            outcome:
              say: {ja: 「官給品です。なくしたら、あなたも逮捕します」目をつけられた。, en: "“That is government property. Lose it and I shall arrest you too.” He will be watching you."}
              luck: -1
              gain: loupe
      - id: sweeper
        title: {ja: 掃除のじいさま, en: The sweeper}
        text:
          ja: 毎朝お堂を掃く九十歳は、第一発見者だ。あれからめったに口をきかず、空のお堂の前に座っている。日差しは容赦がない。
          en: The man who sweeps the hall is ninety, and it was he who found it empty. He has sat in front of it ever since, and hardly said a word. There is no shade.
        choices:
          - label: {ja: 焼酎を、お神酒として供える, en: Set your shochu down as an offering}
            only: {carrying: shochu}
            hint: safe
            outcome:
              - drop: shochu
              - &sweeper
                when: {truth: chief}
                then:
                  say: {ja: 「あの朝も、苔はきれいじゃった。乳母車でもひと月は溝が残る道に、筋ひとつなかった」, en: "“The moss was perfect that morning. A pram marks it for a month, and there wasn't a line on it.”"}
                  flag: moss
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「日暮れに空けた賽銭箱に、朝、これが」一万円札と、「しばらくお借りします」の紙。「貸した覚えはない」, en: "“I emptied the box at dusk, and in the morning, this.” It is ten thousand yen and a note: “Only borrowing her.” “I never said they could.”"}
                    flag: note
                  otherwise:
                    say: {ja: 「去年の秋から、鍵穴にハチが巣をかけとる。殺生はいかんで、そのままじゃ。あの朝も無事じゃった」, en: "“A wasp built in the keyhole last autumn, and I hadn't the heart to clear it. That morning it was still there, thank goodness.”"}
                    flag: wasp
          - label: {ja: 口を開くまで、隣に座る, en: Sit in the sun with him until he speaks}
            hint: heart
            outcome:
              check: heart
              success: *sweeper
              failure:
                say: {ja: 先に倒れたのは、あなただった。, en: "You keel over first."}
                wounds: 1
          - label: {ja: かわりに掃除をする, en: Do his sweeping for him}
            hint: safe
            outcome:
              say: {ja: じいさまは何も言わない。帰りぎわ、小さく頭を下げた。, en: "He says nothing. As you leave, he bows very slightly."}
              luck: 1
      - id: treasure_hunter
        title: {ja: 宝探しの男, en: The treasure hunter}
        text:
          ja: 本土から来た男が、お堂の石垣をバールでこじっている。「純金六十キロだぞ。先に見つけた者のもんだ」
          en: A man from the mainland is levering stones out of the hall's wall. “Sixty kilos of solid gold. Finders keepers.”
        choices:
          - label: {ja: めっきだと教えてやる, en: Break it to him that she is gilt}
            only: {flags: gilt}
            hint: safe
            outcome:
              say: {ja: 男は五分ほど海を見て、調べた場所の地図を置いて帰った。, en: "He stares at the sea for five minutes, gives you his map of where he has looked, and goes home."}
              investigate: 2
          - label: {ja: 力ずくでやめさせる, en: Make him stop}
            hint: fight
            outcome:
              fight: hunter
              win:
                say: {ja: 「めっきだよ、あれ」と通りがかりのばあさんが言い、それがとどめになった。, en: "“She's only gilt, dear,” says a passing grandmother, and that finishes him."}
                flag: gilt
              flee:
                say: {ja: 背後で、石垣の崩れる音がした。, en: "Behind you, some of the wall falls down."}
          - label: {ja: 掘らせておいて、穴をのぞく, en: "Let him dig, and look in the holes"}
            outcome:
              say: {ja: 石垣に隠し場所はないとわかった。ばちは、半分あなたに当たるだろう。, en: "Now you know that nothing is hidden in the wall. Half the curse will be yours."}
              luck: -1
              investigate: 1
      - id: plaques
        title: {ja: 絵馬, en: Prayer plaques}
        text:
          ja: 軒下に絵馬が鈴なりだ。人の願いごとを読むのは行儀が悪い。だが、島じゅうの本音がここにある。
          en: Wooden prayer plaques hang in bunches under the eaves. It is bad manners to read other people's. But the whole island has been honest here.
        more:
          - when: {present: wataru}
            text: {ja: 「合格」と書いた同じ字の絵馬が三枚ある。渉は、さりげなくその前に立った。, en: "Three of them, in the same writing, ask to pass an exam. Wataru stands casually in front of those."}
        choices:
          - label: {ja: ばちを覚悟で、全部読む, en: Read them all and risk the consequences}
            outcome:
              say: {ja: 「去年、神輿ごと落として足を折ったのは私です。接着剤がもちますように。網代」, en: "“It was I who dropped you last year and broke your arm. Please let the glue hold. Ajiro.”"}
              flag: glue
              luck: -1
          - label: {ja: 読まずに、自分のを掛ける, en: "Read none, and hang up your own"}
            hint: safe
            outcome:
              say: {ja: 留守の神さまに、早く帰るよう頼んだ。, en: "You ask the absent god to come home soon."}
              luck: 1
      - id: reenactment
        title: {ja: 実験, en: A reconstruction}
        text:
          ja: 六十キロを運び出すのは、どのくらい大変か。ちょうど同じ重さの米俵が、奉納されたまま置いてある。
          en: How hard is it to make off with sixty kilos? Somebody has dedicated a bale of rice that weighs exactly that.
        more:
          - when: {after: the_meeting}
            text: {ja: 答えはもう出ているが、一度やってみたかった。, en: "You have your answer already, but you have always wanted to try."}
        choices:
          - label: {ja: 二人で、犯人役と計時係をやる, en: "One plays the thief, one holds the watch"}
            only: {together: 2}
            hint: safe
            outcome: &reconstructed
              say: {ja: 抱えて船着きまで四分、台車なら道まで六分。どちらもできなくはない。岩の上は、これで隅までわかった。, en: "Four minutes to the landing in your arms, or six to the road on wheels. Either could be done. You now know every inch of the rock."}
              investigate: 2
          - label: {ja: ひとりで担いでみる, en: Try it by yourself}
            hint: strength
            outcome:
              check: strength
              success: *reconstructed
              failure:
                say: {ja: 被害者役が、あなたの上に乗った。, en: "The victim ends up on top."}
                wounds: 1
          - label: {ja: 自分で歩いた説を試して、待つ, en: "Test the legend, and wait for it to move"}
            hint: safe
            outcome:
              say: {ja: 米俵は歩かなかった。よく休めた。, en: "The rice does not walk. It is very restful."}
              heal: 1
      - id: cat_court
        title: {ja: 猫の集会, en: The cats' assembly}
        text:
          ja: 夕方、お堂の前に猫が五十匹、等間隔に座っている。輪の真ん中に、何か光るものが落ちている。
          en: At dusk fifty cats are sitting in front of the hall, evenly spaced. Something glints in the middle of the ring.
        choices:
          - label: {ja: 煮干しをまいて、道をあけさせる, en: Scatter your sardines to clear a way}
            only: {carrying: sardines}
            hint: safe
            outcome:
              - drop: sardines
              - &glint
                say: {ja: 金のかけらではなく、つやつやの貝だった。もらっておく。, en: "It is not gold, only a very shiny shell. You keep it."}
                gain: cowrie
          - label: {ja: しっぽを踏まずに歩く, en: Cross without treading on a tail}
            hint: body
            outcome:
              check: body
              success: *glint
              failure:
                say: {ja: 四十九本までは、よけた。, en: "You miss forty-nine of them."}
                wounds: 1
          - label: {ja: 五十一匹目として座る, en: Sit down and make it fifty-one}
            hint: safe
            outcome:
              say: {ja: 議題はわからなかったが、閉会後に日当が出た。, en: "You do not follow the agenda, but afterwards you are paid your expenses."}
              gain: sardines
      - id: scroll
        title: {ja: 縁起絵巻, en: The picture scroll}
        text:
          ja: 虫干し中の絵巻が、風で岩の先へほどけていく。端をつかめば読めるが、その先は海だ。手もとには、もう一巻ある。
          en: A scroll put out to air is unrolling itself towards the edge of the rock. You could just catch the end. A second one lies safely at your feet.
        choices:
          - label: {ja: すりむくのを承知で、飛びつく, en: "Dive for it, knees and all"}
            outcome:
              say: {ja: 絵の中のおタコさまは、津波の前の晩に出歩いている。余白に新しい鉛筆書き。「防波堤、三本目の街灯の下にひび。役場に三度言った」, en: "It shows Her Ladyship going out the night before a great wave. In the margin, in pencil: “Sea wall cracked under third lamp. Have told the office three times.”"}
              wounds: 1
              flag: crack
              investigate: 1
          - label: {ja: 見送って、残った巻を読む, en: "Let it go, and read the other"}
            hint: safe
            outcome:
              say: {ja: 三百年の歴史が沖へ流れていった。残ったほうは、唄の本だった。, en: "Three hundred years of history float out to sea. The other one is a song book."}
              flag: song
      - id: substitute
        title: {ja: 代理のタコ, en: The stand-in}
        text:
          ja: 誰かが気をきかせて、台座に生きたタコを置いていった。本人は帰りたがっている。拝みに来たばあさんたちは、帰したがらない。
          en: Some thoughtful person has put a live octopus on the plinth. It would like to go home. The old ladies who have come to pray would like it to stay.
        choices:
          - label: {ja: 引きはがして、海へ返す, en: Peel it off and put it back in the sea}
            hint: strength
            outcome:
              check: strength
              success:
                say: {ja: 波間で、足が一本、振られたように見えた。, en: "Out among the waves, one arm seems to wave."}
                luck: 2
              failure:
                say: {ja: 台座からは、はがれた。顔からは、なかなかはがれなかった。, en: "It comes off the plinth. Getting it off your face takes longer."}
                wounds: 1
          - label: {ja: ばあさんたちを説得する, en: Talk the ladies round}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 「本物を見つけるんだね？」約束と引き換えに、奉納の鉢巻きを締められた。, en: "“Then you'll find us the real one?” You promise, and they tie a headband on you."}
                gain: headband
              failure:
                say: {ja: 説教は二時間続いた。そのあいだに、タコは自分で帰った。, en: "They lecture you for two hours, during which the octopus lets itself out."}
      - id: offerings
        title: {ja: お供えの山, en: The offerings}
        text:
          ja: 「帰ってきて」と、島じゅうがお供えを持ってくる。この暑さでは夕方までもたない。持ち主の名札は、全部ついている。
          en: The whole island has brought food to tempt her home. In this heat it will not last the day. Every dish has its owner's name on it.
        more:
          - when: {present: ginji}
            text: {ja: 「盗みはやめたんだ」と銀次が言う。「これは在庫整理だ」, en: "“I've given up stealing,” says Ginji. “This would be stock rotation.”"}
        choices:
          - label: {ja: 神さまの上前をはねる, en: Eat the god's dinner}
            outcome:
              say: {ja: うまかった。帰り道で、鼻緒が切れた。, en: "It is delicious. On the way home your sandal snaps."}
              heal: 2
              who: present
              luck: -1
          - label: {ja: 腹を鳴らしながら、皿を返して回る, en: Take the dishes back on an empty stomach}
            outcome:
              say: {ja: 二十軒で、二十の推理を聞かされた。路地にはすっかり詳しくなった。, en: "Twenty houses, twenty solutions. You get to know the lanes very well."}
              investigate: 1
              area: lanes

  - id: hill
    name: {ja: みかん山, en: Orchard Hill}
    about: {ja: 段々畑の上に、古い灯台。気の荒い動物が多い。, en: "Mandarin terraces, with the old lighthouse on top. The wildlife is short-tempered."}
    picture: orchard
    events:
      - id: farmer
        title: {ja: 摘果の手伝い, en: Thinning the fruit}
        text:
          ja: みかん農家のおやじは、畑から島じゅうを見下ろして暮らしている。「一列終えたら、ひとつ教えてやる」列は崖の上まで続いている。
          en: The mandarin farmer spends his life looking down on the rest of the island. “Finish a row and I'll tell you something.” The row goes up a cliff.
        more:
          - when: {after: the_meeting}
            text: {ja: 事件が解けたと言っても、おやじは教える気でいる。, en: "You say that the case is solved. He means to tell you anyway."}
        choices:
          - label: {ja: 崖の列に取りつく, en: Start on the row}
            hint: body
            outcome:
              when: {together: 2}
              then:
                - say: {ja: 上と下から摘めば、昼前に終わった。, en: "Working from both ends, you are done before noon."}
                - &farmer
                  when: {truth: chief}
                  then:
                    say: {ja: 「見ろ、モノレール。梅雨からつるが車輪に巻きついて、そのまんまだ。女房には言うな」, en: "“Look at my monorail. That vine's been round the wheels since June, and never disturbed. Don't tell the wife.”"}
                    flag: vine
                  otherwise:
                    when: {truth: doctor}
                    then:
                      say: {ja: 「あじろ丸な、十七日から二十日までスクリューなしだ。ここからだと、外すところも丸見えよ」, en: "“The Ajiro Maru had no propeller from the 17th to the 20th. I watched them sneak it off.”"}
                      flag: propeller
                    otherwise:
                      say: {ja: 「十八日に組合長んちへ寄ったら、腰をやって、湯のみも持てんでいた。笑ったら出入り禁止だ」, en: "“I called on the chief on the 18th. Back gone, couldn't lift his teacup. I laughed, so now I'm barred.”"}
                      flag: back
              otherwise:
                check: body
                success: *farmer
                failure:
                  say: {ja: 段々畑を、三段ぶん近道した。, en: "You take three terraces by the short way."}
                  wounds: 1
          - label: {ja: 話はいいから、平らな列をやる, en: "Take a level row, for wages"}
            hint: safe
            outcome:
              say: {ja: 給料は現物だった。, en: "You are paid in kind."}
              gain: mikan
      - id: stargazer
        title: {ja: 星を撮る学生, en: The stargazer}
        text:
          ja: 山でテントを張る学生は、十八日も夜通し動画を回していた。隅にお堂が映っている。ただし電池が切れていて、充電器は手回しだ。
          en: A student camping on the hill filmed the sky all night on the 18th, with the hall in one corner. His battery is flat, and the charger has a handle.
        more:
          - when: {after: the_meeting}
            text: {ja: 答えはもう出ている。だが、答え合わせはしたいものだ。, en: "You have your answer already, but it would be nice to see it on film."}
        choices:
          - label: {ja: 自分のスマホの電池を、まるごと渡す, en: Give him your phone for its battery}
            only: {carrying: smartphone, date: 7/27}
            outcome:
              - drop: smartphone
              - &film
                when: {truth: chief}
                then:
                  say: {ja: ほとんど霧だ。午前一時に一瞬晴れて、拡大すると、格子の奥に空の台座が見えた。, en: "It is nearly all mist. At one o'clock it clears for a moment, and when you zoom in on the lattice, the plinth is bare."}
                  flag: gone_by_one
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 画面は霧だが、音は録れていた。十一時から一時まで、波の音だけ。マイクの横では猫が寝ている。, en: "The picture is all mist, but the sound is good. From eleven to one there is only the sea. A cat is asleep by the microphone."}
                    flag: cats
                  otherwise:
                    say: {ja: 十一時半、格子の奥で金色の頭が光っている。そのあとは、朝まで霧だった。, en: "At half past eleven a golden head gleams behind the lattice. After that it is mist until morning."}
                    flag: still_there
          - label: {ja: ハンドルを三千回まわす, en: Turn the handle three thousand times}
            hint: strength
            outcome:
              check: strength
              success: *film
              failure:
                say: {ja: 二千九百回目で、ハンドルが取れた。, en: "At two thousand nine hundred, it comes off."}
                luck: -1
          - label: {ja: 寝ころんで、流れ星を待つ, en: Lie back and wait for a shooting star}
            hint: safe
            outcome:
              say: {ja: ひとつ流れた。「タコ」とだけ、三回言えた。, en: "There goes one. You have time to say “octopus”."}
              luck: 1
      - id: goat
        title: {ja: 廃校の校長, en: The Headmaster}
        text:
          ja: 山の廃校は、島の避難所だ。校門でヤギが一頭、避難者名簿を食べている。
          en: The old school on the hill is the island's storm shelter. A goat stands at the gate, eating the shelter's register.
        choices:
          - label: {ja: 名簿を取り上げる, en: Confiscate it}
            hint: fight
            outcome:
              fight: goat
              win:
                say: {ja: 二十年ぶん、名前は雲井先生ひとりだけ。備考欄に「今年も全員、おタコさまのそばに残る」。, en: "For twenty years there is one name, Dr Kumoi's. Under Remarks: “Everyone stayed with Her Ladyship again.”"}
                flag: surge
              flee:
                say: {ja: 校長は、食事に戻った。, en: "The Headmaster returns to his lunch."}
          - label: {ja: 自分のメモを食べさせて、中へ入る, en: Feed him your notes and slip past}
            outcome:
              say: {ja: いちばん冴えた推理のページを食べられた。教室は全部見て回れた。, en: "He picks the page with your best idea on it. You get to search every classroom."}
              luck: -1
              investigate: 1
      - id: boar
        title: {ja: 濡れたイノシシ, en: A wet boar}
        text:
          ja: 頭に海藻をのせたイノシシが、農道をふさいでいる。うしろの小屋では、おばあさんが屋根の上で助けを待っている。
          en: A boar with seaweed on its head is blocking the track. Behind it, an old woman is waiting on the roof of her shed.
        choices:
          - label: {ja: 爆竹を全部鳴らす, en: Let off all your firecrackers}
            only: {carrying: crackers}
            hint: safe
            outcome:
              - drop: crackers
              - &boar_gone
                say: {ja: イノシシは本土へ泳いで帰った。おばあさんは、屋根から見えたものを全部話してくれた。, en: "The boar sets off back to the mainland. The woman tells you everything that can be seen from her roof."}
                investigate: 2
          - label: {ja: 仲間を呼んで、追い払う, en: Shout for a friend and drive it off}
            hint: fight
            outcome:
              company: one
              fight: boar
              win: *boar_gone
              flee:
                say: {ja: あなたも屋根に上った。おばあさんは場所をあけてくれた。, en: "You join her on the roof. She moves up."}
          - label: {ja: 見ないふりで、回り道をする, en: Pretend not to see and go round}
            outcome:
              say: {ja: 「顔は覚えたよ！」と、屋根の上から声がした。, en: "“I know your face!” calls a voice from the roof."}
              luck: -1
      - id: balloon
        title: {ja: 観測気球, en: The weather balloon}
        text:
          ja: 先生の観測気球が、崖の松に引っかかっている。ぶら下がった箱には「拾った方に薄謝」。
          en: One of Dr Kumoi's balloons is caught in a pine on the cliff. The box beneath it says “Small reward”.
        choices:
          - label: {ja: 渉が風を読んで、落ちる場所で待つ, en: Let Wataru read the wind and say where it will fall}
            only: {present: wataru}
            hint: safe
            outcome:
              say: {ja: 「三時に海風に変わって、あの畑です」三時二分、箱は渉の手の中に落ちた。試験に出ないことなら、外さないのだ。, en: "“Sea breeze at three, and then that field.” At two minutes past, it drops into his hands. He is never wrong unless it is an exam."}
              luck: 1
              investigate: 1
          - label: {ja: 松に登る, en: Climb the pine}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 薄謝は、箱にテープでとめてあった。枝の上からは、山道がすっかり見えた。, en: "The reward is taped to the box. From the branch you can see every path on the hill."}
                gain: cowrie
              failure:
                say: {ja: 気球は上へ、あなたは下へ。, en: "The balloon goes one way and you go the other."}
                wounds: 2
          - label: {ja: 場所だけ、灯台の郵便受けに知らせる, en: Just leave word at the lighthouse}
            hint: safe
            outcome:
              say: {ja: 薄謝はもらえない。灯台への近道は覚えた。, en: "No reward for you, but you learn the quick way up."}
              investigate: 1
      - id: honesty_box
        title: {ja: 無人販売, en: The honesty box}
        text:
          ja: 道ばたの棚に、にんにくの瓶がひとつ。札には「五百円、または草むしり」。財布は宿に置いてきた。
          en: One jar of garlic stands on a roadside shelf. “500 yen, or some weeding.” Your purse is at the inn.
        choices:
          - label: {ja: 炎天下で草をむしる, en: Weed in the full sun}
            outcome:
              say: {ja: 半分はイラクサだった。, en: "Half of it is nettles."}
              wounds: 1
              gain: garlic
          - label: {ja: 借用書を置いて、持っていく, en: Take it and leave an IOU}
            outcome:
              say: {ja: 借用書は風で飛んだ。かかしが、ずっとこちらを見ている。, en: "The IOU blows away. The scarecrow watches you all the way down the road."}
              luck: -1
              gain: garlic
      - id: golden_gleam
        title: {ja: 金色に光るもの, en: A gleam of gold}
        text:
          ja: やぶの奥で、丸くて金色のものが光った。大きさもちょうどいい。まわりを、ハチが飛んでいる。
          en: Deep in a thicket something round and golden catches the sun. It is just the right size. There are a number of bees.
        more:
          - when: {after: the_meeting}
            text: {ja: ここにいるはずはない。わかってはいるが、あまりにも似ている。, en: "She cannot be here, as you now know. But it is awfully like her."}
        choices:
          - label: {ja: 刺されないよう、そっと近づく, en: Creep up on it}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 大きなやかんだった。ハチが住んでいて、蜜を少し分けてくれた。, en: "It is a large kettle. The bees who live in it can spare a little honey."}
                heal: 1
                investigate: 1
              failure:
                say: {ja: 大きなやかんだった。それがわかったとき、あなたは悲鳴を上げてしまっていた。, en: "It is a large kettle. By the time you see that, you have already flapped."}
                wounds: 2
          - label: {ja: 遠くから、形を見きわめる, en: Work out what it is from here}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: タコに注ぎ口はない。次へ行こう。, en: "An octopus has no spout. You move on."}
                investigate: 1
              failure:
                say: {ja: 「見つけた！」と島じゅうを呼び集めてしまった。やかんだった。, en: "You fetch the whole village to see. It is a kettle."}
                luck: -1
      - id: graves
        title: {ja: 海の見える墓地, en: Graves with a view}
        text:
          ja: おトラさんの亭主の墓が、草に埋もれかけている。この騒ぎで、毎朝の墓参りが途絶えたからだ。墓地の裏には、まだ調べていない横穴がある。
          en: Weeds are closing over the grave of Tora's husband, now that all this has stopped her morning visits. Behind the graveyard is a tunnel that nobody has searched.
        more:
          - when: {present: ginji}
            text: {ja: 銀次は手ぬぐいを取った。刑務所の門まで迎えに来たのは、この人だった。, en: "Ginji bares his head. This is the man who met him at the prison gate."}
        choices:
          - label: {ja: 一日かけて、墓を掃除する, en: Give the day to the grave}
            hint: safe
            outcome:
              say: {ja: 墓石の裏に、小さく彫ってあった。「トラには逆らうな」, en: "On the back of the stone, in small letters: “Do as Tora says.”"}
              luck: 1
          - label: {ja: 頭をぶつけながら、横穴を調べる, en: "Search the tunnel, low roof and all"}
            outcome:
              say: {ja: 芋の貯蔵庫だった。山の反対側へ抜けられるのは収穫だ。, en: "It is full of sweet potatoes. But it comes out on the far side of the hill."}
              wounds: 1
              investigate: 2
      - id: squall
        title: {ja: 通り雨, en: A squall}
        text:
          ja: 空が急に暗くなった。畑いちめんに、誰かのひじきが干してある。すぐそこには、昼寝によさそうな小屋もある。
          en: The sky goes black. Somebody's whole harvest of seaweed is spread out to dry. There is also a hut, with a hammock in it.
        choices:
          - label: {ja: 手分けして取りこむ, en: Split up and get it all in}
            only: {together: 2}
            hint: safe
            outcome: &seaweed_saved
              say: {ja: 間に合った。駆けつけた持ち主は、棚のいちばんいい瓶をくれた。, en: "Just in time. The owner comes panting up, and gives you the best bottle in the house."}
              gain: shochu
              luck: 1
          - label: {ja: ひとりで走り回る, en: Run for it single-handed}
            hint: body
            outcome:
              check: body
              success: *seaweed_saved
              failure:
                say: {ja: 濡れたひじきは、よく滑る。, en: "Wet seaweed is extremely slippery."}
                wounds: 1
          - label: {ja: 小屋で雨宿りする, en: Take the hammock}
            hint: safe
            outcome:
              say: {ja: 目が覚めると、ひじきは五倍に戻っていた。, en: "When you wake, there is five times as much seaweed."}
              heal: 1

  - id: rocks
    name: {ja: 裏磯, en: Back Rocks}
    about: {ja: 海女小屋と海食洞。足もとが悪く、ひとりで行くと痛い目を見る。, en: "The divers' hut and the sea caves. The footing is bad, and worse if you come alone."}
    picture: cave
    events:
      - id: notebook_page
        title: {ja: 飛ばされた調書, en: A page of the report}
        text:
          ja: 駐在さんが風に飛ばした調書の一枚が、沖の岩に貼りついている。あいだの海は、白く泡立っている。
          en: The constable lost a page of his report to the wind. There it is, plastered to a rock offshore, with white water in between.
        more:
          - when: {after: the_meeting}
            text: {ja: 事件は解けたが、あれがないと駐在さんは報告書を出せない。, en: "The case is solved, but he cannot send in the report without it."}
        choices:
          - label: {ja: 岩を跳んで、取りに行く, en: Jump the rocks and get it}
            hint: body
            outcome:
              check: body
              success:
                - when: {truth: chief}
                  then:
                    say: {ja: 「扉のねじは三年前の塗装に埋没し、亀裂なし。本官の爪が割れた」, en: "“All screws in the door are under paint applied three years ago. No cracks, except to this officer's fingernail.”"}
                    flag: paint
                - when: {truth: doctor}
                  then:
                    say: {ja: 「遺留品、座布団一枚。未洗濯。表裏とも純白。座り心地、良好」, en: "“Left at scene: one cushion, unwashed, pure white on both sides. Comfortable.”"}
                    flag: cushion
                - when: {truth: walked}
                  then:
                    say: {ja: 「あじろ丸は十七日より二十日までスクリュー修理中。組合長より、書くなとの指示あり」, en: "“Ajiro Maru without propeller, 17th to 20th. The chief has instructed me not to write this down.”"}
                    flag: propeller
              failure: &dunked
                when: {together: 2}
                then:
                  say: {ja: 足が滑った瞬間、襟首をつかまれた。連れがいてよかった。, en: "As your foot goes, a hand grabs your collar. It is as well you came together."}
                otherwise:
                  say: {ja: 足が滑った。つかんでくれる人はいない。波はあなたを、牡蠣殻の上に返してよこした。, en: "Your foot goes, and there is nobody to grab you. The sea returns you by way of the oyster bed."}
                  wounds: 2
          - label: {ja: あきらめて、潮だまりをのぞく, en: Leave it and poke about in the pools}
            hint: safe
            outcome:
              say: {ja: 紙は波にさらわれた。足もとには、波が置いていったものがある。, en: "A wave takes the page. It leaves you a small compensation."}
              gain: sardines
      - id: angler
        title: {ja: 磯の釣り人, en: The angler}
        text:
          ja: 十八日からずっと島で釣っている男がいる。釣果はゼロ。「何か見たかって？　一匹釣れたら思い出すよ」
          en: This man has been fishing round the island day and night since the 18th, and has caught nothing. “Did I see anything? It might come back to me if I got a bite.”
        more:
          - when: {after: the_meeting}
            text: {ja: 事件が解けたことも、台風が来ることも、この人は知らない。, en: "He has not heard that the case is solved, or that there is a typhoon."}
        choices:
          - label: {ja: 煮干しを、こっそり針につける, en: Slip one of your sardines onto his hook}
            only: {carrying: sardines}
            hint: safe
            outcome:
              - drop: sardines
              - &angler
                when: {truth: chief}
                then:
                  say: {ja: 「釣れた！　そうそう、十九日の夜明けに、賽銭箱を開けるのを見たよ。前の晩に空にしたのに一万円。『しばらくお借りします』って紙つきで」, en: "“A fish! Now then. I saw the offering box opened at dawn on the 19th. Emptied the night before, and there's ten thousand yen in it, with a note. ‘Only borrowing her.’”"}
                  flag: note
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「釣れた！　そうそう、あの晩は十一時半にお堂で大漁を祈ったよ。金ぴかの顔で、知らんぷりされた」, en: "“A fish! Now then. I went to the hall at half eleven that night to pray for one. She just sat there, shining.”"}
                    flag: still_there
                  otherwise:
                    say: {ja: 「釣れた！　そうそう、十九日の朝はクーラーを担いでお堂まで行った。転がすと苔にひと月残るからね。溝？　一本もなかったよ」, en: "“A fish! Now then. On the 19th I carried my cool box out to the hall, because wheels mark that moss for a month. Ruts? Not one.”"}
                    flag: moss
          - label: {ja: 潮を読んで、場所を教える, en: Read the tide and tell him where to cast}
            hint: wits
            outcome:
              check: wits
              success: *angler
              failure:
                say: {ja: 初めて針にかかったのは、あなたの耳だった。, en: "The first thing he hooks all summer is your ear."}
                wounds: 1
          - label: {ja: もう帰りなさいと諭す, en: Tell him gently to go home}
            hint: safe
            outcome:
              say: {ja: 男は泣いて、何も思い出さずに帰った。足袋は、もういらないそうだ。, en: "He weeps, and goes, remembering nothing. He will not be needing his boots."}
              gain: boots
      - id: deep_pool
        title: {ja: 青い淵, en: The blue pool}
        text:
          ja: 像を沈めるなら、ここだ。深さは八メートル。底は暗くて見えない。
          en: If you wanted to sink a statue, this would be the place. It is eight metres deep, and you cannot see the bottom.
        more:
          - when: {after: the_meeting}
            text: {ja: 像がないのは、もうわかっている。だが、底がどこへ通じているかは誰も知らない。, en: "You know now that nobody did. But no one has ever found out where the bottom leads."}
        choices:
          - label: {ja: さよりが、一年ぶりに深く潜る, en: "Let Sayori go deep, for the first time in a year"}
            only: {present: sayori}
            hint: body
            outcome:
              say: {ja: 去年おぼれたのは、この淵だった。さよりは長いこと息を整えて、消えた。, en: "This is where it happened. Sayori breathes for a long time, and is gone."}
              check: body
              difficulty: -1
              success:
                say: {ja: 九十秒後、磯笛が鳴った。像はない。かわりに、去年落とした貝を握っていた。, en: "Ninety seconds later comes the diver's whistle. No statue. But in her fist is the shell she lost that day."}
                investigate: 1
                gain: cowrie
              failure:
                say: {ja: 途中で引き返してきた。「五メートル」歯を鳴らしながら、少し笑った。「きのうより、三メートル深い」, en: "She turns back. “Five metres,” she says through chattering teeth. “That's three more than yesterday.”"}
                luck: 1
          - label: {ja: 耳が痛むまで潜る, en: Dive until your ears hurt}
            outcome:
              say: {ja: 底にあったのは、自転車が一台。これで磯の半分は消せる。, en: "There is a bicycle down there, and nothing else. That disposes of half the shore."}
              wounds: 1
              investigate: 2
          - label: {ja: 浅瀬で浮かんでいる, en: Float about in the shallows}
            hint: safe
            outcome:
              say: {ja: 空が青い。事件のことは、二時間ほど忘れた。, en: "The sky is very blue. For two hours you forget that there is a case."}
              heal: 1
      - id: moray
        title: {ja: 岩穴の先客, en: The occupant}
        text:
          ja: 岩穴の奥で何かが光る。手を入れかけたら、歯の多い顔が出てきた。
          en: Something shines at the back of a hole. As you reach in, a face comes out, with a great many teeth.
        choices:
          - label: {ja: 手かぎで引きずり出す, en: Hook it out with your pole}
            only: {carrying: gaff}
            hint: safe
            outcome:
              say: {ja: ウツボは抗議しながら引っ越した。光っていたのは貝だ。, en: "The moray moves out under protest. The shine was a shell."}
              gain: cowrie
          - label: {ja: 立ち退きを迫る, en: Evict it}
            hint: fight
            outcome:
              fight: moray
              win:
                say: {ja: 光っていたのは貝だった。指は十本ある。, en: "The shine was a shell. You count your fingers, and get ten."}
              flee:
                say: {ja: 失礼しました、と言って下がった。, en: "You apologise and withdraw."}
          - label: {ja: 昼飯を投げて、そのすきに奥をのぞく, en: Throw it your lunch and look while it eats}
            outcome:
              say: {ja: 像の入る広さではなかった。空きっ腹で、隣の穴も三つ調べた。, en: "No statue would fit. You do the next three holes on an empty stomach, feeling that it is not your day."}
              luck: -1
              investigate: 1
      - id: divers_fire
        title: {ja: 海女の焚き火, en: The divers' fire}
        text:
          ja: 平均七十四歳の海女たちが、火を囲んでサザエを焼いている。「食べてくかい。それとも、唄を習うかい。口はひとつだよ」
          en: The divers, average age seventy-four, are grilling shellfish. “You can eat or you can learn the song. You've only the one mouth.”
        more:
          - when: {present: sayori}
            text: {ja: さよりの席は、一年間ずっとあけてある。誰もそのことは言わない。, en: "They have kept Sayori's place by the fire all year. Nobody mentions it."}
        choices:
          - label: {ja: 唄を習う, en: Learn the song}
            outcome:
              say: {ja: 二番から先は、人前では歌えない歌詞だった。一番は役に立ちそうだ。, en: "From the second verse on, it cannot be sung in company. The first might be useful."}
              flag: song
          - label: {ja: 食べる, en: Eat}
            hint: safe
            outcome:
              say: {ja: 醤油が焦げる匂いだけで、傷がふさがる気がする。, en: "The smell of scorching soy sauce alone would close a wound."}
              heal: 2
              who: present
      - id: cut_off
        title: {ja: 満ち潮, en: Cut off}
        text:
          ja: 夢中で調べているうちに、帰り道が海になっていた。崖を登るか、次の干潮まで岩の上で夜を明かすか。
          en: You look up from your search, and the way back has become the sea. It is the cliff, or a night on this rock.
        choices:
          - label: {ja: 崖を登る, en: Climb}
            hint: strength
            outcome:
              check: strength
              success:
                say: {ja: 登りきると、みかん畑だった。こんな道があったとは。, en: "You come out among mandarin trees. So there is a way up."}
                investigate: 1
                area: hill
              failure: *dunked
          - label: {ja: フナムシと夜を明かす, en: Spend the night with the sea lice}
            outcome:
              say: {ja: 一睡もできなかったが、潮の出入りする穴は全部覚えた。, en: "You do not sleep a wink, but you learn every hole that the tide goes into."}
              wounds: 1
              investigate: 1
      - id: flotsam
        title: {ja: 流れ着いたもの, en: Flotsam}
        text:
          ja: 島で落としたものは、みなこの浜に着く。今日は大きな木箱と、小さな瓶。次の波が来るまでに、拾えるのはひとつだ。
          en: Whatever is dropped off the island ends up in this cove. Today there is a big crate and a small bottle, and time for one before the next wave.
        choices:
          - label: {ja: 木箱を引き上げる, en: Drag out the crate}
            hint: strength
            outcome:
              check: strength
              success:
                say: {ja: 像ではなく、漁具だった。まだ使える。, en: "No statue, only fishing gear. Some of it is still good."}
                gain: gaff
              failure: *dunked
          - label: {ja: 瓶の手紙を読む, en: Read the message in the bottle}
            hint: safe
            outcome:
              say: {ja: 「誰にも言えないので海に言います。去年おタコさまの足を折って、のりでつけました」漁協の、組合長用の便箋だ。, en: "“I can tell no one, so I am telling the sea. Last year I broke Her Ladyship's arm and stuck it back on.” It is on the chief's headed paper."}
              flag: glue
      - id: stranded_turtle
        title: {ja: 網にかかったカメ, en: The turtle}
        text:
          ja: ウミガメが、捨て網にからまって岩に挟まっている。助けるには一日かかるし、相手は恩を感じる顔をしていない。
          en: A turtle is wedged in the rocks in a tangle of old net. Freeing it will take all day, and it does not look the grateful kind.
        choices:
          - label: {ja: のどかが、患者として扱う, en: Let Nodoka treat it as a patient}
            only: {present: nodoka}
            hint: safe
            outcome:
              say: {ja: 「はい、ちくっとしますよ」カメはおとなしくなった。島の年寄りと同じ扱いでよかったのだ。, en: "“Just a little scratch,” she says, and it lies still. It is no different from her other pensioners."}
              luck: 2
          - label: {ja: 噛まれながら、網を切る, en: Cut it loose and get bitten}
            outcome:
              say: {ja: 竜宮城には連れていってもらえなかった。それでも、海に貸しがひとつできた。, en: "It leaves without a backward glance. Still, the sea owes you one."}
              wounds: 1
              luck: 2
          - label: {ja: 海女に知らせて、先を急ぐ, en: Tell the divers and press on}
            hint: safe
            outcome:
              say: {ja: 海の貸しは海女のものになった。あなたは岬の先まで調べ終えた。, en: "The credit goes to them. You get as far as the end of the point."}
              investigate: 1
      - id: blowhole
        title: {ja: うなる岩, en: The groaning rock}
        text:
          ja: 岩の裂け目から、低いうめき声がする。おタコさまの声だと言う人もいる。のぞけるのは、波と波のあいだだけだ。
          en: A low groan comes from a cleft in the rock. Some say it is Her Ladyship. You could look in, between one wave and the next.
        choices:
          - label: {ja: 唄のとおり、八つ目の波でのぞく, en: "Look on the eighth wave, as the song says"}
            only: {flags: song}
            hint: safe
            outcome: &blowhole_seen
              say: {ja: ただの潮吹き穴だ。だが、磯の下の水の道が読めた。, en: "It is only a blowhole. But now you see how the water runs under the whole shore."}
              investigate: 2
          - label: {ja: 波の間合いを測る, en: Time the waves}
            hint: wits
            outcome:
              check: wits
              success: *blowhole_seen
              failure: *dunked
          - label: {ja: 離れたところから拝む, en: Pay your respects from a distance}
            hint: safe
            outcome:
              say: {ja: 岩は潮を吹き、小さな虹をかけた。, en: "The rock spouts, and makes a small rainbow."}
              luck: 1

episodes:
  - id: empty_plinth
    title: {ja: 空っぽの台座, en: The Empty Plinth}
    appears: {date: 7/19}
    steps:
      - say:
          ja: ゆうべは海開きの宴会で、島じゅうが酔いつぶれた。今朝、タコ堂の格子をのぞくと、三百年そこにいたおタコさまがいない。扉は閉まり、南京錠もかかったままだった。
          en: Last night was the party for the start of the swimming season, and the island slept like a stone. This morning Her Ladyship, who has not moved for three hundred years, is gone. The door of her hall is shut, and the padlock is on.
      - say:
          ja: 駐在さんは着任以来はじめての事件に張りきり、朝食前に民宿のおトラさんを連行した。宴会で「あんなタコ、いつか茹でてやる」と言い、そのあとどこにいたかを話さないからだ。
          en: It is the constable's first case, and he has arrested your landlady before breakfast. Tora was heard to say at the party that she would boil that octopus one day, and she will not tell him where she went afterwards.
      - say:
          ja: 「ばかばかしい」おトラさんは割烹着のまま振り返った。「鍵を持ってるのは組合長。あのタコを目のかたきにしてるのは灯台の先生。でなきゃ、昔話みたいに自分で歩いたのさ。あんたたち、宿代ぶんは働きな」
          en: “Fiddlesticks,” says Tora, still in her apron. “The chief has the only key. That doctor up at the lighthouse can't abide the thing. Or else it walked, like in the story. You lot can earn your keep and find out which.”
      - when: {alive: rikiya}
        then:
          say: {ja: 父の名が出たとき、力也は茶碗を置いた。おかわりをしなかったのは、初めてだった。, en: "At the mention of his father, Rikiya puts down his bowl. He has never been known to stop at one."}
      - say:
          ja: 三つの説は手帳に書きとめた。本当なのはひとつだけ。手がかりと食い違う説を消していけば、残ったものが答えだ。八月三日の寄り合いで間違えれば、おトラさんは本土の警察へ送られる。
          en: The three theories are in your notebook, and just one is true. Cross out each one that a clue contradicts, and see what is left. Get it wrong at the meeting on 3 August, and Tora goes to the mainland police.

  - id: the_scene
    title: {ja: 現場は一分だけ, en: One Minute Inside}
    teaser: {ja: 駐在さんの目を盗めば、お堂を間近で調べられる。見張り役がいると楽だ。, en: "You could examine the hall while the constable's back is turned. A lookout would help."}
    appears: {date: 7/19}
    starts: {progress: {hall: 3}, until: 8/2}
    steps:
      - say:
          ja: 黄色いテープがないので、お堂は運動会の万国旗で封鎖されている。駐在さんは扉の掛け金を切って中を調べ、あとは何もかも、あの朝のままにしてある。
          en: Having no police tape, the constable has sealed the hall with sports-day bunting. He sawed through the hasp to get in, and has left everything else as it was.
      - when: {present: ginji}
        then:
          say: {ja: 「ひでえ切り口だ」銀次は目をそむけた。「見るところは三つ。錠と、蝶番と、穴だ」, en: "“Butchery,” says Ginji, averting his eyes. “There's three things to look at. Lock, hinges, hole.”"}
      - say:
          ja: 正午のサイレンが鳴り、駐在さんが弁当を取りに自転車へ向かう。戻るまで一分。見られるのは一か所だけだ。
          en: The noon siren goes, and he walks over to his bicycle for his lunch. You have a minute, which is time to look at one thing.
        choose:
          - label: {ja: 連れに、駐在さんの話し相手を頼む, en: Have your friend keep him talking}
            needs: {together: 2}
            hint: safe
            outcome: &one_look
              when: {truth: chief}
              then:
                say: {ja: 蝶番に顔を寄せる。ねじの溝は、三年前に塗り直した朱色のペンキで埋まっている。ひびひとつない。, en: "You put your nose to the hinges. The slots of the screws are full of the red paint of three years ago, without a crack."}
                flag: paint
              otherwise:
                when: {truth: doctor}
                then:
                  say: {ja: 床の穴をのぞく。春の花粉で黄色くなったクモの巣が、端から端まで張っている。, en: "You peer into the hole in the floor. A cobweb runs from edge to edge, yellow with spring pollen."}
                  flag: web
                otherwise:
                  say: {ja: 南京錠を裏返す。鍵穴は、去年の秋のドロバチの巣で、かちかちにふさがっている。, en: "You turn the padlock over. A mud wasp filled the keyhole last autumn, and it has set like brick."}
                  flag: wasp
          - label: {ja: 一分で、見るべきものを見抜く, en: Make the minute count}
            hint: wits
            outcome:
              check: wits
              difficulty: -1
              success: *one_look
              failure:
                say: {ja: 天井の絵に見とれているうちに、自転車のベルが鳴った。, en: "You are still admiring the ceiling when you hear his bell."}
          - label: {ja: 捕まるまで居座る, en: Stay until you are dragged out}
            outcome:
              - *one_look
              - say: {ja: 駐在さんは、柔道だけは本物だった。, en: "The constable's judo, it turns out, is perfectly sound."}
                wounds: 2

  - id: the_chief
    title: {ja: 組合長は多忙, en: The Chief Is Busy}
    teaser: {ja: お堂の鍵を持つのは、組合長だけ。漁協の日誌には、島の出来事が何でも載る。, en: "The chief has the only key, and everything that happens goes into the co-op's day book."}
    appears: {date: 7/19}
    starts: {progress: {harbour: 4}, until: 8/2}
    steps:
      - say:
          ja: 網代組合長は、冷蔵庫に鉢巻きをしたような男だ。「わしは何も知らん。八月七日の祭りには県の鑑定士が来るんだ。文化財になるんだぞ。足の一本一本まで調べるんだぞ」なぜか、汗だくだ。
          en: Chief Ajiro is built like a refrigerator. “I know nothing. There's an expert coming to the festival from the prefecture. She's to be a Cultural Property. He'll go over every single arm.” For some reason he is sweating.
      - say:
          ja: 漁協の日誌は、その尻の下にある。「見たけりゃ、腕ずくで来い」机の上が、さっと片づけられた。腕相撲らしい。
          en: He is sitting on the day book. “If you want it, you can win it.” The clerk clears the desk for arm-wrestling, as she evidently often does.
        choose:
          - label: {ja: 力也が、二年ぶりに「親父」と呼ぶ, en: Let Rikiya say “Dad” for the first time in two years}
            only: {present: rikiya}
            hint: safe
            outcome:
              - say: {ja: 組合長は口を開け、閉じ、「便所」と言って立った。日誌は椅子に残っている。はなをかむ音が、長く聞こえた。, en: "The chief opens his mouth, shuts it, and says he needs the lavatory. The book stays on the chair. You hear a nose being blown at length."}
                luck: 1
              - &day_book
                when: {truth: chief}
                then:
                  say: {ja: 事務員の丸い字。「農協より連絡。山のモノレールは、梅雨からのつるが車輪に巻きついたまま。切れた様子なし」, en: "In the clerk's round hand: “Growers rang. Monorail still tied up by that vine, since June. None of it broken.”"}
                  flag: vine
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 事務員の丸い字。「賽銭、十八日の日暮れに回収。十九日の夜明け、一万円。包み紙に『しばらくお借りします』。勘定科目がわからない」, en: "In the clerk's round hand: “Offerings collected dusk 18th. Dawn 19th, ten thousand yen, marked ‘Only borrowing her.’ Which column?”"}
                    flag: note
                  otherwise:
                    say: {ja: 事務員の丸い字。「あじろ丸、十七日から二十日までスクリュー修理。経費では落ちません」, en: "In the clerk's round hand: “Ajiro Maru, propeller away for repair, 17th to 20th. NOT a co-op expense.”"}
                    flag: propeller
          - label: {ja: 腕相撲を受ける, en: Roll up your sleeve}
            hint: strength
            outcome:
              check: strength
              success:
                - say: {ja: 組合長は心ここにあらずで、あっけなく倒れた。, en: "His mind is elsewhere, and over he goes."}
                - *day_book
              failure:
                say: {ja: 手の甲が机にめりこんだ。「帰れ」, en: "Your knuckles leave a dent in the desk. “Good day.”"}
                wounds: 1
          - label: {ja: 事務員に、なけなしの小遣いでケーキを買う, en: Spend all you have on cake for the clerk}
            outcome:
              - say: {ja: 本土から取り寄せたケーキは高くついた。事務員は、控えのほうを見せてくれた。, en: "It has to come from the mainland, and costs accordingly. She lets you see the carbon copy."}
                luck: -1
              - *day_book

  - id: the_barber
    title: {ja: 床屋は知っている, en: The Barber Knows}
    teaser: {ja: あの夜起きていた者の話は、みな床屋に集まる。, en: "Whoever was awake that night has told the barber by now."}
    appears: {date: 7/21}
    starts: {progress: {lanes: 4}, until: 8/2}
    steps:
      - say:
          ja: 床屋の親方は八十六歳。島の秘密をすべて知っていて、客にしか話さない。話に熱が入ると、かみそりを持つ手が震える。
          en: The barber is eighty-six. He knows every secret on the island, and tells them only to customers. When a story excites him, the razor shakes.
      - when: {present: toko}
        then:
          say: {ja: 「先生の新作、読んだよ。三ページで犯人がわかった」透子は、黙って待合の椅子に沈んだ。, en: "“Read your last one,” he tells Toko. “Got it on page three.” She sinks quietly onto the bench."}
      - say:
          ja: 「あの晩かい。赤ん坊を寝かしつけに、浜を歩いてた嫁さんがいてね」親方は革砥を鳴らした。「さ、どうする」
          en: “That night? Well, there's a young mother who was walking her baby up and down the front.” He strops the blade. “What'll it be?”
        choose:
          - label: {ja: 顔そりを頼み、微動だにせず聞く, en: "Have a shave, and keep very still"}
            hint: heart
            outcome:
              check: heart
              success: &young_mother
                when: {truth: chief}
                then:
                  say: {ja: 「一時ちょうどに、赤ん坊にタコさんを見せようとしたら、台座しかなかった。寝不足のせいだと思ったとさ」, en: "“One o'clock sharp, she holds him up to see the nice octopus, and there's only the plinth. She put it down to lack of sleep.”"}
                  flag: gone_by_one
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「十一時から一時まで歩いて、波の音しかしなかった。猫までぐっすりで、起きてるのはうちの子だけ、と泣いてたよ」, en: "“Eleven till one, and not a sound but the sea. Even the cats were asleep, she says, so why not him?”"}
                    flag: cats
                  otherwise:
                    say: {ja: 「十一時半に、お堂のぴかぴかの頭を見せたら、ころっと寝たとさ。ご利益だねえ」, en: "“Half past eleven, she shows him that shiny head in the hall, and off he drops. There's religion for you.”"}
                    flag: still_there
              failure:
                say: {ja: 山場で、びくっとしてしまった。続きは止血で流れた。, en: "You flinch at the exciting part, and the rest is lost in the first aid."}
                wounds: 1
          - label: {ja: 「おまかせで」と、髪型を差し出す, en: Let him do what he likes with your hair}
            outcome:
              - *young_mother
              - say: {ja: 鏡の中に、おタコさまによく似た人がいた。今日はもう、何をしてもうまくいく気がしない。, en: "The person in the mirror is very like Her Ladyship. You do not expect anything to go right for some time."}
                luck: -1
          - label: {ja: 話はあきらめ、肩もみだけ頼む, en: Settle for a shoulder rub and no story}
            hint: safe
            outcome:
              say: {ja: 親方は不満そうに黙り、見事な腕を見せた。, en: "He sulks, but he has wonderful thumbs."}
              heal: 2

  - id: the_doctor
    title: {ja: 灯台の先生, en: The Lighthouse}
    teaser: {ja: 雲井先生は、望遠鏡で見たことを残らず記録している。, en: "Dr Kumoi writes down everything she sees through her telescope."}
    appears: {date: 7/23}
    starts: {progress: {hill: 4}, until: 8/2}
    steps:
      - say:
          ja: 雲井先生は、火の消えた灯台に計器と住んでいる。「海水温は観測史上最高。この夏、必ず高潮が来ます。なのにあの人たちは、タコのそばが安全だと言って動かない。ええ、消えてせいせいしました」
          en: Dr Kumoi lives in the disused lighthouse with her instruments. “The sea has never been so warm. There will be a surge this summer, and those people will sit in it, because it is safe near the octopus. Yes, I am delighted that it has gone.”
        flag: surge
      - say:
          ja: 「私が盗んだか？　ノーコメント。ただし、記録に嘘は書きません。見たければどうぞ。階段は百八段、日誌は全部、気象記号です」
          en: “Did I take it? No comment. But I have never falsified a record, and you may read mine. It is up a hundred and eight steps, and written in weather symbols.”
        choose:
          - label: {ja: 渉が、すらすら読み上げる, en: Let Wataru read it aloud}
            only: {present: wataru}
            hint: safe
            outcome:
              - say: {ja: 「……読めるじゃないの」先生は背を向けたまま言った。「次の試験の願書は、そこの引き出しです」, en: "“So you have not forgotten,” she says, with her back to him. “The form for the next exam is in that drawer.”"}
                luck: 1
              - &weather_log
                when: {truth: chief}
                then:
                  say: {ja: 「十九日六時、快晴。駐在が堂より座布団を搬出、表裏を検分。両面とも白、汚れなし」, en: "“19th, 0600, clear. Constable removes cushion from hall and turns it over. Both sides white. No marks.”"}
                  flag: cushion
                otherwise:
                  when: {truth: doctor}
                  then:
                    say: {ja: 「十八日十七時、快晴。網代氏、腰を押さえて縁側に転倒。以後、湯のみも夫人が保持」, en: "“18th, 1700, clear. Mr Ajiro collapses on veranda, clutching back. Teacup thereafter held by wife.”"}
                    flag: back
                  otherwise:
                    say: {ja: 「十九日五時、快晴。参道の苔に露。わだち、皆無。なお六月の乳母車の跡は、消えるまで三十一日」, en: "“19th, 0500, clear. Dew on moss of hall path. Ruts, nil. (Pram, June: ruts lasted 31 days.)”"}
                    flag: moss
          - label: {ja: 記号を読み解く, en: Puzzle out the symbols}
            hint: wits
            outcome:
              check: wits
              difficulty: -1
              success: *weather_log
              failure:
                say: {ja: 十八日が晴れだったことは、わかった。, en: "You establish that the 18th was fine."}
          - label: {ja: 百八段を十往復して、機材運びと引き換えに読んでもらう, en: "Carry her batteries up all those steps, and have it read to you"}
            outcome:
              - say: {ja: 十往復目に、膝が笑うのをやめて泣きだした。先生は一行だけ読んでくれた。, en: "By the tenth trip your knees have resigned. She reads you one entry."}
                wounds: 1
              - *weather_log

  - id: visiting_hours
    title: {ja: 面会, en: Visiting Hours}
    teaser: {ja: おトラさんが、ひとりだけに話があるという。宿に戻れば、伝言が待っている。, en: "Tora wants a word with just one of you. There is a message waiting at the inn."}
    private: yes
    appears: {date: 7/24}
    starts: {any: [{at: home}, {date: 7/30}]}
    steps:
      - say:
          ja: 留置場にはカーテンがかかり、糠床が置いてあった。おトラさんは駐在さんを豆腐屋へ使いに出すと、声を落とした。
          en: The cell has curtains now, and a crock of pickles. Tora sends the constable out for tofu, and lowers her voice.
      - say:
          ja: 「あの晩は、山の廃校のプールにいた。……泳げないんだよ。漁師の女房を五十年やって。夜中にこっそり、ばた足をしてるのさ。島の連中に知られるくらいなら、刑務所のほうがましだね」
          en: “I was at the old school pool that night. I can't swim. There. Fifty years a fisherman's wife. I go up in the dark and practise my kicking, and I would rather go to prison than have it known.”
      - say:
          ja: 帰り道、豆腐をさげた駐在さんに会った。「何か聞きましたね。教えてくれたら、本官も捜査資料を一枚見せます」証人がいない以上、話しても釈放にはならない。
          en: On the way out you meet the constable with the tofu. “She told you something. Tell me, and you may see a page of the file.” With no witness, it would not get her released.
        choose:
          - label: {ja: 「糠床の混ぜ方でした」, en: “It was about the pickles.”}
            outcome:
              say: {ja: 窓のカーテンが少し動いた。その晩、宿にあなたあての重箱が届いた。, en: "The curtain twitches. That evening a lacquer box arrives at the inn with your name on it."}
              flag: kept_secret
              gain: lunch
          - label: {ja: おトラさんのためだ。話す, en: "Tell him, for her own good"}
            outcome:
              - say: {ja: 駐在さんは「誰にも言いません」と敬礼し、床屋のほうへ歩いていった。手もとには、資料が一枚。, en: "He salutes, swears that it will go no further, and walks off towards the barber's. You are left holding a page."}
                flag: told_secret
              - when: {truth: chief}
                then:
                  say: {ja: 「床の穴にクモの巣。春の花粉が付着、破れなし。クモは黙秘」, en: "“Cobweb across hole in floor, intact, bearing spring pollen. Spider declined to comment.”"}
                  flag: web
              - when: {truth: doctor}
                then:
                  say: {ja: 「あじろ丸、十七日より二十日までスクリューなし。鉄工所にて確認」, en: "“Ajiro Maru had no propeller from 17th to 20th. Confirmed at workshop.”"}
                  flag: propeller
              - when: {truth: walked}
                then:
                  say: {ja: 「モノレールの車輪に、梅雨以来のつる。切れ目なし。本官は蚊に刺された」, en: "“Monorail wheels bound by vine since June, unbroken. This officer was bitten by a mosquito.”"}
                  flag: vine

  - id: old_iso
    title: {ja: 夜の海女, en: The Night Diver}
    teaser: {ja: 海女頭のおイソさんは、あの夜、海にいたらしい。舟を出すなら、こぎ手は二人ほしい。, en: "Old Iso, the head diver, was out on the water that night. Her boat rows best with two."}
    appears: {date: 7/25}
    starts: {progress: {rocks: 4}}
    steps:
      - say:
          ja: 「禁漁の晩に、あたしが海にいるわけないだろ」おイソさんは、アワビの殻を足で隠した。「夢の話ならしてやるよ。陸じゃ誰が聞いてるかわからん。沖までこぎな」
          en: “Me, out diving in the closed season?” Old Iso pushes some abalone shells under the bench with her foot. “I might have had a dream. Not here, though. Row me out a bit.”
      - when: {after: the_meeting}
        then:
          say: {ja: 事件はもう解けた、と言ってみたが、聞いてもらえなかった。誰かに話したくてたまらないらしい。, en: "You mention that the case is solved. It makes no difference. She has been dying to tell somebody."}
      - when: {present: sayori}
        then:
          say: {ja: 「さより。怖いのが治るのを待ってたら、ばばあになるよ。あたしは今でも怖い」師匠はそれだけ言って、舟に乗った。, en: "“And you, Sayori. Wait till you're not frightened and you'll be my age. I'm frightened every time.” She gets into the boat."}
      - choose:
          - label: {ja: 二人で櫓をこぐ, en: Take an oar each}
            needs: {together: 2}
            hint: safe
            outcome: &dream
              when: {truth: chief}
              then:
                say: {ja: 「夢の中で、十一時から一時まで港の口にいた。音を立てられないから耳をすましてたけど、波だけさ。猫一匹鳴かなかった」, en: "“In this dream I was off the harbour from eleven to one, listening out for trouble. Nothing but waves. Not so much as a cat.”"}
                flag: cats
              otherwise:
                when: {truth: doctor}
                then:
                  say: {ja: 「夢の中で、十一時半にお堂の下へ浮かんだら、格子ごしに金色の顔と目が合った。アワビをひとつ戻したよ」, en: "“In this dream I came up by the hall at half eleven, and there was that gold face looking at me through the lattice. I put one abalone back.”"}
                  flag: still_there
                otherwise:
                  say: {ja: 「夢の中で、一時にお堂へ謝りに寄ったら、台座が空だった。見てないなら、とアワビをもうひとつ採った」, en: "“In this dream I stopped by the hall at one to say sorry, and the plinth was bare. So I went back for another abalone.”"}
                  flag: gone_by_one
          - label: {ja: ひとりで潮に逆らう, en: Row against the tide alone}
            hint: body
            outcome:
              check: body
              success: *dream
              failure:
                - say: {ja: 舟は三度回って岩に当たり、あなたは落ちた。おイソさんは、笑いすぎて口がゆるんだ。, en: "The boat goes round three times and hits a rock, and you fall in. She laughs so much that it all comes out anyway."}
                  wounds: 2
                - *dream
          - label: {ja: 海が荒れている。今日はやめる, en: Say the sea is too rough today}
            hint: safe
            outcome:
              say: {ja: 「賢いね。つまらないけど」夢の話は、聞けずじまいだった。, en: "“Sensible,” she says. “Dull, but sensible.” You never do hear the dream."}
      - say:
          ja: 別れぎわ、おイソさんは南の空を嗅いで、使いこんだ綱を投げてよこした。「持ってな。でかいのが来るよ」
          en: As you part she sniffs the air to the south, and tosses you a coil of old rope. “Hang on to that. There's a big one coming.”
        gain: rope

  - id: the_dealer
    title: {ja: うまい話, en: A Simple Solution}
    appears: {date: 7/27}
    steps:
      - say:
          ja: 連絡船から、白い靴の男が降りてきた。抱えた風呂敷をほどくと、おタコさまだ。ただし、片手で持っている。
          en: A man in white shoes steps off the ferry and unwraps a bundle. It is Her Ladyship. He is holding her in one hand.
      - say:
          ja: 「看板屋です。新聞で読みましてね。寄り合いでこれを『見つけた』と言えば、誰も傷つかない。水にも浮きます」お代は、あなたのポケットの宝くじでいいという。当たる予感がしていた一枚だ。
          en: “I make shop signs. Read about your trouble. Say you found this, and nobody gets hurt. It also floats.” All he asks is the lottery ticket in your pocket, about which you have had such a good feeling.
        choose:
          - label: {ja: 宝くじと引き換える, en: Give him the ticket}
            outcome:
              say: {ja: 押し入れに隠した。使うかどうかは、あとで決めればいい。くじは三等だったらしい。, en: "You hide it with the spare bedding. You need not decide yet. The ticket, you hear, takes third prize."}
              luck: -1
              gain: replica
          - label: {ja: 断って、帰りの船に乗せる, en: Put him back on the ferry}
            outcome:
              say: {ja: 男は肩をすくめた。「たこ焼き屋にでも売りますよ」逃げ道は、船といっしょに遠ざかった。, en: "He shrugs. “Some restaurant will have it.” Your way out gets smaller and smaller, and goes round the point."}

  - id: lost_property
    title: {ja: 虫干しの日, en: Airing Day}
    teaser: {ja: 堂守たちが、事件のあとに片づけた品を広げる。もう一度、タコ堂へ。, en: "The hall's wardens are laying out what they tidied away. It is worth another visit."}
    appears: {date: 7/28}
    starts: {progress: {hall: 7}, until: 8/2}
    steps:
      - say:
          ja: 堂守のばあさん三人が、祭りの道具を日に当てている。「駐在には見せなかったものがあるよ。あの子は、なくすから」
          en: Three old wardens are airing the festival things. “There's something we didn't show the constable. He'd only lose it.”
      - when: {truth: chief}
        then:
          say: {ja: 茶筒から、一万円札と紙きれ。「しばらくお借りします」。十八日の日暮れに空けた賽銭箱に、翌朝入っていたという。, en: "Out of a tea caddy come ten thousand yen and a note: “Only borrowing her.” They emptied the offering box at dusk on the 18th, and there it was at dawn."}
          flag: note
      - when: {truth: doctor}
        then:
          say: {ja: 茶筒から、泥のかたまり。去年の秋から南京錠の鍵穴をふさいでいたハチの巣で、きのうやっと、ほじり出したという。, en: "Out of a tea caddy comes a plug of mud. It is the wasp's nest that had blocked the padlock since last autumn. They only got it out yesterday."}
          flag: wasp
      - when: {truth: walked}
        then:
          say: {ja: 茶筒から、十九日の朝に撮った扉の写真。ねじはどれも三年前のペンキの下で、ひびもない。, en: "Out of a tea caddy comes their own photograph of the door on the 19th. Every screw is under three-year-old paint, without a crack."}
          flag: paint
      - say:
          ja: 「ついでに、ひとつ持っておいき。おタコさまの代わりに働いてるんだから」
          en: “And take something for yourself, since you're doing Her Ladyship's work.”
        choose:
          - label: {ja: 祭りの鉢巻き, en: A festival headband}
            outcome:
              say: {ja: 三人がかりで、痛いほど締められた。, en: "It takes all three of them to tie it as tight as they like."}
              gain: headband
          - label: {ja: 堂守の弁当, en: Their lunch}
            outcome:
              say: {ja: 「そっちかい」と言いながら、包んでくれた。, en: "“We didn't mean that,” they say, wrapping it up."}
              gain: lunch

  - id: the_swell
    title: {ja: 土用波, en: The Swell}
    appears: {date: 7/31}
    steps:
      - say:
          ja: 風もないのに、大きなうねりが港に入りはじめた。台風はまだ千キロ先だ。浜の家々は、雨戸も打ちつけていない。「おタコさまが戻れば大丈夫」と、みな笑っている。
          en: There is no wind, but a long swell has begun to roll into the harbour. The typhoon is still a thousand kilometres off. Not a house on the front is boarded up. “We'll be fine once Her Ladyship's back.”
      - say:
          ja: 宿の物置には、板と釘がある。浜の家は四十軒。今やっておけば、嵐の日に飛んでくるものが減る。
          en: There are planks and nails in the shed at the inn, and forty houses. Whatever you nail down now will not be flying at you later.
        choose:
          - label: {ja: 全員で、徹夜で打ちつけて回る, en: "Work through the night, all of you"}
            outcome:
              say: {ja: 釘を二千本と、親指を何度か打った。, en: "Between dusk and dawn you hit two thousand nails, and every thumb you have."}
              wounds: 1
              who: everyone
              flag: boarded
          - label: {ja: 体を休めて、本番に備える, en: Save your strength for the day}
            outcome:
              say: {ja: よく眠れた。どこかで、ゆるんだトタンが一晩じゅう鳴っていた。, en: "You sleep well, though somewhere a loose sheet of tin bangs all night."}
              heal: 1
              who: everyone

  - id: the_meeting
    title: {ja: 島の寄り合い, en: The Island Meeting}
    teaser: {ja: 答えられるのは一度だけ。それまでに手がかりを集め、手帳の三つの説をひとつに絞ろう。, en: "You get one answer. Before then, find the clues that leave only one of the notebook's three theories standing."}
    appears: {date: 7/19}
    starts: {date: 8/3}
    steps:
      - say:
          ja: 公民館に、島の二百人と、入れるだけの猫が集まった。組合長は最前列で腕を組み、雲井先生は出口のそばで気圧計を見ている。被告のおトラさんは、お茶を配っている。
          en: The village hall holds two hundred people and as many cats as could get in. The chief sits in front with his arms folded. Dr Kumoi stands by the door, watching a barometer. The accused is handing round tea.
        company: all
      - when: {present: toko}
        then:
          say: {ja: 「この場面は二十回書いたけど」透子がささやく。「膝が震えるとは知らなかった」, en: "“I've written this scene twenty times,” Toko whispers. “I never knew about the knees.”"}
      - say:
          ja: 駐在さんが咳払いをした。「では、どうぞ」手帳を開こう。どの手がかりとも食い違わない説は、どれだ。
          en: The constable clears his throat. “Well?” Open your notebook. Which theory does no clue contradict?
        choose:
          - label: {ja: 「組合長、あなたが船で運びましたね」, en: "“You took her in your boat, Chief.”"}
            theory: chief
            outcome: {when: {truth: chief}, otherwise: {ending: wrong_chief}}
          - label: {ja: 「雲井先生、あなたが山へ上げましたね」, en: "“You took her up the hill, Dr Kumoi.”"}
            theory: doctor
            outcome: {when: {truth: doctor}, otherwise: {ending: wrong_doctor}}
          - label: {ja: 「犯人はいません。自分で歩いたんです」, en: “Nobody took her. She walked.”}
            theory: walked
            outcome: {when: {truth: walked}, otherwise: {ending: wrong_legend}}
          - label: {ja: にせものを出して、「見つけました」と言う, en: Bring out the imitation and say you found her}
            only: {carrying: replica}
            outcome: {ending: understudy}
      - say: {ja: 公民館が、しんと静まった。, en: "The hall goes very quiet."}

  - id: chief_confesses
    title: {ja: 組合長の土下座, en: The Chief Comes Clean}
    appears: {after: the_meeting, truth: chief}
    steps:
      - when: {flags: glue}
        then:
          say: {ja: 「わけも知っています。八本目の足ですね」それが、とどめだった。, en: "“And we know why. It was the eighth arm.” That does it."}
          luck: 1
      - say:
          ja: 床が揺れた。組合長が土下座したのだ。「去年、神輿ごと落として足を折った。のりでつけた。鑑定士にばれると思うと、眠れなんだ」
          en: The floor shakes. The chief has gone down on his knees. “I dropped her last year and broke an arm off. I glued it. And then they said an expert was coming.”
        flag: glue
      - say:
          ja: 「十時に宴会を抜けて、船で裏磯の洞へ運んだ。三日で直して戻すはずが、おトラが捕まって、言い出せんようになって……そのうち、うねりで船が入れんようになった」
          en: “I slipped out at ten and ran her round to a cave in the Back Rocks. Three days, I thought, to mend her properly. Then Tora was arrested and I couldn't face it. And now the swell's up, and no boat can get in.”
      - when: {alive: rikiya}
        then:
          say: {ja: 力也が隣に膝をついた。「逃げて言い出せないのは、血筋だな」二つの大きな背中が並んだ。, en: "Rikiya kneels beside him. “Running off and not being able to say so. It's in the family.”"}
      - say:
          ja: おトラさんは釈放され、お盆で一度だけ組合長を叩いた。だが島の人は、おタコさまを置いて避難はしないと言う。七日までに、陸から洞へ下りる道を見つけるしかない。
          en: Tora is released, and hits him once with the tea tray. But nobody will go to the shelter and leave Her Ladyship behind. You have until the 7th to find a way into that cave by land.
        investigate: 1
        area: rocks

  - id: doctor_confesses
    title: {ja: 先生の誤算, en: An Error in the Forecast}
    appears: {after: the_meeting, truth: doctor}
    steps:
      - when: {flags: surge}
        then:
          say: {ja: 「わけも知っています。みんなを逃がしたかったんですね」先生の眉が、少しだけ下がった。, en: "“And we know why. You wanted them out of the way of the sea.” Her eyebrows come down a fraction."}
          luck: 1
      - say:
          ja: 「正解です」雲井先生は気圧計をしまった。「二時の観測のあと、蝶番を外して、台車とモノレールで。ねじは締め直しました。像は灯台のてっぺんです」
          en: “Correct,” says Dr Kumoi, putting the barometer away. “After the two o'clock readings. Hinges, trolley, monorail. I put the screws back. It is at the top of the lighthouse.”
      - say:
          ja: 「タコがいなければ、みなさん逃げると思った。まさか、帰りを待って動かないとは。おトラさんには謝ります。ただ、駐在所は高台なので、好都合でした」
          en: “I calculated that without it you would all evacuate. It did not occur to me that you would sit and wait for it. I apologise to Tora, though the police house is on high ground, so I was in no hurry.”
        flag: surge
      - when: {alive: wataru}
        then:
          say: {ja: 「先生の予報は合ってます」渉が立った。「僕も計算しました。七日の夜、浜は沈みます」, en: "Wataru stands up. “Her forecast's right. I worked it out too. On the night of the 7th, the front goes under.”"}
      - say:
          ja: おトラさんは釈放された。だが島の人は「この目で見るまで信じない」と動かない。そのとき、山で地鳴りがした。灯台への道が崩れたのだ。七日までに、別の登り道を見つけるしかない。
          en: Tora is released. But nobody will budge until they see Her Ladyship up there with their own eyes. Then comes a rumble from the hill, and the lighthouse road slides into the orchards. You have until the 7th to find another way up.
        investigate: 1
        area: hill

  - id: a_wet_witness
    title: {ja: 濡れた証人, en: A Wet Witness}
    appears: {after: the_meeting, truth: walked}
    steps:
      - when: {flags: crack}
        then:
          say: {ja: 「行き先も見当がつきます。防波堤の、三本目の街灯の下です」役場の人が目をそらした。, en: "“And we can guess where to. The sea wall, under the third lamp.” The man from the village office looks away."}
          luck: 1
      - say:
          ja: 誰かが吹き出しそうになった。そのとき、掃除のじいさまが立ち上がり、懐から座布団を出した。墨で真っ黒だ。「言うても、ぼけたと思われるでな」
          en: Somebody starts to laugh. Then the old sweeper gets up, and draws a cushion from his jacket. It is black with ink. “I thought you'd say I was past it.”
      - say:
          ja: 「実は、零時に猫が」「うちも聞いた」「飲みすぎたかと」次々に手が挙がる。そこへ、ずぶ濡れのおイソさんが入ってきた。「防波堤の底で、金色のが、ひびを抱えこんでるよ。足七本で」
          en: “I did hear the cats at midnight.” “So did I.” “I thought it was the drink.” In comes Old Iso, dripping. “There's something gold at the bottom of the sea wall. It's holding the crack shut. With seven arms.”
        flag: crack
      - when: {alive: sayori}
        then:
          say: {ja: 「何メートル？」さよりが聞いた。「九」さよりは唾をのんで、うなずいた。, en: "“How deep?” asks Sayori. “Nine metres.” She swallows, and nods."}
      - say:
          ja: 八本目は、去年折れて接着剤でついている。組合長が青くなって白状し、おトラさんは釈放された。七本では台風に足りない。七日までに、港じゅうの土嚢と人手を集めるしかない。
          en: The eighth is only glued on, as the chief, very pale, now admits. Tora is released. Seven arms will not be enough for a typhoon, and you have until the 7th to round up every sandbag in the harbour.
        investigate: 1
        area: harbour

  - id: into_the_cave
    title: {ja: 洞へ下りる, en: Into the Cave}
    teaser: {ja: 八月七日までに裏磯を調べ、洞への道を見つけよう。当日は全員で行く。傷を治し、命綱と網引き唄があれば心強い。, en: "Search the Back Rocks for a way in by 7 August. Everyone goes on the night. Go rested, with a lifeline and the hauling song if you can."}
    appears: {after: chief_confesses}
    starts: {date: 8/7, progress: {rocks: 9}}
    steps:
      - say:
          ja: 八月七日、雨が横に降りはじめた。洞の天井に通じる割れ目は、岬の先だ。満潮まで二時間。浜では二百人が、空のお堂の前から動かない。
          en: On 7 August the rain starts coming sideways. The crack that leads down into the cave is at the far end of the point, and high tide is in two hours. On the front, two hundred people are standing by an empty hall.
        company: all
      - &loose_tin
        when: {flags: boarded}
        then:
          say: {ja: 浜の家々が風にうなる。あなたたちの打った釘は、一本も抜けない。, en: "The houses on the front groan, but every nail you drove holds."}
        otherwise:
          say: {ja: 浜の屋根からはがれたトタンが、群れになって飛んでくる。, en: "The tin roofs come off the houses on the front, and arrive in a flock."}
          wounds: 1
          who: present
      - &the_wind
        when: {players: 3}
        then:
          when: {players: 5}
          then: {fight: typhoon, lose: {ending: swept_away}}
          otherwise:
            when: {players: 4}
            then: {fight: gale, lose: {ending: swept_away}}
            otherwise: {fight: gusts, lose: {ending: swept_away}}
        otherwise:
          when: {players: 2}
          then: {fight: wind, lose: {ending: swept_away}}
          otherwise:
            say: {ja: ひとりで風に向かうあなたの帯を、誰かがつかんだ。おトラさんだ。「宿代を取りはぐれちゃ困るからね」握り飯を口に押しこまれた。, en: "You are facing the wind alone when somebody takes hold of your belt. “I'm not losing a lodger,” says Tora, and pushes a rice ball into your mouth."}
            heal: 2
      - say:
          ja: 洞の棚に、おタコさまがいた。八本目の足は、見事に継いである。その足に、電柱ほどのウツボが巻きついていた。
          en: There she is on a ledge, with her eighth arm beautifully mended. Wrapped round it is a moray the size of a telegraph pole.
        fight: old_moray
        lose: {ending: swept_away}
      - say:
          ja: 水は、もう腰まで来ている。六十キロを、頭上の割れ目まで上げなければならない。
          en: The water is up to your waist. Somehow sixty kilos have to go up through that crack in the roof.
        choose:
          - label: {ja: 命綱をかけ、唄に合わせて引く, en: Rope her up and haul to the song}
            needs: {carrying: rope, flags: song}
            hint: strength
            outcome:
              check: strength
              difficulty: -1
              success: {ending: mended}
              failure: &cave_slips
                say: {ja: あと少しのところで、像がずり落ちた。次の波が来れば終わりだ。下に体を入れれば、支えられるかもしれない。, en: "With an arm's length to go, she slips. The next wave will have her. You could get underneath, and take it on your back."}
                choose:
                  - label: {ja: 命がけで、下に入る, en: "Get underneath, though it may kill you"}
                    hint: body
                    outcome: {wounds: 3, check: body, difficulty: 1, success: {ending: mended}, failure: {ending: swept_away}}
                  - label: {ja: 手を放して、生きて帰る, en: "Let go, and get out alive"}
                    outcome: {ending: swept_away}
          - label: {ja: にせものを浮きにして、水に上げさせる, en: Lash her to the imitation and let the tide lift her}
            needs: {carrying: replica}
            hint: wits
            outcome: {drop: replica, check: wits, success: {ending: mended}, failure: *cave_slips}
          - label: {ja: 肩に担いで、よじ登る, en: Shoulder her and climb}
            hint: strength
            outcome: {check: strength, difficulty: 1, success: {ending: mended}, failure: *cave_slips}

  - id: light_the_lamp
    title: {ja: 灯をともす, en: Light the Lamp}
    teaser: {ja: 八月七日までにみかん山を調べ、灯台への道を見つけよう。当日は全員で行く。傷を治し、命綱と網引き唄があれば心強い。, en: "Search Orchard Hill for a way up by 7 August. Everyone goes on the night. Go rested, with a lifeline and the hauling song if you can."}
    appears: {after: doctor_confesses}
    starts: {date: 8/7, progress: {hill: 9}}
    steps:
      - say:
          ja: 八月七日、島じゅうが停電した。浜では二百人が、空のお堂の前から動かない。おタコさまを灯台の火で照らせば、浜からでも見えるはずだ。あなたたちは、ヤギの道を登りはじめた。
          en: On 7 August the power fails. On the front, two hundred people are standing by an empty hall. If the old lamp were lit with Her Ladyship in front of it, they would all see her. You start up the goat track.
        company: all
      - *loose_tin
      - *the_wind
      - say:
          ja: 灯台の入口で、鉄の扉が狂ったように開いたり閉じたりしている。押さえこまなければ、入れない。
          en: At the foot of the lighthouse the iron door is slamming to and fro like a mad thing. It will have to be wrestled down.
        fight: shutter
        lose: {ending: swept_away}
      - say:
          ja: てっぺんで、おタコさまは毛布をかけられ、みかんまで供えられていた。先生が発電機を回す。あとは像を、吹きさらしの回廊へ出すだけだ。
          en: At the top you find Her Ladyship tucked up in a blanket, with a mandarin set before her. Dr Kumoi starts the generator. Now the statue has to go out on the gallery, in that wind.
        choose:
          - label: {ja: 命綱を結び、唄で風の息を数えて出る, en: "Rope up, and count the gusts by the song"}
            needs: {carrying: rope, flags: song}
            hint: body
            outcome:
              check: body
              difficulty: -1
              success: {ending: beacon}
              failure: &rail_gives
                say: {ja: 手すりが折れ、像が闇へ傾いた。飛びつけば、止められるかもしれない。, en: "The railing gives, and she tips towards the dark. You could throw yourself across her."}
                choose:
                  - label: {ja: 命がけで、飛びつく, en: "Do it, though it may kill you"}
                    hint: strength
                    outcome: {wounds: 3, check: strength, success: {ending: beacon}, failure: {ending: swept_away}}
                  - label: {ja: 手を放して、生きて帰る, en: "Let go, and get out alive"}
                    outcome: {ending: swept_away}
          - label: {ja: にせものを先に投げて、風の切れ目を読む, en: Throw out the imitation first to find the lee}
            needs: {carrying: replica}
            hint: wits
            outcome: {drop: replica, check: wits, success: {ending: beacon}, failure: *rail_gives}
          - label: {ja: 抱えて、這って出る, en: Crawl out with her in your arms}
            hint: body
            outcome: {check: body, difficulty: 1, success: {ending: beacon}, failure: *rail_gives}

  - id: hold_the_wall
    title: {ja: 八本目になる, en: Hold the Wall}
    teaser: {ja: 八月七日までに港を回り、土嚢を集めよう。当日は全員で行く。傷を治し、命綱と網引き唄があれば心強い。, en: "Scour the harbour for sandbags by 7 August. Everyone goes on the night. Go rested, with a lifeline and the hauling song if you can."}
    appears: {after: a_wet_witness}
    starts: {date: 8/7, progress: {harbour: 9}}
    steps:
      - say:
          ja: 八月七日、海が防波堤より高く見える。三本目の街灯の下で、水がぼんやり金色に光っている。二百人が土嚢の列を作った。先頭は、あなたたちだ。
          en: On 7 August the sea looks higher than the wall. Under the third lamp the water has a faint gold glow. Two hundred people have formed a chain for the sandbags, and you are the far end of it.
        company: all
      - *loose_tin
      - *the_wind
      - say:
          ja: 街灯にたどり着いた。最初の土嚢を置いたとたん、沖で波が立ち上がった。
          en: You reach the lamp. As the first sandbag goes down, a wave stands up to see what you are doing.
        fight: breaker
        lose: {ending: swept_away}
      - say:
          ja: 水の下から、継ぎ目のある八本目がよろよろと伸びて、ひびの一か所を叩いた。ここだけ押さえられない、と言っている。誰かが最後の土嚢を抱えて、飛びこむしかない。
          en: The glued arm wobbles up out of the water and taps one spot on the crack. It is the bit she cannot hold. Somebody has to jump in with the last sandbag.
        choose:
          - label: {ja: 命綱を結び、唄の八つ目で飛びこむ, en: "Rope up, and jump on the song's eighth wave"}
            needs: {carrying: rope, flags: song}
            hint: heart
            outcome:
              check: heart
              difficulty: -1
              success: {ending: eighth_arm}
              failure: &bag_lost
                say: {ja: 土嚢が波にもぎ取られた。穴は、ちょうど人の背中くらいの大きさだ。, en: "The sea tears the sandbag away. The gap is just about the size of a person's back."}
                choose:
                  - label: {ja: 命がけで、体でふさぐ, en: "Plug it yourself, though it may kill you"}
                    hint: body
                    outcome: {wounds: 3, check: body, difficulty: 1, success: {ending: eighth_arm}, failure: {ending: swept_away}}
                  - label: {ja: 岸へ上がって、逃げろと叫ぶ, en: Climb out and shout to them to run}
                    outcome: {ending: swept_away}
          - label: {ja: にせものを浮きにして、土嚢を流しこむ, en: Float the sandbag in on the imitation}
            needs: {carrying: replica}
            hint: wits
            outcome: {drop: replica, check: wits, success: {ending: eighth_arm}, failure: *bag_lost}
          - label: {ja: 目をつぶって、飛びこむ, en: Shut your eyes and jump}
            hint: heart
            outcome: {check: heart, difficulty: 1, success: {ending: eighth_arm}, failure: *bag_lost}

endings:
  - id: mended
    title: {ja: 金継ぎ, en: Mended with Gold}
    win: yes
    text:
      - ja: 割れ目から金色の頭が出ると、待っていた組合長が担ぎ上げ、そのまま山の避難所へ走った。神さまが行くなら仕方がない。二百人がぞろぞろ続いた。その一時間後、防波堤が切れた。
        en: As the golden head comes up through the crack, the chief hoists it on his back and runs for the shelter on the hill. Well, if she is going, so is everyone. An hour later the sea wall gives way on an empty village.
      - ja: 鍵で開けたから、ねじは無傷。抱えて船に乗せたから、苔にもつるにも跡はない。十時の仕事だから、一時にはもう空で、猫は寝ていた。一万円は、組合長のひと月の小遣いだった。
        en: He used his key, so the screws were never touched. He carried her to a boat, so the moss and the vine were never marked. It was over by ten, with no ink, no drain and no cats. The ten thousand yen was his pocket money for the month.
      - ja: 秋に来た鑑定士は、八本目の継ぎ目を長いこと眺めて言った。「ここが、いちばんいい仕事ですな」
        en: The expert comes in the autumn, and looks for a long time at the join in the eighth arm. “This,” he says, “is much the best work on it.”
    more: &after_a_win
      - when: {deaths: 1}
        text: {ja: 遅れて開かれた祭りで、神輿は民宿の前に止まり、長いこと動かなかった。おトラさんは今も、帰らなかった人のぶんまで飯を炊いてしまう。, en: "When the festival is held at last, the float stops outside the inn, and stays there a long time. Tora still cooks for the number she used to have."}
      - when: {flags: kept_secret}
        text: {ja: 九月の朝、港を横切っていく白髪頭があった。ひどいばた足だった。誰も、見なかったことにした。, en: "One September morning a white head is seen crossing the harbour, with a great deal of splashing. Everybody takes care not to notice."}
      - when: {flags: told_secret}
        text: {ja: おトラさんが泳げないことは、島じゅうに知れた。すると「実はわしも」が十一人出て、水泳教室ができた。あなたの味噌汁は、しばらく具がなかった。, en: "It gets out that Tora cannot swim. Eleven fishermen admit that nor can they, and a class is started. For some weeks there is nothing in one lodger's soup."}
  - id: beacon
    title: {ja: 金色の灯台, en: The Golden Light}
    win: yes
    text:
      - ja: 三十年ぶりに灯がともり、雲いっぱいに、八本足の影が映った。「おタコさまが山へ逃げとる！」二百人が坂を駆け上がった。その一時間後、防波堤が切れた。
        en: The lamp blazes for the first time in thirty years, and throws eight enormous arms across the clouds. “Her Ladyship's gone up the hill!” Two hundred people run after her. An hour later the sea wall gives way on an empty village.
      - ja: 蝶番を外したから、鍵穴のハチの巣は無事。二時過ぎの仕事だから、十一時半にはまだいて、零時の猫は寝ていた。腰も船も壊れていた組合長には、はじめから無理だった。一万円は、先生の計算した借り賃だ。
        en: She took off the hinges, so the wasp kept its nest and the spider its web. She came after two, so midnight passed with the statue at home and the cats asleep. The chief, with no back and no propeller, never could have. The ten thousand yen was rent.
      - ja: 新しいお堂は、山の上に建った。先生は毎朝、観測のついでだと言って、みかんを供えている。
        en: The new hall is built on top of the hill. Dr Kumoi leaves a mandarin there every morning. It is on the way to the rain gauge, she says.
    more: *after_a_win
  - id: eighth_arm
    title: {ja: 八本目の足, en: The Eighth Arm}
    win: yes
    text:
      - ja: 穴がふさがった。冷たくて硬い足が一本、あなたたちを順につまみ上げ、岸壁に置き、頭をぽんと叩いた。防波堤は、朝までもった。
        en: The gap closes. Something cold and hard takes you round the middle, sets you on the quay, and pats you on the head. The wall holds until morning.
      - ja: 鍵穴もねじも、苔もつるも、誰も触っていなかった。組合長は腰も船も壊していた。十一時半にはいて、一時にはいない。そのあいだには、零時しかない。ありえないものを消したら、いちばんありえないものが残ったのだ。
        en: Nobody had touched the keyhole or the screws, the moss or the vine. The chief had no back and no propeller. She was there at half past eleven and gone by one, and between the two comes midnight. You crossed out the impossible, and were left with the ridiculous.
      - ja: 翌朝、おタコさまは台座にいた。フジツボが三つついていた。駐在さんは報告書に「自主的に帰宅」と書いた。
        en: Next day Her Ladyship is on her plinth, wearing three barnacles. The constable's report says, “Returned of own accord.”
    more: *after_a_win
  - id: wrong_chief
    title: {ja: 組合長は潔白, en: The Chief Is Innocent}
    win: no
    text:
      - ja: 組合長は真っ赤になって立ち、十八日のぎっくり腰の診断書と、スクリューの修理伝票を叩きつけた。隠していた恥を二つも言わされて、もう誰の話も聞かなかった。
        en: The chief rises, purple, and slaps down a doctor's note for his back and a bill for his propeller. He had hoped to keep both quiet. After that, nobody will listen to another word from you.
      - &sent_away
        ja: おトラさんは、欠航前の最後の船で本土へ送られた。七日の夜、高潮が浜をさらった。人々は屋根の上で助かったが、民宿は看板しか残らなかった。
        en: Tora is sent to the mainland on the last ferry before the storm. On the 7th the sea comes through the village. People are taken off their roofs alive, but all that is left of the inn is the sign.
    more: &what_it_was
      - when: {truth: chief}
        text: {ja: 秋、裏磯に金色の足が一本打ち上げられた。継ぎ目には、直しかけの跡があった。組合長はその日、辞表を出した。, en: "In the autumn one golden arm washes up on the Back Rocks. Somebody had been mending it. The chief resigns the same day."}
      - when: {truth: doctor}
        text: {ja: 秋、雲井先生は島を去った。空になった灯台のてっぺんに、毛布をかけたおタコさまと、詫び状があった。, en: "In the autumn Dr Kumoi leaves the island. At the top of the empty lighthouse are Her Ladyship, in a blanket, and a letter of apology."}
      - when: {truth: walked}
        text: {ja: 秋、崩れた防波堤の下から、おタコさまが見つかった。七本の足で、まだコンクリートを抱えていた。, en: "In the autumn Her Ladyship is found under the ruins of the sea wall. Seven of her arms are still holding on to it."}
      - &mourned
        when: {deaths: 1}
        text: {ja: 山の墓地には、この夏、新しい墓ができた。そこまでしたのに、と誰も口には出さない。, en: "There is fresh earth in the graveyard on the hill. Nobody says aloud that it was for nothing."}
  - id: wrong_doctor
    title: {ja: 先生の反証, en: Refuted}
    win: no
    text:
      - ja: 「反証します」雲井先生は黒板を引き寄せ、ねじのペンキと、苔と、つるについて四十分講義した。終わるころには、あなたたちの話を聞く人はいなかった。
        en: “I shall refute that,” says Dr Kumoi, and pulls up a blackboard. She speaks for forty minutes on paint, moss and vines. By the end, nobody will listen to another word from you.
      - *sent_away
    more: *what_it_was
  - id: wrong_legend
    title: {ja: 島いちばんの笑い話, en: The Joke of the Year}
    win: no
    text:
      - ja: 最初に吹き出したのは駐在さんだった。「クモの巣も破らず、墨も吐かず、一万円払ってですか」笑いは五分続いた。ひとりだけ、笑わずに下を向いている人がいた。
        en: The constable is the first to crack. “Without breaking the cobweb? And left ten thousand yen?” The laughter lasts five minutes. One person does not join in, but looks at the floor.
      - *sent_away
    more: *what_it_was
  - id: understudy
    title: {ja: 軽い神さま, en: A Lightweight God}
    win: no
    text:
      - ja: 万歳が起き、おトラさんは釈放された。おトラさんは像をちらりと見て、あなたたちをじっと見て、何も言わなかった。
        en: There are cheers, and Tora is released. She takes a short look at the statue and a long one at you, and says nothing.
      - ja: 七日の夜、安心しきった浜に高潮が来た。屋根に逃げた二百人の目の前を、神さまがぷかぷかと流れていった。
        en: On the 7th the sea comes through a village that feels perfectly safe. From their roofs, two hundred people watch their god go bobbing past.
    more: *what_it_was
  - id: swept_away
    title: {ja: あと一歩, en: So Nearly}
    win: no
    text:
      - ja: 金色がひらめいて、闇に消えた。防波堤が切れたのは、その少しあとだ。おトラさんが鍋を叩いて、浜の人たちを屋根へ追い上げた。
        en: There is one flash of gold, and then only the dark. The sea wall goes soon afterwards. It is Tora, beating a saucepan, who drives everyone up onto the roofs.
      - ja: 推理は正しかった。だが浜の家は流され、おタコさまは戻らず、秋までに島の半分が本土へ移った。猫は残った。
        en: You were right, for what it is worth. But the houses are gone, and so is Her Ladyship, and by autumn half the island has moved to the mainland. The cats stay.
    more: [*mourned]
  - id: landfall
    title: {ja: 上陸, en: Landfall}
    win: no
    text:
      - ja: 居場所はわかっていた。足りなかったのは、あと一日か二日だ。八月七日の夜、台風九号は予報どおりに来て、防波堤を越えた。
        en: You knew where she was. Another day or two would have done it. On the night of 7 August, Typhoon No. 9 arrives exactly as forecast, and walks over the sea wall.
      - ja: 島の人たちは、屋根の上で朝を迎えた。おトラさんは泥の中から鍋を掘り出して、言った。「泣くのは、食べてからにしな」
        en: The island sees the dawn from its rooftops. Tora digs a pot out of the mud. “You can cry when you've eaten,” she says.
    more: [*mourned]
  - id: no_vacancies
    title: {ja: 空室あり, en: Vacancies}
    win: no
    text:
      - ja: おタコさまを探す者は、もういない。台風が過ぎたあとの民宿で、おトラさんはひとり、使う人のない布団を干した。
        en: There is nobody left to look for Her Ladyship. When the typhoon has passed, Tora airs the beds at the inn, though no one will be sleeping in them.
      - ja: 「宿代ぶんでいいって、言ったじゃないか」
        en: “Earn your keep, I said. That's all I said.”

epilogues:
  - character: rikiya
    when: {dead: rikiya}
    text: {ja: 組合長は毎晩、息子の取組の録画を見る。負けた一番も、最後まで見る。, en: "Every night the chief watches the tapes of Rikiya's bouts. He watches the ones he lost right to the end."}
  - character: rikiya
    endings: &wins [mended, beacon, eighth_arm]
    text: {ja: 力也は実家に戻った。父との会話は一日三語ほどだが、神輿の先棒は二人で担ぐ。, en: "Rikiya moves back home. He and his father exchange about three words a day, and carry the front of the float together."}
  - character: rikiya
    text: {ja: 力也は、泥に埋まった実家を黙って掘った。隣でもう一本、スコップが動いていた。, en: "Rikiya digs the mud out of his father's house without a word. Beside him, another shovel is going."}
  - character: sayori
    when: {dead: sayori}
    text: {ja: 海女たちは、海から上がるたび、ひとつ多く磯笛を吹く。さよりのぶんだ。, en: "When the divers come up for air, they give one whistle more than there are of them. That is Sayori's."}
  - character: sayori
    endings: *wins
    text: {ja: さよりは九月、十メートルの底からアワビを採ってきた。今でも怖い。それでいいと、師匠は言う。, en: "In September Sayori brings up an abalone from ten metres. She was frightened all the way. Old Iso says that is how it is done."}
  - character: sayori
    text: {ja: さよりは、港に沈んだ家財を拾って回っている。毎日、少しずつ深いところで。, en: "Sayori spends the autumn fetching people's belongings from the harbour floor, a little deeper each day."}
  - character: toko
    when: {dead: toko}
    text: {ja: 透子の遺稿は、解決編の手前で終わっていた。おトラさんは、宿帳のつけに線を引いた。, en: "Toko's manuscript stops just before the solution. Tora rules a line through what she owed."}
  - character: toko
    endings: *wins
    text: {ja: 透子は事件をそのまま書き、「現実味がない」と評されて、よく売れた。宿代は、まだ払っていない。, en: "Toko writes it all down as it happened. The critics call it far-fetched, and it sells. She has still not paid the rent."}
  - character: toko
    text: {ja: 透子は、探偵がしくじる話を初めて書いた。印税は全額、島へ送っている。, en: "Toko writes her first book in which the detective fails. The royalties go to the island."}
  - character: ginji
    when: {dead: ginji}
    text: {ja: 銀次は、おトラさんの亭主の隣に眠っている。墓石には、ただ「板前」とある。, en: "Ginji lies next to Tora's husband. The stone says “Cook”, and nothing else."}
  - character: ginji
    endings: *wins
    text: {ja: お堂の新しい鍵は、銀次が預かることになった。「俺の前歴を知ってるのか」「島じゅう知っとるよ」, en: "Ginji is asked to keep the new key to the hall. “Do you know what I used to be?” “Everybody's always known, dear.”"}
  - character: ginji
    text: {ja: 銀次は、泥から出てきた金庫を片端から開けて、持ち主に返した。誰も、何も聞かなかった。, en: "Ginji opens every safe that is dug out of the mud, and hands it to its owner. Nobody asks any questions."}
  - character: nodoka
    when: {dead: nodoka}
    text: {ja: のどかの鞄から辞表が出てきた。裏は、島の年寄り全員の薬のメモで埋まっていた。, en: "They find the resignation in Nodoka's bag. The back of it is covered with notes on everybody's pills."}
  - character: nodoka
    endings: *wins
    text: {ja: のどかの辞表は、あの夜の雨で溶けた。書き直そうと思いながら、四年目の夏が来る。, en: "Nodoka's resignation dissolved in the rain that night. She is still meaning to write another when her fourth summer comes."}
  - character: nodoka
    text: {ja: のどかに、本土の病院から誘いが来た。「今は無理です」と返事をして、仮設の診療所を開けた。, en: "A mainland hospital offers Nodoka a post. She replies that it is not a good time, and opens the clinic in a tent."}
  - character: wataru
    when: {dead: wataru}
    text: {ja: 雲井先生の日誌には、一日だけ空欄がある。渉がいなくなった日だ。, en: "In forty years of Dr Kumoi's records, one day is blank. It is the day Wataru died."}
  - character: wataru
    endings: *wins
    text: {ja: 渉は四度目で合格した。通知は自分で配達し、そのまま灯台まで走った。, en: "Wataru passes at the fourth attempt. He delivers the letter to himself, and runs all the way to the lighthouse."}
  - character: wataru
    text: {ja: 渉は転居先への郵便を仕分けながら、また参考書を開いた。次は、信じてもらえる予報を出す。, en: "Between forwarding letters, Wataru gets out his textbooks again. Next time he means to be believed."}
