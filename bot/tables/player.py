"""A player, a press, and the id that stands for no person."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

NOBODY = 0
"""The host of something that the bot opened."""


@dataclass(frozen=True)
class Player:
    id: int
    name: str

    @property
    def is_known(self) -> bool:
        """False for the stand-in of someone who has deleted their data."""
        return self.id > 0

    def unless(self, user_id: int, stand_in: "Player") -> "Player":
        return stand_in if self.id == user_id else self


@dataclass(frozen=True)
class Press:
    """One command or button press: who made it, and where."""

    id: int
    server_id: int
    channel_id: int
    player: Player


AnswerGuard = Callable[[int, str], Awaitable[None]]
"""It gets a person's id and a puzzle's name, and raises if an event keeps answers from them."""
