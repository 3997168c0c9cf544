rules:
  secret: "pin|pins|password|passwords|passcode|passphrase|combination|(account|card|passport|security) number|(my|the|our) [{text}] code"
  secret_given: "<secret> [(for|to) {text}] is {text}|(change|changed|set|reset) [{text}] <secret> to {text}"
  # A title may have lost its articles: "gate code 4417".
  secret_named: >-
    pin|pins|pincode|<made_of_letters>|passcode|passcodes|code|codes|keycode|combination|cvv|cvc|otp|
    (account|card|passport|security|insurance) number
  made_of_letters: "password|passwords|passphrase|pass (word|phrase)|(safe|code) word|wifi key"
  secret_is: "[number] [(for|to|of|on|at) {text}] (is|are|was|will be|[has] changed to) {text}"
  secret_becomes: "[number] [(for|of|on|at) {text}] to {text}"
  secret_precedes: "(is|as) (my|the|our|your|his|her|their) [{text}]"
  # What follows a word that is put forward as one, and the words before it that are not.
  as_a_password: >-
    [is|would (be|make)|be|make|makes] (a|an) [very|really|pretty] [<worth> [enough]] [wifi|bank|email|master|new] <made_of_letters>|
    [is|would be|be] (<worth> [enough]|work|do) (as|for) (a|an|my|the|our) [{text}] <made_of_letters>|as (a|an) [{text}] <made_of_letters>|
    for (my|our) [{text}] <made_of_letters>|my [{text}] <made_of_letters>
  worth: "good|bad|strong|weak|safe|secure|decent|common|ok|fine|better|stronger|terrible|sensible|poor|great|easy|long"
  no_candidate: >-
    <changing>|<worth>|make|makes|choose|choosing|pick|create|creating|generate|suggest|recommend|use|using|need|needs|want|get|give|find|forgot|forget|
    forgotten|lost|remember|recover|store|keep|save|share|crack|guess|hack|check|enter|type|write|know|knows|stole|tell|send|text|email|add|buy|
    ask|asks|asked|asking|look|looking|require|requires|count|counts|down|without|protect|hint|ideas|idea|tips|length|rules|reminder|renew|rotate
  password_offered: "<made_of_letters> [(for|of|on|to) {text}] (be|like|such as|still|really) {text}"
  bare_value: "[no|yes] [(it|that|mine) (is|was)|(what|how) about|and|or|try|is] {text:value}"
  only_named: "[my|the|our] [{text}] <secret_named> [number] [(for|to|of) {text}]"
  changing: "change|changed|changing|set|reset|update|updated"
  no_secret: >-
    (safety|hair|bobby|rolling|drawing|clothes|bowling|push|sewing|lapel|map) (pin|pins)|pin (up|down|it|the|a|them|badge|badges)|
    (zip|post|postal|area|dress|dialling|dialing|country|source|error|tax|qr|bar|morse|highway|building regulations|color|colour) (code|codes)|
    code (review|reviews|freeze|club|class|of conduct)|combination (of|lock|locks|boiler|oven)
  no_value: >-
    <worth>|protect|protected|protection|length|strength|security|managers|reset|resets|manager|change|changes|hint|policy|book|list|again|now|soon|later|first|please|today|tonight|tomorrow|next|daily|weekly|
    monthly|expires|expired|monday|tuesday|wednesday|thursday|friday|saturday|sunday
  digit: "zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple"
  spoken_code: "<digit> <digit> <digit>"
