"""Who sent a request, and to which site. A device is an anonymous cookie, and leads to a player."""

import hashlib
import re
import secrets
from collections.abc import Iterator
from functools import lru_cache
from ipaddress import IPv6Address, IPv6Network
from typing import Annotated

from fastapi import Depends, Request, Response

from woodwave.service.devices import leftover_rows
from woodwave.service.devices.recognition import Device, When, is_retired, recognise
from woodwave.service.errors import ForgottenError
from woodwave.service.player import Player
from woodwave.service.site import Site
from woodwave.web.addresses import READ
from woodwave.web.errors import RefusedError

_COOKIE = "player"
_TAG_HEADER = "player-tag"
_TOKEN = re.compile(r"[A-Za-z0-9_-]{43}")
_TOKEN_BYTES = 32
_TAG = re.compile(r"[0-9a-f]{64}")
_SHORT_TAG_LENGTH = 16
# The longest that browsers allow. Each visit to a table renews it.
_LIFETIME_SECONDS = 400 * 24 * 60 * 60


class Visitor:
    """Whoever sent a request, with the cookie that they have or are about to get. It asks the database."""

    def __init__(self, request: Request) -> None:
        self._request = request
        # Kept with the request, so that they are the same player to every part of it.
        if "identity" not in request.scope:
            request.scope["identity"] = _identify(request)
        identity: tuple[str, Device] = request.scope["identity"]
        self._token, self.device = identity

    @property
    def player(self) -> Player:
        """Whose games the device has."""
        return self.device.player

    @property
    def has_cookie(self) -> bool:
        """Whether they came with a cookie that still counts."""
        return self._token == self._request.cookies.get(_COOKIE)

    @property
    def tag(self) -> str:
        """What their pages send, to show which cookie they were made for."""
        return self.device.tag

    def has_tag(self, tag: str) -> bool:
        """Whether the tag is this cookie's. Play that was left unsent before 0.5.0 carries a short one."""
        return tag in (self.tag, _digest(f"tag {self._token}")[:_SHORT_TAG_LENGTH])

    def with_cookie(self, response: Response) -> Response:
        """Gives the visitor their cookie, or renews it."""
        secure = self._request.scope["scheme"] == "https"
        response.set_cookie(
            _COOKIE, self._token, _LIFETIME_SECONDS, httponly=True, samesite="lax", secure=secure
        )
        return response

    def become_newcomer(self) -> None:
        """Gives them a new cookie, which leads to no games."""
        self._token, self.device = _newcomer(self._request)


def _identify(request: Request) -> tuple[str, Device]:
    token, site = request.cookies.get(_COOKIE, ""), site_of(request)
    if not _TOKEN.fullmatch(token):
        return _newcomer(request)
    only_reads = request.method in READ
    when = When.READING if only_reads else When.BEFORE_WRITING
    try:
        device = recognise(site, _digest(token), _address_of(request), when)
    except ForgottenError:
        return _newcomer(request)
    # A join that was cut short is finished by the next page. A move never waits for that.
    if only_reads:
        leftover_rows.finish_merging_if_free(site, device)
    return token, device


def _newcomer(request: Request) -> tuple[str, Device]:
    token = secrets.token_urlsafe(_TOKEN_BYTES)
    return token, Device(_digest(token), Player(_digest(token), _address_of(request)))


def _digest(token: str) -> str:
    """Only a digest is stored, so a copy of the database lets nobody pose as a player."""
    return hashlib.sha256(token.encode()).hexdigest()


def _address_of(request: Request) -> str:
    return _address(request.client.host if request.client else "")


@lru_cache(maxsize=4096)
def _address(host: str) -> str:
    """Where a request comes from. A household has a whole IPv6 /64, so that counts as one address."""
    try:
        address = IPv6Address(host)
    except ValueError:
        return host
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


def known_visitor(request: Request) -> Visitor:
    """Whoever sent a request that must come with a cookie, and from a page of that cookie's."""
    visitor, tag = Visitor(request), request.headers.get(_TAG_HEADER)
    if visitor.has_cookie and (tag is None or visitor.has_tag(tag)):
        return visitor
    if tag is not None and _TAG.fullmatch(tag) and is_retired(site_of(request), tag):
        raise ForgottenError
    if not _TOKEN.fullmatch(request.cookies.get(_COOKIE, "")):
        raise RefusedError(
            403, "no-cookie", "Games are saved under a cookie. Allow it, then reload the page."
        )
    # A short tag cannot be looked up, so only its own cookie can show that it was not deleted.
    if not visitor.has_cookie or not _TAG.fullmatch(tag or ""):
        raise ForgottenError
    raise RefusedError(409, "other-cookie", "This browser has a new cookie. Reload the page to carry on.")


def _known_player(request: Request) -> Iterator[Player]:
    device = known_visitor(request).device
    try:
        yield device.player
    finally:
        if request.method not in READ:
            leftover_rows.follow_up(site_of(request), device)


def site_of(request: Request) -> Site:
    """What the request is served with."""
    site: Site = request.app.state.site
    return site


# FastAPI would send a plain function to a thread.
async def _this_site(request: Request) -> Site:
    return site_of(request)


KnownVisitor = Annotated[Visitor, Depends(known_visitor)]
# The scope has the follow-up done before the reply confirms anything.
KnownPlayer = Annotated[Player, Depends(_known_player, scope="function")]
ThisSite = Annotated[Site, Depends(_this_site)]
