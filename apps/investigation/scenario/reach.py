"""The earliest day on which each flag, item, episode and ending could come about.

It assumes the best case: any roll may go either way, any card may come first, and nothing is ever lost.
So what it calls unreachable certainly is, but what it calls reachable may not be.
"""

from collections.abc import Iterable

from apps.investigation.scenario import model as m
from apps.investigation.scenario.checks import Faults
from apps.investigation.scenario.truths import given, is_sure
from apps.investigation.scenario.values import DAYS
from apps.kernel.text import _

NEVER = DAYS + 1


class Reach:
    def __init__(self, scenario: m.Scenario, skipping: str | None = None, truth: str | None = None) -> None:
        self.scenario = scenario
        self.truth = truth
        self.earliest: dict[tuple[str, str], int] = {}
        self.cards_that_give: set[str] = set()
        self._things_noted = 0
        for character in scenario.characters:
            self._note("items", (*m.EVERYONE_HOLDS, *scenario.start_items, *character.items), 1)
        self._note("endings", [scenario.time_out], DAYS)
        self._note("endings", [scenario.all_dead], 1)
        before = None
        while before != self.earliest:
            before = dict(self.earliest)
            for card in scenario.index.events.values():
                noted_before = self._things_noted
                if card.id != skipping:
                    self._follow_choices(card.choices, 1)
                if self._things_noted > noted_before:
                    self.cards_that_give.add(card.id)
            for episode in scenario.episodes:
                day = self._first_day(episode.starts, self._first_day(episode.appears, 1))
                self._note("episodes", [episode.id], day)
                self._follow_steps(episode.steps, day)

    def day_of(self, kind: str, wanted: str) -> int:
        return self.earliest.get((kind, wanted), NEVER)

    @property
    def can_win(self) -> bool:
        return any(each.win and self.day_of("endings", each.id) < NEVER for each in self.scenario.endings)

    def clues_against(self, truth: str) -> list[m.Flag]:
        against = (flag for flag in self.scenario.flags if truth in flag.rules_out)
        return [flag for flag in against if self.day_of("flags", flag.id) < NEVER]

    def _note(self, kind: str, ids: Iterable[str | None], day: int) -> None:
        for each in filter(None, ids):
            self._things_noted += 1
            if day < self.day_of(kind, each):
                self.earliest[kind, each] = day

    def _first_day(self, condition: m.Condition | None, day: int) -> int:
        """The first day, from `day` on, on which the condition could hold."""
        if condition is None:
            return day
        if set(condition.flags) & set(condition.without):
            return NEVER
        if condition.truth and self.truth not in condition.truth:
            return NEVER
        days = [day, condition.date or 1]
        days += [self.day_of("flags", each) for each in condition.flags]
        days += [self.day_of("items", each) for each in (*condition.items, *condition.carrying)]
        days += [self.day_of("episodes", each) for each in condition.after]
        if condition.clues:
            clues = sorted(self.day_of("flags", flag.id) for flag in self.scenario.flags if flag.clue)
            days.append(clues[condition.clues - 1] if condition.clues <= len(clues) else NEVER)
        day = max(days)
        day = min((self._first_day(each, day) for each in condition.any), default=day)
        return day if day <= (condition.until or DAYS) else NEVER

    def _is_sure(self, condition: m.Condition) -> bool:
        """Whether the truth alone makes the condition hold.

        An empty one holds too, but counting it would refuse files that the first release accepted.
        """
        return condition.on_truth and is_sure(given(self.truth, condition))

    def _follow_choices(self, choices: Iterable[m.Choice], day: int) -> int:
        return min(
            [
                self._follow_steps(choice.outcome, self._first_day(choice.needs or choice.only, day))
                for choice in choices
            ]
        )

    def _follow_steps(self, steps: Iterable[m.Step], day: int) -> int:
        """Notes what the steps give, and returns the first day on which play could come out beyond them."""
        for step in steps:
            if day == NEVER:
                break
            self._note("flags", step.flag, day)
            self._note("items", [step.gain], day)
            if step.ending:
                self._note("endings", [step.ending], day)
                return NEVER
            if step.check:
                day = min(self._follow_steps(step.success, day), self._follow_steps(step.failure, day))
            elif step.fight:
                self._note("items", [self.scenario.index.enemies[step.fight].reward.gain], day)
                branches = [step.win, *filter(None, (step.lose, step.flee))]
                day = min([self._follow_steps(branch, day) for branch in branches])
            elif step.choose:
                day = self._follow_choices(step.choose, day)
            elif step.when:
                day = min(
                    self._follow_steps(step.then, self._first_day(step.when, day)),
                    self._follow_steps(step.otherwise, NEVER if self._is_sure(step.when) else day),
                )
        return day


def unreachable(scenario: m.Scenario) -> Faults:
    """An episode or an ending must be reachable under some truth, and a win under each."""
    reaches = [Reach(scenario, truth=each.id) for each in scenario.truths] or [Reach(scenario)]
    for position, episode in enumerate(scenario.episodes):
        if all(reach.day_of("episodes", episode.id) == NEVER for reach in reaches):
            cause = _(
                "The episode “%(id)s” can never start: nothing meets its conditions in time.", id=episode.id
            )
            yield ("episodes", position), cause
    for position, ending in enumerate(scenario.endings):
        if all(reach.day_of("endings", ending.id) == NEVER for reach in reaches):
            yield (
                ("endings", position),
                _("Nothing that can happen leads to the ending “%(id)s”.", id=ending.id),
            )
    if not any(ending.win for ending in scenario.endings):
        yield ("endings",), _("No ending is a win.")
    for position, reach in enumerate(reaches):
        for path, found in (*_unfair(reach, position), *_hanging_on_one_card(reach)):
            if reach.truth:
                yield path, _("If the truth is “%(truth)s”: %(cause)s", truth=reach.truth, cause=found)
            else:
                yield path, found


def _rivals(reach: Reach) -> list[str]:
    return [each.id for each in reach.scenario.truths if each.id != reach.truth]


def _unfair(reach: Reach, position: int) -> Faults:
    if reach.truth is None:
        return
    if not reach.can_win:
        yield ("truths", position), _("No winning ending can be reached.")
    for flag in reach.clues_against(reach.truth):
        cause = _("The clue “%(id)s” can be found, yet rules that truth out.", id=flag.id)
        yield ("flags", reach.scenario.flags.index(flag), "rules_out"), cause
    for rival in _rivals(reach):
        if not reach.clues_against(rival):
            yield ("truths", position), _("No clue that can be found rules out “%(id)s”.", id=rival)


def _hanging_on_one_card(reach: Reach) -> Faults:
    """Any card may be skipped unseen (I12)."""
    for path, card in m.walk(reach.scenario.areas, ("areas",)):
        if not isinstance(card, m.Card) or card.id not in reach.cards_that_give:
            continue
        without = Reach(reach.scenario, card.id, reach.truth)
        if reach.can_win and not without.can_win:
            cause = _(
                "The game can be won only through the event “%(id)s”, which may be skipped unseen.",
                id=card.id,
            )
            yield path, cause
        for rival in _rivals(reach):
            if reach.clues_against(rival) and not without.clues_against(rival):
                cause = _(
                    "Only the event “%(id)s” can rule out “%(other)s”, and it may be skipped unseen.",
                    other=rival,
                    id=card.id,
                )
                yield path, cause
