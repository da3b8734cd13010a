"""Keeps each activity's board up to date with the store.

An activity is published by one task at a time, and always from its latest stored state, so an older
board never overwrites a newer one. It stays marked until Discord has taken the change.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import requests
from bot.delivery.board_states import BoardState, BoardStates, BusyError
from bot.delivery.channel import Messages, NoTokenError
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify, retry_seconds
from bot.delivery.pinger import Pinger
from bot.delivery.reply import Reply
from bot.delivery.tokens import Tokens
from bot.delivery.waiting import WaitingBoards
from bot.runtime.background import Background
from bot.runtime.job_process import RunJob
from bot.screens import ids
from bot.screens.board_content import BoardContent
from bot.screens.parts import Screen
from bot.store import activities, boards
from bot.store.boards import Posted
from bot.tables.activity import Activity, Closure
from bot.tables.clock_holds import BOARD
from bot.tables.repositories import Repositories
from bot.tables.serialization import UnreadableError
from bot.tables.unit_of_work import UnitOfWork
from puzzles.language import speaking

log = logging.getLogger(__name__)

PATIENCE_SECONDS = 1
"""A press waits this long for an earlier request about the same board."""
CATCHING_UP_AT_ONCE = 8


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        tokens: Tokens,
        unit_of_work: UnitOfWork,
        repositories: Repositories,
        content_of: Callable[[Activity], BoardContent],
        background: Background,
        draw: RunJob,
    ) -> None:
        self.tokens, self._messages_for = tokens, partial(Messages, client, tokens)
        self._repositories, self._content_of = repositories, content_of
        self._database, self._scheduler = unit_of_work.database, unit_of_work.scheduler
        self._background, self._draw = background, draw
        self._states = BoardStates(self._database)
        self.pinger = Pinger(self._messages_for, self._database, self._content, background)
        self._waiting = WaitingBoards(unit_of_work, repositories, self.publish_soon)
        tokens.on_new = self._waiting.wake
        self._retries: dict[int, asyncio.Handle] = {}
        self._just_edited: dict[int, str] = {}
        """This holds the stage of each crowd's board that must not be edited again yet."""
        self._held_back: set[int] = set()
        self._maybe_posted: set[int] = set()
        """These may have a first board in the channel, from a reply whose id never came back."""

    async def publish(self, activity_id: int, reply: Reply | None = None) -> int | None:
        """Bring a board up to date for a press: through `reply` where that saves a request.

        Returns the id of the board, or None if Discord is still busy with it.
        """
        try:
            return await self._publish(activity_id, reply, PATIENCE_SECONDS)
        except BusyError:
            # The change is still marked, so it is sent again once the earlier request has ended.
            posted = (await self._states.peek(activity_id)).posted
            if reply and posted.message_id and posted.message_id == reply.pressed_id:
                await reply.update(await self._board(await self._content(activity_id)))
            return None

    def publish_soon(self, activity_id: int) -> None:
        """Changes that come while one is waiting for its turn are merged into its edit."""
        if self._states.note_change(activity_id):
            self._background.soon(lambda: self._keep_trying(activity_id))

    async def move_to(self, activity_id: int, reply: Reply) -> None:
        """Make the reply its board, where every reply is private and so no token may post one."""
        async with self._states.holding(activity_id) as state:
            board = await self._board(await self._content(activity_id))
            state.posted = Posted(state.wanted.version, message_id=await reply.public(board))
        self.publish_soon(activity_id)

    async def posted(self, activity_id: int) -> Posted:
        return (await self._states.peek(activity_id)).posted

    async def is_spare_copy(self, activity_id: int, message_id: int | None) -> bool:
        """In doubt it says no: while a request is under way, the message may be the new board."""
        with suppress(BusyError):
            async with self._states.holding(activity_id, PATIENCE_SECONDS) as state:
                is_moving = state.wanted.anew > state.posted.shown
                return not is_moving and state.posted.message_id not in (None, message_id)
        return False

    async def lose_thread(self, server_id: int, thread_id: int) -> bool:
        """Treats a shut thread as deleted if anything there needs it, and says whether it did."""
        reader = self._database.reader
        still_open = await activities.open_in(reader, server_id, thread_id)
        async for _, activity in self._repositories.readable(reader, still_open):
            if self._content_of(activity).needs_its_thread:
                await self._repositories.lose_channel(server_id, thread_id)
                return True
        return False

    async def note_unposted(self) -> None:
        """The last process may have died between sending a board and noting its id."""
        self._maybe_posted.update(await boards.unposted(self._database.reader))

    async def catch_up(self) -> None:
        """Publish whatever an outage or the last process left out of date."""
        waiting = iter(await boards.out_of_date(self._database.reader))

        async def take_turns() -> None:
            for activity_id in waiting:
                await self._keep_trying(activity_id, last_chance=True)

        await asyncio.gather(*(take_turns() for _ in range(CATCHING_UP_AT_ONCE)))

    async def _publish(
        self, activity_id: int, reply: Reply | None = None, patience: float | None = None
    ) -> int | None:
        content = None
        async with self._states.holding(activity_id, patience) as state:
            if state.posted.shown < state.wanted.version:
                content = await self._content(activity_id)
                if patience is None and self._must_wait(content):
                    return state.posted.message_id
                try:
                    if content.closure is not Closure.CHANNEL_GONE:
                        await self._show(content, state, reply)
                except NoTokenError:
                    await self._waiting.add(content.activity, state)
                    return state.posted.message_id
                except REQUEST_ERRORS as error:
                    place = content.activity.server_id, content.activity.channel_id
                    is_shut = classify(error) in (Failure.THREAD_SHUT, Failure.FORBIDDEN)
                    if classify(error) is Failure.CHANNEL_GONE:
                        await self._repositories.lose_channel(*place)
                    elif not (is_shut and await self.lose_thread(*place)):
                        raise
                    content = None
                state.posted = replace(state.posted, shown=state.wanted.version)
            if not self._states.has_unread_change(activity_id):
                self._scheduler.seen(activity_id, BOARD)
        if content and content.closure is not Closure.CHANNEL_GONE:
            await self.pinger.follow(content)
        return state.posted.message_id

    async def _keep_trying(
        self, activity_id: int, failures: int = 0, *, last_chance: bool = False
    ) -> None:
        try:
            await self._publish(activity_id)
        except UnreadableError:
            server_id = (await self._states.peek(activity_id)).wanted.server_id
            async with self._database.write(server_id) as tx:
                await activities.set_aside(tx, activity_id)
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
            if failure is not Failure.PASSING:
                # No retry is coming, so the game must be able to run out.
                self._scheduler.holds.end(activity_id, BOARD)
            elif activity_id not in self._retries:
                self._retries[activity_id] = self._background.later(
                    retry_seconds(failures), lambda: self._retry(activity_id, failures + 1)
                )

    def _must_wait(self, content: BoardContent) -> bool:
        """A board that must wait gets a timer, which publishes it."""
        activity_id = content.activity.id

        async def catch_up() -> None:
            self._just_edited.pop(activity_id, None)
            # A board that is behind because its edit failed is left to the rules for retries.
            if activity_id in self._held_back:
                self._held_back.remove(activity_id)
                self.publish_soon(activity_id)

        if self._just_edited.get(activity_id) == content.stage:
            self._held_back.add(activity_id)
            return True
        if content.seconds_between_edits:
            if activity_id not in self._just_edited:
                self._background.later(content.seconds_between_edits, catch_up)
            self._just_edited[activity_id] = content.stage
        return False

    async def _retry(self, activity_id: int, failures: int) -> None:
        del self._retries[activity_id]
        await self._keep_trying(activity_id, failures)

    async def _content(self, activity_id: int) -> BoardContent:
        _, activity = await self._repositories.find(self._database.reader, activity_id)
        return self._content_of(activity)

    async def _board(self, content: BoardContent) -> Screen:
        with speaking(self._messages_for(content).language):
            return await self._draw(content.draw)

    async def _show(self, content: BoardContent, state: BoardState, reply: Reply | None) -> None:
        messages, activity_id = self._messages_for(content), content.activity.id
        if state.posted.message_id is None:
            state.posted = replace(state.posted, message_id=await self._find(messages, reply))
        self._maybe_posted.discard(activity_id)
        if reply is None and not messages.can_reach(state.posted):
            raise NoTokenError
        await self._deliver(messages, await self._board(content), state, reply)

    async def _deliver(
        self, messages: Messages, board: Screen, state: BoardState, reply: Reply | None
    ) -> None:
        content, wanted, before = messages.content, state.wanted, state.posted
        activity_id = content.activity.id
        leaving = before.message_id if wanted.anew > before.shown else None
        if leaving is None or not messages.can_post(before):
            leaving = None
            try:
                with requests.impatient():
                    message_id = await _by_reply(content, board, before, reply)
                if message_id:
                    state.posted = replace(before, message_id=message_id)
                    return
            except REQUEST_ERRORS as error:
                log.warning("Could not reply with the board of %d: %s", activity_id, error)
                if before.message_id is None:
                    self._maybe_posted.add(activity_id)
                    await self._show(content, state, None)
                    return
            if before.message_id:
                failure = await messages.edit(board, before)
                if failure is None or content.stays_deleted:
                    return
                leaving = before.message_id if failure is Failure.EDITED_TOO_OFTEN else None
        try:
            await self._post(messages, board, state, leaving)
        except NoTokenError:
            if leaving is None:
                raise
            # No token turned out to be able to post, so the board stays where it is.
            await self._deliver(messages, board, state, reply)

    async def _post(
        self, messages: Messages, board: Screen, state: BoardState, leaving: int | None
    ) -> None:
        wanted, before = state.wanted, state.posted
        # A new message's nonce comes from the id before it, which a restart must find stored.
        await self._states.flush(wanted.server_id, messages.content.activity.id)
        sent = await messages.send(board, before, may_be_stale=wanted.version > before.shown + 1)
        if leaving:
            # If this fails, both requests are made again, and the nonce finds the new board.
            await messages.delete(before, leaving)
        state.posted = replace(sent, shown=max(sent.shown, wanted.anew))

    async def _find(self, messages: Messages, reply: Reply | None) -> int | None:
        """Finds a first board that is in the channel already, since a reply takes no nonce."""
        activity_id = messages.content.activity.id
        if reply and not reply.from_panel:
            pressed = dict(reply.interaction.data or {}).get("custom_id")
            if ids.names(pressed, activity_id):
                return reply.pressed_id
        return await messages.find_board() if activity_id in self._maybe_posted else None


async def _by_reply(
    content: BoardContent, board: Screen, posted: Posted, reply: Reply | None
) -> int | None:
    """Returns the id of the message that now shows the board, or None if the reply cannot."""
    if reply is None or reply.answered:
        return None
    if posted.message_id is None and reply.interaction.channel_id == content.activity.channel_id:
        return await reply.public(board)
    if posted.message_id is not None and posted.message_id == reply.pressed_id:
        await reply.update(board)
        return posted.message_id
    return None
