"""How the core meets this skill."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime

from oracle.core.effects import Effect, Turn
from oracle.core.events import Utterance
from oracle.core.outcomes import Context, Outcome
from oracle.core.own_requests import Ask
from oracle.core.requests import Request, Said
from oracle.core.skill import Handled, HelpTopic, Skill
from oracle.core.window import Window
from oracle.skills.speech import grammar, reading
from oracle.skills.speech.adjusting import adjust
from oracle.skills.speech.muting import muted
from oracle.skills.speech.repeating import LastSaid, say_again
from oracle.skills.speech.replies import SpeechLine
from oracle.skills.speech.requests import SayAgain, Volume
from oracle.skills.speech.store import MannerStore


def _volume(request: Volume, context: Context) -> Outcome:
    """A question that was waiting is asked again, since it may not have been heard."""
    outcome = adjust(request, context)
    awaited = context.awaited
    waits = awaited and awaited.expects_an_answer and not isinstance(awaited, Ask)
    if waits and not request.mutes and (asked := context.gate[LastSaid].again(context)).awaits:
        return replace(asked, reply=f"{outcome.reply} {asked.reply}")
    return outcome


class SpeechSkill(Skill):
    grammar = grammar
    builders = {"volume": reading.volume, "repeat": reading.say_again}
    restatements = {"volume": reading.guessed_volume, "repeat": reading.guessed_repeat}
    handlers = {Volume: _volume, SayAgain: say_again}
    stores = (MannerStore,)
    lines = list(SpeechLine)

    def lend(self) -> Mapping[type, object]:
        """It holds no word, and tells when what was said last has been forgotten."""
        return {MannerStore: self.gate[MannerStore]}

    def help_topics(self) -> Sequence[HelpTopic]:
        text = (
            "Try “louder”, “volume four”, “speak more slowly” or “say that again”. "
            "After “mute”, alarms and timers still ring."
        )
        return [HelpTopic("my voice", text, "volume sound speed speech mute repeat")]

    def amend(self, last: Request, request: Request, said: Said) -> Request | None:
        if isinstance(request, Ask) and isinstance(last, Volume):
            return reading.next_step(last, said.line)
        return None

    def is_aside(self, request: Request, line: Utterance, window: Window) -> bool:
        """After talk with someone else, "pardon?" and "slow down" are for them."""
        return window.last is not None and not (
            window.last.is_direct or window.just_woke(line.began)
        )

    def after(self, handled: Handled) -> tuple[Effect, ...]:
        self.gate[LastSaid].handled(handled)
        return ()

    def deliver(self, turn: Turn, at: datetime) -> Turn:
        self.gate[LastSaid].note(turn, at)
        manner = self.gate[MannerStore].manner
        effects = tuple(muted(turn)) if manner.is_muted(at) else turn.effects
        return replace(turn, effects=effects, voicing=manner.voicing)
