from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError

from apps.hosting.sharing import address_file, console
from apps.hosting.storage import prepare_storage, require_database
from apps.lobby.commands import YotakuCommand
from apps.lobby.links import clean_code


class Command(YotakuCommand):
    help = "Prints each room's invitation, and a link that gives its host the chair back. It changes nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("code", nargs="?", help="one room's code (default: every room)")

    def handle(self, *args: Any, code: str | None, **options: Any) -> None:
        require_database()
        prepare_storage(migrate=False)  # The links are signed with the secret key.
        hosts = console.hosts()
        if code is not None:
            hosts = hosts.filter(room__code=clean_code(code))
            if not hosts.exists():
                raise CommandError(f"There is no room with the code {code!r}.")
        origin = settings.PUBLIC_URL or address_file.read()
        lines = list(console.room_links(origin, hosts))
        self.stdout.write("\n".join(lines) or "There are no rooms.")
        if lines and not origin:
            self.stdout.write("Put the server's address before each path, or paste one into the front page.")
