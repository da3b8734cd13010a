"""Stores races. Each change is one transaction."""

from dataclasses import replace

from bot.features.riddles.rules import race as rules
from bot.features.riddles.rules.race import Phase, Race, Racer
from bot.store import activities
from bot.store.database import Reader, Transaction
from bot.tables import random_ids
from bot.tables.activity import Closure
from bot.tables.player import Player, Press
from bot.tables.repository import Repository
from bot.tables.scheduler import Due
from puzzles.hats.catalogue.riddles import Riddle


class Races(Repository[Race]):
    kind = "race"
    activity_type = Race

    async def open(self, press: Press, riddles: tuple[Riddle, ...], *, or_join: bool) -> Race:
        """With `or_join`, a race that is open in the channel takes the place of a new one."""
        async with self.unit_of_work.handling(press) as tx:
            now = self.unit_of_work.clock()
            if or_join and (race := await self._open_here(tx, press)):
                return await self.save(tx, rules.join(race, press.player, now), race)
            place = (random_ids.new_id(), press.server_id, press.channel_id)
            racers, due_at = (Racer(press.player),), now + rules.LOBBY_SECONDS
            return await self.save(tx, Race(*place, press.player, riddles, racers, due_at), None)

    async def open_here(self, press: Press) -> Race | None:
        return await self._open_here(self.unit_of_work.reader, press)

    async def _open_here(self, reader: Reader, press: Press) -> Race | None:
        ids = await activities.open_of_kind(reader, press.server_id, self.kind)
        here = await activities.open_in(reader, press.server_id, press.channel_id)
        races = [await self.load(reader, each) for each in {*ids} & {*here}]
        return max(races, key=lambda race: (race.phase is Phase.LOBBY, race.due_at), default=None)

    async def on_deadline(self, due: Due) -> None:
        async with due.transaction() as tx:
            race = await self.load(tx, due.subject_id)
            await self.save(tx, rules.moved_on(race, self.unit_of_work.clock()), race)

    async def close(self, tx: Transaction, activity: Race, why: Closure) -> None:
        await self.save(tx, replace(activity, phase=Phase.OVER, due_at=None, closure=why), activity)

    async def remove_player(
        self, tx: Transaction, activity: Race, player: Player, stand_in: Player
    ) -> None:
        if (left := rules.leave(activity, player.id)) != activity:
            await self.save(tx, left, activity)
        else:
            await super().remove_player(tx, activity, player, stand_in)

    def own_part(self, activity: Race, user_id: int) -> dict[str, object]:
        racer = activity.racer(user_id)
        return {"answers_were_right": activity.marks(racer)} if racer else {}
