"""The line that is always in view."""

from apps.kernel.audience import Seat
from apps.kernel.display import Status
from apps.kernel.text import Phrase, _, whom
from apps.mobamas import words
from apps.mobamas.record.state import Exit, View
from apps.mobamas.record.terms import Cause, Phase
from apps.mobamas.rules import trip
from apps.mobamas.rules.mail import SENT_ON_DAY

TASKS: dict[Phase, Phrase] = {
    Phase.OPENING: _("The roles are dealt. Day 1 begins shortly."),
    Phase.MORNING: _("The meeting begins shortly."),
    Phase.MEETING: _("Talk it over: who are the rivals?"),
    Phase.STRAW: _("The meeting's clock has stopped for the straw vote."),
    Phase.VOTE: _("Waiting for the vote to close."),
    Phase.RUNOFF: _("Waiting for the vote to close."),
    Phase.RESULT: _("Work begins shortly."),
    Phase.WORK: _("Waiting for the morning."),
    Phase.MAIL: _("Waiting while the mail is written."),
}
AT_WORK = (_("Everyone is at work"), _("The office lights are low. Choose one colleague."))
SECRET = (Phase.OPENING, Phase.VOTE, Phase.RUNOFF, Phase.WORK, Phase.MAIL)


def status(view: View, seat: Seat | None) -> Status:
    return Status(
        view.day,
        words.day_name(view.day),
        view.phase.value,
        words.PHASES[view.phase],
        task=_task(view, seat),
        secret=view.phase in SECRET,
        night=view.phase in (Phase.OPENING, Phase.WORK, Phase.MAIL),
        talk=_mostly_talks(view, seat),
        script=_script(view),
        scene=AT_WORK if view.is_in(seat) else None,
    )


def _task(view: View, seat: Seat | None) -> Phrase:
    if view.is_in(seat) and view.phase is Phase.OPENING:
        return _("Look at your role. Day 1 begins shortly.")
    if view.is_in(seat) and view.phase is Phase.MEETING and view.travellers and view.day == SENT_ON_DAY:
        return _("Talk it over. Any mail for you is on your card.")
    if seat is None or seat not in view.out:
        return TASKS[view.phase]
    if not view.is_away(seat):
        return _("You are out. Talk in the standby room.")
    if seat in view.trip.written:
        return _("Your mail is ready. Send it when day 3's meeting starts.")
    if view.day > trip.ASKS_ON_DAY:
        return _("You have no mail to send. The standby room opens soon.")
    if (view.day, view.phase) == (trip.ASKS_ON_DAY, Phase.WORK):
        return _("Waiting for the answer.")
    return _("You are on a trip. Your question comes in day 2's work.")


def _mostly_talks(view: View, seat: Seat | None) -> bool:
    """Whether talk is the viewer's main task: in the meeting or the standby room, with no form due."""
    if seat is None:
        return view.phase is Phase.MEETING
    if seat not in view.out:
        return view.phase is Phase.MEETING
    writing = view.day == trip.ASKS_ON_DAY and view.phase in (Phase.WORK, Phase.MAIL)
    sending = view.in_meeting and seat in view.trip.written
    busy_on_trip = view.is_away(seat) and (writing or sending)
    return not view.owes_last_words(seat) and not busy_on_trip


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
        case Phase.STRAW:
            return _("Straw vote: show everyone whom you would vote for. It binds nobody.")
        case Phase.MAIL:
            return _("Work is over. Those on a trip now write their mail.")
        case Phase.VOTE:
            return _("The meeting is over. No more talk: cast your ballots.")
        case Phase.RUNOFF:
            return _("The vote is tied between %(names)s. Look at your phones.", names=whom(view.now.tied))
        case Phase.RESULT if trip.leaves_today(view) and view.travellers:
            return _(
                "%(travellers)s will leave on a trip. Any last words from %(names)s?",
                travellers=whom(view.travellers),
                names=whom(view.voted_out_today()),
            )
        case Phase.RESULT if gone_today := view.voted_out_today():
            return _("%(names)s will go on standby. Any last words?", names=whom(gone_today))
        case Phase.RESULT:
            return _("Nobody goes on standby today.")
    return _("To work, everyone. Look only at your own phone.")
