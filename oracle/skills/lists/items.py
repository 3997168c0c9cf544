"""Parts what was said into items, with or without commas."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise

from oracle.common.protocol.lists import TO_DO
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import document, listed
from oracle.common.text.words import stem, stems
from oracle.skills.lists import grammar

_LONGEST_GOOD = 4  # words
_JOINING = frozenset(["and", "plus", "also"])
_DETERMINERS = frozenset(["a", "an", "some", "the", "more"])
_OF_TITLES = stems("reading read book film movie watch song album show")


@cache
def _known(section: str) -> frozenset[tuple[str, ...]]:
    entries = document("oracle.skills.lists", "goods")[section].split(",")
    return frozenset(_stemmed(Line(entry)) for entry in entries)


def _stemmed(line: Line) -> tuple[str, ...]:
    return tuple(map(stem, line.keys))


def parted(line: Line, name: str | None) -> tuple[str, ...]:
    """A title such as "Pride and Prejudice" is parted only if it is among commas."""
    paused = [cut for cut in range(1, len(line)) if line.pauses(cut)]
    titles = name is not None and not _OF_TITLES.isdisjoint(stems(name))
    found: list[Line] = []
    for start, end in pairwise([0, *paused, len(line)]):
        run = line[start + (line.key(start) in _JOINING) : end]
        if titles:
            found.append(run)
        elif is_a_task(run) and (name in (TO_DO, None)):
            found += _tasks(run)
        else:
            found += [item for part in _joined(run) for item in _side_by_side(part)]
    return tuple(text for each in found if (text := _trimmed(each).text()))


def _trimmed(item: Line) -> Line:
    item = grammar.trim(item, "and_so_on")
    if len(item) > 3 and item.keys[:3] in (("some", "of", "that"), ("some", "of", "those")):
        return item[3:]
    return item[len(item) > 1 and item.key(0) == "some" :]


def is_a_task(line: Line) -> bool:
    """ "Water the plants" is, and "water and juice" is not."""
    verb = line.key(0) in listed("orders") or (line.key(0),) in _known("tasks")
    verb = verb or (stem(line.key(0)),) in _known("tasks")
    alone = line.key(1) in ("", *_JOINING) or line.key(1) in ("bottle", "filter")
    return verb and not alone and _good_end(line, 0) < 2


def _tasks(line: Line) -> Iterator[Line]:
    """ "Call Mum and Dad" is one, and "wash and fold the towels" too."""
    start = 0
    for cut in range(2, len(line) - 1):
        after = cut + 1 + (line.key(cut + 1) in ("then", "also"))
        rest = line[after:]
        if line.keys[cut] == "and" and is_a_task(rest) and {"it", "them"}.isdisjoint(rest.keys[:2]):
            yield line[start:cut]
            start = after
    yield line[start:]


def _joined(line: Line) -> Iterator[Line]:
    start = place = 0
    while place < len(line):
        if line.keys[place] in _JOINING and line.gap(place):  # unlike the "&" of "B&Q"
            yield line[start:place]
            start = place + 1
        place = max(place + 1, _good_end(line, place))
    yield line[start:]


def _good_end(line: Line, start: int) -> int:
    """Where the longest good that starts there ends, or else `start`."""
    ends = range(min(start + _LONGEST_GOOD, len(line)), start, -1)
    for end in ends:
        if _stemmed(line[start:end]) in _known("flavours"):
            dish = end + line.key(end).startswith(("flavor", "flavour"))
            for last in range(min(dish + 2, len(line)), dish, -1):
                if any(_stemmed(line[dish:last]) in _known(each) for each in ("heads", "dishes")):
                    return last
    known = (_known("goods"), _known("pairs"))
    return next((e for e in ends if any(_stemmed(line[start:e]) in each for each in known)), start)


def _side_by_side(line: Line) -> Iterator[Line]:
    """It cuts only after a good or a plural, so words that it does not know stay together."""
    start = place = 0
    while place < len(line):
        if place and line.keys[place] in (
            "for",
            "from",
            "with",
            "without",
            "in",
            "at",
            "to",
            "that",
        ):
            break
        end = _good_end(line, place)
        is_good, end = end > place, max(end, place + 1)
        plural = _is_plural(line, end - 1)
        while is_good and not plural and _is_a_head(line, end, after_one=end - place == 1):
            end += 1
            plural = _is_plural(line, end - 1)
        rest = line[end:]
        fresh = rest and (rest.keys[0] not in listed("function_words") or _opens_an_item(rest))
        if fresh and line.gap(end) != "-" and _ends_an_item(is_good, plural, rest):
            yield line[start:end]
            start = end
        place = end
    yield line[start:]


def _is_a_head(line: Line, place: int, *, after_one: bool) -> bool:
    """The "jam" of "apricot jam" is, and that of "peanut butter jam" is not."""
    known = (stem(line.key(place)),) in _known("heads")
    return known and (after_one or _good_end(line, place) == place)


def _opens_an_item(line: Line) -> bool:
    return line.keys[0] in _DETERMINERS or line.keys[0] in listed("numbers")


def _ends_an_item(is_good: bool, plural: bool, rest: Line) -> bool:
    if is_good:
        return has_goods(rest) or (plural and not rest.keys[0][0].isdigit())
    return plural and _good_end(rest, 0) > 0


def _is_plural(line: Line, place: int) -> bool:
    key = line.key(place)
    owns, counts = (
        not line.written(place).isalpha(),
        grammar.whole("measure", line[place : place + 1]),
    )
    plain = key.endswith("s") and not key.endswith("ss") and (stem(key),) not in _known("singular")
    return plain and not (owns or counts)


def has_goods(line: Line) -> bool:
    return any(_good_end(line, place) > place for place in range(len(line)))


def are_goods(items: Sequence[str]) -> bool:
    """Whether each is plainly something from a shop: a good, with at most two words before it."""

    def is_one(line: Line) -> bool:
        line = unmeasured(line)
        if (stem(line.key(len(line) - 1)),) in _known("heads") and has_goods(line[:-1]):
            line = line[:-1]
        plain = len(line) <= 3 and listed("function_words").isdisjoint(line.keys)
        starts = range(len(line)) if plain else range(1)
        return bool(line) and any(_good_end(line, start) == len(line) for start in starts)

    return bool(items) and all(is_one(Line(item)) for item in items)


def unmeasured(line: Line) -> Line:
    found = grammar.whole("measured", line)
    return found.words("thing") if found else line
