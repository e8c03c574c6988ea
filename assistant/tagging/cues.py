"""The words around a value that tell which slot it fills: "to {destination}"."""

from collections import defaultdict
from dataclasses import dataclass, field

from assistant.domain.schema import Domain
from assistant.domain.templates import Templates
from assistant.language.grammar import Marker, engine_grammar
from assistant.language.words import Words, bare, tokenize_names
from assistant.tagging.lexicon import Span
from assistant.tagging.terms import NAMED

Support = dict[int, dict[str, int]]  # by the start of a span and a slot: how many words point to that role


@dataclass
class _Branch:
    words: dict[str, "_Branch"] = field(default_factory=dict)
    classes: dict[str, "_Branch"] = field(default_factory=dict)
    endings: list[tuple[tuple[str, ...], int, bool]] = field(default_factory=list)  # slots, support, ordinals only


@dataclass
class Cued:
    """What the cues say of a sentence."""

    support: Support = field(default_factory=lambda: defaultdict(dict))
    joints: set[int] = field(default_factory=set)  # the words between two values of one cue
    words: dict[int, set[str]] = field(default_factory=lambda: defaultdict(set))  # by index: the slots that it cues


class Cues:
    def __init__(self, domain: Domain) -> None:
        self._domain, self._root = domain, _Branch()
        templates = Templates(domain.rules)
        cues = (cue for cue in domain.cues if not domain.marks_free_words(cue))
        for phrase in (phrase for cue in cues for phrase in templates.phrases(cue)):
            self._add(phrase)
        for slot in domain.slots():  # a slot's own name is its best cue
            for name in (name for text in domain.concepts[slot].phrases for name in templates.phrases(text)):
                self._add(f"{name} {{{slot}}}", extra=NAMED - 1)
                self._add(f"{name} to {{{slot}}}")
                self._add(f"{{{slot}}} {name}")
                self._add(f"{{{slot}}} {name}", extra=NAMED, ordinal=True)

    def match(self, words: Words, spans: list[Span]) -> Cued:
        starts, cued = {span.start: span for span in spans}, Cued()
        paths: list[tuple[_Branch, int, int, tuple[Span, ...]]] = [(self._root, i, i, ()) for i in range(len(words))]
        while paths:
            branch, first, index, values = paths.pop()
            for slots, length, ordinal in branch.endings:
                for slot, value in zip(slots, values, strict=True):
                    if not ordinal or (value.number and value.number.ordinal):
                        cued.support[value.start][slot] = max(length, cued.support[value.start].get(slot, 0))
                        cued.joints.update(range(values[0].end, value.start))
                        for position in range(first, index):
                            cued.words[position].add(slot)
            if index == len(words):
                continue
            if step := branch.words.get(bare(words[index])):
                paths.append((step, first, index + 1, values))
            span = starts.get(index)
            if span:
                steps = [branch.classes[name] for name in span.classes() if name in branch.classes]
                paths += [(step, first, span.end, (*values, span)) for step in steps]
            if branch is not self._root and (
                words[index] in engine_grammar().articles or (span and _is_hesitation(span))
            ):
                paths.append((branch, first, index + 1, values))
        return cued

    def _add(self, phrase: str, extra: int = 0, ordinal: bool = False) -> None:
        branch, slots, words = self._root, [], tokenize_names(phrase)
        for word in words:
            if word.startswith("{"):
                slots.append(word[1:-1])
                branch = branch.classes.setdefault(self._domain.class_of(slots[-1]), _Branch())
            else:
                branch = branch.words.setdefault(bare(word), _Branch())
        branch.endings.append((tuple(slots), len(words) - 1 + extra, ordinal))


def _is_hesitation(span: Span) -> bool:
    return Marker.HESITATE in span.entry.markers
