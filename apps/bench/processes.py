"""Child processes, and what they have used."""

import asyncio
import re
import sys
import time
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import psutil

LOOPBACK = "127.0.0.1"
PATIENCE = 120
"""Seconds to wait for anything before the run is given up."""

ROOT = Path(__file__).resolve().parents[2]


class BenchError(Exception):
    """The run cannot go on, and why."""


class Server:
    def __init__(self, pid: int, port: int) -> None:
        self.pid = pid
        self.address = f"{LOOPBACK}:{port}"

    def cpu(self) -> float:
        """Seconds of user and system time, over all its threads."""
        if sys.platform == "linux":
            # The clock that clock_getcpuclockid(3) names. /proc counts only hundredths of a second.
            return time.clock_gettime(~self.pid << 3 | 2)
        times = psutil.Process(self.pid).cpu_times()
        return times.user + times.system

    def memory(self) -> int:
        return psutil.Process(self.pid).memory_info().rss


@asynccontextmanager
async def child(command: Sequence[str], env: Mapping[str, str]) -> AsyncIterator[asyncio.subprocess.Process]:
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(*command, env=env, cwd=ROOT, stdin=pipe, stdout=pipe)
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            process.kill()
        await process.wait()


@asynccontextmanager
async def serving(command: Sequence[str], env: Mapping[str, str]) -> AsyncIterator[Server]:
    """Run a server that takes a free port on loopback and prints its address."""
    async with child(command, env) as process:
        assert process.stdout
        found = None
        while not found:
            line = await asyncio.wait_for(process.stdout.readline(), PATIENCE)
            if not line:
                raise BenchError(f"A server did not start: {' '.join(command)}")
            found = re.search(rf"{re.escape(LOOPBACK)}:(\d+)", line.decode(errors="replace"))
        yield Server(process.pid, int(found[1]))


def allow_open_files(count: int) -> None:
    """Many systems start at 1,024 or fewer. Children inherit the new limit."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if soft != resource.RLIM_INFINITY and soft < count:
        try:
            resource.setrlimit(resource.RLIMIT_NOFILE, (count, hard))
        except (OSError, ValueError):
            raise BenchError(
                f"The run needs {count} open files, and `ulimit -Hn` allows {hard}. Raise it, or use --quick."
            ) from None
