"""Whether a memory's words are about the very thing that was asked, and not its neighbour."""

import re
from collections.abc import Sequence
from itertools import pairwise

from oracle.language.vocabulary import listed
from oracle.language.words import content_words, words
from oracle.recall.inquiry import Inquiry
from oracle.recall.wording import has_a_number, joined, root, roots

_OWNED = re.compile(r"([^\W_]+)['’]s ([^\W_]+)(?: ([^\W_]+))?")
_GREETINGS = "hey|hi|hello|thanks|wow|bye|yeah|sure|oh"
_NOT_OWNERS = frozenset(words("it that what there here he she who where let how when today"))


def missing(terms: Sequence[str], text: str) -> list[str]:
    said = set(roots(text))
    return [term for term in terms if root(term) not in said]


def is_near_miss(inquiry: Inquiry, text: str) -> bool:
    """The gym locker for the office locker, Ana's bike for mine, or a code with no number."""
    if "number" in words(inquiry.text) and not (has_a_number(text) or "number" in words(text)):
        return True
    return has_a_rival(inquiry, text) or _is_anothers(inquiry, text)


def has_a_rival(inquiry: Inquiry, text: str) -> bool:
    """Whether another word stands just where the question has one that the text lacks."""
    absent = {root(term) for term in missing(inquiry.terms, text)}
    present = {root(term) for term in inquiry.terms} - absent
    others = {root(word) for word in content_words(joined(text))} - present
    said = list(pairwise(roots(text)))
    for left, right in pairwise(roots(inquiry.topic)):
        if left in absent and right in present and any(a in others and b == right for a, b in said):
            return True
        if left in present and right in absent and any(a == left and b in others for a, b in said):
            return True
    return False


def _is_anothers(inquiry: Inquiry, text: str) -> bool:
    if inquiry.reported or not inquiry.subject:
        return False
    asked, terms = set(roots(inquiry.text)), {root(term) for term in inquiry.terms}
    owned = [found for found in _OWNED.finditer(text) if found[1].lower() not in _NOT_OWNERS]
    foreign = [found for found in owned if root(found[1].lower()) not in asked]
    theirs = terms & {each for found in foreign for each in roots(found[0])[1:]}
    return any(roots(text).count(term) == 1 for term in theirs)


def speaks_of(name: str, text: str) -> bool:
    """As "Ana is late" does, and "Thanks, Ana!" does not."""
    for found in re.finditer(
        rf"(?:({_GREETINGS}|,) )?\b{re.escape(name)}\b(['’]s|\s+\w)?", text, re.I
    ):
        if found[2] and not found[1]:
            return True
    return False


def is_distinct(word: str) -> bool:
    """Words that a model finds alike and that never mean the same: "sister", "Friday", "two"."""
    return word in listed("relations", "time_words", "numbers", "given_names") or not word.isalpha()
