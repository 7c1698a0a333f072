"""Export and import."""

import asyncio
import logging
import tempfile
from typing import IO

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse, StreamingResponse

from woodwave.service.player_data import transfer
from woodwave.web.dates import today_of
from woodwave.web.errors import RefusedError
from woodwave.web.identity import KnownPlayer, ThisSite, Visitor

router = APIRouter()

_IMPORTS_AT_ONCE = 2
# An upload has this long, and a second more for each so many bytes that arrive. It may not pause for longer.
_SECONDS_TO_SEND = 300.0
_BYTES_A_SECOND = 50_000
_importing: set[str] = set()

_log = logging.getLogger("uvicorn.error")


@router.get("/export")
def export(request: Request, site: ThisSite, part: int = 1) -> Response:
    """The player's file, or one of several."""
    file = transfer.export(site, Visitor(request).player, part)
    which = f"-part-{part}-of-{file.parts}" if file.parts > 1 else ""
    saving = {"Content-Disposition": f'attachment; filename="woodwave-{today_of(request)}{which}.json"'}
    return StreamingResponse(file.content, media_type="application/json", headers=saving)


@router.post("/api/import")
async def import_file(request: Request, site: ThisSite, player: KnownPlayer) -> Response:
    """The body is the file. It is held on disk, so a worker takes only a few at a time."""
    await asyncio.to_thread(site.limits.check_import, player)
    if player.address in _importing or len(_importing) >= _IMPORTS_AT_ONCE:
        raise RefusedError(429, "busy", "Another import is under way. Try again in a moment.")
    _importing.add(player.address)
    try:
        with tempfile.TemporaryFile() as file:
            await _receive(request, file)
            return JSONResponse(await asyncio.to_thread(transfer.import_file, site, player, file))
    except OSError as error:
        # A full disk, a quota and a limit on a file's size are all the host's to mend.
        _log.error("An import could not be held in the temporary folder (TMPDIR): %s", error)
        raise RefusedError(
            429, "limit", "This site has no room for the file. Nothing was imported."
        ) from None
    finally:
        _importing.remove(player.address)


async def _receive(request: Request, file: IO[bytes]) -> None:
    now = asyncio.get_running_loop().time
    deadline = now() + _SECONDS_TO_SEND
    try:
        async with asyncio.timeout_at(deadline) as timeout:
            async for chunk in request.stream():
                deadline = min(deadline + len(chunk) / _BYTES_A_SECOND, now() + _SECONDS_TO_SEND)
                timeout.reschedule(deadline)
                await asyncio.to_thread(file.write, chunk)
    except TimeoutError:
        raise RefusedError(
            408, "invalid", "The file took too long to arrive. Nothing was imported."
        ) from None
