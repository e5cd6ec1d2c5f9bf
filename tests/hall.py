"""A real server on loopback, with a clock that moves only when a test says so."""

import asyncio
import socket
import threading

import httpx2

from app.main import create_app, web_server
from app.referee.timekeeper import Timekeeper
from app.web.addresses import Addresses
from tests.lag import Lag

ADMIN_KEY = "test-admin-key"


class FakeTime:
    def __init__(self):
        self.monotonic, self.wall = 100.0, 1_790_000_000.0

    def keeper(self):
        return Timekeeper(lambda: self.monotonic, lambda: self.wall)

    def pass_(self, seconds):
        self.monotonic += seconds
        self.wall += seconds


class Hall:
    def __init__(self, folder, lag=None):
        self.database = folder / "voevoda.sqlite"
        self.time = FakeTime()
        self.port = 0
        self.lag = lag

    def start(self):
        listener = socket.create_server(("127.0.0.1", self.port))
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.port = listener.getsockname()[1]
        self.app = create_app(self.database, ADMIN_KEY, Addresses("127.0.0.1", self.port), self.time.keeper())
        if self.lag:
            self.app.add_middleware(Lag, kind=self.lag)
        self.server = self.app.state.server
        self._web = web_server(self.app)
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=[self._web.serve([listener])])
        self._thread.start()
        self.http = httpx2.Client(base_url=f"http://127.0.0.1:{self.port}", trust_env=False, timeout=30)
        self.http.get("/healthz").raise_for_status()
        return self

    def stop(self):
        self.http.close()
        self._web.should_exit = True
        self._thread.join()
        self._loop.close()

    def restart(self):
        self.stop()
        self.start()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(30)

    def wait(self, seconds):
        """Let game time pass, tick by tick, and then show every screen the time that is left."""

        async def tick():
            left = seconds
            while left > 0:
                self.time.pass_(min(left, 0.5))
                left -= 0.5
                self.app.state.watchdog.tick()
                await self.app.state.watchdog.idle()
            for game in self.server.referee.running.values():
                self.server.stage(game).changed()

        self.run(tick())

    def call(self, method, path, key=ADMIN_KEY, **more):
        headers = {**({"Authorization": f"Bearer {key}"} if key else {}), **more.pop("headers", {})}
        return self.http.request(method, path, headers=headers, **more)

    def game(self, scenario, **options):
        response = self.call("POST", "/api/games", json={"scenario": scenario, **options})
        assert response.status_code == 201, response.text
        return ServedGame(self, **response.json())


class ServedGame:
    """A game driven through the API. A role is `moderator`, `projector`, another staff role, or a team's id."""

    def __init__(self, hall, id, keys):
        self.hall, self.id, self.keys, self.path = hall, id, keys, f"/api/games/{id}"

    def key(self, role):
        return self.keys["teams"].get(role) or self.keys[role]

    def base(self, role):
        return f"/games/{self.id}/" + (f"teams/{role}" if role in self.keys["teams"] else role)

    def send(self, type, by="moderator", **fields):
        return self.hall.call("POST", f"{self.path}/commands", self.key(by), json={"type": type, **fields})

    def do(self, type, **fields):
        response = self.send(type, **fields)
        assert response.status_code == 200, response.text
        return response.json()["events"]

    def state(self, by="moderator"):
        return self.hall.call("GET", self.path, self.key(by)).raise_for_status().json()

    def journal(self, **params):
        return self.hall.call("GET", f"{self.path}/journal", self.key("moderator"), params=params).json()

    def page(self, role, path="/", **params):
        return self.hall.call("GET", self.base(role) + path, self.key(role), params=params)

    def finish_turns(self):
        while self.state()["turn"]:
            self.do("end_turn")
