"""Who may connect. Wyoming has no authentication, and whoever can speak can also say yes."""

import asyncio
import contextlib
import ipaddress
import logging
from collections.abc import Iterable

log = logging.getLogger(__name__)


class Allowed:
    """This machine, and the given host names, addresses and networks."""

    def __init__(self, hosts: Iterable[str]) -> None:
        self._networks, self._names, self._has_warned = [], [], False
        for host in hosts:
            try:
                self._networks.append(ipaddress.ip_network(host, strict=False))
            except ValueError:
                self._names.append(host)

    async def admits(self, client: str) -> bool:
        address = ipaddress.ip_address(client.partition("%")[0])
        if address.is_loopback or any(address in network for network in self._networks):
            return True
        for name in self._names:  # looked up each time, since a router may give it another address
            with contextlib.suppress(OSError, UnicodeError):
                found = await asyncio.get_running_loop().getaddrinfo(name, None)
                if str(address) in {row[4][0] for row in found}:
                    return True
        if not self._has_warned:
            log.warning(f"Refused a client at {address}. If that is Home Assistant, give --allow {address}.")
            self._has_warned = True
        return False
