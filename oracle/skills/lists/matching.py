"""Which items some words mean, or put right."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from oracle.common.protocol.lists import ListItem
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import document, listed
from oracle.common.text.words import gist, stem, stems, words
from oracle.language.quantities import with_digits
from oracle.skills.lists import grammar
from oracle.skills.lists.items import are_goods, is_a_task, unmeasured

_SHOPPING_VERBS = stems("buy get pick up order purchase")
_LONGEST_ITEM = 4  # words, of one that stands alone and is not known
_ALIKE = 0.45


def fitting(said: str, items: Sequence[ListItem]) -> list[ListItem]:
    """Those with just these words, amounts aside, or else those that have them all."""

    def sense(text: str) -> frozenset[str]:
        return gist(with_digits(unmeasured(Line(text)).text() or text))

    same = [item for item in items if words(item.text) == words(said)]
    sought = sense(said)
    return (
        same
        or [item for item in items if sense(item.text) == sought]
        or [item for item in items if sought and sought <= stems(with_digits(item.text))]
    )


def is_reported(said: Line, task: str) -> bool:
    """Whether "bought the milk" says that "buy milk" was done."""
    pasts: dict[str, str] = document("oracle.skills.lists", "goods")["pasts"]
    told, wanted = said.key(0), Line(task)
    if not (told in pasts or told.endswith("ed") or told in ("put", "done")):
        return False
    verbs = {stem(pasts.get(told, told)), stem(wanted.key(0))}
    things = [gist(each[1:].text()) - _SHOPPING_VERBS for each in (said, wanted)]
    if told in ("did", "done", "finished", "completed") and things[0] == gist(task):
        return True
    if told in ("did", "done", "sorted") and things[0]:
        return things[0] == things[1]  # "done the gutters" for "clean the gutters"
    if len(verbs) == 1 and not verbs <= _SHOPPING_VERBS:
        return bool(things[0]) and things[0] <= things[1]  # "rang Bo" for "ring Bo about the gate"
    return verbs <= _SHOPPING_VERBS and things[0] == things[1]


def may_be_items(texts: Sequence[str]) -> bool:
    """For words with no "add" before them and no "list" after."""
    return are_goods(texts) or (bool(texts) and all(map(_may_be_an_item, texts)))


def are_mostly_goods(texts: Sequence[str]) -> bool:
    """Among things from a shop, a name that is not known is one too."""
    lines = (Line(text) for text in texts)
    plain = [line[line.key(0) in ("those", "these", "that") :].text() for line in lines]
    unknown = [text for text in plain if not are_goods([text])]
    things = all(_may_be_an_item(text) and not is_a_task(Line(text)) for text in unknown)
    return things and 2 * len(unknown) < len(texts)


def corrected(old: tuple[str, ...], new: tuple[str, ...]) -> tuple[str, ...]:
    """One new item stands for one of the old, and several for them all."""
    if len(new) > 1 or not old:
        return new
    wrong = max(reversed(old), key=lambda each: _likeness(each, new[0]))
    return tuple(new[0] if each == wrong else each for each in old)


def _may_be_an_item(text: str) -> bool:
    line = Line(text)
    if is_a_task(line):
        return line.key(0) in ("buy", "call", "pay", "book") or line.key(0) not in listed("orders")
    rest = line[line.key(0) in ("a", "an", "the", "my", "some") :]
    small = (key in listed("function_words", "time_words") and key != "of" for key in rest.keys)
    return 0 < len(rest) <= _LONGEST_ITEM and not (
        any(small) or grammar.whole("number_piece", rest)
    )


def _likeness(old: str, new: str) -> float:
    """A word that was misheard looks like the right one. Failing that, the last is meant."""
    ratio = SequenceMatcher(None, old.lower(), new.lower()).ratio()
    return 1 if set(words(old)) & set(words(new)) else ratio if ratio >= _ALIKE else 0
