"""What a feature supplies to /privacy, if it keeps data about a person outside its activities."""

from typing import Protocol

from bot.league.server import Server
from bot.store.database import Reader, Transaction

DAMAGED = "The rest of this record is damaged, and I can't read it. Deleting your data removes it."
"""What an export says in place of such a record."""


class PersonalData(Protocol):
    async def export(self, reader: Reader, server_id: int, user_id: int) -> dict[str, object]:
        """Sections for the person's file. They hold nothing that the person may not know."""

    async def forget(self, tx: Transaction, here: Server, user_id: int) -> None: ...
