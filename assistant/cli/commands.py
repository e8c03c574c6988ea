"""The list of commands."""

from collections.abc import Callable

import typer

from assistant.cli.authoring import check, new
from assistant.cli.chat import chat
from assistant.cli.doctor import doctor
from assistant.cli.pipe import pipe
from assistant.cli.record import record
from assistant.cli.replay import demo, replay
from assistant.cli.serve import serve
from assistant.cli.talk import talk
from assistant.cli.train import train

_FUNCTIONS: list[Callable[..., None]] = [talk, chat, serve, demo, replay, record, pipe, new, check, train, doctor]
COMMANDS = {function.__name__: function for function in _FUNCTIONS}


def application() -> typer.Typer:
    app = typer.Typer(
        help="An offline voice assistant that holds a real conversation. With no command, it talks.",
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
    )
    for function in _FUNCTIONS:
        app.command()(function)
    return app
