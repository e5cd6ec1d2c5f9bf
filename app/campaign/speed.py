"""How fast a force goes over each kind of ground (C5 to C10)."""

from math import ceil, floor, lcm

from app.campaign.scenario import LAND, UnitType
from app.campaign.state import Force
from app.campaign.world import World


class Pace:
    def __init__(self, world: World, force: Force, forced_march: bool = False) -> None:
        self._world = world
        self._forced_march = forced_march
        marchers = [*(world.unit_types[type] for type in force.figures), *[None] * bool(force.trains)]
        self.speeds = {
            (terrain, road): min((self._speed_of(each, terrain, road) for each in marchers), default=0)
            for terrain in LAND
            for road in (None, "road", "highway")
        }
        """C5: those of the slowest figure."""
        self.turn = lcm(*filter(None, self.speeds.values()))
        """A turn in ticks, so many that every step takes a whole number of them."""

    def cost(self, start: str, onto: str) -> int | None:
        """The ticks that a step takes. None if the hex is barred."""
        speed = self.speeds.get((self._world.terrain[onto], self._world.road(start, onto)))
        if not speed:
            return None
        return self.turn if self._world.needs_fording(start, onto) else self.turn // speed

    def _speed_of(self, type: UnitType | None, terrain: str, road: str | None) -> int:
        """A train has no type."""
        settings = self._world.settings
        speed = type.speed if type else settings.train_speed
        rides = type is not None and type.kind == "cavalry"
        if road:
            if terrain == "mountains":
                speed = settings.pass_cavalry_speed if rides else ceil(speed * settings.pass_percent / 100)
            if type and road == "highway" and self._forced_march:
                speed += settings.forced_march_cavalry if rides else settings.forced_march_infantry
            return speed
        match terrain:
            case "plain" | "forest" if type and self._world.is_scout(type):
                return speed
            case "plain":
                return ceil(speed * settings.plain_percent / 100)
            case "forest":
                return floor(speed * settings.forest_percent / 100)
            case "mountains" if type and not rides and type.weight == "light":
                return ceil(speed * settings.mountain_percent / 100)
        return 0
