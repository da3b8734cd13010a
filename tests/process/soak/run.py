"""One run: a fresh database, a crowd that keeps playing, a series of kills, and then the audit."""

import asyncio
import os
import random
import signal
from collections import Counter
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import NamedTuple

from tests.command_line import environment
from tests.process.fake_discord import TOKEN, until
from tests.process.soak import audit, contests, games, launch, nights, solvers
from tests.process.soak.faults import FAULTS
from tests.process.soak.witness import Witness

PARTIES = {
    "games": games.Game,
    "ranked": games.RankedGame,
    "chats": games.GroupChat,
    "tournaments": games.Tournament,
    "contests": contests.Contest,
    "nights": nights.Night,
    "programmes": nights.Teacher,
    "challenges": solvers.Challenger,
    "dailies": solvers.Daily,
    "riddles": solvers.Riddles,
    "races": solvers.Race,
    "puzzles": solvers.Author,
}
EVERYONE = " ".join([*PARTIES, "games games games chats"])
REPLIES = range(20, 100)
"""How many a process gives before it is killed."""
LONGEST_LIFE, SECONDS_TO_SETTLE = 6, 180
SUSPENSIONS = {1: 0.5, 6: 0.5, 11: 0.5, 16: 6}
"""In seconds, by the life's place among each 20. The longest makes the bot stop its clocks."""


class Report(NamedTuple):
    figures: Counter
    failures: dict
    """What each check that failed has found."""


class Run:
    def __init__(self, fake, store, folder, fault):
        self.fake, self.rng, self.store = fake, fake.rng, store
        self.life, self.is_over, self.numbers = 0, False, count(10_000)
        self._first_life = self.rng.randrange(10**9)
        self.hosts = {}
        """The party and the interaction that opened something, by channel and host."""
        self.log, self._fault = folder / "bot.log", fault
        self._settings = environment(
            folder, {"DISCORD_TOKEN": TOKEN, "ODDHAT_DATABASE": store.setting}
        )

    async def keep_coming(self, kind):
        while not self.is_over:
            await PARTIES[kind](self).visit()

    async def during_this_life(self, condition):
        life = self.life
        with suppress(TimeoutError):
            await until(lambda: condition() or self.life != life)

    @asynccontextmanager
    async def alive(self):
        gateway = self.fake.gateway
        gateway.identified, gateway.logins["remaining"] = None, gateway.logins["total"]
        life = self._first_life + self.life
        process = launch.start(self.fake.port, self._settings, self.log, self._fault, life)
        try:
            await until(lambda: gateway.identified or not process.is_alive())
            assert gateway.identified, "The bot did not start"
            await self.fake.replay()
            self.fake.is_up.set()
            yield process
        finally:
            self.fake.is_up.clear()
            self.fake.on_reply = lambda: None
            self.life += 1
            process.kill()
            await asyncio.to_thread(process.join)
        assert process.exitcode == -signal.SIGKILL, "The bot ended by itself"

    async def live_and_die(self, process):
        fake, replies = self.fake, self.rng.choice(REPLIES)
        await self._replies(replies // 2)
        if seconds := SUSPENSIONS.get(self.life % 20):
            os.kill(process.pid, signal.SIGSTOP)
            await asyncio.sleep(seconds)
            os.kill(process.pid, signal.SIGCONT)
            fake.figures["SIGSTOPs"] += 1
        elif self.life % 4 == 0:
            resumes = fake.gateway.resumes
            await fake.gateway.ask_to_reconnect()
            await until(lambda: fake.gateway.resumes > resumes)
            fake.figures["Gateway resumes"] += 1
        # Half die at the very moment of a reply, when a late commit would be lost.
        if self.rng.random() < 0.5:
            await self._replies(replies // 2, then=process.kill)
        else:
            await self._replies(replies // 2)
            await asyncio.sleep(self.rng.uniform(0, 0.1))
        fake.figures["SIGKILLs"] += 1

    async def settle(self, playing):
        """Play all that is open to its end, with what was opened after its party had left."""
        await asyncio.wait(playing)
        while unsettled := self.store.rows(audit.UNSETTLED):
            parties = {self.hosts[key][0] for key in unsettled if key in self.hosts}
            for step in ("finish", "nudge"):
                await asyncio.gather(*(getattr(party, step)() for party in parties))
            await asyncio.sleep(0.2)
        # For the last pings to be deleted.
        with suppress(TimeoutError):
            async with asyncio.timeout(3):
                while self.store.rows("SELECT 1 FROM boards WHERE ping_id IS NOT NULL"):  # noqa: ASYNC110
                    await asyncio.sleep(0.2)

    async def _replies(self, wanted, then=lambda: None):
        given, enough = count(1), asyncio.Event()

        def on_reply():
            if next(given) == wanted:
                then()
                enough.set()

        self.fake.on_reply = on_reply
        with suppress(TimeoutError):
            await asyncio.wait_for(enough.wait(), LONGEST_LIFE / 2)


async def soak(store, folder, kills, seed=1, parties=EVERYONE, fault=None):
    failures = {}
    async with Witness(random.Random(seed)) as fake, asyncio.TaskGroup() as tasks:
        run = Run(fake, store, folder, fault)
        playing = [tasks.create_task(run.keep_coming(kind)) for kind in parties.split()]
        for _ in range(kills):
            async with run.alive() as process:
                await run.live_and_die(process)
        run.is_over = fake.is_calm = True
        if fault is None or FAULTS[fault].needs_an_ending:
            async with run.alive():
                try:
                    await asyncio.wait_for(run.settle(playing), SECONDS_TO_SETTLE)
                except TimeoutError:
                    failures["stuck"] = ["Play did not end", *store.rows(audit.UNSETTLED)]
        for task in playing:
            task.cancel()
    fake.figures["429s from rate limits"] = fake.rate_limits.refused
    failures |= audit.failures(run)
    return Report(fake.figures, failures)
