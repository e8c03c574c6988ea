"""The parser that goes by likeness: it proposes the goal, and takes the values from what was spotted."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from assistant.domain.deriving import is_known_by_examples
from assistant.domain.sentences import Label
from assistant.language.grammar import REPAIRS, Marker
from assistant.tagging.free_words import left_over, unknown_name
from assistant.tagging.lessons import Lessons
from assistant.tagging.sentence import Sentence
from assistant.tagging.tagger import Tagger
from assistant.tagging.terms import Term, Utterance
from assistant.understanding.analysis import Analyzer
from assistant.understanding.blind_spots import BlindSpots
from assistant.understanding.doubts import Reason
from assistant.understanding.features import Feature, Score
from assistant.understanding.likeness import Resemblance
from assistant.understanding.parses import Parse, request_of, whole_requests
from assistant.understanding.request import Request, Verdict
from assistant.understanding.samples import values_in

_WORTH_PROPOSING = 0.25  # a label's probability
_LONG_PHRASE = 3  # words


class Proposals:
    def __init__(self, tagger: Tagger, analyzer: Analyzer, lessons: Lessons) -> None:
        self._tagger, self._analyzer, self._domain, self._lessons = tagger, analyzer, analyzer.domain, lessons

    @cached_property
    def _blind_spots(self) -> BlindSpots:
        return BlindSpots(self._tagger, self._lessons.without_beliefs())

    def parses(self, sentence: Sentence, spotted: Utterance, resemblance: Resemblance) -> Iterator[Parse]:
        cued = self._cued(spotted)
        likely = [label for label, chance in resemblance.labels.items() if chance >= _WORTH_PROPOSING]
        for label in cued or filter(self._can_propose, likely):
            if not all(is_known_by_examples(self._domain, goal) for goal in label.goals):
                yield self._by_beliefs(label, self._with_free_words(label, sentence, spotted))
            elif cued or not _only_values(sentence):
                yield self._by_examples(label, sentence, spotted, is_sure=bool(cued) or label == resemblance.surely)

    def _can_propose(self, label: Label) -> bool:
        """Whether several goals with beliefs go together is for their networks to say."""
        if all(is_known_by_examples(self._domain, goal) for goal in label.goals):
            return True
        return len(label.goals) == 1 and label.goals[0] in self._analyzer.taught

    def _by_examples(self, label: Label, sentence: Sentence, spotted: Utterance, is_sure: bool) -> Parse:
        """For a goal that has only sentences, likeness stands in for the rule on words."""
        said = values_in(spotted, self._domain, label.goals)
        request = request_of(label.goals, dict(label.values) | said, self._analyzer)
        reasons = self._blind_spots.reasons(sentence, spotted, request)
        if not is_sure or said.keys() - request.values.keys():
            reasons.add(Reason.UNLIKE)
        if dict(label.values).keys() - said.keys():
            reasons.add(Reason.GUESSED)
        return Parse(_alone(request, spotted), None, reasons=frozenset(reasons))

    def _by_beliefs(self, label: Label, spotted: Utterance) -> Parse:
        """Where the words are not simply the request, the label completes it."""
        said = self._said(label, spotted)
        left_out = [term for term in spotted.terms if not (term.optional or _has_all_of(said, term))]
        is_told = self._tagger.carriers.tell_of(label, spotted.words)
        lacking = {slot: value for slot, value in label.values if said.values.get(slot) is None}
        contrary = {slot: value for slot, value in label.values if str(said.values.get(slot) or value) != value}
        analysis, request, reasons = self._analyzer.analyse(said), said, set()
        if contrary and is_told:  # "extra quiet" is not "up"
            request, reasons = self._with_keywords(said.joined(lacking | contrary)), {Reason.GUESSED}
        elif left_out or analysis.unnamed or lacking.keys() & analysis.missing:
            request = self._with_keywords(said.joined(lacking))
            if self._analyzer.removes([request]) or not is_told:
                reasons.add(Reason.GUESSED)
        if any(_has_some_of(said, term) for term in left_out):  # "without shuffle" is not "shuffle"
            reasons.add(Reason.TANGLED)
        if spotted.denied:
            reasons.add(Reason.LIMIT)
        is_complete = self._analyzer.analyse(request).complete
        lost = [term for term in left_out if not (is_complete and _is_mere_wording(term, label))]
        score = Score.of({Feature.PROPOSED: 1, Feature.SPURIOUS: len(lost)})
        return Parse(_alone(request, spotted), spotted, score, frozenset(reasons))

    def _said(self, label: Label, spotted: Utterance) -> Request:
        """An enquiry's label says what is asked about: "speaker" is no volume in "which song is on the speaker"."""
        said = request_of(label.goals, values_in(spotted, self._domain, label.goals), self._analyzer)
        if (label.values and self._analyzer.is_enquiry([said])) or self._analyzer.analyse(said).invalid:
            telling = replace(spotted, terms=tuple(term for term in spotted.terms if not term.optional))
            return request_of(label.goals, values_in(telling, self._domain, label.goals), self._analyzer)
        return said

    def _with_keywords(self, request: Request) -> Request:
        """One at a time, since one may stand in for another."""
        verdicts, slots = self._analyzer.analyse(request).verdicts, self._analyzer.slots
        lacking = [concept for concept in verdicts if verdicts[concept] == Verdict.MISSING and concept not in slots]
        return self._with_keywords(request.joined({lacking[0]: True})) if lacking else request

    def _with_free_words(self, label: Label, sentence: Sentence, spotted: Utterance) -> Utterance:
        """For a slot that no cue has filled: free words that the goal must have, or a name from an open list."""
        goal, said = self._domain.goals[label.goals[0]], values_in(spotted, self._domain, label.goals)
        lacking = filter(self._domain.is_free, sorted(goal.concepts() - said.keys()))
        for slot in sorted(lacking, key=lambda slot: slot not in goal.needs()):
            place = range(0)
            if self._domain.concepts[slot].word_list:
                place = unknown_name(sentence)
            elif slot in goal.needs():
                place = left_over(sentence, label.goals, goal.concepts(), self._tagger.carriers)
            if place:
                return self._tagger.utterance(self._tagger.with_free_words(sentence, slot, place))
        return spotted

    def _cued(self, spotted: Utterance) -> list[Label]:
        """Free words may be like any goal's, so among goals that have only sentences their cue decides."""
        said = values_in(spotted, self._domain, ()).items()
        free = [slot for slot, value in said if self._analyzer.has_free_words([Request.of((), {slot: value})])]
        takers = (name for name, goal in self._domain.goals.items() if free and all(map(goal.takes, free)))
        return [Label((goal,)) for goal in takers if is_known_by_examples(self._domain, goal)]


def _only_values(sentence: Sentence) -> bool:
    """A follow-up or a correction, such as "no, the blue one"."""
    rest = (span.entry for span in sentence.spans if not sentence.means(span))
    is_plain = all(entry.function_word or entry.filler or entry.markers for entry in rest)
    return is_plain and bool(sentence.meaningful)


def _is_mere_wording(term: Term, label: Label) -> bool:
    """A long phrase of the grammar is not said by chance."""
    return len(term.unused.place) < _LONG_PHRASE and not term.unused.usual_for.isdisjoint(label.goals)


def _has_all_of(request: Request, term: Term) -> bool:
    held = {*request.mentions, *((concept, None) for concept in request.values)}
    return any(held.issuperset(sense.mentions) for sense in term.senses)


def _has_some_of(request: Request, term: Term) -> bool:
    return any(set(sense.mentions) & request.given for sense in term.senses)


def _alone(request: Request, spotted: Utterance) -> Utterance:
    """It corrects an earlier request only if the two are related: "I wanted" may begin any sentence."""
    markers = spotted.clauses[0].markers
    kept = markers & {Marker.ALL, Marker.FOLLOW, Marker.REFER, Marker.RETHINK}
    kept |= {Marker.NO} if markers & REPAIRS else set()
    return whole_requests([[request]], spotted.words, kept)
