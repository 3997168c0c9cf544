"""Builds notes and preferences from their matches."""

from datetime import datetime

from oracle.common.grammar import Match
from oracle.common.grammar.secrets import names_a_secret
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.common.text.words import with_capital_i
from oracle.core.requests import Request, Teach
from oracle.language.placements import is_a_placing
from oracle.recall.notes.statements import Arity, Form, statements_in
from oracle.recall.notes.wording import finite_verb, is_past, spelt_out
from oracle.skills.notes import grammar
from oracle.skills.notes.requests import Note
from oracle.skills.profile.requests import Preference


def remark(match: Match, now: datetime) -> Teach | None:
    """A taste or a placement that is simply said. It must be one plain statement, and no more."""
    line = match.line
    start = next(
        (index for index in sorted(grammar.starts(line)) if line.key(index) in ("i", "my")),
        max(grammar.starts(line)),
    )
    if grammar.contains("request", line[:start]) or grammar.opens_with("request", line[start:]):
        return None
    words = grammar.trim(line[start:], "keep_that")
    if line.asked or grammar.contains("aside", words):
        return None
    if any(words.stops(index) for index in range(1, len(words))):
        return None
    if match.has("place"):
        return _note(words) if is_a_placing(match) else None
    thing = grammar.trim(match.words("thing"), "keep_that")
    if match.has("thing") and not _stands_alone(thing, habit=match.has("habit")):
        return None
    return _note(words) if grammar.contains("secret", words) else Preference(first_person(words))


def _stands_alone(thing: Line, *, habit: bool) -> bool:
    """Whether the words would mean something later, as "that one" and "to interrupt" would not."""
    if not thing or all(key in listed("function_words") for key in thing.keys):
        return False
    if habit:
        verb = thing.keys[0]
        past = verb.endswith("ed") and not verb.endswith("eed")
        return not past and verb not in listed("not_a_habit")
    return grammar.opens_with("occasion", thing) or not grammar.opens_with("not_a_thing", thing)


def remember(match: Match, now: datetime) -> Teach | None:
    words = grammar.trim(match.words("fact"), "softener")
    start = match.line.words.index(words.words[0]) if words else len(match.line)
    around = (match.line[:start], match.line[start + len(words) :])
    as_a_note = any(grammar.contains("as_a_note", each) for each in around)
    if not words:
        return Note(None, by_name=as_a_note)
    if match.has("afterwards") and not _is_complete(words, match.line.pauses(start + len(words))):
        return None
    asking = around[1] if match.has("afterwards") else match.line
    if match.line.asked and not grammar.opens_with("request", asking):
        return None  # "remember that place in Rome?"
    if names_a_secret(words) and not (finite_verb(words) or match.line.asked):
        return Note(None, of=first_person(words))
    if match.has("clause") and not _is_a_fact(words):
        return None
    if grammar.opens_with("reminiscence", words):
        return None
    return statement(words, as_a_note=as_a_note)


def with_its_secret(named: str, answer: Line) -> Note:
    """For "4417", after "remember my PIN"."""
    found = grammar.whole("value_answer", answer)
    if found is None or gives_a_secret(answer):
        return _note(answer)
    return Note(f"{named} is {found.words('value').text()}")


def _is_complete(words: Line, pauses: bool) -> bool:
    """Unlike the "I really ought to" or the "did you" before "make a note of that"."""
    if grammar.opens_with("addressing", words, polite=True):
        return False
    return pauses or (len(words) > 3 and words.keys[-1] not in listed("function_words"))


def jotting(line: Line) -> Note | None:
    """A few words after "remember" that no other stage took: "remember bins Tuesday"."""
    match = grammar.whole("to_remember", line, polite=True)
    words = match.words("fact") if match and not line.asked else line[:0]
    vague = any(grammar.opens_with(rule, words) for rule in ("reminiscence", "not_a_thing"))
    return Note(first_person(words), unbidden=True) if len(words) > 1 and not vague else None


def with_value(done: Request, value: Line) -> str | None:
    """For "actually it's teal", after "my favourite colour is green"."""
    old = done.value if isinstance(done, Note | Preference) else None
    match = grammar.whole("one_value", Line(old)) if old else None
    if match is None or len(match.words("value")) > 1 or len(value) > 1:
        return None  # the core finds which of several words is meant
    return f"remember that {match.words('thing').text()} is {value.text()}"


def _is_a_fact(words: Line) -> bool:
    """A clause, or a few words with a number in them: "locker 42"."""
    if grammar.opens_with("clause", words) or finite_verb(Line(spelt_out(words.text()))):
        return True
    numbered = any(key[0].isdigit() for key in words.keys[1:]) or is_past(words.key(0))
    return numbered and not grammar.contains("timed", words)


def statement(words: Line, *, as_a_note: bool = False) -> Teach:
    """What the wearer asked to have kept: a preference if it is about them, else a note."""
    if as_a_note or grammar.opens_with("intending", words):
        return _note(words)
    if grammar.opens_with("placement", words) or grammar.whole("put_somewhere", words):
        return _note(words)
    if grammar.contains("secret", words):  # a preference would go to the Brain
        return _note(words)
    if (words.key(0) == "i" and _lasts(words)) or grammar.opens_with("favorite", words):
        return Preference(first_person(words))
    return _note(words)


def _lasts(words: Line) -> bool:
    """Unlike a dose that was taken, a debt or tomorrow's trip."""
    said = statements_in(words.text())[0]
    passes = said.changes or said.form in (Form.OWING, Form.OWED, Form.PLACE)
    return not (passes or said.arity is Arity.DEED or grammar.contains("relative_day", words))


def _note(words: Line) -> Note:
    return Note(first_person(words))


def first_person(words: Line) -> str:
    text = with_capital_i(words.text())
    if words.key(0) == "i":
        return "I" + text[1:]
    return "m" + text[1:] if words.key(0) == "my" else text


def gives_a_secret(line: Line) -> bool:
    if not grammar.contains("secret", line) or grammar.opens_with(
        "plain_question", line, polite=True
    ):
        return False
    digits = any(key[0].isdigit() for key in line.keys)
    return digits or grammar.contains("secret_given", line)
