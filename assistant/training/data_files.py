"""Reads what `assistant train` learns from: labelled sentences, and replay scripts as dialogues."""

import json
import re
from collections.abc import Iterator
from pathlib import Path

from assistant.audio.recordings import read_recording
from assistant.base.csv_files import read_table, read_text
from assistant.base.errors import FileError
from assistant.dialog.backend import Backend
from assistant.domain.schema import OUT_OF_DOMAIN, Domain
from assistant.domain.yaml_file import suggest
from assistant.engine.assistant import Assistant
from assistant.hearing.recognizer import Hypothesis
from assistant.replay.script import ScriptedDialogue, ScriptFile
from assistant.training.dialogues import LoggedTurn, values_of

MAX_MEGABYTES = 50


def read_sentences(path: Path, domain: Domain) -> list[tuple[str, str]]:
    """Each sentence after its label, from CSV or JSON lines with `text` and `goal`. Raises FileError."""
    sentences, known = [], [*domain.goals, OUT_OF_DOMAIN]
    for line, row in _json_rows(path) if path.suffix.lower() == ".jsonl" else _csv_rows(path):
        text, label = row.get("text"), row.get("goal")
        if not (text and label and isinstance(text, str) and isinstance(label, str)):
            raise FileError(f"{path}:{line}: needs a 'text' and a 'goal'. Out of domain is '{OUT_OF_DOMAIN}'.")
        goals = re.split(r"\s*\+\s*", label.strip())
        for goal in set(goals).difference(known):
            raise FileError(f"{path}:{line}: '{goal}' is not a goal. {suggest(goal, known)}")
        sentences.append(("+".join(goals), text))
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
