"""What the narrator is told of a card's choices (I10). It is the same whichever truth was drawn."""

from collections.abc import Sequence
from typing import Any, TypeVar

from apps.investigation.record import events as ev
from apps.investigation.scenario.model import Choice, Condition, Scenario, Step
from apps.investigation.scenario.references import names_in

P = TypeVar("P", Choice, Step)

BRANCHES = {"outcome", "success", "failure", "win", "lose", "flee", "choose", "then", "otherwise"}


def briefing(scenario: Scenario, choices: Sequence[Choice]) -> ev.Briefed:
    veiled = tuple(map(_veiled, choices)) if scenario.truths else tuple(choices)
    return ev.Briefed(veiled, names_in(scenario, veiled))


def _veiled(part: P) -> P:
    """Where a step branches on the truth, it is left with an empty `when` and no branches."""
    changes: dict[str, Any] = {
        key: tuple(map(_veiled, getattr(part, key))) for key in part.model_fields_set & BRANCHES
    }
    if isinstance(part, Step) and part.when and part.when.on_truth:
        changes |= {"when": Condition(), "then": (), "otherwise": ()}
    return part.model_copy(update=changes)
