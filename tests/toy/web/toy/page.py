from functools import cached_property

from app.web.games.page import GamePage, GameVocabulary
from app.web.language import translator
from tests.toy.game import Beach


class ToyVocabulary(GameVocabulary[Beach]):
    def heap(self, team: str) -> str:
        return f"{self.team(team)}: {self.view.pebbles[team]}"


class ToyPage(GamePage[Beach]):
    @cached_property
    def say(self) -> ToyVocabulary:
        return ToyVocabulary(self.view, translator(self.language), self.stage.roll)
