"""How the core meets this skill."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from oracle.common.facts.distilling import facts_in
from oracle.common.grammar.secrets import mentions_a_secret
from oracle.common.sources import SOMEONE
from oracle.common.text.line import Line
from oracle.core.errands import is_an_errand
from oracle.core.own_requests import Ask
from oracle.core.requests import Request, Said, Teach
from oracle.core.skill import HeardLine, Read, Skill
from oracle.language.subjects import subjects
from oracle.skills.profile import grammar, handlers
from oracle.skills.profile.replies import ProfileLine
from oracle.skills.profile.requests import Name, read_name
from oracle.skills.profile.store import Profile


class ProfileSkill(Skill):
    grammar = grammar
    builders = {"name": read_name}
    handlers = {Name: handlers.name}
    stores = (Profile,)
    lines, common_lines = list(ProfileLine), 2

    def words(self, kind: str) -> Sequence[str]:
        return [name] if kind == "wearer" and (name := self.gate[Profile].user.name) else ()

    def fill(self, pending: Request, said: Said, read: Read) -> Request | None:
        found = grammar.whole("name_answer", grammar.trim(said.line), polite=True)
        return Name(found.value("name")) if found and pending == Name(None) else None

    def amend(self, last: Request, request: Request, said: Said) -> Request | None:
        """ "No, it's Kirsten". With no wake phrase, it must be like the name that was given."""
        if not (isinstance(last, Name) and last.value and isinstance(request, Ask)):
            return None
        found = grammar.whole("name_mended", grammar.trim(said.line))
        name = found.value("name") if found else None
        alike = name and SequenceMatcher(None, name.lower(), last.value.lower()).ratio() > 0.5
        return Name(name) if name and (alike or said.woke) else None

    def heard(self, line: HeardLine) -> None:
        """Counts its topics and its people."""
        request, topics = line.request, list[str]()
        if line.speaker == SOMEONE:
            return
        people = [line.speaker] if line.speaker else request.people if request else []
        if line.speaker is None and not _shows_no_interest(request):
            topics = subjects(request.interest if request else line.text)
        self.gate[Profile].observe(line.at, topics, people, taught=isinstance(request, Teach))


def _shows_no_interest(request: Request | None) -> bool:
    """An order that was not followed, a question about a secret, or a remark that tells nothing."""
    if not isinstance(request, Ask):
        return False
    if mentions_a_secret(Line(request.query)):
        return True
    return is_an_errand(request.query) if request.directed else not facts_in(request.query)
