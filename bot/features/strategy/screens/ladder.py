"""The ladder, and one rung of it."""

from bot.features.strategy import ids
from bot.features.strategy.ids import PlanVerb
from bot.features.strategy.rules import BestPlan, Progress
from bot.features.strategy.screens import about
from bot.features.strategy.screens import grade as grade_screen
from bot.screens import user_text, words
from bot.screens.parts import Button, Menu, Part, Row, Screen, Style, notice
from bot.screens.pictures import palette
from puzzles.strategy import tapping
from puzzles.strategy.ladder import Rung, find_rung, rungs
from puzzles.strategy.problem import Grade

RUNGS_IN_A_MENU = 15

SHUT = "A contest here is using this puzzle, so its solution is shut until that contest closes."


def next_rung(progress: Progress, after: int = 0) -> Rung:
    """The first that is still to be passed, going round from a rung's number."""
    order = sorted(rungs().values(), key=lambda other: other.number <= after)
    return next((other for other in order if not progress.is_passed(other.id)), order[0])


def overview(progress: Progress) -> Screen:
    listed = list(rungs().values())
    marks = {rung.id: _mark(rung, progress) for rung in listed}
    earned, upcoming = sum(map(progress.is_earned, marks)), next_rung(progress)
    learnt = (
        f"📖 marks the {words.count(len(progress.learnt), 'rung')} that you learnt from a solution."
    )
    tens = (
        "".join(list(marks.values())[first : first + 10]) for first in range(0, len(listed), 10)
    )
    parts: list[Part] = [
        f"## 📜 The strategy ladder\n-# {earned} of {len(listed)} rungs earned",
        "Write a team's plan, and I play it on every deal. The best score earns the rung.",
        words.lines(*tens, learnt if progress.learnt else None),
    ]
    for half, first in enumerate(range(0, len(listed), RUNGS_IN_A_MENU)):
        stretch = listed[first : first + RUNGS_IN_A_MENU]
        labels = {rung.id: f"{marks[rung.id]} {_title(rung)}" for rung in stretch}
        parts.append(Menu(ids.ladder(half), f"Rungs {first + 1} to {stretch[-1].number}", labels))
    return Screen([*parts, Row([_open(upcoming)])], palette.VIOLET)


def puzzle(rung: Rung, progress: Progress, record: BestPlan | None, *, is_shut: bool) -> Screen:
    problem, mine = rung.problem, progress.best.get(rung.id)
    standing = words.lines(
        f"🏁 **{about.target(problem)}**",
        f"{'✅' if mine.earned else '✏️'} Your best: {about.score(problem, mine.mean, mine.worst)}"
        if mine
        else None,
        _since_the_solution(rung, progress),
        f"🏆 Server record: {server_record(record)}" if record else None,
        f"-# {SHUT}" if is_shut else None,
    )
    reveal = Button(
        "Solution" if problem.proven else "Best known", ids.plan(rung.id, PlanVerb.SOLUTION)
    )
    parts: list[Part] = [
        f"## 📜 {_title(rung)}\n-# {problem.rules.seats} seats · `{rung.id}`",
        words.lines(about.facts(problem), standing),
        about.who_sees_whom(problem.rules),
        about.prompt(problem.rules),
        Row(about.ways_in(problem.rules, rung.id)),
        Row(
            [
                Button("Hint", ids.plan(rung.id, PlanVerb.HINT, 1)),
                *([] if is_shut else [reveal]),
                Button("Ladder", ids.ladder()),
            ]
        ),
    ]
    return Screen(parts, palette.VIOLET)


def hint(rung: Rung, number: int) -> Screen:
    more = [Button("Another hint", ids.plan(rung.id, PlanVerb.HINT, number + 1))]
    return notice(f"💡 {rung.hints[number - 1]}", *(more if number < len(rung.hints) else []))


def solution_warning(rung: Rung, progress: Progress) -> Screen:
    cost = (
        "You have earned this rung here, and you keep it. But once you have seen the solution, no "
        "new plan of yours for this rung counts for a leaderboard or a record, in any server."
        if progress.is_earned(rung.id)
        else "Once you have seen it, passing this rung counts as **learnt**. You still move up the "
        "ladder, but the rung won't count for the leaderboard or for a record, in any server. "
        "You can't undo this. Hints are free."
    )
    buttons = [
        Button("Keep trying", ids.plan(rung.id, PlanVerb.OPEN), Style.CHOICE),
        Button("Show the solution", ids.plan(rung.id, PlanVerb.REVEAL), Style.DANGER),
    ]
    return Screen(
        [f"### Open the solution to rung {rung.number}?\n{cost}", Row(buttons)], palette.VIOLET
    )


def solution(rung: Rung) -> Screen:
    model = rung.problem.model
    text = words.lines(
        f"### {_title(rung)}", rung.solution, user_text.code_block(model, 2000) if model else None
    )
    return Screen([text], palette.VIOLET)


def graded(rung: Rung, grade: Grade, progress: Progress, edit: Button) -> Screen:
    buttons, note = [edit], _since_the_solution(rung, progress)
    if rung.problem.is_met_by(grade):
        note = note or "**You've earned this rung!**"
        if grade.mean > rung.problem.best and not rung.problem.proven:
            note += " Your plan beats the best known score."
        buttons.insert(0, _open(next_rung(progress, after=rung.number)))
    else:
        if tapping.situations(rung.problem.rules):
            buttons.append(Button("Tap again", ids.plan(rung.id, PlanVerb.TAP), Style.CHOICE))
        buttons.append(Button("Hint", ids.plan(rung.id, PlanVerb.HINT, 1)))
    return grade_screen.graded(rung.problem, grade, note, buttons)


def server_record(best: BestPlan) -> str:
    problem = find_rung(best.rung_id).problem
    return f"{user_text.name(best.name)} {about.score(problem, best.mean, best.worst)}"


def _mark(rung: Rung, progress: Progress) -> str:
    if progress.is_passed(rung.id):
        return "✅" if progress.is_earned(rung.id) else "📖"
    return "✏️" if rung.id in progress.best else "▫️"


def _since_the_solution(rung: Rung, progress: Progress) -> str | None:
    if rung.id not in progress.opened:
        return None
    learnt = "**You've learnt this rung!** " if rung.id in progress.learnt else ""
    return (
        f"📖 {learnt}You have opened its solution, so the plans that you have written since don't "
        "count for the leaderboard or for a record."
    )


def _title(rung: Rung) -> str:
    return f"{rung.number}. {rung.problem.title}"


def _open(rung: Rung) -> Button:
    return Button(f"Try rung {rung.number}", ids.plan(rung.id, PlanVerb.OPEN), Style.GO)
