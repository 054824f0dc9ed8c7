"""A prompt as a form: how it is drawn in each place, and the parts that it is rendered in."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

from apps.kernel.copying import replace
from apps.kernel.fields import Field, SeatPick
from apps.kernel.prompts import Prompt
from apps.play.actions import own_words

PAD = "play/fields/seats.html"

Look = Literal["card", "sheet", "night", "urgent"]
"""`card` stands among other things, and is folded if minor. `sheet` fills its place, over a pinned button.
`night` does too, and shows nothing of its own while the seat's card is shut. `urgent` stands open
under the bar, and can be folded away."""


@dataclass(frozen=True, slots=True)
class Fixed(Field):
    """Takes the place of a field whose value the page has already chosen: its `default`."""

    widget = "fixed"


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

    def fields(self) -> Iterator[tuple[str, str, dict[str, Any]]]:
        """The name, template and data of each part."""
        night = self.look == "night"
        if self.prompt.template:
            yield "*", "play/fields/own.html", {"name": self.name, "prompt": self.prompt, "night": night}
            return
        group = None
        for number, field in enumerate(self.prompt.fields):
            data = {
                "name": self.name,
                "field": field,
                "heading": field.group != group and field.group,
                "night": night and number == 0,
                "on_card": night and number > 0,
            }
            is_bare_pad = field.widget == SeatPick.widget and not (data["heading"] or data["on_card"])
            yield field.name, PAD if is_bare_pad else "play/fields/field.html", data
            group = field.group
        if self.prompt.takes_words:
            yield own_words.FIELD.name, "play/fields/own_words.html", {"field": own_words.FIELD}


def asks_for_a_seat(prompt: Prompt) -> bool:
    """Whether it can be the night's form, which looks the same for every role."""
    return not prompt.minor and bool(prompt.fields) and isinstance(prompt.fields[0], SeatPick)
