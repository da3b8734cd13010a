"""The `oddhat` command."""

import asyncio
import importlib.util
import io
import os
import signal
import sys
import threading
import time
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import Annotated, cast

import typer

from bot.app import screens_of
from bot.delivery.permissions import invite_link, user_install_link
from bot.features.table.screens import verified
from bot.hosting import backup as backups
from bot.hosting import config_loader, logs, puzzle_reports
from bot.hosting import doctor as examiner
from bot.hosting import invite as invitation
from bot.hosting import run as running
from bot.panels.plans.screens.grade import in_plain_text
from bot.runtime.errors import HostError
from bot.tables import game_record
from puzzles import PuzzleError, strategy
from puzzles.hats.catalogue import ladder
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.model.rules import Rules
from puzzles.hats.plans.grading import grade_by_rules
from puzzles.hats.solver import solving
from puzzles.hats.text.validating import read, read_for_a_team

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

ConfigFile = Annotated[Path | None, typer.Option("--config", help="A TOML file of settings.")]
DatabaseFile = Annotated[str | None, typer.Option(help="A SQLite file, or a postgresql:// URL.")]
LogLevel = Annotated[str | None, typer.Option(help="debug, info, warning or error.")]

NO_PLAYGROUND = """\
The playground needs an extra that is not installed. In Oddhat's folder, run one of these:

    pip install ".[playground]"
    pipx install --force ".[playground]"
"""


@app.callback(invoke_without_command=True)
def oddhat(context: typer.Context, config_file: ConfigFile = None) -> None:
    """A Discord bot that turns famous paradoxes into games.

    With no command, this is `run` where there is a token, and `playground` where there is none.
    """
    context.obj = config_file
    if context.invoked_subcommand is not None:
        return
    if config_loader.load(config_file, {}).token is not None:
        run(context)
    else:
        typer.echo("There is no DISCORD_TOKEN, so this is the playground.")
        playground()


@app.command()
def run(
    context: typer.Context,
    config_file: ConfigFile = None,
    database: DatabaseFile = None,
    log_level: LogLevel = None,
    shards: Annotated[str | None, typer.Option(help="This process's shards, such as 0-3.")] = None,
    shard_count: Annotated[int | None, typer.Option(help="The shards of all processes.")] = None,
) -> None:
    """Connect to Discord with DISCORD_TOKEN, and host games."""
    flags = {"log_level": log_level, "shards": shards, "shard_count": shard_count}
    settings = config_loader.load(config_file or context.obj, {"database": database, **flags})
    logs.start(settings.log_level, settings.secrets, as_json=settings.log_format == "json")
    running.run(settings)


@app.command()
def playground(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
    players: Annotated[int, typer.Option(min=2, max=100, help="How many people to play as.")] = 4,
) -> None:
    """Play in a simulated Discord, with no token."""
    if not importlib.util.find_spec("simcord"):
        raise HostError(NO_PLAYGROUND)
    from bot.hosting.playground.serve import serve  # noqa: PLC0415 (needs the extra)

    logs.start("warning")
    asyncio.run(serve(port, players, open_browser=browser, announce=typer.echo))


@app.command()
def invite(
    context: typer.Context,
    config_file: ConfigFile = None,
    application_id: Annotated[
        int | None, typer.Option(help="Read from the token if left out.")
    ] = None,
) -> None:
    """Print the links that add the bot to a server, and to your own account."""
    if application_id is None:
        token = config_loader.load(config_file or context.obj, {}).require_token()
        application_id = invitation.application_of(token)
    typer.echo(invite_link(application_id))
    own = user_install_link(application_id)
    typer.echo(f"To add it to your own account, for DMs and any server:\n{own}")


@app.command()
def grade(
    puzzle: Annotated[
        str, typer.Argument(help="A ladder puzzle's id, such as ebert-3, or a puzzle's file.")
    ],
    file: Annotated[Path, typer.Argument(help="A text file that holds the plan.")],
) -> None:
    """Grade a hat strategy on every deal. Needs no token."""
    plan = config_loader.read_text(file)
    if rung := _rung_unless_a_file(puzzle):
        rules = rung.problem.rules
        report = in_plain_text(rung.problem, strategy.grade(plan, puzzle))
    else:
        posed = read_for_a_team(config_loader.read_text(Path(puzzle)))
        rules, said = posed.rules, puzzle_reports.rules_said(posed)
        report = (
            f"{puzzle_reports.graded(rules, grade_by_rules(plan, rules, LONGEST_TABLE))}\n\n{said}"
        )
    typer.echo(f"{report}\n\n{puzzle_reports.as_read(plan, rules)}")


def _rung_unless_a_file(name: str) -> ladder.Rung | None:
    """A rung's name wins over a file that happens to be called the same."""
    if Path(name).suffix and Path(name).is_file():
        return None
    try:
        return ladder.find_rung(name)
    except PuzzleError:
        if Path(name).suffix or Path(name).exists():
            return None
        raise


@app.command()
def solve(
    file: Annotated[Path, typer.Argument(help="A text file that holds the puzzle.")],
    seconds: Annotated[float, typer.Option(min=0, help="How long to search.")] = 10,
) -> None:
    """Find the best plan for a hat puzzle of your own, or a riddle's answer. Needs no token."""
    start = time.monotonic()
    if (puzzle := read(config_loader.read_text(file))).outline.is_for_logicians:
        typer.echo(puzzle_reports.for_logicians(puzzle))
    else:
        typer.echo(puzzle_reports.solved(_watched(puzzle.rules, start, seconds)))
    typer.echo(f"\n{puzzle_reports.rules_said(puzzle)}")
    if solving.is_overrunning():
        # An ordinary exit would wait for the step that has overrun, and `echo` has flushed.
        os._exit(0)


def _watched(rules: Rules, start: float, seconds: float) -> solving.BestPlan:
    """Progress goes to a terminal alone, and never into a plan that is being saved."""
    interrupted, shown = threading.Event(), ""

    def show(line: str) -> None:
        nonlocal shown
        if line != shown and sys.stderr.isatty():
            typer.echo(f"\r{line:{len(shown)}}\r{line}", nl=False, err=True)
        shown = line

    def watch(score: Fraction, bound: Fraction) -> bool:
        show(puzzle_reports.progress(rules, score, bound, time.monotonic() - start))
        return interrupted.is_set()

    before = signal.signal(signal.SIGINT, lambda *__: interrupted.set())
    try:
        known = ladder.known_plans(rules)
        return solving.solve(rules, max(0, start + seconds - time.monotonic()), watch, known)
    finally:
        signal.signal(signal.SIGINT, before)
        show("")


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="A game's record, from /replay.")]) -> None:
    """Recompute every draw of a finished game from its seed."""
    screens = screens_of()
    games = {name: screen.game for name, screen in screens.items()}
    record, table = game_record.replayed(config_loader.read_text(file), games)
    typer.echo(verified.in_plain_text(screens[record.game], table))


@app.command()
def doctor(
    context: typer.Context,
    config_file: ConfigFile = None,
    database: DatabaseFile = None,
    channel: Annotated[
        int | None,
        typer.Option(min=1, help="Also try each kind of request in the channel with this id."),
    ] = None,
) -> None:
    """Check the settings, the database, the token and the developer portal."""
    logs.start("warning")
    load = partial(config_loader.load, config_file or context.obj, {"database": database})
    if not asyncio.run(examiner.examine(load, typer.echo, channel)):
        raise typer.Exit(1)


@app.command()
def backup(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="The SQLite file to write.")],
    config_file: ConfigFile = None,
    database: DatabaseFile = None,
) -> None:
    """Copy the database, even while the bot is running."""
    if file.exists():
        raise HostError(f"{file} already exists. Choose a new name.")
    asyncio.run(
        backups.back_up(
            config_loader.load(config_file or context.obj, {"database": database}), file
        )
    )
    typer.echo(f"Backed up to {file}.")


@app.command()
def copy_database(
    context: typer.Context,
    source: Annotated[str, typer.Argument(help="The database to copy, such as a SQLite file.")],
    target: Annotated[
        str | None, typer.Argument(help="An empty database. By default, the one in the settings.")
    ] = None,
    config_file: ConfigFile = None,
) -> None:
    """Move a stopped bot's data into an empty database."""
    new = config_loader.load(config_file or context.obj, {"database": target})
    old = config_loader.checked({"database": source})
    if old.database == new.database:
        raise HostError("That is the same database. Name the one to copy it into as well.")
    rows = asyncio.run(backups.copy(old, config_loader.checked({"database": new.database})))
    typer.echo(f"Copied and checked {rows:,} rows.")


def main() -> None:
    # Redirected on Windows, it would be in a code page that has no ⚫.
    for stream in (sys.stdout, sys.stderr):
        cast(io.TextIOWrapper, stream).reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        app(prog_name="oddhat")
    except (HostError, PuzzleError) as error:
        sys.exit(str(error))
    except OSError as error:
        if error.filename is None:
            raise
        sys.exit(f"Oddhat can't use {error.filename}: {error.strerror}. Choose another path.")
