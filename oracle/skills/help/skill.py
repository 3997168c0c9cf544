"""How the core meets this skill."""

from dataclasses import dataclass, field

from hardware.cards import ListCard
from oracle.common.text.line import Line
from oracle.common.text.phrases import capital, listed
from oracle.common.text.words import gist, stems
from oracle.core.outcomes import Context, Outcome
from oracle.core.own_requests import Ask
from oracle.core.requests import INTERNAL, Intent, Request, Said
from oracle.core.skill import Read, Skill
from oracle.core.skill_set import SkillSet
from oracle.skills.help import grammar

_INVITATION = "Name one to hear more."


@dataclass(frozen=True)
class Help(Intent):
    is_revocable = True
    expects_an_answer, is_for_guests = False, True
    about: str = field(default="", metadata=INTERNAL)  # a topic's name
    introduces: bool = field(default=False, metadata=INTERNAL)


def _help(request: Help, context: Context) -> Outcome:
    topics = context.gate[SkillSet].help_topics()
    if told := [topic.text for topic in topics if topic.name == request.about]:
        return Outcome(" ".join(told), awaits=Help())
    names = list(dict.fromkeys(topic.name for topic in topics if topic.ready))
    opening = "I'm Oracle. " * request.introduces
    card = ListCard("I can help with", tuple(map(capital, names)))
    reply = f"{opening}I can help with {listed(names)}. {_INVITATION}"
    return Outcome(reply, cards=(card,), awaits=Help())


class HelpSkill(Skill):
    grammar = grammar
    builders = {
        "help": lambda match, now: Help(introduces=grammar.contains("newcomer", match.line))
    }
    restatements = {"help": lambda guess: ["what can you do"] * guess.has("you", "your", "ask")}
    handlers = {Help: _help}
    lines = [_INVITATION]

    def fill(self, pending: Request, said: Said, read: Read) -> Request | None:
        """ "Reminders" names a topic here, though at another time it lists them."""
        is_short = len(said.words) < 3 or read(said.line) is None
        return self._about("topic_answer", said.words) if is_short else None

    def claim(self, ask: Ask, context: Context) -> Request | None:
        return self._about("asks_about_topic", grammar.trim(Line(ask.query)))

    def _about(self, rule: str, line: Line) -> Help | None:
        if not (found := grammar.whole(rule, line, polite=True)):
            return None
        sought, topics = gist(found.words("topic").text()), self.gate[SkillSet].help_topics()
        named = (topic for topic in topics if sought <= stems(topic.name))
        akin = (topic for topic in topics if sought <= stems(f"{topic.name} {topic.also}"))
        return next((Help(topic.name) for topic in (*named, *akin)), None)
