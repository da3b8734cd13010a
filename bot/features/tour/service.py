"""Remembers how far each player has got."""

from dataclasses import dataclass

from bot.features.tour.rules import Step
from bot.store import players, tours
from bot.tables.player import Press
from bot.tables.unit_of_work import UnitOfWork


@dataclass(frozen=True)
class Tours:
    unit_of_work: UnitOfWork

    async def step_of(self, press: Press) -> Step:
        stored = await tours.step(self.unit_of_work.reader, press.server_id, press.player.id)
        return Step(stored or Step.COINS)

    async def reach(self, press: Press, step: Step) -> None:
        async with self.unit_of_work.handling(press) as tx:
            await players.note_name(tx, press.server_id, press.player.id, press.player.name)
            await tours.save(tx, press.server_id, press.player.id, step)
