"""Balance reports in the making. They are kept until the server stops, and only one is fought at a time."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass

from app.bots.balance import Subject, Tournament, fight_for
from app.referee.thinking import Thinker

_SLICE_SECONDS = 0.3
"""So that the bar moves, and a report that is stopped soon frees its process."""
_SLICE_BOUTS = 200
_SAMPLE_SECONDS = 1.5

_log = logging.getLogger(__name__)


@dataclass
class Trial:
    tournament: Tournament
    seconds: float = 0
    """Spent on fighting so far."""
    failed: bool = False

    @property
    def pace(self) -> float:
        """Seconds to a battle."""
        return self.seconds / max(1, self.tournament.fought)

    @property
    def left(self) -> int:
        return self.tournament.size - self.tournament.fought


class Trials:
    def __init__(self, thinker: Thinker) -> None:
        self.listeners: set[Callable[[], None]] = set()
        self.reports: dict[tuple[str, Subject], Trial] = {}
        """The latest of each subject, by scenario id."""
        self.running: Trial | None = None
        self._thinker = thinker
        self._samples: dict[tuple[str, Subject], Trial] = {}
        self._task: asyncio.Task[None] | None = None

    def start(self, id: str, tournament: Tournament) -> None:
        self.reports[id, tournament.subject] = Trial(tournament)
        self.go_on(self.reports[id, tournament.subject])

    def go_on(self, trial: Trial) -> None:
        self.stop()
        self.running, trial.failed = trial, False
        self._task = asyncio.create_task(self._run(trial))
        self._changed()

    def stop(self) -> None:
        if self._task:
            self._task.cancel()
        self.running = self._task = None
        self._changed()

    def pace(self, id: str, subject: Subject) -> float | None:
        """Seconds to a battle on this machine, by whichever has fought more: the report or the sample."""
        known = [trial for trials in (self.reports, self._samples) if (trial := trials.get((id, subject)))]
        best = max(known, key=lambda trial: trial.tournament.fought, default=None)
        return best.pace if best and best.tournament.fought else None

    async def take_sample(self, id: str, tournament: Tournament) -> None:
        """Fight a few of its battles, to learn how long the rest would take."""
        if self.pace(id, tournament.subject) is None:
            sample = self._samples[id, tournament.subject] = Trial(tournament)
            while sample.left and sample.seconds < _SAMPLE_SECONDS:
                await self._fight_a_slice(sample)
            self._changed()

    async def _run(self, trial: Trial) -> None:
        try:
            while trial.left:
                await self._fight_a_slice(trial)
                self._changed()
        except Exception:
            _log.exception("a balance report has stopped")
            trial.failed = True
        self.running = self._task = None
        self._changed()

    async def _fight_a_slice(self, trial: Trial) -> None:
        tournament = trial.tournament
        bouts = tournament.next_bouts(_SLICE_BOUTS)
        results, seconds = await self._thinker.run(fight_for, _SLICE_SECONDS, tournament.rules, bouts)
        tournament.record(results)
        trial.seconds += seconds

    def _changed(self) -> None:
        for listener in list(self.listeners):
            listener()
