"""The Discord client. It lists the games, and takes Discord's events."""

import asyncio
import logging
from collections.abc import Sequence
from functools import partial
from typing import Any

import discord

from bot import assembly, routing
from bot.commands.context import CommandContext
from bot.commands.feature import Feature, Register, Registry
from bot.commands.group import GameGroup
from bot.commands.throttle import InteractionThrottle
from bot.commands.tree import Tree
from bot.delivery import languages, permissions
from bot.delivery.discord_actions import DiscordActions
from bot.delivery.publisher import Publisher
from bot.delivery.threads import DiscordThreads
from bot.delivery.tokens import Tokens
from bot.games.dice.commands import DiceCommands
from bot.games.hats.commands import HatCommands
from bot.games.island.commands import IslandCommands
from bot.games.penney.commands import PenneyCommands
from bot.league import results, server_removal, servers
from bot.league.server import DAY_SECONDS
from bot.runtime.background import Background
from bot.runtime.job_process import RunJob
from bot.runtime.shards import Shards
from bot.runtime.workers import Workers
from bot.screens.game import AnyScreen
from bot.screens.host_details import HostDetails
from bot.store import activities
from bot.store.database import COMMAND_LIST, Database
from bot.tables import places
from bot.tables.scheduler import Clock, Scheduler
from bot.tables.service import Tables
from bot.tables.unit_of_work import UnitOfWork
from puzzles import language

log = logging.getLogger(__name__)

GAMES: tuple[type[GameGroup], ...] = (
    PenneyCommands,
    DiceCommands,
    HatCommands,
    IslandCommands,
)

FIRST_CHORES_AFTER_SECONDS = 5 * 60
PRESSES = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def screens_of(groups: Sequence[type[GameGroup]] = GAMES) -> dict[str, AnyScreen]:
    return {screen.game.name: screen for group in groups for screen in group.screens}


def now() -> int:
    # discord.py's clock, because it is the one that the playground and the tests can move.
    return int(discord.utils.utcnow().timestamp())


class Oddhat(discord.AutoShardedClient):
    def __init__(
        self,
        database: Database,
        workers: Workers,
        shards: Shards,
        groups: Sequence[type[GameGroup]] = GAMES,
        draw: RunJob = asyncio.to_thread,
        think: RunJob = asyncio.to_thread,
        more_features: Sequence[Register] = (),
        clock: Clock = now,
        host: HostDetails | None = None,
        **options: Any,
    ) -> None:
        """`options` go to discord.py."""
        if shards.ids is not None:
            options["shard_ids"] = list(shards.ids)
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=shards.count,
            **options,
        )
        self.is_set_up = False
        self.database, self._own_shards, self._shards_up = database, shards, set[int]()
        self._background = Background()
        self.scheduler = Scheduler(database, clock, self._background)
        self.scheduler.on_resume, self.scheduler.on_extend = self._catch_up, self._changed

        screens = screens_of(groups)
        unit_of_work = UnitOfWork(database, self.scheduler, clock, think, self._changed)
        games = [screen.game for screen in screens.values()]
        tables = Tables(unit_of_work, games, partial(results.settle, unit_of_work))
        self.registry = registry = Registry(
            unit_of_work, tables, DiscordThreads(self), DiscordActions(self), host or HostDetails()
        )
        self.services = services = assembly.Services(tables, registry.threads, workers.solve)
        self._server_removal = server_removal.ServerRemoval(
            unit_of_work, registry.repositories, registry.greeters
        )
        self.scheduler.handlers[server_removal.KIND] = self._server_removal.on_deadline
        tokens = Tokens(clock)
        self._publisher = Publisher(
            self,
            tokens,
            unit_of_work,
            registry.repositories,
            registry.content_of,
            self._background,
            draw,
        )
        self._context = CommandContext(
            tables, self._publisher, screens, self._background, workers, draw, services.guard_answer
        )

        for game in (group(self._context) for group in groups):
            registry.add(Feature(commands=[game], buttons=game.buttons()))
        for feature in assembly.features(self._context, registry, services):
            registry.add(feature)
        for register in more_features:
            registry.add(register(self._context, registry))
        self._throttle = InteractionThrottle(
            self._background, tokens, registry.work_without_the_bot
        )
        self.tree = Tree(self, self._throttle)
        for command in registry.commands:
            self.tree.add_command(command)

    @property
    def is_fully_connected(self) -> bool:
        return len(self._shards_up) == (len(self.shard_ids or ()) or self.shard_count)

    async def setup_hook(self) -> None:
        await asyncio.to_thread(language.load_all)
        await self.database.open()
        await self._publisher.note_unposted()
        if self.application and self.application.user_integration_config is not None:
            self.tree.offer_user_install()
        for server_id, code in (await servers.chosen_languages(self.database.reader)).items():
            languages.remember(self, server_id, code)
        async with self.database.write(COMMAND_LIST):
            await self.tree.sync_if_changed()
        self._background.later(FIRST_CHORES_AFTER_SECONDS, self._do_chores)
        self.is_set_up = True

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        self._background.soon(lambda: self._server_removal.reconcile_servers(self._server_ids))
        # Discord does not say which channels were deleted while the bot was away.
        for server in self.guilds:
            self._forget_deleted_channels(server)
        self._catch_up()
        self._background.soon(self._publisher.pinger.clear_up)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_up.add(shard_id)
        if self.is_fully_connected and not self._background.closing:
            self._background.soon(self.scheduler.resume)

    async def on_shard_resumed(self, shard_id: int) -> None:
        await self.on_shard_connect(shard_id)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._shards_up.discard(shard_id)
        await self.scheduler.pause()

    async def on_guild_join(self, server: discord.Guild) -> None:
        here = await servers.load(self.database.reader, server.id)
        languages.remember(self, server.id, here.language)
        before = places.of_server_without_the_bot(server.id)
        await self._server_removal.joined(server.id)
        for activity_id in await activities.open_in(self.database.reader, before, None):
            self._publisher.publish_soon(activity_id)
        self._forget_deleted_channels(server)

    async def on_guild_available(self, server: discord.Guild) -> None:
        if self.is_ready():
            self._forget_deleted_channels(server)

    async def on_guild_remove(self, server: discord.Guild) -> None:
        await self._server_removal.left(server.id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._forget_deleted_channels(channel.guild)
        for gone in (channel, *getattr(channel, "threads", ())):
            await self.registry.repositories.lose_channel(channel.guild.id, gone.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.registry.repositories.lose_channel(thread.guild_id, thread.thread_id)

    async def on_raw_thread_update(self, thread: discord.RawThreadUpdateEvent) -> None:
        if thread.data["thread_metadata"].get("locked"):
            await self._publisher.lose_thread(thread.guild_id, thread.thread_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.guild_id and permissions.lacks_the_bot(interaction):
            self._background.later(0, partial(self._server_removal.postpone, interaction.guild_id))
        if interaction.type in PRESSES and await self._throttle.accepts(interaction):
            await routing.route(self._context, self.registry.buttons, interaction)

    async def probe(self) -> None:
        """Sends a harmless request, to see whether Discord answers."""
        if self.is_set_up:
            await self.application_info()

    async def close_services(self) -> None:
        """Finish the moves in hand, stop the clocks and close the database."""
        await self._background.close()
        try:
            await self.scheduler.pause()
        finally:
            await self.database.close()

    async def _do_chores(self) -> None:
        self._background.later(DAY_SECONDS, self._do_chores)
        for chore in self.registry.chores:
            await chore()

    def _server_ids(self) -> set[int]:
        return {server.id for server in self.guilds}

    def _forget_deleted_channels(self, server: discord.Guild) -> None:
        def exists(channel_id: int) -> bool:
            # A server that Discord cannot serve just now comes with no channels.
            return server.unavailable or server.get_channel(channel_id) is not None

        self._background.later(0, partial(servers.keep_channels, self.database, server.id, exists))

    def _catch_up(self) -> None:
        # Until it is ready, the bot does not know where it may attach pictures.
        if self.is_ready():
            self._background.soon(self._publisher.catch_up)

    def _changed(self, server_id: int, activity_id: int) -> None:
        # Deleting someone's data reaches into other processes' servers, whose boards are theirs.
        if self._own_shards.serve(server_id):
            self._publisher.publish_soon(activity_id)
