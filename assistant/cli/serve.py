"""`assistant serve`."""

import gc
import ipaddress
import socket
from contextlib import closing
from typing import Annotated

import typer

from assistant.base.errors import AssistantError
from assistant.cli import options as given
from assistant.cli.settings import read_settings
from assistant.cli.terminal import notify
from assistant.domain.loading import read_domains
from assistant.engine.assistant import Assistant, assemble

_OBJECTS_PER_COLLECTION = 10_000


def serve(
    domain: given.DomainArgument,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535, help="With 0, any free one.")] = 10700,
    allow: Annotated[
        list[str] | None, typer.Option(help="A host or network that may connect. By default, Home Assistant's.")
    ] = None,
    model: given.ModelOption = None,
    option: given.BackendOptions = None,
    strategy: given.StrategyOption = None,
) -> None:
    """Serve Home Assistant's voice satellites over Wyoming, as a conversation agent and as speech-to-text."""
    import asyncio

    from assistant.serving.allowed import Allowed
    from assistant.serving.server import Server  # it needs an extra

    settings = read_settings(model=model)
    with _listen(host, port) as listener:
        sources = list(map(settings.source, read_domains(domain)))
        assistant = assemble(sources, settings.model, given.parse_options(option), strategy)
        assistant.likeness.prepare()
        address, port = listener.getsockname()[:2]
        hosts: list[str] = []
        if not ipaddress.ip_address(address).is_loopback:
            if not (hosts := allow or _home_assistant(assistant)):
                raise AssistantError("Wyoming has no authentication. Name Home Assistant's address with --allow.")
            notify(f"Wyoming has no authentication, so only this machine and {', '.join(hosts)} may connect.")
        server = Server(assistant, Allowed(hosts))
        notify(f"Listening on {address}, port {port}.")
        # The loaded domain lives to the end. What each turn leaves behind must now be collected, and soon.
        gc.freeze()
        gc.set_threshold(_OBJECTS_PER_COLLECTION)
        asyncio.run(server.run(listener))


def _home_assistant(assistant: Assistant) -> list[str]:
    from assistant.backends.home import House

    conversation = assistant.conversation()
    with closing(conversation.backend):
        return [part.host for part in conversation.actions.parts.values() if isinstance(part, House)]


def _listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, UnicodeError) as error:
        raise AssistantError(
            f"Cannot listen on {host}, port {port}: {error}. Choose another --host or --port."
        ) from error
