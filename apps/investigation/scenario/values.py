"""The small values of a scenario, read as people type them."""

import re
import unicodedata
from datetime import date, timedelta
from typing import Annotated, Any, Literal, TypeAlias, TypeVar

from pydantic import (
    BeforeValidator,
    Field,
    GetJsonSchemaHandler,
    PlainSerializer,
    PlainValidator,
    WithJsonSchema,
)
from pydantic_core import PydanticCustomError

from apps.kernel.text import Local, narrow

T = TypeVar("T")

DAYS = 20
CARDS = 9
MOST_PLAYERS = 5
HOME = "home"
DATES = tuple(date(2001, 7, 19) + timedelta(days) for days in range(DAYS))
"""The date of each day of the game, from 19 July (I15). The year means nothing."""

_LANGUAGE = "[a-z]{2,3}"
_DATE = re.compile(r"0?([78]) ?[/月-] ?(\d\d?)日?")


def _narrowed(raw: Any) -> Any:
    return narrow(raw) if isinstance(raw, str) else raw


def _keyword(raw: Any) -> Any:
    return narrow(raw).lower() if isinstance(raw, str) else raw


def _whole_number(raw: Any) -> int:
    typed = narrow(str(raw)).replace("\N{MINUS SIGN}", "-")
    if not re.fullmatch(r"[+-]?[0-9]{1,6}", typed):
        raise PydanticCustomError("number", "not a whole number")
    return int(typed)


def _day(raw: Any) -> int:
    found = _DATE.fullmatch(narrow(str(raw)))
    for day, each in enumerate(DATES, 1):
        if found and (each.month, each.day) == (int(found[1]), int(found[2])):
            return day
    raise PydanticCustomError("date", "not a date of the calendar")


def written_date(day: int) -> str:
    return f"{DATES[day - 1].month}/{DATES[day - 1].day}"


def _language(raw: Any) -> str:
    code = _keyword(str(raw))
    if not re.fullmatch(_LANGUAGE, code):
        raise PydanticCustomError("language", "not a language", {"code": str(raw)})
    return str(code)


def _text(raw: Any) -> Local:
    """Text in no named language is kept under the code ""."""
    if isinstance(raw, Local):
        return raw
    versions = {_language(code): text for code, text in raw.items()} if isinstance(raw, dict) else {"": raw}
    if not versions or not all(isinstance(text, str) and text.strip() for text in versions.values()):
        raise PydanticCustomError("text", "not text")
    return Local(
        tuple((code, unicodedata.normalize("NFC", versions[code]).strip()) for code in sorted(versions))
    )


def _written_text(text: Local) -> str | dict[str, str]:
    return dict(text.versions).get("") or dict(text.versions)


class _OrJustOne:
    """Lets the JSON Schema of a list accept its one item alone."""

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> dict[str, Any]:
        schema = handler(core)
        return {"anyOf": [schema["items"], schema]}


def _listed(raw: Any) -> Any:
    return raw if isinstance(raw, list | tuple) else [raw]


KEYWORD = BeforeValidator(_keyword)
WHOLE = BeforeValidator(_whole_number)

Several: TypeAlias = Annotated[tuple[T, ...], BeforeValidator(_listed), _OrJustOne()]
Id: TypeAlias = Annotated[str, Field(pattern=r"^[\w-]{1,40}$"), BeforeValidator(_narrowed)]
Language: TypeAlias = Annotated[str, Field(pattern=f"^{_LANGUAGE}$"), BeforeValidator(_language)]
YesNo: TypeAlias = Annotated[bool, KEYWORD]
Count: TypeAlias = Annotated[int, Field(ge=0, le=99), WHOLE]
Positive: TypeAlias = Annotated[int, Field(ge=1, le=99), WHOLE]
Change: TypeAlias = Annotated[int, Field(ge=-99, le=99), WHOLE]
Shift: TypeAlias = Annotated[int, Field(ge=-5, le=5), WHOLE]
OneToFive: TypeAlias = Annotated[int, Field(ge=1, le=5), WHOLE]
Cards: TypeAlias = Annotated[int, Field(ge=1, le=CARDS), WHOLE]
Day: TypeAlias = Annotated[
    int,
    PlainValidator(_day),
    PlainSerializer(written_date),
    WithJsonSchema({"type": "string", "examples": ["7/19", "8/7"]}),
]
Text: TypeAlias = Annotated[
    Local,
    PlainValidator(_text),
    PlainSerializer(_written_text),
    WithJsonSchema(
        {
            "type": ["string", "object"],
            "propertyNames": {"pattern": f"^{_LANGUAGE}$"},
            "additionalProperties": {"type": "string"},
        }
    ),
]

Stat: TypeAlias = Annotated[Literal["strength", "body", "wits", "heart"], KEYWORD]
STATS: tuple[Stat, ...] = ("strength", "body", "wits", "heart")
Hint: TypeAlias = Annotated[Literal["strength", "body", "wits", "heart", "fight", "safe"], KEYWORD]
Picture: TypeAlias = Annotated[
    Literal[
        "house",
        "street",
        "school",
        "shrine",
        "dam",
        "ruins",
        "forest",
        "shore",
        "harbour",
        "lanes",
        "hall",
        "orchard",
        "cave",
        "inn",
    ],
    KEYWORD,
]
Scenery: TypeAlias = Annotated[Literal["valley", "island"], KEYWORD]
