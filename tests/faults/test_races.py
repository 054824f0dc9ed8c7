"""Two workers, a step apart, in an order that the test chooses."""

from contextlib import contextmanager
from copy import copy
from random import Random

import pytest
from django.db import OperationalError

from apps.play.actions import chat, deadlines
from apps.play.log import live, submit
from apps.play.models import Deadline, Entry
from tests.faults.logs import audit
from tests.support.needs import usual_games
from tests.support.table import Table

LINE = {"type": "do", "key": "once", "act": "say", "values": {"room": "main", "text": "hello"}}


@contextmanager
def another_worker():
    """It has nothing in memory, and what it learns stays with it."""
    ours = live._rooms
    live._rooms = {}
    try:
        yield
    finally:
        live._rooms = ours


def overtaken(monkeypatch, other):
    """Just before each of our commits, another worker does `other`."""
    commit = submit._commit

    def late(*arguments):
        with another_worker(), monkeypatch.context() as patch:
            patch.setattr(submit, "_commit", commit)
            other()
        return commit(*arguments)

    monkeypatch.setattr(submit, "_commit", late)


def fails_once(monkeypatch, *, committed):
    commit = submit._commit

    def failing(room, submission):
        monkeypatch.setattr(submit, "_commit", commit)
        if committed:
            commit(room, submission)
            room.forget()
        raise OperationalError

    monkeypatch.setattr(submit, "_commit", failing)


def entries():
    return list(Entry.objects.all())


def bots_table(world, game):
    table = Table(world, game, 0, bots=game.usual_players).start()
    table.devices.clear()
    return table


@usual_games("mobamas")
def test_of_two_workers_one_fires_each_deadline(world, game, monkeypatch):
    table = Table(world, game).start()
    table.devices.clear()
    pk, turn = table.live.pk, table.match.table.clocks.turn
    overtaken(monkeypatch, lambda: deadlines.attend(pk))
    table.time_out()
    assert audit(entries(), {})["deadlines"] >= 1
    assert table.match.over or table.match.table.clocks.turn == turn + 1


def test_of_two_workers_one_makes_each_bots_move(world, game, monkeypatch):
    table = bots_table(world, game)
    pk = table.live.pk

    def attend_now():
        room = live.live_room(pk)
        room.load()
        room.schedule.plan(world.now - 10)
        deadlines.attend(pk)

    overtaken(monkeypatch, attend_now)
    while audit(entries(), {})["bot_moves"] < 3:
        table.wait(max(1, Deadline.objects.get().due - world.now))


def test_a_bot_whose_move_was_not_stored_moves_again_with_no_clock_to_wake_it(world, game, monkeypatch):
    table, commit, failed = bots_table(world, game), submit._commit, []

    def failing(room, submission):
        if submission.entries[0].key.startswith("bot/") and not failed:
            failed.append(submission.entries[0].key)
            raise OperationalError
        return commit(room, submission)

    monkeypatch.setattr(submit, "_commit", failing)
    with pytest.raises(OperationalError):
        table.wait(3600)
    assert Deadline.objects.get().due <= world.now
    room = table.live
    room.schedule.plan(world.now)
    assert int(failed[0].split("/")[2]) in room.schedule.bots_due


@pytest.mark.parametrize("committed", [False, True])
def test_a_commit_that_may_have_failed_is_resent_and_counts_once(world, game, monkeypatch, committed):
    table = Table(world, game, 0)
    fails_once(monkeypatch, committed=committed)
    assert [table.gm.send(LINE), table.gm.send(LINE)] == [{"retry": "once"}, {"done": "once"}]
    assert table.observer.text("#log").count("hello") == 1


@usual_games("dogvillage")
def test_a_line_resent_after_a_new_deal_and_a_restart_counts_once(world, game):
    table = Table(world, game).start()
    table.gm.submit("say", "", {"room": "main", "text": "hello"}, key="once")
    table.control("redeal")
    table.live.forget()
    table.gm.submit("say", "", {"room": "main", "text": "hello"}, key="once")
    assert Entry.objects.filter(kind="line").count() == 1


@usual_games("mobamas")
def test_a_first_copy_that_comes_after_its_resend_was_refused_does_not_count(world, game):
    table = Table(world, game, 2)
    player = table.players[1]
    table.gm.do("mute", member=player.who)
    assert "muted" in player.send(LINE | {"resent": True})["reason"]
    table.gm.do("unmute", member=player.who)
    table.live.forget()
    assert "Send it again" in player.send(LINE)["reason"]
    assert not Entry.objects.filter(kind="line").exists()
    player.say("hello")
    assert table.observer.text("#log").count("hello") == 1


@usual_games("mobamas")
def test_a_resend_is_not_refused_if_the_first_copy_is_stored_meanwhile(world, game, monkeypatch):
    table = Table(world, game, 2)
    player = table.players[1]
    table.gm.do("mute", member=player.who)

    def the_first_copy_gets_through():
        room, number = live.live_room(table.live.pk), int(player.who)

        def say(submission):
            chat.say(submission, room.people.present[number], LINE["values"], None)

        submit.submit(room, lambda submission: submission.change(room.people.present[number], muted=False))
        submit.submit(room, say, by=number, key=f"{number}/once")

    overtaken(monkeypatch, the_first_copy_gets_through)
    assert player.send(LINE | {"resent": True}) == {"done": "once"}
    assert table.observer.text("#log").count("hello") == 1


def test_a_refused_resend_is_stored_once_and_sends_nobody_else_anything(world, game):
    table = Table(world, game).start()
    stale = {"type": "do", "key": "old", "act": "vote", "form": "move:0:1", "resent": True}
    others = [device for device in table.devices if device is not table.players[0]]
    before = len(entries()), [len(device.received) for device in others]
    for _copy in range(2):
        assert table.players[0].send(stale)["refused"] == "old"
    assert (len(entries()) - 1, [len(device.received) for device in others]) == before


@usual_games("investigation")
def test_a_room_whose_reading_was_cut_short_is_read_again(world, game, monkeypatch):
    room = Table(world, game).start().live
    room.forget()
    with monkeypatch.context() as patch:
        patch.setattr(room, "_unread", lambda: (_ for _ in ()).throw(OperationalError))
        with pytest.raises(OperationalError):
            room.load()
    room.load()
    assert room.sitting.running


@usual_games("drifters")
def test_the_audit_catches_each_planted_fault(world, game):
    table = Table(world, game).start().play_on(Random(1), 2)
    table.gm.submit("say", "", {"room": "main", "text": "hello"}, key="once")

    def is_a_deadline(entry):
        return entry.payload.get("command", {}).get("kind") == "Timeout" and entry.by is None

    for _wait in range(2):  # The first wait may end early, when an episode goes on without the absent.
        if not any(map(is_a_deadline, entries())):
            table.time_out()
    log, acknowledged = entries(), {"1/once": "hello"}
    assert audit(log, acknowledged)["lines"] == 1

    def twice(wanted):
        last = [entry for entry in log if wanted(entry)][-1]
        again = copy(last)
        again.seq += 1
        return [*log[: last.seq], again]

    planted = {
        "applied twice": (twice(lambda entry: entry.kind == "line"), acknowledged),
        "deadline twice": (twice(is_a_deadline), {}),
        "lost": (log, {"1/other": None}),
        "altered": (log, {"1/once": "goodbye"}),
        "refused": (log, {}, ["1/once"]),
        "gap": (log[1:], {}),
    }
    for cause, arguments in planted.items():
        with pytest.raises(AssertionError, match=cause):
            audit(*arguments)
