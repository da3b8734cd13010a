"""The whole tour happens on one private panel."""

from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.tour.rules import GAMES, Step, is_passed
from bot.features.tour.screens import steps
from bot.features.tour.service import Tours
from bot.tables import random_ids


@dataclass(frozen=True)
class TourButtons:
    context: CommandContext
    tours: Tours

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        await self.context.require_on(reply.interaction, *GAMES)
        press, seed = press_of(reply.interaction), random_ids.new_seed()
        match fields:
            case []:
                draw = partial(steps.question, await self.tours.step_of(press), seed)
            case [step] if step in set(Step):
                await self.tours.reach(press, Step(step))
                draw = partial(steps.question, Step(step), seed)
            case [step, shown, choice] if step in set(Step):
                if is_passed(Step(step), shown, choice):
                    await self.tours.reach(press, Step(step).next)
                draw = partial(steps.result, Step(step), shown, choice, seed)
            case _:
                raise UnknownButtonError
        await reply.panel(await self.context.draw(draw))
