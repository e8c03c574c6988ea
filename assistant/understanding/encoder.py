"""The sentence encoder, which is downloaded once, and only for a domain that needs it."""

import logging
import os
from collections.abc import Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assistant.base.downloads import download
from assistant.base.errors import ModelError
from assistant.base.paths import cache_folder, user_path

URL = "https://huggingface.co/Xenova/all-MiniLM-L6-v2/resolve/main/"
_NETWORK, _TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
FILES = {
    _NETWORK: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    _TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}

_LONGEST = 64  # tokens

log = logging.getLogger(__name__)


class Encoder:
    def __init__(self, folder: Path) -> None:
        """Raises ModelError."""
        import onnxruntime
        from tokenizers import Tokenizer

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # more only spin on a sentence this short
        try:
            self._tokenizer = Tokenizer.from_str((folder / _TOKENIZER).read_text(encoding="utf-8"))
            self._network = onnxruntime.InferenceSession(folder / _NETWORK, options, ["CPUExecutionProvider"])
        except Exception as error:  # neither library raises anything more specific
            raise ModelError(f"{folder}: holds no sentence encoder that can be loaded") from error
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(_LONGEST)

    def encode(self, sentences: Sequence[str]) -> NDArray[np.float32]:
        """A unit vector each. One at a time, since a quantized network's result depends on the rest of its batch."""
        vectors = []
        for sentence in sentences:
            ids = np.array([self._tokenizer.encode(sentence).ids], np.int64)
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            mean = self._network.run(None, inputs)[0][0].mean(axis=0)
            vectors.append(mean / np.linalg.norm(mean))
        return np.array(vectors, np.float32)


def open_encoder() -> Encoder | None:
    """ASSISTANT_ENCODER's, or the downloaded one. Without either, one line says so."""
    named = os.environ.get("ASSISTANT_ENCODER")
    try:
        if not (find_spec("onnxruntime") and find_spec("tokenizers")):
            raise ModelError("onnxruntime has no build for this machine")
        return _loaded(user_path(named) if named else download(cache_folder() / "all-MiniLM-L6-v2", URL, FILES))
    except ModelError as error:
        log.warning(f"Goals are learned from their words alone, as there is no sentence encoder ({error}).")
        return None


_loaded = cache(Encoder)
