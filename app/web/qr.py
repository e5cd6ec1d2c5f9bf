"""QR codes, as SVG that takes the size of its box."""

import segno
from markupsafe import Markup


def qr_svg(content: str) -> Markup:
    # Left to itself, segno writes Cyrillic in Shift JIS, which few phones expect.
    code = segno.make_qr(content, error="m", encoding="utf-8")
    return Markup(code.svg_inline(omitsize=True, border=2, light="#fff"))
