"""The names that the site answers to.

A page on another site can point its own name at this machine (DNS rebinding). The browser then takes this
site for the page's own, and lets it read replies and set most headers. But ``Host`` is still the page's name.
"""

import re
from collections.abc import Collection
from functools import lru_cache
from ipaddress import IPv6Address, ip_address

from woodwave.rules.errors import quoted
from woodwave.web.errors import RefusedError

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


def hosts_to_answer(
    named: Collection[str], *, host: str, address: str, proxied: bool
) -> frozenset[str] | None:
    """The names besides loopback's for a server that was told to listen on `host`, and got `address`.

    None stands for any name: a network or a proxy brings names that only the owner knows. Forwarded headers
    would not tell a proxy's request from a page's, which comes from the same address and can set them too.
    """
    if not named and (proxied or not _is_loopback(address)):
        return None
    return frozenset(filter(None, (*named, host_name(host))))


def host_refusal(sent: list[str], hosts: Collection[str]) -> RefusedError | None:
    """Why a request with these ``Host`` headers is turned down, if it is."""
    name = host_name(sent[0].strip(" \t")) if len(sent) == 1 else None
    if name is None:
        return RefusedError(
            400, "invalid", "The Host header is missing or malformed. Send one, such as 'Host: localhost'."
        )
    if name in hosts or _is_loopback(name):
        return None
    return RefusedError(
        421,
        "wrong-host",
        f"This server does not answer to the name {quoted(name)}. If the server and the name are both yours, "
        "add the name to --allowed-hosts (WOODWAVE_ALLOWED_HOSTS) and restart it.",
    )


@lru_cache(maxsize=16)
def _is_loopback(name: str) -> bool:
    try:
        return ip_address(name).is_loopback
    except ValueError:
        # Nobody can register a name under localhost (RFC 6761).
        return name.rpartition(".")[2] == "localhost"
