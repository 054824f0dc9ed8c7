"""A Dog village in Chromium against daphne, through the pages alone."""

import re

import pytest
from playwright.sync_api import expect

from apps.dogvillage.rules.roles.catalogue import EVENTS, MARKS, ROLES, WEATHERS
from tests.support.browser import (
    PHONE,
    answer,
    deal,
    fits,
    form,
    in_phase,
    in_view,
    message_box,
    open_card,
    shot,
    skip,
    skip_the_night,
)
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser

NAMES = ["やる夫", "やらない夫", "真紅", "Grace", "翠星石", "<b>雛苺</b>"]
DOG = 8


def gather(visitors, cast, names=NAMES, bots=0):
    """A GM, and the players' pages by seat. Seat 2 reads Japanese, and all are on phones."""
    gm = visitors.open("/")
    gm.locator('form[action="/new/dogvillage/"] button').click()
    link = gm.locator("#address-invite").input_value()
    seats = {}
    for seat, name in enumerate(names, 2):
        seats[seat] = visitors.open(link, language="ja" if seat == 2 else "en", size=PHONE)
        answer(seats[seat], "join", name=name)
        form(seats[seat], "ready")
    if bots:
        answer(gm, "bots", count=bots)
    answer(gm, "settings", cast=cast, day_seconds=900, night_seconds=900, overtime_seconds=900)
    expect(gm.locator(".minor[open]")).to_have_count(0)
    return gm, seats


def send(page, act, target, **how):
    answer(page, act, target=target, **how)
    expect(page.locator(".receipt")).to_be_attached()


@soak_only
def test_a_village_notices_the_wipe_out_and_executes_the_dog(visitors):
    gm, seats = gather(visitors, "wolf wolf human human human human human human")
    shot(seats[2], "dog-lobby")
    deal(gm)
    expect(gm.locator(".truth")).to_contain_text("Real wolves: 1")
    wolf = int(gm.locator(".truth .who").first.get_attribute("data-seat"))
    villagers = [seat for seat in seats if seat != wolf]
    send(seats[wolf], "bite", 1)
    send(seats[villagers[0]], "idle", wolf)
    shot(seats[villagers[0]], "dog-night-decoy")
    skip(gm)

    in_phase(gm, "day")
    for seat, page in seats.items():
        answer(page, "vote", target=villagers[0] if seat == wolf else wolf)
    expect(gm.locator(".truth")).to_contain_text("Frozen result")
    expect(seats[wolf].locator("#log")).to_contain_text("狼は全滅" if wolf == 2 else "wolves are wiped out")
    shot(gm, "dog-gm-frozen")
    skip(gm)

    in_phase(gm, "day")
    graves = {int(seat.get_attribute("data-seat")) for seat in gm.locator(".seat--out").all()}
    living = [seat for seat in villagers if seat not in graves]
    *believers, doubter = (seats[seat] for seat in living)
    english = believers[-1]
    assert "wiped out" not in english.locator("main").inner_text()
    expect(form(english, "vote")).to_contain_text("first declare")
    expect(english.locator(f'[data-action=vote] [value="{DOG}"]')).to_be_disabled()
    for page in (*believers[:-1], doubter):
        answer(page, "declare")
    message_box(english).fill("【There are no wolves in this village】")
    in_view(english, english.locator("#composer [name=voice]")).select_option("loud")
    english.locator("#composer textarea").press("Enter")
    expect(gm.locator(".seat__claim", has_text="Declared")).to_have_count(len(living))
    expect(form(english, "vote")).to_contain_text("only once the talking time is up")
    answer(doubter, "claim", role="mad")
    expect(doubter.locator("#confirm")).to_contain_text("never vote for the Dog")
    doubter.locator("#confirm [value=no]").click()
    shot(believers[0], "dog-day")
    ballot = form(doubter, "vote")
    ballot.locator("input:enabled").first.check()
    plots, button = (ballot.locator(part).bounding_box() for part in (".pad__seats", "button"))
    assert button["y"] >= plots["y"] + plots["height"], (
        "A final ballot's button must not come up over its seats"
    )
    shot(doubter, "dog-chosen")
    skip(gm)

    in_phase(english, "vote")
    answer(doubter, "vote", target=living[0])
    expect(doubter.locator("#confirm")).to_contain_text("withdraws your declaration")
    doubter.locator("#confirm [value=yes]").click()
    shot(english, "dog-vote")
    for page in believers:
        in_phase(page, "vote")
        answer(page, "vote", target=DOG)

    in_phase(english, "over")
    expect(english.locator(".result")).to_contain_text("wiped out on Day 2")
    expect(english.locator(".verdicts .mine")).to_contain_text("Voted for the Dog")
    expect(english.locator(".verdicts .mine a").last).to_have_attribute("href", "/rules/dogvillage/#D18")
    shot(english, "dog-result")
    shot(gm, "dog-result-gm")
    assert all(map(fits, (gm, *seats.values())))


@soak_only
def test_footsteps_are_drawn_by_tapping_on_a_phone_with_25_seats(visitors):
    gm, seats = gather(visitors, "wolf wolf" + " step_mage" * 23, NAMES[:1], bots=22)
    phone = seats[2]
    answer(phone, "ready", wish="mage")
    expect(gm.locator(".person__ready").first).to_be_visible()
    deal(gm)

    def tap(seat):
        phone.locator(f'.ask [value="{seat}"]').click()
        return phone.locator(".ask .pad__seats").get_attribute("data-path")

    assert [tap(14), tap(14), tap(14)] == ["3,4,9,14", "7,12,13,14", "3,4,9,14"]
    expect(phone.locator(".trail")).to_be_hidden()
    open_card(phone)
    assert [tap(14), tap(14)] == ["7,12,13,14", ""]
    assert [tap(14), tap(14), tap(14)] == ["3,4,9,14", "7,12,13,14", ""]
    assert [tap(7), tap(8), tap(9)] == ["7", "7,8", "7,8,9"]
    assert tap(25) == "3,4,5,10,15,20,25"
    answer(phone, "divine")
    expect(form(phone, "divine").locator(".error")).to_contain_text("犬への夜投票はできません")
    assert tap(19) == "3,4,9,14,19"
    shot(phone, "dog-route")
    assert fits(phone)
    assert phone.locator(".ask .pad__seats > label").first.bounding_box()["width"] >= 44
    answer(phone, "divine")
    expect(phone.locator(".receipt")).to_contain_text("19")
    expect(gm.locator("#log")).to_contain_text("やる夫 chooses to divine: 19")
    shot(gm, "dog-gm-25")


@soak_only
def test_several_targets_and_a_pass_are_chosen_on_a_phone_under_an_event(visitors):
    """Each role is dealt twice, since the dummy boy takes one."""
    roles = "wolf triangle_cupid barrier_wizard spy_mad sun_fairy "
    gm, seats = gather(visitors, roles * 2, [*NAMES, "Ada", "Tom"])
    deal(gm)
    links = {seat: page.locator(".role__rules").get_attribute("href") for seat, page in seats.items()}
    dealt = {link.split("#")[1]: seat for seat, link in links.items()}
    wolf, cupid, wizard, spy, fairy = map(dealt.get, roles.split())
    spare = next(seat for seat in seats if seat not in dealt.values())

    def tap(seat, *targets):
        for target in targets:
            seats[seat].locator(f'.ask [value="{target}"]').click()

    def confirm(seat):
        seats[seat].locator(".ask [type=submit]").click()

    def sent(seat):
        return seats[seat].locator(".receipt")

    for target in (wolf, wizard):  # With the card shut they are asked for one at a time.
        tap(cupid, target)
        expect(seats[cupid].locator(".ask [data-tapped]")).to_have_count(1)
        confirm(cupid)
    expect(sent(cupid)).to_contain_text(re.compile(rf"(?=.*{wolf}\s)(?=.*{wizard}\s)"))
    send(seats[fairy], "prank", 1)
    skip_the_night(gm)
    for seat, page in seats.items():
        in_phase(page, "day")
        answer(page, "vote", target=wizard if seat == spare else spare)

    in_phase(seats[wizard], "night")
    expect(seats[wizard].locator(".ask .pad")).to_be_visible()
    expect(seats[wizard].locator(".sky__effect")).to_be_in_viewport(ratio=1)
    tap(wizard, wolf, spy)
    expect(seats[wizard].locator(".ask :checked")).to_have_count(1)
    open_card(seats[wizard])
    tap(wizard, cupid, fairy)
    expect(seats[wizard].locator(".ask :checked")).to_have_count(3)
    shot(seats[wizard], "dog-barrier")
    confirm(wizard)
    expect(sent(wizard)).to_be_visible()

    in_phase(seats[spy], "night")
    expect(seats[spy].locator(".form__pass")).to_be_hidden()
    open_card(seats[spy])
    shot(seats[spy], "dog-pass")
    seats[spy].locator(".form__pass").click()
    confirm(spy)
    expect(sent(spy)).to_contain_text(re.compile("Pass|何もしない"))
    assert all(map(fits, seats.values()))


@soak_only
def test_the_role_reference_narrows_as_a_search_is_typed(visitors):
    page = visitors.open("/rules/dogvillage/", language="ja", size=PHONE, scheme="dark")
    shot(page, "dog-rules")
    page.get_by_role("link", name="役職一覧を検索する").click()
    expect(page.locator("article:visible")).to_have_count(
        len(ROLES) + len(MARKS) + len(WEATHERS) + len(EVENTS)
    )
    page.locator("#q").fill("ＰＯＳＳＥＳＳＩＮＧ　ｗｏｌｆ")
    expect(page.locator("article:visible h3").first).to_have_text("憑狼 Possessing wolf")
    page.locator("#q").fill("ジンロウ")
    expect(page.locator("article:visible h3").first).to_have_text("人狼 Werewolf")
    shot(page, "dog-reference")
    assert fits(page)
