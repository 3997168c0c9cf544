"""The format of a wearer's `history.db`. One file, so one transaction forgets all of a thing."""

import sqlite3
from contextlib import suppress
from typing import Literal

from pydantic import ValidationError

from oracle.common.protocol.talk import NOTE_KEPT, Exchange
from oracle.common.protocol.wire import SECRET_KEPT
from oracle.common.storage.schema import Schema
from oracle.common.text.words import unaccented

DATABASE = "history.db"

Origin = Literal["hub", "brain"]  # where a conversation took place

MIGRATIONS = (
    """
    CREATE TABLE exchanges (
        position INTEGER PRIMARY KEY AUTOINCREMENT, id TEXT NOT NULL UNIQUE,
        conversation TEXT NOT NULL, origin TEXT NOT NULL, micros INTEGER NOT NULL,
        exchange TEXT NOT NULL, searchable TEXT NOT NULL,
        to_observe INTEGER NOT NULL, to_distil INTEGER NOT NULL, closed INTEGER NOT NULL DEFAULT 0
    );
    CREATE INDEX by_time ON exchanges (micros);
    CREATE INDEX by_conversation ON exchanges (conversation);
    CREATE TABLE forgotten_exchanges (id TEXT PRIMARY KEY, conversation TEXT) WITHOUT ROWID;
    CREATE TABLE forgotten_conversations (id TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE erased_facts (
        exchange TEXT NOT NULL, digest BLOB NOT NULL, PRIMARY KEY (exchange, digest)
    ) WITHOUT ROWID;
    CREATE TABLE studies (
        position INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, exchange TEXT NOT NULL,
        action TEXT NOT NULL
    );
    CREATE TABLE mirror (content TEXT NOT NULL);
    CREATE TABLE sequences (device TEXT PRIMARY KEY, sequence INTEGER NOT NULL)
    """,
    """
    CREATE TABLE deleted (position INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE);
    UPDATE exchanges SET
        exchange = json_set(exchange, '$.said', note_kept()),
        searchable = folded(note_kept() || ' ' || json_extract(exchange, '$.reply'))
    WHERE json_valid(exchange) AND json_extract(exchange, '$.kind') = 'note'
    """,
    """
    UPDATE exchanges SET exchange = withheld(exchange), searchable = folded(secret_kept())
    WHERE origin = 'hub' AND withheld(exchange) NOTNULL
    """,
)


def exchanges_where(db: sqlite3.Connection, clauses: str, *values: object) -> list[Exchange]:
    rows = db.execute(f"SELECT exchange FROM exchanges WHERE {clauses}", values)
    return [Exchange.model_validate_json(row[0]) for row in rows]


def folded(text: str) -> str:
    """As text is searched: with no case, accents or curled apostrophes."""
    return " ".join(unaccented(text.casefold()).replace("’", "'").replace("\0", " ").split())


def _withheld(stored: str) -> str | None:
    """The exchange without its words, if they hold a secret."""
    with suppress(ValidationError):
        shown = Exchange.model_validate_json(stored).for_the_brain()
        return shown.model_dump_json() if shown.said == SECRET_KEPT else None
    return None


SCHEMA = Schema(
    MIGRATIONS,
    {
        "folded": folded,
        "note_kept": lambda: NOTE_KEPT,
        "secret_kept": lambda: SECRET_KEPT,
        "withheld": _withheld,
    },
    scrubbing=[2, 3],
)
