"""The fullest table, in Chromium: its cards, its sheets and its motion."""

import pytest
from playwright.sync_api import expect

from tests.drifters.dealt import WAIT, dealt, turns
from tests.support.browser import DESKTOP, PHONE, SIDEWAYS, fits, serious_findings, shot
from tests.support.keyboard import tab_to
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser

NAMES = ["Sora", "Bartholomew the Bold", "あかり", "Kuro", "Wolfgang Amadeus", "Yuki"]
ROUND_TWO = [*turns("1 2 3 4 5 6 1 2 3 4 5 6"), WAIT, (2, "true_spyglass", {"target": 1}), *turns("2 3 4 5")]

IS_ON_TOP = """element => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const hits = y => element.contains(document.elementFromPoint((left + right) / 2, y));
    element.style.pointerEvents = "auto";
    return hits(top + 2) && hits(bottom - 2);
}"""
SMALLEST_TEXT = """stage => Math.min(...[...stage.querySelectorAll("*:not(.unseen)")]
    .filter(each => [...each.childNodes].some(node => node.data?.trim()) && each.checkVisibility())
    .map(each => parseFloat(getComputedStyle(each).fontSize) * stage.style.getPropertyValue("--fit")))"""
RECORD_MOTION = """
    window.moved = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        moved.push([this.classList[0], timing.duration]);
        return animate.call(this, frames, timing);
    };
"""


def uncovered(page, *selectors):
    return all(page.locator(selector).evaluate(IS_ON_TOP) for selector in selectors)


def press(page, selector):
    tab_to(page, page.query_selector(selector))
    page.keyboard.press("Shift")  # Any other key tells the page that this is no double press.
    page.keyboard.press("Enter")


def test_i_read_hide_and_play_my_cards_with_the_centre_in_view(visitors, server):
    [room] = dealt(server, {"names": NAMES, "steps": ROUND_TWO})
    page = visitors.open(room["seats"][0], size=PHONE)
    expect(page.locator(".against")).to_contain_text("True Spyglass on you")
    page.locator("[data-plays=oblivion]").click()
    expect(page.locator("[data-reader]")).to_contain_text("Replace one face-up centre card")

    screen = visitors.open(room["room"] + "screen/", size={"width": 1920, "height": 1080})
    assert screen.locator(".stage").evaluate(SMALLEST_TEXT) >= 24
    screen.close()

    before_me = visitors.open(room["seats"][5], size=PHONE, language="ja", scheme="dark")
    assert not serious_findings(before_me)
    before_me.locator("[data-action=stay] [type=submit]").click()
    expect(page.locator("[data-reader]")).to_be_hidden()
    before_me.close()

    for size in (DESKTOP, SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        expect(page.locator("body")).to_have_css("height", f"{size['height']}px")
        shot(page, f"drifters-{size['width']}")
        assert fits(page)
        assert uncovered(page, "[data-action=stay] [type=submit]", "[data-action=fold] [type=submit]")
        assert uncovered(page, "[data-centre]", ".against", "[data-plays=oblivion]")
        press(page, "[data-plays=crossed_paths]")
        assert uncovered(page, "[data-centre]", "[data-action=crossed_paths] [type=submit]")
        page.keyboard.press("Escape")
        page.wait_for_function("() => !document.querySelector('.has-sheet')")

    mine = page.locator("#sheet-ranking [aria-current]")
    expect(mine).to_contain_text("Three of a kind")
    press(page, ".hand__hide")
    expect(mine).to_have_count(0)
    expect(
        page.locator("[data-plays]:visible, [data-dock]:visible, .hand [data-memory]:visible")
    ).to_have_count(0)
    press(page, ".hand--hidden")

    press(page, "[data-plays=oblivion]")
    for name in ("card", "cost"):
        tab_to(page, page.query_selector(f"[data-action=oblivion] [name={name}]"))
        page.keyboard.press("Space")
    expect(page.locator("[data-action=oblivion] [type=submit]")).to_have_text(
        "Play Oblivion on the 2 of stars"
    )
    assert not serious_findings(page)
    press(page, "[data-action=oblivion] [type=submit]")
    expect(page.locator("[data-centre] [data-memory]").first).to_have_attribute("data-memory", "4a")
    press(page, "[data-action=fold] [type=submit]")
    expect(page.locator(".against")).to_have_count(0)


@soak_only
def test_gems_travel_and_the_judgement_is_staged_once(visitors, server):
    [room] = dealt(server, {"names": NAMES, "steps": turns("1 2 3 4 5 6 1 2 3 4 5")})

    def with_motion(page):
        page.emulate_media(reduced_motion="no-preference")
        page.add_init_script(RECORD_MOTION)

    page = visitors.open(room["seats"][5], size=PHONE, before=with_motion)
    page.locator("[data-action=stay] [type=submit]").click()
    expect(page.locator("[data-outcome]")).to_contain_text("Four of a kind wins")
    moved = {tuple(each) for each in page.evaluate("moved")}
    assert moved == {("oval__gem", 400), ("memory", 250), ("outcome__headline", 400)}
    page.reload()
    expect(page.locator("[data-outcome]")).to_be_visible()
    assert page.evaluate(
        "[moved.length, document.querySelector('.stage').getAnimations({subtree: true}).length]"
    ) == [0, 0]
    shot(page, "drifters-judgement")
