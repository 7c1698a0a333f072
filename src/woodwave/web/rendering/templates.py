"""Renders pages from templates."""

from fastapi.responses import HTMLResponse
from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from woodwave.coaching.themes import themes_of
from woodwave.play.statistics import RECENT_RESULTS
from woodwave.rules.games import GAMES
from woodwave.service.preferences import TablePreferences
from woodwave.web.rendering.assets import adviser_of, static_url
from woodwave.web.rendering.families import MAIN_GAMES, family_of, games_around
from woodwave.web.rendering.filters import RESULT_NAMES, TEMPLATE_FILTERS
from woodwave.web.rendering.illustrations import TEMPLATE_GLOBALS
from woodwave.web.rendering.tips import deals_behind_tips, worth_of_tip

_templates = Environment(
    loader=ChoiceLoader(
        [PackageLoader("woodwave.web"), PrefixLoader({"games": PackageLoader("woodwave", "games")})]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals.update(TEMPLATE_GLOBALS, static=static_url, adviser_of=adviser_of)
_templates.globals.update(games=list(GAMES.values()), preferences=TablePreferences().model_dump(mode="json"))
_templates.globals.update(main_games=MAIN_GAMES, family_of=family_of, games_around=games_around)
_templates.globals.update(game_titles={slug: game.title for slug, game in GAMES.items()})
_templates.globals.update(result_names=RESULT_NAMES, recent_results=RECENT_RESULTS)
_templates.globals.update(worth_of_tip=worth_of_tip, deals_behind_tips=deals_behind_tips, themes_of=themes_of)
_templates.filters.update(TEMPLATE_FILTERS, game=GAMES.get)


def render(template: str, status_code: int = 200, /, **context: object) -> HTMLResponse:
    """A page."""
    return HTMLResponse(_templates.get_template(template).render(context), status_code)
