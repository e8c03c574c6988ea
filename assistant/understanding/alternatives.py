"""Commands joined by "or" become rival readings, so that the user is asked which. Questions all get their answer."""

from dataclasses import replace

from assistant.tagging.terms import Utterance
from assistant.understanding.readings import Reading
from assistant.understanding.request import Request


def alternatives(reading: Reading, utterance: Utterance) -> list[Reading]:
    if not utterance.exclusive:
        return [reading]
    requests = list(dict.fromkeys(reading.requests))
    commands = [request for request in requests if utterance.exclusive.intersection(request.goals)]
    alike = [one for one in commands if any(set(one.goals) & set(other.goals) for other in commands if other != one)]
    rivals = alike or commands
    if len(rivals) < 2:
        return [reading]
    rest = [request for request in requests if request not in rivals[1:]]
    options = (tuple(_in_place_of(r, rival) if r == rivals[0] else r for r in rest) for rival in rivals)
    return [replace(reading, requests=option) for option in options]


def _in_place_of(first: Request, rival: Request) -> Request:
    """A rival shares what was said only with the first: "order and deliver the red one or the green one"."""
    return first.joined(rival.values) if set(rival.goals) < set(first.goals) else rival
