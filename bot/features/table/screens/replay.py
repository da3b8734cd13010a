"""Shows finished games: a list to choose from, and one of them a move or a race at a time."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import islice
from typing import Protocol, runtime_checkable

from babel.dates import format_skeleton

from bot.features.table.ids import REPLAY
from bot.features.table.screens import frame
from bot.screens import ids, user_text, words
from bot.screens.game import AnyScreen, Scene
from bot.screens.ids import TableVerb
from bot.screens.parts import LONGEST_LABEL, Button, Divider, Menu, Part, Row, Screen, notice
from bot.screens.pictures.canvas import Detail, at_most
from bot.tables import replay
from bot.tables.table import Table, View
from puzzles import PuzzleError, language
from puzzles.game import Outcome, Sides
from puzzles.language import _, ngettext
from puzzles.typed import quoted, unaccented


@runtime_checkable
class HasRaces(Protocol):
    """Such a screen can show one at a time the races that a move runs all at once."""

    def races_run(self, view: View) -> int: ...

    def after_race(self, view: View, scene: Scene, number: int) -> list[Part]: ...


def games_called(screens: Mapping[str, AnyScreen], typed: str) -> list[str]:
    """Find the games whose name or title has a word that starts with each word typed."""
    wanted = [word for word in _words(typed) if word not in ("the", "game", "games")]
    if len("".join(wanted)) < 3 or typed.startswith(("@", "<@")):
        return []
    known = {name: _words(" ".join([name, *_names(screen)])) for name, screen in screens.items()}
    return [
        name
        for name, own in known.items()
        if all(any(word.startswith(part) for word in own) for part in wanted)
    ]


def _names(screen: AnyScreen) -> list[str]:
    english = [name for name in (screen.title, screen.also_called) if name]
    return [*english, *map(_, english)]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", re.sub("['\u2019]s\\b", "", unaccented(text)))


def label(screen: AnyScreen, table: Table, ended: datetime | None = None) -> str:
    """What tells two rows apart comes first, since a long label loses its end."""
    names = words.listed([_short(player.name) for player in table.players], most=3)
    date = _day_and_time(ended) if ended else None
    terms = user_text.unescaped(frame.terms_of(screen, table))
    return words.dotted(_(screen.title), names, _result(table), date, terms)[:LONGEST_LABEL]


def _day_and_time(moment: datetime) -> str:
    code = language.current().code
    return " ".join(format_skeleton(part, moment, locale=code) for part in ("MMMd", "Hm"))


def _short(name: str) -> str:
    return user_text.marked(f"{name[:9]}…" if len(name) > 10 else name or _("Someone"))


def _result(table: Table) -> str:
    outcomes = table.result.outcomes if table.result else table.game.outcomes(table.state)
    ends = zip(table.seats, outcomes, strict=True)
    winners = [seat.player for seat, outcome in ends if outcome is Outcome.WIN]
    if table.game.sides is Sides.TEAM:
        return _("Team won") if winners else _("Team lost")
    if len(winners) == 1:
        return _("{name} won", name=_short(winners[0].name) if winners[0] else _("Bot"))
    if winners:
        return ngettext("{n} seat won", "{n} seats won", len(winners))
    return _("A draw") if Outcome.DRAW in outcomes else _("Nobody won")


def choose(labels: dict[str, str], typed: str) -> Screen:
    if typed and not labels:
        return notice(
            _(
                "I found no finished game here for {typed}. "
                "Type a player's name, or a game's, such as `penney`.",
                typed=quoted(typed),
            )
        )
    if not labels:
        return notice(_("No game has finished here yet. `/help` starts one."))
    text = _("### ⏪ Replay\n-# Newest first. For an older game, type a name after `/replay game:`")
    return Screen([text, Menu(REPLAY, _("Choose a game"), labels)])


def step(screen: AnyScreen, table: Table, number: int) -> Screen:
    """Show the board after so many moves. Numbers past the last move stand for its races."""
    last, moves_by_step = len(table.moves), _steps(screen, table)
    if number not in moves_by_step:
        raise PuzzleError(_("This replay has no such step."))
    position = next(islice(replay.positions(table), moves_by_step[number], None))
    scene = replace(frame.scene(position), due_at=None, is_replay=True)
    view = table.game.view(position.state, None)
    if number > last and isinstance(screen, HasRaces):
        board = at_most(Detail.STILL, partial(screen.after_race, view, scene, number - last))
    else:
        board = at_most(Detail.STILL, partial(screen.board, view, scene))
    order = list(moves_by_step)
    place = order.index(number)

    def go(text: str, name: str, to: int) -> Button:
        # The name keeps two buttons that lead to the same step from sharing an id.
        to = order[min(max(to, 0), len(order) - 1)]
        return Button(text, ids.table(table.id, TableVerb.STEP, to, name), disabled=to == number)

    buttons = [
        go(_("First"), "First", 0),
        go(_("Back"), "Back", place - 1),
        go(_("Next"), "Next", place + 1),
        go(_("Last"), "Last", len(order) - 1),
    ]
    parts: list[Part] = [
        f"## ⏪ {_(screen.title)}\n-# {frame.terms_of(screen, table)}",
        *(part for part in board if not isinstance(part, Row | Menu)),
        Divider(),
        *([_caption(screen, table, scene, number)] if number <= last else []),
        Row(buttons),
        Row([Button(_("Record"), ids.table(table.id, TableVerb.RECORD))]),
    ]
    return Screen(parts, screen.accent)


def _steps(screen: AnyScreen, table: Table) -> dict[int, int]:
    """List each step's number and the moves made by then. Races come before their result."""
    last = len(table.moves)
    if not isinstance(screen, HasRaces):
        return {moves: moves for moves in range(last + 1)}
    steps: dict[int, int] = {}
    for moves, position in enumerate(replay.positions(table)):
        for race in range(screen.races_run(table.game.view(position.state, None))):
            steps.setdefault(last + race + 1, moves)
        steps[moves] = moves
    return steps


def _caption(screen: AnyScreen, table: Table, scene: Scene, number: int) -> str:
    if not number:
        return _("The start")
    move = table.moves[number - 1]
    return _(
        "Move {number} of {last}: {name} · {move}",
        number=number,
        last=len(table.moves),
        name=scene.name(move.seat),
        move=user_text.plain(screen.told(move.move)),
    )
