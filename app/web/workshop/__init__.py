"""The organiser's own scenarios, and the editor's help from the server."""

from app.web.workshop.shelf import scenario_named, summaries

__all__ = ["scenario_named", "summaries"]
