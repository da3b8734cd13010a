"""Says what a service may ask of a server's roles, events and members."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol

from bot.league.rhythm import Extra, Obstacle, Opened
from bot.league.server import Server
from bot.screens.parts import Screen


class ActionError(Exception):
    def __init__(self, why: Obstacle | None) -> None:
        self.why = why
        """There is no obstacle if the request is worth trying again soon."""


@dataclass(frozen=True)
class Entry:
    """An entry is one of a server's scheduled events."""

    name: str
    description: str
    channel_id: int
    starts_at: int
    ends_at: int


class ServerActions(Protocol):
    """Whatever makes text is called in the server's language."""

    def joined_at(self, server_id: int) -> int | None: ...

    def channel_to_greet_in(self, server_id: int) -> int | None: ...

    def obstacles(self, here: Server) -> dict[Extra, Obstacle]:
        """Says what blocks the extras that a server has chosen, without making a request."""

    async def list_only(
        self, server_id: int, entry: Callable[[], Entry] | None, after: int
    ) -> None:
        """Leave this as the bot's one scheduled event that starts after that time."""

    async def own_role(self, here: Server, extra: Extra, name: Callable[[], str]) -> int:
        """Returns the role that the bot made for this before, if it will still do, or a new one."""

    async def give_role(self, here: Server, user_id: int, role_id: int) -> None:
        """A role that may be unsafe is never given. Someone who has left is passed over."""

    async def take_role(self, server_id: int, user_id: int, role_id: int) -> None: ...

    async def ping_role(
        self, server_id: int, channel_id: int, role_id: int, of: Opened, draw: Callable[[], Screen]
    ) -> None:
        """Each event gets one ping, however often this is called."""

    async def names(self, server_id: int, user_ids: Collection[int]) -> dict[int, str]:
        """Returns the names of up to 100 members, or none if Discord does not answer at once."""
