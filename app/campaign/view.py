"""The campaign as one role may see it. Screens and the API get nothing but this.

Whatever it works out, it works out from `position`, which is already stripped of the role's secrets.
"""

from collections.abc import Mapping
from dataclasses import asdict
from functools import cached_property
from typing import Any

from pydantic_core import to_jsonable_python

from app.campaign import commands, phases
from app.campaign.authority import may_command
from app.campaign.decide import decide
from app.campaign.ledger import Ledger, Line
from app.campaign.options import (
    Forecast,
    Options,
    acts,
    after_the_moves,
    depots,
    destinations,
    forecast,
    havens,
    options,
)
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.preview import Preview, preview
from app.campaign.rations import Provisions, Ration
from app.campaign.report import Report, report
from app.campaign.routes import Route
from app.campaign.sheet import Sheet, sheet
from app.campaign.sight import OUTLINE, controlled, in_sight, seen_by
from app.campaign.state import Force
from app.campaign.supply import ration_json, tax_roll
from app.kernel.cup import Rolling
from app.kernel.errors import Forbidden
from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.kernel.ruleset import Status
from app.kernel.text import _


class View:
    def __init__(self, whole: Position, ledgers: Mapping[int, Ledger], status: Status, role: Role) -> None:
        self.world, self.status, self.role = whole.world, status, role
        self.state = seen_by(whole, role)
        self.position = Position(self.world, self.state)
        self.awaited = phases.awaited(whole)
        self.hindrance = phases.hindrance(whole)
        """Why the phase cannot be ended yet."""
        self._whole, self._ledgers = whole, ledgers

    def may(self, command: Command) -> bool:
        """Whether it is this role's to give. The rules may still refuse it."""
        return self.role.moderates or may_command(self._whole, command, self.role.team)

    @property
    def may_end_phase(self) -> bool:
        return not self.hindrance and not self.state.finished and self.may(commands.EndPhase())

    @property
    def may_answer_for_all(self) -> bool:
        """The host is told that somebody has a question to answer, though not what it is."""
        return bool(self._whole.state.prompts) and self.may(commands.TakeProposals())

    @cached_property
    def sight(self) -> set[str]:
        return set(self.world.terrain) if self.role.moderates else in_sight(self.position, self.role.team)

    @cached_property
    def zones(self) -> dict[str, set[str]]:
        """By team, as far as they are known (C11)."""
        return {team: controlled(self.position, team) for team in self.state.order}

    @cached_property
    def supply(self) -> dict[str, Ration]:
        """What each force that the role knows in full would eat: where it stands, or where its orders take it."""
        if self.state.phase != "movement":
            return Provisions(self.position).rations
        after, joined = after_the_moves(self.position)
        rations = Provisions(after).rations
        return {id: rations[end] for id in self.state.forces if (end := joined.get(id, id)) in rations}

    def taxes(self, team: str) -> dict[str, int]:
        """Its `towns` and `villages`, and the `money` that they will bring."""
        return tax_roll(self.position, team)

    def havens(self, team: str) -> list[str]:
        return havens(self.position, team)

    def depots(self, team: str) -> list[str]:
        return depots(self.position, team)

    def acts(self, team: str) -> set[str]:
        return acts(self.position, team)

    def options(self, force: str) -> Options:
        return options(self.position, self._commanded(force))

    def reach(self, force: str, forced_march: bool = False, via: tuple[str, ...] = ()) -> dict[str, Route]:
        """Raises the refusal of a `via` that cannot be walked."""
        return destinations(self.position, self._commanded(force), forced_march, via)

    def forecast(self, order: commands.GiveOrder) -> Forecast:
        """Raises the refusal that the order would get."""
        self._commanded(order.force)
        return forecast(self.position, order)

    def _commanded(self, id: str) -> Force:
        if not self.may(commands.CancelOrder(force=id)):
            raise Forbidden(_("That is not this key's to do. Ask a moderator."))
        return self.position.force(id)

    @cached_property
    def preview(self) -> Preview:
        """What ending the phase will do. To a player, enemies in sight seem to stand still."""

        def end_phase(play: Play) -> None:
            phases.close_phase(play)
            phases.settle(play)

        if self.hindrance or self.state.finished:
            return Preview([], [], [])
        return preview(self.position, self.role, end_phase, {})

    def preview_of(self, command: Command) -> Preview:
        """For a moderator: what any command will do, given the dice that it already has. Raises its refusal."""
        if not self.role.moderates:
            raise Forbidden(_("That is not this key's to do. Ask a moderator."))
        typed = command.dice if isinstance(command, Rolling) else {}
        return preview(self.position, self.role, lambda play: decide(play, command), typed)

    def sheet(self, battle: str) -> Sheet:
        return sheet(self.position, self.position.battle(battle))

    def ledger(self, round: int) -> list[Line]:
        return [line for line in self._ledgers.get(round, Ledger()).lines if self.role.may_know(line.secret_to)]

    def report(self, round: int, team: str | None = None) -> Report:
        """A moderator may ask for any player's. Others get their own."""
        team = team if self.role.moderates else self.role.team
        reader = Role("team", team) if team else self.role
        return report(round, (line for line in self.ledger(round) if reader.may_know(line.secret_to)), team)

    def to_json(self) -> dict[str, Any]:
        state, status = self.state, self.status
        plain = to_jsonable_python(state)
        lots = {id: {lot.key: asdict(lot) for lot in prompt.lots} for id, prompt in state.prompts.items()}
        return {
            "version": status.version,
            "moment": status.moment,
            "paused": status.pause is not None,
            **{name: plain[name] for name in _AS_THEY_ARE},
            "settings": self.world.settings.model_dump(mode="json"),
            "awaited": self.awaited,
            "may_end_phase": self.may_end_phase,
            "next_tax_turn": self.position.next_tax_turn,
            "teams": {id: {"money": state.money.get(id), "taxes": self.taxes(id)} for id in state.order},
            "forces": {id: self._force_json(id, force) for id, force in plain["forces"].items()},
            "settlements": {id: _known(holding, _SEEN_OF_A_SETTLEMENT) for id, holding in plain["settlements"].items()},
            "prompts": [{**prompt, "lots": lots[id]} for id, prompt in plain["prompts"].items()],
            "battles": {
                id: {**each, "counters": asdict(self.sheet(id).counters)} for id, each in plain["battles"].items()
            },
            "ledger": {
                round: [line.to_event().to_json() for line in self.ledger(round)]
                for round in range(max(0, state.round - 1), state.round + 1)
            },
        }

    def _force_json(self, id: str, force: dict[str, Any]) -> dict[str, Any]:
        ration = self.supply.get(id)
        figures = {"points": self.world.points(force["figures"]), "supply": ration and ration_json(ration)}
        return _known({**force, **figures}, OUTLINE)


_AS_THEY_ARE = ("round", "phase", "reckoned", "finished", "order", "alliances", "ready", "orders", "due", "sightings")
_SEEN_OF_A_SETTLEMENT = ("owner", "walls", "plundered_until", "siege")


def _known(item: dict[str, Any], fields: tuple[str, ...]) -> dict[str, Any]:
    """What is hidden is left out, so that nobody takes a blank for a zero."""
    return {name: item[name] for name in (*fields, "hidden")} if item["hidden"] else item
