"""Every game, over real sockets on two workers, while things are killed, cut and sent again."""

import json
import signal
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random

import pytest

from apps.lobby.games import all_games
from tests.faults.logs import Database
from tests.faults.players import Game
from tests.hosting import services
from tests.hosting.remote import Remote
from tests.hosting.services import eventually
from tests.support.needs import soak_only
from tests.support.server import Server


class Storm:
    def __init__(self, stack, data, set_up):
        self.rng, self.games, self.totals = Random(7), [], Counter()
        self.faults = [self.cut_sockets, self.kill_a_worker, self.resend, self.freeze_a_worker]
        environment = {"DATABASE_URL": "", "REDIS_URL": ""}
        if set_up == "postgresql":
            self.postgres, self.redis = stack.enter_context(services.both())
            environment = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url}
            self.faults += [self.restart_postgres, self.restart_redis]
        self.faults.append(self.kill_both_workers)
        self.workers = [Server(data, **environment) for _ in range(2)]
        self.database = Database(self.workers[0])
        stack.callback(self.database.close)
        self.background = stack.enter_context(ThreadPoolExecutor(2))
        for worker in self.workers:
            worker.port = services.free_port()
            stack.callback(worker.kill)
        stack.callback(lambda: [page.stop() for page in self.pages])

    @property
    def pages(self):
        return [page for game in self.games for page in game.pages]

    def play_a_round(self):
        """One game of each kind, and each kind of fault three times."""
        dealt = self.deal()
        self.start([worker for worker in self.workers if not worker.process])
        self.games = [Game(self.workers, self.database, paths, self.rng) for paths in dealt]
        faults = self.faults * 3
        for fault in self.rng.sample(faults, len(faults)):
            self.play_for(self.rng.uniform(0.1, 0.8))
            self.totals["faults in play"] += not all(game.over for game in self.games)
            self.totals[fault.__name__] += 1
            fault()
        # A worker tries the database twice a second, and refuses pages until it has found it again.
        self.play_until(lambda: all(Remote(each).request("/healthz").status == 200 for each in self.workers))
        for game in self.games:
            game.hurry()
        self.play_until(lambda: all(game.over for game in self.games), seconds=900)
        self.play_until(lambda: not any(page.unanswered for page in self.pages))
        for page in self.pages:
            page.stop()
        for page in self.pages:
            if not page.socket:  # It was between two sockets, as after a kill.
                page.connect()
            eventually(page.equals_a_fresh_load)
            assert page.page.main["data-phase"] == "over"
        for page in self.pages:
            page.socket.close()
        for game in self.games:
            self.totals += game.audit() + Counter(games=1)

    def deal(self):
        script = ["from django.core.management import call_command"]
        for key, game in all_games().items():
            players = game.usual_players
            script.append(
                f"call_command('demo', '{key}', players={players}, humans={min(2, players - 1)}, fast=True)"
            )
        done = self.workers[0].manage("shell", "-v0", "-c", "\n".join(script))
        assert done.returncode == 0, done.stderr
        return [json.loads(line) for line in done.stdout.splitlines()]

    def play_until(self, check, seconds=180):
        def step():
            for page in self.pages:
                if page.error:
                    raise page.error
            for game in self.games:
                game.step()
            return check()

        eventually(step, seconds)

    def play_for(self, seconds):
        end = time.monotonic() + seconds
        self.play_until(lambda: time.monotonic() > end)

    def play_during(self, *calls):
        running = [self.background.submit(call) for call in calls]
        self.play_until(lambda: all(each.done() for each in running))
        for each in running:
            each.result()

    def start(self, workers):
        self.play_during(*(lambda worker=worker: worker.start("--no-migrate") for worker in workers))

    def all_speak(self):
        """So that the fault finds commands on their way."""
        for game in self.games:
            for person in game.people * 3:
                person.chat()
        time.sleep(self.rng.uniform(0.02, 0.08))

    def cut_sockets(self):
        for page in self.pages:
            page.cut()

    def resend(self):
        for page in self.pages:
            page.repeat_old()

    def kill_a_worker(self):
        self.kill([self.rng.choice(self.workers)])

    def kill_both_workers(self):
        self.kill(self.workers)

    def kill(self, workers):
        self.all_speak()
        for worker in workers:
            worker.kill()
        self.start(workers)

    def freeze_a_worker(self):
        process = self.rng.choice(self.workers).process
        self.all_speak()
        process.send_signal(signal.SIGSTOP)
        self.play_for(4)
        process.send_signal(signal.SIGCONT)

    def restart_postgres(self):
        for page in self.pages:
            page.told_unsaved = False
        self.all_speak()
        self.postgres.stop()
        self.play_until(lambda: all(page.told_unsaved for page in self.pages))
        self.play_during(self.postgres.start)

    def restart_redis(self):
        self.all_speak()
        self.redis.stop()
        self.play_for(3)
        self.play_during(self.redis.start)


@soak_only
@pytest.mark.parametrize("set_up", ["postgresql", "sqlite"])
def test_no_game_is_lost_or_altered_by_faults(tmp_path, set_up, capsys):
    with ExitStack() as stack:
        storm = Storm(stack, tmp_path, set_up)
        while storm.totals["faults in play"] < (100 if set_up == "postgresql" else 25):
            storm.play_a_round()
    assert all(storm.totals[kind] for kind in ("lines", "moves", "bot_moves")), storm.totals
    assert storm.totals["deadlines"]
    for worker in storm.workers:
        assert "Traceback" not in worker.errors.read_text()
    with capsys.disabled():
        print(f"\n{set_up}: {dict(storm.totals)}")
