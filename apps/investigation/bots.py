"""A fellow player who goes by the odds, the wounds and the conditions that lie face up.

It knows no scenario, and never looks at the narrator's screen. It acts on a theory that its clues leave open.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from apps.investigation.odds import DEATH, chance
from apps.investigation.record.conditions import Term, terms
from apps.investigation.record.events import Offer
from apps.investigation.record.state import View
from apps.investigation.scenario.model import Condition, Item
from apps.investigation.scenario.values import DAYS, HOME
from apps.investigation.town import waiting_episodes
from apps.kernel.audience import Seat
from apps.kernel.fields import Pick
from apps.kernel.prompts import Move, Prompt

WEAKENED = 3
"""The wounds at which every stat drops."""
LUCK_KEPT_BACK = 3
"""The luck that the bot does not spend on an ordinary card, to save it for the episodes."""
ORDER_OF_ACTS = (
    *("use", "call", "flee", "accept", "decline", "go", "turn", "ask_app"),
    *("choose", "invite", "take", "name", "roll", "keep", "close"),
)

Answer = dict[str, Any] | None


def bot(view: View, seat: Seat, prompts: Sequence[Prompt], rng: Random) -> Move | None:
    mind = Mind(view, seat, rng)
    by_act = {prompt.act: prompt for prompt in prompts}
    for act in ORDER_OF_ACTS:
        if act in by_act and (values := mind.answer(by_act[act])) is not None:
            return Move(seat, act, values, by_act[act].id)
    return None


def _open_values(prompt: Prompt) -> list[Any]:
    field = prompt.fields[0]
    assert isinstance(field, Pick)
    return [option.value for option in field.options if option.barred is None]


class Mind:
    def __init__(self, view: View, seat: Seat, rng: Random) -> None:
        self.view = view
        self.seat = seat
        self.rng = rng
        self.sheet = view.sheets[seat]
        self.in_episode = bool(view.scene and view.scene.episode)

    def answer(self, prompt: Prompt) -> Answer:
        view = self.view
        match prompt.act:
            case "go":
                return {"place": self.place()}
            case "choose":
                return {"choice": max(_open_values(prompt), key=lambda at: self.appeal(view.offers[at]))}
            case "use":
                usable = (held.item for held in self.sheet.bag if held.item.id in _open_values(prompt))
                return next(({"item": item.id} for item in usable if self.worth_using(item)), None)
            case "call" if not self.wants_company():
                return None
            case "call" | "invite":
                return {"seat": min(_open_values(prompt), key=lambda seat: view.sheets[seat].wounds)}
            case "accept":
                return {} if self.sheet.wounds < DEATH - 1 else None
            case "decline":
                return {} if view.invited else None
            case "flee":
                return {} if self.outmatched() else None
            case "take":
                return {"seat": max(view.present, key=self.need_of_found)}
            case "name":
                return {"seat": max(view.can_roll, key=self.fitness)}
            case "roll":
                return {"luck": self.luck()}
            case "keep":
                return {"face": min(_open_values(prompt))}
        return {}

    def place(self) -> str:
        """Rest when weakened; otherwise work on the episodes that are nearest to starting."""
        view = self.view
        wounds = self.sheet.wounds
        open_areas = [area for area, cards in view.cards.items() if cards]
        weights: Counter[str] = Counter()
        for episode in waiting_episodes(view):
            for place, weight in self.place_weights(episode.starts):
                weights[place] += weight
        last_chance = view.day == DAYS
        if not open_areas or (wounds >= WEAKENED and not last_chance):
            return HOME
        best = max(open_areas, key=lambda area: (weights[area], view.cards[area], self.rng.random()))
        rest_is_as_useful = weights[HOME] > weights[best] or not weights[best]
        return HOME if wounds and not last_chance and rest_is_as_useful else best

    def place_weights(self, condition: Condition) -> Iterator[tuple[str, int]]:
        """The places that would help to meet a condition, each with how much it would help."""
        unmet: list[Term] = [term for term in terms(self.view, condition) if not term.met]
        unmet = [term for term in unmet if term.key != "together"]  # A call will see to that.
        for term in unmet:
            if term.key == "progress":
                yield term.what, 20 - (term.need - term.have)
            elif term.key == "clues":
                yield from ((area, 1) for area in self.view.cards)
            elif term.key == "at" and len(unmet) == 1:
                yield term.what, 10
            elif term.key == "any" and len(unmet) == 1:
                for each in term.what:
                    yield from self.place_weights(each)

    def wants_company(self) -> bool:
        """Whether to call a companion: when one wound from weakened, or with a call for every turn left."""
        view = self.view
        calls = sum(held.uses or DAYS for held in self.sheet.bag if held.item.use and held.item.use.call)
        turns_left = (DAYS - view.day) // len(view.living) + 1
        worthwhile = self.sheet.wounds == WEAKENED - 1 or calls >= turns_left
        if len(view.present) > 1:
            return False
        place = self.place()
        return (worthwhile and place != HOME) or self.company_starts_an_episode(place)

    def company_starts_an_episode(self, place: str) -> bool:
        for episode in waiting_episodes(self.view):
            unmet = [term for term in terms(self.view, episode.starts) if not term.met]
            others = [term for term in unmet if term.key != "together"]
            if len(others) < len(unmet) and all(
                term.what == place and term.need - term.have == 1 for term in others
            ):
                return True
        return False

    def appeal(self, offer: Offer) -> float:
        sheets = [self.view.sheets[seat] for seat in self.view.present]
        match offer.hint:
            case None:
                worth = 0.5
            case "safe":
                worth = 0.4 + 0.1 * self.sheet.wounds
            case "fight":
                worth = max(each.stat("strength") + each.stat("body") - each.wounds for each in sheets) / 14
            case stat:
                worth = max(chance(each.stat(stat), 0) for each in sheets)
        if offer.theory:
            worth += 1 if offer.theory in self.view.theories else -2
        return worth + (0.3 if offer.needs else 0) + self.rng.uniform(0, 0.15)

    def fitness(self, seat: Seat) -> float:
        """The odds of a check; in a fight, the hits to be expected before the next wound is one too many."""
        view = self.view
        sheet = self.view.sheets[seat]
        assert view.check
        hits = chance(view.value_for(seat), view.check.difficulty)
        if view.fight is None:
            return hits
        hurt = 1 - chance(sheet.stat("body"), view.fight.began.enemy.dodge)
        return hits * (DEATH - 0.9 - sheet.wounds) / max(hurt, 0.05)

    def outmatched(self) -> bool:
        assert self.view.fight
        return sum(map(self.fitness, self.view.present)) < self.view.fight.hp

    def need_of_found(self, seat: Seat) -> float:
        item = self.view.found
        sheet = self.view.sheets[seat]
        assert item
        room = sum(min(by, 5 - sheet.stat(stat)) for stat, by in item.bonus.items())
        return room + (sheet.wounds if item.use and item.use.heal else 0)

    def worth_using(self, item: Item) -> bool:
        use = item.use
        check = self.view.check
        wounds = self.sheet.wounds
        assert use
        if use.luck or (use.heal and wounds >= max(use.heal, WEAKENED - 1)):
            return True
        if not check or not (self.in_episode or wounds >= WEAKENED - 1):
            return False
        if use.damage and check.purpose == "attack":
            return True
        return check.stat in use.boost and check.roller is not None and self.view.value_for(check.roller) < 4

    def luck(self) -> int:
        """How much luck to spend. Each point must raise the odds enough, and less will do at high stakes."""
        view = self.view
        check = self.view.check
        assert check
        pool = view.spendable_luck
        least_gain = 0.15
        if check.purpose == "dodge" and self.sheet.wounds == DEATH - 1:
            least_gain = 0.05
        elif not self.in_episode and self.sheet.wounds < WEAKENED:
            pool -= LUCK_KEPT_BACK
            least_gain = 0.2
        value = view.value_for(self.seat)
        spent = 0
        while spent < pool:
            gain = chance(value, check.difficulty, spent + 1) - chance(value, check.difficulty, spent)
            if gain < least_gain:
                break
            spent += 1
        return spent
