"""A player's page, and the forms that a moderator also uses on his behalf."""
