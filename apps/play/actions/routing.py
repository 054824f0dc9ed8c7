"""Routing a submitted form to what it does.

A form's id is `scope:era:rest`. The scope is `move` (the sender's seat), `for` (a GM answering for a
seat), `room` (one of the platform's controls), `undo` or `hide`. Chat needs no id: a line names its room.
"""

from collections.abc import Iterable

from apps.kernel.audience import PUBLIC, Seat
from apps.kernel.fields import Values, Words
from apps.kernel.match import stale
from apps.kernel.prompts import Move, Prompt
from apps.kernel.text import Refusal, _
from apps.lobby.models import Member
from apps.play.actions import chat, controls, hiding, own_words, undo
from apps.play.log import channels
from apps.play.log.sitting import Sitting, TalkOrNotice
from apps.play.log.submit import Submission

SAY = "say"


def form_id(scope: str, sitting: Sitting, prompt: Prompt, seat: Seat | None = None) -> str:
    return f"{scope}:{sitting.era}:{prompt.id if seat is None else f'{seat}/{prompt.id}'}"


def perform(
    submission: Submission,
    member: Member | None,
    act: str,
    form: str,
    values: Values,
    answering: TalkOrNotice | None = None,
) -> None:
    """`answering` is the line that a line of talk replies to."""
    if member is None:
        raise Refusal(_("You are watching without a name. Join the room to take part."))
    if act == SAY:
        return chat.say(submission, member, values, answering)
    scope, era, rest = [*form.split(":", 2), "", ""][:3]
    if era != submission.sitting.era:
        raise stale()
    if scope == "move":
        return _move(submission, member, act, rest, values)
    if scope == "for" and member.is_gm:
        return _move_for(submission, act, rest, values)
    if scope == "undo" and member.host:
        return undo.undo(submission, member, rest, values)
    if scope == "hide" and member.host:
        return hiding.hide_line(submission, member, rest)
    for control in controls.offered(submission.live, member) if scope == "room" else ():
        if (control.prompt.id, control.prompt.act) == (rest, act):
            return control.run(submission, control.prompt.read(values))
    raise Refusal(_("That control is not open to you now. The game may have moved on."))


def _move(submission: Submission, member: Member, act: str, prompt: str, values: Values) -> None:
    seat = submission.sitting.seat_of(member.number)
    if seat is None:
        raise Refusal(_("You have no seat in this game."))
    if submission.match.table.clocks.paused:
        raise Refusal(_("The game is paused. Send it again when play resumes."))
    if member.muted:
        _refuse_free_text(submission.sitting.prompts(seat), act, values)
    submission.play(Move(seat, act, values, prompt))
    own_words.say(submission, member, seat, act, values)


def _refuse_free_text(prompts: Iterable[Prompt], act: str, values: Values) -> None:
    fields = (field for prompt in prompts if prompt.act == act for field in prompt.fields)
    for field in fields:
        if isinstance(field, Words) and field.read(values.get(field.name)):
            raise Refusal(_("The host has muted you. Empty the text, and send it again."))


def _move_for(submission: Submission, act: str, rest: str, values: Values) -> None:
    number, _slash, prompt = rest.partition("/")
    match = submission.match
    if number not in map(str, match.seats):
        raise stale()
    seat = int(number)
    if own_words.added(submission.sitting.prompts(seat), act, values):
        raise Refusal(_("Only the player can add words of their own. Send it without them."))
    secret_phase = submission.sitting.public_status().secret
    is_out = seat not in match.game.seats_in(match.state)  # That such a seat can act may be a secret.
    secret = secret_phase or is_out
    audience = (channels.GM, channels.sitter_channel(seat)) if secret else (PUBLIC,)
    # The table knows a person by the seat in which they now sit.
    shown = None if secret else match.game.status(submission.sitting.sight(seat).view, seat).sits_at
    submission.announce("acted_for", audience=audience, seat=shown or seat)
    submission.play(Move(seat, act, values, prompt))
