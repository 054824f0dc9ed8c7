"""A browser without a screen: real HTTP and a real socket, to a real server on loopback."""

import json
import re
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from itertools import count
from urllib.parse import urlencode

from bs4 import BeautifulSoup
from websockets.sync.client import connect

from tests.support.table import _apply, content_of

PATIENCE = 90


class Remote:
    _keys = count()

    def __init__(self, server, headers=None):
        self.server, self.headers, self.cookies = server, headers or {}, {}
        self.socket = None

    def request(self, path, form=None, *, body=None, headers=None):
        headers = {"Cookie": self.cookie, **self.headers, **(headers or {})}
        if form is not None:
            body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"], **form})
            headers |= {"Content-Type": "application/x-www-form-urlencoded", "Origin": self.origin}
        connection = self.connection()
        try:
            connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            response.text = response.read().decode()
        finally:
            connection.close()
        for line in response.headers.get_all("Set-Cookie", []):
            self.cookies |= {name: morsel.value for name, morsel in SimpleCookie(line).items()}
        return response

    def connection(self):
        return HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)

    @property
    def origin(self):
        return self.server.url

    @property
    def cookie(self):
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    def enter(self, path, form=None):
        """Follow a link or send a form, and open the room's page that it leads to."""
        if form is not None:
            self.request("/")
        response = self.request(path, form)
        while response.status == 302:
            path = response.headers["Location"]
            response = self.request(path)
        assert response.status == 200, response.text
        self.path, self.page = path, BeautifulSoup(response.text, "html.parser")
        self._regions = {each["id"]: each for each in self.page(id=re.compile("^(region-|log$)"))}
        self.door = re.match(r"/r/\w+/", path)[0]
        return self

    def dial(self, **options):
        address = re.sub("^http", "ws", self.origin) + self.path + "socket"
        headers = {"Cookie": self.cookie, **self.headers}
        options = {"origin": self.origin, "open_timeout": PATIENCE, "close_timeout": 0.1, **options}
        self.socket = connect(address, additional_headers=headers, proxy=None, **options).__enter__()
        return self

    def connect(self, **options):
        self.dial(**options).socket.send(json.dumps(hello(self.page)))
        self.until("now")
        return self

    def until(self, *names):
        """The next frame with one of these keys. The updates before it are applied to the page."""
        while True:
            self.apply(frame := json.loads(self.socket.recv(PATIENCE)))
            if frame.keys() & set(names):
                return frame

    def apply(self, frame):
        if frame.keys() & {"html", "main", "place"}:
            _apply(self.page, self._regions, frame)

    def send(self, act, form="", key=None, **values):
        key = key or f"key-{next(self._keys)}"
        self.socket.send(json.dumps({"type": "do", "key": key, "act": act, "form": form, "values": values}))

    def ask(self, act, form="", key=None, **values):
        self.send(act, form, key, **values)
        return self.until("done", "refused", "retry")

    def do(self, act, **values):
        reply = self.ask(act, self.page.select_one(f'form[data-action="{act}"]')["data-form"], **values)
        assert "done" in reply, reply

    def say(self, text, key=None, **values):
        return self.ask("say", key=key, room="main", text=text, **values)

    def ping(self):
        self.socket.send('{"type":"ping"}')
        return self.until("now")

    def hears(self, text):
        while text not in self.page.find(id="log").text:
            self.until("place")
        return True

    def equals_a_fresh_load(self):
        self.ping()
        return content_of(self.page) == content_of(BeautifulSoup(self.request(self.path).text, "html.parser"))


def hello(page):
    have = {
        region["id"].removeprefix("region-"): {
            part["id"]: part["data-v"] for part in region.find_all(True, recursive=False)
        }
        for region in page.select("[id^=region-]")
    }
    main = {name[5:]: value for name, value in page.main.attrs.items() if name.startswith("data-")}
    log = page.find(id="log")
    return {"type": "hello", "game": log["data-game"], "have": have, "main": main, "place": log["data-place"]}
