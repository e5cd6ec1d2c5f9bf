"""Screens, the JSON API and the socket."""
