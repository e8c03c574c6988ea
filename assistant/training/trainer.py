"""`assistant train`: learns all that the data allow, and scores it on what it has not seen."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from assistant.base.errors import AssistantError
from assistant.belief import fusion
from assistant.dialog.beam import Tracker
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.engine.assistant import Assistant
from assistant.engine.trained import Trained
from assistant.language.words import bare, tokenize
from assistant.replay.script import ScriptFile
from assistant.tagging.tagger import Tagger
from assistant.training.cross_validation import Guess, Sentence, cross_validate, folds
from assistant.training.data_files import Data, log_of
from assistant.training.dialogues import Log, Ranking, evaluate, learn_statistics
from assistant.training.networks import Recipe, from_corpus
from assistant.training.value_tables import learn_value_network
from assistant.understanding.samples import label

_FEWEST_SENTENCES = 10

logger = logging.getLogger(__name__)


@dataclass
class Training:
    """Figures come in pairs: with the domain's files alone, and cross-validated with the data."""

    trained: Trained
    guesses: tuple[list[Guess], list[Guess]] | None = None
    rankings: tuple[Ranking, Ranking] | None = None
    turns: int = 0
    table_sizes: tuple[int, int] = (0, 0)  # of the fused network: with full tables, and as it is stored


def train(assistant: Assistant, earlier: Trained, data: Data, recipe: Recipe, fold_count: int) -> Training:
    """`assistant` is the untrained domain. What the data leave alone stays as in `earlier`. Raises AssistantError."""
    sentences, scripts = data.sentences, data.scripts
    logs = [log for file in scripts for log in _logs_of(assistant, file)]
    if scripts and not logs:
        raise AssistantError("No dialogue goes as its script expects. Check them with 'assistant replay --typed'.")
    training, samples = Training(earlier), label(Tagger(assistant.domain, assistant.examples), sentences)
    if sentences:
        _learn_goals(training, assistant, sentences, recipe, fold_count)
    if logs:
        _learn_dialogues(training, assistant.tracker, logs, fold_count)
    requests = [dict(s.mentions) for s in samples if s.goals] + [dict(t.reference) for log in logs for t in log]
    tables = (
        learn_value_network(assistant.domain, requests) if sentences or not earlier.networks else earlier.value_network
    )
    training.trained = replace(training.trained, value_network=tables)
    return training


def _logs_of(assistant: Assistant, file: ScriptFile) -> list[Log]:
    logs: list[Log] = [log for dialogue in file.script.dialogues if (log := log_of(assistant, file, dialogue))]
    if lost := len(file.steps) - sum(map(len, logs)):
        logger.warning(f"{file.path}: left out {lost} of {len(file.steps)} turns, which do not go as expected here.")
    return logs


def goal_learner(
    assistant: Assistant, sentences: Sequence[Sentence], recipe: Recipe
) -> Callable[[Sequence[Sentence]], Trained]:
    """A function that learns from any part of these sentences."""
    domain = assistant.domain
    labelled = dict(zip(sentences, label(Tagger(domain, assistant.examples), sentences), strict=True))

    def learn(seen: Sequence[Sentence]) -> Trained:
        samples = [labelled[sentence] for sentence in seen]
        # A goal that the data lack keeps its stated beliefs, or nothing could ask for it any more.
        unseen = domain.goals.keys() - {goal for sample in samples for goal in sample.goals}
        words = {bare(word) for name, text in seen if name != OUT_OF_DOMAIN for word in tokenize(text)}
        networks = from_corpus(domain, samples, recipe).but_for(unseen, assistant.analyzer.networks)
        return Trained(networks, frozenset(words), sentences=tuple(seen))

    return learn


def _learn_goals(
    training: Training, assistant: Assistant, sentences: list[Sentence], recipe: Recipe, count: int
) -> None:
    if len(sentences) < _FEWEST_SENTENCES:
        raise AssistantError(f"Training takes at least {_FEWEST_SENTENCES} sentences. Put fewer under 'examples'.")
    domain, learn = assistant.domain, goal_learner(assistant, sentences, recipe)
    learned = learn(sentences)
    networks = learned.networks or assistant.analyzer.networks
    training.trained = replace(training.trained, networks=networks, words=learned.words, sentences=learned.sentences)
    training.guesses = cross_validate(domain, sentences, learn, count)
    concepts = {goal: list(own.beliefs) for goal, own in domain.goals.items()}
    full = sum(map(fusion.table_cost, fusion.fuse(concepts)))
    training.table_sizes = full, fusion.FusedNetwork(networks.of_requests).size()


def _learn_dialogues(training: Training, tracker: Tracker, logs: Sequence[Log], count: int) -> None:
    learned = [
        (replace(tracker, statistics=learn_statistics(tracker, seen)), rest) for seen, rest in folds(logs, count)
    ]
    held_out = evaluate([(trained, log) for trained, rest in learned for log in rest])
    training.rankings, training.turns = (evaluate([(tracker, log) for log in logs]), held_out), sum(map(len, logs))
    training.trained = replace(training.trained, statistics=learn_statistics(tracker, logs))
