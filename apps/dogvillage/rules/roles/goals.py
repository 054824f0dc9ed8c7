"""Conditions for winning that several families share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from apps.dogvillage.rules.hotpot.abilities import Goal
from apps.kernel.audience import Seat
from apps.kernel.text import Phrase, _

if TYPE_CHECKING:
    from apps.dogvillage.rules.hotpot.village import Village


@dataclass(frozen=True)
class Survives(Goal):
    @property
    def about(self) -> Phrase:
        return _("You must be alive at the end.")

    def met(self, village: Village, player: Seat) -> bool:
        return village.alive(player)
