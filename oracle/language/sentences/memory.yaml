# Questions about what the Oracle remembers.
rules:
  mine: "my|our"
  left_it: "leave|put|park|place|drop|set|hide|keep|stash|see|have"

groups:
  - intent: locate
    slots: {object: car}
    sentences: ["where (did (i|we) park|am i parked|have i parked)|(<tell_me>|remind me|do you remember) where i parked"]
    examples: {where did I park: car}
  - intent: locate
    sentences:
      - "where (did (i|we) [last] <left_it>|have i (left|put|parked)) [<mine>|the] {text:subject}"
      - "(<tell_me>|remind me|do you remember|find [out]) where ((i|we) [last] (left|put|parked) [<mine>|the] {text:subject}|<mine> {text:subject} (is|are))"
      - "(where (is|are)|[<wish>] (find|locate)|have you seen|i (can not find|[have] (lost|misplaced)|am looking for)) <mine> {text:subject}"
      - "(where (is|are)|find|locate) the {belongings:subject}"
    examples:
      "where did I leave my bike?": bike
      do you know where my reading glasses are: reading glasses
      where are my keys: keys
      find my briefcase: briefcase
      where's the remote: remote
    never: [where is Paris, find a good pizza place]
  - intent: recall
    sentences:
      - "(what|when|where|why|how much) (did|has|have) ({person}|i|we|he|she|they) [just|last] (say|said|tell|told|ask|asked|mention|mentioned|promise|promised|want|need|decide|agree|discuss|talk) [{text}]"
      - "(what does {person} (need|want)|did ({person}|i|we|anyone) (say|mention|promise|ask)|who (said|mentioned|told me|asked)) [{text}]"
      - "(do you (remember|recall)|what (was|were) ({person}|i|we) (saying|talking)|(<tell_me>|remind me) what ({person}|i|we) (said|told|asked|promised|needs|wanted)) [{text}]"
    examples:
      "what did Marcus say he needs?": "what did Marcus say he needs?"
      who mentioned the lease: who mentioned the lease
      remind me what Marcus said: remind me what Marcus said
