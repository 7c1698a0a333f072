"""Puts the site together."""

from fastapi import FastAPI
from sqlalchemy import Engine

from woodwave.service.solver_queue import SolverQueue
from woodwave.web import (
    api,
    assets,
    commands,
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
from woodwave.web.compression import Compression
from woodwave.web.guards import Guards

# Commands come first, as the most frequent. Pages come last: they would match the other paths too.
_ROUTES = (commands, api, assets, feedback, health, installing, owning, replays, results, win_rates, pages)
ROUTERS = [routes.router for routes in _ROUTES]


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
    app.add_middleware(Compression)
    app.add_middleware(Guards)
    return app
