"""Who is in a room, and who else may come in."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from django.contrib.auth.hashers import check_password

from apps.kernel.text import Refusal, _, narrow
from apps.lobby import hashing, limits, links, personas, turns
from apps.lobby.faces import keys
from apps.lobby.models import Member, Room
from apps.lobby.names import clean_name, free_personas, look_alike

Role = Member.Role


@dataclass(frozen=True)
class People:
    """A room and its members as read at one moment. The methods return new members, not yet saved."""

    room: Room
    present: dict[int, Member]
    next_number: int
    departed: tuple[Member, ...] = ()
    """The people who were let in and have gone, in the order of their joining."""

    @classmethod
    def load(cls, room_id: int) -> Self:
        room = Room.objects.get(pk=room_id)
        members = list(room.members.all())
        present = {member.number: member for member in members if not member.gone}
        _tell_apart([member for member in present.values() if not member.is_waiting])
        departed = tuple(
            member for member in members if member.gone and not (member.bot or member.is_waiting)
        )
        return cls(room, present, members[-1].number + 1 if members else 1, departed)

    @cached_property
    def host(self) -> Member | None:
        return next((member for member in self.present.values() if member.host), None)

    @cached_property
    def has_gm(self) -> bool:
        return bool(self.having(Role.GM))

    @cached_property
    def ever_in(self) -> dict[int, Member]:
        """Those present and those who have gone, by number."""
        return self.present | {member.number: member for member in self.departed}

    def having(self, *roles: str) -> list[Member]:
        return [member for member in self.present.values() if member.role in roles]

    def sharing_a_browser(self, member: Member) -> list[Member]:
        """This member and all who joined from their browser, present or gone, except the host."""
        return [each for each in self.ever_in.values() if each.browser == member.browser and not each.host]

    def names(self, but: Member | None = None) -> list[str]:
        """A bot's name is taken in every language."""
        named = [member for member in self.present.values() if member.name and member != but]
        return [
            name for each in named for name in (personas.spellings(each.name) if each.bot else [each.name])
        ]

    def check_place(self, role: str, count: int = 1) -> None:
        most = self.room.most_players if role == Role.PLAYER else limits.OBSERVERS_PER_ROOM
        if len(self.having(role)) + count <= most:
            return
        if role == Role.PLAYER and self.room.places:
            raise Refusal(_("All %(most)s places are taken. You can still watch.", most=most))
        if role == Role.PLAYER:
            raise Refusal(_("The table is full: this game seats %(most)s. You can still watch.", most=most))
        raise Refusal(_("The observer room is full."))

    def newcomer(self, typed_name: str, role: str, token: str) -> Member:
        if self.room.locked:
            raise Refusal(_("This room is locked. Ask the host to unlock it."))
        if namesake := next(
            (each for each in self.askable() if look_alike(each.name, typed_name[:1000])), None
        ):
            raise Refusal(
                _(
                    "That name looks like “%(name)s”, who is already here. "
                    "If that is you, choose “I lost my seat” below.",
                    name=namesake.name,
                )
            )
        self.check_place(role)
        name = clean_name(typed_name, self.names())
        return self._member(name=name, role=role, token_hash=links.token_hash(token))

    def asker(self, owner: Member, token: str, origin: str) -> Member:
        """Someone who asks for the seat of `owner`. `origin` stands for their address."""
        return self._member(
            role=Role.ASKER, asks_for=owner.number, asks_from=origin, token_hash=links.token_hash(token)
        )

    def askable(self) -> list[Member]:
        return [member for member in self.having(Role.PLAYER) if not member.bot and not member.host]

    def bots(self, count: int) -> list[Member]:
        free = free_personas(self.names())
        if len(free) < count:
            raise Refusal(
                _("Only %(count)s more bots can come, since the others' names are taken.", count=len(free))
            )
        language = self.room.language or "en"
        bot = {"room": self.room, "role": Role.PLAYER, "bot": True, "ready": True}
        return [
            Member(number=number, name=persona.name[language], face=persona.face, **bot)
            for number, persona in enumerate(free[:count], self.next_number)
        ]

    def _member(self, **fields: object) -> Member:
        return Member(room=self.room, number=self.next_number, **fields)


def _tell_apart(members: list[Member]) -> None:
    """Made-up faces come round again after some hundreds of members. This changes only what is in memory."""
    taken = {keys.drawn(member.face) for member in members if member.face}
    for member in members:
        if not member.face:
            member.face = keys.nearest_free(member.face_key, taken)
            taken.add(member.face)


def hash_password(typed: str) -> str:
    return hashing.hashed(narrow(typed))


def check_room_password(room: Room, typed: str) -> None:
    """It waits for a turn, so call it outside the room's lock."""
    with turns.PASSWORDS.turn():
        right = check_password(narrow(typed[: limits.PASSWORD_CHARACTERS]), room.password)
    if not right:
        raise Refusal(_("That is not this room's password."))
