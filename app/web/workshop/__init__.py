"""The organiser's own scenarios, and the editor's help from the server."""

from app.web.workshop.shelf import scenario_named

__all__ = ["scenario_named"]
