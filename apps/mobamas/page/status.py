"""The line that is always in view."""

from apps.kernel.audience import Seat
from apps.kernel.display import Status
from apps.kernel.text import Phrase, _, whom
from apps.mobamas import words
from apps.mobamas.record.state import Exit, View
from apps.mobamas.record.terms import Cause, Phase

TASKS: dict[Phase, Phrase] = {
    Phase.OPENING: _("The roles are dealt. Day 1 begins shortly."),
    Phase.MORNING: _("The meeting begins shortly."),
    Phase.MEETING: _("Talk it over: who are the rivals?"),
    Phase.VOTE: _("Waiting for the vote to close."),
    Phase.RUNOFF: _("Waiting for the vote to close."),
    Phase.RESULT: _("Work begins shortly."),
    Phase.WORK: _("Waiting for the morning."),
}
SECRET = (Phase.OPENING, Phase.VOTE, Phase.RUNOFF, Phase.WORK)


def status(view: View, seat: Seat | None) -> Status:
    return Status(
        view.day,
        words.day_name(view.day),
        view.phase.value,
        words.PHASES[view.phase],
        task=_("You are out. Talk in the standby room.") if seat in view.out else TASKS[view.phase],
        secret=view.phase in SECRET,
        night=view.phase in (Phase.OPENING, Phase.WORK),
        talk=view.phase is Phase.MEETING or seat in view.out,
        script=_script(view),
    )


def _script(view: View) -> Phrase:
    match view.phase:
        case Phase.OPENING:
            return _("Welcome to the agency. Look at your role, and let nobody see it.")
        case Phase.MORNING:
            today = Exit(view.day, Cause.SUSPENDED)
            if gone := [seat for seat in view.seats if view.out.get(seat) == today]:
                return _("It is day %(day)s. Suspended overnight: %(names)s.", day=view.day, names=whom(gone))
            return _("It is day %(day)s, and everyone has come in.", day=view.day)
        case Phase.MEETING:
            return _("The meeting is open. You may reason and claim roles.")
        case Phase.VOTE:
            return _("The meeting is over. No more talk: cast your ballots.")
        case Phase.RUNOFF:
            return _("The vote is tied between %(names)s. Look at your phones.", names=whom(view.now.tied))
        case Phase.RESULT if gone_today := view.voted_out_today():
            return _("%(names)s will go on standby. Any last words?", names=whom(gone_today))
        case Phase.RESULT:
            return _("Nobody goes on standby today.")
    return _("To work, everyone. Look only at your own phone.")
