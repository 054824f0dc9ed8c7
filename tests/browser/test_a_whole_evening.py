"""From the announcement to the published log, and its withdrawal."""

from datetime import UTC, datetime, timedelta

import pytest
from icalendar import Calendar
from playwright.sync_api import expect

from tests.support.browser import PHONE, answer, fits, form, in_phase, say, serious_findings, shot, skip
from tests.support.needs import soak_only
from tests.support.push_service import opt_in

pytestmark = pytest.mark.browser

RULES = "# 約束\n- **10分前**に集合"


def inspect(page, name):
    shot(page, f"evening-{name}")
    assert fits(page)
    assert serious_findings(page) == []


def announce(visitors):
    day = (datetime.now(UTC) + timedelta(days=3)).date()
    gm = visitors.open("/", language="ja", zone="Asia/Tokyo")
    gm.locator('form[action="/new/mobamas/"] button').click()
    answer(gm, "announce", title="木曜の事務所", starts=f"{day}T21:45", places=4, house_rules=RULES)
    expect(gm.locator(".start-time__clock")).to_have_text("21:45")
    expect(gm.locator("[name=starts]")).to_have_value(f"{day}T21:45")
    return gm, gm.locator("#address-invite").input_value(), day


@soak_only
def test_one_press_saves_a_form_that_was_refused_and_corrected(visitors):
    gm = visitors.open("/")
    gm.locator('form[action="/new/dogvillage/"] button').click()
    answer(gm, "announce", starts=f"{(datetime.now(UTC) + timedelta(days=3)).date()}T21:45", places=25)
    refusal = form(gm, "announce").locator(".error")
    expect(refusal).to_contain_text("24")
    form(gm, "announce").locator("[name=places]").fill("24")
    expect(refusal).to_be_hidden()
    answer(gm, "announce")
    expect(gm.locator(".start-time__clock")).to_have_text("9:45 PM")


def test_a_whole_evening(visitors, push_service):
    gm, link, day = announce(visitors)
    code = link.split("/")[4]
    tokyo = visitors.open(link, size=PHONE, language="ja", zone="Asia/Tokyo")
    honolulu = visitors.open(link, size=PHONE, zone="Pacific/Honolulu")
    expect(tokyo.locator(".start-time__clock")).to_have_text("21:45")
    expect(honolulu.locator(".start-time__clock")).to_have_text("2:45 AM")
    expect(tokyo.locator(".start-time__left")).to_contain_text("開始まで あと")
    inspect(tokyo, "door")
    with honolulu.expect_download() as saved:
        honolulu.get_by_role("link", name="Add to calendar").click()
    (event,) = Calendar.from_ical(saved.value.path().read_bytes()).walk("VEVENT")
    assert event.decoded("dtstart").isoformat() == f"{day}T12:45:00+00:00"

    answer(tokyo, "join", name="いろは")
    answer(honolulu, "join", name="Kalani")
    answer(gm, "bots", count=2)
    answer(tokyo, "ready")
    answer(honolulu, "ready")
    expect(gm.locator(".person__ready")).to_have_count(4)
    form(tokyo, "ready").locator("[name=persona]:not(:checked)").check()
    expect(gm.locator(".person__ready")).to_have_count(3)
    say(tokyo, f"友だちも {code} で入れます")

    inbox = opt_in(honolulu, push_service)
    absent = honolulu.context
    honolulu.close()
    answer(gm, "start")
    expect(gm.locator("#confirm-text")).to_contain_text("いろは")
    gm.locator("#confirm [value=yes]").click()
    call = inbox.next()
    assert "called to the table" in call["body"]
    honolulu = absent.new_page()
    honolulu.goto(call["page"])
    in_phase(honolulu, "opening")
    honolulu.locator(".bar__house").click()
    expect(honolulu.locator("#house strong")).to_have_text("10分前")
    absent.close()

    skip(gm)
    in_phase(tokyo, "meeting")
    say(tokyo, "よろしくお願いします")
    rival = gm.locator(".seat:has(use[href$='#rival'])").first.get_attribute("data-seat")
    answer(gm, "send_out", confirm=True, seat=rival)
    in_phase(gm, "over")
    say(gm, "おつかれさまでした")
    answer(gm, "publish", names=True)
    address = tokyo.locator(".published a").get_attribute("href")

    stranger = visitors.open(address, size=PHONE, language="ja")
    expect(stranger.locator(".cast li")).to_have_count(4)
    expect(stranger.locator(".result")).to_have_count(0)
    expect(stranger.get_by_text("で入れます")).to_be_visible()
    assert code not in stranger.content() + address
    inspect(stranger, "published-log")
    stranger.get_by_role("switch", checked=False).click()
    expect(stranger.locator(".result")).to_be_visible()
    stranger.locator(".reader-bar summary").click()
    stranger.get_by_role("link", name="終了後").click()
    expect(stranger.get_by_text("おつかれさまでした")).to_be_in_viewport()

    gm.goto(f"{gm.url}games/")
    expect(gm.locator(".listing time")).not_to_contain_text("UTC")
    inspect(gm, "score")
    gm.locator(".listing__withdraw summary").click()
    gm.locator("[data-action=withdraw] button").click()
    expect(tokyo.locator(".published")).to_have_count(0)
    assert stranger.reload().status == 404
