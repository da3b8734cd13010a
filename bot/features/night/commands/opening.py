from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import durations, titles
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.delivery import languages, permissions
from bot.delivery.reply import Reply
from bot.features.night.rules import flow, preparing, rehearsal
from bot.features.night.rules.night import USUAL_TEAM_SIZE, Night
from bot.features.night.rules.programme import FIRST, Programme, require_author_of_questions
from bot.features.night.rules.rounds import Round
from bot.features.night.screens import programmes as screens
from bot.features.night.service.nights import Nights
from bot.features.night.service.programmes import Programmes
from bot.league import switches
from bot.screens import user_text
from bot.tables import random_ids
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.language import N_, _, speaking

Mode = Literal["hosted", "clock", "rehearsal"]
SECONDS_TO_A_START = range(60, 7 * 24 * 60 * 60 + 1)


@dataclass(frozen=True)
class Opening:
    context: CommandContext
    nights: Nights
    programmes: Programmes

    def slash_command(self) -> SlashCommand:
        @app_commands.command(
            name="night", description=N_("Host a puzzle night for up to 100 people")
        )
        @app_commands.describe(
            programme=N_("Its rounds (a first night)"),
            team_size=N_("The most people in a team (4)"),
            starts_in=N_("Start by itself after this long, up to 7 days"),
            mode=N_(
                "hosted: you lead. clock: it runs itself, so you can play. rehearsal: try it alone"
            ),
        )
        @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=False)
        async def open_night(
            interaction: discord.Interaction,
            programme: str = FIRST,
            team_size: app_commands.Range[int, 2, 8] = USUAL_TEAM_SIZE,
            starts_in: str | None = None,
            mode: Mode = "hosted",
        ) -> None:
            async with self.context.answering(interaction, public=True) as reply:
                key = titles.meant(
                    programme,
                    await self._titles(interaction),
                    several=_(
                        "Several programmes have that in their title. Choose one as you type."
                    ),
                    none=_("No programme here has that title. `/nights` shows them all."),
                )
                seconds = durations.seconds(starts_in, SECONDS_TO_A_START) if starts_in else None
                await self.open(reply, key, mode, team_size, seconds)

        @open_night.autocomplete("programme")
        async def suggest(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
            return titles.suggested(typed, await self._titles(interaction))

        return open_night

    async def open(
        self,
        reply: Reply,
        key: str,
        mode: Mode,
        team_size: int = USUAL_TEAM_SIZE,
        starts_in: int | None = None,
    ) -> None:
        press = press_of(reply.interaction)
        await self.context.admit_board(reply.interaction, switches.NIGHT)
        await self.nights.require_not_competing(press.player.id)
        programme = await self.programmes.get(press.server_id, key)
        if programme.questions and mode == "clock":
            raise PuzzleError(
                _("That programme has its author's own questions, so it needs them as its host.")
            )
        rounds, by_clock = await self.rounds_of(press, programme), mode == "clock"
        usual_wait = flow.LOBBY_SECONDS_BY_CLOCK if by_clock else flow.LOBBY_SECONDS
        night = Night(
            id=random_ids.new_id(),
            server_id=press.server_id,
            channel_id=press.channel_id,
            programme=programme.source,
            rounds=rounds,
            opener=press.player,
            host=None if by_clock else press.player,
            official=mode != "rehearsal" and permissions.runs_events(reply.interaction),
            due_at=self.context.clock() + (starts_in or usual_wait),
            team_size=team_size,
            starts_by_itself=by_clock or starts_in is not None,
            by_clock=by_clock,
            notes_answers=True,
        )
        if mode == "rehearsal":
            night = replace(night, team_size=rehearsal.TEAM_SIZE)
            simulate = partial(rehearsal.with_teams, night, random_ids.new_seed())
            night = await self.context.work_queue.run(press, simulate)
        await self.nights.open(press, night)
        await self.context.show(reply, night.id)

    async def rounds_of(self, press: Press, programme: Programme) -> tuple[Round, ...]:
        if not programme.items:
            raise PuzzleError(_("That programme has no rounds yet. `/nights` can add some."))
        require_author_of_questions(programme, press.player.id)
        puzzles = await self.programmes.puzzles_for(press, programme.items)
        prepare = partial(preparing.rounds, programme, puzzles, random_ids.new_seed())
        return await self.context.work_queue.run(press, prepare)

    async def _titles(self, interaction: discord.Interaction) -> dict[str, str]:
        listed = await self.programmes.listed(press_of(interaction).server_id)
        with speaking(languages.of_reply(interaction, public=False)):
            return {each.key: user_text.in_full(screens.title(each)) for each in listed}
