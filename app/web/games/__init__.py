"""Finding a game's web code: the package of `app.web` that is named after its ruleset."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from app.kernel.roles import Role
from app.referee.game import RunningGame
from app.web.games.page import AnyPage, GamePage
from app.web.games.presentation import Presentation
from app.web.server import Server


def package_of(ruleset: str) -> ModuleType | None:
    name = f"app.web.{ruleset}"
    return import_module(name) if find_spec(name) else None


@cache
def presentation_for(ruleset: str) -> Presentation[Any]:
    """A game with no package has the shared screens alone."""
    if not (package := package_of(ruleset)):
        return Presentation(GamePage)
    presentation: Presentation[Any] = import_module(f"{package.__name__}.presentation").PRESENTATION
    return presentation


def presentation_of(page: AnyPage) -> Presentation[Any]:
    return presentation_for(page.stage.ruleset)


def page_of(server: Server, game: RunningGame, role: Role, language: str, params: Mapping[str, str]) -> AnyPage:
    """Of the game's own class."""
    stage = server.stage(game)
    page: AnyPage = presentation_for(stage.ruleset).page(server, stage, role, language, params)
    return page
