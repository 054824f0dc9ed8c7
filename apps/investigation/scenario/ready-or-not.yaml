# A built-in scenario. Reading on gives the whole mystery away. The format is in docs/scenarios.md.
title: {ja: もういいよ, en: Ready or Not}
credit:
  ja: 四卓のオリジナルシナリオです。原作のカードや物語は使っていません。
  en: An original scenario written for Yotaku. It uses none of the printed game's cards or story.
languages: [ja, en]
about:
  ja: 水を抜かれたダム湖の底で、友だちが消えた。六十年終わらないかくれんぼをめぐる、ひと夏の怪談。
  en: A friend has vanished on the bed of a drained reservoir. A summer ghost story about a game of hide-and-seek that has lasted sixty years.
intro:
  ja: 入相町のダムは、この夏、水門の修理で六十年ぶりに水を抜かれた。湖の底から鈴沢村の跡が現れ、ヒグラシがカナカナと鳴く夕方、あなたたちの友だちの夏希がいなくなった。八月七日の日暮れに水門は閉まり、村はまた水の下に戻る。
  en: This summer the reservoir above Iriai has been drained to mend the gates, and the sunken village of Suzusawa has come up for the first time in sixty years. One dusk, while the evening cicadas were crying kana-kana-kana, your friend Natsuki disappeared. At nightfall on 7 August the gates close, and the village goes back under.
luck: [11, 4, 4, 1, 2]
time_out: high_water
all_dead: no_one_left

characters:
  - id: akane
    name: {ja: 武井 朝子, en: Asako Takei}
    about: {ja: 剣道部の主将。夏希とは喧嘩したまま。, en: "Captain of the kendo club. Her last words to Natsuki were a quarrel."}
    strength: 4
    body: 3
    wits: 2
    heart: 3
  - id: sota
    name: {ja: 早瀬 颯太, en: Sota Hayase}
    about: {ja: 新聞配達の高校生。町の近道は全部知っている。, en: "Delivers papers before school, and knows every short cut in town."}
    strength: 3
    body: 4
    wits: 3
    heart: 2
  - id: shiori
    name: {ja: 文月 栞, en: Shiori Fuzuki}
    about: {ja: 図書委員。夏希に貸した本をまだ返してもらっていない。, en: "Runs the school library. Natsuki still has one of her books."}
    strength: 2
    body: 3
    wits: 4
    heart: 3
  - id: ren
    name: {ja: 御堂 蓮, en: Ren Mido}
    about: {ja: 寺の次男。お化けより父親のほうが怖い。, en: "The priest's younger son. Ghosts scare him less than his father does."}
    strength: 3
    body: 2
    wits: 3
    heart: 4
  - id: daigo
    name: {ja: 岩倉 大吾, en: Daigo Iwakura}
    about: {ja: 酒屋の跡取り。夏希を赤ん坊のころから知っている。, en: "Drives the liquor shop's van. He has known Natsuki since she was a baby."}
    strength: 4
    body: 4
    wits: 2
    heart: 2
  - id: chizuru
    name: {ja: 折原 千鶴, en: Chizuru Orihara}
    about: {ja: 放送部の顧問。生徒の名前を忘れたことは一度もない。, en: "Teacher in charge of the radio club. She has never forgotten a pupil's name."}
    strength: 2
    body: 2
    wits: 4
    heart: 4

items:
  - id: smartphone
    name: {ja: スマートフォン, en: Smartphone}
    about: {ja: あの夕方から、なぜか充電ができない。人を呼ぶなら、二人でないと困る場所で。, en: "Since that evening, it has refused to charge. Save your calls for the places that take two."}
    uses: 4
    use: {call: yes}
  - id: handbook
    name: {ja: ハンドブック, en: Handbook}
    about: {ja: 困ったら開くこと。, en: "When in doubt, open it."}
    opens_rules: yes
  - id: recorder
    name: {ja: 夏希のレコーダー, en: Natsuki's recorder}
    about: {ja: 最後のファイルは四十一秒。, en: "The last file is forty-one seconds long."}
    story: yes
  - id: lantern
    name: {ja: 鬼の提灯, en: The seeker's lantern}
    about: {ja: 鈴沢では、かくれんぼの鬼がこれを持った。, en: "In Suzusawa, whoever was It carried this."}
    story: yes
  - id: sandal
    name: {ja: 片方の下駄, en: One wooden sandal}
    about: {ja: 赤い鼻緒の、子ども用。寺の石段で拾われた。, en: "A child's, with a red thong. It was picked up on the temple steps."}
    story: yes
  - id: key
    name: {ja: 旧道の鍵, en: Key to the old road}
    about: {ja: 村の奥へ下りる道の柵を開ける。, en: "Opens the fence across the way to the far end of the village."}
    story: yes
  - id: seal
    name: {ja: 封じの札, en: Paper seal}
    about: {ja: 貼られたものは、二度と声を出せない。, en: "Whatever it is stuck to will never make a sound again."}
  - id: sword
    name: {ja: 木刀, en: Wooden sword}
    about: {ja: 柄に「入相ダム竣工記念」の焼き印。, en: "A souvenir of the dam's opening day."}
    bonus: {strength: 1}
  - id: boots
    name: {ja: 地下足袋, en: Workman's boots}
    about: {ja: 泥の上でも滑らない。, en: "Split-toed, and sure even on mud."}
    bonus: {body: 1}
  - id: old_map
    name: {ja: 鈴沢の絵地図, en: Picture map of Suzusawa}
    about: {ja: 手前に学校、辻に井戸、いちばん奥に寺。, en: "The school comes first, the well at the crossroads, the temple at the far end."}
    bonus: {wits: 1}
  - id: charm
    name: {ja: 手縫いのお守り, en: Hand-sewn charm}
    about: {ja: 縫い目が曲がっている。夏希の仕事だ。, en: "The stitches wander. Natsuki's work."}
    bonus: {heart: 1}
  - id: ramune
    name: {ja: ラムネ, en: Ramune soda}
    about: {ja: 歯にしみるほど冷えている。, en: "Cold enough to hurt your teeth."}
    uses: 1
    use: {heal: 1}
  - id: melon
    name: {ja: スイカ, en: Watermelon}
    about: {ja: 半分に割っても、まだ重い。, en: "Even half of it is heavy."}
    uses: 2
    use: {heal: 2}
  - id: first_aid
    name: {ja: 救急箱, en: First-aid kit}
    about: {ja: 消毒液がとてもしみる。, en: "The antiseptic stings dreadfully."}
    uses: 3
    use: {heal: 1}
  - id: marble
    name: {ja: 夕焼け色のビー玉, en: Sunset marble}
    about: {ja: のぞくと、中はいつも夕方。, en: "Look inside, and it is always evening."}
    uses: 1
    use: {luck: 2}
  - id: rockets
    name: {ja: ロケット花火, en: Bottle rockets}
    about: {ja: 人に向けてはいけません。, en: "The packet says not to point them at anyone."}
    uses: 2
    use: {damage: 1}
  - id: torch
    name: {ja: 懐中電灯, en: Torch}
    about: {ja: 見落としていたものが見える。, en: "Shows you what you walked past."}
    uses: 3
    use: {boost: {wits: 2}}
  - id: salt
    name: {ja: 清めの塩, en: Purifying salt}
    about: {ja: 握っていると、膝の震えが止まる。, en: "A fistful stops your knees from shaking."}
    uses: 2
    use: {boost: {heart: 2}}
  - id: tonic
    name: {ja: マムシドリンク, en: Viper tonic}
    about: {ja: 味については何も言うまい。, en: "The less said about the taste, the better."}
    uses: 2
    use: {boost: {strength: 2, body: 2}}

enemies:
  - id: drunk
    name: {ja: 酔っ払い, en: The drunk}
    about: {ja: 大振りの拳は、来る前から見えている。, en: "You can see each punch coming from a long way off."}
    hp: 2
    dodge: -1
    reward: {gain: tonic}
  - id: dog
    name: {ja: 野良犬, en: Stray dog}
    about: {ja: 痩せていて、速い。, en: "Thin, and very quick."}
    hp: 1
    attack: 1
    reward: {luck: 1}
  - id: hornets
    name: {ja: スズメバチ, en: Hornets}
    about: {ja: 巣は大きくて外しようがない。問題は中身だ。, en: "The nest is too big to miss. The trouble is what lives in it."}
    hp: 2
    attack: -1
    dodge: 1
    reward: {gain: first_aid}
  - id: boar
    name: {ja: イノシシ, en: Wild boar}
    about: {ja: まっすぐにしか来ないが、なかなか止まらない。, en: "It only charges straight, but it takes a lot of stopping."}
    hp: 3
    dodge: -1
    reward: {gain: melon}
  - id: thief
    name: {ja: 金属泥棒, en: Scrap thief}
    about: {ja: バールを持っている。, en: "He has a crowbar."}
    hp: 2
    reward: {gain: boots}
  - id: mud
    name: {ja: 泥の手, en: Hands of mud}
    about: {ja: 六十年ぶんの泥が、足首をつかんで離さない。, en: "Sixty years of silt, and it wants you to stay."}
    hp: 3
    attack: -1
    reward: {gain: marble}
  - id: shadows
    name: {ja: 影ぼうし, en: Left-behind shadows}
    about: {ja: 子どもたちが村に忘れていった影。ずるは許さない。, en: "The shadows that the children left in the village. They allow no cheating."}
    hp: 2
    jinx: yes
    reward: {luck: 2}
  - id: squatter
    name: {ja: 留守居, en: The squatter}
    about: {ja: 空き家の社に住みつき、供え物で太った何か。, en: "Something that found a shrine standing empty, and grew fat on the offerings."}
    hp: 2
    dodge: -1
    reward: {luck: 1}
  - id: dusk
    name: {ja: 逢魔が時, en: The Dusk}
    about: {ja: 六十年続いた夕方。遊びが終われば、自分も終わると知っている。, en: "An evening sixty years long. It knows that when the game ends, so will it."}
    hp: 3
  - id: long_dusk
    name: {ja: 大逢魔が時, en: The Long Dusk}
    about: {ja: 六十年続いた夕方。あなたたち全員の影を吸って、空いっぱいに伸びる。, en: "An evening sixty years long, fed on all your shadows until it fills the sky."}
    hp: 6
    dodge: 1

flags:
  - id: twelve
    name: {ja: 十二人の写真, en: Twelve in the photograph}
    clue: {ja: 村の最後の夏の写真には、子どもが十二人。端のおかっぱの子の名前を、誰も思い出せない。, en: "A photograph of the village's last summer shows twelve children. Nobody can name the girl with bobbed hair at the end."}
  - id: register
    name: {ja: 十一人の名簿, en: Eleven on the register}
    clue: {ja: 鈴沢の子どもは十一人。全員が無事に引っ越し、大人になった。死んだ子はいない。, en: "Suzusawa had eleven children. Every one moved away safely and grew up. No child died."}
  - id: empty
    name: {ja: 空っぽの社, en: The empty shrine}
    clue: {ja: 高台に移した神社には、はじめから神さまが入っていない。引っ越しの日、留守だったのだ。, en: "The shrine that was moved up the hill has never had its god in it. On moving day, she was out."}
  - id: same_girl
    name: {ja: 年をとらない子, en: The girl who never grew}
    clue: {ja: 同じおかっぱの子が、百年以上前から村の子どもたちに混じっている。, en: "The same girl with bobbed hair has been turning up among the village children for more than a century."}
  - id: hum
    name: {ja: 声のうなり, en: A hum in the voice}
    clue: {ja: 「もういいよ」のあとに、低いうなりが長く残る。石や木ではなく、厚い金属の内側の響きだ。, en: "A long, low hum follows the voice. It is not the echo of stone or wood, but of the inside of thick metal."}
  - id: well
    name: {ja: 埋められた井戸, en: The well was filled}
    clue: {ja: 噂の井戸は、村を出るひと月前に、口まで砂で埋められていた。, en: "The well in the rumour was filled to the brim with sand a month before the village was left."}
  - id: school
    name: {ja: 学校にはいない, en: Not in the school}
    clue: {ja: あの日の鬼は、学校を床下まで二度探した。誰もいなかった。, en: "That day's seeker went through the school twice, even under the floor. Nobody was there."}
  - id: left_behind
    name: {ja: 運べなかった荷, en: One load was left}
    clue: {ja: 橋を渡れないほど重い荷がひとつ、枕木の上に伏せたまま村に残された。下には子どもがくぐれるほどの隙間があった。, en: "One load was too heavy for the bridge, and stayed in the village, mouth down on two beams. A child could have crawled under its rim."}
  - id: nickname
    name: {ja: あだ名の由来, en: How she got her name}
    clue: {ja: 名乗らないその子を、子どもたちは、その子が来るときに聞こえる音で呼んだ。, en: "She never gave a name, so the children called her after the sound they heard whenever she came."}
  - id: hour
    name: {ja: その子の来る時刻, en: The hour she came}
    clue: {ja: 風鈴と沢の音は一日じゅう聞こえた。けれどその子が来るのは、決まってヒグラシが鳴きだすときだった。, en: "The wind bells and the stream could be heard all day. But she only ever came as the evening cicadas began."}
  - id: game
    name: {ja: 終わっていないかくれんぼ, en: The unfinished game}
    clue: {ja: 隠れている者は忘れられていく。提灯を持った鬼が、名前を呼んで「みいつけた」と言えば終わる。, en: "Whoever is hiding slips from memory. It ends when a seeker with the lantern calls her name and says “Found you.”"}
  - id: promise
    name: {ja: 夏希との約束, en: A promise to Natsuki}
  - id: place_kept
    name: {ja: 食卓の四つめの席, en: A fourth place at the table}
  - id: kindness
    name: {ja: 影たちへの親切, en: A kindness to the shadows}
  - id: apology
    name: {ja: 朝子の「ごめん」, en: Asako's apology}
  - id: went_back
    name: {ja: 颯太は逃げなかった, en: Sota went back}
  - id: notice
    name: {ja: 栞の督促状, en: Shiori's overdue notice}
  - id: asked
    name: {ja: 蓮は父に尋ねた, en: Ren asked his father}
  - id: still_looking
    name: {ja: 大吾はまだ探している, en: Daigo is still looking}
  - id: broadcast
    name: {ja: 千鶴の町内放送, en: Chizuru's broadcast}

calendar:
  - date: 7/19
    text: {ja: 夏休みの初日。朝から三十度。, en: "The first day of the holidays, and thirty degrees by breakfast."}
  - date: 7/22
    text: {ja: 捜索の消防団が、今日は半分しか集まらなかった。, en: "Only half of the search party turned up today."}
  - date: 7/25
    text: {ja: 掲示板の貼り紙から、夏希の顔だけが日に焼けて消えた。, en: "On the notice board, the sun has bleached out Natsuki's face and nothing else."}
  - date: 7/28
    text: {ja: 水門の修理は予定どおり、と町内放送。, en: "The town loudspeakers say that the repairs are on schedule."}
  - date: 7/31
    text: {ja: 商店街に、月遅れの七夕の竹が立ちはじめた。, en: "Bamboo is going up along the high street for the Star Festival."}
  - date: 8/3
    text: {ja: 南の海で台風が生まれた。, en: "A typhoon has formed far to the south."}
  - date: 8/6
    text: {ja: 今朝、夏希の名字を思い出すのに少しかかった。, en: "This morning it took you a moment to remember Natsuki's surname."}
  - date: 8/7
    text: {ja: 七夕。日が沈めば、水門が閉まる。, en: "The Star Festival. When the sun goes down, the gates close."}

home:
  name: {ja: 自宅, en: Home}
  about: {ja: 扇風機と麦茶。一日休めば傷も癒える。, en: "An electric fan and cold barley tea. A day here mends a good deal."}

areas:
  - id: street
    name: {ja: 商店街, en: High street}
    about: {ja: 鈴沢を出た人の多くが、ここで店を開いた。人通りが多く、ひとりでも歩ける。, en: "Many who left Suzusawa opened shops here. It is busy enough to walk alone."}
    picture: street
    events:
      - id: gen
        title: {ja: 路地の源さん, en: Old Gen in the alley}
        text:
          ja: 昼間から酔った源さんが路地をふさいでいる。「置いてったんじゃねえ！」と、誰もいないほうへ怒鳴り、それからあなたに拳を上げた。
          en: Old Gen is drunk by noon and blocking the alley. “We didn't leave her!” he roars at nobody, and then he raises a fist at you.
        more:
          - when: {present: daigo}
            text: {ja: 源さんは大吾の店の得意客だ。夏希が生まれた日には、祝いだと言って一升あけた。, en: "Gen is one of Daigo's best customers. The day Natsuki was born, he drank a whole bottle to her health."}
        choices:
          - label: {ja: 大吾が、酒代のツケを帳消しにする（場所の手がかり／代わりに幸運−1）, en: "Daigo tears up his tab (a clue to the place; costs 1 luck)"}
            hint: safe
            only: {present: daigo}
            outcome:
              - say: {ja: 「酒屋の坊か。お前も、置いてきた口だな」源さんは拳を下ろした。「鬼は学校を二回も探したんだ。床下まで。帰ろうって言ったのは、俺だ」, en: "“The liquor shop boy. You've left someone behind too, I can tell.” The fist sinks. “She searched the school twice. Under the floor and all. It was me who said let's go home.”"}
                luck: -1
              - when: {flags: school}
                then: &already_known
                  say: {ja: 知っていた話だが、これで裏がとれた。, en: "You knew as much already, but now you are sure."}
                  luck: 1
                otherwise: {flag: school}
          - label: {ja: 受けて立つ（場所の手がかり、ドリンク）, en: "Stand your ground (a clue to the place and a tonic)"}
            hint: fight
            outcome:
              fight: drunk
              win:
                say: {ja: 源さんは座りこんで泣いた。「鬼は学校を二回も探したんだ。床下まで。もう帰ろうって言ったのは、俺だ」, en: "Gen sits down and weeps. “She searched the school twice. Under the floor and all. It was me who said let's go home.”"}
                flag: school
          - label: {ja: 酒代を立て替えて、隣に座る（調査＋1／代わりに幸運−1）, en: "Pay for his drink and sit down beside him (investigation +1; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 拳がゆっくり下りた。源さんは、鈴沢から来た家を一軒ずつ指で教えてくれた。, en: "The fist sinks. One by one, he points out the families who came from Suzusawa."}
              investigate: 1
              luck: -1
      - id: radio_shop
        title: {ja: 電器屋の耳, en: The radio man's ear}
        text:
          ja: 電器屋の主人は元録音技師だ。「機材なら貸すよ。それとも、この室外機を二階へ上げてくれるかい」
          en: The man in the electrical shop used to be a sound engineer. “You're welcome to the equipment. Or you could get this air conditioner upstairs for me.”
        more:
          - when: {present: chizuru}
            text: {ja: 「先生、いつもマイクを借りにくるあの子は元気かい。ほら、ええと」。「夏希です」と、千鶴はすぐに言った。, en: "“How's that girl of yours who borrows my microphones? You know. Er.” “Natsuki,” says Chizuru at once."}
        choices:
          - label: {ja: あの声を波形で調べる（場所の手がかり／失敗で幸運−1）, en: "Put the voice on the oscilloscope (a clue to the place; lose 1 luck if you fail)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 声が消えたあとも、波がゆっくり揺れ続ける。「鋳物だね。それも、人が入れるくらい大きい」, en: "The trace goes on swaying after the voice has stopped. “Cast metal,” he says. “Big enough to get inside.”"}
                flag: hum
              failure:
                say: {ja: つまみを回しすぎた。店じゅうのテレビが、いっせいに夕焼けを映した。, en: "You turn a knob too far, and every television in the shop shows the same sunset."}
                luck: -1
          - label: {ja: 室外機をかつぐ（懐中電灯、幸運＋1／代わりに傷＋1／二人なら無傷）, en: "Shoulder the air conditioner (a torch and luck +1; costs a wound; unhurt with two)"}
            outcome:
              - when: {together: 2}
                then:
                  say: {ja: 前と後ろで声をかけ合えば、階段はすぐだった。, en: "With one of you at each end, the stairs are nothing."}
                otherwise:
                  say: {ja: 踊り場で腰がいやな音を立てたが、どうにか上げきった。, en: "Your back makes a nasty noise on the landing, but you get it there."}
                  wounds: 1
              - say: {ja: 「助かった。湖へ行くなら持っていきな。あそこは暮れるのが早い」, en: "“Much obliged. Take this if you're going to the lake. It gets dark early down there.”"}
                gain: torch
                luck: 1
      - id: raffle
        title: {ja: 福引, en: The raffle}
        text:
          ja: 夏希と集めた福引券が、財布にちょうど一回ぶん。列の後ろでは、一枚足りない男の子が唇をかんでいる。
          en: The raffle tickets you collected with Natsuki come to exactly one go. Behind you, a small boy who is one short is biting his lip.
        more:
          - when: {present: akane}
            text: {ja: 券の半分は朝子が出した。「当たったら半分こね」と言われたのは、喧嘩の前の日だ。, en: "Half of the tickets are Asako's. “We'll split whatever we win,” Natsuki said, the day before the quarrel."}
        choices:
          - label: {ja: ガラガラを回す（スイカ／代わりに幸運−1）, en: "Turn the drum (a melon; costs 1 luck)"}
            outcome:
              say: {ja: 鐘が鳴った。三等、大玉のスイカ。夏希の好物だ。運を少し使った気がする。, en: "The handbell rings. Third prize, a huge watermelon, Natsuki's favourite. You feel you have spent some luck."}
              luck: -1
              gain: melon
          - label: {ja: 男の子に券をあげる（幸運＋1）, en: "Give the boy your tickets (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 出たのはティッシュだった。それでも男の子は、角を曲がるまで手を振っていた。, en: "He wins a packet of tissues, and waves to you all the way to the corner."}
              luck: 1
      - id: bathhouse
        title: {ja: 鈴の湯, en: The bathhouse}
        text:
          ja: 銭湯の壁の絵は、富士山ではなく沈む前の鈴沢だ。いちばん熱い湯船で、年寄りたちが昔話をしている。
          en: The mural in the bathhouse is not Mount Fuji, but Suzusawa before the water. In the hottest tub, the old folk are talking about old times.
        more:
          - when: {present: ren}
            text: {ja: ひとりが蓮に気づいた。「寺の坊か。親父さんは、鈴沢の話になると決まって先に上がるな」, en: "One of them spots Ren. “The temple boy, is it? Your father always gets out when we start on Suzusawa.”"}
          - when: {wounds: 3}
            text: {ja: 番台のおばさんが傷を見て、「熱いほうはおよし」と言った。, en: "The woman at the counter sees the state you are in. “Not the hot one, dear.”"}
        choices:
          - label: {ja: 熱い湯に付き合う（名前の手がかり／代わりに傷＋1）, en: "Join them in the scalding tub (a clue to her name; costs a wound)"}
            outcome:
              - say: {ja: 「いたなあ、名前を言わん子が」「来るときに聞こえる音で呼んどった」「何の音だったかね」そこで全員、黙ってしまった。, en: "“There was that one who'd never say her name.” “We called her after the sound you heard when she came.” “What sound was that, now?” They all fall silent."}
              - when: {flags: nickname}
                then: *already_known
                otherwise: {flag: nickname}
              - say: {ja: 立ち上がったとたん、天井が回った。, en: "When you stand up, the ceiling starts to spin."}
                wounds: 1
          - label: {ja: ぬるい湯で手足を伸ばす（傷−2）, en: "Stretch out in the cool one (wounds −2)"}
            hint: safe
            outcome:
              say: {ja: 絵の中の村を眺めているうちに、こわばりがほどけていった。, en: "You gaze at the painted village until the knots come out of you."}
              heal: 2
      - id: prints
        title: {ja: 受け取りのない写真, en: Uncollected prints}
        text:
          ja: 写真屋が首をかしげている。「誰の注文だったかなあ」袋の字は夏希のものだ。中身は、町の何でもない場所ばかり三十六枚。
          en: The photographer cannot think whose order this is. The writing on the envelope is Natsuki's. Inside are thirty-six pictures of perfectly ordinary corners of town.
        more:
          - when: {present: shiori}
            text: {ja: 一枚は図書室のカウンターだ。本を読む栞のつむじに、ぴったりピントが合っている。, en: "One is of the library desk, perfectly focused on the top of Shiori's head as she reads."}
        choices:
          - label: {ja: 颯太の自転車で、三十六か所を回る（調査＋1）, en: "Ride round all thirty-six on Sota's bicycle (investigation +1)"}
            hint: safe
            only: {present: sota}
            outcome:
              say: {ja: どれも、颯太が教えた抜け道の途中にあった。夏希はひとつ残らず覚えていたのだ。行く先々で、少しずつ話が聞けた。, en: "Every one is on a short cut that Sota showed her. She remembered them all. At each stop, someone has a little to tell."}
              investigate: 1
          - label: {ja: 撮った順に歩いてみる（調査＋2／失敗で幸運−1）, en: "Work out her route and walk it (investigation +2; lose 1 luck if you fail)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 通学路、たい焼き屋、あなたの家。まるでお別れの挨拶回りだ。行く先々で、少しずつ話が聞けた。, en: "The way to school, the cake stall, your own front door. It is like a round of goodbyes, and at each stop someone has a little to tell."}
                investigate: 2
              failure:
                say: {ja: 同じ角を三度曲がって、日が暮れた。, en: "You turn the same corner three times, and the day is gone."}
                luck: -1
          - label: {ja: 代金を払って預かる（幸運＋1）, en: "Pay for them and keep them for her (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 最後の一枚は、あなたたちの後ろ姿だった。必ず手渡そうと決める。, en: "The last one is of all of you, from behind. You will hand it to her yourself."}
              luck: 1
      - id: straw_hat
        title: {ja: 麦わら帽子, en: The straw hat}
        text:
          ja: 野良犬が、見覚えのある麦わら帽子をくわえて横切った。青いリボン。夏希があの日かぶっていたものだ。
          en: A stray dog trots past with a straw hat in its mouth. The ribbon is blue. Natsuki was wearing it that day.
        more:
          - when: {present: daigo}
            text: {ja: 去年の誕生日に、大吾が買ってやった帽子だ。「子どもっぽい」と文句を言いながら、毎日かぶっていた。, en: "Daigo bought it for her last birthday. She said that it was babyish, and wore it every day."}
        choices:
          - label: {ja: 取り返す（お守り、幸運＋1）, en: "Take it back (a charm and luck +1)"}
            hint: fight
            outcome:
              fight: dog
              win:
                say: {ja: リボンの裏に、小さなお守りが縫いつけてあった。帽子はまだ、夕日の温かさがする。, en: "A little charm is stitched behind the ribbon. The hat is still warm, as if from a low sun."}
                gain: charm
              flee:
                say: {ja: 犬は帽子ごと、塀の下に消えた。, en: "Dog and hat vanish under a fence."}
          - label: {ja: 帽子はあきらめて、あとをつける（調査＋1）, en: "Let it keep the hat, and follow (investigation +1)"}
            hint: safe
            outcome:
              say: {ja: 塀を三つ越えると、湖へ抜ける裏道に出た。夏希はここを通ったのだ。, en: "Three fences later you come out on a back lane to the lake. So this is the way she went."}
              investigate: 1
      - id: police_box
        title: {ja: 白紙の捜索願, en: The blank report}
        text:
          ja: 交番の巡査は親切だった。「行方不明？　それは大変だ。お名前は？」昨日も、同じことを聞かれた。
          en: The officer at the police box is very kind. “A missing person? How dreadful. What name?” He asked the same thing yesterday.
        more:
          - when: {deaths: 1}
            text: {ja: 机には、死んだ仲間の調書がのっている。そちらの名前は、一字も薄れていない。, en: "The report on your friend's death is on his desk. That name has not faded at all."}
        choices:
          - label: {ja: 千鶴が、持ち出し禁止の学籍簿を見せる（調査＋1／代わりに幸運−1）, en: "Chizuru shows him a school record that may not leave the school (investigation +1; costs 1 luck)"}
            hint: safe
            only: {present: chizuru}
            outcome:
              say: {ja: 名前、生年月日、好きな給食。千鶴は紙を見ずに言いきった。巡査は青ざめて、自分で書いた聞き込みの記録を差し出した。, en: "Name, date of birth, favourite school dinner. Chizuru never once looks at the page. He turns pale, and hands over statements in his own handwriting."}
              luck: -1
              investigate: 1
          - label: {ja: 思い出すまで食い下がる（調査＋2／失敗で幸運−1）, en: "Keep on until he remembers (investigation +2; lose 1 luck if you fail)"}
            hint: heart
            outcome:
              check: heart
              difficulty: 1
              success:
                say: {ja: 巡査は青ざめて、自分で書いた聞き込みの記録を引き出しから見つけた。「忘れないうちに、持っていって」, en: "He turns pale, and finds pages of statements in his own handwriting. “Take them. Before I forget again.”"}
                investigate: 2
              failure:
                say: {ja: 話すうちに、夏希が本当にいたのか、自分でも怪しくなってきた。, en: "The longer you talk, the less sure you are yourself that she ever existed."}
                luck: -1
          - label: {ja: ビラを配る（調査＋1／代わりに傷＋1／仲間を誘えれば無傷）, en: "Hand out leaflets (investigation +1; costs a wound, unless a friend will come)"}
            outcome:
              - company: one
              - say: {ja: 二百枚目で、パン屋が足を止めた。「この子、鈴沢のことを聞いて回ってたよ」, en: "At the two hundredth, the baker stops. “This girl was going round asking about Suzusawa.”"}
                investigate: 1
              - when: {together: 2}
                otherwise:
                  say: {ja: 炎天下に、ひとりで三時間。帰り道のことは覚えていない。, en: "That was three hours in the sun, on your own. You do not remember getting home."}
                  wounds: 1
      - id: closing_sale
        title: {ja: 店じまい, en: Closing down}
        text:
          ja: 荒物屋が今月で店を閉める。「何でもひとつ持っていきな。取れるもんならね」棚は天井まで、床は木箱の山だ。
          en: The hardware shop closes this month. “Take any one thing you like, if you can get at it.” The shelves reach the ceiling, and the floor is all crates.
        more:
          - when: {present: sota}
            text: {ja: 「朝刊も今月までだ」と言われて、颯太はうなずく。黙っていなくなられるより、ずっといい。, en: "“No papers after this month, lad.” Sota nods. It is a lot better than people who go without a word."}
        choices:
          - label: {ja: 釘づけの木箱をこじ開ける（木刀／代わりに傷＋1）, en: "Prise open the nailed crate (a sword; costs a wound)"}
            outcome:
              say: {ja: 釘で手を切りながら開けると、売れ残った記念の木刀が五十本。「鈴沢の者は、誰も買わなかったからね」, en: "You gash your hand on a nail, and uncover fifty unsold souvenir swords. “Nobody from Suzusawa would buy one.”"}
              gain: sword
              wounds: 1
          - label: {ja: いちばん上の棚へよじ登る（地下足袋／失敗で傷＋1）, en: "Climb to the top shelf (boots; a wound if you fail)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: ほこりの中に、新品の地下足袋。あつらえたように足に合う。, en: "Under the dust is a new pair of boots, just your size."}
                gain: boots
              failure:
                say: {ja: 金だらいが七つ、あなたと一緒に落ちた。, en: "Seven tin basins come down with you."}
                wounds: 1
      - id: shower
        title: {ja: 夕立, en: Cloudburst}
        text:
          ja: 軒下で雨宿りをしていると、隣の地面が、子どもひとりぶんだけ乾いている。向かいのガラス戸には、何か映っているようだ。
          en: You shelter under an awning. Out in the rain, a patch of pavement the size of a child is staying dry. There seems to be something in the window opposite.
        more:
          - when: {present: ren}
            text: {ja: 蓮には昔から、こういうものが少し見える。打ち明けて笑わなかったのは、夏希だけだ。, en: "Ren has always half seen such things. Of all the people he has told, only Natsuki did not laugh."}
        choices:
          - label: {ja: ガラス戸を見る（調査＋1、ビー玉／失敗で傷＋1）, en: "Look at the reflection (investigation +1 and a marble; a wound if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 持ち主のいない影が、一軒の店をじっと指さしている。雨が上がると、そこにビー玉が落ちていた。, en: "A shadow with no owner is pointing steadily at one of the shops. When the rain stops, a marble lies where it stood."}
                investigate: 1
                gain: marble
              failure:
                say: {ja: 影がこちらを向いた。気づけば雨の中を走っていて、側溝に落ちた。, en: "The shadow turns to face you. You are running before you know it, straight into the gutter."}
                wounds: 1
          - label: {ja: 黙って傘を差しかける（幸運＋1）, en: "Hold your umbrella over it (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 袖を、ちょんと引かれた。お礼のつもりらしい。, en: "Something gives your sleeve a small tug. It seems to mean thank you."}
              luck: 1
              flag: kindness

  - id: museum
    name: {ja: 郷土資料館, en: Town museum}
    about: {ja: 木造の旧校舎。村から運び出した紙は、すべてここにある。たいていは、ひとりで調べがつく。, en: "An old wooden school. Every paper that left the village ended up here. Most of it is work for one."}
    picture: school
    events:
      - id: essays
        title: {ja: 最後の文集, en: The last class essays}
        text:
          ja: 鈴沢分校の文集は、ガリ版の字がかすれて読みにくい。受付のおばあさんが、老眼鏡を探しながらこちらを見ている。
          en: The village school's last essays are in faded purple ink. The old lady at the desk is watching you while she hunts for her glasses.
        more:
          - when: {present: shiori}
            text: {ja: 夏希の付箋が残っている。「栞なら読めそう」。聞きに来てくれればよかったのに。, en: "Natsuki has left a sticky note on it. “Shiori could read this.” She had only to ask."}
        choices:
          - label: {ja: 一字ずつ読み解く（名前の手がかり）, en: "Puzzle them out letter by letter (a clue to her name)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 二年生の作文。「なまえをおしえてくれないので、くるときにきこえるおとを、なまえにしました」続く二文字だけ、紙が白い。, en: "A seven-year-old wrote, “She won't tell us her name so we named her the noise there is when she comes.” Where the name should be, the paper is blank."}
                flag: nickname
              failure:
                say: {ja: わかったのは、全員がカレーが好きだということだけだった。, en: "All you learn is that every one of them liked curry."}
          - label: {ja: おばあさんに読んで聞かせる（ラムネ）, en: "Read the clear pages aloud to her (a soda)"}
            hint: safe
            outcome:
              say: {ja: 「それ、あたしの弟だよ」おばあさんは笑って泣いて、事務室の冷蔵庫からラムネを出してくれた。, en: "“That's my little brother.” She laughs, and cries, and fetches you a soda from the office fridge."}
              gain: ramune
      - id: albums
        title: {ja: 寄贈アルバム, en: Donated albums}
        text:
          ja: 未整理のアルバムが段ボールで九箱。学芸員は「いつか片づけようと思って十年です」と言う。
          en: Nine boxes of unsorted family albums. The curator has been meaning to get round to them for ten years.
        more:
          - when: {present: daigo}
            text: {ja: いちばん上は、大吾の店が寄贈した箱だ。赤ん坊をおぶった小学生の大吾。背中の子の顔だけが、白く飛んでいる。, en: "The top box came from Daigo's shop. There he is at eight, with a baby on his back. The baby's face has gone white."}
        choices:
          - label: {ja: 子どもの写真を年代順に並べる（正体の手がかり）, en: "Lay out the children's pictures by year (a clue to who she is)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 大正の川遊び、戦時中の芋掘り、昭和の盆踊り。どの写真の端にも、同じおかっぱの子がいる。, en: "Paddling in 1915, digging potatoes in the war, dancing in 1960. At the edge of every picture is the same girl with bobbed hair."}
                flag: same_girl
              failure:
                say: {ja: 扇風機が首を振り、三時間ぶんの仕事が宙を舞った。, en: "The fan turns its head, and three hours' work takes to the air."}
          - label: {ja: 箱を書庫へ運んであげる（調査＋1／代わりに傷＋1／二人なら無傷）, en: "Carry the boxes to the stacks for him (investigation +1; costs a wound; unhurt with two)"}
            outcome:
              - when: {together: 2}
                then:
                  say: {ja: 手渡しで運ぶと、昼前に片づいた。, en: "Passing them from hand to hand, you are done by noon."}
                otherwise:
                  say: {ja: 八箱目の底が、足の上で抜けた。, en: "The bottom falls out of the eighth box, over your foot."}
                  wounds: 1
              - say: {ja: 感激した学芸員が、閉架の鍵を貸してくれた。, en: "The curator is so grateful that he lends you the key to the closed stacks."}
                investigate: 1
      - id: model
        title: {ja: 村の模型, en: The model village}
        text:
          ja: 鈴沢村の模型に、豆粒ほどの人形が置かれている。昨日までなかったという一体は、青いリボンの帽子をかぶっている。
          en: The model of Suzusawa is dotted with figures the size of beans. One that was not there yesterday wears a hat with a blue ribbon.
        more:
          - when: {present: sota}
            text: {ja: 人形が立っているのは、颯太が教えた近道の出口だ。, en: "It is standing just where Sota's short cut comes out."}
          - when: {deaths: 1}
            text: {ja: 村はずれにも一体、増えている。死んだ仲間と同じ服を着て、横になっている。, en: "There is another new one at the edge of the village, lying down. It is dressed like the friend you lost."}
        choices:
          - label: {ja: ケースに手を入れて、つまみ出す（調査＋2／失敗で傷＋2）, en: "Reach in and lift her out (investigation +2; 2 wounds if you fail)"}
            hint: heart
            outcome:
              check: heart
              difficulty: 1
              success:
                say: {ja: 人形は指をすり抜け、学校も井戸も通り過ぎて、村の奥へ走っていった。, en: "The figure slips through your fingers and runs past the school, past the well, towards the far end of the village."}
                investigate: 2
              failure:
                say: {ja: ケースの中は水の冷たさだった。肘まで感覚がなくなった。, en: "The air in the case is as cold as lake water. Your arm goes dead to the elbow."}
                wounds: 2
          - label: {ja: 道と建物を写しとる（絵地図／代わりに幸運−1）, en: "Copy down the lanes and buildings (a map; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 顔を上げるたびに道が変わるので、閉館までかかった。見てはいけないものを写した気もする。, en: "The lanes shift whenever you look up, so it takes until closing time. You are not sure that it wanted to be copied."}
              gain: old_map
              luck: -1
      - id: attic
        title: {ja: 屋根裏の羽音, en: A buzzing in the attic}
        text:
          ja: 村役場の書類は屋根裏にあるという。はしごの上から、低い羽音が降ってくる。
          en: The village office's papers are said to be in the attic. A deep buzzing comes down the ladder.
        more:
          - when: {present: akane}
            text: {ja: ほうきを持つと、朝子はつい中段に構える。「掃除の時間に素振りしない」と笑う声は、今日はない。, en: "Give Asako a broom and she takes guard with it. Today there is nobody to say, “It's for sweeping, Captain.”"}
        choices:
          - label: {ja: ほうきを持って上がる（調査＋2、救急箱）, en: "Go up with a broom (investigation +2 and first aid)"}
            hint: fight
            outcome:
              fight: hornets
              win:
                say: {ja: 巣の後ろに、手つかずの書類箱。学芸員が救急箱を抱えて駆けつけた。, en: "Behind the nest is a box of files that nobody has touched. The curator comes running with the first-aid kit."}
                investigate: 2
              flee:
                say: {ja: はしごを使わずに下りた。, en: "You come down without using the ladder."}
          - label: {ja: 駆除を頼んで、保健室で待つ（傷−1）, en: "Ring pest control and wait in the old sickroom (wounds −1)"}
            hint: safe
            outcome:
              say: {ja: 業者は来週になるという。白いカーテンの陰で、久しぶりによく眠った。, en: "They can come next week. Behind the white curtain you have your best sleep in days."}
              heal: 1
      - id: magazine
        title: {ja: 噂の出どころ, en: Where the rumour began}
        text:
          ja: 古い週刊誌の見出し。「ダムの底の井戸に少女！　隠された人柱」町の誰もが知っている噂だ。隣の棚には、退屈そうな村の広報が並んでいる。
          en: An old scandal sheet screams GIRL LEFT IN WELL AS DAM WATERS ROSE. Everyone in town knows that story. On the next shelf are the village's very dull newsletters.
        choices:
          - label: {ja: 栞が、夏希の付箋を追う（調査＋1）, en: "Shiori follows Natsuki's sticky notes (investigation +1)"}
            hint: safe
            only: {present: shiori}
            outcome:
              say: {ja: 「うそくさい」「ここ大事」「栞に聞く」。付箋は棚から棚へ続いていた。調べものの仕方は、栞が教えたとおりだ。, en: "“Fishy.” “Important.” “Ask Shiori.” They lead from shelf to shelf. She went about it exactly as Shiori taught her."}
              investigate: 1
          - label: {ja: 広報で裏をとる（場所の手がかり）, en: "Check it against the newsletters (a clue to the place)"}
            hint: wits
            outcome:
              check: wits
              difficulty: -1
              success:
                say: {ja: 七月号に小さな記事。「井戸じまいの儀、滞りなく。砂、荷車十四台」, en: "A small item in the July issue reads, “The well was closed with due ceremony. Sand, fourteen cartloads.”"}
                flag: well
              failure:
                say: {ja: 養蚕の統計のあたりで眠ってしまった。, en: "You nod off somewhere in the silkworm statistics."}
          - label: {ja: 記者に電話して、自伝を買うと約束する（調査＋1／代わりに幸運−1）, en: "Ring the reporter, and promise to buy his memoirs (investigation +1; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 「トラックの上で子どもらが、ひとり足りないと泣いてた。見たのはそれだけさ。井戸は俺が足した」, en: "“Some kids on a lorry were crying that they were one short. That's all I saw. I put the well in myself.”"}
              investigate: 1
              luck: -1
      - id: organ
        title: {ja: 足踏みオルガン, en: The pedal organ}
        text:
          ja: 閉館まぎわ、誰もいない音楽室で、分校のオルガンがわらべ歌を弾いている。ひとつだけ、鳴らない鍵がある。
          en: Near closing time, in the empty music room, the village school's organ is playing a nursery tune. One of its keys makes no sound.
        more:
          - when: {present: ren}
            text: {ja: 蓮が小声で節をなぞる。お経の稽古を録りにきた夏希に、「いい声」と言われたことがある。家では一度も言われない。, en: "Ren hums along. Natsuki once recorded him practising his sutras, and said that he had a good voice. Nobody says so at home."}
        choices:
          - label: {ja: 壁の歌詞を見て、一緒に歌う（名前の手がかり／失敗で傷＋1）, en: "Sing along from the words on the wall (a clue to her name; a wound if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 「風鈴ちりちり、まだ来ない。沢はさらさら、まだ来ない。ヒグラシ鳴いたら、ひとりふえた」, en: "“Wind bells ringing, not here yet. Water running, not here yet. Evening cicadas, and one more makes the set.”"}
                flag: hour
              failure:
                say: {ja: 二番で、すぐ後ろから大勢の声が加わった。廊下で派手に転んだ。, en: "In the second verse a great many voices join in just behind you. You fall headlong in the corridor."}
                wounds: 1
          - label: {ja: 鳴らない鍵を直してやる（ビー玉）, en: "Mend the silent key (a marble)"}
            hint: safe
            outcome:
              say: {ja: 鍵の下にビー玉が挟まっていた。オルガンは最後まで弾き終えて、満足そうに息を吐いた。, en: "A marble was wedged under it. The organ plays through to the end, and lets out a contented breath."}
              gain: marble
      - id: homework
        title: {ja: 自由研究, en: The holiday project}
        text:
          ja: 小学生の三人組が、鈴沢の資料を全部借りて机に積んでいる。「先に使ってるんだけど。……手伝うか、勝負するかだね」
          en: Three ten-year-olds have every book on Suzusawa piled on their table. “We had them first. You can help us, or you can race us for them.”
        choices:
          - label: {ja: 千鶴が、三人をフルネームで呼ぶ（調査＋1）, en: "Chizuru addresses all three by their full names (investigation +1)"}
            hint: safe
            only: {present: chizuru}
            outcome:
              say: {ja: 「お姉さんたちを教えましたから」三人は気をつけをして、資料を差し出した。名前を呼ばれると、子どもは出てくるものだ。, en: "“I taught your sisters.” They stand to attention and hand over the books. Call a child by name, Chizuru has always found, and out it comes."}
              investigate: 1
          - label: {ja: 研究を手伝う（花火）, en: "Help with the project (rockets)"}
            hint: safe
            outcome:
              say: {ja: 模造紙三枚の大作になった。報酬は、親に内緒のロケット花火。, en: "It runs to three posters. Your fee is some rockets that their parents do not know about."}
              gain: rockets
          - label: {ja: 廊下の雑巾がけで勝負する（調査＋1／失敗で傷＋1）, en: "Race them down the corridor with floor cloths (investigation +1; a wound if you fail)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 大人げなく勝った。資料には、ご丁寧に付箋まで貼ってある。, en: "You win without mercy. They have even bookmarked the good parts."}
                investigate: 1
              failure:
                say: {ja: ゴールの先は階段だった。, en: "Just beyond the finishing line are the stairs."}
                wounds: 1
      - id: locked_in
        title: {ja: 書庫の鍵, en: Locked in}
        text:
          ja: 背中で鍵のかかる音がした。学芸員は、あなたがいることを忘れて帰ってしまったらしい。窓のない書庫は蒸し風呂だ。
          en: A key turns behind you. The curator has forgotten that you exist, and gone home. The stacks have no window, and it is like an oven.
        more:
          - when: {present: shiori}
            text: {ja: 栞は二度目だ。図書室に閉じこめられた冬の日、いないことに気づいて戻ってきたのは、夏希だけだった。, en: "It has happened to Shiori before, one winter, in the school library. Only Natsuki noticed that she was missing, and came back."}
        choices:
          - label: {ja: 扉に体当たりする（木刀／失敗で傷＋1）, en: "Charge the door (a sword; a wound if you fail)"}
            hint: strength
            outcome:
              check: strength
              success:
                say: {ja: 扉が外れ、つっかい棒にされていた木刀が転がった。もらっておく。, en: "The door gives way, and so does the wooden sword that was propping it. You keep the sword."}
                gain: sword
              failure:
                say: {ja: 肩を痛めてから、引き戸だと気づいた。, en: "Only after wrecking your shoulder do you notice that it slides."}
                wounds: 1
          - label: {ja: 朝まで読み続ける（調査＋1／代わりに傷＋1）, en: "Read until morning (investigation +1; costs a wound)"}
            outcome:
              say: {ja: 汗だくで、棚を一本読みきった。忘れられるというのは、こういう気分なのか。, en: "Dripping with sweat, you get through a whole bookcase. So this is how it feels to be forgotten."}
              wounds: 1
              investigate: 1
      - id: locker
        title: {ja: 十二番のロッカー, en: Locker twelve}
        text:
          ja: 入館簿に、夏希の名前が七日続けて残っている。彼女の使っていたロッカーは、鍵がかかったままだ。
          en: Natsuki signed the visitors' book seven days running. The locker she used is still locked.
        choices:
          - label: {ja: 朝子が、自分の誕生日を暗証番号に試す（お守り）, en: "Asako tries her own birthday on the lock (a charm)"}
            hint: safe
            only: {present: akane}
            outcome:
              say: {ja: 開いてしまった。中には縫いかけのお守り。「必勝」の「勝」の字が間違っている。朝子はしばらく、扉の陰から出てこなかった。, en: "It opens. Inside is a half-sewn charm for the tournament, with VICTORY spelt wrong. Asako stays behind the door for some time."}
              gain: charm
          - label: {ja: 閲覧票をたどる（調査＋1）, en: "Trace her request slips (investigation +1)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 夏希が読んでいたのは、引っ越した子どもたちの「その後」ばかりだった。, en: "All that she asked for was about what became of the children after they moved."}
                investigate: 1
              failure:
                say: {ja: 閲覧票の字は、見ているそばから薄れていった。, en: "The writing on the slips fades as you look at it."}
          - label: {ja: 悪いと思いつつ開けてもらう（お守り／代わりに幸運−1）, en: "Have it opened, though it feels like prying (a charm; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 人数ぶんの手縫いのお守りと、書きかけの手紙。「みんなへ。言いそびれてたけど」で止まっている。, en: "A hand-sewn charm for each of you, and a letter that gets as far as “Dear all, I kept meaning to tell you.”"}
              gain: charm
              luck: -1

  - id: shrine
    name: {ja: 鈴沢神社, en: Hill shrine}
    about: {ja: 村から高台へ移された社。願いが叶わないことで有名。石段も夕闇も、二人なら楽になる。, en: "Moved up here from the village, and famous for never answering a prayer. The steps and the dusk are both easier with two."}
    picture: shrine
    events:
      - id: steps
        title: {ja: 三百段, en: Three hundred steps}
        text:
          ja: 石段の途中で、おばあさんがお供えの米袋に腰かけている。「毎月上がってるけどね、どうも留守のような気がするんだよ」
          en: Halfway up the steps an old woman is sitting on the sack of rice she came to offer. “I climb up every month, and I always get the feeling there's nobody in.”
        more:
          - when: {present: daigo}
            text: {ja: おばあさんは大吾を見上げた。「あんた、七五三の女の子をおぶって、ここを上ったろう。あれはどこの子だったかね」, en: "She squints at Daigo. “You once carried a little girl up here in her best kimono. Now whose child was that?”"}
        choices:
          - label: {ja: おばあさんごと背負う（名前の手がかり／失敗で傷＋1／二人なら判定なし）, en: "Carry her up, rice and all (a clue to her name; a wound if you fail; no roll with two)"}
            hint: strength
            outcome:
              when: {together: 2}
              then:
                - say: {ja: ひとりがおばあさんを、ひとりが米袋を背負った。, en: "One of you takes the old woman, and one the rice."}
                - &steps_done
                  say: {ja: 背中で昔話が始まった。「風鈴も沢も一日じゅう鳴ってる村でね。でもあの子は、ヒグラシが鳴くまで来なかった」, en: "She reminisces into your ear. “Wind bells and running water from morning to night, it was. But that one never came out until the evening cicadas.”"}
                  flag: hour
              otherwise:
                check: strength
                success: *steps_done
                failure:
                  say: {ja: 二百段目で膝が笑い、おばあさんに介抱された。, en: "Your knees go at the two hundredth step, and she has to look after you."}
                  wounds: 1
          - label: {ja: 並んでひと休みする（傷−1）, en: "Sit and rest with her (wounds −1)"}
            hint: safe
            outcome:
              say: {ja: 塩むすびを半分もらった。風がよく通る。, en: "She gives you half a rice ball. There is a good breeze here."}
              heal: 1
      - id: votive
        title: {ja: 絵馬堂, en: The hall of votive pictures}
        text:
          ja: 梁の上に、村から移した大絵馬がすすけて並んでいる。足もとの箱には、新しい絵馬とペン。
          en: Big painted boards from the village hang among the rafters, black with soot. At your feet are a box of new prayer tablets and a pen.
        more:
          - when: {present: akane}
            text: {ja: 掛けてある一枚は、夏希の字だ。「朝子が県大会で勝ちますように」。日付は終業式の日。喧嘩のあとで、ここへ寄ったのだ。, en: "One tablet is in Natsuki's writing. “Let Asako win the tournament.” It is dated the last day of term. She came here after the quarrel."}
        choices:
          - label: {ja: 古い絵馬を読み解く（正体の手がかり／失敗で傷＋1）, en: "Make out the old paintings (a clue to who she is; a wound if you fail)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 江戸の年号。輪になって遊ぶ子どもの中に、赤い鼻緒のおかっぱがいる。その子にだけ、金の絵の具が使ってある。, en: "One is dated 1840. In a ring of children is a girl with bobbed hair and red sandal thongs. She alone is outlined in gold."}
                flag: same_girl
              failure:
                say: {ja: 見上げた目に、百年ぶんのすすが落ちてきた。, en: "A century of soot drops into your eye."}
                wounds: 1
          - label: {ja: 夏希の名前を書いて掛ける（幸運＋1）, en: "Write Natsuki's name and hang it up (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 油性ペンで三度なぞった。これなら、しばらくは消えない。, en: "You go over it three times in permanent marker. That should last a while."}
              luck: 1
      - id: boar
        title: {ja: 供え物泥棒, en: The offering thief}
        text:
          ja: イノシシが、奉納されたスイカの山に頭を突っこんでいる。顔を上げた。目が合った。
          en: A wild boar has its head in the pile of offered watermelons. It looks up. Your eyes meet.
        more:
          - when: {wounds: 3}
            text: {ja: イノシシは鼻をひくつかせた。弱っている相手は、においでわかるらしい。, en: "Its snout twitches. It can smell that somebody here is in no state to run."}
        choices:
          - label: {ja: 追い払う（調査＋1、スイカ）, en: "Drive it off (investigation +1 and a melon)"}
            hint: fight
            outcome:
              fight: boar
              win:
                say: {ja: 宮司が無事なスイカをくれた。「普通、獣は神域を避けるものなんですが」, en: "The priest gives you a melon that survived. “Animals generally keep off holy ground,” he says, puzzled."}
                investigate: 1
              flee:
                say: {ja: 三百段を、生涯最高の速さで下りた。, en: "You set a personal best for the three hundred steps."}
          - label: {ja: 罰当たりを承知で、御神木に登る（調査＋1／代わりに幸運−1）, en: "Climb the sacred tree, sacrilege or not (investigation +1; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 上から見てわかった。社は町に背を向けて、湖の底をじっと見ている。誰かの帰りを待つように。, en: "From up here you can see that the shrine has its back to the town. It faces the lake bed, like someone waiting up."}
              investigate: 1
              luck: -1
      - id: fortunes
        title: {ja: 白いおみくじ, en: Blank fortunes}
        text:
          ja: おみくじを開くと、白紙だった。結んである紙も、どれも白い。巫女のアルバイトが気まずそうに目をそらす。
          en: Your paper fortune is blank. So are all the ones tied to the rack. The student minding the stall avoids your eye.
        more:
          - when: {present: ren}
            text: {ja: 「寺の子が神社で引くからだ」父の声が聞こえた気がして、蓮は思わず背筋を伸ばした。, en: "“That is what a temple boy gets for going to a shrine.” Ren can hear his father so clearly that he stands up straight."}
        choices:
          - label: {ja: 字が出るまで引く（幸運＋2／失敗で幸運−1）, en: "Keep drawing until one has writing (luck +2; lose 1 luck if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 十二枚目に、子どもの字で「まちびと　まってる」。, en: "On the twelfth, in a child's hand, is written “The one you wait for is waiting.”"}
                luck: 2
              failure:
                say: {ja: 白、白、白。小銭と一緒に、何かが減った。, en: "Blank, blank, blank. You have run out of more than coins."}
                luck: -1
          - label: {ja: 売れ残りを買い占めて、巫女に話を聞く（調査＋1／代わりに幸運−1）, en: "Buy up her stock to get her talking (investigation +1; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 「印刷所から届いたときは書いてあるんです。鳥居をくぐると消えるの。六十年ずっとだって」, en: "“They're fine when they come from the printer. It wipes off at the gate. It's been like that for sixty years.”"}
              investigate: 1
              luck: -1
      - id: exercises
        title: {ja: ラジオ体操, en: Morning exercises}
        text:
          ja: 朝六時半の境内。世話役のおじさんが頭をかいている。「毎朝、はんこを押す回数が、来た子の数より多いんだ」
          en: Half past six in the shrine yard. The man who runs the children's exercises is scratching his head. “Every morning I stamp more cards than there are children.”
        more:
          - when: {present: sota}
            text: {ja: 配達帰りの颯太は、毎朝ここで夏希にマイクを向けられた。自転車のベルだけで、三十回は録られている。, en: "This is where Natsuki used to waylay Sota after his round. She must have recorded his bicycle bell thirty times."}
          - when: {present: chizuru}
            text: {ja: 千鶴は列を目で数える。名前を言える子が十四人。地面の影は、二十五。, en: "Chizuru runs her eye along the rows. Fourteen children, and she can name them all. Twenty-five shadows."}
        choices:
          - label: {ja: はんこ係を代わる（調査＋1、幸運＋1／失敗で傷＋1）, en: "Take over the stamp (investigation +1 and luck +1; a wound if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 列の最後に、影だけが十一並んだ。差し出されたカードは、どれも六十年前の八月七日から先が空いている。, en: "At the end of the queue come eleven shadows. Every card they hold out stops at 7 August, sixty years ago."}
                investigate: 1
                luck: 1
                flag: kindness
              failure:
                say: {ja: 冷たい小さな手に触れて、悲鳴と一緒に朝礼台から落ちた。, en: "A small cold hand touches yours, and you go off the platform with a shriek."}
                wounds: 1
          - label: {ja: 第二まできっちりやる（ラムネ）, en: "Do the whole routine properly (a soda)"}
            hint: safe
            outcome:
              say: {ja: 体が軽くなった。参加賞までもらった。, en: "You feel the better for it, and there is a prize for taking part."}
              gain: ramune
      - id: dance
        title: {ja: 神楽の稽古, en: Rehearsing the dance}
        text:
          ja: 鈴沢から伝わる神楽は、人手が足りない。「太鼓でも、舞でもいい。入ってくれ」
          en: The old Suzusawa shrine dance is short of people. “Drum or dance, we don't mind which. Just join in.”
        choices:
          - label: {ja: 朝子が、太刀の舞を引き受ける（調査＋2／失敗で傷＋1）, en: "Asako takes on the sword dance (investigation +2; a wound if you fail)"}
            hint: strength
            only: {you: akane}
            outcome:
              check: strength
              success:
                say: {ja: 「朝子はいつも、相手の話の途中で打ちこむ」夏希の言葉を思い出して、十拍待った。目を隠し、数えて、探す。これは神さまと遊ぶかくれんぼだ。, en: "“You always strike before people have finished,” Natsuki used to say. So Asako waits, eyes covered, for ten beats, and then searches. This is hide-and-seek, played with a god."}
                investigate: 2
              failure:
                say: {ja: 十拍が待てなかった。朝子は目を隠したまま踏みこんで、舞台から消えた。, en: "Asako cannot wait the ten beats. She lunges with her eyes still covered, clean off the stage."}
                wounds: 1
          - label: {ja: 大太鼓をたたく（塩）, en: "Beat the great drum (salt)"}
            hint: safe
            outcome:
              say: {ja: 音が谷を渡り、湖の底から小さな手拍子が返ってきた。師匠が黙って塩を握らせた。, en: "The sound crosses the valley, and from the lake bed comes a small clapping in time. The master silently presses some salt into your hand."}
              gain: salt
          - label: {ja: 舞を習う（調査＋2／失敗で傷＋1）, en: "Learn the dance (investigation +2; a wound if you fail)"}
            hint: body
            outcome:
              check: body
              difficulty: 1
              success:
                say: {ja: 袖で目を隠し、十数えて、四方を探す。体で覚えてわかった。これは、神さまと遊ぶかくれんぼだ。, en: "Sleeve over the eyes, ten slow beats, then a search of the four corners. Your body understands it first. This is hide-and-seek, played with a god."}
                investigate: 2
              failure:
                say: {ja: 目を隠したまま、舞台の端を踏み越えた。, en: "With your sleeve over your eyes, you find the edge of the stage."}
                wounds: 1
      - id: dare
        title: {ja: 肝試し, en: The test of courage}
        text:
          ja: 子ども会の肝試しが困っている。本殿の裏に置いたお札を、お化け役の大人まで怖がって取りに行けない。
          en: The children's ghost walk has hit a snag. The token is behind the inner shrine, and even the grown-ups playing the ghosts will not go back there.
        more:
          - when: {present: ren}
            text: {ja: 蓮だけは平気な顔だ。お化けは、正座しろとは言わない。, en: "Ren cannot see what the fuss is about. No ghost has ever made him kneel for three hours."}
        choices:
          - label: {ja: 取りに行く（調査＋1／失敗で傷＋1／仲間を誘えれば判定なし）, en: "Fetch it (investigation +1; a wound if you fail; no roll if a friend will come)"}
            hint: heart
            outcome:
              - company: one
              - when: {together: 2}
                then:
                  - say: {ja: 互いの袖をつかんで、裏へ回った。, en: "You creep round the back, holding each other's sleeves."}
                  - &dare_done
                    say: {ja: 本殿の中から、いびきと、何かをかじる音。あれは絶対に神さまではない。, en: "From inside the shrine come snores and a sound of gnawing. Whatever that is, it is no god."}
                    investigate: 1
                otherwise:
                  check: heart
                  success: *dare_done
                  failure:
                    say: {ja: 板の隙間から、長い舌が出てきた。やぶの中を転げて逃げた。, en: "A long tongue comes out between the boards. You leave by way of the brambles."}
                    wounds: 1
          - label: {ja: 花火大会に変えようと提案する（花火）, en: "Suggest fireworks instead (rockets)"}
            hint: safe
            outcome:
              say: {ja: 全員がほっとした顔をした。余った花火を持たされた。, en: "Everyone looks relieved. You are sent home with the leftovers."}
              gain: rockets
      - id: graves
        title: {ja: 移された墓, en: The graves that were moved}
        text:
          ja: 社の裏の斜面に、村から上げた墓石がびっしり並ぶ。半分は草に埋もれ、何基かは倒れている。
          en: The slope behind the shrine is packed with gravestones brought up from the village. Half are lost in weeds, and several have toppled.
        more:
          - when: {deaths: 1}
            text: {ja: どこかで線香のにおいがする。この夏、もう嗅ぎたくなかったにおいだ。, en: "Someone has been burning incense. You have smelt enough of that this summer."}
        choices:
          - label: {ja: 蓮が、うろ覚えのお経をあげる（幸運＋2）, en: "Ren chants what he remembers of the sutra (luck +2)"}
            hint: safe
            only: {present: ren}
            outcome:
              say: {ja: 父なら雷を落とすところで、蓮は三度つかえた。それでも斜面じゅうの草が、風もないのにお辞儀をした。, en: "Ren stumbles three times, and his father would have roared at each. Still, all the grass on the slope bows, though there is no wind."}
              luck: 2
          - label: {ja: 最後の年の墓を探す（調査＋1／代わりに傷＋1）, en: "Look for a grave from the last year (investigation +1; costs a wound)"}
            outcome:
              say: {ja: やぶ蚊に四十か所刺されながら、全部読んだ。あの年に死んだのは、九十二歳の老人と、馬が一頭だけだ。, en: "You read them all, at the price of forty mosquito bites. The only deaths that year were a man of ninety-two and a horse."}
              investigate: 1
              wounds: 1
          - label: {ja: 倒れた石を起こす（幸運＋2／二人なら判定なし）, en: "Set the fallen stones upright (luck +2; no roll with two)"}
            hint: strength
            outcome:
              when: {together: 2}
              then:
                - say: {ja: せえの、と声を合わせる。, en: "You heave together, on three."}
                - &graves_done
                  say: {ja: 最後の一基を起こすと、斜面じゅうの草が、風もないのにお辞儀をした。, en: "As the last one settles, all the grass on the slope bows, though there is no wind."}
                  luck: 2
              otherwise:
                check: strength
                success: *graves_done
                failure:
                  say: {ja: 石はびくともしない。手だけ合わせておいた。, en: "They will not budge. You put your hands together instead."}
      - id: shadow_tag
        title: {ja: 影踏み, en: Shadow tag}
        text:
          ja: 夕暮れの境内を、子どもの影だけが走り回っている。ひとつがあなたの影を踏んだ。足が動かない。
          en: Children's shadows are racing round the yard at sunset, with no children. One of them stamps on yours, and you cannot move your feet.
        choices:
          - label: {ja: 大吾が「ごはんだぞ」と呼ぶ（幸運＋1）, en: "Daigo calls them in for supper (luck +1)"}
            hint: safe
            only: {present: daigo}
            outcome:
              say: {ja: 夕方の公園へ夏希を呼びに行くのは、ずっと大吾の役目だった。影たちは鳥居まで駆けていき、そこで振り返った。ひとり足りないから、帰れないのだ。, en: "For years it was Daigo's job to fetch Natsuki from the park. The shadows run as far as the gate, and stop, and look back. They cannot go home while they are one short."}
              luck: 1
              flag: kindness
          - label: {ja: 踏み返す（調査＋1、幸運＋2）, en: "Stamp back (investigation +1 and luck +2)"}
            hint: fight
            outcome:
              fight: shadows
              win:
                say: {ja: 影たちは負けを認め、そろって本殿を指さすと、首を横に振ってみせた。, en: "The shadows give in. They all point at the inner shrine, and shake their heads."}
                investigate: 1
          - label: {ja: 「ごはんだよ」と呼んでみる（幸運＋1、傷−1／失敗で傷＋1）, en: "Call out that supper is ready (luck +1 and wounds −1; a wound if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 影たちは鳥居まで駆けていき、そこで振り返った。ひとり足りないから、帰れないのだ。, en: "They run as far as the gate, and stop, and look back. They cannot go home while they are one short."}
                luck: 1
                heal: 1
                flag: kindness
              failure:
                say: {ja: 声が裏返った。月が出るまで、立ったまま遊ばれた。, en: "Your voice cracks. They play with you until the moon is up."}
                wounds: 1

  - id: dam
    name: {ja: 入相ダム, en: The dam}
    about: {ja: 工事の記録と、湖へ下りる道の鍵がある。高い所と力仕事ばかりなので、二人で行きたい。, en: "It has the builders' records, and the keys to the roads below. It is all heights and heavy lifting, so bring a friend."}
    picture: dam
    events:
      - id: ledger
        title: {ja: 移転台帳, en: The removal ledger}
        text:
          ja: 管理所は大掃除の最中だ。古い台帳の山が、シュレッダーの順番を待っている。
          en: The dam office is having a clear-out. A heap of old ledgers is waiting its turn at the shredder.
        choices:
          - label: {ja: 栞が、台帳を丸ごと引き取る（調査＋2／代わりに傷＋1）, en: "Shiori takes the whole heap home (investigation +2; costs a wound)"}
            only: {you: shiori}
            outcome:
              say: {ja: 「捨てていい記録なんてありません」栞は腕が抜けそうになりながら持ち帰り、朝まで読んだ。忘れられた荷物の話なら、いくらでも出てきた。, en: "“There is no such thing as a record that nobody needs.” Shiori nearly pulls her arms out carrying them, and reads until dawn."}
              wounds: 1
              investigate: 2
          - label: {ja: 刻まれる前に目を通す（場所の手がかり／二人なら判定なし）, en: "Skim them before they go in (a clue to the place; no roll with two)"}
            hint: wits
            outcome:
              when: {together: 2}
              then:
                - say: {ja: ひとりが職員を世間話で引きとめ、ひとりが頁をめくる。, en: "One of you keeps the clerk chatting while the other turns pages."}
                - &ledger_done
                  say: {ja: 四千行の「搬出済」の中に、一行だけ。「寺、一口。橋ノ荷重ヲ超ユ。枕木ノ上ニ伏セ置ク」, en: "Among four thousand lines marked REMOVED is one that is not. “Temple, one item. Over the bridge's limit. Left mouth down on beams.”"}
                  flag: left_behind
              otherwise:
                check: wits
                success: *ledger_done
                failure:
                  say: {ja: 大事そうな頁が、目の前で細い紙になった。, en: "A promising page turns to ribbons before your eyes."}
          - label: {ja: 片づけを手伝う（救急箱）, en: "Help with the clear-out (first aid)"}
            hint: safe
            outcome:
              say: {ja: 「期限が近いから」と、備品の救急箱をもらった。, en: "They give you the office first-aid kit, since it is nearly out of date."}
              gain: first_aid
      - id: siren
        title: {ja: 警報塔, en: The siren tower}
        text:
          ja: 放流警報の塔には、谷の音を拾うマイクがある。「夕方になると雑音が入るんだ」と技師がぼやく。
          en: The flood siren has a microphone that listens to the valley. “It picks up interference every evening,” the technician grumbles.
        more:
          - when: {present: chizuru}
            text: {ja: 技師が千鶴に紙を見せた。夏希の書いた、湖での録音の許可願。顧問の欄には、千鶴の判がある。, en: "He shows Chizuru a form. It is Natsuki's request to record at the lake, and the teacher's stamp on it is her own."}
        choices:
          - label: {ja: 塔に登って、じかに聞く（場所の手がかり／失敗で傷＋2／二人なら判定なし）, en: "Climb up and hear it for yourself (a clue to the place; 2 wounds if you fail; no roll with two)"}
            hint: body
            outcome:
              when: {together: 2}
              then:
                - say: {ja: 連れが技師に頼んで、サイレンの試験を待ってもらった。, en: "Your companion gets the technician to put off testing the siren."}
                - &siren_done
                  say: {ja: 「もういいよ」。そのあと、手すりが十秒も震えていた。大晦日に聞いたことのある震え方だ。, en: "“Ready!” For ten seconds afterwards the handrail trembles. You have felt that before, at midnight on New Year's Eve."}
                  flag: hum
              otherwise:
                check: body
                success: *siren_done
                failure:
                  say: {ja: 耳の真横で、サイレンの試験が始まった。, en: "They test the siren while your ear is next to it."}
                  wounds: 2
          - label: {ja: 雑音の記録を調べる（調査＋1）, en: "Go through the fault log (investigation +1)"}
            hint: safe
            outcome:
              say: {ja: 雑音は六十年間、一日も欠かさず記録されていた。水の底でも、毎日呼んでいたのだ。, en: "The interference is there every day for sixty years. Even under the water, she never missed an evening."}
              investigate: 1
      - id: gallery
        title: {ja: 監査廊, en: The inspection tunnel}
        text:
          ja: ダムの内側を通る廊下は、真夏でも十二度。明かりの切れた奥のほうで、水のしたたる音が数を数えている。
          en: The tunnel inside the dam is twelve degrees all summer. Beyond the last working light, the dripping water seems to be counting.
        more:
          - when: {present: sota}
            text: {ja: 颯太の足が止まる。あの夕方も、こんなふうに背中が冷たくなった。, en: "Sota's feet have stopped. His back went cold like this on that evening, too."}
        choices:
          - label: {ja: 突き当たりまで歩く（調査＋2／失敗で傷＋2／二人なら無傷）, en: "Walk to the end (investigation +2; 2 wounds if you fail; unhurt with two)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 壁に、工事の人たちの落書き。「毎夕、子供の声。総出で探すも見つからず。すまん」探した場所が図にしてある。, en: "The builders wrote on the end wall, “Child's voice every evening. All hands searched. Sorry.” Below is a plan of where they looked."}
                investigate: 2
              failure:
                when: {together: 2}
                then:
                  say: {ja: 九つ、十。「もういいかい」と耳もとで聞かれて階段を踏み外し、連れに襟をつかまれた。そろって逃げ帰る。, en: "Nine, ten. Something asks if you are ready. One of you misses a stair, the other grabs a collar, and you both run for it."}
                otherwise:
                  say: {ja: 九つ、十。「もういいかい」と耳もとで聞かれ、闇の中で階段を踏み外した。, en: "Nine, ten. Something at your ear asks if you are ready, and you miss a stair in the dark."}
                  wounds: 2
          - label: {ja: 入口で涼むだけにする（懐中電灯）, en: "Just cool off by the door (a torch)"}
            hint: safe
            outcome:
              say: {ja: 汗が引いた。棚の懐中電灯は「ご自由にどうぞ」とある。, en: "The sweat dries. A notice says to help yourself to a torch."}
              gain: torch
      - id: angler
        title: {ja: 水のない釣り人, en: Fishing without water}
        text:
          ja: 干上がった岸で、老人が釣り糸を垂れている。昔、村の取り壊しを指揮した人だという。話しかけても返事はない。
          en: An old man sits on the dry bank with his line dangling in the air. They say he was foreman when the village was cleared. He does not answer your greeting.
        choices:
          - label: {ja: 大吾が、配達の一升瓶をあける（場所の手がかり／代わりに幸運−1）, en: "Daigo opens a bottle that he was meant to deliver (a clue to the place; costs 1 luck)"}
            hint: safe
            only: {present: daigo}
            outcome:
              - say: {ja: 子どもを置いてきた夢を見るか、と大吾は聞いた。三杯目で返事があった。「見る。だが井戸じゃない。井戸は七月に、わしが口まで埋めた」, en: "Daigo asks if he ever dreams of leaving a child behind. The answer comes with the third cup. “I do. But not in the well. I filled that myself, in July, to the brim.”"}
                luck: -1
              - when: {flags: well}
                then: *already_known
                otherwise: {flag: well}
          - label: {ja: 水たまりの魚を川へ運ぶ（地下足袋／失敗で傷＋1／二人なら判定なし）, en: "Carry the stranded fish to the river (boots; a wound if you fail; no roll with two)"}
            hint: strength
            outcome:
              when: {together: 2}
              then:
                - say: {ja: バケツを手から手へ渡していく。, en: "The bucket goes from hand to hand."}
                - &angler_done
                  say: {ja: バケツで二十往復。老人は何も言わず、自分の地下足袋を脱いで置いていった。, en: "Twenty trips with a bucket. Without a word, the old man takes off his boots and leaves them for you."}
                  gain: boots
              otherwise:
                check: strength
                success: *angler_done
                failure:
                  say: {ja: 一メートルの鯉に、尾びれで張り倒された。, en: "A carp as long as your leg knocks you flat."}
                  wounds: 1
          - label: {ja: 口を開くまで、炎天下で待つ（場所の手がかり／代わりに傷＋1）, en: "Wait in the full sun until he speaks (a clue to the place; costs a wound)"}
            outcome:
              - say: {ja: 四時間後。「井戸は、わしが埋めた。七月に、口までな。人殺しと言われて六十年だ」, en: "Four hours pass. “I filled that well myself. In July, to the brim. And for sixty years they've called me a murderer.”"}
                wounds: 1
              - when: {flags: well}
                then: *already_known
                otherwise: {flag: well}
      - id: curry
        title: {ja: ダムカレー, en: Dam curry}
        text:
          ja: 食堂の名物は、ご飯の堤でルーをせき止めたカレー。壁には「満水盛り、完食で願いが叶う」とある。
          en: The canteen is known for a curry held back by a wall of rice. A poster promises good fortune to anyone who finishes the High Water size.
        more:
          - when: {present: akane}
            text: {ja: 完食者の写真の中に、朝子と夏希がいる。二人で一皿は反則だと言われて、同じ顔でむくれている。, en: "Among the winners' photographs are Asako and Natsuki, wearing the same scowl. They had just been told that sharing a plate was cheating."}
          - when: {wounds: 3}
            text: {ja: 食堂のおばさんが傷を見て、何も聞かずに氷を包んでくれた。, en: "The cook takes one look at the damage, and wraps some ice in a towel without asking."}
        choices:
          - label: {ja: 満水盛りに挑む（調査＋1、幸運＋1／失敗で傷＋1）, en: "Take on the High Water (investigation +1 and luck +1; a wound if you fail)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 完食。作業員たちが総立ちで拍手し、それからは何を聞いても答えてくれた。, en: "You clear the plate. The repair crew rise and applaud, and after that they will tell you anything."}
                luck: 1
                investigate: 1
              failure:
                say: {ja: 決壊した。, en: "The dam bursts."}
                wounds: 1
          - label: {ja: 並盛りを味わう（傷−2）, en: "Enjoy the regular (wounds −2)"}
            hint: safe
            outcome:
              say: {ja: まともな食事は何日ぶりだろう。力が戻ってくる。, en: "When did you last have a proper meal? Your strength comes back."}
              heal: 2
      - id: camera
        title: {ja: 監視カメラ, en: The security camera}
        text:
          ja: 警備員が内緒で、あの日の映像を見せてくれた。湖の底を、夏希がひとりで歩いていく。
          en: The guard lets you see that day's footage, on the quiet. There is Natsuki, walking out across the lake bed alone.
        more:
          - when: {present: sota}
            text: {ja: 画面の隅に、新聞配達の自転車が映る。一度止まって、走り去る。颯太は顔を上げない。, en: "A paperboy's bicycle comes into the corner of the picture. It stops, and then it races off. Sota does not look up."}
          - when: {present: shiori}
            text: {ja: 手提げから、本の角がのぞいている。栞の貸した本だ。あんな所まで持っていったのか。, en: "The corner of a book sticks out of her bag. It is Shiori's. She took it even there."}
        choices:
          - label: {ja: コマ送りで追う（調査＋2／失敗で幸運−1）, en: "Follow her frame by frame (investigation +2; lose 1 luck if you fail)"}
            hint: wits
            outcome:
              check: wits
              difficulty: 1
              success:
                say: {ja: 井戸の横は素通りだ。画面の奥でしゃがみ、何かの下をのぞきこんで、笑って、もぐりこんだ。さらわれたのではない。, en: "She walks straight past the well. Far off, she crouches, peers under something, smiles, and crawls in. Nobody dragged her."}
                investigate: 2
              failure:
                say: {ja: 再生するたびに夏希は薄くなり、五度目には風景だけになった。, en: "She is fainter each time you play it. The fifth time there is only scenery."}
                luck: -1
          - label: {ja: 一枚だけ印刷してもらう（幸運＋1）, en: "Ask for a print of one frame (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 粗い粒の横顔。怖がってはいない。それだけで、少し息ができた。, en: "A grainy profile. She does not look afraid, and you breathe a little easier."}
              luck: 1
      - id: driftwood
        title: {ja: 流木の山, en: The driftwood heap}
        text:
          ja: 水門の前に、六十年ぶんの流木が積み上がっている。下のほうに黒板らしい板が、上のほうに筒のようなものが見える。
          en: Sixty years of driftwood is stacked against the gates. Near the bottom is what looks like a blackboard, and near the top, a sort of tube.
        more:
          - when: {present: ren}
            text: {ja: 蓮の家と同じ寺の名の、古い門札も混じっている。父なら、見なかったことにするだろう。, en: "There is an old gate sign in it too, with the name of Ren's temple. His father would pretend not to have seen it."}
        choices:
          - label: {ja: 黒板を引き抜く（場所の手がかり／失敗で傷＋2／二人なら判定なし）, en: "Haul out the blackboard (a clue to the place; 2 wounds if you fail; no roll with two)"}
            hint: strength
            outcome:
              when: {together: 2}
              then:
                - say: {ja: ひとりが山を押さえ、ひとりが引く。, en: "One of you steadies the heap while the other pulls."}
                - &driftwood_done
                  say: {ja: 釘で彫った字。「がっこうは二かいさがした。ゆかの下も。どこにいるの。フミ」, en: "Scratched into it with a nail are the words “Looked in the school twice. Under the floor too. Where are you? Fumi.”"}
                  flag: school
              otherwise:
                check: strength
                success: *driftwood_done
                failure:
                  say: {ja: 抜けたのは、山を支えていた一本だった。, en: "What comes out is the log that was holding up the rest."}
                  wounds: 2
          - label: {ja: 筒を取りに登る（絵地図／代わりに傷＋1）, en: "Clamber up for the tube (a map; costs a wound)"}
            outcome:
              say: {ja: 腐った枝を踏み抜きながら、手が届いた。蝋で封をした竹筒に、子どもたちの描いた村の地図が入っている。, en: "Your leg goes through a rotten branch, but you reach it. It is bamboo, sealed with wax. Inside is a map of the village, drawn by its children."}
              gain: old_map
              wounds: 1
      - id: television
        title: {ja: 心霊特番, en: The ghost special}
        text:
          ja: テレビの取材班が「人柱の少女の怨霊」を撮りに来た。ディレクターがマイクを突きつける。「怖い話、知らない？」
          en: A television crew has come to film the Vengeful Girl in the Well. The director thrusts a microphone at you. “Know any scary stories?”
        choices:
          - label: {ja: 朝子が、言いたいことを全部言う（調査＋1／代わりに幸運−1）, en: "Asako tells them exactly what she thinks (investigation +1; costs 1 luck)"}
            hint: safe
            only: {present: akane}
            outcome:
              say: {ja: 言いすぎた。朝子はいつもそうだ。予告編には使われたが、音声係が追ってきて、空撮の映像を見せてくれた。「僕も、怨んでる声じゃないと思う」, en: "Asako goes too far, as she always does, and it ends up in the trailer. But the sound man follows her out with their drone footage. “I don't think it's an angry voice either.”"}
              luck: -1
              investigate: 1
          - label: {ja: 作り話で、よその山へ送る（ドリンク）, en: "Invent one that sends them up another valley (a tonic)"}
            hint: safe
            outcome:
              say: {ja: 一行は大喜びで去った。徹夜用のドリンクを置き忘れて。, en: "They drive off delighted, leaving their all-night supplies behind."}
              gain: tonic
          - label: {ja: 「怨んでる声じゃない」と言い返す（調査＋1／失敗で幸運−1）, en: "Tell them it is not an angry voice (investigation +1; lose 1 luck if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 音声係があとで追ってきた。「僕もそう思う。あれ、笑いをこらえてる声だよ」空撮の映像を見せてくれた。, en: "The sound man catches you up afterwards. “I think so too. That's someone trying not to giggle.” He shows you their drone footage."}
                investigate: 1
              failure:
                say: {ja: 「呪われた住民」として予告編に使われた。, en: "You appear in the trailer as A Cursed Local."}
                luck: -1
      - id: catwalk
        title: {ja: 風の通路, en: The catwalk}
        text:
          ja: 突風で、所長の工程表が飛んだ。紙は、高さ六十メートルの点検通路の先に引っかかっている。
          en: A gust takes the superintendent's work schedule. It catches at the far end of a catwalk, sixty metres up.
        more:
          - when: {present: sota}
            text: {ja: ここを渡れば対岸まで三分だ、と颯太は夏希に自慢したことがある。渡ったことは、一度もない。, en: "Sota once boasted to Natsuki that this gets you across in three minutes. He has never set foot on it."}
        choices:
          - label: {ja: 下を見ないで取りに行く（調査＋2／失敗で傷＋2／二人なら無傷）, en: "Fetch it without looking down (investigation +2; 2 wounds if you fail; unhurt with two)"}
            hint: body
            outcome:
              check: body
              difficulty: 1
              success:
                say: {ja: 所長はあなたを一時間叱り、それから所内のどこへ入ってもいいと言った。, en: "The superintendent tells you off for an hour, and then gives you the run of the place."}
                investigate: 2
              failure:
                when: {together: 2}
                then:
                  say: {ja: 足がすべった。連れがベルトをつかみ、紙だけが谷へ落ちていった。, en: "A foot slips, and a hand closes on a belt. Only the paper goes down into the valley."}
                otherwise:
                  say: {ja: 安全ネットは、思ったよりずっと下にあった。, en: "The safety net is a good deal further down than you thought."}
                  wounds: 2
          - label: {ja: 下で待ち構える（調査＋1、ラムネ／仲間を誘えれば判定なし）, en: "Wait underneath (investigation +1 and a soda; no roll if a friend will come)"}
            hint: wits
            outcome:
              - company: one
              - when: {together: 2}
                then:
                  - say: {ja: 右と左に分かれて、風を待つ。, en: "You spread out, left and right, and wait for the wind."}
                  - &catwalk_done
                    say: {ja: 風を読んだとおりの場所に落ちてきた。お礼は自販機のラムネと、工事の裏話。, en: "It lands just where you reckoned. Your reward is a soda and the site gossip."}
                    investigate: 1
                    gain: ramune
                otherwise:
                  check: wits
                  success: *catwalk_done
                  failure:
                    say: {ja: 紙は隣の県へ飛んでいった。, en: "It is last seen heading for the next prefecture."}

  - id: lakebed
    name: {ja: 湖底の村, en: Sunken village}
    about: {ja: ひび割れた泥の上の鈴沢。危ないが、夏希はここで消えた。連れがいれば、落ちても引き上げてもらえる。, en: "Suzusawa, on cracked mud. It is dangerous, and it is where Natsuki vanished. Take someone who can pull you out."}
    picture: ruins
    events:
      - id: the_well
        title: {ja: 辻の井戸, en: The well at the crossroads}
        text:
          ja: 噂の井戸には石の蓋がのっている。誰が供えたのか、まわりは花と駄菓子だらけだ。
          en: The well of the rumour has a stone lid. People have been leaving flowers and sweets all round it.
        more:
          - when: {present: ren}
            text: {ja: 蓮の寺の線香も供えてある。噂など相手にするな、と言っていたのは父なのに。, en: "Some of the incense is from Ren's temple. And it was his father who told him to pay no heed to rumours."}
        choices:
          - label: {ja: 蓋をずらす（場所の手がかり／失敗で傷＋1／二人なら判定なし）, en: "Shift the lid (a clue to the place; a wound if you fail; no roll with two)"}
            hint: strength
            outcome:
              when: {together: 2}
              then:
                - say: {ja: 肩を並べて押すと、石はあっけなく動いた。, en: "With two shoulders against it, the stone slides easily."}
                - &the_well_done
                  say: {ja: 蓋のすぐ下まで、きれいな川砂。息抜きの竹が一本、作法どおりに立ててある。猫一匹入れない。, en: "Clean river sand, right up to the lid, with a bamboo breathing pipe as the rite requires. A cat could not have got in."}
                  flag: well
              otherwise:
                check: strength
                success: *the_well_done
                failure:
                  say: {ja: 蓋は三センチ動いて、指の上に戻ってきた。, en: "The lid moves an inch, and moves back onto your finger."}
                  wounds: 1
          - label: {ja: 供え物を片づける（塩）, en: "Tidy the offerings (salt)"}
            hint: safe
            outcome:
              say: {ja: 「成仏してください」の手紙は手つかずで、駄菓子だけがきれいに食べてある。盛り塩は余っていた。, en: "The notes saying Rest in Peace are unopened, but every sweet has been eaten. Nobody has wanted the salt."}
              gain: salt
      - id: schoolhouse
        title: {ja: 分校の跡, en: What is left of the school}
        text:
          ja: 校舎は骨組みだけになっている。戸という戸に小さな傷がある。校庭には、火の見やぐらが傾いて立っている。
          en: Only the frame of the school is standing. There are small scratches on every door. In the yard leans the old fire lookout.
        more:
          - when: {present: chizuru}
            text: {ja: 教壇だった場所に、千鶴はつい立ってしまう。ここの先生も、最後の日に、全員いると思ったのだろう。, en: "Chizuru finds herself standing where the teacher stood. That teacher, too, must have thought that everyone was there."}
        choices:
          - label: {ja: 戸の傷を調べる（場所の手がかり／失敗で傷＋1）, en: "Study the scratches (a clue to the place; a wound if you fail)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 探し終えた印のバツだ。戸棚にも、便所にも、床下の入口にも、二つずつ。, en: "They are crosses, for places already searched. The cupboards, the privy and the hatch in the floor have two each."}
                flag: school
              failure:
                say: {ja: 顔を近づけたとたん、床が抜けた。, en: "As you lean closer, the floor gives way."}
                wounds: 1
          - label: {ja: やぐらから村を見渡す（調査＋2／失敗で傷＋2／二人なら無傷）, en: "Look out from the tower (investigation +2; 2 wounds if you fail; unhurt with two)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: まだ昼なのに、村のいちばん奥にだけ、夕日が差している。, en: "It is midday, but at the far end of the village, and only there, the sun is setting."}
                investigate: 2
              failure:
                when: {together: 2}
                then:
                  say: {ja: やぐらが傾きだした。下で支えた連れのおかげで、倒れる前に飛び下りられた。, en: "The tower starts to go. With someone bracing it below, there is just time to jump."}
                otherwise:
                  say: {ja: やぐらは、あなたを乗せたままゆっくり倒れた。, en: "The tower lies slowly down, with you on it."}
                  wounds: 2
      - id: scrap
        title: {ja: 夜の軽トラック, en: A pickup with no lights}
        text:
          ja: ナンバーを隠した軽トラックが停まっている。バールを持った男が、電話で値段の話をしている。
          en: A pickup is parked on the mud with its number plate covered. A man with a crowbar is discussing prices on the phone.
        choices:
          - label: {ja: 颯太が、男の住所を言い当てる（調査＋1）, en: "Sota tells the man his own address (investigation +1)"}
            hint: safe
            only: {present: sota}
            outcome:
              say: {ja: 「三丁目の角の、スポーツ紙の人ですよね」颯太の声は裏返ったが、足は逃げなかった。男は、印だらけの村の地図を置いて走り去った。, en: "“Corner house, third street. You take the racing paper.” Sota's voice cracks, but his feet stay put. The man drives off, leaving a well-marked plan of the village."}
              investigate: 1
          - label: {ja: 取り押さえる（場所の手がかり、地下足袋）, en: "Tackle him (a clue to the place and boots)"}
            hint: fight
            outcome:
              fight: thief
              win:
                say: {ja: 「青銅が一トン、枕木に伏せたまま残ってるはずなんだ。なのに、何度行っても辿り着けねえ」男は裸足で逃げた。, en: "“There's a ton of bronze down here, still sat on its beams. Only I can never seem to get to it.” He runs off barefoot."}
                flag: left_behind
              flee:
                say: {ja: 泥に足を取られたのは、幸い向こうのほうだった。, en: "Luckily he is the one who gets stuck in the mud."}
          - label: {ja: 荷台の地図を盗み見る（調査＋1／失敗で傷＋1）, en: "Sneak a look at the map in the back (investigation +1; a wound if you fail)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 金目のものがありそうな家に、全部印がついている。調べる手間が省けた。, en: "He has marked every house worth looking into, which saves you the trouble."}
                investigate: 1
              failure:
                say: {ja: 荷台に乗ったところで、トラックが走りだした。, en: "You have just climbed in when the pickup drives off."}
                wounds: 1
      - id: paddies
        title: {ja: 田んぼだった場所, en: Where the paddies were}
        text:
          ja: 近道のつもりで踏みこんだ泥が、足首をつかんだ。たとえではなく、指が五本ある。
          en: You take a short cut, and the mud grabs your ankle. This is not a figure of speech. It has five fingers.
        more:
          - when: {present: akane}
            text: {ja: 泥がぶつぶつと、朝子の声でしゃべっている。あの日、道場で言ったとおりの言葉を。, en: "The mud is muttering in Asako's voice. It has what she said in the kendo hall word for word."}
        choices:
          - label: {ja: 振りほどいて進む（調査＋1、ビー玉）, en: "Fight your way across (investigation +1 and a marble)"}
            hint: fight
            outcome:
              fight: mud
              win:
                say: {ja: 泥はただの泥に戻った。もう誰にも出ていってほしくなかっただけらしい。, en: "The mud is only mud again. It just did not want anyone else to leave."}
                investigate: 1
          - label: {ja: 靴をあきらめて引き返す（傷＋1／二人なら無傷）, en: "Give up your shoes and go back (costs a wound; unhurt with two)"}
            outcome:
              when: {together: 2}
              then:
                say: {ja: 連れに引っこ抜いてもらい、肩を借りて帰った。, en: "Your companion pulls you out like a radish, and lends you a shoulder home."}
              otherwise:
                say: {ja: 焼けた泥の上を、裸足で帰った。, en: "You walk home barefoot over the baking mud."}
                wounds: 1
      - id: supper
        title: {ja: 夕飯のにおい, en: A smell of supper}
        text:
          ja: 土台しかない家から、味噌汁のにおいがする。まばたきをすると障子に明かりがともり、「おかえり、手を洗っといで」と声がした。
          en: A smell of miso soup comes from a house that is only foundations. You blink, and there is lamplight on the paper doors. “There you are,” a voice says. “Wash your hands.”
        more:
          - when: {present: daigo}
            text: {ja: 「なっちゃんは？　一緒じゃないの」と声が続ける。大吾が昔、毎日のように聞かれた言葉だ。, en: "“Isn't Natsuki with you?” it goes on. Daigo used to be asked that every day."}
          - when: {deaths: 1}
            text: {ja: 障子に映る影のひとつは、死んだ仲間の背格好をしている。おかわりをしているようだ。, en: "One of the shadows on the paper is the shape of the friend you lost. It seems to be having seconds."}
        choices:
          - label: {ja: 上がってごちそうになる（調査＋1、傷−3／失敗で傷＋2）, en: "Go in and eat (investigation +1 and wounds −3; 2 wounds if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 茄子の味噌汁だった。膳はひとつ余分にある。「どの家でもそうするの。あの子がいつ来てもいいように」, en: "It is aubergine. There is one tray too many. “Every house does it, in case she drops in.”"}
                heal: 3
                investigate: 1
              failure:
                say: {ja: 椀の中身に気づいたのは、半分飲んでからだった。湖の泥だ。, en: "You are halfway down the bowl before you see that it is lake mud."}
                wounds: 2
          - label: {ja: 「友だちを探してるから」と断る（ラムネ）, en: "Say that you are looking for a friend (a soda)"}
            hint: safe
            outcome:
              say: {ja: 「そう。暗くなる前に見つけておやり」明かりは消え、敷石の上に冷えた瓶が残った。, en: "“Then find her before dark.” The light goes out, and a cold bottle is standing on the step."}
              gain: ramune
      - id: bus
        title: {ja: 最終バス, en: The last bus}
        text:
          ja: さびた停留所に、ボンネットバスが音もなく停まった。窓から水がこぼれている。行き先は「村内循環」。
          en: An old snub-nosed bus draws up at the rusted stop without a sound. Water runs from its windows. The blind says ROUND THE VILLAGE.
        more:
          - when: {present: shiori}
            text: {ja: 窓ぎわの席に、押し花がひとつ落ちている。栞が、貸した本に挟んでおいたものだ。, en: "A pressed flower lies on a window seat. Shiori left it in the book that she lent."}
        choices:
          - label: {ja: 乗る（調査＋3／失敗で傷＋2）, en: "Get on (investigation +3; 2 wounds if you fail)"}
            hint: heart
            outcome:
              check: heart
              difficulty: 1
              success:
                say: {ja: 窓の外は、あの日の鈴沢だった。荷造りする大人たち、目を隠して数える女の子、寺のほうへ駆けていく下駄の音。, en: "Outside is Suzusawa on its last day. Grown-ups roping furniture, a girl counting with her eyes covered, wooden sandals clattering away up the lane."}
                investigate: 3
              failure:
                say: {ja: 扉が閉まると、車内は天井まで水だった。終点で吐き出された。, en: "When the door shuts, the bus is full to the roof with water. It spits you out at the terminus."}
                wounds: 2
          - label: {ja: 運賃だけ払って、道を尋ねる（調査＋1／代わりに幸運−1）, en: "Pay the fare, but only ask the way (investigation +1; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: ごぼごぼという返事を、どうにか聞きとった。「奥へは、提灯がないと行けないよ」, en: "You manage to make out the gurgling. “You'll not reach the far end without a lantern.”"}
              investigate: 1
              luck: -1
      - id: noon
        title: {ja: 日陰のない午後, en: An afternoon with no shade}
        text:
          ja: 湖の底には木が一本もない。水筒は空だ。どこかで、さらさらと沢の音がする。
          en: There is not one tree on the lake bed, and your flask is empty. Somewhere a stream is running, sara-sara-sara.
        more:
          - when: {wounds: 3}
            text: {ja: 傷が熱をもって、脈を打っている。ここで倒れたら、次はない。, en: "The wounds are hot and throbbing. Anyone who faints here in that state may not get up."}
        choices:
          - label: {ja: 我慢して調べ続ける（調査＋1／失敗で傷＋2／二人なら判定なし）, en: "Press on regardless (investigation +1; 2 wounds if you fail; no roll with two)"}
            hint: body
            outcome:
              when: {together: 2}
              then:
                - say: {ja: 連れの水筒には、まだ半分残っていた。, en: "Your companion's flask is still half full."}
                - &noon_done
                  say: {ja: 一軒ずつ、表札と間取りを確かめた。どの軒にも、風鈴の釘が残っている。, en: "You check the houses one by one. Every porch still has the nail where its wind bell hung."}
                  investigate: 1
              otherwise:
                check: body
                success: *noon_done
                failure:
                  say: {ja: 景色が白くなった。気づくと、工事の人に運ばれていた。, en: "Everything turns white. You come round in a workman's wheelbarrow."}
                  wounds: 2
          - label: {ja: 沢を探して足をひたす（傷−1）, en: "Find the stream and put your feet in (wounds −1)"}
            hint: safe
            outcome:
              say: {ja: 沢は六十年前と同じ場所を流れていた。水は甘く、しびれるほど冷たい。, en: "It has gone back to the bed it had sixty years ago. The water is sweet, and numbingly cold."}
              heal: 1
      - id: footprints
        title: {ja: 二人ぶんの足跡, en: Two sets of footprints}
        text:
          ja: 乾いた泥に、夏希のスニーカーの跡。その隣に小さな足跡がある。右は下駄で、左は裸足だ。野次馬の一団が近づいてくる。
          en: Natsuki's trainers have left prints in the dried mud. Beside them go smaller ones, a sandal on the right and a bare foot on the left. A party of sightseers is coming.
        more:
          - when: {present: daigo}
            text: {ja: 右のかかとを少し引きずる。歩きはじめた日から、大吾が見てきた足跡だ。, en: "The right heel drags a little. Daigo has known that footprint since the day she first walked."}
        choices:
          - label: {ja: 踏み荒らされる前に追う（調査＋1）, en: "Track them before they are trampled (investigation +1)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 小さな足跡は、毎日少しだけ外へ出て、道の先をうかがい、また奥へ戻っている。, en: "The small feet have come out a little way each day, stood looking up the road, and gone back again."}
                investigate: 1
              failure:
                say: {ja: 三十分追いかけて、自分の足跡だと気づいた。, en: "After half an hour you recognise the prints as your own."}
          - label: {ja: 石で囲って守る（ビー玉／代わりに傷＋1／二人なら無傷）, en: "Build a ring of stones to protect them (a marble; costs a wound; unhurt with two)"}
            outcome:
              - when: {together: 2}
                then:
                  say: {ja: 手分けして石を運び、野次馬より先に囲い終えた。, en: "Between you, the ring is finished before the sightseers arrive."}
                otherwise:
                  say: {ja: 最後の石を足の上に落としたが、囲いは間に合った。, en: "You drop the last stone on your foot, but the ring is finished in time."}
                  wounds: 1
              - say: {ja: 帰りに通ると、石の輪の真ん中に、お礼のようにビー玉が置いてあった。, en: "When you pass on your way home, a marble has been left in the middle, like a thank-you."}
                gain: marble
                flag: kindness
      - id: the_call
        title: {ja: 呼ぶ声, en: The voice}
        text:
          ja: 帰りそびれて日が傾いた。ヒグラシが鳴きだす。そして村の奥から、はっきりと聞こえた。「もういいよ」
          en: You have stayed too long, and the sun is low. The evening cicadas start. Then, quite clearly, from deep in the village, a child calls, “Ready!”
        more:
          - when: {present: chizuru}
            text: {ja: 千鶴は呼び返そうとして、口をつぐんだ。名前を知らない子どもは、はじめてだ。, en: "Chizuru draws breath to call back, and stops. She has never before had a child whose name she did not know."}
        choices:
          - label: {ja: 夏希のレコーダーで録る（場所の手がかり）, en: "Catch it on Natsuki's recorder (a clue to the place)"}
            needs: {carrying: recorder}
            outcome:
              say: {ja: イヤホンで聞き直す。声の尻尾が、わあん、と金属の中で回っている。その奥で、夏希が「しーっ」と言った。, en: "You play it back. The tail of the voice goes round and round inside something metal. Behind it, Natsuki says, “Shh.”"}
              flag: hum
          - label: {ja: 声のほうへ走る（調査＋1／失敗で傷＋1）, en: "Run towards it (investigation +1; a wound if you fail)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 井戸を過ぎ、石段が見えたところで日が落ちた。あと少しだった。, en: "You are past the well, with some stone steps in sight, when the sun goes down. So close."}
                investigate: 1
              failure:
                say: {ja: 走っても走っても、同じ辻に出る。, en: "However hard you run, you come out at the same crossroads."}
                wounds: 1

episodes:
  - id: forty_one_seconds
    title: {ja: 四十一秒, en: Forty-One Seconds}
    appears: {date: 7/19}
    steps:
      - say:
          ja: 夏希は放送部で、町の音を集めていた。踏切、たい焼きの鉄板、五時のチャイム。昨日の終業式のあと、「湖の底の音を録ってくる」と手を振って、それきり帰らなかった。
          en: Natsuki was collecting the sounds of the town for the radio club. The level crossing, the cake stall's griddle, the five o'clock chime. Yesterday, after the last day of term, she waved and said she was off to record the bottom of the lake. She has not come back.
      - say:
          ja: 今朝、岸の石の上で彼女のレコーダーが見つかった。落としたのではない。ハンカチを敷いて、きちんと置いてあった。あなたたちは頭を寄せて、最後のファイルを再生する。
          en: This morning her recorder was found on a rock by the shore. It had not been dropped. It had been set down neatly, on a handkerchief. You put your heads together and play the last file.
      - say:
          ja: 風の音。カナカナカナ、とヒグラシ。それから遠くで、小さな女の子の声。「もういいよ」。長い間があって、夏希が言う。「……ねえ。いつから、そこにいるの？」
          en: Wind. The evening cicadas, kana-kana-kana. Then, far off, a little girl calls out the way you do in hide-and-seek. “Ready!” There is a long pause, and Natsuki says, “Hello? How long have you been in there?”
        gain: recorder
      - when: {alive: akane}
        then:
          say: {ja: 朝子は唇をかんでいる。昨日、道場まで来た夏希に何と言ったのか、まだ誰にも話していない。, en: "Asako is biting her lip. Natsuki came to the kendo hall yesterday, and Asako has told nobody what she said to her."}
      - when: {alive: sota}
        then:
          say: {ja: 湖への道は通行止めだ。夏希はどこから下りたのだろう、と巡査は首をひねっていた。颯太はさっきから、靴ひもばかり結び直している。, en: "The road to the lake is closed, and the police cannot think how she got down. Sota keeps retying his shoelace."}
      - when: {alive: shiori}
        then:
          say: {ja: 夏希は先週、借りていたものを返して回ったという。傘も、漫画も、百円玉も。栞の本だけが、返ってきていない。, en: "Last week, it seems, Natsuki went round returning all that she had borrowed. An umbrella, some comics, a hundred yen. Everything but Shiori's book."}
      - when: {alive: ren}
        then:
          say: {ja: 蓮は今朝、父に「湖には近づくな」と言われた。寺が昔あの村にあったことを、父は決して話さない。, en: "Ren was told at breakfast to stay away from the lake. The family's temple once stood in that village, and his father never speaks of it."}
      - when: {alive: daigo}
        then:
          say: {ja: 大吾はひと晩じゅう、配達の車で走り回った。夏希を夜まで待たせるのは、これで二度目だ。, en: "Daigo has been out in the van all night. This is the second time that he has kept Natsuki waiting after dark."}
      - when: {alive: chizuru}
        then:
          say: {ja: レコーダーには、放送部の備品シール。町の音を集めてみたら、と勧めたのは、顧問の千鶴だった。, en: "The recorder has the radio club's label on it. Collecting the sounds of the town was Chizuru's idea."}
      - say:
          ja: 大人たちに聞かせても、風の音しかしないと言う。年寄りのひとりが声をひそめた。「井戸の子だよ。ダムに沈められた子が、呼んだんだ」
          en: The grown-ups you play it to hear nothing but wind. One old man lowers his voice. “It's the girl in the well. The one they drowned when they built the dam. She's called her down.”
      - say:
          ja: 呼んでいるのは誰なのか。どこにいるのか。そして、何という名前なのか。残された時間は二十日。
          en: Who is calling? Where is she? And what is her name? You have twenty days.

  - id: farewell_akane
    title: {ja: 主将のいない道場, en: No Captain}
    appears: {dead: akane}
    steps:
      - say:
          ja: 朝子の葬式に、剣道部は道着で並んだ。死んだ者のことは、町の誰も忘れない。それがかえってこたえる。
          en: The kendo club lines up in uniform at Asako's funeral. The town has no trouble remembering the dead, and somehow that makes it worse.
      - say:
          ja: 母親が、古い木刀を差し出した。「あの子、誰かと仲直りするんだって言ってたの。かわりに行ってくれる？」
          en: Her mother holds out an old wooden sword. “She said that she had to make it up with someone. Would you go in her place?”
        gain: sword

  - id: farewell_sota
    title: {ja: 朝刊の来ない朝, en: No Paper Today}
    appears: {dead: sota}
    steps:
      - say:
          ja: 朝刊が来なかった朝、町は颯太が死んだことを知った。自転車は、販売所の壁に立てかけたままだ。
          en: The town learns that Sota is dead when the paper does not come. His bicycle is still leaning against the depot wall.
      - say:
          ja: 前かごに、手描きの地図が入っていた。あんなに怖がっていた湖の底の道が、毎朝少しずつ描き足してある。
          en: In its basket is a map. For all that the lake bed terrified him, he had been adding a little more of it every morning.
        gain: old_map

  - id: farewell_shiori
    title: {ja: 読みかけのノート, en: The Unfinished Notebook}
    appears: {dead: shiori}
    steps:
      - say:
          ja: 図書室のカウンターに、花が置かれた。栞の字の「夏休みの貸出は五冊まで」が、まだ貼ってある。
          en: There are flowers on the library desk. The notice above them, five books each for the holidays, is in Shiori's writing.
      - say:
          ja: 遺された鞄には、布団の中で本を読むための懐中電灯と、調べたことを残らず書いたノート。最後の行は、「続きは、お願いします」。
          en: In her bag are the torch that she read by under the covers, and notes of all that you have found. The last line is, “To be continued by someone else, please.”
        gain: torch

  - id: farewell_ren
    title: {ja: 父の読経, en: His Father's Voice}
    appears: {dead: ren}
    steps:
      - say:
          ja: 蓮の葬式の経は、父親があげた。あの雷のような声が、途中で三度止まった。
          en: Ren's father takes the funeral himself. Three times, that thunderous voice stops.
      - say:
          ja: 帰りぎわ、住職は塩の包みをあなたに押しつけた。「近づくなと言うかわりに、一緒に行ってやればよかった」
          en: At the gate he pushes a packet of salt into your hand. “I told him to stay away. I should have gone with him.”
        gain: salt

  - id: farewell_daigo
    title: {ja: 停まったままの車, en: The Parked Van}
    appears: {dead: daigo}
    steps:
      - say:
          ja: 酒屋のシャッターに、「忌中」の紙が貼られた。大吾の車は、いつでも出られるよう、湖のほうを向けて停めてある。
          en: The liquor shop is shuttered for mourning. Daigo's van is parked facing the lake, ready to go at any hour.
      - say:
          ja: 助手席に、救急箱があった。中の絆創膏はどれも、小さいころの夏希が好きだった金魚の柄だ。
          en: On the passenger seat is a first-aid kit. All the plasters have goldfish on them, the kind that Natsuki liked when she was small.
        gain: first_aid

  - id: farewell_chizuru
    title: {ja: 先生の出席簿, en: The Teacher's Register}
    appears: {dead: chizuru}
    steps:
      - say:
          ja: 千鶴の通夜には、卒業生が角の先まで並んだ。誰もが、何年もたってから名前で呼ばれた話をした。
          en: At Chizuru's wake, the line of old pupils goes round the corner. Each has a story of being greeted by name, years afterwards.
      - say:
          ja: 職員室の机には、夏希にもらったお守りと、部の出席簿。夏希の欄は、一日も欠席になっていない。すべて「遅刻」だ。
          en: On her desk are a charm that Natsuki made her, and the club register. Natsuki has not been marked absent once. Every day says “Late.”
        gain: charm

  - id: twelve_ices
    title: {ja: 十二本のアイス, en: Twelve Ice Lollies}
    teaser: {ja: 駄菓子屋のトメさんは、鈴沢でも店をやっていた。, en: "Mrs Tomé at the sweet shop kept the shop in Suzusawa too."}
    appears: {date: 7/19}
    starts: {progress: {street: 3}}
    steps:
      - say:
          ja: 駄菓子屋のトメさんは八十八歳。鈴沢の名前を出すと、黙って奥へ引っこみ、せんべいの缶を抱えて戻ってきた。中に、写真が一枚。
          en: Mrs Tomé is eighty-eight. When you mention Suzusawa she goes into the back without a word, and returns with a biscuit tin. There is one photograph in it.
      - when: {present: akane}
        then:
          say: {ja: 朝子は、店先のベンチを見ないようにしている。稽古の帰り、夏希がいつもアイスを二本持って待っていた場所だ。, en: "Asako is trying not to look at the seat outside. It is where Natsuki used to wait after practice, with a lolly in each hand."}
      - when: {present: sota}
        then:
          say: {ja: 「颯ちゃん、このごろ朝刊が早いね。眠れないのかい」トメさんに言われて、颯太は目をそらした。, en: "“The paper's been very early lately, Sota. Aren't you sleeping?” He looks at the sweets."}
      - say:
          ja: 店先の縁台で、子どもたちがアイスキャンデーをくわえている。「源坊、みっちゃん、これが夏希ちゃんのおばあさんのフミちゃん……」指は十一人まですらすら進み、端のおかっぱの子で止まった。
          en: Children on a bench outside a shop, each with an ice lolly. “That's little Gen, that's Mitchan, that's Fumi, who's your Natsuki's grandmother.” Her finger goes briskly along eleven faces, and stops at a girl with bobbed hair.
        flag: twelve
      - say:
          ja: 「毎日十二本売れてね、お代はいつも十一本ぶん。それでいいんだって、母に言われてた。……おかしいね。あんなに可愛がってたのに」
          en: “I sold twelve every day and was paid for eleven. My mother said that was as it should be. Now isn't that odd. And I was so fond of her.”
        choose:
          - label: {ja: 思い出せるまで、そっと質問を重ねる（名前の手がかり）, en: "Coax the memory out with gentle questions (a clue to her name)"}
            hint: wits
            outcome:
              check: wits
              difficulty: -1
              success:
                say: {ja: 「そうだ、本当の名前じゃないんだよ。あの子が来るとき聞こえる音を、子どもらがそのまま呼び名にしたの」, en: "“It wasn't her real name, that's it. There was a sound you heard when she came, and the children just called her that.”"}
                flag: nickname
              failure:
                say: {ja: トメさんは首を振るばかりだった。「鈴沢だから、スズちゃん……いや、どうだったかねえ」, en: "She only shakes her head. “Suzu, for the wind bells? No. Oh, I couldn't tell you.”"}
          - label: {ja: 十二本目のお代を払う（幸運＋1）, en: "Pay for the twelfth lolly (luck +1)"}
            hint: safe
            outcome:
              say: {ja: トメさんは十円玉をしばらく見つめ、押し返した。「あの子からは取れないよ。ばちが当たる」言ってから、自分で不思議そうな顔をした。, en: "She looks at the coin for a while and pushes it back. “I couldn't charge her. It'd be sacrilege.” Then she looks surprised at herself."}
              luck: 1

  - id: roll_call
    title: {ja: 出席をとります, en: Calling the Register}
    teaser: {ja: 沈められた子がいるなら、名簿に残っているはずだ。連れがいると心強い。, en: "If a child drowned, she will be on the school register. You may not want to open it alone."}
    appears: {date: 7/20}
    starts: {progress: {museum: 3}}
    steps:
      - say:
          ja: 鈴沢分校の出席簿は、教卓の引き出しに入ったまま運ばれてきていた。最後の頁を開くと、窓の光が急に赤くなる。背後で、小さな椅子を引く音がいくつもした。
          en: The Suzusawa register came to the museum still in the teacher's desk. As you open it at the last page, the light in the windows turns red. Behind you, small chairs scrape back.
      - say:
          ja: 名前は十一。どの行にも、先生の字で転校先と、そのあと届いた年賀状のことが書き足してある。就職。結婚。孫。ひとりも欠けていない。
          en: There are eleven names. Beside each the teacher has added the new school, and then the news from years of greeting cards. A job, a wedding, a grandchild. Not one is missing.
        flag: register
      - when: {present: shiori}
        then:
          say: {ja: 引っ越しても、縁は切れなかったのだ。その頁に夏希の付箋が貼ってあるのを、栞は見つけた。「ほんとに？」, en: "So they moved away, and were not forgotten. Shiori finds one of Natsuki's sticky notes on the page. It says, “Really?”"}
      - say:
          ja: 背後の気配は、名前を呼ばれるのを待っている。
          en: Whatever is behind you is waiting for its name to be called.
        choose:
          - label: {ja: 千鶴が、名簿を見ずに出席をとる（正体の手がかり）, en: "Chizuru calls the register from memory (a clue to who she is)"}
            hint: safe
            only: {present: chizuru}
            outcome:
              - say: {ja: 一度読めば、千鶴には足りる。ひとりずつ、いつもの朝と同じ声で呼んだ。, en: "One reading is enough for Chizuru. She calls each name just as she would on any morning."}
              - &register_called
                say: {ja: 十一の返事。最後に、ひとりが言った。「先生、あの子がまだです」「あの子は生徒じゃないから」と別の声。「ずっと昔から、いるだけだから」, en: "Eleven voices answer. Then one says, “Please, she's not back yet.” “She's not a pupil,” says another. “She's just always been here.”"}
                flag: same_girl
          - label: {ja: 手をつないで、交互に名前を呼ぶ（正体の手がかり）, en: "Hold hands and take the names in turn (a clue to who she is)"}
            hint: safe
            needs: {together: 2}
            outcome:
              - say: {ja: 片方の声がかすれると、もう片方が続きを引き取った。, en: "Whenever one voice fails, the other takes over."}
              - *register_called
          - label: {ja: 振り向かずに、出席をとる（正体の手がかり／失敗で傷＋1）, en: "Call the register without turning round (a clue to who she is; a wound if you fail)"}
            hint: heart
            outcome:
              check: heart
              success: *register_called
              failure:
                say: {ja: 七人目で声がかすれた。椅子がいっせいに倒れ、何かがあなたを突き飛ばして廊下へ出ていった。, en: "Your voice fails at the seventh name. All the chairs go over at once, and something knocks you down on its way out."}
                wounds: 1
          - label: {ja: 「今日はおしまい」と出席簿を閉じる（幸運＋1）, en: "Close the book and dismiss the class (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 足音がばらばらと遠ざかる。振り向くと、椅子は十二脚、引かれていた。, en: "Footsteps scatter down the corridor. When you turn round, twelve chairs have been set out."}
              luck: 1

  - id: nobody_in
    title: {ja: お留守の神さま, en: Nobody In}
    teaser: {ja: 宮司は、本殿の扉を一度も開けたことがないという。中で何かが動くので、二人で行くといい。, en: "The priest has never once opened the inner shrine. Something moves in there, so go in twos."}
    appears: {date: 7/22}
    starts: {progress: {shrine: 4}}
    steps:
      - say:
          ja: 宮司はとうとう白状した。「父が死ぬ前に言ったんです。引っ越しの日の神輿は、軽すぎた、と。怖くて、確かめられませんでした」震える手が、あなたに鍵を渡す。
          en: At last the priest owns up. “Before my father died, he told me that on the day they carried the god up here, the palanquin was too light. I have never dared look.” His hand shakes as he gives you the key.
      - say:
          ja: 扉の中は、食べかすの山だった。その上に、狸ともガマともつかないものが寝そべっている。「空き家だったぞ」と、それは言った。「六十年、ずうっとな」
          en: Inside is a mound of gnawed offerings, and sprawled on it is something between a badger and a toad. “It was vacant,” it says. “Sixty years, it's been vacant.”
        choose:
          - label: {ja: 蓮が、父の口まねで一喝する（戦わずにすむ）, en: "Ren roars at it in his father's voice (no fight)"}
            hint: safe
            only: {present: ren}
            outcome:
              say: {ja: 「そこへ直れ！」留守居は思わず正座し、それから山へ逃げた。あまりに似ていたので、蓮の膝も震えている。, en: "“ON YOUR KNEES!” It kneels before it can stop itself, and then bolts for the hills. The likeness was so good that Ren's own legs are shaking."}
          - label: {ja: 表と裏から、同時に戸をたたく（戦わずにすむ）, en: "Hammer on the front and back at once (no fight)"}
            hint: safe
            needs: {together: 2}
            outcome:
              say: {ja: 大勢に囲まれたと思ったらしい。留守居は食べかけの饅頭をくわえて、床下から逃げた。, en: "It believes that it is surrounded, and leaves through the floor with half a bun in its mouth."}
          - label: {ja: たたき出す（幸運＋1）, en: "Throw it out (luck +1)"}
            hint: fight
            outcome: &eviction
              fight: squatter
              win:
                say: {ja: 留守居は座布団ほどに縮み、文句を言いながら山へ帰っていった。, en: "It shrinks to the size of a cushion and goes grumbling back to the hills."}
              lose:
                say: {ja: 満腹した留守居は山へ去った。宮司は泣きながら、残された仲間を呼んだ。, en: "Well fed at last, it waddles off to the hills. The priest, in tears, sends for the others."}
          - label: {ja: 「家主がもうすぐ帰る」とはったりを言う（失敗で戦闘）, en: "Bluff that the owner is on her way back (a fight if you fail)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 「あのちびが？　見つかったのか？」留守居は青くなって、床板の隙間から逃げた。, en: "“The little one? She's been found?” It turns pale and pours itself away between the floorboards."}
              failure:
                - say: {ja: 「嘘だね。まだ毎晩、呼んでるじゃないか」長い舌が飛んできた。, en: "“Liar. I can still hear her calling.” A long tongue lashes out."}
                - *eviction
      - say:
          ja: 御神体の箱には、赤い鼻緒の下駄が片方と、先代の書き置きだけがあった。「お迎えに上がるも、御不在。寺の石段にてこれを拾う。遊びに出られたものと思われる」
          en: The god's box holds only a child's sandal with a red thong, and a note from the old priest. “Came to fetch her, but she was not at home. Found this on the temple steps. Believe she has gone out to play.”
        flag: empty
        gain: sandal

  - id: three_bowls
    title: {ja: 三つの茶碗, en: Three Bowls}
    appears: {date: 7/24}
    steps:
      - say:
          ja: 夏希の家の様子を見に行くことにした。ひとりで行くには、気が重い。
          en: It is time that someone looked in on Natsuki's family. It is not a visit to look forward to.
        company: one
      - say:
          ja: 呼び鈴を押すと、お母さんが明るい声で出てきた。昨日まで泣きはらしていた目が、すっかり治っている。「あら、いらっしゃい。うちに何かご用？」
          en: Her mother comes cheerfully to the door. Yesterday her eyes were swollen with crying. Today they are fine. “Hello! What brings you here?”
      - say:
          ja: 食卓には茶碗が三つ。父親と、母親と、おばあさんのぶん。廊下には引っ越し用の段ボールが積んであり、お母さんは四つめの茶碗を「誰のかしら」と不用品の箱に入れかけている。
          en: Three bowls are on the table, for father, mother and grandmother. The hall is stacked with removal boxes. She is about to put a fourth bowl in the one for jumble. “I can't think whose this is.”
      - when: {present: akane}
        then:
          say: {ja: お母さんは朝子に「はじめまして」と言った。この家には、百回は泊まっている。, en: "“How do you do,” she says to Asako, who has slept over here a hundred times."}
      - when: {present: daigo}
        then:
          say: {ja: 段ボールには、大吾の店の名前が刷ってある。先月、夏希がもらいに来た。何に使うのか、大吾は聞かなかった。, en: "The boxes are from Daigo's shop. Natsuki came for them last month, and he never asked what they were for."}
      - when: {present: shiori}
        then:
          say: {ja: 栞は不用品の箱をそっとのぞく。夏希の漫画も辞書も入っているが、貸した本はない。, en: "Shiori steals a look in the jumble. Natsuki's comics are there, and her dictionary, but not the borrowed book."}
      - when: {present: chizuru}
        then:
          say: {ja: 「先生、うちには高校生はおりませんけど」。春の三者面談で、この人は千鶴に娘の自慢を四十分した。, en: "“But we have nobody at your school,” she tells Chizuru. At the spring parents' evening she boasted about her daughter for forty minutes."}
      - choose:
          - label: {ja: 「夏希のです」と言う（最後に力になる／失敗で幸運−1）, en: "Tell her that it is Natsuki's (help at the end; lose 1 luck if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: お母さんはきょとんとして、それなのに涙をこぼした。「変ね。……出しておくわ。誰か、おなかをすかせて帰ってくる気がするから」, en: "She looks blank, and yet tears run down her face. “How silly. I'll leave it out, then. I feel as if someone's going to come home hungry.”"}
                flag: place_kept
              failure:
                say: {ja: 「なつき？　いい名前ね。娘がいたら、そうつけたかった」あなたは何も言えずに家を出た。, en: "“Natsuki? What a pretty name. If I'd had a daughter, I'd have called her that.” You leave without another word."}
                luck: -1
          - label: {ja: 茶碗をもらって帰る（幸運＋1）, en: "Ask if you may have the bowl (luck +1)"}
            hint: safe
            outcome:
              say: {ja: 縁の欠けた、金魚の茶碗。持ち主が帰るまで、あなたが覚えていればいい。, en: "It has goldfish on it, and a chip. You will do the remembering until its owner is back."}
              luck: 1
      - say:
          ja: 帰りぎわ、奥の部屋のふすまが細く開いていた。おばあさんのフミさんだけが、真っ青な顔でこちらを見ていた。
          en: As you go, you see that the door of the back room is open a crack. Fumi, the grandmother, is watching you, as white as paper.

  - id: closing_the_gates
    title: {ja: 所長の鍵, en: The Superintendent's Key}
    teaser: {ja: 村の奥へ続く旧道は、柵で閉ざされている。所長は手ごわいが、二人がかりなら。, en: "The old road to the far end of the village is fenced off. The superintendent is a match for any one visitor."}
    appears: {date: 7/25}
    starts: {progress: {dam: 4}}
    steps:
      - say:
          ja: 「水門は八月七日の日没に閉める。延期はない」所長は書類から顔も上げない。「下流の田んぼが干上がる。いもしない子どものために、町を枯らせと言うのかね」
          en: “The gates close at sunset on 7 August. There will be no extension.” The superintendent does not look up. “The paddies downstream are drying out. Am I to ruin the town for a child who does not exist?”
      - when: {present: sota}
        then:
          say: {ja: 「柵の抜け穴を人に教えて回っとるのは、君だな」颯太は返事ができない。教えた相手は、ひとりだけだ。, en: "“And you are the boy who tells people about the hole in my fence.” Sota cannot answer. He only ever told one."}
      - when: {deaths: 1}
        then:
          say: {ja: 「……お仲間のことは聞いた。だからこそ、もう誰も下ろしたくない」, en: "“I heard about your friend,” he adds, more quietly. “That is just why I want nobody else down there.”"}
      - say:
          ja: 机の隅に、古いアイスの当たり棒が飾ってある。名札は「三津田」。あなたは気づく。この人も、あの十一人のひとりだ。
          en: On the corner of his desk, in a little stand, is a very old lolly stick. The nameplate says Mitsuda. It dawns on you that he was one of the eleven.
      - choose:
          - label: {ja: 両側に座って、話すまで動かない（場所の手がかり）, en: "Sit down on either side of him until he talks (a clue to the place)"}
            hint: safe
            needs: {together: 2}
            outcome:
              - say: {ja: 右を向いても左を向いても、目が合う。一時間たって、あなたは「みっちゃん」と呼んでみた。, en: "Whichever way he turns, he meets somebody's eye. After an hour you try calling him Mitchan."}
              - &mitchan_talks
                say: {ja: ペンが止まった。「……だからこの仕事を選んだ。そばにいたくてね。最後の日、寺の門前に、橋を渡れなかった大荷物が伏せてあった。大人に叱られるから、誰も近寄らなかったよ」, en: "The pen stops. “Why do you think I took this job? To be near. That last day there was a great load by the temple gate, mouth down, too heavy for the bridge. We'd been told to keep away from it, so we did.”"}
                flag: left_behind
          - label: {ja: 「みっちゃん、本当は聞こえているんでしょう」（場所の手がかり／失敗で傷＋1）, en: "“You can hear her too, can't you, Mitchan?” (a clue to the place; a wound if you fail)"}
            hint: heart
            outcome:
              check: heart
              success: *mitchan_talks
              failure:
                say: {ja: 「出ていきたまえ」声は震えていた。廊下で二時間、立って待った。, en: "“Get out.” His voice is unsteady. You stand in the corridor for two hours."}
                wounds: 1
          - label: {ja: 規則の中に、立ち入りの口実を探す（場所の手がかり／失敗で幸運−1）, en: "Find him an excuse in his own regulations (a clue to the place; lose 1 luck if you fail)"}
            hint: wits
            outcome:
              check: wits
              success:
                say: {ja: 「第九条、湛水前の残留者確認。……なるほど、義務だな」所長は当時の点検簿まで出してきた。井戸の欄には「七月、埋め戻し済」とある。, en: "“Article nine. Check for remaining residents before flooding. Why, it's my duty.” He even gets out the original checklist. Against the well it says, “Filled, July.”"}
                flag: well
              failure:
                say: {ja: 規則集は四百頁あり、どの頁も味方ではなかった。, en: "There are four hundred pages, and none is on your side."}
                luck: -1
      - say:
          ja: 帰ろうとすると、足もとに鍵が滑ってきた。「落とし物だ」所長は窓の外を見ている。「私は隠れるのが下手でね。いつも最初に見つかった。あの子は、いちばん上手だった」
          en: As you leave, a key comes sliding across the floor. “Lost property,” he says, looking out of the window. “I was hopeless at hiding. Always found first. She was the best of us.”
        gain: key

  - id: no_signal
    title: {ja: 圏外からの電話, en: A Call from Out of Range}
    teaser: {ja: ひとりでいる夜に、電話が鳴る。, en: "One night when you are alone, the phone will ring."}
    private: yes
    appears: {date: 7/26}
    starts: {any: [{at: home}, {date: 7/30}]}
    steps:
      - say:
          ja: 夜中の二時、家の電話が鳴った。受話器の向こうでヒグラシが鳴いている。「あ、つながった」夏希だ。ひそひそ声で、わあん、と妙に響く。「こっち、まだ夕方なんだけど。そっちは？」
          en: At two in the morning the house phone rings. There are evening cicadas on the line. “Oh, it worked.” It is Natsuki, whispering, with an odd ringing to her voice. “It's still sunset here. What about you?”
      - when: {you: akane}
        then:
          say: {ja: 「朝子？　……怒ってないよ。ちょっとしか」, en: "“Asako? I'm not cross, you know. Not very.”"}
      - when: {you: sota}
        then:
          say: {ja: 「颯太の近道、ほんとに近かった。あ、自分のせいだと思ってるでしょ。違うからね」, en: "“That short cut really is short, Sota. Oh, you think it's your fault, don't you? Well, it isn't.”"}
      - when: {you: shiori}
        then:
          say: {ja: 「栞？　ごめん、本、まだ持ってる。ここ暗くて、なかなか進まなくて」, en: "“Shiori? Sorry, I've still got your book. It's slow going in this light.”"}
      - when: {you: ren}
        then:
          say: {ja: 「蓮くん、そんなに声ひそめなくていいよ。この電話、お父さんには聞こえないから」, en: "“You needn't whisper, Ren. Your father can't hear this phone.”"}
      - when: {you: daigo}
        then:
          say: {ja: 「大ちゃん？　あいかわらず、探すの下手だね」, en: "“Is that Daigo? You're still no good at seeking, are you?”"}
      - when: {you: chizuru}
        then:
          say: {ja: 「げ、折原先生。……レコーダーは岸に置いときました。備品なので」, en: "“Oh help, Ms Orihara. I left the recorder on the shore, miss. Since it's school property.”"}
      - when: {deaths: 1}
        then:
          say: {ja: 「さっき外を、知ってる足音が通ったんだけど。みんな、元気だよね？」あなたは答えず、どこにいるのかと聞く。, en: "“Some footsteps I know went past just now. Everyone's all right, aren't they?” Instead of answering, you ask where she is."}
      - say:
          ja: 「場所は言えないよ、かくれんぼだもん。この子、ずっとひとりで待ってたんだって。だから、一緒に隠れてあげることにしたの」少し黙って、彼女は続ける。
          en: “I can't tell you where, it's hide-and-seek. She's been waiting all on her own, so I said I'd hide with her.” She is quiet for a moment.
      - say:
          ja: 「……うそ。半分は自分のため。うち、八月の終わりに引っ越すんだ。みんなに言えなくて。どうせだんだん忘れられるなら、ここにいても同じかなって」
          en: “That's only half true. We're moving away at the end of August, and I couldn't tell any of you. You'd all forget me bit by bit anyway. So I thought I might as well stay here.”
        choose:
          - label: {ja: 「どこへ行っても見つける。みんなには、自分で言いな」（最後に力になる）, en: "“I'll find you wherever you go. But tell the others yourself.” (help at the end)"}
            hint: heart
            outcome:
              check: heart
              difficulty: -1
              success:
                say: {ja: 鼻をすする音。「……じゃあ、見つかったら言う。それまで内緒ね」引っ越しのことは、あなたの胸にしまっておこう。, en: "A sniff. “All right. If you find me, I'll tell them. Not a word till then.” Keep the move to yourself."}
                flag: promise
              failure:
                say: {ja: 言葉が喉につかえた。「いいよ、無理しなくて」電話は切れた。, en: "The words stick in your throat. “It's all right, you don't have to,” she says, and the line goes dead."}
          - label: {ja: 話を引き延ばして、背後の音を聞く（場所の手がかり）, en: "Keep her talking and listen to the background (a clue to the place)"}
            hint: wits
            outcome:
              check: wits
              difficulty: -1
              success:
                say: {ja: 夏希が頭をぶつけた。ごうん、と低い音が、電話が切れるまで続いた。, en: "Natsuki bumps her head on something. The deep note goes on until the line is cut."}
                flag: hum
              failure:
                say: {ja: 「あ、いま探ってるでしょ。ずる」電話は切れた。, en: "“You're fishing, aren't you? That's cheating.” She hangs up."}

  - id: the_seeker
    title: {ja: 六十年目の鬼, en: Sixty Years It}
    teaser: {ja: フミさんは何かを知っている。話してもらうには、材料がいる。, en: "Fumi knows something. She will not talk until you know enough."}
    appears: {after: three_bowls}
    starts: {after: [twelve_ices, roll_call], clues: 6}
    steps:
      - say:
          ja: 調べたことを全部並べると、フミさんは長いこと畳を見ていた。「鬼は、あたしだったの」
          en: You lay out everything you have found. Fumi looks at the floor for a long time. “I was It,” she says.
        company: all
      - say:
          ja: 「村を出る日の夕方、最後にみんなでかくれんぼをした。十人まで見つけたところで、嵐が来るからって、トラックが早く出ることになって。あと一人いるって泣いたけど、大人が数えたら十一人、ちゃんと揃ってた」
          en: “The evening we left, we had one last game of hide-and-seek. I'd found ten when they said a storm was coming and the lorries must go early. I screamed that there was one more. But the grown-ups counted, and there were eleven of us, all present.”
      - say:
          ja: 「峠を越えたら、もう名前が出てこなかった。隠れるっていうのは、そういうことなのね。人の心からも隠れてしまう。覚えているのは、風鈴が鳴っても、沢が鳴っても来なくて、ヒグラシが鳴くと、いつのまにか隣にいたことだけ」
          en: “By the top of the pass I'd lost her name. That's what hiding does. You're hidden from people's minds as well. All I remember is that she never came for the wind bells or the stream. But when the evening cicadas started, there she'd be, beside you.”
        flag: hour
      - when: {present: daigo}
        then:
          say: {ja: 「待たせたほうも、忘れられないんだよな」と大吾が言った。フミさんは大吾の顔を見て、深くうなずいた。, en: "“It stays with you, keeping someone waiting,” says Daigo. Fumi gives him a long look, and nods."}
      - when: {present: chizuru}
        then:
          say: {ja: 「名前は、なくなりはしません。出てこないだけです」千鶴は、半分は自分に言い聞かせている。, en: "“A name is never gone. It only won't come,” says Chizuru, half to herself."}
      - when: {present: ren}
        then:
          say: {ja: 蓮は父のことを考える。あの日の村を出た大人も子どもも、みんな何かを置いてきたのだ。, en: "Ren thinks of his father. It seems that nobody got out of that village without leaving something behind."}
      - when: {deaths: 1}
        then:
          say: {ja: フミさんは畳に手をついた。「あたしがもっと早く話していれば、お友だちは死なずにすんだ」, en: "Fumi bows until her forehead is on the mat. “If I had spoken sooner, your friend would be alive.”"}
      - when: {wounds: 3}
        then:
          say: {ja: それから傷に目をとめて、鈴沢の膏薬だという、ひどいにおいのものを塗ってくれた。, en: "Then she notices the wounds, and dresses them with an old Suzusawa ointment that smells appalling."}
          heal: 1
          who: present
      - say:
          ja: フミさんは押し入れから、小さな提灯を出した。六十年前の火が、まだともっている。「名前を呼んで、みいつけた、と言うの。呼べるのは一度きり。この足ではもう行けない。鬼を、代わってくれる？」
          en: From the closet she takes a small paper lantern. The flame that was lit sixty years ago is still burning. “You call her name, and you say ‘Found you.’ You only get one try. My legs won't take me now. Will you be It for me?”
        flag: game
        gain: lantern

  - id: star_festival
    title: {ja: 七夕の相談, en: The Festival Committee}
    appears: {date: 8/1}
    steps:
      - say:
          ja: 七夕の飾りつけの最中に、町内会長があなたを手招きした。「声のことで苦情が多くてね。偉い先生に書いてもらった。怨霊のいる所にこれを貼れば、二度と声は出せん。取られた者も吐き出すそうだ」
          en: While the festival streamers are going up, the chairman of the residents' association beckons you over. “We've had complaints about the voice. I got this from a very eminent exorcist. Stick it wherever the ghost is, and she'll never make another sound. She'll cough up anyone she's taken, too.”
      - say:
          ja: 差し出された札は、触る前から指がしびれる。本物だ。頭の上では、子どもたちの短冊が揺れている。
          en: The strip of paper numbs your fingers before you touch it. It is the real thing. Overhead, the children's wishes are turning in the breeze.
      - when: {alive: akane}
        then:
          say: {ja: 朝子の短冊もある。去年までは「全国制覇」だった。今年は小さな字で、「仲直り」。, en: "Asako's is among them. Every other year it has said NATIONAL CHAMPION. This year, in small letters, it says “Make it up.”"}
      - when: {alive: sota}
        then:
          say: {ja: 颯太は自分の短冊を、誰にも読めない竹のてっぺんに結んだ。「逃げ足が遅くなりますように」, en: "Sota has tied his at the very top, where nobody can read it. “Make me slower at running away.”"}
      - when: {alive: shiori}
        then:
          say: {ja: 栞の短冊には、「延滞料はいりません」とだけある。, en: "Shiori's says only, “There will be no fine.”"}
      - when: {alive: ren}
        then:
          say: {ja: 蓮は、名前のない一枚が父の字だと気づいた。「子らが無事に戻るよう」, en: "Ren knows the brushwork on one that is unsigned. It is his father's. “May the children come back safe.”"}
      - when: {alive: daigo}
        then:
          say: {ja: 竹を立てたのは大吾だ。小さい夏希を肩車した高さの枝を、一本だけ空けてある。, en: "Daigo put the bamboo up. He has left one branch bare, at the height that Natsuki could reach from his shoulders."}
      - when: {alive: chizuru}
        then:
          say: {ja: 千鶴は願いごとのかわりに、夏希の名前を、ふりがなつきで書いた。, en: "In place of a wish, Chizuru has written Natsuki's name, and how to pronounce it."}
      - when: {deaths: 1}
        then:
          say: {ja: 会長は声を落とした。「もう死人も出とるんだ。次の葬式を出してからでは遅いよ」, en: "The chairman lowers his voice. “There's been a death already. Don't wait for another funeral.”"}
        otherwise:
          when: &anyone_hurt {any: [{hurt: akane}, {hurt: sota}, {hurt: shiori}, {hurt: ren}, {hurt: daigo}, {hurt: chizuru}]}
          then:
            say: {ja: 会長は絆創膏に目をやった。「怪我ですんでいるうちに、終わりにしなさい」, en: "The chairman has noticed the sticking plasters. “Put an end to it while it's only cuts and bruises.”"}
      - choose:
          - label: {ja: 念のため、受け取る（封じの札）, en: "Take it, just in case (the seal)"}
            outcome:
              say: {ja: 札はポケットの中で、氷のように重い。, en: "It lies in your pocket like a slab of ice."}
              gain: seal
          - label: {ja: 断って、短冊をもう一枚書く（幸運＋1、全員の傷−1）, en: "Refuse, and write one more wish (luck +1 and wounds −1 for everyone)"}
            outcome:
              say: {ja: 「ふたりとも帰ってきますように」。なぜ「ふたり」と書いたのか、誰も聞かなかった。, en: "“May they both come home.” Nobody asks why you put “both.”"}
              luck: 1
              heal: 1
              who: everyone

  - id: first_rain
    title: {ja: 走り雨, en: The First Rain}
    appears: {date: 8/4}
    steps:
      - say:
          ja: 台風の先ぶれの雨が、夜の窓をたたく。外を見ると、街灯の下に子どもの影が十一、ずぶ濡れで立っていた。水が戻ることを知っているのだ。
          en: The typhoon's first rain rattles the window. Under the street lamp stand eleven children's shadows, soaked through. They know that the water is coming back.
      - when: {deaths: 1}
        then:
          say: {ja: その後ろに、背の高い影も立っている。死んだ仲間の立ち方だ。小さい子たちの頭を数えている。, en: "Behind them is a taller one that stands just as your dead friend used to. It is counting the small ones' heads."}
      - say:
          ja: 影たちは戸の隙間から入ってきて、あなたの手を引っぱる。いますぐ来い、と言っている。
          en: They slide in under the door and pull at your hands. They want you to come now.
        choose:
          - label: {ja: いつかのように、やさしくしてやる（幸運＋1）, en: "Be kind to them, as one of you was before (luck +1)"}
            hint: safe
            only: {flags: kindness}
            outcome:
              say: {ja: タオルを十一枚出して、ひとりずつ拭いてやった。影たちは覚えていた。この鬼は、待ってもいい鬼だ。, en: "You fetch eleven towels and dry them one by one. They remember. This is a seeker worth waiting for."}
              luck: 1
          - label: {ja: 嵐の湖底へついていく（調査＋1／失敗で傷＋2）, en: "Follow them down into the storm (investigation +1; 2 wounds if you fail)"}
            hint: body
            outcome:
              check: body
              success:
                say: {ja: 影たちは、自分が隠れた場所をひとつずつ教えてくれた。そこは、もう探さなくていい。, en: "One by one they show you where they hid. Those are places you need not search."}
                investigate: 1
                area: lakebed
              failure:
                say: {ja: 増水した沢に足をすくわれ、夜明けに岸で目を覚ました。, en: "The swollen stream takes your legs, and you wake on the bank at dawn."}
                wounds: 2
          - label: {ja: 「必ず見つける」と指切りする（幸運＋2／失敗で戦闘）, en: "Link little fingers and swear to find her (luck +2; a fight if you fail)"}
            hint: heart
            outcome:
              check: heart
              success:
                say: {ja: 冷たい小指が十一回、あなたの指にからんだ。, en: "Eleven cold little fingers hook round yours in turn."}
                luck: 2
              failure:
                say: {ja: 迷いは見抜かれた。前にも、そう言って帰らなかった鬼がいるのだ。, en: "They can tell that you are not sure. They have heard that from a seeker before."}
                fight: shadows
                win:
                  say: {ja: 影たちは雨に溶けた。最後のひとつが、頭を下げていった。, en: "They melt into the rain. The last one bows as it goes."}
                lose:
                  say: {ja: 次の夜、街灯の下の影は十二になっていた。, en: "Next night there are twelve shadows under the lamp."}

  - id: last_words
    title: {ja: 最後のひとこと, en: Last Words}
    teaser: {ja: 朝子には、言えずにいることがある。連れがいるときに向き合えれば、幸運＋1。, en: "There is something that Asako has not said. Facing it with a companion brings 1 luck."}
    appears: {date: 7/21, alive: akane}
    starts: {you: akane, any: [{together: 2}, {date: 7/27}]}
    steps:
      - say:
          ja: 朝子の防具袋の底から、スポーツドリンクが一本出てきた。ふたに油性ペンで「必勝」。終業式の日、夏希が道場に置いていったものだ。
          en: At the bottom of her kit bag Asako finds a sports drink, with WIN! on the cap in marker pen. Natsuki left it at the kendo hall on the last day of term.
      - say:
          ja: 「話があるんだけど」と、夏希は三度言った。県大会の前で、朝子は気が立っていた。「うるさいな。どっか行ってよ」。夏希は、そのとおりにした。
          en: “There's something I need to tell you,” Natsuki said, three times. The tournament was coming, and Asako was on edge. “Oh, just go away,” she said. And Natsuki did.
      - when: {together: 2}
        then:
          say: {ja: 朝子は、はじめてそれを人に話した。連れは慰めもせず、最後まで黙って聞いた。人の話は、こうやって聞くものなのか。, en: "Asako has never told anyone before. Her companion offers no comfort, and simply hears her out. So that is how it is done."}
          luck: 1
      - choose:
          - label: {ja: 県大会を捨てて、湖へ謝りに行く（最後に力になる／代わりに幸運−1）, en: "Give up the tournament, and go to the lake to say sorry (help at the end; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 顧問に欠場を告げたその足で、朝子は岸に立ち、「ごめん」と叫んだ。声がかれたころ、遠くで小さく聞こえた。「……声、でかい」, en: "Asako scratches her name from the list, walks to the shore, and shouts that she is sorry. When her voice is nearly gone, a very small one answers. “No need to yell.”"}
              luck: -1
              flag: apology
          - label: {ja: 謝るのは見つけてから。いまは素振りをする（木刀／代わりに傷＋1）, en: "Sorry can wait until she is found. Train (a sword; costs a wound)"}
            outcome:
              say: {ja: 千本振って、手の皮がむけた。言葉より、こちらのほうが得意だ。朝子は、道場の隅の古い木刀を借りていく。, en: "A thousand cuts take the skin off her palms. Asako is better at this than at words. She borrows an old wooden sword from the corner of the hall."}
              wounds: 1
              gain: sword

  - id: short_cut
    title: {ja: 教えた近道, en: The Short Cut}
    teaser: {ja: 颯太は、あの夕方の話を避けている。連れがいるときに向き合えれば、幸運＋1。, en: "Sota keeps changing the subject of that evening. Facing it with a companion brings 1 luck."}
    appears: {date: 7/21, alive: sota}
    starts: {you: sota, any: [{together: 2}, {date: 7/28}]}
    steps:
      - say:
          ja: 通行止めの湖へ下りる道を、夏希に教えたのは颯太だ。得意になって、地図まで描いた。
          en: It was Sota who told Natsuki how to get down to the lake. He was so pleased with himself that he drew her a map.
      - say:
          ja: それだけではない。あの日、夕刊の帰りに、湖の底を歩く麦わら帽子を見た。「もういいよ」も聞いた。怖くなって、ペダルを踏んだ。
          en: That is not all. Riding back from the evening round, he saw a straw hat out on the lake bed. He heard the voice, too. He was frightened, and he pedalled.
      - when: {together: 2}
        then:
          say: {ja: ひと息に白状しても、連れは驚かなかった。颯太が毎朝、配達のあとで岸を見に行くのを、知っていたのだ。, en: "It all comes out in one breath, and his companion is not surprised. Sota has been seen at the shore every morning since."}
          luck: 1
      - choose:
          - label: {ja: あの道を、今度は最後まで下りる（最後に力になる／代わりに傷＋1）, en: "Ride that path again, right to the bottom (help at the end; costs a wound)"}
            outcome:
              say: {ja: 声が聞こえた。手が震え、自転車ごと斜面を転げた。それでも今度は、湖のほうへ転げた。「聞こえてるぞ！」と、颯太は泥の中から怒鳴った。, en: "The voice calls. His hands shake, and down the bank he goes, bicycle and all. But this time it is towards the lake. “I can hear you!” Sota shouts from the mud."}
              wounds: 1
              flag: went_back
          - label: {ja: あの道は避けて、配達先で聞いて回る（名前の手がかり／代わりに幸運−1）, en: "Keep off that path, and ask at every door on the round (a clue to her name; costs 1 luck)"}
            hint: safe
            outcome:
              - say: {ja: 百二十軒目の隠居が覚えていた。「名乗らん子でな。来るときに聞こえる音で呼んどった」配達は二時間遅れ、颯太はこってり絞られた。, en: "At the hundred and twentieth, an old man remembers. “Never gave her name. We called her after the sound you heard when she came.” The papers are two hours late, and Sota catches it."}
                luck: -1
              - when: {flags: nickname}
                then: *already_known
                otherwise: {flag: nickname}

  - id: overdue
    title: {ja: 返却期限, en: Overdue}
    teaser: {ja: 栞は、返ってこない本のことを考えている。連れがいるときに向き合えれば、幸運＋1。, en: "Shiori cannot stop thinking about that book. Facing it with a companion brings 1 luck."}
    appears: {date: 7/22, alive: shiori}
    starts: {you: shiori, any: [{together: 2}, {date: 7/29}]}
    steps:
      - say:
          ja: 栞が貸したのは、上下巻の上巻だ。図書室のではなく、自分の本。返しに来たら下巻を渡して、感想を聞くつもりだった。
          en: What Shiori lent was volume one of two, and her own copy. When it came back she was going to hand over the second, and ask what Natsuki thought.
      - say:
          ja: ほかのものは全部返したのに。わたしのことだけ、忘れていたのだろうか。手帳を開くと、貸した日の欄から、夏希の名前が消えかけている。
          en: Everyone else had their things returned. Was she the only one who slipped Natsuki's mind? In her diary, under the day of the loan, the name is starting to fade.
      - when: {together: 2}
        then:
          say: {ja: 「返したくなかったのかも」と連れが言った。「借りたままなら、また会う用事になるから」栞は、その読み方を思いつかなかった。, en: "“Perhaps she didn't want to,” says her companion. “As long as she has it, she has a reason to see you.” That reading had not occurred to Shiori."}
          luck: 1
      - choose:
          - label: {ja: 名前が消えるたびに、督促状を書き直す（最後に力になる／代わりに傷＋1）, en: "Write an overdue notice, and another each time the name fades (help at the end; costs a wound)"}
            outcome:
              say: {ja: 四十枚目で指の皮が破れ、名前は消えるのをあきらめた。栞はその一枚を下巻に挟んで、鞄に入れた。, en: "At the fortieth her finger is bleeding, and the name gives up and stays. Shiori slips that one into volume two, and puts it in her bag."}
              wounds: 1
              flag: notice
          - label: {ja: 本のことは忘れて、郷土史を読みあさる（正体の手がかり／代わりに幸運−1）, en: "Forget the book, and go through the local histories (a clue to who she is; costs 1 luck)"}
            hint: safe
            outcome:
              - say: {ja: 明治の日記にも、大正の作文にも、同じおかっぱの子が出てくる。栞が読み終えて手帳を見ると、その欄は白くなっていた。, en: "The same girl with bobbed hair is in a diary of 1890 and a school essay of 1920. When Shiori next looks at her own diary, the line is blank."}
                luck: -1
              - when: {flags: same_girl}
                then: *already_known
                otherwise: {flag: same_girl}

  - id: fathers_door
    title: {ja: 父の部屋, en: Father's Door}
    teaser: {ja: 蓮には、父に聞けないことがある。連れがいるときに向き合えれば、幸運＋1。, en: "There is a question that Ren dare not ask his father. Facing it with a companion brings 1 luck."}
    appears: {date: 7/22, alive: ren}
    starts: {you: ren, any: [{together: 2}, {date: 7/28}]}
    steps:
      - say:
          ja: 毎年八月七日、蓮の父は夕方から部屋にこもり、誰のためとも言わずに経をあげる。わけを尋ねた兄は、蔵に半日入れられた。
          en: Every 7 August, Ren's father shuts himself in at dusk and chants, and will not say for whom. Ren's brother once asked, and spent half a day in the storehouse.
      - say:
          ja: その声を、夏希が塀の外から録ったことがある。「これ、怒ってる声じゃないね。謝ってる声だ」。いま、ふすまの向こうに父がいる。
          en: Natsuki recorded it over the wall one year. “That's not an angry voice,” she said. “That's someone saying sorry.” Now his father is just behind this door.
      - when: {together: 2}
        then:
          say: {ja: 廊下で足がすくんだ蓮の背中を、連れが軽くたたいた。叱られるときは、一緒だ。, en: "Ren has frozen in the corridor. His companion gives him a pat on the back. If there is a scolding, they will share it."}
          luck: 1
      - choose:
          - label: {ja: ふすまを開けて、父に尋ねる（場所の手がかり、最後に力になる／代わりに傷＋1）, en: "Open the door and ask (a clue to the place and help at the end; costs a wound)"}
            outcome:
              - say: {ja: 雷が落ちた。蓮は板の間に三時間正座して、動かなかった。先に折れたのは、父のほうだった。, en: "The storm breaks. Ren kneels on the bare boards for three hours and does not budge. It is his father who gives way."}
              - say: {ja: 「先代は、橋を渡れん重い荷をひとつ、枕木に伏せて置いてきた。死ぬまで、あれが呼んでいると言っていた」父の手も、震えていた。, en: "“Your grandfather left one load behind, mouth down on beams. Too heavy for the bridge. To the day he died, he said that it was calling.” His hands are shaking too."}
                flag: asked
              - when: {flags: left_behind}
                then: *already_known
                otherwise: {flag: left_behind}
              - {wounds: 1}
          - label: {ja: 黙って、蔵から塩を持ち出す（塩）, en: "Say nothing, and take some salt from the storehouse (salt)"}
            hint: safe
            outcome:
              say: {ja: 蓮は足音を殺して通り過ぎた。ふすまの向こうで、父も息を殺していたような気がする。, en: "Ren tiptoes past. He has a feeling that, on the other side of the door, his father was holding his breath too."}
              gain: salt

  - id: empty_barrel
    title: {ja: 空き樽, en: The Empty Barrel}
    teaser: {ja: 大吾は「かくれんぼ」と聞くと黙りこむ。連れがいるときに向き合えれば、幸運＋1。, en: "Daigo goes quiet when anyone mentions hide-and-seek. Facing it with a companion brings 1 luck."}
    appears: {date: 7/23, alive: daigo}
    starts: {you: daigo, any: [{together: 2}, {date: 7/29}]}
    steps:
      - say:
          ja: 十二年前、子守りに飽きた大吾は、五歳の夏希に「かくれんぼしよう」と言った。そして十まで数えて、野球に行った。
          en: Twelve years ago, bored with minding a five-year-old, Daigo suggested hide-and-seek. He counted to ten, and went off to play baseball.
      - say:
          ja: 思い出したのは夜の八時だ。夏希は酒蔵の空き樽の中で、まだ待っていた。「大ちゃん、探すの下手だね」と笑った。本当のことは、言えないままだ。
          en: He remembered at eight that night. Natsuki was in an empty barrel behind the shop, still waiting. “You're no good at seeking,” she said, and laughed. He has never told her the truth.
      - when: {together: 2}
        then:
          say: {ja: 運転席で前を向いたまま、大吾はそれを話した。助手席の連れは、缶コーヒーを開けて渡した。, en: "Daigo tells it with his eyes on the road. His passenger opens a can of coffee and hands it over."}
          luck: 1
      - choose:
          - label: {ja: 「まだ探してるぞ」と、岸を回って呼び続ける（最後に力になる／代わりに傷＋1）, en: "Drive round and round the shore, calling that he is still looking (help at the end; costs a wound)"}
            outcome:
              say: {ja: 声はつぶれ、車は側溝にはまった。それでもいい。隠れている者にいちばんこたえるのは、鬼の声がしなくなることだと、大吾は知っている。, en: "He loses his voice and puts the van in a ditch. No matter. The worst part of hiding, Daigo knows, is when you stop hearing the seeker."}
              wounds: 1
              flag: still_looking
          - label: {ja: 昔のことは忘れて、店の品を差し入れに積む（スイカ／代わりに幸運−1）, en: "Let the past lie, and load up supplies from the shop (a melon; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: 大吾は親父に黙って、いちばん大きいスイカを積んだ。体を動かしていれば、考えずにすむ。, en: "Daigo takes the biggest melon in the shop without telling his father. As long as he is lifting things, he need not think."}
              luck: -1
              gain: melon

  - id: slipped_name
    title: {ja: 出てこない名前, en: On the Tip of Her Tongue}
    teaser: {ja: 千鶴は、何度も名簿を確かめている。連れがいるときに向き合えれば、幸運＋1。, en: "Chizuru keeps checking the club's list of members. Facing it with a companion brings 1 luck."}
    appears: {date: 7/23, alive: chizuru}
    starts: {you: chizuru, any: [{together: 2}, {date: 7/27}]}
    steps:
      - say:
          ja: 教えた生徒は千二百人。千鶴は全員の名前を言える。教師になった年、名前を呼びまちがえた子が、それきり学校に来なくなったからだ。
          en: Chizuru has taught twelve hundred pupils, and can name them all. In her first year she got one boy's name wrong, and he never came to school again.
      - say:
          ja: その千鶴が、今朝、部員の写真の前で止まった。顔はわかる。声もわかる。「夏希」が出てくるまでに、時計の秒針が一周した。
          en: This morning she stopped in front of the club photograph. She knew the face. She knew the voice. The second hand went all the way round before “Natsuki” came.
      - when: {together: 2}
        then:
          say: {ja: 「また忘れたら、教えてちょうだい」千鶴が人にそう頼むのは、はじめてだった。連れはうなずいて、その場で三回、名前を言った。, en: "“If I forget again, tell me.” Chizuru has never had to ask that of anyone. Her companion nods, and says the name three times on the spot."}
          luck: 1
      - choose:
          - label: {ja: 町内放送を無断で使い、名前を呼ぶ（最後に力になる／代わりに幸運−1）, en: "Call the name over the town loudspeakers, without permission (help at the end; costs 1 luck)"}
            hint: safe
            outcome:
              say: {ja: チャイムのかわりに、夏希の名前が町じゅうに流れた。何人かが足を止め、空を見た。千鶴の始末書は三枚。名前は、もう逃げない。, en: "In place of the chime, Natsuki's name rings out over the town. A few people stop and look up. It costs Chizuru three pages of written apology, and the name never slips again."}
              luck: -1
              flag: broadcast
          - label: {ja: 覚えているうちに、部の録音を徹夜で聞く（場所の手がかり／代わりに傷＋1）, en: "Sit up with the club's recordings while she still remembers (a clue to the place; costs a wound)"}
            outcome:
              - say: {ja: ダムの上で録った一本に、あの声が入っていた。あとに、厚い金属のうなりが続く。千鶴がラベルを見ると、録音者の名前はもう読めなかった。, en: "The voice is on one that was made from the dam, followed by a hum of thick metal. When Chizuru looks at the label, she can no longer read who recorded it."}
                wounds: 1
              - when: {flags: hum}
                then: *already_known
                otherwise: {flag: hum}

  - id: here_i_come
    title: {ja: もういいかい, en: Here I Come}
    teaser: {ja: 全員で、村のいちばん奥へ。戻れないので、傷を治し、手がかりを読み返してから。仲間が多いほど、待っているものも大きい。, en: "All of you, to the far end of the village. There is no turning back, so mend your wounds and reread the clues first. The more of you there are, the bigger the thing that waits."}
    appears: {date: 7/27}
    starts:
      progress: {lakebed: 6}
      items: [lantern, sandal, key]
      any: [{at: lakebed}, {date: 8/7}]
    steps:
      - say:
          ja: 旧道の柵を開け、提灯をかかげる。一歩ごとに泥が道になり、土台から柱が伸び、軒に風鈴が戻った。六十年前の八月七日。沈まない夕日の下で、あなたたちは声をそろえる。「もういいかい」
          en: You unlock the fence and lift the lantern. With each step the mud turns to road, posts rise from the foundations, and wind bells return to the eaves. It is 7 August, sixty years ago, under a sun that will not set. Together you call, “Are you ready?”
        company: all
      - when: {deaths: 1}
        then:
          say: {ja: 声がひとつ多かった。振り返ると、道に伸びた影の中に、死んだ仲間のものがある。, en: "That was one voice too many. Among the shadows on the road behind you is that of the friend you lost."}
      - when: {wounds: 3}
        then:
          say: {ja: 深い傷が、一歩ごとにうずく。それでも、ここで待つとは誰も言わない。, en: "The worst of the wounds throbs at every step, but there is no question of waiting here."}
      - when: {flags: kindness}
        then:
          say: {ja: 小さな影がひとつ駆けてきて、袖を引いた。いつかのお礼らしい。冷たい手がふれたところから、疲れが抜けていく。, en: "A small shadow runs up and tugs your sleeve. It has not forgotten a kindness. Wherever its cold hand touches, the ache goes."}
          heal: 1
          who: present
      - say:
          ja: 「もういいよ」。声は谷じゅうに反響して、方角がわからない。どこを探す？
          en: “Ready!” The voice comes back from every side of the valley. Where do you look?
        choose:
          - label: {ja: 辻の井戸の中, en: Down the well at the crossroads}
            outcome:
              say: {ja: 蓋の下は砂だった。砂は泥になり、泥は手になった。, en: "Under the lid is sand. The sand turns to mud, and the mud to hands."}
              fight: mud
              win:
                say: {ja: 息を整えていると、寺のほうで、ごうん、と何かが鳴った。, en: "As you get your breath back, something booms softly, over by the temple."}
              lose: {ending: still_playing}
          - label: {ja: 分校の床下, en: Under the floor of the school}
            outcome:
              say: {ja: 床下には、バツ印が二つ。「そこはもう探した！」と、影たちが怒って飛びかかってくる。, en: "There are two crosses on the hatch. “We looked there already!” The shadows fly at you in a fury."}
              fight: shadows
              win:
                say: {ja: 影たちは、誰も探さなかった場所をしぶしぶ指さした。寺だ。, en: "Sulkily, they point to the one place where nobody looked. The temple."}
              lose: {ending: still_playing}
          - label: {ja: 寺の釣鐘の下, en: Under the temple bell}
            outcome:
              say: {ja: あなたたちは迷わず、井戸も学校も通り過ぎた。十一の影が、はっとしたようについてくる。, en: "You walk straight past the school and the well. Eleven shadows start up and hurry after you."}
              luck: 2
      - say:
          ja: 寺の門前に、運べなかった釣鐘が伏せてある。枕木の隙間から、裸足のつま先と、スニーカーがのぞいている。駆け寄ろうとしたとき、夕焼けそのものが立ち上がって、道をふさいだ。「まだ、あそぶ」
          en: By the temple gate, mouth down on two beams, is the bell that could not be moved. In the gap you can see five bare toes and a pair of trainers. You start forward, and the sunset itself stands up and bars the way. “NOT HOME TIME YET,” it says.
      - when: {players: 4}
        then:
          - say: {ja: 全員の影が、足もとから引きはがされた。焼けるように痛い。夕焼けはそれを飲みこんで、空いっぱいに伸びる。, en: "It tears every shadow from your feet, which hurts like a burn. It swallows them, and grows until it fills the sky."}
            wounds: 1
            who: present
          - when: {players: 5}
            then:
              say: {ja: 五人ぶんで、味をしめたらしい。夕焼けはもう一度かじりつき、あなたたちの運まですすった。, en: "Five have only whetted its appetite. It takes a second bite, and laps up your luck as well."}
              wounds: 1
              who: present
              luck: -2
      - when: {present: akane, flags: apology}
        then:
          say: {ja: 朝子が一歩前に出る。「どっか行けって言ったの、取り消しに来た。話の続き、聞かせて」, en: "Asako steps forward. “I told you to go away, and I've come to take it back. I want to hear the rest.”"}
          luck: 1
      - when: {present: sota, flags: went_back}
        then:
          say: {ja: 颯太の膝は、今日も笑っている。それでも、つま先は前を向いたままだ。「どけよ。そこ、近道なんだ」, en: "Sota's knees are knocking, but his feet still point forwards. “Shift,” he says. “You're in my short cut.”"}
          luck: 1
      - when: {present: shiori, flags: notice}
        then:
          say: {ja: 栞は鞄から下巻を出して、高くかかげた。「夏希！　それ、いちばんいいところで終わってるでしょう！」, en: "Shiori takes volume two from her bag and holds it high. “Natsuki! It stops at the best part, doesn't it?”"}
          luck: 1
      - when: {present: ren, flags: asked}
        then:
          say: {ja: 蓮が経を唱えはじめる。父と同じ節回しで、けれど謝る声ではない。夕焼けが、わずかにひるんだ。, en: "Ren begins to chant. The tune is his father's, but there is no apology in it. The sunset flinches."}
          luck: 1
      - when: {present: daigo, flags: still_looking}
        then:
          say: {ja: 「十二年前は、探してなかった！」大吾が怒鳴る。「今度は、見つけるまで帰らねえ！」, en: "“Twelve years ago I wasn't even looking!” Daigo bellows. “This time I'm not going home without you!”"}
          luck: 1
      - when: {present: chizuru, flags: broadcast}
        then:
          say: {ja: 千鶴は、出席をとる声で夏希を呼んだ。一字もつかえなかった。スニーカーが、ぴくりと動いた。, en: "Chizuru calls Natsuki's name in her register voice, without the least hesitation. One of the trainers twitches."}
          luck: 1
      - when: {players: 3}
        then:
          fight: long_dusk
          lose: {ending: still_playing}
        otherwise:
          when: {players: 2}
          then: &dusk_fight
            fight: dusk
            lose: {ending: still_playing}
          otherwise:
            - say: {ja: ひとりきりのあなたの両脇に、十一の影が並んだ。今度こそ、誰も先に帰らない。, en: "You are alone, until eleven shadows line up on either side of you. This time nobody is going home early."}
              heal: 2
            - say: {ja: 源坊らしい影が、父親の棚からくすねてきた小瓶を押しつけてくる。, en: "One, surely little Gen's, presses on you a small bottle pinched from his father's shelf."}
              gain: tonic
            - choose:
                - label: {ja: 影たちと、正面からぶつかる, en: "Charge it, with the shadows at your side"}
                  hint: fight
                  outcome: *dusk_fight
                - label: {ja: 影たちをおとりに、裏をかく（戦わずにすむ／失敗で傷＋2と戦闘）, en: "Use the shadows as decoys (no fight; 2 wounds and a fight if you fail)"}
                  hint: wits
                  outcome:
                    check: wits
                    difficulty: 1
                    success:
                      say: {ja: 十一の影が、十一の方角へ逃げた。遊びたがりの夕焼けは、全部を追いかけて、薄く薄く伸びきった。, en: "Eleven shadows run eleven ways. The sunset never could resist a game, and stretches itself to nothing in chasing them all."}
                    failure:
                      - say: {ja: 夕焼けは、影には目もくれなかった。, en: "The sunset does not so much as glance at them."}
                        wounds: 2
                      - *dusk_fight
      - say:
          ja: 夕日が、六十年ぶりに動きだした。沈みきるまで、あとわずか。鐘の中で、誰かが息をひそめている。呼べるのは一度きりだ。
          en: For the first time in sixty years, the sun begins to sink. There is not long. Inside the bell, someone is holding her breath. You only get one try.
        choose:
          - label: {ja: 「スズちゃん、みいつけた」, en: "“Found you, Suzu!”"}
            outcome: &wrong_name
              - say:
                  ja: 「……ちがうよ」小さな声が、がっかりして言った。提灯の火が消える。鐘が泥に沈みはじめる。もう、夏希だけでも引っぱり出すしかない。
                  en: “That's not me,” says a small, disappointed voice. The lantern goes out, and the bell starts to settle into the mud. All you can do now is get Natsuki out.
              - &last_chance
                say:
                  ja: 隙間に腕を差しこんで、名前を叫ぶ。夏希は、手を伸ばすのをためらっている。
                  en: You thrust an arm through the gap and shout her name. Natsuki is not sure that she wants to take it.
                when: {any: [{flags: promise}, {flags: place_kept}]}
                then:
                  say: {ja: 「待ってる人がいる」あなたは、それが嘘でないことを知っている。, en: "“Someone is waiting for you,” you say, and you know it to be true."}
                  check: heart
                  difficulty: -1
                  success: {ending: one_came_home}
                  failure: {ending: still_playing}
                otherwise:
                  check: heart
                  success: {ending: one_came_home}
                  failure: {ending: still_playing}
          - label: {ja: 「カナちゃん、みいつけた」, en: "“Found you, Kana!”"}
            outcome:
              - say:
                  ja: ヒグラシが、ぴたりと鳴きやんだ。それから鐘の中で、六十年こらえていた笑い声がはじけた。おかっぱの女の子が這い出してくる。泥だらけの夏希の手を引いて。「おそーい！」
                  en: The cicadas stop dead. Then a laugh that has been held in for sixty years rings round the bell, and out crawls a girl with bobbed hair, towing a very muddy Natsuki. “You took ages!”
              - when: {flags: promise}
                then:
                  say: {ja: 夏希は大きく息を吸った。「約束だから言う。わたし、引っ越すの。……忘れたら、承知しないから」, en: "Natsuki takes a deep breath. “I promised, so here goes. I'm moving away. And don't you dare forget me.”"}
              - say:
                  ja: 下駄を履かせてやると、女の子は、消えていく村を見回した。「みんな、帰っちゃったんだね。あたしは、どこへ帰ればいいの？」
                  en: You help her on with her sandal. She looks round at the fading village. “Everyone's gone home, haven't they? Where do I go?”
                choose:
                  - label: {ja: 「お父さんとお母さんのいる、空の上へ」, en: "“Up to heaven, where your mother and father are.”"}
                    outcome:
                      - say:
                          ja: 「そんなの、いないよ。あたし、死んでないもん」女の子の顔がくもった。「あたしが誰か、知らないんだ」彼女は鐘の下へ戻っていく。放っておけずに、夏希も。
                          en: “I haven't got any. And I'm not dead.” Her face falls. “You don't know who I am.” She crawls back under the bell, and Natsuki, who cannot leave her like that, goes after her.
                      - *last_chance
                  - label: {ja: 「丘の上の神社へ。あなたの家だよ」, en: "“To the shrine on the hill. It's your house.”"}
                    outcome: {ending: found_you}
          - label: {ja: 「サラちゃん、みいつけた」, en: "“Found you, Sara!”"}
            outcome: *wrong_name
          - label: {ja: 名前は呼ばず、鐘に札を貼る, en: "Call no name, and put the seal on the bell"}
            needs: {carrying: seal}
            outcome:
              say: {ja: 鐘が悲鳴のように鳴った。夏希の体が、隙間から半分だけ押し出される。彼女は中の誰かの手を、離そうとしない。, en: "The bell rings like a scream. Natsuki is forced halfway out through the gap, but she will not let go of someone's hand."}
              drop: seal
              check: strength
              difficulty: 1
              success: {ending: silence}
              failure: {ending: still_playing}

endings:
  - id: found_you
    title: {ja: みいつけた, en: Found You}
    win: yes
    text:
      - ja: 鈴沢の神さまは、あなたの背中で三百段を上った。驚くほど重かった。鳥居の下には、呼んでもいないのに、白髪の子どもが十一人そろっていた。フミさんが言った。「カナちゃん、ごめんね。みいつけた」
        en: The god of Suzusawa rides up the three hundred steps on your back, and she is astonishingly heavy. At the top, though nobody sent for them, eleven white-haired children are waiting. “I'm sorry, Kana,” says Fumi. “Found you.”
      - ja: 水門は閉まり、村は静かに沈んだ。夏希は茶碗三杯のごはんを食べ、八月の終わりに引っ越していった。毎週、新しい町の音が届く。誰も彼女を忘れない。
        en: The gates close, and the village goes quietly under. Natsuki eats three bowls of rice, and at the end of August she moves away. Every week she sends you the sounds of her new town. Nobody forgets her.
      - ja: 神社のおみくじには、字が出るようになった。ひどい癖字だ。そしてヒグラシが鳴くころ境内で遊ぶ子どもは、何度数えても、ひとり多い。
        en: The fortunes at the shrine have writing on them now, in a dreadful hand. And when the evening cicadas start, however often you count the children in the yard, there is one too many.
    more:
      - when: {deaths: 1}
        text:
          ja: あなたの引いた一枚には、死んだ仲間のことが書いてあった。「あずかってる。げんき。かくれるの、へた」
          en: The one that you draw has news of the dead. “Staying with me. Quite well. Rubbish at hiding.”
      - when: *anyone_hurt
        text:
          ja: あの夏の傷は、神さまが「いたいの、とんでけ」と雑になでた日に消えた。飛んでいった先は、町内会長の腰らしい。
          en: As for that summer's wounds, the god gives them a slapdash rub and tells the pain to fly away. It seems to have landed in the town chairman's back.
  - id: one_came_home
    title: {ja: ひとりぶんの帰り道, en: One Came Home}
    win: yes
    text:
      - ja: 夏希の手が、あなたの手をつかんだ。その背中を、小さな手がとんと押した。「なっちゃんは、見つかったから、おしまい」
        en: Natsuki's hand closes on yours. From behind, a smaller one gives her a push. “You've been found, so you're out.”
      - ja: 町は何事もなかったように夏希を思い出した。湖には水が戻った。夕方に岸へ立つと、いまも水の底から聞こえる。もういいよ。夏希は引っ越し先から毎年やってきて、ダムの点検予定を調べている。次に水が抜かれるときは、きっと間違えない。
        en: The town remembers Natsuki as if nothing had happened, and the lake fills. Stand on the shore at dusk and you can still hear it, from under the water. Ready. Natsuki comes back from her new town every summer, and asks when the dam is next due for repairs. Next time, you will get it right.
    more:
      - when: {deaths: 1}
        text:
          ja: 自分を探して死んだ人がいることを、夏希は岸に上がってから知った。毎年の里帰りは、墓参りから始まる。
          en: Natsuki was back on the shore before she learned that the search for her had cost a life. Each of her visits begins at the graveyard.
      - when: *anyone_hurt
        text:
          ja: あの夏の傷は、ヒグラシが鳴くといまもうずく。忘れずにすむので、ちょうどいい。
          en: That summer's wounds still ache when the evening cicadas start. It is as good a reminder as any.
  - id: silence
    title: {ja: 静かな夕方, en: A Quiet Evening}
    win: yes
    text:
      - ja: 二人の手がほどけた。札が黒く焦げ、鐘は黙った。最後に聞こえたのは、「あれ？　もう、おしまい？」という声だった。
        en: The two hands come apart. The seal chars black, and the bell is still. The last thing you hear is, “Oh. Aren't we playing any more?”
      - ja: 夏希は帰ってきた。ありがとうと言い、引っ越しの日まで、あなたと目を合わせなかった。苦情はなくなった。あの夏から、入相町ではヒグラシが鳴かない。
        en: Natsuki is home. She thanks you, and does not meet your eye again before she moves away. There are no more complaints. Since that summer, no evening cicada has sung in Iriai.
    more:
      - when: {deaths: 1}
        text:
          ja: 町内会は、死んだ仲間を「怨霊の犠牲者」として碑に刻んだ。違う、と言える者は黙っている。
          en: The town puts up a stone to your dead, “taken by the vengeful ghost.” Those who know better say nothing.
      - when: *anyone_hurt
        text:
          ja: 傷は、秋までにふさがった。札にふれた指のしびれだけが、取れない。
          en: The wounds have closed by autumn. Only the fingers that touched the seal stay numb.
  - id: still_playing
    title: {ja: まあだだよ, en: Not Yet}
    win: no
    text:
      - ja: 夕日が、するすると元の高さへ戻っていく。何をしに来たのだったか。たしか、誰かと遊んでいたのだ。早く隠れなくては。
        en: The sun slides back up to where it was. What did you come here for? You were playing with someone, surely. You had better hide.
      - ja: その夏、入相町で行方不明になった者はいない。誰に聞いても、そう言う。ただ夕方の湖から聞こえる声が、少しにぎやかになった。
        en: Nobody went missing in Iriai that summer. Anyone will tell you so. It is only that the voices from the lake at dusk sound a little merrier than they did.
    more:
      - when: {deaths: 1}
        text:
          ja: その中には、死んだはずの仲間の声も混じっている。六十年前の夕方には、まだ誰も死んでいない。
          en: Your dead are among them. On that evening sixty years ago, nobody has died yet.
      - when: *anyone_hurt
        text:
          ja: 夕方の村では、傷は痛まない。治りもしない。
          en: Down there, wounds do not hurt. Nor do they heal.
  - id: high_water
    title: {ja: 満水, en: High Water}
    win: no
    text:
      - ja: 八月七日、日没。サイレンが鳴り、水門が閉まった。台風の雨は、ひと晩で村を沈めた。
        en: At sunset on 7 August the siren sounds and the gates close. The typhoon covers the village in a single night.
      - ja: 二学期。あなたは机の中に、見覚えのないレコーダーを見つける。再生すると、知らない女の子が二人、声をそろえて「もういいよ」と言う。なぜ涙が出るのか、わからない。
        en: In September you come across a recorder that you do not recognise. When you press play, two girls you have never met call “Ready!” together. You cannot think why you are crying.
    more:
      - when: {deaths: 1}
        text:
          ja: 仲間の葬式のことは覚えている。あの夏、何をしていて死んだのかは、誰にも説明できない。
          en: You remember a funeral. Nobody can explain what it was that your friend died doing.
      - when: *anyone_hurt
        text:
          ja: あの夏の傷あとだけが残った。よほど大事なものを探していたのだろう。
          en: The scars of that summer remain. It must have been something important, whatever you were looking for.
  - id: no_one_left
    title: {ja: 鬼のいない夏, en: Nobody Is It}
    win: no
    text:
      - ja: 探していた者は、みな死んだ。町は、それを暑さのせいにした。夏希の貼り紙は白くなり、風に飛んだ。
        en: Everyone who was looking is dead, and the town puts it down to the heat. The posters of Natsuki turn white and blow away.
      - ja: 今日も湖の底で、二人は息をひそめている。「遅いね」「うん。でも、きっと来るよ」
        en: On the lake bed, two girls are keeping very still. “They're taking a long time.” “I know. But they'll come.”

epilogues:
  - character: akane
    endings: [found_you, one_came_home, silence]
    when: {dead: akane}
    text:
      ja: 夏希は朝子の墓の前で、あの日の話の続きをした。はじめて最後まで口を挟まれず、それが嫌で泣いた。
      en: At Asako's grave, Natsuki finishes what she came to say that day. For the first time she gets to the end without being interrupted, and she hates it.
  - character: akane
    when: {dead: akane}
    text:
      ja: 道場には、朝子の名札が掛かったままだ。最後の夏、誰のためにあんなに必死だったのか、部員は誰も思い出せない。
      en: Asako's name still hangs in the kendo hall. Nobody in the club can remember who it was that she fought so hard for, that last summer.
  - character: akane
    endings: silence
    text:
      ja: 朝子は「ごめん」と言い、夏希は「もういいよ」と言った。言ってから、二人とも青くなった。
      en: Asako says that she is sorry, and Natsuki says politely that it does not matter. They never quarrel again. Asako would give anything for a quarrel.
  - character: akane
    endings: [found_you, one_came_home]
    when: {flags: apology}
    text:
      ja: 「あのごめん、鐘じゅうに響いたよ」と夏希は言った。捨てた県大会を、朝子は一度も悔やんでいない。いまは毎晩の電話で、相手が話し終わるまで待つ稽古をしている。
      en: “That sorry of yours made the whole bell ring,” says Natsuki. Asako has never regretted the tournament. She trains every night now, on the phone, at letting people finish.
  - character: akane
    endings: [found_you, one_came_home]
    text:
      ja: 朝子が謝れたのは、引っ越しの車が動きだしてからだった。走って追いかけ、信号三つぶん謝った。
      en: Asako does not manage her apology until the removal van is moving. She runs alongside, and keeps it up for three sets of traffic lights.
  - character: akane
    endings: still_playing
    text:
      ja: 朝子は分校の裏に隠れている。誰かに会ったら、言うことがあったはずだ。見つかるまでには、思い出すだろう。
      en: Asako is hiding behind the school. There was something that she had to say to someone. It will come back to her by the time she is found.
  - character: akane
    endings: high_water
    text:
      ja: 朝子は秋の大会で優勝した。面を取って客席を振り返り、誰を探したのかわからなかった。
      en: Asako wins the autumn tournament. She pulls off her mask and turns to the stands, and cannot think who she is looking for.

  - character: sota
    endings: [found_you, one_came_home, silence]
    when: {dead: sota}
    text:
      ja: 夏希の録音には、颯太の自転車のベルが三十回入っている。新しい町で、夏希は毎朝その音で起きる。
      en: Natsuki has thirty recordings of Sota's bicycle bell. In her new town, it is what wakes her every morning.
  - character: sota
    when: {dead: sota}
    text:
      ja: 新しい配達員は、颯太より四十分よけいにかかる。町の近道は、ひとつずつ草に埋もれていった。
      en: The new paperboy takes forty minutes longer than Sota did. One by one, the short cuts grow over.
  - character: sota
    endings: silence
    text:
      ja: 颯太は夕刊の道順を変えた。静かな湖の横を通るのは、声がしたころよりも怖い。
      en: Sota changes his evening round. The lake frightens him more now than it did when it had a voice.
  - character: sota
    endings: [found_you, one_came_home]
    when: {flags: went_back}
    text:
      ja: 颯太はいまでも怖がりだ。ただ、妙な声がすると、自転車を止めるようになった。夏希の新しい町への近道も、もう見つけてある。
      en: Sota still scares easily. But when he hears something odd these days, he stops the bicycle. He has already found a short cut to Natsuki's new town.
  - character: sota
    endings: [found_you, one_came_home]
    text:
      ja: あの夕方に逃げたことを、颯太は引っ越しの前の晩にやっと謝った。「知ってる。ベル、聞こえたもん」と夏希は笑った。
      en: On her last night in town, Sota finally tells Natsuki that he ran. “I know,” she says, laughing. “I heard your bell.”
  - character: sota
    endings: still_playing
    text:
      ja: 颯太は村じゅうの近道を覚えた。どの道を抜けても、同じ夕方の辻に出る。
      en: Sota has learned every short cut in the village. They all come out at the same crossroads, on the same evening.
  - character: sota
    endings: high_water
    text:
      ja: 颯太は毎朝、湖へ下りる道の前でブレーキをかける。その先に、配る家などないのに。
      en: Every morning Sota brakes at the top of the path to the lake. There is no house down there that takes a paper.

  - character: shiori
    endings: [found_you, one_came_home, silence]
    when: {dead: shiori}
    text:
      ja: 夏希は上巻を栞の仏壇に返し、かわりに下巻を借りた。毎年夏に来て、貸出の延長を願い出る。
      en: Natsuki returns volume one to Shiori's family altar, and borrows volume two. Every summer she comes to ask if she may renew it.
  - character: shiori
    when: {dead: shiori}
    text:
      ja: 栞の蔵書は、図書室に寄贈された。きちんと揃った棚に、一作だけ、上巻のない小説がある。
      en: Shiori's books are given to the school library. They are in perfect order, but for one novel that lacks its first volume.
  - character: shiori
    endings: silence
    text:
      ja: 本は、栞の家の郵便受けに返ってきた。感想はなかった。これでもう、会う用事はない。
      en: The book comes back through Shiori's letter box, with no note. Now there is no reason for them to meet.
  - character: shiori
    endings: [found_you, one_came_home]
    when: {flags: notice}
    text:
      ja: 栞は督促状ごと、下巻を渡した。「返却は、手渡しに限ります」。夏希は冬休みに返しに来て、全十二巻の一巻目を借りていった。
      en: Shiori hands over volume two, notice and all. “Returns in person only.” Natsuki brings it back at New Year, and leaves with the first of a series of twelve.
  - character: shiori
    endings: [found_you, one_came_home]
    text:
      ja: 本は泥だらけで返ってきた。忘れようとしたことを、栞は黙っている。おわびのつもりで、下巻は速達で送った。
      en: The book comes back caked in mud. Shiori does not mention that she had given up on it. To make amends, she sends volume two by express.
  - character: shiori
    endings: still_playing
    text:
      ja: 栞は縁側の下で、本を開いている。日が暮れないので、いつまでも読める。いつまでも、同じ頁だ。
      en: Shiori is under a veranda with a book. The light never goes, so she can read for ever. It is always the same page.
  - character: shiori
    endings: high_water
    text:
      ja: 上巻をなくした小説を、栞は買い直さない。誰かが、いいところまで読んでいる気がするのだ。
      en: Shiori never replaces the first volume that she somehow lost. She has a feeling that someone is just getting to the good part.

  - character: ren
    endings: [found_you, one_came_home, silence]
    when: {dead: ren}
    text:
      ja: 夏希は、稽古中の蓮のお経の録音を寺に届けた。住職は「下手だ」と言い、毎朝それに合わせて勤めをしている。
      en: Natsuki takes her recording of Ren's sutra practice to the temple. “Dreadful,” says his father, and chants along with it every morning.
  - character: ren
    when: {dead: ren}
    text:
      ja: 八月七日の夕方、住職のあげる経は倍の長さになった。後半が蓮のためであることは、町じゅうが知っている。
      en: The priest's chanting on 7 August is twice as long now. The whole town knows that the second half is for Ren.
  - character: ren
    endings: silence
    text:
      ja: 父は、八月七日の経をやめた。「もう、聞く者がおらん」。叱られたほうがましだと、蓮は思った。
      en: His father gives up chanting on 7 August. “There is nobody to hear it now.” Ren would rather have been shouted at.
  - character: ren
    endings: [found_you, one_came_home]
    when: {flags: asked}
    text:
      ja: 蓮は、見てきたことを全部父に話した。父は最後まで聞いて、「よく行った」と言った。次の八月七日から、経は二人であげている。
      en: Ren tells his father all that he saw. His father hears him out, and says, “You did well to go.” On 7 August they chant together now, with the door open.
  - character: ren
    endings: [found_you, one_came_home]
    text:
      ja: 湖に近づいた罰で、蓮は蔵に入れられた。夜中に戸が細く開き、握り飯が置かれた。父に尋ねるのは、来年にしよう。
      en: Ren is shut in the storehouse for going near the lake. At midnight the door opens a crack, and a rice ball is set down. Perhaps he will ask next year.
  - character: ren
    endings: still_playing
    text:
      ja: 蓮は本堂の柱の陰にいる。廊下で叱られて泣いている小坊主は、どこか父に似ている。
      en: Ren is behind a pillar in the old temple. The little boy being scolded in the corridor looks rather like his father.
  - character: ren
    endings: high_water
    text:
      ja: 翌年も父は、誰のためとも言わずに経をあげた。気づくと蓮も、ふすまの外で手を合わせていた。
      en: Next year his father chants again, and does not say for whom. Ren finds that he has put his own hands together, outside the door.

  - character: daigo
    endings: [found_you, one_came_home, silence]
    when: {dead: daigo}
    text:
      ja: 「探すの下手なくせに」夏希は酒蔵の空き樽にもたれて、夜の八時まで動かなかった。迎えに来たのは、大吾の父親だった。
      en: “You were never any good at seeking.” Natsuki sits against an empty barrel behind the shop until eight at night. It is Daigo's father who comes to fetch her.
  - character: daigo
    when: {dead: daigo}
    text:
      ja: 大吾の車は売りに出された。買った人は、夕方になるとハンドルが湖のほうへ取られる、と言う。
      en: Daigo's van is sold. Its new owner says that towards evening the steering pulls to the lake.
  - character: daigo
    endings: silence
    text:
      ja: 大吾は引っ越しの荷物を運んだ。夏希は一度だけ口を開いた。「あの子、待ってただけなんだよ」。それは大吾が、いちばんよく知っていた。
      en: Daigo carries the boxes on moving day. Natsuki speaks to him once. “She was only waiting, you know.” Nobody knows it better.
  - character: daigo
    endings: [found_you, one_came_home]
    when: {flags: still_looking}
    text:
      ja: 「野球に行ったの、知ってたよ」と夏希は言った。「でも、来たじゃん。二回とも」引っ越しの車は大吾が運転した。前がにじんで、二度停まった。
      en: “I always knew about the baseball,” says Natsuki. “But you came. Both times.” Daigo drives the removal van himself, and twice has to pull over because he cannot see.
  - character: daigo
    endings: [found_you, one_came_home]
    text:
      ja: 十二年前のことを、大吾はまた言いそびれた。かわりに毎年、夏希の新しい家へ、ばかでかいスイカを送っている。
      en: Once again, Daigo fails to tell her about twelve years ago. Instead he sends an absurdly large melon to her new house every summer.
  - character: daigo
    endings: still_playing
    text:
      ja: 大吾は大きな体を空き樽に押しこんで、待っている。待つほうは、こんなに長いのか。
      en: Daigo has squeezed himself into an empty barrel. He had no idea that the waiting was so long.
  - character: daigo
    endings: high_water
    text:
      ja: 夜の八時になると、大吾は酒蔵の空き樽をひとつずつのぞいて回る。何をしているのかと聞かれても、答えられない。
      en: At eight each night, Daigo looks into the empty barrels one by one. If you ask him why, he cannot tell you.

  - character: chizuru
    endings: [found_you, one_came_home, silence]
    when: {dead: chizuru}
    text:
      ja: 二学期、転校先で名前を呼ばれた夏希は、教室じゅうが振り向く声で返事をした。千鶴先生まで届くように。
      en: When the register is called at her new school, Natsuki answers so loudly that the whole class turns round. It has to carry as far as Ms Orihara.
  - character: chizuru
    when: {dead: chizuru}
    text:
      ja: 千鶴の遺した出席簿には、名前のない行がひとつある。学校は、先生の生涯ただ一度の書き損じとして処理した。
      en: In the register that Chizuru left, one line has no name. The school puts it down as the only slip of her career.
  - character: chizuru
    endings: silence
    text:
      ja: 千鶴は、生徒の名前をひとりも忘れていない。ただ、名前を呼ばずじまいにした子がひとりいる。夕方になると、そのことを考える。
      en: Chizuru can still name every pupil. But there is one child whose name she never called, and in the evenings she thinks about that.
  - character: chizuru
    endings: [found_you, one_came_home]
    when: {flags: broadcast}
    text:
      ja: 千鶴は転校の書類に、夏希の名前をひときわ濃く書いた。町内放送の始末書は、部員たちが額に入れて部室に飾っている。
      en: Chizuru writes Natsuki's name on the transfer papers in her blackest ink. The club has framed her apology for the loudspeakers, and hung it in the studio.
  - character: chizuru
    endings: [found_you, one_came_home]
    text:
      ja: 一度だけ名前を忘れたと、千鶴は夏希に打ち明けた。「でも思い出したんなら、遅刻ってことで」と、生徒は先生を許した。
      en: Chizuru confesses to Natsuki that she once forgot her name. “But it came in the end, miss. I'll just mark you late.”
  - character: chizuru
    endings: still_playing
    text:
      ja: 千鶴は分校の教卓の下で、教え子の名前を順に唱えている。千二百人ぶん言えるのに、自分の名前だけが出てこない。
      en: Under the teacher's desk in the village school, Chizuru is going through her pupils. She has all twelve hundred names. It is only her own that will not come.
  - character: chizuru
    endings: high_water
    text:
      ja: 生徒の名前を忘れたことは一度もない、と千鶴はいまも言う。言うたびに、なぜか胸が痛む。
      en: Chizuru still says that she has never forgotten a pupil's name. She wonders why it hurts to say so.
