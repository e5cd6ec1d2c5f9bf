"""The routes of the screens: a module for each, here or in a game's package. It has a `router`, `screens`, or both."""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from types import ModuleType

from fastapi import APIRouter

from app.scenarios.rulesets import ruleset_names
from app.web.dispatch import router_for
from app.web.games import package_of
from app.web.routing import Route


def routers() -> Iterator[APIRouter]:
    """Routes are tried in order, so the games' come first, and among them their commands."""
    yield router_for(sorted(game_routes(), key=lambda route: not route.path.endswith("/commands")))
    yield from (module.router for module in _modules() if hasattr(module, "router"))


def game_routes() -> list[Route]:
    return [route for module in _modules() if hasattr(module, "screens") for route in module.screens.routes]


@cache
def _modules() -> list[ModuleType]:
    packages = [import_module(__name__), *filter(None, map(package_of, ruleset_names()))]
    found = (each for package in packages for each in walk_packages(package.__path__, f"{package.__name__}."))
    return [import_module(each.name) for each in found]
