"""Repairs, the shared screen and the debrief, as a GM uses them."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    PHONE,
    answer,
    choose_room,
    fits,
    form,
    in_phase,
    say,
    serious_findings,
    shot,
    skip,
)
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser


def door(evening):
    return evening.paths["observer"].removesuffix("watch/")


@soak_only
def test_a_substitute_takes_over_a_seat_with_its_ballot(evening):
    evening.to_the_vote()
    answer(evening.phone, "vote", target=3)
    expect(evening.phone.locator(".receipt")).to_be_visible()
    role = evening.phone.locator("#region-secret h2").text_content()
    spare = evening.visitors.open(door(evening), size=PHONE)
    shot(spare, "door")
    assert not serious_findings(spare)
    spare.get_by_label("Your name").fill("Spare")
    spare.get_by_role("button", name="Join to watch").click()
    expect(form(evening.gm, "substitute")).to_contain_text("Spare")
    answer(evening.gm, "substitute", seat=1, member=9)
    expect(spare.locator("#region-receipts")).to_contain_text("Guest C")
    expect(spare.locator("#region-secret h2")).to_have_text(role)
    expect(evening.phone.locator("main")).to_contain_text("no longer holds a place")
    expect(evening.gm.locator(".roll-call .person__name").first).to_have_text("1 Spare")


@soak_only
def test_a_latecomer_is_listed_last_and_without_a_seats_number(evening):
    evening.to_the_meeting()
    late = evening.visitors.open(door(evening), size=PHONE)
    late.get_by_label("Your name").fill("Late")
    late.get_by_role("button", name="Join to play").click()
    expect(evening.gm.locator(".roll-call .person__name").last).to_have_text("Late")


def test_an_undo_is_previewed_and_takes_every_page_back(evening):
    evening.to_the_vote()
    gm = evening.gm
    answer(evening.phone, "vote", target=3)
    expect(gm.locator(".awaited")).to_have_count(6)
    gm.get_by_role("button", name="Undo…").click()
    move = gm.locator(".points button", has_text="votes for")
    expect(move).to_have_css("display", "block")  # A flex box would cut its sentence into columns.
    gm.get_by_role("button", name="Start of Day 1, Meeting").click()
    expect(gm.locator("#host-tools li", has_text="votes for").locator(".who")).to_contain_text("Guest A")
    shot(gm, "undo")
    assert not serious_findings(gm)
    answer(gm, "undo")
    in_phase(evening.phone, "meeting")
    expect(evening.phone.locator("#log")).not_to_contain_text("votes for")
    expect(gm.locator("#host-tools")).to_be_empty()


@soak_only
def test_a_question_goes_with_its_form_and_one_that_still_stands_stays(evening, visitors):
    gm, other_tab = evening.gm, visitors.open(evening.paths["gm"])
    answer(other_tab, "end")
    evening.to_the_vote()
    in_phase(other_tab, "vote")
    other_tab.locator("#confirm [value=no]").click()
    other_tab.wait_for_timeout(450)  # A quicker second tap is taken for a double tap.
    answer(other_tab, "enforce")
    expect(other_tab.locator("#confirm")).to_contain_text("End this phase now?")
    skip(gm)
    expect(other_tab.locator("#confirm")).to_be_hidden()


@soak_only
def test_the_opening_is_named_in_full_on_a_small_phone(evening):
    when = evening.phone.locator(".status__when")
    expect(when).to_contain_text("Opening")
    evening.phone.evaluate("document.fonts.ready")
    assert when.evaluate("line => line.scrollWidth <= line.clientWidth")


@soak_only
def test_the_shared_screen_shows_the_code_and_public_facts_in_spoken_play(evening):
    screen = evening.visitors.open(f"{door(evening)}screen/", size={"width": 1920, "height": 1080})
    answer(evening.gm, "door", spoken=True)
    evening.to_the_meeting()
    answer(evening.phone, "claim", role="clerk")
    expect(screen.locator(".glance")).to_contain_text("Clerk")
    expect(screen.locator(".code.big")).to_be_in_viewport()
    expect(screen.locator("#log .on-card, .seat__role")).to_have_count(0)
    expect(evening.gm.locator(".script")).to_contain_text("The meeting is open")
    expect(evening.phone.locator("#log")).to_be_hidden()
    expect(evening.phone.locator("#announcer")).to_contain_text("Claim: Clerk")
    shot(screen, "screen")
    shot(evening.gm, "spoken-gm")
    shot(evening.phone, "spoken-phone")


@soak_only
def test_the_gm_chooses_a_seat_and_then_what_to_do_and_reads_rooms_as_tabs(evening):
    evening.to_the_meeting()
    gm, phone = evening.gm, evening.phone
    expect(gm.locator(".seat__role:visible")).to_have_count(7)
    gm.locator(".seat[data-seat='1']").click()
    tools = gm.locator(".seat-tools")
    tools.get_by_role("button", name="Mute").click()
    expect(phone.locator("#room-note")).to_contain_text("muted")
    shot(gm, "gm-seat")
    assert not serious_findings(gm)
    tools.get_by_role("button", name="Unmute").click()
    expect(phone.locator("#room-note")).to_be_hidden()
    tools.get_by_role("button", name="Talk to them").click()
    expect(gm.locator("#send-to")).to_contain_text("Guest A")

    say(phone, "for all")
    choose_room(phone, "direct")
    say(phone, "for you")
    private = gm.locator(".tabs__tab[data-room=direct]")
    expect(private).to_have_attribute("data-unread", "1")
    private.click()
    expect(gm.locator(".talk .line__text:visible")).to_have_text(["for you"])

    phone.get_by_role("button", name="Menu").click()
    shot(phone, "menu")
    assert not serious_findings(phone)
    phone.get_by_role("link", name="Move to another device").click()
    assert not serious_findings(phone)


def test_a_game_is_replayed_exported_opened_again_and_its_room_deleted(evening, tmp_path):
    evening.to_the_vote()
    gm, phone = evening.gm, evening.phone
    answer(phone, "vote", target=3)
    expect(phone.locator(".receipt")).to_be_visible()
    answer(gm, "end", confirm=True)
    phone.get_by_role("link", name="Debrief, replay and export").click()
    shot(phone, "debrief")
    for name in ("Save as JSON", "Save as a web page"):
        with phone.expect_download() as download:
            phone.get_by_role("button", name=name).click()
        download.value.save_as(tmp_path / download.value.suggested_filename)

    gm.get_by_role("link", name="Delete this room").click()
    answer(gm, "delete")
    gm.get_by_role("link", name="Front page").click()
    gm.get_by_role("link", name="Open an exported game").click()
    gm.locator("#file").set_input_files(next(tmp_path.glob("*.json")))
    assert not serious_findings(gm)
    gm.get_by_role("button", name="Open the file").click()
    gm.get_by_role("link", name="Replay it").click()
    gm.locator("#as").select_option("1")
    gm.get_by_role("button", name="Show").click()
    for _phase in range(3):
        gm.get_by_role("link", name="Next phase").click()
    expect(gm.locator(".lines")).not_to_contain_text("votes for")
    gm.get_by_role("link", name="Next step").click()
    expect(gm.locator(".lines")).to_contain_text("votes for")
    shot(gm, "replay")
    phone.goto(gm.url)
    shot(phone, "replay-phone")
    assert fits(phone)

    phone.goto(next(tmp_path.glob("*.html")).as_uri())
    expect(phone.locator(".lines").last).to_contain_text("votes for")
    shot(phone, "exported")
