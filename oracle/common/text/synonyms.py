"""Words that mean the same. Recall, forgetting, the folders and the feed all compare by root."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache

from oracle.common.text.vocabulary import document, listed
from oracle.common.text.words import key_words, stem, words

_BEFORE_A_VERB = frozenset(
    words("i we you he she they who anyone anybody someone to last ever just")
)


def root(word: str) -> str:
    """The same for a word, its other forms and its synonyms."""
    return _root_of(stem(word))


@lru_cache(8)
def roots(text: str) -> tuple[str, ...]:
    return tuple(map(root, words(text)))


def key_roots(text: str) -> frozenset[str]:
    """The roots that a memory must have to match this. Never empty, which would match all."""
    return frozenset(map(_root_of, key_words(text)))


def same_as(a_stem: str) -> tuple[str, ...]:
    """The stems that share its root, the root first."""
    return _table("same").get(a_stem, (a_stem,))


def near_to(a_stem: str) -> frozenset[str]:
    """Its synonyms, and the stems that may answer it in a document."""

    def widened(found: Iterable[str], section: str) -> frozenset[str]:
        return frozenset(other for each in found for other in _table(section).get(each, [each]))

    return widened(widened(same_as(a_stem), "near"), "same")


def rewordings(question: str) -> list[str]:
    """Itself, and the words in which a note might say the same. The likeliest comes first."""
    plain = question
    for asked, instead in _ways_of_asking():
        if found := asked.fullmatch(plain):
            plain = " ".join(instead.format(*found.groups()).split())
    return list(dict.fromkeys([plain, *with_other_verbs(question)]))


def with_other_verbs(text: str) -> Iterator[str]:
    """Itself, and then "did I phone Ana" for "did I ring Ana"."""
    yield text
    found = list(re.finditer(r"[\w'’]+", text))
    said = [word[0].lower() for word in found]
    for place, word in enumerate(found):
        if (group := _table("verbs").get(stem(said[place]))) and _ends_in_a_doer(said[:place]):
            others = (each for each in group if root(each) != root(said[place]))
            yield from (text[: word.start()] + each + text[word.end() :] for each in others)


def _ends_in_a_doer(said: list[str]) -> bool:
    """As "who", "Ana" and "did the bank" do, and "Ana's" and "where is my work" do not."""
    if not said or said[-1] in _BEFORE_A_VERB:
        return bool(said)
    rest = said[:-2] if said[-2:-1] in (["the"], ["my"], ["our"]) else said[:-1]
    is_a_noun = said[-1].isalpha() and said[-1] not in listed("function_words")
    return is_a_noun and rest[-1:] in ([], ["did"], ["has"])


@cache
def _ways_of_asking() -> list[tuple[re.Pattern[str], str]]:
    def pattern(way: str) -> re.Pattern[str]:
        parts = (rf"\b{re.escape(part.strip())}\b" * bool(part) for part in way.strip().split("*"))
        return re.compile(rf"\W*{'(.*?)'.join(parts)}\W*", re.IGNORECASE)

    table = document("oracle.common.text", "synonyms")["asked"]
    return [
        (pattern(way), plain.replace("*", "{}"))
        for plain, ways in table.items()
        for way in ways.split(",")
    ]


def _root_of(a_stem: str) -> str:
    return same_as(a_stem)[0]


@cache
def _table(section: str) -> dict[str, tuple[str, ...]]:
    lines = document("oracle.common.text", "synonyms")[section]
    groups = [tuple(dict.fromkeys(map(stem, line.split()))) for line in lines]
    return {each: group for group in groups for each in group}
