"""The `oddhat` command."""

import asyncio
import importlib.util
import logging
import sys
from pathlib import Path
from typing import Annotated

import discord
import typer

from bot import config, running
from bot import invite as invitation
from bot.app import GAMES
from bot.errors import HostError
from bot.screens.strategy.grade import in_plain_text
from bot.tables import audit
from puzzles import PuzzleError, strategy
from puzzles.strategy import ladder

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

ConfigFile = Annotated[Path | None, typer.Option("--config", help="A TOML file of settings.")]
DatabaseFile = Annotated[str | None, typer.Option(help="The SQLite file that holds the games.")]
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
    if config.load(config_file, {}).token is not None:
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
) -> None:
    """Connect to Discord with DISCORD_TOKEN, and host games."""
    settings = config.load(
        config_file or context.obj, {"database": database, "log_level": log_level}
    )
    _start_logging(settings.log_level)
    asyncio.run(running.run(settings))


@app.command()
def playground(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play in a simulated Discord in your browser. Needs no token."""
    if not all(importlib.util.find_spec(module) for module in ("simcord", "markdown_it", "regex")):
        raise HostError(NO_PLAYGROUND)
    from bot.playground.serve import serve  # noqa: PLC0415 (needs the extra)

    _start_logging("warning")
    asyncio.run(serve(port, open_browser=browser, announce=typer.echo))


@app.command()
def invite(
    context: typer.Context,
    config_file: ConfigFile = None,
    application_id: Annotated[
        int | None, typer.Option(help="Read from the token if left out.")
    ] = None,
) -> None:
    """Print the link that adds the bot to a server, with the fewest permissions."""
    if application_id is None:
        token = config.load(config_file or context.obj, {}).require_token()
        application_id = invitation.application_of(token)
    typer.echo(invitation.link(application_id))


@app.command()
def grade(
    puzzle: Annotated[str, typer.Argument(help="A ladder puzzle's id, such as ebert-3.")],
    file: Annotated[Path, typer.Argument(help="A text file that holds the plan.")],
) -> None:
    """Grade a hat strategy on every deal. Needs no token."""
    challenge = ladder.rung(puzzle).challenge
    found = strategy.grade(config.read_text(file), puzzle)
    typer.echo(in_plain_text(challenge, found))


@app.command()
def verify(file: Annotated[Path, typer.Argument(help="A game's record, from /replay.")]) -> None:
    """Recompute every draw of a finished game from its seed."""
    games = {screen.game.name: screen.game for group in GAMES for screen in group.screens}
    record = audit.verify(config.read_text(file), games)
    typer.echo(f"All {len(record.steps)} steps follow from the seed.")
    typer.echo(f"Check that the game's board showed this seal: {record.seal}")


def _start_logging(level: str) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Oddhat's own logger only: at debug, the libraries would log tokens, seeds and deals.
    logging.getLogger("bot").setLevel(level.upper())
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


def main() -> None:
    try:
        app(prog_name="oddhat")
    except (HostError, PuzzleError) as error:
        sys.exit(str(error))
