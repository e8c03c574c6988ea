"""The transit domain's answers on Caltrain's GTFS feed, against a search through every trip of its tables."""

import csv
import io
import random
import zipfile
from collections import defaultdict
from datetime import datetime, timedelta

from common import arguments, table

from assistant import Conversation, load
from assistant.backends.transit import Transit
from assistant.base.clock import Clock

QUERIES = 300
STATIONS = ["San Francisco", "Millbrae", "San Mateo", "Hillsdale", "Belmont", "Menlo Park", "Palo Alto", "Santa Clara"]


class Tables:
    """Shares no code with the back end, so that it can check it."""

    def __init__(self, path):
        with zipfile.ZipFile(path) as feed:
            self.calendar, self.exceptions, stops, trips, calls = (
                list(csv.DictReader(io.TextIOWrapper(feed.open(f"{name}.txt"), "utf-8-sig")))
                for name in ("calendar", "calendar_dates", "stops", "trips", "stop_times")
            )
        names = {stop["stop_id"]: stop["stop_name"].removesuffix(" Caltrain") for stop in stops}
        self.services, self.calls = {trip["trip_id"]: trip["service_id"] for trip in trips}, defaultdict(dict)
        for call in calls:
            self.calls[call["trip_id"]][names[call["stop_id"]]] = call

    def runs(self, service, day):
        key, weekday = f"{day:%Y%m%d}", f"{day:%A}".lower()
        for row in self.exceptions:
            if (row["service_id"], row["date"]) == (service, key):
                return row["exception_type"] == "1"
        usual = (row for row in self.calendar if row["service_id"] == service and row[weekday] == "1")
        return any(row["start_date"] <= key <= row["end_date"] for row in usual)

    def rides(self, origin, destination, day):
        running = {service for service in set(self.services.values()) if self.runs(service, day)}
        for trip, calls in self.calls.items():
            on, off = calls.get(origin), calls.get(destination)
            if self.services[trip] in running and on and off and int(on["stop_sequence"]) < int(off["stop_sequence"]):
                yield clock(day, on["departure_time"]), clock(day, off["arrival_time"])


def clock(midnight, text):
    hours, minutes, _ = map(int, text.split(":"))
    return midnight + timedelta(hours=hours, minutes=minutes)


def main():
    feed = arguments(__doc__, "holds gtfs.zip, Caltrain's feed of July 2017").parse_args().folder / "gtfs.zip"
    tables, assistant, rng = Tables(feed), load("transit", options={"feed": str(feed)}), random.Random(0)
    days = [datetime(2017, 8, 1) + timedelta(days=count) for count in range(600)]
    removed = {row["date"] for row in tables.exceptions if "Weekday" in row["service_id"]}
    holidays = [day for day in days if f"{day:%Y%m%d}" in removed and day.weekday() < 5]
    results = defaultdict(list)
    for index in range(QUERIES):
        day, (origin, destination) = rng.choice(days if index % 3 else holidays), rng.sample(STATIONS, 2)
        now = day + timedelta(hours=rng.choice([0, 23, rng.randrange(24)]), minutes=rng.randrange(60))
        rides = (ride for count in (-1, 0, 1) for ride in tables.rides(origin, destination, day + timedelta(count)))
        departs, arrives = min(ride for ride in rides if ride[0] >= now)
        when = "today" if departs.date() == day.date() else "tomorrow"
        conversation = Conversation(assistant, Transit(str(feed)), Clock(now))
        reply = conversation.text(f"when is the next train from {origin} to {destination}").reply
        kinds = {"all": True, "on a holiday": day in holidays, "leaving between midnight and two": departs.hour < 2}
        for kind in filter(kinds.get, kinds):
            results[kind].append(f"{when} at {departs:%-I:%M %p}, and arrives at {arrives:%-I:%M %p}" in reply)
    table(["queries", "asked", "right"], ((kind, len(right), sum(right)) for kind, right in results.items()))


if __name__ == "__main__":
    main()
