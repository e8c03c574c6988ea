# Sentences that people might say, by goal. The recognizer learns from them what to listen for.
examples:
  order:
    - (i'd like|can i have|make me) [{cups}] [cups of|cup of] {drink} [please]
    - "{cups} [cups of] {drink}"
    - i'd like to order [something to drink]
  price:
    - how much is [the|a] {drink}
    - what does [the|a] {drink} cost
  none:
    - (buy|order) a coffee (table|machine)
