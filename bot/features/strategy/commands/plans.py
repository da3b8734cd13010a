"""Writing a plan and having it graded, for a rung of the ladder or for a contest."""

from collections.abc import Callable
from functools import partial

from bot.commands import guard
from bot.commands.desk import Desk, press_of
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
from bot.tables.house import Press
from puzzles import PuzzleError
from puzzles.strategy import grading, ladder
from puzzles.strategy.ladder import Rung


async def show_ladder(desk: Desk, reply: Reply) -> None:
    await desk.require_on(reply.interaction, Feature.STRATEGY)
    progress = await ladder_progress.progress(desk.reader, press_of(reply.interaction))
    await reply.private(ladder_screen.overview(progress))


async def show_rung(desk: Desk, reply: Reply, rung: Rung | None) -> None:
    """With no rung, the next one to earn."""
    await desk.require_on(reply.interaction, Feature.STRATEGY)
    press, reader = press_of(reply.interaction), desk.reader
    progress = await ladder_progress.progress(reader, press)
    rung = rung or ladder_screen.next_rung(progress)
    record = await ladder_progress.record_on(reader, press.server_id, rung)
    await reply.private(
        await desk.draw(partial(ladder_screen.puzzle, rung, progress.get(rung.id), record))
    )


async def on_press(desk: Desk, reply: Reply, target: str, verb: PlanVerb, detail: str) -> None:
    press = press_of(reply.interaction)
    subject = (
        await desk.league.contests.get(int(target))
        if target.isdigit()
        else ladder.find_rung(target)
    )
    match verb, subject:
        case PlanVerb.GUIDE, _:
            await reply.private(writing.guide())
        case PlanVerb.OPEN, Contest():
            await reply.private(
                contest_screen.team_panel(subject, subject.require_team(press.player.id))
            )
        case PlanVerb.OPEN, Rung():
            await show_rung(desk, reply, subject)
        case PlanVerb.HINT, Rung():
            await reply.private(ladder_screen.hint(subject, int(detail)))
        case PlanVerb.SOLUTION, Rung():
            await reply.private(ladder_screen.solution(subject))
        case _:
            await _write(desk, reply, subject, verb, detail)


async def _write(
    desk: Desk, reply: Reply, subject: Contest | Rung, verb: PlanVerb, detail: str
) -> None:
    press, target, problem = press_of(reply.interaction), str(subject.id), subject.problem
    match verb:
        case PlanVerb.TYPE:
            draft = await plans.draft(desk.reader, press.server_id, press.player.id, target)
            await reply.form(writing.form(target, problem, draft))
        case PlanVerb.TAP | PlanVerb.ANSWER:
            question = await desk.draw(partial(writing.tap, target, problem, detail))
            await (reply.private if verb is PlanVerb.TAP else reply.update)(question)
        case PlanVerb.TYPED:
            await _submit(desk, reply, subject, detail)
        case PlanVerb.TAPPED:
            await _submit(desk, reply, subject, writing.tapped_plan(problem.rules, detail))


async def _submit(desk: Desk, reply: Reply, subject: Contest | Rung, plan: str) -> None:
    press, target = press_of(reply.interaction), str(subject.id)
    # First of all, so that whatever happens next, the form can show it again.
    async with desk.league.house.database.write(press.server_id) as tx:
        await plans.save_draft(tx, press.server_id, press.player.id, target, plan)
    try:
        desk.require_breather(press.player.id)
        if isinstance(subject, Rung):
            draw = await _climb(desk, press, subject, plan)
        else:
            draw = await _enter(desk, press, subject, plan)
    except PuzzleError as refusal:
        await reply.private(grade_screen.rejected(target, str(refusal)))
        return
    async with guard.showing(reply):
        await reply.private(await desk.draw(draw))


async def _climb(desk: Desk, press: Press, rung: Rung, plan: str) -> Callable[[], Screen]:
    grade = await desk.workers.run(partial(grading.grade, plan, rung.id))
    async with desk.league.house.database.write(press.server_id) as tx:
        await ladder_progress.keep_if_better(tx, press, rung, plan, grade, desk.clock())
        return partial(ladder_screen.graded, rung, grade, await ladder_progress.progress(tx, press))


async def _enter(desk: Desk, press: Press, contest: Contest, plan: str) -> Callable[[], Screen]:
    contest.require_entry_left(press.player.id)
    job = partial(grading.grade_and_play, plan, contest.problem.rules, contest.example_deal)
    grade, answers = await desk.workers.run(job)
    if grade.exact:
        entry = Entry(plan, grade.mean, grade.worst, answers)
        contest = await desk.league.contests.act(
            press, contest.id, partial(contest_rules.enter, entry=entry)
        )
    return partial(contest_screen.graded, contest, contest.require_team(press.player.id), grade)
