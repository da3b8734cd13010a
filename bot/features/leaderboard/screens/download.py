"""Shows a whole leaderboard, as a sheet."""

from collections.abc import Sequence

from bot.features.leaderboard.rules import Line
from bot.features.leaderboard.screens.leaderboard import BOARDS
from bot.league.rules import ALL_TIME, Leaderboard
from bot.league.server import first_of
from bot.screens import season as seasons
from bot.screens import words
from bot.screens.parts import Screen
from bot.screens.sheet import Cell, sheet
from puzzles.language import N_, _, ngettext

_COLUMNS = {
    Leaderboard.POINTS: [N_("Points")],
    Leaderboard.COINS: [N_("Rating"), N_("Matches")],
    Leaderboard.DICE: [N_("Rating"), N_("Matches")],
    Leaderboard.BLUFF: [N_("Rating"), N_("Matches")],
    Leaderboard.RIDDLES: [N_("Rating"), N_("Riddles")],
    Leaderboard.WINS: [N_("Wins"), N_("Games")],
    Leaderboard.DAILY: [N_("Days in a row")],
    Leaderboard.LADDER: [N_("Rungs")],
    Leaderboard.TEAMS: [N_("Wins in a row")],
}
"""These head a standing's score and, where the board shows them, its tries."""


def download(board: Leaderboard, season: int, lines: Sequence[Line]) -> Screen:
    header = [_("Rank"), _("Name"), _("Discord id"), *map(_, _COLUMNS[board])]
    is_all_time = season == ALL_TIME
    name = f"{board}-{'all-time' if is_all_time else first_of(season).isoformat()[:7]}"
    about = words.dotted(
        _(BOARDS[board].title),
        _("All time") if is_all_time else seasons.name(season),
        ngettext("{n:,} row", "{n:,} rows", len(lines)),
    )
    return Screen([about, sheet(name, header, (_row(line)[: len(header)] for line in lines))])


def _row(line: Line) -> list[Cell]:
    return [
        line.standing.rank or None,
        ", ".join(player.name or _("Someone") for player in line.players),
        " ".join(str(player.id) for player in line.players if player.is_known),
        line.standing.score,
        line.standing.tries,
    ]
