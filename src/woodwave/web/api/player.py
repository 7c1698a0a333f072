"""Deleting a player."""

from http import HTTPStatus

from fastapi import APIRouter, Response

from woodwave.service.player_data import deletion
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()


@router.delete("/api/player")
def delete(site: ThisSite, player: KnownPlayer) -> Response:
    """Deletes everything that is stored for the player."""
    deletion.delete(site, player)
    return Response(status_code=HTTPStatus.NO_CONTENT)
