"""Mobamas werewolf, as the platform sees it."""

from apps.kernel.codec import events_in
from apps.kernel.game import Game, Referee
from apps.kernel.text import _, pgettext
from apps.mobamas import bots, referee, words
from apps.mobamas.bots.chatter import CHATTER
from apps.mobamas.bots.report import report
from apps.mobamas.guide import GUIDE
from apps.mobamas.pacing import PACING
from apps.mobamas.page import narration, panels, result, status, town
from apps.mobamas.record import events, optional_events
from apps.mobamas.record.access import access
from apps.mobamas.record.state import State, View, fold
from apps.mobamas.record.terms import PARTNER_ROOMS, STANDBY_ROOM
from apps.mobamas.rules import deal, decide, jargon, settings, talk
from apps.mobamas.trials import TRIAL_ROLES

MOBAMAS: Game[State, View] = Game(
    key="mobamas",
    title=_("Mobamas werewolf"),
    blurb=_("Rivals have slipped into the idol agency. Find them before the scandals empty the office."),
    players=range(4, 26),
    usual_players=8,
    host_title=pgettext("mobamas", "President"),
    setting_fields=settings.setting_fields,
    entry_fields=settings.entry_fields,
    preview=settings.preview,
    trial_settings=settings.TRIAL,
    trial_roles=TRIAL_ROLES,
    guide=GUIDE,
    events=events_in(events, optional_events),
    blank_state=State(),
    blank_view=State(),
    evolve=fold,
    see=fold,
    access=access,
    start=deal.start,
    prompts=decide.prompts,
    orders=decide.orders,
    decide=GUIDE.decide(decide.decide),
    seats_in=lambda state: state.seats_in,
    out_learns_secrets=True,
    chat_rooms=talk.chat_rooms,
    speak=talk.speak,
    shorthand=jargon.speaker,
    bot=GUIDE.bot(bots.bot),
    chatter=GUIDE.chatter(CHATTER),
    pacing=PACING,
    guided=GUIDE.applies,
    report=lambda games: report(MOBAMAS, games),
    referee=Referee(("mobamas",), lambda case: referee.judge(MOBAMAS, case)),
    status=status.status,
    narrate=narration.narrate,
    panels=panels.panels,
    result=result.result,
    town=town.town,
    minutes=town.minutes,
    notes=True,
    styles=("mobamas/letter.css",),
    card_emblem="mobamas/emblems.svg#back",
    secret_title=_("My role"),
    room_names=words.ROOMS,
    shared_rooms=(*PARTNER_ROOMS.values(), STANDBY_ROOM),
)
