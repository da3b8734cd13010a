"""The buttons of a practice riddle."""

from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.riddles import ids
from bot.features.riddles.ids import Verb
from bot.features.riddles.screens import practice as screens
from bot.features.riddles.service.practice import Practice
from bot.panels.riddles.ids import RiddleVerb


@dataclass(frozen=True)
class PracticeButtons:
    context: CommandContext
    practice: Practice

    async def show_current(self, reply: Reply) -> None:
        await self.context.require_on(reply.interaction, ids.SWITCH)
        attempt = await self.practice.current(press_of(reply.interaction))
        await reply.panel(await self.context.draw(partial(screens.panel, attempt)))

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        if not fields:
            await self.show_current(reply)
            return
        press, attempt_id, explaining = press_of(reply.interaction), int(fields[0]), 0
        match fields[1:]:
            case [RiddleVerb.PICTURE | RiddleVerb.NOTES]:
                attempt = await self.practice.get(press, attempt_id)
            case [RiddleVerb.CROSS, place]:
                attempt = await self.practice.cross(press, attempt_id, int(place))
            case [RiddleVerb.ANSWER, choice]:
                attempt = await self.practice.answer(press, attempt_id, int(choice))
            case [Verb.GIVE_UP]:
                attempt = await self.practice.answer(press, attempt_id, None)
            case [RiddleVerb.EXPLAIN, number]:
                attempt, explaining = await self.practice.get(press, attempt_id), int(number)
            case _:
                raise UnknownButtonError
        in_notes = fields[1] in (RiddleVerb.NOTES, RiddleVerb.CROSS)
        async with error_replies.showing(reply):
            draw = partial(screens.panel, attempt, in_notes=in_notes, explaining=explaining)
            await reply.panel(await self.context.draw(draw))
