"""Puts the learned reader's guess about a list into words that the templates read.

Its tags are trusted only where the words around the list do not show the name and the items.
"""

from oracle.common.protocol.lists import SHOPPING, TO_DO
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.language.guesses import Guess
from oracle.skills.lists import grammar
from oracle.skills.lists.items import has_goods, parted
from oracle.skills.lists.naming import name_of

_WITHIN_ITEMS = frozenset(["and", "plus", "a", "an", "some", "those", "of", "up"])


def add(guess: Guess) -> list[str]:
    items, name = _items(guess), _name(guess)
    if not items and guess.has("new", "create", "start", "make", "begin", "fresh", "blank"):
        return _forms(guess, "start a", name)
    return _forms(guess, f"add {items} to my", name)


def read(guess: Guess) -> list[str]:
    if guess.has("lists") and not _name(guess):
        return ["what lists do I have"]
    return _forms(guess, "read my", _name(guess))


def remove(guess: Guess) -> list[str]:
    items, name = _items(guess), _name(guess)
    if grammar.contains("list_emptying", guess.line):
        return _forms(guess, "clear my", name)
    if items or guess.has("item", "entry", "something", "from", "off"):
        return _forms(guess, f"take {items or 'something'} off my", name)
    return _forms(guess, "delete my", name)


def _forms(guess: Guess, order: str, name: str) -> list[str]:
    if not grammar.contains("list_sign", guess.line) or guess.has("move", "rename"):
        return []
    return [f"{order} {name} list", *[f"{order} list called {name}"] * bool(name)]


def _items(guess: Guess) -> str:
    found = grammar.whole("list_guessed_items", guess.line)
    words = found.words("items") if found else _widened(guess.run("title"), guess.line)
    if _leaves_some_out(words, guess):
        return ""  # so it asks for them
    vague = all(key in listed("function_words") for key in words.keys)
    return "" if vague or "list" in words.keys else words.text()


def _widened(words: Line, line: Line) -> Line:
    """The tags stop short at a word that the reader does not know, and at a comma."""
    if not words:
        return words

    def reach(edge: int, step: int) -> int:
        for place in range(edge + step, len(line) if step > 0 else -1, step):
            if _is_a_name(line, place) and line.key(place + 1) != "list":
                edge = place
            elif line.keys[place] not in _WITHIN_ITEMS:
                break
        return edge

    first = line.words.index(words.words[0])
    last = reach(first + len(words) - 1, 1)
    more = line[first + len(words) : last + 1]
    paused = any(map(line.pauses, range(first + len(words), last + 1)))
    joined = paused or "and" in (words.keys[-1], *more.keys)
    is_apart = len(parted(line[first : last + 1], None)) > len(parted(words, None))
    if is_apart and not (joined or has_goods(more)):  # "if pears appeared on the list"
        last -= len(more)
    return line[reach(first, -1) : last + 1]


def _is_a_name(line: Line, place: int) -> bool:
    small = line.keys[place] in listed("function_words", "time_words", "orders")
    return not (small or grammar.opens_with("list_about_it", line[place:]))


def _leaves_some_out(words: Line, guess: Guess) -> bool:
    """Goods outside these words count, and any name next to an "and". A reason does not."""
    line, known = guess.line, {*words.keys, *Line(_name(guess)).keys}
    cuts = (n for n in range(1, len(line)) if grammar.opens_with("list_why", line[n:]))
    after = line.words.index(words.words[-1]) if words else len(line)
    asked = line[: next((cut for cut in cuts if cut > after), len(line))]
    found = grammar.whole("list_and_more", asked)
    more = found.words("more") if found else line[:0]
    if any(_is_a_name(more, n) and key not in known for n, key in enumerate(more.keys)):
        return True
    if words and any(key not in known and _is_listed(asked, n) for n, key in enumerate(asked.keys)):
        return True
    return has_goods(Line(" ".join(key for key in asked.keys if key not in known)))


def _is_listed(line: Line, place: int) -> bool:
    """Whether it is a name with an "and" beside it, as one of several items has."""
    before = [key for key in line.keys[:place] if key not in ("a", "an", "some")]
    beside = {line.key(place + 1), *before[-1:]}
    return not beside.isdisjoint(["and", "plus"]) and _is_a_name(line, place)


def _name(guess: Guess) -> str:
    found = grammar.whole("list_guessed_name", guess.line)
    if name := name_of((found and found.value("list")) or ""):
        return name
    if guess.has("shopping", "shop", "grocery", "groceries", "supermarket", "store", "buy"):
        return SHOPPING
    if guess.has("todo", "tasks", "task") or "to do" in " ".join(guess.line.keys):
        return TO_DO
    tagged = guess.run("list")
    plain = listed("function_words").isdisjoint(tagged.keys)
    return (name_of(tagged.text()) or "") if plain else ""
