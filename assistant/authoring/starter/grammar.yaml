# The phrases for each concept. (a|b) is a choice, and [a] is optional.
concepts:
  drink:
    values:
      tea: [tea, teas]
      coffee: [coffee, coffees]
      cocoa: [cocoa, hot chocolate]
  cups: {range: [1, 10]}
  want: [order, (make|bring|pour) (me|us), something to drink]
  price: [price, cost, costs, how much]

# An idiom gives concepts that are not said outright.
idioms:
  - {say: [a, a cup of], means: {cups: 1}}

# Words that may be passed over when they do not fit.
ignore: [a, a cup of]
