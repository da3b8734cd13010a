"""Like launch.py, with the same draws on every run, and a sign when start-up is over.

python launch_steady.py PORT LIFE [ARGUMENT ...]
"""

import asyncio
import sys
from functools import partialmethod

import discord

from tests.process.launch import point_at
from tests.seeds import fixed_draws


def report_when_ready():
    """It sets its presence, which the fake gateway counts in `readied`."""
    from bot.app import Oddhat  # noqa: PLC0415 (a child process imports this file too)

    on_ready = Oddhat.on_ready

    async def and_report(self):
        await on_ready(self)
        while tasks := self._background._tasks:
            await asyncio.wait(tasks)
            # Work may have set a timer for now.
            await asyncio.sleep(0.01)
        await self.change_presence()

    Oddhat.on_ready = and_report


def main():
    from bot import cli  # noqa: PLC0415

    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.1)
    report_when_ready()
    point_at(sys.argv.pop(1))
    with fixed_draws(life=int(sys.argv.pop(1))):
        cli.main()


if __name__ == "__main__":
    main()
