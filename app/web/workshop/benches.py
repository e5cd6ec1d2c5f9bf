"""What the editor needs to know of each game that it can edit."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from app.web.language import Translator
from app.web.workshop import editor, tabletop


@dataclass(frozen=True, slots=True)
class Bench:
    blank: Callable[[Translator], dict[str, Any]]
    palette: Callable[[], dict[str, Any]]
    """For the editor's template and its script."""
    default_settings: Callable[[], dict[str, Any]]


BENCHES: Mapping[str, Bench] = {
    "live": Bench(editor.blank, editor.palette, editor.default_settings),
    "tabletop": Bench(tabletop.blank, tabletop.palette, tabletop.default_settings),
}
