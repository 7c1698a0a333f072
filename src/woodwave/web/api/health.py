"""For a load balancer or a monitor."""

from fastapi import APIRouter, Response
from fastapi.responses import JSONResponse

from woodwave.web.addresses import READ
from woodwave.web.identity import ThisSite

router = APIRouter()


@router.api_route("/health", methods=READ)
def health(site: ThisSite) -> Response:
    """200 while the database answers. When it does not, this gets the same 503 as every other route."""
    site.database.ping()
    return JSONResponse({"status": "ok"})
