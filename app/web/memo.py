"""Pieces of HTML that have been rendered before, each under all that it was made from."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

T = TypeVar("T", bound=str)

_GENERATION = 2_000_000
"""In characters, with an allowance for each key."""
_KEY = 200


class Memo:
    """It forgets what has not been asked for in a whole generation, so a long game does not make it grow."""

    def __init__(self) -> None:
        self._young: dict[Hashable, Any] = {}
        self._old: dict[Hashable, Any] = {}
        self._size = 0

    def recall(self, key: Hashable, render: Callable[[], T]) -> T:
        html: T | None = self._young.get(key)
        if html is None:
            html = self._old.get(key) or render()
            if self._size > _GENERATION:
                self._old, self._young, self._size = self._young, {}, 0
            self._young[key] = html
            self._size += len(html) + _KEY
        return html
