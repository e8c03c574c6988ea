# Model-written example sentences.
examples:
  flight:
    - (show me|list|find me|i need|i'd like|what are) [all] [the|a] (flight|flights) from {origin} to {destination} [on {day}] [{period}]
    - (i want|i'd like|i need) to (fly|go|travel) from {origin} to {destination} [on {carrier}] [on {month} (first|third|tenth|twenty second)]
    - (what|which) flights (leave|depart from) {origin} (and arrive in|for) {destination} [{relation} {time}]
    - "[the] (cheapest|earliest|latest) [nonstop|{trip}] flight between {origin} and {destination} [with a stopover in {stopover}]"
    - "[and|what about] (which ones|those that) (arrive|leave|arriving|leaving) {relation} {time}"
    - (i need|i want to book|find me) a flight [to {destination}]
  airfare:
    - (show me|what are|list) the [{trip}|{cabin}] (fares|prices) from {origin} to {destination} [on {carrier}]
    - how much (is|would) a [{cabin}] (ticket|fare|flight) [from {origin} to {destination}]
  aircraft:
    - what (type|kind) of (aircraft|plane) is used on {carrier} flight [number] {flight_number}
    - (display|show me|list) the types of aircraft (departing|flying) from {origin} to {destination} [{relation} {time}]
  airline:
    - (which|what) airlines (fly|go|have flights|serve routes) from {origin} to {destination} [on {day}]
  flight_time:
    - (show me|what is) the [flight] schedule from {origin} to {destination} [on {day}]
    - what time does {carrier} leave {origin} for {destination}
  flight_no:
    - (what are|give me) the flight numbers from {origin} to {destination} [on {carrier}]
  quantity:
    - how many [{cabin}] flights does {carrier} have [from {origin} to {destination}]
  capacity:
    - (what is the seating capacity of|how many seats are there in) (a|the) {model}
  ground_service:
    - (what|show me the|is there) ground transportation [is available] in {place}
    - (can i get|is there) a (taxi|limousine|rental car) [from the airport] in {place}
  ground_fare:
    - how much (is|does) a (taxi|limousine|rental car) [cost] in {place}
  distance:
    - how far is (it from the airport to downtown|the airport from downtown) [in] {place}
  airport:
    - (tell me|list|what are) the airports (in|near) [the] {place} [area]
  city:
    - (what|which) cities does {carrier} (serve|fly to)
  abbreviation:
    - what does [the] [fare code|restriction|abbreviation] {code} (mean|stand for)
    - (explain|what is) [the] (fare code|restriction) {code}
  none:
    - (book|reserve|find) a (hotel|room|table|train|bus) in boston
    - what's the (weather|population|temperature) in denver
