"""Handles a challenge's buttons, and makes it a target for the plan editor."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import DrawGrade, PlanTarget, giving_back
from bot.delivery.reply import Reply
from bot.features.challenge import ids
from bot.features.challenge.ids import Verb
from bot.features.challenge.rules import Challenge
from bot.features.challenge.screens import panel
from bot.features.challenge.service.entries import ChallengeEntries
from bot.features.challenge.service.weeks import Weeks
from bot.league import switches
from bot.panels.records.rules import Division
from bot.panels.records.service import Records
from bot.screens.parts import notice
from bot.tables.places import DMS, has_league
from bot.tables.player import Press
from puzzles import PuzzleError
from puzzles.hats.formulas.tidying import LONGEST_TABLE
from puzzles.hats.plans.grading import grade_on
from puzzles.language import _


@dataclass(frozen=True)
class ChallengeButtons:
    context: CommandContext
    weeks: Weeks
    entries: ChallengeEntries
    records: Records

    @asynccontextmanager
    async def find_target(
        self, reply: Reply, target_id: str, typed: str
    ) -> AsyncIterator[PlanTarget]:
        """An id that ends in `.late` leads to the boards of plans from after the close."""
        __, week, *late = target_id.split(".")
        sent_at = self.context.clock()
        # A week does not close on an entry that is still being graded.
        with self.context.in_time(press_of(reply.interaction).server_id):
            with giving_back(typed):
                await self.context.require_on(reply.interaction, switches.STRATEGY)
                challenge = await self.weeks.get(int(week))
            own_id = ids.target(challenge.week)
            yield _Target(
                self.context, own_id, challenge.problem, self, challenge, sent_at, bool(late)
            )

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        await self.context.require_on(reply.interaction, switches.STRATEGY)
        match fields:
            case []:
                await self.show(reply, await self.weeks.get())
            case [verb, week, *detail] if verb in set(Verb) and week.isdecimal():
                await self._on_verb(
                    reply, await self.weeks.get(int(week)), Verb(verb), "".join(detail)
                )
            case _:
                raise UnknownButtonError

    async def show(self, reply: Reply, challenge: Challenge) -> None:
        press = press_of(reply.interaction)
        view = await self.entries.overview(press, challenge)
        draw = partial(panel.overview, view, has_teams=press.server_id != DMS)
        await reply.panel(await self.context.draw(draw))

    async def _on_verb(self, reply: Reply, challenge: Challenge, verb: Verb, detail: str) -> None:
        match verb:
            case Verb.SHOW:
                await self.show(reply, challenge)
            case Verb.TEXT:
                pays = has_league(press_of(reply.interaction).server_id)
                await reply.panel(panel.details(challenge, self.context.clock(), has_league=pays))
            case Verb.ASK_NAME:
                await reply.form(panel.name_form(challenge.week))
            case Verb.ASK_CODE:
                await reply.form(panel.code_form(challenge.week))
            case Verb.PLAN:
                await self._show_plan(reply, challenge, detail)
            case _:
                await self._on_team(reply, challenge, verb, detail)

    async def _on_team(self, reply: Reply, challenge: Challenge, verb: Verb, typed: str) -> None:
        press = press_of(reply.interaction)
        if press.server_id == DMS:
            raise UnknownButtonError
        if verb is Verb.FOUND:
            await self.entries.found_team(press, challenge, typed)
        elif verb is Verb.JOIN:
            # A code must not be found by guessing.
            self.context.check_rate_limit(press.player.id)
            await self.entries.join_team(press, challenge, typed)
        elif verb is Verb.LEAVE:
            await self.entries.leave_team(press, challenge)
        team = await self.entries.team(press, challenge)
        await self.context.confirm(reply, partial(panel.team, challenge, team))

    async def _show_plan(self, reply: Reply, challenge: Challenge, whose: str) -> None:
        press, (division, __, holder_id) = press_of(reply.interaction), whose.partition(".")
        if whose == panel.OUR_PLAN:
            if self.context.clock() < challenge.closes_at:
                raise PuzzleError(_("Plans stay private until the challenge closes."))
            draw = partial(panel.our_plan, await self.weeks.with_our_plan(challenge))
        elif found := await self.entries.plan_of(
            press, challenge, Division(division), int(holder_id)
        ):
            draw = partial(panel.whole_plan, challenge.problem, *found)
        else:
            draw = partial(notice, _("(deleted)"))
        await reply.private(await self.context.work_queue.run(press, draw))


@dataclass(frozen=True)
class _Target(PlanTarget):
    buttons: ChallengeButtons
    challenge: Challenge
    sent_at: int
    wants_late_boards: bool

    async def open(self, reply: Reply) -> None:
        await self.buttons.show(reply, self.challenge)

    async def grade(self, press: Press, plan: str) -> DrawGrade:
        challenge, entries = self.challenge, self.buttons.entries
        job = partial(grade_on, plan, self.problem, LONGEST_TABLE)
        grade = await self.context.work_queue.run(press, job)
        led = await entries.enter(press, challenge, self.sent_at, plan, grade)
        among, is_late = await entries.spread(challenge, grade), self.sent_at >= challenge.closes_at
        return partial(panel.graded, challenge, grade, led, among, is_late=is_late)

    async def show_board(self, reply: Reply, division: str) -> None:
        challenge, is_late = self.challenge, self.wants_late_boards
        ranked = challenge.ranked_at(challenge.closes_at) if is_late else challenge.ranked
        found = await self.buttons.records.standings(
            press_of(reply.interaction), ranked, Division(division)
        )
        await reply.panel(
            await self.context.draw(
                partial(panel.board, challenge, found, self.sent_at, is_late=is_late)
            )
        )
