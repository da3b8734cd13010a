"""Copies a database. A copy that fails or differs is not kept."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.runtime.errors import HostError, StoreError
from bot.store.database import NO_SERVER, Database, Transaction


async def copy(source: Transaction, target: Database) -> int:
    """Returns the number of rows. If any differs when it is read back, none is kept."""
    copied = 0
    async with target.write(NO_SERVER) as tx:
        for table in await source.tables():
            if await tx.row(f"SELECT 1 FROM {table} LIMIT 1"):
                raise HostError(f"{target} already holds data, so nothing has been copied.")
            async for rows in source.batches(table):
                await tx.insert(table, rows)
                copied += len(rows)
            if await _fingerprint(source, table) != await _fingerprint(tx, table):
                raise HostError(f"The copy of {table} differs, so nothing has been copied.")
    return copied


async def _fingerprint(tx: Transaction, table: str) -> int:
    """The same rows have the same fingerprint in any order."""
    total = 0
    async for rows in tx.batches(table):
        total += sum(int.from_bytes(hashlib.sha256(repr(row).encode()).digest()) for row in rows)
    return total


@contextmanager
def written_whole(file: Path) -> Iterator[Path]:
    """Yields a file to write, which takes this one's name only once it is complete."""
    if not file.parent.is_dir():
        raise HostError(f"Oddhat can't write the backup {file}: there is no folder {file.parent}.")
    draft = file.with_name(f"{file.name}.part")
    try:
        draft.unlink(missing_ok=True)
        draft.touch(0o600)
        yield draft
        draft.replace(file)
    except (OSError, StoreError) as error:
        raise HostError(f"Oddhat can't write the backup {file}: {error}") from error
    finally:
        for leftover in draft.parent.glob(f"{draft.name}*"):
            leftover.unlink()
