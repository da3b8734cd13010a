"""Shows one page of a list that is too long for a message or a menu."""

from collections.abc import Callable, Sequence
from math import ceil
from typing import Generic, TypeVar

from bot.screens.parts import Button

T = TypeVar("T")


class Page(Generic[T]):
    """Pages count from 0. An old button may ask for one that is gone, and gets the last."""

    def __init__(self, items: Sequence[T], number: int, size: int) -> None:
        self.pages = max(1, ceil(len(items) / size))
        self.number = min(number, self.pages - 1)
        self.items = items[self.number * size :][:size]

    def turns(self, back: str, onward: str, id_for: Callable[[int], str]) -> list[Button]:
        """Make a button for each page beside this one."""
        beside = [(back, self.number - 1), (onward, self.number + 1)]
        return [Button(label, id_for(other)) for label, other in beside if 0 <= other < self.pages]
