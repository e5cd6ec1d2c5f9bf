"""The routes of the screens: a module for each, here or in a game's package. It has a `router`, `screens`, or both."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import walk_packages

from fastapi import APIRouter

from app.scenarios.rulesets import ruleset_names
from app.web.dispatch import router_for
from app.web.games import package_of


def routers() -> Iterator[APIRouter]:
    packages = [import_module(__name__), *filter(None, map(package_of, ruleset_names()))]
    found = (each for package in packages for each in walk_packages(package.__path__, f"{package.__name__}."))
    modules = [import_module(each.name) for each in found]
    yield from (module.router for module in modules if hasattr(module, "router"))
    yield router_for(route for module in modules if hasattr(module, "screens") for route in module.screens.routes)
