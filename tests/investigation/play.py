"""Small scenarios made from the example, and a match played by hand."""

import json
from copy import deepcopy

from apps.investigation.game import INVESTIGATION
from apps.investigation.record.events import Said
from apps.investigation.record.state import Stage
from apps.investigation.scenario.document import parse
from apps.investigation.scenario.files import read_upload
from apps.kernel.dice import ScriptedDice
from apps.kernel.events import CLOCK
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.prompts import Move, Timeout
from apps.kernel.sight import Sight
from apps.lobby.speaking import say
from tests.support.needs import ROOT

EXAMPLE = ROOT / "docs" / "example-scenario.yaml"
EXAMPLE_TEXT = EXAMPLE.read_text("utf-8")
_EXAMPLE = parse(EXAMPLE_TEXT).value
WIN = {
    "id": "finale",
    "title": "Finale",
    "appears": {"flags": "bell", "at": "home"},
    "steps": {"ending": "found"},
}
"""An episode that keeps a scenario valid, and out of a test's way."""


def episode(name, steps, appears=None, **more):
    return {"id": name, "title": name.title(), "appears": appears or {"date": "7/19"}, "steps": steps, **more}


def written(outcome=None, *, episodes=(), items=(), enemies=(), stats=3, **more):
    """Five like characters, and a park whose every card has `outcome` as its first choice."""
    data = deepcopy(_EXAMPLE)
    sheet = dict.fromkeys(("strength", "body", "wits", "heart"), stats)
    data["characters"] = [{"id": f"c{n}", "name": f"Character {n}", **sheet} for n in range(1, 6)]
    choices = [
        {"label": "Act", "outcome": outcome or {"say": "Done."}},
        {"label": "Ring", "outcome": {"flag": "bell"}},
    ]
    data["areas"][0]["events"] = [
        {"id": f"e{n}", "title": "A card", "text": "Its text.", "choices": deepcopy(choices)}
        for n in range(1, 10)
    ]
    data["episodes"] = [*episodes, deepcopy(WIN)]
    data["items"] += items
    data["enemies"] += enemies
    data["flags"].append({"id": "secret", "name": "A secret"})
    return data | more


def settings_for(data):
    return {"scenario": read_upload("test.yaml", json.dumps(data).encode())}


class Loaded(ScriptedDice):
    """Its dice show the faces that are queued."""

    def __init__(self, script):
        super().__init__(script)
        self.faces = []

    def choose(self, purpose, options, weights=None):
        return (
            self.faces.pop(0)
            if purpose[0] == "die" and self.faces
            else super().choose(purpose, options, weights)
        )


class Play:
    def __init__(self, data=None, players=1, *, script=None, **settings):
        self.dice = Loaded(script or {})
        entrants = [Entrant(choices={"character": f"c{n}"}) for n in range(1, players + 1)]
        chosen = INVESTIGATION.settings(settings_for(data or written()) | settings)
        self.match = Match.begin(INVESTIGATION, chosen, entrants, self.dice)

    @property
    def state(self):
        return self.match.state

    def view(self, seat):
        return Sight(self.match, seat).view

    def told(self):
        """The paragraphs of the scene under way, or of the last."""
        scene = self.state.scene or self.state.past[-1]
        return [say(beat.text) for beat in scene.beats if isinstance(beat, Said)]

    def acts(self, seat):
        return {prompt.act for prompt in self.match.prompts(seat)}

    def do(self, seat, act, /, **values):
        self.match.play(Move(seat, act, values))
        return self

    def time_out(self, name=CLOCK):
        self.match.play(Timeout(name))
        return self

    def draw(self, *companions):
        """The turn player calls these along and goes to the park, where the card is turned."""
        player = self.state.player
        for seat in companions:
            self.do(player, "call", seat=seat).do(seat, "accept")
        return self.do(player, "go", place="park")

    def search(self, *companions):
        return self.draw(*companions).do(self.state.player, "choose", choice=0)

    def roll(self, *faces):
        self.dice.faces = list(faces)
        return self.do(self.state.check.roller, "roll", luck=len(faces) - 1)

    def close(self):
        assert self.state.stage is Stage.CLOSE
        for seat in self.state.still_reading:
            self.do(seat, "close")
        return self

    def rest(self, turns=1):
        for _turn in range(turns):
            self.do(self.state.player, "go", place="home")
        return self

    def wounds(self):
        return [sheet.wounds for sheet in self.state.sheets.values()]

    def bag(self, seat):
        return {held.item.id: held.uses for held in self.state.sheets[seat].bag}
