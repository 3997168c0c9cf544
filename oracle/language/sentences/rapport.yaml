# What the wearer says of the Oracle's answers, and signs of how a line is meant.
rules:
  answers: "(your|the) (answers|replies|responses|answer|reply)|answers|replies|it|them|things"
  too: "(that|this|it|that answer|your answer|your answers|you) (is|was|are|were) [a (bit|little)|way|far|much] too|[way] too"
  that_was: "(that|this|that answer|your answer) (is|was) [really|very|so|super|quite|just]"

  pleased: >-
    <thanks>|thx|appreciate|great|perfect|helpful|brilliant|excellent|wonderful|awesome|fantastic|amazing|
    exactly|interesting|fascinating|lovely|nice one|well done|good (job|answer|to know)|love (it|that|this)|spot on
  displeased: >-
    not [very|really|that|at all|so] (helpful|useful|right|great|good|interesting|what i (asked|meant|wanted|said))|
    (that|this|it|you|answer) (is|was|are) [just|so|really|completely|totally] (wrong|incorrect|terrible|awful|stupid|rubbish|nonsense)|
    useless|unhelpful|annoying|shut up|ugh|whatever|i do not care|(does|did) not help
  formal: "(would|could) you (please|kindly|mind)|kindly|may i|i would (like|appreciate)|thank you|good (morning|afternoon|evening)"
  informal: "yeah|yep|nah|nope|dude|mate|yo|cool|kinda|sorta|lol|cheers|dunno|stuff|gimme"
  pondering: >-
    help me [to] (think|decide|figure|work (out|through)|make up my mind|get clear|weigh)|
    (think|talk|thinking|talking) [{text}] (through|over)|i (can not|am trying to) decide|i am torn

  # What shows that one of discovery's questions needs no asking.
  tells_season: >-
    retired|retiring|student|studying|pregnant|newborn|divorce|divorced|between jobs|(new|first) (job|baby)|
    just (moved|started|graduated|married)|i work|my job|stage of life|season of life
  tells_change: "i (want|hope|need|plan|would like) to|i am (trying|hoping|planning|learning) to|my (goal|aim|resolution)"
  tells_people: >-
    my (wife|husband|partner|girlfriend|boyfriend|son|daughter|kids|children|mom|mum|mother|dad|father|
    sister|brother|best friend|family)|matters (to me|most)
  tells_routines: "i (always|usually|normally|typically)|(every|each|most) (day|days|morning|mornings|evening|evenings|night|weekday|weekend)|my routine"
  rather_not: >-
    [no] [sorry] (i would (rather|prefer) not [to] [{text}]|rather not [say]|(skip|pass) [it|that|on that] [one|question]|
    no comment|[that is] none of your business|that is [too] (private|personal)|not telling|
    i do not want to (say|answer|talk about|share|tell) [{text}]|<never> ask [me] [about] that [again])

groups:
  - intent: feedback
    slots: {about: length, value: short}
    sentences:
      - "[<wish>] ((keep|make) <answers> [a (bit|little)|much] (shorter|short|brief|briefer|[more] concise)|[give [me]] (shorter|briefer|short) (answers|replies|responses))"
      - "be (briefer|[more] (brief|concise)|less (wordy|verbose))|shorter|less detail|get to the point|<too> (long|wordy|verbose|detailed)|you talk too much|talk less"
    examples: {keep it shorter: length | short, that was way too long: length | short}
    never: [make it shorter than the other one]
  - intent: feedback
    slots: {about: length, value: long}
    sentences:
      - "[<wish>] (make <answers> [a (bit|little)] longer|[give [me]] (longer|fuller|more detailed) (answers|replies|responses))"
      - "[give me|go into|<wish>] more detail [in <answers>]|be more (detailed|thorough)|<too> (short|brief|terse)"
    examples: {give me longer answers: length | long, more detail please: length | long}
  - intent: feedback
    slots: {about: length, value: medium}
    sentences: ["[go back to|give me] (normal|regular|medium) [length] (answers|replies)"]
    examples: {go back to normal answers: length | medium}
  - intent: feedback
    slots: {about: tone, value: warm}
    sentences: ["be [a (bit|little)] (warmer|friendlier|more (friendly|warm))|(you are|you sound) [a bit] too (cold|curt|blunt)"]
    examples: {be a bit friendlier: tone | warm}
  - intent: feedback
    slots: {about: tone, value: plain}
    sentences: ["be [a (bit|little)] (less (chatty|friendly)|more (direct|plain))|just the facts|(skip|drop|no) [the] (pleasantries|small talk)"]
    examples: {just the facts: tone | plain}
  - intent: feedback
    slots: {about: discovery, value: "off"}
    sentences: ["(stop asking|<never> ask) [me] [any [more]|so many|these|personal] questions [about (me|myself)]|no more questions about me"]
    examples: {stop asking me questions: discovery | off}
  - intent: feedback
    slots: {about: discovery, value: active}
    sentences: ["[you can] ask me more [questions] [about myself]|get to know me [better]"]
    examples: {get to know me: discovery | active}
  - intent: feedback
    slots: {about: discovery, value: light}
    sentences: ["ask [me] (fewer questions|less [often])|you can ask me questions again"]
    examples: {ask me fewer questions: discovery | light}
  - intent: feedback
    slots: {about: answer, value: good}
    sentences:
      - "[<thanks>] (<that_was> (helpful|useful|perfect|spot on|exactly (right|what i (needed|wanted))|a (good|great|perfect|helpful) answer)|(good|great|perfect|nice) (answer|job)|well done|that [really] helps|very helpful)"
    examples: {"thanks, that was really helpful": answer | good}
  - intent: feedback
    slots: {about: answer, value: bad}
    sentences:
      - "[no] (<that_was> (wrong|incorrect|useless|unhelpful|not [very] (right|helpful|useful|what i (asked|meant|wanted) [for]))|you are wrong|(bad|wrong) answer|not helpful|that (does|did) not help)"
    examples: {"no, that's not what I asked": answer | bad}
