groups:
  - intent: status
    rank: late
    slots: {about: time}
    sentences:
      - "(what time is it|[what is|<tell_me>|do you have|have you got] the [current|exact] time|<tell_me> (what time it is|what the time is)|time) [exactly]"
    examples: {what time is it: time, "Could you tell me the time, please?": time}
    never: [what time is the match]
  - intent: status
    rank: late
    slots: {about: date}
    sentences:
      - "([what is|<tell_me>] (the [current]|todays) (date|day)|what (day|date) [of the (week|month)] is (it|this|today)|what is today) [today]"
      - "<tell_me> what ((day|date) it|(the|todays) date) is [today]"
    examples: {what's the date: date, do you know what day it is: date}
    never: [what's the date of the wedding]
  - intent: status
    rank: late
    slots: {about: name}
    sentences:
      - "(what is|<tell_me>|do you remember|say|remind me [of]) my name|who am i|(<tell_me>|do you remember) (what my name is|who i am)"
      - "what [name] (do|will) you (call me|have for me|know me (as|by))|what am i called|how do you (address|refer to) me"
    examples: {what's my name: name, what do you call me: name}
  - intent: status
    rank: late
    slots: {about: profile}
    sentences:
      - "((what [exactly|else|all]|how much) (do you [actually|really|even|already] (know|remember)|have you [actually|really] (learned|learnt|got|picked up|found out))|<tell_me> (what|everything|all) you [actually|really] (know|remember|have (learned|learnt))) (about|on) me [so far|exactly|anyway]"
      - "(what (is|are)|<tell_me>|list|show) my (profile|preferences)|tell me about (me|myself)"
    examples: {what do you know about me: profile, what are my preferences: profile}

# The usual wordings of short commands, against which unknown speech is scored.
commands:
  - what time is it
  - what's the date
  - what's my name
  - am I incognito
  - what do you know about me
