# The words that templates use, and other ways of writing them. A form has one word or two. One
# with no apostrophe also stands for the same letters with one.
spellings:
  i am: im
  i have: ive
  i will: i'll
  i would: i'd
  you are: youre
  you have: youve
  you would: youd
  we are: we're
  we will: we'll
  it is: its
  that is: thats
  there is: theres
  what is: whats
  where is: wheres
  who is: whos
  when is: whens
  how is: hows
  what did: what'd
  where did: where'd
  name is: name's
  let us: let's
  do not: dont
  does not: doesnt
  did not: didnt
  is not: isnt
  are not: arent
  can not: cant, cannot
  will not: wont
  would not: wouldnt
  should not: shouldnt
  want to: wanna
  going to: gonna
  got to: gotta
  give me: gimme
  let me: lemme
  and: "&"
  you: u
  please: pls, plz
  ok: okay, o k, alright
  "yes": uh huh, mm hmm, mhm
  am: a m
  pm: p m
  oclock: o clock
  tomorrow: tommorow, tomorow, tommorrow, tmrw
  favorite: favourite
  favorites: favourites
  color: colour
  never mind: nevermind
  anymore: any more
  countdown: count down
  calendar: calender
  incognito: in cognito, incognita, in cognita, incognitos, encognito, and cognito, cognito, in kognito
  subtitles: sub titles, subtitle
  proactive: pro active
  reminder: remainder
  stopwatch: stop watch
  rewind: re wind
  reply to: replied to
  am i: m i
  replay: re play
  one ish: oneish
  two ish: twoish
  three ish: threeish
  four ish: fourish
  five ish: fiveish
  six ish: sixish
  seven ish: sevenish
  eight ish: eightish
  nine ish: nineish
  ten ish: tenish
  eleven ish: elevenish
  twelve ish: twelveish
  noon ish: noonish
  midnight ish: midnightish
  thirty ish: thirtyish
  # These are not "Mondays".
  monday's: monday's
  tuesday's: tuesday's
  wednesday's: wednesday's
  thursday's: thursday's
  friday's: friday's
  saturday's: saturday's
  sunday's: sunday's

lists:
  hesitations: um umm uh uhh uhm er erm hmm hm ah
  auxiliaries: is are was were am do does did has have had can could will would should shall might must
  question_words: what which who whom whose where when why how
  function_words: >-
    i me my mine myself you your yours yourself he him his himself she her hers herself it itself we
    us our ours they them their theirs themselves someone somebody something anyone anybody anything
    everyone everybody everything nobody nothing none this that these those a an the some any each
    every all both either neither another other else and or but nor so if unless because although
    though while whether than then as at by for from in into of off on onto out over to too up down
    with without within about after before around through until till since during via per between
    under near is are was were am be been being do does did has have had can could would should
    shall might must not no yes what which who whom whose where when why how whatever whenever
    whichever whoever wherever however here there very much more most less just also only even still
    really please thanks thank ok lot one instead anymore either
  # Left out of what a line is about. They are written as `words` gives them, not as a Line does.
  stop_words: >-
    a about above actually adore after again against ago ah all almost along already also although always am
    an and another any anybody anymore anyone anything anyway are aren't around as ask asked at avoid away
    back bad be became because become been before being below best better between big bit both but by bye came
    can can't cannot come comes coming could couldn't day days definitely did didn't dislike do does doesn't
    doing don't done down dreamlayer during each either else enjoy enough er even ever every everybody
    everyone everything explain favorite favourite feel few find fine first for found from gave get gets
    getting give go goes going gone gonna good got gotta great guess had hadn't has hasn't hate have haven't
    having he he'd he'll hello her here hers herself hey hi him himself his hmm how however i i'd i'll i'm
    i've if in indeed instead into is isn't it it'll its itself just keep kept kind kinda knew know last later
    least leave left less let like liked likes little long look looking lot lots love loved loves made make
    makes making many maybe me mean might mine more most much must my myself need needed needs neither never
    new next nice no nobody none nope nor not nothing now of off often oh ok okay on once one only onto or
    oracle other others our ours ourselves out over own people per perhaps please prefer pretty probably put
    quite rather really remember right said same saw say saying says see seem seems seen several shall she
    she'd she'll should shouldn't since so some somebody someone something sometimes soon sorry sort stand
    still stuff such sure take takes taking talk talked talking tell than thank thanks that the their theirs
    them themselves then there these they they'd they'll they're they've thing things think thinking this
    those though thought through time times to today told tomorrow tonight too took toward towards tried try
    trying uh um under until up upon us use used usually very wanna want wanted wants was wasn't way we we'd
    we'll we're we've well went were weren't what whatever when where whether which while who whole whom whose
    why will with within without won't would wouldn't wow yeah yep yes yesterday yet you you'd you'll you're
    you've your yours yourself
  numbers: >-
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen
    sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety
    hundred thousand million billion trillion
  ordinals: >-
    first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth thirtieth
  time_words: >-
    now later soon sooner today tonight tomorrow yesterday morning mornings afternoon evening night
    noon midday midnight monday tuesday wednesday thursday friday saturday sunday weekend week month
    year day days hour hours minute minutes second seconds first next last early late again back
    sometime sometimes anytime always never often once twice asap daily weekly afterwards afterward
    already ever time times immediately pronto
  # Words that follow "call me", "my name is", "text" or "tell" and are not names.
  everyday_words: >-
    crazy mad insane nuts stupid silly dumb lazy naive weird strange odd old fashioned paranoid
    cynical biased picky boring skeptical sceptical impressed surprised curious selfish maybe
    perhaps names name nickname different new same wrong right correct incorrect real true false
    spelled spelt misspelled pronounced missing hard easy difficult long short common rare unusual
    private secret unknown important irrelevant good bad fine great nice cool sure ready done busy
    free sorry tired hungry home away outside inside upstairs downstairs collect direct directly
    quick quickly urgently anyway anywhere somewhere taxi cab uber lyft ambulance police help car
    ride phone cell mobile number work office hello hi hey bye goodbye yeah yep nope nah well oh
    actually like love miss need want know think guess say says said saying tell telling ask asking
    call calls calling called text texts texting message messages messaging email emails mail reply
    send sent let get go going come coming see meet wait stop start cancel make take bring give keep
    pick turn set add remind remember forget find look read check play open close put use buy try
    leave run running happy merry congratulations congrats dinner lunch breakfast supper meeting
    joke jokes story stories truth lies lie weather news size font box editor history alerts apart
    difference jokes people things stuff mode captions subtitles incognito cloud ledger focus timer
    reminder calendar alarm siri alexa oracle google ai music lights almost got sounds talk drive
    faster slower louder using stay saved listed written whats shut quiet nonsense
  titles: >-
    mr mrs ms mx dr doctor prof professor sir dame madam lord lady captain capt sgt sergeant rev
    reverend father sister coach chief judge officer st saint uncle aunt auntie mister miss
  # The dot after one of these ends no sentence. The first are titles, which a name follows.
  abbreviations: mr mrs ms mx dr prof capt sgt rev st
  other_abbreviations: mt jr sr gen vs approx ca
  # The dot after one of these ends a sentence only before a word that has a capital.
  closing_abbreviations: >-
    feb apr jun jul aug sep sept oct nov dec tue tues thu thur thurs fri
    ave rd blvd ln ct pl sq hwy ste rm fl bldg dept apt inc ltd co corp bros assn univ
    tel ext ref acct acc nr nos vol pp pg ch para etc esp incl excl est appt misc avg qty
    hr hrs min mins sec secs mo mos wk wks yr yrs oz lb lbs ft tsp tbsp pkg
  # The same, unless they are in lower case, when they are words.
  abbreviations_if_capital: jan mar mon wed sat sun fig
  before_a_refusal: say says said saying oh um uh no wait sorry actually is was or
  particles: van von der den de del della di da la le du bin ibn al dos
  surnames: day long short love good free week weeks early do he so to an oh you her new close
  relations: >-
    mom mum mother mommy mummy mama dad father daddy papa parents wife husband partner spouse
    girlfriend boyfriend fiance fiancee brother sister son daughter kids aunt uncle cousin niece
    nephew grandma grandpa grandmother grandfather granny nana friend friends buddy roommate
    flatmate neighbor neighbour boss manager coworker colleague assistant team family doctor dentist
    landlord plumber teacher babysitter
  you: you your yours yourself youll
  # What anybody may be assumed to have or do.
  common: >-
    life day days week year years morning evening night mind head hand hands eye eyes ear ears nose face feet
    body name memory past childhood home room door window bed kitchen pocket street town area way time
    attention guess answer theory choice pick own last first next best worst oldest smallest strangest longest
    usual self version idea taste sense word words rule reason ever never always once almost actually recently
    lately often thing things place person people moment part kind sort point see saw seen hear heard notice
    noticed know knew known find found learn learned think thought remember forget forgot expect say said tell
    told ask asked answer answered mention mentioned talk talked spoke describe described add added call
    called get got make made take took taken give gave given keep kept go went gone come came try tried use
    used lose lost leave left start started begin began stop choose chose change changed mean meant look
    looked seem seems sound sounds happen happened yet though then later earlier twice again both same
    different now well too two three several
  # What is not brought up lightly, on a card or on the glasses.
  delicate: >-
    died dead death dying funeral grief grieving widow widowed passed cancer tumour tumor chemo illness ill
    sick disease diagnosed diagnosis diabetic diabetes asthma epilepsy hiv allergic allergy allergies
    intolerant medication medicine pills insulin surgery therapy therapist depressed depression anxiety panic
    suicide suicidal abuse abused assault miscarriage pregnant divorce divorced affair sober alcoholic
    addiction rehab debt bankrupt fired redundant prison arrested password passcode pin code combination
    account passport salary hospital dementia stroke
  kin_adjectives: best big little older younger oldest youngest old good
  after_recipient: >-
    saying say that and i we to a an know with telling asking please for via by back about
  joints: about to with because so regarding for
  telling_verbs: remind tell ask inform
  after_that: is was will would sounds works looks seems
  # Given names that are also words; "I'm …" does not take them.
  also_words: will may april june august mark bill frank grace hope joy rose pat rob sue art ray dawn
  given_names: >-
    aaron abby abdul adam adrian ahmed aisha al alan albert alex alexander alexis ali alice alicia
    alison allison amanda amber amelia amir amy ana andrea andrew andy angela ann anna anne annie
    anthony antonio april art arthur ashley audrey august ava barbara barry becky ben benjamin beth
    betty beverly bill billy bob bobby brad brandon brenda brett brian brittany bruce bryan caleb
    carl carla carlos carol caroline carrie catherine cathy chad charles charlie charlotte chen
    cheryl chloe chris christina christine christopher chuck cindy claire colin connor craig cynthia
    dan dana daniel danielle danny darren dave david dawn debbie deborah denise dennis derek diana
    diane diego don donald donna doris dorothy doug douglas dylan ed eddie edward elena eli
    elizabeth ella ellen emily emma eric erica erin ethan eva evan fatima fiona frank fred gabriel
    gary george gina gloria grace greg gregory hannah harold harry heather helen henry holly hope
    howard ian irene isaac isabella ivan jack jackie jacob jake james jamie jan jane janet janice
    jared jason jay jean jeff jeffrey jen jenn jennifer jenny jeremy jerry jess jesse jessica jill
    jim jimmy joan joanna joe joel joey john johnny jon jonathan jordan jose joseph josh joshua joy
    joyce juan judy julia julie june justin karen kate katherine kathy katie kayla keith kelly ken
    kenneth kevin kim kimberly kristen kyle larry laura lauren lee leo leslie liam lily linda lisa
    liz logan lori louis lucas lucy luis luke lynn maggie marcus margaret maria marie mario mark
    martha martin mary matt matthew max may maya megan mei melanie melissa mia michael michelle
    miguel mike mildred mohamed mohammed molly monica muhammad nancy natalie nate nathan neil
    nicholas nick nicole nina noah nora oliver olivia omar oscar owen pam pamela pat patricia
    patrick paul paula pedro peggy pete peter phil philip priya rachel raj ralph randy ray rebecca
    richard rick rita rob robert robin roger ron ronald rose roy russell ruth ryan sally sam
    samantha samuel sandra sara sarah scott sean seth shannon sharon shawn sheila simon sofia sophia
    sophie stacy stan stanley stephanie stephen steve steven sue susan suzy tammy tanya tara taylor
    ted teresa terry thomas tiffany tim timothy tina todd tom tommy tony tracy travis trevor tyler
    valerie vanessa vicky victor victoria vincent walter wayne wei wendy will william yusuf zach zoe
  belongings: >-
    key keys wallet purse bag backpack briefcase glasses sunglasses passport remote charger umbrella
    headphones earbuds laptop tablet phone scissors tickets coat jacket
  before_quoted_thanks: say says saying give send and
  engagement: meeting appointment lunch dinner breakfast coffee
  before_a_verb: >-
    i you we they he she who to not never already just always usually often sometimes also even
    people friends ever
  forget_verbs: forget erase delete wipe scratch
  not_a_habit: >-
    said seen been done gone got knew thought did had was were been went saw heard met made took told gave bought sent
    paid came found felt left lost meant understood forgot spent have will would can could do am
    mind know forget wonder get want thank appreciate seem
  not_a_label: >-
    is was are has does off on left remaining still how what if not no never stop cancel delete the my next to
  before_no_time: >-
    for of the a an my our your his her their about from until till than with last every and or
    since after before good is
  dangling: >-
    a an the my your our their his to for of at with from about into onto in on by until till
    between and or but because if whether than as unless although saying every whose
  orders: >-
    add answer ask book bring brief browse buy calculate call cancel change check choose clear close
    compare compose compute convert count create define delete describe dial dim disable display
    draft draw email enable end erase estimate exit explain fetch figure find fix flip forget get
    give go google guess help hide identify increase inform keep launch leave let list locate lock
    look lower make message move multiply mute name navigate note notify open order pause pay pick
    play print pronounce put raise read recite recommend record reduce remember remind remove rename
    repeat replay reply report reserve reset restart resume review rewind roll run save say schedule
    search send set share show shut sing skip snooze solve speak spell start stop subtract suggest
    summarise summarize switch sync take talk teach tell text track transfer translate turn undo
    unlock unmute update use wake write
