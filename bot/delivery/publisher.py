"""Keeps each activity's board and ping up to date with the store.

An activity is published by one task at a time, and always from its latest stored state, so an older
board never overwrites a newer one. It stays marked until Discord has taken the change.
"""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial

import discord

from bot.delivery.board_states import BoardState, BoardStates
from bot.delivery.channel import Messages
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.reply import Reply
from bot.runtime.background import Background
from bot.runtime.errors import StoreError
from bot.runtime.job_process import RunJob
from bot.screens.board_content import BoardContent
from bot.screens.parts import Screen
from bot.store import boards
from bot.store.boards import Posted
from bot.store.database import Database
from bot.tables.activity import Activity, Closure
from bot.tables.repositories import Repositories

log = logging.getLogger(__name__)

PING_AFTER_SECONDS = 5

RETRY_SECONDS = (2, 10, 60, 300)
"""The waits after each passing failure. The last one repeats."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        database: Database,
        repositories: Repositories,
        content_of: Callable[[Activity], BoardContent],
        background: Background,
        draw: RunJob,
    ) -> None:
        self._client = client
        self._database = database
        self._repositories = repositories
        self._content_of = content_of
        self._background = background
        self._draw = draw
        self._states = BoardStates(database)
        self._retries: dict[int, asyncio.Handle] = {}

    async def publish(self, activity_id: int, reply: Reply | None = None) -> int | None:
        """Bring an activity's messages up to date: through `reply` where that saves a request.

        Returns the id of its board.
        """
        async with self._states.holding(activity_id) as state:
            if state.posted.shown < state.wanted.version:
                content = await self._content(state, activity_id)
                try:
                    if content.closure is not Closure.CHANNEL_GONE:
                        await self._show(content, state, reply)
                        await self._ping(content, state)
                except REQUEST_ERRORS as error:
                    if classify(error) is not Failure.CHANNEL_GONE:
                        raise
                    activity = content.activity
                    await self._repositories.lose_channel(activity.server_id, activity.channel_id)
                state.posted = replace(state.posted, shown=state.wanted.version)
            return state.posted.message_id

    def publish_soon(self, activity_id: int) -> None:
        """Changes that come while one is waiting for its turn are merged into its edit."""
        if self._states.note_change(activity_id):
            self._background.soon(lambda: self._keep_trying(activity_id))

    async def posted(self, activity_id: int) -> Posted:
        async with self._states.holding(activity_id) as state:
            return state.posted

    async def catch_up(self) -> None:
        """Publish whatever the last process left out of date."""
        for activity_id in await boards.out_of_date(self._database.reader):
            await self._keep_trying(activity_id, last_chance=True)

    async def _keep_trying(
        self, activity_id: int, failures: int = 0, *, last_chance: bool = False
    ) -> None:
        try:
            await self.publish(activity_id)
        except Exception as error:
            failure = classify(error)
            if failure is Failure.OUR_BUG:
                log.exception("Could not publish %d", activity_id)
            else:
                log.warning("The board of %d is behind: %s", activity_id, error)
            if failure in (Failure.FORBIDDEN, Failure.THREAD_SHUT) and last_chance:
                # Or every start would ask again. The activity's next change marks it anew.
                async with self._states.holding(activity_id) as state:
                    state.posted = replace(state.posted, shown=state.wanted.version)
            if failure is Failure.PASSING and activity_id not in self._retries:
                wait = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                self._retries[activity_id] = self._background.later(
                    wait, lambda: self._retry(activity_id, failures + 1)
                )

    async def _retry(self, activity_id: int, failures: int) -> None:
        del self._retries[activity_id]
        await self._keep_trying(activity_id, failures)

    async def _content(self, state: BoardState, activity_id: int) -> BoardContent:
        activity = await self._repositories.by_kind[state.wanted.kind].get(activity_id)
        return self._content_of(activity)

    async def _show(self, content: BoardContent, state: BoardState, reply: Reply | None) -> None:
        board, messages = await self._draw(content.draw), Messages(self._client, content)
        wanted, before = state.wanted, state.posted
        leaving = before.message_id if wanted.anew > before.shown else None
        if leaving is None:
            if message_id := await _by_reply(content, board, before, reply):
                state.posted = replace(before, message_id=message_id)
                return
            if before.message_id and await messages.edit(board, before):
                return
        sent = await messages.send(board, before, may_be_stale=wanted.version > before.shown + 1)
        state.posted = replace(sent, shown=max(sent.shown, wanted.anew))
        if leaving:
            await messages.delete(before, leaving)

    async def _ping(self, content: BoardContent, state: BoardState) -> None:
        messages = Messages(self._client, content)
        is_new_wait = state.posted.ping_stage != content.stage
        posted = await messages.clear_ping(state.posted)
        user_ids = [id_ for id_ in content.awaited_ids if id_ != content.last_pressed_id]
        if is_new_wait and user_ids and content.is_being_watched:
            nudge = partial(self._ping_the_slow, content.activity.id, content.stage, user_ids)
            self._background.later(PING_AFTER_SECONDS, nudge)
        elif is_new_wait and user_ids:
            posted = await messages.ping(posted, user_ids)
        state.posted = posted

    async def _ping_the_slow(self, activity_id: int, stage: str, user_ids: list[int]) -> None:
        try:
            async with self._states.holding(activity_id) as state:
                if state.posted.ping_stage != stage or state.posted.ping_id is not None:
                    return
                content = await self._content(state, activity_id)
                slow = [id_ for id_ in user_ids if id_ in content.awaited_ids]
                if slow and content.stage == stage:
                    state.posted = await Messages(self._client, content).ping(state.posted, slow)
        except (*REQUEST_ERRORS, StoreError) as error:
            log.warning("Could not ping the players of %d: %s", activity_id, error)


async def _by_reply(
    content: BoardContent, board: Screen, posted: Posted, reply: Reply | None
) -> int | None:
    """The id of the message that now shows the board, or None if the reply cannot show it."""
    if reply is None or reply.answered:
        return None
    try:
        if (
            posted.message_id is None
            and reply.interaction.channel_id == content.activity.channel_id
        ):
            return await reply.public(board)
        if posted.message_id is not None and posted.message_id == reply.pressed_id:
            await reply.update(board)
            return posted.message_id
    except REQUEST_ERRORS as error:
        log.warning("Could not reply with the board of %d: %s", content.activity.id, error)
    return None
