"""The page Your data, and the one that a code's link opens."""

from fastapi import APIRouter, Request, Response

from woodwave.service.player_data import transfer
from woodwave.service.player_data.export_file import LARGEST_FILE
from woodwave.web.addresses import READ
from woodwave.web.identity import ThisSite, Visitor
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()


@router.api_route("/data", methods=READ)
def data(request: Request, site: ThisSite) -> Response:
    """What is stored, and the means to take it away."""
    parts = transfer.export_parts(site, Visitor(request).player)
    return page_for(
        request, "player/data.html", largest_file=LARGEST_FILE, export_parts=parts, give_cookie=True
    )


@router.api_route("/link", methods=READ)
def link(request: Request) -> Response:
    """Asks whether to join. The code is in the fragment, which only the page's script sees."""
    return page_for(request, "player/link.html", give_cookie=True)
