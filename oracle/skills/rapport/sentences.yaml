rules:
  following_up: "[oh|ok|thanks] (and|(what|how) about|same for)"
  answers: "(your|the) (answers|replies|responses|answer|reply)|answers|replies|it|them|things"
  too: "(that|this|it|that answer|your answer|your answers|you) (is|was|are|were) [a (bit|little)|way|far|much] too|[way] too"
  that_was: "(that|this|that answer|your answer) (is|was) [really|very|so|super|quite|just]"
  complaint:
    - "<that_was> (wrong|incorrect|useless|unhelpful|not [very] (right|helpful|useful|what i (asked|meant|wanted) [for]))|you are wrong|you got (that|it) wrong|(bad|wrong|terrible|awful|useless) answer|not helpful|that (does|did) not help"
    - "(that|this|that answer) (wasnt|isnt) [very] (right|helpful|useful|what i (asked|meant|wanted) [for])"
  more_blame: "<complaint>|[it is|it was|you are] [just|totally|completely] (wrong|useless|unhelpful|no help [at all])"
  too_much: "wordy|verbose|long winded|detailed"
  # A taught preference that is also a wish about length.
  prefers_short: "i [really|much] (prefer|like|love) [my|your] ((short|shorter|brief|concise) (answers|replies|responses)|(answers|replies) [kept] (short|brief))"
  prefers_long: "i [really|much] (prefer|like|love) [my|your] (long|longer|[more] detailed|thorough) (answers|replies|responses)"
  pleased: >-
    <thanks>|thx|appreciate|great|perfect|helpful|brilliant|excellent|wonderful|awesome|fantastic|amazing|
    exactly|interesting|fascinating|lovely|nice one|well done|good (job|answer|to know)|love (it|that|this)|spot on
  displeased: >-
    (not|wasnt|isnt) [very|really|that|at all|so] (helpful|useful|right|great|good|interesting|what i (asked|meant|wanted|said))|
    (that|this|it|you|answer) (is|was|are) [just|so|really|completely|totally] (wrong|incorrect|terrible|awful|stupid|rubbish|nonsense)|
    useless|unhelpful|annoying|shut up|ugh|whatever|i do not care|(does|did) not help
  formal: "(would|could) you (please|kindly|mind)|kindly|may i|i would (like|appreciate)|thank you|good (morning|afternoon|evening)"
  informal: "yeah|yep|nah|nope|dude|mate|yo|cool|kinda|sorta|lol|cheers|dunno|stuff|gimme"
  pondering: >-
    help me [to] (think|decide|figure|work (out|through)|make up my mind|get clear|weigh)|
    (think|talk|thinking|talking) [{text}] (through|over)|i (can not|am trying to) decide|i am torn
  rather_not: >-
    [no] [sorry] (i would (rather|prefer) not [to] [{text}]|rather not [say]|(skip|pass) [it|that|on that] [one|question]|
    no comment|[that is] none of your business|that is [a (bit|little)|kind of|rather] [too] (private|personal)|not telling|
    [nope] [i am|let us] not (going|go|getting|get) (there|into (that|it))|[maybe] (another|some other) time|
    i am not comfortable [{text}]|i will (pass|keep that to myself)|mind your own business|
    i do not want to (say|answer|talk about|share|tell) [{text}]|<never> ask [me] [about] that [again])

groups:
  - intent: feedback
    rank: early
    slots: {about: length, value: short}
    sentences:
      - "[<wish>] ((keep|make) <answers> [a (bit|little)|much] (shorter|short|brief|briefer|[more] concise)|[give [me]] (shorter|briefer|short) (answers|replies|responses))"
      - "be (briefer|[more] (brief|concise)|less (wordy|verbose))|shorter|less detail|get to the point|<too> (long|wordy|verbose|detailed)|you talk too much|talk less"
      - "<never> be so (<too_much>|long)|(stop|quit) (rambling|waffling|talking so much|being so <too_much>)|say less|[use] (fewer|less) words|[just] give me the short (version|answer)"
    examples: {keep it shorter: length | short, that was way too long: length | short, stop rambling: length | short}
    never: [make it shorter than the other one]
  - intent: feedback
    rank: early
    slots: {about: length, value: long}
    sentences:
      - "[<wish>] (make <answers> [a (bit|little)] longer|[give [me]] (longer|fuller|more detailed) (answers|replies|responses))"
      - "[give me|go into|<wish>] more detail [in <answers>]|be more (detailed|thorough)|<too> (short|brief|terse)"
    examples: {give me longer answers: length | long, more detail please: length | long}
  - intent: feedback
    rank: early
    slots: {about: length, value: medium}
    sentences: ["[go back to|give me] (normal|regular|medium) [length] (answers|replies)"]
    examples: {go back to normal answers: length | medium}
  - intent: feedback
    rank: early
    slots: {about: tone, value: warm}
    sentences: ["be [a (bit|little)] (warmer|friendlier|nicer|kinder|more (friendly|warm))|(you are|you sound) [a bit] too (cold|curt|blunt)"]
    examples: {be a bit friendlier: tone | warm}
  - intent: feedback
    rank: early
    slots: {about: tone, value: plain}
    sentences: ["be [a (bit|little)] (less (chatty|friendly)|more (direct|plain))|just the facts|(skip|drop|no) [the] (pleasantries|small talk)"]
    examples: {just the facts: tone | plain}
  - intent: feedback
    rank: early
    slots: {about: discovery, value: "off"}
    sentences:
      - "(stop asking|quit asking|<never> ask) [me] ([any [more]|so many|these|personal] (questions|stuff|things) [about (me|myself)]|about (myself|my life))"
      - "no more (questions about me|personal questions)|(stop|enough) with the questions|(turn|switch) off discovery|[turn|switch|set] discovery [to] off"
    examples: {stop asking me questions: discovery | off, turn off discovery: discovery | off}
  - intent: feedback
    rank: early
    slots: {about: discovery, value: active}
    sentences: ["[you can] ask me more [questions] [about myself]|get to know me [better]|[set|make] discovery [to] active"]
    examples: {get to know me: discovery | active}
  - intent: feedback
    rank: early
    slots: {about: discovery, value: light}
    sentences: ["ask [me] (fewer questions|less [often])|you can ask me questions again|[set|make] discovery [to] light|(turn|switch) on discovery|[turn|switch] discovery on"]
    examples: {ask me fewer questions: discovery | light}
  - intent: feedback
    rank: early
    slots: {about: answer, value: good}
    sentences:
      - "[<thanks>|great|perfect] (<that_was> (helpful|useful|perfect|spot on|exactly (right|what i (needed|wanted))|a (good|great|perfect|helpful) answer)|(good|great|perfect|nice|excellent) (answer|job)|well done|that [really] (helps|helped) [a lot]|very helpful) [<thanks>]"
      - "[<thanks>] (that (was|answer was|answer is) [really|so] (great|excellent|brilliant)|i (love|loved|like|liked) that answer) [<thanks>]"
    examples: {"thanks, that was really helpful": answer | good, that was great: answer | good}
  - intent: feedback
    rank: early
    slots: {about: answer, value: bad}
    sentences:
      - "[no] [no] <complaint> [[and] <more_blame> [[and] <more_blame>]]"
    examples: {"no, that's not what I asked": answer | bad, "that wasn't helpful": answer | bad,
               "that's not right, you got it wrong": answer | bad}
