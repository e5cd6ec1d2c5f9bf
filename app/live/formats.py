"""How the live game's parts are saved."""

from app.kernel.formats import Formats
from app.live.state import (
    ChangedSettings,
    Corrections,
    Economy,
    Newcomers,
    Notebook,
    Noticeboard,
    OrderBook,
    RoundRecord,
    Seating,
    Show,
)
from app.strategic.state import MapState
from app.tactical.battle import Battle

FORMATS = Formats(
    {
        "map": MapState,
        "battle": Battle,
        "seating": Seating,
        "order_book": OrderBook,
        "show": Show,
        "settings": ChangedSettings,
        "corrections": Corrections,
        "newcomers": Newcomers,
        "notebook": Notebook,
        "noticeboard": Noticeboard,
        "economy": Economy,
        "round_record": RoundRecord,
    },
    upgrades=(),
)
