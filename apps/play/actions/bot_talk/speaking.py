"""Having a room's bots speak: finding the next remark, and storing it as a line of talk."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from django.utils import translation

from apps.kernel.audience import Seat
from apps.kernel.prompts import Move
from apps.kernel.speech import Line
from apps.kernel.text import Phrase
from apps.lobby import personas
from apps.lobby.speaking import say, with_seats
from apps.play.actions import chat, thinking
from apps.play.actions.bot_talk import listening, remarks
from apps.play.actions.bot_talk.cues import Conversation, talkers_in
from apps.play.actions.bot_talk.remarks import Remark
from apps.play.log import sources
from apps.play.log.faults import Contained
from apps.play.log.live import LiveRoom
from apps.play.log.records import Said
from apps.play.log.sitting import Sitting
from apps.play.log.submit import Submission, submit
from apps.play.models import Entry

LAST_WORDS_CHARACTERS = 200


def speak(live: LiveRoom) -> None:
    """Make the remark that is due, if any, or note when the next one will be."""
    with live.lock:
        live.load()
        sitting, schedule, now = live.sitting, live.schedule, sources.now()
        if schedule.talk_due is None or schedule.talk_due > now or not sitting.running:
            return
        schedule.talk_due = None
        if not schedule.bots_talk:
            return
        chatter = sitting.running.game.chatter
        assert chatter
        with Contained("The bots' conversation") as attempt:
            talk = _conversation(live, now)
            views = {
                each.seat: listening.view_with_typed(live, each.seat, sitting.sight(each.seat).view)
                for each in talk.talkers
            }
            manners = {seat: persona_at(sitting, seat) for seat in sitting.names()}
    if attempt.failed:
        return
    found = None
    with Contained("A bot's remark"):
        think = partial(remarks.next_remark, talk, chatter, lambda seat: chatter.opinion(views[seat], seat))
        found = thinking.within_budget(live.pk, lambda: think(manners, now))
    if isinstance(found, Remark):
        key = f"talk/{sitting.number}/{len(talk.remarks)}"
        submit(live, partial(_say, remark=found, sitting=sitting, turn=(sitting.era, talk.began)), key=key)
    elif found is not None:
        with live.lock:
            schedule.talk_at(found)


def persona_at(sitting: Sitting, seat: Seat) -> personas.Persona:
    sitter = sitting.sitters.get(seat)
    return personas.of(sitter.name if sitter else "", seat)


def with_last_words(
    move: Move, view: Any, sitting: Sitting, names: dict[Seat, Phrase], language: str
) -> Move:
    """Fill in last words that a bot left empty. An event holds one text, so only `language` is kept."""
    assert sitting.match
    game = sitting.match.game
    if game.chatter is None or move.act != game.chatter.last_words or move.values.get("text"):
        return move
    seat = game.status(view, move.seat).sits_at or move.seat
    opinion, rng = game.chatter.opinion(view, move.seat), Random(f"{sitting.era}/{move.seat}/{move.prompt}")
    texts = remarks.last_words(opinion, game.chatter, persona_at(sitting, seat), seat, rng)
    with translation.override(language):
        text = say(with_seats(texts), names) if texts else ""
    return replace(move, values={**move.values, "text": text[:LAST_WORDS_CHARACTERS]})


def _conversation(live: LiveRoom, now: float) -> Conversation:
    sitting = live.sitting
    match = sitting.running
    assert match
    assert match.game.minutes
    public = sitting.sight().view
    status = match.game.status(public, None)
    views = {seat: sitting.sight(seat).view for seat in sorted(sitting.bots()) if status.night or status.talk}
    talkers = [
        replace(each, heard=listening.latest_lines(live, each.seat, each.room, now))
        for each in talkers_in(match.game, match.state, views, night=status.night)
    ]
    heard = listening.view_with_typed(live, talkers[0].seat, public) if talkers else public
    return Conversation(
        occasion=f"{sitting.era}/{status.round}/{'night' if status.night else 'day'}",
        round=status.round,
        began=sitting.floor.began,
        floor_opens=None if status.night else live.schedule.remarks_from(),
        talkers=talkers,
        people=sitting.people_in(),
        minutes=match.game.minutes(heard),
        remarks=tuple(sitting.remarks),
        seed=match.dice.seed,
        only_answers=match.game.guided(public),
    )


def _say(submission: Submission, remark: Remark, sitting: Sitting, turn: tuple[str, float]) -> None:
    """The rules of talk apply to each language's words, with the same dice."""
    match, talker = submission.sitting.running, remark.talker
    if submission.sitting is not sitting or match is None or (sitting.era, sitting.floor.began) != turn:
        return
    still_open = any(
        each.key == talker.room and not each.closed
        for each in match.game.chat_rooms(match.state, talker.seat)
    )
    if match.table.clocks.paused or not still_open or talker.seat not in sitting.bots():
        return
    seed = f"{match.dice.seed}/remark/{remark.record.occasion}/{talker.seat}/{remark.record.gist}"
    speeches = {
        language: match.game.speak(match.state, talker.seat, Line(talker.room, text), sources.dice_for(seed))
        for language, text in remark.texts.items()
    }
    first, text = speeches["en"], remark.texts["en"]
    heard = []
    for index, each in enumerate(chat.as_stored(first.renditions, text)):
        wordings = {
            language: speech.renditions[index].text or remark.texts[language]
            for language, speech in speeches.items()
            if index < len(speech.renditions)
            and speech.renditions[index].audience == first.renditions[index].audience
        }
        heard.append(each if each.stand_in else each.model_copy(update={"wordings": wordings}))
    submission.record(
        Entry.Kind.LINE, Said(speaker="seat", text=text, heard=tuple(heard), remark=remark.record)
    )
    if first.move:
        submission.play(first.move)
