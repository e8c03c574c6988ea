"""What likeness cannot see. "Stop the mower" and "is the mower on" are both very like "start the mower"."""

from collections import defaultdict
from collections.abc import Iterable

from assistant.language.grammar import Marker, engine_grammar
from assistant.language.words import Words, bare, word_at
from assistant.tagging.sentence import Sentence, stem
from assistant.tagging.tagger import Tagger

_SHORT = 3  # content words, of which any may turn a command into another: "open the door"
_SUBJECT_AND_VERB = 4  # words
_STATEMENT = "statement"
_IDLE = {Marker.HELLO, Marker.HESITATE, Marker.THANKS}


class BlindSpots:
    def __init__(self, tagger: Tagger, examples: Iterable[tuple[str, Words]]) -> None:
        self._carriers, self._grammar = tagger.carriers, engine_grammar()
        self._idle = (
            self._grammar.neutral | self._grammar.light_verbs | self._grammar.prepositions | self._grammar.subjects
        )
        self._stems: dict[str, set[str]] = defaultdict(set)
        self._forms: dict[str, set[str]] = defaultdict(set)
        self._stated: dict[str, set[str]] = defaultdict(set)
        for label, words in examples:
            own = _own_words(tagger.sentence(words))
            self._stems[label].update(map(stem, words), self._switches(own))
            self._forms[label] |= self._forms_of(words) | self._forms_of(own)
            if _STATEMENT in self._forms_of(own):
                self._stated[label].update(map(stem, words))

    def has_any(self, sentence: Sentence, label: str, has_values: bool) -> bool:
        """Whether the sentence has a form or a deciding word that the goal's examples lack."""
        words = _own_words(sentence)
        # A value alone makes a sentence like the examples, so then every other word must be theirs too.
        deciding = [word for word in words if word not in self._idle] if has_values else []
        if label not in self._carriers.enquiries:  # an answer has no opposite, and does no harm
            deciding += self._verb(words)
            content = list(filter(self._has_content, words))
            deciding += content if len(content) <= _SHORT else []
            # "The glass is clear" has only words of "clear the glass".
            if _STATEMENT in self._forms_of(words) and not set(map(stem, content)) <= self._stated[label]:
                return True
            if not self._switches(words) <= self._stems[label]:
                return True
        elif len(words) > 1 and words[1] in self._grammar.articles:  # but "change the password" wants no answer
            deciding += [word for word in words[:1] if self._has_content(word)]
        return not (self._forms_of(words) <= self._forms[label] and set(map(stem, deciding)) <= self._stems[label])

    def _forms_of(self, words: Words) -> set[str]:
        """A question, a statement, a negation, a condition, a time or a report."""
        grammar, said = self._grammar, set(map(bare, words))
        forms = {form for form, own in grammar.governing_by_form.items() if not said.isdisjoint(map(bare, own))}
        if self._asks(words):
            return forms | {"question"}
        opening = words[:_SUBJECT_AND_VERB]
        is_past = word_at(words, 0) in grammar.subjects | grammar.speakers and any(
            w.endswith("ed") and not w.endswith("eed") for w in opening[:3]
        )
        return forms | {_STATEMENT} if is_past or not grammar.copulas.isdisjoint(opening) else forms

    def _switches(self, words: Words) -> set[str]:
        """A verb such as "turn" means nothing without its particle, so the two count as one word."""
        verb = self._verb(words)
        is_light = word_at(words, 0) in self._grammar.light_verbs
        return {f"{words[0]} {word}" for word in verb if is_light and word in self._grammar.particles}

    def _asks(self, words: Words) -> bool:
        asking = self._grammar.question_words | self._grammar.auxiliaries
        return bool(words) and words[0] in {*asking, *map(bare, asking)}

    def _verb(self, words: Words) -> list[str]:
        """Of a command, with the particles that stand after it or at the end: "turn ... off"."""
        if not words or self._asks(words):
            return []
        grammar = self._grammar
        particles = grammar.prepositions | grammar.of_place_or_time | grammar.particles
        first = [words[0]] if self._has_content(words[0]) else []
        return first + [word for word in (*words[1:2], words[-1]) if word in particles]

    def _has_content(self, word: str) -> bool:
        return word in self._grammar.units or word in self._grammar.particles or not self._carriers.is_plain(word)


def _own_words(sentence: Sentence) -> Words:
    """Without politeness and values."""
    said = (span for span in sentence.spans if not (sentence.means(span) or span.entry.markers & _IDLE))
    return tuple(word for span in said if not (span.entry.filler or span.entry.opener) for word in sentence.text(span))
