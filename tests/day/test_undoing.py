"""Nothing that is planned goes without the wearer's leave, and what has gone can come back."""

import pytest

from oracle.skills.agenda.book import DayBook
from tests.support import alerts


def titles(hub):
    return sorted(plan.title for plan in hub.gate[DayBook].plans if not plan.done)


@pytest.fixture
def planned(hub):
    hub.ask("remind me every day at ten to take warfarin")
    hub.ask("remind me on Friday to call the vet")
    hub.wait(minutes=5)
    return hub


@pytest.mark.parametrize("said", ["cancel all my reminders", "delete the warfarin reminder"])
def test_several_or_a_series_wait_for_a_yes(planned, said):
    assert "Shall I cancel" in planned.ask(said)
    planned.say("no")
    assert len(titles(planned)) == 2
    assert planned.agree(said).startswith("Cancelled")
    assert "take warfarin" not in titles(planned)


@pytest.mark.parametrize("said", ["undo", "bring it back", "undo the cancellation"])
@pytest.mark.parametrize("order", ["cancel all my reminders", "cancel the vet reminder"])
def test_a_cancellation_is_undone_even_across_a_restart(planned, order, said):
    planned.agree(order)
    planned.wait(minutes=3)
    planned.restart()
    assert planned.ask(said).startswith("Restored")
    assert titles(planned) == ["call the vet", "take warfarin"]


def test_after_a_few_minutes_it_is_gone_for_good(planned):
    planned.ask("cancel the vet reminder")
    planned.wait(minutes=6)
    assert not planned.ask("undo").startswith("Restored")
    assert "vet" not in (planned.path / "agenda.json").read_text()


def test_turning_an_alarm_off_skips_the_next_one(hub):
    hub.ask("wake me at seven every day")
    hub.wait(hours=12)
    assert hub.ask("turn off my alarm").startswith("Skipped")
    assert not alerts(hub.wait(hours=10))
    assert alerts(hub.wait(days=1)) == [("timer", "wake up")]


def test_an_unfinished_reminder_is_never_dropped_for_its_age(hub):
    hub.ask("remind me at five to renew the passport")
    for _ in range(12):
        hub.wait(days=40)
    assert titles(hub) == ["renew the passport"]


def test_undo_is_no_answer_to_an_offer_to_look_further(planned):
    planned.ask("cancel the vet reminder")
    assert planned.ask("whoops, was that a mistake").endswith("look further?")
    assert planned.ask("undo").startswith("Restored")
