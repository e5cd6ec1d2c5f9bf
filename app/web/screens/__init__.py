"""The routes of the screens, a module for each."""

from app.web.screens import codes, desk, door, economy, hall, home, maps, phone, table, tables

ROUTERS = [
    door.router,
    home.router,
    *(module.screens.router for module in (door, codes, desk, economy, hall, maps, phone, table, tables)),
]
