"""Handles the buttons behind **Host**, and **Start**."""

from dataclasses import dataclass, replace
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import languages, permissions
from bot.delivery.reply import Reply
from bot.features.night import ids
from bot.features.night.commands.host_panels import HostPanels
from bot.features.night.commands.opening import Opening
from bot.features.night.ids import Control, Verb
from bot.features.night.rules import flow, teams
from bot.features.night.rules.night import Night, Step
from bot.features.night.screens import host as screens
from bot.features.night.service.nights import Change, Nights
from bot.screens.host_controls import HostVerb


@dataclass(frozen=True)
class HostControls:
    context: CommandContext
    nights: Nights
    opening: Opening
    panels: HostPanels

    async def on_press(self, reply: Reply, night_id: int, fields: list[str]) -> None:
        # Time that is added at the last moment still counts.
        with self.context.in_time(night_id):
            press = press_of(reply.interaction)
            night = await self.nights.get(night_id, press)
            permissions.require_host(reply.interaction, night.host_id)
            await self.nights.require_not_competing(press.player.id, except_in=night_id)
            if not night.is_open:
                await reply.panel(screens.ended(night))
            elif fields == [Verb.START]:
                await self._change(reply, night, flow.start)
            elif night.is_host(press.player.id):
                await self._control(reply, night, fields)
            elif fields == [Control.TAKE_OVER]:
                await self._change(
                    reply, night, lambda it, now: flow.take_over(it, press.player, now)
                )
            else:
                await reply.panel(screens.offer_to_take_over(night, press.player.id))

    async def _control(self, reply: Reply, night: Night, fields: list[str]) -> None:
        press = press_of(reply.interaction)
        match fields:
            case [HostVerb.OPEN | Control.TAKE_OVER]:
                await self._show(reply, night)
            case [Control.NEXT, stage] if stage != night.stage and night.teams:
                await self.panels.show(reply, night, was_behind=True)
            case [HostVerb.ASK_TO_END]:
                await self.panels.ask(reply, night, screens.confirm_end(night))
            case [Control.ASK_HINT, number, to]:
                for_teams = languages.of_reply(reply.interaction, public=True)
                await reply.form(screens.hint_form(night, int(number), to, for_teams))
            case [Control.ASK_TO_REMOVE]:
                await self.panels.ask(reply, night, screens.removing(night))
            case [Control.ASK_TO_REMOVE, user_id]:
                await self.panels.ask(reply, night, screens.confirm_removal(night, int(user_id)))
            case [Control.PROGRAMME, *_, key]:
                await self._change(reply, night, await self._to_programme(reply, key))
            case [Control.TEAMS]:
                night.require_lobby()
                await reply.panel(screens.choosing_teams(night))
            case [Control.GROUP | Control.UNGROUP, *chosen]:
                group = partial(teams.put_together, user_ids={*map(int, chosen)})
                change = group if fields[0] == Control.GROUP else teams.mix_again
                night = await self.nights.change(press, night.id, lambda it, __: change(it))
                async with error_replies.showing(reply):
                    await reply.panel(screens.choosing_teams(night))
            case _:
                await self._change(reply, night, _change_for(fields))

    async def _to_programme(self, reply: Reply, key: str) -> Change:
        press = press_of(reply.interaction)
        self.context.check_rate_limit(press.player.id)
        programme = await self.opening.programmes.get(press.server_id, key)
        rounds = await self.opening.rounds_of(press, programme)

        def change(night: Night, now: int) -> Night:
            night.require_lobby()
            return replace(night, programme=programme.source, rounds=rounds, rounds_left_out=0)

        return change

    async def _change(self, reply: Reply, night: Night, change: Change) -> None:
        night = await self.nights.change(press_of(reply.interaction), night.id, change)
        async with error_replies.showing(reply):
            if night.is_host(reply.interaction.user.id):
                await self._show(reply, night)
            else:
                await self.context.show(reply, night.id, pressed_its_board=True)

    async def _show(self, reply: Reply, night: Night) -> None:
        if not night.is_open:
            await reply.panel(screens.ended(night))
        elif night.step is Step.LOBBY:
            listed = await self.opening.programmes.listed(night.server_id)
            await reply.panel(screens.setting_up(night, listed))
        else:
            await self.panels.show(reply, night)


def _change_for(fields: list[str]) -> Change:
    match fields:
        case [Control.NEXT, stage]:
            return partial(flow.next_step, stage=stage)
        case [Control.PAUSE]:
            return flow.pause
        case [Control.RESUME]:
            return flow.resume
        case [HostVerb.ADD_TIME]:
            return flow.add_time
        case [HostVerb.END]:
            return flow.end
        case [Control.BY_CLOCK, is_on]:
            return partial(flow.run_by_clock, by_clock=is_on == "1")
        case [Control.SIZE, size]:
            return lambda night, __: teams.resize(night, int(size))
        case [Control.REMOVE, user_id]:
            return lambda night, __: teams.remove(night, int(user_id))
        case [Control.HINT, number, to, text]:
            team = None if to == ids.ALL_TEAMS else int(to)
            return partial(flow.give_hint, number=int(number), team=team, text=text)
        case _:
            raise UnknownButtonError
