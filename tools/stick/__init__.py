"""A folder for a USB stick, from which Voevoda installs with no internet: `uv run python -m tools.stick FOLDER`."""
