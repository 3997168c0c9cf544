"""Plans and lists in the words of a busy household. It is Tuesday, at nine in the morning."""

from tests.dialogues import cases, check

_SET = {
    "ALARM": "set an alarm for 6:45 every weekday",
    "BINS": "remind me to put the bins out every Wednesday at 8 pm",
    "PHYSIO": "add physiotherapist to my calendar on Thursday at 3",
    "RICE": "set a rice timer for 12 minutes",
    "RUNG": "remind me in 5 minutes to stretch | +5m | what time is it",
    "THREE": "wake me at 6 | wake me at 7 | wake me at 8 | what alarms do I have",
}


def _check(hub, lines, wanted):
    check(hub, " | ".join(_SET.get(line, line) for line in lines.split(" | ")), wanted)


@cases("""
    add teabags, sumac and dog food to shopping => teabags, sumac and dog food
    stick calpol and plasters on the shopping please => calpol and plasters
    put washing up liquid and salt and vinegar crisps on our shopping | read my list => 2 items
    add rye to the shopping, oh and sumac too => rye and sumac
    pop quorn on the big shopping | what's on the shopping => quorn
    add rye and quorn to shopping | cross the quorn off the shopping => Ticked off & quorn & !rye
    shopping list needs quorn, sumac and tahini => quorn, sumac and tahini
    could do with tahini, capers and harissa going on the shopping list => tahini, & harissa
    add beans to my shopping list and read it back => Added & has 1 item
    add beans to my shopping list then read it out => Added & has 1 item
    I'd love it if oranges went on the grocery list => oranges.
    add beans to my shopping list and we also want some tahini => What should I add
    we need bread, cheese and quorn => bread, cheese and quorn
    we're out of milk, eggs and those little pots => those little pots
    we need milk and a miracle => !Added
    I need coffee, tea and to sit down => !Added
    I put the blame on the shopping channel => !Added
    add milk to my shopping list | I got the bread, cross it off => I don't see the bread
    add milk to my shopping list | I've picked up the milk so tick it off => Ticked off & milk
    remind me to ring the vet | I've rung the vet, you can tick that off => ring the vet
    remind me to email Bo | I emailed Bo, mark that as done => email Bo & !Noted
    remind me to ring the vet | I haven't rung the vet, tick that off => !Ticked
    remind me to ring the vet | I've rung the vet, don't tick that off => !Ticked
    add balloons to Bo's party list => Started Bo's party list
""")
def test_no_item_is_dropped(hub, lines, wanted):
    _check(hub, lines, wanted)


@cases("""
    ALARM | +12h | what time's my alarm in the morning => tomorrow morning & 6:45 & !: alarm
    ALARM | +12h | have I got an alarm set for the morning => 6:45
    ALARM | +12h | what do I have in the afternoon => tomorrow afternoon
    ALARM | +12h | do I have any alarms this morning => !tomorrow
    PHYSIO | any plans for the afternoon => this afternoon & !physio
    PHYSIO | got any plans for Thursday => physio
    ALARM | I don't have an alarm on tomorrow do I => 6:45
    ALARM | I've got an alarm set for tomorrow, haven't I => 6:45
    ALARM | there isn't an alarm on Saturday, is there => no alarms
    PHYSIO | when's the physio thing again => Thursday at 3 PM
""")
def test_questions_about_what_is_ahead(hub, lines, wanted):
    _check(hub, lines, wanted)


@cases("""
    bins go out Wednesday nights, nag me about it at like 8 every week => Every Wednesday & 8 PM
    the rent is due on Friday so remind me about it at 10 am => Friday at 10 AM
    the car needs oil, bug me about that tomorrow at 5 pm => Tomorrow at 5 PM
    the form is due Friday, remind me about it Thursday at 6 pm => due Friday & Thursday at 6 PM
    nag me to stretch at 4 pm => stretch & 4 PM
    I've got a one to one with Bo on Friday at 11 => one to one with Bo & Friday at 11 AM
    I have a 1 on 1 tomorrow at 2 pm => Tomorrow at 2 PM
    Bo's got the dentist Thursday at ten past four | what's on Thursday => Bo's dentist & 4:10
    my son has a match on Saturday at 10 am => my son's match & Saturday at 10 AM
    Bo has got her recital tomorrow at 6 pm => Bo's recital
    Bo has swimming every Tuesday at 4 => Bo's swimming & Every Tuesday
    Bo has to leave on Friday at 4 => !Noted
    Bo had the dentist on Monday at 4 => !Noted
    Bo has a cold => !Noted
    PHYSIO | they've moved the physiotherapist to twenty to five => Moved & 4:40 PM
    PHYSIO | the clinic pushed my physiotherapist back to Friday => Moved & Friday
    PHYSIO | they haven't moved the physiotherapist to four => !Moved
    PHYSIO | I wish they moved the physiotherapist to four => !Moved
    PHYSIO | Bo's cancelled my physiotherapist => Shall I cancel
    PHYSIO | they had to cancel the physiotherapist | .yes => Cancelled
    PHYSIO | they nearly cancelled the physiotherapist => !Shall I
    give me a nudge an hour before | what's on my to-do list => !hour
    stick parents evening in the diary, next Tuesday six till seven => March 9 at 6 PM & 1 hour
    pop yoga in my diary tomorrow 7 to 9 pm => 7 PM & 2 hours
    add an event haircut on Friday two to three => 2 PM & 1 hour
    add an event haircut on Friday at ten to five => 4:50 PM & !lasts
""")
def test_news_of_a_plan_is_no_note(hub, lines, wanted):
    _check(hub, lines, wanted)


@cases("""
    remind me Sunday evening to iron | .hmm, better make that Saturday morning => Saturday at 9 AM
    remind me on Sunday at 4 to iron | .um, make it Monday => Monday at 4 PM
    PHYSIO | .sorry no it's the Friday => Friday at 3 PM
    PHYSIO | .no, on the Friday at 4 => Friday at 4 PM
    RUNG | .ugh not now, give me twenty minutes => Snoozed & 9:25
    RUNG | not yet, try again in half an hour => Snoozed & 9:35
    RUNG | I'm busy, come back in an hour => Snoozed & 10:05
    RICE | .and another one for the chicken for 25 => chicken timer for 25 minutes
    RICE | .and one for 5 => timer for 5 minutes
    RICE | actually stick another 3 minutes on the rice => 15 minutes
    RICE | give the rice two more minutes => 14 minutes
    RICE | the rice needs another five minutes => 17 minutes
    RICE | knock two minutes off the rice => 10 minutes
    RICE | stick another 3 minutes on the pasta => !Changed
    set a timer for the rice, twelve minutes => rice timer for 12 minutes
    start a timer for my tea, 3 and a half minutes => tea timer for 3 minutes
    set a timer for the rice twenty five minutes => rice timer for 25 minutes
    set a timer for the next ten minutes => a timer for 10 minutes
    ALARM | I'm off tomorrow so make the alarm half seven just for tomorrow => 7:30 & stay as
    ALARM | change my alarm to 8 for Friday only => Friday at 8 AM & stay as
    BINS | no bins this week, skip that one => Skipped & March 10
    BINS | there are no bins tomorrow so skip it => Skipped
    BINS | no school this week, skip that one => !Skipped
    THREE | cancel the first one | .and the second one => Cancelled & 7 AM
    THREE | cancel the first one | cancel the second one => Cancelled & 7 AM
    THREE | cancel the first one | the last one too | what alarms do I have => 1 alarm & 7 AM
    THREE | cancel the first one | and the fifth one => !Cancelled
""")
def test_second_thoughts(hub, lines, wanted):
    _check(hub, lines, wanted)
