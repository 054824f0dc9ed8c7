import pytest

from apps.lobby.rulebooks import rulebook


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["Second Nuts Games", "unofficial", "Ruling:", "These eight cards are ours."]),
        ("ja", ["セカンドナッツゲームズ", "非公式", "裁定", "このアプリ独自のカード"]),
    ],
)
def test_it_credits_the_author_and_marks_what_is_ours(language, words):
    book = rulebook("drifters", language)
    assert [each for each in words if f"<strong>{each}</strong>" not in book] == []
    assert [number for number in range(1, 17) if f'id="R{number}"' not in book] == []
    assert "**" not in book
    assert "style=" not in book, "An aligned column needs an inline style, which the pages forbid"
