"""The live game: hands battles from the map to the tables and back. Pure."""
