"""Finding statements in a line of folded text.

A *piece* is a claim, a result, or a heading such as 占い結果. Pieces with only punctuation between them
make a *run*. The words on either side of a run decide whether the writer asserts it, or only asks about it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from apps.kernel.audience import Seat
from apps.kernel.shorthand.vocabulary import Vocabulary

_I_AM = "(?:私|わたし|わたくし|あたし|僕|ぼく|ボク|俺|おれ|オレ|わし|うち|自分)"
_CHECKED = "i (?:checked|investigated|divined)"

CUE = re.compile(
    r"co(?:[^a-z]|$)|claim|result|カミングアウト|結果|判定|でした|だった|シロ|クロ|[黒白●○◯〇⚫⚪⬤【\[]"
    rf"|i(?:['’]?m| am) (?:the|an?) |{_I_AM}[はが].{{1,12}}(?:です|だ)|(?:^|[。!] ?).{{1,5}}[一-龥]です"
    rf"|{_CHECKED}|came back|reads as| was an? "
)
"""No text without this is read. Browsers test it too, so it keeps to the syntax that JavaScript shares."""

_CO = "(?:co|カミングアウト)"
_HONORIFIC = r"(?:-?(?:さん|ちゃん|くん|君|さま|様|氏|殿|たん|先輩|先生|san|chan|kun|p(?![a-z])))?"
_PAST = "でした|だった"

# Inside a piece.
_BEFORE_ROLE = re.compile(
    rf"(?:{_CO}(?![a-z])[ :]*|(?:i(?: hereby)? claim|(?:i'm |i am )?claiming)(?: to be)? )(?:the |an? )?"
)
_BRACKETED_BEFORE_ROLE = re.compile(rf"{_I_AM}[はが]、?|(?:i am|i'm|claim:?) (?:the |an? )?")
_I_AM_THE = re.compile(rf"(?:i'?m|i am) (?:the (?:real |true )?|an? )|{_I_AM}[はが]、?(?:本物の|真の?)?")
_COPULA = re.compile("です|だ")
_BEFORE_CHECKED = re.compile(rf"{_CHECKED} ")
_AFTER_CHECKED = re.compile(
    r"(?: last night)?(?:[ ,.:]+(?:and )?(?:she|he|they)(?:'s|'re| is| are| was| were)(?: an?)? )?"
)
_SAYS_CHECKED = re.compile(rf"[,.!] {_CHECKED}(?: (?:her|him|them))?(?: last night)?(?=[.!]|$)")
_AFTER_ROLE = re.compile(rf" ?(?:を|と|で)?{_CO}")
_RESULT_WORD = re.compile(r"[ の]?(?:結果|判定|results?)(?:は|です)?")
_DAY = re.compile(
    r"(?:\d+日目|\d+d|初日|昨日|昨夜|昨晩|今日|本日)[のは]?|(?:day|night) ?\d+|[dn]\d+|last night|my"
)
_NUMBER = re.compile(r"(?P<sign>#|no\.? ?)?(?P<seat>[0-9]{1,2})(?![0-9])(?P<counter>番)?")
_NAME_GAP = re.compile(r"[ .:の]?")
_AFTER_NAME = re.compile(_HONORIFIC)
_BEFORE_KIND = re.compile(r"[ をの]?")
_LINK = re.compile(
    r"(?P<verb>[はが]| (?:is|(?P<found>was|reads as|reads|came back(?: as)?))(?: an?| the)? )?"
    r"[ :=→⇒、,…\-.【\[(]*"
)
_COLOUR = re.compile(r"(?P<black>●|黒|クロ|black)|○|白|シロ|white")
_ENDING = re.compile(
    rf"(?:判定)?(?P<past>{_PAST})?(?:です|だ|します|いたします|する|しとく|しておきます|である|でござる|なのだ|じゃ|っす)?"
    r"(?:よ|わ|ぞ|ぜ|にゃ)?[ーっ]*(?:w+(?![a-z]))?"
)

# Around a piece.
_BETWEEN = re.compile(r"(?:[\s、,。.!/・:;→…~〜【】\[\]()「」]|and\b|で(?=[、, ]))*")
_GLUED = re.compile(r"[\w●○]")
_JOINER = re.compile("[でと]")
_OPENING = re.compile(
    rf"(?:^|[^\w▼▽→⇒>@●○]|(?<!\w)(?:{_I_AM}[はがもの]?|対抗|では|じゃあ|はい|実は|一応|改めて|おはよう?(?:ございます)?)+)$"
)
_SUPPOSING = re.compile(
    r"(?:もし|もしも|仮に|たぶん|多分|おそらく|非|偽|[^\W\d]の|から|によると|曰く)[ 、,:【\[(「]*$"
)
_WORD_BEFORE = re.compile(r"""([a-z']+)[ "【\[(]+$""")
_HARMLESS_BEFORE = {
    "ok",
    "okay",
    "so",
    "well",
    "yes",
    "hi",
    "hello",
    "morning",
    "all",
    "everyone",
    "i",
    "then",
}
_ATTRIBUTION = re.compile(rf"{_HONORIFIC}(?:[のはがも]|'s)?[ :→⇒【\[(「]*")
_DOUBT = re.compile(
    r"""[ 】\])」"!…]*(?:\?|あ[るり](?!がと)|い(?:る|ます|ない)|し(?:て|ろ|な|ませ|た)|する[人な]"""
    r"|お?願い|おねがい|どうぞ|待ち"
    r"|撤回|取り?消|解除|なし|無し|ない|(?:では|じゃ)な|[っだ]て|っぽ|だ(?:っけ|ろ|と)|でしょ|とか|と[思言い]|なら"
    r"|か(?:も|な|どうか|$)|確認|了解|把握|希望|予想|寄り|[をがのに]|は(?!い|じめ))"
)
_WORD_AFTER = re.compile(r"""(?P<closed>[】\])])?[ "]+(?P<word>[a-z']+)""")
_HARMLESS_AFTER = {"and", "here", "now", "today", "too", "last"}
_DOUBT_AFTER_BRACKET = {
    "is",
    "was",
    "or",
    "if",
    "please",
    "anyone",
    "retracted",
    "withdrawn",
    "maybe",
    "from",
    "by",
}
_QUESTION = re.compile(r"(?:[,、] ?(?:right|maybe|no|yes|anyone|かな|だよね|ですか|だっけ))\?")


@dataclass(frozen=True)
class Claimed:
    role: str


@dataclass(frozen=True)
class Heading:
    """Words before results. 2日目 and 非占い belong in a run, but do not say that they `are_results`."""

    kind: str | None = None
    are_results: bool = True


@dataclass(frozen=True)
class Result:
    """A name may fit several `targets`. If it `needs_claim`, it is an opinion from all but a claimant."""

    targets: tuple[Seat, ...]
    reading: str
    kind: str | None
    needs_claim: bool


Piece: TypeAlias = Claimed | Heading | Result
_Found: TypeAlias = tuple[int, Piece]
"""A piece, and where it ends."""


class Reader:
    def __init__(self, text: str, vocabulary: Vocabulary, speaker: Seat) -> None:
        self.text = text
        self.words = vocabulary
        self.speaker = speaker

    def pieces(self) -> Iterator[Piece]:
        """The pieces that the writer asserts."""
        start = 0
        while start < len(self.text):
            end, run = self._run_at(start)
            if run and self._opens(start):
                yield from self._undoubted(run, end)
            start = max(end, start + 1)

    def _run_at(self, start: int) -> tuple[int, list[Piece]]:
        run: list[Piece] = []
        end = position = start
        introduced = False
        while found := self._piece_at(position, introduced=introduced):
            end, piece = found
            run.append(piece)
            introduced = introduced or isinstance(piece, Claimed) or piece != Heading(are_results=False)
            position = self._past(_BETWEEN, end)
            if position == end:
                position = self._past(_JOINER, end)
        return end, run

    def _piece_at(self, start: int, *, introduced: bool) -> _Found | None:
        """The longest piece that no further letters turn into something else, as in 黒い or COして."""
        formal = introduced or self._in_brackets(start)
        whole = (found for found in self._candidates(start, formal=formal) if self._closes(found))
        return max(whole, key=lambda found: found[0], default=None)

    def _candidates(self, start: int, *, formal: bool) -> Iterator[_Found]:
        yield from self._results(start, formal=formal)
        if checked := _BEFORE_CHECKED.match(self.text, start):
            yield from self._results(checked.end(), formal=True, after_name=_AFTER_CHECKED)
        yield from self._claims(start)
        yield from self._plain_claims(start)
        yield from self._headings(start)

    def _closes(self, found: _Found) -> bool:
        end, piece = found
        if not _GLUED.match(self.text, end):
            return True
        if self.text[end - 1 : end + 1].isascii():
            return False
        following = self._candidates(self._past(_JOINER, end), formal=True)
        return any(isinstance(piece, Heading) or not isinstance(each, Heading) for _end, each in following)

    def _claims(self, start: int) -> Iterator[_Found]:
        for end, roles in self.words.roles.at(self.text, start):
            if co := _AFTER_ROLE.match(self.text, end):
                yield self._past(_ENDING, co.end()), Claimed(roles[0])
        lead = _BEFORE_ROLE.match(self.text, start)
        if lead is None and self._in_brackets(start):
            lead = _BRACKETED_BEFORE_ROLE.match(self.text, start)
        for end, roles in self.words.roles.at(self.text, lead.end()) if lead else ():
            yield self._past(_ENDING, end), Claimed(roles[0])

    def _plain_claims(self, start: int) -> Iterator[_Found]:
        """A whole sentence, as in "I'm the seer" or 私が占い師です. Only a witness can leave out the 私."""
        lead = _I_AM_THE.match(self.text, start)
        if lead is None and self.text[:start].rstrip()[-1:] not in ("", "。", "!"):
            return
        for end, roles in self.words.roles.at(self.text, lead.end() if lead else start):
            if lead and lead[0].isascii():
                if not self.text.startswith(("'", "-"), end):
                    yield end, Claimed(roles[0])
            elif _COPULA.match(self.text, end) and (lead or roles[0] in self.words.jargon.kind_by_role):
                yield self._past(_ENDING, end), Claimed(roles[0])

    def _headings(self, start: int) -> Iterator[_Found]:
        for end, kinds in self.words.kinds.at(self.text, start):
            yield self._past(_RESULT_WORD, end), Heading(kinds[0])
        if self.text[start : start + 1] not in " の" and (word := _RESULT_WORD.match(self.text, start)):
            yield word.end(), Heading()
        if day := _DAY.match(self.text, start):
            yield day.end(), Heading(are_results=False)
        if self.text.startswith("非", start):
            for end, _roles in self.words.roles.at(self.text, start + 1):
                yield self._past(_AFTER_ROLE, end), Heading(are_results=False)

    def _results(
        self, start: int, *, formal: bool, after_name: re.Pattern[str] = _AFTER_NAME
    ) -> Iterator[_Found]:
        for name_end, seats, bare_number in self._seats(start):
            for position, kind in self._kinds_after_name(self._past(after_name, name_end)):
                link = _LINK.match(self.text, position)
                assert link
                sure = formal or kind is not None or self._in_brackets(link.end())
                for end, reading in self._readings(link.end()):
                    ending = _ENDING.match(self.text, end)
                    assert ending
                    word = self.text[link.end() : end]
                    japanese_colour = _COLOUR.fullmatch(word) and not word.isascii()
                    # 2白 counts the cleared, and ミオは黒 may be only what the writer thinks.
                    if sure or word in "●○" or (japanese_colour and not bare_number and not link["verb"]):
                        yield ending.end(), Result(seats, reading, kind, needs_claim=False)
                    elif checked := _SAYS_CHECKED.match(self.text, end):
                        yield checked.end(), Result(seats, reading, kind, needs_claim=False)
                    elif not bare_number and (japanese_colour or ending["past"] or link["found"]):
                        yield ending.end(), Result(seats, reading, kind, needs_claim=True)

    def _seats(self, start: int) -> Iterator[tuple[int, tuple[Seat, ...], bool]]:
        """Each way to read a seat here: its end, who it could be, and whether it is only digits."""
        named = self.words.names.at(self.text, start)
        number = _NUMBER.match(self.text, start)
        if number and (seat := int(number["seat"])) in self.words.seats:
            namesakes = [each for end, seats in named if end == number.end() for each in seats]
            yield number.end(), (seat, *namesakes), not (number["sign"] or number["counter"])
            for end, seats in self.words.names.at(self.text, self._past(_NAME_GAP, number.end())):
                if seat in seats:
                    yield end, (seat,), False
        for end, seats in named:
            yield end, tuple(seats), False

    def _kinds_after_name(self, start: int) -> Iterator[tuple[int, str | None]]:
        """As in ミオを占って黒."""
        yield start, None
        for end, kinds in self.words.kinds.at(self.text, self._past(_BEFORE_KIND, start)):
            yield self._past(_RESULT_WORD, end), kinds[0]

    def _readings(self, start: int) -> Iterator[tuple[int, str]]:
        if colour := _COLOUR.match(self.text, start):
            yield colour.end(), self.words.jargon.black if colour["black"] else self.words.jargon.white
        for end, readings in self.words.readings.at(self.text, start):
            yield end, readings[0]

    def _opens(self, start: int) -> bool:
        """Whether what comes before a run leaves it the writer's own assertion."""
        before = self.text[max(0, start - 40) : start]
        word = _WORD_BEFORE.search(before)
        if word and word[1] not in _HARMLESS_BEFORE and self.text[start].isascii():
            return False
        own = _OPENING.search(before) and not _SUPPOSING.search(re.sub(f"{_I_AM}の", "", before))
        return bool(own) and not self._follows_a_name(start)

    def _follows_a_name(self, start: int) -> bool:
        """As in テオ 占いCO, or テオ→ミオ●, which tell what someone else said."""
        return any(
            seats != [self.speaker] and _ATTRIBUTION.fullmatch(self.text, end, start)
            for position in range(max(0, start - 40), start)
            if position == 0 or not self.text[position - 1].isalpha()
            for end, seats in self.words.names.at(self.text, position)
            if end <= start
        )

    def _undoubted(self, run: list[Piece], end: int) -> list[Piece]:
        """A question or a denial after a run takes back its last piece, and the like pieces before that."""
        if not self._doubted(end):
            return run
        last = type(run[-1])
        while run and isinstance(run[-1], last):
            run = run[:-1]
        return run

    def _doubted(self, end: int) -> bool:
        if self.words.names.at(self.text, self._past(_BETWEEN, end)) and self.text[end] != "?":
            return False  # The next word is a name, such as のあ, and no particle.
        if word := _WORD_AFTER.match(self.text, end):
            if word["closed"]:
                return word["word"] in _DOUBT_AFTER_BRACKET
            return self.text[end - 1].isascii() and word["word"] not in _HARMLESS_AFTER
        return bool(_DOUBT.match(self.text, end) or _QUESTION.match(self.text, end))

    def _in_brackets(self, position: int) -> bool:
        opened, closed = (max(self.text.rfind(each, 0, position) for each in pair) for pair in ("【[", "】]"))
        return opened > closed

    def _past(self, optional: re.Pattern[str], position: int) -> int:
        found = optional.match(self.text, position)
        return found.end() if found else position
