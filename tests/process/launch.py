"""The unmodified `oddhat` command, with Discord's addresses moved to a port on loopback.

python launch.py PORT [ARGUMENT ...]
"""

import sys

import discord
import yarl

from bot.cli import main

if __name__ == "__main__":
    address = f"127.0.0.1:{sys.argv.pop(1)}"
    discord.http.Route.BASE = f"http://{address}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://{address}/gateway")
    main()
