"""Files that are saved, and files that are opened."""

import json
import tracemalloc
from io import BytesIO

import pytest
from bs4 import BeautifulSoup

from apps.dogvillage.game import DOGVILLAGE
from apps.lobby import limits
from apps.play.debrief import allowance, archive, size
from tests.mobamas.play import advance
from tests.support.needs import runs, soak_only
from tests.support.table import Table

MARKUP = '<img src="/static/../x" onerror=alert(1)></style><script>alert(2)</script>'


@pytest.fixture
def finished(table):
    advance(table, "meeting")
    table.seat(4).say(f"Name1, and not Name12 {MARKUP}")
    table.seat(1).say("just us", room="rivals")
    table.seat(4).say("between us", room="direct")
    table.seat(4).do("notes", **{"note-1": "my own note"})
    table.gm.do("rename", member=table.seat(2).who, name="<i>凛</i>")
    advance(table, "vote")
    for seat in range(1, 8):
        table.move(seat, "vote", target=7 if seat != 7 else 1)
    table.move(7, "last_words", text="it was <i>凛</i>だよ")
    table.gm.do("end")
    return table


def exported(table, query=""):
    return table.observer.fetch(f"games/1/export/?{query}")


def test_the_list_of_finished_games_leads_to_each_but_the_one_in_play(finished):
    finished.gm.do("rematch")
    page = BeautifulSoup(finished.observer.fetch("games/"), "html.parser")
    [game] = page.select(".listing h2 a")
    assert game["href"] == "1/"
    assert "Mobamas" in game.text


def test_the_debrief_shows_private_rooms_by_day_but_no_note_or_private_line(finished):
    first = BeautifulSoup(finished.observer.fetch("games/1/"), "html.parser")
    link = first.find("a", string="Day 1")["href"].partition("#")[0]
    page = BeautifulSoup(finished.observer.fetch(f"games/1/{link}"), "html.parser")
    day = page.find(id="day")
    assert [each.text for each in first.select(".days a")] == ["Day 1"]
    assert "just us" in day.text
    assert "votes for" in day.text
    assert page.select('.verdicts a[href="/rules/mobamas/#M11"]')
    for saved in (str(first), str(page), exported(finished), exported(finished, "format=html")):
        assert "between us" not in saved
        assert "my own note" not in saved


def test_the_exported_page_needs_no_server_and_runs_no_players_text(finished):
    page = BeautifulSoup(exported(finished, "format=html"), "html.parser")
    assert MARKUP in page.text
    assert not page.select("script, [onerror], i")
    addresses = [each.get("href") or each["src"] for each in page.select("[href], [src]")]
    assert all(each.startswith("data:") or page.find(id=each.removeprefix("#")) for each in addresses)
    assert addresses
    assert page.select('.verdicts a[href="#M11"]')
    assert not [style for style in page.select("style") if "@import" in style.string]
    assert "Lorc" in page.select_one("[data-credits]").text


@pytest.mark.parametrize("kind", ["json", "html"])
def test_names_can_be_left_out(finished, kind):
    saved = exported(finished, f"format={kind}&anonymous=on")
    assert "凛" not in saved
    assert "Person 1, and not Name12" in saved
    assert (
        "Name"
        not in saved.replace("Name12", "")
        .partition('<details class="card fold"><summary>Rules')[0]
        .rpartition("</style>")[2]
    )


def test_names_are_left_out_in_any_spelling_that_the_door_takes_for_them(lobby):
    table = lobby()
    table.gm.do("rename", member=table.players[1].who, name="Rin")
    table.start()
    table.gm.say("RIN, Ｒｉｎ and Ring！ ｶﾞ")
    table.gm.do("end")
    assert "Person 2, Person 2 and Ring！ ｶﾞ" in exported(table, "anonymous=on")


def test_without_names_people_go_by_their_seats_numbers_and_bots_by_their_own_names(world):
    table = Table(world, DOGVILLAGE, 5, bots=3)
    renamed = [member for member in table.live.people.present.values() if member.bot][-1]
    table.gm.do("rename", member=renamed.number, name="Tanaka")
    table.start().gm.do("end")
    entries = json.loads(exported(table, "format=json&anonymous=on"))["entries"]
    [sitters] = [each["payload"]["sitters"] for each in entries if each["kind"] == "deal"]
    names = {each["seat"]: each["name"] for each in sitters}
    assert names == {seat: f"Person {seat}" for seat in (2, 3, 4, 5, 6, 9)} | {7: "Aoi", 8: "Haru"}


def test_the_list_of_finished_games_names_bots_in_the_readers_script(world):
    table = Table(world, DOGVILLAGE, 5, bots=1).start()
    table.gm.do("end")
    assert "あおい" in table.observer.fetch("games/?lang=ja")


def test_the_chat_can_be_left_out_and_the_game_still_opens(finished):
    saved = exported(finished, "no_chat=on")
    assert "just us" in exported(finished)
    assert "just us" not in saved
    assert "Name12" not in saved
    assert archive.read(saved.encode()).sitting().match.state == finished.state


def opened(client, content):
    file = BytesIO(content)
    file.name = "game.json"
    return client.post("/replay/", {"file": file})


def error_of(response):
    return BeautifulSoup(response.content, "html.parser").find(id="error").text


def test_a_file_that_was_only_saved_again_opens(finished, client):
    text = json.dumps(
        json.loads(exported(finished, "anonymous=on"), parse_float=float), indent=2, sort_keys=True
    )
    for encoding in ("utf-8-sig", "utf-16"):
        assert (
            opened(client, text.replace("\n", "\r\n").replace(".0,", ",").encode(encoding)).status_code == 302
        )


def test_a_server_that_is_full_of_opened_files_says_so(finished, client, monkeypatch):
    content = exported(finished).encode()
    monkeypatch.setattr(limits, "OPENED_GAMES_CHARACTERS", len(content) + 100)
    assert opened(client, content).status_code == 302
    assert "no room for another replay" in opened(client, content).text


def resealed(change):
    def damage(text):
        raw = json.loads(text)
        change(raw["entries"])
        return archive.Archive.model_validate(raw).write().decode()

    return damage


DAMAGE = {
    "cut short": lambda text: text[:-40],
    "not valid JSON at line 1": lambda text: "",
    "nested more than 100": lambda text: "[" * 100_000,
    "not JSON in UTF-8": lambda text: "1" * 5000,
    "not a game exported": lambda text: '{"log": []}',
    "web page": lambda text: "<!doctype html>",
    "format version 3": lambda text: text.replace('"version": 2', '"version": 3', 1),
    "no game called “shogi”": lambda text: text.replace('"mobamas"', '"shogi"', 1),
    "checksum": lambda text: text.replace("just us", "just me"),
    "too large": lambda text: text + " " * size.MOST_BYTES,
    "stops before": resealed(lambda entries: entries.pop()),
    "deal": resealed(lambda entries: entries.pop(0)),
    "at entry 1: it has an event that this server does not know, “Nonsense”": resealed(
        lambda entries: entries[0]["payload"]["events"][0].update(kind="Nonsense")
    ),
    "“events” is missing": resealed(lambda entries: entries[0]["payload"].pop("events")),
    "at entry 2: “at” is missing": lambda text: '"at": "noon", "was":'.join(text.split('"at":', 2)).replace(
        '"at": "noon", "was":', '"at":', 1
    ),
    "at entry 1: it records something that cannot happen": resealed(
        lambda entries: entries[0]["payload"]["events"][0].update(version="one")
    ),
    "cannot happen": resealed(lambda entries: entries[0]["payload"]["events"].__delitem__(slice(1, -2))),
}


def test_a_bad_file_gets_a_message_that_names_the_cause(finished, client):
    text = exported(finished)
    for cause, damage in DAMAGE.items():
        response = opened(client, damage(text).encode())
        assert response.status_code == 400, cause
        assert cause in error_of(response)
        assert "Error" not in error_of(response)
    assert "Choose a file" in client.post("/replay/").text
    assert "no longer kept" in client.get("/replay/unknown/").text


BOMBS = {
    "lists": lambda room: "[" + "[]," * (room // 3) + "[]]",
    "objects": lambda room: "{" + "".join(f'"{n:x}":{{}},' for n in range(room // 12)) + '"":0}',
    "numbers": lambda room: "[" + "1.5," * (room // 4) + "0]",
    "dice": lambda room: "[" + f"{[999] * 20}," * (room // 101) + "0]",
    "strings": lambda room: "[" + '"ab",' * (room // 5) + "0]",
    "nesting": lambda room: "[" * (room // 2) + "]" * (room // 2),
    "lists after an escaped quote": lambda room: '["\\\\\\"\\\\",' + "[]," * (room // 3) + "[]]",
}


@pytest.mark.soak
@pytest.mark.parametrize("bomb", runs(["lists", "nesting"], BOMBS))
def test_a_file_of_countless_values_is_refused_before_they_are_built(finished, monkeypatch, bomb):
    monkeypatch.setattr(size, "MOST_VALUES_IN_AN_ENTRY", 20_000)
    monkeypatch.setattr(size, "MOST_ENTRIES", 5_000)
    text, room = exported(finished), 1_000_000
    alone = BOMBS[bomb](room)
    inside = text.replace('"command": {', f'"command": {{"more": {alone}, ', 1)
    beside = text.replace("{", f'{{"more": {alone}, ', 1)
    for content in (alone.encode(), inside.encode(), beside.encode(), alone.encode("utf-16")):
        tracemalloc.start()
        try:
            with pytest.raises(size.TooBig):
                archive.read(content)
            assert tracemalloc.get_traced_memory()[1] < 2 * len(content)
        finally:
            tracemalloc.stop()


@pytest.mark.parametrize(("value", "count"), [("[]", 30), ("1.5", 60)])
def test_countless_values_are_refused_when_spread_over_entries_too(value, count):
    entry = "[" + ",".join([value] * count) + "]"
    with pytest.raises(size.TooBig):
        size.check(('{"entries": [' + ",".join([entry] * 45_000) + "]}").encode())


def test_the_limit_on_entries_is_exact():
    size.check(json.dumps({"entries": [{}] * size.MOST_ENTRIES}).encode())
    with pytest.raises(size.TooBig):
        size.check(json.dumps({"entries": [{}] * (size.MOST_ENTRIES + 1)}).encode())


def test_what_stands_in_a_string_is_not_counted(monkeypatch):
    monkeypatch.setattr(size, "MOST_VALUES", 10)
    for padding in range(8):  # Each kind of escape falls on the edge of a piece.
        size.check(json.dumps([" " * padding, '\\"[,{\\' * 20_000, "[,"]).encode())


@soak_only
def test_the_densest_games_that_fit_in_the_bytes_pass_the_other_limits(finished):
    finished.gm.do("rematch")
    finished.gm.say("20d6 " * 5)
    finished.gm.say("1d6 " * 5)
    finished.gm.do("end")
    entries = json.loads(finished.observer.fetch("games/2/export/"))["entries"]
    for sample in [[each] for each in entries if each["kind"] == "line"] + [entries]:
        times = min((size.MOST_BYTES - 100) // len(json.dumps(sample)), size.MOST_ENTRIES // len(sample))
        size.check(json.dumps({"entries": sample * times}).encode())


@pytest.mark.parametrize("limit", ["MOST_BYTES", "MOST_ENTRIES", "MOST_VALUES", "MOST_CONTAINERS"])
def test_a_game_that_would_not_open_again_is_offered_without_its_chat(table, client, monkeypatch, limit):
    for number in range(120):
        table.gm.say(f"line {number}")
    table.gm.do("end")
    bounds = {"MOST_BYTES": 15_000, "MOST_ENTRIES": 100, "MOST_VALUES": 1_000, "MOST_CONTAINERS": 500}
    monkeypatch.setattr(size, limit, bounds[limit])
    address = f"{table.gm.path}games/1/export/"
    response = table.gm.client.get(address, {"anonymous": "on"})
    assert (response.status_code, response.get("Content-Disposition")) == (400, None)
    form = BeautifulSoup(response.content, "html.parser").select_one("form[data-action=export]")
    offered = {each["name"]: each["value"] for each in form.select("input, .primary")}
    assert offered == {"anonymous": "on", "no_chat": "on"}
    assert opened(client, table.gm.client.get(address, offered).content).status_code == 302
    assert "line 119" in exported(table, "format=html")


@pytest.mark.parametrize("limit", ["MOST_SECONDS", "MOST_GROWTH"])
def test_a_file_that_costs_too_much_to_fold_is_refused(finished, client, monkeypatch, limit):
    monkeypatch.setattr(allowance, limit, -(10**12))
    assert "more time or memory" in error_of(opened(client, exported(finished).encode()))
