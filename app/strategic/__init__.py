"""The S rules: armies on hex maps. Pure."""
