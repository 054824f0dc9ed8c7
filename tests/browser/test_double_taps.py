"""The second half of a double tap, or of a double Enter, does nothing.

These tap by position. A locator's click would wait until the spot is free again, as a person does.
"""

import json

import pytest
from playwright.sync_api import expect

from tests.investigation.test_in_a_browser import go, sit_down, sure_thing
from tests.support.browser import PHONE, answer, deal, form, in_phase
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser

# Each test stops the page's clock, so that a busy machine cannot stretch a double tap into two taps.
STOP_TIME = """() => {
    const [now, later] = [Date.now(), setTimeout];
    Date.now = () => now;
    window.setTimeout = (work, delay) => (delay > 200 ? 0 : later(work, delay));
}"""


def centre(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def move_under(locator, spot):
    """Where the next form lies depends on the game, the language and the phone."""
    locator.evaluate(
        """(element, [x, y]) => Object.assign(element.style, {
            position: "fixed", zIndex: 3, left: `${x - 12}px`, top: `${y - 12}px`, margin: 0,
        })""",
        spot,
    )


def test_a_second_tap_chooses_nothing_in_the_next_form_but_a_tap_elsewhere_does(evening):
    evening.to_the_vote()
    phone = evening.phone
    phone.locator("[data-action=vote] [value='2']").check()
    spot = centre(phone.locator("[data-action=vote] button"))
    phone.evaluate(STOP_TIME)
    phone.mouse.click(*spot)
    expect(phone.locator(".receipt")).to_be_visible()
    phone.locator("[data-dock]").evaluate("button => button.click()")
    under, elsewhere = (phone.locator(f"[data-action=vote] label:has([value='{n}'])") for n in (3, 4))
    move_under(under, spot)
    phone.mouse.click(*spot)
    assert not under.locator("input").is_checked()
    move_under(elsewhere, (spot[0], spot[1] - 80))
    phone.mouse.click(spot[0], spot[1] - 80)
    assert elsewhere.locator("input").is_checked()


@soak_only
def test_a_fingers_second_tap_on_roll_spends_no_luck_on_the_next_roll(visitors):
    gm = visitors.open("/")
    gm.locator('form[action="/new/investigation/"] button').click()
    gm.get_by_role("link", name="Upload a scenario").click()
    scenario = json.dumps(sure_thing()).encode()
    gm.set_input_files("#file", {"name": "cat.yaml", "mimeType": "text/yaml", "buffer": scenario})
    gm.get_by_role("button", name="Check it and use it").click()
    phone, _narrator = sit_down(visitors, gm, ["c1", "c2"])
    deal(gm)
    go(phone, "park")
    answer(phone, "choose", choice=0)
    finger = phone.context.new_cdp_session(phone)

    def tap(x, y):
        finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    expect(form(phone, "roll").locator("h2")).to_contain_text("攻撃")
    phone.wait_for_timeout(600)
    spot = centre(form(phone, "roll").locator("button"))
    phone.evaluate(STOP_TIME)
    tap(*spot)
    expect(form(phone, "roll").locator("h2")).to_contain_text("回避")
    move_under(form(phone, "roll").locator("label").last, spot)
    tap(*spot)
    phone.wait_for_timeout(500)
    assert form(phone, "roll").locator("[name=luck]:checked").input_value() == "0"


@soak_only
def test_a_second_tap_does_not_undo_a_pause_or_answer_a_question(evening):
    gm = evening.gm
    gm.evaluate(STOP_TIME)
    spot = centre(form(gm, "pause").locator("button"))
    gm.mouse.click(*spot)
    move_under(form(gm, "resume").locator("button"), spot)
    gm.mouse.click(*spot)

    spot = centre(form(gm, "end").locator("button"))
    gm.mouse.click(*spot)
    gm.wait_for_timeout(200)
    move_under(gm.locator("#confirm [value=yes]"), spot)
    gm.mouse.click(*spot)
    assert gm.locator("#confirm").is_visible()
    assert gm.locator("[data-action=resume]").count()


@soak_only
def test_a_second_enter_does_not_send_the_next_form_but_one_after_tab_does(evening):
    gm = evening.gm
    gm.evaluate(STOP_TIME)
    form(gm, "pause").locator("button").press("Enter")
    form(gm, "resume").locator("button").press("Enter")
    gm.wait_for_timeout(500)
    assert gm.locator("[data-action=resume]").count()
    for key in ("Tab", "Shift+Tab", "Enter"):
        gm.keyboard.press(key)
    form(gm, "pause")


@soak_only
def test_a_second_tap_as_a_slow_answer_arrives_does_nothing(evening):
    held = []

    def before(page):
        def relay(socket):
            server = socket.connect_to_server()
            socket.on_message(
                lambda text: held.append((server, text)) if '"do"' in text else server.send(text)
            )

        page.route_web_socket("**/socket*", relay)

    gm = evening.visitors.open(evening.paths["gm"], before=before)
    spot = centre(form(gm, "skip").locator("button"))
    gm.mouse.click(*spot)
    gm.wait_for_timeout(1000)
    gm.evaluate(STOP_TIME)
    server, text = held.pop()
    server.send(text)
    in_phase(gm, "meeting")
    gm.wait_for_timeout(300)
    move_under(form(gm, "skip").locator("button"), spot)
    gm.mouse.click(*spot)
    gm.wait_for_timeout(300)
    assert not held


@soak_only
def test_a_plain_form_is_sent_once_over_a_slow_link_and_works_again_after_back(visitors):
    posts = []
    page = visitors.open("/", size=PHONE)
    # An answer with no content leaves the page as it is while a slow one is on its way.
    page.route("**/new/mobamas/", lambda route: posts.append(1) or route.fulfill(status=204))
    spot = centre(page.locator('form[action="/new/mobamas/"] button'))
    for _tap in range(2):
        page.mouse.click(*spot)
        page.wait_for_timeout(700)
    assert len(posts) == 1
    page.unroute("**/new/mobamas/")
    page.evaluate("() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    page.mouse.click(*spot)
    answer(page, "bots", count=6)
