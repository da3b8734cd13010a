"""Ties the knot: the Discord client, with every game and service joined up."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import discord
from discord import app_commands

from bot.background import Background
from bot.commands import buttons, leaderboard
from bot.commands import help as help_command
from bot.commands.desk import Desk
from bot.commands.dice import DiceCommands
from bot.commands.group import GameGroup
from bot.commands.hats import HatCommands
from bot.commands.penney import PenneyCommands
from bot.commands.sync import sync_if_changed
from bot.delivery.publisher import Publisher
from bot.league import wins
from bot.store.database import Database
from bot.store.tables import DEADLINE_KIND
from bot.tables.scheduler import Scheduler
from bot.tables.service import Tables
from bot.workers import Workers

log = logging.getLogger(__name__)

GAMES: tuple[type[GameGroup], ...] = (PenneyCommands, DiceCommands, HatCommands)


def now() -> int:
    # discord.py's clock, because it is the one that the playground and the tests can move.
    return int(discord.utils.utcnow().timestamp())


class Oddhat(discord.AutoShardedClient):
    def __init__(
        self,
        database: Path,
        workers: Workers,
        games: Sequence[type[GameGroup]] = GAMES,
        **options: Any,
    ) -> None:
        """`options` go to discord.py. Without a `shard_count`, Discord chooses one."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            **options,
        )
        self._database = Database(database)
        self._background = Background()
        self._scheduler = Scheduler(self._database, now, self._background)
        screens = {screen.game.name: screen for group in games for screen in group.screens}
        tables = Tables(
            self._database,
            self._scheduler,
            now,
            [screen.game for screen in screens.values()],
            on_finish=wins.record,
            on_change=self._table_changed,
        )
        publisher = Publisher(self, self._database, tables, screens, self._background)
        self.desk = Desk(self._database, tables, publisher, screens, self._background, workers)

        self.tree = app_commands.CommandTree[discord.Client](
            self,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self.tree.add_command(help_command.command(self.desk))
        self.tree.add_command(leaderboard.command(self.desk))
        for group in games:
            self.tree.add_command(group(self.desk))

    async def setup_hook(self) -> None:
        await self._database.open()
        await sync_if_changed(self.tree)
        await self._scheduler.start({DEADLINE_KIND: self.desk.tables.on_deadline})

    async def on_ready(self) -> None:
        log.info("Connected as %s, in %d servers", self.user, len(self.guilds))
        self._background.soon(self.desk.publisher.catch_up)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type is discord.InteractionType.component:
            await buttons.route(self.desk, interaction)

    async def close_services(self) -> None:
        """Finish the moves in hand, stop the clocks and close the database."""
        await self._background.close()
        try:
            await self._scheduler.stop()
        finally:
            await self._database.close()

    def _table_changed(self, table_id: int) -> None:
        self.desk.publisher.publish_soon(table_id)
