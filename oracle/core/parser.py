"""Text to a typed request, by the sentences of every skill."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import datetime
from functools import cached_property, lru_cache, partial

from oracle.common.grammar import Group, Match
from oracle.common.text.line import Line, hesitates
from oracle.common.text.vocabulary import listed
from oracle.core import grammar, guarding, off_the_record, pronouns, remarks, repairs, wrapping
from oracle.core.choices import pick
from oracle.core.containment import checked
from oracle.core.outcomes import Clause
from oracle.core.own_requests import Ask, Toggle
from oracle.core.replies import CoreLine
from oracle.core.requests import Choosing, Ending, Request, Said
from oracle.core.skill import Read, Skill
from oracle.core.skill_set import SkillSet
from oracle.core.splitting import split
from oracle.privacy.gate import PrivacyGate

RANKS = ("early", "usual", "late", "loose")  # within one, skills are tried in their order
_LONGEST_PREFACE = 16  # words
_LONGEST_LOOSE = 30
_REMEMBERED = 8  # lines
_Groups = list[tuple[Skill, Group]]


class Parser:
    """Each `text` is without its wake phrase, and each `now` is in the local zone."""

    def __init__(self, gate: PrivacyGate) -> None:
        self._skills = gate[SkillSet]
        # The microphone's path asks some ten things of each transcript, all at one moment.
        self.clauses = lru_cache(_REMEMBERED)(self._clauses)
        self._understood = lru_cache(_REMEMBERED)(self._understand)

    def move_on(self) -> None:
        """An event has been handled, which may change how a line reads. No words are held."""
        self.clauses.cache_clear()
        self._understood.cache_clear()

    def load(self) -> None:
        """Compiles everything now, so that the first line heard does not wait for it."""
        for skill in self._skills:
            skill.grammar.load()
        _ = self._built_in, self._installed

    @cached_property
    def _built_in(self) -> _Groups:
        return self._ranked(self._skills.built_in)

    @cached_property
    def _installed(self) -> _Groups:
        return self._ranked(self._skills.installed)

    def _ranked(self, skills: Iterable[Skill]) -> _Groups:
        groups = [
            (skill, group)
            for skill in skills
            for group in skill.grammar.supplied_with(self._skills.words).groups
        ]
        return sorted(groups, key=lambda each: RANKS.index(each[1].rank))

    @cached_property
    def commands(self) -> list[str]:
        """The usual wordings of short ones, against which unknown speech is scored."""
        lists = (each for skill in self._skills for each in skill.grammar.section("commands"))
        return [command for commands in lists for command in commands]

    def parse(self, text: str, now: datetime) -> Request:
        """The first, if it has several."""
        return self.clauses(text, now)[0].request

    def _clauses(self, text: str, now: datetime) -> tuple[Clause, ...]:
        """Its requests as they were meant. A line that speaks of privacy is taken as it stands."""
        line, read = Line(text), partial(self.first_match, now=now)
        whole = self._as_it_stands(line, now)
        as_heard = (Clause(text, whole),)
        if whole.tightens_privacy:
            return as_heard
        if _is_withdrawn(line, whole, read):
            return (_refused(text, CoreLine.WITHDRAWN),)
        meant = repairs.mended(line, None if isinstance(whole, Ask) else whole, read)
        parts = split(meant, read)
        if meant is not line and len(raw := list(map(Line, split(line, read)))) > 1:
            alone = list(zip(raw, map(read, raw), strict=True))
            if any(request and request.is_verbatim for _, request in alone):
                parts = [repairs.mended(part, request, read).source for part, request in alone]
        if grammar.contains("secrecy", line):
            return as_heard
        if parts == [text]:
            return (_amid_talk(as_heard[0], line, read),)
        first, *rest = (Clause(part, self._as_it_stands(Line(part), now), True) for part in parts)
        if isinstance(first.request, Ask) and whole.leaves_no_trace and not rest:
            return as_heard
        if _is_grave(first.request):
            plain = meant.keys == line.keys and (isinstance(whole, Ask) or _is_grave(whole))
            if not plain or any(isinstance(each.request, Ask) for each in rest):
                return as_heard
        rest = [_refused(e.said, CoreLine.BY_ITSELF) if _is_grave(e.request) else e for e in rest]
        return tuple(_as_guarded_as(whole, each) for each in (first, *rest)) if rest else (first,)

    def _as_it_stands(self, line: Line, now: datetime) -> Request:
        text, read = line.source, partial(self.first_match, now=now)
        request = self._understood(text, now)
        keeps = request is not None and request.keeps
        if not (isinstance(request, Toggle) or (request and request.forgets)):
            private = off_the_record.at_the_end(line, read) or off_the_record.as_an_aside(line)
            request = private or request or off_the_record.in_a_clause(line, read)
        if isinstance(request, Toggle) and request.tightens_privacy:
            return replace(request, cuts_short=keeps or grammar.contains("to_keep", line))
        if request is None:
            ask = Ask(text.strip(), _is_directed(line), guarding.is_guarded(line))
            return self._skills.first(lambda skill: skill.read_unmatched(line, ask)) or ask
        return request

    def goes_off_the_record(self, text: str, now: datetime) -> bool:
        """For a line that was not said to the Oracle, whose other requests do not count."""
        mentioned = not off_the_record.CUES.isdisjoint(Line(text).keys)
        return mentioned and self.parse(text, now) == Toggle("incognito", True)

    def ending(self, text: str, now: datetime) -> Ending:
        """How finished a partial transcript sounds."""
        if text.rstrip().endswith(("…", "..", "-", "—")) or hesitates(text):
            return Ending.TRAILING
        if not (line := Line(text)):
            return Ending.UNKNOWN
        request = self._understood(text, now)
        if request and (own := request.ending(line)) is not Ending.OPEN:
            return own
        possessive = line.written(len(line) - 1).endswith(("'s", "’s"))
        if possessive or line.keys[-1] in listed("dangling") or text.rstrip().endswith(","):
            return Ending.TRAILING
        if grammar.whole("unfinished", line, polite=True):
            return Ending.TRAILING
        if request or (len(line) > 2 and grammar.opens_with("question", line, polite=True)):
            return Ending.OPEN
        return Ending.UNKNOWN

    def fill(self, pending: Request, said: Said) -> Request | None:
        """`pending` with its open slot taken from what was said, or None if that is no answer."""
        if not said.line or grammar.whole("no_answer", said.words, polite=True):
            return None
        if isinstance(pending, Choosing) and len(pending.among) > 1:
            return pick(pending, said.words)
        read = partial(self.first_match, now=said.now)
        return self._skills.call(self._skills.owner(pending), lambda s: s.fill(pending, said, read))

    def _understand(self, text: str, now: datetime) -> Request | None:
        line = Line(text)
        request = self._unwrapped(line, self.first_match(line, now), now)
        if request is not None and not (request.may_be_a_reason and line.key(0) == "i"):
            return request
        return self._after_preface(line, now, unmarked=request is None) or request

    def _unwrapped(self, line: Line, whole: Request | None, now: datetime) -> Request | None:
        """The forgetting or the switch in "you can forget my PIN now, I've changed it"."""
        if whole and not whole.forgets:
            return whole
        return wrapping.unwrapped(line, partial(self.first_match, now=now)) or whole

    def first_match(self, line: Line, now: datetime) -> Request | None:
        """An installed skill comes first, but cannot take a forgetting, a switch or a "stop"."""
        request = self._first_in(self._built_in, line, now)
        if not self._installed or (request and request.interjects):
            return request
        return self._first_in(self._installed, line, now) or request

    def _first_in(self, groups: _Groups, line: Line, now: datetime) -> Request | None:
        opening, closing = grammar.starts(line), grammar.ends(line)
        for skill, group in groups:
            for match in group.matches(line, opening, closing):
                build = partial(_build, group.intent, match, now)
                if not _in_doubt(match) and (request := self._skills.call(skill, build)):
                    return request
        return None

    def _after_preface(self, line: Line, now: datetime, *, unmarked: bool) -> Request | None:
        """A command that follows its reason: "it's loud in here, captions on".

        With `unmarked`, the command may start with no punctuation before it, if it starts plainly.
        """
        if not grammar.opens_with("preface", line, polite=True):
            return None
        cuts = [
            cut
            for cut in range(2, min(len(line) - 1, _LONGEST_PREFACE))
            if line.pauses(cut) or (unmarked and _starts_afresh(line, cut))
        ]
        for cut in cuts[:2]:
            if grammar.contains("quoting", line[:cut]):
                return None
            rest = line[cut:]
            request = self._unwrapped(rest, self.first_match(rest, now), now)
            if request and request.may_follow_a_reason and not request.lessens_privacy:
                return request.following(line[:cut])
            permitted = line.pauses(cut) and grammar.opens_with("permission", rest, polite=True)
            if request and permitted and not grammar.contains("proviso", line[:cut]):
                return request if _is_grave(request) else None
        return None


def _build(intent: str, match: Match, now: datetime, skill: Skill) -> Request | None:
    request = skill.builders[intent](match, now)
    return request and checked(request, Request)


def _amid_talk(clause: Clause, line: Line, read: Read) -> Clause:
    """A line that no sentence fits may hold one that does, or one that a skill will claim."""
    ask = clause.request
    if not isinstance(ask, Ask):
        found = remarks.cut_short(ask, line, read)
        return Clause(*found, reworded=True) if found else clause
    if ask.secret or not (parts := remarks.without_talk(line, read)):
        return clause
    if not ask.guarded and (text := pronouns.after_a_remark(parts[-1].words, parts[-1].before)):
        return replace(clause, request=replace(ask, directed=True, gist=Ask(text)))
    if found := remarks.request_in(parts, read):
        return Clause(*found, reworded=True)
    if any(read(part.words) for part in parts) or len(parts[-1].words) < 2:
        return clause
    words = Line(text := remarks.spoken(parts[-1]))
    gist = Ask(text, _is_directed(words), ask.guarded)
    return replace(clause, request=replace(ask, gist=gist))


def _is_withdrawn(line: Line, whole: Request, read: Read) -> bool:
    """The "scratch that" of "that's wrong, scratch that" is about the line before."""
    if whole.is_verbatim or (line.key(0) == "never" and not isinstance(whole, Ask)):
        return False  # "never mind the timer, cancel it"
    if (words := repairs.withdrawn(line)) is None:
        return False
    if (request := read(words)) is None:
        asked = grammar.opens_with("plain_request", words, polite=True)
        return asked or (whole.keeps and not whole.forgets)
    return request.forgets or request.may_follow_a_reason or not request.interjects


def _as_guarded_as(whole: Request, clause: Clause) -> Clause:
    """No part of a guarded line goes to a model, and no reply says that nothing at all was done."""
    ask = clause.request
    if isinstance(ask, Ask) and not ask.refusal and (ask.guarded or whole.leaves_no_trace):
        return _refused(clause.said, CoreLine.PART_NOT_FOLLOWED)
    return clause


def _is_grave(request: Request) -> bool:
    return request.forgets or request.lessens_privacy


def _refused(text: str, why: str) -> Clause:
    return Clause(text, Ask(text.strip(), guarded=True, refusal=why))


def _in_doubt(match: Match) -> bool:
    """Whether the words that a loose template passed over might change what the line means."""
    fillers, line = match.each("filler"), match.line
    if not fillers:
        return False
    if len(line) > _LONGEST_LOOSE or any(grammar.contains("retraction", each) for each in fillers):
        return True
    asks = grammar.opens_with("question", line, polite=True)
    if asks and not grammar.opens_with("asking_for", line, polite=True):
        return True
    start = line.words.index(fillers[0].words[0])
    if start not in grammar.starts(line):
        return False
    opening = line[start : start + len(fillers[0]) + 1]
    return grammar.contains("doubt", opening) or not grammar.contains("wanting", line)


def _starts_afresh(line: Line, cut: int) -> bool:
    continued = cut < 3 or line.key(cut - 1) in listed("auxiliaries", "before_a_verb")
    return not continued and grammar.opens_with("fresh_start", line[cut : cut + 8])


def _is_directed(line: Line) -> bool:
    if not line or grammar.opens_with("exclamation", line, polite=True):
        return False
    if line.asked or grammar.opens_with("addressing", line, polite=True):
        return True
    starts = [i for i in range(1, len(line)) if line.pauses(i) or line.key(i - 1) == "but"]
    return any(grammar.opens_with("question", line[i : i + 6]) for i in starts[:8])
