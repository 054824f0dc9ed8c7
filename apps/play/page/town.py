"""The seats of a game, as one viewer knows them."""

from typing import Any

from apps.kernel.town import Minutes, Resident
from apps.play.log.sitting import Sitting
from apps.play.log.viewers import Viewer
from apps.play.page.board import Board
from apps.play.page.regions import Regions


def residents(sitting: Sitting, viewer: Viewer) -> list[Resident]:
    """A game without a `town` says nothing of its seats, so they are only listed."""
    assert sitting.match
    town = sitting.match.game.town
    if town is None:
        return [Resident(seat) for seat in sorted(sitting.names())]
    return list(town(sitting.sight(viewer.seat, full=viewer.full).view, viewer.seat))


def board(sitting: Sitting, viewer: Viewer) -> Board:
    assert sitting.match
    game = sitting.match.game
    minutes = game.minutes(sitting.sight(viewer.seat, full=viewer.full).view) if game.minutes else Minutes()
    return Board(game, minutes, residents(sitting, viewer))


def place_seats(regions: Regions, town: list[Resident], away: frozenset[int], shared: dict[Any, Any]) -> None:
    """Each seat is a fragment of its own, so that a death or a claim sends only that seat again.

    Most viewers see the same town, so the last one that was laid out is kept in `shared`.
    """
    last = shared.get("town")
    if last is None or last[0] != (town, away):
        own = Regions()
        for resident in town:
            data = {"resident": resident, "away": resident.seat in away}
            own.add("seats", "seat", data, name=f"seat-{resident.seat}")
        still_in = tuple(resident.out is None for resident in town)
        own.add("census", "census", {"seats": still_in, "count": sum(still_in)})
        last = shared["town"] = (town, away), own
    for region in ("seats", "census"):
        regions[region] += last[1][region]
