"""The built-in scenario's size and balance, and the bots that play it."""

import ast
import inspect

import pytest

from apps.investigation import bots
from apps.investigation.game import INVESTIGATION
from apps.investigation.scenario import files
from apps.investigation.scenario.references import references
from apps.kernel.simulation import random_bot, simulate
from tests.investigation.play import EXAMPLE
from tests.support.needs import SOAK, runs

OURS = files.built_in()


def played(players, games, bot, settings=None):
    for number in range(games):
        match = simulate(INVESTIGATION, players, f"0-{number}", lambda seat: bot, settings)
        assert match.over, f"game {number} got stuck"
        yield match.state


def test_it_passes_the_checker_in_both_languages_and_is_whole():
    assert files.read("ours", files.BUILT_IN.read_bytes()) == OURS
    assert OURS.languages == ("ja", "en")
    least = {"characters": 6, "areas": 5, "enemies": 8, "items": 15, "episodes": 10, "endings": 4}
    assert all(len(getattr(OURS, kind)) >= number for kind, number in least.items())
    assert any(each.private for each in OURS.episodes)
    assert len({card.text for card in OURS.index.events.values()}) == 45
    named = {(kind, name) for _path, kind, name in references(OURS)} | {
        ("items", "smartphone"),
        ("items", "handbook"),
    }
    assert named >= {
        (kind, each.id) for kind in ("items", "enemies", "flags") for each in getattr(OURS, kind)
    }


@pytest.mark.parametrize("character", OURS.index.characters)
def test_each_character_has_an_episode_a_farewell_and_an_epilogue_for_every_fate(character):
    assert any(character in each.starts.you for each in OURS.episodes)
    assert any(character in each.appears.dead for each in OURS.episodes)
    for ending in OURS.index.endings:
        conditions = [
            each.when
            for each in OURS.epilogues
            if each.character == character and ending in (each.endings or [ending])
        ]
        assert conditions[0].dead == (character,), ending
        assert None in conditions or ending == OURS.all_dead, ending


def test_the_bot_holds_no_id_of_the_scenario():
    texts = {
        node.value for node in ast.walk(ast.parse(inspect.getsource(bots))) if isinstance(node, ast.Constant)
    }
    assert texts.isdisjoint({name for _path, _kind, name in references(OURS)} | set(OURS.index.events))


@pytest.mark.parametrize("players", [1, 2])
def test_bots_play_the_example_too(players):
    settings = {"scenario": files.read_upload("cat.yaml", EXAMPLE.read_bytes())}
    assert any(state.ending.ending.win for state in played(players, 10, INVESTIGATION.bot, settings))


@pytest.mark.soak
def test_the_balance_holds_and_everything_occurs():
    """The usual run is too small for the bounds at each size, so it takes all sizes together."""
    games, seen, rates = runs(20, 1000), set(), []
    for players in range(1, 6):
        wins = []
        for bot, number in ((INVESTIGATION.bot, games), (random_bot, runs(8, 1000))):
            won = 0
            for state in played(players, number, bot):
                won += state.ending.ending.win
                seen |= {state.ending.ending.id, *state.started, *(scene.card for scene in state.past)}
            wins.append(won / number)
        rates.append(wins)
    for sensible, random in rates if SOAK else [[sum(column) / 5 for column in zip(*rates, strict=True)]]:
        assert 0.4 <= sensible <= 0.7
        assert random < 0.15
    # Nor is it sure to see each character die.
    episodes = {each.id for each in OURS.episodes if SOAK or not each.appears.dead}
    assert seen >= {*OURS.index.events, *episodes, *OURS.index.endings}
