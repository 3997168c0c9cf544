"""Forgetting by time and by speaker, and the retention setting."""

from datetime import UTC, datetime, timedelta

from oracle.common.text.words import stem, stems, topics
from oracle.language.spans import bounds
from oracle.memory.user_model import UserModel
from oracle.memory.vault import Kind, Memory, Scope
from oracle.privacy import PrivacyGate
from oracle.recall.people import speakers_called
from oracle.recall.talk import Talk


def forget_talk(talk: Talk, gate: PrivacyGate) -> bool:
    """Says whether anything was found."""
    scope = Scope(None, talk.speakers, *bounds(talk.span))
    gone: list[Memory] = []

    def doomed(memory: Memory) -> bool:
        spoken = talk.speakers is None or memory.kind is not Kind.SIGHTING
        if chosen := spoken and talk.covers(memory.at, memory.text):
            gone.append(memory)
        return chosen

    with gate.exclusive():
        gate.journal.tell(talk.erasure())
        gate.forget_within(scope, doomed)
        echoes = _forget_questions_on(gone, gate) if not talk.includes_wearer else []
        plans = gate.day.forget(talk.covers) if talk.includes_wearer else 0
        changed = gate.unlearn(lambda user: _without(talk, gone, echoes, user))
    return bool(gone or plans or changed)


def expire(gate: PrivacyGate, keep_days: int | None, now: datetime) -> None:
    """Whole days go at once, so that the vault is rewritten no more than once a day."""
    if keep_days is None:
        return
    cutoff = now.astimezone(UTC) - timedelta(days=keep_days)
    midnight = cutoff.replace(hour=0, minute=0, second=0, microsecond=0)

    def expired(moment: float, _: str) -> bool:
        return moment <= midnight.timestamp()

    with gate.exclusive():
        if gate.forget_within(Scope([Kind.LINE, Kind.SIGHTING], end=midnight)):
            gate.unlearn(
                lambda user: user.uncounted("topics", (), expired).uncounted("people", (), expired)
            )


def _forget_questions_on(gone: list[Memory], gate: PrivacyGate) -> list[Memory]:
    """What the wearer asked the Oracle about those lines would give their words away."""
    if not gone:
        return []
    said = {stem(word) for line in gone for word in topics(f"{line.speaker} {line.text}")}
    echoes: list[Memory] = []

    def echoing(line: Memory) -> bool:
        if found := line.addressed and not said.isdisjoint(stems(line.text)):
            echoes.append(line)
        return found

    first = min(line.at for line in gone)
    gate.forget_within(Scope([Kind.LINE], [None], start=first), echoing)
    return echoes


def _without(talk: Talk, gone: list[Memory], echoes: list[Memory], user: UserModel) -> UserModel:
    def said_then(moment: float, text: str) -> bool:
        return talk.covers(datetime.fromtimestamp(moment, UTC), text)

    def met_then(moment: float, name: str) -> bool:
        named = talk.speakers is None or bool(
            speakers_called(name, [s or "" for s in talk.speakers])
        )
        return named and not talk.about and said_then(moment, name)

    def taught_then(field: str, text: str) -> bool:
        return field in ("name", "preferences") and talk.covers(user.last_said(field, text), text)

    asked = {line.at.timestamp() for line in echoes}
    own = [line for line in gone if line.kind is Kind.LINE and not (line.speaker or line.addressed)]
    subjects = [topic for line in own for topic in topics(line.text)]
    user = user.uncounted("people", (line.speaker for line in gone if line.speaker), met_then)
    if not talk.includes_wearer:
        return user.uncounted("topics", (), lambda moment, _: moment in asked)
    return user.uncounted("topics", subjects, said_then).without(taught_then)
