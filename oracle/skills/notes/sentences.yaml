rules:
  # Reasons not to take a remark as a lasting taste.
  not_a_thing: >-
    it|that|this|these|those|them|him|her|you|your|yours|how|what|when|if|the (sound|way|idea) [of]|
    [not] to (ask|say|tell|bother|interrupt|admit|break|disagree|think|know|hear that|be (a bother|rude|the))
  occasion: "[it] when (people|i|you|my|the|it)|to say hello"
  aside: >-
    (can|could|would|will|do|did|are|have|about|and) you|(but|so|and) (what|where|when|how|why|can|could|is|do)|
    what (is|are|do|does|should|can|time)|how (do|does|much|many|long|can|about|is|are)|where (is|are|can|do)|
    (can|should|do|could|am) i|is (there|it)|tell me|[so] please (add|play|find|tell|put|set|change)|
    (find|give|show|help|get) me|(i|and) (need|want|would like)|(add|put|save) (it|this)
  clause:
    - "i [am|have|will|would|do not|can not] {text}"
    - "[{text}|it|that|there|we] (is|are|was|were|has|have|likes|loves|hates|prefers|needs|wants|lives|works|owes|said) {text}"
  reminiscence: "to|for|when|how|what|where|who|why|if|me|[the|one|that] time (we|i|you|when)"
  placement: >-
    i [have] [just] (left|put|placed|parked|stashed|hid|stored|hung)|i am parked|my (car|bike) is parked
  favorite: "my [least|all time|absolute] (favorite|favorites|preferred)"
  # A plain statement, and the signs that a line is something else.
  before_news: "[just] (so you know|to let you know|for (your information|the record|later|future reference))|<chit_chat>|fyi|[a] heads up|update|news|guess what|note|no|[it] turns out [that]|apparently|by the way"
  no_news:
    - "it|that|this|these|those|there|here|he|she|they|his|her|their|what|how|why|when|where|who|if|maybe|perhaps|thanks|good|nice|no|not|whatever|anything|at|on|in|to|things|today was|nothing|everything|something|someone|never|let"
    - "(i|we) [<really>] [no longer|do not|did not|can not|am|are] [not] [<really>|so] (must|should|might|want|wanting|need|appreciate|say|catch|bother|recall|get (it|this|that)|ask|wish|hope|wonder|think|thought|guess|mean|meant|said|asked|see|know|knew|understand|agree|care|mind|feel|felt|remember|believe|hear|find|like|love|hate|looking|trying|wondering|asking|thinking|kidding|joking|talking|speaking|sure|sorry|unsure|confused|grateful|ready|in the mood|going to need|having trouble|afraid i)"
    - "(i|we) ((have|got|have got) to|will|forgot (what|my|the)|(have|had) (no (idea|clue)|a question|enough)|give up|set (a|an|the) (timer|alarm|reminder)|almost|nearly|can not (focus|sleep|think|hear|wait|decide|breathe)|was|were|did (it|that|not mean))"
  lasting_past: "i was (born|diagnosed|prescribed|put on|taken off|vaccinated|married)|we were married"
  unsettled: >-
    what|which one|how (many|much|to|do|long)|why|would|could|(may|might) (be|have)|shall|should (be|play|know)|(need|needs) to be|how often|need to|
    (do|did|am|have) not i|can (that|it|this)
  heading: "(todays|tomorrows|tonights) (schedule|agenda|plan|plans|events|meetings|appointments|reminders|news|date|weather|forecast)"
  of_some_thing: "(i|we) [have] [just] (moved|<stowed>) (it|them|that|those) {text}"
  to_remember: "remember {text:fact}"
  ought_to_be: "(the|my|our) {text} should be {number} [{text}]"
  leans_on_talk: "{text} (this|that|how)|{text} this (song|one|track) [{text}]"
  asks_for_more: "<request>|<aside>|please|remind me|wake me|<tell_me>|(to|in|on) (my|the) [{text}] (list|calendar|diary)"
  order_to_me:
    - "(make|set|move|change|put|push|shift|cancel|skip|delete|remove|stop|snooze|(turn|switch) (off|on)|turn|switch) (the|my|that|an|a) [{text}] (alarm|alarms|timer|timers|reminder|reminders|event)"
    - "(cross|tick|check|strike|scratch) (it|that|them|those) (off|out)|mark (it|that|them) [as] done|(cancel|delete|skip|reschedule|postpone|snooze) (it|that)"
  opinion:
    - "(is|are|was|were|seems|looks|sounds|feels) [not] ((too|so|such|kind of|a bit|getting) {text}|[very|really|quite|pretty] <verdict>)"
    - "(had|have had|am having) (a|an|the) [really|very|pretty] (<verdict>|relaxing|long|rough|busy|hard|tough|worst|best)"
  verdict: >-
    good|great|nice|lovely|fine|ok|bad|awful|terrible|horrible|boring|fun|funny|amazing|awesome|wonderful|beautiful|cool|weird|
    strange|annoying|stupid|useless|wrong|right|hard|easy|interesting|crazy|perfect|loud|bright|dark|unfair
  changed_elsewhere: "they [have] (changed|moved|switched|reset|put|raised|upped|lowered) (the|my|our)"
  one_value: "{text:thing} is {text:value}"
  update: "(update|change|correct) [the note (about|on|for)] {text:thing} [from {text}] to [be|say] {text:value}"
  as_a_note: "(make|take|add) a note|note to self|(write|note|jot) [this|that|it] down"
  intending: "i am (thinking|planning|considering|hoping|going to)|i (might|may|plan|intend)"
  value_answer: "[(it|that) is] {text:value}"
  statement_answer: "[[remember|note] that|remember] {text:fact}"

lists:
  describing:
    "yes": "spare|car|house|bike|work|office|gym|reading|phone|laptop|water|credit|library|shed|garage|tv|new|old|red|blue|green|black|white"

groups:
  - intent: remember
    sentences:
      - "([<wish>] (remember|note|(keep|bear) in mind|(make|take) a note|(write|note|jot) down)|(do not|never) forget) that {text:fact}"
      - "[<wish>] ((make|take|add) a note [of|saying]|note to self|(remember|note [down]|(write|jot) down) this|(write|jot|note|take|get) this down) [{text:fact}]"
      - "remember [that|something]|note that"
    examples:
      remember that my locker is 42: my locker is 42
      note that i'm left-handed.: I'm left-handed
      "make a note: the gate code is #4471": "the gate code is #4471"
      remember that: ""
    never: ["remember that place in Rome?", remember that time we got lost]
  - intent: remember
    slots: {clause: "yes"}
    sentences:
      - "(remember|note|keep in mind|do not forget|[just] so you know|fyi) {text:fact}"
    examples: {remember I take the early train: I take the early train}
    never: [remember when we were young, remember to ask if the shop is open]
  - intent: remember
    rank: late
    slots: {clause: "yes", afterwards: "yes"}
    sentences:
      - "{text:fact} [so|and] [<request>|please] [just] ((make|take) a note [of (that|it|this)]|(write|note|jot) (that|it|this) down|note that)"
    examples: {"I might get Rob a watch, make a note of that": I might get Rob a watch}
    never: [I need to write that down, I'll make a note of that, did you make a note of that]
  - intent: remark
    sentences:
      - "i [<really>] [<really>] [do not [really|much]|no longer|never|always|usually] (like|love|prefer|hate|dislike|enjoy|adore|avoid|detest|loathe|despise) {text:thing}"
      - "i [<really>] (can not (stand|bear|eat)|(do not|no longer) (eat|drink|care for)|try to avoid) {text:thing}"
      - "i am [<really>|not|not really|no longer] ((allergic|intolerant) to|a [big|huge] fan of|(fond of|keen on)) {text:thing}"
      - "i am [not|no longer] [a] (vegetarian|vegan|pescatarian|teetotal|lactose intolerant|gluten free) [anymore]"
      - "<favorite> {text:topic} (is|are) {text:thing}"
    examples:
      I prefer aisle seats.: I prefer aisle seats
      i don't like cilantro: I don't like cilantro
      Actually, I can't stand Wagner!: I can't stand Wagner
      I'm allergic to shellfish: I'm allergic to shellfish
      I'm vegan: I'm vegan
      My favourite colour is blue: my favourite colour is blue
      I hate captions: I hate captions
    never:
      - I hate to ask but what time is it
      - do I like sushi
      - should I avoid gluten
      - I like that
      - I love you
      - I'd like a coffee
      - "I like jazz?"
  - intent: remark
    slots: {habit: "yes"}
    sentences: ["i [almost] (always|usually|never|normally|rarely|typically|tend to) {text:thing}"]
    examples: {I always take the train: I always take the train}
    never: [I never said that, I always wanted a dog, I usually do]
  - intent: remark
    slots: {place: "yes"}
    sentences:
      - "<put_somewhere>"
      - "<owned> [{describing}] [{describing}] <movable> <lies> <somewhere>"
      - "<owned> (cars|bikes|phones|wallets|passports|bags) [parked] <somewhere>"
    examples:
      I left my bike at the north rack: I left my bike at the north rack
      I parked on level 3: I parked on level 3
      we're parked behind the library: we're parked behind the library
      I moved the car to level 5: I moved the car to level 5
      the spare key is under the mat: the spare key is under the mat
      my car's on level 2: my car's on level 2
      My keys are in the drawer.: my keys are in the drawer
    never: [I left my job in May, I put my foot in it, where I left my keys, "I left my keys in the car?",
            my phone is on silent, put my keys on the list, I moved the meeting to Friday]
