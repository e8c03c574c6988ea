"""A sentence that fits an example template is understood as that template says."""

from collections.abc import Iterator
from dataclasses import replace

from assistant.domain.deriving import is_known_by_examples, keyword_of
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.subjects import Subject
from assistant.language.grammar import POSSIBLE_REPAIRS, Marker
from assistant.language.times import Time
from assistant.language.words import surprise
from assistant.tagging.lexicon import Span
from assistant.tagging.matching import Attempt, Filled, Match
from assistant.tagging.sentence import Sentence
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import NAMED, Clause, Loose, Mention, Sense, Term, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.readings import Reader
from assistant.understanding.request import Request, Requests
from assistant.understanding.samples import mentions_in

SURE = 8.0  # log odds that a sentence which the author wrote down is for the assistant

_MAX_REQUESTS, _TIE = 6, 0.3
_TOO_COMMON = 8.6  # the surprise of words such as "time" and "food", which are seldom a thing's name
_LEADING = POSSIBLE_REPAIRS | {Marker.HESITATE, Marker.HELLO, Marker.AND, Marker.YES}
_TRAILING = {Marker.HESITATE, Marker.THANKS}


class AsWritten:
    def __init__(self, tagger: Tagger, analyzer: Analyzer) -> None:
        self._tagger, self._analyzer, self._domain = tagger, analyzer, analyzer.domain

    def read(self, sentence: Sentence, spotted: Utterance | None = None) -> Utterance | None:
        """None if it fits no example. Where spotting agrees, its utterance is kept, since that can join any context."""
        parts = self._parts(sentence, self._tagger.matcher.reading(sentence.words))
        if not parts:
            return None
        if all(match.label == OUT_OF_DOMAIN for match in parts[0]):
            return Utterance((), (), (), frozenset(), words=sentence.words)
        parts = [[match for match in part if self._is_sound(match, sentence)] for part in parts]
        if not all(parts):
            return None
        first, whole = parts[0], [[self._sense(match, spotted) for match in part] for part in parts]
        needs_spotting = not self._is_literal(first[0]) and not any(
            item.free for part in parts for match in part for item in match.filled
        )
        if (
            spotted
            and needs_spotting
            and not all(is_known_by_examples(self._domain, goal) for goal in whole[0][0].goals)
        ):
            if len(parts) > 1:
                return None
            stands = (self._analyzer.analyse(Request.of(s.goals, dict(s.mentions))).complete for s in whole[0])
            readings = Reader(spotted, self._analyzer).readings([None])
            # Where the same words name two things, the template cannot say which is meant.
            tied = [r.requests for r in readings if r.score.total > readings[0].score.total - _TIE] or [()]
            read = next((r for r in tied if any(_agrees(r, match) for match in first)), None)
            if (read is not None and (read == tied[0] or _names_alike(read, tied[0]))) or not all(stands):
                return self._explained(spotted, read or tied[0], first)
        leading = sentence.spans[: _run(sentence.spans, _LEADING)]
        markers = frozenset(marker for span in leading for marker in span.entry.markers) & POSSIBLE_REPAIRS
        unsure = any(self._is_unsure(match, sentence) for part in parts for match in part)
        return whole_requests(whole, sentence, markers, SURE, unsure)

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

    def _sense(self, match: Match, spotted: Utterance | None) -> Sense:
        goals = tuple(match.label.split("+"))
        mentions: dict[str, Mention] = {item.slot: (item.slot, item.value) for item in match.filled}
        if spotted and not self._is_literal(match):
            taken = {index for item in match.filled for index in item.place}
            rest = tuple(term for term in spotted.terms if taken.isdisjoint(term.unused.place))
            found = mentions_in(replace(spotted, terms=rest), self._domain, frozenset(goals))
            mentions = {concept: (concept, value) for concept, value in found} | mentions
        return request_sense(goals, tuple(mentions.values()), self._analyzer)

    def _explained(self, spotted: Utterance, requests: Requests, matches: list[Match]) -> Utterance:
        """The author has written these words down, so each has a job. Its requests' concepts must still be used."""
        goals = frozenset(goal for match in matches for goal in self._subject(match).goals)
        made = {mention for request in requests for mention in request.mentions}

        def passed(term: Term) -> Term:
            is_used = any(not made.isdisjoint(sense.mentions) for sense in term.senses)
            return (
                term
                if is_used
                else replace(term, unused=replace(term.unused, carried_by=term.unused.carried_by | goals))
            )

        def explained(clause: Clause) -> Clause:
            carried = (replace(item, carried_by=item.carried_by | goals) for item in clause.loose)
            return replace(
                clause, loose=tuple(item for item in carried if item.carried_by != self._tagger.carriers.goals)
            )

        clauses = tuple(map(explained, spotted.clauses))
        return replace(spotted, terms=tuple(map(passed, spotted.terms)), clauses=clauses)


def _agrees(requests: Requests, match: Match) -> bool:
    goals, given = {goal for r in requests for goal in r.goals}, {mention for r in requests for mention in r.given}
    return goals == set(match.label.split("+")) and all((item.slot, item.value) in given for item in match.filled)


def _names_alike(one: Requests, other: Requests) -> bool:
    """Whether they have the same values, for other goals."""
    values = [{value for request in requests for _, value in request.given} for requests in (one, other)]
    return values[0] == values[1] and one[0].goals != other[0].goals


def request_sense(goals: tuple[str, ...], mentions: tuple[Mention, ...], analyzer: Analyzer) -> Sense:
    """A whole request, without the concepts that its goals have no place for."""
    own = [(keyword_of(goal), True) for goal in goals if is_known_by_examples(analyzer.domain, goal)]
    request = Request.of(goals, dict((*mentions, *own)))
    return Sense(request.without(analyzer.analyse(request).spurious).mentions, NAMED, goals=goals)


def whole_requests(
    requests: list[list[Sense]], sentence: Sentence, markers: frozenset[Marker], likeness: float, unsure: bool
) -> Utterance:
    """An utterance with one term for each request, whose senses are its rival meanings."""

    def clauses() -> Iterator[Clause]:
        for index in range(len(requests)):
            yield Clause(frozenset({Marker.AND}) if index else markers, frozenset(), 0, 0, foreign=False)

    place = Loose(range(len(sentence.words)))
    terms = (Term(tuple(dict.fromkeys(senses)), index, 0.0, unused=place) for index, senses in enumerate(requests))
    return Utterance(
        tuple(terms), (), tuple(clauses()), markers, words=sentence.words, likeness=likeness, unsure=unsure
    )


def _run(spans: list[Span], markers: set[Marker] | frozenset[Marker]) -> int:
    """How many of the spans at the start are politeness, or have one of the markers."""
    passed = (span.entry.filler or span.entry.markers & markers or _is_only_ignored(span) for span in spans)
    return next((index for index, passes in enumerate(passed) if not passes), len(spans))


def _is_only_ignored(span: Span) -> bool:
    return bool(span.entry.ignored) and not (span.entry.senses or span.entry.values)
