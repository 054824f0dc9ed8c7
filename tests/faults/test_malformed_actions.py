"""Malformed socket messages and replies to forms: a refusal, never an error or a changed game."""

import json
from random import Random

import pytest
from hypothesis import strategies as st

from apps.kernel.fields import Number, Pick, Words
from apps.kernel.prompts import Prompt
from apps.lobby.games import all_games
from apps.play.actions import chat, controls, hiding, routing, undo
from apps.play.sockets.connection import Connection
from tests.faults import junk
from tests.hosting.remote import Remote, hello
from tests.support.needs import SOAK, runs, usual_games
from tests.support.table import Table, _as_sent

pytestmark = pytest.mark.soak


def small_table(world, game):
    table = Table(world, game, game.usual_players if SOAK else max(game.players[0], 3))
    table.join("Guest", "observer")
    table.everyone, table.devices = table.devices, []  # Nobody is pushed to: only replies matter here.
    table.seat = lambda seat: device_of(table, table.live.sitting.sitters[seat].member)
    return table


def device_of(table, number):
    return next(device for device in table.everyone if device.who == str(number))


def open_forms(table):
    """Each form that someone could send now: the scope, its id, its prompt, and who may send it."""
    room = table.live
    sitting, host = room.sitting, room.people.host
    for member in room.people.present.values():
        for control in controls.offered(room, member):
            yield "room", routing.form_id("room", sitting, control.prompt), control.prompt, member.number
    yield "say", "", Prompt("say", "say", None, (*chat.FIELDS, Words("room", "", 20))), host.number
    for seat in sitting.running.seats if sitting.running else ():
        for prompt in sitting.prompts(seat):
            yield "move", routing.form_id("move", sitting, prompt), prompt, sitting.sitters[seat].member
            yield "for", routing.form_id("for", sitting, prompt, seat), prompt, host.number
    if sitting.running:
        prompt = undo.preview(room, host, undo.points(sitting, host), 0).prompt
        yield "undo", routing.form_id("undo", sitting, prompt), prompt, host.number
    for line in hiding.hideable(sitting, host)[:1]:
        prompt = Prompt(hiding.line_id(0, line), "hide", None)
        yield "hide", routing.form_id("hide", sitting, prompt), prompt, host.number


def surely_wrong(field):
    if isinstance(field, Pick | Number):
        return junk.texts.map(lambda text: f"?!{text}")
    return st.just(["a", "list"]) | st.just("x" * (field.limit + 1)) if isinstance(field, Words) else None


def try_form(table, form, prompt, device):
    room = device.connection.live

    def check(draw):
        rng = Random(draw(st.integers(0, 99)))
        values = {field.name: field.invent(rng) for field in prompt.fields}
        values = {name: _as_sent(value) for name, value in values.items() if value is not None}
        frame = {"type": "do", "key": "junk", "act": prompt.act, "form": form, "values": values}
        if prompt.act == "say":
            values["room"] = "main"
        field = draw(st.sampled_from(prompt.fields)) if prompt.fields else None
        wrong = surely_wrong(field)
        must_be_refused = field is None or (wrong is not None and draw(st.booleans()))
        if field is None:
            frame["form"] = form[: draw(st.integers(0, len(form)))] + "?" + draw(junk.texts)
        else:
            values[field.name] = draw(wrong if must_be_refused else junk.sent_values)
        before = junk.stored()
        with junk.taken_back(room):
            reply = device.send(frame)
            if "done" in reply:  # Awkward, but allowed. Then the page must be able to show it.
                assert not must_be_refused
                assert device.client.get(device.path).status_code in (200, 403)
            else:
                assert "went wrong" not in reply["reason"]
                assert junk.stored() == before

    junk.tries(2 + min(4, 2 * len(prompt.fields)), check)


@usual_games("dogvillage", "drifters")
def test_every_form_from_the_lobby_to_the_result(world, game):
    table, rng, tried = small_table(world, game), Random(1), set()

    def try_new_forms():
        for scope, form, prompt, member in list(open_forms(table)):
            if (scope, prompt.act) not in tried:
                tried.add((scope, prompt.act))
                try_form(table, form, prompt, device_of(table, member))

    table.gm.say("a line to hide")
    try_new_forms()
    table.control("start")
    for _ in range(runs(40, 5000)):
        if not table.match.over:
            try_new_forms()
            table.play_on(rng, runs(3, 1))
    if not table.match.over:
        table.control("end")
    try_new_forms()
    assert {scope for scope, _act in tried} == {"room", "say", "move", "for", "undo", "hide"}


def test_a_hello_that_lies_about_the_page(world, game):
    table = small_table(world, game)
    table.control("start")
    device, before = table.players[0], junk.stored()
    old, honest = device.connection, hello(device.page)

    def check(draw):
        device.connection = Connection(old.live, old.visitor, "en", old.page.options)
        assert device.send(json.dumps(junk.damaged_document(draw, honest))).keys() & {"now", "refused"}
        (device.connection.update() or "").encode()

    junk.tries(25, check)
    assert junk.stored() == before


def test_a_real_socket_answers_any_frame_and_stays_open(server):
    host = Remote(server).enter(f"/new/{next(iter(all_games()))}/", {}).connect()
    server.errors.write_text("")
    action = {"type": "do", "key": "k", "act": "start", "form": "room:0:none", "values": {"a": ["b"]}}

    def check(draw):
        whole = json.dumps(junk.damaged_document(draw, action))
        frame = draw(st.just(whole) | st.binary(min_size=1) | st.text() | junk.documents.map(json.dumps))
        host.socket.send(frame)
        assert "went wrong" not in host.until("refused", "done", "retry")["reason"]

    with host.socket:
        junk.tries(150, check)
        assert host.equals_a_fresh_load()
    assert "Traceback" not in server.errors.read_text()
