"""The evening's score: a room's finished games, and each person's wins and roles."""

from collections import Counter
from dataclasses import dataclass, field
from datetime import UTC, datetime

from apps.kernel.game import AnyGame
from apps.kernel.text import Local, Phrase
from apps.lobby import personas, turns
from apps.lobby.games import all_games
from apps.lobby.people import People
from apps.play.log import scores
from apps.play.log.scores import Outcome, Part, Versions
from apps.play.log.sitting import Sitting
from apps.play.models import Entry, Score


@dataclass(frozen=True)
class Player:
    """A part in one game, under its person's latest name and face."""

    part: Part
    name: str
    face: str
    role: Local | None

    @property
    def shown_name(self) -> Phrase:
        return personas.in_readers_script(self.name) if self.part.bot else self.name


@dataclass(frozen=True)
class Listing:
    """One finished game."""

    sitting: int
    game: AnyGame
    began: datetime
    minutes: int
    headline: Local
    decided: bool
    players: list[Player]

    @property
    def winners(self) -> list[Player]:
        return [player for player in self.players if player.part.won]


@dataclass
class Standing:
    name: str
    face: str
    wins: int = 0
    games: int = 0
    roles: Counter[Local] = field(default_factory=Counter)
    rank: int = 0

    @property
    def roles_held(self) -> list[tuple[Local, int]]:
        return self.roles.most_common()


def listings(people: People, through: int) -> list[Listing]:
    """The games of the sittings up to `through`, which must all have ended. The latest comes first."""
    rows = Score.objects.filter(room=people.room, sitting__lte=through).order_by("-sitting")
    for sitting in set(range(1, through + 1)).difference(rows.values_list("sitting", flat=True)):
        with turns.HEAVY.turn():
            _score_an_old_game(people.room.pk, sitting)

    def player(part: Part) -> Player:
        member = people.ever_in.get(part.member)
        name = member.name if member and member.name else part.name
        face = member.face if member and member.face else part.face
        return Player(part, name, face, _phrase(part.role) if part.role else None)

    def listing(row: Score) -> Listing:
        outcome = Outcome.model_validate(row.outcome)
        return Listing(
            sitting=row.sitting,
            game=all_games()[row.game_key],
            began=datetime.fromtimestamp(row.began, UTC),
            minutes=max(1, round((row.ended - row.began) / 60)),
            headline=_phrase(outcome.headline),
            decided=outcome.decided,
            players=list(map(player, outcome.parts)),
        )

    with turns.READING.turn():
        return [listing(row) for row in rows if row.game_key in all_games()]


def standings(games: list[Listing]) -> list[Standing]:
    """People go by name, so someone who left and came back has one line. Bots have none."""
    by_name: dict[str, Standing] = {}
    for player in (player for game in games if game.decided for player in game.players):
        if player.part.bot or player.part.replaced:
            continue
        standing = by_name.setdefault(player.name, Standing(player.name, player.face))
        standing.games += 1
        standing.wins += bool(player.part.won)
        if player.role:
            standing.roles[player.role] += 1
    ranked = sorted(by_name.values(), key=lambda each: (-each.wins, each.games))
    first_with: dict[int, int] = {}
    for place, standing in enumerate(ranked, 1):
        standing.rank = first_with.setdefault(standing.wins, place)
    return ranked


def _score_an_old_game(room: int, number: int) -> None:
    """One that ended before scores were kept. Its moves are folded once, and its talk is not read."""
    if Score.objects.filter(room_id=room, sitting=number).exists():
        return  # Another reader had the turn first.
    entries = Entry.objects.filter(room_id=room, sitting=number).exclude(kind=Entry.Kind.LINE)
    deal = entries.filter(kind=Entry.Kind.DEAL).first()
    if deal and deal.payload["game"] in all_games():
        sitting = Sitting.of(number, entries)
        if not sitting.running:
            Score.objects.bulk_create([scores.score_of(room, sitting)], ignore_conflicts=True)


def _phrase(versions: Versions) -> Local:
    return Local(tuple(versions.items()))
