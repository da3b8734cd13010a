"""Handles the buttons that players press during a night."""

from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.night.commands.hosting import HostControls
from bot.features.night.ids import Verb
from bot.features.night.rules import answers, teams
from bot.features.night.rules.night import Night, Step
from bot.features.night.rules.rounds import Guessed
from bot.features.night.screens import own_answers, results, reveal
from bot.features.night.screens import team as screens
from bot.features.night.service.nights import Nights
from bot.panels.riddles.commands import At, RiddlePanel
from bot.screens.host_controls import HostVerb
from puzzles import PuzzleError


@dataclass(frozen=True)
class NightButtons(RiddlePanel):
    context: CommandContext
    nights: Nights
    controls: HostControls

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        if not fields or not fields[0].isdecimal():
            raise UnknownButtonError
        night_id = int(fields[0])
        # A whole crowd guesses at once, so a guess notes its maker in its own transaction.
        if fields[1:2] not in ([Verb.GUESS], [Verb.TYPED]):
            await self.nights.note_presence(press_of(reply.interaction), night_id)
        await self._on_verb(reply, night_id, fields[1:])

    async def _on_verb(self, reply: Reply, night_id: int, fields: list[str]) -> None:
        press, nights = press_of(reply.interaction), self.nights
        match fields:
            case [Verb.JOIN]:
                await self._join(reply, night_id)
            case [Verb.LEAVE]:
                await nights.answer(press, night_id, teams.leave)
                async with error_replies.showing(reply):
                    await reply.panel(screens.left())
            case [Verb.MINE]:
                await self._show(reply, await nights.get(night_id, press))
            case [Verb.GUESS | Verb.TYPED as verb, number, choice]:
                await self._guess(
                    reply, night_id, int(number), choice if verb == Verb.TYPED else int(choice)
                )
            case [Verb.TYPE, number]:
                night = await nights.get(night_id, press)
                night.require_member(press.player.id)
                await reply.form(screens.number_form(night, int(number)))
            case [Verb.DONE | Verb.STUCK as verb, number]:
                say = answers.finish if verb == Verb.DONE else answers.ask_for_a_hint
                night = await nights.answer(press, night_id, partial(say, number=int(number)))
                await self._confirm(reply, night)
            case [Verb.RIDDLE, number, *rest]:
                await self.on_riddle(reply, At(night_id, int(number)), rest)
            case [Verb.WHY, number]:
                await self.explain(reply, At(night_id, int(number)), 0)
            case [Verb.SCORES | Verb.ANSWERS | HostVerb.RESULTS as verb]:
                await self._send_scores(reply, night_id, verb)
            case rest:
                await self.controls.on_press(reply, night_id, rest)

    async def _join(self, reply: Reply, night_id: int) -> None:
        user = reply.interaction.user
        night = await self.nights.join(press_of(reply.interaction), night_id, user.name)
        async with error_replies.showing(reply):
            if night.step is Step.LOBBY:
                await reply.private(screens.joined(night))
            else:
                await self._show(reply, night, has_just_joined=True)

    async def _guess(self, reply: Reply, night_id: int, number: int, choice: Guessed) -> None:
        press = press_of(reply.interaction)
        guess = partial(answers.guess, number=number, choice=choice)
        try:
            night = await self.nights.answer(press, night_id, guess)
        except PuzzleError:
            await self.nights.note_presence(press, night_id)
            raise
        async with error_replies.showing(reply):
            await reply.panel(screens.guessed(night, press.player.id))

    async def look(self, reply: Reply, at: At, *, in_notes: bool) -> None:
        night = await self.nights.get(at.id, press_of(reply.interaction))
        await self._show(reply, night, in_notes=in_notes and night.number == at.number)

    async def cross(self, reply: Reply, at: At, place: int) -> None:
        press = press_of(reply.interaction)
        night = await self.nights.cross(press, at.id, number=at.number, place=place)
        async with error_replies.showing(reply):
            await self._show(reply, night, in_notes=True)

    async def answer(self, reply: Reply, at: At, choice: int) -> None:
        answer = partial(answers.answer, number=at.number, choice=choice)
        night = await self.nights.answer(press_of(reply.interaction), at.id, answer)
        await self._confirm(reply, night)

    async def explain(self, reply: Reply, at: At, statement: int) -> None:
        await self.nights.require_not_competing(reply.interaction.user.id, except_in=at.id)
        night = await self.nights.get(at.id, press_of(reply.interaction))
        await reply.panel(await self.context.draw(partial(reveal.why, night, at.number, statement)))

    async def _confirm(self, reply: Reply, night: Night) -> None:
        """Confirm on the team's board if that is what was pressed, and otherwise in private."""
        async with error_replies.showing(reply):
            team = night.require_team(reply.interaction.user.id)
            is_in_the_thread = reply.interaction.channel_id == team.thread_id
            if team.room_id and is_in_the_thread and not reply.from_panel:
                await self.context.show(reply, team.room_id, pressed_its_board=True)
            else:
                await self._show(reply, night)

    async def _show(self, reply: Reply, night: Night, **shown: bool) -> None:
        user_id = reply.interaction.user.id
        table = await self.nights.team_tables.of(night, night.require_team(user_id))
        link = await self.context.link(table) if table and table.is_open else ""
        is_seated = table is not None and table.seat_of(user_id) is not None
        draw = partial(screens.panel, night, user_id, link, is_seated=is_seated, **shown)
        await reply.panel(await self.context.draw(draw))

    async def _send_scores(self, reply: Reply, night_id: int, verb: str) -> None:
        night, user_id = (
            await self.nights.get(night_id, press_of(reply.interaction)),
            reply.interaction.user.id,
        )
        if verb == Verb.SCORES:
            await reply.private(await self.context.draw(partial(results.scores, night)))
            return
        await self.nights.require_not_competing(user_id, except_in=night_id)
        files = own_answers.download if verb == Verb.ANSWERS else results.downloads
        await self.context.send_results(reply, partial(files, night, user_id))
