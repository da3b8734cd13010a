"""Has the steps that commands share: checking a press, showing a board and opening a table."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import AbstractAsyncContextManager, AbstractContextManager, contextmanager, suppress
from functools import partial
from typing import Any, ParamSpec

import discord
from discord import app_commands

from bot.commands import checks, error_replies
from bot.commands.solve_queue import SolveQueue
from bot.commands.work_queue import WorkQueue
from bot.delivery import languages, permissions, threads
from bot.delivery.failures import REQUEST_ERRORS
from bot.delivery.publisher import Publisher
from bot.delivery.reply import Reply
from bot.league import servers
from bot.league.server import Server
from bot.runtime.background import Background
from bot.runtime.job_process import RunJob
from bot.runtime.rate_limit import RateLimit
from bot.runtime.workers import Workers
from bot.screens import words
from bot.screens.answering import answer_in
from bot.screens.game import AnyScreen
from bot.screens.parts import Screen, notice
from bot.store import on_the_clock
from bot.tables import places
from bot.tables.activity import Activity
from bot.tables.places import DMS
from bot.tables.player import AnswerGuard, Player, Press
from bot.tables.service import Tables
from bot.tables.source import Source
from bot.tables.table import Pace, Settings
from puzzles import PuzzleError
from puzzles.game import Game, PlannedGame, SettingsT, StateT, ViewT
from puzzles.language import N_, _, speaking

P = ParamSpec("P")

MOVED = N_("This game has moved to a newer message.")
ONLY_IN_PRIVATE = N_(
    "Only you can see my replies here, because this server hasn't given you **Use External Apps**."
)


EXPENSIVE_ACTIONS_A_MINUTE = 10

SlashCommand = app_commands.Command[Any, ..., None] | app_commands.Group
ButtonHandler = Callable[[Reply, list[str]], Awaitable[None]]
"""A handler gets the id's fields after the first, and then whatever was chosen or typed."""


class CommandContext:
    """This gives no way to the database: a feature's commands get their own service for that."""

    def __init__(
        self,
        tables: Tables,
        publisher: Publisher,
        screens: Mapping[str, AnyScreen],
        background: Background,
        workers: Workers,
        draw: RunJob,
        guard_answer: AnswerGuard,
    ) -> None:
        self.screens, self.draw, self.clock = screens, draw, tables.unit_of_work.clock
        self.work_queue, self.solve_queue = WorkQueue(workers), SolveQueue(workers)
        self._tables, self._unit_of_work = tables, tables.unit_of_work
        self._publisher, self._background, self.later = publisher, background, background.later
        self._expensive_actions = RateLimit(EXPENSIVE_ACTIONS_A_MINUTE, self.clock)
        self._guard_answer = guard_answer

    async def server(self, interaction: discord.Interaction) -> Server:
        return await servers.load(self._unit_of_work.reader, server_id_of(interaction))

    async def require_on(self, interaction: discord.Interaction, *switches: str) -> Server:
        here = await self.server(interaction)
        checks.require_on(here, *switches)
        return here

    async def admit(self, interaction: discord.Interaction, *switches: str) -> Server:
        """Call this before anything that the whole channel will see."""
        here = await self.require_on(interaction, *switches)
        checks.require_channel(here, interaction)
        return here

    async def admit_board(self, interaction: discord.Interaction, *switches: str) -> Server:
        here = await self.admit(interaction, *switches)
        permissions.require_room_for_a_board(interaction)
        if await threads.is_shut_out(interaction):
            raise PuzzleError(_(threads.HOW_TO_ADD))
        await checks.require_space(self._unit_of_work.reader, here, interaction.user.id)
        return here

    async def admit_table(
        self, interaction: discord.Interaction, game: Game[SettingsT, StateT, ViewT]
    ) -> Server:
        if isinstance(game, PlannedGame):
            # Its bots play the best plan.
            await self.admit_to_answer(interaction)
        return await self.admit_board(interaction, self.screens[game.name].family)

    async def admit_event(self, interaction: discord.Interaction, *switches: str) -> Server:
        """Call this before opening something whose board must change for hours without a press."""
        checks.require_the_bot(interaction)
        return await self.admit_board(interaction, *switches)

    async def admit_to_answer(self, interaction: discord.Interaction, puzzle: str = "") -> None:
        """Call this before showing a best plan or an answer. `puzzle` is a rung's id or a key."""
        await self._guard_answer(interaction.user.id, puzzle)

    async def note_board(self, reply: Reply, activity_id: int) -> None:
        """Where every reply is private, a board would otherwise be taken for a panel."""
        if reply.from_panel and permissions.lacks_the_bot(reply.interaction):
            posted = await self._publisher.posted(activity_id)
            reply.from_panel = posted.message_id != reply.pressed_id

    def check_rate_limit(self, user_id: int) -> None:
        """Grading, exporting, sharing and moving a board cost a lot, so their buttons call this."""
        if wait := self._expensive_actions.wait_for(user_id):
            raise PuzzleError(
                _("That's a lot at once! Try it again in {wait}.", wait=words.span(wait))
            )

    async def link(self, activity: Activity) -> str:
        posted = await self._publisher.posted(activity.id)
        channel_id = posted.moved_to or activity.channel_id
        return words.link(activity.server_id, channel_id, posted.message_id)

    async def age_of_board(self, activity: Activity) -> int:
        message_id = (await self._publisher.posted(activity.id)).message_id
        posted_at = discord.utils.snowflake_time(message_id).timestamp() if message_id else None
        return max(0, self.clock() - int(posted_at)) if posted_at else 0

    def answering(
        self, interaction: discord.Interaction, *, public: bool
    ) -> AbstractAsyncContextManager[Reply]:
        return error_replies.answering(
            interaction, self._background, self._publisher.tokens, public=public
        )

    async def show(
        self, reply: Reply, activity_id: int, *, pressed_its_board: bool = False
    ) -> None:
        """Confirm a change by showing the board of its activity."""
        async with error_replies.showing(reply):
            board_id = await self._publisher.publish(activity_id, reply)
            if not reply.answered and reply.pressed_id is None:
                await reply.private(notice(_("It is open in this channel.")))
            elif (
                not reply.answered
                and pressed_its_board
                and board_id not in (None, reply.pressed_id)
            ):
                await reply.update(_moved(reply))
            await _warn_if_stuck(reply)

    async def publish(self, activity_id: int) -> None:
        """Bring an activity's board up to date now, and not through a reply."""
        await self._publisher.publish(activity_id)

    async def show_in_private(self, reply: Reply, activity: Activity) -> None:
        """Move a board into a private reply, unless that would take it from other players."""
        if any(p.is_known and p.id != reply.interaction.user.id for p in activity.players):
            raise PuzzleError(_(ONLY_IN_PRIVATE))
        await self._publisher.move_to(activity.id, reply)

    @contextmanager
    def holding_clock(self, reply: Reply, subject_id: int) -> Iterator[None]:
        """If the panel shown inside is slow or lost, the subject's clock gets the time back."""
        scheduler, user_id = self._unit_of_work.scheduler, reply.interaction.user.id
        scheduler.holds.begin(subject_id, user_id)
        try:
            yield
        except PuzzleError:
            scheduler.holds.end(subject_id, user_id)
            raise
        scheduler.seen(subject_id, user_id)

    def in_time(self, subject_id: int) -> AbstractContextManager[None]:
        """A deadline that comes during the block waits for it to end."""
        return self._unit_of_work.scheduler.in_time(subject_id)

    async def confirm(self, reply: Reply, draw: Callable[[], Screen]) -> None:
        """Show a private panel after a change has been stored."""
        async with error_replies.showing(reply):
            await reply.panel(await self.draw(draw))

    async def show_panel(self, reply: Reply, activity_id: int, draw: Callable[[], Screen]) -> None:
        """Confirm a change to an activity in private. Its board follows by itself."""
        async with error_replies.showing(reply):
            with self.holding_clock(reply, activity_id):
                await reply.panel(await self.draw(draw))
            await _warn_if_stuck(reply)

    async def send_results(self, reply: Reply, draw: Callable[[], Screen]) -> None:
        """Send an event's files to anyone who presses **Results**."""
        permissions.require_files(reply.interaction)
        self.check_rate_limit(reply.interaction.user.id)
        await reply.private(await self.draw(draw))

    async def mend_board(self, reply: Reply, activity_id: int) -> None:
        """A refused press may have come from a board that is behind, or from a spare copy."""
        if not reply.from_panel and await self._publisher.is_spare_copy(
            activity_id, reply.pressed_id
        ):
            with suppress(*REQUEST_ERRORS):
                await reply.update(_moved(reply))
        self._publisher.publish_soon(activity_id)

    async def analyse(
        self, reply: Reply, draw: Callable[P, Screen], *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Work out an answer in another process, so that no game waits for it, and post it."""
        await self.admit(reply.interaction)
        language = languages.of_reply(reply.interaction, public=True)
        job = partial(answer_in, language, partial(draw, *args, **kwargs))
        await reply.public(await self.work_out(reply, job))

    async def work_out(self, reply: Reply, job: Callable[[], Screen]) -> Screen:
        if await on_the_clock.holds(self._unit_of_work.reader, reply.interaction.user.id):
            raise PuzzleError(
                _("You have a ranked pick or a daily question on the clock. Answer that first.")
            )
        await self.admit_to_answer(reply.interaction)
        return await self.work_queue.run(press_of(reply.interaction), job)

    async def open_table(
        self,
        reply: Reply,
        game: Game[SettingsT, StateT, ViewT],
        settings: SettingsT,
        pace: Pace,
        *,
        opponent: discord.abc.User | None = None,
        alone: bool = False,
        source: Source | None = None,
    ) -> None:
        here = await self.admit_table(reply.interaction, game)
        press = press_of(reply.interaction)
        rival, is_hidden = None, permissions.must_reply_in_private(reply.interaction)
        if opponent is not None and not is_hidden:
            if opponent.bot:
                raise PuzzleError(_("Apps can't take a seat. Leave `opponent` out to play my bot."))
            if press.server_id == DMS:
                raise PuzzleError(_("Nobody else can see this DM. Challenge them in a server."))
            rival = player_of(opponent)
        alone = alone or press.server_id == DMS
        table = await self._tables.open(
            press,
            game.name,
            Settings(settings),
            here.timing(pace),
            opponent=rival,
            alone=alone,
            source=source,
        )
        await self.show(reply, table.id)
        if is_hidden and not alone:
            async with error_replies.showing(reply):
                offer = _("Nobody else can join, but **Start** plays against my bots.")
                await reply.private(notice(words.lines(_(ONLY_IN_PRIVATE), offer)))


def player_of(user: discord.abc.User) -> Player:
    return Player(user.id, user.display_name)


def server_id_of(interaction: discord.Interaction) -> int:
    if not permissions.lacks_the_bot(interaction):
        return interaction.guild_id or DMS
    if interaction.guild_id:
        return places.of_server_without_the_bot(interaction.guild_id)
    assert interaction.channel_id is not None
    return places.of_conversation(interaction.channel_id)


def press_of(interaction: discord.Interaction) -> Press:
    assert interaction.channel_id is not None
    player = player_of(interaction.user)
    return Press(interaction.id, server_id_of(interaction), interaction.channel_id, player)


def _moved(reply: Reply) -> Screen:
    with speaking(languages.of_reply(reply.interaction, public=True)):
        return notice(_(MOVED))


async def _warn_if_stuck(reply: Reply) -> None:
    if missing := permissions.missing_for_a_board(reply.interaction):
        await reply.private(
            notice(
                _(
                    "That counts, but the board may be stuck until I have {missing}.",
                    missing=missing,
                )
            )
        )
    elif await threads.is_shut_out(reply.interaction):
        await reply.private(notice(words.lines(_("That counts."), _(threads.HOW_TO_ADD))))
