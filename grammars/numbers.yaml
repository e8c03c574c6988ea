# The words of English numbers. assistant/language/numbers.py puts them together.

cardinals: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10,
  eleven: 11, twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18,
  nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}
# Any other ordinal is its cardinal with "th".
irregular_ordinals: {one: first, two: second, three: third, five: fifth, eight: eighth, nine: ninth, twelve: twelfth,
  twenty: twentieth, thirty: thirtieth, forty: fortieth, fifty: fiftieth, sixty: sixtieth, seventy: seventieth,
  eighty: eightieth, ninety: ninetieth}
zeros: oh o  # among digits: "one oh five"
scales: {thousand: 1000, grand: 1000, k: 1000, million: 1000000, billion: 1000000000, trillion: 1000000000000,
  dozen: 12, lakh: 100000, lakhs: 100000, crore: 10000000, crores: 10000000, mil: 1000000, mn: 1000000, mln: 1000000,
  bn: 1000000000}
# After a figure, in a domain with a range that reaches a million.
short_scales: {m: 1000000, mm: 1000000, b: 1000000000, tn: 1000000000000}
signs: {minus: -1, negative: -1, plus: 1}
idioms: {a couple of: 2, a couple: 2, couple of: 2, nought: 0}
fractions: {half: 0.5, a half: 0.5, one half: 0.5, quarter: 0.25, a quarter: 0.25, one quarter: 0.25, three quarters: 0.75,
  a third: 0.333333333333, two thirds: 0.666666666667, a tenth: 0.1}
parts_of_an_hour: {half: 30, quarter: 15}
before_a_time: at around before after
joining: hundred thousand and point a oh  # these are likelier inside a number than other words
