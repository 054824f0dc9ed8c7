"""The next thing that a bot says in a conversation. It touches no room, so a simulation can ask too."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cache, partial
from random import Random
from typing import Any

from apps.kernel.audience import Seat
from apps.kernel.opinions import Chatter, Opinion
from apps.kernel.text import Who
from apps.lobby.personas import Persona
from apps.play.actions.bot_talk.cues import Conversation, Talker
from apps.play.actions.bot_talk.points import about, point_for
from apps.play.actions.bot_talk.wording import word
from apps.play.log.records import Remarked


@dataclass(frozen=True)
class Remark:
    talker: Talker
    texts: dict[str, str]
    record: Remarked


def next_remark(
    talk: Conversation,
    chatter: Chatter[Any],
    opinion_of: Callable[[Seat], Opinion],
    personas: Mapping[Seat, Persona],
    now: float,
) -> Remark | float | None:
    """A remark that is due; or else when to ask again; or None if the bots have nothing more to say."""
    think = cache(opinion_of)
    for cue in talk.cues():
        if cue.at > now:
            return cue.at
        talker = cue.talker
        rng = talk.dice(talker.seat, sum(each.speaker == talker.sits_at for each in talk.today))
        if point := point_for(cue, talk, chatter, partial(think, talker.seat), rng):
            point = replace(point, places={**point.places, "foe": chatter.foe})
            # A bot in another's seat speaks in that seat's manner, or its own would give it away.
            persona, unasked = personas[talker.sits_at], cue.answers is None
            earlier = talk.heard_by(talker)
            today = [each for each in earlier if each.occasion == talk.occasion]
            worded = word(point, persona, talker.sits_at, earlier, rng, today=today, takes_the_floor=unasked)
            named = point.places.get("name")
            record = Remarked(
                speaker=talker.sits_at,
                room=talker.room,
                occasion=talk.occasion,
                topic=point.topic,
                about=named.seat if isinstance(named, Who) else None,
                answers=cue.answers,
                frame=worded.frame,
                gist=worded.gist,
                clause=worded.clause,
                habit=worded.habit,
            )
            return Remark(talker, worded.texts, record)
    return None


def last_words(
    opinion: Opinion, chatter: Chatter[Any], persona: Persona, seat: Seat, rng: Random
) -> dict[str, str]:
    """By language. There are none if it suspects nobody."""
    if not opinion.judgements:
        return {}
    point = about(opinion.parting or opinion.judgements[0], "farewell")
    return word(replace(point, places={**point.places, "foe": chatter.foe}), persona, seat, (), rng).texts
