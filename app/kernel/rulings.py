"""A moderator's word over the rules. It always has a reason, and the log keeps what the rules had made of it."""

from collections.abc import Mapping
from typing import Any

from app.kernel.errors import Refusal
from app.kernel.inputs import Command, Words
from app.kernel.text import _


class Ruling(Command):
    reason: Words


def overruled(
    rule: str | None, kind: str, reason: str, computed: Mapping[str, Any], ruled: Mapping[str, Any]
) -> dict[str, Any]:
    """The facts of a `ruling` event: only what differs. A ruling that changes nothing is refused under `rule`."""
    changed = [name for name in ruled if ruled[name] != computed[name]]
    if not changed:
        raise Refusal(rule, _("That is how things already stand."))
    computed, ruled = ({name: figures[name] for name in changed} for figures in (computed, ruled))
    return {"kind": kind, "computed": computed, "ruled": ruled, "reason": reason}
