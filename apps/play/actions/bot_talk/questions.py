"""What a person's line asks of the bots, by its key words in English or Japanese."""

import re
from collections.abc import Iterator
from typing import Literal, TypeAlias

from apps.kernel.text import narrow

Asked: TypeAlias = Literal[
    "why", "role", "outlook", "whom_trusted", "whom", "accusation", "opinion", "greeting", "assent"
]

_KEY_WORDS: dict[Asked, str] = {
    "why": r"\bwhy\b|how come|\breasons?\b|なぜ|何故|なんで|何で|どうして|理由|根拠",
    "role": r"your role|what are you\b(?! think)|who are you\b(?! vot)|\bclaim\b.*\?"
    r"|役職|何者|正体|co(して|ある|は)",
    "outlook": r"\b(left|remain\w*|gone|alive|wiped)\b|how many|situation|game stands?"
    r"|状況|残って|残り|全滅|まだいる|もういない|何匹",
    "whom_trusted": r"\bwho\w*\b.*\b(trust|believe|safe|innocent)|(誰|だれ).*(信|白)|(信|白).*(誰|だれ)",
    "whom": r"\bwho\w*\b|\bsuspects\b|any (ideas?|thoughts)"
    r"|誰|だれ|怪しい(人|の)|投票先|吊り先",
    "accusation": r"\bsus\w*|\b(wolf|werewolf|rival|spy|fox|liar|lying|fake|vote|hang)\b"
    r"|怪し|あやし|狼|ライバル|スパイ|狐|嘘|うそ|偽|黒|吊|投票",
    "opinion": r"\b(think|about|trust|believe|opinion)\b|どう|思う|信じ|信用|意見",
    "greeting": r"^\W*(hi|hello|hey|good (morning|evening)|morning)\b"
    r"|おはよ|こんにち|こんばん|よろしく|はじめまして|初めまして",
    "assent": r"^\W*(ok|okay|yes|yeah|no|sure|thanks?|agreed?|right|i see)\b"
    r"|了解|ありがと|なるほど|同意|賛成|わかった|分かった|そうだね|^(はい|うん|いいえ)",
}
"""The first that is found decides."""
_PATTERNS = {asked: re.compile(words) for asked, words in _KEY_WORDS.items()}
_QUESTION = re.compile(r"\?|(か|かな|の|かい|かしら)[。…\s]*$")
_ABOUT_SOMEONE = re.compile(r"\b(about|of|trust|believe|on)\b|について|って|のこと|をどう|は信")
_ABOUT_THE_WRITER = re.compile(
    r"\b(about|of|trust|believe|suspect|accus\w+|for|on|why|not|isn't) me\b"
    r"|\bi(['’]?m| am) (not|innocent)\b|\bam i\b|(私|わたし|あたし|僕|ぼく|俺|おれ)"
    r"(のこと|を|って|に投票|じゃ|\?|[はが].*(ない|ません|違|白|どう|\?))"
)
_PAUSE = re.compile(r"[,、:]")
_AROUND_A_NAME = re.compile(r"^(hey|ねえ|ねぇ)?[\W\d]*|(さん|ちゃん|くん|君|さま|様)?\W*$")
READ_CHARACTERS = 300


def asked_in(text: str) -> Asked | None:
    folded = narrow(text[:READ_CHARACTERS]).casefold()
    return next((asked for asked, pattern in _PATTERNS.items() if pattern.search(folded)), None)


def is_question(text: str) -> bool:
    return _QUESTION.search(narrow(text[:READ_CHARACTERS])) is not None


def is_about_the_writer(text: str) -> bool:
    """As in "Do you trust me?" """
    return _ABOUT_THE_WRITER.search(narrow(text[:READ_CHARACTERS]).casefold()) is not None


def calls(text: str) -> Iterator[str]:
    """The words that stand where a name would call on someone, as in "Ren, why?" or "Why, Ren?" """
    first, *rest = _PAUSE.split(narrow(text[:READ_CHARACTERS]).casefold())
    for clause in (first, rest[-1]) if rest else ():
        yield _AROUND_A_NAME.sub("", clause)


def asks_about_someone(text: str) -> bool:
    """Whether a name in it is its subject, as in "What about Ren?", and not the one who is asked."""
    return _ABOUT_SOMEONE.search(narrow(text[:READ_CHARACTERS]).casefold()) is not None
