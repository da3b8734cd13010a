"""Keeps a crash loop within Discord's daily logins, past which Discord resets the bot's token.

Each shard's start is one login. Discord keeps the count, so this holds for any number of
processes, whatever restarts them.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)


async def wait_for_turn(bot: discord.AutoShardedClient) -> None:
    advised, _, limit = await bot.http.get_bot_gateway()
    left, total, shards = limit["remaining"], limit["total"], bot.shard_count or advised
    if seconds := seconds_to_wait(left, total, limit["reset_after"] / 1000, shards):
        log.warning(
            "Only %d of today's %d logins are left, and Discord resets the token of a bot that "
            "uses them all. Look for what keeps restarting Oddhat. Connecting in %d seconds.",
            left,
            total,
            seconds,
        )
        await asyncio.sleep(seconds)


def seconds_to_wait(left: int, total: int, resets_in: float, shards: int) -> float:
    """Half the logins are free. The rest are spread over the day, so a mended bot is soon back.

    The last tenth is kept for the reconnections of shards that are running.
    """
    if left - shards >= total / 2:
        return 0
    starts_left = max(left - total // 10, 0) // shards
    return resets_in / (starts_left + 1)
