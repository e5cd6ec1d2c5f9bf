"""Seeded games with undo, reload and export between commands: the state is the same each time, and has a way on."""

import asyncio
import random
from collections import Counter
from io import BytesIO

import pytest

from app.kernel.errors import VoevodaError
from app.kernel.roles import MODERATOR
from app.referee.referee import Referee
from app.store.database import open_database
from app.store.store import Store
from tests.hall import ADMIN_KEY, FakeTime
from tests.kit import Game, role
from tests.live.test_random_games import DENSE, hexes_of, way_on, whim


class Day:
    def __init__(self, database, seed):
        self.database, self.chance, self.time = database, random.Random(seed), FakeTime()
        self.referee, self.seen, self._rules = self._referee(), Counter(), Game(DENSE)

    def _referee(self):
        return Referee(Store(open_database(self.database)), ADMIN_KEY, self.time.keeper())

    def parts(self):
        return dict(self.game.situation().parts)

    def undoable(self):
        scope_of = self.game.ruleset.scope_of
        return {name: part for name, part in self.parts().items() if scope_of(name)}

    def rules(self):
        self._rules.parts = self.parts()
        return self._rules

    async def send(self, type, by="moderator", **fields):
        self.seen.update(event["type"] for event in await self.game.submit(role(by), {"type": type, **fields}))

    async def attempt(self, type, **fields):
        before = self.parts()
        try:
            await self.send(type, **fields)
        except VoevodaError:
            assert self.parts() == before
            return False
        return True

    def at_a_table(self):
        tables = [(id, table) for id, table in self.rules().live.tables.items() if table.is_open]
        if not tables:
            return None
        id, table = self.chance.choice(tables)
        if table.status == "deploying":
            side = self.chance.choice(["attacker", "defender"])
            return {"type": "fill" if table.roster(side, "unplaced") else "ready", "battle": id, "side": side}
        unit, cell = self.chance.choice(list(table.units)), self.chance.choice("def") + str(self.chance.randint(2, 9))
        return {
            "battle": id,
            **self.chance.choice([{"type": "end_step"}, {"type": "advance", "unit": unit, "to": cell}]),
        }

    async def command(self):
        """Then, as often as not, take it back and bring it back."""
        before, luck = self.undoable(), self.chance.random()
        if luck < 0.5 and (command := self.at_a_table()):
            done = await self.attempt(**command)
        elif luck < 0.2:
            done = await self.attempt(**whim(self.rules(), self.chance, hexes_of(DENSE)))
        else:
            done = await self.send(**way_on(self.rules(), self.chance)) or True
        entry, after = self.game.recent[-1] if done else None, self.undoable()
        if entry and entry.kind == "act" and self.chance.random() < 0.4:
            await self.send("undo", battle=entry.battle, seq=entry.seq)
            assert self.undoable() == before
            await self.send("redo", battle=entry.battle)
            assert self.undoable() == after

    async def wander(self):
        """Undo and redo anywhere, in any order, and go back to a line."""
        for _ in range(self.chance.randint(1, 4)):
            battle = self.chance.choice([None, *self.rules().live.tables])
            await self.attempt(self.chance.choice(["undo", "undo", "redo"]), battle=battle)
        await self.attempt("rewind", seq=max(0, self.game.seq - self.chance.randint(0, 6)))

    async def expire(self):
        await self.attempt("resume")
        for _ in range(12):
            self.time.pass_(1.5)
            await self.game.catch_up()
        await self.send("pause")

    async def reload(self):
        before = self.parts()
        self.referee.disk.close()
        self.referee = self._referee()
        self.game = await self.referee.game(self.game.id)
        assert self.parts() == before
        self.seen["reloaded"] += 1

    async def move_to_a_copy(self):
        before, journal, file = self.parts(), await self.game.journal(0, 10_000), BytesIO()
        await self.referee.export(self.game, file)
        self.game = await self.referee.import_(file, trial=lambda game: None)
        copied = await self.game.journal(0, len(journal))
        assert self.parts() == before
        assert [each.model_dump(exclude={"game_id"}) for each in copied] == [
            each.model_dump(exclude={"game_id"}) for each in journal
        ]
        self.seen["exported"] += 1

    async def play(self, steps):
        self.game = await self.referee.create(DENSE, None, None)
        await self.game.set_options(secret=b"seeded")
        deeds = [self.command, self.wander, self.expire, self.reload, self.move_to_a_copy]
        for deed in self.chance.choices(deeds, [85, 5, 4, 4, 2], k=steps):
            await deed()
            state = self.game.view(MODERATOR).to_json()
            assert state["battles"].keys() == self.rules().live.map.engagements.keys()
            assert state["phase"] == "battles" or not any(each.is_open for each in self.rules().live.tables.values())
        self.referee.disk.close()
        return self.parts()


@pytest.mark.parametrize("seed", range(3))
def test_undo_reload_and_export_find_the_same_state_and_always_a_way_on(tmp_path, seed):
    day = Day(tmp_path / "voevoda.sqlite", seed)
    asyncio.run(day.play(200))
    assert all(day.seen[each] for each in ("undone", "redone", "reloaded", "exported", "battle_decided"))


def test_one_seed_plays_the_same_game_twice(tmp_path):
    first, second = (asyncio.run(Day(tmp_path / name, 7).play(60)) for name in ("first", "second"))
    assert first == second
