# Train and bus times from a GTFS feed, the job of the systems of Higashinaka (2009) and Raux (2010).
greeting: Hello. Where would you like to travel?
help: You can ask, for example, when is the next train from one station to another, or the last one on Saturday.
backend: assistant.backends.transit:Transit

goals:
  departure:
    say: the [{which}] departure [from {origin}] [to {destination}] [{deadline}] [{day}] [in {month}] [on day {date}] [at {time}] [{period}]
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
    refresh: [which, day, month, date, time, period, deadline]

ask:
  origin: [Where from?, Which station are you leaving from?]
  destination: [Where to?, Which station are you going to?]
  day: On which day?
  date: Which day of the month?
  time: At what time?
