import asyncio

import pytest

from bot.commands.work_queue import MOST_FOR_A_USER, WorkQueue
from bot.tables.player import Player, Press
from puzzles import PuzzleError


class StuckWorkers:
    def __init__(self):
        self.running = []

    async def run(self, job):
        self.running.append(job())
        await asyncio.Event().wait()


async def test_one_person_or_one_server_cannot_take_every_worker():
    queue = WorkQueue(workers := StuckWorkers())

    def ask(server, user):
        return queue.run(Press(0, server, 0, Player(user, "")), lambda: (server, user))

    askers = [(1, 1)] * MOST_FOR_A_USER + [(1, 2), (1, 3), (2, 4)]
    tasks = [asyncio.create_task(ask(*asker)) for asker in askers]
    await asyncio.sleep(0)
    with pytest.raises(PuzzleError, match="your last few"):
        await ask(1, 1)
    assert workers.running == [(1, 1), (1, 2), (2, 4)]
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
