"""A server that adds the bot, and one that chooses a weekly event."""

import json
from contextlib import contextmanager
from unittest.mock import patch

import discord
from simcord.backend import serializers

from tests.bot.plays import announce_in
from tests.club import Message

MONDAY, SATURDAY, SUNDAY = "0", "5", "6"


def note_joining(club):
    backend = club.env.backend
    stored_server(club).members[backend.bot_user.id].joined_at = backend.now_iso()


async def add_the_bot(club):
    """As if the club's server, with its channels, had added the bot just now."""
    note_joining(club)
    club.rows("DELETE FROM servers")
    joined = serializers.guild_create_payload(club.env.backend, stored_server(club))
    del joined["unavailable"]
    club.env.backend.emit("GUILD_CREATE", joined)
    await club.env.settle()


def posts_in(club, channel):
    return [Message(club.env, channel.id, message.id) for message in channel.history()]


async def rhythm(mod):
    return await mod.press("Open", await mod.run("settings"))


async def choose_weekly(club, mod, kind, day=SATURDAY, hour=18, **options):
    """Nothing else is posted. Returns the panel."""
    panel = await announce_in(mod, club.channel, **options)
    await mod.press("Open", panel)
    for setting, value in [("kind", kind), ("weekday", day), ("hour", str(hour))]:
        await mod.choose(f"setting:weekly:{setting}", [value], panel)
    return panel


async def make_role(club, mod, purpose, panel=None):
    """Returns its id, or None."""
    await mod.press_id(f"setting:weekly:{purpose}-role:make", panel or await rhythm(mod))
    [(record,)] = club.rows("SELECT record FROM servers")
    return json.loads(record)[f"{purpose}_role"]


def choose_as_released(club, purpose, role):
    """Version 0.2.0 let a moderator choose any role."""
    [(record,)] = club.rows("SELECT record FROM servers")
    chosen = json.loads(record) | {f"{purpose}_role": role.id}
    club.rows("UPDATE servers SET record = ?", json.dumps(chosen))


def hide_a_channel(club):
    """As it reaches a bot that cannot view it: with no overwrite but the one for everyone."""
    server, shut = club.channel.guild, discord.PermissionOverwrite(view_channel=False)
    server.create_text_channel("___hidden___", overwrites={server.default_role: shut})


def requests(club, part):
    return [request for request in club.env.http_requests if part in request.path]


def stored_server(club):
    return club.env.backend.get_guild(club.channel.guild.id)


async def set_rights(club, role_id=None, **rights):
    """By default, the bot's own."""
    backend, server = club.env.backend, stored_server(club)
    role = server.roles[role_id or server.members[backend.bot_user.id].role_ids[0]]
    changed = discord.Permissions(role.permissions)
    changed.update(**rights)
    role.permissions = changed.value
    update = {"guild_id": str(server.id), "role": serializers.role_payload(role)}
    backend.emit("GUILD_ROLE_UPDATE", update)
    await club.env.settle()


@contextmanager
def losing_the_answer(club, method):
    """Discord does as one of the bot's methods asks, but the bot never hears so."""
    real = getattr(club.env.bot.http, method)

    async def lost(*details, **options):
        await real(*details, **options)
        raise TimeoutError

    with patch.object(club.env.bot.http, method, lost):
        yield
