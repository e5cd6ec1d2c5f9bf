"""Each limit: what is within it is served, and what is past it is refused with its cause."""

import asyncio
import json
import re
import socket
import struct
import subprocess
import sys
import zlib
from contextlib import ExitStack
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, BadZipFile, ZipFile

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.kernel import limits
from app.kernel.errors import Malformed, TooOften
from app.kernel.inputs import Faulty
from app.kernel.json import parse_object
from app.live.game import LiveGame
from app.scenarios import sheets
from app.scenarios.library import bundled
from app.scenarios.rulesets import ruleset_for
from app.store.packing import pack, unpack
from app.store.zips import unpacks_within
from app.web.crowd import Crowd
from tests.kit import Game, army, hex_map, province, scenario, team, unit

ARMY = army("a", "red", "south:0,0")


@pytest.fixture
def game(hall):
    return hall.game(scenario([ARMY]))


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(file := BytesIO(), "w", method) as zip:
        for name, content in members.items():
            zip.writestr(name, content)
    return file.getvalue()


def bare_connection(hall):
    return socket.create_connection(("127.0.0.1", hall.port), timeout=30)


def test_the_manual_states_every_limit():
    manual = (Path(__file__).parents[2] / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = {name: line for line in manual.splitlines() for name in re.findall(r"`([A-Z_]+)`", line)}
    for name, value in vars(limits).items():
        if name.isupper() and name not in ("KB", "MB"):
            size = f"{value // limits.MB} MB" if value >= limits.MB else f"{value // limits.KB} KB"
            assert f"| {size if name.endswith('_BYTES') else f'{value:,}'} |" in rows[name]


def test_a_body_that_says_it_is_too_large_is_refused_before_it_is_sent(hall, game):
    routes = {f"{game.path}/commands": "256 KB", "/api/games": "16 MB", "/api/games/import": "256 MB"}
    for path, limit in routes.items():
        with bare_connection(hall) as line:
            head = f"POST {path} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer test-admin-key\r\nConnection: close\r\n"
            line.sendall(f"{head}Content-Length: {2**30}\r\n\r\n".encode())
            answer = line.makefile("rb").read().decode()
        assert answer.startswith("HTTP/1.1 413")
        assert limit in answer


def test_a_body_of_no_stated_length_is_cut_off_just_past_the_limit(hall, game):
    command = b'{"type": "start_round"}'.ljust(limits.COMMAND_BYTES)
    sent = [hall.call("POST", f"{game.path}/commands", content=iter(parts)) for parts in ([command, b" "], [command])]
    assert [each.status_code for each in sent] == [413, 200]


def test_nesting():
    def nested(levels):
        return b'{"a":' + b"[" * (levels - 1) + b"]" * (levels - 1) + b"}"

    assert parse_object(nested(limits.NESTING))
    with pytest.raises(Malformed, match="limit is 32 levels"):
        parse_object(nested(limits.NESTING + 1))


def test_faults_are_listed_up_to_a_limit():
    with pytest.raises(Faulty) as caught:
        LiveGame({**scenario([]), **dict.fromkeys(map(str, range(3_000)))})
    assert len(caught.value.faults) == limits.FAULTS_LISTED


def many(count, make):
    return [make(f"x{number}") for number in range(count)]


def armies(count, size=1):
    return [army(f"a{n}", "red", f"south:{n % 300},{n // 300}", ["foot"] * size) for n in range(count)]


WIDE = {"maps": [hex_map("south", 8, *["." * 300] * 10)], "settings": {"army_limit": 1000}}
GROWING = {
    "MAPS": lambda n: {"maps": many(n, lambda id: hex_map(id, 8, "."))},
    "MAP_SIDE": lambda n: {"maps": [hex_map("wide", 8, "." * n), hex_map("tall", 8, *"." * n)]},
    "HEXES": lambda n: {
        "maps": many(4, lambda id: hex_map(id, 8, *["." * 250] * 200)) + [hex_map("y", 8, ".")] * (n - 200_000)
    },
    "PROVINCES": lambda n: {"provinces": many(n, lambda id: {**province(id, None, None), "hexes": []})},
    "TEAMS": lambda n: {"teams": many(n, team), "wars": []},
    "ARMIES": lambda n: {**WIDE, "armies": armies(n)},
    "UNITS": lambda n: {**WIDE, "armies": armies(20, 1000) + [army("z", "red", "south:0,9")] * (n - 20_000)},
    "UNIT_TYPES": lambda n: {"unit_types": many(n, lambda id: unit(id, "infantry", 1, 1, 1, 1))},
    "BOARDS": lambda n: {"boards": many(n, lambda id: {"id": id, "name": id, "rows": ["." * 10] * 10})},
}


@pytest.mark.parametrize("name", GROWING)
def test_a_scenario_may_reach_each_limit_but_not_pass_it(name):
    limit = getattr(limits, name)
    LiveGame(scenario([]) | GROWING[name](limit)).check()
    with pytest.raises(Faulty, match=f"(limit is|at most) {limit}"):
        LiveGame(scenario([]) | GROWING[name](limit + 1)).check()


@pytest.mark.parametrize(
    ("field", "name"),
    [("teams", "TEAMS"), ("unit_types", "UNIT_TYPES"), ("settlements", "PROVINCES"), ("forces", "ARMIES")],
)
def test_a_campaign_is_held_to_the_same_limits(field, name):
    sound, limit = bundled("campaign-demo"), getattr(limits, name)
    more = many(limit + 1 - len(sound[field]), lambda id: {**sound[field][0], "id": id})
    with pytest.raises(Faulty, match=f"{field}: there are {limit + 1}, and the limit is {limit}"):
        ruleset_for({**sound, field: sound[field] + more}).check()


def test_play_cannot_add_teams_or_armies_past_the_limits(monkeypatch):
    game = Game(scenario([ARMY]))
    monkeypatch.setattr(limits, "TEAMS", 4)
    monkeypatch.setattr(limits, "ARMIES", 2)
    game.do("add_team", name="Fourth", colour="#123456")
    game.do("raise_army", team="red", hex="south:2,0", units=["foot"])
    assert "limit of 4 teams" in game.refuses(None, "add_team", name="Fifth", colour="#654321")
    assert "limit of 2 armies" in game.refuses(None, "raise_army", team="red", hex="south:4,0", units=["foot"])


@pytest.mark.parametrize(
    "content",
    [
        pytest.param(lambda: b" " * (limits.SHEET_BYTES + 1), id="bytes"),
        pytest.param(lambda: b"a,b\n" * (limits.SHEET_ROWS + 1), id="rows"),
        pytest.param(lambda: b"a," * limits.SHEET_COLUMNS + b"a\n", id="columns"),
        pytest.param(lambda: zipped({"xl/a.xml": bytes(limits.SHEET_UNPACKED_BYTES + 1)}), id="unpacked"),
        pytest.param(lambda: zipped({"xl/a.xml": '<mergeCell ref="A1:Z9999"/>'}), id="merged"),
    ],
)
def test_a_spreadsheet_that_is_too_large(content):
    with pytest.raises(Faulty, match="too large"):
        sheets.reading("unit_types", content(), {})


def test_a_scan_that_is_too_large():
    image = "data:image/jpeg;base64,/9j/" + "A" * (limits.SCAN_BYTES * 4 // 3)
    with pytest.raises(Faulty, match="at most 3 MB"):
        LiveGame(scenario([], scans=[{"map": "south", "image": image, "x": 0, "y": 0, "width": 1, "height": 1}]))


def test_a_zip_cannot_hide_its_unpacked_size():
    honest = zipped({"a": bytes(100_000)})
    assert [unpacks_within(ZipFile(BytesIO(honest)), limit) for limit in (100_000, 99_999)] == [True, False]
    lying = bytearray(honest)
    listing = lying.rindex(b"PK\x01\x02")
    struct.pack_into("<I", lying, listing + 16, zlib.crc32(bytes(10)))
    struct.pack_into("<I", lying, listing + 24, 10)
    assert ZipFile(BytesIO(lying)).read("a") == bytes(10)
    for file in (lying, zipped({"a": b"a"}, ZIP_BZIP2)):
        with pytest.raises(BadZipFile):
            unpacks_within(ZipFile(BytesIO(file)), 1_000)


def test_an_export_with_too_many_lines_or_too_long_a_one(hall, game, monkeypatch):
    with ZipFile(BytesIO(hall.call("GET", f"{game.path}/export").content)) as zip:
        members = {name: zip.read(name) for name in zip.namelist()}
    monkeypatch.setattr(limits, "EXPORT_LINES", 100)
    monkeypatch.setattr(limits, "PART_BYTES", limits.MB)

    def answer(name, more):
        response = hall.call("POST", "/api/games/import", content=zipped({**members, name: members[name] + more}))
        return response.status_code, response.json().get("message")

    assert answer("journal.jsonl", b"\n" * 100) == (201, None)
    assert answer("journal.jsonl", b"\n" * 101) == (413, "journal.jsonl is over the limit of 100 lines.")
    for name in ("game.json", "snapshots.jsonl"):
        assert answer(name, b" " * (limits.MB + 1)) == (413, "Unpacked, it is over the limit of 1 MB.")
    with pytest.raises(Malformed):
        unpack(pack({"a": "a" * limits.MB}))


def test_a_burst_is_let_through_and_then_the_rate_holds():
    crowd, phone = Crowd(), ("phone", None)

    def let_through(now):
        for count in range(10 * limits.REQUESTS_IN_A_BURST):
            try:
                crowd.count_request(phone, now)
            except TooOften:
                return count
        return None

    assert [let_through(now) for now in (0, 0, 1, 500)] == [5_000, 0, 200, 5_000]
    crowd.count_request(("another phone", None), 500)


def test_a_flooding_phone_is_refused_and_nobody_else_is(hall, game, monkeypatch):
    monkeypatch.setattr(limits, "REQUESTS_IN_A_BURST", 3)

    def statuses(key, path=game.path):
        return [hall.call("GET", path, key).status_code for _ in range(4)]

    assert statuses(game.key("red")) == [200, 200, 200, 429]
    assert [hall.call("GET", game.path, f"wrong{n}").status_code for n in range(4)] == [401, 401, 401, 429]
    assert statuses(game.key("blue"))[:3] == [200] * 3
    assert statuses(game.key("moderator")) == statuses(None, "/healthz") == [200] * 4
    assert statuses(None, f"/join/{game.key('moderator')}") == [303] * 4
    assert "too many requests" in game.send("acknowledge", by="red", team="red").json()["message"]
    hall.wait(1)
    assert statuses(game.key("red"))[0] == 200


def test_a_moderator_waits_behind_only_one_of_a_floods_commands(hall, game):
    running = hall.server.referee.running[game.id]

    async def post(role, command):
        body, (reader, writer) = json.dumps(command), await asyncio.open_connection("127.0.0.1", hall.port)
        head = f"POST {game.path}/commands HTTP/1.0\r\nAuthorization: Bearer {game.key(role)}\r\n"
        writer.write(f"{head}Content-Length: {len(body)}\r\n\r\n{body}".encode())
        await reader.read()
        writer.close()

    async def settled():
        for _ in range(200):
            await asyncio.sleep(0)

    async def flood():
        async with running._lock:
            passing = ({"type": "set_passing", "team": "red", "passing": n % 2 == 0} for n in range(10))
            posts = [asyncio.create_task(post("red", each)) for each in passing]
            await settled()
            posts.append(asyncio.create_task(post("moderator", {"type": "pause"})))
            await settled()
        await asyncio.gather(*posts)

    hall.run(flood())
    assert [entry["actor"] for entry in game.journal()][:2] == ["team:red", "moderator"]


def test_one_device_may_take_half_of_the_sockets_and_they_come_back():
    crowd = Crowd(connections=8)
    with ExitStack() as open_:
        for device in "aaabbb":
            open_.enter_context(crowd.socket(device))
        with pytest.raises(TooOften, match="device is at its limit of 3"):
            open_.enter_context(crowd.socket("a"))
        with pytest.raises(TooOften, match="server is at its limit of 6"):
            open_.enter_context(crowd.socket("c"))
    with crowd.socket("a"):
        pass


def test_a_moderator_gets_in_however_many_sockets_and_idle_connections_there_are(hall, game):
    hall.server.crowd.connections = 8

    def screen(role):
        address, key = f"ws://127.0.0.1:{hall.port}{game.base(role)}/", {"Authorization": f"Bearer {game.key(role)}"}
        return connect(address, additional_headers=key, proxy=None, max_queue=None)

    with ExitStack() as open_:
        phones = [open_.enter_context(screen("red")) for _ in range(3)]
        with pytest.raises(InvalidStatus, match="429") as refused:
            open_.enter_context(screen("red"))
        assert b"limit of 3 open screens" in refused.value.response.body
        idle = [open_.enter_context(bare_connection(hall)) for _ in range(20)]
        assert "<" in open_.enter_context(screen("moderator")).recv(30)
        assert [each.recv(1) for each in idle[:16]] == [b""] * 16
        assert all(phone.ping().wait(30) for phone in phones)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on open files")
def test_the_limit_on_open_files_is_raised_and_connections_stay_under_it():
    code = """if True:
        from resource import RLIMIT_NOFILE, getrlimit, setrlimit
        from app.web.crowd import room_for_connections
        setrlimit(RLIMIT_NOFILE, (256, 1024))
        print(room_for_connections(), getrlimit(RLIMIT_NOFILE)[0])"""
    assert subprocess.check_output([sys.executable, "-c", code]).split() == [b"716", b"1024"]
