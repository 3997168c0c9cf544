rules:
  sorts: "[all] [of] [my|the|any] [<whose_day>] [current|active|running|upcoming|open|pending|scheduled|overdue|outstanding] [list of] {sort} [and {sort}]"
  one_plan: "[the|my] (timer|countdown|alarm|reminder|event|meeting|appointment) [set [up]] [<days_and_hours>] [(with|about|called) {text}]"
  as_set: "[set [up]|running|going|coming up|scheduled|planned|booked|pending|due|(on|in) (my|the) (calendar|agenda|schedule)]"
  narrowed: "<as_set> [<days_and_hours>] [(with|about|called) {text:what} [<days_and_hours>]] [(on|in) (my|the) (calendar|agenda|schedule)]"
  read_out: >-
    list|read [out|me|back|out to me|back to me]|what (are|is) [on|in]|<tell_me> [about|what is (on|in)]|show|open|repeat|
    go (through|over)|<wish> (hear|see) [what is on|everything on]
  is_it_so: "((do|have|did) [not]|haven't|didn't) i|(is|are) [not] there"
  my_calendar: "(my|the) (calendar|agenda|schedule|diary)"
  when_is: >-
    (when|what (time|times|day|days)|how long (until|till|before))
    [is|are|does|do i (have|need) [to]|am i [(supposed|meant) to]|(am i|are we) (seeing|meeting|visiting|going to|due at|at)|(do|will) you remind me (to|about|of)] [my|the|our] [next] {text:what}
    [appointment|meeting|reminder|reminders|thing|thingy] [start|starts|due] [again|now]
  after_its_time: >-
    (when|what time|what day) did (i|you) (set|say|put) [it|that] [for|down for]|is (it|that) (am or pm|morning or (evening|night))|
    what did (i|you) just (set|put in|ask you to remind me [of|about])
  # These are about a timer only if one has that name.
  how_it_goes: >-
    how (is|are) (the|my) {text:what} (doing|getting on|coming along)|
    how (long|much (time|longer)) (has|have|does|do) (the|my|a) {text:what} (got|have|need) [left|to go]
  the_one_just_set: "(it|one|that|this) [one|reminder|alarm|event] [go off|ring]"
  is_booked: >-
    ((is|are|was|were) (the|my|our) {text:what} [already|all] (booked|scheduled|reserved|arranged|confirmed)|
    ((have|did) (i|we) [already] (book|booked|schedule|scheduled|reserve|reserved|arrange|arranged)) (the|my|our|a|an) {text:what}) [yet|already]
  sync: "sync|sink|synch|synchronize|synchronise|resync|re sync|syncing|synced|cinq|zinc"
  source: "[all] [my|the|our] {source}"
  sources: "<source> [[and] <source> [[and] <source>]]"

lists:
  coming_up: {next: "coming up [next]"}
  soonest: {soonest: next|first}
  source:
    calendar: calendar|calendars|events|agenda|schedule
    contacts: contacts|contact|contact list|address book
    reminders: reminders|reminder
  span_of_mine: {this week: week, this weekend: weekend, this month: month}

groups:
  - intent: agenda
    rank: early
    required_keywords: reminder reminders list dos todos tasks timer timers countdown alarm alarms event events meeting meetings appointment appointments
    sentences:
      - "[<read_out>] <sorts> [to me] <narrowed>"
      - "[<tell_me>] (what|which|how many) {sort} (do i have|have i (got|set)|did i (set|have)|(are|is) [there]|i have) <narrowed>"
      - "([<whether>|check (if|whether)] (do i have|i have)|[<whether>] (are there|is there|there (is|are))|have i (got|set)|did i set) (any|a|an) {sort} <narrowed>"
      - "(i (do not have|(have not|haven't) (got|set)|did not set|have [got|set]|set|did set)|there (is|are) [not]) (any|a|an|no|my|the) {sort} [on] <narrowed> <is_it_so>"
      - "(do i have|have i got|is there) (any|a|an) {sort} on <days_and_hours>"
      - "(do i have|is there|did i set|have i (got|set)) (a|an|any) {sort:named} [set] (to|for) {text:what}|is {text:what} (on|in) my [list of] {sort:named}"
      - "(how (long|much (time|longer))|what is|how many minutes) [is|are|do i have] [left|remaining] [on|for|until|till|before] (the|my) [{text:what}] {sort:running} [goes off|rings]"
      - "(is|check [on]) (the|my) [{text:what}] {sort:running} [still] [running|on|going|set|done|up] [yet]|(what time|when) (is|does|will|did i set) (the|my) [{text:what}] {sort:running} [set [for]|for|go off|ring|end] [<days>]"
      - "((what|when|what time|where) is|how long (until|till|before)) (my|the) {soonest} {sort} [<days>]"
    examples:
      list my reminders: reminder
      what timers do I have: timer
      I don't have an alarm set, do I: alarm
      is there an alarm on tomorrow: alarm
      do I have any meetings with Ana tomorrow: event
      is there a reminder to clean the gutters: reminder
      how long is left on my pasta timer: timer
      what time is my alarm set for: alarm
      when is my next meeting: event
    never: [what are timers for, how long is the meeting, I have a meeting tomorrow]
  - intent: agenda
    rank: early
    slots: {running: alarm}
    sentences: ["(when|what time) ((will|do) you wake me|are you waking me|am i being woken) [up] [<days>]", "(when|what time) (am i (getting|waking)|do i (have|need) to (get|be|wake)|am i) up [<days>]"]
    examples: {when will you wake me: alarm, when do I have to be up tomorrow: alarm}
  - intent: agenda
    rank: late
    slots: {running: timer}
    sentences: ["how (long|longs|much (time|longer)) ([is] [left] on|[is] left for) the {text:what}|how (longs (left|to go)|long now)"]
    examples: {how long on the rice: timer}
  - intent: agenda
    rank: early
    sentences:
      - "what (did i ask you to remind me|do i (need|have) to (do|remember)|(was|am) i supposed to (do|remember)|did i want to remember) [of|about|to do] [<days>]|(what is|is (anything|something)) (due|overdue) [<days>]"
      - "what is ({next}|{coming_up:next}) [on <my_calendar>]"
    examples: {what did I ask you to remind me about: reminder, what's next: "reminder, timer, alarm, event"}
  - intent: agenda
    rank: early
    slots: {sort: timer}
    required_keywords: left remaining longer go
    sentences: ["(how (long|much time|many minutes) [is|are|do i have|have i got] (left|remaining|to go)|how much longer|time (left|remaining)) [on it]"]
    examples: {how much time is left: timer}
    never: [how much time is left in the game]
  - intent: agenda
    rank: early
    slots: {sort: event, free: "yes"}
    required_keywords: free busy available booked clear open time
    sentences:
      - "([when] am i|will i be|<whether> i am) (free|busy|available|booked) [<days_and_hours>]|is <my_calendar> (free|clear|open|busy) <days_and_hours>|is [my] <days> (free|clear)"
      - "(do i have|have i got) [any] (free time|time) <days_and_hours>"
    examples: {am I free at three: event, do I have any free time tomorrow afternoon: event}
    never: [am I free to go]
  - intent: sync
    sentences:
      - "[<wish>] <sync> [up] <sources>|refresh <sources>|{source} <sync>"
      - "[<wish>] (sync|synchronize|synchronise|resync) [everything|all|up]|sink everything"
    examples:
      Sink my calendar.: calendar
      sync my calendar and contacts: calendar, contacts
      sync everything: calendar, contacts, reminders
    never: [sync my phone, is my calendar synced, don't sync my contacts]
  - intent: brief
    rank: late
    sentences:
      - "(brief me [on (my day|<whose_day>)|about <days>]|[<tell_me>|<wish>|what is|read [me]] [my|the|a|<whose_day>] [morning|daily] (brief|briefing|rundown)) [<days>]"
      - "((what|how) is|<tell_me> [about]|read [me]|show|check) (my (day|schedule|agenda|calendar|{span_of_mine:stretch}|{period})|(my|the) (schedule|agenda|plan|plans) <days>|<whose_day> (schedule|agenda|calendar)) [like|look like|looking [like]] [<days_and_hours>]"
      - "(what|how) (does (my (day|schedule|calendar|{span_of_mine:stretch}|{period})|[my] <days>) look [like]|is [my] <days> (looking [like]|[look] like)) [<days>]"
      - "[<tell_me>] (what is|what (do i have|have i got|i have)|(do i have|have i got|is there) anything|anything) [showing|scheduled|planned] ((on|in) (<my_calendar>|my plate) [<days_and_hours>]|<days_and_hours> (on|in) <my_calendar>)"
      - "[<tell_me>] (what (do i have|did i have|have i got|i have|am i [(meant|supposed) to be] doing|am i up to|(do i need|do i have|have i got) to do)|(do i have|have i got) (anything|[any] plans)|what is (on|planned|scheduled|coming up|happening|going on|left)|what are my plans|what else (do i have|is on)|anything [on]|[got] any plans) [on|going on|coming up|planned|scheduled|booked|set] <days_and_hours>"
    examples:
      brief me: ""
      what’s my day: ""
      how does my day look: ""
      what's on my calendar today: ""
      what do I have on this weekend: ""
    never: [briefly explain inflation, find my briefcase, brief me on the French Revolution]

# The usual wordings of short commands, against which unknown speech is scored.
commands:
  - sync my calendar
  - sync my contacts
  - sync my reminders
  - brief me
  - what's my day
  - list my reminders
