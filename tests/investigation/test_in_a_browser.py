"""Three people, in Chromium against daphne, through the pages alone."""

import json

import pytest
from playwright.sync_api import expect

from tests.investigation.play import episode, written
from tests.support.browser import PHONE, SIDEWAYS, answer, deal, fits, form, in_phase, serious_findings, shot
from tests.support.keyboard import tab_to
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser

NAMES = ["茜", "Sota", "栞"]
WAITING = {"en": "Waiting for the host to start.", "ja": "ホストの開始を待っています。"}
WATCH_ANIMATIONS = """() => {
    const animate = Element.prototype.animate;
    window.travels = [];
    Element.prototype.animate = function (frames, timing) {
        if (this.matches("[data-pawn]")) window.travels.push(timing.duration);
        return animate.call(this, frames, timing);
    };
}"""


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
        page = visitors.open(link, size=PHONE, language=language, scheme=scheme, moments=number == 1)
        seats.append(page)
        answer(page, "join", name=name)
        answer(page, "ready", character=character)
        expect(page.locator(".status__task")).to_have_text(WAITING[language])
    return seats


def go(page, place):
    """Tap a place on the map, and then the button that names it."""
    page.locator(f'[data-spot="{place}"][data-choosable]').click()
    answer(page, "go")


def roll(page, title, luck=0):
    expect(form(page, "roll").locator("h2")).to_contain_text(title)
    answer(page, "roll", luck=luck)


def assert_in_reach(page, act):
    """Upright and sideways, the form's button is in view, and nothing is too wide."""
    for size in (SIDEWAYS, PHONE):
        page.set_viewport_size(size)
        expect(form(page, act).locator("[type=submit]")).to_be_in_viewport(ratio=1)
        assert fits(page)


@soak_only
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
    answer(gm, "settings", narrator_turns=True)
    first, second, third = sit_down(visitors, gm, ["c1", "c2", "c3"])
    deal(gm)

    in_phase(first, "turn")
    expect(first.locator(".clock")).to_have_count(0)
    address = third.locator(".way-in").get_attribute("href").replace("?page=", "../page/") + "/"
    reader = third.context.new_page()
    reader.goto(third.evaluate("path => new URL(path, location).href", address))
    expect(reader.locator("#part-page .callout")).to_be_visible()

    answer(first, "call", seat=3)
    answer(third, "accept")
    expect(first.locator("[data-spot=home] [data-pawn] .face")).to_have_count(2)
    second.emulate_media(reduced_motion="no-preference")
    second.evaluate(WATCH_ANIMATIONS)
    go(first, "park")
    expect(second.locator("[data-spot=park] [data-pawn]")).to_be_visible()
    assert second.evaluate("window.travels") == [400]
    answer(second, "turn")
    second.get_by_role("button", name="See what each choice leads to").click()
    expect(second.get_by_text("Fight: Fat crow")).to_be_hidden()
    second.locator(".briefing summary").first.click()
    expect(second.get_by_text("Fight: Fat crow")).to_be_visible()
    shot(second, "investigation-narrator")
    second.keyboard.press("Escape")
    assert "Fat crow" not in first.content() + third.content()
    expect(third.locator(".offers b")).to_have_text(["Act", "Ring"])
    expect(first.locator(".offers")).to_have_count(0)
    assert_in_reach(first, "choose")
    assert not serious_findings(first)

    answer(first, "choose", choice=0)
    expect(third.locator(".fight")).to_be_in_viewport(ratio=0.9)
    answer(first, "name", seat=3)
    expect(form(third, "roll").locator("small")).to_have_text(["100%"] * 3)
    assert_in_reach(third, "roll")
    shot(third, "investigation-roll")
    answer(third, "roll", luck=2)
    dice = second.locator("#moments .check__die > svg")
    expect(dice).to_have_count(3)
    expect(dice.first).to_have_css("animation-duration", "0.6s")
    shot(second, "investigation-moment")
    second.reload()
    expect(second.locator(".fight .throw__die")).to_have_count(3)
    assert second.locator("#moments").is_hidden()
    roll(third, "回避")
    expect(second.locator(".calendar__luck strong")).to_have_text("0")
    expect(second.locator(".fight .throw")).to_have_count(2)
    shot(first, "investigation-fight")
    answer(first, "name", seat=1)
    roll(first, "攻撃")
    expect(second.locator(".fight__party strong")).to_have_text("Exchange 2")
    expect(second.locator(".fight .throw")).to_have_count(1)
    roll(first, "回避")
    answer(first, "take", seat=3)
    second.keyboard.press("Escape")
    second.locator(".tray").get_by_role("button", name="Items").click()
    expect(second.locator(".bags__item--story")).to_be_visible()
    second.keyboard.press("Escape")
    go(second, "home")

    expect(reader.locator(".beat__tale")).to_have_text(["Two green eyes look down.", "A branch creaks."])
    answer(first, "reading")
    expect(second.locator(".beat--mine")).to_contain_text("A branch creaks.")
    answer(reader, "choose", choice=0)
    for page in (gm, first, second, third):
        in_phase(page, "over")
    expect(second.locator(".result h2")).to_have_text("The party wins: Home for Supper")
    expect(reader.locator(".ending")).to_contain_text("Mochi acts as if nothing had happened.")
    shot(second, "investigation-ending")
    assert fits(first)


def test_our_scenario_opens_with_an_episode_and_a_latecomer_joins(visitors):
    gm = visitors.open("/", language="ja")
    gm.locator('form[action="/new/investigation/"] button').click()
    link = gm.locator("#address-invite").input_value()
    first, second = sit_down(visitors, gm, ["akane", "sota"])
    deal(gm)
    in_phase(first, "episode")
    expect(first.locator(".episode-head h2")).to_be_in_viewport()
    shot(first, "investigation-episode")
    second.locator(".episode-head .way-in").click()
    expect(second.locator("#part-page")).to_be_visible()
    expect(second.locator(".episode-head h2")).to_have_text("Forty-One Seconds")
    shot(second, "investigation-page")
    late = visitors.open(link, size=PHONE)
    answer(late, "join", name="Late")
    expect(form(late, "sit_down").locator("button")).to_be_disabled()
    for page in (first, second):
        answer(page, "close")
    expect(form(late, "sit_down").locator("button")).to_be_enabled()
    shot(late, "investigation-latecomer")
    answer(late, "sit_down", character="ren")
    expect(first.locator(".party__name")).to_have_text(["茜", "Sota", "Late"])

    street = first.locator("[data-spot=street]")
    assert_in_reach(first, "go")
    expect(street.locator("[data-pin]")).to_contain_text("あと3")
    expect(street.locator("[data-pin]")).to_be_in_viewport(ratio=1)
    tab_to(first, first.query_selector("[name=place]"))
    first.keyboard.press("ArrowDown")
    expect(street).to_have_attribute("data-focused", "")
    expect(street.locator("[data-pawn]")).to_be_visible()
    expect(form(first, "go").locator("[type=submit]")).to_have_text("商店街へ行く")
    shot(first, "investigation-map")
    shot(gm, "investigation-gm")
    assert not serious_findings(first)
    late.locator("[data-pin]").click()
    expect(late.locator(".episodes")).to_contain_text("High street: progress 3")
    expect(late.locator(".episodes")).to_be_visible()


@soak_only
def test_a_host_who_plays_keeps_the_character_they_picked_and_is_asked_before_skipping_their_day(visitors):
    host = visitors.open("/", size=PHONE)
    host.locator('form[action="/new/investigation/"] button').click()
    host.get_by_role("link", name="Upload a scenario").click()
    content = json.dumps(written({"say": "A pigeon."})).encode()
    host.set_input_files("#file", {"name": "cat.yaml", "mimeType": "text/yaml", "buffer": content})
    host.get_by_role("button", name="Check it and use it").click()
    answer(host, "play_too", name="Hana")
    form(host, "ready").locator("[value=c4]").check()
    answer(host, "start")
    in_phase(host, "turn")
    expect(host.locator("#log")).to_contain_text("Hana plays Character 4.")
    answer(host, "skip")
    expect(host.locator("#confirm")).to_contain_text("Skip anyway (spend the day resting)?")
    host.keyboard.press("Escape")
    host.keyboard.press("Escape")
    go(host, "park")
    answer(host, "choose", choice=0)
    expect(host.locator(".recap").get_by_text("A pigeon.")).to_be_in_viewport()
    expect(host.locator("main")).to_have_attribute("data-round", "2")
    assert_in_reach(host, "go")
    assert not serious_findings(host)
