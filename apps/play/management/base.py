"""What the commands share."""

import os
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command

from apps.kernel.text import Refusal
from apps.lobby.speaking import say


class YotakuCommand(BaseCommand):
    """Reports a refusal as one line, not as a traceback."""

    requires_system_checks = ()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except Refusal as refusal:
            raise CommandError("\n".join(say(line) for line in (refusal.reason, *refusal.details))) from None


def prepare_storage() -> None:
    """Make the data folder, keep the secret key in it, and bring the database up to date."""
    try:
        settings.DATA_DIR.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not os.environ.get("YOTAKU_SECRET_KEY") and not settings.SECRET_KEY_FILE.exists():
            settings.SECRET_KEY_FILE.touch(mode=0o600)
            settings.SECRET_KEY_FILE.write_text(settings.SECRET_KEY)
    except OSError as error:
        raise CommandError(
            f"Cannot write to {settings.DATA_DIR}: {error.strerror}. Set YOTAKU_DATA."
        ) from None
    call_command("migrate", verbosity=0, interactive=False)
