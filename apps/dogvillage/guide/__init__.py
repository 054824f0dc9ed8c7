"""The guided first game."""

from apps.dogvillage.bots.opinion import THE_DOG_CAN_WAIT
from apps.dogvillage.guide import lessons, script
from apps.dogvillage.record.state import View
from apps.dogvillage.record.terms import DUMMY
from apps.dogvillage.rules.hotpot.play import DICE_BITE
from apps.kernel.dice import Preferences
from apps.kernel.guides import Guide
from apps.kernel.opinions import Judgement

_PLAYERS = [role for seat, role in script.ROLES.items() if seat not in (DUMMY, script.DOG)]

GUIDE: Guide[View] = Guide(
    players=len(_PLAYERS),
    settings={"guided": True, "cast": " ".join(script.ROLES.values()), "cast_notice": "roles"},
    dice={"dummy": script.ROLES[DUMMY], "deal": _PLAYERS, DICE_BITE: Preferences(script.BITES)},
    applies=lambda view: view.house.guided,
    cues=script.cues,
    lesson=lessons.current,
    suspect=script.suspect,
    set_answers=(Judgement(script.DOG, "unsure", (THE_DOG_CAN_WAIT,)),),
)
