# The shapes of a statement. statements.py tries them in its own order, and the first that fits is used.
# What they give is stored beside each note, so a change here needs a step in the vault's migrations.
rules:
  lately: "just|already|finally|also|actually|now|recently|really|still"
  did: "[have|has] [<lately>]"
  be: "is|are|am"
  doer: "{text:who} <did>"
  kin: "{relations}|dog|cat|puppy|kitten|baby|child|grandson|granddaughter|pediatrician|paediatrician|vet|gp"
  # It is over.
  debt_ended:
    - "<doer> ((paid|repaid) {text:other} back|(paid back|repaid|settled up with|squared up with) {text:other}) [{text:value}]"
    - "<doer> (paid|gave) {text:other} (the|his|her|their|my|what) [{text:value}] (back|owed|owe)"
    - "{text:who} (no longer|(do|does) not) (owe|owes) {text:other} [anything|any money] [anymore]"
  of_money: "money|cash|loan|deposit|tenner|fiver|share|owed|owe|owes|paid|repaid|settled|squared|{number}|<priced>"
  came_back:
    - "<doer> (gave|given|brought|handed) {text:other} (his|her|their) {text:thing} back [<a_past_day>]"
    - "<doer> ((gave|given|brought|got|handed|dropped) [me|us] {text:thing} back|(gave|given|brought|got) back {text:thing}|returned {text:thing}) [(to|from) {text:other}] [<a_past_day>] [<where_it_is>]"
    - "{text:thing} (is|are) back [from {text:other}] [<where_it_is>]"
  where_it_is: "[and] (it is|they are|[i|we|he|she|they] [have|has] (put|left) (it|them)) [now|back] <placing> [{text}]"
  a_past_day: "already|this week|on {weekday}|today|yesterday|this (morning|afternoon|evening)|last night|now"
  ceased:
    - "{text:thing} (no longer|do not|does not|is not|am not|are not|can not|will not) {text:value} [anymore|any longer]"
    - "<doer> (stopped|quit|gave up|given up|came off|come off|finished taking|done with|finished [{text}] course of|outgrew|outgrown|grew out of|grown out of|sold|cancelled|canceled|got rid of) {text:value}"
    - "{text:who} (<be> [now] off|(took|taken|has taken) me off) {text:value}|{text:other} (took|has taken) {text:who} off {text:value}"
    - "{text:value} (is|are|was|has been|have been|got) (cancelled|canceled|called off|off|discontinued)"
  for_good: "no longer|anymore|any longer|stopped|quit|(gave|given) up|off|finished|outgrew|outgrown|out of|sold|cancelled|canceled|rid|discontinued"
  course_over: "<doer> (finished|completed|ran out of|run out of) {text:value}"
  # It has one value at a time.
  dosage: "({number}|half a) {dose_unit}"
  dose_unit: "mg|milligram|milligrams|mcg|microgram|micrograms|ml|milliliter|milliliters|millilitre|millilitres|unit|units|iu|puff|puffs"
  taking: "[now|also|usually|still] (take|takes|get|gets|use|uses|<be> [now|also|still] (on|taking|using)|(have|has) (started|been [put]) (on|taking))"
  dosed:
    - "{text:who} <taking> ({dosage:value} [of] {text:thing}|{text:thing} {dosage:value} [{text:qualifier}])"
  medicated:
    - "{text:who} (<taking>|<did> started (on|taking)) {text:value}"
  residence:
    - "{text:who} ([now|still] (live|lives|reside|resides)|<be> [now] living) [now] (in|at|on|near) {text:value}"
    - "<doer> (moved|relocated) [house|home|back] [from {text:old}] (to|into) {text:value}"
  employment:
    - "{text:who} [now] (work|works|<be> [now] working) (at|for) {text:value}"
    - "<doer> (started (work|working|a [new] job)|got a [new] job|changed jobs) (at|for|with|to) {text:value}"
  trade: "{text:who} [now] (work|works|<be> [now] working) as {text:value}"
  schooling: "{text:who} [now] (goes|go) to {text:value} (school|college|academy|primary|elementary|high)"
  driving: "{text:who} [now] (drive|drives) (a|an) {text:value}"
  sized: "{text:who} ([now] (wear|wears|take|takes)|<be> [now]) [a] size {number:value} [shoe|shoes] [now]"
  weighed: "{text:who} [now] (weigh|weighs) {text:value}"
  born: "{text:who} (was|were) born {text:value}"
  aged: "{text:who} (<be> [now]|<did> turned) {number:value} [years old|year old|now|today|yesterday]|{text:who} (turns|turn|will (be|turn)|<be> turning) {number:value} <timed_tail>"
  timed_tail: "[on|in] <timed> [{text}]"
  lodged: "{text:who} <be> [now] [staying|sitting] (in|at|on) {text:thing} {text:value}"
  borrower: "i|we"
  held:
    - "{text:value} ((has|have) [got|now]|<did> (borrowed|took)|is (borrowing|looking after)|now has|still has) (<mine>|the) {text:thing}"
    - "{borrower:value} <did> (borrowed {text:thing} (from|off) {text}|borrowed {text:thing})"
    - "(i|we) <did> (lent|loaned) {text:value} (<mine>|the) {text:thing}"
  alter: >-
    changed|switched|moved|updated|reset|raised|upped|increased|lowered|reduced|dropped|decreased|cut|doubled|halved|bumped|
    rescheduled|pushed|postponed|renamed|went|gone|come|came|risen|rose|brought|put|shifted|reassigned
  way: "up|down|back|forward|over"
  changed_first: "{text:other} <did> <alter> [<way>] (<mine>|the) {text:thing}|{text:thing} [(has|have) [been]|was|got] [<lately>] <alter> [<way>]"
  changed_anew: "<changed_first> [and|so] [<lately>] it is [now] {text:value} [now]"
  changed:
    - "{text:thing} [(has|have|had) [been]|was|were|is|got] [<lately>] <alter> [<way>] [from {text:old}] to {text:value} [from {text:old}]"
    - "[{text:other} <did>] (<alter>|change|update|correct) [<way>] {text:thing} [<way>] [from {text:old}] to {text:value} [from {text:old}]"
    - "<changed_anew>"
    - "(i|we) <did> got a new {text:thing} [which is|it is|called|named] {text:value}"
  # What is said of each of several things, any one of which may end.
  of_several: "{several_head:head} {text:items}"
  several_head: "(i|we|{text}) (<taking>|<be> [also] (allergic|intolerant) to|can not (have|eat))|(i|we) <did> (lent|loaned) {person}"
  # Who somebody is.
  introduced:
    - "<mine> [{kin_adjectives}] {kin} (is [called|named]|name is) {text:name}"
    - "{text:name} is [now] <mine> [new|{kin_adjectives}] {kin}"
    - "(i|we) have (a|an) {kin} (called|named) {text:name}"
  apposed: "<mine> [{kin_adjectives}] {kin} {text:name}"
  owing: "{text:who} [now|still|also] (owe|owes) {text:other}"
  role: "{text:value} is [now] (<mine>|the) {text:thing}"
  equated: "{text:thing} (is|are) {text:value}"
  # It happened once.
  skipped: "{text:who} ((did|have|has) not [yet]|havent|hasnt|forgot to|missed|skipped|never) {text:value}"
  instead: "now|new|instead|these days|from now on|actually"
  besides: "also|too|as well|another|other|second"
  joint: "and|but"
  placing: "in|on|at|under|behind|inside|by|near|next to|with|opposite|upstairs|downstairs|outside"
  measured: "{number} (by|x) {number}|{number} (inch|inches|cm|mm|meters|metres|feet|foot)|small|medium|large"
  priced: "dollars|dollar|pounds|pound|euros|euro|bucks|quid|a month|per month"
  timed: >-
    <named_day>|{weekdays}|<date>|{month}|{days_ahead}|{tonight}|yesterday|<plain_time>|{clock}|at {hour}|the {ordinal}|
    (next|this|last|every|each) (week|weekend|month|year|day|morning|afternoon|evening|night)|in {duration}|ago
  # Days that mean another day tomorrow.
  relative_day: >-
    {days_ahead}|{tonight}|yesterday|last night|this (morning|afternoon|evening)|[on] <named_day>|last {weekday}|
    (next|this|last) (week|weekend|month)|in {duration}|{duration} ago|{duration} from (now|today)
  routine: "(day|night|class|lesson|practice|collection) is|(goes|go|comes|opens|closes|works|has|have|plays|collected) [out] on {weekday}"
  fixed_day: "[on] <date>|on the {ordinal}"
