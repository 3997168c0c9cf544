"""Whether a question is about the wearer's life or people."""

from collections.abc import Iterable

from oracle.language.words import words


def is_personal(query: str, names: Iterable[str]) -> bool:
    own = {"i", "me", "my", "mine", "we", "our", *(w for name in names for w in words(name))}
    return not own.isdisjoint(words(query))
