"""What the phone asks to have taken out of rapport."""

from dataclasses import dataclass
from datetime import datetime

from oracle.language.spans import Span
from oracle.link.feed import Erasure
from oracle.link.wire import ForgetLearned
from oracle.memory.talks import TalkTable
from oracle.privacy import PrivacyGate
from oracle.rapport.journal import notes_in, records, rewrite
from oracle.rapport.record import THREAD
from oracle.rapport.threads import mute
from oracle.recall.erasing import forget_talk
from oracle.recall.talk import Talk


@dataclass(frozen=True, kw_only=True)
class _Conversation(Talk):
    """The wearer's lines to the Oracle, and not those to other people in between."""

    times: frozenset[datetime]

    def covers(self, at: datetime | None, text: str) -> bool:
        return at in self.times

    def erasure(self) -> Erasure:
        return Erasure.of()


def unlearn(request: ForgetLearned, gate: PrivacyGate) -> None:
    with gate.exclusive():
        if request.what == "conversation":
            _forget_conversation(request.id, gate)
        else:
            gate.journal.unlearn(lambda table: _remove(request, table))


def _forget_conversation(conversation: str | None, gate: PrivacyGate) -> None:
    """With all that was taught, set or counted in it."""
    found = records(gate.journal.read(lambda table: table.after(0)))
    said = [r.exchange for r in found if r.exchange.conversation == conversation]
    if any(each.kind == THREAD for each in said):  # nothing is taught, set or counted in one
        gate.journal.forget(lambda record: record.exchange.conversation == conversation)
    elif times := {each.at for each in said}:
        span = Span(min(times), max(times))
        forget_talk(_Conversation((None,), span, times=frozenset(times)), gate)


def _remove(request: ForgetLearned, table: TalkTable) -> dict[str, object]:
    everything = request.what == "rapport"
    if request.what != "observation":
        for record in records(table.with_facts()):
            left = tuple(fact for fact in record.facts if not everything and fact.id != request.id)
            if left != record.facts:
                rewrite(table, record.model_copy(update={"facts": left, "muted": True}))
                if record.exchange.kind == THREAD and not everything:
                    mute(table, record.exchange.conversation)
    latest = max((row.position for row in table.latest(1)), default=0)
    if everything:
        return {"since": latest, "wishes": {}, "dismissed": {}}
    if request.what == "observation" and request.id:
        return {"dismissed": notes_in(table).dismissed | {request.id: latest}}
    return {}
