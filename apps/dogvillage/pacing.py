"""When the one person among bots need not wait (H4)."""

from functools import lru_cache

from apps.dogvillage.record.events import PotChosen
from apps.dogvillage.record.state import State, View
from apps.dogvillage.record.terms import Notice
from apps.dogvillage.rules import pots
from apps.dogvillage.rules.hotpot.role import Role, Trait
from apps.kernel.audience import Seat
from apps.kernel.pacing import Pacing
from apps.kernel.text import Phrase, _


def playing(state: State) -> set[Seat]:
    return {person for person in state.seats if state.player_of(person) not in state.dead}


def may_be_playing(view: View) -> set[Seat]:
    """A possessor lives on after its own seat is reported dead (H135).

    A wolf leaves its seat only by night, so an execution is beyond doubt, unless corpses can be taken too.
    """
    if view.roles:  # Heaven has been shown everything.
        return playing(view)
    possessors = _possessors(view.pot or PotChosen(pots.GENTLE, (), ()))
    if not possessors:
        return set(view.standing)
    if any(Trait.WOLF not in role.traits for role in possessors):
        return set(view.seats)
    executed = {seat for seat, (_day, notice) in view.notices.items() if notice is Notice.EXECUTED}
    return {*view.standing, *(seat for seat in view.seats if seat not in executed)}


@lru_cache(maxsize=64)
def _possessors(pot: PotChosen) -> tuple[Role, ...]:
    return tuple(role for role in pots.roles_in(pot) if Trait.POSSESSOR in role.traits)


def _done(view: View) -> Phrase | None:
    """An overtime ends by itself, once everyone has answered."""
    if view.overtime:
        return None
    return _("I'm done: on to the morning") if view.night else _("I'm done talking: on to the vote")


PACING: Pacing[State, View] = Pacing(playing=playing, may_be_playing=may_be_playing, done=_done)
