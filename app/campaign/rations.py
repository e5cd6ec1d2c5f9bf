"""Who eats what, and from where (C12 to C15, C35, C36). It rolls no dice and changes nothing."""

from collections import Counter
from dataclasses import dataclass, field

from app.campaign.position import Position
from app.campaign.state import Force


@dataclass(slots=True, kw_only=True)
class Ration:
    """One force's supply for a turn, by source, in the order of C15."""

    need: int
    forage: int = 0
    settlements: dict[str, int] = field(default_factory=dict)
    stores: int = 0
    trains: int = 0
    """From its own, and from those that its settlement or its fellows under siege keep."""
    scraps: int = 0
    besieged: bool = False

    @property
    def short(self) -> int:
        return self.need - self.forage - sum(self.settlements.values()) - self.stores - self.trains - self.scraps


@dataclass(slots=True, kw_only=True)
class Larder:
    """One settlement as the turn leaves it."""

    allowance: int
    """What is left of C13's."""
    stores: int
    trains: list[int]
    given: int = 0
    stored: int = 0


class Provisions:
    def __init__(self, position: Position) -> None:
        self._position = position
        state = position.state
        forces = [force for force in state.forces.values() if not force.hidden]
        self.rations = {
            force.id: Ration(need=position.points(force), besieged=position.is_besieged(force)) for force in forces
        }
        self.trains = {force.id: list(force.trains) for force in forces}
        """What each force has left."""
        self.larders = {
            id: Larder(allowance=self._allowance(id), stores=holding.stores, trains=list(holding.trains))
            for id, holding in state.settlements.items()
            if not holding.hidden
        }
        in_the_field = [force for force in forces if not self.rations[force.id].besieged]
        self._forage()
        self._draw_allowances(in_the_field)
        for force in in_the_field:
            self._draw_reserves(force)
        for id, larder in self.larders.items():
            if state.settlements[id].siege:
                self._feed_garrison(larder, position.garrison(id))
            larder.stored = max(0, min(larder.allowance, position.world.store_limit(id) - larder.stores))
            larder.stores += larder.stored

    def _allowance(self, id: str) -> int:
        position, holding = self._position, self._position.state.settlements[id]
        if not holding.owner or holding.siege or position.is_plundered(id):
            return 0
        is_town = position.world.settlements[id].kind == "town"
        return position.settings.town_supply if is_town else position.settings.village_supply

    def _forage(self) -> None:
        """C12: a hex feeds those who hold it, else those who are leaving it, else those whose patrols cover it."""
        position, settings = self._position, self._position.settings
        yields = {
            "plain": settings.forage_plain,
            "forest": settings.forage_forest,
            "mountains": settings.forage_mountains,
        }
        claims: dict[str, dict[int, list[str]]] = {}
        for force in position.state.forces.values():
            for hex in () if position.is_besieged(force) else position.zone(force):
                rank = 2 if hex != force.hex else int(force.leaving)
                claims.setdefault(hex, {}).setdefault(rank, []).append(force.id)
        for hex, ranks in claims.items():
            foragers = ranks[min(ranks)]
            for ration in filter(None, map(self.rations.get, foragers)):
                ration.forage += min(ration.short, yields.get(position.world.terrain[hex], 0) // len(foragers))

    def _draw_allowances(self, forces: list[Force]) -> None:
        """C13. The force with fewest other means draws first, and from the settlement that fewest others can reach."""
        position = self._position
        giving = {id: set(position.settlement_zone(id)) for id, larder in self.larders.items() if larder.allowance}
        sources = {
            force.id: [
                id
                for id, zone in giving.items()
                if zone.intersection(position.zone(force)) and position.friendly(force.team, position.holding(id).owner)
            ]
            for force in forces
            if self.rations[force.id].short
        }
        demand = Counter(id for ids in sources.values() for id in ids)
        for force in sorted(sources, key=lambda force: (len(sources[force]), bool(self.trains[force]))):
            ration = self.rations[force]
            for id in sorted(sources[force], key=demand.__getitem__):
                larder = self.larders[id]
                if amount := min(ration.short, larder.allowance):
                    ration.settlements[id] = amount
                    larder.allowance -= amount
                    larder.given += amount

    def _draw_reserves(self, force: Force) -> None:
        position, ration = self._position, self.rations[force.id]
        id = position.settlement_at(force.hex)
        at_home = id and position.is_haven(id, force.team) and not position.is_plundered(id)
        larder = self.larders.get(id) if id and at_home else None
        if larder:
            _draw_stores(ration, larder)
        _draw_trains(ration, self.trains[force.id])
        if larder:
            _draw_trains(ration, larder.trains)

    def _feed_garrison(self, larder: Larder, garrison: list[Force]) -> None:
        """C35: the besieged share all that they have."""
        fed = [force.id for force in garrison if force.id in self.rations]
        for id in fed:
            _draw_stores(self.rations[id], larder)
            for trains in (larder.trains, *(self.trains[each] for each in fed)):
                _draw_trains(self.rations[id], trains)


def _draw_stores(ration: Ration, larder: Larder) -> None:
    ration.stores = min(ration.short, larder.stores)
    larder.stores -= ration.stores


def _draw_trains(ration: Ration, trains: list[int]) -> None:
    for index, load in enumerate(trains):
        amount = min(ration.short, load)
        ration.trains += amount
        trains[index] -= amount
