"""Reads what `assistant train` learns from: labelled sentences, and replay scripts as dialogues."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from assistant.audio.recordings import read_recording
from assistant.base.csv_files import read_table, read_text
from assistant.base.errors import FileError
from assistant.dialog.backend import Backend
from assistant.domain.loading import DomainFiles, read_domains
from assistant.domain.schema import OUT_OF_DOMAIN
from assistant.domain.yaml_file import suggest
from assistant.engine.assistant import Assistant
from assistant.hearing.recognizer import Hypothesis
from assistant.replay.script import ScriptedDialogue, ScriptFile, read_script
from assistant.training.dialogues import LoggedTurn, values_of

MAX_MEGABYTES = 50


@dataclass(frozen=True)
class Data:
    sentences: list[tuple[str, str]]  # each after its label
    scripts: list[ScriptFile]

    def __bool__(self) -> bool:
        return bool(self.sentences or self.scripts)


def shares_of(paths: Sequence[Path], parts: Sequence[DomainFiles]) -> list[Data]:
    """For each part of a combination: the sentences with its goals, and the scripts of it alone. Raises FileError."""
    scripts = [read_script(path) for path in paths if path.suffix.lower() in (".yaml", ".yml")]
    goals = [goal for part in parts for goal in part.domain.goals]
    others = [path for path in paths if path not in [file.path for file in scripts]]
    sentences = [sentence for path in others for sentence in read_sentences(path, goals)]
    if len(parts) == 1:
        return [Data(sentences, scripts)]
    owners = {file.path: "+".join(part.name for part in read_domains(file.domain)) for file in scripts}
    for path in (path for path, owner in owners.items() if owner not in (part.name for part in parts)):
        raise FileError(f"{path}: is a script of {owners[path]}. Each part learns from scripts of itself alone.")
    shares = []
    for part in parts:
        own = [(label, text) for label, text in sentences if part.domain.goals.keys() >= set(label.split("+"))]
        outside = [(label, text) for label, text in sentences if own and label == OUT_OF_DOMAIN]
        shares.append(Data(own + outside, [file for file in scripts if owners[file.path] == part.name]))
    return shares


def read_sentences(path: Path, goals: Iterable[str]) -> list[tuple[str, str]]:
    """Each sentence after its label, from CSV or JSON lines with `text` and `goal`. Raises FileError."""
    sentences, known = [], [*goals, OUT_OF_DOMAIN]
    for line, row in _json_rows(path) if path.suffix.lower() == ".jsonl" else _csv_rows(path):
        text, label = row.get("text"), row.get("goal")
        if not (text and label and isinstance(text, str) and isinstance(label, str)):
            raise FileError(f"{path}:{line}: needs a 'text' and a 'goal'. Out of domain is '{OUT_OF_DOMAIN}'.")
        named = re.split(r"\s*\+\s*", label.strip())
        for goal in set(named).difference(known):
            raise FileError(f"{path}:{line}: '{goal}' is not a goal. {suggest(goal, known)}")
        sentences.append(("+".join(named), text))
    if not sentences:
        raise FileError(f"{path}: holds no sentences.")
    return sentences


def _json_rows(path: Path) -> Iterator[tuple[int, dict[str, object]]]:
    for number, line in enumerate(read_text(path, MAX_MEGABYTES).split("\n"), 1):
        if line.strip():
            try:
                row = json.loads(line)
            except (ValueError, RecursionError) as error:
                raise FileError(f"{path}:{number}: is not JSON. Write one whole object on each line.") from error
            yield number, row if isinstance(row, dict) else {}


def _csv_rows(path: Path) -> Iterator[tuple[int, dict[str, object]]]:
    (_, header), *rows = read_table(path, ["text", "goal"], MAX_MEGABYTES)
    for line, cells in rows:
        if cells != header:
            yield line, dict(zip(map(str.lower, header), cells, strict=False))


def log_of(assistant: Assistant, file: ScriptFile, dialogue: ScriptedDialogue) -> list[LoggedTurn]:
    """What was heard in each turn, beside what its true words mean. It stops where they miss what is expected."""
    conversation, log = assistant.conversation(Backend()), []  # so that no action runs
    for step in (step for step in dialogue.turns if step.wait is None):
        before, recording = conversation.dialogue, file.recording(step)
        hypotheses = conversation.hear(read_recording(recording)).nbest if recording else step.written()
        meant = conversation.understand(hypotheses if step.say is None else [Hypothesis(step.say)])
        if step.expect.model_copy(update={"state": {}}).mismatches(conversation.respond(meant)):
            break
        state = meant.decision.outcome.state
        reference = values_of(state, assistant.tracker)
        log.append(
            LoggedTurn(
                before.prompt, conversation.tagged(hypotheses, before.prompt), reference, before.beam, state.move
            )
        )
    return log
