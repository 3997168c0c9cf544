rules:
  # Lines that match nothing, and are about the Oracle itself.
  greeting: "(hello|hi|hey) [there|again]|good (morning|afternoon|evening)|are you (there|listening)"
  beyond_me: "[<wish>] {limit}"
  device: "light|lights|lamp|heating|heat|thermostat|fan|tv|television|door|doors|blinds|oven|kettle|air conditioning"
  not_an_object: "is|are|for|to|and|if|when|so|that|from|score|balance|number|rate|way"
  left_it: "leave|put|park|place|drop|set|hide|keep|stash|store|lock|hang|move|see|have"
  # Questions that a taste can answer.
  choosing: "avoid|eat|drink|order|book|get|buy|take|try|have|choose|pick|go (for|with|to)|skip|watch|listen to|use"
  seeks_advice:
    - "(what|which) [(kind|type|sort) of] {text:thing} ((should|shall|would|do) i|(do|would) you (recommend|suggest)) [{text}]"
    - "((should|shall|can|could|may) i|is it (ok|safe|fine) for me to) <choosing> {text:thing}"
    - "(would|will) i (like|enjoy|prefer) {text:thing}|do i (like|prefer|want) {text:thing} or {text:thing}"

lists:
  limit:
    NO_CALLS: "(call|phone|ring|dial|facetime|video call) {text}|(make|place) a [phone] call|give {text} a (call|ring)|redial"
    NO_MEDIA: "(play|shuffle) {text}|put on [some|the] [{text}] (music|radio)"
    NO_BUYING: "(buy|order|reorder|purchase|book|reserve|pay) {text}|(get|call) me (a|an) (taxi|cab|uber|lyft)|make a (reservation|booking)"
    NO_DIRECTIONS: "navigate|(take|drive|direct) me (to|home)|[give me|get] directions"
    NO_DEVICES: "(turn|switch|dim|brighten|lock|unlock|open|close|set) [on|off|up|down] [the|my|all the] [{text}] <device>"
    NO_PHOTOS: "take a (photo|picture|selfie|video)"
  parkable: {car: car, bike: bike, van: van, truck: truck, scooter: scooter}

groups:
  - intent: recall
    rank: early
    required_keywords: notes memos told taught
    sentences: ["<recital>"]
    examples: {list my notes: list my notes}
  - intent: locate
    rank: late
    slots: {object: car}
    sentences: ["where (did (i|we) park [<past>]|am i parked|have i parked)|(<tell_me>|remind me|do you remember) where i parked"]
    examples: {where did I park: car}
  - intent: locate
    rank: late
    sentences:
      - "where (did (i|we) [last] <left_it>|have i (left|put|parked)) [<mine>|the] {text:subject} [<past>]"
      - "where (do|did) i say (<mine>|the) {text:subject} (is|are|was|were)|where did (<mine>|the) {text:subject} go"
      - "where (was|were) (<mine>|the) {text:subject} (last seen|seen last|parked)|where did you [last] see (<mine>|the) {text:subject}"
      - "(<tell_me>|remind me|do you remember|find [out]) where ((i|we) [last] (left|put|parked) [<mine>|the] {text:subject}|<mine> {text:subject} (is|are))"
      - "(where (is|are)|[<wish>] (find|locate)|have you seen|i (can not find|[have] (lost|misplaced)|am looking for)) <mine> {text:subject}"
      - "(where (is|are)|find|locate) the {belongings:subject}"
      - "where is (<mine>|the) {parkable:object} [parked]"
    examples:
      "where did I leave my bike?": bike
      do you know where my reading glasses are: reading glasses
      where are my keys: keys
      where did my wallet go: wallet
      where did I leave my bike yesterday: bike
      where did you last see my bike: bike
      where's the car: car
      find my briefcase: briefcase
      where's the remote: remote
    never: [where is Paris, find a good pizza place]
  - intent: recall
    rank: late
    sentences:
      - "(what|when|where|why|how much) (did|has|have) ({person}|i|we|he|she|they) [just|last] (say|said|tell|told|ask|asked|mention|mentioned|promise|promised|want|need|decide|agree|discuss|talk) [{text}]"
      - "(what does {person} (need|want)|did ({person}|i|we|anyone) (say|mention|promise|ask)|who (said|mentioned|told me|asked)) [{text}]"
      - "(do you (remember|recall)|what (was|were) ({person}|i|we) (saying|talking)|(<tell_me>|remind me) what ({person}|i|we) (said|told|asked|promised|needs|wanted)) [{text}]"
      - "<asks_decisions>|<asks_tasks>|<asks_company> [<past>]"
    examples:
      what do I have to do from that meeting: what do I have to do from that meeting
      "what did Marcus say he needs?": "what did Marcus say he needs?"
      who mentioned the lease: who mentioned the lease
      remind me what Marcus said: remind me what Marcus said
