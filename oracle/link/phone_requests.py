"""What the phone asks of the hub. It passes the same gate as the wearer's voice."""

from contextlib import suppress
from dataclasses import asdict
from datetime import UTC, datetime
from typing import assert_never

from dateutil.tz import tzlocal

from oracle import forgetting
from oracle.day import changes, moments
from oracle.day.agenda import key_of
from oracle.errors import OracleError, StorageError
from oracle.link.wire import (
    Change,
    ChangePlan,
    ClearMissed,
    EraseEverything,
    ForgetItem,
    ForgetLearned,
    Receipt,
    SendExport,
    SendMoments,
    SetSwitch,
    Sighting,
    Studied,
    ThreadReport,
)
from oracle.memory.vault import Kind
from oracle.privacy import NotKeptError, PrivacyGate
from oracle.rapport.facts import take_study
from oracle.rapport.journal import records
from oracle.rapport.threads import take_report
from oracle.rapport.unlearning import unlearn
from oracle.recall.sightings import record_sighting

_WITHHELD = Receipt(ok=False, detail="The hub sends nothing under the Veil or in incognito.")


def carry_out(action: Change, gate: PrivacyGate) -> Receipt:
    try:
        match action:
            case SetSwitch():
                gate.set_switch(action.switch, action.on)
            case ForgetItem():
                _forget(action, gate)
            case EraseEverything():
                gate.forget_everything()
            case ChangePlan():
                _change_plan(action, gate)
            case ClearMissed():
                gate.day.clear_notices(action.notices)
            case Sighting():
                record_sighting(gate, action.thing, action.place, action.at)
            case ForgetLearned():
                unlearn(action, gate)
            case Studied():
                with suppress(NotKeptError):  # nobody is waiting to hear that it was not wanted
                    take_study(gate, action)
            case ThreadReport():
                take_report(gate, action)
            case _:
                assert_never(action)
    except NotKeptError:
        return Receipt(ok=False, detail="The hub keeps nothing under the Veil or in incognito.")
    except StorageError:
        return Receipt(ok=False, detail="The hub's storage is full or cannot be written.")
    except OracleError as error:
        return Receipt(ok=False, detail=str(error))
    return Receipt(ok=True)


def show(action: SendExport | SendMoments, gate: PrivacyGate) -> Receipt:
    """What the Brain passes to the phone without storing it."""
    if isinstance(action, SendExport):
        return _export(gate)
    with gate.exclusive():
        if not gate.keeps:
            return _WITHHELD
        end = min(action.end, datetime.now(UTC))
        found = moments.between(gate, action.start, end)
        total = gate.count_between(action.start, end)
    total = total if total > moments.MOST else len(found)
    return Receipt(ok=True, export={"moments": found, "total": total})


def _export(gate: PrivacyGate) -> Receipt:
    with gate.exclusive():
        if not gate.keeps:
            return _WITHHELD
        prints = gate.voices.prints
        held = {
            "user_model": gate.user,
            "switches": gate.switches.snapshot(),
            "memories": [asdict(memory) for memory in gate.memories(tuple(Kind))],
            "agenda": gate.day.agenda,
            "exchanges": records(gate.journal.read(lambda table: table.after(0))),
            "rapport": gate.journal.notes,
            "news": gate.day.news,
            # Voiceprints never leave the hub.
            "voices": {"wearer": prints.wearer is not None, "people": list(prints.people)},
        }
    return Receipt(ok=True, export=held)


def _change_plan(action: ChangePlan, gate: PrivacyGate) -> None:
    """One that is already over is no failure."""
    for plan in changes.open_plans(gate.day.agenda, gate.day.entries):
        if plan.id not in (action.plan, key_of(action.plan)):
            continue
        if action.change == "done":
            changes.finish(gate, plan, datetime.now(tzlocal()))
        elif changes.is_synced(plan):
            raise OracleError("That came from a calendar, so it must be removed there.")
        else:
            gate.day.update(lambda agenda: agenda.without_plans([action.plan]))
        return


def _forget(item: ForgetItem, gate: PrivacyGate) -> None:
    match item.field:
        case "name":
            forgetting.forget_name(gate)
        case "preferences":
            forgetting.forget_statement(item.value, gate)
        case "interests" | "people":
            forgetting.forget_observed(item.value, gate)
        case "observations":
            gate.forget_observation_count()
