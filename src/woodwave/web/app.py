"""Puts the site together."""

from fastapi import FastAPI
from sqlalchemy import Engine
from starlette.middleware.gzip import GZipMiddleware

from woodwave.service.solver_queue import SolverQueue
from woodwave.web import (
    api,
    assets,
    errors,
    feedback,
    health,
    installing,
    owning,
    pages,
    replays,
    results,
    win_rates,
)
from woodwave.web.guards import Guards

_SMALLEST_COMPRESSED = 500
# The pages come last: their paths start with a game's name, and would match the others too.
ROUTERS = [
    routes.router
    for routes in (api, assets, feedback, health, installing, owning, replays, results, win_rates, pages)
]


def create_app(database: Engine, solver: SolverQueue, most_bytes: int | None = None) -> FastAPI:
    """The site, on an open database that may grow to so many bytes."""
    # FastAPI's own documentation pages load scripts from third parties.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None)
    app.state.database = database
    app.state.solver = solver
    app.state.most_bytes = most_bytes
    for router in ROUTERS:
        app.include_router(router)
    errors.install(app)
    app.add_middleware(GZipMiddleware, minimum_size=_SMALLEST_COMPRESSED, compresslevel=6)
    app.add_middleware(Guards)
    return app
