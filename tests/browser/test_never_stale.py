"""A page across an upgrade, after Back, and from one game to the next."""

import json
import shutil

import pytest
from playwright.sync_api import expect

from tests.hosting.services import eventually
from tests.support import server as servers
from tests.support.browser import (
    PHONE,
    answer,
    choose_room,
    deal,
    form,
    in_phase,
    message_box,
    say,
    skip,
)
from tests.support.needs import ROOT, soak_only

pytestmark = pytest.mark.browser


def online(page):
    expect(page.locator("body")).to_have_attribute("data-online", "yes")


@soak_only
def test_an_upgrade_brings_new_modules_and_styles_and_keeps_what_was_typed(
    evening, server, tmp_path, monkeypatch
):
    for folder in ("apps", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "manage.py", tmp_path)
    for name, more in (("js/clock.js", "window.upgraded = true;"), ("frame/talk.css", "#log { order: 7; }")):
        with (tmp_path / "static/play" / name).open("a") as file:
            file.write(more)
    evening.to_the_vote()
    phone = evening.phone
    phone.locator("[data-action=vote] [value='3']").check()
    form(evening.gm, "door").locator("[name=password]").fill("half a passw")
    box = message_box(phone)
    box.fill("for everyone")
    choose_room(phone, "direct")
    box.fill("for the GM")

    server.kill()
    try:
        with monkeypatch.context() as patch:
            patch.setattr(servers, "ROOT", tmp_path)
            server.start()
        for page in (phone, evening.gm):
            expect(page.locator("#log")).to_have_css("order", "7")
            online(page)
            assert page.evaluate("() => window.upgraded")
        expect(phone.locator("[data-action=vote] [value='3']")).to_be_checked()
        expect(evening.gm.locator(".minor[open] [name=password]")).to_have_value("half a passw")
        expect(phone.locator("#chat-room")).to_have_value("direct")
        expect(box).to_have_value("for the GM")
        expect(box).to_be_focused()
        choose_room(phone, "main")
        expect(box).to_have_value("for everyone")
    finally:
        server.kill()
        server.start()


@soak_only
def test_workers_of_two_versions_cause_one_reload_and_no_loop(evening):
    loads = []

    def from_another_worker(route):
        loads.append(route.request.url)
        response = route.fetch()
        route.fulfill(
            response=response, body=response.text().replace('data-version="v-', 'data-version="v-0')
        )

    page = evening.seat(2)
    page.context.grant_permissions(["local-network-access"])
    page.route("**/r/*/*/", from_another_worker)
    page.reload()
    page.wait_for_function("() => history.state?.upgrades === 1")
    page.wait_for_timeout(3000)
    assert len(loads) == 2
    online(page)
    say(evening.gm, "still live")
    expect(page.locator("#log")).to_contain_text("still live")


@soak_only
def test_a_page_that_back_restores_connects_again(evening):
    """Chromium does not restore the table, so this one is kept from leaving and sent WebKit's event."""
    sockets = []

    def before(page):
        page.route_web_socket(
            "**/socket*", lambda socket: sockets.append(socket) or socket.connect_to_server()
        )

    page = evening.seat(2, before=before)
    online(page)
    sockets[0].send(json.dumps({"go": "#elsewhere"}))
    page.wait_for_url("**/#elsewhere")
    sockets[0].close()
    say(evening.gm, "while away")
    page.evaluate("""() => {
        history.replaceState(null, "", location.pathname);
        dispatchEvent(new PageTransitionEvent("pageshow", { persisted: true }));
    }""")
    expect(page.locator("#log")).to_contain_text("while away", timeout=10_000)


@soak_only
def test_a_line_whose_resend_was_refused_is_not_said_when_its_first_copy_arrives(evening):
    held, refusals = [], []

    def relay(socket):
        server = socket.connect_to_server()

        def from_the_page(text):
            if '"do"' in text and not held:
                held.append((socket, server, text))
            else:
                server.send(text)

        def from_the_server(text):
            if "refused" in json.loads(text):
                refusals.append(json.loads(text)["reason"])
            socket.send(text)

        socket.on_message(from_the_page)
        socket.on_close(lambda *_: None)  # The server's end stays open, as in a worker that is slow.
        server.on_message(from_the_server)

    def until(check):
        eventually(lambda: page.wait_for_timeout(50) or check())

    evening.to_the_meeting()
    page = evening.seat(2, before=lambda page: page.route_web_socket("**/socket*", relay))
    online(page)
    message_box(page).fill("Too late")
    message_box(page).press("Enter")
    until(lambda: held)
    socket, server, first_copy = held[0]
    who = page.url.split("/")[5]
    answer(evening.gm, "mute", member=who)
    socket.close()
    until(lambda: refusals)
    answer(evening.gm, "unmute", member=who)
    server.send(first_copy)
    until(lambda: len(refusals) == 2)
    assert "Send it again" in refusals[1]
    expect(evening.phone.locator("#log")).not_to_contain_text("Too late")


def deal_again(evening, page):
    answer(evening.gm, "redeal", confirm=True)
    expect(page.locator("main")).to_have_attribute("data-sitting", "2")


def test_nothing_of_one_game_is_left_on_a_players_page_in_the_next(evening):
    evening.to_the_meeting()
    phone = evening.phone
    box = phone.locator("#composer textarea")
    say(phone, "I am the clerk")
    phone.locator("#log .line__text").last.click()
    phone.get_by_role("button", name="Only them").click()
    expect(phone.locator("#found")).to_be_visible()
    form(phone, "notes").locator("[name=note-2]").fill("a liar")
    message_box(phone).fill("an old public draft")
    choose_room(phone, "direct")
    phone.locator("[name=voice]").select_option("loud")
    box.fill("30d6 my secret")
    box.press("Enter")
    expect(phone.locator("#composer .error")).to_be_visible()

    deal_again(evening, phone)
    for left_over in ("#filter", "#composer .error", "#toast", ".minor[open]", "#found", "#voices"):
        assert not phone.locator(left_over).first.is_visible(), left_over
    expect(phone.locator("[name=note-2]")).to_have_value("")
    expect(phone.locator("[name=voice]")).to_have_value("normal")
    expect(box).not_to_be_focused()
    for room in ("main", "direct"):
        choose_room(phone, room)
        expect(box).to_have_value("")


@soak_only
def test_the_hosts_tools_and_question_close_and_a_public_line_in_the_box_stays(evening):
    other_tab = evening.visitors.open(evening.paths["gm"])
    other_tab.locator("#composer textarea").fill("good ga")
    other_tab.get_by_role("button", name="Undo…").click()
    expect(other_tab.locator(".host-tool")).to_be_visible()
    answer(other_tab, "end")
    expect(other_tab.locator("#confirm")).to_be_visible()
    deal_again(evening, other_tab)
    assert not other_tab.locator("#confirm[open], .host-tool").count()
    expect(other_tab.locator("#composer textarea")).to_have_value("good ga")


@soak_only
def test_a_private_rooms_name_and_draft_are_gone_in_the_lobby_even_for_a_closed_page(evening):
    gm = evening.gm
    away, present = (evening.visitors.open(evening.paths["gm"]) for _ in range(2))
    for page in (away, present):
        choose_room(page, "rivals")
        page.locator("#composer textarea").fill("bite 3")
    table = away.url
    away.goto("/")
    answer(gm, "end", confirm=True)
    answer(gm, "lobby")
    in_phase(present, "lobby")
    assert not present.locator("#chat-room [value=rivals]").count()
    deal(gm)
    away.goto(table)
    for page in (away, present):
        choose_room(page, "rivals")
        expect(page.locator("#composer textarea")).to_have_value("")


@soak_only
def test_a_line_that_waited_offline_is_not_said_in_the_next_game(evening):
    phone = evening.phone
    online(phone)
    choose_room(phone, "direct")
    phone.context.set_offline(True)
    expect(phone.locator("#offline")).to_be_visible()
    phone.locator("#composer textarea").fill("about the last game")
    phone.keyboard.press("Enter")
    deal_again(evening, evening.gm)
    phone.context.set_offline(False)
    expect(phone.locator("main")).to_have_attribute("data-sitting", "2")
    choose_room(phone, "direct")
    say(phone, "about this one")
    expect(evening.gm.locator("#log .line__text")).to_have_text(["about this one"])


@soak_only
def test_a_banner_can_be_dismissed(evening):
    page = evening.visitors.open(evening.paths["observer"], size=PHONE)
    online(page)
    page.locator("#part-status .status__task").evaluate("task => (task.dataset.dismisses = '')")
    page.locator("#part-status .status__task").click()
    expect(page.locator("#part-status")).to_be_hidden(timeout=5_000)
    skip(evening.gm)
    expect(page.locator("#part-status")).to_be_visible()
