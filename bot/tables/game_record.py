"""Writes a finished game as JSON that anyone can check: every draw follows from its seed."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction

from pydantic import ValidationError

from bot.tables import play, replay
from bot.tables.places import DMS
from bot.tables.player import Player
from bot.tables.serialization import adapter, to_plain
from bot.tables.table import AnyGame, Move, Phase, Seat, Table, Timing
from puzzles import PuzzleError
from puzzles.chance import Draws, seal
from puzzles.game import PlannedGame
from puzzles.typed import quoted

FORMAT = 1
MOST_STEPS = 1200

DAMAGED = "This record is damaged: it holds a setting or a value that its game cannot have."
_HUGE_NUMBER = re.compile(r"\s*[-+]?[\d_./]+e[-+]?[\d_]{4,}\s*", re.IGNORECASE)
"""A number such as 1e999999999 would take hours to read as a fraction."""


@dataclass(frozen=True)
class RecordedMove:
    round: int
    seat: int
    move: str
    by_bot: bool
    changes: dict[str, object]
    """These are the parts of the state that the move changed, with whatever it drew."""
    mix: dict[str, Fraction] = field(default_factory=dict)
    """A bot drew its sealed pick from these chances."""


@dataclass(frozen=True)
class Record:
    """Seats and rounds count from 0."""

    format: int
    game: str
    settings: dict[str, object]
    seal: str
    seed: str
    players: tuple[str | None, ...]
    """Each seat has a name, or None for a bot."""
    lobby_places: tuple[int, ...]
    start: dict[str, object]
    steps: tuple[RecordedMove, ...]
    rules_version: int = 1


def export(table: Table) -> str:
    if isinstance(game := table.game, PlannedGame):
        settings = game.for_a_record(table.state)
        table = replace(table, settings=settings, state=game.with_settings(table.state, settings))
    start, *later = (_state(position) for position in replay.positions(table))
    # A game that was stored before a field was added has only that field's default.
    stored = to_plain(table.game.state_type, table.state, exclude_defaults=True)
    assert _agrees(later[-1], stored), "the stored game does not follow from its seed"
    steps = tuple(
        RecordedMove(
            move.round, move.seat, move.move, move.by_bot, _changes(before, after), dict(move.mix)
        )
        for move, before, after in zip(table.moves, [start, *later], later, strict=False)
    )
    record = Record(
        FORMAT,
        table.game.name,
        to_plain(table.game.settings_type, table.settings),
        seal(table.seed),
        table.seed,
        tuple(seat.player.name if seat.player else None for seat in table.seats),
        table.lobby_places,
        start,
        steps,
        table.game.rules_version,
    )
    return json.dumps(to_plain(Record, record), ensure_ascii=False)


def verify(text: str, games: Mapping[str, AnyGame]) -> Record:
    """Return the record if it is true, or else raise a PuzzleError that says where it is not."""
    return replayed(text, games)[0]


def replayed(text: str, games: Mapping[str, AnyGame]) -> tuple[Record, Table]:
    """This is like `verify`, but also gives the table as the game ended."""
    try:
        record, table = _read(text, games)
        return record, _played(record, table)
    except PuzzleError:
        raise
    except (ValueError, ArithmeticError, LookupError, TypeError, AssertionError) as error:
        # A game's rules trust their settings and state, which in a file may be anything.
        raise PuzzleError(DAMAGED) from error


def takes_bots_as_given(table: Table) -> bool:
    """The bots' plan was a secret, or was kept only as text, whose reading may have changed."""
    game = table.game
    return isinstance(game, PlannedGame) and not game.has_bots_plan(
        table.settings, len(table.seats)
    )


def _played(record: Record, table: Table) -> Table:
    if seal(record.seed) != record.seal:
        raise PuzzleError("The seed does not match the seal.")
    is_bot = [seat.is_bot for seat in table.seats]
    in_lobby = [bot for _, bot in sorted(zip(record.lobby_places, is_bot, strict=False))]
    order = table.game.seat_order(table.settings, in_lobby, Draws(table.seed, "seats"))
    if tuple(order) != record.lobby_places or len(order) != len(is_bot):
        raise PuzzleError("The seats are not those that the seed gives.")
    table = replace(table, state=table.game.start(table.settings, is_bot, table.seed))
    if differing := _differing(_state(table), record.start):
        raise PuzzleError(f"The start differs: the seed gives other {differing}.")
    recorded = dict(record.start)
    for number, step in enumerate(record.steps, 1):
        recorded |= step.changes
        try:
            table = _checked(table, step, recorded)
        except PuzzleError as fault:
            raise PuzzleError(f"Step {number} differs: {fault}") from None
    if table.turn is not None:
        raise PuzzleError(f"Step {len(record.steps) + 1} is missing: the game is not over.")
    return table


def _read(text: str, games: Mapping[str, AnyGame]) -> tuple[Record, Table]:
    try:
        parts = adapter(dict[str, object]).validate_json(text)
        if any(_has_huge_number(parts.get(key)) for key in ("settings", "start", "steps")):
            raise PuzzleError(DAMAGED)
        record = adapter(Record).validate_json(text)
        game = games.get(record.game)
        if not (
            game and record.format == FORMAT and 0 < record.rules_version <= game.rules_version
        ):
            raise PuzzleError("This record is from a newer Oddhat, or of a game that I don't know.")
        game = game.under(record.rules_version)
        settings = adapter(game.settings_type).validate_python(record.settings)
        # Only what a record holds is compared, so it must hold a whole state.
        adapter(game.state_type).validate_python(record.start)
    except ValidationError as error:
        problem = error.errors()[0]
        where = f" at {quoted('.'.join(map(str, problem['loc'])))}" if problem["loc"] else ""
        raise PuzzleError(f"This is not a record from /replay{where}: {problem['msg']}.") from None
    if len(record.players) not in game.seating(settings).sizes or len(record.steps) > MOST_STEPS:
        raise PuzzleError("This record has a number of seats or steps that its game cannot have.")
    seats = tuple(Seat(None if name is None else Player(0, name)) for name in record.players)
    return record, Table(
        0, DMS, 0, game, settings, Timing(), record.seed, 0, seats, None, Phase.PLAYING
    )


def _has_huge_number(value: object) -> bool:
    """A title or a plan may mention a huge number, since it is never read as one."""
    if isinstance(value, dict | list):
        return any(map(_has_huge_number, value.values() if isinstance(value, dict) else value))
    return isinstance(value, str) and _HUGE_NUMBER.fullmatch(value) is not None


def _checked(table: Table, step: RecordedMove, recorded: Mapping[str, object]) -> Table:
    """Check the table after a step. `recorded` is the state that the record gives for it."""
    turn = table.turn
    if turn is None or turn.round != step.round or not 0 <= step.seat < len(table.seats):
        raise PuzzleError("the game was not at that round or seat.")
    after = play.with_move(table, Move(step.round, step.seat, step.move, step.by_bot))
    is_bot = step.by_bot or table.seats[step.seat].is_bot
    if (
        is_bot
        and not takes_bots_as_given(table)
        and (drawn := play.bot_move(table, step.round, step.seat, step.mix).move) != step.move
    ):
        raise PuzzleError(f"the seed gives the bot the move {drawn}.")
    if differing := _differing(_state(after), recorded):
        raise PuzzleError(f"that move and the seed give other {differing}.")
    return after


def _state(table: Table) -> dict[str, object]:
    return to_plain(table.game.state_type, table.state)


def _changes(before: Mapping[str, object], after: Mapping[str, object]) -> dict[str, object]:
    return {part: value for part, value in after.items() if before[part] != value}


def _differing(ours: Mapping[str, object], theirs: Mapping[str, object]) -> str:
    parts = (part for part in sorted(theirs) if not _agrees(ours, {part: theirs[part]}))
    return " and ".join(map(quoted, parts))


def _agrees(ours: object, recorded: object) -> bool:
    """Say whether two JSON values are equal, but for fields that were added after the record."""
    if isinstance(ours, dict) and isinstance(recorded, dict):
        return all(key in ours and _agrees(ours[key], recorded[key]) for key in recorded)
    if isinstance(ours, list) and isinstance(recorded, list):
        return len(ours) == len(recorded) and all(map(_agrees, ours, recorded))
    # Some programs save a number or a truth value as text, and the state reads it all the same.
    return recorded in (ours, json.dumps(ours)) or json.dumps(recorded) == ours
