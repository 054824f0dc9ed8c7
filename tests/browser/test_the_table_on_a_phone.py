"""What a phone shows of a full table, and what one tap reaches."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    SIDEWAYS,
    answer,
    choose_room,
    fits,
    in_phase,
    in_view,
    message_box,
    open_card,
    say,
    serious_findings,
    shot,
    skip,
    skip_the_night,
)
from tests.support.needs import soak_only
from tests.support.talking import Talkers

pytestmark = pytest.mark.browser

WHOLLY_IN_VIEW = """() => {
    const { top, bottom } = document.getElementById("log").getBoundingClientRect();
    const lines = [...document.querySelectorAll("#log .line[data-speaker]")].filter(line => {
        const box = line.getBoundingClientRect();
        return box.height && box.top >= top - 1 && box.bottom <= Math.min(bottom, visualViewport.height) + 1;
    });
    return new Set(lines.map(line => line.dataset.speaker)).size;
}"""
# iOS keeps the window's size, and says only here that its keyboard has come up.
IOS_KEYBOARD = """() => {
    Object.defineProperty(visualViewport, "height", { value: 330, configurable: true });
    visualViewport.dispatchEvent(new Event("resize"));
}"""
SMALLEST_FIELD = """() => Math.min(...[...document.querySelectorAll(
    "textarea, select, input:not([type=radio], [type=checkbox], [type=hidden])"
)].map(field => parseFloat(getComputedStyle(field).fontSize)))"""
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll("main *")]
    .filter(each => [...each.childNodes].some(node => node.nodeType === 3 && node.data.trim()))
    .filter(each => each.checkVisibility() && each.getBoundingClientRect().height > 2)
    .map(each => parseFloat(getComputedStyle(each).fontSize)))"""


def test_a_village_of_25_on_a_phone_and_on_the_shared_screen(visitors, server):
    paths = server.demo("dogvillage", "--players", 23, "--humans", 23, "--no-clocks")
    gm = visitors.open(paths["gm"])
    phone = visitors.open(paths["seats"][0], size=PHONE, language="ja")
    skip_the_night(gm)
    in_phase(phone, "day")
    gm.context.close()
    living = [int(seat.get_attribute("data-seat")) for seat in phone.locator(".seat:not(.seat--out)").all()]
    with Talkers(server.url) as talkers:
        for seat in [seat for seat in living if 2 < seat < 25][:12]:
            talkers.say(paths["seats"][seat - 2], f"おはよう {seat}")
    expect(phone.locator("#log .line[data-speaker]")).to_have_count(12)
    assert phone.evaluate(WHOLLY_IN_VIEW) >= 8
    assert phone.evaluate(SMALLEST_FIELD) >= 16
    assert phone.evaluate(SMALLEST_TEXT) >= 11
    shot(phone, "day")

    confirm = phone.locator("[data-action=vote] [type=submit]")
    last_seat = phone.locator("[data-action=vote] [data-seat='25']")
    for size, close in ((PHONE, phone.go_back), (SIDEWAYS, lambda: phone.keyboard.press("Escape"))):
        phone.set_viewport_size(size)
        phone.locator("[data-dock]").click()
        for part in (confirm, last_seat):
            expect(part).to_be_in_viewport(ratio=1)
        if size is PHONE:
            assert phone.evaluate(WHOLLY_IN_VIEW) >= 2
            phone.locator(f"[data-action=vote] [value='{living[3]}']").check()
        expect(confirm).to_contain_text(f"{living[3]}\N{NO-BREAK SPACE}Guest")
        assert fits(phone)
        shot(phone, f"ballot-{size['width']}")
        close()
        expect(confirm).to_be_hidden()

    phone.set_viewport_size(PHONE)
    phone.locator("#composer textarea").focus()
    phone.evaluate(IOS_KEYBOARD)
    phone.wait_for_function(f"() => ({WHOLLY_IN_VIEW})() >= 3")
    field = phone.locator("#composer textarea").bounding_box()
    assert field["y"] + field["height"] <= 330

    screen = visitors.open(paths["observer"].replace("watch", "screen"), size={"width": 1920, "height": 1080})
    expect(screen.locator(".seat")).to_have_count(25)
    for part in (*screen.locator(".seat").all(), screen.locator(".qr")):
        expect(part).to_be_in_viewport(ratio=1)
    assert screen.evaluate(SMALLEST_TEXT) >= 23.9
    shot(screen, "screen-25")


def test_reading_the_talk(evening, server):
    evening.to_the_meeting()
    phone, paths = evening.phone, evening.paths["seats"]
    art = "\n".join(["　∧＿∧　" + "＝" * 40 + " the far side"] * 3)
    with Talkers(server.url) as talkers:
        talkers.say(paths[1], "Guest A, who are you?")
        talkers.say(paths[2], art, art="on")
    expect(phone.locator(".line--names-me mark")).to_have_text("Guest A")

    box, picture = (phone.locator(part) for part in (".line__text--art", ".line__text--art > span"))
    phone.wait_for_function("() => document.querySelector('.line__text--art > span')?.style.transform")
    assert picture.bounding_box()["x"] + picture.bounding_box()["width"] <= PHONE["width"]
    box.click()
    expect(phone.locator("#art")).to_contain_text("the far side")
    phone.get_by_role("button", name="Keep it").click()
    expect(phone.locator("[data-piece]")).to_have_count(1)

    phone.locator(".line--names-me .line__text").click()
    expect(phone.locator("#line-menu time")).to_contain_text(":")
    phone.get_by_role("button", name="Reply", exact=True).click()
    say(phone, "nobody special")
    expect(evening.gm.locator(".line__quote")).to_contain_text("who are you?")

    phone.locator("#log [data-speaker='2'] > .face").click()
    phone.locator(".note").get_by_label("False claim").check()
    expect(phone.locator("[data-marked]")).to_have_count(1)
    assert not serious_findings(phone)
    shot(phone, "dossier")
    phone.get_by_role("button", name="Read 1 line").click()
    shown = phone.locator(".talk .line__text:visible")
    expect(shown).to_have_text(["Guest A, who are you?"])
    assert (
        phone.locator(".seat[data-seat='2']").evaluate("s => getComputedStyle(s, '::after').content") == '"F"'
    )
    phone.get_by_label("Speaker").select_option("")
    phone.get_by_label("Search the talk").fill("SPECIAL")
    expect(shown).to_have_text(["nobody special"])
    phone.get_by_label("Show times").check()
    expect(phone.locator("#found .line__time")).to_be_visible()
    assert not serious_findings(phone)

    table = phone.url
    phone.get_by_role("button", name="Clear").click()
    expect(phone.locator("#log")).to_be_visible()
    phone.goto("/")
    say(evening.gm, "while you were away")
    phone.goto(table)
    expect(phone.locator("#log [data-unread]")).to_contain_text("while you were away")
    in_view(phone, phone.locator("[data-piece]")).click()
    expect(phone.locator("#composer textarea")).to_have_value(art)
    expect(phone.locator("[name=art]")).to_be_checked()


@soak_only
def test_a_long_log_keeps_only_its_end_and_fetches_the_rest(evening, server):
    evening.to_the_meeting()
    phone = evening.phone
    evening.gm.context.close()
    with Talkers(server.url) as talkers:
        for number in range(310):
            talkers.say(evening.paths["seats"][1], f"line {number}")
    texts = phone.locator("#log .line__text")
    expect(texts.last).to_have_text("line 309")
    assert texts.count() < 200
    phone.get_by_role("button", name="Earlier lines").click()
    expect(texts.first).to_have_text("line 0")
    assert texts.all_text_contents() == [f"line {number}" for number in range(310)]
    texts.nth(7).click()
    phone.get_by_role("button", name="Reply", exact=True).click()
    say(phone, "about that")
    expect(phone.locator(".line__quote")).to_contain_text("line 7")


@soak_only
def test_a_reader_who_comes_back_to_a_busy_room_is_led_to_the_first_line_missed(evening, server):
    evening.to_the_meeting()
    phone, table = evening.phone, evening.phone.url
    evening.gm.context.close()
    phone.goto("/")
    with Talkers(server.url) as talkers:
        for number in range(170):
            talkers.say(evening.paths["seats"][1], f"line {number}")

        def talk_while_it_loads(route):
            talkers.say(evening.paths["seats"][1], "newer than the page")
            route.continue_()

        phone.route("**/unread.js", talk_while_it_loads)
        phone.goto(table)
        expect(phone.locator("#log .line__text").last).to_have_text("newer than the page")
    phone.get_by_role("button", name="Back to where you stopped").click()
    first_missed = phone.locator("#log [data-unread] .line__text")
    expect(first_missed).to_have_text("line 0")
    expect(first_missed).to_be_in_viewport()


def test_private_lines_show_only_with_the_card_open_and_leaving_it_open_is_remembered(evening):
    evening.to_the_meeting()
    phone = evening.phone
    dealt = phone.locator("#log .band", has_text="is dealt the role")
    choose_room(phone, 1)
    say(phone, "a secret")
    private = [dealt, phone.locator("#log .line__text", has_text="a secret")]
    for line in private:
        expect(line).to_be_hidden()
    choose_room(evening.gm, "direct:2")
    say(evening.gm, "a word with you")
    expect(phone.locator("#knock")).to_be_visible()
    open_card(phone)
    phone.reload()
    for line in private:
        expect(line).to_be_visible()

    def deal_again(number):
        answer(evening.gm, "redeal", confirm=True)
        expect(phone.locator("main")).to_have_attribute("data-sitting", str(number))

    deal_again(2)
    expect(phone.locator(".peek")).to_be_hidden()
    evening.to_the_meeting()
    phone.locator(".bar__card").click()
    assert not serious_findings(phone)
    phone.get_by_role("button", name="Leave it open").click()
    deal_again(3)
    expect(phone.locator(".peek")).to_be_visible()


@soak_only
def test_a_moment_is_staged_once_takes_no_focus_and_spares_whoever_is_typing(evening):
    gm = evening.gm
    watching, typing = evening.seat(2, moments=True), evening.seat(3, moments=True)
    evening.to_the_meeting()
    typing.locator("#composer textarea").fill("I was saying")
    skip(gm)
    answer(evening.phone, "vote", target=4)
    expect(evening.phone.locator(".receipt")).to_be_visible()
    watching.clock.install()
    watching.locator(".bar__menu").focus()
    skip(gm)
    moment = watching.locator("#moments")
    expect(moment).to_contain_text("On standby: 4")
    expect(watching.locator(".bar__menu")).to_be_focused()
    shot(watching, "verdict")
    expect(typing.locator(".band--loud")).to_contain_text("On standby")
    assert typing.locator("#moments").is_hidden()
    watching.clock.fast_forward(4000)
    expect(moment).to_be_hidden()
    watching.reload()
    expect(watching.locator("body")).to_have_attribute("data-online", "yes")
    assert moment.is_hidden()

    answer(gm, "redeal", confirm=True)
    moment.get_by_text("Turn it over").click()
    expect(watching.locator(".role__name")).to_be_visible()
    answer(gm, "end", confirm=True)
    expect(watching.locator(".result--live .reveal")).to_have_count(7)
    watching.reload()
    expect(watching.locator(".result:not(.result--live)")).to_be_visible()


@soak_only
def test_a_closed_rooms_refusal_goes_when_the_room_opens(evening):
    box = message_box(evening.phone)
    box.fill("Too early")
    box.press("Enter")
    refusal = evening.phone.locator("#composer .error").filter(has_text="closed")
    expect(refusal).to_be_visible()
    evening.to_the_meeting()
    expect(refusal).to_have_count(0)
    expect(box).to_have_value("Too early")
