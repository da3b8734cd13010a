"""Handles the buttons behind a contest's **Host**, and its **Results**."""

from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery import permissions
from bot.delivery.reply import Reply
from bot.features.strategy import rules as contest_rules
from bot.features.strategy.rules import Contest
from bot.features.strategy.screens import hosting, results
from bot.features.strategy.service.contests import Contests
from bot.screens.host_controls import HostVerb


@dataclass(frozen=True)
class HostControls:
    context: CommandContext
    contests: Contests

    async def on_press(self, reply: Reply, contest_id: int, verb: HostVerb, detail: str) -> None:
        if detail and not detail.isdecimal():
            raise UnknownButtonError
        if verb is HostVerb.RESULTS:
            contest = await self.contests.get(contest_id, press_of(reply.interaction))
            await self.context.admit_to_answer(reply.interaction)
            await self.context.send_results(reply, partial(results.downloads, contest))
            return
        # Time that is added at the last moment still counts.
        with self.context.in_time(contest_id):
            contest = await self.contests.get(contest_id, press_of(reply.interaction))
            permissions.require_host(reply.interaction, contest.host_id)
            await self._control(reply, contest, verb, int(detail or 0))

    async def _control(self, reply: Reply, contest: Contest, verb: HostVerb, number: int) -> None:
        press, now = press_of(reply.interaction), self.context.clock()
        contest.time_left(now)
        age, user_id = await self.context.age_of_board(contest), press.player.id
        extensions = contest.extensions(now, age)
        match verb:
            case HostVerb.OPEN:
                await reply.panel(hosting.progress(contest, user_id, extensions, page=number))
            case HostVerb.ADD_TIME if extensions and not number:
                await reply.panel(hosting.how_much_time(contest, extensions))
            case HostVerb.ADD_TIME:
                add = partial(contest_rules.add_time, seconds=number, now=now, age=age)
                contest = await self.contests.act(press, contest.id, add)
                panel = hosting.progress(contest, user_id, contest.extensions(now, age), number)
                async with error_replies.showing(reply):
                    await reply.panel(panel)
            case HostVerb.ASK_TO_END:
                contest.require_may_end(user_id)
                await reply.panel(hosting.confirm_end(contest))
            case HostVerb.END:
                await self.contests.act(press, contest.id, partial(contest_rules.end, now=now))
                async with error_replies.showing(reply):
                    await reply.panel(hosting.ended())
