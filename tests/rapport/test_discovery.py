import random
from datetime import timedelta

import pytest

from oracle.rapport import discovery, experiment
from oracle.rapport.standing import Outcomes
from oracle.skills.rapport.replies import QUESTIONS
from tests.support import MORNING, json_lines, oracle


@pytest.fixture
def curious(talker):
    talker.configure(discovery="active")
    return talker


def asked_over(talker, answers, **pause):
    found = []
    for _ in range(answers):
        if about := talker.asks():
            found.append(about)
            talker.say("I'd rather not say")
        talker.wait(**pause)
    return found


def test_it_answers_first_and_keeps_what_it_is_told(curious):
    assert curious.answer() == f"You told me “my locker is 42”. {QUESTIONS['season']}"
    assert curious.say("I'm studying for my nursing exams").reply == "Thanks for telling me."
    assert curious.facts() == ["I'm studying for my nursing exams"]
    assert curious.asks() == "change"


def test_one_question_is_open_at_a_time(curious):
    assert [curious.asks() for _ in range(4)] == ["season", None, None, None]
    curious.wait(minutes=30)
    assert curious.asks()
    assert curious.asks() is None


def test_what_was_declined_is_never_asked_again(curious):
    assert asked_over(curious, 8, days=40, hours=5) == list(discovery.AGENDA)


@pytest.mark.parametrize("line", ["no thanks", "never mind", "that's a bit personal"])
def test_there_are_many_ways_to_decline(curious, line):
    curious.asks()
    curious.say(line)
    assert "positive_sentiment" not in curious.signals()
    curious.wait(days=40, hours=5)
    assert curious.asks() == "change"


@pytest.mark.parametrize(
    ("line", "settled", "facts"),
    [
        ("I'd rather not say", {"season"}, []),
        ("I'm in grad school", {"season"}, ["I'm in grad school"]),
        ("capital of Peru", set(), []),
    ],
)
def test_a_reply_counts_until_the_question_has_timed_out(curious, line, settled, facts):
    curious.asks()
    curious.wait(minutes=2)
    curious.ask(line)
    assert (curious.view().taste.standing.settled, curious.facts()) == (settled, facts)


def test_what_is_known_is_not_asked(curious):
    curious.ask("remember that I retired in June")
    curious.ask("remember that my sister is called Ana")
    assert asked_over(curious, 5, hours=2) == ["change", "routines"]


@pytest.mark.parametrize(
    "line",
    [
        "",
        "captions on",
        "call me Sam",
        "I like jazz",
        "what is the capital of Peru",
        "timer for 5 minutes",
    ],
)
def test_it_never_asks_after_an_order_a_teach_a_greeting_or_a_miss(curious, line):
    reply = curious.ask(line)
    assert not any(question in reply for question in QUESTIONS.values())


@pytest.mark.parametrize("line", ["focus mode", "go incognito", "stop asking me questions"])
def test_it_never_asks_when_that_is_unwelcome(curious, line):
    curious.ask(line)
    assert asked_over(curious, 3, minutes=1) == []


def test_the_answer_after_a_complaint_asks_nothing(curious):
    curious.ask("keep it shorter")
    assert [curious.asks(), curious.asks()] == [None, "season"]


def test_the_light_default_asks_once_a_day_at_most(talker):
    assert [talker.asks() for _ in range(3)] == [None] * 3
    assert asked_over(talker, 12, minutes=30) == ["season"]


def test_thinking_something_through_raises_the_dial_for_a_while(talker):
    talker.ask("help me think through whether to move")
    assert talker.brief().discovery == "active"
    talker.wait(minutes=31)
    assert talker.brief().discovery == "light"


def test_an_hour_at_which_questions_are_let_pass_gets_no_more(curious):
    for _ in range(3):
        curious.asks()
        curious.wait(days=1)
    assert [belief.value for belief in curious.brief().bad_hours] == ["10:00"]
    assert curious.asks() is None
    curious.wait(hours=3)
    assert curious.asks()


def test_assignment_is_stable_and_balanced():
    days = [MORNING + timedelta(days=day) for day in range(101)]
    arms = [discovery.assigned("salt", day) for day in days]
    assert arms == [discovery.assigned("salt", day + timedelta(hours=9)) for day in days]
    assert abs(arms.count("light") - arms.count("active")) == 1
    assert arms != [discovery.assigned("pepper", day) for day in days]


def test_the_experiment_logs_its_outcomes(talker):
    talker.configure(discovery="experiment")
    for _ in range(4):
        if talker.asks():
            talker.say("I work at a bakery")
        talker.wait(days=1)
    talker.settle()
    (report,) = json_lines(oracle("rapport", "--experiment", "--json"))
    arms = report["arms"]
    assert arms["light"]["answers"] + arms["active"]["answers"] == 4
    assert arms["active"]["answered"] == arms["active"]["asked"] > 0
    assert report["verdict"] == "too few days to tell"


@pytest.mark.parametrize(("lift", "least", "most"), [(0, 0, 14), (0.35, 170, 200)])
def test_the_report_finds_a_real_difference_and_rarely_a_false_one(lift, least, most):
    chance = random.Random(1)

    def day(arm):
        rate = 0.3 + lift * (arm == "active")
        return Outcomes(arm=arm, answers=8, engaged=sum(chance.random() < rate for _ in range(8)))

    reports = (experiment.report([day(arm) for arm in discovery.ARMS * 10]) for _ in range(200))
    assert least <= sum(report["verdict"].endswith("is better") for report in reports) <= most


@pytest.mark.parametrize("line", ["and Finn", "what about my sister"])
def test_a_follow_up_is_no_reply_to_its_question(curious, line):
    assert curious.asks()
    assert curious.say(line).reply != "Thanks for telling me."


def test_no_question_follows_a_secret(curious):
    curious.say("hey oracle, remember that the door code is 5926")
    reply = curious.say("hey oracle, what's the door code").reply
    assert "5926" in reply and "?" not in reply
    assert curious.asks() == "season"
