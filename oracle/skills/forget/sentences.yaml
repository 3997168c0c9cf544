rules:
  not_a_memory: >-
    (reservation|booking|order|appointment) {text}|
    (it|this) {text}|{text} (it|that) [anymore]|[{text}] (command|request|question|song|track|task|action|settings) [{text}]|
    [{text}] (i (asked|ask)|you (are|were) doing|never mind) [{text}]|(last|all|one|whole) {text}
  named_secret: "[{text}] <secret> [number] [for {text}]"
  erase: "forget|erase|delete|wipe"
  throw_away: "erase|delete|remove|wipe|get rid of|scrap|bin|ditch|drop|lose|destroy|throw (away|out)"
  and_out_with_it: "[so] [please|<request>|<permission>] [just] (<throw_away>|forget) (it|that|them) [<softener>]"
  not_wanted: >-
    i (do not|no longer) (want|like) you (to (remember|keep|know|store|<holding_on>)|remembering|keeping|knowing|storing|<holding_on>)|
    i would (rather|prefer [it] [if|that]) you ((did not|not) (remember|keep|know|store|<holding_on>)|forgot [about])|
    i am not (comfortable|happy) [with|about] you (remembering|keeping|knowing|storing|<holding_on>)
  closing: "<softener>|now|for me|for good"
  forgotten_talk:
    - "(what|whatever|everything|anything|all) [that] {text:who} [has|have|was|were] [{latest}] [been] (<speaks>|heard) [me|you|us|to me|[to] {person:listener}] [{text:about}]"
    - "the {latest} [that] {text:who} <speaks> [me]"
    - "(what|everything|anything|all) (happened|from) {text:about}"
    - "[everything (from|in)] (this|{bygone}|our|the|my) [{bygone}|whole|entire] (conversation|chat|talk) [with {text:partner}] [<about_or_when>]"
  about_a_weekday: "about {past_weekday} [{day_part}]"
  i_said: "i [have] (said|told you) about"
  about_or_when: "(about|from) {text:about}"

lists:
  latest: {latest: just|last thing}
  bygone: {bygone: that|last}

groups:
  - intent: forget
    slots: {scope: NAME}
    sentences: ["<not_called> {name} [anymore]", "<my_name> is not {name}"]
    examples: {don't call me Sam: Sam, my name isn't Sam: Sam}
    never: [don't call me tomorrow]
  - intent: forget
    slots: {scope: NAME, value: my name}
    sentences: ["<erase> (<my_name>|what (i am called|you call me))|<not_called> that [anymore]"]
    examples: {forget my name: my name}
  - intent: forget
    slots: {scope: EVERYTHING, value: everything}
    sentences:
      - "<erase> (everything|it all|all [of it]|what) [[that] (you (know|have learned|have learnt|remember)|i [have] [ever] (told|taught) you)] about me"
      - "<erase> (everything|it all|all [of it]) [[that] (you (know|have learned|have learnt|remember)|i [have] [ever] (told|taught) you)]"
      - "(<erase>|clear) (your memory|my profile|all my data)"
    examples:
      forget everything: everything
      erase everything you know about me: everything
      wipe your memory: everything
    never: [don't forget everything, I forget everything]
  - intent: forget
    slots: {scope: LAST, value: that}
    sentences:
      - "[no|wait|oops] [wait] [that is (wrong|not right)] (forget|erase|delete|scratch) (that|this|what i [just] (said|told you)|(that|the) last (thing|one|bit|part) [i said])"
      - "forget i [just] said (that|anything)|<never> remember that"
    examples: {forget that: that, forget what I just said: that, forget I said that: that}
  - intent: forget
    slots: {scope: MENTIONS}
    sentences:
      - "<erase> (everything|anything|all|what) [you know|i [have] (said|told you)] about {text:what}"
      - "<throw_away> (everything|anything|all|what) (you know|i [have] (said|told you)) about {text:what}"
    examples: {forget everything about jazz: jazz, bin what I told you about jazz: jazz}
  - intent: forget
    slots: {scope: CONVERSATION}
    sentences:
      - "<erase> [everything|about|all of] <past>"
      - "<erase> (everything|anything|all) (<when_said>|[from] (since|before|after|between|until) {text})"
      - "<erase> [about] <forgotten_talk>"
    examples:
      forget the last five minutes: the last five minutes
      forget what Marcus said: what Marcus said
      forget everything Marcus told me about the lease: everything Marcus told me about the lease
      delete this conversation: this conversation
      forget this morning: this morning
      forget everything since lunch: everything since lunch
  - intent: forget
    slots: {scope: VOICE}
    sentences: ["(<erase>|remove) ({text:what} (voice|voiceprint)|the (voice|voiceprint) of {text:what})"]
    examples: {forget my voice: my voice, "forget Marcus's voice": Marcus}
  - intent: forget
    sentences:
      - "forget [that|about] [i (said|told you) [that]] [{text:what}]"
      - "<throw_away> (the|my|that|this) (note|preference|memory|fact|thing|bit|stuff) [i (made|left|said|told you)] (that|about|for|on|saying) {text:what}"
      - "<throw_away> (the|my|that) {text:what} note"
      - "(you (do not|no longer) (need|have) to|[there is] no need [for you] to) remember [that] {text:what} [anymore|any more|any longer]"
      - "(<not_wanted>|stop (remembering|<holding_on>)) [that] {text:what} [anymore|any longer] [<and_out_with_it>]"
      - "(<throw_away>|take|get|clear) {text:what} (out of|from) your (memory|head|brain|records|system|notes)"
    examples:
      forget that I like jazz: I like jazz
      forget my locker number: my locker number
      delete the note about the gate: the gate
      bin the watch note: watch
      no need to remember my shoe size: my shoe size
      I don't want you to remember my shoe size: my shoe size
      I'd rather you didn't hang on to my shoe size, bin it: my shoe size
      take my shoe size out of your memory: my shoe size
      forget: ""
    never: [forget it, forget about it, I forget where it is]
  - intent: forget
    slots: {only_a_secret: "yes"}
    sentences:
      - "[<wish>] <throw_away> {text:what}|{text:what} {and_out_with_it:of_it}|<wish> {text:what} (gone|deleted|erased|wiped|removed|forgotten)"
      - "(stop (keeping|storing)|you (should|do) not [need to] (keep|have|know|store|be (keeping|storing))|i do not want you (to have|having)) {text:what} [anymore] [<and_out_with_it>]"
    examples: {wipe my PIN: my PIN, get rid of the garage code: the garage code, stop storing my PIN: my PIN}
    never: [remove the stain, delete the pin from the map]
