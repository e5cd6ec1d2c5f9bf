"""The round's battles, and the tables that they are given to."""

from app.web.routing import Screens

screens = Screens()
