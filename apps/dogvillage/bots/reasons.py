"""Why a bot suspects or trusts a seat, as clauses. They come from its story, and so give nothing away.

Any seat but `who` may be the speaker's own, so it stands only where "me" fits.
"""

from collections.abc import Iterable, Iterator

from apps.dogvillage.bots.board import Result
from apps.dogvillage.bots.casts import WOLF
from apps.dogvillage.bots.evidence import Clue, Topic
from apps.dogvillage.bots.mind import Mind
from apps.dogvillage.bots.witnesses import BLACK, WHITE, colour, plain_reports
from apps.dogvillage.record.terms import Camp, Notice
from apps.dogvillage.rules.hotpot.role import Trait
from apps.dogvillage.rules.roles.catalogue import ROLES
from apps.dogvillage.rules.words import READINGS
from apps.kernel.audience import Seat
from apps.kernel.text import Phrase, Text, Who, _, whom

TELLING = 0.015
"""The least that a clue must add to a chance for a bot to give it as a reason."""
LIKELY, UNLIKELY = 0.5, 0.1
MOST_NAMED = MOST_REASONS = 3


def best(clauses: Iterable[Phrase]) -> tuple[Phrase, ...]:
    """The first few that differ in more than their names."""
    distinct: dict[Phrase, Phrase] = {}
    for clause in clauses:
        distinct.setdefault(clause.message if isinstance(clause, Text) else clause, clause)
    return tuple(distinct.values())[:MOST_REASONS]


def against(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    """What the weighing holds against a seat, the weightiest first, and then what the board does."""
    worlds = mind.belief.worlds
    for clue, adds in worlds.why(worlds.is_(seat, WOLF)):
        if adds >= TELLING:
            yield from _damning(mind, seat, clue)
    yield from _on_the_board(mind, seat)


def in_favour(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    board, worlds, who = mind.board, mind.belief.worlds, Who(seat)
    if seat in mind.masons:
        yield _("%(who)s shares the masons' room with %(me)s", who=who, me=Who(mind.me))
    if role := board.claims.get(seat):
        masons = [
            each for each, claim in board.claims.items() if Trait.MASON in claim.traits and each != seat
        ]
        if Trait.MASON in role.traits and masons and seat not in mind.masons:
            yield _("%(who)s came out as a mason along with %(others)s", who=who, others=whom(masons))
        elif board.claimants(role) == [seat] and role.family.camp is Camp.HUMAN:
            yield _("nobody disputes the %(role)s claim from %(who)s", who=who, role=role.name)
    if seat in board.deaths and board.deaths[seat].notice is Notice.FOUND:
        yield _("%(who)s has already been found dead once", who=who)
    for clue, adds in worlds.why(~worlds.is_(seat, WOLF)):
        if adds >= TELLING:
            yield from _clearing(mind, seat, clue)


def in_doubt(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    """What there is to say when nothing else is."""
    board, who = mind.board, Who(seat)
    if clearing := [each.witness for each in board.results_on(seat) if colour(each) == WHITE]:
        yield _(
            "the human result on %(who)s from %(witness)s does not settle it",
            who=who,
            witness=Who(clearing[0]),
        )
    elif board.results_from(seat):
        yield _("the results from %(who)s are not proven yet", who=who)
    else:
        yield _("nobody has cleared %(who)s", who=who)
    if seat not in board.claims:
        yield _("%(who)s has not claimed any role", who=who)
    if not board.votes:
        yield _("there are no votes yet to judge %(who)s by", who=who)
    yield _("nothing so far settles what %(who)s is", who=who)


def defence(mind: Mind) -> Iterator[Phrase]:
    board, belief, me = mind.board, mind.belief, Who(mind.me)
    for result in board.results_on(mind.me):
        witness = Who(result.witness)
        if colour(result) == WHITE:
            yield _("%(witness)s has cleared %(me)s", witness=witness, me=me)
        elif colour(result) == BLACK and belief.dreams(result.witness) >= LIKELY:
            yield _("%(witness)s is probably dreaming, and has every result backwards", witness=witness)
        elif colour(result) == BLACK:
            yield _("%(witness)s could be lying or dreaming about %(me)s", witness=witness, me=me)
    if partners := sorted(mind.masons.intersection(mind.others)):
        yield _("%(others)s can vouch for %(me)s", others=whom(partners), me=me)
    if board.results_from(mind.me):
        yield _("the village would get no more results from %(me)s", me=me)
    for target in board.votes.get(mind.me, ()):
        if belief.wolf[target] >= LIKELY:
            yield _("%(other)s, a likely wolf, got a vote from %(me)s", other=Who(target), me=me)
    if BLACK not in map(colour, board.results_on(mind.me)):
        yield _("not one result points to %(me)s", me=me)
    if mind.ranking and belief.wolf[mind.ranking[0]] > UNLIKELY:
        yield _("there is a better case against %(who)s", who=Who(mind.ranking[0]))


def _damning(mind: Mind, seat: Seat, clue: Clue) -> Iterator[Phrase]:
    board, belief, who, other = mind.board, mind.belief, Who(seat), Who(clue.seat)
    if clue == (Topic.RESULTS, seat):
        yield from _false_notes(mind, seat)
    elif clue.topic is Topic.RESULTS:
        results = board.results_from(clue.seat)
        about = [colour(each) for each in results if each.target == seat]
        cleared = [each.target for each in results if colour(each) == WHITE]
        if BLACK in about:
            yield _("%(who)s got a wolf result from %(witness)s", who=who, witness=other)
        elif WHITE in about and belief.dreams(clue.seat) > UNLIKELY:
            yield _(
                "the human result on %(who)s from %(witness)s may be a dream, and backwards",
                who=who,
                witness=other,
            )
        elif (
            len(cleared) > 1 and not about and seat not in board.claims and belief.dreams(clue.seat) < LIKELY
        ):
            yield _(
                "there are human results from %(witness)s on %(others)s, but none on %(who)s",
                who=who,
                witness=other,
                others=whom(sorted(cleared[-MOST_NAMED:])),
            )
    elif clue == (Topic.VOTES, seat):
        spared = [
            each
            for each in mind.others
            if belief.wolf[each] >= LIKELY and each not in (seat, *board.votes[seat])
        ]
        if spared:
            yield _("%(who)s has never voted for %(other)s, a likely wolf", who=who, other=Who(spared[0]))
    elif clue.topic is Topic.BITES and seat in board.claims and board.day > 2:
        yield _("%(who)s claims %(role)s, and yet is still alive", who=who, role=board.claims[seat].name)


def _false_notes(mind: Mind, witness: Seat) -> Iterator[Phrase]:
    """The results of a witness that do not ring true."""
    board, belief, who = mind.board, mind.belief, Who(witness)
    for result in board.results_from(witness):
        shade, other = colour(result), Who(result.target)
        death = board.deaths.get(result.target)
        if shade == BLACK and result.target == mind.me:
            yield _("%(who)s falsely called %(me)s a wolf", who=who, me=other)
        elif shade == BLACK and death and death.notice is Notice.FOUND:
            yield _("%(who)s gave a wolf result on %(other)s, who died in the night", who=who, other=other)
        elif shade == WHITE and belief.wolf[result.target] >= LIKELY:
            yield _("%(who)s cleared %(other)s, a likely wolf", who=who, other=other)
        elif rival := next((each for each in board.results_on(result.target) if _clash(result, each)), None):
            yield _(
                "%(who)s disagrees with %(witness)s about %(other)s",
                who=who,
                witness=Who(rival.witness),
                other=other,
            )
    if sum(colour(each) == BLACK for each in board.results_from(witness)) > board.cast.likeliest_pack:
        yield _("%(who)s has found more wolves than the cast should hold", who=who)


def _is_odd(result: Result) -> bool:
    """Whether a result shows a liar, or a role outside the village's camp that is no wolf."""
    role = ROLES.get(result.value)
    hostile = role is not None and role.family.camp is not Camp.HUMAN
    return result.value == "liar" or (hostile and colour(result) != BLACK)


def _clash(first: Result, second: Result) -> bool:
    return {colour(first), colour(second)} == {BLACK, WHITE} and first.witness != second.witness


def _on_the_board(mind: Mind, seat: Seat) -> Iterator[Phrase]:
    board, belief, who = mind.board, mind.belief, Who(seat)
    if role := board.claims.get(seat):
        rivals = [each for each in board.claimants(role) if each != seat]
        if role.family.camp is not Camp.HUMAN:
            yield _("%(who)s has owned up to the role of %(role)s", who=who, role=role.name)
        elif rivals and plain_reports(role):
            yield _(
                "%(who)s is competing with %(others)s for the %(role)s claim",
                who=who,
                others=whom(rivals),
                role=role.name,
            )
    if seat in board.turncoats:
        yield _("%(who)s has switched from one claim to another", who=who)
    for result in board.results_on(seat):
        if _is_odd(result) and belief.mad[seat] + belief.fox[seat] > UNLIKELY:
            yield _(
                "the result on %(who)s from %(witness)s was “%(value)s”",
                who=who,
                witness=Who(result.witness),
                value=READINGS[result.value],
            )
    if belief.fox[seat] > max(UNLIKELY, belief.wolf[seat]):
        yield _("%(who)s may be the fox", who=who)
    for target in reversed(list(board.votes.get(seat, ()))):
        if target == mind.me:
            yield _("%(who)s tried to have %(me)s executed", who=who, me=Who(target))
        elif target in board.votes.get(mind.me, ()):
            continue
        elif target in board.executed and belief.wolf[target] < UNLIKELY:
            yield _(
                "%(who)s helped to execute %(other)s, who was probably no wolf", who=who, other=Who(target)
            )
        elif belief.seer[target] >= LIKELY:
            yield _("%(who)s voted for %(other)s, who looks like the true seer", who=who, other=Who(target))
    if accusers := [said.seat for said in mind.accusations if said.target == seat and said.seat != mind.me]:
        yield _("%(who)s has been accused by %(others)s", who=who, others=whom(accusers[:MOST_NAMED]))


def _clearing(mind: Mind, seat: Seat, clue: Clue) -> Iterator[Phrase]:
    board, belief, who, other = mind.board, mind.belief, Who(seat), Who(clue.seat)
    if clue == (Topic.RESULTS, seat):
        yield _("the results from %(who)s fit what else we know", who=who)
    elif clue.topic is Topic.RESULTS:
        shades = {each.target: colour(each) for each in board.results_from(clue.seat)}
        found = [
            target for target, shade in shades.items() if shade == BLACK and belief.wolf[target] >= LIKELY
        ]
        if shades.get(seat) == WHITE:
            yield _("%(who)s got a human result from %(witness)s", who=who, witness=other)
        elif shades.get(seat) == BLACK:
            yield _(
                "the wolf result on %(who)s from %(witness)s may be a dream, and backwards",
                who=who,
                witness=other,
            )
        elif found:
            yield _(
                "the wolf result from %(witness)s is on %(other)s, not on %(who)s",
                who=who,
                witness=other,
                other=Who(found[0]),
            )
    elif clue == (Topic.VOTES, seat):
        target = max(board.votes[seat], key=belief.wolf.__getitem__)
        if belief.wolf[target] >= LIKELY:
            yield _("%(who)s voted for %(other)s, a likely wolf", who=who, other=Who(target))
    elif clue.topic is Topic.VOTES and seat in board.votes[clue.seat] and belief.wolf[clue.seat] >= LIKELY:
        yield _("%(who)s drew a vote from %(other)s, a likely wolf", who=who, other=other)
