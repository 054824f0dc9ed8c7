"""Paging through a debrief, and the page for a game that is too large to export."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from apps.play.debrief import archive
from tests.support.browser import DESKTOP, PHONE, fits, serious_findings, shot
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser

EXPORTED = Path(__file__).parents[1] / "archive" / "v1" / "dogvillage.json"


def talkative(lines, text):
    """An exported game with its first line said many times, in as few bytes as JSON allows."""
    raw = json.loads(EXPORTED.read_bytes())
    entries = raw["entries"]
    index = next(number for number, each in enumerate(entries) if each["kind"] == "line")
    entries[index]["payload"]["text"] = text
    entries[index:index] = [entries[index]] * lines
    raw["sha256"] = archive._checksum(entries)
    return json.dumps(raw, separators=(",", ":")).encode()


def opened(visitors, content, **options):
    page = visitors.open("/replay/", **options)
    page.locator("#file").set_input_files({"name": "game.json", "mimeType": "text/plain", "buffer": content})
    page.locator("[data-action=open] button").click()
    page.locator("#day").wait_for()
    return page


def inspect(page, name):
    shot(page, name)
    assert fits(page)
    assert not serious_findings(page)


@soak_only
@pytest.mark.parametrize(("size", "language"), [(PHONE, "ja"), (DESKTOP, "en")], ids=["phone", "desktop"])
def test_a_long_day_is_read_a_page_at_a_time(visitors, size, language):
    page = opened(visitors, talkative(320, "よろしく"), size=size, language=language)
    while not page.locator("#part").count():
        with page.expect_navigation():
            page.locator("[rel=next]").click()
    expect(page.locator("#day .line")).to_have_count(300)
    page.locator("#part").fill("2")
    page.locator("[data-action=part] button").click()
    page.wait_for_url("**part=2*")
    expect(page.locator("#day h3")).to_be_in_viewport()
    expect(page.locator(".days [aria-current]")).to_have_text(page.locator("#day h3").inner_text())
    page.locator("#story").evaluate("heading => heading.scrollIntoView()")
    inspect(page, f"long-debrief-{language}")


@soak_only
def test_a_game_that_is_too_large_for_json_is_saved_without_its_chat(visitors):
    """The file fits as it is sent, but not with the spaces that an export has."""
    size = len(talkative(2_500, ""))
    page = opened(visitors, talkative(2_500, "a" * ((19_999_000 - size) // 2_501)), size=PHONE, language="ja")
    page.locator("button[value=json]").click()
    expect(page.locator("#error")).to_contain_text("20")
    inspect(page, "too-large")
    with page.expect_download() as download:
        page.locator("button[name=no_chat]").click()
    assert archive.read(Path(download.value.path()).read_bytes())
