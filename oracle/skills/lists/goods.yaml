# Model-written. A recogniser often leaves out the commas in "milk eggs and bread", and these show
# where one item ends. Commas part the entries, and a plural counts as its singular.
goods: >-
  apple, apricot, artichoke, asparagus, aubergine, avocado, banana, basil, bean, beet, beetroot, berry, blackberry, blueberry,
  broccoli, cabbage, carrot, cauliflower, celery, cherry, chilli, chili, chive, cilantro, clementine, coconut, coriander, corn,
  courgette, cranberry, cucumber, dill, eggplant, fennel, fig, fruit, garlic, ginger, grape, grapefruit, herb, kale, kiwi, leek,
  lemon, lettuce, lime, mango, melon, mint, mushroom, nectarine, olive, onion, orange, oregano, parsley, parsnip, pea, peach, pear,
  pepper, pineapple, plum, potato, pumpkin, radish, raisin, raspberry, rosemary, salad, scallion, shallot, spinach, sprout,
  squash, strawberry, sweetcorn, thyme, tomato, turnip, veg, vegetable, watermelon, zucchini,
  milk, butter, cheese, cheddar, mozzarella, parmesan, feta, brie, halloumi, cream, egg, yogurt, yoghurt, margarine, tofu, hummus,
  bacon, beef, burger, chicken, chorizo, cod, fish, ham, lamb, meat, mince, pork, prawn, salami, salmon, sausage, shrimp, steak,
  tuna, turkey, bagel, baguette, bread, croissant, crumpet, muffin, pita, tortilla, biscuit, cake, candy, chocolate, cookie,
  cracker, crisp, chip, fries, popcorn, pretzel, snack, nut, almond, cashew, peanut, walnut, cereal, cornflakes, granola, muesli,
  oat, oatmeal, porridge, rice, pasta, spaghetti, macaroni, noodle, couscous, quinoa, lentil, chickpea, flour, sugar, salt, yeast,
  cinnamon, cumin, paprika, vanilla, honey, jam, jelly, marmalade, ketchup, mayo, mayonnaise, mustard, pesto, pickle, salsa,
  vinegar, oil, soup, stock, sauce, syrup, pizza, ice, beer, cider, coffee, coke, cola, gin, juice, lemonade, soda, tea, vodka,
  water, whisky, wine, aspirin, ibuprofen, paracetamol, vitamin, plaster, bandage, battery, bleach, candle, conditioner,
  deodorant, detergent, diaper, nappy, floss, foil, mouthwash, napkin, razor, shampoo, soap, sponge, stamp, sunscreen, tampon,
  tissue, toothbrush, toothpaste, wipe, flower, envelope, lightbulb, light bulb, cling film, toilet paper, toilet roll, loo roll,
  kitchen roll, paper towel, bin bag, trash bag, garbage bag, washing up liquid, dish soap, cat food, dog food, cat litter,
  teabag, wet wipe, baby wipe, washing powder, fabric softener, dishwasher tablet, shower gel,
  baking soda, baking powder, hot dog, sweet potato, spring onion, bell pepper, soy sauce, maple syrup,
  sock, shirt, shoe, boot, hat, glove, jacket, coat, towel, passport, charger, umbrella, sunglasses, torch, tent, pen, pencil
# Two goods that are one.
pairs: >-
  almond milk, oat milk, rice milk, coconut milk, cashew milk, chocolate milk, strawberry milk, coconut cream, coconut water,
  peanut butter, almond butter, nut butter, garlic butter, butter bean, cream cheese, cheddar cheese, feta cheese, parmesan cheese,
  mozzarella cheese, ice cream, chocolate ice cream, vanilla ice cream, strawberry ice cream, salad cream, cream cracker,
  garlic bread, banana bread, corn bread, pita bread, raisin bread, bread flour, almond flour, corn flour, rice flour, coconut flour,
  egg noodle, rice noodle, cherry tomato, plum tomato, chilli pepper, chili pepper, coffee bean, vanilla bean, ice tea, mint tea,
  ginger tea, lemon tea, ginger beer, soda water, cream soda, orange soda, rice wine, apple cider, porridge oat, kiwi fruit,
  potato salad, fruit salad, pasta salad, tuna fish, tuna steak, salmon steak, pork sausage, beef mince, pork mince, lamb mince,
  beef burger, turkey bacon, sausage meat, milk chocolate, mint chocolate, blueberry muffin, chocolate muffin, corn tortilla,
  flour tortilla, cheese pizza, cashew nut, garlic salt, strawberry yogurt, vanilla yogurt, strawberry yoghurt, dill pickle,
  tomato ketchup, honey mustard, tea towel, mac and cheese, macaroni and cheese, macaroni cheese, half and half, fish and chips,
  salt and vinegar, cheese and onion, sweet and sour, gin and tonic, ben and jerry, head and shoulders, m and m,
  sour cream and onion, sour cream and chive, cookies and cream, bangers and mash, rum and raisin, arm and hammer, black and decker
# Each names one thing if a head or a dish follows it: "leek and potato soup".
flavours: >-
  salt and vinegar, cheese and onion, sour cream and onion, sour cream and chive, sweet and sour, hot and sour, salt and pepper,
  sweet and salty, cookies and cream, rum and raisin, fruit and nut, oat and raisin, oat and honey, honey and mustard, honey and lemon,
  lemon and ginger, lemon and lime, lemon and herb, garlic and herb, tomato and basil, leek and potato, carrot and coriander,
  pea and ham, broccoli and stilton, chicken and mushroom, chicken and leek, chicken and rice, steak and kidney, steak and ale,
  ham and cheese, ham and pineapple, cheese and tomato, bacon and egg, egg and cress, spinach and ricotta, sage and onion,
  bread and butter, apple and blackcurrant, apple and cinnamon, apple and blackberry, orange and mango, peanut butter and jelly,
  chilli and lime, chili and lime, beef and onion, cheese and chive, cheese and bacon, sea salt and vinegar, cold and flu, mac and cheese, black and white
dishes: >-
  sandwich, pizza, quiche, pasty, pudding, crumble, stuffing, tea, squash, popcorn, ice cream, yogurt, yoghurt, chocolate, cereal,
  granola, dip, pasta, ravioli, cracker, pringles, peanut, chicken, squid, tablet, medicine, lozenge, pickle, film
# These make one thing with the good before them: "apple juice", "chicken thighs".
heads: >-
  juice, oil, sauce, soup, stock, broth, cube, powder, paste, puree, seed, flake, chip, crisp, cake, pie, bar, roll, bun, jam,
  jelly, syrup, vinegar, biscuit, cookie, breast, thigh, wing, fillet, chop, finger, nugget, slice, bag, filter, pod,
  dressing, extract, mix, leaf, leaves, bottle
# Goods that are no plural for all their "s", and so can describe what follows.
singular: hummus, couscous, asparagus, floss, brussels, sports, kids, swiss, christmas
# These start a task on the to-do list, as do the language's orders.
tasks: >-
  wash, clean, mow, water, feed, walk, iron, fold, vacuum, hoover, mop, sweep, dust, tidy, cook, bake, pack, unpack, post, mail,
  ring, phone, renew, return, collect, drop, file, finish, paint, repair, replace, sort, visit, do, empty, defrost, submit, sign,
  study, practise, practice, prepare, plan, charge, weed, trim, chase, apply, register, organise, organize, recycle, wrap
# Past forms that a stem does not tie to their verb.
pasts: {bought: buy, got: get, paid: pay, took: take, did: do, sent: send, rang: ring, rung: ring, fed: feed, made: make, wrote: write,
  written: write, taken: take, given: give, seen: see, spoke: speak, spoken: speak,
  swept: sweep, gave: give, went: go, met: meet, saw: see, told: tell, found: find, hung: hang, sold: sell, brought: bring}
