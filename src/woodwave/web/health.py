"""For a load balancer or a monitor."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from woodwave.storage.database import without_transactions
from woodwave.web.addresses import READ

router = APIRouter()


@router.api_route("/health", methods=READ)
def health(request: Request) -> Response:
    """200 while the database answers. When it does not, this gets the same 503 as every other route."""
    database = request.app.state.database
    for pool in (database, without_transactions(database)):
        with pool.connect() as connection:
            connection.exec_driver_sql("SELECT 1")
    return JSONResponse({"status": "ok"})
