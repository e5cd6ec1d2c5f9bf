"""What the organiser chooses above the pages. A field that is left blank has its default."""

from collections.abc import Mapping
from typing import Literal

from segno.helpers import make_wifi_data

from app.kernel.errors import Malformed, NotFound
from app.kernel.inputs import Input, read
from app.kernel.text import _

CELLS, HEXES = (5, 80), (3, 100)


class Choices(Input):
    team: str | None = None
    labels: Literal["armies", "types"] = "armies"
    network: str = ""
    password: str = ""
    board: str | None = None
    cell: float = 7.5
    map: str | None = None
    hex: float | None = None
    """With none, the map fills one page."""
    colours: Literal["realms", "none"] = "realms"

    @classmethod
    def of(cls, query: Mapping[str, str]) -> "Choices":
        choices = read(cls, {field: value for field in cls.model_fields if (value := query.get(field))})
        for size, (least, most) in ((choices.cell, CELLS), (choices.hex, HEXES)):
            if size is not None and not least <= size <= most:
                raise Malformed(_("The size must be from {least} to {most} mm.", least=least, most=most))
        return choices

    def wifi(self) -> str | None:
        """What a phone must scan to join the network. The limits are those of Wi-Fi itself."""
        if len(self.network.encode()) > 32:
            raise Malformed(_("A Wi-Fi network’s name has at most 32 Latin letters, or 16 Cyrillic ones."))
        if self.password and not 8 <= len(self.password.encode()) <= 64:
            raise Malformed(_("A Wi-Fi password has 8 to 64 characters."))
        if self.password and not self.network:
            raise Malformed(_("Type the Wi-Fi network’s name too."))
        if not self.network:
            return None
        return make_wifi_data(self.network, self.password or None, "WPA" if self.password else "nopass")


def chosen(id: str | None, ids: list[str]) -> list[str]:
    """That one, or all if none was chosen."""
    if id is not None and id not in ids:
        raise NotFound(_("There is no “{id}” to print.", id=id))
    return ids if id is None else [id]
