"""How the summer ended."""

from apps.investigation import words
from apps.investigation.record.state import View
from apps.kernel.audience import Seat
from apps.kernel.display import HOST_ENDED, Reason, Result, Verdict
from apps.kernel.text import Phrase, _

WHY = {
    "time": Reason(_("Time ran out: 7 August is over."), "I15"),
    "death": Reason(_("No character is left alive."), "I4"),
}


def headline(view: View) -> Phrase:
    if view.ending is None:
        return HOST_ENDED
    ending = view.ending.ending
    return (
        _("The party wins: %(title)s", title=ending.title)
        if ending.win
        else _("The party loses: %(title)s", title=ending.title)
    )


def result(view: View) -> Result:
    reason = None
    if view.ending:
        told = _(
            "The story ended on %(date)s. Clues found: %(clues)s.",
            date=words.date_name(view.day),
            clues=len(view.clues),
        )
        reason = WHY.get(view.ending.why, Reason(told, "I17"))
    return Result(headline(view), reason, tuple(_verdict(view, seat) for seat in view.sheets))


def _verdict(view: View, seat: Seat) -> Verdict:
    assert view.ended
    sheet = view.sheets[seat]
    date = words.date_name(sheet.gone_on)
    fate = {
        "alive": _("Came through the summer. Wounds: %(wounds)s.", wounds=sheet.wounds),
        "dead": _("Died on %(date)s.", date=date),
        "left": _("Left the game on %(date)s.", date=date),
    }[sheet.fate]
    won = seat in view.ended.won if view.ending else None
    return Verdict(seat, sheet.character.name, won, (Reason(fate, "I4" if sheet.fate == "dead" else None),))
