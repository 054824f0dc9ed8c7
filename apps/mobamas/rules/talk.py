"""Where a seat may talk (M4, M8, M25, M30)."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from apps.kernel.audience import Seat, room_channel, seat_channel
from apps.kernel.dice import Dice
from apps.kernel.speech import MAIN, ChatRoom, Line, Speech, aloud, heard_in
from apps.kernel.text import _, pgettext
from apps.mobamas import words
from apps.mobamas.record.access import in_standby_room, partner_room
from apps.mobamas.record.state import State
from apps.mobamas.record.terms import MONOLOGUE, STANDBY_ROOM, Phase

_OPEN = ChatRoom(MAIN, pgettext("chat room", "Everyone"))
_ON_A_TRIP = replace(_OPEN, closed=_("You are on a trip: you can read this room, but not speak."))
_SMALL_TALK = replace(_OPEN, note=_("Small talk only: nothing about the game until the meeting."))
_HUSHED = replace(_OPEN, closed=_("The host has closed the main room during work."))
_CLOSED = replace(_OPEN, closed=_("The main room is closed until the meeting."))


def chat_rooms(state: State, seat: Seat) -> Sequence[ChatRoom]:
    """The rooms on a seat's page.

    A seat without partners has a "Private" room to itself, so a glance at its screen shows nothing.
    """
    if in_standby_room(state, seat):
        return (ChatRoom(STANDBY_ROOM, words.ROOMS[STANDBY_ROOM]),)
    return _main_room(state, seat), _private_room(partner_room(state, seat) or MONOLOGUE)


def speak(state: State, seat: Seat, line: Line, dice: Dice) -> Speech:
    if line.room == MAIN:
        return aloud(seat, line)
    return heard_in(seat_channel(seat) if line.room == MONOLOGUE else room_channel(line.room), seat, line)


@cache
def _private_room(key: str) -> ChatRoom:
    note = _("No other player reads this, except your partners if you have any.")
    return ChatRoom(key, pgettext("mobamas room", "Private"), note=note)


def _main_room(state: State, seat: Seat) -> ChatRoom:
    if seat in state.travellers:
        return _ON_A_TRIP
    if state.in_meeting:
        return _OPEN
    if state.phase in (Phase.WORK, Phase.MAIL):
        return _SMALL_TALK if state.small_talk else _HUSHED
    return _CLOSED
