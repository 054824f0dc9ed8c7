"""Each game's table of who may know what, checked against random games."""

import pytest

from apps.kernel.sight import Sight
from tests.support.kits import kit_of, leaky, random_deal, random_play
from tests.support.needs import runs


def check(game, seed):
    match, rng = random_deal(game, seed)
    sights = [Sight(match, seat) for seat in (None, *match.seats)]
    checked = set()
    for _command in random_play(match, rng):
        for sight in () if match.over else sights:
            view = sight.view
            if (sight.seat, sight.changes) not in checked:
                checked.add((sight.seat, sight.changes))
                kit_of(game).check_knowledge(match, sight.seat, view)
    return len(checked)


@pytest.mark.soak
def test_no_view_holds_more_than_its_seat_may_know(game):
    assert sum(check(game, seed * 3) for seed in range(runs(8, 200))) > 100


def test_planted_leak_is_caught(game):
    with pytest.raises(AssertionError):
        check(leaky(game), game.usual_players - game.players[0])
