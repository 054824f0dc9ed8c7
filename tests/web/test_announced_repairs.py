"""A new deal, a substitution and a change of chair all leave the truth in view."""

import pytest
from bs4 import BeautifulSoup

from apps.dogvillage.game import DOGVILLAGE
from tests.dogvillage import play as dog
from tests.mobamas.play import advance
from tests.support.needs import usual_games
from tests.support.table import Refused, Table


@usual_games("mobamas")
@pytest.mark.parametrize("act", ["redeal", "rematch"])
def test_every_new_deal_is_announced_above_the_table_and_in_the_log(world, game, act):
    table = Table(world, game).start()
    assert "dealt again" not in table.players[0].text()
    if act == "rematch":
        table.finish()
    table.gm.do(act)
    for device in (table.players[0], table.observer):
        assert "dealt again" in device.text("#region-alerts")
        assert "dealt again" in device.text("#log")
        device.assert_equals_a_fresh_load()


@pytest.mark.parametrize(
    ("host_plays", "answers", "told"),
    [
        (True, {3: "no"}, True),
        (True, {3: "no", 4: "yes"}, False),
        (True, {}, False),
        (False, {3: "no"}, False),
    ],
)
def test_with_no_gm_the_packs_request_reaches_the_table_without_a_name(world, host_plays, answers, told):
    cast = ". . wolf wolf . . . . . wolf*"
    world.script = dog.script(cast)
    table = Table(world, DOGVILLAGE, 8, settings=dog.settings(cast)).start()
    if host_plays:
        table.gm.do("chair", member=table.seat(2).who)
    host = table.seat(2)
    heard = len(host.received)
    for seat, answer in answers.items():
        table.move(seat, "go_on", answer=answer)
    assert len(host.received) == heard
    table.wait(table.state.house.night_seconds * 0.8)
    assert ("The wolves have asked for a new deal" in host.text("#region-pinned")) == told
    assert ("The wolves have asked for a new deal" in host.text("#log")) == told


def speakers(page):
    return [" ".join(line.text.split()) for line in page.select(".line:not(.band)")]


def test_words_keep_the_name_of_whoever_said_them(table):
    advance(table, "meeting")
    table.seat(4).say("old words")
    table.move(4, "claim", role="clerk")
    spare = table.join("Spare", "observer")
    table.gm.do("substitute", seat=4, member=spare.who)
    spare.say("new words")
    table.gm.do("rename", member=spare.who, name="Renamed")
    table.gm.do("substitute", seat=4, member="bot")
    wanted = ["4 Name4 old words", "4 Name4 Claim: Clerk!", "4 Renamed new words"]
    assert speakers(table.observer.page) == wanted
    table.observer.assert_equals_a_fresh_load()
    table.finish()
    for page in ("export/?format=html", "replay/?as=all&at=9999"):
        assert speakers(BeautifulSoup(table.gm.fetch(f"games/1/{page}"), "html.parser")) == wanted


@pytest.mark.parametrize("to_a_seat", [True, False])
def test_a_gm_takes_the_chair_back_and_the_table_is_told(table, to_a_seat):
    heir = table.seat(4) if to_a_seat else table.join("Heir", "observer")
    table.gm.do("chair", member=heir.who)
    table.gm.do("retake_chair")
    assert "skip" in table.gm.acts()
    assert table.gm.page.select("#log .on-card")
    assert not heir.acts() & {"skip", "retake_chair"}
    assert "took the chair back" in table.observer.text("#log")


def test_the_chair_cannot_be_taken_back_from_a_seat(table):
    heir = table.join("Heir", "observer")
    table.gm.do("chair", member=heir.who)
    form = table.gm.page.select_one("[data-action=retake_chair]")["data-form"]
    heir.do("substitute", seat=4, member=table.gm.who)
    with pytest.raises(Refused, match="not open to you"):
        table.gm.submit("retake_chair", form, {})


def test_a_later_gm_cannot_take_the_chair_from_an_earlier_one(table):
    second, third = table.join("Second", "observer"), table.join("Third", "observer")
    table.gm.do("chair", member=second.who)
    second.do("chair", member=third.who)
    assert "retake_chair" in second.acts()
    table.gm.do("retake_chair")
    assert "retake_chair" not in second.acts() | third.acts()
