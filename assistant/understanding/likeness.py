"""How like a sentence is to each goal's sentences. It is evidence for every goal, and for none of them."""

import math
import threading
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import pairwise

import numpy as np
from tqdm import tqdm

from assistant.base.cache import cached
from assistant.belief import ridge
from assistant.belief.kernel import Kernel
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.sentences import Label
from assistant.domain.subjects import Subject
from assistant.language.words import Words
from assistant.tagging.lessons import Lesson, Lessons
from assistant.tagging.sentence import stem
from assistant.tagging.terms import Roles
from assistant.understanding.encoder import Encoder, Vectors, encoder_version, open_encoder

_UNLIKE = 0.42  # the share of its usual score at which a sentence is as likely to be about something else
_STEEPNESS = 16.0  # log odds for the usual score
_LANDMARKS = 1000
_NEGLIGIBLE = 0.002
_GRAM = 4  # letters
_NONE = Label((OUT_OF_DOMAIN,))


@dataclass(frozen=True)
class Resemblance:
    """Of one sentence. What the labels' probabilities leave over is that of `none`."""

    labels: Mapping[Label, float] = field(default_factory=dict)
    surely: Label | None = None  # the best label, if cross-validation found such a lead to be right
    roles: Roles = ()
    is_exact: bool = False  # the labels are those of the templates that it fits
    is_known: bool = True  # false for one that was not compared, since its form left no doubt
    is_a_near_miss: bool = False  # it is most like the sentences that must be rejected

    def with_parts(self, parts: Iterable["Resemblance"]) -> "Resemblance":
        """A sentence of several requests is as like each as its likest part."""
        labels = dict(self.labels)
        for label, probability in (item for part in parts for item in part.labels.items() if item[0].is_request):
            labels[label] = max(probability, labels.get(label, 0.0))
        return replace(self, labels=labels)

    def by_goal(self) -> dict[str, float]:
        """The likeliest first."""
        goals = Counter({OUT_OF_DOMAIN: max(0.0, 1 - sum(self.labels.values()))} if self.is_known else {})
        for label, probability in self.labels.items():
            goals.update({"+".join(label.goals): probability})
        return dict(goals.most_common())


UNCOMPARED = Resemblance(is_known=False)


@dataclass(frozen=True)
class _Head:
    """Tells one subject's labels apart."""

    labels: list[Label]
    kernel: Kernel
    ridge: ridge.Ridge


class Likeness:
    def __init__(self, lessons: Lessons) -> None:
        self.lessons = lessons

    def prepare(self) -> None:
        """Do now what the first sentence would have to wait for. The encoder loads in the background."""
        _ = self._heads
        threading.Thread(target=open_encoder).start()

    def of(self, words: Words) -> Resemblance:
        vector, roles = self._encoder.read(words) if self._encoder else (np.zeros(0, np.float32), ())
        features, odds, sure, near_misses = _features(words), dict[Label, float](), set(), []
        for head, shared in self._heads:
            scores = head.ridge.scores(head.kernel.similarities([features], vector[None])[0])
            by_label = dict(zip(shared, (scores / head.ridge.usual).tolist(), strict=True))
            unlike = by_label.pop(_NONE, 0.0)
            near_misses.append(unlike > max(by_label.values(), default=0.0))
            for label in filter(None, by_label):
                odds[label] = max(odds.get(label, 0.0), math.exp(_STEEPNESS * (by_label[label] - max(unlike, _UNLIKE))))
            if ridge.confidence(scores) >= head.ridge.sure:
                sure.add(shared[scores.argmax()])
        total = 1 + sum(odds.values())
        ranked = sorted(odds, key=lambda label: -odds[label])
        labels = {label: odds[label] / total for label in ranked if odds[label] > _NEGLIGIBLE * total}
        surely = next((label for label in ranked[:1] if label in sure), None)
        return Resemblance(labels, surely, roles, is_a_near_miss=sum(near_misses) == len(self.lessons.all_subjects))

    @cached_property
    def _encoder(self) -> Encoder | None:
        return open_encoder()

    @cached_property
    def _heads(self) -> list[tuple[_Head, list[Label | None]]]:
        """Each with its labels' shared names. A subject is fitted by itself, so that every combination shares it."""
        found = []
        for subject in self.lessons.subjects:
            source = repr((encoder_version(), self.lessons.source(subject)))
            head = cached("likeness", source, partial(self._fit, subject))
            found.append((head, list(map(subject.shared_label, head.labels))))
        return found

    def _fit(self, subject: Subject) -> _Head:
        return _fit(self.lessons.of(subject), self._encoder)


def _fit(lessons: Sequence[Lesson], encoder: Encoder | None) -> _Head:
    labels = list(dict.fromkeys(label for label, _ in lessons))
    sentences = [words for _, words in lessons]
    vectors = _encoded(sentences, encoder) if encoder else np.zeros((len(sentences), 0), np.float32)
    features = list(map(_features, sentences))
    kernel = Kernel(features[:_LANDMARKS], vectors[:_LANDMARKS])
    similarities = kernel.similarities(features, vectors)
    return _Head(labels, kernel, ridge.fit(similarities, np.array([labels.index(label) for label, _ in lessons])))


def _encoded(sentences: Sequence[Words], encoder: Encoder) -> Vectors:
    found: dict[int, Vectors] = {}
    with tqdm(desc="Learning the sentences", total=len(sentences), delay=0.2, leave=False, disable=None) as bar:
        for places, vectors in encoder.read_many(sentences):
            found.update(zip(places, vectors, strict=True))
            bar.update(len(places))
    return np.array([found[place] for place in range(len(sentences))])


def _features(words: Words) -> set[str]:
    """Stems, pairs of them, and runs of letters, which join "bright" to "brightness"."""
    stems, padded = [stem(word) for word in words], [f"<{word}>" for word in words]
    grams = (word[start : start + _GRAM] for word in padded for start in range(len(word) - _GRAM + 1))
    return {*(f"={word}" for word in stems), *map(" ".join, pairwise(stems)), *grams}
