"""The campaign game as a `Ruleset`."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from app.campaign.answers import standing
from app.campaign.authority import may_command
from app.campaign.commands import Answer
from app.campaign.decide import RULES, decide
from app.campaign.faults import faults
from app.campaign.ledger import Ledger, ledger_part
from app.campaign.phases import setup
from app.campaign.play import Play
from app.campaign.position import Position
from app.campaign.scenario import Scenario
from app.campaign.settings import Settings
from app.campaign.state import CampaignState
from app.campaign.view import View
from app.campaign.world import World
from app.kernel.cup import Cup, Rolling, forbid_typed_dice
from app.kernel.dice import Dice
from app.kernel.errors import Forbidden
from app.kernel.formats import Formats
from app.kernel.inputs import Command, Faulty, by_type, read
from app.kernel.roles import MODERATOR, PROJECTOR, Role
from app.kernel.ruleset import MAIN_PART, Outcome, Part, Parts, Status
from app.kernel.text import Name, _

_FORMATS = Formats({"campaign": CampaignState, "ledger": Ledger}, upgrades=())


class CampaignGame:
    commands = by_type(*RULES)

    def __init__(self, scenario: Mapping[str, Any]) -> None:
        self.scenario = read(Scenario, scenario)
        self.world = World(self.scenario)

    def check(self) -> None:
        if found := list(faults(self.world)):
            raise Faulty(found)

    @property
    def name(self) -> Name:
        return self.scenario.name

    def position(self, parts: Parts) -> Position:
        state, world = cast(CampaignState, parts[MAIN_PART]), self.world
        if state.settings:
            world = world.with_settings(read(Settings, {**dict(world.settings), **state.settings}))
        return Position(world, state)

    def roles(self, parts: Parts) -> Sequence[Role]:
        return [MODERATOR, PROJECTOR, *(Role("team", id) for id in self.position(parts).state.order)]

    def host(self, parts: Parts) -> str | None:
        return self.position(parts).settings.host

    def setup(self, present: Sequence[str] | None) -> Parts:
        return _written({}, setup(self.world, list(self.world.teams) if present is None else present))

    def part_of(self, command: Command) -> str | None:
        return MAIN_PART

    def authorise(self, parts: Parts, command: Command, role: Role) -> None:
        position = self.position(parts)
        if isinstance(command, Answer) and role.team:
            # The other side's answer may just have settled the matter, which is no fault of the sender's key.
            standing(position, command.prompt, role.team)
        if not may_command(position, command, role.team):
            raise Forbidden(_("That is not this key's to do. Ask a moderator."))
        forbid_typed_dice(command)

    def decide(self, parts: Parts, command: Command, now: float, dice: Dice) -> Outcome:
        position = self.position(parts)
        cup = Cup(dice.at(position.state.round), command.dice if isinstance(command, Rolling) else {})
        play = Play(position.world, position.state, cup)
        decide(play, command)
        cup.require_all_used()
        return Outcome(_written(parts, play), play.events)

    def is_finished(self, parts: Parts) -> bool:
        return cast(CampaignState, parts[MAIN_PART]).finished

    def scope_of(self, part: str) -> str | None:
        return MAIN_PART

    def restore(self, now: Parts, then: Mapping[str, Part | None]) -> Parts:
        return {name: part for name, part in {**now, **then}.items() if part is not None}

    def wipe(self, parts: Parts) -> Parts:
        return parts

    def expiry(self, part: str) -> Command:
        raise AssertionError("the campaign has no clocks")

    def view(self, parts: Parts, statuses: Mapping[str, Status], role: Role) -> View:
        position = self.position(parts)
        rounds = range(position.state.round + 1)
        ledgers = {round: part for round in rounds if isinstance(part := parts.get(ledger_part(round)), Ledger)}
        return View(position, ledgers, statuses[MAIN_PART], role)

    def dump_part(self, part: Part) -> dict[str, Any]:
        return _FORMATS.dump(part)

    def load_part(self, data: Mapping[str, Any]) -> Part:
        return _FORMATS.load(data)


def _written(parts: Parts, play: Play) -> Parts:
    written = {**parts, MAIN_PART: play.state}
    for round in dict(play.lines):
        earlier = cast(Ledger, parts.get(ledger_part(round), Ledger())).lines
        written[ledger_part(round)] = Ledger((*earlier, *(line for at, line in play.lines if at == round)))
    return written
