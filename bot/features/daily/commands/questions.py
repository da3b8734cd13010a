from dataclasses import dataclass
from functools import partial

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, SlashCommand, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.daily import ids
from bot.features.daily.commands.riddle import RiddleButtons
from bot.features.daily.commands.sharing import share
from bot.features.daily.ids import DailyVerb
from bot.features.daily.rules.questions import Attempt, require_done
from bot.features.daily.screens import panel
from bot.features.daily.service.questions import Dailies
from bot.league import switches
from puzzles.language import N_


@dataclass(frozen=True)
class DailyCommands:
    context: CommandContext
    dailies: Dailies
    riddle_buttons: RiddleButtons

    def slash_commands(self) -> list[SlashCommand]:
        @app_commands.command(
            name="daily", description=N_("Three quick questions and a riddle, new every day")
        )
        async def play_daily(interaction: discord.Interaction) -> None:
            async with self.context.answering(interaction, public=False) as reply:
                await self._show_today(reply)

        return [play_daily]

    async def _show_today(self, reply: Reply) -> None:
        here = await self.context.require_on(reply.interaction, switches.DAILY)
        press, now, dailies = press_of(reply.interaction), self.context.clock(), self.dailies
        # Someone who was in the middle of a question at midnight gets that question back.
        late = await dailies.on_the_clock(press, here.day(now) - 1)
        if attempt := late or await dailies.of_day(press, here.day(now)):
            await self._show(reply, attempt, in_place=False)
        else:
            streak = await dailies.streak(press, here)
            await reply.private(panel.invitation(here.day(now), here.id, streak))

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case []:
                await self._show_today(reply)
            case [ids.RIDDLE, *details]:
                await self.riddle_buttons.on_press(reply, details)
            case [day, verb, *details] if verb in set(DailyVerb):
                await self._on_verb(reply, int(day), DailyVerb(verb), details)
            case _:
                raise UnknownButtonError

    async def _on_verb(self, reply: Reply, day: int, verb: DailyVerb, details: list[str]) -> None:
        press, dailies = press_of(reply.interaction), self.dailies
        match verb, details:
            case DailyVerb.START, _:
                await self.context.require_on(reply.interaction, switches.DAILY)
                attempt = await dailies.start(press, day)
            case DailyVerb.ASK, [number]:
                attempt = await dailies.ask(press, day, int(number))
            case DailyVerb.ANSWER, [number, choice]:
                attempt = await dailies.answer(press, day, int(number), choice)
            case DailyVerb.EXPLAIN, [number]:
                attempt = require_done(await dailies.of_day(press, day))
                await self._show(reply, attempt, explaining=int(number))
                return
            case DailyVerb.SHARE, _:
                set_shared = partial(dailies.set_shared, press, day)
                await share(self.context, reply, set_shared, self._show, panel.shared)
                return
            case _:
                raise UnknownButtonError
        async with error_replies.showing(reply):
            await self._show(reply, attempt)

    async def _show(
        self,
        reply: Reply,
        attempt: Attempt,
        *,
        explaining: int | None = None,
        in_place: bool = True,
    ) -> None:
        next_daily_at = (await self.context.server(reply.interaction)).start_of_day(attempt.day + 1)
        with self.context.holding_clock(reply, attempt.id):
            screen = await self.context.draw(
                partial(panel.panel, attempt, next_daily_at, explaining)
            )
            await (reply.update if in_place else reply.private)(screen)
