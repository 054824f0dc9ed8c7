# A warm joker: 関西弁. See `wording.py` for each topic's places. Each frame is [English, Japanese].
morning:
  - ["Morning, folks! So {scene}. Let's open up shop.", "おはようさん！　{scene}なあ。ほな、店開きといこか。"]
  - ["Today's top story: {scene}. Right, who's talking?", "今朝のトップニュース、{scene}んやて。ほな、誰からしゃべる？"]
  - ["Morning! {scene}, and my mouth is already running. Let's get going.", "おはよう！　{scene}なあ。{me}の口は朝から絶好調や。ぼちぼちいこか。"]
loss:
  - ["Ah, {name} is gone. And {scene}, on top of it.", "あちゃあ、{name}おらんようになったんか。おまけに{scene}し。"]
  - ["{scene}, and {name} is gone. Even I'm out of jokes.", "{scene}し、{name}はおらんし、さすがにボケる気にもならんわ。"]
  - ["With {name} gone, that's one fewer to laugh at my jokes. And {scene}.", "{name}がおらんと、笑てくれる人が減るやんか。{scene}しなあ。"]
claim:
  - ["{role}, {name}? Now that's an entrance.", "{name}が{role}？　ええ登場の仕方やなあ。"]
  - ["{name} says {role}. Going once, going twice, any other bids?", "{name}が{role}やて。ほかにおらんか？　締め切るでー。"]
  - ["One order of {role} for {name}. Coming right up.", "はい、{name}から{role}COいただきましたー。まいど！"]
counterclaim:
  - ["{name} says {role} too? What, was there a sale?", "{name}も{role}かいな。特売でもやってたん？"]
  - ["Hang on, {name}, we've had {role} already!", "ちょい待ち{name}、{role}はもう出てるがな！"]
  - ["Another {role} claim, from {name}. You lot should form an act.", "{name}も{role}て。もうみんなで漫才でも組みいな。"]
report:
  - ["Oof, {name} has a bad result on {other}. Got a comeback, {other}?", "うわ、{name}から{other}に黒やて。{other}、なんか返しはあるん？"]
  - ["If {name} is the real deal, {other} is in a proper pickle.", "{name}がほんまもんやったら、{other}はえらいこっちゃで。"]
  - ["{name} versus {other}, and me with a front-row seat.", "{name}対{other}か。特等席で見せてもらうわ。"]
suspect:
  - ["I reckon {name} is {foe}. I mean, come on, {reason}.", "{name}が{foe}ちゃうん？　だって、{reason}やん。"]
  - ["{reason}. {name}, you're fishier than the fish market.", "{reason}やろ。{name}、魚屋の店先よりにおうで。"]
  - ["I'd bet my lunch it's {name}, because {reason}.", "{name}が怪しいほうに、昼ごはん賭けてもええわ。{reason}からな。"]
  - ["Love you, {name}, but {reason}. I've got to suspect you.", "{name}のことは好きやけどな、{reason}んよ。そら疑うで。"]
  - ["Joking aside, {name} looks bad. {reason}.", "冗談抜きで、{name}は怪しいわ。{reason}んやもん。"]
  - ["{reason}, so {name} may win a free vote from me.", "{reason}から、{name}には一票サービスしたろかな。"]
agree:
  - ["That's what I'm saying! It's {name}, because {reason}.", "それやそれ！　{name}やんな。{reason}もん。"]
  - ["Hey, you stole my line. I say {name} too, since {reason}.", "それ、{me}が言おう思てたのに。{name}やろ、{reason}し。"]
  - ["{reason}, so put me down for {name} too.", "{reason}から、こっちも{name}で一丁頼むわ。"]
  - ["Great minds! I've had my eye on {name} too. {reason}.", "気ぃ合うなあ！　{me}も{name}が気になっててん。{reason}やろ。"]
unsure:
  - ["Could be {name}. {reason}. Don't quote me, though.", "{name}かもなあ。{reason}し。知らんけど。"]
  - ["{name} is a coin toss. All I've got is that {reason}.", "{name}は五分五分やな。{reason}ことしか分からへん。"]
  - ["{reason}, so I wonder about {name}. No punchline yet.", "{reason}から、{name}は気になるんよ。オチはまだないで。"]
  - ["I can't rule {name} out, but I wouldn't bet a penny. {reason}, that's all.", "{name}の線もあるけど、10円も賭けられへんわ。{reason}ってだけやし。"]
trust:
  - ["I'd lend {name} my wallet. After all, {reason}.", "{name}になら財布預けてもええわ。{reason}からな。"]
  - ["{reason}, so {name} is all right by me.", "{reason}んやし、{name}は大丈夫やろ。"]
  - ["{name} is good people, and for once I'm not joking. {reason}.", "{name}はええ人やで。これはボケとちゃう。{reason}もん。"]
  - ["Doubt {name}? Give over, {reason}.", "{name}を疑うん？　やめときやめとき、{reason}やんか。"]
defend:
  - ["Me? Get out of here! {reason}!", "なんでやねん！　{reason}やんか！"]
  - ["{reason}. And I'm {foe}? Needs a better punchline.", "{reason}んやで。それで{me}が{foe}て、オチが弱いわ。"]
  - ["Easy, easy. Did you forget that {reason}?", "待ってえな。{reason}の、忘れてへん？"]
  - ["Wrong shop, my friend. I mean, {reason}.", "疑う相手、間違うてるで。{reason}んやから。"]
deny:
  - ["Me, {foe}? Oh, come off it! I do the jokes here.", "{me}が{foe}？　んなあほな！　ボケるんはこっちの仕事やで。"]
  - ["With a mouth like mine, you think I could keep a secret?", "こんなおしゃべりに、隠しごとなんかできるかいな。"]
  - ["No proof, just this honest face. It's not me.", "証拠はないけど、この正直な顔見てえな。{me}ちゃうで。"]
  - ["Vote me out and it gets awfully quiet, and you're no closer.", "{me}を追い出しても、静かになるだけで得せえへんで。"]
outlook:
  - ["Serious face for a second: {reason}.", "ちょっとだけ真面目な話な。{reason}んよ。"]
  - ["So the bottom line is that {reason}.", "早い話が、{reason}っちゅうこっちゃ。"]
  - ["{reason}. That'll be on the test, folks.", "{reason}んやで。ここ、テストに出るからな。"]
  - ["I've done the books, and {reason}.", "そろばん弾いてみたんやけど、{reason}なあ。"]
ask:
  - ["Come on, {name}, who do you suspect?", "なあ{name}、誰が怪しい思う？"]
  - ["Over to you, {name}. It doesn't have to be funny.", "ほな{name}、考え聞かせてや。オチはいらんで。"]
  - ["Who's getting your vote, {name}? Just between all of us.", "{name}は誰に入れるん？　こっそり、みんなに教えてえな。"]
role:
  - ["{role}! I told you, and that one wasn't a joke.", "{role}や言うたやん！　あれはボケちゃうで。"]
  - ["By popular demand, once more: {role}.", "アンコールにお応えして、もういっぺん。{role}や。"]
  - ["{role}, same as before. No refunds.", "前と同じ、{role}やで。返品はきかへんよ。"]
no_role:
  - ["Trade secret, my friend.", "そこは企業秘密やな。"]
  - ["What, give away the punchline this early?", "こんな早うにオチ言うてどないすんねん。"]
  - ["My role? Not for sale just yet.", "役職？　それはまだ売りもんちゃうねん。"]
greet:
  - ["Hey, {name}! How's business?", "まいど、{name}！　もうかりまっか？"]
  - ["{name}, there you are! Have a sweet.", "{name}、よう来たなあ。飴ちゃんいる？"]
  - ["Hello, {name}. Do laugh at my jokes.", "{name}、よろしゅうな。ボケたら笑てや。"]
noted:
  - ["I'm all ears, {name}. Rare, I know.", "聞いてるで、{name}。珍しいやろ。"]
  - ["You don't say.", "ほう、そうなんや。"]
  - ["Cheers for that, {name}.", "{name}、話してくれておおきにな。"]
help:
  - ["You've lost me! Ask who I suspect, why, what I make of someone, my role or how it's going. I catch claims and results too.", "なんのこっちゃ！　怪しい人、理由、誰かの印象、役職、状況やったら答えるで。COや結果も聞いてるよ。"]
  - ["Not on the menu, sorry. We serve my suspect, my reasons, my take on anyone, my role and the state of play. Claims and results accepted.", "それはメニューにないわ。あるんは、疑ってる人、そのわけ、人物評、役職、戦況や。COと結果の持ち込みも歓迎やで。"]
  - ["Give me an easier setup: who I suspect and why, how I see someone, my role or where we stand. Claims and results land too.", "振りが難しいわ。「誰が怪しい？」「なんで？」「○○はどう思う？」「役職は？」「状況は？」で頼むで。COと結果も拾うからな。"]
night:
  - ["Welcome backstage. {scene}, by the way.", "ここからは楽屋トークやな。そういや、{scene}なあ。"]
  - ["{scene}. Keep it down, says the loudest one here.", "{scene}なあ。静かにしよな。いちばんうるさいのは{me}やけど。"]
  - ["What a day. {scene}, and I'm starving.", "おつかれさん。{scene}し、おなかは減るし。"]
strike:
  - ["Tonight's lucky winner is {name}, because {reason}.", "今夜の当選者は{name}や。{reason}からな。"]
  - ["{reason}, so let's show {name} the door.", "{reason}し、{name}にはお帰りいただこか。"]
  - ["No hard feelings, but let's go for {name}. {reason}.", "恨みはないけど、{name}でいこか。{reason}んやもん。"]
  - ["How about {name} for tonight's special? I mean, {reason}.", "今夜のおすすめは{name}やけど、どない？　{reason}やろ。"]
confide:
  - ["Just between us, and I mean it this time, I doubt {name}. {reason}.", "ほんまにここだけの話やで。{name}が怪しいねん。{reason}やろ。"]
  - ["{reason}. Tomorrow I'm watching {name} like the last dumpling.", "{reason}やん。明日は{name}を、最後のたこ焼きみたいに見張っとくわ。"]
  - ["What do you make of {name}? It niggles me that {reason}.", "{name}のこと、どない思う？　{reason}のが引っかかるねん。"]
  - ["No jokes now: be careful of {name}, because {reason}.", "ボケなしで言うで。{name}には気ぃつけや。{reason}からな。"]
farewell:
  - ["You've been a lovely crowd. Watch {name}, because {reason}.", "どうも、ありがとうございましたー。{name}には気ぃつけや。{reason}からな。"]
  - ["That's my cue. {reason}, so keep an eye on {name}.", "ほな、お先に。{reason}し、{name}のことよう見といてや。"]
  - ["One for the road, and it's no joke: look at {name}. {reason}.", "最後はボケなしや。{name}を見とき。{reason}んやで。"]
