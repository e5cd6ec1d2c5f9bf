"""The campaign game: the C rules. Pure."""
