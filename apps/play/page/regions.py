"""The regions of a room's page, and the list of fragments that is put together for each."""

from typing import Any

from apps.play.log.faults import Contained
from apps.play.page.fragments import Fragment

REGIONS: tuple[str, ...] = (
    # The bar, and what hangs under it.
    "status",
    "clock",
    "alerts",
    "pinned",
    "pace",
    "urgent",
    # The middle.
    "seats",
    "census",
    "scene",
    "top",
    "stage",
    "tabs",
    "prompts",
    "receipts",
    "rooms",
    # The sheets.
    "acts",
    "secret",
    "sheets",
    "board",
    "waiting",
    "panel",
    "people",
    "danger",
    "house",
    "menu",
)


class Regions(dict[str, list[Fragment]]):
    def __init__(self) -> None:
        super().__init__({region: [] for region in REGIONS})

    def add(self, region: str, part: str, data: Any, name: str = "") -> None:
        self[region].append(Fragment(f"part-{name or part}", f"play/parts/{part}.html", data))

    def contained(self, region: str, name: str) -> Contained:
        """If a bug keeps this part from being laid out, the page says so in its place."""
        return Contained(
            f"Laying out the {name}", lambda: self.add(region, "broken", None, name=f"broken-{name}")
        )
