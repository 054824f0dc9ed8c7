"""The public commands."""

import json
import os
import subprocess
import sys
from dataclasses import asdict, replace
from io import StringIO
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
import yaml
from django.core.management import CommandError, call_command

from apps.kernel.figures import Figure
from apps.lobby.games import all_games
from tests.investigation.play import EXAMPLE_TEXT
from tests.support.needs import ROOT, runs, usual_games

CASE = {
    "id": "one",
    "game": "mobamas",
    "seats": [
        {"seat": n, "role": role} for n, role in enumerate(["rival", "clerk", "producer", "producer"], 1)
    ],
    "steps": [{"phase": "vote", "moves": [{"seat": n, "act": "vote", "targets": [1]} for n in (1, 2, 3, 4)]}],
    "expect": {"steps": [{"out": {"1": "standby"}, "refused": [0]}], "winner": "production"},
}


def output(*arguments):
    out = StringIO()
    call_command(*arguments, stdout=out)
    return out.getvalue()


def test_referee_reads_a_windows_file_and_goes_on_past_a_bad_line(tmp_path):
    rows = [json.dumps(CASE), "", "{broken", json.dumps(CASE | {"id": "two", "game": "go"}), json.dumps(CASE)]
    (path := tmp_path / "cases.jsonl").write_bytes("\r\n".join(rows).encode("utf-8-sig"))
    reports = [json.loads(line) for line in output("referee", path).splitlines()]
    assert [report.get("result", {}).get("won") for report in reports] == [[2, 3, 4], None, None, [2, 3, 4]]
    assert "line 3" in reports[1]["error"]
    assert "'go'" in reports[2]["error"]


def test_referee_check_names_the_first_difference_and_fails(tmp_path, capsys):
    wrong = CASE | {"id": "wrong", "expect": {"winner": "rival"}}
    (path := tmp_path / "cases.jsonl").write_text(f"{json.dumps(CASE)}\n{json.dumps(wrong)}")
    with pytest.raises(SystemExit, match="1"):
        call_command("referee", path, "--check")
    assert (
        capsys.readouterr().out == 'wrong: winner: expected "rival", got "production"\n1 passed, 1 failed\n'
    )


AWKWARD = "夏〜é🌻"
"""No legacy encoding has all of these, and cp932 reads the wave dash back as another character."""


def on_console(encoding, folder, *arguments):
    environment = os.environ | {
        "PYTHONIOENCODING": encoding,
        "DJANGO_SETTINGS_MODULE": "apps.config.settings",
        "YOTAKU_DATA": str(folder / AWKWARD),
        "DATABASE_URL": "",
    }
    command = [sys.executable, ROOT / "manage.py", *arguments]
    return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


@pytest.mark.soak
@pytest.mark.parametrize("encoding", runs(["cp932"], ["ascii", "cp932", "cp1252", "utf-8"]))
def test_a_scenario_is_reported_on_any_console_and_its_json_keeps_its_values(tmp_path, encoding):
    scenario = yaml.load(EXAMPLE_TEXT, yaml.BaseLoader) | {"title": AWKWARD}
    (path := tmp_path / "scenario.json").write_text(json.dumps(scenario, ensure_ascii=False), "utf-8")
    assert b"no faults" in on_console(encoding, tmp_path, "scenario", "check", path).communicate()[0]
    printed = on_console(encoding, tmp_path, "scenario", "check", path, "--json").communicate()[0]
    assert json.loads(printed) == json.loads(output("scenario", "check", path, "--json"))
    assert AWKWARD in str(json.loads(printed))
    assert (AWKWARD.encode() in printed) == (encoding == "utf-8")


def test_what_the_console_cannot_encode_is_escaped(tmp_path):
    escaped = AWKWARD.encode("ascii", "backslashreplace")
    wrong = CASE | {"id": AWKWARD, "expect": {"winner": "rival"}}
    (path := tmp_path / "cases.jsonl").write_text(json.dumps(wrong))
    for arguments in (["referee", path, "--check"], ["referee", tmp_path / AWKWARD]):
        printed = on_console("ascii", tmp_path, *arguments).communicate()[0]
        assert escaped in printed
        assert b"Traceback" not in printed
    with on_console("ascii", tmp_path, "serve", "--host", "127.0.0.1", "--port", "0") as server:
        announced = server.stdout.readline() + server.stdout.readline()
        server.kill()
    assert escaped in announced


def test_simulate_is_repeatable_and_needs_no_database(game):
    arguments = ("simulate", game.key, "--games", 3, "--seed", 7, "--bots", "random", "--json")
    report = json.loads(output(*arguments))
    assert report["games"] == report["finished"] == sum(report["winners"].values()) == 3
    assert json.loads(output(*arguments)) == report


@pytest.mark.parametrize("command", ["simulate", "demo"])
def test_a_bad_number_of_players_is_explained(command):
    with pytest.raises(CommandError, match="takes 4 to 25 players"):
        output(command, "mobamas", "--players", 2)


@usual_games("drifters")
def test_demo_prints_paths_that_open_on_the_running_server(game, server):
    done = server.manage("demo", game.key, "--humans", 2)
    assert done.returncode == 0, done.stderr
    paths = json.loads(done.stdout)
    assert len(paths["seats"]) == 2
    for path in (paths["gm"], *paths["seats"], paths["observer"]):
        page = build_opener(HTTPCookieProcessor()).open(server.url + path).read().decode()
        assert "data-phase=" in page
        assert 'data-phase="lobby"' not in page
    assert build_opener().open(f"{server.url}/healthz").status == 200


def test_the_report_prints_each_figure_beside_its_target(monkeypatch):
    figures = [Figure("Wins", "3 of 4", "at least 2", met=True), Figure("Time", "9 ms", "1 ms", met=False)]
    game = replace(all_games()["mobamas"], chatter=None, report=lambda games: figures[:games])
    monkeypatch.setattr("apps.play.management.commands.simulate.all_games", lambda: {"mobamas": game})
    assert output("simulate", "mobamas", "--report").split("\n")[2::3] == [
        "    met: at least 2",
        "    MISSED: 1 ms",
    ]
    assert json.loads(output("simulate", "mobamas", "--report", "--games", 1, "--json")) == [
        asdict(figures[0])
    ]


@pytest.mark.parametrize(
    ("arguments", "why"), [(["drifters"], "has no report"), (["mobamas", "--players", 9], "sets its own")]
)
def test_a_report_that_cannot_be_made_is_explained(arguments, why):
    with pytest.raises(CommandError, match=why):
        output("simulate", *arguments, "--report")
