"""A feature that keeps a person's data outside its activities supplies this to /privacy."""

from typing import Protocol

from bot.league.server import Server
from bot.store.database import Reader, Transaction

DAMAGED = "The rest of this record is damaged, and I can't read it. Deleting your data removes it."
"""An export says this in place of a damaged record."""


class PersonalData(Protocol):
    async def export(self, reader: Reader, server_id: int, user_id: int) -> dict[str, object]:
        """Return sections for the person's file. They hold nothing that the person may not know."""

    async def forget(self, tx: Transaction, here: Server, user_id: int) -> None: ...
