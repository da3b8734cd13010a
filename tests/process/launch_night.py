"""Like launch.py, with shorter waits for servers at a login and for archiving after a night."""

import sys
from functools import partialmethod

import discord

from bot.features.night.service import rooms
from tests.process.launch import point_at

if __name__ == "__main__":
    from bot.cli import main

    rooms.ARCHIVE_AFTER_SECONDS = 5
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.1)
    point_at(sys.argv.pop(1))
    main()
