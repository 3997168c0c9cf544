# How people put themselves right, run requests together, and lean on what was said before.
rules:
  # The sorts of piece that can take each other's place.
  length_piece: "{duration}"
  day_piece: "<named_day>|{days_ahead}|{tonight}|{yesterday}|(this|next|last) (week|weekend|month)|the weekend"
  repeat_piece: "{repeat}"
  month_piece: "{month}"
  half_piece: "{meridiem}|[in the|this] {period}"
  ordinal_piece: "{ordinal}"
  number_piece: "({clock}|{number} [(oh|o) {number}]) [oclock]|half [past] {number}|[a] quarter (past|to) {number}|{landmark}"
  # Within a line.
  plain_repair: >-
    [oh] (no (wait|sorry|actually|no)|(wait|sorry|actually|oops) no|or rather|correction|oops|
    [no|sorry|wait] i (mean|meant)|[no|sorry|wait|actually] make that|[no|wait|actually] scratch that)
  repair: "(<plain_repair>|[oh] (no|sorry|wait|actually)) [<plain_repair>] [make it|(let's|lets) say]"
  takes_it_as_a_word: >-
    say|says|said|saying|is|was|are|were|am|be|has|have|had|to|that|with|and|but|the|a|i|we|you|he|she|they|not|what|will|can
  calling_off: "never mind [that]|(scratch|cancel|forget|ignore) (that|it)|do not bother"
  second_thought: "(no|wait|actually|oh|oops|sorry) [no|wait|actually] <calling_off>"
  # About the request before.
  demur: >-
    no|nope|sorry|oops|whoops|actually|wait|hang on|hold on|correction|
    that is (wrong|not right)|wrong|{own_fault}|(yes|yeah|ok) but
  # Nobody says these but to put right what they have just said.
  own_fault: "my (bad|mistake)|[the] wrong (day|time|date|name|number|person|one)|i (got|had) (that|it|the {text}) wrong"
  its_purpose: "(it|that) is for [the|my]"
  meant: "i (meant [to say]|mean|said)|(it|that) should (be|say|have been)"
  put_right: "[(let's|lets)] (make (it|that)|say)|change (it|that) to|(it|that) (is|was) [actually]"
  correction_opening: "<demur> [<demur>] [<demur>] [{meant}|<put_right>|{its_purpose:own_fault}]|{meant}|make (it|that)|change (it|that) to|(it|that) (is|was) actually|{it_is}"
  it_is: "(it|that) is"
  no_correction: "(wait|hang on|hold on) [just] (a|one) (second|minute)|no (one|more|less)"
  interjection: >-
    {stop_words}|seriously|honestly|silly|stupid|idiot|rubbish|nonsense|wrong|listen|wait|mate|dear|
    problem|worries|louder|repeat|nevermind|cool|oops
  wrong_first: "[it is|it was] (not|instead of)|change|replace|swap"
  wrong_then: "but|to|with|for|[no|sorry] (<meant>|<put_right>)"
  wrong_last: "{text:right} ([and] not|instead of|rather than) {text:wrong}|{text:wrong} should (be|have been) {text:right}"
  afterthought: "<softener>|instead|sorry|actually|i (mean|meant)|then|too|as well"
  likewise: "[ok|oh] ([and] (what|how) about|and [also|again|once more]|also|again|[do] [the] same (for|with|in|again))"
  one_more: "[set|add|start|make] (another [one]|one more|a second one|one) {text:rest}"
  one_of_them: "(set|add|start|make) [me] {a_new_one} {text}"
  a_new_one: "one|(another|a new|a different) one"
  by_a_length: >-
    (add [on]|give (it|me)|put|stick|tack on|extend (it|that) by) [another|an extra] {duration:more} [more|extra] [(to|on|onto) (it|that)|on]|
    [make (it|that)] ({duration:more} (longer|more)|{duration:less} (shorter|less))|
    (take|knock|shave|cut|subtract|remove) ({duration:less} (off [of]|from) [it|that]|off {duration:less})|(shorten|cut) (it|that) by {duration:less}
  asks_after_it: "(where|when|what (time|day)) {auxiliaries} [i [{text}]] {it_word} [again|due|now|start]|what (is|was) {it_word} again"
  acts_on_it: "(cancel|move|push|reschedule|postpone|change) {it_word} [{text}]"
  it_word: "it|that|they|them"
  # Between two requests.
  between_requests: "and [then|also|after that]|then|also|plus|oh and|after that"
  several_alike: "(set|start|make|add|give me|<wish>) [me] [two|three|2|3] {plural_sort:sort} [one] (for|at|of) {text:values}"
  reading_back: "read it [out|back] [to me] [please]|what [else] is on (it|there) [now]"
  afresh: "(set|start) (a|an) [{duration}] (timer|alarm)|wake me [up] at"
  plain_request: "<plain_question>|<plain_order>"
  plainly_mine: >-
    remind me|wake me|remember (that|to|my|the|i)|note that|make a note|(set|start) (a|an|another|my)|
    (add|put) {text} (calendar|reminders)|add an event
lists:
  plural_sort: {timer: timers, alarm: alarms}
