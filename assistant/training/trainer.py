"""`assistant train`: learns all that the data allow, and scores it on what it has not seen."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from assistant.base.errors import AssistantError
from assistant.belief import fusion
from assistant.dialog.beam import Tracker
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.engine.assistant import Assistant
from assistant.engine.trained import Trained
from assistant.language.words import bare, tokenize
from assistant.replay.script import ScriptFile, read_script
from assistant.tagging.tagger import Tagger
from assistant.training.cross_validation import Guess, cross_validate, folds, guess
from assistant.training.data_files import log_of, read_sentences
from assistant.training.dialogues import Log, Ranking, evaluate, learn_statistics
from assistant.training.networks import Recipe, from_corpus
from assistant.training.value_tables import learn_value_network
from assistant.understanding.analysis import GoalNetworks
from assistant.understanding.samples import Labelled, label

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


def train(assistant: Assistant, earlier: Trained, paths: Sequence[Path], recipe: Recipe, fold_count: int) -> Training:
    """`assistant` is the untrained domain. What the data leave alone stays as in `earlier`. Raises AssistantError."""
    scripts = [read_script(path) for path in paths if path.suffix.lower() in (".yaml", ".yml")]
    others = [path for path in paths if path not in [file.path for file in scripts]]
    sentences = [sentence for path in others for sentence in read_sentences(path, assistant.domain)]
    logs = [log for file in scripts for log in _logs_of(assistant, file)]
    if scripts and not logs:
        raise AssistantError("No dialogue goes as its script expects. Check them with 'assistant replay --typed'.")
    training, samples = Training(earlier), label(Tagger(assistant.domain, assistant.examples), sentences)
    if sentences:
        _learn_goals(training, assistant, samples, recipe, fold_count)
        words = {bare(word) for name, text in sentences if name != OUT_OF_DOMAIN for word in tokenize(text)}
        training.trained = replace(training.trained, words=frozenset(words))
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


def _learn_goals(training: Training, assistant: Assistant, samples: list[Labelled], recipe: Recipe, count: int) -> None:
    domain = assistant.domain
    if len(samples) < _FEWEST_SENTENCES:
        raise AssistantError(f"Training takes at least {_FEWEST_SENTENCES} sentences. Put fewer under 'examples'.")
    # A goal that the data lack keeps its stated beliefs, or nothing could ask for it any more.
    unseen = {goal for goal in domain.goals if not any(goal in sample.goals for sample in samples)}

    def learn(seen: Sequence[Labelled]) -> GoalNetworks:
        return from_corpus(domain, seen, recipe).but_for(unseen, assistant.analyzer.networks)

    networks = learn(samples)
    training.trained = replace(training.trained, networks=networks)
    training.guesses = (
        guess(domain, assistant.analyzer.networks, samples),
        cross_validate(domain, samples, learn, count),
    )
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
