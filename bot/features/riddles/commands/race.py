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
from bot.league import switches
from bot.panels.riddles.commands import At, RiddlePanel
from bot.screens.parts import Button, Style, notice
from bot.tables import random_ids
from puzzles.hats.catalogue.riddles import Riddle
from puzzles.language import _


@dataclass(frozen=True)
class RaceButtons(RiddlePanel):
    context: CommandContext
    races: Races

    async def open(self, reply: Reply) -> None:
        if riddles := await self._deal(reply):
            race = await self.races.open(press_of(reply.interaction), riddles, or_join=False)
            await self.context.show(reply, race.id)

    async def _again(self, reply: Reply) -> None:
        """All who press **Race again** meet in one race. The old board keeps its result."""
        press = press_of(reply.interaction)
        if race := await self.races.open_here(press):
            race = await self.races.act(
                press, race.id, partial(rules.join, now=self.context.clock())
            )
        elif riddles := await self._deal(reply):
            race = await self.races.open(press, riddles, or_join=True)
        else:
            return
        await self.context.publish(race.id)
        if race.phase is not Phase.LOBBY:
            await self._show(reply, race)
        elif race.host_id != press.player.id:
            await reply.private(screens.joined(await self.context.link(race)))

    async def _deal(self, reply: Reply) -> tuple[Riddle, ...]:
        """Where nobody else could see the race, deal nothing and say why."""
        await self.context.admit_board(reply.interaction, switches.RIDDLES)
        if permissions.must_reply_in_private(reply.interaction):
            alone = Button(_("Practise alone"), ids.PRACTICE, Style.GO)
            await reply.private(notice(_(ONLY_IN_PRIVATE), alone))
            return ()
        deal = partial(rules.deal, random_ids.new_seed())
        return await self.context.work_queue.run(press_of(reply.interaction), deal)

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        press = press_of(reply.interaction)
        match fields:
            case []:
                self.context.check_rate_limit(press.player.id)
                await self._again(reply)
            case [race_id, Verb.JOIN | Verb.SOLVE]:
                await reply.keep_board()
                join = partial(rules.join, now=self.context.clock())
                race = await self.races.act(press, int(race_id), join)
                if race.phase is Phase.LOBBY:
                    await self.context.show(reply, race.id, pressed_its_board=True)
                else:
                    await self._show(reply, race)
            case [race_id, Verb.START]:
                await reply.keep_board()
                start = partial(rules.start, now=self.context.clock())
                await self._show(reply, await self.races.act(press, int(race_id), start))
            case [race_id, Verb.REVIEW, number]:
                await self.explain(reply, At(int(race_id), int(number)), 0)
            case [race_id, number, *rest]:
                await self.on_riddle(reply, At(int(race_id), int(number)), rest)
            case _:
                raise UnknownButtonError

    async def look(self, reply: Reply, at: At, *, in_notes: bool) -> None:
        race, now = (
            await self.races.get(at.id, press_of(reply.interaction)),
            self.context.clock(),
        )
        draw = partial(screens.panel, race, reply.interaction.user.id, now, in_notes=in_notes)
        with self.context.holding_clock(reply, race.id):
            await reply.panel(await self.context.draw(draw))

    async def cross(self, reply: Reply, at: At, place: int) -> None:
        cross = partial(rules.cross, now=self.context.clock(), number=at.number, place=place)
        race = await self.races.act(press_of(reply.interaction), at.id, cross, redraw=False)
        await self._show(reply, race, in_notes=True)

    async def answer(self, reply: Reply, at: At, choice: int) -> None:
        answer = partial(rules.answer, now=self.context.clock(), number=at.number, choice=choice)
        race = await self.races.act(press_of(reply.interaction), at.id, answer)
        await self._show(reply, race)

    async def explain(self, reply: Reply, at: At, statement: int) -> None:
        race = await self.races.get(at.id, press_of(reply.interaction))
        draw = partial(screens.review, race, reply.interaction.user.id, at.number, statement)
        await reply.panel(await self.context.draw(draw))

    async def _show(self, reply: Reply, race: Race, *, in_notes: bool = False) -> None:
        user_id, now = reply.interaction.user.id, self.context.clock()
        draw = partial(screens.panel, race, user_id, now, in_notes=in_notes)
        await self.context.show_panel(reply, race.id, draw)
