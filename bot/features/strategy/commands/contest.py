from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.commands.plan_target import DrawGrade, PlanTarget
from bot.delivery.reply import Reply
from bot.features.strategy import rules as contest_rules
from bot.features.strategy.commands.hosting import HostControls
from bot.features.strategy.commands.ladder import LadderButtons, RungTarget
from bot.features.strategy.ids import ContestVerb
from bot.features.strategy.rules import Contest
from bot.features.strategy.screens import contest as contest_screen
from bot.features.strategy.service.contests import Contests
from bot.screens.host_controls import HostVerb
from bot.screens.parts import notice
from bot.tables.player import Player, Press
from puzzles.hats.catalogue.ladder import find_rung
from puzzles.language import _


@dataclass(frozen=True)
class ContestButtons:
    context: CommandContext
    contests: Contests
    ladder: LadderButtons

    @asynccontextmanager
    async def find_target(self, reply: Reply, target_id: str, __: str) -> AsyncIterator[PlanTarget]:
        """A contest's id is all digits, and any other is a rung's."""
        if not target_id.isdigit():
            rung = find_rung(target_id)
            yield RungTarget(self.context, rung.id, rung.problem, self.ladder, rung)
            return
        # A contest does not close on an entry that is still being graded.
        with self.context.in_time(int(target_id)):
            contest = await self.contests.get(int(target_id), press_of(reply.interaction))
            yield _Target(
                self.context,
                str(contest.id),
                contest.problem,
                self.contests,
                contest,
                self.context.clock(),
            )

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [contest_id, verb, *detail] if verb in set(ContestVerb):
                await self._on_verb(reply, int(contest_id), ContestVerb(verb), "".join(detail))
            case [contest_id, verb, *detail] if verb in set(HostVerb):
                controls = HostControls(self.context, self.contests)
                await controls.on_press(reply, int(contest_id), HostVerb(verb), "".join(detail))
            case _:
                raise UnknownButtonError

    async def _on_verb(self, reply: Reply, contest_id: int, verb: ContestVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        match verb:
            case ContestVerb.FOUND:
                await reply.form(contest_screen.name_form(contest_id))
            case ContestVerb.PLAN:
                contest = await self.contests.get(contest_id, press)
                if contest.rung and int(detail) == contest_screen.OUR_PLAN:
                    await self.ladder.offer_solution(reply, contest.rung)
                else:
                    await self.context.admit_to_answer(reply.interaction)
                    draw = partial(contest_screen.whole_plan, contest, int(detail))
                    await reply.private(await self.context.work_queue.run(press, draw))
            case ContestVerb.LEAVE:
                await self.contests.act(press, contest_id, contest_rules.leave)
                async with error_replies.showing(reply):
                    await reply.update(notice(_("You have left the team.")))
            case ContestVerb.JOIN | ContestVerb.JOIN_WITH:
                # Each request pings a team.
                self.context.check_rate_limit(press.player.id)
                ask = partial(contest_rules.ask_to_join, number=int(detail))
                if verb is ContestVerb.JOIN_WITH:
                    ask = partial(contest_rules.ask_to_join_with, user_id=int(detail))
                await self._act(reply, contest_id, ask)
            case ContestVerb.WITHDRAW:
                contest = await self.contests.act(press, contest_id, contest_rules.withdraw_request)
                async with error_replies.showing(reply):
                    panel = partial(contest_screen.withdrawn, contest, press.player.id)
                    await reply.update(await self.context.draw(panel))
            case ContestVerb.NAMED:
                await self._act(reply, contest_id, partial(contest_rules.start_team, name=detail))
            case ContestVerb.LET_IN | ContestVerb.TURN_AWAY:
                step = (
                    contest_rules.let_in if verb is ContestVerb.LET_IN else contest_rules.turn_away
                )
                await self._act(reply, contest_id, partial(step, number=int(detail)))

    async def _act(
        self, reply: Reply, contest_id: int, step: Callable[[Contest, Player], Contest]
    ) -> None:
        press = press_of(reply.interaction)
        contest = await self.contests.act(press, contest_id, step)
        await self.context.show_panel(
            reply, contest_id, partial(contest_screen.own_panel, contest, press.player.id)
        )


@dataclass(frozen=True)
class _Target(PlanTarget):
    contests: Contests
    contest: Contest
    pressed_at: int
    is_binding = True

    async def open(self, reply: Reply) -> None:
        panel = partial(contest_screen.own_panel, self.contest, reply.interaction.user.id)
        await reply.private(await self.context.draw(panel))

    async def grade(self, press: Press, plan: str) -> DrawGrade:
        run = partial(self.context.work_queue.run, press)
        contest, grade = await self.contests.enter(press, self.contest, plan, self.pressed_at, run)
        return partial(contest_screen.graded, contest, grade)

    def require_open(self) -> None:
        self.contest.require_open()

    async def has_closed(self, press: Press) -> bool:
        return (await self.contests.get(self.contest.id, press)).is_over_at(self.context.clock())
