"""Pebbles, the smallest game that uses all that games share. It shows what a new game must bring."""
