"""Bad input gets a clear message in the reader's language, and changes nothing."""

import json

import pytest

from apps.play.models import Entry
from tests.mobamas.play import advance
from tests.support.table import Device, Refused


@pytest.fixture
def voter(table):
    advance(table, "vote")
    device = Device(table, "ja")
    device.client.cookies = table.seat(4).client.cookies
    return device.open(table.seat(4).path)


def ballot(device, **changes):
    form = device.page.select_one("[data-action=vote]")["data-form"]
    return {"type": "do", "key": "k", "act": "vote", "form": form, "values": {"target": "1"}} | changes


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"values": {"target": "4"}}, "自分には投票できません"),
        ({"values": {"target": "99"}}, "選択肢にない"),
        ({"values": {"target": ["1", "2"]}}, "1つ選んで"),
        ({"values": {}}, "1つ選んで"),
        ({"values": {"target": {"a": 1}}}, "読み取れません"),
        ({"form": "move:1.0:ballot-1"}, "先に進んだ"),
        ({"form": "move:1.0:"}, "先に進んだ"),
        ({"form": ""}, "先に進んだ"),
        ({"act": "scandal"}, "先に進んだ"),
        ({"act": "skip", "form": "room:1.0:skip-4"}, "いま使えません"),
        ({"form": "for:1.0:5/ballot-4"}, "いま使えません"),
        ({"act": "undo", "form": "undo:1.0:1.0.4/0"}, "いま使えません"),
        ({"act": "say", "values": {"room": "monologue", "text": " "}}, "何か入力"),
        ({"act": "say", "values": {"room": "monologue", "text": "あ" * 8001}}, "8000文字以内"),
        ({"act": "say", "values": {"room": "monologue", "text": "あ" * 70_000}}, "大きすぎ"),
        ({"type": "explode"}, "読み取れません"),
    ],
)
def test_a_bad_message_is_refused_with_its_cause(voter, changes, reason):
    entries = Entry.objects.count()
    assert reason in voter.send(ballot(voter, **changes))["reason"]
    assert Entry.objects.count() == entries


@pytest.mark.parametrize(
    "frame", [None, "", "{", "[]", "null", "[" * 5000, '{"type":"do"}', "\ud800"], ids=range(8)
)
def test_a_malformed_frame_is_refused_and_the_page_goes_on(voter, frame):
    assert "読み取れません" in voter.send(frame)["reason"]
    assert voter.send(ballot(voter)) == {"done": "k"}


def test_a_forged_seat_is_ignored(voter):
    voter.send(json.dumps(ballot(voter, seat=5, values={"target": "１", "seat": "5"})))
    assert voter.table.state.now.ballots == {4: 1}


def test_a_command_sent_twice_acts_once_even_across_a_restart(voter):
    line = {"type": "do", "key": "once", "act": "say", "values": {"room": "monologue", "text": "hello"}}
    assert voter.send(line) == voter.send(line) == {"done": "once"}
    voter.table.world.restart()
    voter.connect()
    assert voter.send(line) == {"done": "once"}
    assert voter.fetch().count("hello") == 1


def test_a_ballot_delayed_into_the_runoff_is_refused_with_a_reason(voter):
    table, delayed = voter.table, ballot(voter, key="late")
    for seat, target in {1: 2, 2: 1, 3: 1, 5: 1, 6: 2, 7: 2, 4: 3}.items():
        table.move(seat, "vote", target=target)
    assert table.state.phase == "runoff"
    assert "先に進んだ" in voter.send(delayed)["reason"]
    assert not table.state.now.ballots


def test_someone_without_a_seat_cannot_move(voter):
    form = ballot(voter)["form"]
    with pytest.raises(Refused, match="without a name"):
        voter.table.observer.submit("vote", form, {"target": 1})
    with pytest.raises(Refused, match="no seat"):
        voter.table.gm.submit("vote", form, {"target": 1})


@pytest.mark.parametrize(
    "relative",
    ["log/?before=x", "undo/?point=-1", "undo/?point=9999", "upload/", "games/99999999999999999999/"],
)
def test_a_bad_address_gets_a_message(table, relative):
    response = table.gm.client.get(table.gm.path + relative)
    assert response.status_code in (400, 404)
    assert 'class="message"' in response.text
