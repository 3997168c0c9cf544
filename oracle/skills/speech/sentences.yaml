rules:
  sound_word: "volume|sound|audio|speaker|speakers|voice|vocals|loudness|tone|voice box"
  the_sound: >-
    [the|your|my|that] [speaker|speakers|voice|speaking|sound|audio|current] <sound_word> [level|control|setting]
    [(of|on) [the|your|my] (speaker|speakers|voice)]|[the|my] {media} [<sound_word>]|[the] <sound_word> (of|on) [the|my] [current] {media}
  sound_or_it: "<the_sound>|it|yourself"
  somewhat: "[just] (a (little|bit|little bit|tad|touch|notch|lot)|little|slightly|some|much|way|even)"
  set_level: "[level|number|volume] ({number:level} [{percent}|out of ten|out of 10]|[the] [very] {named_level} [volume|level|setting])"
  by_how_much: "<somewhat> [more]|[by] {number:step} ({percent}|level|levels|notch|notches|step|steps)|by {number:step}|(to|at) <set_level>|more"
  speaks_up: "speak|talk|say (it|things)|answer|be|get|go"
  how_you_speak: "[the|your] [voice|speech|speaking|talking] (speed|rate|pace) [of [your|the] (voice|speech|speaking|talking)]|(your|the) (speech|speaking|talking|voice) [pattern]"
  can_not_hear: "i (can not|can barely|can hardly|am unable to|could not) hear (you|a thing|anything) [very well|well|at all]"
  whisper_mode: "(whisper|whispering) (mode|voice)|your (indoor|inside) voice"
  whisper_ends: "off|out of|stop|end|exit|leave|disable|deactivate|not|no more|cancel"
  mute_length: "for [the next] {duration}|{duration}|for (a while|now)|until (i|further|my) {text}"
  further: "[and] ([<somewhat>|bit] (more|further) [still]|[the same] again|keep going|one more|another (bit|notch))"
  lesser: "[<somewhat>|bit] less"
  overshot: "[no] ([that is] [<somewhat>|bit] too (much|far)|not that much|back <somewhat>)"
  once_more: "again|once (more|again)|one more time|another time|over"
  what_was_said: >-
    it|that|this|yourself|[what|the last thing] [that] you [have] [just] (said|told me)|
    (that|the|your) [last] (answer|reply|response|question|sentence|words|bit|part)|your last message|the last (one|thing)
  missed_it: "i (did not|could not) [quite] (hear|catch|get|understand) [you|that|it|what you [just] said]|i missed (that|it|what you said)|i am sorry"
  # For the learned reader's guesses.
  not_my_sound: "tv|television|radio|phone|alarm|ringer|call|microphone|mic|light|lights|heating|heat|oven"
  sound_sign: "<sound_word>|loud|louder|loudly|hear|noise|noisy|sounds|quiet|quieter|quietly|softer|softly|silent|silence|mute|muted|unmute|speak|talk|talking|speaking|speech|slow|speed|whisper"
  pace_sign: "fast|faster|quick|quicker|quickly|slow|slower|slowly|speed|pace|rate|rapidly"
  less_sign: "down|lower|decrease|decreased|reduce|reduced|less|quieter|softer|softly|quietly|slower|slowly|slow|whisper|limit|low|soft"
  more_sign: "up|raise|rise|increase|increased|higher|louder|loud|loudly|greater|boost|faster|fast|quicker|quickly|high|can not hear"
  turned_round: "(too|so) (loud|loudly|fast|quickly|slow|slowly|quiet|quietly|low|soft|high)|(is|are) [very] (low|quiet|slow|loud)"
  mute_sign: "mute|muted|silent|silence|quiet|(do not|no|stop) [want|making] [any] (talk|speak|speaking|talking|sound|sounds|noise)|off"
  wants_a_deed: "(do|try|start|play|run) [it|that|this] <once_more>|retry|reset|song|track|music"
  about_its_voice: "<sound_word>|you|your|it|hear|louder|quieter|silence|quiet"
  asks_afresh: "(what|where|when|who|how) (is|are|was) (my|your|his|her|their|our)|where|when|who|how"
  again_sign: "<once_more>|repeat|repeated|replay|restate|pardon|what (did|was that) you|did not (hear|catch)"

lists:
  media: {media: "music [player]|song|media|player|podcast"}
  percent: {percent: percent|per cent}
  named_level: {10: max|maximum|full|highest|loudest|top, 9: high|loud, 7: normal|usual|default|regular, 5: half|medium|halfway, 3: low|soft, 1: minimum|min|lowest|quietest}
  up_or_down: {1: up|higher|louder, -1: down|lower|quieter|softer}
  raising: {1: "increase|raise|boost|(turn|crank|pump|bump|bring) up", -1: "decrease|lower|reduce|(turn|bring|tone) down"}
  loudness: {1: "louder|more loudly|loudly|loud", -1: "quieter|softer|more (quietly|softly)|quietly|softly|less (loud|loudly)"}
  too_much: {-1: loud|loudly|high|noisy, 1: quiet|quietly|soft|softly|low}
  quickness: {1: "faster|quicker|more (quickly|rapidly)|quickly", -1: "slower|more slowly|slowly|less (fast|quickly)"}
  too_quick: {-1: fast|quickly|quick, 1: slow|slowly}
  slowing: {1: "speed [it] up", -1: "slow [it] down"}
  usual_pace: {usual: normal|normally|usual|regular|default}
  speeding: {1: speed up|increase|raise|quicken, -1: slow down|slow|decrease|reduce|lower}

groups:
  - intent: volume
    slots: {mutes: "no"}
    sentences:
      - "(unmute|un mute) [<the_sound>|yourself]|[turn|switch] [the|your] (sound|audio|volume|speaker|speakers) [back] on|(turn|switch) [back] on <the_sound>"
      - "(turn off|switch off|cancel|end|leave|exit) (mute|silent) [mode]|mute off|you (can|may) (speak|talk) (again|now)"
    examples: {unmute: "", you can talk again: ""}
  - intent: volume
    slots: {mutes: "yes"}
    sentences:
      - "[<wish>] (mute [<the_sound>|on]|silence <the_sound>|(turn|switch|shut|cut) off <the_sound>|[turn|switch] <the_sound> off|no sound) [<mute_length>]"
      - "([go|be|stay|keep] (silent|mute)|[set|activate|turn on|enable|go] [<the_sound>] [to|into|on] (mute|silent) [mode]|(keep|stay) quiet|quiet mode|do not (speak|talk|respond|answer)) [<mute_length>]"
      - "([be] quiet|shut up|hush|stop (talking|speaking)) for [the next] {duration}"
    examples: {mute the sound for an hour: "", stay silent: "", be quiet for ten minutes: ""}
    never: [mute your microphone, mute the television, turn on the music, be quiet, don't mute]
  - intent: volume
    sentences:
      - "[<wish>] ([turn|crank|bring|put|set|make|adjust|get] <the_sound>|(turn|crank) (it|that|this|yourself)) [back] [<somewhat>] [to be] {up_or_down:by} [<by_how_much>]"
      - "[<wish>] {raising:by} <the_sound> [<by_how_much>]|speak {up_or_down:by} [<somewhat>]"
      - "[<speaks_up>|make (it|yourself)|<wish> (it|you) [to be]] [to me] [<somewhat>] {loudness:by} [to me|volume]"
      - "[set|change|turn|put|make|adjust|reset] <the_sound> [back] [to|at|on] <set_level>|{named_level} volume"
      - "[(you are|that is|it is|<the_sound> is) [talking|speaking]] [far|way|much|a bit|a little] too {too_much:by}|[do] not [<speaks_up>] so {too_much:by}"
      - "[<tell_me>] (what is <the_sound> [at|set to|on]|what volume are you (at|on)|how loud are you)|are you (muted|on mute)"
    examples:
      turn yourself down a notch: ""
      bump up the volume by two: ""
      a bit louder: ""
      volume 40%: ""
      you're far too loud: ""
      how loud are you: ""
    never: [turn the television up, what is the volume of a sphere, turn the heating down]
  - intent: volume
    slots: {by: "1"}
    sentences: ["<can_not_hear> [speak up]"]
    examples: {I can barely hear you: ""}
  - intent: volume
    slots: {named_level: "7"}
    required_keywords: normal usual regular
    sentences: ["(use|[go] back to|switch to|change to) (your|a) (normal|usual|regular) voice"]
    examples: {back to your usual voice: ""}
  - intent: volume
    rank: loose
    slots: {whispers: "yes"}
    required_keywords: whisper whispering indoor inside
    sentences:
      - "[{text}] <whisper_mode> [{text}]"
      - "[<wish>] ([start|stop|(speak|talk) (in|with) a] (whisper|whispering) [to me|<mute_length>]|(switch|change|go) [mode] to whisper)"
    examples: {"we're in a library, use your indoor voice": "", stop whispering: ""}
    never: [what is whisper mode, she has no indoor voice]
  - intent: volume
    slots: {pace: "yes"}
    sentences:
      - "[speak|talk|say (it|things)|read|go] [to me] [<somewhat>] {quickness:by} [to me]|(speak|talk) at a {quickness:by} (rate|pace|speed)"
      - "{speeding:by} <how_you_speak> [down|up] [<somewhat>]|{slowing:by} [<somewhat>]|(make|set|change) <how_you_speak> [to [be]] {quickness:by}"
      - "[you] [are] (talk|speak|talking|speaking|going) [far|way|much|a bit|a little] too {too_quick:by} [for me]|too {too_quick:by}|[do] not [speak|talk] so {too_quick:by}"
      - "[speak|talk] [[go] back to|at] [a|your|the] {usual_pace} (speed|pace|rate)|(speak|talk) {usual_pace}"
    examples: {talk a little more slowly: "", slow down: "", you're going too fast: "", back to your usual pace: ""}
    never: [slow down the video, I talk too fast]
  - intent: repeat
    sentences:
      - "[<missed_it>] [please|<request>] (repeat [<what_was_said>] [<once_more>]|(say|read|tell me|ask) <what_was_said> <once_more>|(say|tell me) <once_more>|run that by me again|<wish> hear (it|that) <once_more>) [but|and] [<somewhat>] [{loudness}|{quickness}]"
      - "what did you [just] say|<tell_me> what you just said|what was (that [[last thing] you [just] said]|the question)|come again|[i] [beg your] pardon [me]|one more time|once more|i (did not [quite] (hear|catch)|missed) (that|you|what you [just] said)"
    examples: {"say it again, more slowly": "", "I didn't catch that": ""}
    never: [repeat this song, repeat every week, what did Ana say]
  - intent: repeat
    slots: {only_if_asked: "yes"}
    sentences: ["what|huh|sorry|excuse me"]
    examples: {"Sorry?": ""}
    never: [sorry, excuse me]

# The usual wordings of short commands, against which unknown speech is scored.
commands:
  - louder
  - quieter
  - unmute
  - say that again
