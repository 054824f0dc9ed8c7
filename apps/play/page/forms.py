"""A prompt as a form: how it is drawn in each place, and the parts that it is rendered in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from apps.kernel.copying import replace
from apps.kernel.fields import Field, SeatPick
from apps.kernel.prompts import Prompt
from apps.play.actions import own_words

Look = Literal["card", "sheet", "night", "urgent"]
"""`card` stands among other things, and is folded if minor. `sheet` fills its place, over a pinned button.
`night` does too, and shows nothing of its own while the seat's card is shut. `urgent` stands open
under the bar, and can be folded away."""


@dataclass(frozen=True, slots=True)
class Fixed(Field):
    """Takes the place of a field whose value the page has already chosen: its `default`."""

    widget = "fixed"


class TemplatePart(NamedTuple):
    """A part of a form that a template draws."""

    name: str
    template: str
    data: dict[str, Any]


class PadPart(NamedTuple):
    """A field of seats with nothing round it. It is put together from its tiles, and needs no template."""

    field: SeatPick
    night: bool


@dataclass(frozen=True, slots=True)
class Form:
    """Rendered in parts, so that two seats whose forms differ in one field share all the rest."""

    name: str
    id: str
    prompt: Prompt
    look: Look

    def frame(self) -> dict[str, Any]:
        prompt = self.prompt
        return {
            "tab": prompt.tab or (None if self.look == "card" else prompt.title or prompt.button),
            "name": self.name,
            "id": self.id,
            "prompt": replace(self.prompt, fields=(), data=None),
            "look": self.look,
            "folds": self.look == "card" and self.prompt.minor,
            "has_fields": any(not isinstance(field, Fixed) for field in self.prompt.fields),
        }

    def parts(self) -> Iterator[TemplatePart | PadPart]:
        night = self.look == "night"
        if self.prompt.template:
            own = {"name": self.name, "prompt": self.prompt, "night": night}
            yield TemplatePart("*", "play/fields/own.html", own)
            return
        group = None
        for number, field in enumerate(self.prompt.fields):
            heading = field.group != group and field.group
            on_card = night and number > 0
            if isinstance(field, SeatPick) and field.widget == SeatPick.widget and not (heading or on_card):
                yield PadPart(field, night)
            else:
                data = {"name": self.name, "field": field, "heading": heading, "on_card": on_card}
                yield TemplatePart(
                    field.name, "play/fields/field.html", data | {"night": night and not on_card}
                )
            group = field.group
        if self.prompt.takes_words:
            yield TemplatePart(own_words.FIELD.name, "play/fields/own_words.html", {"field": own_words.FIELD})


def asks_for_a_seat(prompt: Prompt) -> bool:
    """Whether it can be the night's form, which looks the same for every role."""
    return not prompt.minor and bool(prompt.fields) and isinstance(prompt.fields[0], SeatPick)
