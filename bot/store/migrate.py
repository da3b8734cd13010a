"""Applies the numbered migrations that a database lacks, all together or not at all."""

from collections.abc import Collection
from importlib import resources

from bot.runtime.errors import HostError

TABLE = "migrations"


def scripts() -> dict[int, str]:
    folder = resources.files(__package__) / "migrations"
    return {
        int(file.name.partition("_")[0]): file.read_text(encoding="utf-8")
        for file in folder.iterdir()
        if file.name.endswith(".sql")
    }


def script_for(applied: Collection[int], up_to: int | None = None) -> str:
    """Returns the SQL that brings a database up to date, which is empty if it is."""
    known = scripts()
    if set(applied) - known.keys():
        raise HostError("This database was written by a newer Oddhat. Upgrade Oddhat to use it.")
    missing = [n for n in sorted(known) if n not in applied and n <= (up_to or n)]
    steps = [f"{known[number]}\nINSERT INTO {TABLE} VALUES ({number});" for number in missing]
    create = f"CREATE TABLE IF NOT EXISTS {TABLE} (number INTEGER PRIMARY KEY);"
    return "\n".join([create, *steps]) if steps else ""
