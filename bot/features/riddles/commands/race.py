"""The buttons of a race's board and panels."""

from dataclasses import dataclass
from functools import partial

from bot.commands.context import ONLY_IN_PRIVATE, CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.riddles import ids
from bot.features.riddles.ids import Verb
from bot.features.riddles.rules import race as rules
from bot.features.riddles.rules.race import Phase, Race
from bot.features.riddles.screens import race as screens
from bot.features.riddles.service.races import Races
from bot.screens.parts import Button, Style, notice
from bot.tables import random_ids
from puzzles.language import _


@dataclass(frozen=True)
class RaceButtons:
    context: CommandContext
    races: Races

    async def open(self, reply: Reply) -> None:
        press = press_of(reply.interaction)
        await self.context.admit_board(reply.interaction, ids.SWITCH)
        if permissions.must_reply_in_private(reply.interaction):
            alone = Button(_("Practise alone"), ids.PRACTICE, Style.GO)
            await reply.private(notice(_(ONLY_IN_PRIVATE), alone))
            return
        deal = partial(rules.deal, random_ids.new_seed())
        race = await self.races.open(press, await self.context.work_queue.run(press, deal))
        if reply.pressed_id is None:
            await self.context.show(reply, race.id)
        else:
            # The board that was pressed keeps its result.
            await self.context.publish(race.id)

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        press = press_of(reply.interaction)
        match fields:
            case []:
                self.context.check_rate_limit(press.player.id)
                await self.open(reply)
            case [race_id, Verb.JOIN | Verb.SOLVE]:
                await reply.keep_board()
                race = await self.races.step(press, int(race_id), rules.join)
                if race.phase is Phase.LOBBY:
                    await self.context.show(reply, race.id, pressed_its_board=True)
                else:
                    await self._show(reply, race)
            case [race_id, Verb.START]:
                await reply.keep_board()
                await self._show(reply, await self.races.step(press, int(race_id), rules.start))
            case [race_id, Verb.REVIEW, number]:
                await self._review(reply, int(race_id), int(number), 0)
            case [race_id, number, *rest]:
                await self._on_riddle(reply, int(race_id), int(number), rest)
            case _:
                raise UnknownButtonError

    async def _on_riddle(self, reply: Reply, race_id: int, number: int, rest: list[str]) -> None:
        press = press_of(reply.interaction)
        match rest:
            case [Verb.PICTURE | Verb.NOTES as verb]:
                race, now = await self.races.get(race_id), self.context.clock()
                draw = partial(
                    screens.panel, race, press.player.id, now, in_notes=verb == Verb.NOTES
                )
                with self.context.holding_clock(reply, race_id):
                    await reply.panel(await self.context.draw(draw))
            case [Verb.CROSS, place]:
                cross = partial(rules.cross, number=number, place=int(place))
                race = await self.races.step(press, race_id, cross, is_news=False)
                await self._show(reply, race, in_notes=True)
            case [Verb.ANSWER, choice]:
                answer = partial(rules.answer, number=number, choice=int(choice))
                await self._show(reply, await self.races.step(press, race_id, answer))
            case [Verb.EXPLAIN, statement]:
                await self._review(reply, race_id, number, int(statement))
            case _:
                raise UnknownButtonError

    async def _show(self, reply: Reply, race: Race, *, in_notes: bool = False) -> None:
        user_id, now = reply.interaction.user.id, self.context.clock()
        draw = partial(screens.panel, race, user_id, now, in_notes=in_notes)
        await self.context.show_panel(reply, race.id, draw)

    async def _review(self, reply: Reply, race_id: int, number: int, statement: int) -> None:
        race, user_id = await self.races.get(race_id), reply.interaction.user.id
        draw = partial(screens.review, race, user_id, number, statement)
        await reply.panel(await self.context.draw(draw))
