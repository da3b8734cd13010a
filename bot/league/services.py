"""The services, joined up: what runs when a table ends, and at each kind of deadline."""

from collections.abc import Iterable
from functools import partial

from bot.features.announcements.rules import Posts
from bot.features.announcements.service import DayRollover
from bot.features.daily import service as dailies
from bot.features.daily.service import Dailies
from bot.features.strategy.service.contests import Contests
from bot.features.tournament.service import Tournaments
from bot.league import results, server
from bot.store import activities
from bot.store.database import Reader
from bot.tables.repository import Activity, AnyRepository
from bot.tables.service import Tables
from bot.tables.table import AnyGame, Closure
from bot.tables.unit_of_work import UnitOfWork


class League:
    def __init__(self, unit_of_work: UnitOfWork, games: Iterable[AnyGame]) -> None:
        self.unit_of_work = unit_of_work
        self.tables = Tables(unit_of_work, games)
        self.contests = Contests(unit_of_work)
        self.tournaments = Tournaments(self.tables)
        self.dailies = Dailies(unit_of_work)
        posts = Posts(unit_of_work)
        self.midnight = DayRollover(unit_of_work, posts, self.contests)
        repositories: list[AnyRepository] = [self.tables, self.contests, self.tournaments, posts]
        self.repositories = {repository.kind: repository for repository in repositories}

        self.tables.endings += [
            partial(results.settle, unit_of_work),
            self.tournaments.on_match_end,
        ]
        unit_of_work.scheduler.handlers |= {
            repository.kind: repository.on_deadline for repository in repositories
        }
        unit_of_work.scheduler.handlers[dailies.KIND] = self.dailies.on_deadline
        unit_of_work.scheduler.handlers[server.MIDNIGHT] = self.midnight.on_deadline

    async def find(self, reader: Reader, activity_id: int) -> tuple[AnyRepository, Activity]:
        repository = self.repositories.get(
            await activities.kind_of(reader, activity_id) or "", self.tables
        )
        return repository, await repository.load(reader, activity_id)

    async def lose_channel(self, server_id: int, channel_id: int | None) -> None:
        """Close all that is open in a channel or, with None, in a whole server."""
        if not await activities.open_in(self.unit_of_work.database.reader, server_id, channel_id):
            return
        async with self.unit_of_work.database.write(server_id) as tx:
            for activity_id in await activities.open_in(tx, server_id, channel_id):
                repository, activity = await self.find(tx, activity_id)
                # A tournament and its matches close one another.
                if activity.is_open:
                    await repository.close(tx, activity, Closure.CHANNEL_GONE)
