"""The log's line for each event of the optional rules."""

from apps.kernel.display import Told
from apps.kernel.events import Event
from apps.kernel.text import Listed, Phrase, Who, _, whom
from apps.mobamas import words
from apps.mobamas.record import optional_events as opt
from apps.mobamas.record.state import View
from apps.mobamas.record.terms import Item


def narrate(view: View, event: Event) -> Told | None:
    return _straw(view, event) or _trip(event) or _secret(event)


def _straw(view: View, event: Event) -> Told | None:
    match event:
        case opt.StrawOpened(None):
            return Told(_("It is time for the straw vote. It is open, and binds nobody."), rule="M26")
        case opt.StrawOpened(int(caller)):
            return Told(_("%(name)s calls a straw vote.", name=Who(caller)), rule="M26")
        case opt.StrawCast(seat, target):
            return Told(_("Straw vote: %(choice)s", choice=Who(target)), speaker=seat)
        case opt.StrawClosed() if tally := view.straw.voters_by_target():
            counts = (_("%(name)s (%(number)s)", name=Who(to), number=len(seats)) for to, seats in tally)
            return Told(_("Straw vote: %(choice)s", choice=Listed(tuple(counts))), tone="notice", rule="M26")
        case opt.StrawClosed():
            return Told(_("Nobody voted in the straw vote."), rule="M26")
    return None


def _trip(event: Event) -> Told | None:
    match event:
        case opt.QuestionAnswered(seat):
            text = _("Answer for %(name)s: %(answer)s", name=Who(seat), answer=words.answered(event))
            return Told(text, rule="M28")
        case opt.MailWritten(mail):
            text = _("%(name)s confirms a mail. %(hunch)s", name=Who(mail.sender), hunch=_hunch(mail))
            return Told(text, quote=mail.text, rule="M29")
        case opt.MailSent(recipient, mail):
            text = _(
                "Mail from %(name)s to %(target)s. %(hunch)s",
                name=Who(mail.sender),
                target=Who(recipient),
                hunch=_hunch(mail),
            )
            return Told(text, tone="notice", quote=mail.text, rule="M29")
        case opt.PartnerReminded(seat):
            text = _("%(name)s: do not announce your partner's mail, or lie about it.", name=Who(seat))
            return Told(text, rule="M29")
        case opt.MailAcknowledged(seat, sender):
            text = _("%(name)s acknowledges the mail from %(sender)s.", name=Who(seat), sender=Who(sender))
            return Told(text, rule="M29")
        case opt.MailAnnounced(seat, mail):
            text = _("I got mail from %(name)s! %(hunch)s", name=Who(mail.sender), hunch=_hunch(mail))
            return Told(text, speaker=seat, quote=mail.text)
        case opt.MailTimeUp():
            return Told(_("The time to send mail is up."), rule="M29")
    return None


def _hunch(mail: opt.Mail) -> Phrase:
    return _("“%(hunch)s”", hunch=words.hunch(mail.hunch)) if mail.hunch else ""


def _secret(event: Event) -> Told | None:
    match event:
        case opt.Wished(seat, role):
            return Told(
                _("%(name)s wished for: %(role)s.", name=Who(seat), role=words.ROLES[role]),
                rule="M27",
                on_card=True,
            )
        case opt.Invited():
            return Told(words.invited(event), rule="M33")
        case opt.ScoutCounted(side):
            return Told(words.scout_counted(side), rule="M33")
        case opt.SidesLettered(a):
            return Told(words.letters(a), rule="M34")
        case opt.SidePicked(seat, side, drawn=True):
            text = _("%(name)s made no pick, and draws: %(side)s.", name=Who(seat), side=words.SIDES[side])
            return Told(text, rule="M34")
        case opt.SidePicked(seat, side):
            text = _("The pick of %(name)s is settled: %(side)s.", name=Who(seat), side=words.SIDES[side])
            return Told(text, rule="M34")
        case opt.SeekerJoined(seat, side):
            text = _("The seeker, %(name)s, joins the %(side)s side.", name=Who(seat), side=words.SIDES[side])
            return Told(text, tone="notice", rule="M35")
        case opt.ItemGiven(seats, item):
            text = _("Given to %(names)s: %(item)s.", names=whom(seats), item=words.ITEMS[item])
            return Told(text, tone="notice", rule="M35")
        case opt.ItemUsed(item):
            rule = "M36" if item is Item.ENERGY else "M37"
            return Told(_("Used up: %(item)s.", item=words.ITEMS[item]), rule=rule)
        case opt.ScandalStopped(targets):
            text = _(
                "A drink or a call for support stops the scandal against %(names)s.", names=whom(targets)
            )
            return Told(text, rule="M37")
    return None
