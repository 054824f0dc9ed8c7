"""With the card shut, the night's screen is the same picture for every role, before and after a choice."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support.browser import PHONE, answer, deal, open_card, serious_findings, shot, skip_the_night
from tests.support.needs import SOAK, soak_only
from tests.support.next_chair import villages
from tests.support.talking import Talkers

pytestmark = [pytest.mark.browser, pytest.mark.soak]

# Between them: a bite that is refused, a route, two targets, a pass, a grave to choose, and a decoy.
USUAL = ". wolf step_mage cupid assassin revive_cat . *wolf"
SMOOTHING = 64
"""Two drawings of one edge may differ by less than this, of 255."""


def largest_difference(*screenshots):
    images = (Image.open(BytesIO(each)).convert("L") for each in screenshots)
    return ImageChops.difference(*images).getextrema()[1]


def dealt(visitors, server, cast):
    """A GM, and each seat's private link by the name of its role."""
    gm = visitors.open("/")
    gm.locator('form[action="/new/dogvillage/"] button').click()
    door = gm.locator("#address-invite").input_value()
    roles = ["human" if word == "." else word.strip("*") for word in cast.split()]
    with Talkers(server.url) as talkers:
        links = [talkers.join(door, f"Guest {chr(0x30A2 + 2 * place)}") for place in range(len(roles) - 2)]
    answer(gm, "settings", cast=" ".join(roles), clocks=False)
    expect(gm.locator(".minor[open]")).to_have_count(0)
    deal(gm)
    expect(gm.locator(".seat__role")).to_have_count(len(roles))
    return gm, links


def pictures(phone, link):
    """The screen and its words as it comes, once a seat is tapped, and once that is confirmed."""
    phone.goto(link)
    expect(phone.locator("body")).to_have_attribute("data-online", "yes")
    phone.evaluate("() => document.fonts.ready")
    phone.wait_for_load_state("networkidle")
    seen = [(phone.inner_text("main"), phone.screenshot())]
    phone.locator(".ask [data-seat='4']").click()
    expect(phone.locator(".ask [type=submit]")).to_contain_text("4")
    seen.append((phone.inner_text("main"), phone.screenshot()))
    phone.locator(".ask [type=submit]").click()
    expect(phone.locator(".form__sent")).to_be_visible()
    phone.evaluate("() => document.activeElement.blur()")
    phone.mouse.move(0, 0)
    return [*seen, (phone.inner_text("main"), phone.screenshot())]


@pytest.mark.parametrize(
    "cast", villages(dealt_only=True) if SOAK else [USUAL], ids=lambda cast: cast.split()[2]
)
def test_every_seat_shows_the_same_picture(visitors, server, cast):
    gm, links = dealt(visitors, server, cast)
    gm.context.close()
    phone = visitors.open("/", size=PHONE, language="ja")
    first, *others = (pictures(phone, link) for link in links)
    for seat, other in enumerate(others, 3):
        assert [words for words, _image in other] == [words for words, _image in first], seat
        for (_words, ours), (_same_words, theirs) in zip(first, other, strict=True):
            assert largest_difference(ours, theirs) < SMOOTHING, seat


@soak_only
def test_holding_peeks_dragging_pins_and_two_targets_are_asked_one_at_a_time(visitors, server):
    gm, links = dealt(visitors, server, ". wolf" + " cupid" * 16 + " *wolf")
    seat = int(gm.locator(".seat:not([data-seat='1'])", has_text="Cupid").first.get_attribute("data-seat"))
    phone = visitors.open(links[seat - 2], size=PHONE)
    card, peeker = phone.locator(".peek"), phone.locator("[data-peek]")
    peeker.hover()
    phone.mouse.down()
    expect(card).to_contain_text("Cupid")
    phone.mouse.up()
    expect(card).to_be_hidden()
    assert not serious_findings(phone)

    for target in (10, 12):
        phone.locator(f".ask [data-seat='{target}']").click()
        expect(phone.locator("[data-tapped]")).to_have_attribute("data-seat", str(target))
        phone.locator(".ask [type=submit]").click()
        expect(phone.locator(".form__sent")).to_be_visible()
    expect(phone.locator(".receipt")).to_contain_text("10")
    expect(phone.locator(".receipt")).to_be_hidden()

    peeker.hover()
    phone.mouse.down()
    phone.mouse.move(60, 400)
    phone.mouse.up()
    expect(phone.locator(".receipt")).to_be_visible()
    expect(phone.locator(".receipt")).to_contain_text("12")
    shot(phone, "night-pinned")
    assert not serious_findings(phone)
    peeker.press("Enter")
    expect(card).to_be_hidden()
    skip_the_night(gm)
    expect(phone.locator("main.has-nudge")).to_be_attached()
    open_card(phone)
    expect(phone.locator("main.has-nudge")).to_have_count(0)
