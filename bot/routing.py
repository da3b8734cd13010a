"""Routes every button, menu and form by its id. screens/ids.py writes the ids."""

from typing import Any

import discord

from bot.commands.context import CommandContext
from bot.delivery.reply import Reply
from bot.features.daily import commands as daily
from bot.features.help import commands as help_command
from bot.features.leaderboard import commands as leaderboard
from bot.features.open_games import commands as games
from bot.features.privacy import commands as privacy
from bot.features.server_settings import commands as settings
from bot.features.strategy.commands import contest, plans
from bot.features.table.commands import play as table
from bot.features.table.commands import replay
from bot.features.tournament import commands as tournament
from bot.games.dice import commands as dice
from bot.screens import ids
from bot.screens.ids import (
    ContestVerb,
    DailyVerb,
    GameVerb,
    OpenVerb,
    PlanVerb,
    PrivacyVerb,
    Setting,
    TableVerb,
    Topic,
    TournamentVerb,
)
from bot.store.standings import Leaderboard
from puzzles import PuzzleError
from puzzles.dice.sets import SETS


async def route(context: CommandContext, interaction: discord.Interaction) -> None:
    async with context.answering(interaction, public=False) as reply:
        await _dispatch(context, reply, _fields(interaction))


async def _dispatch(context: CommandContext, reply: Reply, fields: list[str]) -> None:  # noqa: C901 (a flat table)
    match fields:
        case [Topic.TABLE, table_id, verb, *detail] if verb in set(TableVerb):
            await table.on_press(context, reply, int(table_id), TableVerb(verb), ":".join(detail))
        case [Topic.GAME, name, verb, *mode] if name in context.screens and verb in set(GameVerb):
            await help_command.on_press(
                context, reply, context.screens[name], GameVerb(verb), *mode
            )
        case [Topic.LEADERBOARD, viewer_id, ids.IN, season, board] if board in set(Leaderboard):
            await leaderboard.turn_to(
                context, reply, int(viewer_id), Leaderboard(board), int(season)
            )
        case [Topic.LEADERBOARD, viewer_id, board, *place] if board in set(Leaderboard):
            await leaderboard.turn_to(
                context, reply, int(viewer_id), Leaderboard(board), *map(int, place)
            )
        case [Topic.PLAN, target, verb, *detail] if verb in set(PlanVerb):
            await plans.on_press(context, reply, target, PlanVerb(verb), "".join(detail))
        case [Topic.CONTEST, contest_id, verb, *detail] if verb in set(ContestVerb):
            await contest.on_press(
                context, reply, int(contest_id), ContestVerb(verb), "".join(detail)
            )
        case [Topic.TOURNAMENT, event_id, verb, *page] if verb in set(TournamentVerb):
            await tournament.on_press(
                context, reply, int(event_id), TournamentVerb(verb), *map(int, page)
            )
        case [Topic.DAILY]:
            await daily.show_today(context, reply)
        case [Topic.DAILY, day, verb, *details] if verb in set(DailyVerb):
            await daily.on_press(context, reply, int(day), DailyVerb(verb), details)
        case [Topic.SETTING, setting, *values] if setting in set(Setting):
            await settings.on_press(context, reply, Setting(setting), values)
        case [Topic.OPEN, activity_id, verb] if verb in set(OpenVerb):
            await games.on_press(context, reply, int(activity_id), OpenVerb(verb))
        case [Topic.PRIVACY, verb] if verb in set(PrivacyVerb):
            await privacy.on_press(context, reply, PrivacyVerb(verb))
        case [Topic.HELP]:
            await help_command.show_overview(context, reply)
        case [Topic.COMMANDS]:
            await help_command.show_commands(context, reply)
        case [Topic.LADDER]:
            await plans.show_ladder(context, reply)
        case [Topic.LADDER, _, rung_id]:
            await plans.on_press(context, reply, rung_id, PlanVerb.OPEN, "")
        case [Topic.REPLAY, table_id]:
            await replay.show_step(context, reply, int(table_id), 0, in_place=False)
        case [Topic.DICE_SET, name] if name in SETS:
            await dice.show_set(context, reply, name)
        case _:
            raise PuzzleError("That button no longer works. `/help` starts a new game.")


def _fields(interaction: discord.Interaction) -> list[str]:
    """The id's fields, and then what was chosen in a menu or typed in a form."""
    data: dict[str, Any] = dict(interaction.data or {})
    typed = [label["component"]["value"] for label in data.get("components", [])]
    return [*":".join([data["custom_id"], *data.get("values", [])]).split(":"), *typed]
