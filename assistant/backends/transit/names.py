"""Stop names as people say them."""

import re

_WORD = re.compile(r"[\w']+|[&+@/]")
_SHORT = (
    "ave avenue, av avenue, blvd boulevard, rd road, ln lane, pl place, ct court, hwy highway, pkwy parkway, "
    "sq square, ter terrace, ctr center, mt mount, ft fort, so south, opp opposite, sta station, stn station, "
    "ext extension, rte route, rt route, intl international, univ university, apts apartments, jct junction, "
    "drvwy driveway, drwy driveway, hosp hospital, fs farside, ns nearside, hts heights, jr junior, "
    "nw northwest, ne northeast, sw southwest, se southeast, & and, + and, / and, @ at"
)
_LONG = dict(pair.split() for pair in _SHORT.split(", "))
_TITLES = {"st": ("saint", "street"), "dr": ("doctor", "drive")}  # before a name, and after one
_COMPASS = {"n": "north", "s": "south", "e": "east", "w": "west"}
_LINKS = ("and", "at", "opposite", "of")
_ROADS = {"st", "street", "av", "ave", "avenue", "rd", "road", "pl", "place"}


def spelt_out(name: str) -> str:
    """As a feed writes it, "ST CLAIR ST + 5 AVE" is "Saint Clair Street and 5th Avenue"."""
    words = [word.lower() for word in _words(name)]
    said: list[str] = []
    for word, following in zip(words, [*words[1:], ""], strict=False):
        begins = not said or said[-1] in _LINKS
        if word in _TITLES:
            word = _TITLES[word][0 if following and (begins or said[-1].lower() in _COMPASS.values()) else 1]
        elif word in _COMPASS:  # unless it is the road's whole name: "Avenue S", "N Street"
            is_name = (begins and following in _ROADS - {"st"}) or said[-1:] == ["Avenue"] == said[:1]
            word = word if is_name or (begins and words[-2:] == [word, "st"]) else _COMPASS[word]
        elif word.isascii() and word.isdigit() and following in _ROADS:
            word = _ordinal(word)
        else:
            word = "mountain" if (word, following) == ("mt", "view") else _LONG.get(word, word)
        said.append(word if word in _LINKS else word.capitalize())
    return " ".join(said)


def written_forms(stop: str, station: str) -> list[str]:
    """The feed's own words for a stop and for its station, for those who type them."""
    words = _words(stop)
    return [" ".join(part) for part in (words[: len(station.split())], words) if part]


def phrases_of(station: str) -> list[str]:
    """Its name, and the first two words of a longer one: "San Jose" for "San Jose Diridon"."""
    words = station.split()
    phrases = [station, f"{station} station", re.sub(r"(?<=[0-9])(st|nd|rd|th)\b", "", station)]
    if len(words) > 2 and words[1][0].isupper():
        phrases.append(" ".join(words[:2]))
    return list(dict.fromkeys(phrases))


def _words(name: str) -> list[str]:
    return _WORD.findall(name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def _ordinal(figures: str) -> str:
    is_teen = figures[-2:-1] == "1"
    return figures + ("th" if is_teen else {"1": "st", "2": "nd", "3": "rd"}.get(figures[-1], "th"))
