"""Results, sources and payloads, which are stored once and which rows point to by their hash."""

from collections.abc import Collection, Mapping
from hashlib import sha256

from sqlalchemy import Connection, select

from runward.store.db.bulk import insert_missing
from runward.store.db.tables import texts


def text_hash(content: str) -> str:
    return sha256(content.encode()).hexdigest()


def store_texts(connection: Connection, contents: Mapping[str, str]) -> None:
    """Sorted by hash, or two writers of the same two texts could each wait for the other."""
    insert_missing(connection, texts, [{"sha256": digest, "content": contents[digest]} for digest in sorted(contents)])


def load_texts(connection: Connection, hashes: Collection[str]) -> dict[str, str]:
    rows = connection.execute(select(texts).where(texts.c.sha256.in_(hashes))) if hashes else ()
    return {row.sha256: row.content for row in rows}
