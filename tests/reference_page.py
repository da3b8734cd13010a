"""Writes docs/commands.md from the commands themselves: `make docs`."""

from pathlib import Path

import typer
from discord import app_commands

from bot import cli
from bot.app import Oddhat
from bot.runtime.shards import Shards
from bot.runtime.workers import Workers
from bot.store.sqlite import Sqlite

PAGE = Path(__file__).parents[1] / "docs/commands.md"


def unstarted_bot():
    with Workers() as workers:
        return Oddhat(Sqlite(Path("unopened")), workers, Shards())


def tree():
    return unstarted_bot().tree


def page():
    lines = [
        "# Commands",
        "",
        "`make docs` writes this page from the commands themselves. A default is in brackets, and",
        "a required option is in bold.",
        "",
        "## In Discord",
        "",
    ]
    for command in tree().walk_commands():
        if isinstance(command, app_commands.Command):
            rows = [_slash_option(option) for option in command.parameters]
            lines += _section(f"/{command.qualified_name}", command.description, rows)
    lines += ["", "## On the command line", ""]
    for name, command in typer.main.get_command(cli.app).commands.items():
        rows = [_flag(parameter) for parameter in command.params]
        lines += _section(f"oddhat {name}", command.help.rstrip("."), rows)
    return "\n".join(lines) + "\n"


def _section(name, description, rows):
    options = [f"  - {option}: {meaning}" for option, meaning in rows]
    return [f"- **`{name}`**: {description}.", *options]


def _slash_option(option):
    takes = ", ".join(f"`{choice.name}`" for choice in option.choices)
    if option.max_value is not None:
        takes = f"{option.min_value:,} to {option.max_value:,}"
    name = f"**`{option.display_name}`**" if option.required else f"`{option.display_name}`"
    return name, f"{option.description}. Takes {takes}" if takes else option.description


def _flag(parameter):
    names = [*parameter.opts, *parameter.secondary_opts]
    name = ", ".join(f"`{each if each.startswith('-') else each.upper()}`" for each in names)
    return f"**{name}**" if parameter.required else name, (parameter.help or "").rstrip(".")


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
