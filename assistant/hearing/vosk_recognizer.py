"""Vosk, with a phrase list for each turn and a true N-best list."""

import json
import math
import os
import shutil
import tempfile
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path

import vosk

from assistant.audio.samples import RATE, Samples, pcm
from assistant.base.csv_files import read_bytes
from assistant.base.errors import ModelError
from assistant.base.paths import plainly_named, writing
from assistant.hearing.recognizer import Calibration, Decoder, Hypothesis, Phrases

_EDGE = ""  # before the first word and after the last
_GRAPH_SCALE = 0.9  # what Vosk multiplies graph costs by in an N-best list (src/recognizer.cc)
_DISCOUNT = 0.5  # the share of a history's mass that its own arcs get (src/language_model.cc)


@dataclass(frozen=True)
class Search:
    """The model's own lattice beam of 2 leaves only one to three alternatives."""

    beam: float = 13.0
    lattice_beam: float = 6.0
    max_active: int = 7000
    alternatives: int = 50


_UNRESTRICTED = Search(beam=10.0, lattice_beam=3.0, max_active=2500, alternatives=10)


class VoskRecognizer:
    name = "Vosk"
    calibration = Calibration(scale=0.5, scale_of_answers=0.65, lm_weight=1.0, word_bonus=1.5)

    def __init__(self, folder: Path, search: Search | None = None) -> None:
        """Raises ModelError."""
        self._folder, self._search = folder, search or Search()
        self._takes_phrases = (folder / "graph" / "HCLr.fst").exists()  # large models have a static graph
        self._model = _load(folder, self._search)

    def knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def decoders(self, fixed: Phrases) -> Callable[[Phrases], Decoder]:
        listed, counts = _listed(fixed), _BigramCounts(fixed)

        def decoder(added: Phrases) -> Decoder:
            # A new recognizer each time: changing the phrases of one in mid-utterance aborts the process.
            grammar = [json.dumps(listed + _listed(added), ensure_ascii=False)] if self._takes_phrases else []
            recognizer = vosk.KaldiRecognizer(self._model, RATE, *grammar)
            recognizer.SetMaxAlternatives(self._search.alternatives)
            return _VoskDecoder(recognizer, (counts, _BigramCounts(added)) if grammar else ())

        return decoder

    def unrestricted(self) -> Decoder | None:
        if not self._takes_phrases:
            return None
        recognizer = vosk.KaldiRecognizer(self._unrestricted_model, RATE)
        recognizer.SetMaxAlternatives(_UNRESTRICTED.alternatives)
        return _VoskDecoder(recognizer, ())

    @cached_property
    def _unrestricted_model(self) -> vosk.Model:
        """Vosk fixes the beams when it loads a model, and the wide ones are slow on the whole vocabulary."""
        return _load(self._folder, _UNRESTRICTED)


class _BigramCounts:
    def __init__(self, phrases: Phrases) -> None:
        self.pairs, self.histories, self.words = Counter[tuple[str, str]](), Counter[str](), Counter[str]()
        for phrase, count in phrases.items():
            self.words[phrase[0]] += count
            for history, word in pairwise((*phrase, _EDGE)):
                self.pairs[history, word] += count
                self.histories[history] += count
                self.words[word] += count
        self.total = self.words.total()


class _VoskDecoder:
    """Returns scores without the phrase list's own bigram, so that a better model can take its place."""

    def __init__(self, recognizer: vosk.KaldiRecognizer, counts: tuple[_BigramCounts, ...]) -> None:
        self._recognizer, self._counts = recognizer, counts

    def feed(self, samples: Samples) -> None:
        self._recognizer.AcceptWaveform(pcm(samples))

    def so_far(self) -> str:
        return str(json.loads(self._recognizer.PartialResult())["partial"])

    def finish(self) -> list[Hypothesis]:
        alternatives = json.loads(self._recognizer.FinalResult()).get("alternatives", [])
        found = ((entry["text"].split(), entry["confidence"]) for entry in alternatives)
        return [Hypothesis(" ".join(words), score - _GRAPH_SCALE * self._bigram(words)) for words, score in found]

    def _bigram(self, words: list[str]) -> float:
        """The log probability that Vosk gave the words: the better of the direct and the back-off arc for each."""
        if not (counts := self._counts):
            return 0.0
        score, total = 0.0, sum(part.total for part in counts)
        for history, word in pairwise((_EDGE, *words, _EDGE)):
            probability = _DISCOUNT * max(1, sum(part.words[word] for part in counts)) / total
            if seen := sum(part.histories[history] for part in counts):
                direct = _DISCOUNT * sum(part.pairs[history, word] for part in counts) / seen
                probability = max(direct, (1 - _DISCOUNT) * probability)
            score += math.log(probability)
        return score


def _listed(phrases: Phrases) -> list[str]:
    return [text for words, count in phrases.items() for text in [" ".join(words)] * count]


def _load(folder: Path, search: Search) -> vosk.Model:
    """Load through a folder of links with settings of our own, since the user's model is never edited."""
    remedy = "Give the folder of an unpacked Vosk model, or unset ASSISTANT_MODEL and --model to download one."
    for part in ("am/final.mdl", "conf/model.conf", "conf/mfcc.conf", "graph"):
        if not os.path.exists(folder / part):  # noqa: PTH110 (also for a folder that cannot be entered)
            raise ModelError(f"{folder} is not a Vosk model: it has no {part}. {remedy}")
    settings = {
        "model.conf": f"--beam={search.beam}\n--lattice-beam={search.lattice_beam}\n--max-active={search.max_active}",
        "mfcc.conf": "--dither=0",  # so that a recording always gives the same scores
    }
    vosk.SetLogLevel(-2)
    with writing(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        view = Path(scratch) / "model"
        # Not copytree, which would give the view the rights of a read-only model.
        for parent, _, names in os.walk(folder, followlinks=True):
            (own := view / Path(parent).relative_to(folder)).mkdir()
            for name in names:
                _link(Path(parent) / name, own / name)
        for name, lines in settings.items():
            (view / "conf" / name).unlink()
            (view / "conf" / name).write_bytes(read_bytes(folder / "conf" / name, 1) + f"\n{lines}\n".encode())
        try:
            with plainly_named(view) as name:
                return vosk.Model(name)
        except Exception as error:  # Vosk raises nothing more specific
            raise ModelError(f"The Vosk model in {folder} is broken. Delete it and unpack it again.") from error


def _link(source: Path, target: Path) -> None:
    try:
        target.symlink_to(source.resolve())
    except OSError:  # Windows allows symbolic links only with privileges
        shutil.copyfile(source, target)
