"""The screens of the tabletop game."""
