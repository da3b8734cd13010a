"""Routes every button, menu and form by its id. screens/ids.py writes the ids."""

from typing import Any

import discord

from bot.commands import contest, dice, leaderboard, plans, replay, table
from bot.commands import help as help_command
from bot.commands.desk import Desk
from bot.screens.ids import ContestVerb, GameVerb, PlanVerb, TableVerb, Topic
from bot.store.standings import Board
from puzzles import PuzzleError
from puzzles.dice.sets import SETS


async def route(desk: Desk, interaction: discord.Interaction) -> None:
    async with desk.answering(interaction, public=False) as reply:
        match _fields(interaction):
            case [Topic.TABLE, table_id, verb, *detail] if verb in set(TableVerb):
                await table.press(desk, reply, int(table_id), TableVerb(verb), ":".join(detail))
            case [Topic.GAME, name, verb, *mode] if name in desk.screens and verb in set(GameVerb):
                await help_command.press(desk, reply, desk.screens[name], GameVerb(verb), *mode)
            case [Topic.LEADERBOARD, board, *page] if board in set(Board):
                await leaderboard.turn_to(desk, reply, Board(board), int(page[0]) if page else 1)
            case [Topic.PLAN, target, verb, *detail] if verb in set(PlanVerb):
                await plans.press(
                    desk, reply, target, PlanVerb(verb), "".join(detail) or _typed(interaction)
                )
            case [Topic.CONTEST, contest_id, verb, *team] if verb in set(ContestVerb):
                await contest.press(
                    desk,
                    reply,
                    int(contest_id),
                    ContestVerb(verb),
                    "".join(team) or _typed(interaction),
                )
            case [Topic.LADDER]:
                await plans.show_ladder(desk, reply)
            case [Topic.LADDER, _, rung_id]:
                await plans.press(desk, reply, rung_id, PlanVerb.OPEN, "")
            case [Topic.REPLAY, table_id]:
                await replay.show_step(desk, reply, int(table_id), 0, in_place=False)
            case [Topic.DICE_SET, name] if name in SETS:
                await dice.show_set(desk, reply, name)
            case _:
                raise PuzzleError("That button no longer works. `/help` starts a new game.")


def _fields(interaction: discord.Interaction) -> list[str]:
    data: dict[str, Any] = dict(interaction.data or {})
    return ":".join([data["custom_id"], *data.get("values", [])]).split(":")


def _typed(interaction: discord.Interaction) -> str:
    """What a form's one box holds."""
    data: dict[str, Any] = dict(interaction.data or {})
    return "".join(label["component"]["value"] for label in data.get("components", []))
