"""The bot's side: the real `oddhat run`, made cheap to start, with its waits shortened.

The bot and its children are forked from a server that has imported this module.
"""

import multiprocessing
import os
import sys
from functools import cache, partial, partialmethod
from multiprocessing import forkserver

import discord

from bot import cli
from bot.delivery import pinger, publisher, requests
from bot.delivery.drawing import Drawing
from bot.features.night.service import rooms
from bot.screens.pictures.canvas import Detail, at_most
from tests.process.launch import point_at
from tests.process.launch_steady import report_when_ready
from tests.process.soak.faults import FAULTS
from tests.seeds import fixed_draws

FORKS = multiprocessing.get_context("forkserver")


def start(port, environment, log, fault, life, *, reports=False):
    """The same `life` gives the bot the same seeds and ids."""
    _replace_any_other_fork_server()
    forkserver.ensure_running()
    server = {
        name: value
        for name, value in vars(forkserver._forkserver).items()
        if name.endswith(("_address", "_authkey"))
    }
    details = (port, environment, log, fault, life, reports, server)
    process = FORKS.Process(target=_run, args=details)
    process.start()
    return process


@cache
def _replace_any_other_fork_server():
    """A process has only one, and tests.command_line may have started it with other imports."""
    forkserver._forkserver._stop()
    FORKS.set_forkserver_preload(["tests.process.soak.warm"])


def _run(port, environment, log, fault, life, reports, server):
    output = os.open(log, os.O_WRONLY | os.O_APPEND | os.O_CREAT)
    for stream in (1, 2):
        os.dup2(output, stream)
    os.chdir(log.parent)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv[1:] = ["run"]
    point_at(port)
    _fork_children_from(server)
    _hurry()
    if reports:
        report_when_ready()
    if fault:
        FAULTS[fault].plant()
    with fixed_draws(life):
        cli.main()


def _fork_children_from(server):
    """Python has no public way for a forked process to use the server that it came from."""
    vars(forkserver._forkserver).update(server, ensure_running=lambda: None)
    multiprocessing.get_context = lambda method=None: FORKS


def _hurry():
    """A life lasts a second or two, and must still meet its retries, time-outs and pings."""
    draw = Drawing.draw
    Drawing.draw = lambda self, job: draw(self, partial(at_most, Detail.NONE, job))
    discord.Client.__init__ = partialmethod(discord.Client.__init__, guild_ready_timeout=0.05)
    publisher.retry_seconds = pinger.retry_seconds = lambda failures: 0.3
    requests.MOST_SECONDS, pinger.PING_AFTER_SECONDS, rooms.RETRY_SECONDS = 2, 0.3, 1
