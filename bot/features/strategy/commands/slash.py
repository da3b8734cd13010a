from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import durations
from bot.commands.context import CommandContext, press_of
from bot.delivery import languages
from bot.features.strategy.commands.ladder import LadderButtons
from bot.features.strategy.rules import LASTS_SECONDS
from bot.features.strategy.service.contests import Contests
from bot.league import switches
from bot.panels.plans.screens.about import rung_title
from bot.screens.parts import MENU_SIZE
from bot.tables import random_ids
from puzzles.hats.catalogue import fresh
from puzzles.hats.catalogue.ladder import find_rung, rungs
from puzzles.hats.plans.problem import Problem
from puzzles.language import N_, speaking
from puzzles.typed import unaccented


async def suggest_rungs(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    with speaking(languages.of_reply(interaction, public=False)):
        titles = {rung.id: rung_title(rung) for rung in rungs().values()}
    wanted = unaccented(typed.strip())
    found = [key for key, title in titles.items() if wanted in unaccented(f"{title} {key}")]
    return [Choice(name=titles[key], value=key) for key in found[:MENU_SIZE]]


class StrategyCommands(
    app_commands.Group,
    name="strategy",
    description=N_("Write a plan that a whole team of hat wearers follows"),
):
    def __init__(self, context: CommandContext, buttons: LadderButtons, contests: Contests) -> None:
        super().__init__()
        self.context, self.buttons, self.contests = context, buttons, contests

    @app_commands.command(
        description=N_("Hat puzzles from easy to unsolved, and how far you have climbed")
    )
    async def ladder(self, interaction: discord.Interaction) -> None:
        async with self.context.answering(interaction, public=False) as reply:
            await self.buttons.show_ladder(reply)

    @app_commands.command(
        name="try", description=N_("Write a plan for a hat puzzle, and see how well it does")
    )
    @app_commands.describe(puzzle=N_("Which puzzle of the ladder (your next one)"))
    @app_commands.autocomplete(puzzle=suggest_rungs)
    async def try_rung(self, interaction: discord.Interaction, puzzle: str | None = None) -> None:
        async with self.context.answering(interaction, public=False) as reply:
            await self.buttons.show_rung(reply, find_rung(puzzle) if puzzle else None)

    @app_commands.command(description=N_("Open a puzzle to this channel's teams"))
    @app_commands.describe(
        lasts=N_("How long, from 10 minutes to 7 days (1 hour)"),
        puzzle=N_("A puzzle of the ladder (a fresh one)"),
    )
    @app_commands.autocomplete(puzzle=suggest_rungs)
    async def contest(
        self, interaction: discord.Interaction, lasts: str = "1 hour", puzzle: str | None = None
    ) -> None:
        async with self.context.answering(interaction, public=True) as reply:
            await self.context.admit_event(interaction, switches.STRATEGY)
            seconds, seed = (
                durations.seconds(lasts, LASTS_SECONDS),
                random_ids.new_seed(),
            )
            chosen: Problem | str = (
                find_rung(puzzle).id
                if puzzle
                else await self.context.work_queue.run(
                    press_of(interaction), partial(fresh.generate, seed)
                )
            )
            contest = await self.contests.open(press_of(interaction), chosen, seed, seconds)
            await self.context.show(reply, contest.id)
