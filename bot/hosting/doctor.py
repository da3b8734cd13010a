"""Checks the settings, the database, the token and the portal, and says how to mend each."""

import os
import shutil
from collections.abc import Awaitable, Callable
from pathlib import Path

import discord

from bot.hosting import databases, portal, run
from bot.hosting.config_schema import Settings
from bot.hosting.connection_errors import explaining_failures
from bot.hosting.trial import NotAllowedError, Trial
from bot.runtime.errors import HostError
from bot.store import activities

LEAST_FREE_MEGABYTES = 50


async def examine(
    load: Callable[[], Settings], tell: Callable[[str], None], channel_id: int | None = None
) -> bool:
    """Returns whether all is well. It leaves nothing changed, so it can run beside the bot."""

    async def check(name: str, finding: Awaitable[str]) -> bool:
        try:
            tell(f"ok    {name}: {await finding}")
        except NotAllowedError as lack:
            tell(f"skip  {name}: {lack}")
        except HostError as fault:
            tell(f"FAIL  {name}: {fault}".replace("\n", "\n      "))
            return False
        except OSError as error:
            tell(f"FAIL  {name}: {error.filename}: {error.strerror}. Choose another path.")
            return False
        return True

    if not await check("Settings", _settings(load)):
        return False
    settings = load()
    is_stored = await check("Database", _database(settings))
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        if not await check("Token", _token(settings, client)):
            return False
        is_set_up = await check("Portal", _portal(settings, client))
        await check("User install", _user_install(client))
        has_passed = channel_id is None or await _try(Trial(client, channel_id), check)
        return is_stored and is_set_up and has_passed


async def _try(trial: Trial, check: Callable[[str, Awaitable[str]], Awaitable[bool]]) -> bool:
    """Ctrl-C lets the request in hand finish, or what that makes could not be removed."""
    stop, passed = run.stop_signal(), list[bool]()
    try:
        for name, step in (trial.first_steps() | trial.other_steps()).items():
            passed.append(await check(name, step()))
            if stop.is_set() or (name in trial.first_steps() and not passed[-1]):
                break
    finally:
        passed.append(await check("Clearing up", trial.clear_up()))
    return all(passed) and not stop.is_set()


async def _settings(load: Callable[[], Settings]) -> str:
    load()
    return "they load"


async def _database(settings: Settings) -> str:
    async with databases.using(settings) as database:
        if isinstance(file := settings.database, Path):
            _require_room(file)
            if not file.exists():
                return f"{file} will be made at the first start"
        await database.visit()
        if not await database.reader.tables():
            return f"{database} is empty, and will be set up at the first start"
        return f"{database} is sound. Open games: {await activities.count_ours(database.reader)}"


def _require_room(file: Path) -> None:
    folder = next(folder for folder in file.absolute().parents if folder.exists())
    for path in (folder, file):
        if path.exists() and not os.access(path, os.W_OK):
            raise HostError(
                f"This user can't write to {path}. Change its owner, or ODDHAT_DATABASE."
            )
    if not folder.is_dir():
        raise HostError(f"{folder} is not a folder. Change ODDHAT_DATABASE.")
    if (free := shutil.disk_usage(folder).free // 2**20) < LEAST_FREE_MEGABYTES:
        raise HostError(f"The disk of {folder} has only {free} MB left. Free some space.")


async def _token(settings: Settings, client: discord.Client) -> str:
    await explaining_failures(client.login(run.checked_token(settings)))
    return f"Discord knows it as {client.user}"


async def _portal(settings: Settings, client: discord.Client) -> str:
    application = client.application
    assert application is not None
    if faults := [*portal.faults(application)]:
        raise HostError("\n".join(faults))
    published = {
        "privacy_url": settings.privacy_url,
        "terms_url": settings.terms_url,
        "contact": settings.contact,
        "the portal's Privacy Policy URL": application.privacy_policy_url,
        "the portal's Terms of Service URL": application.terms_of_service_url,
    }
    if unset := ", ".join(name for name, value in published.items() if not value):
        return f"it suits Oddhat. Before you offer the bot to others, set {unset}"
    return "it suits Oddhat"


async def _user_install(client: discord.Client) -> str:
    if client.application and client.application.user_integration_config is not None:
        return "it is on, so people can play in DMs and in any server"
    return (
        "it is off. To let people play in DMs, tick User Install under Installation in the "
        "developer portal, and restart Oddhat"
    )
