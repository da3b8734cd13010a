"""/daily, and its buttons."""

from functools import partial
from typing import Any

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.daily import rules
from bot.features.daily.rules import Attempt
from bot.features.daily.screens import panel
from bot.league import streaks
from bot.league.server import Feature
from bot.screens.ids import DailyVerb
from puzzles import PuzzleError


def commands(context: CommandContext) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="daily", description="Three quick questions, new every day")
    async def play_daily(interaction: discord.Interaction) -> None:
        async with context.answering(interaction, public=False) as reply:
            await show_today(context, reply)

    return [play_daily]


async def show_today(context: CommandContext, reply: Reply) -> None:
    here = await context.require_on(reply.interaction, Feature.DAILY)
    press, now, dailies = press_of(reply.interaction), context.clock(), context.league.dailies
    # Someone who was in the middle of a question at midnight gets that question back.
    late = await dailies.on_the_clock(press, here.day(now) - 1)
    if attempt := late or await dailies.of_day(press, here.day(now)):
        await _show(context, reply, attempt, in_place=False)
    else:
        streak = await streaks.of_days(context.reader, here, press.player.id, now)
        await reply.private(panel.invitation(here.day(now), streak))


async def on_press(
    context: CommandContext, reply: Reply, day: int, verb: DailyVerb, details: list[str]
) -> None:
    press, dailies = press_of(reply.interaction), context.league.dailies
    match verb, details:
        case DailyVerb.START, _:
            await context.require_on(reply.interaction, Feature.DAILY)
            attempt = await dailies.start(press, day)
        case DailyVerb.ASK, [number]:
            attempt = await dailies.act(press, day, partial(rules.ask, number=int(number)))
        case DailyVerb.ANSWER, [number, choice]:
            step = partial(rules.answer, number=int(number), choice=choice)
            attempt = await dailies.act(press, day, step)
        case DailyVerb.EXPLAIN, [number]:
            await _show(
                context, reply, await _finished(context, reply, day), explaining=int(number)
            )
            return
        case _:
            await context.admit(reply.interaction)
            context.check_rate_limit(press.player.id)
            await reply.public(panel.shared(await _finished(context, reply, day)))
            return
    async with error_replies.showing(reply):
        await _show(context, reply, attempt)


async def _finished(context: CommandContext, reply: Reply, day: int) -> Attempt:
    attempt = await context.league.dailies.of_day(press_of(reply.interaction), day)
    if attempt is None or not attempt.is_done:
        raise PuzzleError("You haven't finished that daily. `/daily` has today's.")
    return attempt


async def _show(
    context: CommandContext,
    reply: Reply,
    attempt: Attempt,
    *,
    explaining: int | None = None,
    in_place: bool = True,
) -> None:
    next_daily_at = (await context.server(reply.interaction)).start_of_day(attempt.day + 1)
    screen = await context.draw(partial(panel.panel, attempt, next_daily_at, explaining))
    await (reply.update if in_place else reply.private)(screen)
