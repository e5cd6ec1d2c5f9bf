"""The rules, which anyone may read. Every refusal and every term of a calculation leads here."""

from fastapi import APIRouter, Request, Response

from app.web.language import language_of
from app.web.routing import html
from app.web.rulebook import books
from app.web.templating import Rendering

router = APIRouter(include_in_schema=False)


@router.get("/rules/")
async def rules(request: Request) -> Response:
    language = language_of(request)
    return html(request, Rendering("rules/rules.html", language, {"books": books(language)}).html)
