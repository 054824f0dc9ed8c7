"""The replay and the export of every registered game."""

import json
from io import BytesIO
from random import Random

from bs4 import BeautifulSoup

from apps.play.debrief import archive, pages
from apps.play.debrief.folded import Folded
from apps.play.log.records import Undone
from apps.play.log.sitting import Sitting
from apps.play.log.submit import submit
from apps.play.log.viewers import Viewer
from apps.play.page.feed import Feed
from tests.support.needs import runs, usual_games
from tests.support.table import Table


def shown(page):
    """The panels' words, less their links into the live room; and the log."""
    panels = sorted(page.select("[id^=panel-]"), key=lambda each: each["id"])
    words = [
        (
            each["id"],
            [str(text) for text in each.strings if text.strip() and not text.find_parent(class_="live-only")],
        )
        for each in panels
    ]
    lines = (page.find(id="log") or page.find(class_="lines")).children
    return words, [line.text.split() for line in lines]


@usual_games("mobamas", "drifters")
def test_a_seats_replay_equals_what_it_saw_and_an_export_opens_as_the_original(world, game, client):
    table, rng = Table(world, game, max(game.players[0], 4)), Random(8)
    table.start()
    seat, device, live = table.match.seats[0], table.players[0], {}
    dealt, before = table.live.head, device.text("#log").count(" joined.")
    for spare in [*table.players[1:], table.observer]:
        spare.stop_watching()
    while not table.match.over and len(live) < runs(40, 5000):
        live[table.live.head - dealt + 1] = table.live.sitting.sight(seat).view, shown(device.page)
        table.play_one(rng)
    table.finish()

    stored = archive.of_sitting(table.live.pk, 1)
    stops = Folded(stored).stops(Viewer(seat))[:-1]
    replay = Sitting(0)
    for at, logged in enumerate(stored.entries, 1):
        replay.apply(logged.entry())
        assert at not in live or replay.sight(seat).view == live[at][0]
    stops = [stop for stop in stops if stop.at in live]
    assert stops
    for stop in stops[:: len(stops) // 8 + 1]:
        panels, lines = live[stop.at][1]
        replayed = shown(
            BeautifulSoup(device.fetch(f"games/1/replay/?as={seat}&at={stop.at}"), "html.parser")
        )
        assert dict(replayed[0]) == dict(panels)
        assert replayed == (panels, lines[before:][-pages.REPLAY_LINES :])

    text = device.fetch("games/1/export/")
    file = BytesIO(text.encode())
    file.name = "game.json"
    address = client.post("/replay/", {"file": file}).url
    assert client.get(f"{address}export/").text == text
    for relative in ("export/?format=html", f"replay/?as={seat}&at=9", "replay/?as=all&at=99999"):
        assert client.get(address + relative).text == device.fetch(f"games/1/{relative}")

    respelled = BytesIO(json.dumps(json.loads(text, parse_int=float)).encode())
    respelled.name = "game.json"
    other = client.post("/replay/", {"file": respelled}).url
    for relative in ("", "export/", "export/?format=html", f"replay/?as={seat}&at=9"):
        assert client.get(other + relative).text == client.get(address + relative).text


@usual_games("mobamas")
def test_each_moment_of_the_one_fold_equals_a_fold_that_stops_there(world, game):
    table, rng = Table(world, game, max(game.players[0], 4)).start(), Random(3)
    for device in table.devices:
        device.stop_watching()
    for number in range(24):
        if table.match.over:
            break
        table.gm.say(f"line {number}", room="main" if number % 3 else "gallery")
        table.play_one(rng)
        if number in (3, 12) and not table.match.over:
            keep = len(table.match.steps) - 2
            submit(table.live, lambda each, keep=keep: each.record("undo", Undone(keep=keep)))
        if number == 2:
            table.control("rename", member=table.players[1].who, name="Renamed")
    table.finish()

    stored = archive.of_sitting(table.live.pk, 1)
    assert "undo" in {each.kind for each in stored.entries}
    folded = Folded(stored)
    for viewer in (Viewer(table.match.seats[1]), pages.OBSERVER, pages.ALL_SEEING):
        sitting, changes = Sitting(0), 0
        stops = {stop.at: stop for stop in folded.stops(viewer)}
        for at, logged in enumerate(stored.entries, 1):
            sitting.apply(logged.entry())
            sight = sitting.sight(viewer.seat, full=viewer.full)
            assert (at in stops) == (sight.changes != changes)
            changes = sight.changes
            if at in stops:
                feed = Feed(sitting, viewer, game, {})
                feed.catch_up()
                for count in (2, 300):
                    then, lines = folded.last_lines(stops[at].moment, viewer, count)
                    assert lines == feed.items[-count:]
                assert list(map(vars, then.timeline)) == list(map(vars, sitting.timeline))
                assert then.sight(viewer.seat, full=viewer.full).view == sight.view
                assert (then.names(), then.match.table) == (sitting.names(), sitting.match.table)
