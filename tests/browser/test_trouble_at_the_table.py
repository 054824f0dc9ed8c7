"""A GM on a phone deals with strangers, abuse and mistakes."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, answer, fits, say, serious_findings, shot
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser


def on_a_phone(evening, language):
    return evening.visitors.open(evening.paths["gm"], size=PHONE, language=language)


def looks_right(page, name):
    shot(page, name)
    assert fits(page)
    assert not serious_findings(page)


@pytest.mark.parametrize("language", ["ja"])
def test_a_newcomer_is_let_in_and_then_kicked_and_their_lines_are_hidden(evening, language):
    gm = on_a_phone(evening, language)
    say(evening.gm, "for those inside")
    answer(evening.gm, "door", approval=True)
    expect(evening.gm.locator("#address-screen")).to_be_attached()
    door = evening.paths["observer"].removesuffix("watch/")
    pest = evening.visitors.open(f"{door}watch/", size=PHONE, language=language)
    pest.locator("summary").click()
    looks_right(pest, f"closed-door-{language}")
    answer(pest, "join", name="Pest")
    expect(pest.locator("#part-asking")).to_be_visible()
    expect(pest.locator("#log")).to_be_empty()
    looks_right(pest, f"waiting-{language}")
    looks_right(gm, f"approval-{language}")

    answer(gm, "approve")
    expect(pest.locator("#log")).to_contain_text("for those inside")
    for line in ("first insult", "second insult"):
        say(pest, line)
    gm.locator("[data-opens=panel]").click()
    gm.locator('[hx-get="hide/"]').click()
    expect(gm.locator(".hideable")).to_contain_text("second insult")
    looks_right(gm, f"hide-{language}")
    answer(gm, "hide", confirm=True)
    expect(pest.locator("#log .line__text--hidden")).to_have_count(1)
    expect(pest.locator("#log")).to_contain_text("first insult")
    looks_right(pest, f"hidden-{language}")

    answer(gm, "kick", member=9, confirm=True)
    expect(pest.locator("h1.message")).to_be_visible()
    answer(gm, "hide_all", member=9, confirm=True)
    expect(gm.locator("#log .line__text--hidden")).to_have_count(2)
    expect(gm.locator("#log")).not_to_contain_text("insult")


@soak_only
@pytest.mark.parametrize("language", ["en"])
def test_an_undo_warns_of_a_seat_that_was_out_and_a_new_deal_is_announced(evening, language):
    gm, player = on_a_phone(evening, language), evening.seat(2, language=language)
    evening.to_the_meeting()
    answer(player, "claim", role="clerk")
    expect(player.locator("#acts")).to_be_hidden()
    answer(player, "report", inquiry="investigation", target=3, side="rival")
    answer(evening.phone, "claim", role="clerk")
    player.locator(".talk__board").click()
    player.get_by_role("tab", name="Claims").click()
    expect(player.locator("#board .board__claims tr")).to_have_count(2)
    looks_right(player, f"claims-{language}")

    answer(evening.gm, "send_out", seat=1, confirm=True)
    expect(evening.phone.locator("#send-to")).to_have_text("Standby room")
    say(evening.phone, "so that is who it was")
    gm.locator("[data-opens=panel]").click()
    gm.locator('[hx-get="undo/"]').click()
    gm.locator(".points button").first.click()
    expect(gm.locator("div.exposed")).to_contain_text("Guest A")
    looks_right(gm, f"undo-exposed-{language}")
    answer(gm, "undo")
    expect(evening.phone.locator("#log")).not_to_contain_text("so that is who it was")
    expect(evening.phone.locator("#log")).to_contain_text("Back in the game")

    answer(gm, "redeal", confirm=True)
    banner = player.locator("#region-alerts .banner-alert")
    expect(banner).to_be_in_viewport()
    looks_right(player, f"dealt-again-{language}")
    banner.get_by_role("button").click()
    expect(banner).to_be_hidden()
