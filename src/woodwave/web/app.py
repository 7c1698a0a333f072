"""Puts the site together."""

from collections.abc import Collection

from fastapi import FastAPI
from starlette.types import Lifespan

from woodwave.service.site import Site
from woodwave.web import api, errors, pages
from woodwave.web.middleware import Compression, Guards
from woodwave.web.rendering import adviser_files, assets

# Pages come last: they would match the other paths too.
ROUTERS = [*api.ROUTERS, assets.router, adviser_files.router, *pages.ROUTERS]


def create_app(
    site: Site, lifespan: Lifespan[FastAPI] | None = None, *, hosts: Collection[str] = ()
) -> FastAPI:
    """The routes and their middleware. It answers only to `hosts`, to addresses and to loopback's names."""
    # FastAPI's own documentation pages load scripts from third parties.
    app = FastAPI(docs_url=None, redoc_url=None, openapi_url=None, lifespan=lifespan)
    app.state.site = site
    for router in ROUTERS:
        app.include_router(router)
    errors.install(app)
    app.add_middleware(Compression)
    app.add_middleware(Guards, hosts=hosts)
    return app
