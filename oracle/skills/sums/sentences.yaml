# A template does not see symbols. So reading.py spells them out, and tries questions.yaml on that.
groups:
  - intent: sum
    rank: early
    sentences: ["{text}"]
    examples:
      what's 15% of $80: 15% of $80
      2 x 3: 2 times 3
      how many feet are in half a mile: half a mile in feet
    never:
      - three times a day
      - half an hour
      - what is 9/11
      - 555-0142
      - add five minutes to it
      - what is a quarter
      - how many miles to Leeds
