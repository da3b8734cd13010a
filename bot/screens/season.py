"""Seasons in words: their names, their points, their titles and their podium."""

from bot.features.announcements import pictures
from bot.features.announcements.rules import Post
from bot.league import points
from bot.league.server import first_of
from bot.screens import ids, user_text, words
from bot.screens.parts import Button, Row, Screen
from bot.screens.pictures import palette
from bot.store.seasons import Title
from bot.store.standings import Leaderboard
from puzzles.game import Outcome

TITLES = {1: "🥇 Champion", 2: "🥈 Runner-up", 3: "🥉 Third"}
MOST_ON_A_PODIUM = 20

_PLACES = words.listed([str(worth) for worth in points.FOR_A_PLACE.values()])
POINTS = (
    f"**Season points**, each month: {points.FOR_A_RIGHT_ANSWER} for a right daily answer. "
    f"{points.FOR_A_MATCH[Outcome.WIN]} for a ranked win and {points.FOR_A_MATCH[Outcome.DRAW]} "
    f"for a draw, up to {points.MOST_FOR_MATCHES} a day. {_PLACES} for the top three of an "
    f"official contest or tournament, and {points.FOR_TAKING_PART} for the rest who played."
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
    return f"⭐\xa0+{points.for_rank(rank)}"


def closing(post: Post) -> Screen:
    shown = post.honours[:MOST_ON_A_PODIUM]
    rows = (
        f"{TITLES[h.rank]} {user_text.name(h.player.name)} · {words.count(h.score, 'point')}"
        for h in shown
    )
    unshown = len(post.honours) - len(shown)
    more = f"-# And {unshown} more on equal points" if unshown else None
    whole = Button("Full table", ids.leaderboard(ids.ANYONE, Leaderboard.POINTS, post.period, 1))
    return Screen(
        [
            f"## 🏆 The {name(post.period)} season",
            pictures.podium({honour.rank: honour.score for honour in post.honours}),
            words.lines(*rows, more),
            "-# A new season has begun. Points start again, and ratings carry over.",
            Row([whole]),
        ],
        palette.GOLD,
    )
