"""For a load balancer or a monitor."""

import logging

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from woodwave.storage.errors import CannotWriteError
from woodwave.web.addresses import READ
from woodwave.web.errors import RefusedError
from woodwave.web.identity import ThisSite

router = APIRouter()

_log = logging.getLogger("uvicorn.error")


@router.api_route("/health", methods=READ)
def health(site: ThisSite) -> Response:
    """200 while the database answers and takes writes, and otherwise 503."""
    site.database.ping()
    try:
        site.write_probe.check()
    except CannotWriteError as error:
        _log.error("%s", error)
        raise RefusedError(503, "unavailable", "The site cannot save anything just now.") from None
    return JSONResponse({"status": "ok"})
