"""One fold serves the true state and every view."""

from apps.investigation.record import events as ev
from apps.investigation.record.state import Beat, Check, Fight, Held, Roll, Scene, Sheet, State
from apps.investigation.scenario.values import CARDS, HOME
from apps.kernel.audience import Seat
from apps.kernel.copying import replace
from apps.kernel.events import Event, GameEnded

BEATS = {
    *(ev.Said, ev.Chose, ev.WoundsChanged, ev.Died, ev.LuckChanged, ev.Investigated, ev.Flagged),
    *(ev.Gained, ev.Gave, ev.Dropped, ev.Used, ev.Joined, ev.Declined),
}
"""The events that a scene shows as lines. During a fight, only a death gets a line of its own."""
ASIDES = {
    *(ev.Bookmarked, ev.HasRead, ev.Briefed, ev.NarratorSilent, ev.ReadingChanged),
    *(ev.Seated, ev.ScenarioKept, ev.Shuffled, ev.TruthDrawn),
}
"""The events that do not advance `tick`, so that every open prompt keeps its id."""
DICE = {ev.CheckCalled, ev.Named, ev.Rolled, ev.Kept, ev.FightBegan, ev.EnemyHurt, ev.FightEnded}


def fold(state: State, event: Event) -> State:
    kind = type(event)
    scene = state.scene
    if kind in ASIDES:
        return _fold_aside(state, event)
    if scene and kind in BEATS and (not state.fight or kind is ev.Died):
        scene = _with_beat(scene, event)
    state = replace(state, tick=state.tick + 1, scene=scene)
    if kind in DICE and scene:
        return _fold_dice(state, scene, event)
    return _fold_scenes(state, event) or _fold_people(state, event) or _fold_table(state, event)


def _fold_aside(state: State, event: Event) -> State:
    match event:
        case ev.Bookmarked():
            return replace(state, bookmark=event)
        case ev.HasRead(seat) if scene := state.scene:
            return replace(state, scene=scene._replace(have_read=(*scene.have_read, seat)))
        case ev.TruthDrawn(truth):
            return replace(state, truth=truth)
        case ev.Briefed():
            return replace(state, briefing=event)
        case ev.NarratorSilent():
            return replace(state, narrator_silent=True)
        case ev.ReadingChanged(passed_round):
            return replace(state, passed_round=passed_round, readings=state.readings + 1)
        case ev.Seated(seat, character, items):
            return _with_sheet(state, seat, Sheet(character, tuple(Held(item, item.uses) for item in items)))
        case ev.ScenarioKept(scenario):
            return replace(state, scenario=scenario)
        case ev.Shuffled(decks):
            return replace(state, decks=decks)
    return state


def _fold_dice(state: State, scene: Scene, event: Event) -> State:
    check = state.check
    fight = state.fight
    match event:
        case ev.CheckCalled(stat, difficulty, purpose):
            return replace(state, check=Check(stat, difficulty, purpose))
        case ev.Named(seat) if check:
            return replace(state, check=check._replace(roller=seat))
        case ev.Rolled(seat, value, faces) if check:
            roll = Roll(seat, check.purpose, check.stat, value, check.difficulty, faces)
            if fight and check.purpose == "attack":
                fight = fight._replace(exchange=fight.exchange + 1, rolls=())
            return replace(
                state,
                check=check._replace(roll=roll),
                fight=fight._replace(rolls=(*fight.rolls, roll)) if fight else None,
                scene=scene._replace(rolls=scene.rolls + 1, last_roller=seat),
            )
        case ev.Kept() if check and check.roll:
            roll = check.roll._replace(kept=event)
            if fight:
                return replace(state, check=None, fight=fight._replace(rolls=(*fight.rolls[:-1], roll)))
            return replace(state, check=None, scene=_with_beat(scene, roll))
        case ev.FightBegan(enemy):
            return replace(state, fight=Fight(event, enemy.hp, len(scene.beats)))
        case ev.EnemyHurt(by) if fight:
            return replace(
                state, fight=fight._replace(hp=fight.hp - by), check=check if fight.hp > by else None
            )
        case ev.FightEnded(result=result) if fight:
            beats = scene.beats_with(fight._replace(result=result))
            return replace(state, fight=None, check=None, scene=scene._replace(beats=beats))
    return state


def _fold_scenes(state: State, event: Event) -> State | None:
    scene = state.scene
    match event:
        case ev.Said():
            return state
        case ev.Offered(offers):
            return replace(state, offers=offers)
        case ev.Chose():
            return replace(state, offers=())
        case ev.Closing() if scene:
            return replace(state, scene=scene._replace(closing=True))
        case ev.Confided() if scene:
            return replace(state, scene=scene._replace(confided=True))
        case ev.CardTurned(title, text) if area := state.place:
            card = next(iter(state.decks.get(area, ())), None)
            scene = Scene(title, state.day, state.player, state.narrator, area, card, beats=(ev.Said(text),))
            return replace(_new_epoch(_with_cards_drawn(state, area, 1)), scene=scene, acted=True)
        case ev.EpisodeAppeared():
            return replace(state, appeared=(*state.appeared, event))
        case ev.EpisodeStarted(episode, present):
            face = next(each for each in state.appeared if each.id == episode)
            state = replace(_new_epoch(state), present=present, started=(*state.started, episode))
            scene = Scene(
                face.title, state.day, present[0], state.narrator, episode=episode, private=face.private
            )
            return replace(state, scene=scene)
        case ev.SceneEnded() if scene:
            if scene.area:
                state = _with_progress(state, scene.area, 1)
            return replace(
                _new_epoch(state),
                scene=None,
                past=(*state.past, scene),
                just_ended=None if scene.closing or scene.private else scene,
                present=state.party,
                briefing=None,
                found=None,
            )
    return None


def _fold_people(state: State, event: Event) -> State | None:
    match event:
        case ev.WoundsChanged(seat, by):
            return _with_sheet(
                state, seat, state.sheets[seat]._replace(wounds=state.sheets[seat].wounds + by)
            )
        case ev.Found(item):
            return replace(state, found=item)
        case ev.Gained(seat, item):
            return replace(_with_item(state, seat, Held(item, item.uses)), found=None)
        case ev.Gave(seat, to, item) if held := state.sheets[seat].held(item.id):
            return _with_item(_without_item(state, seat, item.id), to, held)
        case ev.Dropped(seat, item):
            return _without_item(state, seat, item.id)
        case ev.Used(seat, item, last) if held := state.sheets[seat].held(item.id):
            uses_left = held.uses - 1 if held.uses else None
            state = _without_item(state, seat, item.id, None if last else Held(item, uses_left))
            check = state.check
            return replace(state, check=check._replace(boosts=(*check.boosts, item)) if check else None)
        case ev.CompanyOffered():
            return replace(state, may_invite=True)
        case ev.WentAlone():
            return replace(state, may_invite=False)
        case ev.Invited():
            return replace(state, invited=event)
        case ev.Declined(seat) if check := state.check:
            return replace(state, check=check._replace(roller=None, declined=(*check.declined, seat)))
        case ev.Declined(seat):
            return replace(state, invited=None, stayed_away=(*state.stayed_away, seat))
        case ev.Joined(seat):
            party = state.party if state.scene and state.scene.episode else (*state.party, seat)
            return replace(state, invited=None, may_invite=False, party=party, present=(*state.present, seat))
        case ev.Died(seat):
            return _without_seat(state, seat, state.sheets[seat]._replace(fate="dead"))
        case ev.Left(seat):
            return _without_seat(state, seat, state.sheets[seat]._replace(fate="left"))
    return None


def _fold_table(state: State, event: Event) -> State:
    match event:
        case ev.TurnBegan(day, seat, note):
            state = replace(state, day=day, note=note, player=seat, party=(seat,), present=(seat,))
            return replace(_new_epoch(state), place=None, acted=False, narrator_silent=False, app_asked=False)
        case ev.Went(place):
            return replace(state, place=place, acted=place == HOME, just_ended=None)
        case ev.LuckChanged(by):
            return replace(state, luck=state.luck + by)
        case ev.Investigated(area, cards):
            return _with_progress(_with_cards_drawn(state, area, cards), area, cards)
        case ev.Flagged(flag):
            return replace(state, flags=(*state.flags, flag))
        case ev.AppAsked():
            return replace(state, app_asked=True)
        case ev.Began(places=places):
            areas = [key for key, _place in places if key != HOME]
            return replace(
                state, began=event, cards=dict.fromkeys(areas, CARDS), progress=dict.fromkeys(areas, 0)
            )
        case ev.EndingReached():
            return replace(state, ending=event)
        case ev.EpilogueTold():
            return replace(state, epilogues=(*state.epilogues, event))
        case GameEnded():
            return replace(state, ended=event, briefing=None)
    return state


def _new_epoch(state: State) -> State:
    return replace(state, epoch=state.epoch + 1, tick=0, stayed_away=(), invited=None)


def _with_beat(scene: Scene, beat: Beat) -> Scene:
    return scene._replace(beats=(*scene.beats, beat))


def _with_sheet(state: State, seat: Seat, sheet: Sheet) -> State:
    return replace(state, sheets={**state.sheets, seat: sheet})


def _with_cards_drawn(state: State, area: str, cards: int) -> State:
    decks = {**state.decks, area: state.decks[area][cards:]} if state.decks else state.decks
    return replace(state, cards={**state.cards, area: state.cards[area] - cards}, decks=decks)


def _with_progress(state: State, area: str, cards: int) -> State:
    return replace(state, progress={**state.progress, area: state.progress[area] + cards})


def _with_item(state: State, seat: Seat, held: Held) -> State:
    return _with_sheet(state, seat, state.sheets[seat]._replace(bag=(*state.sheets[seat].bag, held)))


def _without_item(state: State, seat: Seat, item: str, remains: Held | None = None) -> State:
    sheet = state.sheets[seat]
    at = [held.item.id for held in sheet.bag].index(item)
    bag = (*sheet.bag[:at], *([remains] if remains else []), *sheet.bag[at + 1 :])
    return _with_sheet(state, seat, sheet._replace(bag=bag))


def _without_seat(state: State, seat: Seat, sheet: Sheet) -> State:
    """Take a seat that died or left out of play. Drop what was asked of it, or of a party now empty."""
    present = tuple(other for other in state.present if other != seat)
    state = _with_sheet(state, seat, sheet._replace(bag=(), gone_on=sheet.gone_on or state.day))
    state = replace(state, present=present, party=tuple(other for other in state.party if other != seat))
    if state.invited and seat in (state.invited.seat, state.invited.by):
        state = replace(state, invited=None)
    if state.check and (state.check.roller == seat or not present):
        state = replace(state, check=None)
    return state if present else replace(state, offers=(), may_invite=False)
