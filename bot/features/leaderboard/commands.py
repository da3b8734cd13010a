"""/leaderboard and /profile."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands.desk import Desk, player_of, press_of
from bot.delivery.reply import Reply
from bot.features.leaderboard.screens import leaderboard as leaderboard_screen
from bot.features.leaderboard.screens import profile as profile_screen
from bot.features.leaderboard.service import leaderboard, profile
from bot.features.strategy.service import ladder_progress
from bot.screens.parts import Screen
from bot.store.standings import Leaderboard
from puzzles import PuzzleError


def commands(desk: Desk) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="leaderboard", description="This server's points, ratings and more")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_leaderboard(interaction: discord.Interaction) -> None:
        async with desk.answering(interaction, public=True) as reply:
            await desk.admit(interaction)
            await reply.public(await _page(desk, interaction, Leaderboard.POINTS, None, 1))

    @app_commands.command(name="profile", description="A player's ratings, streaks and games")
    @app_commands.describe(player="Whose profile (yours)")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_profile(
        interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with desk.answering(interaction, public=False) as reply:
            if player and player.bot:
                raise PuzzleError("Apps don't have profiles. Choose a person.")
            here, whose = await desk.server(interaction), player_of(player or interaction.user)
            found = await profile.load(desk.league.tables, here, whose, interaction.user.id)
            await reply.private(
                await desk.draw(partial(profile_screen.profile, found, desk.screens))
            )

    return [show_leaderboard, show_profile]


async def turn_to(
    desk: Desk, reply: Reply, viewer_id: int, board: Leaderboard, season: int, number: int = 1
) -> None:
    """Anyone but the leaderboard's viewer gets a private copy, with their own row."""
    page = await _page(desk, reply.interaction, board, season, number)
    await (reply.update if viewer_id == reply.interaction.user.id else reply.private)(page)


async def _page(
    desk: Desk,
    interaction: discord.Interaction,
    board: Leaderboard,
    season: int | None,
    number: int,
) -> Screen:
    here, player, now = await desk.server(interaction), press_of(interaction).player, desk.clock()
    season = here.season(now) if season is None else season
    page = await leaderboard.page(desk.reader, here, now, player.id, board, season, number)
    records = (
        await ladder_progress.records(desk.reader, here.id) if board is Leaderboard.LADDER else []
    )
    return leaderboard_screen.leaderboard(page, player, records)
