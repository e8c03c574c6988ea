# The domain of pittsburgh.py, which fills the lists.
goals:
  depart:
    say: a bus [in {area}] [from {stop}]
    beliefs: {area: must, stop: must, bus: may}
ask:
  area: Which neighbourhood are you in?
  stop: Which stop are you leaving from?
concepts:
  area: {list: areas}
  stop: {list: stops}
  bus: [bus]
lists:
  areas: {}
  stops: {}
examples:
  depart:
    - "[i'm in] {area}"
    - "{area}"
    - "[i need a bus from] {stop}"
