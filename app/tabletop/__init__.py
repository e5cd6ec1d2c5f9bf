"""The tabletop game: the M rules. Pure.

Figures are floats. The rules only ever halve and quarter them, which a float does exactly, and lengths are read to
the quarter inch. So nothing is rounded until a rule says so.
"""
