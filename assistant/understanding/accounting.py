"""Every word is accounted for: each one with no job gives the gate a reason."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass, replace

from assistant.language.durations import Count
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.language.times import Time
from assistant.language.words import UNKNOWN, word_at
from assistant.tagging.terms import Loose, Mention, Term, Utterance, Value
from assistant.understanding.doubts import NO_DOUBT, Doubt, Reason
from assistant.understanding.request import Requests

_MENDING = POSSIBLE_REPAIRS | {Marker.HESITATE}
_LONGEST_NAME, _LONGEST_QUOTE = 3, 7  # words


@dataclass(frozen=True)
class Account:
    """What a turn's words were used for."""

    requests: Requests
    earlier: Requests = ()  # those that it mends or speaks of
    obeyed: Set[Marker] = frozenset()
    passes_asides: bool = True
    is_enquiry: bool = False
    is_very_like: bool = False  # the sentence, to those of its goals


def doubt_about(account: Account, utterance: Utterance) -> Doubt:
    used = [term for term in utterance.terms if _is_used(term, account.requests)]
    loose = sorted(_unexplained(account, utterance, used), key=lambda item: item.place.start)
    reasons = [_reason(item, account) for item in loose]
    grave = [item for item, reason in zip(loose, reasons, strict=True) if reason != Reason.HARMLESS_WORD]
    if not grave:
        return NO_DOUBT.plus(*reasons)
    if reasons.count(Reason.SMALL_WORD) > 1:  # one may have been misheard, and several say something
        reasons.append(Reason.UNKNOWN_WORD)
    return Doubt(frozenset(reasons), len(grave), *_quote(grave, used, utterance))


def _reason(item: Loose, account: Account) -> Reason:
    if item.denies and not account.is_very_like:
        return Reason.DENIAL
    if item.governs or item.markers - {Marker.ANSWER}:
        return Reason.LIMIT
    is_harmless = account.is_enquiry if item.small else item.harmless  # a small word can turn a command into a report
    if is_harmless and account.is_very_like:
        return Reason.HARMLESS_WORD
    return Reason.SMALL_WORD if item.small else Reason.UNKNOWN_WORD


def _is_used(term: Term, requests: Requests) -> bool:
    """A term with no concepts stands for learned keywords."""
    held = (request.values for request in requests)
    return any(
        not sense.mentions
        or any(concept in values and _is_in(value, values[concept]) for concept, value in sense.mentions)
        for values in held
        for sense in term.senses
    )


def _is_in(said: Value, held: Value) -> bool:
    """A time or a duration may have been completed from an earlier one."""
    if isinstance(said, Count):
        return isinstance(held, int) and round(held % said.number, 6) == 0
    return said is None or said == held or (isinstance(said, Time) and isinstance(held, Time) and said.is_part_of(held))


def _unexplained(account: Account, utterance: Utterance, used: list[Term]) -> Iterator[Loose]:
    goals = {goal for request in account.requests for goal in request.goals}
    clauses, unused = utterance.clauses, [term for term in utterance.terms if term not in used]
    mended_until = max((term.clause for term in used if clauses[term.clause].markers & _MENDING), default=-1)
    obeyed = {*account.obeyed, *([Marker.NO] if any(term.clause < mended_until for term in unused) else [])}
    found: list[list[Loose]] = [list(clause.loose) for clause in clauses]
    for term in unused:
        hesitates = term.clause == mended_until and Marker.HESITATE in clauses[term.clause].markers
        if term.clause >= mended_until and not hesitates and not _is_about(term, account.earlier):
            found[term.clause].append(term.unused)
    usual = goals if account.is_very_like else set()
    found = [
        [item for item in items if not (item.carried_by & goals or item.usual_for & usual or item.markers & obeyed)]
        for items in found
    ]
    serving = {term.clause for term in used}
    has_a_request = not used or any(not (found[index] and clauses[index].aside) for index in serving)
    for index, items in enumerate(found):
        passes = account.passes_asides and clauses[index].aside and has_a_request
        if not passes or (index in serving and len(account.requests) > 1):
            is_apart = index not in serving and Marker.AND in clauses[index].markers  # it may be another request
            yield from (replace(item, harmless=False) if is_apart else item for item in items)
        elif index in serving:  # it only sets the scene for the request, but the names in it must be whole
            unsure = any(_has_two_roles(term) for term in used if term.clause == index)
            yield from (item for item in items if item.names or item.negates or unsure)
    first = min((term.unused.place.start for term in used), default=len(utterance.words))
    for term in utterance.denied:
        if not (clauses[term.clause].aside or _denial_is_obeyed(term, account, first)):
            yield Loose(term.unused.place, governs=True)


def _has_two_roles(term: Term) -> bool:
    """Then an unknown word may be what tells them apart: "I have the dentist at two"."""
    best = max(sense.support for sense in term.senses)
    roles = dict(sense.mentions[0] for sense in term.senses if sense.support == best and sense.mentions)
    return len(roles) > 1 and (best > 0 or any(isinstance(value, Time) for value in roles.values()))


def _is_about(term: Term, requests: Requests) -> bool:
    """Whether it only names an earlier request: "undo the volume"."""
    known = {mention for request in requests for mention in request.mentions}
    known |= {(concept, None) for concept, _ in known}
    return any(sense.mentions and known >= set(sense.mentions) for sense in term.senses)


def _denial_is_obeyed(term: Term, account: Account, first_used: int) -> bool:
    """It comes before the request, or what it denies has been replaced. Otherwise it is an exception to the request."""
    denied: set[Mention] = {mention for sense in term.senses for mention in sense.mentions}
    made = {mention for request in account.requests for mention in request.mentions if mention[1] is not None}
    concepts = {concept for request in account.requests for concept in request.values}
    if denied & made:
        return _is_about(term, account.earlier) and not denied <= made  # "not from Rome, to Rome"
    replaced = not concepts.isdisjoint(concept for concept, value in denied if value is not None) or _is_about(
        term, account.earlier
    )
    return replaced or term.unused.place.start < first_used


def _quote(loose: Sequence[Loose], used: list[Term], utterance: Utterance) -> tuple[str, bool]:
    """The first stretch of words with no job, as the user said it, and whether it is a name."""
    grammar, words = engine_grammar(), utterance.words
    taken = [term.unused.place for term in used if term.unused.place]
    start = loose[0].place.start
    limit = min((place.start for place in taken if place.start > start), default=len(words))
    own = [item for item in loose if item.place.start < limit]
    passed = [term.unused.place for term in utterance.terms if start <= term.unused.place.start < limit]
    end = max(place.stop for place in (*passed, *(item.place for item in own)))
    is_plain_name = not (passed or any(item.small or item.governs or item.markers for item in own))
    is_name = (is_plain_name and len(own) <= _LONGEST_NAME) or own[0].is_name
    forms = grammar.governing_by_form
    puts_off = words[start] in forms["condition"] | forms["time"]
    if not (is_name or puts_off) and all(place.start > start for place in taken):
        return "", False  # a question or a report is not a part that cannot be done
    if all(item.small and not item.governs for item in own) and not (passed or is_name):
        return "", False
    if is_name and own[-1].names:
        end = next((place.stop for place in taken if place.start == end), end)
    if own[0].governs and word_at(words, start - 1) in ("this", "that"):
        start -= 1
    lead = start
    while lead and words[lead - 1] in grammar.articles:
        lead -= 1
    if (
        not (own[-1].names or own[0].is_name)
        and lead
        and words[lead - 1] in grammar.prepositions | grammar.of_place_or_time
    ):
        start, is_name = lead - 1, False
    quoted = words[start:end]
    return ("", False) if UNKNOWN in quoted or len(quoted) > _LONGEST_QUOTE else (" ".join(quoted), is_name)
