"""The game's terms, in the reader's language."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.fields import Option
from apps.kernel.text import Listed, Phrase, Who, _, pgettext
from apps.mobamas.record import optional_events as opt
from apps.mobamas.record.terms import (
    MONOLOGUE,
    STANDBY_ROOM,
    TWO_SIDES,
    Answer,
    Cause,
    Grounds,
    Inquiry,
    Item,
    Phase,
    Role,
    Side,
    other_side,
)

ROLES: dict[Role, Phrase] = {
    Role.PRODUCER: pgettext("mobamas", "Producer"),
    Role.CLERK: pgettext("mobamas", "Clerk"),
    Role.RECEPTIONIST: pgettext("mobamas", "Receptionist"),
    Role.ACE: pgettext("mobamas", "Ace producer"),
    Role.RIVAL: pgettext("mobamas", "Rival"),
    Role.SCOUT: pgettext("mobamas", "Scout"),
    Role.TRAINER: pgettext("mobamas", "Trainer"),
    Role.SPY: pgettext("mobamas", "Spy"),
    Role.IDOLMASTER: pgettext("mobamas", "Idolmaster"),
    Role.SEEKER: pgettext("mobamas", "Transfer seeker"),
}
IDOL_ROLES: dict[Role, Phrase] = {
    Role.PRODUCER: pgettext("mobamas", "Idol"),
    Role.ACE: pgettext("mobamas", "Leader idol"),
    Role.IDOLMASTER: pgettext("mobamas", "Master idol"),
}

ABILITIES: dict[Role, Phrase] = {
    Role.PRODUCER: _("You have no special ability. Listen, reason, and vote the rivals onto standby."),
    Role.CLERK: _("Each work phase you investigate one other seat, and learn whether it is a rival."),
    Role.RECEPTIONIST: _("Each work phase you learn whether those just voted out were rivals."),
    Role.ACE: _("Each work phase you guard one other seat. A scandal against that seat fails."),
    Role.RIVAL: _("Each work phase the rivals stage one scandal together, which suspends its target."),
    Role.SCOUT: _("You side with the rivals, but read as production. They do not know who you are."),
    Role.TRAINER: _("You and the other trainer know each other, and have a private room."),
    Role.SPY: _("No scandal can touch you, but you are suspended if the clerk investigates you."),
    Role.IDOLMASTER: _("You have two abilities, and must use both."),
    Role.SEEKER: _("In day 2's work you pick a side, which you join on day 3. Until then you have no vote."),
}

GOALS: dict[Side | None, Phrase] = {
    Side.PRODUCTION: _("You win when no rival is left."),
    Side.RIVAL: _("You win when production has no more seats than the rivals."),
    Side.SPY: _("You win alone if you are still in when either side would win."),
    None: _("You win with the side that you pick."),
}

SIDES: dict[Side | None, Phrase] = {
    Side.PRODUCTION: pgettext("mobamas side", "Production"),
    Side.RIVAL: pgettext("mobamas side", "Rival"),
    Side.SPY: pgettext("mobamas side", "Spy"),
    None: pgettext("mobamas side", "No side yet"),
}

PHASES: dict[Phase, Phrase] = {
    Phase.OPENING: pgettext("mobamas", "Opening"),
    Phase.MORNING: pgettext("mobamas", "Morning"),
    Phase.MEETING: pgettext("mobamas", "Meeting"),
    Phase.STRAW: pgettext("mobamas", "Straw vote"),
    Phase.VOTE: pgettext("mobamas", "Vote"),
    Phase.RUNOFF: pgettext("mobamas", "Runoff"),
    Phase.RESULT: pgettext("mobamas", "Result"),
    Phase.WORK: pgettext("mobamas", "Work"),
    Phase.MAIL: pgettext("mobamas", "Mail"),
}

CAUSES: dict[Cause, Phrase] = {
    Cause.STANDBY: pgettext("mobamas", "On standby"),
    Cause.TRIP: pgettext("mobamas", "On a trip"),
    Cause.SUSPENDED: pgettext("mobamas", "Suspended"),
    Cause.SENT_OUT: pgettext("mobamas", "Sent out"),
}

INQUIRIES: dict[Inquiry, Phrase] = {
    Inquiry.INVESTIGATION: pgettext("mobamas", "Investigation"),
    Inquiry.RECEPTION: pgettext("mobamas", "Reception"),
}

GROUNDS: dict[Grounds, Phrase] = {
    Grounds.REPORTED: _("They were reported to be a rival."),
    Grounds.CONTESTED: _("Too many people claim their role."),
    Grounds.FALSE_REPORT: _("They reported a result that I know is false."),
    Grounds.UNCHECKED: _("Nobody has cleared them yet."),
    Grounds.HUNCH: _("It is only a hunch."),
}

ANSWERS: dict[Answer, Phrase] = {
    Answer.YES: pgettext("mobamas answer", "Yes."),
    Answer.NO: pgettext("mobamas answer", "No."),
    Answer.NEITHER: pgettext("mobamas answer", "Neither."),
}

ITEMS: dict[Item, Phrase] = {
    Item.ENERGY: _("Energy drink"),
    Item.STAMINA: _("Stamina drink"),
    Item.CALL: _("Call for support"),
}

ROOMS: dict[str, Phrase] = {
    "rivals": pgettext("chat room", "Rivals"),
    "trainers": pgettext("chat room", "Trainers"),
    STANDBY_ROOM: pgettext("chat room", "Standby room"),
    MONOLOGUE: pgettext("chat room", "Monologue"),
}


def role_title(role: Role, *, idol: bool) -> Phrase:
    return IDOL_ROLES.get(role, ROLES[role]) if idol else ROLES[role]


def cause_name(cause: Cause, *, idol: bool) -> Phrase:
    return pgettext("mobamas", "On location") if idol and cause is Cause.TRIP else CAUSES[cause]


def side_options() -> tuple[Option, ...]:
    return tuple(Option(side.value, SIDES[side]) for side in TWO_SIDES)


@cache
def day_name(day: int) -> Phrase:
    return _("Day %(day)s", day=day) if day else pgettext("mobamas", "Day 0")


def cast_list(cast: Mapping[Role, int]) -> Phrase:
    counts = (_("%(role)s ×%(number)s", role=ROLES[role], number=cast[role]) for role in Role if role in cast)
    return _("Cast: %(roles)s", roles=Listed(tuple(counts)))


def topic(about: str) -> Phrase:
    """What a question or a hunch is about: a side, or a role other than rival."""
    if about in TWO_SIDES:
        return _("on the %(side)s side", side=SIDES[Side(about)])
    return pgettext("is a role", "cast as %(role)s", role=ROLES[Role(about)])


def guess(about: str, holds: bool) -> Phrase:
    return topic(about) if holds else pgettext("mobamas", "not %(topic)s", topic=topic(about))


def hunch(said: opt.Hunch) -> Phrase:
    return _(
        "I have a feeling that %(name)s is %(guess)s…",
        name=Who(said.target),
        guess=guess(said.about, said.holds),
    )


def letter(mail: opt.Mail) -> dict[str, Any]:
    """The data of `mobamas/mail.html`."""
    return {"sender": mail.sender, "text": mail.text, "hunch": mail.hunch and hunch(mail.hunch)}


def question(target: Seat, about: str) -> Phrase:
    return _("Is %(name)s %(topic)s?", name=Who(target), topic=topic(about))


def answered(told: opt.QuestionAnswered) -> Phrase:
    return _(
        "“%(question)s” %(answer)s", question=question(told.target, told.about), answer=ANSWERS[told.answer]
    )


def invited(told: opt.Invited) -> Phrase:
    return _(
        "%(name)s holds the invitation, for the %(side)s side.", name=Who(told.seat), side=SIDES[told.side]
    )


def scout_counted(side: Side) -> Phrase:
    return _("By the invitation, the scout counts for the %(side)s side.", side=SIDES[side])


def letters(a: Side) -> Phrase:
    return _("The blind pick: A is %(a)s, and B is %(b)s.", a=SIDES[a], b=SIDES[other_side(a)])


def emblem(role: Role, *, idol: bool) -> str:
    return f"mobamas/emblems.svg#{'idol' if idol and role is Role.PRODUCER else role.value}"
