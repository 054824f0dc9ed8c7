"""A step of the replay, drawn just as live play draws it. The debrief draws with the same parts."""

from dataclasses import replace
from itertools import groupby
from typing import Any

from django.utils import translation
from django.utils.safestring import SafeString

from apps.kernel.audience import PUBLIC
from apps.kernel.text import Refusal, _
from apps.play.debrief.folded import Folded, Moment
from apps.play.log import channels
from apps.play.log.faults import Contained
from apps.play.log.sitting import Sitting, name_of
from apps.play.log.viewers import Viewer
from apps.play.page import town
from apps.play.page.fragments import BROKEN, Fragment, Renderer

ALL_SEEING = Viewer(None, True, frozenset({PUBLIC, channels.WATCHERS, channels.GALLERY}))
OBSERVER = Viewer(None, False, frozenset({PUBLIC, channels.WATCHERS}))
REPLAY_LINES = 300
RENDERERS_KEPT = 4


def _viewer(chosen: str) -> Viewer:
    """`all`, `watch` or a seat's number. Anything else is seat 0, which no game has."""
    seat = int(chosen) if chosen.isascii() and chosen.isdigit() and len(chosen) < 4 else 0
    return {"all": ALL_SEEING, "watch": OBSERVER}.get(chosen, Viewer(seat))


def replay(folded: Folded, chosen: str, at: int) -> dict[str, Any]:
    """The page of one viewer at their last stop up to `at`, and the ways on from there."""
    viewer = _viewer(chosen)
    found = folded.stops(viewer)
    if not found:
        raise Refusal(_("This game had no such seat."))
    index = max((number for number, stop in enumerate(found) if stop.at <= at), default=0)
    here = found[index]
    sitting, lines = folded.last_lines(here.moment, viewer, REPLAY_LINES)
    assert sitting.match
    renderer = _shared_renderer(folded, here.moment, sitting)
    view = sitting.sight(viewer.seat, full=viewer.full).view
    phases = [next(group) for _key, group in groupby(found, lambda s: (s.status.round, s.status.phase))]
    result = {"result": folded.game.result(view), "me": viewer.seat} if sitting.match.over else None
    return {
        "game": folded.game,
        "names": renderer.names,
        "chosen": chosen,
        "seats": [
            (str(seat), name_of(sitter)) for seat, sitter in sorted(folded.end.seating.sitters.items())
        ],
        "here": here,
        "step": index + 1,
        "steps": len(found),
        "last": folded.length,
        "back": found[index - 1] if index else None,
        "forward": next(iter(found[index + 1 :]), None),
        "phase_back": next((stop for stop in reversed(phases) if stop.at < here.at), None),
        "phase_forward": next((stop for stop in [*phases, found[-1]] if stop.at > here.at), None),
        "result": result and renderer.render("play/parts/result.html", data=result),
        "panels": panels_of(renderer, sitting, viewer),
        "log": renderer.draw_items(lines),
    }


def renderer_for(sitting: Sitting) -> Renderer:
    assert sitting.match
    return Renderer(sitting, sitting.match.game, translation.get_language(), code="", origin="")


def _shared_renderer(folded: Folded, moment: Moment, sitting: Sitting) -> Renderer:
    """One step shows nearly the lines of the step before, and a renderer remembers what it has drawn."""
    fresh = renderer_for(sitting)
    key = (moment.seating, fresh.salt)
    renderer = folded.renderers.pop(key, fresh)
    folded.renderers = dict([*folded.renderers.items(), (key, renderer)][-RENDERERS_KEPT:])
    return renderer


def panels_of(renderer: Renderer, sitting: Sitting, viewer: Viewer) -> dict[str, list[SafeString]]:
    assert sitting.match
    drawn: dict[str, list[SafeString]] = {"secret": [], "top": [], "board": []}
    with Contained("Laying out a finished game's panels") as attempt:
        drawn["board"] += _boards(renderer, sitting, viewer)
        for panel in sitting.match.game.panels(
            sitting.sight(viewer.seat, full=viewer.full).view, viewer.seat
        ):
            shown = replace(panel, place="board", folded=True) if panel.place == "sheet" else panel
            place = "top" if shown.place in ("pinned", "closing") else shown.place
            drawn[place].append(renderer.draw(Fragment.of_panel(shown)).html())
    if attempt.failed:
        drawn["board"].append(renderer.render(BROKEN))
    return drawn


def _boards(renderer: Renderer, sitting: Sitting, viewer: Viewer) -> list[SafeString]:
    """The town while the game is in play, and its claims and ballots."""
    match = sitting.match
    if match is None or match.game.town is None:
        return []
    board = town.board(sitting, viewer)
    shown = {
        "seats": [] if match.over else board.seats(),
        "claims": board.claims(),
        "ballots": board.ballots(),
    }
    return [renderer.render("play/debrief/boards.html", **shown)]
