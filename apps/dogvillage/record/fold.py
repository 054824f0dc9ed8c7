"""One event added to the state, or to a view."""

from dataclasses import replace

from apps.dogvillage.record import dog
from apps.dogvillage.record import events as ev
from apps.dogvillage.record.state import Dated, State
from apps.dogvillage.record.terms import Phase
from apps.kernel.audience import Seat
from apps.kernel.events import Event, GameEnded


def fold(state: State, event: Event) -> State:
    if type(event).__module__ == dog.__name__:
        return state.but(dog=dog.fold_dog(state.dog, event))
    return _public(state, event) or _own(state, event) or _hidden(state, event) or state


def _public(state: State, event: Event) -> State | None:
    match event:
        case ev.VotesAwaited(count):
            return state.but(votes_awaited=count)
        case ev.Claimed(seat, role):
            claims = {**state.claims, seat: role}
            return state.but(statements=(*state.statements, (state.day, event)), claims=claims)
        case ev.Reported() | ev.Suspected():
            return state.but(statements=(*state.statements, (state.day, event)))
        case ev.PhaseBegan(day, phase):
            fresh = _called(state).but(day=day, phase=phase, overtime=False, ties=0, calling_time=frozenset())
            return fresh.but(acts=(), records=(), unread=()) if phase is Phase.DAY else fresh
        case ev.OvertimeBegan():
            return state.but(overtime=True)
        case ev.Reopened(tie):
            binding = tuple(act for act in state.acts if act.binding)
            return _called(state).but(ties=state.ties + tie, acts=binding)
        case ev.Died(seat, notice):
            seen = replace(state.dog, known=False) if seat == state.dog.seat else state.dog
            return state.but(notices={**state.notices, seat: (state.day, notice)}, dog=seen)
        case ev.Mustered(seats):
            return state.but(standing=seats)
        case ev.Footsteps(seats):
            return state.but(footsteps=(*state.footsteps, (state.day, seats)))
        case ev.BallotClosed():
            return state.but(ballots=(*state.ballots, (state.day, event)))
        case ev.BallotsHidden():
            return state.but(hidden_days=state.hidden_days | {state.day})
        case ev.TimeCalled(seat):
            return state.but(calling_time=state.calling_time | {seat})
        case ev.Began(size, house):
            return state.but(size=size, house=house, standing=tuple(range(1, size + 1)))
        case ev.CastTold():
            return state.but(cast=event)
        case ev.Judged():
            return state.but(judged=event)
        case GameEnded():
            return state.but(ended=event)
    return None


def _called(state: State) -> State:
    return state.but(calls=state.calls + 1, votes={}, votes_awaited=None, bite_taken=False)


def _own(state: State, event: Event) -> State | None:
    match event:
        case ev.Voted(player, target):
            return state.but(votes={**state.votes, player: target})
        case ev.Acted():
            return state.but(acts=(*state.acts, event))
        case ev.BiteTaken():
            return state.but(bite_taken=True)
        case ev.Briefed(player, card):
            return state.but(cards={**state.cards, player: card})
        case ev.Learned():
            return state.but(learned=(*state.learned, (state.day, event)))
        case ev.LastWordsWritten(player, text):
            return state.but(last_words={**state.last_words, player: text})
        case ev.RevivalDeclined(player):
            return state.but(declined=state.declined | {player})
    return None


def _hidden(state: State, event: Event) -> State | None:
    match event:
        case ev.RoleDealt(player, role, sex):
            roles = {**state.roles, player: role}
            return state.but(roles=roles, dealt=roles, sexes={**state.sexes, player: sex})
        case ev.RoleChanged(player, role):
            return state.but(roles={**state.roles, player: role})
        case ev.Tuned(player):
            return state.but(ears={**state.ears, player: event})
        case ev.Marked(holder, mark):
            return state.but(marks={**state.marks, holder: (*state.marks.get(holder, ()), mark)})
        case ev.Fell(player=fallen):
            state = state.but(falls=(*state.falls, (Dated(state.day, state.phase), event)))
            return state if fallen is None else _seated(state, fallen, fallen).but(dead=state.dead | {fallen})
        case ev.Rose(player):
            return state.but(dead=state.dead - {player})
        case ev.Moved(player, seat):
            return _seated(state, player, seat)
        case ev.Recorded():
            return state.but(records=(*state.records, event))
        case ev.LastWordsLeft():
            return state.but(unread=(*state.unread, event))
        case ev.TenguSided(camp):
            return state.but(tengu_side=camp)
    return None


def _seated(state: State, player: Seat, seat: Seat) -> State:
    bodies = {**state.bodies, player: seat}
    return state.but(bodies={who: where for who, where in bodies.items() if who != where})
