"""The tree of slash commands. It is sent to Discord only when Discord's copy differs."""

import logging
from collections.abc import Iterable, Mapping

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


class _Descriptions(app_commands.Translator):
    """Names stay English, since messages and the manual refer to them."""

    async def translate(
        self,
        string: app_commands.locale_str,
        locale: discord.Locale,
        context: app_commands.TranslationContextTypes,
    ) -> str | None:
        spoken = language.nearest(locale.value)
        if spoken == language.ENGLISH or not context.location.name.endswith("description"):
            return None
        with language.speaking(spoken):
            return str(language._(string.message))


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
        await self.set_translator(translator := _Descriptions())
        # The raw payloads, because discord.py's AppCommand drops some of the fields.
        route = Route("GET", "/applications/{id}/commands", id=self.client.application_id)
        theirs = await self.client.http.request(route, params={"with_localizations": "true"})
        ours = [await each.get_translated_payload(self, translator) for each in self.get_commands()]
        if _by_name(ours) != _by_name(theirs):
            await self.sync()
            log.info("Sent %d slash commands to Discord", len(ours))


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
