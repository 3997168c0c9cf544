"""Reads a line in the light of the request before it. Like the interpreter, it changes nothing."""

from collections.abc import Iterator
from dataclasses import fields, replace
from datetime import timedelta
from functools import partial

from oracle.common.grammar.matching import Path
from oracle.common.text.line import Line
from oracle.core import grammar, pronouns
from oracle.core.corrections import Correction
from oracle.core.outcomes import Clause, LastRequest
from oracle.core.own_requests import Ask, is_a_remark, is_refused
from oracle.core.parser import Parser
from oracle.core.pieces import Shape, pieces
from oracle.core.requests import Ending, Request, Said, Teach
from oracle.core.rewording import Edit, edits
from oracle.core.skill_set import SkillSet
from oracle.core.splitting import is_as_whole, likewise
from oracle.core.window import Window
from oracle.privacy.gate import PrivacyGate

_STILL_AT_HAND = timedelta(minutes=2)
_STILL_THE_THING = timedelta(minutes=30)
_LONGEST_NAME = 2  # words
_AMOUNTS = frozenset([Shape.NUMBER, Shape.LENGTH])


class FollowUps:
    def __init__(self, gate: PrivacyGate, window: Window) -> None:
        self._skills, self._parser, self._window = gate[SkillSet], gate[Parser], window

    def read(self, clause: Clause, said: Said, *, in_window: bool) -> Clause:
        """`clause` is how the line reads by itself."""
        request, last = clause.request, self._at_hand(clause, said, in_window)
        if request.tightens_privacy or request.forgets or is_refused(request):
            return clause
        amended = self._amended(request, said) if in_window else None
        if moved := self._of_the_thing(request, said):
            return moved
        if last is None:
            return Clause(clause.said, amended) if amended else clause
        correction = None if request.interjects else Correction.read(said.line, woke=said.woke)
        if reworded := self._by_its_skill(last, request, correction, said):
            return reworded
        if correction and in_window and not (amended or last.request.is_verbatim):
            amended = self._amended(request, replace(said, text=correction.right.text()))
        words = last.said
        for edit, corrected in self._corrections(correction, last, request, said):
            # A skill's own amendment goes first, unless it might take a bare amount for an hour.
            bare = edit.replaced <= _AMOUNTS and not grammar.contains("length_piece", said.line)
            if bare or not amended:
                return corrected
            words = edit.text
            break
        if amended:
            return Clause(clause.said, amended, amends=replace(last, said=words))
        text = pronouns.of_a_plan(said, last)
        if not (text or last.request.another):
            text = pronouns.with_its_sort(said.line, Line(last.said))
        if text:
            meant = self._parser.parse(text, said.now)
            ordered = replace(meant, directed=True) if isinstance(meant, Ask) else meant
            return Clause(text, ordered, reworded=True)
        found = self._elliptical(last, request, said) or self._resolved(last, request, said)
        return found or self._unfitted(correction, last, clause, said)

    def in_the_same_line(self, clause: Clause, said: Said) -> Clause:
        """A later request may speak of an earlier one, but does not correct it."""
        last, request = self._at_hand(clause, said, True), clause.request
        if last is None or request.interjects or request.leaves_no_trace:
            return clause
        if not isinstance(request, Ask) and (amended := self._amended(request, said)):
            return replace(clause, request=amended)
        return self._resolved(last, request, said) or clause

    def _at_hand(self, clause: Clause, said: Said, in_window: bool) -> LastRequest | None:
        """After talk with someone else, only a wake brings it back."""
        last = self._window.last
        if last and isinstance(last.request, Ask) and last.request.guarded:  # it did nothing
            last = replace(last.beside[0], is_direct=last.is_direct) if last.beside else None
        if last is None or not timedelta(0) <= said.now - last.at <= _STILL_AT_HAND:
            return None
        is_done = last.request.is_a_question or (
            last.outcome.kept and isinstance(clause.request, Ask)
        )
        if in_window and self._window.awaited and not is_done:
            return None
        return last if (last.is_direct or said.woke) and not last.request.forgets else None

    def _of_the_thing(self, parsed: Request, said: Said) -> Clause | None:
        """It takes a while to find a thing and move it, so this outlasts a correction's time."""
        last = self._window.last
        if not (last and isinstance(parsed, Ask) and (said.woke or last.is_direct)):
            return None
        if parsed.leaves_no_trace or not timedelta(0) <= said.now - last.at <= _STILL_THE_THING:
            return None
        if not (text := pronouns.of_the_thing(said.line, last)):
            return None
        request = self._parser.parse(text, said.now)
        if isinstance(request, Ask):
            request = self._parser.parse(text := f"remember that {text}", said.now)
        return Clause(text, request, reworded=True) if isinstance(request, Teach) else None

    def _amended(self, request: Request, said: Said) -> Request | None:
        if (last := self._window.awaited or self._window.taught) is None:
            return None
        return self._skills.call(self._skills.owner(last), lambda s: s.amend(last, request, said))

    def _by_its_skill(
        self, last: LastRequest, parsed: Request, correction: Correction | None, said: Said
    ) -> Clause | None:
        done, instead = last.outcome.kept, correction is not None
        if done is None or not isinstance(parsed, Ask) or parsed.guarded:
            return None
        if correction is None:
            start = max(grammar.rule("likewise").advance(said.line, {0: Path()}), default=0)
            words, sure = (
                grammar.trim(said.line[start or len(said.line) :], "afterthought"),
                said.woke,
            )
        elif correction.names_the_wrong_words:
            return None
        else:
            opens = correction.denies or "is" in said.line.keys[:3]  # "actually it's teal"
            plain = opens and not grammar.contains("interjection", correction.words)
            words, sure = correction.words, correction.meant or (said.woke and plain)
        owner = self._skills.owner(done) if words else None
        text = self._skills.call(owner, lambda s: s.reword(done, words, instead=instead, sure=sure))
        if not text or type(request := self._parser.parse(text, said.now)) is not type(done):
            return None
        return Clause(text.strip(), request, reworded=True, replaces=last if instead else None)

    def _corrections(
        self, correction: Correction | None, last: LastRequest, parsed: Request, said: Said
    ) -> Iterator[tuple[Edit, Clause]]:
        """The likeliest first, of any request of the last line."""
        if correction is None:
            return
        asks = grammar.opens_with("plain_question", correction.words)
        own = self._parser.first_match(correction.words, said.now)  # as in "no, set an alarm for 7"
        if own and (own.interjects or own.ending(correction.words) is Ending.TRAILING):
            own = None
        found = [
            (edit, done)
            for done in (last, *last.beside)
            if said.now - done.at <= _STILL_AT_HAND and not done.request.forgets
            if own is None or type(own) is type(done.request)
            if done.request.is_a_question or not (asks or done.request.is_verbatim)
            for edit in correction.of(
                Line(done.said), sure=said.woke, careful=isinstance(done.request, Teach)
            )
        ]
        for edit, done in sorted(found, key=lambda each: -each[0].score):
            if last.request.is_a_question and done.at < last.at:  # it was quoted in the answer
                about_the_question = any(other is last for _, other in found)
                if about_the_question or not edit.changes_only_values:
                    continue
            alike = type(parsed) is type(done.request)
            if isinstance(parsed, Ask) or (
                alike and (edit.changes_only_values or correction.meant)
            ):
                request = self._in_place_of(done, edit.text, said)
                if request:
                    yield edit, Clause(edit.text, request, reworded=True, replaces=done)

    def _in_place_of(self, done: LastRequest, text: str, said: Said) -> Request | None:
        """What the edit leaves alone stays as it is now, which may be as it was amended."""
        old, new = (self._parser.parse(words, said.now) for words in (done.said, text))
        alike = is_as_whole(new, old) or (new.is_a_question and old.is_a_question)
        if not alike or new == old or new.forgets or new.lessens_privacy:
            return None
        if done.amends and type(done.request) is type(new):
            values = ((each.name, getattr(new, each.name)) for each in fields(new))
            return replace(done.request, **{k: v for k, v in values if v != getattr(old, k)})
        return _as_private_as(done, new)

    def _unfitted(
        self, correction: Correction | None, last: LastRequest, clause: Clause, said: Said
    ) -> Clause:
        """A "no" that edits nothing may open a request of its own.

        If not, it may hold the words of what was just kept, and so is neither recorded nor sent.
        """
        if not (correction and said.woke and isinstance(ask := clause.request, Ask)):
            return clause
        request = self._parser.parse(text := correction.words.text(), said.now)
        if correction.opened and not (isinstance(request, Ask) or request.interjects):
            owners = {self._skills.owner(each) for each in (request, last.request)}
            instead = correction.meant and request.keeps and last.request.keeps and len(owners) == 1
            return Clause(text, request, reworded=True, replaces=last if instead else None)
        plainly = correction.meant or isinstance(last.request, Teach) or len(correction.words) < 4
        if plainly and last.request.keeps and not ask.directed:
            return replace(clause, request=replace(ask, guarded=True))
        return clause

    def _elliptical(self, last: LastRequest, parsed: Request, said: Said) -> Clause | None:
        """The last request again, of something else: "and Sunday?", "and Dad at 7"."""
        if not isinstance(parsed, Ask) or parsed.guarded:
            return None
        line, old = said.line, Line(last.said)
        start = max(grammar.rule("likewise").advance(line, {0: Path()}), default=0)
        words = grammar.trim(line[start:], "afterthought")
        if not (words and (start or words.key(0) == "another")):
            return None
        if not last.request.is_a_question:
            read = partial(self._parser.first_match, now=said.now)
            ways = list(likewise(last.request, old, words, read, timed=not said.woke))
        elif grammar.opens_with("question", words):
            return None
        elif found := self._of_another_name(last, words, said):
            return found
        else:
            another = bool(last.outcome.sources) and words.key(0) in ("my", "our", "the")
            plain = said.woke or line.asked or another or "about" in line.keys[:start]
            least = 0 if plain else 1.5
            if words.keys[-2:] == ("day", "after") and "tomorrow" in old.keys:
                words = Line("the day after tomorrow")
            fitting = edits(old, words)
            ways = [e.text for e in fitting if e.score > least and e.added < 2 and not e.is_talk]
            if grammar.whole("days_and_hours", words) and not isinstance(last.request, Ask):
                ways.append(f"{old.text()} {words.text()}")
        for text in ways:
            if type(request := self._parser.parse(text, said.now)) is type(last.request):
                return Clause(text, _as_private_as(last, request), reworded=True)
        return None

    def _of_another_name(self, last: LastRequest, words: Line, said: Said) -> Clause | None:
        """For "and Finn". What is kept shows which words are names, if they lack capitals."""
        if len(words) > _LONGEST_NAME:
            return None
        if not _is_a_name(words):
            words = pronouns.with_capitals(words, self._skills.words("kept"))
        if not _is_a_name(words):
            return None
        old = pronouns.with_capitals(Line(last.said), [each.text for each in last.outcome.sources])
        ways = [each.text for each in edits(old, words) if each.replaced == {Shape.NAME}]
        for text in ways or pronouns.of_someone_else(old, words):
            if (request := self._parser.parse(text, said.now)).is_a_question:
                return Clause(text.strip(), _as_private_as(last, request), reworded=True)
        return None

    def _resolved(self, last: LastRequest, parsed: Request, said: Said) -> Clause | None:
        """With "his" or "it" spelt out, if the last request was about the wearer's own life."""
        if not _is_personal(last) or parsed.people or (is_a_remark(parsed) and not said.woke):
            return None
        if not (text := pronouns.spelt_out(said.line, last, asks=parsed.is_a_question)):
            return None
        request = self._parser.parse(text, said.now)
        goes_on = said.woke and isinstance(last.outcome.kept, Teach)  # "he's also allergic to…"
        if request.interjects or (is_a_remark(request) and not goes_on):
            return None
        return Clause(text, _as_private_as(last, request), reworded=True)


def _is_a_name(words: Line) -> bool:
    return [piece.shape for piece in pieces(words)] == [Shape.NAME]


def _is_personal(last: LastRequest) -> bool:
    return (
        not isinstance(last.request, Ask)
        or last.request.sounds_personal
        or bool(last.outcome.sources)
    )


def _as_private_as(last: LastRequest, request: Request) -> Request:
    """Words that stayed home in one line do not leave in the next."""
    if isinstance(request, Ask) and _is_personal(last):
        return replace(request, sounds_personal=True)
    return request
