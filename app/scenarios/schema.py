"""The shape of a scenario file: as a JSON Schema, and as much of it as a draft must keep to."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from app.campaign.scenario import Scenario as CampaignScenario
from app.kernel.errors import NotFound
from app.kernel.inputs import Fault, Faulty, Input, faults_in
from app.kernel.text import _
from app.live.scenario import Scenario
from app.scenarios.rulesets import ruleset_for
from app.tabletop.scenario import Scenario as TabletopScenario

SHAPES: Mapping[str, type[Input]] = {"live": Scenario, "campaign": CampaignScenario, "tabletop": TabletopScenario}
"""By ruleset: those that the workshop can edit."""

_STAND_IN = "-"
_TROOPS = (
    ("armies", "units", [_STAND_IN], _("add at least one unit")),
    ("forces", "figures", {_STAND_IN: 1}, _("add at least one figure")),
)
"""A list, the field of its items that may be empty for now, a stand-in for that, and the fault."""


@cache
def json_schema(ruleset: str) -> dict[str, Any]:
    """It holds the shape alone. `voevoda check` also finds what does not fit together."""
    if ruleset not in SHAPES:
        raise NotFound(_("There is no schema “{id}”. There are: {ids}.", id=ruleset, ids=tuple(SHAPES)))
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **SHAPES[ruleset].model_json_schema()}


def draft_faults(draft: Mapping[str, Any]) -> list[Fault]:
    """A draft may break any rule, but the editor relies on each field being of its type: if not, this raises."""
    _require_shape(draft)
    unfinished, whole = _filled_in(draft)
    try:
        ruleset_for(whole).check()
    except Faulty as error:
        stand_ins = {fault.where + step for fault in unfinished for step in ("[0]", f".{_STAND_IN}")}
        return [*unfinished, *(fault for fault in error.faults if fault.where not in stand_ins)]
    return unfinished


def _require_shape(draft: Mapping[str, Any]) -> None:
    ruleset = draft.get("ruleset")
    if not isinstance(ruleset, str) or ruleset not in SHAPES:
        raise Faulty([Fault("ruleset", _("must be one of: {expected}", expected=tuple(SHAPES)))])
    try:
        SHAPES[ruleset].model_validate(draft)
    except ValidationError as error:
        if misshapen := [each for each in error.errors() if not _is_unfinished(each)]:
            raise Faulty(faults_in(misshapen)) from None


def _is_unfinished(error: ErrorDetails) -> bool:
    """There are no teams yet, or an army or a force has nobody in it yet."""
    return error["type"] == "too_short" and error["loc"][-1] in ("teams", "units", "figures")


def _filled_in(draft: Mapping[str, Any]) -> tuple[list[Fault], dict[str, Any]]:
    """What is unfinished, and the draft with stand-ins there, so that it hides no other fault."""
    faults, whole = [], dict(draft)
    if draft.get("teams") == []:
        faults.append(Fault("teams", _("add at least one team")))
        whole["teams"] = [{"id": _STAND_IN, "name": _STAND_IN}]
    for name, field, stand_in, what in _TROOPS:
        for index, item in enumerate(draft.get(name, ())):
            if item.get(field) in ([], {}):
                faults.append(Fault(f"{name}[{index}].{field}", what))
                whole[name] = [*whole[name][:index], {**item, field: stand_in}, *whole[name][index + 1 :]]
    return faults, whole
