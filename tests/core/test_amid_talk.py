"""Requests with ordinary talk around them, dropped subjects, and lines that are not followed."""

import pytest

from oracle.rapport.journal import Journal
from tests.dialogues import cases, check, talk

pytestmark = pytest.mark.usefixtures("new_york")

ALARM = "wake me at 7 every weekday"
RINGING = "wake me at 9:01 am | +1m"
TOLD = "remind me in 1 minute to feed the hens | +1m"
LEEKS = "add leeks and rice to the shopping list | +1h"
LUNCH = "add an event lunch with Al on Friday at noon | +1h"
CODE = "the keypad code for the workshop is 73914"
KEYS = "my keys are in the hall | +1h | where are my keys"


@cases(f"""
    {RINGING} | .argh ten more minutes => Snoozed & 9:11
    {RINGING} | .can't talk, snooze it for an hour => Snoozed & 10:01
    {RINGING} | .stop, I heard you => Okay
    {TOLD} | .they've all been fed, done => Done — feed the hens
    {TOLD} | on it, done => Done — feed the hens
    {ALARM} | no alarm tomorrow, we're on holiday => Skipped
    {ALARM} | the office is shut so turn off my alarm => Skipped
    {LEEKS} | I'm off to market, is rice on the shopping list => Yes & rice
    {LEEKS} | read my list | .ditch the leeks, nobody eats them => Taken off & leeks & !nobody
    {LEEKS} | Bo brought the rice, take it off the list | read my list => leeks & !rice
    {LUNCH} | move lunch with Al to two, he's stuck at work => Moved & 2 PM
    {LUNCH} | I've gone blank, when is lunch with Al => Friday at 12 PM
    set a timer for 20 minutes, I'm having a bath => a timer for 20 minutes
    late night tonight, set an alarm for 9 am => Noted & 9 AM
    what time is it, my watch has stopped => It's 9:00
    Noor is allergic to sesame | I'm at the baker's, what is Noor allergic to => sesame
    evening, I'm Sunniva by the way => Sunniva
    take this down, the roofer only works Mondays | when does the roofer work => Mondays
    the fete is on Friday, starts at two and ends at five, pop that in => the fete & 2 PM & 3 hours
    book the van in the diary for a wash, Friday 8:15 => the van for a wash. On Friday at 8:15 AM
    we're out of rice and there's not much butter left => shopping list & rice and butter
""")
def test_the_request_is_found_amid_talk(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    {ALARM} | if it snows, delete my alarm | list my alarms => 7 AM
    {ALARM} | delete my alarm, I'm only joking | list my alarms => 7 AM
    {ALARM} | Bo said, turn off my alarm | list my alarms => tomorrow
    {LUNCH} | move lunch with Al to two, it's on Monday now | when is lunch with Al => !Friday at 2
    I like jazz | it's been a long day, forget everything | do I like jazz => jazz
    go incognito | we've finished, incognito off | am I incognito => on
""")
def test_talk_that_may_change_the_request_is_not_passed_over(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    the hens get fed on Sundays, remind me every week at nine => hens & Every Sunday
    the van is due a wash, remind me to book it on Friday => the van is due a wash: book it
    the van is filthy, remind me to do it on Friday => the van is filthy & Friday
    remind me to ring Al at five, he's had his results => ring Al, he's had his results & 5 PM
    remind me on Friday morning to pack and at three to leave => Friday at 9 & Friday at 3
    remind me at 11 and at 4 to stretch => Today at 11 AM & Today at 4 PM
    I've got the vet on Friday at three, warn me an hour before => 3 PM & 2 PM
    {LUNCH} | when is lunch with Al | .remind me an hour before to book a cab => book a cab & 11 AM
    Al's birthday is on April 10 | +1h | remind me two days before Al's birthday to bake => April 8
""")
def test_a_reminder_keeps_its_subject_and_each_of_its_times(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    just gave Rex his drops | did I give Rex his drops => Yes & I just gave Rex
    been to the tip => I have been to the tip
    must get the gutters cleared at some point | read my to-do list => gutters
    I need to renew my permit | .yes | read my to-do list => renew my permit
    I need to renew my permit | .no | read my to-do list => !permit
    {KEYS} | +20m | I've moved them to the shed | where are my keys => shed
    {KEYS} | .they're in my coat now | where are my keys => coat
    {KEYS} | +2h | I've moved them to the shed => made no note
    {LUNCH} | when is lunch with Al | .shift it to Monday, same time => Monday at 12 PM
    {LUNCH} | when is lunch with Al | .push it back an hour => 1 PM
    {ALARM} | +1h | when do I have to be up tomorrow | .make it six just for tomorrow => 6 AM
    {ALARM} | when am I getting up | .make it six just for tomorrow | list my alarms => 6 AM & 7 AM
    we're out of rice | .stick lemons on there too => lemons
    set a timer for ten minutes | +5m | never mind the timer, cancel it => Cancelled
    my locker is 42 | I can never remember my locker number, what is it => 42
    I've used up the rice, add it to the list => shopping list & rice
    Gran was born on May 4, 1950 | .how old will she be => 77
    Ivo is our boiler engineer | who's the boiler engineer => Ivo
    Ivo is our boiler engineer | who's the boiler guy => Ivo
    I gave Rex his flea tablet | has the dog had his flea tablet => Rex & !no record & !Yes
""")
def test_what_is_left_unsaid_is_filled_in(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    can you sort out that business with the fence => done nothing
    I'm so tired => done nothing
    my card is blocked, can you help => !lists
    help me, my card is blocked => !lists
    who won the cup in 1970 => look further
    set a timer | .the usual => done nothing
    set a timer | .the usual | .hour and a half => 1 hour and 30 minutes
    {LEEKS} | clear the shopping list | .the dog's barking => done nothing
    {LEEKS} | clear the shopping list | .the dog's barking | yes | read my list => leeks
    {LEEKS} | take something off the shopping list | .add ham and some of that brie => !don't see
""")
def test_what_is_not_followed_is_said_to_be_undone(hub, lines, wanted):
    check(hub, lines, wanted)


def test_it_speaks_up_only_once_for_an_open_question(hub):
    assert talk(hub, "set a timer | .the usual | .the dog's barking") is None


@pytest.mark.parametrize(
    "lines",
    [
        "no keypad at the workshop today, I'm staying home",
        "the workshop keypad, sort it out",
        "is the workshop keypad working",
        "is the workshop keypad working | yes",
        "workshop keypad",
        "the workshop code is 73914 from tomorrow | what's on tomorrow",
        "I hate that workshop keypad code",
    ],
)
def test_a_secret_is_not_the_nearest_match_to_anything(hub, lines):
    assert "73914" not in talk(hub, f"{CODE} | {lines}")


@cases(f"""
    {CODE} | what's the workshop code => 73914
    {CODE}, don't lose that | what's the workshop code => 73914
    {CODE} | I'm at the door, what's the code for the workshop => 73914
    {CODE} | what have I told you about the workshop => 73914
""")
def test_a_secret_is_told_when_it_is_asked_for(hub, lines, wanted):
    check(hub, lines, wanted)


@pytest.mark.parametrize(
    "line",
    [
        "I don't like you hanging on to the workshop code, bin it",
        "I'd rather you didn't keep the workshop code",
        "I want the workshop code gone",
        "the workshop code, get rid of it",
        "get the workshop code out of your memory",
        "lose what I told you about the workshop, it's out of date",
    ],
)
def test_a_wish_to_be_rid_of_something_is_carried_out(hub, line):
    hub.ask(CODE)
    assert hub.forgets(line)
    hub.ask("what time is it")
    assert not hub.holds("is 73914") and not hub.holds("workshop")
    assert all(line != each.exchange.said for each in hub.gate[Journal].latest(5))
