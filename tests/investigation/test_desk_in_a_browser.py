"""An author at the desk."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from apps.investigation.desk import papers
from apps.investigation.scenario import files
from apps.lobby.speaking import say
from tests.support.browser import PHONE, answer, fits, serious_findings, shot
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser

DESK = "/rules/investigation/desk/"


def checked(page, verdict="sound"):
    expect(page.locator(f"[data-verdict={verdict}]:not([aria-busy])")).to_be_visible()


def line(page, words):
    return page.locator(".cm-line", has_text=words).first


def type_after(page, words, typed):
    line(page, words).click()
    page.keyboard.press("End")
    page.keyboard.type(typed)


def inspect(page, name):
    shot(page, f"desk-{name}")
    assert (serious_findings(page), fits(page)) == ([], True), name


def test_a_scenario_is_written_mended_previewed_and_played(visitors):
    page = visitors.open(DESK)
    checked(page)
    page.get_by_role("button", name="Templates").click()
    page.get_by_role("button", name="The Missing Melon").click()
    type_after(page, "title: The Missing Melon", " Again")
    checked(page)

    page.get_by_label("Card, episode or ending").select_option(label="A Piece of Rind")
    type_after(page, "starts: {progress: {stream: 3}}", "")
    page.keyboard.press("Shift+Home")
    page.keyboard.type('teaser: "Look, a rind')
    checked(page, "faulty")
    expect(page.locator(".faulty")).to_have_text(re.compile("teaser"))
    expect(page.locator(".faulty")).to_have_attribute("data-causes", re.compile("^A quote opens here"))
    expect(page.locator("[data-stale]")).to_be_visible()
    expect(page.locator("[data-play] button")).to_be_disabled()
    inspect(page, "fault")

    page.reload()
    page.locator("[data-faults] button").click()
    page.keyboard.type('"')
    type_after(page, "somewhere upstream.", " It is still cold.")
    checked(page)
    expect(page.locator(".faulty")).to_have_count(0)
    expect(page.locator("[data-preview] .beat__tale")).to_contain_text("It is still cold.")

    page.get_by_role("button", name="Flow").click()
    expect(page.locator(".graph__row").nth(1)).to_contain_text("From “A Piece of Rind”")
    page.locator("[data-graph]").get_by_role("button", name="Caught Red-Handed").click()
    expect(page.locator("[data-preview] .ending")).to_contain_text("A very round tanuki")
    page.get_by_label("If the truth is").select_option(label="Grandpa")
    expect(page.locator("[data-preview] .ending")).to_contain_text("He buys you two more.")

    with page.expect_download() as saved:
        page.get_by_role("button", name="Download").click()
    assert saved.value.suggested_filename == "The Missing Melon Again.yaml"
    assert say(files.read("", Path(saved.value.path()).read_bytes()).episodes[0].teaser) == "Look, a rind"

    page.get_by_role("button", name="Try it").click()
    page.get_by_label("Games to play").fill("4")
    page.get_by_role("button", name="Run the bots").click()
    expect(page.locator(".report tr").last).to_contain_text("/ 4")
    inspect(page, "bots")
    page.get_by_role("button", name="Play it now").click()
    expect(page.locator("main .beat__tale").first).to_contain_text("It is still cold.")
    page.locator("form[data-form^=move]:not([data-minor]) button:not([type=button])").first.click()
    page.locator('[data-spot="stream"][data-choosable]').click()
    answer(page, "go")
    expect(page.locator(".event-card__place")).to_contain_text("Stream, card 1")

    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("The authors' desk")
    assert "It is still cold." in page.evaluate("() => localStorage['scenario-draft']")


@soak_only
def test_on_a_phone_in_japanese_with_an_ime_and_a_file_of_ones_own(visitors):
    page = visitors.open(DESK, language="ja", size=PHONE, scheme="dark")
    checked(page)
    type_after(page, "title: まいごの猫", "")
    ime = page.context.new_cdp_session(page)
    for typed in ("と", "といぬ", "と犬"):
        ime.send(
            "Input.imeSetComposition",
            {"text": typed, "selectionStart": len(typed), "selectionEnd": len(typed)},
        )
        page.wait_for_timeout(450)  # Long enough for a check to be due in the middle of the word.
    ime.send("Input.insertText", {"text": "と犬"})
    checked(page)
    expect(line(page, "title:")).to_have_text("title: まいごの猫と犬")
    page.keyboard.press("Tab")
    expect(page.get_by_role("textbox")).not_to_be_focused()

    mystery = papers.path_of("example-mystery.ja.yaml").read_text("utf-8").replace("\n", "\r\n")
    for reply, title in (("キャンセル", "まいごの猫と犬"), ("置き換える", "消えたスイカ")):
        own = {"name": "a.yaml", "mimeType": "text/plain", "buffer": mystery.encode("cp932")}
        page.locator("[data-file]").set_input_files(own)
        page.locator("[data-replace]").get_by_role("button", name=reply).click()
        expect(line(page, "title:")).to_have_text(f"title: {title}")
    checked(page)
    for tab in ("write", "preview", "graph"):
        page.locator(f"[data-tab={tab}]").click()
        inspect(page, f"phone-{tab}")
    page.goto("/rules/investigation/guide/")
    inspect(page, "guide")


@soak_only
def test_two_tabs_share_one_draft_and_a_browser_that_cannot_keep_it_says_so(visitors):
    page = visitors.open(DESK)
    other = page.context.new_page()
    other.goto(DESK)
    type_after(other, "title: The Lost Cat", "s")
    expect(line(page, "title:")).to_have_text("title: The Lost Cats")

    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.route("**/check/", lambda route: route.abort())
    type_after(page, "title:", "!")
    expect(page.locator("[data-unsaved]")).to_be_visible()
    expect(page.locator("[data-verdict]")).to_contain_text("The server did not answer")
