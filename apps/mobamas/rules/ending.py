"""M23, M24: who has won."""

from collections.abc import Sequence

from apps.kernel.events import Draft, GameEnded, to_all
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import DRAW, Role, Side, side_of


def winner_among(roles_in: Sequence[Role]) -> str | None:
    if all(role is Role.SCOUT for role in roles_in):
        return DRAW
    rivals = roles_in.count(Role.RIVAL)
    production = sum(side_of(role) is Side.PRODUCTION for role in roles_in)
    if 0 < rivals < production:
        return None
    if Role.SPY in roles_in:
        return Side.SPY
    return Side.RIVAL if rivals else Side.PRODUCTION


def ends(draft: Draft[State]) -> bool:
    """End the game if it is won."""
    state = draft.state
    winner = winner_among([state.roles[seat] for seat in state.seats_in])
    if winner is not None:
        won = tuple(seat for seat in state.seats if side_of(state.roles[seat]) == winner)
        draft.emit(to_all(GameEnded(str(winner), won)))
    return winner is not None
