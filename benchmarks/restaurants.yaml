# The domain of DSTC2. dstc2.py adds the ontology's values to these lists.
goals:
  find:
    say: a restaurant [serving {food}] [in the {area}] [that is {pricerange}]
    beliefs: {food: may, area: may, pricerange: may}

concepts:
  food: {list: foods}
  area: {list: areas}
  pricerange: {list: prices}

rules:
  any: (any|anything|whatever|[i|it] (don't|do not|doesn't|does not) (care|mind|matter))
  about: "[about|what|which] [the]"

lists:
  foods:
    values:
      dontcare: [any food, <any>, "<any> <about> ((kind|type) [of food]|food [type])"]
      asian oriental: [asian oriental, asian, oriental]
      barbeque: [barbeque, barbecue]
      gastropub: [gastropub, gastro pub]
      panasian: [panasian, pan asian]
      steakhouse: [steakhouse, steak house, steak]
      seafood: [seafood, sea food]
      the americas: [the americas, americas]
      north american: [north american, american]
      australasian: [australasian, australian asian]
      middle eastern: [middle eastern, middle east]
      portuguese: [portuguese, portugese]
      singaporean: [singaporean, singapore]
      vietnamese: [vietnamese, vietnam]
  areas:
    values:
      dontcare: [anywhere, <any>, "<any> <about> (area|part [of [the] town]|location|where)"]
      centre: [centre, center, central, downtown]
  prices:
    values:
      dontcare: [any price, <any>, "<any> <about> (price [range]|range)"]
      moderate: [moderate, moderately, (medium|reasonably) (price|priced)]
      expensive: [expensive, expensively]
      cheap: [cheap, cheaper, cheapest]

# Here "any" names no value.
ignore: [anything else, any other, (there|have|are) (any|anything)]
