"""`assistant new` and `assistant check`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from assistant.authoring.checking import faults, taken_by_others
from assistant.authoring.creating import create_domain
from assistant.base.errors import FileError
from assistant.cli.options import BackendOptions, DomainArgument, ModelOption, MpdOption, MusicOption, parse_options
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notify, say
from assistant.domain.loading import read_domains
from assistant.engine.assistant import Assistant, Source, assemble
from assistant.engine.backend_loading import BackendMaker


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
        sources = list(map(settings.source, read_domains(domain)))
        whole = assemble(sources, settings.model, options)
        found = [fault for source in sources for fault in _faults(source, whole, settings.model)]
    except FileError as error:
        found = [str(error)]
    say("\n".join(found) or f"Found nothing wrong with '{domain}'.")
    if found:
        raise typer.Exit(1)


def _faults(source: Source, whole: Assistant, model: Path | None) -> list[str]:
    """Those of a part by itself, and then those that the other parts of a combination cause."""
    files = source.files
    if whole.subjects.are_several:
        alone = assemble([source], model, BackendMaker(files, whole.options, {}).options)
        found = [*faults(alone, files.domain), *taken_by_others(whole, alone, files)]
    else:
        found = list(faults(whole, files.domain))
    return list(dict.fromkeys(map(files.document.describe, found)))
