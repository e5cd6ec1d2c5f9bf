"""Bots on a test's server."""

import asyncio


def think_here(hall):
    """It spares a test the start of another process."""
    hall.server.thinker.run = asyncio.to_thread
