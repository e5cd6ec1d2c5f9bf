"""The tabletop game as a `Ruleset`."""

from collections.abc import Mapping, Sequence
from typing import Any

from app.kernel.cup import Cup, Rolling, forbid_typed_dice
from app.kernel.dice import Dice
from app.kernel.errors import Forbidden, Malformed, known
from app.kernel.formats import Formats
from app.kernel.inputs import Command, Faulty, by_type, read
from app.kernel.roles import MODERATOR, PROJECTOR, Role
from app.kernel.ruleset import MAIN_PART, Outcome, Part, Parts, Status
from app.kernel.text import Name, _
from app.tabletop.authority import may_command
from app.tabletop.chance import Rolled
from app.tabletop.commands import Chancy
from app.tabletop.decide import RULES, decide
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.scenario import Scenario
from app.tabletop.state import Holding, KeptTables, State, Unit
from app.tabletop.view import View

_TABLES = "tables"
_FORMATS = Formats({"tabletop": State, "tabletop_tables": KeptTables}, upgrades=())


class TabletopGame:
    commands = by_type(*RULES)

    def __init__(self, scenario: Mapping[str, Any]) -> None:
        self.scenario = read(Scenario, scenario)

    def check(self) -> None:
        if faults := list(self.scenario.faults()):
            raise Faulty(faults)

    @property
    def name(self) -> Name:
        return self.scenario.name

    def position(self, parts: Parts) -> Position:
        """With nothing hidden."""
        state, kept = parts[MAIN_PART], parts[_TABLES]
        assert isinstance(state, State)
        assert isinstance(kept, KeptTables)
        return Position(kept.tables, state)

    def roles(self, parts: Parts) -> Sequence[Role]:
        return [MODERATOR, PROJECTOR, *(Role("team", id) for id in self.position(parts).state.teams)]

    def setup(self, present: Sequence[str] | None) -> Parts:
        scenario, all_teams = self.scenario, {team.id: team for team in self.scenario.teams}
        ids = tuple(all_teams if present is None else dict.fromkeys(present))
        teams = [known(all_teams, id, _("There is no team “{id}”.", id=id)) for id in ids]
        if len(teams) < 2:
            raise Malformed(_("A battle needs two different teams."))
        holders = {place.id: place.holder for place in scenario.places if place.holder in ids}
        holders |= {team.home: team.id for team in teams if team.home}
        state = State(
            teams=ids,
            settings=scenario.settings,
            field=scenario.field,
            units={card.id: Unit.fresh(card, team.id) for team in teams for card in team.units},
            places={each.id: Holding(holder=holders.get(each.id), recruits=each.recruits) for each in scenario.places},
            former={},
        )
        return {MAIN_PART: state, _TABLES: KeptTables(scenario.tables)}

    def part_of(self, command: Command) -> str | None:
        return MAIN_PART

    def authorise(self, parts: Parts, command: Command, role: Role) -> None:
        if not role.team or not may_command(self.position(parts).state, command, role.team):
            raise Forbidden(_("That is not this key's to do. Ask a moderator."))
        forbid_typed_dice(command)

    def decide(self, parts: Parts, command: Command, now: float, dice: Dice) -> Outcome:
        before = self.position(parts)
        battle = before.state.battle
        occasion = dice.at(battle.number, battle.round) if battle else dice
        cup = Cup(occasion, command.dice if isinstance(command, Rolling) else None)
        verdict = command.ruling if isinstance(command, Chancy) else None
        play = Play(self.scenario, before.tables, before.state, Rolled(cup), verdict)
        decide(play, command)
        cup.require_all_used()
        edited = {} if play.tables is before.tables else {_TABLES: KeptTables(play.tables)}
        return Outcome({**parts, MAIN_PART: play.state, **edited}, play.events)

    def is_finished(self, parts: Parts) -> bool:
        return self.position(parts).state.finished

    def scope_of(self, part: str) -> str | None:
        return MAIN_PART

    def restore(self, now: Parts, then: Mapping[str, Part | None]) -> Parts:
        return {name: part for name, part in {**now, **then}.items() if part is not None}

    def wipe(self, parts: Parts) -> Parts:
        return parts

    def expiry(self, part: str) -> Command:
        raise AssertionError("the tabletop game has no clock")

    def view(self, parts: Parts, statuses: Mapping[str, Status], role: Role) -> View:
        return View(self.scenario, self.position(parts), statuses[MAIN_PART], role)

    def dump_part(self, part: Part) -> dict[str, Any]:
        return _FORMATS.dump(part)

    def load_part(self, data: Mapping[str, Any]) -> Part:
        return _FORMATS.load(data)
