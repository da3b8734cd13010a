"""Makes `/strategy challenge`, which shows this week's or enters a plan from a file."""

import json
from functools import partial

import discord
from discord import app_commands

from bot.commands import error_replies
from bot.commands.context import SlashCommand, press_of
from bot.delivery.failures import REQUEST_ERRORS
from bot.delivery.reply import Reply
from bot.features.challenge import ids
from bot.features.challenge.commands.buttons import ChallengeButtons
from bot.features.challenge.rules import LARGEST_FILE
from bot.features.challenge.screens.panel import enter_button
from bot.league import switches
from puzzles import PuzzleError
from puzzles.language import N_, _


def command(buttons: ChallengeButtons) -> SlashCommand:
    context = buttons.context

    @app_commands.command(description=N_("This week's hard hat puzzle, and its record boards"))
    @app_commands.describe(file=N_("A text file with a plan to enter (none)"))
    async def challenge(
        interaction: discord.Interaction, file: discord.Attachment | None = None
    ) -> None:
        async with context.answering(interaction, public=False) as reply:
            await context.require_on(interaction, switches.STRATEGY)
            if file is None:
                await buttons.show(reply, await buttons.weeks.get())
            else:
                await enter(reply, file)

    async def enter(reply: Reply, file: discord.Attachment) -> None:
        press, this_week = press_of(reply.interaction), await buttons.weeks.get()
        context.check_rate_limit(press.player.id)
        async with buttons.find_target(reply, ids.target(this_week.week), "") as target:
            draw = partial(await target.grade(press, await _text_of(file)), enter_button(this_week))
        async with error_replies.showing(reply):
            await reply.private(await context.draw(draw))

    return challenge


async def _text_of(file: discord.Attachment) -> str:
    if file.size > LARGEST_FILE:
        raise PuzzleError(
            _(
                "A plan's file can have up to {most:,} bytes, and that one has {size:,}.",
                most=LARGEST_FILE,
                size=file.size,
            )
        )
    try:
        content = await file.read()
        # Windows may save text as UTF-16, or begin it with a byte-order mark.
        return content.decode(json.detect_encoding(content))
    except REQUEST_ERRORS:
        raise PuzzleError(_("I couldn't fetch that file from Discord. Send it again.")) from None
    except UnicodeDecodeError:
        raise PuzzleError(
            _(
                "That file isn't plain text. Save the plan as a `.txt` file, in UTF-8, and send "
                "it again."
            )
        ) from None
