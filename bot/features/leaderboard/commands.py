from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands

from bot.commands.context import CommandContext, SlashCommand, player_of, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import languages, permissions
from bot.delivery.reply import Reply
from bot.delivery.server_actions import ServerActions
from bot.features.leaderboard import ids
from bot.features.leaderboard.screens import leaderboard as leaderboard_screen
from bot.features.leaderboard.screens import profile as profile_screen
from bot.features.leaderboard.screens.download import download
from bot.features.leaderboard.service import Leaderboards
from bot.league.rules import Leaderboard
from bot.screens.parts import Screen
from puzzles import PuzzleError
from puzzles.language import N_, _, speaking


@dataclass(frozen=True)
class LeaderboardCommands:
    context: CommandContext
    leaderboards: Leaderboards
    actions: ServerActions

    def slash_commands(self) -> list[SlashCommand]:
        @app_commands.command(
            name="leaderboard", description=N_("This server's points, ratings and more")
        )
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        async def show_leaderboard(interaction: discord.Interaction) -> None:
            async with self.context.answering(interaction, public=True) as reply:
                here = await self.context.admit(interaction)
                board = await self.leaderboards.first_with_something(here)
                await reply.public(await self._page(interaction, board, None, 1, public=True))

        @app_commands.command(
            name="profile", description=N_("A player's ratings, streaks and games")
        )
        @app_commands.describe(player=N_("Whose profile (yours)"))
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        async def show_profile(
            interaction: discord.Interaction, player: discord.User | None = None
        ) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                if player and player.bot:
                    raise PuzzleError(_("Apps don't have profiles. Choose a person."))
                here, whose = (
                    await self.context.server(interaction),
                    player_of(player or interaction.user),
                )
                found = await self.leaderboards.profile(here, whose, interaction.user.id)
                await reply.private(
                    await self.context.draw(
                        partial(profile_screen.profile, found, self.context.screens)
                    )
                )

        return [show_leaderboard, show_profile]

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [ids.SHEET, board, season] if board in set(Leaderboard) and season.isdecimal():
                await self._download(reply, Leaderboard(board), int(season))
            case [viewer_id, ids.IN, season, board] if board in set(Leaderboard):
                await self._turn_to(reply, int(viewer_id), Leaderboard(board), int(season))
            case [viewer_id, board, *place] if board in set(Leaderboard):
                await self._turn_to(reply, int(viewer_id), Leaderboard(board), *map(int, place))
            case _:
                raise UnknownButtonError

    async def _turn_to(
        self,
        reply: Reply,
        viewer_id: int,
        board: Leaderboard,
        season: int,
        number: int = 1,
    ) -> None:
        """Anyone but the leaderboard's viewer gets a private copy, with their own row."""
        is_viewer = viewer_id == reply.interaction.user.id
        public = is_viewer and not reply.from_panel
        page = await self._page(reply.interaction, board, season, number, public=public)
        await (reply.update if is_viewer else reply.private)(page)

    async def _download(self, reply: Reply, board: Leaderboard, season: int) -> None:
        interaction = reply.interaction
        if not _moderates(interaction):
            raise PuzzleError(_("Only a moderator can download a leaderboard."))
        permissions.require_files(interaction)
        self.context.check_rate_limit(interaction.user.id)
        lines = await self.leaderboards.whole(await self.context.server(interaction), board, season)
        if not lines:
            raise PuzzleError(_("Nobody is on that board."))
        await reply.private(await self.context.draw(partial(download, board, season, lines)))

    async def _page(
        self,
        interaction: discord.Interaction,
        board: Leaderboard,
        season: int | None,
        number: int,
        *,
        public: bool,
    ) -> Screen:
        here, player = await self.context.server(interaction), player_of(interaction.user)
        page = await self.leaderboards.page(here, player.id, board, season, number)
        # Discord tells the bot of a new name only when that person presses something.
        names = await self.actions.names(here.id, page.names)
        if renamed := dict(names.items() - page.names.items()):
            await self.leaderboards.rename(here, renamed)
            page = await self.leaderboards.page(here, player.id, board, season, number)
        records = (
            await self.leaderboards.ladder.open_records(here.id, player.id)
            if board is Leaderboard.LADDER
            else {}
        )
        with speaking(languages.of_reply(interaction, public=public)):
            return leaderboard_screen.leaderboard(
                page, player, records, may_download=_moderates(interaction)
            )


def _moderates(interaction: discord.Interaction) -> bool:
    return permissions.moderates(interaction, press_of(interaction).channel_id)
