"""The statements that answer a question: all that fit and still hold."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from oracle.common.llm.personal import is_personal
from oracle.common.text.line import Line
from oracle.common.text.synonyms import rewordings, root, roots
from oracle.common.text.vocabulary import listed
from oracle.common.text.words import words
from oracle.core.outcomes import Context
from oracle.language.quantities import with_digits
from oracle.recall.inquiry import Inquiry, looks_ahead, read_inquiry
from oracle.recall.matching import is_near_miss, missing
from oracle.recall.notes.histories import Told
from oracle.recall.notes.statements import Arity, Form
from oracle.recall.notes.wording import Roots, finite_verb, keys_of, rooted, spelt_out
from oracle.recall.store import Vault
from oracle.recall.wording import has_a_number, has_cue, tells_a_time, vocabulary
from oracle.skills.answers import grammar
from oracle.skills.notes.history import Notebook
from oracle.skills.profile.store import Profile

_ADDRESS = rooted("address")
_PASSING = (Arity.ENDING, Arity.DEED)
_MOST_READ = 300  # of the latest that have every word


def inquire(text: str, context: Context) -> Inquiry:
    gate = context.gate
    return read_inquiry(text, context.local, gate[Vault].index, gate[Profile].user.name)


def linked(text: str, context: Context) -> Iterator[str]:
    """The words as they are, then with "Noor" for "my daughter" or the other way round."""
    yield text
    said = set(roots(text))
    links = (t.says.names for t in context.gate[Notebook].histories.naming if t.holds)
    for relation, name in dict.fromkeys(filter(None, links)):
        by_name, by_relation = set(roots(name)) <= said, root(relation) in said
        if by_relation and not by_name:
            kin = "|".join(re.escape(word) for word in words(text) if root(word) == root(relation))
            yield re.sub(rf"(?i)\b(?:(?:my|our|the) )?(?:{kin})\b", name.replace("\\", ""), text)
        elif by_name and not by_relation and (name[0].isupper() or "who" not in said):
            yield re.sub(rf"(?i)\b{re.escape(name)}\b", f"my {relation}", text)


def answering(question: str, context: Context) -> list[Told]:
    """Newest first. One that has been replaced gives way to what replaced it."""
    question = spelt_out(question, asks=True)
    wordings = [text for each in rewordings(question) for text in linked(each, context)]
    if inquire(question, context).opening == "who" and (own := _fitting(question, context)):
        found = own
    else:
        found = [told for text in wordings for told in _fitting(text, context)]
    if not found and (match := grammar.whole("who_does", Line(question), polite=True)):
        found = _fitting(f"who is my {match.words('trade').text()}", context)
    standing = [told for told in found if told.says.arity is not Arity.DEED] or found
    current = {told.latest for told in standing}
    current |= {told.doubted_by.latest for told in current if told.doubted_by}
    left = {told for told in current if not (told.says.arity in _PASSING and told.replaces)}
    return sorted(left or current, key=lambda told: -told.order)


def _fitting(question: str, context: Context) -> list[Told]:
    inquiry = inquire(question, context)
    named = [word for name in inquiry.subject if name for word in words(name)[:1]]
    terms, said = [*inquiry.terms, *named], words(question)
    anothers_words = inquiry.reported and (named or inquiry.opening == "who")
    on_a_person = named and (inquiry.opening == "who" or "about" in said)
    if anothers_words or not (inquiry.terms or on_a_person):
        return []
    if len(terms) == 1 and "my" not in said and looks_ahead(question):
        return []  # "how do I make sushi"
    asked, histories = (
        frozenset(roots(with_digits(" ".join(terms)))),
        context.gate[Notebook].histories,
    )
    found = histories.having(asked)[-_MOST_READ:]
    if not found and (match := grammar.whole("by_its_noun", Line(question), polite=True)):
        asked = keys_of(match.words("noun"))
        found = [told for told in histories.having(asked) if told.about == asked]
    general = not (inquiry.subject or inquiry.reported or is_personal(question, ()))
    named_whole = asked | keys_of(Line(question))
    found = [
        told
        for told in found
        if _is_of_the_sort(inquiry, told) and _is_the_very_thing(inquiry, asked, told)
        if not general or _may_be_meant(told, named_whole, defines=said[2:3] in (["a"], ["an"]))
    ]
    narrowing: tuple[Callable[[Told], bool], ...] = (
        lambda told: _gives_what_is_asked(inquiry, told),
        lambda told: has_cue(told.says.text, (*inquiry.cues, *["into"] * ("like" in inquiry.cues))),
        lambda told: told.says.arity in (Arity.ONE, Arity.UNKNOWN) and told.about <= named_whole,
    )
    for narrows in narrowing:
        found = list(filter(narrows, found)) or found
    exact = {t.about for t in found if t.says.arity is Arity.ONE and t.about <= named_whole}
    return [told for told in found if not any(told.about < other for other in exact)]


def _may_be_meant(told: Told, asked: Roots, *, defines: bool) -> bool:
    """A question with no "my" may be about the world, so it must name the statement's subject."""
    says = told.says
    if says.form in (Form.OWING, Form.OWED):
        return rooted("owe") <= asked
    if says.who & asked:
        return not defines
    if says.who and grammar.whole("role", Line(says.text)) and told.about - says.who <= asked:
        return not defines and len(told.about - says.who) > 0  # "Al is our roofer"
    subject = keys_of(Line(says.text)[: finite_verb(Line(says.text))]) - rooted("number new")
    own = words(says.text)[:1] in (["i"], ["my"]) and says.form is not Form.PLACE
    return (
        not own
        and bool(told.about)
        and (told.about <= asked or (bool(subject) and subject <= asked))
    )


def _is_of_the_sort(inquiry: Inquiry, told: Told) -> bool:
    says, line = told.says, Line(inquiry.text)
    if says.form in (Form.OWING, Form.OWED) and "owe" in roots(inquiry.text):
        return (says.form is Form.OWED) == grammar.contains("owed_to_me", line)
    if inquiry.opening == "when" and "long" not in line.keys and says.arity is not Arity.DEED:
        timed = says.form is Form.TIME or tells_a_time(says.text) or has_a_number(says.text)
        return timed or says.changes or says.arity is Arity.ENDING
    if inquiry.subject == (None,) and "like" in inquiry.cues:
        return Line(says.text).key(0) in ("i", "my") and not missing(inquiry.terms, says.text)
    if inquiry.opening == "where" and says.arity in (Arity.ONE, Arity.UNKNOWN):
        if says.form is Form.PLACE:  # a bike lock is not the bike
            return told.about <= keys_of(line)
        return (
            grammar.contains("placing", Line(says.text)) or says.changes or told.about >= _ADDRESS
        )
    return not inquiry.hearsay or not vocabulary("telling").isdisjoint(words(says.text))


def _is_the_very_thing(inquiry: Inquiry, asked: Roots, told: Told) -> bool:
    says = told.says
    if is_its_neighbour(inquiry.text, told):
        return False
    if says.who and says.who.isdisjoint(asked) and inquiry.subject == (None,):
        return inquiry.opening == "who"
    avoided = rooted("allergy") <= says.found_by and asked.isdisjoint(rooted("allergy avoid"))
    if avoided and asked & rooted("medicine pill tablet drug prescription dose"):
        return False  # what must not be taken is not what is taken
    if missing(inquiry.terms, says.text):  # it only implies them
        return _is_timely(inquiry, told) and (
            "number" not in words(inquiry.text) or has_a_number(says.text)
        )
    return _is_timely(inquiry, told) and not is_near_miss(inquiry, says.text)


def is_its_neighbour(question: str, told: Told) -> bool:
    """The front door's code for the back door's, or the birthday of Tom's wife for Tom's."""
    says, asked = told.says, keys_of(Line(question))
    kin = says.who & rooted(" ".join(sorted(listed("relations"))))
    if kin - asked and says.who - kin and says.who & asked and not says.names:
        return True
    if says.arity is not Arity.ONE or says.form is Form.PLACE:
        return False
    held, put = roots(says.text), roots(question)
    before = {right: left for left, right in pairwise(held) if left in told.about - asked}
    return any(
        right in before and right in told.about and left in asked - says.found_by - told.about
        for left, right in pairwise(put)
    )


def _is_timely(inquiry: Inquiry, told: Told) -> bool:
    """A day in the question is when it was said, unless the statement has a day or always holds."""
    if inquiry.span is None or (told.at is not None and told.at in inquiry.span):
        return True
    lasting = told.says.arity is not Arity.DEED and inquiry.span.end >= inquiry.now
    named = told.day is not None or not missing(inquiry.time_words, told.says.text)
    return not inquiry.reported and (lasting or named)


def _gives_what_is_asked(inquiry: Inquiry, told: Told) -> bool:
    says, said = told.says, words(inquiry.text)
    if said[:2] in (["how", "much"], ["how", "many"]):
        return has_a_number(says.text) or says.arity is Arity.ENDING
    return inquiry.opening != "who" or says.form is not Form.TIME
