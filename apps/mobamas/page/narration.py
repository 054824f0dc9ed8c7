"""The log's line for each event."""

from apps.kernel.display import Moment, Told
from apps.kernel.events import Event, GameEnded
from apps.kernel.text import Phrase, Who, _, whom
from apps.mobamas import words
from apps.mobamas.page import optional_narration, town
from apps.mobamas.page.charges import charge
from apps.mobamas.page.result import WHYS, headline
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Cause, Duty, Inquiry, Phase, Side

THE_MORNING = _("A notice from the agency")
THE_VOTE = _("The result of the vote")
SPARKLES = "mobamas/emblems.svg#back"


def narrate(view: View, event: Event) -> Told | None:
    return (
        _spoken(view, event)
        or _announced(view, event)
        or _private(view, event)
        or optional_narration.narrate(view, event)
    )


def _spoken(view: View, event: Event) -> Told | None:
    match event:
        case ev.Claimed(seat, role):
            title = words.role_title(role, idol=seat in view.idols)
            stated = town.claim(role, idol=seat in view.idols)
            return Told(_("Claim: %(role)s!", role=title), speaker=seat, stated=stated)
        case ev.Reported(seat, inquiry, target, side):
            text = _(
                "%(inquiry)s result: %(name)s reads as %(side)s.",
                inquiry=words.INQUIRIES[inquiry],
                name=Who(target),
                side=words.SIDES[side],
            )
            return Told(text, speaker=seat, stated=town.report(event))
        case ev.Suspected(seat, target, grounds):
            text = _("I suspect %(name)s. %(why)s", name=Who(target), why=words.GROUNDS[grounds])
            return Told(text, speaker=seat, charge=charge(target, grounds))
        case ev.LastWordsSaid(seat, text) if text:
            return Told(_("Last words:"), speaker=seat, quote=text)
        case ev.LastWordsSaid(seat):
            return Told(_("%(name)s leaves without a word.", name=Who(seat)))
    return None


def _announced(view: View, event: Event) -> Told | None:
    match event:
        case ev.Began(cast=cast):
            return Told(words.cast_list(cast), rule="M1")
        case ev.PhaseBegan(day, Phase.MORNING):
            return Told(words.day_name(day), tone="heading")
        case ev.PhaseBegan(phase=Phase.RUNOFF, tied=tied):
            return Told(
                _("The vote is tied between %(names)s. There is one runoff.", names=whom(tied)), rule="M13"
            )
        case ev.PhaseBegan(phase=phase) if phase in (Phase.MEETING, Phase.STRAW, Phase.VOTE, Phase.WORK):
            return Told(words.PHASES[phase], tone="heading")
        case ev.PhaseBegan(phase=Phase.MAIL):
            return Told(_("Work is over. Those on a trip now write their mail."), rule="M29")
        case ev.WentOut(cause, seats):
            return _went_out(view, cause, seats)
        case ev.DeadlineCalled():
            return Told(_("Last call: the deadline is near."), tone="notice")
        case ev.SmallTalkSwitched(True):
            return Told(_("The host allows small talk during work."), tone="notice")
        case ev.SmallTalkSwitched():
            return Told(_("The host has closed the main room during work."), tone="notice")
        case GameEnded(winner):
            return Told(headline(winner), tone="loud", rule="M24")
    return None


def _went_out(view: View, cause: Cause, seats: tuple[int, ...]) -> Told | None:
    if not seats:
        return _nobody_went(view, cause)
    names = whom(seats)
    text, kicker, rule = {
        Cause.SENT_OUT: (_("%(names)s was sent out of the game.", names=names), None, "M8"),
        Cause.TRIP: (_("Leaving on a trip: %(names)s", names=names), THE_VOTE, "M28"),
        Cause.STANDBY: (_("On standby: %(names)s", names=names), THE_VOTE, "M11"),
        Cause.SUSPENDED: (_("Suspended overnight: %(names)s", names=names), THE_MORNING, "M22"),
    }[cause]
    moment = Moment(text, kicker=kicker, seats=seats, stamp=words.CAUSES[cause]) if kicker else None
    return Told(text, tone="loud", rule=rule, gone=seats, moment=moment)


def _nobody_went(view: View, cause: Cause) -> Told | None:
    if cause is Cause.STANDBY:
        text = _("Nobody goes on standby today.")
        return Told(text, rule="M12", moment=Moment(text, kicker=THE_VOTE, emblem=SPARKLES))
    text = _("Nobody was suspended.")
    return Told(text, moment=Moment(text, kicker=THE_MORNING, emblem=SPARKLES)) if view.day > 1 else None


def _private(view: View, event: Event) -> Told | None:
    match event:
        case ev.RoleDealt(seat, role):
            title = words.role_title(role, idol=seat in view.idols)
            return Told(_("%(name)s is dealt the role: %(role)s.", name=Who(seat), role=title), on_card=True)
        case ev.PartnersNamed(role, seats):
            return Told(_("%(role)s: %(names)s", role=words.ROLES[role], names=whom(seats)), on_card=True)
        case ev.RolesShown():
            return Told(_("Those in the standby room see every role."), rule="M25")
        case ev.BallotCast(seat, target):
            return Told(_("%(name)s votes for %(target)s.", name=Who(seat), target=Who(target)))
        case ev.RevoteAsked(seat):
            return Told(_("%(name)s votes in the runoff.", name=Who(seat)), rule="M13")
        case ev.AskedAgain(seat):
            return Told(
                _("The choice of %(name)s no longer stands. Please choose again.", name=Who(seat)), rule="M8"
            )
        case ev.Nudged(seat):
            return Told(
                _nudge(view, Who(seat)), tone="notice", rule="M21" if view.phase is Phase.WORK else "M11"
            )
        case ev.Worked():
            return _worked(event)
        case ev.Learned(seat, inquiry, target, side):
            text = _(
                "%(name)s learns that %(target)s reads as %(side)s.",
                name=Who(seat),
                target=Who(target),
                side=words.SIDES[side],
            )
            return Told(text, rule="M16" if inquiry is Inquiry.INVESTIGATION else "M17")
        case ev.ScandalFailed(target, True):
            return Told(
                _("The scandal against %(name)s fails: they were guarded.", name=Who(target)), rule="M18"
            )
        case ev.ScandalFailed(target):
            return Told(
                _("The scandal against %(name)s fails: they are the spy.", name=Who(target)), rule="M19"
            )
        case ev.Explained(seat, why):
            return Told(_("%(name)s: %(what)s", name=Who(seat), what=WHYS[why].text), rule=WHYS[why].rule)
    return None


def _nudge(view: View, name: Phrase) -> Phrase:
    if view.house.lenient:
        return _("Reminder for %(name)s: nothing has been received from you.", name=name)
    return _("Reminder for %(name)s: send your choice before the deadline, or you go out.", name=name)


def _worked(worked: ev.Worked) -> Told:
    name = Who(worked.seat)
    target = whom(worked.targets)
    choice = str(worked.choice)
    match worked.duty:
        case Duty.INVESTIGATE:
            return Told(_("%(name)s will investigate %(target)s.", name=name, target=target))
        case Duty.RECEPTION:
            return Told(_("%(name)s reports for work at reception.", name=name))
        case Duty.GUARD:
            return Told(_("%(name)s will guard %(target)s.", name=name, target=target))
        case Duty.SCANDAL if len(worked.targets) > 1:
            text = _(
                "%(name)s backs using the energy drink on %(target)s, in that order.",
                name=name,
                target=target,
            )
            return Told(text, rule="M36")
        case Duty.SCANDAL:
            return Told(_("%(name)s backs a scandal against %(target)s.", name=name, target=target))
        case Duty.PICK:
            side = choice.upper() if choice in ("a", "b") else words.SIDES[Side(choice)]
            return Told(_("%(name)s picks: %(side)s.", name=name, side=side), rule="M34")
        case Duty.ASK:
            question = words.question(worked.targets[0], choice)
            return Told(_("%(name)s asks: “%(question)s”", name=name, question=question), rule="M28")
        case Duty.SUPPORT:
            return Told(_("%(name)s will stop tonight's scandal.", name=name), rule="M37")
