"""What all games share. Pure: it is handed its time and its dice."""
