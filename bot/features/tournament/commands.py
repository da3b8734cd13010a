from dataclasses import dataclass
from functools import partial
from typing import Literal

import discord
from discord import app_commands

from bot.commands import durations, error_replies
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.group import PACE_HELP, PaceName
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.tournament import rules as tournament_rules
from bot.features.tournament.ids import TournamentVerb
from bot.features.tournament.rules import Format, Tournament
from bot.features.tournament.screens import event as tournament_screen
from bot.features.tournament.screens import results
from bot.features.tournament.service import Tournaments
from bot.league import switches
from bot.screens.host_controls import HostVerb
from bot.tables.table import Pace, Phase
from puzzles.bluff.game import RankedBluff
from puzzles.dice.game import RankedDice
from puzzles.language import N_
from puzzles.penney.game import RankedPenney

GAMES = {"coins": RankedPenney.name, "dice": RankedDice.name, "bluff": RankedBluff.name}
SIGN_UP_SECONDS = range(60, 7 * 24 * 60 * 60 + 1)


@dataclass(frozen=True)
class TournamentCommands:
    context: CommandContext
    tournaments: Tournaments

    def slash_commands(self) -> list[SlashCommand]:
        @app_commands.command(name="tournament", description=N_("Ranked duels for 4 to 64 players"))
        @app_commands.rename(format_="format")
        @app_commands.describe(
            game=N_("What the matches are played with (coins)"),
            format_=N_("swiss: everyone plays every round. knockout: lose and you're out"),
            starts_in=N_(
                "How long sign-up lasts, up to 7 days (10 minutes, or a day at that pace)"
            ),
            pace=PACE_HELP,
        )
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        async def open_tournament(
            interaction: discord.Interaction,
            game: Literal["coins", "dice", "bluff"] | None = None,
            format_: Literal["swiss", "knockout"] = "swiss",
            starts_in: str | None = None,
            pace: PaceName = "live",
        ) -> None:
            async with self.context.answering(interaction, public=True) as reply:
                name = GAMES[game] if game else await self._first_game_that_is_on(interaction)
                family = self.context.screens[name].family
                here = await self.context.admit_board(interaction, switches.TOURNAMENT, family)
                timing = here.timing(Pace(pace))
                seconds = timing.seconds(Phase.LOBBY)
                if starts_in:
                    seconds = durations.seconds(starts_in, SIGN_UP_SECONDS)
                opened = await self.tournaments.open(
                    press_of(interaction),
                    name,
                    Format(format_),
                    timing,
                    seconds,
                    official=permissions.runs_events(interaction),
                )
                await self.context.show(reply, opened.id)

        return [open_tournament]

    async def _first_game_that_is_on(self, interaction: discord.Interaction) -> str:
        return next(iter((await self.context.server(interaction)).tournament_games), GAMES["coins"])

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [event_id, verb, *page] if verb in set(TournamentVerb):
                await self._on_verb(reply, int(event_id), TournamentVerb(verb), *map(int, page))
            case [event_id, HostVerb.RESULTS]:
                await self._send_results(
                    reply, await self.tournaments.get(int(event_id), press_of(reply.interaction))
                )
            case _:
                raise UnknownButtonError

    async def _send_results(self, reply: Reply, tournament: Tournament) -> None:
        if not tournament.is_finished:
            raise UnknownButtonError
        screen = self.context.screens[tournament.game]
        await self.context.send_results(reply, partial(results.downloads, screen, tournament))

    async def _on_verb(
        self, reply: Reply, tournament_id: int, verb: TournamentVerb, page: int = 1
    ) -> None:
        press, tournaments = press_of(reply.interaction), self.tournaments
        match verb:
            case TournamentVerb.JOIN:
                await tournaments.act(press, tournament_id, tournament_rules.join)
            case TournamentVerb.LEAVE:
                await tournaments.act(press, tournament_id, tournament_rules.leave)
            case TournamentVerb.START:
                is_moderator = permissions.moderates(reply.interaction, press.channel_id)
                await tournaments.start(press, tournament_id, is_moderator=is_moderator)
            case TournamentVerb.WITHDRAW | TournamentVerb.COME_BACK:
                if verb is TournamentVerb.WITHDRAW:
                    tournament = await tournaments.withdraw(press, tournament_id)
                else:
                    tournament = await tournaments.act(
                        press, tournament_id, tournament_rules.come_back
                    )
                async with error_replies.showing(reply):
                    await self._look(reply, tournament, TournamentVerb.MINE, page)
                return
            case _:
                await self._look(reply, await tournaments.get(tournament_id, press), verb, page)
                return
        await self.context.show(reply, tournament_id, pressed_its_board=True)

    async def _look(
        self, reply: Reply, tournament: Tournament, verb: TournamentVerb, page: int
    ) -> None:
        if verb is TournamentVerb.RULES:
            screen = tournament_screen.rules(self.context.screens[tournament.game], tournament)
        elif verb is TournamentVerb.ASK_TO_WITHDRAW:
            screen = tournament_screen.withdrawal(tournament)
        elif verb is TournamentVerb.STANDINGS:
            screen = tournament_screen.standings(tournament, page)
        else:
            seeding = tournament.seeding_of(reply.interaction.user.id)
            table = await self.tournaments.match_of(tournament, seeding)
            link = await self.context.link(table) if table else None
            screen = tournament_screen.own_match(tournament, seeding, link)
        await reply.panel(screen)
