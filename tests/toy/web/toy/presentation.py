from app.web.toy.page import ToyPage

from app.store.tables import Entry
from app.web.games.presentation import Drawing, Presentation


class ToyPresentation(Presentation[ToyPage]):
    log = "toy/log.html"
    summary = "toy/summary.html"

    def paper(self, page: ToyPage) -> Drawing:
        return Drawing("toy/paper.html", {})

    def replay(self, page: ToyPage, entry: Entry | None) -> Drawing:
        return Drawing("toy/replay.html", {})


PRESENTATION = ToyPresentation(ToyPage)
