"""The rulebook's keys. Their values are stored, so they never change."""

from enum import StrEnum


class Role(StrEnum):
    PRODUCER = "producer"
    CLERK = "clerk"
    RECEPTIONIST = "receptionist"
    ACE = "ace"
    RIVAL = "rival"
    SCOUT = "scout"
    TRAINER = "trainer"
    SPY = "spy"


class Side(StrEnum):
    PRODUCTION = "production"
    RIVAL = "rival"
    SPY = "spy"


DRAW = "president"


class Phase(StrEnum):
    OPENING = "opening"
    MORNING = "morning"
    MEETING = "meeting"
    VOTE = "vote"
    RUNOFF = "runoff"
    RESULT = "result"
    WORK = "work"


class Duty(StrEnum):
    """An act of the work phase."""

    INVESTIGATE = "investigate"
    RECEPTION = "reception"
    GUARD = "guard"
    SCANDAL = "scandal"


class Inquiry(StrEnum):
    INVESTIGATION = "investigation"
    RECEPTION = "reception"


class Cause(StrEnum):
    """How a seat went out, as everyone is told."""

    STANDBY = "standby"
    SUSPENDED = "suspended"
    SENT_OUT = "sent_out"


class Why(StrEnum):
    """What lay behind a cause, which stays secret until the end."""

    MOST_BALLOTS = "most_ballots"
    RUNOFF = "runoff"
    NO_BALLOT = "no_ballot"
    SCANDAL = "scandal"
    EXPOSED = "exposed"
    RESIGNED = "resigned"


class Grounds(StrEnum):
    """Why a seat says that it suspects another."""

    REPORTED = "reported"
    CONTESTED = "contested"
    FALSE_REPORT = "false_report"
    UNCHECKED = "unchecked"
    HUNCH = "hunch"


STANDBY_ROOM = "standby"
MONOLOGUE = "monologue"
PARTNER_ROOMS = {Role.RIVAL: "rivals", Role.TRAINER: "trainers"}

DUTIES = {
    Role.CLERK: (Duty.INVESTIGATE,),
    Role.RECEPTIONIST: (Duty.RECEPTION,),
    Role.ACE: (Duty.GUARD,),
    Role.RIVAL: (Duty.SCANDAL,),
}


def side_of(role: Role) -> Side:
    """The side that a role wins with."""
    return {Role.RIVAL: Side.RIVAL, Role.SCOUT: Side.RIVAL, Role.SPY: Side.SPY}.get(role, Side.PRODUCTION)


def reads_as(role: Role) -> Side:
    """M16: what the clerk and the receptionist learn."""
    return Side.RIVAL if role is Role.RIVAL else Side.PRODUCTION
