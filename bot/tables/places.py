"""Gives each place the server id under which its data is kept.

A server that has the bot uses its own id. Where people play through a user install, the id is
negative, so that each conversation keeps its games to itself and none reaches a leaderboard.
It is twice Discord's id, plus one for a server. That fits in 64 bits until the year 2049.
"""

DMS = 0
"""Everyone's direct messages with the bot share this server id."""


def of_conversation(channel_id: int) -> int:
    """A conversation is a group DM, or a DM between two people."""
    return -2 * channel_id


def of_server_without_the_bot(discord_id: int) -> int:
    return -2 * discord_id - 1


def has_league(server_id: int) -> bool:
    """A league is a place's ratings, points and leaderboards."""
    return server_id > 0


def lacks_the_bot(server_id: int) -> bool:
    """Only an interaction's token can reach a place that lacks the bot."""
    return server_id < 0


def discord_server(server_id: int) -> int | None:
    """Return None for any kind of DM."""
    if server_id > 0:
        return server_id
    return -server_id // 2 if server_id % 2 else None


def is_same(one: int, other: int) -> bool:
    """A server may add or remove the bot in the middle of a game, which changes its id here."""
    return (discord_server(one) or one) == (discord_server(other) or other)
