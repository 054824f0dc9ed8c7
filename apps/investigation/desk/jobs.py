"""What the desk works out from a draft. Each job runs in a side process, and returns what the page shows."""

import time
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from django.template.loader import render_to_string

from apps.investigation import words
from apps.investigation.desk.graph import graph
from apps.investigation.desk.preview import SEAT, Blocks, Preview
from apps.investigation.rules import deal
from apps.investigation.scenario import files
from apps.investigation.scenario import model as m
from apps.investigation.scenario.document import Node, Unreadable
from apps.investigation.scenario.references import references
from apps.investigation.scenario.values import MOST_PLAYERS
from apps.investigation.trying import Tally
from apps.kernel.text import Local, Phrase, Refusal, _, pgettext
from apps.lobby.speaking import say

MOST_GAMES = 200
PLAYING_SECONDS = 20
WAITING_SECONDS = 45
"""No further game is begun after that much CPU time, or on a busy machine after this much by the clock."""

KINDS: dict[str, Phrase] = {
    "events": _("Cards"),
    "episodes": _("Episodes"),
    "endings": _("Endings"),
    "epilogues": _("Epilogues"),
}

_examined = lru_cache(maxsize=4)(files.examine)
"""An author who moves the cursor sends the same draft again."""


class Piece(NamedTuple):
    """Something that can be previewed."""

    path: m.Path
    line: int
    group: Phrase
    title: Local

    @property
    def key(self) -> str:
        return "/".join(map(str, self.path))


def text_in(content: bytes) -> dict[str, Any]:
    try:
        return {"text": files.text_of(content)}
    except Unreadable as unreadable:
        raise Refusal(unreadable.fault.cause) from None


def check(content: bytes, key: str, line: int, truth: str | None) -> dict[str, Any]:
    """The faults and, if they leave enough to go by, a preview: of the piece `key`, or else at `line`."""
    document, scenario, faults = _examined(content)
    if scenario and not faults:
        verdict: Phrase = _("No faults: %(summary)s", summary=words.summary(scenario))
    else:
        verdict = files.count_of(faults)
    answer = {
        "verdict": say(verdict),
        "faults": [{"line": each.line, "cause": say(each.cause)} for each in faults[: files.MOST_FAULTS]],
    }
    if document and scenario and _names_only_what_it_has(scenario):
        return answer | {"shown": _shown(document, scenario, key, line, truth)}
    return answer


def _names_only_what_it_has(scenario: m.Scenario) -> bool:
    return all(each.id in getattr(scenario.index, each.kind) for each in references(scenario))


def _shown(document: Node, scenario: m.Scenario, key: str, line: int, truth: str | None) -> dict[str, Any]:
    if truth not in scenario.index.truths:
        truth = next(iter(scenario.index.truths), None)
    pieces = sorted(_pieces(document, scenario), key=lambda each: each.line)
    above = [each for each in pieces if each.line <= line] or pieces[:1]
    piece = next((each for each in pieces if each.key == key), above[-1])
    context = {
        "blocks": list(_blocks(scenario, piece.path, truth)),
        "scenery": scenario.scenery,
        "names": {SEAT: scenario.characters[0].name},
    }
    return {
        "title": say(scenario.title),
        "players": min(MOST_PLAYERS, len(scenario.characters)),
        "truths": [{"id": each.id, "name": say(each.name)} for each in scenario.truths],
        "truth": truth,
        "pieces": [
            {"key": each.key, "line": each.line, "group": say(each.group), "title": say(each.title)}
            for each in pieces
        ],
        "piece": piece.key,
        "preview": render_to_string("investigation/desk/preview.html", context),
        "graph": render_to_string("investigation/desk/graph.html", {"graph": graph(scenario, truth)}),
    }


def _pieces(document: Node, scenario: m.Scenario) -> Iterator[Piece]:
    for number, area in enumerate(scenario.areas):
        for at, card in enumerate(area.events):
            path = ("areas", number, "events", at)
            yield Piece(path, document.line_of(path), area.name, card.title)
    for kind in ("episodes", "endings"):
        for at, part in enumerate(getattr(scenario, kind)):
            yield Piece((kind, at), document.line_of((kind, at)), KINDS[kind], part.title)


def _blocks(scenario: m.Scenario, path: m.Path, truth: str | None) -> Blocks:
    preview = Preview(scenario, truth)
    at = int(path[-1])
    if path[0] == "areas":
        area = scenario.areas[int(path[1])]
        return preview.card(area, area.events[at])
    if path[0] == "episodes":
        return preview.episode(scenario.episodes[at])
    return preview.ending(scenario.endings[at])


def run_bots(content: bytes, players: int, games: int, bots: str) -> dict[str, Any]:
    document, scenario, faults = _examined(content)
    if faults or not (document and scenario):
        raise Refusal(files.count_of(faults))
    deal.preview({deal.SCENARIO: scenario.model_dump_json()}, players)  # It refuses too many players.
    tally = Tally(scenario)
    computed = time.process_time() + PLAYING_SECONDS
    waited = time.monotonic() + WAITING_SECONDS
    tally.play(players, games, bots, lambda: time.process_time() > computed or time.monotonic() > waited)
    rates = [
        _rate(each.name, tally.wins[each.id, players], tally.games[each.id, players])
        for each in scenario.truths
    ]
    played = tally.games.total()
    context = {
        "players": players,
        "played": played,
        "cut_short": played < games,
        "rates": [*rates, _rate(pgettext("bots' games", "All games"), tally.wins.total(), played)],
        "missed": list(_missed(document, tally)),
    }
    return {"report": render_to_string("investigation/desk/report.html", context)}


def _rate(name: Phrase, wins: int, games: int) -> dict[str, Any]:
    return {
        "name": name,
        "wins": wins,
        "games": games,
        "percent": round(100 * wins / games) if games else None,
    }


def _missed(document: Node, tally: Tally) -> Iterator[tuple[Phrase, list[tuple[Phrase, int]]]]:
    """By kind, the title and line of all that no game reached."""
    scenario = tally.scenario
    index = scenario.index
    paths = {id(part): path for path, part in m.walk(scenario)}
    for kind, ids in tally.never_reached().items():
        if kind == "epilogues":
            epilogues = map(tally.epilogues().__getitem__, ids)
            named = [(index.characters[each.character].name, each) for each in epilogues]
        else:
            named = [(each.title, each) for each in map(getattr(index, kind).get, ids)]
        yield KINDS[kind], [(name, document.line_of(paths[id(part)])) for name, part in named]
