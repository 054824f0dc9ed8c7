"""Bounds on what a client may send or hold. Each is above what a real group needs.

Those that the environment can raise are in the settings. All are listed in docs/hosting.md.
"""

from apps.kernel.text import Phrase, Refusal, _

NAME_CHARACTERS = 20
PROFILE_CHARACTERS = 80
PASSWORD_CHARACTERS = 100
TITLE_CHARACTERS = 60
HOUSE_RULES_CHARACTERS = 4_000
HOUSE_RULES_ROWS = 100
DAYS_AHEAD = 90
"""How far off a room's start may be."""
ROOMS_REMEMBERED = 20
ROOMS_LISTED = 50
LINE_CHARACTERS = 8_000
LINE_ROWS = 80
FRAME_CHARACTERS = 64_000
OBSERVERS_PER_ROOM = 100
SEAT_REQUESTS = 25
"""A whole table asks at once when the server's address has changed."""
SEAT_REQUESTS_PER_ADDRESS = 3
WAITING_NEWCOMERS = 40
"""Past any of these three limits, the oldest request makes way, so that nobody can block the queue."""
PICTURE_BYTES = 10_000_000
PICTURE_PIXELS = 25_000_000
STORED_PICTURE_BYTES = 7_000
"""A phone loads 25 of them with the table."""
PICTURES_PER_ROOM = 100
OPENED_GAMES_CHARACTERS = 500_000_000
"""All the exported games that the server keeps at one time."""
PUBLISHED_LOGS_PER_ROOM = 100
PUBLISHED_ENTRIES = 50_000
"""The moves, lines and notices of one published log."""

REQUEST_BYTES = 21_000_000
"""The largest upload, an exported game, in its form."""
HOPELESS_BYTES = 100_000_000
"""A browser reads no answer until its upload is complete. Past this size, the server just hangs up."""
PUSH_BYTES = 1_000_000
"""Daphne sends no larger frame."""
BACKLOG_BYTES = 1_000_000
FLOOD_BYTES = 2_000_000
MESSAGE_OVERHEAD_BYTES = 400
BURST_SECONDS = 6
"""A seat may send this many seconds' worth of actions at once."""

SECONDS_BETWEEN_RINGS = 30
SUBSCRIPTIONS_PER_MEMBER = 4
PUSH_ADDRESS_CHARACTERS = 2_000
PUSHES_AT_ONCE = 8
UNSENT_PUSHES = 500
PUSH_TIMEOUT_SECONDS = 5
PUSH_KEPT_SECONDS = 300
"""How long a push service keeps a call for a phone that is out of reach."""

SERVER_FULL = _("The server has all the connections it can hold. Close unused tabs and try again shortly.")


class TooMany(Refusal):
    def __init__(self, reason: Phrase, seconds: int) -> None:
        super().__init__(reason)
        self.seconds = seconds


class TooLarge(Refusal):
    def __init__(self) -> None:
        megabytes = REQUEST_BYTES // 1_000_000
        super().__init__(
            _("That is too large to send. No request may be over %(limit)s MB.", limit=megabytes)
        )


def too_many_rooms(minutes: int) -> Phrase:
    return _(
        "Too many rooms and files have been opened from your network. Try again in %(minutes)s min.",
        minutes=minutes,
    )


def too_many_pictures(minutes: int) -> Phrase:
    return _(
        "Too many pictures have come from your network. Try again in %(minutes)s min.",
        minutes=minutes,
    )


def too_many_bot_runs(minutes: int) -> Phrase:
    return _(
        "The bots have been run too often from your network. Try again in %(minutes)s min.",
        minutes=minutes,
    )


def too_heavy(seconds: int) -> Phrase:
    return _(
        "Checking this takes over %(seconds)s seconds, or too much memory. Make it shorter or simpler.",
        seconds=seconds,
    )


def too_many_stopped_checks(minutes: int) -> Phrase:
    return _(
        "Too many checks from your network have had to be stopped. Try again in %(minutes)s min.",
        minutes=minutes,
    )


def too_many_codes(minutes: int) -> Phrase:
    return _(
        "Too many wrong room codes have come from your network. Try again in %(minutes)s min.",
        minutes=minutes,
    )


def too_many_passwords(minutes: int) -> Phrase:
    return _(
        "Too many wrong passwords have come from your network. Try again in %(minutes)s min.",
        minutes=minutes,
    )


def too_many_requests(minutes: int) -> Phrase:
    return _(
        "Too many requests to come in have been made from your network. Try again in %(minutes)s min.",
        minutes=minutes,
    )
