"""How the core meets this skill."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from oracle.common.grammar.secrets import holds_a_secret
from oracle.common.text.line import Line
from oracle.core.effects import Effect, Speak
from oracle.core.outcomes import Context
from oracle.core.own_requests import Ask
from oracle.core.requests import Request, Said
from oracle.core.skill import Handled, HeardLine, HelpTopic, Read, Skill, is_a_new_request
from oracle.recall.notes.statements import Arity, statements_in
from oracle.recall.store import Vault
from oracle.recall.vault import NOTES, Kind, Memory, Scope
from oracle.skills.notes import grammar, handlers, plain, reading
from oracle.skills.notes.history import Notebook
from oracle.skills.notes.requests import Note
from oracle.skills.profile.replies import ProfileLine
from oracle.skills.profile.requests import Preference


class NotesSkill(Skill):
    grammar = grammar
    builders = {"remark": reading.remark, "remember": reading.remember}
    handlers = {Note: handlers.note, Preference: handlers.preference}
    stores = (Vault,)

    def words(self, kind: str) -> Sequence[str]:
        if kind == "kept":
            return [note.text for note in self.gate[Vault].index.newest(Scope(NOTES), 200)]
        return self.gate[Vault].index.speakers() if kind == "speaker" else ()

    def read_unmatched(self, line: Line, ask: Ask) -> Request | None:
        """Taken for a remark or a question, "my PIN is 4417" would go to the Brain."""
        if ask.guarded:
            return None
        if not reading.gives_a_secret(line):
            return replace(ask, secret=True) if holds_a_secret(line) else None
        if ask.directed:
            return replace(ask, guarded=True, secret=True)
        return reading.statement(grammar.trim(line[max(grammar.starts(line)) :], "softener"))

    def read_statement(self, ask: Ask, *, contested: bool, now: datetime) -> Request | None:
        line = Line(ask.query)
        if ask.directed:
            return None if contested else reading.jotting(grammar.trim(line, "softener"))
        return plain.stated(line, contested=contested)

    def claim(self, ask: Ask, context: Context) -> Request | None:
        """ "Update my locker to 13" is a note only if there is one that it would replace."""
        line = grammar.trim(Line(ask.query), "softener")
        match = None if ask.refusal else grammar.whole("update", line, polite=True)
        if match is None:
            return None
        text = f"{reading.first_person(match.words('thing'))} is now {match.words('value').text()}"
        about = statements_in(text)[0].about
        held = self.gate[Notebook].histories.having(about)
        known = any(told.holds and told.says.arity is Arity.ONE for told in held)
        return Note(text, unbidden=True) if known else None

    def take_over(self, request: Request, context: Context) -> Request | None:
        """A bare "4417" is a secret just after talk of a PIN."""
        if isinstance(request, Ask) and not request.leaves_no_trace and context.gives_a_secret:
            return replace(request, secret=True)
        return None

    def reword(self, done: Request, words: Line, *, instead: bool, sure: bool) -> str | None:
        return reading.with_value(done, words) if instead and sure else None

    def fill(self, pending: Request, said: Said, read: Read) -> Request | None:
        if pending != Note(None) or not said.words or is_a_new_request(said, read):
            return None
        if isinstance(pending, Note) and pending.of:
            return reading.with_its_secret(pending.of, said.words)
        found = grammar.whole("statement_answer", said.words)
        as_a_note = isinstance(pending, Note) and pending.by_name
        return reading.statement(found.words("fact") if found else said.words, as_a_note=as_a_note)

    def after(self, handled: Handled) -> tuple[Effect, ...]:
        """A line that came as text may have been misheard too. Its `reply` stays the fixed one."""
        kept, reply = handled.outcome.kept, handled.outcome.reply
        if isinstance(kept, Note) and reply == ProfileLine.REMEMBERED:
            return (Speak(f"“{kept.value}”."),)
        return ()

    def heard(self, line: HeardLine) -> None:
        said = (Kind.LINE, line.at, line.text, line.speaker)
        self.gate[Vault].keep(Memory(*said, addressed=line.request is not None, source=line.source))

    def help_topics(self) -> Sequence[HelpTopic]:
        text = (
            "I keep what you tell me, and quote it back. "
            "Try “remember that my locker is 42”, and later “what's my locker number”."
        )
        return [HelpTopic("notes", text, "memory remembering places preferences")]
