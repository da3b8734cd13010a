"""Keeps the plans that players are writing."""

from dataclasses import dataclass

from bot.panels.plans.picks import Picks
from bot.store import plans
from bot.tables.player import Press
from bot.tables.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Drafts:
    """For each target, a player has a typed draft, a tapped one, and their picks in the menus."""

    unit_of_work: UnitOfWork

    async def get(self, press: Press, target: str, *, tapped: bool = False) -> str:
        reader, key = self.unit_of_work.reader, _draft_key(target, tapped=tapped)
        return await plans.draft(reader, press.server_id, press.player.id, key)

    async def save(self, press: Press, target: str, plan: str, *, tapped: bool = False) -> None:
        key = _draft_key(target, tapped=tapped)
        async with self.unit_of_work.database.write(press.server_id) as tx:
            await plans.save_draft(tx, press.server_id, press.player.id, key, plan)

    async def picks(self, press: Press, target: str) -> Picks:
        reader, key = self.unit_of_work.reader, _picks_key(target)
        return Picks(await plans.draft(reader, press.server_id, press.player.id, key))

    async def add_pick(self, press: Press, target: str, stamp: str, pick: str) -> Picks:
        place = press.server_id, press.player.id, _picks_key(target)
        async with self.unit_of_work.database.write(press.server_id) as tx:
            picks = Picks(await plans.draft(tx, *place)).after(stamp, pick)
            await plans.save_draft(tx, *place, picks.stored)
        return picks


def _draft_key(target: str, *, tapped: bool) -> str:
    return f"{target} (tapped)" if tapped else target


def _picks_key(target: str) -> str:
    return f"{target} (menus)"
