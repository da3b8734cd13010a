"""Handles the buttons of the riddle of the day, and of its archive."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.daily import ids
from bot.features.daily.commands.sharing import share
from bot.features.daily.ids import DailyVerb
from bot.features.daily.rules.riddle import Visit
from bot.features.daily.screens import riddle as screens
from bot.features.daily.service.riddle import DailyRiddles
from bot.league import switches
from bot.panels.riddles.commands import At, RiddlePanel
from bot.screens.parts import MENU_SIZE


@dataclass(frozen=True)
class RiddleButtons(RiddlePanel):
    context: CommandContext
    riddles: DailyRiddles

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        here = await self.context.require_on(reply.interaction, switches.DAILY)
        press, today = press_of(reply.interaction), here.day(self.context.clock())
        match fields:
            case [] | [DailyVerb.START]:
                await self._show(reply, await self.riddles.open(press, today, today))
            case [DailyVerb.ARCHIVE, *before]:
                day = min([today, *map(int, before)])
                days = await self.riddles.days_before(press, day, today, MENU_SIZE + 1)
                await reply.panel(screens.archive(days))
            case [day_field]:
                await self._show(reply, await self.riddles.open(press, int(day_field), today))
            case [day_field, DailyVerb.SHARE]:
                set_shared = partial(self.riddles.set_shared, press, int(day_field))
                post = partial(screens.shared, player=press.player)
                await share(self.context, reply, set_shared, self._show, post)
            case [day_field, notes, *action]:
                await self.on_riddle(reply, At(int(day_field), int(notes)), action)

    async def look(self, reply: Reply, at: At, *, in_notes: bool, also: Sequence[int] = ()) -> None:
        press = press_of(reply.interaction)
        visit = await self.riddles.of_day(press, at.id)
        if places := [*(() if visit.crossed else ids.crossed_in(at.number)), *also]:
            visit = await self.riddles.cross(press, at.id, places)
        await self.context.confirm(reply, partial(screens.panel, visit, in_notes=in_notes))

    async def cross(self, reply: Reply, at: At, place: int) -> None:
        await self.look(reply, at, in_notes=True, also=[place])

    async def answer(self, reply: Reply, at: At, choice: int) -> None:
        visit = await self.riddles.answer(press_of(reply.interaction), at.id, choice)
        await self.context.confirm(reply, partial(screens.answered, visit, choice))

    async def explain(self, reply: Reply, at: At, statement: int) -> None:
        visit = await self.riddles.to_explain(press_of(reply.interaction), at.id)
        await self.context.confirm(reply, partial(screens.explained, visit, statement))

    async def _show(self, reply: Reply, visit: Visit) -> None:
        await reply.panel(await self.context.draw(partial(screens.panel, visit)))
