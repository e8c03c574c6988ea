"""The `assistant` command."""

import atexit
import contextlib
import difflib
import gc
import importlib.metadata
import logging
import os
import signal
import sys
from pathlib import Path

from assistant.base.errors import AssistantError

_INTERRUPTED = 130
_OBJECTS_PER_COLLECTION = 500_000


def main() -> None:
    # numpy's thread pool only spins on arrays this small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # A loaded domain is many small objects that live to the end, and each collection would walk them all.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    atexit.register(gc.freeze)
    for name in ("SIGTERM", "SIGHUP"):  # leave as on Ctrl-C, so that lowered music comes back up
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run(arguments: list[str]) -> None:
    # Imported here, so that Ctrl-C is caught while the libraries load.
    from assistant.base.paths import APP
    from assistant.cli.commands import COMMANDS, application
    from assistant.cli.terminal import NoticeHandler, notify

    logging.getLogger("assistant").addHandler(NoticeHandler())
    sys.unraisablehook = lambda _: None  # a library's half-built object fails in __del__ after Ctrl-C
    first = arguments[0] if arguments else ""
    if first == "--version":
        print(importlib.metadata.version(APP))
        return
    if any(argument.startswith("--") and "@" in argument.partition("=")[0] for argument in arguments):
        notify("Put a space between an option and its value, as in --mpd PASSWORD@HOST.", "red")  # and echo neither
        sys.exit(2)
    misspelt = difflib.get_close_matches(first, COMMANDS, cutoff=0.75) and not Path(first).exists()
    if first not in (*COMMANDS, "--help", "-h") and not misspelt:
        arguments = ["talk", *arguments]
    try:
        with contextlib.redirect_stdout(sys.stdout if {"-h", "--help"} & {*arguments} else sys.stderr):
            application()(arguments, prog_name="assistant")
    except AssistantError as error:
        notify(error, "red")
        sys.exit(2)
