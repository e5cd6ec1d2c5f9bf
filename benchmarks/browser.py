"""The desk and a phone in Chromium, in a hall: `uv run python -m benchmarks.browser`."""

import asyncio
from statistics import median

from playwright.sync_api import Page, Request

from benchmarks.rig.chromium import device
from benchmarks.rig.hall import Hall
from benchmarks.rig.report import Figure, ms, run_alone
from benchmarks.rig.script import Script
from benchmarks.rig.server import serving
from tests.browser.kit import live, spot

_MOVEMENTS = 200
_ROUTE = "[...document.querySelectorAll('.pointer .route')].map((each) => each.getAttribute('d')).join('')"
_A_STEP_AWAY = """() => {
  const army = document.querySelector(".armies .chosen").dataset.army;
  const { hex, cells, notes } = JSON.parse(document.querySelector("[data-scene]").dataset.scene).armies[army];
  const plain = (note) => note.action === "stop" && note.lines.length === 1 && note.choices.length === 1;
  const sameMap = (onto) => onto.split(":")[0] === hex.split(":")[0];
  const fits = ([onto, [from, note]]) => from === hex && sameMap(onto) && plain(notes[note]);
  return [army, Object.entries(cells).find(fits)?.[0]];
}"""
# A message posted from an animation frame is handled once that frame has been painted.
_TIME_THE_CLICK = """(army) => {
  const tokens = () => [...document.querySelectorAll(`.token[data-army="${army}"]`)];
  const places = () => tokens().map((each) => each.getAttribute("transform")).join();
  const was = places();
  let clicked;
  addEventListener("pointerup", (event) => (clicked = event.timeStamp), { once: true, capture: true });
  window.painted = new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (places() === was) return;
      observer.disconnect();
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve((performance.now() - clicked) / 1000);
      requestAnimationFrame(() => port2.postMessage(null));
    }).observe(document.querySelector("#atlas"), { childList: true, subtree: true });
    setTimeout(() => resolve(Infinity), 30000);
  });
}"""


async def browser(clicks: int = 20) -> list[Figure]:
    script = Script()
    async with serving() as server:
        hall = await Hall.on(server, script.setup(), [script.give("start_round")])
        await hall.fill(script.state)
        team = script.state.map.order[0]
        return [*await asyncio.to_thread(_at_the_desk, hall, clicks), await asyncio.to_thread(_first_load, hall, team)]


def _at_the_desk(hall: Hall, clicks: int) -> list[Figure]:
    with device("laptop", hall.server.port) as desk:
        desk.goto(f"/join/{hall.key('moderator')}", wait_until="networkidle")
        live(desk)
        pointing, times = _pointing(desk), list[float]()
        while len(times) < clicks:
            army, hex = desk.evaluate(_A_STEP_AWAY)
            if hex:
                place = spot(desk, hex)
                desk.mouse.move(*place)
                desk.wait_for_timeout(100)
                desk.evaluate(_TIME_THE_CLICK, army)
                desk.mouse.click(*place)
                times.append(desk.evaluate("window.painted"))
            if not hex or len(times) % 5 == 0:
                desk.wait_for_function("!document.body.classList.contains('in-handover')")
                desk.click("#end-turn")
            desk.wait_for_timeout(500)
    result, holds = f"median {ms(median(times))}, slowest {ms(max(times))}, of {clicks}", median(times) < 0.1
    return [
        Figure("from a click on the desk to the moved army painted", "median under 100 ms", result, holds),
        pointing,
    ]


def _pointing(desk: Page) -> Figure:
    requests: list[Request] = []
    (x, y), routes = spot(desk, desk.evaluate(_A_STEP_AWAY)[1]), set()
    desk.on("request", lambda request: requests.append(request))
    for step in range(_MOVEMENTS):
        desk.mouse.move(x + step % 20 * 12 - 120, y + step // 20 * 24 - 120)
        routes.add(desk.evaluate(_ROUTE))
    drawn = len(routes - {""})
    result = f"{len(requests)} requests in {_MOVEMENTS} movements, which drew {drawn} routes"
    return Figure("reach and route under the pointer", "no request per movement", result, not requests and drawn > 1)


def _first_load(hall: Hall, team: str) -> Figure:
    """In Russian, with the headers and the socket's first view."""
    requests: list[Request] = []
    frames: list[int] = []
    with device("phone", hall.server.port, "ru") as phone:
        phone.on("requestfinished", lambda request: requests.append(request))
        phone.on("websocket", lambda socket: socket.on("framereceived", lambda text: frames.append(len(text.encode()))))
        phone.goto(f"/join/{hall.key(team)}", wait_until="networkidle")
        live(phone)
        sizes = [request.sizes() for request in requests]
    total = sum(frames) + sum(each["responseBodySize"] + each["responseHeadersSize"] for each in sizes)
    result = f"{total / 1000:.0f} KB in {len(requests)} requests and the socket"
    return Figure("the queue page's first load", "under 150 KB compressed", result, total < 150_000)


if __name__ == "__main__":
    run_alone(browser)
