"""A sentence that fits an example template is understood as that template says."""

from dataclasses import replace

from assistant.domain.deriving import is_known_by_examples
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.sentences import Label
from assistant.domain.subjects import Subject
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker
from assistant.language.times import Time
from assistant.language.words import surprise
from assistant.tagging.lexicon import Span
from assistant.tagging.matching import Attempt, Filled, Match
from assistant.tagging.sentence import Sentence
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.doubts import Reason
from assistant.understanding.features import ZERO, Feature
from assistant.understanding.likeness import UNCOMPARED, Resemblance
from assistant.understanding.parses import Interpretation, Parse, request_of, whole_requests
from assistant.understanding.request import Request
from assistant.understanding.samples import values_in

_MAX_REQUESTS = 6
_TOO_COMMON = 8.6  # the surprise of words such as "time" and "food", which are seldom a thing's name
_LEADING = POSSIBLE_REPAIRS | {Marker.HESITATE, Marker.HELLO, Marker.AND, Marker.YES}
_TRAILING = {Marker.HESITATE, Marker.THANKS}


class AsWritten:
    def __init__(self, tagger: Tagger, analyzer: Analyzer) -> None:
        self._tagger, self._analyzer, self._domain = tagger, analyzer, analyzer.domain

    def read(self, sentence: Sentence, spotted: Utterance | None = None) -> Interpretation | None:
        """None if it fits no example. A sentence that does is as like that example as can be."""
        parts = self._parts(sentence, self._tagger.matcher.reading(sentence.words))
        if not parts:
            return None
        if all(match.label == OUT_OF_DOMAIN for match in parts[0]):
            return Interpretation(whole_requests([], sentence.words, frozenset()), (), Resemblance())
        parts = [[match for match in part if self._is_sound(match, sentence)] for part in parts]
        if not all(parts):
            return None
        requests = [[self._request(match, spotted) for match in part] for part in parts]
        leading = sentence.spans[: _run(sentence.spans, _LEADING)]
        markers = frozenset(marker for span in leading for marker in span.entry.markers) & POSSIBLE_REPAIRS
        unsure = any(self._is_unsure(match, sentence) for part in parts for match in part)
        utterance = whole_requests(requests, sentence.words, markers)
        written = Parse(utterance, None, ZERO.plus(Feature.PROPOSED), frozenset([Reason.TANGLED] if unsure else []))
        matches = [match for part in parts for match in part]
        resemblance = Resemblance(dict.fromkeys(map(_label, matches), 1.0), is_exact=True)
        if not spotted or any(map(self._needs_no_spotting, matches)):
            return Interpretation(utterance, (written,), resemblance)
        # Spotting can join any context, and find lists and second requests that a template leaves to its plain words.
        if len(parts) == 1 and all(self._analyzer.analyse(request).complete for request in requests[0]):
            return Interpretation(spotted, (Parse(spotted, spotted), written), resemblance)
        return Interpretation(spotted, (Parse(spotted, spotted),), UNCOMPARED)

    def _needs_no_spotting(self, match: Match) -> bool:
        is_derived = all(is_known_by_examples(self._domain, goal) for goal in match.label.split("+"))
        return is_derived or self._is_literal(match) or any(item.free for item in match.filled)

    def _parts(self, sentence: Sentence, attempt: Attempt) -> list[list[Match]]:
        """The matches of each request. Politeness may stand around one, and "and" between two."""
        spans = sentence.spans

        def between(first: int, last: int) -> list[Match]:
            own = spans[first:last]
            starts = [span.start for span in own[: _run(own, _LEADING) + 1]]
            return attempt.matches(starts, [span.end for span in own[::-1][: _run(own[::-1], _TRAILING) + 1]])

        whole = between(0, len(spans))
        joints = [
            i for i, s in enumerate(spans) if i and Marker.AND in s.entry.markers and Marker.OR not in s.entry.markers
        ]
        if (whole and not any(item.free for item in whole[0].filled)) or not 0 < len(joints) < _MAX_REQUESTS:
            return [whole] if whole else []
        parts, first = [], 0
        for joint in [*joints, len(spans)]:
            if found := between(first, joint):
                parts.append(found)
                first = joint
        return parts if first == len(spans) and len(parts) > 1 else [whole] if whole else []

    def _is_sound(self, match: Match, sentence: Sentence) -> bool:
        """An example may use a slot loosely, to shape the language model. Beliefs and cues then come first."""
        if match.label == OUT_OF_DOMAIN:
            return False
        if self._is_literal(match):
            return True
        times = {span.start: span.quantities.get("time") for span in sentence.spans}
        if any(isinstance(i.value, Time) and times.get(i.place.start) not in (None, i.value) for i in match.filled):
            return False  # a part of the day elsewhere in the sentence has settled it
        if any(item.free and self._is_cued(item, sentence) for item in match.filled):
            return False
        request = Request.of(match.label.split("+"), {item.slot: item.value for item in match.filled})
        for item in (item for item in match.filled if item.place and not item.free):
            support = sentence.cued.support.get(item.place.start, {})
            if support.get(item.slot, 0) < max(support.values(), default=0):
                return False
        return not self._analyzer.analyse(request).spurious

    def _subject(self, match: Match) -> Subject:
        return self._analyzer.subjects.of_goal[match.label.split("+")[0]]

    def _is_literal(self, match: Match) -> bool:
        return self._subject(match).literal_examples

    def _is_cued(self, item: Filled, sentence: Sentence) -> bool:
        """Whether cues end these free words elsewhere. For a name they may also decide that there is none."""
        mentions = {mention for senses in sentence.senses.values() for sense in senses for mention in sense.mentions}
        if self._domain.concepts[item.slot].word_list:
            has_cues = any(item.slot in cue.slots() for cue in self._tagger.matcher.free_cues)
            return has_cues and (item.slot, item.value) not in mentions
        return any(concept == item.slot and value is not None for concept, value in mentions)

    def _is_unsure(self, match: Match, sentence: Sentence) -> bool:
        """Unlisted words for a list may be a condition, two things or another request. Free words may be anything."""
        listed = (item for item in match.filled if item.free and self._domain.concepts[item.slot].word_list)
        places = set() if self._is_literal(match) else {index for item in listed for index in item.place}
        carriers, words = self._tagger.carriers, [sentence.words[index] for index in places]
        goals = self._subject(match).goals
        has_a_job = any(carriers.governs(word) or carriers.is_in_an_example(word, goals) for word in words)
        joins = any(span.start in places and Marker.AND in span.entry.markers for span in sentence.spans)
        names_nothing = bool(words) and max(map(surprise, words)) < _TOO_COMMON
        return has_a_job or joins or names_nothing or not all(item.valid for item in match.filled)

    def _request(self, match: Match, spotted: Utterance | None) -> Request:
        goals, values = tuple(match.label.split("+")), {item.slot: item.value for item in match.filled}
        if spotted and not self._is_literal(match):
            taken = {index for item in match.filled for index in item.place}
            rest = tuple(term for term in spotted.terms if taken.isdisjoint(term.unused.place))
            values = values_in(replace(spotted, terms=rest), self._domain, goals) | values
        return request_of(goals, values, self._analyzer)


def _label(match: Match) -> Label:
    return Label(tuple(match.label.split("+")), tuple((item.slot, str(item.value)) for item in match.filled))


def _run(spans: list[Span], markers: set[Marker] | frozenset[Marker]) -> int:
    """How many of the spans at the start are politeness, or have one of the markers."""
    passed = (span.entry.filler or span.entry.markers & markers or _is_only_ignored(span) for span in spans)
    return next((index for index, passes in enumerate(passed) if not passes), len(spans))


def _is_only_ignored(span: Span) -> bool:
    return bool(span.entry.ignored) and not (span.entry.senses or span.entry.values)
