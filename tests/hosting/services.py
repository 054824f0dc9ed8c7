"""PostgreSQL and Redis of the tests' own, on free loopback ports.

`python -m tests.hosting.services COMMAND...` runs a command with DATABASE_URL and REDIS_URL set to them.
"""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from random import SystemRandom

import psycopg

from tests.support import needs


def free_port():
    """Below the range that outgoing connections draw from, so that it is still free after a restart."""
    while True:
        port = SystemRandom().randrange(15_000, 30_000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def eventually(check, seconds=90):
    """The first true result. The time allowed is for a slow machine, and measures nothing."""
    end = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < end, f"Still false after {seconds} s"
        time.sleep(0.05)
    return result


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Service:
    stop_signal = signal.SIGKILL
    user = None

    def __init__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="yotaku-service-"))
        self.port, self.process = free_port(), None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.stop()
        shutil.rmtree(self.folder)

    def start(self):
        log = self.folder / "log"
        with log.open("a") as output:
            self.process = subprocess.Popen(
                self.command, stdout=output, stderr=output, user=self.user, cwd=self.folder
            )
        eventually(lambda: self.process.poll() is not None or self.ready())
        assert self.process.poll() is None, log.read_text()
        return self

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def ready(self):
        return listens(self.port)


class Redis(Service):
    def __init__(self):
        program = needs.program("redis-server", install="apt install redis-server")
        super().__init__()
        self.command = [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.url = f"redis://127.0.0.1:{self.port}"


class Postgres(Service):
    stop_signal = signal.SIGQUIT  # As in a crash: the next start has to recover.

    def __init__(self):
        debians = sorted(map(str, Path("/usr/lib/postgresql").glob("*/bin/initdb")), reverse=True)
        initdb = Path(needs.program("initdb", *debians, install="apt install postgresql")).resolve()
        super().__init__()
        if os.geteuid() == 0:  # PostgreSQL does not run as root.
            self.user = "nobody"
            shutil.chown(self.folder, self.user)
        making = [
            initdb,
            "-D",
            "data",
            "-U",
            "yotaku",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        ]
        subprocess.run(making, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)
        self.command = [initdb.with_name("postgres"), "-D", "data", "-h", "127.0.0.1", "-p", str(self.port)]
        # The machine does not lose power in a test, so the disk need not be waited for.
        self.command += ["-k", "", "-c", "fsync=off", "-c", "max_connections=200"]
        self.url = f"postgres://yotaku:not-for-logs@127.0.0.1:{self.port}/postgres"

    def ready(self):
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True


@contextmanager
def both():
    with Postgres() as postgres, Redis() as redis:
        yield postgres, redis


if __name__ == "__main__":
    with both() as (postgres, redis):
        environment = {**os.environ, "DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        sys.exit(subprocess.run(sys.argv[1:], env=environment, check=False).returncode)
