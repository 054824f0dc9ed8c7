"""What a bot has to say: to everyone from its story, and to its partners from what it really knows."""

from collections.abc import Iterator
from itertools import islice

from apps.dogvillage.bots import acts, outlook, reasons
from apps.dogvillage.bots.mind import Mind
from apps.dogvillage.bots.reasons import best
from apps.dogvillage.bots.witnesses import WHITE, colour
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import Person, Room
from apps.kernel.audience import Seat
from apps.kernel.opinions import Judgement, Opinion
from apps.kernel.text import Phrase, Who, _

PARTNERS = {Room.WOLVES: ("wolves", "whisper_mads"), Room.MASONS: ("commons",), Room.FOXES: ("foxes",)}
SUSPECT, STANDS_OUT = 0.35, 1.3
"""A suspect has this chance of being a wolf, or half of it and this many times the average."""
HARMLESS, SANE = 0.12, 0.3
"""A trusted seat has less than the first chance of being a wolf or a fox, and the second of being mad."""
THE_DOG_CAN_WAIT = _("the Dog's turn comes only once the other wolves are gone")


def opinion(view: View, person: Person) -> Opinion:
    mind = Mind(view, person)
    judgements = [_judge(mind, seat) for seat in mind.ranking]
    if mind.dog and mind.dog != mind.me and mind.goes_for_dog:
        judgements.insert(0, Judgement(mind.dog, "suspect", best(outlook.why_gone(mind))))
    elif mind.dog and mind.dog != mind.me:
        judgements.insert(max(1, len(judgements) // 2), Judgement(mind.dog, "unsure", (THE_DOG_CAN_WAIT,)))
    room = _room(mind)
    strikes = room is Room.WOLVES and view.day > 1
    return Opinion(
        tuple(judgements),
        defence=best(reasons.defence(mind)),
        outlook=tuple(outlook.outlook(mind)),
        room=room.value if room else None,
        plan=None
        if room is None or view.day == 1
        else _strike(mind)
        if strikes
        else _confide(mind, judgements),
        strikes=strikes,
        parting=_parting(mind, judgements),
    )


def _parting(mind: Mind, judgements: list[Judgement]) -> Judgement | None:
    """Last words are written before the vote and read after it, when its first suspect is often dead."""
    return next((each for each in judgements[1:] if each.stance != "trusted" and each.seat != mind.dog), None)


def _judge(mind: Mind, seat: Seat) -> Judgement:
    belief = mind.belief
    wolf = belief.wolf[seat]
    average = sum(belief.wolf[each] for each in mind.others) / len(mind.others)
    harmless = wolf + belief.fox[seat] < HARMLESS and belief.mad[seat] < SANE
    if harmless and (good := best(reasons.in_favour(mind, seat))):
        return Judgement(seat, "trusted", good)
    bad = list(reasons.against(mind, seat))
    if wolf >= min(SUSPECT, max(SUSPECT / 2, STANDS_OUT * average)):
        by_elimination = _("the others look less like wolves than %(who)s", who=Who(seat))
        return Judgement(
            seat, "suspect", best([*bad, *islice(reasons.in_doubt(mind, seat), 1), by_elimination])
        )
    return Judgement(seat, "unsure", best([*bad, *reasons.in_doubt(mind, seat)]))


def _room(mind: Mind) -> Room | None:
    """Its room at night, if a partner that it knows of lives."""
    room = mind.card.room
    return room if room in PARTNERS and mind.listed(*PARTNERS[room]).intersection(mind.others) else None


def _confide(mind: Mind, judgements: list[Judgement]) -> Judgement | None:
    partners = mind.listed(*(key for keys in PARTNERS.values() for key in keys))
    return next((each for each in judgements if each.seat in mind.others and each.seat not in partners), None)


def _strike(mind: Mind) -> Judgement | None:
    """The bite that the pack has sent tonight, or else the one that this bot would."""
    sent = [each.targets[-1] for each in mind.view.acts if each.act == acts.BITE and each.targets]
    target = next((seat for seat in (*sent, *acts.prey(mind)) if seat in mind.others), None)
    return Judgement(target, "suspect", best(_why_bite(mind, target))) if target else None


def _why_bite(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    board, who = mind.board, Who(seat)
    pack = mind.listed(*PARTNERS[Room.WOLVES]) | {mind.me}
    if acts.as_wolf(mind).seer[seat] >= reasons.LIKELY:
        yield _("%(who)s looks like the true seer", who=who)
    if seat in board.claims:
        yield _("%(who)s has come out as %(role)s", who=who, role=board.claims[seat].name)
    if WHITE in map(colour, board.results_on(seat)):
        yield _("%(who)s has been cleared, and will be hard to vote out", who=who)
    if not pack.isdisjoint(board.votes.get(seat, ())):
        yield _("%(who)s has been voting against our side", who=who)
    if seat not in board.claims:
        yield _("no hunter is likely to be guarding %(who)s", who=who)
    yield _("the village will be easier to sway without %(who)s", who=who)
