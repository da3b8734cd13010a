"""/games, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.open_games import screens as games_screen
from bot.features.open_games import service as open_games
from bot.screens.ids import OpenVerb
from bot.screens.parts import MENU_SIZE, notice


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="games", description="Find an open game, bring it down or end it")
    async def list_games(interaction: discord.Interaction) -> None:
        async with context.answering(interaction, public=False) as reply:
            found, total = await open_games.listed(context.league, press_of(interaction), MENU_SIZE)
            links = [(activity, await context.link(activity)) for activity in found]
            await reply.private(
                games_screen.listing(links, total, interaction.user.id, context.screens)
            )

    return [list_games]


async def on_press(context: CommandContext, reply: Reply, activity_id: int, verb: OpenVerb) -> None:
    press = press_of(reply.interaction)
    match verb:
        case OpenVerb.CHOOSE:
            activity = await open_games.get(context.league, press, activity_id)
            forfeits = open_games.would_forfeit(activity, press.player.id)
            link = await context.link(activity)
            await reply.update(
                games_screen.chosen(
                    activity, link, press.player.id, context.screens, forfeits=forfeits
                )
            )
        case OpenVerb.BRING:
            context.check_rate_limit(press.player.id)
            activity = await open_games.bring_down(context.league, press, activity_id)
            async with error_replies.showing(reply):
                await context.publisher.publish(activity_id)
                link = await context.link(activity)
                await reply.update(
                    notice(f"[Its board](<{link}>) is at the bottom of its channel.")
                )
        case OpenVerb.END:
            activity = await open_games.get(context.league, press, activity_id)
            is_moderator = permissions.moderates(reply.interaction, activity.channel_id)
            await open_games.end(context.league, press, activity_id, is_moderator=is_moderator)
            async with error_replies.showing(reply):
                await reply.update(notice("It has ended."))
