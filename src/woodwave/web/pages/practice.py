"""The page Practice: the next position, or the one that Try again names."""

from typing import Annotated, TypedDict
from urllib.parse import urlencode
from uuid import UUID

from fastapi import APIRouter, Query, Request, Response

from woodwave.coaching.practice.schedule import LEARNT
from woodwave.coaching.themes import Theme, themes_of
from woodwave.rules.errors import UnknownGameError, quoted
from woodwave.rules.game import Game
from woodwave.rules.games import GAMES, find_game
from woodwave.rules.modes import Mode
from woodwave.rules.moves import parse_move
from woodwave.rules.narration import describe
from woodwave.rules.piles import STOCK
from woodwave.service.games import replays
from woodwave.service.practice import choosing
from woodwave.service.reviews import backlog
from woodwave.service.solver.help import would_help
from woodwave.web.addresses import READ
from woodwave.web.errors import RefusedError
from woodwave.web.identity import ThisSite, Visitor
from woodwave.web.pages.replays import ReplaySource
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()


class ExerciseSource(TypedDict, total=False):
    """What names a position in an answer: its id, or a cursor of a replay."""

    id: str
    replay: ReplaySource
    cursor: int


class ExerciseView(TypedDict):
    """What the page Practice carries. In its layout the hidden cards are sorted, and mean nothing."""

    source: ExerciseSource
    game: str
    layout: str
    mode: Mode
    hidden: bool
    stock_seen: bool
    played: str | None


@router.api_route("/practice", methods=READ)
def practice(
    request: Request,
    site: ThisSite,
    *,
    game_id: Annotated[UUID | None, Query(alias="game")] = None,
    line: str | None = None,
    replay: str | None = None,
    cursor: int = 0,
    of: str | None = None,
    theme: str | None = None,
) -> Response:
    """Looking counts for nothing, and is no help: only an answer is."""
    player, wish = Visitor(request).player, _wish(of, theme)
    tried = choosing.standings(site, player)
    source: ExerciseSource
    if replay:
        pick = choosing.Pick(choosing.at_cursor(replays.shared_game(site, player, replay), cursor), "mistake")
        source, back = {"replay": {"code": replay}, "cursor": cursor}, f"/replay/{replay}#decision-{cursor}"
    elif game_id:
        play = replays.line_of(site, player, replays.own_game(site, player, str(game_id)), line or None)
        pick = choosing.Pick(choosing.at_cursor(play, cursor), "mistake")
        source, back = _in_own_game(str(game_id), line, cursor)
    else:
        # Games that came by an import have had no review yet.
        backlog.catch_up(site, player)
        pick = choosing.next_pick(site, player, tried, wish)
        source, back = {"id": pick.exercise.id}, ""
        if mistake := pick.mistake:
            source, back = _in_own_game(mistake.game_id, mistake.line, mistake.cursor)
    exercise, sight = pick.exercise, pick.exercise.sight
    themed = wish.game or sight.game
    view: ExerciseView = {
        "source": source,
        "game": exercise.slug,
        "layout": str(sight.stand_in),
        "mode": sight.mode,
        "hidden": not sight.is_known,
        "stock_seen": sight.game.redeals and None not in sight[STOCK],
        "played": exercise.played or None,
    }
    return page_for(
        request,
        "practice.html",
        give_cookie=True,
        game=sight.game,
        exercise=view,
        kind="shared" if replay else pick.kind,
        played=exercise.played and describe(sight.stand_in, parse_move(exercise.played)),
        in_play=would_help(site, player, choosing.dealt(exercise)),
        back=back,
        is_from_review=bool(replay or game_id),
        wish=wish,
        is_on_theme=pick.theme is wish.theme,
        is_lent=wish.game and choosing.lender_of(wish.game) == sight.game,
        games=[game for game in GAMES.values() if not game.parent or game == wish.game],
        themed=themed,
        themes=choosing.themes_on_offer(site, player, themed),
        address=_address,
        learnt=sum(standing.level == LEARNT for standing in tried.values()),
    )


def _wish(of: str | None, key: str | None) -> choosing.Wish:
    try:
        game = find_game(of) if of else None
    except UnknownGameError:
        raise RefusedError(404, "not-found", f"There is no game {quoted(of)} to practise.") from None
    themes = themes_of(game) if game else list(Theme)
    if key and key not in themes:
        owner = game.title if game else "Practice"
        message = f"{owner} has no theme {quoted(key)}. Its themes are {', '.join(themes)}."
        raise RefusedError(404, "not-found", message)
    return choosing.Wish(game, Theme(key) if key else None)


def _address(game: Game | None = None, theme: Theme | None = None) -> str:
    query = urlencode({name: value for name, value in (("of", game), ("theme", theme)) if value})
    return f"/practice?{query}" if query else "/practice"


def _in_own_game(game_id: str, line: str | None, cursor: int) -> tuple[ExerciseSource, str]:
    """Its source, and the address of the review at that decision."""
    if line:
        address = f"/history/{game_id}?{urlencode({'line': line})}#decision-{cursor}"
        return {"replay": {"game_id": game_id, "line": line}, "cursor": cursor}, address
    return {"replay": {"game_id": game_id}, "cursor": cursor}, f"/history/{game_id}#decision-{cursor}"
