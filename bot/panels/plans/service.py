"""Keeps the plans that players are writing."""

from dataclasses import dataclass
from enum import StrEnum

from bot.panels.plans.rules import Teaching
from bot.store import plans
from bot.tables.player import Press
from bot.tables.unit_of_work import UnitOfWork


class Draft(StrEnum):
    """A player has one draft of each kind for a target. The values end their stored keys."""

    TYPED = ""
    SHOWN = " (tapped)"
    """Version 0.2.0 kept a plan from its menus here, and stored keys never change."""
    LESSON = " (lesson)"
    MENUS = " (menus)"
    """Version 0.2.0 stored a plan that was being built from menus as a list of picks."""


@dataclass(frozen=True)
class Drafts:
    unit_of_work: UnitOfWork

    async def get(self, press: Press, key: str, kind: Draft = Draft.TYPED) -> str:
        reader = self.unit_of_work.reader
        return await plans.draft(reader, press.server_id, press.player.id, key + kind)

    async def save(self, press: Press, key: str, plan: str, kind: Draft = Draft.TYPED) -> None:
        async with self.unit_of_work.database.write(press.server_id) as tx:
            await plans.save_draft(tx, press.server_id, press.player.id, key + kind, plan)

    async def replace_lesson(self, press: Press, key: str, old: str, new: Teaching) -> bool:
        """Returns False, and stores nothing, if another press has changed it since it was read."""
        place, encoded = (press.server_id, press.player.id, key + Draft.LESSON), new.encode()
        if encoded == old:
            return True
        async with self.unit_of_work.database.write(press.server_id) as tx:
            if is_current := await plans.draft(tx, *place) == old:
                await plans.save_draft(tx, *place, encoded)
        return is_current
