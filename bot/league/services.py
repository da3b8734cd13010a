"""The services, joined up: what runs when a table ends, and at each kind of deadline."""

from collections.abc import Iterable
from functools import partial

from bot.features.announcements.rules import Posts
from bot.features.announcements.service import Midnight
from bot.features.daily import service as dailies
from bot.features.daily.service import Dailies
from bot.features.strategy.service.contests import Contests
from bot.features.tournament.service import Tournaments
from bot.league import results, server
from bot.store import subjects
from bot.store.database import Reader
from bot.tables.house import House
from bot.tables.keeper import AnyKeeper, Subject
from bot.tables.service import Tables
from bot.tables.table import AnyGame, Closure


class League:
    def __init__(self, house: House, games: Iterable[AnyGame]) -> None:
        self.house = house
        self.tables = Tables(house, games)
        self.contests = Contests(house)
        self.tournaments = Tournaments(self.tables)
        self.dailies = Dailies(house)
        posts = Posts(house)
        self.midnight = Midnight(house, posts, self.contests)
        keepers: list[AnyKeeper] = [self.tables, self.contests, self.tournaments, posts]
        self.keepers = {keeper.kind: keeper for keeper in keepers}

        self.tables.endings += [partial(results.settle, house), self.tournaments.on_match_end]
        house.scheduler.handlers |= {keeper.kind: keeper.on_deadline for keeper in keepers}
        house.scheduler.handlers[dailies.KIND] = self.dailies.on_deadline
        house.scheduler.handlers[server.MIDNIGHT] = self.midnight.on_deadline

    async def find(self, reader: Reader, subject_id: int) -> tuple[AnyKeeper, Subject]:
        keeper = self.keepers.get(await subjects.kind_of(reader, subject_id) or "", self.tables)
        return keeper, await keeper.load(reader, subject_id)

    async def lose_channel(self, server_id: int, channel_id: int | None) -> None:
        """Close all that is open in a channel or, with None, in a whole server."""
        if not await subjects.open_in(self.house.database.reader, server_id, channel_id):
            return
        async with self.house.database.write(server_id) as tx:
            for subject_id in await subjects.open_in(tx, server_id, channel_id):
                keeper, subject = await self.find(tx, subject_id)
                # A tournament and its matches close one another.
                if subject.is_open:
                    await keeper.close(tx, subject, Closure.CHANNEL_GONE)
