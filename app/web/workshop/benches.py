"""What the editor needs to know of each game that it can edit."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from app.kernel.inputs import Fault
from app.web.language import Translator
from app.web.workshop import campaign, editor, tabletop
from app.web.workshop.advice import advice


@dataclass(frozen=True, slots=True)
class Bench:
    blank: Callable[[Translator], dict[str, Any]]
    palette: Callable[[], dict[str, Any]]
    """For the editor's template and its script."""
    default_settings: Callable[[], dict[str, Any]]
    sheets: Mapping[str, str] = field(default_factory=dict)
    """Its kinds of spreadsheet, each with the scenario's list that it holds."""
    context: Callable[[], dict[str, Any]] = dict
    """For its template alone."""
    advice: Callable[[Mapping[str, Any]], Iterable[Fault]] = lambda scenario: ()
    """What is no fault, but is likely to be an oversight."""


BENCHES: Mapping[str, Bench] = {
    "live": Bench(
        editor.blank,
        editor.palette,
        editor.default_settings,
        {"unit_types": "unit_types", "teams": "teams", "armies": "armies"},
        advice=advice,
    ),
    "campaign": Bench(
        campaign.blank, campaign.palette, campaign.default_settings, {"army_lists": "unit_types"}, campaign.context
    ),
    "tabletop": Bench(tabletop.blank, tabletop.palette, tabletop.default_settings),
}
