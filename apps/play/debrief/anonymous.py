"""An archive with its people's names, their pictures or their chat left out."""

from collections.abc import Callable, Iterator
from typing import Any

from django.utils.translation import gettext

from apps.lobby import personas
from apps.lobby.mentions import NameReplacer
from apps.play.debrief.archive import Archive, Logged
from apps.play.log.portraits import Portrait, retouched, without_picture, without_profile

NAME_KEYS = ("name", "other", "to_name")
TEXT_KEYS = ("text", "altered")


def without_names(archive: Archive) -> Archive:
    """Names go from the seats, the notices and, where they stand whole, from what was typed.

    Profiles and uploaded pictures go with them.
    """
    archive = _retouched(without_pictures(archive), without_profile)
    aliases = _aliases(archive)
    mentions = NameReplacer(aliases)

    def scrub(value: Any, key: str, in_event: bool) -> Any:
        if isinstance(value, dict):
            inside = in_event or key in ("events", "command", "settings")
            return {name: scrub(each, name, inside) for name, each in value.items()}
        if isinstance(value, list):
            return [scrub(each, key, in_event) for each in value]
        if isinstance(value, str) and key in TEXT_KEYS:
            return mentions.replace(value)
        return aliases.get(value, value) if key in NAME_KEYS and not in_event else value

    entries = [
        Logged(kind=each.kind, at=each.at, payload=scrub(each.payload, "", False)) for each in archive.entries
    ]
    return archive.model_copy(update={"entries": entries})


def without_pictures(archive: Archive) -> Archive:
    """Each uploaded picture gives way to its owner's drawn face."""
    return _retouched(archive, without_picture)


def without_chat(archive: Archive) -> Archive:
    """For talk in which people go by nicknames, which no search can find."""
    return archive.model_copy(update={"entries": [each for each in archive.entries if each.kind != "line"]})


def _retouched(archive: Archive, change: Callable[[Portrait], Portrait]) -> Archive:
    def changed(entry: Logged) -> Logged:
        payload = retouched(entry.payload, change)
        return entry if payload is entry.payload else entry.model_copy(update={"payload": payload})

    return archive.model_copy(update={"entries": list(map(changed, archive.entries))})


def _aliases(archive: Archive) -> dict[str, str]:
    """Each takes the number of its seat. A bot keeps its persona's name, unless a person has had it too."""
    holders = list(_holders(archive))
    bots = {holder["member"] for holder in holders if holder.get("bot") and "member" in holder}
    people = {name for holder in holders if holder.get("member") not in bots for name in _names(holder)}
    first_seat = next((holder["seat"] for holder in holders if holder.get("seat")), 1)
    names = dict.fromkeys(name for holder in holders for name in _names(holder))
    return {
        name: gettext("Person %(number)s") % {"number": number}
        for number, name in enumerate(names, first_seat)
        if name in people or not personas.is_own_name(name)
    }


def _holders(archive: Archive) -> Iterator[dict[str, Any]]:
    """Whatever may hold a name. The seats come first, even if a lobby stands before the deal."""
    for entry in sorted(archive.entries, key=lambda each: each.kind != "deal"):
        yield from (*entry.payload.get("sitters", ()), entry.payload, entry.payload.get("sitter") or {})


def _names(holder: dict[str, Any]) -> list[str]:
    return [holder[key] for key in NAME_KEYS if holder.get(key)]
