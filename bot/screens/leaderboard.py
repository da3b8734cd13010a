"""A page of one of a server's leaderboards."""

from collections.abc import Mapping

from bot.league.paging import Page
from bot.screens import ids, words
from bot.screens.ids import Topic
from bot.screens.parts import Button, Part, Row, Screen
from bot.screens.pictures import palette
from bot.screens.strategy.ladder import server_record
from bot.store.plans import Best
from puzzles.strategy import ladder

MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}


def wins(page: Page) -> Screen:
    rows = (
        row(
            s.rank,
            s.name,
            f"{words.count(s.won, 'win')} in {words.count(s.tried, 'game')}",
            medal=s.won > 0,
        )
        for s in page.standings
    )
    body = (
        words.lines(*rows)
        or "Nobody is on the board yet. Challenge a friend with `/penney challenge`."
    )
    other = Button("Ladder", ids.leaderboard(Topic.RUNGS, 1))
    return _paged(
        ["## 🏆 Wins\n-# Duels against people, in this server", body], Topic.WINS, page, other
    )


def rungs(page: Page, records: Mapping[str, Best]) -> Screen:
    rows = (row(s.rank, s.name, f"{s.won} of {len(ladder.rungs())} rungs") for s in page.standings)
    parts: list[Part] = [
        "## 📜 Ladder\n-# Rungs earned, in this server",
        words.lines(*rows) or "Nobody is on the board yet. Start with `/strategy ladder`.",
    ]
    if records:
        held = (
            f"{ladder.rung(key).challenge.title}: {server_record(best)}"
            for key, best in records.items()
        )
        parts.append(words.lines("### Records on the unsettled puzzles", *held))
    return _paged(parts, Topic.RUNGS, page, Button("Wins", ids.leaderboard(Topic.WINS, 1)))


def row(rank: int, name: str, score: str, *, medal: bool = True) -> str:
    # Discord would renumber a line that began "2.", which would undo shared ranks.
    return f"`#{rank}` {words.name(name)} · {score}{MEDALS.get(rank, '') if medal else ''}"


def _paged(parts: list[Part], board: Topic, page: Page, other: Button) -> Screen:
    if page.pages == 1:
        return Screen([*parts, Row([other])], palette.GOLD)
    back = Button("Previous", ids.leaderboard(board, page.number - 1), disabled=page.number == 1)
    on = Button("Next", ids.leaderboard(board, page.number + 1), disabled=page.number == page.pages)
    return Screen(
        [*parts, f"-# Page {page.number} of {page.pages}", Row([back, on, other])], palette.GOLD
    )
