"""Wearers, their devices, and the codes that pair them. Only the hashes of secrets are kept."""

import hashlib
import re
import secrets
import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from brain.wearers import DEFAULT_WEARER, normalised
from oracle.errors import OracleError
from oracle.link.pairing_code import SECRET_BYTES
from oracle.link.wire import Paired, Role
from oracle.memory.database import Database

CODE_LIFETIME = timedelta(minutes=10)

_WEARER = re.compile(r"\w[\w .'-]{0,39}")  # it names a folder too
_COLUMNS = "id, wearer, role, name, paired_at, last_seen"


class WrongRoleError(OracleError):
    """The code is good, but was made for the other kind of device."""


@dataclass(frozen=True)
class Device:
    id: str
    wearer: str
    role: Role
    name: str
    paired_at: datetime
    last_seen: datetime | None

    def as_json(self) -> dict[str, object]:
        return {
            "id": self.id,
            "role": self.role,
            "name": self.name,
            "paired_at": iso(self.paired_at),
            "last_seen": iso(self.last_seen),
        }


def iso(time: datetime | None) -> str | None:
    return time.isoformat(timespec="seconds") if time else None


class Devices:
    def __init__(self, database: Database) -> None:
        self._run = database.run

    def new_code(self, wearer: str, role: Role | None, now: datetime) -> bytes:
        """A secret that pairs one device within `CODE_LIFETIME`."""
        secret = secrets.token_bytes(SECRET_BYTES)

        def work(db: sqlite3.Connection) -> None:
            db.execute("DELETE FROM codes WHERE expires_at <= ?", [now.timestamp()])
            row = [_hash(secret), _enrol(db, wearer), role, (now + CODE_LIFETIME).timestamp()]
            db.execute("INSERT INTO codes VALUES (?, ?, ?, ?)", row)

        self._run(work)
        return secret

    def redeem(self, secret: bytes, role: Role, name: str, now: datetime) -> Paired | None:
        """None for a secret that is unknown, used or expired."""

        def work(db: sqlite3.Connection) -> Paired | None:
            found = db.execute(
                "SELECT wearer, role FROM codes WHERE secret_hash = ? AND expires_at > ?",
                [_hash(secret), now.timestamp()],
            ).fetchone()
            if found is None:
                return None
            wearer, made_for = found
            if made_for not in (None, role):
                raise WrongRoleError(f"that code is for a {made_for}, not a {role}")
            db.execute("DELETE FROM codes WHERE secret_hash = ?", [_hash(secret)])
            return _add(db, wearer, role, name, now)

        return self._run(work)

    def add(self, wearer: str, role: Role, name: str, now: datetime) -> Paired:
        return self._run(lambda db: _add(db, _enrol(db, wearer), role, name, now))

    def with_token(self, token: str) -> Device | None:
        if not token.isascii():
            return None
        return next(iter(self._select("token_hash = ?", _hash(token.encode()))), None)

    def exists(self, device: str) -> bool:
        return bool(self._select("id = ?", device))

    def of(self, wearer: str) -> list[Device]:
        return self._select("wearer = ?", wearer)

    def everyone(self) -> list[Device]:
        return self._select("TRUE")

    def has_hub(self, wearer: str) -> bool:
        return bool(self._select("wearer = ? AND role = 'hub'", wearer))

    def with_hubs(self) -> list[str]:
        """The wearers who have one."""
        return sorted({device.wearer for device in self.everyone() if device.role == "hub"})

    def wearers(self) -> list[str]:
        rows = self._run(lambda db: db.execute("SELECT name FROM wearers").fetchall())
        return [DEFAULT_WEARER, *(name for (name,) in rows)]

    def seen(self, device: str, now: datetime) -> None:
        update = "UPDATE devices SET last_seen = ? WHERE id = ?"
        self._run(lambda db: db.execute(update, [now.timestamp(), device]))

    def revoke(self, device: str, wearer: str | None = None) -> bool:
        """With `wearer`, only a device of theirs. False if there is no such device."""
        delete = "DELETE FROM devices WHERE id = ? AND wearer = coalesce(?, wearer)"
        return self._run(lambda db: db.execute(delete, [device, wearer]).rowcount > 0)

    def _select(self, where: str, *values: object) -> list[Device]:
        query = f"SELECT {_COLUMNS} FROM devices WHERE {where} ORDER BY rowid"
        rows = self._run(lambda db: db.execute(query, values).fetchall())
        return [
            Device(device, wearer, role, name, _time(paired), _time(seen) if seen else None)
            for device, wearer, role, name, paired, seen in rows
        ]


def _enrol(db: sqlite3.Connection, wearer: str) -> str:
    """The wearer's name as it was first written, so that `sam` and `Sam` are one person."""
    wearer = normalised(wearer)
    if not _WEARER.fullmatch(wearer):
        raise OracleError("a wearer's name is 1 to 40 letters, digits, spaces or the marks . ' -")
    folded = wearer.casefold()
    if folded == DEFAULT_WEARER:
        return DEFAULT_WEARER
    db.execute("INSERT OR IGNORE INTO wearers VALUES (?, ?)", [folded, wearer])
    return str(db.execute("SELECT name FROM wearers WHERE folded = ?", [folded]).fetchone()[0])


def _add(db: sqlite3.Connection, wearer: str, role: Role, name: str, now: datetime) -> Paired:
    paired = Paired(token=secrets.token_hex(32), device=secrets.token_hex(6), wearer=wearer)
    printable = "".join(letter if letter.isprintable() else " " for letter in name).strip()
    db.execute(
        "INSERT INTO devices VALUES (?, ?, ?, ?, ?, ?, NULL, NULL)",
        [paired.device, _hash(paired.token.encode()), wearer, role, printable, now.timestamp()],
    )
    return paired


def _hash(secret: bytes) -> bytes:
    # The secrets are random and long, so a slow or salted hash would add nothing.
    return hashlib.sha256(secret).digest()


def _time(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)
