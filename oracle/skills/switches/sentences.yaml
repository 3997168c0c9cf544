rules:
  the_switch: "[the|my|your|all [the]|those|these] {switch}"
  off_cue: "off|stop|end|disable|exit|cancel|pause|hide|quiet"
  turn: "turn|switch|put|set|flip|toggle|turning|switching|putting"
  enable: >-
    <turn> [back] on|enable|activate|start [using|showing]|begin|resume|use|show [me]|allow|enter|engage|
    unpause|enabling|activating|starting|using|showing|bring (back|up)|give me|(go|get|switch|put me) [back] (to|into|in)
  disable: >-
    <off_cue>|(<turn>|shut|shutting) (off|of)|deactivate|leave|quit|close|kill|drop|mute|finish|remove|
    stop (using|showing)|disabling|stopping|ending|pausing|hiding|exiting|leaving|cancelling|
    (get|come|go|take me|get me) (out of|off)|get rid of|disconnect [from]|[i am] (done|finished) [with]
  a_while: "for [the next|about|another] {duration}|<until> [{text:until}]"
  so_i_want: "<wish> [have|be|get]"
  what_follows: >-
    [any of|all of] ((this|the) [next] (bit|part|conversation|chat)|the (following|next thing [i say])|
    (what|anything|whatever) ((i am|we are) (about|going) to (say|tell you)|(i|we) (say|tell you) [next]|comes next|follows))
  keep_it: "record|keep|save|log|store|remember"
  talk_around: "(what|everything|anything|all) [that] ((people|everyone|everybody|we|they|others) (say|says|(is|are) saying)|(is|gets) said|you hear)"
  # Lines that may be meant to end incognito or focus.
  as_before: >-
    [all right] [<permission>] ([go|get|come|switch] back to (normal|usual|how (it was|you were))|(be|act) normal|normal (mode|service)|
    carry on as (normal|usual|before)|(start|resume|go back to|carry on) <keeping> [things|stuff|this|notes]|(remember|keep) (things|stuff)|
    [the] (secret|private) (bit|part|stuff) is (over|done)|(i am|we are) done (with the secrets|being (secret|private)))
  state: "on|off|of|enabled|disabled|active|running|paused|(turned|switched) (on|off)"

groups:
  - intent: switch
    slots: {switch: veil, state: "on"}
    sentences:
      - "(stop|quit) (listening [to (me|us|this)|in]|eavesdropping) [<a_while>|(i|we) {text}]|(<never>|not) listen [to (me|us|this)|in] [anymore] [<a_while>]"
      - "((turn|switch|put) on|lower|drop|draw) [the] [privacy] veil|[turn|put] [the] [privacy] veil (on|down)"
      - "mute yourself|(mute|close|disable|(turn|switch) off) [the|your|my] (microphone|mic)|(turn|switch) (the|your|my) (microphone|mic) off"
    examples: {stop listening: "True", draw the veil: "True", mute your microphone: "True"}
    never: [don't stop listening, how do I stop listening to rumours, lift the veil]
  - intent: switch
    slots: {switch: incognito, state: "on"}
    sentences:
      - "[<wish>|we are|this is|i am] [go|going|be|stay|keep (this|it)|take (this|me|us)] (incognito [mode]|off [of] the record|off record|of the record) [<a_while>]"
      - "[<wish>] ((go|going) (dark|private)|(private|privacy) mode|keep this (private|between us)|[give me] (some|a little) privacy) [<a_while>]"
      - "(go incognito [mode]|[go] off the record) (and|i [am]|we [are]) {text}"
      - "(stop|pause|quit|no|no more) (recording|logging|remembering) [this|me|us|everything] [<a_while>]"
      - "<never> (record [this|that|me|us|anything]|(keep|save|log|store|remember) (this|any of this|anything)) [conversation] [<a_while>]"
      - "(<never>|(i would|id) rather you did not|no need to) (<keep_it> <what_follows>|(write|note) <what_follows> down)|(i would|id) rather you did not <keep_it> (this|any of this)"
      - "[keep] <what_follows> [is|stays] (private|secret|confidential|off the record|between us)"
    examples:
      go incognito: "True"
      Go in cognito.: "True"
      off the record: "True"
      go dark for an hour: "True"
      stop recording: "True"
      off the record, I hate my job: "True"
      don't record this: "True"
      don't remember any of this next bit: "True"
      the next part is private: "True"
    never: [don't go incognito, when does it go dark today, what does off the record mean]
  - intent: switch
    slots: {switch: incognito, state: "off"}
    sentences: ["[<wish>|we are|i am] [go|going|get|come|put (me|us)] [back] on [the] record"]
    examples: {back on the record: "False"}
    never: [don't go back on the record, "back on the record?", not on the record]
  - intent: switch
    slots: {switch: ledger, state: "on"}
    sentences:
      - "(keep|(start|begin) keeping) (a (record|log|note|transcript)|notes|track) of <talk_around> [<a_while>]"
      - "((start|begin) (recording|logging|keeping|remembering|writing down)|record|log|write down) <talk_around> [<a_while>]"
    examples: {start keeping a record of what people say: "True", write down everything you hear: "True"}
    never: [keep a record of what people say for an hour, keep track of what I spend]
  - intent: switch
    slots: {switch: ledger, state: "off"}
    sentences:
      - "(stop keeping|<never> keep) (a (record|log|note|transcript)|notes|track) of <talk_around>"
      - "(stop (recording|logging|keeping|remembering|writing down)|<never> (record|log|write down)) ((what|everything|anything) (people|everyone|everybody|they|others) (say|says))"
    examples: {stop keeping a record of what people say: "False", don't log what people say: "False"}
  - intent: switch
    slots: {switch: focus, state: "on"}
    sentences:
      - "[i need [some] (quiet|peace|silence)] [<wish>] <focus> [<a_while>|{duration}]"
      - "[start|begin|give me|<wish>] [a|an] {duration} [of] <focus>|(start|begin) a <focus> [<a_while>]"
      - "do not (disturb|interrupt|bother) me [<a_while>]"
      - "[<wish> (concentrate|focus|work|think) [so]] (no [more]|i do not want any|hold (my|all|the)) (interruptions|distractions|disturbances) [<a_while>]"
      - "(<wish> concentrate|leave me (alone|in peace)|i do not want to be (disturbed|interrupted)) <a_while>"
    examples:
      focus mode: True | 25
      I need quiet, focus mode: True | 25
      focus for an hour: True | 60
      focus mode until the end of the meeting: True | 25
      focus until half past ten: True | 90
      start a 45-minute focus session: True | 45
      don't disturb me for ten minutes: True | 10
      no interruptions for 45 minutes: True | 45
      I need to concentrate for an hour: True | 60
    never: [how do I focus a camera, focus on the road, I can't focus, focus for a trillion years]
  - intent: switch
    slots: {switch: captions, state: "on"}
    sentences: ["[<so_i_want>] [the|some] <captions>|caption this"]
    examples: {subtitles: "True", I need captions: "True"}
    never: [write a caption for this photo]
  - intent: switch
    slots: {switch: proactive, state: "on"}
    sentences: ["(keep [a] watch|keep an eye out|[be] [more] proactive [mode]) [<a_while>]"]
    examples: {keep watch: "True"}
    never: [any weather alerts for London, keep watching]
  - intent: switch
    slots: {switch: proactive, state: "off"}
    sentences: ["(stay|keep|be) quiet unless i ask|<never> (keep watch|be proactive)|stop watching"]
    examples: {don't keep watch: "False", stay quiet unless I ask: "False"}
  - intent: switch
    slots: {switch: cloud, state: "off"}
    sentences:
      - "(stay|keep (it|everything|things)) (local|offline|off the cloud|on [the|my|this] device)|go offline"
      - "(<never> send|stop sending) [anything|this|my data|things] to the cloud"
    examples: {keep everything local: "False", don't send anything to the cloud: "False"}
  - intent: switch
    slots: {state: "off"}
    sentences:
      - "[no] [<wish>] <disable> <the_switch> [<a_while>]"
      - "[<so_i_want>] [<turn>|shut|keep|leave|take] <the_switch> [back|to|turned] (<off_cue>|of|disabled) [<a_while>]"
      - "(no more|enough [of|with]) <the_switch>"
    examples:
      turn off focus: "False"
      leave incognito: "False"
      stop keeping watch: "False"
      Cloud of.: "False"
      would you mind turning the ledger off: "False"
      no more captions: "False"
    never: [don't leave incognito, don't turn off the cloud, is the cloud off, "incognito off?"]
  - intent: switch
    slots: {state: "off", unsure: "yes"}
    sentences:
      - "(no|without|i (do not|no longer) (want|need) [any]|<never> <enable>) <the_switch> [anymore]"
      - "(<never> (<turn>|keep|leave)|i do not (want|need)) <the_switch> on [anymore]"
    examples: {don't use the cloud: "False", no cloud: "False", don't turn captions on: "False"}
    never: [don't use incognito, no incognito, I don't want the cloud off]
  - intent: switch
    slots: {state: "on"}
    sentences:
      - "[<wish>|you (can|may)] <enable> <the_switch> [<a_while>]"
      - "[<so_i_want>] [<turn>|keep|leave] <the_switch> [back|to|turned] (on|start|enable|enabled|resume) [<a_while>]"
    examples:
      Caption's on.: "True"
      cloud on: "True"
      could you turn on the ledger?: "True"
      turn on focus for 10 minutes: True | 10
    never: [cloud, "no, cloud on", "cloud on?", what is a cumulus cloud, cloud on for an hour, how do I turn on the cloud]
  - intent: status
    rank: late
    sentences:
      - "(is|are) <the_switch> [still|currently] (<state> [or (on|off|not)]|mode)"
      - "(am i|are (we|you)|is this|<whether> (i am|we are|you are)) [still|currently] [in|on|using|showing|connected to] <the_switch> [or not]"
      - "<whether> <the_switch> (is|are) [still] <state>|<the_switch> (is|are) <state>"
      - "(do i have|did i (leave|turn)) <the_switch> <state>|did i turn (on|off) <the_switch>"
      - "[what is] (<the_switch> status|the status of <the_switch>)"
    examples:
      is the cloud off: cloud
      am I incognito: incognito
      tell me if captions are on: captions
      did I leave the ledger on: ledger
      focus status: focus
  - intent: status
    rank: late
    slots: {about: incognito}
    sentences: ["(am i|are we|is this) [still|back] (on the record|being recorded)|are you [still] (recording [me]|(recording|keeping|saving|remembering|logging) [any of|all [of]] this)"]
    examples: {are we on the record: incognito}

# The usual wordings of short commands, against which unknown speech is scored.
# None lessens privacy: that is never guessed at.
commands:
  - focus mode
  - focus on
  - focus off
  - turn on focus
  - turn off focus
  - stop focus
  - go incognito
  - incognito mode
  - off the record
  - go dark
  - captions on
  - captions off
  - turn on captions
  - turn off captions
  - hide captions
  - subtitles
  - subtitles on
  - subtitles off
  - keep watch
  - proactive on
  - proactive off
  - cloud off
  - turn off the cloud
  - ledger off
