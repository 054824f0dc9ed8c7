"""The Dog's rules, from its conduct to the results after the wipe-out (D3 to D25)."""

from random import Random

import pytest

from apps.dogvillage.bots import bot
from apps.dogvillage.game import DOGVILLAGE
from apps.dogvillage.record import events as ev
from apps.kernel.dice import Dice
from apps.kernel.game import Entrant
from apps.kernel.match import Match
from apps.kernel.prompts import Order, SendOut, Timeout
from apps.kernel.simulation import play_out, simulate
from apps.kernel.text import Refusal
from tests.dogvillage.dog_village import DOG, hang_the_dog, refusal, village
from tests.dogvillage.play import Town


def wiped_out(*roles, acts=None):
    """The real wolf is executed on day 2, and the Dog bites seat 9."""
    return village("wolf", *roles).night(acts).execute(2).roll(dice_bite=9).night()


def test_d3_the_apps_dog_howls_alike_whatever_its_kind_and_is_never_awaited():
    towns = [village("wolf", dog=kind) for kind in ("wolf", "silver_wolf")]
    assert towns[0].match.table.clocks.timers == towns[1].match.table.clocks.timers
    for town in towns:
        assert [
            DOGVILLAGE.overheard(fact.event).stand_in for fact in town.match.play(Timeout("howl-0")).facts[1:]
        ] == ["howl"]
        assert town.night().time_up().view(3).votes_awaited == 8


def test_a_person_who_is_the_dog_is_marked_in_the_town_for_everyone():
    def flagged(cast):
        return [each.seat for each in DOGVILLAGE.town(Town(cast).night().view(5), 5) if each.flag]

    assert flagged(". *wolf wolf . . . . . .") == [2]
    assert flagged(". wolf . . . . . . *wolf") == []


def test_d3_d8_d9_d25_a_person_as_the_dog_may_pick_the_ballot_but_use_no_art():
    town = Town(". *wolf wolf . . . . . .").night()
    assert [(prompt.act, prompt.awaited) for prompt in town.match.prompts(2)] == [("vote", False)]
    with pytest.raises(Refusal):
        town.speech(2, art=True)
    assert town.speech(4, art=True).renditions
    town.act(2, 9)
    assert town.execute(3).tally[9] == 1
    assert (town.view(2).dog.biting, town.view(4).dog.biting) == (True, False)


@pytest.mark.parametrize(
    ("roles", "answers", "end"),
    [
        (("sex_wolf", "doom_wolf"), {2: "no", 3: "no"}, ("redeal", set())),
        (("sex_wolf", "doom_wolf"), {2: "no"}, None),
        (("sex_wolf", "doom_wolf"), {2: "no", 3: "yes"}, None),
        (("honey_wolf", "silver_wolf"), {2: "no"}, None),
        (("hungry_wolf", "therian_mad"), {2: "no"}, None),
        (("wolf",), {2: "no"}, None),
    ],
)
def test_d5_the_re_deal(roles, answers, end):
    town = village(*roles)
    for seat, answer in answers.items():
        town.move(seat, "go_on", answer=answer)
    assert town.match.table.clocks.timers["announce"].length == 135
    town.match.play(Timeout("announce"))
    assert (town.end, town.view(5).dog.confirmed) == (end, end is None)


def test_d6_no_act_names_the_dog_but_a_line_passes_over_it():
    town = village("wolf", "mage", "step_assassin", "step_guard").second_night()
    assert "name the Dog" in refusal(town, 3, DOG)
    assert "name the Dog" in refusal(town, 5, [DOG])
    town.roll(luck=1).night({2: 8, 4: [5, 10]})
    assert (town.footsteps, town.marks(5), town.marks(DOG)) == ([(5, 10)], ["febris"], [])


def test_d4_d7_the_dog_bites_until_it_wakes_a_beastman():
    town = village("wolf", "therian_mad").night().execute(2)
    assert (town.state.dog.frozen, town.state.dog.biting) == (None, True)
    town.roll(dice_bite=3).night().execute(9)
    assert (town.state.dog.biting, town.prompt(3).act) == (False, "bite")


def test_d7_a_dog_that_changes_body_is_no_longer_pointed_out():
    town = village("wolf", "mage", dog="possessed_wolf").night().execute(2).roll(dice_bite=9).night()
    assert (town.dead[DOG], town.state.dog.rules, town.prompt(3, "declare")) == ("possessed", True, None)
    assert town.vote({3: 9, 4: 9}).end == ("human", {1, 3, 4, 5, 6, 7, 8, 9})


def test_d8_the_thrown_ballot_changes_nothing_and_spares_a_new_moon_dogs_pack():
    for wanted in range(2, 10):
        town = village("wolf", dog="disguise_wolf").night().roll(throwaway=wanted).vote({3: 4, 4: 5, 5: 4})
        thrown = town.events(ev.BallotClosed)[0].votes[DOG]
        assert thrown not in (2, 4, 5)
        assert thrown == wanted or wanted in (2, 4, 5)


@pytest.mark.parametrize(
    ("text", "voice", "counts"),
    [
        ("【この村に狼はいない】", "loud", True),
        ("よし。【この村に　人狼は居ない！】だお", "loud", True),
        ("【ＴＨＥＲＥ ARE no wolves in this village.】", "loud", True),
        ("【この村に狼はいない】", "normal", False),
        ("この村に狼はいない", "loud", False),
        ("【この村に狼はいないとは言えない】", "loud", False),
    ],
)
def test_d10_the_words_of_a_declaration(text, voice, counts):
    town = village("wolf")
    assert town.speech(3, text, voice=voice).move is None
    assert bool(town.night().speech(3, text, voice=voice).move) == counts
    assert town.speech(3, text, "aside", voice=voice).move is None


def test_d10_d11_d13_d14_a_ballot_for_the_dog_needs_a_declaration_and_time_up():
    town = village("wolf").night()
    assert "first declare" in refusal(town, 3, DOG)
    town.move(3, "declare")
    town.match.play(Order("accept_declaration", {"seat": 4}))
    assert "talking time is up" in refusal(town, 3, DOG)
    assert [option.warning is None for option in town.prompt(4).fields[0].options[8:]] == [False, True]
    town.act(4, 9)
    assert town.view(5).dog.declared == {3, 4}
    town.time_up().vote({3: DOG, 5: 9}).night({2: 8})
    assert town.view(5).dog.declared == {3}


@pytest.mark.parametrize(
    ("claim", "bars"),
    [
        ("boss_wolf", True),
        ("therian_mad", True),
        ("wolf_tengu", True),
        ("ogre", True),
        ("tengu", False),
        ("incubus_ogre", False),
        ("fox", False),
    ],
)
def test_d12_a_claim_for_the_wolves_bars_the_dog_for_good(claim, bars):
    town = village("wolf").night().time_up()
    assert (
        next(bool(o.warning) for o in town.prompt(3, "claim").fields[0].options if o.value == claim) == bars
    )
    town.move(3, "claim", role=claim)
    town.move(3, "claim", role="human")
    town.match.play(Order("record_claim", {"seat": 4, "role": claim}))
    assert town.view(None).dog.barred == ({3, 4} if bars else set())


def test_d14_with_four_alive_no_declaration_is_needed_but_d12_holds():
    town = wiped_out().execute(8).roll(dice_bite=7).night()
    town.match.play(SendOut(6))
    town.move(3, "claim", role="mad")
    assert "never vote for the Dog" in refusal(town, 3, DOG)
    assert town.vote({4: DOG, 5: DOG}).end == ("human", {1, 3, 4, 5, 9})


def test_d14_without_clocks_a_majority_calls_time():
    town = village("wolf", clocks=False).night()
    for seat in range(2, 7):
        assert not town.state.overtime
        town.move(seat, "call_time")
    assert town.state.overtime


@pytest.mark.parametrize("how", ["vote", "night", "shock", "gm", "absence"])
def test_d15_d17_the_wipe_out_is_noticed_whatever_the_cause_and_only_the_dead_are_told(how):
    town = village("wolf", "assassin", "miasma_mad", "revive_cat").night()
    town.execute(2 if how == "vote" else 9, {4: 2} if how == "shock" else {})
    if how == "gm":
        town.match.play(SendOut(2))
    elif how == "absence":
        town.act(3, "pass")
        town.act(5, "pass")
        town.time_up().time_up()
    elif how != "vote":
        town.night({2: 8, 3: 2 if how == "night" else "pass"})
    if how == "shock":
        town.execute(7)
    assert (town.state.dog.frozen.winner, town.end) == ("human", None)
    assert (2 in town.view(2).dog.told, town.view(3).dog.told) == (True, frozenset())


def test_d17_nobody_returns_after_the_wipe_out():
    town = village("wolf", "revive_cat", "reverse_assassin", "revive_priest", "wolf").night()
    town.match.play(SendOut(6))
    town.execute(2).roll(dice_bite=9, luck=50).night({3: 2, 4: 9})
    assert (town.revived, town.told(3)) == ([], [("revival", 2, "failed")])


def test_d16_d18_those_who_find_the_dog_win_and_the_rest_keep_their_frozen_result():
    town = wiped_out("mad", "mad", "patron", "ogre", acts={5: 9})
    assert hang_the_dog(town, (3, 7, 8), {4: 3}).end == ("human", {1, 3, 5, 7, 8, 9})
    verdicts = {each.seat: each for each in DOGVILLAGE.result(town.view(None)).verdicts}
    assert [reason.rule for reason in verdicts[3].reasons] == ["D16", "D18"]
    assert verdicts[DOG].won is None


def test_d18_d19_after_a_wrong_execution_the_dead_lose_and_the_dog_earns_nothing():
    town = wiped_out("mad").roll(throwaway=3).vote({3: 4, 4: 5, 5: 4, 6: 5})
    assert town.state.dog.missed is None
    town.execute(8).roll(dice_bite=7).night()
    assert hang_the_dog(town, (3, 4, 5)).end == ("human", {1, 4, 5, 6, 9})


def test_d19_the_dog_counts_toward_saturation():
    assert village("wolf", "wolf", "wolf").second_night().end == ("wolf", {2, 3, 4})


def test_d20_hanging_the_dog_too_early():
    assert hang_the_dog(village("wolf", "fox", "chiroptera").night(), (5, 6)).end == ("wolf", {2, 4})
    assert hang_the_dog(village("therian_mad").night(), (5, 6)).end == ("human", {1, *range(3, 10)})


@pytest.mark.parametrize(("role", "luck"), [("miasma_mad", 100), ("critical_mad", 5)])
def test_d21_an_accident_to_the_dog_makes_it_an_ordinary_hot_pot(role, luck):
    town = (
        hang_the_dog(village("wolf", role).night(), (3,), {4: 9, 5: 9})
        .night({2: 8})
        .roll(luck=luck)
        .execute(7)
    )
    assert (DOG in town.dead, town.end, town.view(4).dog.rules) == (True, None, False)
    assert town.roll(luck=100).night({2: 6}).execute(2).end[0] == "human"


def vampires_village(second):
    """On night 4 the living are the Dog, seat 2, the vampire, and seats 4 and 5. Two of them are infected."""
    town = Town(f". {second} vampire . . . . . . *wolf").second_night().roll(dice_bite=8).night({3: 4})
    return town.execute(7).roll(dice_bite=6).night({3: 5})


def test_d22_a_wrong_power_play_is_refused_in_private_once_a_day_and_the_gm_can_overrule():
    town = vampires_village("therian_mad")
    assert {
        channel for fact in town.move(3, "power_play", target=[2, 4, 5]).facts for channel in fact.audience
    } == {"seat:3"}
    assert town.prompt(3, "power_play").barred
    town.match.play(Order("grant_power_play", {"seat": 3}))
    assert (town.dead[DOG], town.end) == ("vote_killed", ("vampire", {3}))


def test_d24_before_the_wipe_out_only_the_vampire_and_those_who_win_alongside_win():
    town = Town(". wolf vampire chiroptera . . . . . . . *wolf").second_night()
    for infected, bitten, executed in ((2, 10, 9), (4, 8, 7)):
        town.night({2: bitten, 3: infected}).execute(executed)
    town.night({2: 6, 3: 5}).move(3, "power_play", target=[2, 4, 5])
    assert (town.state.dog.frozen, town.end) == (None, ("vampire", {3, 4}))


@pytest.mark.parametrize(("bitten", "end"), [(4, ("vampire", {3})), (3, None)])
def test_d23_d24_a_power_play_by_night_fails_if_the_vampire_dies(bitten, end):
    town = vampires_village("therian_mad").execute(2)
    assert town.state.dog.frozen.winner == "vampire"
    town.move(3, "power_play", target=[4, 5])
    assert not town.prompt(3).awaited
    assert town.roll(dice_bite=bitten).night().end == end


@pytest.mark.parametrize("seed", range(6))
def test_without_clocks_bots_finish_each_day_by_themselves(seed):
    settings = DOGVILLAGE.settings({}) | {"clocks": False}
    match = Match.begin(DOGVILLAGE, settings, [Entrant(bot=True)] * 8, Dice(str(seed)))
    by_day = False
    for command in play_out(match, dict.fromkeys(match.seats, bot), Random(seed)):
        assert not (by_day and isinstance(command, Timeout))
        by_day = not match.state.night
    assert match.over


def test_bots_declare_and_find_the_dog():
    games = (simulate(DOGVILLAGE, 8, seed, lambda seat: bot) for seed in range(40))
    assert any(match.state.judged.how == "dog_found" and match.state.dog.declared for match in games)
