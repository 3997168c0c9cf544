# Questions that notes answer with more than a quotation.
rules:
  asking: "[(<tell_me>|remind me|do you (remember|recall)) [if|whether]]"
  to_be_told: >-
    <tell_me>|tell|show|give|remind|read|say|recall|look|find|explain|describe|define|list|name|search|google|suggest|recommend|translate|
    calculate|compute|convert|work out|figure out|help|i (forgot|forget|have forgotten|can not (remember|recall|think|find))|can not (remember|recall)|
    <wish> (my|the|our)
  is_curious: "do not (remember|recall|know) {question_words}|<wish> (know|hear|find|see|learn|help|some help)|i (wonder|was wondering|am curious)|any idea|{question_words} {auxiliaries}"
  for_a_secret: >-
    pin|pins|pincode|password|passwords|passcode|passcodes|passphrase|pass (word|phrase)|code|codes|keycode|combination|combo|cvv|cvc|otp|number|numbers|digits|
    login|log in|wifi|wi fi|unlock|disarm|get (in|into|on|onto)|how (do|can) (i|we) open|(told|tell|taught) you|i (say|said)|notes|note
  what_is_mine: "(what (is|was|are)|<tell_me>) (my|our) {text} [again]"
  to_be_done: "[i|we] [<really>|still] (need to|(have|have got|got) to|must|should|ought to) {text:task}"
  my_notes: "[all [of]] [my|the|your] [saved|latest|recent] (notes|memos)"
  recital:
    - "(list|read [me|out|back]|show [me]|tell me|give me|go (through|over)|what (are|is in)|check) <my_notes> [out|back] [to me] [(about|on|for) {text:about}]"
    - "(what|which|how many) notes (do (i|you) have|have (i|you) (got|made|saved|taken|kept)|are there|did i (make|save|take)) [(about|on|for) {text:about}]"
    - "(do i have|are there|have i got) any notes [(about|on|for) {text:about}]|my notes|what (have i|did i) (asked|ask|told|tell) you to (remember|note)"
    - "(what [else] (have i [ever] (told|taught) you|did i (tell|teach) you|do you (know|have)|have you got)|remind me what i (have told|told) you|tell me (everything|all|what) (you know|i have told you|i told you)) (about|on) {text:about}"
    - "(list|read [me|out]|go (through|over)) [all [of]] my {text:about}"
  tell_about: "(tell me|what do you remember) about {text:about}"
  earlier: "before [that|then|this|it changed|i changed it]|previously|originally|at first|last time"
  asks_before:
    - "[and] (what|who|where|when|which|how much|how many) [{text:a}] (was|were|did|had) [{text:b}] (<earlier>|before {text:latest})"
    - "[and] (what|who|where|when|which) [{text:a}] (old|previous|former|original|(use|used) to [be]) [{text:b}]"
    - "[and] before (that|then)"
  asks_age: "<asking> (how old (is|am|are) {text:who} [now]|how old {text:who} (is|am)|what is {text:who} age|what age is {text:who})"
  asks_next_age: "how old ((will|would) {text:who} (be|turn)|is {text:who} (turning|going to be)) [{text}]"
  asks_until: >-
    <asking> (how (many (days|weeks|sleeps)|long) [is it|left|are there|to go|are left|do i have] (until|till|to|before)|
    how (far (away|off)|soon) is) {text:what}
  asks_deed:
    - "<asking> {asks_when} {text:deed}"
    - "{whether_done} {text:deed}"
    - "(<tell_me>|do you (remember|recall)) {or_not:whether_done} {text:deed}"
    - "<asking> (what|which|{how_often} [{text:thing}]) [{text:thing}] (did|have|has) {text:deed}"
  asks_when: >-
    (when|what (time|day)|how long ago) (did|have|has|was|were)|when was the last time [that]|
    how (long|many (days|hours|weeks)) [(has it been|is it)] since
  whether_done: "did|have|has|was|were"
  or_not: "if|whether"
  how_often: "how (many|much|often)"
  no_deed: >-
    say|said|tell|told|ask|asked|mention|mentioned|promise|promised|talk|talked|speak|spoke|hear|heard|agree|agreed|decide|
    decided|miss|missed|you|(got|have) (a|an|any|anything)|born|owe|still|like|(set|add|added|schedule|scheduled) {text}
  who_does: "(who is|what is the name of) (the|my|our|that) {text:trade} (guy|man|bloke|chap|woman|lady|girl|person) [again]"
  of_a_creature: "(the|my|our) (dog|cat|puppy|kitten|baby) {text:deed}"
  owed_to_me: "(owe|owes) (me|us)|(am i|i am) owed"
  # The verb of "which hotel am I staying at" need not be in the note that names the hotel.
  by_its_noun: "(what|which) {text:noun} (<be>|do|does|did) (i|we) {text}"
