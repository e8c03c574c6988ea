"""The format of replay scripts."""

import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from assistant.base.clock import MAX_WAIT
from assistant.base.paths import beside
from assistant.dialog.state import Act
from assistant.domain.loading import sources_in
from assistant.domain.schema import Scalar, Strategy, Strict, Texts, one_or_many
from assistant.domain.yaml_file import Problem, read_yaml, suggest
from assistant.engine.conversation import MAX_SCORE
from assistant.engine.turn import Turn
from assistant.hearing.recognizer import Hypothesis
from assistant.language.numbers import spoken
from assistant.language.words import tokenize

_LONGEST_NAME = 60  # characters of a recording's name


class ScoredText(Strict):
    text: str
    score: Annotated[float, Field(gt=-MAX_SCORE, lt=MAX_SCORE)]

    def hypothesis(self) -> Hypothesis:
        return Hypothesis(self.text, self.score)


class Expect(Strict):
    act: Annotated[list[Act], BeforeValidator(one_or_many)] | None = None
    done: list[dict[str, Scalar]] | None = None
    frames: list[dict[str, Scalar]] | None = None
    state: dict[str, Any] = {}
    says: Texts = []

    def mismatches(self, turn: Turn) -> list[str]:
        """`act` is any of a list, `done` and `frames` are exact, and `state` is a subset."""
        found = [f"act is {turn.act}, not {' or '.join(self.act)}"] if self.act and turn.act not in self.act else []
        found += [f"the reply lacks '{text}'" for text in self.says if text.casefold() not in turn.reply.casefold()]
        pairs: list[tuple[str, object, object]] = [("done", turn.done, self.done), ("frames", turn.frames, self.frames)]
        pairs = [pair for pair in pairs if pair[2] is not None]
        for key, value in self.state.items():
            if key in turn.state or value is None:
                pairs.append((f"state.{key}", turn.state.get(key), value))
            else:
                found.append(f"the state has no '{key}'. {suggest(key, turn.state)}")
        return found + [f"{name} is {actual}, not {wanted}" for name, actual, wanted in pairs if actual != wanted]


class Step(Strict):
    say: str | None = None  # the words: typed if there is no recording, otherwise its transcript
    audio: str | None = None
    nbest: list[ScoredText] | None = None
    wait: Annotated[float, Field(ge=0, le=MAX_WAIT)] | None = None  # seconds
    expect: Expect = Expect()

    @model_validator(mode="after")
    def _has_input(self) -> Self:
        if (self.say is None and self.audio is None and self.nbest is None) == (self.wait is None):
            raise ValueError("give the turn either a wait, or one of say, audio and nbest")
        return self

    def written(self) -> list[Hypothesis]:
        """The turn's input when it has no recording."""
        return [Hypothesis(self.say or "")] if self.nbest is None else [entry.hypothesis() for entry in self.nbest]


class ScriptedDialogue(Strict):
    name: str
    kind: str | None = None
    turns: Annotated[list[Step], Field(min_length=1)]


class Script(Strict):
    format: Literal[1] = 1
    domain: str
    options: dict[str, str] = {}
    strategy: Strategy | None = None
    memory: dict[str, Any] = {}  # what the back end has kept from earlier runs
    wake: str | None = None  # a phrase that the recordings may begin with
    dialogues: Annotated[list[ScriptedDialogue], Field(min_length=1)]


@dataclass(frozen=True)
class ScriptFile:
    """Paths in a script are relative to its folder."""

    path: Path
    script: Script

    @property
    def domain(self) -> str:
        return "+".join(sources_in(self.script.domain, self.path.parent))

    @property
    def options(self) -> dict[str, str]:
        return {name: beside(self.path.parent, value) for name, value in self.script.options.items()}

    @property
    def steps(self) -> list[Step]:
        """The user's turns."""
        return [step for dialogue in self.script.dialogues for step in dialogue.turns if step.wait is None]

    def place_for(self, step: Step) -> Path:
        """Where a turn's recording belongs: as the turn says, or in a folder that is named after the script."""
        given = step.audio or f"{self.path.stem}/{_name_for(step.say or '')}.opus"
        return self.path.parent / given.replace("\\", "/")

    def recording(self, step: Step) -> Path | None:
        path = self.place_for(step)
        return path if step.audio or (step.nbest is None and step.say is not None and path.exists()) else None

    def recordings(self) -> list[Path]:
        return list(filter(None, map(self.recording, self.steps)))


def _name_for(text: str) -> str:
    """A recording is named by its words, so that a turn which is edited or moved never plays other words."""
    name = "-".join(spoken(tokenize(text))).replace("'", "")
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}-{zlib.crc32(name.encode()):08x}"


def read_script(path: Path) -> ScriptFile:
    """Raises FileError."""
    document = read_yaml([path])
    script = document.parse(Script)
    first = {dialogue.name: index for index, dialogue in reversed(list(enumerate(script.dialogues)))}
    repeated = (index for index, dialogue in enumerate(script.dialogues) if first[dialogue.name] != index)
    document.refuse(Problem(("dialogues", index, "name"), "is already in use. Rename it.") for index in repeated)
    return ScriptFile(path, script)
