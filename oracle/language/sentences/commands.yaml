# Commands with no free text.
rules:
  sync: "sync|sink|synch|synchronize|synchronise|resync|re sync|syncing|synced|cinq|zinc"
  source: "[all] [my|the|our] {source}"
  sources: "<source> [[and] <source> [[and] <source>]]"
  enough: >-
    stop [it|that|talking|speaking|listening]|never mind [that]|forget [about] it|forget about (that|this)|[be] quiet|shut up|hush|
    that is (all|it|enough) [i need|for today]|that will be all|enough|nothing [else]|go to sleep|
    [good] bye [bye]|goodbye|good night|(i am|we are|all) done|dismiss|quit|exit|leave it
  agree: >-
    yes|yeah|yep|yup|sure [thing]|ok|all right|of course|absolutely|definitely|certainly|correct|
    affirmative|confirm|confirmed|go ahead|go for it|do it|send it|please do|sounds good|
    that is (right|correct|fine)|i am sure|i do
  refuse: >-
    no|nope|nah|negative|no way|not (now|yet|really)|cancel [that|it]|abort|
    do not [(do|send) (it|that)]|that is (wrong|not right|incorrect)|i changed my mind|keep it

lists:
  source:
    calendar: calendar|calendars|events|agenda|schedule
    contacts: contacts|contact|contact list|address book
    reminders: reminders|reminder

groups:
  - intent: rewind
    sentences:
      - "[<wish>] (rewind [[through] (my|the) day|today]|(replay|play back|scrub [through]|go back (through|over)) ((my|the) day|today))"
    examples: {rewind: "", replay my day: ""}
    never: [rewind the song, replay that track]
  - intent: saga
    sentences:
      - "[what is|<tell_me>|show|open] my [current] (rank|level|saga|xp)|[show|open] [the] saga"
      - "[<tell_me>] what (rank|level) (am i|i am) [at|on]|how far have i come|<tell_me> what my (rank|level) is"
    examples: {what's my rank: "", what level am I: ""}
    never: [what's my progress on the thesis, what's my level of risk]
  - intent: sync
    sentences:
      - "[<wish>] <sync> [up] <sources>|refresh <sources>|{source} <sync>"
      - "[<wish>] (sync|synchronize|synchronise|resync) [everything|all|up]|sink everything"
    examples:
      Sink my calendar.: calendar
      sync my calendar and contacts: calendar, contacts
      sync everything: calendar, contacts, reminders
    never: [sync my phone, is my calendar synced, don't sync my contacts]
  - intent: cancel
    sentences: ["[wait] <refuse> [<refuse>] [<refuse>]"]
    examples: {"no": "", "No, thanks.": "", cancel that: "", "no, don't send it": ""}
  - intent: stop
    slots: {thanked: "yes"}
    sentences:
      - "[great|perfect|cool|good|got it|<enough>] <thanks> [for (that|the help|your help|helping)] [<enough>]"
      - "[i] appreciate it|much appreciated"
    examples: {thanks: "", "that's all, thank you": "", much appreciated: ""}
  - intent: stop
    sentences: ["[no] <enough> [<enough>]"]
    examples: {stop: "", never mind: "", forget it: ""}
    never: [stop the music, don't stop]
  - intent: confirm
    sentences: ["<agree> [<agree>]"]
    examples: {"yes": "", "Yeah, go ahead.": "", yes please: ""}
    never: ["sure?", yes but wait]
