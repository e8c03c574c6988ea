"""The sentence encoder: a vector for a sentence, and a role for each of its words. script/train-encoder makes it."""

import logging
import os
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.base.errors import ModelError
from assistant.base.paths import DATA, user_path
from assistant.language.words import Words
from assistant.tagging.terms import Role, Roles

BUNDLED = DATA / "lm" / "encoder"
NETWORK, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
LONGEST = 64  # tokens

Vectors = NDArray[np.float32]

_BATCH = 16
_OPENING = threading.Lock()
_LIMITING, _LIKELY, _SURELY = 0.2, 0.5, 0.8  # probabilities of a role

log = logging.getLogger(__name__)


class Encoder:
    def __init__(self, folder: Path) -> None:
        """Raises ModelError."""
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more only spin on a sentence this short
        try:
            self._tokenizer = Tokenizer.from_str((folder / TOKENIZER).read_text(encoding="utf-8"))
            self._network = onnxruntime.InferenceSession(folder / NETWORK, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library raises anything more specific
            raise ModelError(f"{folder}: holds no sentence encoder that can be loaded") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(LONGEST)

    def read(self, words: Words) -> tuple[Vectors, Roles]:
        """A unit vector. There are no roles from an encoder that has no head for them, or for too long a sentence."""
        encoding = self._tokenizer.encode(words, is_pretokenized=True)
        vectors, *heads = self._run([encoding.ids])
        if not heads or encoding.overflowing:
            return vectors[0], ()
        odds = np.exp(heads[0][0])
        by_word = dict(zip(encoding.word_ids[::-1], odds[::-1].tolist(), strict=True))  # by its first piece
        return vectors[0], tuple(_role(by_word[i]) if i in by_word else Role.NAME for i in range(len(words)))

    def read_many(self, sentences: Sequence[Words]) -> Iterator[tuple[list[int], Vectors]]:
        """The places of a few sentences at a time, with their vectors."""
        ids = [self._tokenizer.encode(words, is_pretokenized=True).ids for words in sentences]
        by_length = defaultdict(list)
        for place, own in enumerate(ids):
            by_length[len(own)].append(place)
        batches = [own[start : start + _BATCH] for own in by_length.values() for start in range(0, len(own), _BATCH)]
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            yield from pool.map(lambda places: (places, self._run([ids[place] for place in places])[0]), batches)

    def _run(self, sentences: list[list[int]]) -> list[Vectors]:
        ids = np.array(sentences, np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        tokens, *heads = self._network.run(None, inputs)
        means = tokens.mean(axis=1)
        return [means / np.linalg.norm(means, axis=1, keepdims=True), *heads]


def _role(odds: list[float]) -> Role:
    """A small chance that a word limits the request counts, and passing a word over takes near certainty."""
    chance = {role: own / sum(odds) for role, own in zip(Role, odds, strict=True)}
    if chance[Role.DENIAL] >= _LIKELY:
        return Role.DENIAL
    if chance[Role.DENIAL] + chance[Role.LIMIT] >= _LIMITING:
        return Role.LIMIT
    if chance[Role.REMARK] >= _SURELY:
        return Role.REMARK
    return Role.NAME if chance[Role.NAME] >= _LIKELY else Role.REQUEST


def encoder_version() -> str:
    """Differs whenever the encoder does, and takes no time to load it."""
    network = _folder() / NETWORK
    return f"{network} {network.exists() and network.stat().st_mtime_ns} {bool(find_spec('onnxruntime'))}"


def open_encoder() -> Encoder | None:
    """ASSISTANT_ENCODER's, or the bundled one. Without either, one line says so."""
    with _OPENING:
        return _opened(_folder())


def _folder() -> Path:
    return user_path(os.environ.get("ASSISTANT_ENCODER") or BUNDLED)


@cache
def _opened(folder: Path) -> Encoder | None:
    try:
        if not (find_spec("onnxruntime") and find_spec("tokenizers")):
            raise ModelError("onnxruntime has no build for this machine")
        return Encoder(folder)
    except ModelError as error:
        log.warning(f"Goals are learned from their words alone, as there is no sentence encoder ({error}).")
        return None
