"""What phones have asked of a hub, kept until the hub's receipt arrives."""

import secrets
import sqlite3

from pydantic import TypeAdapter

from oracle.errors import OracleError
from oracle.link.wire import Action, ForgetItem, HubRequest, SetSwitch
from oracle.memory.database import Database

MAX_FORGETS = 500  # pending and failed together, for one wearer
MAX_DETAIL_CHARS = 500

_ACTION: TypeAdapter[Action] = TypeAdapter(Action)


class QueueFullError(OracleError):
    """Too many requests wait for one wearer's hub."""


class FailedRequest(HubRequest):
    detail: str


def new_request(action: Action) -> HubRequest:
    return HubRequest(id=secrets.token_hex(8), action=action)


class Requests:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    def pending(self, wearer: str) -> list[HubRequest]:
        """Oldest first."""
        return [
            HubRequest(id=request, action=action)
            for request, action, failure in self._all(wearer)
            if failure is None
        ]

    def failed(self, wearer: str) -> list[FailedRequest]:
        return [
            FailedRequest(id=request, action=action, detail=failure)
            for request, action, failure in self._all(wearer)
            if failure is not None
        ]

    def add(self, wearer: str, action: Action) -> HubRequest:
        """It takes the place of an earlier request on the same subject, pending or failed."""
        request, subject = new_request(action), _subject(action)

        def work(db: sqlite3.Connection) -> HubRequest:
            same = "FROM requests WHERE wearer = ? AND subject = ?"
            waiting = db.execute(f"SELECT id {same} AND failure IS NULL", [wearer, subject])
            if (earlier := waiting.fetchone()) and isinstance(action, ForgetItem):
                return HubRequest(id=earlier[0], action=action)
            db.execute(f"DELETE {same}", [wearer, subject])
            # Only forgets are counted, so a full queue never keeps the Veil from coming down.
            count = "SELECT count(*) FROM requests WHERE wearer = ? AND subject GLOB 'forget *'"
            (forgets,) = db.execute(count, [wearer]).fetchone()
            if isinstance(action, ForgetItem) and forgets >= MAX_FORGETS:
                raise QueueFullError(f"{MAX_FORGETS} requests to forget already wait for the hub")
            db.execute(
                "INSERT INTO requests (id, wearer, subject, action) VALUES (?, ?, ?, ?)",
                [request.id, wearer, subject, action.model_dump_json()],
            )
            return request

        return self._run(work)

    def remove(self, wearer: str, request: str) -> bool:
        delete = "DELETE FROM requests WHERE wearer = ? AND id = ?"
        return self._run(lambda db: db.execute(delete, [wearer, request]).rowcount > 0)

    def fail(self, wearer: str, request: str, detail: str) -> None:
        update = "UPDATE requests SET failure = ? WHERE wearer = ? AND id = ?"
        self._run(lambda db: db.execute(update, [detail[:MAX_DETAIL_CHARS], wearer, request]))

    def drop_words(self, wearer: str) -> None:
        """Drops every forget, which quotes the profile, and every failure, which may."""
        delete = (
            "DELETE FROM requests"
            " WHERE wearer = ? AND (subject GLOB 'forget *' OR failure IS NOT NULL)"
        )
        self._run(lambda db: db.execute(delete, [wearer]))

    def _all(self, wearer: str) -> list[tuple[str, Action, str | None]]:
        query = "SELECT id, action, failure FROM requests WHERE wearer = ? ORDER BY position"
        rows = self._run(lambda db: db.execute(query, [wearer]).fetchall())
        return [(request, _ACTION.validate_json(action), why) for request, action, why in rows]


def _subject(action: Action) -> str:
    if isinstance(action, SetSwitch):
        return f"switch {action.switch}"
    if isinstance(action, ForgetItem):
        return f"forget {action.field} {action.value}"
    return action.type
