"""Backups, the second folder, and carrying a game to a spare laptop."""

import json
import shutil
from io import BytesIO
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from app.cli import cli
from app.kernel import limits
from app.store import backups
from app.store.database import CannotOpen, open_database
from tests.hall import Hall, ServedGame
from tests.kit import army, scenario


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")]))
    game.do("start_round")
    game.do("move", army="a", to="south:2,0")
    return game


@pytest.fixture
def spare(tmp_path):
    (tmp_path / "spare").mkdir()
    spare = Hall(tmp_path / "spare").start()
    yield spare
    spare.stop()


def settled(hall):
    hall.run(hall.server.safekeeping.idle())
    return hall.server.safekeeping


def export_of(game):
    return game.hall.call("GET", f"{game.path}/export", game.key("moderator")).content


def import_to(hall, file):
    return hall.call("POST", "/api/games/import", content=file)


def rezipped(file, change):
    """`change` edits a dict of the members, by name."""
    with ZipFile(BytesIO(file)) as zip:
        members = {name: zip.read(name) for name in zip.namelist()}
    change(members)
    with ZipFile(out := BytesIO(), "w") as zip:
        for name, content in members.items():
            zip.writestr(name, content)
    return out.getvalue()


def with_front(**fields):
    return lambda members: members.update({"game.json": json.dumps({**json.loads(members["game.json"]), **fields})})


def with_lines(name, change):
    """`change` is given a member's lines as values, and returns them."""

    def edit(members):
        members[name] = "\n".join(map(json.dumps, change([json.loads(line) for line in members[name].splitlines()])))

    return edit


def with_heads_at_the_start(members):
    heads = json.loads(members["game.json"])["heads"]
    with_front(heads=[{**head, "seq": 0} for head in heads])(members)


def test_an_export_carries_a_game_to_a_spare_laptop_paused_with_its_history_and_keys(hall, game, spare):
    hall.wait(7)
    copy = ServedGame(spare, **import_to(spare, export_of(game)).json())
    assert (copy.id != game.id, copy.keys) == (True, game.keys)
    assert copy.state()["turn"] == {"team": "red", "seconds_left": 23, "running": False, "starts_in": 0}
    assert copy.journal()[:2] == game.journal()
    copy.do("undo")
    assert copy.state()["armies"]["a"]["hex"] == "south:0,0"


def test_an_import_gets_all_new_keys_if_the_server_has_one_of_them(hall, game):
    copy = import_to(hall, export_of(game)).json()["keys"]
    assert not {copy["moderator"], *copy["teams"].values()} & {game.key("moderator"), *game.keys["teams"].values()}


def test_an_export_that_was_unpacked_and_zipped_again_in_a_folder_still_imports(hall, game):
    def as_a_mac_would(members):
        for name in list(members):
            members[f"game/{name}"], members[f"__MACOSX/game/._{name}"] = members.pop(name), b"\0"

    assert import_to(hall, rezipped(export_of(game), as_a_mac_would)).status_code == 201


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda members: members.pop("journal.jsonl"), "journal.jsonl"),
        (lambda members: members.update({"snapshots.jsonl": b""}), "missing or repeated"),
        (lambda members: members.update({"snapshots.jsonl": members["snapshots.jsonl"] * 2}), "missing or repeated"),
        (lambda members: members.update({"journal.jsonl": members["journal.jsonl"].splitlines()[0]}), "missing"),
        (lambda members: members.update({"journal.jsonl": members["journal.jsonl"].splitlines()[1]}), "missing"),
        (with_front(format=2), "newer Voevoda"),
        (with_front(heads=[]), "missing or repeated"),
        (with_heads_at_the_start, "missing or repeated"),
        (with_lines("snapshots.jsonl", lambda lines: [each for each in lines if each["seq"]]), "missing or repeated"),
        (with_lines("snapshots.jsonl", lambda lines: [{**lines[0], "part": "Map"}, *lines]), "missing or repeated"),
        (
            with_lines("snapshots.jsonl", lambda lines: [{**lines[0], "clock_before": {"total": 9}}, *lines[1:]]),
            "(snapshots.jsonl, line 1). clock_before: left: is missing",
        ),
        (with_lines("journal.jsonl", lambda lines: [lines[0], []]), "(journal.jsonl, line 2). Each line must be one"),
        (with_front(public="yes"), "(game.json). public: must be true or false"),
        (with_front(scenario={"ruleset": "live"}), "is missing"),
    ],
)
def test_a_damaged_export_is_refused_with_its_cause_and_leaves_nothing_behind(hall, game, change, cause):
    response = import_to(hall, rezipped(export_of(game), change))
    assert (response.status_code, hall.server.referee.disk.store.game_ids()) == (422, [game.id])
    assert cause in response.json()["message"]


def test_a_file_that_is_no_export_or_unpacks_too_large_is_refused(hall, game, monkeypatch):
    file = export_of(game)
    assert [import_to(hall, each).status_code for each in (b"", b"{}", file[:-40])] == [422] * 3
    monkeypatch.setattr(limits, "EXPORT_UNPACKED_BYTES", 100)
    assert import_to(hall, file).status_code == 413


def test_a_backup_is_made_each_round_and_on_demand_and_the_oldest_go(hall, game, monkeypatch):
    monkeypatch.setattr(backups, "KEPT", 3)
    (first,) = settled(hall).backups.all()
    game.finish_turns()
    game.do("start_round")
    assert len(settled(hall).backups.all()) == 2
    for _ in range(2):
        hall.call("POST", f"{game.base('moderator')}/backup", game.key("moderator"))
    kept = settled(hall).backups.all()
    assert (len(kept), first in kept) == (3, False)


def test_the_second_folder_gets_the_game_and_its_paper_after_every_turn_and_its_loss_is_shown(
    hall, game, spare, tmp_path
):
    (stick := tmp_path / "stick").mkdir()
    assert hall.call("POST", "/home/folder", json={"path": str(stick / "nowhere")}).status_code == 422
    assert hall.call("POST", "/home/folder", game.key("moderator"), json={"path": str(stick)}).status_code == 403
    hall.call("POST", "/home/folder", json={"path": f'"{stick}"'})
    hall.restart()
    game.do("end_turn")
    settled(hall)
    copy = ServedGame(spare, **import_to(spare, (stick / f"voevoda-{game.id}.zip").read_bytes()).json())
    assert copy.state()["turn"]["team"] == "blue"
    paper = (stick / f"voevoda-{game.id}-paper-en.html").read_text(encoding="utf-8")
    assert ("Moving: blue" in paper, "south 3-1" in paper, "/static/" in paper) == (True, True, False)

    shutil.rmtree(stick)
    game.do("end_turn")
    settled(hall)
    assert all("did not get its copy" in page.text for page in (game.page("moderator"), hall.call("GET", "/home/")))
    stick.mkdir()
    game.do("end_turn")
    settled(hall)
    assert "did not get its copy" not in game.page("moderator").text


@pytest.mark.parametrize("damage", [lambda whole: b"", lambda whole: whole[:4096] + b"\xff" * 20_000 + whole[24_096:]])
def test_a_damaged_database_is_named_with_the_way_to_restore_it_and_that_way_works(hall, game, damage):
    hall.call("POST", "/home/backup")
    hall.stop()
    hall.database.write_bytes(damage(hall.database.read_bytes()))
    with pytest.raises(CannotOpen, match=r"voevoda\.sqlite is damaged.*voevoda restore"):
        open_database(hall.database)
    assert CliRunner().invoke(cli, ["restore", "--data", str(hall.database.parent)]).exit_code == 0
    hall.start()
    assert game.state()["armies"]["a"]["hex"] == "south:2,0"
    assert list(hall.database.parent.glob("replaced-*/voevoda.sqlite"))
