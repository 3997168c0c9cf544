"""A PIN, password or code in a plan, a list or a message, with a real hub and Brain."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import aiohttp
import pytest

from brain.state.history import tables
from oracle.common.protocol.day import Entry
from oracle.common.protocol.phone import PhoneAlert
from oracle.common.protocol.talk import Exchange
from oracle.common.protocol.wire import SECRET_KEPT, SendWords
from oracle.core.outcomes import Context
from oracle.core.replies import CoreLine
from oracle.link import live_requests, pairing, phone_talk
from oracle.link.client import BrainClient
from oracle.privacy.outbox import Pairing
from oracle.recall.store import Vault
from oracle.skills.agenda.book import DayBook
from oracle.skills.feed.handlers import muse
from oracle.skills.feed.requests import Muse
from tests.support import MORNING, speech
from tests.week.test_mail_on_the_phone import decide, shown

SECRETS = ("7315926", "8642086", "swordfish")
LINES = (
    "remind me in ten minutes to tell Ana the door code is 7315926",
    "put viewing with gate code 8642086 on my calendar tomorrow at 3 pm",
    "add wifi password swordfish to my holiday list",
    "add capers to my holiday list",
)


def leaks(house, secrets=SECRETS):
    house.settle()
    return [
        each for each in secrets if each.encode() in house.outgoing() or house.brain.holds(each)
    ]


def told(house):
    asked = ("list my reminders", "what's on my calendar tomorrow", "what's on my holiday list")
    said = " ".join(map(house.ask, asked))
    return tuple(each for each in SECRETS if each in said)


@pytest.fixture
def planned(house):
    for line in LINES:
        house.ask(line)
    house.settle()
    return house


def test_the_hub_has_the_words_and_the_brain_never_does(planned):
    assert told(planned) == SECRETS
    assert "7315926" in speech(planned.hub.wait(minutes=11))
    assert planned.hub.gate[DayBook].agenda.missed and not leaks(planned)
    (holiday,) = [each for each in planned.phone.get("lists")["lists"] if each["name"] == "holiday"]
    assert [item["text"] for item in holiday["items"]] == [SECRET_KEPT, "capers"]
    hidden = [e["id"] for e in planned.phone.get("history")["items"] if e["said"] == SECRET_KEPT]
    words = live_requests.answer(SendWords(exchanges=hidden), planned.hub.gate).export["words"]
    assert set(LINES[:3]) <= set(words.values())


def test_a_correction_and_a_forgetting_send_no_more(house):
    house.ask("remind me tomorrow at nine that the door code is 7315926")
    house.settle()
    house.say("no, 8642086")
    assert "8642086" in house.ask("list my reminders") and not leaks(house)
    house.wire.cut = True
    house.agree("forget the reminder about the door code")
    assert not house.hub.holds("8642086")
    for erasure in house.hub.gate.outbox.state.erasures:
        assert erasure.digest("8642086") not in erasure.model_dump_json()


def test_no_question_takes_a_secret_to_the_brain(house):
    for *before, line in (
        ["is swordfish a strong password"],
        ["what about marlin"],
        ["how safe is hunter2 as a password for my bank"],
        ["my pin is 7315926, is that easy to guess"],
        ["what's the gate code", "8642086"],
        ["what's my wifi password", "it's barracuda"],
        ["what did I say about PIN 5550123"],
    ):
        replies = [house.ask(each) for each in (*before, line)]
        assert replies[-1] == CoreLine.SECRET_STAYS, line
    assert house.ask("who won the cup in 1966") != CoreLine.SECRET_STAYS
    assert house.ask("remember my gym PIN") == "What is it?"
    house.say("9090417")
    assert "my gym PIN is 9090417" in house.ask("what's my gym PIN")
    others = ("marlin", "hunter2", "barracuda", "5550123", "9090417")
    assert leaks(house, (*SECRETS, *others, "cup in 1966")) == ["cup in 1966"]


def test_a_reply_in_a_thread_keeps_its_secret(hub):
    hub.gate.outbox.pair(Pairing(url="http://127.0.0.1:9", identity="x", pin="", token="t"))
    outcome = muse(Muse("thread"), Context(hub.gate, MORNING, "my PIN is 4417", True, None, None))
    assert (outcome.reply, outcome.action) == (CoreLine.SECRET_STAYS, None)


def test_a_new_hub_with_the_key_has_them_all(planned):
    planned.replace_hub()
    assert told(planned) == SECRETS and not leaks(planned)


def test_a_new_hub_without_the_key_says_so_and_loses_none(planned):
    key = planned.hub.gate[Vault].recovery_key
    planned.replace_hub(with_key=False)
    assert "secret words of 3 things" in speech(planned.hub.wait(seconds=1))
    planned.ask("add lentils to my holiday list")
    planned.ask("remind me tomorrow to wash the car")
    assert told(planned) == () and not leaks(planned)
    assert not pairing.restore(planned.hub.gate, key).unread
    assert told(planned) == SECRETS and not planned.hub.gate.outbox.state.sealed_away


def test_a_message_goes_as_said_after_a_yes_at_the_hub_and_then_leaves_the_brain(house):
    house.ask("email Priya saying the door code is 7315926")
    (mail,) = shown(house)
    assert mail["text"] == SECRET_KEPT and "send the draft" in mail["detail"] and not leaks(house)
    assert decide(house, mail, "approve") == 409
    house.ask("send the draft")
    house.say("yes")
    house.settle()
    assert shown(house) == [] and house.office.texts() == ["the door code is 7315926"]
    assert not house.brain.holds("7315926")


def test_an_alert_rings_on_the_phone_without_its_secret(house):
    alert = PhoneAlert(id="a", kind="reminder", primary="gate code 8642086", spoken="8642086")

    async def ring():
        async with aiohttp.ClientSession() as session:
            client = BrainClient(session, house.hub.gate.brain, house.hub.gate)
            await phone_talk.pass_on(alert, lambda: client)

    asyncio.run(ring())
    assert SECRET_KEPT.encode() in house.outgoing() and not leaks(house)


def test_a_calendars_copy_has_its_title_on_the_hub(hub):
    hub.ask(LINES[1])
    (plan,) = hub.gate[DayBook].plans
    copy = Entry(uid=plan.id, title=SECRET_KEPT, start=plan.due)
    assert "8642086" in hub.gate[DayBook].still_wanted([copy])[0].title


def test_a_history_from_before_loses_its_secrets(tmp_path):
    path, insert = (
        tmp_path / "history.db",
        "INSERT INTO exchanges VALUES (?, ?, 'c', 'hub', 0, ?, ?, 0, 0, 0)",
    )
    with closing(sqlite3.connect(path)) as db:
        replace(tables.SCHEMA, migrations=tables.MIGRATIONS[:2]).prepare(db, path.name)
        for number, said in enumerate(LINES):
            old = Exchange(
                id=f"e{number}",
                conversation="c",
                at=MORNING,
                said=said,
                reply="Done.",
                tier="device",
                kind="remind",
            )
            db.execute(insert, [number, old.id, old.model_dump_json(), said])
        db.commit()
        tables.SCHEMA.prepare(db, path.name)
        assert [e.said for e in tables.exchanges_where(db, "1")] == [*[SECRET_KEPT] * 3, LINES[3]]
    assert not any(each.encode() in path.read_bytes() for each in SECRETS)
