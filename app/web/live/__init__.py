"""The live game's part in the shared screens. Its own screens are in `app.web.screens`."""
