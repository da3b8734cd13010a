"""Sends each button of a riddle's panel to what it does in the feature that shows it."""

from abc import ABC, abstractmethod
from typing import Generic, TypeVar

from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.panels.riddles.ids import RiddleVerb

Which = TypeVar("Which")
"""It says which riddle was pressed, in the feature's own terms."""


class RiddlePanel(ABC, Generic[Which]):
    async def on_riddle(self, reply: Reply, which: Which, fields: list[str]) -> None:
        match fields:
            case [RiddleVerb.PICTURE | RiddleVerb.NOTES as verb]:
                await self.look(reply, which, in_notes=verb == RiddleVerb.NOTES)
            case [RiddleVerb.CROSS, place]:
                await self.cross(reply, which, int(place))
            case [RiddleVerb.ANSWER, choice]:
                await self.answer(reply, which, int(choice))
            case [RiddleVerb.EXPLAIN, statement]:
                await self.explain(reply, which, int(statement))
            case _:
                raise UnknownButtonError

    @abstractmethod
    async def look(self, reply: Reply, which: Which, /, *, in_notes: bool) -> None: ...

    @abstractmethod
    async def cross(self, reply: Reply, which: Which, /, place: int) -> None: ...

    @abstractmethod
    async def answer(self, reply: Reply, which: Which, /, choice: int) -> None: ...

    @abstractmethod
    async def explain(self, reply: Reply, which: Which, /, statement: int) -> None: ...
