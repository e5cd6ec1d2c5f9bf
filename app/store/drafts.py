"""Reading and writing the organiser's own scenarios. Each function blocks, so it is called off the event loop."""

from typing import Any, NamedTuple

from sqlalchemy import update
from sqlmodel import Session, col, select

from app.kernel.errors import NotFound, Refusal
from app.kernel.text import _
from app.store.store import Store
from app.store.tables import Draft


class Listed(NamedTuple):
    id: str
    summary: dict[str, Any]
    changed_at: float
    deleted: bool


def listing(store: Store) -> list[Listed]:
    """The latest changed first."""
    with Session(store.engine) as session:
        query = select(Draft.id, col(Draft.summary), Draft.changed_at, Draft.deleted)
        return [Listed(*row) for row in session.exec(query.order_by(col(Draft.changed_at).desc()))]


def find(store: Store, id: str) -> Draft:
    with Session(store.engine) as session:
        return _found(session, id)


def add(store: Store, draft: Draft) -> None:
    with store.writing() as session:
        session.add(draft)


def replace(store: Store, draft: Draft) -> None:
    """Only if it follows the saved revision, or is that revision sent again because its answer was lost."""
    with store.writing() as session:
        saved = _found(session, draft.id)
        if (saved.revision, saved.scenario) == (draft.revision, draft.scenario):
            return
        follows = col(Draft.id) == draft.id, col(Draft.revision) == draft.revision - 1
        if not session.exec(update(Draft).where(*follows).values(draft.model_dump(exclude={"deleted"}))).rowcount:
            raise Refusal(None, _("This scenario has been changed in another tab or window."))


def set_deleted(store: Store, id: str, deleted: bool) -> None:
    with store.writing() as session:
        _found(session, id).deleted = deleted


def _found(session: Session, id: str) -> Draft:
    if not (draft := session.get(Draft, id)):
        raise NotFound(_("There is no scenario “{id}” on this server.", id=id))
    return draft
