"""The one way to change a room. People, bots, the GM and deadlines all come through `submit`."""

from collections.abc import Callable
from typing import Any

from django.db import IntegrityError, transaction

from apps.kernel.audience import PUBLIC
from apps.kernel.events import Addressed
from apps.kernel.prompts import Command, Move, Order
from apps.kernel.text import Refusal, _
from apps.lobby.faces import keys
from apps.lobby.models import Member, Picture, Room
from apps.lobby.rooms import NoSuchRoom
from apps.play.log import scores, sources, statements
from apps.play.log.live import LiveRoom
from apps.play.log.records import Moved, Notice, Record
from apps.play.log.sitting import AnyMatch
from apps.play.log.typed_text import leave_out, typed_in
from apps.play.models import Entry, Subscription

ATTEMPTS = 50

listeners: list[Callable[[int], None]] = []
"""Told a room's id after each commit, on the thread that made it."""
move_listeners: list[Callable[[int], None]] = []
"""The same, for a commit that holds more than talk."""


class Submission:
    """What one action wants stored. The room in memory does not change while it is put together."""

    def __init__(self, live: LiveRoom, by: int | None, key: str) -> None:
        self.live = live
        self.people = live.people
        self.sitting = live.sitting
        self.at = sources.now()
        self.entries: list[Entry] = []
        self.writes: list[Callable[[], object]] = []
        self._faces_given: set[str] = set()
        self._by = by
        self._key = key
        self._sitting_number = live.sitting.number
        self._decided: list[list[Addressed]] = []

    @property
    def match(self) -> AnyMatch:
        if self.sitting.match is None:
            raise Refusal(_("The game has not started."))
        return self.sitting.match

    def match_ahead(self) -> AnyMatch:
        """The match as the commands played in this submission will leave it."""
        match = self.match
        for facts in self._decided:
            match = match.after(facts, self.at)
        return match

    def record(self, kind: str, record: Record) -> None:
        self.entries.append(
            Entry(
                room_id=self.live.pk,
                seq=self.live.head + len(self.entries) + 1,
                sitting=self._sitting_number,
                kind=kind,
                at=self.at,
                by=self._by,
                key=self._key,
                payload=record.stored(),
            )
        )

    def play(self, command: Command, *before: Addressed) -> None:
        """Have the rules decide. A second command is decided on what the first one led to."""
        audit: dict[str, Any] = {"kind": type(command).__name__}
        audit |= {name: getattr(command, name) for name in ("seat", "act", "name") if hasattr(command, name)}
        if isinstance(command, Move | Order):
            audit["prompt"] = command.prompt
        facts = [*before, *self.match_ahead().decide(command, self.at, has_gm=self.people.has_gm)]
        self._decided.append(facts)
        self._step(audit, facts)

    def record_bookkeeping(self, *facts: Addressed) -> None:
        """Append events that no command led to, such as a pause."""
        self._step({"kind": "Bookkeeping"}, list(facts))

    def announce(self, what: str, *, audience: tuple[str, ...] = (PUBLIC,), **details: Any) -> None:
        self.record(Entry.Kind.NOTICE, Notice(what=what, audience=audience, **details))

    def add(self, *members: Member) -> None:
        """Each gets a face that nobody else has. Someone who waits for the host holds none until let in."""
        for member in members:
            if not member.is_waiting:
                member.face = self.free_face(member)
        self.writes.append(lambda: Member.objects.bulk_create(members))

    def free_face(self, member: Member) -> str:
        """The face that a newcomer asked for, or the nearest to it that is free."""
        taken = self.live.faces_taken() | self._faces_given
        face = keys.nearest_free(member.face, taken) if member.face else keys.unlike(taken, member.number)
        self._faces_given.add(keys.drawn(face))
        return face

    def delete_picture(self, token: str) -> None:
        self.writes.append(lambda: Picture.objects.filter(token=token).delete())

    def change(self, member: Member, **fields: Any) -> None:
        self.writes.append(lambda: Member.objects.filter(pk=member.pk).update(**fields))
        if "token_hash" in fields:  # A browser that loses the link loses its pushes.
            self.writes.append(lambda: Subscription.objects.filter(member=member).delete())

    def dismiss(self, member: Member, *, kicked: bool = False) -> None:
        """Take someone out of the room. Their link opens nothing now, but still marks their browser."""
        self.change(member, gone=True, kicked=kicked, token_hash="", last_token_hash=member.token_hash)
        if member.is_waiting and (token := keys.picture_in(member.face)):
            self.delete_picture(token)  # No line shows it, and it would use up the room's quota.

    @property
    def only_talk(self) -> bool:
        return all(entry.kind == Entry.Kind.LINE for entry in self.entries)

    def change_room(self, **fields: Any) -> None:
        self.writes.append(lambda: Room.objects.filter(pk=self.live.pk).update(**fields))

    def next_sitting(self) -> None:
        """The entries that follow belong to a new sitting."""
        self._sitting_number += 1
        self.change_room(sitting=self._sitting_number)

    def _step(self, audit: dict[str, Any], facts: list[Addressed]) -> None:
        events = [self.match.game.codec.dump(fact) for fact in facts]
        # Whoever sends a text now answers for it, even if they copied it, as an announced mail is.
        if unspeakable := self._typed_by_the_silenced().difference(typed_in(events)):
            events = [
                leave_out(event, unspeakable.__contains__) if PUBLIC in event["audience"] else event
                for event in events
            ]
        self.record(Entry.Kind.MOVE, Moved(command=audit, events=events))

    def _typed_by_the_silenced(self) -> set[str]:
        """Saved text, such as last words, is not published once its writer is muted, kicked or replaced."""
        typed = self.sitting.typed
        if not typed:
            return set()
        silenced = {number for number, member in self.people.ever_in.items() if member.muted or member.kicked}
        silenced.update(sitter.member for sitter in self.sitting.former)
        vouched_for = {each.text for each in typed if each.member not in silenced}
        return {each.text for each in typed} - vouched_for


def submit(
    live: LiveRoom, action: Callable[[Submission], None], *, by: int | None = None, key: str = ""
) -> None:
    """Run `action` against the latest log and commit what it recorded; or raise its refusal.

    If another worker appended first, the insert fails, and the action runs again on the longer log.
    A `key` that is already in the log makes this do nothing.
    """
    with live.lock:
        for _attempt in range(ATTEMPTS):
            live.load()
            if key and key in live.keys:
                return
            submission = Submission(live, by, key)
            try:
                action(submission)
            except Refusal:
                if live.catch_up():
                    continue
                raise
            if submission.writes and not any(e.kind == Entry.Kind.NOTICE for e in submission.entries):
                submission.announce("changed", audience=())
            if not submission.entries:
                return
            if _commit(live, submission):
                break
            if not live.catch_up():
                live.deleted = True
                raise NoSuchRoom
        else:
            raise Refusal(_("The room is very busy. Try again."))
    for listener in listeners if submission.only_talk else (*listeners, *move_listeners):
        listener(live.pk)


def _commit(live: LiveRoom, submission: Submission) -> bool:
    """Store the submission and fold it in. False means that another writer took its `seq` first."""
    folded = False
    try:
        with transaction.atomic():
            statements.append(submission.entries)
            for write in submission.writes:
                write()
            timer_before = _next_timer(live)
            was_running = submission.sitting.running
            folded = True
            live.take(submission.entries)
            if was_running and was_running.over:
                scores.keep(live.pk, submission.sitting)
            bots_may_act = live.schedule.bots_talk if submission.only_talk else live.sitting.bots()
            moved = not submission.only_talk
            if bots_may_act or (moved and (_next_timer(live) != timer_before or live.schedule.may_lapse)):
                _mirror_deadline(live, submission.at)
    except Exception as error:
        if folded:
            live.forget()
        if isinstance(error, IntegrityError):
            return False
        raise
    return True


def _next_timer(live: LiveRoom) -> tuple[float, str] | None:
    return live.sitting.match.table.clocks.next_due() if live.sitting.match else None


def _mirror_deadline(live: LiveRoom, now: float) -> None:
    """Write the room's next due time where every worker polls for it."""
    statements.set_deadline(live.pk, live.schedule.plan(now), live.head)
