"""Finished games: a list to choose from, and one of them a move at a time."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from itertools import islice

from bot.features.table.ids import REPLAY
from bot.features.table.screens import frame as table_screen
from bot.screens import ids, user_text, words
from bot.screens.game import AnyScreen
from bot.screens.ids import TableVerb
from bot.screens.parts import LONGEST_LABEL, Button, Divider, Menu, Part, Row, Screen, notice
from bot.tables import replay
from bot.tables.table import Table
from puzzles.game import Outcome, Sides
from puzzles.typed import quoted


def games_called(screens: Mapping[str, AnyScreen], typed: str) -> list[str]:
    """The games whose name or title has a word that starts with each word typed."""
    wanted = [word for word in _words(typed) if word not in ("the", "game", "games")]
    if len("".join(wanted)) < 3 or typed.startswith(("@", "<@")):
        return []
    known = {name: _words(f"{name} {screen.title}") for name, screen in screens.items()}
    return [
        name
        for name, own in known.items()
        if all(any(word.startswith(part) for word in own) for part in wanted)
    ]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['\u2019]s\\b", "", text.casefold()))


def label(screen: AnyScreen, table: Table, ended: datetime | None = None) -> str:
    """What tells two rows apart comes first, since a long label loses its end."""
    names = words.listed([_short(player.name) for player in table.players], most=3)
    date, terms = f"{ended.day} {ended:%b %H:%M}" if ended else None, screen.terms(table.settings)
    return words.dotted(screen.title, names, _result(table), date, terms)[:LONGEST_LABEL]


def _short(name: str) -> str:
    return user_text.marked(f"{name[:9]}…" if len(name) > 10 else name or "Someone")


def _result(table: Table) -> str:
    outcomes = table.result.outcomes if table.result else table.game.outcomes(table.state)
    ends = zip(table.seats, outcomes, strict=True)
    winners = [seat.player for seat, outcome in ends if outcome is Outcome.WIN]
    if table.game.sides is Sides.TEAM:
        return "Team won" if winners else "Team lost"
    if len(winners) == 1:
        return f"{_short(winners[0].name) if winners[0] else 'Bot'} won"
    if winners:
        return f"{len(winners)} seats won"
    return "A draw" if Outcome.DRAW in outcomes else "Nobody won"


def choose(labels: dict[str, str], typed: str) -> Screen:
    if typed and not labels:
        return notice(
            f"I found no finished game here for {quoted(typed)}. "
            "Type a player's name, or a game's, such as `penney`."
        )
    if not labels:
        return notice("No game has finished here yet. `/help` starts one.")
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
