"""The names that the site answers to.

A page on another site can point its own name at this machine (DNS rebinding). The browser then takes this
site for the page's own, and lets it read replies and set most headers. But ``Host`` is still the page's name.
"""

import re
import socket
from collections.abc import Collection
from functools import lru_cache
from ipaddress import IPv6Address, ip_address

from woodwave.web.errors import RefusedError

_LONGEST_NAME = 253
_HOST = re.compile(
    r"(?:(?P<name>[\w-]+(?:\.[\w-]+)*)\.?|\[(?P<address>[0-9a-fA-F:.]+)\])(?::\d{0,5})?", re.ASCII
)


def host_name(host: str) -> str | None:
    """A ``Host`` header's name or address, in one spelling and without the port. None if it is malformed."""
    if not (match := _HOST.fullmatch(host)):
        return None
    if match["name"]:
        return match["name"].lower()
    try:
        address = IPv6Address(match["address"])
    except ValueError:
        return None
    return str(address.ipv4_mapped or address)


def hosts_to_answer(named: Collection[str], *, host: str, address: str, proxied: bool) -> frozenset[str]:
    """Those named, and the machine's own, for a server that asked for `host` and got `address`."""
    machine = socket.gethostname()
    short = machine.partition(".")[0]
    names = [*named, host, machine, short, f"{short}.local"]
    # The full name may take a slow look-up, and is of no use to a server that only this machine reaches.
    if proxied or not ip_address(address).is_loopback:
        names.append(socket.getfqdn())
    return frozenset(filter(None, map(host_name, names)))


def host_refusal(sent: list[str], hosts: Collection[str]) -> RefusedError | None:
    """Why a request with these ``Host`` headers is turned down, if it is."""
    name = host_name(sent[0].strip(" \t")) if len(sent) == 1 else None
    if name is None:
        return RefusedError(
            400, "invalid", "The Host header is missing or malformed. Send one, such as 'Host: localhost'."
        )
    if name in hosts or _cannot_be_rebound(name):
        return None
    shown = name[:_LONGEST_NAME]
    return RefusedError(
        421,
        "wrong-host",
        f"This server does not answer to the name {shown}. If the server and the name are both yours, "
        f"restart it with --allowed-hosts {shown}, or add the name to WOODWAVE_ALLOWED_HOSTS.",
    )


@lru_cache(maxsize=16)
def _cannot_be_rebound(name: str) -> bool:
    """An address is never looked up, and nobody can register a name under localhost (RFC 6761)."""
    try:
        ip_address(name)
    except ValueError:
        return name.rpartition(".")[2] == "localhost"
    return True
