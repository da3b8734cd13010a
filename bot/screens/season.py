"""Seasons in words: their names, their points, their titles and their podium."""

from bot.league import rules
from bot.league.rules import Title
from bot.league.server import first_of
from bot.screens import words
from puzzles.game import Outcome

TITLES = {1: "🥇 Champion", 2: "🥈 Runner-up", 3: "🥉 Third"}

_PLACES = words.listed([str(worth) for worth in rules.FOR_A_PLACE.values()])
POINTS = (
    f"**Season points**, each month: {rules.FOR_A_RIGHT_ANSWER} for a right daily answer. "
    f"{rules.FOR_A_MATCH[Outcome.WIN]} for a ranked win and {rules.FOR_A_MATCH[Outcome.DRAW]} "
    f"for a draw, up to {rules.MOST_FOR_MATCHES} a day. {_PLACES} for the top three of an "
    f"official contest or tournament, and {rules.FOR_TAKING_PART} for the rest who played."
)


def name(season: int) -> str:
    return f"{first_of(season):%B %Y}"


def title(held: Title) -> str:
    return f"{TITLES[held.place]}, {name(held.season)}"


def stakes(*, official: bool) -> str:
    """For a contest or a tournament that is still open."""
    if official:
        return "Counts for season points"
    return "Friendly: no season points"


def earned(rank: int) -> str:
    return f"⭐\xa0+{rules.points_for_rank(rank)}"
