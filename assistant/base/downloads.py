"""Fetches a model's files, once."""

import logging
from collections.abc import Mapping
from pathlib import Path

from assistant.base.errors import ModelError
from assistant.base.paths import offline


def download(folder: Path, url: str, files: Mapping[str, str | None]) -> Path:
    """Fetch the files that the folder lacks, and check the sums that are known. Raises ModelError."""
    for name in (name for name in files if not (folder / name).exists()):
        if offline():
            raise ModelError("ASSISTANT_OFFLINE forbids the download")
        fetch(url + name, files[name], folder / name)
    return folder


def fetch(url: str, sha256: str | None, place: Path) -> None:
    """The file appears whole or not at all. Raises ModelError."""
    import pooch

    pooch.get_logger().setLevel(logging.ERROR)
    try:
        pooch.retrieve(
            url, sha256, place.name, place.parent, downloader=pooch.HTTPDownloader(progressbar=True, timeout=15)
        )
    except OSError as error:
        raise ModelError("the download failed") from error
    except ValueError as error:
        raise ModelError("the download has a wrong checksum") from error
