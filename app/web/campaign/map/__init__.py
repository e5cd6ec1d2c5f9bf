"""The campaign's map: the country, which is drawn once, and the live layers above it."""
