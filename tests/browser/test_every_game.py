"""Each game is played to its end by keyboard alone, and axe-core looks at its pages on the way.

The usual run plays one game, and looks at the phone in every phase and at the other pages at the start.
The soak plays all, and looks at every page in every phase, in light and in dark.
"""

import time
from itertools import cycle
from random import Random
from urllib.parse import urljoin

import pytest

from tests.support.browser import PHONE, fits, form, serious_findings, shot
from tests.support.keyboard import answer_by_keyboard, tab_to
from tests.support.needs import SOAK, soak_only, usual_games

pytestmark = [pytest.mark.browser, pytest.mark.soak]

UNANSWERED = """() => [...document.querySelectorAll("form[data-form^=move]:not([data-minor]):has(:enabled)")]
    .filter(form => form.querySelector("button:enabled:not([type=button])"))
    .filter(form => !document.getElementById(`part-receipt-${form.parentElement.id}`))"""
SCHEMES = cycle(["light", "dark"])


def unanswered(page):
    return [each.as_element() for each in page.evaluate_handle(UNANSWERED).get_properties().values()]


def inspect(page, name):
    for scheme in ("light", "dark") if SOAK else [next(SCHEMES)]:
        page.emulate_media(color_scheme=scheme)
        shot(page, f"{name}-{scheme}")
        assert not serious_findings(page), name
    assert fits(page), name


@usual_games("mobamas")
@pytest.mark.parametrize("language", ["ja", "en"] if SOAK else ["ja"])
def test_a_whole_game_by_keyboard(game, language, visitors, server):
    other = "en" if language == "ja" else "ja"
    paths = server.demo(
        game.key, "--fast", "--no-clocks", "--players", game.usual_players if SOAK else game.players[0]
    )
    gm = visitors.open(paths["gm"], language=other)
    phone = visitors.open(paths["seats"][0], size=PHONE, language=language)
    screen = visitors.open(paths["observer"].replace("watch", "screen"), language=language)
    pages = {"phone": phone, "gm": gm, "screen": screen}
    if SOAK:
        pages["observer"] = visitors.open(paths["observer"], size=PHONE, language=other)
    rng, phases, answered, give_up = Random(1), set(), 0, time.monotonic() + 900

    while "over" not in phases:
        assert time.monotonic() < give_up, "The game does not end"
        phase = phone.locator("main").get_attribute("data-phase")
        if phase not in phases:
            for name in pages if SOAK or not phases else ["phone"]:
                inspect(pages[name], f"{game.key}-{language}-{name}-{len(phases):02}-{phase}")
            if not phases and not SOAK:
                screen.context.close()
            phases.add(phase)
        elif offered := unanswered(phone):
            answered += answer_by_keyboard(phone, rng.choice(offered), rng)
        elif button := gm.query_selector("main:not(:has(.awaited)) [data-action=skip] button"):
            gm.wait_for_timeout(150)
            if not unanswered(phone) and tab_to(gm, button):
                gm.keyboard.press("Enter")
        else:
            phone.wait_for_timeout(50)
    assert answered

    table = phone.url
    for relative in ("games/", "games/1/", "games/1/replay/?as=all&at=12", f"/rules/{game.key}/"):
        phone.goto(urljoin(table, relative))
        if SOAK or relative == "games/" or "replay" in relative:
            inspect(phone, f"{game.key}-{language}-{relative.strip('/').split('?')[0].replace('/', '-')}")


@soak_only
def test_the_front_page_and_each_lobby(visitors):
    page = visitors.open("/", size=PHONE)
    inspect(page, "front-phone")
    for number in range(page.locator("[data-action=create]").count()):
        page.goto("/")
        page.locator("[data-action=create] button").nth(number).click()
        form(page, "settings")
        inspect(page, f"lobby-{number}")
