from collections.abc import Sequence
from dataclasses import dataclass

import discord
from discord import app_commands

from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.help import screens as help_screen
from bot.features.tour.rules import GAMES as TOUR_GAMES
from bot.features.tour.screens import steps as tour_screen
from bot.features.tour.service import Tours
from bot.screens.game import AnyScreen
from bot.screens.host_details import HostDetails
from bot.screens.ids import GameVerb
from bot.screens.switch import Door, Switch
from bot.tables import places
from bot.tables.places import DMS
from bot.tables.table import Pace
from puzzles.language import N_


@dataclass(frozen=True)
class HelpCommands:
    context: CommandContext
    features: Sequence[Switch]
    all_commands: Sequence[SlashCommand]
    tours: Tours
    host: HostDetails

    def slash_commands(self) -> list[SlashCommand]:
        @app_commands.command(
            name="help", description=N_("See what there is to play, and start a game")
        )
        async def show_help(interaction: discord.Interaction) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                await self.show_overview(reply)

        return [show_help]

    async def show_overview(self, reply: Reply, fields: Sequence[str] = ()) -> None:
        here, screens = await self.context.server(reply.interaction), self.context.screens.values()
        games = [s for s in screens if s.listed and s.family not in here.games_off]
        if fields and fields[0] in set(Door):
            features = [
                each
                for each in self.features
                if each.name not in here.games_off
                and (places.has_league(here.id) or not each.needs_a_server)
            ]
            page = help_screen.page(
                Door(fields[0]), games, features, has_league=places.has_league(here.id)
            )
            await reply.panel(page)
            return
        shut = [Door.SOLO, Door.FRIENDS] if not games else [Door.FRIENDS] * (here.id == DMS)
        tour = None
        if not set(TOUR_GAMES) & set(here.games_off):
            tour = tour_screen.offer(await self.tours.step_of(press_of(reply.interaction)))
        doors = [door for door in Door if door not in shut]
        await reply.panel(help_screen.overview(tour, doors, self.host))

    async def show_commands(self, reply: Reply, __: Sequence[str] = ()) -> None:
        here = await self.context.server(reply.interaction)
        by_topic = {
            top.description: [f"/{each.qualified_name}" for each in getattr(top, "commands", [top])]
            for top in self.all_commands
            if places.has_league(here.id)
            or not top.allowed_contexts
            or top.allowed_contexts.dm_channel
        }
        await reply.private(
            help_screen.commands(
                by_topic, self.context.screens.values(), self.features, here.games_off
            )
        )

    async def on_game(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [name, verb, *mode] if name in self.context.screens and verb in set(GameVerb):
                await self._on_verb(reply, self.context.screens[name], GameVerb(verb), *mode)
            case _:
                raise UnknownButtonError

    async def _on_verb(
        self, reply: Reply, screen: AnyScreen, verb: GameVerb, mode: str = ""
    ) -> None:
        if verb is GameVerb.RULES:
            await reply.private(help_screen.about(screen))
        else:
            settings = screen.game.usual_settings(**({"mode": mode} if mode else {}))
            await self.context.open_table(
                reply, screen.game, settings, Pace.LIVE, alone=verb is GameVerb.ALONE
            )
