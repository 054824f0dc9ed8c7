"""What each choice leads to, as an outline for the narrator (I10)."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from apps.investigation import words
from apps.investigation.record import events as ev
from apps.investigation.record.state import View
from apps.investigation.scenario.model import Condition, Step
from apps.kernel.text import Phrase, _, pgettext

WHOM: dict[str, Phrase] = {
    "you": _("The turn player"),
    "roller": _("Whoever rolled"),
    "present": _("All present"),
    "everyone": pgettext("investigation", "Everyone"),
}


class Point(NamedTuple):
    text: Phrase
    under: tuple["Point", ...] = ()
    spoken: bool = False


def outline(view: View, briefing: ev.Briefed) -> list[dict[str, Any]]:
    return [
        {"label": choice.label, "points": _points(view, choice.outcome, briefing.names)}
        for choice in briefing.choices
    ]


def _points(view: View, steps: Sequence[Step], names: ev.Names) -> tuple[Point, ...]:
    return tuple(point for step in steps for point in (*_effects(step, names), *_branches(view, step, names)))


def _effects(step: Step, names: ev.Names) -> Iterator[Point]:
    if step.say:
        yield Point(step.say, spoken=True)
    if step.company:
        yield Point(
            _("Everyone comes along.") if step.company == "all" else _("One player may be asked along.")
        )
    for by in (step.wounds, -step.heal):
        if by:
            yield Point(_("%(name)s: wounds %(by)s", name=WHOM[step.who], by=words.signed(by)))
    if step.luck:
        yield Point(words.luck_change(step.luck))
    if step.investigate:
        place = names.get(f"areas/{step.area}") or _("This area")
        yield Point(_("%(place)s: investigation +%(cards)s", place=place, cards=step.investigate))
    for flag in step.flag:
        yield Point(_("Noted: %(name)s", name=names[f"flags/{flag}"]))
    if step.drop:
        yield Point(_("Item lost: %(item)s", item=names[f"items/{step.drop}"]))
    if step.gain:
        yield Point(_("Item found: %(item)s", item=names[f"items/{step.gain}"]))


def _branches(view: View, step: Step, names: ev.Names) -> Iterator[Point]:
    def ways(*branches: tuple[Phrase, Sequence[Step]]) -> tuple[Point, ...]:
        return tuple(Point(name, _points(view, steps, names)) for name, steps in branches if steps)

    if step.check:
        verdicts = words.VERDICTS["check"]
        title = words.check_name("check", step.check, step.difficulty)
        yield Point(title, ways((verdicts[True], step.success), (verdicts[False], step.failure)))
    elif step.fight:
        title = _("Fight: %(enemy)s", enemy=names[f"enemies/{step.fight}"])
        yield Point(title, ways((_("If it is won"), step.win), (_("If they run away"), step.flee)))
    elif step.choose:
        yield Point(_("A further choice"), ways(*((choice.label, choice.outcome) for choice in step.choose)))
    elif step.when == Condition() and not step.then and not step.otherwise:
        yield Point(_("What follows depends on the truth, which you do not know either."))
    elif step.when:
        title = _("Only if: %(condition)s", condition=words.condition_name(view, step.when, names))
        yield from ways((title, step.then), (pgettext("investigation", "Otherwise"), step.otherwise))
    elif step.ending:
        yield Point(_("Ending: %(title)s", title=names[f"endings/{step.ending}"]))
