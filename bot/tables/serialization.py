"""Turns activities into stored JSON and back. A new field needs a default, so old rows load.

A deadline is left out. It has a row of its own, which the scheduler moves after an outage.
"""

import logging
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import Any, TypeVar

from pydantic import Field, TypeAdapter
from pydantic_core import from_json, to_json

from bot.tables.table import NOT_DEALT, AnyGame, Table
from puzzles import PuzzleError

log = logging.getLogger(__name__)

T = TypeVar("T")

_PARENT_ID, _FIRST_PARENT_KIND = "tournament_id", "tournament"
"""These are from version 0.1.0, which had only one kind of parent. Stored names never change."""

_adapter: Callable[[object], TypeAdapter[Any]] = cache(TypeAdapter)


class UnreadableError(PuzzleError):
    """A stored record is damaged or gone. Whatever lists records leaves it out."""

    def __init__(
        self, message: str = "I can't read what I saved of that. `/help` starts a new game."
    ) -> None:
        super().__init__(message)


def stored_as(name: str) -> object:
    """Annotate a field that has been renamed since it was first stored."""
    return Field(alias=name)


def adapter(kind: type[T]) -> TypeAdapter[T]:
    return _adapter(kind)


def to_plain(kind: type[T], value: T, **options: Any) -> dict[str, Any]:
    """Turn a dataclass into JSON's dicts and lists. The options are pydantic's."""
    plain: dict[str, Any] = adapter(kind).dump_python(value, mode="json", by_alias=True, **options)
    return plain


def encode_plain(value: object) -> str:
    return to_json(to_plain(type(value), value, exclude={"due_at"})).decode()


def decode_plain(kind: type[T], text: str, due_at: int | None = None) -> T:
    with _reading(kind, text):
        return adapter(kind).validate_python(from_json(text) | {"due_at": due_at})


def encode(table: Table) -> str:
    game, parent = table.game, table.parent
    record = to_plain(Table, table, exclude={"game", "due_at", "settings", "state", "parent"}) | {
        "game": game.name,
        "rules_version": game.rules_version,
        "settings": to_plain(game.settings_type, table.settings),
        "state": None if table.state is NOT_DEALT else to_plain(game.state_type, table.state),
        _PARENT_ID: parent and parent.id,
        "parent_kind": parent and parent.kind,
    }
    return to_json(record).decode()


def decode(text: str, games: Mapping[str, AnyGame], due_at: int | None) -> Table:
    with _reading(Table, text):
        record = from_json(text)
        game = games[record["game"]].under(record.get("rules_version", 1))
        record["settings"] = adapter(game.settings_type).validate_python(record["settings"])
        if record["state"] is not None:
            record["state"] = adapter(game.state_type).validate_python(record["state"])
        if parent_id := record.get(_PARENT_ID):
            record["parent"] = {
                "kind": record.get("parent_kind", _FIRST_PARENT_KIND),
                "id": parent_id,
            }
        return adapter(Table).validate_python(record | {"game": game, "due_at": due_at})


@contextmanager
def _reading(kind: type, text: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError, ArithmeticError) as error:
        # Neither the record nor the error's text is logged, since they may hold a deal.
        found = re.search(r'"id": ?([0-9]+)', str(text))
        which = f"{kind.__name__} {found[1] if found else '(no id)'}"
        log.error("The stored %s cannot be read (%s)", which, type(error).__name__)
        raise UnreadableError from None
