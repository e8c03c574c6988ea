"""Rival readings of the same words, so that the user is asked which."""

from dataclasses import replace

from assistant.language.grammar import Marker
from assistant.tagging.terms import Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.readings import Reading
from assistant.understanding.request import Request
from assistant.understanding.samples import keywords_in


def alternatives(reading: Reading, utterance: Utterance, analyzer: Analyzer) -> list[Reading]:
    """Commands joined by "or" are rivals, while enquiries all get their answer. So are goals that fit equally."""
    requests = list(dict.fromkeys(reading.requests))
    commands = [request for request in requests if not analyzer.is_enquiry([request])]
    alike = [one for one in commands if any(set(one.goals) & set(other.goals) for other in commands if other != one)]
    if Marker.OR in utterance.markers and len(rivals := alike or commands) > 1:
        rest = [request for request in requests if request not in rivals[1:]]
        options = (tuple(_in_place_of(r, rival) if r == rivals[0] else r for r in rest) for rival in rivals)
        return [replace(reading, requests=option) for option in options]
    found = [reading]
    for request in requests:
        if not (reading.antecedent and reading.antecedent.request.goals == request.goals):
            for goal in analyzer.tied_goals(request, keywords_in(utterance)):
                option = tuple(replace(r, goals=(goal,)) if r == request else r for r in reading.requests)
                found.append(replace(reading, requests=option))
    return found


def _in_place_of(first: Request, rival: Request) -> Request:
    """A rival shares what was said only with the first: "order and deliver the red one or the green one"."""
    return first.joined(rival.values) if set(rival.goals) < set(first.goals) else rival
