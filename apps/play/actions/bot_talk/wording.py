"""Putting a remark into one bot's manner, in every language.

A manner, in `manners/`, has several frames for each topic. In a line, a seat is written `@7`, and each
reader's page puts the name there.
"""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random
from zlib import crc32

import yaml
from django.utils import translation

from apps.kernel.audience import Seat
from apps.kernel.text import Phrase
from apps.lobby.personas import LANGUAGES, Persona
from apps.lobby.speaking import worded
from apps.play.log.records import Remarked

MANNERS = Path(__file__).with_name("manners")
PLACES = {
    "morning": {"scene"},
    "loss": {"name", "scene"},
    "claim": {"name", "role"},
    "counterclaim": {"name", "role"},
    "report": {"name", "other"},
    "suspect": {"name", "reason"},
    "agree": {"name", "reason"},
    "unsure": {"name", "reason"},
    "trust": {"name", "reason"},
    "defend": {"reason"},
    "deny": set(),
    "outlook": {"reason"},
    "ask": {"name"},
    "role": {"role"},
    "no_role": set(),
    "greet": {"name"},
    "noted": {"name"},
    "help": set(),
    "night": {"scene"},
    "strike": {"name", "reason"},
    "confide": {"name", "reason"},
    "farewell": {"name", "reason"},
}
"""What a topic's frames may hold, besides `me` and `foe`. A `scene` and a `reason` are clauses."""
OPENS_WITH_A_HABIT = 0.35
WORN_OUT = 2
"""Once a reason has been given this often in a day, a bot that has another gives that."""

_SEAT = re.compile(r"@\d+")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.!?] ))[a-z]")
_LONG_WORD = re.compile(r"[a-z]{3,}")
_VERBS = {"may": "may", "can": "can", "has": "have", "is": "are"}
_BARE_CLAUSE = ("{reason}",)
_NAME_AS_OBJECT = re.compile(r"\b(of|about|on|for|to|at|into|against|watch|trust|suspect) \{name\}(?=[.!?])")
_SAID_TO_THE_NAME = re.compile(r"(^|, )\{name\}[,!?].*\byou")
_NAME_IN_A_LATER_SENTENCE = re.compile(r"^[^{]*\{reason\}.*[。！？].*\{name\}")


@dataclass(frozen=True)
class Point:
    """What a bot wants to say. `clauses` are ways to fill its frame's clause, the best first."""

    topic: str
    places: Mapping[str, Phrase] = field(default_factory=dict)
    clauses: Sequence[Phrase] = ()


@dataclass(frozen=True)
class Worded:
    texts: dict[str, str]
    """By language."""
    frame: str
    gist: int
    """The same for two lines that differ only in their names and their opening habit."""
    clause: int
    habit: int | None


@cache
def manner(name: str) -> dict[str, list[list[str]]]:
    frames: dict[str, list[list[str]]] = yaml.safe_load((MANNERS / f"{name}.yaml").read_text("utf-8"))
    return frames


def word(
    point: Point,
    persona: Persona,
    own_seat: Seat,
    earlier: Sequence[Remarked],
    rng: Random,
    *,
    today: Sequence[Remarked] = (),
    takes_the_floor: bool = False,
    frames_to_skip: int = 0,
) -> Worded:
    """The best reason that is not worn out today, in the frame that the table has heard least.

    A bot avoids what it has said before. Its habits are ways to take the floor, so no answer opens with one.
    """
    frames = manner(persona.manner)[point.topic]
    heard = Counter(each.frame for each in earlier)
    given = Counter(each.clause for each in today)
    own = [each for each in earlier if each.speaker == own_seat]
    said = Counter(each.gist for each in own)
    numbered = [(f"{persona.manner}/{point.topic}/{number}", frame) for number, frame in enumerate(frames)]
    rng.shuffle(numbered)
    first = frames_to_skip % len(numbered)
    numbered = numbered[first:] + numbered[:first]
    numbered.sort(key=lambda each: heard[each[0]])

    def filled(frame: Sequence[str], clause: Phrase, language: str) -> str:
        places = {**point.places, "scene": clause, "reason": clause}
        return _filled(frame[LANGUAGES.index(language)], places, persona, own_seat, language)

    def gist_of(frame: Sequence[str], clause: Phrase) -> int:
        return crc32(_SEAT.sub("@", filled(frame, clause, "en")).encode())

    ways = [
        (gist_of(frame, clause), gist_of(_BARE_CLAUSE, clause), name, frame, clause)
        for clause in point.clauses[:3] or [""]
        for name, frame in numbered
    ]
    gist, reason, name, frame, clause = min(ways, key=lambda way: (said[way[0]], given[way[1]] // WORN_OUT))
    texts = {each: filled(frame, clause, each) for each in LANGUAGES}
    habit = _fresh_habit(persona, own, texts["en"], rng) if takes_the_floor else None
    if habit is not None:
        texts = {each: persona.habits[habit][each] + text for each, text in texts.items()}
    return Worded(texts, name, gist, reason, habit)


def _fresh_habit(persona: Persona, own: Sequence[Remarked], english: str, rng: Random) -> int | None:
    """Now and then, one that it has not used in this game, and that the line does not echo."""
    used, opening = {each.habit for each in own}, set(_LONG_WORD.findall(english.lower())[:2])
    fresh = [
        number
        for number, habit in enumerate(persona.habits)
        if number not in used and opening.isdisjoint(_LONG_WORD.findall(habit["en"].lower()))
    ]
    return rng.choice(fresh) if fresh and rng.random() < OPENS_WITH_A_HABIT else None


def _filled(frame: str, places: Mapping[str, Phrase], persona: Persona, own_seat: Seat, language: str) -> str:
    in_english = language == "en"
    me = "me" if in_english else persona.me

    def named(seat: Seat) -> str:
        return me if seat == own_seat else f"@{seat}{'' if in_english else persona.honorific}"

    with translation.override(language):
        words = {name: worded(each, named) for name, each in places.items()}
    if "{name}" in frame and "{reason}" in frame:
        name_once = _name_once_in_english if in_english else _name_once_in_japanese
        frame, words["reason"] = name_once(frame, words["reason"], words["name"])
    text = frame.format(me=me, **words)
    return _SENTENCE_START.sub(lambda first: first[0].upper(), text) if in_english else text


def _name_once_in_english(frame: str, clause: str, name: str) -> tuple[str, str]:
    """The second mention becomes a pronoun, where its case is plain and it can mean nobody else."""
    if _SEAT.findall(clause) != [name]:
        return frame, clause
    if frame.index("{reason}") < frame.index("{name}"):
        return _NAME_AS_OBJECT.sub(r"\1 them", frame), clause
    subject, pronoun = ("you", "you") if _SAID_TO_THE_NAME.search(frame) else ("they", "them")
    for verb, after_a_pronoun in _VERBS.items():
        clause = re.sub(rf"^{name} {verb}\b", f"{subject} {after_a_pronoun}", clause)
    return frame, re.sub(rf"{name}(?=( yet| today)?$)", pronoun, clause)


def _name_once_in_japanese(frame: str, clause: str, name: str) -> tuple[str, str]:
    """The clause loses its topic if the name has been said, or comes later in the same sentence."""
    if _NAME_IN_A_LATER_SENTENCE.search(frame):
        return frame, clause
    return frame, re.sub(rf"^{re.escape(name)}(は|には)、?", "", clause)
