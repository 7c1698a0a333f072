"""Turns every failure into a reply that names its cause: JSON for the table, a page for a person."""

import logging
from http import HTTPStatus
from typing import NotRequired, TypedDict

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import ValidationError
from sqlalchemy.exc import InterfaceError, InternalError, OperationalError
from sqlalchemy.exc import TimeoutError as PoolTimeoutError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from woodwave.play.commands import StaleRevisionError
from woodwave.play.record import GameTooLongError
from woodwave.play.view import View, view_of
from woodwave.rules.errors import IllegalMoveError, WoodwaveError, quoted
from woodwave.service.errors import (
    DamagedGameError,
    DeviceNotFoundError,
    ForgottenError,
    GameNotFoundError,
    QuestionDroppedError,
    SolverBusyError,
    WrongCodeError,
)
from woodwave.service.limits import LimitError
from woodwave.service.solver_process import SolverFailedError
from woodwave.storage.database import cause_of
from woodwave.storage.errors import ContentionError
from woodwave.web.rendering.templates import render

_STATUSES: dict[type[Exception], tuple[int, str]] = {
    GameNotFoundError: (404, "not-found"),
    DeviceNotFoundError: (404, "not-found"),
    WrongCodeError: (422, "wrong-code"),
    ForgottenError: (410, "forgotten"),
    StaleRevisionError: (409, "stale"),
    QuestionDroppedError: (409, "dropped"),
    SolverBusyError: (429, "busy"),
    LimitError: (429, "limit"),
    GameTooLongError: (413, "too-long"),
    DamagedGameError: (410, "damaged"),
    IllegalMoveError: (422, "illegal"),
    ContentionError: (503, "unavailable"),
}
_NOT_JSON = "The body is not valid JSON."
# A read-only PostgreSQL raises InternalError.
DATABASE_DOWN = (OperationalError, InterfaceError, InternalError, PoolTimeoutError)

_log = logging.getLogger("uvicorn.error")


class ErrorReply(TypedDict):
    """A code and the cause in words. With `stale`, the game as it is now."""

    error: str
    message: str
    view: NotRequired[View]


class RefusedError(HTTPException):
    """A request that the site itself turns down."""

    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(status, message)
        self.code = code


def install(app: FastAPI) -> None:
    """Makes the app answer failures this way."""
    for kind in (
        WoodwaveError,
        HTTPException,
        RequestValidationError,
        SolverFailedError,
        ClientDisconnect,
        *DATABASE_DOWN,
    ):
        app.add_exception_handler(kind, error_response)


def error_response(request: Request, error: Exception) -> Response:
    """The reply to a failed request."""
    status, code, message = _describe(error)
    if request.scope["path"].startswith(("/api/", "/health")):
        reply = ErrorReply(error=code, message=message)
        if isinstance(error, StaleRevisionError):
            reply["view"] = view_of(error.game)
        response: Response = JSONResponse(reply, status)
    else:
        heading = "Nothing is dealt here" if status == HTTPStatus.NOT_FOUND else "That did not work"
        response = render("error.html", status, status=status, heading=heading, message=message)
    response.headers.update(getattr(error, "headers", None) or {})
    if status in (429, 503):
        response.headers["Retry-After"] = str(getattr(error, "wait_seconds", 2))
    return response


def _describe(error: Exception) -> tuple[int, str, str]:
    if isinstance(error, DATABASE_DOWN):
        _log.error("The database failed: %s", cause_of(error))
        return 503, "unavailable", "The site cannot use its database just now. Try again in a moment."
    if isinstance(error, SolverFailedError):
        _log.error("The solver failed: %s", error)
        return 503, "solver-failed", "The solver stopped before it had an answer. Ask again."
    if isinstance(error, ClientDisconnect):
        return 400, "invalid", "The request was cut short."
    if isinstance(error, RefusedError):
        return error.status_code, error.code, error.detail
    if isinstance(error, RequestValidationError | ValidationError):
        return 422, "invalid", _first_fault(error)
    if isinstance(error, HTTPException):
        if error.status_code == HTTPStatus.NOT_FOUND:
            return error.status_code, "not-found", "There is nothing at this address."
        # That is how FastAPI reports a body that is no UTF-8, or is nested too deeply.
        if isinstance(error.__cause__, ValueError | RecursionError):
            return 422, "invalid", _NOT_JSON
        return error.status_code, "invalid", f"{error.detail}."
    return *_STATUSES.get(type(error), (422, "invalid")), str(error)


def _first_fault(error: RequestValidationError | ValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return _NOT_JSON
    if isinstance(fault["input"], bytes):
        return "The body must be sent as application/json."
    # FastAPI names the part of the request first.
    field = ".".join(map(str, fault["loc"][isinstance(error, RequestValidationError) :]))
    return f"{quoted(field) if field else 'The body'}: {fault['msg'].removeprefix('Value error, ')}."
