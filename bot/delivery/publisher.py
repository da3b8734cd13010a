"""Keeps each subject's board and ping up to date with the store.

A subject is published by one task at a time, and always from its latest stored state, so an older
board never overwrites a newer one. It stays marked until Discord has taken the change.
"""

import asyncio
import logging
from collections.abc import Mapping
from dataclasses import replace
from functools import partial

import discord

from bot.delivery import postings
from bot.delivery.channel import Messages
from bot.delivery.failures import REQUEST_ERRORS, Failure, classify
from bot.delivery.ledger import Account, Ledger
from bot.delivery.postings import Posting
from bot.delivery.reply import Reply
from bot.league.services import League
from bot.runtime.background import Background
from bot.runtime.errors import StoreError
from bot.runtime.job_process import Draw
from bot.screens.game import AnyScreen
from bot.screens.parts import Screen
from bot.store import boards
from bot.store.boards import Posted
from bot.tables.table import Closure

log = logging.getLogger(__name__)

PING_AFTER_SECONDS = 5

RETRY_SECONDS = (2, 10, 60, 300)
"""The waits after each passing failure. The last one repeats."""


class Publisher:
    def __init__(
        self,
        client: discord.Client,
        league: League,
        screens: Mapping[str, AnyScreen],
        background: Background,
        draw: Draw,
    ) -> None:
        self._client = client
        self._league = league
        self._screens = screens
        self._background = background
        self._draw = draw
        self._ledger = Ledger(league.house.database)
        self._retries: dict[int, asyncio.TimerHandle] = {}

    async def publish(self, subject_id: int, reply: Reply | None = None) -> int | None:
        """Bring a subject's messages up to date: through `reply` where that saves a request.

        Returns the id of its board.
        """
        async with self._ledger.holding(subject_id) as account:
            if account.posted.shown < account.wanted.version:
                posting = await self._posting(account, subject_id)
                try:
                    if posting.closure is not Closure.CHANNEL_GONE:
                        await self._show(posting, account, reply)
                        await self._ping(posting, account)
                except REQUEST_ERRORS as error:
                    if classify(error) is not Failure.CHANNEL_GONE:
                        raise
                    subject = posting.subject
                    await self._league.lose_channel(subject.server_id, subject.channel_id)
                account.posted = replace(account.posted, shown=account.wanted.version)
            return account.posted.message_id

    def publish_soon(self, subject_id: int) -> None:
        """Changes that come while one is waiting for its turn are merged into its edit."""
        if self._ledger.note_change(subject_id):
            self._background.soon(lambda: self._keep_trying(subject_id))

    async def posted(self, subject_id: int) -> Posted:
        async with self._ledger.holding(subject_id) as account:
            return account.posted

    async def catch_up(self) -> None:
        """Publish whatever the last process left out of date."""
        for subject_id in await boards.out_of_date(self._league.house.database.reader):
            await self._keep_trying(subject_id, last_chance=True)

    async def _keep_trying(
        self, subject_id: int, failures: int = 0, *, last_chance: bool = False
    ) -> None:
        try:
            await self.publish(subject_id)
        except Exception as error:
            failure = classify(error)
            if failure is Failure.OUR_BUG:
                log.exception("Could not publish %d", subject_id)
            else:
                log.warning("The board of %d is behind: %s", subject_id, error)
            if failure in (Failure.FORBIDDEN, Failure.THREAD_SHUT) and last_chance:
                # Or every start would ask again. The subject's next change marks it anew.
                async with self._ledger.holding(subject_id) as account:
                    account.posted = replace(account.posted, shown=account.wanted.version)
            if failure is Failure.PASSING and subject_id not in self._retries:
                wait = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
                self._retries[subject_id] = self._background.later(
                    wait, lambda: self._retry(subject_id, failures + 1)
                )

    async def _retry(self, subject_id: int, failures: int) -> None:
        del self._retries[subject_id]
        await self._keep_trying(subject_id, failures)

    async def _posting(self, account: Account, subject_id: int) -> Posting:
        subject = await self._league.keepers[account.wanted.kind].get(subject_id)
        return postings.posting(subject, self._screens)

    async def _show(self, posting: Posting, account: Account, reply: Reply | None) -> None:
        board, messages = await self._draw(posting.draw), Messages(self._client, posting)
        wanted, before = account.wanted, account.posted
        leaving = before.message_id if wanted.anew > before.shown else None
        if leaving is None:
            if message_id := await _by_reply(posting, board, before, reply):
                account.posted = replace(before, message_id=message_id)
                return
            if before.message_id and await messages.edit(board, before):
                return
        sent = await messages.send(board, before, may_be_stale=wanted.version > before.shown + 1)
        account.posted = replace(sent, shown=max(sent.shown, wanted.anew))
        if leaving:
            await messages.delete(before, leaving)

    async def _ping(self, posting: Posting, account: Account) -> None:
        messages = Messages(self._client, posting)
        is_new_wait = account.posted.ping_stage != posting.stage
        posted = await messages.clear_ping(account.posted)
        user_ids = [id_ for id_ in posting.awaited_ids if id_ != posting.last_pressed_id]
        if is_new_wait and user_ids and posting.is_being_watched:
            nudge = partial(self._ping_the_slow, posting.subject.id, posting.stage, user_ids)
            self._background.later(PING_AFTER_SECONDS, nudge)
        elif is_new_wait and user_ids:
            posted = await messages.ping(posted, user_ids)
        account.posted = posted

    async def _ping_the_slow(self, subject_id: int, stage: str, user_ids: list[int]) -> None:
        try:
            async with self._ledger.holding(subject_id) as account:
                if account.posted.ping_stage != stage or account.posted.ping_id is not None:
                    return
                posting = await self._posting(account, subject_id)
                slow = [id_ for id_ in user_ids if id_ in posting.awaited_ids]
                if slow and posting.stage == stage:
                    account.posted = await Messages(self._client, posting).ping(
                        account.posted, slow
                    )
        except (*REQUEST_ERRORS, StoreError) as error:
            log.warning("Could not ping the players of %d: %s", subject_id, error)


async def _by_reply(
    posting: Posting, board: Screen, posted: Posted, reply: Reply | None
) -> int | None:
    """The id of the message that now shows the board, or None if the reply cannot show it."""
    if reply is None or reply.answered:
        return None
    try:
        if posted.message_id is None and reply.interaction.channel_id == posting.subject.channel_id:
            return await reply.public(board)
        if posted.message_id is not None and posted.message_id == reply.pressed_id:
            await reply.update(board)
            return posted.message_id
    except REQUEST_ERRORS as error:
        log.warning("Could not reply with the board of %d: %s", posting.subject.id, error)
    return None
