"""Work whose cost a stranger decides, done in a process of its own.

A thread cannot be stopped, and it shares the interpreter with live play. This process has a lower priority
than the server, and is ended when a job passes its limits. The next job starts another.
"""

import multiprocessing
import os
import pickle
import signal
import threading
import time
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar, cast

import django
import psutil
from django.utils import translation

from apps.kernel.text import Refusal
from apps.lobby.turns import Lane

T = TypeVar("T")

NICENESS = 5
MOST_MEMORY_BYTES = 500_000_000
MOST_ANSWER_BYTES = 5_000_000
MOST_WAIT_SECONDS = 120
"""By the clock. On a busy machine a job may be far from its CPU limit even then."""
IDLE_SECONDS = 300
WATCH_SECONDS = 0.05


class Overran(Exception):
    """The job passed a limit on its CPU time, its memory or the size of its answer."""


class SideProcess:
    """Runs one job at a time. It starts with the first, and ends when it has been idle for a while."""

    def __init__(self) -> None:
        self._lane = Lane(1, computes=False)
        self._running: tuple[BaseProcess, Connection] | None = None
        self._idle: threading.Timer | None = None

    def run(self, job: Callable[..., T], *args: Any, cpu_seconds: float) -> T:
        """What `job`, a module's function, returns in the reader's language; or its refusal; or `Overran`."""
        with self._lane.turn():
            try:
                outcome = self._ask((job, args, translation.get_language(), cpu_seconds))
            except (EOFError, OSError):
                self._end()
                raise Overran from None
            self._end_when_idle()
        if isinstance(outcome, Exception):
            raise outcome
        return cast(T, outcome)

    def _ask(self, request: tuple[Any, ...]) -> object:
        if self._running is None or not self._running[0].is_alive():
            self._end()
            self._running = _start()
        _process, pipe = self._running
        pipe.send(request)
        if not pipe.poll(MOST_WAIT_SECONDS):
            raise TimeoutError
        return pickle.loads(pipe.recv_bytes(MOST_ANSWER_BYTES))

    def _end(self) -> None:
        if self._running:
            process, pipe = self._running
            self._running = None
            process.kill()
            process.join()
            pipe.close()

    def _end_when_idle(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._idle = threading.Timer(IDLE_SECONDS, self.stop)
        self._idle.daemon = True
        self._idle.start()

    def stop(self) -> None:
        with self._lane.free:
            self._end()


def _start() -> tuple[BaseProcess, Connection]:
    context = multiprocessing.get_context("spawn")  # A fork would copy the server's threads' locks.
    ours, theirs = context.Pipe()
    process = context.Process(target=_serve, args=(theirs,), daemon=True)
    process.start()
    theirs.close()
    return process, ours


def _serve(pipe: Connection) -> None:
    """The side process, until the server closes the pipe or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server.
    psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", None) or _lower_priority())
    django.setup()
    try:
        while True:
            pipe.send(_outcome(*pipe.recv()))
    except (EOFError, OSError):
        return


def _lower_priority() -> int:
    return min(19, psutil.Process().nice() + NICENESS)


def _outcome(job: Callable[..., object], args: tuple[Any, ...], language: str, cpu_seconds: float) -> object:
    done = threading.Event()
    threading.Thread(target=_watch, args=(done, time.process_time() + cpu_seconds), daemon=True).start()
    try:
        with translation.override(language):
            return job(*args)
    except Refusal as refusal:
        return refusal
    except (MemoryError, RecursionError):
        return Overran()
    except Exception:
        return RuntimeError(traceback.format_exc())
    finally:
        done.set()


def _watch(done: threading.Event, until: float) -> None:
    process = psutil.Process()
    while not done.wait(WATCH_SECONDS):
        if time.process_time() > until or process.memory_info().rss > MOST_MEMORY_BYTES:
            os._exit(1)
