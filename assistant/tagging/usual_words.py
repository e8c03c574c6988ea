"""What a domain's plain sentences show of its words: which goals have each, and which give a request away."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import pairwise

from assistant.domain.sentences import Label, Written, read_sentences
from assistant.domain.subjects import Subject
from assistant.language.words import Words, tokenize
from assistant.tagging.sentence import stem

_FEWEST, _SHARE = 3, 0.9  # a telling word is in this many of a label's sentences, and few of its subject's others
VALUE = "_"  # in place of a marked value, remark or twist


class UsualWords:
    def __init__(self, subjects: Iterable[Subject]) -> None:
        self._goals: dict[str, frozenset[str]] = {}  # by a stem, or two with a space between
        self._telling: dict[Label, set[str]] = defaultdict(set)
        for subject in subjects:
            self._learn(subject)

    def goals_with(self, *words: str) -> frozenset[str]:
        """Those whose sentences have a word, or two in a row."""
        return self._goals.get(" ".join(map(stem, words)), frozenset())

    def tell_of(self, label: Label, words: Words) -> bool:
        """Whether a word or a pair of them is as good as a keyword for the label."""
        return not _terms(list(map(stem, words))).isdisjoint(self._telling.get(label, ()))

    def _learn(self, subject: Subject) -> None:
        counts: dict[str, Counter[Label]] = defaultdict(Counter)
        for written in read_sentences(subject.sentences):
            for term in _terms(_unmarked(written)):
                counts[term][written.label] += 1
        shared = {label: subject.shared_label(label) for own in counts.values() for label in own}
        kinds: dict[frozenset[str], frozenset[str]] = {}  # equal sets become one, which keeps the cache small
        for term, own in counts.items():
            labels = [label for label in map(shared.get, own) if label and label.is_request]
            if goals := self._goals.get(term, frozenset()).union(*(label.goals for label in labels)):
                self._goals[term] = kinds.setdefault(goals, goals)
            commonest, count = own.most_common(1)[0]
            if (label := shared[commonest]) in labels and count >= max(_FEWEST, _SHARE * own.total()):
                self._telling[label].add(term)


def _unmarked(written: Written) -> list[str]:
    return [stem(word) for text, mark in written.pieces for word in ((VALUE,) if mark else tokenize(text))]


def _terms(stems: list[str]) -> set[str]:
    return {*stems, *map(" ".join, pairwise(stems))} - {VALUE}
