"""Where a seat's forms go, and what the status line asks of it."""

from apps.kernel.audience import Seat
from apps.kernel.copying import replace
from apps.kernel.display import Panel, RoleCard, Status
from apps.kernel.prompts import IDLE, Prompt
from apps.kernel.text import Phrase, _
from apps.play.actions.routing import form_id
from apps.play.log.sitting import Sitting
from apps.play.page.forms import Look, asks_for_a_seat
from apps.play.page.fragments import Fragment
from apps.play.page.regions import Regions

CHOOSE = _("Choose someone")
LATEST_FINDINGS = 2


class Asking:
    """One seat's prompts. At night, one of them is the `pad`, and nothing else shows with the card shut."""

    def __init__(self, sitting: Sitting, seat: Seat, status: Status, *, night: bool) -> None:
        assert sitting.match
        self.sitting = sitting
        self.status = status
        self.prompts = sorted(sitting.prompts(seat), key=lambda prompt: prompt.minor)
        self.receipts = [sitting.match.receipt(seat, prompt) for prompt in self.prompts]
        self.pad = next(filter(asks_for_a_seat, self.prompts), None) if night else None
        self.owed = [
            prompt
            for prompt, receipt in zip(self.prompts, self.receipts, strict=True)
            if receipt is None and (prompt.urgent or not prompt.minor) and prompt.barred is None
        ]
        self.owed.sort(key=lambda prompt: not prompt.urgent)

    @property
    def my_turn(self) -> bool:
        """As the next chair may know it. All night it is everyone's turn, since a refusal must not show."""
        return self.pad is not None or any(not prompt.on_card for prompt in self.owed)

    @property
    def task(self) -> Phrase | None:
        """What the status line says with the card shut."""
        if self.pad:
            return CHOOSE
        return self._naming(next((prompt for prompt in self.owed if not prompt.on_card), None))

    @property
    def own_task(self) -> Phrase | None:
        """What it says with the card open: an urgent task first, and a decoy's last."""
        first = min(self.owed, key=lambda prompt: (not prompt.urgent, prompt.act == IDLE), default=None)
        return self._naming(first)

    def place_forms(self, regions: Regions, layout: str, *, covers_receipts: bool) -> None:
        for prompt, receipt in zip(self.prompts, self.receipts, strict=True):
            region, look = self._place(prompt, layout)
            shown = replace(prompt, on_card=prompt is not self.pad) if self.pad else prompt
            form = Fragment.of_form(form_id("move", self.sitting, prompt), shown, look)
            regions[region].append(form)
            if receipt is not None and not prompt.minor:
                on_card = self.pad is not None or prompt.on_card
                data = {"text": receipt, "on_card": on_card, "covered": covers_receipts and not on_card}
                regions.add("receipts", "receipt", data, name=f"receipt-{form.id}")

    def place_scene(self, regions: Regions) -> None:
        """The words over the town at night, and the small card that covers them while it is open."""
        panels: list[Panel] = [fragment.data for fragment in regions["secret"]]
        card = next((panel.data for panel in panels if isinstance(panel.data, RoleCard)), None)
        heading, sentence = self.status.scene or (self.status.phase_name, CHOOSE)
        regions.add("scene", "scene", {"heading": heading, "sentence": sentence})
        findings = card.findings[-LATEST_FINDINGS:][::-1] if card else ()
        hint = self.pad.fields[0].hint if self.pad and self.pad in self.owed[:1] else None
        # Only what is drawn of the card, so that seats with the same role share the fragment.
        shown = card and {
            "emblem": card.emblem,
            "name": card.name,
            "stickers": card.stickers,
            "seats": card.seats,
        }
        peek = {"card": shown, "task": self.own_task, "hint": hint, "findings": findings}
        regions.add("scene", "peek", peek)

    def _place(self, prompt: Prompt, layout: str) -> tuple[str, Look]:
        if prompt is self.pad:
            return "prompts", "night"
        if prompt.urgent and prompt in self.owed:
            return "urgent", "urgent"
        if layout == "split":
            return "stage", "card"
        return "prompts" if layout == "table" and not prompt.minor else "acts", "sheet"

    def _naming(self, prompt: Prompt | None) -> Phrase | None:
        if prompt is None:
            return self.status.task
        if self.pad and prompt.fields:
            return prompt.fields[0].label
        return prompt.title or prompt.button
