"""The authors' desk, as its script asks for things; and the trial that plays a draft."""

import json
import re
from urllib.parse import unquote, urljoin

import pytest
import yaml
from bs4 import BeautifulSoup
from django.core.files.uploadedfile import SimpleUploadedFile

from apps.hosting import checking
from apps.investigation.desk import jobs, papers
from apps.investigation.desk.graph import graph
from apps.investigation.game import INVESTIGATION
from apps.investigation.scenario import files, shelf
from apps.investigation.scenario.model import walk
from apps.kernel.text import Local
from apps.lobby.models import Room
from apps.lobby.speaking import say
from tests.investigation.play import EXAMPLE_TEXT, episode, written
from tests.support.table import Table

pytestmark = pytest.mark.django_db

DESK = "/rules/investigation/desk/"
MYSTERY = papers.path_of("example-mystery.yaml").read_text("utf-8")


def as_bytes(draft):
    if isinstance(draft, dict):
        return yaml.dump(json.loads(json.dumps(draft))).encode()
    return draft.encode() if isinstance(draft, str) else draft


def send(client, path, draft, **fields):
    return client.post(path, {"file": SimpleUploadedFile("draft.yaml", as_bytes(draft)), **fields})


def line_of(text, words):
    return text[: text.index(words)].count("\n") + 1


def soup(html):
    return BeautifulSoup(html, "html.parser")


def words_in(html):
    return " ".join(soup(str(html)).get_text(" ").split())


def previewed(draft, piece="", line=1, truth=""):
    return jobs.check(as_bytes(draft), piece, line, truth)["shown"]["preview"]


def slow_to_check():
    """Each flag is set only by a step above the one that sets the flag before it."""
    chain = [{"when": {"flags": f"f{n}"}, "then": {"flag": f"f{n + 1}"}} for n in reversed(range(2000))]
    data = written()
    data["areas"][0]["events"][0]["choices"][0]["outcome"] = [*chain, {"flag": "f0"}]
    data["flags"] += [{"id": f"f{n}", "name": "A flag"} for n in range(2001)]
    return json.dumps(data)


@pytest.mark.parametrize("name", papers.TEMPLATES)
def test_each_template_is_served_and_has_no_fault(client, name):
    scenario = files.read(name, client.get(f"{DESK}templates/{name}").content)
    assert yaml.load(papers.path_of(name).read_bytes(), yaml.BaseLoader)  # Without libyaml it is stricter.
    assert say(scenario.title) == papers.TEMPLATES[name].label


@pytest.mark.parametrize("name", ["example-scenario", "example-mystery"])
def test_a_japanese_template_is_the_english_one_in_other_words(name):
    english, japanese = (
        files.read(name, papers.path_of(f"{name}{ending}").read_bytes()) for ending in (".yaml", ".ja.yaml")
    )

    def without_texts(value):
        if isinstance(value, dict):
            return {key: without_texts(each) for key, each in value.items()}
        return [*map(without_texts, value)] if isinstance(value, list) else "" if value in texts else value

    texts = {say(part) for _path, part in walk((english, japanese)) if isinstance(part, Local)}
    assert without_texts(english.model_dump(mode="json")) == without_texts(japanese.model_dump(mode="json"))
    assert not [part for _path, part in walk(japanese) if isinstance(part, Local) and say(part).isascii()]


@pytest.mark.parametrize("name", ["scenarios.md", "..%2Fpyproject.toml", "example-nothing.yaml"])
def test_no_other_file_is_a_template(client, name):
    assert client.get(f"{DESK}templates/{name}").status_code == 404


@pytest.mark.parametrize(("language", "title"), [("en", "Writing a scenario"), ("ja", "シナリオの書き方")])
def test_the_guide_is_in_the_readers_language_and_every_link_in_it_works(client, language, title):
    page = soup(client.get("/rules/investigation/guide/", {"lang": language}).content).main
    assert page.h1.text == title
    links = [link["href"] for link in page.select("a")]
    assert {DESK, "?lang=ja" if language == "en" else "?lang=en"} <= set(links)
    for link in links:
        if link.startswith("#"):
            assert page.find(id=unquote(link[1:])), link
        else:
            assert client.get(urljoin("/rules/investigation/guide/", link)).status_code == 200, link


def test_the_japanese_guide_names_every_key_that_the_english_one_does_and_quotes_its_example():
    english, japanese = (papers.path_of(name).read_text("utf-8") for name in papers.GUIDES.values())
    english = english.partition("## The balance")[0]
    assert set(re.findall(r"`([a-z_]+)[`:]", english)) == set(re.findall(r"`([a-z_]+)[`:]", japanese))
    quoted = re.findall(r"```yaml\n(.*?)```", japanese, re.DOTALL)
    assert len(quoted) == english.count("```yaml")
    assert all(block in papers.path_of("example-scenario.ja.yaml").read_text("utf-8") for block in quoted)


def test_the_front_page_the_rules_and_the_upload_page_link_to_the_desk_and_the_guide(world, client):
    upload = Table(world, INVESTIGATION, 0).gm.fetch("upload/")
    for page in (client.get("/").text, client.get("/rules/investigation/").text, upload):
        assert f'href="{DESK}"' in page
        assert 'href="/rules/investigation/guide/"' in page


@pytest.mark.parametrize("size", [files.MOST_BYTES + 1, 3_000_000])
def test_an_upload_that_is_too_large_is_told_the_scenarios_own_limit(world, size):
    host = Table(world, INVESTIGATION, 0).gm
    response = host.client.post(f"{host.path}upload/", {"file": SimpleUploadedFile("a.yaml", b"#" * size)})
    assert "The limit is 500 KB." in response.text


def test_a_check_gives_each_fault_at_its_line_in_the_readers_language(client):
    draft = EXAMPLE_TEXT.replace("hp: 2", "hp: many").replace("uses: 3", "usse: 3")
    answer = send(client, f"{DESK}check/", draft).json()
    assert answer["verdict"] == "The scenario has 2 faults."
    assert [each["line"] for each in answer["faults"]] == [line_of(draft, "usse"), line_of(draft, "many")]
    assert "shown" not in answer
    assert "2件" in send(client, f"{DESK}check/?lang=ja", draft).json()["verdict"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_an_authors_file_is_opened_in_any_encoding_that_the_reader_takes(client, encoding):
    text = papers.path_of("example-mystery.ja.yaml").read_text("utf-8")
    assert send(client, f"{DESK}decode/", text.encode(encoding)).json() == {"text": text}


@pytest.mark.parametrize(
    ("path", "draft", "fields", "reason"),
    [
        ("decode/", "題名：猫".encode("euc_jp"), {}, "Save it as UTF-8"),
        ("decode/", "#" * 500_001, {}, "larger than 500 KB"),
        ("check/", EXAMPLE_TEXT, {"line": "x"}, "enter a whole number"),
        ("bots/", EXAMPLE_TEXT, {"players": 1, "games": 201}, "from 1 to 200"),
        ("bots/", EXAMPLE_TEXT, {"players": 1, "bots": "clever"}, "How the bots play"),
        ("bots/", EXAMPLE_TEXT, {"players": 3}, "characters for only 2"),
        ("bots/", "title: Unfinished", {"players": 1}, "faults"),
    ],
    ids=range(7),
)
def test_a_bad_request_is_told_why(client, path, draft, fields, reason):
    response = send(client, DESK + path, draft, **fields)
    assert response.status_code == 400
    assert reason in response.json()["reason"]
    assert client.post(DESK + path).json() == {"reason": "Choose a file first."}


def test_the_preview_follows_the_line_unless_a_piece_is_named():
    line = line_of(MYSTERY, "Cool your feet")
    assert soup(previewed(MYSTERY, line=line)).select_one(".event-card__title").text == "The weir"
    assert (
        soup(previewed(MYSTERY, "episodes/1", line)).select_one(".episode-head__title").text == "Who Took It?"
    )


def test_the_preview_tells_what_the_truth_decides_and_folds_the_rest():
    tanuki, grandpa = (words_in(previewed(MYSTERY, truth=each)) for each in ("tanuki", "grandpa"))
    assert ("in shreds" in tanuki, "A tidy knot" in tanuki) == (True, False)
    assert ("in shreds" in grandpa, "A tidy knot" in grandpa) == (False, True)
    assert "Only if: Ken is here “That's our net,”" in tanuki
    ending = soup(previewed(MYSTERY, "endings/0", truth="grandpa"))
    told = [each.text for each in ending.select(".ending__tale")]
    assert [each.split()[-1] for each in told] == ["seeds.", "more.", "project.", "cold.", "name."]
    assert "Only if: Ken is hurt Ken shows everyone" in words_in(ending.select_one(".way"))


@pytest.mark.parametrize(
    ("when", "under_a", "under_b"),
    [
        ({"truth": "a", "clues": 1}, "Only if: Clues: 1 Yes. Otherwise No.", "No."),
        ({"any": [{"truth": "a"}, {"clues": 1}]}, "Yes.", "Only if: Clues: 1 Yes. Otherwise No."),
        ({"any": [{"truth": "a"}, {"any": [{"truth": "a"}]}]}, "Yes.", "No."),
    ],
)
def test_a_truth_is_taken_out_of_a_larger_condition(when, under_a, under_b):
    step = {"when": when, "then": {"say": "Yes."}, "otherwise": {"say": "No."}}
    draft = written(step, truths=[{"id": "a", "name": "A"}, {"id": "b", "name": "B"}])
    told = [words_in(soup(previewed(draft, truth=each)).select_one(".way__blocks")) for each in "ab"]
    assert told == [under_a, under_b]


def test_an_unfinished_area_is_previewed_and_an_authors_markup_stays_text():
    draft = written({"say": "<img src=x>"}, episodes=[episode("a", {"luck": 1}, title="<img src=y>")])
    del draft["areas"][0]["events"][1:]
    answer = jobs.check(as_bytes(draft), "", 1, "")
    assert "must have 9 events" in answer["faults"][0]["cause"]
    assert "<img src=x>" in words_in(answer["shown"]["preview"])
    assert "<img src=y>" in words_in(answer["shown"]["graph"])


def test_every_piece_of_the_default_built_in_scenario_is_previewed():
    content = shelf.path_of(shelf.SHELF[0]).read_bytes()
    for piece in jobs.check(content, "", 1, "")["shown"]["pieces"]:
        assert piece["title"] in soup(previewed(content, piece["key"])).get_text()


def test_the_graph_puts_each_episode_after_those_that_lead_to_it():
    episodes = [
        episode("last", {"ending": "found"}, {"any": [{"after": "first"}, {"items": "sardine"}]}),
        episode("middle", {"gain": "sardine"}, {"flags": "secret"}),
        episode("first", {"check": "wits", "failure": {"flag": "secret"}}),
    ]
    rows = graph(files.read("a.yaml", as_bytes(written(episodes=episodes))), None).rows
    assert [
        (say(row.part.title), [(say(each.title), say(each.by)) for each in row.sources]) for row in rows
    ] == [
        ("First", []),
        ("Middle", [("First", "A secret")]),
        ("Last", [("First", ""), ("Middle", "Dried sardine (煮干し)")]),
        ("Finale", [("Park", "A tiny bell")]),
        ("Home for Supper", [("Last", ""), ("Finale", "")]),
        ("An Empty Bowl", []),
    ]
    assert [sum(track.arrives for track in row.tracks) for row in rows] == [0, 1, 2, 0, 2, 0]
    assert all(len({track.x for track in row.tracks}) == len(row.tracks) for row in rows)


def test_the_graph_is_drawn_for_one_truth_and_survives_a_circle():
    episodes = [
        episode("a", {"flag": "secret"}, {"any": [{"after": "b"}, {"date": "7/19"}]}),
        episode("b", {"when": {"truth": "x"}, "then": {"ending": "found"}}, {"flags": "secret"}),
        episode("c", {"luck": 1}, {"truth": "y"}),
    ]
    draft = written(episodes=episodes, truths=[{"id": "x", "name": "X"}, {"id": "y", "name": "Y"}])
    x, y = (words_in(jobs.check(as_bytes(draft), "", 1, truth)["shown"]["graph"]) for truth in "xy")
    assert x.startswith("B From “A” (A secret) A From “B” Finale")
    assert "Winning ending From “B” From “Finale”" in x
    assert "From “B” C Finale" in y
    assert "Winning ending From “Finale”" in y


def test_the_bots_report_each_truth_and_the_line_of_what_they_never_reach(client):
    draft = MYSTERY.replace("then: {ending: solved}", "then: {ending: unsolved}", 1).replace(
        "{when: {truth: tanuki}, then: {ending: unsolved}", "{when: {deaths: 5}, then: {ending: solved}"
    )
    report = soup(send(client, f"{DESK}bots/", draft, players=1, games=12).json()["report"])
    rates = {row.th.text: [*map(int, row.td.text.split("/"))] for row in report.select("tr")}
    assert rates["A tanuki"][0] == 0 < rates["Grandpa"][0] == rates["All games"][0]
    assert rates["A tanuki"][1] + rates["Grandpa"][1] == rates["All games"][1] == 12

    draft = EXAMPLE_TEXT.replace(
        "\nendings:", "  - {id: x, title: Wake, appears: {deaths: 3}, steps: {luck: 1}}\nendings:"
    )
    report = soup(send(client, f"{DESK}bots/", draft, players=2, games=12).json()["report"])
    assert [int(each["data-goes-to"]) for each in report.select("button")] == [line_of(draft, "Wake")]


@pytest.mark.parametrize("limit", ["PLAYING_SECONDS", "WAITING_SECONDS"])
def test_a_run_that_is_out_of_time_reports_the_games_so_far(monkeypatch, limit):
    monkeypatch.setattr(jobs, limit, 0)
    report = words_in(jobs.run_bots(EXAMPLE_TEXT.encode(), 1, 200, "sensible")["report"])
    assert re.search(r"All games [01] / 1 .*its time limit after game 1\.", report)


def test_one_address_has_only_so_many_runs(client, settings):
    settings.BOT_RUNS_PER_HOUR = 1
    first, second = (send(client, f"{DESK}bots/", EXAMPLE_TEXT, players=1, games=1) for _run in range(2))
    assert (first.status_code, second.status_code) == (200, 429)
    assert "Try again in 60 min" in second.json()["reason"]
    assert send(client, f"{DESK}check/", EXAMPLE_TEXT).status_code == 200


def test_a_draft_that_would_take_minutes_is_stopped_and_counted(client, settings, monkeypatch):
    settings.STOPPED_CHECKS = 1
    with monkeypatch.context() as patched:
        patched.setattr(checking, "CHECK_SECONDS", 0.2)
        response = send(client, "/try/investigation/", slow_to_check(), players=1)
    assert (response.status_code, "Checking this takes over" in response.text) == (400, True)
    assert send(client, f"{DESK}check/", EXAMPLE_TEXT).status_code == 429
    client.defaults["REMOTE_ADDR"] = "192.0.2.1"
    assert send(client, f"{DESK}check/", EXAMPLE_TEXT).json()["faults"] == []


@pytest.mark.parametrize("players", [1, 3])
def test_a_trial_plays_the_draft_alone_or_with_bots(world, client, players):
    path = send(client, "/try/investigation/", MYSTERY, players=players).url
    match = Table.resumed(world, INVESTIGATION, path.split("/")[2], ["token-0"]).match
    assert (say(match.state.scenario.title), len(match.seats)) == ("The Missing Melon", players)


@pytest.mark.parametrize(
    ("key", "draft", "fields", "reason"),
    [
        ("investigation", EXAMPLE_TEXT.replace("luck: 2", "luck: two"), {}, "draft.yaml:4: “luck”"),
        ("investigation", EXAMPLE_TEXT, {"players": 3}, "characters for only 2"),
        ("investigation", EXAMPLE_TEXT, {"players": 0}, "from 1 to 5"),
        ("drifters", EXAMPLE_TEXT, {}, "takes no file"),
        ("mobamas", EXAMPLE_TEXT, {"players": 7, "guided": "on"}, "cannot choose the number"),
    ],
    ids=range(5),
)
def test_a_trial_that_is_refused_says_why_and_leaves_no_room(client, key, draft, fields, reason):
    response = send(client, f"/try/{key}/", draft, **fields)
    assert (response.status_code, Room.objects.count()) == (400, 0)
    assert reason in words_in(response.text)
