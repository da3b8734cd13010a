"""Defines a player, a press, and the id that stands for no person."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

NOBODY = 0
"""This is the host of something that the bot opened."""


@dataclass(frozen=True)
class Player:
    id: int
    name: str

    @property
    def is_known(self) -> bool:
        """The stand-in of someone who has deleted their data is not known."""
        return self.id > 0

    def unless(self, user_id: int, stand_in: "Player") -> "Player":
        return stand_in if self.id == user_id else self


@dataclass(frozen=True)
class Press:
    """A press is one command or button press: who made it, and where."""

    id: int
    server_id: int
    channel_id: int
    player: Player


AnswerGuard = Callable[[int, str], Awaitable[None]]
"""A guard gets a person's id and a puzzle's name, and raises if they may not see its answer."""
