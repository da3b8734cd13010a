"""/strategy"""

import re
from functools import partial

import discord
from discord import app_commands
from discord.app_commands import Choice

from bot.commands import plans
from bot.commands.desk import press_of
from bot.commands.group import GameGroup
from bot.delivery import permissions
from bot.league.contest import LONGEST_SECONDS, SHORTEST_SECONDS
from bot.screens.parts import MENU_SIZE
from bot.tables import service
from puzzles import PuzzleError
from puzzles.strategy import fresh
from puzzles.strategy.ladder import rung, rungs
from puzzles.typed import quoted, tidy

LASTS_EXAMPLE = "For example: `30 minutes`, `2h` or `3 days`."

_SPAN = re.compile(
    r"([0-9]{1,6}(?:[.,][0-9]{1,2})?) ?(m|min|minute|h|hr|hour|d|day|w|week)s?(?![a-z])[ ,]*"
)
_SECONDS = {"m": 60, "h": 3600, "d": 86_400, "w": 604_800}


async def suggest_rungs(_: discord.Interaction, typed: str) -> list[Choice[str]]:
    titles = {step.id: f"{step.number}. {step.challenge.title}" for step in rungs().values()}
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
            await plans.show_rung(self.desk, reply, rung(puzzle) if puzzle else None)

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
            permissions.require_room_for_a_board(interaction)
            seconds, seed = _seconds(lasts), service.new_seed()
            chosen: fresh.FreshPuzzle | str = (
                rung(puzzle).id
                if puzzle
                else await self.desk.workers.run(partial(fresh.generate, seed))
            )
            contest = await self.desk.contests.open(press_of(interaction), chosen, seed, seconds)
            await self.desk.show(reply, contest.id)


def _seconds(typed: str) -> int:
    text = re.sub(r"^(?:an?|one) ", "1 ", tidy(typed, 60, LASTS_EXAMPLE).lower().rstrip("."))
    if not text or _SPAN.sub("", text):
        raise PuzzleError(
            f"I can't read {quoted(typed or '?')} as a length of time. {LASTS_EXAMPLE}"
        )
    spans = _SPAN.findall(text)
    seconds = round(sum(float(n.replace(",", ".")) * _SECONDS[unit[0]] for n, unit in spans))
    if not SHORTEST_SECONDS <= seconds <= LONGEST_SECONDS:
        raise PuzzleError(f"A contest lasts from 10 minutes to 7 days. {LASTS_EXAMPLE}")
    return seconds
