"""The bytes of files. Whoever stores one also stores its row of `run_files`, in the same transaction."""

from collections.abc import Mapping

from sqlalchemy import Connection, select

from runward.store.db.bulk import insert_if_new
from runward.store.db.tables import files


def store_files(connection: Connection, contents: Mapping[str, bytes]) -> None:
    """Sorted by hash, or two writers of the same two files could each wait for the other."""
    for digest in sorted(contents):
        insert_if_new(connection, files, {"sha256": digest, "content": contents[digest]})


def load_file(connection: Connection, sha256: str) -> bytes | None:
    content: bytes | None = connection.scalar(select(files.c.content).where(files.c.sha256 == sha256))
    return content
