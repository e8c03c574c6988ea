"""Joins a part of the day to the time that it settles, wherever each stands: "tomorrow evening at nine"."""

from dataclasses import replace

from assistant.language.grammar import Marker
from assistant.language.times import Time
from assistant.tagging.lexicon import Entry, Span


def with_day_parts(spans: list[Span]) -> list[Span]:
    """The part's own words keep only their date, if they have one."""
    joined = list(spans)
    times = {index: time for index, span in enumerate(spans) if isinstance(time := span.quantities.get("time"), Time)}
    hours = [index for index, time in times.items() if time.minutes is not None and not spans[index].entry.filler]
    parts = [index for index, time in times.items() if time.part and not _is_denied(spans, index)]
    for index in parts if hours else ():
        # One part is for every hour: "between nine and ten tonight".
        near = hours if len(parts) == 1 else [min(hours, key=lambda hour: abs(hour - index))]
        fitting = [
            hour for hour in near if not times[hour].sure or times[hour].within(times[index].part) == times[hour]
        ]
        for hour in fitting:
            joined[hour] = replace(spans[hour], quantities={"time": times[hour].within(times[index].part)})
        if fitting or len(near) > 1:
            rest = dict(spans[index].quantities)
            del rest["time"]
            joined[index] = replace(spans[index], entry=Entry(filler=not rest), quantities=rest)
    return joined


def _is_denied(spans: list[Span], index: int) -> bool:
    return any(Marker.NOT in span.entry.markers for span in spans[max(0, index - 2) : index])
