"""Clients that behave as the page's script does, and the games that they play."""

import json
import socket
import time
from collections import deque
from contextlib import suppress
from itertools import count
from threading import Thread

from websockets.exceptions import WebSocketException

from apps.kernel.simulation import open_prompts
from apps.play.log.sitting import Sitting
from tests.faults.logs import audit
from tests.hosting.remote import Remote, hello
from tests.support.table import _as_sent

PING_EVERY = 0.5


class Player(Remote):
    """It reconnects to either worker, and resends whatever has had no answer. Its thread owns the socket."""

    def __init__(self, workers, link, rng):
        super().__init__(rng.choice(workers))
        self.workers, self.rng = workers, rng
        self.enter(link)
        self.who = self.path.split("/")[3]
        self.unanswered, self.acknowledged, self.refused = {}, {}, set()
        self.told_unsaved, self.error = False, None
        self._sent, self._errands, self._numbers = {}, deque(), count()
        self._thread, self._running = Thread(target=self._run, daemon=True), True
        self._thread.start()

    def submit(self, act, form, values):
        key = f"k{next(self._numbers)}"
        self.unanswered[key] = self._sent[key] = {
            "type": "do",
            "key": key,
            "act": act,
            "form": form,
            "values": {name: _as_sent(value) for name, value in values.items() if value not in (None, ())},
        }
        self._errands.append(lambda: self._resend(key))

    def chat(self):
        text = f"Line {next(self._numbers)} of {self.who}"
        self.submit("say", "", {"room": self.rng.choice(["main", "direct"]), "text": text})

    def use(self, act):
        """Send a form of the page that asks for nothing, if it is there."""

        def errand():
            if form := self.page.select_one(f'form[data-action="{act}"]'):
                self.submit(act, form["data-form"], {})

        self._errands.append(errand)

    def cut(self):
        """With no closing handshake, and just after a line has left."""
        self.chat()
        self._errands.append(self._hang_up)

    def repeat_old(self):
        for key in list(self.acknowledged)[-5:]:
            self._errands.append(lambda key=key: self.socket.send(json.dumps(self._sent[key])))

    def stop(self):
        self._running = False
        self._thread.join()

    def _run(self):
        try:
            while self._running:
                try:
                    self._converse()
                except (WebSocketException, OSError):
                    self._hang_up()
                    with suppress(WebSocketException, OSError):
                        while self.socket:  # A browser too is given what came before the close.
                            self._take(json.loads(self.socket.recv(0)))
                    self.socket = None
                    time.sleep(0.25)
        except Exception as error:
            self.error = error

    def _converse(self):
        self.server, self._on_its_way, pinged = self.rng.choice(self.workers), set(), 0
        self.dial(ping_interval=None).socket.send(json.dumps(hello(self.page)))
        while self._running:
            if time.monotonic() > pinged + PING_EVERY:
                pinged = time.monotonic()
                self.socket.send('{"type":"ping"}')
                for key in list(self.unanswered):
                    self._resend(key)
            while self._errands:
                self._errands.popleft()()
            with suppress(TimeoutError):
                self._take(json.loads(self.socket.recv(0.05)))

    def _resend(self, key):
        if key in self.unanswered and key not in self._on_its_way:
            self._on_its_way.add(key)
            frame = json.dumps(self.unanswered[key])
            self.unanswered[key]["resent"] = True
            self.socket.send(frame)

    def _take(self, frame):
        assert not frame.keys() & {"go", "stop", "wait"}, frame
        self.apply(frame)
        self.told_unsaved |= "unsaved" in frame
        self._on_its_way.discard(frame.get("retry"))
        if key := frame.get("done"):
            sent = self._sent[key]
            self.acknowledged[key] = sent["values"]["text"] if sent["act"] == "say" else None
        elif key := frame.get("refused"):
            assert key not in self.acknowledged, f"A resend was refused: {frame}"
            assert "went wrong" not in frame["reason"]
            self.refused.add(key)
        self.unanswered.pop(key, None)

    def _hang_up(self):
        if self.socket:
            with suppress(OSError):
                self.socket.socket.shutdown(socket.SHUT_RDWR)


class Game:
    """Two people and an observer among bots. The people make the moves that the game's bot would."""

    def __init__(self, workers, database, paths, rng):
        self.workers, self.database, self.paths, self.rng = workers, database, paths, rng
        self.code = paths["observer"].split("/")[2]
        self.people = [Player(workers, link, rng) for link in paths["seats"]]
        self.pages = [*self.people, Player(workers, paths["observer"], rng)]
        self.gm = None
        self.sitting, self.entries = Sitting(1), []
        self._considered, self._skipped_at, self._a_deadline_fired = {}, 0, False

    @property
    def over(self):
        return bool(self.sitting.match and self.sitting.match.over)

    def hurry(self):
        """The GM arrives, and from now on cuts each phase short."""
        self.gm = Player(self.workers, self.paths["gm"], self.rng)
        self.pages.append(self.gm)

    def step(self):
        self.read()
        if not self.sitting.running:
            return
        # The second person does nothing at first, so that some deadline has to fire.
        for person in self.people[: None if self._a_deadline_fired or self.gm else 1]:
            if not person.unanswered and (self.gm or self.rng.random() < 0.1):
                self._move(person)
            if not person.unanswered and self.rng.random() < (0.01 if self.gm else 0.05):
                person.chat()
        if self.gm and not self.gm.unanswered and time.monotonic() > self._skipped_at + 0.1:
            self._skipped_at = time.monotonic()
            self.gm.use("skip")

    def read(self):
        for entry in self.database.entries(self.code, len(self.entries)):
            self.entries.append(entry)
            self.sitting.apply(entry)
            if entry.kind == "move":
                self._a_deadline_fired |= entry.payload["command"]["kind"] == "Timeout"

    def audit(self):
        acknowledged = {
            f"{page.who}/{k}": text for page in self.pages for k, text in page.acknowledged.items()
        }
        refused = {f"{page.who}/{key}" for page in self.pages for key in page.refused}
        return audit(self.database.entries(self.code, 0), acknowledged, refused)

    def _move(self, person):
        match, seat = self.sitting.match, self.sitting.seat_of(int(person.who))
        sight = self.sitting.sight(seat)
        if self._considered.get(seat) != sight.changes:
            self._considered[seat] = sight.changes
            prompts = open_prompts(match, seat)
            if move := prompts and match.game.bot(sight.view, seat, prompts, self.rng):
                person.submit(move.act, f"move:{self.sitting.era}:{move.prompt}", move.values)
