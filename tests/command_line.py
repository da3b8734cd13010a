"""Starts the `oddhat` command as a process of its own, with none of this machine's settings."""

import asyncio
import multiprocessing
import os
import sys
import tempfile
from contextlib import asynccontextmanager
from pathlib import Path

from bot import cli
from tests.process.launch import point_at

# Each command that runs to its end is forked from a process that has done the slow imports.
_FORKS = multiprocessing.get_context("spawn" if sys.platform == "win32" else "forkserver")
multiprocessing.set_forkserver_preload(["bot.cli", __name__])

SECONDS_TO_START = 90
"""A new process has seconds of imports to do, and may get only a small share of a slow core."""


def environment(folder, variables):
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.upper().startswith(("ODDHAT_", "DISCORD_"))
    }
    return inherited | {"ODDHAT_DATABASE": str(folder / "oddhat.db")} | variables


@asynccontextmanager
async def python(*arguments, folder, log=asyncio.subprocess.PIPE, **variables):
    process = await asyncio.create_subprocess_exec(
        sys.executable,
        *map(str, arguments),
        cwd=folder,
        env=environment(folder, variables),
        stdout=log,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield process
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


async def ending(process):
    """Its exit code and the rest of its output, in which there must be no traceback."""
    output = (await asyncio.wait_for(process.communicate(), SECONDS_TO_START))[0].decode()
    assert "Traceback" not in output, output
    return process.returncode, output


async def oddhat(*arguments, folder, port=None, **variables):
    """Runs a command to its end, with any fake Discord at `port`. Returns what `ending` does."""
    with tempfile.TemporaryDirectory() as aside:
        log = Path(aside) / "log"
        details = (arguments, folder, port, environment(folder, variables), log)
        process = _FORKS.Process(target=_run, args=details)
        process.start()
        await asyncio.to_thread(process.join, SECONDS_TO_START)
        code = process.exitcode
        process.kill()
        output = log.read_text("utf-8")
    assert code is not None, f"It did not end: {output}"
    assert "Traceback" not in output, output
    return code, output


def _run(arguments, folder, port, variables, log):
    sys.stdout = sys.stderr = log.open("w", encoding="utf-8")
    sys.argv[1:] = map(str, arguments)
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    if port:
        point_at(port)
    cli.main()
