"""A state together with its world: the plain facts that the rules ask about."""

from fractions import Fraction

from app.kernel.errors import known
from app.kernel.text import Name, _
from app.strategic.scenario import Relation
from app.strategic.state import Army, Engagement, MapState, Standing, pair
from app.strategic.world import Step, World


class Position:
    def __init__(self, world: World, state: MapState) -> None:
        self.world = world
        self.state = state
        self._by_team: tuple[object, dict[str, list[Army]]] = None, {}

    def army(self, id: str) -> Army:
        return known(self.state.armies, id, _("There is no army “{id}”.", id=id))

    def engagement(self, id: str) -> Engagement:
        return known(self.state.engagements, id, _("There is no battle “{id}”.", id=id))

    def army_name(self, id: str) -> Name:
        return self.state.names.get(id) or self.world.army_names.get(id) or self.world.numbered_name(id)

    def team_name(self, id: str) -> Name:
        return self.world.teams[id].name

    def roll(self) -> list[str]:
        """The game's teams: those in play as they move, then the others."""
        known = (id for id in self.world.teams if id not in self.world.newcomers or id in self.state.admitted)
        return list(dict.fromkeys((*self.state.order, *known)))

    def standing(self, team: str) -> Standing:
        if team in self.state.retired or (team in self.world.newcomers and team not in self.state.admitted):
            return "retired"
        return "playing" if team in self.state.order else "suspended"

    def provinces_of(self, team: str) -> list[str]:
        return [province for province, owner in self.state.owners.items() if owner == team]

    def armies_of(self, team: str) -> list[Army]:
        """Screens ask this of every team in turn, so the armies are sorted by team once for each state."""
        if self._by_team[0] is not (armies := self.state.armies):
            teams: dict[str, list[Army]] = {}
            for army in armies.values():
                teams.setdefault(army.team, []).append(army)
            self._by_team = armies, teams
        return list(self._by_team[1].get(team, ()))

    def others_at(self, hex: str, army: str | None = None) -> list[Army]:
        """The armies in this place but that one, in order of arrival."""
        faces = self.world.faces(hex)
        found = (other for other in self.state.armies.values() if other.hex in faces and other.id != army)
        return sorted(found, key=lambda other: other.arrival)

    def together(self, army: Army, other: Army) -> bool:
        return other.hex in self.world.faces(army.hex)

    def battles(self) -> list[Engagement]:
        """Those that still hold their hex."""
        return [engagement for engagement in self.state.engagements.values() if not engagement.cleared]

    def battle_at(self, hex: str) -> Engagement | None:
        return next((battle for battle in self.battles() if battle.hex in self.world.faces(hex)), None)

    def battle_of(self, army: str) -> Engagement | None:
        return next((battle for battle in self.battles() if army in battle.armies), None)

    def relation(self, team: str, other: str) -> Relation:
        return self.state.relations.get(pair(team, other), "neutral")

    def at_war(self, team: str, other: str) -> bool:
        return self.relation(team, other) == "war"

    def is_friendly(self, hex: str, team: str) -> bool:
        """S1, S3, S22: whether the hex is the territory of this team or of an ally."""
        owners = (self.state.owners[province.id] for province in self.world.provinces_at(hex))
        return any(owner == team or (owner and self.relation(team, owner) == "allied") for owner in owners)

    def has_room(self, hex: str, team: str, army: str | None = None) -> bool:
        """S3: one army to a hex, or two to a split hex if they are not at war."""
        others = self.others_at(hex, army)
        if self.battle_at(hex) or any(self.at_war(team, other.team) for other in others):
            return False
        return len(others) < (2 if self.world.is_split(hex) else 1)

    def may_be_on(self, hex: str, team: str) -> bool:
        """S10: the guarded side of a gate is for its owner, and for teams with permission."""
        return not self.world.is_guarded(hex) or any(
            self.state.owners[province.id] == team or (province.id, team) in self.state.passage
            for province in self.world.provinces_at(hex)
        )

    def open_steps(self, hex: str, team: str) -> list[Step]:
        steps = self.world.steps_from(hex)
        is_gate = len(self.world.faces(hex)) > 1
        return [step for step in steps if self.may_be_on(step.start, team)] if is_gate else list(steps)

    def landing(self, step: Step, team: str) -> str:
        """S8, S10: an army that enters a gate is at once on the other map, if it may be there."""
        far_side = self.world.far_side(step.onto)
        return far_side if self.may_be_on(far_side, team) else step.onto

    def speed(self, army: Army, map: str) -> int:
        return army.speed.get(map, self.world.maps[map].speed)

    def cost(self, army: Army, step: Step) -> Fraction:
        """S7."""
        return Fraction(1, self.speed(army, step.map))

    def step_to(self, army: Army, hex: str, start: str | None = None) -> Step | None:
        """The open step into that place. S8: between two gates there may be two, and the cheaper is taken."""
        place = self.world.place(hex)
        steps = (step for step in self.open_steps(start or army.hex, army.team) if step.place == place)
        return min(steps, key=lambda step: self.cost(army, step), default=None)

    def has_movement(self, army: Army) -> bool:
        """S23: "no movement left" means too little for any step."""
        return any(self.cost(army, step) <= army.movement for step in self.open_steps(army.hex, army.team))
