# 小さな謎解きです。ゲームごとに2つの真相から1つが選ばれ、手がかりもそれに合わせて変わります。
title: 消えたスイカ
intro: 小川でスイカを冷やしておいた。夕方に戻ってみると、影も形もない。
luck: 2
time_out: unsolved
all_dead: unsolved

characters:
  - {id: mio, name: ミオ, about: 何ひとつ見逃さない。, strength: 2, body: 3, wits: 4, heart: 3}
  - {id: ken, name: ケン, about: スイカを運んだ本人。, strength: 4, body: 3, wits: 2, heart: 3}
  - {id: yui, name: ユイ, about: だれとでも話せる。, strength: 2, body: 3, wits: 3, heart: 4}

items:
  - id: smartphone
    name: スマートフォン
    uses: 3
    use: {call: yes}
  - id: handbook
    name: ハンドブック
    opens_rules: yes

# どちらの説も、プレイヤーは最初から知っています。
truths:
  - id: tanuki
    name: タヌキ
    about: けものが網を食い破り、スイカを転がしていった。
  - id: grandpa
    name: おじいちゃん
    about: あの日の午後、川へ下りてきて持っていった。

# 手がかりがどの説を否定するかは表示されません。文面から読み取れるように書きます。
flags:
  - id: knot
    name: きれいな結び目
    clue: 網は破れていない。ほどいて中身を出し、ちょうちょ結びにしてある。
    rules_out: tanuki
  - id: alibi
    name: 最終バス
    clue: おじいちゃんはあの日、朝から町へ出かけ、最終バスで帰ってきた。
    rules_out: grandpa

home:
  name: 家

areas:
  - id: stream
    name: 小川
    picture: forest
    events:
      - id: net
        title: 網
        text: 向こう岸に、緑色のものが引っかかっている。
        more:
          - when: {present: ken}
            text: 「うちの網だ。見まちがえるもんか」とケンが言う。
        choices:
          - label: 川を歩いて渡る
            hint: body
            outcome:
              check: body
              # &look でこのステップに名前をつけると、*look でくり返し使えます。
              success: &look
                when: {truth: grandpa}
                then: {say: 網を水から引き上げた。, flag: knot}
                otherwise: {say: 上がってきた網はぼろぼろだ。岩でこすれたのかもしれない。}
              failure: {say: 石で足をすべらせた。, wounds: 1}
          - {label: 橋まで回る, outcome: {investigate: 1}}
      - id: angler
        title: 釣り人
        text: 魚ではない何かが掛かったようだ。
        choices:
          - {label: いっしょに引く, hint: strength, outcome: {check: strength, success: *look}}
          - {label: 応援する, outcome: {luck: 1}}
      - id: weir
        title: せき
        text: 流されたものは、みんなここにたまる。
        choices:
          - {label: より分けてみる, hint: wits, outcome: {check: wits, success: *look}}
          - {label: 足を冷やす, outcome: {heal: 1}}
      - id: driver
        title: バスの運転手
        text: 橋の上でお弁当を食べている。
        choices:
          # ユイがいるときは、この選択肢が出て、最後の選択肢が消えます。
          - label: ユイに世間話をしてもらう
            only: {present: yui}
            outcome: &ask
              when: {truth: tanuki}
              then: {say: 「おじいさん？　ちょうどあの日に会ったよ」, flag: alibi}
              otherwise: {say: 「おじいさん？　今週は見かけないねえ」}
          - {label: おじいちゃんのことを聞く, hint: heart, outcome: {check: heart, success: *ask}}
          - {label: そっとしておく, outcome: {luck: 1}}
      - id: neighbour
        title: おとなりさん
        text: 太田さんが大根を洗いながら、ちらちらこちらを見ている。
        choices:
          - {label: 手伝いながら話を聞く, hint: heart, outcome: {check: heart, success: *ask}}
          - {label: こっそり通りすぎる, outcome: {investigate: 1}}
      - id: postman
        title: 郵便屋さん
        text: 自転車がみぞにはまっている。
        choices:
          - {label: 引っぱり上げる, hint: strength, outcome: {check: strength, success: *ask, failure: {wounds: 1}}}
          - {label: 友だちを呼ぶ, outcome: {company: one, luck: 1}}
      - id: reeds
        title: アシの茂み
        text: 重いものを引きずった跡がある。
        choices:
          - {label: 跡をたどる, hint: wits, outcome: {check: wits, success: {investigate: 1}}}
          - {label: まっすぐ突っ切る, outcome: {wounds: 1, investigate: 1}}
      - id: shower
        title: 夕立
        text: あっという間に空が暗くなった。
        more:
          - when: {together: 2}
            text: かさは1本しかない。
        choices:
          - {label: 雨宿りする, outcome: {heal: 1}}
          - {label: 走る, hint: body, outcome: {check: body, success: {luck: 1}, failure: {wounds: 1}}}
      - id: fireflies
        title: ホタル
        text: 思ったより遅くなってしまった。
        choices:
          - label: ながめていく
            outcome:
              when: {you: mio}
              then: {say: ミオが数えると、41匹いた。, luck: 2}
              otherwise: {luck: 1}
          - {label: 家に帰る, outcome: {heal: 2}}

episodes:
  - id: rind
    title: スイカの皮
    appears: {date: 7/19}
    starts: {progress: {stream: 3}}
    steps:
      - say: しま模様の皮が流れてきた。犯人は川上にいる。
        luck: 1
  - id: verdict
    title: 犯人はだれ？
    teaser: 答えられるのは一度だけ。
    appears: {after: rind}
    starts: {progress: {stream: 8}}
    steps:
      - say: 道が分かれている。左はタヌキの巣穴、右はおじいちゃんの納屋だ。
      - choose:
          - label: 巣穴へ行く
            theory: tanuki
            outcome: {when: {truth: tanuki}, then: {ending: solved}, otherwise: {ending: unsolved}}
          - label: 納屋へ行く
            theory: grandpa
            outcome: {when: {truth: grandpa}, then: {ending: solved}, otherwise: {ending: unsolved}}

endings:
  - id: solved
    title: 動かぬ証拠
    win: yes
    text: 地面いっぱいに、黒い種が散らばっている。
    more:
      - when: {truth: tanuki}
        text: そのまんなかで、まんまるのタヌキが眠っていた。
      - when: {truth: grandpa}
        text: 「畑にまこうと思ってな」とおじいちゃん。おわびに2玉買ってくれた。
  - id: unsolved
    title: 種だけが知っている
    win: no
    text: 次の夏、だれも植えていない場所にスイカが実った。

# 登場したキャラクターごとに、条件に合う最初の1つが語られます。
epilogues:
  - character: mio
    endings: solved
    text: ミオはこの事件を自由研究として提出した。
  - character: mio
    text: ミオの捜査はまだ終わっていない。
  - character: ken
    when: {hurt: ken}
    text: ケンはすり傷を見せて回り、クマにやられたと言い張っている。
  - character: ken
    text: ケンは次のスイカが冷えるまで、その上に座っていた。
  - character: yui
    text: 9月になるころ、ユイは川ぞいの全員と顔なじみになっていた。
