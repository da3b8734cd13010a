"""Tells Discord about the slash commands, but only when it has something different."""

import logging
from typing import Any

import discord
from discord import app_commands

log = logging.getLogger(__name__)

_FIELDS = {
    "type", "name", "description", "options", "required", "choices", "value", "autocomplete",
    "min_value", "max_value", "min_length", "max_length", "channel_types",
    "contexts", "integration_types", "default_member_permissions", "nsfw",
}  # fmt: skip


async def sync_if_changed(tree: app_commands.CommandTree[discord.Client]) -> None:
    client = tree.client
    assert client.application_id is not None
    # The raw payloads, because discord.py's AppCommand drops some of the fields.
    theirs = await client.http.get_global_commands(client.application_id)
    ours = [command.to_dict(tree) for command in tree.get_commands()]
    if _by_name(ours) != _by_name(theirs):
        await tree.sync()
        log.info("Sent %d slash commands to Discord", len(ours))


def _by_name(commands: list[Any]) -> dict[str, object]:
    return {command["name"]: _essence(command) for command in commands}


def _essence(value: object) -> object:
    """Discord adds ids and versions, leaves out defaults, and sends big numbers as text."""
    if isinstance(value, dict):
        kept = {key: _essence(inner) for key, inner in value.items() if key in _FIELDS}
        return {key: inner for key, inner in kept.items() if inner not in ("None", "False", [])}
    if isinstance(value, list):
        return [_essence(inner) for inner in value]
    return str(value)
