rules:
  am: (am|a m|in the morning)
  pm: (pm|p m|in the afternoon|in the evening)
  line: "[airlines|airline]"

concepts:
  origin: {list: towns}
  destination: {list: towns}
  stopover: {list: towns}
  place: {list: towns}
  carrier:
    values:
      AA: [American Airlines, american <line>]
      AC: [Air Canada]
      AS: [Alaska Airlines]
      CO: [Continental, continental <line>]
      CP: [Canadian Airlines, canadian airlines international]
      DL: [Delta, delta <line>]
      EA: [Eastern, eastern <line>]
      HP: [America West]
      LH: [Lufthansa, lufthansa <line>]
      NW: [Northwest, northwest <line>]
      TW: [T W A, twa, trans world <line>]
      UA: [United, united <line>]
      US: [U S Air, us (air|airlines)]
      WN: [Southwest, southwest <line>]
      YX: [Midwest Express, midwest]
  flight_number: {range: [1, 9999]}
  day:
    values:
      monday: [Monday, mondays]
      tuesday: [Tuesday, tuesdays]
      wednesday: [Wednesday, wednesdays]
      thursday: [Thursday, thursdays]
      friday: [Friday, fridays]
      saturday: [Saturday, saturdays]
      sunday: [Sunday, sundays]
      today: [today, tonight]
      tomorrow: [tomorrow]
  month:
    values: [january, february, march, april, may, june, july, august, september, october, november, december]
  date: {range: [1, 31], phrases: [date]}
  period:
    values:
      morning: [morning, mornings]
      afternoon: [afternoon, afternoons]
      evening: [evening, evenings]
      night: [night, overnight]
  relation:
    values:
      before: [before, (no later than|earlier than)]
      after: [after, later than]
      around: [around, (close to|approximately)]
  time:
    values:
      "00:00": [midnight, "twelve [o'clock] <am>"]
      "01:00": [one a m, "one [o'clock] <am>"]
      "02:00": [two a m, "two [o'clock] <am>"]
      "03:00": [three a m, "three [o'clock] <am>"]
      "04:00": [four a m, "four [o'clock] <am>"]
      "05:00": [five a m, "five [o'clock] <am>"]
      "06:00": [six a m, "six [o'clock] <am>"]
      "07:00": [seven a m, "seven [o'clock] <am>"]
      "08:00": [eight a m, "eight [o'clock] <am>"]
      "09:00": [nine a m, "nine [o'clock] <am>"]
      "10:00": [ten a m, "ten [o'clock] <am>"]
      "11:00": [eleven a m, "eleven [o'clock] <am>"]
      "12:00": [noon, twelve noon, "twelve [o'clock] <pm>"]
      "13:00": [one p m, "one [o'clock] <pm>"]
      "14:00": [two p m, "two [o'clock] <pm>"]
      "15:00": [three p m, "three [o'clock] <pm>"]
      "16:00": [four p m, "four [o'clock] <pm>"]
      "17:00": [five p m, "five [o'clock] <pm>"]
      "18:00": [six p m, "six [o'clock] <pm>"]
      "19:00": [seven p m, "seven [o'clock] <pm>"]
      "20:00": [eight p m, "eight [o'clock] <pm>"]
      "21:00": [nine p m, "nine [o'clock] <pm>"]
      "22:00": [ten p m, "ten [o'clock] <pm>"]
      "23:00": [eleven p m, "eleven [o'clock] <pm>"]
  cabin:
    values:
      first: [first class]
      business: [business class]
      coach: [coach, "(coach|economy|thrift) [class]"]
  trip:
    values:
      round: [round trip, round trips]
      single: [one way]
  transport:
    values:
      taxi: [taxi, (taxis|cab)]
      limousine: [limousine, (limousines|limo)]
      car: [rental car, (rental cars|car rental|car rentals|rent a car)]
  model:
    values:
      "727": [seven twenty seven, "boeing 727"]
      "737": [seven thirty seven, "boeing 737"]
      "747": [seven forty seven, "boeing 747"]
      "757": [seven fifty seven, "boeing 757"]
      "767": [seven sixty seven, "boeing 767"]
      DC10: [d c ten, dc 10]
      F28: [f twenty eight]
      M80: [m eighty, (md|m d) eighty]
  code:
    values:
      AP57: [a p fifty seven, ap 57]
      AP80: [a p eighty, ap 80]
      BWI: [b w i, bwi]
      EWR: [e w r, ewr]
      MCO: [m c o, mco]
      F: [f]
      FN: [f n, fn]
      H: [h]
      Q: [q]
      QO: [q o, qo]
      QW: [q w, qw]
      QX: [q x, qx]
      Y: [y]
      YN: [y n, yn]

  flights: [(flight|flights|fly|flies|flying|travel), (nonstop|non stop)]
  fare: [(fare|fares|airfare|airfares|cost|costs|price|prices|ticket|tickets|rates), how much]
  superlative: [(cheapest|lowest|earliest|latest|shortest), (least|most) expensive, lowest (cost|price)]
  plane: [(aircraft|aircrafts|plane|planes|airplane|airplanes)]
  airlines: [(airline|airlines)]
  schedule: [(schedule|schedules|times), (what|departure|arrival|flight) time]
  numbers: [flight numbers, the flight number (of|for|from), numbers of flights]
  how_many: [how many, (the|total) number of]
  seats: [(capacity|capacities|seats|seating|passengers)]
  ground: ["[ground] (transportation|transport)"]
  how_far: [(distance|distances), how (far|long)]
  airports: [(airport|airports)]
  cities: [(cities|destinations), (what|which) city]
  define: [(abbreviation|abbreviations|explain|define|definition|meaning), "(stand|stands) for", mean, "[fare] (code|codes)", (restriction|restrictions)]

lists:
  towns:
    values:
      Atlanta: [Atlanta]
      Baltimore: [Baltimore]
      Boston: [Boston]
      Burbank: [Burbank]
      Charlotte: [Charlotte]
      Chicago: [Chicago]
      Cincinnati: [Cincinnati]
      Cleveland: [Cleveland]
      Columbus: [Columbus]
      Dallas: [Dallas, dallas fort worth, love field]
      Denver: [Denver]
      Detroit: [Detroit]
      Fort Worth: [Fort Worth]
      Houston: [Houston]
      Indianapolis: [Indianapolis]
      Kansas City: [Kansas City]
      Las Vegas: [Las Vegas, vegas]
      Long Beach: [Long Beach]
      Los Angeles: [Los Angeles, (la|l a)]
      Memphis: [Memphis]
      Miami: [Miami]
      Milwaukee: [Milwaukee]
      Minneapolis: [Minneapolis]
      Montreal: [Montreal]
      Nashville: [Nashville]
      New York: [New York, new york city, (la guardia|laguardia)]
      Newark: [Newark]
      Oakland: [Oakland]
      Ontario: [Ontario]
      Orlando: [Orlando]
      Philadelphia: [Philadelphia, philly]
      Phoenix: [Phoenix]
      Pittsburgh: [Pittsburgh]
      Saint Louis: [Saint Louis, st louis]
      Saint Paul: [Saint Paul, st paul]
      Saint Petersburg: [Saint Petersburg, st petersburg]
      Salt Lake City: [Salt Lake City, salt lake]
      San Diego: [San Diego]
      San Francisco: [San Francisco]
      San Jose: [San Jose]
      Seattle: [Seattle]
      Tacoma: [Tacoma]
      Tampa: [Tampa]
      Toronto: [Toronto]
      Washington: [Washington, washington (dc|d c), (dc|d c)]
      Westchester County: [Westchester County, westchester]

idioms:
  - {say: [(taxi|taxis|cab)], means: {ground: true, transport: taxi}}
  - {say: [(limousine|limousines|limo)], means: {ground: true, transport: limousine}}
  - {say: [(rental car|rental cars|car rental|car rentals|rent a car)], means: {ground: true, transport: car}}

cues:
  - (from|leaving|leave|leaves|departing|depart|departs|out of|between) {origin}
  - "{origin} to {destination}"
  - between {origin} and {destination}
  - (to|into|arriving in|arrive in|arrives in|arriving at) {destination}
  - (via|through|stopping in|stop in|stopover in|connecting in) {stopover}
  - (in|at|for|near|downtown) {place}
  - (flight|flight number|{carrier}) {flight_number}
  - "{month} {date}"
  - "{date} of {month}"

ignore:
  - (may|mean|before|after|around|today|f|h|q|y|list|all|available|type|types|kind|used|uses|area|next|this|downtown)
