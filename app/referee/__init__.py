"""Running games: the one command path, roles, deadlines and broadcast."""
