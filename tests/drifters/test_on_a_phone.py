"""The fullest table: six players, seen by a host who plays. A scripted room's pages are drawn in Chromium."""

from copy import copy

import pytest
from bs4 import BeautifulSoup

from apps.drifters.game import DRIFTERS
from tests.drifters.play import script
from tests.support.browser import PHONE, fits, serious_findings, shot
from tests.support.table import Table

CARDS = "5a 5b  6c 6d  1a 2b  3c 3d  4e 1f  2a 3b  2d 5c 6a 6b  4a 4b"
EVENTS = "whisper oblivion  true_spyglass hunch  inner_wall hunch  keepsake hunch  windfall rejection"
EVENTS += "  greedy_quest foresight  crossed_paths"
SCHEMES = {"en": "light", "ja": "dark"}
SHEETS = {"play": "#region-prompts > [id^=move-crossed]"}
SHEETS |= {name: f"#panel-{name}" for name in ("summary", "deck", "ledger")}
OVERFLOW = "stage => stage.scrollHeight - stage.clientHeight"


def moments(world, languages):
    """The host's page in each language, at each moment worth looking at."""
    world.script = script(CARDS, EVENTS, 6, pick="6c")
    table = Table(world, DRIFTERS, 6, host_plays=True, settings={"practice": "always"})
    pages = {}
    table.push = lambda: None  # Only fresh loads are looked at.

    def keep(name):
        for language in languages:
            html = table.host.client.get(table.host.path, headers={"accept-language": language}).text
            pages[language, name] = BeautifulSoup(html, "html.parser")

    def play(moves):
        for seat in map(int, moves.split()):
            table.move(abs(seat), "stay" if seat > 0 else "fold")

    table.control("start")
    keep("practice")
    table.control("end_practice")
    table.time_out()
    keep("first")
    for language in languages:
        pages[language, "one card"] = page = copy(pages[language, "first"])
        for extra in page.select("#region-prompts > :has(.event-card)")[1:]:
            extra.decompose()
    play("1 2 3 4 5 6 1 2 3 4 5 6")
    keep("judgement")
    table.time_out()
    table.move(2, "true_spyglass", target=1)
    play("2")
    table.move(3, "inner_wall")
    play("3 4 5")
    table.move(6, "stay", text="今日の朝ごはん、何だったっけ")
    table.move(1, "whisper", target=2)
    play("1 2 3 4 5 6")
    keep("second")
    play("1")
    table.time_out()
    table.time_out()
    play("3 4 5 6")
    keep("last will")
    return pages


def show(tab, page):
    """Without its scripts, since the server has no such room to connect to."""
    for each in page.select("script"):
        each.decompose()
    tab.route("**/page", lambda route: route.fulfill(body=str(page), content_type="text/html"), times=1)
    tab.goto("/page")


def test_the_page_names_my_hand_lights_the_winning_four_and_counts_every_gem(world):
    pages = {name: page for (_language, name), page in moments(world, ["en"]).items()}
    assert pages["first"].select_one(".best strong").text == "Three of a kind"
    assert len(pages["first"].select(".drifter .memory.back")) == 12
    assert len(pages["practice"].select(".drifter .memory:not(.back)")) == 12
    lit = [card["aria-label"][0] for card in pages["judgement"].select(":is(.drifter, .centre) .lit")]
    assert lit == ["6"] * 4
    assert "Four of a kind beats Destiny Pair." in pages["judgement"].select_one(".why").text
    givable = pages["second"].select("[data-action=crossed_paths] [name=card]")
    assert [each["value"] for each in givable] == ["5a", "5b"]
    assert pages["second"].select_one(".totals").text == "Of 60 gems: 35 held, 19 at stake, 6 vanished."


@pytest.mark.browser
def test_the_whole_table_fits_without_scrolling(world, request):
    pages, overflows = moments(world, SCHEMES), {}
    tab = request.getfixturevalue("visitors").open("/healthz", size=PHONE)
    for (language, name), page in pages.items():
        tab.emulate_media(color_scheme=SCHEMES[language])
        show(tab, page)
        shot(tab, f"drifters-{language}-{name}")
        assert fits(tab), name
        overflows[language, name] = tab.locator(".stage").evaluate(OVERFLOW)
        if tab.locator("[data-action=fold]").count():
            stay, fold = (
                tab.locator(f"[data-action={act}] > button").bounding_box() for act in ("stay", "fold")
            )
            assert abs(stay["y"] - fold["y"]) < 8, name
        if (language, name) == ("ja", "last will"):
            assert not serious_findings(tab)
        for sheet, selector in SHEETS.items() if name == "second" else ():
            tab.locator(f"{selector} summary").click()
            shot(tab, f"drifters-{language}-{sheet}")
            assert fits(tab), sheet
            tab.locator(f"{selector} summary").click()
    assert {moment: pixels for moment, pixels in overflows.items() if pixels} == {}
