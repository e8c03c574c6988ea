"""Turns the user's own words into values: those that a cue marks, and names that are in use."""

from collections.abc import Iterable, Set
from dataclasses import replace
from itertools import groupby, pairwise

from assistant.domain.subjects import Subjects
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.language.words import Words, bare, tokenize
from assistant.tagging.carriers import Carriers
from assistant.tagging.clauses import NEGATIONS
from assistant.tagging.lexicon import Entry, Span
from assistant.tagging.matching import CuedWords, Filled, Matcher
from assistant.tagging.sentence import Sentence
from assistant.tagging.terms import NAMED, Role, Roles, Sense

Names = tuple[tuple[str, str], ...]  # each with its list

_STEERING = {Marker.AND, Marker.CLAUSE, Marker.FOLLOW}
_ENDS_A_NAME = POSSIBLE_REPAIRS | {Marker.AND, Marker.CLAUSE, Marker.NOT, Marker.DONT, Marker.HESITATE, Marker.CANCEL}


class FreeWords:
    def __init__(self, matcher: Matcher, carriers: Carriers, subjects: Subjects) -> None:
        self._matcher, self._domain, self._carriers, self._subjects = matcher, matcher.domain, carriers, subjects

    def marked(self, words: Words, spans: list[Span], names: Names, roles: Roles) -> list[Span]:
        ways = list(self._matcher.reading(words).cued_words()) if self._matcher.free_cues else []
        ways = [way for way in ways if not _is_only_a_time(way.free.place, spans)]
        anything = [way for way in ways if self._domain.concepts[way.free.slot].kind]
        for start, end in pairwise([0, *self._new_requests(anything, spans), len(words)]):
            if own := [way for way in anything if start <= way.start and way.end <= end]:
                spans = self._with_value(spans, _with_its_negation(_best(own, spans, words), spans, words))
        spans = self._with_unled_names(spans, words, roles)
        for word_list, name in names:
            spans = _with_name(spans, words, word_list, name)
        for way in sorted((way for way in ways if way not in anything), key=lambda way: -len(way.free.place)):
            if self._could_be_a_name(way.free, spans, words) and not self._is_mere_wording(way.free, roles):
                spans = self._with_value(spans, way)
        return spans

    def _new_requests(self, ways: list[CuedWords], spans: list[Span]) -> list[int]:
        """Where an "and" ends free words: before "could you", or before a keyword and a quantity of their subject."""
        if not ways:
            return []
        goals = self._subjects.of_concept[ways[0].free.slot].goals
        naming = {concept for goal in goals for concept in self._domain.goals[goal].named_by}
        joints = [span for span in spans if Marker.AND in span.entry.markers and span.start > ways[0].free.place.start]

        def is_a_request(rest: list[Span]) -> bool:
            keywords = {c for span in rest for s in span.entry.senses for c, value in s.mentions if value is True}
            is_opened = any(span.entry.opener for span in rest[:2])
            return is_opened or (bool(keywords & naming) and any(span.quantities for span in rest))

        ends = [*(joint.start for joint in joints[1:]), spans[-1].end]
        parts = ([s for s in spans if joint.end <= s.start < end] for joint, end in zip(joints, ends, strict=False))
        return [joint.start for joint, part in zip(joints, parts, strict=True) if is_a_request(part)]

    def _with_unled_names(self, spans: list[Span], words: Words, roles: Roles) -> list[Span]:
        """A listed name needs no words to lead up to it where the encoder takes it for a name."""

        def is_unclaimed(span: Span) -> bool:
            is_a_value = span.entry.senses or not self._domain.lists.keys().isdisjoint(span.entry.values)
            return roles[span.start] == Role.NAME and not (is_a_value and not span.entry.function_word)

        runs = [list(run) for is_a_name, run in groupby(spans if roles else (), is_unclaimed) if is_a_name]
        for start, end in ((run[0].start, run[-1].end) for run in runs):
            entry = self._matcher.lexicon.spans(words[start:end])[0].entry
            if entry.answers:
                spans = with_span(spans, Span(start, end, Entry(values=entry.values)))
        return spans

    def _with_value(self, spans: list[Span], way: CuedWords) -> list[Span]:
        """The cue's own words pass, in the requests of its subject."""
        free, goals = way.free, frozenset(self._subjects.of_concept[way.free.slot].goals)
        value = Entry(senses=[Sense(((free.slot, free.value),), NAMED)])

        def passed(span: Span) -> Span:
            is_own = way.start <= span.start < way.end and span.entry is not value and not span.classes()
            if not is_own or span.entry.senses or span.entry.markers & _STEERING:
                return span
            return replace(span, entry=Entry(function_word=True, ignored=goals | span.entry.ignored))

        return list(map(passed, with_span(spans, Span(free.place.start, free.place.stop, value))))

    def _is_mere_wording(self, free: Filled, roles: Roles) -> bool:
        """As in "my usual alarm". The encoder is trusted with this only for a subject that has plain sentences."""
        if free.value in self._domain.lists[self._domain.class_of(free.slot)].values:
            return False
        is_taught = bool(roles and self._subjects.of_concept[free.slot].sentences)
        return is_taught and Role.NAME not in roles[free.place.start : free.place.stop]

    def _could_be_a_name(self, free: Filled, spans: list[Span], words: Words) -> bool:
        """An open list's value has a word that is new to its subject, and nothing that has a job of its own."""
        inside, own = [span for span in spans if span.start in free.place], self._domain.class_of(free.slot)
        if not inside or (inside[0].start, inside[-1].end) != (free.place.start, free.place.stop):
            return False
        subject, carriers = self._subjects.of_concept[free.slot], self._carriers

        def has_a_job(span: Span) -> bool:
            concepts = {*span.entry.values, *(concept for s in span.entry.senses for concept, _ in s.mentions)} - {own}
            means = span.number or span.quantities or not concepts.isdisjoint(subject.concepts)
            return bool(
                means or span.entry.markers & _ENDS_A_NAME or any(map(carriers.governs, words[span.start : span.end]))
            )

        def is_new(span: Span) -> bool:
            word = words[span.end - 1]
            known = (
                carriers.is_plain(word)
                or carriers.is_in_an_example(word, subject.goals)
                or not span.entry.ignored.isdisjoint(subject.goals)
            )
            return not (known or span.entry.filler or span.entry.markers or span.entry.values or span.entry.senses)

        ends_well = is_new(inside[-1]) or own in inside[-1].entry.values
        begins_well = not carriers.is_plain(words[free.place.start])
        return begins_well and ends_well and any(map(is_new, inside)) and not any(map(has_a_job, inside))


def left_over(sentence: Sentence, goals: Iterable[str], concepts: Set[str], carriers: Carriers) -> range:
    """The longest stretch between a request's concepts, cut down to the words that are not its usual wording."""

    def is_own(span: Span) -> bool:
        senses = sentence.senses[span.start] if span.quantities or not has_a_name(span) or span.entry.values else ()
        return any(concept in concepts for sense in senses for concept, _ in sense.mentions)

    def has_a_name(span: Span) -> bool:
        return sentence.role(span.start) == Role.NAME

    def is_content(span: Span) -> bool:
        is_plain = carriers.is_plain(sentence.words[span.start]) or is_politeness(span, sentence.words)
        return has_a_name(span) or not (is_plain or sentence.is_remark(span))

    stretches = [range(0)]
    for is_a_concept, run in groupby(sentence.spans, is_own):
        content = [] if is_a_concept else list(filter(is_content, run))
        if new := [
            span for span in content if has_a_name(span) or not carriers.have(sentence.words[span.start], goals)
        ]:
            stretches.append(range(new[0].start, content[-1].end))
    return max(stretches, key=len) if sentence.roles else range(0)


def unknown_name(sentence: Sentence) -> range:
    """The words that the encoder takes for a name and that have no other job, if there is one such run."""

    def is_one(span: Span) -> bool:
        has_a_job = sentence.means(span) or span.number or span.entry.markers or span.entry.filler
        return sentence.role(span.start) == Role.NAME and not (has_a_job or span.entry.function_word)

    runs = [list(run) for is_a_name, run in groupby(sentence.spans, is_one) if is_a_name]
    return range(runs[0][0].start, runs[0][-1].end) if len(runs) == 1 else range(0)


def _is_only_a_time(place: range, spans: list[Span]) -> bool:
    """As in "move the reminder to Sunday at ten"."""
    inside = [span for span in spans if span.start in place]
    has_a_time = any(span.quantities for span in inside)
    return has_a_time and all(span.quantities or span.entry.function_word for span in inside)


def _best(ways: list[CuedWords], spans: list[Span], words: Words) -> CuedWords:
    """The longest cue with the fewest free words. These keep a day that they lead up to: "book a room for Friday"."""
    end = max((span.end for span in spans if not is_politeness(span, words)), default=0)
    starts, unfinished = {span.start for span in spans}, engine_grammar().prepositions | engine_grammar().articles

    def rank(way: CuedWords) -> tuple[int, ...]:
        place = way.free.place
        breaks_off = place.stop < way.end and words[place.stop - 1] in unfinished
        return place.start not in starts, way.start, breaks_off, -min(way.end, end), len(place)

    return min(ways, key=rank)


def _with_its_negation(way: CuedWords, spans: list[Span], words: Words) -> CuedWords:
    """A cue never drops one: "remind me not to lock up"."""
    own = (span for span in spans if way.start <= span.start < way.free.place.start <= span.end + 1)
    start = next((span.start for span in own if span.entry.markers & NEGATIONS), way.free.place.start)
    place = range(start, way.free.place.stop)
    return way._replace(free=way.free._replace(place=place, value=" ".join(words[place.start : place.stop])))


def is_politeness(span: Span, words: Words) -> bool:
    """Beside free words, only what can be nothing else. "Honey" and "my friend" may be a part of them."""
    is_polite = span.entry.filler or Marker.THANKS in span.entry.markers
    return (
        span.entry.opener
        or Marker.HESITATE in span.entry.markers
        or (is_polite and words[span.start] in engine_grammar().polite)
    )


def _with_name(spans: list[Span], words: Words, word_list: str, name: str) -> list[Span]:
    wanted, said = tuple(map(bare, tokenize(name))), tuple(map(bare, words))
    for start in (start for start in range(len(words)) if wanted and said[start : start + len(wanted)] == wanted):
        covered = [span for span in spans if span.start < start + len(wanted) and span.end > start]
        if not any(span.entry.senses or span.number for span in covered):
            spans = with_span(spans, Span(start, start + len(wanted), Entry(values={word_list: [name]})))
    return spans


def with_span(spans: Iterable[Span], new: Span) -> list[Span]:
    """What is left of a phrase that the new span cuts through becomes plain words."""
    kept = [new]
    for span in spans:
        if span.end <= new.start or span.start >= new.end:
            kept.append(span)
        else:
            rest = (index for index in range(span.start, span.end) if not new.start <= index < new.end)
            kept += [Span(index, index + 1, Entry(function_word=True)) for index in rest]
    return sorted(kept, key=lambda span: span.start)
