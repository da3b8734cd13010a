"""A fake Discord that misbehaves at random, and remembers what each player was shown."""

import asyncio
import re
from collections import Counter, defaultdict
from copy import copy
from dataclasses import dataclass, field
from functools import partial

from tests.process.crowd import is_shown
from tests.process.fake_discord import EPHEMERAL, FakeDiscord, Interaction

FAILURES = {429: 0.03, "before": 0.015, "after": 0.015, "hang after": 0.002, None: 0.938}
FIGURES = {429: "429s", "before": "5xxs", "after": "5xxs", "hang after": "Hung requests"}
HANGS, REPEATED = 0.002, 0.05
COMMAND = 2


@dataclass
class Press:
    """A command, a button, a menu or a form."""

    interaction: Interaction
    replies: list = field(default_factory=list)
    """Each as it was when it came."""

    @property
    def user_id(self):
        return self.interaction.user_id

    @property
    def what(self):
        """A command's name, or else an id followed by whatever was chosen or typed."""
        data = self.interaction.payload["data"]
        if self.interaction.payload["type"] == COMMAND:
            return f"/{data['name']}"
        typed = [label["component"]["value"] for label in data.get("components", [])]
        return ":".join([data["custom_id"], *data.get("values", []), *typed])

    @property
    def was_shown(self):
        return any(map(is_shown, self.replies))

    def said(self, pattern):
        return next(filter(None, (re.search(pattern, each.text) for each in self.replies)), None)


class Witness(FakeDiscord):
    def __init__(self, rng):
        super().__init__()
        self.portal = {"integration_types_config": {"0": {}, "1": {}}}
        self.rng, self.figures, self.presses = rng, Counter(), {}
        self.is_calm, self.is_up = False, asyncio.Event()
        self.fault, self.hangs = self._fault, self._hangs
        self.on_reply = lambda: None
        self._recent, self._repeats, self._by_topic = [], set(), defaultdict(list)

    def matching(self, pattern):
        """Each press that fits, and the pattern's groups, as numbers where they can be."""
        for press in self._by_topic[pattern.partition(":")[0]]:
            if found := re.fullmatch(pattern, press.what, re.DOTALL):
                yield press, *(int(g) if g.isdecimal() else g for g in found.groups())

    async def deliver(self, interaction):
        await self.is_up.wait()
        press = self.presses[interaction.payload["id"]] = Press(interaction)
        interaction.on_answer = partial(self._note_reply, press)
        self._recent.append(press)
        self._by_topic[press.what.partition(":")[0]].append(press)
        await super().deliver(interaction)
        if self.rng.random() < REPEATED:
            self._repeats.add(task := asyncio.create_task(self._again(press)))
            task.add_done_callback(self._repeats.discard)

    async def replay(self):
        """A new process gets what the last one left unanswered, and some that it confirmed."""
        recent, self._recent = self._recent, []
        for press in recent:
            is_unanswered = not press.interaction.acknowledged.is_set()
            if is_unanswered or (press.was_shown and self.rng.random() < REPEATED):
                await self._again(press)

    async def _again(self, press):
        self.figures["Interactions delivered again"] += 1
        await super().deliver(press.interaction)

    def _note_reply(self, press, message):
        """A later edit of a public board may be about anyone's press, so it confirms nothing."""
        if not press.interaction.acknowledged.is_set() or message.flags & EPHEMERAL:
            press.replies.append(copy(message))
            self.on_reply()

    def _new_message(self, place, payload):
        if text := payload.get("content"):
            is_there = any(each.content == text for each in self.channels[place.channel].values())
            self.figures.update({"Pings": 1, "Pings doubled": int(is_there)})
        return super()._new_message(place, payload)

    def _fault(self):
        [fault] = self.rng.choices([*FAILURES], [*FAILURES.values()])
        if fault is None or self.is_calm:
            return None
        self.figures[FIGURES[fault]] += 1
        return fault

    def _hangs(self, _):
        hangs = not self.is_calm and self.rng.random() < HANGS
        self.figures["Hung requests"] += hangs
        return hangs
