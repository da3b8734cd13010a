"""A page of one of a server's leaderboards."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from bot.league.paging import Page
from bot.screens import ids, words
from bot.screens.parts import Button, Menu, Part, Row, Screen
from bot.screens.pictures import palette
from bot.screens.strategy.ladder import server_record
from bot.store.plans import Best
from bot.store.standings import PLACEMENT_MATCHES, Board, Standing
from puzzles.strategy import ladder

MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}


@dataclass(frozen=True)
class About:
    title: str
    counts: str
    way_on: str
    score: Callable[[Standing], str]


def _rating_board(title: str, command: str) -> About:
    return About(
        title,
        f"Picks in ranked matches, after {PLACEMENT_MATCHES} of them",
        f"Play `{command} mode: ranked` with a friend.",
        lambda row: f"{row.score} after {words.count(row.tries, 'match', 'matches')}",
    )


BOARDS = {
    Board.WINS: About(
        "🏆 Wins",
        "Duels against people",
        "Challenge a friend with `/penney challenge`.",
        lambda row: f"{words.count(row.score, 'win')} in {words.count(row.tries, 'game')}",
    ),
    Board.COINS: _rating_board("🪙 Coin rating", "/penney challenge"),
    Board.DICE: _rating_board("🎲 Dice rating", "/dice duel"),
    Board.LADDER: About(
        "📜 Ladder",
        "Rungs earned",
        "Start with `/strategy ladder`.",
        lambda row: f"{row.score} of {len(ladder.rungs())} rungs",
    ),
}


def leaderboard(board: Board, page: Page, records: Mapping[str, Best]) -> Screen:
    about = BOARDS[board]
    rows = (row(s.rank, s.name, about.score(s), medal=s.score > 0) for s in page.standings)
    parts: list[Part] = [
        f"## {about.title}\n-# {about.counts}, in this server",
        words.lines(*rows) or f"Nobody is on the board yet. {about.way_on}",
    ]
    if records:
        held = (
            f"{ladder.rung(key).challenge.title}: {server_record(records[key])}" for key in records
        )
        parts.append(words.lines("### Records on the unsettled puzzles", *held))
    if page.pages > 1:
        number = page.number
        back = Button("Previous", ids.leaderboard(board, number - 1), disabled=number == 1)
        on = Button("Next", ids.leaderboard(board, number + 1), disabled=number == page.pages)
        parts += [f"-# Page {number} of {page.pages}", Row([back, on])]
    others = {str(other): BOARDS[other].title for other in Board if other is not board}
    return Screen([*parts, Menu(ids.leaderboard(), "Another board", others)], palette.GOLD)


def row(rank: int, name: str, score: str, *, medal: bool = True) -> str:
    # Discord would renumber a line that began "2.", which would undo shared ranks.
    return f"`#{rank}` {words.name(name)} · {score}{MEDALS.get(rank, '') if medal else ''}"
