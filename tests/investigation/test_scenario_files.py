"""The format, its checker and its guide."""

import json
import re

import pytest
import yaml
from django.core.management import CommandError, call_command

from apps.investigation.scenario import files
from apps.kernel.text import Refusal
from apps.lobby.speaking import say
from tests.investigation.play import EXAMPLE, EXAMPLE_TEXT, episode, written

PLAIN = yaml.load(EXAMPLE_TEXT, yaml.BaseLoader)
SAVED = {
    **{name: EXAMPLE_TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "cp932")},
    "utf-16-be": f"\ufeff{EXAMPLE_TEXT}".encode("utf-16-be"),
    "crlf": EXAMPLE_TEXT.replace("\n", "\r\n").encode(),
    "cr": EXAMPLE_TEXT.replace("\n", "\r").encode(),
    "full-width": EXAMPLE_TEXT.replace("luck: 2", "luck: ２")
    .replace("7/20", "７／２０")
    .replace("-1", "−１")
    .encode(),
    "japanese date": EXAMPLE_TEXT.replace("7/20", "7月20日").encode(),
    "markers": f"---\n{EXAMPLE_TEXT}...\n".encode(),
    "sorted and folded": yaml.dump(PLAIN, width=30).encode(),
    "flow": yaml.dump(PLAIN, default_flow_style=True).encode(),
    "block scalars": yaml.dump(PLAIN, default_style="|").encode(),
    "json": json.dumps(PLAIN, indent=2).encode(),
}


def faults(content):
    with pytest.raises(Refusal) as refused:
        files.read("cat.yaml", content.encode() if isinstance(content, str) else content)
    return [say(detail) for detail in refused.value.details]


@pytest.mark.parametrize("way", SAVED)
def test_however_it_is_saved_it_is_the_same_game(way):
    assert files.read("cat.yaml", SAVED[way]) == files.read("cat.yaml", EXAMPLE.read_bytes())


@pytest.mark.parametrize("encoding", ["euc_jp", "cp1252", "utf-16-le"])
def test_another_encoding_is_refused_and_not_misread(encoding):
    [fault] = faults(EXAMPLE_TEXT.replace("Mochi has", "Mochi’s").encode(encoding, "ignore"))
    assert "as UTF-8" in fault


def mappings(value, keys=()):
    if isinstance(value, dict):
        yield keys, value
        for key, each in value.items():
            yield from mappings(each, (*keys, key))
    elif isinstance(value, list):
        for each in value:
            yield from mappings(each, keys)


def test_an_unknown_key_is_named_however_deep_it_lies():
    step = {"say": "Hm.", "when": {"any": [{"clues": 1}]}, "then": {"luck": 1}, "otherwise": {"luck": 1}}
    fight = {"fight": "crow", "win": {"luck": 1}, "lose": {"luck": 1}, "flee": {"luck": 1}}
    choose = {"choose": [{"label": "Go", "needs": {"clues": 1}, "outcome": [step, fight]}]}
    data = written({"check": "wits", "success": [choose], "failure": {"luck": 1}})
    places = dict(mappings(data))
    assert ("areas", "events", "choices", "outcome", "success", "choose", "outcome", "when", "any") in places
    for keys, place in places.items():
        place["zzz"] = "1"
        assert any("zzz" in fault for fault in faults(json.dumps(data))), keys
        del place["zzz"]


def test_no_and_dates_are_plain_text():
    scenario = files.read("cat.yaml", EXAMPLE_TEXT.replace("The Lost Cat", "7/19").encode())
    assert say(scenario.title) == "7/19"
    assert [say(choice.label) for choice in scenario.index.events["angler"].choices] == ["yes", "no"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("difficulty: 1", "dificulty: 1", "Unknown key “dificulty”. Did you mean “difficulty”?"),
        ("fight: crow", "fight: crwo", "There is no “crwo” under “enemies”. Did you mean “crow”?"),
        ("{park: 4}", "{pond: 4}", "There is no “pond” under “areas”."),
        ("wits: 4", "wits: 6", "“wits” must be at most 5, not “6”."),
        ("hp: 2", "hp: 2.5", "“hp” must be a whole number"),
        ("hp: 2", "hp:", "“hp” has no value."),
        ("7/20", "20/7", "a date from 7/19 to 8/7"),
        ("check: wits", "check: luck", "one of strength, body, wits, heart"),
        ("dodge: -1", "hp: 3", "“hp” is given twice"),
        ("id: shed", "id: slide", "“slide” is already taken"),
        ("    hp: 2", "\thp: 2", "Indent with ordinary spaces"),
        ("    hp: 2", "　　hp: 2", "Indent with ordinary spaces"),
        ("hp: 2", "hp：2", "half-width colon"),
        ("name: Crow", "name: Crow #2", "“#” cuts this text short"),
        ("name: Crow", "name: Crow: big", "not valid YAML"),
        ("name: Crow", "name: Cr\x01ow", "control character"),
        ("name: Crow", "name: !!python/name:os.getcwd ''", "A scenario is only data"),
        ("name: Crow", "name: {ja: カラス}", "not under “languages”: ja"),
        (
            "{say: It was a pigeon.}",
            "{say: Oh, a pigeon.}",
            'before “a pigeon.”. Put the whole text in "quotes"',
        ),
        ("{say: It was a pigeon.}", "{say: Bad, luck}", "a comma ends the text before “luck”"),
        ("{say: It was a pigeon.}", "{say: Oh, one thing: run.}", "a comma ends the text before “one thing”"),
        ("coin., luck: 1}", "coin., luck:1}", "half-width colon"),
        ("{say: It was a pigeon.}", "{say: It was a pigeon.", "A bracket opens here"),
        ("name: Crow", 'name: "Caw" the crow', "goes on after its closing quote"),
        ("{heal: 2}", "{success: {heal: 2}}", "“success” needs “check”"),
        ("all_dead: too_late", "all_dead: found", "cannot be a win"),
    ],
)
def test_a_fault_comes_with_its_file_line_and_cause(old, new, cause):
    line = EXAMPLE_TEXT[: EXAMPLE_TEXT.index(old)].count("\n") + 1
    [fault] = faults(EXAMPLE_TEXT.replace(old, new, 1))
    assert fault.startswith(f"cat.yaml:{line}: ")
    assert cause in fault


@pytest.mark.parametrize("quote", ['"', "'"])
@pytest.mark.parametrize("later", ["Home", "{0}Home{0}", "Home{0}", "C:\\Home"])
@pytest.mark.parametrize("opened", ["name: Crow", "name: Mio", "intro: Mochi", "- date: 7/19"])
def test_an_unclosed_quote_is_reported_where_it_opens_whatever_follows(opened, later, quote):
    line = EXAMPLE_TEXT[: EXAMPLE_TEXT.index(opened)].count("\n") + 1
    text = EXAMPLE_TEXT.replace(opened, opened.replace(": ", f": {quote}"))
    [fault] = faults(text.replace("name: Home", f"name: {later.format(quote)}"))
    assert fault.startswith(f"cat.yaml:{line}: A quote opens here")


def test_quoted_text_may_hold_commas_and_run_over_lines():
    text = EXAMPLE_TEXT.replace("title: The Lost Cat", 'title: "Lost,\n  reward: fish,\nMio: call me"')
    assert say(files.read("cat.yaml", text.encode()).title) == "Lost, reward: fish, Mio: call me"


def with_cards(change):
    data = written()
    change(data["areas"][0]["events"])
    return data


def one_bell(cards):
    for card in cards[1:]:
        card["choices"][1]["outcome"] = {"luck": 1}


GHOST = {"id": "ghost", "name": "Ghost", "hp": 1, "attack": 3, "dodge": -3}
LATE = episode("late", {"flag": "secret"}, {"date": "8/1"})
EARLY = episode("early", {"luck": 1}, {"flags": "secret", "until": "7/31"})


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (with_cards(list.pop), "must have 9 events, and has 8"),
        (with_cards(one_bell), "only through the event “e1”"),
        (written({"fight": "ghost"}, enemies=[GHOST]), "This fight may never end"),
        (written(episodes=[episode("a", {"fight": "crow"})]), "needs a “lose” branch"),
        (written(episodes=[episode("a", {"flag": "secret"}, {"flags": "secret"})]), "“a” can never start"),
        (written(episodes=[episode("a", {"luck": 1}, {"items": "sardine"})]), "“a” can never start"),
        (written(episodes=[LATE, EARLY]), "“early” can never start"),
        (written() | {"episodes": []}, "leads to the ending “found”"),
        (written(languages=["ja", "en"]), "no translation into: ja, en"),
    ],
)
def test_i8_i14_a_story_that_cannot_work_is_refused(data, cause):
    assert cause in faults(json.dumps(data))[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("#" * 500_001, "larger than 500 KB"),
        ("a: " + "[" * 100_000, "nested more than 40"),
        ("a: &a [*a]", "no finished anchor"),
        ("a0: &a0 x\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)), "aliases"),
        (f"{EXAMPLE_TEXT}---\ntitle: B\n", "second document"),
        (f"```yaml\n{EXAMPLE_TEXT}```\n", "belongs to Markdown"),
        ("- a list", "must be keys with values"),
    ],
    ids=range(8),
)
def test_what_is_too_big_or_no_scenario_is_refused(content, cause):
    [fault] = faults(content)
    assert cause in fault


def test_the_command_reports_a_sound_file_a_faulty_one_and_a_missing_one(tmp_path, capsys):
    call_command("scenario", "check", str(EXAMPLE))
    assert "no faults. The Lost Cat" in capsys.readouterr().out
    (tmp_path / "bad.yaml").write_text(EXAMPLE_TEXT.replace("luck: 2", "luck: two"), "utf-8")
    for name, message in (("bad.yaml", "bad.yaml:4: “luck”"), ("gone.yaml", "Cannot read")):
        with pytest.raises(CommandError, match=message):
            call_command("scenario", "check", str(tmp_path / name))


def test_the_guide_quotes_the_example_and_names_every_key_of_the_published_schema(client):
    guide = EXAMPLE.with_name("scenarios.md").read_text("utf-8")
    quoted = re.findall(r"```yaml\n(.*?)```", guide, re.DOTALL)
    assert quoted
    assert all(block in EXAMPLE_TEXT for block in quoted)
    schema = client.get("/rules/investigation/scenario.schema.json").json()
    keys = {key for part in (schema, *schema["$defs"].values()) for key in part.get("properties", ())}
    assert {"title", "outcome"} <= keys
    assert {key for key in keys if not re.search(f"`{key}[`:]", guide)} == set()
