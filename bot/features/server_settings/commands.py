"""/settings, and its menus."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import error_replies
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.server_settings import screens as settings_screen
from bot.features.server_settings import zones
from bot.features.server_settings.ids import Setting
from bot.features.server_settings.service import ServerSettings
from bot.league.server import Automatic, Server
from bot.screens.parts import MENU_SIZE
from bot.screens.switch import Switch
from puzzles.language import N_

Name = TypeVar("Name", bound=str)


async def suggest_zones(__: discord.Interaction, typed: str) -> list[Choice[str]]:
    return [Choice(name=zones.written(z), value=z) for z in zones.suggest(typed)[:MENU_SIZE]]


@dataclass(frozen=True)
class SettingsCommands:
    context: CommandContext
    settings: ServerSettings
    features: Sequence[Switch]

    def slash_commands(
        self,
    ) -> list[SlashCommand]:
        @app_commands.command(
            name="settings", description=N_("Channels, time zone, clocks and games")
        )
        @app_commands.describe(time_zone=N_("Where midnight is, such as Europe/Paris (unchanged)"))
        @app_commands.autocomplete(time_zone=suggest_zones)
        @app_commands.default_permissions(manage_guild=True)
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        async def show_settings(
            interaction: discord.Interaction, time_zone: str | None = None
        ) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                permissions.require_manager(interaction)
                if time_zone:
                    await self._set(reply, Setting.ZONE, [time_zone])
                else:
                    await self._show(reply, await self.context.server(interaction))

        return [show_settings]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [setting, *values] if setting in set(Setting):
                await self._set(reply, Setting(setting), values)
            case _:
                raise UnknownButtonError

    def _switches(self) -> dict[str, str]:
        return settings_screen.switches(self.context.screens.values(), self.features)

    async def _set(self, reply: Reply, setting: Setting, values: list[str]) -> None:
        interaction = reply.interaction
        # A server can open the command to any role, and a panel outlasts its owner's rights.
        permissions.require_manager(interaction)
        if setting is Setting.ASK_ZONE:
            await reply.form(settings_screen.zone_form(await self.context.server(interaction)))
            return
        if setting is Setting.ANNOUNCE and values:
            permissions.require_room_to_announce(interaction.client, int(values[0]))
        change = self._change(setting, values, reply.ticked_before())
        here = await self.settings.change(press_of(interaction), change)
        async with error_replies.showing(reply):
            await self._show(reply, here)

    def _change(
        self, setting: Setting, values: list[str], shown: list[str] | None
    ) -> Callable[[Server], Server]:
        def chosen(stored: Iterable[object]) -> list[str]:
            """The panel may be out of date, so only what was ticked or unticked on it changes."""
            if shown is None:
                return values
            kept = (str(each) for each in stored if str(each) not in set(shown) - set(values))
            return [*dict.fromkeys([*kept, *(value for value in values if value not in shown)])]

        def switched_off(options: Iterable[Name], off: Sequence[Name]) -> tuple[Name, ...]:
            on = chosen(option for option in options if option not in off)
            return tuple(option for option in options if option not in on)

        match setting:
            case Setting.ANNOUNCE:
                return partial(replace, announcements=int(values[0]) if values else None)
            case Setting.CHANNELS:
                return lambda s: replace(
                    s, channels=tuple(map(int, chosen(s.channels)[:MENU_SIZE]))
                )
            case Setting.POSTS:
                return lambda s: replace(s, posts_off=switched_off(Automatic, s.posts_off))
            case Setting.GAMES:
                return lambda s: replace(s, games_off=switched_off(self._switches(), s.games_off))
            case Setting.TURN:
                return partial(replace, live_turn=int(values[0]))
            case _:
                return partial(replace, time_zone=zones.read(values[0]))

    async def _show(self, reply: Reply, here: Server) -> None:
        await reply.panel(settings_screen.panel(here, self._switches(), self.context.clock()))
