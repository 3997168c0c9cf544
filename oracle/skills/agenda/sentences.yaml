rules:
  # The words after "remind me": what to do, and when.
  link: "to|too|that|about|of|for|called|named|titled|saying|that says|to remind me [to|that|about|of]"
  time_alone: "[for] (<when>|<bare_time>) [<link>]"
  task_then_time: "[([for|to] <when>|for <bare_time>) [{misheard_to}]] [<link>] {text:title} [<when>]"
  event_then_time: "[[for] <when>] [<link>] {text:title} [[for] <when>]"
  task_then_unbounded: "[[for|to] <unbounded>] [<link>] {text:title} [<unbounded>]"
  hour_range: >-
    ((from|between) {time_of_day:opens} (to|till|until|and) {at_a_time:closes}|{plain_time:opens} (to|till|until) {plain_time:closes}|
    at {at_a_time:opens} ((till|until) {at_a_time:closes}|for {duration:length})|{plain_time:opens} for {duration:length}) [{there:zone}]
  hours_held: "<time_of_day> (to|till|until) <time_of_day>"
  # Straight after a day these need no "from". "Ten to five" is a time, and "six to seven" is not.
  bare_hours: "{time_of_day:opens} (till|until) {at_a_time:closes}|{no_minutes:opens} to {at_a_time:closes}"
  no_minutes: "one|two|three|four|six|seven|eight|nine|eleven|twelve|1|2|3|4|6|7|8|9|11|12"
  a_near_day: "[on] (<named_day>|{days_ahead}|{tonight})"
  up_to_its_day: "{text} <a_near_day>"
  event_with_end: "{text:head} <hour_range> [{unbounded:tail}]|{up_to_its_day:head} <bare_hours>"
  bare_number: "{number}"
  span_end:
    - "[on] <last_day> [[in the|at] {period}] [at <time_of_day>|<plain_time>]"
    - "<plain_time> [on] <last_day>|{weekday} (<date>|the {ordinal:month_day})|{ordinal:month_day}|{number:month_day}"
  day_range:
    - "[from] {span_end:first} ((to|through|thru|till|until) {span_end:last}|for {duration:length})"
    - "between {span_end:first} and {span_end:last}|{span_end:first} {pair} {span_end:last}|(through|till|until) {span_end:last}"
    - "for {duration:length} (from|starting|beginning) {span_end:first}|(all [of]|for the whole of) {stretch}|all {whole:stretch}|[for] {weekends_ahead:stretch}"
    - "[from] {span_end:first} {span_end:dashed}"
  event_over_days: "[{text:head}] <day_range> [{more_of_a_title:tail}]|<day_range> {text:tail}"
  more_of_a_title: "(at|in|with|for|about) {text}"
  all_day: "[for|as] [an] all day [long]|for the (whole|entire) day"
  all_day_event: "[{text:head}] <all_day> [{text:tail}]"
  extent: "[<unbounded>] (<hour_range>|<all_day>) [<unbounded>]|<day_range> [<all_day>]|<a_near_day> <bare_hours>"
  loose_part: "[{needed_for}] <part>|{owned:days_ahead}|{owned_weekday:weekday}"
  day_to_number: "<date> (to|through) {number}"
  not_its_own_time: "<lead_time>|<day_to_number>|tell|say|ask|know|if|whether"
  an_hour: "at <time_of_day>|<plain_time>|{clock}"
  which_half: "[no] [i (meant|mean)] [in the|at|the] ({meridiem}|{period}) [one|is (right|fine|good)]"
  time_within: "[<link>] {text:title} <unbounded> {joints:joint} {text:rest} [<unbounded>]"
  task_alone: "[[for] <when>] [<link>] {text:title}"
  task_untimed: "[<link>] {text:title}"
  no_title:
    - "<link>|two|2|a|the|me|set|made|{period}"
    - "[[do|get] (something|this|that|it|that thing) [done]] [again] [<vaguely>]"
  errand: "[[for] <when>] (to (get|have)|for (my|an|a|the))"
  vaguely: "later [on]|soon|in a (bit|while|moment)|in awhile|at a later time"
  have_to: "[i|we] [really|still] (need to|(have|have got|got) to|must|should [really|probably]|ought to)"
  some_day: "at some (point|stage)|sometime|some time|one of these days|before long|when i (get|have) (a|the) (chance|minute|moment|time)"
  put_that_in: "[so] [please|<request>] (put|stick|pop|pencil|add|book|get) (that|it) (in [there]|[down] <calendar>)|[so] do not let me forget [that|it]"
  stated_verb: "is|are|will be|[it] (starts|begins|kicks off)|starting|[and] [i think] [it] (goes [on]|runs|lasts)|about|around"
  ends_at: "[and] [i think] [it] (finishes|ends|finishing|ending) [at|about|around|by]"
  wanted_fact: >-
    [again] (what|which|who|whose|where|why|how|whether)|when (is|was|are|my|the|does|did|do)|
    [of|about] (what|which|who|where|how|your|my (name|reminders|list|pin|password)|the (things|items|name))|
    of (when|the [{text}] (date|time|total|amount|number|balance|price))|
    my|the|if (i|there|my)
  length_answer: "[[set it|make it|say] [for|to]|it is] [about|around] [a] {duration} [long|timer|should do [it]|will do|i (think|reckon|guess)]"
  that_plan: >-
    [the|my|that|this|{all} [of] [my|the]] [{text:what}] {sort}
    [[that is|i set|i have|set|scheduled] [(to|for|about|at|with|called|on|from) {text:what}|{days_and_hours:what}]]
  it_or_plan: "<that_plan>|it|that|this [one]"
  finished: "done|complete|completed|finished"
  did_it: "[it is|that is|already] <finished> [it|that] [already]|[i [have]] [just|already] (did|done|finished|sorted|took care of|taken care of) (it|that) [already|earlier|yesterday|this morning|last night]|[all] sorted|[i] already did|i [have] [just|already] (took|taken) (it|them)"
  tick_it_off:
    - "(mark|set) (it|that|this|{all} [of them]|them [{all}]|<that_plan>|{text:what}) [as] <finished>|mark [as] <finished>"
    - "(tick|check|cross) (off (<that_plan>|{text:what})|(it|that|<that_plan>) off)|(complete|finish) <that_plan>"
  owned_day: "{owned}|{owned_stretch}|[this|{next}] {owned_weekday}|<the_next>"
  of_next_week: "{owned_stretch}"
  the_next: "[the|my] next [one|time]"
  move: "move|change|reschedule|shift|push|postpone|delay|switch|update|bump|put back|bring forward"
  new_place: >-
    [back|forward|up] (to|for|until|till) {until_time:to} [instead|[[at] the] same time]|
    [back|forward] [by] {duration:by} {direction}|{direction} [by] {duration:by}
  # These are orders only if a plan has that name.
  move_by_title: "<move> {text:what} <new_place>|(postpone|delay) {text:what} [by|for] {duration:by}|reschedule {text:what}"
  drop_by_title: "{manner} {text:what} [{for_good}]"
  news_of_a_move: "{text:what} ((has|is|was|got) [been] (moved|changed|rescheduled|pushed|put back|brought forward) [back|forward] (to|for)|is now) {until_time:to} [now|instead]"
  news_of_its_end: "{text:what} (is|was|has been|got) (off|cancelled|canceled|called off|not happening) [now|after all] [(because|(he|she) (is|has)|he's|she's|(his|her) {text:reason} (is|has|got)) {text:reason}]"
  they_have: "{text:who} [have|has|is] [just|now]"
  they_moved_it: "<they_have> (moved|changed|rescheduled|pushed|put|brought|switched|shifted|had to move) (the|my|our) {text:what} [back|forward] (to|for) {until_time:to} [now|instead]"
  they_ended_it: "<they_have> (cancelled|canceled|called off|had to cancel) (the|my|our) {text:what}"
  not_so: "not|haven't|hasn't|never|nobody|no one|if|unless|whether|nearly|almost|wish|hope|thought|maybe|might|may|would|could|should"
  more_on_a_timer: >-
    (add [another|an extra]|(stick|put|pop|chuck|tack|throw) (another|an extra)) {duration:by} [more] (to|on|onto|for) (the|my) {text:what}|
    [stick|put|pop|chuck] ({duration:by} (more|longer)|{number:minutes} more minutes|another {duration:by}) (on|for) (the|my) {text:what}|
    (give (the|my) {text:what}|(the|my) {text:what} (needs|need)) (another {duration:by}|{duration:by} (more|longer)|{number:minutes} more minutes)|
    (take|knock|shave) {duration:sooner} off (the|my) {text:what}
  and_by_place: "(and|also|same for) {by_place} [too|as well]|{by_place} (too|as well)"
  # These are orders only if a plan is at hand, or has that name.
  pointed_at: "it|that [one]|this one|(the|my|that) {text:what} one"
  unwanted: >-
    {manner} <pointed_at> [{for_good}]|(bin|ditch|lose|scratch) <pointed_at>|(turn|switch) (it|that) off|take <pointed_at> (off|out) [[of] (my|the) (calendar|diary|list)]|
    i (do not|no longer|will not) (need|want) <pointed_at> [anymore|now|after all]
  called_off: "[{text:reason}] [so] [you can|just] <unwanted>"
  none_this_time: "[there (is|are)|(i|we) have [got]] no {text:what} [(because|they're|(they|we) are|it is|i am) {text:reason}] [so] [you can|just] skip (it|(that|this) [one|reminder]|the reminder)"
  shifted: >-
    [{text:reason}] [so] (<move> <pointed_at> [<new_place>|[{direction}] a (bit|little)]|
    make <pointed_at> ({until_time:to} [instead]|{duration:by} {direction}))
  just_this_once: "(make|<move>) (it|that) [to|for] {until_time:to} ([but] (just|only) {days:what}|{days:what} only) [though]"
  had_planned: "(i|we) (have got|got|have (a|an|my|our)|will have) [a|an|the|my|our] {text:task}"
  it_is_planned: "it is {text:task}"
  has_planned: "{text:who} (has [got]|[is] got) [a|an|the|his|her|their] {text:task}"
  of_two: "(one|1) (to|on|2) (one|1)"
  is_planned: "{text:title} (is|are|will be|starts|begins) [(booked [in]|set|scheduled|planned) [for]|booked [in] {more_of_a_title:where} [for]] {when:time}"
  no_subject: "it|that|this|there|here|he|she|they|we|i|you|which|what|today|tomorrow|mine|the (time|date|day)"
  named_for_a_day: "{weekday} ({engagement}|roast|service|school|club|market|league|mass) [{text}]"
  its_day: "{weekday}|{days_ahead}|{tonight}|{this_day}|{ordinal}|{month}|{holiday}"
  by_place: "[the] (({ordinal:place}|{last}) [one]|number {number:place})"
  dropped_by_place: "(cancel|delete|remove) {by_place}"
  by_phone: "[phone|video] call|interview"
  the_eve: "the (night|evening) before"
  two_changes: "<proposing> {until_time:to} and <proposing> {until_time:to}"
  an_engagement: "{engagement}"
  more_minutes: "(add|give it) [another] {number:minutes} [more]"
  no_plan: "to|been|no|not|never|nothing|some|this|that|{number}|[bad|terrible] (headache|cold|cough|fever|question|problem|feeling|rule|habit)"
  of_the_hour: "({before_the_hour}|{after_the_hour})"
  # Words about time that no part of <when> took.
  time_word: "{time_words}|{weekdays}|{day_sets}|{month}|{number}|{ordinal}|weeks|months|years|holidays|holiday"
  unread_repeat: >-
    (every|each) [other|single|few|couple [of]|half] <time_word>|
    (once|twice|thrice|{number} times|several times) ((a|an|per) (hour|day|week|month|year)|daily|weekly)
  unread_bound: "except|excluding|apart from|unless|(until|till|through|starting|but not|not) [on|the|at|next|in] <time_word>"
  more_of_when: "(and|or|but|through|till|until|except|excluding|unless|starting|as long as|while) {text} (to|about|that)"
  unread_zone: "{text} time (to|that|about)"
  unread_hour:
    - "noon|midnight|oclock|first thing|({number}|{clock}) {meridiem}|(at|by|around|before|after|until) ({hour}|{clock}|half|quarter)"
    - "(when|whenever|once|after|before|as soon as) (i|we|you|he|she|they|it)|on (the|my) way|(in the|at) {period}"
    - "(after|before|at|with|during) (breakfast|lunch|dinner|supper|meals|dinnertime|bedtime)|(after|before) (work|school|class|bed)"
    - "(at|before|after) (sunset|sunrise|dawn|daybreak|dusk|dark)"
  unread_time:
    - "<unread_hour>|every|tomorrow|tonight|today|yesterday|later|asap|<date>|<lead_time>|(before|after) (the|my)"
    - "(next|this|coming) (week|weekend|month|year|{weekday}|{period}|spring|summer|autumn|fall|winter)|next time"
    - "(on|by|before|after|until|for) ({weekday}|{holiday}|{feast}|the {ordinal})|(in|by|before) {month}|in {number}"
    - "in a (few|couple|bit|while|little|minute|moment|sec|second)|(over|at|on) the weekend|end of [the] (day|week|month)"
  opening_time: "at|around|by|before|after|when|while|during|sometime|soon|(on|in) {text} to|to|too|[a|add|and|it [is]|had] (({hour}|{clock}) (to|too|2|two)|22)"
  closing_time: "{text} ({weekday}|{period}|soon|sometime|{duration} (after|later)|{duration} after {text})"
  lead_time: "({duration:early}|{the_day:early}) (before|ahead of|early|in advance|beforehand)|{eve:early} before"
  before_event: "[{text}] <lead_time> [(to|that) {text:task}|[my|the|our] {text:event} [(to|that) {text:task}]]"
  prompt_me: "(alert|notify|ping|nudge|buzz|warn|poke|bug|nag|pester) me|(give|send) me a (nudge|heads up|shout|ping|buzz|warning|prod)"
  timed_task: "<when> (to|about) {text}|about {text} <when>"
  ahead_of_it: "<lead_time> [{text}]"
  lead_alone: "<lead_time> [it|that|then] [starts|begins]"
  proposing: >-
    (make|do|have|put|set|run|repeat) (it|that) [for|to]|(change|move|switch) (it|that) (to|for)|i (meant|mean|said)|how about|remind me|
    ((can|could|shall|should) (we|i)|let's|lets|better|maybe) (do [it]|say|try|go (with|for)|make (it|that))|do|try|say|go (with|for)|i would (prefer|rather [do|have it])
  preferring: "(would be|will be|is|works|would work|suits [me]|sounds) (better|best|easier)|instead|only|after that|from now on|i (mean|meant)"
  musing: "hmm|hm|um|uh|er|erm|ah|ugh|argh|oops|hang on"
  from_a_weekday: "{weekday} [<when>]"
  new_time: >-
    [<musing>] [no|wait] [no|wait|actually|sorry] [[{text:reason}] [so] <proposing>] [only|just]
    [not {time_of_day:wrong}] ({until_time:to}|{of_the_hour:to}|[on] the {from_a_weekday:to}) [<preferring>|not {until_time:wrong}]|and {repeat_piece:to} after that
  a_little_off: "[no|wait] [actually|sorry] [<proposing>] {duration:by} {direction}"
  renamed: "(call|name|label|rename) (it|that) [to|as] {text:title}"
  new_length: "[no|wait] [no|wait|actually|sorry] (make (it|that)|change (it|that) to|i (meant|mean|said)|no) {duration} [instead]"
  make: >-
    (set|make|put|open|start) [up]|create|add|schedule|give|get|have|leave|write|save|put in|place|program|set off|reset|
        setting [up]|making|creating|adding|starting
  make_one: "[<wish>|how (do|can) i] [<make>|run|begin|do|use|turn|turn on|put on|activate|initiate|launch|enter|issue|establish|generate|log] [me|myself|us] [up] [a|an|the|my|another|one|this] [[brand] new|quick|kitchen|little]"
  timer: "timer|timers|countdown [timer|clock]"
  timer_set: "<timer> [[to be|to|needs to be] (set [up]|going|started|running|start|made)|on] [now] [for me] [please]"
  from_now: "from now|[and] (starting|start [it]|beginning) [right] now|long|and start it"
  for_what: "(for|called|named|labeled|labelled|to|so) [the|my] {text:label}"
  alert_me: "(alert|wake|tell|notify|ping|buzz|warn|beep) me [up]|let me know|(ring|beep|go off)"
  remind_me: >-
    [(do not forget|remember) to] (remind|reminding|remined) (me|us)|
    <wish> (be|get) (reminded|notified)|(do not|never) (let me|allow me to) forget|(i need|need) reminding|
    (help me|make me) [to] remember|(make sure|be sure|ensure) [that] i (remember|do not forget)
  reminder: "(<make_one>|send me a|i could use a) [alarm|calendar|recurring|repeating|{regular:repeat}] (reminder|reminder (alarm|alert|note)) [[to be] (set [up]|made|created|added)] [for (me|myself)] [please]"
  calendar: "(to|on|in|into|onto) (my|the) (calendar|agenda|diary)"
  pausing_it: "{pausing} [it|that|them] [again|now|for a (moment|bit|sec|second)]|(start|get|set) (it|that) ({going_again:pausing}|{from_the_top:pausing})"
  clock_face: "timer|countdown|stopwatch"
  rouse: >-
    (alert|alerting|wake|waking|notify|notifying|ping|buzz|warn|beep|signal|interrupt|stop) (me|us)|
    be (alerted|woken)|alarm|buzzer|bell|(a|an) (alert|noise|sound|beep|warning|heads up|notification)|go off

lists:
  needed_for: {for: for}
  pair: {pair: and}
  eve: {86400: "the (night|evening)"}
  before_the_hour: {to: "([a] quarter|five|ten|twenty|twenty five|5|10|20|25) to"}
  after_the_hour: {past: "([a] quarter|half|five|ten|twenty|twenty five|5|10|20|25) past"}
  whole: {this week: week, this weekend: weekend}
  weekends_ahead: {this weekend: this weekend|the weekend, next weekend: next weekend, next week: next week}
  feast: {feast: "ramadan|payday|[my|her|his|our] (birthday|anniversary)"}
  all: {all: all|every|both}
  pausing: {pause: pause|hold|freeze|suspend, resume: "resume|unpause|un pause|continue|carry on [with]", restart: restart|reset}
  plain_pause: {pause: pause, resume: resume|unpause}
  going_again: {resume: "again|back up|going again|back on"}
  from_the_top: {restart: "over|from (the (top|start|beginning)|scratch)"}
  on_hold: {pause: on (pause|hold)}
  for_good: {for_good: "for good|permanently|forever|altogether|completely|entirely|from now on"}
  direction: {1: later|back, -1: earlier|sooner|forward|up}
  manner:
    cancel: never mind|cancel|scrap|drop|call off|kill
    end: delete|remove|get rid of
    dismiss: dismiss|clear
    skip: skip
  regular: {DAILY: daily, WEEKLY: weekly, MONTHLY: monthly, YEARLY: yearly|annual}

groups:
  - intent: snooze
    rank: early
    sentences:
      - "[hit] snooze [it|that|this|them|[the|my|that] [{text:what}] {sort}] [[for] [another] ({duration}|{number:minutes} [more])|(until|till) <until_time>]"
      - "(remind|tell|ask) me [(of|about) (it|that)] again (in {duration}|<when>|later)|try me [again] in ({duration}|{number:minutes})"
      - "[<musing>] [no] (not (now|yet|right now|just (now|yet))|i (am busy|can not [right] now)) [(give me|i need) [another]|[(try|ask|tell|remind) [me] [again]|come back|maybe] in] {duration}"
      - "[give me|i need|let me have] [just] ({number:minutes} more (minute|minutes|mins)|another {duration}|{duration} more)"
    examples:
      snooze: ""
      snooze that for half an hour: "1800"
      snooze for 5: "300"
      remind me again in five minutes: "300"
      five more minutes: "300"
      not yet, try again in five minutes: "300"
      snooze until 10: "3600"
    never: [don't snooze, what does snooze mean]
  - intent: done
    rank: early
    required_keywords: done complete completed finished finish did off took taken sorted yes yep yeah yup
    sentences:
      - "<did_it> [[so|and] [you can] (<did_it>|<tick_it_off>)]|<tick_it_off> [<did_it>]"
      - "<did_it> [so|and] [you can] (tick|check|cross|take) (it|that) off [of] (my|the) [to do] list"
      - "(tick|check|cross) {text:what} off (my|the) {sort}|<that_plan> is <finished>"
      - "{by_place:what} is <finished>"
      - "(do not bother reminding me|no need to remind me|do not remind me|i do not need reminding) (to|about|of) {text:what} <did_it>"
      - "(yes|yep|yeah|yup) (it is|they are|they're) (out|done|sorted|taken|paid|sent|fed)"
    examples:
      done: ""
      I did it: ""
      I've done that, tick it off the list: ""
      mark call the plumber as done: call the plumber
      tick off the reminder to buy stamps: buy stamps
      cross buy stamps off my reminders: buy stamps
      no need to remind me about the rent, I've done it: the rent
      yes, they're out: ""
      the second one is done: the second one
    never: ["is it done?", I'm done, is my timer done]
  - intent: move
    rank: early
    required_keywords: move change reschedule shift push postpone delay switch update bump put bring make edit rename add extend take knock remove subtract cut instead pause restart hold freeze suspend resume unpause continue carry reset start
    sentences:
      - "[<wish>] (<move>|bring) ([the time (of|for|on)] <that_plan>|<it_or_plan>) <new_place>|set (the|my) [{text:what}] {sort} (to|for) {until_time:to} instead|make (my|the) alarm {until_time:to}|make (it|that|(the|my) [{text:what}] {sort}) {duration:by} {direction}"
      - "[<wish>] ((postpone|delay|push back|put back|extend) <it_or_plan> [by|for] {duration:by}|add [another] {duration:by} to [the|my] [{text:what}] {sort:running})"
      - "(take|knock|remove|subtract|cut) {duration:sooner} (off [of]|from) [the|my] [{text:what}] {sort:running}|(change|make) (the|my) [{text:what}] {sort:running} [to] {duration:length}"
      - "[<wish>] ({pausing} ([{all} [of]] [the|my]|(the|my|that) {text:what})|{plain_pause:pausing} {text:what}) {sort:running} [[for] a (moment|bit|sec|second)]"
      - "[{text:reason} so] (make|<move>) (the|my) [{text:what}] {sort} [to|for] {until_time:to} ([but] (just|only) {days:what}|{days:what} only) [though]"
      - "(start|put|get) (the|my) [{text:what}] {sort:running} ({going_again:pausing}|{on_hold:pausing})"
      - "(rename <that_plan> (to|as)|change <that_plan> to (say|read)) {text:title}"
      - "[<wish>] (move|change|reschedule|postpone|edit) [the time (of|for|on)] <that_plan> [time]"
    examples:
      move my reminder to six: six
      change the reminder to call mom to tomorrow at 4: call mom | tomorrow at 4
      push my alarm back half an hour: ""
      add five minutes to the pasta timer: pasta
      restart the pasta timer: pasta
      make the alarm eight just for Friday: for Friday | eight
      put the egg timer on hold: egg
      take two minutes off the timer: ""
      rename my bins reminder to put out the glass: bins
      reschedule my meeting with Ana: Ana
    never: [move my money to savings, change my name to Sam]
  - intent: drop
    rank: early
    sentences:
      - "[<wish>] {manner} <that_plan> [from (my|the) (calendar|agenda|list)] [{for_good}] [<did_it>]|never mind <that_plan> [just] {manner} (it|that)"
      - "(cancel|delete|stop|end|remove) (it|that) {for_good} [<did_it>]"
    examples:
      cancel the timer: ""
      cancel my pasta timer: pasta
      delete the reminder to call the plumber: call the plumber
      cancel all my reminders: ""
      cancel tomorrow's alarm: tomorrow's
      skip my pills reminder on Friday: pills on Friday
      cancel it for good: ""
    never: [cancel my reservation, don't cancel the timer]
  - intent: drop
    rank: early
    slots: {manner: skip}
    required_keywords: skip cancel
    sentences: ["(skip|cancel) ((it|that) {days:what}|{owned_day:what} [one])|skip {days:what}"]
    examples: {skip it tomorrow: tomorrow, "skip tomorrow's": "tomorrow's"}
    never: [skip this song]
  - intent: drop
    rank: late
    slots: {manner: skip, sort: alarm}
    required_keywords: alarm wake
    sentences: ["((no|(i (do|will) not need|no need for) (an|my|the)) alarm|(do not|no need to) wake me [up]) [for] {days:what}"]
    examples: {no alarm on Friday: on Friday}
  - intent: drop
    rank: early
    slots: {manner: silence}
    sentences:
      - "(stop|end|turn off|switch off|shut off|silence|disable) [the|my|that|{all} [my|the]] [{text:what}] {sort:ringing} [{days:what}] [{for_good}]"
      - "(turn|switch|shut) (the|my|that) [{text:what}] {sort:ringing} off|{sort:ringing} off"
    examples: {stop the alarm: "", turn my 7 am alarm off: 7 am}
    never: [stop the meeting]
  - intent: drop
    rank: early
    slots: {manner: end}
    sentences:
      - "(<never> remind me|(stop|quit|do not bother) reminding me|no need to remind me|i (do not|no longer) need (reminding|(a|the) reminder)) (to|about|of) {text:what} [anymore] [<did_it>]"
      - "(remove|delete|take|cancel) {text:what} (from|off|on) (my|the) (calendar|agenda|{sort}) [{days:what}] [<did_it>]"
    examples:
      don't remind me about the bins: the bins
      take the recital off my calendar: the recital
  - intent: timer
    rank: late
    sentences:
      - "<make_one> <timer_set> [and (set|make|have) it [go off]|(that|which) [will] (lasts|last|goes off|go off|ends|runs|rings)|to (go off|ring|end|last|run|count|countdown|sound|beep|expire|(alert|remind|wake) me)] [for|of|to|in|at|after|from|lasting] [about|exactly] {duration} [<from_now>] [<for_what>]"
      - "<make_one> {duration} [long] <timer_set> [<from_now>] [<for_what>]"
      - "{duration} [is what i (need|want)] (on|for) (the|a|my) timer|(<make>|time) {duration} (for|as) (a|the|my) timer"
      - "<make_one> {duration} [long] {text:label} timer"
      - "[start|begin|do] [a] (countdown|counting down|count|time [me]|timing) [for|from] {duration}"
      - "[<wish>] (set|put|get) {duration} on (the|a|my) (timer|clock)|set [a|the] time (for|to) {duration}"
      - "[<wish>] (<alert_me>|be (alerted|woken [up])|say something|(give me|sound) (an|a|the) (alert|alarm|warning|signal)) ((in|after) {duration} [from now]|(when|after|once) [it (is|has) been|it is] {duration} [(is|are) (up|over|done)|(has|have) (passed|elapsed|gone by)|pass|passes|(go|goes) by|from now])"
      - "<make_one> (alarm [set] [to go off] (for|in) {duration} [<from_now>]|{duration} alarm)"
      - "(in|after|for) {duration} (<alert_me>|<make_one> <timer_set>)"
      - "<make_one> <timer_set> (for <plain_time>|(until|to go off at) <time_of_day>)"
      - "<make_one> <timer_set> for [the|my] {text:label} (for|of|to|in) {duration}"
      - "<make_one> <timer_set> (for|on) (the|my) {text:label} {duration}"
      - "<make_one> <timer_set> [for|of|to]|[<wish>] (time (something|me|this)|start (timing|counting down) [me|this])|<wish> time (my|the) {text:label}"
      - "[<wish>] <make> [me] [a|an|the] {text:label} timer [[for|to] {duration}]"
      - "[<wish>] (set|start|create|make) [up] [me] [a|an|the] [new] <timer_set> (for|of) [the|my] {text:label}"
    examples:
      set a timer for an hour and a half: "5400"
      Set a 10-minute timer.: "600"
      set to timer for 50 minutes: "3000"
      start a twelve minute pasta timer: "720"
      count down from ninety seconds: "90"
      put 1.5 hours on the clock: "5400"
      let me know when half an hour is up: "1800"
      a twenty-five minute alarm please: "1500"
      in 3 minutes, ping me: "180"
      set a timer until 10 a.m.: "3600"
      set a timer for the rice for 2 minutes 30: "150"
      start a timer for my tea, 3 minutes: "180"
      start a timer: ""
      four minutes on the timer: "240"
      set an egg timer for 4 minutes: "240"
      set a timer for a trillion years: ""
      set a timer for -5 minutes: ""
    never: [cancel the timer, how long is left on my timer, don't set a timer]
  - intent: alarm
    rank: late
    slots: {title: wake up}
    sentences: ["([<wish>] be woken|wake me) [up] <when>|<make_one> alarm to wake me [up] <when>"]
    examples: {wake me at six tomorrow: "wake up | 2027-03-03T06:00"}
  - intent: alarm
    rank: late
    slots: {title: alarm}
    sentences: ["[<when>] <make_one> [wake up|recurring|repeating|{regular:repeat}] (alarm [clock] [set] [for me] [to go off] [for|to] <until_time>|<time_of_day> alarm [[for] <when>]) [(called|named|labeled|labelled) {text:label}]", "[<wish>] <make> [me] (an|a new|my|the) alarm [for]"]
    examples: {set an alarm for 6.30: "alarm | 2027-03-03T06:30", set an alarm: alarm}
  - intent: remind
    rank: late
    slots: {may_ask: "yes"}
    sentences: ["[<when>] [please|<request>] [please] <remind_me> [{text:task}]"]
    examples:
      remind me to call the plumber: call the plumber
      remind me at 5 p.m. to call Mom.: call Mom | 2027-03-02T17:00
      tomorrow at five, remind me to pay rent: pay rent | 2027-03-03T17:00
      remind me to call May: call May
      remind me to turn off captions: turn off captions
      remind me to ask Dan to call me tonight: ask Dan to call me | 2027-03-02T20:00
      remind me to: ""
    never: [remind me what Marcus said, don't remind me, you remind me of my aunt]
  - intent: remind
    rank: late
    sentences:
      - "[<when> [please|<request>]|do not forget to|remember to] <reminder> [{text:task}]"
      - "<make_one> (alarm|alert|note|notification) [for me] (to remind|reminding|that reminds|that will remind|and remind) (me|myself) [{text:task}]|<wish> remind myself [{text:task}]"
      - "([<wish>] remember|do not forget|i must not forget) to [{text:task}]"
      - "<have_to> [get (round|around) to] {text:task} <some_day>|<some_day> <have_to> [get (round|around) to] {text:task}|[i] must (remember|not forget) to {text:task}"
      - "[<wish>] (add|put|set|save) {text:task} (to|on|in|into|as) (a reminder|[my|the] [list of] (reminders|reminder list|reminders list))"
      - "(i (need|have|want|have got) to|i must) {text:task} [so] [please|can you|could you] (remind me|(set|make) a reminder) [of (that|it)|about (that|it)|to do (that|it|so)]"
    examples:
      create a reminder for Friday to water the ferns: water the ferns | 2027-03-05T09:00
      set an alert to remind me about the bins: the bins
      remember to buy stamps: buy stamps
      I ought to oil the gate one of these days: oil the gate
      add oat milk to my reminders: oat milk
      I have to renew my pass, remind me: renew my pass
  - intent: remind
    rank: late
    sentences: ["(when|whenever|once|after|before|as soon as|[the] next time) {text:condition} [please|<request>] (<remind_me>|<reminder>) to {text:task}"]
    examples: {"When I get home, remind me to feed Rex": feed Rex when I get home}
  - intent: remind
    rank: late
    sentences: ["(tell me|let me know) {lead_alone:task}|<prompt_me> {ahead_of_it:task}"]
    examples: {warn me an hour before: an hour before}
  - intent: remind
    rank: late
    required_keywords: me us
    sentences: ["{text:topic} [so|and] [please|<request>] (<remind_me>|<prompt_me>) [(about|of) (it|that|them)] {when:time}"]
    examples: {"the rent is due on Friday, nudge me about it at ten": the rent is due | 2027-03-05T10:00}
    never: [don't nag me about it at ten]
  - intent: remind
    rank: early
    required_keywords: before ahead early advance beforehand
    slots: {alarm: "yes"}
    sentences: ["(<make_one> alarm [for]|wake me [up]) {ahead_of_it:task}"]
    examples: {set an alarm two hours before the ferry: two hours before the ferry}
  - intent: remind
    rank: late
    slots: {needs_time: "yes"}
    sentences:
      - "[<when>] (tell|alert|notify|ping|nudge|nag|pester) me (to|that) {text:task}"
      - "<prompt_me> {timed_task:task}"
    examples:
      nudge me to stretch in an hour: stretch | 2027-03-02T10:00
      ping me in an hour about the loaf: the loaf | 2027-03-02T10:00
  - intent: remind
    rank: late
    slots: {event: "yes"}
    sentences:
      - "[<wish>] <make> [a|an] [new] [all day] ([calendar] event|calendar entry) [<calendar>] [{text:task}]|new event [{text:task}]|(add|put) <calendar> {text:task}"
      - "[<wish>] (add|put|schedule|(stick|pop|pencil|write) [a|an]) {text:task} <calendar> [[for] ({extent}|<when>)]"
    examples:
      add an event lunch with Ana on Friday at noon: lunch with Ana | 2027-03-05T12:00
      put the recital on my calendar for June 4th: the recital | 2027-06-04T09:00
  - intent: remind
    rank: late
    required_keywords: it that forget
    sentences: ["{text:plan} <put_that_in>"]
    examples: {"the fete is on Friday, starts at two and goes on till four, pop that in": the fete | 2027-03-05T14:00}
    never: ["the key is on the hook, put it in"]
  - intent: remind
    rank: late
    slots: {event: "yes", needs_time: "yes"}
    sentences:
      - "[<wish>] (add|schedule|create|set up) [a|an] [new] {engagement:noun} {text:task}"
      - "[<wish>] (schedule|set up) [a|an] {by_phone:noun} {text:task}"
      - "[<wish>] (pencil|slot) in {text:task}"
      - "[<wish>] (add|put|book|stick|pop|pencil) {text:task} <calendar> {text:extent}"
      - "[<wish>] (block|reserve|keep|hold) [off|out] [{unbounded:extent}] [from] {hours_held} [{unbounded:extent}] [free] for {text:task}"
    examples:
      set up a call with Ana tomorrow at ten: call with Ana | 2027-03-03T10:00
      pencil in lunch with Ana on Friday at noon: lunch with Ana | 2027-03-05T12:00
      book the van in the diary for a wash, Friday at ten: the van for a wash | 2027-03-05T10:00
      block 2 to 4 on Friday for marking: marking | 2027-03-05T14:00
      schedule a meeting with Ana tomorrow at ten: meeting with Ana | 2027-03-03T10:00
    never: [schedule an appointment to have the boiler fixed]
  - intent: timer
    rank: loose
    required_keywords: timer countdown stopwatch second seconds sec secs minute minutes min mins hour hours
    sentences:
      - "[{text:filler}] <clock_face> [{text:filler}] {duration} [{text:filler}]"
      - "[{text:filler}] {duration} [{text:filler}] <clock_face> [{text:filler}]"
      - "[{text:filler}] <rouse> [{text:filler}] [in|after|for|when|once] {duration} [{text:filler}]"
      - "(in|after|when|once) {duration} [{text:filler}] (<rouse>|let me know|tell me [[that] (the time|time|it) is up]) [up]"
      - "[start|begin|do|<wish>] [a] (count|counting|counting down|counter|timing|clock) [{text:filler}] {duration} [{text:filler}]"
      - "[<wish>] (<tell_me>|know|be told|telling me|letting me know|say|announce) (when|once|after|as soon as|[that] time is up in) [{text:filler}] {duration} [{text:filler}]"
      - "[<wish>] (time|be timed|keep (time|track) [of|for]|track|count [off|out]|clock|measure|(set|start) [the|a] [clock|time] [for|to|at]) [me|this|it|something|out] [for] [the next] {duration} [{text:filler}]"
      - "[<wish>] (time|start timing) (my|the|this|these) {text:filler} for {duration}"
      - "[{text:filler}] (set|start|setting|starting|create|make|need|want|like|use|get|put|have|begin|run) [up|on] [me] [a|the|my] [new] <clock_face> [{text:filler}]"
    examples:
      get a timer running with 8 minutes on it: "480"
      I'd like 8 minutes added onto a fresh timer: "480"
      please buzz me loudly in 8 minutes: "480"
      tell me as soon as 8 minutes have run out: "480"
      keep track of the next 8 minutes: "480"
      when 8 minutes are gone let me know: "480"
      count backwards from 8 minutes: "480"
      time my plank for 2 minutes: "120"
      it would be great to get a timer ready: ""
    never:
      - I set a timer for ten minutes
      - the timer went off after ten minutes
      - she needs a timer for ten minutes
      - please cancel the ten minute timer
      - is there a timer for ten minutes
      - add five minutes to the timer

commands:
  - snooze
