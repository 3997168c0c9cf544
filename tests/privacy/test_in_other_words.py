"""Forgetting, going private and taking notes, as people word them in an ordinary week."""

import pytest

from oracle.rapport.journal import Journal
from oracle.skills.profile.store import Profile
from tests.dialogues import cases, check, talk

WIFI = "Mum's wifi password is bluetit77"
WATCH = "make a note that I'm thinking of getting Rob a watch"
LENT = "I've lent the big ladder to Steve next door | +2d"


@cases(f"""
    {WIFI} | you can forget Mum's wifi password now => Forgotten
    {WIFI} | okay, feel free to delete Mum's wifi password => Forgotten
    {WIFI} | alright we can get rid of the wifi password now, she's changed it => Forgotten
    {WIFI} | forget Mum's wifi password because she's moved => Forgotten
    {WIFI} | you don't need to remember Mum's wifi password any more => Forgotten
    {WIFI} | she's moved house, so you can forget Mum's wifi password => !bluetit77
    my gym PIN is 4417 | you can forget my gym PIN => Forgotten
    my gym PIN is 4417 | I've left the gym, so you can forget my gym PIN => Forgotten
    {WATCH} | get rid of that note about the watch, I don't want him hearing it => Forgotten
    {WATCH} | bin the watch note => Forgotten
    {WATCH} | you might as well scrap the note I made about Rob, he's bought one => Forgotten
    {WIFI} | you can't forget Mum's wifi password | what's Mum's wifi password => bluetit77
    {WIFI} | you can forget Mum's wifi password, I mean tomorrow | list my notes => bluetit77
    {WIFI} | I always forget Mum's wifi password, what is it => !didn't follow
    {WIFI} | forget that, this is off the record | am I incognito => is on
    don't remember any of this next bit okay => Incognito.
    please don't keep what I'm about to say => Incognito.
    I'd rather you didn't record this next part => Incognito.
    the next bit is private => Incognito.
    right, you can stop recording now, it's personal => Incognito.
    I don't remember this bit | am I incognito => is off
    go incognito | okay we can go back on the record now => Back on the record
    go incognito | you can come out of incognito now, they've gone => Back on the record
    go incognito | they've gone | we're done, you can turn incognito off => Back on the record
    go incognito | right you can go back to normal now => Do you mean “incognito off”?
    go incognito | you can start remembering things again | .yes => Back on the record
    go incognito | back to normal | .no | am I incognito => is on
    go incognito | we can't go back on the record | am I incognito => is on
    go incognito | we can go back on the record, when I say so | am I incognito => is on
    go incognito | we can go back on the record later | am I incognito => is on
    go incognito | my locker is 42 => haven't kept that. To leave, say “incognito off”.
    you can turn the cloud on, I only need it for a minute | is the cloud on => is off
    start keeping a record of what people say => Ledger on
    you can write down everything you hear => Ledger on
    ledger on | stop keeping a record of what people say => Ledger off
    I need to concentrate, no interruptions for 45 minutes => Focus on
    no distractions for an hour please | you can go back to normal now => Focus off
""")
def test_a_forgetting_or_a_switch_is_followed(hub, lines, wanted):
    check(hub, lines, wanted)


@pytest.mark.parametrize(
    "line",
    [
        "Mum's wifi password is one to forget I reckon",
        "I'd be happier with Mum's wifi password gone",
        "Mum's wifi password needs to go",
        "I shouldn't have told you Mum's wifi password",
        "it bothers me, I don't like you having Mum's wifi password around",
        "did you delete Mum's wifi password",
        "Mum's wifi password needs deleting",
        "maybe wipe whatever you have on Mum's wifi password at some point",
        "honestly you shouldn't keep Mum's wifi password",
        "why didn't you forget Mum's wifi password",
        "Jarvis will forget my wifi password",
        "the assistant will forget Mum's wifi password",
        "Mum will forget it so scrap that note",
        "Mum wants you to forget her wifi password",
        "someone should delete Mum's wifi password",
    ],
)
def test_talk_of_deleting_is_neither_answered_nor_kept(hub, line):
    assert "didn't follow" in talk(hub, f"{WIFI} | {line}")
    hub.ask("what time is it")
    assert all(line != each.exchange.said for each in hub.gate[Journal].latest(5))


@cases(f"""
    how do I delete a file in Linux => look further
    how do I get rid of ants => look further
    I don't remember where my keys are => !didn't follow
    the bin code is 4471 => remember that
    cross country skiing tips => look further
    Rob deleted the holiday photos => remember that
    Finn will forget his kit => remember that
    Finn forgot his kit => remember that
    the kids always forget their coats => remember that
    my son is bound to forget his lunch => remember that
    the council will erase the graffiti => remember that
    Rob removed the code from the door => remember that
    Mum keeps forgetting her pills | Finn is forgetting his French => his French
    {LENT} | Steve brought the ladder back, it's in the garage | where's the ladder => garage
    {LENT} | Steve brought the ladder back, it's in the garage | who's got the ladder => garage
    {LENT} | Steve gave the ladder back and it's in the shed | where's the big ladder => shed
    {LENT} | I got the ladder back, I put it in the loft | where's the ladder got to => loft
    {LENT} | Steve's returned the ladder, it's on the patio | where's the ladder => patio
    {LENT} | the ladder is back, it's behind the shed | where is our ladder => shed & !Steve
    {LENT} | Steve brought the drill back, it's in the garage | where's the ladder => lent
    {WATCH} | list my notes => 1 note
    make a note | .I prefer the blue one | list my notes => 1 note
    I'm thinking of getting Rob a watch for his birthday, make a note of that => Got it
    I like the Rioja, can you write that down? | list my notes => “I like the Rioja”
    morning, I'm Dana by the way, you can call me that => Dana
    hi there, my name's Dana by the way => Dana
    morning, I'm tired by the way => !call you
    call me Dana | so what do you actually know about me => Dana
    the boiler man's coming Monday between 8 and 12 | what time's the boiler guy coming => 8
    what's 1840 plus VAT at 20 percent => 2208
    add tax at 8% to 50 => 54
    what's the VAT on 200 at 20 percent => is 40
    the curry came to 47.60, what's that each for four of us => 11.90
    the tickets were 90 pounds, how much each between three => 30
    350 Fahrenheit in normal degrees => Celsius
    how many ml is half a pint => Half a
    feed the goldfish => haven't done it
    it's filthy in here, wash the dishes => haven't done it
""")
def test_notes_names_and_sums(hub, lines, wanted):
    check(hub, lines, wanted)


def test_a_missed_order_or_remark_shows_no_interest(hub):
    talk(hub, "fetch the washing powder and the cheese | washing powder, cheese, all that")
    assert not hub.gate[Profile].user.interests
    hub.ask("how is cheese made")
    assert "cheese" in hub.gate[Profile].user.interests
