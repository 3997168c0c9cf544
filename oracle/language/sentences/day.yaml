# What is done to reminders, timers and events once they are set, and promises.
rules:
  drop: "cancel|delete|remove|clear|scrap|drop|dismiss|get rid of|call off|kill"
  silence: "stop|end|turn off|switch off|shut off|silence|disable"
  that_plan: >-
    [the|my|that|this|{all} [of] [my|the]] [{text:what}] {sort}
    [[that is|i set] (to|for|about|at|with|called|on) {text:what}]
  sorts: "[all] [of] [my|the] [current|active|running|upcoming|open] {sort} [and {sort}]"
  finished: "done|complete|completed|finished"
  will: "i (will|would|am going to|promise to|can)|id"
  when_is: >-
    (when|what time|what day) (is|are|does|do i have [to]|am i) [my|the|our] [next] {text:what}
    [appointment|meeting|reminder] [start|due]
  unread_time: "(when|once|after|before) (i|we|you)|at {number}|on {weekday}|<date>|yesterday"

  # Said to someone in the room, and not to the Oracle.
  pledge: >-
    i promise|i owe you|i will [definitely|also|just] {errands} [{text}] (you|your)|
    i will [definitely|also|just] (send|bring|email|return|have|get) (it|that|them|those|the|a)
  promise: "i [have] (promised|owe)|i (told|said to) {person} [that] <will>"

  # Answers in a rewind, and to "which one?".
  older: "next [one]|[go|further|step] back|(earlier|older|more|continue)|(go|carry) on|keep going|[what was] before that"
  newer: "previous [one]|[go|step] (forward|forwards)|later|newer|[what was] after that"
  picked: "[the|number] ({ordinal:place}|{number:place}|{last}) [one]"
  new_time: "[no] [make (it|that) [for]|(change|move|set) (it|that) (to|for)|i (meant|said)] <until_time> [instead]"

lists:
  all: {all: all|every|both}
  last: {last: last}
  errands: {errand: send|bring|give|get|pay|email|text|call|lend|return|forward|buy|owe|share|show|let}
  sort:
    reminder: reminder|reminders|reminder list|to do list|to dos|todo list|todos
    timer: timer|timers|countdown
    alarm: alarm|alarms
    event: event|events|meeting|meetings|appointment|appointments

groups:
  - intent: snooze
    sentences:
      - "[hit] snooze [it|that|this|(the|my|that) {sort}] [[for] [another] {duration}|(until|till) <until_time>]"
      - "(remind|tell|ask) me [(of|about) (it|that)] again (in {duration}|<when>|later)"
      - "[give me] ({number:minutes} more (minute|minutes)|another {duration})"
    examples:
      snooze: ""
      snooze that for half an hour: "1800"
      remind me again in five minutes: "300"
      five more minutes: "300"
      snooze until 10: "3600"
    never: [don't snooze, what does snooze mean]
  - intent: done
    sentences:
      - "[it is|that is] <finished>|i [have] [just|already] (did|done|finished) (it|that)"
      - "(mark|set) (it|that|this|<that_plan>|{text:what}) [as] <finished>"
      - "(tick|check|cross) (off (<that_plan>|{text:what})|(it|that|<that_plan>) off)|(complete|finish) <that_plan>"
    examples:
      done: ""
      I did it: ""
      mark call the plumber as done: call the plumber
      tick off the reminder to buy stamps: buy stamps
    never: ["is it done?", I'm done]
  - intent: drop
    sentences:
      - "[<wish>] <drop> <that_plan> [from (my|the) (calendar|agenda|list)]"
      - "<silence> [the|my|that|{all} [my|the]] [{text:what}] {sort:ringing}"
      - "(<never> remind me|stop reminding me|i (do not|no longer) need (reminding|(a|the) reminder)) (to|about|of) {text:what} [anymore]"
      - "(remove|delete|take|cancel) {text:what} (from|off|on) (my|the) (calendar|agenda|{sort})"
    examples:
      cancel the timer: ""
      cancel my pasta timer: pasta
      delete the reminder to call the plumber: call the plumber
      cancel all my reminders: ""
      stop the alarm: ""
      don't remind me about the bins: the bins
      take the recital off my calendar: the recital
    never: [cancel my reservation, don't cancel the timer, stop the meeting]
  - intent: agenda
    sentences:
      - "(list|read [out|me]|what (are|is) [on]|<tell_me>|show|open) <sorts>"
      - "(what|which|how many) {sort} (do i have|have i (got|set)|did i set|(are|is) (there|set|running|on)) [set|running|coming up] [[for] <which_day>]"
      - "(do i have|are there|is there|have i got) (any|a|an) {sort} [set|running|going|coming up] [[for] <which_day>]|any {sort} [<which_day>]"
      - "what (did i ask you to remind me|do i need to (do|remember)|was i supposed to (do|remember)) [of|about|to do] [<which_day>]|what is due [<which_day>]"
      - "(how (long|much (time|longer))|what is) [is|do i have] [left|remaining] [on|for] (the|my) [{text:what}] {sort:running}|(is|check) (the|my) [{text:what}] {sort:running} [still] [running|on|going|set]"
      - "(what|when|what time) is (my|the) {next} {sort}|what is {next} [on my (calendar|agenda|schedule)]"
    examples:
      list my reminders: reminder
      what timers do I have: timer
      do I have any meetings tomorrow: event
      what did I ask you to remind me about: reminder
      how long is left on my pasta timer: timer
      when is my next meeting: event
    never: [what are timers for, how long is the meeting]
  - intent: promise
    sentences: ["[(remember|note) [that]] <promise> {text:what}"]
    examples:
      I promised Marcus the lease by Friday: I promised Marcus the lease by Friday
      remember that I told Ana I'd bring the drill: I told Ana I'd bring the drill
    never: ["I promised Marcus what?"]
