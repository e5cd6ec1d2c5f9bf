"""All that lies outside a battle: armies, places and house tables, in a game and in the workshop."""
