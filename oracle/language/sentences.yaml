# Places and times past, which several skills read.
rules:
  after_a_title: >-
    (to|on|in|into|onto|from|off) [my|the] (calendar|calender|agenda|diary|schedule|reminders)|(and|so|then) (remind|add|put|set|make)|
    remind me|(add|put|save|book) (it|that)|(in|down) for|please|thanks|repeat|repeating|(is|as) [a] reminder|reminder|event
  not_movable: >-
    job|meeting|party|house|home|country|city|office|company|room|wife|husband|family|church|army|
    foot|trust|faith|heart|mind|life|hopes|feet|name|hand|head|dog down|kids|son|daughter
  # Whether a line that matches nothing is meant for the Oracle.
  question:
    - "(what|which|who|whom|whose|why|how) [is|did] {text}"
    - "(where|when) {auxiliaries}|(in|at|on|for|to|from|by) (what|which|whom)"
    - "(is|are|was|were|am|does|did|has|can|could|would|should|shall|will) [not] {text}"
    - "(do|have|may|must) (i|you|we|they|people|my)|had (i|you|we|they|people)|do {text} (have|need|eat|like|live|sleep)"
  dated_mention: "[{text:name}] <whose_day> [{text:name}]"
  somewhere: >-
    (at|in|into|on|onto|under|underneath|beneath|below|above|by|near|behind|beside|between|inside|outside|
    next to|with|across|opposite|around the) {text:where}|(upstairs|downstairs|outside|out (front|back)) [{text}]
  mine: "my|our"
  # Where something is. placements.py reads these from notes and from the ledger.
  stowed: >-
    left|put|placed|stashed|hid|hidden|stored|hung|parked|locked|chained|dropped|tucked|stuck|tossed|
    threw|thrown|popped|packed|stowed|laid|plugged|filed|slipped|shoved|chucked
  stowing: "leaving|putting|placing|stashing|hiding|storing|hanging|parking|locking|keeping"
  i_have: "(i|we) [have] [just|already|actually|also]"
  owned: "<mine>|the"
  aside_from: "down|away|back|up|off|out|over|here|right|somewhere"
  lies: "(is|are) [now|still|currently] [parked|kept|stored|hanging|sitting|lying|hidden|charging|locked [up]] [<aside_from>]"
  put_somewhere:
    - "(<i_have> <stowed>|(i am|we are) <stowing>|[just] (left|parked)) [<aside_from>] <owned> {text:thing} [<aside_from>] <somewhere>"
    - "<i_have> set <owned> {text:thing} down <somewhere>|(i|we) (keep|store) <owned> {text:thing} <somewhere>"
    - "<i_have> (moved|lent|loaned) <owned> {text:thing} [<aside_from>] (to {text:where}|<somewhere>)"
    - "<i_have> {handed} <owned> {text:thing} [<aside_from>] to {text:where}"
    - "([<i_have>|just] parked|(i am|we are) (parked|parking)) [<aside_from>] <somewhere>"
  is_somewhere: "[<owned>] {text:thing} <lies> <somewhere>"
  said_placed:
    - "<put_somewhere>|<is_somewhere>"
    - "i (always|usually|normally) (keep|leave|put|park) <owned> {text:thing} <somewhere>"
    - "<i_have> (<stowed>|found|saw) [<owned>|a] {text:thing} (<somewhere>|to {text:where})"
  also_placed: "<mine> {text:thing} <somewhere>"
  asks_where: "where (is|are) the {text:thing} [got to|gone]|where (has|have) the {text:thing} (got to|gone)"
  movable: >-
    {belongings}|bike|bicycle|car|van|truck|scooter|motorbike|motorcycle|helmet|lock|watch|ring|card|badge|
    book|notebook|folder|papers|ticket|suitcase|luggage|camera|cable|hat|scarf|gloves|shoes|boots|pills|
    medication|inhaler|bottle|toolbox|drill|ladder|torch|flashlight|airpods|kindle|ipad|handbag|license|licence
  not_a_place: >-
    [a|an|the|my] [good|bad|great|poor|terrible|rough|real] (shape|condition|order|trouble|risk|danger|fire|sale|mute|
    silent|hold|purpose|time|accident|mistake|last legs|low|{number} percent)|(the|my) [shopping|grocery|to do] (list|calendar)
  # Times past, which spans.py works out.
  past:
    - "[in|over|during|from|for|within] [the] (last|past) ({duration:back}|{lately:back})"
    - "[in|over|during|from|for|within] (the last|[the] past) {whole_unit:back}"
    - "[about|around] ({duration:ago}|{lately:ago}) ago|{just_now:back}"
    - "[from|{since}] (<past_day> [[in the|at] {day_part}]|{this_past:days_back} {day_part}|{last_night})"
    - "[from|{since}] {calendar_back} {calendar_unit}"
    - "(in|during|from|{since}) {month} [[of] {number:year}]|[in|during|of] {month} {number:year}|(in|during) {number:year}"
  past_day:
    - "{days_back}|[on] [{last_one}] {past_weekday}"
    - "[on] ({month} [the] ({ordinal:month_day}|{number:month_day})|[the] ({ordinal:month_day}|{number:month_day}) [of] {month}) [{number:year}]"
  not_when_said: "about|by|for|until|till|next|before|after|due|every|is|was|the"
  asks_the_subject: "what {text} (talk|talked|talking|speak|spoke|speaking|chat|chatting) [(to|with) {text}] about"
  # These may as well be part of a plan, so they count only straight after <of_saying>.
  when_said:
    - "{edge} (<past_day> [[in the|at] {day_part}]|{this_past:days_back} {day_part}|{last_night}|{calendar_back} {calendar_unit})"
    - "[<past_day>] ({edge}|{since}|[at] around|at [about]) <hour_past> [<past_day>|{this_past:days_back} {day_part}]"
  hour_past: "({number:hour} [oclock]|{clock}) [{meridiem}]|{landmark}"
  of_saying: "[[{text}] ((<speaks>|conversation|chat) [me|us|[to|with] {person}]|everything|anything|all|happened|heard)]"
  # Whose words a question is about, or a request to forget.
  speaks: >-
    say|says|said|saying|tell|tells|told|telling|mention|mentions|mentioned|ask|asked|asking|promise|promised|
    talk|talked|talking|discuss|discussed|discussing|speak|spoke|bring up|brought up

lists:
  lately: {300: "[a] few minutes", 10800: "[a] few hours", 259200: "[a] few days", 60: "[a] few seconds"}
  whole_unit: {60: minute, 3600: hour, 86400: day, 604800: week, 2678400: month, 31622400: year}
  just_now: {300: just now|a moment ago}
  since: {since: since}
  edge: {before: before|until|up to, after: after}
  handed: {handed: gave|given|handed|passed}
  days_back: {0: "[earlier] today|earlier", 1: yesterday, 2: "[the] day before yesterday"}
  this_past: {0: "[earlier] this"}
  last_night: {1: last night, 0: tonight}
  day_part: {morning: morning, afternoon: afternoon, evening: evening, night: night}
  last_one: {last: last|this past}
  past_weekday: {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday, 6: sunday}
  calendar_back: {0: "[earlier] this", 1: last}
  calendar_unit: {week: week, weekend: weekend, month: month, year: year}
