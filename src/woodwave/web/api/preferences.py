"""The table's settings."""

from http import HTTPStatus

from fastapi import APIRouter, Response

from woodwave.service import preferences
from woodwave.service.preferences import TablePreferences
from woodwave.web.identity import KnownPlayer, ThisSite

router = APIRouter()


@router.post("/api/preferences")
def remember(changes: TablePreferences, site: ThisSite, player: KnownPlayer) -> Response:
    """Remembers some of the player's choices."""
    preferences.save(site, player, changes)
    return Response(status_code=HTTPStatus.NO_CONTENT)
