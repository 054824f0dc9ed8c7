"""A card, an episode or an ending, in the table's own panels, with every way that it can go as a fold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from apps.investigation import words
from apps.investigation.page.briefing import WHOM
from apps.investigation.page.panels import panels
from apps.investigation.page.scene import beats, scene_panels
from apps.investigation.record import events as ev
from apps.investigation.record.fold import fold
from apps.investigation.record.state import NOBODY, Beat, Fight, Scene, State, View
from apps.investigation.rules import deal
from apps.investigation.scenario import model as m
from apps.investigation.scenario.references import names_in
from apps.investigation.scenario.truths import given, is_sure
from apps.kernel.display import Panel
from apps.kernel.events import GameEnded
from apps.kernel.text import Local, Phrase, _, pgettext

SEAT = 1
"""The first character sits here, alone."""
OTHERWISE = pgettext("investigation", "Otherwise")


class Fold(NamedTuple):
    """One way that a scene can go. With a `row` it is a choice, and `label` says when that is listed."""

    label: Phrase | None
    blocks: tuple["Panel | Fold", ...]
    row: words.OfferRow | None = None


Blocks = Iterator[Panel | Fold]


class Preview:
    def __init__(self, scenario: m.Scenario, truth: str | None) -> None:
        self.scenario = scenario
        self.index = scenario.index
        self.truth = truth
        self.view = _table(scenario)
        self.area: str | None = None

    def card(self, area: m.Area, card: m.Card) -> Blocks:
        self.area = area.id
        scene = Scene(card.title, 1, SEAT, None, area.id, beats=(ev.Said(card.text),))
        yield from scene_panels(self.view, scene, None, own_page=False)
        yield from self._passages(card.more)
        yield from self._choices(card.choices)

    def episode(self, episode: m.Episode) -> Blocks:
        appears = given(self.truth, episode.appears)
        if appears is None:
            yield _line(_("Under this truth, it never appears."))
        elif not is_sure(appears):
            yield _line(_("It appears when: %(condition)s", condition=self._name(appears)))
        names = names_in(self.scenario, episode.starts)
        card = ev.EpisodeAppeared(
            episode.id, episode.title, episode.teaser, episode.starts, names, episode.private
        )
        view = fold(self.view, card)
        if episode.starts != m.Condition():  # Otherwise its card never lies waiting.
            yield _panel(view, "episodes")
        day = episode.starts.date or episode.appears.date or 1
        scene = Scene(episode.title, day, SEAT, None, episode=episode.id, private=episode.private)
        yield from scene_panels(view, scene, None, own_page=True)
        yield from self._steps(episode.steps)

    def ending(self, ending: m.Ending) -> Blocks:
        """As it is told when only the truth holds. What else may be told follows, under its condition."""
        sure = [each for each in ending.more if is_sure(given(self.truth, each.when))]
        told = ending.model_copy(update={"text": (*ending.text, *(each.text for each in sure))})
        view = fold(self.view, ev.EndingReached(told, "story", self.truth))
        instead = []
        for seat, character in enumerate(self.scenario.characters, SEAT):
            usual, special = self._epilogues(character, ending)
            if usual:
                view = reduce(fold, (ev.Seated(seat, character, ()), ev.EpilogueTold(seat, usual)), view)
            if blocks := tuple(self._passages(special)):
                instead.append(Fold(_("Other epilogues: %(name)s", name=character.name), blocks))
        yield _panel(fold(view, GameEnded(NOBODY, ())), "ending")
        yield from self._passages(each for each in ending.more if each not in sure)
        yield from instead

    def _epilogues(self, character: m.Character, ending: m.Ending) -> tuple[Local | None, list[m.Epilogue]]:
        """The first that is sure to fit, and those before it."""
        before: list[m.Epilogue] = []
        for each in self.scenario.epilogues:
            if each.character == character.id and (not each.endings or ending.id in each.endings):
                if is_sure(given(self.truth, each.when)):
                    return each.text, before
                before.append(each)
        return None, before

    def _passages(self, passages: Iterable[m.Passage | m.Epilogue]) -> Blocks:
        for each in passages:
            yield from self._when(each.when, [m.Step(say=each.text)])

    def _choices(self, choices: Iterable[m.Choice]) -> Blocks:
        for each in choices:
            offer = ev.Offer(each.label, each.hint, each.needs, names_in(self.scenario, each.needs), True)
            [row] = words.offer_rows(replace(self.view, offers=(offer,)))
            only = each.only
            listed = _("Listed only if: %(condition)s", condition=self._name(only)) if only else None
            yield Fold(listed, tuple(self._steps(each.outcome)), row)

    def _steps(self, steps: Iterable[m.Step]) -> Blocks:
        for step in steps:
            yield from self._effects(step)
            yield from self._branches(step)

    def _effects(self, step: m.Step) -> Iterator[Panel]:
        if step.say:
            yield self._beat(ev.Said(step.say))
        if step.company == "all":
            yield _line(_("Everyone comes along."))
        elif step.company:
            yield _line(_("One player may be asked along."))
        for by in filter(None, (step.wounds, -step.heal)):
            if step.who == "you":
                yield self._beat(ev.WoundsChanged(SEAT, by))
            else:
                yield _line(_("%(name)s: wounds %(by)s", name=WHOM[step.who], by=words.signed(by)), by > 0)
        if step.luck:
            yield self._beat(ev.LuckChanged(step.luck))
        if step.investigate and (area := step.area or self.area):
            yield self._beat(ev.Investigated(area, step.investigate))
        for flag in step.flag:
            yield self._beat(ev.Flagged(self.index.flags[flag]))
        if step.drop:
            yield self._beat(ev.Dropped(SEAT, self.index.items[step.drop]))
        if step.gain:
            yield self._beat(ev.Gained(SEAT, self.index.items[step.gain]))

    def _branches(self, step: m.Step) -> Blocks:
        if step.check:
            verdicts = words.VERDICTS["check"]
            yield _line(words.check_name("check", step.check, step.difficulty))
            yield from self._ways((verdicts[True], step.success), (verdicts[False], step.failure))
        elif step.fight:
            enemy = self.index.enemies[step.fight]
            prize = self.index.items[enemy.reward.gain].name if enemy.reward.gain else None
            yield self._beat(Fight(ev.FightBegan(enemy, prize, bool(step.flee)), enemy.hp, 0))
            yield from self._ways(
                (_("If it is won"), step.win),
                (_("If they run away"), step.flee),
                (_("If it is lost"), step.lose),
            )
        elif step.choose:
            yield from self._choices(step.choose)
        elif step.when:
            yield from self._when(step.when, step.then, step.otherwise)
        elif step.ending:
            yield _line(_("Ending: %(title)s", title=self.index.endings[step.ending].title))

    def _when(
        self, when: m.Condition | None, then: Sequence[m.Step], otherwise: Sequence[m.Step] = ()
    ) -> Blocks:
        """What the truth alone decides is told straight, as the players would get it."""
        left = given(self.truth, when)
        if left is None:
            yield from self._steps(otherwise)
        elif is_sure(left):
            yield from self._steps(then)
        else:
            label = _("Only if: %(condition)s", condition=self._name(left))
            yield from self._ways((label, then), (OTHERWISE, otherwise))

    def _ways(self, *ways: tuple[Phrase, Sequence[m.Step]]) -> Iterator[Fold]:
        for label, steps in ways:
            if blocks := tuple(self._steps(steps)):
                yield Fold(label, blocks)

    def _name(self, condition: m.Condition) -> Phrase:
        return words.condition_name(self.view, condition, names_in(self.scenario, condition))

    def _beat(self, beat: Beat) -> Panel:
        [data] = beats(self.view, Scene(self.scenario.title, 1, SEAT, None, beats=(beat,)), None)
        return _beat_panel(data)


def _table(scenario: m.Scenario) -> View:
    opening = (
        deal.opening(scenario, {}),
        ev.Seated(SEAT, scenario.characters[0], ()),
        ev.TurnBegan(1, SEAT, None),
    )
    return reduce(fold, opening, State())


def _panel(view: View, name: str) -> Panel:
    return next(each for each in panels(view, None) if each.name == name)


def _line(text: Phrase, hurts: bool = False) -> Panel:
    return _beat_panel({"line": text, "hurts": hurts})


def _beat_panel(data: object) -> Panel:
    return Panel("beat", "top", "investigation/beat.html", data)
