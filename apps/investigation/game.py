"""The investigation game, as the platform sees it."""

from apps.investigation import bots, words
from apps.investigation.page import narration, panels, result, status
from apps.investigation.record import events
from apps.investigation.record.fold import fold
from apps.investigation.record.state import State, View
from apps.investigation.rules import deal, decide, prompts
from apps.investigation.scenario.files import MOST_BYTES, read_upload
from apps.investigation.scenario.values import MOST_PLAYERS
from apps.kernel.audience import seated
from apps.kernel.codec import events_in
from apps.kernel.game import Game, Upload
from apps.kernel.speech import MAIN, ChatRoom, aloud
from apps.kernel.text import _, pgettext

ROOMS = (ChatRoom(MAIN, pgettext("chat room", "Everyone")),)
AUTHORS_PAGES = (("desk", _("Write a scenario")), ("scenario_guide", _("The authors' guide")))
STYLED_PARTS = (
    *("calendar", "map", "placeless", "party", "recap", "ending"),
    *("event_card", "episode_head", "way_in", "beat", "clue", "offers", "check", "throw", "fight"),
    *("destination", "choices", "luck", "keep", "companions"),
    *("notebook", "episodes", "story", "characters", "bags", "briefing", "decks"),
    "island",
)

INVESTIGATION: Game[State, View] = Game(
    key="investigation",
    title=_("Summer investigation"),
    blurb=_("Twenty days, one town, one mystery. Search it together, and share your luck."),
    players=range(1, MOST_PLAYERS + 1),
    usual_players=3,
    host_title=pgettext("investigation", "GM"),
    setting_fields=deal.setting_fields,
    entry_fields=deal.entry_fields,
    preview=deal.preview,
    upload=Upload(
        deal.SCENARIO,
        _("Upload a scenario"),
        ".yaml,.yml,.json,.txt",
        read_upload,
        deal.shelf_field,
        AUTHORS_PAGES,
        costly=True,
        most_bytes=MOST_BYTES,
    ),
    clocks_by_default=False,
    events=events_in(events),
    blank_state=State(),
    blank_view=State(),
    evolve=fold,
    see=fold,
    access=lambda state, seat: seated(seat),
    start=deal.start,
    prompts=prompts.prompts,
    orders=prompts.orders,
    lapsing=prompts.lapsing,
    late_entry=deal.late_entry,
    decide=decide.decide,
    seats_in=lambda state: state.seats_in,
    chat_rooms=lambda state, seat: ROOMS,
    speak=lambda state, seat, line, dice: aloud(seat, line),
    bot=bots.bot,
    status=status.status,
    narrate=narration.narrate,
    panels=panels.panels,
    result=result.result,
    page=panels.episode_page,
    page_is_current=panels.is_under_way,
    folds_talk=True,
    slim_tray=True,
    styles=tuple(f"investigation/{part}.css" for part in STYLED_PARTS),
    scripts=tuple(f"investigation/{part}.js" for part in ("check", "follow", "map", "pointing")),
    round_label=words.date_name,
)
