"""The one family of errors that reach a user. Each names its cause, and none leaves anything changed."""

from collections.abc import Mapping
from typing import TypeVar

from app.kernel.text import Text

T = TypeVar("T")


class VoevodaError(Exception):
    def __init__(self, text: Text) -> None:
        super().__init__(text)
        self.text = text


class Malformed(VoevodaError):
    """The input has the wrong shape, or names something that does not exist."""


class Refusal(VoevodaError):
    """The command is well formed but cannot be done now. `rule` is None if it is stale or the game is paused."""

    def __init__(self, rule: str | None, text: Text) -> None:
        super().__init__(text)
        self.rule = rule


class NoKey(VoevodaError):
    """The caller has no valid key."""


class Forbidden(VoevodaError):
    """The key is valid, but this is not its to do."""


class NotFound(VoevodaError):
    """The address names a game, a page or a scenario that does not exist."""


class TooLarge(VoevodaError):
    """The input is over a stated limit."""


class TooOften(VoevodaError):
    """The caller must wait before trying again."""


class NotSaved(VoevodaError):
    """The disk would not take the change, so it was not made."""


def known(items: Mapping[str, T], id: str, missing: Text) -> T:
    """The item that a command names."""
    if id not in items:
        raise Malformed(missing)
    return items[id]
