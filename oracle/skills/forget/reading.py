"""Builds requests to forget from their matches."""

import re
from datetime import datetime

from oracle.common.grammar import Match
from oracle.common.grammar.secrets import names_a_secret
from oracle.common.text.line import Line
from oracle.common.text.vocabulary import listed
from oracle.language.spans import take_span
from oracle.skills.forget import grammar
from oracle.skills.forget.requests import Forget, ForgetScope
from oracle.skills.notes.reading import first_person

_POSSESSIVE = re.compile(r"['’]s?$")
MY_VOICE = "my voice"


def forget(match: Match, now: datetime) -> Forget | None:
    scope = ForgetScope[match.value("scope") or "STATEMENT"]
    what = grammar.trim(match.words("what"), "closing")
    if match.has("only_a_secret") and not grammar.whole("named_secret", what):
        return None
    if match.has("of_it") and (not names_a_secret(what) or what.key(0) not in ("my", "our", "the")):
        return None
    if scope is ForgetScope.VOICE:
        owner = _POSSESSIVE.sub("", what.text())
        return Forget(MY_VOICE if what.keys in (("my",), ("my", "own")) else owner, scope)
    own_words = scope is ForgetScope.MENTIONS and grammar.contains("i_said", match.line)
    if own_words and take_span(what, now)[0]:
        if listed("forget_verbs").isdisjoint(match.line.keys):
            return None
        scope = ForgetScope.CONVERSATION  # "what I said about the lease yesterday"
    if scope is ForgetScope.CONVERSATION:
        keys = match.line.keys
        verb = next(index for index, key in enumerate(keys) if key in listed("forget_verbs"))
        what = grammar.trim(match.line[verb + 1 :], "softener")
    elif what and not _names_a_memory(what, match.line):
        return None
    said = first_person(what) if what else None
    return Forget(match.value("name") or match.value("value") or said, scope)


def _names_a_memory(what: Line, line: Line) -> bool:
    """Whether this is something to forget, unlike "forget that, let's go" or "forget it then"."""
    start = line.words.index(what.words[0])
    if line.key(start - 1) == "that" and line.pauses(start):
        return False
    if grammar.whole("named_secret", what):
        return True
    vague = set(what.keys) <= listed("function_words")
    return not vague and not grammar.whole("not_a_memory", what)
