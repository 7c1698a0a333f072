"""The pages of a player's results: statistics, history and the calendars of daily deals."""

import asyncio
from datetime import datetime
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from woodwave.rules.games import GAMES
from woodwave.service.games import dailies, results
from woodwave.service.reviews import backlog, progress
from woodwave.service.solver import start_verdicts
from woodwave.web.addresses import READ, game_at
from woodwave.web.dates import parse_date, today_of, zone_of
from woodwave.web.identity import ThisSite, Visitor
from woodwave.web.pages.visitor_page import page_for

router = APIRouter()

_SECONDS_FOR_VERDICTS = 2


@router.api_route("/statistics", methods=READ)
async def statistics(request: Request, site: ThisSite) -> Response:
    """Waits a moment for the verdict on a deal just given up, so that it shows in the right place."""
    player = (await asyncio.to_thread(Visitor, request)).player
    verdicts = await asyncio.to_thread(start_verdicts.fill_in, site, player)
    await asyncio.wait([asyncio.wrap_future(verdicts)], timeout=_SECONDS_FOR_VERDICTS)

    def page() -> Response:
        tallies, learning = results.statistics(site, player), progress.of_player(site, player)
        if any(each.waiting for each in learning.values()):
            backlog.catch_up(site, player)
        return page_for(request, "player/statistics.html", statistics=tallies, progress=learning)

    return await asyncio.to_thread(page)


@router.api_route("/history", methods=READ)
def history(
    request: Request, site: ThisSite, game: str | None = None, page: Annotated[int, Query(ge=1, le=10**6)] = 1
) -> Response:
    """The player's games, the latest first."""
    chosen, zone = game_at(game) if game else None, zone_of(request)
    entries, has_older = results.history(site, Visitor(request).player, chosen, page)
    rows = [(entry, GAMES[entry.game], datetime.fromtimestamp(entry.at / 1000, zone)) for entry in entries]
    return page_for(request, "player/history.html", rows=rows, chosen=chosen, page=page, has_older=has_older)


@router.api_route("/daily", methods=READ)
def todays_deals(request: Request, site: ThisSite) -> Response:
    """Today's deal of every game."""
    player, today = Visitor(request).player, today_of(request)
    offered = dailies.of_player(site, player, GAMES.values(), today)
    return page_for(request, "player/daily.html", dailies=offered, today=today)


@router.api_route("/{name}/calendar", methods=READ)
def calendar(request: Request, site: ThisSite, name: str, month: str | None = None) -> Response:
    """A month of one game's daily deals."""
    game, today = game_at(name), today_of(request)
    day = parse_date(f"{month}-01") if month else today
    offered = dailies.of_player(site, Visitor(request).player, [game], today)[game]
    shown = offered.calendar(day)
    return page_for(request, "player/calendar.html", game=game, dailies=offered, calendar=shown, today=today)
