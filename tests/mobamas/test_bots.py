"""Why the bots play against the spy. In `FIFTEEN`, 1 to 3 are rivals, 4 the clerk and 10 the spy."""

from random import Random

from apps.kernel.simulation import open_prompts
from apps.mobamas.bots import bot
from apps.mobamas.bots.mind import Mind
from tests.mobamas.play import FIFTEEN, Office

CLERK, SPY = 4, 10


def office(cast=FIFTEEN, **more):
    return Office(cast, absence="lenient", **more)


def picks(office, seat, act):
    """Every seat that this one's bot names, over several rolls of its dice."""
    view = office.view(seat)
    prompts = [each for each in open_prompts(office.match, seat) if each.act == act]
    return {bot(view, seat, prompts, Random(seed)).values["target"] for seed in range(12)}


def spy_in(office, seat):
    return sum(Mind(office.view(seat), seat, Random(0)).spy.values())


def announce(office, clerk, side, *targets):
    office.until("meeting").move(clerk, "claim", role="clerk")
    for target in targets:
        office.move(clerk, "report", target, inquiry="investigation", side=side)
    return office


def test_the_clerk_checks_an_unchecked_seat_before_a_cleared_one_whom_the_table_names():
    game = office("rival clerk idolmaster spy" + " producer" * 4, idolmaster="clerk+ace").until("meeting")
    game.move(3, "claim", role="idolmaster")
    game.move(3, "report", 5, inquiry="investigation", side="production")
    for seat in (1, 4, 6, 7):
        game.move(seat, "suspect", 5, grounds="hunch")
    assert picks(game.vote_out(8).until("work"), 2, "investigate") <= {1, 4, 6, 7}


def test_a_seat_that_outlasts_an_investigation_is_not_the_spy():
    game = announce(office(), CLERK, "production", 11)
    spy = Mind(game.view(12), 12, Random(0)).spy
    assert spy[11] < spy[13] / 10


def test_two_suspensions_in_a_night_tell_the_table_that_the_spy_is_out():
    one, two = (
        office().vote_out(15).work((CLERK, "investigate", seat), (1, "scandal", 14)) for seat in (11, SPY)
    )
    assert spy_in(two, 12) < 0.2 < 0.8 < spy_in(one, 12)


def failed_scandal():
    return office().vote_out(15).work((1, "scandal", SPY)), SPY


def test_rivals_push_the_seat_that_their_scandal_did_not_harm():
    game, spy = failed_scandal()
    assert picks(game.until("meeting"), 2, "suspect") == {spy}
    assert picks(game.until("vote"), 3, "vote") == {spy}
    assert len(picks(game, 12, "vote")) > 3


def test_rivals_do_not_waste_a_second_scandal_on_it():
    game, spy = failed_scandal()
    for seat in [seat for seat in game.state.seats_in if seat > 3 and seat != spy][:3]:
        assert spy not in picks(game.vote_out(seat).until("work"), 1, "scandal")
        game.work()


def test_rivals_waste_a_scandal_sooner_than_win_for_the_spy():
    game = office("rival clerk spy producer producer producer producer")
    announce(game, 2, "production", 4, 5, 6, 7).vote_out(7).work((1, "scandal", 6))
    assert picks(game.vote_out(5).until("work"), 1, "scandal") == {3}


def test_the_last_rival_is_kept_until_the_spy_is_out():
    def votes(found):
        game = office("rival clerk spy" + " producer" * 7)
        game.vote_out(10).work((2, "investigate", found), (1, "scandal", 9))
        return picks(announce(game, 2, "rival", 1).until("vote"), 4, "vote")

    assert 1 not in votes(found=1)
    assert votes(found=3) == {1}
