"""Bots for the campaign game. Each knows only what its player's page would show."""
