"""The sentences that each subject's likeness learns from: its plain ones, and some drawn from its templates."""

import math
import random
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from assistant.base.paths import DATA
from assistant.domain.deriving import is_known_by_examples
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.sentences import Label, read_sentences
from assistant.domain.subjects import Subject, Subjects
from assistant.language.words import Words, tokenize
from assistant.tagging.examples import Examples

Lesson = tuple[Label, Words]
Labelled = Sequence[tuple[str, str]]  # a label in the subject's own names, and a sentence

_SHARED = DATA / "lm" / "conversation.txt"  # steering and idle talk, for every subject with plain sentences
_MAX_LESSONS, _MAX_DRAWN = 6000, 2000  # of a subject
_LATEST = 25  # the last sentences under a heading always count, since they were added to mend something
_ENOUGH = 10  # examples of a goal
_SAMPLES = 4  # of a template
_NEAR_MISSES = 10  # take as many turns as this many other labels


class Lessons:
    def __init__(self, examples: Examples, trained: Mapping[str, Labelled]) -> None:
        """`trained` has the sentences of `assistant train`, by subject."""
        self._domain, self._trained = examples.domain, trained
        self.all_subjects = Subjects(self._domain).all

    @cached_property
    def taught(self) -> frozenset[str]:
        """The goals with enough sentences for likeness to speak for them."""
        domain = self._domain
        counts = Counter(goal for label, texts in domain.examples.items() for goal in label.split("+") for _ in texts)
        goals = {goal for goal in domain.goals if is_known_by_examples(domain, goal)}
        for subject in self.all_subjects:
            if subject.sentences or self._trained.get(subject.name):
                goals.update(subject.goals)
            elif not subject.literal_examples:
                goals.update(goal for goal in subject.goals if counts[goal] >= _ENOUGH)
        return frozenset(goals)

    @cached_property
    def subjects(self) -> list[Subject]:
        """Those with a taught goal, or with near misses to tell from their requests."""
        has_near_misses = len(self.all_subjects) == 1 and OUT_OF_DOMAIN in self._domain.examples
        return [
            subject for subject in self.all_subjects if has_near_misses or not self.taught.isdisjoint(subject.goals)
        ]

    def source(self, subject: Subject) -> object:
        """All that a subject's lessons depend on."""
        return subject.sentences, self._trained.get(subject.name), self._drawn(subject)

    def of(self, subject: Subject) -> list[Lesson]:
        """The labels take turns, so that any first part of the list has some of each."""
        written = [(each.label, each.text) for each in read_sentences(subject.sentences)]
        shared = read_sentences(_SHARED.read_text(encoding="utf-8")) if written else []
        written = [(each.label, each.text) for each in shared] + written
        trained = [(Label.of(label), text) for label, text in self._trained.get(subject.name, ())]
        every = ((label, tokenize(text)) for label, text in (*self._drawn(subject), *written, *trained))
        lessons = [lesson for lesson in dict.fromkeys(every) if lesson[1]]
        by_label = defaultdict(list)
        for lesson in lessons:
            by_label[lesson[0]].append(lesson)
        turns = {}
        for label, own in by_label.items():
            latest, pace = set(own[-_LATEST:]), _NEAR_MISSES if label.goals == (OUT_OF_DOMAIN,) else 1
            # By their hashes, so that one more sentence leaves the choice of the others as it was.
            for turn, lesson in enumerate(sorted(own, key=lambda each: zlib.crc32(" ".join(each[1]).encode())), 1):
                turns[lesson] = min(turn / pace, _LATEST) if lesson in latest else turn / pace
        return sorted(lessons, key=turns.__getitem__)[:_MAX_LESSONS]

    def without_beliefs(self) -> Iterator[tuple[tuple[str, ...], Words]]:
        """The lessons of the goals that have nothing else, in the whole domain's names."""
        for subject in self.subjects:
            own = {name for shared, name in subject.goals.items() if is_known_by_examples(self._domain, shared)}
            for label, words in self.of(subject) if own else ():
                if own.issuperset(label.goals) and (shared := subject.shared_label(label)):
                    yield shared.goals, words

    def _drawn(self, subject: Subject) -> list[tuple[Label, str]]:
        """For the goals that have no plain sentences. Their `say` counts as one."""
        headings = re.findall(r"^\s*##\s*(\S+)", subject.sentences, re.MULTILINE)
        shown = {goal for heading in headings for goal in heading.split("+")}
        names = {**subject.goals, OUT_OF_DOMAIN: OUT_OF_DOMAIN} if len(self.all_subjects) == 1 else subject.goals
        examples = Examples(self._domain, free_words=False)  # random words would make a goal like any sentence
        rng, drawn = random.Random(0), []
        for label, texts in self._domain.examples.items():
            goals = tuple(names.get(goal, "") for goal in label.split("+"))
            if all(goals) and shown.isdisjoint(goals):
                drawn += [(Label(goals), examples.sample(text, rng)) for text in texts for _ in range(_SAMPLES)]
        for goal in () if shown else subject.goals:
            drawn.append((Label((names[goal],)), re.sub(r"\[.*?\]|\{.*?\}", "", self._domain.goals[goal].say[-1])))
        return drawn[:: math.ceil(len(drawn) / _MAX_DRAWN) or 1]
