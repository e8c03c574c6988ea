"""The names that a user gives to radio stations."""

from collections.abc import Iterable

from pydantic import Field

from assistant import WordList
from assistant.toolkit import Strict, literal

# The recognizer hears only listed words, so a station is named from these and from the user's own list.
_NAMES = (
    "news, jazz, rock, pop, classical, country, sport, talk, blues, soul, folk, dance, hip hop, oldies, local, "
    "college, public, kids, comedy, gospel, reggae, metal, indie, latin, weekend, kitchen"
)


class Station(Strict):
    preset: int = Field(ge=1, le=10)
    frequency: float = Field(ge=87.5, le=108)


def station_lists(own_names: Iterable[str]) -> dict[str, WordList]:
    usual, own = _NAMES.split(", "), [name for name in map(literal, own_names) if name]
    called = {
        name: [f"{name} station", f"{name} (radio|channel|radio station)", f"tune (to|in to|into) {name}"]
        for name in (*usual, *own)
    }
    for name in own:  # a usual name would take requests for a kind of music; a bare one could not be a label
        called[name].append(f"(play|put on|switch to) {name}")
    return {
        "labels": WordList.model_validate({"values": [*usual, *own]}),
        "stations": WordList.model_validate({"values": called}),
    }
