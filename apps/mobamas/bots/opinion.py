"""What a bot would say of the others.

Every stance and reason comes from its story, and so from the public record. Its secrets choose only
which seat comes first, and the plan that it tells its partners.
"""

from collections.abc import Iterable, Iterator
from statistics import fmean

from apps.kernel.audience import Seat
from apps.kernel.opinions import Judgement, Opinion, Stance
from apps.kernel.text import Phrase, Who, _
from apps.mobamas import words
from apps.mobamas.bots import reasons, scandals
from apps.mobamas.bots.mind import Mind
from apps.mobamas.bots.outlook import outlook, spy_comes_first
from apps.mobamas.record.access import partner_room
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Role

MOST_REASONS = 3
SLIGHT = 0.05
"""With no reason that adds more than this, a bot also admits how little it has to go on."""


def opinion(view: View, seat: Seat) -> Opinion:
    mind = Mind(view, seat)
    if not mind.others:
        return Opinion(())
    first = mind.wanted_out[0]
    rest = sorted((each for each in mind.others if each != first), key=lambda each: -mind.professed[each])
    judgements = (_judged(mind, first, chosen=True), *(_judged(mind, each, chosen=False) for each in rest))
    room = partner_room(view, seat)
    strike = _strike(mind) if room and mind.role is Role.RIVAL else None
    return Opinion(
        judgements,
        defence=_defence(mind),
        outlook=tuple(outlook(mind.story)),
        room=room,
        plan=strike or (judgements[0] if room else None),
        strikes=strike is not None,
    )


def _judged(mind: Mind, seat: Seat, *, chosen: bool) -> Judgement:
    story, name = mind.story, Who(seat)
    stance = _stance(mind, seat)
    if stance == "trusted" and not chosen:
        otherwise = _("the rivals are likelier to be elsewhere than with %(name)s", name=name)
        return Judgement(seat, stance, _weightiest(reasons.in_favour(story, seat)) or (otherwise,))
    clauses = list(reasons.against(story, seat))
    if mind.named[seat] > 1:
        clauses.append((0.03, reasons.named_today(seat, mind.named[seat])))
    spy_first = spy_comes_first(story)
    hunted = spy_first and story.spy[seat] > max(story.rival[seat], 0.05)
    if story.spy[seat] > 0.1 or hunted:
        clauses.append(
            (1 if hunted else 0.025, _("no investigation has ruled out %(name)s as the spy", name=name))
        )
    if spy_first and story.rival[seat] > reasons.LIKELY and not chosen:
        clauses.append((0.1, _("%(name)s can wait until the spy is gone", name=name)))
    if chosen and stance != "suspect":
        stance = "unsure" if hunted or stance == "trusted" else "suspect"
    if all(adds <= SLIGHT for adds, _clause in clauses):
        clauses.append((0, _("nothing so far settles which side %(name)s is on", name=name)))
        if story.table.day == 1 and not story.table.reports:
            clauses.append((0, _("we have little but hunches on the first day")))
    return Judgement(seat, stance, _weightiest(clauses))


def _stance(mind: Mind, seat: Seat) -> Stance:
    story = mind.story
    usual = fmean(story.rival[each] for each in mind.others)
    if story.rival[seat] > min(0.6, usual + 0.15) or story.loyal[seat] < 0.3:
        return "suspect"
    return "trusted" if story.rival[seat] < usual / 2 and story.loyal[seat] > 0.7 else "unsure"


def _weightiest(clauses: Iterable[tuple[float, Phrase]]) -> tuple[Phrase, ...]:
    ordered = dict.fromkeys(clause for _adds, clause in sorted(clauses, key=lambda each: -each[0]))
    return tuple(ordered)[:MOST_REASONS]


def _defence(mind: Mind) -> tuple[Phrase, ...]:
    name = Who(mind.seat)
    clauses = list(reasons.in_favour(mind.onlooker, mind.seat))
    role = mind.table.claimed.get(mind.seat)
    if role in scandals.WORTH:
        clauses.append(
            (0.05, _("the agency loses its %(role)s along with %(name)s", role=words.ROLES[role], name=name))
        )
    if not mind.blackened_by:
        clauses.append((0.02, _("no result has ever called %(name)s a rival", name=name)))
    clauses.append((0, _("a vote spent on %(name)s gives the rivals another night", name=name)))
    return _weightiest(clauses)


def _strike(mind: Mind) -> Judgement | None:
    ranked = scandals.targets(mind)
    return (
        Judgement(ranked[0], "suspect", tuple(_why_strike(mind, ranked[0]))[:MOST_REASONS])
        if ranked
        else None
    )


def _why_strike(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    belief, name = mind.belief, Who(seat)
    if belief.spy[seat] > 0.5:
        yield _("a scandal wasted on %(name)s buys us a day to vote out the spy", name=name)
        return
    if belief.genuine(seat) > 0.5:
        yield _(
            "%(name)s is probably the real %(role)s", name=name, role=words.ROLES[mind.table.claimed[seat]]
        )
    if any(
        (seat, partner) in mind.table.accusations or mind.naming.get(seat) == partner
        for partner in mind.known_rivals
    ):
        yield _("%(name)s is on to one of us", name=name)
    if mind.onlooker.rival[seat] < 0.1:
        yield _("the room will never vote %(name)s out", name=name)
    if (
        seat not in mind.table.claimed
        and belief.worlds.chance(belief.worlds.is_(seat, *scandals.WORTH)) > 0.1
    ):
        yield _("%(name)s may be hiding a role", name=name)
    guarded = scandals.guard_chances(mind)
    if guarded and seat not in guarded:
        yield _("the guard is unlikely to be on %(name)s", name=name)
    yield _("losing %(name)s brings production a seat nearer to defeat", name=name)
