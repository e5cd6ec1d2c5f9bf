"""The screens of the campaign game."""
