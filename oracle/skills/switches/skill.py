"""How the core meets this skill."""

from collections.abc import Sequence

from oracle.common.protocol.switches import Switch
from oracle.common.text.line import Line
from oracle.core.events import Tick
from oracle.core.guessing import Doubtful
from oracle.core.outcomes import Context
from oracle.core.own_requests import Ask, Toggle
from oracle.core.requests import Request
from oracle.core.skill import Announcement, HelpTopic, Skill
from oracle.skills.status.requests import About, Status
from oracle.skills.switches import grammar, handlers, reading
from oracle.skills.switches.replies import SwitchLine
from oracle.skills.switches.requests import Focus


class SwitchesSkill(Skill):
    grammar = grammar
    builders = {
        "switch": reading.switch,
        "status": lambda match, now: Status(
            About(match.value("switch") or match.values("about")[0])
        ),
    }
    handlers = {Focus: handlers.focus, Toggle: handlers.toggle}
    lines, common_lines = list(SwitchLine), 12
    always_ticks = True
    _loss_is_told = False

    def claim(self, ask: Ask, context: Context) -> Request | None:
        """ "Back to normal" ends focus. It only may be meant to end incognito, so that is asked."""
        line, switches = grammar.trim(Line(ask.query)), self.gate.switches
        if ask.refusal or not grammar.whole("as_before", line, polite=True):
            return None
        if switches[Switch.INCOGNITO]:
            return Doubtful(Toggle("incognito", False), "incognito off")
        return Focus(False, None) if switches.focus_left(context.now) else None

    def tick(self, tick: Tick) -> Announcement | None:
        was_told, self._loss_is_told = self._loss_is_told, self.gate.switches.lost
        return self.announce(SwitchLine.LOST) if self._loss_is_told and not was_told else None

    def help_topics(self) -> Sequence[HelpTopic]:
        text = (
            "Say “go incognito” and I keep nothing, or “stop listening” to close the microphone. "
            "“Focus mode” holds reminders back."
        )
        return [HelpTopic("privacy", text, "incognito veil focus switches")]
