# そのまま遊べる小さなシナリオです。書き方はガイド（docs/ja/scenarios.md）にあります。
title: まいごの猫
intro: モチが帰ってこない。まずは公園を探してみよう。
luck: 2
time_out: too_late
all_dead: too_late

characters:
  - {id: mio, name: ミオ, strength: 2, body: 3, wits: 4, heart: 3}
  - {id: ken, name: ケン, strength: 4, body: 3, wits: 2, heart: 3}

items:
  - id: smartphone
    name: スマートフォン
    uses: 3
    use: {call: yes}
  - id: handbook
    name: ハンドブック
    opens_rules: yes
  - id: sardine
    name: 煮干し
    story: yes

enemies:
  - id: crow
    name: カラス
    hp: 2
    dodge: -1
    reward: {luck: 1}

flags:
  - id: bell
    name: 小さな鈴
    clue: クスノキの高いところで、何かがちりんと鳴っている。

calendar:
  - date: 7/19
    text: 夏休みが始まった。

home:
  name: 家

areas:
  - id: park
    name: 公園
    picture: forest
    events:
      - id: bushes
        title: 植えこみ
        text: がさりと音がして、すぐ静かになった。
        choices:
          - label: もぐりこむ
            hint: body
            outcome:
              check: body
              difficulty: 1
              success: {say: ここにいると、頭の上から鈴の音が聞こえる。, flag: bell}
              failure: {say: バラの植えこみだった。, wounds: 1}
          - label: 待ってみる
            outcome: {say: ハトだった。}
      - id: bins
        title: ごみ箱
        text: カラスが白い毛のかたまりを守っている。
        choices:
          - {label: 追いはらう, hint: fight, outcome: {fight: crow, win: {investigate: 1}}}
          - {label: 引き下がる, outcome: {luck: -1}}
      - id: angler
        title: 釣り人
        text: 「えさ、いるかい？」
        choices:
          - {label: もらう, outcome: {gain: sardine}}
          - {label: ことわる, outcome: {luck: 1}}
      - id: picnic
        title: ピクニック
        text: 家族連れがお弁当を分けてくれた。
        choices:
          - {label: ごちそうになる, outcome: {heal: 1}}
          - {label: 小魚を取っておく, outcome: {gain: sardine}}
      - id: slide
        title: すべり台
        text: 上からなら遠くまで見えそうだ。
        choices:
          - {label: のぼる, outcome: {flag: bell}}
          - {label: 下をのぞく, outcome: {investigate: 1}}
      - id: shed
        title: 物置
        text: 戸が引っかかって開かない。
        choices:
          - {label: 引っぱる, hint: strength, outcome: {check: strength, success: {investigate: 2}}}
          - {label: ノックする, outcome: {say: 鳴き声はしない。}}
      - id: sandpit
        title: 砂場
        text: 足あとだらけだ。
        choices:
          - {label: 足あとを調べる, hint: wits, outcome: {check: wits, success: {flag: bell}}}
          - {label: 掘ってみる, outcome: {say: 十円玉を見つけた。, luck: 1}}
      - id: dog
        title: 大きな犬
        text: 木に向かってほえている。
        choices:
          - {label: 近づく, hint: heart, outcome: {check: heart, success: {flag: bell}, failure: {wounds: 1}}}
          - {label: 友だちをさそう, outcome: {company: one, investigate: 1}}
      - id: fountain
        title: 水飲み場
        text: 今日はとても暑い。
        choices:
          - {label: 水を飲む, outcome: {heal: 2}}
          - {label: 探しつづける, outcome: {wounds: 1, investigate: 1}}

episodes:
  - id: tree
    title: 木の上
    appears: {date: 7/20}
    starts: {progress: {park: 4}, flags: bell}
    steps:
      - say: クスノキの上から、緑の目がふたつ見下ろしている。
      - choose:
          - label: 煮干しを差し出す
            needs: {carrying: sardine}
            outcome: {ending: found}
          - label: 木にのぼる
            hint: body
            outcome:
              check: body
              success: {ending: found}
              failure: {say: モチはとなりの屋根へ跳び、姿を消した。, wounds: 2}

endings:
  - id: found
    title: 晩ごはんに間に合った
    win: yes
    text: モチは何事もなかったような顔をしている。
  - id: too_late
    title: からっぽのお皿
    win: no
    text: 念のため、窓は開けたままにしておく。
