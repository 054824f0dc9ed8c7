"""Files that are saved, and files that are opened."""

import json
from io import BytesIO

import pytest
from bs4 import BeautifulSoup

from apps.lobby import limits
from apps.play.debrief import archive
from tests.mobamas.play import advance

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
    [game] = page.select("main li a")
    assert game["href"] == "1/"
    assert "Mobamas" in game.text


def test_the_debrief_shows_private_rooms_by_day_but_no_note_or_private_line(finished):
    page = BeautifulSoup(finished.observer.fetch("games/1/"), "html.parser")
    [day] = [each for each in page.select("details") if each.summary.text == "Day 1"]
    assert "just us" in day.text
    assert "votes for" in day.text
    assert page.select('.verdicts a[href="/rules/mobamas/#M11"]')
    for saved in (str(page), exported(finished), exported(finished, "format=html")):
        assert "between us" not in saved
        assert "my own note" not in saved


def test_the_exported_page_needs_no_server_and_runs_no_players_text(finished):
    page = BeautifulSoup(exported(finished, "format=html"), "html.parser")
    assert MARKUP in page.text
    assert not page.select("script, [onerror], i")
    addresses = [each.get("href") or each["src"] for each in page.select("[href], [src]")]
    assert all(each.startswith("data:") or page.find(id=each.removeprefix("#")) for each in addresses)
    assert addresses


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
        return archive.Archive.model_validate(raw).write()

    return damage


DAMAGE = {
    "cut short": lambda text: text[:-40],
    "not valid JSON at line 1": lambda text: "",
    "not JSON in UTF-8": lambda text: "[" * 100_000,
    "not a game exported": lambda text: '{"log": []}',
    "web page": lambda text: "<!doctype html>",
    "format version 2": lambda text: text.replace('"version": 1', '"version": 2', 1),
    "no game called “shogi”": lambda text: text.replace('"mobamas"', '"shogi"', 1),
    "checksum": lambda text: text.replace("just us", "just me"),
    "too large": lambda text: text + " " * archive.MOST_BYTES,
    "stops before": resealed(lambda entries: entries.pop()),
    "deal": resealed(lambda entries: entries.pop(0)),
    "Unknown event Nonsense": resealed(
        lambda entries: entries[0]["payload"]["events"][0].update(kind="Nonsense")
    ),
    "damaged: KeyError": resealed(lambda entries: entries[0]["payload"]["events"].__delitem__(slice(1, -2))),
}


def test_a_bad_file_gets_a_message_that_names_the_cause(finished, client):
    text = exported(finished)
    for cause, damage in DAMAGE.items():
        response = opened(client, damage(text).encode())
        assert response.status_code == 400, cause
        assert cause in BeautifulSoup(response.content, "html.parser").find(id="error").text
    assert "Choose a file" in client.post("/replay/").text
    assert "no longer kept" in client.get("/replay/unknown/").text
