"""The tree of slash commands is sent to Discord only when Discord's copy differs."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any

import discord
from discord import app_commands
from discord.http import Route

from bot.commands.throttle import InteractionThrottle, is_for_servers
from puzzles import language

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

    def offer_user_install(self) -> None:
        """Discord refuses the whole list if the portal does not have User Install turned on."""
        self.allowed_contexts.private_channel = self.allowed_installs.user = True
        for command in filter(is_for_servers, self.get_commands()):
            command.allowed_installs = app_commands.AppInstallationType(guild=True, user=False)

    async def sync_if_changed(self) -> None:
        http, application_id = self.client.http, self.client.application_id
        assert application_id is not None
        # The raw payloads, because discord.py's AppCommand drops some of the fields.
        route = Route("GET", "/applications/{id}/commands", id=application_id)
        theirs = await http.request(route, params={"with_localizations": "true"})
        spoken = {locale.value: language.nearest(locale.value) for locale in discord.Locale}
        spoken = {tag: each for tag, each in spoken.items() if each != language.ENGLISH}
        ours = [_translated(command.to_dict(self), spoken) for command in self.get_commands()]
        if _by_name(ours) != _by_name(theirs):
            await http.bulk_upsert_global_commands(application_id, ours)
            log.info("Sent %d slash commands to Discord", len(ours))


def _translated(payload: Any, spoken: Mapping[str, language.Language]) -> Any:
    """Only descriptions are translated, since messages and the manual use the English names.

    discord.py's Translator would ask for each name and choice in every locale, which is slow.
    """
    translations = payload["description_localizations"] = {}
    for tag, each in spoken.items():
        with language.speaking(each):
            translations[tag] = str(language._(payload["description"]))
    for option in payload.get("options", ()):
        _translated(option, spoken)
    return payload


def _by_name(commands: Iterable[Mapping[str, object]]) -> dict[object, object]:
    return {command["name"]: _essence(command) for command in commands}


def _essence(value: object) -> object:
    """Discord adds ids and versions, leaves out defaults, and sends big numbers as text."""
    if isinstance(value, dict):
        kept = {key: _essence(inner) for key, inner in value.items() if key in _FIELDS}
        kept["translations"] = value.get("description_localizations") or []
        return {key: inner for key, inner in kept.items() if inner not in ("None", "False", [])}
    if isinstance(value, list):
        return [_essence(inner) for inner in value]
    return str(value)
