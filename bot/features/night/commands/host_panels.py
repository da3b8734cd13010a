"""Keeps each host's panel up to date between presses, for as long as its token lasts."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.delivery import languages
from bot.delivery.failures import REQUEST_ERRORS
from bot.delivery.reply import Reply
from bot.features.night.rules.night import Night
from bot.features.night.screens import host as screens
from bot.features.night.service.nights import Nights
from bot.screens.parts import Screen
from puzzles import PuzzleError
from puzzles.language import speaking

SECONDS_BETWEEN_EDITS = 5


@dataclass
class _Panel:
    reply: Reply
    screen: Screen
    stage: str
    is_due: bool = False


class HostPanels:
    def __init__(self, context: CommandContext, nights: Nights) -> None:
        self._context, self._nights = context, nights
        self._by_night: dict[int, _Panel] = {}
        nights.on_change = self._on_change

    async def show(self, reply: Reply, night: Night, *, was_behind: bool = False) -> None:
        screen = await self._context.draw(partial(screens.running, night, was_behind=was_behind))
        await reply.panel(screen)
        self._by_night[night.id] = _Panel(reply, screen, night.stage)

    async def ask(self, reply: Reply, night: Night, question: Screen) -> None:
        self._by_night.pop(night.id, None)
        await reply.panel(question)

    def _on_change(self, night: Night) -> None:
        panel = self._by_night.get(night.id)
        if not night.is_open:
            self._by_night.pop(night.id, None)
        elif panel and not panel.is_due:
            panel.is_due = True
            self._context.later(SECONDS_BETWEEN_EDITS, partial(self._redraw, night.id, panel))

    async def _redraw(self, night_id: int, panel: _Panel) -> None:
        panel.is_due, interaction = False, panel.reply.interaction
        # **Refresh** is still there, so an edit that fails is not tried again.
        with suppress(PuzzleError, *REQUEST_ERRORS):
            await self._nights.require_not_competing(interaction.user.id, except_in=night_id)
            night = await self._nights.get(night_id, press_of(interaction))
            if night.stage != panel.stage:
                # A press that was meant to close the last step must not land on the new **Next**.
                panel.stage = night.stage
                self._on_change(night)
            elif night.is_host(interaction.user.id):
                with speaking(languages.of_reply(interaction, public=False)):
                    screen = await self._context.draw(partial(screens.running, night))
                    if screen != panel.screen and self._by_night.get(night_id) is panel:
                        await panel.reply.redraw(screen)
                        panel.screen = screen
