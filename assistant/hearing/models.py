"""Finds or downloads the recognizer's model."""

import logging
import os
import tempfile
import zipfile
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from assistant.base.downloads import fetch
from assistant.base.errors import ModelError
from assistant.base.paths import cache_folder, offline, user_path, usual_cache
from assistant.hearing.recognizer import Recognizer

NAME = "vosk-model-small-en-us-0.15"
SHA256 = "30f26242c4eb449f948e42cb302dd7a686cb29a3423a8367f99ff41780942498"
URLS = (
    f"https://alphacephei.com/vosk/models/{NAME}.zip",
    f"https://huggingface.co/rhasspy/vosk-models/resolve/main/en/{NAME}.zip",
)

log = logging.getLogger(__name__)


def open_recognizer(model: str | Path | None = None) -> Recognizer:
    """Vosk with the given model, ASSISTANT_MODEL's or the downloaded one; failing all three, PocketSphinx.

    Raises ModelError if a model was named and cannot be loaded.
    """
    # Imported late: typed conversations need no recognizer.
    from assistant.hearing.vosk_recognizer import VoskRecognizer

    if named := model or os.environ.get("ASSISTANT_MODEL"):
        return VoskRecognizer(user_path(named))
    folder = usual_cache() / NAME if os.path.isdir(usual_cache() / NAME) else cache_folder() / NAME  # noqa: PTH112
    try:
        if not folder.exists():
            if offline():
                raise ModelError("ASSISTANT_OFFLINE forbids the download")
            download(folder, URLS, SHA256)
    except ModelError as error:
        remedy = f"For Vosk, unpack {URLS[0]} and name its folder with --model or ASSISTANT_MODEL."
        if not find_spec("pocketsphinx"):
            raise ModelError(f"There is no Vosk model ({error}). {remedy}") from error
        from assistant.hearing.sphinx_recognizer import SphinxRecognizer

        log.warning(f"Using the less accurate PocketSphinx, as there is no Vosk model ({error}). {remedy}")
        return SphinxRecognizer()
    return VoskRecognizer(folder)


def is_at_hand(model: str | Path | None) -> bool:
    """Whether `open_recognizer` has nothing to download."""
    return bool(model or os.environ.get("ASSISTANT_MODEL") or os.path.isdir(usual_cache() / NAME))  # noqa: PTH112


def download(folder: Path, urls: Sequence[str], sha256: str) -> None:
    """Unpack the first archive with the right checksum. The folder appears whole or not at all. Raises ModelError."""
    cause = "no address to download from"
    for url in urls:
        try:
            with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
                fetch(url, sha256, archive := Path(scratch) / "model.zip")
                with zipfile.ZipFile(archive) as content:
                    content.extractall(scratch)
                if not folder.exists():  # another process may have been quicker
                    (Path(scratch) / folder.name).rename(folder)
                return
        except ModelError as error:
            cause = str(error)
        except (OSError, zipfile.BadZipFile):
            cause = f"unpacking it in {folder.parent} failed"
    raise ModelError(cause)
