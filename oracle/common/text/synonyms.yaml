# Each entry lists words that stand for one another. No word may be in two entries. The structure of
# stored notes has the first of each, so a change to `same` needs a step in the vault's migrations.
same:
  - buy bought purchase
  - sell sold
  - make made
  - go went gone
  - take took taken
  - get got
  - give gave given
  - meet met
  - win won
  - lose lost
  - run ran
  - swim swam swum
  - sing sang sung
  - ride rode ridden
  - sleep slept
  - wear wore worn
  - lend lent
  - hide hid hidden
  - write wrote written
  - see saw seen
  - find found
  - begin began start
  - feel felt
  - teach taught
  - eat ate eaten
  - drink drank
  - drive drove
  - fly flew flight
  - pay paid
  - send sent
  - bring brought
  - build built
  - choose chose
  - break broke broken
  - fix repair mend
  - leave left depart departure
  - arrive arrival land
  - deliver delivery
  - cost price
  - due deadline
  - live address
  - name called named
  - birthday born
  - allergy allergies allergic
  - code pin combination combo passcode
  - password passphrase
  - wifi wireless
  - phone telephone mobile cellphone
  - doctor dr gp physician
  - car vehicle
  - bike bicycle
  - flat apartment
  - holiday vacation
  - film movie
  - photo picture pic
  - child children kid
  - mom mum mother
  - dad father
  - grandma grandmother
  - grandpa grandfather
  - dog pup puppy
  - cat kitten
  - colour color
  - favorite favourite fave
  - rubbish trash garbage
  - fridge refrigerator
  - sofa couch
  - tyre tire
  - licence license
  - meter metre
  - vet veterinarian
  - medicine medication meds
  - renew renewal
  - feed fed
  - dose dosage

# These only answer one another in a document. They are too far apart to quote or forget by.
near:
  - end expire expiry expiration finish until
  - start commence
  - close shut
  - cost fee charge pay
  - phone cell tel
  - password passcode
  - bin rubbish
  - collect collection pickup
  - install installation fitted
  - feed fed eat

# These reword a question, and so change nothing that is stored.
# How a note would put it, and the ways in which it is asked. A star stands for any words.
asked:
  "* job *": "* for a living *, * for work *, * work as *"
  "* expire": "* run out, * runs out, * lapse, * lapses, * valid until, * valid till, * good until, * good till"
  "when * arriving": "when * due"
  "what medicine do I take": "what do i take, what am i on, what am i taking"
  "* the * man *": "* the * guy *, * the * bloke *, * the * chap *, * the * fella *, * the * person *"
  "who has *": "who did i lend * to, who did i loan * to, who have i lent * to, who have i loaned * to"
# They mean the same only as verbs: a ring is no phone.
verbs:
  - call called ring rang rung phone phoned telephone telephoned
