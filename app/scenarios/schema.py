"""The shape of a scenario file: as a JSON Schema, and as much of it as a draft must keep to."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from app.kernel.inputs import Faulty, faults_in
from app.live.scenario import Scenario


@cache
def json_schema() -> dict[str, Any]:
    """It holds the shape alone. `voevoda check` also finds what does not fit together."""
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **Scenario.model_json_schema()}


def require_shape(draft: Mapping[str, Any]) -> None:
    """A draft may break any rule, but the editor relies on each field being of its type."""
    try:
        Scenario.model_validate(draft)
    except ValidationError as error:
        if misshapen := [each for each in error.errors() if not _is_unfinished(each)]:
            raise Faulty(faults_in(misshapen)) from None


def _is_unfinished(error: ErrorDetails) -> bool:
    """There are no teams yet, or an army has no units yet."""
    return error["type"] == "too_short" and error["loc"][-1] in ("teams", "units")
