# The first transit domain, with one word that a user has added.
greeting: Hello. Where would you like to travel?
help: You can ask, for example, when is the next train from one station to another, or the last one on Saturday.
backend: assistant.backends.transit:Transit

goals:
  departure:
    say: the [{which}] departure [from {origin}] [to {destination}] [{deadline}] [{day}] [in {month}] [on day {date}] [at {time}] [{period}] [in {minutes} minutes] [in {hours} hours]
    beliefs:
      origin: must
      destination: must
      travel: often
      which: may
      day: may
      month: seldom
      date: {month: must, otherwise: seldom}
      time: may
      period: may
      deadline: seldom
      minutes: seldom
      hours: seldom
    refresh: [which, time, period, deadline, minutes, hours]

ask:
  origin: [Where from?, Which station are you leaving from?]
  destination: [Where to?, Which station are you going to?]
  day: On which day?
  date: Which day of the month?
  time: At what time?
  minutes: In how many minutes?
  hours: In how many hours?
concepts:
  origin: {list: stations}
  destination: {list: stations}
  which:
    values:
      next: [next]
      first: [first, earliest]
      last: [last, (latest|final)]
      following: [following]
      preceding: [preceding]
  day:
    replaces: [month, date, minutes, hours]
    values:
      today: [today]
      tomorrow: [tomorrow]
      overmorrow: [the day after tomorrow, day after tomorrow]
      monday: [Monday, this monday]
      tuesday: [Tuesday, this tuesday]
      wednesday: [Wednesday, this wednesday]
      thursday: [Thursday, this thursday]
      friday: [Friday, this friday]
      saturday: [Saturday, this saturday]
      sunday: [Sunday, this sunday]
      next monday: next Monday
      next tuesday: next Tuesday
      next wednesday: next Wednesday
      next thursday: next Thursday
      next friday: next Friday
      next saturday: next Saturday
      next sunday: next Sunday
  month:
    values: {1: January, 2: February, 3: March, 4: April, 5: May, 6: June, 7: July, 8: August, 9: September, 10: October, 11: November, 12: December}
  time: {range: [0, 2400], clock: true, replaces: [minutes, hours]}
  date: {range: [1, 31], phrases: [date], replaces: [day, minutes, hours]}
  minutes: {range: [1, 240], replaces: [hours, day, month, date, time, period]}  # from now
  hours: {range: [0.5, 24.0], replaces: [minutes, day, month, date, time, period]}
  period:
    values:
      morning: [in the morning, morning, (a m|am)]
      afternoon: [in the afternoon, afternoon, (p m|pm)]
      evening: [in the evening, evening]
      night: [at night, night]
      noon: [at noon, (noon|midday)]
      midnight: [at midnight, midnight]
  deadline:
    values:
      arrive: [arriving, "(arrive|arrives|arriving|get there|be there|get in|getting in) (by|before|at)", (by|before)]
  travel: [choo choo, (train|trains|bus|buses|tram|ferry|service|departure|departures|timetable), (travel|ride|leave|leaves|leaving|depart|departs|get to|go to|going to)]

# The back end fills this from the feed.
lists:
  stations: {}

idioms:
  - {say: ["(first|earliest) (train|bus|tram|ferry|one|departure)"], means: {which: first, travel: true}}
  - {say: ["[the] (last|latest) one"], means: {which: last}}
  - {say: ["[the] (one|train|bus) after that", the one after, (a later|the next) one], means: {which: following, travel: true}}
  - {say: ["[the] (one|train|bus) before that", the one before, an earlier (one|train|bus)], means: {which: preceding, travel: true}}
  - {say: [this morning], means: {day: today, period: morning}}
  - {say: [this afternoon], means: {day: today, period: afternoon}}
  - {say: [this evening], means: {day: today, period: evening}}
  - {say: [tonight], means: {day: today, period: night}}
  - {say: [in a quarter of an hour], means: {minutes: 15}}
  - {say: [in (an|one) hour and a half], means: {minutes: 90}}
  - {say: [in half an hour], means: {minutes: 30}}
  - {say: [in an hour], means: {minutes: 60}}
  - {say: ["christmas [day]"], means: {month: 12, date: 25}}
  - {say: ["new year's day"], means: {month: 1, date: 1}}

cues:
  - (from|leaving|leave|leaves|departing|depart|out of|at|i'm in|starting (at|in)) {origin}
  - (to|for|into|towards|reach|arrive (at|in)|arriving (at|in)|be (at|in)) {destination}
  - "{origin} to {destination}"
  - between {origin} and {destination}
  - (at|after|around|about|by|before|from) {time}
  - "{time} (o'clock|am|pm|a m|p m|in the|tonight|this|at night)"
  - "{month} {date}"
  - "{date} of {month}"
  - on {date}
  - "[in] [about] {minutes} (minutes|minute)"
  - "[in] [about] {hours} (hours|hour)"

ignore:
  - (may|march|am|by|before|first|last|next|leave|service|when|when's|time|o'clock|station|stop|catch|run|runs)

rules:
  hour: (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
  clock: "(<hour> [o'clock|fifteen|thirty|forty five|ten|twenty]|<hour>|(half past|(quarter|ten|twenty) (past|to)) <hour>) [a m|p m|in the morning|in the evening]"
  nth: "[twenty] (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)"
