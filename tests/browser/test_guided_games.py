"""A newcomer plays each guided game from the front page. The usual run only begins one."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import (
    DESKTOP,
    PHONE,
    answer,
    fits,
    form,
    in_phase,
    open_card,
    serious_findings,
    shot,
)
from tests.support.needs import soak_only

pytestmark = [pytest.mark.browser, pytest.mark.soak]

SIZES = {"ja": PHONE, "en": DESKTOP}


class Newcomer:
    def __init__(self, visitors, key, language):
        self.name, self.language, self.lessons = f"guided-{key}-{language}", language, 0
        self.page = visitors.open("/", size=SIZES[language], language=language)
        self.page.locator(f'.theme-{key} [data-action="learn"] button').click()

    def reads(self, english, japanese):
        lesson = self.page.locator("#region-pinned .lesson")
        expect(lesson).to_contain_text(english if self.language == "en" else japanese)
        expect(lesson).to_be_in_viewport(ratio=1)
        assert fits(self.page)
        self.lessons += 1
        shot(self.page, f"{self.name}-{self.lessons:02}")

    def presses(self, act):
        self.page.wait_for_timeout(550)  # A quicker second tap is taken for a double tap.
        form(self.page, act).locator("button").click()

    def states(self, act, **tiles):
        found = form(self.page, act)
        for name, value in tiles.items():
            found.locator(f'.chooser:has([name="{name}"]) [data-tile][value="{value}"]').click()
        found.locator("[type=submit]").click()

    def goes_on_to_a_real_game(self):
        assert serious_findings(self.page) == []
        self.presses("real_game")
        expect(self.page.locator("main")).to_have_attribute("data-sitting", "2")
        expect(self.page.locator(".lesson")).to_have_count(0)


def test_a_lesson_leads_to_the_next(visitors):
    me = Newcomer(visitors, "dogvillage", "ja")
    me.reads("three wolves", "狼は3匹")
    me.presses("done")
    me.reads("claims to be the seer", "占い師を名乗り")


@soak_only
@pytest.mark.parametrize("language", SIZES)
def test_the_dog_village(visitors, language):
    me = Newcomer(visitors, "dogvillage", language)
    me.reads("three wolves", "狼は3匹")
    assert serious_findings(me.page) == []
    for wolf, by_day, by_night in (
        (6, ("claims to be the seer", "占い師を名乗り"), ("Keep count", "数えて")),
        (8, ("One real wolf is left", "あと1匹"), ("does not stop", "終わりません")),
    ):
        me.presses("done")
        me.reads(*by_day)
        answer(me.page, "vote", target=wolf)
        me.reads("Your vote is in", "投票しました")
        me.presses("done")
        me.reads(*by_night)
    me.presses("done")
    me.reads("how many", "残りは何匹")
    open_card(me.page)
    me.presses("declare")
    me.reads("You have declared", "宣言しました")
    me.presses("done")
    me.reads("Now vote for the Dog", "犬に投票しましょう")
    answer(me.page, "vote", target=10)
    me.reads("You noticed", "よく気づきました")
    me.goes_on_to_a_real_game()


@soak_only
@pytest.mark.parametrize("language", SIZES)
def test_mobamas(visitors, language):
    me = Newcomer(visitors, "mobamas", language)
    me.reads("You are the clerk", "事務員")
    me.presses("done")
    me.reads("is lying", "嘘をついて")
    me.states("claim", role="clerk")
    me.reads("Share it", "最初の調査で")
    me.states("report", target=2, side="production")
    me.reads("Two clerks", "事務員が2人")
    me.presses("done")
    me.reads("Ballots are secret", "投票先は秘密")
    answer(me.page, "vote", target=4)
    me.reads("Night is for work", "夜は仕事")
    answer(me.page, "investigate", target=5)
    me.reads("The answer comes", "結果は朝に")
    me.presses("done")
    me.reads("Who else backed", "もう1人は")
    me.presses("done")
    in_phase(me.page, "vote")
    answer(me.page, "vote", target=6)
    me.reads("found both rivals", "2人とも見つけました")
    me.goes_on_to_a_real_game()


@soak_only
def test_a_role_is_found_by_its_reading_and_dealt(visitors):
    page = visitors.open("/", size=PHONE, language="ja")
    page.locator(".theme-dogvillage .game__more a").click()
    page.locator("#q").fill("きゅうけつ")
    shot(page, "trial-roles")
    assert serious_findings(page) == []
    page.locator(".trial-roles button:visible").first.click()
    open_card(page)
    expect(page.locator("#panel-role")).to_contain_text("吸血鬼")
