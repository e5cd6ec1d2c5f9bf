"""The routes of the screens, a module for each."""

from app.web.screens import codes, desk, door, economy, hall, home, maps, matchboxes, phone, skirmish, table, tables

ROUTERS = [
    door.router,
    home.router,
    skirmish.router,
    *(
        module.screens.router
        for module in (door, codes, desk, economy, hall, maps, matchboxes, phone, skirmish, table, tables)
    ),
]
