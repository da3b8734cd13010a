"""The unmodified `oddhat` command, with Discord's addresses moved to a port on loopback.

python launch.py PORT [ARGUMENT ...]
"""

import sys


def point_at(port):
    import discord  # noqa: PLC0415 (a child process imports this file too)
    import yarl  # noqa: PLC0415

    discord.http.Route.BASE = f"http://127.0.0.1:{port}/api"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{port}/gateway")


if __name__ == "__main__":
    from bot.cli import main

    point_at(sys.argv.pop(1))
    main()
