"""What each command does, and what is done for a player whose time runs out."""

from apps.investigation.record import events as ev
from apps.investigation.record.state import Stage, State
from apps.investigation.rules import deal, effects, items, rolls, scenes, turns
from apps.investigation.rules.run import Run
from apps.investigation.scenario.values import HOME
from apps.kernel.audience import Seat
from apps.kernel.dice import Dice
from apps.kernel.events import ABORTED, CLOCK, Addressed, GameEnded
from apps.kernel.fields import Values
from apps.kernel.prompts import Abort, Command, Move, Order, SendOut, SitDown, Timeout


def decide(state: State, command: Command, dice: Dice) -> list[Addressed]:
    assert state.scenario
    run = Run(state, dice, state.scenario)
    match command:
        case Move(seat, act, values):
            _move(run, seat, act, values)
        case Order():
            scenes.turn_card(run)
        case Timeout(name) if name == CLOCK:
            _time_out(run)
        case Timeout():
            companion = turns.asked_companion(state)
            run.announce(ev.Declined(companion) if companion else ev.NarratorSilent())
        case SitDown(seat, values):
            deal.seat_character(run, seat, values["character"])
        case SendOut(seat):
            effects.bequeath(run, seat)
            run.announce(ev.Left(seat))
        case Abort():
            run.announce(GameEnded(ABORTED, ()))
    turns.settle(run)
    run.bookmark()
    turns.wind_clock(run, state)
    return run.facts


def _move(run: Run, seat: Seat, act: str, values: Values) -> None:
    match act:
        case "go":
            turns.go(run, values["place"])
        case "turn":
            scenes.turn_card(run)
        case "ask_app":
            run.announce(ev.AppAsked())
        case "choose":
            scenes.choose(run, values["choice"])
        case "name":
            run.tell(ev.Named(values["seat"]))
        case "roll":
            rolls.roll(run, values.get("luck", 0))
        case "keep":
            rolls.keep(run, values["face"])
        case "flee":
            rolls.end_fight(run, "fled")
        case "close":
            run.tell(ev.HasRead(seat))
        case "reading":
            run.announce(ev.ReadingChanged(not run.state.passed_round))
        case "call" if phone := items.phone_of(run.state, seat):
            run.announce(ev.Invited(values["seat"], seat, phone.id))
        case "invite":
            run.announce(ev.Invited(values["seat"], seat, None))
        case "alone":
            run.announce(ev.WentAlone())
        case "accept":
            items.come_along(run)
        case "decline":
            run.announce(ev.Declined(seat))
        case "take" if run.state.found:
            run.announce(ev.Gained(values["seat"], run.state.found))
        case "use":
            items.use(run, seat, values["item"])
        case "give":
            run.announce(ev.Gave(seat, values["seat"], run.index.items[values["item"]]))


def _time_out(run: Run) -> None:
    """Make the default move. A private episode has one clock, so all its remaining moves are made."""
    epoch = run.state.epoch
    _make_default_move(run, run.state)
    turns.settle(run)
    while run.state.epoch == epoch and run.state.scene and run.state.scene.private and not run.state.ended:
        _make_default_move(run, run.state)
        turns.settle(run)


def _make_default_move(run: Run, state: State) -> None:
    lead = state.lead or state.player
    check = state.check
    if companion := turns.asked_companion(state):
        run.announce(ev.Declined(companion))
        return
    match state.stage:
        case Stage.GO:
            turns.go(run, HOME)
        case Stage.TURN:
            run.announce(ev.AppAsked())
        case Stage.INVITE:
            run.announce(ev.WentAlone())
        case Stage.CHOOSE:
            scenes.choose(run, next(position for position, offer in enumerate(state.offers) if offer.open))
        case Stage.TAKE if state.found:
            run.announce(ev.Gained(lead, state.found))
        case Stage.NAME:
            run.tell(ev.Named(lead))
        case Stage.ROLL if turns.flees_by_default(state):
            rolls.end_fight(run, "fled")
        case Stage.ROLL:
            rolls.roll(run, 0)
        case Stage.KEEP if check and check.roll:
            rolls.keep(run, min(check.roll.faces))
        case Stage.CLOSE:
            scenes.put_away(run)
