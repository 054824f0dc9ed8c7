"""What typed shorthand is read as, with each werewolf game's own forms and jargon."""

import time
from dataclasses import replace
from random import Random

import pytest

from apps.dogvillage.game import DOGVILLAGE
from apps.kernel.fields import read_all
from apps.kernel.shorthand import MOST_CHARACTERS, MOST_MEANINGS, meanings
from apps.lobby.speaking import in_every_language
from apps.mobamas.game import MOBAMAS
from tests.dogvillage.play import Town
from tests.mobamas.play import TEN, Office

ME = 4
SEATED = "身代わり,ミオン,黒田,こはる,占い師,Mio,ミオ,テオ,のあ,ロルフ,シロ,Ann Lee🌸"
NAMES = dict(enumerate(SEATED.split(","), 1))


class Reading:
    def __init__(self, game, play):
        self.prompts = play.match.prompts(ME)
        self.speaker = game.shorthand(play.view(ME), ME)

    def __call__(self, text, names=NAMES, **said):
        found = meanings(text, names, self.prompts, replace(self.speaker, **said), in_every_language)
        for each in found:
            assert read_all(each.prompt.fields, each.values) == each.values
        return ", ".join(" ".join(map(str, each.values.values())) for each in found)


@pytest.fixture(scope="module")
def village():
    return Reading(DOGVILLAGE, Town(". wolf . . . . . . . . . .").night())


@pytest.fixture(scope="module")
def office():
    return Reading(MOBAMAS, Office(TEN).until("meeting"))


BLACK, WHITE = "divination 7 wolf", "divination 7 human"
MEANT = {
    "mage": "【占いCO】|占いCO|占CO|占い師ＣＯ|占い co|占いCOします！|私は占いCOです|おはよう。占いCO"
    "|対抗占いCO|COする。占いCO"
    "|【占いCO】はい、私です|占いCO 対抗いる？|CO seer|co: Seer|I claim seer|OK, I claim the seer."
    "|Seer CO|[CO seer] good morning"
    "|【私は占い師です】|[I am the seer]|占いCO ミオ黒いな|【占いCO】のあさん、よろしく|占いｶﾐﾝｸﾞｱｳﾄ"
    "|占い師CO🔮|こはる 占いCO"
    "|I'm the seer|I am the Seer.|Wait, I’m the real seer!|im a seer|私が占い師です|僕は本物の占い師だよ"
    "|占い師です|おはよう。占い師です！",
    "necromancer": "霊能CO|霊媒CO|霊CO|非占いCO 霊能CO|【非占い】【霊能CO】|CO medium",
    "guard": "狩人CO|狩COだよ",
    "common": "共有CO|共有COです。相方は潜伏",
    "medium": "巫女CO|CO shrine maiden",
    "soul_mage": "魂の占い師CO|I claim soul seer",
    "boss_wolf": "白狼CO",
    BLACK: "ミオ●|ミオ黒|ﾐｵ●|みお●|ミオさん ⚫️|ミオちゃん黒！|7●|７番 黒|#7 ●|7 ミオ●"
    "|7番ミオさんは●でした|【ミオは人狼】|ミオは【人狼】"
    "|ミオ→●|ミオ黒です|ミオクロ|ミオを占って黒|ミオ● テオ黒いな|2日目 ミオ●|私の占い結果：ミオ 狼"
    "|ミオ黒判定|ミオ● こはる○",
    WHITE: "ミオ○|ミオ◯|ミオ〇|ミオ白|ミオシロ|占い結果 ミオ 人間|占い結果はミオ村人"
    "|【占い結果】\nミオ：人間でした",
    "necromancy 10 wolf": "霊能結果 ロルフ●|【霊媒結果：ロルフは人狼】|ロルフの霊能結果は黒",
    "divination 6 wolf": "[Mio is a wolf]|【Mio: black】|result Mio is a werewolf|My result: MIO black"
    "|Mio●|Ｍｉｏ ●|I checked Mio: wolf|I divined Mio last night, and she's a wolf"
    "|Mio is a wolf, I checked her",
    "divination 2 wolf": "ミオン●",
    "divination 3 human": "黒田白|黒田さん○",
    "divination 5 wolf": "占い師●",
    "divination 11 wolf": "シロ黒|シロクロ",
    "divination 12 human": "Ann○|ann lee ○|Ann Lee🌸○",
    "divination 7 boss_wolf": "【ミオは白狼】",
    "divination 7 liar": "結果 ミオ 嘘つき",
    f"mage, {BLACK}": "占いCO ミオ●|占いCOミオ黒|【占いCO】ミオは人狼でした|占いCOでミオ黒",
    f"mage, divination 8 human, {BLACK}": "【占いCO】テオ○ミオ●|占いCO 1日目テオ白、2日目ミオ黒"
    "|占いCO\nテオ○\nミオ●",
    "mage, divination 6 wolf": "I claim seer. Mio is a wolf|CO seer, Mio: black"
    "|I'm the seer, and Mio is a wolf",
    "necromancer, necromancy 10 wolf": "霊能CO ロルフ●",
    "necromancy 10 wolf, necromancer": "ロルフ● 霊能CO",
}
NOT_MEANT = (
    "占いCOある？|占いCOして|占いCO？|占いCOする？|占いCOする人は？|非占いCO|CO撤回|占いCO撤回"
    "|【占いCO】を撤回します|【占いCO】撤回"
    "|占いCOしません|占いCO お願いします|占いCO、霊能CO どうぞ|「占いCO」って言った|占いCOは2人"
    "|偽占いCO|占いCOなし|占いCOした人"
    "|テオの占いCO|テオの【占いCO】|テオさんが占いCO|テオ 占いCO|テオ占いCO ミオ●|テオ→ミオ●"
    "|テオ：ミオ●|テオの結果 ミオ●"
    "|テオの占い結果はミオ黒|8番の占いCO|ミオ黒いな|ミオ白っぽい|ミオ黒？|ミオ黒かも|ミオ黒じゃない"
    "|ミオ黒だと思う|ミオ黒なら|ミオ白確"
    "|ミオ● テオ○ だっけ|もし ミオ●|たぶん、ミオ黒|ミオは人狼|ミオは黒|ミオは人狼でした|ミオ白狼"
    "|ルミオ●|17●|2白|2白1黒|2d6●|こはる●"
    "|▼ミオ ●テオ|ミオ○○|【ミオは人狼？】|【ミオは人狼ではない】|【この村に人狼はいない】|【ミオ吊り】"
    "|面白|告白でした"
    "|Mio is a wolf|Mio black|[Is Mio a wolf?]|[Mio is not a wolf]|[I think Mio is a wolf]"
    "|[Mio is a wolf, right?]|Romio●"
    "|don't CO seer|CO seer?|CO seer please|if I claim seer|did Mio claim seer|Mio: CO seer"
    "|I claim seers lie|coseer|disco seer"
    "|I'm not the seer|if I'm the seer|I'm the seer?|I'm the seer's friend|you think I'm a wolf"
    "|私は占い師ではない|私が占い師だと思う？|私が占い師だったら|私は占い、信じます"
    "|人狼です|怪しいのは、占い師です|占い師ですか|占い師ですよね"
    "|Mio was a wolf|I checked Mio|I checked Mio, and she's not a wolf"
    "|[CO seer] is retracted|cocoa|結果|CO|【】|"
)


@pytest.mark.parametrize("meant", MEANT)
def test_shorthand_is_read(village, meant):
    assert {text: read for text in MEANT[meant].split("|") if (read := village(text)) != meant} == {}


def test_questions_denials_opinions_and_hearsay_offer_nothing(village):
    assert {text: read for text in NOT_MEANT.split("|") if (read := village(text))} == {}


def test_the_kind_of_result_follows_the_claim_unless_the_text_says(village):
    assert village("ロルフ●", role="necromancer") == "necromancy 10 wolf"
    assert village("占い結果 ロルフ●", role="necromancer") == "divination 10 wolf"
    assert village("占いCO ミオ●", role="necromancer") == f"mage, {BLACK}"
    assert village("ミオは黒", role="mage") == village("ミオは人狼でした", role="mage") == BLACK
    assert village("Mio came back a wolf", role="mage") == "divination 6 wolf"
    assert village("Mio is a wolf", role="mage") == ""


def test_what_is_on_the_board_is_not_offered_again(village):
    assert village("占いCO テオ○ ミオ●", role="mage", reports={("divination", 8, "human")}) == BLACK


def test_a_wolf_in_anothers_body_goes_on_with_that_bodys_record():
    town = Town(". possessed_wolf . . wolf . . . . . . . . .").night()
    town.move(4, "claim", role="necromancer")
    town.execute(14).night({2: 4})
    speaker = DOGVILLAGE.shorthand(town.view(2), 2)
    (only,) = meanings("霊能CO 4● 2○", NAMES, town.match.prompts(2), speaker, in_every_language)
    assert only.values == {"kind": "necromancy", "target": 2, "value": "human"}


def test_an_exact_name_comes_first_and_a_doubtful_one_offers_each_seat(village):
    assert village("みお●", {**NAMES, 2: "みお"}) == "divination 2 wolf"
    assert village("7●", {**NAMES, 2: "7"}) == f"{BLACK}, divination 2 wolf"
    assert village("(.*)●", {**NAMES, 2: "(.*)"}) == "divination 2 wolf"


def test_every_role_can_be_claimed_by_its_name_in_either_language(village, office):
    for read in (village, office):
        for option in next(each for each in read.prompts if each.act == "claim").fields[0].options:
            for name in in_every_language(option.label):
                assert read(f"【{name}CO】") == read(f"I claim {name}") == option.value, name


def test_the_office_has_jargon_of_its_own(office):
    assert office("事務員CO ミオ●") == office("占いCO ミオはライバル") == "clerk, investigation 7 rival"
    assert office("受付CO ロルフP○") == "receptionist, reception 10 production"
    assert office("受付結果 ロルフ ライバル") == "reception 10 rival"
    assert office("敏腕PCO") == "ace"
    assert office("スパイCO") == ""  # There is none in this cast.


def test_any_text_is_read_quickly_and_within_the_limits(village):
    parts = "|".join([*MEANT.values(), NOT_MEANT]).split("|")
    rng = Random(0)
    for _ in range(100):
        village("".join(part[rng.randrange(3) :] for part in rng.sample(parts, 4)))
    assert village(" ".join(f"{seat}●" for seat in NAMES)).count(",") == MOST_MEANINGS - 1
    assert village("占いCO" + "。" * MOST_CHARACTERS) == ""
    began = time.process_time()
    for flood in (
        "ミオ●",
        "占",
        "私",
        " ",
        "【",
        "結果",
        "a",
        "テオ 占いCO、",
        "ミオ ",
        "対抗",
        "㍿",
        "\ufdfa",
    ):
        village((flood * MOST_CHARACTERS)[: MOST_CHARACTERS - 1] + "●")
    assert time.process_time() - began < 2
