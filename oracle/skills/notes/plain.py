"""Which plain statements are worth keeping, when they are said to the Oracle with no "remember"."""

from oracle.common.facts.phrases import after, holds, opening
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.recall.notes import grammar as shapes
from oracle.recall.notes.statements import Arity, statements_in
from oracle.recall.notes.wording import finite_verb, is_a_person, is_past, spelt_out
from oracle.skills.notes import grammar
from oracle.skills.notes.reading import first_person
from oracle.skills.notes.requests import Note

_LONGEST = 60  # words
_A_MOOD = 6
_PARTICIPLES = frozenset(["been", "done", "taken", "given", "seen", "eaten", "gone", "written"])
_NO_SUBJECT = frozenset(["i", "me", "we", "us", "it", "that", "this", "there", "a", "an"])


def stated(line: Line, *, contested: bool) -> Note | None:
    """A line is `contested` if it also reads as a request, as "I have a call at three" does."""
    start = max(grammar.rule("before_news").advance(line, grammar.starts(line)), default=0)
    words = grammar.trim(line[max(start, *grammar.starts(line)) :], "keep_that")
    if line.asked or not 1 < len(words) <= _LONGEST:
        return None
    if _says_where_it_came_back_to(words):
        return Note(first_person(words), unbidden=True)
    if grammar.contains("asks_for_more", words) or _goes_on_to_an_order(words):
        return None
    if "think" in line.keys[:3] or grammar.whole("heading", words):
        return None
    text = first_person(words)
    if _lacks_its_i(words):
        have = ["have"] * (words.key(0) in _PARTICIPLES)
        just = ["just"] * (line.key(line.words.index(words.words[0]) - 1) == "just")
        text = " ".join(["I", *have, *just, text[0].lower() + text[1:]])
    whole = Line(spelt_out(text))
    if grammar.whole("of_some_thing", whole):
        return None
    news = any(grammar.opens_with(rule, whole) for rule in ("lasting_past", "changed_elsewhere"))
    if (grammar.opens_with("no_news", whole) and not news) or holds("listener", whole):
        return None
    if _is_an_order(whole):
        return None
    unsettled = grammar.contains("unsettled", whole) and not grammar.whole("ought_to_be", whole)
    if unsettled or grammar.whole("leans_on_talk", whole):
        return None
    said = statements_in(text)[0]
    firm = said.arity in (Arity.ONE, Arity.DEED, Arity.ENDING)
    clipped = is_past(whole.key(0)) and whole.key(1) in ("my", "the", "a", "an", "two")
    if (
        not (verb := finite_verb(whole))
        and not (clipped or (firm and whole.key(0) in ("my", "the")))
        and not (said.arity is Arity.ENDING or said.changes)
    ):
        return None
    if _is_passing(whole[verb:]) and not any(key[0].isdigit() for key in whole.keys):
        return None
    if not _NO_SUBJECT.isdisjoint(whole.keys[1:verb]) and "and" not in whole.keys[:verb]:
        return None  # "drop Ana a line saying I'll be late"
    of_another = whole.key(0) in ("my", "our", "the") or (verb and is_a_person(whole[:verb]))
    if contested and not firm and (whole.key(0) in ("i", "we") or not of_another):
        return None
    return Note(text, unbidden=True) if said.found_by else None


def _lacks_its_i(words: Line) -> bool:
    """As "gave Rex his tablet" does, and "baked beans are in the shed" does not."""
    verb = words[words.key(0) in ("finally", "already") :]
    if len(verb) < 3 or not is_past(verb.key(0)) or verb.key(0) in listed("orders") | {"did"}:
        return False
    governs = verb.written(1).istitle() or verb.key(1) in listed(
        "relations", "given_names", "function_words"
    )
    return governs and verb.key(1) not in (*listed("auxiliaries"), "it", "that", "you", "me")


def _says_where_it_came_back_to(words: Line) -> bool:
    """In "I got the ladder back, I put it in the loft", the second clause is no request."""
    whole = Line(spelt_out(words.text()))
    return shapes.contains("where_it_is", whole) and bool(shapes.whole("came_back", whole))


def _goes_on_to_an_order(line: Line) -> bool:
    """Kept as a note, "…so make the alarm seven" would sound as if it had been done."""
    cuts = (n for n in range(1, len(line)) if line.pauses(n) or line.key(n - 1) == "so")
    return any(grammar.opens_with("order_to_me", line[cut:], polite=True) for cut in cuts)


def _is_an_order(line: Line) -> bool:
    """Of a verb that the parser does not know for one: "sound the alarm"."""
    subject = (
        line.key(0) in ("i", "we") or is_past(line.key(0)) or line.key(1) in listed("auxiliaries")
    )
    return not subject and line.key(1) in ("the", "a", "an", "all", "my", "me", "up", "off")


def _is_passing(predicate: Line) -> bool:
    """A mood or an opinion of the moment: "…am so tired", "…is too loud", "…had a long day"."""
    if grammar.opens_with("opinion", predicate):
        return True
    state = after("adverb", predicate[1:])
    being = predicate.key(0) in ("am", "feel") and len(predicate) <= _A_MOOD
    return being and bool(opening("passing_state", state))
