"""What every route can reach."""

from dataclasses import dataclass, field

from starlette.requests import HTTPConnection

from app.referee.awake import Vigil
from app.referee.bots import Bots
from app.referee.game import RunningGame
from app.referee.guesses import Guesses
from app.referee.referee import Referee
from app.referee.thinking import Thinker
from app.web.addresses import Addresses
from app.web.crowd import Crowd
from app.web.safekeeping import Safekeeping
from app.web.stage import Stage


@dataclass
class Server:
    referee: Referee
    addresses: Addresses
    safekeeping: Safekeeping
    bots: Bots
    vigil: Vigil
    crowd: Crowd
    thinker: Thinker = field(default_factory=Thinker)
    guesses: Guesses = field(default_factory=Guesses)
    _stages: dict[str, Stage] = field(default_factory=dict)

    def stage(self, game: RunningGame) -> Stage:
        if game.id not in self._stages:
            self._stages[game.id] = Stage(game)
        return self._stages[game.id]


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server
