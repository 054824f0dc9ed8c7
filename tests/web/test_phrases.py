"""Phrases as plain text and as HTML."""

from bs4 import BeautifulSoup

from apps.kernel.text import Listed, Local, Text, Who
from apps.lobby.speaking import say, tell

MARKUP = '<i class="mention">%(x)s & co</i>'


def test_a_phrase_in_html_has_the_same_words_and_only_its_seats_are_markup():
    parts = Listed((Who(3), MARKUP, Local((("en", MARKUP),)), 7))
    phrase, names = Text("<u> 5%% %(parts)s", (("parts", parts),)), {3: MARKUP}
    drawn = BeautifulSoup(tell(phrase, names), "html.parser")
    assert drawn.text == say(phrase, names) == f"<u> 5% 3\N{NO-BREAK SPACE}{MARKUP}, {MARKUP}, {MARKUP}, 7"
    assert [each.text for each in drawn.select(".mention > b")] == ["3"]
    assert not drawn.select("u, i")
