"""`assistant new` and `assistant check`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from assistant.authoring.checking import faults
from assistant.authoring.creating import create_domain
from assistant.base.errors import FileError
from assistant.cli.options import BackendOptions, DomainArgument, ModelOption, MpdOption, MusicOption, parse_options
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notify, say
from assistant.domain.loading import read_domain


def new(
    folder: Annotated[Path, typer.Argument(metavar="DIR")],
    sources: Annotated[
        list[str] | None,
        typer.Option(
            "--from", metavar="SOURCE", help="A built-in domain, a Rhino file, or hassil's files and folders."
        ),
    ] = None,
) -> None:
    """Make a new domain: a small one to edit, a copy of a built-in one, or an import."""
    if lost := create_domain(folder, *sources or ()):
        notify("\n  ".join(["Not carried over:", *lost]))
    say(f"Wrote {folder}. Try it with: assistant chat {shlex.quote(str(folder))}")


def check(
    domain: DomainArgument,
    model: ModelOption = None,
    music: MusicOption = None,
    mpd: MpdOption = None,
    option: BackendOptions = None,
) -> None:
    """Report what is wrong with a domain, with the file, the line and a remedy. Exits 1 if anything is."""
    settings = read_settings(domain=domain, model=model)
    options = parse_options(option, music=music, mpd=mpd)
    try:
        files = read_domain(domain)
        assistant = settings.load_domain(files, options)
        found = list(dict.fromkeys(map(files.document.describe, faults(assistant, files.domain))))
    except FileError as error:
        found = [str(error)]
    say("\n".join(found) or f"Found nothing wrong with '{domain}'.")
    if found:
        raise typer.Exit(1)
