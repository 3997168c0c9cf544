rules:
  list_noun: "list|checklist|check list"
  list_of: "of|for|called|named|titled"
  list_determiner: "[{mine}|the|this|that|a|todays|tomorrows] [whole|entire|complete|full|current|new]"
  a_list:
    - "<list_determiner> ([{list_name:list}] <list_noun>|{list_alone:list})"
    - "<list_determiner> [{list_name:list}] <list_noun> <list_of> {text:list_after}|<list_determiner> <list_noun> {list_to_do:list}"
  no_list_name: "me|us|now|later|next time"
  list_day: "[for] {days_and_hours:when}|[for] {unbounded:when}|so far|at the moment|currently|already|yet|this time"
  list_reason: >-
    (if|unless|because|cause|as|since|so [that]) (i|we|it|they|you|there|not) [am|is|are|have] [{text}]|
    (i|we) (just|am|are|have run|ran) {text}|too|as well|instead
  on_list: "[back] (to|on|onto|on to|in|into) <a_list>"
  off_list: "(off [of]|from|out of|of|on|in|(off|away) from|off on) <a_list>"
  the_shopping: "[my|the|our|this weeks] [weekly|big|food] {shopping_alone:list}"
  list_put: "[re] add|adding|put|putting|write [down]|include|place|stick|pop|throw|jot [down]|(mark|note) down|insert|enter|append|chuck|save"
  list_take: "remove|removing|delete|erase|take [off|away|out]|drop|get rid (of|off)|nix|cancel|knock|wipe|clear|scrap|cut"
  list_tick: "tick|check|cross|scratch|strike"
  list_lack: >-
    (i|we|weve) ((am|are) [all|nearly|almost|running] (out of|low on)|[have] [just] (ran|run) out of|(need|have) to [buy|get]|need [some|more]|
    [have] [just|nearly] (finished|used up|used the last of) [the])
  short_of: >-
    [i|we|weve] ([am|are] [all|nearly|almost|running] (out of|low on)|[have] [just|nearly|almost] (ran|run) out of)|(i|we) need [to buy|more]|
    (there (is|are)|(i|we|weve) [have] [got]) (no [more]|(hardly|barely) any|not much)
  list_it: "it|that|them|those|some|this"
  list_so: "[so|and] [please|<request>] [please]"
  list_all: "everything|it all|all [of it|of them|[of] [the] (items|things|tasks|entries)]|every item|the lot|the contents"
  list_things: "[all] [of] [the] (items|things|tasks|contents|products|entries|stuff)|everything|all"
  list_shop: "(at|from) the (store|shop|shops|supermarket|grocery [store])"
  list_read: >-
    read [out|back|off] [[to] me] [back|out]|[pull|bring] up|open [up]|show|display|check|list [out]|recite|name|say|describe|review|view|see|
    repeat|go (over|through)|run through|look (at|up)|<tell_me> [about]|<wish> (hear|see|have|check|review)|remind me [of]|let me (hear|see)
  lists_of_mine: "[all] [of] [my|the|our] [available|current|open|saved] lists"
  no_item: >-
    [a|an|the|this|that|these|one|another|some] [new|extra|following|more] (item|items|entry|thing|things)|something [else]|this|that|it|them|these|those|stuff
  item_place: "[the] (item [number]|number) {number:place}|[the] ({ordinal:place}|{last}) (item|entry|thing|one)"
  item_by_number: "[the] item [number] {number}|the ({ordinal}|last) item"
  and_so_on: "<softener>|too|as well|also|instead|back"
  measure: >-
    bag|bags|bottle|bottles|box|boxes|bunch|bunches|can|cans|carton|cartons|dozen|gallon|gallons|grams|g|jar|jars|kilo|kilos|kg|
    liter|liters|litre|litres|loaf|loaves|pack|packs|packet|packets|pint|pints|pound|pounds|lb|lbs|roll|rolls|tin|tins|tub|tubs|couple|few
  measured: "(a|an|some|the|any|more|some more|{number}|half a) [<measure>] [of] {text:thing}"
  # These are requests only just after one about a list, or if they name what is on one.
  list_goes_on:
    - "[<wish>] (<list_put> {text:items} (to|on|in) (it|that|there)|add {text:items}) [<list_reason>]"
    - "[<wish>] <list_take> {text:off} [(off|from|off of) (it|that|there)|off|out]"
    - "{list_rereading}"
  list_done: >-
    [i|we|weve] [have] [just|already] (bought|got|gotten|picked up|found|grabbed) {text:items} [already]|
    <list_tick> (off {text:items}|{text:items} off)|tick {text:items}
  list_not_wanted: "(remove|delete|get rid of|take off|scrap|drop|ditch|lose|scratch) {text:items}|take {text:items} off|(i|we) (do not|no longer) need {text:items} [anymore]"
  list_wanted_again: "(untick|uncheck|un tick|un check) {text:items}|put {text:items} back [on]"
  list_needed: "do (i|we) [still] need [to (buy|get)] {text:items}"
  list_report: "i [have] [just|already|finally] {text:deed} [already|today]"
  list_done_so_tick: >-
    (i|we|weve) [have] [just|already|finally] {text:deed} [already|today|now] <list_so> [you can]
    (<list_tick> (<list_it>|that one) off [<a_list>]|mark (<list_it>|that one) [as] done|(get rid of|cancel|delete|drop|scrap) (that|the) reminder)
  list_named_before: "{text:news} <list_so> [you can] (<list_tick>|take|knock|scrap) (it|that|them|those) (off [[of] <a_list>]|<off_list>)"
  did_that: "i [have] [just|already] (done|did|finished) (it|that)"
  not_yet: "not|haven't|never|(need|have|got|want|going|forgot) to|will|when|once|if"
  list_asked_for: "(<list_read>|what is (on|in)) the <list_noun> <list_of> {text:list_after}"
  list_then_items: "[for|on|to] <a_list> [needs|is missing|should (have|include)] {text:items}"
  list_verb: "<list_put>|<list_take>|<list_tick>|<list_read>|<list_emptying>|{list_deleting}|{finished_item}"
  list_elsewhere: "[to|on|off|from] <a_list>"
  list_overrun: "(this|that) (song|track)|(a|the) (reminder|contact) (for|named|called)|in (the|an) order|(if|whether) (i|we|there)|(on|to) (my|the) [{list_name}] list if|(to|on|off|from) (my|the|our) [{list_name}] <list_noun> (and|then|<repair>)"
  list_answer: "[(call|name) it|it is [called|for]|for|on|to|the one (for|called)] {text:list}"
  items_answer: "[<list_put>|just|<wish>] {text:items} [(to|on) (it|there)]"
  # For the learned reader's guesses.
  list_sign: "list|lists|checklist|todo|to do|tasks|shopping|groceries|grocery|(at|from) the store|item|items|to (buy|get)"
  list_about_it: "<list_put>|<list_take>|<list_tick>|<list_sign>|<tail>|<filler>|need|needs|want|get|buy|added|removed|taken|forget|new|like|go|goes|going|went|gone|belong|belongs|bung|whack|shove|sling|toss|slap|plonk|tack|has|missing|includes|finished"
  list_and_more: "{text} (<list_noun>|<the_shopping>) [oh] (and|plus|also) {text:more}"
  list_why: "for|because|so|since|as|if|when|before|instead"
  list_emptying: "everything|all [the] (items|things|tasks)|clear|empty|wipe|reset|blank"
  list_guessed_name: "[{text}] (my|our|the|a|new|todays) {list_name:list} (<list_noun>|lists) [{text}]"
  list_guessed_items: >-
    [{text}] (<list_put>|<list_take>|<list_tick> [off|out]|get|need|want) {text:items} [[to be] (added|put|removed|taken)]
    (to|on|onto|from|off [of]) ((my|our|the) [{list_name}] <list_noun>|<the_shopping>) [{text}]

lists:
  list_to_do: {to-do: to do}
  list_alone: {to-do: to dos|todos|to do|todo|tasks, shopping: groceries}
  shopping_alone: {shopping: shopping|grocery shopping}
  mine: {mine: my|our}
  list_rereading: {again: "what [else] is [left|still] on (it|there)|read it [out|back] [to me]|what is left"}
  finished_item: {done: "done|complete|completed|finished|bought|got|did"}
  list_ticking: {tick: <list_tick>}
  list_deleting: {delete: "delete|remove|get rid of|trash|scrap|discard|throw (away|out)|destroy|cancel|erase|eliminate|drop|bin"}

groups:
  - intent: list_remove
    slots: {whole_list: "yes"}
    rank: early
    required_keywords: &list_words list lists checklist dos todos do todo tasks groceries
    sentences:
      - "[<wish>] (<list_take>|<list_tick> [off]) <list_all> <off_list>"
      - "[<wish>] (clear|empty|wipe|reset|clean|blank) [out|off] <a_list> [completely|clean|out]|make <a_list> (blank|empty)"
      - "[<wish>] {list_deleting} <a_list> [completely|altogether]"
    examples:
      take everything off the camping list: clear | camping
      empty our grocery list: clear | shopping
      throw away the list called Lisbon trip: clear | Lisbon trip
    never: [clear my list of reminders, don't clear the list, delete my play list]
  - intent: list_remove
    rank: early
    required_keywords: *list_words
    sentences:
      - "[<wish>|you can] (<list_take>|{list_ticking} [off|out]) {text:items} <off_list> [<list_reason>|<repair> {text:right}]"
      - "[<wish>] {list_ticking} [off] {text:items} (off|as done) <off_list>|mark {text:items} [as] {finished_item} <off_list>"
      - "(<wish>|get|have|make sure) {text:items} [to be|is|are|gets] (removed|deleted|taken|crossed) <off_list>|{text:items} (should|can|needs to) (be (removed|deleted|taken)|come) <off_list>"
      - "((on|from|in|update|open) <a_list> [and]) <list_so> (remove|delete|take off|{list_ticking} off) {text:items}"
      - "(i|we) (no longer|do not) (need|want) [to] {text:items} [anymore] (<off_list> [anymore]|<list_so> <list_take> <list_it> <off_list>)"
      - "(i|we) [have] [just|already] {finished_item} {text:items} <list_so> (<list_take>|<list_tick>) <list_it> <off_list>"
    examples:
      take the leeks off our list: remove | the leeks
      cross buy stamps off my list: remove | buy stamps
      tick off leeks, capers and rye from the shopping list: remove | shopping | leeks, capers, rye
      mark the gutters as done on my to-do list: remove | to-do | the gutters
      I want the capers taken off the list: remove | the capers
      on the camping list, delete rope: remove | camping | rope
      we don't need capers anymore so take them off the list: remove | capers
      I've bought the capers, cross them off the list: remove | the capers
    never: [take me off the mailing list, take the recital off my calendar, don't take rope off the list]
  - intent: list_remove
    rank: late
    sentences: ["[<wish>] (remove|delete|erase|{list_ticking} off) ({item_by_number:items}|[an|the|that|this] item)"]
    examples: {delete the second item: remove}
  - intent: list_add
    slots: {new_list: "yes"}
    rank: early
    required_keywords: *list_words
    sentences:
      - "[<wish>] (make|generate|bring up a new|create|start [making|creating]|begin|set up|prepare|build|open [up] a new|add|new) [me] [a|an|another|my] [new|blank|fresh|empty] [{list_name:list}] <list_noun> [for me] [<list_of> {text:list_after}] [(with|and <list_put>) {text:items} [(on|in|to) it]]"
    examples:
      start a camping list: add | camping
      make me a new list called Lisbon trip: add | Lisbon trip
      begin a fresh list: add
      create a gift list with socks and a kite: add | gift | socks, a kite
  - intent: list_add
    rank: early
    required_keywords: *list_words
    sentences:
      - "[<wish>] <list_put> {text:items} <on_list> [oh] [and] (i|we) (also need|are also out of) {text:more}"
      - "[<wish>] <list_put> [{text:items}] <on_list> [<list_day>] [<list_reason>|<repair> {text:right}]"
      - "[<wish>] <list_put> {text:items} <on_list> [oh] (and [also]|plus) {text:more} [too|as well]"
      - "[<wish>] <list_put> {text:items} <on_list> [oh] [(i|we) (need|are out of)] {text:more} (too|as well)"
      - "[<wish>] <list_put> {text:items} <on_list> [(i|we) (need|are out of)] {text:more_goods}"
      - "(add|put) <on_list> {text:items}|update <a_list> (with|to include) {text:items}"
      - "[on|to|in|for|open [up]|update] <a_list> [and] <list_so> <list_put> {text:items} [(to|on) it]"
      - "(<wish>|get|have|[make] sure [that]) {text:items} [to be|is|are|gets|get] (added|put|placed|included) <on_list>|[make] sure [that] {text:items} (is|are) <on_list>|{text:items} (needs to|need to|should|must|has to) (go|be [added|put]) <on_list>"
      - "<list_lack> {text:items} <list_so> <list_put> [<list_it>] <on_list>"
      - "(is|are|do (i|we) have) {text:items} [already|listed] <on_list> [already] [[and] if not|if (it is|they are) not] [then|go ahead and] <list_so> (add|put) [<list_it>] [on [it|there|the list]] [<list_reason>]"
    examples:
      add leeks capers and rye bread to our grocery list: add | shopping | leeks, capers, rye bread
      pop go to the tip on the to-do list: add | to-do | go to the tip
      add to the list: add
      add rope to the camping list, oh and pegs too: add | camping | rope, pegs
      add rope to the camping list, Bo's boots as well: add | camping | rope, Bo's boots
      add rope to the camping list, we also need pegs: add | camping | rope, pegs
      add rye to the shopping list, baked beans: add | shopping | rye, baked beans
      add rope to the camping list for me: add | camping | rope
      "add to the camping list: rope and pegs": add | camping | rope, pegs
      open the camping list and add rope: add | camping | rope
      rope needs to go on the camping list: add | camping | rope
      we ran out of capers so stick them on the list: add | capers
      is rope on the camping list? If not, add it: add | camping | rope
    never: [add oat milk to my list of reminders, put me on the waiting list, add this song to my play list, don't add rope to the list]
  - intent: list_read
    rank: early
    required_keywords: *list_words
    slots: {every: "yes"}
    sentences:
      - "[<list_read>|what are] [the (names|titles) of] <lists_of_mine> [[that] i have [made|created]|available]"
      - "[<tell_me>] (what|which|how many) [kind of|kinds of|open|other] lists [(do i|i) [currently] have [made|saved|available]|have i (got|made|created)|did i (make|create)|[are] (there|open|available|saved)]|(do i have|have i got|are there) any lists"
    examples: {name all our lists: read, which lists have I got: read}
  - intent: list_read
    rank: early
    required_keywords: *list_words
    sentences:
      - "[<list_read>|what (is|are)] [(<list_things>|what [else|all] (is|are|(do|did) (i|we) (have|put)|(i|we) (have|put)|have (i|we) got) [there|left|still|next|listed|included]) (on|in|of|from)] <a_list> [out [loud]|aloud|back] [to me|with me] [<list_day>]"
      - "[<tell_me>] (what|which|how many) (<list_things>|chores) [(are|is) [there|left|still]|do (i|we) have [left]|have (i|we) got] (on|in) <a_list> [<list_day>]"
      - "[<tell_me>] (is there|are there|do (i|we) have|have (i|we) got|is) (anything|any (items|things)) [left|else] (on|in) <a_list> [<list_day>]|[<tell_me>] what [does] <a_list> (say|says|have [on it]|has [on it]|contain|contains|look like|looks like)|(do i have|did i (make|start|create)) <a_list>"
      - "(is|are) [there] {text:items} [already|still|currently|listed] (on|in) <a_list> [already|yet]|((do|did) (i|we) [already] [remember to] (have|put|add)|have (i|we) (got|put|added)) {text:items} (on|in|to) <a_list> [already|yet]"
      - "(<whether>|(check|see|look) [to see] (if|whether)) ({text:items} (is|are) [already] (on|in) <a_list>|i (have|put|added) {text:items} (on|in|to) <a_list>|<a_list> has {text:items})|does <a_list> (have|include|contain) {text:items} [on it]|check <a_list> for {text:items}"
    examples:
      what's left on our grocery list: read | shopping
      read out the camping list: read | camping
      to-do list for Friday: read | to-do
      how many things have we got on the list: read
      is there anything left on the camping list: read | camping
      are capers still on the list: read | capers
      does the camping list include rope: read | camping | rope
    never: [give me a list of Roman emperors, show me the list of presidents, read my list of reminders, is Bo on the guest list for the gala]
  - intent: list_read
    rank: early
    slots: {list: shopping}
    required_keywords: need buy
    sentences:
      - "[<tell_me>] what [else] (is [there] [still] [left]|(have|do) (i|we) [still] (got|have) [left]) to buy"
      - "[<tell_me>] what [else] (do (i|we)|(i|we)) [still] need (to (buy|shop for) [<list_shop>]|[to (get|pick up)] <list_shop>)"
      - "do (i|we) need [to (buy|get)] {text:items} <list_shop>|what [else] do we [still] need [to (get|pick up)]"
    examples: {what is left to buy: read | shopping, what else do we need from the shops: read | shopping, do we need capers from the shop: read | shopping | capers}
  - intent: list_add
    rank: early
    required_keywords: shopping
    sentences: ["[<wish>] (add|put|stick|pop|chuck|throw|(write|jot) [down]) {text:items} [back] (to|on|onto|on to) <the_shopping> [<list_reason>|[oh] (and [also]|plus) {text:more} [too|as well]]"]
    examples: {"pop twine, rye and sumac on the shopping": "add | shopping | twine, rye, sumac"}
    never: [save money on shopping, put the shopping in the car]
  - intent: list_remove
    rank: early
    required_keywords: shopping
    sentences: ["[<wish>] (take|remove|delete|{list_ticking}) {text:items} off [of] <the_shopping> [<list_reason>]|(remove|delete) {text:items} from <the_shopping>"]
    examples: {take the rye off the shopping: remove | shopping | the rye}
    never: [take a break from shopping]
  - intent: list_read
    rank: early
    required_keywords: shopping
    sentences: ["[<tell_me>] what [else] is [left|still] on <the_shopping>"]
    examples: {what's left on the shopping: read | shopping}
  - intent: list_add
    rank: late
    sentences: ["[<wish>] add [a|an|another] [new] item"]
    examples: {add another item: add}
  # With no word of a list, only what is plainly from a shop.
  - intent: list_add
    rank: late
    slots: {only_goods: "yes"}
    sentences: ["add {text:items} [to it|to (my|the) [shopping] (cart|basket|bag)|<list_reason>]"]
    examples: {add two lemons: add | two lemons}
    never: [add two and two, add a column]
  - intent: list_add
    rank: late
    slots: {only_goods: "yes", unasked: "yes", list: shopping}
    sentences: ["<short_of> {text:items} [left] [[and] <short_of> {text:lacking} [left|either|too]]"]
    examples: {we're nearly out of rice: add | shopping | rice}
    never: [I'm out of ideas]

# The usual wordings of short commands, against which unknown speech is scored.
commands:
  - what's on my shopping list
  - what's on my to-do list
