"""The `assistant` command."""

import logging
import os
import signal
import sys

from assistant.errors import AssistantError

_INTERRUPTED = 130


def main() -> None:
    # numpy's thread pool only spins on arrays this small.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for name in ("SIGTERM", "SIGHUP"):  # leave as on Ctrl-C, so that lowered music comes back up
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.default_int_handler)
    try:
        _run(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run(arguments: list[str]) -> None:
    # Imported here, so that Ctrl-C is caught while the libraries load.
    from assistant.cli.commands import COMMANDS, application
    from assistant.cli.terminal import NoticeHandler, notify

    logging.getLogger("assistant").addHandler(NoticeHandler())
    if not arguments or arguments[0] not in (*COMMANDS, "--help"):
        arguments = ["talk", *arguments]
    try:
        application()(arguments, prog_name="assistant")
    except AssistantError as error:
        notify(error, "red")
        sys.exit(2)
