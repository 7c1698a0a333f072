"""The home page, the tables and the rules pages."""

from datetime import timedelta
from uuid import UUID

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from woodwave.play.daily import NoDailyDealError
from woodwave.rules.errors import DealNumberError
from woodwave.rules.games import GAMES
from woodwave.rules.modes import Mode, parse_mode
from woodwave.rules.shuffle import parse_deal_number
from woodwave.service.games import dailies
from woodwave.service.games.resuming import OpenedGame, TableRequest, open_named, open_table
from woodwave.service.games.states import state_of
from woodwave.service.preferences import habits_of
from woodwave.web.addresses import READ, game_at
from woodwave.web.dates import has_told_zone, parse_date, today_of
from woodwave.web.errors import RefusedError
from woodwave.web.identity import Visitor, site_of
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()


@router.api_route("/", methods=READ)
def home(request: Request) -> Response:
    """The games to choose from. On a first visit only the browser knows which of three days it is."""
    visitor, today = Visitor(request), today_of(request)
    days = [today + timedelta(ahead) for ahead in (-1, 0, 1)]
    player = visitor.player if visitor.has_cookie else None
    offered = dailies.of_player(site_of(request), player, GAMES.values(), days[-1])
    return page_for(request, "home.html", dailies=offered, days=days, today=today)


@router.api_route("/robots.txt", methods=READ)
def robots() -> Response:
    """Keeps crawlers out of billions of numbered deals."""
    rules = [f"Allow: /{slug}/rules\nDisallow: /{slug}/" for slug in GAMES]
    return PlainTextResponse(
        "\n".join(["User-agent: *", "Disallow: /api/", "Disallow: /replay/", *rules, ""])
    )


@router.api_route("/{name}/rules", methods=READ)
def rules(request: Request, name: str) -> Response:
    """How to play a game."""
    return page_for(request, "rules.html", game=game_at(name))


@router.api_route("/{name}", methods=READ)
def latest_table(request: Request, name: str, auto: str | None = None) -> Response:
    """Resumes the player's latest game, or the one that ``?id=`` names; or deals one."""
    game = game_at(name)
    if name != game.slug and "id" not in request.query_params:
        return RedirectResponse(f"/{game}" + (f"?auto={parse_mode(auto)}" if auto else ""))
    return _table(request, TableRequest(game, mode=_mode(auto)))


@router.api_route("/{name}/daily", methods=READ)
def todays_table(request: Request, name: str) -> Response:
    """Leads to a dated address, so that a reload after midnight keeps the game."""
    game = game_at(name)
    if "id" in request.query_params:
        return _table(request, TableRequest(game))
    dated_url = f"/{game}/daily/{today_of(request)}"
    if not has_told_zone(request) and "text/html" in request.headers.get("accept", ""):
        return page_for(request, "player/today.html", game=game, dated_url=dated_url)
    return RedirectResponse(dated_url)


@router.api_route("/{name}/daily/{day}", methods=READ)
def daily_table(request: Request, name: str, day: str) -> Response:
    """The deal of one day."""
    try:
        return _table(request, TableRequest(game_at(name), daily=parse_date(day)))
    except NoDailyDealError as error:
        raise RefusedError(404, "not-found", str(error)) from None


@router.api_route("/{name}/{number}", methods=READ)
def numbered_table(request: Request, name: str, number: str, auto: str | None = None) -> Response:
    """One deal."""
    game = game_at(name)
    try:
        deal = parse_deal_number(number)
    except DealNumberError as error:
        raise RefusedError(404, "not-found", str(error)) from None
    return _table(request, TableRequest(game, deal, _mode(auto), for_guide="guide" in request.query_params))


def _mode(auto: str | None) -> Mode | None:
    return parse_mode(auto) if auto else None


def _game_id(request: Request) -> str:
    try:
        return str(UUID(request.query_params["id"]))
    except ValueError:
        raise RefusedError(
            404, "not-found", "This link to a game is damaged. Perhaps part of it was cut off."
        ) from None


def _table(request: Request, wanted: TableRequest) -> Response:
    site, player = site_of(request), Visitor(request).player
    if "id" not in request.query_params:
        return _page(request, open_table(site, player, wanted))
    table = open_named(site, player, _game_id(request))
    if request.path_params["name"] != table.game.play.game.slug:
        return RedirectResponse(f"/{table.game.play.game}?{request.url.query}")
    return _page(request, table)


def _page(request: Request, table: OpenedGame) -> Response:
    return page_for(
        request,
        "table.html",
        give_cookie=True,
        game=table.game.play.game,
        state=state_of(table.game),
        habits=habits_of(site_of(request), Visitor(request).player),
        notice=table.notice,
        open_games=table.open_games,
        is_newcomer=table.is_newcomer,
    )
