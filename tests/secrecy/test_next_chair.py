"""At night, with the card shut, every living seat's page has the same words and the same shapes."""

from contextlib import suppress
from dataclasses import replace
from html.parser import HTMLParser
from random import Random

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.dogvillage.rules import pots
from apps.kernel.simulation import random_move
from apps.kernel.text import Who
from apps.mobamas.game import MOBAMAS
from apps.mobamas.record.terms import Role
from apps.play.actions import chat, routing
from apps.play.page.asking import Asking
from tests.dogvillage import play as village
from tests.mobamas import play as agency
from tests.mobamas.optional_twins import EVERY_OPTION, SEEKER
from tests.support.needs import runs
from tests.support.next_chair import villages
from tests.support.table import Refused, Table

CAST = "rival rival clerk ace scout trainer trainer idolmaster seeker receptionist spy " + "producer " * 5
VOID = {"input", "img", "br", "meta", "link"}


class Glance(HTMLParser):
    """What a page holds, less what a shut card hides. Sheets count too, although they start closed."""

    def __init__(self, html):
        super().__init__()
        self.seen, self._open = [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        classes = (attrs.get("class") or "").split()
        # The notes list every seat but one's own.
        hides = "on-card" in classes or "data-private" in attrs or "notes" in classes
        hidden = hides or any(self._open[-1:])
        # A fragment's wrapper draws nothing.
        if not hidden and "data-v" not in attrs:
            state = [
                attrs.get(name, "") for name in ("data-layout", "data-turn", "data-note", "data-confirm")
            ]
            self.seen.append((tag, classes, "disabled" in attrs, state))
        if tag not in VOID:
            self._open.append(hidden)

    def handle_endtag(self, tag):
        if tag not in VOID:
            self._open.pop()

    def handle_data(self, data):
        if data.strip() and not any(self._open[-1:]):
            self.seen.append(data.strip())


def assert_alike(table, seats):
    first, *others = (Glance(table.seat(seat).fetch()).seen for seat in seats)
    assert ("form", ["form", "form--night"], False, [""] * 4) in first
    for seat, other in zip(seats[1:], others, strict=True):
        difference = next((pair for pair in zip(first, other, strict=False) if pair[0] != pair[1]), None)
        assert difference is None, f"Seat {seat} stands out: {difference}"


def half_of_them_act_and_talk(table, seats):
    rng, sitting = Random(1), table.live.sitting
    for seat in seats[::2]:
        device = table.seat(seat)
        device.say(
            "psst", room=chat.rooms_for(table.live, table.live.people.present[int(device.who)])[-2].key
        )
        prompt = next(each for each in table.match.prompts(seat) if not each.minor)
        try:
            device.submit(
                prompt.act, routing.form_id("move", sitting, prompt), random_move(seat, prompt, rng).values
            )
        except Refused:
            continue  # Another wolf has bitten, or the choice was barred: that must not show either.


def vote_out_a_villager(table):
    """Left to itself, the Dog's one ballot can tie with a mark's extra vote until the game is drawn."""
    living = [seat for seat in table.match.seats if table.state.cards[seat].alive]
    for seat in living[:3]:
        if any(prompt.act == "vote" for prompt in table.match.prompts(seat)):
            with suppress(Refused):
                table.move(seat, "vote", target=living[-1])


def unwatched(table):
    for device in table.devices:
        device.stop_watching()
    return table


def village_at_night(world, cast):
    world.script = village.script(cast) | {"luck": 100}
    return unwatched(Table(world, DOGVILLAGE, village.players(cast), settings=village.settings(cast))).start()


@pytest.mark.soak
@pytest.mark.parametrize("cast", villages()[: runs(1, None)], ids=lambda cast: cast.split()[2])
def test_every_role_of_the_dog_village(world, cast, monkeypatch):
    monkeypatch.setattr(pots, "check_by_hand", lambda pot, cast: None)  # Some roles only come about in play.
    table = village_at_night(world, cast)
    for night in (1, 2):
        while (table.state.day, table.state.night) != (night, True):
            vote_out_a_villager(table)
            table.control("skip")
        living = [seat for seat in table.match.seats if table.state.cards[seat].alive]
        half_of_them_act_and_talk(table, living)
        assert_alike(table, living)


@pytest.mark.parametrize(("pair", "side"), [("clerk+ace", "production"), ("ace+receptionist", "rival")])
def test_every_role_of_mobamas_with_every_option_on(world, pair, side):
    assert set(CAST.split()) >= {role.value for role in Role}
    world.script = agency.script(CAST) | {"stamina": 10}
    chosen = agency.settings(CAST, **EVERY_OPTION | {"idolmaster": pair, "opening": "chosen"})
    table = unwatched(Table(world, MOBAMAS, len(CAST.split()), settings=chosen)).start()
    for moment in [(0, "opening"), (2, "work"), (3, "work")]:
        while (table.state.day, table.state.phase) != moment:
            table.control("skip")
        if moment == (2, "work"):
            table.move(SEEKER, "pick", side=side)
            half_of_them_act_and_talk(table, [seat for seat in table.state.seats_in if seat < 9])
        assert_alike(table, table.state.seats_in)


def test_the_status_line_names_a_real_task_before_a_decoys_but_only_on_the_card(world):
    world.script = agency.script(CAST) | {"stamina": 10}
    table = unwatched(
        Table(world, MOBAMAS, len(CAST.split()), settings=agency.settings(CAST, **EVERY_OPTION))
    )
    table.start()
    while (table.state.day, table.state.phase) != (2, "work"):
        table.control("skip")
    page = table.seat(SEEKER).tool("")
    assert page.select_one(".status__task.off-card").text == "Choose someone"
    assert page.select_one(".status__task.on-card").text == "Which side do you join?"


def test_a_planted_leak_of_the_forms_question_is_caught(world, monkeypatch):
    monkeypatch.setattr(Asking, "task", Asking.own_task)
    table = village_at_night(world, ". wolf mage . . . . *wolf")
    with pytest.raises(AssertionError, match="stands out"):
        assert_alike(table, [2, 3, 4])


def test_a_planted_leak_in_the_scene_is_caught(world, monkeypatch, settings):
    from django.apps import apps

    def status(view, seat):
        return replace(DOGVILLAGE.status(view, seat), scene=("Night", Who(seat or 1)))

    monkeypatch.setattr(apps.get_app_config("dogvillage"), "game", replace(DOGVILLAGE, status=status))
    with pytest.raises(AssertionError, match="stands out"):
        assert_alike(village_at_night(world, ". wolf mage . . . . *wolf"), [2, 3])
