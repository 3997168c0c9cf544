# Ways to ask for a sum, matched against a line whose symbols have been spelt out.
# {sum} is any amount or expression, and {measure} may also be a bare unit. An intent is the
# operation on the slots a, b and c. Where `a` is missing, it is the last answer.
rules:
  half_past: "[<demur> [<demur>]] [<meant>|<put_right>] half {hour} [<afterthought>]"  # a time, with no "of"
  work_out: >-
    calculate|compute|solve|evaluate|resolve|(work|figure) out|find [me|out]|answer|do|get [me]|provide|say|tell|<tell_me>|
    [<wish>] (know|find out|calculate|work out|figure out)|how (do|can|would) (i|you) (get|find|solve|calculate|work out)
  what_is: >-
    (what|how much|how many) (is|are|was|would|will|does|do) [be]|what (do|will|would) (you|i) get (for|from|with)|what|how much
  the_answer: "[the|this] [exact|correct] (answer|result|solution|value|total|equation|sum|problem|calculation) [to|of|for]"
  asking: "[quick (maths|math|question)] [<work_out>] [<what_is>] [<the_answer>]"
  comes_to: "is [equal to]|are|be|equal [to]|equals|make|makes|(come|comes) to|add up to|(work|works) out (to|at|as)|would be"
  sum_end: "[<comes_to> [what|how much]] [exactly|roughly|again]"
  to_do: >-
    [<work_out>|<wish>] [how (do|can|would) (i|you)|how to|(what|how much) (do (you|i) get|is it|is (left|remaining)|happens) (if|when|after) [you|i|we]|if (you|i)]
  then_what: "[together|up] [what (do (you|i) get|is (it|that|left|the (answer|result|total)))]"
  convert: >-
    [<work_out>|<wish>] [how (do|can|would|should) (i|you|we|one) [go about]|how to|(what is|is there) (the|a|an) [{text}] (way|formula) (to|for)]
    (convert|converting|change|changing|turn|translate|express|switch|go from) [from]
  into: "in|into|to|in to|as|[when] converted (to|into)|[is|be] in|(equal|equals|equivalent) (to|in)|in terms of"
  units: "({unit:to} [and [in] {unit:to}]|{metric})"
  how_many: "[<work_out>] (how (many|much)|what (amount|number) of|[what is] the number of)"
  inside: >-
    [are|is|would be] [there] [in|to|per]|(go|goes|fit|fits) (in|into)|(make|makes) [up]|[are|is] (equal|equals|equivalent) [to]|
    (do|does|would) (i|you|it) (need|get|take) (for|in|from|to make)|do|does|would|[are|is] there in|for
  people: "{count:b} [people|persons|friends|guests|of us|diners]"
  ways: "[evenly|equally] ({count:b} ways|(between|among|amongst|for|into|in|across) [the] <people> [parts]) [evenly|equally]"
  bill: "[a|an|the|my|our] [(bill|check|tab|total|meal|dinner) [of|for|that is]] {cost:a} [[dinner|restaurant|lunch] (bill|check|tab|total|meal|dinner|fare|haircut)]"
  bill_is: "[if] ([the|my|our] (bill|check|tab|total|dinner|lunch|meal|taxi|cab|rent|hotel|food) (is|was|cost|costs|(comes|came) to)|(the|our) {text} (was|were|cost|(comes|came|come) to)|it (was|cost|(comes|came) to)|(i|we) (have|owe|win|won|spent|paid)) {cost:a}"
  with_tip: "(with|plus|including|and [add]|after|adding) [a|an] {percent:c} [tip|gratuity|service [charge]]"
  each_pays: "[[so] (what|how much) (is (that|it) [each|per person]|per (person|head)|(do|does) (we each|each [person|of us]|everyone) (pay|owe)|each)|each]"
  a_tip: "[a|an|the] {percent:c} (tip|gratuity)|[a|the] [good|fair|usual] (tip|gratuity) [(of|at) {percent:c}]|{percent:c} as a tip"
  a_tax: "[the] ([sales] tax|vat|gst|interest|service)"
  percentage: "[what is the|what|which|the] (percent|percentage)"
  more_sums: "[[and] {sum:b} [[and] {sum:b} [[and] {sum:b} [[and] {sum:b} [[and] {sum:b}]]]]]"
  rate: "(exchange|currency|forex) [conversion] (rate|rates)|currency (conversion|exchange)|rate of exchange"
  # What tells a question about an exchange rate, with <rate> or the currencies that it names.
  plain_rate: "<convert>|what is|how (much|many)|{count}"
  trading: "exchange|exchanged|conversion|(strong|weak|worth|value) [{text}] (in|against)|rate [of|for] [the] {currency}|{currency} rate"
  with_a_dollar: "canadian|australian|zealand|singapore|hong kong"
  beside_the_rate: >-
    (is|are) (a|an) <rate>|mean|means|work|works|why|history|countries|symbol|my|did|owe|spent|said|say|account|bank|
    card|fee|fees|where|when|stock|transfer|send|pay|order|buy|weigh|weighs|cost|costs
  wondering: "how (many|much)|what is|is what|<wish> the <rate>"
  stating: "i|we|he|she|they|you|is|was|were|are|has|have"

lists:
  metric: {metric: metric|imperial}
  form: {percentage: percent|percentage, decimal: "decimal [form]|decimals", fraction: fraction}

groups:
  - intent: tip
    sentences:
      - "[<bill_is>] (<asking>|add|leave) <a_tip> [(on|for|of|to) (<bill>|the (bill|check))] [<bill_is>] <sum_end>"
      - "[<bill_is>] [<work_out>] [(how much|what) [tip] [(should|do|would) i|to]] (tip|leave) [{percent:c}] [(on|for) <bill>] [<bill_is>] [at {percent:c}]"
      - "<asking> [<bill>] (with|plus|including|and) [a|an] {percent:c} (tip|gratuity) <sum_end>"
      - "<asking> [the] tip (on|for) <bill> at {percent:c}"
  - intent: split
    sentences:
      - "[<bill_is>] <to_do> (split|share|divide) [<bill>|the (bill|check)] (<with_tip> <ways>|<ways> [<with_tip>]) <each_pays>"
      - "[<bill_is>] <to_do> (split|share) [<bill>|the (bill|check)] by <people> [<with_tip>] <each_pays>"
      - "<asking> <bill> [<with_tip>] [split|shared|divided] ({count:b} ways|(between|among|amongst) <people>) [<with_tip>] <each_pays>"
      - "<asking> <bill> [<with_tip>] (split|shared) <ways> [<with_tip>] <each_pays>"
      - "<bill_is> [and] (there (are|is|were)|we (are|were)|for|between|split between) [the] <people> [<with_tip>] <each_pays>"
      - "<bill_is> <each_pays> [split|shared] (for|between|among|with|if there (are|is|were)) [the] <people> [<with_tip>] [each]"
      - "<bill_is> <each_pays> [split|shared] {count:b} ways|<asking> <bill> each (for|between) [the] <people>"
  - intent: convert
    sentences:
      - "<convert> {measure:a} (<into>|and) <units>|<convert> {measure:a}|<convert> (to|into) <units>"
      - "<how_many> <units> [of {stuff}] <inside> {measure:a} [make|be|equal|have|hold|weigh|is]"
      - "<how_many> <units> (does|do) {measure:a} (have|hold|contain|come to|convert to)"
      - "[<asking>|how (far|long|hot|cold|warm|heavy|tall|high|big|fast) is] {measure:a} [weigh] <into> <units> [is|conversion]"
      - "[if (i have|it is|i am|i weigh)] {sum:a} [<comes_to>] (how (many|much)|what [in]|what is (that|it) in) <units> [is (that|it)|do i have|would that be]"
      - "<asking> [the] (conversion|equivalent|ratio) [rate|factor] (between|from|of|for) {measure:a} (and|<into>) <units>"
      - "how (is|are|does|do) {measure:a} (converted|convert) (to|into) <units>"
      - "<asking> {measure:a} in (normal|english|(real|new|old|normal) money)"
      - "[(what|how) about] in <units>"
  - intent: form
    sentences: ["(<asking>|<convert>|write) [{sum:a}] (as|in|to|into) [a] {form}"]
  - intent: share
    sentences:
      - "[<work_out>] <percentage> (of {sum:b} is {sum:a}|is {sum:a} [out] of {sum:b}|{sum:a} is of {sum:b})"
      - "{sum:a} is (what|how many|how much) (percent|percentage) of {sum:b}|<asking> {sum:a} as a (percent|percentage) of {sum:b}"
  - intent: change
    sentences: ["[<work_out>] <percentage> [is [the|an|a]] (change|increase|decrease|rise|drop) [is it] (from|between) {sum:a} (to|and) {sum:b}"]
  - intent: plus
    sentences:
      - "<to_do> (add|adding|sum|total) [up|together] {sum:a} [and|to|with] {sum:b} <more_sums> <then_what>"
      - "<to_do> (increase|raise) {sum:a} by {sum:b}|<asking> {sum:b} more than {sum:a}"
      - "<what_is> {sum:a} and {sum:b} [together|added together|make]"
      - "<asking> {sum:a} (with|plus|including) {percent:b} [sales] (tax|vat|interest|added|on top)"
      - "<asking> {factor:a} (with|plus|including|and) <a_tax> (at|of) {percent:b} [added|on top] <sum_end>"
      - "<to_do> (add|put) (<a_tax> (at|of) {percent:b}|{percent:b} <a_tax>) (to|on [to]|onto) {sum:a}"
  - intent: minus
    sentences:
      - "<to_do> (subtract|subtracting|take [away]|taking|deduct|minus|knock) {sum:b} ([away] from|off [of]) {sum:a} <then_what>"
      - "<to_do> (decrease|reduce|discount) {sum:a} by {sum:b}|<asking> {sum:b} (less than|(subtracted|taken [away]) from) {sum:a}"
      - "<asking> {sum:a} (with|less|minus|at|after) [a|an] {percent:b} (discount|off)"
      - "<asking> [a|an] {percent:b} discount (on|off|from) {sum:a}"
  - intent: of
    sentences: ["<asking> [a|an|the] {percent:a} ([sales] tax|vat|interest|commission) (on|of|for) {sum:b}", "<asking> <a_tax> ((on|for) {sum:b} at {percent:a}|at {percent:a} (on|for) {sum:b})"]
  - intent: times
    sentences:
      - "<to_do> ((multiply|multiplying|times) {sum:a}|[take {sum:a} and] multiply [it]) (by|and|with) {sum:b} <then_what>"
  - intent: area
    sentences:
      - "<asking> [the] area of [a|an] [room|rectangle] [that is] {sum:a} (by|times) {sum:b} [room|rectangle|floor|wall|garden]"
      - "<how_many> {unit:to} <inside> [a|an] {sum:a} by {sum:b} [room|rectangle|floor|wall|garden]"
  - intent: over
    sentences:
      - "<to_do> ((divide|dividing) {sum:a}|[take {sum:a} and] divide [it]) (by|with) {sum:b} <then_what>"
      - "<how_many> times (does|can|will|would) {sum:b} (go|fit) (into|in) {sum:a}|<asking> {sum:b} divided into {sum:a}"
  - intent: modulo
    sentences: ["<asking> [the] remainder (when|if|of|after|from) [you|i] [divide|dividing] {factor:a} [is] [divided] by {sum:b}"]
  - intent: divisible
    sentences: ["is {sum:a} (divisible by|a multiple of) {sum:b}"]
  - intent: round
    sentences: ["round {sum:a} [off] [to {count:b} (decimal (place|places)|decimals|places)|to the nearest (whole number|integer)]"]
  - intent: check
    sentences: ["(is|does) [<the_answer>] {sum:a} [equal [to]|equals|make] {factor:b}|{sum:a} (equals|equal) {factor:b}"]
  - intent: value
    sentences:
      - "(<work_out> [<what_is>]|<what_is>|quick (maths|math|question) [<what_is>]) [<the_answer>] {sum:a} <sum_end>|<the_answer> {sum:a}"
      - "<to_do> (add|subtract|multiply|divide) [up] {worked:a} <then_what>|{sum:a} <comes_to> (what|how much)"
  - intent: value
    slots: {bare: "yes"}
    sentences: ["{sum:a} [equals|is]"]
  - intent: plus
    sentences: ["add [on|another] {factor:b} [more]"]
  - intent: minus
    sentences: ["(subtract|take (away|off)|deduct) {factor:b}|take {factor:b} (away|off)"]
  - intent: onward
    sentences: ["[(what|how) about] {onward:a}"]
  - intent: ask
    sentences: ["[<wish>] (help [me] with|with|do|solve|answer) [a|some|my|this] (math|maths|arithmetic) [problem|question]|(do|solve) a (sum|calculation)"]
