"""Answers /settings and its menus."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeVar

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import checks, error_replies
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import languages, permissions
from bot.delivery.reply import Reply
from bot.delivery.server_actions import ActionError, ServerActions
from bot.features.server_settings import ids, rules, zones
from bot.features.server_settings.ids import Page, Setting
from bot.features.server_settings.screens import controls, main, set_up, weekly
from bot.features.server_settings.service import ServerSettings
from bot.league.rhythm import Extra, Obstacle
from bot.league.server import Automatic, Server
from bot.screens.parts import MENU_SIZE, notice
from bot.screens.switch import Switch
from puzzles import PuzzleError
from puzzles.language import N_, _

Name = TypeVar("Name", bound=str)

PERMISSIONS = {Obstacle.CREATE_EVENTS: "create_events", Obstacle.MANAGE_ROLES: "manage_roles"}
ROLES = {Setting.PING_ROLE: Extra.PING, Setting.CHAMPION_ROLE: Extra.CHAMPION}


@dataclass(frozen=True)
class Place:
    """This is the panel that a press came from."""

    page: Page = Page.MAIN
    proposed: int | None = None


async def suggest_zones(__: discord.Interaction, typed: str) -> list[Choice[str]]:
    return [Choice(name=zones.written(z), value=z) for z in zones.suggest(typed)[:MENU_SIZE]]


@dataclass(frozen=True)
class SettingsCommands:
    context: CommandContext
    settings: ServerSettings
    features: Sequence[Switch]
    actions: ServerActions
    _making: set[tuple[int, Extra]] = field(default_factory=set)
    """These roles are on their way, so a double press makes only one."""

    def slash_commands(self) -> list[SlashCommand]:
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
                    await self._set(reply, Place(), Setting.ZONE, [time_zone])
                else:
                    await self._show(reply, Place(), await self.context.server(interaction))

        return [show_settings]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        # The welcome stays in its channel after the bot has been removed.
        checks.require_the_bot(reply.interaction)
        # A server can open the command to any role, and a panel outlasts its owner's rights.
        permissions.require_manager(reply.interaction)
        match fields:
            case [page] if page in set(Page):
                here = await self.context.server(reply.interaction)
                proposed = here.announcements or reply.interaction.channel_id
                await self._show(reply, Place(Page(page), proposed), here)
            case [Page.SET_UP, _, Setting.PROPOSE, *values]:
                here = await self.context.server(reply.interaction)
                await self._show(reply, Place(Page.SET_UP, _channel(reply, values)), here)
            case [Page.SET_UP, proposed_id, setting, *values] if setting in set(Setting):
                place = Place(Page.SET_UP, _id_in([proposed_id]))
                await self._set(reply, place, Setting(setting), values)
            case [Page.WEEKLY, setting, value] if setting in ROLES:
                await self._on_role(reply, ROLES[Setting(setting)], value)
            case [Page.WEEKLY, setting, *values] if setting in set(Setting):
                await self._set(reply, Place(Page.WEEKLY), Setting(setting), values)
            case [setting, *values] if setting in set(Setting):
                await self._set(reply, Place(), Setting(setting), values)
            case _:
                raise UnknownButtonError

    def _switches(self) -> dict[str, str]:
        return main.switches(self.context.screens.values(), self.features)

    async def _set(self, reply: Reply, place: Place, setting: Setting, values: list[str]) -> None:
        interaction = reply.interaction
        id_of = partial(ids.set_up, place.proposed) if place.page is Page.SET_UP else ids.setting
        if setting is Setting.ASK_ZONE:
            await reply.form(controls.zone_form(await self.context.server(interaction), id_of))
            return
        is_unsure = setting is Setting.ZONE and not zones.certain(values[0])
        if is_unsure and (near := zones.suggest(values[0])):
            await reply.panel(controls.zone_choice(values[0], near, id_of))
            return
        is_a_channel = setting is Setting.ANNOUNCE and place.page is Page.MAIN and values
        if is_a_channel and not (here := await self.context.server(interaction)).announcements:
            # The set-up says what will be posted there, and waits.
            await self._show(reply, Place(Page.SET_UP, _channel(reply, values)), here)
            return
        here = await self.settings.change(
            press_of(interaction), self._change(reply, setting, values)
        )
        languages.remember(interaction.client, here.id, here.language)
        async with error_replies.showing(reply):
            await self._show(reply, place, here)

    async def _on_role(self, reply: Reply, extra: Extra, value: str) -> None:
        here, place = await self.context.server(reply.interaction), Place(Page.WEEKLY)
        if value != ids.MAKE:
            # It is a role from a menu of version 0.2.0.
            await self._show(reply, place, here)
            await reply.private(notice(_("I make my own roles now, so nothing has changed.")))
            return
        if (here.id, extra) in self._making:
            return
        self._making.add((here.id, extra))
        try:
            role_id = await self.actions.own_role(here, extra, partial(weekly.role_name, extra))
            change = partial(rules.with_role, extra=extra, role_id=role_id)
            here = await self.settings.change(press_of(reply.interaction), change)
        except ActionError as error:
            if error.why is None:
                raise PuzzleError(_("Discord didn't answer. Please try again soon.")) from None
            await self._show(reply, place, here, {extra: error.why})
            return
        finally:
            self._making.remove((here.id, extra))
        async with error_replies.showing(reply):
            await self._show(reply, place, here)

    def _change(
        self, reply: Reply, setting: Setting, values: list[str]
    ) -> Callable[[Server], Server]:
        shown = reply.ticked_before()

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
                return partial(replace, announcements=_channel(reply, values))
            case Setting.CHANNELS:
                return lambda s: replace(
                    s, channels=tuple(map(int, chosen(s.channels)[:MENU_SIZE]))
                )
            case Setting.POSTS:
                return lambda s: replace(s, posts_off=switched_off(Automatic, s.posts_off))
            case Setting.GAMES:
                return lambda s: replace(s, games_off=switched_off(self._switches(), s.games_off))
            case Setting.ZONE:
                return partial(_with_zone, typed=values[0])
            case Setting.PING_ROLE | Setting.CHAMPION_ROLE:
                return partial(rules.with_role, extra=ROLES[setting], role_id=None)
            case _:
                return partial(rules.with_choice, setting=setting, value="".join(values))

    async def _show(
        self, reply: Reply, place: Place, here: Server, met: Mapping[Extra, Obstacle] = {}
    ) -> None:
        now = self.context.clock()
        if place.page is Page.SET_UP:
            screen = set_up.panel(here, place.proposed, now)
        elif place.page is Page.WEEKLY:
            link = partial(permissions.link_to_add, reply.interaction)
            links = {obstacle: link(name) for obstacle, name in PERMISSIONS.items()}
            screen = weekly.panel(here, now, {**self.actions.obstacles(here), **met}, links)
        else:
            screen = main.panel(here, self._switches(), now)
        await reply.panel(screen)


def _id_in(values: list[str]) -> int | None:
    if values and not values[0].isdecimal():
        raise UnknownButtonError
    return (int(values[0]) or None) if values else None


def _channel(reply: Reply, values: list[str]) -> int | None:
    if channel_id := _id_in(values):
        permissions.require_room_to_announce(reply.interaction.client, channel_id)
    return channel_id


def _with_zone(here: Server, typed: str) -> Server:
    """A form sent back unchanged changes nothing. Version 0.1.0 stored `EST` as a fixed offset."""
    is_unchanged = typed == zones.written(here.time_zone)
    return here if is_unchanged else replace(here, time_zone=zones.read(typed))
