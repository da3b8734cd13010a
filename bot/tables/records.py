"""A table as the JSON that is stored. A new field needs a default, so that old records load."""

import json
from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from bot.tables.table import AnyGame, Table

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def _own_types(game: AnyGame) -> dict[str, Any]:
    """The fields whose types only the game knows."""
    return {"settings": game.settings_type, "state": game.state_type | None}


def encode(table: Table) -> str:
    own = _own_types(table.game)
    # The game and the deadline have columns of their own.
    record = adapter(Table).dump_python(table, mode="json", exclude={"game", "due_at", *own})
    for field, kind in own.items():
        record[field] = adapter(kind).dump_python(getattr(table, field), mode="json")
    return json.dumps(record, separators=(",", ":"))


def decode(text: str, game: AnyGame, due_at: int | None) -> Table:
    record = json.loads(text) | {"game": game, "due_at": due_at}
    for field, kind in _own_types(game).items():
        record[field] = adapter(kind).validate_python(record[field])
    table: Table = adapter(Table).validate_python(record)
    return table
