"""Bots in the talk: when they speak, what they answer, and in whose words."""

import re
from itertools import pairwise
from random import Random
from string import Formatter

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.kernel.display import Charge
from apps.kernel.speech import MAIN
from apps.kernel.text import Who
from apps.lobby import personas
from apps.lobby.faces import keys
from apps.mobamas.game import MOBAMAS
from apps.play.actions.bot_talk import charges, listening, questions, remarks, repeats, wording
from apps.play.log.records import Remarked, Said
from apps.play.log.sitting import TalkOrNotice
from tests.dogvillage import play as village
from tests.mobamas.play import script, settings
from tests.support.table import Device, Refused, Table

CAST = "producer rival rival clerk producer producer producer"


def bot_lines(table, room=MAIN):
    talk = (item for item in table.live.sitting.timeline if isinstance(item, TalkOrNotice))
    return [
        item
        for item in talk
        if isinstance(item.record, Said) and item.record.remark and item.record.spoken_in == room
    ]


def until_the_talk(table):
    while not table.game.status(table.live.sitting.sight().view, None).talk:
        table.time_out()
    return table


@pytest.fixture
def meeting(world):
    def begin(people=1, cast=CAST):
        world.script = script(cast)
        more = settings(cast, meeting_seconds=300)
        return until_the_talk(
            Table(world, MOBAMAS, people, bots=len(cast.split()) - people, settings=more).start()
        )

    return begin


def answer_to(table, text, **values):
    before = len(bot_lines(table))
    table.players[0].say(text, **values)
    table.wait(3)
    answers = [line.record.remark for line in bot_lines(table)[before:] if line.record.remark.answers]
    assert len(answers) <= 1
    return answers[0] if answers else None


def test_bots_spread_their_lines_over_the_meeting(meeting):
    table = meeting()
    table.wait(90)
    lines = bot_lines(table)
    assert len({line.record.remark.speaker for line in lines}) >= 4
    assert lines[-1].at - lines[0].at > 30
    assert min(later.at - line.at for line, later in pairwise(lines)) >= 3


def test_each_reader_gets_the_names_and_the_words_in_their_own_language(meeting):
    table = meeting()
    japanese = Device(table, "ja").open(f"/r/{table.code}/watch/")
    answer_to(table, "Haru, what do you think of Sora?")
    english_line, japanese_line = (each.page.select("#log .line")[-1] for each in (table.observer, japanese))
    assert "Haru" in english_line.text
    assert "Sora" in english_line.select_one(".line__text").text
    assert english_line.select_one(".line__text").text.replace("\xa0", " ").isascii()
    assert "はる" in japanese_line.text
    assert "そら" in japanese_line.select_one(".line__text").text
    japanese.assert_equals_a_fresh_load()


JUDGES = {"suspect", "unsure", "trust"}


ASKED = [
    ("Haru, who do you suspect?", 3, JUDGES, None),
    ("はるさん、誰が怪しいと思う？", 3, JUDGES, None),
    ("そらは、めいのことどう思う？", 4, JUDGES, 5),
    ("What about Mei?", None, JUDGES, 5),
    ("I think Mei is a rival", 5, {"defend", "deny"}, None),
    ("５番が怪しい", 5, {"defend", "deny"}, None),
    ("Ren, what's your role?", 6, {"role", "no_role"}, None),
    ("Yui, do you trust me?", 7, JUDGES, 1),
    ("ゆいさん、私のこと信じてる？", 7, JUDGES, 1),
    ("I'm not a rival", None, JUDGES, 1),
    ("What do you think of Mei, Ren?", 6, JUDGES, 5),
    ("Ren, what do you think about all this?", 6, JUDGES, None),
    ("おはよう！", None, {"greet"}, 1),
    ("colourless green ideas", None, {"help"}, None),
    ("sleep furiously", None, {"noted"}, 1),
    ("do they sleep?", None, {"help"}, None),
]


def test_a_person_gets_one_answer_from_the_right_bot(meeting):
    table = meeting()
    for text, speaker, topics, about in ASKED:
        answer = answer_to(table, text)
        assert answer.topic in topics, text
        assert speaker in (None, answer.speaker), text
        assert about in (None, answer.about), text


def test_why_is_for_the_bot_that_spoke_last_and_a_reply_for_its_speaker(meeting):
    table = meeting()
    first = answer_to(table, "Ren, who do you suspect?")
    again = answer_to(table, "なんで？")
    assert (again.speaker, again.about) == (first.speaker, first.about)
    assert again.gist != first.gist
    answer_to(table, "Haru, who?")
    position = max(table.players[0].connection.page.feed.sources)
    answer_to(table, "Sora, who?")
    assert answer_to(table, "Who do you trust?", reply=position).speaker == 3


def test_why_stays_with_the_bot_that_answered_though_another_has_spoken_since(meeting):
    table = meeting()
    first = answer_to(table, "Ren, who do you suspect?")
    while bot_lines(table)[-1].record.remark == first:
        table.wait(1)
    assert bot_lines(table)[-1].record.remark.speaker != first.speaker
    again = answer_to(table, "why?")
    assert (again.speaker, again.about) == (first.speaker, first.about)


def test_a_bare_name_accuses_once_a_bot_has_asked_for_a_suspect(meeting):
    table = meeting()
    while not any(line.record.remark.topic == "ask" for line in bot_lines(table)):
        table.wait(3)
    answer = answer_to(table, "Mei")
    assert (answer.speaker, answer.topic) == (5, "defend")


@pytest.mark.parametrize(
    ("text", "topics"), [("I'm the clerk", {"claim", "counterclaim"}), ("I checked Mei: white", {"noted"})]
)
def test_a_plain_claim_or_a_clearing_result_gets_a_word_back(meeting, text, topics):
    table = meeting()
    table.players[0].say(text)
    table.wait(30)
    assert topics & {line.record.remark.topic for line in bot_lines(table) if line.record.remark.about == 1}


def test_nobody_asks_for_a_counterclaim_that_has_been_made(meeting):
    table = meeting(people=2)
    for seat in (1, 2):
        table.move(seat, "claim", role="clerk")
    table.wait(60)
    topics = [line.record.remark.topic for line in bot_lines(table)]
    assert "counterclaim" in topics
    assert "claim" not in topics


def test_a_wolf_in_the_village_is_answered_by_its_partner(world):
    cast = ". wolf wolf mage . . . . . *wolf"
    world.script = village.script(cast)
    table = Table(world, DOGVILLAGE, 1, bots=7, settings=village.settings(cast)).start()
    table.players[0].say("Who tonight?", room="wolves")
    table.wait(3)
    assert [
        line.record.remark.speaker for line in bot_lines(table, "wolves") if line.record.remark.answers
    ] == [3]


def test_a_bot_accuses_in_each_of_its_frames_in_turn():
    said = {charges.in_its_manner(Charge(2, ("it rains",)), "a wolf", "Ren", 6, 0, own) for own in range(6)}
    assert len(said) == 6


def test_a_bot_accuses_in_its_own_manner_and_a_person_in_the_usual_words(meeting):
    table = meeting()
    table.move(1, "suspect", target=5, grounds="unchecked")
    table.wait(30)
    own, *others = (each.text for each in table.observer.page.select(".line--statement .line__stated"))
    assert "Nobody has cleared them yet" in own
    assert len(others) == len(set(others)) > 1
    assert not any("Nobody has cleared them yet" in each for each in others)
    table.observer.assert_equals_a_fresh_load()


@pytest.mark.parametrize(
    ("talkative", "name", "seat", "suspect"), [(MOBAMAS, "Mei", 5, 2), (DOGVILLAGE, "Aoi", 3, 6)]
)
def test_guided_bots_only_answer_and_keep_to_the_script(world, talkative, name, seat, suspect):
    path = Device(None).led_to(f"/try/{talkative.key}/", {"guided": "on"})
    table = Table.resumed(world, talkative, path.split("/")[2], ["token-0"])
    table.host.connect()
    table.host.do("done")
    table.wait(60)
    assert not bot_lines(table)
    table.host.say(f"{name}, who do you suspect?")
    table.wait(3)
    (answer,) = (line.record.remark for line in bot_lines(table))
    assert (answer.speaker, answer.topic, answer.about) == (seat, "suspect", suspect)


def test_among_people_bots_keep_out_of_talk_that_is_not_for_them(meeting):
    table = meeting(people=2)
    assert answer_to(table, "What a long week it has been") is None
    assert answer_to(table, "Name2, who do you suspect?") is None
    assert answer_to(table, "Aoi, what a long week it has been").topic == "help"


def test_a_typed_claim_and_result_reach_the_bots_but_not_the_board(meeting):
    table = meeting()
    table.players[0].say("【事務員CO】 めい●")
    room = table.live
    heard = listening.view_with_typed(room, 6, room.sitting.sight(6).view)
    assert [said.seat for _day, said in heard.statements].count(1) == 2
    assert all(said.seat != 1 for _day, said in table.state.statements)
    table.wait(60)
    reactions = {(line.record.remark.topic, line.record.remark.about) for line in bot_lines(table)}
    assert ("report", 1) in reactions
    assert reactions & {("claim", 1), ("counterclaim", 1)}


def test_a_line_that_only_its_writer_reads_changes_nothing_that_the_bots_say(world, meeting):
    def heard_by_the_observer(secret):
        world.reset()
        table = meeting()
        for _ in range(8):
            table.wait(2.3)
            if secret:
                table.players[0].say(secret, room="monologue")
        return table.observer.received

    assert heard_by_the_observer("Haru, who do you suspect? 【事務員CO】 めい●") == heard_by_the_observer("")


def voted_out(meeting, seat):
    """Six people, and a bot in seat 7 that is the partner of seat 1."""
    table = meeting(people=6, cast="rival clerk producer producer producer producer rival")
    table.control("skip")
    for voter in range(1, 7):
        table.move(voter, "vote", target=1 if voter == seat else seat)
    while table.state.phase != "work":
        table.time_out()
    return table


def test_a_partner_answers_at_night_and_only_its_room_reads_it(meeting):
    table = voted_out(meeting, 3)
    room = next(each.key for each in MOBAMAS.chat_rooms(table.state, 1) if each.key != MAIN)
    before = table.observer.text("#log")
    table.players[0].say("Who tonight?", room=room)
    table.wait(3)
    (answer,) = (line.record.remark for line in bot_lines(table, room) if line.record.remark.answers)
    assert (answer.speaker, answer.topic) == (7, "strike")
    assert table.observer.text("#log") == before


def test_a_bot_that_is_voted_out_leaves_last_words(meeting):
    table = voted_out(meeting, 7)
    answers = table.match.table.answers.values()
    (words,) = (each.values["text"] for each in answers if each.act == "last_words")
    assert re.search(r"\d\xa0\w+", words)


def test_the_host_can_hide_a_bots_line_in_every_language(meeting):
    table = meeting()
    answer_to(table, "Haru, who?")
    table.gm.submit("hide", table.gm.tool("hide/").form["data-form"], {})
    assert not bot_lines(table)[-1].record.heard[0].wordings


@pytest.mark.parametrize("person_votes", [True, False])
def test_bots_hold_an_open_ballot_until_people_vote_or_the_talk_dies_down(world, person_votes):
    cast = ". . wolf mage . . . *wolf"
    world.script, more = village.script(cast), village.settings(cast, day_seconds=600)
    table = until_the_talk(Table(world, DOGVILLAGE, 1, bots=5, settings=more).start())
    table.wait(40)
    assert table.live.sitting.people_in() == [2]
    assert not table.state.votes
    if person_votes:
        table.move(2, "vote", target=3)
    table.wait(6 if person_votes else 270)
    assert not table.state.overtime
    assert table.state.votes or table.state.ballots


def test_a_bots_name_is_taken_in_both_scripts(world):
    table = Table(world, MOBAMAS, 0)
    table.join("あおい")
    table.control("bots", count=1)
    assert table.live.people.names() == ["あおい", "Haru", "はる"]
    with pytest.raises(Refused, match="looks like"):
        table.join("はる")


@pytest.mark.parametrize(
    ("text", "asked"),
    [
        ("Are any wolves left?", "outlook"),
        ("狼ってまだ残ってる？", "outlook"),
        ("Who are you voting for?", "whom"),
        ("ＷＨＹ？", "why"),
        ("誰を信じてる？", "whom_trusted"),
        ("了解です", "assent"),
        ("今日は寒い", None),
    ],
)
def test_what_a_line_asks(text, asked):
    assert questions.asked_in(text) == asked


def test_every_bot_is_someone_of_its_own():
    everyone = personas.everyone()
    assert len(everyone) >= MOBAMAS.players[-1]
    assert {each.face for each in everyone} <= keys.DRAWN
    assert len({keys.parts(each.face)[0] for each in everyone}) == len(everyone)
    habits = [habit["ja"] for each in everyone for habit in each.habits]
    assert len(set(habits)) == len(habits)


@pytest.mark.parametrize("name", sorted({each.manner for each in personas.everyone()}))
def test_a_manner_has_every_topic_in_both_languages(name):
    assert wording.manner(name).keys() == wording.PLACES.keys()
    for topic, frames in wording.manner(name).items():
        for english, japanese in frames:
            assert english.isascii() or "…" in english or "—" in english
            for frame in (english, japanese):
                used = {place for _text, place, *_rest in Formatter().parse(frame) if place}
                assert used - {"me", "foe"} <= wording.PLACES[topic], frame
                assert wording.PLACES[topic] & {"reason", "scene"} <= used, frame


@pytest.mark.parametrize("talkative", [MOBAMAS, DOGVILLAGE], ids=lambda game: game.key)
def test_bots_seldom_repeat_themselves(talkative):
    assert repeats.figure(talkative, 2).met


def test_a_worn_out_reason_gives_way_and_a_habit_opens_one_unasked_line():
    point = wording.Point("defend", {"foe": "a wolf"}, ["it rains", "it snows"])
    persona, said, texts = personas.everyone()[0], [], []
    for number in range(30):
        line = wording.word(point, persona, 1, said, Random(number), today=said, takes_the_floor=True)
        assert wording.word(point, persona, 1, said, Random(number)).habit is None
        facts = {"frame": line.frame, "gist": line.gist, "clause": line.clause, "habit": line.habit}
        said.append(Remarked(speaker=1, room=MAIN, occasion="", topic="defend", **facts))
        texts.append(line.texts["en"])
    assert ["rains" in text for text in texts[:4]] == [True, True, False, False]
    assert [sum(text.startswith(each["en"]) for text in texts) for each in persona.habits] == [1] * 4


@pytest.mark.parametrize(
    ("frame", "language", "clause", "line"),
    [
        ("{reason}, so watch {name}.", "en", "nobody cleared @7", "Nobody cleared @7, so watch them."),
        ("{reason}, so watch {name}.", "en", "@2 accused @7", "@2 accused @7, so watch @7."),
        ("Sorry, {name}, it's you: {reason}.", "en", "I doubt @7", "Sorry, @7, it's you: I doubt you."),
        ("Watch {name}: {reason}.", "en", "@7 has no claim", "Watch @7: they have no claim."),
        ("{reason}から、{name}を見て。", "ja", "@7さんには白がない", "白がないから、@7さんを見て。"),
    ],
)
def test_a_name_is_said_once_where_that_is_clear(monkeypatch, frame, language, clause, line):
    monkeypatch.setattr(wording, "manner", lambda name: {"suspect": [[frame, frame]]})
    point = wording.Point("suspect", {"name": Who(7)}, [clause])
    assert wording.word(point, personas.everyone()[0], 1, (), Random(0)).texts[language] == line


def test_last_words_in_the_village_look_past_the_seat_that_is_about_to_be_voted_for():
    town = village.Town(". wolf . . . . . . . . . .").night()
    opinion = DOGVILLAGE.chatter.opinion(town.view(4), 4)
    texts = remarks.last_words(opinion, DOGVILLAGE.chatter, personas.everyone()[0], 4, Random(0))
    assert set(re.findall(r"@(\d+)", texts["en"])) == {str(opinion.judgements[1].seat)}
