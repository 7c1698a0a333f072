"""Deleting a player."""

from http import HTTPStatus

from fastapi import APIRouter, Response

from woodwave.service.devices import deletion
from woodwave.web.identity import KnownVisitor, ThisSite

router = APIRouter()


@router.delete("/api/player")
def delete(site: ThisSite, visitor: KnownVisitor) -> Response:
    """Deletes everything that is stored for the player. The new cookie shuts out the tabs still open."""
    deletion.delete(site, visitor.device)
    visitor.become_newcomer()
    return visitor.with_cookie(Response(status_code=HTTPStatus.NO_CONTENT))
