"""Writing a plan and having it graded, for a rung of the ladder or for a contest."""

from collections.abc import Callable
from functools import partial

from bot.commands import error_replies
from bot.commands.context import CommandContext, press_of
from bot.delivery.reply import Reply
from bot.features.strategy import rules as contest_rules
from bot.features.strategy.rules import Contest, Entry
from bot.features.strategy.screens import contest as contest_screen
from bot.features.strategy.screens import grade as grade_screen
from bot.features.strategy.screens import ladder as ladder_screen
from bot.features.strategy.screens import writing
from bot.features.strategy.service import ladder_progress
from bot.league.server import Feature
from bot.screens.ids import PlanVerb
from bot.screens.parts import Screen
from bot.store import plans
from bot.tables.unit_of_work import Press
from puzzles import PuzzleError
from puzzles.strategy import grading, ladder
from puzzles.strategy.ladder import Rung


async def show_ladder(context: CommandContext, reply: Reply) -> None:
    await context.require_on(reply.interaction, Feature.STRATEGY)
    progress = await ladder_progress.progress(context.reader, press_of(reply.interaction))
    await reply.private(ladder_screen.overview(progress))


async def show_rung(context: CommandContext, reply: Reply, rung: Rung | None) -> None:
    """With no rung, the next one to earn."""
    await context.require_on(reply.interaction, Feature.STRATEGY)
    press, reader = press_of(reply.interaction), context.reader
    progress = await ladder_progress.progress(reader, press)
    rung = rung or ladder_screen.next_rung(progress)
    record = await ladder_progress.record_on(reader, press.server_id, rung)
    await reply.private(
        await context.draw(partial(ladder_screen.puzzle, rung, progress.get(rung.id), record))
    )


async def on_press(
    context: CommandContext, reply: Reply, target: str, verb: PlanVerb, detail: str
) -> None:
    press = press_of(reply.interaction)
    activity = (
        await context.league.contests.get(int(target))
        if target.isdigit()
        else ladder.find_rung(target)
    )
    match verb, activity:
        case PlanVerb.GUIDE, _:
            await reply.private(writing.guide())
        case PlanVerb.OPEN, Contest():
            await reply.private(
                contest_screen.team_panel(activity, activity.require_team(press.player.id))
            )
        case PlanVerb.OPEN, Rung():
            await show_rung(context, reply, activity)
        case PlanVerb.HINT, Rung():
            await reply.private(ladder_screen.hint(activity, int(detail)))
        case PlanVerb.SOLUTION, Rung():
            await reply.private(ladder_screen.solution(activity))
        case _:
            await _write(context, reply, activity, verb, detail)


async def _write(
    context: CommandContext, reply: Reply, activity: Contest | Rung, verb: PlanVerb, detail: str
) -> None:
    press, target, problem = press_of(reply.interaction), str(activity.id), activity.problem
    match verb:
        case PlanVerb.TYPE:
            draft = await plans.draft(context.reader, press.server_id, press.player.id, target)
            await reply.form(writing.form(target, problem, draft))
        case PlanVerb.TAP | PlanVerb.ANSWER:
            question = await context.draw(partial(writing.tap, target, problem, detail))
            await (reply.private if verb is PlanVerb.TAP else reply.update)(question)
        case PlanVerb.TYPED:
            await _submit(context, reply, activity, detail)
        case PlanVerb.TAPPED:
            await _submit(context, reply, activity, writing.tapped_plan(problem.rules, detail))


async def _submit(
    context: CommandContext, reply: Reply, activity: Contest | Rung, plan: str
) -> None:
    press, target = press_of(reply.interaction), str(activity.id)
    # First of all, so that whatever happens next, the form can show it again.
    async with context.league.unit_of_work.database.write(press.server_id) as tx:
        await plans.save_draft(tx, press.server_id, press.player.id, target, plan)
    try:
        context.check_rate_limit(press.player.id)
        if isinstance(activity, Rung):
            draw = await _climb(context, press, activity, plan)
        else:
            draw = await _enter(context, press, activity, plan)
    except PuzzleError as refusal:
        await reply.private(grade_screen.rejected(target, str(refusal)))
        return
    async with error_replies.showing(reply):
        await reply.private(await context.draw(draw))


async def _climb(
    context: CommandContext, press: Press, rung: Rung, plan: str
) -> Callable[[], Screen]:
    grade = await context.workers.run(partial(grading.grade, plan, rung.id))
    async with context.league.unit_of_work.database.write(press.server_id) as tx:
        await ladder_progress.keep_if_better(tx, press, rung, plan, grade, context.clock())
        return partial(ladder_screen.graded, rung, grade, await ladder_progress.progress(tx, press))


async def _enter(
    context: CommandContext, press: Press, contest: Contest, plan: str
) -> Callable[[], Screen]:
    contest.require_entry_left(press.player.id)
    job = partial(grading.grade_and_play, plan, contest.problem.rules, contest.example_deal)
    grade, answers = await context.workers.run(job)
    if grade.exact:
        entry = Entry(plan, grade.mean, grade.worst, answers)
        contest = await context.league.contests.act(
            press, contest.id, partial(contest_rules.enter, entry=entry)
        )
    return partial(contest_screen.graded, contest, contest.require_team(press.player.id), grade)
