"""What one bot has heard people type. It gets each line as a person in its seat would."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.opinions import Typed
from apps.kernel.shorthand import meanings
from apps.kernel.text import narrow
from apps.lobby.mentions import NameFinder
from apps.lobby.speaking import in_every_language
from apps.play.actions.bot_talk.cues import TypedLine
from apps.play.actions.bot_talk.questions import READ_CHARACTERS, calls
from apps.play.log.live import LiveRoom
from apps.play.log.records import Heard, Said
from apps.play.log.sitting import Sitting, TalkOrNotice
from apps.play.log.viewers import Viewer

LATEST_LINES = 3
"""How many of people's last lines may still get an answer."""
ANSWERED_WITHIN = 30.0
MOST_STATEMENTS = 100
"""How many of the latest lines that may hold a claim or a result are read."""


def view_with_typed(live: LiveRoom, listener: Seat, view: Any) -> Any:
    """A view with the claims and results that were only typed."""
    match = live.sitting.match
    assert match
    if match.game.chatter is None:
        return view
    typed = list(chain.from_iterable(_statements(live, listener).values()))
    return match.game.chatter.hear(view, typed) if typed else view


def latest_lines(live: LiveRoom, listener: Seat, room: str, now: float) -> tuple[TypedLine, ...]:
    return tuple(islice(_lines_backwards(live, listener, room, now), LATEST_LINES))


def _lines_backwards(live: LiveRoom, listener: Seat, room: str, now: float) -> Iterator[TypedLine]:
    sitting = live.sitting
    oldest = max(sitting.floor.began, now - ANSWERED_WITHIN)
    for index in reversed(range(len(sitting.timeline))):
        item = sitting.timeline[index]
        if not isinstance(item, TalkOrNotice) or not isinstance(said := item.record, Said):
            continue
        if item.at < oldest:
            return
        heard = None if said.remark else _as_heard(sitting, listener, item)
        if heard and heard.seat and heard.room == room and item.seq:
            text = said.text_for(heard)[:READ_CHARACTERS]
            called = (*_called_on(sitting, text), *_replied_to(sitting, listener, index))[:1]
            named = (*called, *_finder(live).seats_in_order(text))
            stated = said.follows or bool(_statements(live, listener).get(item.seq))
            yield TypedLine(item.seq, item.at, heard.seat, text, named, stated, bool(called))


def _as_heard(sitting: Sitting, listener: Seat, item: TalkOrNotice) -> Heard | None:
    """None unless it got words from a seat."""
    said = item.record
    assert isinstance(said, Said)
    index = Viewer(listener).hears(sitting, said, item.states)
    if index is None or said.speaker != "seat" or said.art or said.hidden or said.heard[index].stand_in:
        return None
    return said.heard[index]


def _called_on(sitting: Sitting, text: str) -> Iterator[Seat]:
    for word in calls(text):
        for seat, name in sitting.names().items():
            if any(narrow(each).casefold() == word for each in in_every_language(name)):
                yield seat


def _replied_to(sitting: Sitting, listener: Seat, index: int) -> tuple[Seat, ...]:
    reply = sitting.timeline[index]
    assert isinstance(reply, TalkOrNotice)
    said = reply.record
    assert isinstance(said, Said)
    if not said.reply:
        return ()
    earlier = (each for each in reversed(sitting.timeline[:index]) if isinstance(each, TalkOrNotice))
    in_room = (
        each for each in earlier if isinstance(each.record, Said) and each.record.spoken_in == said.spoken_in
    )
    answered = next(islice(in_room, said.reply - 1, None), None)
    heard = answered and _as_heard(sitting, listener, answered)
    return (heard.seat,) if heard and heard.seat else ()


def _statements(live: LiveRoom, listener: Seat) -> dict[int | None, list[Typed]]:
    """By the `seq` of their lines. Each line is read once."""
    known: dict[tuple[int | None, Seat], list[Typed]] = live.drawn.setdefault("typed statements", {})
    found: dict[int | None, list[Typed]] = {}
    for line in live.sitting.may_state[-MOST_STATEMENTS:]:
        if (line.seq, listener) not in known:
            earlier = list(chain.from_iterable(found.values()))
            known[line.seq, listener] = list(_read_statements(live.sitting, listener, line, earlier))
        found[line.seq] = known[line.seq, listener]
    return found


def _read_statements(
    sitting: Sitting, listener: Seat, line: TalkOrNotice, earlier: list[Typed]
) -> Iterator[Typed]:
    """By the listener's own forms of that moment, which are the same for all who are at the meeting."""
    assert sitting.match
    assert isinstance(line.record, Said)
    game, heard = sitting.match.game, _as_heard(sitting, listener, line)
    if game.shorthand is None or heard is None or heard.seat is None:
        return
    then = sitting.sight(listener).view_after(line.steps)
    if earlier and game.chatter:
        then = game.chatter.hear(then, earlier)  # What a result means depends on its speaker's claim.
    names = {seat: " ".join(in_every_language(name)) for seat, name in sitting.names().items()}
    forms, speaker = game.prompts(line.states[0], listener), game.shorthand(then, heard.seat)
    for meant in meanings(line.record.text_for(heard), names, forms, speaker, in_every_language):
        yield Typed(heard.seat, game.status(then, listener).round, meant.prompt.act, meant.values)


def _finder(live: LiveRoom) -> NameFinder:
    names = live.sitting.names()
    if live.drawn.get("names for bots", (None,))[0] != names:
        spelled = [(seat, each) for seat, name in names.items() for each in in_every_language(name)]
        live.drawn["names for bots"] = names, NameFinder(spelled)
    finder: NameFinder = live.drawn["names for bots"][1]
    return finder
