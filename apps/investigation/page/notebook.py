"""The theories and the clues. What each clue rules out is the players' to work out, until the ending."""

from typing import Any

from apps.investigation.record.state import View
from apps.investigation.scenario.model import Flag, Truth
from apps.kernel.text import Listed


def entries(view: View) -> dict[str, Any]:
    drawn = drawn_truth(view)
    return {
        "theories": [(each, each == drawn) for each in _truths(view)],
        "clues": [(clue, _ruled_out(view, clue) if drawn else None) for clue in view.clues],
    }


def drawn_truth(view: View) -> Truth | None:
    """Only once the ending has told it, to the GM as to anyone."""
    return next((each for each in _truths(view) if view.ending and each.id == view.ending.truth), None)


def _truths(view: View) -> tuple[Truth, ...]:
    return view.began.truths if view.began else ()


def _ruled_out(view: View, clue: Flag) -> Listed | None:
    names = tuple(each.name for each in _truths(view) if each.id in clue.rules_out)
    return Listed(names) if names else None
