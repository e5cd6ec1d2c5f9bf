import asyncio

import pytest

from tests.bots.kit import think_here
from tests.bots.test_balance import UNEVEN


@pytest.fixture
def report(hall, monkeypatch):
    async def named(server, id):
        return report.scenario

    def report(method="GET", path="", **more):
        return hall.call(method, f"/home/balance/uneven{path}", **more)

    report.scenario = UNEVEN
    think_here(hall)
    monkeypatch.setattr("app.web.screens.balance.scenario_named", named)
    return report


def finish(hall):
    async def idle():
        changed, trials = asyncio.Event(), hall.app.state.trials
        trials.listeners.add(changed.set)
        while trials.running:
            await changed.wait()
            changed.clear()

    hall.run(idle())


def test_a_report_is_fought_shown_in_both_languages_and_known_to_be_outdated(hall, report):
    assert report("POST", json={"of": "units", "boards": 1}).status_code == 202
    finish(hall)
    page = report(path="/units").text
    assert "<p>giant, twin</p>" in page
    assert "man — child: won 2, drawn 0, lost 0" in page
    assert "has changed" not in page
    assert "Всегда побеждают" in report(path="/units", params={"lang": "ru"}).text
    report.scenario = {**UNEVEN, "wars": []}
    assert "has changed" in report(path="/units", params={"lang": "en"}).text
    assert "No armies are at war" in report(params={"lang": "en"}).text


def test_a_report_can_be_stopped_and_taken_up_again(hall, report):
    gate, run = asyncio.Event(), hall.server.thinker.run

    async def held(function, *arguments):
        await gate.wait()
        return await run(function, *arguments)

    hall.server.thinker.run = held
    report("POST", json={"of": "wars", "boards": 4})
    assert "<progress" in report().text
    report("POST", "/stop")
    assert "Battles fought: 0 of 16." in report().text
    assert "<progress" not in report().text
    hall.server.thinker.run = run
    report("POST", "/go-on", json={"of": "wars"})
    finish(hall)
    assert "Foregone" in report().text


def test_it_is_for_the_admin_and_names_what_is_wrong(hall):
    path = "/home/balance/1462"
    for method, end in (("GET", ""), ("POST", ""), ("POST", "/stop"), ("POST", "/go-on")):
        assert hall.call(method, path + end, key=None).status_code == 401
    assert hall.call("GET", "/home/balance/nothing").status_code == 404
    assert hall.call("POST", f"{path}/go-on", json={}).status_code == 404
    assert "boards" in hall.call("POST", path, json={"of": "units", "boards": 0}).json()["message"]
