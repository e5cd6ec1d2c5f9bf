"""The API's OpenAPI description, served at /openapi.json."""

from app.web.openapi.description import describe

__all__ = ["describe"]
