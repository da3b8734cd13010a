"""A page of a server's wins board."""

from bot.league.wins import Page
from bot.screens import ids, words
from bot.screens.parts import Button, Part, Row, Screen
from bot.screens.pictures import palette
from bot.store.results import Standing

MEDALS = {1: " 🥇", 2: " 🥈", 3: " 🥉"}


def wins(page: Page) -> Screen:
    parts: list[Part] = [
        "## 🏆 Wins\n-# Duels against people, in this server",
        words.lines(*map(_row, page.standings))
        or "Nobody is on the board yet. Challenge a friend with `/penney challenge`.",
    ]
    if page.pages > 1:
        back = Button("Previous", ids.wins(page.number - 1), disabled=page.number == 1)
        on = Button("Next", ids.wins(page.number + 1), disabled=page.number == page.pages)
        parts += [f"-# Page {page.number} of {page.pages}", Row([back, on])]
    return Screen(parts, palette.GOLD)


def _row(standing: Standing) -> str:
    # Discord would renumber a line that began "2.", which would undo shared ranks.
    medal = MEDALS.get(standing.rank, "") if standing.wins else ""
    record = f"{words.count(standing.wins, 'win')} in {words.count(standing.played, 'game')}"
    return f"`#{standing.rank}` {words.name(standing.name)} · {record}{medal}"
