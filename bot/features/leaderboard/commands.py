"""/leaderboard and /profile."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands.context import CommandContext, player_of, press_of
from bot.delivery.reply import Reply
from bot.features.leaderboard.screens import leaderboard as leaderboard_screen
from bot.features.leaderboard.screens import profile as profile_screen
from bot.features.leaderboard.service import leaderboard, profile
from bot.features.strategy.service import ladder_progress
from bot.screens.parts import Screen
from bot.store.standings import Leaderboard
from puzzles import PuzzleError


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="leaderboard", description="This server's points, ratings and more")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_leaderboard(interaction: discord.Interaction) -> None:
        async with context.answering(interaction, public=True) as reply:
            await context.admit(interaction)
            await reply.public(await _page(context, interaction, Leaderboard.POINTS, None, 1))

    @app_commands.command(name="profile", description="A player's ratings, streaks and games")
    @app_commands.describe(player="Whose profile (yours)")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
    async def show_profile(
        interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        async with context.answering(interaction, public=False) as reply:
            if player and player.bot:
                raise PuzzleError("Apps don't have profiles. Choose a person.")
            here, whose = await context.server(interaction), player_of(player or interaction.user)
            found = await profile.load(context.league.tables, here, whose, interaction.user.id)
            await reply.private(
                await context.draw(partial(profile_screen.profile, found, context.screens))
            )

    return [show_leaderboard, show_profile]


async def turn_to(
    context: CommandContext,
    reply: Reply,
    viewer_id: int,
    board: Leaderboard,
    season: int,
    number: int = 1,
) -> None:
    """Anyone but the leaderboard's viewer gets a private copy, with their own row."""
    page = await _page(context, reply.interaction, board, season, number)
    await (reply.update if viewer_id == reply.interaction.user.id else reply.private)(page)


async def _page(
    context: CommandContext,
    interaction: discord.Interaction,
    board: Leaderboard,
    season: int | None,
    number: int,
) -> Screen:
    here, player, now = (
        await context.server(interaction),
        press_of(interaction).player,
        context.clock(),
    )
    season = here.season(now) if season is None else season
    page = await leaderboard.page(context.reader, here, now, player.id, board, season, number)
    records = (
        await ladder_progress.records(context.reader, here.id)
        if board is Leaderboard.LADDER
        else []
    )
    return leaderboard_screen.leaderboard(page, player, records)
