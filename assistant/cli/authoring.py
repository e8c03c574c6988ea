"""`assistant new` and `assistant check`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from assistant.authoring.creating import create_domain
from assistant.cli.terminal import notify, say


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    source: Annotated[
        str | None, typer.Option("--from", metavar="FILE", help="A Rhino or hassil file, or a built-in domain's name.")
    ] = None,
) -> None:
    """Make a new domain: a small one to edit, a copy of a built-in one, or an import."""
    if lost := create_domain(folder, source):
        notify("\n  ".join(["Not carried over:", *lost]))
    say(f"Wrote {folder}. Try it with: assistant chat {shlex.quote(str(folder))}")
