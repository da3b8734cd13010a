"""Keeps interactions' tokens, which can post and edit for 15 minutes where the bot's own cannot.

They are also exempt from Discord's limit of 50 requests a second. They are never stored.
"""

import asyncio
import copy
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.delivery import languages, layout, permissions
from bot.screens.parts import Screen, notice
from bot.tables.scheduler import Clock
from puzzles.language import N_, Language, _, speaking

USEFUL_SECONDS = 15 * 60 - 20
"""The last seconds of a token's life are left for retries."""
MOST_FOLLOW_UPS = 5
"""Discord allows a user install this many follow-ups to an interaction."""
SPARES_IN_A_CHANNEL = 3

MADE_PRIVATE = N_(
    "Discord made my message private, so only you can see it. Slowmode, AutoMod or your "
    "permissions here can cause that. Try again later, or in another channel."
)


class Token:
    def __init__(self, interaction: discord.Interaction, now: int) -> None:
        self._interaction = copy.copy(interaction)
        # The pressed message is most of an interaction's memory.
        self._interaction.message = None
        self.expires_at = now + USEFUL_SECONDS
        self.original_id: int | None = None
        """The original is the message that its first response made, or else the pressed one."""
        self.follow_ups = 0
        self._is_capped = permissions.lacks_the_bot(interaction)
        self.is_private = permissions.must_reply_in_private(interaction)
        """Discord hides what it posts. Most of the reasons show only in an answer's flags."""
        self.is_resting = False
        self._pictures = permissions.can_attach_in_reply(interaction)

    @property
    def can_post(self) -> bool:
        return not self.is_private and not (self._is_capped and self.follow_ups >= MOST_FOLLOW_UPS)

    async def edit(self, message_id: int, screen: Screen) -> None:
        edit = partial(self._interaction.followup.edit_message, message_id)
        method = (
            self._interaction.edit_original_response if message_id == self.original_id else edit
        )
        await layout.edit(method, screen, message_id, pictures=self._pictures)

    async def delete(self, message_id: int) -> None:
        if message_id == self.original_id:
            await self._interaction.delete_original_response()
        else:
            await self._interaction.followup.delete_message(message_id)

    async def post(self, screen: Screen, *, public: bool = True) -> int:
        self.follow_ups += 1
        send = partial(self._interaction.followup.send, ephemeral=not public, wait=True)
        sent = await layout.send(send, screen, pictures=self._pictures)
        self.is_private |= public and sent.flags.ephemeral
        return sent.id

    async def ping(self, text: str, mentions: discord.AllowedMentions) -> int:
        self.follow_ups += 1
        sent = await self._interaction.followup.send(text, allowed_mentions=mentions, wait=True)
        self.is_private |= sent.flags.ephemeral
        return sent.id

    def is_usable(self, now: int) -> bool:
        return self.expires_at > now and not self.is_resting

    async def warn_of_privacy(self, *, instead_of: int | None = None) -> None:
        with speaking(languages.of_reply(self._interaction, public=False)):
            warning = notice(_(MADE_PRIVATE))
        await (self.edit(instead_of, warning) if instead_of else self.post(warning, public=False))


@dataclass
class _Channel:
    language: Language
    used_at: int
    editors: dict[int, Token] = field(default_factory=dict)
    """This holds, for each message, the newest token that can change it."""
    spares: deque[Token] = field(default_factory=lambda: deque(maxlen=SPARES_IN_A_CHANNEL))


class Tokens:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.on_new: Callable[[int], None] = lambda channel_id: None
        self._channels = OrderedDict[int, _Channel]()

    def note_use(self, channel_id: int, language: Language) -> None:
        """Call this before anything is drawn for a channel. It drops those that have gone quiet."""
        now, channels = self.clock(), self._channels
        while channels and next(iter(channels.values())).used_at + USEFUL_SECONDS <= now:
            channels.popitem(last=False)
        channels.setdefault(channel_id, _Channel(language, now)).used_at = now
        channels.move_to_end(channel_id)

    def add(
        self, channel_id: int, token: Token, message_id: int | None, language: Language
    ) -> None:
        """Keeps a token that can change that message or, with None, one that can only post."""
        self.note_use(channel_id, language)
        channel, now = self._channels[channel_id], self.clock()
        channel.editors = {
            id_: each for id_, each in channel.editors.items() if each.expires_at > now
        }
        if message_id:
            channel.editors[message_id] = token
        elif token not in channel.spares:
            channel.spares.append(token)
        self.on_new(channel_id)

    def rest(self, channel_id: int, token: Token, seconds: float) -> None:
        """Other tokens are used while one rests. If there are none, the channel's boards wait."""

        def wake() -> None:
            token.is_resting = False
            self.on_new(channel_id)

        token.is_resting = True
        asyncio.get_running_loop().call_later(seconds, wake)

    def editor_of(self, channel_id: int, message_id: int | None) -> Token | None:
        channel = self._channels.get(channel_id)
        token = channel.editors.get(message_id) if channel and message_id else None
        return token if token and token.is_usable(self.clock()) else None

    def freshest_to_post(self, channel_id: int) -> Token | None:
        channel, now = self._channels.get(channel_id), self.clock()
        every = [*channel.editors.values(), *channel.spares] if channel else []
        usable = (token for token in reversed(every) if token.can_post and token.is_usable(now))
        return max(usable, key=lambda token: token.expires_at, default=None)

    def language_in(self, channel_id: int) -> Language | None:
        """A channel speaks its first player's language until it is quiet for a token's life."""
        channel = self._channels.get(channel_id)
        return channel.language if channel else None

    def forget(self, channel_id: int, message_id: int) -> None:
        """Drops the token of a message that will not change again."""
        if channel := self._channels.get(channel_id):
            channel.editors.pop(message_id, None)
