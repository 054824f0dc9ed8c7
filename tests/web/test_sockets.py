"""Real sockets against a real server."""

import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from http.cookiejar import CookieJar
from threading import Barrier
from urllib.request import HTTPCookieProcessor, build_opener

from bs4 import BeautifulSoup
from websockets.sync.client import connect


class Tab:
    def __init__(self, server, path, stack):
        jar = CookieJar()
        self.opener = build_opener(HTTPCookieProcessor(jar))
        self.url = self.opener.open(server.url + path).url
        cookies = {"Cookie": "; ".join(f"{each.name}={each.value}" for each in jar)}
        address = f"{self.url.replace('http', 'ws')}socket"
        self.socket = stack.enter_context(connect(address, origin=server.url, additional_headers=cookies))
        self.sent = 0

    def page(self):
        return BeautifulSoup(self.opener.open(self.url).read(), "html.parser")

    def frame(self, act, **values):
        self.sent += 1
        form = self.page().select_one(f"[data-action={act}]")["data-form"]
        return json.dumps({"type": "do", "key": f"k{self.sent}", "act": act, "form": form, "values": values})

    def send(self, frame):
        self.socket.send(frame)
        return json.loads(self.socket.recv(timeout=60))


def test_fifteen_ballots_at_once_all_count_and_the_vote_closes_once(server):
    paths = server.demo("mobamas", "--players", 15, "--humans", 15)
    with ExitStack() as stack:
        gm, *tabs = (Tab(server, path, stack) for path in (paths["gm"], *paths["seats"]))
        gm.send(gm.frame("pause"))
        while gm.page().main["data-phase"] != "vote":
            gm.send(gm.frame("skip"))
        frames = [tab.frame("vote", target="2" if tab is tabs[0] else "1") for tab in tabs]
        gm.send(gm.frame("clocks_off"))
        gm.send(gm.frame("resume"))
        together = Barrier(len(tabs))

        def vote(tab, frame):
            together.wait()
            return tab.send(frame)

        with ThreadPoolExecutor(len(tabs)) as threads:
            assert list(threads.map(vote, tabs, frames)) == [{"done": "k1"}] * 15
        assert tabs[3].send(frames[3]) == {"done": "k1"}
        page = gm.page()
    log = page.find(id="log").text
    assert (log.count(" votes for "), log.count("On standby:")) == (15, 1)
    assert page.main["data-phase"] == "result"


def test_a_binary_frame_is_refused_and_the_socket_lives(server):
    with ExitStack() as stack:
        tab = Tab(server, server.demo("mobamas")["seats"][0], stack)
        assert "could not read" in tab.send(b"\x00\xff")["reason"]
        assert "now" in tab.send('{"type":"ping"}')
