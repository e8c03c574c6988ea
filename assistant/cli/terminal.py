"""Writing to the terminal. Whatever came from a user stays text."""

import io
import json
import logging
import sys
import unicodedata
from typing import Any

from rich.console import Console

for _stream in (sys.stdout, sys.stderr):
    if isinstance(_stream, io.TextIOWrapper):
        _stream.reconfigure(errors="replace")  # a terminal may lack a character of a name, or of a bar

# Bound now, so that results keep their stream while what a back end prints is sent elsewhere.
results = Console(file=sys.stdout, markup=False, highlight=False, emoji=False)
notices = Console(markup=False, highlight=False, emoji=False, stderr=True)


def printable(text: object) -> str:
    """Without control characters, which a terminal would obey."""
    return "".join(c if c == "\n" or unicodedata.category(c) not in ("Cc", "Cs") else "?" for c in str(text))


def say(text: object, style: str | None = None) -> None:
    results.print(printable(text), style=style, soft_wrap=True)


def notify(text: object, style: str | None = "yellow") -> None:
    notices.print(printable(text), style=style, soft_wrap=True)


def emit(content: dict[str, Any]) -> None:
    print(json.dumps(content, default=str), file=results.file, flush=True)


class NoticeHandler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        notify(record.getMessage())
