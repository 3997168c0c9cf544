# Signs of what a line is, whichever skill it is for.
# A loose template has a {filler}. Its line must not open as a question, and no filler may hold a
# <retraction>. One that opens the line must be free of <doubt>, and the line must show <wanting>.
rules:
  # A command may follow its reason, but not words that quote or suppose it.
  preface: "i|he's|she's|they've|it|this|that|we|there|my|too|the|dinner|tomorrow|today"
  fresh_start: >-
    [so|and] ((can|could|would|will) you|please|remind me|(set|start|make|create|send) (a|an|the)|
    turn (on|off))|(so|and) (call me|text)
  quoting: >-
    say|says|said|saying|tell|told|ask|asked|wrote|write|read|heard|typed|means|mean|called|if|whether|
    wonder|wondering|word|words|phrase|never|not want|thinking|remember
  # A request for privacy that needs no pause before it, and the words that make it part of the rest.
  in_private: >-
    [and|but] [please] ([(this|that|it) is|keep (this|that|it)|(let's|lets) go|go|going|strictly] off [of] the record|
    [let's|lets|(can|could) we] go (incognito|dark|private) [for a (sec|second|bit|moment|minute)]|(keep (this|that|it)|(this|that|it) (is|stays)) (between (us|you and me)|private|confidential)|
    <never> (record|keep|save|store|log) (this|that|any of this))
  hushed: >-
    [and|but] [please] ([just] between (us|you and me)|in (confidence|private)|privately|confidentially|
    keep (this|that|it) ([a] secret|to yourself)|<never> (record|keep|save|store|log) it)
  speaks_on: "i|we|my|remember|remind|the|he|she|what|who|how|where|when|is there|but|and|so|ok|yeah|please|<thanks>"
  predicate: "is|was|means|mean|has|does"
  to_keep: "remember (that|my|the|i)|remind me|timer|alarm|(text|tell|email) {person} (saying|that)"
  quoting_someone: "saying|says|said|asked|wrote|word|words|phrase|called"
  opens_a_quote: "saying|says|say|said|that"
  governing: >-
    to|is|was|are|were|be|been|being|not|it|that|this|about|saying|says|say|said|stay|stays|go|goes|went|going|keep|
    talk|spoke|speak|speaking|the|means|mean|of|him|her|them|should|will|can|i|we|you|they
  go_ahead_with_it: >-
    <agree> [please] (forget|delete|erase|wipe|remove|cancel|end) [it|that|them|those|everything|(it|them) all|all [of (it|them)]]|
    (delete|erase|wipe|remove) (it|them|those) [all]|(forget|cancel) (them [all]|those|it all)
  # A line that matches nothing is kept from memory and from every model if it has one of these.
  undoing: >-
    forget|delete|erase|wipe|clear|remove|cancel|mute|unmute|disable|enable|stop|
    (turn|switch) (on|off)|do not (keep|store|save|record|remember|log|send|share|go|leave|turn)
  secrecy: >-
    off the record|in confidence|between (us|you and me)|(keep|stays) (this|that|it) (private|secret|local)|
    (not|without|never|no) [{text}] the cloud|(go|going|stay|while|in) incognito|(go|this is) private|privacy veil|
    (cloud|ledger|learning) on (for|until|till)
  # So is one that speaks of deleting or of privacy further on, unless it asks about the world.
  erasing:
    - "forget|delete|erase|unlearn|(you|be|been|is|it|that|needs|want {text}) [not|just|really] (forgotten|deleted|erased|deleting|forgetting)"
    - "(wipe|wiped|remove|removed|scrub|purge|destroy|rid of|(clear|scrap|ditch|bin|drop|lose|chuck) (the|my|that|those|all)) [{text}] <held>|<held> [{text}] (wiped|removed|gone|destroyed)"
    - "(you (do|did|should|must|need|will|would) not [need to|have to]|you (not to|to not|to stop|can stop)|no need [for you] to) <keeping>"
    - "(do not|never|stop) <keeping> (this|that|it|any|anything|what)|(go|going|get|come|back) on the record|incognito|(private|privacy) mode"
    - "<held> [{text}] ((get rid of|wipe|remove|scrub|purge|destroy|clear|scrap|ditch|bin|drop|lose|chuck|throw) (it|that|them)|(can|should|must|has to|needs to) go)"
    - "(not (want|like|need)|not (comfortable|happy|keen|ok) [with|about|on]|rather|prefer [it] [if|that]|wish) you [did not|not|to] (<keeping>|know|knowing|have|having|forgot|lost)"
    - "(scrap|ditch|bin|drop|lose|chuck|clear) (what|everything|anything) (i|we) [have] (said|told)"
    - "(out of|from|off) your (memory|head|brain|records|system|files|notes)|(stop|quit) <holding_on>|never have told you|not have told you"
  keeping: "remember|keep|record|save|store|log|listen|remembering|keeping|recording|saving|storing|listening|<holding_on>"
  holding_on: "(hold|holding|hang|hanging) (on to|onto)|retain|retaining"
  held: "note|notes|memory|memories|what (i|we|he|she|they) [have] (said|told)|(thing|bit|stuff) about|<a_secret>"
  a_secret: "pin|password|passwords|passcode|passphrase|combination|code|(account|card|passport) number"
  forgetful: "(i|we|he|she|they|people|not|never|always|often|sometimes|usually|let (me|us|him|her|them)|i (will|might|would|tend to)) forget|(i|we|not|never|always|often) (lose|drop|throw|chuck)|(i|we|he|she|they) [just|really|still|can] (do not|never) <keeping>"
  anothers_doing: >-
    {text:who} ((will|might|may|would|did|(is|are) (going|bound|sure|likely) to|tend to|tends to|always|often|never) [not|probably|always|only|just|never] (forget|delete|erase|wipe|remove)|
    (is|are|keep|keeps) [always] (forgetting|deleting)|[has|have] [just] (wiped|removed|destroyed|got rid of)) {text:what}
  of_the_oracle: "you|your|yourself|oracle|assistant|hub|brain|app|system|device|computer|please|hope|hopefully|wish|want|wants"
  all_it_knows: "[about] (everything|all|what|this|that|it|(my|our) [{text}] <held>)"
  of_the_world: "{question_words}|is (there|it)|(tell me|explain) {question_words}"
  of_its_memory: "you [not|just] (forget|forgotten|delete|deleted|erase|erased)|(my|the|that|your) (note|notes|memory)"
  # Around a forgetting or a switch: leave to do it, and the reason for it.
  permission: >-
    all right|((you|we) (can|may|(might|may) as well)|you (could|should|had better)) [now|just|safely]|feel free to|
    it is (ok|fine|safe) [for you] to|[it is] time to|you are (free|welcome) to|i am happy for you to|i (want|would like) to
  because: "because|cos|(since|as|so [that]|now [that]|in case) (i|we|he|she|they|it|nobody|no one)"
  reason: "<because>|i|we|he|he's|she|she's|they|they've|they're|we've|he'll|she'll|it|that is|this is|there is|nobody|no one|everyone|(the|my) {text} (is|has|are|have)"
  proviso: >-
    if|unless|when|once|<until>|after|later|tomorrow|but|yet|only|wait|kidding|joking|actually|mean|meant|my mind|for {duration}|
    <in_private>|<hushed>|<secrecy>|<erasing>
  # Orders that no skill took.
  deed: >-
    scrap|ditch|bin|knock|get rid|(make|take) (it|that)|extend|shorten|rename|swap|add|book|buy|change|close|dial|dim|download|install|increase|launch|lock|lower|move|open|order|pause|pay|
    play|post|print|put|raise|reduce|reserve|reset|restart|resume|send|set|share|shut|skip|start|switch|transfer|turn|unlock|
    (shift|push|bump|drop|chuck|jot|wipe|tick|cross|stick|pop|mark|bring|fetch|feed|water|clean|boil|wash|charge|connect|update|upload|forward|cancel)
    (the|my|our|that|this|it|them|those|some|off)|(nag|nudge|wake) me|snooze|reschedule|postpone|(go|get) back to
  no_errand: "<play_at>|(call|ring|phone) (me|it|that|this|off|of|number|numbers|is|was)|(add|put|order) {number}|(order|book) (of|recommendations|the following|these)|pay attention|<deed> (is|are|was|has|of|or|and)"
  play_at: "play [a|an|the] (game|quiz|trivia|twenty questions|devils advocate|along|role|part)"
  keep_that: "<softener>|[so] remember (that|it)"
  addressing:
    - "<question>|<request> {text}|please {text}|[briefly|<never>] {orders} {text}|help|repeat|play|pause|snooze"
    - "(scrap|ditch|bin|tick|cross|stick|pop|chuck|shift|push|bump|jot|wipe) (the|my|our|that|this|it|them|those|some|off)"
    - "(stick|pop|chuck|throw) {text} (on|in) (it|there)"
    - "do not (be|focus|disturb)|quit {text}|any {text}|(weather|forecast|directions|news|time) (in|for|to|today|tomorrow)"
    - "<wish> (know|hear|find|see|learn|help|some help|directions)|i (wonder|was wondering|am curious)"
  exclamation: >-
    what (a|an)|how (nice|lovely|cool|sad|funny|sweet|awful|odd|strange|interesting|exciting)|will do|
    (could|would|should) be|can not|(did|was|is|could|would) not (know|be|believe)|take care|was (a|an)|any (way|time)|
    (talk|speak) (to you|soon|later)|go figure|let me (see|think|guess)
  # Starts of sentences that plainly need more.
  unfinished:
    - "<request>|please|<wish>|<tell_me>|<never>|i|i am|i do not|i can not|my name|my favorite [{text} is]"
    - "(turn|switch|shut) [on|off|{switch}]|go|set [up]|start|enable|disable|call|tell|find|add|send|make|show"
    - "i [really|do not] (like|love|hate|prefer|always|usually|never|avoid|left|put|parked|can not stand)"
    - "{question_words} [much|many|long|time] [{auxiliaries} [i]|(do|did|can|would) you]|{auxiliaries} [i]|where did i (leave|put)"
    - "(set|start) a ({number}|{duration})|<focus> for {number}|{text} (is|are|tell (him|her|them)|so|when)"
  # Answers to the Oracle's own questions.
  no_answer: >-
    <never> (know|care|mind|bother)|i (do not (know|care|remember)|forgot|am not sure)|not sure|no idea|
    nothing|nobody|no one|what|pardon|huh|never mind|hold on|hang on|wait
  plain_question: "{question_words} [much|many|long|time] {auxiliaries}"
  plain_order: "{orders}|(what|which) {text} {auxiliaries} i|{auxiliaries} (i|you|there)|remind|brief|list|text|email"
  picked: "[the|number] ({ordinal:place}|{number:place}|{former:place}|{last}) [one]"
  no_order: "<no_wish>|add [another|an extra] {duration}|<retraction>|{question_words} {auxiliaries}|i forgot|play"
  report: "was|were|had|(has|have) been|yesterday|nearly|almost|no need to (change|move|cancel)|you remind me of"
  order_after_all: "not [let me] (forget|oversleep|sleep|lie in)|(not|no need to) wake me|(so|and|please) (remind|wake|nudge) me"
  no_choice: "<plain_question>|<tell_me>|{auxiliaries} (i|you|there|my|the)"
  sparing: "[no] [<wish>] (keep|leave|save|spare|hold on to|<never>)"
  number_answer: "[about|it is|make it] ({duration:it}|{number:it}) [{text}]"
  text_answer: "[(it|that) is [called|named]] {text:it}"
  all_of_them: "[send it] [to] (both|all|each) [of them|{number}|of the above]|everyone|everybody|them (both|all)"
  none_of_them: "[no] (neither|none) [one|of (them|those)]"
  ruling_out: "[{text:wanted}] (not|except|anyone but|other than|rather than|instead of) {text:unwanted}"
  focus: "focus [mode|session|time]|focusing|focused mode|do not disturb [mode]"
  incognito: "incognito [mode]|(private|privacy) mode|off the record [mode]|(go|going|being) (dark|incognito)"
  captions: "[live|closed] (captions|caption|captioning|subtitles) [mode]"
  proactive: "proactive [mode|alerts|cards|suggestions]|proactivity|(keep|keeping) watch|being proactive"
  cloud: "(cloud|clouds) [mode|access|answers]"
  ledger: "[conversation] (ledger|ledgers)"
  until: "until|till|while|during|for (the|this|a (while|bit|moment|little))"
  agree: >-
    yes|yeah|yep|yup|sure [thing]|ok|all right|of course|absolutely|definitely|certainly|correct|
    affirmative|confirm|confirmed|go ahead|go on|go for it|do it|send (it|that)|please do|sounds good|
    that is (right|correct|fine)|i am sure|i do
  whether: "<tell_me> (if|whether)"
  doubt: "<no_wish>|add"
  no_wish: >-
    not|never|no|without|what|why|who|where|which|whether|how (long|much|many)|did|does|was|were|had|
    he|she|they|his|their|said|says|told|asked|wrote|means|used to|already|yesterday|ago|always|
    usually|cancel|stop|delete|remove|clear|pause|end|off the|turn off|left|remaining|check|
    is [still] (on|set|running)|went|remind me to|i [have|just] (set|started|put|sent|made)|i will (set|start|send|text)|
    i am going to (set|start|send|text)|buy|broken|louder|extend|snooze|should i
  retraction: >-
    went|was|were|did|yesterday|ago|left|remaining|broken|louder|cancel|cancelled|delete|never mind|
    is [still] (on|running)|is not|are in|off the|(has|have) been (going|ringing|running|on)
  wanting: "<request>|<wish>|please|set|start|make|put|give|create|begin|run|get|use|change|go off|know my|turn on|going|do|have|time|like|need|want|let|try|for you to|you to|want to"
  asking_for: "<request>|<wish>|how (do|can) i|(is|would) it [be] (possible|ok)|is there (a|any) way|(can|could) (a|the|my)|how about"

lists:
  last: {last: last|latter|other}
  former: {1: former}
  sort:
    reminder: reminder|reminders|reminder list|reminders list|to do list|to dos|todo list|todos|tasks
    timer: timer|timers|countdown
    alarm: alarm|alarms|alarm clock
    event: "[calendar] (event|events)|meeting|meetings|appointment|appointments"
  switch:
    focus: <focus>
    incognito: <incognito>
    captions: <captions>
    proactive: <proactive>
    cloud: <cloud>
    ledger: <ledger>
    learning: "learning (about me|from me|mode)|personalization|personalisation|remembering our conversations"
