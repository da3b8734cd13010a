"""Plays all of "A first night" on the real process, with everyone pressing at once."""

import asyncio
import statistics
import time
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from aiohttp import web

from benchmarks.load import running
from benchmarks.report import Table, duration
from bot.features.night.service.rooms import ARCHIVE_AFTER_SECONDS
from tests.process.evening import Evening
from tests.process.fake_discord import CHANNEL, EPHEMERAL, FakeDiscord

SIZES = (25, 100)
MOST_SECONDS = 3
WINDOW_SECONDS = 5
SECONDS_TO_CALL = 1


@dataclass
class Run:
    fake: FakeDiscord
    seconds: dict[str, list[float]] = field(default_factory=lambda: defaultdict(list))
    """Each step has the seconds that its presses waited for an acknowledgement."""
    on_tokens: int = 0
    limited: list[float] = field(default_factory=list)
    """These are the times of the requests that count toward the global limit."""
    by_channel: dict[int, list[float]] = field(default_factory=lambda: defaultdict(list))
    """These are the times of edits to a board, and of posts or deletions by the bot's token."""

    def note(self, request: web.Request) -> None:
        now, token = time.perf_counter(), request.match_info.get("token")
        if token is None:
            self.limited.append(now)
            if "/messages" in request.path:
                self.by_channel[int(request.match_info["channel"])].append(now)
            return
        self.on_tokens += 1
        message = self.fake.interactions[token].original
        if request.method == "PATCH" and not message.flags & EPHEMERAL:
            self.by_channel[message.place.channel].append(now)

    @contextmanager
    def step(self, name: str) -> Iterator[None]:
        before = len(self.fake.interactions)
        yield
        self.seconds[name] += [each.seconds for each in [*self.fake.interactions.values()][before:]]

    @property
    def every_press(self) -> list[float]:
        return [each.seconds for each in self.fake.interactions.values()]


def table() -> Table:
    runs = [asyncio.run(_night(people)) for people in SIZES]
    found = Table("A first night", *(f"{people} people" for people in SIZES), "Target")
    steps = {name: [run.seconds[name] for run in runs] for name in runs[0].seconds}
    steps["Every press, with the host's"] = [run.every_press for run in runs]
    for name, times in steps.items():
        cells = (f"{duration(statistics.median(each))}, {duration(max(each))}" for each in times)
        is_met = max(map(max, times)) < MOST_SECONDS
        found.add(f"{name}: median, slowest", *cells, f"{MOST_SECONDS} s", met=is_met)
    counts = [_counts(run) for run in runs]
    for name in counts[0]:
        found.add(name, *(f"{each[name]:,}" for each in counts), "")
    return found


def _counts(run: Run) -> dict[str, int]:
    def busiest(*channels: list[float]) -> int:
        return max(_most_within(WINDOW_SECONDS, times) for times in channels)

    within, threads = f"in {WINDOW_SECONDS} s", (run.by_channel[id_] for id_ in run.fake.threads)
    return {
        "Requests on interaction tokens": run.on_tokens,
        "Requests toward the global limit": len(run.limited),
        "Most of those in a second": _most_within(1, run.limited),
        f"Most changes in the night's channel {within}": busiest(run.by_channel[CHANNEL]),
        f"Most changes in one thread {within}": busiest(*threads),
    }


def _most_within(seconds: float, times: list[float]) -> int:
    return max(bisect_left(times, start + seconds) - index for index, start in enumerate(times))


async def _night(people: int) -> Run:
    async with running() as (fake, _):
        run, evening = Run(fake), Evening(fake, people, SECONDS_TO_CALL)
        fake.on_request = run.note

        async def guess() -> None:
            with run.step("Guess"):
                await evening.everyone(evening.guess)
            await evening.until_board_says(f"{people} of {people}")

        async def plan() -> None:
            with run.step("Plan"):
                await evening.every_team(evening.plan)

        async def riddle() -> None:
            with run.step("Riddle"):
                await evening.every_team(evening.answer_riddle)

        async def play() -> None:
            with run.step("Play"):
                await evening.every_team(evening.get_ready)
                await evening.every_team(evening.play)
            await evening.next()

        await evening.open()
        with run.step("Join"):
            await evening.everyone(evening.join)
        await evening.until_board_says(f"{people} players")
        await evening.start()
        await evening.until_in_threads()
        for number, answer in enumerate([guess, plan, riddle, guess, play, guess], 1):
            await asyncio.sleep(WINDOW_SECONDS)
            await evening.open_round(number)
            await answer()
            await evening.reveal()
        await evening.next()
        await asyncio.sleep(ARCHIVE_AFTER_SECONDS)
        await evening.until_archived()
        return run
