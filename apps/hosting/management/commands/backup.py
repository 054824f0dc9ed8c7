from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import CommandError

from apps.hosting import backups
from apps.hosting.storage import require_database
from apps.lobby.commands import YotakuCommand


class Command(YotakuCommand):
    help = "Writes the whole database to one file. The server may go on running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="such as yotaku.backup")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        require_database()
        try:
            if file.exists() and not backups.is_backup(file):
                raise CommandError(f"{file} exists and is not a backup, so it was left alone.")
            rooms = backups.write(file)
        except OSError as error:
            raise CommandError(f"Cannot write {file}: {error.strerror}.") from None
        self.stdout.write(f"Saved {rooms} room(s) to {file}. It holds every game's secrets: keep it private.")
