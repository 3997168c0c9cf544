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
  what_is_it: "(what|who|how much) (is|was|are|were) {it_word} [again|called]"
  acts_on_it: "(cancel|move|push|reschedule|postpone|change|shift|bump|switch|delay|delete|remove|scrap) {it_word} [{text}]"
  places_it: >-
    [(i|we) [have] [just|now|actually]|just] (moved|<stowed>) {it_word} [<aside_from>] (to {text}|<somewhere>)|
    ({it_word} (is|are)|{they_are:it_word}) (<somewhere> now|(now|actually) <somewhere>)
  they_are: "they're"
  it_word: "it|that|they|them"
  # Ordinary talk around a request.
  outburst: >-
    (ugh|urgh|argh|agh|gah|oof|ooh|aw|oi|phew|oops|whoops|blimey|crikey|damn [it]|dammit|bugger|[oh] [my] (god|gosh)|oh (no|dear|hell)|
    come on|no way|all right|ok ok|yeah yeah|yep|yup|cool|great|lovely|brilliant|perfect|anyway|honestly|listen|right then) [<filler>]
  chit_chat: >-
    [<filler>] (<outburst>|<filler>|<thanks>|[good] (morning|afternoon|evening|night)|night night|hiya|look|fine|nice [one]|good|mate|love|
    [a|one] quick (question|one|thing)|(one (more|last|other)|another|last) thing|before i (forget|go [to bed]|leave|head (out|off))|
    while (i (remember|think of it)|(you|we) are at it)|out of (interest|curiosity)|just (checking|wondering|curious|in case|to be sure)|
    [what a] (long|busy|rough|mad|big) (day|week|morning|night) [today|tomorrow|ahead]|day off|(early|late) (start|night|finish|one) [today|tonight|tomorrow]|no (school|work) [today|tomorrow]|
    change of (plan|plans)|false alarm|at last|finally|
    never mind|no rush|all (good|sorted|set)|sorted|sorry (about that|to (bother you|ask|interrupt))|to be honest|as usual|for (gods|goodness|heavens|pitys) sake)
  no_subject_said: >-
    can not (remember|recall|think|sleep|hear|face|be|talk|[right] now|at the moment)|been|running (late|low|out)|(heading|popping|nipping|going|off) (to|out|off|home)|
    (leaving|feeling|getting|having|making|doing|cooking|working) {text}|just (got|had|back|about|finished|been)|got|about to|on my way|no need|too (late|early|tired)
  plain_remark: "<reason>|can not|been|running (late|low|out)|(heading|popping|nipping|going|off) (to|out)|just (got|had|finished|been)|about to|on my way"
  wanting_more: "also|as well|(need|needs|want|wants|out of|low on|short of) {text}"
  before_a_quote: >-
    [{text}] (say|says|said|saying|wrote|write|writes|typed|read|reads|asked|asks|shouted|yelled|heard|word|words|phrase|like|goes|means|mean|is|was|
    (tell|tells|told|ask|asks|asked|(said|says) to) {text})
  on_condition: "if|unless|when|whenever|once|whether|suppose|supposing|imagine|pretend|used to|never (say|said|ask|asked)"
  second_thoughts: "but|instead|wait|kidding|joking|actually|i (mean|meant)|my mind|not (really|yet|now)|<until>|do not (want you|do)"
  about_the_remark: "(help|assist) [me] [with (that|it|this)|please]|what (do|should|can) (you|i [need to|have to]) do"
  hushing: "stop|quiet|shut up|hush|i am (up|awake)"
  # Between two requests.
  ahead_of_that: "(remind me|(nudge|warn|ping) me|give me a (nudge|shout|heads up)) ({duration}|the (day|night|evening)) (before|beforehand|ahead)"
  at_two_times: "remind me {when:time} and [again] {when:time} to {text:task}"
  another_task: "{when:time} to {text:task}"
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
