"""What a service may ask of a server's roles and events. discord_actions.py does it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from bot.league.rhythm import Extra, Obstacle
from bot.league.server import Server
from bot.screens.parts import Screen


class ActionError(Exception):
    def __init__(self, why: Obstacle | None) -> None:
        self.why = why
        """None if it is worth trying again soon."""


@dataclass(frozen=True)
class Entry:
    """One of a server's scheduled events."""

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
        """For the extras that it has chosen, as far as is known without a request."""

    async def list_only(
        self, server_id: int, entry: Callable[[], Entry] | None, after: int
    ) -> None:
        """Leave this as the bot's one scheduled event that starts after that time."""

    async def give_role(self, server_id: int, user_id: int, role_id: int) -> None:
        """Never one with a moderator's powers. Someone who has left is passed over."""

    async def take_role(self, server_id: int, user_id: int, role_id: int) -> None: ...

    async def ping_role(
        self, server_id: int, channel_id: int, role_id: int, draw: Callable[[], Screen]
    ) -> None: ...
