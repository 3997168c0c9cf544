from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from oracle.common.day.recurrence import Recurrence
from oracle.skills.agenda.requests import Remind, Timer
from tests.language.parsing import parse

ZONE = ZoneInfo("America/New_York")
NOW = datetime(2027, 3, 2, 10, tzinfo=ZONE)  # a Tuesday; the clocks go forward on the 14th


@pytest.mark.parametrize(
    ("when", "due"),
    [
        ("tomorrow at five", "03-03 17:00"),
        ("at five tomorrow", "03-03 17:00"),
        ("tomorrow at eight", "03-03 08:00"),
        ("at eight", "03-02 20:00"),
        ("at 9 a.m.", "03-03 09:00"),
        ("at 5.30", "03-02 17:30"),
        ("at 530", "03-02 17:30"),
        ("at six oh five", "03-02 18:05"),
        ("at 17:45", "03-02 17:45"),
        ("at ten to five", "03-02 16:50"),
        ("at quarter to one", "03-02 12:45"),
        ("at noon", "03-02 12:00"),
        ("at midnight", "03-03 00:00"),
        ("tonight at one", "03-03 01:00"),
        ("this evening", "03-02 18:00"),
        ("tomorrow morning at six", "03-03 06:00"),
        ("the day after tomorrow", "03-04 09:00"),
        ("in an hour and a half", "03-02 11:30"),
        ("in two days at four", "03-04 16:00"),
        ("in a month", "04-02 09:00"),
        ("next Tuesday at half past three", "03-09 15:30"),
        ("on Friday next week", "03-12 09:00"),
        ("on the twenty-first", "03-21 09:00"),
        ("on Friday, March 5th at 2", "03-05 14:00"),
        ("on the 4th of May", "05-04 09:00"),
        ("in 20", "03-02 10:20"),
        ("at the end of the month", "03-31 09:00"),
        ("at the end of the week", "03-05 09:00"),
        ("on the first of next month", "04-01 09:00"),
        ("a week from Friday", "03-12 09:00"),
        ("next weekend", "03-13 09:00"),
    ],
)
def test_a_time_before_or_after_the_task(when, due):
    expected = Remind("call May", datetime.fromisoformat(f"2027-{due}").replace(tzinfo=ZONE))
    assert parse(f"remind me {when} to call May", NOW) == expected
    assert parse(f"remind me to call May {when}", NOW) == expected
    assert parse(f"{when}, remind me to call May", NOW) == expected


@pytest.mark.parametrize(
    "when",
    ["on 31 February", "at 25 o'clock", "at 5:75", "at 13 am", "in 9999 weeks", "today at 8 am",
     "on Monday March 5th"],
)  # fmt: skip
def test_an_impossible_time_stays_in_the_title(when):
    expected = Remind(f"pay {when}", None)
    assert parse(f"remind me to pay {when}", NOW) == expected
    assert parse(f"remind me {when} to pay", NOW) == expected
    assert parse(f"{when}, remind me to pay", NOW) == expected


@pytest.mark.parametrize(
    "title",
    ["buy 2 apples", "read the March report", "buy flowers for Friday", "set the oven at 350",
     "watch Saturday Night Live", "check the second"],
)  # fmt: skip
def test_words_that_only_look_like_times(title):
    assert parse(f"remind me to {title}", NOW) == Remind(title, None)


@pytest.mark.parametrize(
    ("when", "repeat", "due"),
    [
        ("every weekday at eight", "WEEKLY;BYDAY=MO,TU,WE,TH,FR", "03-03 08:00"),
        ("every Monday and Thursday at 7pm", "WEEKLY;BYDAY=MO,TH", "03-04 19:00"),
        ("every 30 minutes", "MINUTELY;INTERVAL=30", "03-02 10:30"),
        ("every evening", "DAILY", "03-02 18:00"),
        ("on the 1st of every month", "MONTHLY;BYMONTHDAY=1", "04-01 09:00"),
        ("Mondays at 9", "WEEKLY;BYDAY=MO", "03-08 09:00"),
        ("at 7:30 Monday through Friday", "WEEKLY;BYDAY=MO,TU,WE,TH,FR", "03-03 07:30"),
        ("every day except weekends at 8", "WEEKLY;BYDAY=MO,TU,WE,TH,FR", "03-03 08:00"),
        ("every day until Friday", "DAILY;UNTIL=20270305T235959", "03-03 09:00"),
        ("every morning for a week", "DAILY;UNTIL=20270309T235959", "03-03 09:00"),
        ("every day starting Monday", "DAILY", "03-08 09:00"),
        ("every 3 months on the 5th", "MONTHLY;INTERVAL=3;BYMONTHDAY=5", "03-05 09:00"),
        ("every 2 weeks on Friday", "WEEKLY;INTERVAL=2", "03-05 09:00"),
        ("on the first Monday of every month", "MONTHLY;BYDAY=1MO", "04-05 09:00"),
        ("at the end of every month", "MONTHLY;BYMONTHDAY=-1", "03-31 09:00"),
        ("every June 4th", "YEARLY", "06-04 09:00"),
        ("twice a day", "DAILY;BYHOUR=9,21;BYMINUTE=0", "03-02 21:00"),
        ("every day at 8, 12 and 4", "DAILY;BYHOUR=8,12,16;BYMINUTE=0", "03-02 12:00"),
        ("every 3 hours from 9 to 5", "DAILY;BYHOUR=9,12,15;BYMINUTE=0", "03-02 12:00"),
        ("every hour until 5", "MINUTELY;INTERVAL=60;UNTIL=20270302T170000", "03-02 11:00"),
        ("every 24 hours", "MINUTELY;INTERVAL=1440", "03-03 10:00"),
        ("every Friday at midnight", "WEEKLY;BYDAY=SA", "03-06 00:00"),
    ],
)
def test_a_repeat_is_due_at_its_first_occurrence(when, repeat, due):
    request = parse(f"remind me to stretch {when}", NOW)
    assert (request.title, request.repeat.rule) == ("stretch", f"FREQ={repeat}")
    assert parse(f"remind me {when} to stretch", NOW) == request
    assert Recurrence.read(request.repeat.rule) == request.repeat
    assert f"{request.due:%m-%d %H:%M}" == due


@pytest.mark.parametrize(
    "when",
    ["twice a week", "every few days", "every day until I'm better", "every day except holidays",
     "at 3 and 5", "on the 1st and 15th of every month",
     "every third Tuesday", "in 5 to 10 minutes", "every hour on weekdays"],
)  # fmt: skip
def test_a_time_that_is_only_half_read_gives_none(when):
    for said in (f"remind me to stretch {when}", f"remind me {when} to stretch"):
        assert parse(said, NOW).due is None


def test_a_time_inside_the_task():
    due = datetime(2027, 3, 3, 17, tzinfo=ZONE)
    for task in ("call Al tomorrow at 5 about the lease", "call Al tomorrow about the lease at 5"):
        assert parse(f"remind me to {task}", NOW) == Remind("call Al about the lease", due)
    assert parse("remind me to buy tickets for Friday to see Cats", NOW).due is None


@pytest.mark.parametrize(
    ("title", "when"), [("run for 30 minutes", "every day"), ("rent a car for a week", "tomorrow")]
)
def test_how_long_a_task_takes_is_no_end_of_its_reminder(title, when):
    for said in (f"remind me to {title} {when}", f"remind me {when} to {title}"):
        request = parse(said, NOW)
        assert (request.title, request.due.day) == (title, 3)
        assert request.repeat is None or request.repeat.until is None


@pytest.mark.parametrize(
    ("when", "hour", "minutes"),
    [("from 2 to 4", 14, 120), ("from 7 to 9 pm", 19, 120), ("at 10 for half an hour", 10, 30)],
)
def test_an_event_may_have_an_end(when, hour, minutes):
    request = parse(f"add an event workshop tomorrow {when}", NOW)
    assert (request.title, request.due.hour, request.minutes) == ("workshop", hour, minutes)


def test_across_a_change_of_clocks():
    eve = datetime(2027, 3, 13, 23, tzinfo=ZONE)

    def wait(when):
        return parse(f"remind me {when} to go", eve).due.astimezone(UTC) - eve

    assert wait("in four hours") == timedelta(hours=4)
    assert wait("in 24 hours") == timedelta(hours=24)
    assert wait("tomorrow at 11 pm") == wait("in a day") == timedelta(hours=23)
    assert parse("remind me at 2:30 am to go", eve).due.isoformat() == "2027-03-14T03:30:00-04:00"


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.integers(1, 48), st.integers(1, 59), st.sampled_from([" ", " and ", ", "]))
def test_a_timer_adds_up_its_parts(hours, minutes, joint):
    text = f"set a timer for {hours} hours{joint}{minutes} minutes"
    assert parse(text, NOW) == Timer(hours * 3600 + minutes * 60)


@pytest.mark.parametrize(
    "length", ["0 seconds", "9" * 400 + " minutes", "a million hours", "1:30", "5 to 10 minutes"]
)
def test_an_unreadable_length_is_asked_for(length):
    assert parse(f"set a timer for {length}", NOW) == Timer(None)
