# The words of English durations, times and dates. assistant/language/ puts them together.

units: {second: 1, seconds: 1, sec: 1, secs: 1, minute: 60, minutes: 60, min: 60, mins: 60, hour: 3600, hours: 3600,
  hr: 3600, hrs: 3600, h: 3600, day: 86400, days: 86400, week: 604800, weeks: 604800, fortnight: 1209600}
before_a_unit: more extra further  # "five more minutes"

named_hours: {noon: 12, midday: 12, twelve noon: 12, 12 noon: 12, midnight: 24, twelve midnight: 24, 12 midnight: 24}
past_or_to: {past: 1, after: 1, to: -1, till: -1, before: -1}
begin_a_span: from between  # "from ten to eleven" is not 10:50
oclock: [o'clock, oclock, o clock, hundred hours, sharp]
halves: {am: morning, a m: morning, pm: afternoon, p m: afternoon}
parts_of_the_day: {morning: morning, in the morning: morning, afternoon: afternoon, in the afternoon: afternoon,
  evening: evening, in the evening: evening, night: night, at night: night, in the night: night}
parts_of_today: {this morning: morning, this afternoon: afternoon, this evening: evening, tonight: night}

days_ahead: {yesterday: -1, today: 0, tomorrow: 1, the day after tomorrow: 2, day after tomorrow: 2}
weekdays: [monday, tuesday, wednesday, thursday, friday, saturday, sunday]
months: [january, february, march, april, may, june, july, august, september, october, november, december]
feasts: {christmas: [12, 25], christmas day: [12, 25], christmas eve: [12, 24], boxing day: [12, 26],
  new year's day: [1, 1], new year's eve: [12, 31]}

# These shape the language model, wherever an example has a slot of that kind.
examples:
  duration:
    - (two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|twenty five|thirty|forty|forty five|fifty|ninety) (minutes|minutes|minutes|seconds)
    - (an hour|one hour|(two|three|four) hours) [and a (half|quarter)|[and] (ten|fifteen|twenty|thirty|forty) minutes]
    - (half an hour|a quarter of an hour|three quarters of an hour|a minute|(one|two) and a half (hours|minutes))
  time:
    - &hour (one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)
    - "<hour> [o'clock|fifteen|thirty|forty five|ten|twenty] [a m|p m|a m|p m|in the (morning|afternoon|evening)|at night]"
    - "<hour> [thirty] (a m|p m|tonight|this (morning|afternoon|evening))"
    - "((half past|[a] quarter (past|to)|(five|ten|twenty) (past|to)) <hour>|noon|midday|midnight)"
  date:
    - (today|tomorrow|tomorrow|tonight|the day after tomorrow|tomorrow (morning|afternoon|evening|night))
    - "[on|on|this|next|a week on] (monday|tuesday|wednesday|thursday|friday|saturday|sunday) [morning|afternoon|evening|night]"
    - "on (the <nth> [of <month>]|<month> [the] <nth>)"
rules:
  hour: *hour
  nth: ([twenty] (first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)|tenth|eleventh|twelfth|fifteenth|twentieth|thirtieth)
  month: (january|february|march|april|may|june|july|august|september|october|november|december)
