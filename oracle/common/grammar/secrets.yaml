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
  changing: "change|changed|changing|set|reset|update|updated"
  no_secret: >-
    (safety|hair|bobby|rolling|drawing|clothes|bowling|push|sewing|lapel|map) (pin|pins)|pin (up|down|it|the|a|them|badge|badges)|
    (zip|post|postal|area|dress|dialling|dialing|country|source|error|tax|qr|bar|morse|highway|building regulations|color|colour) (code|codes)|
    code (review|reviews|freeze|club|class|of conduct)|combination (of|lock|locks|boiler|oven)
  no_value: >-
    reset|resets|manager|change|changes|hint|policy|book|list|again|now|soon|later|first|please|today|tonight|tomorrow|next|daily|weekly|
    monthly|expires|expired|monday|tuesday|wednesday|thursday|friday|saturday|sunday
  digit: "zero|oh|one|two|three|four|five|six|seven|eight|nine|double|triple"
  spoken_code: "<digit> <digit> <digit>"
