"""What an organiser prints before a game: labels, cards, the order of turns, boards and maps. Lengths are in mm."""
