"""A newcomer tries a werewolf game with bots, at its real pace."""

import random
import time

import pytest
from playwright.sync_api import Error, expect

from tests.support.browser import PHONE, fits, in_view, say, shot
from tests.support.needs import soak_only

pytestmark = [pytest.mark.browser, pytest.mark.soak]

LONGEST_WAIT = 10
QUESTIONS = {"en": "Aoi, Haru, who do you suspect?", "ja": "あおいさん、はるさん、誰が怪しい？"}
OWED = 'form[data-form^="move:"]:not([data-minor]):has([type=submit]:enabled)'
ONWARD = ':is([data-action="done"], [data-action="pace_speed"]) button:enabled'
# Since when there has been nothing new to read and nothing to press; and the longest such stretch.
WATCH = """([owed, onward]) => {
    let [seen, since] = ["", performance.now()];
    window.longestWait = 0;
    setInterval(() => {
        const { place } = document.getElementById("log").dataset;
        const todo = [...document.querySelectorAll(`${owed}, ${onward}`)].some(
            each => !document.getElementById(`part-receipt-${each.parentElement.id}`));
        if (todo || place !== seen) [seen, since] = [place, performance.now()];
        longestWait = Math.max(longestWait, (performance.now() - since) / 1000);
    }, 100);
}"""


def take_a_step(page, within):
    """Answer what is owed, at random; or else press on."""
    for form in page.locator(f"{within} {OWED}").all():
        answered = page.locator(f"#part-receipt-{form.evaluate('form => form.parentElement.id')}").count()
        if not answered and form.get_attribute("data-action") not in ("idle", "declare"):
            if page.locator(".card-shut").count():
                page.locator("[data-card-toggle]").locator("visible=true").first.click()
            choices = in_view(page, form).locator(":is([type=radio], [type=checkbox]):enabled").all()
            if choices:  # At night no tile is disabled, so a refused choice is followed by another.
                random.choice(choices).click()
            form.locator("[type=submit]").last.click()
            if page.locator("#confirm[open]").count():
                page.locator("#confirm [value=yes]").click()
            return
    if (onward := page.locator(f"{within} {ONWARD}")).count():
        in_view(page, onward.first).click()


@soak_only
@pytest.mark.parametrize(("key", "language"), [("mobamas", "ja"), ("dogvillage", "en")])
def test_a_question_is_answered_and_no_wait_is_long(visitors, key, language):
    page = visitors.open("/", size=PHONE, language=language)
    page.locator(f'.theme-{key} [data-action="try"] button').click()
    main = page.locator("main")
    expect(page.locator("body")).to_have_attribute("data-online", "yes")
    page.evaluate(WATCH, [OWED, ONWARD])
    page.set_default_timeout(3000)
    asked, give_up = False, time.monotonic() + 400
    while main.get_attribute("data-phase") != "over":
        assert time.monotonic() < give_up
        if not asked and main.get_attribute("data-phase") in ("meeting", "day"):
            asked = True
            expect(page.locator("#log .line[data-speaker] .badge").nth(2)).to_be_attached()
            say(page, QUESTIONS[language])
            answer = page.locator(
                "#log .line:has-text('あおいさん、はるさん'), #log .line:has-text('Aoi, Haru')"
            )
            following = answer.locator("xpath=following-sibling::article").locator(".line__name")
            expect(following.filter(has_text="Aoi" if language == "en" else "あおい").first).to_be_visible(
                timeout=10_000
            )
            shot(page, f"trial-{key}")
            assert fits(page)
        try:
            take_a_step(page, "main" if asked else "main[data-night=yes]")
        except Error:
            continue  # The phase moved on under the finger.
        page.wait_for_timeout(600)
    assert asked
    print(f"{key}: the longest wait was {page.evaluate('longestWait'):.1f} s")
    assert page.evaluate("longestWait") <= LONGEST_WAIT
