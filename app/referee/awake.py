"""Keeping the laptop and its screens from sleeping while a game is unfinished."""

import asyncio
import logging
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from app.referee.referee import Referee

Wakefulness = Callable[[], AbstractContextManager[object]]
"""The system stays awake within it. Entering it raises if the system refuses."""

_log = logging.getLogger(__name__)


@contextmanager
def system_awake() -> Iterator[None]:
    from wakepy import keep  # Not at start-up, and a system that breaks it must still serve.

    with keep.presenting(on_fail="error"):
        yield


class Vigil:
    def __init__(self, referee: Referee, wakefulness: Wakefulness) -> None:
        self.warns = False
        """The system refused, and nobody has yet said that they have turned sleep off themselves."""
        self._referee = referee
        self._wakefulness = wakefulness
        self._release: threading.Event | None = None
        self._thread: threading.Thread | None = None
        self._refused = False
        referee.listeners.add(self._follow)

    def acknowledge(self) -> None:
        self._warn(False)

    def close(self) -> None:
        self._referee.listeners.discard(self._follow)
        self._let_go()
        if self._thread:
            self._thread.join(0.5)

    def _follow(self) -> None:
        if all(game.is_finished for game in reversed(self._referee.running.values())):
            self._let_go()
        elif not self._release and not self._refused:
            # Asking may block, and the thread that asks must be the one that lets go.
            self._release = threading.Event()
            arguments = self._release, asyncio.get_running_loop()
            self._thread = threading.Thread(target=self._keep, args=arguments, name="vigil", daemon=True)
            self._thread.start()

    def _let_go(self) -> None:
        if self._release:
            self._release.set()
        self._release = None

    def _keep(self, release: threading.Event, loop: asyncio.AbstractEventLoop) -> None:
        try:
            with self._wakefulness():
                release.wait()
        except Exception:
            if not release.is_set():
                _log.warning("Voevoda cannot keep this computer awake. Turn sleep off in its power settings.")
                self._refused = True
                loop.call_soon_threadsafe(self._warn, True)

    def _warn(self, warns: bool) -> None:
        self.warns = warns
        for game in self._referee.running.values():
            game.changed()
        self._referee.changed()
