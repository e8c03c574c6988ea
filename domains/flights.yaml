# Air travel queries, as in the ATIS corpus (Meng, Wai and Pieraccini 2003). It reports frames and books nothing.
greeting: Hello. What kind of flight information would you like?
help: You can ask, for example, for flights from Boston to Denver on Monday, their fares, or the type of aircraft.

goals:
  flight:
    say: flights [from {origin}] [to {destination}] [via {stopover}] [on {carrier}] [number {flight_number}] [{day}] [{month}] [{date}] [{period}] [{relation}] [{time}] [{cabin}] [{trip}]
    beliefs: {flights: often, origin: must, destination: must, stopover: seldom, carrier: seldom, flight_number: seldom, day: seldom, month: seldom, date: seldom, period: seldom, relation: seldom, time: seldom, cabin: seldom, trip: seldom, superlative: seldom, fare: never, ground: never, plane: never, airlines: never, schedule: never, how_many: never, how_far: never, define: never, seats: never, numbers: never, cities: never}
  airfare:
    say: fares [from {origin}] [to {destination}] [on {carrier}] [number {flight_number}] [{day}] [{month}] [{date}] [{cabin}] [{trip}]
    beliefs: {fare: must, origin: must, destination: must, flights: seldom, carrier: seldom, flight_number: seldom, day: seldom, month: seldom, date: seldom, cabin: seldom, trip: may, superlative: seldom, ground: never, define: never}
  aircraft:
    say: the type of aircraft [from {origin}] [to {destination}] [on {carrier}] [flight {flight_number}] [{relation}] [{time}]
    # Either the two cities, or the airline and the flight number.
    beliefs:
      plane: must
      flights: may
      origin: {flight_number: seldom, otherwise: must}
      destination: {flight_number: seldom, otherwise: must}
      flight_number: may
      carrier: {flight_number: must, otherwise: seldom}
      relation: seldom
      time: seldom
      seats: never
  airline:
    say: the airlines [from {origin}] [to {destination}] [{day}] [{cabin}]
    beliefs: {airlines: must, flights: may, origin: must, destination: must, day: seldom, cabin: seldom}
  flight_time:
    say: the schedule [from {origin}] [to {destination}] [on {carrier}] [flight {flight_number}] [{day}] [{period}]
    beliefs: {schedule: must, flights: often, origin: must, destination: must, carrier: seldom, flight_number: seldom, day: seldom, period: seldom}
  flight_no:
    say: the flight numbers [from {origin}] [to {destination}] [on {carrier}] [{day}]
    beliefs: {numbers: must, flights: seldom, origin: must, destination: must, carrier: seldom, day: seldom}
  quantity:
    say: the number of flights [from {origin}] [to {destination}] [on {carrier}] [{cabin}]
    beliefs: {how_many: must, flights: often, carrier: may, origin: seldom, destination: seldom, cabin: seldom, seats: never}
  capacity:
    say: the seating capacity [of the {model}]
    beliefs: {seats: must, model: must, how_many: seldom, plane: may}
  ground_service:
    say: ground transport [in {place}] [by {transport}]
    beliefs: {ground: must, place: must, transport: seldom, airports: seldom, fare: never}
  ground_fare:
    say: the cost of ground transport [in {place}] [by {transport}]
    beliefs: {ground: must, fare: must, place: must, transport: often, airports: seldom}
  distance:
    say: the distance from the airport to downtown [in {place}]
    beliefs: {how_far: must, place: must, airports: often}
  airport:
    say: the airports [in {place}]
    beliefs: {airports: must, place: must, ground: never, how_far: never, flights: never}
  city:
    say: the cities served [by {carrier}]
    beliefs: {cities: must, carrier: must, flights: seldom}
  abbreviation:
    say: the meaning of the code [{code}]
    beliefs: {define: must, code: must, fare: seldom}
    refresh: code

ask:
  origin: From which city?
  destination: To which city?
  place: In which city?
  carrier: Which airline?
  model: Which type of aircraft?
  code: Which code?
  flight_number: Which flight number?
  date: Which day of the month?
