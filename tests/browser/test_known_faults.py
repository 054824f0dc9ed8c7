"""What goes wrong in live games on phones."""

import re
import signal

import pytest
from playwright.sync_api import expect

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
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser


def new_room(visitors, name):
    gm = visitors.open("/")
    gm.locator('form[action="/new/mobamas/"] button').click()
    phone = visitors.open(gm.locator("#address-invite").input_value(), size=PHONE)
    answer(phone, "join", name=name)
    answer(gm, "settings", clocks=False)
    expect(gm.locator(".minor[open]")).to_have_count(0)
    answer(gm, "bots", count=6)
    expect(phone.locator("button.person")).to_have_count(7)
    return gm, phone


@soak_only
def test_a_phone_that_slept_from_the_lobby_to_the_vote_catches_up(visitors):
    gm, phone = new_room(visitors, "Sleeper")
    say(gm, "before 0")
    expect(phone.locator("#log")).to_contain_text("before 0")
    phone.context.set_offline(True)
    device = phone.context.new_cdp_session(phone)
    device.send("Page.setWebLifecycleState", {"state": "frozen"})
    say(gm, "missed 1")
    deal(gm)
    skip(gm)
    in_phase(gm, "meeting")
    say(gm, "missed 2")
    skip(gm)
    say(gm, "missed 3")
    device.send("Page.setWebLifecycleState", {"state": "active"})
    in_phase(phone, "lobby")
    phone.context.set_offline(False)
    expect(phone.locator("[data-action=vote]")).to_be_visible()
    expect(phone.locator("#log .line--gm .line__text")).to_have_text(
        ["before 0", "missed 1", "missed 2", "missed 3"]
    )
    phone.locator(".bar__card").click()
    expect(phone.locator(".role__name")).to_contain_text(re.compile("Producer|Clerk|Rival"))


@soak_only
def test_a_silent_socket_shows_as_offline_and_nothing_as_received(evening, server):
    evening.to_the_vote()
    phone = evening.phone
    server.process.send_signal(signal.SIGSTOP)
    try:
        answer(phone, "vote", target=2)
        expect(phone.locator("#offline")).to_be_visible(timeout=15_000)
        expect(phone.locator(".receipt")).to_have_count(0)
    finally:
        server.process.send_signal(signal.SIGCONT)
    expect(phone.locator(".receipt")).to_contain_text("Guest B")
    expect(phone.locator("#offline")).to_be_hidden()
    expect(phone.locator("#log .on-card", has_text="votes for")).to_have_count(1)


@soak_only
def test_a_conversion_a_selection_and_the_scroll_survive_twenty_lines(evening):
    evening.to_the_vote()
    gm, phone = evening.gm, evening.phone
    phone.locator("[data-action=vote] [value='3']").check()
    choose_room(phone, 1)
    for number in range(12):
        say(gm, f"early {number}")
    expect(phone.locator("#log .line--gm")).to_have_count(12)
    phone.locator("#log").hover()
    phone.mouse.wheel(0, -2000)
    phone.wait_for_function("() => document.getElementById('log').scrollTop === 0")
    box = phone.locator("#composer textarea")
    box.click()
    keyboard = phone.context.new_cdp_session(phone)
    keyboard.send("Input.imeSetComposition", {"text": "あやしい", "selectionStart": 4, "selectionEnd": 4})

    for number in range(20):
        say(gm, f"line {number}")
    answer(gm, "rename", member=5, name="Renamed")  # This one redraws the ballot too.
    expect(phone.locator("[data-action=vote]")).to_contain_text("Renamed")
    expect(phone.locator("#log .line--gm")).to_have_count(32)

    expect(phone.locator("[data-action=vote] [value='3']")).to_be_checked()
    assert phone.locator("#log").evaluate("log => log.scrollTop") == 0
    expect(box).to_be_focused()
    keyboard.send("Input.insertText", {"text": "怪しい"})
    expect(box).to_have_value("怪しい")


def test_the_enter_that_confirms_a_conversion_sends_no_line(evening):
    evening.to_the_meeting()
    phone = evening.phone
    box, keyboard = phone.locator("#composer textarea"), phone.context.new_cdp_session(phone)
    enter = {"type": "rawKeyDown", "key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 229}
    box.click()
    keyboard.send("Input.imeSetComposition", {"text": "おは", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send("Input.dispatchKeyEvent", enter)  # Chrome: the key, and then the end of the conversion.
    keyboard.send("Input.insertText", {"text": "おは"})
    keyboard.send("Input.imeSetComposition", {"text": "よう", "selectionStart": 2, "selectionEnd": 2})
    keyboard.send("Input.insertText", {"text": "よう"})
    keyboard.send("Input.dispatchKeyEvent", enter)  # Safari: the other way round.
    phone.keyboard.type("!")
    box.press("Enter")
    expect(phone.locator("#log .line__text")).to_have_text(["おはよう!"])


@soak_only
def test_each_room_keeps_its_own_draft_and_names_itself_on_the_button(evening):
    evening.to_the_meeting()
    phone = evening.phone
    box = phone.locator("#composer textarea")
    box.fill("for everyone")
    choose_room(phone, "direct")
    expect(phone.locator(".composer__send")).to_contain_text("The GM only")
    box.fill("for the GM")
    choose_room(phone, "main")
    skip(evening.gm)
    in_phase(phone, "vote")
    message_box(phone).press("Enter")
    expect(phone.locator("#composer .error")).to_contain_text("closed")
    phone.reload()
    expect(box).to_have_value("for everyone")
    choose_room(phone, "direct")
    expect(box).to_have_value("for the GM")
    expect(evening.gm.locator("#log .line__text")).to_have_count(0)


@soak_only
def test_devices_whose_clocks_are_minutes_off_show_the_same_time_left(evening):
    def off_by(minutes):
        script = f"const now = Date.now; Date.now = () => now() + {minutes * 60_000};"
        return lambda page: page.add_init_script(script)

    evening.to_the_meeting()
    answer(evening.gm, "clocks_on")
    for page in (evening.seat(2, before=off_by(3)), evening.seat(3, before=off_by(-3))):
        expect(page.locator(".clock")).to_have_text(re.compile(r"^(9:\d\d|10:00)$"), timeout=5_000)


@soak_only
def test_the_game_goes_on_when_the_gm_closes_every_tab(visitors, server):
    paths = server.demo("mobamas", "--players", 7, "--humans", 0, "--fast")
    gm = visitors.open(paths["gm"])
    expect(gm.locator("body")).to_have_attribute("data-online", "yes")
    gm.context.close()
    observer = visitors.open(paths["observer"])
    expect(observer.locator("main")).to_have_attribute("data-phase", "over", timeout=120_000)


@soak_only
def test_a_name_beyond_the_basic_plane_keeps_seat_ballot_and_claim_through_a_rename(visitors):
    gm, phone = new_room(visitors, "𠮷田👩‍👦")
    deal(gm)
    skip(gm)
    answer(phone, "claim", role="rival")
    expect(gm.locator(".seat", has_text="𠮷田👩‍👦").locator(".seat__claim")).to_contain_text("Rival")
    answer(gm, "pause")  # The bots must not close the vote.
    form(gm, "resume")
    skip(gm)
    gm.locator(".awaited", has_text="𠮷田👩‍👦").get_by_role("button", name="Answer for them").click()
    answer(gm, "vote", target=2)
    expect(phone.locator(".receipt")).to_be_visible()
    answer(gm, "rename", member=2, name="𠮷野👨‍👧")
    expect(phone.locator(".seat[data-seat='1']")).to_contain_text("𠮷野👨‍👧")
    phone.reload()
    expect(phone.locator(".seat", has_text="𠮷野👨‍👧")).to_contain_text("Rival")
    expect(phone.locator(".receipt")).to_contain_text("Received: 2")


@soak_only
def test_a_form_that_is_sent_before_the_scripts_have_loaded_is_not_lost(evening):
    gm, held = evening.gm, []
    gm.route("**/room.js", lambda route: held.append(route))
    gm.reload(wait_until="commit")
    gm.locator("[data-action=skip] button").click()
    while not held:
        gm.wait_for_timeout(20)
    held[0].continue_()
    in_phase(evening.phone, "meeting")
