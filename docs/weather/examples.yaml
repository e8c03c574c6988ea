examples:
  forecast:
    - (will it|is it going to) [be] {kind} [in {place}] [[on] {day}]
    - is it {kind} [in {place}] [[on] {day}]
    - how {kind} (is it|will it be) [in {place}] [[on] {day}]
    - (what is|what's|how is|tell me) the (weather|forecast|{kind}) [like] [(in|for) {place}] [[on|for] {day}]
    - what will the (weather|{kind}) be [like] [[on] {day}] [in {place}]
    - (do|will) i need an umbrella [in {place}] [[on] {day}]
  none:
    - book a (flight|train|hotel) (to|in) {place}
    - what time is it in {place}
    - will it snow in {place} [[on] {day}]
