"""The state read against the world: who stands where, who is whose friend, and what each controls."""

from collections.abc import Iterable

from app.campaign.battle import Battle
from app.campaign.state import CampaignState, Force, Holding
from app.campaign.world import World
from app.kernel.errors import Malformed, known
from app.kernel.text import _


class Position:
    def __init__(self, world: World, state: CampaignState) -> None:
        self.world = world
        self.state = state
        self.settings = world.settings

    def team(self, id: str) -> str:
        if id not in self.state.order:
            raise Malformed(_("There is no team “{id}”.", id=id))
        return id

    def force(self, id: str) -> Force:
        return known(self.state.forces, id, _("There is no force “{id}”.", id=id))

    def battle(self, id: str) -> Battle:
        return known(self.state.battles, id, _("There is no battle “{id}”.", id=id))

    def holding(self, settlement: str) -> Holding:
        return self.state.settlements[self.world.settlement(settlement).id]

    def settlement_at(self, hex: str) -> str | None:
        settlement = self.world.settlement_at.get(hex)
        return settlement.id if settlement else None

    def friendly(self, team: str | None, other: str | None) -> bool:
        """C1. Nobody is a friend of a settlement that has no owner."""
        alliances = self.state.alliances
        return team is not None and (team == other or (team, other) in alliances or (other, team) in alliances)

    def points(self, *forces: Force) -> int:
        return sum(self.world.points(force.figures) for force in forces)

    def strongest_first(self, forces: Iterable[Force]) -> list[Force]:
        return sorted(forces, key=lambda force: (force.spent, force.militia, -self.points(force)))

    def has_general(self, force: Force) -> bool:
        return force.promoted or self.world.has_general(force.figures)

    def forces_of(self, team: str) -> list[Force]:
        return [force for force in self.state.forces.values() if force.team == team]

    def forces_at(self, hex: str) -> list[Force]:
        return [force for force in self.state.forces.values() if force.hex == hex]

    def holders_of(self, hex: str) -> list[Force]:
        """A force that has to leave no longer contests its hex (C30)."""
        return [force for force in self.forces_at(hex) if not force.leaving]

    def enemies_at(self, hex: str, team: str | None) -> list[Force]:
        return [force for force in self.holders_of(hex) if not self.friendly(team, force.team)]

    def besiegers(self, settlement: str) -> list[Force]:
        """C33."""
        hex = self.world.settlements[settlement].hex
        return self.strongest_first(self.enemies_at(hex, self.state.settlements[settlement].owner))

    def garrison(self, settlement: str) -> list[Force]:
        owner, here = self.state.settlements[settlement].owner, self.holders_of(self.world.settlements[settlement].hex)
        return self.strongest_first(force for force in here if self.friendly(owner, force.team) and not force.outside)

    def is_shut_out(self, hex: str, team: str) -> bool:
        """Whether a force that comes here finds an enemy between itself and a friendly settlement."""
        settlement = self.settlement_at(hex)
        return bool(settlement and self.friendly(team, self.holding(settlement).owner) and self.enemies_at(hex, team))

    def siege_at(self, hex: str) -> str | None:
        """The settlement here, if it is besieged."""
        settlement = self.settlement_at(hex)
        return settlement if settlement and self.state.settlements[settlement].siege else None

    def is_besieged(self, force: Force) -> bool:
        settlement = self.siege_at(force.hex)
        return settlement is not None and force in self.garrison(settlement)

    def is_plundered(self, settlement: str) -> bool:
        return self.state.round < self.state.settlements[settlement].plundered_until

    def is_haven(self, settlement: str, team: str) -> bool:
        """C3: friendly and unbesieged."""
        holding = self.holding(settlement)
        return self.friendly(team, holding.owner) and not holding.siege

    def zone(self, force: Force) -> tuple[str, ...]:
        """C11."""
        return self.world.around(force.hex) if force.patrolling else (force.hex,)

    def settlement_zone(self, settlement: str) -> tuple[str, ...]:
        """C11, C35."""
        hex = self.world.settlements[settlement].hex
        return (hex,) if self.state.settlements[settlement].siege else self.world.around(hex)

    def open_battles(self) -> list[Battle]:
        return [battle for battle in self.state.battles.values() if battle.is_open]

    def is_busy(self, force: Force) -> bool:
        """It is in a battle, or has losses to pick, so nothing else can happen to it yet."""
        fighting = any(battle.has(force.id) for battle in self.open_battles())
        return fighting or any(force.id in toll.forces for toll in self.state.tolls)

    def have_met(self, one: Force, other: Force) -> bool:
        return any(battle.has(one.id) and battle.has(other.id) for battle in self.state.battles.values())

    def tax_turn_after(self, round: int) -> int:
        """C17."""
        return (max(0, round) // self.settings.tax_turns + 1) * self.settings.tax_turns

    @property
    def next_tax_turn(self) -> int:
        """It may be this one."""
        return self.tax_turn_after(self.state.round - 1)
