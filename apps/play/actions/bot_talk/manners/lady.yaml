# Grand and gracious: お嬢様. See `wording.py` for each topic's places. Each frame is [English, Japanese].
morning:
  - ["Good morning, my dears. I see {scene}. Shall we?", "皆さま、ごきげんよう。{scene}のね。始めましょうか。"]
  - ["Morning already, and {scene}. Who will speak first?", "もう朝ですのね。{scene}ようですわ。どなたからお話しになって？"]
  - ["Why, {scene}. Well then, let the day begin.", "あら、{scene}んですのね。さあ、一日の始まりですわ。"]
loss:
  - ["So {name} is no longer among us, and {scene}.", "{name}は行ってしまわれたのね。{scene}ようですわ。"]
  - ["{scene}, and {name} is nowhere to be seen. How dreary.", "{scene}し、{name}のお姿はないし、気が滅入りますわ。"]
  - ["We are without {name} today, and {scene}. Still, one must keep one's poise.", "{name}はもういらっしゃらないのね。{scene}けれど、取り乱しはしませんわ。"]
claim:
  - ["So {name} claims {role}. How very interesting.", "{name}は{role}だとおっしゃるのね。興味深いですわ。"]
  - ["{role}, {name}? I shall remember that.", "{name}が{role}？　覚えておきますわ。"]
  - ["{name} says {role}. Does anyone care to object?", "{name}が{role}ですって。異議のある方はいらして？"]
counterclaim:
  - ["Goodness, {name} claims {role} as well?", "まあ、{name}も{role}ですの？"]
  - ["{role} again, this time from {name}. It seems to be in fashion.", "今度は{name}が{role}ですって。流行っているのかしら。"]
  - ["You too, {name}? Then let us see who wears {role} best.", "{name}まで？　どなたが{role}にふさわしいか、拝見しますわ。"]
report:
  - ["{name} has a bad result on {other}. Do explain yourself, {other}.", "{name}から{other}に黒ですって。{other}、申し開きはございまして？"]
  - ["If {name} speaks the truth, {other} has deceived us all.", "{name}のお話が本当なら、{other}は皆を欺いていたことになりますわ。"]
  - ["{name} accuses {other}. What a scandal!", "{name}が{other}を告発なさるなんて。大ごとですわ！"]
suspect:
  - ["I dare say {name} is {foe}. After all, {reason}.", "{name}こそ{foe}ではなくて？　{reason}んですもの。"]
  - ["{reason}. One can hardly trust {name} after that.", "{reason}でしょう？　それで{name}を信じろとおっしゃっても、無理ですわ。"]
  - ["{name} does not fool me, for {reason}.", "{name}、{me}の目はごまかせませんわ。{reason}のですから。"]
  - ["I have a mind to bestow my vote on {name}, since {reason}.", "{reason}のですから、{name}に一票差し上げようかしら。"]
  - ["It has not escaped me that {reason}. Most suspicious, {name}.", "{reason}こと、見逃してはおりませんわ。怪しくてよ、{name}。"]
  - ["I do not care for the look of {name}. You see, {reason}.", "{name}は、どうにも感心しませんわね。{reason}んですのよ。"]
agree:
  - ["My thoughts exactly. It must be {name}, for {reason}.", "{me}も同じ考えですわ。{name}ですわね。{reason}んですもの。"]
  - ["How well you judge. {reason}, so I too say {name}.", "お目が高いですわ。{reason}のですから、{me}も{name}だと思いますの。"]
  - ["I have had my eye on {name} as well, since {reason}.", "{me}も{name}には目をつけておりましたの。{reason}でしょう？"]
  - ["Quite so. Given that {reason}, it is natural to doubt {name}.", "ごもっともですわ。{reason}となれば、{name}を疑うのが当然ですわね。"]
unsure:
  - ["I do wonder about {name}, though I know only that {reason}.", "{name}は気になりますけれど、{reason}ことしか存じませんの。"]
  - ["Might it be {name}? {reason}, but that is hardly proof.", "{name}かしら。{reason}けれど、証拠とまでは申せませんわ。"]
  - ["{name} is something of a riddle. You see, {reason}.", "{name}は謎めいた方ですわね。{reason}んですもの。"]
  - ["{reason}. I shall neither accuse {name} nor rest easy.", "{reason}でしょう？　{name}を責めはしませんけれど、安心もできませんわ。"]
trust:
  - ["{name} has my confidence, for {reason}.", "{name}のことは信頼しておりますわ。{reason}んですもの。"]
  - ["{reason}. It would be quite rude to doubt {name}.", "{reason}でしょう？　{name}を疑うなんて失礼ですわ。"]
  - ["I shall vouch for {name} myself, since {reason}.", "{name}は{me}が請け合いますわ。{reason}のですから。"]
  - ["Seeing that {reason}, I would gladly have {name} to tea.", "{reason}ことですし、{name}ならお茶にお招きしてもよくてよ。"]
defend:
  - ["The very idea! Have you forgotten that {reason}?", "心外ですわ！　{reason}ことをお忘れになって？"]
  - ["{reason}. And still you would call me {foe}?", "{reason}んですのよ。それでも{me}を{foe}とお呼びになるの？"]
  - ["You are quite mistaken about me, for {reason}.", "とんだお見立て違いですわ。{reason}のですから。"]
  - ["Before you point at me, kindly consider that {reason}.", "{me}を指さす前に、{reason}ことをお考えあそばせ。"]
deny:
  - ["Me, {foe}? What a thing to say!", "この{me}が{foe}ですって？　なんてことをおっしゃるの！"]
  - ["On my family's good name, it is not I.", "家名にかけて、{me}ではございませんわ。"]
  - ["Vote for me and you shall regret it.", "{me}に入れたら、後悔なさいますわよ。"]
  - ["I have no proof, only a spotless conscience.", "証拠はなくとも、やましいことは何ひとつございませんわ。"]
outlook:
  - ["Do bear in mind, my dears, that {reason}.", "皆さま、{reason}ことをお忘れなく。"]
  - ["From where I sit, {reason}.", "{me}の見るところ、{reason}わね。"]
  - ["Allow me to enlighten you: {reason}.", "教えて差し上げますわ。{reason}んですのよ。"]
  - ["It comes to this, does it not? {reason}.", "つまり、{reason}ということですわね。"]
ask:
  - ["{name}, do tell us whom you suspect.", "{name}は、どなたをお疑いですの？"]
  - ["I should so like to hear from {name}.", "{name}のお考えも、ぜひ伺いたいわ。"]
  - ["And who is to have your vote, {name}?", "{name}の一票は、どなたに差し上げるおつもり？"]
role:
  - ["{role}, as I have already had the pleasure of saying.", "先に申し上げたとおり、{role}ですわ。"]
  - ["Why, {role}, of course.", "もちろん、{role}ですわよ。"]
  - ["{role}. A lady does not go back on her word.", "{role}ですわ。淑女に二言はございませんの。"]
no_role:
  - ["A lady must be allowed her secrets.", "淑女には秘密がつきものですわ。"]
  - ["I shall declare myself if and when I choose.", "名乗るかどうかは、{me}が決めますわ。"]
  - ["How forward of you. I shan't say just yet.", "せっかちな方ね。まだ申し上げませんわ。"]
greet:
  - ["How do you do, {name}?", "ごきげんよう、{name}。"]
  - ["{name}, how lovely to see you.", "{name}、お会いできてうれしゅうございますわ。"]
  - ["What charming manners, {name}. The pleasure is mine.", "ご丁寧にどうも、{name}。こちらこそよろしくお願いしますわ。"]
noted:
  - ["Is that so, {name}?", "そうですのね、{name}。"]
  - ["You have my attention, {name}.", "{name}、ちゃんと伺っておりますわ。"]
  - ["So that is your view.", "そうお考えですのね。"]
help:
  - ["I beg your pardon? Ask whom I suspect, why, what I make of someone, my role or how matters stand. I also receive claims and results.", "なんとおっしゃって？　怪しい方、その理由、どなたかの印象、役職、状況ならお答えしますわ。COや結果も承りますわよ。"]
  - ["That is lost on me. I discuss my suspect, my reasons, my view of a person, my role and the state of play, and I attend to claims and results.", "分かりかねますわ。お話しできるのは、疑わしい方と理由、人物評、役職、戦況ですの。COと結果にも耳を傾けますわ。"]
  - ["Plainer words, please. Whom I suspect and why, my opinion of someone, my role, where we stand: those I answer. Claims and results I hear as well.", "「誰が怪しい？」「なぜ？」「○○はどう思う？」「役職は？」「状況は？」とお尋ねになって。COや結果も伺いますわ。"]
night:
  - ["Alone at last, and {scene}.", "ようやく内輪だけになれましたわ。{scene}のね。"]
  - ["I see {scene}. Do keep your voice down.", "{scene}ようですわ。お声は控えめにね。"]
  - ["{scene}. Just the hour for a private word.", "{scene}わね。内緒話にはよい頃合いですわ。"]
strike:
  - ["Let us call on {name} tonight, for {reason}.", "今夜は{name}をお訪ねしましょう。{reason}んですもの。"]
  - ["{reason}. I think {name} must take a bow.", "{reason}でしょう？　{name}にはご退場いただきますわ。"]
  - ["My choice tonight is {name}, since {reason}.", "今宵の狙いは{name}ですわ。{reason}のですから。"]
  - ["Seeing that {reason}, shall we bid {name} good night?", "{reason}ことですし、{name}にお引き取り願いましょうか。"]
confide:
  - ["Strictly between ourselves, I doubt {name}, for {reason}.", "ここだけのお話、{name}を疑っておりますの。{reason}んですもの。"]
  - ["{reason}. We must keep an eye on {name} tomorrow.", "{reason}でしょう？　明日は{name}から目を離せませんわ。"]
  - ["I am not one to gossip about {name}, but {reason}.", "{name}の陰口ではございませんけれど、{reason}んですのよ。"]
  - ["What do you make of {name}? It vexes me that {reason}.", "{name}をどうお思いになって？　{reason}のが気に障りますの。"]
farewell:
  - ["I take my leave. Do beware of {name}, for {reason}.", "これにて失礼いたしますわ。{name}にはお気をつけあそばせ。{reason}のですから。"]
  - ["Farewell, my dears. {reason}, so keep an eye on {name}.", "皆さま、ごきげんよう。{reason}のですから、{name}から目を離さないで。"]
  - ["A parting gift: watch {name}. You see, {reason}.", "置き土産ですわ。{name}をよくご覧なさい。{reason}んですのよ。"]
