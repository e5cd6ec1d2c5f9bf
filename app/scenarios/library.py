"""Scenarios that come with the product, and scenario files."""

from functools import cache
from pathlib import Path
from typing import Any

from app.kernel.errors import Malformed, NotFound
from app.kernel.json import parse_object
from app.kernel.text import _

_FOLDER = Path(__file__).parent


def bundled_ids() -> list[str]:
    return sorted(path.stem for path in _FOLDER.glob("*.json"))


@cache
def bundled(id: str) -> dict[str, Any]:
    """Shared between callers, so not to be changed."""
    if id not in bundled_ids():
        raise NotFound(_("There is no scenario “{id}”. There are: {ids}.", id=id, ids=tuple(bundled_ids())))
    return read_file(_FOLDER / f"{id}.json")


def read_file(path: Path) -> dict[str, Any]:
    return parse_object(read_bytes(path), by_hand=True)


def read_bytes(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise Malformed(_("{path} cannot be read: {cause}", path=str(path), cause=error.strerror)) from None
