"""Times a grade in one server, while two people in another send the heaviest puzzles and plans."""

import asyncio
import time
from collections.abc import Awaitable
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from statistics import quantiles
from typing import Any

from benchmarks.load import megabytes, running
from benchmarks.report import Table, duration
from tests.heavy import PLANS, PUZZLES
from tests.process.crowd import player
from tests.process.fake_discord import SERVER, FakeDiscord, Place, until

QUIET, HEAVY = SERVER, SERVER + 1
WARM_UP_SECONDS, CALM_SECONDS, PATIENCE_SECONDS = 5, 15, 90
SECONDS_BETWEEN_GRADES, SECONDS_BETWEEN_WEIGHINGS = 0.25, 0.1
MOST_RATIO, MOST_MEGABYTES, MOST_GROWTH = 2, 700, 1.25
PAIRS = [
    ("Wide", "Wide"),
    ("Widest", "Loops"),
    ("Million", "Million"),
    ("Million", "Program"),
]

_numbers = count(1)


@dataclass
class Spell:
    seconds: list[float] = field(default_factory=list)
    megabytes: list[float] = field(default_factory=list)


def table() -> Table:
    before, during, after = asyncio.run(_spells())
    found = Table("Beside the heaviest work", "Before", "During", "After", "Target")
    for name, tenths in [
        ("A grade elsewhere: median", 5),
        ("Nine in ten within", 9),
    ]:
        usual, slowed, later = (
            quantiles(spell.seconds, n=10)[tenths - 1] for spell in (before, during, after)
        )
        cells = duration(usual), f"{duration(slowed)} ({slowed / usual:.1f}x)", duration(later)
        found.add(name, *cells, f"{MOST_RATIO}x", met=slowed <= MOST_RATIO * usual)
    found.add("Slowest", *(duration(max(spell.seconds)) for spell in (before, during, after)), "")
    first, peak, last = (max(spell.megabytes) for spell in (before, during, after))
    found.add(
        "Most memory, in all processes",
        *(f"{size:.0f} MB" for size in (first, peak, last)),
        f"{MOST_MEGABYTES} MB, then {MOST_GROWTH}x",
        met=peak <= MOST_MEGABYTES and last <= MOST_GROWTH * first,
    )
    return found


async def _spells() -> list[Spell]:
    async with running(servers=(QUIET, HEAVY)) as (fake, pid):
        # So that every process has started, the solver's too.
        await _publish(fake, player(next(_numbers)), "seats: 2\nhats: 2\nwin: right == 1")
        await _beside(fake, pid, asyncio.sleep(WARM_UP_SECONDS))
        return [
            await _beside(fake, pid, asyncio.sleep(CALM_SECONDS)),
            await _beside(fake, pid, _heaviest(fake)),
            await _beside(fake, pid, asyncio.sleep(CALM_SECONDS)),
        ]


async def _beside(fake: FakeDiscord, pid: int, work: Awaitable[None]) -> Spell:
    spell, task = Spell(), asyncio.ensure_future(work)

    async def weigh() -> None:
        while not task.done():
            spell.megabytes.append(megabytes(pid))
            await asyncio.sleep(SECONDS_BETWEEN_WEIGHINGS)

    async def grade() -> None:
        while not task.done():
            person, place = player(next(_numbers)), Place(QUIET, next(_numbers))
            rung = await fake.slash(person, "strategy try", place, puzzle="ebert-7")
            spell.seconds.append(await _graded(fake, person, rung, "If I see no black, say black."))
            await asyncio.sleep(SECONDS_BETWEEN_GRADES)

    await asyncio.gather(task, weigh(), grade())
    return spell


async def _heaviest(fake: FakeDiscord) -> None:
    """One of the two has a puzzle solved and graded, while the other's plans are graded."""
    for graded, solved in PAIRS:
        first, second = player(next(_numbers)), player(next(_numbers))
        card = await _publish(fake, first, PUZZLES[graded])
        await asyncio.gather(
            _write(fake, first, card, PLANS[graded]), _pose_and_write(fake, second, solved)
        )


async def _pose_and_write(fake: FakeDiscord, person: Any, name: str) -> None:
    await _write(fake, person, await _publish(fake, person, PUZZLES[name]), PLANS[name])


async def _publish(fake: FakeDiscord, author: Any, text: str) -> Any:
    panel = await fake.slash(author, "puzzle new", Place(HEAVY, next(_numbers)))
    await fake.type(author, panel, "As text", f"title: By {author['username']}\n{text}")
    await fake.press(author, panel, "Publish")
    with suppress(TimeoutError):
        await until(lambda: "Write a plan" in panel.buttons, PATIENCE_SECONDS)
    assert "Write a plan" in panel.buttons, panel.text
    return panel


async def _write(fake: FakeDiscord, person: Any, card: Any, plan: str) -> None:
    desk = await fake.ask(person, card, "Write a plan")
    for _ in range(3):
        await _graded(fake, person, desk, plan)
    await fake.ask(person, desk, "Show me")


async def _graded(fake: FakeDiscord, person: Any, desk: Any, plan: str) -> float:
    """Returns the seconds from sending the form until the grade is shown."""
    sent = fake.submission(person, await fake.press(person, desk, "Type"), plan)
    start = time.perf_counter()
    await fake.deliver(sent)
    await asyncio.wait_for(sent.answered.wait(), PATIENCE_SECONDS)
    seconds = time.perf_counter() - start
    assert "I read your plan like this" in sent.answer.text, sent.answer.text
    return seconds
