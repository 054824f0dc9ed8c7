"""What a player sees of an outage and of the limits."""

import pytest
from playwright.sync_api import expect

from tests.support import needs
from tests.support.browser import PHONE, fits, shot, visitors_of
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser


@soak_only
def test_a_draft_outlasts_the_database_and_a_stopped_page_comes_back_at_a_tap(servers, postgres, any_game):
    chromium = needs.chromium()
    server = servers(DATABASE_URL=postgres.url, YOTAKU_SOCKETS_PER_SEAT="1").start()
    with visitors_of(server.url, chromium) as visitors:
        page = visitors.open("/", size=PHONE, language="ja")
        page.locator(f'form[action="/new/{any_game.key}/"] button').click()
        expect(page.locator("body")).to_have_attribute("data-online", "yes")
        box, unsaved = page.locator("#composer [name=text]"), page.locator("#unsaved")
        postgres.stop()
        try:
            expect(unsaved).to_be_visible()
            box.fill("消えないで")
            box.press("Enter")
            page.wait_for_timeout(2000)  # Long enough for a resend to be put off too.
            expect(box).to_have_value("消えないで")
            expect(page.locator("#log")).not_to_contain_text("消えないで")
            shot(page, "hosting-outage")
        finally:
            postgres.start()
        expect(box).to_have_value("")
        expect(unsaved).to_be_hidden()
        assert page.locator("#log").inner_text().count("消えないで") == 1

        second = page.context.new_page()
        second.goto(page.url)
        expect(page.locator("#offline")).to_contain_text("タップすると再開")
        assert fits(page)
        shot(page, "hosting-stopped")
        page.locator("#offline").click()
        expect(page.locator("#offline")).to_be_hidden()
        expect(second.locator("#offline")).to_be_visible()
    assert not visitors.errors
