"""How the game ended, and why each seat won or lost."""

from apps.kernel.audience import Seat
from apps.kernel.display import Reason, Result, Verdict
from apps.kernel.events import ABORTED
from apps.kernel.text import Phrase, _
from apps.mobamas import words
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import DRAW, Cause, Side, Why, side_of

WHYS = {
    Why.MOST_BALLOTS: Reason(_("Got the most ballots."), "M11"),
    Why.RUNOFF: Reason(_("Was in the lead after the runoff."), "M14"),
    Why.NO_BALLOT: Reason(_("Had a vote and cast none."), "M11"),
    Why.SCANDAL: Reason(_("Was hit by the rivals' scandal."), "M19"),
    Why.EXPOSED: Reason(_("Was investigated, which a spy cannot survive."), "M20"),
    Why.RESIGNED: Reason(_("Did no work, and so resigned."), "M21"),
}

ENDINGS: dict[str, tuple[Phrase, Reason | None]] = {
    Side.PRODUCTION: (_("Production wins!"), Reason(_("No rival is left."), "M24")),
    Side.RIVAL: (_("The rivals win!"), Reason(_("Production has no more seats than the rivals."), "M24")),
    Side.SPY: (_("The spy wins!"), Reason(_("The spy was still in when a side would have won."), "M24")),
    DRAW: (_("A draw: the president wins."), Reason(_("Nobody who counts is left."), "M24")),
    ABORTED: (_("The host ended the game."), None),
}


def headline(winner: str) -> Phrase:
    return ENDINGS[winner][0]


def result(view: View) -> Result:
    assert view.ended
    return Result(*ENDINGS[view.ended.winner], tuple(_verdict(view, seat) for seat in view.seats))


def _verdict(view: View, seat: Seat) -> Verdict:
    assert view.ended
    role, reasons = view.roles[seat], []
    if left := view.out.get(seat):
        when = _("%(day)s: %(cause)s.", day=words.day_name(left.day), cause=words.CAUSES[left.cause])
        reasons.append(Reason(when, "M8" if left.cause is Cause.SENT_OUT else None))
        reasons += [WHYS[why] for why in view.whys.get(seat, ())]
    won = None if view.ended.winner in (DRAW, ABORTED) else seat in view.ended.won
    if won is not None:
        side = words.SIDES[side_of(role)]
        text = (
            _("Their side, %(side)s, won.", side=side) if won else _("Their side, %(side)s, lost.", side=side)
        )
        reasons.append(Reason(text, "M24"))
    return Verdict(seat, words.role_title(role, idol=seat in view.idols), won, tuple(reasons))
