"""The table, its sheets, and the page of each episode."""

from collections.abc import Iterator, Sequence
from typing import Any, Literal

from apps.investigation import town, words
from apps.investigation.page import notebook, party
from apps.investigation.page.briefing import outline
from apps.investigation.page.scene import beats, head, last_words, recap, scene_panels, slug_of
from apps.investigation.record import events as ev
from apps.investigation.record.conditions import terms
from apps.investigation.record.state import Scene, View
from apps.investigation.scenario.values import DATES, HOME
from apps.kernel.apart import Apart
from apps.kernel.audience import Seat
from apps.kernel.display import Panel
from apps.kernel.text import Phrase, pgettext


def panels(view: View, seat: Seat | None) -> Iterator[Panel]:
    apart = Apart()
    with apart:
        if view.ended:
            yield from _closing(view, seat)
        elif view.just_ended:
            yield _on_stage("recap", recap(view, view.just_ended, seat))
    with apart:
        if not view.ended:
            yield _on_stage("calendar", _calendar(view))
    with apart:
        if view.ended or not view.scene:
            yield from _map(view)
    with apart:
        yield _on_stage("party", party.members(view, seat))
    with apart:
        if view.scene and not view.ended:
            yield from scene_panels(view, view.scene, seat, own_page=False)
    with apart:
        yield from _briefing(view)
    with apart:
        yield _sheet("notebook", notebook.entries(view), pgettext("investigation", "Notebook"), icon="book")
    with apart:
        waiting = [_episode_card(view, card) for card in town.open_episodes(view)]
        yield _sheet("episodes", waiting, pgettext("investigation", "Goals"))
    with apart:
        yield _sheet("story", _story(view, seat), pgettext("investigation", "Story"))
    with apart:
        yield _sheet("characters", party.characters(view, seat), pgettext("investigation", "Party"))
    with apart:
        yield _sheet("bags", party.bags(view, seat), pgettext("investigation", "Items"), icon="bag")
    with apart:
        yield from _decks(view)
    apart.raise_any()


def episode_page(view: View, seat: Seat | None, slug: str) -> Sequence[Panel] | None:
    """An episode's own page, or None before it starts and for someone who may not read it (I18)."""
    for scene in _scenes(view):
        if scene.episode and scene.readable and slug_of(view, scene.episode) == slug:
            running = scene is view.scene
            return [
                *scene_panels(view, scene, seat, own_page=True),
                *(_ending(view, "top") if running else ()),
            ]
    return None


def is_under_way(view: View, slug: str) -> bool:
    return bool(view.scene and view.scene.episode and slug_of(view, view.scene.episode) == slug)


def _on_stage(name: str, data: Any) -> Panel:
    return Panel(name, "top", f"investigation/{name}.html", data)


def _sheet(name: str, data: Any, title: Phrase, icon: str | None = None) -> Panel:
    return Panel(name, "sheet", f"investigation/{name}.html", data, title, icon=icon)


def _scenes(view: View) -> tuple[Scene, ...]:
    return (*view.past, view.scene) if view.scene else view.past


def _closing(view: View, seat: Seat | None) -> Iterator[Panel]:
    if scene := view.scene or view.just_ended:
        for position, beat in last_words(view, scene, seat):
            yield Panel(f"last-{position}", "closing", "investigation/beat.html", beat)
    yield from _ending(view, "closing")


def _ending(view: View, place: Literal["top", "closing"]) -> Iterator[Panel]:
    if view.ending:
        epilogues = [(each.seat, view.sheets[each.seat].character.name, each.text) for each in view.epilogues]
        data = {"ending": view.ending.ending, "epilogues": epilogues, "truth": notebook.drawn_truth(view)}
        yield Panel("ending", place, "investigation/ending.html", data)


def _calendar(view: View) -> dict[str, Any]:
    return {
        "today": view.day,
        "days": range(1, len(DATES) + 1),
        "left": len(DATES) - view.day,
        "note": view.note,
        "luck": view.luck,
        "scenery": view.scenery,
    }


def _map(view: View) -> Iterator[Panel]:
    pawn = {"pawn": view.party, "pawn_at": view.place or HOME}
    yield _on_stage("map", {"spots": town.spots(view), "scenery": view.scenery} | pawn)
    if placeless := [_episode_card(view, card) for card in town.placeless_episodes(view)]:
        yield _on_stage("placeless", placeless)


def _episode_card(view: View, card: ev.EpisodeAppeared) -> dict[str, Any]:
    """An area's progress is left to the map, so that the cards' QR codes are not sent again each turn."""
    return {
        "card": card,
        "slug": slug_of(view, card.id),
        "terms": [
            {
                "name": words.term_name(view, term, card.names),
                "met": term.met and term.key != "until",
                "deadline": term.key == "until",
                "now": term.have if term.key == "clues" and not term.met else None,
            }
            for term in terms(view, card.starts)
        ],
    }


def _story(view: View, seat: Seat | None) -> dict[str, Any]:
    last = next((scene for scene in reversed(view.past) if scene.area), None)
    return {
        "began": view.began,
        "scenes": [head(view, scene) for scene in view.past],
        "last": last and {"title": last.title, "beats": list(beats(view, last, seat))},
    }


def _briefing(view: View) -> Iterator[Panel]:
    """It has a new name for each card, so that its outcomes start folded."""
    if view.briefing:
        title = pgettext("investigation", "Outcomes")
        data = outline(view, view.briefing)
        yield Panel(f"briefing-{view.day}", "sheet", "investigation/briefing.html", data, title)


def _decks(view: View) -> Iterator[Panel]:
    if view.scenario:
        events = view.scenario.index.events
        decks = [
            (view.places[area].name, [events[card].title for card in view.decks[area]]) for area in view.cards
        ]
        yield _sheet("decks", decks, pgettext("investigation", "Decks"))
