"""One battle's table."""

from app.web.routing import Screens

screens = Screens()
