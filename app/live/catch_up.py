"""After play has gone on by hand, one command brings the game up to what the paper says."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace

from app.kernel.clock import Clock
from app.kernel.errors import Malformed, Refusal, known
from app.kernel.inputs import Fault, Faulty
from app.kernel.text import _
from app.live import battles
from app.live.play import Play
from app.live.ruling_commands import CatchUp, PaperArmy
from app.strategic import aftermath, diplomacy, roll
from app.strategic.armies import edit_army, levy
from app.strategic.arrival import Attack, Join, arrival, require_room
from app.strategic.attack import set_battle
from app.strategic.commands import Capture, EditArmy
from app.strategic.decide import settle
from app.strategic.notation import read_hex, read_movement
from app.strategic.routes import require_land
from app.strategic.state import Army, Engagement, Turn
from app.strategic.turns import begin
from app.tactical import muster


def catch_up(play: Play, command: CatchUp) -> None:
    _Paper(play, command).enter()


class _Paper:
    """Each step notes its faults and goes on, so that all are named at once."""

    def __init__(self, play: Play, command: CatchUp) -> None:
        self._play, self._draft, self._command = play, play.map, command
        self._before = play.map.state
        self._faults: list[Fault] = []
        self._disengaged: set[str] = set()
        """The armies of battles that are over, which must not fall on each other again."""
        self._raised: dict[str, str] = {}
        """The new armies, each with the field that gives its hex."""

    def enter(self) -> None:
        draft, command = self._draft, self._command
        draft.tell("caught_up", round=command.round, phase=command.phase)
        draft.state = replace(draft.state, turn=None, questions=(), march=None, last_turn=None, skipped=())
        hexes, health = self._read_hexes(), self._read_health()
        self._set_movement()
        self._set_owners()
        for id in command.battles:
            with self._checking(f"battles.{id}"):
                draft.engagement(id)
        for battle in draft.battles():
            with self._checking(f"battles.{battle.id}"):
                self._settle(battle, health)
        for army in draft.state.armies.values():
            aftermath.wound(draft, army, health)
        self._recruit()
        for number, paper in enumerate(command.raised):
            self._raise(paper, f"raised.{number}")
        self._place(hexes)
        with self._checking("round"):
            self._set_round()
        with self._checking("turn"):
            self._set_turn()
        if self._faults:
            raise Faulty(self._faults)
        battles.hand_over(self._play, draft.state)
        settle(draft)
        self._hold_the_clocks()

    @contextmanager
    def _checking(self, where: str) -> Iterator[None]:
        try:
            yield
        except (Malformed, Refusal) as error:
            self._faults.append(Fault(where, error.text))

    def _read_hexes(self) -> dict[str, str | None]:
        """None stands for one that cannot be read: that army is in nobody's way."""
        hexes: dict[str, str | None] = {}
        for id, text in self._command.hexes.items():
            hexes[id] = None
            with self._checking(f"hexes.{id}"):
                hexes[id] = self._read_land(text, near=self._draft.army(id).hex)
        return hexes

    def _read_land(self, text: str, near: str | None) -> str:
        hex = read_hex(self._draft.world, text, near)
        require_land(self._draft.world, hex)
        return hex

    def _read_health(self) -> dict[str, int]:
        armies, full = self._draft.state.armies.values(), self._draft.world.full_health
        health = {id: left for army in armies for id, left in battles.health_of(self._play.state, army).items()}
        limits = {id: full[unit.type] for army in armies for id, unit in army.units.items()}
        for id, left in self._command.health.items():
            with self._checking(f"health.{id}"):
                if left > (limit := known(limits, id, _("There is no unit “{id}”.", id=id))):
                    raise Malformed(_("Unit {id} cannot have more than its full health, {full}.", id=id, full=limit))
                health[id] = left
        return health

    def _set_movement(self) -> None:
        for id, text in self._command.movement.items():
            with self._checking(f"movement.{id}"):
                self._draft.put(replace(self._draft.army(id), movement=read_movement(text)))

    def _set_owners(self) -> None:
        for id, team in self._command.owners.items():
            with self._checking(f"owners.{id}"):
                if team is not None:
                    diplomacy.capture(self._draft, Capture(province=id, team=team))
                else:
                    roll.hand_over_land(self._draft, [self._draft.world.province(id).id], None)

    def _settle(self, battle: Engagement, health: Mapping[str, int]) -> None:
        """The paper says where everybody went afterwards, so nobody is asked to retreat."""
        play, draft, rules = self._play, self._draft, self._play.rulebook.tables
        table, result = play.table(battle.id), self._command.battles.get(battle.id, "keep")
        at_table = {id: min(health[id], rules.type_of(it).health) for id, it in table.units.items() if id in health}
        if result == "keep" and not battle.winner:
            if self._command.phase not in (("battles",) if table.is_open else ("moves", "battles", "follow_up")):
                self._disengage(battle)
                raise Malformed(_("This battle cannot go on in that phase. Give its winner, or drop it."))
            if table.is_open:
                play.put_table(battle.id, *muster.amend(table, rules, health=at_table, recruits={}))
                play.put_seating(battle.id, replace(play.state.seating(battle.id), health={}))
            return
        if result in ("attacker", "defender") and not battle.winner:
            play.put_table(battle.id, *muster.record_result(table, rules, result, at_table))
            aftermath.conclude(draft, battle.id, result, {})
        self._disengage(draft.engagement(battle.id))

    def _disengage(self, battle: Engagement) -> None:
        self._disengaged.update(battle.armies)
        if battle.winner:
            self._draft.put_engagement(replace(battle, cleared=True))
        else:
            self._draft.drop_engagement(battle.id)

    def _recruit(self) -> None:
        """It comes after the losses, which make room (S2)."""
        for id, types in self._command.recruits.items():
            with self._checking(f"recruits.{id}"):
                edit_army(self._draft, EditArmy(army=id, add=types))

    def _raise(self, paper: PaperArmy, where: str) -> None:
        """Whether its hex has room is found out when all are placed."""
        draft, hex, movement = self._draft, None, None
        with self._checking(f"{where}.hex"):
            hex = self._read_land(paper.hex, near=None)
        with self._checking(f"{where}.movement"):
            movement = read_movement(paper.movement)
        with self._checking(f"{where}.units"):
            team = draft.world.team(paper.team).id
            if not paper.units:
                raise Malformed(_("An army needs at least one unit."))
            if hex and movement is not None:
                army = draft.put(replace(levy(draft, team, hex, paper.name, paper.units), movement=movement))
                self._raised[army.id] = f"{where}.hex"

    def _place(self, hexes: Mapping[str, str | None]) -> None:
        """All that have moved or are new are lifted, then put down in turn order, so that two may change places."""
        draft, order = self._draft, self._draft.state.order
        attackers = {question.against for question in self._before.questions if question.kind == "stand_or_retreat"}
        armies, lifted = draft.state.armies, []
        arriving = {id for id, army in armies.items() if id in self._raised or hexes.get(id, army.hex) != army.hex}
        for army in armies.values():
            moved = army.id in arriving
            if moved and draft.battle_of(army.id):
                text = _("{army} is in a battle and cannot move.", army=draft.army_name(army.id))
                self._faults += [Fault(f"hexes.{army.id}", text)] if hexes[army.id] else []
            elif moved or army.id in self._disengaged or army.id in attackers:
                lifted.append(army)
        gone = {army.id for army in lifted}
        draft.state = replace(draft.state, armies={id: it for id, it in draft.state.armies.items() if id not in gone})
        lifted.sort(key=lambda it: (it.id in arriving, order.index(it.team) if it.team in order else -1))
        for army in lifted:
            if hex := hexes.get(army.id, army.hex):
                with self._checking(self._raised.get(army.id, f"hexes.{army.id}")):
                    self._put_down(army, hex, stayed=army.id not in arriving)
        placed = draft.state.armies
        draft.state = replace(draft.state, armies={id: placed[id] for id in armies if id in placed})

    def _put_down(self, army: Army, hex: str, *, stayed: bool) -> None:
        """In the middle of a round, an army on an enemy's hex has attacked it, and one on a battle's has joined it."""
        draft = self._draft
        battle = draft.battle_at(hex)
        in_peace = self._command.phase == "round_end" or (stayed and army.id in self._disengaged)
        if in_peace or (battle and battle.id in self._play.state.tables and self._play.table(battle.id).is_open):
            require_room(draft, hex, army.team)
        meeting = arrival(draft, army, hex)
        army = draft.put(army) if stayed else draft.put_at(army, hex)
        match meeting:
            case Attack(defender):
                set_battle(draft, army, draft.army(defender), cornered=False)
            case Join(id, side):
                draft.put_engagement(draft.engagement(id).joined(side, army.id))

    def _set_round(self) -> None:
        draft, command = self._draft, self._command
        if not command.round and command.phase != "round_end":
            raise Malformed(_("Play begins with round 1."))
        if command.round != draft.state.round:
            draft.state = replace(
                draft.state,
                round=command.round,
                engagements={battle.id: battle for battle in draft.battles()},
                armies={id: replace(army, last_hex_used=False) for id, army in draft.state.armies.items()},
                victors=(),
                pursuers=(),
            )
            draft.tell("round_began", round=command.round)
        draft.state = replace(draft.state, phase=command.phase if command.round else "setup", queue=())

    def _set_turn(self) -> None:
        draft, command, state = self._draft, self._command, self._draft.state
        if command.phase in ("battles", "round_end"):
            return
        if command.turn is None or command.turn not in state.order:
            raise Malformed(_("Say which of the teams in play is to move."))
        draft.state = replace(state, queue=state.order[state.order.index(command.turn) + 1 :])
        if command.phase == "follow_up":
            winners = (*state.pursuers, *state.victors)
            own = [army.id for army in draft.armies_of(command.turn)]
            # S21: if no battle that it won is known here, the paper's word is taken for all its armies.
            pursuers = winners if set(winners) & set(own) else (*winners, *own)
            draft.state = replace(draft.state, pursuers=pursuers, victors=())
        settings = draft.world.settings
        clock = Clock.of(draft.world.turn_seconds(command.turn)).run_by("key", settings.map_clock_expiry)
        begin(draft, Turn(team=command.turn, phase=command.phase, number=0, clock=clock))

    def _hold_the_clocks(self) -> None:
        """Each waits for the moderator's key."""
        draft = self._draft
        if clock := draft.state.clock:
            draft.state = draft.state.with_clock(replace(clock, started=False))
        for id, table in self._play.state.tables.items():
            if table.clock:
                self._play.put_table(id, table.with_clock(replace(table.clock, started=False)), [])
