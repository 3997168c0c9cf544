"""Slots that hold a time of day, however a recogniser has written it."""

import re
from collections.abc import Iterator

from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.language.quantities import UNITS, Found, number

MISHEARD = {
    word: hour
    for hour, words in {1: "won", 2: "to too tutu", 3: "tree", 4: "for fore", 8: "ate"}.items()
    for word in words.split()
}
_WRITTEN = re.compile(r"([0-9]{1,2})[:.]([0-9]{2})")
_OF_A_CLOCK = ("am", "pm", "oclock", "hours")
_AFTER_A_TIME = frozenset(
    ["", "to", "too", "that", "about", "on", "in", "this", "every", "sharp", "please", "remind"]
).union(_OF_A_CLOCK)
_ZONES = ("utc", "gmt", "zulu")
_TAKES_AT = ("look", "looking", "looked", "good", "work", "stay", "staying")


def clock(line: Line, start: int) -> Iterator[tuple[int, str]]:
    """Hours and minutes as one number: "5:30", "1600", "oh six hundred"."""
    key = line.key(start)
    if found := _WRITTEN.fullmatch(key):
        yield start + 1, f"{found[1]}:{found[2]}"
        return
    padded = key in ("oh", "o", "zero")
    for end, value in number(line, start + padded):
        digits = key if key.isdigit() else "0" * padded + f"{value:.0f}"
        if len(digits) in (3, 4) and key.isalnum() and _is_a_time(digits, line, end):
            yield end, f"{digits[:-2]}:{digits[-2:]}"


def written_clock(line: Line, start: int) -> Iterator[tuple[int, str]]:
    """Only with its colon, as "8:15" can be no amount."""
    if ":" in line.key(start):
        yield from clock(line, start)


def _is_a_time(digits: str, line: Line, end: int) -> bool:
    """And not an oven's 350, or the 1600 of an address."""
    if digits[-2:] in ("15", "30", "45") or line.key(end) in (*_OF_A_CLOCK, *_ZONES):
        return True
    return (len(digits) == 4 or (digits >= "600" and digits[-1] in "05")) and _ends(line, end)


def _ends(line: Line, end: int) -> bool:
    return line.key(end) in _AFTER_A_TIME or line.key(end) in listed("time_words")


def hour(line: Line, start: int) -> Found:
    """With "at two to call" written as "at to to call" or "at 22 call", but not "at 7-Eleven"."""
    key, opens = line.key(start), start == 1 or line.key(start - 2) in listed("time_words")
    if key in MISHEARD:
        before = line.key(start - 1)
        fits = _ends(line, start + 1) or any(number(line, start + 1))
        placed = before == "at" and line.key(start - 2) not in _TAKES_AT and (opens or fits)
        set_for = before == "for" and line.key(start - 2) in ("alarm", "") and fits
        if placed or set_for or line.key(start + 1) in ("am", "pm", "oclock"):
            yield start + 1, MISHEARD[key]
        return
    for end, value in () if is_the_shop(line, start) else number(line, start):
        run_on = opens and key.isdigit() and value % 10 == 2 and 22 <= value <= 122
        yield end, value // 10 if run_on and _could_be_a_verb(line, end) else value


def misheard_to(line: Line, start: int) -> Found:
    """The second number of "at 8 2 call", but not of "at 8, 2 tablets"."""
    doubled = line.key(start) in ("2", "two", "to", "too") and line.key(start + 1) == "to"
    if doubled or (line.key(start) in ("2", "two") and _could_be_a_verb(line, start + 1)):
        yield start + 1, 2


def _could_be_a_verb(line: Line, index: int) -> bool:
    key = line.key(index)
    plural = key.endswith("s") and not key.endswith(("ss", "us"))
    counts = plural or line.key(index + 1) == "of" or key in UNITS or key in ("mg", "ml", "more")
    if not key.isalpha() or line.written(index).istitle():  # "at 32 Elm Street"
        return False
    return not (counts or _ends(line, index) or key in listed("numbers"))


def is_the_shop(line: Line, start: int) -> bool:
    if line.key(start) not in ("7", "seven") or line.key(start + 1) not in ("11", "eleven"):
        return False
    return line.key(start + 2) not in _OF_A_CLOCK and {"wake", "alarm"}.isdisjoint(line.keys)
