"""Follow-ups, several requests in a line, and orders that cannot be done."""

import pytest

from oracle.core.events import Utterance
from oracle.core.replies import CoreLine
from oracle.skills.agenda.book import DayBook
from oracle.skills.answers.replies import AnswerLine
from oracle.skills.contacts.replies import ContactLine
from tests.dialogues import cases, check
from tests.language.parsing import PARSER
from tests.support import MORNING, speech

pytestmark = pytest.mark.usefixtures("new_york")


def titles(hub):
    return [plan.title for plan in hub.gate[DayBook].plans]


@pytest.mark.parametrize(
    ("lines", "answer"),
    [
        (["remind me on Friday to mow", "what's on Thursday", "and Friday?"], "mow"),
        (["remember the bin code is 61", "what's the shed code", "what about the bin code"], "61"),
        (["remember Ida's flat is 9B", "remember Ida likes tea", "what's her flat"], "9B"),
        (["I left my hat in the van", "where did I put it"], "van"),
        (["add an event choir on Friday at 7 pm", "remind me 20 minutes before"], "6:40 PM"),
        (["set an alarm for 6", "and another one for 6:20"], "6:20 AM"),
        (["remember Ida likes tea", "remind me to ring her at 5"], "ring Ida"),
        (["add an event choir on Friday at 7 pm", "give me a nudge an hour before that"], "6 PM"),
        (["remind me to mow tomorrow at ten", "also to weed"], "weed. Tomorrow at 10 AM"),
        (["add an event choir on Friday at 7 pm", "when is choir", "cancel it"], "Cancelled"),
        (["start timers for 4 and 9 minutes", "list my timers"], "2 timers"),
        (["remind me to mow at 5 pm start a timer for 9 minutes"], "timer for 9"),
        (["time 9 minutes", "cancel that timer and set an alarm for 6 am instead"], "6 AM"),
        (["start a 9 minute egg timer", "how long on the egg"], "left on the egg timer"),
    ],
)
def test_a_follow_up_leans_on_the_line_before(hub, lines, answer):
    assert answer in [hub.ask(line) for line in lines][-1]


BORN = "Ada's birthday is 3 May | Finn's birthday is 9 June | my birthday is 2 July"
ALLERGIC = "remember that Ada is allergic to nuts | remember that Finn is allergic to eggs"


@cases(f"""
    {BORN} | when is Ada's birthday | .and Finn => 9 June
    {BORN} | when is Ada's birthday | .and Finn | .and ada => 3 May
    {BORN} | when is my birthday | .and Finn => 9 June
    {BORN} | when is my birthday | .and Finn's => 9 June
    {ALLERGIC} | what is Ada allergic to | .and Finn => eggs
    {ALLERGIC} | what is ada allergic to | .and finn => eggs
""")
def test_a_name_alone_asks_the_same_of_someone_else(hub, lines, wanted):
    check(hub, lines, wanted)


@pytest.mark.parametrize(
    "line",
    [
        "I've done that, tick it off",
        "tick it off, I've done it",
        "done that so you can cross it off",
        "that's done, tick off mow",
        "I've done that, tick it off the list",
    ],
)
def test_what_is_said_twice_is_done_once(hub, line):
    hub.ask("remind me to mow at 5")
    assert hub.ask(line) == "Done — mow."


def test_a_name_from_a_note_does_not_leave_in_a_question(hub):
    hub.ask("remember that zorin's cat is ill")
    turn = hub.core.handle(Utterance(hub.now, "hey oracle, how old is he"))
    assert "zorin" in turn.action.question.query and turn.action.question.personal


@pytest.mark.parametrize(
    ("line", "kinds"),
    [
        ("wake me at six and remind me to pack at seven", "remind remind"),
        ("set a timer for 3 minutes remind me to ring Al at 5", "timer remind"),
        ("remind me to ring Al at 4 and Bo at 5 and set a 2 minute timer", "remind remind timer"),
        ("call me Kit and I love figs", "name preference"),
        ("what time is it and what's on today", "status brief"),
        ("text Ana saying I'm late and set a timer for 5 minutes", "reply timer"),
        ("tell Ana to boil the eggs and set a timer for 5 minutes", "reply"),
        ("text Ana saying hello and turn off the alarm", "reply"),
        ("remind me to wash up and turn off the alarm", "remind"),
        ("remind me to ring Al and forget the rest", "remind"),
        ("remind me to ask Al where he lives and what is his number", "remind"),
        ("remember that my PIN is 4417 and I always use 4417", "note"),
        ("set a timer for 5 minutes and go off the record", "incognito"),
    ],
)
def test_a_line_is_split_only_between_requests(line, kinds):
    assert [each.request.kind for each in PARSER.clauses(line, MORNING)] == kinds.split()


@pytest.mark.parametrize("opening", ["", "set a timer for 5 minutes and "])
@pytest.mark.parametrize("text", ["sorry, I mean it", "no wait for me", "go go go"])
def test_a_message_keeps_its_own_words(opening, text):
    line = f"{opening}text Ana saying {text}"
    assert PARSER.clauses(line, MORNING)[-1].request.text == text


def test_each_is_done_and_confirmed_once(hub):
    hub.ask("remember that my peg is 73")
    turn = hub.say("what's the capital of Peru and set a timer for 3 minutes and what's my peg")
    assert turn.request.kind == "ask" and speech(turn) == turn.reply
    assert all(part in turn.reply for part in ("3 minutes", "73", AnswerLine.MISS))


def test_the_earlier_of_two_can_be_corrected(hub):
    hub.ask("remind me to ring Al at 5 and set a timer for 3 minutes")
    hub.say("not Al, Bo")
    assert titles(hub) == ["a timer for 3 minutes", "ring Bo"]


def test_a_question_that_one_raises_comes_last_and_can_be_answered(hub):
    hub.ask("remind me to ring Al and remind me to ring Bo")
    assert hub.ask("cancel all my reminders and set a timer for 3 minutes").endswith("?")
    hub.say("yes")
    assert titles(hub) == ["a timer for 3 minutes"]


@pytest.mark.parametrize("rest", ["turn the cloud on", "forget my peg"])
def test_what_is_grave_must_be_asked_for_by_itself(hub, rest):
    hub.ask("remember that my peg is 73")
    assert hub.ask(f"set a timer for 5 minutes and {rest}").endswith(CoreLine.BY_ITSELF)
    assert hub.holds("peg is 73") and not hub.switch("cloud")


@pytest.mark.parametrize(
    ("line", "reply"),
    [
        ("could you phone my mother", ContactLine.NO_BRAIN),
        ("redial", AnswerLine.NO_CALLS),
        ("book a table for two", AnswerLine.NO_BUYING),
        ("print this page", AnswerLine.CANNOT),
        ("explain how calls are routed", AnswerLine.MISS),
    ],
)
def test_an_order_that_cannot_be_done_is_refused_plainly(hub, line, reply):
    assert hub.ask(line) == reply
