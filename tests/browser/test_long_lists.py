"""Searching and browsing a long list: a host's bans, and a role to claim."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_claims import open_form, tap
from tests.support.browser import PHONE, answer, fits, form, in_phase, serious_findings, shot, skip_the_night
from tests.support.needs import soak_only

pytestmark = pytest.mark.browser


@soak_only
def test_a_host_bans_roles_and_families(visitors):
    lists = re.compile("/choices/")
    page = visitors.open(
        "/", size=PHONE, language="ja", before=lambda page: page.route(lists, lambda r: r.abort())
    )
    page.locator('form[action="/new/dogvillage/"] button').click()
    answer(page, "bots", count=7)
    settings = form(page, "settings")
    search, chips = settings.get_by_role("searchbox"), settings.locator(".ban-list__chip")

    # A list that did not come is asked for again.
    search.fill("う")
    expect(settings.locator("[data-nothing]")).to_contain_text("読み込めませんでした")
    page.unroute(lists)
    search.fill("ｼｭﾂﾀﾞｲ")
    expect(settings.locator(".ban-list__option")).to_have_text(["出題者"])
    search.press("Enter")
    search.fill("fox cubs")
    search.press("Enter")
    expect(chips).to_have_text(["出題者", "子狐系"])

    # Lifting one ban of a banned family leaves its other roles banned.
    search.fill("ようこけい")
    tap(settings.get_by_role("button", name="すべて禁止: 妖狐系"))
    white_fox = settings.get_by_role("button", name="白狐", exact=True)
    expect(white_fox).to_have_attribute("aria-pressed", "true")
    white_fox.press("Space")
    expect(settings.get_by_role("button", name="禁止を解除： 響狐")).to_be_visible()
    expect(chips.filter(has_text="白狐")).to_have_count(0)
    shot(page, "bans-found")
    assert serious_findings(page) == []
    assert fits(page)
    chips.first.press("Enter")
    expect(chips.first).to_be_focused()
    tap(settings.locator("[type=submit]"))
    expect(page.locator("main")).to_contain_text("禁止系統：子狐系")
    expect(chips.first).to_have_text("子狐系")


@soak_only
def test_a_role_is_claimed_from_under_its_family(visitors, server):
    paths = server.demo("dogvillage", "--players", 8, "--humans", 8, "--no-clocks")
    page = visitors.open(paths["seats"][0], size=PHONE, language="ja")
    skip_the_night(visitors.open(paths["gm"]))
    in_phase(page, "day")
    claim = open_form(page, "claim")
    tap(claim.get_by_role("button", name="一覧"))
    claim.get_by_role("button", name="人狼系").press("ArrowDown")
    page.keyboard.press("Enter")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ArrowRight")
    shot(page, "claims-browsed")
    page.keyboard.press("Enter")
    expect(claim.get_by_role("button", name="狂信者", pressed=True)).to_be_focused()

    # The choice and its warning outlast a redrawing of the form.
    claim.evaluate("form => { form.closest('[data-v]').dataset.v = 'stale'; form.dataset.old = ''; }")
    page.evaluate("['offline', 'online'].forEach(type => dispatchEvent(new Event(type)))")
    expect(claim).not_to_have_attribute("data-old", "")
    expect(claim.locator("[type=submit]")).to_contain_text("狂信者")
    tap(claim.locator("[type=submit]"))
    expect(page.locator("#confirm")).to_contain_text("犬")
