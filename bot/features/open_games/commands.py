"""/games, and its buttons."""

from typing import Any

import discord
from discord import app_commands

from bot.commands import guard
from bot.commands.desk import Desk, press_of
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.open_games import screens as games_screen
from bot.features.open_games import service as open_games
from bot.screens.ids import OpenVerb
from bot.screens.parts import MENU_SIZE, notice


def commands(desk: Desk) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="games", description="Find an open game, bring it down or end it")
    async def list_games(interaction: discord.Interaction) -> None:
        async with desk.answering(interaction, public=False) as reply:
            found, total = await open_games.listed(desk.league, press_of(interaction), MENU_SIZE)
            links = [(subject, await desk.link(subject)) for subject in found]
            await reply.private(
                games_screen.listing(links, total, interaction.user.id, desk.screens)
            )

    return [list_games]


async def on_press(desk: Desk, reply: Reply, subject_id: int, verb: OpenVerb) -> None:
    press = press_of(reply.interaction)
    match verb:
        case OpenVerb.CHOOSE:
            subject = await open_games.get(desk.league, press, subject_id)
            forfeits = open_games.would_forfeit(subject, press.player.id)
            link = await desk.link(subject)
            await reply.update(
                games_screen.chosen(subject, link, press.player.id, desk.screens, forfeits=forfeits)
            )
        case OpenVerb.BRING:
            desk.require_breather(press.player.id)
            subject = await open_games.bring_down(desk.league, press, subject_id)
            async with guard.showing(reply):
                await desk.publisher.publish(subject_id)
                link = await desk.link(subject)
                await reply.update(
                    notice(f"[Its board](<{link}>) is at the bottom of its channel.")
                )
        case OpenVerb.END:
            subject = await open_games.get(desk.league, press, subject_id)
            is_moderator = permissions.moderates(reply.interaction, subject.channel_id)
            await open_games.end(desk.league, press, subject_id, is_moderator=is_moderator)
            async with guard.showing(reply):
                await reply.update(notice("It has ended."))
