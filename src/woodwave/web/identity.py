"""Who sent a request, and to which site. A player is an anonymous cookie."""

import hashlib
import re
import secrets
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import Depends, Request, Response

from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.web.errors import RefusedError

_COOKIE = "player"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_TOKEN_BYTES = 32
# The longest that browsers allow. Each visit to a table renews it.
_LIFETIME_SECONDS = 400 * 24 * 60 * 60


class Visitor:
    """Whoever sent a request, with the cookie that they have or are about to get."""

    def __init__(self, request: Request) -> None:
        sent = request.cookies.get(_COOKIE, "")
        self.has_cookie = bool(_TOKEN.fullmatch(sent))
        # Kept with the request, so that a newcomer is the same player to every part of it.
        self._token = (
            sent
            if self.has_cookie
            else request.scope.setdefault("new_token", secrets.token_urlsafe(_TOKEN_BYTES))
        )
        self._secure = request.scope["scheme"] == "https"
        # Only a digest is stored, so a copy of the database lets nobody pose as a player.
        digest = hashlib.sha256(self._token.encode()).hexdigest()
        host = request.client.host if request.client else ""
        self.player = Player(digest, _address(host))

    def with_cookie(self, response: Response) -> Response:
        """Gives the visitor their cookie, or renews it."""
        response.set_cookie(
            _COOKIE,
            self._token,
            max_age=_LIFETIME_SECONDS,
            httponly=True,
            samesite="lax",
            secure=self._secure,
        )
        return response


@lru_cache(maxsize=4096)
def _address(host: str) -> str:
    """Where a request comes from. A household has a whole IPv6 /64, so that counts as one address."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


async def known_player(request: Request) -> Player:
    """The player behind a request that must come with a cookie."""
    visitor = Visitor(request)
    if not visitor.has_cookie:
        raise RefusedError(
            403, "no-cookie", "Games are saved under a cookie. Allow it, then reload the page."
        )
    return visitor.player


def site_of(request: Request) -> Site:
    """What the request is served with."""
    site: Site = request.app.state.site
    return site


# FastAPI would send a plain function to a thread.
async def _this_site(request: Request) -> Site:
    return site_of(request)


KnownPlayer = Annotated[Player, Depends(known_player)]
ThisSite = Annotated[Site, Depends(_this_site)]
