"""Answers everything with a board drawn in advance, to show what sending one costs.

python bare_bot.py PORT
"""

import gc
import os
import sys

import discord
import uvloop

from bot.app import screens_of
from bot.delivery import layout, uploads
from bot.features.table.screens import frame
from bot.tables import play
from bot.tables.player import Player
from bot.tables.table import Phase, Seat, Settings, Table, Timing
from puzzles.penney.game import PenneySettings
from tests.process.launch import point_at


async def main() -> None:
    screen, seats = screens_of()["penney"], (Seat(Player(1, "Alice")), Seat(Player(2, "Bob")))
    game, settings = screen.game, Settings(PenneySettings())
    table = Table(1, 1, 1, game, settings, Timing(), "seed", 1, seats, 1, Phase.PLAYING)
    board = frame.board(screen, play.advance(table))
    assert board.upload_size
    gc.freeze()
    point_at(sys.argv[1])
    client = discord.AutoShardedClient(
        intents=discord.Intents(guilds=True), max_messages=None, connector=uploads.Connector()
    )

    @client.event
    async def on_interaction(interaction: discord.Interaction) -> None:
        await layout.edit(interaction.response.edit_message, board, None, pictures=True)

    async with client:
        await client.start(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    uvloop.run(main())
