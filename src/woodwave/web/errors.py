"""Turns every failure into a reply that names its cause: JSON for the table, a page for a person."""

from http import HTTPStatus

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from woodwave.rules.errors import IllegalMoveError, WoodwaveError, quoted
from woodwave.service.errors import (
    DamagedGameError,
    GameNotFoundError,
    QuestionDroppedError,
    SolverBusyError,
    StaleRevisionError,
)
from woodwave.web.rendering import render

_STATUSES: dict[type[Exception], tuple[int, str]] = {
    GameNotFoundError: (404, "not-found"),
    StaleRevisionError: (409, "stale"),
    QuestionDroppedError: (409, "dropped"),
    SolverBusyError: (429, "busy"),
    DamagedGameError: (410, "damaged"),
    IllegalMoveError: (422, "illegal"),
}


class RefusedError(HTTPException):
    """A request that the site itself turns down."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, message)
        self.code = code


def install(app: FastAPI) -> None:
    """Makes the app answer failures this way."""
    for kind in (WoodwaveError, HTTPException, RequestValidationError):
        app.add_exception_handler(kind, error_response)


def error_response(request: Request, error: Exception) -> Response:
    """The reply to a failed request."""
    status, code, message = _describe(error)
    if request.scope["path"].startswith("/api/"):
        view = {"view": error.view} if isinstance(error, StaleRevisionError) else {}
        response: Response = JSONResponse({"error": code, "message": message, **view}, status)
    else:
        heading = "Nothing is dealt here" if status == HTTPStatus.NOT_FOUND else "That did not work"
        response = render("error.html", status, status=status, heading=heading, message=message)
    response.headers.update(getattr(error, "headers", None) or {})
    return response


def _describe(error: Exception) -> tuple[int, str, str]:
    if isinstance(error, RefusedError):
        return error.status_code, error.code, error.detail
    if isinstance(error, HTTPException):
        if error.status_code == HTTPStatus.NOT_FOUND:
            return error.status_code, "not-found", "There is nothing at this address."
        return error.status_code, "invalid", f"{error.detail}."
    if isinstance(error, RequestValidationError):
        return 422, "invalid", _first_fault(error)
    return *_STATUSES.get(type(error), (422, "invalid")), str(error)


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON."
    field = ".".join(map(str, fault["loc"][1:]))
    return f"{quoted(field) if field else 'The body'}: {fault['msg'].removeprefix('Value error, ')}."
