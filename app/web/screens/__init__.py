"""The routes of the screens, a module for each. A module has a `router`, `screens`, or both."""

from collections.abc import Iterator
from importlib import import_module
from pkgutil import iter_modules

from fastapi import APIRouter


def routers() -> Iterator[APIRouter]:
    for found in iter_modules(__path__):
        module = import_module(f"{__name__}.{found.name}")
        if hasattr(module, "router"):
            yield module.router
        if hasattr(module, "screens"):
            yield module.screens.router
