"""The crash test: `make soak`.

python -m tests.process.soak [KILLS [SEED]]
"""

import asyncio
import random
import sys
import tempfile
from collections import Counter
from contextlib import suppress
from itertools import count
from pathlib import Path

from tests.process import audit
from tests.process.crowd import GAMES, Group, is_shown, player
from tests.process.fake_discord import FakeDiscord, Place, until
from tests.process.hosting import connected
from tests.stores import FileStore

CHANNELS = 20
PEOPLE = 16
FAULTS = {429: 0.03, "before": 0.015, "after": 0.015, None: 0.94}
REPEATED = 0.05


class Soak:
    def __init__(self, fake, seed, channels):
        self.fake, self.rng, self.figures = fake, random.Random(seed), Counter()
        self.is_over, self._people, self._repeats = False, [*map(player, range(PEOPLE))], set()
        places = (Place(channel=number) for number in range(1, channels + 1))
        self.groups = [
            Group(fake, place, random.Random(self.rng.random()), 0.5) for place in places
        ]
        for group in self.groups:
            group.on_click = self._perhaps_repeat
        fake.fault = self._fault

    async def keep_playing(self, group):
        """The first channel holds tournaments, and the second starts with the daily."""
        for number in count():
            if self.is_over:
                return
            if group is self.groups[1] and number < PEOPLE:
                await group.daily(self._people[number])
            game = (
                ("tournament", {}, 4)
                if group is self.groups[0]
                else group.rng.choice([*GAMES.values()])
            )
            await group.play(*game[:2], group.rng.sample(self._people, game[2]))

    async def live_and_die(self, process, longest_life, fewest_answers):
        # What the last process never answered is delivered to this one.
        for interaction in [*self.fake.interactions.values()][-CHANNELS:]:
            if not interaction.acknowledged.is_set():
                self.figures["Interactions delivered again"] += 1
                await self.fake.deliver(interaction)
        life, enough = self.rng.uniform(0.2, longest_life), self._answers() + fewest_answers
        # Every game may be waiting for a board that is being retried.
        with suppress(TimeoutError):
            await until(lambda: self._answers() >= enough)
        await asyncio.sleep(life / 2)
        if self.figures["SIGKILLs"] % 2 == 0:
            resumes = self.fake.gateway.resumes
            await self.fake.gateway.ask_to_reconnect()
            await until(lambda: self.fake.gateway.resumes > resumes)
        await asyncio.sleep(life / 2)
        assert process.returncode is None
        process.kill()
        self.figures["SIGKILLs"] += 1

    def _answers(self):
        return sum(each.answered.is_set() for each in self.fake.interactions.values())

    def _fault(self):
        [fault] = self.rng.choices([*FAULTS], [*FAULTS.values()])
        if fault is None or self.is_over:
            return None
        self.figures["429s" if fault == 429 else "5xxs"] += 1
        return fault

    def _perhaps_repeat(self, interaction):
        if self.rng.random() < REPEATED:
            self.figures["Interactions delivered again"] += 1
            self._repeats.add(task := asyncio.create_task(self.fake.deliver(interaction)))
            task.add_done_callback(self._repeats.discard)


async def soak(store, folder, kills, seed=1, channels=CHANNELS, longest_life=4, fewest_answers=0):
    """Returns its figures. Anything that was lost, doubled or stuck fails an assertion.

    Each process lives for `fewest_answers` first, so that a slow machine still meets every fault.
    """
    with (folder / "bot.log").open("w") as log:
        async with FakeDiscord() as fake:
            run, options = (
                Soak(fake, seed, channels),
                {"log": log, "ODDHAT_DATABASE": store.setting},
            )
            async with asyncio.TaskGroup() as tasks:
                playing = [tasks.create_task(run.keep_playing(group)) for group in run.groups]
                for _ in range(kills):
                    async with connected(fake, folder, "run", **options) as process:
                        await run.live_and_die(process, longest_life, fewest_answers)
                run.is_over = True
                async with connected(fake, folder, "run", **options), asyncio.timeout(120):
                    await asyncio.wait(playing)
                    while audit.is_unsettled(store):
                        await asyncio.gather(*(group.finish() for group in run.groups))
                        await asyncio.sleep(0.2)
    assert "Traceback" not in (folder / "bot.log").read_text()
    moves = [move for group in run.groups for move in group.moves]
    confirmed = [move[:4] for move in moves if is_shown(move[4].answer)]
    checked = await audit.check(store, fake, confirmed)
    return {**run.figures, "Gateway resumes": fake.gateway.resumes, **checked}


async def main(kills=100, seed=1):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        try:
            figures = await soak(FileStore(folder / "soak.db"), folder, kills, seed)
        except BaseException:
            print((folder / "bot.log").read_text()[-5000:])
            raise
    print("| In one run | |\n|---|--:|")
    print(*(f"| {name} | {number:,} |" for name, number in figures.items()), sep="\n")


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
