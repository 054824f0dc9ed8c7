"""M4, M8, M25: where a seat may talk."""

from collections.abc import Sequence

from apps.kernel.audience import Seat, room_channel, seat_channel
from apps.kernel.dice import Dice
from apps.kernel.speech import MAIN, ChatRoom, Line, Speech, aloud, heard_in
from apps.kernel.text import _, pgettext
from apps.mobamas import words
from apps.mobamas.record.access import in_standby_room, partner_room
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import MONOLOGUE, STANDBY_ROOM, Phase


def chat_rooms(state: State, seat: Seat) -> Sequence[ChatRoom]:
    """A seat without partners has a monologue, so that typing in private shows nothing."""
    if in_standby_room(state, seat):
        return (ChatRoom(STANDBY_ROOM, words.ROOMS[STANDBY_ROOM]),)
    private = partner_room(state, seat) or MONOLOGUE
    return _main_room(state, seat), ChatRoom(private, words.ROOMS[private])


def speak(state: State, seat: Seat, line: Line, dice: Dice) -> Speech:
    if line.room == MAIN:
        return aloud(seat, line)
    return heard_in(seat_channel(seat) if line.room == MONOLOGUE else room_channel(line.room), seat, line)


def _main_room(state: State, seat: Seat) -> ChatRoom:
    label = pgettext("chat room", "Everyone")
    if state.phase is Phase.MEETING:
        return ChatRoom(MAIN, label)
    if state.phase is Phase.WORK and state.small_talk:
        return ChatRoom(MAIN, label, note=_("Small talk only: nothing about the game until the meeting."))
    if state.phase is Phase.WORK:
        return ChatRoom(MAIN, label, closed=_("The host has closed the main room during work."))
    return ChatRoom(MAIN, label, closed=_("The main room is closed during votes and announcements."))
