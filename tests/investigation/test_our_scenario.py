"""The built-in scenarios' size and balance, and the bots that play them."""

import ast
import inspect
from itertools import product

import pytest

from apps.investigation import bots
from apps.investigation.scenario import files, shelf
from apps.investigation.scenario.model import EVERYONE_HOLDS
from apps.investigation.scenario.references import references
from apps.investigation.trying import Tally
from tests.investigation.play import EXAMPLE
from tests.support.needs import soak_only

SIZES = range(1, 6)


@pytest.fixture(params=shelf.SHELF)
def name(request):
    return request.param


def test_it_passes_the_checker_in_both_languages_and_is_whole(name):
    ours = shelf.built_in(name)
    assert files.read(name, shelf.path_of(name).read_bytes()) == ours
    assert (ours.languages, bool(ours.about)) == (("ja", "en"), True)
    least = {"characters": 6, "areas": 4, "enemies": 8, "items": 15, "episodes": 10, "endings": 4}
    assert all(len(getattr(ours, kind)) >= number for kind, number in least.items())
    assert any(each.private for each in ours.episodes)
    assert len({card.text for card in ours.index.events.values()}) == 9 * len(ours.areas)
    named = {(kind, each) for _path, kind, each in references(ours)} | {
        ("items", each) for each in EVERYONE_HOLDS
    }
    assert named >= {
        (kind, each.id) for kind in ("items", "enemies", "flags") for each in getattr(ours, kind)
    }


def test_most_cards_are_more_than_a_choice_of_stat(name):
    cards = shelf.built_in(name).index.events.values()
    by_stat = [
        card for card in cards if all(each.hint not in (None, "safe", "fight") for each in card.choices)
    ]
    assert len(by_stat) < len(cards) / 3


def test_each_character_has_an_epilogue_for_death_and_for_every_ending(name):
    ours = shelf.built_in(name)
    for character, ending in product(ours.index.characters, ours.index.endings):
        fitting = [
            each.when
            for each in ours.epilogues
            if each.character == character and ending in (each.endings or [ending])
        ]
        assert fitting[0].dead == (character,), (character, ending)
        assert None in fitting or ending == ours.all_dead, (character, ending)


def test_the_bot_holds_no_id_of_the_scenario(name):
    ours = shelf.built_in(name)
    texts = {
        node.value for node in ast.walk(ast.parse(inspect.getsource(bots))) if isinstance(node, ast.Constant)
    }
    assert texts.isdisjoint({each for _path, _kind, each in references(ours)} | set(ours.index.events))


@pytest.mark.parametrize("players", [1, 2])
def test_bots_play_the_example_too(players):
    tally = Tally(files.read("cat.yaml", EXAMPLE.read_bytes()))
    tally.play(players, 10)
    assert tally.wins.total()


def test_bots_win_some_games_and_lose_others_and_everyone_gets_an_epilogue(name):
    tally, states = Tally(shelf.built_in(name)), []
    count = tally.count
    tally.count = lambda state: (states.append(state), count(state))
    for players in SIZES:
        tally.play(players, 4)
    assert 0 < tally.wins.total() < tally.games.total()
    assert all(len(state.epilogues) == len(state.sheets) for state in states)


@soak_only
def test_the_balance_holds_under_each_truth_and_everything_occurs(name):
    """With `-s`, it prints the rows of the table in docs/scenarios.md."""
    ours = shelf.built_in(name)
    sensible, random = Tally(ours), Tally(ours)
    for players in SIZES:
        sensible.play(players, 1000)
        random.play(players, 300, "random")
    for truth in ours.index.truths or [None]:
        skilled, blind = ([tally.win_rate(truth, size) for size in SIZES] for tally in (sensible, random))
        print(
            name, truth, *(f"{each:.1%}" for each in skilled), f"random at most {max(blind):.1%}", sep=" | "
        )
        assert all(0.4 <= each <= 0.7 for each in skilled)
        assert max(blind) < 0.15
    sensible.seen |= random.seen
    assert sensible.never_reached().keys() <= {"epilogues"}
    print("never reached:", sensible.never_reached())
