"""Making the data folder, the secret key and the database ready for use."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import connection

from apps.hosting.disk_space import make_shrinkable

MIGRATION_LOCK = 0x79_6F_74_61


def prepare_storage(*, migrate: bool = True) -> None:
    """Make the data folder, keep the secret key in it, and bring the database up to date."""
    try:
        settings.DATA_DIR.mkdir(parents=True, exist_ok=True, mode=0o700)
        if not os.environ.get("YOTAKU_SECRET_KEY"):
            _keep_secret_key()
    except OSError as error:
        raise CommandError(
            f"Cannot write to {settings.DATA_DIR}: {error.strerror}. Set YOTAKU_DATA."
        ) from None
    if migrate:
        with _one_at_a_time():
            call_command("migrate", verbosity=0, interactive=False)
        make_shrinkable()


def require_database() -> None:
    """For a command that only reads. SQLite would make an empty file, in what may be the wrong folder."""
    if connection.vendor == "sqlite" and not Path(connection.settings_dict["NAME"]).exists():
        raise CommandError(f"There is no database in {settings.DATA_DIR}. Set YOTAKU_DATA or DATABASE_URL.")


def _keep_secret_key() -> None:
    """Of two workers that start together, both write a key, and both use the one on the first line."""
    file = settings.SECRET_KEY_FILE
    if not file.exists() or not file.stat().st_size:
        file.touch(mode=0o600)
        with file.open("a") as keys:
            keys.write(f"{settings.SECRET_KEY}\n")
    settings.SECRET_KEY = file.read_text().partition("\n")[0]


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """On PostgreSQL, keep two workers that start together from both migrating."""
    if connection.vendor != "postgresql":
        yield
        return
    # This connection is not from the pool: closing it releases the lock, and if it fails it says why.
    import psycopg

    with connection.wrap_database_errors:
        holder = psycopg.connect(**connection.get_connection_params(), autocommit=True)
    with holder:
        holder.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
        yield
    connection.close()
