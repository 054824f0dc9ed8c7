"""`manage.py serve` as a process of its own."""

import json
import os
import re
import subprocess
import sys

from tests.support.needs import ROOT


class Server:
    def __init__(self, data, **environment):
        self.environment = {**os.environ, "YOTAKU_DATA": str(data), **environment}
        self.environment["DJANGO_SETTINGS_MODULE"] = "apps.config.settings"
        self.errors = data / f"errors-{id(self)}.log"
        self.port, self.process = 0, None

    def start(self):
        command = [
            sys.executable,
            ROOT / "manage.py",
            "serve",
            "--host",
            "127.0.0.1",
            "--port",
            str(self.port),
        ]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                command, env=self.environment, stdout=subprocess.PIPE, stderr=errors
            )
        announced = re.search(r"http://127\.0\.0\.1:(\d+)", self.process.stdout.readline().decode())
        assert announced, self.errors.read_text()
        self.url, self.port = announced[0], int(announced[1])
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def demo(self, *arguments):
        """The paths of a room whose game has started."""
        command = [sys.executable, ROOT / "manage.py", "demo", *map(str, arguments)]
        return json.loads(
            subprocess.run(command, env=self.environment, capture_output=True, check=True).stdout
        )
