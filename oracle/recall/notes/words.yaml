# The words by which statements.py reads a note.

# What a person or a thing has only one of.
single: >-
  code password number address email dose dosage size birthday anniversary name age gate seat room locker flight platform
  plate registration username login id rent salary weight height limit budget balance price rate day date deadline time
  terminal floor level spot space extension postcode zip type wifi network color hotel school car bank job bedtime curfew
  teacher dentist doctor pediatrician paediatrician vet boss manager landlord landlady wife husband partner girlfriend boyfriend
  accountant solicitor lawyer therapist pharmacy barber hairdresser mechanic insurer provider nanny coach gym office
# Those of them whose value may be any word, even one that looks like a description.
labels: code password name username login id color email address type
# How a thing is, which never replaces which one it is.
degrees: too very really so quite pretty rather still always never not getting being such
states: >-
  good bad great fine nice kind rude late early sick ill well away off out back down up slow fast full empty open shut broken
  wrong right old new big small long short high low hot cold wet dry clean flat dead safe free cheap dear loud quiet sad cross
  upset asleep awake pregnant allergic vegan vegetarian deaf blind tall ready overdue gone lost stolen stuck paid sold
origins: >-
  american british english scottish welsh irish french german dutch spanish italian portuguese greek polish swedish danish swiss
  russian turkish indian chinese japanese korean thai mexican brazilian canadian australian catholic jewish muslim hindu
state_endings: y ed ing less ful ous ive ish able ible ant ent
family: daughter son wife husband sister brother niece nephew grandson granddaughter cousin friend
# What is numbered where one stays or sits.
numbered: room seat gate cabin row ward bay bed flat apartment platform table coach
past: >-
  took taken gave given had did done fed went gone ate eaten drank drunk paid sent bought got made ran swam saw seen met left
  put set shut cut wrote written read spoke rang slept woke drove rode flew brought sold lent found lost won threw swept been
  broke built caught came began hung told kept fell forgot
not_past: need feed speed bed red shed bleed seed weed wed used
present: >-
  like love hate prefer need want take live work owe go get start open close end finish expire cost arrive leave land come run use
  wear drink eat play teach drive keep hold weigh sleep belong mean turn begin renew last fit own speak study visit fly charge pick
  collect make avoid enjoy prefer call feed meet park stay move graduate retire pay empty shut forget
medicines: >-
  medicine pill tablet capsule antibiotic vitamin painkiller aspirin paracetamol acetaminophen tylenol advil ibuprofen naproxen
  antihistamine melatonin warfarin thyroxine levothyroxine lithium calpol supplement statin inhaler insulin injection drops
not_swallowed: inhaler insulin injection drops calpol
# Words that a question may use for a note that has one of those on the right.
implied:
  medicine drug prescription: medicine
  pill tablet: pill tablet capsule
  color: red orange yellow green blue purple pink brown black white grey gray silver beige navy
  wear: size
  internet: wifi
  lend borrow: lend borrow loan
  work profession: job
  cost bill: pay cost
  money debt: owe
  allergy eat food avoid: allergy intolerant
  old age: birthday
# How the names of medicines end.
drug_endings: >-
  pril sartan statin olol dipine cillin mycin cycline oxacin azole prazole oxetine traline opram azepam triptan formin gliptin
  glutide thiazide semide profen codone pentin isone olone butamol buterol zine tadine xaban
