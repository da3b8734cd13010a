"""Finished games: a list to choose from, and one of them a move at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from bot.features.table.ids import REPLAY
from bot.features.table.screens import frame as table_screen
from bot.screens import ids, user_text, words
from bot.screens.game import AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import LONGEST_LABEL, Button, Divider, Menu, Part, Row, Screen, notice
from bot.tables import replay
from bot.tables.table import Table
from puzzles.typed import quoted


def label(screen: AnyScreen, table: Table) -> str:
    names = words.listed(
        [user_text.marked(player.name or "Someone") for player in table.players], most=3
    )
    return words.dotted(screen.title, names, screen.terms(table.settings))[:LONGEST_LABEL]


def choose(screens: Mapping[str, AnyScreen], tables: Sequence[Table], name: str) -> Screen:
    if name and not tables:
        return notice(f"Nobody called {quoted(name)} has finished a game here.")
    if not tables:
        return notice("No game has finished here yet. `/help` starts one.")
    labels = {str(table.id): label(screens[table.game.name], table) for table in tables}
    text = "### ⏪ Replay\n-# Newest first. For an older game, type a name after `/replay game:`"
    return Screen([text, Menu(REPLAY, "Choose a game", labels)])


def step(screen: AnyScreen, table: Table, number: int) -> Screen:
    """The board as the channel saw it, after so many moves."""
    last = len(table.moves)
    position = next(islice(replay.positions(table), number, None))
    scene = replace(table_screen.scene(position), due_at=None)
    board = screen.board(table.game.view(position.state, None), scene)
    caption = "The start"
    if number:
        move = table.moves[number - 1]
        told = user_text.plain(screen.told(move.move))
        caption = f"Move {number} of {last}: {scene.name(move.seat)} · {told}"

    def go(text: str, to: int) -> Button:
        button_id = ids.table(table.id, TableVerb.STEP, to, text)
        return Button(text, button_id, disabled=to == number or not 0 <= to <= last)

    parts: list[Part] = [
        f"## ⏪ {screen.title}\n-# {screen.terms(table.settings)}",
        *(part for part in board if not isinstance(part, Row | Menu)),
        Divider(),
        caption,
        Row([go("First", 0), go("Back", number - 1), go("Next", number + 1), go("Last", last)]),
        Row([Button("Record", ids.table(table.id, TableVerb.RECORD))]),
    ]
    return Screen(parts, screen.accent)
