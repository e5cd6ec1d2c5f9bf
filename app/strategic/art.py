"""What is drawn on a map beyond its hexes. No rule reads it."""

from app.kernel.inputs import Input


class Art(Input):
    pass
