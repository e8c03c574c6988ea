"""Answers from forecast.json, which holds one invented week for each place."""

import json
from datetime import date
from pathlib import Path

from assistant import Refusal

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAYS_AHEAD = {"today": 0, "tomorrow": 1}
WORDING = {
    "rain": "a {} percent chance of rain",
    "temperature": "a high of {} degrees Celsius",
    "wind": "wind at {} kilometres an hour",
}


def forecast(place: str, day: str, kind: str | None = None) -> str:
    places = json.loads(Path(__file__).with_name("forecast.json").read_text(encoding="utf-8"))
    if place not in places:
        raise Refusal(f"I have no sample forecast for {place.title()}.", slot="place")
    if day in DAYS_AHEAD:
        weekday, when = WEEKDAYS[(date.today().weekday() + DAYS_AHEAD[day]) % 7], day
    else:
        weekday, when = day, f"on {day.title()}"
    figures = places[place][weekday]
    parts = [wording.format(figures[name]) for name, wording in WORDING.items() if kind in (None, name)]
    return f"The invented forecast for {place.title()} {when} is {', '.join(parts)}."
