"""People who come to do one thing, and keep trying while the bot comes and goes."""

import asyncio
from contextlib import suppress

from tests.process.crowd import Group, player
from tests.process.fake_discord import Place

PATIENCE_SECONDS, SECONDS_FOR_A_BOARD = 0.5, 10
REGULARS = 16


class Party(Group):
    def __init__(self, run):
        super().__init__(run.fake, Place(channel=next(run.numbers)), run.rng, PATIENCE_SECONDS)
        self.run = run

    async def visit(self):
        raise NotImplementedError

    async def nudge(self):
        """For when the bot may be waiting to hear from them."""

    def newcomers(self, count):
        return [player(next(self.run.numbers)) for _ in range(count)]

    def regulars(self, count):
        """They meet again and again, so their ratings build on one another."""
        return [player(number) for number in self.rng.sample(range(REGULARS), count)]

    def board_with(self, label):
        messages = reversed(self.fake.channels[self.place.channel].values())
        return next((message for message in messages if label in message.buttons), None)

    async def open(self, interaction):
        """It is sent only once, so that a second activity can only be the bot's doing."""
        self.run.hosts[self.place.channel, int(self.people[0]["id"])] = self, interaction
        changed = self.fake.changed[self.place.channel]
        await self.fake.deliver(interaction)
        with suppress(TimeoutError):
            async with asyncio.timeout(SECONDS_FOR_A_BOARD):
                while not self._has_a_board_since(int(interaction.payload["id"])):
                    changed.clear()
                    await changed.wait()
        await self.finish()

    async def command(self, who, name):
        return await self._insist(lambda: self.fake.command(who, name, self.place))

    async def press(self, who, message, custom_id, value=None):
        return await self._insist(lambda: self.fake.click(who, message, custom_id, value))

    async def fill_in(self, who, message, custom_id, *texts, choice=None):
        while True:
            opened = self.fake.click(who, message, custom_id, choice)
            refusal = await self._send(opened)
            if opened.form:
                if reply := await self._send(self.fake.submission(who, opened, *texts)):
                    return reply
            elif refusal:
                return refusal

    def _has_a_board_since(self, id_):
        messages = self.fake.channels[self.place.channel].values()
        return any(message.id > id_ and message.buttons for message in messages)

    async def _insist(self, make):
        while True:
            if reply := await self._send(make()):
                return reply

    async def _send(self, interaction):
        """They wait for as long as the process lives, unless it seems to have lost their press."""
        await self.fake.deliver(interaction)
        life = self.run.life
        for _ in range(40):
            with suppress(TimeoutError):
                await asyncio.wait_for(interaction.answered.wait(), 0.1)
            if interaction.answered.is_set() or self.run.life != life:
                break
        reply = interaction.answer
        is_lost = reply and ("on my side" in reply.text or "too slow" in reply.text)
        return None if is_lost else reply
