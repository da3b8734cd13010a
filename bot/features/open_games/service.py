"""Finds what is open, posts its board again, and ends it early."""

from collections.abc import Sequence

from bot.features.open_games import rules
from bot.store import activities
from bot.store.database import Reader
from bot.tables import lobby
from bot.tables.activity import Activity, Closure
from bot.tables.player import Press
from bot.tables.repositories import Repositories
from bot.tables.repository import Repository
from bot.tables.service import Tables
from puzzles import PuzzleError
from puzzles.language import _


class OpenGames:
    def __init__(self, tables: Tables, repositories: Repositories) -> None:
        self._tables, self._repositories = tables, repositories
        self._unit_of_work = tables.unit_of_work

    async def listed(
        self, press: Press, channel_ids: Sequence[int | None], most: int, *, in_a_thread: bool
    ) -> tuple[list[Activity], int]:
        """List the player's own, then each channel's, with None for all, and count them."""
        reader = self._unit_of_work.reader
        found = await activities.open_for(reader, press.server_id, press.player.id)
        local = {
            each
            for kind, repository in self._repositories.by_kind.items()
            if not repository.is_listed_widely
            for each in await activities.open_of_kind(reader, press.server_id, kind)
        }
        for channel_id in channel_ids:
            there = await activities.open_in(reader, press.server_id, channel_id)
            is_this_thread = in_a_thread and channel_id == press.channel_id
            found += (each for each in there if is_this_thread or each not in local)
        ids = list(dict.fromkeys(found))
        listed = [each async for _, each in self._repositories.readable(reader, ids[:most])]
        return listed, len(listed) + len(ids[most:])

    async def get(self, press: Press, activity_id: int) -> Activity:
        reader = self._unit_of_work.reader.within(press.server_id, press.channel_id)
        return (await self._find(reader, activity_id))[1]

    async def bring_down(self, press: Press, activity_id: int) -> Activity:
        async with self._unit_of_work.handling(press) as tx:
            repository, activity = await self._find(tx, activity_id)
            await repository.mark(tx, activity, anew=True)
            return activity

    async def end(self, press: Press, chosen: Activity, *, is_moderator: bool) -> None:
        player = press.player
        if rules.would_forfeit(chosen, player.id):
            await self._tables.step(press, chosen.id, lobby.walk_out)
            return
        async with self._unit_of_work.handling(press) as tx:
            repository, activity = await self._find(tx, chosen.id)
            if rules.would_forfeit(activity, player.id):
                raise PuzzleError(_("This match has just started, so ending it would forfeit it."))
            if not is_moderator and player.id != activity.host_id:
                raise PuzzleError(_("Only its host or a moderator can end it."))
            await repository.close(tx, activity, Closure.ENDED)

    async def _find(
        self, reader: Reader, activity_id: int
    ) -> tuple[Repository[Activity], Activity]:
        repository, activity = await self._repositories.find(reader, activity_id)
        if not activity.is_open:
            raise PuzzleError(_("That game is over. `/games` lists those that are open."))
        return repository, activity
