"""Places in a list that was read out, rough hours, plans stated as facts, and other verbs."""

from tests.dialogues import cases, check

THREE = (
    "remind me at 5 to call mum | remind me at 6 to water plants"
    " | remind me tomorrow at 9 to pay rent | list my reminders"
)
ALARMS = "set an alarm for 6 am | set an alarm for 7 am | what alarms do I have"
DAY = (
    "remind me tomorrow at 8 am to pay rent | add an event lunch tomorrow at noon"
    " | what's on tomorrow"
)
NOTED = "I'll remember that"


@cases(f"""
    {THREE} | cancel the first one | list my reminders => !mum & plants & rent
    {THREE} | .delete the last one | list my reminders => mum & plants & !rent
    {THREE} | cancel the last one => Cancelled & rent
    {THREE} | .move the second one to 7 => plants & 7 PM
    {THREE} | .the second one is done => Done & plants
    {THREE} | mark number three as done => Done & rent
    {THREE} | cancel the fifth one | list my reminders => 3 reminders
    {THREE} | what time is it | cancel the first one | list my reminders => 3 reminders
    {ALARMS} | cancel the second one | what alarms do I have => 6 AM & !7 AM
    {DAY} | cancel the first one | what's on tomorrow => !lunch & rent
""")
def test_a_place_in_what_was_read_out(hub, lines, wanted):
    check(hub, lines, wanted)


@cases("""
    remind me at tenish to call mum => call mum. & 10 AM & !ish
    remind me to call mum at ten-ish => call mum. & 10 AM
    remind me to call mum at about 10ish tomorrow => call mum. & Tomorrow at 10 AM
    remind me to call mum tomorrow fourish => call mum. & Tomorrow at 4 PM
    remind me to call mum at 5:30 ish => call mum. & 5:30 PM
    remind me to call mum around ten or so => call mum. & 10 AM
    remind me to call mum | .noonish => 12 PM
    remind me to call mum | .around ten => 10 AM
    remind me tomorrow at 2 to buy tenish eggs => buy tenish eggs & 2 PM
""")
def test_a_rough_hour(hub, lines, wanted):
    check(hub, lines, wanted)


@cases(f"""
    Ana's recital is next Thursday at 5:30 | what's on Thursday => 1 event & recital & 5:30 PM
    my haircut is tomorrow at 3 | when is my haircut => tomorrow at 3 PM
    the parents' evening is on March 20th at 6 pm | what's on March 20th => 1 event
    the recital is on Thursday => {NOTED}
    yoga is every Tuesday at 6 => {NOTED}
    my flight is Delta 1423 on Saturday at 7:15 am => {NOTED}
    the recital is tomorrow at 3? | what's on tomorrow => no events
""")
def test_a_plan_that_is_stated_is_an_event(hub, lines, wanted):
    check(hub, lines, wanted)


@cases("""
    louder | a bit more please => Volume 9
    turn it down | .bit more | .a little further => Volume 4
    volume five | .a bit more => Volume 6
    louder | .a bit less => Volume 7
    quieter | .too much => Volume 7
""")
def test_a_further_step_in_volume(hub, lines, wanted):
    check(hub, lines, wanted)


@cases("""
    add salt and vinegar crisps to my shopping list | read my shopping list => 1 item
    add milk leek and potato soup and eggs to my shopping list | read my shopping list => 3 items
    add sour cream and onion dip to my shopping list | read my shopping list => 1 item
    add ham and cheese to my shopping list | read my shopping list => 2 items
    add milk and tomato soup to my shopping list | read my shopping list => 2 items
""")
def test_one_item_with_an_and_in_it(hub, lines, wanted):
    check(hub, lines, wanted)


@cases("""
    what's Ana's number => I have no contacts & look further
    remember Ana's number is 555 0100 | what's Ana's number => 555 0100 & !contacts
    what's my locker number => !contacts
""")
def test_a_number_with_no_contacts(hub, lines, wanted):
    check(hub, lines, wanted)


@cases("""
    I called the bank yesterday | did I ring the bank => called the bank
    I rang mum today | when did I last call mum => rang mum
    I phoned the plumber | have I rung the plumber => phoned the plumber
    remember that Ana rang about the lease | who called about the lease => Ana rang
    remember that the vet phoned today | did the vet ring => vet phoned
    remind me at 5 to call mum | when do I need to ring mum => 5 PM
    remember my work phone is insured | is my work ring insured => !phone
    I left my phone in the car | where is my ring => !car
""")
def test_to_ring_is_to_phone_and_to_call(hub, lines, wanted):
    check(hub, lines, wanted)
