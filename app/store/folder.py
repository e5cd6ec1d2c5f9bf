"""The data folder: one server at a time, its database and its admin key."""

import secrets
from pathlib import Path

from filelock import FileLock, Timeout

from app.kernel.text import _
from app.store.database import CannotOpen


class DataFolder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database = path / "voevoda.sqlite"
        self._lock = FileLock(path / "voevoda.lock", thread_local=False)

    def __enter__(self) -> "DataFolder":
        try:
            self.path.mkdir(parents=True, exist_ok=True)
            self._lock.acquire(timeout=0)
        except Timeout:
            raise CannotOpen(
                _("Another Voevoda is already running on {path}. Use that one, or stop it first.", path=str(self.path))
            ) from None
        except OSError as error:
            raise CannotOpen(
                _("The folder {path} cannot be used: {cause}.", path=str(self.path), cause=error.strerror)
            ) from None
        return self

    def __exit__(self, *_error: object) -> None:
        self._lock.release()

    def admin_key(self) -> str:
        """Made once, and kept."""
        file = self.path / "admin-key.txt"
        file.touch(mode=0o600)
        if not (key := file.read_text(encoding="utf-8-sig").strip()):
            file.write_text(key := secrets.token_urlsafe(18), encoding="utf-8")
        return key
