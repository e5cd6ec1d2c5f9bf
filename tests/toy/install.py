"""Put the toy where a real game's files would be, for one test."""

from functools import cache
from pathlib import Path

import app.web
from app.scenarios import library, rulesets
from app.web import screens
from app.web.language import LANGUAGES
from app.web.templating import environment
from tests.toy.game import ToyGame

FOLDER = Path(__file__).parent


def install(monkeypatch):
    monkeypatch.setitem(rulesets._RULESETS, "toy", ToyGame)
    monkeypatch.setattr(app.web, "__path__", [*app.web.__path__, str(FOLDER / "web")])
    monkeypatch.setattr(screens, "_modules", cache(screens._modules.__wrapped__))
    monkeypatch.setattr(library, "_FOLDER", FOLDER)
    for loader in (environment(language).loader for language in LANGUAGES):
        monkeypatch.setattr(loader, "searchpath", [*loader.searchpath, str(FOLDER / "templates")])
