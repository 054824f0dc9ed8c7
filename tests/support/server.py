"""`manage.py serve` as a process of its own."""

import hashlib
import json
import os
import re
import subprocess
import sys
from subprocess import PIPE
from urllib.parse import urlsplit

import psycopg

from tests.support.needs import ROOT

RAISED_LIMITS = dict.fromkeys(
    ["YOTAKU_ACTIONS_PER_SECOND", "YOTAKU_ROOMS_PER_HOUR", "YOTAKU_WRONG_GUESSES"], "1000000"
)
DEALER = "from tests.support.dealer import deal_on_request; deal_on_request()"


class Server:
    """Servers with one `data` folder share one database: a file there, or one of their own in PostgreSQL.

    An empty value in `environment` gives that variable its default.
    """

    def __init__(self, data, **environment):
        self.environment = {**os.environ, **RAISED_LIMITS, "YOTAKU_DATA": str(data), **environment}
        self.environment["DJANGO_SETTINGS_MODULE"] = "apps.config.settings"
        if url := self.environment.get("DATABASE_URL"):
            self.environment["DATABASE_URL"] = _database_for(data, url)
        self.errors = data / f"errors-{id(self)}.log"
        self.port, self.process, self._dealer = 0, None, None

    def start(self, *arguments):
        command = _manage("serve", "--host", "127.0.0.1", "--port", self.port, *arguments)
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(command, env=self.environment, stdout=PIPE, stderr=errors)
        announced = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline().decode())
        assert announced, self.errors.read_text()
        self.url, self.port = announced[0], int(announced[1])
        return self

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()
            self.process.stdout.close()
        if self._dealer:
            with self._dealer:
                self._dealer.kill()
            self._dealer = None

    def manage(self, *arguments):
        """Run another command on this server's data."""
        command = _manage(*arguments)
        return subprocess.run(command, env=self.environment, capture_output=True, text=True, check=False)

    def demo(self, *arguments):
        """The paths of a room whose game has started."""
        if not self._dealer or self._dealer.poll() is not None:
            command = _manage("shell", "-v0", "--no-imports", "-c", DEALER)
            with self.errors.open("a") as errors:
                self._dealer = subprocess.Popen(
                    command, env=self.environment, stdin=PIPE, stdout=PIPE, stderr=errors, text=True
                )
        print(json.dumps(list(map(str, arguments))), file=self._dealer.stdin, flush=True)
        paths = self._dealer.stdout.readline()
        assert paths, self.errors.read_text()
        return json.loads(paths)


def _manage(*arguments):
    return [sys.executable, ROOT / "manage.py", *map(str, arguments)]


def _database_for(data, url):
    name = "test_" + hashlib.sha256(bytes(data)).hexdigest()[:16]
    with psycopg.connect(url, autocommit=True) as admin:
        if not admin.execute("SELECT 1 FROM pg_database WHERE datname = %s", [name]).fetchone():
            admin.execute(f"CREATE DATABASE {name}")
    return urlsplit(url)._replace(path=f"/{name}").geturl()
