"""Groups a feed's stops into stations, each with a name of its own."""

import math
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from assistant.backends.transit.feed import Station
from assistant.backends.transit.names import phrases_of, spelt_out, written_forms

_NEXT_TO = 0.003  # degrees, or about 300 metres
_GENERIC = {"Station", "Stop", "Halt"}
_SHARED = 0.5  # a last word that this share of all names has, such as the operator's, tells nothing


class Stop(NamedTuple):
    name: str
    spoken: str  # the feed's own words for a synthesizer, if it has any
    position: tuple[float, float] | None  # latitude and longitude
    parent: str
    zone: str


@dataclass(eq=False)
class _Group:
    short: str
    whole: str
    stops: list[Stop]
    name: str = ""

    def distance(self, stop: Stop) -> float:
        """Stops with no position are told apart only by their names."""
        own = self.stops[0].position
        return math.dist(own, stop.position) if own and stop.position else 0.0


def stations_of(stops: Mapping[str, Stop], served: list[str], zone: str) -> tuple[list[Station], dict[str, int]]:
    """The stations, and the number of each served stop's own. `zone` is the agency's."""
    places = {name: stops.get(stops[name].parent, stops[name]) for name in served}
    spelt = {stop: (spelt_out(stop.spoken or stop.name) or stop.name).split() for stop in places.values()}
    endings = Counter(word for words in {tuple(words) for words in spelt.values()} for word in set(words[-2:]))
    generic = _GENERIC | {
        word for word, count in endings.items() if count > max(2, _SHARED * len({*map(tuple, spelt.values())}))
    }
    by_name: dict[str, list[_Group]] = defaultdict(list)
    group_of = {}
    # A stop belongs to the station next to it whose name is its own, or begins it: so do platforms.
    for stop in sorted(spelt, key=lambda stop: len(_short(spelt[stop], generic))):
        words = _short(spelt[stop], generic)
        names = [" ".join(words[:length]) for length in range(1 if stop.position else len(words), len(words) + 1)]
        near = (group for name in names for group in by_name.get(name, ()) if group.distance(stop) < _NEXT_TO)
        if not (group := next(near, None)):
            by_name[names[-1]].append(group := _Group(names[-1], " ".join(spelt[stop]), []))
        group.stops.append(stop)
        group_of[stop] = group
    groups = [group for namesakes in by_name.values() for group in namesakes]
    for namesakes in by_name.values():
        _name_apart(namesakes, groups)
    taken, numbers = {group.name.lower() for group in groups}, {group: index for index, group in enumerate(groups)}
    stations = [Station(group.name, _phrases(group, taken, generic), group.stops[0].zone or zone) for group in groups]
    return stations, {name: numbers[group_of[stop]] for name, stop in places.items()}


def _short(words: list[str], generic: set[str]) -> list[str]:
    return _short(words[:-1], generic) if len(words) > 1 and words[-1] in generic else words


def _name_apart(namesakes: list[_Group], groups: list[_Group]) -> None:
    """Distant stations with one name go by their whole names, or else by a station near each."""
    if len({group.whole for group in namesakes}) == len(namesakes):
        for group in namesakes:
            group.name = group.whole if len(namesakes) > 1 else group.short
        return
    others = [group for group in groups if group.short != namesakes[0].short]
    for number, group in enumerate(namesakes, 1):
        nearest = min(others, key=lambda other: other.distance(group.stops[0]), default=None)
        group.name = f"{group.short} near {nearest.short}" if nearest else f"{group.short} number {number}"
        if any(other.name == group.name for other in namesakes[: number - 1]):
            group.name = f"{group.short} number {number}"


def _phrases(group: _Group, taken: set[str], generic: set[str]) -> list[str]:
    """A short form that is another station's whole name means that station. One that several share gets a question."""
    written = [form for stop in group.stops for form in written_forms(stop.name, group.short)]
    written += [" ".join(_short(spelt_out(stop.name).split(), generic)) for stop in group.stops]
    forms = [form for form in (*phrases_of(group.short), *written) if form and form.lower() not in taken]
    landmark = [f"the one{group.name.removeprefix(group.short)}"] if " near " in group.name else []
    return list(dict.fromkeys([group.name, *forms, *landmark]))
