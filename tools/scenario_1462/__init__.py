"""Builds the bundled scenario `1462` from Natural Earth and the tables beside this file."""
