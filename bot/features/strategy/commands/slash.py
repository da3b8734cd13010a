"""/strategy"""

from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import durations
from bot.commands.context import press_of
from bot.commands.group import GameGroup
from bot.delivery import permissions
from bot.features.strategy.commands import plans
from bot.features.strategy.rules import LASTS_SECONDS
from bot.league.server import Feature
from bot.screens.parts import MENU_SIZE
from bot.tables import random_ids
from puzzles.strategy import fresh
from puzzles.strategy.ladder import find_rung, rungs


async def suggest_rungs(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    titles = {rung.id: f"{rung.number}. {rung.problem.title}" for rung in rungs().values()}
    wanted = typed.strip().lower()
    found = [key for key, title in titles.items() if wanted in f"{title} {key}".lower()]
    return [Choice(name=titles[key], value=key) for key in found[:MENU_SIZE]]


class StrategyCommands(GameGroup, name="strategy", description="Write a team's hat strategy"):
    @app_commands.command(description="Thirty hat puzzles, and how far you have climbed")
    async def ladder(self, interaction: discord.Interaction) -> None:
        async with self.desk.answering(interaction, public=False) as reply:
            await plans.show_ladder(self.desk, reply)

    @app_commands.command(name="try", description="Write a plan, and have it proved on every deal")
    @app_commands.describe(puzzle="Which puzzle of the ladder (your next one)")
    @app_commands.autocomplete(puzzle=suggest_rungs)
    async def try_rung(self, interaction: discord.Interaction, puzzle: str | None = None) -> None:
        async with self.desk.answering(interaction, public=False) as reply:
            await plans.show_rung(self.desk, reply, find_rung(puzzle) if puzzle else None)

    @app_commands.command(description="Open a puzzle to this channel's teams")
    @app_commands.describe(
        lasts="How long, from 10 minutes to 7 days (1 hour)",
        puzzle="A puzzle of the ladder, whose solution can be looked up (a fresh one)",
    )
    @app_commands.autocomplete(puzzle=suggest_rungs)
    async def contest(
        self, interaction: discord.Interaction, lasts: str = "1 hour", puzzle: str | None = None
    ) -> None:
        async with self.desk.answering(interaction, public=True) as reply:
            await self.desk.admit_board(interaction, Feature.STRATEGY)
            seconds, seed = (
                durations.seconds(lasts, "A contest", LASTS_SECONDS),
                random_ids.new_seed(),
            )
            chosen: fresh.FreshPuzzle | str = (
                find_rung(puzzle).id
                if puzzle
                else await self.desk.workers.run(partial(fresh.generate, seed))
            )
            contest = await self.desk.league.contests.open(
                press_of(interaction),
                chosen,
                seed,
                seconds,
                may_reward=permissions.runs_events(interaction),
            )
            await self.desk.show(reply, contest.id)
