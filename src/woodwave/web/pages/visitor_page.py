"""A page for whoever asked for it."""

from fastapi import Request, Response

from woodwave.service import preferences
from woodwave.web.identity import Visitor, site_of
from woodwave.web.rendering.templates import render


def page_for(
    request: Request, template: str, status: int = 200, /, *, give_cookie: bool = False, **context: object
) -> Response:
    """A page in the visitor's own settings. Only a page that can store something gives them a cookie."""
    visitor = Visitor(request)
    if visitor.has_cookie:
        context["preferences"] = preferences.load(site_of(request), visitor.player).model_dump(mode="json")
    if visitor.has_cookie or give_cookie:
        context["player_tag"] = visitor.tag
    page = render(template, status, **context)
    return visitor.with_cookie(page) if give_cookie else page
