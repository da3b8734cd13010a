"""A simulated server with the real bot and a real database, so that a test reads like a game."""

import asyncio
import copy
import json
import pickle
import re
from contextlib import asynccontextmanager, contextmanager, suppress
from datetime import datetime
from functools import partial
from unittest.mock import AsyncMock, patch

import discord
import simcord
from simcord import actors
from simcord.results import ResponseMessage

from bot.app import GAMES, Oddhat
from bot.features.challenge.service import weeks
from bot.league.rules import ALL_TIME
from bot.runtime.shards import Shards
from bot.screens.pictures.canvas import Detail, at_most
from bot.tables import scheduler
from tests.messages import BUTTON, MENU, Readable

FIRST_SERVER_ID = 1456074443980800016
"""As in the released databases."""


def environment(bot):
    env = simcord.Env(bot, settle_timeout=30)
    # Left alone, simcord waits out any timer that is nearly due, in the middle of a click.
    env._schedule_timer = lambda *_: None
    env._settle_internal = partial(env._settle_internal, idle=0.0002)
    return env


def _give_out_ids_from(backend, first):
    """Each slash command uses up an id, so a new one would otherwise move all the others."""
    milliseconds, sequence = divmod(first, 2**22)
    backend._sequences[milliseconds] = sequence
    backend._reserved_ids -= {*range(first, first + 100)}


@contextmanager
def _quick_challenges():
    """A challenge is made only when asked for, and with no search, since the clock stands still."""
    with (
        patch("bot.app.FIRST_CHORES_AFTER_SECONDS", 10**9),
        patch.multiple(weeks, SECONDS_TO_SOLVE=0, SECONDS_WHILE_AWAITED=0),
    ):
        yield


async def in_thread(job, detail=Detail.ANIMATED):
    """In a thread, where a test's patches apply. The real bot sends the job to another process."""
    if not getattr(job, "func", job).__module__.startswith("tests."):
        pickle.dumps(job)
    return await asyncio.to_thread(at_most, detail, job)


class Message(Readable):
    """A message as it is now, however often it has been edited."""

    def __init__(self, env, channel_id, message_id):
        self._env, self.channel_id, self.id = env, channel_id, message_id
        self._kept = None

    def as_it_is(self):
        """A copy that an app still shows, whatever has become of the message."""
        kept = copy.copy(self)
        kept._kept = self.stored
        return kept

    def __repr__(self):
        return f"<{self.text!r} {list(self.buttons)}>"

    @property
    def stored(self):
        return self._kept or self._env.backend.get_message(self.channel_id, self.id)

    @property
    def content(self):
        return self.stored.content

    @property
    def components(self):
        return self.stored.components

    @property
    def private(self):
        return self.stored.is_ephemeral

    @property
    def pictures(self):
        return [self._env.backend.cdn.get(file["url"]) for file in self.stored.attachments]

    @property
    def deadline(self):
        """The seconds left on the countdown that it shows."""
        return int(re.search(r"<t:(\d+):R>", self.text)[1]) - int(self._env.now().timestamp())


class Person:
    def __init__(self, env, actor, channel):
        self._env, self.actor, self.channel, self.id = env, actor, channel, actor.id

    @property
    def sees(self):
        history = self.channel.history(viewer=self.actor)
        return [Message(self._env, self.channel.id, message.id) for message in history]

    def at(self, channel):
        """The same person in another channel, whose server they join if need be."""
        is_member = channel.guild.id == self.channel.guild.id
        actor = self.actor if is_member else channel.guild.add_member(self.actor.user)
        return Person(self._env, actor, channel)

    async def run(self, command, **options):
        options = {name: getattr(value, "actor", value) for name, value in options.items()}
        place = [] if self.channel.guild is None else [self.channel]
        return self.answer(await self.actor.slash(*place, command, **options))

    async def press(self, label, on=None):
        """Press a button: by default, on the newest message that has it."""
        on = on or self._newest(label, lambda message: label in message.buttons)
        return self.answer(await self.actor.click(self._handle(on), label=label))

    async def pick(self, option, on=None):
        """Choose a move, whether it is a button or in a menu."""
        on = on or self._newest(option, lambda m: option in m.buttons or option in m.options)
        if option in on.buttons:
            return await self.press(option, on)
        menu = next(m for m in on.of_type(MENU) if option in [o["value"] for o in m["options"]])
        chosen = await self.actor.select(self._handle(on), [option], custom_id=menu["custom_id"])
        return self.answer(chosen)

    async def choose(self, custom_id, values, on):
        """Set a menu to any number of options, or of channels."""
        chosen = await self.actor.select(self._handle(on), values, custom_id=custom_id)
        return self.answer(chosen)

    async def type(self, text, into="Type", on=None):
        """Open a form with a button, fill it in and send it."""
        return await self.send(await self.open_form(into, on), text)

    async def open_form(self, label, on=None):
        on = on or self._newest(label, lambda message: label in message.buttons)
        return await self.actor.click(self._handle(on), label=label)

    async def send(self, form, *texts):
        boxes = {f"text{number or ''}": text for number, text in enumerate(texts)}
        return self.answer(await self.actor.submit_modal(form, boxes))

    async def press_id(self, custom_id, on):
        """Press a button that has since gone, as a lagging app can."""
        control = {"custom_id": custom_id, "component_type": BUTTON}
        return self.answer(await self.send_control(control, on))

    async def send_control(self, control, on):
        """A button or a menu's choice, as Discord describes it to the bot."""
        return await actors._component_interaction(self.actor, on.stored, control)

    def _newest(self, wanted, has_it):
        found = [message for message in self.sees if has_it(message)]
        assert found, f"{self.actor.name} sees no {wanted!r} in {self.sees}"
        return found[-1]

    def _handle(self, message):
        return ResponseMessage(self._env, message.stored)

    def answer(self, result):
        """The message that the press made or changed, if any."""
        # A ping may go on the same token.
        screens = [each for each in result.followups if not each.content]
        answer = screens[-1] if screens else result.response
        return answer and Message(self._env, answer.channel_id, answer.id)


class Club:
    def __init__(self, store, workers, games, features):
        self.store, self._workers, self._games = store, workers, games
        self._features = features
        self.detail = Detail.STILL
        """Animations are slow to make, so only a test that looks at them asks for them."""
        self.env = environment(self._new_bot())
        self.env.backend.bot_user.name = "Oddhat"

    @classmethod
    @asynccontextmanager
    async def open(cls, store, workers, games=GAMES, features=()):
        club = cls(store, workers, games, features)
        try:
            with _quick_challenges():
                await club.env.start()
                _give_out_ids_from(club.env.backend, FIRST_SERVER_ID)
                club.channel = await club.add_server("Puzzle Club")
                yield club
        finally:
            await club.env.shutdown()
            await club.env.bot.close_services()

    async def add_server(self, name):
        """It has had the bot for long, so it gets no welcome. Returns its one channel."""
        channel, backend = (
            self.env.create_guild(name).create_text_channel("games"),
            self.env.backend,
        )
        backend.get_member(channel.guild.id, backend.bot_user.id).joined_at = "2025-01-01T00:00:00Z"
        await self.env.settle()
        return channel

    async def add_thread(self, private=False):
        kind = discord.ChannelType.private_thread if private else discord.ChannelType.public_thread
        await self.env.bot.get_channel(self.channel.id).create_thread(name="Side table", type=kind)
        await self.env.settle()
        return self.channel.threads[-1]

    def person(self, name, channel=None, may=(), **details):
        channel = channel or self.channel
        rights = discord.Permissions(**dict.fromkeys(may, True))
        roles = [channel.guild.create_role(name, permissions=rights)] if may else []
        actor = channel.guild.add_member(self.env.create_user(name, **details), roles=roles)
        return Person(self.env, actor, channel)

    async def rename(self, person, nickname):
        self.env.backend.get_member(self.channel.guild.id, person.id).nick = nickname
        await self.env.settle()

    def in_dms(self, name):
        user = self.env.create_user(name)
        return Person(self.env, user, user.dm_channel)

    @property
    def public(self):
        history = self.channel.history()
        messages = [Message(self.env, self.channel.id, message.id) for message in history]
        return [message for message in messages if not message.private]

    @property
    def boards(self):
        return [message for message in self.public if message.components]

    @property
    def pings(self):
        return [message for message in self.public if message.content]

    @property
    def unanswered(self):
        return [press for press in self.env.backend.interactions.values() if not press.responded]

    @property
    def stored(self):
        """All that a refused press must leave as it was."""
        kept = ("subjects", "deadlines", "tallies", "ratings", "meetings", "dailies", "servers")
        return [{*self.rows(f"SELECT * FROM {name}")} for name in kept]

    def rows(self, sql, *values):
        return self.store.rows(sql, *values)

    @property
    def phases(self):
        records = self.rows("SELECT record FROM subjects WHERE kind = 'table'")
        return sorted(json.loads(record)["phase"] for (record,) in records)

    def tally(self, board, season=ALL_TIME):
        """Each player's score, by name."""
        return dict(
            self.rows(
                """SELECT name, score FROM tallies JOIN players USING (server_id)
                   WHERE user_id = holder_id AND board = ? AND season = ?""",
                board,
                season,
            )
        )

    @property
    def now(self):
        return int(self.env.now().timestamp())

    async def wait_until(self, moment):
        await self.wait(datetime.fromisoformat(moment).timestamp() - self.now)

    async def wait(self, seconds):
        # A day of heartbeats would take longer than the rest of a test.
        heartbeat = min(
            max(scheduler.HEARTBEAT_SECONDS, seconds // 10), scheduler.IDLE_HEARTBEAT_SECONDS
        )
        with patch.object(scheduler, "HEARTBEAT_SECONDS", heartbeat):
            await self.env.advance_time(seconds)

    async def stop(self):
        with self.env.time_context():
            await self.env.bot.close_services()

    async def restart(self, down_for=0):
        await self.stop()
        self.env.backend.advance_clock(down_for)
        await self.env.restart_bot(self._new_bot())

    async def tell_bot(self, event, *details):
        """One of discord.py's own events, for which simcord has no cause."""
        with self.env._bot_scope():
            self.env.bot.dispatch(event, *details)
        await self.env.settle()

    @asynccontextmanager
    async def all_at_once(self):
        """The presses made inside the block reach the bot together."""
        with patch.object(self.env, "_settle_internal", AsyncMock()):
            yield
        await self.env.settle()

    async def let_pass(self, seconds, until=lambda: True, then=lambda: True):
        """Like `wait`, but for a bot that is stuck: timers fire, and only `then` is waited for."""
        # A press needs turns of the loop to reach the bot, and one pause could use up one sleep.
        for _ in range(20):
            await asyncio.sleep(0.005)
        async with asyncio.timeout(20):
            while not until():  # noqa: ASYNC110 (it waits for another thread)
                await asyncio.sleep(0.01)
        self.env.backend.advance_clock(seconds)
        for _ in range(50):
            with suppress(TimeoutError):
                await type(self.env)._settle_internal(self.env, timeout=0.2, idle=0.01)
            if then():
                return
        raise AssertionError("What the test waits for never happened")

    async def _draw(self, job):
        return await in_thread(job, self.detail)

    def _new_bot(self):
        return Oddhat(
            self.store.database(),
            self._workers,
            Shards(count=1),
            self._games,
            self._draw,
            in_thread,
            self._features,
        )
