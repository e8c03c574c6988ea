"""The user's own sentences for Home Assistant's agent, as phrases that the recognizer can listen for."""

import contextlib
import re
from collections.abc import Iterable, Iterator
from pathlib import Path

from assistant.backends.home.words import spoken
from assistant.toolkit import FileError, TemplateError, Templates, read_yaml

_MOST = 50  # phrases of one template
_SLOT_OR_RULE = re.compile(r"\{[^{}]*\}|<[^<>]*>")


def own_sentences(templates: Iterable[str]) -> dict[str, list[str]]:
    """Each as it is written, with the way to say it. Of one with a slot, its own words are what can be heard."""
    found: dict[str, list[str]] = {}
    for template in templates:
        with contextlib.suppress(TemplateError):
            phrases = Templates({}).phrases(_SLOT_OR_RULE.sub(" ", template))[:_MOST]
            found |= {phrase: [spoken(phrase)] for phrase in phrases if spoken(phrase)}
    return found


def custom_sentences(folder: Path) -> Iterator[str]:
    """Those of a custom_sentences folder, which Home Assistant's API does not list. Raises FileError."""
    if not folder.is_dir():
        raise FileError(f"{folder}: is no folder. Name Home Assistant's custom_sentences.")
    for file in sorted(folder.glob("en*/**/*.yaml")):
        for intent in (read_yaml([file]).data.get("intents") or {}).values():
            yield from (str(sentence) for block in intent.get("data", ()) for sentence in block.get("sentences", ()))
