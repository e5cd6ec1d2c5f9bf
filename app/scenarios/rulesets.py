"""The registry of games. A scenario names its own in `ruleset`."""

from collections.abc import Callable, Mapping
from typing import Any

from app.campaign.game import CampaignGame
from app.kernel.inputs import Fault, Faulty
from app.kernel.ruleset import Ruleset
from app.kernel.text import _
from app.live.game import LiveGame
from app.tabletop.game import TabletopGame

_RULESETS: Mapping[str, Callable[[Mapping[str, Any]], Ruleset]] = {
    "live": LiveGame,
    "campaign": CampaignGame,
    "tabletop": TabletopGame,
}


def ruleset_for(scenario: Mapping[str, Any]) -> Ruleset:
    name = scenario.get("ruleset")
    if not isinstance(name, str) or name not in _RULESETS:
        raise Faulty([Fault("ruleset", _("must be one of: {expected}", expected=tuple(_RULESETS)))])
    return _RULESETS[name](scenario)


def ruleset_names() -> list[str]:
    return list(_RULESETS)
