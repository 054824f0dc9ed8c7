"""The Dog village, as the platform sees it."""

from apps.dogvillage import bots, referee
from apps.dogvillage.bots.report import report
from apps.dogvillage.guide import GUIDE
from apps.dogvillage.pacing import PACING
from apps.dogvillage.page import narration, panels, result, status, town
from apps.dogvillage.record import dog, events
from apps.dogvillage.record.access import access
from apps.dogvillage.record.fold import fold
from apps.dogvillage.record.state import State, View
from apps.dogvillage.record.terms import Room
from apps.dogvillage.rules import deal, decide, jargon, settings
from apps.dogvillage.rules.hotpot import statements, talk
from apps.dogvillage.rules.words import emblem
from apps.dogvillage.trials import TRIAL_ROLES
from apps.kernel.codec import events_in
from apps.kernel.game import Game, Referee
from apps.kernel.text import _, pgettext

DOGVILLAGE: Game[State, View] = Game(
    key="dogvillage",
    title=_("The Dog village"),
    blurb=_(
        "A hot pot of wild roles, where the killing goes on after the last wolf is dead. Can you tell when "
        "to stop?"
    ),
    players=settings.PLAYERS,
    usual_players=8,
    host_title=pgettext("dogvillage", "Narrator"),
    setting_fields=settings.setting_fields,
    entry_fields=settings.entry_fields,
    preview=settings.preview,
    trial_settings=settings.TRIAL,
    trial_roles=TRIAL_ROLES,
    guide=GUIDE,
    events=events_in(events, dog),
    blank_state=State(),
    blank_view=State(),
    evolve=fold,
    see=fold,
    access=access,
    start=deal.start,
    first_seat=lambda settings: deal.FIRST_SEAT,
    prompts=decide.prompts,
    orders=decide.orders,
    decide=GUIDE.decide(decide.decide),
    follow_clocks=decide.follow_clocks,
    seats_in=lambda state: state.standing,
    out_learns_secrets=True,
    chat_rooms=talk.chat_rooms,
    speak=decide.speak,
    shorthand=jargon.speaker,
    bot=GUIDE.bot(bots.bot),
    chatter=GUIDE.chatter(bots.CHATTER),
    pacing=PACING,
    guided=GUIDE.applies,
    report=lambda games: report(DOGVILLAGE, games),
    referee=Referee(
        ("hotpot", "dogvillage"), lambda case: referee.judge(DOGVILLAGE, case), referee.comparable
    ),
    status=status.status,
    narrate=narration.narrate,
    overheard=narration.overheard,
    panels=panels.panels,
    result=result.result,
    secret_title=_("My role"),
    notes=True,
    long_lists=(statements.ROLE, statements.READING),
    styles=("dogvillage/paths.css", "dogvillage/sky.css", "dogvillage/truth.css", "dogvillage/twist.css"),
    scripts=("dogvillage/paths.js",),
    room_names=talk.ROOMS,
    shared_rooms=(Room.WOLVES.value, Room.HEAVEN.value),
    stand_ins=talk.STAND_INS,
    figures=town.figures,
    figure_faces=town.figure_faces,
    town=town.town,
    minutes=town.minutes,
    card_emblem=emblem("back"),
)
