"""Lets Home Assistant find the server: by zeroconf, or from an add-on through the Supervisor."""

import asyncio
import contextlib
import http.client
import ipaddress
import json
import logging
import os
import socket
from collections.abc import AsyncIterator

from assistant.base.extras import needs_extra
from assistant.base.paths import APP

with needs_extra("home"):
    import zeroconf
    from zeroconf.asyncio import AsyncZeroconf

_SERVICE = "_wyoming._tcp.local."
_PATIENCE = 10.0  # seconds

log = logging.getLogger(__name__)


@contextlib.asynccontextmanager
async def findable(listener: socket.socket) -> AsyncIterator[None]:
    """A failure is only reported, since the integration can be added by hand."""
    address, port = listener.getsockname()[:2]
    async with contextlib.AsyncExitStack() as held:
        try:
            if token := os.environ.get("SUPERVISOR_TOKEN"):
                await asyncio.to_thread(_tell_supervisor, token, port)
            elif not ipaddress.ip_address(address).is_loopback:
                await _publish(await held.enter_async_context(AsyncZeroconf()), address, port)
        except (OSError, http.client.HTTPException, zeroconf.Error) as error:
            log.warning(f"Home Assistant will not find this server by itself: {error}")
        yield


async def _publish(publisher: AsyncZeroconf, address: str, port: int) -> None:
    if ipaddress.ip_address(address).is_unspecified:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(("224.0.0.251", 5353))  # sends nothing, and picks the interface that zeroconf will use
            address = probe.getsockname()[0]
    name = f"{APP} on {socket.gethostname().partition('.')[0][:30]} {port}"
    service = zeroconf.ServiceInfo(_SERVICE, f"{name}.{_SERVICE}", port, parsed_addresses=[address])
    await publisher.async_register_service(service, allow_name_change=True)


def _tell_supervisor(token: str, port: int) -> None:
    message = {"service": "wyoming", "config": {"uri": f"tcp://{socket.gethostname()}:{port}"}}
    headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
    connection = http.client.HTTPConnection(os.environ.get("SUPERVISOR", "supervisor"), timeout=_PATIENCE)
    with contextlib.closing(connection):
        connection.request("POST", "/discovery", json.dumps(message), headers)
        if (status := connection.getresponse().status) != http.HTTPStatus.OK:
            raise OSError(f"the Supervisor answered {status}")
