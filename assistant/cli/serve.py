"""`assistant serve`."""

import gc
import ipaddress
import socket
from typing import Annotated

import typer

from assistant.base.errors import AssistantError
from assistant.cli import options as given
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notify
from assistant.domain.loading import read_domains
from assistant.engine.assistant import assemble

_OBJECTS_PER_COLLECTION = 10_000


def serve(
    domain: given.DomainArgument,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free one.")] = 10700,
    model: given.ModelOption = None,
    option: given.BackendOptions = None,
    strategy: given.StrategyOption = None,
) -> None:
    """Serve Home Assistant's voice satellites over Wyoming, as a conversation agent and as speech-to-text."""
    import asyncio

    from assistant.serving.server import Server  # it needs an extra

    settings = read_settings(model=model)
    with _listen(host, port) as listener:
        sources = list(map(settings.source, read_domains(domain)))
        assistant = assemble(sources, settings.model, given.parse_options(option), strategy)
        assistant.likeness.prepare()
        server = Server(assistant)
        address, port = listener.getsockname()[:2]
        if not ipaddress.ip_address(address).is_loopback:
            notify(f"Wyoming has no authentication: whoever can reach port {port} can do all that {domain} can.", "red")
        notify(f"Listening on {address}, port {port}.")
        # The loaded domain lives to the end. What each turn leaves behind must now be collected, and soon.
        gc.freeze()
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        asyncio.run(server.run(listener))


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        raise AssistantError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from error
