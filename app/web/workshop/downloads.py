"""A spreadsheet as a file to save."""

from fastapi import Response

from app.scenarios import sheets


def download(content: bytes, name: str, format: str) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.{format}"', "Cache-Control": "no-store"}
    return Response(content, media_type=sheets.MEDIA_TYPES[format], headers=headers)
