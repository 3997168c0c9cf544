# Spoken times. <when> is up to five parts in any order; times.py and repeats.py add them up.
rules:
  # The empty choice comes first, so that of two readings the one with fewer parts is taken.
  when: "<any_part> (|<any_part> (|<any_part> (|<any_part> (|<any_part>)))) [<there>]"
  unbounded: "<part> (|<part> (|<part> (|<part>))) [<there>]"
  there: "[in] {zone}|(my|local|our) time"
  any_part: "<part>|<bounds>"
  part:
    - "(in|after) [about|around|roughly|another] {duration:offset} [time|from now]|in {minutes:offset}"
    - "{duration:offset} from (now|today)|{duration:later} (from|on) (<named_day>|{days_ahead})"
    - "({duration:earlier}|{the_day:earlier}) before {holiday}|({duration:later}|{the_day:later}) after {holiday}"
    - "(on|at|by|this|next) {holiday} [{period}]|{holiday} ({period}|at <time_of_day>)"
    - "in ({one:months_ahead} month|{number:months_ahead} (month|months)|{year:months_ahead}|{number:years_ahead} (year|years)) [time]|{next_month:months_ahead}"
    - "([sharply|exactly] (at|by|around|(round|around) about|at about|at around|at roughly|at exactly) <time_of_day>|<plain_time>) [ish|or so] [<there>] [<also_at>]"
    - "{period} at <time_of_day>|({clock}|{hour} [{past_the_hour:minute}]) in the {period}|<plain_time> {period}|[the] next {morning:period}"
    - "([on] <named_day>|{days_ahead}) {written_clock:clock}"
    - "[on|by] <named_day>|(at|by|before) {week_end:weekday}"
    - "[by] {days_ahead}|[later] {tonight}|{this_day:days_ahead} {period}"
    - "({days_ahead}|[on|this|{next}] {weekday}) {period}|(in the|at) <periods>|first thing [in the] {period}"
    - "[on|by] <date>|(on|by|[on] {weekday}) the {ordinal:month_day}|[at|on|by|before] <in_a_month>"
    - "{repeat}|[on] {weekday:on_day} [{weekday:on_day}] and [on] {weekday:on_day}"
  time_of_day:
    - "({clock}|{hour} [(oh|o|zero) {number:minute}|{past_the_hour:minute}]) [oclock|hours] [{meridiem}] [sharp]"
    - "{number:before} [minutes] (to|till|before) <the_hour>"
    - "{half:past} {number:hour} [{meridiem}]|<plain_time>"
  # A time that cannot be taken for anything else, and so needs no "at".
  plain_time:
    - "({clock}|{hour} [(oh|o) {number:minute}|{past_the_hour:minute}]) (oclock [{meridiem}]|{meridiem})|[12|twelve] {landmark}"
    - "({fraction:past}|{number:past} [minutes]) (past|after) <the_hour>"
    - "{fraction:before} (to|till|before) <the_hour>"
    - "[about] ({clock}|{hour} [{past_the_hour:minute}]|{half:past} {number:hour}) ish [{meridiem}]"
  the_hour: "{number:hour} [oclock] [{meridiem}]|{landmark}"
  named_day: "[this [coming]|{next}] {weekday}"
  date:
    - "{month} [the] ({ordinal:month_day}|{number:month_day}) [{number:year}]"
    - "[the] ({ordinal:month_day}|{number:month_day}) [of] {month} [{number:year}]"
  in_a_month:
    - "({month_edge:month_day}|the {ordinal:month_day} of) ([the|this] month|{next_month:in_month})"
    - "{month_edge:month_day} {month}|{year_end:month}"
  until_time: "{clock} hours [<there>] [<when>]|<when>|[on] the {ordinal:month_day}|<bare_time>|<when> (for|to) <bare_time>|<when> for <part>"
  bare_time: "<time_of_day> [{period}] [<there>] [[for] <when>]"
  # What only a repeat can have.
  every: "(every|each) [single|{other:step}]"
  habit: "every|each|{weekdays}"
  periods: "{period} [and [at|in the|every] {period}]"
  at_a_time: "<time_of_day> [(in the|at) {period}]"
  also_at: "[(in the|at) {period}] [[at] {time_of_day:also} [[at] {time_of_day:also}]] and [again] [at] {at_a_time:also}"
  one_day: "{weekday:on_day}|{weekdays:on_day}"
  some_days: "<one_day> [[and] <one_day> [[and] <one_day> [[and] <one_day> [[and] <one_day>]]]]"
  not_on: "[on|at] [the] ({weekday:but}|{weekdays:but}|{day_sets:but})"
  last_day: "<named_day>|{days_ahead}|<date>|the {ordinal:month_day}|<in_a_month>|{week_end:weekday}|{holiday}"
  of_the_month: "(of|in) (every|each|the) month"
  bounds:
    - "(except [for]|but [not]|apart from|excluding|other than) <not_on> [[and|or] <not_on> [(and|or) <not_on>]]"
    - "(until|till|through|up to|ending [on]) ({last_day:until}|{at_a_time:until_clock})"
    - "for [the next|another] ({duration:lasting}|{a_length:lasting}|{number:lasting_months} months)"
    - "[for the rest of] {this_week}"
    - "{starting} [on|from] (<last_day>|at <time_of_day>)"
    - "(from|between) {time_of_day:opens} (to|till|until|and) {at_a_time:until_clock}"
  # Days and hours that are asked about, which stretches.py works out.
  days: "[for|on|in|over|during|at] [the (rest|remainder) of] ({stretch}|the next {duration:lasting}|<a_day>)"
  a_day:
    - "(<named_day> [{days_ahead}]|{days_ahead} [[on] {weekday}]|[{weekday}] (<date>|the {ordinal:month_day})|<in_a_month>|{holiday}) [[in the|at] {period}]"
    - "{tonight}|{this_day:days_ahead} {period}|{yesterday:days_ahead}"
  hours:
    - "(at|around|for) {at_a_time:point}|{plain_time:point}|(after|from) {at_a_time:opens}|(before|until) {at_a_time:closes}"
    - "(from|between) {time_of_day:opens} (to|till|until|and) {at_a_time:closes}|(in|for|during) the {period}"
  days_and_hours: "<days> [<hours>]|<hours> [<days>]"
  whose_day: >-
    <days>|({owned:days_ahead}|[this|{next}] {owned_weekday:weekday}|{weekdays:weekday}|{owned_stretch:stretch}|
    ({days_ahead}|{weekday}|{this_day:days_ahead}) {owned_period:period})
  # What tells the half of the day, for hours.py.
  morning_task: "breakfast|wake|waking|woken|get up|sunrise|dawn|school (run|bus)|before (work|school)"
  evening_task: >-
    dinner|supper|bed|bedtime|sleep|drinks|party|concert|gig|movie|cinema|theater|theatre|pub|
    sunset|lock up|after work
  journey: "flight|plane|airport|train|ferry|taxi|cab|shift|run|jog|gym|swim"
  arranging: >-
    book|reserve|buy|order|plan|arrange|organize|organise|cancel|confirm|rsvp|invite|tickets|defrost|thaw|after the|
    (call|email|text|ask|ring|phone) {text} about|(make|change|strip) the bed|for (dinner|supper|breakfast|the party)

lists:
  the_day: {86400: the day}
  morning: {morning: morning}
  # As parts of an RRULE. One that starts with "US" falls on other days in other countries.
  # The rest are a country and a name in the `holidays` library.
  holiday:
    BYMONTH=1;BYMONTHDAY=1: new years [day]|new year
    BYMONTH=2;BYMONTHDAY=14: "[st|saint] valentines [day]"
    BYMONTH=3;BYMONTHDAY=17: (st|saint) (patricks|paddys) day
    BYMONTH=4;BYMONTHDAY=1: april fools [day]
    BYMONTH=6;BYMONTHDAY=19: juneteenth
    BYMONTH=10;BYMONTHDAY=31: halloween
    BYMONTH=11;BYMONTHDAY=5: bonfire night
    BYMONTH=11;BYMONTHDAY=11: (veterans|remembrance|armistice) day
    BYMONTH=12;BYMONTHDAY=24: (christmas|xmas) eve
    BYMONTH=12;BYMONTHDAY=25: (christmas|xmas) [day]
    BYMONTH=12;BYMONTHDAY=26: boxing day
    BYMONTH=12;BYMONTHDAY=31: new years eve
    BYEASTER=-47: pancake day|shrove tuesday|mardi gras
    BYEASTER=-46: ash wednesday
    BYEASTER=-21: mothering sunday
    BYEASTER=-7: palm sunday
    BYEASTER=-2: good friday
    BYEASTER=0: easter [day|sunday]
    BYEASTER=1: easter monday
    BYMONTH=11;BYDAY=FR;BYMONTHDAY=23,24,25,26,27,28,29: black friday
    BYMONTH=11;BYDAY=4TH: thanksgiving [day]
    BYMONTH=1;BYDAY=3MO: (mlk|martin luther king [jr|junior]) day
    US BYMONTH=2;BYDAY=3MO: presidents day
    US BYMONTH=5;BYDAY=2SU: mothers day
    US BYMONTH=5;BYDAY=-1MO: memorial day
    US BYMONTH=6;BYDAY=3SU: fathers day
    US BYMONTH=7;BYMONTHDAY=4: independence day
    US BYMONTH=9;BYDAY=1MO: (labor|labour) day
    US BYMONTH=10;BYDAY=2MO: (columbus|indigenous peoples) day
    BYMONTH=2;BYMONTHDAY=2: groundhog day
    BYMONTH=1;BYMONTHDAY=25: burns night
    BYMONTH=1;BYMONTHDAY=26: australia day
    BYMONTH=4;BYMONTHDAY=22: earth day
    BYMONTH=4;BYMONTHDAY=25: anzac day
    BYMONTH=5;BYMONTHDAY=5: cinco de mayo
    BYMONTH=7;BYMONTHDAY=1: canada day
    BYMONTH=7;BYMONTHDAY=14: bastille day
    BYEASTER=49: pentecost|whitsun
    CN Chinese New Year (Spring Festival): (chinese|lunar) new year
    ID Eid al-Fitr: eid [(al|ul) fitr]
    ID Eid al-Adha: eid (al|ul) adha
    IL Hanukkah: hanukkah|hanukah|chanukah
    IL Pesach: passover|pesach
    IL Purim: purim
    IL Rosh Hashanah: rosh (hashanah|hashana)
    IL Yom Kippur: yom kippur
    IN Diwali: diwali|deepavali
    IN Holi: holi
  one: {1: a}
  year: {12: a year}
  other: {2: other|alternate|second}
  half: {30: half}
  fraction: {15: "[a] quarter", 30: half}
  landmark: {12: noon|midday|mid day|lunchtime, 17: "[the] end of [the] day", 24: midnight}
  meridiem: {am: am, pm: pm}
  period: {morning: morning, afternoon: afternoon, evening: evening, night: night}
  days_ahead:
    0: "[later] today"
    1: tomorrow
    2: "[the] day after tomorrow"
    7: "[of] next week|next {weekend:weekday}|the end of next {friday:weekday}"
  yesterday: {-1: yesterday}
  this_day: {0: "[later] this"}
  tonight: {tonight: tonight}
  next: {next: next}
  next_month: {1: next month}
  weekend: {5: weekend}
  friday: {4: week}
  week_end: {4: "[the] end of [the|this] week", 5: the weekend}
  month_edge: {-1: "[the] (end|last day) of", 1: "[the] (start|beginning|first day) of"}
  year_end: {12: "{month_edge:month_day} (the|this) year"}
  weekday:
    {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday|this weekend, 6: sunday}
  weekdays:
    {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays}
  day_sets: {"01234": "weekday|weekdays|week (day|days)|workday|workdays|(work|working|business) (day|days)", "56": weekend|weekends}
  plural_sets: {"01234": "weekdays|workdays|(week|work|working) days", "56": weekends}
  month:
    {1: january|jan, 2: february|feb, 3: march, 4: april, 5: may, 6: june, 7: july, 8: august|aug,
     9: september|sept, 10: october|oct, 11: november|nov, 12: december|dec}
  hourly: {3600: hour, 1800: half hour, 60: minute}
  by_the_hour: {3600: "hourly|once (an|every) hour"}
  how_many: {1: once, 2: twice|two times|2 times, 3: (three|3) times, 4: (four|4) times}
  fortnightly: {2: fortnightly|biweekly|bi weekly}
  quarterly: {3: quarterly|(every|each) quarter}
  of_each: {month: of (every|each) month}
  nightly: {night: nightly}
  nth: {1: first|1st, 2: second|2nd, 3: third|3rd, 4: fourth|4th, -1: last}
  a_length: {604800: week, 2592000: "[a] month"}
  this_week: {this_week: (this|the|all) week}
  starting: {starting: starting|beginning|from}
  repeat:
    interval: "(every|each) ({duration:interval}|{hourly:interval})|every {other:step} {hourly:interval}|{by_the_hour:interval}"
    run: "{starting} <date> (to|thru) {last_day:until}"
    DAILY: "<every> (day|<periods>)|daily|everyday|(seven|7) days a week|{nightly:period}|{how_many} ((a|per|every|each) day|daily)"
    WEEKLY: >-
      <every> (week|(<some_days>|{day_sets:on_day}) [{period}])|weekly|once (a|per|every) week|{fortnightly:step}|
      [on] ({weekday:on_day}|{day_sets:on_day}) {owned_period:period}|[on|at] ({plural_sets:on_day}|{weekdays:on_day} [[and] <some_days>])|
      [from|every|on] <one_day> (to|through|thru|till) ({weekday:to_day}|{weekdays:to_day})
    MONTHLY: >-
      <every> month|every {number:step} months|monthly|once (a|per|every) month|{quarterly:step}|{of_each}|
      [at|on] ({month_edge:month_day}|the {ordinal:month_day} of) (every|each) month|every {ordinal:month_day} of the month|
      ([on] the|every) {nth} {weekday:on_day} <of_the_month>
    YEARLY: "<every> year|every {number:step} years|yearly|annually|once (a|per|every) year|every (<date>|{holiday})"
  stretch:
    today: the day
    this week: (this|the) week
    next week: next week
    in the coming week: the (coming|next) week|the week ahead
    this weekend: "(this|the) [coming] weekend"
    next weekend: next weekend
    this month: (this|the) month
    next month: next month
  owned: {0: todays|tonights, 1: tomorrows}
  owned_period: {morning: mornings, afternoon: afternoons, evening: evenings, night: nights}
  owned_stretch: {this week: this weeks, next week: next weeks, this weekend: this weekends, this month: this months, next month: next months}
  owned_weekday:
    {0: monday's, 1: tuesday's, 2: wednesday's, 3: thursday's, 4: friday's, 5: saturday's, 6: sunday's}

# For feasts.py: by a holiday's entry above, what takes its place in some countries.
holidays_abroad:
  BYMONTH=11;BYDAY=4TH: {CA: BYMONTH=10;BYDAY=2MO}
  US BYMONTH=5;BYDAY=2SU: {GB IE: BYEASTER=-21, CA AU NZ IN DE IT NL JP ZA: BYMONTH=5;BYDAY=2SU}
  US BYMONTH=6;BYDAY=3SU: {GB IE CA IN FR NL JP ZA: BYMONTH=6;BYDAY=3SU, AU NZ: BYMONTH=9;BYDAY=1SU}
  US BYMONTH=7;BYMONTHDAY=4: {IN: BYMONTH=8;BYMONTHDAY=15}
  US BYMONTH=9;BYDAY=1MO: {CA: BYMONTH=9;BYDAY=1MO}

# For zones.py. A place needs "time" after it, and so do the cities that the zone database names.
zones:
  America/New_York: eastern|et|est|edt
  America/Chicago: central|ct|cst|cdt
  America/Denver: mountain|mt|mst|mdt
  America/Los_Angeles: pacific|pt|pst|pdt
  UTC: utc|gmt|zulu|g m t|u t c
  Europe/London: bst
  Europe/Paris: cet|cest
  Asia/Tokyo: jst
  Asia/Kolkata: ist
  America/Anchorage: akst|akdt
  Pacific/Honolulu: hst
  Australia/Sydney: aest|aedt
peoples: british irish french german italian spanish indian japanese korean atlantic
places:
  America/New_York: east coast|boston|miami|atlanta|florida|nyc|dc
  America/Chicago: texas|dallas|houston|austin
  America/Denver: colorado
  America/Phoenix: arizona
  America/Los_Angeles: west coast|pacific coast|california|southern california|northern california|vegas|la|san francisco|seattle
  America/Anchorage: alaska
  America/Halifax: atlantic
  Pacific/Honolulu: hawaii|honolulu
  Pacific/Auckland: new zealand|auckland
  UTC: greenwich mean|universal
  Europe/London: uk|british|england|britain|great britain|scotland|wales|northern ireland|greenwich
  Europe/Dublin: irish|ireland
  Europe/Paris: central european|french|france|german|germany|italian|italy|spanish|spain
  Europe/Athens: eastern european
  Asia/Kolkata: india|indian|delhi|mumbai|bangalore
  Asia/Shanghai: china|beijing
  Asia/Tokyo: japan|japanese
  Asia/Seoul: korea|korean
  Asia/Makassar: bali
  America/Toronto: ontario|quebec
  America/Vancouver: british columbia
  America/Edmonton: alberta
