# Spoken times. <when> is up to four parts in any order; times.py works out what they add up to.
rules:
  when: "<part> [<part> [<part> [<part>]]]"
  part:
    - "(in|after) [about|around|another] {duration:offset} [time|from now]"
    - "{duration:offset} from (now|today)"
    - "in ({one:months_ahead} month|{number:months_ahead} (month|months)) [time]|{next_month:months_ahead}"
    - "(at|by|around|at about|at around) <time_of_day>|<plain_time>"
    - "[on|by] [this [coming]|{next}] {weekday}"
    - "[by] {days_ahead}|[later] {tonight}|{this_day:days_ahead} {period}"
    - "({days_ahead}|[on|this|{next}] {weekday}) {period}|(in the|at) {period}|first thing [in the] {period}"
    - "[on|by] <date>|(on|by|[on] {weekday}) the {ordinal:month_day}"
    - "{repeat}"
  time_of_day:
    - "({clock}|{number:hour} [[oh|o|zero] {number:minute}]) [oclock|hours] [{meridiem}] [sharp]"
    - "{number:before} [minutes] (to|till|before) <the_hour>"
    - "{half:past} {number:hour} [{meridiem}]|<plain_time>"
  # A time that cannot be taken for anything else, and so needs no "at".
  plain_time:
    - "({clock}|{number:hour} [[oh|o] {number:minute}]) (oclock [{meridiem}]|{meridiem})|[12|twelve] {landmark}"
    - "({fraction:past}|{number:past} [minutes]) (past|after) <the_hour>"
    - "{fraction:before} (to|till|before) <the_hour>"
  the_hour: "{number:hour} [oclock] [{meridiem}]|{landmark}"
  date:
    - "{month} [the] ({ordinal:month_day}|{number:month_day}) [{number:year}]"
    - "[the] ({ordinal:month_day}|{number:month_day}) [of] {month} [{number:year}]"
  repeat: "{repeat}"
  until_time: "<when>|the {ordinal:month_day}|<time_of_day> [<when>]"

lists:
  one: {1: a}
  half: {30: half}
  fraction: {15: "[a] quarter", 30: half}
  landmark: {12: noon|midday|mid day|lunchtime, 24: midnight}
  meridiem: {am: am, pm: pm}
  period: {morning: morning, afternoon: afternoon, evening: evening, night: night}
  days_ahead: {0: "[later] today", 1: tomorrow, 2: "[the] day after tomorrow", 7: "[of] next week"}
  this_day: {0: "[later] this"}
  tonight: {tonight: tonight}
  next: {next: next}
  next_month: {1: next month}
  weekday:
    {0: monday, 1: tuesday, 2: wednesday, 3: thursday, 4: friday, 5: saturday|this weekend, 6: sunday}
  weekdays:
    {0: mondays, 1: tuesdays, 2: wednesdays, 3: thursdays, 4: fridays, 5: saturdays, 6: sundays}
  month:
    {1: january|jan, 2: february|feb, 3: march, 4: april, 5: may, 6: june, 7: july, 8: august|aug,
     9: september|sept, 10: october|oct, 11: november|nov, 12: december|dec}
  hourly: {3600: hour, 60: minute}
  repeat:
    weekday: "(every|each) (weekday|week day|workday) [{period}]|[on] weekdays"
    weekend: "(every|each) weekend|(on|at) weekends"
    days: >-
      (every|each) [other] {weekday} [[and] {weekday} [[and] {weekday}]] [{period}]|
      on {weekdays:weekday} [and {weekdays:weekday}]
    interval: "every ({duration:interval}|{hourly:interval})"
    other: >-
      (every|each) [other] (day|week|month|year|{period})|of (every|each) month|daily|everyday|
      weekly|monthly
