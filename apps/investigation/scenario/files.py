"""From a file's bytes to a checked scenario."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from charset_normalizer import from_bytes
from pydantic import ValidationError

from apps.investigation.scenario.checks import faults_in
from apps.investigation.scenario.document import Fault, Node, Unreadable, parse
from apps.investigation.scenario.model import Path, Scenario
from apps.investigation.scenario.reach import unreachable
from apps.investigation.scenario.shape import shape_faults
from apps.investigation.scenario.shelf import SHELF, path_of
from apps.investigation.scenario.shelf import built_in as built_in  # A released name.
from apps.kernel.text import Phrase, Refusal, _, ngettext

MOST_BYTES = 500_000
MOST_FAULTS = 50
ENCODINGS = ["utf_8", "utf_16", "cp932"]
KANA = re.compile("[ぁ-ヶ]")
"""Other encodings can decode as Shift_JIS without error, so such a file must also hold some kana."""
BUILT_IN = path_of(SHELF[0])  # A released name.


class Examined(NamedTuple):
    """A file, as far as it could be read, and its faults in the order of their lines."""

    document: Node | None
    scenario: Scenario | None
    faults: list[Fault]


def examine(content: bytes) -> Examined:
    try:
        document = parse(text_of(content))
    except Unreadable as unreadable:
        return Examined(None, None, [unreadable.fault])
    try:
        scenario = Scenario.model_validate(document.value)
    except ValidationError as error:
        return Examined(document, None, _at_their_lines(document, shape_faults(error)))
    found = list(faults_in(scenario)) or unreachable(scenario)
    return Examined(document, scenario, _at_their_lines(document, found))


def _at_their_lines(document: Node, found: Iterable[tuple[Path, Phrase]]) -> list[Fault]:
    faults = dict.fromkeys(Fault(document.line_of(path), cause) for path, cause in found)
    return sorted(faults, key=lambda fault: fault.line)


def read(name: str, content: bytes) -> Scenario:
    """The scenario in a file. Raises a refusal whose details give the file, line and cause of each fault."""
    _document, scenario, faults = examine(content)
    if faults or scenario is None:
        lines = [
            _("%(file)s:%(line)s: %(cause)s", file=name, line=line, cause=cause)
            for line, cause in faults[:MOST_FAULTS]
        ]
        raise Refusal(count_of(faults), *lines)
    return scenario


def text_of(content: bytes) -> str:
    if len(content) > MOST_BYTES:
        raise Unreadable(1, _("The file is larger than %(limit)s KB.", limit=MOST_BYTES // 1000))
    decoded = from_bytes(content, cp_isolation=ENCODINGS).best()
    if decoded is None or (decoded.encoding == "cp932" and not KANA.search(str(decoded))):
        raise Unreadable(1, _("This is not UTF-8, UTF-16 or Japanese in Shift_JIS. Save it as UTF-8."))
    return str(decoded)


def count_of(faults: Sequence[Fault]) -> Phrase:
    return ngettext("The scenario has %(count)s fault.", "The scenario has %(count)s faults.", len(faults))


def read_upload(name: str, content: bytes) -> str:
    """What a room keeps of an uploaded file."""
    return read(name, content).model_dump_json()


@lru_cache(maxsize=16)
def uploaded(kept: str) -> Scenario:
    return Scenario.model_validate_json(kept)


def json_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Scenario.model_json_schema()}
