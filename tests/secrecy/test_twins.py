"""Two games that differ in one secret give a bystander the same bytes, at the same times. Pushes count."""

from itertools import zip_longest

import pytest
from django.apps import apps

from apps.lobby.games import all_games
from apps.play.page.open_page import OpenPage
from apps.play.push import owed
from tests.support.kits import kit_of, leaky
from tests.support.needs import runs, usual_games
from tests.support.table import Device, Table

FETCHED = ["found/?words=e", "board/town/", "board/claims/", "board/ballots/"]


def pytest_generate_tests(metafunc):
    if "twin" in metafunc.fixturenames:
        twins = {
            f"{key}: {t.name}": (game, t)
            for key, game in all_games().items()
            for t in kit_of(game).twins[:: runs(2, 1)]
        }
        metafunc.parametrize("twin", twins.values(), ids=list(twins))


def received_in(world, game, twin, which):
    world.reset()
    world.script = twin.script(which)
    table = Table(world, game, twin.players, settings=twin.settings)
    screen = Device(table).open(f"/r/{table.code}/screen/")
    watched = {*twin.owners, *twin.bystanders}
    for player in table.players:
        player.opt_in()
    for seat in set(table.start().match.seats) - watched:
        table.seat(seat).stop_watching()
    twin.play(table, which)
    table.push()  # As the sweep does, with no news.
    table.control("ring_all")
    devices = {seat: table.seat(seat) for seat in (*twin.owners, *twin.bystanders)}
    if twin.observer_is_bystander:
        devices |= {"observer": table.observer, "screen": screen}
    fetched = ["", *FETCHED, *(f"seat/{seat}/" for seat in twin.owners)]
    received = {name: [*device.received, *map(device.fetch, fetched)] for name, device in devices.items()}
    received["gm"] = list(table.gm.received)
    if twin.bystanders and not table.match.over:
        received["a host who plays"] = tools_of_a_host_who_plays(table, table.seat(twin.bystanders[0]))
    return received


def tools_of_a_host_who_plays(table, player):
    table.control("chair", member=player.who)
    return [player.fetch(relative) for relative in ("", "hide/", "undo/", "undo/?point=0", "seat/2/")]


def check(world, game, twin):
    first, second = (received_in(world, game, twin, which) for which in (0, 1))
    gm_if_told = [] if twin.gm_is_bystander else ["gm"]
    for name in first.keys() - {*twin.owners, *gm_if_told}:
        difference = next(
            (pair for pair in zip_longest(first[name], second[name]) if pair[0] != pair[1]), None
        )
        assert difference is None, f"{name} can tell the worlds apart: {difference[0]}\n{difference[1]}"
    for name in twin.owners or gm_if_told:
        assert first[name] != second[name], f"the secret never reached {name}"


@pytest.mark.soak
def test_a_bystander_cannot_tell_and_the_owner_can(world, twin):
    """The usual run takes every second twin of each game."""
    check(world, *twin)


@usual_games("mobamas")
def test_planted_leak_of_public_events_is_caught(world, game, monkeypatch):
    monkeypatch.setattr(apps.get_app_config(game.key), "game", leaky(game))
    with pytest.raises(AssertionError, match="can tell the worlds apart"):
        check(world, game, kit_of(game).twins[0])


@usual_games("drifters")
def test_planted_leak_of_an_empty_frame_is_caught(world, game, monkeypatch):
    """The frame says nothing, and comes only when the hidden state is not the first world's."""
    update, states = OpenPage.update, {}

    def betraying(screen):
        match = screen.live.sitting.match
        differs = match and states.setdefault(screen.live.head, match.state) != match.state
        return update(screen) or ({"html": ""} if differs else None)

    monkeypatch.setattr(OpenPage, "update", betraying)
    with pytest.raises(AssertionError, match="can tell the worlds apart"):
        check(world, game, kit_of(game).twins[0])


@usual_games("investigation")
def test_planted_leak_in_a_notification_is_caught(world, game, monkeypatch):
    """No page changes. The host's ring carries a number that is made from the hidden state."""
    message = owed._message

    def betraying(live, row, call):
        return message(live, row, call) | {"body": str(hash(repr(live.sitting.match.state)))}

    monkeypatch.setattr(owed, "_message", betraying)
    with pytest.raises(AssertionError, match=r'can tell the worlds apart: .*"body"'):
        check(world, game, kit_of(game).twins[0])
