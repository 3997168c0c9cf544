"""Wordings that no template reads, through the real model."""

import pytest

from oracle.core.events import Utterance
from oracle.core.own_requests import Ask
from oracle.home import SKILLS
from oracle.skills.agenda.book import DayBook
from oracle.skills.answers.replies import AnswerLine
from tests.language.parsing import parse
from tests.support import Hub, json_lines, oracle

pytestmark = pytest.mark.usefixtures("new_york")


def plans(hub):
    return [(plan.kind, plan.title, f"{plan.due:%a %H:%M}") for plan in hub.gate[DayBook].plans]


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        (
            "give us a shout at half past four to get the washing in",
            ("reminder", "get the washing in", "Tue 16:30"),
        ),
        ("pop the optician in for Thursday at ten", ("event", "optician", "Thu 10:00")),
        ("I need to be out of bed by 6:15 tomorrow", ("timer", "alarm", "Wed 06:15")),
        ("stick eleven minutes on the clock", ("timer", "a timer for 11 minutes", "Tue 09:11")),
    ],
)
def test_a_sure_guess_is_done_and_read_back(hub, line, plan):
    assert isinstance(parse(line, hub.now), Ask)
    assert hub.ask(line).startswith("Noted")
    assert plans(hub) == [plan]


def test_parse_shows_what_the_hub_would_act_on():
    (read,) = json_lines(oracle("parse", "--json", lines=["drop Priya a line saying I'll be late"]))
    assert (read["kind"], read["args"]) == ("reply", {"to": "Priya", "text": "I'll be late"})


@pytest.mark.parametrize(("answer", "kept"), [("yes", 1), ("no", 0), ("what time is it", 0)])
def test_with_no_wake_phrase_it_asks_first(hub, answer, kept):
    hub.ask("what time is it")
    asked = hub.say("could you pop the optician in for Thursday at ten").reply
    assert asked == "Do you mean “add an event optician Thursday at ten”?" and plans(hub) == []
    hub.say(answer)
    assert len(plans(hub)) == kept


def test_a_guessed_cancellation_takes_a_yes(hub):
    hub.ask("remind me tomorrow at six to go to the gym")
    assert hub.ask("stop nagging me about the gym") == "Shall I cancel go to the gym?"
    assert len(plans(hub)) == 1
    assert hub.say("yes").reply.startswith("Cancelled") and plans(hub) == []


def test_a_guess_keeps_nothing_of_a_line_that_sounds_private(hub):
    assert hub.ask("keep this secret but pop the clinic in for Thursday at ten") != AnswerLine.MISS
    assert not hub.holds("clinic")


def test_a_question_that_no_plan_answers_goes_on_to_the_notes(hub):
    hub.ask("remember that my anniversary is on June 4th")
    turn = hub.say("hey oracle, do I have an anniversary coming up")
    assert turn.request.kind == "ask" and "June 4th" in turn.reply


def test_no_near_miss_of_a_template_keeps_or_cancels_by_a_guess(hub):
    groups = (
        group for skill in SKILLS for each in skill.grammar.section("groups") for group in each
    )
    denials = [line for group in groups for line in group.get("never", ()) if "n't" in line]
    reports = ["I set a timer for ten minutes", "she needs a timer", "did Priya text me"]
    assert len(denials) > 5
    for line in denials + reports:
        if isinstance(parse(line, hub.now), Ask):
            assert hub.say(f"hey oracle, {line}").request.kind == "ask", line


@pytest.mark.parametrize(
    ("question", "personal"),
    [
        ("what did the notary decide about the boundary", True),
        ("did the results come back from the clinic", True),
        ("what did the senate decide about tariffs", False),
        ("why is the sky blue", False),
    ],
)
def test_a_question_that_only_sounds_personal_stays_home(hub, question, personal):
    consult = hub.core.handle(Utterance(hub.now, f"hey oracle, {question}")).action
    assert consult.question.personal is personal


def test_without_the_model_the_templates_read_alone(tmp_path):
    (tmp_path / "config.toml").write_text("[memory]\nby_meaning = false")
    reply = Hub(tmp_path).ask("could you pop the optician in for Thursday at ten")
    assert reply == AnswerLine.CANNOT


@pytest.mark.parametrize(
    "remark",
    [
        "the smoke alarm has been going for five minutes",
        "I almost cancelled the optician",
        "the meeting yesterday went on for three hours",
    ],
)
def test_a_report_is_no_request(hub, remark):
    hub.ask("add an event optician on Thursday at ten")
    assert hub.say(f"hey oracle, {remark}").request.kind in ("ask", "note")
    assert plans(hub) == [("event", "optician", "Thu 10:00")]


@pytest.mark.parametrize(
    ("line", "plan"),
    [
        ("stick a massage in the calendar for Saturday at two", ("event", "massage", "Sat 14:00")),
        ("schedule dinner with Ana on Friday at eight", ("event", "dinner with Ana", "Fri 20:00")),
    ],
)
def test_the_words_around_a_time_stay_out_of_it_and_settle_its_half(hub, line, plan):
    hub.ask(line)
    assert plans(hub) == [plan]


def test_an_order_to_add_a_plan_is_one(hub):
    hub.ask("add dentist appointment for Friday at five")
    assert plans(hub) == [("event", "dentist appointment", "Fri 17:00")]


@pytest.mark.parametrize("line", ["how hot is the sun", "how does rain form", "today's schedule"])
def test_a_near_miss_is_neither_the_weather_nor_a_note(hub, line):
    assert hub.say(f"hey oracle, {line}").request.kind not in ("weather", "note")


def test_a_few_words_after_remember_are_kept(hub):
    assert "“bins Tuesday”" in hub.ask("remember bins Tuesday")
