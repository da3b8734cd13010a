"""Sends each button of a riddle's panel to what it does in the feature that shows it."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.panels.riddles.ids import RiddleVerb


class At(NamedTuple):
    """This says which riddle was pressed: its owner's id, and a number of the feature's own."""

    id: int
    number: int = 0


class RiddlePanel(ABC):
    async def on_riddle(self, reply: Reply, at: At, fields: list[str]) -> None:
        match fields:
            case [RiddleVerb.PICTURE | RiddleVerb.NOTES as verb]:
                await self.look(reply, at, in_notes=verb == RiddleVerb.NOTES)
            case [RiddleVerb.CROSS, place]:
                await self.cross(reply, at, int(place))
            case [RiddleVerb.ANSWER, choice]:
                await self.answer(reply, at, int(choice))
            case [RiddleVerb.EXPLAIN, statement]:
                await self.explain(reply, at, int(statement))
            case _:
                raise UnknownButtonError

    @abstractmethod
    async def look(self, reply: Reply, at: At, *, in_notes: bool) -> None: ...

    @abstractmethod
    async def cross(self, reply: Reply, at: At, place: int) -> None: ...

    @abstractmethod
    async def answer(self, reply: Reply, at: At, choice: int) -> None: ...

    @abstractmethod
    async def explain(self, reply: Reply, at: At, statement: int) -> None: ...
