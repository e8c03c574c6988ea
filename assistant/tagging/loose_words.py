"""Finds the words of a clause that have no job, or have one only for some goals or moves."""

from collections.abc import Iterator

from assistant.language.grammar import POSSIBLE_REPAIRS, Marker, engine_grammar
from assistant.language.words import common_words, word_at
from assistant.tagging.carriers import Carriers
from assistant.tagging.clauses import NEGATIONS, Stretch, are_alike
from assistant.tagging.lexicon import Span
from assistant.tagging.sentence import Sentence
from assistant.tagging.terms import Loose, Role

_TWISTING = {Role.LIMIT, Role.DENIAL}
_ANYWHERE = {Marker.HESITATE, Marker.FOLLOW, Marker.ALL}
_AT_AN_EDGE = {Marker.YES, Marker.THANKS, Marker.HELLO}  # "right" and "cool" are other words inside a request


class LooseWords:
    def __init__(self, sentence: Sentence, carriers: Carriers) -> None:
        self._sentence, self._carriers, self._grammar = sentence, carriers, engine_grammar()

    def of(self, stretch: Stretch) -> Iterator[Loose]:
        sentence, negated = self._sentence, stretch.negated
        denied_until = negated[-1].end if negated else 0
        if len(negated) == sum(map(sentence.means, stretch.spans)) and negated:
            denied_until = stretch.spans[-1].end
        if spared := self._not_denied(stretch):
            yield Loose(range(stretch.spans[0].start, stretch.spans[-1].end), spared, governs=True)
            return
        for span in stretch.spans:
            if sentence.means(span) or span.entry.filler or span.entry.ignored == self._carriers.goals:
                continue
            if span.entry.markers & NEGATIONS and not self._negates(stretch):
                yield self._loose(span, frozenset())
            elif not (span.entry.markers & NEGATIONS or self._is_obeyed(span, stretch)):
                loose = self._loose(span, self._goals(span) | span.entry.ignored)
                # What is denied may be a request for any goal.
                if loose.carried_by != self._carriers.goals and not (loose.carried_by and span.end <= denied_until):
                    yield loose

    def unused(self, term: Span) -> Loose:
        """A concept's words in a reading that passes it over. Listed under `ignore`, they pass unless they ask."""
        asks = self._sentence.words[term.start] in self._grammar.question_words
        counts = (term.number and not term.number.ordinal) or term.quantities or term.entry.values
        goals = frozenset() if counts and (term.number or not term.entry.function_word) else self._goals(term)
        goals |= frozenset() if asks else term.entry.ignored
        return self._loose(term, self._carriers.goals if term.entry.filler else goals)

    def as_plain_words(self, term: Span) -> frozenset[str]:
        """The goals in whose requests a concept's words would have a job, if they were no concept."""
        if term.entry.filler or term.entry.markers & _ANYWHERE:
            return self._carriers.goals
        return term.entry.ignored if term.number and not term.number.ordinal else self._goals(term) | term.entry.ignored

    def _not_denied(self, stretch: Stretch) -> frozenset[str]:
        """ "Not the music" rules out the subject that has the word, and passes in the requests of the others."""
        sentence, carriers = self._sentence, self._carriers
        opening, *rest = stretch.spans
        named = [span for span in rest if not all(map(carriers.is_plain, sentence.text(span)))]
        if Marker.NOT not in opening.entry.markers or any(map(sentence.means, stretch.spans)):
            return frozenset()
        if not named or not all(span.entry.ignored for span in named):
            return frozenset()
        return carriers.goals.difference(*(span.entry.ignored for span in named))

    def _loose(self, span: Span, goals: frozenset[str]) -> Loose:
        sentence, carriers, places = self._sentence, self._carriers, range(span.start, span.end)
        words, following, roles = sentence.text(span), sentence.following(span), set(map(sentence.role, places))
        small = all(map(carriers.is_small, words))
        usual = (carriers.usual_for(index, sentence) for index in places)
        is_wording = roles <= {Role.REQUEST, Role.REMARK} and self._can_be_wording(span)
        return Loose(
            places,
            carried_by=goals,
            markers=frozenset(span.entry.markers - {Marker.CLAUSE, Marker.REFER}),
            governs=any(map(carriers.governs, words))
            or bool(roles & _TWISTING)
            or self._dates(span)
            or self._puts_off(span),
            negates=any(word.endswith("n't") or word == "cannot" for word in words),
            small=small,
            names=not small and following is not None and self._is_a_name(following),
            usual_for=carriers.goals.intersection(*usual) if is_wording else frozenset(),
            harmless=roles == {Role.REQUEST} and not self._may_qualify(span),
            denies=Role.DENIAL in roles,
            is_name=roles == {Role.NAME},
        )

    def _can_be_wording(self, span: Span) -> bool:
        """However usual they are in a goal's sentences, some words change too much to be passed over."""
        grammar, last = self._grammar, self._sentence.words[span.end - 1]
        if span.quantities or (span.number and last != "one") or self._puts_off(span):
            return False
        if span.entry.markers & NEGATIONS or last in grammar.copulas:  # "the lamp is off"
            return False
        if last in grammar.prepositions | grammar.of_place_or_time:  # "six on" was "six a.m."
            return span.end < len(self._sentence.words) and not self._dates(span)
        return True

    def _dates(self, span: Span) -> bool:
        """As "in" does in "in 2019"."""
        following = self._sentence.following(span)
        return (
            bool(following and following.number) and self._sentence.words[span.start] in self._grammar.of_place_or_time
        )

    def _puts_off(self, span: Span) -> bool:
        """As "in" does in "in a bit", where the rest would be mere padding."""
        following = self._sentence.following(span)
        is_padded = bool(following and following.entry.filler and self._sentence.words[span.end] == "a")
        return is_padded and self._sentence.text(span) == ("in",)

    def _is_a_name(self, span: Span) -> bool:
        return bool(span.entry.values) and self._sentence.role(span.start) in (None, Role.NAME)

    def _may_qualify(self, span: Span) -> bool:
        """Whether it is rare, follows a concept or leads up to one: "the time in Tokyo", "half of ten"."""
        sentence, following = self._sentence, self._sentence.following(span)
        if sentence.means(span) or sentence.words[span.start] not in common_words():
            return True
        if any(other.start < span.start and not other.entry.function_word for other in sentence.meaningful):
            return True
        return bool(following and (sentence.means(following) or sentence.words[span.end] in self._grammar.prepositions))

    def _goals(self, span: Span) -> frozenset[str]:
        if span.entry.factor or self._puts_off(span):
            return frozenset()
        return self._carriers.goals.intersection(
            *(self._carriers.of(index, self._sentence) for index in range(span.start, span.end))
        )

    def _negates(self, stretch: Stretch) -> bool:
        """A concept after the negated ones must take the place of one, or the negation may reach it too."""
        rest = [span for span in stretch.spans if self._sentence.means(span) and span not in stretch.negated]
        replaces = any(are_alike(span, other) for span in rest for other in stretch.negated)
        asks = any(self._sentence.words[span.start] in self._grammar.question_words for span in stretch.negated)
        return bool(stretch.negated) and (replaces or not rest) and not asks

    def _is_ruled_out(self, concepts: list[Span]) -> bool:
        """Whether a "no" just before these may deny the first: the only one, or a noun, as in "no alarm tomorrow"."""
        first, (word, *more) = concepts[0], self._sentence.text(concepts[0])
        values = {value for sense in first.entry.senses for _, value in sense.mentions}
        return word not in self._grammar.light_verbs and (len(concepts) == 1 or (values == {True} and not more))

    def _is_obeyed(self, span: Span, stretch: Stretch) -> bool:
        """Whether it is a marker that does its work in any reading."""
        sentence, markers = self._sentence, span.entry.markers
        later = [other for other in sentence.meaningful if other.start > span.start]
        if markers & _ANYWHERE:
            return True
        if Marker.AND in markers:
            return sentence.following(span) is not None
        if sentence.text(span) == ("but",):  # before a clause, and not before an exception: "all lamps but one"
            following = sentence.following(span)
            opens = following and (following.entry.markers or sentence.words[span.end] in self._carriers.verbs)
            return bool(later and (opens or len(later) == len(sentence.meaningful)))
        if sentence.text(span) == ("no",) and later and later[0].start == span.end and self._is_ruled_out(later):
            return False  # "no sugar" is a repair only if it replaces something
        if markers & POSSIBLE_REPAIRS and later:
            return True
        if Marker.CANCEL in markers:  # "cancel my two tickets" has them as its object
            has_object = word_at(sentence.words, span.end) in self._grammar.articles or span.end - span.start == 1
            return bool(later) and not (has_object and later[0] in stretch.spans)
        if markers & _AT_AN_EDGE:
            own = [other for other in stretch.spans if sentence.means(other)]
            return not own or not own[0].start < span.start < own[-1].start
        return Marker.BYE in markers and bool(sentence.meaningful) and not later
