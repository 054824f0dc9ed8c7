"""The fullest table: six players, seen by a host who plays. A scripted room's pages are drawn in Chromium."""

import pytest
from bs4 import BeautifulSoup

from apps.drifters.game import DRIFTERS
from tests.drifters.play import script
from tests.support.browser import DESKTOP, PHONE, fits, serious_findings, shot
from tests.support.table import Table

CARDS = "5a 5b  6c 6d  1a 2b  3c 3d  4e 1f  2a 3b  2d 5c 6a 6b  4a 4b"
EVENTS = "whisper oblivion  true_spyglass hunch  inner_wall hunch  keepsake hunch  windfall rejection"
EVENTS += "  greedy_quest foresight  crossed_paths"
TABLE = ".drifter, .centre, .news, #secret, #region-prompts > *"
BELOW_THE_FOLD = """selector => {
    const bottom = document.querySelector('.stage').getBoundingClientRect().bottom;
    return [...document.querySelectorAll(selector)]
        .filter(part => part.getBoundingClientRect().bottom > bottom).map(part => part.id || part.className);
}"""


def moments(world, language):
    """The host's page, and an observer's, at each moment worth looking at."""
    world.script = script(CARDS, EVENTS, 6, pick="6c")
    table = Table(world, DRIFTERS, 6, host_plays=True, settings={"practice": "always"})
    pages = {}

    def keep(name):
        pages[name] = table.host.client.get(table.host.path, headers={"accept-language": language}).text

    def play(moves):
        for seat in map(int, moves.split()):
            table.move(abs(seat), "stay" if seat > 0 else "fold")

    table.start()
    keep("practice")
    table.control("end_practice")
    keep("briefing")
    table.time_out()
    keep("first")
    play("1 2 3 4 5 6 1 2 3 4 5 6")
    keep("judgement")
    table.time_out()
    table.move(2, "true_spyglass", target=1)
    play("2")
    table.move(3, "inner_wall")
    play("3 4 5")
    table.move(6, "stay", text="今日の朝ごはん、何だったっけ")
    keep("three cards")
    table.move(1, "whisper", target=2)
    play("1 2 3 4 5 6")
    keep("second")
    play("1")
    table.time_out()
    table.time_out()
    play("3 4 5 6")
    keep("last will")
    play("1 2")
    keep("elimination")
    return pages


def opened(visitors, html, **how):
    """Without its scripts, since the server has no such room to connect to."""
    page = BeautifulSoup(html, "html.parser")
    for each in page.select("script"):
        each.decompose()
    serve = {"body": str(page), "content_type": "text/html"}
    return visitors.open(
        "/page", before=lambda tab: tab.route("**/page", lambda r: r.fulfill(**serve)), **how
    )


def test_the_page_names_my_hand_and_lights_the_winning_four(world):
    pages = {name: BeautifulSoup(html, "html.parser") for name, html in moments(world, "en").items()}
    assert pages["first"].select_one(".best strong").text == "Three of a kind"
    assert not pages["first"].select(".drifters .memory:not(.back)")
    assert len(pages["practice"].select(".drifters .memory:not(.back)")) == 12
    lit = [card["aria-label"][0] for card in pages["judgement"].select(":is(.drifters, .centre) .lit")]
    assert lit == ["6"] * 4
    assert "Four of a kind beats Destiny Pair." in pages["judgement"].select_one(".why").text
    totals = pages["second"].select_one(".totals").text
    assert totals == "Of 60 gems: 35 held, 19 at stake, 6 vanished."


@pytest.mark.browser
@pytest.mark.parametrize(("language", "scheme"), [("en", "light"), ("ja", "dark")])
def test_the_whole_table_fits_without_scrolling_and_passes_axe(world, request, language, scheme):
    pages = moments(world, language)
    visitors = request.getfixturevalue("visitors")
    for name, html in pages.items():
        page = opened(visitors, html, size=PHONE, language=language, scheme=scheme)
        shot(page, f"drifters-{language}-{name}")
        assert fits(page), name
        assert page.evaluate(BELOW_THE_FOLD, f"{TABLE}, .lesson") == [], name
        if name in ("last will", "elimination"):
            assert serious_findings(page) == [], name
        if name == "second":
            for sheet in ("[id^=move-crossed]", "#panel-summary", "#panel-deck", "#panel-ledger"):
                page.locator(f"#region-prompts > {sheet} summary, {sheet} > * > summary").click()
                shot(page, f"drifters-{language}-{sheet.strip('#[]').split('-')[1]}")
                assert fits(page), sheet
                page.locator(".stage .fold[open] > summary").click()
        if name in ("second", "judgement"):
            page.set_viewport_size(DESKTOP)
            shot(page, f"drifters-{language}-{name}-desktop")
        page.context.close()
