"""Stop names as people say them."""

import math
import re
from collections import Counter
from collections.abc import Mapping

Position = tuple[float, float]  # latitude and longitude

_WORD = re.compile(r"[\w']+|[&+@/]")
_NEXT_TO = 0.003  # degrees, or about 300 metres
_SHORT = (
    "ave avenue, av avenue, blvd boulevard, rd road, dr drive, ln lane, pl place, ct court, hwy highway, pkwy parkway, "
    "sq square, ter terrace, ctr center, mt mount, ft fort, so south, opp opposite, sta station, stn station, "
    "n north, s south, e east, w west, ext extension, rte route, rt route, intl international, univ university, "
    "apts apartments, jct junction, drvwy driveway, drwy driveway, hosp hospital, fs farside, ns nearside"
)
_LONG = dict(pair.split() for pair in _SHORT.split(", "))
_GENERIC = {"Station", "Stop", "Halt"}
_SHARED = 0.5  # a last word that this share of all names has, such as the operator's, tells nothing


def spelt_out(name: str) -> str:
    """As a feed writes it, "ST CLAIR ST + 5TH AVE" is "Saint Clair Street and 5th Avenue"."""
    words = _WORD.findall(name)
    said: list[str] = []
    for index, word in enumerate(word.lower() for word in words):
        opens = index + 1 < len(words) and (index == 0 or said[-1] in ("and", "at", "opposite"))
        word = ("saint" if opens else "street") if word == "st" else _LONG.get(word, word)
        word = {"&": "and", "+": "and", "/": "and", "@": "at"}.get(word, word)
        said.append(word if word in ("and", "at", "opposite", "of") else word.capitalize())
    return " ".join(said)


def abbreviated(stop: str, station: str) -> list[str]:
    """The feed's own words for a stop and for its station, where they differ from what is said."""
    words = _WORD.findall(stop)
    written = dict.fromkeys(" ".join(part) for part in (words[: len(station.split())], words))
    return [name for name in written if name.lower() != spelt_out(name).lower()]


def station_of(stops: Mapping[str, Position | None]) -> dict[str, str]:
    """For each stop's name, the short name of its station. The platforms of one station get the same."""
    spelt = {stop: spelt_out(stop).split() or [stop] for stop in stops}
    endings = Counter(word for words in spelt.values() for word in set(words[-2:]))
    generic = _GENERIC | {word for word, count in endings.items() if count > max(2, _SHARED * len(stops))}
    for words in spelt.values():
        while len(words) > 1 and words[-1] in generic:
            words.pop()
    named = {" ".join(words): stops[stop] for stop, words in spelt.items()}
    return {stop: _shortest_name(words, stops[stop], named) for stop, words in spelt.items()}


def phrases_of(station: str) -> list[str]:
    """Its name, and the first two words of a longer one: "San Jose" for "San Jose Diridon"."""
    words = station.split()
    phrases = [station, f"{station} station", station.replace("Mount ", "Mountain ")]
    return list(dict.fromkeys(phrases + [" ".join(words[:2])] * (len(words) > 2 and words[1][0].isupper())))


def _shortest_name(words: list[str], position: Position | None, named: Mapping[str, Position | None]) -> str:
    """A stop belongs to the station next to it whose name begins its own."""
    for name in (" ".join(words[:length]) for length in range(1, len(words))):
        if position and (other := named.get(name)) and math.dist(position, other) < _NEXT_TO:
            return name
    return " ".join(words)
