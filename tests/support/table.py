"""A room played inside the test's process, through the real pages and the socket's real frames."""

import json
import re
from itertools import count

from bs4 import BeautifulSoup
from bs4.dammit import EntitySubstitution
from bs4.formatter import HTMLFormatter
from django.conf import settings as django_settings
from django.test import Client

from apps.kernel.dice import ScriptedDice
from apps.kernel.events import CLOCK
from apps.kernel.simulation import open_prompts, random_move
from apps.lobby import links
from apps.lobby.addresses import shareable
from apps.lobby.models import Room
from apps.play.actions import controls, deadlines, routing
from apps.play.log import live, presence, sources
from apps.play.log.viewers import Visitor
from apps.play.page.layout import PageOptions
from apps.play.push import owed
from apps.play.sockets.connection import Connection
from tests.support.push_service import Inbox


class AsWritten(HTMLFormatter):
    def attributes(self, tag):
        return tag.attrs.items()


class Refused(Exception):
    pass


class World:
    """The clock, codes, tokens and dice, under the test's control."""

    def __init__(self, monkeypatch):
        self.reset()
        monkeypatch.setattr(sources, "now", lambda: self.now)
        monkeypatch.setattr(sources, "new_seed", lambda: f"{self.seed}-{next(self._numbers)}")
        monkeypatch.setattr(sources, "dice_for", lambda seed: ScriptedDice(self.script, seed))
        monkeypatch.setattr(links, "new_code", lambda: f"BCD{next(self._numbers):03}")
        monkeypatch.setattr(links, "new_token", lambda: f"token-{next(self._numbers)}")

    def reset(self):
        self.now, self.seed, self.script, self._numbers = 1_800_000_000.0, "seed", {}, count()
        Room.objects.all().delete()
        self.restart()

    def restart(self):
        """Forget all that the server holds in memory."""
        live.drop_unused(older_than=0)


class Device:
    """One browser with one page open. `received` is every response, frame and push, with its time."""

    def __init__(self, table, language="en"):
        self.table, self.language = table, language
        self.client = Client(headers={"accept-language": language})
        self.received, self.connection, self.sent_to = [], None, None
        self.inbox, self.pushes = None, []
        self._keys = count()

    def post(self, path, data=None):
        """Submit a form outside the room, and open the page that it leads to."""
        return self.open(self.led_to(path, data))

    def led_to(self, path, data):
        response = self.client.post(path, data or {})
        if response.status_code != 302:
            raise Refused(
                BeautifulSoup(response.content, "html.parser").select_one(".error, .message").text.strip()
            )
        return response.url

    def open(self, path, page=""):
        self.path, self.query = path, {"page": page} if page else {}
        self.who = path.split("/")[3]
        html = self.fetch()
        self.received.append((sources.now(), html))
        self._html, self._page, self._unapplied = html, None, []
        self.connect()
        return self

    def connect(self):
        cookies = {name: morsel.value for name, morsel in self.client.cookies.items()}
        visitor = Visitor.at(cookies, self.who)
        options = PageOptions(
            shareable("http://testserver"), self.who == "screen", self.query.get("page", "")
        )
        with live.up_to_date(self.path.split("/")[2]) as room:
            self.connection = Connection(room, visitor, self.language, options)
        if self not in self.table.devices:
            self.table.devices.append(self)
        self.send(
            _hello(
                self.page.decode(formatter=AsWritten(EntitySubstitution.substitute_xml))
                if self._unapplied or self._page
                else self._html
            )
        )

    def tool(self, relative):
        """One of the host's fetched tools."""
        return BeautifulSoup(self.fetch(relative), "html.parser")

    def undo(self, point, **values):
        """Undo to a point, given by its number or by the last label that holds these words."""
        if isinstance(point, str):
            address = next(
                b["hx-get"] for b in self.tool("undo/").select(".points button") if point in b.text
            )
        else:
            address = f"undo/?point={point}"
        self.submit("undo", self.tool(address).form["data-form"], values)

    def opt_in(self):
        """From now on `pushes` gets what a worker would send this browser, each with its time."""
        self.inbox = self.inbox or Inbox(django_settings.PUSH_SERVICE)
        assert self.client.post(self.path + "push/", self.inbox.form).status_code == 200
        self.table.subscribers[self.inbox.endpoint] = self

    def stop_watching(self):
        """It can still act, but no page is drawn for it, which is most of a test's time."""
        self.connection.finished = True

    def disconnect(self):
        self.table.devices.remove(self)

    def fetch(self, relative=""):
        response = self.client.get(self.path + relative, None if relative else self.query)
        assert response.status_code == 200, response.status_code
        return response.content.decode()

    def send(self, frame):
        """Send one frame, as a dictionary or as it is, and return the reply."""
        message = self.connection.read(json.dumps(frame) if isinstance(frame, dict) else frame)
        reply = message if isinstance(message, str) else self.connection.answer(message)
        self.table.push()
        self.received.append((sources.now(), reply))
        return json.loads(reply)

    def submit(self, act, form, values, key=None):
        plain = {name: _as_sent(value) for name, value in values.items() if value not in (None, ())}
        key = key or f"key-{next(self._keys)}"
        reply = self.send({"type": "do", "key": key, "act": act, "form": form, "values": plain})
        if "done" not in reply:
            raise Refused(reply.get("reason"))

    def do(self, act, **values):
        """Answer the page's form for this act. Fields that are not given keep what the page shows."""
        form = self.page.select_one(f'form[data-action="{act}"]')
        assert form, f"The page has no form for {act}"
        self.submit(act, form["data-form"], _shown_values(form) | values)

    def say(self, text, room="main", **values):
        self.submit("say", "", {"room": room, "text": text, **values})

    def take(self, frame):
        self.received.append((sources.now(), frame))
        self._unapplied.append(json.loads(frame))
        self.sent_to = self._unapplied[-1].get("go")

    @property
    def page(self):
        """The page as the frames so far leave it. Parsing is slow, so it waits until it is asked for."""
        if self._page is None:
            self._page = BeautifulSoup(self._html, "html.parser")
            self._regions = {each["id"]: each for each in self._page(id=re.compile("^(region-|log$)"))}
        while self._unapplied:
            _apply(self._page, self._regions, self._unapplied.pop(0))
        return self._page

    def text(self, selector="main"):
        return " ".join(" ".join(part.get_text(" ") for part in self.page.select(selector)).split())

    def acts(self):
        return {form["data-action"] for form in self.page.select("form[data-form]")}

    def assert_equals_a_fresh_load(self):
        assert content_of(self.page) == content_of(BeautifulSoup(self.fetch(), "html.parser"))


class Table:
    """A room with a GM, named players and a nameless observer. `host_plays` makes the host seat 1."""

    def __init__(
        self, world, game, players=None, *, bots=0, settings=None, host_plays=False, languages=("en",)
    ):
        self.world, self.game, self.devices = world, game, []
        self.subscribers = {}
        self.host = self.gm = Device(self)
        chair = self.host.led_to(f"/new/{game.key}/", {})
        self.code = chair.split("/")[2]
        Room.objects.filter(code=self.code).update(settings={game.key: {"clocks": True, **(settings or {})}})
        self.live.forget()
        self.players = []
        if host_plays:
            self.host.open(chair)
            self.control("play_too", name="Hana")
            self.players.append(self.host)
        # The pages open once everyone has joined, or each would be drawn again for every newcomer.
        arrivals = []
        for number in range(len(self.players), game.usual_players - bots if players is None else players):
            device = Device(self, languages[number % len(languages)])
            arrivals.append((device, device.led_to(f"/r/{self.code}/", {"name": f"Name{number + 1}"})))
        if not host_plays:
            self.host.open(chair)
        self.players += [device.open(path) for device, path in arrivals]
        if bots:
            self.control("bots", count=bots)
        self.observer = Device(self).open(f"/r/{self.code}/watch/")

    @classmethod
    def resumed(cls, world, game, code, tokens):
        """A room that is already in the database, with a device for each of its people among `tokens`."""
        table = cls.__new__(cls)
        table.world, table.game, table.code, table.devices = world, game, code, []
        table.subscribers = {}
        by_hash = {links.token_hash(token): token for token in tokens}
        for member in table.live.people.present.values():
            if not member.bot:
                device = Device(table)
                device.open(device.client.get(f"/k/{by_hash[member.token_hash]}").url)
                if member.host:
                    table.host = table.gm = device
        return table

    def join(self, name, role="player", language="en"):
        return Device(self, language).post(f"/r/{self.code}/", {"name": name, "as": role})

    def start(self):
        self.control("start")
        return self

    @property
    def live(self):
        with live.up_to_date(self.code) as room:
            return room

    @property
    def match(self):
        return self.live.sitting.match

    @property
    def state(self):
        return self.match.state

    def seat(self, seat):
        member = str(self.live.sitting.sitters[seat].member)
        return next(device for device in reversed(self.devices) if device.who == member)

    def move(self, seat, act, /, **values):
        prompt = next((each for each in self.match.prompts(seat) if each.act == act), None)
        assert prompt, f"Seat {seat} is not offered {act}"
        self.seat(seat).submit(act, routing.form_id("move", self.live.sitting, prompt), values)

    def control(self, act, /, **values):
        """Use one of the host's controls, shown or not."""
        room = self.live
        prompt = next(c.prompt for c in controls.offered(room, room.people.host) if c.prompt.act == act)
        self.host.submit(act, routing.form_id("room", room.sitting, prompt), values)

    def gm_connects(self):
        presence.mark([(self.live.pk, int(self.host.who))], online=True)

    def wait(self, seconds):
        """Let time pass. Timers fire and bots move when their rows say so."""
        until = self.world.now + seconds
        while True:
            due = (
                deadlines.Deadline.objects.filter(room_id=self.live.pk).values_list("due", flat=True).first()
            )
            if due is None or due > until:
                break
            self.world.now = max(self.world.now, due)
            deadlines.attend(self.live.pk)
            self.push()
        self.world.now = until

    def time_out(self):
        """Wait for the end of this phase or turn."""
        self.wait(self.match.table.clocks.left(self.world.now)[CLOCK] + 0.001)

    def play_one(self, rng):
        """Someone makes a move that the game's bot would make; if nobody would, the clock runs out."""
        sitting, match = self.live.sitting, self.match
        if match.table.clocks.paused:
            return self.control("resume")
        people = [seat for seat in match.seats if seat not in sitting.bots()]
        for seat in rng.sample(people, len(people)):
            prompts = open_prompts(match, seat)
            if move := prompts and self.game.bot(sitting.sight(seat).view, seat, prompts, rng):
                return self.seat(seat).submit(
                    move.act, f"move:{sitting.era}:{move.prompt}", dict(move.values)
                )
            if decoy := next(
                (p for p in match.prompts(seat) if p.act == "idle" and not match.receipt(seat, p)), None
            ):
                form = routing.form_id("move", sitting, decoy)
                return self.seat(seat).submit("idle", form, random_move(seat, decoy, rng).values)
        return self.time_out()

    def play_on(self, rng, moves=5000):
        for _ in range(moves):
            if not self.match.over:
                self.play_one(rng)
        return self

    def finish(self):
        if not self.match.over:
            self.control("end")

    def push(self):
        for device in self.devices:
            with device.connection.live.lock:
                device.connection.live.load()
                if frame := device.connection.update():
                    device.take(frame)
        for push in owed.claim(self.host.connection.live.pk) if self.subscribers else ():
            device = self.subscribers[push.endpoint]
            device.pushes.append((sources.now(), push.message))
            device.received.append((sources.now(), json.dumps(push.message)))


def content_of(page):
    """All that the server keeps up to date on a page. Only the log's last lines are on a fresh load."""
    regions = {region["id"]: region.decode_contents() for region in page.select("[id^=region-]")}
    return page.main.attrs, regions, [str(line) for line in page.select("#log .line")][-100:]


def _hello(html):
    have, region = {}, {}
    for name, fragment, version in re.findall(r' id="(?:region-(\w+)"|([\w-]+)" data-v="(\w+)")', html):
        if name:
            region = have[name] = {}
        else:
            region[fragment] = version
    main = dict(re.findall(r'data-(\w+)="([^"]*)"', re.search(r"<main [^>]*>", html)[0]))
    place, game = re.search(r'data-place="([^"]*)"\s+data-game="(\w+)"', html).groups()
    return {"type": "hello", "game": game, "have": have, "main": main, "place": place}


def _as_sent(value):
    if isinstance(value, list | tuple):
        return [str(each) for each in value]
    return {True: "on", False: ""}[value] if isinstance(value, bool) else str(value)


def _shown_values(form):
    values = {
        each["name"]: each.get("value", "on") for each in form.select("input[checked], input:not([type])")
    }
    return values | {each.parent["name"]: each["value"] for each in form.select("option[selected]")}


def _children(element):
    return element.find_all(True, recursive=False)


def _apply(page, regions, frame):
    for swap in _children(BeautifulSoup(frame.get("html", ""), "html.parser")):
        how, _colon, selector = swap.attrs.pop("hx-swap-oob").partition(":")
        region, _space, name = (selector or f" #{swap['id']}").replace("#", "").partition(" ")
        within = [regions[region]] if region else [each for key, each in regions.items() if key != "log"]
        parts = (part for each in within for part in each.contents if part.name and part["id"] == name)
        target = next(parts) if name else regions[region]
        if how == "delete":
            target.decompose()
        elif how == "outerHTML":
            target.replace_with(swap)
        elif how == "afterend":
            target.insert_after(*_children(swap))
        else:
            if how == "innerHTML":
                target.clear()
            for part in reversed(_children(swap)):
                target.insert(0, part)
    page.main.attrs |= {f"data-{name}": value for name, value in frame.get("main", {}).items()}
    if "place" in frame:
        log = regions["log"]
        if "log" in frame:
            log.clear()
        log.extend(_children(BeautifulSoup(frame.get("log") or frame.get("lines", ""), "html.parser")))
        log["data-place"] = frame["place"]
