"""Sound scenarios, spreadsheets and exports, damaged by Hypothesis and given to their readers."""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode
from io import BytesIO
from zipfile import ZipFile

from hypothesis import strategies as st

from app.kernel.errors import VoevodaError
from app.scenarios import sheets
from app.scenarios.library import bundled, bundled_ids
from tests.browser.table_kit import battle_under_way
from tests.fuzzing.kit import CHANCE, JSON, damaged, scratched
from tests.hall import ServedGame
from tests.kit import OR, army, scenario

SMALL = scenario([army("r", "red", "south:0,0", ["foot", "bows"]), army("b", "blue", "north:1,0")], **OR)
SIGNS = ['"', ",", ";", "\n", "\t", "\0", "=", "×", "x9999", "1e999", "²", "٣", "-1", "nan", "<", "&#0;", "\ufeff"]
SCRAPS = st.binary(max_size=8) | st.text(max_size=8).map(str.encode) | st.sampled_from(SIGNS).map(str.encode)


def scenarios(run):
    """One that is accepted must also be fit to show."""
    for sound, times in ((SMALL, 15), *((bundled(id), 1) for id in bundled_ids())):

        @run.each(st.just(sound), CHANCE, JSON, times=times)
        def attempt(sound, chance, odd):
            scenario, damage = damaged(sound, chance, odd)
            response = run.hall.call("POST", "/api/games", json={"scenario": scenario})
            if run.saw(response.status_code, damage):
                _look_at(run, response, damage)


def spreadsheets(run):
    files = [
        (kind, sheets.write_sheet(kind, SMALL, format, language))
        for kind in ("unit_types", "teams", "armies")
        for format in sheets.MEDIA_TYPES
        for language in ("en", "ru", "pl")
    ]

    @run.each(st.sampled_from(files), CHANCE, SCRAPS, times=10)
    def attempt(file, chance, scrap):
        kind, content = file
        if content.startswith(b"PK") and chance.random() < 0.8:
            members = _unzipped(content)
            name = chance.choice(list(members))
            content = _zipped({**members, name: scratched(members[name], chance, scrap)})
        else:
            content = scratched(content, chance, scrap)
        try:
            sheets.reading(kind, content, SMALL)
            run.saw(200, kind)
        except VoevodaError:
            run.saw(422, kind)


def exports(run):
    games = [battle_under_way(run.hall, {"e4": "horse"}, {"e6": "spears"}), *map(run.hall.game, bundled_ids())]
    for game, times in zip(games, [6] + [1] * len(bundled_ids()), strict=True):
        export = run.hall.call("GET", f"{game.path}/export").content

        @run.each(st.just(export), CHANCE, JSON, SCRAPS, times=times)
        def attempt(export, chance, odd, scrap):
            file, damage = _spoilt(export, chance, odd) if chance.random() < 0.8 else (export, scrap)
            file = scratched(file, chance, scrap) if file is export else file
            response = run.hall.call("POST", "/api/games/import", content=file)
            if run.saw(response.status_code, damage):
                _look_at(run, response, damage)


def _spoilt(export, chance, odd):
    members = _unzipped(export)
    name = chance.choice([name for name, content in members.items() if content])
    lines = [json.loads(line) for line in members[name].splitlines()]
    at = chance.choice([chance.randrange(len(lines)), -1])
    if lines[at].get("state") and chance.random() < 0.8:
        state, damage = damaged(json.loads(zlib.decompress(urlsafe_b64decode(lines[at]["state"]))), chance, odd)
        lines[at]["state"] = urlsafe_b64encode(zlib.compress(json.dumps(state).encode())).decode()
    else:
        lines[at], damage = damaged(lines[at], chance, odd)
    return _zipped({**members, name: "\n".join(map(json.dumps, lines))}), f"{name}[{at}] {damage}"


def _look_at(run, created, damage):
    game = ServedGame(run.hall, **created.json())
    for path in (game.path, f"{game.path}/journal", game.base("moderator") + "/"):
        run.saw(run.hall.call("GET", path).status_code, f"{path} after {damage}")


def _unzipped(content):
    with ZipFile(BytesIO(content)) as zip:
        return {name: zip.read(name) for name in zip.namelist()}


def _zipped(members):
    with ZipFile(file := BytesIO(), "w") as zip:
        for name, content in members.items():
            zip.writestr(name, content)
    return file.getvalue()
