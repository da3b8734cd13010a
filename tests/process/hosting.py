"""Starts the real bot on the fake Discord."""

from contextlib import asynccontextmanager
from pathlib import Path

from tests.command_line import SECONDS_TO_START, python
from tests.process.fake_discord import TOKEN, until

LAUNCH = Path(__file__).with_name("launch.py")
STEADY = LAUNCH.with_name("launch_steady.py")


@asynccontextmanager
async def connected(fake, folder, *arguments, program=LAUNCH, **options):
    """It has identified, and gets ready two seconds later, whatever it is doing by then."""
    fake.gateway.identified = None
    async with python(
        program, fake.port, *arguments, folder=folder, DISCORD_TOKEN=TOKEN, **options
    ) as process:
        await _until_or_ended(lambda: fake.gateway.identified, process)
        yield process


def starting(fake, folder, *arguments, program=STEADY, **options):
    options |= {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(LAUNCH.parents[2])}
    return python(program, fake.port, next(fake.lives), *arguments, folder=folder, **options)


@asynccontextmanager
async def ready(fake, folder, *arguments, **options):
    """It has also caught up, which could otherwise post a board ahead of a command's reply."""
    before = fake.gateway.readied
    async with starting(fake, folder, *arguments, **options) as process:
        await _until_or_ended(lambda: fake.gateway.readied > before, process)
        yield process


async def _until_or_ended(condition, process):
    await until(lambda: condition() or process.returncode is not None, SECONDS_TO_START)
    assert process.returncode is None, process.stdout and (await process.stdout.read()).decode()
