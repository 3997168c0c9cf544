rules:
  name_mended: "(no|actually|sorry|oops) [no|actually|sorry] [it is|make it|i said|i meant] [just] {name} [is fine|will do]"
  name_answer: >-
    [no] [it is|i am|that is|my name is|[you can] [just] call me|how about|try|make it] {name}
    [is (fine|good)|will do|works]
  call_me: >-
    (call|name|rename|calling) me <as>|call me|(name|rename) me [to]|calling me|
    (address|refer to|refer|(speak|talk) to|know|greet|remember|identify|recognize|think of) me <as>|
    (start|keep|begin|try|switch to) [to] (call me|calling me [<as>]|(referring to|addressing) me <as>)
  as: "as|(as|by|with|using) (the name [of]|<my_name> [of|which is]|this name)|by"
  allow: >-
    you (can|may|should|could|will|must|shall|are to|ought to)|i give you permission to|
    it is (ok|fine) to|it would be (nice|great|better) if you [would|could]|i (ask|insist|request|demand) [that] you|feel free to|you are welcome to|
    (i would|id) (prefer|rather|like|appreciate) [it] [if|that|have] you [would|to]|i (prefer|wish|like [it]) [that|if|when|for] you [to|would]|<wish> have you|
    in (the future|future)|going forward|why don't you|how about you|remember to|from (here|this point|today) (on [out]|forward)|starting (now|today)
  my_name: "my [first|full|real|actual|correct|preferred|new|user|nick|current] (name|nickname|username)"
  what_you_call_me: >-
    [the] (user name|username)|name|<my_name> [in your (system|settings|memory)|on file]|(your|the) name for me|what i am called|the name i go by|
    (what|how|the way|(the|what) name [that|which]) you [use to|use when you]
    (call|address|refer to|use for|have [saved] for|know|are calling) me [by|as]
  not_called: "(<never> (call me|refer to me as)|(stop|quit) (calling me|referring to me as)|i (do not|no longer) (want|like) (to be|being) called)"
  is_called: "[<allow>|<request>] [only|just] <call_me>|<my_name> is|use|<wish> be called|it is|i am|i prefer|i go by"
  when_we_talk: "(when|whenever) (we (talk|speak)|(you (talk|speak|refer)|talking|speaking|referring) to me|(you address|addressing) me)"
  hello: "[good] (morning|afternoon|evening)|hiya|(hi|hello|hey) there"
  another_name: "something (else|different|new)|[a|this|my|some] (different|new|other|special) (name|nickname)|another name|[this|that|another] name|a nickname"

groups:
  - intent: name
    sentences:
      - "[no] [<when_we_talk>] [<allow>] [<allow>|<request>] [just|only|always|please|now] (<call_me>|called me) {name} [<when_we_talk>] [(instead [of]|not|rather than) [{name:old}]] [in the future|going forward|from here on [out]|for short]"
      - "[no] (<not_called> (that|{name:old}) [anymore]|you (have|got) <my_name> wrong|that is not <my_name>|(<my_name> is|i am) not {name:old}|instead of [calling me] {name:old}) [but|and] [from now on] [please|instead|always] <is_called> {name} [instead]"
      - "<my_name> is {name:old} [but|so|and] [<allow>|<request>|please] [just] (<call_me>|i go by|i prefer|(people|everyone) (call|calls) me) {name}"
      - "[<wish>|you (can|should)] (change|set|update|switch|save|make|put|record|remember|store|reset|correct|i [have] changed) <what_you_call_me> [from {name:old}] [to|as|to be|down as] {name}"
      - "(<wish> [for|have] <my_name> [to be] [changed to|set to|saved as]|<my_name> (should be|will be|has changed to)|(let|can) <my_name> be) {name}"
      - "(<wish>|i [would] (prefer|rather) [to]) ((be|being) (called|named|known|addressed|referred to) [<as>]|(go|going) <as>|the name) {name} [instead]"
      - "use ((the name|<my_name>) {name} [<when_we_talk>]|{name} ((as|for) <my_name>|<when_we_talk>))|<when_we_talk> [please] (use|say) [the name] {name}|say {name} <when_we_talk>|(save|set|put|remember|make) {name} [as] <my_name>"
      - "(the name [that]|what) (i go by|(you (should|can)|i (want|would like) you to) call me|i (want|like|prefer) to be called) is {name}"
    examples:
      call me Sam: Sam
      Could you call me Dr. Patel, please?: Dr. Patel
      call me mary-jane o'neil: Mary-Jane O'Neil
      don't call me Sam, call me Samuel: Samuel
      my name is Robert but you can call me Bo: Bo
      change my name to Ludwig van Dam: Ludwig van Dam
      I'd prefer to be called Zoë: Zoë
      when you speak to me, use Kit: Kit
      the name I go by is Wren: Wren
      I want my name changed to Ash: Ash
    never:
      - call me back later
      - Call me an Ambulance.
      - Call Me Tomorrow
      - call me when you land
      - call me crazy but I liked it
      - call me him
      - call me R2D2
      - did mom call me today
  - intent: name
    slots: {unless_asked: "yes"}
    sentences:
      - "[no] [(remember|note|know|you (could|can) say) [that]] (<my_name> is|my names|[the] (name is|names)) [actually|now|really] {name} [not {name:old}] [[so|and] [please|<allow>] (call me that|remember (that|it)|use (that|it))]"
      - "i (am [now|usually|also] (called|known (as|by)|named)|[usually|normally|actually|now] (go by|answer to) [the name [of]]) {name}"
      - "[usually|most] (people|they|everyone|everybody|[all] [my] friends|folks) [usually|just|all] ((call|calls) me|(refer|refers) to me as|(know|knows) me as) {name}"
      - "{name} is (<my_name>|(what|the name) (i go by|i (want|would like) you to call me|(you (can|should)|people|they) call me|i (want|like|prefer) to be called))"
      - "[<hello>] (i am [actually]|i prefer the name|[no] it is actually) {known_name:name} [not {name:old}] [by the way] [nice to meet you]"
      - "[<hello>] (i am|<my_name> is|[the] name is) {name} [by the way] [so|and] [please|<allow>] [just] (call me that|use that [name])"
      - "[<hello>] <my_name> is {name} [by the way]"
      - "[<hello>] i am {name:proper} (by the way|nice to meet you)"
    examples:
      my name is Émile: Émile
      name's Sam: Sam
      I go by Nico: Nico
      everyone calls me Red: Red
      Ines is my name: Ines
      I'm Priya: Priya
      morning, I'm Dana, you can call me that: Dana
      hiya, my name is Dana by the way: Dana
      I'm Sunniva, by the way: Sunniva
    never: [my name is on the list, I'm tired, I am Canadian, I'm Dutch by the way, "my name is Sam?", what is my name]
  - intent: name
    sentences:
      - "[<allow>] (call me|refer to me as|address me as)|<my_name> is"
      - "[(talk|speak) to me by|<allow>] [<request>] <call_me> (<another_name>|something|my (first|middle|last|full) name|my nickname)|learn <my_name>|<wish> a (new|different) (name|nickname)"
      - "[<wish>|how (do|can) i|is there a way (to|i can)] (change|update|set|edit|correct|fix|switch|modify|alter) <what_you_call_me> [to [<another_name>]]"
      - "(<wish> (be called [by]|go by|have you call me|give you|use)|use|give me) (a (different|new) name|another name) [for me]|<wish> (be called|go by) <another_name>|you (have|got) <my_name> wrong|<wish> (<my_name> changed|tell you <my_name>)"
    examples: {call me: "", I'd like to change my nickname: "", address me by another name: "", you got my name wrong: ""}
  - intent: name
    rank: loose
    required_keywords: name nickname username me called addressed referred known by
    sentences:
      - "{text:filler} (you [to|would|could|will|can|should]|please|and|so|to) [just|only|now] (<call_me>|called me) {name}"
      - "[{text:filler}] (change|set|update|switch|changed|changing) <what_you_call_me> [{text:filler}] to {name}"
      - "[{text:filler}] (be (called|addressed as|referred to as|known as)|(calling me|(addressing|referring to) me as)) {name}"
      - "[{text:filler}] (change|update|switch) (<my_name>|the name) [{text:filler}] you [{text:filler}] (call|calling|address|for|to) me [{text:filler}]"
      - "(the name|<my_name>) {text:filler} (me [as|by]|go by|prefer|be called|use) is {name}"
      - "(i|you|please) [{text:filler}] (go by|use the name|(call|address|refer to) me (as|by)) {name}"
      - "{text:filler} (know|note|remember|learn|you) [that] <my_name> is {name}"
      - "[{text:filler}] (<my_name>|what you call me) (to|should|must|can) [now] be [changed to|set to] {name}"
      - "[{text:filler}] (you|and|please|to) [should|can|will|must] (know|remember|greet|save) me as {name}"
      - "(the|my) [new] name {text:filler} (call me|me by|be called|go by) is (this [one]|that|new|different)"
      - "(<my_name> is|[<allow>] call me) {name} (and|so|from|because|since|going|instead|nice to|what is your) {text}"
    examples:
      it would make me happy for you to call me Kit: Kit
      I'm ready to change my name on this thing to Kit: Kit
      I thought you might want to know my name is Kit: Kit
      please note my wish to be known as Kit: Kit
      change the name which you tend to call me: ""
      the name you ought to know me by is Kit: Kit
      I would much rather go by Kit: Kit
      my name is Kit and I am new here: Kit
      these days I want my name to be Kit: Kit
      I'd love it if you remember me as Kit: Kit
      the name I want to be called is different: ""
    never: [I never wanted you to call me Kit, he wants you to call me Kit, why would you call me Kit]
