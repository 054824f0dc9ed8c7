"""The guided first game."""

from apps.kernel.guides import Guide
from apps.mobamas.guide import lessons, script
from apps.mobamas.record.state import View

GUIDE: Guide[View] = Guide(
    players=len(script.ROLES),
    settings={"guided": True, "opening": "random_clear"},
    dice={"deal": list(script.ROLES.values()), "opening": script.CLEARED},
    applies=lambda view: view.house.guided,
    cues=script.cues,
    lesson=lessons.current,
    suspect=script.suspect,
)
