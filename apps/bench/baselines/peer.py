"""The peer: boardgame.io, with the game and the client driver in boardgame/."""

import asyncio
import hashlib
import json
import os
import shutil
import subprocess
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from apps.bench.meter import Traffic
from apps.bench.processes import PATIENCE, BenchError, Server, child, serving
from apps.bench.script import Step

SOURCE = Path(__file__).with_name("boardgame")
GAMES = {"peer": "states", "peer, sending patches": "patches"}
"""The same game without and with `deltaState`. One takes less CPU and the other fewer bytes."""


class NoPeer(Exception):
    """The peer cannot run here, and why."""


@dataclass(frozen=True)
class Node:
    program: str
    modules: Path

    def command(self, script: str, *arguments: str) -> tuple[list[str], dict[str, str]]:
        env = {**os.environ, "NODE_PATH": str(self.modules), "NODE_ENV": "production"}
        return [self.program, str(SOURCE / script), *arguments], env


def install() -> Node:
    """Fetch the peer's packages into the user's cache, unless they are there."""
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise NoPeer(f"{'npm' if node else 'Node'} is not installed")
    manifest = (SOURCE / "package.json").read_bytes()
    folder = user_cache_path("yotaku", appauthor=False) / f"peer-{hashlib.sha256(manifest).hexdigest()[:12]}"
    if not (folder / "node_modules").is_dir():
        try:
            _fetch(npm, manifest, folder)
        except subprocess.CalledProcessError as error:
            raise NoPeer(f"`npm install` failed: {' '.join(error.stderr.splitlines()[:2])}") from None
        except (OSError, subprocess.TimeoutExpired) as error:
            raise NoPeer(f"`npm install` failed: {error}") from None
    return Node(node, folder / "node_modules")


def _fetch(npm: str, manifest: bytes, folder: Path) -> None:
    """Moved into place when whole, so that an install that was cut short is never used."""
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder) as staging:
        Path(staging, "package.json").write_bytes(manifest)
        command = [npm, "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
        subprocess.run(command, cwd=staging, check=True, capture_output=True, text=True, timeout=PATIENCE)
        if not (folder / "node_modules").is_dir():  # Another run may have finished first.
            Path(staging, "node_modules").rename(folder / "node_modules")


class PeerRoom:
    """The driver's process, which holds one match's clients at a time."""

    def __init__(self, server: Server, driver: asyncio.subprocess.Process) -> None:
        self.server = server
        self.traffic = Traffic()
        self._driver = driver

    async def deal(self, seats: int) -> None:
        await self._ask(order="deal", seats=seats)

    async def perform(self, step: Step) -> None:
        await self._ask(order="perform", **asdict(step))

    async def settle(self) -> None:
        """Every move reaches every client, and `perform` has waited for that."""

    async def views(self) -> list[dict[str, Any]]:
        """The game as each client has it."""
        return list((await self._ask(order="look"))["views"])

    async def _ask(self, **request: object) -> dict[str, Any]:
        assert self._driver.stdin
        assert self._driver.stdout
        self._driver.stdin.write(json.dumps(request).encode() + b"\n")
        line = await asyncio.wait_for(self._driver.stdout.readline(), PATIENCE)
        if not line:
            raise BenchError("The peer's driver stopped.")
        answer: dict[str, Any] = json.loads(line)
        self.traffic = Traffic(answer["frames"], answer["bytes"])
        return answer


@asynccontextmanager
async def running(node: Node, game: str) -> AsyncIterator[PeerRoom]:
    async with (
        serving(*node.command("server.js", game)) as server,
        child(*node.command("driver.js", game, server.address)) as driver,
    ):
        yield PeerRoom(server, driver)
