"""The buttons of a contest's board."""

from dataclasses import dataclass
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.commands.error_replies import UnknownButtonError
from bot.delivery.reply import Reply
from bot.features.strategy import rules as contest_rules
from bot.features.strategy.ids import ContestVerb
from bot.features.strategy.screens import contest as contest_screen
from bot.features.strategy.service.contests import Contests
from bot.screens.parts import notice


@dataclass(frozen=True)
class ContestButtons:
    context: CommandContext
    contests: Contests

    async def on_press(self, reply: Reply, fields: list[str]) -> None:
        match fields:
            case [contest_id, verb, *detail] if verb in set(ContestVerb):
                await self._on_verb(reply, int(contest_id), ContestVerb(verb), "".join(detail))
            case _:
                raise UnknownButtonError

    async def _on_verb(self, reply: Reply, contest_id: int, verb: ContestVerb, detail: str) -> None:
        press = press_of(reply.interaction)
        match verb:
            case ContestVerb.FOUND:
                await reply.form(contest_screen.name_form(contest_id))
            case ContestVerb.PLAN:
                contest = await self.contests.get(contest_id)
                await reply.private(contest_screen.whole_plan(contest, int(detail)))
            case ContestVerb.LEAVE:
                await self.contests.act(press, contest_id, contest_rules.leave)
                async with error_replies.showing(reply):
                    await reply.update(notice("You have left the team."))
            case ContestVerb.NAMED | ContestVerb.JOIN:
                step = (
                    partial(contest_rules.found, name=detail)
                    if verb is ContestVerb.NAMED
                    else partial(contest_rules.join, number=int(detail))
                )
                contest = await self.contests.act(press, contest_id, step)
                team = contest.require_team(press.player.id)
                await self.context.show_panel(
                    reply, contest_id, partial(contest_screen.team_panel, contest, team)
                )
