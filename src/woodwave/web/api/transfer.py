"""Export and import."""

import asyncio

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from woodwave.service.player_data import transfer
from woodwave.web.dates import today_of
from woodwave.web.errors import RefusedError
from woodwave.web.identity import KnownPlayer, ThisSite, Visitor

router = APIRouter()

_IMPORTS_AT_ONCE = 2
_SECONDS_TO_SEND = 300
_importing: set[str] = set()


@router.get("/export")
def export(request: Request, site: ThisSite) -> Response:
    """The player's file."""
    saving = {"Content-Disposition": f'attachment; filename="woodwave-{today_of(request)}.json"'}
    return Response(
        transfer.export(site, Visitor(request).player), media_type="application/json", headers=saving
    )


@router.post("/api/import")
async def import_file(request: Request, site: ThisSite, player: KnownPlayer) -> Response:
    """The body is the file. It is held in memory, so a worker takes only a few at a time."""
    await asyncio.to_thread(site.limits.check_import, player)
    if player.address in _importing or len(_importing) >= _IMPORTS_AT_ONCE:
        raise RefusedError(429, "busy", "Another import is under way. Try again in a moment.")
    _importing.add(player.address)
    try:
        async with asyncio.timeout(_SECONDS_TO_SEND):
            file = await request.body()
        return JSONResponse(await asyncio.to_thread(transfer.import_file, site, player, file))
    except TimeoutError:
        raise RefusedError(
            408, "invalid", "The file took too long to arrive. Nothing was imported."
        ) from None
    finally:
        _importing.remove(player.address)
