"""Activities as the JSON that is stored. A new field needs a default, so that old records load.

A deadline is left out, because it has a row of its own, which downtime moves.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

from bot.tables.table import AnyGame, Table

T = TypeVar("T")

adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)


def encode_plain(value: object) -> str:
    return adapter(type(value)).dump_json(value, exclude={"due_at"}).decode()


def decode_plain(kind: type[T], text: str, due_at: int | None = None) -> T:
    value: T = adapter(kind).validate_python(from_json(text) | {"due_at": due_at})
    return value


def encode(table: Table) -> str:
    own = _own_types(table.game)
    record = adapter(Table).dump_python(table, mode="json", exclude={"game", "due_at", *own})
    for field, kind in own.items():
        record[field] = adapter(kind).dump_python(getattr(table, field), mode="json")
    rules = {"game": table.game.name, "rules_version": table.game.rules_version}
    return to_json(rules | record).decode()


def decode(text: str, games: Mapping[str, AnyGame], due_at: int | None) -> Table:
    record = from_json(text)
    game = games[record["game"]].under(record.get("rules_version", 1))
    record |= {"game": game, "due_at": due_at}
    for field, kind in _own_types(game).items():
        record[field] = adapter(kind).validate_python(record[field])
    table: Table = adapter(Table).validate_python(record)
    return table


def _own_types(game: AnyGame) -> dict[str, Any]:
    """The fields whose types only the game knows."""
    return {"settings": game.settings_type, "state": game.state_type | None}
