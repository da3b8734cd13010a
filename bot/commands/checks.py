"""Refuses a press that a server's settings or the bot's limits do not allow."""

import discord

from bot.delivery import permissions
from bot.league.server import Server
from bot.screens import words
from bot.store import activities
from bot.store.database import Reader
from bot.tables.places import DMS
from puzzles import PuzzleError
from puzzles.language import _

MOST_OPEN_FOR_A_HOST = 25
MOST_OPEN_IN_A_SERVER = 500


def require_on(here: Server, *switches: str) -> None:
    if set(switches) & set(here.games_off):
        raise PuzzleError(_("That is turned off in this server. `/help` shows what is on."))


def require_the_bot(interaction: discord.Interaction) -> None:
    if permissions.lacks_the_bot(interaction):
        raise PuzzleError(
            _("That needs a server that has added me. Here, try a game or `/riddle`.")
        )


def require_channel(here: Server, interaction: discord.Interaction) -> None:
    """A thread is allowed wherever its channel is."""
    channel = interaction.channel
    ids = {interaction.channel_id, channel.parent_id if isinstance(channel, discord.Thread) else 0}
    if here.channels and not ids & {*here.channels, here.announcements}:
        places = words.listed([f"<#{channel_id}>" for channel_id in here.channels], "or")
        raise PuzzleError(_("In this server I play only in {places}.", places=places))


async def require_space(reader: Reader, here: Server, host_id: int) -> None:
    in_server, hosted = await activities.count_open(reader, here.id, host_id)
    if hosted >= MOST_OPEN_FOR_A_HOST:
        raise PuzzleError(
            _(
                "You have {hosted} games open, which is the most. `/games` can end one.",
                hosted=hosted,
            )
        )
    if in_server >= MOST_OPEN_IN_A_SERVER and here.id != DMS:
        raise PuzzleError(
            _(
                "This server has {in_server} games open, which is the most. Try later.",
                in_server=in_server,
            )
        )
