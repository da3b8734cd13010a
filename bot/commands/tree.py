"""The tree of slash commands. It is sent to Discord only when Discord's copy differs."""

import logging
from collections.abc import Iterable, Mapping

import discord
from discord import app_commands

from bot.commands.throttle import InteractionThrottle

log = logging.getLogger(__name__)

_FIELDS = {
    "type", "name", "description", "options", "required", "choices", "value", "autocomplete",
    "min_value", "max_value", "min_length", "max_length", "channel_types",
    "contexts", "integration_types", "default_member_permissions", "nsfw",
}  # fmt: skip


class Tree(app_commands.CommandTree[discord.Client]):
    def __init__(self, client: discord.Client, throttle: InteractionThrottle) -> None:
        super().__init__(
            client,
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        self._throttle = throttle

    async def interaction_check(self, interaction: discord.Interaction, /) -> bool:
        return await self._throttle.accepts(interaction)

    async def sync_if_changed(self) -> None:
        assert self.client.application_id is not None
        # The raw payloads, because discord.py's AppCommand drops some of the fields.
        theirs = await self.client.http.get_global_commands(self.client.application_id)
        ours = [command.to_dict(self) for command in self.get_commands()]
        if _by_name(ours) != _by_name(theirs):
            await self.sync()
            log.info("Sent %d slash commands to Discord", len(ours))


def _by_name(commands: Iterable[Mapping[str, object]]) -> dict[object, object]:
    return {command["name"]: _essence(command) for command in commands}


def _essence(value: object) -> object:
    """Discord adds ids and versions, leaves out defaults, and sends big numbers as text."""
    if isinstance(value, dict):
        kept = {key: _essence(inner) for key, inner in value.items() if key in _FIELDS}
        return {key: inner for key, inner in kept.items() if inner not in ("None", "False", [])}
    if isinstance(value, list):
        return [_essence(inner) for inner in value]
    return str(value)
