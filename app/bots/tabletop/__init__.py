"""A plain player of the tabletop game, for simulations. It takes the best attack in sight, and otherwise closes in."""
