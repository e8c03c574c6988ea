"""`assistant train`."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer
from rich.table import Table

from assistant.base.csv_files import read_bytes
from assistant.base.errors import FileError
from assistant.base.paths import write_atomically
from assistant.belief.network import GOAL
from assistant.cli.options import BackendOptions, DomainArgument, ModelOption, parse_options
from assistant.cli.terminal import notices, notify, printable, results, say
from assistant.domain.loading import DomainFiles, read_domains
from assistant.engine.assistant import Source, assemble
from assistant.engine.backend_loading import BackendMaker
from assistant.engine.trained import Trained, read_trained, refuse_a_later_format, write_trained
from assistant.training.cross_validation import accuracy, score_goal
from assistant.training.data_files import shares_of
from assistant.training.networks import Recipe
from assistant.training.trainer import Training
from assistant.training.trainer import train as learn

_LARGEST_FILE = 1000  # MB


def train(
    domain: DomainArgument,
    data: Annotated[list[Path], typer.Argument(metavar="DATA...", help="Sentences (.csv, .jsonl); scripts (.yaml).")],
    concepts: Annotated[int, typer.Option(min=1, help="The most concepts to select for a goal.")] = Recipe.count,
    share: Annotated[float, typer.Option(min=0.01, max=1, help="Stop at this share of the information.")] = 1.0,
    measure: Annotated[Literal["gain", "mutual"], typer.Option(help="What concepts are selected by.")] = "gain",
    arcs: Annotated[bool, typer.Option(help="Learn arcs between concepts.")] = True,
    folds: Annotated[int, typer.Option(min=2, max=100, help="Of the cross-validation.")] = 5,
    save: Annotated[bool, typer.Option(help="Store the result beside the domain.")] = True,
    model: ModelOption = None,
    option: BackendOptions = None,
) -> None:
    """Learn networks, dialogue statistics and word weights from data, with a cross-validated report."""
    parts, options = read_domains(domain), parse_options(option)
    for files in parts:
        if save and files.trained:
            refuse_a_later_format(files.trained)
    whole = assemble([Source(files, trained=Trained()) for files in parts], model, options)
    for files, own in zip(parts, shares_of(data, parts), strict=True):
        assistant = whole
        if len(parts) > 1:
            say(f"{files.name}:" if own else f"{files.name}: the data have nothing for it.", "bold")
            assistant = assemble([Source(files, trained=Trained())], model, BackendMaker(files, options, {}).options)
        if own:
            with notices.status("Training"):
                training = learn(assistant, _earlier(files), own, Recipe(concepts, share, measure, arcs), folds)
            _conclude(training, files, save)


def _conclude(training: Training, files: DomainFiles, save: bool) -> None:
    _report_goals(training)
    _report_dialogues(training)
    arcs_found = [f"{node.given} -> {slot}" for slot, node in training.trained.value_network.items() if node.given]
    say(f"Value network: {', '.join(arcs_found) or 'no arcs'}.")
    if training.guesses and accuracy(training.guesses[1]) < accuracy(training.guesses[0]):
        notify("The stated beliefs do better than these data can, so nothing is stored. Add more sentences.")
    elif save and files.trained:
        if files.trained.exists():
            kept = files.trained.with_suffix(".previous.json")
            write_atomically(kept, read_bytes(files.trained, _LARGEST_FILE))
            say(f"This replaces what the earlier training learned from the same kind of data. It is kept as {kept}.")
        write_trained(files.trained, training.trained, files.domain)
        say(f"Wrote {files.trained}. Delete it to go back to the stated beliefs.")
    elif save:
        notify(
            f"A built-in domain stays as it is. To keep the result, train a copy: assistant new DIR --from {files.name}"
        )


def _earlier(files: DomainFiles) -> Trained:
    try:
        return read_trained(files)
    except FileError:
        notify("The earlier training no longer fits the domain, so this one starts afresh.")
        return Trained()


def _report_goals(training: Training) -> None:
    if not (training.guesses and (networks := training.trained.networks)):
        return
    before, after = training.guesses
    table = Table("goal", "sentences", "precision", "recall", "F", "threshold", "concepts", "arcs", box=None)
    for goal, network in networks.of_utterances.items():
        count, *shares = asdict(score_goal(after, goal)).values()
        arcs = sum(parent != GOAL for node in network.nodes.values() for parent in node.parents)
        cells = [
            count,
            *(f"{share:.2f}" for share in (*shares, networks.thresholds[goal])),
            len(network.nodes) - 1,
            arcs,
        ]
        table.add_row(printable(goal), *map(str, cells))
    results.print(table)
    say(f"Goal accuracy: {accuracy(after):.1%} cross-validated, {accuracy(before):.1%} before training.")
    say("Fused network: {1:,} probabilities, where full tables would have {0:,}.".format(*training.table_sizes))


def _report_dialogues(training: Training) -> None:
    if not training.rankings:
        return
    table = Table(f"{training.turns} turns", "before training", "cross-validated", box=None)
    before, after = map(asdict, training.rankings)
    for name in before:
        table.add_row(name.replace("_", " "), f"{before[name]:.3f}", f"{after[name]:.3f}")
    results.print(table)
    weights = training.trained.statistics
    say(f"Weights: recognition {weights.alpha}, act trigram {weights.beta}, update pattern {weights.gamma}.")
    if weights.factors:
        say(f"Factors: {'; '.join(f'{feature.meaning} {factor}' for feature, factor in weights.factors.items())}.")
