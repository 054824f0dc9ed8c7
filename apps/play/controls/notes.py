"""Private marks and notes about the other seats. They stay with a seat when a substitute takes it."""

from collections.abc import Iterator

from apps.kernel.fields import Option, Pick, Values, Words
from apps.kernel.prompts import Prompt
from apps.kernel.text import Who, _
from apps.lobby.models import Member
from apps.play import viewers
from apps.play.controls.base import Control
from apps.play.live import LiveRoom
from apps.play.records import Note
from apps.play.submit import Submission

MARKS = (
    Option("trusted", _("○ Trusted")),
    Option("unsure", _("? Unsure")),
    Option("suspect", _("● Suspect")),
    Option("key", _("★ Key seat")),
)
NOTE_CHARACTERS = 200


def controls(live: LiveRoom, member: Member) -> Iterator[Control]:
    match, own = live.sitting.running, live.sitting.seat_of(member.number)
    if match is None or not match.game.notes or member.role == Member.Role.ASKER:
        return
    channel = viewers.member_channel(member.number) if own is None else viewers.sitter_channel(own)
    kept = live.sitting.notes.get(channel, {})
    rows = tuple((seat, kept.get(seat, Note())) for seat in live.sitting.names() if seat != own)
    fields = [Pick(f"mark-{seat}", Who(seat), MARKS, least=0) for seat, _note in rows]
    words = [Words(f"note-{seat}", Who(seat), NOTE_CHARACTERS, optional=True) for seat, _note in rows]

    def save(submission: Submission, values: Values) -> None:
        notes = {s: Note(mark=values[f"mark-{s}"] or "", text=values[f"note-{s}"]) for s, _note in rows}
        submission.announce(
            "noted", audience=(channel,), notes={s: n for s, n in notes.items() if n != Note()}
        )

    prompt = Prompt(
        "notes",
        "notes",
        _("My marks and notes"),
        (*fields, *words),
        button=_("Save"),
        hint=_("Nobody else sees these, not even the GM. Marks show beside names on your page."),
        minor=True,
        template="play/parts/notes.html",
        data=tuple((seat, note, MARKS) for seat, note in rows),
    )
    yield Control("board", prompt, save)
