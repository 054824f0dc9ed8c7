"""The public commands."""

import json
from io import StringIO
from urllib.request import HTTPCookieProcessor, build_opener

import pytest
from django.core.management import CommandError, call_command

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


def test_simulate_is_repeatable_and_needs_no_database(game):
    arguments = ("simulate", game.key, "--games", 3, "--seed", 7, "--bots", "random", "--json")
    report = json.loads(output(*arguments))
    assert report["games"] == report["finished"] == sum(report["winners"].values()) == 3
    assert json.loads(output(*arguments)) == report


@pytest.mark.parametrize("command", ["simulate", "demo"])
def test_a_bad_number_of_players_is_explained(command):
    with pytest.raises(CommandError, match="takes 4 to 25 players"):
        output(command, "mobamas", "--players", 2)


def test_demo_prints_paths_that_open_on_the_running_server(game, server):
    paths = server.demo(game.key, "--humans", 2)
    assert len(paths["seats"]) == 2
    for path in (paths["gm"], *paths["seats"], paths["observer"]):
        page = build_opener(HTTPCookieProcessor()).open(server.url + path).read().decode()
        assert "data-phase=" in page
        assert 'data-phase="lobby"' not in page
    assert build_opener().open(f"{server.url}/healthz").status == 200
