"""The organiser's own scenarios, and the editor's help from the server."""

from app.web.workshop.shelf import editor_of, own_summaries, scenario_named, sound_scenario, summaries

__all__ = ["editor_of", "own_summaries", "scenario_named", "sound_scenario", "summaries"]
