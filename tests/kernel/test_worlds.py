"""The drawn worlds must give the same answers as going through every world."""

from itertools import product

import numpy as np
import pytest

from apps.kernel.worlds import Deal, Evidence, Worlds, weigh

SEATS = tuple(range(1, 8))
KINDS = ("plain", "wolf", "fox")
CASTS = [({"wolf": 2, "fox": 1}, 0.7), ({"wolf": 1}, 0.3)]
HINTS = {1: {"wolf": 0}, 2: {"wolf": 3.0}, 3: {"plain": 0.2}}


def reports(worlds):
    honest = ~worlds.is_(4, "wolf")
    yield Evidence("4 accuses 5", np.where(honest, np.where(worlds.is_(5, "wolf"), 1, 0.02), 0.3))
    yield Evidence("a wolf lives", (worlds.count([2, 4, 5, 6], "wolf") > 0) * 1.0)


def every_world():
    rows, weights = [], []
    for cast, chance in CASTS:
        fitting = [
            world
            for world in product(range(3), repeat=len(SEATS))
            if (world.count(1), world.count(2)) == (cast["wolf"], cast.get("fox", 0))
        ]
        for world in fitting:
            hinted = [
                HINTS.get(seat, {}).get(KINDS[kind], 1) for seat, kind in zip(SEATS, world, strict=True)
            ]
            rows.append(world)
            weights.append(chance / len(fitting) * np.prod(hinted))
    worlds = Worlds(
        Deal(SEATS, KINDS, CASTS, HINTS), np.array(rows, np.int8).T, np.array(weights) / sum(weights)
    )
    return worlds.given(*reports(worlds))


@pytest.mark.parametrize("kind", KINDS)
def test_drawn_worlds_agree_with_all_of_them(kind):
    drawn = weigh(Deal(SEATS, KINDS, CASTS, HINTS), reports, 40_000)
    assert drawn.chances(kind) == pytest.approx(every_world().chances(kind), abs=0.015)


def test_the_reason_for_a_suspicion_is_the_evidence_that_adds_most():
    worlds = every_world()
    assert worlds.why(worlds.is_(5, "wolf"))[0][0] == "4 accuses 5"
    assert "4 accuses 5" not in dict(worlds.why(worlds.is_(6, "wolf")))


def test_strong_evidence_at_a_large_table_is_found_by_drawing_again():
    deal = Deal(tuple(range(1, 26)), KINDS, [({"wolf": 5, "fox": 1}, 1)], {})

    def four_are_caught(worlds):
        return [Evidence(seat, np.where(worlds.is_(seat, "wolf"), 1, 0.002)) for seat in (3, 9, 14, 20)]

    chances = weigh(deal, four_are_caught).chances("wolf")
    assert min(chances[seat] for seat in (3, 9, 14, 20)) > 0.9
    assert max(chance for seat, chance in chances.items() if seat not in (3, 9, 14, 20)) < 0.15


def test_knowledge_that_no_cast_fits_still_gives_an_answer():
    known = {seat: {kind: float(kind == "wolf") for kind in KINDS} for seat in (1, 2)}
    chances = weigh(Deal(SEATS, KINDS, CASTS[1:], known), lambda worlds: ()).chances("wolf")
    assert chances[1] + chances[2] == pytest.approx(1)
