"""A bot's ballots and work."""

from apps.kernel.audience import Seat
from apps.kernel.prompts import Prompt
from apps.mobamas.bots.mind import WORTH, Mind, Reply, choices
from apps.mobamas.record.terms import Duty, Role, Side


def vote(mind: Mind, prompt: Prompt) -> Reply:
    return {"target": mind.ranked(prompt, mind.danger)[0]}


def investigate(mind: Mind, prompt: Prompt) -> Reply:
    def doubt(seat: Seat) -> float:
        return -99 if seat in mind.known else -5 if seat in mind.reading.trust else mind.danger(seat)

    return {"target": mind.ranked(prompt, doubt)[0]}


def guard(mind: Mind, prompt: Prompt) -> Reply:
    return {"target": mind.ranked(prompt, mind.worth)[0]}


def scandal(mind: Mind, prompt: Prompt) -> Reply:
    """A rival backs a partner's choice. The first to choose spares liars, and tries to dodge the guard."""
    view, table = mind.view, mind.onlooker
    if backed := view.worked(Duty.SCANDAL):
        return dict(zip(("target", "second"), backed[-1].targets, strict=False))
    rivals = {seat for seat, side in mind.known.items() if side is Side.RIVAL}
    liars = {
        seat
        for seat, heard in table.reports.items()
        if any((side is Side.RIVAL) != (target in rivals) for target, side in heard.items())
    }
    wary = Role.ACE in view.cast and mind.rng.random() < (0.75 if view.day < 4 else 0.4)

    def gain(seat: Seat) -> float:
        if seat in rivals or seat in liars:
            return -99 if seat in rivals else -9
        claimed = WORTH.get(table.claims.get(seat, Role.PRODUCER), 0)
        return -3 if wary and claimed >= WORTH[Role.CLERK] else claimed - 3 * table.odds[seat]

    first, *rest = mind.ranked(prompt, gain)
    second = [seat for seat in rest if seat in choices(prompt, "second") and seat not in rivals]
    return {"target": first, "second": second[:1]}


def pick(mind: Mind, prompt: Prompt) -> Reply:
    """A seeker joins production if a rival seems to have been caught, and otherwise tosses a coin."""
    sides, table = choices(prompt, "side"), mind.onlooker
    caught = any(
        Side.RIVAL in heard.values() for seat, heard in table.reports.items() if not table.contested(seat)
    )
    return {"side": Side.PRODUCTION if caught and Side.PRODUCTION in sides else mind.rng.choice(sides)}


def ask(mind: Mind, prompt: Prompt) -> Reply:
    """A traveller tests a contested claim if there is one, and otherwise its chief suspect."""
    target = mind.ranked(prompt, lambda seat: mind.danger(seat) + 10 * mind.reading.contested(seat))[0]
    topics = (Side.RIVAL, mind.reading.claims.get(target), Role.PRODUCER)
    return {"target": target, "about": next(about for about in topics if about in choices(prompt, "about"))}


def support(mind: Mind, prompt: Prompt) -> Reply:
    """Used when a trusted investigator is there to be lost, or when the game grows short."""
    exposed = any(mind.worth(seat) > WORTH[Role.CLERK] / 2 for seat in mind.view.seats_in)
    return {} if exposed or mind.view.day >= 5 else None
