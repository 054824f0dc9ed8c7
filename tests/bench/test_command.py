"""One very small run of the whole command. Nothing here depends on how fast it was."""

import json
import shutil
from io import StringIO

import psutil
import pytest
from django.core.management import CommandError, call_command

from apps.bench import script
from apps.bench.baselines import peer
from apps.bench.report import Report
from tests.support.needs import soak_only

SEATS = 8
TINY = script.Size(
    seats=SEATS,
    rounds=1,
    lines=2,
    few_rooms=1,
    many_rooms=2,
    busy_seconds=0.4,
    pace=0.1,
    history=5,
    debrief=5,
    peer_warm_up=0,
)


def no_peer():
    raise peer.NoPeer("Node is not installed")


@pytest.fixture(scope="module")
def report(tmp_path_factory):
    """The peer has a test of its own. The host's storage and database are ones that must not be touched."""
    hosts_data, output = tmp_path_factory.mktemp("data"), StringIO()
    before = set(psutil.Process().children())
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(script, "FULL", TINY)
        patch.setattr(peer, "install", no_peer)
        patch.setenv("YOTAKU_DATA", str(hosts_data))
        patch.setenv("DATABASE_URL", f"sqlite:///{hosts_data}/other.sqlite3")
        call_command("bench", "--json", stdout=output, stderr=StringIO())
    assert list(hosts_data.iterdir()) == []
    assert set(psutil.Process().children()) <= before
    return json.loads(output.getvalue())


@soak_only
def test_a_run_gives_each_ratio_from_the_same_work(report):
    ratios, costs, figures = report["ratios"], report["costs"], report["figures"]
    assert list(ratios) == [
        "chat_to_floor",
        "ballot_to_peer",
        "phase_to_peer",
        "phase_bytes_to_peer",
        "plain_to_phase",
        "peer_bytes_to_ballot",
        "sockets_2000_to_100",
        "history_10x",
        "memory_to_floor",
        "readers_24_to_1",
        "debrief_10x",
        "replay_10x",
        "neighbour_delay",
    ]

    def quotient(kind, over, under):
        return pytest.approx(costs[kind][over]["cpu_ms"] / costs[kind][under]["cpu_ms"], rel=0.02)

    assert ratios["chat_to_floor"] == quotient("line", "ours", "floor")
    assert ratios["plain_to_phase"] == quotient("phase", "plain Channels", "ours")
    assert ratios["sockets_2000_to_100"] in [
        quotient(kind, "ours, 16 sockets", "ours, 8 sockets") for kind in script.KINDS
    ]
    lengths = "ours, 50 lines", "ours, 5 lines"
    assert ratios["history_10x"] in [quotient(kind, *lengths) for kind in (*script.KINDS, "page")]
    assert ratios["readers_24_to_1"] == quotient("readers", f"ours, {SEATS - 1} readers", "ours, 1 reader")
    assert ratios["debrief_10x"] == quotient("debrief", *lengths)
    assert ratios["replay_10x"] == quotient("replay", *lengths)
    slow, usual = figures["neighbour_p95_delay_ms"], figures["neighbour_usual_delay_ms"]
    assert ratios["neighbour_delay"] == pytest.approx(slow / usual, rel=0.02)
    assert ratios["ballot_to_peer"] is ratios["peer_bytes_to_ballot"] is None
    assert report["notes"] == ["The peer, boardgame.io, was skipped: Node is not installed."]

    for kind in ("line", "ballot"):
        ours, floor = costs[kind]["ours"], costs[kind]["floor"]
        assert (floor["frames"], floor["bytes"]) == (ours["frames"], ours["bytes"])
    assert costs["line"]["ours"]["frames"] == SEATS + 1  # The sender is also told that it is stored.
    assert costs["ballot"]["ours"]["frames"] == 2
    assert costs["phase"]["plain Channels"]["frames"] == SEATS + 1

    assert figures["busy_rooms"] == 2
    assert 0 < figures["median_delay_ms"] <= figures["p99_delay_ms"]
    assert "estimated_rooms_per_worker" in figures


def test_the_text_says_which_targets_hold():
    report = Report(TINY, notes=["Something was skipped."])
    report.ratios |= {
        "chat_to_floor": 2.6,
        "ballot_to_peer": 1.2,
        "phase_to_peer": 5.1,
        "plain_to_phase": 4.9,
        "peer_bytes_to_ballot": 9,
    }
    lines = report.as_text().splitlines()
    assert [line.split("  ")[-1].strip() for line in lines[2:9]] == [
        "MISSED",
        "met",
        "MISSED",
        "not measured",
        "MISSED",
        "met",
        "not measured",
    ]
    assert lines[-1] == "Note: Something was skipped."


def test_the_worst_ratio_is_the_one_reported():
    report = Report(TINY)
    report.add_worst("history_10x", [1.0, 1.4, 0.9])
    assert report.ratios["history_10x"] == 1.4


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["--rounds", "0"], "--rounds must be from 1 to"), (["--only", "speed"], "invalid choice: 'speed'")],
)
def test_bad_arguments_are_named(arguments, message):
    with pytest.raises(CommandError, match=message):
        call_command("bench", *arguments)


@pytest.mark.parametrize(("missing", "name"), [("node", "Node"), ("npm", "npm")])
def test_the_peer_names_what_it_lacks(monkeypatch, missing, name):
    monkeypatch.setattr(shutil, "which", lambda program: None if program == missing else program)
    with pytest.raises(peer.NoPeer, match=f"^{name} is not installed"):
        peer.install()


def test_a_failed_install_is_explained_and_not_kept(monkeypatch, tmp_path):
    npm = tmp_path / "npm"
    npm.write_text("#!/bin/sh\nmkdir node_modules\necho 'no network' >&2\nexit 1\n")
    npm.chmod(0o755)
    monkeypatch.setattr(shutil, "which", lambda program: str(npm))
    monkeypatch.setattr(peer, "user_cache_path", lambda *args, **kwargs: tmp_path / "cache")
    with pytest.raises(peer.NoPeer, match="failed: no network"):
        peer.install()
    assert list(tmp_path.rglob("node_modules")) == []
