"""Three people, in Chromium against daphne, through the pages alone."""

import json

import pytest
from playwright.sync_api import expect

from tests.investigation.play import episode, written
from tests.support.browser import PHONE, answer, fits, form, in_phase, serious_findings, shot

pytestmark = pytest.mark.browser

NAMES = ["茜", "Sota", "栞"]


def sure_thing():
    """The server's dice are real, so this story comes out the same whatever they show."""
    crow = {
        "id": "fat_crow",
        "name": "Fat crow",
        "hp": 2,
        "attack": -3,
        "dodge": -3,
        "reward": {"gain": "sardine"},
    }
    steps = [
        {"say": "Two green eyes look down.", "company": "all"},
        {"say": "A branch creaks."},
        {"choose": [{"label": "Hold up the sardine", "outcome": {"ending": "found"}}]},
    ]
    tree = episode("tree", steps, starts={"items": "sardine", "date": "7/21"})
    return written({"fight": "fat_crow"}, enemies=[crow], episodes=[tree])


def sit_down(visitors, gm, characters):
    link, seats = gm.locator("#address-invite").input_value(), []
    for number, (name, character) in enumerate(zip(NAMES, characters, strict=False)):
        language, scheme = ("en", "dark") if number == 1 else ("ja", "light")
        seats.append(page := visitors.open(link, size=PHONE, language=language, scheme=scheme))
        answer(page, "join", name=name)
        answer(page, "ready", character=character)
    expect(gm.locator(".people .badge.good")).to_have_count(len(seats))
    return seats


def roll(page, title, luck=0):
    expect(form(page, "roll").locator("h2")).to_contain_text(title)
    answer(page, "roll", luck=luck)


def test_three_people_play_from_the_first_day_to_an_ending(visitors):
    gm = visitors.open("/")
    gm.locator('form[action="/new/investigation/"] button').click()
    gm.get_by_role("link", name="Upload a scenario").click()
    for content, refused in (("title: A\nintor: B\n", True), (json.dumps(sure_thing()), False)):
        gm.set_input_files("#file", {"name": "cat.yaml", "mimeType": "text/yaml", "buffer": content.encode()})
        gm.get_by_role("button", name="Check it and use it").click()
        if refused:
            expect(gm.locator("#error")).to_contain_text(
                "cat.yaml:2: Unknown key “intor”. Did you mean “intro”?"
            )
    first, second, third = sit_down(visitors, gm, ["c1", "c2", "c3"])
    answer(gm, "start")

    in_phase(first, "turn")
    expect(first.locator(".clock")).to_have_count(0)
    address = third.locator(".way-in a").get_attribute("href").replace("?page=", "../page/") + "/"
    reader = third.context.new_page()
    reader.goto(third.evaluate("path => new URL(path, location).href", address))
    expect(reader.locator("#part-page .callout")).to_be_visible()

    answer(first, "call", seat=3)
    answer(third, "accept")
    expect(first.locator(".pawns, #panel-sheet-3 .badge.good")).to_have_count(1)
    answer(first, "go", place="park")
    answer(second, "turn")
    in_phase(second, "event")
    expect(second.locator(".outcome").first).to_be_hidden()
    second.locator("#secret > summary").click()
    expect(second.get_by_text("Fight: Fat crow")).to_be_hidden()
    second.locator(".outcome summary").first.click()
    expect(second.get_by_text("Fight: Fat crow")).to_be_visible()
    assert "Fat crow" not in first.content() + third.content()
    expect(third.locator(".offers li")).to_have_text(["Act", "Ring"])
    expect(first.locator(".offers")).to_have_count(0)
    third.set_viewport_size({"width": 360, "height": 420})
    third.locator(".offers").scroll_into_view_if_needed()

    answer(first, "choose", choice=0)
    expect(third.locator(".bout")).to_be_in_viewport(ratio=0.9)
    answer(first, "name", seat=3)
    expect(form(third, "roll").locator(".option small")).to_have_text(["100%"] * 3)
    shot(third, "investigation-roll")
    roll(third, "攻撃", luck=2)
    expect(second.locator(".exchange .die")).to_have_count(3)
    expect(second.locator(".luck strong")).to_have_text("0")
    roll(third, "回避")
    expect(second.locator(".exchange .throw")).to_have_count(2)
    shot(first, "investigation-fight")
    shot(second, "investigation-narrator")
    answer(first, "name", seat=1)
    roll(first, "攻撃")
    expect(second.locator(".bout h4")).to_have_text("Exchange 2")
    expect(second.locator(".exchange .throw")).to_have_count(1)
    roll(first, "回避")
    answer(first, "take", seat=3)
    answer(first, "close")
    expect(second.locator("#panel-sheet-3 .thing.story")).to_contain_text("sardine")
    answer(second, "go", place="home")

    expect(reader.locator(".tale")).to_have_text(["Two green eyes look down.", "A branch creaks."])
    answer(first, "reading")
    expect(second.locator(".paragraph.mine")).to_contain_text("A branch creaks.")
    answer(reader, "choose", choice=0)
    for page in (gm, first, second, third):
        in_phase(page, "over")
    expect(second.locator(".result h2")).to_have_text("You win: Home for Supper")
    expect(reader.locator(".ending")).to_contain_text("Mochi acts as if nothing had happened.")
    shot(second, "investigation-ending")
    assert fits(first)


def test_our_scenario_opens_with_an_episode_and_a_latecomer_joins(visitors):
    gm = visitors.open("/", language="ja")
    gm.locator('form[action="/new/investigation/"] button').click()
    link = gm.locator("#address-invite").input_value()
    first, second = sit_down(visitors, gm, ["akane", "sota"])
    answer(gm, "start")
    in_phase(first, "episode")
    expect(first.locator(".scene-head h2")).to_be_in_viewport()
    shot(first, "investigation-episode")
    second.get_by_role("link", name="Open its page").click()
    expect(second.locator(".own-page h2")).to_have_text("Forty-One Seconds")
    shot(second, "investigation-page")
    late = visitors.open(link, size=PHONE)
    answer(late, "join", name="Late")
    expect(form(late, "sit_down").locator("button")).to_be_disabled()
    for page in (first, second):
        answer(page, "close")
    expect(form(late, "sit_down").locator("button")).to_be_enabled()
    answer(late, "sit_down", character="ren")
    expect(first.locator("#panel-sheet-3 h2")).to_have_text("御堂 蓮")
    first.locator('[name="place"][value="shrine"]').check()
    shot(first, "investigation-map")
    shot(gm, "investigation-gm")
    assert not serious_findings(first)
    assert fits(first)
