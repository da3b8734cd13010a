"""The buttons of the riddle of the day, and of its archive."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import languages
from bot.delivery.failures import REQUEST_ERRORS
from bot.delivery.reply import Reply
from bot.features.daily import ids
from bot.features.daily.ids import DailyVerb
from bot.features.daily.screens import riddle as screens
from bot.features.daily.service.riddle import DailyRiddles
from bot.panels.riddles.ids import RiddleVerb
from bot.screens.parts import MENU_SIZE, Screen
from puzzles import PuzzleError
from puzzles.language import _, speaking


@dataclass(frozen=True)
class RiddleButtons:
    context: CommandContext
    riddles: DailyRiddles

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        here = await self.context.require_on(reply.interaction, ids.SWITCH)
        press, today = press_of(reply.interaction), here.day(self.context.clock())
        match fields:
            case [] | [DailyVerb.START]:
                await self._open(reply, today, today)
            case [DailyVerb.ARCHIVE, *before]:
                day = min([today, *map(int, before)])
                days = await self.riddles.days_before(press, day, today, MENU_SIZE + 1)
                await reply.panel(screens.archive(days))
            case [day_field]:
                await self._open(reply, int(day_field), today)
            case [day_field, DailyVerb.SHARE]:
                await self._share(reply, int(day_field))
            case [day_field, notes, *action]:
                await self._act(reply, int(day_field), ids.crossed_in(notes), action)

    async def _open(self, reply: Reply, day: int, today: int) -> None:
        visit = await self.riddles.open(press_of(reply.interaction), day, today)
        await self._show(reply, partial(screens.panel, visit))

    async def _act(
        self, reply: Reply, day: int, carried: tuple[int, ...], action: list[str]
    ) -> None:
        press = press_of(reply.interaction)
        match action:
            case [RiddleVerb.PICTURE | RiddleVerb.NOTES] | [RiddleVerb.CROSS, _]:
                visit = await self.riddles.of_day(press, day)
                if places := [*(() if visit.crossed else carried), *map(int, action[1:])]:
                    visit = await self.riddles.cross(press, day, places)
                draw = partial(screens.panel, visit, in_notes=action[0] != RiddleVerb.PICTURE)
            case [RiddleVerb.ANSWER, choice]:
                visit = await self.riddles.answer(press, day, int(choice))
                draw = partial(screens.answered, visit, int(choice))
            case [RiddleVerb.EXPLAIN, number]:
                visit = await self.riddles.to_explain(press, day)
                draw = partial(screens.explained, visit, int(number))
            case _:
                raise UnknownButtonError
        async with error_replies.showing(reply):
            await self._show(reply, draw)

    async def _share(self, reply: Reply, day: int) -> None:
        press = press_of(reply.interaction)
        await self.context.admit(reply.interaction)
        self.context.check_rate_limit(press.player.id)
        visit = await self.riddles.set_shared(press, day, is_shared=True)
        try:
            # The panel loses its Share button first, since only a first response can edit it.
            await self._show(reply, partial(screens.panel, visit))
            with speaking(languages.of_reply(reply.interaction, public=True)):
                await reply.public(screens.shared(visit, press.player))
        except REQUEST_ERRORS:
            await self.riddles.set_shared(press, day, is_shared=False)
            raise PuzzleError(
                _("I couldn't post that. `/daily` lets you share it again.")
            ) from None

    async def _show(self, reply: Reply, draw: Callable[[], Screen]) -> None:
        await reply.panel(await self.context.draw(draw))
