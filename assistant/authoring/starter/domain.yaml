# What users can want. `beliefs` says how each concept goes with a goal: must, often, may, seldom or never.
# The assistant asks for a slot that is a must, and questions a concept that is a never.
greeting: Hello. What would you like to drink?
backend: actions.py

goals:
  order:
    say: an order [of {drink}] [for {cups}]
    beliefs: {drink: must, cups: must, want: may, price: never}
    action: order
    final: true  # an order cannot be taken back, so a correction must not make a second one
  price:
    say: the price [of {drink}]
    beliefs: {price: must, drink: must}
    action: price

ask:
  drink: Tea, coffee or cocoa?
  cups: How many cups?
