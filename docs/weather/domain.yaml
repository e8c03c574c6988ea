greeting: Hello. Ask me for a sample weather forecast.
backend: actions.py

goals:
  forecast:
    say: the [{kind}] forecast [for {place}] [for {day}]
    beliefs: {place: must, day: must, kind: often, weather: often}
    action: forecast

ask:
  place: For London, Paris or Berlin?
  day: For which day?
