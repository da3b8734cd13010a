"""Holds the clock of a board that no token can reach, until there is a press in its channel."""

from collections.abc import Callable
from dataclasses import replace

import discord

from bot.delivery.board_states import BoardState
from bot.tables.activity import Activity
from bot.tables.clock_holds import BOARD
from bot.tables.repositories import Repositories
from bot.tables.scheduler import SLACK_SECONDS
from bot.tables.unit_of_work import UnitOfWork

LONGEST_WAIT = 7 * 24 * 60 * 60
OLDEST_RESULT = 30 * 24 * 60 * 60
"""A finished game's board that is older than this is left as it is."""


class WaitingBoards:
    def __init__(
        self,
        unit_of_work: UnitOfWork,
        repositories: Repositories,
        publish_soon: Callable[[int], None],
    ) -> None:
        self._unit_of_work, self._repositories = unit_of_work, repositories
        self._publish_soon = publish_soon
        self._since: dict[int, dict[int, int]] = {}
        """This holds when each board began to wait, by channel and then by activity."""

    async def add(self, activity: Activity, state: BoardState) -> None:
        """A held clock marks its board each time that it runs out, which calls this again."""
        now, holds = self._unit_of_work.clock(), self._unit_of_work.scheduler.holds
        since = self._since.setdefault(activity.channel_id, {}).setdefault(activity.id, now)
        if activity.is_open:
            # A shorter one would not stop a clock that is about to run out.
            holds.begin_long(activity.id, SLACK_SECONDS + 1)
            if now - since < LONGEST_WAIT:
                return
            await self._repositories.lose(activity)
        holds.end(activity.id, BOARD)
        posted_at = discord.utils.snowflake_time(state.posted.message_id or 0).timestamp()
        if now - posted_at > OLDEST_RESULT:
            state.posted = replace(state.posted, shown=state.wanted.version)

    def wake(self, channel_id: int) -> None:
        for activity_id in self._since.pop(channel_id, ()):
            self._publish_soon(activity_id)
