"""What has come due. Each function gives the agenda as it is once its alerts have been told."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, time, timedelta
from typing import Literal

from oracle.day import outlook, repeats
from oracle.day.agenda import Agenda, Ring, is_alarm, key_of, next_ring
from oracle.link.day import Entry, Fate, News, Notice, Plan
from oracle.persona import day as say
from oracle.persona import sentence
from oracle.persona.day import DayLine

CARD_AHEAD = timedelta(minutes=15)
VOICE_AHEAD = timedelta(minutes=6)
COOLDOWN = timedelta(minutes=1)  # between alerts that are not urgent
_LATE = timedelta(minutes=2)
_SYNCED_RINGS_WITHIN = timedelta(days=1)  # a first sync may bring years of overdue reminders
_UNDATED_HOUR = time(9)


@dataclass(frozen=True)
class Alert:
    kind: Literal["reminder", "timer", "event", "nudge", "notice"]
    primary: str
    detail: str = ""
    spoken: str = ""


Told = tuple[Agenda, list[Alert]]


def rings(agenda: Agenda, entries: Sequence[Entry], now: datetime, *, focused: bool) -> Told:
    """Focus holds reminders until it ends. Timers, alarms and the start of an event are urgent."""
    due: list[tuple[Plan, datetime]] = []
    for plan in agenda.plans:
        if (at := next_ring(plan)) and at <= now:
            due.append((plan, at))
            agenda = agenda.with_plan(_after_ringing(plan, now))
    for entry in outlook.without_doubles(agenda.plans, entries)[1]:
        at = _synced_ring(entry, now)
        if at and (key := f"{key_of(entry.uid)}.{at.timestamp():.0f}") not in agenda.told:
            due.append(
                (Plan(id=key_of(entry.uid), kind="reminder", title=entry.title, made=at), at)
            )
            agenda = agenda.telling(key, now)
    alerts, ids = [], []
    if agenda.held and not focused:
        for notice in agenda.missed:
            if notice.id in agenda.held:
                spoken = sentence("From while you were in focus —", say.shortened(notice.text))
                alerts.append(Alert("reminder", notice.text, _due(notice.at, now), spoken))
                ids.append(notice.id)
        agenda = agenda.changed(held=())
    for plan, at in sorted(due, key=lambda each: each[1]):
        if plan.kind != "event" or now - at > _LATE:
            notice = Notice(id=plan.id, at=at, text=plan.title)
            agenda = agenda.acknowledged([plan.id]).with_missed(notice)
        if focused and plan.kind == "reminder":
            agenda = agenda.changed(held=(*agenda.held, plan.id))
        else:
            alerts.append(_ring(plan, at, now))
            ids.append(plan.id)
    return (agenda.changed(ring=Ring(at=now, ids=tuple(ids))) if ids else agenda), alerts


def _after_ringing(plan: Plan, now: datetime) -> Plan:
    zone, due = now.tzinfo or UTC, plan.due
    at = repeats.fixed(now, zone)
    if plan.rule and due and due <= now:
        due = next(repeats.after(plan, now, zone), None)
    snoozed = plan.snoozed if plan.snoozed and plan.snoozed > now else None
    over = plan.kind != "reminder" and not plan.rule
    return plan.model_copy(
        update={"rung": at, "snoozed": snoozed, "due": due, "done": at if over else None}
    )


def _synced_ring(entry: Entry, now: datetime) -> datetime | None:
    if entry.kind != "reminder" or entry.start is None:
        return None
    at = entry.start
    if entry.all_day:
        at = datetime.combine(at.date(), _UNDATED_HOUR, now.tzinfo)
    return at if now - _SYNCED_RINGS_WITHIN < at <= now else None


def _ring(plan: Plan, at: datetime, now: datetime) -> Alert:
    title = say.shortened(plan.title)
    if plan.kind == "event":
        opening = "Now —" if now - at <= _LATE else "You had"
    elif is_alarm(plan):
        opening = f"It's {say.clock(now, now)} —"
    else:
        opening = DayLine.TIMER_OPENING if plan.kind == "timer" else DayLine.REMINDER_OPENING
    late = f" That was due {say.when(at, now, now.date())}." if now - at > _LATE else ""
    return Alert(plan.kind, plan.title, _due(at, now), sentence(opening, title) + late)


def _due(at: datetime, now: datetime) -> str:
    return say.capital(say.when(at, now, now.date()).removeprefix("at "))


def approaching(agenda: Agenda, entries: Sequence[Entry], now: datetime, *, focused: bool) -> Told:
    """A card ahead of an event, and then a spoken alert, which is urgent."""
    plans, entries = outlook.without_doubles(agenda.plans, entries)
    events = [(key_of(e.uid), e) for e in entries if e.kind == "event" and not e.all_day]
    events += [
        (plan.id, Entry(uid=plan.id, title=plan.title, start=plan.due))
        for plan in plans
        if plan.kind == "event" and not plan.done
    ]
    alerts, cooling = [], is_cooling(agenda, "unasked", now, COOLDOWN)
    for about, event in events:
        if event.start is None or not now < event.start <= now + CARD_AHEAD:
            continue
        urgent = event.start - now <= VOICE_AHEAD
        key = f"{key_of(event.uid)}.{event.start.timestamp():.0f}.{'voice' if urgent else 'card'}"
        if key in agenda.told or (cooling and not urgent):
            continue
        agenda = agenda.telling(key, now).telling("unasked", now)
        soon = say.minutes_until(event.start, now)
        detail = " · ".join(filter(None, [say.capital(soon), event.location]))
        if urgent:
            spoken = f"{say.capital(say.shortened(event.title))} starts {soon}."
            alerts.append(Alert("event", event.title, detail, spoken))
        elif focused:
            agenda = agenda.with_missed(Notice(id=about, at=event.start, text=event.title))
        else:
            alerts.append(Alert("event", event.title, detail))
    return agenda, alerts


def urgent_notices(agenda: Agenda, notices: Sequence[Notice], now: datetime) -> Told:
    fresh = [n for n in notices if n.urgent and f"notice.{n.id}" not in agenda.told]
    if not fresh or is_cooling(agenda, "notice", now, COOLDOWN):
        return agenda, []
    for notice in fresh:
        agenda = agenda.telling(f"notice.{notice.id}", now)
    alerts = [
        Alert("notice", n.text, n.source, sentence("Urgent —", say.shortened(n.text)))
        for n in fresh
    ]
    return agenda.telling("notice", now), alerts


def outcomes(agenda: Agenda, news: News, now: datetime) -> Told:
    """How a sync or a message that the wearer asked for has turned out."""
    lines = list(agenda.announcements)
    for draft in agenda.drafts:
        delivery = news.deliveries.get(draft.id)
        if delivery is None or (delivery.fate is Fate.ON_PHONE and draft.id in agenda.told):
            continue
        if delivery.fate is Fate.ON_PHONE:
            agenda = agenda.telling(draft.id, now)
        else:
            agenda = agenda.without_draft(draft.id)
        if delivery.fate in (Fate.SENT, Fate.HANDED_OVER):
            agenda = agenda.earning("message_sent")
        if draft.approved or delivery.fate in (Fate.FAILED, Fate.UNKNOWN):
            lines.append(say.delivery(draft.to, delivery))
    alerts = [Alert("notice", line, spoken=line) for line in lines if line]
    return (agenda.changed(announcements=()) if agenda.announcements else agenda), alerts


def is_cooling(agenda: Agenda, key: str, now: datetime, length: timedelta) -> bool:
    return key in agenda.told and timedelta(0) <= now - agenda.told[key] < length
