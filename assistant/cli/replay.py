"""`assistant replay` and `assistant demo`."""

from pathlib import Path
from typing import Annotated

import numpy as np
import typer
from rich.progress import track

from assistant.base.errors import AssistantError
from assistant.base.paths import DATA, write_atomically
from assistant.cli.options import ModelOption
from assistant.cli.terminal import notices, notify, results, say
from assistant.cli.view import show_turn
from assistant.domain.yaml_file import suggest
from assistant.replay.report import html_report
from assistant.replay.runner import Conditions, Replayed, assistant_for, replay_all
from assistant.replay.script import ScriptFile, read_script
from assistant.replay.script_making import lines_to_record

_DEMO = "demo"  # the kind of the bundled dialogues that the demo plays


def replay(
    scripts: Annotated[list[Path], typer.Argument(metavar="SCRIPT...")],
    model: ModelOption = None,
    typed: Annotated[bool, typer.Option(help="Use each turn's words, not its recording.")] = False,
    snr: Annotated[float | None, typer.Option(min=-20, max=100, help="Add noise at this ratio, in dB.")] = None,
    noise: Annotated[Path | None, typer.Option(help="The recording that --snr adds. White noise without it.")] = None,
    jobs: Annotated[int | None, typer.Option(min=1, help="How many cores to use. All, for a long script.")] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE", help="Write an HTML report, with the audio.")] = None,
) -> None:
    """Run scripted dialogues and check them. Exits 1 on a mismatch."""
    if noise and snr is None:
        raise AssistantError("--noise needs --snr, the level to add it at, such as --snr 12.")
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise AssistantError(f"--report takes the name of the HTML file to write, such as report.html, not {report}.")
    files = [read_script(path) for path in scripts]
    for file in [] if typed else files:
        _mention_unrecorded(file)
    total = sum(len(file.script.dialogues) for file in files)
    running = replay_all(files, Conditions(model, typed, snr, noise), jobs)
    replayed = list(
        track(running, "Replaying", total, console=notices, transient=True, disable=not notices.is_terminal)
    )
    if report:
        domains = {file.script.domain: assistant_for(file, Conditions(typed=True)) for file in files}
        networks = {name: assistant.analyzer.networks.of_requests for name, assistant in domains.items()}
        write_atomically(report, html_report(replayed, networks).encode(errors="replace"), private=True)
    _conclude(replayed)


def demo(
    domain: Annotated[str | None, typer.Argument(metavar="DOMAIN", help="All the demos without it.")] = None,
    model: ModelOption = None,
) -> None:
    """Play the bundled recordings through the real pipeline, and show the reasoning. Needs no sound card."""
    paths = {path.stem: path for path in sorted((DATA / "audio_fixtures").glob("*.yaml"))}
    scripts, parts = {name: read_script(path) for name, path in paths.items()}, set((domain or "").split("+"))
    files = [f for name, f in scripts.items() if domain in (None, name) or parts.issuperset(f.script.domain.split("+"))]
    if not files:
        raise AssistantError(f"There is no demo of '{domain}'. {suggest(domain, paths)}")
    for file in files:
        file.script.dialogues[:] = [dialogue for dialogue in file.script.dialogues if dialogue.kind == _DEMO]
    replayed = []
    for dialogue in replay_all(files, Conditions(model, agrees=True), jobs=1):
        replayed.append(dialogue)
        results.rule(f"{dialogue.file.script.domain}: {dialogue.name} (synthetic voice)")
        for played in dialogue.turns:
            show_turn(played.turn, played.expectation, None if played.samples is None else np.abs(played.samples).max())
    _conclude(replayed)


def _mention_unrecorded(file: ScriptFile) -> None:
    if file.recordings() and (lines := list(lines_to_record(file, overwrite=False).values())):
        which = f"'{lines[0]}' and {len(lines) - 1} more" if len(lines) > 1 else f"'{lines[0]}'"
        notify(f"{file.path}: has no recording of {which}, so the words are typed. 'assistant record' makes one.")


def _conclude(replayed: list[Replayed]) -> None:
    failed = [dialogue for dialogue in replayed if not dialogue.passed]
    for dialogue in failed:
        last = dialogue.turns[-1]
        say(f"{dialogue.file.path}: {dialogue.name}, turn {len(dialogue.turns)}: heard '{last.turn.heard}'", "red")
        say("\n".join(f"  {mismatch}" for mismatch in last.mismatches))
    say(f"{len(replayed) - len(failed)} of {len(replayed)} dialogues went as expected.")
    if failed:
        raise typer.Exit(1)
