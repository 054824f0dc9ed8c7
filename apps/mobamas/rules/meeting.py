"""M8, M9: what is said for the record. The rules never check whether it is true."""

from collections.abc import Iterator
from functools import cache

from apps.kernel.audience import Seat
from apps.kernel.fields import Field, Pick, Words, options_of, pick_seats
from apps.kernel.prompts import Move, Prompt
from apps.kernel.text import Phrase, Refusal, _, pgettext
from apps.mobamas import words
from apps.mobamas.record import events as ev
from apps.mobamas.record.state import State, Statement
from apps.mobamas.record.terms import Grounds, Inquiry, Role, Side

CLAIM, REPORT, SUSPECT, LAST_WORDS = "claim", "report", "suspect", "last_words"
STATEMENTS_A_DAY = 20

_INQUIRY = Pick("inquiry", _("Result of"), options_of(words.INQUIRIES))
_SIDE = Pick("side", _("They read as"), words.side_options())
_GROUNDS = Pick("grounds", _("Why?"), options_of(words.GROUNDS), menu=True)


@cache
def _claimable(cast: tuple[Role, ...], *, idol: bool) -> Pick:
    return Pick("role", _("Role"), options_of({role: words.role_title(role, idol=idol) for role in cast}))


def prompts(state: State, seat: Seat) -> Iterator[Prompt]:
    """One's own seat is listed too, so that each seat lies where it does on the ballot, on every phone."""
    made = sum(day == state.day and said.seat == seat for day, said in state.statements)
    barred = _("You have made all of today's statements.") if made >= STATEMENTS_A_DAY else None
    forms: dict[str, tuple[Phrase, *tuple[Field, ...]]] = {
        CLAIM: (_("Claim a role"), _claimable(tuple(state.cast), idol=seat in state.idols)),
        REPORT: (
            _("Report a result"),
            _INQUIRY,
            pick_seats("target", _("About whom?"), state.seats),
            _SIDE,
        ),
        SUSPECT: (
            _("Name a suspect"),
            pick_seats("target", _("About whom?"), state.seats_in),
            _GROUNDS,
        ),
    }
    for act, (title, *fields) in forms.items():
        occasion = f"{act}-{state.day}-{made}"
        yield Prompt(
            occasion, act, title, tuple(fields), button=_("Tell everyone"), minor=True, barred=barred
        )


def statement(move: Move) -> Statement:
    seat, values = move.seat, move.values
    if move.act == CLAIM:
        return ev.Claimed(seat, Role(values["role"]))
    if values["target"] == seat:
        raise Refusal(_("You cannot name yourself."))
    if move.act == REPORT:
        return ev.Reported(seat, Inquiry(values["inquiry"]), values["target"], Side(values["side"]))
    return ev.Suspected(seat, values["target"], Grounds(values["grounds"]))


def last_words(state: State) -> Prompt:
    line = Words("text", pgettext("mobamas", "Last words"), 200, optional=True)
    return Prompt(
        f"words-{state.day}",
        LAST_WORDS,
        _("Leave your last words"),
        (line,),
        button=_("Say it and leave"),
        hint=_("One line, which everyone reads. Leave it empty to go quietly."),
        awaited=True,
    )
