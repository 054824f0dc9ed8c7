"""Telling the dice in a line of talk from its words.

A formula is taken whole or refused. Rolling only the part that we can read would show a wrong total.
"""

import re
from collections.abc import Iterator

from apps.kernel.text import Refusal, _
from apps.play.actions.dice.formula import unreadable

_FLAGS = re.IGNORECASE | re.ASCII | re.VERBOSE

# NFKC would do more than narrow: it makes "①2d6" twelve dice.
_NARROW = {code: chr(code - 0xFEE0) for code in range(ord("！"), ord("～") + 1)}
_SIGNS = {
    "　": " ",
    "\t": " ",
    "−": "-",
    "‐": "-",
    "×": "*",
    "✕": "*",
    "✖": "*",
    "÷": "/",
    "➕": "+",
    "➖": "-",
}
_COMPARISONS = {"≦": "<=", "≤": "<=", "≧": ">=", "≥": ">=", "≠": "!="}
_PLAIN = _NARROW | str.maketrans(_SIGNS | _COMPARISONS) | {ord("\N{VARIATION SELECTOR-16}"): ""}
# A Japanese keyboard's minus key gives the long-vowel mark. It and the dashes subtract only beside numbers.
_DASH_AS_MINUS = re.compile(
    r"(?: (?<=[0-9%)]) \ *[ーｰ‑‒–—―─]\ * | (?<!\S) [ーｰ] ) (?=[0-9(]|d[0-9%])", _FLAGS
)
_X_AS_TIMES = re.compile(r"(?<=[0-9%)])\ *x\ *(?=[0-9(])", _FLAGS)

_LETTER_D = re.compile("[dDｄＤ]")
_NOT_TALK = re.compile(
    r"""
    (?<![a-z0-9]) [a-z][a-z0-9]*+ :// [!-~]*                            # a link
    | (?<![\w.@-]) [\w@-]++ (?:\.[\w@-]+)*? \.[a-z]{2,} (?:[/?:.][!-~]*)?  # one with no scheme, or a file
    | \b [0-9a-f]{8} (?:-[0-9a-f]{4}){3} -[0-9a-f]{12}                  # a UUID
    | \b 0x[0-9a-f]+ | [#][0-9a-f]{6} \b                               # a hexadecimal number, or a colour
    | (?<![\w-]) [a-z]{2}\w*+ (?:-\w++)+? -[a-z]{2}[\w-]*               # words-joined-by-hyphens
    """,
    _FLAGS,
)

_NUMBER = r"(?: (?<![^\s(]) \. )? [0-9]++ (?: \.[0-9]++ | ,[0-9]{3}(?![0-9d]) )*+"
_DIE = rf"(?:{_NUMBER})? d (?:66[asn](?![a-z]) | {_NUMBER} | %)"
_OPERAND = rf"(?: {_DIE} | {_NUMBER} )"
_OPERATOR = r"(?: [-+*/^] | [<>=!]= | =[<>] | <> | [<>=] )"
_FORMULA = re.compile(
    rf"""
    (?: (?<![^\s(:]) - | -(?={_NUMBER}(?!d)) | (?<!\w) )  # The hyphen of "HP-1d6" is no sign.
    {_OPERAND} (?: \ *{_OPERATOR}\ * {_OPERAND} )*
    """,
    _FLAGS,
)
_ANY_DIE = re.compile(r"(?<![0-9]) ([0-9]*) (d) ([0-9]+|%)", _FLAGS)
_NO_SIDES = re.compile(r"(?<!\w) [0-9]{1,2} d (?: (?:[-+]|[<>]=?) [0-9]++ (?!\w) | \([0-9] )", _FLAGS)

# What may stand next to a formula, within this many characters.
_NEARBY = 60
_LAUGHTER = re.compile(r"w+ (?!\w)", _FLAGS)
_OPTION = re.compile(
    r"""
    (?: k[hl]? | d[hl] | adv | dis ) [0-9]* (?!\w)
    | (?: d | r[or]? | e | t | c[sf]? | mi | ma | min | max | [@#$] ) [<>=]* [0-9]+ (?!\w)
    | \ + (?: k[hl] | d[hl] ) [0-9]* (?!\w)
    | !+ \ * [-+*<>] \ * [0-9]
    """,
    _FLAGS,
)
_BRACKET_BEFORE = re.compile(
    r"""
    (?: [0-9%)]\ *[-+*/]\ * | (?<![^\s])[0-9]+ ) [(\[][(\[\ ]* $  # 2*(1d6
    | [0-9][)\]] \ *[-+*/]\ * $                                   # (1+2)*1d6
    | \( [-+*/0-9\ ]+ \) $                                        # (1+2)d6
    """,
    _FLAGS,
)
_BRACKET_AFTER = re.compile(
    rf"""
    \ * (?: [)\]]+ | [(\[] [^)\]]* [)\]] ) \ *{_OPERATOR}\ * (?: [0-9(] | d[0-9%] )  # 1d6)*2, 1d6[fire]+2
    | \ *{_OPERATOR}\ * [(\[] \ * (?: [-0-9(] | d[0-9%] )                          # 1d6*(2
    """,
    _FLAGS,
)
_UNFINISHED_SUM = re.compile(
    r"\ *[+^] | [-*/][^\s>*/-] | \ +[*/]\ +\S | \ +-[^\s>-] | --?[0-9] | [百千万億]", _FLAGS
)

_USUAL_SIDES = {"3", "4", "6", "8", "10", "12", "20", "66", "100", "%"}
_ONLY_EVER_DICE = {"66", "100", "%"}


def formulas_in(typed: str) -> Iterator[str]:
    """Each formula that holds dice, in ASCII."""
    if not _LETTER_D.search(typed):
        return
    line = _NOT_TALK.sub("…", typed.translate(_PLAIN))
    line = _X_AS_TIMES.sub("*", _DASH_AS_MINUS.sub("-", line))
    if _NO_SIDES.search(line):
        raise Refusal(_("Give the dice's sides as a number, as in 2d6+3."))
    for found in _FORMULA.finditer(line):
        formula = found[0]
        before = line[max(0, found.start() - _NEARBY) : found.start()]
        after = line[found.end() : found.end() + _NEARBY]
        if _asks_for_dice(formula, line) and not _starts_a_word(formula, after):
            _check_it_is_whole(formula, before, after)
            yield formula


def _asks_for_dice(formula: str, line: str) -> bool:
    """With no count before it, "D5" is more often a rule's number or a day than a die."""
    dice = _ANY_DIE.findall(formula)
    if not dice or any(count for count, _letter, _sides in dice):
        return bool(dice)
    sides = {sides for _count, _letter, sides in dice}
    if any(letter == "d" for _count, letter, _sides in dice):
        return not sides & {"0", "1"}
    is_a_range = len(dice) > 1 and "+" not in formula
    if is_a_range or not sides <= _USUAL_SIDES:
        return False
    calculates = any(sign in formula for sign in "+*<>")
    is_the_whole_line = formula == line.strip(" \n!")
    return calculates or is_the_whole_line or sides <= _ONLY_EVER_DICE


def _starts_a_word(formula: str, after: str) -> bool:
    """As "3d6" does in the hash "3d6f2a1"."""
    return bool(_ANY_DIE.fullmatch(formula)) and _letters_follow(after) and not _OPTION.match(after)


def _letters_follow(after: str) -> bool:
    return bool(re.match(r"\w", after, re.ASCII)) and not _LAUGHTER.match(after)


def _check_it_is_whole(formula: str, before: str, after: str) -> None:
    if option := _OPTION.match(after):
        raise Refusal(
            _(
                "Dice cannot be kept, dropped or rolled again, so “%(option)s” does not work. "
                "Roll them plainly, as in 4d6.",
                option=option[0].strip(),
            )
        )
    if _BRACKET_BEFORE.search(before) or _BRACKET_AFTER.match(after):
        raise Refusal(_("A roll cannot have brackets in it. Write it out, as in 2d6*2+6."))
    adds_a_percentage = after.startswith("%") and not re.search("[<>=]", formula)
    if _letters_follow(after) or _UNFINISHED_SUM.match(after) or adds_a_percentage:
        raise unreadable(formula + re.split(r"(?<=\w)\s|\n", after)[0])
