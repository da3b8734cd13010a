from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.riddles.ids import LEVEL, Verb
from bot.features.riddles.screens import practice as screens
from bot.features.riddles.service.practice import Practice
from bot.league import switches
from bot.panels.riddles.commands import At, RiddlePanel


@dataclass(frozen=True)
class PracticeButtons(RiddlePanel):
    context: CommandContext
    practice: Practice

    async def show_current(self, reply: Reply, level: int | None = None) -> None:
        await self.context.require_on(reply.interaction, switches.RIDDLES)
        attempt = await self.practice.current(press_of(reply.interaction), level)
        await reply.panel(await self.context.draw(partial(screens.panel, attempt)))

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        if not fields:
            await self.show_current(reply)
        elif fields[0] == LEVEL:
            await self.show_current(reply, int(fields[1]))
        elif fields[1:] == [Verb.GIVE_UP]:
            await self.answer(reply, At(int(fields[0])), None)
        else:
            await self.on_riddle(reply, At(int(fields[0])), fields[1:])

    async def look(self, reply: Reply, at: At, *, in_notes: bool) -> None:
        attempt = await self.practice.get(press_of(reply.interaction), at.id)
        await self.context.confirm(reply, partial(screens.panel, attempt, in_notes=in_notes))

    async def cross(self, reply: Reply, at: At, place: int) -> None:
        attempt = await self.practice.cross(press_of(reply.interaction), at.id, place)
        await self.context.confirm(reply, partial(screens.panel, attempt, in_notes=True))

    async def answer(self, reply: Reply, at: At, choice: int | None) -> None:
        attempt = await self.practice.answer(press_of(reply.interaction), at.id, choice)
        await self.context.confirm(reply, partial(screens.panel, attempt))

    async def explain(self, reply: Reply, at: At, statement: int) -> None:
        attempt = await self.practice.get(press_of(reply.interaction), at.id)
        await self.context.confirm(reply, partial(screens.panel, attempt, explaining=statement))
