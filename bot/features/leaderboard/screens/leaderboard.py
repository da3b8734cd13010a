"""A page of one of a server's leaderboards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from bot.features.leaderboard import ids
from bot.features.leaderboard.rules import Listing, Page
from bot.features.strategy.rules import BestPlan
from bot.features.strategy.screens.ladder import server_record
from bot.league.rules import ALL_TIME, PLACEMENT_MATCHES, RATINGS, Leaderboard, Standing
from bot.screens import season, user_text, words
from bot.screens.parts import Button, Menu, Part, Row, Screen
from bot.screens.pictures import palette
from bot.tables.player import Player
from puzzles.strategy import ladder


@dataclass(frozen=True)
class About:
    title: str
    counts: str
    way_on: str
    score: Callable[[Standing], str]


def _rating_board(title: str, command: str) -> About:
    return About(
        title,
        "From the picks made in ranked matches",
        f"It takes {PLACEMENT_MATCHES} matches of `{command} mode: ranked`.",
        lambda row: f"{row.score} after {words.count(row.tries, 'match', 'matches')}",
    )


BOARDS = {
    Leaderboard.POINTS: About(
        "⭐ Season points",
        "From the daily, ranked matches and official events",
        "Try `/daily`.",
        lambda row: words.count(row.score, "point"),
    ),
    Leaderboard.COINS: _rating_board("🪙 Coin rating", "/penney challenge"),
    Leaderboard.DICE: _rating_board("🎲 Dice rating", "/dice duel"),
    Leaderboard.WINS: About(
        "🏆 Wins",
        "Duels against people",
        "Challenge a friend with `/penney challenge`.",
        lambda row: f"{words.count(row.score, 'win')} in {words.count(row.tries, 'game')}",
    ),
    Leaderboard.DAILY: About(
        "🔥 Daily streak",
        "The most days in a row",
        "Start one with `/daily`.",
        lambda row: words.count(row.score, "day"),
    ),
    Leaderboard.LADDER: About(
        "📜 Ladder",
        "Rungs earned",
        "Start with `/strategy ladder`.",
        lambda row: f"{row.score} of {len(ladder.rungs())} rungs",
    ),
    Leaderboard.TEAMS: About(
        "🎩 Hat-team streaks",
        "The most wins in a row by the same people",
        "Win `/hats play` with a friend.",
        lambda row: f"{row.score} in a row",
    ),
}


def leaderboard(page: Page, viewer: Player, records: Sequence[BestPlan]) -> Screen:
    about = BOARDS[page.board]
    rows = [_row(about, listing, is_own=listing == page.own) for listing in page.listings]
    if page.own is None:
        who = f"{user_text.name(viewer.name)} isn't" if rows else "Nobody is"
        yet = " yet" if page.season in (ALL_TIME, page.this_season) else ""
        rows.append(f"{'-# ' if rows else ''}{who} on the board{yet}. {about.way_on}")
    elif page.own not in page.listings:
        own = _row(about, page.own, is_own=True)
        is_above = page.own.standing.place < page.listings[0].standing.place
        rows = [own, "-# ⋯", *rows] if is_above else [*rows, "-# ⋯", own]
    parts: list[Part] = [
        f"## {about.title}\n-# {_span(page)}\n-# {about.counts}",
        words.lines(*rows),
    ]
    if records:
        held = (f"{ladder.find_rung(b.rung_id).problem.title}: {server_record(b)}" for b in records)
        parts.append(words.lines("### Records on the unsettled puzzles", *held))
    return Screen([*parts, *_controls(page, viewer.id)], palette.GOLD)


def _row(about: About, listing: Listing, *, is_own: bool) -> str:
    names = [user_text.name(name) for name in listing.names]
    if listing.size > len(names):
        names.append(f"{listing.size - len(names)} more")
    standing = listing.standing
    row = words.ranked(
        standing.rank, words.listed(names), about.score(standing), medal=standing.score > 0
    )
    return f"{row} 👈" if is_own else row


def _span(page: Page) -> str:
    if page.season == ALL_TIME:
        return "Highest of all time" if page.board in RATINGS else "All time"
    if page.season == page.this_season:
        return f"{season.name(page.season)} · ends {words.when(page.season_ends_at)}"
    return f"{season.name(page.season)} · final"


def _controls(page: Page, viewer_id: int) -> list[Part]:
    parts: list[Part] = []
    if page.pages > 1:

        def turn(label: str, number: int) -> Button:
            button_id = ids.leaderboard(viewer_id, page.board, page.season, number)
            return Button(label, button_id, disabled=not 1 <= number <= page.pages)

        turns = [turn("Previous", page.number - 1), turn("Next", page.number + 1)]
        parts += [f"-# Page {page.number} of {page.pages}", Row(turns)]
    spans = {page.this_season: "This season", ALL_TIME: "All time"}
    spans |= {past: season.name(past) for past in page.past_seasons}
    boards = {str(board): about.title for board, about in BOARDS.items()}
    return [
        *parts,
        Menu(ids.leaderboard(viewer_id, ids.IN, page.season), "Board", boards, [page.board]),
        Menu(
            ids.leaderboard(viewer_id, page.board),
            "Season",
            {str(span): label for span, label in spans.items()},
            [str(page.season)],
        ),
    ]
