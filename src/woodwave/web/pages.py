"""The home page, the tables and the rules pages."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse, RedirectResponse

from woodwave.rules.automatic import parse_mode
from woodwave.rules.errors import DealNumberError, UnknownGameError
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, find_game
from woodwave.rules.shuffle import parse_deal_number
from woodwave.service import choices, dealing
from woodwave.web.errors import RefusedError
from woodwave.web.identity import Visitor
from woodwave.web.rendering import render

router = APIRouter()

_READ = ["GET", "HEAD"]


def table_url(game: Game, deal: int | None, mode: str) -> str:
    """The address that opens a deal in a mode, or resumes the player's game of it."""
    return f"/{game}" + (f"/{deal}" if deal else "") + (f"?auto={mode}" if game.has_foundations else "")


@router.api_route("/", methods=_READ)
def home() -> Response:
    """The games to choose from."""
    return render("home.html")


@router.api_route("/robots.txt", methods=_READ)
def robots() -> Response:
    """Keeps crawlers out of billions of numbered deals."""
    rules = [f"Allow: /{slug}/rules\nDisallow: /{slug}/" for slug in GAMES]
    return PlainTextResponse("\n".join(["User-agent: *", "Disallow: /api/", *rules, ""]))


@router.api_route("/{name}/rules", methods=_READ)
def rules(name: str) -> Response:
    """How to play a game."""
    game = _game(name)
    return render(f"games/{game}/rules.html", game=game, relatives=[GAMES[slug] for slug in game.relatives])


@router.api_route("/{name}", methods=_READ)
def latest_table(request: Request, name: str, auto: str | None = None) -> Response:
    """Resumes the player's game, or deals one."""
    game = _game(name)
    if name != game.slug:
        return RedirectResponse(f"/{game}" + (f"?auto={parse_mode(auto)}" if auto else ""))
    return _table(request, game, None, auto)


@router.api_route("/{name}/{number}", methods=_READ)
def numbered_table(request: Request, name: str, number: str, auto: str | None = None) -> Response:
    """One deal."""
    game = _game(name)
    try:
        deal = parse_deal_number(number)
    except DealNumberError as error:
        raise RefusedError(404, "not-found", str(error)) from None
    return _table(request, game, deal, auto)


def _game(name: str) -> Game:
    try:
        return find_game(name)
    except UnknownGameError:
        raise RefusedError(404, "not-found", "There is no game or page at this address.") from None


def _table(request: Request, game: Game, deal: int | None, auto: str | None) -> Response:
    visitor = Visitor(request)
    table = dealing.open_table(visitor.player, game, deal, parse_mode(auto) if auto else None)
    other_games = [
        {"deal": other.deal, "moves": other.moves, "url": table_url(game, other.deal, other.mode)}
        for other in table.other_games
    ]
    page = render(
        "table.html",
        game=game,
        view=table.view,
        notice=table.notice,
        other_games=other_games,
        preferences=choices.load(visitor.player).model_dump(mode="json"),
    )
    return visitor.with_cookie(page)
