"""Linking devices, listing them and unlinking them."""

from http import HTTPStatus
from typing import Annotated, TypedDict

import segno
from fastapi import APIRouter, Header, Request, Response
from fastapi.responses import JSONResponse
from pydantic import Field

from woodwave.service.devices import codes, linking
from woodwave.web.api.bodies import Body
from woodwave.web.api.device_names import device_name
from woodwave.web.errors import RefusedError
from woodwave.web.identity import KnownVisitor, ThisSite

router = APIRouter()

# Far more than any host's name, and far less than a QR code holds.
_LONGEST_ADDRESS = 500

UserAgent = Annotated[str, Header()]


class Invitation(TypedDict):
    """A code, its link, and the link's QR code as rows of 0 and 1."""

    code: str
    link: str
    qr: list[str]
    lasts_ms: int


class JoinBody(Body):
    """A code as it was typed."""

    code: Annotated[str, Field(max_length=100)]


@router.get("/api/devices")
def list_devices(site: ThisSite, visitor: KnownVisitor) -> Response:
    """The player's devices."""
    return JSONResponse(linking.listed(site, visitor.device))


@router.post("/api/devices/code")
def make_code(
    request: Request, site: ThisSite, visitor: KnownVisitor, user_agent: UserAgent = ""
) -> Response:
    """A code for another device to enter."""
    if len(str(request.base_url)) > _LONGEST_ADDRESS:
        raise RefusedError(400, "invalid", "The Host header is too long for a link.")
    code = linking.make_code(site, visitor.device, device_name(user_agent))
    # A browser never sends a fragment, so the code reaches no log.
    link = f"{request.base_url}link#{code}"
    qr = ["".join(map(str, row)) for row in segno.make_qr(link, error="m").matrix]
    return JSONResponse(Invitation(code=code, link=link, qr=qr, lasts_ms=codes.LASTS_MS))


@router.post("/api/devices")
def join(body: JoinBody, site: ThisSite, visitor: KnownVisitor, user_agent: UserAgent = "") -> Response:
    """Joins this device's player to the one whose code it is."""
    linking.join(site, visitor.device, device_name(user_agent), body.code)
    return Response(status_code=HTTPStatus.NO_CONTENT)


@router.delete("/api/devices/{device_id}")
def unlink(device_id: str, site: ThisSite, visitor: KnownVisitor) -> Response:
    """Unlinks one of the player's devices, which gets a new cookie with its next page."""
    linking.unlink(site, visitor.device, device_id)
    return Response(status_code=HTTPStatus.NO_CONTENT)
