"""Errors as answers: JSON for programs and scripts, a page for a person."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import HTMLResponse, JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection

from app.kernel import errors
from app.kernel.inputs import Faulty, faults_in
from app.kernel.text import _
from app.web.language import language_of, translator
from app.web.templating import Rendering

_STATUSES = {
    errors.NoKey: 401,
    errors.Forbidden: 403,
    errors.NotFound: 404,
    errors.Refusal: 409,
    errors.TooLarge: 413,
    errors.Malformed: 422,
    errors.TooOften: 429,
    errors.NotSaved: 507,
}
_HEADERS = {401: {"WWW-Authenticate": "Bearer"}}
_FAULTS_IN_A_MESSAGE = 5


def install(app: FastAPI) -> None:
    @app.exception_handler(errors.VoevodaError)
    async def ours(request: Request, error: errors.VoevodaError) -> Response:
        return answer(request, error)

    @app.exception_handler(RequestValidationError)
    async def bad_parameter(request: Request, error: RequestValidationError) -> Response:
        return answer(request, Faulty(faults_in(error.errors())))

    @app.exception_handler(HTTPException)
    async def no_route(request: Request, error: HTTPException) -> Response:
        text = _("There is nothing for a {method} request at this address.", method=request.method)
        response = _answer(request, error.status_code, errors.VoevodaError(text))
        response.headers.update(error.headers or {})
        return response


def answer(request: HTTPConnection, error: errors.VoevodaError) -> Response:
    status = next((status for kind, status in _STATUSES.items() if isinstance(error, kind)), 500)
    return _answer(request, status, error)


def _answer(request: HTTPConnection, status: int, error: errors.VoevodaError) -> Response:
    language = language_of(request)
    translate = translator(language)
    body: dict[str, Any] = {"message": translate(error.text)}
    if isinstance(error, errors.Refusal):
        body["rule"] = error.rule
    if isinstance(error, Faulty):
        body["message"] = "; ".join(translate(fault.text) for fault in error.faults[:_FAULTS_IN_A_MESSAGE])
        body["faults"] = [{"where": fault.where, "message": translate(fault.what)} for fault in error.faults]
    if "text/html" in request.headers.get("accept", "") and not request.url.path.startswith("/api/"):
        template = (
            "parts/problem.html"
            if "hx-request" in request.headers
            else "front.html"
            if status == 401
            else "problem.html"
        )
        return HTMLResponse(Rendering(template, language, body).html, status)
    return JSONResponse(body, status, headers=_HEADERS.get(status))
