"""The organiser's own scenarios, and the editor's help from the server."""

from app.web.workshop.shelf import own_summaries, scenario_named, sound_scenario, summaries

__all__ = ["own_summaries", "scenario_named", "sound_scenario", "summaries"]
