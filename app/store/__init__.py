"""Games on disk. It knows parts and journal entries, not games."""
