"""A card or an episode as it is read.

Each beat (a paragraph, a roll, a fight or an effect) is a panel of its own, so that only a new one is sent.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any

from apps.investigation import odds, words
from apps.investigation.page import dice
from apps.investigation.page.narration import fight_result, happening
from apps.investigation.record import events as ev
from apps.investigation.record.state import GM, Beat, Fight, Roll, Scene, Stage, View
from apps.kernel.audience import Seat
from apps.kernel.display import Panel
from apps.kernel.text import Listed, Phrase, Who, _


def slug_of(view: View, episode: str) -> str:
    """An episode's address. It is numbered in order of appearance, since its id may be a spoiler."""
    return f"episode-{[each.id for each in view.appeared].index(episode) + 1}"


def scene_panels(view: View, scene: Scene, seat: Seat | None, *, own_page: bool) -> Iterator[Panel]:
    key = f"{scene.episode and slug_of(view, scene.episode)}-{scene.day}"
    told = list(enumerate(beats(view, scene, seat)))
    if scene.area:
        yield Panel(f"head-{key}", "top", "investigation/event_card.html", _card(view, scene))
        first_choice = next((position for position, beat in told if beat.get("chosen")), None)
        told = [(position, beat) for position, beat in told if position not in (0, first_choice)]
    else:
        data = head(view, scene) | {"own_page": own_page, "scenery": view.scenery}
        yield Panel(f"head-{key}", "top", "investigation/episode_head.html", data)
    for position, beat in told:
        yield Panel(f"beat-{key}-{position}", "top", "investigation/beat.html", beat)
    if scene is view.scene and not view.ended:
        yield from _awaited(view, scene, seat)


def last_words(view: View, scene: Scene, seat: Seat | None) -> list[tuple[int, dict[str, Any]]]:
    """What was told from the last choice or roll on, each beat with its position."""
    told = list(enumerate(beats(view, scene, seat)))
    turns = [at for at, beat in told if any(map(beat.get, ("chosen", "roll", "fight")))]
    return told[max(turns, default=0) :]


def recap(view: View, scene: Scene, seat: Seat | None) -> dict[str, Any]:
    """How a scene came out. A fight's board is left to the Story sheet."""
    told = [
        {"line": beat["fight"]["result"]} if "fight" in beat else beat
        for _position, beat in last_words(view, scene, seat)
    ]
    return head(view, scene) | {"beats": told}


def _awaited(view: View, scene: Scene, seat: Seat | None) -> Iterator[Panel]:
    """The check that is under way, or the choice that another player has to make."""
    if check := dice.under_way(view):
        throw = f"{view.epoch}-{scene.rolls}" if check["dice"] else None
        shows_pool = not check["dice"] and seat != check["seat"]
        yield Panel("check", "top", "investigation/check.html", check | {"throw": throw, "pool": shows_pool})
    if view.offers and (weakened := _weakened(view)):
        yield Panel("weakened", "top", "investigation/beat.html", {"line": weakened, "hurts": True})
    if view.offers and seat != view.lead:
        yield Panel("offers", "top", "investigation/offers.html", words.offer_rows(view))


def _weakened(view: View) -> Phrase | None:
    """A choice may wound without a roll, and on a phone the scene hides the party's wounds."""
    warnings = tuple(
        _("%(name)s has %(wounds)s wounds (5 are fatal)", name=Who(seat), wounds=view.sheets[seat].wounds)
        for seat in view.present
        if odds.penalty(view.sheets[seat].wounds)
    )
    return Listed(warnings) if warnings else None


def _card(view: View, scene: Scene) -> dict[str, Any]:
    """An event's card. It shows two of the beats itself: its text, and the first choice that was made."""
    assert scene.area
    opening = scene.beats[0]
    assert isinstance(opening, ev.Said)
    choice = next((beat.label for beat in scene.beats if isinstance(beat, ev.Chose)), None)
    return head(view, scene) | {
        "text": opening.text,
        "number": None if choice else view.progress[scene.area] + 1,
        "choice": choice,
        "briefing": f"sheet-briefing-{view.day}" if view.briefing else None,
    }


def head(view: View, scene: Scene) -> dict[str, Any]:
    return {
        "title": scene.title,
        "date": words.date_name(scene.day),
        "place": view.places[scene.area] if scene.area else None,
        "slug": slug_of(view, scene.episode) if scene.episode and scene.readable else None,
        "private": scene.private,
        "subject": scene.subject,
        "narrator": None if scene.private else scene.narrator,
        "gm_narrates": scene.narrator == GM and not scene.private,
    }


def beats(view: View, scene: Scene, seat: Seat | None) -> Iterator[dict[str, Any]]:
    running = scene is view.scene
    paragraphs = count()
    told = scene.beats_with(view.fight if running else None)
    if running and view.stage is Stage.KEEP and isinstance(told[-1], ev.LuckChanged):
        told = told[:-1]  # The staged check tells of the luck that was just spent.
    for beat in told:
        if isinstance(beat, ev.Said):
            reader = _reader(view, scene, next(paragraphs)) if running else None
            yield {"text": beat.text, "reader": reader, "mine": reader is not None and reader == seat}
        else:
            yield _beat(view, beat)


def _reader(view: View, scene: Scene, paragraph: int) -> Seat | None:
    """Whose turn it is to read, when the paragraphs are passed round (I18)."""
    seats = view.seats_in
    if scene.episode and not scene.private and view.passed_round and seats:
        return seats[paragraph % len(seats)]
    return None


def _beat(view: View, beat: Beat) -> dict[str, Any]:
    match beat:
        case Roll():
            return {"roll": dice.finished(beat)}
        case Fight():
            return {"fight": _fight(view, beat)}
        case ev.Flagged(flag) if flag.clue:
            return {"clue": flag}
    told = happening(view, beat)
    hurts = isinstance(beat, ev.Died) or (isinstance(beat, ev.WoundsChanged) and beat.by > 0)
    detail = words.item_effect(beat.item) if isinstance(beat, ev.Gained) else None
    return {
        "line": told and told.text,
        "detail": detail,
        "hurts": hurts,
        "chosen": isinstance(beat, ev.Chose),
    }


def _fight(view: View, fight: Fight) -> dict[str, Any]:
    enemy = fight.began.enemy
    prize = fight.began.prize
    ability: list[Phrase] = []
    if enemy.attack:
        ability.append(_("Attack difficulty %(by)s", by=words.signed(enemy.attack)))
    if enemy.dodge:
        ability.append(_("Dodge difficulty %(by)s", by=words.signed(enemy.dodge)))
    if enemy.jinx:
        ability.append(_("No luck can be spent"))
    reward: list[Phrase] = [prize] if prize else []
    if enemy.reward.luck:
        reward.append(words.luck_change(enemy.reward.luck))
    return {
        "enemy": enemy,
        "hp": fight.hp,
        "pips": [at < fight.hp for at in range(enemy.hp)],
        "ability": Listed(tuple(ability)),
        "reward": Listed(tuple(reward)),
        "exchange": fight.exchange,
        "rolls": [dice.finished(roll) for roll in fight.rolls if roll.kept],
        "result": fight.result and fight_result(ev.FightEnded(enemy.name, fight.result)),
        "present": [] if fight.result else [(seat, view.sheets[seat].wounds) for seat in view.present],
    }
