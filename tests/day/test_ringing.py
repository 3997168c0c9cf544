import random
import sqlite3
import time
from contextlib import closing
from datetime import datetime, timedelta

import pytest

from oracle.core.effects import Earcon
from oracle.recall.store import Vault
from oracle.recall.vault import MIGRATIONS, Kind
from oracle.skills.agenda.book import DayBook
from tests.support import Hub, alerts, hear, speech


def test_a_reminder_is_read_back_and_rings_once_on_time_after_a_restart(hub):
    reply = hub.ask("remind me tomorrow at five to call the plumber")
    assert reply == "Noted — call the plumber. Tomorrow at 5 PM."
    hub.restart()
    hub.now = datetime.fromisoformat("2027-03-03T16:59:59.8-05:00")
    assert hub.wait(seconds=0.1).effects == ()
    ring = hub.wait(seconds=0.1)
    assert alerts(ring) == [("reminder", "call the plumber")]
    assert speech(ring) == "Reminder — call the plumber."
    hub.restart()
    assert hub.wait(seconds=5).effects == ()


def test_a_timer_sounds_an_alarm_and_a_bare_stop_is_heard(hub):
    assert hub.ask("set a timer") == "For how long?"
    assert hub.say("ninety seconds").reply == "Noted — a timer for 1 minute and 30 seconds."
    assert Earcon.ALARM in hub.wait(seconds=90).effects
    assert not hub.say("call me Sam").addressed
    assert hub.say("stop").reply == "Okay."
    assert hub.ask("what did I miss") == "You haven't missed anything."


def test_what_came_due_while_off_is_told_once_with_its_time(hub):
    hub.ask("remind me every hour to stretch")
    hub.now += timedelta(days=3)
    hub.restart()
    assert speech(hub.wait(minutes=5)) == "Reminder — stretch. That was due at 9 AM."
    assert hub.wait(minutes=5).effects == ()
    assert alerts(hub.wait(minutes=50)) == [("reminder", "stretch")]


def test_a_replay_rings_on_the_first_line_after_the_time(new_york):
    turns = hear(
        {"at": "2027-03-02T09:00:00-05:00", "text": "hey oracle, remind me at ten to call May"},
        {"at": "2027-03-02T10:00:01-05:00", "text": "lovely weather"},
        {"at": "2027-03-02T10:01:00-05:00", "text": "isn't it"},
    )
    assert [turn["spoken"] for turn in turns[1:]] == [["Reminder — call May."], []]
    assert turns[1]["reply"] is None
    assert turns[1]["cards"][0]["type"] == "AlertCard"


@pytest.mark.parametrize(
    ("said", "times"),
    [
        ("every weekday at eight", "03-03 08, 03-04 08, 03-05 08, 03-08 08"),
        ("every Saturday and Monday at 7 pm", "03-06 19, 03-08 19, 03-13 19, 03-15 19"),
        ("every other Friday at noon", "03-05 12, 03-19 12, 04-02 12"),
        ("on the 31st of every month", "03-31 09, 04-30 09, 05-31 09"),
        ("every 5 days", "03-03 09, 03-08 09, 03-13 09, 03-18 09"),
        ("every night", "03-02 20, 03-03 20"),
    ],
)
def test_repeats_keep_to_the_local_clock(hub, said, times):
    hub.ask(f"remind me {said} to water the ferns")
    rung = []
    for _ in times.split(", "):
        hub.now = hub.gate[DayBook].plans[0].due
        assert alerts(hub.wait()) == [("reminder", "water the ferns")]
        rung.append(f"{hub.now.astimezone():%m-%d %H}")
    assert ", ".join(rung) == times


@pytest.mark.parametrize("jump", [3_600, -3_600])
def test_a_timer_runs_its_length_when_the_clock_is_set(hub, jump):
    hub.wait(steady=0)
    hub.ask("set a timer for ten minutes")
    assert hub.wait(steady=2, seconds=1 + jump).effects == ()
    assert hub.wait(steady=599, seconds=597).effects == ()
    assert alerts(hub.wait(steady=602, seconds=3)) == [("timer", "a timer for 10 minutes")]


def test_a_timer_keeps_its_length_for_a_restart_after_the_clock_is_set(hub):
    hub.wait(steady=0)
    hub.ask("set a timer for ten minutes")
    hub.wait(steady=2, seconds=3_601)
    hub.ask("restart the timer")
    assert alerts(hub.wait(minutes=10)) == [("timer", "a timer for 10 minutes")]


def test_a_clock_set_back_rings_nothing_twice_and_one_that_was_wrong_skips_nothing(hub):
    hub.ask("remind me every day at ten to stretch")
    assert alerts(hub.wait(hours=1))
    assert not alerts(hub.wait(minutes=-30)) + alerts(hub.wait(minutes=31))
    hub.wait(days=400)
    hub.wait(days=-400)
    assert alerts(hub.wait(days=1)) == [("reminder", "stretch")]


def test_with_a_full_disk_it_rings_once_and_confirms_nothing(hub):
    hub.ask("set a timer for one minute")
    (hub.path / "agenda.json.new").mkdir()
    assert hub.ask("remind me to call May").startswith("I couldn't save that")
    assert alerts(hub.wait(minutes=1))
    assert not alerts(hub.wait(seconds=5))


def test_with_a_full_disk_each_time_of_a_repeat_rings_and_none_again_when_there_is_room(hub):
    hub.ask("remind me every day at ten to take my pills")
    (hub.path / "agenda.json.new").mkdir()
    assert alerts(hub.wait(hours=1))
    hub.say("good morning", speaker="Marcus")
    assert not alerts(hub.wait(seconds=5))
    assert alerts(hub.wait(days=1))
    (hub.path / "agenda.json.new").rmdir()
    assert not alerts(hub.wait(seconds=5))


def test_timers_ring_under_the_veil_and_none_is_kept_in_incognito(hub):
    hub.ask("set a timer for one minute")
    hub.set("incognito", True)
    assert hub.ask("remind me at ten about zydeco").startswith("I'm incognito, so I haven't kept")
    hub.set("veil", True)
    assert alerts(hub.wait(hours=2)) == [("timer", "a timer for 1 minute")]
    assert not hub.holds("zydeco")


def test_each_reminder_rings_exactly_once_and_never_early(hub):
    chance, due, rung = random.Random(4), {}, []
    for number in range(120):
        if chance.random() < 0.3:
            title, minutes = f"check box{number}", chance.randint(1, 90)
            turn = hub.say(f"hey oracle, remind me in {minutes} minutes to {title}")
            due[title] = hub.now + timedelta(minutes=minutes)
        else:
            if chance.random() < 0.2:
                hub.restart()
            turn = hub.wait(minutes=chance.uniform(-5, 12))
        assert all(due[title] <= hub.now for _, title in alerts(turn))
        rung += alerts(turn)
    rung += alerts(hub.wait(hours=3))
    assert sorted(title for _, title in rung) == sorted(due)


def test_a_plan_that_was_left_in_the_vault_stays_as_a_note(new_york, tmp_path):
    row = ("reminder", "2027-03-01T09:00:00-05:00", "stretch", "2027-03-02T10:00:00-05:00", "daily")
    with closing(sqlite3.connect(tmp_path / "vault.db")) as vault, vault:
        vault.executescript(f"{MIGRATIONS[0]}; PRAGMA user_version = 1")
        vault.execute("INSERT INTO memories (kind, at, text, due, repeat) VALUES (?,?,?,?,?)", row)
    hub = Hub(tmp_path)
    assert [note.text for note in hub.gate[Vault].rows.read([Kind.NOTE])] == ["stretch"]


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "Europe/London"])
def test_repeats_and_alarms_follow_the_wearer_into_another_zone(hub, monkeypatch, zone):
    hub.ask("remind me every day at 8 am to stretch")
    hub.ask("wake me at seven")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", zone)
        time.tzset()
        hub.restart()
        rung = [
            f"{hub.now.astimezone():%d %H} {title}"
            for _ in range(52)
            for _, title in alerts(hub.wait(hours=1))
        ]
    assert rung == ["03 07 wake up", "03 08 stretch", "04 08 stretch"]


def test_an_hour_that_the_clocks_skip_rings_after_it_and_only_that_night(hub):
    hub.now = datetime.fromisoformat("2027-03-13T22:00-05:00")
    assert hub.ask("remind me every day at 2:30 am to feed Rex").endswith(
        "Every day at 2:30 AM, starting tomorrow at 3:30 AM."
    )
    for due in ("2027-03-14T03:30-04:00", "2027-03-15T02:30-04:00"):
        hub.now = datetime.fromisoformat(due)
        assert not alerts(hub.wait(seconds=-1))
        assert alerts(hub.wait(seconds=1))


def test_a_repeat_ends_when_it_was_told_to(hub):
    hub.ask("remind me twice a day until tomorrow to take the pills")
    assert sum(len(alerts(hub.wait(hours=6))) for _ in range(12)) == 3
