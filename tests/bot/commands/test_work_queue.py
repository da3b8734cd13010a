import asyncio
from unittest.mock import AsyncMock

import pytest

from bot.commands.solve_queue import SolveQueue
from bot.commands.work_queue import WorkQueue
from bot.runtime import metrics
from bot.tables.player import Player, Press
from puzzles import PuzzleError


class StuckWorkers:
    def __init__(self):
        self.started, self.go_on = [], asyncio.Event()

    async def run(self, job):
        self.started.append(job())
        await self.go_on.wait()

    solve = run


def depth():
    return metrics.REGISTRY.get_sample_value("oddhat_queue_depth")


@pytest.fixture
def stuck():
    return StuckWorkers()


@pytest.fixture
async def ask(stuck):
    """Queues a job for each server and user, and returns the refusals."""
    tasks, work_queue = [], WorkQueue(stuck)

    async def ask(askers, run=work_queue.run, **options):
        new = [
            asyncio.create_task(run(Press(0, s, 0, Player(u, "")), [(s, u)].pop, **options))
            for s, u in askers
        ]
        tasks.extend(new)
        await asyncio.sleep(0)
        return [str(task.exception()) for task in new if task.done()]

    yield ask
    stuck.go_on.set()
    ends = await asyncio.gather(*tasks, return_exceptions=True)
    assert {type(end) for end in ends} <= {type(None), PuzzleError}
    assert depth() == 0


async def test_a_server_has_one_worker_and_its_people_take_turns(ask, stuck):
    [refusal] = await ask([(1, 1)] * 4 + [(1, 2), (2, 3), (3, 3)])
    assert "your last few" in refusal
    assert stuck.started == [(1, 1), (2, 3)]
    stuck.go_on.set()
    while depth():  # noqa: ASYNC110 (no clock is involved)
        await asyncio.sleep(0)
    assert [user for server, user in stuck.started if server == 1] == [1, 2, 1, 1]


async def test_the_caps_and_the_metric_count_the_jobs_that_wait(ask, stuck):
    refusals = await ask((1, user) for user in range(40))
    assert (len(refusals), depth()) == (20, 20)
    assert all("for this server" in refusal for refusal in refusals)
    assert not await ask([(2, 50)])
    assert stuck.started == [(1, 0), (2, 50)]

    [refusal] = await ask((number, number) for number in range(100, 180))
    assert ("too many sums" in refusal, depth()) == (True, 100)
    assert not await ask([(1, 60)], capped=False)


async def test_another_server_waits_for_at_most_one_of_a_servers_solves(ask, stuck):
    askers = [(1, 1), (1, 2), (1, 3), (2, 4)]
    assert not await ask(askers, SolveQueue(stuck).run, on_start=AsyncMock())
    assert (stuck.started, depth()) == ([(1, 1), (2, 4)], 4)
