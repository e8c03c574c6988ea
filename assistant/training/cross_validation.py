"""Scores training, through the conversation, on sentences that they did not learn from."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from assistant.belief.learning import f_measure
from assistant.domain.deriving import is_known_by_examples
from assistant.domain.schema import OUT_OF_DOMAIN, Domain
from assistant.engine.assistant import Assistant
from assistant.engine.conversation import MAX_CHARACTERS
from assistant.engine.trained import Trained
from assistant.language.words import tokenize

Item = TypeVar("Item")
Sentence = tuple[str, str]  # its label and its words

MAX_SCORED = 1000  # sentences in all the folds together


@dataclass(frozen=True)
class Guess:
    goals: frozenset[str]  # the sentence's own
    present: list[str]  # those of the turn's frames

    @property
    def is_right(self) -> bool:
        """The first goal is one of the sentence's, or a sentence with none is rejected (Meng 2003)."""
        return self.present[0] in self.goals if self.present else not self.goals


@dataclass(frozen=True)
class GoalScore:
    sentences: int
    precision: float
    recall: float
    f_measure: float


def guess(domain: Domain, trained: Trained, sentences: Sequence[Sentence]) -> list[Guess]:
    """Each as the first turn of a conversation. An example that is one of them is left out, or it would be a gift."""
    asked = {tokenize(text) for _, text in sentences}
    examples = {}
    for label, texts in domain.examples.items():
        others = [text for text in texts if tokenize(text) not in asked]
        examples[label] = others or (texts if is_known_by_examples(domain, label) else [])
    assistant = Assistant(domain.model_copy(update={"examples": examples}), trained=trained)
    turns = ((label, assistant.conversation().text(text[:MAX_CHARACTERS])) for label, text in sentences)
    return [
        Guess(frozenset(label.split("+")) - {OUT_OF_DOMAIN}, [str(f["goal"]) for f in turn.frames])
        for label, turn in turns
    ]


def folds(items: Sequence[Item], count: int) -> Iterator[tuple[list[Item], list[Item]]]:
    """Items to learn from and items to test on, so that each is tested once."""
    shuffled = random.Random(0).sample(list(items), len(items))
    for fold in range(min(count, len(items))):
        yield [item for index, item in enumerate(shuffled) if index % count != fold], shuffled[fold::count]


def cross_validate(
    domain: Domain, sentences: Sequence[Sentence], learn: Callable[[Sequence[Sentence]], Trained], count: int
) -> tuple[list[Guess], list[Guess]]:
    """Before training and after it, on the same sentences."""
    before, after = [], []
    for seen, unseen in folds(sentences, count):
        scored = unseen[: MAX_SCORED // count]
        before += guess(domain, Trained(), scored)
        after += guess(domain, learn(seen), scored)
    return before, after


def accuracy(guesses: Sequence[Guess]) -> float:
    return sum(found.is_right for found in guesses) / len(guesses)


def score_goal(guesses: Sequence[Guess], goal: str) -> GoalScore:
    claimed = [found for found in guesses if goal in found.present]
    hits, actual = sum(goal in g.goals for g in claimed), sum(goal in g.goals for g in guesses)
    return GoalScore(actual, hits / max(1, len(claimed)), hits / max(1, actual), f_measure(hits, len(claimed), actual))
