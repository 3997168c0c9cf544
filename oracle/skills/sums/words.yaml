# A line with no number, unit or operator is tried only if it has one of these.
cues: >-
  decimal fraction percentage half quarter third fifth dozen pi tip that it math maths arithmetic sum calculation
  exchange currency forex rate

# What terms.py reads between, before and after amounts.
between:
  plus: plus|added to
  minus: minus|take away|subtract|less
  times: times|x|multiplied by|multiplied with|multiply by|times by|time
  over: divided by|divide by|divided buy|over|out of
  modulo: mod|modulo
  of: of
  "off": off|off of
  power: to the power of|to the power|raised to the power of|raised to the power|raised to|to the|power
before:
  negative: minus
  root: square root of|square root|root of|root|sqrt|sqrt of
  cube root: cube root of|cubed root of|cube root
  squared: square of|square
  cubed: cube of|cube
  double: double|twice|double of
  triple: triple|treble
  half: half|halve
  factorial: factorial of
  log: log|log of|logarithm of
  natural log: ln|ln of|natural log of|natural logarithm of
  sine: sin|sin of|sine|sine of
  cosine: cos|cos of|cosine|cosine of
  tangent: tan|tan of|tangent of
after:
  squared: squared
  cubed: cubed
  factorial: factorial
  double: doubled
  triple: tripled
  half: halved|in half|cut in half
over_several:
  plus: sum of|total of
  times: product of
  average: average of|mean of
  difference: difference between|difference of
last:
  last: that|it|this|that number|the answer|the result|the total

# By Pint's expression: the singular, the plural, and other ways to say or write it.
units:
  millimeter: millimetre|millimetres|millimeter|millimeters
  centimeter: centimetre|centimetres|centimeter|centimeters|cm|cms
  decimeter: decimetre|decimetres|decimeter|decimeters|dm
  meter: metre|metres|meter|meters|m
  kilometer: kilometre|kilometres|kilometer|kilometers|km|kms|k
  micrometer: micron|microns|micrometer|micrometers|micrometre|micrometres
  nanometer: nanometre|nanometres|nanometer|nanometers|nm
  inch: inch|inches
  foot: foot|feet|ft
  yard: yard|yards|yd|yds
  mile: mile|miles|mi
  nautical_mile: nautical mile|nautical miles
  mile / 8: furlong|furlongs
  6 * foot: fathom|fathoms
  42195 * meter: marathon|marathons
  21097.5 * meter: half marathon|half marathons
  light_year: light year|light years|lightyear|lightyears
  4046.8564224 * meter ** 2: acre|acres
  hectare: hectare|hectares
  microgram: microgram|micrograms|mcg
  milligram: milligram|milligrams|mg
  gram: gram|grams|g|gramme|grammes|gm
  kilogram: kilogram|kilograms|kg|kgs|kilo|kilos|kilogramme|kilogrammes
  metric_ton: tonne|tonnes|metric ton|metric tons
  short_ton: US ton|US tons|ton|tons|short ton|short tons
  long_ton: imperial ton|imperial tons|long ton|long tons|uk ton|uk tons
  ounce: ounce|ounces|oz
  troy_ounce: troy ounce|troy ounces
  pound: pound|pounds|lb|lbs
  stone: stone|stone|stones|st
  carat: carat|carats
  milliliter: millilitre|millilitres|milliliter|milliliters|ml|mls|mil|mils|cc
  centiliter: centilitre|centilitres|centiliter|centiliters|cl
  deciliter: decilitre|decilitres|deciliter|deciliters|dl
  liter: litre|litres|liter|liters|l
  teaspoon: teaspoon|teaspoons|tsp|tsps|tea spoon|tea spoons|teaspoonful|teaspoonfuls
  2 * teaspoon: dessertspoon|dessertspoons|dessert spoon|dessert spoons
  tablespoon: tablespoon|tablespoons|tbsp|tbsps|tbs|table spoon|table spoons|tablespoonful|tablespoonfuls
  cup: cup|cups|us cup|us cups
  250 * milliliter: metric cup|metric cups
  cup / 2: stick|sticks
  fluid_ounce: fluid ounce|fluid ounces|fl oz|floz
  pint: pint|pints|pt
  quart: quart|quarts|qt
  gallon: gallon|gallons|gal
  US_fluid_ounce: US fluid ounce|US fluid ounces
  US_pint: US pint|US pints|american pint|american pints
  US_liquid_quart: US quart|US quarts
  US_liquid_gallon: US gallon|US gallons|american gallon|american gallons
  imperial_fluid_ounce: imperial fluid ounce|imperial fluid ounces|uk fluid ounce|uk fluid ounces
  imperial_pint: imperial pint|imperial pints|uk pint|uk pints|british pint|british pints
  imperial_quart: imperial quart|imperial quarts|uk quart|uk quarts
  imperial_gallon: imperial gallon|imperial gallons|uk gallon|uk gallons|british gallon|british gallons
  degC: degree Celsius|degrees Celsius|celsius|centigrade|degrees centigrade|celcius|degrees celcius|c|degrees c|degree c|normal degrees|ordinary degrees|proper degrees|regular degrees|metric degrees|our degrees
  degF: degree Fahrenheit|degrees Fahrenheit|fahrenheit|farenheit|degrees farenheit|f|degrees f|degree f
  kelvin: kelvin|kelvin|kelvins|degrees kelvin
  degree: degree|degrees
  radian: radian|radians
  millisecond: millisecond|milliseconds|ms
  second: second|seconds|sec|secs
  minute: minute|minutes|min|mins
  hour: hour|hours|hr|hrs|h
  day: day|days
  week: week|weeks
  fortnight: fortnight|fortnights
  common_year / 12: month|months
  common_year: year|years
  leap_year: leap year|leap years
  10 * common_year: decade|decades
  100 * common_year: century|centuries
  mile / hour: mile per hour|miles per hour|mph|miles an hour|mile an hour
  kilometer / hour: kilometre per hour|kilometres per hour|kilometer per hour|kilometers per hour|kilometers an hour|kilometres an hour|km per hour|km an hour|kph|kmh
  meter / second: metre per second|metres per second|meter per second|meters per second|meters a second|metres a second
  foot / second: foot per second|feet per second
  knot: knot|knots
  mile / gallon: mile per gallon|miles per gallon|mpg|miles to the gallon
  mile / imperial_gallon: mile per imperial gallon|miles per imperial gallon
  kilometer / liter: kilometre per litre|kilometres per litre|kilometers per liter|km per litre|km per liter
  liter / (100 * kilometer): litre per 100 kilometres|litres per 100 kilometres|liters per 100 kilometers|litres per 100 km|liters per 100 km|litres per hundred kilometres|liters per hundred kilometers
  joule: joule|joules
  kilojoule: kilojoule|kilojoules|kj
  kilocalorie: calorie|calories|kcal|kilocalorie|kilocalories
  kilowatt_hour: kilowatt hour|kilowatt hours|kwh
  Btu: BTU|BTUs
  watt: watt|watts
  kilowatt: kilowatt|kilowatts|kw
  megawatt: megawatt|megawatts
  horsepower: horsepower|horsepower|hp|horse power
  newton: newton|newtons
  pascal: pascal|pascals
  kilopascal: kilopascal|kilopascals|kpa
  millibar: millibar|millibars|hectopascal|hectopascals|hpa
  bar: bar|bar|bars
  psi: pound per square inch|pounds per square inch|psi
  atmosphere: atmosphere|atmospheres|atm
  bit: bit|bits
  megabit: megabit|megabits
  gigabit: gigabit|gigabits
  byte: byte|bytes
  kilobyte: kilobyte|kilobytes|kb
  megabyte: megabyte|megabytes|mb|megs
  gigabyte: gigabyte|gigabytes|gb|gig|gigs
  terabyte: terabyte|terabytes|tb
  mebibyte: mebibyte|mebibytes|mib
  gibibyte: gibibyte|gibibytes|gib
# These can be square or cubic.
lengths: millimeter centimeter meter kilometer inch foot yard mile
# What a bare name means where imperial measures are used.
imperial:
  fluid_ounce: imperial_fluid_ounce
  pint: imperial_pint
  quart: imperial_quart
  gallon: imperial_gallon
  mile / gallon: mile / imperial_gallon
# "5 foot 10"
smaller: {foot: inch, stone: pound, pound: ounce, hour: minute, minute: second, day: hour, week: day}
# For a conversion that names no second unit.
usual:
  {mile: kilometer, kilometer: mile, foot: meter, meter: foot, yard: meter, inch: centimeter, centimeter: inch,
   millimeter: inch, pound: kilogram, kilogram: pound, stone: kilogram, ounce: gram, gram: ounce, degF: degC, degC: degF,
   cup: milliliter, tablespoon: milliliter, teaspoon: milliliter, fluid_ounce: milliliter, milliliter: fluid_ounce,
   pint: milliliter, quart: liter, gallon: liter, liter: pint, mile / hour: kilometer / hour, kilometer / hour: mile / hour}
# Grams in a US cup, as recipes usually count them.
stuffs:
  water: 237|water
  milk: 245|milk|whole milk
  cream: 238|cream|heavy cream|double cream
  yogurt: 245|yogurt|yoghurt
  flour: 125|flour|plain flour|all purpose flour|white flour|bread flour|self raising flour
  sugar: 200|sugar|white sugar|granulated sugar|caster sugar
  brown sugar: 220|brown sugar
  icing sugar: 120|icing sugar|powdered sugar
  butter: 226.8|butter
  oil: 218|oil|olive oil|vegetable oil
  honey: 340|honey
  rice: 185|rice|uncooked rice
  oats: 90|oats|rolled oats
  cocoa: 85|cocoa|cocoa powder
  salt: 290|salt|table salt

# Money that can be added up. A pound that is spoken is read as the weight, which adds up alike.
money:
  $: dollar|dollars|buck|bucks
  €: euro|euros
  £: pound sterling|pounds sterling|quid|sterling
currencies:
  dollar: dollar|dollars|bucks|usd|cad|aud|nzd
  euro: euro|euros|eur
  pound: pound|pounds|sterling|quid|gbp
  yen: yen|yens|jpy
  yuan: yuan|renminbi|cny|rmb
  rupee: rupee|rupees|inr|rupiah
  peso: peso|pesos|mxn
  franc: franc|francs|chf
  crown: krona|kronor|krone|kroner|koruna|czk|sek|nok|dkk
  ruble: ruble|rubles|rouble|roubles
  other: lira|liras|dirham|dirhams|dinar|dinars|riyal|riyals|rial|rials|baht|zloty|forint|shekel|shekels|naira|rand|reais|ringgit|korean won|bitcoin|bitcoins
