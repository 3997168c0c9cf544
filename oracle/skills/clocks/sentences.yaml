# `about` names the answer in handlers.py. A {text:place} must be one that reading.py can find.
rules:
  let_me_know: "[<tell_me>|<wish> [know]|tell|show|report|find [out]|look up|get|provide|do you have|remind me of]"
  at_present: "[right now|now|currently|at the moment|at present|exactly|today]"
  the_hour_now: >-
    what time [of day] (is it|it is|would it be|will it be)|what time|what the [current|local] time is|
    [what is|what will be] [the] [current|exact|local|correct] [local] time
  a_zone: "time zone|timezone|time zones|timezones|zone"
  where_i_am: "here|us|me|i|we|home|[my|our|this] [local|current] (time [zone]|timezone|location)|local|my|our"
  place_said: "[the] {text:name} [standard|daylight] [time|<a_zone>]"
  how_far_off: "how (many days|long|far) ([away|off] is (that|it) [away|off|from now]|[is it] (until|till|to) (then|that|it))"
  and_of: "(<likewise> [in|for|until]|in) {text:it}"
  plainly_now: "what (time|day|date) (is it|it is)|(current|todays) (time|date)|the (time|date) (now|right now|today)"
  supposing: "if|when|where|said|say|says|asked|lives|live"
  checking: "is it"
  resetting: "[<wish>] (change|set|switch)"
  on_a_clock: "<plain_time>|({clock}|{hour} [{past_the_hour:minute}]) [oclock] [(in the|at) {period}]"
  hour_there: "<on_a_clock> [[in|on] {text:from}]"
  which_day: >-
    (what|which) (day|date|weekday|day and date) [of the (week|month)]|what is the [exact|full] (day|date) [of the (week|month)]
  falls: "is|was|will|does|did|would|is it|was it|will it be|would it be|is it (going to|gonna) be"
  to_fall: "[be|fall|land|come] [on]"
  # Days, which dates.py works out.
  which_year: "[in|of|for] ({number:in_year} [(oh|o) {number:of_century}|{number:of_century}]|{year_shift} year)"
  plain_day:
    - "{days_ahead}|{yesterday:days_ahead}|{two_back:days_ahead}|{right_now:days_ahead}|<in_a_month>|{week_end:weekday}"
    - "[this [coming]|{next}|{gone_by}] ({weekday}|{owned_weekday:weekday}) [{days_ahead}]|{holiday} [<which_year>]"
    - "({month} [the] ({ordinal:month_day}|{number:month_day})|[the] ({ordinal:month_day}|{number:month_day}) [of] {month}) [<which_year>]"
    - "the {ordinal:month_day} [[of] this month]|{number:in_year} {number:month} {number:month_day}"
    - "the {nth} {weekday:on_day} (of|in) ([this|the] month|{next_month:in_month}|{month} [<which_year>])"
  some_span: "({number:count}|{one:count}) [more] {calendar_span:span}"
  spans: "[another] <some_span> [[and] <some_span>]"
  any_day:
    - "<plain_day>|(in|after) <spans> [time|from (now|today)]|<spans> ({backward}|(from|after|on) <plain_day>)"
    - "<spans> {before_it:backward} <plain_day>|the {calendar_span:span} (after|{before_it:backward}) <plain_day>"
  shifted_day: "<spans> (ago|(from|after|before) <plain_day>)"
  dated_day: "{holiday} [<which_year>]|<shifted_day>|the {nth} {weekday} (of|in) ([this|the|next] month|{month} [<which_year>])|(next|last) {weekday}"
  calendar_day: "{holiday}|{month} [the] ({ordinal}|{number})|the {ordinal} [of {month}]"
  a_weekday: "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
  whose_weekday: "[this|next|last] {owned_weekday}"
  a_holiday: "{holiday}"
  a_landmark: "<any_day>|{month} [<which_year>]|{number:in_year}|{year_shift} year|{next_month:in_month}"
  how_many_days: >-
    <let_me_know> (how many [more] {calendar_span:unit}|how (long|much longer|far away|far off|soon)|[the] number of {calendar_span:unit}|{calendar_span:unit})
    [is it|are there|are|is|is there|do (i|we) have|has it been|have there been|have passed|has passed] [left|to go|remaining|remain]
  up_to: "until|till|til|to|before|for"
  public_holiday: "[public|bank|national|federal|legal] holiday"

lists:
  year_shift: {0: this|the, 1: next, -1: last}
  this_or_next: {0: this, 1: next}
  whole_span: {year: year, month: month}
  leap: {leap: leap}
  two_back: {-2: "[the] day before yesterday"}
  right_now: {0: now}
  gone_by: {last: last|this past}
  backward: {back: ago|back}
  before_it: {back: before|prior to}
  calendar_span:
    day: day|days|sleeps|nights
    week: week|weeks
    fortnight: fortnight|fortnights
    month: month|months
    year: year|years
    working day: (working|business|work) (day|days)|weekdays|workdays
  whose_date: {1: tomorrows, -1: yesterdays}
  part_of_date: {year: year, month: month, week: "week [number|of the year]", yearday: day of the year}

groups:
  - intent: clock
    rank: late
    slots: {about: difference}
    required_keywords: difference ahead behind later earlier apart
    sentences:
      - "<let_me_know> ([what is] [the] time [zone] difference|how many hours [of] difference [is there|is|are]|what [is] the difference in time) ((between|from) {text:from} (and|to) {text:place}|(with|to|in|for) {text:place})"
      - "<let_me_know> how (many hours|far|much) (ahead|behind|later|earlier) (is [it in]|are) {text:place} [(of|than|from|compared to) {text:from}]"
      - "<let_me_know> (how (many hours|far) is|is) {text:place} (ahead|behind|ahead or behind) [[of] {text:from}]"
      - "<let_me_know> how (many hours|far) (ahead of|behind) {text:from} (is|are|am) {text:place}"
    examples:
      what's the time difference between Lisbon and Tokyo: difference
      how many hours ahead is Berlin: difference
      is Denver behind us: difference
      how far behind London is Chicago: difference
    never: [how far ahead is the leader, is Marcus behind]
  - intent: clock
    rank: late
    slots: {about: conversion}
    sentences:
      - "[if|when|given] it is <hour_there> <the_hour_now> (in|at) {text:place}"
      - "<let_me_know> (<the_hour_now>|what time is) (in|at) {text:place} (when|if|at) [it is] <hour_there>"
      - "<let_me_know> (what is|what time is|when is|convert|change) <hour_there> (in|to|into|for) {text:place}"
      - "<plain_time> [[in] {text:from}] (is what [time] in|in|to) {text:place}"
      - "(what is|what time is|when is|convert) <on_a_clock> [in] {text:from} [here]"
    examples:
      if it's 9 am in Oslo, what time is it in Lima: conversion
      what time is it in Perth when it's noon here: conversion
      what's 3 pm Pacific in London: conversion
      6 pm Berlin time in Chicago: conversion
      when is 14:00 UTC: conversion
    never: [what is 5 in binary]
  - intent: clock
    rank: late
    slots: {about: time}
    required_keywords: time morning afternoon evening night daytime late early
    sentences:
      - "<let_me_know> <the_hour_now> <at_present> [over] (in|at|on|for) {text:place} [and [in] {text:place}] <at_present>"
      - "<let_me_know> <the_hour_now> <at_present> (for|with) {person} [over|out] in {text:place} <at_present>"
      - "({person}|i|we|he|she|they) (is|am|are|live|lives) [over|out] in {text:place} [so] <the_hour_now> [over] there <at_present>"
      - "(in|for) {text:place} <the_hour_now> [there] <at_present>"
      - "is it (morning|afternoon|evening|night [time]|day time|daytime|late|early|the middle of the night) [yet] in {text:place} <at_present>"
      - "<let_me_know> (<the_hour_now> <at_present> {text:known}|[what is] [the] [current] {text:known} [current|local] time) <at_present>"
    examples:
      what time is it in Lisbon right now: time
      in Nairobi, what's the time: time
      is it morning yet in Seoul: time
      Tokyo time: time
      what's the time for my aunt in Lima: time
      Bo lives in Perth, what time is it there: time
      what time is it here: time
    never: [what time is it in the game, bath time, what time is dinner]
  - intent: clock
    rank: late
    slots: {about: zone}
    required_keywords: zone timezone zones timezones
    sentences:
      - "<let_me_know> [in] (what|which) <a_zone> ((is|are|am|does|do) {text:place} [currently] [in|on|use|have|fall in]|{text:place} (is in|uses)|is this|is it)"
      - "<let_me_know> [what is] [the] [current] <a_zone> ([in|of|for] {text:place} is in|(in|of|for) {text:place})|<let_me_know> [what [is]] {text:known} <a_zone> [is [what]]"
      - "{text:place} is in (what|which) <a_zone>"
    examples:
      which time zone is Oslo in: zone
      what time zone am I in: zone
      what's the time zone of Peru: zone
      Oslo is in which time zone: zone
    never: [what is a time zone]
  - intent: clock
    rank: late
    slots: {about: setting}
    required_keywords: zone timezone
    sentences: ["[<wish>] (change|set|switch|update) ([my|the|this|your] <a_zone> [{text}]|to {text} <a_zone>)"]
    examples: {set my time zone to Paris: setting}
  - intent: clock
    rank: late
    slots: {about: later}
    required_keywords: time
    sentences:
      - "<let_me_know> what time (will it be|is it|is|was it|would it be) (in {duration:offset} [time]|[in] {duration:offset} from now|{duration:offset} {backward}|{duration:offset} (after|from|{before_it:backward}) <on_a_clock>)"
    examples: {what time will it be in 90 minutes: later, what time is 40 minutes before 6 pm: later}
  - intent: clock
    rank: late
    slots: {about: wait}
    required_keywords: until till til to before
    sentences: ["how (long|much longer|much time|many (hours|minutes)) [is it|is there|is left|are left|left] (until|till|til|to|before) <on_a_clock>"]
    examples: {how long until 5:30 pm: wait}
  - intent: clock
    rank: late
    slots: {about: count}
    sentences:
      - "<how_many_days> ([from (now|today)] <up_to> {a_landmark:day}|{since} {a_landmark:day}|(between|from) {a_landmark:start} (and|<up_to>) {a_landmark:day})"
      - "how (many {calendar_span:unit} (away|off)|far away|far off|far) is {any_day:day}|how (long|many {calendar_span:unit}) {backward:since} was {a_landmark:day}"
      - "how (many {calendar_span:unit}|long) [are|is] [there] (left|remaining|remain) [in|of] (the|this) {whole_span}"
    examples:
      how many days until Christmas: count
      how many weeks between May 1 and June 12: count
      how long ago was 1 January 2020: count
      how many days are left in the year: count
    never: [how many days until my wife's birthday, how long until the train, how many days until the wedding]
  - intent: clock
    rank: late
    slots: {about: length}
    required_keywords: days leap
    sentences:
      - "how many days ([are] [there] [in]|does) (this month|{next_month:in_month}|{month} [<which_year>]|{number:in_year}|{this_or_next:year_shift} year) [have]"
      - "(is|was) (it|this|{number:in_year}|{year_shift} year) a {leap} year|when is the next {leap} year"
    examples: {how many days are in February: length, is 2028 a leap year: length}
  - intent: clock
    rank: late
    slots: {about: holiday}
    required_keywords: holiday
    sentences:
      - "<let_me_know> ((when|what|which) is|<which_day> (is|does)|how (long|many days) (until|till|to)) the (next|upcoming) <public_holiday> [fall on]|(what|which) <public_holiday> is (next|coming up [next])"
      - "is ([it|there] a <public_holiday> [[on] {any_day:day}]|{any_day:day} a <public_holiday>)"
    examples: {when's the next bank holiday: holiday, is Monday a public holiday: holiday}
    never: [when is my next holiday]
  - intent: clock
    rank: late
    slots: {about: date}
    sentences:
      - "<let_me_know> [on] <which_day> [<falls>] [on|for|of] {any_day:day} <to_fall> [is [on]] [<which_year>]"
      - "<let_me_know> what (will|would|was) [be] the (date|day) [be] [on] {any_day:day}|<let_me_know> (the date [for|of|on]|what [the] (date|day) (is|will be|it is)) {any_day:day}"
      - "{any_day:day} ((is|falls|lands|comes|was) [on] (what|which) (day|date) [of the week]|<which_day> (is it|will it be)|what will (the date be|be the date|it be))"
      - "<let_me_know> [what (is|was|will|would)] ({whose_date:days_ahead} (date|day)|{whose_weekday:day} [actual] date) [be|is]"
      - "<let_me_know> (when (is|was|does|will) {dated_day:day} [be|fall|start|begin|come] [<which_year>]|what is {shifted_day:day})"
      - "<let_me_know> (<which_day> [is it|it is]|[the] [current] date) [today] in {text:place} <at_present>"
    examples:
      what day of the week is April 12th: date
      what will the date be in six weeks: date
      July 4th falls on what day: date
      what's tomorrow's date: date
      when is Easter next year: date
      what day is it in Auckland: date
    never: [when is Noor's birthday, what day is my flight, what is Christmas, what is tomorrow like]
  - intent: clock
    rank: late
    slots: {about: shift}
    required_keywords: clocks clock daylight summer
    sentences:
      - "<let_me_know> (when|what (day|date)) ((do|does|will) [the] (clocks|clock) [next] (change|go (forward|forwards|back)) [next]|(is|does) (daylight (saving|savings) [time]|[british] summer time) [start|begin|end])"
    examples: {when do the clocks go back: shift}
  - intent: clock
    rank: late
    slots: {about: check}
    sentences: ["is ([it] today|it) ({weekday:claimed}|{calendar_day:day}) [today|yet]|is {any_day:day} [on] [a] {weekday:claimed} [this year]"]
    examples: {is it Friday today: check, is today the 3rd: check, is Christmas on a Sunday: check}
    never: [is it tomorrow]
  - intent: clock
    rank: late
    slots: {about: now}
    sentences:
      - "<let_me_know> ((what|which) {part_of_date} (is it|it is|is this|are we in)|what is the [current] {part_of_date}) <at_present>"
      - "<let_me_know> [what is] [the|todays] [current] (date and time|time and date|day and time) <at_present>"
    examples: {what year is it: now, what's the date and time: now}

# Beside function words, all that a guess may hold which is no place, day or hour. Any other word
# means that it asks when something else is, as "what time is the match" does.
clock_talk: >-
  time times clock watch hour hours minute oclock date day days week weekday month year today todays now current currently
  present moment exact exactly correct actual full local right standard daylight zone zones timezone timezones difference
  ahead behind later earlier compared convert change set switch tell know let show give say says provide report share mention
  get will telling see ask asking next following format locally given got yet already am info about read speak confirm display state
  find look search check remind need needing want wanna like wonder wondering curious information please thanks thank hey hi
  hello ok oh mind happen happens getting going gonna fall falls land lands come comes calendar calender many long until till
  since left use uses located applicable different travel traveled traveling living live location over help kindly quick
