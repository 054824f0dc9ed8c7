"""The game's terms, in the reader's language."""

from collections.abc import Mapping

from apps.kernel.text import Listed, Phrase, _, pgettext
from apps.mobamas.record.terms import MONOLOGUE, STANDBY_ROOM, Cause, Grounds, Inquiry, Phase, Role, Side

ROLES: dict[Role, Phrase] = {
    Role.PRODUCER: pgettext("mobamas", "Producer"),
    Role.CLERK: pgettext("mobamas", "Clerk"),
    Role.RECEPTIONIST: pgettext("mobamas", "Receptionist"),
    Role.ACE: pgettext("mobamas", "Ace producer"),
    Role.RIVAL: pgettext("mobamas", "Rival"),
    Role.SCOUT: pgettext("mobamas", "Scout"),
    Role.TRAINER: pgettext("mobamas", "Trainer"),
    Role.SPY: pgettext("mobamas", "Spy"),
}
IDOL_ROLES: dict[Role, Phrase] = {
    Role.PRODUCER: pgettext("mobamas", "Idol"),
    Role.ACE: pgettext("mobamas", "Leader idol"),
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
}

GOALS: dict[Side, Phrase] = {
    Side.PRODUCTION: _("You win when no rival is left."),
    Side.RIVAL: _("You win when production has no more seats than the rivals."),
    Side.SPY: _("You win alone if you are still in when either side would win."),
}

SIDES: dict[Side, Phrase] = {
    Side.PRODUCTION: pgettext("mobamas side", "Production"),
    Side.RIVAL: pgettext("mobamas side", "Rival"),
    Side.SPY: pgettext("mobamas side", "Spy"),
}

PHASES: dict[Phase, Phrase] = {
    Phase.OPENING: pgettext("mobamas", "Opening"),
    Phase.MORNING: pgettext("mobamas", "Morning"),
    Phase.MEETING: pgettext("mobamas", "Meeting"),
    Phase.VOTE: pgettext("mobamas", "Vote"),
    Phase.RUNOFF: pgettext("mobamas", "Runoff"),
    Phase.RESULT: pgettext("mobamas", "Result"),
    Phase.WORK: pgettext("mobamas", "Work"),
}

CAUSES: dict[Cause, Phrase] = {
    Cause.STANDBY: pgettext("mobamas", "On standby"),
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

ROOMS: dict[str, Phrase] = {
    "rivals": pgettext("chat room", "Rivals"),
    "trainers": pgettext("chat room", "Trainers"),
    STANDBY_ROOM: pgettext("chat room", "Standby room"),
    MONOLOGUE: pgettext("chat room", "Monologue"),
}


def role_title(role: Role, *, idol: bool) -> Phrase:
    return IDOL_ROLES.get(role, ROLES[role]) if idol else ROLES[role]


def day_name(day: int) -> Phrase:
    return _("Day %(day)s", day=day) if day else pgettext("mobamas", "Before day 1")


def cast_list(cast: Mapping[Role, int]) -> Phrase:
    counts = (_("%(role)s ×%(number)s", role=ROLES[role], number=cast[role]) for role in Role if role in cast)
    return _("Cast: %(roles)s", roles=Listed(tuple(counts)))
