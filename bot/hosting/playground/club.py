"""A simulated server, in which the page acts for each player."""

import asyncio
import base64
import time
from collections.abc import Awaitable, Mapping, Sequence
from contextlib import suppress
from typing import Any

import discord
import simcord
from simcord import ChannelHandle, InteractionResult, MemberActor

Action = Mapping[str, Any]
"""This is what the page sends. page/page.js makes each kind."""

PATIENCE_SECONDS = 0.6
"""simcord waits this long for the bot, and for any timer due as soon. The bot then works on."""
TICK_SECONDS = 0.5
_USER, _ATTACHMENT = discord.AppCommandOptionType.user, discord.AppCommandOptionType.attachment


class Club:
    def __init__(
        self, env: simcord.Env, channel: ChannelHandle, players: Sequence[MemberActor]
    ) -> None:
        self.env, self.channel, self.players = env, channel, {p.id: p for p in players}
        self.locales: dict[int, discord.Locale] = {}
        self.forms: dict[int, InteractionResult] = {}
        """Each player may have one form open."""
        self.commands_by_message: dict[int, str] = {}
        self._skipped = self._actions = 0
        self._turn = asyncio.Lock()

    @property
    def version(self) -> str:
        """This changes whenever a page may need to be drawn again."""
        return f"{self._actions}.{len(self.env.http_requests)}"

    def places(self, player: MemberActor) -> dict[int, ChannelHandle]:
        """A player can type commands in the channel, and in each thread that they are in."""
        threads = (thread for thread in self.channel.threads if player.available_commands(thread))
        return {place.id: place for place in (self.channel, *threads)}

    async def act(self, action: Action) -> None:
        player = self.players[int(action["player"])]
        async with self._turn:
            try:
                await self._act(player, self.places(player)[int(action["place"])], action)
            finally:
                self._actions += 1

    async def suggest(self, action: Action) -> list[dict[str, Any]]:
        player, typed = self.players[int(action["player"])], action["typed"]
        async with self._turn:
            with suppress(TimeoutError):
                return await player.autocomplete(
                    self.channel, action["name"], action["option"], typed
                )
        return []

    async def keep_time(self) -> None:
        """simcord's clock moves only when it is told to."""
        while True:
            async with self._turn:
                with suppress(TimeoutError):
                    await self.env.advance_time(self._lag)
            await asyncio.sleep(0 if self._lag > 2 * TICK_SECONDS else TICK_SECONDS)

    @property
    def is_skipping(self) -> bool:
        return self._lag > 30

    @property
    def _lag(self) -> float:
        return max(0.0, time.time() + self._skipped - self.env.now().timestamp())

    async def _act(self, player: MemberActor, place: ChannelHandle, action: Action) -> None:
        match action["kind"]:
            case "skip":
                self._skipped += max(0, int(action["seconds"]))
            case "language":
                self.locales[player.id] = discord.Locale(action["locale"])
            case "say":
                await self._answer(player, player.send(place, action["text"]))
            case "command":
                options = {each["name"]: self._value(each) for each in action["options"]}
                before = {message.id for message in place.history(viewer=player)}
                await self._answer(player, player.slash(place, action["name"], **options))
                for message in place.history(viewer=player):
                    if message.id not in before and message.interaction_metadata:
                        self.commands_by_message[message.id] = action["name"]
            case "form":
                form = self.forms.pop(player.id)
                if action["values"] is not None:
                    await self._answer(player, player.submit_modal(form, action["values"]))
            case _:
                await self._answer(player, self._press(player, place, action))

    def _press(
        self, player: MemberActor, place: ChannelHandle, action: Action
    ) -> Awaitable[InteractionResult]:
        message = {m.id: m for m in place.history(viewer=player)}[int(action["message"])]
        if action["kind"] == "button":
            return player.click(message, custom_id=action["id"])
        handles = {"people": self.players, "channels": {self.channel.id: self.channel}}
        among = handles.get(action["kind"])
        values = [among[int(value)] if among else value for value in action["values"]]  # type: ignore[index]
        return player.select(message, values, custom_id=action["id"])

    async def _answer(self, player: MemberActor, acting: Awaitable[object]) -> None:
        with suppress(TimeoutError):
            if isinstance(result := await acting, InteractionResult) and result.modal:
                self.forms[player.id] = result

    def _value(self, option: Mapping[str, Any]) -> object:
        value = option["value"]
        if option["type"] == _USER.value:
            return self.players[int(value)]
        if option["type"] == _ATTACHMENT.value:
            return value["name"], base64.b64decode(value["content"])
        return value
