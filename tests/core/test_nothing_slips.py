"""Words that were once passed over, orders that were once kept as notes, and times half said."""

from datetime import UTC, date, datetime

import pytest

from oracle.recall.notes.days import pin
from tests.dialogues import cases, check

pytestmark = pytest.mark.usefixtures("new_york")

ALARM = "wake me at 7 every weekday"
VAN = "van's booked in at the depot Friday 9am"
FEES = "remind me to pay the fees every Friday at ten | +1h"


@cases("""
    start a ferry list with maps, flask and Bo's drops => maps, flask and Bo's drops
    add to my shopping list rice, baked beans, tinned pears => rice, baked beans and tinned pears
    we're out of jam, Bo's cereal => jam and Bo's cereal
    start a camp list with pegs, a watering can, cooking oil => a watering can and cooking oil
    start a reading list with Emma, We Were Liars => Emma and We Were Liars
    start a fete list with cups, mixed nuts, we're expecting a crowd => cups and mixed nuts & !crowd
    add tea to the shopping list, smoked salmon => tea and smoked salmon
    add tea to the shopping list, we also need sumac => tea and sumac
    add tea to the shopping list, we need quorn as well => tea and quorn
    add tea to the shopping list, we need rice => tea & rice
    add an event on Friday at one lunch with Al, Bo's aunt => Al, Bo's aunt
    set an alarm for six called drops, Bo's tablets => drops, Bo's tablets
    add oats to the shopping list, the kids ate the last lot => Added & oats & !kids
    add limes to the shopping list, Bo's coming for tea => Added & limes & !coming
""")
def test_an_item_is_not_taken_for_a_remark(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    {ALARM} | I'm off work tomorrow so make the alarm nine, only tomorrow though => Moved & 9 AM
    {ALARM} | the bus is on strike so set my alarm a tad sooner than usual => done nothing
    the shed is painted, tick that off => haven't done it
    I must get round to oiling the gate sometime | +1h | gate's oiled, cross it off => Ticked off
    the gate sticks, so the postman uses the side door => remember
    add an event picnic tomorrow | +1h | picnic is off, her van's got a flat => cancel picnic
    {ALARM} | my alarm is a bit quiet on Monday | what time's my alarm on Monday => 7 AM
    {FEES} | don't bother reminding me about the fees, I've done it => Done & Next is & !rung
    {FEES} | cancel the fees reminder, I've done it => fees & !rung
    {FEES} | no fees this week, it's half term, so skip that reminder => Skipped
    remind me in 1 minute to put the crates out | +1m | .yeah they're out => Done
""")
def test_an_order_is_done_or_said_to_be_undone(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    {VAN} => van at the depot & Friday at 9 AM
    {VAN} | .sorry, half nine => Friday at 9:30 AM
    remind me at five to stretch | .no, half six => 6:30 PM
    what's half eight => is 4
    the cat is booked in at the vet Friday | +2d | what's on tomorrow => cat is booked
    Bo has judo every Thursday at six => Bo's judo & Every Thursday
    Bo has judo on Mondays at six => Every Monday
    +3d | Saturday lunch at Bo's tomorrow, one o'clock => Saturday lunch at Bo's. Tomorrow at 1 PM
    I've got the vet on Friday at three, warn me an hour before | when is the vet => 3 PM & !2 PM
    I've got the vet on Friday at three | +1h | when am I seeing the vet => 3 PM
""")
def test_a_day_and_an_hour_are_those_that_were_meant(hub, lines, wanted):
    check(hub, lines, wanted)


@pytest.mark.parametrize(
    ("note", "day"),
    [
        ("the cat's booked in at the vet Friday", date(2027, 3, 5)),
        ("I booked the hall for Friday", date(2027, 3, 5)),
        ("I booked the hall on Friday", date(2027, 2, 26)),
        ("the van was booked in Friday", date(2027, 2, 26)),
    ],
)
def test_a_weekday_lies_behind_only_in_the_past_tense(note, day):
    assert pin(note, datetime(2027, 3, 2, 9, tzinfo=UTC)).first == day


@cases("""
    set a loaf timer for 30 minutes | +10m | how's the loaf getting on => left on the loaf timer
    set a loaf timer for 30 minutes | +10m | how long has the loaf got => left on the loaf timer
    set a loaf timer for 30 minutes | +10m | how is the economy doing => !timer
    set a loaf timer for 30 minutes | my peg is 73 | what's my peg => 73
    add leeks to the shopping list | +1h | what's still to buy => leeks & !Do you mean
    go incognito | are you saving any of this => Incognito is on
    what's 400 fahrenheit in real money => 204
    the parcel is 3 kilos, what's that in pounds => 6.61
    what's 15% of 80% => 15% of 80 is 12.
    what's 15 percent of 80 percent => 12%
""")
def test_everyday_questions(hub, lines, wanted):
    check(hub, lines, wanted)
