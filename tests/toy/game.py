"""The rules. Each round every team wishes for pebbles in secret, and gets them if a die shows as many."""

from dataclasses import asdict, dataclass, field, replace
from typing import Literal

from app.kernel.cup import Cup, Rolling
from app.kernel.errors import Forbidden
from app.kernel.events import event
from app.kernel.formats import Formats
from app.kernel.inputs import Command, Count, by_type
from app.kernel.roles import MODERATOR, PROJECTOR, Role
from app.kernel.ruleset import MAIN_PART, Outcome, Untimed
from app.kernel.rulings import Ruling
from app.kernel.text import _


@dataclass(frozen=True)
class Beach(Untimed):
    pebbles: dict[str, int]
    round: int = 0
    wishes: dict[str, int] = field(default_factory=dict)

    def to_json(self):
        return asdict(self)


class StartRound(Command):
    type: Literal["start_round"] = "start_round"


class Wish(Command):
    type: Literal["wish"] = "wish"
    team: str
    pebbles: Count


class Throw(Rolling):
    type: Literal["throw"] = "throw"


class SetPebbles(Ruling):
    type: Literal["set_pebbles"] = "set_pebbles"
    team: str
    pebbles: Count


FORMATS = Formats({"beach": Beach}, [])


class ToyGame:
    commands = by_type(StartRound, Wish, Throw, SetPebbles)
    dump_part, load_part = FORMATS.dump, FORMATS.load

    def __init__(self, scenario):
        self.name, self._teams = scenario["name"], [team["id"] for team in scenario["teams"]]

    def check(self):
        pass

    def roles(self, parts):
        return [MODERATOR, PROJECTOR, *(Role("team", id) for id in parts[MAIN_PART].pebbles)]

    def setup(self, present):
        return {MAIN_PART: Beach(dict.fromkeys(present or self._teams, 0))}

    def part_of(self, command):
        return MAIN_PART

    def authorise(self, parts, command, role):
        if not (isinstance(command, Wish) and command.team == role.team):
            raise Forbidden(_("That is not this key's to do. Ask a moderator."))

    def decide(self, parts, command, now, dice):
        beach = parts[MAIN_PART]
        match command:
            case StartRound():
                change, happened = {"round": beach.round + 1}, event("round_began", round=beach.round + 1)
            case Wish(team=team, pebbles=pebbles):
                change = {"wishes": {**beach.wishes, team: pebbles}}
                happened = event("wished", secret_to=(team,), team=team, pebbles=pebbles)
            case Throw():
                roll = Cup(dice.at(beach.round), command.dice).throw(1, 6, "tide", "P1").total
                won = {team: beach.pebbles[team] + wish for team, wish in beach.wishes.items() if wish <= roll}
                change, happened = {"pebbles": beach.pebbles | won, "wishes": {}}, event("thrown", roll=roll)
            case SetPebbles(team=team, pebbles=pebbles):
                change, happened = {"pebbles": {**beach.pebbles, team: pebbles}}, event("ruling", reason=command.reason)
        return Outcome({MAIN_PART: replace(beach, **change)}, [happened])

    def is_finished(self, parts):
        return False

    def scope_of(self, part):
        return MAIN_PART

    def restore(self, now, then):
        return {**now, **then}

    def wipe(self, parts):
        return parts

    def view(self, parts, statuses, role):
        beach = parts[MAIN_PART]
        return replace(beach, wishes={team: wish for team, wish in beach.wishes.items() if role.may_know([team])})
