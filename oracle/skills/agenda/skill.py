"""How the core meets this skill."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime, tzinfo

from oracle.common.text.line import Line
from oracle.common.text.words import words
from oracle.core.events import Tick, Utterance
from oracle.core.outcomes import Context
from oracle.core.own_requests import Ask
from oracle.core.requests import Request, Said
from oracle.core.skill import Announcement, HelpTopic, Read, Skill
from oracle.core.window import Window
from oracle.language.quantities import UNITS
from oracle.privacy.gate import PrivacyGate
from oracle.skills.agenda import (
    cancelling,
    grammar,
    in_context,
    moving,
    plans,
    reading_changes,
    reading_new,
    restating,
    setting,
)
from oracle.skills.agenda.book import DayBook
from oracle.skills.agenda.replies import AgendaLine
from oracle.skills.agenda.requests import Done, Drop, Move, Remind, Snooze, Timer
from oracle.skills.agenda.state import RANG_LATELY, next_ring
from oracle.skills.agenda.store import AgendaStore
from oracle.skills.agenda.watch import Watch


class AgendaSkill(Skill):
    grammar = grammar
    builders = {
        "remind": reading_new.remind,
        "alarm": reading_new.alarm,
        "timer": reading_new.timer,
        "snooze": reading_changes.snooze,
        "done": reading_changes.done,
        "drop": reading_changes.drop,
        "move": reading_changes.move,
    }
    restatements = {
        "remind": restating.remind,
        "event": restating.event,
        "alarm": restating.alarm,
        "timer": restating.timer,
        "drop": restating.drop,
    }
    handlers = {
        Remind: plans.undoable(setting.remind),
        Timer: setting.timer,
        Snooze: plans.undoable(plans.snooze),
        Done: plans.undoable(plans.done),
        Drop: plans.undoable(cancelling.drop),
        Move: plans.undoable(moving.move),
    }
    stores = (AgendaStore,)
    lines, common_lines = list(AgendaLine), 1
    always_ticks = True

    def __init__(self, gate: PrivacyGate, zone: tzinfo) -> None:
        super().__init__(gate, zone)
        self._watch = Watch(gate)

    def lend(self) -> Mapping[type, object]:
        return {DayBook: self.gate[DayBook].for_guests()}

    def words(self, kind: str) -> Sequence[str]:
        book = self.gate[DayBook]
        return [*book.texts(), *(entry.title for entry in book.entries)] if kind == "kept" else ()

    def fill(self, pending: Request, said: Said, read: Read) -> Request | None:
        match pending:
            case Move(among=[_]):
                return reading_changes.moved_again(pending, said.text)
            case Timer(seconds=None):
                line = Line(f"an {said.text}") if said.line.key(0) in UNITS else said.line
                found = grammar.whole("length_answer", grammar.trim(line), polite=True)
                timer = reading_new.timer(found, said.now) if found else None
                return replace(pending, seconds=timer.seconds) if timer and timer.seconds else None
            case Remind(plan=str()):
                return reading_changes.settled(pending, said.text, said.now)
            case Remind(lacks_a_time=True):
                return reading_changes.retimed(pending, said.text, said.now)
            case Remind(title=None):
                return reading_new.fill_reminder(pending, said.words, said.now, read)
        return None

    def amend(self, last: Request, request: Request, said: Said) -> Request | None:
        vague = isinstance(request, Ask) and not request.guarded
        timer = (vague or request.is_a_question) and in_context.is_of_a_timer(last)
        if timer and (change := reading_changes.of_the_timer(said.text)):
            return change
        match last, request:
            case Remind(plan=str()), Remind(title=None, due=datetime(), plan=None) if not last.due:
                return reading_changes.retimed(last, said.text, said.now)
            case Remind(plan=str()), _ if vague:
                return reading_changes.retimed(last, said.text, said.now)
            case Drop(), Ask() as ask if vague and in_context.goes_on_by_place(said.line):
                return replace(ask, directed=True, guarded=True)  # no aside, so it is claimed
            case Move(among=[_]), _ if vague:
                return reading_changes.moved_again(last, said.text)
        return None

    def is_aside(self, request: Request, line: Utterance, window: Window) -> bool:
        match request:
            case Snooze() | Done(what=None, among=()):
                ring = self.gate[DayBook].agenda.ring
                rang = ring and ring.ids and line.at - ring.at <= RANG_LATELY
                return not rang and {"snooze", "mark"}.isdisjoint(words(line.text))
            case Done(what=str(what)) if grammar.whole("by_place", Line(what)):
                is_news = grammar.opens_with("by_place", Line(line.text))
                return is_news and not (window.last and window.last.outcome.read_out)
        return False

    def claim(self, ask: Ask, context: Context) -> Request | None:
        return in_context.claim(context)

    def take_over(self, request: Request, context: Context) -> Request | None:
        return in_context.take_over(request, context)

    def read_statement(self, ask: Ask, *, contested: bool, now: datetime) -> Request | None:
        return None if ask.directed else reading_new.had_planned(Line(ask.query), now)

    def tick(self, tick: Tick) -> Announcement | None:
        return self._watch.tick(tick, self.zone)

    def next_due(self, now: datetime) -> datetime | None:
        rings = filter(None, map(next_ring, self.gate[DayBook].plans))
        return min((at for at in rings if at > now), default=None)

    def help_topics(self) -> Sequence[HelpTopic]:
        reminders = (
            "I keep reminders and events, once or repeating. "
            "Try “remind me at five to call home” or “add an event lunch on Friday at noon”."
        )
        timers = (
            "Try “set a timer for ten minutes” or “wake me at six”. Say “snooze” when one rings."
        )
        if self.gate.is_guest:
            return [HelpTopic("timers", "Try “set a timer for ten minutes”.", for_guests=True)]
        return [HelpTopic("reminders", reminders, "events"), HelpTopic("timers", timers, "alarms")]
