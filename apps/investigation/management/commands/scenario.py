import json
from argparse import ArgumentParser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.investigation.scenario import files
from apps.investigation.scenario.model import Scenario
from apps.investigation.scenario.values import MOST_PLAYERS
from apps.investigation.trying import BOTS, Tally
from apps.investigation.words import summary
from apps.lobby.commands import YotakuCommand
from apps.lobby.speaking import say

MOST_GAMES = 100_000


class Command(YotakuCommand):
    help = (
        "Checks a scenario for the investigation game, has bots play it, or prints the format's JSON Schema."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)
        check = actions.add_parser("check", help="report each fault with its file, line and cause")
        check.add_argument("path", type=Path)
        check.add_argument("--json", action="store_true", dest="as_json", help="print the scenario as read")
        trial = actions.add_parser("try", help="have bots play it: their wins, and what they never reach")
        trial.add_argument("path", type=Path)
        trial.add_argument("--games", type=int, default=100, help="for each number of players")
        trial.add_argument("--players", type=int, nargs="+", choices=range(1, MOST_PLAYERS + 1))
        trial.add_argument("--bots", choices=BOTS, default="sensible")
        actions.add_parser("schema", help="print the JSON Schema")

    def handle(self, *args: Any, action: str, **options: Any) -> None:
        if action == "schema":
            self.stdout.write(json.dumps(files.json_schema(), indent=2))
            return
        path = options["path"]
        try:
            with path.open("rb") as file:
                content = file.read(files.MOST_BYTES + 1)
        except OSError as error:
            raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
        scenario = files.read(str(path), content)
        if action == "try":
            self._try(scenario, options["players"], options["games"], options["bots"])
        elif options["as_json"]:
            self.write_json(scenario.model_dump(mode="json"))
        else:
            self.stdout.write(f"{path}: no faults. {say(scenario.title)}: {say(summary(scenario))}")

    def _try(self, scenario: Scenario, sizes: Sequence[int] | None, games: int, bots: str) -> None:
        if not 1 <= games <= MOST_GAMES:
            raise CommandError(f"--games must be from 1 to {MOST_GAMES}.")
        tally = Tally(scenario)
        for players in sizes or range(1, min(MOST_PLAYERS, len(scenario.characters)) + 1):
            tally.play(players, games, bots)
            for truth in (None, *scenario.index.truths):
                if (rate := tally.win_rate(truth, players)) is not None:
                    under = f", truth {truth}" if truth else ""
                    played = tally.games[truth, players]
                    self.stdout.write(f"players {players}{under}: won {rate:.1%} of {played}")
        for kind, ids in tally.never_reached().items():
            self.stdout.write(f"{kind} never reached: {', '.join(ids)}")
